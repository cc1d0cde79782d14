# A text is judged wherever its resource is declared, and in whichever module.
format: 1
files:
  ui.yaml: |
    kind: Telo.Library
    metadata: { name: Ui }
    lang: ar
    exports: { kinds: [Label] }
    ---
    kind: Telo.Definition
    metadata: { name: Label }
    capability: Telo.Invocable
    schema: { type: object, properties: { value: { $ref: "telo://manifest#/$defs/Text", x-telo-eval: compile } } }
    controllers: [probe:Constant]
  pages.yaml: |
    kind: Telo.Library
    metadata: { name: Pages }
    lang: en
    imports: { Ui: ./ui.yaml, Holding: ./kit/hold.yaml }
    variables: { words: { type: string } }
    exports: { resources: [inline, scoped, supplied] }
    ---
    { kind: Holding.Hold, metadata: { name: inline }, target: { kind: Ui.Label, value: Open } }
    ---
    kind: Holding.HoldScoped
    metadata: { name: scoped }
    target: inner
    with: [{ kind: Ui.Label, metadata: { name: inner }, value: Close }]
    ---
    { kind: Ui.Label, metadata: { name: supplied }, value: !cel "variables.words" }
  site.yaml: |
    kind: Telo.Library
    metadata: { name: Site }
    lang: fr
    imports: { Pages: { source: ./pages.yaml, variables: { words: Oui } }, Holding: ./kit/hold.yaml }
    exports: { resources: [first, second, third] }
    ---
    { kind: Holding.Hold, metadata: { name: first }, target: !ref Pages.inline }
    ---
    { kind: Holding.Hold, metadata: { name: second }, target: !ref Pages.scoped }
    ---
    { kind: Holding.Hold, metadata: { name: third }, target: !ref Pages.supplied }
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    lang: pl
    imports: { Site: ./site.yaml, Holding: ./kit/hold.yaml }
    ---
    { kind: Holding.Hold, metadata: { name: inline }, target: !ref Site.first }
    ---
    { kind: Holding.Hold, metadata: { name: scoped }, target: !ref Site.second }
    ---
    { kind: Holding.Hold, metadata: { name: supplied }, target: !ref Site.third }
cases:
  - id: two-imports-down
    title: Two imports down, a text is in its writer's language, and a supplied variable in that of the expression
    clauses: [texts.record.writer-language, texts.record.computed]
    steps:
      - check: pages.yaml
      - start: telo.yaml
      - { invoke: inline, returns: { text: Open, context: null, lang: en, computed: false } }
      - { invoke: scoped, returns: { text: Close, context: null, lang: en, computed: false } }
      - { invoke: supplied, returns: { text: Oui, context: null, lang: en, computed: true } }

  - id: writer-without-language
    title: If the writer has none, each is in und, not in the language of the kind, the importer or the application
    clauses: [texts.record.writer-language, texts.record.computed]
    edit: { pages.yaml: { "lang: en\n": '' } }
    steps:
      - start: telo.yaml
      - { invoke: inline, returns: { text: Open, context: null, lang: und, computed: false } }
      - { invoke: scoped, returns: { text: Close, context: null, lang: und, computed: false } }
      - { invoke: supplied, returns: { text: Oui, context: null, lang: und, computed: true } }

  - id: computed-selection-without-language
    title: Nor does it borrow a language for a selection that it computes
    clauses: [texts.message.language-required, texts.twin.computed]
    control: writer-without-language
    edit: { pages.yaml: { '"variables.words"': '"{''plural'': ''n'', ''cases'': {''other'': variables.words}}"' } }
    steps:
      - { start: telo.yaml, orStatic: MESSAGE_SOURCE_LANGUAGE_MISSING, fails: ERR_MESSAGE_SOURCE_LANGUAGE_MISSING }

  - id: fault-in-an-inline-resource
    title: A text of an inline declaration is judged
    clauses: [texts.message.pattern-profile, texts.twin.dependency]
    control: two-imports-down
    edit: { pages.yaml: { Open: '"Open }"' } }
    steps:
      - { check: pages.yaml, reports: [{ code: MESSAGE_SYNTAX_INVALID, file: pages.yaml }] }
      - check: telo.yaml
      - { start: telo.yaml, fails: ERR_MESSAGE_SYNTAX_INVALID }

  - id: fault-in-a-scope
    title: A text in a scope is reported, and refused before its controller is created
    clauses: [texts.message.plural-categories]
    control: two-imports-down
    edit: { pages.yaml: { Close: '{ plural: n, cases: { few: f, other: o } }' } }
    steps:
      - { check: pages.yaml, reports: [{ code: MESSAGE_PLURAL_CATEGORY_INVALID, file: pages.yaml }] }
      - { start: telo.yaml, orStatic: MESSAGE_PLURAL_CATEGORY_INVALID }
      - invoke: scoped
        fails: { code: any, orAtStart: [ERR_MESSAGE_PLURAL_CATEGORY_INVALID] }
        recorded: { inner.create: [] }

  - id: one-selection-in-two-modules
    title: Two modules write the same selection
    clauses: [texts.message.plural-categories, texts.record.writer-language]
    files:
      polish.yaml: |
        kind: Telo.Library
        metadata: { name: Polish }
        lang: pl
        imports: { Ui: ./ui.yaml }
        ---
        { kind: Ui.Label, metadata: { name: label }, value: { plural: n, cases: { few: f, other: o } } }
      pages.yaml: |
        kind: Telo.Library
        metadata: { name: Pages }
        lang: cs
        imports: { Ui: ./ui.yaml, Polish: ./polish.yaml }
        ---
        { kind: Ui.Label, metadata: { name: label }, value: { plural: n, cases: { few: f, other: o } } }
      telo.yaml: '{ kind: Telo.Application, metadata: { name: App }, imports: { Polish: ./polish.yaml, Pages: ./pages.yaml } }'
    steps:
      - check: pages.yaml
      - start: telo.yaml

  - id: sound-in-one-module-only
    title: The verdict on one module's selection is not the other's
    clauses: [texts.message.plural-categories]
    control: one-selection-in-two-modules
    edit: { pages.yaml: { 'lang: cs': 'lang: en' } }
    steps:
      - { check: pages.yaml, reports: [MESSAGE_PLURAL_CATEGORY_INVALID] }
      - { start: telo.yaml, orStatic: MESSAGE_PLURAL_CATEGORY_INVALID, fails: ERR_MESSAGE_PLURAL_CATEGORY_INVALID }
