# The needs of one module have different types, and each fault lies in a later one. Both modules have a need named files.
format: 1
env:
  TELO_NEED_MAIN__HOST: main.test
  TELO_NEED_FILES__BUCKET: given
  STORE: bound
  TELO_NEED_JOBS__FILES__BUCKET: risen
  TELO_NEED_JOBS__QUEUE__REALM: unread
files:
  types.yaml: |
    kind: Telo.Library
    metadata: { name: Types }
    exports: { kinds: [Queue, Store, Client] }
    ---
    kind: Telo.NeedType
    metadata: { name: Queue }
    fields: { host: { type: string }, realm: { type: string } }
    required: [host]
    parameters: { type: object, properties: { size: { type: integer } } }
    ---
    kind: Telo.NeedType
    metadata: { name: Store }
    fields: { bucket: { type: string } }
    required: [bucket]
    version: semver
    parameters: { type: object, properties: { size: { type: string } } }
    ---
    kind: Telo.Definition
    metadata: { name: Client }
    capability: Telo.Provider
    schema:
      type: object
      properties:
        need: { x-telo-ref: { kind: Self.Store, use: dependency, observes: [version] } }
        observed: { type: object }
    controllers: [probe:Need]
  jobs.yaml: |
    kind: Telo.Library
    metadata: { name: JobRunner }
    imports: { Types: ./types.yaml, Basic: ./kit/basic.yaml }
    needs:
      queue: { kind: Types.Queue }
      spare: { kind: Types.Queue, optional: true }
      store: { kind: Types.Store, version: ">=2.0.0" }
      files: { kind: Types.Store }
      logs: { kind: Types.Store }
      cache: { kind: Types.Store }
    exports: { resources: [reader] }
    ---
    { kind: Types.Client, metadata: { name: client }, need: !ref store, observed: { version: 3.5.0 } }
    ---
    kind: Basic.Evaluate
    metadata: { name: reader }
    value:
      queue: { host: !cel "resources.queue.host", realm: !cel "has(resources.queue.realm) ? dyn(resources.queue.realm) : null" }
      buckets: !cel "[resources.store.bucket, resources.files.bucket, resources.logs.bucket, resources.cache.bucket]"
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports:
      Types: ./types.yaml
      Holding: ./kit/hold.yaml
      Jobs: { source: ./jobs.yaml, needs: { queue: !ref main, store: !ref store, logs: !ref files, cache: { bucket: written } } }
    needs:
      main: { kind: Types.Queue, parameters: { size: 4 } }
      idle: { kind: Types.Queue, optional: true, env: { host: IDLE } }
      files: { kind: Types.Store }
      store: { kind: Types.Store, version: ">=3.0.0", parameters: { size: large }, env: { bucket: STORE } }
    ---
    { kind: Holding.Hold, metadata: { name: caller }, target: !ref Jobs.reader }
cases:
  - id: each-its-own
    title: Each need has the fields and parameters of its own type, whether it is forwarded, written or left to rise
    clauses: [needs.supply.whole, needs.supply.field-by-field, needs.bubble.environment, needs.declare.parameters-checked, needs.verify.through-forwards, needs.application.forward-replaces-name]
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - invoke: caller
        returns:
          queue: { host: main.test, realm: null }
          buckets: [bound, risen, given, written]

  - id: later-forward-too-wide
    title: A later forward is held to the range of its target, although both have one name
    clauses: [needs.supply.forward-range]
    control: each-its-own
    edit: { telo.yaml: { '3.0.0': '1.0.0' } }
    steps:
      - { check: telo.yaml, reports: [NEED_FORWARD_INCOMPATIBLE] }
      - { start: telo.yaml, fails: any }

  - id: forwarded-again-to-another-type
    title: A need that fits its first target is compared with its second
    clauses: [needs.supply.same-type]
    control: each-its-own
    edit: { telo.yaml: { '!ref files': '!ref main' } }
    steps:
      - { check: telo.yaml, reports: [REFERENCE_KIND_MISMATCH] }
      - { start: telo.yaml, fails: any }

  - id: later-binding
    title: A later env names the fields of its own need's type
    clauses: [needs.application.env-fields-declared]
    control: each-its-own
    edit: { telo.yaml: { STORE: 'STORE, host: STORE_HOST' } }
    steps:
      - { check: telo.yaml, reports: [NEED_FIELD_UNDECLARED] }
      - { start: telo.yaml, fails: any }

  - id: unmet-after-an-optional
    title: A required need is demanded after an optional one that is absent, and the refusal names its own type
    clauses: [needs.bubble.unmet]
    control: each-its-own
    env: { TELO_NEED_JOBS__FILES__BUCKET: null }
    steps:
      - { start: telo.yaml, fails: { code: ERR_NEED_UNMET, mentions: [Jobs.files, Store, TELO_NEED_JOBS__FILES__BUCKET] } }
