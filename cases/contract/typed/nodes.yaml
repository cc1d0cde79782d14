# Where in a contract the annotation may stand. `small` reaches integers up to 9, and `word` reaches strings.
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
    controllers: [probe:Echo]
    schema:
      type: object
      properties:
        small: { x-telo-ref: { kind: Telo.Type, use: schema } }
        word: { x-telo-ref: { kind: Telo.Type, use: schema } }
        pair: { x-telo-ref: { kind: Telo.Type, use: schema } }
    inputType:
      type: object
      $defs: { Small: { x-telo-value-schema-from: small }, Even: { multipleOf: 2 } }
      definitions: { Word: { x-telo-value-schema-from: word } }
      properties:
        first: { x-telo-value-schema-from: small }
        second: { x-telo-value-schema-from: word }
        third: { x-telo-value-schema-from: small }
        rows: { type: array, items: { type: object, properties: { cell: { x-telo-value-schema-from: small } } } }
        map: { type: object, additionalProperties: { x-telo-value-schema-from: small } }
        coded: { type: object, patternProperties: { "^n": { x-telo-value-schema-from: small } } }
        outer: { type: object, x-telo-value-schema-from: pair, properties: { left: { x-telo-value-schema-from: small } } }
        all: { allOf: [{ type: integer }, { x-telo-value-schema-from: small }] }
        any: { anyOf: [{ type: boolean }, { x-telo-value-schema-from: small }] }
        one: { oneOf: [{ x-telo-value-schema-from: small }, { x-telo-value-schema-from: word }] }
        other: { not: { x-telo-value-schema-from: small } }
        defined: { $ref: "#/$defs/Small" }
        named: { $ref: "#/definitions/Word" }
        beside: { $ref: "#/$defs/Even", x-telo-value-schema-from: small }
        again: { $ref: "#/properties/second" }
        child: { $ref: "#" }
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Lib: ./lib.yaml }
    ---
    kind: Lib.Gate
    metadata: { name: gate }
    small: { kind: Telo.JsonSchema, schema: { type: integer, maximum: 9 } }
    word: { kind: Telo.JsonSchema, schema: { type: string } }
    pair: { kind: Telo.JsonSchema, schema: { type: object, required: [left, right] } }
