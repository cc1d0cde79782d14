# The application and its library each have an alias Types, a need type Access and a need named access.
format: 1
env: { TELO_NEED_ACCESS__BUCKET: photos, TELO_NEED_JOBS__ACCESS__HOST: q.test }
files:
  queues.yaml: |
    kind: Telo.Library
    metadata: { name: Queues }
    exports: { kinds: [Access] }
    ---
    { kind: Telo.NeedType, metadata: { name: Access }, fields: { host: { type: string } }, required: [host] }
  stores.yaml: |
    kind: Telo.Library
    metadata: { name: Stores }
    exports: { kinds: [Access] }
    ---
    { kind: Telo.NeedType, metadata: { name: Access }, fields: { bucket: { type: string } }, required: [bucket] }
  jobs.yaml: |
    kind: Telo.Library
    metadata: { name: JobRunner }
    imports: { Types: ./queues.yaml, Basic: ./kit/basic.yaml }
    needs: { access: { kind: Types.Access } }
    exports: { resources: [reader] }
    ---
    { kind: Basic.Evaluate, metadata: { name: reader }, value: !cel "resources.access.host" }
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports:
      Types: ./stores.yaml
      Basic: ./kit/basic.yaml
      Holding: ./kit/hold.yaml
      Jobs: { source: ./jobs.yaml }
    needs: { access: { kind: Types.Access } }
    ---
    { kind: Basic.Evaluate, metadata: { name: own }, value: !cel "resources.access.bucket" }
    ---
    { kind: Holding.Hold, metadata: { name: caller }, target: !ref Jobs.reader }
cases:
  - id: each-its-own
    title: Each module's need has the type that its own alias names
    clauses: [needs.declare.kind-names-need-type, needs.read.fields-in-cel]
    steps:
      - check: jobs.yaml
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: own, returns: photos }
      - { invoke: caller, returns: q.test }

  - id: fields-of-the-library
    title: A map has the fields of the library's type, and its expressions read the importer's need
    clauses: [needs.supply.field-by-field]
    edit: { telo.yaml: { 'jobs.yaml }': 'jobs.yaml, needs: { access: { host: !cel "resources.access.bucket" } } }' } }
    env: { TELO_NEED_JOBS__ACCESS__HOST: null }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: caller, returns: photos }

  - id: forward-of-a-namesake
    title: A type of the same name from another module is another type, though its fields are the same
    clauses: [needs.supply.same-type]
    control: fields-of-the-library
    edit:
      stores.yaml: { '{ bucket:': '{ host:', '[bucket]': '[host]' }
      telo.yaml: { '{ host: !cel "resources.access.bucket" }': '!ref access', 'value: !cel "resources.access.bucket"': 'value: 1' }
    env: { TELO_NEED_ACCESS__HOST: s.test, TELO_NEED_JOBS__ACCESS__HOST: q.test }
    steps:
      - { check: telo.yaml, reports: [REFERENCE_KIND_MISMATCH] }
      - { start: telo.yaml, fails: any }

  - id: fulfilment-of-a-namesake
    title: A fulfilment of that other type does not supply the need either
    clauses: [needs.supply.same-type]
    control: fields-of-the-library
    from: forward-of-a-namesake
    append: { telo.yaml: "{ kind: Types.Access, metadata: { name: local }, fields: { host: l.test } }" }
    edit: { telo.yaml: { '!ref access': '!ref local' } }
    steps:
      - { check: telo.yaml, reports: [REFERENCE_KIND_MISMATCH] }
      - { start: telo.yaml, fails: any }

  - id: field-of-the-other-type
    title: A library's need lacks the fields of the application's
    clauses: [needs.read.closed]
    control: each-its-own
    edit: { jobs.yaml: { access.host: access.bucket } }
    steps:
      - { check: jobs.yaml, reports: [CEL_UNKNOWN_FIELD] }

  - id: optional-in-the-library
    title: A library's optional need takes a guard
    clauses: [needs.read.optional-guarded]
    control: each-its-own
    edit: { jobs.yaml: { 'Access }': 'Access, optional: true }' } }
    steps:
      - { check: jobs.yaml, reports: [CEL_NULLABLE_ACCESS] }

  - id: alias-of-the-importer
    title: A library does not see its importer's aliases
    clauses: [needs.declare.kind-names-need-type, needs.defect.refused-at-load]
    control: each-its-own
    edit: { jobs.yaml: { 'Types: ./queues.yaml, ': '', resources.access.host: '1' } }
    env: { TELO_NEED_JOBS__ACCESS__BUCKET: photos }
    steps:
      - { check: telo.yaml, reports: any }
      - { start: telo.yaml, orStatic: any, fails: any }

  - id: type-of-an-imports-import
    title: An alias does not name a type that its library only imports
    clauses: [needs.declare.kind-names-need-type]
    control: each-its-own
    edit:
      jobs.yaml: { 'exports: {': 'exports: { kinds: [],' }
      telo.yaml: { Types.Access: Jobs.Access, resources.access.bucket: '1' }
    env: { TELO_NEED_ACCESS__HOST: q.test }
    steps:
      - { check: telo.yaml, reports: [any] }
      - { start: telo.yaml, fails: any }
