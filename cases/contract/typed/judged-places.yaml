# Sound kinds that registration must accept, and a case for each fault that it must find among them.
format: 1
files:
  lib.yaml: |
    kind: Telo.Library
    metadata: { name: Lib }
    exports: { kinds: [Gate] }
    ---
    kind: Telo.Definition
    metadata: { name: Peer }
    capability: Telo.Invocable
    controllers: [probe:Echo]
    schema: { type: object, additionalProperties: { type: object } }
    inputType: { type: object, properties: { data: { x-telo-value-schema-from: unlisted } } }
    ---
    kind: Telo.Definition
    metadata: { name: Gate }
    capability: Telo.Invocable
    controllers: [probe:Echo]
    schema:
      type: object
      $defs: { Spare: { type: object, properties: { second: { type: object } } } }
      allOf:
        - properties: { own: { properties: { second: { type: object } } }, split: { properties: { first: { type: object } } } }
        - properties: { split: { $ref: "#/$defs/Spare" } }
      properties:
        model: { type: object }
        own: { type: object, properties: { first: { type: object } } }
        gate: { x-telo-ref: { kind: Self.Gate, use: dependency } }
        options: { x-telo-schema-from: gate/$defs/Spare }
        sample: { type: object, properties: { known: { type: string } }, x-telo-value-schema-from: model }
        either: { anyOf: [{ type: string }, { type: object, additionalProperties: { $ref: "#/$defs/Spare" } }] }
        list: { type: array, items: {} }
        caption: { type: string }
        picked: { x-telo-value-schema-from: { from: /gate/model, member: 1/caption } }
        lists: { type: object, additionalProperties: { type: array, items: { x-telo-value-schema-from: { from: /sample/other, member: "1#" } } } }
        default: { type: array, items: { default: { properties: { a: { x-telo-value-schema-from: missing } } } }, default: [{ x-telo-value-schema-from: "" }] }
        fixed: { const: &data { x-telo-value-schema-from: missing }, enum: [*data], examples: [*data] }
    inputType:
      type: object
      properties:
        field: { type: string }
        const: { x-telo-value-schema-from: model }
        enum: { type: array, items: { x-telo-value-schema-from: model } }
        a: { x-telo-value-schema-from: /gate/undeclared }
        b: { x-telo-value-schema-from: /sample/undeclared }
        c: { x-telo-value-schema-from: /either/any/second }
        d: { x-telo-value-schema-from: /own/second }
        e: { x-telo-value-schema-from: /split/second }
        f: { x-telo-value-schema-from: /split/first }
        g: { x-telo-value-schema-from: /list/* }
        deep:
          items: { items: { items: { items: { items: { items: { items: { items: { items: {
            x-telo-value-schema-from: { from: model, member: 10/field } } } } } } } } } }
        rows: { type: array, items: { oneOf: [{ type: string }, { type: object, allOf: [{ x-telo-value-schema-from: /own/first }] }] } }
    outputType:
      type: object
      properties:
        by: { type: string }
        examples: { x-telo-value-schema-from: model }
        fixed: { const: &more { x-telo-value-schema-from: 7 }, enum: [*more], examples: [*more] }
        made: { x-telo-value-schema-from: { from: model, member: 1/by } }
        keyed: { x-telo-value-schema-from: { from: model, member: "0#" } }
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Lib: ./lib.yaml }
    ---
    { kind: Lib.Gate, metadata: { name: gate }, model: { type: integer } }
cases:
  - id: all-valid
    title: A segment may be declared by any one part of a node or by a map at the root, and is not judged past a slot of one kind
    clauses:
      - contract.typed.invalid.declared-segment
      - contract.typed.invalid.not-past-reference
      - contract.typed.invalid.member
      - contract.typed.invalid.schema-positions
    steps:
      - start: telo.yaml
      - { invoke: gate, inputs: &fitting { const: 1, enum: [2], examples: 3 }, returns: *fitting }

  - id: keyword-names-are-typed
    title: Properties named const, enum and examples are typed like any other
    clauses: [contract.typed.invalid.schema-positions]
    control: all-valid
    steps:
      - start: telo.yaml
      - { invoke: gate, inputs: { const: text }, fails: ERR_INPUT_INVALID }
      - { invoke: gate, inputs: { enum: [text] }, fails: ERR_INPUT_INVALID }
      - { invoke: gate, inputs: { examples: text }, fails: ERR_OUTPUT_INVALID }

  - id: true-annotation
    title: True is no location, on a result's property named examples either
    clauses: [contract.typed.invalid.form, contract.typed.invalid.schema-positions]
    control: all-valid
    edit: { lib.yaml: { 'examples: { x-telo-value-schema-from: model': 'examples: { x-telo-value-schema-from: true' } }
    steps: &refused
      - { start: telo.yaml, orStatic: any, fails: ERR_VALUE_SCHEMA_FROM_INVALID }

  - id: levels-with-a-fraction
    title: A count of levels is written as an integer
    clauses: [contract.typed.invalid.form]
    control: all-valid
    edit: { lib.yaml: { 1/by: 1.0/by } }
    steps: *refused

  - id: levels-alone
    title: A count of levels with nothing after it names no string where it ends at an object
    clauses: [contract.typed.invalid.member]
    control: all-valid
    edit: { lib.yaml: { 1/by: '"1"' } }
    steps: *refused

  - id: member-of-the-inputs
    title: A result's member is not read among the inputs
    clauses: [contract.typed.invalid.member]
    control: all-valid
    edit: { lib.yaml: { 1/by: 1/field } }
    steps: *refused

  - id: member-of-the-declaration
    title: A contract's member is not read among the kind's own fields
    clauses: [contract.typed.invalid.member]
    control: all-valid
    edit: { lib.yaml: { 1/by: 1/caption } }
    steps: *refused

  - id: member-past-a-reference
    title: A top-level field's member is judged though its location crosses a reference, and a list of strings is no string
    clauses: [contract.typed.invalid.member]
    control: all-valid
    edit: { lib.yaml: { 'caption: { type: string }': 'caption: { type: array, items: { type: string } }' } }
    steps: *refused

  - id: key-of-item-in-a-map
    title: An item has no key in a list that is a map's value, though its location runs into a node typed from elsewhere
    clauses: [contract.typed.invalid.member]
    control: all-valid
    edit: { lib.yaml: { '/sample/other, member: "1#"': '/sample/other, member: "0#"' } }
    steps: *refused

  - id: key-of-item-in-nested-branches
    title: A list's item has no key, however many compositions lie between
    clauses: [contract.typed.invalid.member]
    control: all-valid
    edit: { lib.yaml: { /own/first: '{ from: model, member: "0#" }' } }
    steps: *refused

  - id: at-the-root-of-the-schema
    title: A malformed annotation is found at the root of a kind's schema
    clauses: [contract.typed.invalid.positions, contract.typed.invalid.form]
    control: all-valid
    edit: { lib.yaml: { '  $defs:': "  x-telo-value-schema-from: \"\"\n  $defs:" } }
    steps: *refused

  - id: beside-a-borrowed-schema
    title: A field that borrows its schema excuses no name beside it
    clauses: [contract.typed.invalid.undeclared]
    control: all-valid
    edit: { lib.yaml: { /gate/undeclared: /missing/undeclared } }
    steps: *refused

  - id: kind-without-schema
    title: A kind that writes no schema declares no location
    clauses: [contract.typed.invalid.undeclared]
    control: all-valid
    edit: { lib.yaml: { "schema: { type: object, additionalProperties: { type: object } }\n": '' } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: any }

  - id: tuple
    title: A position of a tuple may be annotated
    clauses: [contract.typed.invalid.positions, contract.forms.dialect]
    edit: { lib.yaml: { 'keyed: { x-telo-value-schema-from: { from: model, member: "0#" } }': 'pair: { items: [{ type: string }, { x-telo-value-schema-from: /own }] }' } }
    steps:
      - start: telo.yaml

  - id: key-of-tuple-position
    title: A position of a tuple is judged, and has no key
    clauses: [contract.typed.invalid.member, contract.typed.invalid.positions, contract.forms.dialect]
    control: tuple
    edit: { lib.yaml: { '/own }': '{ from: /own, member: "0#" } }' } }
    steps: *refused

  - id: mount
    title: A mount may annotate an evaluated field that is named const
    clauses: [contract.typed.invalid.positions]
    append:
      lib.yaml: |
        kind: Telo.Definition
        metadata: { name: Routes }
        capability: Telo.Mount
        controllers: [probe:Echo]
        schema: { type: object, properties: { body: { type: object }, const: { x-telo-eval: compile, x-telo-value-schema-from: body } } }
        ---
        kind: Telo.Definition
        metadata: { name: Page }
        capability: Telo.Invocable
        controllers: [probe:Echo]
        schema:
          type: object
          properties:
            early: { type: object, x-telo-eval: compile, properties: { form: { type: object, properties: { part: { type: object } } } } }
            late: { type: object, x-telo-context: { type: object, properties: { row: { type: object } } }, properties: { part: { type: object } } }
            first: { x-telo-value-schema-from: /early/form/part }
            second: { x-telo-value-schema-from: /late/part }
    steps:
      - start: telo.yaml

  - id: bad-mount
    title: That field is judged like any other
    clauses: [contract.typed.invalid.positions, contract.typed.invalid.schema-positions]
    control: mount
    edit: { lib.yaml: { 'from: body': 'from: missing' } }
    steps: *refused

  - id: below-an-evaluated-field
    title: A field that is evaluated still has the type that its kind gives it, so the segments below it are judged
    clauses: [contract.typed.invalid.undeclared]
    control: mount
    edit: { lib.yaml: { /early/form/part: /early/form/missing } }
    steps: *refused

  - id: below-a-region
    title: A name that the expressions of a field may read is no segment below that field
    clauses: [contract.typed.invalid.undeclared]
    control: mount
    edit: { lib.yaml: { /late/part: /late/row } }
    steps: *refused

  - id: shapes-beside-the-named-one
    title: A shape is not judged for being used by a kind's schema, by a named shape or by an instance, or for extending a named shape
    clauses: [contract.typed.invalid.per-kind, contract.typed.invalid.positions]
    append:
      lib.yaml: |
        kind: Telo.JsonSchema
        metadata: { name: Loose }
        schema:
          type: object
          properties:
            data: { x-telo-value-schema-from: missing }
            more: { x-telo-value-schema-from: { from: model, member: "1#" } }
            gap: { x-telo-value-schema-from: /model//size }
        ---
        { kind: Telo.JsonSchema, metadata: { name: Unused }, schema: { properties: { a: { x-telo-value-schema-from: "" }, b: { x-telo-value-schema-from: { from: model } } } } }
        ---
        { kind: Telo.JsonSchema, metadata: { name: Whole }, schema: { x-telo-value-schema-from: model } }
        ---
        { kind: Telo.JsonSchema, metadata: { name: Inner }, schema: { type: object, properties: { data: { x-telo-value-schema-from: model } } } }
        ---
        { kind: Telo.JsonSchema, metadata: { name: Keyed }, schema: { type: object, properties: { key: { type: string } } } }
        ---
        kind: Telo.JsonSchema
        metadata: { name: Args }
        extends: Keyed
        schema:
          type: object
          properties:
            value: { x-telo-value-schema-from: { from: model, member: 1/key } }
            loose: { $ref: "telo://Self/Loose" }
            whole: { $ref: "telo://Self/Whole" }
            rows: { type: array, items: { $ref: "telo://Self/Inner" } }
        ---
        { kind: Telo.JsonSchema, metadata: { name: Heir }, extends: Args, schema: { type: object, properties: { late: { x-telo-value-schema-from: missing } } } }
        ---
        kind: Telo.Definition
        metadata: { name: Door }
        capability: Telo.Invocable
        controllers: [probe:Echo]
        schema: { type: object, properties: { model: { type: object }, form: { x-telo-ref: { kind: Telo.Type, use: schema } }, part: { $ref: "telo://Self/Loose" } } }
        inputType: !ref Args
      telo.yaml: "{ kind: Lib.Door, metadata: { name: door }, model: { type: integer }, form: !ref Lib.Loose }"
    edit: { lib.yaml: { '[Gate]': '[Gate, Door], resources: [Loose, Inner, Whole]' } }
    steps:
      - start: telo.yaml
      - { invoke: door, inputs: &untyped { rows: [{ data: text }], loose: { data: text }, whole: text }, returns: *untyped }

  - id: shape-of-a-signature
    title: A shape that only a callable kind's signature names is not judged
    clauses: [contract.typed.invalid.per-kind]
    append:
      lib.yaml: |
        { kind: Telo.JsonSchema, metadata: { name: Loose }, schema: { type: object, properties: { data: { x-telo-value-schema-from: missing } } } }
        ---
        kind: Telo.Definition
        metadata: { name: Pass }
        capability: Telo.Callable
        controllers: [probe:Function]
        schema: { type: object }
        params: [{ name: given, schema: !ref Loose }]
        returns: { schema: !ref Loose }
    edit: { lib.yaml: { '[Gate]': '[Gate], resources: [Loose]' } }
    steps:
      - start: telo.yaml

  - id: shape-of-a-waiting-import
    title: A contract's shape is that of its own module's alias, in a partial file of a shared library whose variable is computed
    clauses: [contract.typed.invalid.from-declarations, contract.typed.invalid.per-kind]
    files:
      types.yaml: |
        kind: Telo.Library
        metadata: { name: Types }
        lifecycle: shared
        include: [./shapes.yaml]
        variables: { region: { type: string } }
        exports: { resources: [Args] }
      shapes.yaml: "{ kind: Telo.JsonSchema, metadata: { name: Args }, schema: { type: object, properties: { data: { x-telo-value-schema-from: model } } } }"
      other.yaml: |
        { kind: Telo.Library, metadata: { name: Other }, exports: { resources: [Args] } }
        ---
        { kind: Telo.JsonSchema, metadata: { name: Args }, schema: { type: object, properties: { data: { x-telo-value-schema-from: missing } } } }
    append:
      lib.yaml: |
        kind: Telo.Definition
        metadata: { name: Door }
        capability: Telo.Invocable
        controllers: [probe:Echo]
        schema: { type: object, properties: { model: { type: object } } }
        inputType: !ref Types.Args
    edit:
      lib.yaml: { 'exports:': "imports: { Types: { source: ./types.yaml, variables: { region: !cel \"'no' + 'rth'\" } } }\nexports:" }
      telo.yaml: { '{ Lib:': '{ Types: ./other.yaml, Lib:' }
    steps:
      - start: telo.yaml

  - id: bad-shape-of-a-waiting-import
    title: That shape is judged from its declaration, whenever its library is created
    clauses: [contract.typed.invalid.from-declarations]
    control: shape-of-a-waiting-import
    edit: { shapes.yaml: { 'from: model': 'from: missing' } }
    steps: *refused
