# A slot that stands in a branch of a union. `small` reaches integers up to 9, and `box` an object with such a size.
format: 1
files:
  lib.yaml: |
    kind: Telo.Library
    metadata: { name: Lib }
    exports: { kinds: [Form] }
    ---
    kind: Telo.Definition
    metadata: { name: Form }
    capability: Telo.Invocable
    controllers: [probe:Echo]
    schema:
      type: object
      $defs:
        Rule:
          oneOf:
            - { type: object, required: [mode], properties: { mode: { const: free }, value: { type: string } } }
            - { type: object, required: [mode], properties: { mode: { const: typed }, value: { x-telo-value-schema-from: small } } }
      properties:
        small: { x-telo-ref: { kind: Telo.Type, use: schema } }
        box: { x-telo-ref: { kind: Telo.Type, use: schema } }
        any: { anyOf: [{ type: string }, { type: integer, x-telo-value-schema-from: small }] }
        one: { oneOf: [{ type: object, x-telo-value-schema-from: box }, { type: string }] }
        beside: { anyOf: [{ type: integer }, { type: string }], x-telo-value-schema-from: small }
        optional: { x-telo-eval: compile, anyOf: [{ type: "null" }, { x-telo-value-schema-from: small }] }
        rules: { type: array, items: { $ref: "#/$defs/Rule" } }
        patch:
          x-telo-eval: compile
          anyOf:
            - { type: boolean }
            - { type: object, additionalProperties: { x-telo-value-schema-from: { from: box, member: "0#" } } }
        list: { anyOf: [{ type: string }, { type: array, items: { x-telo-value-schema-from: small } }] }
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Lib: ./lib.yaml }
    ---
    { kind: Telo.JsonSchema, metadata: { name: Small }, schema: { type: integer, maximum: 9 } }
    ---
    { kind: Telo.JsonSchema, metadata: { name: Box }, schema: { type: object, properties: { size: { type: integer, maximum: 9 } } } }
    ---
    kind: Lib.Form
    metadata: { name: form }
    small: !ref Small
    box: !ref Box
    any: 1
    one: { size: 2 }
    beside: 3
    optional: 9
    rules: [{ mode: typed, value: 4 }, { mode: typed, value: 5 }]
    patch: { size: 6 }
    list: [7, 8]
cases:
  - id: all-fit
    title: Values that take an annotated branch and fit its type check clean
    clauses: [contract.typed.slot.static-check]
    steps:
      - check: telo.yaml

  - id: other-branches
    title: A value that takes another branch is not written at the annotated one
    clauses: [contract.typed.slot.static-check]
    edit: { telo.yaml: { 'any: 1': 'any: text', '{ size: 2 }': text, 'typed, value: 4': 'free, value: text' } }
    steps:
      - check: telo.yaml

  - id: under-any-of
    title: A literal is held to the type of the anyOf branch that it takes
    clauses: [contract.typed.slot.static-check, contract.base.slot-reach]
    control: all-fit
    edit: { telo.yaml: { 'any: 1': 'any: 10' } }
    steps:
      - { check: telo.yaml, reports: any }

  - id: under-one-of
    title: A literal is held to the type of the oneOf branch that it takes
    clauses: [contract.typed.slot.static-check, contract.base.slot-reach]
    control: all-fit
    edit: { telo.yaml: { 'size: 2': 'size: 20' } }
    steps:
      - { check: telo.yaml, reports: any }

  - id: beside-a-union
    title: An annotation beside a union holds whichever branch is taken
    clauses: [contract.typed.slot.static-check]
    control: all-fit
    edit: { telo.yaml: { 'beside: 3': 'beside: text' } }
    steps:
      - { check: telo.yaml, reports: any }

  - id: property-of-a-branch
    title: A slot that is a property of one branch is checked, in a list and behind a $ref
    clauses: [contract.typed.slot.static-check, contract.base.slot-reach]
    control: all-fit
    edit: { telo.yaml: { 'value: 5': 'value: 50' } }
    steps:
      - { check: telo.yaml, reports: any }

  - id: member-in-a-branch
    title: A map that is one branch is held key by key
    clauses: [contract.typed.slot.static-check, contract.base.slot-reach]
    control: all-fit
    edit: { telo.yaml: { 'size: 6': 'size: 60' } }
    steps:
      - { check: telo.yaml, reports: any }

  - id: items-of-a-branch
    title: The items of a list that is one branch are checked
    clauses: [contract.typed.slot.static-check, contract.base.slot-reach]
    control: all-fit
    edit: { telo.yaml: { '[7, 8]': '[7, 80]' } }
    steps:
      - { check: telo.yaml, reports: any }

  - id: expression-fits
    title: An expression of the reached type checks clean inside a branch, or in place of one
    clauses: [contract.typed.slot.static-check]
    edit: { telo.yaml: { 'size: 6': 'size: !cel "6"', 'optional: 9': 'optional: !cel "9"' } }
    steps:
      - check: telo.yaml

  - id: expression-for-no-branch
    title: An expression that misses the reached type, and the other branch too, is reported
    clauses: [contract.typed.slot.static-check, contract.base.argument-types]
    control: expression-fits
    edit: { telo.yaml: { '"9"': '"true"' } }
    steps:
      - { check: telo.yaml, reports: any }

  - id: expression-in-a-branch
    title: An expression inside a branch is held to its member
    clauses: [contract.typed.slot.static-check, contract.base.slot-reach]
    control: expression-fits
    edit: { telo.yaml: { '"6"': '"''six''"' } }
    steps:
      - { check: telo.yaml, reports: any }
