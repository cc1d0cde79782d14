# In each application one set gathers Up and Down. The mark stands on a whole schema or in a definition, or the catalogs are
# branches, inline declarations, members of other sets too, or the configuration of a template or of a kind with a mapping.
format: 1
files:
  i18n.yaml: |
    kind: Telo.Library
    metadata: { name: I18n }
    imports: { Basic: ./kit/basic.yaml }
    exports: { kinds: [Catalog, Whole, Shelf, Pack, Theme] }
    ---
    kind: Telo.Definition
    metadata: { name: Catalog }
    capability: Telo.Provider
    schema: { $ref: "telo://manifest#/$defs/TextCatalog" }
    controllers: [probe:Constant]
    ---
    kind: Telo.Definition
    metadata: { name: Whole }
    capability: Telo.Provider
    schema:
      type: object
      x-telo-text-catalog-set: true
      properties: { first: { $ref: "telo://manifest#/$defs/TextCatalog" }, second: { $ref: "telo://manifest#/$defs/TextCatalog" } }
    controllers: [probe:Constant]
    ---
    kind: Telo.Definition
    metadata: { name: Shelf }
    capability: Telo.Provider
    schema:
      type: object
      properties:
        defined: { $ref: "#/$defs/Set" }
        either: { type: array, x-telo-text-catalog-set: true, items: { anyOf: [{ type: boolean }, { $ref: "telo://manifest#/$defs/TextCatalog" }] } }
        one: { type: array, x-telo-text-catalog-set: true, items: { x-telo-ref: { kind: Telo.Provider, use: dependency } } }
        two: { type: array, x-telo-text-catalog-set: true, items: { x-telo-ref: { kind: Telo.Provider, use: dependency } } }
        three: { type: array, x-telo-text-catalog-set: true, items: { x-telo-ref: { kind: Telo.Provider, use: dependency } } }
      $defs: { Set: { type: array, x-telo-text-catalog-set: true, items: { $ref: "telo://manifest#/$defs/TextCatalog" } } }
    controllers: [probe:Constant]
    ---
    kind: Telo.Definition
    metadata: { name: Pack }
    capability: Telo.Provider
    schema: { type: object, properties: { words: { $ref: "telo://manifest#/$defs/TextCatalog" } } }
    resources: [{ kind: Basic.Echo, metadata: { name: echo } }]
    provide: !ref echo
    ---
    kind: Telo.Definition
    metadata: { name: Theme }
    extends: Self.Catalog
    schema: { type: object, properties: { words: { $ref: "telo://manifest#/$defs/TextCatalog" } } }
    base: { lang: !cel "self.words.lang", texts: !cel "self.words.texts" }
  root.yaml: |
    { kind: Telo.Application, metadata: { name: App }, lang: pl, imports: { I18n: ./i18n.yaml } }
    ---
    { kind: I18n.Whole, metadata: { name: set }, first: { lang: pl, texts: [{ text: Up, translation: x }] }, second: { lang: pl, texts: [{ text: Down, translation: x }] } }
  defined.yaml: |
    { kind: Telo.Application, metadata: { name: App }, lang: pl, imports: { I18n: ./i18n.yaml } }
    ---
    { kind: I18n.Shelf, metadata: { name: set }, defined: [{ lang: pl, texts: [{ text: Up, translation: x }] }, { lang: pl, texts: [{ text: Down, translation: x }] }] }
  branch.yaml: |
    { kind: Telo.Application, metadata: { name: App }, lang: pl, imports: { I18n: ./i18n.yaml } }
    ---
    { kind: I18n.Shelf, metadata: { name: set }, either: [{ lang: pl, texts: [{ text: Up, translation: x }] }, false, { lang: pl, texts: [{ text: Down, translation: x }] }] }
  inline.yaml: |
    { kind: Telo.Application, metadata: { name: App }, lang: pl, imports: { I18n: ./i18n.yaml } }
    ---
    kind: I18n.Shelf
    metadata: { name: set }
    one:
      - { kind: I18n.Catalog, lang: pl, texts: [{ text: Up, translation: x }] }
      - { kind: I18n.Catalog, lang: pl, texts: [{ text: Down, translation: x }] }
  shared.yaml: |
    { kind: Telo.Application, metadata: { name: App }, lang: pl, imports: { I18n: ./i18n.yaml } }
    ---
    { kind: I18n.Catalog, metadata: { name: up }, lang: pl, texts: [{ text: Up, translation: x }] }
    ---
    { kind: I18n.Catalog, metadata: { name: down }, lang: pl, texts: [{ text: Down, translation: x }] }
    ---
    { kind: I18n.Shelf, metadata: { name: set }, one: [!ref up], two: [!ref up, !ref down], three: [!ref up] }
  template.yaml: |
    { kind: Telo.Application, metadata: { name: App }, lang: pl, imports: { I18n: ./i18n.yaml } }
    ---
    { kind: I18n.Catalog, metadata: { name: up }, lang: pl, texts: [{ text: Up, translation: x }] }
    ---
    { kind: I18n.Pack, metadata: { name: pack }, words: { lang: pl, texts: [{ text: Down, translation: x }] } }
    ---
    { kind: I18n.Shelf, metadata: { name: set }, one: [!ref up, !ref pack] }
  mapped.yaml: |
    { kind: Telo.Application, metadata: { name: App }, lang: pl, imports: { I18n: ./i18n.yaml } }
    ---
    { kind: I18n.Catalog, metadata: { name: up }, lang: pl, texts: [{ text: Up, translation: x }] }
    ---
    { kind: I18n.Theme, metadata: { name: theme }, words: { lang: pl, texts: [{ text: Down, translation: x }] } }
    ---
    { kind: I18n.Shelf, metadata: { name: set }, one: [!ref up, !ref theme] }
