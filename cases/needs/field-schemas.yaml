# A field's schema is any schema, and its names mean what they do in the module of the need type.
format: 1
files:
  queues.yaml: |
    kind: Telo.Library
    metadata: { name: Queues }
    exports: { kinds: [Queue], resources: [Limits] }
    ---
    kind: Telo.JsonSchema
    metadata: { name: Limits }
    schema: { type: object, additionalProperties: false, required: [depth], properties: { depth: { type: integer } } }
    ---
    kind: Telo.NeedType
    metadata: { name: Queue }
    fields:
      limits: { $ref: "telo://Self/Limits" }
      retry: { type: object, additionalProperties: false, required: [times], properties: { times: { type: integer } } }
      label: { type: string }
      note: { type: [string, "null"] }
      ratio: { type: number }
      shard: { type: integer }
      secure: { type: boolean }
    required: [limits, retry, note]
    parameters: { type: object, properties: { quota: { $ref: "telo://Self/Limits" } } }
  jobs.yaml: |
    kind: Telo.Library
    metadata: { name: JobRunner }
    imports: { Queues: ./queues.yaml, Basic: ./kit/basic.yaml }
    needs: { queue: { kind: Queues.Queue, parameters: { quota: { depth: 9 } } } }
    exports: { resources: [reader] }
    ---
    { kind: Telo.JsonSchema, metadata: { name: Limits }, schema: { type: object, required: [width] } }
    ---
    kind: Basic.Evaluate
    metadata: { name: reader }
    value: [!cel "resources.queue.limits.depth", !cel "resources.queue.retry.times", { note: !cel "resources.queue.note", ratio: !cel "resources.queue.ratio" }]
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports:
      Queues: ./queues.yaml
      Holding: ./kit/hold.yaml
      Jobs:
        source: ./jobs.yaml
        needs: { queue: { limits: { depth: 2 }, retry: { times: 3 }, note: null, ratio: !cel "1.0 + 1.5" } }
    ---
    kind: Queues.Queue
    metadata: { name: main }
    fields: { limits: { depth: 0 }, retry: { times: !cel "2 + 2" }, label: "", note: null, ratio: 0, secure: false }
    ---
    { kind: Holding.Hold, metadata: { name: caller }, target: !ref Jobs.reader }
