# Catalogs stand beside a text, a reference and one another.
# The applications are copies of one, and a case puts a different fault in each.
format: 1
files:
  i18n.yaml: |
    { kind: Telo.Library, metadata: { name: I18n }, exports: { kinds: [Desk] } }
    ---
    kind: Telo.Definition
    metadata: { name: Desk }
    capability: Telo.Provider
    schema:
      type: object
      properties:
        title: { $ref: "telo://manifest#/$defs/Text", x-telo-eval: compile }
        first: { $ref: "telo://manifest#/$defs/TextCatalog" }
        page: { type: object, x-telo-eval: compile, properties: { label: { $ref: "telo://manifest#/$defs/Text" }, words: { $ref: "telo://manifest#/$defs/TextCatalog" } } }
        packs: { type: array, x-telo-eval: compile, x-telo-text-catalog-set: true, items: { $ref: "telo://manifest#/$defs/TextCatalog" } }
        theme:
          type: object
          x-telo-text-catalog-set: true
          properties: { base: { x-telo-ref: { kind: Telo.Provider, use: dependency } }, name: { $ref: "telo://manifest#/$defs/Text" }, own: { $ref: "telo://manifest#/$defs/TextCatalog" } }
    controllers: [probe:Constant]
  a.yaml: &application |
    { kind: Telo.Application, metadata: { name: App }, lang: en, imports: { I18n: ./i18n.yaml } }
    ---
    kind: I18n.Desk
    metadata: { name: desk }
    title: !cel "'H' + 'i'"
    first: { lang: pl, texts: [{ text: Up, translation: x }] }
    page: { label: !cel "'Ho'", words: { lang: cs, texts: [] } }
    packs: [{ lang: pl, texts: [{ text: "{$n}", translation: { plural: n, cases: { other: o } } }] }]
    theme: { name: Dark, own: { lang: fr, texts: [] } }
  b.yaml: *application
  c.yaml: *application
  d.yaml: *application
cases:
  - id: sound
    title: A text beside a catalog may be computed, and one inside a set is a record
    clauses: [texts.catalog.never-computed, texts.record.computed, texts.record.shape]
    steps:
      - check: a.yaml
      - start: a.yaml
        recorded:
          desk.create: !has
            - !some
              title: &computed !some { computed: true }
              page: !some { label: *computed }
              theme: !some { name: { text: Dark, context: null, lang: en, computed: false } }

  - id: computed
    title: After a written catalog, no expression makes an object with a text and a catalog, a set, a member of one or a selector
    clauses: [texts.catalog.never-computed]
    control: sound
    edit:
      a.yaml: { '{ label: !cel "''Ho''", words: { lang: cs, texts: [] } }': '!cel "{''label'': ''Ho'', ''words'': {''lang'': ''cs'', ''texts'': []}}"' }
      b.yaml: { 'packs: [': 'packs: !cel "[]" # [' }
      c.yaml: { '{ lang: fr, texts: [] }': '!cel "{''lang'': ''fr'', ''texts'': []}"' }
      d.yaml: { 'plural: n': 'plural: !cel "''n''"' }
    steps:
      - { check: a.yaml, reports: [MESSAGE_ENTRY_COMPUTED] }
      - { start: a.yaml, orStatic: MESSAGE_ENTRY_COMPUTED, fails: ERR_MESSAGE_ENTRY_COMPUTED }
      - { check: b.yaml, reports: [MESSAGE_ENTRY_COMPUTED] }
      - { start: b.yaml, orStatic: MESSAGE_ENTRY_COMPUTED, fails: ERR_MESSAGE_ENTRY_COMPUTED }
      - { check: c.yaml, reports: [MESSAGE_ENTRY_COMPUTED] }
      - { start: c.yaml, orStatic: MESSAGE_ENTRY_COMPUTED, fails: ERR_MESSAGE_ENTRY_COMPUTED }
      - { check: d.yaml, reports: [MESSAGE_ENTRY_COMPUTED] }
      - { start: d.yaml, orStatic: MESSAGE_ENTRY_COMPUTED, fails: ERR_MESSAGE_ENTRY_COMPUTED }
