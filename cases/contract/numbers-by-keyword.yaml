# An int under the keywords that compare, count or choose by a number.
format: 1
files:
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Basic: ./kit/basic.yaml }
    ---
    kind: Basic.Echo
    metadata: { name: echo }
    inputType:
      kind: Telo.JsonSchema
      schema:
        type: object
        $defs: { Row: { type: object, properties: { tone: { default: warm }, next: { $ref: "#/$defs/Row" } } } }
        properties:
          above: { exclusiveMinimum: 0 }
          between: { minimum: 1.5, maximum: 2.5 }
          halves: { multipleOf: 0.5 }
          steps: { multipleOf: 2.5 }
          other: { not: { const: 0 } }
          armed: { if: { type: integer }, then: { maximum: 9 }, else: { type: string } }
          one: { oneOf: [{ type: number }, { type: string }] }
          some: { type: array, contains: { type: integer, minimum: 5 } }
          points: { type: array, uniqueItems: true }
          flag: { type: boolean }
          text: { type: string }
          coded: { type: object, patternProperties: { "^n": { type: integer, allOf: [{ maximum: 9 }] } } }
          all: { allOf: [{ $ref: "#/$defs/Row" }] }
          rows: { type: array, items: { $ref: "#/$defs/Row" } }
          byName: { type: object, patternProperties: { "^r": { type: array, items: { $ref: "#/$defs/Row" } } } }
