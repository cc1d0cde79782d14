# One mistake hides no other, and a kind's own declarations are judged although no resource has the kind.
format: 1
files:
  ui.yaml: |
    { kind: Telo.Library, metadata: { name: Ui }, exports: { kinds: [Card], resources: [say] } }
    ---
    kind: Telo.Definition
    metadata: { name: Card }
    capability: Telo.Invocable
    schema:
      type: object
      properties:
        hint: { $ref: "telo://manifest#/$defs/Text", x-telo-text-values: { max: { type: integer } } }
        title: { $ref: "telo://manifest#/$defs/Text" }
        values: { type: object, x-telo-text-values-for: /title }
        notes: { type: array, items: { $ref: "telo://manifest#/$defs/Text" } }
        cell: { x-telo-eval: accessor, type: string }
        packs: { type: array, x-telo-text-catalog-set: true, items: { $ref: "telo://manifest#/$defs/TextCatalog" } }
        said: { x-telo-eval: compile }
    controllers: [probe:Echo]
    ---
    kind: Telo.Function
    metadata: { name: say }
    params: [{ name: text, schema: { $ref: "telo://manifest#/$defs/Text" } }]
    returns: { schema: { type: string } }
    body: !cel "'said'"
  telo.yaml: |
    { kind: Telo.Application, metadata: { name: App }, lang: en, imports: { Ui: ./ui.yaml } }
    ---
    kind: Ui.Card
    metadata: { name: card }
    hint: "{$max}"
    title: "{$a}"
    values: { a: Ann }
    notes: [Hi, { plural: n, cases: { one: o, other: o } }]
    packs: [{ lang: pl, texts: [{ text: Up, translation: x }] }, { lang: pl, texts: [{ text: Down, translation: y }, { text: Left, translation: z }] }]
    said: { first: !cel "Ui.say('One')", second: !cel "Ui.say('Two')", third: !cel "Ui.say('Three') + Ui.say('Five')", fourth: !cel "Ui.say('Six') + Ui.say('Four')" }
  template.yaml: |
    { kind: Telo.Library, metadata: { name: Pages }, lang: en, imports: { Ui: ./ui.yaml }, exports: { kinds: [Page] } }
    ---
    kind: Telo.Definition
    metadata: { name: Page }
    capability: Telo.Invocable
    schema: { type: object }
    resources:
      - kind: Ui.Card
        metadata: { name: card }
        hint: "{$max}"
        title: "{$a}"
        values: { a: Ann }
        notes: [Hi, { plural: n, cases: { one: o, other: o } }]
        packs: [{ lang: pl, texts: [{ text: Up, translation: x }] }, { lang: pl, texts: [{ text: Down, translation: y }, { text: Left, translation: z }] }]
    invoke: !ref card
    inputs: { said: !cel "Ui.say('One')" }
  mapping.yaml: |
    { kind: Telo.Library, metadata: { name: Pages }, lang: en, imports: { Ui: ./ui.yaml }, exports: { kinds: [Page] } }
    ---
    kind: Telo.Definition
    metadata: { name: Page }
    extends: Ui.Card
    schema: { type: object }
    base:
      hint: "{$max}"
      title: "{$a}"
      values: { a: Ann }
      notes: [Hi, { plural: n, cases: { one: o, other: o } }]
      packs: [{ lang: pl, texts: [{ text: Up, translation: x }] }, { lang: pl, texts: [{ text: Down, translation: y }, { text: Left, translation: z }] }]
      said: !cel "Ui.say('One')"
cases:
  - id: sound
    title: A resource, a template and a mapping each hold sound texts, values, catalogs and calls
    clauses: [texts.twin.where-written]
    steps:
      - check: ui.yaml
      - check: telo.yaml
      - check: template.yaml
      - check: mapping.yaml

  - id: in-one-declaration
    title: A mistake in each of six places is reported, in a resource and in a template or a mapping that nothing uses
    clauses: [texts.twin.where-written]
    control: sound
    edit:
      telo.yaml: &faults
        $max: $min
        Ann: "true"
        "[Hi": '["}"'
        "one:": "two:"
        "translation: z": 'translation: "{$z}"'
        "'One'": "'O' + 'ne'"
      template.yaml: *faults
      mapping.yaml: *faults
    steps:
      - check: telo.yaml
        reports: &all
          - MESSAGE_PLACEHOLDER_UNBOUND
          - MESSAGE_PLACEHOLDER_VALUE_UNSUPPORTED
          - MESSAGE_SYNTAX_INVALID
          - MESSAGE_PLURAL_CATEGORY_INVALID
          - MESSAGE_PLACEHOLDER_UNKNOWN
          - TEXT_ARGUMENT_COMPUTED
      - { check: template.yaml, reports: *all }
      - { check: mapping.yaml, reports: *all }

  - id: in-catalogs
    title: A faulty entry hides neither a later one's fault nor a duplicate in other catalogs, in a set that nothing uses too
    clauses: [texts.twin.where-written, texts.set.scopes-and-templates]
    control: sound
    edit:
      telo.yaml: &entries
        "translation: x }] }": "translation: x }] }, { lang: pl, texts: [{ text: Up, translation: w }] }"
        "translation: y": 'translation: "{$y}"'
        "translation: z": 'translation: "}"'
      template.yaml: *entries
    steps:
      - { check: telo.yaml, reports: &three [MESSAGE_PLACEHOLDER_UNKNOWN, MESSAGE_ENTRY_DUPLICATE, MESSAGE_SYNTAX_INVALID] }
      - { check: template.yaml, reports: *three }

  - id: in-calls
    title: Each faulty call is reported at the field that makes it
    clauses: [texts.twin.where-written, texts.parameter.written-at-call, contract.texts.argument-judged]
    control: sound
    edit: { telo.yaml: { "'One'": "'O' + 'ne'", "'Two'": "'O' + 'ne'", "'Three'": "'}'", "'Four'": "{'plural': 'n', 'cases': {'two': 't', 'other': 'o'}}" } }
    steps:
      - check: telo.yaml
        reports:
          - { code: TEXT_ARGUMENT_COMPUTED, file: telo.yaml, path: said.first }
          - { code: TEXT_ARGUMENT_COMPUTED, path: said.second }
          - { code: MESSAGE_SYNTAX_INVALID, path: said.third }
          - { code: MESSAGE_PLURAL_CATEGORY_INVALID, path: said.fourth }

  - id: in-one-kind
    title: A mistake in each of a kind's four annotations is reported
    clauses: [texts.values.pairing-valid, texts.declared.annotation-valid, texts.accessor.holds-no-text, texts.set.mark-valid]
    control: sound
    edit:
      ui.yaml:
        integer: boolean
        /title: /notes
        "accessor, type: string": 'accessor, $ref: "telo://manifest#/$defs/Text"'
        TextCatalog: TextRecord
    steps:
      - check: ui.yaml
        reports:
          - { code: TEXT_VALUES_INVALID, file: ui.yaml }
          - { code: TEXT_VALUES_FOR_INVALID, file: ui.yaml }
          - { code: TEXT_SLOT_ACCESSOR, file: ui.yaml }
          - { code: TEXT_CATALOG_SET_INVALID, file: ui.yaml }
