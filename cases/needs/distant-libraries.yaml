# Depot is a shared library that only another library imports. But for its defect, the application would start.
format: 1
env: { TELO_NEED_DEPOT__BACKLOG__HOST: q.test }
files:
  queues.yaml: |
    kind: Telo.Library
    metadata: { name: Queues }
    exports: { kinds: [Queue, Bucket, Client] }
    ---
    kind: Telo.NeedType
    metadata: { name: Queue }
    fields: { host: { type: string }, zone: { type: string } }
    required: [host]
    version: semver
    features: [fifo]
    parameters: { type: object, properties: { size: { type: integer } } }
    ---
    { kind: Telo.NeedType, metadata: { name: Bucket }, fields: { host: { type: string } }, required: [host] }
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
    metadata: { name: Jobs }
    imports: { Queues: ./queues.yaml }
    needs: { queue: { kind: Queues.Queue } }
    ---
    { kind: Queues.Client, metadata: { name: client }, need: !ref queue, observed: { version: 3.5.0, features: [fifo] } }
  depot.yaml: |
    kind: Telo.Library
    metadata: { name: Depot }
    lifecycle: shared
    imports:
      Queues: ./queues.yaml
      Jobs: { source: ./jobs.yaml, needs: { queue: !ref backlog } }
    needs:
      spare: { kind: Queues.Queue, optional: true }
      backlog: { kind: Queues.Queue }
  site.yaml: |
    kind: Telo.Library
    metadata: { name: Site }
    imports: { Basic: ./kit/basic.yaml, Depot: ./depot.yaml }
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Basic: ./kit/basic.yaml, Site: ./site.yaml }
    ---
    { kind: Basic.Echo, metadata: { name: bystander } }
