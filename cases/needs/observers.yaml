format: 1
env: { TELO_NEED_QUEUE__HOST: q.test }
files:
  queues.yaml: |
    kind: Telo.Library
    metadata: { name: Queues }
    exports: { kinds: [QueueAccess, Client] }
    ---
    kind: Telo.NeedType
    metadata: { name: QueueAccess }
    fields: { host: { type: string } }
    required: [host]
    version: semver
    features: [fifo, delay]
    ---
    kind: Telo.Definition
    metadata: { name: Client }
    capability: Telo.Invocable
    schema:
      type: object
      properties:
        need: { x-telo-ref: { kind: Self.QueueAccess, use: dependency, observes: [version, features] } }
        observed: { type: object }
    controllers: [probe:Need]
  jobs.yaml: |
    kind: Telo.Library
    metadata: { name: Jobs }
    imports: { Queues: ./queues.yaml, Basic: ./kit/basic.yaml }
    needs: { queue: { kind: Queues.QueueAccess } }
    ---
    kind: Queues.Client
    metadata: { name: client }
    need: !ref queue
    observed: { version: 3.1.0, features: [fifo] }
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports:
      Queues: ./queues.yaml
      Basic: ./kit/basic.yaml
      Jobs: { source: ./jobs.yaml, needs: { queue: !ref queue } }
    needs:
      queue: { kind: Queues.QueueAccess, version: ">=3.0.0", features: [fifo] }
    ---
    kind: Basic.Evaluate
    metadata: { name: reader }
    value: !cel "resources.queue.host"
