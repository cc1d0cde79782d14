# Entries that nearly spell one another, in one catalog and across a set.
# The applications are copies of one, and a case puts a different fault in each.
format: 1
files:
  i18n.yaml: |
    { kind: Telo.Library, metadata: { name: I18n }, exports: { kinds: [Shelf] } }
    ---
    kind: Telo.Definition
    metadata: { name: Shelf }
    capability: Telo.Provider
    schema:
      type: object
      properties:
        packs: { type: array, x-telo-text-catalog-set: true, items: { $ref: "telo://manifest#/$defs/TextCatalog" } }
    controllers: [probe:Constant]
  a.yaml: &application |
    { kind: Telo.Application, metadata: { name: App }, lang: en, imports: { I18n: ./i18n.yaml } }
    ---
    kind: I18n.Shelf
    metadata: { name: shelf }
    packs:
      - lang: PL
        texts:
          - { text: "Hi { $who }", translation: "A1 {$who}" }
          - { text: "Bye {$who}", translation: 'B1 { $who } \{$else\}' }
          - text: { plural: n, cases: { "=0": { plural: m, cases: { one: "{$deep}", other: "{$m}" } }, other: "{$n} rows" } }
            translation: { plural: m, cases: { few: "{$deep}", many: C1, other: "{$n}" } }
          - { text: '\{$n\}', translation: x }
          - { text: "{$n}", translation: x }
          - { text: Stop, translation: x }
          - { text: Łza, translation: x }
          - { text: "This sentence runs on for a good while, so that it shares a long start with another, and then ends well", translation: x }
          - { text: c, context: "a:b", translation: x }
          - { text: c, context: "a|b", translation: x }
          - { text: c, context: "a b", translation: x }
          - { text: c, context: "a.b", translation: x }
          - { text: c, context: "a/b", translation: x }
      - { lang: zh-Hans, texts: [{ text: Stop, translation: x }] }
      - { lang: zh-Hant, texts: [{ text: Stop, translation: x }] }
      - { lang: fr-CA, texts: [{ text: Stop, translation: x }] }
      - { lang: fr-FR, texts: [{ text: Stop, translation: x }] }
      - { lang: fi, texts: [{ text: Stop, translation: x }] }
      - { lang: fil, texts: [{ text: Stop, translation: x }] }
      - { lang: cs, texts: [] }
      - lang: pl
        texts:
          - { text: '\{ $n \}', translation: x }
          - { text: '\\{$n}', translation: x }
          - { text: "$n", translation: x }
          - { text: "Stop.", translation: x }
          - { text: Stóp, translation: x }
          - { text: Śza, translation: x }
          - { text: Stop, context: default, translation: x }
          - { text: "This sentence runs on for a good while, so that it shares a long start with another, and then ends badly", translation: x }
          - { text: "b:c", context: a, translation: x }
          - { text: "b|c", context: a, translation: x }
          - { text: "b c", context: a, translation: x }
          - { text: "b.c", context: a, translation: x }
          - { text: "b/c", context: a, translation: x }
          - { text: __proto__, translation: x }
          - { text: Last, translation: D1 }
  b.yaml: *application
  c.yaml: *application
  d.yaml: *application
