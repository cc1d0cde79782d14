# What a reached type may be, and where in a contract it may land. The contract's own `Code` admits no integer.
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
    schema: { type: object, properties: { models: { type: array, items: { type: [object, "null"] } } } }
    inputType:
      type: object
      $defs:
        Code: { type: boolean }
      properties:
        data: { x-telo-value-schema-from: /models/* }
        nullable: { type: [object, "null"], x-telo-value-schema-from: /models/* }
        either: { anyOf: [{ type: object }, { type: string }], x-telo-value-schema-from: /models/* }
        listed: { enum: [{ code: 1 }, { code: a }], x-telo-value-schema-from: /models/* }
        grid: { type: array, items: { type: array, items: { x-telo-value-schema-from: /models/* } } }
        demanding: { required: [own], additionalProperties: { maximum: 9 }, x-telo-value-schema-from: /models/* }
        short: { items: { maxLength: 1 }, x-telo-value-schema-from: /models/* }
        x1: { x-telo-value-schema-from: { from: /models/*, member: "0#" } }
        tags: { items: { maxLength: 1 }, x-telo-value-schema-from: { from: /models/*, member: "0#" } }
        linked: { type: object, additionalProperties: { x-telo-value-schema-from: { from: /models/*, member: "0#" } } }
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Lib: ./lib.yaml }
    ---
    kind: Lib.Gate
    metadata: { name: gate }
    models:
      - null
      - type: object
        $defs: { Code: { type: integer } }
        patternProperties: { "^x": { type: integer } }
        properties:
          code: { $ref: "#/$defs/Code" }
          tags: { type: array, items: { type: string } }
          kind: { anyOf: [{ type: string }, { type: boolean }] }
          schema: { type: string }
          default: { type: string }
cases:
  - id: nodes-fit
    title: A node with types, branches or values of its own takes a reached type, and a pattern of the type is no member
    clauses: [contract.typed.satisfies-reached-type, contract.typed.member.undeclared-name]
    steps:
      - start: telo.yaml
      - invoke: gate
        inputs: &fitting { nullable: {}, either: {}, listed: { code: 1 }, demanding: { own: 9 }, grid: [[{ code: 1 }]] }
        returns: *fitting
      - invoke: gate
        inputs: &members { x1: a, tags: [a], linked: { code: 1, x1: a, kind: true, default: a } }
        returns: *members

  - id: nodes-misfit
    title: What the node itself admits, a null included, must still satisfy the reached type, and the other way round
    clauses: [contract.typed.satisfies-reached-type]
    control: nodes-fit
    steps:
      - start: telo.yaml
      - { invoke: gate, inputs: { nullable: null }, fails: ERR_INPUT_INVALID }
      - { invoke: gate, inputs: { either: text }, fails: ERR_INPUT_INVALID }
      - { invoke: gate, inputs: { listed: { code: a } }, fails: ERR_INPUT_INVALID }
      - { invoke: gate, inputs: { listed: { code: 2 } }, fails: ERR_INPUT_INVALID }
      - { invoke: gate, inputs: { demanding: {} }, fails: ERR_INPUT_INVALID }
      - { invoke: gate, inputs: { demanding: { own: 10 } }, fails: ERR_INPUT_INVALID }
      - { invoke: gate, inputs: { grid: [[], [{ code: a }]] }, fails: ERR_INPUT_INVALID }
      - { invoke: gate, inputs: { data: false }, fails: ERR_INPUT_INVALID }
      - { invoke: gate, inputs: { data: "" }, fails: ERR_INPUT_INVALID }
      - { invoke: gate, inputs: { data: [] }, fails: ERR_INPUT_INVALID }

  - id: members-misfit
    title: A map and an object are held key by key, whatever the member is or is called
    clauses: [contract.typed.member.map-values, contract.typed.member.one-property]
    control: nodes-fit
    steps:
      - start: telo.yaml
      - { invoke: gate, inputs: { linked: { code: a } }, fails: ERR_INPUT_INVALID }
      - { invoke: gate, inputs: { linked: { code: null } }, fails: ERR_INPUT_INVALID }
      - { invoke: gate, inputs: { linked: { kind: 1 } }, fails: ERR_INPUT_INVALID }
      - { invoke: gate, inputs: { linked: { default: 1 } }, fails: ERR_INPUT_INVALID }
      - { invoke: gate, inputs: { tags: [1] }, fails: ERR_INPUT_INVALID }
      - { invoke: gate, inputs: { tags: [ab] }, fails: ERR_INPUT_INVALID }

  - id: roots-fit
    title: A reached type may be no more than a local reference, a union or a negation, however many types there are
    clauses: [contract.typed.yield.type-forms, contract.typed.document.local-references]
    files:
      telo.yaml: |
        kind: Telo.Application
        metadata: { name: App }
        imports: { Lib: ./lib.yaml }
        ---
        kind: Lib.Gate
        metadata: { name: gate }
        models:
          - { $ref: "#/$defs/Code", $defs: { Code: { maximum: 9 } } }
          - { $ref: "#/$defs/Code", $defs: { Code: { minimum: 1 } } }
          - { anyOf: [{ type: integer }, { type: array }] }
          - { not: { $ref: "#/$defs/Code" }, $defs: { Code: { const: 5 } } }
          - { items: { type: string } }
    steps:
      - start: telo.yaml
      - { invoke: gate, inputs: { data: 9 }, returns: { data: 9 } }
      - { invoke: gate, inputs: { data: [ab], short: [a] }, returns: { data: [ab], short: [a] } }

  - id: roots-misfit
    title: Each of those types is enforced, though two differ only in their definitions, and so are the node's own items
    clauses: [contract.typed.yield.conjunction, contract.typed.document.local-references]
    control: roots-fit
    steps:
      - start: telo.yaml
      - { invoke: gate, inputs: { data: 10 }, fails: ERR_INPUT_INVALID }
      - { invoke: gate, inputs: { data: 0 }, fails: ERR_INPUT_INVALID }
      - { invoke: gate, inputs: { data: text }, fails: ERR_INPUT_INVALID }
      - { invoke: gate, inputs: { data: 5 }, fails: ERR_INPUT_INVALID }
      - { invoke: gate, inputs: { data: [1] }, fails: ERR_INPUT_INVALID }
      - { invoke: gate, inputs: { short: [1] }, fails: ERR_INPUT_INVALID }
      - { invoke: gate, inputs: { short: [ab] }, fails: ERR_INPUT_INVALID }

  - id: references-fit
    title: A local reference is the reached type's own under every keyword that holds a schema
    clauses: [contract.typed.document.local-references]
    files:
      telo.yaml: |
        kind: Telo.Application
        metadata: { name: App }
        imports: { Lib: ./lib.yaml }
        ---
        kind: Lib.Gate
        metadata: { name: gate }
        models:
          - type: object
            $defs: { Code: { type: integer }, a/b: { maxLength: 1 } }
            patternProperties: { "^x": { $ref: "#/$defs/Code" } }
            properties:
              all: { allOf: [{ minimum: 1 }, { $ref: "#/$defs/Code" }] }
              one: { oneOf: [{ type: string }, { $ref: "#/$defs/Code" }] }
              armed: { if: { $ref: "#/$defs/Code" }, then: { $ref: "#/properties/all" }, else: { $ref: "#/$defs/a~1b" } }
              some: { type: array, contains: { $ref: "#/$defs/Code" } }
              keys: { type: object, propertyNames: { $ref: "#/$defs/a~1b" } }
              const: { $ref: "#/$defs/Code" }
              enum: { $ref: "#/$defs/Code" }
              examples: { type: array, items: { $ref: "#/properties/all/allOf/1" } }
    steps:
      - start: telo.yaml
      - invoke: gate
        inputs: &linked { data: { x1: 1, all: 1, one: 1, armed: 1, some: [a, 1], keys: { a: 1 }, const: 1, enum: 1, examples: [0] } }
        returns: *linked

  - id: references-misfit
    title: None of those references lands in the contract, or is dropped
    clauses: [contract.typed.document.local-references]
    control: references-fit
    steps:
      - start: telo.yaml
      - { invoke: gate, inputs: { data: { x1: true } }, fails: ERR_INPUT_INVALID }
      - { invoke: gate, inputs: { data: { all: true } }, fails: ERR_INPUT_INVALID }
      - { invoke: gate, inputs: { data: { one: true } }, fails: ERR_INPUT_INVALID }
      - { invoke: gate, inputs: { data: { armed: 0 } }, fails: ERR_INPUT_INVALID }
      - { invoke: gate, inputs: { data: { armed: ab } }, fails: ERR_INPUT_INVALID }
      - { invoke: gate, inputs: { data: { some: [true] } }, fails: ERR_INPUT_INVALID }
      - { invoke: gate, inputs: { data: { keys: { ab: 1 } } }, fails: ERR_INPUT_INVALID }
      - { invoke: gate, inputs: { data: { const: true } }, fails: ERR_INPUT_INVALID }
      - { invoke: gate, inputs: { data: { enum: true } }, fails: ERR_INPUT_INVALID }
      - { invoke: gate, inputs: { data: { examples: [true] } }, fails: ERR_INPUT_INVALID }

  - id: alike-types-fit
    title: Two types that are written alike in two modules each name their own module's shape, with its own definitions
    clauses: [contract.typed.document.named-shape, contract.typed.document.local-references]
    append:
      lib.yaml: |
        kind: Telo.JsonSchema
        metadata: { name: Item }
        schema: { type: object, $defs: { Code: { maximum: 9 } }, properties: { code: { $ref: "#/$defs/Code" }, tone: { default: warm } } }
        ---
        { kind: Self.Gate, metadata: { name: theirs }, models: [{ type: array, items: { $ref: "telo://Self/Item" } }] }
        ---
        kind: Telo.Definition
        metadata: { name: Outer }
        capability: Telo.Invocable
        controllers: [probe:Echo]
        schema: { type: object, properties: { gates: { type: array, items: { x-telo-ref: { kind: Telo.Invocable, use: dependency } } } } }
        inputType: { type: object, properties: { data: { x-telo-value-schema-from: /gates/*/models/* } } }
      telo.yaml: |
        { kind: Telo.JsonSchema, metadata: { name: Item }, schema: { type: object, properties: { code: { minimum: 1 } } } }
        ---
        { kind: Lib.Gate, metadata: { name: ours }, models: [{ type: array, items: { $ref: "telo://Self/Item" } }] }
        ---
        { kind: Lib.Outer, metadata: { name: outer }, gates: [!ref ours, !ref Lib.theirs] }
    edit: { lib.yaml: { '[Gate]': '[Gate, Outer], resources: [theirs, Item]' } }
    steps:
      - start: telo.yaml
      - { invoke: outer, inputs: { data: [{ code: 9, tone: cold }] }, returns: { data: [{ code: 9, tone: cold }] } }

  - id: default-of-named-shape
    title: A default is filled from the shape that a reached type refers to
    clauses: [contract.typed.through.defaults, contract.forms.named-shapes]
    from: alike-types-fit
    steps:
      - start: telo.yaml
      - { invoke: outer, inputs: { data: [{ code: 9 }] }, returns: { data: [{ code: 9, tone: warm }] } }

  - id: alike-types-misfit
    title: Both shapes are enforced
    clauses: [contract.typed.document.named-shape, contract.typed.yield.conjunction]
    control: alike-types-fit
    steps:
      - start: telo.yaml
      - { invoke: outer, inputs: { data: [{ code: 0 }] }, fails: ERR_INPUT_INVALID }
      - { invoke: outer, inputs: { data: [{ code: 10 }] }, fails: ERR_INPUT_INVALID }
