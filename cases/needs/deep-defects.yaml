# The application reaches a shared library only through Works, and two isolated ones only through the shared one.
format: 1
env: { TELO_NEED_HUB__BACKLOG__HOST: hub.test, TELO_NEED_HUB__RELAY__OUTBOX__HOST: relay.test }
files:
  queues.yaml: |
    kind: Telo.Library
    metadata: { name: Queues }
    exports: { kinds: [Queue, Bucket] }
    ---
    { kind: Telo.NeedType, metadata: { name: Queue }, fields: { host: { type: string } }, required: [host], version: semver, features: [fifo] }
    ---
    { kind: Telo.NeedType, metadata: { name: Bucket }, fields: { host: { type: string } }, required: [host] }
  jobs.yaml: |
    kind: Telo.Library
    metadata: { name: JobRunner }
    imports: { Queues: ./queues.yaml }
    needs: { queue: { kind: Queues.Queue } }
  Relaying.yaml: |
    kind: Telo.Library
    metadata: { name: Relaying }
    imports:
      Queues: ./queues.yaml
      Jobs: { source: ./jobs.yaml, needs: { queue: !ref outbox } }
    needs: { outbox: { kind: Queues.Queue } }
  hub.yaml: |
    kind: Telo.Library
    metadata: { name: Hub }
    lifecycle: shared
    imports: { Queues: ./queues.yaml, Relay: ./Relaying.yaml }
    needs: { backlog: { kind: Queues.Queue } }
  works.yaml: '{ kind: Telo.Library, metadata: { name: Works }, imports: { Central: ./hub.yaml } }'
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Basic: ./kit/basic.yaml, Works: ./works.yaml }
    ---
    { kind: Basic.Echo, metadata: { name: bystander } }
