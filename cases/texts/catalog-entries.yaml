# Each entry is judged by itself, in the first catalog of a set and in the language of its own module.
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
    { kind: Telo.Application, metadata: { name: App }, lang: pl, imports: { I18n: ./i18n.yaml } }
    ---
    kind: I18n.Shelf
    metadata: { name: shelf }
    packs:
      - lang: pl
        texts:
          - { text: "{$name} of {$total}", context: menu, translation: "{$total}/{$name} A1" }
          - { text: "{$name} of {$total}", translation: B1 }
          - { text: "{$name} of {$total}", context: verb, translation: C1 }
          - text: { plural: n, cases: { one: "{$who}", other: "{$n} files" } }
            context: menu
            translation: { plural: n, cases: { few: "{$who}", other: D1 } }
          - { text: { plural: n, cases: { other: "{$n} files" } }, translation: E1 }
          - text: '\{$x\} {$n}'
            translation: { plural: n, cases: { "=0": { plural: n, cases: { many: F1, other: G1 } }, other: H1 } }
          - { text: Same, translation: Same }
          - { text: Blank, translation: "" }
          - { text: Last, translation: I1 }
      - { lang: pl, texts: [{ text: Up, translation: J1 }] }
  b.yaml: *application
  c.yaml: *application
  d.yaml: *application
  e.yaml: *application
  f.yaml: *application
