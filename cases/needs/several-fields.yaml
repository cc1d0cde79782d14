# Each fault lies in the middle one of three required fields.
format: 1
env: { TELO_NEED_MAIN__HOST: m.test, TELO_NEED_MAIN__REALM: north, TELO_NEED_MAIN__USER: ann }
files:
  queues.yaml: |
    kind: Telo.Library
    metadata: { name: Queues }
    exports: { kinds: [Queue] }
    ---
    kind: Telo.NeedType
    metadata: { name: Queue }
    fields: { host: { type: string }, realm: { type: string, enum: [north, south] }, user: { type: string } }
    required: [host, realm, user]
  jobs.yaml: |
    kind: Telo.Library
    metadata: { name: JobRunner }
    imports: { Queues: ./queues.yaml, Basic: ./kit/basic.yaml }
    needs: { queue: { kind: Queues.Queue } }
    exports: { resources: [reader] }
    ---
    kind: Basic.Evaluate
    metadata: { name: reader }
    value: [!cel "resources.queue.host", !cel "resources.queue.realm", !cel "resources.queue.user"]
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports:
      Queues: ./queues.yaml
      Holding: ./kit/hold.yaml
      Jobs:
        source: ./jobs.yaml
        needs: { queue: { host: !cel "resources.main.host", realm: south, user: !cel "resources.main.user" } }
    needs: { main: { kind: Queues.Queue } }
    ---
    { kind: Holding.Hold, metadata: { name: caller }, target: !ref Jobs.reader }
cases:
  - id: literals-and-expressions
    title: A map mixes literals and expressions
    clauses: [needs.supply.field-by-field, needs.bubble.environment]
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: caller, returns: [m.test, south, ann] }

  - id: one-missing
    title: A map has every required field
    clauses: [needs.supply.required-fields]
    control: literals-and-expressions
    edit: { telo.yaml: { ' realm: south,': '' } }
    steps:
      - { check: telo.yaml, reports: [NEED_SLOT_MISMATCH] }
      - { start: telo.yaml, fails: any }

  - id: undeclared-expression
    title: An expression is no excuse for a field that the type lacks
    clauses: [needs.supply.no-other-fields]
    control: literals-and-expressions
    edit: { telo.yaml: { 'realm: south': 'realm: south, zone: !cel "1"' } }
    steps:
      - { check: telo.yaml, reports: [NEED_FIELD_UNDECLARED] }
      - { start: telo.yaml, fails: any }

  - id: literal-of-wrong-type
    title: A literal beside expressions is checked
    clauses: [needs.supply.literal-type]
    control: literals-and-expressions
    edit: { telo.yaml: { south: '[south]' } }
    steps:
      - { check: telo.yaml, reports: [SCHEMA_VIOLATION] }
      - { start: telo.yaml, fails: any }

  - id: null-literal
    title: Null is no string
    clauses: [needs.supply.literal-type]
    control: literals-and-expressions
    edit: { telo.yaml: { south: 'null' } }
    steps:
      - { start: telo.yaml, fails: any }

  - id: literal-outside-the-enum
    title: A literal is held to the whole of its field's schema
    clauses: [needs.supply.literal-type]
    control: literals-and-expressions
    edit: { telo.yaml: { south: west } }
    steps:
      - { start: telo.yaml, fails: any }

  - id: computed-realm
    title: All three fields are computed
    clauses: [needs.supply.field-by-field]
    edit: { telo.yaml: { south: '!cel "dyn(resources.main.realm)"' } }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: caller, returns: [m.test, north, ann] }

  - id: expression-of-wrong-type
    title: Each expression is checked
    clauses: [needs.supply.expression-type]
    control: computed-realm
    edit: { telo.yaml: { dyn: size } }
    steps:
      - { check: telo.yaml, reports: [CEL_TYPE_ERROR] }
      - { start: telo.yaml, fails: any }

  - id: value-of-wrong-type
    title: A value of the wrong type is refused where its expression has no known type
    clauses: [needs.supply.expression-type]
    control: computed-realm
    edit: { telo.yaml: { resources.main.realm: '7' } }
    steps:
      - { start: telo.yaml, fails: any }

  - id: value-outside-the-enum
    title: A computed value is held to the whole of its field's schema
    clauses: [needs.supply.expression-type]
    control: computed-realm
    edit: { telo.yaml: { resources.main.realm: "'west'" } }
    steps:
      - { start: telo.yaml, fails: any }

  - id: variable-outside-the-enum
    title: So is a variable's text
    clauses: [needs.bubble.typed, needs.environment.decoding]
    control: literals-and-expressions
    env: { TELO_NEED_MAIN__REALM: west }
    steps:
      - { start: telo.yaml, fails: any }

  - id: unknown-field-read
    title: A supply's expression reads only the fields that a need has
    clauses: [needs.read.closed]
    control: literals-and-expressions
    edit: { telo.yaml: { main.user: main.owner } }
    steps:
      - { check: telo.yaml, reports: [CEL_UNKNOWN_FIELD] }

  - id: optional-read-unguarded
    title: A supply's expression guards its read of an optional need
    clauses: [needs.read.optional-guarded]
    control: literals-and-expressions
    edit: { telo.yaml: { 'Queues.Queue }': 'Queues.Queue, optional: true }' } }
    steps:
      - { check: telo.yaml, reports: [CEL_NULLABLE_ACCESS] }

  - id: one-variable-unset
    title: A required field cannot do without its variable
    clauses: [needs.bubble.required-fields]
    control: literals-and-expressions
    env: { TELO_NEED_MAIN__REALM: null }
    steps:
      - { start: telo.yaml, fails: any }

  - id: all-bound
    title: Each field is read from the variable that env names for it
    clauses: [needs.application.env-binding]
    edit: { telo.yaml: { 'Queues.Queue }': 'Queues.Queue, env: { user: WHO, realm: WHERE, host: MQ } }' } }
    from: computed-realm
    env: { MQ: b.test, WHERE: south, WHO: bob }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: caller, returns: [b.test, south, bob] }

  - id: all-bound-and-unset
    title: The refusal names each bound variable
    clauses: [needs.bubble.unmet, needs.application.env-binding]
    control: all-bound
    env: { MQ: null, WHERE: null, WHO: null }
    steps:
      - { start: telo.yaml, fails: { code: ERR_NEED_UNMET, mentions: [MQ, WHERE, WHO] } }

  - id: one-unbound
    title: An env binds every required field
    clauses: [needs.application.env-binds-required]
    control: all-bound
    edit: { telo.yaml: { ' realm: WHERE,': '' } }
    steps:
      - { check: telo.yaml, reports: [NEED_SLOT_MISMATCH] }
      - { start: telo.yaml, fails: any }

  - id: none-bound
    title: An empty env is written too
    clauses: [needs.application.env-binds-required]
    control: all-bound
    edit: { telo.yaml: { '{ user: WHO, realm: WHERE, host: MQ }': '{}' } }
    steps:
      - { check: telo.yaml, reports: [NEED_SLOT_MISMATCH] }
      - { start: telo.yaml, fails: any }

  - id: spare-binding
    title: Each key of env is a field
    clauses: [needs.application.env-fields-declared]
    control: all-bound
    edit: { telo.yaml: { 'WHERE,': 'WHERE, zone: ZONE,' } }
    steps:
      - { check: telo.yaml, reports: [NEED_FIELD_UNDECLARED] }
      - { start: telo.yaml, fails: any }
