# A need is read in a child's `inputs:` and `result:`, and in a field of an instance whose kind has a `base:`.
format: 1
env: { TELO_NEED_LIB__QUEUE__HOST: q.test, TELO_NEED_LIB__QUEUE__KEY: k-7f3a9c }
files:
  lib.yaml: |
    kind: Telo.Library
    metadata: { name: Jobs }
    imports: { Basic: ./kit/basic.yaml }
    needs: { queue: { kind: Self.Queue }, spare: { kind: Self.Queue, optional: true } }
    exports: { resources: [child, fixed] }
    ---
    { kind: Telo.NeedType, metadata: { name: Queue }, fields: { host: { type: string }, key: { type: string, x-telo-sensitive: true } }, required: [host, key] }
    ---
    kind: Telo.Definition
    metadata: { name: Child }
    extends: Basic.Echo
    schema: { type: object }
    inputType: { type: object }
    outputType: { type: object }
    inputs: { sent: !cel "'in ' + resources.queue.host" }
    result: { sent: !cel "result.sent", back: !cel "'out ' + resources.queue.host" }
    ---
    { kind: Self.Child, metadata: { name: child } }
    ---
    { kind: Telo.Definition, metadata: { name: Fixed }, extends: Basic.Constant, schema: { type: object, properties: { word: { x-telo-eval: compile } } }, base: { value: !cel self.word } }
    ---
    { kind: Self.Fixed, metadata: { name: fixed }, word: !cel "'own ' + resources.queue.host" }
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Lib: ./lib.yaml, Holding: ./kit/hold.yaml }
    ---
    { kind: Holding.Hold, metadata: { name: toChild }, target: !ref Lib.child }
    ---
    { kind: Holding.Hold, metadata: { name: toFixed }, target: !ref Lib.fixed }
cases:
  - id: read
    title: Each place reads the need's fields
    clauses: [needs.read.fields-in-cel]
    steps:
      - check: lib.yaml
      - start: telo.yaml
      - { invoke: toChild, returns: { sent: in q.test, back: out q.test } }
      - { invoke: toFixed, returns: own q.test }

  - id: unknown-inward-unguarded-outward
    title: The need is closed in the inputs map, and an optional one needs its guard in the result map
    clauses: [needs.read.closed, needs.read.optional-guarded]
    control: read
    edit: { lib.yaml: { "'in ' + resources.queue.host": resources.queue.port, "'out ' + resources.queue.host": resources.spare.host } }
    steps: &both
      - { check: lib.yaml, reports: [CEL_UNKNOWN_FIELD, CEL_NULLABLE_ACCESS] }

  - id: unknown-outward-unguarded-in-a-field
    title: It is closed in the result map, and the guard is needed in the instance's field
    clauses: [needs.read.closed, needs.read.optional-guarded]
    control: read
    edit: { lib.yaml: { "'out ' + resources.queue.host": resources.queue.port, "'own ' + resources.queue.host": resources.spare.host } }
    steps: *both

  - id: unknown-in-a-field-unguarded-inward
    title: It is closed in the instance's field, and the guard is needed in the inputs map
    clauses: [needs.read.closed, needs.read.optional-guarded]
    control: read
    edit: { lib.yaml: { "'own ' + resources.queue.host": resources.queue.port, "'in ' + resources.queue.host": resources.spare.host } }
    steps: *both

  - id: redacted-under-a-base
    title: A sensitive field is redacted in what an instance of a kind with a base logs
    clauses: [needs.redact.sensitive-field]
    append:
      lib.yaml: |
        { kind: Telo.Definition, metadata: { name: Writer }, capability: Telo.Invocable, schema: { type: object, properties: { message: { type: string } } }, controllers: [probe:Log] }
    edit:
      lib.yaml:
        "extends: Basic.Echo": "extends: Self.Writer\nbase: { message: sending }"
        "inputs: { sent:": "inputs: { key: !cel \"resources.queue.key\", sent:"
        "sent: !cel \"result.sent\", ": ""
    steps:
      - start: telo.yaml
      - { invoke: toChild, logged: [!some { key: "[redacted]", sent: in q.test }] }