cases:
  - id: sound
    title: An entry's context and names are its own, and its translation may be empty or the same as its source
    clauses: [texts.catalog.no-duplicate, texts.catalog.placeholder-known, texts.catalog.messages-judged]
    steps:
      - check: a.yaml
      - start: a.yaml

  - id: unknown-name
    title: A translation reads no name that its source lacks, be it a later one, a near one, an escaped one or that of a like source
    clauses: [texts.catalog.placeholder-known]
    control: sound
    edit:
      a.yaml: { A1: '{$more}' }
      b.yaml: { B1: '"{$Name}"' }
      c.yaml: { C1: '"{$tot}"' }
      d.yaml: { E1: '"{$who}"' }
      e.yaml: { H1: '"{$x}"' }
      f.yaml: { G1: '"{$y}"' }
    steps:
      - { check: a.yaml, reports: [MESSAGE_PLACEHOLDER_UNKNOWN] }
      - { start: a.yaml, orStatic: MESSAGE_PLACEHOLDER_UNKNOWN, fails: ERR_MESSAGE_PLACEHOLDER_UNKNOWN }
      - { check: b.yaml, reports: [MESSAGE_PLACEHOLDER_UNKNOWN] }
      - { start: b.yaml, orStatic: MESSAGE_PLACEHOLDER_UNKNOWN, fails: ERR_MESSAGE_PLACEHOLDER_UNKNOWN }
      - { check: c.yaml, reports: [MESSAGE_PLACEHOLDER_UNKNOWN] }
      - { start: c.yaml, orStatic: MESSAGE_PLACEHOLDER_UNKNOWN, fails: ERR_MESSAGE_PLACEHOLDER_UNKNOWN }
      - { check: d.yaml, reports: [MESSAGE_PLACEHOLDER_UNKNOWN] }
      - { start: d.yaml, orStatic: MESSAGE_PLACEHOLDER_UNKNOWN, fails: ERR_MESSAGE_PLACEHOLDER_UNKNOWN }
      - { check: e.yaml, reports: [MESSAGE_PLACEHOLDER_UNKNOWN] }
      - { start: e.yaml, orStatic: MESSAGE_PLACEHOLDER_UNKNOWN, fails: ERR_MESSAGE_PLACEHOLDER_UNKNOWN }
      - { check: f.yaml, reports: [MESSAGE_PLACEHOLDER_UNKNOWN] }
      - { start: f.yaml, orStatic: MESSAGE_PLACEHOLDER_UNKNOWN, fails: ERR_MESSAGE_PLACEHOLDER_UNKNOWN }

  - id: category
    title: A translation has its language's categories, with a plural source and a context, or beneath an exact case
    clauses: [texts.catalog.messages-judged]
    control: sound
    edit:
      a.yaml: { 'few:': 'two:' }
      b.yaml: { 'many:': 'zero:' }
    steps:
      - { check: a.yaml, reports: [MESSAGE_PLURAL_CATEGORY_INVALID] }
      - { start: a.yaml, orStatic: MESSAGE_PLURAL_CATEGORY_INVALID, fails: ERR_MESSAGE_PLURAL_CATEGORY_INVALID }
      - { check: b.yaml, reports: [MESSAGE_PLURAL_CATEGORY_INVALID] }
      - { start: b.yaml, orStatic: MESSAGE_PLURAL_CATEGORY_INVALID, fails: ERR_MESSAGE_PLURAL_CATEGORY_INVALID }

  - id: duplicate
    title: An entry repeats the first or the last of a text's contexts, an unchanged translation or an empty one, wherever its other case stands
    clauses: [texts.catalog.no-duplicate, texts.set.identity]
    control: sound
    edit:
      a.yaml: { Last: '"{$name} of {$total}", context: menu' }
      b.yaml: { Last: '"{$name} of {$total}", context: verb' }
      c.yaml: { Last: Same }
      d.yaml: { Last: Blank }
      e.yaml: { Last: '{ plural: n, cases: { other: Same, one: Once } }' }
    steps:
      - { check: a.yaml, reports: [MESSAGE_ENTRY_DUPLICATE] }
      - { start: a.yaml, orStatic: MESSAGE_ENTRY_DUPLICATE, fails: ERR_MESSAGE_ENTRY_DUPLICATE }
      - { check: b.yaml, reports: [MESSAGE_ENTRY_DUPLICATE] }
      - { start: b.yaml, orStatic: MESSAGE_ENTRY_DUPLICATE, fails: ERR_MESSAGE_ENTRY_DUPLICATE }
      - { check: c.yaml, reports: [MESSAGE_ENTRY_DUPLICATE] }
      - { start: c.yaml, orStatic: MESSAGE_ENTRY_DUPLICATE, fails: ERR_MESSAGE_ENTRY_DUPLICATE }
      - { check: d.yaml, reports: [MESSAGE_ENTRY_DUPLICATE] }
      - { start: d.yaml, orStatic: MESSAGE_ENTRY_DUPLICATE, fails: ERR_MESSAGE_ENTRY_DUPLICATE }
      - { check: e.yaml, reports: [MESSAGE_ENTRY_DUPLICATE] }
      - { start: e.yaml, orStatic: MESSAGE_ENTRY_DUPLICATE, fails: ERR_MESSAGE_ENTRY_DUPLICATE }

  - id: duplicate-in-the-set
    title: A later catalog repeats an unchanged translation, or an empty one, or repeats a text with an empty one
    clauses: [texts.set.translated-once]
    control: sound
    edit:
      a.yaml: { 'text: Up': 'text: Same' }
      b.yaml: { 'text: Up': 'text: Blank' }
      c.yaml: { 'text: Up': 'text: Last', J1: '""' }
    steps:
      - { check: a.yaml, reports: [MESSAGE_ENTRY_DUPLICATE] }
      - { start: a.yaml, orStatic: MESSAGE_ENTRY_DUPLICATE, fails: ERR_MESSAGE_ENTRY_DUPLICATE }
      - { check: b.yaml, reports: [MESSAGE_ENTRY_DUPLICATE] }
      - { start: b.yaml, orStatic: MESSAGE_ENTRY_DUPLICATE, fails: ERR_MESSAGE_ENTRY_DUPLICATE }
      - { check: c.yaml, reports: [MESSAGE_ENTRY_DUPLICATE] }
      - { start: c.yaml, orStatic: MESSAGE_ENTRY_DUPLICATE, fails: ERR_MESSAGE_ENTRY_DUPLICATE }
