# A library writes its texts in an included file.
format: 1
files:
  pages.yaml: |
    kind: Telo.Library
    metadata: { name: Pages }
    lang: en
    include: [./part.yaml]
    imports: { Basic: ./kit/basic.yaml }
    exports: { resources: [card, said] }
    ---
    kind: Telo.Definition
    metadata: { name: Card }
    capability: Telo.Invocable
    schema:
      type: object
      properties:
        value: { $ref: "telo://manifest#/$defs/Text" }
        values: { type: object, x-telo-text-values-for: /value }
        catalogs: { type: array, x-telo-eval: compile, x-telo-text-catalog-set: true, items: { $ref: "telo://manifest#/$defs/TextCatalog" } }
    controllers: [probe:Constant]
    ---
    kind: Telo.Function
    metadata: { name: say }
    params: [{ name: words, schema: { $ref: "telo://manifest#/$defs/Text" } }]
    returns: { schema: { type: array } }
    body: !cel "[words]"
  part.yaml: |
    kind: Self.Card
    metadata: { name: card }
    value: "{$a}"
    values: { a: 1 }
    catalogs: [{ lang: pl, texts: [{ text: Up, translation: x }] }, { lang: pl, texts: [{ text: Down, translation: y }] }]
    ---
    { kind: Self.Card, metadata: { name: second }, catalogs: [{ lang: pl, texts: [{ text: Left, translation: z }] }] }
    ---
    { kind: Basic.Evaluate, metadata: { name: said }, value: !cel "Self.say('Hi')" }
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    lang: pl
    imports: { Pages: ./pages.yaml, Holding: ./kit/hold.yaml }
    ---
    { kind: Holding.Hold, metadata: { name: page }, target: !ref Pages.card }
cases:
  - id: sound
    title: A text there is in the library's language, not the application's
    clauses: [texts.record.writer-language]
    steps:
      - check: pages.yaml
      - start: telo.yaml
      - { invoke: page, returns: { text: "{$a}", context: null, lang: en, computed: false } }

  - id: each-reported
    title: A mistake in its values, its catalogs and its calls is reported in that file
    clauses: [texts.twin.where-written]
    control: sound
    edit:
      part.yaml:
        'a: 1': 'b: 1'
        Down: Up
        'translation: z': 'translation: "{$z}"'
        "'Hi'": "'H' + 'i'"
    steps:
      - check: pages.yaml
        reports:
          - { code: MESSAGE_PLACEHOLDER_UNBOUND, file: part.yaml }
          - { code: MESSAGE_ENTRY_DUPLICATE, file: part.yaml }
          - { code: MESSAGE_PLACEHOLDER_UNKNOWN, file: part.yaml }
          - { code: TEXT_ARGUMENT_COMPUTED, file: part.yaml }
