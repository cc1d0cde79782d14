format: 1
env: { TELO_NEED_QUEUE__HOST: q.test }
files:
  queues.yaml: |
    kind: Telo.Library
    metadata: { name: Queues }
    exports: { kinds: [QueueAccess, BucketAccess, Client] }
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
    ---
    kind: Telo.Definition
    metadata: { name: Client }
    capability: Telo.Invocable
    schema:
      type: object
      properties:
        need: { x-telo-ref: { kind: Self.QueueAccess, use: dependency } }
        backups: { type: array, items: { x-telo-ref: { kind: Self.QueueAccess, use: dependency } } }
        slot: { type: string }
        asInstance: { type: boolean }
    controllers: [probe:Need]
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Queues: ./queues.yaml }
    needs:
      queue: { kind: Queues.QueueAccess }
    ---
    kind: Queues.Client
    metadata: { name: client }
    need: !ref queue
cases:
  - id: opened
    title: A controller opens the need at its slot
    clauses: [needs.read.opened-at-slot]
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: client, returns: !some { fields: { host: q.test } } }

  - id: opened-in-a-list
    title: A controller opens a need in a list of references, each of either of two types
    clauses: [needs.read.opened-at-slot]
    edit:
      queues.yaml: { 'items: { x-telo-ref: { kind: Self.QueueAccess': 'items: { x-telo-ref: { kind: [Self.BucketAccess, Self.QueueAccess]' }
      telo.yaml: { 'need: !ref queue': "backups: [!ref queue]\nslot: /backups/0" }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: client, returns: !some { fields: { host: q.test } } }

  - id: asked-for-as-instance
    title: Resolving a need as an instance is refused
    clauses: [needs.read.never-an-instance]
    control: opened
    edit: { telo.yaml: { '!ref queue': "!ref queue\nasInstance: true" } }
    steps:
      - start: telo.yaml
      - { invoke: client, fails: { code: any, cause: ERR_REF_UNRESOLVED } }

  - id: supplied-to-a-library
    title: A library's controller opens a need that a fulfilment supplies
    clauses: [needs.read.opened-at-slot, needs.fulfilment.supplies-whole]
    files:
      jobs.yaml: |
        kind: Telo.Library
        metadata: { name: Jobs }
        imports: { Queues: ./queues.yaml }
        needs: { queue: { kind: Queues.QueueAccess } }
        exports: { resources: [worker] }
        ---
        { kind: Queues.Client, metadata: { name: worker }, need: !ref queue }
    append:
      telo.yaml: |
        { kind: Queues.QueueAccess, metadata: { name: own }, fields: { host: own.test } }
        ---
        { kind: Holding.Hold, metadata: { name: caller }, target: !ref Jobs.worker }
    edit:
      telo.yaml:
        'queues.yaml }': 'queues.yaml, Holding: ./kit/hold.yaml, Jobs: { source: ./jobs.yaml, needs: { queue: !ref own } } }'
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: caller, returns: !some { fields: { host: own.test } } }
      - { invoke: client, returns: !some { fields: { host: q.test } } }

  - id: supplied-and-asked-for-as-instance
    title: That need is no instance either
    clauses: [needs.read.never-an-instance]
    control: supplied-to-a-library
    edit: { jobs.yaml: { '!ref queue': '!ref queue, asInstance: true' } }
    steps:
      - start: telo.yaml
      - { invoke: caller, fails: { code: any, cause: ERR_REF_UNRESOLVED } }

  - id: in-two-imports
    title: Each import of a library opens its own value
    clauses: [needs.read.opened-at-slot, needs.instance.isolated]
    from: supplied-to-a-library
    append:
      telo.yaml: '{ kind: Holding.Hold, metadata: { name: second }, target: !ref Late.worker }'
    edit: { telo.yaml: { ' Jobs:': ' Late: { source: ./jobs.yaml, needs: { queue: { host: late.test } } }, Jobs:' } }
    steps:
      - start: telo.yaml
      - { invoke: caller, returns: !some { fields: { host: own.test } } }
      - { invoke: second, returns: !some { fields: { host: late.test } } }

  - id: pointer-to-plain-field
    title: A pointer to a field that is no need slot is refused
    clauses: [needs.read.resolution-shape]
    control: opened
    edit: { telo.yaml: { '!ref queue': "!ref queue\nslot: /slot" } }
    steps:
      - start: telo.yaml
      - { invoke: client, fails: { code: any, cause: ERR_REF_UNRESOLVED } }

  - id: resolution-of-plain-need
    title: A need with no constraint or secret resolves with neither
    clauses: [needs.read.resolution-shape]
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: client, returns: !some { fields: { host: q.test }, sensitive: [], constraints: {} } }

  - id: resolution-names-sensitive-fields
    title: The resolution lists the sensitive fields, and holds their values
    clauses: [needs.read.resolution-shape]
    edit:
      queues.yaml:
        "QueueAccess }\nfields: { host: { type: string": "QueueAccess }\nfields: { host: { type: string, x-telo-sensitive: true"
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: client, returns: !some { fields: { host: q.test }, sensitive: [host] } }

  - id: resolution-has-parameters
    title: The resolution holds the need's parameters
    clauses: [needs.read.resolution-shape]
    edit:
      queues.yaml: { 'name: QueueAccess }': "name: QueueAccess }\nparameters: { type: object }" }
      telo.yaml: { 'QueueAccess }': 'QueueAccess, parameters: { size: 4 } }' }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: client, returns: !some { parameters: { size: 4 } } }

  - id: need-of-another-type
    title: A slot refuses a need of another type with the same fields
    clauses: [needs.read.opened-at-slot]
    control: opened
    edit: { telo.yaml: { QueueAccess: BucketAccess } }
    steps:
      - start: telo.yaml
      - { invoke: client, fails: { orAtStart: any } }

  - id: optional-at-slot
    title: An optional need is refused at a slot although its variable is set
    clauses: [needs.read.optional-not-referenced]
    control: opened
    edit: { telo.yaml: { 'QueueAccess }': 'QueueAccess, optional: true }' } }
    steps:
      - { check: telo.yaml, reports: [NEED_OPTIONAL_REFERENCED] }
      - { start: telo.yaml, fails: any }

  - id: optional-in-a-list
    title: An optional need is refused in a list of references
    clauses: [needs.read.optional-not-referenced]
    control: opened-in-a-list
    edit: { telo.yaml: { 'QueueAccess }': 'QueueAccess, optional: true }' } }
    steps:
      - { check: telo.yaml, reports: [NEED_OPTIONAL_REFERENCED] }
      - { start: telo.yaml, fails: any }

  - id: provider-at-a-slot
    title: A kind that consumes no need holds a provider
    clauses: [needs.read.optional-not-referenced]
    append:
      telo.yaml: '{ kind: Holding.HoldProvider, metadata: { name: holder }, target: { kind: Basic.Provider } }'
    edit:
      telo.yaml:
        'queues.yaml }': 'queues.yaml, Basic: ./kit/basic.yaml, Holding: ./kit/hold.yaml }'
        'needs:': "needs:\n  spare: { kind: Queues.QueueAccess, optional: true }"
    steps:
      - check: telo.yaml

  - id: optional-at-any-kind
    title: Its slot refuses an optional need under the same code
    clauses: [needs.read.optional-not-referenced]
    control: provider-at-a-slot
    edit: { telo.yaml: { '{ kind: Basic.Provider }': '!ref spare' } }
    steps:
      - { check: telo.yaml, reports: [NEED_OPTIONAL_REFERENCED] }

  - id: optional-at-slot-twin
    title: The kernel refuses the optional need under the twin code
    clauses: [needs.defect.twin-codes]
    control: opened
    edit: { telo.yaml: { 'QueueAccess }': 'QueueAccess, optional: true }' } }
    steps:
      - { check: telo.yaml, reports: [NEED_OPTIONAL_REFERENCED] }
      - { start: telo.yaml, fails: ERR_NEED_OPTIONAL_REFERENCED }

  - id: opened-by-inline-resource
    title: An inline declaration takes a need
    clauses: [needs.read.opened-at-slot]
    edit:
      telo.yaml:
        'queues.yaml }': 'queues.yaml, Holding: ./kit/hold.yaml }'
        Queues.Client: Holding.Hold
        'need: !ref queue': 'target: { kind: Queues.Client, need: !ref queue }'
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: client, returns: !some { fields: { host: q.test } } }

  - id: inline-resource-asks-for-an-instance
    title: The need is no instance there either
    clauses: [needs.read.never-an-instance]
    control: opened-by-inline-resource
    edit: { telo.yaml: { '!ref queue': '!ref queue, asInstance: true' } }
    steps:
      - start: telo.yaml
      - { invoke: client, fails: { code: any, cause: ERR_REF_UNRESOLVED } }

  - id: optional-in-inline-resource
    title: An optional need is refused inside an inline declaration
    clauses: [needs.read.optional-not-referenced]
    control: opened-by-inline-resource
    edit: { telo.yaml: { 'QueueAccess }': 'QueueAccess, optional: true }' } }
    steps:
      - { check: telo.yaml, reports: [NEED_OPTIONAL_REFERENCED] }
      - { start: telo.yaml, fails: any }

  - id: opened-in-a-scope
    title: A resource of a scope takes a need of its module
    clauses: [needs.read.opened-at-slot]
    edit:
      telo.yaml:
        'queues.yaml }': 'queues.yaml, Holding: ./kit/hold.yaml }'
        Queues.Client: Holding.HoldScoped
        'need: !ref queue': "with: [{ kind: Queues.Client, metadata: { name: inner }, need: !ref queue }]\ntarget: inner"
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: client, returns: !some { fields: { host: q.test } } }

  - id: optional-in-a-scope
    title: An optional need is refused inside a scope
    clauses: [needs.read.optional-not-referenced]
    control: opened-in-a-scope
    edit: { telo.yaml: { 'QueueAccess }': 'QueueAccess, optional: true }' } }
    steps:
      - { check: telo.yaml, reports: [NEED_OPTIONAL_REFERENCED] }
      - { start: telo.yaml, fails: any }

  - id: field-as-function-data
    title: A native function's data may hold a field that was read from a need
    clauses: [needs.read.not-function-data]
    files:
      jobs.yaml: |
        kind: Telo.Library
        metadata: { name: Jobs }
        imports: { Queues: ./queues.yaml, Basic: ./kit/basic.yaml }
        needs: { queue: { kind: Queues.QueueAccess } }
        exports: { resources: [reader] }
        ---
        kind: Telo.Definition
        metadata: { name: Settings }
        capability: Telo.Provider
        schema:
          type: object
          properties: { note: { type: string }, need: { x-telo-ref: { kind: Queues.QueueAccess, use: dependency } } }
        controllers: [probe:Constant]
        ---
        kind: Telo.Definition
        metadata: { name: Peek }
        capability: Telo.Callable
        schema:
          type: object
          properties: { does: { type: string }, source: { x-telo-ref: { kind: Self.Settings, use: dependency } } }
        params: []
        returns: { schema: { type: object } }
        controllers: [probe:Function]
        ---
        { kind: Self.Settings, metadata: { name: settings }, note: !cel "resources.queue.host" }
        ---
        { kind: Self.Peek, metadata: { name: peek }, does: data, source: !ref settings }
        ---
        { kind: Basic.Evaluate, metadata: { name: reader }, value: !cel "Self.peek()" }
    edit:
      telo.yaml:
        'queues.yaml }': 'queues.yaml, Holding: ./kit/hold.yaml, Jobs: { source: ./jobs.yaml, needs: { queue: !ref queue } } }'
        Queues.Client: Holding.Hold
        'need: !ref queue': 'target: !ref Jobs.reader'
    steps:
      - check: jobs.yaml
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: client, returns: !some { value: !some { note: q.test } } }

  - id: need-in-function-data
    title: A resource that holds a need is not data for a native function
    clauses: [needs.read.not-function-data]
    control: field-as-function-data
    edit: { jobs.yaml: { 'note: !cel "resources.queue.host"': 'need: !ref queue' } }
    steps:
      - { check: jobs.yaml, reports: [CALLABLE_REFERENCE_NOT_DATA] }
      - { start: telo.yaml, orStatic: CALLABLE_REFERENCE_NOT_DATA, fails: ERR_CALLABLE_REFERENCE_NOT_DATA }

  - id: data-slot-of-a-provider
    title: A native function's kind has a data slot, which nothing fills
    clauses: [needs.read.not-function-data]
    append:
      telo.yaml: |
        kind: Telo.Definition
        metadata: { name: Peek }
        capability: Telo.Callable
        schema: { type: object, properties: { source: { x-telo-ref: { kind: Basic.Provider, use: dependency } } } }
        params: []
        returns: { schema: { type: object } }
        controllers: [probe:Function]
        ---
        { kind: Self.Peek, metadata: { name: peek } }
    edit: { telo.yaml: { 'queues.yaml }': 'queues.yaml, Basic: ./kit/basic.yaml }' } }
    steps:
      - check: telo.yaml
      - start: telo.yaml

  - id: data-slot-of-need-type
    title: That slot may not name a need type
    clauses: [needs.read.not-function-data]
    control: data-slot-of-a-provider
    edit: { telo.yaml: { Basic.Provider: Queues.QueueAccess } }
    steps:
      - { start: telo.yaml, fails: any }

  - id: provider-is-handed-over
    title: A provider reaches its holder by injection, by resolution and from a scope
    clauses: [needs.read.never-an-instance]
    append:
      telo.yaml: |
        { kind: Basic.Provider, metadata: { name: region }, value: north }
        ---
        { kind: Holding.HoldProvider, metadata: { name: injected }, target: !ref region }
        ---
        { kind: Holding.HoldProvider, metadata: { name: resolved }, via: resolve, target: !ref region }
        ---
        kind: Holding.HoldScoped
        metadata: { name: scoped }
        with: [{ kind: Basic.Provider, metadata: { name: near }, value: south }]
        verb: provide
        target: near
    edit: { telo.yaml: { 'queues.yaml }': 'queues.yaml, Basic: ./kit/basic.yaml, Holding: ./kit/hold.yaml }' } }
    steps:
      - start: telo.yaml
      - { invoke: injected, returns: north }
      - { invoke: resolved, returns: north }
      - { invoke: scoped, returns: south }

  - id: need-is-no-provider
    title: A need reaches a holder of providers in none of those ways
    clauses: [needs.read.never-an-instance]
    control: provider-is-handed-over
    edit:
      telo.yaml:
        'injected }, target: !ref region': 'injected }, target: !ref queue'
        'resolve, target: !ref region': 'resolve, target: !ref queue'
        'target: near': 'target: queue'
    steps:
      - start: telo.yaml
      - { invoke: injected, fails: { orAtStart: any } }
      - { invoke: resolved, fails: { code: any, cause: ERR_REF_UNRESOLVED } }
      - { invoke: scoped, fails: any }

  - id: given-by-field-and-asked-for-as-instance
    title: A need is no instance when its import gives it field by field
    clauses: [needs.read.never-an-instance]
    control: in-two-imports
    edit: { jobs.yaml: { '!ref queue': '!ref queue, asInstance: true' } }
    steps:
      - start: telo.yaml
      - { invoke: second, fails: { code: any, cause: ERR_REF_UNRESOLVED } }
