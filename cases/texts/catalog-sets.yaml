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
    imports: { I18n: ./i18n.yaml }
    ---
    { kind: I18n.Catalog, metadata: { name: first }, lang: pl, texts: [{ text: Open, translation: Otwórz }] }
    ---
    { kind: I18n.Catalog, metadata: { name: second }, lang: pl, texts: [{ text: Close, translation: Zamknij }] }
    ---
    kind: I18n.Translator
    metadata: { name: translator }
    catalogs: [!ref first, !ref second]
  telo.yaml: '{ kind: Telo.Application, metadata: { name: App }, imports: { Pages: ./pages.yaml } }'
cases:
  - id: two-catalogs
    title: Two catalogs of one language translate different texts
    clauses: [texts.set.members, texts.set.translated-once]
    steps:
      - check: pages.yaml
      - start: telo.yaml

  - id: other-language
    title: One text is translated once in each language
    clauses: [texts.set.translated-once]
    edit: { pages.yaml: { Close: Open, 'second }, lang: pl': 'second }, lang: fr' } }
    steps:
      - check: pages.yaml
      - start: telo.yaml

  - id: regional-language
    title: A language and its regional form are two languages
    clauses: [texts.set.identity]
    edit: { pages.yaml: { Close: Open, 'second }, lang: pl': 'second }, lang: pl-PL' } }
    steps:
      - check: pages.yaml
      - start: telo.yaml

  - id: other-context
    title: One text is translated once in each context
    clauses: [texts.set.translated-once]
    edit: { pages.yaml: { Close: 'Open, context: state' } }
    steps:
      - check: pages.yaml
      - start: telo.yaml

  - id: duplicate
    title: A text that two catalogs translate is refused at the later reference, before the controller is created
    clauses: [texts.set.translated-once, texts.set.reported-at-later]
    control: two-catalogs
    edit: { pages.yaml: { Close: Open } }
    steps:
      - { check: pages.yaml, reports: [{ code: MESSAGE_ENTRY_DUPLICATE, path: "catalogs[1]" }] }
      - { start: telo.yaml, orStatic: MESSAGE_ENTRY_DUPLICATE, fails: ERR_MESSAGE_ENTRY_DUPLICATE, recorded: { translator.create: [] } }

  - id: later-in-the-set
    title: The later one is the later in the set, not in the file
    clauses: [texts.set.reported-at-later]
    control: two-catalogs
    edit: { pages.yaml: { Close: Open, '[!ref first, !ref second]': '[!ref second, !ref first]' } }
    steps:
      - { check: pages.yaml, reports: [{ code: MESSAGE_ENTRY_DUPLICATE, file: pages.yaml, path: "catalogs[1]" }] }
      - { start: telo.yaml, orStatic: MESSAGE_ENTRY_DUPLICATE, fails: ERR_MESSAGE_ENTRY_DUPLICATE }

  - id: language-in-capitals
    title: A tag in capitals is the same language
    clauses: [texts.set.identity]
    control: other-language
    edit: { pages.yaml: { 'lang: fr': 'lang: PL' } }
    steps:
      - { check: pages.yaml, reports: [MESSAGE_ENTRY_DUPLICATE] }
      - { start: telo.yaml, orStatic: MESSAGE_ENTRY_DUPLICATE, fails: ERR_MESSAGE_ENTRY_DUPLICATE }

  - id: padding
    title: A padded placeholder is the same placeholder
    clauses: [texts.set.identity]
    control: two-catalogs
    edit: { pages.yaml: { 'text: Open': 'text: "Open {$n}"', Close: '"Open { $n }"' } }
    steps:
      - { check: pages.yaml, reports: [MESSAGE_ENTRY_DUPLICATE] }
      - { start: telo.yaml, orStatic: MESSAGE_ENTRY_DUPLICATE, fails: ERR_MESSAGE_ENTRY_DUPLICATE }

  - id: nested-plural
    title: A plural source is known by its other cases alone
    clauses: [texts.set.identity]
    edit:
      pages.yaml:
        Close: '{ plural: n, cases: { one: Open, other: { plural: m, cases: { one: Open, other: Close } } } }'
    steps:
      - check: pages.yaml
      - start: telo.yaml

  - id: nested-plural-leads-to-duplicate
    title: A nested plural source is the pattern that its other cases end in
    clauses: [texts.set.identity]
    control: nested-plural
    edit: { pages.yaml: { Close: Open } }
    steps:
      - { check: pages.yaml, reports: [MESSAGE_ENTRY_DUPLICATE] }
      - { start: telo.yaml, orStatic: MESSAGE_ENTRY_DUPLICATE, fails: ERR_MESSAGE_ENTRY_DUPLICATE }

  - id: listed-twice
    title: A catalog that is listed twice is one member
    clauses: [texts.set.reached-twice]
    edit: { pages.yaml: { '[!ref first, !ref second]': '[!ref first, !ref second, !ref first]' } }
    steps:
      - check: pages.yaml
      - start: telo.yaml

  - id: reference-outside-the-mark
    title: A reference outside the marked node brings in nothing
    clauses: [texts.set.members]
    edit: { pages.yaml: { Close: Open, '[!ref first, !ref second]': "[!ref first]\nbeside: !ref second" } }
    steps:
      - check: pages.yaml
      - start: telo.yaml

  - id: two-sets
    title: Two sets may each translate the text
    clauses: [texts.set.members]
    append:
      pages.yaml: '{ kind: I18n.Translator, metadata: { name: pack }, catalogs: [!ref second] }'
    edit: { pages.yaml: { Close: Open, '[!ref first, !ref second]': '[!ref first]' } }
    steps:
      - check: pages.yaml
      - start: telo.yaml

  - id: set-in-a-set
    title: A set continues through the set of a resource that it references
    clauses: [texts.set.members, texts.set.reported-at-later]
    control: two-sets
    edit: { pages.yaml: { '[!ref first]': '[!ref first, !ref pack]' } }
    steps:
      - { check: pages.yaml, reports: [{ code: MESSAGE_ENTRY_DUPLICATE, file: pages.yaml, path: "catalogs[1]" }] }
      - { start: telo.yaml, orStatic: MESSAGE_ENTRY_DUPLICATE, fails: ERR_MESSAGE_ENTRY_DUPLICATE }

  - id: unmarked-reference-not-followed
    title: It does not continue through that resource's other references
    clauses: [texts.set.members]
    from: two-sets
    edit:
      pages.yaml: { 'catalogs: [!ref second]': 'beside: !ref second', '[!ref first]': '[!ref first, !ref pack]' }
    steps:
      - check: pages.yaml
      - start: telo.yaml

  - id: reached-directly-and-through-a-set
    title: A catalog reached directly and through another set is one member
    clauses: [texts.set.reached-twice]
    append:
      pages.yaml: '{ kind: I18n.Translator, metadata: { name: pack }, catalogs: [!ref first] }'
    edit: { pages.yaml: { '[!ref first, !ref second]': '[!ref first, !ref pack, !ref second]' } }
    steps:
      - check: pages.yaml
      - start: telo.yaml

  - id: inline-declaration
    title: An inline declaration is a member
    clauses: [texts.set.members]
    edit:
      pages.yaml: { '!ref second': '{ kind: I18n.Catalog, lang: pl, texts: [{ text: Save, translation: Zapisz }] }' }
    steps:
      - check: pages.yaml
      - start: telo.yaml

  - id: inline-declaration-duplicates
    title: An inline declaration may not repeat a referenced catalog
    clauses: [texts.set.members, texts.set.translated-once]
    control: inline-declaration
    edit: { pages.yaml: { Save: Open } }
    steps:
      - { check: pages.yaml, reports: [{ code: MESSAGE_ENTRY_DUPLICATE, path: "catalogs[1]" }] }
      - { start: telo.yaml, orStatic: MESSAGE_ENTRY_DUPLICATE, fails: ERR_MESSAGE_ENTRY_DUPLICATE }

  - id: written-catalogs
    title: Catalogs that are written beneath the mark are members
    clauses: [texts.set.members]
    edit:
      i18n.yaml:
        'items: { x-telo-ref: { kind: Telo.Provider, use: dependency } }': 'items: { $ref: "telo://manifest#/$defs/TextCatalog" }'
      pages.yaml:
        '[!ref first, !ref second]': "\n  - { lang: pl, texts: [{ text: Up, translation: G\u00f3ra }] }\n  - { lang: pl, texts: [{ text: Down, translation: D\u00f3\u0142 }] }"
    steps:
      - check: pages.yaml
      - start: telo.yaml

  - id: written-catalogs-duplicate
    title: Two written catalogs may not translate one text
    clauses: [texts.set.members, texts.set.translated-once]
    control: written-catalogs
    edit: { pages.yaml: { Down: Up } }
    steps:
      - { check: pages.yaml, reports: [MESSAGE_ENTRY_DUPLICATE] }
      - { start: telo.yaml, orStatic: MESSAGE_ENTRY_DUPLICATE, fails: ERR_MESSAGE_ENTRY_DUPLICATE }

  - id: catalog-inside-a-referent
    title: A catalog in a field of a referenced resource is a member
    clauses: [texts.set.members]
    append:
      i18n.yaml: |
        kind: Telo.Definition
        metadata: { name: Theme }
        capability: Telo.Provider
        schema: { type: object, properties: { words: { $ref: "telo://manifest#/$defs/TextCatalog" } } }
        controllers: [probe:Constant]
      pages.yaml: '{ kind: I18n.Theme, metadata: { name: theme }, words: { lang: pl, texts: [{ text: Save, translation: Zapisz }] } }'
    edit: { i18n.yaml: { 'Translator]': 'Translator, Theme]' }, pages.yaml: { '!ref second': '!ref theme' } }
    steps:
      - check: pages.yaml
      - start: telo.yaml

  - id: catalog-inside-a-referent-duplicates
    title: It is refused at the reference that brings it in
    clauses: [texts.set.members, texts.set.reported-at-later]
    control: catalog-inside-a-referent
    edit: { pages.yaml: { Save: Open } }
    steps:
      - { check: pages.yaml, reports: [{ code: MESSAGE_ENTRY_DUPLICATE, file: pages.yaml, path: "catalogs[1]" }] }
      - { start: telo.yaml, orStatic: MESSAGE_ENTRY_DUPLICATE, fails: ERR_MESSAGE_ENTRY_DUPLICATE }

  - id: imported-catalog
    title: A catalog that another module exports is a member
    clauses: [texts.set.members]
    files:
      pack.yaml: |
        kind: Telo.Library
        metadata: { name: Pack }
        imports: { I18n: ./i18n.yaml }
        exports: { resources: [first] }
        ---
        { kind: I18n.Catalog, metadata: { name: first }, lang: pl, texts: [{ text: Save, translation: Zapisz }] }
    edit: { pages.yaml: { 'i18n.yaml }': 'i18n.yaml, Pack: ./pack.yaml }', '!ref second': '!ref Pack.first' } }
    steps:
      - check: pages.yaml
      - start: telo.yaml

  - id: imported-catalog-duplicates
    title: It is another member than a local catalog of the same name
    clauses: [texts.set.members, texts.set.reached-twice, texts.set.reported-at-later]
    control: imported-catalog
    edit: { pack.yaml: { Save: Open } }
    steps:
      - { check: pages.yaml, reports: [{ code: MESSAGE_ENTRY_DUPLICATE, file: pages.yaml, path: "catalogs[1]" }] }
      - { start: telo.yaml, orStatic: MESSAGE_ENTRY_DUPLICATE, fails: ERR_MESSAGE_ENTRY_DUPLICATE }
