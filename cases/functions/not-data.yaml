# Referents that are not data. The function is in a library, so that starting its importer shows the kernel's refusal.
format: 1
files:
  parts.yaml: |
    kind: Telo.Library
    metadata: { name: Parts }
    exports: { kinds: [Table, Reader] }
    ---
    kind: Telo.Definition
    metadata: { name: Table }
    capability: Telo.Invocable
    schema:
      type: object
      properties:
        rows: { x-telo-eval: compile }
        later: { x-telo-eval: runtime }
        next: { x-telo-ref: { kind: Self.Table, use: dependency } }
    controllers: [probe:Echo]
    ---
    kind: Telo.Definition
    metadata: { name: Reader }
    capability: Telo.Callable
    schema:
      type: object
      properties:
        does: { type: string }
        source: { x-telo-ref: { kind: Self.Table, use: dependency } }
        other: { x-telo-ref: { use: dependency, kind: Self.Table } }
    params: []
    returns: { schema: { type: object } }
    controllers: [probe:Function]
  lib.yaml: |
    kind: Telo.Library
    metadata: { name: Lib }
    imports: { Parts: ./parts.yaml }
    ---
    { kind: Parts.Reader, metadata: { name: read }, source: !ref units }
    ---
    { kind: Parts.Table, metadata: { name: units }, rows: !cel "1 + 1" }
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Lib: ./lib.yaml }
cases:
  - id: data
    title: A referent whose expressions all run at creation is data
    clauses: [functions.data.not-data]
    steps:
      - check: lib.yaml
      - start: telo.yaml

  - id: per-call-field
    title: The checker refuses a referent with an expression evaluated per call, constant or not
    clauses: [functions.data.not-data]
    control: data
    edit: { lib.yaml: { "rows:": "later:" } }
    steps:
      - { check: lib.yaml, reports: [CALLABLE_REFERENCE_NOT_DATA] }

  - id: per-call-field-at-start
    title: The kernel refuses it before the function's controller runs
    clauses: [functions.data.not-data]
    control: data
    from: per-call-field
    steps:
      - start: telo.yaml
        orStatic: CALLABLE_REFERENCE_NOT_DATA
        fails: ERR_CALLABLE_REFERENCE_NOT_DATA
        recorded: { read.create: [] }

  - id: interpolation
    title: An interpolation deep in a per-call field is an expression too
    clauses: [functions.data.not-data]
    control: data
    edit: { lib.yaml: { 'rows: !cel "1 + 1"': 'later: { lines: [!interpolate "${{ 1 + 1 }} m"] }' } }
    steps:
      - { check: lib.yaml, reports: [CALLABLE_REFERENCE_NOT_DATA] }
      - { start: telo.yaml, orStatic: CALLABLE_REFERENCE_NOT_DATA, fails: ERR_CALLABLE_REFERENCE_NOT_DATA }

  - id: region
    title: An expression in a CEL region is not data
    clauses: [functions.data.not-data]
    control: data
    edit:
      parts.yaml:
        "rows: { x-telo-eval: compile }": "rows: { x-telo-context: { type: object, properties: { row: { type: object } } } }"
    steps:
      - { check: lib.yaml, reports: [CALLABLE_REFERENCE_NOT_DATA] }
      - { start: telo.yaml, orStatic: CALLABLE_REFERENCE_NOT_DATA, fails: ERR_CALLABLE_REFERENCE_NOT_DATA }

  - id: unused-body-and-scope
    title: A kind that offers a step body and a scope is data when the referent writes neither
    clauses: [functions.data.not-data]
    edit:
      parts.yaml:
        "rows: {": "steps: { type: array, items: { $ref: \"telo://manifest#/$defs/Step\" } }\n    with: { type: array, x-telo-scope: /steps }\n    rows: {"
    steps:
      - check: lib.yaml
      - start: telo.yaml

  - id: step-body
    title: A step body with an expression is not data
    clauses: [functions.data.not-data]
    control: unused-body-and-scope
    edit: { lib.yaml: { 'rows: !cel "1 + 1"': 'steps: [{ name: sum, value: !cel "1 + 1" }]' } }
    steps:
      - { check: lib.yaml, reports: [CALLABLE_REFERENCE_NOT_DATA] }
      - { start: telo.yaml, orStatic: CALLABLE_REFERENCE_NOT_DATA, fails: ERR_CALLABLE_REFERENCE_NOT_DATA }

  - id: scope
    title: A scope is not data, even with no expression in it
    clauses: [functions.data.not-data]
    control: unused-body-and-scope
    edit: { lib.yaml: { 'rows: !cel "1 + 1"': "with: [{ kind: Parts.Table, metadata: { name: local } }]" } }
    steps:
      - { check: lib.yaml, reports: [CALLABLE_REFERENCE_NOT_DATA] }
      - { start: telo.yaml, orStatic: CALLABLE_REFERENCE_NOT_DATA, fails: ERR_CALLABLE_REFERENCE_NOT_DATA }

  - id: two-hops
    title: A referent that refers on to data is data
    clauses: [functions.data.not-data, functions.data.recursive]
    append:
      lib.yaml: |
        { kind: Parts.Table, metadata: { name: more }, next: !ref last }
        ---
        { kind: Parts.Table, metadata: { name: last }, rows: !cel "3" }
    edit: { lib.yaml: { 'rows: !cel "1 + 1"': "next: !ref more" } }
    steps:
      - check: lib.yaml
      - start: telo.yaml

  - id: expression-two-hops-away
    title: A later expression is found behind other references
    clauses: [functions.data.not-data, functions.data.recursive]
    control: two-hops
    edit: { lib.yaml: { 'rows: !cel "3"': 'later: !cel "3"' } }
    steps:
      - { check: lib.yaml, reports: [CALLABLE_REFERENCE_NOT_DATA] }
      - { start: telo.yaml, orStatic: CALLABLE_REFERENCE_NOT_DATA, fails: ERR_CALLABLE_REFERENCE_NOT_DATA }

  - id: reference-cycle
    title: A referent that leads into a loop of references is not data
    clauses: [functions.data.not-data]
    control: two-hops
    edit: { lib.yaml: { 'rows: !cel "3"': "next: !ref more" } }
    steps:
      - { check: lib.yaml, reports: [CALLABLE_REFERENCE_NOT_DATA], also: [DEPENDENCY_CYCLE] }
      - start: telo.yaml
        orStatic: [CALLABLE_REFERENCE_NOT_DATA, DEPENDENCY_CYCLE]
        fails: [ERR_CALLABLE_REFERENCE_NOT_DATA, ERR_CIRCULAR_DEPENDENCY]

  - id: bystander
    title: A resource with a later expression is harmless while no function reaches it
    clauses: [functions.data.not-data]
    append:
      lib.yaml: |
        { kind: Parts.Table, metadata: { name: lively }, later: !cel "1 + 1", next: !ref units }
    steps:
      - check: lib.yaml
      - start: telo.yaml

  - id: native-function-as-data
    title: A native function in a data slot is configuration, and its determinism does not count
    clauses: [functions.data.configuration, functions.data.claim-ignores-data]
    append:
      parts.yaml: |
        { kind: Telo.Abstract, metadata: { name: Maker }, capability: Telo.Callable, params: [], returns: { schema: { type: object } } }
      lib.yaml: |
        { kind: Parts.Reader, metadata: { name: maker }, does: echo }
    edit:
      parts.yaml:
        "source: { x-telo-ref: { kind: Self.Table": "source: { x-telo-ref: { kind: Self.Maker"
        "controllers: [probe:Function]": "deterministic: true\ncontrollers: [probe:Function]"
      lib.yaml: { "!ref units": "!ref maker" }
    steps:
      - { check: parts.yaml }
      - check: lib.yaml
      - { start: telo.yaml, recorded: { read.create: [!some { source: { does: echo } }] } }

  - id: function-body
    title: A function written in CEL is not data
    clauses: [functions.data.not-data]
    control: native-function-as-data
    edit:
      lib.yaml:
        "Parts.Reader, metadata: { name: maker }, does: echo": 'Telo.Function, metadata: { name: maker }, params: [], returns: { schema: { type: object } }, body: !cel "{}"'
    steps:
      - { check: lib.yaml, reports: [CALLABLE_REFERENCE_NOT_DATA] }
      - { start: telo.yaml, orStatic: CALLABLE_REFERENCE_NOT_DATA, fails: ERR_CALLABLE_REFERENCE_NOT_DATA }

  - id: resource-input
    title: A function may read what each import supplies as a resource input
    clauses: [functions.data.resource-input]
    files:
      inner.yaml: |
        kind: Telo.Library
        metadata: { name: Inner }
        imports: { Parts: ./parts.yaml }
        resources: { table: { kind: Parts.Table } }
        ---
        { kind: Parts.Reader, metadata: { name: read }, source: !ref table }
      lib.yaml: |
        kind: Telo.Library
        metadata: { name: Lib }
        imports:
          Parts: ./parts.yaml
          One: { source: ./inner.yaml, resources: { table: !ref first } }
          Two: { source: ./inner.yaml, resources: { table: !ref second } }
        ---
        { kind: Parts.Table, metadata: { name: first }, rows: !cel "1" }
        ---
        { kind: Parts.Table, metadata: { name: second }, rows: !cel "2" }
    steps:
      - { check: inner.yaml }
      - check: lib.yaml
      - start: telo.yaml
        recorded: { read.create: [!some { source: { rows: !either [1, 2] } }, !some { source: { rows: !either [1, 2] } }] }

  - id: resource-input-not-data
    title: The one import that supplies a referent with a later expression is reported
    clauses: [functions.data.resource-input]
    control: resource-input
    edit: { lib.yaml: { 'rows: !cel "2"': 'later: !cel "2"' } }
    steps:
      - { check: lib.yaml, reports: [{ code: CALLABLE_REFERENCE_NOT_DATA, file: lib.yaml, count: 1 }] }

  - id: resource-input-not-data-at-start
    title: The kernel judges the supply of each import too
    clauses: [functions.data.resource-input]
    control: resource-input
    from: resource-input-not-data
    steps:
      - { start: telo.yaml, orStatic: CALLABLE_REFERENCE_NOT_DATA, fails: ERR_CALLABLE_REFERENCE_NOT_DATA }