cases:
  - id: sound
    title: Needs rise from a shared library that the application does not import, and from beneath it
    clauses: [needs.instance.shared-path, needs.bubble.path]
    steps:
      - check: telo.yaml
      - start: telo.yaml

  - id: unverified-in-the-shared-library
    title: That library's unverified constraint is reported once at the application's import, and refused at load
    clauses: [needs.verify.must-be-observed, needs.defect.reported-once, needs.defect.refused-at-load]
    control: sound
    edit: { hub.yaml: { 'Queue }': 'Queue, version: ">=3.0.0" }' } }
    steps: &unverified
      - check: telo.yaml
        reports: [{ code: NEED_CONSTRAINT_UNVERIFIED, file: telo.yaml, path: imports.Works }, { code: NEED_CONSTRAINT_UNVERIFIED, count: 1 }]
      - &refused { start: telo.yaml, orStatic: any, fails: any, recorded: { bystander.init: [] } }

  - id: unverified-beneath-the-shared-library
    title: So is that of a library which the shared one imports
    clauses: [needs.verify.must-be-observed, needs.defect.reported-once, needs.defect.refused-at-load]
    control: sound
    edit: { Relaying.yaml: { 'Queue }': 'Queue, features: [fifo] }' } }
    steps: *unverified

  - id: unresolved-type
    title: A type that does not resolve is found that far down, in an optional need that nothing reads
    clauses: [needs.declare.kind-names-need-type, needs.defect.reported-once, needs.defect.refused-at-load]
    control: sound
    edit: { Relaying.yaml: { 'Queue }': 'Queue }, spare: { kind: Queues.Missing, optional: true }' } }
    steps:
      - { check: telo.yaml, reports: [{ code: any, file: telo.yaml, path: imports.Works }] }
      - *refused

  - id: bad-parameters
    title: So are parameters that a library's own need type does not admit
    clauses: [needs.declare.parameters-checked, needs.defect.reported-once, needs.defect.refused-at-load]
    control: sound
    append:
      Relaying.yaml: |
        kind: Telo.NeedType
        metadata: { name: Disk }
        fields: { mount: { type: string } }
        parameters: { type: object, properties: { size: { type: integer } } }
    edit: { Relaying.yaml: { 'Queue }': 'Queue }, disk: { kind: Self.Disk, optional: true, parameters: { size: big } }' } }
    steps:
      - { check: telo.yaml, reports: [{ code: NEED_PARAMETERS_INVALID, file: telo.yaml, path: imports.Works }] }
      - *refused

  - id: optional-to-required
    title: So is a forward of an optional need to a required one, although it has a value
    clauses: [needs.supply.optional-not-to-required, needs.defect.reported-once, needs.defect.refused-at-load]
    control: sound
    edit: { Relaying.yaml: { 'Queue }': 'Queue, optional: true }' } }
    steps:
      - { check: telo.yaml, reports: [{ code: NEED_FORWARD_INCOMPATIBLE, file: telo.yaml, path: imports.Works }] }
      - *refused

  - id: fulfilment-of-another-type
    title: So is a library's fulfilment of another type
    clauses: [needs.supply.same-type, needs.defect.reported-once, needs.defect.refused-at-load]
    control: sound
    append:
      Relaying.yaml: '{ kind: Queues.Bucket, metadata: { name: local }, fields: { host: local.test } }'
    edit: { Relaying.yaml: { '!ref outbox': '!ref local' } }
    steps:
      - { check: telo.yaml, reports: [{ code: REFERENCE_KIND_MISMATCH, file: telo.yaml, path: imports.Works }] }
      - *refused

  - id: undeclared-need
    title: So is a supply for a need that the imported library lacks
    clauses: [needs.supply.key-declared, needs.defect.reported-once, needs.defect.refused-at-load]
    control: sound
    edit: { Relaying.yaml: { '!ref outbox': '!ref outbox, spare: { host: spare.test }' } }
    steps:
      - { check: telo.yaml, reports: [{ code: NEED_UNDECLARED, file: telo.yaml, path: imports.Works }] }
      - *refused

  - id: address-left-to-rise
    title: So is a host pattern that nobody forwards
    clauses: [needs.address.root-supply-only, needs.defect.refused-at-load]
    control: sound
    edit: { jobs.yaml: { 'Queue }': 'Queue }, shops: { kind: Telo.PublicHostPattern, optional: true }' } }
    steps:
      - { check: telo.yaml, reports: [NEED_ROOT_SUPPLY_REQUIRED] }
      - *refused

  - id: optional-at-each-depth
    title: An optional need of the shared library, or beneath it, has its value if its variable is set and is null if not
    clauses: [needs.bubble.optional-null, needs.declare.optional, needs.instance.shared-path]
    append:
      hub.yaml: &shown |
        kind: Basic.Constant
        metadata: { name: shown }
        value: !cel "(resources.met == null ? 'none' : resources.met.host) + (resources.unmet == null ? '' : '?')"
      jobs.yaml: *shown
    edit:
      hub.yaml: &optional
        'imports: {': 'imports: { Basic: ./kit/basic.yaml,'
        'needs: {': 'needs: { unmet: { kind: Queues.Queue, optional: true }, met: { kind: Queues.Queue, optional: true },'
      jobs.yaml: *optional
    env: { TELO_NEED_HUB__MET__HOST: near.test, TELO_NEED_HUB__RELAY__JOBS__MET__HOST: far.test }
    steps:
      - check: telo.yaml
      - { start: telo.yaml, recorded: { shown.create: !has [!some { value: near.test }, !some { value: far.test }] } }

  - id: unmet-beneath-the-shared-library
    title: A refusal gives the path from the shared library's name, and the module that declares the need
    clauses: [needs.bubble.unmet, needs.bubble.before-init, needs.instance.shared-path]
    control: sound
    env: { TELO_NEED_HUB__RELAY__OUTBOX__HOST: null }
    steps:
      - start: telo.yaml
        fails: { code: ERR_NEED_UNMET, mentions: [Hub.Relay.outbox, Relaying, Queue, TELO_NEED_HUB__RELAY__OUTBOX__HOST] }
        recorded: { bystander.init: [] }
