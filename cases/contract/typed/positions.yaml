format: 1
files:
  shapes.yaml: |
    kind: Telo.Library
    metadata: { name: Shapes }
    exports: { resources: [Args] }
    ---
    kind: Telo.JsonSchema
    metadata: { name: Args }
    schema: { type: object, properties: { data: { x-telo-value-schema-from: model } } }
  lib.yaml: |
    kind: Telo.Library
    metadata: { name: Lib }
    exports: { kinds: [Gate] }
    imports: { Shapes: ./shapes.yaml }
    ---
    kind: Telo.Definition
    metadata: { name: Gate }
    capability: Telo.Invocable
    controllers: [probe:Echo]
    schema: { type: object, properties: { model: { x-telo-ref: { kind: Telo.Type, use: schema } } } }
    inputType: { type: object }
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Lib: ./lib.yaml }
    ---
    kind: Lib.Gate
    metadata: { name: gate }
    model: { kind: Telo.JsonSchema, schema: { type: integer } }
cases:
  - id: in-schema
    title: A valid annotation on a configuration slot registers
    clauses: [contract.typed.invalid.positions]
    edit: { lib.yaml: { 'properties: { model:': 'properties: { sample: { x-telo-value-schema-from: model }, model:' } }
    steps:
      - start: telo.yaml

  - id: bad-in-schema
    title: A bad annotation on a configuration slot is refused, though nobody writes the slot
    clauses: [contract.typed.invalid.positions]
    control: in-schema
    edit: { lib.yaml: { 'from: model': 'from: missing' } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: ERR_VALUE_SCHEMA_FROM_INVALID }

  - id: in-output
    title: A valid annotation in outputType registers
    clauses: [contract.typed.invalid.positions]
    edit:
      lib.yaml:
        'inputType: { type: object }': 'outputType: { type: object, properties: { data: { x-telo-value-schema-from: model } } }'
    steps:
      - start: telo.yaml

  - id: bad-in-output
    title: A bad annotation in outputType is refused
    clauses: [contract.typed.invalid.positions]
    control: in-output
    edit: { lib.yaml: { 'from: model': 'from: missing' } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: ERR_VALUE_SCHEMA_FROM_INVALID }

  - id: in-inline-type
    title: A valid annotation in an inline type registers
    clauses: [contract.typed.invalid.positions]
    edit:
      lib.yaml:
        'inputType: { type: object }': 'inputType: { kind: Telo.JsonSchema, schema: { type: object, properties: { data: { x-telo-value-schema-from: model } } } }'
    steps:
      - start: telo.yaml

  - id: bad-in-inline-type
    title: A bad annotation in an inline type is refused
    clauses: [contract.typed.invalid.positions]
    control: in-inline-type
    edit: { lib.yaml: { 'from: model': 'from: missing' } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: ERR_VALUE_SCHEMA_FROM_INVALID }

  - id: in-branch
    title: A valid annotation in a branch under items registers
    clauses: [contract.typed.invalid.positions]
    edit:
      lib.yaml:
        'inputType: { type: object }': 'inputType: { type: object, properties: { data: { items: { anyOf: [{ x-telo-value-schema-from: model }] } } } }'
    steps:
      - start: telo.yaml

  - id: bad-in-branch
    title: A bad annotation is found however deep it sits
    clauses: [contract.typed.invalid.positions]
    control: in-branch
    edit: { lib.yaml: { 'from: model': 'from: missing' } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: ERR_VALUE_SCHEMA_FROM_INVALID }

  - id: in-own-shape
    title: A valid annotation in a shape declared after the kind registers
    clauses: [contract.typed.invalid.positions, contract.typed.invalid.from-declarations]
    append:
      lib.yaml: |
        kind: Telo.JsonSchema
        metadata: { name: Own }
        schema: { type: object, properties: { data: { x-telo-value-schema-from: model } } }
    edit: { lib.yaml: { 'inputType: { type: object }': 'inputType: !ref Own' } }
    steps:
      - start: telo.yaml

  - id: bad-in-own-shape
    title: A bad annotation is found in a shape declared after the kind
    clauses: [contract.typed.invalid.positions, contract.typed.invalid.from-declarations]
    control: in-own-shape
    edit: { lib.yaml: { 'from: model': 'from: missing' } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: ERR_VALUE_SCHEMA_FROM_INVALID }

  - id: in-output-shape
    title: A valid annotation in a shape that outputType gives by bare name registers
    clauses: [contract.typed.invalid.positions]
    from: in-own-shape
    edit: { lib.yaml: { 'inputType: !ref Own': 'outputType: Own' } }
    steps:
      - start: telo.yaml

  - id: bad-in-output-shape
    title: A bad annotation is found in a shape given by bare name
    clauses: [contract.typed.invalid.positions]
    control: in-output-shape
    edit: { lib.yaml: { 'from: model': 'from: missing' } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: ERR_VALUE_SCHEMA_FROM_INVALID }

  - id: in-imported-shape
    title: A valid annotation in an imported shape registers
    clauses: [contract.typed.invalid.positions]
    edit: { lib.yaml: { 'inputType: { type: object }': 'inputType: !ref Shapes.Args' } }
    steps:
      - start: telo.yaml

  - id: bad-in-imported-shape
    title: A bad annotation is found in another module's shape
    clauses: [contract.typed.invalid.positions]
    control: in-imported-shape
    edit: { shapes.yaml: { 'from: model': 'from: missing' } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: ERR_VALUE_SCHEMA_FROM_INVALID }

  - id: in-parent-shape
    title: A valid annotation in a shape's grandparent registers
    clauses: [contract.typed.invalid.positions]
    append:
      lib.yaml: |
        kind: Telo.JsonSchema
        metadata: { name: Child }
        schema: { type: object }
        extends: Parent
        ---
        kind: Telo.JsonSchema
        metadata: { name: Parent }
        schema: { type: object }
        extends: Root
        ---
        kind: Telo.JsonSchema
        metadata: { name: Root }
        schema: { type: object, properties: { data: { x-telo-value-schema-from: model } } }
    edit: { lib.yaml: { 'inputType: { type: object }': 'inputType: !ref Child' } }
    steps:
      - start: telo.yaml

  - id: bad-in-parent-shape
    title: A bad annotation in a shape's grandparent is the shape's own
    clauses: [contract.typed.invalid.positions]
    control: in-parent-shape
    edit: { lib.yaml: { 'from: model': 'from: missing' } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: ERR_VALUE_SCHEMA_FROM_INVALID }

  - id: shape-of-two-kinds
    title: One shape may serve two kinds that both declare its field
    clauses: [contract.typed.invalid.per-kind]
    from: in-imported-shape
    append:
      lib.yaml: |
        kind: Telo.Definition
        metadata: { name: Second }
        capability: Telo.Invocable
        controllers: [probe:Echo]
        schema: { type: object, properties: { model: { type: object } } }
        inputType: !ref Shapes.Args
      telo.yaml: |
        kind: Lib.Second
        metadata: { name: second }
    edit: { lib.yaml: { '[Gate]': '[Gate, Second]' } }
    steps:
      - start: telo.yaml

  - id: bad-for-second-kind
    title: A shape that suits one kind is still judged for the next
    clauses: [contract.typed.invalid.per-kind]
    control: shape-of-two-kinds
    edit: { lib.yaml: { 'model: { type: object }': 'other: { type: object }' } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: ERR_VALUE_SCHEMA_FROM_INVALID }

  - id: property-named-default
    title: A property named default is a schema and may be annotated
    clauses: [contract.typed.invalid.schema-positions]
    edit:
      lib.yaml:
        'inputType: { type: object }': 'inputType: { type: object, properties: { default: { x-telo-value-schema-from: model } } }'
    steps:
      - start: telo.yaml

  - id: bad-on-property-named-default
    title: A bad annotation on a property named default is refused
    clauses: [contract.typed.invalid.schema-positions]
    control: property-named-default
    edit: { lib.yaml: { 'from: model': 'from: missing' } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: ERR_VALUE_SCHEMA_FROM_INVALID }

  - id: property-named-const
    title: A property named const is a schema and may be annotated
    clauses: [contract.typed.invalid.schema-positions]
    edit:
      lib.yaml:
        'inputType: { type: object }': 'inputType: { type: object, properties: { const: { x-telo-value-schema-from: model } } }'
    steps:
      - start: telo.yaml

  - id: bad-on-property-named-const
    title: A bad annotation on a property named const is refused
    clauses: [contract.typed.invalid.schema-positions]
    control: property-named-const
    edit: { lib.yaml: { 'from: model': 'from: missing' } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: ERR_VALUE_SCHEMA_FROM_INVALID }

  - id: property-named-enum
    title: A property named enum is a schema and may be annotated
    clauses: [contract.typed.invalid.schema-positions]
    edit:
      lib.yaml:
        'inputType: { type: object }': 'inputType: { type: object, properties: { enum: { x-telo-value-schema-from: model } } }'
    steps:
      - start: telo.yaml

  - id: bad-on-property-named-enum
    title: A bad annotation on a property named enum is refused
    clauses: [contract.typed.invalid.schema-positions]
    control: property-named-enum
    edit: { lib.yaml: { 'from: model': 'from: missing' } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: ERR_VALUE_SCHEMA_FROM_INVALID }

  - id: property-named-examples
    title: A property named examples is a schema and may be annotated
    clauses: [contract.typed.invalid.schema-positions]
    edit:
      lib.yaml:
        'inputType: { type: object }': 'inputType: { type: object, properties: { examples: { x-telo-value-schema-from: model } } }'
    steps:
      - start: telo.yaml

  - id: bad-on-property-named-examples
    title: A bad annotation on a property named examples is refused
    clauses: [contract.typed.invalid.schema-positions]
    control: property-named-examples
    edit: { lib.yaml: { 'from: model': 'from: missing' } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: ERR_VALUE_SCHEMA_FROM_INVALID }
