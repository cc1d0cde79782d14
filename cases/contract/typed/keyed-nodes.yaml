# Nodes that are held by their own key, whatever else they, their object and the type's property say.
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
        other: { x-telo-ref: { kind: Telo.Type, use: schema } }
        picky: { x-telo-ref: { kind: Telo.Type, use: schema } }
    inputType:
      type: object
      $defs: { Number: { type: number } }
      properties:
        untyped: { properties: { size: { x-telo-value-schema-from: &key { from: model, member: "0#" } } } }
        nullable: { type: [object, "null"], additionalProperties: { x-telo-value-schema-from: *key } }
        closed: { type: object, additionalProperties: false, properties: { size: { $ref: "#/$defs/Number", x-telo-value-schema-from: *key } } }
        preset: { type: object, properties: { size: { default: 10, x-telo-value-schema-from: *key } } }
        two:
          type: object
          properties:
            size: { x-telo-value-schema-from: *key }
            count: { x-telo-value-schema-from: { from: other, member: "0#" } }
          additionalProperties: { x-telo-value-schema-from: { from: other, member: "0#" } }
        patch: { type: object, additionalProperties: { x-telo-value-schema-from: *key } }
        odd: { type: object, properties: { "0": { x-telo-value-schema-from: *key }, a/b~c: { x-telo-value-schema-from: *key } } }
        layered: { type: object, additionalProperties: { x-telo-value-schema-from: *key, properties: { extra: { x-telo-value-schema-from: other } } } }
        loose: { type: object, additionalProperties: { x-telo-value-schema-from: { from: picky, member: "0#" } } }
        rows: { type: array, items: { type: object, properties: { deep: { type: object, properties: { size: { x-telo-value-schema-from: *key } } } } } }
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Lib: ./lib.yaml }
    ---
    { kind: Telo.JsonSchema, metadata: { name: Word }, schema: { type: string } }
    ---
    kind: Telo.JsonSchema
    metadata: { name: Item }
    schema:
      type: object
      additionalProperties: false
      properties:
        size: { maximum: 9 }
        count: { maximum: 9 }
        a/b~c: { maximum: 9 }
        "0": { maximum: 9 }
        next: { $ref: "#" }
        label: { $ref: "telo://Self/Word" }
        owner: { type: object, required: [id] }
    ---
    kind: Lib.Gate
    metadata: { name: gate }
    model: !ref Item
    other: { kind: Telo.JsonSchema, schema: { type: object, properties: { count: { minimum: 20 }, label: { type: boolean } } } }
    picky: { kind: Telo.JsonSchema, schema: { minProperties: 3, propertyNames: { maxLength: 1 }, not: { required: [a] }, properties: { a: { maximum: 9 } } } }
