# Depot is a shared library that only another library imports. Its texts are judged in each place that can declare a resource.
format: 1
files:
  ui.yaml: |
    kind: Telo.Library
    metadata: { name: Ui }
    lang: ar
    exports: { kinds: [Card] }
    ---
    kind: Telo.Definition
    metadata: { name: Card }
    capability: Telo.Invocable
    schema:
      type: object
      properties:
        value: { $ref: "telo://manifest#/$defs/Text" }
        values: { type: object, x-telo-text-values-for: /value }
        hint: { $ref: "telo://manifest#/$defs/Text", x-telo-text-values: { most: { type: integer } } }
        catalogs: { type: array, x-telo-text-catalog-set: true, items: { $ref: "telo://manifest#/$defs/TextCatalog" } }
    controllers: [probe:Echo]
  depot.yaml: |
    kind: Telo.Library
    metadata: { name: Depot }
    lifecycle: shared
    lang: en
    imports: { Basic: ./kit/basic.yaml, Ui: ./ui.yaml }
    ---
    { kind: Ui.Card, metadata: { name: first }, value: Open }
  site.yaml: |
    kind: Telo.Library
    metadata: { name: Site }
    lang: pl
    imports: { Basic: ./kit/basic.yaml, Depot: ./depot.yaml }
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    lang: ar
    imports: { Basic: ./kit/basic.yaml, Site: ./site.yaml }
