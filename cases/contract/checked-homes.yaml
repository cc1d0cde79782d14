# What a checker must reject, it rejects wherever the module declares it.
format: 1
files:
  lib.yaml: |
    kind: Telo.Library
    metadata: { name: Lib }
    exports: { kinds: [Gate] }
    ---
    kind: Telo.Definition
    metadata: { name: Gate }
    capability: Telo.Invocable
    schema: { type: object, properties: { model: { x-telo-ref: { kind: Telo.Type, use: schema } } } }
    inputType:
      type: object
      properties: { tone: { type: string }, data: { type: object, default: {}, x-telo-value-schema-from: model } }
    controllers: [probe:Echo]
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    include: [./part.yaml]
    imports: { Lib: ./lib.yaml, Holding: ./kit/hold.yaml }
    ---
    { kind: Lib.Gate, metadata: { name: gate }, model: { kind: Telo.JsonSchema, schema: { type: object, required: [tenant] } } }
    ---
    kind: Holding.Hold
    metadata: { name: outer }
    target: { kind: Holding.Hold, target: !ref gate, inputs: { tone: cold, data: { tenant: a } } }
    ---
    kind: Holding.HoldScoped
    metadata: { name: scoped }
    target: inner
    with: [{ kind: Holding.Hold, metadata: { name: inner }, target: !ref gate, inputs: { tone: cold, data: { tenant: b } } }]
    ---
    kind: Telo.Definition
    metadata: { name: Panel }
    capability: Telo.Invocable
    schema: { type: object }
    resources:
      - { kind: Lib.Gate, metadata: { name: door }, model: { kind: Telo.JsonSchema, schema: { type: object, required: [tenant] } } }
      - { kind: Holding.Hold, metadata: { name: front }, target: !ref door, inputs: { tone: cold, data: { tenant: c } } }
    invoke: !ref front
    ---
    { kind: Self.Panel, metadata: { name: panel } }
  part.yaml: |
    { kind: Holding.Hold, metadata: { name: included }, target: !ref gate, inputs: { tone: cold, data: { tenant: d } } }
cases:
  - id: calls
    title: Calls that give the value check clean, wherever they are declared
    clauses: [contract.typed.when.checker-omitted]
    steps:
      - check: telo.yaml

  - id: omitted-inline
    title: A value that a call omits is judged as its default in an inline resource
    clauses: [contract.typed.when.checker-omitted]
    control: calls
    edit: { telo.yaml: { ', data: { tenant: a }': '' } }
    steps:
      - { check: telo.yaml, reports: any, also: [CONTRACT_INPUTS_MISMATCH] }

  - id: omitted-in-a-scope
    title: A value that a call omits is judged as its default in a scope
    clauses: [contract.typed.when.checker-omitted]
    control: calls
    edit: { telo.yaml: { ', data: { tenant: b }': '' } }
    steps:
      - { check: telo.yaml, reports: any, also: [CONTRACT_INPUTS_MISMATCH] }

  - id: omitted-in-an-entry
    title: A value that a call omits is judged as its default in a template's entry
    clauses: [contract.typed.when.checker-omitted]
    control: calls
    edit: { telo.yaml: { ', data: { tenant: c }': '' } }
    steps:
      - { check: telo.yaml, reports: any, also: [CONTRACT_INPUTS_MISMATCH] }

  - id: omitted-in-a-partial
    title: A value that a call omits is judged as its default in an included file
    clauses: [contract.typed.when.checker-omitted]
    control: calls
    edit: { part.yaml: { ', data: { tenant: d }': '' } }
    steps:
      - { check: telo.yaml, reports: any, also: [CONTRACT_INPUTS_MISMATCH] }

  - id: handlers
    title: A handler in an included file names an ambient code
    clauses: [contract.ambient.catchable]
    files:
      telo.yaml: |
        kind: Telo.Application
        metadata: { name: App }
        include: [./part.yaml]
        imports: { Catching: ./kit/catch.yaml }
        ---
        kind: Telo.Definition
        metadata: { name: Store }
        capability: Telo.Invocable
        schema: { type: object }
        throws: { codes: { BUSY: { description: Later. } } }
        controllers: [probe:Echo]
      part.yaml: |
        { kind: Self.Store, metadata: { name: store } }
        ---
        kind: Catching.Catch
        metadata: { name: guard }
        target: !ref store
        catches: [{ when: !cel "error.code == 'ERR_INPUT_INVALID'", value: refused }, { value: other }]
    steps:
      - check: telo.yaml

  - id: misspelt-code-in-a-partial
    title: A misspelt ambient code is rejected in an included file
    clauses: [contract.ambient.checked]
    control: handlers
    edit: { part.yaml: { 'ERR_INPUT_': 'ERR_INPUTS_' } }
    steps:
      - { check: telo.yaml, reports: any, also: [UNDECLARED_THROW_CODE] }
