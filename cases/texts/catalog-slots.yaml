format: 1
requires: [texts]
files:
  pages.yaml: |
    kind: Telo.Library
    metadata: { name: Pages }
    lang: en
    ---
    kind: Telo.Definition
    metadata: { name: Shelf }
    capability: Telo.Provider
    schema:
      type: object
      properties:
        note: { type: string, x-telo-eval: compile }
        catalogs: { type: array, x-telo-eval: compile, items: { $ref: "telo://manifest#/$defs/TextCatalog" } }
    controllers: [probe:Constant]
    ---
    kind: Self.Shelf
    metadata: { name: shelf }
    catalogs:
      - { lang: pl, texts: [{ text: Open, translation: Otwórz }] }
  telo.yaml: '{ kind: Telo.Application, metadata: { name: App }, imports: { Pages: ./pages.yaml } }'
cases:
  - id: at-a-slot
    title: A slot typed by the fragment holds a catalog
    clauses: [texts.catalog.fragment]
    steps:
      - check: pages.yaml
      - start: telo.yaml

  - id: handed-over-as-written
    title: The controller gets that catalog as it was written
    clauses: [texts.catalog.as-written]
    steps:
      - start: telo.yaml
        recorded: { shelf.create: [{ catalogs: [{ lang: pl, texts: [{ text: Open, translation: Otwórz }] }] }] }

  - id: expression-beside
    title: An expression beside a catalog is no concern of the catalog's
    clauses: [texts.catalog.never-computed]
    edit: { pages.yaml: { 'name: shelf }': "name: shelf }\nnote: !cel \"'a' + 'b'\"" } }
    steps:
      - check: pages.yaml
      - start: telo.yaml

  - id: no-set-without-the-mark
    title: Two catalogs of an unmarked list may translate one text
    clauses: [texts.set.members]
    edit:
      pages.yaml:
        "\n  - { lang: pl, texts: [{ text: Open, translation: Otw\u00f3rz }] }": "\n  - { lang: pl, texts: [{ text: Open, translation: Otw\u00f3rz }] }\n  - { lang: pl, texts: [{ text: Open, translation: Odemknij }] }"
    steps:
      - check: pages.yaml
      - start: telo.yaml

  - id: judged-at-a-slot
    title: A catalog at a slot is judged like any other
    clauses: [texts.catalog.placeholder-known]
    control: at-a-slot
    edit: { pages.yaml: { 'Otwórz': '"Otwórz {$what}"' } }
    steps:
      - { check: pages.yaml, reports: [MESSAGE_PLACEHOLDER_UNKNOWN] }
      - { start: telo.yaml, orStatic: MESSAGE_PLACEHOLDER_UNKNOWN, fails: ERR_MESSAGE_PLACEHOLDER_UNKNOWN }

  - id: second-catalog-judged
    title: So is each later one, for a duplicate of its own
    clauses: [texts.catalog.no-duplicate]
    control: no-set-without-the-mark
    edit: { pages.yaml: { 'Odemknij }': 'Odemknij }, { text: Open, translation: Rozchyl }' } }
    steps:
      - { check: pages.yaml, reports: [MESSAGE_ENTRY_DUPLICATE] }
      - { start: telo.yaml, orStatic: MESSAGE_ENTRY_DUPLICATE, fails: ERR_MESSAGE_ENTRY_DUPLICATE }

  - id: deep-slots
    title: A catalog may stand in a map far down, in a branch, and in a field that its controller evaluates
    clauses: [texts.catalog.fragment]
    append:
      pages.yaml: |
        kind: Telo.Definition
        metadata: { name: Desk }
        capability: Telo.Invocable
        schema:
          type: object
          properties:
            deep:
              type: object
              x-telo-eval: compile
              properties: { packs: { type: object, additionalProperties: { $ref: "#/$defs/Pack" } } }
            either: { x-telo-eval: compile, anyOf: [{ type: boolean }, { $ref: "#/$defs/Pack" }] }
            late: { $ref: "#/$defs/Pack", x-telo-eval: runtime }
          $defs: { Pack: { $ref: "telo://manifest#/$defs/TextCatalog" } }
        controllers: [probe:Echo]
        ---
        kind: Self.Desk
        metadata: { name: desk }
        deep: { packs: { pl: { lang: pl, texts: [] } } }
        either: { lang: pl, texts: [{ text: Up, translation: a }] }
        late: { lang: pl, texts: [{ text: Down, translation: b }] }
    steps:
      - check: pages.yaml
      - start: telo.yaml

  - id: computed-far-above
    title: An expression may not stand any distance above a catalog
    clauses: [texts.catalog.never-computed]
    control: deep-slots
    edit:
      pages.yaml:
        '{ packs: { pl: { lang: pl, texts: [] } } }': '!cel "{''packs'': {''pl'': {''lang'': ''pl'', ''texts'': []}}}"'
    steps:
      - { check: pages.yaml, reports: [MESSAGE_ENTRY_COMPUTED] }
      - { start: telo.yaml, orStatic: MESSAGE_ENTRY_COMPUTED, fails: ERR_MESSAGE_ENTRY_COMPUTED }

  - id: computed-in-a-branch
    title: Nor inside a catalog that is a branch of a union
    clauses: [texts.catalog.never-computed]
    control: deep-slots
    edit: { pages.yaml: { 'translation: a': 'translation: !cel "''a''"' } }
    steps:
      - { check: pages.yaml, reports: [MESSAGE_ENTRY_COMPUTED] }
      - { start: telo.yaml, orStatic: MESSAGE_ENTRY_COMPUTED, fails: ERR_MESSAGE_ENTRY_COMPUTED }

  - id: produced-in-a-branch
    title: Nor may one produce that branch
    clauses: [texts.catalog.never-computed, texts.union.expression]
    control: deep-slots
    edit: { pages.yaml: { '{ lang: pl, texts: [{ text: Up, translation: a }] }': '!cel "dyn({''lang'': ''pl'', ''texts'': []})"' } }
    steps:
      - { start: telo.yaml, orStatic: MESSAGE_ENTRY_COMPUTED, fails: ERR_MESSAGE_ENTRY_COMPUTED }

  - id: evaluated-later
    title: An expression that the controller would evaluate is refused at creation
    clauses: [texts.catalog.never-computed]
    control: deep-slots
    edit: { pages.yaml: { 'translation: b': 'translation: !cel "''b''"' } }
    steps:
      - { check: pages.yaml, reports: [MESSAGE_ENTRY_COMPUTED] }
      - { start: telo.yaml, orStatic: MESSAGE_ENTRY_COMPUTED, fails: ERR_MESSAGE_ENTRY_COMPUTED }

  - id: evaluated-later-at-the-slot
    title: So is one in the catalog's place
    clauses: [texts.catalog.never-computed]
    control: deep-slots
    edit: { pages.yaml: { '{ lang: pl, texts: [{ text: Down, translation: b }] }': '!cel "{''lang'': ''pl'', ''texts'': []}"' } }
    steps:
      - { check: pages.yaml, reports: [MESSAGE_ENTRY_COMPUTED] }
      - { start: telo.yaml, orStatic: MESSAGE_ENTRY_COMPUTED, fails: ERR_MESSAGE_ENTRY_COMPUTED }

  - id: computed-at-the-slot
    title: An expression may not stand in a catalog's place
    clauses: [texts.catalog.never-computed]
    control: at-a-slot
    edit:
      pages.yaml:
        '{ lang: pl, texts: [{ text: Open, translation: Otwórz }] }': '!cel "{''lang'': ''pl'', ''texts'': []}"'
    steps:
      - { check: pages.yaml, reports: [MESSAGE_ENTRY_COMPUTED] }
      - { start: telo.yaml, orStatic: MESSAGE_ENTRY_COMPUTED, fails: ERR_MESSAGE_ENTRY_COMPUTED }

  - id: computed-above-the-slot
    title: A list of catalogs may not be computed whole, even an empty one
    clauses: [texts.catalog.never-computed]
    control: at-a-slot
    edit: { pages.yaml: { "\n  - { lang: pl, texts: [{ text: Open, translation: Otw\u00f3rz }] }": ' !cel "[]"' } }
    steps:
      - { check: pages.yaml, reports: [MESSAGE_ENTRY_COMPUTED] }
      - { start: telo.yaml, orStatic: MESSAGE_ENTRY_COMPUTED, fails: ERR_MESSAGE_ENTRY_COMPUTED, recorded: { shelf.create: [] } }

  - id: in-maps
    title: Catalogs may be the values of a map, of a map of lists and of a list of maps
    clauses: [texts.catalog.fragment]
    append:
      pages.yaml: |
        kind: Telo.Definition
        metadata: { name: Rack }
        capability: Telo.Invocable
        schema:
          type: object
          properties:
            packs: { type: object, x-telo-eval: compile, additionalProperties: { $ref: "telo://manifest#/$defs/TextCatalog" } }
            lists: { type: object, x-telo-eval: compile, additionalProperties: { type: array, items: { $ref: "telo://manifest#/$defs/TextCatalog" } } }
            rows: { type: array, x-telo-eval: compile, items: { type: object, additionalProperties: { $ref: "telo://manifest#/$defs/TextCatalog" } } }
        controllers: [probe:Echo]
        ---
        kind: Self.Rack
        metadata: { name: rack }
        packs: { de: { lang: de, texts: [] } }
        lists: { fr: [{ lang: fr, texts: [] }] }
        rows: [{ cs: { lang: cs, texts: [] } }]
    steps:
      - check: pages.yaml
      - start: telo.yaml

  - id: computed-map
    title: A map of catalogs may not be computed whole
    clauses: [texts.catalog.never-computed]
    control: in-maps
    edit: { pages.yaml: { '{ de: { lang: de, texts: [] } }': '!cel "{''de'': {''lang'': ''de'', ''texts'': []}}"' } }
    steps:
      - { check: pages.yaml, reports: [MESSAGE_ENTRY_COMPUTED] }
      - { start: telo.yaml, orStatic: MESSAGE_ENTRY_COMPUTED, fails: ERR_MESSAGE_ENTRY_COMPUTED }

  - id: computed-map-of-lists
    title: A map of lists of catalogs may not be computed whole
    clauses: [texts.catalog.never-computed]
    control: in-maps
    edit: { pages.yaml: { '{ fr: [{ lang: fr, texts: [] }] }': '!cel "{''fr'': [{''lang'': ''fr'', ''texts'': []}]}"' } }
    steps:
      - { check: pages.yaml, reports: [MESSAGE_ENTRY_COMPUTED] }
      - { start: telo.yaml, orStatic: MESSAGE_ENTRY_COMPUTED, fails: ERR_MESSAGE_ENTRY_COMPUTED }

  - id: computed-map-in-a-list
    title: A map of catalogs may not be computed as an item of a written list
    clauses: [texts.catalog.never-computed]
    control: in-maps
    edit: { pages.yaml: { '{ cs: { lang: cs, texts: [] } }': '!cel "{''cs'': {''lang'': ''cs'', ''texts'': []}}"' } }
    steps:
      - { check: pages.yaml, reports: [MESSAGE_ENTRY_COMPUTED] }
      - { start: telo.yaml, orStatic: MESSAGE_ENTRY_COMPUTED, fails: ERR_MESSAGE_ENTRY_COMPUTED }

  - id: forwarded-by-template
    title: Catalogs that a template forwards with a bare path count as written
    clauses: [texts.catalog.forward-not-computed]
    append:
      pages.yaml: |
        kind: Telo.Definition
        metadata: { name: Case }
        capability: Telo.Invocable
        schema:
          type: object
          properties:
            given: { type: array, items: { $ref: "telo://manifest#/$defs/TextCatalog" } }
        resources:
          - { kind: Basic.Echo, metadata: { name: echo } }
          - { kind: Self.Shelf, metadata: { name: inner }, catalogs: !cel "self.given" }
        invoke: !ref echo
        ---
        kind: Self.Case
        metadata: { name: outer }
        given: [{ lang: pl, texts: [{ text: Close, translation: Zamknij }] }]
    edit: { pages.yaml: { 'lang: en': "lang: en\nimports: { Basic: ./kit/basic.yaml }" } }
    steps:
      - check: pages.yaml
      - start: telo.yaml

  - id: computed-by-template
    title: Any larger expression in the template computes them
    clauses: [texts.catalog.forward-not-computed, texts.catalog.never-computed]
    control: forwarded-by-template
    edit: { pages.yaml: { self.given: 'self.given + []' } }
    steps:
      - { check: pages.yaml, reports: [MESSAGE_ENTRY_COMPUTED] }
      - { start: telo.yaml, orStatic: MESSAGE_ENTRY_COMPUTED, fails: ERR_MESSAGE_ENTRY_COMPUTED }

  - id: computed-before-the-template
    title: The template does not make written what its consumer computed, in a field of no type
    clauses: [texts.catalog.forward-not-computed, texts.catalog.never-computed]
    control: forwarded-by-template
    edit:
      pages.yaml:
        'given: { type: array, items: { $ref: "telo://manifest#/$defs/TextCatalog" } }': 'given: { x-telo-eval: compile }'
        Zamknij: '!cel "''Zamknij''"'
    steps:
      - { start: telo.yaml, orStatic: MESSAGE_ENTRY_COMPUTED, fails: ERR_MESSAGE_ENTRY_COMPUTED }

  - id: judged-after-the-template
    title: What the template forwards from such a field is judged as a catalog
    clauses: [texts.catalog.forward-not-computed, texts.catalog.placeholder-known]
    control: forwarded-by-template
    edit:
      pages.yaml:
        'given: { type: array, items: { $ref: "telo://manifest#/$defs/TextCatalog" } }': 'given: {}'
        Zamknij: '"Zamknij {$what}"'
    steps:
      - { start: telo.yaml, orStatic: MESSAGE_PLACEHOLDER_UNKNOWN, fails: ERR_MESSAGE_PLACEHOLDER_UNKNOWN }

  - id: forwarded-by-mapping
    title: Catalogs that a mapping forwards with a bare path count as written
    clauses: [texts.catalog.forward-not-computed]
    append:
      pages.yaml: |
        kind: Telo.Definition
        metadata: { name: Case }
        extends: Self.Shelf
        schema:
          type: object
          properties:
            given: { type: array, items: { $ref: "telo://manifest#/$defs/TextCatalog" } }
        base: { catalogs: !cel "self.given" }
        ---
        kind: Self.Case
        metadata: { name: outer }
        given: [{ lang: pl, texts: [{ text: Close, translation: Zamknij }] }]
    steps:
      - check: pages.yaml
      - start: telo.yaml

  - id: computed-by-mapping
    title: Any larger expression in the mapping computes them
    clauses: [texts.catalog.forward-not-computed, texts.catalog.never-computed]
    control: forwarded-by-mapping
    edit: { pages.yaml: { self.given: 'self.given + []' } }
    steps:
      - { check: pages.yaml, reports: [MESSAGE_ENTRY_COMPUTED] }
      - { start: telo.yaml, orStatic: MESSAGE_ENTRY_COMPUTED, fails: ERR_MESSAGE_ENTRY_COMPUTED }

  - id: computed-before-the-mapping
    title: The mapping does not make written what its consumer computed, in a field of no type
    clauses: [texts.catalog.forward-not-computed, texts.catalog.never-computed]
    control: forwarded-by-mapping
    edit:
      pages.yaml:
        'given: { type: array, items: { $ref: "telo://manifest#/$defs/TextCatalog" } }': 'given: { x-telo-eval: compile }'
        Zamknij: '!cel "''Zamknij''"'
    steps:
      - { start: telo.yaml, orStatic: MESSAGE_ENTRY_COMPUTED, fails: ERR_MESSAGE_ENTRY_COMPUTED }

  - id: judged-after-the-mapping
    title: What the mapping forwards from such a field is judged as a catalog
    clauses: [texts.catalog.forward-not-computed, texts.catalog.placeholder-known]
    control: forwarded-by-mapping
    edit:
      pages.yaml:
        'given: { type: array, items: { $ref: "telo://manifest#/$defs/TextCatalog" } }': 'given: {}'
        Zamknij: '"Zamknij {$what}"'
    steps:
      - { start: telo.yaml, orStatic: MESSAGE_PLACEHOLDER_UNKNOWN, fails: ERR_MESSAGE_PLACEHOLDER_UNKNOWN }

  - id: forwarded-into-a-catalog
    title: A bare path may stand inside a catalog, for its language or a translation
    clauses: [texts.catalog.forward-not-computed]
    append:
      pages.yaml: |
        kind: Telo.Definition
        metadata: { name: Case }
        extends: Self.Shelf
        schema: { type: object, properties: { lang: { type: string }, words: { type: object, properties: { save: { type: string } } } } }
        base: { catalogs: [{ lang: !cel "self.lang", texts: [{ text: Save, translation: !cel "self.words.save" }] }] }
        ---
        { kind: Self.Case, metadata: { name: outer }, lang: pl, words: { save: Zapisz } }
    steps:
      - check: pages.yaml
      - start: telo.yaml

  - id: behind-shapes-and-parents
    title: A catalog may stand in an imported shape, and in a field that an abstract declares
    clauses: [texts.catalog.fragment, texts.set.mark-valid]
    files:
      shapes.yaml: |
        { kind: Telo.Library, metadata: { name: Shapes }, exports: { kinds: [Themed], resources: [Bundle] } }
        ---
        kind: Telo.JsonSchema
        metadata: { name: Bundle }
        schema: { type: object, properties: { words: { $ref: "telo://manifest#/$defs/TextCatalog" } } }
        ---
        kind: Telo.Abstract
        metadata: { name: Themed }
        capability: Telo.Provider
        schema: { type: object, properties: { own: { type: array, x-telo-eval: compile, items: { $ref: "telo://manifest#/$defs/TextCatalog" } } } }
      a.yaml: &behind |
        { kind: Telo.Application, metadata: { name: App }, imports: { Shapes: ./shapes.yaml } }
        ---
        kind: Telo.Definition
        metadata: { name: Desk }
        extends: Shapes.Themed
        schema:
          type: object
          properties:
            bundles: { type: array, x-telo-eval: compile, x-telo-text-catalog-set: true, items: { $ref: "telo://Shapes/Bundle" } }
        controllers: [probe:Constant]
        ---
        kind: Self.Desk
        metadata: { name: desk }
        own: [{ lang: pl, texts: [{ text: Mine, translation: B1 }] }]
        bundles:
          - { words: { lang: pl, texts: [{ text: Up, translation: x }] } }
          - { words: { lang: pl, texts: [{ text: Down, translation: A1 }] } }
      b.yaml: *behind
    steps:
      - check: a.yaml
      - start: a.yaml

  - id: judged-behind-shapes-and-parents
    title: Its entries are judged in both places
    clauses: [texts.catalog.fragment, texts.catalog.placeholder-known]
    control: behind-shapes-and-parents
    edit: { a.yaml: { A1: '"{$a}"' }, b.yaml: { B1: '"{$a}"' } }
    steps:
      - { check: a.yaml, reports: [MESSAGE_PLACEHOLDER_UNKNOWN] }
      - { start: a.yaml, orStatic: MESSAGE_PLACEHOLDER_UNKNOWN, fails: ERR_MESSAGE_PLACEHOLDER_UNKNOWN }
      - { check: b.yaml, reports: [MESSAGE_PLACEHOLDER_UNKNOWN] }
      - { start: b.yaml, orStatic: MESSAGE_PLACEHOLDER_UNKNOWN, fails: ERR_MESSAGE_PLACEHOLDER_UNKNOWN }

  - id: computed-behind-shapes-and-parents
    title: No expression stands above it there
    clauses: [texts.catalog.never-computed]
    control: behind-shapes-and-parents
    edit:
      a.yaml: { "{ words: { lang: pl, texts: [{ text: Down, translation: A1 }] } }": '!cel "{''words'': {''lang'': ''pl'', ''texts'': []}}"' }
      b.yaml: { "[{ lang: pl, texts: [{ text: Mine, translation: B1 }] }]": '!cel "[]"' }
    steps:
      - { check: a.yaml, reports: [MESSAGE_ENTRY_COMPUTED] }
      - { start: a.yaml, orStatic: MESSAGE_ENTRY_COMPUTED, fails: ERR_MESSAGE_ENTRY_COMPUTED }
      - { check: b.yaml, reports: [MESSAGE_ENTRY_COMPUTED] }
      - { start: b.yaml, orStatic: MESSAGE_ENTRY_COMPUTED, fails: ERR_MESSAGE_ENTRY_COMPUTED }

  - id: gathered-behind-shapes-and-parents
    title: A set gathers it from the shape
    clauses: [texts.set.members, texts.set.translated-once]
    control: behind-shapes-and-parents
    edit: { a.yaml: { Down: Up } }
    steps:
      - { check: a.yaml, reports: [MESSAGE_ENTRY_DUPLICATE] }
      - { start: a.yaml, orStatic: MESSAGE_ENTRY_DUPLICATE, fails: ERR_MESSAGE_ENTRY_DUPLICATE }
