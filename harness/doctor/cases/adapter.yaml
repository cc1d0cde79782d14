# An adapter is seen only through its kernel, and a record only through a probe.
- topic: Requests
  layer: adapter
  after: [kinds]
  checks:
    - title: The files of one request do not reach the next
      after: [documents]
      or: [kernel]
      application: { imports: { Lib: ./lib.yaml } }
      steps: [{ check: telo.yaml, reports: any }, { start: telo.yaml, fails: any }]

    - id: env
      title: The request's `env` reaches a variable of the application
      after: [compile]
      or: [kernel]
      env: { WORD: given }
      application: { variables: { word: { type: string, env: WORD } } }
      resources: { reader: { kind: Lib.Reader, value: !cel variables.word } }
      steps: [{ start: telo.yaml, recorded: { reader.create: [!some { value: given }] } }]

    - title: Neither the adapter's own environment nor that of another request reaches the application
      after: [env, variable-default]
      or: [kernel]
      application:
        variables: { word: { type: string, env: WORD, default: unset }, path: { type: string, env: PATH, default: unset } }
      resources: { reader: { kind: Lib.Reader, value: !cel "[variables.word, variables.path]" } }
      steps: [{ start: telo.yaml, recorded: { reader.create: [!some { value: [unset, unset] }] } }]

    - title: The request's `cwd` is the working directory, beneath the reply's `folder`
      after: [env]
      or: [kernel]
      requires: [cwd]
      cwd: work
      env: { PLACE: data }
      application: { variables: { place: { type: string, x-telo-type: Telo.HostPath, env: PLACE } } }
      resources: { reader: { kind: Lib.Reader, value: !cel variables.place } }
      steps: [{ start: telo.yaml, recorded: { reader.create: [!some { value: !path work/data }] } }]

- topic: Operations
  layer: adapter
  after: [kinds]
  checks:
    - id: invoke
      title: "`invoke` reports the resource's result"
      or: [kernel, Constant, Echo]
      steps: [{ invoke: witness, inputs: { word: question }, returns: { word: $ANSWER } }]

    - id: provide
      title: "`provide` reports the resource's result and records"
      or: [kernel, Constant, Echo]
      steps: [{ provide: source, returns: $UNASKED, recorded: { source.provide: [!any ""] } }]

    - id: targets
      title: "`targets` runs the application's targets, and `start` does not"
      after: [init-record]
      or: [kernel, Constant, Echo]
      application: { targets: [!ref job] }
      steps: [{ start: telo.yaml, recorded: { job.run: [] } }, { run: targets, recorded: { job.run: [!any ""] } }]

    - id: stop
      title: "`stop` tears the application down"
      after: [init-record]
      or: [kernel, Constant, Echo]
      steps: [{ stop: true, recorded: { witness.teardown: [!any ""] } }]

    - title: A second `start` stops the running application first
      after: [stop]
      steps: [{ start: telo.yaml }, { start: telo.yaml, order: [witness.teardown, witness.init] }]

    - title: A `start` without analysis starts a sound application
      after: [invoke]
      or: [kernel]
      steps: [{ start: telo.yaml, analyse: false }, { invoke: witness }]

    - title: A result asked for as JSON comes as text
      after: [invoke]
      or: [kernel]
      steps: [{ invoke: witness, inputs: { word: question }, json: '{"word": "$ANSWER"}' }]

    - title: "`reload` replaces the files, and reports what was rebuilt and removed"
      after: [create-record]
      or: [kernel]
      resources: { changed: { kind: Lib.Witness, value: old }, dropped: { kind: Lib.Witness, value: {} } }
      steps:
        - reload: { edit: { telo.yaml: { "value: old": "value: new", "name: dropped": "name: added" } } }
          returns: { reinitialized: !has [changed], removed: [dropped], restartRequired: false }
          recorded: { changed.create: [!some { value: new }] }

