# Declared scalars are normalized on the way into a function and on the way out.
format: 1
files:
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Basic: ./kit/basic.yaml }
    ---
    kind: Telo.Function
    metadata: { name: pass }
    params: [{ name: given, schema: { type: integer } }]
    returns: { schema: { anyOf: [{}] } }
    body: !cel "given"
    ---
    kind: Basic.Evaluate
    metadata: { name: caller }
    value: !cel "Self.pass(inputs.given)"
cases:
  - id: whole-double-becomes-int
    title: A whole double at an integer parameter reaches the body as an int
    clauses: [contract.functions.call.normalized, functions.resolve.evaluation]
    steps:
      - start: telo.yaml
      - { invoke: caller, inputs: { given: 3.0 }, returns: !int 3 }
      - { invoke: caller, inputs: { given: !double 4611686018427387904 }, returns: !int 4611686018427387904 }

  - id: fraction-is-not-rounded
    title: A fraction at an integer parameter is refused, not rounded
    clauses: [contract.functions.call.normalized, contract.functions.call.input-invalid]
    control: whole-double-becomes-int
    steps:
      - start: telo.yaml
      - { invoke: caller, inputs: { given: 3.5 }, fails: ERR_INPUT_INVALID }
      - { invoke: caller, inputs: { given: 3.0000000000000004 }, fails: ERR_INPUT_INVALID }
      - { invoke: caller, inputs: { given: -0.5 }, fails: ERR_INPUT_INVALID }

  - id: digits-are-not-parsed
    title: A string of digits at an integer parameter is refused, not parsed
    clauses: [contract.functions.call.normalized, contract.functions.call.input-invalid]
    control: whole-double-becomes-int
    steps:
      - start: telo.yaml
      - { invoke: caller, inputs: { given: "3" }, fails: ERR_INPUT_INVALID }
      - { invoke: caller, inputs: { given: true }, fails: ERR_INPUT_INVALID }
      - { invoke: caller, inputs: { given: [3] }, fails: ERR_INPUT_INVALID }

  - id: wide-int-is-exact
    title: An int beyond 2^53 keeps every digit
    clauses: [contract.functions.call.normalized]
    steps:
      - start: telo.yaml
      - { invoke: caller, inputs: { given: 9007199254740993 }, returns: !int 9007199254740993 }

  - id: int-becomes-double
    title: An int written at a number parameter checks clean and computes as a double
    clauses: [contract.functions.call.normalized, functions.call.argument-type]
    edit: { telo.yaml: { "type: integer": "type: number", '"given"': '"given / 2.0"', inputs.given: "3" } }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: caller, returns: !double 1.5 }

  - id: int-becomes-uint
    title: An int at an unsigned parameter reaches the body as a uint
    clauses: [contract.functions.call.normalized]
    edit: { telo.yaml: { "type: integer": "type: integer, x-telo-type: Telo.Uint64" } }
    steps:
      - start: telo.yaml
      - { invoke: caller, inputs: { given: 3 }, returns: !uint 3 }
      - { invoke: caller, inputs: { given: 0.0 }, returns: !uint 0 }
      - { invoke: caller, inputs: { given: !uint 18446744073709551615 }, returns: !uint 18446744073709551615 }

  - id: negative-is-not-unsigned
    title: A negative int at an unsigned parameter is refused
    clauses: [contract.functions.call.normalized, contract.functions.call.input-invalid]
    control: int-becomes-uint
    steps:
      - start: telo.yaml
      - { invoke: caller, inputs: { given: -3 }, fails: ERR_INPUT_INVALID }
      - { invoke: caller, inputs: { given: -3.0 }, fails: ERR_INPUT_INVALID }
      - { invoke: caller, inputs: { given: 3.5 }, fails: ERR_INPUT_INVALID }

  - id: nested-scalars
    title: Scalars are normalized inside objects and lists, and only where declared
    clauses: [contract.functions.call.normalized]
    edit:
      telo.yaml:
        "type: integer": "type: object, properties: { ids: { type: array, items: { type: integer } }, rate: { type: number } }"
    steps:
      - start: telo.yaml
      - invoke: caller
        inputs: { given: { ids: [1.0, 2.0], rate: 5, free: 6.0 } }
        returns: { ids: [!int 1, !int 2], rate: !double 5, free: !double 6 }

  - id: map-values-and-pointers
    title: Scalars are normalized as a map's values, in a list's objects and behind a pointer, in and out
    clauses: [contract.functions.call.normalized, contract.functions.call.output-invalid]
    edit:
      telo.yaml:
        "{ type: integer }": |-
          { type: object, additionalProperties: { type: array, items: { $ref: "#/$defs/Row" } },
              $defs: { Row: { type: object, properties: { count: { type: integer } } } } }
        "{ anyOf: [{}] }": |-
          { type: object, additionalProperties: { type: array, items: { $ref: "#/$defs/Row" } },
              $defs: { Row: { type: object, properties: { rate: { type: number } } } } }
    steps:
      - start: telo.yaml
      - invoke: caller
        inputs: { given: { east: [], west: [{ count: 1.0 }, { count: 2.0, rate: 3 }] } }
        returns: { east: [], west: [{ count: !int 1 }, { count: !int 2, rate: !double 3 }] }

  - id: nullable-scalar
    title: A nullable integer is normalized when it is not null
    clauses: [contract.functions.call.normalized, functions.cel.nullable]
    edit: { telo.yaml: { "{ type: integer }": "{ type: integer }, nullable: true" } }
    steps:
      - start: telo.yaml
      - { invoke: caller, inputs: { given: 3.0 }, returns: !int 3 }

  - id: scalar-through-a-shape
    title: Scalars that a named shape declares are normalized
    clauses: [contract.functions.call.normalized, functions.cel.schema-names-shape]
    append:
      telo.yaml: |
        { kind: Telo.JsonSchema, metadata: { name: Stock }, schema: { type: object, properties: { units: { type: integer } } } }
    edit: { telo.yaml: { "[{ name: given, schema: { type: integer } }]": "[{ name: given, schema: !ref Stock }]" } }
    steps:
      - start: telo.yaml
      - { invoke: caller, inputs: { given: { units: 3.0 } }, returns: { units: !int 3 } }

  - id: callers-value-is-untouched
    title: Normalizing an argument does not change the value that the caller reads afterwards
    clauses: [contract.functions.call.normalized]
    edit:
      telo.yaml:
        "type: integer": "type: object, properties: { units: { type: integer }, rates: { type: array, items: { type: number } } }"
        "Self.pass(inputs.given)": "[Self.pass(inputs.given), inputs.given]"
    steps:
      - start: telo.yaml
      - { invoke: caller, inputs: { given: { units: 3.0 } }, returns: [{ units: !int 3 }, { units: !double 3 }] }
      - { invoke: caller, inputs: { given: { rates: [0.5, 2] } }, returns: [{ rates: [0.5, !double 2] }, { rates: [0.5, !int 2] }] }

  - id: integer-default
    title: An integer's default takes part in int arithmetic
    clauses: [contract.functions.args.default]
    edit:
      telo.yaml:
        "{ type: integer }": "{ type: integer, default: 7 }, optional: true"
        '"given"': '"given / 2"'
        inputs.given: ""
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: caller, returns: !int 3 }

  - id: number-default
    title: A number's default written without a fraction takes part in double arithmetic
    clauses: [contract.functions.args.default]
    edit:
      telo.yaml:
        "{ type: integer }": "{ type: number, default: 7 }, optional: true"
        '"given"': '"given / 2.0"'
        inputs.given: ""
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: caller, returns: !double 3.5 }

  - id: unsigned-default
    title: An unsigned parameter's default is a uint
    clauses: [contract.functions.args.default]
    append:
      telo.yaml: |
        kind: Telo.Function
        metadata: { name: serials }
        params:
          - { name: first, optional: true, schema: { type: integer, x-telo-type: Telo.Uint64, default: 0 } }
          - { name: rest, optional: true, schema: { type: array, items: { type: integer, x-telo-type: Telo.Uint64 }, default: [1, 2.0] } }
        returns: { schema: { type: array } }
        body: !cel "[dyn(first), dyn(rest)]"
        ---
        { kind: Basic.Evaluate, metadata: { name: lister }, value: !cel "[Self.serials(), Self.serials(dyn(3), dyn([4]))]" }
    edit:
      telo.yaml: { "{ type: integer }": "{ type: integer, x-telo-type: Telo.Uint64, default: 7 }, optional: true", inputs.given: "" }
    steps:
      - start: telo.yaml
      - { invoke: caller, returns: !uint 7 }
      - { invoke: lister, returns: [[!uint 0, [!uint 1, !uint 2]], [!uint 3, [!uint 4]]] }

  - id: list-default
    title: The items of a default are normalized too
    clauses: [contract.functions.args.default]
    edit:
      telo.yaml:
        "{ type: integer }": "{ type: array, items: { type: integer }, default: [1, 2] }, optional: true"
        inputs.given: ""
    steps:
      - start: telo.yaml
      - { invoke: caller, returns: [!int 1, !int 2] }

  - id: result-becomes-int
    title: A whole double returned as an integer reaches the caller as an int
    clauses: [contract.functions.call.output-invalid]
    edit:
      telo.yaml:
        "given, schema: { type: integer }": "given, schema: {}"
        "returns: { schema: { anyOf: [{}] } }": "returns: { schema: { type: integer } }"
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: caller, inputs: { given: 4.0 }, returns: !int 4 }
      - { invoke: caller, inputs: { given: !double 4611686018427387904 }, returns: !int 4611686018427387904 }
      - { invoke: caller, inputs: { given: 9007199254740993 }, returns: !int 9007199254740993 }

  - id: fractional-result
    title: A fraction returned as an integer is refused, and the data names the function
    clauses: [contract.functions.call.output-invalid, contract.functions.call.refusal-data, contract.functions.error.passes-unchanged]
    control: result-becomes-int
    steps:
      - start: telo.yaml
      - invoke: caller
        inputs: { given: 4.5 }
        fails: { code: ERR_OUTPUT_INVALID, data: !some { function: !contains pass } }
      - { invoke: caller, inputs: { given: 4.000000000000001 }, fails: ERR_OUTPUT_INVALID }
      - { invoke: caller, inputs: { given: "4" }, fails: ERR_OUTPUT_INVALID }

  - id: null-result
    title: Null is not an integer result
    clauses: [contract.functions.call.output-invalid]
    control: result-becomes-int
    edit: { telo.yaml: { "given, schema: {}": "given, schema: {}, nullable: true" } }
    steps:
      - start: telo.yaml
      - { invoke: caller, inputs: { given: null }, fails: { code: ERR_OUTPUT_INVALID, orAtStart: any } }

  - id: nullable-result
    title: A nullable result may be null, and is normalized when it is not
    clauses: [functions.cel.nullable-result]
    from: null-result
    edit: { telo.yaml: { "{ schema: { type: integer } }": "{ schema: { type: integer }, nullable: true }" } }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: caller, inputs: { given: null }, returns: null }
      - { invoke: caller, inputs: { given: 3.0 }, returns: !int 3 }

  - id: nullable-result-is-judged
    title: Any other value of a nullable result is still held to its schema
    clauses: [functions.cel.nullable-result, contract.functions.call.output-invalid]
    control: nullable-result
    steps:
      - start: telo.yaml
      - { invoke: caller, inputs: { given: 4.5 }, fails: ERR_OUTPUT_INVALID }
      - { invoke: caller, inputs: { given: "" }, fails: ERR_OUTPUT_INVALID }

  - id: result-becomes-double
    title: An int body under a number result gives the caller a double
    clauses: [contract.functions.call.output-invalid]
    edit:
      telo.yaml:
        "returns: { schema: { anyOf: [{}] } }": "returns: { schema: { type: number } }"
        "Self.pass(inputs.given)": "Self.pass(3) / 2.0"
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: caller, returns: !double 1.5 }

  - id: nested-result
    title: Scalars inside a result are normalized
    clauses: [contract.functions.call.output-invalid]
    edit:
      telo.yaml:
        "returns: { schema: { anyOf: [{}] } }": "returns: { schema: { type: array, items: { type: number } } }"
        '"given"': '"[dyn(given)]"'
    steps:
      - start: telo.yaml
      - { invoke: caller, inputs: { given: 3 }, returns: [!double 3] }

  - id: result-through-a-shape
    title: Scalars that a result's named shape declares are normalized, an unsigned one too
    clauses: [contract.functions.call.output-invalid, functions.cel.schema-names-shape]
    append:
      telo.yaml: |
        kind: Telo.JsonSchema
        metadata: { name: Stock }
        schema: { type: object, properties: { units: { type: integer }, serial: { type: integer, x-telo-type: Telo.Uint64 } } }
    edit: { telo.yaml: { "given, schema: { type: integer }": "given, schema: {}", "{ anyOf: [{}] }": "!ref Stock" } }
    steps:
      - start: telo.yaml
      - { invoke: caller, inputs: { given: { units: 3.0, serial: 4 } }, returns: { units: !int 3, serial: !uint 4 } }

  - id: returned-value-is-untouched
    title: Normalizing a result does not change the caller's value that the body handed back
    clauses: [contract.functions.call.output-invalid]
    from: result-through-a-shape
    edit: { telo.yaml: { "Self.pass(inputs.given)": "[dyn(Self.pass(inputs.given)), inputs.given]" } }
    steps:
      - start: telo.yaml
      - { invoke: caller, inputs: { given: { units: 3.0 } }, returns: [{ units: !int 3 }, { units: !double 3 }] }

  - id: timestamp-argument
    title: A timestamp reaches the body as a timestamp
    clauses: [functions.cel.body-is-result]
    edit: { telo.yaml: { "type: integer": "x-telo-type: Telo.Timestamp", '"given"': '"given + duration(''1h'')"' } }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: caller, inputs: { given: !timestamp 2031-05-06T07:00:00Z }, returns: !timestamp 2031-05-06T08:00:00Z }

  - id: computed-text-is-not-decoded
    title: Computed text is not read as a timestamp at a call
    clauses: [contract.functions.call.input-invalid]
    control: timestamp-argument
    steps:
      - start: telo.yaml
      - { invoke: caller, inputs: { given: "2031-05-06T07:00:00Z" }, fails: ERR_INPUT_INVALID }

  - id: timestamp-result
    title: A timestamp satisfies a result of its type
    clauses: [contract.functions.call.output-invalid, functions.call.result-typed]
    append:
      telo.yaml: |
        { kind: Telo.Function, metadata: { name: keep }, params: [{ name: at, schema: { x-telo-type: Telo.Timestamp } }], returns: { schema: { anyOf: [{}] } }, body: !cel "at" }
    edit:
      telo.yaml:
        "{ type: integer }": "{}"
        "{ anyOf: [{}] } }\nbody": "{ x-telo-type: Telo.Timestamp } }\nbody"
        "Self.pass(inputs.given)": "Self.keep(Self.pass(inputs.given))"
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: caller, inputs: { given: !timestamp 2031-05-06T07:00:00Z }, returns: !timestamp 2031-05-06T07:00:00Z }

  - id: result-is-no-timestamp
    title: Its text does not, and nor does a value of another type
    clauses: [contract.functions.call.output-invalid]
    control: timestamp-result
    steps:
      - start: telo.yaml
      - { invoke: caller, inputs: { given: "2031-05-06T07:00:00Z" }, fails: ERR_OUTPUT_INVALID }
      - { invoke: caller, inputs: { given: 7 }, fails: ERR_OUTPUT_INVALID }

  - id: timestamp-for-a-duration
    title: The checker reports a timestamp result at a duration parameter
    clauses: [functions.call.result-typed, functions.call.argument-type]
    control: timestamp-result
    edit: { telo.yaml: { "at, schema: { x-telo-type: Telo.Timestamp": "at, schema: { x-telo-type: Telo.Duration" } }
    steps:
      - { check: telo.yaml, reports: [FUNCTION_ARGUMENT_MISMATCH] }

  - id: default-beside-a-pointer
    title: A default that is written beside a pointer is the parameter's, in the representation that the pointer leads to
    clauses: [contract.functions.args.default, functions.cel.schema-own-root]
    edit:
      telo.yaml:
        "{ type: integer }": '{ $ref: "#/$defs/Rate", default: 7, $defs: { Rate: { type: number } } }, optional: true'
        inputs.given: ""
    steps:
      - start: telo.yaml
      - { invoke: caller, returns: !double 7 }

  # A validator may take such a value for an integer or a number, or refuse it. None may change it.
  - id: too-wide-to-convert
    title: A number that the declared representation cannot hold is never wrapped, clamped or rounded, in or out
    clauses: [contract.functions.call.normalized, contract.functions.call.output-invalid]
    append:
      telo.yaml: |
        { kind: Telo.Function, metadata: { name: rate }, params: [{ name: given, schema: { type: number } }], returns: { schema: { anyOf: [{}] } }, body: !cel "dyn(given)" }
        ---
        { kind: Telo.Function, metadata: { name: give }, params: [{ name: given, schema: {} }], returns: { schema: { type: integer } }, body: !cel "given" }
        ---
        { kind: Basic.Evaluate, metadata: { name: rater }, catch: true, value: !cel "Self.rate(inputs.given)" }
        ---
        { kind: Basic.Evaluate, metadata: { name: giver }, catch: true, value: !cel "Self.give(inputs.given)" }
    edit: { telo.yaml: { "{ name: caller }": "{ name: caller }\ncatch: true" } }
    steps:
      - start: telo.yaml
      - { invoke: caller, inputs: { given: !uint 9223372036854775809 }, returns: &kept !either [!uint 9223372036854775809, { caught: !any "" }] }
      - { invoke: giver, inputs: { given: !uint 9223372036854775809 }, returns: *kept }
      - { invoke: caller, inputs: { given: 1.0e+19 }, returns: &large !either [!double 1.0e+19, { caught: !any "" }] }
      - { invoke: giver, inputs: { given: 1.0e+19 }, returns: *large }
      - { invoke: rater, inputs: { given: 9007199254740993 }, returns: !either [9007199254740993, { caught: !any "" }] }
      - { invoke: rater, inputs: { given: 5000000000 }, returns: !double 5000000000 }
      - { invoke: rater, inputs: { given: !uint 3 }, returns: !double 3 }
