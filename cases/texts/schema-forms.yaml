# Texts and pairings in inherited, composed, conditional and positional schemas.
format: 1
files:
  lib.yaml: |
    kind: Telo.Library
    metadata: { name: Lib }
    ---
    kind: Telo.Abstract
    metadata: { name: Titled }
    capability: Telo.Provider
    schema: { type: object, properties: { label: { $ref: "telo://manifest#/$defs/Text" } } }
    ---
    kind: Telo.Definition
    metadata: { name: Card }
    extends: Self.Titled
    controllers: [probe:Constant]
    schema:
      type: object
      properties:
        values: { type: object, x-telo-text-values-for: /label }
        parts:
          allOf:
            - properties: { label: { $ref: "#/$defs/Words" } }
            - properties: { values: { type: object, x-telo-text-values-for: /label } }
        either:
          oneOf:
            - { required: [left], properties: { label: { $ref: "#/$defs/Words" }, left: { type: object, x-telo-text-values-for: /label } } }
            - { required: [right], properties: { label: { $ref: "#/$defs/Words" }, right: { type: object, x-telo-text-values-for: /label } } }
        tabs: { type: array, items: [{ $ref: "#/$defs/Words" }], additionalItems: { type: string } }
        first: { type: object, x-telo-text-values-for: /tabs/0 }
        deep:
          properties:
            inner:
              properties: { label: { $ref: "#/$defs/Words" }, hint: { $ref: "#/$defs/Words" }, hints: { type: object, x-telo-text-values-for: /hint } }
              anyOf: [{ properties: { values: { type: object, x-telo-text-values-for: /label } } }]
              oneOf: [{ properties: { more: { type: object, x-telo-text-values-for: /extra } } }]
              allOf: [{ properties: { extra: { $ref: "#/$defs/Words" } } }, { properties: { extra: { type: string } } }]
        count: { anyOf: [{ x-telo-ref: { kind: Self.Card, use: dependency } }, { properties: { id: { type: integer }, label: { $ref: "#/$defs/Words" } } }] }
        when: { if: { required: [shown] }, then: { properties: { label: { $ref: "#/$defs/Words" } } } }
        named: { patternProperties: { "^say": { $ref: "#/$defs/Words" } } }
      $defs:
        Words: { $ref: "telo://manifest#/$defs/Text" }
        Spare: { type: object, x-telo-text-values-for: /label }
      definitions: { Older: { type: object, x-telo-text-values-for: /label } }
    ---
    { kind: Telo.JsonSchema, metadata: { name: Values }, schema: { type: object, x-telo-text-values-for: /label } }
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Lib: ./lib.yaml }
    lang: en
    ---
    kind: Lib.Card
    metadata: { name: card }
    label: "{$a}"
    values: { a: 1 }
    parts: { label: "{$b}", values: { b: 1 } }
    either: { label: "{$c}", right: { c: 1 } }
    tabs: ["{$d}", "{"]
    first: { d: 1 }
    deep: { inner: { label: "{$e}", values: { e: 1 }, extra: "{$f}", more: { f: 1 } } }
    count: { id: !cel "1", label: Total }
    when: { label: "{" }
    named: { sayHello: Hello, other: "{" }
