# Needs as the resources of a scope see them, and fulfilments that a scope declares.
format: 1
files:
  queues.yaml: |
    kind: Telo.Library
    metadata: { name: Queues }
    exports: { kinds: [Queue, Client] }
    ---
    kind: Telo.NeedType
    metadata: { name: Queue }
    fields: { host: { type: string }, key: { type: string, x-telo-sensitive: true } }
    required: [host, key]
    features: [fifo, delay]
    ---
    kind: Telo.Definition
    metadata: { name: Client }
    capability: Telo.Invocable
    schema:
      type: object
      properties:
        need: { x-telo-ref: { kind: Self.Queue, use: dependency, observes: [features] } }
        observed: { type: object }
    controllers: [probe:Need]
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Queues: ./queues.yaml, Holding: ./kit/hold.yaml }
cases:
  - id: fulfilment-is-read
    title: A scope's resource reads the fulfilment beside it, which hides an optional need and so takes no guard
    clauses: [needs.fulfilment.written, needs.read.fields-in-cel]
    append:
      telo.yaml: |
        kind: Holding.HoldScoped
        metadata: { name: host }
        target: reader
        with:
          - { kind: Basic.Evaluate, metadata: { name: reader }, value: [!cel "resources.own.host", !cel "resources.spare.host"] }
          - { kind: Queues.Queue, metadata: { name: own }, fields: { host: !cel "'own' + '.test'", key: k3y-of-own } }
          - { kind: Queues.Queue, metadata: { name: spare }, fields: { host: near.test, key: k3y-of-spare } }
    edit: { telo.yaml: { "imports: {": "needs: { spare: { kind: Queues.Queue, optional: true } }\nimports: { Basic: ./kit/basic.yaml," } }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - &read { invoke: host, returns: [own.test, near.test] }
      - *read

  - id: fulfilment-is-closed
    title: A field that its type lacks is reported
    clauses: [needs.fulfilment.written, needs.read.closed]
    control: fulfilment-is-read
    edit: { telo.yaml: { resources.own.host: resources.own.port } }
    steps:
      - { check: telo.yaml, reports: [CEL_UNKNOWN_FIELD] }

  - id: fulfilment-is-redacted
    title: A need's sensitive value is redacted where a scope's fulfilment repeats it, and still is once the scope has ended
    clauses: [needs.redact.sensitive-field, needs.fulfilment.written]
    env: { TELO_NEED_QUEUE__HOST: q.test, TELO_NEED_QUEUE__KEY: k3y-of-both }
    append:
      telo.yaml: |
        kind: Holding.HoldScoped
        metadata: { name: host }
        target: inner
        with:
          - { kind: Queues.Queue, metadata: { name: own }, fields: { host: own.test, key: k3y-of-own } }
          - { kind: Queues.Queue, metadata: { name: twin }, fields: { host: twin.test, key: !cel "resources.queue.key" } }
          - { kind: Logging.Log, metadata: { name: inner }, attributes: { at: !cel "resources.own.host", seen: !cel "resources.twin.key" } }
        ---
        { kind: Logging.Log, metadata: { name: outer }, attributes: { seen: !cel "resources.queue.key" } }
    edit: { telo.yaml: { "imports: {": "needs: { queue: { kind: Queues.Queue } }\nimports: { Logging: ./kit/log.yaml," } }
    steps:
      - start: telo.yaml
      - &log { invoke: host, logged: [!some { at: own.test, seen: "[redacted]" }] }
      - *log
      - { invoke: outer, logged: [!some { seen: "[redacted]" }] }

  - id: own-value-is-redacted
    title: So is a value that only the scope's fulfilment holds, though it supplies no import
    clauses: [needs.redact.sensitive-field, needs.redact.unsupplied-fulfilment]
    from: fulfilment-is-redacted
    edit: { telo.yaml: { resources.twin.key: resources.own.key } }
    steps:
      - start: telo.yaml
      - *log
      - *log

  - id: per-import
    title: In each import of a library, a scope opens and observes that import's need
    clauses: [needs.instance.isolated, needs.read.opened-at-slot, needs.verify.kernel-compares]
    env: { TELO_NEED_WEST__QUEUE__HOST: west.test, TELO_NEED_WEST__QUEUE__KEY: k3y-of-west }
    files:
      jobs.yaml: |
        kind: Telo.Library
        metadata: { name: Jobs }
        imports: { Queues: ./queues.yaml, Holding: ./kit/hold.yaml }
        needs: { queue: { kind: Queues.Queue, features: [fifo] } }
        exports: { resources: [host] }
        ---
        { kind: Queues.Client, metadata: { name: first }, need: !ref queue, observed: { features: [fifo] } }
        ---
        kind: Holding.HoldScoped
        metadata: { name: host }
        target: inner
        with: [{ kind: Queues.Client, metadata: { name: inner }, need: !ref queue, observed: { features: [delay, fifo] } }]
    append:
      telo.yaml: |
        { kind: Holding.Hold, metadata: { name: east }, target: !ref East.host }
        ---
        { kind: Holding.Hold, metadata: { name: west }, target: !ref West.host }
    edit: { telo.yaml: { "Queues: ./queues.yaml": "West: ./jobs.yaml, East: { source: ./jobs.yaml, needs: { queue: { host: east.test, key: k3y-of-east } } }" } }
    steps:
      - start: telo.yaml
      - &east { invoke: east, returns: !some { fields: !some { host: east.test } } }
      - { invoke: west, returns: !some { fields: !some { host: west.test } } }
      - *east

  - id: feature-missing
    title: A feature that the scope's resource does not find fails every entry, in each import
    clauses: [needs.verify.kernel-compares]
    control: per-import
    edit: { jobs.yaml: { "[delay, fifo]": "[delay]" } }
    steps:
      - start: telo.yaml
      - { invoke: east, fails: &unmet { code: any, cause: ERR_NEED_UNMET, orAtStart: ERR_NEED_UNMET } }
      - { invoke: west, fails: *unmet }
      - { invoke: east, fails: any }
