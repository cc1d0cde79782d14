# What a reload creates reads, observes and redacts its needs as the first resources did.
format: 1
env: { TELO_NEED_QUEUE__HOST: q.test, TELO_NEED_QUEUE__KEY: env-k3y }
files:
  queues.yaml: |
    { kind: Telo.Library, metadata: { name: Queues }, exports: { kinds: [Queue, Client] } }
    ---
    kind: Telo.NeedType
    metadata: { name: Queue }
    fields: { host: { type: string }, key: { type: string, x-telo-sensitive: true } }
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
        need: { x-telo-ref: { kind: Self.Queue, use: dependency, observes: [version, features] } }
        observed: { type: object }
    controllers: [probe:Need]
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Queues: ./queues.yaml, Basic: ./kit/basic.yaml }
    needs:
      queue: { kind: Queues.Queue, version: ">=3.0.0", features: [fifo] }
      spare: { kind: Queues.Queue, optional: true }
    ---
    { kind: Queues.Queue, metadata: { name: local }, fields: { host: !cel "'old' + '.test'" } }
    ---
    { kind: Queues.Client, metadata: { name: far }, need: !ref queue, observed: { version: 3.1.0, features: [fifo] } }
    ---
    { kind: Queues.Client, metadata: { name: near }, need: !ref local, observed: { version: 1.0.0, features: [] } }
    ---
    { kind: Basic.Constant, metadata: { name: hosts }, value: !cel "[resources.queue.host, resources.local.host, resources.spare == null]" }
cases:
  - id: reloaded
    title: After a reload the environment's need is still read and opened, an absent one is null, and a fulfilment has its new fields
    clauses: [needs.read.fields-in-cel, needs.read.opened-at-slot, needs.bubble.optional-null, needs.fulfilment.written]
    steps:
      - start: telo.yaml
      - { invoke: near, returns: !some { fields: !some { host: old.test } } }
      - reload: { edit: { telo.yaml: { "'old'": "'new'", 3.1.0: 3.2.0, "null]": "null, 2]" } } }
      - { invoke: hosts, returns: [q.test, new.test, true, 2] }
      - { invoke: near, returns: !some { fields: !some { host: new.test } } }
      - { invoke: far, returns: !some { fields: { host: q.test, key: env-k3y } } }

  - id: observed-again
    title: What a rebuilt observer finds is compared, although the need was met before
    clauses: [needs.verify.kernel-compares]
    control: reloaded
    steps:
      - start: telo.yaml
      - { reload: { edit: { telo.yaml: { 3.1.0: 2.9.0 } } }, fails: ERR_NEED_UNMET }

  - id: second-observer
    title: A second observer that lacks a feature is refused, although it found the version that the first did
    clauses: [needs.verify.kernel-compares]
    control: two-observers
    edit: { telo.yaml: { "[delay, fifo]": "[delay]" } }
    steps:
      - { start: telo.yaml, fails: ERR_NEED_UNMET }

  - id: two-observers
    title: Two observers of one need may find different features
    clauses: [needs.verify.kernel-compares]
    append:
      telo.yaml: |
        { kind: Queues.Client, metadata: { name: next }, need: !ref queue, observed: { version: 3.1.0, features: [delay, fifo] } }
    steps:
      - start: telo.yaml

  - id: redacted
    title: The environment's value is still redacted after a reload, by a rebuilt resource and by one that was left alone
    clauses: [needs.redact.sensitive-field]
    edit: { telo.yaml: { ./kit/basic.yaml: "./kit/basic.yaml, Logging: ./kit/log.yaml" } }
    append:
      telo.yaml: |
        { kind: Logging.Log, metadata: { name: kept }, attributes: { key: !cel resources.queue.key, turn: same } }
        ---
        { kind: Logging.Log, metadata: { name: changed }, attributes: { key: !cel resources.queue.key, turn: first } }
    steps:
      - start: telo.yaml
      - { invoke: changed, logged: [!some { key: "[redacted]", turn: first }] }
      - reload: { edit: { telo.yaml: { "turn: first": "turn: second" } } }
      - { invoke: changed, logged: [!some { key: "[redacted]", turn: second }] }
      - { invoke: kept, logged: [!some { key: "[redacted]", turn: same }] }