cases:
  - id: behind-one-forward
    title: A constraint is verified by an observer in the library that the need is forwarded to
    clauses: [needs.verify.must-be-observed, needs.verify.through-forwards]
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: reader, returns: q.test }

  - id: fields-only-read
    title: Reading fields observes nothing, and each constraint is reported at its key
    clauses: [needs.verify.must-be-observed, needs.verify.own-resources]
    control: behind-one-forward
    files:
      jobs.yaml: |
        kind: Telo.Library
        metadata: { name: Jobs }
        imports: { Queues: ./queues.yaml, Basic: ./kit/basic.yaml }
        needs: { queue: { kind: Queues.QueueAccess } }
        ---
        { kind: Basic.Evaluate, metadata: { name: reader }, value: !cel "resources.queue.host" }
    steps:
      - check: telo.yaml
        reports: [{ code: NEED_CONSTRAINT_UNVERIFIED, file: telo.yaml, path: needs.queue.version }, { code: NEED_CONSTRAINT_UNVERIFIED, file: telo.yaml, path: needs.queue.features }]
      - { start: telo.yaml, orStatic: any, fails: any, recorded: { reader.init: [] } }

  - id: slot-observes-nothing
    title: Taking the need at a slot that observes nothing is not enough
    clauses: [needs.verify.must-be-observed]
    control: behind-one-forward
    edit:
      queues.yaml: { ', observes: [version, features]': '' }
      jobs.yaml: { 'observed: { version: 3.1.0, features: [fifo] }': '' }
    steps:
      - check: telo.yaml
        reports: [{ code: NEED_CONSTRAINT_UNVERIFIED, file: telo.yaml, path: needs.queue.version }, { code: NEED_CONSTRAINT_UNVERIFIED, file: telo.yaml, path: needs.queue.features }]
      - { start: telo.yaml, orStatic: any, fails: any }

  - id: only-version-observed
    title: An observer of the version leaves the features unverified
    clauses: [needs.verify.must-be-observed]
    control: behind-one-forward
    edit: { queues.yaml: { '[version, features]': '[version]' }, jobs.yaml: { '3.1.0, features: [fifo]': '3.1.0' } }
    steps:
      - check: telo.yaml
        reports: [{ code: NEED_CONSTRAINT_UNVERIFIED, file: telo.yaml, path: needs.queue.features }]
      - { start: telo.yaml, orStatic: any, fails: any }

  - id: only-features-observed
    title: An observer of the features leaves the version unverified
    clauses: [needs.verify.must-be-observed]
    control: behind-one-forward
    edit: { queues.yaml: { '[version, features]': '[features]' }, jobs.yaml: { 'version: 3.1.0, ': '' } }
    steps:
      - check: telo.yaml
        reports: [{ code: NEED_CONSTRAINT_UNVERIFIED, file: telo.yaml, path: needs.queue.version }]
      - { start: telo.yaml, orStatic: any, fails: any }

  - id: unverified-twin
    title: The kernel refuses an unverified constraint under the twin code, before anything initializes
    clauses: [needs.defect.twin-codes]
    control: behind-one-forward
    files:
      jobs.yaml: |
        kind: Telo.Library
        metadata: { name: Jobs }
        imports: { Queues: ./queues.yaml, Basic: ./kit/basic.yaml }
        needs: { queue: { kind: Queues.QueueAccess } }
        ---
        { kind: Basic.Evaluate, metadata: { name: reader }, value: !cel "resources.queue.host" }
    steps:
      - { start: telo.yaml, fails: ERR_NEED_CONSTRAINT_UNVERIFIED, recorded: { reader.init: [] } }

  - id: field-by-field-breaks-the-chain
    title: A constraint does not travel with a map of fields
    clauses: [needs.verify.through-forwards]
    control: behind-one-forward
    edit: { telo.yaml: { '!ref queue': '{ host: !cel "resources.queue.host" }' } }
    steps:
      - check: telo.yaml
        reports: [{ code: NEED_CONSTRAINT_UNVERIFIED, file: telo.yaml, path: needs.queue.version }, { code: NEED_CONSTRAINT_UNVERIFIED, file: telo.yaml, path: needs.queue.features }]
      - { start: telo.yaml, orStatic: any, fails: any }

  - id: fulfilment-breaks-the-chain
    title: Nor with a fulfilment that copies the fields
    clauses: [needs.verify.through-forwards]
    control: behind-one-forward
    append:
      telo.yaml: '{ kind: Queues.QueueAccess, metadata: { name: copy }, fields: { host: !cel "resources.queue.host" } }'
    edit: { telo.yaml: { '!ref queue': '!ref copy' } }
    steps:
      - { check: telo.yaml, reports: [NEED_CONSTRAINT_UNVERIFIED] }
      - { start: telo.yaml, orStatic: any, fails: any }

  - id: observer-of-another-need
    title: An observer of a second need of the same type verifies nothing
    clauses: [needs.verify.through-forwards]
    control: behind-one-forward
    edit:
      jobs.yaml:
        'needs: { queue:': 'needs: { other: { kind: Queues.QueueAccess }, queue:'
        '!ref queue': '!ref other'
    env: { TELO_NEED_JOBS__OTHER__HOST: o.test }
    steps:
      - check: telo.yaml
        reports: [{ code: NEED_CONSTRAINT_UNVERIFIED, file: telo.yaml, path: needs.queue.version }, { code: NEED_CONSTRAINT_UNVERIFIED, file: telo.yaml, path: needs.queue.features }]
      - { start: telo.yaml, orStatic: any, fails: any }

  - id: forwarded-past-a-namesake
    title: Nor does an observer of the library's need that only has the forwarded one's name
    clauses: [needs.verify.through-forwards]
    control: behind-one-forward
    edit:
      jobs.yaml: { 'needs: { queue:': 'needs: { other: { kind: Queues.QueueAccess }, queue:' }
      telo.yaml: { 'queue: !ref queue': 'other: !ref queue' }
    env: { TELO_NEED_JOBS__QUEUE__HOST: o.test }
    steps:
      - { check: telo.yaml, reports: [{ code: NEED_CONSTRAINT_UNVERIFIED, file: telo.yaml, path: needs.queue.version }] }
      - { start: telo.yaml, orStatic: any, fails: any }

  - id: own-resource
    title: A resource of the declaring module observes the need
    clauses: [needs.verify.own-resources]
    files:
      jobs.yaml: |
        kind: Telo.Library
        metadata: { name: Jobs }
        imports: { Queues: ./queues.yaml, Basic: ./kit/basic.yaml }
        needs: { queue: { kind: Queues.QueueAccess } }
        ---
        { kind: Basic.Evaluate, metadata: { name: reader }, value: !cel "resources.queue.host" }
    append:
      telo.yaml: |
        kind: Queues.Client
        metadata: { name: client }
        need: !ref queue
        observed: { version: 3.1.0, features: [fifo] }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: reader, returns: q.test }

  - id: own-resource-observes-the-version
    title: If it observes the version alone, the features are unverified
    clauses: [needs.verify.must-be-observed, needs.verify.own-resources]
    control: own-resource
    edit: { queues.yaml: { '[version, features]': '[version]' }, telo.yaml: { '3.1.0, features: [fifo]': '3.1.0' } }
    steps:
      - { check: telo.yaml, reports: [{ code: NEED_CONSTRAINT_UNVERIFIED, file: telo.yaml, path: needs.queue.features }] }
      - { start: telo.yaml, orStatic: any, fails: any }

  - id: importer-observes-in-vain
    title: An observer in the importer does not verify the library's own constraint
    clauses: [needs.verify.must-be-observed]
    control: own-resource
    edit: { jobs.yaml: { 'QueueAccess }': 'QueueAccess, version: ">=3.0.0" }' } }
    steps:
      - { check: telo.yaml, reports: [NEED_CONSTRAINT_UNVERIFIED] }
      - { start: telo.yaml, orStatic: any, fails: any }

  - id: held-and-forwarded
    title: A slot that observes nothing does not stop a forward from verifying the need
    clauses: [needs.verify.through-forwards]
    append:
      telo.yaml: |
        kind: Telo.Definition
        metadata: { name: Opener }
        capability: Telo.Invocable
        schema: { type: object, properties: { need: { x-telo-ref: { kind: Queues.QueueAccess, use: dependency } } } }
        controllers: [probe:Need]
        ---
        { kind: Self.Opener, metadata: { name: opener }, need: !ref queue }
    steps:
      - check: telo.yaml
      - start: telo.yaml

  - id: two-slots-share-the-work
    title: One slot observes the version and another the features
    clauses: [needs.verify.own-resources]
    append:
      queues.yaml: |
        kind: Telo.Definition
        metadata: { name: Prober }
        capability: Telo.Invocable
        schema:
          type: object
          properties:
            need: { x-telo-ref: { kind: Self.QueueAccess, use: dependency, observes: [features] } }
            observed: { type: object }
        controllers: [probe:Need]
      telo.yaml: '{ kind: Queues.Prober, metadata: { name: prober }, need: !ref queue, observed: { features: [fifo] } }'
    edit:
      queues.yaml: { 'Client]': 'Client, Prober]', '[version, features]': '[version]' }
      jobs.yaml: { '3.1.0, features: [fifo]': '3.1.0' }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: reader, returns: q.test }

  - id: features-missed-at-their-own-slot
    title: What a slot observes alone is compared, and the refusal names the feature required and the one found
    clauses: [needs.verify.kernel-compares]
    control: two-slots-share-the-work
    edit: { telo.yaml: { 'observed: { features: [fifo]': 'observed: { features: [delay]' } }
    steps:
      - { start: telo.yaml, fails: { code: ERR_NEED_UNMET, mentions: [fifo, delay] } }

  - id: beside-a-namesake
    title: A second library has a need and a kind of the same names, and observes nothing of a need with no constraint
    clauses: [needs.verify.through-forwards]
    files:
      idle.yaml: |
        kind: Telo.Library
        metadata: { name: Idle }
        imports: { Queues: ./queues.yaml }
        needs: { queue: { kind: Queues.QueueAccess } }
        ---
        kind: Telo.Definition
        metadata: { name: Client }
        capability: Telo.Invocable
        schema: { type: object, properties: { need: { x-telo-ref: { kind: Queues.QueueAccess, use: dependency } } } }
        controllers: [probe:Need]
        ---
        { kind: Self.Client, metadata: { name: client }, need: !ref queue }
    edit:
      telo.yaml:
        "\nneeds:\n": "\n  Idle: { source: ./idle.yaml, needs: { queue: !ref spare } }\nneeds:\n  spare: { kind: Queues.QueueAccess }\n"
    env: { TELO_NEED_SPARE__HOST: spare.test }
    steps:
      - check: telo.yaml
      - start: telo.yaml

  - id: namesake-observes-nothing
    title: A constraint that goes to that library alone is unverified
    clauses: [needs.verify.through-forwards]
    control: beside-a-namesake
    edit: { telo.yaml: { 'QueueAccess }': 'QueueAccess, version: ">=3.0.0" }' } }
    steps:
      - { check: telo.yaml, reports: [{ code: NEED_CONSTRAINT_UNVERIFIED, file: telo.yaml, path: needs.spare.version }] }
      - { start: telo.yaml, orStatic: any, fails: any }

  - id: behind-two-forwards
    title: A constraint follows a chain of forwards whose needs have other names
    clauses: [needs.verify.through-forwards]
    files:
      works.yaml: |
        kind: Telo.Library
        metadata: { name: Works }
        imports:
          Queues: ./queues.yaml
          Inner: { source: ./jobs.yaml, needs: { queue: !ref backlog } }
        needs: { backlog: { kind: Queues.QueueAccess } }
    edit: { telo.yaml: { './jobs.yaml, needs: { queue:': './works.yaml, needs: { backlog:' } }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: reader, returns: q.test }

  - id: chain-stops-half-way
    title: A chain that ends before the observer verifies nothing
    clauses: [needs.verify.through-forwards]
    control: behind-two-forwards
    edit: { works.yaml: { '!ref backlog': '{ host: !cel "resources.backlog.host" }' } }
    steps:
      - check: telo.yaml
        reports: [{ code: NEED_CONSTRAINT_UNVERIFIED, file: telo.yaml, path: needs.queue.version }, { code: NEED_CONSTRAINT_UNVERIFIED, file: telo.yaml, path: needs.queue.features }]
      - { start: telo.yaml, orStatic: any, fails: any }

  - id: one-of-two-forwards-observes
    title: One observing library is enough among two that receive the need
    clauses: [needs.verify.observer-details]
    files:
      idle.yaml: |
        kind: Telo.Library
        metadata: { name: Idle }
        imports: { Queues: ./queues.yaml, Basic: ./kit/basic.yaml }
        needs: { queue: { kind: Queues.QueueAccess } }
        ---
        { kind: Basic.Evaluate, metadata: { name: reader }, value: !cel "resources.queue.host" }
    edit: { telo.yaml: { '  Jobs:': "  Idle: { source: ./idle.yaml, needs: { queue: !ref queue } }\n  Jobs:" } }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: reader, returns: q.test }

  - id: inline-observer
    title: An inline declaration counts as an observer
    clauses: [needs.verify.own-resources]
    files:
      jobs.yaml: |
        kind: Telo.Library
        metadata: { name: Jobs }
        imports: { Queues: ./queues.yaml, Holding: ./kit/hold.yaml }
        needs: { queue: { kind: Queues.QueueAccess } }
        ---
        kind: Holding.Hold
        metadata: { name: holder }
        target: { kind: Queues.Client, need: !ref queue, observed: { version: 3.1.0, features: [fifo] } }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: reader, returns: q.test }

  - id: inline-observes-the-version
    title: It verifies only what its slot observes
    clauses: [needs.verify.must-be-observed, needs.verify.own-resources]
    control: inline-observer
    edit: { queues.yaml: { '[version, features]': '[version]' }, jobs.yaml: { '3.1.0, features: [fifo]': '3.1.0' } }
    steps:
      - { check: telo.yaml, reports: [{ code: NEED_CONSTRAINT_UNVERIFIED, file: telo.yaml, path: needs.queue.features }] }
      - { start: telo.yaml, orStatic: any, fails: any }

  - id: inline-finds-too-old
    title: What it observes is compared
    clauses: [needs.verify.kernel-compares]
    control: inline-observer
    edit: { jobs.yaml: { '3.1.0': '2.4.0' } }
    steps:
      - { start: telo.yaml, fails: ERR_NEED_UNMET }

  - id: in-a-template-body
    title: An entry of a template body counts as an observer
    clauses: [needs.verify.own-resources]
    files:
      jobs.yaml: |
        kind: Telo.Library
        metadata: { name: Jobs }
        imports: { Queues: ./queues.yaml, Basic: ./kit/basic.yaml }
        needs: { queue: { kind: Queues.QueueAccess } }
        ---
        { kind: Basic.Evaluate, metadata: { name: reader }, value: !cel "resources.queue.host" }
    append:
      jobs.yaml: |
        kind: Telo.Definition
        metadata: { name: Worker }
        capability: Telo.Invocable
        schema: { type: object }
        resources:
          - { kind: Basic.Echo, metadata: { name: echo } }
          - { kind: Queues.Client, metadata: { name: client }, need: !ref queue, observed: { version: 3.1.0, features: [fifo] } }
        invoke: !ref echo
        ---
        { kind: Self.Worker, metadata: { name: worker } }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: reader, returns: q.test }

  - id: template-body-finds-too-old
    title: What a template's entry observes is compared too
    clauses: [needs.verify.kernel-compares, needs.verify.own-resources]
    control: in-a-template-body
    edit: { jobs.yaml: { '3.1.0': '2.4.0' } }
    steps:
      - check: telo.yaml
      - { start: telo.yaml, fails: ERR_NEED_UNMET }

  - id: entry-observes-the-version
    title: An entry verifies only what its slot observes
    clauses: [needs.verify.must-be-observed, needs.verify.own-resources]
    control: in-a-template-body
    edit: { queues.yaml: { '[version, features]': '[version]' }, jobs.yaml: { '3.1.0, features: [fifo]': '3.1.0' } }
    steps:
      - { check: telo.yaml, reports: [{ code: NEED_CONSTRAINT_UNVERIFIED, file: telo.yaml, path: needs.queue.features }] }
      - { start: telo.yaml, orStatic: any, fails: any }

  - id: optional-in-a-template-body
    title: An entry of a template body takes no optional need
    clauses: [needs.read.optional-not-referenced]
    control: in-a-template-body
    edit: { jobs.yaml: { 'QueueAccess }': 'QueueAccess, optional: true }', resources.queue.host: '1' } }
    steps:
      - { check: jobs.yaml, reports: [NEED_OPTIONAL_REFERENCED] }

  - id: inline-in-a-template-body
    title: An inline declaration within an entry counts as an observer
    clauses: [needs.verify.own-resources]
    from: in-a-template-body
    edit:
      jobs.yaml:
        'basic.yaml }': 'basic.yaml, Holding: ./kit/hold.yaml }'
        'Queues.Client, metadata: { name: client },': 'Holding.Hold, metadata: { name: holder }, target: { kind: Queues.Client,'
        '[fifo] }': '[fifo] } }'
    steps:
      - check: telo.yaml
      - start: telo.yaml

  - id: optional-inline-in-a-template-body
    title: It takes no optional need
    clauses: [needs.read.optional-not-referenced]
    control: inline-in-a-template-body
    edit: { jobs.yaml: { 'QueueAccess }': 'QueueAccess, optional: true }', resources.queue.host: '1' } }
    steps:
      - { check: jobs.yaml, reports: [NEED_OPTIONAL_REFERENCED] }

  - id: handed-to-a-template
    title: A template's instance takes the need, and hands it whole to an entry that observes
    clauses: [needs.verify.own-resources]
    from: in-a-template-body
    edit:
      jobs.yaml:
        '{ type: object }': '{ type: object, properties: { queue: { x-telo-ref: { kind: Queues.QueueAccess, use: dependency } } } }'
        'need: !ref queue': 'need: !cel "self.queue"'
        'name: worker }': 'name: worker }, queue: !ref queue'
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: reader, returns: q.test }

  - id: handed-on-and-too-old
    title: What that entry observes is compared
    clauses: [needs.verify.kernel-compares, needs.verify.own-resources]
    control: handed-to-a-template
    edit: { jobs.yaml: { '3.1.0': '2.4.0' } }
    steps:
      - { start: telo.yaml, fails: ERR_NEED_UNMET }

  - id: handed-to-an-observer-of-the-version
    title: That entry verifies only what its slot observes
    clauses: [needs.verify.must-be-observed, needs.verify.own-resources]
    control: handed-to-a-template
    edit: { queues.yaml: { '[version, features]': '[version]' }, jobs.yaml: { '3.1.0, features: [fifo]': '3.1.0' } }
    steps:
      - { check: telo.yaml, reports: [{ code: NEED_CONSTRAINT_UNVERIFIED, file: telo.yaml, path: needs.queue.features }] }
      - { start: telo.yaml, orStatic: any, fails: any }

  - id: optional-handed-to-a-template
    title: A template's own slot takes no optional need
    clauses: [needs.read.optional-not-referenced]
    control: handed-to-a-template
    edit: { jobs.yaml: { "QueueAccess } }\n---": "QueueAccess, optional: true } }\n---", resources.queue.host: '1' } }
    steps:
      - { check: jobs.yaml, reports: [NEED_OPTIONAL_REFERENCED] }

  - id: template-of-another-module
    title: The application hands its need to a library's template, which observes it and not the library's namesake
    clauses: [needs.verify.own-resources, needs.read.opened-at-slot]
    from: handed-to-a-template
    append:
      telo.yaml: '{ kind: Jobs.Worker, metadata: { name: worker }, queue: !ref queue }'
    edit:
      jobs.yaml: { 'imports:': "exports: { kinds: [Worker] }\nimports:", 'invoke: !ref echo': 'invoke: !ref client' }
      telo.yaml: { '{ queue: !ref queue }': '{ queue: { host: jobs.test } }' }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: worker, returns: !some { fields: { host: q.test } } }

  - id: template-ignores-the-need
    title: A template that hands it to no entry verifies nothing
    clauses: [needs.verify.must-be-observed]
    control: template-of-another-module
    edit: { jobs.yaml: { '!cel "self.queue"': '!ref queue' } }
    steps:
      - { check: telo.yaml, reports: [NEED_CONSTRAINT_UNVERIFIED] }
      - { start: telo.yaml, orStatic: any, fails: any }

  - id: template-keeps-the-need
    title: A template whose entry observes another need verifies nothing
    clauses: [needs.verify.must-be-observed]
    control: handed-to-a-template
    edit:
      jobs.yaml:
        'needs: { queue:': 'needs: { other: { kind: Queues.QueueAccess }, queue:'
        'properties: { queue:': 'properties: { spare: { x-telo-ref: { kind: Queues.QueueAccess, use: dependency } }, queue:'
        'queue: !ref queue': 'spare: !ref queue, queue: !ref other'
    env: { TELO_NEED_JOBS__OTHER__HOST: o.test }
    steps:
      - { check: telo.yaml, reports: [NEED_CONSTRAINT_UNVERIFIED] }
      - { start: telo.yaml, orStatic: any, fails: any }

  - id: optional-and-unverified
    title: An optional need's constraint must be observed like any other
    clauses: [needs.verify.must-be-observed]
    control: behind-one-forward
    edit:
      telo.yaml: { "needs:\n": "needs:\n  spare: { kind: Queues.QueueAccess, optional: true, features: [delay] }\n" }
    steps:
      - { check: telo.yaml, reports: [{ code: NEED_CONSTRAINT_UNVERIFIED, file: telo.yaml, path: needs.spare.features }] }
      - { start: telo.yaml, orStatic: any, fails: any }

  - id: in-a-scope
    title: A resource of a scope counts as an observer
    clauses: [needs.verify.observer-details]
    from: inline-observer
    edit:
      jobs.yaml:
        Holding.Hold: Holding.HoldScoped
        'target: { kind': 'with: [{ metadata: { name: inner }, kind'
        '[fifo] } }': '[fifo] } }]'
    steps:
      - check: telo.yaml
