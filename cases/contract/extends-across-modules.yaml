# A chain through three libraries. The middle one calls the top one `Up`, and the application uses that alias for a decoy.
format: 1
files:
  top.yaml: |
    kind: Telo.Library
    metadata: { name: Top }
    exports: { kinds: [Worker] }
    ---
    kind: Telo.Definition
    metadata: { name: Worker }
    capability: Telo.Invocable
    schema: { type: object }
    inputType: { type: object, properties: { value: { type: integer } } }
    controllers: [probe:Echo]
  middle.yaml: |
    kind: Telo.Library
    metadata: { name: Middle }
    imports: { Up: ./top.yaml }
    exports: { kinds: [Worker] }
    ---
    kind: Telo.Definition
    metadata: { name: Worker }
    extends: Up.Worker
    schema: { type: object }
  bottom.yaml: |
    kind: Telo.Library
    metadata: { name: Bottom }
    imports: { Mid: ./middle.yaml }
    exports: { kinds: [Worker] }
    ---
    kind: Telo.Definition
    metadata: { name: Worker }
    extends: Mid.Worker
    schema: { type: object }
  decoy.yaml: |
    kind: Telo.Library
    metadata: { name: Decoy }
    exports: { kinds: [Worker] }
    ---
    kind: Telo.Definition
    metadata: { name: Worker }
    capability: Telo.Invocable
    schema: { type: object }
    inputType: { type: object, properties: { value: { type: array } } }
    controllers: [probe:Constant]
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Bottom: ./bottom.yaml, Up: ./decoy.yaml }
    ---
    kind: Bottom.Worker
    metadata: { name: worker }
