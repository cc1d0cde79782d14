format: 1
env: { WORDS: "Masz {$n}" }
files:
  ui.yaml: |
    kind: Telo.Library
    metadata: { name: Ui }
    lang: fr
    exports: { kinds: [Label] }
    ---
    kind: Telo.Definition
    metadata: { name: Label }
    capability: Telo.Invocable
    schema: { type: object, properties: { value: { $ref: "telo://manifest#/$defs/Text", x-telo-eval: compile } } }
    controllers: [probe:Constant]
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    lang: pl
    imports: { Ui: ./ui.yaml }
    variables: { words: { type: string, env: WORDS } }
    ---
    kind: Ui.Label
    metadata: { name: label }
    value: !cel "variables.words"
cases:
  - id: pattern
    title: A text computed at creation is a computed record in its module's language
    clauses: [texts.record.computed]
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: label, returns: { text: "Masz {$n}", context: null, lang: pl, computed: true } }

  - id: constant-expression
    title: An expression that is only a literal still counts as computed
    clauses: [texts.record.computed]
    edit: { telo.yaml: { 'variables.words': "'Tak'" } }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: label, returns: { text: Tak, context: null, lang: pl, computed: true } }

  - id: interpolation
    title: An interpolation gives a computed text
    clauses: [texts.record.computed]
    edit: { telo.yaml: { '!cel "variables.words"': '!interpolate "Masz ${{ 1 + 1 }}"' } }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: label, returns: { text: Masz 2, context: null, lang: pl, computed: true } }

  - id: with-context
    title: A computed object gives its text and context
    clauses: [texts.record.computed]
    edit: { telo.yaml: { variables.words: "{'text': variables.words, 'context': 'menu'}" } }
    env: { WORDS: Tak }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: label, returns: { text: Tak, context: menu, lang: pl, computed: true } }

  - id: selection
    title: A computed selection is judged in Polish, not in its kind's French
    clauses: [texts.record.computed, texts.message.plural-categories]
    edit: { telo.yaml: { variables.words: "{'plural': 'n', 'cases': {variables.words: 'f', 'other': 'o'}}" } }
    env: { WORDS: few }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - invoke: label
        returns: { text: { plural: n, cases: { few: f, other: o } }, context: null, lang: pl, computed: true }

  - id: without-language
    title: A computed text of a module with no language is in und
    clauses: [texts.record.computed, texts.record.writer-language]
    edit: { telo.yaml: { "lang: pl\n": '' } }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: label, returns: { text: "Masz {$n}", context: null, lang: und, computed: true } }

  - id: only-a-case-computed
    title: One computed case makes the whole text computed
    clauses: [texts.record.computed]
    edit:
      telo.yaml:
        '!cel "variables.words"': '{ plural: n, cases: { few: f, other: !cel "variables.words" } }'
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - invoke: label
        returns: { text: { plural: n, cases: { few: f, other: "Masz {$n}" } }, context: null, lang: pl, computed: true }

  - id: only-the-context-computed
    title: A computed context makes the text computed
    clauses: [texts.record.computed]
    edit:
      telo.yaml: { '!cel "variables.words"': '{ text: Tak, context: !cel "variables.words" }' }
    env: { WORDS: menu }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: label, returns: { text: Tak, context: menu, lang: pl, computed: true } }

  - id: computed-far-below
    title: An expression any distance below the slot makes the text computed
    clauses: [texts.record.computed]
    edit:
      telo.yaml:
        '!cel "variables.words"': '{ context: menu, text: { plural: n, cases: { other: o, few: { plural: m, cases: { other: !cel "variables.words" } } } } }'
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: label, returns: !some { context: menu, lang: pl, computed: true } }

  - id: list-computed-whole
    title: Each text of a list computed whole is a computed record
    clauses: [texts.record.computed]
    edit:
      ui.yaml:
        'value: { $ref: "telo://manifest#/$defs/Text", x-telo-eval: compile }': 'value: { type: array, x-telo-eval: compile, items: { $ref: "telo://manifest#/$defs/Text" } }'
      telo.yaml: { variables.words: "['Tak', variables.words]" }
    env: { WORDS: Nie }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - invoke: label
        returns:
          - { text: Tak, context: null, lang: pl, computed: true }
          - { text: Nie, context: null, lang: pl, computed: true }

  - id: literal-beside-computed
    title: A literal beside a computed text is not computed
    clauses: [texts.record.computed]
    edit:
      ui.yaml:
        'value: { $ref: "telo://manifest#/$defs/Text", x-telo-eval: compile }': 'value: { type: array, x-telo-eval: compile, items: { $ref: "telo://manifest#/$defs/Text" } }'
      telo.yaml: { '!cel "variables.words"': '[Tak, !cel "variables.words"]' }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - invoke: label
        returns:
          - { text: Tak, context: null, lang: pl, computed: false }
          - { text: "Masz {$n}", context: null, lang: pl, computed: true }

  - id: does-not-parse
    title: A computed pattern that does not parse is refused before the controller is created
    clauses: [texts.twin.computed, texts.message.pattern-profile]
    control: pattern
    env: { WORDS: "Masz {n}" }
    steps:
      - check: telo.yaml
      - { start: telo.yaml, fails: ERR_MESSAGE_SYNTAX_INVALID, recorded: { label.create: [] } }

  - id: does-not-parse-in-a-list
    title: A text of a list computed whole must parse
    clauses: [texts.twin.computed, texts.message.pattern-profile]
    control: list-computed-whole
    env: { WORDS: "Nie }" }
    steps:
      - check: telo.yaml
      - { start: telo.yaml, fails: ERR_MESSAGE_SYNTAX_INVALID, recorded: { label.create: [] } }

  - id: computed-case-does-not-parse
    title: A computed case of a written selection must parse
    clauses: [texts.twin.computed, texts.message.pattern-profile]
    control: only-a-case-computed
    env: { WORDS: "Masz {" }
    steps:
      - check: telo.yaml
      - { start: telo.yaml, fails: ERR_MESSAGE_SYNTAX_INVALID, recorded: { label.create: [] } }

  - id: category-not-in-language
    title: A computed selection is held to its language's categories
    clauses: [texts.twin.computed, texts.message.plural-categories]
    control: selection
    env: { WORDS: two }
    steps:
      - check: telo.yaml
      - { start: telo.yaml, fails: ERR_MESSAGE_PLURAL_CATEGORY_INVALID, recorded: { label.create: [] } }

  - id: selection-without-language
    title: A computed selection needs its module's language
    clauses: [texts.twin.computed, texts.message.language-required]
    control: selection
    edit: { telo.yaml: { "lang: pl\n": '' } }
    steps:
      - { start: telo.yaml, orStatic: MESSAGE_SOURCE_LANGUAGE_MISSING, fails: ERR_MESSAGE_SOURCE_LANGUAGE_MISSING, recorded: { label.create: [] } }

  - id: does-not-parse-with-a-context
    title: A computed text with a context must parse
    clauses: [texts.twin.computed, texts.message.pattern-profile]
    control: with-context
    env: { WORDS: "Tak }" }
    steps:
      - { start: telo.yaml, fails: ERR_MESSAGE_SYNTAX_INVALID, recorded: { label.create: [] } }

  - id: category-with-a-context
    title: Its selection is held to its language's categories
    clauses: [texts.twin.computed, texts.message.plural-categories]
    control: with-context
    edit: { telo.yaml: { variables.words: "{'plural': 'n', 'cases': {'two': variables.words, 'other': 'o'}}" } }
    steps:
      - { start: telo.yaml, orStatic: MESSAGE_PLURAL_CATEGORY_INVALID, fails: ERR_MESSAGE_PLURAL_CATEGORY_INVALID, recorded: { label.create: [] } }

  - id: context-without-language
    title: And needs its module's language
    clauses: [texts.twin.computed, texts.message.language-required]
    control: with-context
    edit: { telo.yaml: { "lang: pl\n": '', variables.words: "{'plural': 'n', 'cases': {'other': variables.words}}" } }
    steps:
      - { start: telo.yaml, orStatic: MESSAGE_SOURCE_LANGUAGE_MISSING, fails: ERR_MESSAGE_SOURCE_LANGUAGE_MISSING, recorded: { label.create: [] } }

  - id: not-a-text
    title: An expression that gives a number is refused
    clauses: [texts.message.text-forms]
    control: pattern
    edit: { telo.yaml: { variables.words: "dyn(size(variables.words))" } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: any }

  - id: forged-record
    title: An expression cannot hand over a record of its own making
    clauses: [texts.message.text-forms, texts.record.computed]
    control: with-context
    edit: { telo.yaml: { "'menu'": "'menu', 'lang': 'en', 'computed': false" } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: any }

  - id: message-slot
    title: A computed Message stays a message
    clauses: [texts.message.message-slot]
    edit: { ui.yaml: { defs/Text: defs/Message } }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: label, returns: "Masz {$n}" }

  - id: message-slot-does-not-parse
    title: A computed Message must parse
    clauses: [texts.message.message-slot, texts.twin.computed]
    control: message-slot
    env: { WORDS: "Masz {n}" }
    steps:
      - check: telo.yaml
      - { start: telo.yaml, fails: ERR_MESSAGE_SYNTAX_INVALID, recorded: { label.create: [] } }

  - id: message-slot-without-language
    title: A computed Message that selects needs its module's language
    clauses: [texts.message.language-required, texts.twin.computed]
    control: message-slot
    edit: { telo.yaml: { "lang: pl\n": '', variables.words: "{'plural': 'n', 'cases': {'other': variables.words}}" } }
    steps:
      - { start: telo.yaml, orStatic: MESSAGE_SOURCE_LANGUAGE_MISSING, fails: ERR_MESSAGE_SOURCE_LANGUAGE_MISSING }
