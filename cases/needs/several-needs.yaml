# Each fault lies in the middle one of three needs, imports or supplies.
format: 1
env: { TELO_NEED_ONE__HOST: one.test, TELO_NEED_TWO__HOST: two.test, TELO_NEED_THREE__HOST: three.test }
files:
  queues.yaml: |
    kind: Telo.Library
    metadata: { name: Queues }
    exports: { kinds: [Queue, Bucket] }
    ---
    kind: Telo.NeedType
    metadata: { name: Queue }
    fields: { host: { type: string } }
    required: [host]
    version: semver
    parameters: { type: object, additionalProperties: false }
    ---
    { kind: Telo.NeedType, metadata: { name: Bucket }, fields: { host: { type: string } }, required: [host] }
  jobs.yaml: |
    kind: Telo.Library
    metadata: { name: JobRunner }
    imports: { Queues: ./queues.yaml, Basic: ./kit/basic.yaml }
    needs: { intake: { kind: Queues.Queue }, retry: { kind: Queues.Queue }, dead: { kind: Queues.Queue } }
    exports: { resources: [reader] }
    ---
    kind: Basic.Evaluate
    metadata: { name: reader }
    value: [!cel "resources.intake.host", !cel "resources.retry.host", !cel "resources.dead.host"]
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports:
      Queues: ./queues.yaml
      Holding: ./kit/hold.yaml
      Early: { source: ./jobs.yaml, needs: { intake: !ref one, retry: !ref one, dead: { host: e.test } } }
      Jobs: { source: ./jobs.yaml, needs: { intake: { host: j.test }, retry: !ref two, dead: !ref three } }
      Late: { source: ./jobs.yaml, needs: { dead: !ref one, intake: !ref three, retry: { host: l.test } } }
    needs:
      one: { kind: Queues.Queue }
      two: { kind: Queues.Queue }
      three: { kind: Queues.Queue }
    ---
    { kind: Holding.Hold, metadata: { name: early }, target: !ref Early.reader }
    ---
    { kind: Holding.Hold, metadata: { name: middle }, target: !ref Jobs.reader }
    ---
    { kind: Holding.Hold, metadata: { name: late }, target: !ref Late.reader }
