format: 1
env: { TELO_NEED_JOBS__QUEUE__HOST: q.test }
files:
  queues.yaml: |
    kind: Telo.Library
    metadata: { name: Queues }
    exports: { kinds: [QueueAccess] }
    ---
    kind: Telo.NeedType
    metadata: { name: QueueAccess }
    fields: { host: { type: string } }
    required: [host]
    version: semver
    features: [fifo, delay]
    parameters: { type: object, additionalProperties: false }
  jobs.yaml: |
    kind: Telo.Library
    metadata: { name: JobRunner }
    imports: { Queues: ./queues.yaml, Basic: ./kit/basic.yaml }
    needs: { queue: { kind: Queues.QueueAccess } }
    exports: { resources: [reader] }
    ---
    kind: Basic.Evaluate
    metadata: { name: reader }
    value: !cel "resources.queue.host"
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports:
      Holding: ./kit/hold.yaml
      Jobs: ./jobs.yaml
    ---
    kind: Holding.Hold
    metadata: { name: caller }
    target: !ref Jobs.reader
cases:
  - id: sound-library
    title: A library with an unsupplied need checks clean, alone and imported
    clauses: [needs.declare.typed-by-need-type, needs.defect.reported-once]
    steps:
      - check: jobs.yaml
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: caller, returns: q.test }

  - id: unverified-constraint
    title: The library's check reports the key, and the importer's the import
    clauses: [needs.defect.reported-once, needs.defect.refused-at-load]
    control: sound-library
    edit: { jobs.yaml: { 'QueueAccess }': 'QueueAccess, version: ">=3.0.0" }' } }
    steps:
      - check: jobs.yaml
        reports: [{ code: NEED_CONSTRAINT_UNVERIFIED, file: jobs.yaml, path: needs.queue.version }]
      - check: telo.yaml
        reports: [{ code: NEED_CONSTRAINT_UNVERIFIED, file: telo.yaml, path: imports.Jobs }, { code: NEED_CONSTRAINT_UNVERIFIED, count: 1 }]
      - start: telo.yaml
        orStatic: any
        fails: any
        recorded: { reader.init: [], caller.init: [] }

  - id: unresolved-type
    title: A library's unresolved type fails the importer's check and load
    clauses: [needs.defect.reported-once, needs.defect.refused-at-load]
    control: sound-library
    edit: { jobs.yaml: { Queues.QueueAccess: Queues.Missing, resources.queue.host: '1' } }
    steps:
      - { check: jobs.yaml, reports: any }
      - { check: telo.yaml, reports: [{ code: any, file: telo.yaml, path: imports.Jobs }] }
      - { start: telo.yaml, orStatic: any, fails: any, recorded: { reader.init: [], caller.init: [] } }

  - id: provider-as-type
    title: So does a kind that is no need type
    clauses: [needs.declare.kind-names-need-type, needs.defect.reported-once, needs.defect.refused-at-load]
    control: sound-library
    edit: { jobs.yaml: { Queues.QueueAccess: Basic.Provider, resources.queue.host: '1' } }
    steps:
      - { check: telo.yaml, reports: [{ code: any, file: telo.yaml, path: imports.Jobs }] }
      - { start: telo.yaml, orStatic: any, fails: any }

  - id: bad-parameters
    title: A library's bad parameters are reported at the import
    clauses: [needs.defect.reported-once, needs.defect.refused-at-load]
    control: sound-library
    edit: { jobs.yaml: { 'QueueAccess }': 'QueueAccess, parameters: { size: 4 } }' } }
    steps:
      - check: telo.yaml
        reports: [{ code: NEED_PARAMETERS_INVALID, file: telo.yaml, path: imports.Jobs }, { code: NEED_PARAMETERS_INVALID, count: 1 }]
      - start: telo.yaml
        orStatic: any
        fails: any
        recorded: { reader.init: [], caller.init: [] }

  - id: library-of-a-library
    title: A library's second library with a supplied need checks clean
    clauses: [needs.defect.reported-once]
    files:
      mail.yaml: |
        kind: Telo.Library
        metadata: { name: Mail }
        imports: { Queues: ./queues.yaml }
        needs: { outbox: { kind: Queues.QueueAccess, optional: true } }
      works.yaml: |
        kind: Telo.Library
        metadata: { name: Works }
        imports:
          Holding: ./kit/hold.yaml
          Mail: ./mail.yaml
          Inner: { source: ./jobs.yaml, needs: { queue: { host: q.test } } }
        exports: { resources: [relay] }
        ---
        { kind: Holding.Hold, metadata: { name: relay }, target: !ref Inner.reader }
    edit: { telo.yaml: { './jobs.yaml': './works.yaml', Jobs.reader: Jobs.relay } }
    env: { TELO_NEED_JOBS__QUEUE__HOST: null }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: caller, returns: q.test }

  - id: two-levels-down
    title: A defect two levels down is reported at the import of whichever module is checked
    clauses: [needs.defect.reported-once, needs.defect.refused-at-load]
    control: library-of-a-library
    edit: { jobs.yaml: { 'QueueAccess }': 'QueueAccess, version: ">=3.0.0" }' } }
    steps:
      - check: works.yaml
        reports: [{ code: NEED_CONSTRAINT_UNVERIFIED, file: works.yaml, path: imports.Inner }]
      - check: telo.yaml
        reports: [{ code: NEED_CONSTRAINT_UNVERIFIED, file: telo.yaml, path: imports.Jobs }, { code: NEED_CONSTRAINT_UNVERIFIED, count: 1 }]
      - start: telo.yaml
        orStatic: any
        fails: any
        recorded: { reader.init: [], caller.init: [] }

  - id: bad-supply-in-a-library
    title: A library's faulty supply is reported at the application's import
    clauses: [needs.defect.reported-once, needs.defect.refused-at-load]
    control: library-of-a-library
    edit: { works.yaml: { '{ host: q.test }': '{}' } }
    env: { TELO_NEED_JOBS__INNER__QUEUE__HOST: inner.test }
    steps:
      - check: telo.yaml
        reports: [{ code: NEED_SLOT_MISMATCH, file: telo.yaml, path: imports.Jobs }, { code: NEED_SLOT_MISMATCH, count: 1 }]
      - { start: telo.yaml, orStatic: any, fails: any, recorded: { reader.init: [], caller.init: [] } }

  - id: imported-twice
    title: Two imports of a sound library check clean
    clauses: [needs.defect.reported-once]
    from: library-of-a-library
    edit:
      works.yaml: { '  Inner:': "  Again: { source: ./jobs.yaml, needs: { queue: { host: b.test } } }\n  Inner:" }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: caller, returns: q.test }

  - id: reported-once-for-two-instances
    title: A defect is reported once although the library is imported twice
    clauses: [needs.defect.reported-once]
    control: imported-twice
    edit: { jobs.yaml: { 'QueueAccess }': 'QueueAccess, version: ">=3.0.0" }' } }
    steps:
      - check: telo.yaml
        reports: [{ code: NEED_CONSTRAINT_UNVERIFIED, file: telo.yaml, path: imports.Jobs }, { code: NEED_CONSTRAINT_UNVERIFIED, count: 1 }]

  - id: library-twin
    title: The kernel refuses a library's defect under the twin code
    clauses: [needs.defect.twin-codes]
    control: library-of-a-library
    edit: { jobs.yaml: { 'QueueAccess }': 'QueueAccess, version: ">=3.0.0" }' } }
    steps:
      - { start: telo.yaml, fails: ERR_NEED_CONSTRAINT_UNVERIFIED }

  - id: resource-input
    title: A library takes a live instance as a resource input beside its need
    clauses: [needs.input.not-a-need-type]
    append:
      telo.yaml: '{ kind: Basic.Provider, metadata: { name: pool } }'
    edit:
      jobs.yaml: { 'exports:': "resources: { pool: { kind: Basic.Provider } }\nexports:" }
      telo.yaml:
        '  Jobs: ./jobs.yaml': "  Basic: ./kit/basic.yaml\n  Queues: ./queues.yaml\n  Jobs: { source: ./jobs.yaml, resources: { pool: !ref pool }, needs: { queue: { host: given.test } } }"
    env: { TELO_NEED_JOBS__QUEUE__HOST: null }
    steps:
      - check: jobs.yaml
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: caller, returns: given.test }

  - id: resource-input-of-need-type
    title: A resource input is not typed by a need type, even when a fulfilment is handed in
    clauses: [needs.input.not-a-need-type]
    control: resource-input
    edit:
      jobs.yaml: { Basic.Provider: Queues.QueueAccess }
      telo.yaml: { 'kind: Basic.Provider,': 'kind: Queues.QueueAccess, fields: { host: p.test },' }
    steps:
      - { check: jobs.yaml, reports: [RESOURCE_INPUT_NEED_TYPE] }

  - id: second-input-of-address-type
    title: Each resource input is judged, and an address type is a need type
    clauses: [needs.input.not-a-need-type]
    control: resource-input
    edit: { jobs.yaml: { 'Provider } }': 'Provider }, site: { kind: Telo.PublicUrl } }' } }
    steps:
      - { check: jobs.yaml, reports: [RESOURCE_INPUT_NEED_TYPE] }

  - id: input-of-own-need-type
    title: A need type of the library itself is no exception
    clauses: [needs.input.not-a-need-type]
    control: resource-input
    append:
      jobs.yaml: '{ kind: Telo.NeedType, metadata: { name: Pool }, fields: { host: { type: string } } }'
    edit: { jobs.yaml: { Basic.Provider: Self.Pool } }
    steps:
      - { check: jobs.yaml, reports: [RESOURCE_INPUT_NEED_TYPE] }

  - id: input-of-a-re-exported-need-type
    title: Nor is one that another library passes on
    clauses: [needs.input.not-a-need-type, contract.base.exports]
    control: resource-input
    files:
      hub.yaml: '{ kind: Telo.Library, metadata: { name: Hub }, imports: { Queues: ./queues.yaml }, exports: { kinds: [Queues.QueueAccess] } }'
    edit: { jobs.yaml: { Basic.Provider: Hub.QueueAccess, 'imports: {': 'imports: { Hub: ./hub.yaml,' } }
    steps:
      - { check: jobs.yaml, reports: [RESOURCE_INPUT_NEED_TYPE] }

  - id: input-of-a-library-without-needs
    title: Nor is a host pattern, in a shared library that declares no need
    clauses: [needs.input.not-a-need-type]
    control: resource-input
    edit: { jobs.yaml: { Basic.Provider: Telo.PublicHostPattern, 'needs: { queue: { kind: Queues.QueueAccess } }': 'lifecycle: shared', resources.queue.host: '1' } }
    steps:
      - { check: jobs.yaml, reports: [RESOURCE_INPUT_NEED_TYPE] }

  - id: resource-input-twin
    title: The importer is told of that input, and the kernel refuses it under the twin code
    clauses: [needs.defect.table-extent, needs.defect.twin-codes]
    control: resource-input
    edit:
      jobs.yaml: { Basic.Provider: Queues.QueueAccess }
      telo.yaml: { 'kind: Basic.Provider,': 'kind: Queues.QueueAccess, fields: { host: p.test },' }
    steps:
      - { check: telo.yaml, reports: [RESOURCE_INPUT_NEED_TYPE] }
      - { start: telo.yaml, fails: ERR_RESOURCE_INPUT_NEED_TYPE }

  - id: resource-input-named-like-a-need
    title: A resource input and a need may not share a name
    clauses: [needs.read.one-namespace]
    control: resource-input
    edit: { jobs.yaml: { '{ pool:': '{ queue:' } }
    steps:
      - { check: jobs.yaml, reports: [DUPLICATE_RESOURCE_NAME] }
