# The application's second need writes every key that a need has, and no key excuses it from the rule on another.
format: 1
env: { mq_host: q.test, MQ_SHARD: '7', MQ_TOKEN: t0ken-value, MQ_URL: 'amqp://q.test/jobs' }
files:
  queues.yaml: |
    kind: Telo.Library
    metadata: { name: Queues }
    exports: { kinds: [Queue, Client] }
    ---
    kind: Telo.NeedType
    metadata: { name: Queue }
    fields: { host: { type: string }, shard: { type: integer }, token: { type: string, x-telo-sensitive: true }, url: { x-telo-type: Telo.Url } }
    required: [host]
    version: semver
    features: [fifo]
    parameters: { type: object, properties: { size: { type: integer } } }
    ---
    kind: Telo.Definition
    metadata: { name: Client }
    capability: Telo.Provider
    schema:
      type: object
      properties:
        need: { x-telo-ref: { kind: Self.Queue, use: dependency, observes: [version, features] } }
        observed: { type: object }
    controllers: [probe:Need]
  jobs.yaml: |
    kind: Telo.Library
    metadata: { name: JobRunner }
    imports: { Queues: ./queues.yaml }
    needs: { queue: { kind: Queues.Queue, version: "<4.0.0" } }
    ---
    { kind: Queues.Client, metadata: { name: worker }, need: !ref queue, observed: { version: 3.5.0, features: [fifo] } }
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports:
      Queues: ./queues.yaml
      Basic: ./kit/basic.yaml
      Jobs: { source: ./jobs.yaml, needs: { queue: !ref main } }
    needs:
      spare: { kind: Queues.Queue, optional: true }
      main:
        kind: Queues.Queue
        optional: false
        version: "<3.9.0"
        features: [fifo]
        parameters: { size: 4 }
        env: { host: mq_host, shard: MQ_SHARD, token: MQ_TOKEN, url: MQ_URL }
    ---
    { kind: Queues.Client, metadata: { name: client }, need: !ref main, observed: { version: 3.5.0, features: [fifo] } }
    ---
    kind: Basic.Evaluate
    metadata: { name: reader }
    value: !cel "[dyn(resources.main.shard), resources.main.token == 't0ken-value']"
cases:
  - id: sound
    title: An expression and a controller get each field in its type, the sensitive one too, and the controller no parameter among them
    clauses: [needs.read.fields-in-cel, needs.read.opened-at-slot, needs.application.env-binding, needs.bubble.typed]
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: reader, returns: [7, true] }
      - { provide: client, returns: !some { fields: { host: q.test, shard: 7, token: !any "", url: !url "amqp://q.test/jobs" } } }

  - id: parameter-read
    title: A parameter is not a field
    clauses: [needs.read.closed]
    control: sound
    edit: { telo.yaml: { main.shard: main.size } }
    steps:
      - { check: telo.yaml, reports: [CEL_UNKNOWN_FIELD] }

  - id: optional-at-a-slot
    title: Made optional, the need is refused at a slot
    clauses: [needs.read.optional-not-referenced]
    control: sound
    edit:
      telo.yaml: { 'optional: false': 'optional: true', ', needs: { queue: !ref main }': '', '!cel "[': '!cel "resources.main == null ? [] : [' }
    steps:
      - { check: telo.yaml, reports: [NEED_OPTIONAL_REFERENCED] }

  - id: optional-forwarded
    title: It is refused at a forward to a required need
    clauses: [needs.supply.optional-not-to-required]
    control: sound
    edit:
      telo.yaml: { 'optional: false': 'optional: true', ' need: !ref main,': '', '!cel "[': '!cel "resources.main == null ? [] : [' }
    steps:
      - { check: telo.yaml, reports: [NEED_FORWARD_INCOMPATIBLE] }

  - id: optional-unguarded
    title: A bound need that is optional takes a guard
    clauses: [needs.read.optional-guarded]
    control: sound
    edit: { telo.yaml: { 'optional: true': 'optional: true, env: { host: SPARE }', main.shard: spare.shard } }
    steps:
      - { check: telo.yaml, reports: [CEL_NULLABLE_ACCESS] }

  - id: higher-upper-bound
    title: Its range lies within one that has an upper bound alone
    clauses: [needs.supply.forward-range]
    control: sound
    edit: { telo.yaml: { '<3.9.0': '>=3.0.0 <4.0.1' } }
    steps:
      - { check: telo.yaml, reports: [NEED_FORWARD_INCOMPATIBLE] }
      - { start: telo.yaml, fails: any }

  - id: too-new
    title: Its own upper bound is enforced
    clauses: [needs.verify.kernel-compares]
    control: sound
    edit: { telo.yaml: { '3.5.0': '3.9.1' } }
    steps:
      - { start: telo.yaml, fails: ERR_NEED_UNMET }

  - id: bad-parameter
    title: Its parameters are checked
    clauses: [needs.declare.parameters-checked]
    control: sound
    edit: { telo.yaml: { 'size: 4': 'size: 4.5' } }
    steps: &invalid
      - { check: telo.yaml, reports: [NEED_PARAMETERS_INVALID] }
      - { start: telo.yaml, fails: any }

  - id: caret-behind-an-operator
    title: Its range takes no caret, even behind an operator
    clauses: [needs.declare.version-grammar]
    control: sound
    edit: { telo.yaml: { '<3.9.0': '>=^3.0.0 <3.9.0' } }
    steps: *invalid

  - id: unlisted-feature-first
    title: Each of its features is listed, the first too
    clauses: [needs.declare.features-listed]
    control: sound
    edit: { telo.yaml: { '    features: [fifo]': '    features: [delay, fifo]' } }
    steps: *invalid

  - id: binds-undeclared-field
    title: Its env names only fields, although the need is forwarded
    clauses: [needs.application.env-fields-declared]
    control: sound
    edit: { telo.yaml: { 'shard: MQ_SHARD': 'size: MQ_SHARD' } }
    steps:
      - { check: telo.yaml, reports: [NEED_FIELD_UNDECLARED] }
      - { start: telo.yaml, fails: any }
