# A shape's annotation is found through any number of parents, and is judged for every sort of kind.
format: 1
files:
  types.yaml: |
    kind: Telo.Library
    metadata: { name: Types }
    exports: { resources: [Args] }
    ---
    { kind: Telo.JsonSchema, metadata: { name: Args }, extends: Middle, schema: { type: object, properties: { own: { type: string }, late: { x-telo-value-schema-from: { from: "/model", member: 1/own } } } } }
    ---
    { kind: Telo.JsonSchema, metadata: { name: Middle }, extends: Root, schema: { type: object } }
    ---
    kind: Telo.JsonSchema
    metadata: { name: Root }
    schema:
      type: object
      properties:
        data: { x-telo-value-schema-from: model }
        size: { x-telo-value-schema-from: { from: model, member: "0#" } }
      allOf: [{ properties: { rows: { type: array, items: { x-telo-value-schema-from: "model" } } } }]
  lib.yaml: |
    kind: Telo.Library
    metadata: { name: Lib }
    imports: { Types: ./types.yaml }
    exports: { kinds: [Gate, Heir] }
    ---
    kind: Telo.Definition
    metadata: { name: Gate }
    capability: Telo.Invocable
    controllers: [probe:Echo]
    schema: { type: object, properties: { model: { type: object }, spare: { type: object } } }
    inputType: !ref Types.Args
    ---
    { kind: Telo.JsonSchema, metadata: { name: Named }, schema: { type: object, properties: { data: { x-telo-value-schema-from: shape } } } }
    ---
    kind: Telo.Definition
    metadata: { name: ByName }
    capability: Telo.Invocable
    controllers: [probe:Echo]
    schema: { type: object, properties: { shape: { type: object } } }
    inputType: Named
    outputType: { kind: Telo.JsonSchema, schema: { type: object, properties: { made: { x-telo-value-schema-from: /shape } } } }
    ---
    kind: Telo.Definition
    metadata: { name: Preset }
    extends: Self.Gate
    schema: { type: object, properties: { model: { type: object }, preset: { x-telo-value-schema-from: /model } } }
    base: { model: { type: object } }
    ---
    kind: Telo.Definition
    metadata: { name: Mapped }
    extends: Self.Gate
    schema: { type: object }
    inputType: { type: object, properties: { given: { x-telo-value-schema-from: spare } } }
    inputs: { own: fixed }
    ---
    { kind: Telo.Definition, metadata: { name: Heir }, extends: Self.Gate, schema: { type: object } }
    ---
    kind: Telo.Abstract
    metadata: { name: Sampled }
    capability: Telo.Invocable
    schema: { type: object, properties: { form: { type: object }, sample: { x-telo-value-schema-from: form } } }
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Lib: ./lib.yaml }
    ---
    kind: Lib.Heir
    metadata: { name: gate }
    model: { type: object, required: [id], properties: { size: { type: integer } } }
