# Pointers, declarations and accessors in their rarer forms. The applications are copies of one, and a case puts a different fault in each.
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
        title: { $ref: "#/$defs/Words" }
        fills: { $ref: "#/$defs/Fills", x-telo-text-values-for: /title }
        hint: { $ref: "#/$defs/Words", x-telo-text-values: { n: { type: integer } } }
        box:
          type: object
          properties:
            "a~1%20b": { $ref: "telo://manifest#/$defs/Text" }
            values: { type: object, x-telo-text-values-for: /a~01%20b }
        bare: { $ref: "telo://manifest#/$defs/Text", x-telo-eval: compile, x-telo-text-values: {} }
        note: { $ref: "telo://manifest#/$defs/Message", x-telo-eval: compile, x-telo-text-values: { k: { type: number }, s: { type: string } } }
        label: { $ref: "telo://manifest#/$defs/Text", x-telo-eval: compile }
        cells:
          type: object
          x-telo-text-values-for: /label
          x-telo-context: { type: object, properties: { row: { type: object, properties: { id: { type: integer } } } } }
          additionalProperties: { x-telo-eval: accessor }
        cell: { x-telo-eval: accessor, type: object, properties: { default: { title: A }, properties: { title: B } } }
      $defs:
        Words: { $ref: "telo://manifest#/$defs/Text" }
        Fills: { type: object }
    controllers: [probe:Echo]
    ---
    kind: Self.Card
    metadata: { name: card }
    title: "{$a}"
    fills: { a: 1 }
    hint: "{$n}"
    box: { "a~1%20b": "{$b}", values: { b: 1 } }
    bare: !cel "'Pla' + 'in'"
    note: !cel "{'plural': 'k', 'cases': {'other': '{$s}'}}"
    label: !cel "{'plural': 'id', 'cases': {'other': '{$unit}'}}"
    cells: { id: !cel "row.id", unit: kB }
  b.yaml: *application
  c.yaml: *application
  d.yaml: *application
  e.yaml: *application
cases:
  - id: sound
    title: One definition may type a paired text and one with declared values, and a text computed at creation may read accessors
    clauses: [texts.values.pointer, texts.values.pairing-valid, texts.declared.annotation-valid, contract.texts.accessor-bindings]
    steps:
      - check: a.yaml
      - start: a.yaml

  - id: unbound
    title: Values beside a reference, behind an escaped pointer, declared empty or named by accessor each bind their own names alone
    clauses: [texts.values.pointer, texts.values.every-name-bound, texts.declared.when-checked, contract.texts.accessor-bindings]
    control: sound
    edit: { a.yaml: { "{$a}": "{$b}" }, b.yaml: { "{$b}": "{$a}" }, c.yaml: { "'in'": "'{$n}'" }, d.yaml: { "{$s}": "{$n}" }, e.yaml: { "{$unit}": "{$row}" } }
    steps:
      - { check: a.yaml, reports: [MESSAGE_PLACEHOLDER_UNBOUND] }
      - { start: a.yaml, orStatic: MESSAGE_PLACEHOLDER_UNBOUND, fails: ERR_MESSAGE_PLACEHOLDER_UNBOUND }
      - { check: b.yaml, reports: [MESSAGE_PLACEHOLDER_UNBOUND] }
      - { start: b.yaml, orStatic: MESSAGE_PLACEHOLDER_UNBOUND, fails: ERR_MESSAGE_PLACEHOLDER_UNBOUND }
      - { start: c.yaml, orStatic: MESSAGE_PLACEHOLDER_UNBOUND, fails: ERR_MESSAGE_PLACEHOLDER_UNBOUND }
      - { start: d.yaml, orStatic: MESSAGE_PLACEHOLDER_UNBOUND, fails: ERR_MESSAGE_PLACEHOLDER_UNBOUND }
      - { start: e.yaml, orStatic: MESSAGE_PLACEHOLDER_UNBOUND, fails: ERR_MESSAGE_PLACEHOLDER_UNBOUND }

  - id: unsupported
    title: What is computed at creation selects over no declared or bound string, and a literal list is no value of it
    clauses: [texts.declared.selector-is-number, texts.declared.when-checked, contract.texts.accessor-bindings]
    control: sound
    edit: { a.yaml: { "'k'": "'s'" }, b.yaml: { "'id'": "'unit'" }, c.yaml: { kB: "[kB]" } }
    steps:
      - { start: a.yaml, orStatic: MESSAGE_PLACEHOLDER_VALUE_UNSUPPORTED, fails: ERR_MESSAGE_PLACEHOLDER_VALUE_UNSUPPORTED }
      - { start: b.yaml, orStatic: MESSAGE_PLACEHOLDER_VALUE_UNSUPPORTED, fails: ERR_MESSAGE_PLACEHOLDER_VALUE_UNSUPPORTED }
      - { start: c.yaml, orStatic: MESSAGE_PLACEHOLDER_VALUE_UNSUPPORTED, fails: ERR_MESSAGE_PLACEHOLDER_VALUE_UNSUPPORTED }

  - id: names-no-text
    title: A pointer finds no text further out, by a part of its name or in another letter case, and the empty one names none
    clauses: [texts.values.pairing-valid, texts.values.pointer]
    control: sound
    edit:
      a.yaml: { /a~01%20b: /bare, ", x-telo-text-values: {}": "" }
      b.yaml: { /title: /tit }
      c.yaml: { /title: /Title }
      d.yaml: { /title: '""' }
    steps:
      - { check: a.yaml, reports: [TEXT_VALUES_FOR_INVALID] }
      - { start: a.yaml, orStatic: TEXT_VALUES_FOR_INVALID, fails: ERR_TEXT_VALUES_FOR_INVALID }
      - { check: b.yaml, reports: [TEXT_VALUES_FOR_INVALID] }
      - { start: b.yaml, orStatic: TEXT_VALUES_FOR_INVALID, fails: ERR_TEXT_VALUES_FOR_INVALID }
      - { check: c.yaml, reports: [TEXT_VALUES_FOR_INVALID] }
      - { start: c.yaml, orStatic: TEXT_VALUES_FOR_INVALID, fails: ERR_TEXT_VALUES_FOR_INVALID }
      # An empty pointer may break the schema of the document instead.
      - { check: d.yaml, reports: any, also: [TEXT_VALUES_FOR_INVALID] }
      - { start: d.yaml, orStatic: any, fails: any }

  - id: beneath-keyword-names
    title: A text beneath an accessor is found in a property that is named like a keyword
    clauses: [texts.accessor.holds-no-text, contract.texts.accessor-refused]
    control: sound
    edit: { a.yaml: { "title: A": '$ref: "telo://manifest#/$defs/Text"' }, b.yaml: { "title: B": '$ref: "telo://manifest#/$defs/Text"' } }
    steps:
      - { check: a.yaml, reports: [TEXT_SLOT_ACCESSOR] }
      - { start: a.yaml, orStatic: TEXT_SLOT_ACCESSOR, fails: ERR_TEXT_SLOT_ACCESSOR }
      - { check: b.yaml, reports: [TEXT_SLOT_ACCESSOR] }
      - { start: b.yaml, orStatic: TEXT_SLOT_ACCESSOR, fails: ERR_TEXT_SLOT_ACCESSOR }
