- topic: Echo
  layer: probes
  after: [kinds]
  kinds: { Subject: { probe: Echo, fields: { mutate: { type: boolean } } } }
  resources: { subject: { kind: Lib.Subject, mutate: false } }
  common: { CREATED: { mutate: false } }
  checks:
    - id: Echo.returns
      title: "`invoke` returns its inputs"
      after: [invoke]
      steps: [{ invoke: subject, inputs: &inputs { word: hi, none: null, list: [{}] }, returns: *inputs }]

    - id: Echo.mutate
      title: "`mutate` writes `touched` into every object within the inputs"
      after: [Echo.returns]
      resources: { subject: { mutate: true } }
      steps:
        - invoke: subject
          inputs: { inner: {}, list: [{}] }
          returns: { touched: true, inner: { touched: true }, list: [{ touched: true }] }

    - title: "`provide` returns `{}`"
      after: [provide]
      kinds: { Subject: { capability: Telo.Provider } }
      steps: [{ provide: subject, returns: {} }]

    - title: "`run` does nothing more"
      after: [targets]
      kinds: { Subject: { capability: Telo.Runnable } }
      application: { targets: [!ref subject] }
      steps: [{ run: targets, recorded: { subject.invoke: [], subject.result: [] } }]

- topic: Constant
  layer: probes
  after: [kinds]
  kinds: { Subject: { probe: Constant, fields: { value: {} } } }
  resources: { subject: { kind: Lib.Subject, value: &fixed { word: fixed, list: [true, null] } } }
  common: { CREATED: { value: *fixed } }
  checks:
    - title: "`invoke` returns `value`"
      after: [invoke]
      steps: [{ invoke: subject, inputs: { word: other }, returns: *fixed }]

    - title: "`provide` returns `value`"
      after: [provide]
      kinds: { Subject: { capability: Telo.Provider } }
      steps: [{ provide: subject, returns: *fixed }]

    - title: "`value` keeps the types with which it was received"
      after: [cel]
      kinds: { Subject: { fields: { value: { x-telo-eval: compile } } } }
      resources: { subject: { value: !cel "[1, 1.0]" } }
      steps: [{ invoke: subject, returns: [!int 1, !double 1] }]

- topic: Throw
  layer: probes
  after: [kinds]
  kinds: { Subject: { probe: Throw, fields: { message: {} } } }
  resources: { subject: { kind: Lib.Subject, message: not today } }
  common: { CREATED: { message: not today } }
  checks:
    - id: Throw.code
      title: "`invoke` throws `code`, which is reported outermost"
      after: [invoke]
      or: [adapter, kernel]
      steps: [{ invoke: thrower, fails: REFUSED }]

    - id: Throw.message
      title: The error has the `message`
      after: [Throw.code]
      or: [adapter, kernel]
      steps: [{ invoke: thrower, fails: { mentions: not today } }]

    - id: Throw.data
      title: The error has the `data`
      after: [Throw.code]
      or: [adapter, kernel]
      resources: { thrower: { data: { why: asked } } }
      steps: [{ invoke: thrower, fails: { data: { why: asked } } }]

    - id: Throw.plain
      title: With no `code`, `invoke` throws a plain error
      after: [Throw.code]
      or: [adapter]
      steps: [{ invoke: subject, fails: any }]

    - id: Throw.times
      title: Only the first `times` calls throw, and later ones return their inputs
      after: [survives]
      resources: { thrower: { times: 2 } }
      steps:
        - { invoke: thrower, fails: any }
        - { invoke: thrower, fails: any }
        - { invoke: thrower, inputs: { word: hi }, returns: { word: hi } }

    - title: Without `times`, every call throws
      after: [survives]
      steps: [{ invoke: thrower, fails: any }, { invoke: thrower, fails: any }]

    - title: "`provide` throws"
      after: [provide, Throw.plain]
      kinds: { Subject: { capability: Telo.Provider } }
      steps: [{ provide: subject, fails: any }]

    - title: "`run` throws"
      after: [targets, Throw.plain]
      or: [adapter, kernel]
      kinds: { Subject: { capability: Telo.Runnable } }
      application: { targets: [!ref subject] }
      steps: [{ run: targets, fails: any }]

