# A need is closed, and an optional one nullable, in a call's argument, a binding, a key, an index and each sort of step condition.
format: 1
env: { TELO_NEED_QUEUE__HOST: q.test }
files:
  queues.yaml: |
    { kind: Telo.Library, metadata: { name: Queues }, exports: { kinds: [Queue] } }
    ---
    { kind: Telo.NeedType, metadata: { name: Queue }, fields: { host: { type: string } }, required: [host] }
  argument.yaml: |
    { kind: Telo.Application, metadata: { name: App }, imports: { Queues: ./queues.yaml, Basic: ./kit/basic.yaml }, needs: { queue: { kind: Queues.Queue } } }
    ---
    { kind: Telo.Function, metadata: { name: same }, params: [{ name: given, schema: {} }], returns: { schema: { anyOf: [{}] } }, body: !cel "given" }
    ---
    { kind: Basic.Evaluate, metadata: { name: site }, value: !cel "cel.bind(held, [Self.same(resources.queue.host)].filter(each, true), held)" }
  switch.yaml: |
    { kind: Telo.Application, metadata: { name: App }, imports: { Queues: ./queues.yaml, Flow: ./kit/steps.yaml }, needs: { queue: { kind: Queues.Queue } } }
    ---
    kind: Flow.Steps
    metadata: { name: site }
    steps:
      - name: table
        switch: !cel "cel.bind(one, 1, string(size({resources.queue.host: one})))"
        cases: { "0": [{ name: refuse, throw: { code: BUSY, message: busy } }] }
  when.yaml: |
    { kind: Telo.Application, metadata: { name: App }, imports: { Queues: ./queues.yaml, Basic: ./kit/basic.yaml, Flow: ./kit/steps.yaml }, needs: { queue: { kind: Queues.Queue } } }
    ---
    { kind: Basic.Echo, metadata: { name: echo } }
    ---
    kind: Flow.Steps
    metadata: { name: site }
    steps: [{ name: call, invoke: !ref echo, when: !cel "1 > 2 && [true][size(resources.queue.host)]" }]
  while.yaml: |
    { kind: Telo.Application, metadata: { name: App }, imports: { Queues: ./queues.yaml, Flow: ./kit/steps.yaml }, needs: { queue: { kind: Queues.Queue } } }
    ---
    kind: Flow.Steps
    metadata: { name: site }
    steps: [{ name: repeat, while: !cel "!['q.test'].all(each, each == resources.queue.host)", do: [{ name: refuse, throw: { code: BUSY, message: busy } }] }]
cases:
  - id: buried
    title: A field is read in each of those places
    clauses: [needs.read.fields-in-cel]
    steps:
      - check: argument.yaml
      - check: switch.yaml
      - check: when.yaml
      - check: while.yaml
      - start: argument.yaml
      - { invoke: site, returns: [q.test] }
      - start: while.yaml
      - invoke: site

  - id: buried-unknown-field
    title: It must be a field of the type
    clauses: [needs.read.closed]
    control: buried
    edit: { argument.yaml: &zone { queue.host: queue.zone }, switch.yaml: *zone, when.yaml: *zone, while.yaml: *zone }
    steps:
      - { check: argument.yaml, reports: [CEL_UNKNOWN_FIELD] }
      - { check: switch.yaml, reports: [CEL_UNKNOWN_FIELD] }
      - { check: when.yaml, reports: [CEL_UNKNOWN_FIELD] }
      - { check: while.yaml, reports: [CEL_UNKNOWN_FIELD] }

  - id: buried-unguarded
    title: It needs a guard if the need is optional
    clauses: [needs.read.optional-guarded]
    control: buried
    edit: { argument.yaml: &optional { "Queues.Queue }": "Queues.Queue, optional: true }" }, switch.yaml: *optional, when.yaml: *optional, while.yaml: *optional }
    steps:
      - { check: argument.yaml, reports: [CEL_NULLABLE_ACCESS] }
      - { check: switch.yaml, reports: [CEL_NULLABLE_ACCESS] }
      - { check: when.yaml, reports: [CEL_NULLABLE_ACCESS] }
      - { check: while.yaml, reports: [CEL_NULLABLE_ACCESS] }
