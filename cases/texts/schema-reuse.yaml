# Definitions that a schema uses twice or names like a fragment, and fields that a derived kind types anew.
format: 1
files:
  ui.yaml: |
    { kind: Telo.Library, metadata: { name: Ui }, exports: { kinds: [Card] } }
    ---
    kind: Telo.Definition
    metadata: { name: Card }
    capability: Telo.Invocable
    schema:
      type: object
      properties:
        first: { $ref: "#/$defs/Row" }
        second: { $ref: "#/$defs/Row" }
        spare: { $ref: "#/$defs/Packs" }
        title: { $ref: "#/$defs/Words" }
        cell: { x-telo-eval: accessor, $ref: "#/$defs/Tree" }
        plain: { $ref: "#/$defs/Text" }
        table: { x-telo-eval: compile, $ref: "#/$defs/TextCatalog" }
        limit: { $ref: "telo://manifest#/$defs/Text", x-telo-text-values: { max: { type: integer, minimum: 0 }, unit: { type: string, enum: [m, s] } } }
        code: { type: string }
      $defs:
        Packs: { type: array, x-telo-text-catalog-set: true, items: { $ref: "telo://manifest#/$defs/TextCatalog" } }
        Words: { $ref: "telo://manifest#/$defs/Text" }
        Text: { type: string }
        TextCatalog: { type: object }
        Tree: { type: object, properties: { next: { $ref: "#/$defs/Tree" } } }
        Row:
          type: object
          properties:
            title: { $ref: "telo://manifest#/$defs/Text" }
            values: { type: object, x-telo-text-values-for: /title }
            packs: { $ref: "#/$defs/Packs" }
    controllers: [probe:Echo]
  telo.yaml: |
    { kind: Telo.Application, metadata: { name: App }, lang: en, imports: { Ui: ./ui.yaml } }
    ---
    kind: Ui.Card
    metadata: { name: card }
    first: { title: "{$a}", values: { a: 1 }, packs: [{ lang: pl, texts: [{ text: Up, translation: x }] }] }
    second: { title: "{$b}", values: { b: 1 }, packs: [{ lang: pl, texts: [{ text: Left, translation: x }] }, { lang: pl, texts: [{ text: Down, translation: x }] }] }
    plain: "}"
    table: { lang: !cel "'p' + 'l'" }
    limit: { plural: max, cases: { other: "{$unit}" } }
cases:
  - id: sound
    title: A definition has its texts at each use, and one that is named like a fragment is not that fragment
    clauses: [texts.record.shape, texts.values.pairing-valid, texts.set.mark-valid, texts.catalog.fragment, texts.declared.annotation-valid]
    steps:
      - check: ui.yaml
      - check: telo.yaml
      - start: telo.yaml
        recorded:
          card.create: !has
            - !some
              first: !some { title: { text: "{$a}", context: null, lang: en, computed: false } }
              second: !some { title: { text: "{$b}", context: null, lang: en, computed: false } }
              plain: "}"
              table: { lang: pl }

  - id: second-pairing
    title: Its pairing is judged at its second use
    clauses: [texts.values.pointer, texts.values.every-name-bound]
    control: sound
    edit: { telo.yaml: { "b: 1": "a: 1" } }
    steps:
      - { check: telo.yaml, reports: [MESSAGE_PLACEHOLDER_UNBOUND] }
      - { start: telo.yaml, orStatic: MESSAGE_PLACEHOLDER_UNBOUND, fails: ERR_MESSAGE_PLACEHOLDER_UNBOUND }

  - id: second-set
    title: So is its set, and the later of two written catalogs is reported
    clauses: [texts.set.members, texts.set.reported-at-later]
    control: sound
    edit: { telo.yaml: { Down: Left } }
    steps:
      - { check: telo.yaml, reports: [{ code: MESSAGE_ENTRY_DUPLICATE, path: "second.packs[1]" }] }
      - { start: telo.yaml, orStatic: MESSAGE_ENTRY_DUPLICATE, fails: ERR_MESSAGE_ENTRY_DUPLICATE }

  - id: also-at-an-accessor
    title: A definition with a text may not be used at an accessor, although an earlier use is sound
    clauses: [texts.accessor.holds-no-text, contract.texts.accessor-refused]
    control: sound
    edit: { ui.yaml: { 'accessor, $ref: "#/$defs/Tree"': 'accessor, $ref: "#/$defs/Words"' } }
    steps:
      - { check: ui.yaml, reports: [TEXT_SLOT_ACCESSOR] }
      - { start: telo.yaml, orStatic: TEXT_SLOT_ACCESSOR, fails: ERR_TEXT_SLOT_ACCESSOR }

  - id: also-in-a-set
    title: Nor may one with a set be used inside another set
    clauses: [texts.set.mark-valid]
    control: sound
    edit: { ui.yaml: { "code: { type: string }": 'all: { type: object, x-telo-text-catalog-set: true, additionalProperties: { $ref: "#/$defs/Row" } }' } }
    steps:
      - { check: ui.yaml, reports: [TEXT_CATALOG_SET_INVALID] }
      - { start: telo.yaml, orStatic: TEXT_CATALOG_SET_INVALID, fails: ERR_TEXT_CATALOG_SET_INVALID }

  - id: typed-anew
    title: A derived kind may make a text of its parent's string and declare other values, which leaves the parent as it was
    clauses: [texts.record.shape, texts.declared.only-those-names]
    append:
      telo.yaml: |
        kind: Telo.Definition
        metadata: { name: Badge }
        extends: Self.Plain
        schema:
          type: object
          properties:
            code: { $ref: "telo://manifest#/$defs/Text" }
            limit: { $ref: "telo://manifest#/$defs/Text", x-telo-text-values: { min: { type: integer } } }
        ---
        kind: Telo.Definition
        metadata: { name: Plain }
        capability: Telo.Invocable
        schema:
          type: object
          properties:
            code: { type: string }
            limit: { $ref: "telo://manifest#/$defs/Text", x-telo-text-values: { max: { type: integer } } }
        controllers: [probe:Echo]
        ---
        { kind: Self.Badge, metadata: { name: badge }, code: Hi, limit: "{$min}" }
        ---
        { kind: Self.Plain, metadata: { name: plain }, code: "}", limit: "{$max}" }
    steps:
      - check: telo.yaml
      - start: telo.yaml
        recorded:
          badge.create: !has [!some { code: { text: Hi, context: null, lang: en, computed: false } }]
          plain.create: !has [!some { code: "}" }]
