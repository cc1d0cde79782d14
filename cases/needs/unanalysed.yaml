format: 1
# The kernel's own refusals of a need table, which a start that analyses first would hide.
env: { TELO_NEED_JOBS__QUEUE__HOST: q.test, TELO_NEED_QUEUE__HOST: r.test, TELO_NEED_SITE__URL: "https://app.test" }
files:
  jobs.yaml: |
    kind: Telo.Library
    metadata: { name: JobRunner }
    exports: { kinds: [QueueAccess] }
    needs: { queue: { kind: Self.QueueAccess } }
    ---
    kind: Telo.NeedType
    metadata: { name: QueueAccess }
    fields: { host: { type: string } }
    required: [host]
    version: semver
    ---
    kind: Telo.Definition
    metadata: { name: Worker }
    capability: Telo.Invocable
    schema: { type: object, properties: { need: { x-telo-ref: { kind: Self.QueueAccess, use: dependency } } } }
    controllers: [probe:Need]
    ---
    kind: Self.Worker
    metadata: { name: worker }
    need: !ref queue
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports:
      Jobs: { source: ./jobs.yaml, needs: { queue: !ref queue } }
    ports: { web: { env: PORT, default: 8080 } }
    needs:
      queue: { kind: Jobs.QueueAccess }
      site: { kind: Telo.PublicUrl, parameters: { port: web } }
cases:
  - id: sound
    title: A sound need table starts without analysis
    clauses: [needs.defect.twin-codes]
    steps:
      - { start: telo.yaml, analyse: false }

  - id: type-with-unknown-key
    title: A need type's document is closed
    clauses: [needs.type.document, needs.defect.twin-codes]
    control: sound
    edit: { jobs.yaml: { "version: semver": "versioned: true" } }
    steps:
      - { start: telo.yaml, analyse: false, fails: any }

  - id: entry-with-unknown-key
    title: A need's entry is closed
    clauses: [needs.declare.entry-closed, needs.defect.twin-codes]
    control: sound
    edit: { telo.yaml: { "Jobs.QueueAccess }": "Jobs.QueueAccess, size: 2 }" } }
    steps:
      - { start: telo.yaml, analyse: false, fails: any }

  - id: parameters-not-admitted
    title: A need states no parameters where its type has none
    clauses: [needs.declare.parameters-checked, needs.defect.twin-codes]
    control: sound
    edit: { telo.yaml: { "Jobs.QueueAccess }": "Jobs.QueueAccess, parameters: { size: 2 } }" } }
    steps:
      - { start: telo.yaml, analyse: false, fails: ERR_NEED_PARAMETERS_INVALID }

  - id: library-binds-a-variable
    title: A library's need binds no variable
    clauses: [needs.application.library-env-rejected, needs.defect.twin-codes]
    control: sound
    edit: { jobs.yaml: { "QueueAccess } }\n---": "QueueAccess, env: { host: HOST } } }\n---" } }
    steps:
      - { start: telo.yaml, analyse: false, fails: ERR_LIBRARY_ENV_KEY_REJECTED }

  - id: input-of-need-type
    title: A resource input is not typed by a need type
    clauses: [needs.input.not-a-need-type, needs.defect.twin-codes]
    control: sound
    edit:
      jobs.yaml: { "exports:": "resources: { spare: { kind: Self.QueueAccess } }\nexports:" }
      telo.yaml: { "./jobs.yaml,": "./jobs.yaml, resources: { spare: !ref queue }," }
    steps:
      - { start: telo.yaml, analyse: false, fails: ERR_RESOURCE_INPUT_NEED_TYPE }

  - id: optional-need-at-a-slot
    title: A slot names no optional need
    clauses: [needs.read.optional-not-referenced, needs.defect.twin-codes]
    control: sound
    edit: { jobs.yaml: { "QueueAccess } }\n---": "QueueAccess, optional: true } }\n---" } }
    steps:
      - { start: telo.yaml, analyse: false, fails: ERR_NEED_OPTIONAL_REFERENCED }

  - id: unobserved-version
    title: A version that nothing observes is refused
    clauses: [needs.verify.must-be-observed, needs.defect.twin-codes]
    control: sound
    edit: { telo.yaml: { "Jobs.QueueAccess }": 'Jobs.QueueAccess, version: ">=3.0.0" }' } }
    steps:
      - { start: telo.yaml, analyse: false, fails: ERR_NEED_CONSTRAINT_UNVERIFIED }

  - id: optional-forwarded-to-required
    title: An optional need is not forwarded to a required one
    clauses: [needs.supply.optional-not-to-required, needs.defect.twin-codes]
    control: sound
    edit: { telo.yaml: { "Jobs.QueueAccess }": "Jobs.QueueAccess, optional: true }" } }
    steps:
      - { start: telo.yaml, analyse: false, fails: ERR_NEED_FORWARD_INCOMPATIBLE }

  - id: address-left-to-rise
    title: A library's address is not left unforwarded
    clauses: [needs.address.root-supply-only, needs.defect.twin-codes]
    control: sound
    edit: { jobs.yaml: { "needs: { ": "needs: { home: { kind: Telo.PublicUrl }, " } }
    steps:
      - { start: telo.yaml, analyse: false, fails: ERR_NEED_ROOT_SUPPLY_REQUIRED }

  - id: address-of-no-port
    title: An address names one of the application's ports
    clauses: [needs.address.root-names-port, needs.defect.twin-codes]
    control: sound
    edit: { telo.yaml: { "port: web": "port: admin" } }
    steps:
      - { start: telo.yaml, analyse: false, fails: ERR_NEED_PARAMETERS_INVALID }

  - id: shared
    title: Two imports that supply a shared library alike start without analysis
    clauses: [needs.instance.shared-agree, needs.defect.twin-codes]
    edit:
      jobs.yaml: { "exports:": "lifecycle: shared\nexports:" }
      telo.yaml: { "ports: { web": "  Again: { source: ./jobs.yaml, needs: { queue: !ref queue } }\nports: { web" }
    steps:
      - { start: telo.yaml, analyse: false }

  - id: shared-supplied-once
    title: A shared library that only one import supplies is refused before anything of it is created
    clauses: [needs.instance.shared-all-or-none, needs.defect.twin-codes]
    control: shared
    edit: { telo.yaml: { "Again: { source: ./jobs.yaml, needs: { queue: !ref queue } }": "Again: ./jobs.yaml" } }
    steps:
      - { start: telo.yaml, analyse: false, fails: ERR_SHARED_LIBRARY_CONFLICT, recorded: { worker.create: [] } }
