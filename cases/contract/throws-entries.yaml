format: 1
files:
  lib.yaml: |
    kind: Telo.Library
    metadata: { name: Lib }
    ---
    kind: Telo.Definition
    metadata: { name: Till }
    schema: { type: object }
    throws: { passthrough: false, inherit: false, codes: { STUCK: { description: It does not open., data: { type: object } } } }
    controllers: [probe:Echo]
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Lib: ./lib.yaml }
cases:
  - id: whole-block
    title: A block may write every key, on a kind that declares no capability
    clauses: [contract.throws.static-codes]
    steps:
      - check: lib.yaml
      - start: telo.yaml

  - id: description-not-text
    title: A description is text, for a checker and for a runtime
    clauses: [contract.throws.static-codes]
    control: whole-block
    edit: { lib.yaml: { It does not open.: "7" } }
    steps:
      - { check: lib.yaml, reports: [{ code: SCHEMA_VIOLATION, path: throws.codes.STUCK.description }] }
      - { start: telo.yaml, orStatic: any, fails: ERR_RESOURCE_SCHEMA_VALIDATION_FAILED }

  - id: data-not-a-schema
    title: A code's data is a schema
    clauses: [contract.throws.static-codes]
    control: whole-block
    edit: { lib.yaml: { "data: { type: object }": "data: object" } }
    steps:
      - { check: lib.yaml, reports: [SCHEMA_VIOLATION] }

  - id: inherit-not-a-boolean
    title: The key inherit is true or false
    clauses: [contract.throws.static-codes]
    control: whole-block
    edit: { lib.yaml: { "inherit: false": "inherit: never" } }
    steps:
      - { check: lib.yaml, reports: [SCHEMA_VIOLATION] }

  - id: passthrough-not-a-boolean
    title: The key passthrough is true or false
    clauses: [contract.throws.static-codes]
    control: whole-block
    edit: { lib.yaml: { "passthrough: false": "passthrough: never" } }
    steps:
      - { check: lib.yaml, reports: [SCHEMA_VIOLATION] }

  - id: misplaced-in-a-dependency
    title: A misplaced block is reported at the library's own kind, from its importer too
    clauses: [contract.throws.static-codes]
    control: whole-block
    edit: { lib.yaml: { "schema: {": "capability: Telo.Provider\nschema: {" } }
    steps:
      - { check: telo.yaml, reports: [{ code: THROWS_ON_NON_DISPATCH_CAPABILITY, file: lib.yaml, path: throws }] }
