format: 1
files:
  i18n.yaml: |
    kind: Telo.Library
    metadata: { name: I18n }
    exports: { kinds: [Catalog, Translator] }
    ---
    kind: Telo.Definition
    metadata: { name: Catalog }
    capability: Telo.Provider
    schema: { $ref: "telo://manifest#/$defs/TextCatalog" }
    controllers: [probe:Constant]
    ---
    kind: Telo.Definition
    metadata: { name: Translator }
    capability: Telo.Provider
    schema:
      type: object
      properties:
        catalogs:
          type: array
          x-telo-text-catalog-set: true
          items: { x-telo-ref: { kind: Telo.Provider, use: dependency } }
        beside: { x-telo-ref: { kind: Telo.Provider, use: dependency } }
    controllers: [probe:Constant]
  pages.yaml: |
    kind: Telo.Library
    metadata: { name: Pages }
    lang: en
    imports: { I18n: ./i18n.yaml, Basic: ./kit/basic.yaml }
    ---
    { kind: I18n.Catalog, metadata: { name: first }, lang: pl, texts: [{ text: Open, translation: Otwórz }] }
    ---
    { kind: I18n.Catalog, metadata: { name: second }, lang: pl, texts: [{ text: Close, translation: Zamknij }] }
    ---
    kind: Telo.Definition
    metadata: { name: Page }
    capability: Telo.Invocable
    schema: { type: object, properties: { extra: { x-telo-ref: { kind: Telo.Provider, use: dependency } } } }
    resources:
      - { kind: Basic.Echo, metadata: { name: echo } }
      - { kind: I18n.Catalog, metadata: { name: builtIn }, lang: pl, texts: [{ text: Save, translation: Zapisz }] }
      - { kind: I18n.Catalog, metadata: { name: more }, lang: pl, texts: [{ text: Print, translation: Drukuj }] }
      - { kind: I18n.Translator, metadata: { name: translator }, catalogs: [!ref builtIn, !ref more, !cel "self.extra"] }
    invoke: !ref echo
    ---
    { kind: Self.Page, metadata: { name: page }, extra: !ref second }
  telo.yaml: '{ kind: Telo.Application, metadata: { name: App }, imports: { Pages: ./pages.yaml } }'
