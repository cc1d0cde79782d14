# An application gathers a library's catalog, and the library has a set of its own.
format: 1
files:
  pack.yaml: |
    { kind: Telo.Library, metadata: { name: Pack }, exports: { kinds: [Catalog, Set], resources: [polish] } }
    ---
    kind: Telo.Definition
    metadata: { name: Catalog }
    capability: Telo.Provider
    schema: { $ref: "telo://manifest#/$defs/TextCatalog" }
    controllers: [probe:Constant]
    ---
    kind: Telo.Definition
    metadata: { name: Set }
    capability: Telo.Provider
    schema:
      type: object
      properties:
        members: { type: array, x-telo-text-catalog-set: true, items: { x-telo-ref: { kind: Telo.Provider, use: dependency } } }
    controllers: [probe:Constant]
    ---
    { kind: Self.Catalog, metadata: { name: polish }, lang: pl, texts: [{ text: Up, translation: Góra }] }
    ---
    { kind: Self.Catalog, metadata: { name: left }, lang: pl, texts: [{ text: Left, translation: x }] }
    ---
    { kind: Self.Catalog, metadata: { name: right }, lang: pl, texts: [{ text: Right, translation: x }] }
    ---
    { kind: Self.Catalog, metadata: { name: czech }, lang: cs, texts: [{ text: Down, translation: Dolů }] }
    ---
    { kind: Self.Set, metadata: { name: own }, members: [!ref left, !ref right] }
  telo.yaml: |
    { kind: Telo.Application, metadata: { name: App }, imports: { Pack: ./pack.yaml } }
    ---
    { kind: Pack.Set, metadata: { name: all }, members: [!ref Pack.polish, { kind: Pack.Catalog, lang: pl, texts: [] }] }
cases:
  - id: sound
    title: The library's unused entries draw no warning in the application's check
    clauses: [texts.twin.dependency]
    steps:
      - { check: telo.yaml, omits: [MESSAGE_TEXT_UNUSED] }
      - start: telo.yaml

  - id: faults-of-the-library
    title: That check reports no fault of a library's translation, even in a catalog that the application gathers
    clauses: [texts.twin.dependency]
    control: sound
    edit: { pack.yaml: { Góra: '"{$a}"' } }
    steps:
      - { check: pack.yaml, reports: [MESSAGE_PLACEHOLDER_UNKNOWN] }
      - check: telo.yaml
