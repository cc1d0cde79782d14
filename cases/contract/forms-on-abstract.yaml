# The four ways to write a type, on an abstract that another module implements.
format: 1
files:
  api.yaml: |
    kind: Telo.Library
    metadata: { name: Api }
    exports: { kinds: [Counting] }
  lib.yaml: |
    kind: Telo.Library
    metadata: { name: Lib }
    imports: { Api: ./api.yaml }
    exports: { kinds: [Counter] }
    ---
    kind: Telo.Definition
    metadata: { name: Counter }
    extends: Api.Counting
    schema: { type: object }
    controllers: [probe:Echo]
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Lib: ./lib.yaml }
    ---
    kind: Lib.Counter
    metadata: { name: echo }
cases:
  - id: raw
    title: An abstract takes a raw schema in both directions
    clauses: [contract.forms.raw, contract.declared.on-kind]
    append:
      api.yaml: |
        kind: Telo.Abstract
        metadata: { name: Counting }
        capability: Telo.Invocable
        schema: { type: object }
        inputType: { type: object, properties: { count: { type: integer } } }
        outputType: { type: object, properties: { count: { maximum: 9 } } }
    steps:
      - start: telo.yaml
      - { invoke: echo, inputs: { count: 1 }, returns: { count: 1 } }

  - id: raw-violations
    title: An abstract with a raw schema is held to it in both directions
    clauses: [contract.forms.raw, contract.declared.on-kind]
    control: raw
    steps:
      - start: telo.yaml
      - { invoke: echo, inputs: { count: one }, fails: ERR_INPUT_INVALID }
      - { invoke: echo, inputs: { count: 10 }, fails: ERR_OUTPUT_INVALID }

  - id: inline
    title: An abstract takes an inline type in both directions
    clauses: [contract.forms.inline, contract.declared.on-kind]
    append:
      api.yaml: |
        kind: Telo.Abstract
        metadata: { name: Counting }
        capability: Telo.Invocable
        schema: { type: object }
        inputType: { kind: Telo.JsonSchema, schema: { type: object, properties: { count: { type: integer } } } }
        outputType: { kind: Telo.JsonSchema, schema: { type: object, properties: { count: { maximum: 9 } } } }
    steps:
      - start: telo.yaml
      - { invoke: echo, inputs: { count: 1 }, returns: { count: 1 } }

  - id: inline-violations
    title: An abstract with an inline type is held to it in both directions
    clauses: [contract.forms.inline, contract.declared.on-kind]
    control: inline
    steps:
      - start: telo.yaml
      - { invoke: echo, inputs: { count: one }, fails: ERR_INPUT_INVALID }
      - { invoke: echo, inputs: { count: 10 }, fails: ERR_OUTPUT_INVALID }

  - id: ref
    title: An abstract takes a !ref in both directions
    clauses: [contract.forms.ref, contract.declared.on-kind]
    append:
      api.yaml: |
        kind: Telo.JsonSchema
        metadata: { name: Args }
        schema: { type: object, properties: { count: { type: integer } } }
        ---
        kind: Telo.JsonSchema
        metadata: { name: Result }
        schema: { type: object, properties: { count: { maximum: 9 } } }
        ---
        kind: Telo.Abstract
        metadata: { name: Counting }
        capability: Telo.Invocable
        schema: { type: object }
        inputType: !ref Args
        outputType: !ref Result
    steps:
      - start: telo.yaml
      - { invoke: echo, inputs: { count: 1 }, returns: { count: 1 } }

  - id: ref-violations
    title: An abstract with a !ref is held to it in both directions
    clauses: [contract.forms.ref, contract.declared.on-kind]
    control: ref
    steps:
      - start: telo.yaml
      - { invoke: echo, inputs: { count: one }, fails: ERR_INPUT_INVALID }
      - { invoke: echo, inputs: { count: 10 }, fails: ERR_OUTPUT_INVALID }

  - id: bare-name
    title: An abstract takes a bare name in both directions
    clauses: [contract.forms.bare-name, contract.declared.on-kind]
    from: ref
    edit: { api.yaml: { "!ref Args": Args, "!ref Result": Result } }
    steps:
      - start: telo.yaml
      - { invoke: echo, inputs: { count: 1 }, returns: { count: 1 } }

  - id: bare-name-violations
    title: An abstract with a bare name is held to it in both directions
    clauses: [contract.forms.bare-name, contract.declared.on-kind]
    control: bare-name
    steps:
      - start: telo.yaml
      - { invoke: echo, inputs: { count: one }, fails: ERR_INPUT_INVALID }
      - { invoke: echo, inputs: { count: 10 }, fails: ERR_OUTPUT_INVALID }
