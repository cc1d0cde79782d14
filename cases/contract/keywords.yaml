# The keywords that every JSON Schema dialect reads alike. Each case's `edit` makes one schema the inputType of
# `takes` and the outputType of `gives`.
format: 1
files:
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Basic: ./kit/basic.yaml }
    ---
    kind: Basic.Echo
    metadata: { name: takes }
    inputType: { kind: Telo.JsonSchema, schema: { type: object, TAKES } }
    ---
    kind: Basic.Echo
    metadata: { name: gives }
    outputType: { kind: Telo.JsonSchema, schema: { type: object, GIVES } }
cases:
  - id: scalars
    title: Scalars at the edge of each constraint pass
    clauses: [contract.verbs.invoke]
    edit:
      telo.yaml:
        TAKES: &scalars-schema |-
          properties: {
            text: { type: string, minLength: 2, maxLength: 3, pattern: "^[a-z]+$" },
            size: { type: number, exclusiveMinimum: 0, maximum: 1.5 },
            tone: { enum: [warm, calm, null] },
            flag: { const: false } }
        GIVES: *scalars-schema
    steps:
      - start: telo.yaml
      - { invoke: takes, inputs: &scalars { text: ab, size: 1.5, tone: null, flag: false }, returns: *scalars }
      - { invoke: gives, inputs: *scalars, returns: *scalars }

  - id: scalars-violations
    title: A scalar just past a constraint is refused
    clauses: [contract.errors.input-code, contract.errors.output-code]
    control: scalars
    steps:
      - start: telo.yaml
      - { invoke: takes, inputs: { text: a }, fails: ERR_INPUT_INVALID }
      - { invoke: takes, inputs: { text: abcd }, fails: ERR_INPUT_INVALID }
      - { invoke: takes, inputs: { text: a1 }, fails: ERR_INPUT_INVALID }
      - { invoke: takes, inputs: { size: 0.0 }, fails: ERR_INPUT_INVALID }
      - { invoke: takes, inputs: { size: 1.75 }, fails: ERR_INPUT_INVALID }
      - { invoke: takes, inputs: { tone: cold }, fails: ERR_INPUT_INVALID }
      - { invoke: takes, inputs: { flag: true }, fails: ERR_INPUT_INVALID }
      - { invoke: gives, inputs: { text: a1 }, fails: ERR_OUTPUT_INVALID }
      - { invoke: gives, inputs: { tone: cold }, fails: ERR_OUTPUT_INVALID }

  - id: objects
    title: An object with all that it needs and nothing that it may not have passes
    clauses: [contract.verbs.invoke]
    edit:
      telo.yaml:
        TAKES: &objects-schema |-
          properties: {
            pair: { type: object, required: [a, b], additionalProperties: false, properties: { a: {}, b: {} } },
            map: { type: object, minProperties: 1, propertyNames: { maxLength: 1 }, additionalProperties: { type: string } },
            keyed: { type: object, patternProperties: { "^a": { type: string }, "z$": { type: boolean } } },
            never: false }
        GIVES: *objects-schema
    steps:
      - start: telo.yaml
      - { invoke: takes, inputs: &objects { pair: { a: null, b: x }, map: { a: x, b: y }, keyed: { ab: x, yz: true, m: 1 } }, returns: *objects }
      - { invoke: gives, inputs: *objects, returns: *objects }

  - id: objects-violations
    title: Each constraint on an object refuses what breaks it
    clauses: [contract.errors.input-code, contract.errors.output-code]
    control: objects
    steps:
      - start: telo.yaml
      - { invoke: takes, inputs: { pair: { a: x } }, fails: ERR_INPUT_INVALID }
      - { invoke: takes, inputs: { pair: { a: x, b: x, c: x } }, fails: ERR_INPUT_INVALID }
      - { invoke: takes, inputs: { map: {} }, fails: ERR_INPUT_INVALID }
      - { invoke: takes, inputs: { map: { a: x, bb: y } }, fails: ERR_INPUT_INVALID }
      - { invoke: takes, inputs: { map: { a: x, b: true } }, fails: ERR_INPUT_INVALID }
      - { invoke: takes, inputs: { keyed: { ab: x, yz: x } }, fails: ERR_INPUT_INVALID }
      - { invoke: takes, inputs: { never: null }, fails: ERR_INPUT_INVALID }
      - { invoke: gives, inputs: { pair: { a: x } }, fails: ERR_OUTPUT_INVALID }
      - { invoke: gives, inputs: { pair: { a: x, b: x, c: x } }, fails: ERR_OUTPUT_INVALID }
      - { invoke: gives, inputs: { map: { a: x, b: true } }, fails: ERR_OUTPUT_INVALID }

  - id: lists
    title: A list within its constraints passes
    clauses: [contract.verbs.invoke]
    edit:
      telo.yaml:
        TAKES: &lists-schema |-
          properties: {
            tags: { type: array, minItems: 1, maxItems: 3, uniqueItems: true, items: { type: string } },
            rows: { type: array, items: { type: object, required: [id] } } }
        GIVES: *lists-schema
    steps:
      - start: telo.yaml
      - { invoke: takes, inputs: &lists { tags: [a, b, c], rows: [{ id: a }, { id: b }] }, returns: *lists }
      - { invoke: gives, inputs: *lists, returns: *lists }

  - id: lists-violations
    title: Each constraint on a list refuses what breaks it, at any item
    clauses: [contract.errors.input-code, contract.errors.output-code]
    control: lists
    steps:
      - start: telo.yaml
      - { invoke: takes, inputs: { tags: [] }, fails: ERR_INPUT_INVALID }
      - { invoke: takes, inputs: { tags: [a, b, c, d] }, fails: ERR_INPUT_INVALID }
      - { invoke: takes, inputs: { tags: [a, b, a] }, fails: ERR_INPUT_INVALID }
      - { invoke: takes, inputs: { tags: [true, b] }, fails: ERR_INPUT_INVALID }
      - { invoke: takes, inputs: { rows: [{ id: a }, { id: b }, {}] }, fails: ERR_INPUT_INVALID }
      - { invoke: gives, inputs: { tags: [a, b, a] }, fails: ERR_OUTPUT_INVALID }
      - { invoke: gives, inputs: { rows: [{ id: a }, { id: b }, {}] }, fails: ERR_OUTPUT_INVALID }

  - id: compositions
    title: Values that satisfy each composition and reference pass
    clauses: [contract.verbs.invoke]
    edit:
      telo.yaml:
        TAKES: &compositions-schema |-
          properties: {
            all: { allOf: [{ minLength: 1 }, { maxLength: 2 }] },
            any: { anyOf: [{ type: string }, { type: boolean }] },
            one: { oneOf: [{ required: [a] }, { required: [b] }] },
            none: { not: { type: string } },
            head: { $ref: "#/$defs/Node" } },
            $defs: { Node: { type: object, properties: { id: { type: string }, next: { $ref: "#/$defs/Node" } } } }
        GIVES: *compositions-schema
    steps:
      - start: telo.yaml
      - { invoke: takes, inputs: &compositions { all: ab, any: true, one: { b: x }, none: true, head: { next: { id: a } } }, returns: *compositions }
      - { invoke: gives, inputs: *compositions, returns: *compositions }

  - id: compositions-violations
    title: Each composition and reference refuses what breaks it
    clauses: [contract.errors.input-code, contract.errors.output-code]
    control: compositions
    steps:
      - start: telo.yaml
      - { invoke: takes, inputs: { all: abc }, fails: ERR_INPUT_INVALID }
      - { invoke: takes, inputs: { any: [] }, fails: ERR_INPUT_INVALID }
      - { invoke: takes, inputs: { one: {} }, fails: ERR_INPUT_INVALID }
      - { invoke: takes, inputs: { one: { a: x, b: x } }, fails: ERR_INPUT_INVALID }
      - { invoke: takes, inputs: { none: x }, fails: ERR_INPUT_INVALID }
      - { invoke: takes, inputs: { head: { next: { next: { id: true } } } }, fails: ERR_INPUT_INVALID }
      - { invoke: gives, inputs: { all: abc }, fails: ERR_OUTPUT_INVALID }
      - { invoke: gives, inputs: { one: { a: x, b: x } }, fails: ERR_OUTPUT_INVALID }
      - { invoke: gives, inputs: { head: { next: { next: { id: true } } } }, fails: ERR_OUTPUT_INVALID }

  # These hold in every dialect of patterns, and whether or not a validator asserts formats.
  - id: classes-and-formats
    title: ASCII text of a class and well-formed text of a format pass, and stay text
    clauses: [contract.verbs.invoke]
    edit:
      telo.yaml:
        TAKES: &classes-schema |-
          properties: {
            digits: { type: string, pattern: '^\d+$' },
            word: { type: string, pattern: '^\w+$' },
            at: { type: string, format: date-time },
            link: { type: string, format: uri } }
        GIVES: *classes-schema
    steps:
      - start: telo.yaml
      - { invoke: takes, inputs: &classes { digits: "12", word: a_1, at: "2030-01-01T12:00:00Z", link: "https://a.test/x" }, returns: *classes }
      - { invoke: gives, inputs: *classes, returns: *classes }

  - id: classes-violations
    title: ASCII text outside a class is refused
    clauses: [contract.errors.input-code, contract.errors.output-code]
    control: classes-and-formats
    steps:
      - start: telo.yaml
      - { invoke: takes, inputs: { digits: 1d }, fails: ERR_INPUT_INVALID }
      - { invoke: gives, inputs: { word: a-b }, fails: ERR_OUTPUT_INVALID }