cases:
  - id: ints-fit
    title: An int meets fractional bounds, conditions and contains as the number that it is
    clauses: [contract.numbers.wide-validates, contract.numbers.original-dispatched]
    steps:
      - start: telo.yaml
      - invoke: echo
        inputs: { above: 1, between: 2, halves: 3, steps: 5, other: 1, armed: 9, one: 9007199254740993, some: [1, 5], points: [{ x: 1 }, { x: 2 }], coded: { n1: 0 } }
        returns: !some { between: !int 2, halves: !int 3, armed: !int 9, one: !int 9007199254740993, some: [!int 1, !int 5], coded: { n1: !int 0 } }
      - { invoke: echo, inputs: { halves: -3, steps: -5 }, returns: { halves: !int -3, steps: !int -5 } }

  - id: ints-misfit
    title: Each of those keywords refuses an int as it would the number, and no int is a boolean, a list or a text
    clauses: [contract.numbers.wide-validates]
    control: ints-fit
    steps:
      - start: telo.yaml
      - { invoke: echo, inputs: { above: 0 }, fails: ERR_INPUT_INVALID }
      - { invoke: echo, inputs: { between: 1 }, fails: ERR_INPUT_INVALID }
      - { invoke: echo, inputs: { between: 3 }, fails: ERR_INPUT_INVALID }
      - { invoke: echo, inputs: { steps: 4 }, fails: ERR_INPUT_INVALID }
      - { invoke: echo, inputs: { other: 0 }, fails: ERR_INPUT_INVALID }
      - { invoke: echo, inputs: { armed: 10 }, fails: ERR_INPUT_INVALID }
      - { invoke: echo, inputs: { some: [1, 4] }, fails: ERR_INPUT_INVALID }
      - { invoke: echo, inputs: { points: [{ x: 1 }, { x: 1.0 }] }, fails: ERR_INPUT_INVALID }
      - { invoke: echo, inputs: { coded: { n1: 10 } }, fails: ERR_INPUT_INVALID }
      - { invoke: echo, inputs: { flag: 1 }, fails: ERR_INPUT_INVALID }
      - { invoke: echo, inputs: { text: 9007199254740993 }, fails: ERR_INPUT_INVALID }
      - { invoke: echo, inputs: { points: 1 }, fails: ERR_INPUT_INVALID }
      - { invoke: echo, inputs: { flag: 0 }, fails: ERR_INPUT_INVALID }

  - id: carried-back
    title: Defaults are carried back through every route, and the ints beside, above and between them keep their digits
    clauses: [contract.numbers.carry-back, contract.numbers.carry-back-arrays]
    edit: { telo.yaml: { 'Row: { type: object,': 'Row: {' } }
    steps:
      - start: telo.yaml
      - invoke: echo
        inputs:
          id: &wide 9007199254740993
          all: { id: *wide, next: { id: *wide, digits: "9007199254740993" } }
          rows: [*wide, null, { tone: *wide }, { next: { tone: null, ids: [[*wide]] } }]
          byName: { r1: [{ id: *wide }], other: *wide }
        returns:
          id: &kept !int 9007199254740993
          all: { id: *kept, tone: warm, next: { id: *kept, digits: "9007199254740993", tone: warm } }
          rows: [*kept, null, { tone: *kept }, { tone: warm, next: { tone: null, ids: [[*kept]] } }]
          byName: { r1: [{ id: *kept, tone: warm }], other: *kept }

  - id: uint-past-int64
    title: A uint that no int can hold is admitted in a list's item, and keeps its digits beside a default
    clauses: [contract.numbers.wide-validates, contract.numbers.carry-back-arrays]
    edit: { telo.yaml: { 'tone: { default': 'size: { type: integer, x-telo-type: Telo.Uint64, minimum: 1 }, tone: { default' } }
    steps:
      - start: telo.yaml
      - { invoke: echo, inputs: { rows: [{ size: &most !uint 9223372036854775809 }] }, returns: { rows: [{ size: *most, tone: warm }] } }

  - id: odd-doubles-kept
    title: The doubles that JSON cannot write are dispatched as they came, beside a default and a wide integer
    clauses: [contract.numbers.carry-back]
    steps:
      - start: telo.yaml
      - invoke: echo
        inputs: { rows: [{ id: 9007199254740993, a: !double NaN, b: !double -Infinity, c: !double -0 }] }
        returns: { rows: [{ id: !int 9007199254740993, a: !double NaN, b: !double -Infinity, c: !double -0, tone: warm }] }

  - id: under-other-keys
    title: The ints in a map whose keys are no strings are not refused as integers, and keep their digits
    clauses: [contract.numbers.wide-validates, contract.numbers.original-dispatched]
    # No `type: object`: a validator may or may not take such a map for one.
    edit: { telo.yaml: { "flag: {": "tally: { additionalProperties: { type: [integer, array], minimum: 1, items: { type: integer } } }\n      flag: {" } }
    steps:
      - start: telo.yaml
      - invoke: echo
        inputs: { tally: !map [[1, 9007199254740993], [true, 2], [3, [4]]] }
        returns: { tally: !map [[1, !int 9007199254740993], [true, !int 2], [3, [!int 4]]] }

  - id: large-ints-fit
    title: An int past 2^53 that a double holds exactly meets bounds, multiples and lists, and no keyword of texts or objects sees an int
    clauses: [contract.numbers.wide-validates, contract.numbers.original-dispatched]
    edit:
      telo.yaml:
        "flag: {": |-
          huge: { type: integer, minimum: 1.0e+16, maximum: 1.0e+18, multipleOf: 1024 }
                level: { enum: [1, "2", true] }
                loose: { pattern: "^a", minLength: 9, minItems: 1, minProperties: 1, required: [a] }
                maybe: { type: [integer, "null"], maximum: -1 }
                listed: { enum: [18014398509481984, -18014398509481984] }
                real: { type: number, exclusiveMaximum: -1.5, not: { type: string } }
                flag: {
    steps:
      - start: telo.yaml
      - invoke: echo
        inputs: { huge: 18014398509481984, level: 1, loose: 1, maybe: -1, points: [18014398509481984, 36028797018963968, 1, "1"] }
        returns: { huge: !int 18014398509481984, level: !int 1, loose: !int 1, maybe: !int -1, points: [!int 18014398509481984, !int 36028797018963968, !int 1, "1"] }
      - { invoke: echo, inputs: &below { listed: !int -18014398509481984, real: !int -9007199254740993 }, returns: *below }

  - id: large-ints-misfit
    title: Such an int is refused past a bound, off a list or as a repeat, and no int equals a listed text
    clauses: [contract.numbers.wide-validates]
    control: large-ints-fit
    steps:
      - start: telo.yaml
      - { invoke: echo, inputs: { huge: 4611686018427387904 }, fails: ERR_INPUT_INVALID }
      - { invoke: echo, inputs: { huge: 9007199254740992 }, fails: ERR_INPUT_INVALID }
      - { invoke: echo, inputs: { huge: 18014398509481988 }, fails: ERR_INPUT_INVALID }
      - { invoke: echo, inputs: { level: 18014398509481984 }, fails: ERR_INPUT_INVALID }
      - { invoke: echo, inputs: { level: 2 }, fails: ERR_INPUT_INVALID }
      - { invoke: echo, inputs: { maybe: 0 }, fails: ERR_INPUT_INVALID }
      - { invoke: echo, inputs: { points: [18014398509481984, 18014398509481984] }, fails: ERR_INPUT_INVALID }

  - id: uints-fit
    title: A declared uint is a number in a list, in a map, in a union and to const
    clauses: [contract.numbers.wide-validates, contract.numbers.original-dispatched]
    edit:
      telo.yaml:
        "$defs: {": "$defs: { Size: { type: integer, x-telo-type: Telo.Uint64 },"
        "flag: {": |-
          sizes: { type: array, uniqueItems: true, items: { $ref: "#/$defs/Size" } }
                caps: { type: object, additionalProperties: { type: integer, x-telo-type: Telo.Uint64, maximum: 9, required: [a] } }
                either: { anyOf: [{ type: "null" }, { type: integer, x-telo-type: Telo.Uint64, const: 3 }] }
                flag: {
    steps:
      - start: telo.yaml
      - { invoke: echo, inputs: &uints { sizes: [!uint 0, !uint 1], caps: { a: !uint 9 }, either: !uint 3 }, returns: *uints }

  - id: uints-misfit
    title: A uint is refused there as the number would be
    clauses: [contract.numbers.wide-validates]
    control: uints-fit
    steps:
      - start: telo.yaml
      - { invoke: echo, inputs: { sizes: [!uint 1, !uint 1] }, fails: ERR_INPUT_INVALID }
      - { invoke: echo, inputs: { caps: { a: !uint 10 } }, fails: ERR_INPUT_INVALID }
      - { invoke: echo, inputs: { caps: { a: !uint 9223372036854775809 } }, fails: ERR_INPUT_INVALID }
      - { invoke: echo, inputs: { either: !uint 4 }, fails: ERR_INPUT_INVALID }
