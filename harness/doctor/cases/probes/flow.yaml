- topic: Steps
  layer: probes
  after: [references]
  kinds:
    Subject:
      probe: Steps
      fields:
        steps:
          type: array
          items: { $ref: "telo://manifest#/$defs/Step" }
          x-telo-context: { type: object, properties: { inputs: &open { type: object, additionalProperties: true } } }
        outputs: { x-telo-context: { type: object, properties: { inputs: *open, steps: *open } } }
  resources: { subject: { kind: Lib.Subject, steps: [{ name: one, invoke: !ref witness, inputs: { word: question } }] } }
  common: { CREATED: { steps: !any "" } }
  checks:
    - id: Steps.body
      title: "`invoke` runs the step body, and returns the `steps` map"
      after: [invoke]
      or: [kernel]
      steps: [{ invoke: subject, returns: &steps { one: !some { result: { word: $ANSWER } } } }]

    - id: Steps.inputs
      title: The body runs over `inputs`
      after: [Steps.body, region, invoke-record]
      or: [kernel]
      resources: { subject: { steps: [{ name: one, invoke: !ref witness, inputs: { said: !cel inputs.word } }] } }
      steps: [{ invoke: subject, inputs: { word: hi }, recorded: { witness.invoke: [{ said: hi }] } }]

    - title: "`outputs` is evaluated over `inputs` and `steps`, and returned"
      after: [Steps.body, region]
      or: [kernel]
      resources: { subject: { outputs: { given: !cel inputs.word, got: !cel steps.one.result.word } } }
      steps: [{ invoke: subject, inputs: { word: hi }, returns: { given: hi, got: $ANSWER } }]

    - title: The body runs inside the `with` scope
      after: [Steps.body, scope-mark]
      or: [kernel]
      kinds: { Subject: { fields: { with: { type: array, x-telo-scope: /steps } } } }
      resources:
        subject:
          with: [{ kind: Lib.Witness, metadata: { name: local }, value: { word: $ANSWER } }]
          steps: [{ name: one, invoke: !ref local, inputs: { word: question } }]
      steps: [{ invoke: subject, returns: *steps }]

    - id: Steps.fails
      title: A failed step fails the call
      after: [Steps.body, Throw.code]
      or: [kernel]
      resources: { subject: { steps: [{ name: one, invoke: !ref thrower }] } }
      steps: [{ invoke: subject, fails: REFUSED }]

    - title: "`provide` runs the body"
      after: [Steps.body, provide]
      or: [kernel]
      kinds: { Subject: { capability: Telo.Provider } }
      steps: [{ provide: subject, returns: *steps }]

    - title: "`run` runs the body, and records `result`"
      after: [Steps.body, targets]
      kinds: { Subject: { capability: Telo.Runnable } }
      application: { targets: [!ref subject] }
      steps: [{ run: targets, recorded: { subject.result: [*steps] } }]

