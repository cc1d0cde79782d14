# The four ways to write a type, on a definition.
format: 1
files:
  lib.yaml: |
    kind: Telo.Library
    metadata: { name: Lib }
    exports: { kinds: [Counter] }
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Lib: ./lib.yaml }
    ---
    kind: Lib.Counter
    metadata: { name: echo }
cases:
  - id: raw
    title: A definition takes a raw schema in both directions
    clauses: [contract.forms.raw, contract.declared.on-kind]
    append:
      lib.yaml: |
        kind: Telo.Definition
        metadata: { name: Counter }
        capability: Telo.Invocable
        schema: { type: object }
        inputType: { type: object, properties: { count: { type: integer } } }
        outputType: { type: object, properties: { count: { maximum: 9 } } }
        controllers: [probe:Echo]
    steps:
      - start: telo.yaml
      - { invoke: echo, inputs: { count: 1 }, returns: { count: 1 } }

  - id: raw-input-violation
    title: A definition with a raw schema refuses inputs that break it
    clauses: [contract.forms.raw, contract.declared.on-kind, contract.errors.input-code]
    control: raw
    steps:
      - start: telo.yaml
      - { invoke: echo, inputs: { count: one }, fails: ERR_INPUT_INVALID }

  - id: raw-output-violation
    title: A definition with a raw schema refuses a result that breaks it
    clauses: [contract.forms.raw, contract.declared.on-kind, contract.errors.output-code]
    control: raw
    steps:
      - start: telo.yaml
      - { invoke: echo, inputs: { count: 10 }, fails: ERR_OUTPUT_INVALID }

  - id: raw-without-type
    title: A raw schema needs neither type nor properties at its root
    clauses: [contract.forms.raw, contract.declared.on-kind]
    from: raw
    edit:
      lib.yaml:
        "{ type: object, properties: { count: { type: integer } } }": '{ $ref: "#/$defs/Args", $defs: { Args: { required: [count] } } }'
        "{ type: object, properties: { count: { maximum: 9 } } }": "{ maxProperties: 1 }"
    steps:
      - start: telo.yaml
      - { invoke: echo, inputs: { count: 1 }, returns: { count: 1 } }

  - id: raw-without-type-violations
    title: A raw schema that is only a local reference, or only an assertion, is enforced
    clauses: [contract.forms.raw, contract.declared.on-kind]
    control: raw-without-type
    steps:
      - start: telo.yaml
      - { invoke: echo, fails: ERR_INPUT_INVALID }
      - { invoke: echo, inputs: { count: 1, more: true }, fails: ERR_OUTPUT_INVALID }

  - id: inline
    title: A definition takes an inline type in both directions
    clauses: [contract.forms.inline, contract.declared.on-kind]
    append:
      lib.yaml: |
        kind: Telo.Definition
        metadata: { name: Counter }
        capability: Telo.Invocable
        schema: { type: object }
        inputType: { kind: Telo.JsonSchema, schema: { type: object, properties: { count: { type: integer } } } }
        outputType: { kind: Telo.JsonSchema, schema: { type: object, properties: { count: { maximum: 9 } } } }
        controllers: [probe:Echo]
    steps:
      - start: telo.yaml
      - { invoke: echo, inputs: { count: 1 }, returns: { count: 1 } }

  - id: inline-input-violation
    title: A definition with an inline type refuses inputs that break it
    clauses: [contract.forms.inline, contract.declared.on-kind, contract.errors.input-code]
    control: inline
    steps:
      - start: telo.yaml
      - { invoke: echo, inputs: { count: one }, fails: ERR_INPUT_INVALID }

  - id: inline-output-violation
    title: A definition with an inline type refuses a result that breaks it
    clauses: [contract.forms.inline, contract.declared.on-kind, contract.errors.output-code]
    control: inline
    steps:
      - start: telo.yaml
      - { invoke: echo, inputs: { count: 10 }, fails: ERR_OUTPUT_INVALID }

  - id: ref
    title: A definition takes a !ref in both directions
    clauses: [contract.forms.ref, contract.declared.on-kind]
    append:
      lib.yaml: |
        kind: Telo.JsonSchema
        metadata: { name: Args }
        schema: { type: object, properties: { count: { type: integer } } }
        ---
        kind: Telo.JsonSchema
        metadata: { name: Result }
        schema: { type: object, properties: { count: { maximum: 9 } } }
        ---
        kind: Telo.Definition
        metadata: { name: Counter }
        capability: Telo.Invocable
        schema: { type: object }
        inputType: !ref Args
        outputType: !ref Result
        controllers: [probe:Echo]
    steps:
      - start: telo.yaml
      - { invoke: echo, inputs: { count: 1 }, returns: { count: 1 } }

  - id: ref-input-violation
    title: A definition with a !ref refuses inputs that break it
    clauses: [contract.forms.ref, contract.declared.on-kind, contract.errors.input-code]
    control: ref
    steps:
      - start: telo.yaml
      - { invoke: echo, inputs: { count: one }, fails: ERR_INPUT_INVALID }

  - id: ref-output-violation
    title: A definition with a !ref refuses a result that breaks it
    clauses: [contract.forms.ref, contract.declared.on-kind, contract.errors.output-code]
    control: ref
    steps:
      - start: telo.yaml
      - { invoke: echo, inputs: { count: 10 }, fails: ERR_OUTPUT_INVALID }

  - id: bare-name
    title: A definition takes a bare name in both directions
    clauses: [contract.forms.bare-name, contract.declared.on-kind]
    from: ref
    edit: { lib.yaml: { "!ref Args": Args, "!ref Result": Result } }
    steps:
      - start: telo.yaml
      - { invoke: echo, inputs: { count: 1 }, returns: { count: 1 } }

  - id: bare-name-input-violation
    title: A definition with a bare name refuses inputs that break it
    clauses: [contract.forms.bare-name, contract.declared.on-kind, contract.errors.input-code]
    control: bare-name
    steps:
      - start: telo.yaml
      - { invoke: echo, inputs: { count: one }, fails: ERR_INPUT_INVALID }

  - id: bare-name-output-violation
    title: A definition with a bare name refuses a result that breaks it
    clauses: [contract.forms.bare-name, contract.declared.on-kind, contract.errors.output-code]
    control: bare-name
    steps:
      - start: telo.yaml
      - { invoke: echo, inputs: { count: 10 }, fails: ERR_OUTPUT_INVALID }

  # A runtime may refuse a boolean here, or find no schema in it.
  - id: false-schema
    title: The schema false is never taken as no contract
    clauses: [contract.forms.raw, contract.errors.unresolvable]
    control: raw
    edit: { lib.yaml: { "{ type: object, properties: { count: { maximum: 9 } } }": "false" } }
    steps:
      - start: telo.yaml
      - { invoke: echo, inputs: { count: 1 }, fails: { code: any, orAtStart: any } }
