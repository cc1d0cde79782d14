# How the schema of a contract is read.
format: 1
files:
  lib.yaml: |
    kind: Telo.Library
    metadata: { name: Lib }
    exports: { kinds: [Checked] }
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Lib: ./lib.yaml }
    ---
    kind: Lib.Checked
    metadata: { name: echo }
cases:
  - id: raw-without-type
    title: A raw schema needs no type keyword
    clauses: [contract.forms.raw]
    append:
      lib.yaml: |
        kind: Telo.Definition
        metadata: { name: Checked }
        capability: Telo.Invocable
        schema: { type: object }
        inputType: { required: [id] }
        controllers: [probe:Echo]
    steps:
      - start: telo.yaml
      - { invoke: echo, inputs: { id: 1 }, returns: { id: 1 } }

  - id: raw-without-type-violation
    title: A raw schema with no type keyword is still enforced
    clauses: [contract.forms.raw]
    control: raw-without-type
    steps:
      - start: telo.yaml
      - { invoke: echo, fails: ERR_INPUT_INVALID }

  - id: raw-union
    title: A raw schema may be a union at its root
    clauses: [contract.forms.raw]
    append:
      lib.yaml: |
        kind: Telo.Definition
        metadata: { name: Checked }
        capability: Telo.Invocable
        schema: { type: object }
        inputType: { anyOf: [{ type: object, required: [id] }, { type: object, required: [email] }] }
        controllers: [probe:Echo]
    steps:
      - start: telo.yaml
      - { invoke: echo, inputs: { email: a }, returns: { email: a } }

  - id: raw-union-violation
    title: Inputs that fit no branch of a root union are refused
    clauses: [contract.forms.raw]
    control: raw-union
    steps:
      - start: telo.yaml
      - { invoke: echo, inputs: { phone: a }, fails: ERR_INPUT_INVALID }
      - { invoke: echo, fails: ERR_INPUT_INVALID }

  - id: fields-named-kind-and-schema
    title: A raw schema with properties named kind and schema is not taken for an inline type
    clauses: [contract.forms.raw]
    append:
      lib.yaml: |
        kind: Telo.Definition
        metadata: { name: Checked }
        capability: Telo.Invocable
        schema: { type: object }
        inputType:
          type: object
          properties: { kind: { type: string }, name: { type: string }, schema: { type: string } }
        controllers: [probe:Echo]
    steps:
      - start: telo.yaml
      - { invoke: echo, inputs: { kind: a, name: b, schema: c }, returns: { kind: a, name: b, schema: c } }

  - id: fields-named-kind-and-schema-violation
    title: A property named schema is validated like any other
    clauses: [contract.forms.raw]
    control: fields-named-kind-and-schema
    steps:
      - start: telo.yaml
      - { invoke: echo, inputs: { kind: a, name: b, schema: 1 }, fails: ERR_INPUT_INVALID }

  - id: draft-07
    title: Conditionals, dependencies and $defs are understood
    clauses: [contract.forms.dialect]
    append:
      lib.yaml: |
        kind: Telo.Definition
        metadata: { name: Checked }
        capability: Telo.Invocable
        schema: { type: object }
        inputType:
          type: object
          $defs: { Code: { type: string, minLength: 2 } }
          properties: { code: { $ref: "#/$defs/Code" } }
          dependencies: { card: [code] }
          if: { required: [gift] }
          then: { required: [note] }
        controllers: [probe:Echo]
    steps:
      - start: telo.yaml
      - { invoke: echo, inputs: { card: a, code: ab, gift: true, note: hi } }

  - id: draft-07-violations
    title: Each of those keywords refuses what breaks it
    clauses: [contract.forms.dialect]
    control: draft-07
    steps:
      - start: telo.yaml
      - { invoke: echo, inputs: { card: a }, fails: ERR_INPUT_INVALID }
      - { invoke: echo, inputs: { gift: true }, fails: ERR_INPUT_INVALID }
      - { invoke: echo, inputs: { code: a }, fails: ERR_INPUT_INVALID }

  - id: plain-types
    title: Inputs of the declared types pass
    clauses: [contract.verbs.invoke]
    append:
      lib.yaml: |
        kind: Telo.Definition
        metadata: { name: Checked }
        capability: Telo.Invocable
        schema: { type: object }
        inputType:
          type: object
          properties: { count: { type: integer }, flag: { type: boolean }, text: { type: string }, list: { type: array } }
        controllers: [probe:Echo]
    steps:
      - start: telo.yaml
      - { invoke: echo, inputs: { count: 1, flag: true, text: a, list: [a] }, returns: { count: 1, flag: true, text: a, list: [a] } }

  - id: no-coercion
    title: No input is converted to fit its type
    clauses: [contract.errors.input-code, contract.scalars.controller-inputs]
    control: plain-types
    steps:
      - start: telo.yaml
      - { invoke: echo, inputs: { count: "1" }, fails: ERR_INPUT_INVALID }
      - { invoke: echo, inputs: { count: true }, fails: ERR_INPUT_INVALID }
      - { invoke: echo, inputs: { flag: "true" }, fails: ERR_INPUT_INVALID }
      - { invoke: echo, inputs: { text: 1.5 }, fails: ERR_INPUT_INVALID }
      - { invoke: echo, inputs: { list: a }, fails: ERR_INPUT_INVALID }

  - id: shape-extends
    title: A named type holds the properties of the type that it extends
    clauses: [contract.forms.ref]
    files:
      telo.yaml: |
        kind: Telo.Application
        metadata: { name: App }
        imports: { Basic: ./kit/basic.yaml }
        ---
        kind: Telo.JsonSchema
        metadata: { name: Entity }
        schema: { type: object, required: [id], properties: { id: { type: string } } }
        ---
        kind: Telo.JsonSchema
        metadata: { name: User }
        schema: { type: object, required: [email], properties: { email: { type: string } } }
        extends: Entity
        ---
        kind: Basic.Echo
        metadata: { name: users }
        inputType: !ref User
    steps:
      - start: telo.yaml
      - { invoke: users, inputs: { id: a, email: b }, returns: { id: a, email: b } }

  - id: shape-extends-violation
    title: What the parent type requires is required of the child type
    clauses: [contract.forms.ref]
    control: shape-extends
    steps:
      - start: telo.yaml
      - { invoke: users, inputs: { email: b }, fails: ERR_INPUT_INVALID }

  - id: shape-rule
    title: A value that meets a named type's rule passes
    clauses: [contract.forms.named-shapes]
    files:
      telo.yaml: |
        kind: Telo.Application
        metadata: { name: App }
        imports: { Basic: ./kit/basic.yaml }
        ---
        kind: Telo.JsonSchema
        metadata: { name: Range }
        schema: { type: object, properties: { low: { type: integer }, high: { type: integer } } }
        rules: [{ condition: "this.low <= this.high", code: RANGE_REVERSED, message: low is above high }]
        ---
        kind: Basic.Echo
        metadata: { name: echo }
        inputType: !ref Range
    steps:
      - start: telo.yaml
      - { invoke: echo, inputs: { low: 1, high: 2 }, returns: { low: 1, high: 2 } }

  - id: shape-rule-violation
    title: A value that breaks a named type's rule fails with the rule's code
    clauses: [contract.forms.named-shapes]
    control: shape-rule
    steps:
      - start: telo.yaml
      - { invoke: echo, inputs: { low: 3, high: 2 }, fails: RANGE_REVERSED, recorded: { echo.invoke: [] } }

  - id: optional-constructor
    title: An absent property named constructor is not found on the host's objects
    clauses: [contract.verbs.invoke]
    append:
      lib.yaml: |
        kind: Telo.Definition
        metadata: { name: Checked }
        capability: Telo.Invocable
        schema: { type: object }
        inputType: { type: object, properties: { constructor: { type: string }, toString: { type: string } } }
        outputType: { type: object, properties: { valueOf: { type: integer } } }
        controllers: [probe:Echo]
    steps:
      - start: telo.yaml
      - { invoke: echo, returns: {} }

  - id: required-constructor
    title: A required property named constructor may be supplied
    clauses: [contract.verbs.invoke]
    append:
      lib.yaml: |
        kind: Telo.Definition
        metadata: { name: Checked }
        capability: Telo.Invocable
        schema: { type: object }
        inputType: { type: object, required: [constructor] }
        controllers: [probe:Echo]
    steps:
      - start: telo.yaml
      - { invoke: echo, inputs: { constructor: acme }, returns: { constructor: acme } }

  - id: required-constructor-missing
    title: A required property named constructor must be supplied
    clauses: [contract.verbs.invoke, contract.errors.input-code]
    control: required-constructor
    steps:
      - start: telo.yaml
      - { invoke: echo, fails: ERR_INPUT_INVALID }
