format: 1
env: { TELO_NEED_QUEUE__HOST: q.test }
files:
  queues.yaml: |
    kind: Telo.Library
    metadata: { name: Queues }
    exports: { kinds: [QueueAccess] }
    ---
    kind: Telo.NeedType
    metadata: { name: QueueAccess }
    fields:
      host: { type: string }
      token: { type: string, minLength: 8, x-telo-sensitive: true }
      shard: { type: integer, maximum: 99 }
      ratio: { type: number }
      secure: { type: boolean }
      peers: { type: array, items: { type: string } }
      limits: { type: object }
      wait: { x-telo-type: Telo.Duration }
    required: [host]
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Queues: ./queues.yaml, Basic: ./kit/basic.yaml }
    needs:
      queue: { kind: Queues.QueueAccess }
    ---
    kind: Basic.Evaluate
    metadata: { name: reader }
    value: !cel "resources.queue"
cases:
  - id: required-field-alone
    title: A need is fulfilled once its required fields are set
    clauses: [needs.bubble.required-fields]
    edit: { telo.yaml: { '"resources.queue"': '"resources.queue.host"' } }
    steps:
      - start: telo.yaml
      - { invoke: reader, returns: q.test }

  - id: typed
    title: Digits and the word false are a number and a boolean where the field is one, and text where it is not
    clauses: [needs.bubble.typed]
    edit:
      queues.yaml: { '[host]': '[host, shard, ratio, secure]' }
      telo.yaml:
        '!cel "resources.queue"': '[!cel "resources.queue.host", !cel "resources.queue.shard", !cel "resources.queue.ratio", !cel "resources.queue.secure"]'
    env: { TELO_NEED_QUEUE__HOST: '12', TELO_NEED_QUEUE__SHARD: '12', TELO_NEED_QUEUE__RATIO: '0.5', TELO_NEED_QUEUE__SECURE: 'false' }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: reader, returns: ["12", 12, 0.5, false] }

  - id: word-for-an-integer
    title: A word does not reach an integer field
    clauses: [needs.bubble.typed]
    control: typed
    env: { TELO_NEED_QUEUE__SHARD: many }
    steps:
      - { start: telo.yaml, fails: any }

  - id: fraction-for-an-integer
    title: A fraction is not cut down to fit an integer field
    clauses: [needs.bubble.typed]
    control: typed
    env: { TELO_NEED_QUEUE__SHARD: '1.5' }
    steps:
      - { start: telo.yaml, fails: any }

  - id: word-for-a-number
    title: A word does not reach a number field
    clauses: [needs.bubble.typed]
    control: typed
    env: { TELO_NEED_QUEUE__RATIO: half }
    steps:
      - { start: telo.yaml, fails: any }

  - id: string-as-it-is
    title: A string field keeps its spaces and is not read as a number
    clauses: [needs.environment.decoding]
    env: { TELO_NEED_QUEUE__HOST: ' 007 ' }
    steps:
      - start: telo.yaml
      - { invoke: reader, returns: { host: " 007 " } }

  - id: empty-string-is-set
    title: An empty variable counts as set
    clauses: [needs.environment.partial]
    env: { TELO_NEED_QUEUE__HOST: '' }
    steps:
      - start: telo.yaml
      - { invoke: reader, returns: { host: "" } }

  - id: integer
    title: An integer is read from its digits, trimmed
    clauses: [needs.environment.decoding]
    env: { TELO_NEED_QUEUE__SHARD: ' -12 ' }
    steps:
      - start: telo.yaml
      - { invoke: reader, returns: { host: q.test, shard: -12 } }

  - id: number
    title: A number is read from its decimal text
    clauses: [needs.environment.decoding]
    env: { TELO_NEED_QUEUE__RATIO: '0.25' }
    steps:
      - start: telo.yaml
      - { invoke: reader, returns: { host: q.test, ratio: 0.25 } }

  - id: boolean
    title: The text false is the boolean false
    clauses: [needs.environment.decoding]
    env: { TELO_NEED_QUEUE__SECURE: 'false' }
    steps:
      - start: telo.yaml
      - { invoke: reader, returns: { host: q.test, secure: false } }

  - id: array
    title: An array is read from JSON
    clauses: [needs.environment.decoding]
    env: { TELO_NEED_QUEUE__PEERS: '["a", "b"]' }
    steps:
      - start: telo.yaml
      - { invoke: reader, returns: { host: q.test, peers: [a, b] } }

  - id: object
    title: An object is read from JSON
    clauses: [needs.environment.decoding]
    env: { TELO_NEED_QUEUE__LIMITS: '{"depth": 5}' }
    steps:
      - start: telo.yaml
      - { invoke: reader, returns: { host: q.test, limits: { depth: 5 } } }

  - id: duration
    title: A value type is read from its plain encoding
    clauses: [needs.environment.decoding]
    env: { TELO_NEED_QUEUE__WAIT: '90s' }
    steps:
      - start: telo.yaml
      - { invoke: reader, returns: { host: q.test, wait: !duration 90s } }

  - id: sensitive
    title: A call returns a sensitive field whole
    clauses: [needs.environment.decoding, needs.redact.logs-only]
    env: { TELO_NEED_QUEUE__TOKEN: long-enough }
    steps:
      - start: telo.yaml
      - { invoke: reader, returns: { host: q.test, token: long-enough } }

  - id: integer-in-arithmetic
    title: An integer field is an int to an expression
    clauses: [needs.environment.decoding]
    from: integer
    edit: { telo.yaml: { '"resources.queue"': '"resources.queue.shard + 1"' } }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: reader, returns: -11 }

  - id: integer-with-fraction
    title: A fraction is no integer
    clauses: [needs.environment.decoding]
    control: integer
    env: { TELO_NEED_QUEUE__SHARD: '1.5' }
    steps:
      - { start: telo.yaml, fails: { code: ERR_MANIFEST_VALIDATION_FAILED, mentions: [TELO_NEED_QUEUE__SHARD] } }

  - id: integer-with-suffix
    title: Digits with a suffix are no integer
    clauses: [needs.environment.decoding]
    control: integer
    env: { TELO_NEED_QUEUE__SHARD: '12k' }
    steps:
      - { start: telo.yaml, fails: { code: ERR_MANIFEST_VALIDATION_FAILED, mentions: [TELO_NEED_QUEUE__SHARD] } }

  - id: integer-over-maximum
    title: A decoded value is validated against the field's schema
    clauses: [needs.environment.decoding]
    control: integer
    env: { TELO_NEED_QUEUE__SHARD: '100' }
    steps:
      - { start: telo.yaml, fails: { code: ERR_MANIFEST_VALIDATION_FAILED, mentions: [TELO_NEED_QUEUE__SHARD] } }

  - id: number-as-word
    title: A word is no number
    clauses: [needs.environment.decoding]
    control: number
    env: { TELO_NEED_QUEUE__RATIO: half }
    steps:
      - { start: telo.yaml, fails: { code: ERR_MANIFEST_VALIDATION_FAILED, mentions: [TELO_NEED_QUEUE__RATIO] } }

  - id: boolean-as-digit
    title: Only true and false are booleans
    clauses: [needs.environment.decoding]
    control: boolean
    env: { TELO_NEED_QUEUE__SECURE: '1' }
    steps:
      - { start: telo.yaml, fails: { code: ERR_MANIFEST_VALIDATION_FAILED, mentions: [TELO_NEED_QUEUE__SECURE] } }

  - id: array-not-json
    title: A list with commas is not JSON
    clauses: [needs.environment.decoding]
    control: array
    env: { TELO_NEED_QUEUE__PEERS: 'a,b' }
    steps:
      - { start: telo.yaml, fails: { code: ERR_MANIFEST_VALIDATION_FAILED, mentions: [TELO_NEED_QUEUE__PEERS] } }

  - id: object-given-an-array
    title: JSON of another shape is refused
    clauses: [needs.environment.decoding]
    control: object
    env: { TELO_NEED_QUEUE__LIMITS: '[5]' }
    steps:
      - { start: telo.yaml, fails: { code: ERR_MANIFEST_VALIDATION_FAILED, mentions: [TELO_NEED_QUEUE__LIMITS] } }

  - id: duration-as-word
    title: Text that the encoding does not read is refused
    clauses: [needs.environment.decoding]
    control: duration
    env: { TELO_NEED_QUEUE__WAIT: soon }
    steps:
      - { start: telo.yaml, fails: { code: ERR_MANIFEST_VALIDATION_FAILED, mentions: [TELO_NEED_QUEUE__WAIT] } }

  - id: sensitive-value-refused
    title: The refusal of a sensitive value names its variable and not the value
    clauses: [needs.environment.decoding, needs.redact.logs-only]
    control: sensitive
    env: { TELO_NEED_QUEUE__TOKEN: hunter2 }
    steps:
      - start: telo.yaml
        fails: { code: ERR_MANIFEST_VALIDATION_FAILED, mentions: [TELO_NEED_QUEUE__TOKEN] }
        conceals: [hunter2]

  - id: partly-set
    title: A need with a field set and a required one unset is refused, without the value that was set
    clauses: [needs.environment.partial, needs.redact.logs-only]
    control: sensitive
    env: { TELO_NEED_QUEUE__HOST: null }
    steps:
      - start: telo.yaml
        fails: { code: ERR_NEED_PARTIALLY_SUPPLIED, mentions: [TELO_NEED_QUEUE__HOST] }
        conceals: [long-enough]

  - id: optional-fully-set
    title: An optional need with its required fields set is fulfilled
    clauses: [needs.environment.partial]
    from: boolean
    edit: { telo.yaml: { 'Queues.QueueAccess }': 'Queues.QueueAccess, optional: true }' } }
    steps:
      - start: telo.yaml
      - { invoke: reader, returns: { host: q.test, secure: false } }

  - id: optional-partly-set
    title: An optional need that is partly set is refused, not null
    clauses: [needs.environment.partial]
    control: optional-fully-set
    env: { TELO_NEED_QUEUE__HOST: null }
    steps:
      - { start: telo.yaml, fails: ERR_NEED_PARTIALLY_SUPPLIED }

  - id: type-requires-nothing
    title: A type that requires no field is fulfilled by any one
    clauses: [needs.bubble.required-fields]
    from: required-field-alone
    edit: { queues.yaml: { 'required: [host]': '' } }
    steps:
      - start: telo.yaml
      - { invoke: reader, returns: q.test }

  - id: closed-without-required-fields
    title: Such a type is closed too
    clauses: [needs.read.closed]
    control: type-requires-nothing
    edit: { telo.yaml: { queue.host: queue.zone } }
    steps:
      - { check: telo.yaml, reports: [CEL_UNKNOWN_FIELD] }

  - id: type-requires-nothing-and-gets-nothing
    title: A required need of such a type is still unmet with nothing set
    clauses: [needs.bubble.unmet]
    control: type-requires-nothing
    env: { TELO_NEED_QUEUE__HOST: null }
    steps:
      - { start: telo.yaml, fails: ERR_NEED_UNMET }

  - id: optional-of-such-a-type
    title: An optional need of such a type is null with nothing set
    clauses: [needs.bubble.optional-null]
    from: type-requires-nothing
    edit: { telo.yaml: { 'Queues.QueueAccess }': 'Queues.QueueAccess, optional: true }', queue.host: queue == null } }
    env: { TELO_NEED_QUEUE__HOST: null }
    steps:
      - start: telo.yaml
      - { invoke: reader, returns: true }

  - id: default-not-applied
    title: A field's default does not stand in for an unset variable
    clauses: [needs.environment.decoding]
    edit: { queues.yaml: { 'maximum: 99': 'default: 1' } }
    steps:
      - start: telo.yaml
      - { invoke: reader, returns: { host: q.test } }