- topic: Evaluate
  layer: probes
  after: [kinds]
  usedWith: [cel, texts]
  kinds:
    Subject:
      probe: Evaluate
      fields:
        value: { x-telo-context: { type: object, properties: { inputs: { type: object, additionalProperties: true } } } }
        catch: { type: boolean }
  resources: { subject: { kind: Lib.Subject, value: { word: fixed } } }
  common: { CREATED: { value: { word: fixed } } }
  checks:
    - id: Evaluate.literal
      title: "`invoke` returns a `value` that holds no expression"
      after: [invoke]
      or: [kernel]
      steps: [{ invoke: subject, inputs: { word: other }, returns: { word: fixed } }]

    - id: Evaluate.value
      title: "`value` is evaluated over `inputs`, at each call"
      after: [Evaluate.literal, region]
      or: [kernel]
      resources: { subject: { value: { word: [!cel inputs.said] } } }
      steps:
        - { invoke: subject, inputs: { said: one }, returns: { word: [one] } }
        - { invoke: subject, inputs: { said: two }, returns: { word: [two] } }

    - title: "`invoke` records its inputs as `held`"
      after: [Evaluate.literal, invoke-record]
      steps: [{ invoke: subject, inputs: { word: hi }, recorded: { subject.held: [{ word: hi }] } }]

    - title: "`held` is recorded after the evaluation"
      after: [Function.call-record, Evaluate.value, record-order]
      kinds: { Native: { probe: Function, capability: Telo.Callable, params: [], returns: { schema: { anyOf: [{}] } } } }
      resources: { native: { kind: Lib.Native }, subject: { value: !cel Self.native() } }
      steps: [{ invoke: subject, order: [native.call, subject.held] }]

    - id: Evaluate.fails
      title: A failed evaluation fails the call
      after: [Evaluate.value]
      or: [adapter, kernel]
      resources: { subject: { value: !cel inputs.absent } }
      steps: [{ invoke: subject, fails: any }]

    # The failure of an expression need not have a code.
    - title: With `catch`, a failure is returned as `caught`, and a result as it is
      after: [Evaluate.fails]
      resources: { subject: { value: !cel inputs.word, catch: true } }
      steps:
        - { invoke: subject, returns: !either [{ caught: !any "" }, {}] }
        - { invoke: subject, inputs: { word: hi }, returns: hi }

    - title: "`caught` is the failure's code"
      after: [Evaluate.fails, functions]
      or: [kernel]
      resources:
        share:
          kind: Telo.Function
          params: [{ name: parts, schema: { type: integer } }]
          returns: { schema: { type: integer } }
          body: !cel 1 / parts
        subject: { value: !cel Self.share(0), catch: true }
      steps: [{ invoke: subject, returns: { caught: !contains ERR_ } }]

    - title: "`provide` evaluates `value`"
      after: [provide, Evaluate.value]
      or: [kernel]
      kinds: { Subject: { capability: Telo.Provider, fields: { value: { x-telo-eval: runtime } } } }
      resources: { subject: { value: !cel "'a' + 'b'" } }
      steps: [{ provide: subject, returns: ab }]

    - title: "`run` evaluates `value`, and records `result`"
      after: [targets, Evaluate.value]
      kinds: { Subject: { capability: Telo.Runnable } }
      application: { targets: [!ref subject] }
      resources: { subject: { value: !cel "'a' + 'b'" } }
      steps: [{ run: targets, recorded: { subject.result: [ab] } }]

    - title: It lends its evaluation to the Evaluate in `lendTo`
      after: [Evaluate.value, references]
      or: [kernel]
      kinds: { Subject: { fields: { lendTo: { x-telo-ref: { kind: Self.Subject, use: dependency } } } } }
      resources: { lender: { kind: Lib.Subject, lendTo: !ref subject, value: { lent: !cel inputs.word } } }
      steps: [{ invoke: subject, inputs: { word: hi }, returns: { lent: hi } }]

