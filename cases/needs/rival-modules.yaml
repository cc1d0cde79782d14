# The module that declares a need type and the modules that use it give one alias, or one name, to different things.
format: 1
files:
  counts.yaml: |
    { kind: Telo.Library, metadata: { name: Counts }, exports: { resources: [Id] } }
    ---
    { kind: Telo.JsonSchema, metadata: { name: Id }, schema: { type: object, required: [serial] } }
  words.yaml: |
    { kind: Telo.Library, metadata: { name: Words }, exports: { resources: [Id] } }
    ---
    { kind: Telo.JsonSchema, metadata: { name: Id }, schema: { type: object, required: [word] } }
  kinds.yaml: |
    { kind: Telo.Library, metadata: { name: Kinds }, imports: { Types: ./counts.yaml }, exports: { kinds: [Access, Client] } }
    ---
    { kind: Telo.NeedType, metadata: { name: Access }, fields: { host: { type: string }, tenant: { $ref: "telo://Types/Id" } }, required: [host] }
    ---
    kind: Telo.Definition
    metadata: { name: Client }
    capability: Telo.Provider
    schema: { type: object, properties: { need: { x-telo-ref: { kind: Self.Access, use: dependency } } } }
    controllers: [probe:Need]
  lib.yaml: |
    kind: Telo.Library
    metadata: { name: Lib }
    imports: { Kinds: ./kinds.yaml, Types: ./words.yaml }
    needs: { store: { kind: Kinds.Access } }
    ---
    { kind: Kinds.Client, metadata: { name: client }, need: !ref store }
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Kinds: ./kinds.yaml, Types: ./words.yaml, Lib: { source: ./lib.yaml, needs: { store: { host: a, tenant: { serial: 1 } } } } }
    needs: { store: { kind: Kinds.Access } }
    ---
    { kind: Kinds.Client, metadata: { name: own }, need: !ref store }
    ---
    { kind: Kinds.Access, metadata: { name: written }, fields: { host: b, tenant: { serial: 2 } } }
    ---
    { kind: Kinds.Client, metadata: { name: writer }, need: !ref written }
env: { TELO_NEED_STORE__HOST: c }
cases:
  - id: field-behind-an-alias
    title: A field has the shape behind the need type's alias, in a supply and in a fulfilment
    clauses: [needs.supply.literal-type, needs.fulfilment.written, needs.read.opened-at-slot]
    steps:
      - start: telo.yaml
      - { provide: writer, returns: !some { fields: { host: b, tenant: { serial: 2 } } } }

  - id: supply-fits-only-the-rival
    title: A supply is refused that fits only the shape behind the alias of the importer and the library
    clauses: [needs.supply.literal-type]
    control: field-behind-an-alias
    edit: { telo.yaml: { "serial: 1": "word: a" } }
    steps:
      - { check: telo.yaml, reports: [SCHEMA_VIOLATION] }
      - { start: telo.yaml, fails: any }

  - id: optional-beneath-a-required-namesake
    title: A library's optional need stays out of a slot, though the application's need of that name is required
    clauses: [needs.read.optional-not-referenced]
    control: field-behind-an-alias
    edit: { lib.yaml: { "Kinds.Access }": "Kinds.Access, optional: true }" } }
    steps:
      - { check: lib.yaml, reports: [NEED_OPTIONAL_REFERENCED] }

  - id: optional-namesake-at-load
    title: The application is refused for that slot, though it supplies the need
    clauses: [needs.read.optional-not-referenced, needs.defect.refused-at-load, needs.defect.table-extent]
    control: field-behind-an-alias
    from: optional-beneath-a-required-namesake
    steps:
      - { start: telo.yaml, fails: any }
