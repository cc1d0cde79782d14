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
    clauses: [texts.accessor.holds-no-text, contract.base.eval-reach]
    control: text-in-a-named-shape
    edit: { lib.yaml: { 'defs/Text" }': 'defs/Text", x-telo-eval: accessor }' } }
    steps:
      - { check: lib.yaml, reports: [TEXT_SLOT_ACCESSOR] }
      - { start: telo.yaml, orStatic: TEXT_SLOT_ACCESSOR, fails: ERR_TEXT_SLOT_ACCESSOR }

  - id: shape-with-a-resource
    title: A text beneath a member of that shape is a record
    clauses: [texts.record.shape]
    from: text-in-a-named-shape
    edit:
      lib.yaml:
        'cell: { $ref': 'value: { $ref'
        'properties: { label: { $ref: "telo://manifest#/$defs/Text" } }': 'properties: { cell: { type: object, properties: { label: { $ref: "telo://manifest#/$defs/Text" } } } }'
      telo.yaml: { '{ label: { text: Open, context: null, lang: en, computed: false } }': '{ cell: { label: Open } }' }
    steps:
      - start: telo.yaml
      - { invoke: page, returns: { cell: { label: { text: Open, context: null, lang: en, computed: false } } } }

  # The output contract admits only a binding, so the call fails where the mark in the shape counts for nothing.
  - id: no-binding-in-a-named-shape
    title: If that member is marked as an accessor, the kind is refused or the mark is ignored, and the text never arrives in a binding
    clauses: [texts.accessor.holds-no-text, contract.texts.accessor-refused]
    control: shape-with-a-resource
    edit:
      lib.yaml:
        'cell: { type: object,': 'cell: { type: object, x-telo-eval: accessor,'
        'controllers:': "outputType: { type: object, properties: { cell: { type: object, required: [value] } } }\ncontrollers:"
    steps:
      - start: telo.yaml
      - { invoke: page, fails: { code: ERR_OUTPUT_INVALID, orAtStart: any } }

  - id: records-in-a-signature
    title: A parameter and a result find the fragment from their own definitions, a map's values and a branch
    clauses: [contract.texts.parameter-roots, texts.wire.closed-record]
    append:
      telo.yaml: |
        kind: Telo.Function
        metadata: { name: first }
        params:
          - name: table
            schema:
              type: object
              properties:
                rows: { type: array, items: { $ref: "#/$defs/Row" } }
                named: { type: object, additionalProperties: { $ref: "telo://manifest#/$defs/TextRecord" } }
                note: { anyOf: [{ type: integer }, { $ref: "telo://manifest#/$defs/TextRecord" }] }
                title: { allOf: [{ $ref: "telo://manifest#/$defs/TextRecord" }] }
                shown: { type: array }
              $defs: { Row: { type: object, properties: { label: { $ref: "telo://manifest#/$defs/TextRecord" } } } }
        returns: { schema: { type: array, items: { $ref: "#/$defs/Row" }, $defs: { Row: { $ref: "telo://manifest#/$defs/TextRecord" } } } }
        body: !cel "dyn(table.shown)"
        ---
        { kind: Basic.Evaluate, metadata: { name: caller }, value: !cel "Self.first(inputs.table)" }
    edit: { telo.yaml: { ./lib.yaml: "./lib.yaml, Basic: ./kit/basic.yaml" } }
    steps:
      - start: telo.yaml
      - invoke: caller
        inputs:
          table:
            rows: [{ label: &record { text: { plural: n, cases: { other: { plural: m, cases: { other: o } } } }, context: null, lang: en, computed: false } }]
            named: { a: *record }
            note: *record
            title: *record
            shown: [*record]
        returns: [*record]

  - id: no-records-in-a-signature
    title: Each of those places refuses what is no record
    clauses: [contract.texts.parameter-roots, texts.wire.closed-record]
    control: records-in-a-signature
    steps:
      - start: telo.yaml
      - { invoke: caller, inputs: { table: { shown: [], rows: [{ label: { text: Open } }] } }, fails: ERR_INPUT_INVALID }
      - { invoke: caller, inputs: { table: { shown: [], named: { a: { text: Open } } } }, fails: ERR_INPUT_INVALID }
      - { invoke: caller, inputs: { table: { shown: [], note: { text: Open } } }, fails: ERR_INPUT_INVALID }
      - { invoke: caller, inputs: { table: { shown: [], title: { text: Open } } }, fails: ERR_INPUT_INVALID }
      - { invoke: caller, inputs: { table: { shown: [{ text: Open }] } }, fails: ERR_OUTPUT_INVALID }

  - id: records-in-definitions-of-a-contract
    title: Each direction of a contract finds the fragment from its own definitions
    clauses: [texts.wire.closed-record]
    edit:
      lib.yaml:
        "controllers: [probe:Constant]": |-
          inputType: { type: object, properties: { sent: { $ref: "#/$defs/Row" } }, $defs: { Row: { type: array, items: { $ref: "telo://manifest#/$defs/TextRecord" } } } }
          outputType: { type: object, properties: { shown: { $ref: "#/$defs/Row" } }, $defs: { Row: { $ref: "telo://manifest#/$defs/TextRecord" } } }
          controllers: [probe:Echo]
    steps:
      - start: telo.yaml
      - { invoke: page, inputs: &both { sent: [*record], shown: *record }, returns: *both }

  - id: no-records-in-definitions-of-a-contract
    title: Each refuses what is no record
    clauses: [texts.wire.closed-record]
    control: records-in-definitions-of-a-contract
    steps:
      - start: telo.yaml
      - { invoke: page, inputs: { sent: [{ text: Open }] }, fails: ERR_INPUT_INVALID }
      - { invoke: page, inputs: { shown: { text: Open } }, fails: ERR_OUTPUT_INVALID }