cases:
  - id: sound
    title: Each text is found where its schema puts it, and paired with its own values
    clauses: [texts.values.pairing-valid, texts.values.pointer, texts.values.pairing-places]
    steps:
      - check: lib.yaml
      - check: telo.yaml

  - id: other-part-of-an-all-of
    title: A pairing binds a text that another part of its object declares
    clauses: [texts.values.every-name-bound, texts.values.pairing-places]
    control: sound
    edit: { telo.yaml: { "{ b: 1 }": "{}" } }
    steps:
      - { check: telo.yaml, reports: [MESSAGE_PLACEHOLDER_UNBOUND] }

  - id: own-branch
    title: Each branch of a union pairs its own text
    clauses: [texts.values.every-name-bound, texts.values.pairing-places]
    control: sound
    edit: { telo.yaml: { "{ c: 1 }": "{}" } }
    steps:
      - { check: telo.yaml, reports: [MESSAGE_PLACEHOLDER_UNBOUND] }

  - id: item-of-a-tuple
    title: A pairing may name a list's item
    clauses: [texts.values.every-name-bound, texts.values.pairing-places]
    control: sound
    edit: { telo.yaml: { "{ d: 1 }": "{}" } }
    steps:
      - { check: telo.yaml, reports: [MESSAGE_PLACEHOLDER_UNBOUND] }

  - id: condition-holds
    title: A field is a text where the condition over it holds
    clauses: [texts.message.pattern-profile, texts.values.pairing-places]
    control: sound
    edit: { telo.yaml: { "when: { ": "when: { shown: true, " } }
    steps:
      - { check: telo.yaml, reports: [MESSAGE_SYNTAX_INVALID] }

  - id: item-by-name
    title: A pairing cannot enter a list by what is no index
    clauses: [texts.values.pairing-valid, texts.values.pairing-places]
    control: sound
    edit: { lib.yaml: { "/tabs/0": "/tabs/0x0" } }
    steps:
      - { check: lib.yaml, reports: [TEXT_VALUES_FOR_INVALID] }

  - id: paired-in-two-parts
    title: Two parts of one object cannot both pair a text
    clauses: [texts.values.pairing-valid, texts.values.pairing-places]
    control: sound
    edit:
      lib.yaml:
        "- properties: { label:": "- properties: { more: { type: object, x-telo-text-values-for: /label }, label:"
    steps:
      - { check: lib.yaml, reports: [TEXT_VALUES_FOR_INVALID] }

  - id: pairing-on-items
    title: A pairing stands on a field, and not on the items of a list
    clauses: [texts.values.pairing-valid, texts.values.pairing-places]
    control: sound
    edit:
      lib.yaml:
        "additionalItems: { type: string }": "additionalItems: { type: object, x-telo-text-values-for: /label }"
    steps:
      - { check: lib.yaml, reports: [TEXT_VALUES_FOR_INVALID] }

  - id: pairing-at-the-root
    title: Nor on a kind's whole schema
    clauses: [texts.values.pairing-valid, texts.values.pairing-places]
    control: sound
    edit: { lib.yaml: { "  definitions:": "  x-telo-text-values-for: /label\n  definitions:" } }
    steps:
      - { check: lib.yaml, reports: [TEXT_VALUES_FOR_INVALID] }

  - id: pairing-without-a-pointer
    title: A pairing is a JSON Pointer
    clauses: [texts.values.pairing-valid, texts.values.pairing-places]
    control: sound
    edit: { lib.yaml: { "/tabs/0": label } }
    steps:
      - { check: lib.yaml, reports: [TEXT_VALUES_FOR_INVALID] }

  - id: pairing-in-a-shape
    title: A shape's own field is held to the same rule
    clauses: [texts.values.pairing-valid, texts.values.pairing-places]
    control: sound
    edit:
      lib.yaml:
        "schema: { type: object, x-telo-text-values-for: /label }": "schema: { properties: { values: { type: object, x-telo-text-values-for: /label } } }"
    steps:
      - { check: lib.yaml, reports: [TEXT_VALUES_FOR_INVALID] }

  - id: paired-twice
    title: An instance is not blamed for a text that its kind pairs twice
    clauses: [texts.values.pairing-valid, contract.base.one-mistake]
    edit: { lib.yaml: { "/tabs/0": "/label" } }
    steps:
      - { check: telo.yaml, omits: [MESSAGE_PLACEHOLDER_UNBOUND] }

  - id: paired-with-a-message
    title: Nor for a pairing that names a Message
    clauses: [texts.values.pairing-valid, contract.base.one-mistake]
    edit: { lib.yaml: { "Text\" } } }\n---": "Message\" } } }\n---" }, telo.yaml: { "{ a: 1 }": "{}" } }
    steps:
      - { check: telo.yaml, omits: [MESSAGE_PLACEHOLDER_UNBOUND] }

  - id: pairing-in-a-branch
    title: A pairing in a branch binds a text of the object around it
    clauses: [texts.values.pairing-places]
    control: sound
    edit: { telo.yaml: { "{ e: 1 }": "{}" } }
    steps:
      - { check: telo.yaml, reports: [{ code: MESSAGE_PLACEHOLDER_UNBOUND, count: 1 }] }

  - id: text-of-two-schemas
    title: A field is a text if any of its schemas says so
    clauses: [texts.values.pairing-places]
    control: sound
    edit: { telo.yaml: { '"{$f}"': '"{f}"' } }
    steps:
      - { check: telo.yaml, reports: [MESSAGE_SYNTAX_INVALID] }

  - id: data-beside-a-slot
    title: An object with no kind is data where a reference is admitted too, and an expression in it hides no text
    clauses: [texts.values.pairing-places]
    control: sound
    edit: { telo.yaml: { Total: '"}"' } }
    steps:
      - { check: telo.yaml, reports: [MESSAGE_SYNTAX_INVALID] }
