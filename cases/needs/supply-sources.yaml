# A library supplies its own imports from all that it can read, each source being declared after its reader.
format: 1
env: { TELO_NEED_SITE__NEAR__SHARD: "3", TELO_NEED_NEAR__SHARD: "3" }
files:
  types.yaml: |
    kind: Telo.Library
    metadata: { name: Types }
    exports: { kinds: [Queue, Hints, Client] }
    ---
    { kind: Telo.NeedType, metadata: { name: Queue }, fields: { host: { type: string }, shard: { type: integer } }, required: [host] }
    ---
    { kind: Telo.NeedType, metadata: { name: Hints }, fields: { zone: { type: string, maxLength: 5 } } }
    ---
    kind: Telo.Definition
    metadata: { name: Client }
    capability: Telo.Invocable
    schema: { type: object, properties: { need: { x-telo-ref: { kind: Self.Queue, use: dependency } } } }
    controllers: [probe:Need]
  jobs.yaml: |
    kind: Telo.Library
    metadata: { name: JobRunner }
    imports: { Types: ./types.yaml, Basic: ./kit/basic.yaml }
    needs: { queue: { kind: Types.Queue }, hints: { kind: Types.Hints, optional: true } }
    exports: { resources: [reader, copy] }
    ---
    { kind: Types.Queue, metadata: { name: copy }, fields: { host: !cel "resources.queue.host" } }
    ---
    kind: Basic.Evaluate
    metadata: { name: reader }
    value: [!cel "resources.queue.host", !cel "has(resources.queue.shard) ? dyn(resources.queue.shard) : null"]
  part.yaml: |
    { kind: Types.Queue, metadata: { name: near }, fields: { host: !cel "resources.far.host + '.near' + string(dyn(resources.far.shard))" } }
    ---
    { kind: Types.Queue, metadata: { name: far }, fields: { host: !cel "resources.Third.copy.host + (resources.spare == null ? '.none' : '.some')", shard: !cel "size(secrets.key + resources.zone.name)" } }
  site.yaml: |
    kind: Telo.Library
    metadata: { name: Site }
    include: [./part.yaml]
    secrets: { key: { type: string } }
    resources: { zone: { kind: Basic.Provider } }
    needs: { spare: { kind: Types.Hints, optional: true } }
    imports:
      Types: ./types.yaml
      Basic: ./kit/basic.yaml
      Holding: ./kit/hold.yaml
      First: { source: ./jobs.yaml, needs: { queue: { host: !cel "resources.Second.copy.host + '.first'", shard: 1 }, hints: { zone: north } } }
      Second: { source: ./jobs.yaml, needs: { queue: !ref near, hints: !ref spare } }
      Third:
        source: ./jobs.yaml
        needs: { queue: { host: !cel "secrets.key + (resources.spare == null ? '.' : '-') + resources.zone.name" }, hints: !ref tuned }
    exports: { resources: [one, two, three] }
    ---
    { kind: Types.Hints, metadata: { name: tuned }, fields: { zone: south } }
    ---
    { kind: Holding.Hold, metadata: { name: one }, target: !ref First.reader }
    ---
    { kind: Holding.Hold, metadata: { name: two }, target: !ref Second.reader }
    ---
    { kind: Holding.Hold, metadata: { name: three }, target: !ref Third.reader }
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports:
      Basic: ./kit/basic.yaml
      Holding: ./kit/hold.yaml
      Site: { source: ./site.yaml, secrets: { key: k3y }, resources: { zone: !ref region } }
    ---
    { kind: Basic.Provider, metadata: { name: region }, state: { name: east } }
    ---
    { kind: Holding.Hold, metadata: { name: first }, target: !ref Site.one }
    ---
    { kind: Holding.Hold, metadata: { name: second }, target: !ref Site.two }
    ---
    { kind: Holding.Hold, metadata: { name: third }, target: !ref Site.three }
