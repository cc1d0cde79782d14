# What every resource probe does. Its topic gives the kind `Subject`, a working `subject`, and as `CREATED` the
# configuration of that. The inputs are ones that Text can answer.
- id: $PROBE.loads
  title: It is created and initialized
  resources: { subject: {} }
  steps: [{ start: telo.yaml }]

- title: "`create` records the configuration, without `kind` and `metadata`"
  after: [create-record]
  or: [kernel]
  steps: [{ start: telo.yaml, recorded: { subject.create: [$CREATED] } }]

- title: "`init` records null"
  after: [init-record]
  steps: [{ start: telo.yaml, recorded: { subject.init: [null] } }]

- title: "`init` throws the code in `failInit`"
  after: [start-error]
  kinds: { Subject: { fields: { failInit: { type: string } } } }
  resources: { subject: { failInit: NOT_TODAY } }
  steps: [{ start: telo.yaml, fails: NOT_TODAY }]

- title: Its teardown records null
  after: [stop]
  steps:
    - { start: telo.yaml, recorded: { subject.teardown: [] } }
    - { stop: true, recorded: { subject.teardown: [null] } }

- id: $PROBE.invoke-record
  title: "`invoke` records its inputs, and neither `extra` nor `cancelled` without cause"
  after: [invoke-record]
  recordsOnly: true
  steps:
    - invoke: subject
      inputs: &inputs { op: read, message: hi }
      recorded: { subject.invoke: [*inputs], subject.extra: [], subject.cancelled: [] }

- title: "`invoke` records the arguments after the second as `extra`"
  after: [Hold.extra, Hold.default]
  recordsOnly: true
  resources: { holder: { kind: Lib.Holder, target: !ref subject, extra: [third, { fourth: true }] } }
  steps: [{ invoke: holder, inputs: *inputs, recorded: { subject.extra: [[third, { fourth: true }]] } }]

- title: "`invoke` records `cancelled` when its context is cancelled"
  after: [Hold.cancelled, Hold.default]
  recordsOnly: true
  resources: { holder: { kind: Lib.Holder, target: !ref subject, cancelled: true } }
  steps: [{ invoke: holder, inputs: *inputs, recorded: { subject.cancelled: [true] } }]

- title: "`provide` records the list of its arguments"
  after: [provide, invoke-record]
  or: [kernel]
  recordsOnly: true
  kinds: { Subject: { capability: Telo.Provider } }
  steps: [{ provide: subject, recorded: { subject.provide: [[]] } }]

# A kernel may hand a target its dispatch context, so the list may hold anything.
- title: "`run` records the list of its arguments"
  after: [targets]
  recordsOnly: true
  kinds: { Subject: { capability: Telo.Runnable } }
  application: { targets: [!ref subject] }
  steps: [{ run: targets, recorded: { subject.run: [!has []] } }]

- title: "`snapshot` publishes `state`"
  after: [snapshots]
  kinds: { Subject: { fields: { state: { type: object } } } }
  resources: { subject: { state: { mood: calm } }, reader: { kind: Lib.Reader, value: !cel resources.subject.mood } }
  steps: [{ start: telo.yaml, recorded: { reader.create: [!some { value: calm }] } }]

- title: "`snapshot` publishes `{}` where there is no `state`"
  after: [snapshots]
  or: [kernel]
  resources: { reader: { kind: Lib.Reader, value: !cel resources.subject } }
  steps: [{ start: telo.yaml, recorded: { reader.create: [!some { value: {} }] } }]

- title: It has the member `identity`
  after: [Hold.identity]
  resources: { holder: { kind: Lib.Holder, target: !ref subject, verb: identity } }
  steps: [{ invoke: holder, returns: { identity: "$PROBE:subject" } }]
