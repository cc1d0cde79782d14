# An expression never stands at a reference slot or above one, whenever its field is evaluated.
format: 1
files:
  lib.yaml: |
    kind: Telo.Library
    metadata: { name: Lib }
    imports: { Basic: ./kit/basic.yaml }
    ---
    kind: Telo.Definition
    metadata: { name: Board }
    capability: Telo.Invocable
    schema:
      type: object
      properties:
        routes:
          type: array
          x-telo-eval: compile
          items: { type: object, properties: { path: { type: string }, to: { x-telo-ref: { kind: Telo.Invocable, use: dependency } } } }
    controllers: [probe:Echo]
    ---
    { kind: Basic.Echo, metadata: { name: echo } }
    ---
    kind: Self.Board
    metadata: { name: board }
    routes: [{ path: !cel "'a' + 'b'", to: !ref echo }]
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Lib: ./lib.yaml }
cases:
  - id: compile
    title: In a field that is evaluated at creation, a value beside a slot may be computed
    clauses: [contract.base.slot-never-computed]
    steps:
      - check: lib.yaml
      - start: telo.yaml

  - id: compile-above
    title: In a field that is evaluated at creation, a list that holds slots is not computed whole
    clauses: [contract.base.slot-never-computed]
    control: compile
    edit: { lib.yaml: { "[{ path: !cel \"'a' + 'b'\", to: !ref echo }]": '!cel "[]"' } }
    steps:
      - { check: lib.yaml, reports: [REF_SLOT_COMPUTED] }
      - { start: telo.yaml, orStatic: REF_SLOT_COMPUTED, fails: ERR_REF_SLOT_COMPUTED }

  - id: provider
    title: In a provider's field, a value beside a slot may be computed
    clauses: [contract.base.slot-never-computed]
    edit: { lib.yaml: { "capability: Telo.Invocable": "capability: Telo.Provider", "      x-telo-eval: compile\n": "" } }
    steps:
      - check: lib.yaml
      - start: telo.yaml

  - id: provider-above
    title: In a provider's field, a list that holds slots is not computed whole
    clauses: [contract.base.slot-never-computed]
    control: provider
    edit: { lib.yaml: { "[{ path: !cel \"'a' + 'b'\", to: !ref echo }]": '!cel "[]"' } }
    steps:
      - { check: lib.yaml, reports: [REF_SLOT_COMPUTED] }
      - { start: telo.yaml, orStatic: REF_SLOT_COMPUTED, fails: ERR_REF_SLOT_COMPUTED }

  - id: runtime
    title: In a field that is evaluated at each call, a value beside a slot may be computed
    clauses: [contract.base.slot-never-computed]
    edit: { lib.yaml: { "x-telo-eval: compile": "x-telo-eval: runtime" } }
    steps:
      - check: lib.yaml
      - start: telo.yaml

  - id: runtime-above
    title: In a field that is evaluated at each call, a list that holds slots is not computed whole
    clauses: [contract.base.slot-never-computed]
    control: runtime
    edit: { lib.yaml: { "[{ path: !cel \"'a' + 'b'\", to: !ref echo }]": '!cel "[]"' } }
    steps:
      - { check: lib.yaml, reports: [REF_SLOT_COMPUTED] }
      - { start: telo.yaml, orStatic: REF_SLOT_COMPUTED, fails: ERR_REF_SLOT_COMPUTED }

  - id: region
    title: In a region, a value beside a slot may be computed
    clauses: [contract.base.slot-never-computed]
    edit:
      lib.yaml:
        "x-telo-eval: compile": "x-telo-context: { type: object, properties: { inputs: { type: object } } }"
    steps:
      - check: lib.yaml
      - start: telo.yaml

  - id: region-above
    title: In a region, a list that holds slots is not computed whole
    clauses: [contract.base.slot-never-computed]
    control: region
    edit: { lib.yaml: { "[{ path: !cel \"'a' + 'b'\", to: !ref echo }]": '!cel "[]"' } }
    steps:
      - { check: lib.yaml, reports: [REF_SLOT_COMPUTED] }
      - { start: telo.yaml, orStatic: REF_SLOT_COMPUTED, fails: ERR_REF_SLOT_COMPUTED }

  - id: region-at
    title: An expression at the slot itself is reported as that alone
    clauses: [contract.base.slot-never-computed]
    control: region
    edit: { lib.yaml: { "!ref echo": "!cel inputs.to" } }
    steps:
      - { check: lib.yaml, reports: [REF_SLOT_COMPUTED], omits: [INVALID_REFERENCE] }

  - id: named-shape
    title: A value beside a slot of a named shape may be computed
    clauses: [contract.base.slot-never-computed]
    append:
      lib.yaml: |
        kind: Telo.JsonSchema
        metadata: { name: Route }
        schema: { type: object, properties: { path: { type: string }, to: { x-telo-ref: { kind: Telo.Invocable, use: dependency } } } }
    edit:
      lib.yaml:
        "items: { type: object, properties: { path: { type: string }, to: { x-telo-ref: { kind: Telo.Invocable, use: dependency } } } }": 'items: { $ref: "telo://Self/Route" }'
        "basic.yaml }": "basic.yaml }\nexports: { resources: [Route] }"
    steps:
      - check: lib.yaml
      - start: telo.yaml

  - id: named-shape-above
    title: A list of that shape is not computed whole, though no item of it is written anywhere
    clauses: [contract.base.slot-never-computed]
    control: named-shape
    edit: { lib.yaml: { "[{ path: !cel \"'a' + 'b'\", to: !ref echo }]": '!cel "[]"' } }
    steps:
      - { check: lib.yaml, reports: [REF_SLOT_COMPUTED] }
      - { start: telo.yaml, orStatic: REF_SLOT_COMPUTED, fails: ERR_REF_SLOT_COMPUTED }

  - id: in-a-value-branch
    title: An expression inside a slot's value branch does not spoil the branch
    clauses: [contract.base.slot-or-value]
    files:
      lib.yaml: |
        kind: Telo.Library
        metadata: { name: Lib }
        ---
        kind: Telo.Definition
        metadata: { name: Board }
        capability: Telo.Provider
        schema:
          type: object
          properties:
            routes:
              anyOf:
                - x-telo-ref: { kind: Telo.Invocable, use: dependency }
                - { type: array, items: { type: object, required: [open], properties: { open: { type: boolean } } } }
        controllers: [probe:Constant]
        ---
        { kind: Self.Board, metadata: { name: board }, routes: [{ open: !cel "1 < 2" }] }
    steps:
      - check: lib.yaml
      - start: telo.yaml
