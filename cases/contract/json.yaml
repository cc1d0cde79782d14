# `plain` has no contract, and `typed` declares its result's `count` an integer.
format: 1
files:
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Basic: ./kit/basic.yaml }
    ---
    kind: Basic.Echo
    metadata: { name: plain }
    ---
    kind: Basic.Echo
    metadata: { name: typed }
    outputType: { kind: Telo.JsonSchema, schema: { type: object, properties: { count: { type: integer } } } }
cases:
  - id: small
    title: A small int is written as a number
    clauses: [contract.json.exact-digits]
    steps:
      - start: telo.yaml
      - { invoke: plain, inputs: { count: 7, none: 0, debt: -7 }, json: '{"count":7,"none":0,"debt":-7}' }

  - id: beyond-double
    title: The ints around 2^53 are written with their exact digits
    clauses: [contract.json.exact-digits]
    steps:
      - start: telo.yaml
      - invoke: plain
        inputs: { a: 9007199254740991, b: 9007199254740993 }
        json: '{"a":9007199254740991,"b":9007199254740993}'

  - id: int64-edges
    title: The largest and smallest int64 are written with their exact digits
    clauses: [contract.json.exact-digits]
    steps:
      - start: telo.yaml
      - invoke: plain
        inputs: { max: 9223372036854775807, min: -9223372036854775808 }
        json: '{"max":9223372036854775807,"min":-9223372036854775808}'

  - id: nested
    title: A wide integer keeps its digits inside lists and objects
    clauses: [contract.json.exact-digits]
    steps:
      - start: telo.yaml
      - { invoke: plain, inputs: { rows: [[{ id: 9007199254740993 }]] }, json: '{"rows":[[{"id":9007199254740993}]]}' }
      - invoke: plain
        inputs: { rows: [1, null, 0.5, a, [[[[[[[[[[[[[[[[[[[[-9007199254740993]]]]]]]]]]]]]]]]]]]], 9007199254740993, 9007199254740995] }
        json: '{"rows":[1,null,0.5,"a",[[[[[[[[[[[[[[[[[[[[-9007199254740993]]]]]]]]]]]]]]]]]]]],9007199254740993,9007199254740995]}'

  - id: beside-doubles
    title: A wide integer keeps its digits in a list or an object whose other members are doubles
    clauses: [contract.json.exact-digits]
    steps:
      - start: telo.yaml
      - { invoke: plain, inputs: { ns: [0.5, 9007199254740993] }, json: '{"ns":[0.5,9007199254740993]}' }
      - { invoke: plain, inputs: { ns: [-9007199254740993, 2.0, 9223372036854775807] }, json: '{"ns":[-9007199254740993,2,9223372036854775807]}' }
      - { invoke: plain, inputs: { ns: [[0.5, 1.5], [1, 9007199254740993]] }, json: '{"ns":[[0.5,1.5],[1,9007199254740993]]}' }
      - { invoke: plain, inputs: { ns: [{ n: 0.5 }, { n: 9007199254740993 }] }, json: '{"ns":[{"n":0.5},{"n":9007199254740993}]}' }
      - { invoke: plain, inputs: { a: 0.5, b: 9007199254740993 }, json: '{"a":0.5,"b":9007199254740993}' }

  - id: one-object-twice
    title: An object that a result holds twice is written whole both times
    clauses: [contract.json.exact-digits]
    append:
      telo.yaml: |
        { kind: Basic.Evaluate, metadata: { name: twice }, value: [!cel "inputs.row", !cel "inputs.row"] }
    steps:
      - start: telo.yaml
      - { invoke: twice, inputs: { row: { id: 9007199254740993 } }, json: '[{"id":9007199254740993},{"id":9007199254740993}]' }

  - id: root
    title: A wide integer that is the whole result is written as a bare number
    clauses: [contract.json.exact-digits]
    append:
      telo.yaml: |
        kind: Basic.Constant
        metadata: { name: constant }
        value: !cel "9007199254740993"
    steps:
      - start: telo.yaml
      - { invoke: constant, json: "9007199254740993" }

  - id: provided
    title: A provider's wide integers are written with their digits, below zero too
    clauses: [contract.json.exact-digits, contract.verbs.provide]
    files:
      lib.yaml: |
        kind: Telo.Library
        metadata: { name: Lib }
        exports: { kinds: [Source] }
        ---
        kind: Telo.Definition
        metadata: { name: Source }
        capability: Telo.Provider
        schema: { type: object, properties: { value: { x-telo-eval: compile } } }
        controllers: [probe:Constant]
    append:
      telo.yaml: |
        kind: Lib.Source
        metadata: { name: source }
        value: { ids: !cel "[-9007199254740993, 9007199254740993]" }
    edit: { telo.yaml: { "imports: {": "imports: { Lib: ./lib.yaml," } }
    steps:
      - start: telo.yaml
      - { provide: source, json: '{"ids":[-9007199254740993,9007199254740993]}' }

  - id: digits-in-a-string
    title: A string of digits stays a string beside an int of the same digits
    clauses: [contract.json.exact-digits]
    steps:
      - start: telo.yaml
      - invoke: plain
        inputs: { id: 9007199254740993, text: "9007199254740993" }
        json: '{"id":9007199254740993,"text":"9007199254740993"}'
      - invoke: plain
        inputs: { "9007199254740993": [9007199254740993, "9007199254740993n", "7n", "-7", 'a "9007199254740993" b'], toJSON: 7, rawJSON: "7" }
        json: '{"9007199254740993":[9007199254740993,"9007199254740993n","7n","-7","a \"9007199254740993\" b"],"toJSON":7,"rawJSON":"7"}'

  - id: declared-and-undeclared
    title: A declared integer and an undeclared one are written alike
    clauses: [contract.json.paths-agree]
    steps:
      - start: telo.yaml
      - { invoke: plain, inputs: { count: 9223372036854775807 }, json: '{"count":9223372036854775807}' }
      - { invoke: typed, inputs: { count: 9223372036854775807 }, json: '{"count":9223372036854775807}' }

  - id: normalized-double
    title: A double that the contract made an int is written with all its digits
    clauses: [contract.json.exact-digits, contract.scalars.output-integer]
    steps:
      - start: telo.yaml
      - { invoke: typed, inputs: { count: !double 4611686018427387904 }, json: '{"count":4611686018427387904}' }

  - id: json-function
    title: JSON that an expression writes has the same digits
    clauses: [contract.json.paths-agree, contract.base.json-function]
    append:
      telo.yaml: |
        kind: Basic.Evaluate
        metadata: { name: writer }
        value: { text: !cel "json([inputs.count])" }
    steps:
      - start: telo.yaml
      - { invoke: writer, inputs: { count: 9007199254740993 }, returns: { text: "[9007199254740993]" } }

  - id: json-function-digits
    title: However an expression lays out its JSON, an int in it has all its digits and no quotes
    clauses: [contract.json.paths-agree, contract.json.exact-digits]
    append:
      telo.yaml: |
        kind: Basic.Evaluate
        metadata: { name: writer }
        value: !cel "[json(inputs.n), json([[inputs.n]]), json({'a': inputs.n})].map(text, text.contains(string(inputs.n)) && !text.contains(string(inputs.n) + '\"'))"
    steps:
      - start: telo.yaml
      - { invoke: writer, inputs: { n: 7 }, returns: [true, true, true] }
      - { invoke: writer, inputs: { n: 9007199254740993 }, returns: [true, true, true] }
      - { invoke: writer, inputs: { n: -9223372036854775808 }, returns: [true, true, true] }

  - id: json-function-unsigned
    title: So has a uint
    clauses: [contract.json.paths-agree, contract.json.exact-digits, contract.encoding.plain.uint]
    requires: [plain-encoding]
    append:
      telo.yaml: |
        kind: Basic.Evaluate
        metadata: { name: writer }
        value: !cel "json(inputs.value).contains(inputs.digits) && !json(inputs.value).contains(inputs.digits + '\"')"
    steps:
      - start: telo.yaml
      - { invoke: writer, inputs: { value: [!uint 18446744073709551615], digits: "18446744073709551615" }, returns: true }

  - id: json-function-keys
    title: So has an int under a key that is no string
    clauses: [contract.json.paths-agree, contract.encoding.plain.map-keys, contract.base.json-function]
    from: json-function-unsigned
    steps:
      - start: telo.yaml
      - { invoke: writer, inputs: { value: !map [[1, 9007199254740993]], digits: "9007199254740993" }, returns: true }

  - id: span-not-rounded
    title: Whatever a span holds of a call, it rounds no wide integer, and tracing leaves the result exact
    clauses: [contract.json.exact-digits, contract.dispatch.inside-span]
    steps:
      - start: telo.yaml
      - invoke: typed
        inputs: { count: 9007199254740993, all: [{ id: -9007199254740993 }] }
        json: '{"count":9007199254740993,"all":[{"id":-9007199254740993}]}'
        spans: [{ resource: typed }]
        conceals: ["9007199254740992"]

  # A span may hold no payload, an empty one, or a text in its place.
  - id: span-not-quoted
    title: A span that holds the members of a call holds a wide integer there as a number
    clauses: [contract.encoding.log.no-other-exception, contract.dispatch.inside-span]
    steps:
      - start: telo.yaml
      - invoke: typed
        inputs: &wide { count: 9007199254740993, all: [{ id: -9007199254740993 }] }
        spans: [{ resource: typed, inputs: &held !either [!absent "", null, {}, !contains "", *wide], outputs: *held }]
