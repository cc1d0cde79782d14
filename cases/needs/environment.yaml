# Needs at the root and four imports down are read from the environment. A refusal may name a module by its file.
format: 1
env:
  mq_Host: 'Q.test/a=b,c'
  TELO_NEED_MAIN__SHARD: '0'
  TELO_NEED_SPARE__HOST: spare.test
  TELO_NEED_SPARE__SHARD: '-7'
  TELO_NEED_UP__UP__UP__JOBS__QUEUE__HOST: deep.test
  TELO_NEED_UP__UP__UP__JOBS__QUEUE__SHARD: '4'
files:
  queues.yaml: |
    kind: Telo.Library
    metadata: { name: Queues }
    exports: { kinds: [Queue] }
    ---
    { kind: Telo.NeedType, metadata: { name: Queue }, fields: { host: { type: string }, shard: { type: integer, maximum: 9 } }, required: [host] }
  JobRunner.yaml: |
    kind: Telo.Library
    metadata: { name: JobRunner }
    imports: { Queues: ./queues.yaml, Basic: ./kit/basic.yaml }
    needs: { queue: { kind: Queues.Queue } }
    ---
    { kind: Basic.Constant, metadata: { name: shown }, value: !cel "resources.queue.host" }
  three.yaml: '{ kind: Telo.Library, metadata: { name: Three }, imports: { Jobs: ./JobRunner.yaml } }'
  two.yaml: '{ kind: Telo.Library, metadata: { name: Two }, imports: { Up: ./three.yaml } }'
  one.yaml: '{ kind: Telo.Library, metadata: { name: One }, imports: { Up: ./two.yaml } }'
  Storefront.yaml: |
    kind: Telo.Application
    metadata: { name: Storefront }
    imports: { Queues: ./queues.yaml, Basic: ./kit/basic.yaml, Up: ./one.yaml }
    needs:
      main: { kind: Queues.Queue, env: { host: mq_Host } }
      spare: { kind: Queues.Queue, optional: true }
    ---
    kind: Basic.Evaluate
    metadata: { name: reader }
    value:
      - { host: !cel "resources.main.host", shard: !cel "resources.main.shard" }
      - host: !cel "resources.spare == null ? dyn('absent') : (has(resources.spare.host) ? dyn(resources.spare.host) : null)"
        shard: !cel "resources.spare == null ? dyn(null) : (has(resources.spare.shard) ? dyn(resources.spare.shard) : null)"
