format: 1
files:
  ui.yaml: |
    kind: Telo.Library
    metadata: { name: Ui }
    lang: fr
    exports: { kinds: [Button] }
    ---
    kind: Telo.Definition
    metadata: { name: Label }
    capability: Telo.Invocable
    schema: { type: object, properties: { value: { $ref: "telo://manifest#/$defs/Text", x-telo-eval: compile } } }
    controllers: [probe:Constant]
    ---
    kind: Telo.Definition
    metadata: { name: Button }
    extends: Self.Label
    schema:
      type: object
      properties:
        caption: { $ref: "telo://manifest#/$defs/Text", x-telo-eval: compile }
    base: { value: !cel "self.caption" }
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    lang: pl
    imports: { Ui: ./ui.yaml }
    ---
    kind: Ui.Button
    metadata: { name: label }
    caption: Otwórz
cases:
  - id: forwarded
    title: A text that a mapping forwards is the consumer's, and is not computed
    clauses: [texts.record.forwarded]
    steps:
      - check: ui.yaml
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: label, returns: { text: Otwórz, context: null, lang: pl, computed: false } }

  - id: forwarded-with-context
    title: A forwarded context stays with its text
    clauses: [texts.record.forwarded]
    edit: { telo.yaml: { 'Otwórz': '{ text: Otwórz, context: menu }' } }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: label, returns: { text: Otwórz, context: menu, lang: pl, computed: false } }

  - id: forwarded-without-language
    title: A consumer with no language does not borrow the library's
    clauses: [texts.record.forwarded]
    edit: { telo.yaml: { "lang: pl\n": '' } }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: label, returns: { text: Otwórz, context: null, lang: und, computed: false } }

  - id: forwarded-selection
    title: A forwarded selection is judged in Polish, although the French library has no few
    clauses: [texts.record.forwarded, texts.message.plural-categories]
    edit: { telo.yaml: { 'Otwórz': '{ plural: n, cases: { few: f, other: o } }' } }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - invoke: label
        returns: { text: { plural: n, cases: { few: f, other: o } }, context: null, lang: pl, computed: false }

  - id: forwarded-selection-without-language
    title: A forwarded selection needs the consumer's language
    clauses: [texts.record.forwarded, texts.message.language-required]
    control: forwarded-selection
    edit: { telo.yaml: { "lang: pl\n": '' } }
    steps:
      - { check: telo.yaml, reports: [MESSAGE_SOURCE_LANGUAGE_MISSING] }
      - { start: telo.yaml, fails: [MESSAGE_SOURCE_LANGUAGE_MISSING, ERR_MESSAGE_SOURCE_LANGUAGE_MISSING] }

  - id: forwarded-from-a-string
    title: A plain string that is forwarded into a Text slot is the consumer's
    clauses: [texts.record.forwarded]
    edit:
      ui.yaml: { 'caption: { $ref: "telo://manifest#/$defs/Text", x-telo-eval: compile }': 'caption: { type: string }' }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: label, returns: { text: Otwórz, context: null, lang: pl, computed: false } }

  - id: forwarded-string-does-not-parse
    title: That string must parse once it reaches the Text slot
    clauses: [texts.record.forwarded, texts.message.pattern-profile]
    control: forwarded-from-a-string
    edit: { telo.yaml: { 'Otwórz': '"Otwórz }"' } }
    steps:
      - { start: telo.yaml, fails: [MESSAGE_SYNTAX_INVALID, ERR_MESSAGE_SYNTAX_INVALID] }

  - id: forwarded-from-a-nested-path
    title: A longer self path forwards too, and what it takes from beneath an expression is computed
    clauses: [texts.record.forwarded]
    append:
      telo.yaml: '{ kind: Ui.Button, metadata: { name: made }, form: !cel "{''caption'': ''Zamknij''}" }'
    edit:
      ui.yaml:
        'caption: { $ref: "telo://manifest#/$defs/Text", x-telo-eval: compile }': 'form: { type: object, x-telo-eval: compile, properties: { caption: { $ref: "telo://manifest#/$defs/Text" } } }'
        self.caption: self.form.caption
      telo.yaml: { 'caption: Otwórz': 'form: { caption: Otwórz }' }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: label, returns: { text: Otwórz, context: null, lang: pl, computed: false } }
      - { invoke: made, returns: { text: Zamknij, context: null, lang: pl, computed: true } }

  - id: forwarded-above-the-slot
    title: Each text of a list that is forwarded whole is the consumer's
    clauses: [texts.record.forwarded]
    edit:
      ui.yaml:
        'caption: { $ref: "telo://manifest#/$defs/Text", x-telo-eval: compile }': 'caption: { type: array, items: { $ref: "telo://manifest#/$defs/Text" } }'
        'value: { $ref: "telo://manifest#/$defs/Text", x-telo-eval: compile }': 'value: { type: array, items: { $ref: "telo://manifest#/$defs/Text" } }'
      telo.yaml: { 'Otwórz': '[Otwórz]' }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: label, returns: [{ text: Otwórz, context: null, lang: pl, computed: false }] }

  - id: forwarded-computed
    title: A text that the consumer computed stays computed, in its language
    clauses: [texts.record.forwarded, texts.record.computed]
    edit: { telo.yaml: { 'Otwórz': '!cel "''Ot'' + ''wórz''"' } }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: label, returns: { text: Otwórz, context: null, lang: pl, computed: true } }

  - id: own-literal
    title: A mapping's own literal is in its library's language
    clauses: [texts.record.template-literal]
    edit: { ui.yaml: { '!cel "self.caption"': Ouvrir } }
    steps:
      - check: ui.yaml
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: label, returns: { text: Ouvrir, context: null, lang: fr, computed: false } }

  - id: own-literal-without-language
    title: A library with no language does not borrow the consumer's
    clauses: [texts.record.template-literal]
    from: own-literal
    edit: { ui.yaml: { "lang: fr\n": '' } }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: label, returns: { text: Ouvrir, context: null, lang: und, computed: false } }

  - id: own-selection-without-language
    title: Nor may it select in the consumer's language
    clauses: [texts.record.template-literal, texts.message.language-required]
    control: own-literal-without-language
    edit: { ui.yaml: { Ouvrir: '{ plural: n, cases: { other: o } }' } }
    steps:
      - { check: ui.yaml, reports: [MESSAGE_SOURCE_LANGUAGE_MISSING] }
      - { start: telo.yaml, orStatic: MESSAGE_SOURCE_LANGUAGE_MISSING, fails: ERR_MESSAGE_SOURCE_LANGUAGE_MISSING }

  - id: own-literal-judged-in-french
    title: The library's selection may not use the consumer's categories
    clauses: [texts.record.template-literal, texts.message.plural-categories, texts.twin.dependency]
    control: own-literal
    edit: { ui.yaml: { Ouvrir: '{ plural: n, cases: { few: f, other: o } }' } }
    steps:
      - { check: ui.yaml, reports: [MESSAGE_PLURAL_CATEGORY_INVALID] }
      - check: telo.yaml
      - { start: telo.yaml, orStatic: MESSAGE_PLURAL_CATEGORY_INVALID, fails: ERR_MESSAGE_PLURAL_CATEGORY_INVALID }

  - id: own-expression
    title: An expression over the consumer's string gives a computed text of the library
    clauses: [texts.record.computed]
    from: forwarded-from-a-string
    edit: { ui.yaml: { self.caption: "self.caption + '!'" } }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: label, returns: { text: "Otwórz!", context: null, lang: fr, computed: true } }

  - id: own-expression-without-language
    title: If the library has no language, what it computes is in und
    clauses: [texts.record.computed, texts.record.writer-language]
    from: own-expression
    edit: { ui.yaml: { "lang: fr\n": '' } }
    steps:
      - start: telo.yaml
      - { invoke: label, returns: { text: "Otwórz!", context: null, lang: und, computed: true } }

  - id: expression-that-yields-the-text
    title: Anything more than a bare path computes, although it yields the consumer's words unchanged
    clauses: [texts.record.computed, texts.record.forwarded]
    from: forwarded-from-a-string
    edit: { ui.yaml: { self.caption: "true ? self.caption : ''" } }
    steps:
      - start: telo.yaml
      - { invoke: label, returns: { text: Otwórz, context: null, lang: fr, computed: true } }

  - id: forwarded-list-partly-computed
    title: In a list that is forwarded whole, only the item that the consumer computed is computed
    clauses: [texts.record.forwarded, texts.record.computed]
    from: forwarded-above-the-slot
    edit:
      ui.yaml:
        'caption: { type: array,': 'caption: { type: array, x-telo-eval: compile,'
        'value: { type: array,': 'value: { type: array, x-telo-eval: compile,'
      telo.yaml: { '[Otwórz]': '[Otwórz, !cel "''Zamknij''"]' }
    steps:
      - start: telo.yaml
      - invoke: label
        returns:
          - { text: Otwórz, context: null, lang: pl, computed: false }
          - { text: Zamknij, context: null, lang: pl, computed: true }

  - id: literal-beside-forward
    title: Two texts of one resource may have two writers
    clauses: [texts.record.template-literal, texts.record.forwarded]
    edit:
      ui.yaml:
        'value: { $ref: "telo://manifest#/$defs/Text", x-telo-eval: compile }': 'value: { type: array, items: { $ref: "telo://manifest#/$defs/Text" } }'
        '!cel "self.caption"': '[Ouvrir, !cel "self.caption"]'
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - invoke: label
        returns:
          - { text: Ouvrir, context: null, lang: fr, computed: false }
          - { text: Otwórz, context: null, lang: pl, computed: false }

  - id: inherited
    title: A kind that another module derives leaves the mapping's literal to the library that wrote it
    clauses: [texts.record.template-literal, texts.record.forwarded]
    from: literal-beside-forward
    append:
      telo.yaml: '{ kind: Telo.Definition, metadata: { name: Link }, extends: Ui.Button, schema: { type: object } }'
    edit: { telo.yaml: { 'kind: Ui.Button': 'kind: Self.Link' } }
    steps:
      - start: telo.yaml
      - invoke: label
        returns:
          - { text: Ouvrir, context: null, lang: fr, computed: false }
          - { text: Otwórz, context: null, lang: pl, computed: false }

  - id: two-consumers
    title: Two consumers of one kind each keep their language
    clauses: [texts.record.forwarded]
    files:
      pages.yaml: |
        kind: Telo.Library
        metadata: { name: Pages }
        lang: ja
        imports: { Ui: ./ui.yaml }
        exports: { resources: [label] }
        ---
        { kind: Ui.Button, metadata: { name: label }, caption: 開く }
    append:
      telo.yaml: '{ kind: Holding.Hold, metadata: { name: page }, target: !ref Pages.label }'
    edit: { telo.yaml: { 'ui.yaml }': 'ui.yaml, Pages: ./pages.yaml, Holding: ./kit/hold.yaml }' } }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: label, returns: { text: Otwórz, context: null, lang: pl, computed: false } }
      - { invoke: page, returns: { text: 開く, context: null, lang: ja, computed: false } }

  - id: forwarded-twice
    title: A text keeps its writer through a template of a third library
    clauses: [texts.record.forwarded]
    files:
      panels.yaml: |
        kind: Telo.Library
        metadata: { name: Panels }
        lang: ja
        imports: { Ui: ./ui.yaml }
        exports: { kinds: [Panel] }
        ---
        kind: Telo.Definition
        metadata: { name: Panel }
        capability: Telo.Invocable
        schema: { type: object, properties: { caption: { $ref: "telo://manifest#/$defs/Text" } } }
        resources: [{ kind: Ui.Button, metadata: { name: button }, caption: !cel "self.caption" }]
        invoke: !ref button
    edit: { telo.yaml: { 'Ui: ./ui.yaml': 'Panels: ./panels.yaml', Ui.Button: Panels.Panel } }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: label, returns: { text: Otwórz, context: null, lang: pl, computed: false } }

  - id: written-half-way
    title: A literal of the library in between is neither the application's nor the innermost library's
    clauses: [texts.record.template-literal, texts.record.forwarded]
    from: forwarded-twice
    edit: { panels.yaml: { '!cel "self.caption"': '開く' } }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: label, returns: { text: 開く, context: null, lang: ja, computed: false } }

  - id: half-way-without-language
    title: If the library in between has no language, its literal borrows neither
    clauses: [texts.record.template-literal, texts.record.forwarded]
    from: written-half-way
    edit: { panels.yaml: { "lang: ja\n": '' } }
    steps:
      - start: telo.yaml
      - { invoke: label, returns: { text: 開く, context: null, lang: und, computed: false } }

  - id: two-mappings
    title: Through two mappings, a text keeps the language of whichever of three modules wrote it
    clauses: [texts.record.forwarded, texts.record.template-literal]
    from: literal-beside-forward
    files:
      panels.yaml: |
        kind: Telo.Library
        metadata: { name: Panels }
        lang: ja
        imports: { Ui: ./ui.yaml }
        exports: { kinds: [Panel] }
        ---
        kind: Telo.Definition
        metadata: { name: Panel }
        extends: Ui.Button
        schema: { type: object, properties: { caption: { $ref: "telo://manifest#/$defs/Text" } } }
        base: { caption: 開く, hint: !cel "self.caption" }
    edit:
      ui.yaml:
        '    caption: {': "    hint: { $ref: \"telo://manifest#/$defs/Text\" }\n    caption: {"
        '"self.caption"]': '"self.caption", !cel "self.hint"]'
      telo.yaml: { 'Ui: ./ui.yaml': 'Panels: ./panels.yaml', Ui.Button: Panels.Panel }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - invoke: label
        returns:
          - { text: Ouvrir, context: null, lang: fr, computed: false }
          - { text: 開く, context: null, lang: ja, computed: false }
          - { text: Otwórz, context: null, lang: pl, computed: false }