cases:
  - id: sound-in-a-partial
    title: Sound texts and catalogs are accepted in an included file
    clauses: [texts.message.plural-categories, texts.values.every-name-bound, texts.set.translated-once]
    files:
      part.yaml: |
        kind: Ui.Card
        metadata: { name: inner }
        value: { plural: n, cases: { one: A box, other: "{$n} boxes" } }
        values: { n: 2 }
        hint: "Up to {$most}"
        catalogs:
          - { lang: de, texts: [{ text: Left, translation: Links }] }
          - { lang: de, texts: [{ text: Up, translation: Auf }, { text: Down, translation: Ab }] }
    edit: { depot.yaml: { 'imports:': "include: [./part.yaml]\nimports:" } }
    steps:
      - check: depot.yaml
      - start: telo.yaml

  - id: bad-pattern-in-a-partial
    title: A pattern that does not parse is refused in an included file
    clauses: [texts.message.pattern-profile]
    control: sound-in-a-partial
    edit: { part.yaml: { 'A box': '"A {box"' } }
    steps:
      - { check: depot.yaml, reports: [MESSAGE_SYNTAX_INVALID] }
      - { start: telo.yaml, orStatic: MESSAGE_SYNTAX_INVALID, fails: ERR_MESSAGE_SYNTAX_INVALID }

  - id: foreign-category-in-a-partial
    title: A category that only the importers' languages have is refused in an included file
    clauses: [texts.message.plural-categories]
    control: sound-in-a-partial
    edit: { part.yaml: { 'one: A box': 'few: A box' } }
    steps:
      - { check: depot.yaml, reports: [MESSAGE_PLURAL_CATEGORY_INVALID] }
      - { start: telo.yaml, orStatic: MESSAGE_PLURAL_CATEGORY_INVALID, fails: ERR_MESSAGE_PLURAL_CATEGORY_INVALID }

  - id: no-language-in-a-partial
    title: A selection borrows no importer's language in an included file
    clauses: [texts.message.language-required]
    control: sound-in-a-partial
    edit: { depot.yaml: { "lang: en\n": '' } }
    steps:
      - { check: depot.yaml, reports: [MESSAGE_SOURCE_LANGUAGE_MISSING] }
      - { start: telo.yaml, orStatic: MESSAGE_SOURCE_LANGUAGE_MISSING, fails: ERR_MESSAGE_SOURCE_LANGUAGE_MISSING }

  - id: unbound-name-in-a-partial
    title: Values that lack a name are refused in an included file
    clauses: [texts.values.every-name-bound]
    control: sound-in-a-partial
    edit: { part.yaml: { 'A box': '"A {$size} box"' } }
    steps:
      - { check: depot.yaml, reports: [MESSAGE_PLACEHOLDER_UNBOUND] }
      - { start: telo.yaml, orStatic: MESSAGE_PLACEHOLDER_UNBOUND, fails: ERR_MESSAGE_PLACEHOLDER_UNBOUND }

  - id: selector-is-text-in-a-partial
    title: A selector whose value is no number is refused in an included file
    clauses: [texts.values.string-or-number]
    control: sound-in-a-partial
    edit: { part.yaml: { 'n: 2': 'n: two' } }
    steps:
      - { check: depot.yaml, reports: [MESSAGE_PLACEHOLDER_VALUE_UNSUPPORTED] }
      - { start: telo.yaml, orStatic: MESSAGE_PLACEHOLDER_VALUE_UNSUPPORTED, fails: ERR_MESSAGE_PLACEHOLDER_VALUE_UNSUPPORTED }

  - id: undeclared-name-in-a-partial
    title: A name that the slot does not declare is refused in an included file
    clauses: [texts.declared.only-those-names]
    control: sound-in-a-partial
    edit: { part.yaml: { '$most': '$least' } }
    steps:
      - { check: depot.yaml, reports: [MESSAGE_PLACEHOLDER_UNBOUND] }
      - { start: telo.yaml, orStatic: MESSAGE_PLACEHOLDER_UNBOUND, fails: ERR_MESSAGE_PLACEHOLDER_UNBOUND }

  - id: unknown-placeholder-in-a-partial
    title: A translation that reads a name of its own is refused in an included file
    clauses: [texts.catalog.placeholder-known]
    control: sound-in-a-partial
    edit: { part.yaml: { 'translation: Ab': 'translation: "Ab {$n}"' } }
    steps:
      - { check: depot.yaml, reports: [MESSAGE_PLACEHOLDER_UNKNOWN] }
      - { start: telo.yaml, orStatic: MESSAGE_PLACEHOLDER_UNKNOWN, fails: ERR_MESSAGE_PLACEHOLDER_UNKNOWN }

  - id: twice-in-a-catalog-in-a-partial
    title: A catalog that translates a text twice is refused in an included file
    clauses: [texts.catalog.no-duplicate]
    control: sound-in-a-partial
    edit: { part.yaml: { 'text: Down': 'text: Up' } }
    steps:
      - { check: depot.yaml, reports: [MESSAGE_ENTRY_DUPLICATE] }
      - { start: telo.yaml, orStatic: MESSAGE_ENTRY_DUPLICATE, fails: ERR_MESSAGE_ENTRY_DUPLICATE }

  - id: twice-in-a-set-in-a-partial
    title: A set that translates a text twice is refused in an included file
    clauses: [texts.set.translated-once]
    control: sound-in-a-partial
    edit: { part.yaml: { 'text: Down': 'text: Left' } }
    steps:
      - { check: depot.yaml, reports: [MESSAGE_ENTRY_DUPLICATE] }
      - { start: telo.yaml, orStatic: MESSAGE_ENTRY_DUPLICATE, fails: ERR_MESSAGE_ENTRY_DUPLICATE }

  - id: bad-translation-in-a-partial
    title: A translation that does not parse is refused in an included file
    clauses: [texts.catalog.messages-judged]
    control: sound-in-a-partial
    edit: { part.yaml: { 'translation: Ab': 'translation: "Ab }"' } }
    steps:
      - { check: depot.yaml, reports: [MESSAGE_SYNTAX_INVALID] }
      - { start: telo.yaml, orStatic: MESSAGE_SYNTAX_INVALID, fails: ERR_MESSAGE_SYNTAX_INVALID }

  - id: sound-in-an-entry
    title: Sound texts and catalogs are accepted in a template's entry
    clauses: [texts.message.plural-categories, texts.values.every-name-bound, texts.set.translated-once]
    append:
      depot.yaml: |
        kind: Telo.Definition
        metadata: { name: Panel }
        capability: Telo.Invocable
        schema: { type: object }
        resources:
          - { kind: Basic.Echo, metadata: { name: front } }
          - kind: Ui.Card
            metadata: { name: inner }
            value: { plural: n, cases: { one: A box, other: "{$n} boxes" } }
            values: { n: 2 }
            hint: "Up to {$most}"
            catalogs:
              - { lang: de, texts: [{ text: Left, translation: Links }] }
              - { lang: de, texts: [{ text: Up, translation: Auf }, { text: Down, translation: Ab }] }
        invoke: !ref front
        ---
        { kind: Self.Panel, metadata: { name: panel } }
    steps:
      - check: depot.yaml
      - start: telo.yaml

  - id: bad-pattern-in-an-entry
    title: A pattern that does not parse is refused in a template's entry
    clauses: [texts.message.pattern-profile]
    control: sound-in-an-entry
    edit: { depot.yaml: { 'A box': '"A {box"' } }
    steps:
      - { check: depot.yaml, reports: [MESSAGE_SYNTAX_INVALID] }
      - { start: telo.yaml, orStatic: MESSAGE_SYNTAX_INVALID, fails: ERR_MESSAGE_SYNTAX_INVALID }

  - id: foreign-category-in-an-entry
    title: A category that only the importers' languages have is refused in a template's entry
    clauses: [texts.message.plural-categories]
    control: sound-in-an-entry
    edit: { depot.yaml: { 'one: A box': 'few: A box' } }
    steps:
      - { check: depot.yaml, reports: [MESSAGE_PLURAL_CATEGORY_INVALID] }
      - { start: telo.yaml, orStatic: MESSAGE_PLURAL_CATEGORY_INVALID, fails: ERR_MESSAGE_PLURAL_CATEGORY_INVALID }

  - id: no-language-in-an-entry
    title: A selection borrows no importer's language in a template's entry
    clauses: [texts.message.language-required]
    control: sound-in-an-entry
    edit: { depot.yaml: { "lang: en\n": '' } }
    steps:
      - { check: depot.yaml, reports: [MESSAGE_SOURCE_LANGUAGE_MISSING] }
      - { start: telo.yaml, orStatic: MESSAGE_SOURCE_LANGUAGE_MISSING, fails: ERR_MESSAGE_SOURCE_LANGUAGE_MISSING }

  - id: unbound-name-in-an-entry
    title: Values that lack a name are refused in a template's entry
    clauses: [texts.values.every-name-bound]
    control: sound-in-an-entry
    edit: { depot.yaml: { 'A box': '"A {$size} box"' } }
    steps:
      - { check: depot.yaml, reports: [MESSAGE_PLACEHOLDER_UNBOUND] }
      - { start: telo.yaml, orStatic: MESSAGE_PLACEHOLDER_UNBOUND, fails: ERR_MESSAGE_PLACEHOLDER_UNBOUND }

  - id: selector-is-text-in-an-entry
    title: A selector whose value is no number is refused in a template's entry
    clauses: [texts.values.string-or-number]
    control: sound-in-an-entry
    edit: { depot.yaml: { 'n: 2': 'n: two' } }
    steps:
      - { check: depot.yaml, reports: [MESSAGE_PLACEHOLDER_VALUE_UNSUPPORTED] }
      - { start: telo.yaml, orStatic: MESSAGE_PLACEHOLDER_VALUE_UNSUPPORTED, fails: ERR_MESSAGE_PLACEHOLDER_VALUE_UNSUPPORTED }

  - id: undeclared-name-in-an-entry
    title: A name that the slot does not declare is refused in a template's entry
    clauses: [texts.declared.only-those-names]
    control: sound-in-an-entry
    edit: { depot.yaml: { '$most': '$least' } }
    steps:
      - { check: depot.yaml, reports: [MESSAGE_PLACEHOLDER_UNBOUND] }
      - { start: telo.yaml, orStatic: MESSAGE_PLACEHOLDER_UNBOUND, fails: ERR_MESSAGE_PLACEHOLDER_UNBOUND }

  - id: unknown-placeholder-in-an-entry
    title: A translation that reads a name of its own is refused in a template's entry
    clauses: [texts.catalog.placeholder-known]
    control: sound-in-an-entry
    edit: { depot.yaml: { 'translation: Ab': 'translation: "Ab {$n}"' } }
    steps:
      - { check: depot.yaml, reports: [MESSAGE_PLACEHOLDER_UNKNOWN] }
      - { start: telo.yaml, orStatic: MESSAGE_PLACEHOLDER_UNKNOWN, fails: ERR_MESSAGE_PLACEHOLDER_UNKNOWN }

  - id: twice-in-a-catalog-in-an-entry
    title: A catalog that translates a text twice is refused in a template's entry
    clauses: [texts.catalog.no-duplicate]
    control: sound-in-an-entry
    edit: { depot.yaml: { 'text: Down': 'text: Up' } }
    steps:
      - { check: depot.yaml, reports: [MESSAGE_ENTRY_DUPLICATE] }
      - { start: telo.yaml, orStatic: MESSAGE_ENTRY_DUPLICATE, fails: ERR_MESSAGE_ENTRY_DUPLICATE }

  - id: twice-in-a-set-in-an-entry
    title: A set that translates a text twice is refused in a template's entry
    clauses: [texts.set.translated-once]
    control: sound-in-an-entry
    edit: { depot.yaml: { 'text: Down': 'text: Left' } }
    steps:
      - { check: depot.yaml, reports: [MESSAGE_ENTRY_DUPLICATE] }
      - { start: telo.yaml, orStatic: MESSAGE_ENTRY_DUPLICATE, fails: ERR_MESSAGE_ENTRY_DUPLICATE }

  - id: sound-in-a-scope
    title: Sound texts and catalogs are accepted in a scope
    clauses: [texts.message.plural-categories, texts.values.every-name-bound, texts.set.translated-once]
    append:
      depot.yaml: |
        kind: Holding.HoldScoped
        metadata: { name: holder }
        target: inner
        with:
          - { kind: Basic.Echo, metadata: { name: front } }
          - kind: Ui.Card
            metadata: { name: inner }
            value: { plural: n, cases: { one: A box, other: "{$n} boxes" } }
            values: { n: 2 }
            hint: "Up to {$most}"
            catalogs:
              - { lang: de, texts: [{ text: Left, translation: Links }] }
              - { lang: de, texts: [{ text: Up, translation: Auf }, { text: Down, translation: Ab }] }
      site.yaml: |
        { kind: Holding.Hold, metadata: { name: relay }, target: !ref Depot.holder }
      telo.yaml: |
        { kind: Holding.Hold, metadata: { name: caller }, target: !ref Site.relay }
    edit:
      depot.yaml: { 'imports: {': "exports: { resources: [holder] }\nimports: { Holding: ./kit/hold.yaml," }
      site.yaml: { 'imports: {': "exports: { resources: [relay] }\nimports: { Holding: ./kit/hold.yaml," }
      telo.yaml: { 'imports: {': 'imports: { Holding: ./kit/hold.yaml,' }
    steps:
      - check: depot.yaml
      - start: telo.yaml
      - invoke: caller

  - id: bad-pattern-in-a-scope
    title: A pattern that does not parse is refused in a scope
    clauses: [texts.message.pattern-profile]
    control: sound-in-a-scope
    edit: { depot.yaml: { 'A box': '"A {box"' } }
    steps:
      - { check: depot.yaml, reports: [MESSAGE_SYNTAX_INVALID] }
      - { start: telo.yaml, orStatic: MESSAGE_SYNTAX_INVALID }
      - { invoke: caller, fails: { code: any, orAtStart: [ERR_MESSAGE_SYNTAX_INVALID] }, recorded: { inner.invoke: [] } }

  - id: no-language-in-a-scope
    title: A selection borrows no importer's language in a scope
    clauses: [texts.message.language-required]
    control: sound-in-a-scope
    edit: { depot.yaml: { "lang: en\n": '' } }
    steps:
      - { check: depot.yaml, reports: [MESSAGE_SOURCE_LANGUAGE_MISSING] }
      - { start: telo.yaml, orStatic: MESSAGE_SOURCE_LANGUAGE_MISSING }
      - { invoke: caller, fails: { code: any, orAtStart: [ERR_MESSAGE_SOURCE_LANGUAGE_MISSING] }, recorded: { inner.invoke: [] } }

  - id: unbound-name-in-a-scope
    title: Values that lack a name are refused in a scope
    clauses: [texts.values.every-name-bound]
    control: sound-in-a-scope
    edit: { depot.yaml: { 'A box': '"A {$size} box"' } }
    steps:
      - { check: depot.yaml, reports: [MESSAGE_PLACEHOLDER_UNBOUND] }
      - { start: telo.yaml, orStatic: MESSAGE_PLACEHOLDER_UNBOUND }
      - { invoke: caller, fails: { code: any, orAtStart: [ERR_MESSAGE_PLACEHOLDER_UNBOUND] }, recorded: { inner.invoke: [] } }

  - id: selector-is-text-in-a-scope
    title: A selector whose value is no number is refused in a scope
    clauses: [texts.values.string-or-number]
    control: sound-in-a-scope
    edit: { depot.yaml: { 'n: 2': 'n: two' } }
    steps:
      - { check: depot.yaml, reports: [MESSAGE_PLACEHOLDER_VALUE_UNSUPPORTED] }
      - { start: telo.yaml, orStatic: MESSAGE_PLACEHOLDER_VALUE_UNSUPPORTED }
      - { invoke: caller, fails: { code: any, orAtStart: [ERR_MESSAGE_PLACEHOLDER_VALUE_UNSUPPORTED] }, recorded: { inner.invoke: [] } }

  - id: undeclared-name-in-a-scope
    title: A name that the slot does not declare is refused in a scope
    clauses: [texts.declared.only-those-names]
    control: sound-in-a-scope
    edit: { depot.yaml: { '$most': '$least' } }
    steps:
      - { check: depot.yaml, reports: [MESSAGE_PLACEHOLDER_UNBOUND] }
      - { start: telo.yaml, orStatic: MESSAGE_PLACEHOLDER_UNBOUND }
      - { invoke: caller, fails: { code: any, orAtStart: [ERR_MESSAGE_PLACEHOLDER_UNBOUND] }, recorded: { inner.invoke: [] } }

  - id: unknown-placeholder-in-a-scope
    title: A translation that reads a name of its own is refused in a scope
    clauses: [texts.catalog.placeholder-known]
    control: sound-in-a-scope
    edit: { depot.yaml: { 'translation: Ab': 'translation: "Ab {$n}"' } }
    steps:
      - { check: depot.yaml, reports: [MESSAGE_PLACEHOLDER_UNKNOWN] }
      - { start: telo.yaml, orStatic: MESSAGE_PLACEHOLDER_UNKNOWN }
      - { invoke: caller, fails: { code: any, orAtStart: [ERR_MESSAGE_PLACEHOLDER_UNKNOWN] }, recorded: { inner.invoke: [] } }

  - id: twice-in-a-set-in-a-scope
    title: A set that translates a text twice is refused in a scope
    clauses: [texts.set.translated-once]
    control: sound-in-a-scope
    edit: { depot.yaml: { 'text: Down': 'text: Left' } }
    steps:
      - { check: depot.yaml, reports: [MESSAGE_ENTRY_DUPLICATE] }
      - { start: telo.yaml, orStatic: MESSAGE_ENTRY_DUPLICATE }
      - { invoke: caller, fails: { code: any, orAtStart: [ERR_MESSAGE_ENTRY_DUPLICATE] }, recorded: { inner.invoke: [] } }

  - id: bad-translation-in-a-scope
    title: A translation that does not parse is refused in a scope
    clauses: [texts.catalog.messages-judged]
    control: sound-in-a-scope
    edit: { depot.yaml: { 'translation: Ab': 'translation: "Ab }"' } }
    steps:
      - { check: depot.yaml, reports: [MESSAGE_SYNTAX_INVALID] }
      - { start: telo.yaml, orStatic: MESSAGE_SYNTAX_INVALID }
      - { invoke: caller, fails: { code: any, orAtStart: [ERR_MESSAGE_SYNTAX_INVALID] }, recorded: { inner.invoke: [] } }

  - id: sound-inline
    title: Sound texts and catalogs are accepted in an inline resource
    clauses: [texts.message.plural-categories, texts.values.every-name-bound, texts.set.translated-once]
    append:
      depot.yaml: |
        kind: Holding.Hold
        metadata: { name: holder }
        target:
          kind: Ui.Card
          value: { plural: n, cases: { one: A box, other: "{$n} boxes" } }
          values: { n: 2 }
          hint: "Up to {$most}"
          catalogs:
            - { lang: de, texts: [{ text: Left, translation: Links }] }
            - { lang: de, texts: [{ text: Up, translation: Auf }, { text: Down, translation: Ab }] }
    edit: { depot.yaml: { 'imports: {': 'imports: { Holding: ./kit/hold.yaml,' } }
    steps:
      - check: depot.yaml
      - start: telo.yaml

  - id: foreign-category-inline
    title: A category that only the importers' languages have is refused in an inline resource
    clauses: [texts.message.plural-categories]
    control: sound-inline
    edit: { depot.yaml: { 'one: A box': 'few: A box' } }
    steps:
      - { check: depot.yaml, reports: [MESSAGE_PLURAL_CATEGORY_INVALID] }
      - { start: telo.yaml, orStatic: MESSAGE_PLURAL_CATEGORY_INVALID, fails: ERR_MESSAGE_PLURAL_CATEGORY_INVALID }

  - id: unbound-name-inline
    title: Values that lack a name are refused in an inline resource
    clauses: [texts.values.every-name-bound]
    control: sound-inline
    edit: { depot.yaml: { 'A box': '"A {$size} box"' } }
    steps:
      - { check: depot.yaml, reports: [MESSAGE_PLACEHOLDER_UNBOUND] }
      - { start: telo.yaml, orStatic: MESSAGE_PLACEHOLDER_UNBOUND, fails: ERR_MESSAGE_PLACEHOLDER_UNBOUND }

  - id: undeclared-name-inline
    title: A name that the slot does not declare is refused in an inline resource
    clauses: [texts.declared.only-those-names]
    control: sound-inline
    edit: { depot.yaml: { '$most': '$least' } }
    steps:
      - { check: depot.yaml, reports: [MESSAGE_PLACEHOLDER_UNBOUND] }
      - { start: telo.yaml, orStatic: MESSAGE_PLACEHOLDER_UNBOUND, fails: ERR_MESSAGE_PLACEHOLDER_UNBOUND }

  - id: unknown-placeholder-inline
    title: A translation that reads a name of its own is refused in an inline resource
    clauses: [texts.catalog.placeholder-known]
    control: sound-inline
    edit: { depot.yaml: { 'translation: Ab': 'translation: "Ab {$n}"' } }
    steps:
      - { check: depot.yaml, reports: [MESSAGE_PLACEHOLDER_UNKNOWN] }
      - { start: telo.yaml, orStatic: MESSAGE_PLACEHOLDER_UNKNOWN, fails: ERR_MESSAGE_PLACEHOLDER_UNKNOWN }

  - id: twice-in-a-set-inline
    title: A set that translates a text twice is refused in an inline resource
    clauses: [texts.set.translated-once]
    control: sound-inline
    edit: { depot.yaml: { 'text: Down': 'text: Left' } }
    steps:
      - { start: telo.yaml, orStatic: MESSAGE_ENTRY_DUPLICATE, fails: ERR_MESSAGE_ENTRY_DUPLICATE }
