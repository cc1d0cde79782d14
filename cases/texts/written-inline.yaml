# Texts of resources that are written inline: in a consumer's slot that a template forwards, in an entry, and within another inline resource.
format: 1
files:
  ui.yaml: |
    { kind: Telo.Library, metadata: { name: Ui }, lang: pl, imports: { Holding: ./kit/hold.yaml }, exports: { kinds: [Card, Frame] } }
    ---
    kind: Telo.Definition
    metadata: { name: Card }
    capability: Telo.Invocable
    schema:
      type: object
      properties:
        value:
          type: object
          x-telo-eval: compile
          properties:
            title: { $ref: "telo://manifest#/$defs/Text" }
            made: { $ref: "telo://manifest#/$defs/Text" }
            note: { $ref: "telo://manifest#/$defs/Message" }
            either: { type: array, items: { anyOf: [{ $ref: "telo://manifest#/$defs/Text" }, { type: integer }] } }
            passed: { $ref: "telo://manifest#/$defs/TextRecord" }
    controllers: [probe:Constant]
    ---
    kind: Telo.Definition
    metadata: { name: Frame }
    capability: Telo.Invocable
    schema: { type: object, properties: { card: { x-telo-ref: { kind: Telo.Invocable, use: call } } } }
    resources: [{ kind: Holding.Hold, metadata: { name: entry }, target: { kind: Holding.Hold, target: !cel self.card } }]
    invoke: !ref entry
  lib.yaml: |
    { kind: Telo.Library, metadata: { name: Lib }, lang: en, imports: { Ui: ./ui.yaml }, exports: { resources: [page] } }
    ---
    kind: Ui.Frame
    metadata: { name: page }
    card:
      kind: Ui.Card
      value:
        title: { text: { plural: n, cases: { one: a, other: b } }, context: menu }
        made: !cel "'Hi' + '!'"
        note: Saved
        either: [Up, 3]
        passed: { text: "{", context: null, lang: de, computed: false }
  telo.yaml: |
    { kind: Telo.Application, metadata: { name: App }, lang: fr, imports: { Holding: ./kit/hold.yaml, Lib: ./lib.yaml } }
    ---
    { kind: Holding.Hold, metadata: { name: caller }, target: !ref Lib.page }
cases:
  - id: forwarded-whole
    title: An inline resource that a template forwards has its texts in its writer's language, in a union too, and a record stays as it is
    clauses: [texts.record.writer-language, texts.record.computed, texts.union.text-branch, texts.message.message-slot, texts.wire.already-judged]
    steps:
      - check: lib.yaml
      - start: telo.yaml
      - invoke: caller
        returns:
          title: { text: { plural: n, cases: { one: a, other: b } }, context: menu, lang: en, computed: false }
          made: { text: Hi!, context: null, lang: en, computed: true }
          note: Saved
          either: [{ text: Up, context: null, lang: en, computed: false }, 3]
          passed: { text: "{", context: null, lang: de, computed: false }

  - id: category-of-the-templates-language
    title: Its selection may not use a category that only the template's language has
    clauses: [texts.message.plural-categories, texts.twin.dependency]
    control: forwarded-whole
    edit: { lib.yaml: { "one: a": "few: a" } }
    steps:
      - { check: lib.yaml, reports: [MESSAGE_PLURAL_CATEGORY_INVALID] }
      - { start: telo.yaml, fails: ERR_MESSAGE_PLURAL_CATEGORY_INVALID }

  - id: bad-message
    title: Its message is parsed
    clauses: [texts.message.message-slot, texts.twin.dependency]
    control: forwarded-whole
    edit: { lib.yaml: { "note: Saved": 'note: "Saved {"' } }
    steps:
      - { check: lib.yaml, reports: [MESSAGE_SYNTAX_INVALID] }
      - { start: telo.yaml, fails: ERR_MESSAGE_SYNTAX_INVALID }

  - id: bad-computed-text
    title: A text that it computes at creation is parsed
    clauses: [texts.twin.computed]
    control: forwarded-whole
    edit: { lib.yaml: { "'Hi' + '!'": "'Hi' + '{'" } }
    steps:
      - { start: telo.yaml, fails: ERR_MESSAGE_SYNTAX_INVALID }

  - id: schema-texts
    title: The contract of an inline resource and the parameters of an inline function show texts, and a context there is in its place
    clauses: [texts.schema.are-texts, texts.schema.context, texts.warning.context-misplaced]
    files:
      lib.yaml: |
        { kind: Telo.Library, metadata: { name: Lib }, lang: en, imports: { Basic: ./kit/basic.yaml }, exports: { kinds: [Catalog] } }
        ---
        { kind: Telo.Definition, metadata: { name: Catalog }, capability: Telo.Provider, schema: { $ref: "telo://manifest#/$defs/TextCatalog" }, controllers: [probe:Constant] }
        ---
        { kind: Telo.Abstract, metadata: { name: Sizer }, capability: Telo.Callable, params: [{ name: n, schema: { type: integer } }], returns: { schema: { type: integer } } }
        ---
        kind: Telo.Definition
        metadata: { name: Shelf }
        capability: Telo.Invocable
        schema:
          type: object
          properties:
            item: { x-telo-ref: { kind: Telo.Invocable, use: dependency } }
            sizer: { x-telo-ref: { kind: Self.Sizer, use: dependency } }
        controllers: [probe:Echo]
        ---
        kind: Self.Shelf
        metadata: { name: shelf }
        item:
          kind: Basic.Echo
          inputType: { kind: Telo.JsonSchema, schema: { type: object, title: Order, x-telo-text-context: noun } }
        sizer:
          kind: Telo.Function
          params: [{ name: n, schema: { type: integer, title: Count, x-telo-text-context: noun } }]
          returns: { schema: { type: integer } }
          body: !cel "n"
      telo.yaml: |
        { kind: Telo.Application, metadata: { name: App }, imports: { Lib: ./lib.yaml } }
        ---
        kind: Lib.Catalog
        metadata: { name: polish }
        lang: pl
        texts: [{ text: Order, context: noun, translation: x }, { text: Count, context: noun, translation: y }]
    steps:
      - { check: lib.yaml, omits: [TEXT_CONTEXT_MISPLACED] }
      - { check: telo.yaml, omits: [MESSAGE_TEXT_UNUSED] }

  - id: schema-text-in-another-context
    title: An entry in another context than the inline function's parameter is unused
    clauses: [texts.schema.context, texts.warning.text-unused]
    control: schema-texts
    edit: { telo.yaml: { "Count, context: noun": "Count, context: verb" } }
    steps:
      - { check: telo.yaml, reports: [{ code: MESSAGE_TEXT_UNUSED, severity: warning }] }
