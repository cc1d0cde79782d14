# An omitted value is judged whoever makes the call, and whatever sort of kind takes it. `{}` misses `Model`.
format: 1
files:
  lib.yaml: |
    kind: Telo.Library
    metadata: { name: Lib }
    imports: { Holding: ./kit/hold.yaml }
    ---
    { kind: Telo.JsonSchema, metadata: { name: Model }, schema: { type: object, required: [id] } }
    ---
    kind: Telo.Definition
    metadata: { name: Gate }
    capability: Telo.Invocable
    controllers: [probe:Echo]
    schema: { type: object, properties: { model: { x-telo-ref: { kind: Telo.Type, use: schema } } } }
    inputType: { type: object, properties: { data: { default: {}, x-telo-value-schema-from: model } } }
    ---
    { kind: Telo.Definition, metadata: { name: Child }, extends: Self.Gate, schema: { type: object } }
    ---
    { kind: Self.Child, metadata: { name: child }, model: !ref Model }
    ---
    kind: Holding.Hold
    metadata: { name: outer }
    target: { kind: Holding.Hold, target: !ref child, inputs: { tone: cold, data: { id: inline } } }
cases:
  - id: given
    title: A library checks clean where its inline resource gives the value
    clauses: [contract.typed.when.checker-omitted]
    steps:
      - check: lib.yaml

  - id: by-inline-caller
    title: A value is judged that an inline resource of a library omits, for a kind that inherits its controller
    clauses: [contract.typed.when.checker-omitted]
    control: given
    edit: { lib.yaml: { ', data: { id: inline }': '' } }
    steps:
      - { check: lib.yaml, reports: any }

  - id: given-to-template
    title: A resource and a template's entry check clean where they give another template the value
    clauses: [contract.typed.when.checker-omitted]
    append:
      lib.yaml: |
        kind: Telo.Definition
        metadata: { name: Wrapper }
        capability: Telo.Invocable
        schema: { type: object, properties: { model: { x-telo-ref: { kind: Telo.Type, use: schema } } } }
        inputType: { type: object, properties: { data: { default: {}, x-telo-value-schema-from: model } } }
        resources: [{ kind: Self.Gate, metadata: { name: inner } }]
        invoke: !ref inner
        ---
        { kind: Self.Wrapper, metadata: { name: wrapper }, model: !ref Model }
        ---
        { kind: Holding.Hold, metadata: { name: direct }, target: !ref wrapper, inputs: { tone: cold, data: { id: direct } } }
        ---
        kind: Telo.Definition
        metadata: { name: Caller }
        capability: Telo.Invocable
        schema: { type: object }
        resources: [{ kind: Holding.Hold, metadata: { name: relay }, target: !ref wrapper, inputs: { tone: cold, data: { id: entry } } }]
        invoke: !ref relay
    steps:
      - check: lib.yaml

  - id: for-template
    title: A value is judged that a resource omits for a template
    clauses: [contract.typed.when.checker-omitted]
    control: given-to-template
    edit: { lib.yaml: { ', data: { id: direct }': '' } }
    steps:
      - { check: lib.yaml, reports: any }

  - id: by-entry
    title: A value is judged that a template's entry omits for another template
    clauses: [contract.typed.when.checker-omitted, contract.base.template-references]
    control: given-to-template
    edit: { lib.yaml: { ', data: { id: entry }': '' } }
    steps:
      - { check: lib.yaml, reports: any }

  - id: given-by-named-contract
    title: A call checks clean where it gives a value of a grandchild's contract, which is a named shape
    clauses: [contract.typed.when.checker-omitted]
    append:
      lib.yaml: |
        kind: Telo.JsonSchema
        metadata: { name: Args }
        schema: { type: object, properties: { data: { default: false, x-telo-value-schema-from: model } } }
        ---
        { kind: Telo.Definition, metadata: { name: Last }, extends: Self.Child, schema: { type: object } }
    edit:
      lib.yaml:
        '{ type: object, properties: { data: { default: {}, x-telo-value-schema-from: model } } }': '!ref Args'
        'kind: Self.Child': 'kind: Self.Last'
    steps:
      - check: lib.yaml

  - id: for-named-contract
    title: A default of false is judged where a call omits that value
    clauses: [contract.typed.when.checker-omitted]
    control: given-by-named-contract
    edit: { lib.yaml: { ', data: { id: inline }': '' } }
    steps:
      - { check: lib.yaml, reports: any }

  - id: given-in-scope
    title: A resource of a scope checks clean where it gives the value
    clauses: [contract.typed.when.checker-omitted]
    append:
      lib.yaml: |
        kind: Holding.HoldScoped
        metadata: { name: scope }
        target: local
        with: [{ kind: Holding.Hold, metadata: { name: local }, target: !ref child, inputs: { tone: cold, data: { id: scoped } } }]
    steps:
      - check: lib.yaml

  - id: by-scoped-caller
    title: A value is judged that a resource of a scope omits
    clauses: [contract.typed.when.checker-omitted]
    control: given-in-scope
    edit: { lib.yaml: { ', data: { id: scoped }': '' } }
    steps:
      - { check: lib.yaml, reports: any }
