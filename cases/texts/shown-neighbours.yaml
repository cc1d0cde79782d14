# A library shows texts that have a neighbour: another parameter, another keyword, their values or another branch.
# The applications are copies of one, and a case puts a different fault in each.
format: 1
files:
  ui.yaml: |
    { kind: Telo.Library, metadata: { name: Ui }, lang: en, exports: { kinds: [Shelf] } }
    ---
    kind: Telo.Definition
    metadata: { name: Shelf }
    capability: Telo.Provider
    schema:
      type: object
      properties:
        first: { $ref: "telo://manifest#/$defs/TextCatalog" }
        packs: { type: array, x-telo-text-catalog-set: true, items: { $ref: "telo://manifest#/$defs/TextCatalog" } }
    controllers: [probe:Constant]
    ---
    kind: Telo.Definition
    metadata: { name: Page }
    capability: Telo.Provider
    schema:
      type: object
      properties:
        limit: { $ref: "telo://manifest#/$defs/Text", x-telo-text-values: {} }
        title: { $ref: "telo://manifest#/$defs/Text" }
        values: { type: object, x-telo-text-values-for: /title }
        either: { anyOf: [{ type: integer }, { $ref: "telo://manifest#/$defs/Text" }] }
        later: { $ref: "telo://manifest#/$defs/Text", x-telo-eval: compile }
    controllers: [probe:Constant]
    ---
    kind: Telo.Function
    metadata: { name: say }
    params:
      - { name: id, schema: { type: integer } }
      - { name: title, schema: { $ref: "telo://manifest#/$defs/Text" } }
      - { name: hint, schema: { $ref: "telo://manifest#/$defs/Text" } }
      - { name: tone, schema: { type: string, title: F, description: G, enum: [H], x-telo-text-context: voice } }
    returns: { schema: { type: string } }
    body: !cel "'said'"
    ---
    kind: Telo.JsonSchema
    metadata: { name: Form }
    schema: { type: object, additionalProperties: { oneOf: [{ type: integer }, { type: string, title: I }] } }
    ---
    { kind: Self.Page, metadata: { name: page }, limit: A, title: "B {$n}", values: { n: 1 }, either: C, later: !cel "Self.say(1, 'D', 'E', 'H')" }
  a.yaml: &application |
    { kind: Telo.Application, metadata: { name: App }, lang: en, imports: { Ui: ./ui.yaml } }
    ---
    kind: Ui.Shelf
    metadata: { name: shelf }
    first: { lang: cs, texts: [{ text: A, translation: x }] }
    packs:
      - lang: pl
        texts:
          - { text: { plural: n, cases: { other: "B {$n}" } }, translation: x }
          - { text: C, translation: x }
          - { text: D, translation: x }
          - { text: E, translation: x }
          - { text: F, context: voice, translation: x }
          - { text: G, context: voice, translation: x }
          - { text: H, context: voice, translation: x }
          - { text: I, translation: x }
  b.yaml: *application
cases:
  - id: sound
    title: Each is shown, a later argument and all the words of a later parameter's node too
    clauses: [texts.warning.text-unused, texts.schema.are-texts, texts.schema.context]
    steps:
      - { check: ui.yaml, omits: [TEXT_CONTEXT_MISPLACED] }
      - { check: a.yaml, omits: [MESSAGE_TEXT_UNUSED] }

  - id: unused
    title: In a later catalog, a plural source that nothing shows is unused, and so is an enum value without its node's context
    clauses: [texts.warning.text-unused, texts.schema.context]
    control: sound
    edit:
      a.yaml: { 'B {$n}': 'Z {$n}' }
      b.yaml: { 'H, context: voice': H }
    steps:
      - { check: a.yaml, reports: [{ code: MESSAGE_TEXT_UNUSED, severity: warning }] }
      - { check: b.yaml, reports: [{ code: MESSAGE_TEXT_UNUSED, severity: warning }] }
