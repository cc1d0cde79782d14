# What a set gathers, by every route.
format: 1
files:
  i18n.yaml: |
    kind: Telo.Library
    metadata: { name: I18n }
    exports: { kinds: [Catalog, Shelf] }
    ---
    kind: Telo.Definition
    metadata: { name: Catalog }
    capability: Telo.Provider
    schema: { $ref: "telo://manifest#/$defs/TextCatalog" }
    controllers: [probe:Constant]
    ---
    kind: Telo.Definition
    metadata: { name: Shelf }
    capability: Telo.Provider
    schema:
      type: object
      properties:
        main:
          type: object
          x-telo-text-catalog-set: true
          properties:
            base: { x-telo-ref: { kind: Telo.Provider, use: dependency } }
            own: { $ref: "telo://manifest#/$defs/TextCatalog" }
            packs: { type: object, additionalProperties: { x-telo-ref: { kind: Telo.Provider, use: dependency } } }
        spare: { type: array, x-telo-text-catalog-set: true, items: { x-telo-ref: { kind: Telo.Provider, use: dependency } } }
        loose: { type: array, items: { $ref: "telo://manifest#/$defs/TextCatalog" } }
    controllers: [probe:Constant]
  pack.yaml: |
    kind: Telo.Library
    metadata: { name: Pack }
    imports: { I18n: ./i18n.yaml }
    exports: { resources: [outer] }
    ---
    { kind: I18n.Catalog, metadata: { name: base }, lang: pl, texts: [{ text: Deep, translation: a }] }
    ---
    { kind: I18n.Catalog, metadata: { name: side }, lang: pl, texts: [{ text: Aside, translation: a }] }
    ---
    { kind: I18n.Shelf, metadata: { name: inner }, spare: [!ref base] }
    ---
    kind: I18n.Shelf
    metadata: { name: outer }
    main: { own: { lang: pl, texts: [{ text: Near, translation: b }] } }
    spare: [!ref inner, !ref side]
    loose: [{ lang: pl, texts: [{ text: Left, translation: c }] }, { lang: pl, texts: [{ text: Right, translation: d }] }]
  pages.yaml: |
    kind: Telo.Library
    metadata: { name: Pages }
    imports: { I18n: ./i18n.yaml, Pack: ./pack.yaml }
    ---
    { kind: I18n.Catalog, metadata: { name: base }, lang: pl, texts: [{ text: Up, translation: e }, { text: Open, translation: f }] }
    ---
    { kind: I18n.Catalog, metadata: { name: french }, lang: fr-CA, texts: [{ text: Open, translation: g }] }
    ---
    { kind: I18n.Catalog, metadata: { name: more }, lang: pl, texts: [{ text: Down, translation: h }, { text: Last, translation: i }] }
    ---
    kind: I18n.Shelf
    metadata: { name: shelf }
    main:
      base: !ref base
      own: { lang: pl, texts: [{ text: Mine, translation: j }] }
      packs: { fr: !ref french, pack: !ref Pack.outer, pl: !ref more }
  telo.yaml: '{ kind: Telo.Application, metadata: { name: App }, imports: { Pages: ./pages.yaml } }'
