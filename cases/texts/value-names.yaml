# A value may be named like a keyword, and data may spell an annotation. The applications are copies of one.
format: 1
files:
  a.yaml: &application |
    { kind: Telo.Application, metadata: { name: App }, lang: en }
    ---
    kind: Telo.Definition
    metadata: { name: Card }
    capability: Telo.Invocable
    schema:
      type: object
      properties:
        default:
          $ref: "telo://manifest#/$defs/Text"
          x-telo-text-values: { type: { type: string }, items: { type: integer }, properties: { type: number }, title: { type: string } }
        first: { $ref: "#/$defs/Words", x-telo-text-values: { a: { type: string } } }
        second: { $ref: "#/$defs/Words", x-telo-text-values: { b: { type: integer } } }
        third: { $ref: "#/$defs/Words" }
        examples: { $ref: "telo://manifest#/$defs/Text" }
        enum: { type: object, x-telo-text-values-for: /examples }
        sample:
          type: object
          default: { x-telo-text-values: 7, x-telo-text-values-for: /nothing }
          examples: [{ properties: { a: { x-telo-text-values: 7, x-telo-text-values-for: /nothing } } }]
      $defs:
        Words: { $ref: "telo://manifest#/$defs/Text" }
    controllers: [probe:Echo]
    ---
    kind: Telo.Abstract
    metadata: { name: Speaker }
    capability: Telo.Callable
    params: [{ name: text, schema: { $ref: "telo://manifest#/$defs/Text", x-telo-text-values: { required: { type: number } } } }]
    returns: { schema: { type: string } }
    ---
    { kind: Self.Card, metadata: { name: blank }, enum: { a: 1 } }
    ---
    kind: Self.Card
    metadata: { name: card }
    default: { plural: items, cases: { other: "{$type} {$properties} {$title}" } }
    first: "{$a}"
    second: { plural: b, cases: { other: Two } }
    third: "{$c}"
    examples: "{$text} {$context}"
    enum: { text: "}", context: menu }
  b.yaml: *application
  c.yaml: *application
  d.yaml: *application
  e.yaml: *application
cases:
  - id: sound
    title: Each use of one definition has its own declared values or none, and values that look like a text are no text
    clauses: [texts.declared.annotation-valid, texts.declared.only-those-names, texts.declared.unannotated-free, texts.values.pairing-valid]
    steps:
      - check: a.yaml
      - { start: a.yaml, recorded: { card.create: !has [!some { enum: { text: "}", context: menu } }] } }

  - id: unbound
    title: A text is held to the declaration beside its reference, and to the values of a field that is named like a keyword
    clauses: [texts.declared.only-those-names, texts.values.every-name-bound]
    control: sound
    edit: { a.yaml: { "{$a}": "{$b}" }, b.yaml: { Two: '"{$a}"' }, c.yaml: { "{$title}": "{$description}" }, d.yaml: { "{$text}": "{$lang}" } }
    steps:
      - { check: a.yaml, reports: [MESSAGE_PLACEHOLDER_UNBOUND] }
      - { start: a.yaml, orStatic: MESSAGE_PLACEHOLDER_UNBOUND, fails: ERR_MESSAGE_PLACEHOLDER_UNBOUND }
      - { check: b.yaml, reports: [MESSAGE_PLACEHOLDER_UNBOUND] }
      - { start: b.yaml, orStatic: MESSAGE_PLACEHOLDER_UNBOUND, fails: ERR_MESSAGE_PLACEHOLDER_UNBOUND }
      - { check: c.yaml, reports: [MESSAGE_PLACEHOLDER_UNBOUND] }
      - { start: c.yaml, orStatic: MESSAGE_PLACEHOLDER_UNBOUND, fails: ERR_MESSAGE_PLACEHOLDER_UNBOUND }
      - { check: d.yaml, reports: [MESSAGE_PLACEHOLDER_UNBOUND] }
      - { start: d.yaml, orStatic: MESSAGE_PLACEHOLDER_UNBOUND, fails: ERR_MESSAGE_PLACEHOLDER_UNBOUND }

  - id: faulty
    title: Values are not declared as a list of names, as true, as a text, on the whole schema, or as a boolean in an abstract's signature
    clauses: [texts.declared.annotation-valid]
    control: sound
    edit:
      a.yaml: { "{ a: { type: string } }": "[a]", '"{$a}"': One }
      b.yaml: { "title: { type: string }": "title: true" }
      c.yaml: { "b: { type: integer }": 'b: { type: integer }, c: { $ref: "telo://manifest#/$defs/Text" }' }
      d.yaml: { "  $defs:": "  x-telo-text-values: {}\n  $defs:" }
      e.yaml: { "required: { type: number }": "required: { type: boolean }" }
    steps:
      - { check: a.yaml, reports: [TEXT_VALUES_INVALID] }
      - { start: a.yaml, orStatic: TEXT_VALUES_INVALID, fails: ERR_TEXT_VALUES_INVALID }
      - { check: b.yaml, reports: [TEXT_VALUES_INVALID] }
      - { start: b.yaml, orStatic: TEXT_VALUES_INVALID, fails: ERR_TEXT_VALUES_INVALID }
      - { check: c.yaml, reports: [TEXT_VALUES_INVALID] }
      - { start: c.yaml, orStatic: TEXT_VALUES_INVALID, fails: ERR_TEXT_VALUES_INVALID }
      - { check: d.yaml, reports: [TEXT_VALUES_INVALID] }
      - { start: d.yaml, orStatic: TEXT_VALUES_INVALID, fails: ERR_TEXT_VALUES_INVALID }
      - { check: e.yaml, reports: [TEXT_VALUES_INVALID] }
      - { start: e.yaml, orStatic: TEXT_VALUES_INVALID, fails: ERR_TEXT_VALUES_INVALID }