cases:
  - id: read-as-given
    title: A bound name keeps its letter case, zero is a value, and an alias is in a path as often as it is passed
    clauses: [needs.application.env-binding, needs.bubble.typed, needs.bubble.path]
    steps:
      - check: Storefront.yaml
      - { start: Storefront.yaml, recorded: { shown.create: [!some { value: deep.test }] } }
      - { invoke: reader, returns: [{ host: "Q.test/a=b,c", shard: 0 }, { host: spare.test, shard: -7 }] }

  - id: unmet-four-imports-down
    title: The refusal gives the whole of a long path, before anything initializes
    clauses: [needs.bubble.unmet, needs.bubble.before-init]
    control: read-as-given
    env: { TELO_NEED_UP__UP__UP__JOBS__QUEUE__HOST: null, TELO_NEED_UP__UP__UP__JOBS__QUEUE__SHARD: null }
    steps:
      - start: Storefront.yaml
        fails: { code: ERR_NEED_UNMET, mentions: [Up.Up.Up.Jobs.queue, JobRunner, TELO_NEED_UP__UP__UP__JOBS__QUEUE__HOST] }
        recorded: &nothing { reader.init: [], shown.init: [] }

  - id: shared-need-unmet
    title: A shared library's unmet need is refused as early, however deep its import
    clauses: [needs.bubble.unmet, needs.bubble.before-init, needs.instance.shared-path]
    control: read-as-given
    edit: { JobRunner.yaml: { 'JobRunner }': "Runner }\nlifecycle: shared" } }
    steps:
      - { start: Storefront.yaml, fails: { code: ERR_NEED_UNMET, mentions: [TELO_NEED_RUNNER__QUEUE__HOST] }, recorded: *nothing }

  - id: own-need-unmet
    title: So is the application's own, whose refusal names the application
    clauses: [needs.bubble.unmet, needs.bubble.before-init, needs.application.own-needs]
    control: read-as-given
    env: { mq_Host: null, TELO_NEED_MAIN__SHARD: null }
    steps:
      - { start: Storefront.yaml, fails: { code: ERR_NEED_UNMET, mentions: [main, Storefront, mq_Host] }, recorded: *nothing }

  - id: beyond-the-schema
    title: A library's variable is held to the whole of its field's schema
    clauses: [needs.bubble.typed, needs.environment.decoding]
    control: read-as-given
    env: { TELO_NEED_UP__UP__UP__JOBS__QUEUE__SHARD: '10' }
    steps: &refused
      - { start: Storefront.yaml, fails: any }

  - id: optional-of-wrong-type
    title: A text of the wrong type does not make an optional need absent
    clauses: [needs.bubble.typed, needs.environment.decoding]
    control: read-as-given
    env: { TELO_NEED_SPARE__SHARD: many }
    steps: *refused

  - id: spare-field-alone
    title: A field that is not required does not meet a required need
    clauses: [needs.bubble.required-fields]
    control: read-as-given
    env: { mq_Host: null }
    steps: *refused

  - id: optional-without-its-required-field
    title: An optional need is never a value that lacks a required field
    clauses: [needs.bubble.required-fields, needs.read.fields-in-cel]
    control: read-as-given
    # Either the start is refused, or the need is null and the call fails to convert the word.
    edit: { Storefront.yaml: { "dyn('absent')": "dyn(int('absent' + resources.main.host))" } }
    env: { TELO_NEED_SPARE__HOST: null }
    steps:
      - start: Storefront.yaml
      - { invoke: reader, fails: { orAtStart: any } }

  - id: optional-with-its-required-field
    title: It has a value once its required fields are set
    clauses: [needs.bubble.required-fields, needs.declare.optional]
    env: { TELO_NEED_SPARE__SHARD: null }
    steps:
      - start: Storefront.yaml
      - { invoke: reader, returns: [!any "", !some { host: spare.test }] }

  - id: three-fields-unmet
    title: The refusal lists every variable of a need with many fields, a sensitive one's too
    clauses: [needs.bubble.unmet]
    control: read-as-given
    append:
      JobRunner.yaml: |
        kind: Telo.NeedType
        metadata: { name: Vault }
        fields:
          host: { type: string }
          realm: { type: string }
          seal: { type: string, x-telo-sensitive: true }
          slot: { type: integer }
          tier: { type: string }
          zone: { type: string }
        required: [host, realm, seal, slot, tier, zone]
    edit: { JobRunner.yaml: { 'Queue }': 'Queue }, vault: { kind: Self.Vault }' } }
    steps:
      - start: Storefront.yaml
        fails:
          code: ERR_NEED_UNMET
          mentions: [Up.Up.Up.Jobs.vault, Vault, JOBS__VAULT__HOST, JOBS__VAULT__REALM, JOBS__VAULT__SEAL, JOBS__VAULT__SLOT, JOBS__VAULT__TIER, JOBS__VAULT__ZONE]

  - id: supplied-need-is-not-read
    title: The variables of a supplied need are not even judged
    clauses: [needs.application.forward-replaces-name]
    edit: { three.yaml: { './JobRunner.yaml': '{ source: ./JobRunner.yaml, needs: { queue: { host: given.test } } }' } }
    env: { TELO_NEED_UP__UP__UP__JOBS__QUEUE__HOST: null, TELO_NEED_UP__UP__UP__JOBS__QUEUE__SHARD: many }
    steps:
      - { start: Storefront.yaml, recorded: { shown.create: [!some { value: given.test }] } }

  - id: defect-four-imports-down
    title: A library's env is reported four imports down, once, and nothing initializes
    clauses: [needs.application.library-env-rejected, needs.defect.reported-once, needs.defect.refused-at-load]
    control: read-as-given
    edit: { JobRunner.yaml: { 'Queue }': 'Queue, env: { host: mq_Host } }' } }
    steps:
      - { check: two.yaml, reports: [{ code: LIBRARY_ENV_KEY_REJECTED, file: two.yaml, path: imports.Up }] }
      - check: Storefront.yaml
        reports: [{ code: LIBRARY_ENV_KEY_REJECTED, file: Storefront.yaml, path: imports.Up }, { code: LIBRARY_ENV_KEY_REJECTED, count: 1 }]
      - { start: Storefront.yaml, orStatic: any, fails: any, recorded: *nothing }

  - id: defect-beside-the-importers-own
    title: The importer's own mistake does not hide a library's defect
    clauses: [needs.defect.reported-once, needs.application.env-fields-declared]
    control: read-as-given
    edit:
      JobRunner.yaml: { 'Queue }': 'Queue, env: { host: JOBS_HOST } }' }
      Storefront.yaml: { 'optional: true': 'optional: true, env: { host: SPARE, Shard: SHARD }' }
    steps:
      - { check: Storefront.yaml, reports: [NEED_FIELD_UNDECLARED, { code: LIBRARY_ENV_KEY_REJECTED, file: Storefront.yaml, path: imports.Up }] }

  - id: default-meets-nothing
    title: With no variable set a required need is unmet, although its required field has a default
    clauses: [needs.bubble.unmet]
    control: read-as-given
    edit: { queues.yaml: { 'type: string': 'type: string, default: local.test' } }
    env: { mq_Host: null, TELO_NEED_MAIN__SHARD: null }
    steps:
      - { start: Storefront.yaml, fails: ERR_NEED_UNMET }

  - id: unresolved-type-reported-once
    title: A type that does not resolve, in a need that nothing uses, is one error
    clauses: [needs.defect.reported-once, contract.base.one-mistake]
    control: read-as-given
    edit: { JobRunner.yaml: { 'Queue }': 'Queue }, spare: { kind: Queues.Missing }' } }
    steps:
      - { check: Storefront.yaml, reports: [{ code: any, file: Storefront.yaml, path: imports.Up }, { code: any, count: 1 }] }

  - id: late-supply-refused-at-load
    title: A library's incomplete supply is refused before the resources of an earlier import initialize
    clauses: [needs.supply.required-fields, needs.defect.refused-at-load]
    control: read-as-given
    files:
      late.yaml: |
        kind: Telo.Library
        metadata: { name: Late }
        imports: { Jobs: { source: ./JobRunner.yaml, needs: { queue: { shard: 1 } } } }
    edit: { Storefront.yaml: { './one.yaml': './one.yaml, Late: ./late.yaml' } }
    steps:
      - { start: Storefront.yaml, orStatic: any, fails: any, recorded: *nothing }

  - id: redacted-four-imports-down
    title: A sensitive field is redacted that far down, in what is logged while the application starts
    clauses: [needs.redact.sensitive-field]
    append:
      JobRunner.yaml: |
        { kind: Logging.Log, metadata: { name: log }, attributes: { seen: !cel "resources.queue.host" } }
        ---
        { kind: Holding.Hold, metadata: { name: caller }, target: !ref log, atInit: true }
    edit:
      queues.yaml: { 'type: string': 'type: string, x-telo-sensitive: true' }
      JobRunner.yaml: { 'basic.yaml }': 'basic.yaml, Holding: ./kit/hold.yaml, Logging: ./kit/log.yaml }' }
    steps:
      - { start: Storefront.yaml, logged: [!some { seen: "[redacted]" }] }
