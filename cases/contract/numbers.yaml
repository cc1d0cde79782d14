# Wide integers on the way in. Each case declares `echo`.
format: 1
files:
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Basic: ./kit/basic.yaml }
cases:
  - id: int-at-integer
    title: An int satisfies integer, and arrives as an int
    clauses: [contract.numbers.wide-validates, contract.numbers.original-dispatched]
    append:
      telo.yaml: |
        kind: Basic.Echo
        metadata: { name: echo }
        inputType: { kind: Telo.JsonSchema, schema: { type: object, properties: { count: { type: integer } } } }
    steps:
      - start: telo.yaml
      - { invoke: echo, inputs: { count: 7 }, recorded: { echo.invoke: [{ count: !int 7 }] } }

  - id: fraction-at-integer
    title: A fraction does not satisfy integer
    clauses: [contract.errors.input-code]
    control: int-at-integer
    steps:
      - start: telo.yaml
      - { invoke: echo, inputs: { count: 7.5 }, fails: ERR_INPUT_INVALID }

  - id: int-at-string
    title: An int is validated as a number, and not as its digits
    clauses: [contract.numbers.wide-validates]
    control: int-at-integer
    edit: { telo.yaml: { "type: integer": "type: string" } }
    steps:
      - start: telo.yaml
      - { invoke: echo, inputs: { count: 7 }, fails: ERR_INPUT_INVALID }

  - id: int-at-object
    title: An int is not taken for an object
    clauses: [contract.numbers.wide-validates]
    control: int-at-integer
    edit: { telo.yaml: { "type: integer": "type: object" } }
    steps:
      - start: telo.yaml
      - { invoke: echo, inputs: { count: 7 }, fails: ERR_INPUT_INVALID }

  - id: beyond-double
    title: The first ints that no double can hold arrive with every digit
    clauses: [contract.numbers.original-dispatched]
    from: int-at-integer
    steps:
      - start: telo.yaml
      - { invoke: echo, inputs: { count: 9007199254740993 }, recorded: { echo.invoke: [{ count: !int 9007199254740993 }] } }
      - invoke: echo
        inputs: { count: -9007199254740993 }
        recorded: { echo.invoke: [{ count: !int -9007199254740993 }] }

  - id: int64-edges
    title: The largest and smallest int64 arrive with every digit
    clauses: [contract.numbers.original-dispatched]
    from: int-at-integer
    steps:
      - start: telo.yaml
      - invoke: echo
        inputs: { count: 9223372036854775807 }
        recorded: { echo.invoke: [{ count: !int 9223372036854775807 }] }
      - invoke: echo
        inputs: { count: -9223372036854775808 }
        recorded: { echo.invoke: [{ count: !int -9223372036854775808 }] }

  - id: uint-at-integer
    title: A uint satisfies an integer that is declared unsigned, and arrives with every digit
    clauses: [contract.numbers.wide-validates, contract.numbers.original-dispatched]
    from: int-at-integer
    edit: { telo.yaml: { "type: integer": "type: integer, x-telo-type: Telo.Uint64" } }
    steps:
      - start: telo.yaml
      - { invoke: echo, inputs: { count: !uint 7 }, recorded: { echo.invoke: [{ count: !uint 7 }] } }
      - { invoke: echo, inputs: { count: !uint 9007199254740993 }, returns: { count: !uint 9007199254740993 } }

  - id: uint-within-bounds
    title: A uint is compared with bounds and listed values as a number
    clauses: [contract.numbers.wide-validates]
    from: uint-at-integer
    edit: { telo.yaml: { Telo.Uint64: "Telo.Uint64, exclusiveMinimum: 0, multipleOf: 3, maximum: 9 }, level: { type: integer, x-telo-type: Telo.Uint64, enum: [1, 2]" } }
    steps:
      - start: telo.yaml
      - { invoke: echo, inputs: { count: !uint 9, level: !uint 2 }, returns: { count: !uint 9, level: !uint 2 } }

  - id: uint-out-of-bounds
    title: A uint that is past a bound, no multiple or off the list is refused
    clauses: [contract.numbers.wide-validates]
    control: uint-within-bounds
    steps:
      - start: telo.yaml
      - { invoke: echo, inputs: { count: !uint 12 }, fails: ERR_INPUT_INVALID }
      - { invoke: echo, inputs: { count: !uint 0 }, fails: ERR_INPUT_INVALID }
      - { invoke: echo, inputs: { count: !uint 4 }, fails: ERR_INPUT_INVALID }
      - { invoke: echo, inputs: { level: !uint 3 }, fails: ERR_INPUT_INVALID }

  - id: double-stays-double
    title: A whole double at an integer input reaches the controller as a double
    clauses: [contract.scalars.controller-inputs]
    from: int-at-integer
    steps:
      - start: telo.yaml
      - { invoke: echo, inputs: { count: 7.0 }, recorded: { echo.invoke: [{ count: !double 7 }] } }

  - id: int-at-number
    title: An int satisfies number, alone or in a list of types, and reaches the controller as an int
    clauses: [contract.numbers.wide-validates, contract.scalars.controller-inputs]
    append:
      telo.yaml: |
        kind: Basic.Echo
        metadata: { name: echo }
        inputType: { kind: Telo.JsonSchema, schema: { type: object, properties: { ratio: { type: number }, either: { type: [string, number] } } } }
    steps:
      - start: telo.yaml
      - { invoke: echo, inputs: { ratio: 7, either: 8 }, recorded: { echo.invoke: [{ ratio: !int 7, either: !int 8 }] } }

  - id: bounds
    title: An int is compared with bounds and multiples as a number
    clauses: [contract.numbers.wide-validates]
    append:
      telo.yaml: |
        kind: Basic.Echo
        metadata: { name: echo }
        inputType:
          kind: Telo.JsonSchema
          schema: { type: object, properties: { count: { minimum: 2, exclusiveMaximum: 10, multipleOf: 2 } } }
    steps:
      - start: telo.yaml
      - { invoke: echo, inputs: { count: 2 }, returns: { count: !int 2 } }

  - id: out-of-bounds
    title: Numeric keywords refuse an int even where no type is declared
    clauses: [contract.numbers.wide-validates]
    control: bounds
    steps:
      - start: telo.yaml
      - { invoke: echo, inputs: { count: 0 }, fails: ERR_INPUT_INVALID }
      - { invoke: echo, inputs: { count: 10 }, fails: ERR_INPUT_INVALID }
      - { invoke: echo, inputs: { count: 3 }, fails: ERR_INPUT_INVALID }
      - { invoke: echo, inputs: { count: -9007199254740994 }, fails: ERR_INPUT_INVALID }

  - id: enum-and-const
    title: An int equals the number that enum or const lists, also inside an object
    clauses: [contract.numbers.wide-validates]
    append:
      telo.yaml: |
        kind: Basic.Echo
        metadata: { name: echo }
        inputType:
          kind: Telo.JsonSchema
          schema: { type: object, properties: { level: { enum: [1, 2] }, point: { const: { x: [3] } } } }
    steps:
      - start: telo.yaml
      - { invoke: echo, inputs: { level: 2, point: { x: [3] } }, returns: { level: !int 2, point: { x: [!int 3] } } }

  - id: not-in-enum
    title: An int that enum does not list is refused
    clauses: [contract.numbers.wide-validates]
    control: enum-and-const
    steps:
      - start: telo.yaml
      - { invoke: echo, inputs: { level: 3, point: { x: [3] } }, fails: ERR_INPUT_INVALID }

  - id: unique-items
    title: An int and a different double are distinct items
    clauses: [contract.numbers.wide-validates]
    append:
      telo.yaml: |
        kind: Basic.Echo
        metadata: { name: echo }
        inputType:
          kind: Telo.JsonSchema
          schema: { type: object, properties: { ids: { type: array, uniqueItems: true } } }
    steps:
      - start: telo.yaml
      - { invoke: echo, inputs: { ids: [1, 2.0] }, returns: { ids: [!int 1, !double 2] } }

  - id: duplicate-across-representations
    title: An int and a double of one value are the same item
    clauses: [contract.numbers.wide-validates]
    control: unique-items
    steps:
      - start: telo.yaml
      - { invoke: echo, inputs: { ids: [1, 1.0] }, fails: ERR_INPUT_INVALID }

  - id: at-depth
    title: Ints validate in lists, map values, unions and behind a $ref
    clauses: [contract.numbers.wide-validates, contract.numbers.original-dispatched]
    append:
      telo.yaml: |
        kind: Basic.Echo
        metadata: { name: echo }
        inputType:
          kind: Telo.JsonSchema
          schema:
            type: object
            $defs: { Id: { oneOf: [{ type: integer }, { type: string }] } }
            properties: { rows: { type: array, items: { type: object, additionalProperties: { $ref: "#/$defs/Id" } } } }
    steps:
      - start: telo.yaml
      - invoke: echo
        inputs: { rows: [{ a: 9007199254740993, b: x }] }
        returns: { rows: [{ a: !int 9007199254740993, b: x }] }

  - id: bounds-at-depth
    title: Ints meet bounds and lists of values in containers, in the inputs and in a result
    clauses: [contract.numbers.wide-validates]
    append:
      telo.yaml: |
        kind: Basic.Echo
        metadata: { name: echo }
        inputType:
          kind: Telo.JsonSchema
          schema:
            type: object
            properties:
              grid: { type: array, items: { type: array, items: { maximum: 9 } } }
              byName: { type: object, additionalProperties: { enum: [1, 2] } }
        ---
        kind: Basic.Echo
        metadata: { name: back }
        outputType:
          kind: Telo.JsonSchema
          schema:
            type: object
            properties:
              grid: { type: array, items: { type: array, items: { maximum: 9 } } }
              byName: { type: object, additionalProperties: { enum: [1, 2] } }
    steps:
      - start: telo.yaml
      - { invoke: echo, inputs: { grid: [[1], [9]], byName: { a: 1, b: 2 } } }
      - { invoke: back, inputs: { grid: [[1], [9]], byName: { a: 1, b: 2 } } }

  - id: out-of-bounds-at-depth
    title: An int deep in a container is refused by a bound or a list of values, in either direction
    clauses: [contract.numbers.wide-validates]
    control: bounds-at-depth
    steps:
      - start: telo.yaml
      - { invoke: echo, inputs: { grid: [[1], [9, 9007199254740993]] }, fails: ERR_INPUT_INVALID }
      - { invoke: echo, inputs: { byName: { a: 1, b: 3 } }, fails: ERR_INPUT_INVALID }
      - { invoke: back, inputs: { grid: [[1], [9, 9007199254740993]] }, fails: ERR_OUTPUT_INVALID }
      - { invoke: back, inputs: { byName: { a: 1, b: 3 } }, fails: ERR_OUTPUT_INVALID }

  - id: computed
    title: An integer that an expression computes satisfies an integer input
    clauses: [contract.numbers.wide-validates, contract.numbers.original-dispatched]
    files:
      telo.yaml: |
        kind: Telo.Application
        metadata: { name: App }
        imports: { Basic: ./kit/basic.yaml }
        targets: [{ invoke: !ref echo, inputs: { count: !cel "9007199254740992 + size('a')" } }]
        ---
        kind: Basic.Echo
        metadata: { name: echo }
        inputType: { kind: Telo.JsonSchema, schema: { type: object, properties: { count: { type: integer } } } }
    steps:
      - start: telo.yaml
      - { run: targets, recorded: { echo.invoke: [{ count: !int 9007199254740993 }] } }

  - id: default-beside-wide
    title: A default is added beside a wide integer, which keeps its digits
    clauses: [contract.numbers.carry-back]
    append:
      telo.yaml: |
        kind: Basic.Echo
        metadata: { name: echo }
        inputType:
          kind: Telo.JsonSchema
          schema: { type: object, properties: { id: { type: integer, default: 1 }, tone: { default: warm } } }
    steps:
      - start: telo.yaml
      - { invoke: echo, inputs: { id: 9007199254740993 }, returns: { id: !int 9007199254740993, tone: warm } }

  - id: nested-default-beside-wide
    title: A nested default is added beside a nested wide integer
    clauses: [contract.numbers.carry-back]
    append:
      telo.yaml: |
        kind: Basic.Echo
        metadata: { name: echo }
        inputType:
          kind: Telo.JsonSchema
          schema:
            type: object
            properties: { page: { type: object, properties: { after: { type: integer }, size: { default: 5 } } } }
    steps:
      - start: telo.yaml
      - invoke: echo
        inputs: { page: { after: 9223372036854775807 } }
        returns: { page: { after: !int 9223372036854775807, size: 5 } }

  - id: default-in-items-beside-wide
    title: Defaults are carried back into list items, with or without a wide integer in them
    clauses: [contract.numbers.carry-back-arrays]
    append:
      telo.yaml: |
        kind: Basic.Echo
        metadata: { name: echo }
        inputType:
          kind: Telo.JsonSchema
          schema:
            type: object
            properties:
              rows: { type: array, items: { type: object, properties: { id: { type: integer }, tone: { default: warm } } } }
    steps:
      - start: telo.yaml
      - invoke: echo
        inputs: { rows: [{ id: 9007199254740993 }, {}] }
        returns: { rows: [{ id: !int 9007199254740993, tone: warm }, { tone: warm }] }

  - id: default-in-nested-lists-beside-wide
    title: Defaults are carried back through a list of lists
    clauses: [contract.numbers.carry-back-arrays]
    append:
      telo.yaml: |
        kind: Basic.Echo
        metadata: { name: echo }
        inputType:
          kind: Telo.JsonSchema
          schema:
            type: object
            properties:
              grid: { type: array, items: { type: array, items: { type: object, properties: { tone: { default: warm } } } } }
    steps:
      - start: telo.yaml
      - invoke: echo
        inputs: { grid: [[{ id: 1 }], [{ id: 2 }]] }
        returns: { grid: [[{ id: !int 1, tone: warm }], [{ id: !int 2, tone: warm }]] }

  - id: default-in-map-beside-wide
    title: Defaults are carried back into the values of a map
    clauses: [contract.numbers.carry-back]
    append:
      telo.yaml: |
        kind: Basic.Echo
        metadata: { name: echo }
        inputType:
          kind: Telo.JsonSchema
          schema: { type: object, additionalProperties: { type: object, properties: { tone: { default: warm } } } }
    steps:
      - start: telo.yaml
      - { invoke: echo, inputs: { a: { id: 9007199254740993 } }, returns: { a: { id: !int 9007199254740993, tone: warm } } }

  - id: supplied-values-keep-their-form
    title: Every supplied number keeps its representation in the objects and lists that a default was added to
    clauses: [contract.numbers.carry-back, contract.numbers.carry-back-arrays, contract.scalars.controller-inputs]
    append:
      telo.yaml: |
        kind: Basic.Echo
        metadata: { name: echo }
        inputType:
          kind: Telo.JsonSchema
          schema:
            type: object
            $defs:
              Row:
                type: object
                properties: { whole: { type: integer, default: 1 }, real: { type: number, default: 1 }, tone: { default: warm } }
            properties: { row: { $ref: "#/$defs/Row" }, rows: { type: array, items: { $ref: "#/$defs/Row" } } }
    steps:
      - start: telo.yaml
      - invoke: echo
        inputs: { row: { whole: 2.0, real: 2 }, rows: [{ whole: 3.0, real: 9007199254740993, ids: [4, 4.0] }] }
        returns:
          row: { whole: !double 2, real: !int 2, tone: warm }
          rows: [{ whole: !double 3, real: !int 9007199254740993, ids: [!int 4, !double 4], tone: warm }]

  - id: bytes-beside-wide
    title: Bytes keep their value while a default and a wide integer are handled beside them
    clauses: [contract.numbers.carry-back]
    append:
      telo.yaml: |
        kind: Basic.Echo
        metadata: { name: echo }
        inputType:
          kind: Telo.JsonSchema
          schema: { type: object, properties: { data: { x-telo-type: Telo.Bytes }, tone: { default: warm } } }
    steps:
      - start: telo.yaml
      - { invoke: echo, inputs: { id: 1, data: !bytes AAE }, returns: { id: !int 1, data: !bytes AAE, tone: warm } }

  - id: other-values-beside-a-default
    title: A timestamp, a duration, a uint and a map with integer keys stay what they are beside a default
    clauses: [contract.numbers.carry-back]
    from: default-in-items-beside-wide
    steps:
      - start: telo.yaml
      - invoke: echo
        inputs: { rows: [{ at: !timestamp 2030-01-01T12:00:00Z, wait: !duration 90s, size: !uint 9007199254740993, byRank: !map [[1, a]] }] }
        returns:
          rows: [{ at: !timestamp 2030-01-01T12:00:00Z, wait: !duration 90s, size: !uint 9007199254740993, byRank: !map [[1, a]], tone: warm }]

  - id: computed-by-any-caller
    title: The ints that a step or a template computes meet listed values, bounds and number, and keep their digits in a list
    clauses: [contract.numbers.wide-validates, contract.numbers.original-dispatched]
    append:
      telo.yaml: |
        kind: Telo.Definition
        metadata: { name: Tally }
        capability: Telo.Invocable
        schema: { type: object }
        inputType:
          type: object
          $defs: { Nest: { type: [integer, array], minimum: 1, items: { $ref: "#/$defs/Nest" } } }
          properties: { level: { enum: [1, 2] }, ratio: { type: number, maximum: 2.5 }, ids: { type: array, items: { type: integer } }, nest: { $ref: "#/$defs/Nest" } }
        controllers: [probe:Echo]
        ---
        kind: Telo.Definition
        metadata: { name: Wrapper }
        capability: Telo.Invocable
        schema: { type: object }
        resources: [{ kind: Self.Tally, metadata: { name: inner } }]
        invoke: !ref inner
        inputs: { level: !cel "1 + 1", ratio: !cel "2", ids: !cel "[9007199254740993]" }
        ---
        { kind: Self.Tally, metadata: { name: tally } }
        ---
        { kind: Self.Wrapper, metadata: { name: wrapper } }
        ---
        kind: Flow.Steps
        metadata: { name: flow }
        steps: [{ name: call, invoke: !ref tally, inputs: { level: !cel "1 + 1", ratio: !cel "2", ids: [!cel "9007199254740993"] } }]
    edit: { telo.yaml: { "Basic: ./kit/basic.yaml": "Flow: ./kit/steps.yaml" } }
    steps:
      - start: telo.yaml
      - { invoke: flow, recorded: { tally.invoke: [&computed { level: !int 2, ratio: !int 2, ids: [!int 9007199254740993] }] } }
      - { invoke: wrapper, returns: *computed }
      - { invoke: tally, inputs: { nest: [[[[[[[[[[[[[[[[[[[[1]]]]]]]]]]]]]]]]]]]] } }
