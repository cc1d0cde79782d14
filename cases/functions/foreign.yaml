# A function written in another language than the runtime's.
format: 1
files:
  lib.yaml: |
    kind: Telo.Library
    metadata: { name: Lib }
    exports: { kinds: [Abroad] }
    ---
    kind: Telo.Definition
    metadata: { name: Abroad }
    capability: Telo.Callable
    schema: { type: object, properties: { does: {}, pick: {}, value: { x-telo-eval: compile }, code: {}, message: {} } }
    params:
      - { name: given, schema: {} }
      - { name: count, schema: { type: integer, default: 5 }, optional: true }
    returns: { schema: { anyOf: [{}] } }
    controllers: [probe:Foreign]
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Basic: ./kit/basic.yaml, Lib: ./lib.yaml }
    ---
    { kind: Lib.Abroad, metadata: { name: fn }, does: echo, pick: given }
    ---
    { kind: Basic.Evaluate, metadata: { name: caller }, value: !cel "Self.fn(inputs.given)" }
cases:
  - id: numbers
    title: An int, a uint and a double of one value stay three types, there and back
    clauses: [functions.foreign.typed-frames, contract.functions.foreign.boundary]
    steps:
      - start: telo.yaml
      - invoke: caller
        inputs: { given: [1, !uint 1, 1.0] }
        returns: [!int 1, !uint 1, !double 1]
        recorded: { fn.call: [{ given: [!int 1, !uint 1, !double 1], count: !int 5 }] }

  - id: repeats
    title: A value that an argument holds twice crosses, and each of two like calls reaches the other side
    clauses: [contract.functions.foreign.boundary, contract.functions.call.once]
    edit: { telo.yaml: { "Self.fn(inputs.given)": "Self.fn([inputs.given, inputs.given])" } }
    steps:
      - start: telo.yaml
      - &twice { invoke: caller, inputs: { given: { a: [1] } }, returns: [{ a: [1] }, { a: [1] }], recorded: { fn.call: [!any ""] } }
      - *twice

  - id: extremes
    title: The widest integers and an infinity cross unchanged, and a negative zero stays a double
    clauses: [functions.foreign.typed-frames, contract.functions.foreign.boundary]
    steps:
      - start: telo.yaml
      - invoke: caller
        inputs: { given: [-9223372036854775808, !uint 18446744073709551615] }
        returns: [!int -9223372036854775808, !uint 18446744073709551615]
      - { invoke: caller, inputs: { given: [!double Infinity, !double -0] }, returns: [!double Infinity, !either [!double -0, !double 0]] }
      - { invoke: caller, inputs: { given: &doubles [!double 1e300, !double 5e-324, !double 0.30000000000000004, !double 9007199254740992, !double -Infinity] }, returns: *doubles }
      - { invoke: caller, inputs: { given: &near [!int 9007199254740993, !int 9223372036854775807, !int -1, !uint 0, !uint 4294967296] }, returns: *near }

  - id: time-and-bytes
    title: A timestamp, a duration and bytes cross as themselves, and their texts as text
    clauses: [functions.foreign.typed-frames, contract.functions.foreign.boundary]
    steps:
      - start: telo.yaml
      - invoke: caller
        inputs: { given: [!timestamp 2031-05-06T07:08:09Z, !duration 1.5s, !bytes AP8, 1.5s] }
        returns: [!timestamp 2031-05-06T07:08:09Z, !duration 1.5s, !bytes AP8, 1.5s]
      - invoke: caller
        inputs: { given: &nested { at: !timestamp 1969-12-31T23:59:58.125Z, rows: [{ wait: !duration -0.5s, seal: !bytes "", size: !uint 1, none: null }] } }
        returns: *nested
      - { invoke: caller, inputs: { given: &far [!timestamp 1970-01-01T00:00:00Z, !timestamp 0987-01-02T03:04:05.006Z, !timestamp 9999-12-31T23:59:59Z, !duration 3153600000.005s, !duration -90.25s] }, returns: *far }
      - { invoke: caller, inputs: { given: !bytes "-_8A" }, returns: !bytes "-_8A" }
      - { invoke: caller, inputs: { given: &texts ["2031-05-06T07:08:09Z", AP8, "NaN", "-Infinity", "9007199254740993", "null", '{"a":1}'] }, returns: *texts }
      - { invoke: caller, inputs: { given: "[1]" }, returns: "[1]" }

  - id: map-keys
    title: A map keeps keys that are not strings
    clauses: [contract.functions.foreign.boundary]
    steps:
      - start: telo.yaml
      - { invoke: caller, inputs: { given: !map [[1, one], [true, two]] }, returns: !map [[1, one], [true, two]] }
      - { invoke: caller, inputs: { given: &keyed !map [[!uint 1, !duration 1s], ["2", !map [[3, !bytes AP8]]]] }, returns: *keyed }
      - { invoke: caller, inputs: { given: &flags !map [[true, 1], [false, 0]] }, returns: *flags }
      - { invoke: caller, inputs: { given: &alike !map [[1, int], ["1", text], [true, flag], ["true", word]] }, returns: *alike }
      - { invoke: caller, inputs: { given: &wide [!map [[9007199254740993, a], [9007199254740992, b], [-1, null]]] }, returns: *wide }
      - { invoke: caller, inputs: { given: &named { "0": a, "1": b, "": c, toJSON: e, value: !uint 1 } }, returns: *named }

  - id: map-that-looks-tagged
    title: A map that looks like a frame's tag stays a map
    clauses: [contract.functions.foreign.boundary]
    edit: { telo.yaml: { "Self.fn(inputs.given)": "[Self.fn({'$telo': 'int', 'value': '1'})['value'], Self.fn([{'row': {'$telo': 2}}])[0].row['$telo']]" } }
    steps:
      - start: telo.yaml
      - { invoke: caller, returns: ["1", !int 2] }

  - id: configuration-is-plain
    title: The configuration arrives as plain JSON, so a duration is its text
    clauses: [contract.functions.foreign.boundary]
    edit: { telo.yaml: { "does: echo, pick: given": 'does: constant, code: 0, message: false, value: !cel "duration(''90s'')"' } }
    steps:
      - { start: telo.yaml, recorded: { fn.create: !has [!some { code: 0, message: false }] } }
      - { invoke: caller, inputs: { given: 1 }, returns: 90s }

  - id: arguments-are-validated
    title: Arguments are refused before they cross
    clauses: [contract.functions.call.input-invalid, contract.functions.foreign.boundary]
    control: numbers
    edit: { lib.yaml: { "given, schema: {}": "given, schema: { type: array }" } }
    steps:
      - start: telo.yaml
      - { invoke: caller, inputs: { given: 1 }, fails: { code: ERR_INPUT_INVALID, data: !some { function: !contains fn } }, recorded: { fn.call: [] } }
      - { invoke: caller, inputs: { given: [1] }, returns: [1] }

  - id: result-is-validated
    title: A result is held to returns after it has crossed
    clauses: [contract.functions.call.output-invalid, contract.functions.foreign.boundary]
    control: numbers
    edit: { lib.yaml: { "returns: { schema: { anyOf: [{}] } }": "returns: { schema: { type: array } }" } }
    steps:
      - start: telo.yaml
      - { invoke: caller, inputs: { given: 1 }, fails: { code: ERR_OUTPUT_INVALID, data: !some { function: !contains fn } } }
      - { invoke: caller, inputs: { given: [1] }, returns: [1] }

  - id: scalars-are-normalized
    title: An argument is normalized before it crosses and a result after, and an omitted argument crosses as null
    clauses: [contract.functions.call.normalized, contract.functions.args.default, contract.functions.foreign.boundary]
    edit:
      lib.yaml: { "given, schema: {}": "given, schema: { type: integer }", ", default: 5": "", "{ anyOf: [{}] }": "{ type: number }" }
    steps:
      - start: telo.yaml
      - { invoke: caller, inputs: { given: 3.0 }, returns: !double 3, recorded: { fn.call: [{ given: !int 3, count: null }] } }

  - id: configuration-is-plain-at-depth
    title: Bytes, timestamps and the doubles that JSON lacks are their text anywhere in the configuration
    clauses: [contract.functions.foreign.boundary]
    edit:
      telo.yaml:
        "does: echo, pick: given": >-
          does: constant, value: { rows: [!cel "b'abc'", { at: !cel "timestamp('2031-05-06T07:08:09.125Z')" }, !cel "1.0 / 0.0"],
          seal: !cel 'b"\xfb\xff"', wait: !cel "duration('-1h30m')", blank: { none: null, list: [], map: {}, text: "" } }
    steps:
      - start: telo.yaml
      - invoke: caller
        inputs: { given: 1 }
        returns:
          rows: [YWJj, { at: !contains "2031-05-06T07:08:09.125" }, Infinity]
          seal: "-_8"
          wait: -5400s
          blank: { none: null, list: [], map: {}, text: "" }

  - id: held-and-inherited
    title: A holder calls such a function through a kind that inherits the controller, and no value changes type
    clauses: [contract.functions.foreign.boundary, contract.functions.call.inherited-once, contract.functions.foreign.destroyed]
    append:
      lib.yaml: |
        { kind: Telo.Definition, metadata: { name: Heir }, extends: Self.Abroad, schema: { type: object } }
        ---
        kind: Telo.Definition
        metadata: { name: Holder }
        capability: Telo.Invocable
        schema: { type: object, properties: { verb: {}, target: { x-telo-ref: { kind: Self.Abroad, use: dependency } } } }
        controllers: [probe:Hold]
      telo.yaml: |
        { kind: Lib.Holder, metadata: { name: holder }, verb: call, target: !ref fn }
    edit: { lib.yaml: { "[Abroad]": "[Abroad, Heir, Holder]" }, telo.yaml: { Lib.Abroad: Lib.Heir } }
    steps:
      - start: telo.yaml
      - { invoke: holder, inputs: { given: [1, 1.0] }, returns: [!int 1, !double 1] }
      - { invoke: holder, inputs: { count: 0.0, given: a }, recorded: { fn.call: [{ given: a, count: !int 0 }] } }
      - { invoke: holder, inputs: { given: a }, recorded: { fn.call: [{ given: a, count: !int 5 }] } }
      - { stop: true, recorded: { fn.teardown: [null] }, order: [holder.teardown, fn.teardown] }

  - id: panic-behind-a-holder
    title: A panic reaches the holder as a function's failure too
    clauses: [contract.functions.foreign.panic, contract.functions.error.held]
    control: held-and-inherited
    edit: { telo.yaml: { "does: echo": "does: panic" } }
    steps:
      - start: telo.yaml
      - invoke: holder
        inputs: { given: 1 }
        fails: { code: ERR_FUNCTION_FAILED, data: !some { function: !contains /fn, code: ERR_CONTROLLER_PANIC } }
      - { invoke: holder, inputs: { given: 1, count: many }, fails: { code: ERR_INPUT_INVALID, data: !some { function: !contains fn } }, recorded: { fn.call: [] } }

  - id: error
    title: An error from the other side keeps its code and message, each time
    clauses: [contract.functions.error.wrapped, contract.functions.foreign.boundary]
    control: numbers
    edit: { telo.yaml: { "does: echo": "does: throw, code: ERR_NO_ROUTE, message: road closed" } }
    steps:
      - start: telo.yaml
      - &refused
        invoke: caller
        inputs: { given: 1 }
        fails: { code: ERR_FUNCTION_FAILED, data: !some { function: Self.fn, code: ERR_NO_ROUTE, message: road closed } }
      - *refused

  - id: plain-error
    title: One with no code keeps its message, and is not taken for a panic
    clauses: [contract.functions.error.wrapped, contract.functions.foreign.boundary]
    control: numbers
    edit: { telo.yaml: { "does: echo": "does: throw, message: road closed" } }
    steps:
      - start: telo.yaml
      - invoke: caller
        inputs: { given: 1 }
        fails: { code: ERR_FUNCTION_FAILED, data: !some { function: Self.fn, message: road closed } }
        conceals: [ERR_CONTROLLER_PANIC]

  - id: panic
    title: A panic fails the expression each time, leaves the kind's other instances running, and spares no instance its destruction
    clauses: [functions.foreign.panic, contract.functions.foreign.panic, contract.functions.foreign.destroyed]
    control: numbers
    append:
      telo.yaml: |
        { kind: Lib.Abroad, metadata: { name: twin }, pick: given }
        ---
        { kind: Basic.Evaluate, metadata: { name: other }, value: !cel "Self.twin(inputs.given)" }
    edit: { telo.yaml: { "does: echo": "does: panic" } }
    steps:
      - start: telo.yaml
      - invoke: caller
        inputs: { given: 1 }
        fails: { code: ERR_FUNCTION_FAILED, data: !some { function: Self.fn, code: ERR_CONTROLLER_PANIC } }
      - { invoke: caller, inputs: { given: 2 }, fails: { code: ERR_FUNCTION_FAILED, data: !some { function: Self.fn, code: ERR_CONTROLLER_PANIC } } }
      - { invoke: other, inputs: { given: 1 }, returns: 1 }
      - { stop: true, recorded: { fn.teardown: [null], twin.teardown: [null] } }

  - id: panic-behind-a-body
    title: A panic passes through a body, still naming the function that panicked
    clauses: [contract.functions.foreign.panic, contract.functions.error.innermost]
    control: numbers
    append:
      telo.yaml: |
        { kind: Telo.Function, metadata: { name: outer }, params: [], returns: { schema: { type: array } }, body: !cel "[1].map(each, App.fn(each))" }
    edit: { telo.yaml: { "does: echo": "does: panic", "Self.fn(inputs.given)": "Self.outer()" } }
    steps:
      - start: telo.yaml
      - { invoke: caller, fails: { code: ERR_FUNCTION_FAILED, data: !some { function: App.fn, code: ERR_CONTROLLER_PANIC } } }

  - id: destroyed-at-teardown
    title: The instance is destroyed once, at teardown
    clauses: [functions.foreign.released, contract.functions.foreign.destroyed]
    steps:
      - start: telo.yaml
      - { stop: true, recorded: { fn.teardown: [null] } }

  - id: destroyed-on-reload
    title: A reload destroys the old instance, and teardown only the new one
    clauses: [functions.foreign.released, contract.functions.foreign.destroyed]
    steps:
      - start: telo.yaml
      - { reload: { edit: { telo.yaml: { "pick: given": "pick: count" } } }, recorded: { fn.teardown: [null] } }
      - { invoke: caller, inputs: { given: 1 }, returns: 5 }
      - { reload: { edit: { telo.yaml: { "pick: count": "pick: given" } } }, recorded: { fn.teardown: [null] } }
      - { invoke: caller, inputs: { given: 1 }, returns: 1 }
      - { stop: true, recorded: { fn.teardown: [null] } }

  - id: empty-values
    title: False, zero, a whole double, empty values, NaN and text beyond ASCII each cross alone, and a null in a list
    clauses: [functions.foreign.typed-frames, contract.functions.foreign.boundary]
    steps:
      - start: telo.yaml
      - { invoke: caller, inputs: { given: [null] }, returns: [null] }
      - { invoke: caller, inputs: { given: false }, returns: false }
      - { invoke: caller, inputs: { given: 0 }, returns: !int 0 }
      - { invoke: caller, inputs: { given: 0.0 }, returns: !double 0 }
      - { invoke: caller, inputs: { given: 2.0 }, returns: !double 2 }
      - { invoke: caller, inputs: { given: !duration 0s }, returns: !duration 0s }
      - { invoke: caller, inputs: { given: "" }, returns: "" }
      - { invoke: caller, inputs: { given: [[], {}] }, returns: [[], {}] }
      - { invoke: caller, inputs: { given: !double NaN }, returns: !double NaN }
      - { invoke: caller, inputs: { given: &text "żółw \U0001F422 \"\\\n" }, returns: *text }
      - { invoke: caller, inputs: { given: { error: { code: NONE }, ok: 1 } }, returns: { error: { code: NONE }, ok: !int 1 } }
      - { invoke: caller, inputs: { given: &spaced " \0\t\u2028e\u0301 " }, returns: *spaced }
      - { invoke: caller, inputs: { given: {} }, returns: {} }
      - { invoke: caller, inputs: { given: [] }, returns: [] }
      - { invoke: caller, inputs: { given: [[[[[[[[[[{ at: [1, 1.0] }]]]]]]]]]] }, returns: [[[[[[[[[[{ at: [!int 1, !double 1] }]]]]]]]]]] }

  - id: declared-value-types
    title: An argument and a default that are declared unsigned cross as uints, and a result declared an integer comes back as an int
    clauses: [functions.foreign.typed-frames, contract.functions.args.default]
    edit:
      lib.yaml:
        "given, schema: {}": "given, schema: { type: integer, x-telo-type: Telo.Uint64 }"
        "type: integer, default: 5": "x-telo-type: Telo.Uint64, type: integer, default: 5"
        "{ anyOf: [{}] }": "{ type: integer }"
    steps:
      - start: telo.yaml
      - { invoke: caller, inputs: { given: 7 }, returns: !int 7, recorded: { fn.call: [{ given: !uint 7, count: !uint 5 }] } }

  - id: data-slot
    title: A data slot crosses as its referent's configuration, in plain JSON like the rest
    clauses: [contract.functions.foreign.boundary, functions.data.configuration]
    edit:
      lib.yaml: { "value: { x-telo-eval: compile }": "value: { x-telo-ref: { kind: Telo.Invocable, use: dependency } }" }
      telo.yaml:
        "does: echo, pick: given": >-
          does: constant, value: { kind: Basic.Constant, value: !cel "[dyn(duration('90s')), 7u, 8, {1: true}, null, false]" }
    steps:
      - start: telo.yaml
      - { invoke: caller, inputs: { given: 1 }, returns: { value: [90s, 7, 8, { "1": true }, null, false] } }

  - id: text-argument
    title: A text crosses as its record
    clauses: [contract.functions.foreign.boundary, contract.texts.native-record]
    edit:
      lib.yaml: { "given, schema: {}": 'given, schema: { $ref: "telo://manifest#/$defs/Text" }' }
      telo.yaml: { "imports:": "lang: pl\nimports:", inputs.given: "'Zamknij'" }
    steps:
      - start: telo.yaml
      - { invoke: caller, returns: { text: Zamknij, context: null, lang: pl, computed: false } }

  - id: destroyed-in-other-homes
    title: An instance is destroyed with its scope or its library, and when a reload removes it
    clauses: [functions.foreign.released, contract.functions.foreign.destroyed]
    append:
      lib.yaml: |
        { kind: Self.Abroad, metadata: { name: stock } }
      telo.yaml: |
        { kind: Holding.HoldScoped, metadata: { name: host }, with: [{ kind: Lib.Abroad, metadata: { name: local } }] }
        ---
        { kind: Lib.Abroad, metadata: { name: spare } }
    edit: { telo.yaml: { "imports: {": "imports: { Holding: ./kit/hold.yaml," } }
    steps:
      - start: telo.yaml
      - { invoke: host, recorded: { local.teardown: [null] } }
      - { reload: { edit: { telo.yaml: { "name: spare": "name: extra" } } }, recorded: { spare.teardown: [null] } }
      - { invoke: caller, inputs: { given: 1 }, returns: 1 }
      - { stop: true, recorded: { stock.teardown: [null], extra.teardown: [null], spare.teardown: [], local.teardown: [] } }

  # Each number is one that a double holds too, so the other side may read its JSON with any parser.
  - id: wide-integers-in-the-configuration
    title: An int and a uint beyond 2^53 are numbers in the configuration, and not text
    clauses: [contract.functions.foreign.boundary]
    edit:
      telo.yaml:
        "does: echo, pick: given": >-
          does: constant, value: [!cel "9007199254740994", { low: !cel "-9007199254740996", size: !cel "9007199254740998u" }, "9007199254740994"]
    steps:
      - start: telo.yaml
      - { invoke: caller, inputs: { given: 1 }, returns: [9007199254740994, { low: -9007199254740996, size: 9007199254740998 }, "9007199254740994"] }

  - id: instances-of-one-name
    title: Instances of one kind and name, in two imports and in their importer, are each configured and destroyed for themselves
    clauses: [contract.functions.foreign.destroyed, functions.foreign.released, contract.functions.bind.once-per-scope]
    files:
      shop.yaml: |
        kind: Telo.Library
        metadata: { name: Shop }
        imports: { Lib: ./lib.yaml }
        variables: { town: { type: string } }
        exports: { resources: [fn] }
        ---
        { kind: Lib.Abroad, metadata: { name: fn }, does: constant, value: !cel "variables.town" }
    edit:
      telo.yaml:
        "imports: {": "imports: { One: { source: ./shop.yaml, variables: { town: Oslo } }, Two: { source: ./shop.yaml, variables: { town: Lima } },"
        "Self.fn(inputs.given)": "[One.fn(0), Two.fn(0), Self.fn(inputs.given)]"
    steps:
      - start: telo.yaml
      - { invoke: caller, inputs: { given: Riga }, returns: [Oslo, Lima, Riga] }
      - { stop: true, recorded: { fn.teardown: [null, null, null] } }

  - id: empty-message
    title: A panic and an error keep their codes when their message is empty
    clauses: [functions.foreign.panic, contract.functions.foreign.panic, contract.functions.error.wrapped]
    control: numbers
    append:
      telo.yaml: |
        { kind: Lib.Abroad, metadata: { name: twin }, does: throw, code: NO_ROUTE, message: "" }
        ---
        { kind: Basic.Evaluate, metadata: { name: other }, value: !cel "Self.twin(1)" }
    edit: { telo.yaml: { "does: echo": 'does: panic, message: ""' } }
    steps:
      - start: telo.yaml
      - { invoke: caller, inputs: { given: 1 }, fails: { code: ERR_FUNCTION_FAILED, data: !some { function: Self.fn, code: ERR_CONTROLLER_PANIC } } }
      - { invoke: other, fails: { code: ERR_FUNCTION_FAILED, data: !some { function: Self.twin, code: NO_ROUTE } } }

  - id: under-base-and-in-an-entry
    title: A base mapping and a template each configure an instance in plain JSON, which keeps its members' names, and each is destroyed
    clauses: [contract.functions.foreign.boundary, contract.functions.foreign.destroyed, contract.functions.call.inherited-once]
    append:
      telo.yaml: |
        kind: Telo.Definition
        metadata: { name: Preset }
        extends: Lib.Abroad
        schema: { type: object }
        base: { does: constant, value: { metadata: { cups: 2 }, rows: [{ kind: 1 }], wait: !cel "duration('90s')" } }
        ---
        { kind: Self.Preset, metadata: { name: preset } }
        ---
        kind: Telo.Definition
        metadata: { name: Desk }
        capability: Telo.Invocable
        schema: { type: object }
        resources: [{ kind: Basic.Echo, metadata: { name: echo } }, { kind: Lib.Abroad, metadata: { name: entry }, value: !cel "b'abc'" }]
        invoke: !ref echo
        ---
        { kind: Self.Desk, metadata: { name: desk } }
    edit: { telo.yaml: { Self.fn: Self.preset } }
    steps:
      - { start: telo.yaml, recorded: { entry.create: !has [!some { value: YWJj }] } }
      - { invoke: caller, inputs: { given: 1 }, returns: { metadata: { cups: 2 }, rows: [{ kind: 1 }], wait: 90s } }
      - { stop: true, recorded: { preset.teardown: [null], entry.teardown: [null] } }

  - id: secret-in-the-configuration
    title: A secret reaches the other side as it is, in the configuration and in an argument
    clauses: [contract.functions.foreign.boundary]
    edit:
      telo.yaml:
        "imports:": "secrets: { token: { type: string, env: TOKEN, default: marzipan } }\nimports:"
        "does: echo, pick: given": 'does: constant, value: !cel "secrets.token"'
        inputs.given: secrets.token
    steps:
      - start: telo.yaml
      - { invoke: caller, returns: marzipan, recorded: { fn.call: [!some { given: marzipan }] } }

  - id: argument-records
    title: The other side gets one map of arguments, be it empty or keyed by names that a manifest or a frame also uses
    clauses: [contract.functions.foreign.boundary, contract.functions.args.by-name]
    append:
      telo.yaml: |
        kind: Telo.Definition
        metadata: { name: Bare }
        capability: Telo.Callable
        schema: { type: object }
        params: []
        returns: { schema: { type: object } }
        controllers: [probe:Foreign]
        ---
        kind: Telo.Definition
        metadata: { name: Named }
        capability: Telo.Callable
        schema: { type: object }
        params: [{ name: kind, schema: {} }, { name: metadata, schema: {} }, { name: value, schema: {} }, { name: dueAt, schema: {} }]
        returns: { schema: { type: object } }
        controllers: [probe:Foreign]
        ---
        { kind: Self.Bare, metadata: { name: bare } }
        ---
        { kind: Self.Named, metadata: { name: named } }
    edit: { telo.yaml: { "Self.fn(inputs.given)": "[Self.bare(), Self.named(1, 2, 3, 4)]" } }
    steps:
      - start: telo.yaml
      - { invoke: caller, returns: [{}, { kind: !int 1, metadata: !int 2, value: !int 3, dueAt: !int 4 }], recorded: { bare.call: [{}] } }

  - id: error-that-speaks-of-a-panic
    title: An error is told from a panic whatever its message says, keeps that message whole, and spares no instance its destruction
    clauses: [contract.functions.error.wrapped, contract.functions.foreign.boundary, contract.functions.foreign.destroyed]
    control: numbers
    edit: { telo.yaml: { "does: echo": 'does: throw, code: road.closed, message: "NO_ROUTE: the driver panicked at \"Łódź\"\nturn back"' } }
    steps:
      - start: telo.yaml
      - invoke: caller
        inputs: { given: 1 }
        fails: { code: ERR_FUNCTION_FAILED, data: !some { code: road.closed, message: "NO_ROUTE: the driver panicked at \"Łódź\"\nturn back" } }
        recorded: { fn.call: [!any ""], fn.teardown: [] }
      - { stop: true, recorded: { fn.teardown: [null] } }

  - id: rebuilt-with-what-it-reads
    title: A reload destroys and configures anew an instance whose configuration calls a changed function, and one written in a slot
    clauses: [contract.functions.foreign.destroyed, functions.foreign.released]
    files:
      telo.yaml: |
        { kind: Telo.Application, metadata: { name: App }, imports: { Lib: ./lib.yaml } }
        ---
        kind: Telo.Definition
        metadata: { name: Holder }
        capability: Telo.Invocable
        schema: { type: object, properties: { verb: {}, target: { x-telo-ref: { kind: Lib.Abroad, use: dependency } } } }
        controllers: [probe:Hold]
        ---
        { kind: Telo.Function, metadata: { name: town }, params: [], returns: { schema: { type: string } }, body: !cel "'Oslo'" }
        ---
        { kind: Lib.Abroad, metadata: { name: fn }, does: constant, value: !cel "Self.town()" }
        ---
        { kind: Self.Holder, metadata: { name: first }, verb: call, target: !ref fn }
        ---
        { kind: Self.Holder, metadata: { name: second }, verb: call, target: { kind: Lib.Abroad, does: constant, value: old } }
    steps:
      - start: telo.yaml
      - reload: { edit: { telo.yaml: { Oslo: Lima, "value: old": "value: new" } } }
        recorded: { fn.teardown: [null], "*.teardown": !has [null, null, null, null] }
      - { invoke: first, inputs: { given: 1 }, returns: Lima }
      - { invoke: second, inputs: { given: 1 }, returns: new }
      - { stop: true, recorded: { "*.teardown": [null, null, null, null] } }