cases:
  - id: alias-per-hop
    title: Each hop follows the alias of the module that declared it
    clauses: [contract.extends.lexical, contract.extends.inherited]
    steps:
      - start: telo.yaml
      - { invoke: worker, inputs: { value: 1 }, returns: { value: 1 } }

  - id: alias-per-hop-violation
    title: The contract behind the application's alias of the same name does not apply
    clauses: [contract.extends.lexical]
    control: alias-per-hop
    steps:
      - start: telo.yaml
      - { invoke: worker, inputs: { value: [] }, fails: ERR_INPUT_INVALID }

  - id: alias-reused-below
    title: The bottom module may use the middle one's alias for another library
    clauses: [contract.extends.lexical, contract.extends.inherited]
    edit: { bottom.yaml: { "Mid: ./middle.yaml": "Mid: ./middle.yaml, Up: ./decoy.yaml" } }
    steps:
      - start: telo.yaml
      - { invoke: worker, inputs: { value: 1 }, returns: { value: 1 } }

  - id: alias-reused-below-violation
    title: The contract behind the bottom module's alias of the same name does not apply
    clauses: [contract.extends.lexical]
    control: alias-reused-below
    steps:
      - start: telo.yaml
      - { invoke: worker, inputs: { value: [] }, fails: ERR_INPUT_INVALID }

  - id: hops-spelled-alike
    title: Two hops that are both written Up.Worker name two kinds
    clauses: [contract.extends.lexical, contract.extends.inherited]
    edit: { bottom.yaml: { "Mid: ./middle.yaml": "Up: ./middle.yaml", Mid.Worker: Up.Worker } }
    steps:
      - start: telo.yaml
      - { invoke: worker, inputs: { value: 1 }, returns: { value: 1 } }

  - id: hops-spelled-alike-violation
    title: The contract at the end of those two hops is enforced
    clauses: [contract.extends.lexical]
    control: hops-spelled-alike
    steps:
      - start: telo.yaml
      - { invoke: worker, inputs: { value: [] }, fails: ERR_INPUT_INVALID }

  - id: instances-spelled-alike
    title: Instances that two modules both write as Up.Worker each have their own kind's contract
    clauses: [contract.extends.lexical, contract.declared.on-kind]
    append:
      middle.yaml: "{ kind: Up.Worker, metadata: { name: inner } }"
      telo.yaml: |
        { kind: Up.Worker, metadata: { name: outer } }
        ---
        { kind: Holding.Hold, metadata: { name: caller }, target: !ref Mid.inner }
    edit:
      middle.yaml: { "[Worker]": "[Worker], resources: [inner]" }
      decoy.yaml: { Constant: Echo }
      telo.yaml: { "imports: {": "imports: { Mid: ./middle.yaml, Holding: ./kit/hold.yaml," }
    steps:
      - start: telo.yaml
      - { invoke: caller, inputs: { value: 1 }, returns: { value: 1 } }
      - { invoke: outer, inputs: { value: [] }, returns: { value: [] } }

  - id: type-of-declaring-module
    title: An inherited !ref means the type of the module at the top of the chain
    clauses: [contract.extends.lexical, contract.forms.writer-scope]
    append: &namesakes
      top.yaml: "{ kind: Telo.JsonSchema, metadata: { name: Args }, schema: { type: object, properties: { value: { type: integer } } } }"
      middle.yaml: "{ kind: Telo.JsonSchema, metadata: { name: Args }, schema: { type: object, properties: { value: { type: string } } } }"
      bottom.yaml: "{ kind: Telo.JsonSchema, metadata: { name: Args }, schema: { type: object, properties: { value: { type: boolean } } } }"
      decoy.yaml: "{ kind: Telo.JsonSchema, metadata: { name: Args }, schema: { type: object, properties: { value: { type: array } } } }"
    edit:
      top.yaml: { "inputType: { type: object, properties: { value: { type: integer } } }": "inputType: !ref Args" }
      middle.yaml: { "extends: Up.Worker": "extends: Up.Worker\ncontrollers: [probe:Echo]" }
      decoy.yaml: { "[Worker]": "[Worker], resources: [Args]" }
    steps:
      - start: telo.yaml
      - { invoke: worker, inputs: { value: 1 }, returns: { value: 1 } }

  - id: type-of-declaring-module-violations
    title: No namesake further down the chain stands in for that type
    clauses: [contract.extends.lexical, contract.forms.writer-scope]
    control: type-of-declaring-module
    steps:
      - start: telo.yaml
      - { invoke: worker, inputs: { value: text }, fails: ERR_INPUT_INVALID }
      - { invoke: worker, inputs: { value: true }, fails: ERR_INPUT_INVALID }
      - { invoke: worker, inputs: { value: [] }, fails: ERR_INPUT_INVALID }

  - id: replaced-in-the-middle
    title: A replacement in the middle module is what the bottom one inherits
    clauses: [contract.extends.lexical, contract.extends.nearest]
    edit:
      middle.yaml:
        "extends: Up.Worker": "extends: Up.Worker\ninputType: { type: object, properties: { value: { type: string } } }\ncontrollers: [probe:Echo]"
    steps:
      - start: telo.yaml
      - { invoke: worker, inputs: { value: text }, returns: { value: text } }

  - id: replaced-in-the-middle-violation
    title: The top module's contract no longer applies below the replacement
    clauses: [contract.extends.lexical, contract.extends.nearest]
    control: replaced-in-the-middle
    steps:
      - start: telo.yaml
      - { invoke: worker, inputs: { value: 1 }, fails: ERR_INPUT_INVALID }

  - id: aliased-type-in-the-middle
    title: An inherited aliased type goes through the imports of the module that wrote it
    clauses: [contract.extends.lexical, contract.forms.import-alias]
    append: *namesakes
    edit:
      top.yaml: { "[Worker]": "[Worker], resources: [Args]" }
      bottom.yaml: { "Mid: ./middle.yaml": "Mid: ./middle.yaml, Up: ./decoy.yaml" }
      middle.yaml:
        "extends: Up.Worker": "extends: Up.Worker\noutputType: !ref Up.Args\ncontrollers: [probe:Echo]\ninputType: { type: object }"
      decoy.yaml: { "[Worker]": "[Worker], resources: [Args]" }
    steps:
      - start: telo.yaml
      - { invoke: worker, inputs: { value: 1 }, returns: { value: 1 } }

  - id: aliased-type-in-the-middle-violations
    title: That type is not read through the child's or the application's alias
    clauses: [contract.extends.lexical, contract.forms.import-alias]
    control: aliased-type-in-the-middle
    steps:
      - start: telo.yaml
      - { invoke: worker, inputs: { value: text }, fails: ERR_OUTPUT_INVALID }
      - { invoke: worker, inputs: { value: [] }, fails: ERR_OUTPUT_INVALID }

  - id: self-in-the-middle
    title: Self in an ancestor's extends means the ancestor's module
    clauses: [contract.extends.lexical]
    append:
      middle.yaml: |
        kind: Telo.Definition
        metadata: { name: Local }
        extends: Up.Worker
        schema: { type: object }
        inputType: { type: object, properties: { value: { type: string } } }
        controllers: [probe:Echo]
        ---
        kind: Telo.Definition
        metadata: { name: Relay }
        extends: Self.Local
        schema: { type: object }
      bottom.yaml: |
        kind: Telo.Definition
        metadata: { name: Local }
        capability: Telo.Invocable
        schema: { type: object }
        inputType: { type: object, properties: { value: { type: boolean } } }
        controllers: [probe:Echo]
    edit: { middle.yaml: { "kinds: [": "kinds: [Relay, " }, bottom.yaml: { Mid.Worker: Mid.Relay } }
    steps:
      - start: telo.yaml
      - { invoke: worker, inputs: { value: text }, returns: { value: text } }

  - id: self-in-the-middle-violation
    title: The bottom module's kind of that name is not on the chain
    clauses: [contract.extends.lexical]
    control: self-in-the-middle
    steps:
      - start: telo.yaml
      - { invoke: worker, inputs: { value: true }, fails: ERR_INPUT_INVALID }

  - id: own-controller-at-the-bottom
    title: A controller at the bottom is bound to a contract two modules up
    clauses: [contract.extends.lexical, contract.extends.inherited]
    edit: { bottom.yaml: { "extends: Mid.Worker": "extends: Mid.Worker\ncontrollers: [probe:Echo]" } }
    steps:
      - start: telo.yaml
      - { invoke: worker, inputs: { value: 1 }, returns: { value: 1 } }

  - id: own-controller-at-the-bottom-violation
    title: That controller's inputs are held to the top module's contract
    clauses: [contract.extends.lexical, contract.extends.inherited]
    control: own-controller-at-the-bottom
    steps:
      - start: telo.yaml
      - { invoke: worker, inputs: { value: [] }, fails: ERR_INPUT_INVALID }

  - id: reference-in-inherited-schema
    title: A named type inside an inherited schema is the declaring module's
    clauses: [contract.extends.lexical]
    append: *namesakes
    edit:
      top.yaml:
        "inputType: { type: object, properties: { value: { type: integer } } }": 'inputType: { type: object, properties: { args: { $ref: "telo://Self/Args" } } }'
        "[Worker]": "[Worker], resources: [Args]"
      middle.yaml: { "extends: Up.Worker": "extends: Up.Worker\ncontrollers: [probe:Echo]" }
      decoy.yaml: { "[Worker]": "[Worker], resources: [Args]" }
    steps:
      - start: telo.yaml
      - { invoke: worker, inputs: { args: { value: 1 } }, returns: { args: { value: 1 } } }

  - id: reference-in-inherited-schema-violation
    title: The bottom module's namesake does not type that property
    clauses: [contract.extends.lexical]
    control: reference-in-inherited-schema
    steps:
      - start: telo.yaml
      - { invoke: worker, inputs: { args: { value: true } }, fails: ERR_INPUT_INVALID }

  - id: mapped-at-the-bottom
    title: Beneath a mapping, with or without a base, the parent's contract is read where it was declared, whatever the aliases spell
    clauses: [contract.extends.lexical, contract.composition.inputs, contract.composition.result, contract.mapping.substitutable]
    files:
      outer.yaml: |
        kind: Telo.Library
        metadata: { name: Outer }
        imports: { Root: ./top.yaml, Bottom: ./bottom.yaml, Up: ./decoy.yaml }
        exports: { kinds: [Fixed, Caller] }
        ---
        { kind: Telo.Definition, metadata: { name: Fixed }, extends: Bottom.Fixed, schema: { type: object }, inputType: { type: object, properties: { id: {} } }, inputs: { given: !cel "inputs.id" } }
        ---
        kind: Telo.Definition
        metadata: { name: Caller }
        capability: Telo.Invocable
        schema: { type: object, properties: { target: { x-telo-ref: { kind: Root.Worker, use: call, inputs: /inputs } }, inputs: { type: object } } }
        controllers: [probe:Hold]
    append:
      <<: *namesakes
      bottom.yaml: |
        { kind: Telo.JsonSchema, metadata: { name: Args }, schema: { type: object, properties: { value: { type: boolean } } } }
        ---
        { kind: Telo.Definition, metadata: { name: Fixed }, extends: Top.Worker, schema: { type: object }, base: { label: fixed }, inputType: { type: object, properties: { given: {} } }, inputs: { value: !cel "inputs.given" } }
      telo.yaml: |
        { kind: Bottom.Fixed, metadata: { name: fixed } }
        ---
        { kind: Outer.Fixed, metadata: { name: namesake } }
        ---
        { kind: Outer.Caller, metadata: { name: caller }, target: !ref fixed, inputs: { given: 2 } }
    edit:
      top.yaml:
        "schema: { type: object }\ninputType: { type: object, properties: { value: { type: integer } } }": |-
          schema: { type: object, properties: { label: {} } }
          inputType: !ref Args
          outputType: { kind: Telo.JsonSchema, schema: { type: object, properties: { value: { maximum: 9 } }, allOf: [{ $ref: "telo://Self/Args" }] } }
      middle.yaml: { "Up: ./top.yaml": "Decoy: ./top.yaml", Up.Worker: Decoy.Worker }
      bottom.yaml:
        "Mid: ./middle.yaml": "Top: ./middle.yaml, Decoy: ./decoy.yaml"
        "[Worker]": "[Worker, Fixed]"
        "extends: Mid.Worker": |-
          extends: Top.Worker
          inputType: { type: object, properties: { given: {} } }
          outputType: !ref Args
          inputs: { value: !cel "inputs.given" }
          result: { value: true }
      telo.yaml: { "imports: {": "imports: { Outer: ./outer.yaml," }
    steps:
      - start: telo.yaml
      - { invoke: worker, inputs: { given: 1 }, returns: { value: true } }
      - { invoke: caller, returns: { value: 2 } }
      - { invoke: namesake, inputs: { id: 3 }, returns: { value: 3 } }

  - id: mapped-at-the-bottom-violations
    title: That contract judges the mapped inputs, and a result that the mapping never reads
    clauses: [contract.extends.lexical, contract.composition.inputs, contract.composition.result]
    control: mapped-at-the-bottom
    steps:
      - start: telo.yaml
      - { invoke: worker, inputs: { given: text }, fails: ERR_INPUT_INVALID }
      - { invoke: worker, inputs: { given: 10 }, fails: ERR_OUTPUT_INVALID }
      - { invoke: fixed, inputs: { given: true }, fails: ERR_INPUT_INVALID }
      - { invoke: fixed, inputs: { given: 10 }, fails: ERR_OUTPUT_INVALID }
      - { invoke: namesake, inputs: { id: true }, fails: ERR_INPUT_INVALID }

  - id: two-parents-of-one-name
    title: Kinds of one module extend namesakes behind two aliases, and what each inherits is read in the module that wrote it
    clauses: [contract.extends.lexical, contract.extends.inherited, contract.extends.config-merges]
    files:
      middle.yaml: |
        kind: Telo.Library
        metadata: { name: Middle }
        imports: { Up: ./top.yaml, Side: ./decoy.yaml }
        exports: { kinds: [Worker, Other, Caller], resources: [Args] }
        ---
        { kind: Telo.JsonSchema, metadata: { name: Args }, schema: { type: string } }
        ---
        kind: Telo.Definition
        metadata: { name: Worker }
        extends: Up.Worker
        schema: { type: object, properties: { label: { $ref: "telo://Self/Args" } } }
        outputType: { type: object, properties: { mine: { $ref: "telo://Up/Args" }, theirs: { $ref: "telo://Side/Args" } } }
        controllers: [probe:Echo]
        ---
        { kind: Telo.Definition, metadata: { name: Other }, extends: Side.Worker, schema: { type: object } }
        ---
        kind: Telo.Definition
        metadata: { name: Caller }
        capability: Telo.Invocable
        schema: { type: object, properties: { target: { x-telo-ref: { kind: Up.Worker, use: call, inputs: /inputs } }, inputs: { type: object } } }
        controllers: [probe:Hold]
    append:
      top.yaml: "{ kind: Telo.JsonSchema, metadata: { name: Args }, schema: { type: integer } }"
      decoy.yaml: "{ kind: Telo.JsonSchema, metadata: { name: Args }, schema: { type: array } }"
      bottom.yaml: |
        { kind: Telo.JsonSchema, metadata: { name: Args }, schema: { type: boolean } }
        ---
        { kind: Telo.Definition, metadata: { name: Other }, extends: Mid.Other, schema: { type: object } }
        ---
        { kind: Telo.Definition, metadata: { name: Caller }, extends: Mid.Caller, schema: { type: object } }
      telo.yaml: |
        { kind: Bottom.Other, metadata: { name: other } }
        ---
        { kind: Bottom.Caller, metadata: { name: caller }, target: !ref worker, inputs: { value: 2 } }
    edit:
      top.yaml: { "[Worker]": "[Worker], resources: [Args]" }
      decoy.yaml: { "[Worker]": "[Worker], resources: [Args]", Constant: Echo }
      bottom.yaml:
        "Mid: ./middle.yaml": "Mid: ./middle.yaml, Up: ./decoy.yaml, Side: ./top.yaml"
        "[Worker]": "[Worker, Other, Caller], resources: [Args]"
        "extends: Mid.Worker": "extends: Mid.Worker\ncontrollers: [probe:Echo]"
      telo.yaml: { "name: worker }": "name: worker }\nlabel: text" }
    steps:
      - start: telo.yaml
      - { invoke: worker, inputs: { value: 1, mine: 1, theirs: [] }, returns: { value: 1, mine: 1, theirs: [] } }
      - { invoke: other, inputs: { value: [] }, returns: { value: [] } }
      - { invoke: caller, returns: { value: 2 } }

  - id: two-parents-of-one-name-violations
    title: Neither takes the other's parent, or a shape from behind the other alias
    clauses: [contract.extends.lexical]
    control: two-parents-of-one-name
    steps:
      - start: telo.yaml
      - { invoke: worker, inputs: { value: [] }, fails: ERR_INPUT_INVALID }
      - { invoke: other, inputs: { value: 1 }, fails: ERR_INPUT_INVALID }
      - { invoke: worker, inputs: { mine: [] }, fails: ERR_OUTPUT_INVALID }
      - { invoke: worker, inputs: { theirs: 1 }, fails: ERR_OUTPUT_INVALID }

  - id: mapped-namesakes
    title: Two libraries each map a kind of one name onto the same parent, in their own way
    clauses: [contract.composition.inputs, contract.mapping.never-silent]
    append: { telo.yaml: "{ kind: Mid.Worker, metadata: { name: first } }" }
    edit:
      middle.yaml: { "extends: Up.Worker": "extends: Up.Worker\ninputType: { type: object }\ninputs: { value: 1 }" }
      bottom.yaml: { ./middle.yaml: ./top.yaml, "extends: Mid.Worker": "extends: Mid.Worker\ninputType: { type: object }\ninputs: { value: 2 }" }
      telo.yaml: { "imports: {": "imports: { Mid: ./middle.yaml," }
    steps:
      - start: telo.yaml
      - { invoke: first, returns: { value: 1 } }
      - { invoke: worker, returns: { value: 2 } }

  - id: namesake-unmapped
    title: The mapping of one does not excuse the other
    clauses: [contract.mapping.never-silent]
    control: mapped-namesakes
    edit: { bottom.yaml: { "\ninputs: { value: 2 }": "" } }
    steps:
      - { start: telo.yaml, orStatic: any }
      - { invoke: worker, inputs: { value: 3 }, fails: { code: any, orAtStart: any }, recorded: { worker.invoke: [] } }
