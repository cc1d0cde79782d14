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
