# Works is imported twice with different variables, and holds a need's value in each way that a library can.
format: 1
env:
  TELO_NEED_DAY__BACKLOG__HOST: day.env
  TELO_NEED_DAY__EXTRA__HOST: extra.env
  TELO_NEED_NIGHT__BACKLOG__HOST: night.env
  TELO_NEED_NIGHT__SPARE__HOST: spare.env
files:
  queues.yaml: |
    kind: Telo.Library
    metadata: { name: Queues }
    exports: { kinds: [Queue, Client] }
    ---
    { kind: Telo.NeedType, metadata: { name: Queue }, fields: { host: { type: string } }, required: [host], version: semver }
    ---
    kind: Telo.Definition
    metadata: { name: Client }
    capability: Telo.Invocable
    schema:
      type: object
      properties:
        need: { x-telo-ref: { kind: Self.Queue, use: dependency, observes: [version] } }
        observed: { type: object }
    controllers: [probe:Need]
  jobs.yaml: |
    kind: Telo.Library
    metadata: { name: JobRunner }
    imports: { Queues: ./queues.yaml, Basic: ./kit/basic.yaml }
    needs: { given: { kind: Queues.Queue }, written: { kind: Queues.Queue }, passed: { kind: Queues.Queue } }
    exports: { resources: [reader] }
    ---
    { kind: Basic.Evaluate, metadata: { name: reader }, value: !cel "[resources.given.host, resources.written.host, resources.passed.host]" }
  works.yaml: |
    kind: Telo.Library
    metadata: { name: Works }
    imports:
      Queues: ./queues.yaml
      Basic: ./kit/basic.yaml
      Flow: ./kit/steps.yaml
      Jobs: { source: ./jobs.yaml, needs: { given: { host: !cel "variables.shift + '.given'" }, written: !ref local, passed: !ref backlog } }
    variables: { shift: { type: string } }
    needs: { backlog: { kind: Queues.Queue }, spare: { kind: Queues.Queue, optional: true }, extra: { kind: Queues.Queue, optional: true } }
    exports: { resources: [survey] }
    ---
    { kind: Queues.Queue, metadata: { name: local }, fields: { host: !cel "variables.shift + '.local'" } }
    ---
    { kind: Queues.Client, metadata: { name: client }, need: !ref backlog, observed: { version: 3.5.0 } }
    ---
    { kind: Basic.Constant, metadata: { name: early }, value: !cel "[resources.local.host, resources.spare == null ? 'none' : resources.spare.host]" }
    ---
    kind: Flow.Steps
    metadata: { name: survey }
    steps:
      - { name: inner, invoke: !ref Jobs.reader }
      - { name: slot, invoke: !ref client }
      - { name: created, invoke: !ref early }
    outputs:
      inner: !cel steps.inner.result
      slot: !cel steps.slot.result.fields.host
      created: !cel steps.created.result
      extra: !cel "resources.extra != null"
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports:
      Holding: ./kit/hold.yaml
      Day: { source: ./works.yaml, variables: { shift: day } }
      Night: { source: ./works.yaml, variables: { shift: night } }
    ---
    { kind: Holding.Hold, metadata: { name: day }, target: !ref Day.survey }
    ---
    { kind: Holding.Hold, metadata: { name: night }, target: !ref Night.survey }
cases:
  - id: each-its-own
    title: Each import has its own needs, written fulfilments and supplies, in expressions and at slots
    clauses: [needs.instance.isolated]
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - &day { invoke: day, returns: { inner: [day.given, day.local, day.env], slot: day.env, created: [day.local, none], extra: true } }
      - { invoke: night, returns: { inner: [night.given, night.local, night.env], slot: night.env, created: [night.local, spare.env], extra: false } }

  - id: lifecycle-spelt-out
    title: A library that spells out its default lifecycle is not shared
    clauses: [needs.instance.isolated]
    control: each-its-own
    edit: { works.yaml: { 'imports:': "lifecycle: isolated\nimports:" }, telo.yaml: { 'shift: night': 'shift: day' } }
    env: { TELO_NEED_WORKS__BACKLOG__HOST: unread }
    steps:
      - { start: telo.yaml, mayRefuse: true }
      - *day
      - &alike { invoke: night, returns: { inner: [day.given, day.local, night.env], slot: night.env, created: [day.local, spare.env], extra: false } }

  - id: imports-written-alike
    title: Two imports that are written alike are two instances, and so are those of a shared importer
    clauses: [needs.instance.isolated, needs.instance.shared-path]
    files:
      plant.yaml: |
        kind: Telo.Library
        metadata: { name: Plant }
        lifecycle: shared
        imports: { Day: { source: ./works.yaml, variables: { shift: day } }, Night: { source: ./works.yaml, variables: { shift: day } } }
    edit: { telo.yaml: { 'shift: night } }': "shift: day } }\n  Plant: ./plant.yaml" } }
    env: { TELO_NEED_PLANT__DAY__BACKLOG__HOST: a, TELO_NEED_PLANT__DAY__SPARE__HOST: b, TELO_NEED_PLANT__NIGHT__BACKLOG__HOST: c, TELO_NEED_PLANT__NIGHT__SPARE__HOST: d }
    steps:
      - start: telo.yaml
        recorded: { early.create: !has [!some { value: [day.local, b] }, !some { value: [day.local, d] }] }
      - *day
      - *alike
