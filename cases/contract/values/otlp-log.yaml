format: 1
requires: [logs.otlp]
files:
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Logging: ./kit/log.yaml }
    logging: { sinks: [{ kind: Telo.ConsoleSink, encoding: otlp }] }
    ---
    kind: Logging.Log
    metadata: { name: logger }
cases:
  - id: small-integer
    title: Even a small integer is quoted
    clauses: [contract.encoding.log.otlp-quoted]
    steps:
      - start: telo.yaml
      - { invoke: logger, inputs: { value: 7 }, logged: [{ key: value, value: { intValue: "7" } }] }

  - id: wide-integer
    title: A wide integer is quoted with its exact digits
    clauses: [contract.encoding.log.otlp-quoted]
    steps:
      - start: telo.yaml
      - invoke: logger
        inputs: { value: -9223372036854775807 }
        logged: [{ key: value, value: { intValue: "-9223372036854775807" } }]
      - invoke: logger
        inputs: { most: 9223372036854775807, least: -9223372036854775808, text: "7" }
        logged:
          - { key: most, value: { intValue: "9223372036854775807" } }
          - { key: least, value: { intValue: "-9223372036854775808" } }
          - { key: text, value: { stringValue: "7" } }

  - id: in-list
    title: An integer in a list is quoted
    clauses: [contract.encoding.log.otlp-quoted]
    steps:
      - start: telo.yaml
      - invoke: logger
        inputs: { value: [9007199254740993] }
        logged: [{ key: value, value: { arrayValue: { values: [{ intValue: "9007199254740993" }] } } }]

  - id: in-map
    title: Inside a map an integer is quoted, a key is its text, and an infinity is its name
    clauses: [contract.encoding.log.otlp-quoted, contract.encoding.plain.map-keys, contract.encoding.plain.doubles]
    requires: [plain-encoding]
    steps:
      - start: telo.yaml
      - invoke: logger
        inputs: { value: !map [[1, 7], [true, !double -Infinity]] }
        logged:
          - { key: "1", value: { intValue: "7" } }
          - { key: "true", value: !either [{ doubleValue: "-Infinity" }, { stringValue: "-Infinity" }] }
      - invoke: logger
        inputs: { value: [!map [[0, 0], [false, -7], [-9007199254740993, 7]]] }
        logged:
          - { key: "0", value: { intValue: "0" } }
          - { key: "false", value: { intValue: "-7" } }
          - { key: "-9007199254740993", value: { intValue: "7" } }

  - id: keys-collide
    title: However a record refuses two keys with one text, it holds neither of them
    clauses: [contract.encoding.plain.map-keys]
    requires: [plain-encoding]
    append:
      telo.yaml: |
        { kind: Catching.Catch, metadata: { name: guard }, target: !ref logger, catches: [{ value: refused }] }
    edit: { telo.yaml: { "imports: {": "imports: { Catching: ./kit/catch.yaml," } }
    steps:
      - start: telo.yaml
      - invoke: guard
        inputs: { value: !map [[1, first], ["1", second]] }
        conceals: ['{"key":"1","value":{"stringValue":"first"}}', '{"key":"1","value":{"stringValue":"second"}}']
      - invoke: guard
        inputs: { value: [{ in: !map [["true", first], [true, second]] }] }
        conceals: ['{"key":"true","value":{"stringValue":"first"}}', '{"key":"true","value":{"stringValue":"second"}}']

  - id: double
    title: A double is not quoted
    clauses: [contract.encoding.log.doubles-unquoted]
    steps:
      - start: telo.yaml
      - { invoke: logger, inputs: { value: 1.5 }, logged: [{ key: value, value: { doubleValue: 1.5 } }] }

  - id: time-field
    title: The time of a record is a quoted 64-bit field
    clauses: [contract.encoding.log.otlp-quoted]
    steps:
      - start: telo.yaml
      - invoke: logger
        logged: [!either [!some { timeUnixNano: !contains "" }, !some { timeUnixNano: !absent "", observedTimeUnixNano: !contains "" }]]

  - id: unsigned
    title: An unsigned integer is quoted digits
    clauses: [contract.encoding.log.otlp-quoted, contract.encoding.plain.uint]
    requires: [plain-encoding]
    steps:
      - start: telo.yaml
      - invoke: logger
        inputs: { value: !uint 7 }
        logged: [{ key: value, value: !either [{ intValue: "7" }, { stringValue: "7" }] }]
      - invoke: logger
        inputs: { value: !uint 9007199254740993 }
        logged: [{ key: value, value: !either [{ intValue: "9007199254740993" }, { stringValue: "9007199254740993" }] }]
      - invoke: logger
        inputs: { value: !uint 18446744073709551615 }
        logged: [{ key: value, value: !either [{ intValue: "18446744073709551615" }, { stringValue: "18446744073709551615" }] }]
      - invoke: logger
        inputs: { all: [!uint 0, !uint 9223372036854775809], byName: { size: !uint 9007199254740993 } }
        logged:
          - values: [!either [{ intValue: "0" }, { stringValue: "0" }], !either [{ intValue: "9223372036854775809" }, { stringValue: "9223372036854775809" }]]
          - { key: size, value: !either [{ intValue: "9007199254740993" }, { stringValue: "9007199254740993" }] }

  - id: timestamp
    title: A timestamp is its plain text
    clauses: [contract.encoding.plain.value-types]
    requires: [plain-encoding]
    steps:
      - start: telo.yaml
      - invoke: logger
        inputs: { value: !timestamp 2030-01-01T12:00:00.123Z }
        logged: [{ key: value, value: { stringValue: !contains "2030-01-01T12:00:00.123" } }]
      - invoke: logger
        inputs: { value: [!timestamp 2030-01-01T12:00:00.123Z] }
        logged: [{ arrayValue: { values: [{ stringValue: !contains "2030-01-01T12:00:00.123" }] } }]
      - invoke: logger
        inputs: { value: { at: !timestamp 1969-12-31T23:59:58.05Z } }
        logged:
          - { key: at, value: { stringValue: !contains "1969-12-31T23:59:58.05" } }
          - { key: at, value: { stringValue: !either [!contains Z, !contains z, !contains "+00:00", !contains "-00:00"] } }

  - id: duration
    title: A duration is its plain text, inside a list or a map too
    clauses: [contract.encoding.plain.value-types]
    requires: [plain-encoding]
    steps:
      - start: telo.yaml
      - { invoke: logger, inputs: { value: !duration 5400s }, logged: [{ key: value, value: { stringValue: 5400s } }] }
      - invoke: logger
        inputs: { all: [!duration 1s], byName: { wait: !duration 2s } }
        logged: [{ arrayValue: { values: [{ stringValue: 1s }] } }, { key: wait, value: { stringValue: 2s } }]
      - invoke: logger
        inputs: { none: !duration 0s, back: !duration -0.5s, byId: !map [[!uint 2, !duration 90s]] }
        logged:
          - { key: none, value: { stringValue: 0s } }
          - { key: back, value: { stringValue: !contains "-0.5" } }
          - { key: "2", value: { stringValue: 90s } }

  - id: not-a-number
    title: NaN and infinity are written as strings, and a negative zero as 0
    clauses: [contract.encoding.plain.doubles]
    requires: [plain-encoding]
    steps:
      - start: telo.yaml
      - invoke: logger
        inputs: { value: !double NaN }
        logged: [{ key: value, value: !either [{ doubleValue: "NaN" }, { stringValue: "NaN" }] }]
      - { invoke: logger, inputs: { value: !double -0 }, logged: [{ key: value, value: !either [{ doubleValue: !double 0 }, { intValue: "0" }] }] }
      - invoke: logger
        inputs: { value: !double Infinity }
        logged: [{ key: value, value: !either [{ doubleValue: "Infinity" }, { stringValue: "Infinity" }] }]
      - invoke: logger
        inputs: { value: [0.5, !double NaN, !double -0] }
        logged:
          - arrayValue:
              values: [!any "", !either [{ doubleValue: "NaN" }, { stringValue: "NaN" }], !either [{ doubleValue: !double 0 }, { intValue: "0" }]]

  - id: bytes
    title: A record's bytes use the standard alphabet
    clauses: [contract.encoding.plain.log-bytes]
    steps:
      - start: telo.yaml
      - { invoke: logger, inputs: { value: !bytes "-_-_" }, logged: [{ key: value, value: { bytesValue: "+/+/" } }] }
      - invoke: logger
        inputs: { none: !bytes "", one: !bytes _w }
        logged: [{ key: none, value: { bytesValue: "" } }, { key: one, value: { bytesValue: !either ["/w==", /w] } }]

  # The log's exception covers all the bytes in an attribute, or only those that are the attribute.
  - id: nested-bytes
    title: Bytes inside an attribute have one alphabet, whatever sort of container holds them
    clauses: [contract.encoding.plain.log-bytes, contract.encoding.plain.value-types, contract.encoding.plain.map-keys]
    requires: [plain-encoding]
    steps:
      - start: telo.yaml
      - invoke: logger
        inputs: { list: [&key !bytes "-_-_"], map: { key: *key }, keyed: !map [[1, *key]] }
        logged:
          - !either
            - !some
              attributes: !has
                - { key: list, value: { arrayValue: { values: [&own !either [{ bytesValue: +/+/ }, { stringValue: +/+/ }]] } } }
                - { key: map, value: { kvlistValue: { values: [{ key: key, value: *own }] } } }
                - { key: keyed, value: { kvlistValue: { values: [{ key: "1", value: *own }] } } }
            - !some
              attributes: !has
                - { key: list, value: { arrayValue: { values: [&plain !either [{ bytesValue: "-_-_" }, { stringValue: "-_-_" }]] } } }
                - { key: map, value: { kvlistValue: { values: [{ key: key, value: *plain }] } } }
                - { key: keyed, value: { kvlistValue: { values: [{ key: "1", value: *plain }] } } }

  - id: url-untagged
    title: However a Url is spelled in a record, it carries no frame tag
    clauses: [contract.encoding.plain.no-tag]
    requires: [plain-encoding]
    steps:
      - start: telo.yaml
      - invoke: logger
        inputs: { value: !url amqp://mq.test/jobs, all: [!url amqp://mq.test/jobs] }
        logged: [{ key: value, value: !any "" }, { key: all, value: !any "" }]
        conceals: [$telo]

  - id: nested-values
    title: Every rule of a record holds inside its lists and maps, and zero is quoted like any integer
    clauses: [contract.encoding.log.otlp-quoted, contract.encoding.plain.doubles, contract.encoding.plain.map-keys, contract.encoding.plain.no-tag]
    requires: [plain-encoding]
    steps:
      - start: telo.yaml
      - invoke: logger
        inputs:
          none: 0
          least: !double -Infinity
          rows: [{ id: 9007199254740993, ratio: !double NaN, zero: !double -0, size: !uint 7, key: !bytes AAEC }]
          byId: !map [[9007199254740993, [[1]]]]
        logged:
          - { key: none, value: { intValue: "0" } }
          - { key: least, value: !either [{ doubleValue: "-Infinity" }, { stringValue: "-Infinity" }] }
          - { key: id, value: { intValue: "9007199254740993" } }
          - { key: ratio, value: !either [{ doubleValue: "NaN" }, { stringValue: "NaN" }] }
          - { key: zero, value: !either [{ doubleValue: !double 0 }, { intValue: "0" }] }
          - { key: size, value: !either [{ intValue: "7" }, { stringValue: "7" }] }
          - { key: key, value: !either [{ bytesValue: AAEC }, { stringValue: AAEC }] }
          - { key: "9007199254740993", value: { arrayValue: { values: [{ arrayValue: { values: [{ intValue: "1" }] } }] } } }

  - id: beside-json
    title: Each of two sinks writes one record by its own encoding's rules
    clauses: [contract.encoding.log.otlp-quoted, contract.encoding.log.json-beyond-safe, contract.encoding.log.no-other-exception]
    edit: { telo.yaml: { "sinks: [": "sinks: [{ kind: Telo.ConsoleSink, encoding: json }, " } }
    steps:
      - start: telo.yaml
      - invoke: logger
        inputs: { few: 7, many: 9007199254740993, all: [7, 9007199254740993] }
        logged:
          - !some { few: 7, many: "9007199254740993", all: [7, "9007199254740993"] }
          - { key: all, value: { arrayValue: { values: [{ intValue: "7" }, { intValue: "9007199254740993" }] } } }
          - { key: few, value: { intValue: "7" } }
          - { key: many, value: { intValue: "9007199254740993" } }

  - id: logged-then-returned
    title: The very lists and maps whose integers a record quotes have bare numbers in a later result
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
    title: Writing a record leaves the values that the caller still holds as they were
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

  - id: application-attributes
    title: The attributes that an application gives every record follow the same rules, before a json sink too
    clauses: [contract.encoding.log.otlp-quoted, contract.encoding.plain.value-types, contract.encoding.log.json-beyond-safe]
    requires: [plain-encoding]
    edit:
      telo.yaml:
        "otlp }]": >-
          otlp }, { kind: Telo.ConsoleSink, encoding: json }],
          attributes: { few: !cel "7", many: !cel "9007199254740993", wait: !cel "duration('5400s')" }
    steps:
      - start: telo.yaml
      - invoke: logger
        logged:
          - { key: few, value: { intValue: "7" } }
          - { key: many, value: { intValue: "9007199254740993" } }
          - { key: wait, value: { stringValue: 5400s } }
          - !some { few: 7, many: "9007199254740993", wait: 5400s }
