# Each direction is declared at another hop of one chain, in a module with its own `Shape`.
format: 1
files:
  top.yaml: |
    kind: Telo.Library
    metadata: { name: Top }
    imports: { Basic: ./kit/basic.yaml }
    exports: { kinds: [Parent] }
    ---
    { kind: Telo.JsonSchema, metadata: { name: Shape }, schema: { type: object, properties: { id: { type: integer } } } }
    ---
    kind: Telo.Definition
    metadata: { name: Parent }
    capability: Telo.Invocable
    schema: { type: object }
    inputType: !ref Shape
    resources: [{ kind: Basic.Echo, metadata: { name: inner } }]
    invoke: !ref inner
  middle.yaml: |
    kind: Telo.Library
    metadata: { name: Middle }
    imports: { Top: ./top.yaml }
    exports: { kinds: [Worker, Silent] }
    ---
    { kind: Telo.JsonSchema, metadata: { name: Shape }, schema: { type: object, properties: { id: { maximum: 9 } } } }
    ---
    { kind: Telo.Definition, metadata: { name: Worker }, extends: Top.Parent, schema: { type: object }, outputType: !ref Shape, controllers: [probe:Echo] }
    ---
    { kind: Telo.Definition, metadata: { name: Silent }, extends: Top.Parent, schema: { type: object } }
  lib.yaml: |
    kind: Telo.Library
    metadata: { name: Lib }
    imports: { Middle: ./middle.yaml }
    exports: { kinds: [Heir, Mapped] }
    ---
    { kind: Telo.Definition, metadata: { name: Heir }, extends: Middle.Worker, schema: { type: object }, controllers: [probe:Echo] }
    ---
    kind: Telo.Definition
    metadata: { name: Mapped }
    extends: Middle.Silent
    schema: { type: object }
    outputType: { type: object }
    result: { done: true }
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Lib: ./lib.yaml }
    ---
    { kind: Lib.Heir, metadata: { name: heir } }
    ---
    { kind: Lib.Mapped, metadata: { name: mapped } }
cases:
  - id: accepted
    title: A kind may take its inputType from a template two modules up, and its outputType from a nearer kind
    clauses: [contract.extends.lexical, contract.extends.inherited, contract.composition.result]
    steps:
      - check: lib.yaml
      - start: telo.yaml
      - { invoke: heir, inputs: { id: 1 }, returns: { id: 1 } }
      - { invoke: mapped, inputs: { id: 10 }, returns: { done: true } }

  - id: violations
    title: Each direction has the type of the module that declared it
    clauses: [contract.extends.lexical, contract.extends.inherited]
    control: accepted
    steps:
      - start: telo.yaml
      - { invoke: heir, inputs: { id: one }, fails: ERR_INPUT_INVALID }
      - { invoke: heir, inputs: { id: 10 }, fails: ERR_OUTPUT_INVALID }
      - { invoke: mapped, inputs: { id: one }, fails: ERR_INPUT_INVALID }

  - id: unmapped
    title: A body that is inherited from two modules up needs the mapping
    clauses: [contract.mapping.result-required, contract.mapping.never-silent]
    control: accepted
    edit: { lib.yaml: { "result: { done: true }\n": "" } }
    steps:
      - { check: lib.yaml, reports: any, also: [CONTRACT_MISSING_MAPPING] }
      - { start: telo.yaml, orStatic: any }
      - { invoke: mapped, inputs: { id: 1 }, fails: { code: any, orAtStart: any } }

  - id: nothing-of-the-replaced-schema
    title: A replacement takes neither the root type nor a same-named definition of the schema that it replaces
    clauses: [contract.extends.never-merged]
    files:
      telo.yaml: |
        kind: Telo.Application
        metadata: { name: App }
        ---
        kind: Telo.Definition
        metadata: { name: Parent }
        capability: Telo.Invocable
        schema: { type: object }
        inputType: { type: object, $defs: { Id: { type: integer } }, properties: { id: { $ref: "#/$defs/Id" } } }
        outputType: { type: object }
        controllers: [probe:Echo]
        ---
        kind: Telo.Definition
        metadata: { name: Child }
        extends: Self.Parent
        schema: { type: object, properties: { value: {} } }
        inputType: { type: object, $defs: { Id: { type: string } }, properties: { id: { $ref: "#/$defs/Id" } } }
        outputType: { enum: [open, shut] }
        controllers: [probe:Constant]
        ---
        { kind: Self.Child, metadata: { name: child }, value: open }
    steps:
      - start: telo.yaml
      - { invoke: child, inputs: { id: one }, returns: open }
