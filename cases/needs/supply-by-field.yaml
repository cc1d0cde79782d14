format: 1
files:
  queues.yaml: |
    kind: Telo.Library
    metadata: { name: Queues }
    exports: { kinds: [QueueAccess] }
    ---
    kind: Telo.NeedType
    metadata: { name: QueueAccess }
    fields: { host: { type: string }, shard: { type: integer } }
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
      Jobs: { source: ./jobs.yaml, needs: { queue: { host: q.test } } }
    variables: { zone: { type: string, env: ZONE, default: north } }
    ---
    kind: Holding.Hold
    metadata: { name: caller }
    target: !ref Jobs.reader
cases:
  - id: literal
    title: An importer gives a need as a map of literals, leaving out a field that is not required
    clauses: [needs.supply.field-by-field, needs.declare.typed-by-need-type, needs.supply.required-fields]
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: caller, returns: q.test }

  - id: both-fields
    title: A field that is not required may be given, and a number stays one
    clauses: [needs.supply.field-by-field]
    edit:
      telo.yaml: { 'host: q.test': 'host: q.test, shard: 7' }
      jobs.yaml:
        '!cel "resources.queue.host"': '{ host: !cel "resources.queue.host", shard: !cel "resources.queue.shard" }'
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: caller, returns: { host: q.test, shard: 7 } }

  - id: expression
    title: A field is computed from the importer's variables
    clauses: [needs.supply.field-by-field]
    edit: { telo.yaml: { 'host: q.test': 'host: !cel "variables.zone + ''.test''"' } }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: caller, returns: north.test }

  - id: interpolation
    title: A field is interpolated from the importer's variables
    clauses: [needs.supply.field-by-field]
    edit: { telo.yaml: { 'host: q.test': 'host: !interpolate "${{ variables.zone }}.test"' } }
    env: { ZONE: south }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: caller, returns: south.test }

  - id: importer-scope-not-library-scope
    title: A variable of the same name in the library is not the one read
    clauses: [needs.supply.field-by-field]
    from: expression
    edit: { jobs.yaml: { 'exports:': "variables: { zone: { type: string, default: west } }\nexports:" } }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: caller, returns: north.test }

  - id: beside-a-computed-variable
    title: Nor is a variable or a secret that the same import computes
    clauses: [needs.supply.field-by-field]
    edit:
      jobs.yaml:
        'exports:': "variables: { zone: { type: string } }\nsecrets: { key: { type: string } }\nexports:"
        resources.queue.host: "[resources.queue.host, variables.zone, secrets.key]"
      telo.yaml:
        'variables: {': "secrets: { key: { type: string, env: KEY } }\nvariables: {"
        'Jobs: { source: ./jobs.yaml, needs: { queue: { host: q.test } } }': |-
          Jobs:
              source: ./jobs.yaml
              variables: { zone: !cel "variables.zone + '-inner'" }
              secrets: { key: !cel "secrets.key + '-inner'" }
              needs: { queue: { host: !cel "secrets.key + '.' + variables.zone" } }
    env: { KEY: k3y }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: caller, returns: [k3y.north, north-inner, k3y-inner] }

  - id: by-each-import-of-a-library
    title: A library computes a field from its own variables, once for each import of it
    clauses: [needs.supply.field-by-field, needs.instance.isolated]
    files:
      works.yaml: |
        kind: Telo.Library
        metadata: { name: Works }
        imports:
          Holding: ./kit/hold.yaml
          Inner: { source: ./jobs.yaml, needs: { queue: { host: !cel "variables.zone + '.test'" } } }
        variables: { zone: { type: string, default: west } }
        exports: { resources: [relay] }
        ---
        { kind: Holding.Hold, metadata: { name: relay }, target: !ref Inner.reader }
    append:
      telo.yaml: '{ kind: Holding.Hold, metadata: { name: second }, target: !ref Late.relay }'
    edit:
      telo.yaml:
        '{ source: ./jobs.yaml, needs: { queue: { host: q.test } } }': "./works.yaml\n  Late: { source: ./works.yaml, variables: { zone: east } }"
        Jobs.reader: Jobs.relay
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: caller, returns: west.test }
      - { invoke: second, returns: east.test }

  - id: from-a-later-fulfilment
    title: A field is computed from a fulfilment that the importer declares further down
    clauses: [needs.supply.field-by-field, needs.fulfilment.written]
    append:
      telo.yaml: '{ kind: Queues.QueueAccess, metadata: { name: main }, fields: { host: !cel "variables.zone" } }'
    edit: { telo.yaml: { 'host: q.test': 'host: !cel "resources.main.host + ''.test''"' } }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: caller, returns: north.test }

  - id: fulfilment-field-of-wrong-type
    title: A fulfilment's string does not fill an integer field
    clauses: [needs.fulfilment.written, needs.supply.expression-type]
    control: from-a-later-fulfilment
    edit: { telo.yaml: { 'queue: { host:': 'queue: { shard: !cel "resources.main.host", host:' } }
    steps:
      - { check: telo.yaml, reports: [CEL_TYPE_ERROR] }
      - { start: telo.yaml, fails: any }

  - id: from-a-later-provider
    title: A field is computed from what a provider of the importer publishes, directly and through a fulfilment
    clauses: [needs.supply.field-by-field, needs.fulfilment.written]
    append:
      telo.yaml: |
        { kind: Queues.QueueAccess, metadata: { name: main }, fields: { host: !cel "resources.domain.name" } }
        ---
        { kind: Basic.Provider, metadata: { name: site }, state: { name: east } }
        ---
        { kind: Basic.Provider, metadata: { name: domain }, state: { name: .test } }
    edit:
      telo.yaml:
        '  Holding:': "  Basic: ./kit/basic.yaml\n  Holding:"
        'host: q.test': 'host: !cel "resources.site.name + resources.main.host"'
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: caller, returns: east.test }

  - id: from-a-port
    title: A field is computed from the application's ports
    clauses: [needs.supply.field-by-field]
    edit:
      telo.yaml:
        'host: q.test': 'host: !cel "''q.test:'' + string(ports.http)"'
        'variables: { zone: { type: string, env: ZONE, default: north } }': 'ports: { http: { env: PORT, default: 8080 } }'
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: caller, returns: "q.test:8080" }

  - id: from-an-exported-fulfilment
    title: A field is computed from a fulfilment that another import exports
    clauses: [needs.supply.field-by-field, needs.fulfilment.written]
    append:
      queues.yaml: '{ kind: Self.QueueAccess, metadata: { name: local }, fields: { host: local.test } }'
    edit:
      queues.yaml: { '[QueueAccess]': '[QueueAccess], resources: [local]' }
      telo.yaml: { 'host: q.test': 'host: !cel "resources.Queues.local.host"' }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: caller, returns: local.test }

  - id: values-of-each-type
    title: Zero, false, the empty string, a list and a map are each a value, and expressions may lie within
    clauses: [needs.supply.field-by-field, needs.read.fields-in-cel]
    edit:
      queues.yaml:
        'integer } }': 'integer }, secure: { type: boolean }, peers: { type: array, items: { type: string } }, limits: { type: object } }'
        '[host]': '[host, shard, secure]'
      jobs.yaml:
        '!cel "resources.queue.host"': |-
          { host: !cel "resources.queue.host", shard: !cel "resources.queue.shard", secure: !cel "resources.queue.secure",
            peers: !cel "resources.queue.peers", limits: !cel "resources.queue.limits" }
      telo.yaml: { 'host: q.test': 'host: "", shard: 0, secure: false, peers: [a, !cel "variables.zone"], limits: { depth: !cel "2 + 3" }' }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: caller, returns: { host: "", shard: 0, secure: false, peers: [a, north], limits: { depth: 5 } } }

  - id: item-of-wrong-type
    title: A literal is checked within a list
    clauses: [needs.supply.literal-type]
    control: values-of-each-type
    edit: { telo.yaml: { '[a, !cel "variables.zone"]': '[a, 7]' } }
    steps:
      - { check: telo.yaml, reports: [SCHEMA_VIOLATION] }
      - { start: telo.yaml, fails: any }

  - id: computed-item-of-wrong-type
    title: So is an expression
    clauses: [needs.supply.expression-type]
    control: values-of-each-type
    edit: { telo.yaml: { variables.zone: size(variables.zone) } }
    steps:
      - { check: telo.yaml, reports: [CEL_TYPE_ERROR] }
      - { start: telo.yaml, fails: any }

  - id: interpolation-of-wrong-type
    title: An interpolation is no integer
    clauses: [needs.supply.expression-type]
    control: both-fields
    edit: { telo.yaml: { 'shard: 7': 'shard: !interpolate "1${{ size(variables.zone) }}"' } }
    steps:
      - { check: telo.yaml, reports: [CEL_TYPE_ERROR] }
      - { start: telo.yaml, fails: any }

  - id: from-own-need
    title: A field is computed from a need of the importer
    clauses: [needs.supply.field-by-field]
    edit:
      telo.yaml:
        'host: q.test': 'host: !cel "resources.main.host"'
        'variables:': "needs: { main: { kind: Queues.QueueAccess } }\nvariables:"
    env: { TELO_NEED_MAIN__HOST: root.test }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: caller, returns: root.test }

  - id: evaluated-once
    title: A read at creation and a read during a call see one value of a random field
    clauses: [needs.supply.field-by-field]
    append:
      jobs.yaml: '{ kind: Queues.QueueAccess, metadata: { name: copy }, fields: { host: !cel "resources.queue.host" } }'
    edit:
      telo.yaml: { 'host: q.test': 'host: !cel "uuidv4()"' }
      jobs.yaml: { 'value: !cel "': 'value: !cel "resources.copy.host == ' }
    steps:
      - { start: telo.yaml, orStatic: CEL_NONDETERMINISTIC_IN_COMPILE_FIELD }
      - { invoke: caller, returns: true }

  - id: supply-wins-over-environment
    title: The variables of a supplied need are ignored
    clauses: [needs.application.forward-replaces-name]
    env: { TELO_NEED_JOBS__QUEUE__HOST: env.test }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: caller, returns: q.test }

  - id: environment-adds-no-field
    title: A field that the map leaves out is not filled from the environment
    clauses: [needs.application.forward-replaces-name]
    edit: { jobs.yaml: { '!cel "resources.queue.host"': '[!cel "resources.queue.host", !cel "has(resources.queue.shard) ? dyn(resources.queue.shard) : null"]' } }
    env: { TELO_NEED_JOBS__QUEUE__SHARD: '3' }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: caller, returns: [q.test, null] }

  - id: to-optional-need
    title: An optional need may be given field by field
    clauses: [needs.supply.field-by-field, needs.declare.optional]
    edit:
      jobs.yaml:
        'QueueAccess }': 'QueueAccess, optional: true }'
        resources.queue.host: "resources.queue == null ? 'none' : resources.queue.host"
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: caller, returns: q.test }

  - id: required-field-missing
    title: A map without a required field is refused
    clauses: [needs.supply.required-fields]
    control: supply-wins-over-environment
    edit: { telo.yaml: { 'host: q.test': 'shard: 7' } }
    steps:
      - { check: telo.yaml, reports: [NEED_SLOT_MISMATCH] }
      - { start: telo.yaml, fails: any }

  - id: optional-need-field-missing
    title: A map for an optional need has the required fields too
    clauses: [needs.supply.required-fields]
    control: to-optional-need
    edit: { telo.yaml: { 'host: q.test': 'shard: 7' } }
    steps:
      - { check: telo.yaml, reports: [NEED_SLOT_MISMATCH] }
      - { start: telo.yaml, fails: any }

  - id: empty-map
    title: An empty map is a supply that lacks a field, although the variable is set
    clauses: [needs.supply.required-fields]
    control: supply-wins-over-environment
    edit: { telo.yaml: { '{ host: q.test }': '{}' } }
    steps:
      - { check: telo.yaml, reports: [NEED_SLOT_MISMATCH] }
      - { start: telo.yaml, fails: any }

  - id: undeclared-field
    title: A map with a field that the type lacks is refused
    clauses: [needs.supply.no-other-fields]
    control: literal
    edit: { telo.yaml: { 'host: q.test': 'host: q.test, zone: north' } }
    steps:
      - { check: telo.yaml, reports: [NEED_FIELD_UNDECLARED] }
      - { start: telo.yaml, fails: any }

  - id: literal-of-wrong-type
    title: A number at a string field is refused
    clauses: [needs.supply.literal-type]
    control: literal
    edit: { telo.yaml: { 'host: q.test': 'host: 7' } }
    steps:
      - { check: telo.yaml, reports: [SCHEMA_VIOLATION] }
      - { start: telo.yaml, fails: any }

  - id: quoted-number
    title: Text is not decoded into an integer field
    clauses: [needs.supply.literal-type]
    control: both-fields
    edit: { telo.yaml: { 'shard: 7': 'shard: "7"' } }
    steps:
      - { check: telo.yaml, reports: [SCHEMA_VIOLATION] }
      - { start: telo.yaml, fails: any }

  - id: expression-of-wrong-type
    title: An expression that gives a number at a string field is refused
    clauses: [needs.supply.expression-type]
    control: expression
    edit: { telo.yaml: { "variables.zone + '.test'": 'size(variables.zone)' } }
    steps:
      - { check: telo.yaml, reports: [CEL_TYPE_ERROR] }
      - { start: telo.yaml, fails: any }

  - id: text-as-supply
    title: A plain string is neither form of supply
    clauses: [needs.supply.two-forms]
    control: supply-wins-over-environment
    edit: { telo.yaml: { '{ host: q.test }': q.test } }
    steps:
      - { start: telo.yaml, fails: any }

  - id: undeclared-need
    title: A key that the library does not declare is refused
    clauses: [needs.supply.key-declared]
    control: literal
    edit: { telo.yaml: { 'needs: { queue:': 'needs: { cache: { host: c.test }, queue:' } }
    steps:
      - { check: telo.yaml, reports: [NEED_UNDECLARED] }
      - { start: telo.yaml, fails: any }

  - id: required-field-missing-twin
    title: The kernel refuses a missing field under the twin code
    clauses: [needs.defect.twin-codes]
    control: literal
    edit: { telo.yaml: { 'host: q.test': 'shard: 7' } }
    steps:
      - { check: telo.yaml, reports: [NEED_SLOT_MISMATCH] }
      - { start: telo.yaml, fails: ERR_NEED_SLOT_MISMATCH }

  - id: undeclared-field-twin
    title: The kernel refuses a spare field under the twin code
    clauses: [needs.defect.twin-codes]
    control: literal
    edit: { telo.yaml: { 'host: q.test': 'host: q.test, zone: north' } }
    steps:
      - { check: telo.yaml, reports: [NEED_FIELD_UNDECLARED] }
      - { start: telo.yaml, fails: ERR_NEED_FIELD_UNDECLARED }

  - id: undeclared-need-twin
    title: The kernel refuses an undeclared need under the twin code
    clauses: [needs.defect.twin-codes]
    control: literal
    edit: { telo.yaml: { 'needs: { queue:': 'needs: { cache: { host: c.test }, queue:' } }
    steps:
      - { check: telo.yaml, reports: [NEED_UNDECLARED] }
      - { start: telo.yaml, fails: ERR_NEED_UNDECLARED }

  - id: literal-of-wrong-type-twin
    title: The kernel refuses a bad literal as it would in a resource
    clauses: [needs.supply.refusal-codes]
    control: literal
    edit: { telo.yaml: { 'host: q.test': 'host: 7' } }
    steps:
      - { start: telo.yaml, fails: ERR_RESOURCE_SCHEMA_VALIDATION_FAILED }

  - id: computed-value-misfits
    title: A computed field is validated when the import is created
    clauses: [needs.supply.refusal-codes]
    control: expression
    edit: { queues.yaml: { 'host: { type: string }': 'host: { type: string, maxLength: 4 }' } }
    steps:
      - check: telo.yaml
      - { start: telo.yaml, fails: ERR_RESOURCE_SCHEMA_VALIDATION_FAILED }

  - id: text-as-supply-code
    title: A supply of neither form is a slot mismatch
    clauses: [needs.supply.refusal-codes]
    control: literal
    edit: { telo.yaml: { '{ host: q.test }': q.test } }
    steps:
      - { check: telo.yaml, reports: [NEED_SLOT_MISMATCH], also: [SCHEMA_VIOLATION] }
      - { start: telo.yaml, fails: any }
