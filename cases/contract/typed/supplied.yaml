format: 1
files:
  kinds.yaml: |
    kind: Telo.Library
    metadata: { name: Kinds }
    exports: { kinds: [Source, Gate] }
    ---
    kind: Telo.Definition
    metadata: { name: Source }
    capability: Telo.Invocable
    controllers: [probe:Echo]
    schema: { type: object, properties: { model: { x-telo-ref: { kind: Telo.Type, use: schema } } } }
    ---
    kind: Telo.Definition
    metadata: { name: Gate }
    capability: Telo.Invocable
    controllers: [probe:Echo]
    schema: { type: object, properties: { source: { x-telo-ref: { kind: Telo.Invocable, use: dependency } } } }
    inputType: { type: object, properties: { data: { x-telo-value-schema-from: /source/model } } }
  lib.yaml: |
    kind: Telo.Library
    metadata: { name: Lib }
    imports: { Kinds: ./kinds.yaml }
    resources: { given: { kind: Kinds.Source } }
    exports: { resources: [gate] }
    ---
    kind: Telo.JsonSchema
    metadata: { name: Model }
    schema: { type: boolean }
    ---
    kind: Kinds.Gate
    metadata: { name: gate }
    source: !ref given
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports:
      Kinds: ./kinds.yaml
      Holding: ./kit/hold.yaml
      One: { source: ./lib.yaml, resources: { given: !ref numbers } }
      Two: { source: ./lib.yaml, resources: { given: !ref words } }
    ---
    kind: Telo.JsonSchema
    metadata: { name: Model }
    schema: { type: integer }
    ---
    kind: Kinds.Source
    metadata: { name: numbers }
    model: !ref Model
    ---
    kind: Kinds.Source
    metadata: { name: words }
    model: { kind: Telo.JsonSchema, schema: { type: string } }
    ---
    kind: Holding.Hold
    metadata: { name: one }
    target: !ref One.gate
    ---
    kind: Holding.Hold
    metadata: { name: two }
    target: !ref Two.gate
cases:
  - id: each-import-fits
    title: Each import of a library is typed by the resource that it was supplied
    clauses: [contract.typed.when.as-held, contract.typed.crossing.holder-scope]
    steps:
      - start: telo.yaml
      - { invoke: one, inputs: { data: 1 }, returns: { data: 1 } }
      - { invoke: two, inputs: { data: text }, returns: { data: text } }

  - id: supplied-type-misfits
    title: A supplied resource's type is enforced on the first call
    clauses: [contract.typed.when.as-held]
    control: each-import-fits
    steps:
      - start: telo.yaml
      - { invoke: one, inputs: { data: text }, fails: ERR_INPUT_INVALID }

  - id: other-import-misfits
    title: The second import does not share the first one's type
    clauses: [contract.typed.when.as-held]
    control: each-import-fits
    steps:
      - start: telo.yaml
      - { invoke: one, inputs: { data: 1 }, returns: { data: 1 } }
      - { invoke: two, inputs: { data: 1 }, fails: ERR_INPUT_INVALID }

  - id: library-namesake-misfits
    title: A supplied resource names its type in the importer's scope
    clauses: [contract.typed.when.as-held, contract.typed.crossing.holder-scope]
    control: each-import-fits
    steps:
      - start: telo.yaml
      - { invoke: one, inputs: { data: true }, fails: ERR_INPUT_INVALID }

  - id: handed-on-fits
    title: A supplied resource may be handed on to a further library
    clauses: [contract.typed.when.as-held, contract.typed.crossing.holder-scope]
    files:
      middle.yaml: |
        kind: Telo.Library
        metadata: { name: Middle }
        imports:
          Kinds: ./kinds.yaml
          Holding: ./kit/hold.yaml
          Inner: { source: ./lib.yaml, resources: { given: !ref lent } }
        resources: { lent: { kind: Kinds.Source } }
        exports: { resources: [relay] }
        ---
        kind: Holding.Hold
        metadata: { name: relay }
        target: !ref Inner.gate
    edit: { telo.yaml: { './lib.yaml, resources: { given: !ref numbers': './middle.yaml, resources: { lent: !ref numbers', 'One.gate': 'One.relay' } }
    steps:
      - start: telo.yaml
      - { invoke: one, inputs: { data: 1 }, returns: { data: 1 } }

  - id: handed-on-misfits
    title: The type of a resource supplied through two imports is enforced
    clauses: [contract.typed.when.as-held]
    control: handed-on-fits
    steps:
      - start: telo.yaml
      - { invoke: one, inputs: { data: text }, fails: ERR_INPUT_INVALID }

  - id: met-on-the-way-fits
    title: The walk may meet a supplied resource after it has crossed into the library
    clauses: [contract.typed.when.as-held, contract.typed.crossing.holder-scope]
    append:
      kinds.yaml: |
        kind: Telo.Definition
        metadata: { name: Outer }
        capability: Telo.Invocable
        controllers: [probe:Echo]
        schema: { type: object, properties: { inner: { x-telo-ref: { kind: Telo.Invocable, use: dependency } } } }
        inputType: { type: object, properties: { data: { x-telo-value-schema-from: /inner/source/model } } }
      telo.yaml: |
        { kind: Kinds.Outer, metadata: { name: first }, inner: !ref One.gate }
        ---
        { kind: Kinds.Outer, metadata: { name: second }, inner: !ref Two.gate }
    edit: { kinds.yaml: { 'Gate]': 'Gate, Outer]' } }
    steps:
      - start: telo.yaml
      - { invoke: first, inputs: { data: 1 }, returns: { data: 1 } }
      - { invoke: second, inputs: { data: text }, returns: { data: text } }

  - id: met-on-the-way-misfits
    title: Each import's resource leads on to what that import was supplied
    clauses: [contract.typed.when.as-held, contract.typed.crossing.holder-scope]
    control: met-on-the-way-fits
    steps:
      - start: telo.yaml
      - { invoke: first, inputs: { data: text }, fails: ERR_INPUT_INVALID }
      - { invoke: second, inputs: { data: 1 }, fails: ERR_INPUT_INVALID }

  - id: type-itself-fits
    title: What a library is supplied may be the type itself, where a runtime takes a shape as a resource input
    clauses: [contract.typed.when.as-held]
    control: each-import-fits
    append: { lib.yaml: "{ kind: Kinds.Source, metadata: { name: typed }, model: !ref given }" }
    edit:
      lib.yaml: { 'given: { kind: Kinds.Source }': 'given: { kind: Telo.JsonSchema }', 'source: !ref given': 'source: !ref typed' }
      telo.yaml: { 'given: !ref numbers': 'given: !ref Model', 'given: !ref words': 'given: !ref Model' }
    steps:
      - { start: telo.yaml, mayRefuse: true }
      - { invoke: one, inputs: { data: 1 }, returns: { data: 1 } }

  - id: type-itself-misfits
    title: A supplied type is enforced, and the library's namesake is not
    clauses: [contract.typed.when.as-held]
    control: each-import-fits
    from: type-itself-fits
    steps:
      - { start: telo.yaml, mayRefuse: true }
      - { invoke: one, inputs: { data: true }, fails: ERR_INPUT_INVALID }