cases:
  - id: sound
    title: A set gathers a reference, a written catalog and a map of references, some of them to other sets
    clauses: [texts.set.members, texts.set.translated-once]
    steps:
      - check: pack.yaml
      - check: pages.yaml
      - start: telo.yaml

  - id: last-entry-of-the-last-member
    title: The last entry of the last member may not repeat the first member
    clauses: [texts.set.members, texts.set.reported-at-later]
    control: sound
    edit: { pages.yaml: { Last: Open } }
    steps:
      - { check: pages.yaml, reports: [{ code: MESSAGE_ENTRY_DUPLICATE, file: pages.yaml, path: main.packs.pl }] }
      - { start: telo.yaml, orStatic: MESSAGE_ENTRY_DUPLICATE, fails: ERR_MESSAGE_ENTRY_DUPLICATE }

  - id: written-beside-a-reference
    title: A written catalog may not repeat a referenced one, and is reported where it stands
    clauses: [texts.set.members, texts.set.reported-at-later]
    control: sound
    edit: { pages.yaml: { Mine: Open } }
    steps:
      - { check: pages.yaml, reports: [{ code: MESSAGE_ENTRY_DUPLICATE, file: pages.yaml, path: main.own }] }
      - { start: telo.yaml, orStatic: MESSAGE_ENTRY_DUPLICATE, fails: ERR_MESSAGE_ENTRY_DUPLICATE }

  - id: each-duplicate-reported
    title: Each member that brings a duplicate is reported
    clauses: [texts.set.reported-at-later]
    control: sound
    edit: { pages.yaml: { Mine: Up, Last: Open } }
    steps:
      - check: pages.yaml
        reports: [{ code: MESSAGE_ENTRY_DUPLICATE, path: main.own }, { code: MESSAGE_ENTRY_DUPLICATE, path: main.packs.pl }]

  - id: three-references-down
    title: A set goes on through a referent's second set and the next, by the names of their own module
    clauses: [texts.set.members, texts.set.reported-at-later, texts.set.reached-twice]
    control: sound
    edit: { pack.yaml: { Deep: Open } }
    steps:
      - { check: pages.yaml, reports: [{ code: MESSAGE_ENTRY_DUPLICATE, file: pages.yaml, path: main.packs.pack }] }
      - { start: telo.yaml, orStatic: MESSAGE_ENTRY_DUPLICATE, fails: ERR_MESSAGE_ENTRY_DUPLICATE }

  - id: written-in-a-referents-set
    title: A catalog written in a referent's set is a member
    clauses: [texts.set.members, texts.set.reported-at-later]
    control: sound
    edit: { pack.yaml: { Near: Open } }
    steps:
      - { check: pages.yaml, reports: [{ code: MESSAGE_ENTRY_DUPLICATE, file: pages.yaml, path: main.packs.pack }] }
      - { start: telo.yaml, orStatic: MESSAGE_ENTRY_DUPLICATE, fails: ERR_MESSAGE_ENTRY_DUPLICATE }

  - id: outside-a-referents-set
    title: So is each catalog in the rest of the referent's configuration
    clauses: [texts.set.members, texts.set.reported-at-later]
    control: sound
    edit: { pack.yaml: { Right: Open } }
    steps:
      - { check: pages.yaml, reports: [{ code: MESSAGE_ENTRY_DUPLICATE, file: pages.yaml, path: main.packs.pack }] }
      - { start: telo.yaml, orStatic: MESSAGE_ENTRY_DUPLICATE, fails: ERR_MESSAGE_ENTRY_DUPLICATE }

  - id: both-from-one-referent
    title: Two catalogs of one referent meet in the set, although no set of its own holds both
    clauses: [texts.set.members, texts.set.reported-at-later]
    control: sound
    edit: { pack.yaml: { Right: Left } }
    steps:
      - { check: pages.yaml, reports: [{ code: MESSAGE_ENTRY_DUPLICATE, file: pages.yaml, path: main.packs.pack }] }
      - { start: telo.yaml, orStatic: MESSAGE_ENTRY_DUPLICATE, fails: ERR_MESSAGE_ENTRY_DUPLICATE }

  - id: two-sets-of-one-referent
    title: So do two of its sets
    clauses: [texts.set.members, texts.set.reported-at-later]
    control: sound
    edit: { pack.yaml: { Deep: Near } }
    steps:
      - { check: pages.yaml, reports: [{ code: MESSAGE_ENTRY_DUPLICATE, file: pages.yaml, path: main.packs.pack }] }
      - { start: telo.yaml, orStatic: MESSAGE_ENTRY_DUPLICATE, fails: ERR_MESSAGE_ENTRY_DUPLICATE }

  - id: second-language
    title: Each language of a set is judged, and a context is part of the text
    clauses: [texts.set.translated-once, texts.set.identity]
    control: sound
    edit:
      pages.yaml:
        'Open, translation: g': 'Open, context: verb, translation: g'
        'lang: pl, texts: [{ text: Down': 'lang: FR-ca, texts: [{ text: Open, context: verb'
    steps:
      - { check: pages.yaml, reports: [MESSAGE_ENTRY_DUPLICATE] }
      - { start: telo.yaml, orStatic: MESSAGE_ENTRY_DUPLICATE, fails: ERR_MESSAGE_ENTRY_DUPLICATE }

  - id: own-sets-apart
    title: A resource's two sets, and a catalog outside both, may each translate the text
    clauses: [texts.set.members]
    append:
      pages.yaml: '{ kind: I18n.Catalog, metadata: { name: again }, lang: pl, texts: [{ text: Open, translation: k }] }'
    edit:
      pages.yaml: { 'main:': "loose: [{ lang: pl, texts: [{ text: Open, translation: l }] }]\nspare: [!ref again]\nmain:" }
    steps:
      - check: pages.yaml
      - start: telo.yaml

  - id: second-set-judged
    title: Its second set is judged as its first is
    clauses: [texts.set.members, texts.set.reported-at-later]
    control: own-sets-apart
    edit: { pages.yaml: { '[!ref again]': '[!ref again, !ref base]' } }
    steps:
      - { check: pages.yaml, reports: [{ code: MESSAGE_ENTRY_DUPLICATE, file: pages.yaml, path: "spare[1]" }] }
      - { start: telo.yaml, orStatic: MESSAGE_ENTRY_DUPLICATE, fails: ERR_MESSAGE_ENTRY_DUPLICATE }

  - id: by-two-inner-sets
    title: A catalog that two inner sets bring in is one member, and so is an inner set listed twice
    clauses: [texts.set.reached-twice]
    append:
      pages.yaml: |
        { kind: I18n.Shelf, metadata: { name: left }, spare: [!ref more] }
        ---
        { kind: I18n.Shelf, metadata: { name: right }, spare: [!ref more, !ref left] }
    edit: { pages.yaml: { 'pl: !ref more': 'a: !ref left, b: !ref right, c: !ref Pack.outer' } }
    steps:
      - check: pages.yaml
      - start: telo.yaml

  - id: equal-catalogs
    title: Two resources that say the same are two members
    clauses: [texts.set.reached-twice, texts.set.translated-once]
    control: sound
    append:
      pages.yaml: '{ kind: I18n.Catalog, metadata: { name: copy }, lang: fr-CA, texts: [{ text: Open, translation: g }] }'
    edit: { pages.yaml: { 'pl: !ref more': 'pl: !ref more, again: !ref copy' } }
    steps:
      - { check: pages.yaml, reports: [MESSAGE_ENTRY_DUPLICATE] }
      - { start: telo.yaml, orStatic: MESSAGE_ENTRY_DUPLICATE, fails: ERR_MESSAGE_ENTRY_DUPLICATE }

  - id: derived-kinds
    title: A kind inherits its parent's set, and another its parent's slot of catalogs
    clauses: [texts.set.members]
    append:
      i18n.yaml: |
        { kind: Telo.Definition, metadata: { name: Rack }, extends: Self.Shelf, schema: { type: object } }
        ---
        kind: Telo.Definition
        metadata: { name: Theme }
        extends: Self.Shelf
        schema: { type: object, properties: { note: { type: string } } }
      pages.yaml: |
        { kind: I18n.Theme, metadata: { name: theme }, loose: [{ lang: pl, texts: [{ text: Dark, translation: k }] }] }
        ---
        { kind: I18n.Rack, metadata: { name: rack }, spare: [!ref base, !ref theme] }
    edit: { i18n.yaml: { 'Shelf]': 'Shelf, Rack, Theme]' } }
    steps:
      - check: pages.yaml
      - start: telo.yaml

  - id: derived-kinds-duplicate
    title: The inherited set is judged
    clauses: [texts.set.members, texts.set.reported-at-later]
    control: derived-kinds
    edit: { pages.yaml: { Dark: Open } }
    steps:
      - { check: pages.yaml, reports: [{ code: MESSAGE_ENTRY_DUPLICATE, file: pages.yaml, path: "spare[1]" }] }
      - { start: telo.yaml, orStatic: MESSAGE_ENTRY_DUPLICATE, fails: ERR_MESSAGE_ENTRY_DUPLICATE }

  - id: native-function
    title: A native function may gather a set in its data slots
    clauses: [texts.set.members]
    append:
      pages.yaml: |
        kind: Telo.Definition
        metadata: { name: Translate }
        capability: Telo.Callable
        schema:
          type: object
          properties:
            catalogs: { type: array, x-telo-text-catalog-set: true, items: { x-telo-ref: { kind: I18n.Catalog, use: dependency } } }
        params: [{ name: text, schema: { $ref: "telo://manifest#/$defs/Text" } }]
        returns: { schema: { type: object } }
        controllers: [probe:Function]
        ---
        { kind: I18n.Catalog, metadata: { name: extra }, lang: pl, texts: [{ text: Save, translation: k }] }
        ---
        { kind: Self.Translate, metadata: { name: translate }, catalogs: [!ref base, !ref extra] }
    steps:
      - check: pages.yaml
      - start: telo.yaml

  - id: native-function-duplicate
    title: Its set is refused before its controller is created
    clauses: [texts.set.translated-once]
    control: native-function
    edit: { pages.yaml: { Save: Open } }
    steps:
      - { check: pages.yaml, reports: [MESSAGE_ENTRY_DUPLICATE] }
      - { start: telo.yaml, orStatic: MESSAGE_ENTRY_DUPLICATE, fails: ERR_MESSAGE_ENTRY_DUPLICATE, recorded: { translate.create: [] } }

  - id: mark-on-a-reference
    title: A mark may stand on a reference slot itself, and beside a $ref
    clauses: [texts.set.members, texts.set.mark-valid]
    append:
      pages.yaml: |
        kind: Telo.Definition
        metadata: { name: Desk }
        capability: Telo.Provider
        schema:
          type: object
          properties:
            one: { x-telo-text-catalog-set: true, x-telo-ref: { kind: Telo.Provider, use: dependency } }
            many: { $ref: "#/$defs/Many", x-telo-text-catalog-set: true }
          $defs: { Many: { type: array, items: { $ref: "telo://manifest#/$defs/TextCatalog" } } }
        controllers: [probe:Constant]
        ---
        { kind: I18n.Shelf, metadata: { name: heap }, spare: [!ref base], loose: [{ lang: pl, texts: [{ text: Save, translation: k }] }] }
        ---
        kind: Self.Desk
        metadata: { name: desk }
        one: !ref heap
        many: [{ lang: pl, texts: [{ text: Open, translation: l }] }, { lang: pl, texts: [{ text: Undo, translation: m }] }]
    steps:
      - check: pages.yaml
      - start: telo.yaml

  - id: mark-on-a-reference-duplicate
    title: The reference at the marked node is followed
    clauses: [texts.set.members, texts.set.reported-at-later]
    control: mark-on-a-reference
    edit: { pages.yaml: { Save: Open } }
    steps:
      - { check: pages.yaml, reports: [{ code: MESSAGE_ENTRY_DUPLICATE, file: pages.yaml, path: one }] }
      - { start: telo.yaml, orStatic: MESSAGE_ENTRY_DUPLICATE, fails: ERR_MESSAGE_ENTRY_DUPLICATE }

  - id: mark-beside-a-ref-duplicate
    title: The catalogs behind the $ref are gathered
    clauses: [texts.set.members, texts.set.reported-at-later]
    control: mark-on-a-reference
    edit: { pages.yaml: { Undo: Open } }
    steps:
      - { check: pages.yaml, reports: [{ code: MESSAGE_ENTRY_DUPLICATE, file: pages.yaml, path: "many[1]" }] }
      - { start: telo.yaml, orStatic: MESSAGE_ENTRY_DUPLICATE, fails: ERR_MESSAGE_ENTRY_DUPLICATE }

  - id: supplied-catalog
    title: A library's set may hold a catalog that its importer supplies
    clauses: [texts.set.members]
    files:
      telo.yaml: |
        kind: Telo.Application
        metadata: { name: App }
        imports: { I18n: ./i18n.yaml, Pages: { source: ./pages.yaml, resources: { loan: !ref mine } } }
        ---
        { kind: I18n.Catalog, metadata: { name: mine }, lang: pl, texts: [{ text: Lent, translation: k }] }
    edit:
      pages.yaml: { 'imports:': "resources: { loan: { kind: I18n.Catalog } }\nimports:", 'pl: !ref more': 'pl: !ref loan' }
    steps:
      - check: telo.yaml
      - start: telo.yaml

  - id: supplied-catalog-checked
    title: The importer's check passes a supplied catalog that repeats nothing
    clauses: [texts.set.supplied-is-judged]
    files:
      telo.yaml: |
        kind: Telo.Application
        metadata: { name: App }
        imports: { I18n: ./i18n.yaml, Pages: { source: ./pages.yaml, resources: { loan: !ref mine } } }
        ---
        { kind: I18n.Catalog, metadata: { name: mine }, lang: pl, texts: [{ text: Lent, translation: k }] }
    edit:
      pages.yaml: { 'imports:': "resources: { loan: { kind: I18n.Catalog } }\nimports:", 'pl: !ref more': 'pl: !ref loan' }
    steps:
      - check: telo.yaml

  - id: supplied-catalog-duplicate-checked
    title: The importer's check refuses a supplied catalog that repeats the library's own
    clauses: [texts.set.supplied-is-judged]
    control: supplied-catalog-checked
    edit: { telo.yaml: { Lent: Open } }
    steps:
      - { check: telo.yaml, reports: [MESSAGE_ENTRY_DUPLICATE] }

  - id: supplied-catalog-duplicate
    title: It may not repeat the library's own
    clauses: [texts.set.members, texts.set.translated-once]
    control: supplied-catalog
    edit: { telo.yaml: { Lent: Open } }
    steps:
      - { start: telo.yaml, orStatic: MESSAGE_ENTRY_DUPLICATE, fails: ERR_MESSAGE_ENTRY_DUPLICATE }

  - id: native-function-through-a-set
    title: A native function's set goes on through a referent's, where a catalog that it has met counts once
    clauses: [texts.set.members, texts.set.reached-twice]
    from: native-function
    append: { pages.yaml: '{ kind: I18n.Shelf, metadata: { name: heap }, spare: [!ref base] }' }
    edit: { pages.yaml: { "kind: I18n.Catalog, use": "kind: Telo.Provider, use", "[!ref base, !ref extra]": "[!ref extra, !ref heap, !ref base]" } }
    steps:
      - check: pages.yaml
      - start: telo.yaml

  - id: native-function-through-a-set-duplicate
    title: A duplicate that only the referent's set brings in is refused
    clauses: [texts.set.members, texts.set.translated-once]
    control: native-function-through-a-set
    edit: { pages.yaml: { Save: Open, "!ref heap, !ref base]": "!ref heap]" } }
    steps:
      - { check: pages.yaml, reports: [MESSAGE_ENTRY_DUPLICATE] }
      - { start: telo.yaml, orStatic: MESSAGE_ENTRY_DUPLICATE, fails: ERR_MESSAGE_ENTRY_DUPLICATE, recorded: { translate.create: [] } }

  - id: supplied-by-two-imports
    title: Each import of a library has its own set, in which a catalog that is supplied by two routes is one member
    clauses: [texts.set.members, texts.set.reached-twice]
    files:
      telo.yaml: |
        kind: Telo.Application
        metadata: { name: App }
        imports:
          I18n: ./i18n.yaml
          First: { source: ./pages.yaml, resources: { loan: !ref mine, loans: !ref ours } }
          Second: { source: ./pages.yaml, resources: { loan: !ref yours, loans: !ref theirs } }
        ---
        { kind: I18n.Catalog, metadata: { name: mine }, lang: pl, texts: [{ text: Lent, translation: k }] }
        ---
        { kind: I18n.Catalog, metadata: { name: yours }, lang: pl, texts: [{ text: Lent, translation: l }] }
        ---
        { kind: I18n.Catalog, metadata: { name: spare }, lang: pl, texts: [{ text: Owed, translation: m }] }
        ---
        { kind: I18n.Shelf, metadata: { name: ours }, spare: [!ref mine] }
        ---
        { kind: I18n.Shelf, metadata: { name: theirs }, spare: [!ref spare] }
    edit:
      pages.yaml:
        'imports:': "resources: { loan: { kind: I18n.Catalog }, loans: { kind: I18n.Shelf } }\nimports:"
        'pl: !ref more': 'one: !ref loan, some: !ref loans'
    steps:
      - check: telo.yaml
      - start: telo.yaml

  - id: supplied-set-duplicate
    title: The second import's set goes on through the set that it is supplied
    clauses: [texts.set.members, texts.set.translated-once]
    control: supplied-by-two-imports
    edit: { telo.yaml: { Owed: Open } }
    steps:
      - { start: telo.yaml, orStatic: MESSAGE_ENTRY_DUPLICATE, fails: ERR_MESSAGE_ENTRY_DUPLICATE }
