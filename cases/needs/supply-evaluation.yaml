# Site is imported twice. It supplies one need of its own import with a map, and the other with a fulfilment.
format: 1
files:
  types.yaml: |
    kind: Telo.Library
    metadata: { name: Types }
    exports: { kinds: [Queue] }
    ---
    { kind: Telo.NeedType, metadata: { name: Queue }, fields: { host: { type: string, maxLength: 40 }, zone: { type: string } }, required: [host] }
  jobs.yaml: |
    kind: Telo.Library
    metadata: { name: JobRunner }
    imports: { Types: ./types.yaml, Basic: ./kit/basic.yaml }
    variables: { label: { type: string } }
    needs: { mapped: { kind: Types.Queue }, whole: { kind: Types.Queue } }
    exports: { resources: [reader] }
    ---
    { kind: Basic.Evaluate, metadata: { name: reader }, value: !cel "[resources.mapped.host, resources.whole.host, variables.label]" }
  site.yaml: |
    kind: Telo.Library
    metadata: { name: Site }
    imports:
      Types: ./types.yaml
      Holding: ./kit/hold.yaml
      Jobs:
        source: ./jobs.yaml
        variables: { label: !cel "resources.tag.host" }
        needs: { mapped: { host: !cel "variables.near" }, whole: !ref local }
    variables: { near: { type: string, default: a.test } }
    secrets: { far: { type: string, default: b.test } }
    exports: { resources: [relay] }
    ---
    { kind: Holding.Hold, metadata: { name: relay }, target: !ref Jobs.reader }
    ---
    { kind: Types.Queue, metadata: { name: local }, fields: { host: !cel "secrets.far" } }
    ---
    { kind: Types.Queue, metadata: { name: tag }, fields: { host: tag.test } }
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    variables: { near: { type: string, env: NEAR, default: c.test }, region: { type: string, env: REGION, default: d.test } }
    secrets: { far: { type: string, env: FAR, default: app.test } }
    imports:
      Types: ./types.yaml
      Holding: ./kit/hold.yaml
      East: ./site.yaml
      West: { source: ./site.yaml, variables: { near: !cel "variables.near" }, secrets: { far: !cel "variables.region" } }
    ---
    { kind: Types.Queue, metadata: { name: main }, fields: { host: !cel "secrets.far" } }
    ---
    { kind: Holding.Hold, metadata: { name: east }, target: !ref East.relay }
    ---
    { kind: Holding.Hold, metadata: { name: west }, target: !ref West.relay }
