# One kind with a valid annotation in many places, and a case for each place that spoils that one alone.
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
      $defs: { Spare: { x-telo-value-schema-from: /models/a } }
      properties:
        models: { type: object, additionalProperties: { type: object } }
        rules:
          type: array
          items:
            type: object
            properties:
              field: { type: string }
              value: { x-telo-value-schema-from: { from: /models/b, member: 1/field } }
        spare: { $ref: "#/$defs/Spare" }
    inputType:
      type: object
      definitions: { Part: { x-telo-value-schema-from: /models/c } }
      $defs:
        Word: { type: string }
        enum: { properties: { properties: { properties: { default: { items: { $ref: "#/$defs/Word", default: a, x-telo-value-schema-from: /models/o } } } } } }
      properties:
        part: { $ref: "#/definitions/Part" }
        map: { type: object, additionalProperties: { x-telo-value-schema-from: /models/d } }
        coded: { type: object, patternProperties: { "^n": { x-telo-value-schema-from: /models/e } } }
        all: { allOf: [{ type: object }, { x-telo-value-schema-from: /models/f }] }
        one: { oneOf: [{ type: string }, { type: object, x-telo-value-schema-from: /models/g }] }
        other: { not: { x-telo-value-schema-from: /models/h } }
        armed: { if: { type: integer }, then: { x-telo-value-schema-from: /models/l }, else: { x-telo-value-schema-from: /models/n } }
        asked: { if: { contains: { propertyNames: { x-telo-value-schema-from: /models/p } } }, then: { minItems: 1 } }
        list: { type: array, items: { anyOf: [{ type: string }, { x-telo-value-schema-from: /models/m }] } }
        outer: { type: object, x-telo-value-schema-from: /models/a, properties: { inner: { x-telo-value-schema-from: /models/i } } }
    outputType:
      type: object
      x-telo-value-schema-from: /models/j
      properties:
        data: { x-telo-value-schema-from: { from: /models/k, member: "0#" } }
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Lib: ./lib.yaml }
    ---
    kind: Lib.Gate
    metadata: { name: gate }
