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
    fields: { host: { type: string } }
    required: [host]
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Queues: ./queues.yaml, Basic: ./kit/basic.yaml }
    needs:
      queue: { kind: Queues.QueueAccess }
      spare: { kind: Queues.QueueAccess, optional: true }
    ---
    kind: Basic.Evaluate
    metadata: { name: reader }
    value: !cel "resources.queue.host"
cases:
  - id: field
    title: An expression reads a field of a need
    clauses: [needs.read.fields-in-cel, needs.declare.optional]
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: reader, returns: q.test }

  - id: field-at-creation
    title: A field evaluated at creation can read a need
    clauses: [needs.read.fields-in-cel]
    edit: { telo.yaml: { Basic.Evaluate: Basic.Constant } }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: reader, returns: q.test }

  - id: field-in-interpolation
    title: An interpolation reads a field of a need
    clauses: [needs.read.fields-in-cel]
    edit: { telo.yaml: { '!cel "resources.queue.host"': '!interpolate "at ${{ resources.queue.host }}"' } }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: reader, returns: "at q.test" }

  - id: field-in-a-supply
    title: A field of a need is read where another need is supplied
    clauses: [needs.read.fields-in-cel]
    files:
      jobs.yaml: |
        kind: Telo.Library
        metadata: { name: Jobs }
        needs: { lane: { kind: Self.Lane } }
        ---
        { kind: Telo.NeedType, metadata: { name: Lane }, fields: { label: { type: string }, width: { type: integer } } }
    edit:
      telo.yaml:
        'basic.yaml }': "basic.yaml,\n  Jobs: { source: ./jobs.yaml, needs: { lane: { label: !cel \"resources.queue.host\" } } } }"
    steps:
      - check: telo.yaml
      - start: telo.yaml

  - id: field-is-typed
    title: A string field does not fill an integer one
    clauses: [needs.read.fields-in-cel, needs.supply.expression-type]
    control: field-in-a-supply
    edit: { telo.yaml: { 'label:': 'width:' } }
    steps:
      - { check: telo.yaml, reports: [CEL_TYPE_ERROR] }

  - id: undeclared-field
    title: A field that the type lacks is reported
    clauses: [needs.read.closed]
    control: field
    edit: { telo.yaml: { resources.queue.host: resources.queue.hostname } }
    steps:
      - { check: telo.yaml, reports: [CEL_UNKNOWN_FIELD] }

  - id: declaration-is-not-a-field
    title: The keys of the declaration are not fields of the need
    clauses: [needs.read.closed]
    control: field
    edit: { telo.yaml: { resources.queue.host: resources.queue.kind } }
    steps:
      - { check: telo.yaml, reports: [CEL_UNKNOWN_FIELD] }

  - id: unset-field-is-absent
    title: A field that nobody gave is absent
    clauses: [needs.read.absent-field]
    edit:
      queues.yaml: { 'string } }': 'string }, shard: { type: integer } }' }
      telo.yaml: { resources.queue.host: 'has(resources.queue.shard)' }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: reader, returns: false }

  - id: value-is-its-fields
    title: A need's value holds the given fields and nothing more
    clauses: [needs.read.absent-field]
    from: unset-field-is-absent
    edit: { telo.yaml: { 'has(resources.queue.shard)': resources.queue } }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: reader, returns: { host: q.test } }

  - id: guarded-by-conditional
    title: An optional need with nothing set is null
    clauses: [needs.read.optional-guarded, needs.bubble.optional-null, needs.declare.optional]
    edit: { telo.yaml: { resources.queue.host: "resources.spare == null ? 'none' : resources.spare.host" } }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: reader, returns: none }

  - id: optional-provided
    title: An optional need whose variable is set has its value, behind a guard that is written the other way round
    clauses: [needs.bubble.environment, needs.declare.optional]
    from: guarded-by-conditional
    edit: { telo.yaml: { "== null ? 'none' : resources.spare.host": "!= null ? resources.spare.host : 'none'" } }
    env: { TELO_NEED_SPARE__HOST: spare.test }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: reader, returns: spare.test }

  - id: guarded-by-and
    title: A null test before && guards the read
    clauses: [needs.read.guard-forms]
    edit: { telo.yaml: { resources.queue.host: "resources.spare != null && resources.spare.host == 'x'" } }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: reader, returns: false }

  - id: guarded-by-or
    title: A null test before || guards the read
    clauses: [needs.read.guard-forms]
    edit: { telo.yaml: { resources.queue.host: "resources.spare == null || resources.spare.host == 'x'" } }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: reader, returns: true }

  - id: unguarded
    title: An unguarded read of an optional need is reported
    clauses: [needs.read.optional-guarded]
    control: guarded-by-conditional
    edit: { telo.yaml: { "resources.spare == null ? 'none' : ": '' } }
    steps:
      - { check: telo.yaml, reports: [CEL_NULLABLE_ACCESS] }

  - id: read-in-null-branch
    title: A read in the branch where the need is null is not guarded
    clauses: [needs.read.optional-guarded]
    control: guarded-by-conditional
    edit: { telo.yaml: { '== null': '!= null' } }
    steps:
      - { check: telo.yaml, reports: [CEL_NULLABLE_ACCESS] }

  - id: guard-on-another-value
    title: A test of something else guards nothing
    clauses: [needs.read.optional-guarded]
    control: guarded-by-conditional
    edit: { telo.yaml: { 'resources.spare == null': "resources.queue.host == ''" } }
    steps:
      - { check: telo.yaml, reports: [CEL_NULLABLE_ACCESS] }

  - id: undeclared-field-behind-guard
    title: An optional need is closed too
    clauses: [needs.read.closed]
    control: guarded-by-conditional
    edit: { telo.yaml: { spare.host: spare.hostname } }
    steps:
      - { check: telo.yaml, reports: [CEL_UNKNOWN_FIELD] }

  - id: undeclared-field-in-interpolation
    title: A need is closed to an interpolation too
    clauses: [needs.read.closed]
    control: field-in-interpolation
    edit: { telo.yaml: { queue.host: queue.hostname } }
    steps:
      - { check: telo.yaml, reports: [CEL_UNKNOWN_FIELD] }

  - id: unguarded-at-creation
    title: A field evaluated at creation guards its read too
    clauses: [needs.read.optional-guarded]
    control: field-at-creation
    edit: { telo.yaml: { queue.host: spare.host } }
    steps:
      - { check: telo.yaml, reports: [CEL_NULLABLE_ACCESS] }

  - id: guard-on-another-optional
    title: A null test of one optional need does not guard another
    clauses: [needs.read.optional-guarded]
    control: guarded-by-conditional
    edit: { telo.yaml: { 'QueueAccess }': 'QueueAccess, optional: true }', 'spare == null': 'queue == null' } }
    steps:
      - { check: telo.yaml, reports: [CEL_NULLABLE_ACCESS] }

  - id: optional-false
    title: With optional set to false, a need takes no guard
    clauses: [needs.declare.optional, needs.read.optional-guarded]
    edit: { telo.yaml: { 'QueueAccess }': 'QueueAccess, optional: false }' } }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: reader, returns: q.test }

  - id: optional-false-unmet
    title: It is required all the same
    clauses: [needs.declare.optional, needs.bubble.unmet]
    control: optional-false
    env: { TELO_NEED_QUEUE__HOST: null }
    steps:
      - { start: telo.yaml, fails: ERR_NEED_UNMET }

  - id: beside-a-resource
    title: A need and a resource with different names live together
    clauses: [needs.read.one-namespace]
    append:
      telo.yaml: |
        kind: Basic.Echo
        metadata: { name: other }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: reader, returns: q.test }

  - id: named-like-a-resource
    title: A need and a resource may not share a name
    clauses: [needs.read.one-namespace]
    control: beside-a-resource
    edit: { telo.yaml: { 'name: other': 'name: spare' } }
    steps:
      - { check: telo.yaml, reports: [DUPLICATE_RESOURCE_NAME] }
      - { start: telo.yaml, fails: any }

  - id: named-like-a-fulfilment
    title: Nor may a need and a fulfilment of its type
    clauses: [needs.read.one-namespace]
    control: beside-a-resource
    edit: { telo.yaml: { Basic.Echo: Queues.QueueAccess, 'name: other }': "name: queue }\nfields: { host: own.test }" } }
    steps:
      - { check: telo.yaml, reports: [DUPLICATE_RESOURCE_NAME] }
      - { start: telo.yaml, fails: any }

  - id: named-like-a-resource-twin
    title: The kernel refuses the clash under its own code
    clauses: [needs.read.namespace-details]
    control: beside-a-resource
    edit: { telo.yaml: { 'name: other': 'name: spare' } }
    steps:
      - { start: telo.yaml, fails: ERR_DUPLICATE_RESOURCE }

  - id: named-like-an-alias
    title: A need and an import alias may not share a name
    clauses: [needs.read.one-namespace]
    control: field
    edit: { telo.yaml: { '  spare:': '  Basic:' } }
    steps:
      - { check: telo.yaml, reports: [DUPLICATE_RESOURCE_NAME] }
      - { start: telo.yaml, fails: any }

  - id: named-like-the-module
    title: A need may not take its module's name
    clauses: [needs.read.namespace-details]
    control: field
    edit: { telo.yaml: { '  spare:': '  App:' } }
    steps:
      - { check: telo.yaml, reports: [DUPLICATE_RESOURCE_NAME] }
      - { start: telo.yaml, fails: any }

  - id: named-like-a-kind
    title: A need and a kind may not share a name
    clauses: [needs.read.one-namespace]
    control: field
    append:
      telo.yaml: |
        kind: Telo.NeedType
        metadata: { name: Local }
        fields: { host: { type: string } }
    edit: { telo.yaml: { '  spare:': '  Local:' } }
    steps:
      - { check: telo.yaml, reports: [DUPLICATE_RESOURCE_NAME] }
      - { start: telo.yaml, fails: any }