- topic: Catch
  layer: probes
  after: [references]
  usedWith: [cel]
  kinds:
    Subject:
      probe: Catch
      fields:
        target: &slot { x-telo-ref: { kind: Telo.Invocable, use: call } }
        catches:
          type: array
          items:
            type: object
            x-telo-context: { type: object, properties: { error: *open } }
            properties: { when: { type: boolean }, value: {} }
  resources: { subject: { kind: Lib.Subject, target: !ref witness, catches: [{ value: caught }] } }
  common: { CREATED: { target: !any "", catches: [{ value: caught }] } }
  checks:
    - id: Catch.passes
      title: "`invoke` sends its inputs to `target`, and returns a success as it is"
      after: [invoke, invoke-record]
      or: [kernel]
      steps:
        - invoke: subject
          inputs: { word: question }
          returns: { word: $ANSWER }
          recorded: { witness.invoke: [{ word: question }] }

    - title: It dispatches, so the target has a span
      after: [Catch.passes, spans]
      or: [kernel]
      steps: [{ invoke: subject, spans: [{ resource: witness }] }]

    - id: Catch.catches
      title: On a failure it returns the `value` of an entry with no `when`
      after: [Catch.passes, Throw.code]
      resources: { subject: { target: !ref thrower } }
      steps: [{ invoke: subject, returns: caught }]

    - title: It takes the first entry whose `when` holds
      after: [Catch.catches, region]
      or: [kernel]
      resources:
        subject:
          target: !ref thrower
          catches:
            - &other { when: !cel "error.code == 'OTHER'", value: first }
            - { when: !cel "error.code == 'REFUSED'", value: second }
            - { value: third }
      steps: [{ invoke: subject, returns: second }]

    - title: With no entry that holds, it throws the failure again
      after: [Catch.catches, region]
      or: [kernel]
      resources: { subject: { target: !ref thrower, catches: [*other] } }
      steps: [{ invoke: subject, fails: REFUSED }]

    - title: "`value` is evaluated over the error's `code`, `message` and `data`"
      after: [Catch.catches, region, Throw.message, Throw.data]
      or: [kernel]
      resources: { thrower: { data: { why: asked } }, subject: { target: !ref thrower, catches: [{ value: !cel error }] } }
      steps: [{ invoke: subject, returns: { code: REFUSED, message: !contains not today, data: { why: asked } } }]

    - title: "`error.data` is null where the failure has none"
      after: [Catch.catches, region, Throw.data]
      or: [kernel]
      resources:
        bare: { kind: Lib.Thrower, code: REFUSED, message: not today }
        subject: { target: !ref bare, catches: [{ value: !cel error }] }
      steps: [{ invoke: subject, returns: !some { data: null } }]

    - title: "`provide` sends `{}` to `target`"
      after: [Catch.passes, provide]
      kinds: { Subject: { capability: Telo.Provider } }
      steps: [{ provide: subject, returns: $UNASKED, recorded: { witness.invoke: [{}] } }]

- topic: Stream
  layer: probes
  after: [references]
  kinds: { Subject: { probe: Stream, fields: { value: {}, target: *slot } } }
  resources: { subject: { kind: Lib.Subject, value: &value { body: (stream), parts: [{ body: (stream) }], word: hi } } }
  common: { CREATED: { value: *value } }
  checks:
    - id: Stream.returns
      title: "`invoke` returns `value`, whose streams are reported unread"
      after: [invoke]
      or: [adapter]
      steps: [{ invoke: subject, returns: *value, recorded: { subject.read: [] } }]

    - title: "`provide` returns `value`"
      after: [Stream.returns, provide]
      kinds: { Subject: { capability: Telo.Provider } }
      steps: [{ provide: subject, returns: *value }]

    - id: Stream.target
      title: With a `target`, it sends `value` there and returns that result
      after: [Stream.returns, invoke-record]
      or: [kernel]
      resources: { sender: { kind: Lib.Subject, target: !ref witness, value: { word: question } } }
      steps: [{ invoke: sender, returns: { word: $ANSWER }, recorded: { witness.invoke: [{ word: question }] } }]

    - title: It dispatches, so the target has a span
      after: [Stream.target, spans]
      or: [kernel]
      resources: { subject: { target: !ref witness } }
      steps: [{ invoke: subject, spans: [{ resource: witness }] }]

    # A stream is reported as the very text that it replaces, so only what refuses a stream tells them apart.
    - title: Each "(stream)" becomes a stream, which an expression cannot add to a text
      after: [Stream.target, Evaluate.fails]
      or: [kernel]
      resources:
        joiner: { kind: Lib.Evaluator, value: !cel "'' + (has(inputs.body) ? inputs.body : inputs.parts[0].body)" }
        texts: { kind: Lib.Subject, target: !ref joiner, value: { body: text } }
        member: { kind: Lib.Subject, target: !ref joiner, value: { body: (stream) } }
        nested: { kind: Lib.Subject, target: !ref joiner, value: { parts: [{ body: (stream) }] } }
      steps: [{ invoke: texts, returns: text }, { invoke: member, fails: any }, { invoke: nested, fails: any }]

    - title: Each "(stream)" becomes a stream, which a contract for a text refuses
      after: [Stream.returns]
      or: [kernel]
      without: cel
      kinds: { Subject: { outputType: { type: object, properties: { body: { type: string } } } } }
      steps: [{ invoke: subject, fails: any }]