cases:
  - id: several-fit
    title: Each annotated node of one contract takes the type of its own location
    clauses: [contract.typed.satisfies-reached-type]
    steps:
      - start: telo.yaml
      - { invoke: gate, inputs: &several { first: 1, second: a, third: 9 }, returns: *several }

  - id: several-misfit
    title: Every annotated node is enforced, though two share a location, and a null is judged like any value
    clauses: [contract.typed.satisfies-reached-type]
    control: several-fit
    steps:
      - start: telo.yaml
      - { invoke: gate, inputs: { first: 10, second: a, third: 9 }, fails: ERR_INPUT_INVALID }
      - { invoke: gate, inputs: { first: 1, second: 1, third: 9 }, fails: ERR_INPUT_INVALID }
      - { invoke: gate, inputs: { first: 1, second: a, third: 10 }, fails: ERR_INPUT_INVALID }
      - { invoke: gate, inputs: { first: null }, fails: ERR_INPUT_INVALID }

  - id: nested-fit
    title: The annotation may stand in a list's objects, on a map's values and beneath another annotated node
    clauses: [contract.typed.satisfies-reached-type]
    steps:
      - start: telo.yaml
      - invoke: gate
        inputs: &nested { rows: [{ cell: 1 }, { cell: 9 }], map: { a: 1, b: 9 }, coded: { n1: 9, x: 10 }, outer: { left: 9, right: 10 } }
        returns: *nested

  - id: nested-misfit
    title: A nested annotation is enforced, and so is the one above it
    clauses: [contract.typed.satisfies-reached-type]
    control: nested-fit
    steps:
      - start: telo.yaml
      - { invoke: gate, inputs: { rows: [{ cell: 1 }, { cell: 10 }] }, fails: ERR_INPUT_INVALID }
      - { invoke: gate, inputs: { map: { a: 1, b: 10 } }, fails: ERR_INPUT_INVALID }
      - { invoke: gate, inputs: { coded: { n1: 10 } }, fails: ERR_INPUT_INVALID }
      - { invoke: gate, inputs: { outer: { left: 10, right: 10 } }, fails: ERR_INPUT_INVALID }
      - { invoke: gate, inputs: { outer: { left: 9 } }, fails: ERR_INPUT_INVALID }

  - id: branches-fit
    title: An annotation in a branch types that branch alone
    clauses: [contract.typed.satisfies-reached-type]
    steps:
      - start: telo.yaml
      - { invoke: gate, inputs: &typed { all: 9, any: 9, one: 9, other: 10 }, returns: *typed }
      - { invoke: gate, inputs: &others { any: true, one: a }, returns: *others }

  - id: branches-misfit
    title: An annotation is enforced under allOf, anyOf, oneOf and not
    clauses: [contract.typed.satisfies-reached-type]
    control: branches-fit
    steps:
      - start: telo.yaml
      - { invoke: gate, inputs: { all: 10 }, fails: ERR_INPUT_INVALID }
      - { invoke: gate, inputs: { any: 10 }, fails: ERR_INPUT_INVALID }
      - { invoke: gate, inputs: { one: 10 }, fails: ERR_INPUT_INVALID }
      - { invoke: gate, inputs: { other: 9 }, fails: ERR_INPUT_INVALID }

  - id: conditions-fit
    title: The annotation may stand in a condition, its arms, contains and propertyNames
    clauses: [contract.typed.satisfies-reached-type]
    edit:
      lib.yaml:
        'child: { $ref: "#" }': |-
          armed: { if: { type: integer }, then: { x-telo-value-schema-from: small }, else: { x-telo-value-schema-from: word } }
              tested: { if: { x-telo-value-schema-from: small }, then: { minimum: 5 }, else: { maximum: 20 } }
              some: { type: array, contains: { x-telo-value-schema-from: small } }
              keys: { type: object, propertyNames: { x-telo-value-schema-from: word } }
      telo.yaml: { '{ type: string }': '{ type: string, maxLength: 1 }' }
    steps:
      - start: telo.yaml
      - { invoke: gate, inputs: &conditions { armed: 9, tested: 10, some: [10, 9], keys: { a: 1 } }, returns: *conditions }

  - id: conditions-misfit
    title: An annotation is enforced under if, then, else, contains and propertyNames
    clauses: [contract.typed.satisfies-reached-type]
    control: conditions-fit
    steps:
      - start: telo.yaml
      - { invoke: gate, inputs: { armed: 10 }, fails: ERR_INPUT_INVALID }
      - { invoke: gate, inputs: { armed: ab }, fails: ERR_INPUT_INVALID }
      - { invoke: gate, inputs: { tested: 21 }, fails: ERR_INPUT_INVALID }
      - { invoke: gate, inputs: { some: [10] }, fails: ERR_INPUT_INVALID }
      - { invoke: gate, inputs: { keys: { ab: 1 } }, fails: ERR_INPUT_INVALID }

  - id: referenced-fit
    title: A contract's local references may lead to annotated nodes, or stand beside the annotation
    clauses: [contract.typed.satisfies-reached-type]
    steps:
      - start: telo.yaml
      - { invoke: gate, inputs: &linked { defined: 9, named: a, beside: 8, again: a, child: { child: { first: 9 } } }, returns: *linked }

  - id: referenced-misfit
    title: An annotated node is typed wherever a local reference leads to it, and keeps a reference of its own
    clauses: [contract.typed.satisfies-reached-type]
    control: referenced-fit
    steps:
      - start: telo.yaml
      - { invoke: gate, inputs: { defined: 10 }, fails: ERR_INPUT_INVALID }
      - { invoke: gate, inputs: { named: 1 }, fails: ERR_INPUT_INVALID }
      - { invoke: gate, inputs: { again: 1 }, fails: ERR_INPUT_INVALID }
      - { invoke: gate, inputs: { child: { child: { first: 10 } } }, fails: ERR_INPUT_INVALID }
      - { invoke: gate, inputs: { beside: 10 }, fails: ERR_INPUT_INVALID }
      - { invoke: gate, inputs: { beside: 7 }, fails: ERR_INPUT_INVALID }

  - id: both-directions-fit
    title: Inputs and result may each be typed from a location of their own
    clauses: [contract.typed.satisfies-reached-type]
    edit:
      lib.yaml:
        'inputType:': "outputType: { type: object, properties: { outer: { additionalProperties: { x-telo-value-schema-from: small } } } }\ninputType:"
    steps:
      - start: telo.yaml
      - { invoke: gate, inputs: &both { outer: { left: 1, right: 9 } }, returns: *both }

  - id: both-directions-misfit
    title: Each direction is held to its own location
    clauses: [contract.typed.satisfies-reached-type]
    control: both-directions-fit
    steps:
      - start: telo.yaml
      - { invoke: gate, inputs: { outer: { left: 1 } }, fails: ERR_INPUT_INVALID }
      - { invoke: gate, inputs: { outer: { left: 1, right: 10 } }, fails: ERR_OUTPUT_INVALID }

  - id: keyword-names-fit
    title: Properties named like the keywords that hold data may be annotated
    clauses: [contract.typed.invalid.schema-positions]
    edit: { lib.yaml: { 'first:': 'const:', 'third:': 'enum:', 'rows:': 'examples:' } }
    steps:
      - start: telo.yaml
      - { invoke: gate, inputs: &keywords { const: 9, enum: 9, examples: [{ cell: 9 }] }, returns: *keywords }

  - id: keyword-names-misfit
    title: An annotation is enforced on or beneath a property named const, enum or examples
    clauses: [contract.typed.invalid.schema-positions]
    control: keyword-names-fit
    steps:
      - start: telo.yaml
      - { invoke: gate, inputs: { const: 10 }, fails: ERR_INPUT_INVALID }
      - { invoke: gate, inputs: { enum: 10 }, fails: ERR_INPUT_INVALID }
      - { invoke: gate, inputs: { examples: [{ cell: 10 }] }, fails: ERR_INPUT_INVALID }