- topic: Records
  layer: adapter
  after: [kinds]
  checks:
    - id: create-record
      title: A start's `create` records are reported
      or: [Constant, Echo]
      steps: [{ start: telo.yaml, recorded: { witness.create: [!some { value: { word: $ANSWER } }] } }]

    - id: init-record
      title: A start's `init` records are reported
      or: [kernel, Constant, Echo]
      steps: [{ start: telo.yaml, recorded: { witness.init: [!any ""] } }]

    - id: invoke-record
      title: A call's records are reported with the step that made them
      or: [Constant, Echo]
      steps:
        - { invoke: witness, inputs: { call: one }, recorded: { witness.invoke: [{ call: one }], witness.create: [] } }
        - { invoke: witness, inputs: { call: two }, recorded: { witness.invoke: [{ call: two }] } }

    - id: record-order
      title: Records are reported in the order in which they were made
      after: [create-record, init-record]
      or: [Constant, Echo]
      steps: [{ start: telo.yaml, order: [witness.create, witness.init] }]

    - title: A record holds its value as it was at that moment
      after: [invoke-record, Echo.mutate, Echo.invoke-record]
      or: [Echo]
      kinds: { Toucher: { probe: Echo, fields: { mutate: { type: boolean } } } }
      resources: { toucher: { kind: Lib.Toucher, mutate: true } }
      steps: [{ invoke: toucher, inputs: { inner: {} }, recorded: { toucher.invoke: [{ inner: {} }] } }]

    - id: spans
      title: A dispatch is reported as a span, with its payloads
      after: [invoke]
      or: [kernel]
      steps:
        - invoke: witness
          inputs: { word: question }
          spans: [{ resource: witness, inputs: { word: question }, outputs: { word: $ANSWER }, code: null }]

    - title: The span of a failed dispatch has the failure's code
      after: [spans, Throw.code]
      or: [kernel]
      steps: [{ invoke: thrower, fails: any, spans: [{ resource: thrower, code: REFUSED }] }]

- topic: Errors
  layer: adapter
  after: [kinds]
  checks:
    - id: start-error
      title: A failed start is reported with the codes of its causes
      or: [kernel, Constant, Echo]
      kinds: { Witness: { fields: { failInit: { type: string } } } }
      resources: { witness: { failInit: NOT_TODAY } }
      steps: [{ start: telo.yaml, fails: NOT_TODAY }]

    - title: So is a failure within a library
      after: [start-error]
      or: [kernel]
      kinds: { Witness: { fields: { failInit: { type: string } } } }
      exported: { inner: { kind: Self.Witness, value: {}, failInit: NOT_TODAY } }
      steps: [{ start: telo.yaml, fails: NOT_TODAY }]

    - id: survives
      title: A failed call leaves the application up
      after: [invoke, Throw.code]
      steps: [{ invoke: thrower, fails: any }, { invoke: witness }]

- topic: Typed frames
  layer: adapter
  after: [invoke-record]
  checks:
    - id: frames
      title: Typed frames keep ints, doubles and wide integers apart
      or: [kernel]
      steps:
        - invoke: witness
          inputs: &numbers { int: !int 1, double: !double 1, wide: !int 9007199254740993 }
          recorded: { witness.invoke: [*numbers] }

    - title: A result keeps them apart too
      after: [frames, Echo.returns]
      or: [kernel, Echo]
      kinds: { Mirror: { probe: Echo } }
      resources: { mirror: { kind: Lib.Mirror } }
      steps: [{ invoke: mirror, inputs: *numbers, returns: *numbers }]

    - title: Text, booleans, null and lists cross unchanged
      or: [kernel]
      steps:
        - invoke: witness
          inputs: &plain { word: "é 😀\u2028", flag: true, none: null, list: [a, []], map: {} }
          recorded: { witness.invoke: [*plain] }

    - title: NaN, the infinities and -0 cross unchanged
      or: [kernel]
      steps:
        - invoke: witness
          inputs: &doubles { all: [!double NaN, !double Infinity, !double -Infinity, !double -0] }
          recorded: { witness.invoke: [*doubles] }

    - title: A map with keys that are not text crosses unchanged
      or: [kernel]
      requires: [plain-encoding]
      steps:
        - invoke: witness
          inputs: &map { map: !map [[!int 1, one], [true, two]] }
          recorded: { witness.invoke: [*map] }

    - id: bytes-frame
      title: Bytes cross unchanged
      or: [kernel]
      steps: [{ invoke: witness, inputs: &bytes { value: !bytes -_8 }, recorded: { witness.invoke: [*bytes] } }]

    - id: uint-frame
      title: A uint crosses unchanged
      or: [kernel]
      steps:
        - { invoke: witness, inputs: &uint { value: !uint 18446744073709551615 }, recorded: { witness.invoke: [*uint] } }

    - id: timestamp-frame
      title: A timestamp crosses unchanged
      or: [kernel]
      steps:
        - invoke: witness
          inputs: &timestamps { all: [!timestamp 2030-01-02T03:04:05Z, !timestamp 1969-12-31T23:59:59.25Z] }
          recorded: { witness.invoke: [*timestamps] }

    - id: duration-frame
      title: A duration crosses unchanged
      or: [kernel]
      steps:
        - invoke: witness
          inputs: &durations { all: [!duration 90s, !duration -0.5s] }
          recorded: { witness.invoke: [*durations] }

    - title: A URL crosses unchanged
      or: [kernel]
      steps:
        - { invoke: witness, inputs: &url { value: !url "https://a.test:8/x?k=v" }, recorded: { witness.invoke: [*url] } }