cases:
  - id: own-inputs
    title: A library's map and fulfilment read its own inputs or their defaults, and an import's variable waits for a fulfilment
    clauses: [needs.supply.field-by-field, needs.fulfilment.written, needs.fulfilment.supplies-whole]
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: east, returns: [a.test, b.test, tag.test] }
      - { invoke: west, returns: [c.test, d.test, tag.test] }

  - id: own-inputs-when-shared
    title: So do those of a shared library, although it sits directly under the root
    clauses: [needs.supply.field-by-field, needs.fulfilment.written, needs.fulfilment.supplies-whole]
    edit:
      site.yaml: { 'imports:': "lifecycle: shared\nimports:" }
      telo.yaml: { ', variables: { near: !cel "variables.near" }, secrets: { far: !cel "variables.region" }': '' }
    steps:
      - start: telo.yaml
      - { invoke: west, returns: [a.test, b.test, tag.test] }

  - id: second-map-misfits
    title: A map's computed value is judged for the second instance of its importer too
    clauses: [needs.supply.expression-type]
    control: own-inputs
    env: { NEAR: &long a-name-that-is-longer-than-its-field-admits.test }
    steps: &refused
      - { start: telo.yaml, orStatic: any, fails: any }

  - id: second-fulfilment-misfits
    title: So is a fulfilment's
    clauses: [needs.fulfilment.written]
    control: own-inputs
    env: { REGION: *long }
    steps: *refused

  - id: map-reads-the-application
    title: A library's map reads no resource that only the application has
    clauses: [needs.supply.field-by-field]
    control: own-inputs
    edit: { site.yaml: { variables.near: resources.main.host } }
    steps: *refused

  - id: fulfilment-reads-the-application
    title: A library's fulfilment reads no variable that only the application has
    clauses: [needs.fulfilment.written]
    control: own-inputs
    edit: { site.yaml: { secrets.far: variables.region } }
    steps: *refused

  - id: unused-fulfilment-fails
    title: A fulfilment that cannot be evaluated fails the start, although nothing reads it and the field is not required
    clauses: [needs.fulfilment.written]
    control: own-inputs
    edit: { telo.yaml: { 'host: !cel "secrets.far"': 'host: m.test, zone: !cel "string(int(variables.region))"' } }
    steps: *refused

  - id: computed-fields-lack-one
    title: A library's fulfilment without a required field supplies no need, even if one expression gives its fields
    clauses: [needs.fulfilment.written, needs.fulfilment.supplies-whole]
    control: own-inputs
    edit: { site.yaml: { '{ host: !cel "secrets.far" }': '!cel "dyn({''zone'': secrets.far})"' } }
    steps: *refused

  - id: fields-of-any-name
    title: A field may be named like a key of a document, of an import or of a need, and a wide integer keeps its digits
    clauses: [needs.supply.field-by-field, needs.fulfilment.written, needs.fulfilment.supplies-whole]
    edit:
      types.yaml:
        'zone: { type: string }': |-
          kind: { type: string }, metadata: { type: string }, source: { type: string },
            fields: { type: object }, env: { type: string }, optional: { type: boolean }, version: { type: integer }
      site.yaml:
        'mapped: {': 'mapped: { kind: topic, metadata: m, source: s, fields: { host: inner }, env: e, optional: true, version: !cel "9007199254740993",'
        'local }, fields: {': 'local }, fields: { kind: topic, metadata: m, source: s, fields: { host: inner }, env: e, optional: true, version: !cel "9007199254740992 + 1",'
      jobs.yaml:
        '[resources.mapped.host, resources.whole.host, variables.label]': >-
          [[resources.mapped.host, resources.mapped.kind, resources.mapped.metadata, resources.mapped.source,
          resources.mapped.fields, resources.mapped.env, resources.mapped.optional, resources.mapped.version],
          [resources.whole.host, resources.whole.kind, resources.whole.metadata, resources.whole.source,
          resources.whole.fields, resources.whole.env, resources.whole.optional, resources.whole.version]]
    steps: &named
      - start: telo.yaml
      - invoke: east
        returns:
          - [a.test, topic, m, s, { host: inner }, e, true, 9007199254740993]
          - [b.test, topic, m, s, { host: inner }, e, true, 9007199254740993]

  - id: wide-literals
    title: A wide integer that is written as a literal keeps its digits too
    clauses: [needs.supply.field-by-field, needs.fulfilment.written, contract.ports.yaml-scalars]
    from: fields-of-any-name
    edit: { site.yaml: { '!cel "9007199254740993"': '9007199254740993', '!cel "9007199254740992 + 1"': '9007199254740993' } }
    steps: *named

  - id: embedded-text
    title: A file's text, where a fulfilment takes one, is the field's value
    clauses: [needs.fulfilment.written]
    control: own-inputs
    files: { far.txt: far.test }
    edit: { site.yaml: { '!cel "secrets.far"': '!include-text far.txt' } }
    steps:
      - { start: telo.yaml, mayRefuse: true }
      - { invoke: west, returns: [c.test, far.test, tag.test] }

  - id: each-field-drawn
    title: Fields with one random expression have a value each, in each instance of the library that wrote them
    clauses: [needs.supply.field-by-field, needs.fulfilment.written, needs.instance.isolated]
    append:
      telo.yaml: |
        kind: Flow.Steps
        metadata: { name: compare }
        steps: [{ name: one, invoke: !ref east }, { name: two, invoke: !ref west }]
        outputs: !cel "cel.bind(drawn, steps.one.result + steps.two.result, [size(drawn), drawn.all(a, drawn.exists_one(b, a == b))])"
    edit:
      telo.yaml: { '  East:': "  Flow: ./kit/steps.yaml\n  East:" }
      jobs.yaml: { variables.label: 'resources.mapped.zone, resources.whole.zone' }
      site.yaml:
        '!cel "variables.near"': &drawn '!cel "uuidv4()", zone: !cel "uuidv4()"'
        '!cel "secrets.far"': *drawn
    steps:
      - { start: telo.yaml, orStatic: CEL_NONDETERMINISTIC_IN_COMPILE_FIELD }
      - { invoke: compare, returns: [8, true] }

  - id: evaluations-counted
    title: A map and a fulfilment each call a later import's function a single time, however often they are read
    clauses: [needs.supply.field-by-field, needs.fulfilment.written]
    files:
      tools.yaml: |
        { kind: Telo.Library, metadata: { name: Tools }, exports: { resources: [first, second] } }
        ---
        kind: Telo.Definition
        metadata: { name: Counter }
        capability: Telo.Callable
        schema: { type: object, properties: { does: { type: string } } }
        params: []
        returns: { schema: { type: integer } }
        controllers: [probe:Function]
        ---
        { kind: Self.Counter, metadata: { name: first }, does: count }
        ---
        { kind: Self.Counter, metadata: { name: second }, does: count }
    edit:
      # No import waits for anything but its function, so a runtime has no cause to begin one again.
      site.yaml:
        '!cel "resources.tag.host"': plain
        '!cel "variables.near" }, whole: !ref local }': |-
          !cel "string(Tools.first())" }, whole: { host: q.test } }
            Late: { source: ./jobs.yaml, variables: { label: plain }, needs: { mapped: !ref local, whole: !ref local } }
            Tools: ./tools.yaml
        secrets.far: string(Tools.second())
        '[relay]': '[relay, late]'
      telo.yaml: { West.relay: West.late }
    append:
      site.yaml: '{ kind: Holding.Hold, metadata: { name: late }, target: !ref Late.reader }'
    steps:
      - { start: telo.yaml, orStatic: CEL_NONDETERMINISTIC_IN_COMPILE_FIELD }
      - { invoke: east, returns: ["1", q.test, plain], recorded: { first.call: [] } }
      - { invoke: west, returns: ["1", "1", plain], recorded: { second.call: [] } }
