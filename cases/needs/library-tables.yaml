# The defect lies in Works, which the application imports between two sound libraries. But for the defect, it would start.
format: 1
env: { TELO_NEED_WORKS__BACKLOG__HOST: q.test, TELO_NEED_WORKS__INNER__QUEUE__HOST: inner.test }
files:
  queues.yaml: |
    kind: Telo.Library
    metadata: { name: Queues }
    exports: { kinds: [Queue, Bucket, Client] }
    ---
    kind: Telo.NeedType
    metadata: { name: Queue }
    fields: { host: { type: string } }
    required: [host]
    version: semver
    features: [fifo, delay]
    ---
    kind: Telo.NeedType
    metadata: { name: Bucket }
    fields: { host: { type: string } }
    required: [host]
    ---
    kind: Telo.Definition
    metadata: { name: Client }
    capability: Telo.Provider
    schema:
      type: object
      properties:
        need: { x-telo-ref: { kind: Self.Queue, use: dependency, observes: [version, features] } }
        observed: { type: object }
    controllers: [probe:Need]
  jobs.yaml: |
    kind: Telo.Library
    metadata: { name: JobRunner }
    imports: { Queues: ./queues.yaml }
    needs: { queue: { kind: Queues.Queue } }
    ---
    { kind: Queues.Client, metadata: { name: client }, need: !ref queue, observed: { version: 3.5.0, features: [fifo, delay] } }
  works.yaml: |
    kind: Telo.Library
    metadata: { name: Works }
    imports:
      Queues: ./queues.yaml
      Inner: { source: ./jobs.yaml, needs: { queue: !ref backlog } }
    needs: { backlog: { kind: Queues.Queue } }
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Basic: ./kit/basic.yaml, Works: ./works.yaml, Queues: ./queues.yaml }
    ---
    { kind: Basic.Echo, metadata: { name: bystander } }
