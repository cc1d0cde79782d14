# Which kinds registration judges, and which shape each contract field names. `Args` is declared in two modules.
format: 1
files:
  base.yaml: |
    kind: Telo.Library
    metadata: { name: Base }
    exports: { kinds: [Gate], resources: [Args] }
    ---
    kind: Telo.Abstract
    metadata: { name: Gate }
    capability: Telo.Invocable
    schema: { type: object, properties: { model: { type: object } } }
    inputType: { type: object, properties: { early: { x-telo-value-schema-from: model } } }
    ---
    kind: Telo.JsonSchema
    metadata: { name: Args }
    schema: { type: object }
    extends: Shared
    ---
    kind: Telo.JsonSchema
    metadata: { name: Shared }
    schema: { type: object, properties: { theirs: { x-telo-value-schema-from: model } } }
  lib.yaml: |
    kind: Telo.Library
    metadata: { name: Lib }
    imports: { Base: ./base.yaml }
    exports: { kinds: [Gate] }
    ---
    kind: Telo.JsonSchema
    metadata: { name: Args }
    schema: { type: object, properties: { ours: { x-telo-value-schema-from: model } } }
    ---
    kind: Telo.JsonSchema
    metadata: { name: Common }
    schema: { type: object }
    ---
    kind: Telo.Definition
    metadata: { name: Gate }
    capability: Telo.Invocable
    extends: Base.Gate
    controllers: [probe:Echo]
    schema: { type: object, properties: { extra: { type: object } } }
    inputType: !ref Args
    outputType: !ref Base.Args
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Lib: ./lib.yaml }
    ---
    kind: Lib.Gate
    metadata: { name: gate }
    model: { type: integer }
