# A library with no language forwards a field called name, and an object whose texts lie far beneath it.
format: 1
files:
  ui.yaml: |
    { kind: Telo.Library, metadata: { name: Ui }, exports: { kinds: [Page] } }
    ---
    kind: Telo.Definition
    metadata: { name: Label }
    capability: Telo.Invocable
    schema:
      type: object
      properties:
        value:
          type: object
          properties:
            title: { $ref: "telo://manifest#/$defs/Text" }
            menu: { type: object, properties: { items: { type: array, items: { $ref: "telo://manifest#/$defs/Text" } } } }
            words: { $ref: "telo://manifest#/$defs/TextCatalog" }
    controllers: [probe:Constant]
    ---
    kind: Telo.Definition
    metadata: { name: Page }
    capability: Telo.Invocable
    schema:
      type: object
      properties:
        user: { type: object, properties: { name: { type: string } } }
        menu: { type: object, x-telo-eval: compile }
        entries: { type: array }
    resources:
      - kind: Self.Label
        metadata: { name: label }
        value: { title: !cel self.user.name, menu: !cel self.menu, words: { lang: cs, texts: !cel self.entries } }
    invoke: !ref label
  telo.yaml: |
    { kind: Telo.Application, metadata: { name: App }, lang: pl, imports: { Ui: ./ui.yaml } }
    ---
    kind: Ui.Page
    metadata: { name: page }
    user: { name: Ann }
    menu: { items: [Up, !cel "'Do' + 'wn'", Left] }
    entries: [{ text: Open, translation: x }, { text: Shut, translation: y }]
cases:
  - id: sound
    title: Each text is the consumer's, and only the one that it computed is computed
    clauses: [texts.record.forwarded, texts.record.computed, texts.catalog.forward-not-computed]
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - invoke: page
        returns: !some
          title: { text: Ann, context: null, lang: pl, computed: false }
          menu:
            items:
              - { text: Up, context: null, lang: pl, computed: false }
              - { text: Down, context: null, lang: pl, computed: true }
              - { text: Left, context: null, lang: pl, computed: false }

  - id: entries-duplicate
    title: Entries that are forwarded into a catalog translate each text once
    clauses: [texts.catalog.forward-not-computed, texts.catalog.no-duplicate]
    control: sound
    edit: { telo.yaml: { Shut: Open } }
    steps:
      - { start: telo.yaml, orStatic: MESSAGE_ENTRY_DUPLICATE, fails: ERR_MESSAGE_ENTRY_DUPLICATE }