cases:
  - id: sound
    title: The library forwards its second need to a library that observes it
    clauses: [needs.supply.whole, needs.instance.shared-path]
    steps:
      - check: depot.yaml
      - check: telo.yaml
      - start: telo.yaml

  - id: unresolved-type
    title: Its need's type must resolve
    clauses: [needs.declare.kind-names-need-type, needs.defect.reported-once, needs.defect.refused-at-load]
    control: sound
    edit: { depot.yaml: { 'spare: { kind: Queues.Queue': 'spare: { kind: Queues.Missing' } }
    steps:
      - check: telo.yaml
        reports: [{ code: any, file: telo.yaml, path: imports.Site }]
      - { start: telo.yaml, orStatic: any, fails: any, recorded: { bystander.init: [] } }

  - id: bad-range
    title: Its range is in explicit comparators
    clauses: [needs.declare.version-grammar, needs.defect.reported-once, needs.defect.refused-at-load]
    control: sound
    edit: { depot.yaml: { 'backlog: { kind: Queues.Queue }': 'backlog: { kind: Queues.Queue, version: "~3.5.0" }' } }
    steps:
      - check: telo.yaml
        reports: [{ code: NEED_PARAMETERS_INVALID, file: telo.yaml, path: imports.Site }, { code: NEED_PARAMETERS_INVALID, count: 1 }]
      - { start: telo.yaml, orStatic: any, fails: any, recorded: { bystander.init: [] } }

  - id: unlisted-feature
    title: It asks only for listed features
    clauses: [needs.declare.features-listed, needs.defect.reported-once, needs.defect.refused-at-load]
    control: sound
    edit: { depot.yaml: { 'backlog: { kind: Queues.Queue }': 'backlog: { kind: Queues.Queue, features: [fifo, bulk] }' } }
    steps:
      - check: telo.yaml
        reports: [{ code: NEED_PARAMETERS_INVALID, file: telo.yaml, path: imports.Site }, { code: NEED_PARAMETERS_INVALID, count: 1 }]
      - { start: telo.yaml, orStatic: any, fails: any, recorded: { bystander.init: [] } }

  - id: bad-parameters
    title: Its parameters fit the type
    clauses: [needs.declare.parameters-checked, needs.defect.reported-once, needs.defect.refused-at-load]
    control: sound
    edit: { depot.yaml: { 'backlog: { kind: Queues.Queue }': 'backlog: { kind: Queues.Queue, parameters: { size: large } }' } }
    steps:
      - check: telo.yaml
        reports: [{ code: NEED_PARAMETERS_INVALID, file: telo.yaml, path: imports.Site }, { code: NEED_PARAMETERS_INVALID, count: 1 }]
      - { start: telo.yaml, orStatic: any, fails: any, recorded: { bystander.init: [] } }

  - id: unverified
    title: The constraint of its optional need must be observed
    clauses: [needs.verify.must-be-observed, needs.defect.reported-once, needs.defect.refused-at-load]
    control: sound
    edit: { depot.yaml: { 'optional: true': 'optional: true, features: [fifo]' } }
    steps:
      - check: telo.yaml
        reports: [{ code: NEED_CONSTRAINT_UNVERIFIED, file: telo.yaml, path: imports.Site }, { code: NEED_CONSTRAINT_UNVERIFIED, count: 1 }]
      - { start: telo.yaml, orStatic: any, fails: any, recorded: { bystander.init: [] } }

  - id: binds-a-name
    title: It binds no variable
    clauses: [needs.application.library-env-rejected, needs.defect.reported-once, needs.defect.refused-at-load]
    control: sound
    edit: { depot.yaml: { 'backlog: { kind: Queues.Queue }': 'backlog: { kind: Queues.Queue, env: { host: BACKLOG } }' } }
    env: { BACKLOG: q.test }
    steps:
      - check: telo.yaml
        reports: [{ code: LIBRARY_ENV_KEY_REJECTED, file: telo.yaml, path: imports.Site }, { code: LIBRARY_ENV_KEY_REJECTED, count: 1 }]
      - { start: telo.yaml, orStatic: any, fails: any, recorded: { bystander.init: [] } }

  - id: missing-field
    title: Its supply has every required field
    clauses: [needs.supply.required-fields, needs.defect.reported-once, needs.defect.refused-at-load]
    control: sound
    edit: { depot.yaml: { '!ref backlog': '{ zone: north }' } }
    steps:
      - check: telo.yaml
        reports: [{ code: NEED_SLOT_MISMATCH, file: telo.yaml, path: imports.Site }, { code: NEED_SLOT_MISMATCH, count: 1 }]
      - { start: telo.yaml, orStatic: any, fails: any, recorded: { bystander.init: [] } }

  - id: undeclared-field
    title: Its supply has no other field
    clauses: [needs.supply.no-other-fields, needs.defect.reported-once, needs.defect.refused-at-load]
    control: sound
    edit: { depot.yaml: { '!ref backlog': '{ host: q.test, rack: a }' } }
    steps:
      - check: telo.yaml
        reports: [{ code: NEED_FIELD_UNDECLARED, file: telo.yaml, path: imports.Site }, { code: NEED_FIELD_UNDECLARED, count: 1 }]
      - { start: telo.yaml, orStatic: any, fails: any, recorded: { bystander.init: [] } }

  - id: undeclared-need
    title: It supplies only what its import declares
    clauses: [needs.supply.key-declared, needs.defect.reported-once, needs.defect.refused-at-load]
    control: sound
    edit: { depot.yaml: { '!ref backlog': '!ref backlog, other: !ref backlog' } }
    steps:
      - check: telo.yaml
        reports: [{ code: NEED_UNDECLARED, file: telo.yaml, path: imports.Site }, { code: NEED_UNDECLARED, count: 1 }]
      - { start: telo.yaml, orStatic: any, fails: any, recorded: { bystander.init: [] } }

  - id: other-type
    title: It forwards no need of another type
    clauses: [needs.supply.same-type, needs.defect.reported-once, needs.defect.refused-at-load]
    control: sound
    edit: { depot.yaml: { 'backlog: { kind: Queues.Queue }': 'backlog: { kind: Queues.Bucket }' } }
    steps:
      - check: telo.yaml
        reports: [{ code: REFERENCE_KIND_MISMATCH, file: telo.yaml, path: imports.Site }, { code: REFERENCE_KIND_MISMATCH, count: 1 }]
      - { start: telo.yaml, orStatic: any, fails: any, recorded: { bystander.init: [] } }

  - id: optional-to-required
    title: It forwards no optional need to a required one
    clauses: [needs.supply.optional-not-to-required, needs.defect.reported-once, needs.defect.refused-at-load]
    control: sound
    edit: { depot.yaml: { 'backlog: { kind: Queues.Queue }': 'backlog: { kind: Queues.Queue, optional: true }' } }
    steps:
      - check: telo.yaml
        reports: [{ code: NEED_FORWARD_INCOMPATIBLE, file: telo.yaml, path: imports.Site }, { code: NEED_FORWARD_INCOMPATIBLE, count: 1 }]
      - { start: telo.yaml, orStatic: any, fails: any, recorded: { bystander.init: [] } }

  - id: no-range
    title: It forwards no need without the range of its target
    clauses: [needs.supply.forward-range, needs.defect.reported-once, needs.defect.refused-at-load]
    control: sound
    edit: { jobs.yaml: { 'Queue }': 'Queue, version: ">=3.0.0" }' } }
    steps:
      - check: telo.yaml
        reports: [{ code: NEED_FORWARD_INCOMPATIBLE, file: telo.yaml, path: imports.Site }, { code: NEED_FORWARD_INCOMPATIBLE, count: 1 }]
      - { start: telo.yaml, orStatic: any, fails: any, recorded: { bystander.init: [] } }

  - id: no-feature
    title: Nor one without the features of its target
    clauses: [needs.supply.forward-features, needs.defect.reported-once, needs.defect.refused-at-load]
    control: sound
    edit: { jobs.yaml: { 'Queue }': 'Queue, features: [fifo] }' } }
    steps:
      - check: telo.yaml
        reports: [{ code: NEED_FORWARD_INCOMPATIBLE, file: telo.yaml, path: imports.Site }, { code: NEED_FORWARD_INCOMPATIBLE, count: 1 }]
      - { start: telo.yaml, orStatic: any, fails: any, recorded: { bystander.init: [] } }

  - id: beneath-it
    title: A defect in the library that it imports is found as well
    clauses: [needs.verify.must-be-observed, needs.defect.reported-once, needs.defect.refused-at-load]
    control: sound
    edit: { jobs.yaml: { 'Queue } }': 'Queue }, extra: { kind: Queues.Queue, optional: true, version: ">=3.0.0" } }' } }
    steps:
      - check: telo.yaml
        reports: [{ code: NEED_CONSTRAINT_UNVERIFIED, file: telo.yaml, path: imports.Site }, { code: NEED_CONSTRAINT_UNVERIFIED, count: 1 }]
      - { start: telo.yaml, orStatic: any, fails: any, recorded: { bystander.init: [] } }

  - id: literal-of-wrong-type
    title: Its literal of the wrong type does not reach the need
    clauses: [needs.supply.literal-type, needs.defect.refused-at-load]
    control: sound
    edit: { depot.yaml: { '!ref backlog': '{ host: 7 }' } }
    steps:
      - { check: depot.yaml, reports: [SCHEMA_VIOLATION] }
      - { start: telo.yaml, orStatic: any, fails: any }

  - id: address-not-forwarded
    title: Its address need is never read from the environment
    clauses: [needs.address.root-supply-only]
    control: sound
    edit: { depot.yaml: { 'backlog: { kind: Queues.Queue }': "backlog: { kind: Queues.Queue }\n  home: { kind: Telo.PublicUrl }" } }
    env: { TELO_NEED_DEPOT__HOME__URL: "https://app.test" }
    steps:
      - { check: telo.yaml, reports: [NEED_ROOT_SUPPLY_REQUIRED] }
      - { start: telo.yaml, orStatic: any, fails: any }

  - id: unmet
    title: Its required need is demanded under its own name
    clauses: [needs.bubble.unmet, needs.instance.shared-path]
    control: sound
    env: { TELO_NEED_DEPOT__BACKLOG__HOST: null }
    steps:
      - { start: telo.yaml, fails: { code: ERR_NEED_UNMET, mentions: [Depot.backlog, TELO_NEED_DEPOT__BACKLOG__HOST] }, recorded: { bystander.init: [] } }

  - id: too-old
    title: Its range is held against what its own import observes
    clauses: [needs.supply.outermost-enforced]
    control: sound
    edit: { depot.yaml: { 'backlog: { kind: Queues.Queue }': 'backlog: { kind: Queues.Queue, version: ">=4.0.0" }' } }
    steps:
      - { start: telo.yaml, fails: ERR_NEED_UNMET }

  - id: partial
    title: Its included file holds a fulfilment
    clauses: [needs.fulfilment.written]
    files:
      part.yaml: |
        { kind: Queues.Queue, metadata: { name: archive }, fields: { host: a.test } }
    edit: { depot.yaml: { 'imports:': "include: [./part.yaml]\nimports:" } }
    steps:
      - check: depot.yaml
      - start: telo.yaml

  - id: namesake-in-a-partial
    title: A resource there may not be named like a need
    clauses: [needs.read.one-namespace]
    control: partial
    edit: { part.yaml: { 'name: archive': 'name: spare' } }
    steps:
      - { check: depot.yaml, reports: [DUPLICATE_RESOURCE_NAME] }
      - { start: telo.yaml, orStatic: any, fails: any }

  - id: address-in-a-partial
    title: Nor may a fulfilment there be an address
    clauses: [needs.address.root-supply-only]
    control: partial
    edit: { part.yaml: { 'Queues.Queue': 'Telo.PublicUrl', 'host: a.test': 'url: "https://a.test"' } }
    steps:
      - { check: depot.yaml, reports: [NEED_ROOT_SUPPLY_REQUIRED] }