cases:
  - id: all-valid
    title: A contract has the annotations of its shape's grandparent, for a kind that inherits it too
    clauses: [contract.typed.invalid.positions]
    steps:
      - start: telo.yaml
      - { invoke: gate, inputs: &fitting { data: { id: 1 }, size: 1 }, returns: *fitting }

  - id: grandparent-types
    title: A grandparent's annotations are enforced, whole or by member
    clauses: [contract.typed.satisfies-reached-type, contract.typed.member.one-property]
    control: all-valid
    steps:
      - start: telo.yaml
      - { invoke: gate, inputs: { data: {} }, fails: ERR_INPUT_INVALID }
      - { invoke: gate, inputs: { size: big }, fails: ERR_INPUT_INVALID }

  - id: bad-grandparent
    title: A bad annotation is found in a shape's grandparent
    clauses: [contract.typed.invalid.positions]
    control: all-valid
    edit: { types.yaml: { 'schema-from: model': 'schema-from: missing' } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: ERR_VALUE_SCHEMA_FROM_INVALID }

  - id: parent-map-fits
    title: A parent shape may annotate a map's values, outside its properties
    clauses: [contract.typed.invalid.positions]
    edit: { types.yaml: { 'Middle }, extends: Root, schema: { type: object': 'Middle }, extends: Root, schema: { type: object, patternProperties: { "^x": { x-telo-value-schema-from: /model } }' } }
    steps:
      - start: telo.yaml
      - { invoke: gate, inputs: { x1: { id: 1 } }, returns: { x1: { id: 1 } } }

  - id: bad-parent-map
    title: That annotation is the child's too, and is judged
    clauses: [contract.typed.invalid.positions]
    control: parent-map-fits
    edit: { types.yaml: { 'from: /model': 'from: /missing' } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: ERR_VALUE_SCHEMA_FROM_INVALID }

  - id: bad-member-in-shape
    title: A member is judged in a named shape too
    clauses: [contract.typed.invalid.member]
    control: all-valid
    edit: { types.yaml: { '"0#"': '"1#"' } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: ERR_VALUE_SCHEMA_FROM_INVALID }

  - id: malformed-in-shape
    title: A malformed annotation is refused in a named shape too
    clauses: [contract.typed.invalid.form]
    control: all-valid
    edit: { types.yaml: { 'schema-from: model': 'schema-from: ""' } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: ERR_VALUE_SCHEMA_FROM_INVALID }

  - id: bad-by-bare-name
    title: A shape is judged when a contract field gives its bare name
    clauses: [contract.typed.invalid.positions]
    control: all-valid
    edit: { lib.yaml: { 'from: shape': 'from: model' } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: ERR_VALUE_SCHEMA_FROM_INVALID }

  - id: bad-inline-result
    title: An inline outputType is judged, beside a named inputType
    clauses: [contract.typed.invalid.positions]
    control: all-valid
    edit: { lib.yaml: { 'from: /shape': 'from: /model' } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: ERR_VALUE_SCHEMA_FROM_INVALID }

  - id: bad-beside-unresolved
    title: A contract field that names nothing does not excuse the other one
    clauses: [contract.typed.invalid.positions, contract.typed.invalid.from-declarations]
    control: all-valid
    edit: { lib.yaml: { 'inputType: Named': 'inputType: Missing', 'from: /shape': 'from: /model' } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: any }

  - id: bad-abstract-slot
    title: A slot of an abstract that no kind extends is judged
    clauses: [contract.typed.invalid.positions]
    control: all-valid
    edit: { lib.yaml: { 'from: form': 'from: missing' } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: ERR_VALUE_SCHEMA_FROM_INVALID }

  - id: bad-with-base
    title: A kind with a base mapping is judged like any other
    clauses: [contract.typed.invalid.undeclared]
    control: all-valid
    edit: { lib.yaml: { 'from: /model': 'from: missing' } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: ERR_VALUE_SCHEMA_FROM_INVALID }

  - id: bad-mapped-contract
    title: The contract that a child declares over an inherited controller is judged
    clauses: [contract.typed.invalid.undeclared]
    control: all-valid
    edit: { lib.yaml: { 'from: spare': 'from: missing' } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: ERR_VALUE_SCHEMA_FROM_INVALID }

  - id: same-shape-other-kind
    title: An imported shape that suits one kind is judged again for a later one
    clauses: [contract.typed.invalid.per-kind]
    control: all-valid
    edit: { lib.yaml: { 'inputType: Named': 'inputType: !ref Types.Args' } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: ERR_VALUE_SCHEMA_FROM_INVALID }

  - id: service
    title: A service may have an annotated slot
    clauses: [contract.typed.invalid.positions]
    append:
      lib.yaml: |
        kind: Telo.Definition
        metadata: { name: Server }
        capability: Telo.Service
        controllers: [probe:Echo]
        schema: { type: object, properties: { body: { type: object }, sample: { x-telo-value-schema-from: body } } }
    steps:
      - start: telo.yaml

  - id: bad-service
    title: A kind that has no contract, and answers no call, is judged too
    clauses: [contract.typed.invalid.positions]
    control: service
    edit: { lib.yaml: { 'from: body': 'from: missing' } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: ERR_VALUE_SCHEMA_FROM_INVALID }

  - id: other-kinds
    title: A callable may have an annotated field, and an abstract an annotated result
    clauses: [contract.typed.invalid.positions]
    append:
      lib.yaml: |
        kind: Telo.Definition
        metadata: { name: Lookup }
        capability: Telo.Callable
        controllers: [probe:Function]
        schema: { type: object, properties: { table: { type: object }, sample: { x-telo-value-schema-from: table } } }
        params: []
        returns: { schema: { type: string } }
        ---
        kind: Telo.Abstract
        metadata: { name: Maker }
        capability: Telo.Invocable
        schema: { type: object, properties: { product: { type: object } } }
        outputType: { type: object, properties: { made: { x-telo-value-schema-from: product } } }
    steps:
      - start: telo.yaml

  - id: bad-callable
    title: A callable kind is judged like any other
    clauses: [contract.typed.invalid.positions]
    control: other-kinds
    edit: { lib.yaml: { 'from: table': 'from: missing' } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: ERR_VALUE_SCHEMA_FROM_INVALID }

  - id: bad-abstract-result
    title: The outputType of an abstract is judged
    clauses: [contract.typed.invalid.positions]
    control: other-kinds
    edit: { lib.yaml: { 'from: product': 'from: missing' } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: ERR_VALUE_SCHEMA_FROM_INVALID }

  - id: shapes-of-other-kinds
    title: An abstract, a provider and a mapped child may name an annotated shape, and an abstract may inherit the field that it reads
    clauses: [contract.typed.invalid.per-kind, contract.typed.invalid.positions]
    append:
      lib.yaml: |
        { kind: Telo.Abstract, metadata: { name: Taker }, capability: Telo.Invocable, inputType: !ref Named, schema: { type: object, properties: { shape: { type: object } } } }
        ---
        { kind: Telo.Abstract, metadata: { name: Modelled }, capability: Telo.Invocable, schema: { type: object, properties: { model: { type: object } } } }
        ---
        { kind: Telo.Abstract, metadata: { name: Giver }, capability: Telo.Invocable, extends: Self.Modelled, outputType: !ref Types.Args, schema: { type: object } }
        ---
        kind: Telo.Definition
        metadata: { name: Setting }
        capability: Telo.Provider
        controllers: [probe:Constant]
        schema: { type: object, properties: { shape: { type: object } } }
        outputType: !ref Named
        ---
        kind: Telo.Definition
        metadata: { name: Adapter }
        extends: Self.Gate
        schema: { type: object, properties: { shape: { type: object } } }
        inputs: { own: fixed }
        inputType: !ref Named
    steps:
      - start: telo.yaml

  - id: bad-shape-of-abstract
    title: The shape that an abstract's inputType names is judged against that abstract
    clauses: [contract.typed.invalid.per-kind]
    control: shapes-of-other-kinds
    edit: { lib.yaml: { '!ref Named, schema: { type: object, properties: { shape:': '!ref Named, schema: { type: object, properties: { other:' } }
    steps: &refused
      - { start: telo.yaml, orStatic: any, fails: ERR_VALUE_SCHEMA_FROM_INVALID }

  - id: bad-shape-of-abstract-by-bare-name
    title: It is judged when the abstract gives its bare name
    clauses: [contract.typed.invalid.per-kind]
    control: shapes-of-other-kinds
    edit: { lib.yaml: { '!ref Named, schema: { type: object, properties: { shape:': 'Named, schema: { type: object, properties: { other:' } }
    steps: *refused

  - id: bad-shape-of-abstract-result
    title: The imported shape that an abstract's outputType names is judged, with its parents
    clauses: [contract.typed.invalid.per-kind, contract.typed.invalid.positions]
    control: shapes-of-other-kinds
    edit: { lib.yaml: { 'extends: Self.Modelled, ': '' } }
    steps: *refused

  - id: bad-shape-of-provider
    title: The shape that a provider names is judged
    clauses: [contract.typed.invalid.per-kind]
    control: shapes-of-other-kinds
    edit: { lib.yaml: { 'outputType: !ref Named': 'outputType: !ref Types.Args' } }
    steps: *refused

  - id: bad-shape-of-mapped-child
    title: The shape that a child names over an inherited controller is judged
    clauses: [contract.typed.invalid.per-kind]
    control: shapes-of-other-kinds
    edit: { lib.yaml: { "shape: { type: object } } }\ninputs:": "other: { type: object } } }\ninputs:" } }
    steps: *refused

  - id: shape-of-template
    title: A template may name an annotated shape, and is not judged by the annotations in an entry's own contract
    clauses: [contract.typed.invalid.per-kind]
    append:
      lib.yaml: |
        kind: Telo.Definition
        metadata: { name: Wrapper }
        capability: Telo.Invocable
        schema: { type: object, properties: { shape: { type: object } } }
        inputType: !ref Named
        resources:
          - { kind: Self.Gate, metadata: { name: inner } }
          - kind: Basic.Echo
            metadata: { name: side }
            inputType: { kind: Telo.JsonSchema, schema: { type: object, properties: { data: { x-telo-value-schema-from: mutate } } } }
        invoke: !ref inner
    edit: { lib.yaml: { './types.yaml': './types.yaml, Basic: ./kit/basic.yaml' } }
    steps:
      - start: telo.yaml

  - id: bad-shape-of-template
    title: A template's shape is judged against the template, though it suits the entry that is called
    clauses: [contract.typed.invalid.per-kind]
    control: shape-of-template
    edit: { lib.yaml: { 'inputType: !ref Named': 'inputType: !ref Types.Args' } }
    steps: *refused

  - id: namesake-kinds
    title: Kinds of one name in three modules may name one shape, and each keeps its other annotations to itself
    clauses: [contract.typed.invalid.per-kind, contract.typed.satisfies-reached-type]
    files:
      other.yaml: |
        kind: Telo.Library
        metadata: { name: Other }
        imports: { Types: ./types.yaml }
        exports: { kinds: [Gate] }
        ---
        kind: Telo.Definition
        metadata: { name: Gate }
        capability: Telo.Invocable
        controllers: [probe:Echo]
        schema: { type: object, properties: { model: { type: object }, tally: { type: object } } }
        inputType: !ref Types.Args
        outputType: { type: object, properties: { made: { x-telo-value-schema-from: tally } } }
    append:
      types.yaml: |
        kind: Telo.Definition
        metadata: { name: Gate }
        capability: Telo.Invocable
        controllers: [probe:Echo]
        schema: { type: object, properties: { model: { type: object } } }
        inputType: !ref Args
      telo.yaml: "{ kind: Other.Gate, metadata: { name: other }, model: { type: string }, tally: { type: integer } }"
    edit: { telo.yaml: { './lib.yaml': './lib.yaml, Other: ./other.yaml' } }
    steps:
      - start: telo.yaml
      - { invoke: other, inputs: { data: text, made: 1 }, returns: { data: text, made: 1 } }
      - { invoke: gate, inputs: { data: { id: 1 }, made: text }, returns: { data: { id: 1 }, made: text } }

  - id: bad-later-namesake
    title: A shape is judged for a kind, though it suits the kinds of that name in other modules
    clauses: [contract.typed.invalid.per-kind]
    control: namesake-kinds
    edit: { other.yaml: { 'model: { type: object }, ': '' } }
    steps: *refused

  - id: bad-earlier-namesake
    title: It is judged for the kind of its own module, though it suits that kind's namesakes in the importers
    clauses: [contract.typed.invalid.per-kind]
    control: namesake-kinds
    edit: { types.yaml: { 'properties: { model:': 'properties: { other:' } }
    steps: *refused

  - id: bad-beside-namesake-field
    title: A field that only a kind's namesake declares is no location for it
    clauses: [contract.typed.invalid.undeclared]
    control: namesake-kinds
    edit: { other.yaml: { 'from: tally': 'from: spare' } }
    steps: *refused

  - id: bad-beside-sound-parents
    title: A shape that has parents is judged for its own annotations too, a member's pointer included
    clauses: [contract.typed.invalid.positions, contract.typed.invalid.member]
    control: all-valid
    edit: { types.yaml: { 1/own: 1/missing } }
    steps: *refused

  - id: bad-part-of-grandparent
    title: A bad annotation is found in a part that a shape's grandparent composes
    clauses: [contract.typed.invalid.positions]
    control: all-valid
    edit: { types.yaml: { '"model"': missing } }
    steps: *refused

  - id: namesake-shapes
    title: Two imports may export shapes of one name, and two modules may give one alias to different libraries
    clauses: [contract.typed.invalid.positions, contract.typed.invalid.per-kind]
    files:
      other.yaml: |
        kind: Telo.Library
        metadata: { name: Other }
        imports: { Types: ./more.yaml, First: ./types.yaml }
        exports: { kinds: [Door] }
        ---
        kind: Telo.Definition
        metadata: { name: Door }
        capability: Telo.Invocable
        controllers: [probe:Echo]
        schema: { type: object, properties: { model: { type: object }, tally: { type: object } } }
        inputType: !ref First.Args
        outputType: !ref Types.Args
      more.yaml: |
        { kind: Telo.Library, metadata: { name: More }, exports: { resources: [Args] } }
        ---
        { kind: Telo.JsonSchema, metadata: { name: Args }, schema: { type: object, properties: { made: { x-telo-value-schema-from: tally } } } }
    edit: { telo.yaml: { './lib.yaml': './lib.yaml, Other: ./other.yaml' } }
    steps:
      - start: telo.yaml

  - id: bad-namesake-shape
    title: A shape is judged though a sound one has its name under another alias, and its whole spelling in another module
    clauses: [contract.typed.invalid.positions]
    control: namesake-shapes
    edit: { more.yaml: { 'from: tally': 'from: missing' } }
    steps: *refused
