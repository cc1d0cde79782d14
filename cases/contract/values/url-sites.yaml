format: 1
files:
  lib.yaml: |
    kind: Telo.Library
    metadata: { name: Lib }
    exports: { resources: [client] }
    ---
    kind: Telo.Definition
    metadata: { name: Client }
    capability: Telo.Invocable
    controllers: [probe:Constant]
    schema:
      type: object
      properties:
        value: { x-telo-eval: compile, x-telo-type: { name: Telo.Url, scheme: { enum: [amqp] } } }
    ---
    kind: Self.Client
    metadata: { name: client }
    value: amqp://mq.test/jobs
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Lib: ./lib.yaml, Basic: ./kit/basic.yaml, Holding: ./kit/hold.yaml }
cases:
  - id: field-text
    title: Text in a field is built into a Url
    clauses: [contract.values.build.text-or-members, contract.values.decode.configuration]
    append:
      telo.yaml: |
        { kind: Holding.Hold, metadata: { name: entry }, target: !ref Lib.client }
    steps:
      - start: telo.yaml
      - { invoke: entry, returns: !url amqp://mq.test/jobs }

  - id: field-unbuildable
    title: At creation the type's own code is raised
    clauses: [contract.values.refusal.own-code]
    control: field-text
    edit: { lib.yaml: { 'amqp://mq.test/jobs': 'amqp://mq.test:none/jobs' } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: ERR_URL_INVALID }

  - id: field-other-scheme
    title: A field is held to its type arguments
    clauses: [contract.values.build.type-arguments, contract.values.refusal.own-code]
    control: field-text
    edit: { lib.yaml: { 'amqp://': 'https://' } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: ERR_URL_INVALID }

  - id: field-members
    title: Members in a field are built into a Url
    clauses: [contract.values.build.text-or-members]
    from: field-text
    edit: { lib.yaml: { 'amqp://mq.test/jobs': '{ scheme: amqp, host: mq.test, user: ann, password: pw, path: /jobs }' } }
    steps:
      - start: telo.yaml
      - { invoke: entry, returns: !url "amqp://ann:pw@mq.test/jobs" }

  - id: field-members-unbuildable
    title: Members that make no Url raise the type's code at creation
    clauses: [contract.values.refusal.own-code]
    control: field-members
    edit: { lib.yaml: { 'scheme: amqp, ': '' } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: ERR_URL_INVALID }

  - id: field-nested
    title: Each Url inside a field is built
    clauses: [contract.values.build.text-or-members]
    from: field-text
    edit:
      lib.yaml:
        'x-telo-eval: compile, x-telo-type: { name: Telo.Url, scheme: { enum: [amqp] } }': 'type: object, additionalProperties: { type: array, items: { x-telo-type: Telo.Url } }'
        'amqp://mq.test/jobs': '{ a: ["a://x/1"], b: [{ scheme: a, host: x, path: /2 }, "a://x/3"] }'
    steps:
      - start: telo.yaml
      - { invoke: entry, returns: { a: [!url "a://x/1"], b: [!url "a://x/2", !url "a://x/3"] } }

  - id: field-nested-unbuildable
    title: The last of them raises the type's own code when it does not build
    clauses: [contract.values.refusal.own-code]
    control: field-nested
    edit: { lib.yaml: { "a://x/3": nowhere } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: ERR_URL_INVALID }

  - id: field-of-inline
    title: A field of a resource that is declared in a slot is built
    clauses: [contract.values.build.text-or-members]
    from: field-text
    append:
      lib.yaml: |
        { kind: Holding.Hold, metadata: { name: relay }, target: { kind: Self.Client, value: "amqp://x/1" } }
    edit:
      lib.yaml: { '[client] }': "[relay] }\nimports: { Holding: ./kit/hold.yaml }" }
      telo.yaml: { Lib.client: Lib.relay }
    steps:
      - start: telo.yaml
      - { invoke: entry, returns: !url "amqp://x/1" }

  - id: field-of-inline-unbuildable
    title: The type's own code is raised there too
    clauses: [contract.values.refusal.own-code]
    control: field-of-inline
    edit: { lib.yaml: { "amqp://x/1": nowhere } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: ERR_URL_INVALID }

  # The field refuses the text, or else hands it on and the result is refused.
  - id: field-embedded
    title: An included file's text is not built into a Url field
    clauses: [contract.values.decode.never-embedded, contract.values.build.computed-field]
    control: field-text
    files: { url.txt: "amqp://mq.test/jobs" }
    edit: { lib.yaml: { 'amqp://mq.test/jobs': '!include-text url.txt', 'controllers:': "outputType: { not: { type: string } }\ncontrollers:" } }
    steps:
      - { start: telo.yaml, orStatic: any }
      - { invoke: entry, fails: { code: ERR_OUTPUT_INVALID, orAtStart: any } }

  - id: field-computed
    title: Text that a field's expression yields is built too
    clauses: [contract.values.build.computed-field]
    from: field-text
    edit: { lib.yaml: { 'amqp://mq.test/jobs': '!cel "''amqp://mq.test'' + ''/jobs''"' } }
    steps:
      - start: telo.yaml
      - { invoke: entry, returns: !url amqp://mq.test/jobs }

  - id: field-computed-unbuildable
    title: Computed text that is no Url raises the type's code at creation
    clauses: [contract.values.build.computed-field, contract.values.refusal.own-code-unquoted]
    control: field-computed
    edit: { lib.yaml: { '''amqp://mq.test''': '''amqp://ann:hunter2@mq.test:none''' } }
    steps:
      - { start: telo.yaml, fails: ERR_URL_INVALID, conceals: [hunter2] }

  - id: field-checks-clean
    title: A checker accepts a Url's text in a field
    clauses: [contract.values.refusal.static-code]
    steps:
      - check: lib.yaml

  - id: field-checked
    title: A checker reports a field that is no Url under the type's code alone
    clauses: [contract.values.refusal.static-code]
    control: field-checks-clean
    edit: { lib.yaml: { 'amqp://mq.test/jobs': 'amqp://ann:hunter2@mq.test:none/jobs' } }
    steps:
      - { check: lib.yaml, reports: [URL_INVALID], omits: [SCHEMA_VIOLATION], conceals: [hunter2] }

  - id: field-other-scheme-checked
    title: A checker holds a field to its type arguments
    clauses: [contract.values.refusal.static-code]
    control: field-checks-clean
    edit: { lib.yaml: { 'amqp://': 'https://' } }
    steps:
      - { check: lib.yaml, reports: [URL_INVALID] }

  - id: provided
    title: A provider's result is built
    clauses: [contract.values.build.both-directions]
    append:
      telo.yaml: |
        kind: Basic.Provider
        metadata: { name: address }
        outputType: { kind: Telo.JsonSchema, schema: { type: object, properties: { url: { x-telo-type: Telo.Url } } } }
        value: { url: amqp://mq.test/jobs }
    steps:
      - start: telo.yaml
      - { provide: address, returns: { url: !url amqp://mq.test/jobs } }
      - { provide: address, returns: { url: !url amqp://mq.test/jobs } }

  - id: provided-unbuildable
    title: A provider's result that does not build is an output error
    clauses: [contract.values.refusal.direction-code, contract.values.refusal.issues]
    control: provided
    edit: { telo.yaml: { 'amqp://mq.test/jobs': 'amqp://mq.test:none/jobs' } }
    steps:
      - start: telo.yaml
      - { provide: address, fails: { code: ERR_OUTPUT_INVALID, data: !some { issues: [!some { pointer: /url, code: ERR_URL_INVALID }] } } }

  - id: computed-argument
    title: Text that a step computes is built, and the callee's expression reads its members
    clauses: [contract.values.build.both-directions]
    append:
      telo.yaml: |
        kind: Basic.Evaluate
        metadata: { name: reader }
        inputType: { kind: Telo.JsonSchema, schema: { type: object, properties: { url: { x-telo-type: Telo.Url } } } }
        value:
          host: !cel "inputs.url.host"
          others: !cel "inputs.url.host == 'x' ? [inputs.url.scheme, inputs.url.user, inputs.url.password, inputs.url.port, inputs.url.path] : []"
        ---
        kind: Flow.Steps
        metadata: { name: flow }
        steps: [{ name: call, invoke: !ref reader, inputs: { url: !cel "'amqp://' + inputs.authority + '/jobs'" } }]
        outputs: { host: !cel "steps.call.result.host" }
    edit: { telo.yaml: { './lib.yaml': './lib.yaml, Flow: ./kit/steps.yaml' } }
    steps:
      - start: telo.yaml
      - { invoke: flow, inputs: { authority: mq.test }, returns: { host: mq.test } }
      - { invoke: reader, inputs: { url: "a://ann:pw@x:81/1" }, returns: { host: x, others: [a, ann, pw, 81, /1] } }

  - id: computed-argument-unbuildable
    title: Computed text that does not build leaves the step as an input error
    clauses: [contract.values.refusal.direction-code, contract.values.refusal.never-quotes]
    control: computed-argument
    steps:
      - start: telo.yaml
      - { invoke: flow, inputs: { authority: "ann:hunter2@mq.test:none" }, fails: ERR_INPUT_INVALID, conceals: [hunter2] }

  - id: caught-as-input-error
    title: A catch sees the direction's code, with the type's code in the data
    clauses: [contract.values.refusal.direction-code, contract.values.refusal.issues]
    append:
      telo.yaml: |
        kind: Basic.Echo
        metadata: { name: takes }
        inputType: { kind: Telo.JsonSchema, schema: { type: object, properties: { url: { x-telo-type: Telo.Url } } } }
        ---
        kind: Catching.Catch
        metadata: { name: guard }
        target: !ref takes
        catches: [{ value: { code: !cel "error.code", inner: !cel "dyn(error.data).issues[0].code" } }]
    edit: { telo.yaml: { './lib.yaml': './lib.yaml, Catching: ./kit/catch.yaml' } }
    steps:
      - start: telo.yaml
      - { invoke: guard, inputs: { url: nowhere }, returns: { code: ERR_INPUT_INVALID, inner: ERR_URL_INVALID } }

  - id: reasons-rendered
    title: The error's text holds the reason of every entry
    clauses: [contract.values.refusal.rendered]
    from: caught-as-input-error
    edit:
      telo.yaml:
        'properties: { url: { x-telo-type: Telo.Url } }': 'additionalProperties: { x-telo-type: Telo.Url }'
        'inner: !cel "dyn(error.data).issues[0].code"': 'told: !cel "dyn(error.data).issues.map(issue, size(issue.reason) > 0 && error.message.contains(issue.reason))"'
        'name: takes }': |-
          name: takes }
          outputType: { kind: Telo.JsonSchema, schema: { additionalProperties: { x-telo-type: { name: Telo.Url, scheme: { not: { const: b } } } } } }
    steps:
      - start: telo.yaml
      - { invoke: guard, inputs: { a: nowhere, b: "a://x:none/1" }, returns: { code: ERR_INPUT_INVALID, told: [true, true] } }
      - { invoke: guard, inputs: { a: "a://x/1", b: "b://x/1" }, returns: { code: ERR_OUTPUT_INVALID, told: [true] } }

  - id: caller-keeps-its-text
    title: Building an argument does not rewrite the object that the caller holds
    clauses: [contract.values.build.caller-untouched]
    append:
      telo.yaml: |
        kind: Basic.Echo
        metadata: { name: takes }
        inputType: { kind: Telo.JsonSchema, schema: { type: object, properties: { all: { type: array, items: { x-telo-type: Telo.Url } } } } }
        ---
        kind: Holding.Hold
        metadata: { name: caller }
        target: !ref takes
    steps:
      - start: telo.yaml
      - invoke: caller
        inputs: { all: [amqp://mq.test/jobs] }
        returns: { all: [!url amqp://mq.test/jobs] }
        recorded: { caller.sent: [{ all: [amqp://mq.test/jobs] }] }

  - id: default-built
    title: A default is among the effective inputs, so it is built
    clauses: [contract.values.build.defaults]
    append:
      telo.yaml: |
        kind: Basic.Echo
        metadata: { name: takes }
        inputType:
          kind: Telo.JsonSchema
          schema: { type: object, properties: { url: { x-telo-type: Telo.Url, default: "amqp://mq.test/jobs" } } }
    steps:
      - start: telo.yaml
      - { invoke: takes, returns: { url: !url amqp://mq.test/jobs } }

  - id: provided-unquoted
    title: The refusal of a provider's result repeats its entry in the text, and does not quote the value
    clauses: [contract.values.refusal.rendered, contract.values.refusal.never-quotes]
    control: provided
    append:
      telo.yaml: |
        { kind: Holding.HoldProvider, metadata: { name: asker }, target: !ref address }
    edit: { telo.yaml: { 'amqp://mq.test/jobs': 'amqp://ann:hunter2@mq.test:none/jobs' } }
    steps:
      - start: telo.yaml
      # The step sends the password too, so that a span may hold the refused result: only the error is bound.
      - invoke: asker
        inputs: { unused: hunter2 }
        fails: { code: ERR_OUTPUT_INVALID, mentions: ["/url: ERR_URL_INVALID"] }
        conceals: [hunter2]

  - id: provided-other-scheme
    title: A provided Url is held to the type arguments of its slot
    clauses: [contract.values.build.type-arguments, contract.values.refusal.direction-code]
    control: provided
    edit: { telo.yaml: { "x-telo-type: Telo.Url": "x-telo-type: { name: Telo.Url, scheme: { enum: [https] } }" } }
    steps:
      - start: telo.yaml
      - { provide: address, fails: { code: ERR_OUTPUT_INVALID, data: !some { issues: [!some { pointer: /url, code: ERR_URL_INVALID }] } } }

  - id: default-never-text
    title: A contract's default at a Url is built or refused, and never reaches the controller as text
    clauses: [contract.values.build.both-directions]
    control: caught-as-input-error
    edit:
      telo.yaml:
        "x-telo-type: Telo.Url": 'x-telo-type: Telo.Url, default: "a://x/1"'
        ', inner: !cel "dyn(error.data).issues[0].code"': ""
    steps:
      - { start: telo.yaml, mayRefuse: true }
      - { invoke: guard, returns: !either [{ url: !url "a://x/1" }, !some { code: ERR_INPUT_INVALID }] }

  - id: field-from-a-variable
    title: A Url that the application has built fills a field whose type arguments it meets
    clauses: [contract.values.build.type-arguments]
    env: { ADDRESS: "amqp://mq.test/jobs" }
    append:
      telo.yaml: |
        { kind: Lib.Client, metadata: { name: own }, value: !cel dyn(variables.address) }
    edit:
      lib.yaml: { "exports: {": "exports: { kinds: [Client]," }
      telo.yaml: { "imports:": "variables: { address: { type: string, x-telo-type: Telo.Url, env: ADDRESS } }\nimports:" }
    steps:
      - start: telo.yaml
      - { invoke: own, returns: !url amqp://mq.test/jobs }

  - id: field-from-a-variable-other-scheme
    title: One that misses them stops the creation
    clauses: [contract.values.build.type-arguments, contract.values.build.computed-field]
    control: field-from-a-variable
    env: { ADDRESS: "https://mq.test/jobs" }
    steps:
      - { start: telo.yaml, fails: any, recorded: { own.init: [] } }
