# What is written in a pairing is judged, although an expression stands beside it.
# The applications are copies of one, and a case puts a different fault in each.
format: 1
files:
  ui.yaml: |
    { kind: Telo.Library, metadata: { name: Ui }, exports: { kinds: [Label] } }
    ---
    kind: Telo.Definition
    metadata: { name: Label }
    capability: Telo.Invocable
    schema:
      type: object
      properties:
        value:
          type: object
          x-telo-context: { type: object, properties: { inputs: { type: object, additionalProperties: true } } }
          properties:
            title: { $ref: "telo://manifest#/$defs/Text" }
            values: { type: object, x-telo-text-values-for: /title }
            hint: { $ref: "telo://manifest#/$defs/Text" }
            hints: { type: object, x-telo-text-values-for: /hint }
            limit: { $ref: "telo://manifest#/$defs/Text", x-telo-text-values: { m: { type: integer } } }
            free: { $ref: "telo://manifest#/$defs/Text" }
    controllers: [probe:Evaluate]
  a.yaml: &application |
    { kind: Telo.Application, metadata: { name: App }, lang: en, imports: { Ui: ./ui.yaml } }
    ---
    kind: Ui.Label
    metadata: { name: label }
    value:
      title: { plural: n, cases: { one: Once, other: o } }
      values: !cel "inputs.values"
      hint: "{$a}"
      hints: { a: 1 }
      limit: { plural: m, cases: { "=0": z, other: "{$m}" } }
      free: !cel "inputs.free"
  b.yaml: *application
  c.yaml: *application
cases:
  - id: sound
    title: Written texts come back as they were settled, beside produced values and a produced text
    clauses: [contract.texts.evaluated-literal]
    steps:
      - check: a.yaml
      - start: a.yaml
      - invoke: label
        inputs: { values: { n: 1 }, free: Hi }
        returns: !some { title: &written !some { computed: false }, hint: *written, limit: *written }

  - id: written-text
    title: A written text must parse and suit its language, whether its values are produced or declared
    clauses: [texts.message.pattern-profile, texts.message.plural-categories]
    control: sound
    edit:
      a.yaml: { Once: '"}"' }
      b.yaml: { 'one:': 'few:' }
      c.yaml: { '"=0"': few }
    steps:
      - { check: a.yaml, reports: [MESSAGE_SYNTAX_INVALID] }
      - { start: a.yaml, orStatic: MESSAGE_SYNTAX_INVALID, fails: ERR_MESSAGE_SYNTAX_INVALID }
      - { check: b.yaml, reports: [MESSAGE_PLURAL_CATEGORY_INVALID] }
      - { start: b.yaml, orStatic: MESSAGE_PLURAL_CATEGORY_INVALID, fails: ERR_MESSAGE_PLURAL_CATEGORY_INVALID }
      - { check: c.yaml, reports: [MESSAGE_PLURAL_CATEGORY_INVALID] }
      - { start: c.yaml, orStatic: MESSAGE_PLURAL_CATEGORY_INVALID, fails: ERR_MESSAGE_PLURAL_CATEGORY_INVALID }

  - id: written-values
    title: A pairing that is written whole, and a text with declared values, wait for no evaluation
    clauses: [texts.values.every-name-bound, texts.declared.when-checked]
    control: sound
    edit:
      a.yaml: { '{$a}': '{$b}' }
      b.yaml: { '{$m}': '{$b}' }
    steps:
      - { check: a.yaml, reports: [MESSAGE_PLACEHOLDER_UNBOUND] }
      - { start: a.yaml, orStatic: MESSAGE_PLACEHOLDER_UNBOUND, fails: ERR_MESSAGE_PLACEHOLDER_UNBOUND }
      - { check: b.yaml, reports: [MESSAGE_PLACEHOLDER_UNBOUND] }
      - { start: b.yaml, orStatic: MESSAGE_PLACEHOLDER_UNBOUND, fails: ERR_MESSAGE_PLACEHOLDER_UNBOUND }