cases:
  - id: sound
    title: Escapes, accents, endings and contexts tell texts apart, a script or a region tells languages apart, and padding changes no name
    clauses: [texts.set.identity, texts.catalog.placeholder-known, texts.catalog.messages-judged]
    steps:
      - check: a.yaml
      - start: a.yaml

  - id: duplicate
    title: A later catalog repeats a selection with a pattern or another selection, a padded source, or one with escapes
    clauses: [texts.set.identity, texts.set.translated-once]
    control: sound
    edit:
      a.yaml: { Last: '"{$n} rows"' }
      b.yaml: { Last: '{ plural: k, cases: { one: Row, other: "{$n} rows" } }' }
      c.yaml: { Last: '"Hi {$who}"' }
      d.yaml: { Last: '''\\{ $n }''' }
    steps:
      - { check: a.yaml, reports: [MESSAGE_ENTRY_DUPLICATE] }
      - { start: a.yaml, orStatic: MESSAGE_ENTRY_DUPLICATE, fails: ERR_MESSAGE_ENTRY_DUPLICATE }
      - { check: b.yaml, reports: [MESSAGE_ENTRY_DUPLICATE] }
      - { start: b.yaml, orStatic: MESSAGE_ENTRY_DUPLICATE, fails: ERR_MESSAGE_ENTRY_DUPLICATE }
      - { check: c.yaml, reports: [MESSAGE_ENTRY_DUPLICATE] }
      - { start: c.yaml, orStatic: MESSAGE_ENTRY_DUPLICATE, fails: ERR_MESSAGE_ENTRY_DUPLICATE }
      - { check: d.yaml, reports: [MESSAGE_ENTRY_DUPLICATE] }
      - { start: d.yaml, orStatic: MESSAGE_ENTRY_DUPLICATE, fails: ERR_MESSAGE_ENTRY_DUPLICATE }

  - id: unknown-name
    title: A name that the source lacks is refused when it is padded, follows an escape, or is a member of every object
    clauses: [texts.catalog.placeholder-known]
    control: sound
    edit:
      a.yaml: { A1: "{ $whom }" }
      b.yaml: { B1: '\\{$whom}' }
      c.yaml: { D1: '"{$constructor}"' }
    steps:
      - { check: a.yaml, reports: [MESSAGE_PLACEHOLDER_UNKNOWN] }
      - { start: a.yaml, orStatic: MESSAGE_PLACEHOLDER_UNKNOWN, fails: ERR_MESSAGE_PLACEHOLDER_UNKNOWN }
      - { check: b.yaml, reports: [MESSAGE_PLACEHOLDER_UNKNOWN] }
      - { start: b.yaml, orStatic: MESSAGE_PLACEHOLDER_UNKNOWN, fails: ERR_MESSAGE_PLACEHOLDER_UNKNOWN }
      - { check: c.yaml, reports: [MESSAGE_PLACEHOLDER_UNKNOWN] }
      - { start: c.yaml, orStatic: MESSAGE_PLACEHOLDER_UNKNOWN, fails: ERR_MESSAGE_PLACEHOLDER_UNKNOWN }

  - id: does-not-parse
    title: A translation must parse in each case, and so must an entry that has no placeholder
    clauses: [texts.catalog.messages-judged]
    control: sound
    edit:
      a.yaml: { C1: '"{$n"' }
      b.yaml: { D1: '"a }"' }
      c.yaml: { D1: '''a\b''' }
      d.yaml: { Last: '''a\b''' }
    steps:
      - { check: a.yaml, reports: [MESSAGE_SYNTAX_INVALID] }
      - { start: a.yaml, orStatic: MESSAGE_SYNTAX_INVALID, fails: ERR_MESSAGE_SYNTAX_INVALID }
      - { check: b.yaml, reports: [MESSAGE_SYNTAX_INVALID] }
      - { start: b.yaml, orStatic: MESSAGE_SYNTAX_INVALID, fails: ERR_MESSAGE_SYNTAX_INVALID }
      - { check: c.yaml, reports: [MESSAGE_SYNTAX_INVALID] }
      - { start: c.yaml, orStatic: MESSAGE_SYNTAX_INVALID, fails: ERR_MESSAGE_SYNTAX_INVALID }
      - { check: d.yaml, reports: [MESSAGE_SYNTAX_INVALID] }
      - { start: d.yaml, orStatic: MESSAGE_SYNTAX_INVALID, fails: ERR_MESSAGE_SYNTAX_INVALID }

  - id: no-message
    title: A selection in a catalog needs its case other and takes no key that is no case, and a list is no translation
    clauses: [texts.catalog.messages-judged, texts.message.selection]
    control: sound
    edit:
      a.yaml: { ', other: "{$n}" }': " }" }
      b.yaml: { Last: "{ plural: n, cases: { one: Last } }" }
      c.yaml: { "many:": "several:" }
      d.yaml: { D1: "[D1]" }
    steps:
      - { check: a.yaml, reports: any }
      - { start: a.yaml, orStatic: any, fails: any }
      - { check: b.yaml, reports: any }
      - { start: b.yaml, orStatic: any, fails: any }
      - { check: c.yaml, reports: any }
      - { start: c.yaml, orStatic: any, fails: any }
      - { check: d.yaml, reports: any }
      - { start: d.yaml, orStatic: any, fails: any }

  - id: category
    title: A translation has the categories of its own catalog, whose tag may be in capitals, and of no other in the set
    clauses: [texts.catalog.messages-judged]
    control: sound
    edit:
      a.yaml: { "many:": "two:" }
      b.yaml: { "cs, texts: []": 'ja, texts: [{ text: "{$n}", translation: { plural: n, cases: { few: a, other: b } } }]' }
    steps:
      - { check: a.yaml, reports: [MESSAGE_PLURAL_CATEGORY_INVALID] }
      - { start: a.yaml, orStatic: MESSAGE_PLURAL_CATEGORY_INVALID, fails: ERR_MESSAGE_PLURAL_CATEGORY_INVALID }
      - { check: b.yaml, reports: [MESSAGE_PLURAL_CATEGORY_INVALID] }
      - { start: b.yaml, orStatic: MESSAGE_PLURAL_CATEGORY_INVALID, fails: ERR_MESSAGE_PLURAL_CATEGORY_INVALID }
