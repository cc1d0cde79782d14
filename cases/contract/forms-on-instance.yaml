# The four ways to write a type, on an instance whose kind marks the two properties as type slots.
format: 1
files:
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Basic: ./kit/basic.yaml }
cases:
  - id: raw
    title: An instance takes a raw schema in both directions
    clauses: [contract.forms.raw, contract.declared.on-instance]
    append:
      telo.yaml: |
        kind: Basic.Echo
        metadata: { name: echo }
        inputType: { type: object, properties: { count: { type: integer } } }
        outputType: { type: object, properties: { count: { maximum: 9 } } }
    steps:
      - start: telo.yaml
      - { invoke: echo, inputs: { count: 1 }, returns: { count: 1 } }

  - id: raw-input-violation
    title: An instance with a raw schema refuses inputs that break it
    clauses: [contract.forms.raw, contract.declared.on-instance, contract.errors.input-code]
    control: raw
    steps:
      - start: telo.yaml
      - { invoke: echo, inputs: { count: one }, fails: ERR_INPUT_INVALID }

  - id: raw-output-violation
    title: An instance with a raw schema refuses a result that breaks it
    clauses: [contract.forms.raw, contract.declared.on-instance, contract.errors.output-code]
    control: raw
    steps:
      - start: telo.yaml
      - { invoke: echo, inputs: { count: 10 }, fails: ERR_OUTPUT_INVALID }

  - id: inline
    title: An instance takes an inline type in both directions
    clauses: [contract.forms.inline, contract.declared.on-instance]
    append:
      telo.yaml: |
        kind: Basic.Echo
        metadata: { name: echo }
        inputType: { kind: Telo.JsonSchema, schema: { type: object, properties: { count: { type: integer } } } }
        outputType: { kind: Telo.JsonSchema, schema: { type: object, properties: { count: { maximum: 9 } } } }
    steps:
      - start: telo.yaml
      - { invoke: echo, inputs: { count: 1 }, returns: { count: 1 } }

  - id: inline-input-violation
    title: An instance with an inline type refuses inputs that break it
    clauses: [contract.forms.inline, contract.declared.on-instance, contract.errors.input-code]
    control: inline
    steps:
      - start: telo.yaml
      - { invoke: echo, inputs: { count: one }, fails: ERR_INPUT_INVALID }

  - id: inline-output-violation
    title: An instance with an inline type refuses a result that breaks it
    clauses: [contract.forms.inline, contract.declared.on-instance, contract.errors.output-code]
    control: inline
    steps:
      - start: telo.yaml
      - { invoke: echo, inputs: { count: 10 }, fails: ERR_OUTPUT_INVALID }

  - id: ref
    title: An instance takes a !ref in both directions, to a type declared before it or after
    clauses: [contract.forms.ref, contract.declared.on-instance]
    append:
      telo.yaml: |
        kind: Telo.JsonSchema
        metadata: { name: Args }
        schema: { type: object, properties: { count: { type: integer } } }
        ---
        kind: Basic.Echo
        metadata: { name: echo }
        inputType: !ref Args
        outputType: !ref Result
        ---
        kind: Telo.JsonSchema
        metadata: { name: Result }
        schema: { type: object, properties: { count: { maximum: 9 } } }
    steps:
      - start: telo.yaml
      - { invoke: echo, inputs: { count: 1 }, returns: { count: 1 } }

  - id: ref-input-violation
    title: An instance with a !ref refuses inputs that break it
    clauses: [contract.forms.ref, contract.declared.on-instance, contract.errors.input-code]
    control: ref
    steps:
      - start: telo.yaml
      - { invoke: echo, inputs: { count: one }, fails: ERR_INPUT_INVALID }

  - id: ref-output-violation
    title: An instance with a !ref refuses a result that breaks it
    clauses: [contract.forms.ref, contract.declared.on-instance, contract.errors.output-code]
    control: ref
    steps:
      - start: telo.yaml
      - { invoke: echo, inputs: { count: 10 }, fails: ERR_OUTPUT_INVALID }

  - id: in-a-partial-file
    title: An instance and the types that it names may stand in a partial file
    clauses: [contract.forms.ref, contract.declared.on-instance]
    files:
      more.yaml: |
        { kind: Telo.JsonSchema, metadata: { name: Args }, schema: { type: object, properties: { count: { type: integer } } } }
        ---
        { kind: Telo.JsonSchema, metadata: { name: Result }, schema: { type: object, properties: { count: { maximum: 9 } } } }
        ---
        { kind: Basic.Echo, metadata: { name: echo }, inputType: !ref Args, outputType: !ref Result }
    edit: { telo.yaml: { "imports:": "include: [./more.yaml]\nimports:" } }
    steps:
      - start: telo.yaml
      - { invoke: echo, inputs: { count: 1 }, returns: { count: 1 } }

  - id: in-a-partial-file-violations
    title: That instance is held to its contract in both directions
    clauses: [contract.forms.ref, contract.declared.on-instance]
    control: in-a-partial-file
    steps:
      - start: telo.yaml
      - { invoke: echo, inputs: { count: one }, fails: ERR_INPUT_INVALID }
      - { invoke: echo, inputs: { count: 10 }, fails: ERR_OUTPUT_INVALID }

  - id: bare-name
    title: An instance takes a bare name in both directions
    clauses: [contract.forms.bare-name, contract.declared.on-instance]
    from: ref
    edit: { telo.yaml: { "!ref Args": Args, "!ref Result": Result } }
    steps:
      - start: telo.yaml
      - { invoke: echo, inputs: { count: 1 }, returns: { count: 1 } }

  - id: bare-name-input-violation
    title: An instance with a bare name refuses inputs that break it
    clauses: [contract.forms.bare-name, contract.declared.on-instance, contract.errors.input-code]
    control: bare-name
    steps:
      - start: telo.yaml
      - { invoke: echo, inputs: { count: one }, fails: ERR_INPUT_INVALID }

  - id: bare-name-output-violation
    title: An instance with a bare name refuses a result that breaks it
    clauses: [contract.forms.bare-name, contract.declared.on-instance, contract.errors.output-code]
    control: bare-name
    steps:
      - start: telo.yaml
      - { invoke: echo, inputs: { count: 10 }, fails: ERR_OUTPUT_INVALID }

  - id: own-documents
    title: In each form a pointer starts at the schema itself, whose root may be a reference or no object, and a title tells no two apart
    clauses: [contract.forms.raw, contract.forms.inline, contract.forms.ref]
    append:
      telo.yaml: |
        { kind: Telo.JsonSchema, metadata: { name: Tree }, schema: { title: Args, properties: { next: { $ref: "#" }, id: { type: string } } } }
        ---
        kind: Basic.Echo
        metadata: { name: first }
        inputType: { schema: { title: Args, properties: { next: { $ref: "#" }, id: { type: [string, boolean] } } }, kind: Telo.JsonSchema }
        outputType: !ref Tree
        ---
        kind: Basic.Echo
        metadata: { name: second }
        inputType: { title: Args, properties: { next: { $ref: "#" }, id: { $ref: "#/definitions/Id" } }, definitions: { Id: { type: integer } } }
        outputType: { $ref: "#/$defs/Small", $defs: { Small: { maxProperties: 1 } } }
        ---
        { kind: Basic.Constant, metadata: { name: list }, outputType: { type: array, items: { type: string } }, value: [a] }
        ---
        { kind: Basic.Constant, metadata: { name: text }, outputType: { type: [string, "null"] }, value: null }
    steps:
      - start: telo.yaml
      - { invoke: first, inputs: { next: { id: a } }, returns: { next: { id: a } } }
      - { invoke: second, inputs: { next: { id: 1 } }, returns: { next: { id: 1 } } }
      - { invoke: list, returns: [a] }
      - { invoke: text, returns: null }

  - id: own-documents-violations
    title: Each of those schemas is enforced
    clauses: [contract.forms.raw, contract.forms.inline, contract.forms.ref]
    control: own-documents
    edit: { telo.yaml: { "value: [a]": "value: [true]", "value: null": "value: false" } }
    steps:
      - start: telo.yaml
      - { invoke: first, inputs: { next: { id: 1 } }, fails: ERR_INPUT_INVALID }
      - { invoke: first, inputs: { next: { id: true } }, fails: ERR_OUTPUT_INVALID }
      - { invoke: second, inputs: { next: { id: a } }, fails: ERR_INPUT_INVALID }
      - { invoke: second, inputs: { id: 1, more: true }, fails: ERR_OUTPUT_INVALID }
      - { invoke: list, fails: ERR_OUTPUT_INVALID }
      - { invoke: text, fails: ERR_OUTPUT_INVALID }

  - id: one-identifier
    title: Two contracts with the same $id are not taken for each other
    clauses: [contract.forms.raw, contract.forms.inline, contract.signature.independent]
    control: inline
    edit:
      telo.yaml:
        "{ type: object, properties: { count: { type": '{ $id: "urn:example:count", type: object, properties: { count: { type'
        "{ type: object, properties: { count: { max": '{ $id: "urn:example:count", type: object, properties: { count: { max'
    steps:
      - start: telo.yaml
      - { invoke: echo, inputs: { count: 10 }, fails: { code: any, orAtStart: any } }
      - { invoke: echo, inputs: { count: one }, fails: any }
