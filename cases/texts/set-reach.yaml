# How far a set reaches, and where it stops.
# The applications are copies of one, and a case puts a different fault in each.
format: 1
files:
  i18n.yaml: |
    { kind: Telo.Library, metadata: { name: I18n }, exports: { kinds: [Catalog, Set, Note, Echo] } }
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
        of: { $ref: "#/$defs/Members", x-telo-text-catalog-set: true }
        often: { $ref: "#/$defs/Members" }
        also: { $ref: "#/$defs/Members", x-telo-text-catalog-set: true }
        tree: { $ref: "#/$defs/Tree", x-telo-text-catalog-set: true }
      $defs:
        Member: { x-telo-ref: { kind: Telo.Provider, use: dependency } }
        Members: { type: array, items: { $ref: "#/$defs/Member" } }
        Tree:
          type: object
          properties:
            note: { type: string, x-telo-eval: compile }
            raw: { type: object }
            words: { $ref: "telo://manifest#/$defs/TextCatalog" }
            rows: { type: array, items: { type: object, properties: { id: { type: integer }, pack: { $ref: "#/$defs/Member" } } } }
    controllers: [probe:Constant]
    ---
    kind: Telo.Definition
    metadata: { name: Note }
    capability: Telo.Provider
    schema: { type: object, properties: { value: {}, next: { x-telo-ref: { kind: Telo.Provider, use: dependency } } } }
    controllers: [probe:Constant]
    ---
    { kind: Telo.Definition, metadata: { name: Echo }, capability: Telo.Invocable, schema: { type: object }, controllers: [probe:Echo] }
  pack.yaml: |
    { kind: Telo.Library, metadata: { name: Pack }, imports: { I18n: ./i18n.yaml }, exports: { resources: [words] } }
    ---
    { kind: I18n.Catalog, metadata: { name: words }, lang: pl, texts: [{ text: Far, translation: x }] }
  pages.yaml: |
    kind: Telo.Library
    metadata: { name: Pages }
    imports: { I18n: ./i18n.yaml, Pack: ./pack.yaml }
    exports: { kinds: [Page, Theme], resources: [words, copy] }
    ---
    { kind: I18n.Catalog, metadata: { name: words }, lang: pl, texts: [{ text: Near, translation: x }] }
    ---
    { kind: I18n.Catalog, metadata: { name: copy }, lang: pl, texts: [{ text: Near, translation: x }] }
    ---
    kind: Telo.Definition
    metadata: { name: Page }
    capability: Telo.Invocable
    schema: { type: object, properties: { extra: { x-telo-ref: { kind: Telo.Provider, use: dependency } } } }
    resources:
      - { kind: I18n.Echo, metadata: { name: echo } }
      - kind: I18n.Set
        metadata: { name: set }
        of: [!ref words, !ref Pack.words, { kind: I18n.Catalog, lang: pl, texts: [{ text: Own, translation: x }] }, !cel self.extra]
    invoke: !ref echo
    ---
    kind: Telo.Definition
    metadata: { name: Theme }
    capability: Telo.Provider
    schema: { type: object, properties: { words: { $ref: "telo://manifest#/$defs/TextCatalog" } } }
    resources:
      - { kind: I18n.Echo, metadata: { name: echo } }
      - { kind: I18n.Set, metadata: { name: set }, tree: { words: !cel self.words } }
      - { kind: I18n.Catalog, metadata: { name: private }, lang: pl, texts: [{ text: Up, translation: x }] }
    provide: !ref echo
  a.yaml: &application |
    { kind: Telo.Application, metadata: { name: App }, imports: { I18n: ./i18n.yaml, Pages: ./pages.yaml, Holding: ./kit/hold.yaml } }
    ---
    { kind: I18n.Catalog, metadata: { name: up }, lang: pl, texts: [{ text: Up, translation: x }] }
    ---
    { kind: I18n.Catalog, metadata: { name: copy }, lang: pl, texts: [{ text: Up, translation: x }] }
    ---
    { kind: I18n.Catalog, metadata: { name: mine }, lang: pl, texts: [{ text: Mine, translation: x }] }
    ---
    { kind: I18n.Note, metadata: { name: note }, value: { lang: pl, texts: [{ text: Up, translation: !cel "'x'" }] }, next: !ref copy }
    ---
    { kind: Pages.Theme, metadata: { name: theme }, words: { lang: pl, texts: [{ text: Dark, translation: x }] } }
    ---
    { kind: I18n.Set, metadata: { name: inner }, of: [!ref note], also: [], often: [!ref copy] }
    ---
    kind: I18n.Set
    metadata: { name: all }
    of: [!ref inner, !ref up, !ref note, !ref theme, !ref Pages.words]
    often: [!ref copy, !ref up]
    also: [!ref copy]
    tree:
      note: !cel "'a' + 'b'"
      raw: { lang: pl, texts: [{ text: Up, translation: "{$y}" }] }
      rows: [{ id: 1, pack: !ref up }, { id: 2 }, { id: 3, pack: !ref theme }]
    ---
    { kind: Pages.Page, metadata: { name: page }, extra: !ref mine }
    ---
    kind: Holding.HoldScoped
    metadata: { name: scoped }
    target: local
    with:
      - { kind: Pages.Page, metadata: { name: local }, extra: !ref late }
      - { kind: I18n.Catalog, metadata: { name: late }, lang: pl, texts: [{ text: Late, translation: x }] }
  b.yaml: *application
  c.yaml: *application
