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
    clauses: [contract.typed.invalid.static-code]
    steps:
      - check: lib.yaml

  - id: empty-string
    title: An empty string is no location
    clauses: [contract.typed.invalid.static-code]
    control: field-name
    edit: { lib.yaml: { 'from: model': 'from: ""' } }
    steps:
      - { check: lib.yaml, reports: [VALUE_SCHEMA_FROM_INVALID], also: [SCHEMA_VIOLATION] }

  - id: number
    title: A number is no location
    clauses: [contract.typed.invalid.static-code]
    control: field-name
    edit: { lib.yaml: { 'from: model': 'from: 7' } }
    steps:
      - { check: lib.yaml, reports: [VALUE_SCHEMA_FROM_INVALID], also: [SCHEMA_VIOLATION] }

  - id: null-annotation
    title: A null is no location
    clauses: [contract.typed.invalid.static-code]
    control: field-name
    edit: { lib.yaml: { 'from: model': 'from: null' } }
    steps:
      - { check: lib.yaml, reports: [VALUE_SCHEMA_FROM_INVALID], also: [SCHEMA_VIOLATION] }

  - id: list
    title: A list of locations is no location
    clauses: [contract.typed.invalid.static-code]
    control: field-name
    edit: { lib.yaml: { 'from: model': 'from: [model]' } }
    steps:
      - { check: lib.yaml, reports: [VALUE_SCHEMA_FROM_INVALID], also: [SCHEMA_VIOLATION] }

  - id: pointer
    title: A pointer through a map is a valid annotation
    clauses: [contract.typed.invalid.static-code]
    edit: { lib.yaml: { 'from: model': 'from: /models/a' } }
    steps:
      - check: lib.yaml

  - id: trailing-slash
    title: A pointer may not end in an empty segment, though a map could have that key
    clauses: [contract.typed.invalid.static-code]
    control: pointer
    edit: { lib.yaml: { '/models/a': '/models/' } }
    steps:
      - { check: lib.yaml, reports: [VALUE_SCHEMA_FROM_INVALID] }

  - id: lone-slash
    title: A lone slash is one empty segment
    clauses: [contract.typed.invalid.static-code]
    control: pointer
    edit: { lib.yaml: { '/models/a': '/' } }
    steps:
      - { check: lib.yaml, reports: [VALUE_SCHEMA_FROM_INVALID] }

  - id: empty-past-reference
    title: An empty segment is refused beyond a reference slot too
    clauses: [contract.typed.invalid.static-code]
    control: pointer
    edit: { lib.yaml: { '/models/a': '/source//model' } }
    steps:
      - { check: lib.yaml, reports: [VALUE_SCHEMA_FROM_INVALID] }

  - id: own-key
    title: The object form with the member 0# is valid on a property
    clauses: [contract.typed.invalid.static-code]
    edit: { lib.yaml: { 'from: model': 'from: { from: model, member: "0#" }' } }
    steps:
      - check: lib.yaml

  - id: no-member
    title: The object form needs a member
    clauses: [contract.typed.invalid.static-code]
    control: own-key
    edit: { lib.yaml: { ', member: "0#"': '' } }
    steps:
      - { check: lib.yaml, reports: [VALUE_SCHEMA_FROM_INVALID], also: [SCHEMA_VIOLATION] }

  - id: no-from
    title: The object form needs a location
    clauses: [contract.typed.invalid.static-code]
    control: own-key
    edit: { lib.yaml: { 'from: model, ': '' } }
    steps:
      - { check: lib.yaml, reports: [VALUE_SCHEMA_FROM_INVALID], also: [SCHEMA_VIOLATION] }

  - id: empty-from
    title: The object form needs a location that is not empty
    clauses: [contract.typed.invalid.static-code]
    control: own-key
    edit: { lib.yaml: { 'from: model,': 'from: "",' } }
    steps:
      - { check: lib.yaml, reports: [VALUE_SCHEMA_FROM_INVALID], also: [SCHEMA_VIOLATION] }

  - id: member-number
    title: A member is text
    clauses: [contract.typed.invalid.static-code]
    control: own-key
    edit: { lib.yaml: { '"0#"': '0' } }
    steps:
      - { check: lib.yaml, reports: [VALUE_SCHEMA_FROM_INVALID], also: [SCHEMA_VIOLATION] }

  - id: member-name
    title: A property name is not a relative pointer
    clauses: [contract.typed.invalid.static-code]
    control: own-key
    edit: { lib.yaml: { '"0#"': 'field' } }
    steps:
      - { check: lib.yaml, reports: [VALUE_SCHEMA_FROM_INVALID], also: [SCHEMA_VIOLATION] }

  - id: member-absolute
    title: A member starts with a count of levels
    clauses: [contract.typed.invalid.static-code]
    control: own-key
    edit: { lib.yaml: { '"0#"': '/field' } }
    steps:
      - { check: lib.yaml, reports: [VALUE_SCHEMA_FROM_INVALID], also: [SCHEMA_VIOLATION] }

  - id: member-negative
    title: The count of levels is not negative
    clauses: [contract.typed.invalid.static-code]
    control: own-key
    edit: { lib.yaml: { '"0#"': '"-1#"' } }
    steps:
      - { check: lib.yaml, reports: [VALUE_SCHEMA_FROM_INVALID], also: [SCHEMA_VIOLATION] }

  - id: member-leading-zero
    title: The count of levels has no leading zero
    clauses: [contract.typed.invalid.static-code]
    control: own-key
    edit: { lib.yaml: { '"0#"': '"00#"' } }
    steps:
      - { check: lib.yaml, reports: [VALUE_SCHEMA_FROM_INVALID], also: [SCHEMA_VIOLATION] }

  - id: member-after-hash
    title: Nothing follows the hash of a member
    clauses: [contract.typed.invalid.static-code]
    control: own-key
    edit: { lib.yaml: { '"0#"': '"0#/field"' } }
    steps:
      - { check: lib.yaml, reports: [VALUE_SCHEMA_FROM_INVALID], also: [SCHEMA_VIOLATION] }

  - id: undeclared-from
    title: The object form's location is judged like any other
    clauses: [contract.typed.invalid.static-code]
    control: own-key
    edit: { lib.yaml: { 'from: model,': 'from: missing,' } }
    steps:
      - { check: lib.yaml, reports: [VALUE_SCHEMA_FROM_INVALID] }

  - id: key-of-root
    title: A member may not climb to the root and take its key
    clauses: [contract.typed.invalid.static-code]
    control: own-key
    edit: { lib.yaml: { '"0#"': '"1#"' } }
    steps:
      - { check: lib.yaml, reports: [VALUE_SCHEMA_FROM_INVALID] }

  - id: key-of-item
    title: A list item has an index and no key
    clauses: [contract.typed.invalid.static-code]
    control: own-key
    edit: { lib.yaml: { 'data: { x-telo': 'data: { type: array, items: { x-telo', '"0#" } }': '"0#" } } }' } }
    steps:
      - { check: lib.yaml, reports: [VALUE_SCHEMA_FROM_INVALID] }

  - id: key-of-list
    title: From a list's item, the key of the list may be taken
    clauses: [contract.typed.invalid.static-code]
    edit:
      lib.yaml:
        'data: { x-telo-value-schema-from: model }': 'data: { type: array, items: { x-telo-value-schema-from: { from: model, member: "1#" } } }'
    steps:
      - check: lib.yaml

  - id: key-of-enclosing-item
    title: A member may not climb to a list item and take its key
    clauses: [contract.typed.invalid.static-code]
    control: key-of-list
    edit: { lib.yaml: { 'items: { x-telo': 'items: { type: object, properties: { value: { x-telo', '"1#" } }': '"1#" } } } }' } }
    steps:
      - { check: lib.yaml, reports: [VALUE_SCHEMA_FROM_INVALID] }

  - id: string-sibling
    title: A member may point at a sibling declared as a string
    clauses: [contract.typed.invalid.static-code]
    edit: { lib.yaml: { 'from: model': 'from: { from: model, member: 1/field }' } }
    steps:
      - check: lib.yaml

  - id: integer-sibling
    title: A member may not point at an integer
    clauses: [contract.typed.invalid.static-code]
    control: string-sibling
    edit: { lib.yaml: { '1/field': '1/count' } }
    steps:
      - { check: lib.yaml, reports: [VALUE_SCHEMA_FROM_INVALID] }

  - id: undeclared-sibling
    title: A member may not point at an undeclared sibling
    clauses: [contract.typed.invalid.static-code]
    control: string-sibling
    edit: { lib.yaml: { '1/field': '1/missing' } }
    steps:
      - { check: lib.yaml, reports: [VALUE_SCHEMA_FROM_INVALID] }

  - id: above-root
    title: A member may not climb out of the schema
    clauses: [contract.typed.invalid.static-code]
    control: string-sibling
    edit: { lib.yaml: { '1/field': '2/field' } }
    steps:
      - { check: lib.yaml, reports: [VALUE_SCHEMA_FROM_INVALID] }
