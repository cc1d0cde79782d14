# What makes two entries one, within a catalog (`one.yaml`) and across a set (`two.yaml`).
format: 1
files:
  i18n.yaml: |
    { kind: Telo.Library, metadata: { name: I18n }, exports: { kinds: [Catalog, Set] } }
    ---
    kind: Telo.Definition
    metadata: { name: Catalog }
    capability: Telo.Provider
    schema: { $ref: "telo://manifest#/$defs/TextCatalog" }
    controllers: [probe:Constant]
    ---
    kind: Telo.Definition
    metadata: { name: Set }
    capability: Telo.Provider
    schema:
      type: object
      properties:
        members: { type: array, x-telo-text-catalog-set: true, items: { x-telo-ref: { kind: Telo.Provider, use: dependency } } }
    controllers: [probe:Constant]
  one.yaml: |
    { kind: Telo.Application, metadata: { name: App }, lang: en, imports: { I18n: ./i18n.yaml } }
    ---
    kind: I18n.Catalog
    metadata: { name: both }
    lang: pl
    texts:
      - { text: "{$n} of {$m}", context: menu, translation: x }
      - { text: Up, translation: x }
      - { text: Down, translation: y }
  two.yaml: |
    { kind: Telo.Application, metadata: { name: App }, lang: en, imports: { I18n: ./i18n.yaml } }
    ---
    { kind: I18n.Catalog, metadata: { name: up }, lang: pl-PL, texts: [{ text: "{$n} of {$m}", context: menu, translation: x }, { text: Up, translation: x }] }
    ---
    { kind: I18n.Catalog, metadata: { name: down }, lang: "pl-PL", texts: [{ text: Down, translation: y }] }
    ---
    { kind: I18n.Set, metadata: { name: set }, members: [!ref up, !ref down] }
cases:
  - id: told-apart
    title: A context is not part of the words, and its letter case, the names and the order of placeholders tell texts apart
    clauses: [texts.set.identity, texts.catalog.no-duplicate]
    edit:
      one.yaml:
        "{ text: Down, translation: y }": |-
          { text: "{$n} of {$m}", context: Menu, translation: y }
            - { text: "{$m} of {$n}", context: menu, translation: y }
            - { text: "{$n} of {$M}", context: menu, translation: y }
            - { text: "menu{$n} of {$m}", translation: y }
            - { text: Up, context: "null", translation: y }
            - { text: p, context: U, translation: y }
            - { text: { plural: n, cases: { one: Up, other: Ups } }, translation: y }
            - { text: constructor, translation: y }
      two.yaml:
        "{ text: Down, translation: y }": |-
          { text: "{$n} of {$m}", context: Menu, translation: y },
            { text: "{$m} of {$n}", context: menu, translation: y },
            { text: "{$n} of {$M}", context: menu, translation: y },
            { text: "menu{$n} of {$m}", translation: y },
            { text: Up, context: "null", translation: y },
            { text: p, context: U, translation: y },
            { text: { plural: n, cases: { one: Up, other: Ups } }, translation: y },
            { text: constructor, translation: y }
    steps:
      - check: one.yaml
      - start: one.yaml
      - check: two.yaml
      - start: two.yaml

  - id: sound
    title: A catalog and a set each translate three texts
    clauses: [texts.set.translated-once, texts.catalog.no-duplicate]
    steps:
      - check: one.yaml
      - start: one.yaml
      - check: two.yaml
      - start: two.yaml

  - id: padded-in-a-selection
    title: A later placeholder is the same however it is padded, at the end of three selections and with a context
    clauses: [texts.set.identity, texts.catalog.no-duplicate]
    control: sound
    edit:
      one.yaml: &same
        "text: Down": >-
          context: menu, text: { plural: n, cases: { other: { plural: m, cases: { "=0": z, other: { plural: n, cases: { other: "{$n } of {  $m}" } } } } } }
      two.yaml: *same
    steps: &refused
      - { check: one.yaml, reports: [MESSAGE_ENTRY_DUPLICATE] }
      - { start: one.yaml, orStatic: MESSAGE_ENTRY_DUPLICATE, fails: ERR_MESSAGE_ENTRY_DUPLICATE }
      - { check: two.yaml, reports: [MESSAGE_ENTRY_DUPLICATE] }
      - { start: two.yaml, orStatic: MESSAGE_ENTRY_DUPLICATE, fails: ERR_MESSAGE_ENTRY_DUPLICATE }

  - id: empty-text
    title: The empty text is translated once too
    clauses: [texts.set.translated-once, texts.catalog.no-duplicate]
    control: sound
    edit: { one.yaml: &empty { "text: Up": 'text: ""', "text: Down": 'text: ""' }, two.yaml: *empty }
    steps: *refused

  - id: region-in-small-letters
    title: The letter case of a region makes no other language
    clauses: [texts.set.identity]
    control: sound
    edit: { two.yaml: { '"pl-PL"': pl-pl, "text: Down": "text: Up" } }
    steps:
      - { check: two.yaml, reports: [MESSAGE_ENTRY_DUPLICATE] }
      - { start: two.yaml, orStatic: MESSAGE_ENTRY_DUPLICATE, fails: ERR_MESSAGE_ENTRY_DUPLICATE }

  - id: categories-with-a-region
    title: A catalog's language has its categories with a region as without
    clauses: [texts.catalog.messages-judged]
    edit:
      one.yaml: { "menu, translation: x": &few "menu, translation: { plural: n, cases: { few: \"{$n}\", other: o } }" }
      two.yaml: { "menu, translation: x": *few }
    steps:
      - check: one.yaml
      - start: one.yaml
      - check: two.yaml
      - start: two.yaml

  - id: no-further-categories
    title: It has no others
    clauses: [texts.catalog.messages-judged]
    control: categories-with-a-region
    edit: { one.yaml: { few: two }, two.yaml: { few: two } }
    steps:
      - { check: one.yaml, reports: [MESSAGE_PLURAL_CATEGORY_INVALID] }
      - { start: one.yaml, orStatic: MESSAGE_PLURAL_CATEGORY_INVALID, fails: ERR_MESSAGE_PLURAL_CATEGORY_INVALID }
      - { check: two.yaml, reports: [MESSAGE_PLURAL_CATEGORY_INVALID] }
      - { start: two.yaml, orStatic: MESSAGE_PLURAL_CATEGORY_INVALID, fails: ERR_MESSAGE_PLURAL_CATEGORY_INVALID }