cases:
  - id: sound
    title: Each of those sets translates two texts, into its module's own language
    clauses: [texts.set.members, texts.set.mark-valid]
    steps:
      - check: root.yaml
      - start: root.yaml
      - check: defined.yaml
      - start: defined.yaml
      - check: branch.yaml
      - start: branch.yaml
      - check: inline.yaml
      - start: inline.yaml
      - check: shared.yaml
      - start: shared.yaml
      - check: template.yaml
      - start: template.yaml
      - check: mapped.yaml
      - start: mapped.yaml

  - id: duplicate
    title: None may translate one text twice, even in the same words
    clauses: [texts.set.members, texts.set.translated-once]
    control: sound
    edit:
      root.yaml: &twice { Down: Up }
      defined.yaml: *twice
      branch.yaml: *twice
      inline.yaml: *twice
      shared.yaml: *twice
      template.yaml: *twice
      mapped.yaml: *twice
    steps:
      - { check: root.yaml, reports: [MESSAGE_ENTRY_DUPLICATE] }
      - { start: root.yaml, orStatic: MESSAGE_ENTRY_DUPLICATE, fails: ERR_MESSAGE_ENTRY_DUPLICATE }
      - { check: defined.yaml, reports: [MESSAGE_ENTRY_DUPLICATE] }
      - { start: defined.yaml, orStatic: MESSAGE_ENTRY_DUPLICATE, fails: ERR_MESSAGE_ENTRY_DUPLICATE }
      - { check: branch.yaml, reports: [MESSAGE_ENTRY_DUPLICATE] }
      - { start: branch.yaml, orStatic: MESSAGE_ENTRY_DUPLICATE, fails: ERR_MESSAGE_ENTRY_DUPLICATE }
      - { check: inline.yaml, reports: [MESSAGE_ENTRY_DUPLICATE] }
      - { start: inline.yaml, orStatic: MESSAGE_ENTRY_DUPLICATE, fails: ERR_MESSAGE_ENTRY_DUPLICATE }
      - { check: shared.yaml, reports: [MESSAGE_ENTRY_DUPLICATE] }
      - { start: shared.yaml, orStatic: MESSAGE_ENTRY_DUPLICATE, fails: ERR_MESSAGE_ENTRY_DUPLICATE }
      - { check: template.yaml, reports: [MESSAGE_ENTRY_DUPLICATE] }
      - { start: template.yaml, orStatic: MESSAGE_ENTRY_DUPLICATE, fails: ERR_MESSAGE_ENTRY_DUPLICATE }
      - { check: mapped.yaml, reports: [MESSAGE_ENTRY_DUPLICATE] }
      - { start: mapped.yaml, orStatic: MESSAGE_ENTRY_DUPLICATE, fails: ERR_MESSAGE_ENTRY_DUPLICATE }