cases:
  - id: by-field
    title: A map fits a named shape and a nested object, gives null where that is admitted, and computes a number
    clauses: [needs.supply.field-by-field, needs.read.fields-in-cel, needs.declare.parameters-checked]
    steps:
      - check: jobs.yaml
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: caller, returns: [2, 3, { note: null, ratio: 2.5 }] }

  - id: by-a-fulfilment
    title: A fulfilment keeps zero, false, null and the empty string
    clauses: [needs.fulfilment.written, needs.fulfilment.supplies-whole]
    edit:
      jobs.yaml: { 'note:': 'label: !cel "resources.queue.label", secure: !cel "resources.queue.secure", note:' }
      telo.yaml: { '{ limits: { depth: 2 }, retry: { times: 3 }, note: null, ratio: !cel "1.0 + 1.5" }': '!ref main' }
    steps:
      - start: telo.yaml
      - { invoke: caller, returns: [0, 4, { label: "", note: null, ratio: 0, secure: false }] }

  - id: literal-misses-the-shape
    title: A literal is held to the named shape
    clauses: [needs.supply.literal-type]
    control: by-field
    edit: { telo.yaml: { 'depth: 2': 'depth: deep' } }
    steps:
      - { check: telo.yaml, reports: [SCHEMA_VIOLATION] }
      - { start: telo.yaml, fails: any }

  - id: member-missing-beside-an-expression
    title: A nested object has its required members, whatever the other fields compute
    clauses: [needs.supply.literal-type]
    control: by-field
    edit: { telo.yaml: { '{ times: 3 }': '{}' } }
    steps:
      - { check: telo.yaml, reports: [SCHEMA_VIOLATION] }
      - { start: telo.yaml, fails: any }

  - id: nullable-field-left-out
    title: A required field that admits null is still written
    clauses: [needs.supply.required-fields]
    control: by-field
    edit: { telo.yaml: { 'note: null, ratio: !cel': 'ratio: !cel' } }
    steps:
      - { check: telo.yaml, reports: [NEED_SLOT_MISMATCH] }
      - { start: telo.yaml, fails: any }

  - id: default-is-no-supply
    title: So is one whose schema has a default
    clauses: [needs.supply.required-fields]
    control: by-field
    edit:
      queues.yaml: { 'label: { type: string': 'label: { default: plain, type: string', 'note]': 'note, label]' }
    steps:
      - { check: telo.yaml, reports: [NEED_SLOT_MISMATCH] }
      - { start: telo.yaml, fails: any }

  - id: fraction-for-an-integer
    title: A fraction is no integer
    clauses: [needs.supply.literal-type]
    control: by-field
    edit: { telo.yaml: { 'ratio: !cel': 'shard: 1.5, ratio: !cel' } }
    steps:
      - { check: telo.yaml, reports: [SCHEMA_VIOLATION] }
      - { start: telo.yaml, fails: any }

  - id: zero-for-a-boolean
    title: Zero is no boolean, in a field that is not required either
    clauses: [needs.supply.literal-type]
    control: by-field
    edit: { telo.yaml: { 'ratio: !cel': 'secure: 0, ratio: !cel' } }
    steps:
      - { check: telo.yaml, reports: [SCHEMA_VIOLATION] }
      - { start: telo.yaml, fails: any }

  - id: null-for-a-spare-field
    title: Null does not stand for leaving a field out
    clauses: [needs.supply.literal-type]
    control: by-field
    edit: { telo.yaml: { 'ratio: !cel': 'label: null, ratio: !cel' } }
    steps:
      - { check: telo.yaml, reports: [SCHEMA_VIOLATION] }
      - { start: telo.yaml, fails: any }

  - id: expression-in-a-member
    title: An expression has the type of the member that it fills
    clauses: [needs.supply.expression-type]
    control: by-field
    edit: { telo.yaml: { 'times: 3': 'times: !cel "''three''"' } }
    steps:
      - { check: telo.yaml, reports: [CEL_TYPE_ERROR] }
      - { start: telo.yaml, fails: any }

  - id: expression-for-a-boolean
    title: A text is no boolean, whatever it spells
    clauses: [needs.supply.expression-type]
    control: by-field
    edit: { telo.yaml: { 'ratio: !cel': 'secure: !cel "''true''", ratio: !cel' } }
    steps:
      - { check: telo.yaml, reports: [CEL_TYPE_ERROR] }
      - { start: telo.yaml, fails: any }

  - id: expression-for-an-object
    title: Nor is it an object
    clauses: [needs.supply.expression-type]
    control: by-field
    edit: { telo.yaml: { '{ times: 3 }': '!cel "''thrice''"' } }
    steps:
      - { check: telo.yaml, reports: [CEL_TYPE_ERROR] }
      - { start: telo.yaml, fails: any }

  - id: member-read-in-its-type
    title: A member of a field is read in its own type
    clauses: [needs.read.fields-in-cel, needs.supply.expression-type]
    control: by-field
    edit: { telo.yaml: { 'ratio: !cel': 'label: !cel "resources.main.retry.times", ratio: !cel' } }
    steps:
      - { check: telo.yaml, reports: [CEL_TYPE_ERROR] }
      - { start: telo.yaml, fails: any }

  - id: sensitive-field-read-in-its-type
    title: So is a need's field that is sensitive and not required
    clauses: [needs.read.fields-in-cel, needs.supply.expression-type]
    control: by-field
    edit:
      queues.yaml: { 'label: { type: string': 'label: { x-telo-sensitive: true, type: string' }
      telo.yaml:
        'imports:': "needs: { own: { kind: Queues.Queue } }\nimports:"
        'ratio: !cel': 'shard: !cel "resources.own.label", ratio: !cel'
    steps:
      - { check: telo.yaml, reports: [CEL_TYPE_ERROR] }

  - id: expression-for-a-url
    title: A number is of no form that a URL is built from
    clauses: [needs.supply.expression-type]
    control: by-field
    edit:
      queues.yaml: { '  label:': "  url: { x-telo-type: Telo.Url }\n  label:" }
      telo.yaml: { 'ratio: !cel': 'url: !cel "3 + 4", ratio: !cel' }
    steps:
      - { check: telo.yaml, reports: [CEL_TYPE_ERROR] }
      - { start: telo.yaml, fails: any }

  - id: literal-for-a-url
    title: The check refuses it as a literal too
    clauses: [needs.supply.literal-type]
    control: by-field
    from: expression-for-a-url
    edit: { telo.yaml: { '!cel "3 + 4"': '7' } }
    steps:
      - { check: telo.yaml, reports: any }

  - id: url-left-out
    title: A required URL is written like any other field
    clauses: [needs.supply.required-fields]
    control: by-field
    edit: { queues.yaml: { '  label:': "  url: { x-telo-type: Telo.Url }\n  label:", 'note]': 'note, url]' }, telo.yaml: { 'secure: false': 'secure: false, url: "amqp://q.test"' } }
    steps:
      - { check: telo.yaml, reports: [NEED_SLOT_MISMATCH] }
      - { start: telo.yaml, fails: any }

  - id: sensitive-field-left-out
    title: So is a required field that is sensitive, however many others are given
    clauses: [needs.supply.required-fields]
    control: by-field
    edit: { queues.yaml: { 'label: { type: string': 'label: { x-telo-sensitive: true, type: string', 'note]': 'note, label]' } }
    steps:
      - { check: telo.yaml, reports: [NEED_SLOT_MISMATCH] }
      - { start: telo.yaml, fails: any }

  - id: literal-for-a-sensitive-field
    title: A sensitive field's literal has its type
    clauses: [needs.supply.literal-type]
    control: by-field
    edit:
      queues.yaml: { 'label: { type: string': 'label: { x-telo-sensitive: true, type: string' }
      telo.yaml: { 'ratio: !cel': 'label: 4711, ratio: !cel' }
    steps:
      - { check: telo.yaml, reports: [SCHEMA_VIOLATION] }
      - { start: telo.yaml, fails: any }

  - id: unknown-member-read
    title: A closed object within a need has only its members
    clauses: [needs.read.fields-in-cel, needs.read.closed, contract.base.expressions]
    control: by-field
    edit: { jobs.yaml: { retry.times: retry.delay } }
    steps:
      - { check: jobs.yaml, reports: [CEL_UNKNOWN_FIELD] }

  - id: parameter-misses-the-shape
    title: A parameter is held to the type's shape, and not to the declaring module's namesake
    clauses: [needs.declare.parameters-checked]
    control: by-field
    edit: { jobs.yaml: { 'depth: 9': 'width: 9' } }
    steps:
      - { check: jobs.yaml, reports: [NEED_PARAMETERS_INVALID] }
      - { start: telo.yaml, orStatic: any, fails: any }

  - id: parameters-by-a-shape
    title: The whole schema of the parameters may be a named shape
    clauses: [needs.declare.parameters-checked]
    edit:
      queues.yaml: { '{ type: object, properties: { quota: { $ref: "telo://Self/Limits" } } }': '{ $ref: "telo://Self/Limits" }' }
      jobs.yaml: { '{ quota: { depth: 9 } }': '{ depth: 9 }' }
    steps:
      - check: jobs.yaml

  - id: parameters-miss-that-shape
    title: They are held to it
    clauses: [needs.declare.parameters-checked]
    control: parameters-by-a-shape
    edit: { jobs.yaml: { 'depth: 9': 'width: 9' } }
    steps:
      - { check: jobs.yaml, reports: [NEED_PARAMETERS_INVALID] }

  - id: value-types-in-a-fulfilment
    title: A fulfilment's texts are decoded like any resource's, and reach the library as instances
    clauses: [needs.fulfilment.written, needs.fulfilment.supplies-whole]
    from: by-a-fulfilment
    edit:
      queues.yaml: { '  label:': "  wait: { x-telo-type: Telo.Duration }\n  salt: { x-telo-type: Telo.Bytes }\n  label:" }
      jobs.yaml: { 'secure: !cel "resources.queue.secure"': 'wait: !cel "resources.queue.wait", salt: !cel "resources.queue.salt"' }
      telo.yaml: { 'secure: false': 'wait: 90s, salt: AP8' }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: caller, returns: [0, 4, !some { wait: !duration 90s, salt: !bytes AP8 }] }
