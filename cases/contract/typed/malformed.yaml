format: 1
files:
  lib.yaml: |
    kind: Telo.Library
    metadata: { name: Lib }
    exports: { kinds: [Gate] }
    ---
    kind: Telo.Definition
    metadata: { name: Gate }
    capability: Telo.Invocable
    controllers: [probe:Echo]
    schema:
      type: object
      properties:
        model: { x-telo-ref: { kind: Telo.Type, use: schema } }
        source: { x-telo-ref: { kind: Telo.Invocable, use: dependency } }
        models: { type: object, additionalProperties: { x-telo-ref: { kind: Telo.Type, use: schema } } }
    inputType:
      type: object
      properties:
        field: { type: string }
        count: { type: integer }
        data: { x-telo-value-schema-from: model }
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Lib: ./lib.yaml }
    ---
    kind: Lib.Gate
    metadata: { name: gate }
cases:
  - id: field-name
    title: A declared field name is a valid annotation
    clauses: [contract.typed.invalid.form]
    steps:
      - start: telo.yaml

  - id: empty-string
    title: An empty string is no location
    clauses: [contract.typed.invalid.form]
    control: field-name
    edit: { lib.yaml: { 'from: model': 'from: ""' } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: ERR_VALUE_SCHEMA_FROM_INVALID }

  - id: number
    title: A number is no location
    clauses: [contract.typed.invalid.form]
    control: field-name
    edit: { lib.yaml: { 'from: model': 'from: 7' } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: ERR_VALUE_SCHEMA_FROM_INVALID }

  - id: null-annotation
    title: A null is no location
    clauses: [contract.typed.invalid.form]
    control: field-name
    edit: { lib.yaml: { 'from: model': 'from: null' } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: ERR_VALUE_SCHEMA_FROM_INVALID }

  - id: false-annotation
    title: False is no location, and does not turn the annotation off
    clauses: [contract.typed.invalid.form]
    control: field-name
    edit: { lib.yaml: { 'from: model': 'from: false' } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: ERR_VALUE_SCHEMA_FROM_INVALID }

  - id: location-of-object-form-not-text
    title: The object form's location is text
    clauses: [contract.typed.invalid.form]
    control: field-name
    edit: { lib.yaml: { 'from: model': 'from: { from: [model], member: "0#" }' } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: ERR_VALUE_SCHEMA_FROM_INVALID }

  - id: list
    title: A list of locations is no location
    clauses: [contract.typed.invalid.form]
    control: field-name
    edit: { lib.yaml: { 'from: model': 'from: [model]' } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: ERR_VALUE_SCHEMA_FROM_INVALID }

  - id: pointer
    title: A pointer through a map is a valid annotation
    clauses: [contract.typed.invalid.form]
    edit: { lib.yaml: { 'from: model': 'from: /models/a' } }
    steps:
      - start: telo.yaml

  - id: trailing-slash
    title: A pointer may not end in an empty segment, though a map could have that key
    clauses: [contract.typed.invalid.form]
    control: pointer
    edit: { lib.yaml: { '/models/a': '/models/' } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: ERR_VALUE_SCHEMA_FROM_INVALID }

  - id: lone-slash
    title: A lone slash is one empty segment
    clauses: [contract.typed.invalid.form]
    control: pointer
    edit: { lib.yaml: { '/models/a': '/' } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: ERR_VALUE_SCHEMA_FROM_INVALID }

  - id: empty-in-the-middle
    title: An empty segment between two others is neither skipped nor taken for a key
    clauses: [contract.typed.invalid.form]
    control: pointer
    edit: { lib.yaml: { '/models/a': '/models//a' } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: ERR_VALUE_SCHEMA_FROM_INVALID }

  - id: empty-in-object-form
    title: The object form's pointer has no empty segment either
    clauses: [contract.typed.invalid.form]
    control: own-key
    edit: { lib.yaml: { 'from: model,': 'from: /models/,' } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: ERR_VALUE_SCHEMA_FROM_INVALID }

  - id: empty-past-reference
    title: An empty segment is refused beyond a reference slot too
    clauses: [contract.typed.invalid.form, contract.typed.invalid.strict-pointers]
    control: pointer
    edit: { lib.yaml: { '/models/a': '/source//model' } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: ERR_VALUE_SCHEMA_FROM_INVALID }

  - id: own-key
    title: The object form with the member 0# is valid on a property
    clauses: [contract.typed.invalid.form]
    edit: { lib.yaml: { 'from: model': 'from: { from: model, member: "0#" }' } }
    steps:
      - start: telo.yaml

  - id: no-member
    title: The object form needs a member
    clauses: [contract.typed.invalid.form]
    control: own-key
    edit: { lib.yaml: { ', member: "0#"': '' } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: ERR_VALUE_SCHEMA_FROM_INVALID }

  - id: no-from
    title: The object form needs a location
    clauses: [contract.typed.invalid.form]
    control: own-key
    edit: { lib.yaml: { 'from: model, ': '' } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: ERR_VALUE_SCHEMA_FROM_INVALID }

  - id: empty-from
    title: The object form needs a location that is not empty
    clauses: [contract.typed.invalid.form]
    control: own-key
    edit: { lib.yaml: { 'from: model,': 'from: "",' } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: ERR_VALUE_SCHEMA_FROM_INVALID }

  - id: member-number
    title: A member is text
    clauses: [contract.typed.invalid.form]
    control: own-key
    edit: { lib.yaml: { '"0#" } }': '0 }, type: string }' } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: ERR_VALUE_SCHEMA_FROM_INVALID }

  - id: member-name
    title: A property name is not a relative pointer
    clauses: [contract.typed.invalid.form]
    control: own-key
    edit: { lib.yaml: { '"0#"': 'field' } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: ERR_VALUE_SCHEMA_FROM_INVALID }

  - id: member-absolute
    title: A member starts with a count of levels
    clauses: [contract.typed.invalid.form]
    control: own-key
    edit: { lib.yaml: { '"0#"': '/field' } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: ERR_VALUE_SCHEMA_FROM_INVALID }

  - id: member-negative
    title: The count of levels is not negative
    clauses: [contract.typed.invalid.form]
    control: own-key
    edit: { lib.yaml: { '"0#"': '"-1#"' } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: ERR_VALUE_SCHEMA_FROM_INVALID }

  - id: member-leading-zero
    title: The count of levels has no leading zero
    clauses: [contract.typed.invalid.form, contract.typed.invalid.strict-pointers]
    control: own-key
    edit: { lib.yaml: { '"0#"': '"00#"' } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: ERR_VALUE_SCHEMA_FROM_INVALID }

  - id: member-after-hash
    title: Nothing follows the hash of a member
    clauses: [contract.typed.invalid.form]
    control: own-key
    edit: { lib.yaml: { '"0#"': '"0#/field"' } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: ERR_VALUE_SCHEMA_FROM_INVALID }

  - id: undeclared-from
    title: The object form's location is judged like any other
    clauses: [contract.typed.invalid.undeclared]
    control: own-key
    edit: { lib.yaml: { 'from: model,': 'from: missing,' } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: ERR_VALUE_SCHEMA_FROM_INVALID }

  - id: key-of-root
    title: A member may not climb to the root and take its key
    clauses: [contract.typed.invalid.member]
    control: own-key
    edit: { lib.yaml: { '"0#"': '"1#"' } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: ERR_VALUE_SCHEMA_FROM_INVALID }

  - id: key-of-item
    title: A list item has an index and no key
    clauses: [contract.typed.invalid.member]
    control: own-key
    edit: { lib.yaml: { 'data: { x-telo': 'data: { type: array, items: { x-telo', '"0#" } }': '"0#" } } }' } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: ERR_VALUE_SCHEMA_FROM_INVALID }

  - id: key-of-list
    title: From a list's item, the key of the list may be taken
    clauses: [contract.typed.invalid.member]
    edit:
      lib.yaml:
        'data: { x-telo-value-schema-from: model }': 'data: { type: array, items: { x-telo-value-schema-from: { from: model, member: "1#" } } }'
    steps:
      - start: telo.yaml

  - id: key-of-enclosing-item
    title: A member may not climb to a list item and take its key
    clauses: [contract.typed.invalid.member]
    control: key-of-list
    edit: { lib.yaml: { 'items: { x-telo': 'items: { type: object, properties: { value: { x-telo', '"1#" } }': '"1#" } } } }' } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: ERR_VALUE_SCHEMA_FROM_INVALID }

  - id: string-sibling
    title: A member may point at a sibling declared as a string
    clauses: [contract.typed.invalid.member]
    edit: { lib.yaml: { 'from: model': 'from: { from: model, member: 1/field }' } }
    steps:
      - start: telo.yaml

  - id: integer-sibling
    title: A member may not point at an integer
    clauses: [contract.typed.invalid.member]
    control: string-sibling
    edit: { lib.yaml: { '1/field': '1/count' } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: ERR_VALUE_SCHEMA_FROM_INVALID }

  - id: undeclared-sibling
    title: A member may not point at an undeclared sibling
    clauses: [contract.typed.invalid.member]
    control: string-sibling
    edit: { lib.yaml: { '1/field': '1/missing' } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: ERR_VALUE_SCHEMA_FROM_INVALID }

  - id: untyped-sibling
    title: A member may not point at a sibling with no type
    clauses: [contract.typed.invalid.member]
    control: string-sibling
    edit: { lib.yaml: { 'field: { type: string }': 'field: {}' } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: ERR_VALUE_SCHEMA_FROM_INVALID }

  - id: list-by-name
    title: A name after a list of strings points at no string
    clauses: [contract.typed.invalid.member]
    control: string-sibling
    edit: { lib.yaml: { 'count: { type: integer }': 'names: { type: array, items: { type: string } }', 1/field: 1/names/first } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: ERR_VALUE_SCHEMA_FROM_INVALID }

  - id: far-member
    title: A member may climb out of a list and descend by an escaped name, or take the key of a map's value from within
    clauses: [contract.typed.invalid.member]
    edit:
      lib.yaml:
        'count: { type: integer }': 'by: { type: object, properties: { a/b: { type: string } } }'
        'data: { x-telo-value-schema-from: model }': |-
          rows: { type: array, items: { type: object, properties: { value: { x-telo-value-schema-from: { from: model, member: 3/by/a~1b } } } } }
              map: { type: object, additionalProperties: { type: object, properties: { value: { x-telo-value-schema-from: { from: model, member: "1#" } } } } }
    steps:
      - start: telo.yaml

  - id: too-few-levels
    title: A member is judged at the level that it names, not at the root
    clauses: [contract.typed.invalid.member]
    control: far-member
    edit: { lib.yaml: { '3/by': '2/by' } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: ERR_VALUE_SCHEMA_FROM_INVALID }

  - id: member-ends-at-object
    title: A member may not stop at the object that holds a string
    clauses: [contract.typed.invalid.member]
    control: far-member
    edit: { lib.yaml: { '/by/a~1b': '/by' } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: ERR_VALUE_SCHEMA_FROM_INVALID }

  - id: member-ends-undeclared
    title: Every segment of a member's pointer is judged
    clauses: [contract.typed.invalid.member]
    control: far-member
    edit: { lib.yaml: { '/by/a~1b': '/by/missing' } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: ERR_VALUE_SCHEMA_FROM_INVALID }

  - id: above-root
    title: A member may not climb out of the schema
    clauses: [contract.typed.invalid.member]
    control: string-sibling
    edit: { lib.yaml: { '1/field': '2/field' } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: ERR_VALUE_SCHEMA_FROM_INVALID }

  - id: member-without-slash
    title: A slash separates the count of levels from a name
    clauses: [contract.typed.invalid.form]
    control: string-sibling
    edit: { lib.yaml: { '1/field': '1field' } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: ERR_VALUE_SCHEMA_FROM_INVALID }

  - id: member-empty
    title: An empty member is neither the node itself nor a member left out
    clauses: [contract.typed.invalid.form]
    control: own-key
    edit: { lib.yaml: { '"0#" } }': '"" }, type: string }' } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: ERR_VALUE_SCHEMA_FROM_INVALID }
