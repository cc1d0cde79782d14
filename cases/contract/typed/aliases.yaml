# Every module imports another library as `Types`. Its `Id` is a flag for the application, a list for the kinds, and a number for `Far`.
format: 1
files:
  flags.yaml: |
    { kind: Telo.Library, metadata: { name: Flags }, exports: { resources: [Id] } }
    ---
    { kind: Telo.JsonSchema, metadata: { name: Id }, schema: { type: boolean } }
  lists.yaml: |
    { kind: Telo.Library, metadata: { name: Lists }, exports: { resources: [Id] } }
    ---
    { kind: Telo.JsonSchema, metadata: { name: Id }, schema: { type: array } }
  numbers.yaml: |
    { kind: Telo.Library, metadata: { name: Numbers }, exports: { resources: [Id, Node] } }
    ---
    { kind: Telo.JsonSchema, metadata: { name: Id }, schema: { type: integer } }
    ---
    { kind: Telo.JsonSchema, metadata: { name: Node }, schema: { type: object, properties: { id: { $ref: "telo://Self/Id" }, up: { $ref: "#" } } } }
  kinds.yaml: |
    kind: Telo.Library
    metadata: { name: Kinds }
    imports: { Types: ./lists.yaml }
    exports: { kinds: [Source, Gate] }
    ---
    kind: Telo.Definition
    metadata: { name: Source }
    capability: Telo.Invocable
    controllers: [probe:Echo]
    schema: { type: object, properties: { model: { x-telo-ref: { kind: Telo.Type, use: schema } }, written: { type: object } } }
    ---
    kind: Telo.Definition
    metadata: { name: Gate }
    capability: Telo.Invocable
    controllers: [probe:Echo]
    schema:
      type: object
      properties:
        model: { x-telo-ref: { kind: Telo.Type, use: schema } }
        first: { x-telo-ref: { kind: Telo.Invocable, use: dependency } }
        second: { x-telo-ref: { kind: Telo.Invocable, use: dependency } }
    inputType:
      type: object
      properties:
        own: { x-telo-value-schema-from: model }
        inline: { x-telo-value-schema-from: /first/model }
        raw: { x-telo-value-schema-from: /first/written }
        named: { x-telo-value-schema-from: /second/model }
        patch: { type: object, additionalProperties: { x-telo-value-schema-from: { from: /first/model, member: "0#" } } }
    outputType: { type: object, properties: { made: { x-telo-value-schema-from: /first/model } } }
  far.yaml: |
    kind: Telo.Library
    metadata: { name: Far }
    imports: { Kinds: ./kinds.yaml, Types: ./numbers.yaml, Other: ./lists.yaml }
    exports: { resources: [first, second, Row, Id] }
    ---
    { kind: Telo.JsonSchema, metadata: { name: Id }, schema: { type: string } }
    ---
    kind: Telo.JsonSchema
    metadata: { name: Row }
    schema:
      type: object
      properties:
        id: { $ref: "telo://Types/Id" }
        list: { $ref: "telo://Other/Id" }
        word: { $ref: "telo://Self/Id" }
        node: { $ref: "telo://Types/Node" }
        next: { $ref: "#" }
    ---
    kind: Kinds.Source
    metadata: { name: first }
    model: { kind: Telo.JsonSchema, schema: { type: object, properties: { id: { $ref: "telo://Types/Id" } } } }
    written: { $ref: "telo://Types/Id" }
    ---
    { kind: Kinds.Source, metadata: { name: second }, model: !ref Row }
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Kinds: ./kinds.yaml, Far: ./far.yaml, Types: ./flags.yaml }
    ---
    kind: Kinds.Gate
    metadata: { name: gate }
    model: { kind: Telo.JsonSchema, schema: { type: object, properties: { id: { $ref: "telo://Types/Id" } } } }
    first: !ref Far.first
    second: !ref Far.second
    ---
    { kind: Kinds.Gate, metadata: { name: direct }, model: !ref Far.Row }
