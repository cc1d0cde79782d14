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
      $defs: { Group: { type: object, properties: { model: { type: object } } } }
      properties:
        source: { x-telo-ref: { kind: Telo.Invocable, use: dependency } }
        sources: { type: array, items: { x-telo-ref: { kind: Telo.Invocable, use: dependency } } }
        group: { type: object, properties: { model: { type: object } } }
        linked: { $ref: "#/$defs/Group" }
        all: { allOf: [{ type: object }, { properties: { model: { type: object } } }] }
        any: { anyOf: [{ type: string }, { type: object, properties: { model: { type: object } } }] }
        one: { oneOf: [{ type: string }, { type: object, properties: { model: { type: object } } }] }
        named: { type: object, additionalProperties: { $ref: "#/$defs/Group" } }
        rows: { type: array, items: { $ref: "#/$defs/Group" } }
        bare: { type: array }
    inputType: { type: object, properties: { data: { x-telo-value-schema-from: /group/model } } }
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Lib: ./lib.yaml }
    ---
    kind: Lib.Gate
    metadata: { name: gate }
cases:
  - id: nested-property
    title: A declared nested property is a valid location
    clauses: [contract.typed.invalid.static-code]
    steps:
      - check: lib.yaml

  - id: every-route
    title: A checker accepts a location by every route that declares a segment, and past a reference slot
    clauses: [contract.typed.invalid.declared-segment, contract.typed.invalid.not-past-reference]
    edit:
      lib.yaml:
        '/group/model }': >-
          /group/model },
          linked: { x-telo-value-schema-from: /linked/model }, all: { x-telo-value-schema-from: /all/model },
          any: { x-telo-value-schema-from: /any/model }, one: { x-telo-value-schema-from: /one/model },
          named: { x-telo-value-schema-from: /named/first/model }, rows: { x-telo-value-schema-from: /rows/*/model },
          past: { x-telo-value-schema-from: /source/any/*/thing }
    steps:
      - check: lib.yaml

  - id: undeclared-field
    title: A field that an open schema does not declare is refused
    clauses: [contract.typed.invalid.static-code]
    control: nested-property
    edit: { lib.yaml: { '/group/model': 'missing' } }
    steps:
      - { check: lib.yaml, reports: [VALUE_SCHEMA_FROM_INVALID] }

  - id: undeclared-nested
    title: An undeclared second segment is refused
    clauses: [contract.typed.invalid.static-code]
    control: nested-property
    edit: { lib.yaml: { '/group/model': '/group/missing' } }
    steps:
      - { check: lib.yaml, reports: [VALUE_SCHEMA_FROM_INVALID] }

  - id: path-without-slash
    title: Text with no leading slash is one field name, not a path
    clauses: [contract.typed.invalid.static-code]
    control: nested-property
    edit: { lib.yaml: { '/group/model': 'group/model' } }
    steps:
      - { check: lib.yaml, reports: [VALUE_SCHEMA_FROM_INVALID] }

  - id: contract-property
    title: A property of the contract is not a field of the declaration
    clauses: [contract.typed.invalid.static-code]
    control: nested-property
    edit: { lib.yaml: { '/group/model': 'data' } }
    steps:
      - { check: lib.yaml, reports: [VALUE_SCHEMA_FROM_INVALID] }

  - id: star-at-object
    title: A star is refused at a node with no items
    clauses: [contract.typed.invalid.static-code]
    control: nested-property
    edit: { lib.yaml: { '/group/model': '/group/*' } }
    steps:
      - { check: lib.yaml, reports: [VALUE_SCHEMA_FROM_INVALID] }

  - id: star-at-bare-list
    title: A star is refused at a list that declares no items
    clauses: [contract.typed.invalid.static-code]
    control: nested-property
    edit: { lib.yaml: { '/group/model': '/bare/*' } }
    steps:
      - { check: lib.yaml, reports: [VALUE_SCHEMA_FROM_INVALID] }

  - id: through-local-ref
    title: A segment is declared through a local $ref
    clauses: [contract.typed.invalid.static-code]
    edit: { lib.yaml: { '/group/model': '/linked/model' } }
    steps:
      - check: lib.yaml

  - id: missing-in-local-ref
    title: A name that a local $ref does not declare is refused
    clauses: [contract.typed.invalid.static-code]
    control: through-local-ref
    edit: { lib.yaml: { '/linked/model': '/linked/missing' } }
    steps:
      - { check: lib.yaml, reports: [VALUE_SCHEMA_FROM_INVALID] }

  - id: through-all-of
    title: A segment is declared through an allOf branch
    clauses: [contract.typed.invalid.static-code]
    edit: { lib.yaml: { '/group/model': '/all/model' } }
    steps:
      - check: lib.yaml

  - id: missing-in-all-of
    title: A name that an allOf branch does not declare is refused
    clauses: [contract.typed.invalid.static-code]
    control: through-all-of
    edit: { lib.yaml: { '/all/model': '/all/missing' } }
    steps:
      - { check: lib.yaml, reports: [VALUE_SCHEMA_FROM_INVALID] }

  - id: through-any-of
    title: A segment is declared through an anyOf branch
    clauses: [contract.typed.invalid.static-code]
    edit: { lib.yaml: { '/group/model': '/any/model' } }
    steps:
      - check: lib.yaml

  - id: missing-in-any-of
    title: A name that an anyOf branch does not declare is refused
    clauses: [contract.typed.invalid.static-code]
    control: through-any-of
    edit: { lib.yaml: { '/any/model': '/any/missing' } }
    steps:
      - { check: lib.yaml, reports: [VALUE_SCHEMA_FROM_INVALID] }

  - id: through-map-value
    title: A segment is declared through a map's value schema
    clauses: [contract.typed.invalid.static-code]
    edit: { lib.yaml: { '/group/model': '/named/first/model' } }
    steps:
      - check: lib.yaml

  - id: missing-in-map-value
    title: A name that a map's value schema does not declare is refused
    clauses: [contract.typed.invalid.static-code]
    control: through-map-value
    edit: { lib.yaml: { '/named/first/model': '/named/first/missing' } }
    steps:
      - { check: lib.yaml, reports: [VALUE_SCHEMA_FROM_INVALID] }

  - id: through-items
    title: A segment is declared through a list's items
    clauses: [contract.typed.invalid.static-code]
    edit: { lib.yaml: { '/group/model': '/rows/*/model' } }
    steps:
      - check: lib.yaml

  - id: missing-in-items
    title: A name that a list's items do not declare is refused
    clauses: [contract.typed.invalid.static-code]
    control: through-items
    edit: { lib.yaml: { '/rows/*/model': '/rows/*/missing' } }
    steps:
      - { check: lib.yaml, reports: [VALUE_SCHEMA_FROM_INVALID] }

  - id: index-segment
    title: An index is not a declared segment
    clauses: [contract.typed.invalid.static-code]
    control: through-items
    edit: { lib.yaml: { '/rows/*/model': '/rows/0/model' } }
    steps:
      - { check: lib.yaml, reports: [VALUE_SCHEMA_FROM_INVALID] }

  - id: star-left-out
    title: An item's property is not a property of the list
    clauses: [contract.typed.invalid.static-code]
    control: through-items
    edit: { lib.yaml: { '/rows/*/model': '/rows/model' } }
    steps:
      - { check: lib.yaml, reports: [VALUE_SCHEMA_FROM_INVALID] }

  - id: past-reference
    title: Anything may follow a reference slot
    clauses: [contract.typed.invalid.static-code]
    edit: { lib.yaml: { '/group/model': '/source/any/*/thing' } }
    steps:
      - check: lib.yaml

  - id: before-reference
    title: The segments before a reference slot are judged
    clauses: [contract.typed.invalid.static-code]
    control: past-reference
    edit: { lib.yaml: { '/source/any': '/sauce/any' } }
    steps:
      - { check: lib.yaml, reports: [VALUE_SCHEMA_FROM_INVALID] }

  - id: inherited-field
    title: A parent's field is declared for the child
    clauses: [contract.typed.invalid.static-code]
    append:
      lib.yaml: |
        kind: Telo.Definition
        metadata: { name: Child }
        extends: Self.Gate
        schema: { type: object, properties: { sample: { x-telo-value-schema-from: /group/model } } }
    steps:
      - check: lib.yaml

  - id: field-hidden-by-base
    title: A child with base has its own schema alone, so the parent's field is not declared
    clauses: [contract.typed.invalid.static-code]
    control: inherited-field
    edit:
      lib.yaml:
        'extends: Self.Gate': "extends: Self.Gate\nbase: { bare: [] }"
    steps:
      - { check: lib.yaml, reports: [VALUE_SCHEMA_FROM_INVALID] }
