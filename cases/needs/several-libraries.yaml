# Works imports JobRunner twice, and supplies some of its needs. A variable is set only where it must be read.
format: 1
env:
  TELO_NEED_WORKS__BACKLOG__HOST: backlog.test
  TELO_NEED_WORKS__EARLY__RETRY__HOST: early.test
  TELO_NEED_WORKS__LATE__INTAKE__HOST: late.test
  TELO_NEED_WORKS__LATE__DEAD__HOST: dead.test
files:
  queues.yaml: |
    kind: Telo.Library
    metadata: { name: Queues }
    exports: { kinds: [Queue] }
    ---
    { kind: Telo.NeedType, metadata: { name: Queue }, fields: { host: { type: string } }, required: [host] }
  jobs.yaml: |
    kind: Telo.Library
    metadata: { name: Runner }
    imports: { Queues: ./queues.yaml, Basic: ./kit/basic.yaml }
    needs: { intake: { kind: Queues.Queue }, retry: { kind: Queues.Queue }, dead: { kind: Queues.Queue, optional: true } }
    exports: { resources: [reader] }
    ---
    kind: Basic.Evaluate
    metadata: { name: reader }
    value: !cel "[resources.intake.host, resources.retry.host, resources.dead == null ? 'none' : resources.dead.host]"
  works.yaml: |
    kind: Telo.Library
    metadata: { name: Works }
    imports:
      Queues: ./queues.yaml
      Holding: ./kit/hold.yaml
      Early: { source: ./jobs.yaml, needs: { intake: { host: given.test } } }
      Late: { source: ./jobs.yaml, needs: { retry: !ref backlog } }
    needs: { backlog: { kind: Queues.Queue } }
    exports: { resources: [first, second] }
    ---
    { kind: Holding.Hold, metadata: { name: first }, target: !ref Early.reader }
    ---
    { kind: Holding.Hold, metadata: { name: second }, target: !ref Late.reader }
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Holding: ./kit/hold.yaml, Works: ./works.yaml }
    ---
    { kind: Holding.Hold, metadata: { name: early }, target: !ref Works.first }
    ---
    { kind: Holding.Hold, metadata: { name: late }, target: !ref Works.second }
cases:
  - id: partly-supplied-half-way
    title: From each import of a library, only the needs that it leaves unsupplied rise
    clauses: [needs.bubble.path, needs.bubble.optional-null, needs.instance.isolated]
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: early, returns: [given.test, early.test, none] }
      - { invoke: late, returns: [late.test, backlog.test, dead.test] }

  - id: second-import-unmet
    title: An unmet need of the second is refused before anything initializes
    clauses: [needs.bubble.unmet, needs.bubble.before-init]
    control: partly-supplied-half-way
    env: { TELO_NEED_WORKS__LATE__INTAKE__HOST: null }
    steps:
      - start: telo.yaml
        fails: { code: ERR_NEED_UNMET, mentions: [Works.Late.intake, TELO_NEED_WORKS__LATE__INTAKE__HOST] }
        recorded: { reader.init: [] }

  - id: shared-and-partly-supplied
    title: Of a shared library, too, only the needs that no import supplies rise
    clauses: [needs.instance.shared-path, needs.instance.shared-agree]
    edit:
      jobs.yaml: { 'imports:': "lifecycle: shared\nimports:" }
      works.yaml: { 'intake: { host: given.test }': 'retry: !ref backlog' }
    env: { TELO_NEED_RUNNER__INTAKE__HOST: shared.test }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: early, returns: [shared.test, backlog.test, none] }
      - { invoke: late, returns: [shared.test, backlog.test, none] }

  - id: shared-beneath-shared
    title: A shared library that a shared library imports has its own name under the root
    clauses: [needs.instance.shared-path]
    from: shared-and-partly-supplied
    edit: { works.yaml: { 'imports:': "lifecycle: shared\nimports:" } }
    steps:
      - start: telo.yaml
      - { invoke: late, returns: [shared.test, backlog.test, none] }
