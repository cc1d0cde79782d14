format: 1
files:
  queues.yaml: |
    kind: Telo.Library
    metadata: { name: Queues }
    exports: { kinds: [QueueAccess, BucketAccess] }
    ---
    kind: Telo.NeedType
    metadata: { name: QueueAccess }
    fields: { host: { type: string }, shard: { type: integer } }
    required: [host]
    ---
    kind: Telo.NeedType
    metadata: { name: BucketAccess }
    fields: { host: { type: string } }
    required: [host]
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Queues: ./queues.yaml, Basic: ./kit/basic.yaml }
    ---
    kind: Queues.QueueAccess
    metadata: { name: archive }
    fields: { host: q.test }
    ---
    kind: Basic.Evaluate
    metadata: { name: reader }
    value: !cel "resources.archive.host"
cases:
  - id: literal
    title: A written fulfilment is read like a need
    clauses: [needs.fulfilment.written]
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: reader, returns: q.test }

  - id: expression
    title: A field of a fulfilment is computed at start
    clauses: [needs.fulfilment.written]
    edit:
      telo.yaml:
        'imports:': "variables: { zone: { type: string, env: ZONE, default: north } }\nimports:"
        'host: q.test': 'host: !cel "variables.zone + ''.test''"'
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: reader, returns: north.test }

  - id: from-a-need
    title: A field of a fulfilment is computed from a need
    clauses: [needs.fulfilment.written]
    edit:
      telo.yaml:
        'host: q.test': 'host: !cel "''old.'' + resources.main.host"'
        'imports:': "needs: { main: { kind: Queues.QueueAccess } }\nimports:"
    env: { TELO_NEED_MAIN__HOST: root.test }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: reader, returns: old.root.test }

  - id: from-every-name
    title: A fulfilment, like a map of fields at an import, reads a port, a secret and what a provider publishes
    clauses: [needs.fulfilment.written, needs.supply.field-by-field]
    files:
      jobs.yaml: |
        kind: Telo.Library
        metadata: { name: JobRunner }
        imports: { Queues: ./queues.yaml, Basic: ./kit/basic.yaml }
        needs: { queue: { kind: Queues.QueueAccess } }
        ---
        { kind: Basic.Constant, metadata: { name: shown }, value: [!cel "resources.queue.host == 'acme.jobs.test'", !cel "resources.queue.shard"] }
    append:
      telo.yaml: |
        kind: Telo.Definition
        metadata: { name: Zone }
        capability: Telo.Provider
        schema: { type: object, properties: { state: { type: object } } }
        controllers: [probe:Constant]
        ---
        { kind: Self.Zone, metadata: { name: zone }, state: { domain: north.test } }
    edit:
      telo.yaml:
        'imports: {': |-
          ports: { http: { env: PORT, default: 8080 } }
          secrets: { tenant: { type: string, env: TENANT } }
          imports: {
            Jobs: { source: ./jobs.yaml, needs: { queue: { host: !cel "secrets.tenant + '.jobs.test'", shard: !cel "ports.http" } } },
        'host: q.test': 'host: !cel "secrets.tenant + ''.'' + resources.zone.domain", shard: !cel "ports.http"'
        '!cel "resources.archive.host"': '[!cel "resources.archive.host == ''acme.north.test''", !cel "resources.archive.shard"]'
    env: { PORT: "9090", TENANT: acme }
    steps:
      - check: telo.yaml
      - { start: telo.yaml, recorded: { shown.create: !has [!some { value: [true, 9090] }] } }
      - { invoke: reader, returns: [true, 9090] }

  - id: environment-ignored
    title: No variable overrides a written fulfilment
    clauses: [needs.fulfilment.written]
    env: { TELO_NEED_ARCHIVE__HOST: env.test }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: reader, returns: q.test }

  - id: value-is-its-fields
    title: A fulfilment's value is its given fields and nothing more
    clauses: [needs.read.absent-field]
    edit: { telo.yaml: { archive.host: archive } }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: reader, returns: { host: q.test } }

  - id: closed
    title: Reading a field that the type lacks is reported on a fulfilment too
    clauses: [needs.fulfilment.written, needs.read.closed]
    control: literal
    edit: { telo.yaml: { archive.host: archive.fields } }
    steps:
      - { check: telo.yaml, reports: [CEL_UNKNOWN_FIELD] }

  - id: opened-at-a-slot
    title: A controller opens a fulfilment as it does a need, with no constraints
    clauses: [needs.read.resolution-shape]
    append:
      queues.yaml: |
        kind: Telo.Definition
        metadata: { name: Client }
        capability: Telo.Invocable
        schema:
          type: object
          properties:
            need: { x-telo-ref: { kind: Self.QueueAccess, use: dependency } }
        controllers: [probe:Need]
      telo.yaml: '{ kind: Queues.Client, metadata: { name: client }, need: !ref archive }'
    edit: { queues.yaml: { 'BucketAccess]': 'BucketAccess, Client]' } }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: client, returns: !some { fields: { host: q.test }, constraints: {} } }

  - id: supplied-whole
    title: A fulfilment supplies a library's need
    clauses: [needs.fulfilment.supplies-whole]
    files:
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
    append:
      telo.yaml: '{ kind: Holding.Hold, metadata: { name: caller }, target: !ref Jobs.reader }'
    edit:
      telo.yaml:
        'basic.yaml }': "basic.yaml, Holding: ./kit/hold.yaml,\n  Jobs: { source: ./jobs.yaml, needs: { queue: !ref archive } } }"
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: caller, returns: q.test }

  - id: computed-and-supplied
    title: A computed fulfilment is ready before the import that it supplies
    clauses: [needs.fulfilment.supplies-whole]
    from: supplied-whole
    edit:
      telo.yaml:
        'imports:': "variables: { zone: { type: string, env: ZONE, default: north } }\nimports:"
        'host: q.test': 'host: !cel "variables.zone + ''.test''"'
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: caller, returns: north.test }

  - id: supplied-from-a-partial-file
    title: An included file's fulfilment supplies a need
    clauses: [needs.fulfilment.supplies-whole]
    from: supplied-whole
    files:
      part.yaml: '{ kind: Queues.QueueAccess, metadata: { name: part }, fields: { host: part.test } }'
    edit: { telo.yaml: { 'imports:': "include: [./part.yaml]\nimports:", '!ref archive': '!ref part' } }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: caller, returns: part.test }

  - id: same-name-is-no-supply
    title: A fulfilment supplies nothing by having the name of a library's need
    clauses: [needs.bubble.path]
    from: supplied-whole
    edit:
      telo.yaml: { ', needs: { queue: !ref archive }': '', 'name: archive': 'name: queue', resources.archive: resources.queue }
    env: { TELO_NEED_JOBS__QUEUE__HOST: env.test }
    steps:
      - start: telo.yaml
      - { invoke: caller, returns: env.test }
      - { invoke: reader, returns: q.test }

  - id: in-each-import
    title: Each import of a library has its own value of the library's fulfilment
    clauses: [needs.instance.isolated, needs.fulfilment.supplies-whole]
    from: supplied-whole
    files:
      works.yaml: |
        kind: Telo.Library
        metadata: { name: Works }
        imports:
          Queues: ./queues.yaml
          Holding: ./kit/hold.yaml
          Inner: { source: ./jobs.yaml, needs: { queue: !ref archive } }
        variables: { zone: { type: string } }
        exports: { resources: [relay] }
        ---
        { kind: Queues.QueueAccess, metadata: { name: archive }, fields: { host: !interpolate "${{ variables.zone }}.test" } }
        ---
        { kind: Holding.Hold, metadata: { name: relay }, target: !ref Inner.reader }
    append:
      telo.yaml: |
        { kind: Holding.Hold, metadata: { name: east }, target: !ref East.relay }
        ---
        { kind: Holding.Hold, metadata: { name: west }, target: !ref West.relay }
    edit:
      telo.yaml:
        '  Jobs:': "  East: { source: ./works.yaml, variables: { zone: east } },\n  West: { source: ./works.yaml, variables: { zone: west } },\n  Jobs:"
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: east, returns: east.test }
      - { invoke: west, returns: west.test }
      - { invoke: caller, returns: q.test }

  - id: url-field
    title: A fulfilment's URL field is built from its text, and a number stays one
    clauses: [needs.fulfilment.written, needs.read.fields-in-cel]
    edit:
      queues.yaml:
        "integer } }\nrequired: [host": "integer }, url: { x-telo-type: Telo.Url } }\nrequired: [host, shard, url"
      telo.yaml:
        'host: q.test': 'host: q.test, shard: 7, url: "amqp://north/jobs"'
        '!cel "resources.archive.host"': '[!cel "resources.archive.url", !cel "resources.archive.shard"]'
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: reader, returns: [!url "amqp://north/jobs", 7] }

  - id: url-does-not-build
    title: One that does not build is refused under the type's code
    clauses: [needs.fulfilment.written, needs.supply.url-built]
    control: url-field
    edit: { telo.yaml: { north/jobs: 'north:port/jobs' } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: ERR_URL_INVALID }

  - id: computed-url-field
    title: A fulfilment's URL field is built from a computed text too
    clauses: [needs.fulfilment.written, contract.values.build.computed-field]
    from: url-field
    edit:
      telo.yaml:
        'imports:': "variables: { zone: { type: string, env: ZONE, default: north } }\nimports:"
        '"amqp://north/jobs"': '!cel "''amqp://'' + variables.zone + ''/jobs''"'
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: reader, returns: [!url "amqp://north/jobs", 7] }

  - id: computed-url-does-not-build
    title: A computed text that does not build is refused under the type's code
    clauses: [needs.fulfilment.written, needs.supply.url-built, contract.values.build.computed-field]
    control: computed-url-field
    env: { ZONE: 'north:port' }
    steps:
      - { start: telo.yaml, fails: ERR_URL_INVALID }

  - id: without-a-required-field
    title: A fulfilment that lacks a required field supplies no need
    clauses: [needs.fulfilment.written, needs.fulfilment.supplies-whole]
    control: supplied-whole
    edit: { telo.yaml: { 'host: q.test': 'shard: 7' } }
    steps:
      - { start: telo.yaml, fails: any }

  - id: supplied-with-other-type
    title: A fulfilment of another type is refused at the import
    clauses: [needs.supply.same-type]
    control: supplied-whole
    edit: { telo.yaml: { Queues.QueueAccess: Queues.BucketAccess } }
    steps:
      - { check: telo.yaml, reports: [REFERENCE_KIND_MISMATCH] }
      - { start: telo.yaml, fails: any }

  - id: required-field-missing
    title: A fulfilment gives every required field
    clauses: [needs.fulfilment.fields-checked]
    control: literal
    edit: { telo.yaml: { 'host: q.test': 'shard: 7' } }
    steps:
      - { check: telo.yaml, reports: [NEED_SLOT_MISMATCH] }
      - { start: telo.yaml, fails: ERR_NEED_SLOT_MISMATCH }

  - id: fields-left-out
    title: A fulfilment of a type that requires a field must have fields
    clauses: [needs.fulfilment.fields-checked]
    control: literal
    edit: { telo.yaml: { "fields: { host: q.test }\n": '' } }
    steps:
      - { check: telo.yaml, reports: [NEED_SLOT_MISMATCH], also: [SCHEMA_VIOLATION] }
      - { start: telo.yaml, fails: any }

  - id: undeclared-field
    title: A fulfilment gives no field that the type lacks
    clauses: [needs.fulfilment.fields-checked]
    control: literal
    edit: { telo.yaml: { 'host: q.test': 'host: q.test, zone: north' } }
    steps:
      - { check: telo.yaml, reports: [NEED_FIELD_UNDECLARED] }
      - { start: telo.yaml, fails: ERR_NEED_FIELD_UNDECLARED }

  - id: literal-of-wrong-type
    title: A literal of the wrong type is refused
    clauses: [needs.fulfilment.written]
    control: literal
    edit: { telo.yaml: { 'host: q.test': 'host: 7' } }
    steps:
      - { start: telo.yaml, fails: any }

  - id: expression-of-wrong-type
    title: An expression of the wrong type is refused
    clauses: [needs.fulfilment.written]
    control: expression
    edit: { telo.yaml: { "variables.zone + '.test'": 'size(variables.zone)' } }
    steps:
      - { start: telo.yaml, fails: any }

  - id: value-of-wrong-type
    title: So is a value of the wrong type, where its expression has no known type
    clauses: [needs.fulfilment.written]
    control: expression
    edit: { telo.yaml: { "variables.zone + '.test'": 'dyn(size(variables.zone))' } }
    steps:
      - { start: telo.yaml, fails: any }

  - id: beside-a-target
    title: An application with a fulfilment runs its targets
    clauses: [needs.fulfilment.not-a-target]
    append:
      telo.yaml: '{ kind: Basic.Job, metadata: { name: job } }'
    edit: { telo.yaml: { 'imports:': "targets: [!ref job]\nimports:" } }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: reader, returns: q.test }
      - run: targets

  - id: as-a-target
    title: A fulfilment is refused as a target
    clauses: [needs.fulfilment.not-a-target]
    control: beside-a-target
    edit: { telo.yaml: { '!ref job': '!ref job, !ref archive' } }
    steps:
      - start: telo.yaml
      - { run: targets, fails: { orAtStart: any } }

  - id: exported-as-a-guarded-target
    title: So is a library's, in a target that has a condition
    clauses: [needs.fulfilment.not-a-target]
    control: beside-a-target
    append:
      queues.yaml: '{ kind: Self.QueueAccess, metadata: { name: local }, fields: { host: local.test } }'
    edit:
      queues.yaml: { 'BucketAccess] }': 'BucketAccess], resources: [local] }' }
      telo.yaml: { '!ref job': '!ref job, { ref: !ref Queues.local, when: !cel "true" }' }
    steps:
      - start: telo.yaml
      - { run: targets, fails: { orAtStart: any } }

  - id: as-the-only-target
    title: So is the application's own, in a target that has a condition and stands alone
    clauses: [needs.fulfilment.not-a-target]
    control: beside-a-target
    edit: { telo.yaml: { '!ref job': '{ ref: !ref archive, when: !cel "true" }' } }
    steps:
      - start: telo.yaml
      - { run: targets, fails: { orAtStart: any } }

  - id: as-an-invoked-target
    title: Nor does a target invoke one
    clauses: [needs.fulfilment.not-a-target]
    control: beside-a-target
    edit: { telo.yaml: { '!ref job': '!ref job, { invoke: !ref archive }' } }
    steps:
      - start: telo.yaml
      - { run: targets, fails: { orAtStart: any } }

  - id: as-a-target-code
    title: A fulfilment among the targets is a kind mismatch
    clauses: [needs.fulfilment.diagnostics]
    control: beside-a-target
    edit: { telo.yaml: { '!ref job': '!ref archive' } }
    steps:
      - { check: telo.yaml, reports: [REFERENCE_KIND_MISMATCH] }
      - { start: telo.yaml, fails: any }

  - id: deprecated-type
    title: A fulfilment of a deprecated type draws a warning and still runs
    clauses: [needs.fulfilment.diagnostics]
    control: literal
    edit: { queues.yaml: { 'name: QueueAccess }': 'name: QueueAccess, deprecated: { reason: Use a bucket } }' } }
    steps:
      - { check: telo.yaml, reports: [{ code: DEPRECATED_KIND, severity: warning }] }
      - start: telo.yaml
      - { invoke: reader, returns: q.test }