cases:
  - id: each-waits-for-its-source
    title: Supplies and fulfilments read a secret, a resource input, an absent need, later imports and later fulfilments, and gain no field
    clauses: [needs.supply.field-by-field, needs.supply.whole, needs.fulfilment.written, needs.fulfilment.supplies-whole]
    steps:
      - check: site.yaml
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: first, returns: [k3y.east.none.near7.first, 1] }
      - { invoke: second, returns: [k3y.east.none.near7, null] }
      - { invoke: third, returns: [k3y.east, null] }

  - id: included-fulfilment-is-closed
    title: A fulfilment in a library's included file has only the fields of its type
    clauses: [needs.fulfilment.written, needs.read.closed]
    control: each-waits-for-its-source
    edit: { part.yaml: { far.host: far.zone } }
    steps:
      - { check: site.yaml, reports: [CEL_UNKNOWN_FIELD] }

  - id: literal-for-an-optional-need
    title: A literal has its field's type, although the need is optional and its type requires nothing
    clauses: [needs.supply.literal-type]
    control: each-waits-for-its-source
    edit: { site.yaml: { 'zone: north': 'zone: false' } }
    steps:
      - { check: site.yaml, reports: [SCHEMA_VIOLATION] }
      - &refused { start: telo.yaml, orStatic: any, fails: any }

  - id: value-for-an-unread-need
    title: A computed value is judged when the import is created, although the need is optional and nothing reads it
    clauses: [needs.supply.expression-type]
    control: each-waits-for-its-source
    edit: { site.yaml: { 'zone: north': 'zone: !cel "secrets.key + secrets.key"' } }
    steps: [*refused]

  - id: value-in-a-librarys-fulfilment
    title: So is that of a library's fulfilment, by the whole of its field's schema
    clauses: [needs.fulfilment.written]
    control: each-waits-for-its-source
    edit: { site.yaml: { 'zone: south': 'zone: !cel "secrets.key + secrets.key"' } }
    steps: [*refused]

  - id: literal-in-an-unused-fulfilment
    title: A library's fulfilment is judged although nothing reads it or is supplied with it
    clauses: [needs.fulfilment.written]
    control: each-waits-for-its-source
    edit: { site.yaml: { 'zone: south': 'zone: 0', ', hints: !ref tuned': '' } }
    steps: [*refused]

  - id: other-type-for-an-optional-need
    title: An included file's fulfilment of another type supplies no optional need, though that requires no field
    clauses: [needs.supply.same-type]
    control: each-waits-for-its-source
    edit: { site.yaml: { 'hints: !ref spare': 'hints: !ref near' } }
    steps:
      - { check: site.yaml, reports: [REFERENCE_KIND_MISMATCH] }
      - *refused

  - id: optional-to-required-without-fields
    title: An optional need supplies no required one, even where their type requires no field
    clauses: [needs.supply.optional-not-to-required]
    control: each-waits-for-its-source
    edit: { jobs.yaml: { ', optional: true': '' } }
    env: { TELO_NEED_SITE__SPARE__ZONE: west }
    steps:
      - { check: site.yaml, reports: [NEED_FORWARD_INCOMPATIBLE] }
      - *refused

  - id: declaration-as-a-supply
    title: A fulfilment written in place is neither form of supply
    clauses: [needs.supply.two-forms, needs.supply.no-other-fields]
    control: each-waits-for-its-source
    edit: { site.yaml: { '{ zone: north }': '{ kind: Types.Hints, fields: { zone: north } }' } }
    steps: [*refused]

  - id: fields-as-a-wrapper
    title: A map of fields does not stand under the key that a fulfilment uses
    clauses: [needs.supply.no-other-fields]
    control: each-waits-for-its-source
    edit: { site.yaml: { '{ zone: north }': '{ fields: { zone: north } }' } }
    steps:
      - { check: site.yaml, reports: [NEED_FIELD_UNDECLARED] }
      - *refused

  - id: path-as-a-key
    title: The path of a deeper library's need is no need of the library
    clauses: [needs.supply.key-declared]
    control: each-waits-for-its-source
    edit: { telo.yaml: { 'secrets:': 'needs: { First.hints: { zone: west } }, secrets:' } }
    steps: &undeclared
      - { check: telo.yaml, reports: [NEED_UNDECLARED] }
      - { start: telo.yaml, fails: any }

  - id: fulfilment-as-a-key
    title: Nor is a fulfilment that the library writes itself
    clauses: [needs.supply.key-declared]
    control: each-waits-for-its-source
    edit: { telo.yaml: { 'secrets:': 'needs: { tuned: { zone: west } }, secrets:' } }
    steps: *undeclared

  - id: drawn-once-for-each-import
    title: A random field has one value for a controller and for every forward, and another in the next import
    clauses: [needs.supply.field-by-field, needs.supply.whole, needs.read.opened-at-slot, needs.instance.isolated]
    files:
      site.yaml: |
        kind: Telo.Library
        metadata: { name: Site }
        needs: { queue: { kind: Types.Queue } }
        imports: { Types: ./types.yaml, Flow: ./kit/steps.yaml, Inner: { source: ./jobs.yaml, needs: { queue: !ref queue } } }
        exports: { resources: [hosts] }
        ---
        { kind: Types.Client, metadata: { name: client }, need: !ref queue }
        ---
        kind: Flow.Steps
        metadata: { name: hosts }
        steps: [{ name: opened, invoke: !ref client }, { name: again, invoke: !ref client }]
        outputs: !cel "[resources.queue.host, resources.Inner.copy.host, steps.opened.result.fields.host, steps.again.result.fields.host]"
      telo.yaml: |
        kind: Telo.Application
        metadata: { name: App }
        imports:
          Flow: ./kit/steps.yaml
          East: { source: ./site.yaml, needs: { queue: { host: !cel "uuidv4()" } } }
          West: { source: ./site.yaml, needs: { queue: { host: !cel "uuidv4()" } } }
        ---
        kind: Flow.Steps
        metadata: { name: compare }
        steps: [{ name: east, invoke: !ref East.hosts }, { name: west, invoke: !ref West.hosts }]
        outputs: [!cel "steps.east.result.all(host, host == steps.east.result[0])", !cel "steps.east.result[0] == steps.west.result[0]"]
    steps:
      - { start: telo.yaml, orStatic: CEL_NONDETERMINISTIC_IN_COMPILE_FIELD }
      - { invoke: compare, returns: [true, false] }
