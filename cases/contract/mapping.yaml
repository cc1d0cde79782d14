format: 1
files:
  lib.yaml: |
    kind: Telo.Library
    metadata: { name: Lib }
    exports: { kinds: [Parent, Child] }
    ---
    kind: Telo.Definition
    metadata: { name: Parent }
    capability: Telo.Invocable
    schema: { type: object }
    inputType: { type: object, properties: { text: { type: string } } }
    outputType: { type: object, properties: { text: { type: string } } }
    controllers: [probe:Echo]
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Lib: ./lib.yaml }
    ---
    kind: Lib.Child
    metadata: { name: child }
cases:
  - id: both-mapped
    title: A checker accepts a replaced contract with both mappings
    clauses: [contract.mapping.inputs-required, contract.mapping.result-required]
    append:
      lib.yaml: |
        kind: Telo.Definition
        metadata: { name: Child }
        extends: Self.Parent
        schema: { type: object }
        inputType: { type: object, required: [word], properties: { word: { type: string } } }
        outputType: { type: object, properties: { said: { type: string } } }
        inputs: { text: !cel "inputs.word" }
        result: { said: !cel "result.text" }
    steps:
      - check: lib.yaml

  - id: inputs-missing
    title: A replaced inputType needs inputs, even where result is written
    clauses: [contract.mapping.inputs-required]
    control: both-mapped
    edit: { lib.yaml: { "inputs: { text: !cel \"inputs.word\" }\n": "" } }
    steps:
      - { check: lib.yaml, reports: any, also: [CONTRACT_MISSING_MAPPING] }

  - id: result-missing
    title: A replaced outputType needs result, even where inputs is written
    clauses: [contract.mapping.result-required]
    control: both-mapped
    edit: { lib.yaml: { "result: { said: !cel \"result.text\" }\n": "" } }
    steps:
      - { check: lib.yaml, reports: any, also: [CONTRACT_MISSING_MAPPING] }

  - id: inputs-missing-code
    title: A missing inputs mapping is reported at inputType
    clauses: [contract.mapping.code]
    control: both-mapped
    from: inputs-missing
    steps:
      - { check: lib.yaml, reports: [{ code: CONTRACT_MISSING_MAPPING, path: inputType }] }

  - id: result-missing-code
    title: A missing result mapping is reported at outputType
    clauses: [contract.mapping.code]
    control: both-mapped
    from: result-missing
    steps:
      - { check: lib.yaml, reports: [{ code: CONTRACT_MISSING_MAPPING, path: outputType }] }

  - id: mapped-call
    title: A runtime applies both mappings
    clauses: [contract.mapping.never-silent]
    from: both-mapped
    steps:
      - start: telo.yaml
      - { invoke: child, inputs: { word: hi }, returns: { said: hi }, recorded: { child.invoke: [{ text: hi }] } }

  - id: unmapped-inputs-at-runtime
    title: A dependency's unmapped inputType never reaches the inherited controller
    clauses: [contract.mapping.never-silent]
    control: mapped-call
    from: inputs-missing
    steps:
      - { start: telo.yaml, orStatic: any }
      - invoke: child
        inputs: { word: hi, text: hi }
        fails: { code: any, orAtStart: any }
        recorded: { child.invoke: [] }

  - id: unmapped-result-at-runtime
    title: A dependency's unmapped outputType is not applied in silence
    clauses: [contract.mapping.never-silent]
    control: mapped-call
    from: result-missing
    steps:
      - { start: telo.yaml, orStatic: any }
      - { invoke: child, inputs: { word: hi }, fails: { code: any, orAtStart: any } }

  - id: mapped-with-base
    title: A child that builds its parent's configuration may map both sides
    clauses: [contract.mapping.inputs-required]
    from: both-mapped
    edit:
      lib.yaml:
        "Invocable\nschema: { type: object }": "Invocable\nschema: { type: object, properties: { label: { type: string } } }"
        "extends: Self.Parent": "extends: Self.Parent\nbase: { label: fixed }"
    steps:
      - check: lib.yaml
      - start: telo.yaml
      - { invoke: child, inputs: { word: hi, text: other }, returns: { said: hi } }

  - id: unmapped-with-base
    title: Building the parent's configuration does not bridge the call
    clauses: [contract.mapping.inputs-required, contract.mapping.never-silent]
    control: mapped-with-base
    edit: { lib.yaml: { "inputs: { text: !cel \"inputs.word\" }\n": "" } }
    steps:
      - { check: lib.yaml, reports: any, also: [CONTRACT_MISSING_MAPPING] }
      - { start: telo.yaml, orStatic: any }
      - { invoke: child, inputs: { word: hi, text: other }, fails: { code: any, orAtStart: any } }

  - id: mapped-grandchild
    title: A checker accepts a mapping onto a controller two levels up
    clauses: [contract.mapping.inputs-required]
    append:
      lib.yaml: |
        kind: Telo.Definition
        metadata: { name: Middle }
        extends: Self.Parent
        schema: { type: object }
        ---
        kind: Telo.Definition
        metadata: { name: Child }
        extends: Self.Middle
        schema: { type: object }
        inputType: { type: object, properties: { word: { type: string } } }
        inputs: { text: !cel "inputs.word" }
    steps:
      - check: lib.yaml

  - id: unmapped-grandchild
    title: A controller inherited from two levels up needs the mapping too
    clauses: [contract.mapping.inputs-required]
    control: mapped-grandchild
    edit: { lib.yaml: { "inputs: { text: !cel \"inputs.word\" }\n": "" } }
    steps:
      - { check: lib.yaml, reports: any, also: [CONTRACT_MISSING_MAPPING] }

  - id: mapped-import
    title: A checker accepts a mapping onto an imported kind that declares no contract
    clauses: [contract.mapping.inputs-required]
    files:
      lib.yaml: |
        kind: Telo.Library
        metadata: { name: Lib }
        imports: { Basic: ./kit/basic.yaml }
        ---
        kind: Telo.Definition
        metadata: { name: Child }
        capability: Telo.Invocable
        extends: Basic.Echo
        schema: { type: object }
        inputType: { kind: Telo.JsonSchema, schema: { type: object, properties: { word: { type: string } } } }
        inputs: { text: !cel "inputs.word" }
    steps:
      - check: lib.yaml

  - id: unmapped-import
    title: The mapping is needed though the imported parent declares no contract
    clauses: [contract.mapping.inputs-required]
    control: mapped-import
    edit: { lib.yaml: { "inputs: { text: !cel \"inputs.word\" }\n": "" } }
    steps:
      - { check: lib.yaml, reports: any, also: [CONTRACT_MISSING_MAPPING] }

  - id: result-mapped-onto-import
    title: A checker accepts a child with base that maps only the result of such a kind
    clauses: [contract.mapping.result-required]
    from: mapped-import
    edit: { lib.yaml: { inputType: outputType, 'inputs: { text: !cel "inputs.word" }': "base: { mutate: false }\nresult: { word: fixed }" } }
    steps:
      - check: lib.yaml

  - id: result-unmapped-onto-import
    title: An outputType alone needs result, though the parent declares none and base is written
    clauses: [contract.mapping.result-required]
    control: result-mapped-onto-import
    edit: { lib.yaml: { "\nresult: { word: fixed }": "" } }
    steps:
      - { check: lib.yaml, reports: any, also: [CONTRACT_MISSING_MAPPING] }

  - id: mapped-in-the-middle
    title: A kind in the middle of a chain maps onto the contract that its parent takes from an abstract
    clauses: [contract.mapping.inputs-required, contract.composition.inputs]
    append:
      lib.yaml: |
        kind: Telo.Abstract
        metadata: { name: Brief }
        capability: Telo.Invocable
        schema: { type: object }
        inputType: { type: object, properties: { text: { type: string, maxLength: 3 } } }
        ---
        { kind: Telo.Definition, metadata: { name: Plain }, extends: Self.Brief, schema: { type: object }, controllers: [probe:Echo] }
        ---
        { kind: Telo.Definition, metadata: { name: Sibling }, extends: Self.Plain, schema: { type: object } }
        ---
        kind: Telo.Definition
        metadata: { name: Loud }
        extends: Self.Plain
        schema: { type: object }
        inputType: { type: object, properties: { text: { type: string } } }
        inputs: { text: !cel "inputs.text + '!'" }
        ---
        { kind: Telo.Definition, metadata: { name: Child }, extends: Self.Loud, schema: { type: object } }
    steps:
      - check: lib.yaml
      - start: telo.yaml
      - { invoke: child, inputs: { text: hi }, returns: { text: hi! } }

  - id: mapped-in-the-middle-violation
    title: The abstract's contract judges the mapped inputs
    clauses: [contract.composition.inputs, contract.extends.inherited]
    control: mapped-in-the-middle
    steps:
      - start: telo.yaml
      - { invoke: child, inputs: { text: hey }, fails: ERR_INPUT_INVALID }

  - id: unmapped-in-the-middle
    title: That kind needs its mapping, though it keeps its parent's property names and only its child has an instance
    clauses: [contract.mapping.inputs-required, contract.mapping.never-silent]
    control: mapped-in-the-middle
    edit: { lib.yaml: { "inputs: { text: !cel \"inputs.text + '!'\" }\n": "" } }
    steps:
      - { check: lib.yaml, reports: any, also: [CONTRACT_MISSING_MAPPING] }
      - { start: telo.yaml, orStatic: any }
      - { invoke: child, inputs: { text: hi }, fails: { code: any, orAtStart: any } }

  - id: empty-mapping
    title: An empty inputs is a mapping, and sends the inherited controller nothing
    clauses: [contract.mapping.inputs-required, contract.composition.inputs]
    from: both-mapped
    edit: { lib.yaml: { '{ text: !cel "inputs.word" }': "{}", '!cel "result.text"': done } }
    steps:
      - check: lib.yaml
      - start: telo.yaml
      - { invoke: child, inputs: { word: hi }, returns: { said: done }, recorded: { child.invoke: [{}] } }

  - id: mapped-in-the-application
    title: An application's own kind replaces the contract of an imported one, with both mappings
    clauses: [contract.mapping.inputs-required, contract.declared.on-kind]
    from: both-mapped
    append:
      telo.yaml: |
        kind: Telo.Definition
        metadata: { name: Brief }
        extends: Lib.Parent
        schema: { type: object }
        inputType: { type: object, properties: { line: { type: string } } }
        outputType: { type: object, properties: { line: { maxLength: 3 } } }
        inputs: { text: !cel "inputs.line" }
        result: { line: !cel "result.text" }
    edit: { telo.yaml: { Lib.Child: Self.Brief } }
    steps:
      - check: telo.yaml

  - id: mapped-in-the-application-violations
    title: That kind's contract holds in both directions
    clauses: [contract.declared.on-kind, contract.composition.inputs, contract.composition.result, contract.base.kinds]
    control: mapped-in-the-application
    steps:
      - start: telo.yaml
      - { invoke: child, inputs: { line: hi }, returns: { line: hi } }
      - { invoke: child, inputs: { line: 1 }, fails: ERR_INPUT_INVALID }
      - { invoke: child, inputs: { line: lengthy }, fails: ERR_OUTPUT_INVALID }

  - id: unmapped-in-the-application
    title: It needs its mapping as a library's kind does
    clauses: [contract.mapping.inputs-required, contract.mapping.never-silent]
    control: mapped-in-the-application
    edit: { telo.yaml: { "inputs: { text: !cel \"inputs.line\" }\n": "" } }
    steps:
      - { check: telo.yaml, reports: any, also: [CONTRACT_MISSING_MAPPING] }
      - { start: telo.yaml, orStatic: any }
      - { invoke: child, inputs: { line: hi, text: hi }, fails: { code: any, orAtStart: any } }

  - id: remapped
    title: A child of a mapped kind replaces the contract again, by name and with mappings of its own
    clauses: [contract.mapping.inputs-required, contract.mapping.result-required]
    from: both-mapped
    append:
      lib.yaml: |
        kind: Telo.JsonSchema
        metadata: { name: Line }
        schema: { type: object, properties: { line: { type: string } } }
        ---
        kind: Telo.Definition
        metadata: { name: Outer }
        extends: Self.Child
        schema: { type: object }
        inputType: !ref Line
        outputType: Line
        inputs: { word: !cel "inputs.line" }
        result: { line: !cel "result.said" }
    edit: { lib.yaml: { "kinds: [": "kinds: [Outer, " }, telo.yaml: { Lib.Child: Lib.Outer } }
    steps:
      - check: lib.yaml
      - start: telo.yaml
      - { invoke: child, inputs: { line: hi, word: hi }, returns: { line: hi } }

  - id: inputs-mapped-only-above
    title: An ancestor's inputs mapping does not bridge a second replacement
    clauses: [contract.mapping.inputs-required, contract.mapping.never-silent]
    control: remapped
    edit: { lib.yaml: { "inputs: { word: !cel \"inputs.line\" }\n": "" } }
    steps:
      - { check: lib.yaml, reports: any, also: [CONTRACT_MISSING_MAPPING] }
      - { start: telo.yaml, orStatic: any }
      - { invoke: child, inputs: { line: hi, word: hi }, fails: { code: any, orAtStart: any } }

  - id: result-mapped-only-above
    title: An ancestor's result mapping does not bridge a second replacement
    clauses: [contract.mapping.result-required, contract.mapping.never-silent]
    control: remapped
    edit: { lib.yaml: { "result: { line: !cel \"result.said\" }\n": "" } }
    steps:
      - { check: lib.yaml, reports: any, also: [CONTRACT_MISSING_MAPPING] }
      - { start: telo.yaml, orStatic: any }
      - { invoke: child, inputs: { line: hi }, fails: { code: any, orAtStart: any } }

  - id: mapped-onto-a-template
    title: A child maps its inputs onto its parent's template body
    clauses: [contract.mapping.inputs-required]
    append:
      lib.yaml: |
        kind: Telo.Definition
        metadata: { name: Front }
        capability: Telo.Invocable
        schema: { type: object }
        inputType: { type: object, properties: { line: { type: string, maxLength: 5 } } }
        outputType: { type: object, properties: { text: { minLength: 2 } } }
        resources: [{ kind: Self.Parent, metadata: { name: inner } }]
        invoke: !ref inner
        inputs: { text: !cel "inputs.line" }
        ---
        kind: Telo.Definition
        metadata: { name: Child }
        extends: Self.Front
        schema: { type: object }
        inputType: { type: object, properties: { word: { type: string } } }
        inputs: { line: !cel "inputs.word" }
    steps:
      - check: lib.yaml
      - start: telo.yaml
      - { invoke: child, inputs: { word: hi, line: other }, returns: { text: hi } }

  - id: mapped-onto-a-template-violations
    title: The template's contract judges the mapped inputs, and the result
    clauses: [contract.composition.inputs, contract.composition.result]
    control: mapped-onto-a-template
    steps:
      - start: telo.yaml
      - { invoke: child, inputs: { word: lengthy }, fails: ERR_INPUT_INVALID }
      - { invoke: child, inputs: { word: a }, fails: ERR_OUTPUT_INVALID }

  - id: unmapped-onto-a-template
    title: An inherited template body needs the mapping as an inherited controller does
    clauses: [contract.mapping.inputs-required, contract.mapping.never-silent]
    control: mapped-onto-a-template
    edit: { lib.yaml: { "inputs: { line: !cel \"inputs.word\" }\n": "" } }
    steps:
      - { check: lib.yaml, reports: any, also: [CONTRACT_MISSING_MAPPING] }
      - { start: telo.yaml, orStatic: any }
      - { invoke: child, inputs: { word: hi, line: other }, fails: { code: any, orAtStart: any } }

  - id: own-controller
    title: A child with its own controller replaces both sides with no mapping
    clauses: [contract.mapping.own-implementation]
    append:
      lib.yaml: |
        kind: Telo.Definition
        metadata: { name: Child }
        extends: Self.Parent
        schema: { type: object }
        inputType: { type: object, required: [word] }
        outputType: { type: object, required: [word] }
        controllers: [probe:Echo]
    steps:
      - check: lib.yaml
      - start: telo.yaml
      - { invoke: child, inputs: { word: hi, text: 1 }, returns: { word: hi, text: 1 } }

  - id: own-template
    title: A child with a template body replaces both sides with no mapping
    clauses: [contract.mapping.own-implementation]
    append:
      lib.yaml: |
        kind: Telo.Definition
        metadata: { name: Fixed }
        capability: Telo.Invocable
        schema: { type: object, properties: { value: {} } }
        controllers: [probe:Constant]
        ---
        kind: Telo.Definition
        metadata: { name: Child }
        extends: Self.Parent
        schema: { type: object }
        inputType: { type: object }
        outputType: { type: object, required: [said] }
        resources: [{ kind: Self.Fixed, metadata: { name: inner }, value: { said: hi } }]
        invoke: !ref inner
    steps:
      - check: lib.yaml
      - start: telo.yaml
      - { invoke: child, returns: { said: hi } }

  - id: fits-ancestor-slot
    title: A mapped child fills a slot typed by its parent, where the author writes the arguments
    clauses: [contract.mapping.substitutable]
    from: both-mapped
    append:
      lib.yaml: |
        kind: Telo.Definition
        metadata: { name: Caller }
        capability: Telo.Invocable
        schema:
          type: object
          properties:
            target: { x-telo-ref: { kind: Self.Parent, use: call, inputs: /inputs } }
            inputs: { type: object }
        controllers: [probe:Hold]
      telo.yaml: |
        kind: Lib.Caller
        metadata: { name: caller }
        target: !ref child
        inputs: { word: hi }
    edit: { lib.yaml: { "kinds: [": "kinds: [Caller, " } }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: caller, returns: { said: hi } }

  - id: fits-farther-ancestor-slot
    title: A descendant of a mapped child fills a slot typed by a kind two hops up
    clauses: [contract.mapping.substitutable]
    from: fits-ancestor-slot
    append:
      lib.yaml: |
        kind: Telo.Definition
        metadata: { name: Heir }
        extends: Self.Child
        schema: { type: object }
    edit: { lib.yaml: { "kinds: [": "kinds: [Heir, " }, telo.yaml: { Lib.Child: Lib.Heir } }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: caller, returns: { said: hi } }

  - id: own-controller-fits-ancestor-slot
    title: A child that replaces the contract with a controller of its own fills that slot too
    clauses: [contract.mapping.substitutable]
    from: fits-ancestor-slot
    edit: { lib.yaml: { "inputs: { text: !cel \"inputs.word\" }\nresult: { said: !cel \"result.text\" }": "controllers: [probe:Echo]" } }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: caller, returns: { word: hi } }

  - id: slot-without-arguments
    title: A slot with no argument map holds an instance of its declared kind
    clauses: [contract.mapping.slot-wiring]
    from: both-mapped
    append:
      lib.yaml: |
        kind: Telo.Definition
        metadata: { name: Caller }
        capability: Telo.Invocable
        schema: { type: object, properties: { target: { x-telo-ref: { kind: Self.Parent, use: call } } } }
        controllers: [probe:Hold]
      telo.yaml: |
        kind: Lib.Parent
        metadata: { name: parent }
        ---
        kind: Lib.Caller
        metadata: { name: caller }
        target: !ref parent
    edit: { lib.yaml: { "kinds: [": "kinds: [Caller, " } }
    steps:
      - check: telo.yaml

  - id: slot-can-call-child
    title: That slot holds a mapped child that requires no other inputs
    clauses: [contract.mapping.substitutable, contract.mapping.slot-wiring]
    from: slot-without-arguments
    edit: { lib.yaml: { "required: [word], ": "" }, telo.yaml: { "!ref parent": "!ref child" } }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: caller, inputs: { word: hi }, returns: { said: hi } }

  - id: slot-cannot-supply-arguments
    title: That slot cannot hold a child that requires other inputs
    clauses: [contract.mapping.slot-wiring]
    control: slot-without-arguments
    edit: { telo.yaml: { "!ref parent": "!ref child" } }
    steps:
      - { check: telo.yaml, reports: [CONTRACT_SLOT_INPUTS_UNSATISFIABLE] }

  - id: narrower-than-abstract
    title: An implementation may promise a narrower result than its abstract
    clauses: [contract.mapping.abstract-substitutable]
    append:
      lib.yaml: |
        kind: Telo.Abstract
        metadata: { name: Sized }
        capability: Telo.Invocable
        schema: { type: object }
        outputType: { type: object, required: [size], properties: { size: { type: number } } }
        ---
        kind: Telo.Definition
        metadata: { name: Child }
        extends: Self.Sized
        schema: { type: object }
        outputType: { type: object, required: [size], properties: { size: { type: integer } } }
        controllers: [probe:Echo]
    steps:
      - check: lib.yaml

  - id: contradicts-abstract
    title: An implementation may not promise a result that its abstract rules out
    clauses: [contract.mapping.abstract-substitutable]
    control: narrower-than-abstract
    edit: { lib.yaml: { "type: integer": "type: string" } }
    steps:
      - { check: lib.yaml, reports: [CONTRACT_NOT_SUBSTITUTABLE] }

  - id: result-replaced-fits-any-slot
    title: A child that replaces only its result fills a list of its parent's slots with no arguments, and a library's resource input
    clauses: [contract.mapping.substitutable]
    files:
      user.yaml: |
        kind: Telo.Library
        metadata: { name: User }
        imports: { Lib: ./lib.yaml }
        resources: { lent: { kind: Lib.Parent } }
    append:
      lib.yaml: |
        kind: Telo.Definition
        metadata: { name: Child }
        extends: Self.Parent
        schema: { type: object }
        outputType: { type: object, properties: { text: { type: string }, said: { type: boolean } } }
        result: { text: !cel "result.text", said: true }
        ---
        kind: Telo.Definition
        metadata: { name: Caller }
        capability: Telo.Invocable
        schema: { type: object, properties: { target: { type: array, items: { x-telo-ref: { kind: Self.Parent, use: call } } } } }
        controllers: [probe:Hold]
      telo.yaml: "{ kind: Lib.Caller, metadata: { name: caller }, target: [!ref child, { kind: Lib.Child }] }"
    edit: { lib.yaml: { "kinds: [": "kinds: [Caller, " }, telo.yaml: { ./lib.yaml: "./lib.yaml, User: { source: ./user.yaml, resources: { lent: !ref child } }" } }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: caller, inputs: { text: hi }, returns: { text: hi, said: true } }

  - id: fits-abstract-slot
    title: A mapped child fills a slot typed by an abstract above its parent, and the arguments are those of its own contract
    clauses: [contract.mapping.substitutable]
    from: fits-ancestor-slot
    append:
      lib.yaml: |
        kind: Telo.Abstract
        metadata: { name: Speaker }
        capability: Telo.Invocable
        schema: { type: object }
        inputType: { type: object, required: [text], additionalProperties: false, properties: { text: { type: string } } }
    edit: { lib.yaml: { "name: Parent }": "name: Parent }\nextends: Self.Speaker", "kind: Self.Parent, use": "kind: Self.Speaker, use" } }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: caller, returns: { said: hi } }

  - id: unmapped-below-an-exempt-kind
    title: A kind's own controller exempts that kind, and not its child
    clauses: [contract.mapping.result-required, contract.mapping.own-implementation]
    control: own-controller
    append:
      lib.yaml: "{ kind: Telo.Definition, metadata: { name: Heir }, extends: Self.Child, schema: { type: object }, outputType: { type: object, required: [word, text] } }"
    edit: { lib.yaml: { "kinds: [": "kinds: [Heir, " }, telo.yaml: { Lib.Child: Lib.Heir } }
    steps:
      - { check: lib.yaml, reports: any, also: [CONTRACT_MISSING_MAPPING] }
      - { start: telo.yaml, orStatic: any }
      - { invoke: child, inputs: { word: hi, text: hi }, fails: { code: any, orAtStart: any } }

  - id: result-unmapped-onto-a-template
    title: An inherited template body needs result for a replaced outputType
    clauses: [contract.mapping.result-required, contract.mapping.never-silent]
    control: mapped-onto-a-template
    edit: { lib.yaml: { "extends: Self.Front": "extends: Self.Front\noutputType: { type: object }" } }
    steps:
      - { check: lib.yaml, reports: any, also: [CONTRACT_MISSING_MAPPING] }
      - { start: telo.yaml, orStatic: any }
      - { invoke: child, inputs: { word: hi }, fails: { code: any, orAtStart: any } }

  - id: unmapped-import-at-runtime
    title: A runtime refuses an unmapped replacement of an imported kind's contract, though that kind declares none
    clauses: [contract.mapping.never-silent]
    control: mapped-call
    from: unmapped-import
    edit: { lib.yaml: { "imports:": "exports: { kinds: [Child] }\nimports:" } }
    steps:
      - { start: telo.yaml, orStatic: any }
      - { invoke: child, inputs: { word: hi }, fails: { code: any, orAtStart: any }, recorded: { child.invoke: [] } }

  - id: own-implementations
    title: A controller below a template, and a providing template below a controller, need no mapping
    clauses: [contract.mapping.own-implementation]
    from: own-template
    append:
      lib.yaml: |
        { kind: Telo.Definition, metadata: { name: Heir }, extends: Self.Child, schema: { type: object }, inputType: { required: [id] }, outputType: { required: [id] }, controllers: [probe:Echo] }
        ---
        { kind: Telo.Definition, metadata: { name: Source }, capability: Telo.Provider, schema: { type: object }, controllers: [probe:Echo] }
        ---
        kind: Telo.Definition
        metadata: { name: Sized }
        extends: Self.Source
        schema: { type: object }
        outputType: { type: object, required: [size] }
        resources: [{ kind: Self.Fixed, metadata: { name: inner }, value: { size: 3 } }]
        provide: !ref inner
      telo.yaml: "{ kind: Lib.Sized, metadata: { name: sized } }"
    edit: { lib.yaml: { "kinds: [": "kinds: [Heir, Sized, " }, telo.yaml: { Lib.Child: Lib.Heir } }
    steps:
      - check: lib.yaml
      - start: telo.yaml
      - { invoke: child, inputs: { id: 1 }, returns: { id: 1 } }
      - { provide: sized, returns: { size: 3 } }

  - id: unmapped-and-unused
    title: A kind needs its mapping though it is not exported and nothing uses it
    clauses: [contract.mapping.inputs-required]
    control: both-mapped
    from: inputs-missing
    edit: { lib.yaml: { "[Parent, Child]": "[Parent]" } }
    steps:
      - { check: lib.yaml, reports: any, also: [CONTRACT_MISSING_MAPPING] }

  - id: neither-mapping
    title: A child that replaces both directions and maps neither is refused
    clauses: [contract.mapping.inputs-required, contract.mapping.result-required, contract.mapping.never-silent]
    control: mapped-call
    from: inputs-missing
    edit: { lib.yaml: { "result: { said: !cel \"result.text\" }\n": "" } }
    steps:
      - { check: lib.yaml, reports: any, also: [CONTRACT_MISSING_MAPPING] }
      - { start: telo.yaml, orStatic: any }
      - { invoke: child, inputs: { word: hi }, fails: { code: any, orAtStart: any } }

  - id: bare-input-type-unmapped
    title: An inputType that is a bare name needs its mapping
    clauses: [contract.mapping.inputs-required, contract.forms.bare-name]
    control: remapped
    from: inputs-mapped-only-above
    edit: { lib.yaml: { "!ref Line": Line } }
    steps:
      - { check: lib.yaml, reports: any, also: [CONTRACT_MISSING_MAPPING] }

  - id: referenced-output-type-unmapped
    title: So does an outputType that is a !ref
    clauses: [contract.mapping.result-required, contract.forms.ref]
    control: remapped
    from: result-mapped-only-above
    edit: { lib.yaml: { "outputType: Line": "outputType: !ref Line" } }
    steps:
      - { check: lib.yaml, reports: any, also: [CONTRACT_MISSING_MAPPING] }

  - id: mapped-in-a-shared-library
    title: A shared library's kind maps both sides
    clauses: [contract.mapping.never-silent]
    from: both-mapped
    edit: { lib.yaml: { "exports:": "lifecycle: shared\nexports:" } }
    steps:
      - start: telo.yaml
      - { invoke: child, inputs: { word: hi }, returns: { said: hi } }

  - id: unmapped-in-a-shared-library
    title: Its unmapped inputType never reaches the inherited controller
    clauses: [contract.mapping.never-silent]
    control: mapped-in-a-shared-library
    edit: { lib.yaml: { "inputs: { text: !cel \"inputs.word\" }\n": "" } }
    steps:
      - { start: telo.yaml, orStatic: any }
      - { invoke: child, inputs: { word: hi, text: hi }, fails: { code: any, orAtStart: any }, recorded: { child.invoke: [] } }