- topic: Transport
  layer: probes
  after: [kinds]
  kinds:
    Subject:
      probe: Transport
      fields:
        accepts: { type: object }
        value: { x-telo-context: { type: object, properties: { request: { type: object, additionalProperties: true } } } }
  resources: { subject: { kind: Lib.Subject, accepts: { type: object } } }
  common: { CREATED: { accepts: { type: object } } }
  checks:
    - id: Transport.returns
      title: With no `value`, `invoke` returns what was read, and records it as `read`
      after: [invoke, invoke-record]
      or: [kernel]
      steps: [{ invoke: subject, inputs: { word: hi }, returns: { word: hi }, recorded: { subject.read: [{ word: hi }] } }]

    - id: Transport.accepts
      title: The inputs are read by the schema `accepts`
      after: [Transport.returns, bytes-frame]
      or: [kernel]
      resources: { subject: &binary { accepts: { properties: { key: { x-telo-type: Telo.Bytes } } } } }
      steps:
        - invoke: subject
          inputs: { key: AAEC }
          returns: { key: !bytes AAEC }
          recorded: { subject.read: [{ key: !bytes AAEC }] }

    - title: "`value` is evaluated over `request`"
      after: [Transport.returns, region]
      or: [kernel]
      resources: { subject: { value: { said: !cel request.word } } }
      steps: [{ invoke: subject, inputs: { word: hi }, returns: { said: hi } }]

    - title: "`request` is what was read, and not what was sent"
      after: [Transport.accepts, region]
      resources: { subject: { <<: *binary, value: !cel request.key } }
      steps: [{ invoke: subject, inputs: { key: AAEC }, returns: !bytes AAEC }]

    - title: "`provide` returns what was read of `{}`"
      after: [provide, Transport.returns]
      kinds: { Subject: { capability: Telo.Provider } }
      steps: [{ provide: subject, returns: {} }]

- topic: Log
  layer: probes
  after: [kinds]
  kinds:
    Subject:
      probe: Log
      fields:
        message: { type: string }
        attributes:
          type: object
          x-telo-context: { type: object, properties: { inputs: { type: object, additionalProperties: true } } }
  resources: { subject: { kind: Lib.Subject } }
  common: { CREATED: {} }
  checks:
    - id: Log.logs
      title: "`invoke` logs its inputs as the attributes of a JSON line"
      after: [invoke]
      or: [adapter, kernel]
      steps: [{ invoke: subject, inputs: { word: hi }, logged: [!some { word: hi }] }]

    - title: "`invoke` returns `{}`"
      after: [invoke]
      steps: [{ invoke: subject, inputs: { word: hi }, returns: {} }]

    - title: The message is `probe`, and the level `info`
      after: [Log.logs]
      or: [kernel]
      steps:
        - invoke: subject
          logged:
            - !either [!some { msg: probe }, !some { message: probe }]
            - !either [!some { level: !either [info, INFO] }, !some { severity: !either [9, info, INFO] }]

    - title: "`message` replaces the message"
      after: [Log.logs]
      or: [kernel]
      resources: { subject: { message: noted } }
      steps: [{ invoke: subject, logged: [!either [!some { msg: noted }, !some { message: noted }]] }]

    - title: "`attributes` is evaluated over `inputs`, and logged in their place"
      after: [Log.logs, region]
      or: [kernel]
      resources: { subject: { attributes: { said: !cel inputs.word } } }
      steps: [{ invoke: subject, inputs: { word: hi, other: unsaid }, logged: [!some { said: hi }], conceals: [unsaid] }]

    - title: "`provide` logs, and returns `{}`"
      after: [provide, Log.logs]
      kinds: { Subject: { capability: Telo.Provider } }
      resources: { subject: { attributes: { word: hi } } }
      steps: [{ provide: subject, returns: {}, logged: [!some { word: hi }] }]
