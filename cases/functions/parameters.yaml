# How a Telo.Function's parameters meet a call: order, omission and null.
format: 1
files:
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Basic: ./kit/basic.yaml }
    ---
    kind: Telo.Function
    metadata: { name: seat, description: Pairs a row with a place in it. }
    params:
      - { name: row, schema: { type: integer } }
      - { name: place, schema: { type: integer, default: 7 }, optional: true }
    returns: { schema: { type: array } }
    body: !cel "[row, place]"
    ---
    kind: Basic.Evaluate
    metadata: { name: caller }
    value: !cel "Self.seat(3, 4)"
cases:
  - id: positional
    title: Arguments fill the parameters in declared order, not in the order of their names
    clauses: [functions.cel.body-is-result, functions.cel.positional, contract.functions.args.by-name]
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: caller, returns: [3, 4] }

  - id: no-parameters
    title: A function of no parameters is called with empty parentheses
    clauses: [functions.cel.body-is-result]
    append:
      telo.yaml: |
        { kind: Telo.Function, metadata: { name: answer }, params: [], returns: { schema: { type: string } }, body: !cel "'yes'" }
    edit: { telo.yaml: { "Self.seat(3, 4)": "Self.answer()" } }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: caller, returns: "yes" }

  - id: omitted-takes-default
    title: An omitted optional parameter takes its default
    clauses: [functions.cel.optional-default, contract.functions.args.default, functions.resolve.evaluation]
    edit: { telo.yaml: { "seat(3, 4)": "seat(3)" } }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: caller, returns: [3, 7] }

  - id: zero-is-not-omitted
    title: A zero that is passed does not give way to the default
    clauses: [functions.cel.optional-default]
    edit: { telo.yaml: { "seat(3, 4)": "seat(3, 0)" } }
    steps:
      - start: telo.yaml
      - { invoke: caller, returns: [3, 0] }

  - id: falsy-defaults
    title: Defaults of false, zero and the empty string are defaults, not null
    clauses: [functions.cel.optional-default, contract.functions.args.default]
    append:
      telo.yaml: |
        kind: Telo.Function
        metadata: { name: blanks }
        params:
          - { name: flag, schema: { type: boolean, default: false }, optional: true }
          - { name: count, schema: { type: integer, default: 0 }, optional: true }
          - { name: label, schema: { type: string, default: "" }, optional: true }
        returns: { schema: { type: array } }
        body: !cel "[flag, count, label]"
    edit: { telo.yaml: { "Self.seat(3, 4)": "[Self.blanks(), Self.blanks(true), Self.blanks(true, 5)]" } }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: caller, returns: [[false, 0, ""], [true, 0, ""], [true, 5, ""]] }

  - id: omitted-without-default-is-null
    title: An omitted optional parameter with no default is null, though it is not nullable
    clauses: [functions.cel.optional-null, contract.functions.args.default]
    edit: { telo.yaml: { ", default: 7": "", "seat(3, 4)": "seat(3)" } }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: caller, returns: [3, null] }

  - id: default-does-not-make-optional
    title: A default on a parameter that is not optional does not let a call omit it
    clauses: [functions.call.arity]
    control: omitted-takes-default
    edit: { telo.yaml: { ", optional: true": "" } }
    steps:
      - { check: telo.yaml, reports: [FUNCTION_ARITY_MISMATCH] }

  - id: nullable-admits-null
    title: A null passed to a nullable parameter is kept, and is not replaced by the default
    clauses: [functions.cel.nullable]
    edit: { telo.yaml: { "optional: true": "optional: true, nullable: true", "seat(3, 4)": "seat(3, null)" } }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: caller, returns: [3, null] }

  - id: nullable-omitted-takes-default
    title: A nullable optional parameter that is omitted still takes its default
    clauses: [functions.cel.nullable, functions.cel.optional-default]
    from: nullable-admits-null
    edit: { telo.yaml: { "seat(3, null)": "seat(3)" } }
    steps:
      - start: telo.yaml
      - { invoke: caller, returns: [3, 7] }

  - id: optional-is-not-nullable
    title: The checker refuses a literal null for a parameter that is only optional
    clauses: [functions.cel.nullable, functions.call.argument-type]
    control: nullable-admits-null
    edit: { telo.yaml: { ", nullable: true": "" } }
    steps:
      - { check: telo.yaml, reports: [FUNCTION_ARGUMENT_MISMATCH] }

  - id: required-nullable
    title: A required parameter may be nullable
    clauses: [functions.cel.nullable]
    edit: { telo.yaml: { "optional: true": "nullable: true", "seat(3, 4)": "seat(3, null)" } }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: caller, returns: [3, null] }

  - id: nullable-is-not-optional
    title: A nullable parameter cannot be omitted
    clauses: [functions.cel.nullable, functions.call.arity]
    control: required-nullable
    edit: { telo.yaml: { "seat(3, null)": "seat(3)" } }
    steps:
      - { check: telo.yaml, reports: [FUNCTION_ARITY_MISMATCH] }

  - id: nullable-is-still-typed
    title: The checker holds any other argument of a nullable parameter to its type
    clauses: [functions.cel.nullable, functions.call.argument-type]
    control: required-nullable
    edit: { telo.yaml: { "seat(3, null)": "seat(3, 'aisle')" } }
    steps:
      - { check: telo.yaml, reports: [FUNCTION_ARGUMENT_MISMATCH] }

  - id: computed-argument
    title: An argument of unknown type passes the checker and is judged by its value
    clauses: [contract.functions.call.input-invalid]
    edit: { telo.yaml: { "seat(3, 4)": "seat(inputs.row, inputs.place)" } }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: caller, inputs: { row: 1, place: 2 }, returns: [1, 2] }

  - id: computed-null-at-required
    title: A computed null is refused at a parameter that is not nullable
    clauses: [functions.cel.nullable, contract.functions.call.input-invalid]
    control: computed-argument
    steps:
      - start: telo.yaml
      - { invoke: caller, inputs: { row: null, place: 2 }, fails: ERR_INPUT_INVALID }

  - id: computed-null-at-optional
    title: A computed null is not an omission, so it takes no default
    clauses: [functions.cel.nullable, contract.functions.call.input-invalid]
    control: computed-argument
    steps:
      - start: telo.yaml
      - { invoke: caller, inputs: { row: 1, place: null }, fails: ERR_INPUT_INVALID }

  - id: computed-null-without-default
    title: Null is refused as an argument even where omitting the argument would give null
    clauses: [functions.cel.nullable, contract.functions.call.input-invalid]
    control: computed-argument
    edit: { telo.yaml: { ", default: 7": "" } }
    steps:
      - start: telo.yaml
      - { invoke: caller, inputs: { row: 1, place: null }, fails: ERR_INPUT_INVALID }

  - id: computed-wrong-type
    title: A computed argument of the wrong type is refused, and the data names the function
    clauses: [contract.functions.call.input-invalid, contract.functions.call.refusal-data, contract.functions.error.passes-unchanged]
    control: computed-argument
    steps:
      - start: telo.yaml
      - invoke: caller
        inputs: { row: "1", place: 2 }
        fails: { code: ERR_INPUT_INVALID, data: !some { function: !contains seat } }

  - id: computed-wrong-optional
    title: An optional argument that is passed is validated too, though it is falsy and follows a sound call
    clauses: [contract.functions.call.input-invalid]
    control: computed-argument
    steps:
      - start: telo.yaml
      - { invoke: caller, inputs: { row: 1, place: 2 }, returns: [1, 2] }
      - { invoke: caller, inputs: { row: 1, place: "" }, fails: ERR_INPUT_INVALID }
      - { invoke: caller, inputs: { row: 1, place: false }, fails: ERR_INPUT_INVALID }

  - id: within-bounds
    title: An argument that meets its schema's bounds is accepted
    clauses: [contract.functions.call.input-invalid]
    from: computed-argument
    edit: { telo.yaml: { "row, schema: { type: integer": "row, schema: { type: integer, minimum: 1" } }
    steps:
      - start: telo.yaml
      - { invoke: caller, inputs: { row: 1, place: 2 }, returns: [1, 2] }

  - id: outside-bounds
    title: An argument is held to its whole schema, not only to its type
    clauses: [contract.functions.call.input-invalid]
    control: within-bounds
    steps:
      - start: telo.yaml
      - { invoke: caller, inputs: { row: 0, place: 2 }, fails: ERR_INPUT_INVALID }

  - id: outside-bounds-from-a-body
    title: A call from a body of the same module is validated like any other
    clauses: [contract.functions.call.input-invalid, contract.functions.error.passes-unchanged]
    control: within-bounds
    append:
      telo.yaml: |
        { kind: Telo.Function, metadata: { name: aisle }, params: [{ name: at, schema: { type: integer } }], returns: { schema: { type: array } }, body: !cel "Self.seat(at)" }
    edit: { telo.yaml: { "seat(inputs.row, inputs.place)": "aisle(inputs.row)" } }
    steps:
      - start: telo.yaml
      - { invoke: caller, inputs: { row: 1 }, returns: [1, 7] }
      - { invoke: caller, inputs: { row: 0 }, fails: { code: ERR_INPUT_INVALID, data: !some { function: !contains seat } } }

  - id: nullable-enum
    title: A nullable parameter admits null although its enum does not list it
    clauses: [functions.cel.nullable]
    from: computed-argument
    edit:
      telo.yaml: { "row, schema: { type: integer }": "row, schema: { type: integer, enum: [1, 2] }, nullable: true" }
    steps:
      - start: telo.yaml
      - { invoke: caller, inputs: { row: null, place: 2 }, returns: [null, 2] }
      - { invoke: caller, inputs: { row: 2, place: 2 }, returns: [2, 2] }

  - id: nullable-keeps-its-schema
    title: Any other value at a nullable parameter is still validated
    clauses: [functions.cel.nullable, contract.functions.call.input-invalid]
    control: within-bounds
    edit: { telo.yaml: { "minimum: 1 }": "minimum: 1 }, nullable: true" } }
    steps:
      - start: telo.yaml
      - { invoke: caller, inputs: { row: null, place: 2 }, returns: [null, 2] }
      - { invoke: caller, inputs: { row: 0, place: 2 }, fails: ERR_INPUT_INVALID }
      - { invoke: caller, inputs: { row: "", place: 2 }, fails: ERR_INPUT_INVALID }
      - { invoke: caller, inputs: { row: false, place: 2 }, fails: ERR_INPUT_INVALID }
      - { invoke: caller, inputs: { row: {}, place: 2 }, fails: ERR_INPUT_INVALID }

  - id: nullable-is-its-own
    title: One nullable parameter does not make its neighbour nullable
    clauses: [functions.cel.nullable, contract.functions.call.input-invalid]
    control: nullable-enum
    steps:
      - start: telo.yaml
      - { invoke: caller, inputs: { row: null, place: null }, fails: ERR_INPUT_INVALID }

  - id: nested-in-own-argument
    title: A call within the arguments of the same function does not disturb the outer call
    clauses: [functions.cel.positional, contract.functions.args.by-name]
    edit: { telo.yaml: { "Self.seat(3, 4)": "Self.seat(1, Self.seat(8, 9)[0])" } }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: caller, returns: [1, 8] }

  - id: no-state-between-calls
    title: An argument of one call is not seen by the next, which omits it
    clauses: [contract.functions.args.default]
    edit: { telo.yaml: { "Self.seat(3, 4)": "[Self.seat(1, 2), Self.seat(3)]" } }
    steps:
      - start: telo.yaml
      - { invoke: caller, returns: [[1, 2], [3, 7]] }

  - id: each-call-computes
    title: A pure body gives each call the result of that call's own arguments
    clauses: [functions.cel.body-is-result]
    append:
      telo.yaml: |
        kind: Telo.Function
        metadata: { name: last }
        params: [{ name: head, schema: {} }, { name: tail, schema: {} }]
        returns: { schema: { anyOf: [{}] } }
        body: !cel "tail"
    edit: { telo.yaml: { "Self.seat(3, 4)": "[Self.last(0, 1), Self.last(0, 2), Self.last(0, '2'), Self.last(0, [1]), Self.last(0, [2])]" } }
    steps:
      - start: telo.yaml
      - { invoke: caller, returns: [1, 2, "2", [1], [2]] }

  - id: parameter-named-like-a-host-member
    title: A parameter named constructor is absent when omitted, like any other
    clauses: [contract.functions.args.default]
    edit:
      telo.yaml: { "name: place": "name: constructor", "[row, place]": "[row, constructor]", "seat(3, 4)": "seat(3)" }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: caller, returns: [3, 7] }

  - id: each-argument-is-one-value
    title: A lone list or map is the first argument, and a null takes its place like any other
    clauses: [functions.cel.positional, contract.functions.args.by-name, functions.cel.nullable]
    append:
      telo.yaml: |
        kind: Telo.Function
        metadata: { name: trio }
        params:
          - { name: head, schema: {} }
          - { name: middle, schema: { type: integer }, optional: true, nullable: true }
          - { name: tail, schema: { type: integer, default: 9 }, optional: true }
        returns: { schema: { type: array } }
        body: !cel "[dyn(head), dyn(middle), dyn(tail)]"
    edit: { telo.yaml: { "Self.seat(3, 4)": "[Self.trio([1, 2]), Self.trio({'head': 1}), Self.trio(1, null, 3), Self.trio(1, null)]" } }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: caller, returns: [[[1, 2], null, 9], [{ head: 1 }, null, 9], [1, null, 3], [1, null, 9]] }

  - id: omitted-is-null-of-any-type
    title: An omitted list, flag or map with no default of its own is null, though a member of the map has one
    clauses: [functions.cel.optional-null, contract.functions.args.default]
    append:
      telo.yaml: |
        kind: Telo.Function
        metadata: { name: blanks }
        params:
          - { name: rows, schema: { type: array, items: { type: string } }, optional: true }
          - { name: flag, schema: { type: boolean }, optional: true }
          - { name: style, schema: { type: object, properties: { end: { type: string, default: fin } } }, optional: true }
        returns: { schema: { type: array } }
        body: !cel "[dyn(rows), dyn(flag), dyn(style)]"
    edit: { telo.yaml: { "Self.seat(3, 4)": "Self.blanks()" } }
    steps:
      - start: telo.yaml
      - { invoke: caller, returns: [null, null, null] }
