# Each constrained need of the library has one observer, and each observer takes its need in another way.
format: 1
env: { TELO_NEED_JOBS__LENT__HOST: q.test }
files:
  queues.yaml: |
    kind: Telo.Library
    metadata: { name: Queues }
    exports: { kinds: [Queue, Topic, Consumer, Client, Daemon, Task] }
    ---
    { kind: Telo.NeedType, metadata: { name: Queue }, fields: { host: { type: string } }, required: [host], version: semver, features: [fifo] }
    ---
    { kind: Telo.NeedType, metadata: { name: Topic }, fields: { host: { type: string } }, required: [host], version: semver }
    ---
    kind: Telo.Definition
    metadata: { name: Consumer }
    capability: Telo.Invocable
    schema: { type: object, properties: { need: { x-telo-ref: { kind: Self.Queue, use: dependency, observes: [version] } } } }
    controllers: [probe:Need]
    ---
    kind: Telo.Definition
    metadata: { name: Client }
    capability: Telo.Invocable
    schema:
      type: object
      properties:
        need: { x-telo-ref: { kind: Self.Queue, use: dependency, observes: [version] } }
        plain: { x-telo-ref: { kind: Self.Queue, use: dependency } }
        flags: { x-telo-ref: { kind: Self.Queue, use: dependency, observes: [features] } }
        both: { x-telo-ref: { kind: Self.Queue, use: dependency, observes: [features, version] } }
        either: { x-telo-ref: { kind: [Self.Queue, Self.Topic], use: dependency, observes: [version] } }
        pool: { type: array, items: { x-telo-ref: { kind: Self.Queue, use: dependency, observes: [version] } } }
        observed: { type: object }
    controllers: [probe:Need]
    ---
    kind: Telo.Definition
    metadata: { name: Daemon }
    capability: Telo.Service
    schema: { type: object, properties: { need: { x-telo-ref: { kind: Self.Queue, use: dependency, observes: [version] } }, observed: { type: object } } }
    controllers: [probe:Need]
    ---
    kind: Telo.Definition
    metadata: { name: Task }
    capability: Telo.Runnable
    schema: { type: object, properties: { need: { x-telo-ref: { kind: Self.Queue, use: dependency, observes: [version] } }, observed: { type: object } } }
    controllers: [probe:Need]
  jobs.yaml: |
    kind: Telo.Library
    metadata: { name: JobRunner }
    imports: { Queues: ./queues.yaml }
    needs:
      lent: { kind: Queues.Queue, version: ">=3.9.5" }
    exports: { kinds: [Worker] }
    ---
    kind: Telo.Definition
    metadata: { name: Worker }
    capability: Telo.Invocable
    schema: { type: object }
    resources: [{ kind: Queues.Client, metadata: { name: inner }, need: !ref lent, observed: { version: 11.0.0 } }]
    invoke: !ref inner
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Jobs: ./jobs.yaml }
    ---
    { kind: Jobs.Worker, metadata: { name: worker } }
