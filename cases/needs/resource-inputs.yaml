# Works is handed a client of a need, and hands it on to Audit under the same name.
format: 1
env: { TELO_NEED_QUEUE__HOST: q.test }
files:
  queues.yaml: |
    kind: Telo.Library
    metadata: { name: Queues }
    exports: { kinds: [Queue, Client] }
    ---
    { kind: Telo.NeedType, metadata: { name: Queue }, fields: { host: { type: string } }, required: [host] }
    ---
    kind: Telo.Definition
    metadata: { name: Client }
    capability: Telo.Invocable
    schema: { type: object, properties: { need: { x-telo-ref: { kind: Self.Queue, use: dependency } } } }
    controllers: [probe:Need]
  audit.yaml: |
    kind: Telo.Library
    metadata: { name: Audit }
    imports: { Queues: ./queues.yaml, Holding: ./kit/hold.yaml }
    resources: { sink: { kind: Queues.Client, description: Where entries go. } }
    exports: { resources: [writer] }
    ---
    { kind: Holding.Hold, metadata: { name: writer }, target: !ref sink }
  works.yaml: |
    kind: Telo.Library
    metadata: { name: Works }
    imports: { Queues: ./queues.yaml, Holding: ./kit/hold.yaml, Audit: { source: ./audit.yaml, resources: { sink: !ref sink } } }
    resources: { sink: { kind: Queues.Client } }
    exports: { resources: [relay] }
    ---
    { kind: Holding.Hold, metadata: { name: relay }, target: !ref Audit.writer }
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Queues: ./queues.yaml, Holding: ./kit/hold.yaml, Works: { source: ./works.yaml, resources: { sink: !ref sink } } }
    needs: { queue: { kind: Queues.Queue } }
    ---
    { kind: Queues.Client, metadata: { name: sink }, need: !ref queue }
    ---
    { kind: Holding.Hold, metadata: { name: caller }, target: !ref Works.relay }
cases:
  - id: consumer-of-a-need
    title: A kind that consumes a need is no need type, so its one live instance is handed down
    clauses: [needs.input.not-a-need-type]
    steps:
      - check: audit.yaml
      - check: telo.yaml
      - { start: telo.yaml, recorded: { sink.init: [null] } }
      - { invoke: caller, returns: !some { fields: { host: q.test } } }

  - id: not-filled-by-a-namesake
    title: An input that the import leaves out is not filled by the importer's resource of that name
    clauses: [needs.input.handed-over]
    control: consumer-of-a-need
    edit: { telo.yaml: { ', resources: { sink: !ref sink }': '' } }
    steps: &unfilled
      - start: telo.yaml
      - { invoke: caller, fails: { orAtStart: any } }

  - id: does-not-rise
    title: Nor does it rise, as a need would, to a level that has one
    clauses: [needs.input.handed-over]
    control: consumer-of-a-need
    edit: { works.yaml: { ', resources: { sink: !ref sink }': '' } }
    steps: *unfilled

  - id: unused-input-left-out
    title: An input is demanded although nothing in the library uses it
    clauses: [needs.input.handed-over]
    control: consumer-of-a-need
    edit: { audit.yaml: { 'go. }': 'go. }, spare: { kind: Queues.Client }' } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: any }

  - id: second-import-leaves-it-out
    title: What the first import hands over does not serve the second
    clauses: [needs.input.handed-over]
    control: consumer-of-a-need
    edit: { telo.yaml: { '!ref sink } } }': '!ref sink } }, Again: ./works.yaml }', Works.relay: Again.relay } }
    steps: *unfilled

  - id: input-under-needs
    title: An input is no key of an import's needs
    clauses: [needs.supply.key-declared]
    control: consumer-of-a-need
    edit: { telo.yaml: { '!ref sink }': '!ref sink }, needs: { sink: !ref queue }' } }
    steps:
      - { check: telo.yaml, reports: [NEED_UNDECLARED] }
      - { start: telo.yaml, fails: any }

  - id: need-under-resources
    title: A need is not met by what an import hands over under its name
    clauses: [needs.bubble.unmet, needs.input.handed-over]
    control: consumer-of-a-need
    edit:
      works.yaml: { 'exports:': "needs: { backlog: { kind: Queues.Queue } }\nexports:" }
      telo.yaml: { '!ref sink }': '!ref sink, backlog: !ref queue }' }
    steps:
      - { start: telo.yaml, fails: any }

  - id: kind-named-like-a-need-type
    title: An input may be of an ordinary kind that has the name of a need type in sight
    clauses: [needs.input.not-a-need-type]
    files:
      pools.yaml: |
        kind: Telo.Library
        metadata: { name: Pools }
        exports: { kinds: [Queue] }
        ---
        { kind: Telo.Definition, metadata: { name: Queue }, capability: Telo.Invocable, schema: { type: object }, controllers: [probe:Echo] }
    edit: { audit.yaml: { Queues.Client: Pools.Queue, 'hold.yaml }': 'hold.yaml, Pools: ./pools.yaml }' } }
    steps:
      - check: audit.yaml

  - id: need-type-taken-at-a-slot
    title: An input of a need type is refused although a slot of that type takes it
    clauses: [needs.input.not-a-need-type]
    control: consumer-of-a-need
    append:
      audit.yaml: '{ kind: Queues.Client, metadata: { name: client }, need: !ref backlog }'
    edit: { audit.yaml: { 'go. }': 'go. }, backlog: { kind: Queues.Queue, description: Where entries wait. }' } }
    steps:
      - { check: audit.yaml, reports: [RESOURCE_INPUT_NEED_TYPE] }