cases:
  - id: all-valid
    title: A kind may write many annotations, in all three of its schemas
    clauses: [contract.typed.invalid.positions]
    steps:
      - start: telo.yaml

  - id: in-schema-definition
    title: A bad annotation is found in a definition of the kind's schema
    clauses: [contract.typed.invalid.positions]
    control: all-valid
    edit: { lib.yaml: { 'Spare: { x-telo-value-schema-from: /models/a': 'Spare: { x-telo-value-schema-from: missing' } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: ERR_VALUE_SCHEMA_FROM_INVALID }

  - id: in-schema-items
    title: A bad annotation is found in the items of a configuration list
    clauses: [contract.typed.invalid.positions]
    control: all-valid
    edit: { lib.yaml: { 'from: /models/b,': 'from: missing,' } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: ERR_VALUE_SCHEMA_FROM_INVALID }

  - id: member-in-schema
    title: A member is judged on a configuration slot too
    clauses: [contract.typed.invalid.member]
    control: all-valid
    edit: { lib.yaml: { 'field: { type: string }': 'field: { type: integer }' } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: ERR_VALUE_SCHEMA_FROM_INVALID }

  - id: form-in-schema
    title: A malformed annotation is refused on a configuration slot too
    clauses: [contract.typed.invalid.form]
    control: all-valid
    edit: { lib.yaml: { '{ from: /models/b, member: 1/field }': '{ from: /models/b }' } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: ERR_VALUE_SCHEMA_FROM_INVALID }

  - id: in-contract-definition
    title: A bad annotation is found in a contract's definitions
    clauses: [contract.typed.invalid.positions]
    control: all-valid
    edit: { lib.yaml: { 'from: /models/c }': 'from: missing }' } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: ERR_VALUE_SCHEMA_FROM_INVALID }

  - id: in-map-values
    title: A bad annotation is found on a map's values, among good ones
    clauses: [contract.typed.invalid.positions]
    control: all-valid
    edit: { lib.yaml: { 'from: /models/d }': 'from: missing }' } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: ERR_VALUE_SCHEMA_FROM_INVALID }

  - id: in-pattern-values
    title: A bad annotation is found under patternProperties
    clauses: [contract.typed.invalid.positions]
    control: all-valid
    edit: { lib.yaml: { 'from: /models/e }': 'from: missing }' } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: ERR_VALUE_SCHEMA_FROM_INVALID }

  - id: in-all-of
    title: A bad annotation is found in a later allOf branch
    clauses: [contract.typed.invalid.positions]
    control: all-valid
    edit: { lib.yaml: { 'from: /models/f }': 'from: missing }' } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: ERR_VALUE_SCHEMA_FROM_INVALID }

  - id: in-one-of
    title: A bad annotation is found in a later oneOf branch
    clauses: [contract.typed.invalid.positions]
    control: all-valid
    edit: { lib.yaml: { 'from: /models/g }': 'from: missing }' } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: ERR_VALUE_SCHEMA_FROM_INVALID }

  - id: under-not
    title: A bad annotation is found under not
    clauses: [contract.typed.invalid.positions]
    control: all-valid
    edit: { lib.yaml: { 'from: /models/h }': 'from: missing }' } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: ERR_VALUE_SCHEMA_FROM_INVALID }

  - id: under-then
    title: A bad annotation is found in the arm of a condition
    clauses: [contract.typed.invalid.positions]
    control: all-valid
    edit: { lib.yaml: { 'from: /models/l }': 'from: missing }' } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: ERR_VALUE_SCHEMA_FROM_INVALID }

  - id: under-else
    title: A bad annotation is found in the other arm too
    clauses: [contract.typed.invalid.positions]
    control: all-valid
    edit: { lib.yaml: { 'from: /models/n }': 'from: missing }' } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: ERR_VALUE_SCHEMA_FROM_INVALID }

  - id: beneath-annotated
    title: A bad annotation is found beneath a good one
    clauses: [contract.typed.invalid.positions]
    control: all-valid
    edit: { lib.yaml: { 'from: /models/i }': 'from: missing }' } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: ERR_VALUE_SCHEMA_FROM_INVALID }

  - id: at-result-root
    title: A bad annotation is found at the root of outputType, though the other two schemas are sound
    clauses: [contract.typed.invalid.positions]
    control: all-valid
    edit: { lib.yaml: { 'from: /models/j': 'from: missing' } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: ERR_VALUE_SCHEMA_FROM_INVALID }

  - id: key-of-annotated-root
    title: A contract's root has no key of its own
    clauses: [contract.typed.invalid.member]
    control: all-valid
    edit: { lib.yaml: { 'from: /models/j': 'from: { from: /models/j, member: "0#" }' } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: ERR_VALUE_SCHEMA_FROM_INVALID }

  - id: member-in-result
    title: A member is judged in outputType, though its location is that of a sound annotation
    clauses: [contract.typed.invalid.member]
    control: all-valid
    edit: { lib.yaml: { 'from: /models/k, member: "0#"': 'from: /models/j, member: "1#"' } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: ERR_VALUE_SCHEMA_FROM_INVALID }

  - id: key-of-item-in-branch
    title: A branch of a list's item has no key either
    clauses: [contract.typed.invalid.member]
    control: all-valid
    edit: { lib.yaml: { 'from: /models/m }': 'from: { from: /models/m, member: "0#" } }' } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: ERR_VALUE_SCHEMA_FROM_INVALID }

  - id: member-in-definition
    title: A member that names nothing is refused in a definition that the contract refers to
    clauses: [contract.typed.invalid.member]
    control: all-valid
    edit: { lib.yaml: { 'from: /models/c }': 'from: { from: /models/c, member: 1/missing } }' } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: ERR_VALUE_SCHEMA_FROM_INVALID }

  - id: aliased-at-an-item
    title: A node that is sound under a key is judged again where a YAML alias makes it a list's item
    clauses: [contract.typed.invalid.member]
    control: all-valid
    edit:
      lib.yaml:
        'data: { x-telo-value-schema-from: { from: /models/k, member: "0#" } }': |-
          data: &keyed { x-telo-value-schema-from: { from: /models/k, member: "0#" } }
              rows: { type: array, items: *keyed }
    steps:
      - { start: telo.yaml, orStatic: any, fails: ERR_VALUE_SCHEMA_FROM_INVALID }

  - id: under-a-condition
    title: A bad annotation is found under if, contains and propertyNames
    clauses: [contract.typed.invalid.positions]
    control: all-valid
    edit: { lib.yaml: { 'from: /models/p }': 'from: missing }' } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: ERR_VALUE_SCHEMA_FROM_INVALID }

  - id: beneath-keyword-names
    title: A bad annotation is found beside a $ref and a default, beneath properties and an unused definition that are named like keywords
    clauses: [contract.typed.invalid.positions, contract.typed.invalid.schema-positions]
    control: all-valid
    edit: { lib.yaml: { 'from: /models/o }': 'from: missing }' } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: ERR_VALUE_SCHEMA_FROM_INVALID }