cases:
  - id: sound
    title: A set takes in no data that looks like a catalog, no unmarked reference and no entry of a referent's body
    clauses: [texts.set.members, texts.set.mark-valid, texts.set.scopes-and-templates, texts.catalog.never-computed]
    steps:
      - check: i18n.yaml
      - check: pages.yaml
      - check: a.yaml
      - start: a.yaml
      - { invoke: scoped, returns: {} }
      - { invoke: scoped, returns: {} }

  - id: forwarded-and-written
    title: A catalog that an entry names and its consumer forwards is one member
    clauses: [texts.set.reached-twice, texts.set.scopes-and-templates]
    edit: { a.yaml: { "extra: !ref mine": "extra: !ref Pages.words" } }
    steps:
      - check: a.yaml
      - start: a.yaml

  - id: behind-definitions
    title: A duplicate is found at a slot behind a definition, in a later row, and between two catalogs of a dependency
    clauses: [texts.set.members, texts.set.reported-at-later]
    control: sound
    edit:
      a.yaml: { "also: [!ref copy]": "also: [!ref copy, !ref note, !ref up]" }
      b.yaml: { "pack: !ref theme": "pack: !ref copy" }
      c.yaml: { "!ref Pages.words]": "!ref Pages.words, !ref Pages.copy]" }
    steps:
      - { check: a.yaml, reports: [{ code: MESSAGE_ENTRY_DUPLICATE, path: "also[2]" }] }
      - { start: a.yaml, orStatic: MESSAGE_ENTRY_DUPLICATE, fails: ERR_MESSAGE_ENTRY_DUPLICATE }
      - { check: b.yaml, reports: [{ code: MESSAGE_ENTRY_DUPLICATE, path: "tree.rows[2].pack" }] }
      - { start: b.yaml, orStatic: MESSAGE_ENTRY_DUPLICATE, fails: ERR_MESSAGE_ENTRY_DUPLICATE }
      - { check: c.yaml, reports: [{ code: MESSAGE_ENTRY_DUPLICATE, file: c.yaml, path: "of[5]" }] }
      - { start: c.yaml, orStatic: MESSAGE_ENTRY_DUPLICATE, fails: ERR_MESSAGE_ENTRY_DUPLICATE }

  - id: against-what-an-entry-names
    title: A forwarded catalog may not repeat one of the template's module, one of its import, or one that the entry declares inline
    clauses: [texts.set.scopes-and-templates]
    control: sound
    edit: { a.yaml: { Mine: Near }, b.yaml: { Mine: Far }, c.yaml: { Mine: Own } }
    steps:
      - { check: a.yaml, reports: [{ code: MESSAGE_ENTRY_DUPLICATE, file: a.yaml, path: extra }] }
      - { start: a.yaml, orStatic: MESSAGE_ENTRY_DUPLICATE, fails: ERR_MESSAGE_ENTRY_DUPLICATE }
      - { check: b.yaml, reports: [{ code: MESSAGE_ENTRY_DUPLICATE, file: b.yaml, path: extra }] }
      - { start: b.yaml, orStatic: MESSAGE_ENTRY_DUPLICATE, fails: ERR_MESSAGE_ENTRY_DUPLICATE }
      - { check: c.yaml, reports: [{ code: MESSAGE_ENTRY_DUPLICATE, file: c.yaml, path: extra }] }
      - { start: c.yaml, orStatic: MESSAGE_ENTRY_DUPLICATE, fails: ERR_MESSAGE_ENTRY_DUPLICATE }

  - id: forwarded-set-or-scope
    title: What is forwarded may be a set or hold a catalog in a field, and its consumer may stand in a scope
    clauses: [texts.set.scopes-and-templates, texts.set.members]
    control: sound
    edit:
      a.yaml: { "extra: !ref mine": "extra: !ref inner", "also: [],": "also: [!ref mine],", Mine: Own }
      b.yaml: { "extra: !ref mine": "extra: !ref theme", Dark: Own }
      c.yaml: { Late: Own }
    steps:
      - { check: a.yaml, reports: [{ code: MESSAGE_ENTRY_DUPLICATE, file: a.yaml, path: extra }] }
      - { start: a.yaml, orStatic: MESSAGE_ENTRY_DUPLICATE, fails: ERR_MESSAGE_ENTRY_DUPLICATE }
      - { check: b.yaml, reports: [{ code: MESSAGE_ENTRY_DUPLICATE, file: b.yaml, path: extra }] }
      - { start: b.yaml, orStatic: MESSAGE_ENTRY_DUPLICATE, fails: ERR_MESSAGE_ENTRY_DUPLICATE }
      - { check: c.yaml, reports: [{ code: MESSAGE_ENTRY_DUPLICATE, file: c.yaml }] }
      - { start: c.yaml, orStatic: MESSAGE_ENTRY_DUPLICATE }
      - { invoke: scoped, fails: { code: any, orAtStart: [ERR_MESSAGE_ENTRY_DUPLICATE] } }
      - { invoke: scoped, fails: any }

  - id: moved-by-a-reload
    title: A reload may give a set a text that one of its members has lost
    clauses: [texts.set.translated-once]
    steps:
      - start: a.yaml
      - reload:
          edit:
            a.yaml:
              "name: up }, lang: pl, texts: [{ text: Up": "name: up }, lang: pl, texts: [{ text: Down"
              "!ref Pages.words]": "!ref Pages.words, !ref copy]"

  - id: repeated-by-a-reload
    title: A reload is refused when a member comes to repeat another, although the set itself is unchanged
    clauses: [texts.set.translated-once]
    control: moved-by-a-reload
    steps:
      - start: a.yaml
      - reload: { edit: { a.yaml: { "name: up }, lang: pl, texts: [{ text: Up": "name: up }, lang: pl, texts: [{ text: Dark" } } }
        fails: any