cases:
  - id: shapes-fit
    title: An alias inside a reached type goes through the imports of the module that wrote the type, in every form and at every remove
    clauses: [contract.typed.document.named-shape, contract.typed.document.local-references, contract.typed.member.map-values]
    steps:
      - start: telo.yaml
      - { invoke: gate, inputs: &forms { own: { id: true }, inline: { id: 1 }, raw: 1, patch: { id: 1 }, made: { id: 1 } }, returns: *forms }
      - invoke: gate
        inputs: &named { named: &row { id: 1, list: [], word: a, node: { id: 1, up: { id: 1, word: 1 } }, next: { id: 1 } } }
        returns: *named
      - { invoke: direct, inputs: { own: *row }, returns: { own: *row } }

  - id: shapes-misfit
    title: Each of those shapes is enforced, and no namesake is
    clauses: [contract.typed.document.named-shape, contract.typed.document.local-references, contract.typed.member.map-values]
    control: shapes-fit
    steps:
      - start: telo.yaml
      - { invoke: gate, inputs: { own: { id: [] } }, fails: ERR_INPUT_INVALID }
      - { invoke: gate, inputs: { inline: { id: true } }, fails: ERR_INPUT_INVALID }
      - { invoke: gate, inputs: { raw: true }, fails: ERR_INPUT_INVALID }
      - { invoke: gate, inputs: { patch: { id: true } }, fails: ERR_INPUT_INVALID }
      - { invoke: gate, inputs: { made: { id: true } }, fails: ERR_OUTPUT_INVALID }
      - { invoke: gate, inputs: { named: { list: 1 } }, fails: ERR_INPUT_INVALID }
      - { invoke: gate, inputs: { named: { node: { up: { id: a } } } }, fails: ERR_INPUT_INVALID }
      - { invoke: gate, inputs: { named: { next: { next: { id: true } } } }, fails: ERR_INPUT_INVALID }
      - { invoke: direct, inputs: { own: { id: true } }, fails: ERR_INPUT_INVALID }

  - id: in-templates
    title: An entry's aliases are its definition's, and those of a type or an inline resource that it is forwarded are the consumer's
    clauses: [contract.typed.document.named-shape, contract.typed.crossing.holder-scope, contract.typed.yield.type-forms]
    control: shapes-fit
    append:
      far.yaml: |
        kind: Telo.Definition
        metadata: { name: Wrapper }
        capability: Telo.Invocable
        schema:
          type: object
          properties: { model: { x-telo-ref: { kind: Telo.Type, use: schema } }, source: { x-telo-ref: { kind: Telo.Invocable, use: dependency } } }
        resources:
          - { kind: Kinds.Source, metadata: { name: typed }, model: !ref Types.Id, written: { $ref: "telo://Types/Id" } }
          - { kind: Kinds.Gate, metadata: { name: inner }, model: !cel "self.model", first: !ref typed, second: !cel "self.source" }
        invoke: !ref inner
      telo.yaml: |
        kind: Far.Wrapper
        metadata: { name: wrapper }
        model: { kind: Telo.JsonSchema, schema: { type: array, items: { $ref: "telo://Types/Id" } } }
        source: { kind: Kinds.Source, model: !ref Types.Id }
    edit: { far.yaml: { 'exports: {': 'exports: { kinds: [Wrapper],' } }
    steps:
      - start: telo.yaml
      - { invoke: wrapper, inputs: &wrapped { own: [true], named: true, inline: 1, raw: 1 }, returns: *wrapped }
      - { invoke: wrapper, inputs: { own: [1] }, fails: ERR_INPUT_INVALID }
      - { invoke: wrapper, inputs: { named: 1 }, fails: ERR_INPUT_INVALID }
      - { invoke: wrapper, inputs: { inline: true }, fails: ERR_INPUT_INVALID }
      - { invoke: wrapper, inputs: { raw: true }, fails: ERR_INPUT_INVALID }

  - id: supplied
    title: The aliases in a supplied resource's types are the importer's
    clauses: [contract.typed.document.named-shape, contract.typed.when.as-held, contract.typed.yield.type-forms]
    control: shapes-fit
    append:
      far.yaml: "{ kind: Kinds.Gate, metadata: { name: door }, first: !ref given }"
      telo.yaml: |
        { kind: Kinds.Source, metadata: { name: lent }, model: !ref Types.Id, written: { $ref: "telo://Types/Id" } }
        ---
        { kind: Holding.Hold, metadata: { name: caller }, target: !ref Far.door }
    edit:
      far.yaml: { 'exports: { resources: [': "resources: { given: { kind: Kinds.Source } }\nexports: { resources: [door, " }
      telo.yaml: { 'Far: ./far.yaml': 'Holding: ./kit/hold.yaml, Far: { source: ./far.yaml, resources: { given: !ref lent } }' }
    steps:
      - start: telo.yaml
      - { invoke: caller, inputs: &lent { inline: true, raw: true }, returns: *lent }
      - { invoke: caller, inputs: { inline: 1 }, fails: ERR_INPUT_INVALID }
      - { invoke: caller, inputs: { raw: 1 }, fails: ERR_INPUT_INVALID }

  - id: default-fits
    title: A checker reads a reached type's alias in its own module when it judges an omitted value
    clauses: [contract.typed.when.checker-omitted, contract.typed.document.named-shape]
    edit:
      kinds.yaml: { 'inline: {': 'inline: { default: { id: 1 },' }
      telo.yaml: { 'imports:': "targets: [{ invoke: !ref gate, inputs: {} }]\nimports:" }
    steps:
      - check: telo.yaml

  - id: default-misfits
    title: A default is reported that fits only the shape behind the caller's alias
    clauses: [contract.typed.when.checker-omitted, contract.typed.document.named-shape]
    control: default-fits
    edit: { kinds.yaml: { 'default: { id: 1 }': 'default: { id: true }' } }
    steps:
      - { check: telo.yaml, reports: any }
