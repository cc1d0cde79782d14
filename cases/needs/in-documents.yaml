# Needs that an import entry or a fulfilment reads, and fulfilments and observers in an included file.
format: 1
env: { TELO_NEED_MAIN__HOST: main.test }
files:
  types.yaml: |
    kind: Telo.Library
    metadata: { name: Types }
    exports: { kinds: [Queue, Client] }
    ---
    kind: Telo.NeedType
    metadata: { name: Queue }
    fields: { host: { type: string }, key: { type: string, x-telo-sensitive: true } }
    required: [host]
    version: semver
    ---
    kind: Telo.Definition
    metadata: { name: Client }
    capability: Telo.Provider
    schema: { type: object, properties: { need: { x-telo-ref: { kind: Self.Queue, use: dependency, observes: [version] } }, observed: { type: object } } }
    controllers: [probe:Need]
cases:
  - id: reads
    title: An import's variable, secret and supply, a fulfilment and a target's condition read a need, and guard an optional one
    clauses: [needs.read.fields-in-cel, needs.read.optional-guarded]
    files:
      sink.yaml: |
        kind: Telo.Library
        metadata: { name: Sink }
        imports: { Types: ./types.yaml }
        variables: { name: { type: string, default: none } }
        secrets: { pin: { type: string, default: none } }
        needs: { queue: { kind: Types.Queue, optional: true } }
      variable.yaml: |
        kind: Telo.Application
        metadata: { name: App }
        needs: { main: { kind: Types.Queue }, spare: { kind: Types.Queue, optional: true } }
        imports:
          Types: ./types.yaml
          Sink: { source: ./sink.yaml, variables: { name: !cel "resources.spare == null ? resources.main.host : resources.spare.host" } }
      secret.yaml: |
        kind: Telo.Library
        metadata: { name: Middle }
        needs: { main: { kind: Types.Queue }, spare: { kind: Types.Queue, optional: true } }
        imports:
          Types: ./types.yaml
          Sink: { source: ./sink.yaml, secrets: { pin: !cel "resources.spare == null ? resources.main.host : resources.spare.host" } }
      supply.yaml: |
        kind: Telo.Application
        metadata: { name: App }
        needs: { main: { kind: Types.Queue }, spare: { kind: Types.Queue, optional: true } }
        imports:
          Types: ./types.yaml
          Sink: { source: ./sink.yaml, needs: { queue: { host: !cel "resources.spare == null ? resources.main.host : resources.spare.host" } } }
      fulfilment.yaml: |
        kind: Telo.Application
        metadata: { name: App }
        needs: { main: { kind: Types.Queue }, spare: { kind: Types.Queue, optional: true } }
        imports: { Types: ./types.yaml }
        ---
        { kind: Types.Queue, metadata: { name: own }, fields: { host: !cel "resources.spare == null ? resources.main.host : resources.spare.host" } }
      when.yaml: |
        kind: Telo.Application
        metadata: { name: App }
        needs: { main: { kind: Types.Queue }, spare: { kind: Types.Queue, optional: true } }
        imports: { Types: ./types.yaml, Basic: ./kit/basic.yaml }
        targets: [{ ref: !ref job, when: !cel "(resources.spare == null ? resources.main.host : resources.spare.host) == 'main.test'" }]
        ---
        { kind: Basic.Job, metadata: { name: job } }
    steps:
      - check: variable.yaml
      - check: secret.yaml
      - check: supply.yaml
      - check: fulfilment.yaml
      - check: when.yaml
      - start: when.yaml
      - { run: targets, recorded: { job.run: [!any ""] } }

  - id: unknown-field
    title: The need is closed in each
    clauses: [needs.read.closed]
    control: reads
    edit: { variable.yaml: &zone { main.host: main.zone }, secret.yaml: *zone, supply.yaml: *zone, fulfilment.yaml: *zone, when.yaml: *zone }
    steps:
      - { check: variable.yaml, reports: [CEL_UNKNOWN_FIELD] }
      - { check: secret.yaml, reports: [CEL_UNKNOWN_FIELD] }
      - { check: supply.yaml, reports: [CEL_UNKNOWN_FIELD] }
      - { check: fulfilment.yaml, reports: [CEL_UNKNOWN_FIELD] }
      - { check: when.yaml, reports: [CEL_UNKNOWN_FIELD] }

  - id: unguarded
    title: An unguarded read is reported in each
    clauses: [needs.read.optional-guarded]
    control: reads
    edit: { variable.yaml: &bare { "resources.spare == null ? resources.main.host : ": "" }, secret.yaml: *bare, supply.yaml: *bare, fulfilment.yaml: *bare, when.yaml: *bare }
    steps:
      - { check: variable.yaml, reports: [CEL_NULLABLE_ACCESS] }
      - { check: secret.yaml, reports: [CEL_NULLABLE_ACCESS] }
      - { check: supply.yaml, reports: [CEL_NULLABLE_ACCESS] }
      - { check: fulfilment.yaml, reports: [CEL_NULLABLE_ACCESS] }
      - { check: when.yaml, reports: [CEL_NULLABLE_ACCESS] }

  - id: included
    title: An included file observes its module's need, and writes a fulfilment
    clauses: [needs.verify.own-resources, needs.fulfilment.written]
    files:
      telo.yaml: |
        kind: Telo.Application
        metadata: { name: App }
        imports: { Types: ./types.yaml }
        needs: { main: { kind: Types.Queue, version: ">=2.0.0" } }
        include: [./part.yaml]
      part.yaml: |
        { kind: Types.Client, metadata: { name: client }, need: !ref main, observed: { version: 2.1.0 } }
        ---
        { kind: Types.Queue, metadata: { name: own }, fields: { host: own.test, key: hunter2 } }
    steps:
      - check: telo.yaml
      - start: telo.yaml

  - id: included-finds-too-old
    title: What it finds is compared with the constraint
    clauses: [needs.verify.kernel-compares]
    control: included
    edit: { part.yaml: { 2.1.0: 1.9.0 } }
    steps:
      - { start: telo.yaml, fails: ERR_NEED_UNMET }

  - id: included-as-a-target
    title: Its fulfilment is no boot target
    clauses: [needs.fulfilment.not-a-target]
    control: included
    edit: { telo.yaml: { "include:": "targets: [!ref own]\ninclude:" } }
    steps:
      - start: telo.yaml
      - { run: targets, fails: { code: any, orAtStart: any } }

  - id: included-is-redacted
    title: The sensitive field of its fulfilment is redacted in the module's log
    clauses: [needs.redact.sensitive-field]
    from: included
    edit: { telo.yaml: { "imports: {": "imports: { Logs: ./kit/log.yaml, Sink: { source: ./sink.yaml, needs: { queue: !ref own } }," } }
    files:
      sink.yaml: |
        { kind: Telo.Library, metadata: { name: Sink }, imports: { Types: ./types.yaml }, needs: { queue: { kind: Types.Queue } } }
    append:
      part.yaml: |
        { kind: Logs.Log, metadata: { name: log }, attributes: { host: !cel "resources.own.host", key: !cel "resources.own.key" } }
    steps:
      - start: telo.yaml
      - { invoke: log, logged: [!some { host: own.test, key: "[redacted]" }] }
