format: 1
requires: [texts]
files:
  i18n.yaml: |
    kind: Telo.Library
    metadata: { name: I18n }
    exports: { kinds: [Catalog] }
    ---
    kind: Telo.Definition
    metadata: { name: Catalog }
    capability: Telo.Provider
    schema: { $ref: "telo://manifest#/$defs/TextCatalog" }
    controllers: [probe:Constant]
  pages.yaml: |
    kind: Telo.Library
    metadata: { name: Pages }
    lang: en
    ---
    kind: Telo.Definition
    metadata: { name: Label }
    capability: Telo.Invocable
    schema: { type: object, properties: { value: { $ref: "telo://manifest#/$defs/Text", x-telo-eval: compile } } }
    controllers: [probe:Constant]
    ---
    kind: Self.Label
    metadata: { name: label }
    value: Open
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { I18n: ./i18n.yaml, Pages: ./pages.yaml }
    ---
    kind: I18n.Catalog
    metadata: { name: polish }
    lang: pl
    texts: [{ text: Open, translation: Otwórz }]
cases:
  - id: shown-by-an-import
    title: An entry for a text that an import shows draws no warning
    clauses: [texts.warning.text-unused]
    steps:
      - { check: telo.yaml, omits: [MESSAGE_TEXT_UNUSED] }

  - id: shown-nowhere
    title: An entry for any other text draws a warning, and the application starts
    clauses: [texts.warning.text-unused]
    control: shown-by-an-import
    edit: { pages.yaml: { 'value: Open': 'value: Close' } }
    steps:
      - { check: telo.yaml, reports: [{ code: MESSAGE_TEXT_UNUSED, severity: warning }] }
      - start: telo.yaml

  - id: in-a-library
    title: A library's check warns of its own entry, and its importer's does not
    clauses: [texts.warning.text-unused, texts.twin.dependency]
    append:
      pages.yaml: '{ kind: I18n.Catalog, metadata: { name: french }, lang: fr, texts: [{ text: Gone, translation: Parti }] }'
    edit: { pages.yaml: { 'lang: en': "lang: en\nimports: { I18n: ./i18n.yaml }" } }
    steps:
      - { check: pages.yaml, reports: [{ code: MESSAGE_TEXT_UNUSED, severity: warning }] }
      - { check: telo.yaml, omits: [MESSAGE_TEXT_UNUSED] }

  - id: placed-at-the-source
    title: The warning is placed at the entry's source
    clauses: [texts.warning.unused-details]
    control: shown-by-an-import
    edit: { pages.yaml: { 'value: Open': 'value: Close' } }
    steps:
      - check: telo.yaml
        reports: [{ code: MESSAGE_TEXT_UNUSED, severity: warning, path: "texts[0].text", count: 1 }]

  - id: shown-with-a-context
    title: An entry with no context does not match a text that has one
    clauses: [texts.warning.text-unused]
    control: shown-by-an-import
    edit: { pages.yaml: { 'value: Open': 'value: { text: Open, context: verb }' } }
    steps:
      - { check: telo.yaml, reports: [{ code: MESSAGE_TEXT_UNUSED, severity: warning }] }

  - id: contexts-agree
    title: An entry matches a text with the same context
    clauses: [texts.warning.text-unused]
    from: shown-with-a-context
    edit: { telo.yaml: { 'Open,': 'Open, context: verb,' } }
    steps:
      - { check: telo.yaml, omits: [MESSAGE_TEXT_UNUSED] }

  - id: shown-as-a-plural
    title: An entry, plain or plural, matches the selection whose other case it is, however padded
    clauses: [texts.warning.text-unused, texts.set.identity]
    edit:
      pages.yaml: { 'value: Open': 'value: { plural: n, cases: { one: o, other: "Open { $n }" } }' }
      telo.yaml:
        'imports:': "lang: en\nimports:"
        'Open,': '"Open {$n}",'
        'Otwórz }]': |-
          Otwórz }]
          ---
          kind: I18n.Catalog
          metadata: { name: french }
          lang: fr
          texts: [{ text: { plural: n, cases: { one: Open, other: "Open {$n}" } }, translation: Ouvrir }]
    steps:
      - { check: telo.yaml, omits: [MESSAGE_TEXT_UNUSED] }

  - id: computed-is-not-shown
    title: A computed text is matched by no entry
    clauses: [texts.warning.text-unused, texts.record.computed]
    control: shown-by-an-import
    edit: { pages.yaml: { 'value: Open': 'value: !cel "''Open''"' } }
    steps:
      - { check: telo.yaml, reports: [{ code: MESSAGE_TEXT_UNUSED, severity: warning }] }

  - id: plain-string-is-not-shown
    title: A string at a slot that is no Text is not a shown text
    clauses: [texts.warning.text-unused]
    control: shown-by-an-import
    edit: { pages.yaml: { '{ $ref: "telo://manifest#/$defs/Text", x-telo-eval: compile }': '{ type: string }' } }
    steps:
      - { check: telo.yaml, reports: [{ code: MESSAGE_TEXT_UNUSED, severity: warning }] }

  - id: record-is-not-shown
    title: A record on a wire is not a shown text
    clauses: [texts.warning.text-unused, texts.wire.already-judged]
    control: shown-by-an-import
    edit:
      pages.yaml:
        'value: Open': 'value: { text: Open, context: null, lang: en, computed: false }'
        'defs/Text"': 'defs/TextRecord"'
    steps:
      - { check: telo.yaml, reports: [{ code: MESSAGE_TEXT_UNUSED, severity: warning }] }

  - id: message-is-not-shown
    title: A Message slot shows no text
    clauses: [texts.warning.unused-details]
    control: shown-by-an-import
    edit: { pages.yaml: { defs/Text: defs/Message } }
    steps:
      - { check: telo.yaml, reports: [{ code: MESSAGE_TEXT_UNUSED, severity: warning }] }

  - id: shown-as-an-argument
    title: A literal at a Text parameter is a shown text
    clauses: [texts.warning.text-unused]
    append:
      pages.yaml: |
        kind: Telo.Function
        metadata: { name: say }
        params: [{ name: words, schema: { $ref: "telo://manifest#/$defs/Text" } }]
        returns: { schema: { type: string } }
        body: !cel "'said'"
    edit: { pages.yaml: { 'value: Open': 'value: !cel "Self.say(''Open'')"' } }
    steps:
      - { check: telo.yaml, omits: [MESSAGE_TEXT_UNUSED] }

  - id: near-misses
    title: The words are not shown by a case that is not other, by a text that is partly computed or by a plain argument
    clauses: [texts.warning.text-unused, texts.record.computed]
    control: shown-as-an-argument
    append:
      pages.yaml: |
        { kind: Self.Label, metadata: { name: single }, value: { plural: n, cases: { one: Open, other: Close } } }
        ---
        { kind: Self.Label, metadata: { name: partly }, value: { plural: n, cases: { one: !cel "'Close'", other: Open } } }
    edit: { pages.yaml: { 'params: [': 'params: [{ name: id, schema: { type: string } }, ', "say('Open')": "say('Open', 'Close')" } }
    steps:
      - { check: telo.yaml, reports: [{ code: MESSAGE_TEXT_UNUSED, severity: warning }] }

  - id: shown-in-a-template
    title: A literal in a template body is a shown text
    clauses: [texts.warning.text-unused]
    append:
      pages.yaml: |
        kind: Telo.Definition
        metadata: { name: Button }
        capability: Telo.Invocable
        schema: { type: object }
        resources: [{ kind: Self.Label, metadata: { name: inner }, value: Save }]
        invoke: !ref inner
        ---
        { kind: Self.Button, metadata: { name: button } }
    edit: { telo.yaml: { 'Open,': 'Save,' } }
    steps:
      - { check: telo.yaml, omits: [MESSAGE_TEXT_UNUSED] }

  - id: shown-in-a-mapping
    title: A literal in a base mapping is a shown text
    clauses: [texts.warning.text-unused]
    append:
      pages.yaml: |
        { kind: Telo.Definition, metadata: { name: Button }, extends: Self.Label, schema: { type: object }, base: { value: Save } }
        ---
        { kind: Self.Button, metadata: { name: button } }
    edit: { telo.yaml: { 'Open,': 'Save,' } }
    steps:
      - { check: telo.yaml, omits: [MESSAGE_TEXT_UNUSED] }

  - id: shown-in-every-place
    title: A text counts in a list, an inline declaration, a scope, an included file and a call's later argument
    clauses: [texts.warning.text-unused]
    files:
      part.yaml: '{ kind: Self.Label, metadata: { name: part }, value: [A] }'
    append:
      pages.yaml: |
        { kind: Holding.Hold, metadata: { name: inline }, target: { kind: Self.Label, value: [B] } }
        ---
        { kind: Holding.HoldScoped, metadata: { name: scoped }, target: inner, with: [{ kind: Self.Label, metadata: { name: inner }, value: [C] }] }
        ---
        kind: Telo.Function
        metadata: { name: say }
        params: [{ name: a, schema: { $ref: "telo://manifest#/$defs/Text" } }, { name: b, schema: { $ref: "telo://manifest#/$defs/Text" } }]
        returns: { schema: { type: string } }
        body: !cel "'said'"
        ---
        { kind: Self.Label, metadata: { name: said }, value: [!cel "Self.say('x', 'y') + Self.say('z', {'text': 'D', 'context': 'verb'})"] }
    edit:
      pages.yaml:
        'lang: en': "lang: en\ninclude: [./part.yaml]\nimports: { Holding: ./kit/hold.yaml }"
        '{ $ref: "telo://manifest#/$defs/Text", x-telo-eval': '{ type: array, items: { $ref: "telo://manifest#/$defs/Text" }, x-telo-eval'
        'value: Open': 'value: [First, Open]'
      telo.yaml:
        'Otwórz }': |-
          Otwórz }, { text: A, translation: x }, { text: B, translation: x }, { text: C, translation: x },
            { text: D, context: verb, translation: x }
    steps:
      - check: pages.yaml
      - { check: telo.yaml, omits: [MESSAGE_TEXT_UNUSED] }

  - id: shown-by-a-second-import
    title: Another import's texts count too, in a region, in a union and in a function's body
    clauses: [texts.warning.text-unused]
    files:
      more.yaml: |
        kind: Telo.Library
        metadata: { name: More }
        ---
        kind: Telo.Definition
        metadata: { name: Card }
        capability: Telo.Invocable
        schema:
          type: object
          properties:
            value: { $ref: "telo://manifest#/$defs/Text", x-telo-context: { type: object } }
            either: { anyOf: [{ type: integer }, { $ref: "telo://manifest#/$defs/Text" }] }
        controllers: [probe:Evaluate]
        ---
        { kind: Self.Card, metadata: { name: card }, value: A, either: B }
        ---
        kind: Telo.Function
        metadata: { name: say }
        params: [{ name: words, schema: { $ref: "telo://manifest#/$defs/Text" } }]
        returns: { schema: { type: string } }
        body: !cel "'said'"
        ---
        { kind: Telo.Function, metadata: { name: agree }, params: [], returns: { schema: { type: string } }, body: !cel "Self.say('C')" }
    edit:
      telo.yaml:
        'pages.yaml }': 'pages.yaml, More: ./more.yaml }'
        'Otwórz }': 'Otwórz }, { text: A, translation: x }, { text: B, translation: x }, { text: C, translation: x }'
    steps:
      - check: more.yaml
      - { check: telo.yaml, omits: [MESSAGE_TEXT_UNUSED] }

  - id: later-entry-in-another-context
    title: A later entry is judged too, and its context must be the text's
    clauses: [texts.warning.text-unused]
    control: shown-in-every-place
    edit: { telo.yaml: { 'context: verb': 'context: noun' } }
    steps:
      - { check: telo.yaml, reports: [{ code: MESSAGE_TEXT_UNUSED, severity: warning }] }

  - id: context-that-no-text-has
    title: An entry with a context does not match a text without one
    clauses: [texts.warning.text-unused]
    control: shown-by-an-import
    edit: { telo.yaml: { 'Open,': 'Open, context: verb,' } }
    steps:
      - { check: telo.yaml, reports: [{ code: MESSAGE_TEXT_UNUSED, severity: warning }] }

  - id: catalog-at-a-slot
    title: Each catalog of a list is judged, and the entries of one do not show those of another
    clauses: [texts.warning.text-unused]
    control: shown-by-an-import
    append:
      pages.yaml: |
        kind: Telo.Definition
        metadata: { name: Shelf }
        capability: Telo.Provider
        schema: { type: object, properties: { all: { type: array, items: { $ref: "telo://manifest#/$defs/TextCatalog" } } } }
        controllers: [probe:Constant]
        ---
        { kind: Self.Shelf, metadata: { name: shelf }, all: [{ lang: fr, texts: [{ text: Gone, translation: x }] }] }
      telo.yaml: |
        kind: Pages.Shelf
        metadata: { name: mine }
        all: [{ lang: pl, texts: [{ text: Open, translation: x }] }, { lang: de, texts: [{ text: Gone, translation: x }] }]
    edit: { pages.yaml: { 'lang: en': "lang: en\nexports: { kinds: [Shelf] }" } }
    steps:
      - { check: telo.yaml, reports: [{ code: MESSAGE_TEXT_UNUSED, severity: warning, file: telo.yaml }] }

  - id: shown-two-imports-down
    title: A text that an import's import shows counts
    clauses: [texts.warning.unused-details]
    files:
      site.yaml: '{ kind: Telo.Library, metadata: { name: Site }, imports: { Pages: ./pages.yaml } }'
    edit: { telo.yaml: { 'Pages: ./pages.yaml': 'Site: ./site.yaml' } }
    steps:
      - { check: telo.yaml, omits: [MESSAGE_TEXT_UNUSED] }

  - id: shown-by-own-module
    title: A text of the catalog's own module counts
    clauses: [texts.warning.unused-details]
    append:
      telo.yaml: '{ kind: Pages.Label, metadata: { name: mine }, value: Save }'
    edit: { pages.yaml: { 'lang: en': "lang: en\nexports: { kinds: [Label] }" }, telo.yaml: { 'Open,': 'Save,' } }
    steps:
      - { check: telo.yaml, omits: [MESSAGE_TEXT_UNUSED] }

  - id: record-with-a-context
    title: A record with a context shows nothing, in a list, in a union with a Text or as an argument of a call
    clauses: [texts.warning.text-unused, texts.wire.already-judged]
    control: contexts-agree
    append:
      pages.yaml: |
        kind: Telo.Definition
        metadata: { name: Relay }
        capability: Telo.Invocable
        schema:
          type: object
          properties:
            all: { type: array, items: { $ref: "telo://manifest#/$defs/TextRecord" } }
            either: { anyOf: [{ $ref: "telo://manifest#/$defs/Text" }, { $ref: "telo://manifest#/$defs/TextRecord" }] }
        controllers: [probe:Echo]
        ---
        kind: Self.Relay
        metadata: { name: relay }
        all: [{ text: Open, context: verb, lang: en, computed: false }]
        either: { text: Open, context: verb, lang: en, computed: false }
        ---
        kind: Telo.Function
        metadata: { name: pass }
        params: [{ name: record, schema: { $ref: "telo://manifest#/$defs/TextRecord" } }]
        returns: { schema: { type: string } }
        body: !cel "'passed'"
    edit:
      pages.yaml:
        'value: { text: Open, context: verb }': |-
          value: !cel "Self.pass({'text': 'Open', 'context': 'verb', 'lang': 'en', 'computed': false})"
    steps:
      - { check: telo.yaml, reports: [{ code: MESSAGE_TEXT_UNUSED, severity: warning }] }