cases:
  - id: all-valid
    title: A contract's annotation may name a field that the kind inherits from another module
    clauses: [contract.typed.invalid.undeclared, contract.typed.invalid.positions]
    steps:
      - start: telo.yaml
      - { invoke: gate, inputs: &fitting { ours: 1, theirs: 1, early: text }, returns: *fitting }

  - id: shapes-type-the-call
    title: A shape's annotation, or its parent's in another module, types the direction that names the shape
    clauses: [contract.typed.satisfies-reached-type]
    control: all-valid
    steps:
      - start: telo.yaml
      - { invoke: gate, inputs: { ours: text }, fails: ERR_INPUT_INVALID }
      - { invoke: gate, inputs: { theirs: text }, fails: ERR_OUTPUT_INVALID }

  - id: bad-abstract
    title: An abstract two imports away is judged by its own schema, though its child declares the field and replaces the contract
    clauses: [contract.typed.invalid.dependency, contract.typed.invalid.undeclared]
    control: all-valid
    edit: { base.yaml: { 'early: { x-telo-value-schema-from: model': 'early: { x-telo-value-schema-from: extra' } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: ERR_VALUE_SCHEMA_FROM_INVALID }

  - id: bad-own-shape
    title: A kind is judged by its own module's shape, though a sound kind and shape elsewhere have the same names
    clauses: [contract.typed.invalid.positions]
    control: all-valid
    edit: { lib.yaml: { 'from: model': 'from: missing' } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: ERR_VALUE_SCHEMA_FROM_INVALID }

  - id: bad-parent-of-imported-shape
    title: An imported shape's parent is judged, for outputType
    clauses: [contract.typed.invalid.positions]
    control: all-valid
    edit: { base.yaml: { 'theirs: { x-telo-value-schema-from: model': 'theirs: { x-telo-value-schema-from: missing' } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: ERR_VALUE_SCHEMA_FROM_INVALID }

  - id: unnamed-namesake
    title: A bad shape is not judged for having the name of one that a contract names
    clauses: [contract.typed.invalid.per-kind]
    edit: { lib.yaml: { 'from: model': 'from: missing', 'inputType: !ref Args': 'inputType: !ref Base.Args' } }
    steps:
      - start: telo.yaml

  - id: two-parents
    title: A shape with two parents has the annotations of both
    clauses: [contract.typed.invalid.positions]
    append:
      lib.yaml: |
        { kind: Telo.JsonSchema, metadata: { name: Other }, schema: { type: object, properties: { more: { x-telo-value-schema-from: extra } } } }
    edit: { lib.yaml: { 'name: Args }': "name: Args }\nextends: [Common, Other]", 'outputType: !ref Base.Args': '' } }
    steps:
      - start: telo.yaml

  - id: bad-first-parent
    title: A bad annotation is found in the first of a shape's parents
    clauses: [contract.typed.invalid.positions]
    control: two-parents
    edit: { lib.yaml: { "name: Common }\nschema: { type: object": "name: Common }\nschema: { type: object, properties: { data: { x-telo-value-schema-from: missing } }" } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: ERR_VALUE_SCHEMA_FROM_INVALID }

  - id: bad-second-parent
    title: A bad annotation is found in the second of a shape's parents
    clauses: [contract.typed.invalid.positions]
    control: two-parents
    edit: { lib.yaml: { 'from: extra': 'from: missing' } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: ERR_VALUE_SCHEMA_FROM_INVALID }

  - id: bad-imported-parent
    title: A bad annotation is found in a parent that is named through an import, and in that shape's own parent
    clauses: [contract.typed.invalid.positions, contract.forms.bare-name-scope]
    control: two-parents
    edit:
      lib.yaml: { '[Common, Other]': '[Common, Base.Args]' }
      base.yaml: { 'theirs: { x-telo-value-schema-from: model': 'theirs: { x-telo-value-schema-from: missing' }
    steps:
      - { start: telo.yaml, orStatic: any, fails: ERR_VALUE_SCHEMA_FROM_INVALID }

  - id: inherited-controller
    title: A kind that inherits its controller may name a field of its grandparent
    clauses: [contract.typed.invalid.undeclared]
    append:
      lib.yaml: |
        kind: Telo.Definition
        metadata: { name: Child }
        capability: Telo.Invocable
        extends: Self.Gate
        schema: { type: object, properties: { sample: { x-telo-value-schema-from: model } } }
      telo.yaml: "{ kind: Lib.Child, metadata: { name: child } }"
    edit: { lib.yaml: { '[Gate]': '[Gate, Child]' } }
    steps:
      - start: telo.yaml

  - id: bad-with-inherited-controller
    title: A kind that inherits its controller is judged like any other
    clauses: [contract.typed.invalid.undeclared]
    control: inherited-controller
    edit: { lib.yaml: { 'sample: { x-telo-value-schema-from: model': 'sample: { x-telo-value-schema-from: missing' } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: ERR_VALUE_SCHEMA_FROM_INVALID }

  - id: template
    title: A template may carry the annotation
    clauses: [contract.typed.invalid.undeclared]
    append:
      lib.yaml: |
        kind: Telo.Definition
        metadata: { name: Wrapper }
        capability: Telo.Invocable
        schema: { type: object, properties: { shape: { type: object } } }
        inputType: { type: object, properties: { data: { x-telo-value-schema-from: shape } } }
        resources: [{ kind: Self.Gate, metadata: { name: inner } }]
        invoke: !ref inner
      telo.yaml: "{ kind: Lib.Wrapper, metadata: { name: wrapper } }"
    edit: { lib.yaml: { '[Gate]': '[Gate, Wrapper]' } }
    steps:
      - start: telo.yaml

  - id: bad-template
    title: A template is judged by its own schema, not by that of the entry which it calls
    clauses: [contract.typed.invalid.undeclared]
    control: template
    edit: { lib.yaml: { 'from: shape': 'from: model' } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: ERR_VALUE_SCHEMA_FROM_INVALID }

  - id: private-kind
    title: A library may use an annotated kind that it does not export
    clauses: [contract.typed.invalid.dependency]
    append:
      lib.yaml: |
        kind: Telo.Definition
        metadata: { name: Private }
        capability: Telo.Provider
        controllers: [probe:Constant]
        schema: { type: object, properties: { shape: { type: object } } }
        outputType: { type: object, properties: { data: { x-telo-value-schema-from: shape } } }
        ---
        { kind: Self.Private, metadata: { name: own } }
    steps:
      - start: telo.yaml

  - id: bad-private-kind
    title: A provider that its library does not export is judged like any other kind
    clauses: [contract.typed.invalid.dependency]
    control: private-kind
    edit: { lib.yaml: { 'from: shape': 'from: missing' } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: ERR_VALUE_SCHEMA_FROM_INVALID }

  - id: runnable
    title: A runnable may carry the annotation
    clauses: [contract.typed.invalid.undeclared]
    from: private-kind
    edit: { lib.yaml: { Telo.Provider: Telo.Runnable, 'probe:Constant': 'probe:Echo' } }
    steps:
      - start: telo.yaml

  - id: runnable-without-fields
    title: A runnable is judged too, and a schema with no properties declares no location
    clauses: [contract.typed.invalid.undeclared]
    control: runnable
    edit: { lib.yaml: { ', properties: { shape: { type: object } }': '' } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: ERR_VALUE_SCHEMA_FROM_INVALID }

  - id: shared-library
    title: A shared library may hold an annotated kind
    clauses: [contract.typed.invalid.dependency]
    edit: { lib.yaml: { 'exports:': "lifecycle: shared\nexports:" } }
    steps:
      - start: telo.yaml

  - id: bad-in-shared-library
    title: A shared library's kinds are judged like any others
    clauses: [contract.typed.invalid.dependency]
    control: shared-library
    edit: { lib.yaml: { 'from: model': 'from: missing' } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: ERR_VALUE_SCHEMA_FROM_INVALID }

  - id: deep-shared-library
    title: A shared library that only another library imports may hold an annotated kind
    clauses: [contract.typed.invalid.dependency]
    edit: { base.yaml: { 'exports:': "lifecycle: shared\nexports:" } }
    steps:
      - start: telo.yaml

  - id: bad-in-deep-shared-library
    title: Its kinds are judged too
    clauses: [contract.typed.invalid.dependency]
    control: deep-shared-library
    edit: { base.yaml: { 'early: { x-telo-value-schema-from: model': 'early: { x-telo-value-schema-from: missing' } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: ERR_VALUE_SCHEMA_FROM_INVALID }

  - id: in-the-application
    title: An application's own kind may carry the annotation
    clauses: [contract.typed.invalid.undeclared]
    append:
      telo.yaml: |
        kind: Telo.Definition
        metadata: { name: Door }
        capability: Telo.Invocable
        controllers: [probe:Echo]
        schema: { type: object, properties: { shape: { type: object } } }
        inputType: { type: object, properties: { data: { x-telo-value-schema-from: shape } } }
        ---
        { kind: Telo.Definition, metadata: { name: Hatch }, extends: Self.Door, schema: { type: object, properties: { spare: { type: object } } } }
    steps:
      - start: telo.yaml

  - id: bad-in-the-application
    title: It is judged by its own schema, though its child in the same module declares the field
    clauses: [contract.typed.invalid.undeclared]
    control: in-the-application
    edit: { telo.yaml: { 'from: shape': 'from: spare' } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: ERR_VALUE_SCHEMA_FROM_INVALID }

  - id: shape-in-partial-file
    title: A contract field may name an annotated shape of a partial file
    clauses: [contract.typed.invalid.from-declarations]
    files:
      more.yaml: "{ kind: Telo.JsonSchema, metadata: { name: More }, schema: { type: object, properties: { data: { x-telo-value-schema-from: model } } } }"
    edit: { lib.yaml: { 'exports:': "include: [./more.yaml]\nexports:", 'inputType: !ref Args': 'inputType: !ref More' } }
    steps:
      - start: telo.yaml

  - id: bad-shape-in-partial-file
    title: A bad annotation is found in that shape
    clauses: [contract.typed.invalid.from-declarations]
    control: shape-in-partial-file
    edit: { more.yaml: { 'from: model': 'from: missing' } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: ERR_VALUE_SCHEMA_FROM_INVALID }

  - id: shape-of-an-instance
    title: A shape that only an instance names is not judged, and its location finds nothing
    clauses: [contract.typed.invalid.per-kind, contract.typed.nothing-found]
    append:
      telo.yaml: |
        kind: Telo.JsonSchema
        metadata: { name: Loose }
        schema: { type: object, properties: { data: { x-telo-value-schema-from: missing } } }
        ---
        { kind: Basic.Echo, metadata: { name: echo }, inputType: !ref Loose }
    edit: { telo.yaml: { './lib.yaml': './lib.yaml, Basic: ./kit/basic.yaml' } }
    steps:
      - start: telo.yaml
      - { invoke: echo, inputs: { data: text }, returns: { data: text } }
