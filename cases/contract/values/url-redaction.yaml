format: 1
files:
  lib.yaml: |
    kind: Telo.Library
    metadata: { name: Lib }
    exports: { kinds: [Logger] }
    ---
    kind: Telo.Definition
    metadata: { name: Logger }
    capability: Telo.Invocable
    controllers: [probe:Log]
    schema: { type: object }
    inputType: { type: object, properties: { url: { x-telo-type: Telo.Url } } }
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Lib: ./lib.yaml }
    ---
    kind: Lib.Logger
    metadata: { name: logger }
cases:
  - id: censored-in-log
    title: A Url with a password that a contract built is censored in a log line
    clauses: [contract.values.build.value-rule]
    steps:
      - start: telo.yaml
      - invoke: logger
        inputs: { url: "amqp://ann:hunter2@mq.test/jobs", note: seen }
        logged: [!some { note: seen }]
        conceals: [hunter2]

  - id: censored-when-nested
    title: Such a Url is censored wherever it sits among the attributes
    clauses: [contract.values.build.value-rule]
    edit: { lib.yaml: { 'url: { x-telo-type: Telo.Url }': 'all: { type: array, items: { x-telo-type: Telo.Url } }' } }
    steps:
      - start: telo.yaml
      - invoke: logger
        inputs: { all: [{ scheme: amqp, host: mq.test, user: ann, password: hunter2 }], note: seen }
        logged: [!some { note: seen }]
        conceals: [hunter2]

  - id: password-joins-no-set
    title: A later string that equals the built Url's password is logged as it is
    clauses: [contract.values.build.no-redaction-set]
    steps:
      - start: telo.yaml
      - { invoke: logger, inputs: { url: "amqp://ann:hunter2@mq.test/jobs" } }
      - { invoke: logger, inputs: { word: hunter2 }, logged: [!some { word: hunter2 }] }

  - id: result-joins-no-set
    title: The password of a Url that a result built joins no set either
    clauses: [contract.values.build.no-redaction-set]
    append:
      telo.yaml: |
        kind: Basic.Echo
        metadata: { name: gives }
        outputType: { kind: Telo.JsonSchema, schema: { type: object, properties: { url: { x-telo-type: Telo.Url } } } }
    edit: { telo.yaml: { ./lib.yaml: "./lib.yaml, Basic: ./kit/basic.yaml" } }
    steps:
      - start: telo.yaml
      - { invoke: gives, inputs: { url: "amqp://ann:hunter2@mq.test/jobs" }, returns: { url: !url "amqp://ann:hunter2@mq.test/jobs" } }
      - { invoke: logger, inputs: { word: hunter2 }, logged: [!some { word: hunter2 }] }

  - id: text-joins-no-set
    title: A later string that equals the built Url's text is logged as it is
    clauses: [contract.values.build.value-rule]
    steps:
      - start: telo.yaml
      - { invoke: logger, inputs: { url: "amqp://ann:hunter2@mq.test/jobs" } }
      - invoke: logger
        inputs: { line: "amqp://ann:hunter2@mq.test/jobs" }
        logged: [{ line: "amqp://ann:hunter2@mq.test/jobs" }]

  - id: censored-in-trace
    title: A Url with a password is censored in a trace, and the caller still gets it whole
    clauses: [contract.values.build.value-rule]
    edit: { lib.yaml: { 'probe:Log': 'probe:Echo' } }
    steps:
      - start: telo.yaml
      - invoke: logger
        inputs: { url: !url "amqp://ann:hunter2@mq.test/jobs", note: seen }
        returns: { url: !url "amqp://ann:hunter2@mq.test/jobs", note: seen }
        spans: [{ resource: logger, inputs: !some { note: seen }, outputs: !some { note: seen } }]
        conceals: [hunter2]

  - id: password-unlogged
    title: No log line shows the password of a Url that a contract built, from text or from members, at any depth
    clauses: [contract.values.build.value-rule]
    edit:
      lib.yaml:
        "url: { x-telo-type: Telo.Url }": >-
          url: { x-telo-type: Telo.Url }, all: { type: array, items: { type: object, additionalProperties: { x-telo-type: Telo.Url } } }
      telo.yaml:
        "imports:": |-
          logging: { sinks: [{ kind: Telo.ConsoleSink, encoding: json }, { kind: Telo.ConsoleSink, encoding: pretty }] }
          imports:
    steps:
      - start: telo.yaml
      - invoke: logger
        inputs: { url: "amqp://ann:hunter2@mq.test/jobs", all: [{ a: { scheme: amqp, host: mq.test, user: ann, password: hunter2 } }], note: seen }
        logged: [!some { note: seen }]
        conceals: [hunter2]

  - id: no-form-joins-a-set
    title: Nor does the password of one that is built from members, that is nested, or that a provider gives
    clauses: [contract.values.build.no-redaction-set]
    append:
      telo.yaml: |
        kind: Basic.Provider
        metadata: { name: address }
        outputType: { kind: Telo.JsonSchema, schema: { x-telo-type: Telo.Url } }
        value: "amqp://ann:third3@mq.test/jobs"
    edit:
      lib.yaml: { "url: { x-telo-type: Telo.Url }": "all: { type: array, items: { x-telo-type: Telo.Url } }" }
      telo.yaml: { ./lib.yaml: "./lib.yaml, Basic: ./kit/basic.yaml" }
    steps:
      - start: telo.yaml
      - { invoke: logger, inputs: { all: [{ scheme: amqp, host: mq.test, user: ann, password: first1 }, "amqp://ann:second2@mq.test/jobs"] } }
      - { provide: address }
      - { invoke: logger, inputs: { words: [first1, second2, third3] }, logged: [!some { words: [first1, second2, third3] }] }

  - id: password-untraced
    title: No span shows the password of a Url that a result built
    clauses: [contract.values.build.value-rule]
    append:
      telo.yaml: |
        kind: Basic.Constant
        metadata: { name: gives }
        outputType: { kind: Telo.JsonSchema, schema: { type: object, properties: { url: { x-telo-type: Telo.Url } } } }
        value: { url: "amqp://ann:hunter2@mq.test/jobs" }
    edit: { telo.yaml: { ./lib.yaml: "./lib.yaml, Basic: ./kit/basic.yaml" } }
    steps:
      - start: telo.yaml
      - { invoke: gives, spans: [{ resource: gives }], conceals: [hunter2] }

  - id: no-route-joins-a-set
    title: Nor does the password of one that a step computes, nor the text of one that has none
    clauses: [contract.values.build.no-redaction-set]
    append:
      telo.yaml: |
        kind: Flow.Steps
        metadata: { name: flow }
        steps: [{ name: call, invoke: !ref logger, inputs: { url: !cel "dyn('a://' + inputs.authority + '/1')" } }]
    edit: { telo.yaml: { ./lib.yaml: "./lib.yaml, Flow: ./kit/steps.yaml" } }
    steps:
      - start: telo.yaml
      - { invoke: flow, inputs: { authority: "ann:first1@x" } }
      - { invoke: flow, inputs: { authority: x } }
      - { invoke: logger, inputs: { words: &words [first1, "a://x/1", ann] }, logged: [!some { words: *words }] }

  - id: transport-joins-no-set
    title: Nor does the password of one that a transport receives
    clauses: [contract.values.build.no-redaction-set, contract.values.build.transport]
    append:
      telo.yaml: |
        kind: Telo.Definition
        metadata: { name: Route }
        capability: Telo.Invocable
        controllers: [probe:Transport]
        schema: { type: object, properties: { accepts: { type: object } } }
        ---
        { kind: Self.Route, metadata: { name: route }, accepts: { type: object, properties: { url: { x-telo-type: Telo.Url } } } }
    steps:
      - start: telo.yaml
      - { invoke: route, inputs: { url: "a://ann:hunter2@x/1" }, returns: { url: !url "a://ann:hunter2@x/1" } }
      - { invoke: logger, inputs: { word: hunter2 }, logged: [!some { word: hunter2 }] }

  - id: no-moment-joins-a-set
    title: Nor does the password of one that is built while the application starts, or at a sensitive node
    clauses: [contract.values.build.no-redaction-set]
    append:
      telo.yaml: |
        { kind: Holding.Hold, metadata: { name: early }, target: !ref logger, atInit: true, inputs: { url: !cel "dyn('a://ann:first' + '1@x/1')" } }
    edit:
      lib.yaml: { "url: { x-telo-type: Telo.Url }": "url: { x-telo-type: Telo.Url }, login: { x-telo-type: Telo.Url, x-telo-sensitive: true }" }
      telo.yaml: { ./lib.yaml: "./lib.yaml, Holding: ./kit/hold.yaml" }
    steps:
      - start: telo.yaml
      - { invoke: logger, inputs: { login: "a://ann:second2@x/1" } }
      - { invoke: logger, inputs: { words: [first1, second2] }, logged: [!some { words: [first1, second2] }] }
