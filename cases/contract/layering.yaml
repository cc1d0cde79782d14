format: 1
files:
  lib.yaml: |
    kind: Telo.Library
    metadata: { name: Lib }
    exports: { kinds: [Typed] }
    ---
    kind: Telo.Definition
    metadata: { name: Typed }
    capability: Telo.Invocable
    schema:
      type: object
      properties:
        inputType: { x-telo-ref: { kind: Telo.Type, use: schema } }
        outputType: { x-telo-ref: { kind: Telo.Type, use: schema } }
    inputType: { type: object, required: [id], properties: { id: { type: integer }, tone: { default: warm } } }
    outputType: { type: object, properties: { score: { maximum: 9 } } }
    controllers: [probe:Echo]
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Lib: ./lib.yaml, Basic: ./kit/basic.yaml }
    ---
    kind: Lib.Typed
    metadata: { name: plain }
cases:
  - id: kind-applies
    title: An instance that declares nothing has its kind's contract
    clauses: [contract.declared.on-kind, contract.layering.per-direction]
    steps:
      - start: telo.yaml
      - { invoke: plain, inputs: { id: 1 }, returns: { id: 1, tone: warm } }

  - id: kind-applies-violations
    title: An instance that declares nothing is held to its kind's contract
    clauses: [contract.declared.on-kind, contract.layering.per-direction]
    control: kind-applies
    steps:
      - start: telo.yaml
      - { invoke: plain, fails: ERR_INPUT_INVALID }
      - { invoke: plain, inputs: { id: 1, score: 10 }, fails: ERR_OUTPUT_INVALID }

  - id: instance-input-wins
    title: An instance's inputType replaces its kind's, requirements and defaults included
    clauses: [contract.layering.instance-first]
    append:
      telo.yaml: |
        kind: Lib.Typed
        metadata: { name: own }
        inputType:
          kind: Telo.JsonSchema
          schema: { type: object, required: [email], properties: { email: { type: string } } }
    steps:
      - start: telo.yaml
      - { invoke: own, inputs: { email: a }, returns: { email: a } }
      - { invoke: own, inputs: { email: a, id: text }, returns: { email: a, id: text } }

  - id: kind-input-refused
    title: Inputs that only the kind's inputType accepts are refused
    clauses: [contract.layering.instance-first]
    control: instance-input-wins
    steps:
      - start: telo.yaml
      - { invoke: own, inputs: { id: 1 }, fails: ERR_INPUT_INVALID }

  - id: kind-output-remains
    title: An instance that replaces inputType keeps its kind's outputType
    clauses: [contract.layering.per-direction]
    control: instance-input-wins
    steps:
      - start: telo.yaml
      - { invoke: own, inputs: { email: a, score: 10 }, fails: ERR_OUTPUT_INVALID }

  - id: sibling-keeps-kind
    title: One instance's contract does not reach another of its kind, whichever is called first
    clauses: [contract.layering.instance-first]
    from: instance-input-wins
    steps:
      - start: telo.yaml
      - { invoke: own, inputs: { email: a }, returns: { email: a } }
      - { invoke: plain, inputs: { id: 1 }, returns: { id: 1, tone: warm } }
      - { invoke: own, inputs: { email: a }, returns: { email: a } }

  - id: instance-output-wins
    title: An instance's outputType replaces its kind's
    clauses: [contract.layering.instance-first]
    append:
      telo.yaml: |
        kind: Lib.Typed
        metadata: { name: own }
        outputType: { kind: Telo.JsonSchema, schema: { type: object, properties: { score: { minimum: 5 } } } }
    steps:
      - start: telo.yaml
      - { invoke: own, inputs: { id: 1, score: 10 }, returns: { id: 1, score: 10, tone: warm } }

  - id: kind-output-refused
    title: A result that only the kind's outputType accepts is refused
    clauses: [contract.layering.instance-first]
    control: instance-output-wins
    steps:
      - start: telo.yaml
      - { invoke: own, inputs: { id: 1, score: 1 }, fails: ERR_OUTPUT_INVALID }

  - id: kind-input-remains
    title: An instance that replaces outputType keeps its kind's inputType
    clauses: [contract.layering.per-direction]
    control: instance-output-wins
    steps:
      - start: telo.yaml
      - { invoke: own, inputs: { score: 10 }, fails: ERR_INPUT_INVALID }

  - id: empty-schema-wins
    title: An instance's empty schema is a declaration, and hides its kind's
    clauses: [contract.layering.instance-first]
    append:
      telo.yaml: |
        kind: Lib.Typed
        metadata: { name: own }
        inputType: { kind: Telo.JsonSchema, schema: {} }
        outputType: { kind: Telo.JsonSchema, schema: {} }
    steps:
      - start: telo.yaml
      - { invoke: own, inputs: { id: text, score: 10 }, returns: { id: text, score: 10 } }

  - id: inherited-opt-in
    title: An instance of a grandchild that inherits the property and the controller writes its own contract
    clauses: [contract.layering.instance-first, contract.declared.on-instance, contract.extends.config-merges]
    append:
      lib.yaml: |
        kind: Telo.Definition
        metadata: { name: Middle }
        extends: Self.Typed
        schema: { type: object }
        ---
        kind: Telo.Definition
        metadata: { name: Heir }
        extends: Self.Middle
        schema: { type: object }
      telo.yaml: |
        kind: Lib.Heir
        metadata: { name: own }
        inputType: { kind: Telo.JsonSchema, schema: { type: object, required: [email] } }
        outputType: { kind: Telo.JsonSchema, schema: { type: object, properties: { score: { minimum: 5 } } } }
    edit: { lib.yaml: { "kinds: [": "kinds: [Heir, " } }
    steps:
      - start: telo.yaml
      - { invoke: own, inputs: { email: a, score: 10 }, returns: { email: a, score: 10 } }

  - id: inherited-opt-in-violations
    title: That instance is held to its own contract, and not to its ancestor's
    clauses: [contract.layering.instance-first, contract.declared.on-instance]
    control: inherited-opt-in
    steps:
      - start: telo.yaml
      - { invoke: own, inputs: { id: 1 }, fails: ERR_INPUT_INVALID }
      - { invoke: own, inputs: { email: a, score: 1 }, fails: ERR_OUTPUT_INVALID }

  - id: opt-in-with-base
    title: An instance of a child that builds its parent's configuration writes its own contract
    clauses: [contract.layering.instance-first, contract.declared.on-instance]
    append:
      lib.yaml: |
        kind: Telo.Definition
        metadata: { name: Fixed }
        extends: Basic.Echo
        schema:
          type: object
          properties:
            inputType: { x-telo-ref: { kind: Telo.Type, use: schema } }
            outputType: { x-telo-ref: { kind: Telo.Type, use: schema } }
        base: { mutate: false }
      telo.yaml: |
        kind: Lib.Fixed
        metadata: { name: own }
        inputType: { kind: Telo.JsonSchema, schema: { type: object, properties: { tone: { type: string, default: calm } } } }
        outputType: { kind: Telo.JsonSchema, schema: { type: object, properties: { score: { maximum: 9 } } } }
    edit: { lib.yaml: { "exports: { kinds: [": "imports: { Basic: ./kit/basic.yaml }\nexports: { kinds: [Fixed, " } }
    steps:
      - start: telo.yaml
      - { invoke: own, returns: { tone: calm } }

  - id: opt-in-with-base-violations
    title: That instance is held to its own contract in both directions, though its parent has none
    clauses: [contract.layering.instance-first, contract.declared.on-instance]
    control: opt-in-with-base
    steps:
      - start: telo.yaml
      - { invoke: own, inputs: { tone: 1 }, fails: ERR_INPUT_INVALID }
      - { invoke: own, inputs: { score: 10 }, fails: ERR_OUTPUT_INVALID }

  - id: opt-in-on-a-template
    title: An instance of a template writes its own contract over its kind's
    clauses: [contract.layering.instance-first, contract.declared.on-instance]
    append:
      telo.yaml: |
        kind: Lib.Typed
        metadata: { name: own }
        inputType: { kind: Telo.JsonSchema, schema: { type: object, required: [email] } }
        outputType: { kind: Telo.JsonSchema, schema: { type: object, properties: { score: { minimum: 5 } } } }
    edit:
      lib.yaml:
        "exports:": "imports: { Basic: ./kit/basic.yaml }\nexports:"
        "controllers: [probe:Echo]": "resources: [{ kind: Basic.Echo, metadata: { name: inner } }]\ninvoke: !ref inner"
    steps:
      - start: telo.yaml
      - { invoke: own, inputs: { email: a, score: 10 }, returns: { email: a, score: 10 } }

  - id: opt-in-on-a-template-violations
    title: That instance is held to its own contract in both directions
    clauses: [contract.layering.instance-first, contract.declared.on-instance]
    control: opt-in-on-a-template
    steps:
      - start: telo.yaml
      - { invoke: own, inputs: { id: 1 }, fails: ERR_INPUT_INVALID }
      - { invoke: own, inputs: { email: a, score: 1 }, fails: ERR_OUTPUT_INVALID }

  - id: lookalike-contracts
    title: Contracts that differ only inside a definition of one name are kept apart, by instance and by direction
    clauses: [contract.layering.instance-first, contract.signature.independent]
    append:
      telo.yaml: |
        kind: Lib.Typed
        metadata: { name: low }
        inputType: { kind: Telo.JsonSchema, schema: { type: object, $defs: { Id: { maximum: 9 } }, properties: { id: { $ref: "#/$defs/Id" } } } }
        outputType: { kind: Telo.JsonSchema, schema: { type: object, $defs: { Id: { maximum: 5 } }, properties: { id: { $ref: "#/$defs/Id" } } } }
        ---
        kind: Lib.Typed
        metadata: { name: high }
        inputType: { kind: Telo.JsonSchema, schema: { type: object, $defs: { Id: { minimum: 9 } }, properties: { id: { $ref: "#/$defs/Id" } } } }
    steps:
      - start: telo.yaml
      - { invoke: low, inputs: { id: 1 }, returns: { id: 1 } }
      - { invoke: high, inputs: { id: 10 }, returns: { id: 10 } }

  - id: lookalike-contracts-violations
    title: Each of those contracts refuses what only another accepts
    clauses: [contract.layering.instance-first, contract.signature.independent]
    control: lookalike-contracts
    steps:
      - start: telo.yaml
      - { invoke: low, inputs: { id: 10 }, fails: ERR_INPUT_INVALID }
      - { invoke: low, inputs: { id: 7 }, fails: ERR_OUTPUT_INVALID }
      - { invoke: high, inputs: { id: 1 }, fails: ERR_INPUT_INVALID }

  - id: no-contract
    title: A resource with no contract takes and returns anything, whatever its configuration's schema says
    clauses: [contract.layering.absent]
    append:
      telo.yaml: |
        kind: Basic.Echo
        metadata: { name: echo }
        mutate: false
    steps:
      - start: telo.yaml
      - { invoke: echo, inputs: { a: [1, null, { b: text }] }, returns: { a: [1, null, { b: text }] } }
      - { invoke: echo, inputs: { mutate: text }, returns: { mutate: text } }

  - id: no-contract-any-result
    title: With no outputType a result need not be an object
    clauses: [contract.layering.absent]
    append:
      telo.yaml: |
        kind: Basic.Constant
        metadata: { name: text }
        value: hello
        ---
        kind: Basic.Constant
        metadata: { name: list }
        value: [a, b]
        ---
        kind: Basic.Constant
        metadata: { name: nothing }
        value: null
    steps:
      - start: telo.yaml
      - { invoke: text, returns: hello }
      - { invoke: list, returns: [a, b] }
      - { invoke: nothing, returns: null }

  - id: input-only
    title: An inputType says nothing about the result
    clauses: [contract.signature.independent, contract.layering.absent]
    append:
      telo.yaml: |
        kind: Basic.Constant
        metadata: { name: constant }
        inputType:
          kind: Telo.JsonSchema
          schema: { type: object, additionalProperties: false, properties: { id: { type: integer } } }
        value: { id: text, more: true }
        ---
        { kind: Basic.Constant, metadata: { name: list }, inputType: { kind: Telo.JsonSchema, schema: { type: object } }, value: [a, b] }
        ---
        { kind: Basic.Constant, metadata: { name: nothing }, inputType: { kind: Telo.JsonSchema, schema: { type: object } }, value: null }
    steps:
      - start: telo.yaml
      - { invoke: constant, inputs: { id: 1 }, returns: { id: text, more: true } }
      - { invoke: list, returns: [a, b] }
      - { invoke: nothing, returns: null }

  - id: output-only
    title: An outputType says nothing about the inputs
    clauses: [contract.signature.independent, contract.layering.absent]
    append:
      telo.yaml: |
        kind: Basic.Constant
        metadata: { name: constant }
        outputType:
          kind: Telo.JsonSchema
          schema: { type: object, additionalProperties: false, properties: { id: { type: string } } }
        value: { id: text }
    steps:
      - start: telo.yaml
      - invoke: constant
        inputs: { id: 1, more: true }
        returns: { id: text }
        recorded: { constant.invoke: [{ id: 1, more: true }] }

  - id: open-contract
    title: A contract that does not close its properties lets others through
    clauses: [contract.layering.absent, contract.verbs.invoke]
    steps:
      - start: telo.yaml
      - { invoke: plain, inputs: { id: 1, more: [a] }, returns: { id: 1, more: [a], tone: warm } }

  - id: opt-in-beside-a-mapping
    title: An instance of a child with a base writes its inputType, while its kind maps only the result
    clauses: [contract.layering.instance-first, contract.layering.per-direction, contract.composition.result]
    control: opt-in-with-base
    edit: { lib.yaml: { "base: { mutate: false }": "base: { mutate: false }\noutputType: { type: object }\nresult: { score: 1 }" } }
    steps:
      - start: telo.yaml
      - { invoke: own, returns: { score: 1 }, recorded: { own.invoke: [{ tone: calm }] } }
      - { invoke: own, inputs: { tone: 1 }, fails: ERR_INPUT_INVALID }

  - id: opt-in-with-base-over-inherited
    title: Such an instance is held to its own contract where its kind inherits a looser one
    clauses: [contract.layering.instance-first]
    control: opt-in-with-base
    edit:
      lib.yaml:
        Basic.Echo: Self.Typed
        "mutate: false": "label: fixed"
        "  properties:\n    inputType: { x-telo-ref: { kind: Telo.Type, use: schema } }\n    outputType: { x-telo-ref: { kind: Telo.Type, use: schema } }\ninputType:": "  properties: { label: {} }\ninputType:"
      telo.yaml: { "maximum: 9": "maximum: 5" }
    steps:
      - start: telo.yaml
      - { invoke: own, inputs: { id: 1 }, returns: { id: 1, tone: calm } }
      - { invoke: own, inputs: { id: 1, tone: 1 }, fails: ERR_INPUT_INVALID }
      - { invoke: own, inputs: { id: 1, score: 7 }, fails: ERR_OUTPUT_INVALID }

  # A runtime may take nothing but a map as the arguments of any call, so the two resources are compared.
  - id: output-only-any-inputs
    title: Inputs that are no object fare the same with an outputType alone as with no contract, and no worse than under an open inputType
    clauses: [contract.signature.independent, contract.layering.absent]
    files:
      lib.yaml: |
        kind: Telo.Library
        metadata: { name: Lib }
        exports: { kinds: [Sender] }
        ---
        kind: Telo.Definition
        metadata: { name: Sender }
        capability: Telo.Invocable
        schema:
          type: object
          properties:
            target: { x-telo-ref: { kind: Telo.Invocable, use: call } }
            inputs: { x-telo-context: { type: object, properties: { inputs: { type: object, additionalProperties: true } } } }
        controllers: [probe:Hold]
    append:
      telo.yaml: |
        kind: Lib.Sender
        metadata: { name: toFree }
        target: { kind: Basic.Constant, value: done }
        inputs: !cel "inputs.sent"
        ---
        kind: Lib.Sender
        metadata: { name: toTyped }
        target: { kind: Basic.Constant, value: done, outputType: { kind: Telo.JsonSchema, schema: { type: string } } }
        inputs: !cel "inputs.sent"
        ---
        kind: Lib.Sender
        metadata: { name: toOpen }
        target: { kind: Basic.Constant, value: done, inputType: { kind: Telo.JsonSchema, schema: { anyOf: [{}] } } }
        inputs: !cel "inputs.sent"
        ---
        kind: Lib.Sender
        metadata: { name: toObject }
        target: { kind: Basic.Constant, value: done, inputType: { kind: Telo.JsonSchema, schema: { type: object } } }
        inputs: !cel "inputs.sent"
        ---
        { kind: Catching.Catch, metadata: { name: open }, target: !ref toOpen, catches: [{ value: refused }] }
        ---
        { kind: Catching.Catch, metadata: { name: strict }, target: !ref toObject, catches: [{ value: refused }] }
        ---
        kind: Flow.Steps
        metadata: { name: others }
        steps:
          - { name: first, invoke: !ref free, inputs: { sent: !cel "inputs.sent" } }
          - { name: second, invoke: !ref open, inputs: { sent: !cel "inputs.sent" } }
        outputs: { free: !cel "steps.first.result", open: !cel "steps.second.result" }
        ---
        { kind: Catching.Catch, metadata: { name: free }, target: !ref toFree, catches: [{ value: refused }] }
        ---
        { kind: Catching.Catch, metadata: { name: typed }, target: !ref toTyped, catches: [{ value: refused }] }
        ---
        kind: Flow.Steps
        metadata: { name: both }
        steps:
          - { name: first, invoke: !ref free, inputs: { sent: !cel "inputs.sent" } }
          - { name: second, invoke: !ref typed, inputs: { sent: !cel "inputs.sent" } }
        outputs: { free: !cel "steps.first.result", typed: !cel "steps.second.result" }
    edit:
      telo.yaml:
        "imports: {": "imports: { Catching: ./kit/catch.yaml, Flow: ./kit/steps.yaml,"
        "kind: Lib.Typed\nmetadata: { name: plain }\n---\n": ""
    steps:
      - start: telo.yaml
      - { invoke: both, inputs: { sent: {} }, returns: &done { free: done, typed: done } }
      - { invoke: both, inputs: { sent: [1, 2] }, returns: &alike !either [*done, { free: refused, typed: refused }] }
      - { invoke: both, inputs: { sent: text }, returns: *alike }
      - { invoke: others, inputs: { sent: [1, 2] }, returns: &noWorse !either [!some { free: done }, { free: refused, open: refused }] }
      - { invoke: others, inputs: { sent: text }, returns: *noWorse }
      - { invoke: strict, inputs: { sent: {} }, returns: done }
      - { invoke: strict, inputs: { sent: 0 }, returns: refused }
      - { invoke: strict, inputs: { sent: false }, returns: refused }
      - { invoke: strict, inputs: { sent: "" }, returns: refused }
      - { invoke: strict, inputs: { sent: [] }, returns: refused }

  - id: one-direction-each
    title: An instance of an heir, of a template and of an abstract's implementation replaces one direction, for written arguments too
    clauses: [contract.layering.instance-first, contract.layering.per-direction]
    append:
      lib.yaml: |
        { kind: Telo.Definition, metadata: { name: Heir }, extends: Self.Typed, schema: { type: object } }
        ---
        kind: Telo.Abstract
        metadata: { name: Duty }
        capability: Telo.Invocable
        schema: { type: object, properties: { inputType: {}, outputType: {} } }
        inputType: { type: object, required: [id] }
        outputType: { type: object, properties: { score: { maximum: 9 } } }
        ---
        { kind: Telo.Definition, metadata: { name: Clerk }, extends: Self.Duty, schema: { type: object }, controllers: [probe:Echo] }
        ---
        { kind: Telo.Definition, metadata: { name: Front }, extends: Self.Duty, schema: { type: object }, resources: [{ kind: Basic.Echo, metadata: { name: inner } }], invoke: !ref inner }
      telo.yaml: |
        { kind: Telo.JsonSchema, metadata: { name: Open }, schema: { type: object } }
        ---
        { kind: Lib.Heir, metadata: { name: heirIn }, inputType: !ref Open }
        ---
        { kind: Lib.Heir, metadata: { name: heirOut }, outputType: !ref Open }
        ---
        { kind: Lib.Clerk, metadata: { name: clerkIn }, inputType: !ref Open }
        ---
        { kind: Lib.Clerk, metadata: { name: clerkOut }, outputType: !ref Open }
        ---
        { kind: Lib.Front, metadata: { name: frontIn }, inputType: !ref Open }
        ---
        { kind: Lib.Front, metadata: { name: frontOut }, outputType: !ref Open }
        ---
        { kind: Holding.Hold, metadata: { name: caller }, target: !ref heirIn, inputs: { id: text } }
    edit:
      lib.yaml: { "exports: { kinds: [": "imports: { Basic: ./kit/basic.yaml }\nexports: { kinds: [Heir, Clerk, Front, " }
      telo.yaml: { "imports: {": "imports: { Holding: ./kit/hold.yaml," }
    steps:
      - start: telo.yaml
      - { invoke: caller, returns: { id: text } }
      - { invoke: clerkIn, returns: {} }
      - { invoke: frontIn, returns: {} }
      - { invoke: heirOut, inputs: &high { id: 1, score: 10 }, returns: { id: 1, score: 10, tone: warm } }
      - { invoke: clerkOut, inputs: *high, returns: *high }
      - { invoke: frontOut, inputs: *high, returns: *high }

  - id: other-direction-inherited
    title: Each keeps the other direction, which its kind inherits
    clauses: [contract.layering.per-direction, contract.extends.inherited]
    control: one-direction-each
    steps:
      - start: telo.yaml
      - { invoke: heirIn, inputs: *high, fails: ERR_OUTPUT_INVALID }
      - { invoke: clerkIn, inputs: *high, fails: ERR_OUTPUT_INVALID }
      - { invoke: frontIn, inputs: *high, fails: ERR_OUTPUT_INVALID }
      - { invoke: heirOut, fails: ERR_INPUT_INVALID }
      - { invoke: clerkOut, fails: ERR_INPUT_INVALID }
      - { invoke: frontOut, fails: ERR_INPUT_INVALID }

  - id: reload-changes-the-layer
    title: A reload that takes an instance's declaration away uncovers its kind's, and one that adds it hides its kind's
    clauses: [contract.layering.instance-first, contract.binding.at-creation]
    control: instance-input-wins
    steps:
      - start: telo.yaml
      - { invoke: own, inputs: { email: a }, returns: { email: a } }
      - { invoke: plain, inputs: { id: 1 }, returns: { id: 1, tone: warm } }
      - reload: { edit: { telo.yaml: { "name: plain }\n---\nkind: Lib.Typed\nmetadata: { name: own }": "name: own }\n---\nkind: Lib.Typed\nmetadata: { name: plain }" } } }
      - { invoke: plain, inputs: { email: a }, returns: { email: a } }
      - { invoke: own, inputs: { email: a }, fails: ERR_INPUT_INVALID }

  # A runtime may refuse a null, find no schema in it, or go on to the kind's declaration.
  - id: null-declaration
    title: An instance's null does not switch its kind's contract off
    clauses: [contract.layering.instance-first, contract.errors.unresolvable]
    control: kind-applies
    edit:
      lib.yaml: &unmarked { "inputType: { x-telo-ref: { kind: Telo.Type, use: schema } }": "inputType: {}", "outputType: { x-telo-ref: { kind: Telo.Type, use: schema } }": "outputType: {}" }
      telo.yaml: { "name: plain }": "name: plain }\ninputType: null\noutputType: null" }
    steps:
      - start: telo.yaml
      - { invoke: plain, fails: { code: any, orAtStart: any }, recorded: { plain.invoke: [] } }
      - { invoke: plain, inputs: *high, fails: any }

  - id: false-declaration
    title: An instance's schema false lets no call through, not even one that its kind admits
    clauses: [contract.layering.instance-first, contract.forms.raw]
    control: kind-applies
    edit: { lib.yaml: *unmarked, telo.yaml: { "name: plain }": "name: plain }\ninputType: false" } }
    steps:
      - start: telo.yaml
      - { invoke: plain, inputs: { id: 1 }, fails: { code: any, orAtStart: any }, recorded: { plain.invoke: [] } }

  - id: nothing-borrowed
    title: A resource with no contract takes none from its holder, its scope's owner, its child kind, or a field that only resembles one
    clauses: [contract.layering.absent]
    append:
      lib.yaml: |
        kind: Telo.Definition
        metadata: { name: Loose }
        capability: Telo.Invocable
        schema: { type: object, properties: { inputType: { type: object }, outputType: { type: object }, schema: {}, inputSchema: {}, outputSchema: {}, options: {} } }
        controllers: [probe:Echo]
        ---
        { kind: Telo.Definition, metadata: { name: Strict }, extends: Self.Loose, schema: { type: object }, inputType: { required: [id] }, controllers: [probe:Echo] }
        ---
        kind: Telo.Definition
        metadata: { name: Front }
        capability: Telo.Invocable
        schema: { type: object, properties: { inputType: {} } }
        resources: [{ kind: Self.Loose, metadata: { name: inner } }]
        invoke: !ref inner
        inputs: { other: true }
      telo.yaml: |
        { kind: Lib.Strict, metadata: { name: strict } }
        ---
        kind: Lib.Loose
        metadata: { name: loose }
        schema: { required: [id] }
        inputSchema: { required: [id] }
        outputSchema: { required: [id] }
        options: { inputType: { required: [id] }, outputType: { required: [id] } }
        ---
        { kind: Lib.Front, metadata: { name: front }, inputType: { kind: Telo.JsonSchema, schema: { type: object, required: [id] } } }
        ---
        kind: Flow.Steps
        metadata: { name: flow }
        inputType: { kind: Telo.JsonSchema, schema: { type: object, required: [id] } }
        outputType: { kind: Telo.JsonSchema, schema: { type: object, required: [done] } }
        with: [{ kind: Lib.Loose, metadata: { name: local } }]
        steps: [{ name: first, invoke: !ref local }, { name: second, invoke: { kind: Lib.Loose } }]
        outputs: { done: true }
    edit: { lib.yaml: { "kinds: [": "kinds: [Loose, Strict, Front, " }, telo.yaml: { "imports: {": "imports: { Flow: ./kit/steps.yaml," } }
    steps:
      - start: telo.yaml
      - { invoke: strict, inputs: { id: 1 }, returns: { id: 1 } }
      - { invoke: loose, returns: {} }
      - { invoke: front, inputs: { id: 1 }, returns: { other: true } }
      - { invoke: flow, inputs: { id: 1 }, returns: { done: true } }

  - id: derived-kinds-any-result
    title: With no outputType, a template, an heir and a child with a base need not return an object
    clauses: [contract.layering.absent]
    append:
      lib.yaml: |
        { kind: Telo.Definition, metadata: { name: Heir }, extends: Basic.Constant, schema: { type: object } }
        ---
        { kind: Telo.Definition, metadata: { name: Fixed }, extends: Basic.Constant, schema: { type: object }, base: { value: [a] } }
        ---
        { kind: Telo.Definition, metadata: { name: Mapped }, extends: Basic.Constant, schema: { type: object }, inputType: { type: object }, inputs: { id: 1 } }
        ---
        { kind: Telo.Definition, metadata: { name: Front }, capability: Telo.Invocable, schema: { type: object }, resources: [{ kind: Basic.Constant, metadata: { name: inner }, value: 0 }], invoke: !ref inner }
      telo.yaml: |
        { kind: Lib.Heir, metadata: { name: heir }, value: text }
        ---
        { kind: Lib.Fixed, metadata: { name: fixed } }
        ---
        { kind: Lib.Mapped, metadata: { name: mapped }, value: false }
        ---
        { kind: Lib.Front, metadata: { name: front } }
    edit: { lib.yaml: { "exports: { kinds: [": "imports: { Basic: ./kit/basic.yaml }\nexports: { kinds: [Heir, Fixed, Mapped, Front, " } }
    steps:
      - start: telo.yaml
      - { invoke: heir, returns: text }
      - { invoke: fixed, returns: [a] }
      - { invoke: mapped, returns: false }
      - { invoke: front, returns: 0 }

  # A runtime may refuse a mapping that bridges no contract or ignore it, and may fail the call of one that is no map.
  - id: mapping-is-no-contract
    title: A result mapping does not bring an outputType with it
    clauses: [contract.layering.absent]
    control: derived-kinds-any-result
    append:
      telo.yaml: |
        kind: Catching.Catch
        metadata: { name: guard }
        target: !ref mapped
        catches: [{ when: !cel "error.code == 'ERR_OUTPUT_INVALID'", value: judged }, { value: failed }]
    edit:
      lib.yaml: { "inputs: { id: 1 }": 'inputs: { id: 1 }, result: !cel "[result]"' }
      telo.yaml: { "imports: {": "imports: { Catching: ./kit/catch.yaml," }
    steps:
      - { start: telo.yaml, mayRefuse: true }
      - { invoke: guard, returns: !either [[false], false, failed] }