cases:
  - id: template-for-the-importer
    title: A template's entry observes although only the importer declares an instance, and a later major meets a lower bound
    clauses: [needs.verify.own-resources, needs.verify.kernel-compares]
    steps:
      - check: jobs.yaml
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: worker, returns: !some { fields: { host: q.test } } }

  - id: importer-instance-finds-too-old
    title: What that instance finds is held to the library's range
    clauses: [needs.verify.kernel-compares]
    control: template-for-the-importer
    edit: { jobs.yaml: { 11.0.0: 2.10.6 } }
    steps: &unmet
      - { start: telo.yaml, fails: { code: ERR_NEED_UNMET, mentions: ["3.9.5", "2.10.6"] } }

  - id: optional-with-no-instance
    title: An entry takes no optional need, though its module declares no instance
    clauses: [needs.read.optional-not-referenced]
    control: template-for-the-importer
    edit: { jobs.yaml: { 'version: ">=3.9.5"': 'optional: true' } }
    steps:
      - { check: jobs.yaml, reports: [NEED_OPTIONAL_REFERENCED] }

  - id: optional-in-a-base
    title: A base mapping does not put an optional need in its parent's slot, whether or not it may hold a reference
    clauses: [needs.read.optional-not-referenced, needs.verify.observer-details]
    control: template-for-the-importer
    append:
      jobs.yaml: |
        { kind: Telo.Definition, metadata: { name: Fixed }, extends: Queues.Client, schema: { type: object }, base: { plain: !ref spare } }
        ---
        { kind: Self.Fixed, metadata: { name: fixed } }
    edit: { jobs.yaml: { 'needs:': "needs:\n  spare: { kind: Queues.Queue, optional: true }" } }
    steps:
      - { check: jobs.yaml, reports: any }

  - id: service-and-runnable
    title: A service and a runnable observe, and report while they initialize
    clauses: [needs.verify.own-resources, needs.verify.kernel-compares]
    append:
      jobs.yaml: |
        { kind: Queues.Daemon, metadata: { name: daemon }, need: !ref served, observed: { version: 3.10.0 } }
        ---
        { kind: Queues.Task, metadata: { name: task }, need: !ref swept, observed: { version: 4.0.0 } }
    edit:
      jobs.yaml:
        'needs:': |-
          needs:
            served: { kind: Queues.Queue, version: ">=3.9.5" }
            swept: { kind: Queues.Queue, version: ">=3.9.5" }
    env: { TELO_NEED_JOBS__SERVED__HOST: q.test, TELO_NEED_JOBS__SWEPT__HOST: q.test }
    steps:
      - check: jobs.yaml
      - start: telo.yaml

  - id: service-finds-too-old
    title: A service's miss fails the start
    clauses: [needs.verify.kernel-compares]
    control: service-and-runnable
    edit: { jobs.yaml: { 3.10.0: 2.10.6 } }
    steps: *unmet

  - id: runnable-finds-too-old
    title: So does a runnable's, though no target runs it
    clauses: [needs.verify.kernel-compares]
    control: service-and-runnable
    edit: { jobs.yaml: { 4.0.0: 2.10.6 } }
    steps: *unmet

  - id: every-way
    title: A need is observed at any slot that lists the constraint, be that a later item, inherited, declared again or behind a longer forward
    clauses: [needs.verify.own-resources]
    append:
      jobs.yaml: |
        kind: Queues.Client
        metadata: { name: client }
        plain: !ref split
        need: !ref split
        flags: !ref split
        both: !ref reversed
        either: !ref topic
        pool: [!ref split, !ref later]
        ---
        { kind: Telo.Definition, metadata: { name: Concrete }, extends: Queues.Consumer, schema: { type: object }, controllers: [probe:Need] }
        ---
        { kind: Self.Concrete, metadata: { name: concrete }, need: !ref promised }
        ---
        kind: Telo.Definition
        metadata: { name: Strict }
        extends: Queues.Client
        schema: { type: object, properties: { plain: { x-telo-ref: { kind: Queues.Queue, use: dependency, observes: [version] } } } }
        controllers: [probe:Need]
        ---
        { kind: Self.Strict, metadata: { name: strict }, plain: !ref again }
        ---
        kind: Telo.Definition
        metadata: { name: Crew }
        capability: Telo.Invocable
        schema:
          type: object
          properties:
            links:
              type: object
              properties: { main: { x-telo-ref: { kind: Queues.Queue, use: dependency } } }
              additionalProperties: { x-telo-ref: { kind: Queues.Queue, use: dependency } }
            all: { type: array, items: { x-telo-ref: { kind: Queues.Queue, use: dependency } } }
        resources:
          - { kind: Queues.Client, metadata: { name: early }, plain: !cel self.links.main }
          - { kind: Queues.Client, metadata: { name: late }, need: !cel self.links.main, pool: !cel self.all }
        invoke: !ref early
        ---
        { kind: Self.Crew, metadata: { name: crew }, links: { main: !ref deep }, all: [!ref listed] }
        ---
        { kind: Holding.Hold, metadata: { name: holder }, target: { kind: Holding.Hold, target: { kind: Queues.Client, need: !ref inmost } } }
    edit:
      jobs.yaml:
        'queues.yaml }': 'queues.yaml, Holding: ./kit/hold.yaml }'
        'needs:': |-
          needs:
            split: { kind: Queues.Queue, version: ">=1.0.0", features: [fifo] }
            reversed: { kind: Queues.Queue, version: ">=1.0.0", features: [fifo] }
            topic: { kind: Queues.Topic, version: ">=1.0.0" }
            later: { kind: Queues.Queue, version: ">=1.0.0" }
            promised: { kind: Queues.Queue, version: ">=1.0.0" }
            again: { kind: Queues.Queue, version: ">=1.0.0" }
            deep: { kind: Queues.Queue, version: ">=1.0.0" }
            listed: { kind: Queues.Queue, version: ">=1.0.0" }
            inmost: { kind: Queues.Queue, version: ">=1.0.0" }
    steps:
      - check: jobs.yaml

  - id: declared-again-without-observing
    title: A child that declares a slot again without observes verifies nothing there
    clauses: [needs.verify.must-be-observed]
    control: every-way
    edit:
      jobs.yaml:
        'plain: { x-telo-ref: { kind: Queues.Queue, use: dependency, observes: [version]': 'need: { x-telo-ref: { kind: Queues.Queue, use: dependency'
        'plain: !ref again': 'need: !ref again'
    steps:
      - { check: jobs.yaml, reports: [{ code: NEED_CONSTRAINT_UNVERIFIED, file: jobs.yaml, path: needs.again.version }] }

  - id: beside-the-forwarded-key
    title: Nor is a need observed for standing beside the key that a template forwards
    clauses: [needs.verify.must-be-observed]
    control: every-way
    edit: { jobs.yaml: { 'main: !ref deep': 'main: !ref later, mainly: !ref deep' } }
    steps:
      - { check: jobs.yaml, reports: [{ code: NEED_CONSTRAINT_UNVERIFIED, file: jobs.yaml, path: needs.deep.version }] }

  - id: optional-at-a-service
    title: A service takes no optional need, although nothing starts it
    clauses: [needs.read.optional-not-referenced]
    control: service-and-runnable
    edit: { jobs.yaml: { 'served: { kind: Queues.Queue, version: ">=3.9.5"': 'served: { kind: Queues.Queue, optional: true' } }
    steps:
      - { check: jobs.yaml, reports: [NEED_OPTIONAL_REFERENCED] }

  - id: optional-at-an-imported-service
    title: The library's importer does not load either
    clauses: [needs.read.optional-not-referenced, needs.defect.table-extent]
    control: service-and-runnable
    from: optional-at-a-service
    steps:
      - { start: telo.yaml, orStatic: any, fails: any }
