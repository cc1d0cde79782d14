# An optional need is excused from being supplied, and from nothing else.
format: 1
env: { MAIN_HOST: q.test }
files:
  queues.yaml: |
    kind: Telo.Library
    metadata: { name: Queues }
    exports: { kinds: [Queue, Bucket] }
    ---
    kind: Telo.NeedType
    metadata: { name: Queue }
    fields: { host: { type: string }, realm: { type: string } }
    required: [host]
    version: semver
    parameters: { type: object, properties: { size: { type: integer } } }
    ---
    { kind: Telo.NeedType, metadata: { name: Bucket }, fields: { host: { type: string } }, required: [host] }
  jobs.yaml: |
    kind: Telo.Library
    metadata: { name: JobRunner }
    imports: { Queues: ./queues.yaml }
    needs: { queue: { kind: Queues.Queue, optional: true, parameters: { size: 2 } } }
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports:
      Queues: ./queues.yaml
      Jobs: { source: ./jobs.yaml, needs: { queue: !ref main } }
    needs:
      main: { kind: Queues.Queue, optional: true, env: { host: MAIN_HOST } }
      spare: { kind: Queues.Queue, optional: true, parameters: { size: 4 } }
cases:
  - id: sound
    title: One optional need is bound and forwarded, and another has parameters and no value
    clauses: [needs.declare.optional]
    steps:
      - check: telo.yaml
      - start: telo.yaml

  - id: unknown-type
    title: Its kind must resolve
    clauses: [needs.declare.kind-names-need-type]
    control: sound
    edit: { telo.yaml: { 'Queues.Queue, optional: true, parameters: { size: 4 }': 'Queues.Missing, optional: true' } }
    steps:
      - { check: telo.yaml, reports: any }
      - { start: telo.yaml, fails: any }

  - id: bad-parameters
    title: Its parameters are checked, and quoted digits are no integer
    clauses: [needs.declare.parameters-checked]
    control: sound
    edit: { telo.yaml: { 'size: 4': 'size: "4"' } }
    steps:
      - { check: telo.yaml, reports: [NEED_PARAMETERS_INVALID] }
      - { start: telo.yaml, fails: any }

  - id: library-computes-a-parameter
    title: A library's parameters are literals too
    clauses: [needs.declare.parameters-checked, needs.defect.refused-at-load]
    control: sound
    edit: { jobs.yaml: { 'size: 2': 'size: !cel "1 + 1"' } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: any }

  - id: required-field-unbound
    title: Its env binds each required field
    clauses: [needs.application.env-binds-required]
    control: sound
    edit: { telo.yaml: { 'host: MAIN_HOST': 'realm: MAIN_REALM' } }
    steps:
      - { check: telo.yaml, reports: [NEED_SLOT_MISMATCH] }
      - { start: telo.yaml, fails: any }

  - id: unverified
    title: A forward to an optional need verifies no constraint
    clauses: [needs.verify.must-be-observed]
    control: sound
    edit: { telo.yaml: { 'env:': 'version: ">=3.0.0", env:' } }
    steps:
      - { check: telo.yaml, reports: [NEED_CONSTRAINT_UNVERIFIED] }
      - { start: telo.yaml, orStatic: any, fails: any }

  - id: expression-of-wrong-type
    title: An expression that supplies it has its field's type
    clauses: [needs.supply.expression-type]
    control: sound
    edit: { telo.yaml: { '!ref main': '{ host: !cel "3 + 4" }' } }
    steps:
      - { check: telo.yaml, reports: [CEL_TYPE_ERROR] }
      - { start: telo.yaml, fails: any }

  - id: other-type
    title: It is forwarded only to a need of its type, be that optional
    clauses: [needs.supply.same-type]
    control: sound
    edit: { jobs.yaml: { Queues.Queue: Queues.Bucket, ', parameters: { size: 2 }': '' } }
    steps:
      - { check: telo.yaml, reports: [REFERENCE_KIND_MISMATCH] }
      - { start: telo.yaml, fails: any }

  - id: forwarded-to-optional-false
    title: A need that writes optional as false is required, and takes no optional one
    clauses: [needs.supply.optional-not-to-required]
    control: sound
    edit: { jobs.yaml: { 'optional: true': 'optional: false' } }
    steps:
      - { check: telo.yaml, reports: [NEED_FORWARD_INCOMPATIBLE] }
      - { start: telo.yaml, fails: any }

  - id: undeclared-field
    title: A map that supplies it has no field that the type lacks, even a parameter's name
    clauses: [needs.supply.no-other-fields]
    control: sound
    edit: { telo.yaml: { '!ref main': '{ host: q.test, size: 2 }' } }
    steps:
      - { check: telo.yaml, reports: [NEED_FIELD_UNDECLARED] }
      - { start: telo.yaml, fails: any }

  - id: forwarded-to-no-need
    title: It is forwarded only under a key that the library declares
    clauses: [needs.supply.key-declared]
    control: sound
    edit: { telo.yaml: { 'queue: !ref main': 'queue: !ref main, spare: !ref spare' } }
    steps:
      - { check: telo.yaml, reports: [NEED_UNDECLARED] }
      - { start: telo.yaml, fails: any }

  - id: unguarded-in-a-shared-library
    title: It takes a guard in a shared library too, whatever parameters it has
    clauses: [needs.read.optional-guarded]
    control: sound
    append:
      jobs.yaml: '{ kind: Basic.Evaluate, metadata: { name: reader }, value: !cel "resources.queue.host" }'
    edit: { jobs.yaml: { 'imports: {': "lifecycle: shared\nimports: { Basic: ./kit/basic.yaml," } }
    steps:
      - { check: jobs.yaml, reports: [CEL_NULLABLE_ACCESS] }

  - id: library-binds-a-name
    title: In a library it takes no env
    clauses: [needs.application.library-env-rejected]
    control: sound
    edit: { jobs.yaml: { 'optional: true': 'optional: true, env: { host: JOBS_HOST }' } }
    steps:
      - { check: jobs.yaml, reports: [LIBRARY_ENV_KEY_REJECTED] }
      - { start: telo.yaml, orStatic: any, fails: any }
