format: 1
files:
  lib.yaml: |
    kind: Telo.Library
    metadata: { name: Lib }
    ---
    kind: Telo.Definition
    metadata: { name: Form }
    capability: Telo.Invocable
    controllers: [probe:Echo]
    schema:
      type: object
      properties:
        inputType: {}
        outputType: {}
        row: { x-telo-ref: { kind: Telo.Type, use: schema } }
        next: { x-telo-ref: { kind: Self.Form, use: dependency } }
        submit: { $ref: "telo://manifest#/$defs/Text", default: Send }
        trace: { $ref: "telo://manifest#/$defs/Message", default: Sent }
        limit: { $ref: "telo://manifest#/$defs/Text", x-telo-text-values: { most: { type: integer } } }
        cell: { $ref: "telo://manifest#/$defs/Text" }
        cells:
          type: object
          x-telo-text-values-for: /cell
          x-telo-context: { type: object, properties: { row: { properties: { price: { type: number }, any: {} } } } }
          additionalProperties: { x-telo-eval: accessor }
        size: { anyOf: [{ type: integer }] }
    ---
    kind: Telo.Definition
    metadata: { name: Wizard }
    extends: Self.Form
    schema: { type: object }
    base: { inputType: { title: Step, x-telo-text-context: noun } }
    ---
    kind: Telo.Definition
    metadata: { name: Dialog }
    capability: Telo.Invocable
    schema: { type: object }
    resources: [{ kind: Self.Form, metadata: { name: inner }, inputType: { title: Step, x-telo-text-context: noun } }]
    invoke: !ref inner
    ---
    kind: Telo.Abstract
    metadata: { name: Prompt }
    schema: { type: object, properties: { cancel: { $ref: "telo://manifest#/$defs/Text", default: Cancel } } }
    ---
    kind: Telo.Definition
    metadata: { name: Catalog }
    capability: Telo.Provider
    controllers: [probe:Constant]
    schema: { $ref: "telo://manifest#/$defs/TextCatalog" }
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Lib: ./lib.yaml }
    ---
    kind: Lib.Form
    metadata: { name: form }
    inputType: { title: Name }
    outputType: { title: Receipt }
    row: { kind: Telo.JsonSchema, schema: { title: Row } }
    trace: { plural: n, cases: { few: a, other: b } }
    limit: "{$most}"
    cell: "{$price} {$any}"
    cells: { price: !cel "row.price", any: !cel "row.any" }
    ---
    { kind: Telo.Function, metadata: { name: total }, returns: { schema: { title: Total } }, body: !cel "1" }
    ---
    kind: Lib.Catalog
    metadata: { name: german }
    lang: de
    texts:
      - { text: Send, translation: Senden }
      - { text: Cancel, translation: Abbrechen }
      - { text: Name, translation: Name }
      - { text: Receipt, translation: Beleg }
      - { text: Row, translation: Zeile }
      - { text: Total, translation: Summe }
cases:
  - id: sound
    title: A default, a result's title and the schemas that an instance writes are shown, and a Message has no language
    clauses: [texts.warning.unused-details, texts.message.language-details]
    steps:
      - { check: lib.yaml, omits: [TEXT_CONTEXT_MISPLACED] }
      - { check: telo.yaml, omits: [MESSAGE_TEXT_UNUSED] }

  - id: default-message
    title: A default Message is not shown
    clauses: [texts.warning.unused-details]
    edit: { telo.yaml: { "text: Send,": "text: Sent," } }
    steps:
      - { check: telo.yaml, reports: [{ code: MESSAGE_TEXT_UNUSED, severity: warning }] }

  - id: import-not-followed
    title: No entry is called unused while an import cannot be read
    clauses: [contract.base.one-mistake]
    control: sound
    from: default-message
    edit: { telo.yaml: { "imports: { ": "imports: { Gone: ./gone.yaml, " } }
    steps:
      - { check: telo.yaml, reports: [IMPORT_UNRESOLVED], omits: [MESSAGE_TEXT_UNUSED] }

  - id: context-as-a-number
    title: A context is a string
    clauses: [texts.warning.annotation-shape]
    control: sound
    edit: { telo.yaml: { "title: Name": "title: Name, x-telo-text-context: 7" } }
    steps:
      - { check: telo.yaml, reports: [SCHEMA_VIOLATION] }

  - id: bad-value-in-a-dependency
    title: A text is not blamed for its kind's faulty value
    clauses: [texts.twin.kind-defect-at-import, contract.base.one-mistake]
    control: sound
    edit: { lib.yaml: { "most: { type: integer }": "most: { type: boolean }" } }
    steps:
      - { check: telo.yaml, reports: [TEXT_VALUES_INVALID] }

  - id: value-at-fault
    title: A value that is no string or number is reported at that value
    clauses: [texts.twin.where-written, texts.catalog.details]
    control: sound
    edit: { telo.yaml: { '!cel "row.any"': "true" } }
    steps:
      - { check: telo.yaml, reports: [{ code: MESSAGE_PLACEHOLDER_VALUE_UNSUPPORTED, count: 1, path: cells.any }] }

  - id: translation-at-fault
    title: A translation that does not parse is reported there
    clauses: [texts.catalog.details]
    control: sound
    edit: { telo.yaml: { Senden: '"{"' } }
    steps:
      - { check: telo.yaml, reports: [{ code: MESSAGE_SYNTAX_INVALID, count: 1, path: "texts[0].translation" }] }

  - id: source-at-fault
    title: So is a source
    clauses: [texts.catalog.details]
    control: sound
    edit: { telo.yaml: { "text: Send,": 'text: "{",' } }
    steps:
      - { check: telo.yaml, reports: [{ code: MESSAGE_SYNTAX_INVALID, count: 1, path: "texts[0].text" }] }

  - id: default-at-fault
    title: So is a kind's default
    clauses: [texts.record.default]
    control: sound
    edit: { lib.yaml: { "default: Send }": 'default: { text: "{", context: verb } }' } }
    steps:
      - { check: lib.yaml, reports: [{ code: MESSAGE_SYNTAX_INVALID, count: 1, path: schema.properties.submit.default.text }] }

  - id: computed-value-of-a-known-type
    title: A value that is computed, and no accessor, is left until it is produced
    clauses: [texts.values.when-checked, texts.twin.forwards-followed]
    edit:
      lib.yaml:
        "additionalProperties: { x-telo-eval: accessor }": "additionalProperties: {}"
        "any: {}": "any: { type: boolean }"
    steps:
      - { check: telo.yaml, omits: [MESSAGE_PLACEHOLDER_VALUE_UNSUPPORTED] }

  - id: text-at-an-accessor
    title: An instance is not blamed for what it writes at its kind's faulty accessor
    clauses: [texts.twin.kind-defect-at-import, contract.base.one-mistake]
    control: sound
    edit:
      lib.yaml: { 'Text", x-telo-text-values': 'Text", x-telo-eval: accessor, x-telo-text-values' }
      telo.yaml: { '"{$most}"': '"{"' }
    steps:
      - { check: telo.yaml, reports: [TEXT_SLOT_ACCESSOR] }
