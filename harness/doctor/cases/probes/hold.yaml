- topic: [Hold, HoldProvider]
  layer: probes
  after: [references]
  kinds:
    Subject:
      probe: $PROBE
      fields:
        target: { x-telo-ref: { kind: Telo.Invocable, use: call } }
        via: { type: string }
        verb: { type: string }
        extra: { type: array }
        cancelled: { type: boolean }
        atInit: { type: boolean }
    Keeper:
      probe: $PROBE
      fields: { target: { x-telo-ref: { kind: Telo.Provider, use: dependency } }, via: {}, verb: {} }
    Scoped:
      probe: $PROBE
      fields:
        with: { type: array, x-telo-scope: /target }
        target: { type: string }
        targets: { type: array, items: { type: string } }
        via: { type: string }
        verb: { type: string }
  resources:
    subject: { kind: Lib.Subject, target: !ref witness, verb: invoke }
    scoped:
      kind: Lib.Scoped
      with: [{ kind: Lib.Witness, metadata: { name: local }, value: { word: $ANSWER } }]
      target: local
      verb: invoke
  common: { CREATED: { target: !any "", verb: invoke } }
  checks:
    - id: $PROBE.inject
      title: "`invoke` calls the instance in `target` with its own inputs, and returns the result"
      after: [invoke, invoke-record]
      or: [kernel]
      steps:
        - &call
          invoke: subject
          inputs: { word: question }
          returns: { word: $ANSWER }
          recorded: { witness.invoke: [{ word: question }] }

    - title: "`via: inject` does the same"
      after: [$PROBE.inject]
      resources: { subject: { via: inject } }
      steps: [*call]

    - id: $PROBE.resolve
      title: "`via: resolve` calls the instance that `resolveRef` returns"
      after: [invoke, invoke-record]
      or: [kernel]
      resources: { subject: { via: resolve } }
      steps: [*call]

    - id: $PROBE.dispatch
      title: "`via: dispatch` calls the target"
      after: [$PROBE.resolve]
      or: [kernel]
      resources: { subject: { via: dispatch } }
      steps: [*call]

    - title: "`via: dispatch` goes through `invokeResolved`, so the target has a span"
      after: [$PROBE.dispatch, spans]
      or: [kernel]
      resources: { subject: { via: dispatch } }
      steps: [{ invoke: subject, spans: [{ resource: witness }] }]

    - title: Of a list in `target`, it calls the first
      after: [$PROBE.inject]
      or: [kernel]
      kinds:
        Lister:
          probe: $PROBE
          fields: { target: { type: array, items: { x-telo-ref: { kind: Telo.Invocable, use: call } } }, verb: {} }
      resources:
        second: { kind: Lib.Witness, value: {} }
        lister: { kind: Lib.Lister, target: [!ref witness, !ref second], verb: invoke }
      steps: [{ invoke: lister, recorded: { witness.invoke: [{}], second.invoke: [] } }]

    - id: $PROBE.scope
      title: With `with`, it enters the scope and calls the resource that `target` names
      after: [invoke, invoke-record, scope-mark]
      or: [kernel]
      steps:
        - &scoped
          invoke: scoped
          inputs: { word: question }
          returns: { word: $ANSWER }
          recorded: { local.invoke: [{ word: question }] }

    - title: "`via: scope` does the same"
      after: [$PROBE.scope]
      resources: { scoped: { via: scope } }
      steps: [*scoped]

    - title: In a scope it starts each of `targets`, and with no `target` returns `{}`
      after: [$PROBE.scope, targets]
      or: [kernel]
      resources:
        starter:
          kind: Lib.Scoped
          with: [{ kind: Lib.Job, metadata: { name: first } }, { kind: Lib.Job, metadata: { name: second } }]
          targets: [first, second]
      steps: [{ invoke: starter, inputs: { word: question }, returns: {}, order: [first.run, second.run] }]

    - id: Hold.default
      title: Its default `verb` is `invoke`
      only: Hold
      after: [Hold.inject]
      resources: { plain: { kind: Lib.Subject, target: !ref witness } }
      steps: [{ <<: *call, invoke: plain }]

    - title: Its default `verb` is `provide`
      only: HoldProvider
      after: [HoldProvider.provide]
      resources: { keeper: { kind: Lib.Keeper, target: !ref source } }
      steps:
        - &provide
          invoke: keeper
          inputs: { word: question }
          returns: $UNASKED
          recorded: { source.provide: [!any ""], source.invoke: [] }

    - id: $PROBE.provide
      title: "`verb: provide` returns what the target provides"
      after: [$PROBE.inject, provide]
      or: [kernel]
      resources: { keeper: { kind: Lib.Keeper, target: !ref source, verb: provide } }
      steps: [*provide]

    - title: "`verb: run` runs the target with no argument, and returns `{}`"
      after: [$PROBE.inject, targets]
      or: [kernel, Constant, Echo]
      kinds: { Starter: { probe: $PROBE, fields: { target: { x-telo-ref: { kind: Telo.Runnable, use: call } }, verb: {} } } }
      resources: { starter: { kind: Lib.Starter, target: !ref job, verb: run } }
      steps: [{ invoke: starter, inputs: { word: question }, returns: {}, recorded: { job.run: [[]] } }]

    - title: "`verb: call` calls a function with its inputs"
      after: [$PROBE.inject, functions]
      or: [kernel]
      kinds:
        Wording:
          kind: Telo.Abstract
          capability: Telo.Callable
          params: &params [{ name: word, schema: { type: string } }]
          returns: &returns { schema: { type: string } }
        Caller: { probe: $PROBE, fields: { target: { x-telo-ref: { kind: Self.Wording, use: dependency } }, verb: {} } }
      resources:
        loud: { kind: Telo.Function, params: *params, returns: *returns, body: !cel "word + '!'" }
        caller: { kind: Lib.Caller, target: !ref loud, verb: call }
      steps: [{ invoke: caller, inputs: { word: hi }, returns: hi! }]

    - id: $PROBE.identity
      title: "`verb: identity` calls nothing, and returns the target's `identity`"
      after: [$PROBE.inject]
      or: [kernel, Constant, Echo]
      resources: { subject: { verb: identity } }
      steps: [{ invoke: subject, returns: { identity: "$WITNESS:witness" }, recorded: { witness.invoke: [] } }]

    - title: "`inputs` is sent in place of its own inputs"
      after: [$PROBE.inject]
      kinds:
        Subject: &mapping
          fields:
            target: { x-telo-ref: { inputs: /inputs } }
            inputs:
              type: object
              x-telo-context: { type: object, properties: { inputs: { type: object, additionalProperties: true } } }
      resources: { subject: { inputs: { said: fixed } } }
      steps:
        - invoke: subject
          inputs: { word: hi }
          recorded: { witness.invoke: [{ said: fixed }], subject.sent: [{ said: fixed }] }

    - title: "`inputs` is evaluated over `inputs`"
      after: [$PROBE.inject, region]
      or: [kernel]
      kinds: { Subject: *mapping }
      resources: { subject: { inputs: { said: !cel inputs.word } } }
      steps: [{ invoke: subject, inputs: { word: hi }, recorded: { witness.invoke: [{ said: hi }] } }]

    - title: It records `sent` after the call
      after: [$PROBE.inject, record-order]
      steps:
        - invoke: subject
          inputs: { word: hi }
          recorded: { subject.sent: [{ word: hi }] }
          order: [witness.invoke, subject.sent]

    - title: A failed call fails it, and it still records `sent`
      after: [$PROBE.inject, Throw.code]
      resources: { subject: { target: !ref thrower } }
      steps: [{ invoke: subject, inputs: { word: hi }, fails: REFUSED, recorded: { subject.sent: [{ word: hi }] } }]

    - id: $PROBE.extra
      title: It passes each item of `extra` after the context, which the target records
      after: [$PROBE.inject]
      or: [kernel, Constant, Echo]
      resources: { subject: { extra: [third, { fourth: true }] } }
      steps: [{ invoke: subject, recorded: { witness.extra: [[third, { fourth: true }]] } }]

    - id: $PROBE.cancelled
      title: With `cancelled` it passes a cancelled context, which the target records
      after: [$PROBE.inject]
      or: [kernel, Constant, Echo]
      resources: { subject: { cancelled: true }, plain: { kind: Lib.Subject, target: !ref witness, verb: invoke } }
      steps:
        - { invoke: subject, recorded: { witness.cancelled: [true] } }
        - { invoke: plain, recorded: { witness.cancelled: [] } }

    - title: It passes on its own dispatch context
      after: [$PROBE.cancelled]
      resources: { outer: { kind: Lib.Subject, target: !ref subject, verb: invoke, cancelled: true } }
      steps: [{ invoke: outer, recorded: { witness.cancelled: [true] } }]

    - title: "`provide` calls the target with `{}`, and returns the result"
      after: [$PROBE.inject, provide]
      kinds: { Subject: { capability: Telo.Provider } }
      steps: [{ provide: subject, returns: $UNASKED, recorded: { witness.invoke: [{}] } }]

    - title: "`run` calls the target with `{}`, and records `result`"
      after: [$PROBE.inject, targets]
      kinds: { Subject: { capability: Telo.Runnable } }
      application: { targets: [!ref subject] }
      steps: [{ run: targets, recorded: &ran { witness.invoke: [{}], subject.result: [$UNASKED] } }]

    # Through `resolveRef`, so that it does not depend on when a kernel injects.
    - id: $PROBE.at-init
      title: With `atInit`, `init` does what `run` does
      after: [$PROBE.resolve, init-record]
      or: [kernel]
      resources: { subject: { via: resolve, atInit: true } }
      steps: [{ start: telo.yaml, recorded: *ran }]

    - title: Without `atInit`, `init` calls nothing
      after: [invoke-record]
      steps: [{ start: telo.yaml, recorded: { witness.invoke: [], subject.result: [] } }]

    - title: With `atInit`, a failed call fails the start
      after: [$PROBE.at-init, Throw.code, start-error]
      or: [kernel]
      resources: { subject: { target: !ref thrower, via: resolve, atInit: true } }
      steps: [{ start: telo.yaml, fails: REFUSED }]