cases:
  - id: each-its-own
    title: Each need of each import gets its own supply, in either form
    clauses: [needs.supply.whole, needs.supply.field-by-field, needs.instance.isolated]
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: early, returns: [one.test, one.test, e.test] }
      - { invoke: middle, returns: [j.test, two.test, three.test] }
      - { invoke: late, returns: [three.test, l.test, one.test] }

  - id: one-left-to-rise
    title: An import supplies two needs, and the third rises
    clauses: [needs.bubble.path, needs.bubble.environment]
    edit: { telo.yaml: { 'retry: !ref two, ': '' } }
    env: { TELO_NEED_JOBS__RETRY__HOST: env.test }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: middle, returns: [j.test, env.test, three.test] }

  - id: all-left-to-rise
    title: Three needs of one import rise, each under its own name
    clauses: [needs.bubble.path, needs.bubble.environment]
    edit: { telo.yaml: { '{ intake: { host: j.test }, retry: !ref two, dead: !ref three }': '{}' } }
    env: { TELO_NEED_JOBS__INTAKE__HOST: a.test, TELO_NEED_JOBS__RETRY__HOST: b.test, TELO_NEED_JOBS__DEAD__HOST: c.test }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: middle, returns: [a.test, b.test, c.test] }

  - id: library-need-unmet
    title: One unmet need of a library is refused
    clauses: [needs.bubble.unmet]
    control: all-left-to-rise
    env: { TELO_NEED_JOBS__RETRY__HOST: null }
    steps:
      - { start: telo.yaml, fails: { code: ERR_NEED_UNMET, mentions: [Jobs.retry, TELO_NEED_JOBS__RETRY__HOST] } }

  - id: unread-need-unmet
    title: An application's need is demanded although nothing reads it
    clauses: [needs.bubble.unmet, needs.application.own-needs]
    control: one-left-to-rise
    env: { TELO_NEED_TWO__HOST: null }
    steps:
      - { start: telo.yaml, fails: { code: ERR_NEED_UNMET, mentions: [TELO_NEED_TWO__HOST] } }

  - id: unknown-type
    title: Each need's kind must resolve
    clauses: [needs.declare.kind-names-need-type]
    control: one-left-to-rise
    edit: { telo.yaml: { 'two: { kind: Queues.Queue }': 'two: { kind: Queues.Missing }' } }
    steps:
      - { check: telo.yaml, reports: any }
      - { start: telo.yaml, fails: any }

  - id: bad-parameters
    title: Each need's parameters are checked
    clauses: [needs.declare.parameters-checked]
    control: each-its-own
    edit: { telo.yaml: { 'two: { kind: Queues.Queue }': 'two: { kind: Queues.Queue, parameters: { size: 4 } }' } }
    steps:
      - { check: telo.yaml, reports: [NEED_PARAMETERS_INVALID] }
      - { start: telo.yaml, fails: any }

  - id: unverified
    title: Each need's constraint must be observed
    clauses: [needs.verify.must-be-observed]
    control: each-its-own
    edit: { telo.yaml: { 'two: { kind: Queues.Queue }': 'two: { kind: Queues.Queue, version: ">=3.0.0" }' } }
    steps:
      - { check: telo.yaml, reports: [{ code: NEED_CONSTRAINT_UNVERIFIED, file: telo.yaml, path: needs.two.version }] }
      - { start: telo.yaml, orStatic: any, fails: any }

  - id: other-type
    title: Each whole supply has the type of its need
    clauses: [needs.supply.same-type]
    control: each-its-own
    edit: { telo.yaml: { 'two: { kind: Queues.Queue }': 'two: { kind: Queues.Bucket }' } }
    steps:
      - { check: telo.yaml, reports: [REFERENCE_KIND_MISMATCH] }
      - { start: telo.yaml, fails: any }

  - id: optional-to-required
    title: No forward is from an optional need to a required one
    clauses: [needs.supply.optional-not-to-required]
    control: each-its-own
    edit: { telo.yaml: { 'two: { kind: Queues.Queue }': 'two: { kind: Queues.Queue, optional: true }' } }
    steps:
      - { check: telo.yaml, reports: [NEED_FORWARD_INCOMPATIBLE] }
      - { start: telo.yaml, fails: any }

  - id: field-missing
    title: Each map of fields has the required ones
    clauses: [needs.supply.required-fields]
    control: each-its-own
    edit: { telo.yaml: { 'retry: !ref two': 'retry: {}' } }
    steps:
      - { check: telo.yaml, reports: [NEED_SLOT_MISMATCH] }
      - { start: telo.yaml, fails: any }

  - id: field-undeclared
    title: No map of fields has another
    clauses: [needs.supply.no-other-fields]
    control: each-its-own
    edit: { telo.yaml: { 'retry: !ref two': 'retry: { zone: north, host: r.test }' } }
    steps:
      - { check: telo.yaml, reports: [NEED_FIELD_UNDECLARED] }
      - { start: telo.yaml, fails: any }

  - id: literal-of-wrong-type
    title: Each map's literals are checked
    clauses: [needs.supply.literal-type]
    control: each-its-own
    edit: { telo.yaml: { 'retry: !ref two': 'retry: { host: true }' } }
    steps:
      - { check: telo.yaml, reports: [SCHEMA_VIOLATION] }
      - { start: telo.yaml, fails: any }

  - id: expression-of-wrong-type
    title: Each map's expressions are checked
    clauses: [needs.supply.expression-type]
    control: each-its-own
    edit: { telo.yaml: { 'retry: !ref two': 'retry: { host: !cel "1 + 1" }' } }
    steps:
      - { check: telo.yaml, reports: [CEL_TYPE_ERROR] }
      - { start: telo.yaml, fails: any }

  - id: key-undeclared
    title: Each key is a need of the library, though the importer has one of that name
    clauses: [needs.supply.key-declared]
    control: each-its-own
    edit: { telo.yaml: { 'retry: !ref two': 'retry: !ref two, two: !ref two' } }
    steps:
      - { check: telo.yaml, reports: [NEED_UNDECLARED] }
      - { start: telo.yaml, fails: any }

  - id: library-without-needs
    title: A library that declares no need takes no supply
    clauses: [needs.supply.key-declared]
    control: each-its-own
    edit: { telo.yaml: { 'Queues: ./queues.yaml': 'Queues: { source: ./queues.yaml, needs: { intake: !ref one } }' } }
    steps:
      - { check: telo.yaml, reports: [NEED_UNDECLARED] }
      - { start: telo.yaml, fails: any }

  - id: library-binds-a-name
    title: No need of a library has env
    clauses: [needs.application.library-env-rejected]
    control: each-its-own
    edit: { jobs.yaml: { 'retry: {': 'retry: { env: { host: RETRY_HOST },' } }
    steps:
      - { check: jobs.yaml, reports: [LIBRARY_ENV_KEY_REJECTED] }
      - { start: telo.yaml, fails: any }
