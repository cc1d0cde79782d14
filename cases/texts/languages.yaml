# The importer's language has every category, and must never be the one that counts.
format: 1
files:
  pages.yaml: |
    kind: Telo.Library
    metadata: { name: Pages }
    lang: en
    exports: { resources: [label] }
    ---
    kind: Telo.Definition
    metadata: { name: Label }
    capability: Telo.Invocable
    schema: { type: object, properties: { value: { $ref: "telo://manifest#/$defs/Text" } } }
    controllers: [probe:Constant]
    ---
    kind: Self.Label
    metadata: { name: label }
    value: { plural: n, cases: { one: o, other: o } }
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    lang: ar
    imports: { Pages: ./pages.yaml, Holding: ./kit/hold.yaml }
    ---
    { kind: Holding.Hold, metadata: { name: page }, target: !ref Pages.label }
cases:
  - id: en
    title: English has one and other
    clauses: [texts.message.plural-categories, texts.message.language-required, texts.record.writer-language]
    steps:
      - check: pages.yaml
      - start: telo.yaml
      - invoke: page
        returns: { text: { plural: n, cases: { one: o, other: o } }, context: null, lang: en, computed: false }

  - id: en-zero
    title: English has no zero, whatever the importer's language has
    clauses: [texts.message.plural-categories, texts.twin.dependency]
    control: en
    edit: { pages.yaml: { 'one: o': 'zero: z' } }
    steps:
      - { check: pages.yaml, reports: [MESSAGE_PLURAL_CATEGORY_INVALID] }
      - check: telo.yaml
      - { start: telo.yaml, fails: ERR_MESSAGE_PLURAL_CATEGORY_INVALID }

  - id: en-nested-few
    title: A category is judged in a nested selection with a context
    clauses: [texts.message.plural-categories]
    control: en
    edit:
      pages.yaml:
        '{ plural: n, cases: { one: o, other: o } }': '{ context: menu, text: { plural: n, cases: { one: { plural: n, cases: { few: f, other: o } }, other: o } } }'
    steps:
      - { check: pages.yaml, reports: [MESSAGE_PLURAL_CATEGORY_INVALID] }
      - { start: telo.yaml, orStatic: MESSAGE_PLURAL_CATEGORY_INVALID, fails: ERR_MESSAGE_PLURAL_CATEGORY_INVALID }

  - id: pl
    title: Polish has one, few and many
    clauses: [texts.message.plural-categories, texts.record.writer-language]
    edit:
      pages.yaml:
        'lang: en': 'lang: pl'
        '{ plural: n, cases: { one: o, other: o } }': '{ plural: n, cases: { one: o, few: f, many: m, other: o } }'
    steps:
      - check: pages.yaml
      - start: telo.yaml
      - invoke: page
        returns: { text: { plural: n, cases: { one: o, few: f, many: m, other: o } }, context: null, lang: pl, computed: false }

  - id: pl-two
    title: Polish has no two
    clauses: [texts.message.plural-categories]
    control: pl
    edit: { pages.yaml: { 'few: f': 'two: t' } }
    steps:
      - { check: pages.yaml, reports: [MESSAGE_PLURAL_CATEGORY_INVALID] }
      - { start: telo.yaml, orStatic: MESSAGE_PLURAL_CATEGORY_INVALID, fails: ERR_MESSAGE_PLURAL_CATEGORY_INVALID }

  - id: fr
    title: French has one and other
    clauses: [texts.message.plural-categories, texts.record.writer-language]
    edit: { pages.yaml: { 'lang: en': 'lang: fr' } }
    steps:
      - check: pages.yaml
      - start: telo.yaml
      - invoke: page
        returns: { text: { plural: n, cases: { one: o, other: o } }, context: null, lang: fr, computed: false }

  - id: fr-many
    title: French has many too
    clauses: [texts.message.cldr-release]
    from: fr
    edit: { pages.yaml: { 'one: o': 'many: m' } }
    steps:
      - check: pages.yaml
      - start: telo.yaml

  - id: fr-few
    title: French has no few
    clauses: [texts.message.plural-categories]
    control: fr
    edit: { pages.yaml: { 'one: o': 'few: f' } }
    steps:
      - { check: pages.yaml, reports: [MESSAGE_PLURAL_CATEGORY_INVALID] }
      - { start: telo.yaml, orStatic: MESSAGE_PLURAL_CATEGORY_INVALID, fails: ERR_MESSAGE_PLURAL_CATEGORY_INVALID }

  - id: ar
    title: Arabic has all six categories
    clauses: [texts.message.plural-categories, texts.record.writer-language]
    edit:
      pages.yaml:
        'lang: en': 'lang: ar'
        '{ plural: n, cases: { one: o, other: o } }': '{ plural: n, cases: { zero: z, one: o, two: t, few: f, many: m, other: o } }'
    steps:
      - check: pages.yaml
      - start: telo.yaml
      - invoke: page
        returns: { text: { plural: n, cases: { zero: z, one: o, two: t, few: f, many: m, other: o } }, context: null, lang: ar, computed: false }

  - id: ja
    title: Japanese tells one apart by an exact case
    clauses: [texts.message.plural-categories, texts.record.writer-language]
    edit:
      pages.yaml:
        'lang: en': 'lang: ja'
        '{ plural: n, cases: { one: o, other: o } }': '{ plural: n, cases: { "=1": x, other: o } }'
    steps:
      - check: pages.yaml
      - start: telo.yaml
      - invoke: page
        returns: { text: { plural: n, cases: { "=1": x, other: o } }, context: null, lang: ja, computed: false }

  - id: ja-one
    title: Japanese has no one
    clauses: [texts.message.plural-categories]
    control: ja
    edit: { pages.yaml: { '"=1": x': 'one: o' } }
    steps:
      - { check: pages.yaml, reports: [MESSAGE_PLURAL_CATEGORY_INVALID] }
      - { start: telo.yaml, orStatic: MESSAGE_PLURAL_CATEGORY_INVALID, fails: ERR_MESSAGE_PLURAL_CATEGORY_INVALID }

  - id: pl-leaves-categories-out
    title: A selection need not name every category of its language
    clauses: [texts.message.plural-categories]
    edit: { pages.yaml: { 'lang: en': 'lang: pl' } }
    steps:
      - check: pages.yaml
      - start: telo.yaml
      - invoke: page
        returns: { text: { plural: n, cases: { one: o, other: o } }, context: null, lang: pl, computed: false }

  - id: region
    title: A tag with a region has its language's categories
    clauses: [texts.message.plural-categories, texts.record.writer-language]
    edit:
      pages.yaml:
        'lang: en': 'lang: pl-PL'
        '{ plural: n, cases: { one: o, other: o } }': '{ plural: n, cases: { few: f, other: o } }'
    steps:
      - check: pages.yaml
      - start: telo.yaml
      - invoke: page
        returns: { text: { plural: n, cases: { few: f, other: o } }, context: null, lang: pl-PL, computed: false }

  - id: upper-case-tag
    title: A tag in capitals has its language's categories
    clauses: [texts.message.language-details]
    edit:
      pages.yaml:
        'lang: en': 'lang: PL'
        '{ plural: n, cases: { one: o, other: o } }': '{ plural: n, cases: { few: f, other: o } }'
    steps:
      - check: pages.yaml
      - start: telo.yaml

  - id: unknown-language
    title: A well-formed tag that CLDR lacks is accepted
    clauses: [texts.message.language-details]
    edit:
      pages.yaml:
        'lang: en': 'lang: qaa'
        '{ plural: n, cases: { one: o, other: o } }': '{ plural: n, cases: { "=1": x, other: o } }'
    steps:
      - check: pages.yaml
      - start: telo.yaml
      - invoke: page
        returns: { text: { plural: n, cases: { "=1": x, other: o } }, context: null, lang: qaa, computed: false }

  - id: unknown-language-one
    title: Such a language has only other
    clauses: [texts.message.language-details]
    control: unknown-language
    edit: { pages.yaml: { '"=1": x': 'one: o' } }
    steps:
      - { check: pages.yaml, reports: [MESSAGE_PLURAL_CATEGORY_INVALID] }
      - { start: telo.yaml, orStatic: MESSAGE_PLURAL_CATEGORY_INVALID, fails: ERR_MESSAGE_PLURAL_CATEGORY_INVALID }

  - id: malformed-tag
    title: A tag with an underscore is refused
    clauses: [texts.message.language-details]
    control: en
    edit: { pages.yaml: { '{ plural: n, cases: { one: o, other: o } }': Hello, 'lang: en': 'lang: en_GB' } }
    steps:
      - { check: pages.yaml, reports: any }

  - id: each-category-reported
    title: Each category that the language lacks is reported
    clauses: [texts.message.language-details]
    control: pl
    edit: { pages.yaml: { 'lang: pl': 'lang: en' } }
    steps:
      - { check: pages.yaml, reports: [{ code: MESSAGE_PLURAL_CATEGORY_INVALID, count: 2 }] }

  - id: none
    title: A module with no language writes its patterns in und, not in its importer's language
    clauses: [texts.record.writer-language, texts.message.language-required]
    edit: { pages.yaml: { "lang: en\n": '', '{ plural: n, cases: { one: o, other: o } }': '"{$n} left"' } }
    steps:
      - check: pages.yaml
      - start: telo.yaml
      - { invoke: page, returns: { text: "{$n} left", context: null, lang: und, computed: false } }

  - id: none-with-selection
    title: A module with no language cannot write a selection
    clauses: [texts.message.language-required, texts.twin.dependency]
    control: en
    edit: { pages.yaml: { "lang: en\n": '' } }
    steps:
      - { check: pages.yaml, reports: [MESSAGE_SOURCE_LANGUAGE_MISSING] }
      - check: telo.yaml
      - { start: telo.yaml, fails: ERR_MESSAGE_SOURCE_LANGUAGE_MISSING }

  - id: none-with-exact-cases
    title: Not even a selection of exact cases and other
    clauses: [texts.message.language-required]
    control: ja
    edit: { pages.yaml: { "lang: ja\n": '' } }
    steps:
      - { check: pages.yaml, reports: [MESSAGE_SOURCE_LANGUAGE_MISSING] }
      - { start: telo.yaml, orStatic: MESSAGE_SOURCE_LANGUAGE_MISSING, fails: ERR_MESSAGE_SOURCE_LANGUAGE_MISSING }

  - id: none-with-context
    title: Nor a selection with a context
    clauses: [texts.message.language-required]
    control: en
    edit:
      pages.yaml:
        "lang: en\n": ''
        '{ plural: n, cases: { one: o, other: o } }': '{ context: menu, text: { plural: n, cases: { other: o } } }'
    steps:
      - { check: pages.yaml, reports: [MESSAGE_SOURCE_LANGUAGE_MISSING] }
      - { start: telo.yaml, orStatic: MESSAGE_SOURCE_LANGUAGE_MISSING, fails: ERR_MESSAGE_SOURCE_LANGUAGE_MISSING }

  - id: none-adds-no-category-error
    title: A missing language is the only thing reported
    clauses: [texts.message.language-details]
    control: pl
    edit: { pages.yaml: { "lang: pl\n": '' } }
    steps:
      - { check: pages.yaml, reports: [MESSAGE_SOURCE_LANGUAGE_MISSING], omits: [MESSAGE_PLURAL_CATEGORY_INVALID] }

  - id: region-adds-no-category
    title: A tag with a region has no category that its language lacks
    clauses: [texts.message.plural-categories]
    control: region
    edit: { pages.yaml: { few: two } }
    steps:
      - { check: pages.yaml, reports: [MESSAGE_PLURAL_CATEGORY_INVALID] }
      - { start: telo.yaml, orStatic: MESSAGE_PLURAL_CATEGORY_INVALID, fails: ERR_MESSAGE_PLURAL_CATEGORY_INVALID }
