format: 1
files:
  ui.yaml: |
    kind: Telo.Library
    metadata: { name: Ui }
    exports: { kinds: [Label] }
    ---
    kind: Telo.Definition
    metadata: { name: Label }
    capability: Telo.Invocable
    schema: { type: object, properties: { value: { $ref: "telo://manifest#/$defs/Text" } } }
    controllers: [probe:Constant]
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Ui: ./ui.yaml }
    ---
    { kind: Ui.Label, metadata: { name: label }, value: Hello }
cases:
  - id: text-field
    title: A Text field gives a record, or the resource is refused
    clauses: [contract.texts.unsupported-runtime]
    steps:
      - start: telo.yaml
      - { invoke: label, returns: { text: Hello, context: null, lang: und, computed: false } }
    without:
      capability: texts
      steps:
        - { start: telo.yaml, orStatic: UNSUPPORTED_MANIFEST_FEATURE, fails: ERR_UNSUPPORTED_MANIFEST_FEATURE, recorded: { label.create: [] } }

  - id: text-in-a-list
    title: A Text deep in the schema gives a record, or the resource is refused
    clauses: [contract.texts.unsupported-runtime]
    edit:
      ui.yaml:
        '{ $ref: "telo://manifest#/$defs/Text" }': '{ type: array, items: { $ref: "telo://manifest#/$defs/Text" } }'
      telo.yaml: { Hello: '[Hello]' }
    steps:
      - start: telo.yaml
      - { invoke: label, returns: [{ text: Hello, context: null, lang: und, computed: false }] }
    without:
      capability: texts
      steps:
        - { start: telo.yaml, orStatic: UNSUPPORTED_MANIFEST_FEATURE, fails: ERR_UNSUPPORTED_MANIFEST_FEATURE, recorded: { label.create: [] } }

  - id: text-behind-a-branch
    title: So does a Text that the schema reaches through a map, a branch and a definition
    clauses: [contract.texts.unsupported-runtime]
    edit:
      ui.yaml:
        'properties: { value: { $ref: "telo://manifest#/$defs/Text" } }': >-
          $defs: { Words: { $ref: "telo://manifest#/$defs/Text" } },
          properties: { value: { type: object, additionalProperties: { anyOf: [{ type: integer }, { $ref: "#/$defs/Words" }] } } }
      telo.yaml: { Hello: '{ a: Hello }' }
    steps:
      - start: telo.yaml
      - { invoke: label, returns: { a: { text: Hello, context: null, lang: und, computed: false } } }
    without:
      capability: texts
      steps:
        - { start: telo.yaml, orStatic: UNSUPPORTED_MANIFEST_FEATURE, fails: ERR_UNSUPPORTED_MANIFEST_FEATURE, recorded: { label.create: [] } }

  - id: text-not-written
    title: The kind decides the refusal, whether or not the resource writes the text
    clauses: [contract.texts.unsupported-runtime]
    edit: { telo.yaml: { ', value: Hello': '' } }
    steps:
      - start: telo.yaml
    without:
      capability: texts
      steps:
        - { start: telo.yaml, orStatic: UNSUPPORTED_MANIFEST_FEATURE, fails: ERR_UNSUPPORTED_MANIFEST_FEATURE, recorded: { label.create: [] } }

  - id: text-parameter
    title: A function with a Text parameter is created, or refused
    clauses: [contract.texts.unsupported-runtime]
    files:
      ui.yaml: |
        kind: Telo.Library
        metadata: { name: Ui }
        exports: { kinds: [Label] }
        ---
        kind: Telo.Definition
        metadata: { name: Label }
        capability: Telo.Callable
        schema: { type: object }
        params: [{ name: words, schema: { $ref: "telo://manifest#/$defs/Text" } }]
        returns: { schema: { type: object } }
        controllers: [probe:Function]
    edit: { telo.yaml: { ', value: Hello': '' } }
    steps:
      - start: telo.yaml
    without:
      capability: texts
      steps:
        - { start: telo.yaml, orStatic: UNSUPPORTED_MANIFEST_FEATURE, fails: ERR_UNSUPPORTED_MANIFEST_FEATURE, recorded: { label.create: [] } }

  - id: catalog-set
    title: A resource whose kind marks a catalog set is created, or refused
    clauses: [contract.texts.unsupported-set]
    edit:
      ui.yaml:
        '{ $ref: "telo://manifest#/$defs/Text" }': '{ type: array, x-telo-text-catalog-set: true, items: { x-telo-ref: { kind: Telo.Provider, use: dependency } } }'
      telo.yaml: { Hello: '[]' }
    steps:
      - start: telo.yaml
    without:
      capability: texts
      steps:
        - { start: telo.yaml, orStatic: UNSUPPORTED_MANIFEST_FEATURE, fails: ERR_UNSUPPORTED_MANIFEST_FEATURE, recorded: { label.create: [] } }
