format: 1
requires: [plain-encoding]
files:
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Logging: ./kit/log.yaml }
    logging: { sinks: [{ kind: Telo.ConsoleSink, encoding: pretty }] }
    ---
    kind: Logging.Log
    metadata: { name: logger }
cases:
  - id: no-tag
    title: A log line for people carries no frame tag
    clauses: [contract.encoding.plain.no-tag]
    steps:
      - start: telo.yaml
      - invoke: logger
        inputs: { at: !timestamp 2030-01-01T12:00:00.123Z, all: [!duration 90s, 9007199254740993] }
        conceals: [$telo]

  - id: plain-forms
    title: A log line for people neither rounds an integer nor writes a duration in hours
    clauses: [contract.encoding.plain.value-types, contract.encoding.plain.uint]
    steps:
      - start: telo.yaml
      - invoke: logger
        inputs: { id: !uint 9007199254740993, wait: !duration 5400s, all: [!uint 9007199254740993, !duration 5400s] }
        conceals: ["9007199254740992", 1h30m]
      - { invoke: logger, inputs: { id: 9007199254740993, all: [9007199254740993] }, conceals: ["9007199254740992"] }

  - id: no-host-forms
    title: A log line for people writes no timestamp, NaN or keyed map as a host language would print it
    clauses: [contract.encoding.plain.value-types, contract.encoding.plain.doubles, contract.encoding.plain.map-keys]
    steps:
      - start: telo.yaml
      - invoke: logger
        inputs: { at: !timestamp 2001-02-03T12:00:00Z, ratio: !double NaN, byId: !map [[1, a]] }
        conceals: [Feb 03 2001, "2001-02-03 12:00", "981201600", ratio=null, "byId={}", "[object ", "Map(1)"]

  - id: url-censored
    title: A Url with a password is censored in a log line for people
    clauses: [contract.values.build.value-rule]
    steps:
      - start: telo.yaml
      - { invoke: logger, inputs: { url: !url "amqp://ann:hunter2@mq.test/jobs" }, conceals: [hunter2] }

  - id: no-other-forms
    title: Nor does it write bytes as base64url, a zero with a sign, or a nested value in a host language's form
    clauses: [contract.encoding.plain.log-bytes, contract.encoding.plain.doubles, contract.encoding.plain.value-types]
    steps:
      - start: telo.yaml
      - invoke: logger
        inputs: { key: !bytes "-_-_-_-_", zero: !double -0, all: [{ ratio: !double Infinity, wait: !duration 90s, at: !timestamp 2001-02-03T12:00:00Z }] }
        conceals: ["-_-_-_-_", "251,255", zero=-0, '"ratio":null', '"seconds"', 1m30s, Feb 03 2001, "981201600"]

  - id: keys-collide
    title: However it refuses two keys with one text, it does not write the map with one of them dropped
    clauses: [contract.encoding.plain.map-keys]
    append:
      telo.yaml: |
        { kind: Catching.Catch, metadata: { name: guard }, target: !ref logger, catches: [{ value: refused }] }
    edit: { telo.yaml: { "imports: {": "imports: { Catching: ./kit/catch.yaml," } }
    steps:
      - start: telo.yaml
      - { invoke: guard, inputs: { value: !map [[1, first], ["1", second]] }, conceals: ['{"1":"first"}', '{"1":"second"}'] }
      - { invoke: guard, inputs: { value: [!map [["true", first], [true, second]]] }, conceals: ['{"true":"first"}', '{"true":"second"}'] }

  - id: values-untouched
    title: Writing a line for people leaves the values that the caller still holds as they were
    clauses: [contract.encoding.log.no-other-exception, contract.values.instance.both-directions]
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

  - id: not-the-json-logs-exception
    title: A line for people does not quote a wide integer inside a list or a map, as only the two named encodings may
    clauses: [contract.encoding.log.no-other-exception, contract.encoding.plain.uint]
    steps:
      - start: telo.yaml
      - invoke: logger
        inputs: { all: [9007199254740993], byName: { size: !uint 18446744073709551615 }, id: 9007199254740995, most: !uint 18446744073709551614 }
        conceals: ['["9007199254740993"]', '"size":"18446744073709551615"', 9007199254740993n, 9007199254740995n, "18446744073709552000", 18446744073709551614u]

  - id: no-other-forms-at-any-depth
    title: Nor does it write a duration in another unit, bytes as numbers, an infinity by another name or a map as pairs
    clauses: [contract.encoding.plain.value-types, contract.encoding.plain.log-bytes, contract.encoding.plain.doubles, contract.encoding.plain.map-keys]
    steps:
      - start: telo.yaml
      - invoke: logger
        inputs: { wait: !duration 5400s, key: !bytes "-_-_-_-_", top: !double Infinity, all: [!double NaN, !double -0], keys: [!bytes "-_-_-_-_"], byId: !map [[1, a]], maps: [!map [[1, a]]] }
        conceals: [wait=5400000, PT1H30M, PT5400S, fbffbffbffbf, fb ff bf, '"0":251', "251, 255", Uint8Array, top=null, "top=+Inf", top=inf, "[null,", ",-0]", '[1,"a"]', "maps=[{}]"]