cases:
  - id: sound
    title: A library forwards its need to a library that observes it
    clauses: [needs.supply.whole]
    steps:
      - check: works.yaml
      - check: telo.yaml
      - start: telo.yaml

  - id: constrained
    title: Both libraries state the same constraints
    clauses: [needs.supply.forward-range, needs.supply.forward-features]
    edit:
      works.yaml: { 'Queue }': 'Queue, version: ">=3.0.0", features: [fifo, delay] }' }
      jobs.yaml: { 'Queue }': 'Queue, version: ">=3.0.0", features: [fifo, delay] }' }
    steps:
      - check: works.yaml
      - check: telo.yaml
      - start: telo.yaml

  - id: bad-range
    title: A library's range is in explicit comparators
    clauses: [needs.declare.version-grammar, needs.defect.reported-once, needs.defect.refused-at-load]
    control: sound
    edit: { works.yaml: { 'Queue }': 'Queue, version: "^3.0.0" }' } }
    steps:
      - check: telo.yaml
        reports: [{ code: NEED_PARAMETERS_INVALID, file: telo.yaml, path: imports.Works }, { code: NEED_PARAMETERS_INVALID, count: 1 }]
      - { start: telo.yaml, orStatic: any, fails: any, recorded: { bystander.init: [], client.init: [] } }

  - id: unlisted-feature
    title: A library asks only for listed features
    clauses: [needs.declare.features-listed, needs.defect.reported-once, needs.defect.refused-at-load]
    control: sound
    edit: { works.yaml: { 'Queue }': 'Queue, features: [fif] }' } }
    steps:
      - check: telo.yaml
        reports: [{ code: NEED_PARAMETERS_INVALID, file: telo.yaml, path: imports.Works }, { code: NEED_PARAMETERS_INVALID, count: 1 }]
      - { start: telo.yaml, orStatic: any, fails: any, recorded: { bystander.init: [], client.init: [] } }

  - id: unverified-features
    title: A library's features must be observed
    clauses: [needs.verify.must-be-observed, needs.defect.reported-once, needs.defect.refused-at-load]
    control: constrained
    edit:
      works.yaml: { ' version: ">=3.0.0",': '', '[fifo, delay]': '[fifo]', ', needs: { queue: !ref backlog }': '' }
    steps:
      - check: telo.yaml
        reports: [{ code: NEED_CONSTRAINT_UNVERIFIED, file: telo.yaml, path: imports.Works }, { code: NEED_CONSTRAINT_UNVERIFIED, count: 1 }]
      - { start: telo.yaml, orStatic: any, fails: any, recorded: { bystander.init: [], client.init: [] } }

  - id: forwarded-in-vain
    title: A library's constraint is unverified when the library that it is forwarded to observes nothing
    clauses: [needs.verify.through-forwards, needs.defect.reported-once, needs.defect.refused-at-load]
    control: sound
    edit:
      works.yaml: { 'Queue }': 'Queue, version: ">=3.0.0" }' }
      jobs.yaml: { ', need: !ref queue, observed: { version: 3.5.0, features: [fifo, delay] }': '' }
    steps:
      - { check: works.yaml, reports: [{ code: NEED_CONSTRAINT_UNVERIFIED, file: works.yaml, path: needs.backlog.version }] }
      - { check: telo.yaml, reports: [{ code: NEED_CONSTRAINT_UNVERIFIED, file: telo.yaml, path: imports.Works }] }
      - { start: telo.yaml, orStatic: any, fails: any }

  - id: undeclared-field
    title: A library supplies no field that the type lacks
    clauses: [needs.supply.no-other-fields, needs.defect.reported-once, needs.defect.refused-at-load]
    control: sound
    edit: { works.yaml: { '!ref backlog': '{ host: q.test, zone: north }' } }
    steps:
      - check: telo.yaml
        reports: [{ code: NEED_FIELD_UNDECLARED, file: telo.yaml, path: imports.Works }, { code: NEED_FIELD_UNDECLARED, count: 1 }]
      - { start: telo.yaml, orStatic: any, fails: any, recorded: { bystander.init: [], client.init: [] } }

  - id: undeclared-need
    title: A library supplies no need that its import lacks, though that has a resource of the name
    clauses: [needs.supply.key-declared, needs.defect.reported-once, needs.defect.refused-at-load]
    control: sound
    edit: { works.yaml: { '!ref backlog': '!ref backlog, client: !ref backlog' } }
    steps:
      - check: telo.yaml
        reports: [{ code: NEED_UNDECLARED, file: telo.yaml, path: imports.Works }, { code: NEED_UNDECLARED, count: 1 }]
      - { start: telo.yaml, orStatic: any, fails: any, recorded: { bystander.init: [], client.init: [] } }

  - id: other-type
    title: A library forwards no need of another type
    clauses: [needs.supply.same-type, needs.defect.reported-once, needs.defect.refused-at-load]
    control: sound
    edit: { works.yaml: { Queues.Queue: Queues.Bucket } }
    steps:
      - check: telo.yaml
        reports: [{ code: REFERENCE_KIND_MISMATCH, file: telo.yaml, path: imports.Works }, { code: REFERENCE_KIND_MISMATCH, count: 1 }]
      - { start: telo.yaml, orStatic: any, fails: any, recorded: { bystander.init: [], client.init: [] } }

  - id: optional-to-required
    title: A library forwards no optional need to a required one
    clauses: [needs.supply.optional-not-to-required, needs.defect.reported-once, needs.defect.refused-at-load]
    control: sound
    edit: { works.yaml: { 'Queue }': 'Queue, optional: true }' } }
    steps:
      - check: telo.yaml
        reports: [{ code: NEED_FORWARD_INCOMPATIBLE, file: telo.yaml, path: imports.Works }, { code: NEED_FORWARD_INCOMPATIBLE, count: 1 }]
      - { start: telo.yaml, orStatic: any, fails: any, recorded: { bystander.init: [], client.init: [] } }

  - id: wider-range
    title: A library forwards no wider range
    clauses: [needs.supply.forward-range, needs.defect.reported-once, needs.defect.refused-at-load]
    control: constrained
    edit: { works.yaml: { '3.0.0': '2.0.0' } }
    steps:
      - check: telo.yaml
        reports: [{ code: NEED_FORWARD_INCOMPATIBLE, file: telo.yaml, path: imports.Works }, { code: NEED_FORWARD_INCOMPATIBLE, count: 1 }]
      - { start: telo.yaml, orStatic: any, fails: any, recorded: { bystander.init: [], client.init: [] } }

  - id: fewer-features
    title: A library forwards no fewer features
    clauses: [needs.supply.forward-features, needs.defect.reported-once, needs.defect.refused-at-load]
    control: constrained
    edit: { works.yaml: { '[fifo, delay]': '[fifo]' } }
    steps:
      - check: telo.yaml
        reports: [{ code: NEED_FORWARD_INCOMPATIBLE, file: telo.yaml, path: imports.Works }, { code: NEED_FORWARD_INCOMPATIBLE, count: 1 }]
      - { start: telo.yaml, orStatic: any, fails: any, recorded: { bystander.init: [], client.init: [] } }

  - id: features-of-the-application
    title: The application asks for a feature that neither library does
    clauses: [needs.supply.outermost-enforced]
    edit:
      telo.yaml:
        './works.yaml': '{ source: ./works.yaml, needs: { backlog: !ref main } }'
        'imports:': "needs: { main: { kind: Queues.Queue, features: [delay] } }\nimports:"
    env: { TELO_NEED_MAIN__HOST: q.test }
    steps:
      - check: telo.yaml
      - start: telo.yaml

  - id: feature-missed-two-forwards-down
    title: It must be found two forwards down
    clauses: [needs.supply.outermost-enforced]
    control: features-of-the-application
    edit: { jobs.yaml: { '[fifo, delay]': '[fifo]' } }
    steps:
      - { start: telo.yaml, fails: ERR_NEED_UNMET }

  - id: literal-of-wrong-type
    title: A library's literal of the wrong type does not reach the need
    clauses: [needs.supply.literal-type, needs.defect.refused-at-load]
    control: sound
    edit: { works.yaml: { '!ref backlog': '{ host: 7 }' } }
    steps:
      - { check: works.yaml, reports: [SCHEMA_VIOLATION] }
      - { start: telo.yaml, orStatic: any, fails: any }

  - id: expression-of-wrong-type
    title: Nor does its expression of the wrong type
    clauses: [needs.supply.expression-type, needs.defect.refused-at-load]
    control: sound
    edit: { works.yaml: { '!ref backlog': '{ host: !cel "3 + 4" }' } }
    steps:
      - { check: works.yaml, reports: [CEL_TYPE_ERROR] }
      - { start: telo.yaml, orStatic: any, fails: any }

  - id: optional-at-a-slot
    title: A library's own check finds its optional need at a slot
    clauses: [needs.read.optional-not-referenced]
    control: sound
    edit: { jobs.yaml: { 'Queue }': 'Queue, optional: true }' } }
    steps:
      - { check: jobs.yaml, reports: [NEED_OPTIONAL_REFERENCED] }

  - id: optional-at-a-slot-imported
    title: So do its importer's check and the kernel
    clauses: [needs.defect.table-extent]
    control: sound
    edit: { jobs.yaml: { 'Queue }': 'Queue, optional: true }' } }
    steps:
      - check: telo.yaml
        reports: [{ code: NEED_OPTIONAL_REFERENCED, file: telo.yaml, path: imports.Works }, { code: NEED_OPTIONAL_REFERENCED, count: 1 }]
      - { start: telo.yaml, orStatic: any, fails: any, recorded: { bystander.init: [], client.init: [] } }

  - id: named-like-a-resource
    title: A library's need and its resource may not share a name
    clauses: [needs.read.one-namespace]
    control: sound
    edit: { jobs.yaml: { 'needs: {': 'needs: { client: { kind: Queues.Queue, optional: true },' } }
    steps:
      - { check: jobs.yaml, reports: [DUPLICATE_RESOURCE_NAME] }
      - { start: telo.yaml, orStatic: any, fails: any }

  - id: sound-and-shared
    title: The library is shared
    clauses: [needs.instance.shared-path]
    edit: { works.yaml: { 'imports:': "lifecycle: shared\nimports:" } }
    steps:
      - check: works.yaml
      - check: telo.yaml
      - start: telo.yaml

  - id: shared-library
    title: A shared library's defect is reported and refused in the same way
    clauses: [needs.verify.must-be-observed, needs.defect.reported-once, needs.defect.refused-at-load]
    control: sound-and-shared
    edit:
      works.yaml: { 'Queue }': 'Queue, features: [fifo] }', '!ref backlog': '{ host: q.test }' }
    steps:
      - check: telo.yaml
        reports: [{ code: NEED_CONSTRAINT_UNVERIFIED, file: telo.yaml, path: imports.Works }, { code: NEED_CONSTRAINT_UNVERIFIED, count: 1 }]
      - { start: telo.yaml, orStatic: any, fails: any, recorded: { bystander.init: [], client.init: [] } }

  - id: shared-library-finds-too-old
    title: A shared library's own range is enforced on what rose to the environment
    clauses: [needs.verify.kernel-compares]
    control: sound-and-shared
    edit: { works.yaml: { 'Queue }': 'Queue, version: ">=4.0.0" }' } }
    steps:
      - { start: telo.yaml, fails: { code: ERR_NEED_UNMET, mentions: ["4.0.0", "3.5.0"] } }

  - id: shared-library-binds-a-name
    title: A shared library binds no name, although its needs sit directly under the root
    clauses: [needs.application.library-env-rejected]
    control: sound-and-shared
    edit: { works.yaml: { 'Queue }': 'Queue, env: { host: BACKLOG } }' } }
    env: { BACKLOG: q.test }
    steps:
      - { check: works.yaml, reports: [LIBRARY_ENV_KEY_REJECTED] }
      - { start: telo.yaml, orStatic: any, fails: any }

  - id: shared-library-reuses-a-name
    title: A shared library's need and its fulfilment may not share a name
    clauses: [needs.read.one-namespace]
    control: sound-and-shared
    append:
      works.yaml: '{ kind: Queues.Queue, metadata: { name: backlog }, fields: { host: local.test } }'
    steps:
      - { check: works.yaml, reports: [DUPLICATE_RESOURCE_NAME] }

  - id: shared-library-supplied-badly
    title: A shared library's supply is checked like any other
    clauses: [needs.supply.no-other-fields]
    control: sound-and-shared
    edit: { telo.yaml: { './works.yaml': '{ source: ./works.yaml, needs: { backlog: { host: q.test, zone: north } } }' } }
    steps:
      - { check: telo.yaml, reports: [NEED_FIELD_UNDECLARED] }
      - { start: telo.yaml, fails: any }

  - id: shared-library-forwarded-badly
    title: So is a forward to it
    clauses: [needs.supply.optional-not-to-required]
    control: sound-and-shared
    edit:
      telo.yaml:
        './works.yaml': '{ source: ./works.yaml, needs: { backlog: !ref main } }'
        'imports:': "needs: { main: { kind: Queues.Queue, optional: true } }\nimports:"
    env: { TELO_NEED_MAIN__HOST: q.test }
    steps:
      - { check: telo.yaml, reports: [NEED_FORWARD_INCOMPATIBLE] }
      - { start: telo.yaml, fails: any }

  - id: shared-library-forwarded-another-type
    title: That forward has the type of its target
    clauses: [needs.supply.same-type]
    control: sound-and-shared
    edit:
      telo.yaml:
        './works.yaml': '{ source: ./works.yaml, needs: { backlog: !ref main } }'
        'imports:': "needs: { main: { kind: Queues.Bucket } }\nimports:"
    env: { TELO_NEED_MAIN__HOST: q.test }
    steps:
      - { check: telo.yaml, reports: [REFERENCE_KIND_MISMATCH] }
      - { start: telo.yaml, fails: any }

  - id: two-libraries
    title: A second library with needs stands beside the first
    clauses: [needs.defect.reported-once]
    edit: { telo.yaml: { 'Works: ./works.yaml': 'Works: ./works.yaml, Mail: ./mail.yaml' } }
    files:
      mail.yaml: |
        kind: Telo.Library
        metadata: { name: Mail }
        imports: { Queues: ./queues.yaml }
        needs: { backlog: { kind: Queues.Queue } }
    env: { TELO_NEED_MAIL__BACKLOG__HOST: mail.test }
    steps:
      - check: telo.yaml
      - start: telo.yaml

  - id: unread-need-unmet
    title: A library's need is demanded although nothing reads it
    clauses: [needs.bubble.unmet]
    control: two-libraries
    env: { TELO_NEED_MAIL__BACKLOG__HOST: null }
    steps:
      - { start: telo.yaml, fails: { code: ERR_NEED_UNMET, mentions: [Mail.backlog] } }

  - id: version-on-unversioned-type
    title: A library states no range for a type that has no versions
    clauses: [needs.declare.version-needs-versioned-type]
    control: two-libraries
    edit: { mail.yaml: { 'Queue }': 'Bucket, version: ">=3.0.0" }' } }
    steps:
      - { check: mail.yaml, reports: [NEED_PARAMETERS_INVALID], also: [NEED_CONSTRAINT_UNVERIFIED] }
      - { start: telo.yaml, orStatic: any, fails: any }

  - id: two-libraries-with-one-defect-each
    title: The same defect in two libraries is reported at the import of each
    clauses: [needs.defect.reported-once]
    control: two-libraries
    edit:
      works.yaml: { 'Queue }': 'Queue, features: [fifo] }', '!ref backlog': '{ host: q.test }' }
      mail.yaml: { 'Queue }': 'Queue, features: [fifo] }' }
    steps:
      - check: telo.yaml
        reports:
          - { code: NEED_CONSTRAINT_UNVERIFIED, file: telo.yaml, path: imports.Works }
          - { code: NEED_CONSTRAINT_UNVERIFIED, file: telo.yaml, path: imports.Mail }

  - id: two-defects-in-one-library
    title: Each defect of a library is reported
    clauses: [needs.defect.reported-once]
    control: two-libraries
    edit:
      mail.yaml: { 'Queue }': 'Queue, features: [fifo] }, spare: { kind: Queues.Queue, env: { host: SPARE } }' }
    steps:
      - check: telo.yaml
        reports:
          - { code: NEED_CONSTRAINT_UNVERIFIED, file: telo.yaml, path: imports.Mail }
          - { code: LIBRARY_ENV_KEY_REJECTED, file: telo.yaml, path: imports.Mail }

  - id: one-code-behind-one-import
    title: Defects of one code are each reported, in two needs of a library and in a namesake beneath it
    clauses: [needs.defect.reported-once]
    control: sound
    edit:
      works.yaml: { 'Queue }': 'Queue }, spare: { kind: Queues.Queue, optional: true, features: [fifo] }, idle: { kind: Queues.Queue, optional: true, features: [fifo] }' }
      jobs.yaml: { 'Queue }': 'Queue }, spare: { kind: Queues.Queue, optional: true, features: [fifo] }' }
    steps:
      - check: works.yaml
        reports:
          - { code: NEED_CONSTRAINT_UNVERIFIED, file: works.yaml, path: needs.spare.features }
          - { code: NEED_CONSTRAINT_UNVERIFIED, file: works.yaml, path: needs.idle.features }
          - { code: NEED_CONSTRAINT_UNVERIFIED, file: works.yaml, path: imports.Inner }
      - { check: telo.yaml, reports: [{ code: NEED_CONSTRAINT_UNVERIFIED, file: telo.yaml, path: imports.Works }] }

  - id: one-diagnostic-for-each-defect
    title: Those defects are not folded into one diagnostic at the application's import
    clauses: [needs.defect.reported-once, needs.defect.each-its-own]
    control: sound
    from: one-code-behind-one-import
    steps:
      - check: telo.yaml
        reports: [{ code: NEED_CONSTRAINT_UNVERIFIED, file: telo.yaml, path: imports.Works }, { code: NEED_CONSTRAINT_UNVERIFIED, count: 3 }]

  - id: two-routes
    title: The application imports the inner library too
    clauses: [needs.instance.isolated]
    edit: { telo.yaml: { 'Works: ./works.yaml': 'Works: ./works.yaml, Jobs: ./jobs.yaml' } }
    env: { TELO_NEED_JOBS__QUEUE__HOST: jobs.test }
    steps:
      - check: telo.yaml
      - start: telo.yaml

  - id: once-for-two-routes
    title: A defect that two imports lead to is reported once
    clauses: [needs.defect.reported-once]
    control: two-routes
    edit: { jobs.yaml: { 'Queue }': 'Queue, env: { host: JOBS_HOST } }' } }
    steps:
      - { check: telo.yaml, reports: [{ code: LIBRARY_ENV_KEY_REJECTED, count: 1 }] }