cases:
  - id: template
    title: A set in a template body gathers its siblings and what the consumer forwards
    clauses: [texts.set.scopes-and-templates]
    steps:
      - check: pages.yaml
      - start: telo.yaml

  - id: siblings-duplicate
    title: Two siblings in the body may not translate one text
    clauses: [texts.set.scopes-and-templates]
    control: template
    edit: { pages.yaml: { Print: Save } }
    steps:
      - { check: pages.yaml, reports: [MESSAGE_ENTRY_DUPLICATE] }
      - { start: telo.yaml, orStatic: MESSAGE_ENTRY_DUPLICATE, fails: ERR_MESSAGE_ENTRY_DUPLICATE, recorded: { translator.create: [] } }

  - id: forward-duplicates
    title: What the consumer forwards may not repeat the body's own, and is reported at the consumer's field
    clauses: [texts.set.scopes-and-templates]
    control: template
    edit: { pages.yaml: { Close: Save } }
    steps:
      - { check: pages.yaml, reports: [{ code: MESSAGE_ENTRY_DUPLICATE, file: pages.yaml, path: "extra" }] }
      - { start: telo.yaml, orStatic: MESSAGE_ENTRY_DUPLICATE, fails: ERR_MESSAGE_ENTRY_DUPLICATE }

  - id: two-consumers
    title: Two instances each have a set of their own
    clauses: [texts.set.scopes-and-templates]
    append:
      pages.yaml: '{ kind: Self.Page, metadata: { name: other }, extra: !ref first }'
    edit: { pages.yaml: { Close: Open } }
    steps:
      - check: pages.yaml
      - start: telo.yaml

  - id: forward-comes-first
    title: A forward that comes first in the set may not repeat the body's own either
    clauses: [texts.set.scopes-and-templates]
    control: template
    edit:
      pages.yaml:
        Close: Save
        '!ref builtIn, !ref more, !cel "self.extra"': '!cel "self.extra", !ref builtIn, !ref more'
    steps:
      - { check: pages.yaml, reports: [MESSAGE_ENTRY_DUPLICATE] }
      - { start: telo.yaml, orStatic: MESSAGE_ENTRY_DUPLICATE, fails: ERR_MESSAGE_ENTRY_DUPLICATE }

  - id: forwarded-twice
    title: A catalog joins the set through two templates
    clauses: [texts.set.scopes-and-templates]
    append:
      pages.yaml: |
        kind: Telo.Definition
        metadata: { name: Site }
        capability: Telo.Invocable
        schema: { type: object, properties: { pack: { x-telo-ref: { kind: Telo.Provider, use: dependency } } } }
        resources: [{ kind: Self.Page, metadata: { name: home }, extra: !cel "self.pack" }]
        invoke: !ref home
        ---
        { kind: Self.Site, metadata: { name: site }, pack: !ref first }
    steps:
      - check: pages.yaml
      - start: telo.yaml

  - id: forwarded-twice-duplicates
    title: A duplicate that it brings stops the start
    clauses: [texts.set.scopes-and-templates]
    control: forwarded-twice
    edit: { pages.yaml: { Open: Save } }
    steps:
      - { start: telo.yaml, orStatic: MESSAGE_ENTRY_DUPLICATE, fails: ERR_MESSAGE_ENTRY_DUPLICATE }

  - id: written-catalogs-forwarded
    title: A consumer forwards a list of written catalogs into an entry's set
    clauses: [texts.set.scopes-and-templates, texts.catalog.forward-not-computed]
    append:
      pages.yaml: |
        kind: Telo.Definition
        metadata: { name: Shelf }
        capability: Telo.Invocable
        schema:
          type: object
          properties:
            all:
              type: object
              x-telo-text-catalog-set: true
              additionalProperties: { type: array, items: { $ref: "telo://manifest#/$defs/TextCatalog" } }
        controllers: [probe:Echo]
        ---
        kind: Telo.Definition
        metadata: { name: Desk }
        capability: Telo.Invocable
        schema: { type: object, properties: { given: { type: array, items: { $ref: "telo://manifest#/$defs/TextCatalog" } } } }
        resources:
          - kind: Self.Shelf
            metadata: { name: shelf }
            all: { own: [{ lang: pl, texts: [{ text: Up, translation: a }] }], more: !cel "self.given" }
        invoke: !ref shelf
        ---
        { kind: Self.Desk, metadata: { name: desk }, given: [{ lang: pl, texts: [] }, { lang: pl, texts: [{ text: Down, translation: b }] }] }
    steps:
      - check: pages.yaml
      - start: telo.yaml

  - id: written-catalogs-forwarded-duplicate
    title: None of them may repeat the entry's own
    clauses: [texts.set.scopes-and-templates]
    control: written-catalogs-forwarded
    edit: { pages.yaml: { Down: Up } }
    steps:
      - { check: pages.yaml, reports: [MESSAGE_ENTRY_DUPLICATE] }
      - { start: telo.yaml, orStatic: MESSAGE_ENTRY_DUPLICATE, fails: ERR_MESSAGE_ENTRY_DUPLICATE }

  - id: second-consumer-duplicates
    title: The second of two consumers is judged as the first is
    clauses: [texts.set.scopes-and-templates]
    control: two-consumers
    edit:
      pages.yaml:
        'name: first }, lang: pl, texts: [{ text: Open': 'name: first }, lang: pl, texts: [{ text: Print'
    steps:
      - { check: pages.yaml, reports: [{ code: MESSAGE_ENTRY_DUPLICATE, file: pages.yaml, path: extra }] }
      - { start: telo.yaml, orStatic: MESSAGE_ENTRY_DUPLICATE, fails: ERR_MESSAGE_ENTRY_DUPLICATE }

  - id: consumer-in-the-application
    title: An application forwards a catalog into a library's template
    clauses: [texts.set.scopes-and-templates]
    files:
      telo.yaml: |
        kind: Telo.Application
        metadata: { name: App }
        imports: { I18n: ./i18n.yaml, Pages: ./pages.yaml }
        ---
        { kind: I18n.Catalog, metadata: { name: mine }, lang: pl, texts: [{ text: Undo, translation: Cofnij }] }
        ---
        { kind: Pages.Page, metadata: { name: home }, extra: !ref mine }
    edit: { pages.yaml: { 'imports:': "exports: { kinds: [Page] }\nimports:" } }
    steps:
      - check: telo.yaml
      - start: telo.yaml

  - id: consumer-in-the-application-duplicates
    title: The application's check reports the duplicate where the application wrote it
    clauses: [texts.set.scopes-and-templates]
    control: consumer-in-the-application
    edit: { telo.yaml: { Undo: Save } }
    steps:
      - { check: telo.yaml, reports: [{ code: MESSAGE_ENTRY_DUPLICATE, file: telo.yaml, path: extra }] }
      - { start: telo.yaml, fails: [MESSAGE_ENTRY_DUPLICATE, ERR_MESSAGE_ENTRY_DUPLICATE] }

  - id: scope
    title: A set in a scope gathers the scope's catalogs and the module's
    clauses: [texts.set.scopes-and-templates]
    files:
      telo.yaml: |
        kind: Telo.Application
        metadata: { name: App }
        imports: { Pages: ./pages.yaml, Holding: ./kit/hold.yaml }
        ---
        { kind: Holding.Hold, metadata: { name: page }, target: !ref Pages.label }
      pages.yaml: |
        kind: Telo.Library
        metadata: { name: Pages }
        imports: { I18n: ./i18n.yaml, Holding: ./kit/hold.yaml }
        exports: { resources: [label] }
        ---
        { kind: I18n.Catalog, metadata: { name: first }, lang: pl, texts: [{ text: Open, translation: Otwórz }] }
        ---
        kind: Holding.HoldScoped
        metadata: { name: label }
        target: translator
        verb: identity
        with:
          - { kind: I18n.Catalog, metadata: { name: local }, lang: pl, texts: [{ text: Save, translation: Zapisz }] }
          - { kind: I18n.Translator, metadata: { name: translator }, catalogs: [!ref first, !ref local] }
    steps:
      - check: pages.yaml
      - start: telo.yaml
      - { invoke: page, returns: { identity: "Constant:translator" } }

  - id: scope-duplicates
    title: A duplicate in a scope is reported, and refused by the time that the scope is entered
    clauses: [texts.set.scopes-and-templates]
    control: scope
    edit: { pages.yaml: { Save: Open } }
    steps:
      - { check: pages.yaml, reports: [MESSAGE_ENTRY_DUPLICATE] }
      - { start: telo.yaml, orStatic: MESSAGE_ENTRY_DUPLICATE }
      - invoke: page
        fails: { code: any, orAtStart: [ERR_MESSAGE_ENTRY_DUPLICATE] }
        recorded: { translator.create: [] }
      - { invoke: page, fails: any, recorded: { translator.create: [] } }

  - id: scope-shadows
    title: A scope's catalog hides the module's catalog of the same name
    clauses: [texts.set.scope-shadows]
    from: scope
    edit: { pages.yaml: { Save: Open, 'name: local': 'name: first', '!ref local': '!ref first' } }
    steps:
      - check: pages.yaml
      - start: telo.yaml
      - { invoke: page, returns: { identity: "Constant:translator" } }

  - id: namesakes-in-two-scopes
    title: Two scopes each have their own catalogs and sets under the same names
    clauses: [texts.set.scopes-and-templates, texts.set.reached-twice]
    files:
      telo.yaml: |
        { kind: Telo.Application, metadata: { name: App }, imports: { I18n: ./i18n.yaml, Holding: ./kit/hold.yaml } }
        ---
        kind: Holding.HoldScoped
        metadata: { name: first }
        target: translator
        verb: identity
        with:
          - { kind: I18n.Translator, metadata: { name: translator }, catalogs: [!ref one, !ref two, !ref one] }
          - { kind: I18n.Catalog, metadata: { name: one }, lang: pl, texts: [{ text: Up, translation: x }] }
          - { kind: I18n.Catalog, metadata: { name: two }, lang: pl, texts: [{ text: Down, translation: x }] }
        ---
        kind: Holding.HoldScoped
        metadata: { name: second }
        target: translator
        verb: identity
        with:
          - { kind: I18n.Translator, metadata: { name: translator }, catalogs: [!ref one, !ref pack] }
          - { kind: I18n.Translator, metadata: { name: pack }, catalogs: [!ref two] }
          - { kind: I18n.Catalog, metadata: { name: one }, lang: pl, texts: [{ text: Down, translation: y }] }
          - { kind: I18n.Catalog, metadata: { name: two }, lang: pl, texts: [{ text: Left, translation: y }] }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: first, returns: { identity: "Constant:translator" } }
      - { invoke: second, returns: { identity: "Constant:translator" } }

  - id: second-scope-duplicates
    title: The second is judged by its own catalogs, through its inner set, before and after the first is entered
    clauses: [texts.set.scopes-and-templates, texts.set.members]
    control: namesakes-in-two-scopes
    edit: { telo.yaml: { Left: Down } }
    steps:
      - { check: telo.yaml, reports: [MESSAGE_ENTRY_DUPLICATE] }
      - { start: telo.yaml, orStatic: MESSAGE_ENTRY_DUPLICATE }
      - { invoke: second, fails: { code: any, orAtStart: [ERR_MESSAGE_ENTRY_DUPLICATE] }, recorded: { translator.create: [] } }
      - { invoke: first, returns: { identity: "Constant:translator" } }
      - { invoke: second, fails: any, recorded: { translator.create: [] } }
