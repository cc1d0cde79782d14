# Fulfilments, and the resources that take a need, written inline within other resources.
format: 1
files:
  queues.yaml: |
    { kind: Telo.Library, metadata: { name: Queues }, exports: { kinds: [Queue, Client, Watcher] } }
    ---
    kind: Telo.NeedType
    metadata: { name: Queue }
    fields: { url: { x-telo-type: Telo.Url }, key: { type: string, x-telo-sensitive: true } }
    required: [url]
    version: semver
    features: [fifo]
    ---
    kind: Telo.Definition
    metadata: { name: Client }
    capability: Telo.Invocable
    schema: { type: object, properties: { need: { x-telo-ref: { kind: Self.Queue, use: dependency } } } }
    controllers: [probe:Need]
    ---
    kind: Telo.Definition
    metadata: { name: Watcher }
    capability: Telo.Invocable
    schema: { type: object, properties: { observed: {}, need: { x-telo-ref: { kind: Self.Queue, use: dependency, observes: [version, features] } } } }
    controllers: [probe:Need]
cases:
  - id: fulfilments
    title: Two inline fulfilments, one within an inline resource, each have their own fields, with the Url built
    clauses: [needs.fulfilment.written, needs.read.opened-at-slot]
    files:
      telo.yaml: |
        { kind: Telo.Application, metadata: { name: App }, imports: { Queues: ./queues.yaml, Holding: ./kit/hold.yaml } }
        ---
        { kind: Queues.Client, metadata: { name: near }, need: { kind: Queues.Queue, fields: { url: "amqp://near.test/a" } } }
        ---
        kind: Holding.Hold
        metadata: { name: far }
        target: { kind: Queues.Client, need: { kind: Queues.Queue, fields: { url: "amqp://far.test/b", key: !cel "'k' + 'ey'" } } }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: near, returns: !some { fields: !some { url: !url "amqp://near.test/a" } } }
      - { invoke: far, returns: !some { fields: { url: !url "amqp://far.test/b", key: key } } }

  - id: observer-two-deep
    title: A resource that is inline within an inline one verifies a version and a feature
    clauses: [needs.verify.own-resources]
    files:
      lib.yaml: |
        kind: Telo.Library
        metadata: { name: Lib }
        imports: { Queues: ./queues.yaml, Holding: ./kit/hold.yaml }
        needs: { jobs: { kind: Queues.Queue, version: ">=2.0.0", features: [fifo] } }
        ---
        kind: Holding.Hold
        metadata: { name: outer }
        target: { kind: Holding.Hold, target: { kind: Queues.Watcher, observed: { version: 2.1.0, features: [fifo] }, need: !ref jobs } }
      telo.yaml: |
        kind: Telo.Application
        metadata: { name: App }
        imports: { Lib: { source: ./lib.yaml, needs: { jobs: { url: "amqp://jobs.test/a" } } } }
    steps:
      - check: lib.yaml
      - check: telo.yaml
      - start: telo.yaml

  - id: feature-missing
    title: A feature that it does not find fails the start
    clauses: [needs.verify.kernel-compares]
    control: observer-two-deep
    edit: { lib.yaml: { "2.1.0, features: [fifo]": "2.1.0, features: []" } }
    steps:
      - { start: telo.yaml, fails: ERR_NEED_UNMET }

  - id: taken-but-not-observed
    title: An inline resource whose slot observes nothing verifies nothing
    clauses: [needs.verify.must-be-observed, needs.defect.refused-at-load]
    control: observer-two-deep
    edit: { lib.yaml: { "Queues.Watcher, observed: { version: 2.1.0, features: [fifo] }": Queues.Client } }
    steps:
      - { check: lib.yaml, reports: [NEED_CONSTRAINT_UNVERIFIED] }
      - { start: telo.yaml, orStatic: any, fails: any }
