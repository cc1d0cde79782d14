format: 1
files:
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Logging: ./kit/log.yaml, Basic: ./kit/basic.yaml }
    ---
    kind: Logging.Log
    metadata: { name: logger }
    ---
    kind: Basic.Echo
    metadata: { name: echo }
cases:
  - id: small-integer
    title: A small integer is a number
    clauses: [contract.encoding.log.json-beyond-safe]
    steps:
      - start: telo.yaml
      - { invoke: logger, inputs: { value: 7 }, logged: [!some { value: 7 }] }

  - id: largest-safe
    title: The last safe integers are still numbers
    clauses: [contract.encoding.log.json-beyond-safe]
    steps:
      - start: telo.yaml
      - invoke: logger
        inputs: { value: [9007199254740991, -9007199254740991] }
        logged: [!some { value: [9007199254740991, -9007199254740991] }]

  - id: first-unsafe
    title: Two to the 53rd is already a string, with either sign
    clauses: [contract.encoding.log.json-beyond-safe]
    steps:
      - start: telo.yaml
      - { invoke: logger, inputs: { value: 9007199254740992 }, logged: [!some { value: "9007199254740992" }] }
      - { invoke: logger, inputs: { value: -9007199254740992 }, logged: [!some { value: "-9007199254740992" }] }

  - id: exact-digits
    title: The string has the exact digits
    clauses: [contract.encoding.log.json-beyond-safe]
    steps:
      - start: telo.yaml
      - { invoke: logger, inputs: { value: 9007199254740993 }, logged: [!some { value: "9007199254740993" }] }

  - id: negative
    title: A wide negative integer is a string too
    clauses: [contract.encoding.log.json-beyond-safe]
    steps:
      - start: telo.yaml
      - { invoke: logger, inputs: { value: -9223372036854775808 }, logged: [!some { value: "-9223372036854775808" }] }

  - id: nested
    title: A wide integer is a string at any depth
    clauses: [contract.encoding.log.json-beyond-safe]
    steps:
      - start: telo.yaml
      - invoke: logger
        inputs: { value: { ids: [1, 9223372036854775807] } }
        logged: [!some { value: { ids: [1, "9223372036854775807"] } }]
      - invoke: logger
        inputs: { value: [a, "7", 0, { a: { b: [{ c: [9007199254740993] }] } }] }
        logged: [!some { value: [a, "7", 0, { a: { b: [{ c: ["9007199254740993"] }] } }] }]

  - id: application-attributes
    title: The attributes that an application gives every line follow the same rule
    clauses: [contract.encoding.log.json-beyond-safe]
    edit: { telo.yaml: { "imports:": "logging: { attributes: { build: !cel \"9007199254740993\" } }\nimports:" } }
    steps:
      - start: telo.yaml
      - { invoke: logger, logged: [!some { build: "9007199254740993" }] }

  - id: large-double
    title: A double beyond the safe range stays a number
    clauses: [contract.encoding.log.doubles-unquoted]
    steps:
      - start: telo.yaml
      - { invoke: logger, inputs: { value: !double 18014398509481984 }, logged: [!some { value: 18014398509481984 }] }

  - id: unsigned
    title: An unsigned integer follows the same rule
    clauses: [contract.encoding.log.json-beyond-safe, contract.encoding.plain.uint]
    requires: [plain-encoding]
    steps:
      - start: telo.yaml
      - invoke: logger
        inputs: { value: [!uint 7, !uint 18446744073709551615] }
        logged: [!some { value: [7, "18446744073709551615"] }]
      - { invoke: logger, inputs: { few: !uint 7, many: !uint 18446744073709551615 }, logged: [!some { few: 7, many: "18446744073709551615" }] }

  - id: result-not-quoted
    title: The integer that a log line quotes is a bare number in a result
    clauses: [contract.encoding.log.no-other-exception]
    steps:
      - start: telo.yaml
      - { invoke: logger, inputs: { value: 9007199254740993 }, logged: [!some { value: "9007199254740993" }] }
      - { invoke: echo, inputs: { value: 9007199254740993 }, json: '{"value":9007199254740993}' }

  - id: time
    title: A timestamp and a duration are their plain text, in any spelling of a fraction and of UTC
    clauses: [contract.encoding.plain.value-types, contract.encoding.plain.no-tag]
    requires: [plain-encoding]
    steps:
      - start: telo.yaml
      - invoke: logger
        inputs: { value: [!timestamp 2030-01-01T12:00:00.123Z, !duration 5400s] }
        logged:
          - !some { value: [!contains "2030-01-01T12:00:00.123", 5400s] }
          - !some { value: [!either [!contains Z, !contains z, !contains "+00:00", !contains "-00:00"], 5400s] }
      - invoke: logger
        inputs: { value: !map [[1, !timestamp 1969-12-31T23:59:58.5Z]] }
        logged: [!some { value: { "1": !contains "1969-12-31T23:59:58.5" } }]
      - invoke: logger
        inputs: { at: !timestamp 2030-01-01T12:00:00.123Z, wait: !duration 5400s }
        logged: [!some { at: !contains "2030-01-01T12:00:00.123", wait: 5400s }]

  - id: time-exact
    title: A timestamp is written in UTC, and a duration keeps its fraction and its sign
    clauses: [contract.encoding.plain.value-types]
    requires: [plain-encoding]
    edit: { telo.yaml: { '{ name: logger }': "{ name: logger }\nattributes: { at: !cel \"timestamp('2030-01-01T14:00:00.05+02:00')\", waits: !cel \"inputs.waits\" }" } }
    steps:
      - start: telo.yaml
      - invoke: logger
        inputs: { waits: [!duration 1.05s, !duration -0.5s] }
        logged: [!some { at: !contains "2030-01-01T12:00:00.05", waits: [!contains "1.05", !contains "-0.5"] }]

  - id: doubles
    title: NaN and the infinities are strings in a log line, and a negative zero is 0
    clauses: [contract.encoding.plain.doubles]
    requires: [plain-encoding]
    steps:
      - start: telo.yaml
      - invoke: logger
        inputs: { value: [!double NaN, !double Infinity, !double -Infinity, !double -0] }
        logged: [!some { value: ["NaN", "Infinity", "-Infinity", 0] }]
      - { invoke: logger, inputs: { a: !double NaN, b: !double Infinity, c: !double -0 }, logged: [!some { a: "NaN", b: "Infinity", c: 0 }] }
      - { invoke: logger, inputs: { a: !double -Infinity, b: !double -0, c: [!double -0] }, logged: [!some { a: "-Infinity", b: !double 0, c: [!double 0] }] }

  - id: map-keys
    title: A map's keys are their text in a log line
    clauses: [contract.encoding.plain.map-keys]
    requires: [plain-encoding]
    steps:
      - start: telo.yaml
      - { invoke: logger, inputs: { value: !map [[1, a], [true, b]] }, logged: [!some { value: { "1": a, "true": b } }] }
      - invoke: logger
        inputs: { value: !map [[name, a], [!uint 18446744073709551615, b], [-1, c], [0, d], [toString, e]] }
        logged: [!some { value: { name: a, "18446744073709551615": b, "-1": c, "0": d, toString: e } }]
      - invoke: logger
        inputs: { run: !map [[0, a], [1, b]], near: !map [[9007199254740992, a], [9007199254740993, b], [false, 0], [2, false], [__proto__, c]] }
        logged: [!some { run: { "0": a, "1": b }, near: { "9007199254740992": a, "9007199254740993": b, "false": 0, "2": false, __proto__: c } }]

  - id: under-map-keys
    title: The values of such a map follow the log's rules too
    clauses: [contract.encoding.plain.map-keys, contract.encoding.log.json-beyond-safe]
    requires: [plain-encoding]
    steps:
      - start: telo.yaml
      - invoke: logger
        inputs: { value: [!map [[1, 9007199254740993], [2, { wait: !duration 1s }]]] }
        logged: [!some { value: [{ "1": "9007199254740993", "2": { wait: 1s } }] }]

  - id: keys-collide
    title: However a log refuses two keys with one text, it does not write the map with one of them dropped
    clauses: [contract.encoding.plain.map-keys]
    requires: [plain-encoding]
    append:
      telo.yaml: |
        { kind: Catching.Catch, metadata: { name: guard }, target: !ref logger, catches: [{ value: refused }] }
    edit: { telo.yaml: { "imports: {": "imports: { Catching: ./kit/catch.yaml," } }
    steps:
      - start: telo.yaml
      - { invoke: guard, inputs: { value: !map [[1, first], ["1", second]] }, conceals: ['"1":"first"', '"1":"second"'] }
      - { invoke: guard, inputs: { value: [{ in: !map [["true", first], [true, second]] }] }, conceals: ['"true":"first"', '"true":"second"'] }
      - { invoke: guard, inputs: { value: !map [[2, !map [["3", first], [!uint 3, second]]]] }, conceals: ['"3":"first"', '"3":"second"'] }
      - { invoke: guard, inputs: { value: !map [[0, ""], [5, other], ["0", second]] }, conceals: ['"0":""', '"0":"second"'] }

  - id: bytes
    title: A log record's bytes use the standard alphabet
    clauses: [contract.encoding.plain.log-bytes]
    steps:
      - start: telo.yaml
      - { invoke: logger, inputs: { value: !bytes "-_-_" }, logged: [!some { value: "+/+/" }] }
      - invoke: logger
        inputs: { none: !bytes "", one: !bytes _w, long: !bytes AAECAAECAAECAAECAAECAAECAAECAAECAAECAAECAAECAAECAAECAAECAAECAAECAAECAAECAAECAAEC-_-_ }
        logged: [!some { none: "", one: !either ["/w==", /w], long: AAECAAECAAECAAECAAECAAECAAECAAECAAECAAECAAECAAECAAECAAECAAECAAECAAECAAECAAECAAEC+/+/ }]

  # The log's exception covers all the bytes in an attribute, or only those that are the attribute.
  - id: nested-bytes
    title: Bytes inside an attribute have one alphabet, whatever sort of container holds them
    clauses: [contract.encoding.plain.log-bytes, contract.encoding.plain.value-types, contract.encoding.plain.map-keys]
    requires: [plain-encoding]
    steps:
      - start: telo.yaml
      - invoke: logger
        inputs: { list: [&key !bytes "-_-_"], map: { key: *key }, keyed: !map [[1, *key]], deep: [{ all: [[*key]] }] }
        logged:
          - !either
            - !some { list: [+/+/], map: { key: +/+/ }, keyed: { "1": +/+/ }, deep: [{ all: [[+/+/]] }] }
            - !some { list: ["-_-_"], map: { key: "-_-_" }, keyed: { "1": "-_-_" }, deep: [{ all: [["-_-_"]] }] }

  - id: url
    title: A Url with no password is logged as its text
    clauses: [contract.encoding.plain.canonical-text]
    requires: [plain-encoding]
    steps:
      - start: telo.yaml
      - { invoke: logger, inputs: { value: !url amqp://mq.test/jobs }, logged: [!some { value: amqp://mq.test/jobs }] }

  - id: url-untagged
    title: However a Url is spelled in a log line, it carries no frame tag
    clauses: [contract.encoding.plain.no-tag]
    requires: [plain-encoding]
    steps:
      - start: telo.yaml
      - invoke: logger
        inputs: { value: !url amqp://mq.test/jobs, all: [!url amqp://mq.test/jobs] }
        logged: [!some { value: !any "", all: [!any ""] }]
        conceals: [$telo]

  - id: time-edges
    title: An early year keeps four digits, no time is lost to its zeros, and a small fraction has no exponent
    clauses: [contract.encoding.plain.value-types]
    requires: [plain-encoding]
    steps:
      - start: telo.yaml
      - invoke: logger
        inputs: { at: [!timestamp 0050-01-01T00:00:00Z, !timestamp 1970-01-01T00:00:00Z, !timestamp 9999-12-31T23:59:59Z] }
        logged: [!some { at: [!contains "0050-01-01T00:00:00", !contains "1970-01-01T00:00:00", !contains "9999-12-31T23:59:59"] }]
      - invoke: logger
        inputs: { none: !duration 0s, round: !duration 100s, brief: !duration 0.001s, back: !duration -90.5s }
        logged: [!some { none: 0s, round: 100s, brief: !contains "0.001", back: !contains "-90.5" }]
      - invoke: logger
        inputs: { tiny: !duration 0.000000001s, long: !duration 3000000000.001s, day: !duration 86400s }
        logged: [!some { tiny: !either [0.000000001s, 0s], long: !either [3000000000.001s, 3000000000.001000s, 3000000000.001000000s], day: 86400s }]

  - id: nanoseconds
    title: A duration keeps its nanoseconds, however long it is
    clauses: [contract.encoding.plain.value-types, contract.encoding.plain.canonical-text]
    requires: [plain-encoding]
    steps:
      - start: telo.yaml
      - invoke: logger
        inputs: { tiny: !duration 0.000000001s, long: !duration 3000000000.000000001s }
        logged: [!some { tiny: 0.000000001s, long: 3000000000.000000001s }]

  - id: nested-values
    title: Every rule of a log line holds inside its lists and objects
    clauses: [contract.encoding.log.json-beyond-safe, contract.encoding.plain.doubles, contract.encoding.plain.map-keys, contract.encoding.plain.no-tag]
    requires: [plain-encoding]
    steps:
      - start: telo.yaml
      - invoke: logger
        inputs:
          rows: [{ id: -9007199254740993, size: !uint 9007199254740992, few: !uint 9007199254740991, ratio: !double -Infinity, zero: !double -0 }]
          byId: !map [[9007199254740993, !map [[false, !double NaN]]]]
          keys: [!bytes AAEC, { key: !bytes AAEC }]
        logged:
          - !some
            rows: [{ id: "-9007199254740993", size: "9007199254740992", few: 9007199254740991, ratio: "-Infinity", zero: 0 }]
            byId: { "9007199254740993": { "false": "NaN" } }
            keys: [AAEC, { key: AAEC }]

  - id: application-values
    title: The attributes that an application gives every line are in the plain encoding
    clauses: [contract.encoding.plain.value-types, contract.encoding.plain.no-tag, contract.encoding.plain.log-bytes]
    requires: [plain-encoding]
    edit:
      telo.yaml:
        "imports:": |-
          logging: { attributes: { wait: !cel "duration('5400s')", key: !cel "bytes('ab?')", size: !cel "7u" } }
          imports:
    steps:
      - start: telo.yaml
      - { invoke: logger, logged: [!some { wait: 5400s, key: YWI/, size: 7 }] }

  - id: logged-then-returned
    title: The very lists and maps whose integers a line quotes have bare numbers in a later result
    clauses: [contract.encoding.log.no-other-exception]
    append:
      telo.yaml: |
        kind: Flow.Steps
        metadata: { name: flow }
        steps: [{ name: note, invoke: !ref logger, inputs: { all: !cel "inputs.all", byName: !cel "inputs.byName" } }]
        outputs: !cel "inputs"
    edit: { telo.yaml: { "imports: {": "imports: { Flow: ./kit/steps.yaml," } }
    steps:
      - start: telo.yaml
      - invoke: flow
        inputs: { all: [7, 9007199254740993, { id: -9007199254740993 }], byName: { id: 9007199254740993, ids: [9007199254740993] } }
        json: '{"all":[7,9007199254740993,{"id":-9007199254740993}],"byName":{"id":9007199254740993,"ids":[9007199254740993]}}'

  - id: values-untouched
    title: Writing a line leaves the values that the caller still holds as they were
    clauses: [contract.encoding.log.no-other-exception, contract.values.instance.both-directions]
    requires: [plain-encoding]
    append:
      telo.yaml: "{ kind: Holding.Hold, metadata: { name: caller }, target: !ref logger }"
    edit: { telo.yaml: { "imports: {": "imports: { Holding: ./kit/hold.yaml," } }
    steps:
      - start: telo.yaml
      - invoke: caller
        inputs: &held
          id: 9007199254740993
          wait: !duration 90s
          all: [9007199254740993, !duration 90s, !bytes AAEC, !double Infinity, { at: !timestamp 2030-01-01T12:00:00Z, byId: !map [[1, a]] }]
        recorded: { caller.sent: [*held] }

  - id: beside-a-secret
    title: The same forms hold in an application that has a secret to look for, and for a value that a line holds twice
    clauses: [contract.encoding.plain.value-types, contract.encoding.plain.map-keys, contract.encoding.plain.log-bytes, contract.encoding.log.json-beyond-safe]
    requires: [plain-encoding]
    edit:
      telo.yaml:
        "imports:": "secrets: { token: { type: string, env: TOKEN, default: hunter2 } }\nimports:"
        "{ name: logger }": "{ name: logger }\nattributes: { token: !cel secrets.token, key: !cel inputs.key, all: !cel inputs.all, again: !cel inputs.all }"
    steps:
      - start: telo.yaml
      - invoke: logger
        inputs: { key: !bytes "-_-_", all: [9007199254740993, !uint 7, !duration 90s, !timestamp 2030-01-01T12:00:00Z, !double NaN, !map [[1, a]]] }
        logged:
          - !some
            key: +/+/
            all: &written ["9007199254740993", 7, 90s, !contains "2030-01-01T12:00:00", "NaN", { "1": a }]
            again: *written

  - id: from-a-library
    title: The same forms hold in the lines of a library's resource, and of one whose contract declares the values
    clauses: [contract.encoding.log.json-beyond-safe, contract.encoding.plain.value-types, contract.encoding.plain.log-bytes, contract.encoding.plain.doubles]
    requires: [plain-encoding]
    files:
      lib.yaml: |
        kind: Telo.Library
        metadata: { name: Lib }
        exports: { resources: [writer] }
        ---
        kind: Telo.Definition
        metadata: { name: Writer }
        capability: Telo.Invocable
        controllers: [probe:Log]
        schema: { type: object }
        inputType: { type: object, properties: { few: { type: integer }, many: { type: integer }, key: { x-telo-type: Telo.Bytes } } }
        ---
        { kind: Self.Writer, metadata: { name: writer } }
    append:
      telo.yaml: "{ kind: Holding.Hold, metadata: { name: caller }, target: !ref Lib.writer }"
    edit: { telo.yaml: { "imports: {": "imports: { Lib: ./lib.yaml, Holding: ./kit/hold.yaml," } }
    steps:
      - start: telo.yaml
      - invoke: caller
        inputs: { few: 7, many: 9007199254740993, key: !bytes "-_-_", all: [-9007199254740993, !duration 90s, !double NaN] }
        logged: [!some { few: 7, many: "9007199254740993", key: +/+/, all: ["-9007199254740993", 90s, "NaN"] }]
