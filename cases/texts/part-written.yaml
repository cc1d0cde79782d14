# Texts of which a part is computed, forwarded or read from a file.
format: 1
files:
  ui.yaml: |
    { kind: Telo.Library, metadata: { name: Ui }, lang: pl, exports: { kinds: [Label] } }
    ---
    kind: Telo.Definition
    metadata: { name: Label }
    capability: Telo.Invocable
    schema:
      type: object
      properties: { value: { type: array, x-telo-eval: compile, items: { $ref: "telo://manifest#/$defs/Text" } } }
    controllers: [probe:Constant]
  telo.yaml: '{ kind: Telo.Application, metadata: { name: App }, lang: en, imports: { Ui: ./ui.yaml } }'
cases:
  - id: selector-or-cases
    title: A computed selector, map of cases or exact case makes a text computed
    clauses: [texts.record.computed]
    append:
      telo.yaml: |
        kind: Ui.Label
        metadata: { name: label }
        value:
          - { plural: !cel "'n' + 'n'", cases: { other: o } }
          - { plural: nn, cases: !cel "{'other': 'o'}" }
          - { plural: nn, cases: { other: o } }
          - { plural: nn, cases: { "=0": !cel "''", other: o } }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - invoke: label
        returns:
          - &computed { text: &selection { plural: nn, cases: { other: o } }, context: null, lang: en, computed: true }
          - *computed
          - { text: *selection, context: null, lang: en, computed: false }
          - { text: { plural: nn, cases: { "=0": "", other: o } }, context: null, lang: en, computed: true }

  - id: forward-inside-a-text
    title: A forward into a text's pattern, context or case computes nothing, unless its consumer did
    clauses: [texts.record.computed, texts.record.forwarded]
    append:
      telo.yaml: |
        kind: Telo.Definition
        metadata: { name: Page }
        capability: Telo.Invocable
        schema: { type: object, properties: { word: { type: string, x-telo-eval: compile } } }
        resources:
          - kind: Ui.Label
            metadata: { name: label }
            value:
              - { text: !cel "self.word", context: menu }
              - { text: Hi, context: !cel "self.word" }
              - { plural: n, cases: { other: !cel "self.word" } }
        invoke: !ref label
        ---
        { kind: Self.Page, metadata: { name: written }, word: go }
        ---
        { kind: Self.Page, metadata: { name: computed }, word: !cel "'g' + 'o'" }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - invoke: written
        returns:
          - { text: go, context: menu, lang: en, computed: false }
          - { text: Hi, context: go, lang: en, computed: false }
          - { text: { plural: n, cases: { other: go } }, context: null, lang: en, computed: false }
      - { invoke: computed, returns: [!some { computed: true }, !some { computed: true }, !some { computed: true }] }

  - id: embedded
    title: The words of a file are a record like any other
    clauses: [texts.record.shape, texts.record.writer-language]
    files:
      words.txt: "Hi {$who}"
      pages.yaml: |
        { kind: Telo.Library, metadata: { name: Pages }, lang: fr, imports: { Ui: ./ui.yaml } }
        ---
        { kind: Ui.Label, metadata: { name: label }, value: [!include-text words.txt] }
    edit: { telo.yaml: { "Ui: ./ui.yaml": "Pages: ./pages.yaml" } }
    steps:
      - start: telo.yaml
        recorded: { label.create: !has [{ value: [!some { text: "Hi {$who}", context: null, lang: fr }] }] }

  - id: embedded-must-parse
    title: They must parse
    clauses: [texts.message.pattern-profile, texts.twin.dependency]
    control: embedded
    files: { words.txt: "Hi {who}" }
    steps:
      - { start: telo.yaml, orStatic: MESSAGE_SYNTAX_INVALID, fails: ERR_MESSAGE_SYNTAX_INVALID, recorded: { label.create: [] } }