cases:
  - id: all-fit
    title: Each key is held by its own node's location, and a closed type does not close the map that it types
    clauses: [contract.typed.member.one-property, contract.typed.member.map-values, contract.typed.member.undeclared-name]
    steps:
      - start: telo.yaml
      - invoke: gate
        inputs: &nodes { untyped: { size: 9 }, nullable: null, closed: { size: 9 }, preset: { size: 9 }, two: { size: 9, count: 20, label: true } }
        returns: *nodes
      - invoke: gate
        inputs: &members { patch: { a/b~c: 9, next: { size: 9 }, label: a, owner: { id: 1 }, free: 10 }, rows: [{ deep: { size: 9 } }] }
        returns: *members
      - invoke: gate
        inputs: &placed
          odd: { "0": 9, a/b~c: 9 }
          layered: { owner: { id: 1, extra: {} } }
          loose: { a: 9, long: 10 }
        returns: *placed

  - id: nodes-misfit
    title: A key is held in an untyped, nullable, closed or deep object, beside a $ref or a default, and by a second location
    clauses: [contract.typed.member.one-property, contract.typed.member.map-values, contract.typed.when.omitted-is-default]
    control: all-fit
    steps:
      - start: telo.yaml
      - { invoke: gate, inputs: { untyped: { size: 10 } }, fails: ERR_INPUT_INVALID }
      - { invoke: gate, inputs: { nullable: { size: 10 } }, fails: ERR_INPUT_INVALID }
      - { invoke: gate, inputs: { closed: { size: 10 } }, fails: ERR_INPUT_INVALID }
      - { invoke: gate, inputs: { closed: { size: a } }, fails: ERR_INPUT_INVALID }
      - { invoke: gate, inputs: { closed: { count: 1 } }, fails: ERR_INPUT_INVALID }
      - { invoke: gate, inputs: { preset: {} }, fails: ERR_INPUT_INVALID }
      - { invoke: gate, inputs: { two: { size: 20 } }, fails: ERR_INPUT_INVALID }
      - { invoke: gate, inputs: { two: { count: 9 } }, fails: ERR_INPUT_INVALID }
      - { invoke: gate, inputs: { two: { label: a } }, fails: ERR_INPUT_INVALID }
      - { invoke: gate, inputs: { rows: [{ deep: { size: 10 } }] }, fails: ERR_INPUT_INVALID }
      - { invoke: gate, inputs: { odd: { "0": 10 } }, fails: ERR_INPUT_INVALID }
      - { invoke: gate, inputs: { odd: { a/b~c: 10 } }, fails: ERR_INPUT_INVALID }
      - { invoke: gate, inputs: { layered: { owner: { id: 1, extra: 1 } } }, fails: ERR_INPUT_INVALID }
      - { invoke: gate, inputs: { layered: { owner: {} } }, fails: ERR_INPUT_INVALID }
      - { invoke: gate, inputs: { loose: { a: 10 } }, fails: ERR_INPUT_INVALID }

  - id: members-misfit
    title: A member holds whole, though its name needs escapes, or it is the type itself, a shape or an object that requires something
    clauses: [contract.typed.member.map-values, contract.typed.document.local-references, contract.typed.document.named-shape]
    control: all-fit
    steps:
      - start: telo.yaml
      - { invoke: gate, inputs: { patch: { a/b~c: 10 } }, fails: ERR_INPUT_INVALID }
      - { invoke: gate, inputs: { patch: { next: { size: 10 } } }, fails: ERR_INPUT_INVALID }
      - { invoke: gate, inputs: { patch: { next: { free: 10 } } }, fails: ERR_INPUT_INVALID }
      - { invoke: gate, inputs: { patch: { label: 1 } }, fails: ERR_INPUT_INVALID }
      - { invoke: gate, inputs: { patch: { owner: {} } }, fails: ERR_INPUT_INVALID }

  - id: whole-fits
    title: A walk enters a runnable, and passes an empty list, to types that share a title
    clauses: [contract.typed.crossing.continues, contract.typed.nothing-found]
    append:
      lib.yaml: |
        kind: Telo.Definition
        metadata: { name: Job }
        capability: Telo.Runnable
        controllers: [probe:Echo]
        schema: { type: object, properties: { models: { type: array, items: { type: object } } } }
        ---
        kind: Telo.Definition
        metadata: { name: Door }
        capability: Telo.Invocable
        controllers: [probe:Echo]
        schema: { type: object, properties: { jobs: { type: array, items: { x-telo-ref: { kind: Telo.Runnable, use: dependency } } } } }
        inputType:
          type: object
          properties:
            count: { type: integer, default: 4, x-telo-value-schema-from: &models /jobs/*/models/* }
            word: { minLength: 2, x-telo-value-schema-from: *models }
            shut: { additionalProperties: false, x-telo-value-schema-from: *models }
            deep: { properties: { a: { items: { properties: { b: { additionalProperties: { properties: { c: { x-telo-value-schema-from: *models } } } } } } } } }
            alone: { default: 3, x-telo-value-schema-from: /jobs/*/missing }
      telo.yaml: |
        kind: Lib.Door
        metadata: { name: door }
        jobs:
          - { kind: Lib.Job, models: [] }
          - kind: Lib.Job
            models:
              - { title: Limit, type: [number, string, object], maximum: 9 }
              - { title: Limit, type: [number, string, object], minimum: 1 }
    edit: { lib.yaml: { '[Gate]': '[Gate, Job, Door]' } }
    steps:
      - start: telo.yaml
      - { invoke: door, inputs: { word: ab, shut: {} }, returns: { word: ab, shut: {}, count: 4, alone: 3 } }
      - { invoke: door, inputs: { deep: { a: [{ b: { key: { c: 9 } } }] } } }

  - id: whole-misfits
    title: Both types hold, at any depth, and so does what each node says itself
    clauses: [contract.typed.yield.conjunction, contract.typed.satisfies-reached-type]
    control: whole-fits
    steps:
      - start: telo.yaml
      - { invoke: door, inputs: { count: 10 }, fails: ERR_INPUT_INVALID }
      - { invoke: door, inputs: { deep: { a: [{ b: { key: { c: 10 } } }] } }, fails: ERR_INPUT_INVALID }
      - { invoke: door, inputs: { count: 0 }, fails: ERR_INPUT_INVALID }
      - { invoke: door, inputs: { count: 1.5 }, fails: ERR_INPUT_INVALID }
      - { invoke: door, inputs: { word: a }, fails: ERR_INPUT_INVALID }
      - { invoke: door, inputs: { shut: { more: 1 } }, fails: ERR_INPUT_INVALID }

  - id: namesake-instances
    title: Two resources of one kind and name, in two modules, are each typed by their own declaration
    clauses: [contract.typed.satisfies-reached-type, contract.typed.member.map-values]
    append:
      lib.yaml: "{ kind: Self.Gate, metadata: { name: gate }, model: { kind: Telo.JsonSchema, schema: { properties: { size: { minimum: 10 } } } } }"
      telo.yaml: "{ kind: Holding.Hold, metadata: { name: caller }, target: !ref Lib.gate }"
    edit:
      lib.yaml: { '[Gate]': '[Gate], resources: [gate]' }
      telo.yaml: { './lib.yaml': './lib.yaml, Holding: ./kit/hold.yaml' }
    steps:
      - start: telo.yaml
      - { invoke: gate, inputs: { patch: { size: 9 } }, returns: { patch: { size: 9 } } }
      - { invoke: caller, inputs: { patch: { size: 10 } }, returns: { patch: { size: 10 } } }

  - id: shape-behind-a-ref
    title: A shape that only a $ref inside a contract reaches is not typed by its key either
    clauses: [contract.typed.invalid.per-kind]
    files:
      telo.yaml: |
        kind: Telo.Application
        metadata: { name: App }
        ---
        { kind: Telo.JsonSchema, metadata: { name: Keyed }, schema: { x-telo-value-schema-from: { from: model, member: "0#" } } }
        ---
        kind: Telo.Definition
        metadata: { name: Gate }
        capability: Telo.Invocable
        controllers: [probe:Echo]
        schema: { type: object, properties: { model: { type: object } } }
        inputType: { type: object, properties: { other: { x-telo-value-schema-from: model }, size: { $ref: "telo://Self/Keyed" } } }
        ---
        { kind: Self.Gate, metadata: { name: gate }, model: { type: object, properties: { size: { type: integer } } } }
    steps:
      - start: telo.yaml
      - { invoke: gate, inputs: { size: big }, returns: { size: big } }

  - id: defined-or-composed
    title: A runtime that accepts a member in a definition, a branch or a part holds the key there
    clauses: [contract.typed.member.one-property, contract.typed.member.map-values]
    control: all-fit
    edit:
      lib.yaml:
        'Number: { type: number }': 'Number: { type: number }, Patch: { type: object, additionalProperties: { x-telo-value-schema-from: { from: model, member: "0#" } } }'
        '    odd:': |2-
              defined: { $ref: "#/$defs/Patch" }
              branch: { anyOf: [{ type: string }, { type: object, properties: { size: { x-telo-value-schema-from: *key } } }] }
              part: { allOf: [{ type: object, additionalProperties: { x-telo-value-schema-from: *key } }] }
              odd:
    steps:
      - { start: telo.yaml, mayRefuse: true }
      - { invoke: gate, inputs: &composed { defined: { size: 9 }, branch: { size: 9 }, part: { size: 9 } }, returns: *composed }
      - { invoke: gate, inputs: { defined: { size: 10 } }, fails: ERR_INPUT_INVALID }
      - { invoke: gate, inputs: { branch: { size: 10 } }, fails: ERR_INPUT_INVALID }
      - { invoke: gate, inputs: { part: { size: 10 } }, fails: ERR_INPUT_INVALID }
