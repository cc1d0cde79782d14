format: 1
env: { TELO_NEED_MAIN__HOST: q.test }
files:
  queues.yaml: |
    kind: Telo.Library
    metadata: { name: Queues }
    exports: { kinds: [QueueAccess, BucketAccess] }
    ---
    kind: Telo.NeedType
    metadata: { name: QueueAccess }
    fields: { host: { type: string } }
    required: [host]
    ---
    kind: Telo.NeedType
    metadata: { name: BucketAccess }
    fields: { host: { type: string } }
    required: [host]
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
      Queues: ./queues.yaml
      Holding: ./kit/hold.yaml
      Jobs: { source: ./jobs.yaml, needs: { queue: !ref main } }
    needs: { main: { kind: Queues.QueueAccess } }
    ---
    kind: Holding.Hold
    metadata: { name: caller }
    target: !ref Jobs.reader
cases:
  - id: forwarded
    title: An application forwards its own need under another name
    clauses: [needs.supply.whole, needs.supply.same-type]
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: caller, returns: q.test }

  - id: library-variable-not-read
    title: The library's own variable is not read once its need is forwarded
    clauses: [needs.application.forward-replaces-name]
    env: { TELO_NEED_JOBS__QUEUE__HOST: env.test }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: caller, returns: q.test }

  - id: library-variable-no-fallback
    title: The library's own variable does not stand in for the forwarded need's
    clauses: [needs.application.forward-replaces-name, needs.bubble.unmet]
    control: library-variable-not-read
    env: { TELO_NEED_MAIN__HOST: null }
    steps:
      - { start: telo.yaml, fails: { code: ERR_NEED_UNMET, mentions: [TELO_NEED_MAIN__HOST] } }

  - id: other-type
    title: A need of another type with the same fields is refused
    clauses: [needs.supply.same-type]
    control: forwarded
    edit: { telo.yaml: { QueueAccess: BucketAccess } }
    steps:
      - { check: telo.yaml, reports: [REFERENCE_KIND_MISMATCH] }
      - { start: telo.yaml, fails: any }

  - id: only-key-misspelt
    title: A key that the library does not declare is refused although it is the only one
    clauses: [needs.supply.key-declared]
    control: library-variable-not-read
    edit: { telo.yaml: { 'queue: !ref': 'queues: !ref' } }
    steps:
      - { check: telo.yaml, reports: [NEED_UNDECLARED] }
      - { start: telo.yaml, fails: any }

  - id: other-type-twin
    title: The kernel refuses the other type under the twin code
    clauses: [needs.defect.twin-codes]
    control: forwarded
    edit: { telo.yaml: { QueueAccess: BucketAccess } }
    steps:
      - { check: telo.yaml, reports: [REFERENCE_KIND_MISMATCH] }
      - { start: telo.yaml, fails: ERR_REFERENCE_KIND_MISMATCH }

  - id: same-type-by-other-alias
    title: The type is the same although the importer spells it through another alias
    clauses: [needs.supply.same-type]
    edit: { telo.yaml: { '  Queues:': '  Mq:', Queues.QueueAccess: 'Mq.QueueAccess, optional: false' } }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: caller, returns: q.test }

  - id: same-name-from-other-module
    title: A type of the same name from a module of the same name elsewhere is another type
    clauses: [needs.type.identity]
    control: forwarded
    files:
      copy.yaml: |
        kind: Telo.Library
        metadata: { name: Queues }
        exports: { kinds: [QueueAccess] }
        ---
        kind: Telo.NeedType
        metadata: { name: QueueAccess }
        fields: { host: { type: string } }
        required: [host]
    edit: { telo.yaml: { './queues.yaml': './copy.yaml' } }
    steps:
      - { check: telo.yaml, reports: [REFERENCE_KIND_MISMATCH] }
      - { start: telo.yaml, fails: [REFERENCE_KIND_MISMATCH, ERR_REFERENCE_KIND_MISMATCH] }

  - id: ordinary-resource
    title: A resource that is neither need nor fulfilment is refused
    clauses: [needs.supply.whole]
    control: library-variable-not-read
    append:
      telo.yaml: '{ kind: Basic.Provider, metadata: { name: plain }, state: { host: q.test } }'
    edit: { telo.yaml: { '!ref main': '!ref plain', '  Holding:': "  Basic: ./kit/basic.yaml\n  Holding:" } }
    steps:
      - { start: telo.yaml, fails: any }

  - id: name-without-tag
    title: A bare name is not a reference
    clauses: [needs.supply.two-forms]
    control: library-variable-not-read
    edit: { telo.yaml: { '!ref main': main } }
    steps:
      - { start: telo.yaml, fails: any }

  - id: reference-to-the-library-need
    title: A reference names something of the importer, and not the library's need
    clauses: [needs.supply.whole]
    control: library-variable-not-read
    edit: { telo.yaml: { '!ref main': '!ref queue' } }
    steps:
      - { start: telo.yaml, fails: any }

  - id: fulfilment-of-an-import
    title: Nor does it name a fulfilment that another import exports
    clauses: [needs.supply.whole]
    control: forwarded
    append:
      queues.yaml: '{ kind: Self.QueueAccess, metadata: { name: local }, fields: { host: q.test } }'
    edit:
      queues.yaml: { 'BucketAccess] }': 'BucketAccess], resources: [local] }' }
      telo.yaml: { '!ref main': '!ref Queues.local' }
    steps:
      - { start: telo.yaml, fails: any }

  - id: reference-to-nothing
    title: A reference that names nothing is unresolved
    clauses: [needs.supply.refusal-codes]
    control: forwarded
    edit: { telo.yaml: { '!ref main': '!ref mian' } }
    steps:
      - { check: telo.yaml, reports: [UNRESOLVED_REFERENCE] }
      - { start: telo.yaml, fails: ERR_REF_UNRESOLVED }

  - id: fulfilment-of-another-module
    title: A fulfilment that another import exports is not the importer's own
    clauses: [needs.supply.refusal-codes]
    control: forwarded
    append:
      queues.yaml: '{ kind: Self.QueueAccess, metadata: { name: local }, fields: { host: q.test } }'
    edit:
      queues.yaml: { 'BucketAccess] }': 'BucketAccess], resources: [local] }' }
      telo.yaml: { '!ref main': '!ref Queues.local' }
    steps:
      - { check: telo.yaml, reports: [UNRESOLVED_REFERENCE] }
      - { start: telo.yaml, fails: ERR_REF_UNRESOLVED }

  - id: optional-to-required
    title: An optional need is not forwarded to a required one, although its variable is set
    clauses: [needs.supply.optional-not-to-required]
    control: forwarded
    edit:
      telo.yaml: { 'QueueAccess }': 'QueueAccess, optional: true }' }
      jobs.yaml: { 'QueueAccess }': 'QueueAccess, optional: false }' }
    steps:
      - { check: telo.yaml, reports: [NEED_FORWARD_INCOMPATIBLE] }
      - { start: telo.yaml, fails: any }

  - id: optional-to-required-twin
    title: The kernel refuses that forward under the twin code
    clauses: [needs.defect.twin-codes]
    control: forwarded
    edit: { telo.yaml: { 'QueueAccess }': 'QueueAccess, optional: true }' } }
    steps:
      - { check: telo.yaml, reports: [NEED_FORWARD_INCOMPATIBLE] }
      - { start: telo.yaml, fails: ERR_NEED_FORWARD_INCOMPATIBLE }

  - id: required-to-optional
    title: A required need is forwarded to an optional one
    clauses: [needs.supply.whole]
    edit:
      jobs.yaml:
        'QueueAccess }': 'QueueAccess, optional: true }'
        resources.queue.host: "resources.queue == null ? 'none' : resources.queue.host"
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: caller, returns: q.test }

  - id: optional-to-optional
    title: An optional need is forwarded to an optional one
    clauses: [needs.supply.whole, needs.supply.optional-not-to-required]
    from: required-to-optional
    edit: { telo.yaml: { 'QueueAccess }': 'QueueAccess, optional: true }' } }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: caller, returns: q.test }

  - id: absent-optional-forwarded
    title: An absent optional need is null in the library, whose own variable stays unread
    clauses: [needs.bubble.optional-null, needs.application.forward-replaces-name]
    from: optional-to-optional
    env: { TELO_NEED_MAIN__HOST: null, TELO_NEED_JOBS__QUEUE__HOST: env.test }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: caller, returns: none }

  - id: required-by-the-importer
    title: A required need is demanded although it is forwarded to an optional one
    clauses: [needs.bubble.unmet]
    control: required-to-optional
    env: { TELO_NEED_MAIN__HOST: null }
    steps:
      - { start: telo.yaml, fails: ERR_NEED_UNMET }

  - id: through-a-library
    title: A library forwards what its importer forwarded to it
    clauses: [needs.supply.whole]
    files:
      works.yaml: |
        kind: Telo.Library
        metadata: { name: Works }
        imports:
          Holding: ./kit/hold.yaml
          Queues: ./queues.yaml
          Inner: { source: ./jobs.yaml, needs: { queue: !ref backlog } }
        needs: { backlog: { kind: Queues.QueueAccess } }
        exports: { resources: [relay] }
        ---
        { kind: Holding.Hold, metadata: { name: relay }, target: !ref Inner.reader }
    edit: { telo.yaml: { './jobs.yaml, needs: { queue:': './works.yaml, needs: { backlog:', Jobs.reader: Jobs.relay } }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: caller, returns: q.test }

  - id: inner-need-not-the-importers-to-give
    title: An importer cannot supply a need of its library's library
    clauses: [needs.supply.key-declared]
    control: through-a-library
    edit: { telo.yaml: { 'backlog: !ref main': 'backlog: !ref main, queue: !ref main' } }
    steps:
      - { check: telo.yaml, reports: [NEED_UNDECLARED] }
      - { start: telo.yaml, fails: any }

  - id: forwarded-need-bubbles
    title: A library's forwarded need is read under that library's path
    clauses: [needs.bubble.path, needs.supply.whole]
    from: through-a-library
    edit:
      telo.yaml: { ', needs: { backlog: !ref main }': '', "needs: { main: { kind: Queues.QueueAccess } }\n": '' }
    env: { TELO_NEED_JOBS__BACKLOG__HOST: outer.test, TELO_NEED_JOBS__INNER__QUEUE__HOST: inner.test }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: caller, returns: outer.test }

  - id: optional-through-self
    title: An optional need supplies no required one by a qualified name either
    clauses: [needs.supply.optional-not-to-required]
    control: forwarded
    edit: { telo.yaml: { 'QueueAccess }': 'QueueAccess, optional: true }', '!ref main': '!ref Self.main' } }
    steps:
      - { start: telo.yaml, fails: any }
