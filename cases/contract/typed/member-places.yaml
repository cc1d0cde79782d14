# Members of nodes that a `$ref`, a composition or a pattern leads to.
format: 1
files:
  lib.yaml: |
    kind: Telo.Library
    metadata: { name: Lib }
    exports: { kinds: [Gate] }
    ---
    kind: Telo.Abstract
    metadata: { name: Keyed }
    capability: Telo.Invocable
    schema: { type: object, properties: { field: { type: string } } }
    ---
    kind: Telo.Definition
    metadata: { name: Gate }
    extends: Self.Keyed
    controllers: [probe:Echo]
    schema:
      type: object
      properties:
        model: { x-telo-ref: { kind: Telo.Type, use: schema } }
        source: { x-telo-ref: { kind: Telo.Invocable, use: dependency } }
        spare: { type: array }
        names: { type: array, items: { type: string } }
        value: { x-telo-value-schema-from: { from: model, member: 1/field } }
        listed: { x-telo-value-schema-from: { from: model, member: 1/names/10 } }
        own: { type: string, x-telo-value-schema-from: { from: model, member: "0" } }
        rule: { $ref: "#/$defs/Rule" }
      $defs:
        Rule:
          properties:
            key: { type: string }
            more: { $ref: "#/$defs/Rule" }
            bound: { allOf: [{ x-telo-value-schema-from: { from: model, member: 1/key } }] }
    inputType:
      type: object
      properties:
        patch:
          type: object
          patternProperties: { "^s": { x-telo-value-schema-from: { from: model, member: "0#" } } }
          additionalProperties: { type: [string, boolean] }
        size: { type: string, x-telo-value-schema-from: { from: model, member: "0" } }
        extra: { x-telo-value-schema-from: /source/spare/first }
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Lib: ./lib.yaml }
    ---
    kind: Telo.JsonSchema
    metadata: { name: Item }
    schema: { type: object, properties: { size: { type: integer }, label: { type: string } } }
    ---
    kind: Lib.Gate
    metadata: { name: gate }
    model: !ref Item
    source: { kind: Lib.Gate, spare: [{ type: integer }] }
cases:
  - id: registered
    title: A member may name an inherited field, a list's item, the node itself, or a sibling behind a $ref
    clauses: [contract.typed.invalid.member, contract.typed.member.map-values, contract.typed.nothing-found, contract.typed.member.places]
    steps:
      - start: telo.yaml
      - invoke: gate
        inputs: &fitting { patch: { size: 1, label: true }, size: big, extra: text }
        returns: *fitting

  - id: pattern-value-misfits
    title: A map value under a pattern is held to the type's property of its name
    clauses: [contract.typed.member.map-values, contract.typed.member.places]
    control: registered
    steps:
      - start: telo.yaml
      - { invoke: gate, inputs: { patch: { size: big } }, fails: ERR_INPUT_INVALID }

  - id: sibling-behind-ref-untyped
    title: A member is judged where a $ref and an allOf lead to its node, and an untyped sibling is no string
    clauses: [contract.typed.invalid.member, contract.typed.member.places]
    control: registered
    edit: { lib.yaml: { "key: { type: string }": "key: {}" } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: ERR_VALUE_SCHEMA_FROM_INVALID }

  - id: definition-on-two-routes
    title: A definition's member is judged along each $ref that leads to it
    clauses: [contract.typed.invalid.member, contract.typed.member.places]
    control: registered
    edit: { lib.yaml: { 'rule: { $ref: "#/$defs/Rule" }': "rule: { $ref: \"#/$defs/Rule\" }\n    bounds: { type: array, items: { $ref: \"#/$defs/Rule/properties/bound\" } }" } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: ERR_VALUE_SCHEMA_FROM_INVALID }

  - id: item-by-name
    title: A member cannot enter a list by what is no index
    clauses: [contract.typed.invalid.member, contract.typed.member.places]
    control: registered
    edit: { lib.yaml: { names/10: names/1x1 } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: ERR_VALUE_SCHEMA_FROM_INVALID }

  - id: member-as-a-number
    title: A member is text, even where its digits would do
    clauses: [contract.typed.invalid.form, contract.typed.member.places]
    control: registered
    edit: { lib.yaml: { "member: \"0\" } }\n    rule": "member: 0 } }\n    rule" } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: ERR_VALUE_SCHEMA_FROM_INVALID }

  - id: bad-escape
    title: A pointer with an escape that RFC 6901 lacks is refused
    clauses: [contract.typed.invalid.form, contract.typed.member.places]
    control: registered
    edit: { lib.yaml: { /spare/first: /spare~2 } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: ERR_VALUE_SCHEMA_FROM_INVALID }

  - id: reported-at-the-annotation
    title: A checker reports a malformed member at its annotation
    clauses: [contract.typed.invalid.static-code]
    control: checked
    edit: { lib.yaml: { 1/field: 1/field~2 } }
    steps:
      - check: lib.yaml
        reports: [{ code: VALUE_SCHEMA_FROM_INVALID, path: schema.properties.value.x-telo-value-schema-from }]

  - id: checked
    title: A checker accepts the same members
    clauses: [contract.typed.invalid.static-code]
    steps:
      - check: lib.yaml
