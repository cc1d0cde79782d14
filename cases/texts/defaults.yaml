format: 1
files:
  ui.yaml: |
    kind: Telo.Library
    metadata: { name: Ui }
    lang: fr
    exports: { kinds: [Label] }
    ---
    kind: Telo.Definition
    metadata: { name: Label }
    capability: Telo.Invocable
    schema: { type: object, properties: { value: { $ref: "telo://manifest#/$defs/Text", default: Ouvrir } } }
    controllers: [probe:Constant]
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    lang: pl
    imports: { Ui: ./ui.yaml }
    ---
    { kind: Ui.Label, metadata: { name: label } }
cases:
  - id: written-by-the-kind
    title: A default text is in the language of the kind's module, not of the resource's
    clauses: [texts.record.default]
    steps:
      - check: ui.yaml
      - start: telo.yaml
      - { invoke: label, returns: { text: Ouvrir, context: null, lang: fr, computed: false } }

  - id: inherited
    title: It keeps that language in a kind that another module derives
    clauses: [texts.record.default]
    edit: { telo.yaml: { "kind: Ui.Label": "kind: Self.Caption" } }
    append:
      telo.yaml: |
        { kind: Telo.Definition, metadata: { name: Caption }, extends: Ui.Label, schema: { type: object } }
    steps:
      - start: telo.yaml
      - { invoke: label, returns: { text: Ouvrir, context: null, lang: fr, computed: false } }

  - id: does-not-parse
    title: A default that does not parse is reported at the kind, and refused in a resource that takes it
    clauses: [texts.record.default]
    control: written-by-the-kind
    edit: { ui.yaml: { Ouvrir: '"Ouvrir {"' } }
    steps:
      - { check: ui.yaml, reports: [MESSAGE_SYNTAX_INVALID] }
      - { start: telo.yaml, orStatic: MESSAGE_SYNTAX_INVALID, fails: ERR_MESSAGE_SYNTAX_INVALID }

  - id: never-raw
    title: If a default reaches the controller, it does so as a record
    clauses: [texts.record.shape]
    edit:
      ui.yaml:
        '{ $ref: "telo://manifest#/$defs/Text", default: Ouvrir }': '{ type: object, properties: { title: { $ref: "telo://manifest#/$defs/Text", default: Ouvrir } } }'
      telo.yaml: { 'label }': 'label }, value: {}' }
    steps:
      - start: telo.yaml
      - { invoke: label, returns: !either [{}, { title: !some { text: Ouvrir, context: null } }] }
