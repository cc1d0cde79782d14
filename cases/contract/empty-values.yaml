# An empty object, an empty list, an empty text, a zero, a false and a null are values, and every keyword judges them.
format: 1
files:
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Basic: ./kit/basic.yaml }
cases:
  - id: roots
    title: A contract may ask for a member without a required list at its root
    clauses: [contract.verbs.invoke]
    append:
      telo.yaml: |
        { kind: Basic.Echo, metadata: { name: any }, inputType: { kind: Telo.JsonSchema, schema: { type: object, anyOf: [{ required: [a] }, { required: [b] }] } } }
        ---
        { kind: Basic.Echo, metadata: { name: one }, inputType: { kind: Telo.JsonSchema, schema: { type: object, oneOf: [{ required: [a] }, { required: [b] }] } } }
        ---
        { kind: Basic.Echo, metadata: { name: all }, inputType: { kind: Telo.JsonSchema, schema: { type: object, allOf: [{ required: [a] }] } } }
        ---
        { kind: Basic.Echo, metadata: { name: counted }, inputType: { kind: Telo.JsonSchema, schema: { type: object, minProperties: 1 } } }
        ---
        { kind: Basic.Echo, metadata: { name: negated }, inputType: { kind: Telo.JsonSchema, schema: { type: object, not: { maxProperties: 0 } } } }
        ---
        { kind: Basic.Echo, metadata: { name: armed }, inputType: { kind: Telo.JsonSchema, schema: { type: object, if: { required: [b] }, else: { required: [a] } } } }
        ---
        { kind: Basic.Echo, metadata: { name: listed }, inputType: { kind: Telo.JsonSchema, schema: { type: object, enum: [{ a: x }] } } }
        ---
        { kind: Basic.Echo, metadata: { name: referred }, inputType: { kind: Telo.JsonSchema, schema: { type: object, $ref: "#/$defs/Full", $defs: { Full: { required: [a] } } } } }
        ---
        { kind: Basic.Echo, metadata: { name: givesAny }, outputType: { kind: Telo.JsonSchema, schema: { type: object, anyOf: [{ required: [a] }, { required: [b] }] } } }
        ---
        { kind: Basic.Echo, metadata: { name: givesCounted }, outputType: { kind: Telo.JsonSchema, schema: { type: object, minProperties: 1 } } }
    steps:
      - start: telo.yaml
      - { invoke: any, inputs: { a: x }, returns: { a: x } }
      - { invoke: one, inputs: { a: x }, returns: { a: x } }
      - { invoke: all, inputs: { a: x }, returns: { a: x } }
      - { invoke: counted, inputs: { a: x }, returns: { a: x } }
      - { invoke: negated, inputs: { a: x }, returns: { a: x } }
      - { invoke: armed, inputs: { a: x }, returns: { a: x } }
      - { invoke: listed, inputs: { a: x }, returns: { a: x } }
      - { invoke: referred, inputs: { a: x }, returns: { a: x } }
      - { invoke: givesAny, inputs: { a: x }, returns: { a: x } }
      - { invoke: givesCounted, inputs: { a: x }, returns: { a: x } }

  - id: empty-at-roots
    title: Each of those refuses empty arguments, or an empty result
    clauses: [contract.dispatch.order, contract.errors.input-code, contract.errors.output-code]
    control: roots
    steps:
      - start: telo.yaml
      - { invoke: any, fails: ERR_INPUT_INVALID }
      - { invoke: one, fails: ERR_INPUT_INVALID }
      - { invoke: all, fails: ERR_INPUT_INVALID }
      - { invoke: counted, fails: ERR_INPUT_INVALID }
      - { invoke: negated, fails: ERR_INPUT_INVALID }
      - { invoke: armed, fails: ERR_INPUT_INVALID }
      - { invoke: listed, fails: ERR_INPUT_INVALID }
      - { invoke: referred, fails: ERR_INPUT_INVALID }
      - { invoke: givesAny, fails: ERR_OUTPUT_INVALID }
      - { invoke: givesCounted, fails: ERR_OUTPUT_INVALID }

  - id: members
    title: A null or an empty value passes where the schema admits it, and counts as present
    clauses: [contract.verbs.invoke]
    append:
      telo.yaml: |
        { kind: Basic.Echo, metadata: { name: takes }, inputType: { kind: Telo.JsonSchema, schema: TAKES } }
        ---
        { kind: Basic.Echo, metadata: { name: gives }, outputType: { kind: Telo.JsonSchema, schema: GIVES } }
    edit:
      telo.yaml:
        TAKES: &schema |-
          { type: object, additionalProperties: false, properties: {
            text: { type: string, pattern: "^a" },
            tone: { enum: [warm] },
            size: { type: number, minimum: 1 },
            list: { type: array, items: { type: string }, contains: { const: a } },
            closed: { type: object, additionalProperties: false },
            map: { type: object, additionalProperties: { type: string }, patternProperties: { "^n": { type: number } } },
            few: { type: object, minProperties: 1, maxProperties: 1, propertyNames: { maxLength: 1 } },
            either: { type: object, oneOf: [{ required: [a] }, { required: [b] }] } } }
        GIVES: *schema
    steps:
      - start: telo.yaml
      - invoke: takes
        inputs: &members { text: a, tone: warm, size: 1, list: [a, ""], closed: {}, map: { a: "", n: 0 }, few: { a: null }, either: { b: null } }
        returns: *members
      - { invoke: gives, inputs: *members, returns: *members }

  - id: null-members
    title: A null is never taken for an absent member, whether the schema declares that member or not
    clauses: [contract.errors.input-code, contract.errors.output-code]
    control: members
    steps:
      - start: telo.yaml
      - { invoke: takes, inputs: { other: null }, fails: ERR_INPUT_INVALID }
      - { invoke: takes, inputs: { closed: { a: null } }, fails: ERR_INPUT_INVALID }
      - { invoke: takes, inputs: { text: null }, fails: ERR_INPUT_INVALID }
      - { invoke: takes, inputs: { tone: null }, fails: ERR_INPUT_INVALID }
      - { invoke: takes, inputs: { closed: null }, fails: ERR_INPUT_INVALID }
      - { invoke: takes, inputs: { list: [a, null] }, fails: ERR_INPUT_INVALID }
      - { invoke: takes, inputs: { map: { a: null } }, fails: ERR_INPUT_INVALID }
      - { invoke: takes, inputs: { map: { n: null } }, fails: ERR_INPUT_INVALID }
      - { invoke: takes, inputs: { few: { a: x, b: null } }, fails: ERR_INPUT_INVALID }
      - { invoke: takes, inputs: { few: { long: null } }, fails: ERR_INPUT_INVALID }
      - { invoke: takes, inputs: { either: { a: x, b: null } }, fails: ERR_INPUT_INVALID }
      - { invoke: gives, inputs: { other: null }, fails: ERR_OUTPUT_INVALID }
      - { invoke: gives, inputs: { closed: { a: null } }, fails: ERR_OUTPUT_INVALID }
      - { invoke: gives, inputs: { text: null }, fails: ERR_OUTPUT_INVALID }
      - { invoke: gives, inputs: { list: [a, null] }, fails: ERR_OUTPUT_INVALID }
      - { invoke: gives, inputs: { map: { a: null } }, fails: ERR_OUTPUT_INVALID }

  - id: empty-members
    title: Nor is a false, a zero or an empty text, list or object
    clauses: [contract.errors.input-code, contract.errors.output-code]
    control: members
    steps:
      - start: telo.yaml
      - { invoke: takes, inputs: { other: false }, fails: ERR_INPUT_INVALID }
      - { invoke: takes, inputs: { other: "" }, fails: ERR_INPUT_INVALID }
      - { invoke: takes, inputs: { other: 0 }, fails: ERR_INPUT_INVALID }
      - { invoke: takes, inputs: { other: {} }, fails: ERR_INPUT_INVALID }
      - { invoke: takes, inputs: { other: [] }, fails: ERR_INPUT_INVALID }
      - { invoke: takes, inputs: { text: "" }, fails: ERR_INPUT_INVALID }
      - { invoke: takes, inputs: { tone: "" }, fails: ERR_INPUT_INVALID }
      - { invoke: takes, inputs: { size: 0 }, fails: ERR_INPUT_INVALID }
      - { invoke: takes, inputs: { size: false }, fails: ERR_INPUT_INVALID }
      - { invoke: takes, inputs: { list: [] }, fails: ERR_INPUT_INVALID }
      - { invoke: takes, inputs: { list: {} }, fails: ERR_INPUT_INVALID }
      - { invoke: takes, inputs: { closed: [] }, fails: ERR_INPUT_INVALID }
      - { invoke: takes, inputs: { either: {} }, fails: ERR_INPUT_INVALID }
      - { invoke: gives, inputs: { other: false }, fails: ERR_OUTPUT_INVALID }
      - { invoke: gives, inputs: { text: "" }, fails: ERR_OUTPUT_INVALID }
      - { invoke: gives, inputs: { size: 0 }, fails: ERR_OUTPUT_INVALID }
      - { invoke: gives, inputs: { list: [] }, fails: ERR_OUTPUT_INVALID }
      - { invoke: gives, inputs: { either: {} }, fails: ERR_OUTPUT_INVALID }
