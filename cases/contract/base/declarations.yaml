format: 1
files:
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Lib: { source: ./lib.yaml, variables: { size: 2 } } }
    variables: { floors: { type: integer, env: FLOORS, default: 3 } }
    ---
    kind: Lib.Lift
    metadata: { name: goods }
    ---
    kind: Lib.Lift
    metadata: { name: lobby }
    label: East
    stops: !cel "int(variables.floors) + 1"
    spare: !ref goods
  lib.yaml: |
    kind: Telo.Library
    metadata: { name: Lib }
    exports: { kinds: [Machine, Lift] }
    variables: { size: { type: integer } }
    ---
    kind: Telo.Abstract
    metadata: { name: Machine }
    capability: Telo.Invocable
    ---
    kind: Telo.Definition
    metadata: { name: Lift }
    extends: Self.Machine
    schema:
      type: object
      additionalProperties: false
      properties:
        label: { type: string }
        stops: { type: integer, x-telo-eval: compile }
        spare: { x-telo-ref: { kind: Self.Machine, use: dependency } }
    controllers: [probe:Echo]
cases:
  - id: sound
    title: A manifest with kinds, references and expressions in order is accepted
    clauses:
      - contract.base.documents
      - contract.base.names
      - contract.base.kinds
      - contract.base.configuration
      - contract.base.references
      - contract.base.expressions
    steps:
      - check: lib.yaml
      - check: telo.yaml
      - start: telo.yaml

  - id: kind-of-the-application
    title: An application may declare a kind, and use it as Self
    clauses: [contract.base.kinds]
    append:
      telo.yaml: |
        kind: Telo.Definition
        metadata: { name: Hoist }
        capability: Telo.Invocable
        schema: { type: object }
        controllers: [probe:Echo]
        ---
        kind: Self.Hoist
        metadata: { name: hoist }
    steps:
      - check: telo.yaml
      - start: telo.yaml

  - id: integer-variable
    title: An expression reads an integer variable as an int
    clauses: [contract.base.expressions]
    edit: { telo.yaml: { "int(variables.floors)": variables.floors } }
    steps:
      - { start: telo.yaml, recorded: { lobby.create: [!some { stops: 4 }] } }

  - id: repeated-key
    title: A key written twice is refused
    clauses: [contract.base.documents]
    control: sound
    edit: { telo.yaml: { "label: East": "label: East\nlabel: West" } }
    steps:
      - { check: telo.yaml, reports: [MANIFEST_PARSE_FAILED] }

  - id: repeated-key-unanalysed
    title: A key written twice is refused, even without analysis
    clauses: [contract.base.documents]
    control: sound
    from: repeated-key
    steps:
      - { start: telo.yaml, analyse: false, fails: any }

  - id: second-module
    title: A file holds one module document
    clauses: [contract.base.documents]
    control: sound
    append:
      telo.yaml: |
        kind: Telo.Library
        metadata: { name: Other }
    steps:
      - { check: telo.yaml, reports: any }

  - id: second-module-unanalysed
    title: A file holds one module document, even without analysis
    clauses: [contract.base.documents]
    control: sound
    from: second-module
    steps:
      - { start: telo.yaml, analyse: false, fails: any }

  - id: no-name
    title: A resource has a name
    clauses: [contract.base.documents]
    control: sound
    append:
      telo.yaml: |
        kind: Lib.Lift
    steps:
      - { check: telo.yaml, reports: any }

  - id: no-name-unanalysed
    title: A resource has a name, even without analysis
    clauses: [contract.base.documents]
    control: sound
    from: no-name
    steps:
      - { start: telo.yaml, analyse: false, fails: any }

  - id: name-with-hyphen
    title: A name is an identifier
    clauses: [contract.base.names]
    control: sound
    edit: { telo.yaml: { "name: lobby": "name: main-lobby" } }
    steps:
      - { check: telo.yaml, reports: [INVALID_NAME] }

  - id: kind-in-small-letters
    title: A kind's name starts with a capital
    clauses: [contract.base.names]
    control: sound
    append:
      lib.yaml: |
        kind: Telo.Abstract
        metadata: { name: hoist }
    steps:
      - { check: lib.yaml, reports: [INVALID_TYPE_NAME] }

  - id: alias-self
    title: No import is named Self
    clauses: [contract.base.names]
    control: sound
    edit: { telo.yaml: { "{ Lib: {": "{ Self: { source: ./lib.yaml, variables: { size: 1 } }, Lib: {" } }
    steps:
      - { check: telo.yaml, reports: [KIND_PREFIX_RESERVED] }

  - id: alias-self-unanalysed
    title: No import is named Self, even without analysis
    clauses: [contract.base.names]
    control: sound
    from: alias-self
    steps:
      - { start: telo.yaml, analyse: false, fails: ERR_KIND_PREFIX_RESERVED }

  - id: name-taken
    title: Two resources do not share a name
    clauses: [contract.base.names]
    control: sound
    edit: { telo.yaml: { "name: lobby }": "name: goods }" } }
    steps:
      - { check: telo.yaml, reports: [DUPLICATE_RESOURCE_NAME] }

  - id: name-taken-by-a-kind
    title: A resource does not share a kind's name
    clauses: [contract.base.names]
    control: sound
    append:
      lib.yaml: |
        kind: Self.Lift
        metadata: { name: Lift }
    steps:
      - { check: lib.yaml, reports: [DUPLICATE_RESOURCE_NAME] }

  - id: name-taken-unanalysed
    title: Two resources do not share a name, even without analysis
    clauses: [contract.base.names]
    control: sound
    from: name-taken
    steps:
      - { start: telo.yaml, analyse: false, fails: ERR_DUPLICATE_RESOURCE }

  - id: unknown-kind
    title: A kind that nobody declares is refused
    clauses: [contract.base.kinds]
    control: sound
    append:
      telo.yaml: |
        kind: Lib.Crane
        metadata: { name: crane }
    steps:
      - { check: telo.yaml, reports: [UNDEFINED_KIND] }

  - id: abstract-instance
    title: An abstract kind has no instances
    clauses: [contract.base.kinds]
    control: sound
    append:
      telo.yaml: |
        kind: Lib.Machine
        metadata: { name: machine }
    steps:
      - { check: telo.yaml, reports: [ABSTRACT_KIND_INSTANTIATED] }

  - id: unknown-capability
    title: The capabilities are a closed set
    clauses: [contract.base.kinds]
    control: sound
    append:
      lib.yaml: |
        kind: Telo.Abstract
        metadata: { name: Hoist }
        capability: Telo.Liftable
    steps:
      - { check: lib.yaml, reports: [CAPABILITY_UNKNOWN] }

  - id: unknown-capability-unanalysed
    title: The capabilities are a closed set, even without analysis
    clauses: [contract.base.kinds]
    control: sound
    from: unknown-capability
    steps:
      - { start: telo.yaml, analyse: false, fails: ERR_CAPABILITY_UNKNOWN }

  - id: unknown-parent
    title: A parent that nobody declares is refused
    clauses: [contract.base.kinds]
    control: sound
    append:
      lib.yaml: |
        kind: Telo.Abstract
        metadata: { name: Hoist }
        extends: Self.Crane
    steps:
      - { check: lib.yaml, reports: [EXTENDS_UNKNOWN_TARGET] }

  - id: changed-capability
    title: A child keeps its parent's capability
    clauses: [contract.base.kinds]
    control: sound
    edit: { lib.yaml: { "extends: Self.Machine": "extends: Self.Machine\ncapability: Telo.Runnable" } }
    steps:
      - { check: lib.yaml, reports: [EXTENDS_CAPABILITY_MISMATCH] }

  - id: nothing-to-inherit
    title: A kind that calls nothing cannot inherit what it throws
    clauses: [contract.base.kinds]
    control: sound
    edit: { lib.yaml: { "extends: Self.Machine": "extends: Self.Machine\nthrows: { inherit: true }" } }
    steps:
      - { check: lib.yaml, reports: [INHERIT_WITHOUT_STEP_CONTEXT] }

  - id: unknown-definition-key
    title: A definition is closed
    clauses: [contract.base.configuration]
    control: sound
    edit: { lib.yaml: { "extends: Self.Machine": "extends: Self.Machine\ncolour: red" } }
    steps:
      - { check: lib.yaml, reports: [SCHEMA_VIOLATION] }

  - id: malformed-schema
    title: A kind's schema is JSON Schema
    clauses: [contract.base.configuration]
    control: sound
    edit: { lib.yaml: { "label: { type: string }": "label: { type: text }" } }
    steps:
      - { check: lib.yaml, reports: any }

  - id: unknown-value-type
    title: A value type is one of the built-in set
    clauses: [contract.base.configuration]
    control: sound
    edit: { lib.yaml: { "label: { type: string }": "label: { x-telo-type: Telo.Label }" } }
    steps:
      - { check: lib.yaml, reports: [X_TELO_TYPE_UNKNOWN] }

  - id: field-of-wrong-type
    title: A field fits its kind's schema
    clauses: [contract.base.configuration]
    control: sound
    edit: { telo.yaml: { "label: East": "label: 7" } }
    steps:
      - { check: telo.yaml, reports: [SCHEMA_VIOLATION] }

  - id: default-of-wrong-type
    title: An input's default fits its entry
    clauses: [contract.base.configuration]
    control: sound
    edit: { telo.yaml: { "default: 3": "default: three" } }
    steps:
      - { check: telo.yaml, reports: [DEFAULT_INVALID] }

  - id: supply-of-wrong-type
    title: What an import supplies fits the library's entry
    clauses: [contract.base.configuration]
    control: sound
    edit: { telo.yaml: { "size: 2": "size: two" } }
    steps:
      - { check: telo.yaml, reports: [SCHEMA_VIOLATION] }

  - id: reference-to-nothing
    title: A reference names a resource
    clauses: [contract.base.references]
    control: sound
    edit: { telo.yaml: { "!ref goods": "!ref cargo" } }
    steps:
      - { check: telo.yaml, reports: [UNRESOLVED_REFERENCE] }

  - id: reference-as-text
    title: A reference is tagged
    clauses: [contract.base.references]
    control: sound
    edit: { telo.yaml: { "!ref goods": "goods" } }
    steps:
      - { check: telo.yaml, reports: [INVALID_REFERENCE_FORM] }

  - id: reference-of-other-kind
    title: A reference is of a kind that its slot accepts
    clauses: [contract.base.references]
    control: sound
    edit: { lib.yaml: { "kind: Self.Machine, use": "kind: Telo.Provider, use" } }
    steps:
      - { check: telo.yaml, reports: [REFERENCE_KIND_MISMATCH] }

  - id: reference-computed
    title: A reference is never computed
    clauses: [contract.base.references]
    control: sound
    edit: { telo.yaml: { "!ref goods": "!cel \"resources.goods\"" } }
    steps:
      - { check: telo.yaml, reports: [REF_SLOT_COMPUTED] }

  - id: reference-computed-unanalysed
    title: A reference is never computed, even without analysis
    clauses: [contract.base.references]
    control: sound
    from: reference-computed
    steps:
      - { start: telo.yaml, analyse: false, fails: ERR_REF_SLOT_COMPUTED }

  - id: expression-cut-short
    title: An expression parses
    clauses: [contract.base.expressions]
    control: sound
    edit: { telo.yaml: { "+ 1": "+" } }
    steps:
      - { check: telo.yaml, reports: [CEL_SYNTAX_ERROR] }

  - id: unknown-root
    title: An expression reads only the roots in scope
    clauses: [contract.base.expressions]
    control: sound
    edit: { telo.yaml: { "+ 1": "+ request.floors" } }
    steps:
      - { check: telo.yaml, reports: [CEL_UNKNOWN_IDENTIFIER] }

  - id: unknown-variable
    title: An expression reads only the variables that are declared
    clauses: [contract.base.expressions]
    control: sound
    edit: { telo.yaml: { "variables.floors": "variables.storeys" } }
    steps:
      - { check: telo.yaml, reports: [CEL_UNKNOWN_FIELD] }

  - id: expression-of-wrong-type
    title: An expression fits its slot
    clauses: [contract.base.expressions]
    control: sound
    edit: { telo.yaml: { "+ 1": "> 1" } }
    steps:
      - { check: telo.yaml, reports: [CEL_TYPE_ERROR] }

  - id: expression-never-evaluated
    title: An expression stands only in a field that is evaluated
    clauses: [contract.base.expressions]
    control: sound
    edit: { telo.yaml: { "label: East": "label: !cel \"module.name\"" } }
    steps:
      - { check: telo.yaml, reports: [CEL_IN_NON_EVAL_FIELD] }
