# A fulfilment is written in each place that holds a resource, and a controller opens it at a slot.
format: 1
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
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Queues: ./queues.yaml }
    variables: { zone: { type: string, env: ZONE, default: north } }
cases:
  - id: in-a-partial-file
    title: A fulfilment in an included file is taken whole at a slot
    clauses: [needs.fulfilment.written, needs.read.opened-at-slot]
    files:
      part.yaml: |
        { kind: Queues.Queue, metadata: { name: archive }, fields: { host: !cel "variables.zone + '.test'" } }
    append:
      telo.yaml: '{ kind: Queues.Client, metadata: { name: client }, need: !ref archive }'
    edit: { telo.yaml: { 'imports:': "include: [./part.yaml]\nimports:" } }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: client, returns: !some { fields: { host: north.test } } }

  - id: address-in-a-partial-file
    title: An address is not written there
    clauses: [needs.address.root-supply-only]
    control: in-a-partial-file
    edit:
      queues.yaml: { Self.Queue: Telo.PublicUrl }
      part.yaml: { Queues.Queue: Telo.PublicUrl, 'host: !cel "variables.zone + ''.test''"': 'url: "https://shop.test"' }
    requires: [types.url]
    steps:
      - { check: telo.yaml, reports: [NEED_ROOT_SUPPLY_REQUIRED] }

  - id: inline
    title: A fulfilment is written inline at the slot
    clauses: [needs.fulfilment.written, needs.read.opened-at-slot]
    append:
      telo.yaml: |
        kind: Queues.Client
        metadata: { name: client }
        need: { kind: Queues.Queue, fields: { host: !cel "variables.zone + '.test'" } }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: client, returns: !some { fields: { host: north.test } } }

  - id: inline-without-a-field
    title: An inline fulfilment has the required fields
    clauses: [needs.fulfilment.written, needs.fulfilment.fields-checked]
    control: inline
    edit: { telo.yaml: { 'host: !cel "variables.zone + ''.test''"': '' } }
    steps:
      - start: telo.yaml
      - { invoke: client, fails: { orAtStart: any } }

  - id: inline-address
    title: An address is not written inline
    clauses: [needs.address.root-supply-only]
    control: inline
    edit:
      queues.yaml: { Self.Queue: Telo.PublicUrl }
      telo.yaml: { Queues.Queue: Telo.PublicUrl, 'host: !cel "variables.zone + ''.test''"': 'url: "https://shop.test"' }
    requires: [types.url]
    steps:
      - { check: telo.yaml, reports: [NEED_ROOT_SUPPLY_REQUIRED] }

  - id: in-a-scope
    title: A fulfilment is a resource of a scope
    clauses: [needs.fulfilment.written, needs.read.opened-at-slot]
    append:
      telo.yaml: |
        kind: Holding.HoldScoped
        metadata: { name: client }
        with:
          - { kind: Queues.Queue, metadata: { name: archive }, fields: { host: !cel "variables.zone + '.test'" } }
          - { kind: Queues.Client, metadata: { name: inner }, need: !ref archive }
        target: inner
    edit: { telo.yaml: { 'queues.yaml }': 'queues.yaml, Holding: ./kit/hold.yaml }' } }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: client, returns: !some { fields: { host: north.test } } }

  - id: address-in-a-scope
    title: An address is not written in a scope
    clauses: [needs.address.root-supply-only]
    control: in-a-scope
    edit:
      queues.yaml: { Self.Queue: Telo.PublicUrl }
      telo.yaml: { Queues.Queue: Telo.PublicUrl, 'host: !cel "variables.zone + ''.test''"': 'url: "https://shop.test"' }
    requires: [types.url]
    steps:
      - { check: telo.yaml, reports: [NEED_ROOT_SUPPLY_REQUIRED] }

  - id: in-a-template
    title: A fulfilment is an entry of a template, with a value for each instance
    clauses: [needs.fulfilment.written, needs.read.opened-at-slot]
    append:
      telo.yaml: |
        kind: Telo.Definition
        metadata: { name: Worker }
        capability: Telo.Invocable
        schema: { type: object, properties: { zone: { type: string } } }
        resources:
          - { kind: Queues.Queue, metadata: { name: archive }, fields: { host: !cel "self.zone + '.test'" } }
          - { kind: Queues.Client, metadata: { name: inner }, need: !ref archive }
        invoke: !ref inner
        ---
        { kind: Self.Worker, metadata: { name: client }, zone: north }
        ---
        { kind: Self.Worker, metadata: { name: second }, zone: south }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: client, returns: !some { fields: { host: north.test } } }
      - { invoke: second, returns: !some { fields: { host: south.test } } }

  - id: entry-without-a-field
    title: Such an entry has the required fields
    clauses: [needs.fulfilment.written, needs.fulfilment.fields-checked]
    control: in-a-template
    edit: { telo.yaml: { 'host: !cel "self.zone + ''.test''"': '' } }
    steps:
      - start: telo.yaml
      - { invoke: client, fails: { orAtStart: any } }

  - id: address-in-a-template
    title: An address is not written as an entry
    clauses: [needs.address.root-supply-only]
    control: in-a-template
    edit:
      queues.yaml: { Self.Queue: Telo.PublicUrl }
      telo.yaml: { Queues.Queue: Telo.PublicUrl, 'host: !cel "self.zone + ''.test''"': 'url: "https://shop.test"' }
    requires: [types.url]
    steps:
      - { check: telo.yaml, reports: [NEED_ROOT_SUPPLY_REQUIRED] }
