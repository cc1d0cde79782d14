# The built-in fragments inside an inline contract and a named shape.
format: 1
files:
  lib.yaml: |
    kind: Telo.Library
    metadata: { name: Lib }
    exports: { kinds: [Page] }
    ---
    kind: Telo.Definition
    metadata: { name: Page }
    capability: Telo.Invocable
    schema: { type: object, properties: { value: {} } }
    controllers: [probe:Constant]
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    lang: en
    imports: { Lib: ./lib.yaml }
    ---
    { kind: Lib.Page, metadata: { name: page }, value: { label: { text: Open, context: null, lang: en, computed: false } } }
cases:
  - id: record-in-an-inline-contract
    title: A text record is found from a contract that is written inline
    clauses: [texts.wire.closed-record]
    edit:
      lib.yaml:
        "controllers:": "outputType:\n  kind: Telo.JsonSchema\n  schema: { type: object, properties: { label: { $ref: \"telo://manifest#/$defs/TextRecord\" } } }\ncontrollers:"
    steps:
      - start: telo.yaml
      - { invoke: page, returns: { label: { text: Open, context: null, lang: en, computed: false } } }

  - id: no-record-in-an-inline-contract
    title: That contract refuses what is no record
    clauses: [texts.wire.closed-record]
    control: record-in-an-inline-contract
    edit: { telo.yaml: { "text: Open": "text: 4" } }
    steps:
      - start: telo.yaml
      - { invoke: page, fails: ERR_OUTPUT_INVALID }

  - id: text-in-a-named-shape
    title: A named shape may hold a text
    clauses: [texts.accessor.holds-no-text]
    append:
      lib.yaml: |
        kind: Telo.JsonSchema
        metadata: { name: Cell }
        schema: { type: object, properties: { label: { $ref: "telo://manifest#/$defs/Text" } } }
    edit: { lib.yaml: { "value: {}": 'cell: { $ref: "telo://Self/Cell" }', "[Page]": "[Page], resources: [Cell]" } }
    steps:
      - check: lib.yaml
      - start: telo.yaml

  - id: accessor-in-a-named-shape
    title: A kind is refused when the shape that it names has a text at an accessor
    clauses: [texts.accessor.holds-no-text]
    control: text-in-a-named-shape
    edit: { lib.yaml: { 'defs/Text" }': 'defs/Text", x-telo-eval: accessor }' } }
    steps:
      - { check: lib.yaml, reports: [TEXT_SLOT_ACCESSOR] }
      - { start: telo.yaml, orStatic: TEXT_SLOT_ACCESSOR, fails: ERR_TEXT_SLOT_ACCESSOR }
