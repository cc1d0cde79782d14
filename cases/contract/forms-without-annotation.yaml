# The kind lists `inputType` and `outputType` in its schema, and says nothing more about them.
format: 1
files:
  lib.yaml: |
    kind: Telo.Library
    metadata: { name: Lib }
    exports: { kinds: [Counter] }
    ---
    kind: Telo.Definition
    metadata: { name: Counter }
    capability: Telo.Invocable
    schema: { type: object, properties: { inputType: {}, outputType: {} } }
    controllers: [probe:Echo]
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Lib: ./lib.yaml }
cases:
  - id: raw
    title: An unannotated property takes a raw schema in both directions
    clauses: [contract.forms.raw, contract.declared.on-instance]
    append:
      telo.yaml: |
        kind: Lib.Counter
        metadata: { name: echo }
        inputType: { type: object, properties: { count: { type: integer } } }
        outputType: { type: object, properties: { count: { maximum: 9 } } }
    steps:
      - start: telo.yaml
      - { invoke: echo, inputs: { count: 1 }, returns: { count: 1 } }

  - id: raw-violations
    title: An unannotated property with a raw schema is held to it in both directions
    clauses: [contract.forms.raw, contract.declared.on-instance]
    control: raw
    steps:
      - start: telo.yaml
      - { invoke: echo, inputs: { count: one }, fails: ERR_INPUT_INVALID }
      - { invoke: echo, inputs: { count: 10 }, fails: ERR_OUTPUT_INVALID }

  - id: inline
    title: An unannotated property takes an inline type in both directions
    clauses: [contract.forms.inline, contract.declared.on-instance]
    append:
      telo.yaml: |
        kind: Lib.Counter
        metadata: { name: echo }
        inputType: { kind: Telo.JsonSchema, schema: { type: object, properties: { count: { type: integer } } } }
        outputType: { kind: Telo.JsonSchema, schema: { type: object, properties: { count: { maximum: 9 } } } }
    steps:
      - start: telo.yaml
      - { invoke: echo, inputs: { count: 1 }, returns: { count: 1 } }

  - id: inline-violations
    title: An unannotated property with an inline type is held to it in both directions
    clauses: [contract.forms.inline, contract.declared.on-instance]
    control: inline
    steps:
      - start: telo.yaml
      - { invoke: echo, inputs: { count: one }, fails: ERR_INPUT_INVALID }
      - { invoke: echo, inputs: { count: 10 }, fails: ERR_OUTPUT_INVALID }

  - id: ref
    title: An unannotated property takes a !ref in both directions
    clauses: [contract.forms.ref, contract.declared.on-instance]
    append:
      telo.yaml: |
        kind: Telo.JsonSchema
        metadata: { name: Args }
        schema: { type: object, properties: { count: { type: integer } } }
        ---
        kind: Telo.JsonSchema
        metadata: { name: Result }
        schema: { type: object, properties: { count: { maximum: 9 } } }
        ---
        kind: Lib.Counter
        metadata: { name: echo }
        inputType: !ref Args
        outputType: !ref Result
    steps:
      - start: telo.yaml
      - { invoke: echo, inputs: { count: 1 }, returns: { count: 1 } }

  - id: ref-violations
    title: An unannotated property with a !ref is held to it in both directions
    clauses: [contract.forms.ref, contract.declared.on-instance]
    control: ref
    steps:
      - start: telo.yaml
      - { invoke: echo, inputs: { count: one }, fails: ERR_INPUT_INVALID }
      - { invoke: echo, inputs: { count: 10 }, fails: ERR_OUTPUT_INVALID }

  - id: bare-name
    title: An unannotated property takes a bare name in both directions
    clauses: [contract.forms.bare-name, contract.declared.on-instance]
    from: ref
    edit: { telo.yaml: { "!ref Args": Args, "!ref Result": Result } }
    steps:
      - start: telo.yaml
      - { invoke: echo, inputs: { count: 1 }, returns: { count: 1 } }

  - id: bare-name-violations
    title: An unannotated property with a bare name is held to it in both directions
    clauses: [contract.forms.bare-name, contract.declared.on-instance]
    control: bare-name
    steps:
      - start: telo.yaml
      - { invoke: echo, inputs: { count: one }, fails: ERR_INPUT_INVALID }
      - { invoke: echo, inputs: { count: 10 }, fails: ERR_OUTPUT_INVALID }
