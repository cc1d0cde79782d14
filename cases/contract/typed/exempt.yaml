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
  - id: named-shape-types
    title: An annotation in the shape that a contract field names types the call
    clauses: [contract.typed.invalid.positions, contract.typed.satisfies-reached-type]
    append: &args
      lib.yaml: |
        kind: Telo.JsonSchema
        metadata: { name: Args }
        schema: { type: object, properties: { data: { x-telo-value-schema-from: model } } }
    edit: { lib.yaml: { 'inputType: { type: object }': 'inputType: !ref Args' } }
    steps:
      - start: telo.yaml
      - { invoke: gate, inputs: { data: 1 }, returns: { data: 1 } }

  - id: named-shape-misfits
    title: A named shape's annotation is enforced
    clauses: [contract.typed.satisfies-reached-type]
    control: named-shape-types
    steps:
      - start: telo.yaml
      - { invoke: gate, inputs: { data: text }, fails: ERR_INPUT_INVALID }

  - id: shared-shape-misfits
    title: A named shape is typed anew for each instance that it binds
    clauses: [contract.typed.satisfies-reached-type]
    control: named-shape-types
    append: { telo.yaml: "{ kind: Lib.Gate, metadata: { name: second }, model: { kind: Telo.JsonSchema, schema: { type: string } } }" }
    steps:
      - start: telo.yaml
      - { invoke: gate, inputs: { data: 1 }, returns: { data: 1 } }
      - { invoke: second, inputs: { data: text }, returns: { data: text } }
      - { invoke: second, inputs: { data: 1 }, fails: ERR_INPUT_INVALID }

  - id: parent-shape-types
    title: An annotation in a parent shape types the call
    clauses: [contract.typed.invalid.positions, contract.typed.satisfies-reached-type]
    append:
      lib.yaml: |
        kind: Telo.JsonSchema
        metadata: { name: Args }
        schema: { type: object, properties: { data: { x-telo-value-schema-from: model } } }
        ---
        kind: Telo.JsonSchema
        metadata: { name: Child }
        schema: { type: object }
        extends: Args
    edit: { lib.yaml: { 'inputType: { type: object }': 'inputType: !ref Child' } }
    steps:
      - start: telo.yaml
      - { invoke: gate, inputs: { data: 1 }, returns: { data: 1 } }

  - id: parent-shape-misfits
    title: A parent shape's annotation is enforced
    clauses: [contract.typed.satisfies-reached-type]
    control: parent-shape-types
    steps:
      - start: telo.yaml
      - { invoke: gate, inputs: { data: text }, fails: ERR_INPUT_INVALID }

  - id: overridden-parent-not-judged
    title: A parent's bad annotation is gone once the child shape redeclares the property
    clauses: [contract.typed.invalid.positions, contract.typed.invalid.replaced-parts]
    from: parent-shape-types
    edit:
      lib.yaml:
        'from: model': 'from: missing'
        'schema: { type: object }': 'schema: { type: object, properties: { data: { type: string } } }'
    steps:
      - start: telo.yaml
      - { invoke: gate, inputs: { data: text }, returns: { data: text } }

  - id: unused-shape-not-judged
    title: A shape that no contract field names is not judged
    clauses: [contract.typed.invalid.per-kind]
    append: *args
    edit: { lib.yaml: { 'from: model': 'from: missing' } }
    steps:
      - start: telo.yaml
      - { invoke: gate, returns: {} }

  - id: unused-shape-checks-clean
    title: A checker does not judge a shape that no contract field names
    clauses: [contract.typed.invalid.static-code]
    from: unused-shape-not-judged
    steps:
      - check: lib.yaml

  - id: referenced-shape-not-typed
    title: A shape reached by a $ref inside a contract is not typed
    clauses: [contract.typed.invalid.per-kind]
    append: *args
    edit:
      lib.yaml:
        '[Gate]': '[Gate], resources: [Args]'
        'inputType: { type: object }': 'inputType: { type: object, properties: { inner: { $ref: "telo://Self/Args" } } }'
    steps:
      - start: telo.yaml
      - { invoke: gate, inputs: { inner: { data: text } }, returns: { inner: { data: text } } }

  - id: referenced-shape-not-judged
    title: A shape reached by a $ref inside a contract is not judged
    clauses: [contract.typed.invalid.per-kind]
    from: referenced-shape-not-typed
    edit: { lib.yaml: { 'from: model': 'from: missing' } }
    steps:
      - start: telo.yaml
      - { invoke: gate, inputs: { inner: { data: text } }, returns: { inner: { data: text } } }

  - id: composed-shape-not-typed
    title: A shape that a contract composes at its root, in either direction, is not typed
    clauses: [contract.typed.invalid.per-kind]
    append: *args
    edit:
      lib.yaml:
        '[Gate]': '[Gate], resources: [Args]'
        'inputType: { type: object }': |-
          inputType: { allOf: [{ $ref: "telo://Self/Args" }] }
          outputType: { type: object, anyOf: [{ $ref: "telo://Self/Args" }], oneOf: [{ $ref: "telo://Self/Args" }] }
    steps:
      - start: telo.yaml
      - { invoke: gate, inputs: { data: text }, returns: { data: text } }

  - id: composed-shape-not-judged
    title: A shape that a contract composes at its root is not judged
    clauses: [contract.typed.invalid.per-kind]
    from: composed-shape-not-typed
    edit: { lib.yaml: { 'from: model': 'from: missing' } }
    steps:
      - start: telo.yaml
      - { invoke: gate, inputs: { data: text }, returns: { data: text } }

  - id: unresolved-field-control
    title: A contract field that names a declared shape resolves
    clauses: [contract.typed.invalid.from-declarations]
    append: *args
    edit: { lib.yaml: { 'inputType: { type: object }': 'inputType: Args' } }
    steps:
      - start: telo.yaml
      - { invoke: gate, returns: {} }

  - id: unresolved-field-not-judged
    title: A contract field that names nothing is an unresolvable contract, not a bad location
    clauses: [contract.typed.invalid.from-declarations]
    control: unresolved-field-control
    edit: { lib.yaml: { 'inputType: Args': 'inputType: Missing' } }
    steps:
      - { start: telo.yaml, orStatic: any }
      - { invoke: gate, fails: { code: ERR_CONTRACT_UNRESOLVABLE, orAtStart: [ERR_CONTRACT_UNRESOLVABLE] } }

  - id: annotated-kind-resolves
    title: A kind may carry the annotation in its schema and in both of its named contracts
    clauses: [contract.typed.invalid.from-declarations, contract.typed.invalid.positions]
    append: *args
    edit:
      lib.yaml:
        'properties: { model:': 'properties: { sample: { x-telo-value-schema-from: model }, model:'
        'inputType: { type: object }': "inputType: Args\noutputType: Args"
    steps:
      - start: telo.yaml
      - { invoke: gate, returns: {} }

  - id: unresolved-result-beside-annotations
    title: An outputType that names nothing does not turn the kind's sound annotations into bad locations
    clauses: [contract.typed.invalid.from-declarations]
    control: annotated-kind-resolves
    edit: { lib.yaml: { 'outputType: Args': 'outputType: Missing' } }
    steps: &unresolvable
      - { start: telo.yaml, orStatic: any, conceals: [VALUE_SCHEMA_FROM_INVALID] }
      - { invoke: gate, fails: { code: ERR_CONTRACT_UNRESOLVABLE, orAtStart: any } }

  - id: unresolved-inputs-beside-annotations
    title: Nor does an inputType whose reference names nothing
    clauses: [contract.typed.invalid.from-declarations]
    control: annotated-kind-resolves
    edit: { lib.yaml: { 'inputType: Args': 'inputType: !ref Missing' } }
    steps: *unresolvable

  - id: namesakes-not-judged
    title: A reference names its own module's shape, and neither an import's nor the importer's namesake is judged with it
    clauses: [contract.typed.invalid.from-declarations, contract.typed.invalid.per-kind]
    files:
      shapes.yaml: |
        kind: Telo.Library
        metadata: { name: Shapes }
        exports: { resources: [Args] }
        ---
        { kind: Telo.JsonSchema, metadata: { name: Args }, schema: { type: object, properties: { data: { x-telo-value-schema-from: missing } } } }
    append:
      lib.yaml: "{ kind: Telo.JsonSchema, metadata: { name: Args }, schema: { type: object } }"
      telo.yaml: "{ kind: Telo.JsonSchema, metadata: { name: Args }, schema: { type: object, properties: { data: { x-telo-value-schema-from: missing } } } }"
    edit: { lib.yaml: { 'exports:': "imports: { Shapes: ./shapes.yaml }\nexports:", 'inputType: { type: object }': 'inputType: !ref Args' } }
    steps:
      - start: telo.yaml
      - { invoke: gate, returns: {} }

  - id: unresolved-beside-namesakes
    title: However a reference that names nothing is refused, it is not for the annotation of another module's shape of that name
    clauses: [contract.typed.invalid.from-declarations]
    control: namesakes-not-judged
    edit: { lib.yaml: { '{ name: Args }': '{ name: Other }' } }
    steps:
      - { start: telo.yaml, orStatic: any, conceals: [VALUE_SCHEMA_FROM_INVALID] }
      - { invoke: gate, fails: { code: ERR_CONTRACT_UNRESOLVABLE, orAtStart: any } }

  - id: property-named-default-types
    title: A property named default is typed like any other
    clauses: [contract.typed.invalid.schema-positions]
    edit:
      lib.yaml:
        'inputType: { type: object }': 'inputType: { type: object, properties: { default: { x-telo-value-schema-from: model } } }'
    steps:
      - start: telo.yaml
      - { invoke: gate, inputs: { default: 1 }, returns: { default: 1 } }

  - id: property-named-default-misfits
    title: The annotation on a property named default is enforced
    clauses: [contract.typed.invalid.schema-positions]
    control: property-named-default-types
    steps:
      - start: telo.yaml
      - { invoke: gate, inputs: { default: text }, fails: ERR_INPUT_INVALID }

  - id: default-is-data
    title: A default that holds a valid annotation is filled as written
    clauses: [contract.typed.invalid.schema-positions]
    edit:
      lib.yaml:
        'inputType: { type: object }': 'inputType: { type: object, properties: { hint: { default: { x-telo-value-schema-from: model } } } }'
    steps:
      - start: telo.yaml
      - { invoke: gate, returns: { hint: { x-telo-value-schema-from: model } } }

  - id: default-not-judged
    title: A default that holds a bad annotation is not judged
    clauses: [contract.typed.invalid.schema-positions]
    edit:
      lib.yaml:
        'inputType: { type: object }': 'inputType: { type: object, properties: { hint: { default: { x-telo-value-schema-from: missing } } } }'
    steps:
      - start: telo.yaml
      - { invoke: gate, returns: { hint: { x-telo-value-schema-from: missing } } }

  - id: const-is-data
    title: A const that holds annotations is neither rewritten nor judged
    clauses: [contract.typed.invalid.schema-positions]
    edit:
      lib.yaml:
        'inputType: { type: object }': 'inputType: { type: object, properties: { hint: { const: { x-telo-value-schema-from: model, a: { x-telo-value-schema-from: 7 } } } } }'
    steps:
      - start: telo.yaml
      - invoke: gate
        inputs: { hint: { x-telo-value-schema-from: model, a: { x-telo-value-schema-from: 7 } } }
        returns: { hint: { x-telo-value-schema-from: model, a: { x-telo-value-schema-from: 7 } } }

  - id: enum-is-data
    title: An enum entry that holds a bad annotation is not judged
    clauses: [contract.typed.invalid.schema-positions]
    edit:
      lib.yaml:
        'inputType: { type: object }': 'inputType: { type: object, properties: { hint: { enum: [{ x-telo-value-schema-from: missing }] } } }'
    steps:
      - start: telo.yaml
      - { invoke: gate, inputs: { hint: { x-telo-value-schema-from: missing } }, returns: { hint: { x-telo-value-schema-from: missing } } }

  - id: examples-are-data
    title: An example that holds a bad annotation is not judged
    clauses: [contract.typed.invalid.schema-positions]
    edit:
      lib.yaml:
        'inputType: { type: object }': 'inputType: { type: object, examples: [{ properties: { a: { x-telo-value-schema-from: missing } } }] }'
    steps:
      - start: telo.yaml
      - { invoke: gate, returns: {} }

  - id: data-in-every-schema
    title: Data is not judged in a kind's schema or a named shape either, nor under a property named properties
    clauses: [contract.typed.invalid.schema-positions]
    from: named-shape-types
    edit:
      lib.yaml:
        'properties: { model:': 'properties: { hint: { default: { x-telo-value-schema-from: missing } }, model:'
        'data: { x-telo-value-schema-from: model }': 'properties: { default: { x-telo-value-schema-from: missing } }'
    steps:
      - start: telo.yaml
      - { invoke: gate, returns: { properties: { x-telo-value-schema-from: missing } } }

  - id: property-named-like-the-annotation
    title: A property that has the annotation's name is no annotation
    clauses: [contract.typed.invalid.schema-positions]
    requires: [value-schema-from]
    edit: { lib.yaml: { 'inputType: { type: object }': 'inputType: { type: object, properties: { x-telo-value-schema-from: { type: string } } }' } }
    steps:
      - start: telo.yaml
      - { invoke: gate, inputs: { x-telo-value-schema-from: text }, returns: { x-telo-value-schema-from: text } }

  - id: unused-kind
    title: A library may hold an annotated kind that nobody instantiates
    clauses: [contract.typed.invalid.dependency]
    append:
      lib.yaml: |
        kind: Telo.Definition
        metadata: { name: Spare }
        capability: Telo.Invocable
        controllers: [probe:Echo]
        schema: { type: object, properties: { shape: { type: object } } }
        inputType: { type: object, properties: { data: { x-telo-value-schema-from: shape } } }
    edit: { lib.yaml: { '[Gate]': '[Gate, Spare]' } }
    steps:
      - start: telo.yaml

  - id: bad-unused-kind
    title: A dependency's kind is refused though it has no instance
    clauses: [contract.typed.invalid.dependency]
    control: unused-kind
    edit: { lib.yaml: { 'from: shape': 'from: missing' } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: ERR_VALUE_SCHEMA_FROM_INVALID }

  - id: importer-checks-clean
    title: Checking an importer does not report a dependency's bad annotation
    clauses: [contract.typed.invalid.importer-silent]
    from: bad-unused-kind
    steps:
      - check: telo.yaml
