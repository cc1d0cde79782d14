# The contract of a resource that a scope declares, on the first entry and on later ones.
format: 1
files:
  lib.yaml: |
    kind: Telo.Library
    metadata: { name: Lib }
    exports: { kinds: [Gate, Source] }
    ---
    kind: Telo.Definition
    metadata: { name: Source }
    capability: Telo.Invocable
    schema: { type: object, properties: { model: { x-telo-ref: { kind: Telo.Type, use: schema } } } }
    controllers: [probe:Echo]
    ---
    kind: Telo.Definition
    metadata: { name: Gate }
    capability: Telo.Invocable
    schema: { type: object, properties: { sources: { type: array, items: { x-telo-ref: { kind: Self.Source, use: dependency } } } } }
    inputType: { type: object, properties: { data: { type: object, x-telo-value-schema-from: /sources/*/model } } }
    outputType: { type: object, properties: { data: { type: object, x-telo-value-schema-from: /sources/*/model } } }
    controllers: [probe:Echo]
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Holding: ./kit/hold.yaml }
cases:
  - id: one-direction
    title: A scope's resource that writes one direction keeps its kind's other, with fresh defaults and exact numbers at each entry
    clauses: [contract.layering.per-direction, contract.defaults.every-level, contract.defaults.caller-untouched, contract.defaults.deterministic, contract.numbers.original-dispatched, contract.scalars.output-number]
    files:
      lib.yaml: |
        { kind: Telo.Library, metadata: { name: Lib }, exports: { kinds: [Meter] } }
        ---
        kind: Telo.Definition
        metadata: { name: Meter }
        capability: Telo.Invocable
        schema: { type: object, properties: { mutate: { type: boolean }, inputType: { x-telo-ref: { kind: Telo.Type, use: schema } } } }
        inputType: { type: object, required: [never] }
        outputType: { type: object, properties: { ratio: { type: number, maximum: 9 } } }
        controllers: [probe:Echo]
    append:
      telo.yaml: |
        kind: Holding.HoldScoped
        metadata: { name: host }
        target: local
        with:
          - kind: Lib.Meter
            metadata: { name: local }
            mutate: true
            inputType:
              kind: Telo.JsonSchema
              schema:
                type: object
                properties:
                  id: { type: integer }
                  options: { type: object, default: { pace: slow } }
                  rows: { type: array, items: { type: object, properties: { unit: { type: string, default: kg } } } }
    edit: { telo.yaml: { "imports: {": "imports: { Lib: ./lib.yaml," } }
    steps:
      - start: telo.yaml
      - &call
        invoke: host
        inputs: &sent { id: 9007199254740993, ratio: 2, rows: [{}] }
        returns: !some { ratio: !double 2 }
        recorded: { local.invoke: [{ id: !int 9007199254740993, ratio: 2, options: { pace: slow }, rows: [{ unit: kg }] }], host.sent: [*sent] }
      - *call

  - id: other-direction-is-judged
    title: The kind's side is enforced there beside the resource's own
    clauses: [contract.layering.per-direction, contract.errors.output-code, contract.errors.input-code]
    control: one-direction
    steps:
      - start: telo.yaml
      - { invoke: host, inputs: { ratio: 10 }, fails: ERR_OUTPUT_INVALID }
      - { invoke: host, inputs: { id: x }, fails: ERR_INPUT_INVALID }
      - { invoke: host, inputs: { ratio: 10 }, fails: ERR_OUTPUT_INVALID }

  - id: typed-through-a-list
    title: Types reached through a list of the scope's and the module's resources give defaults and scalars, and differ from scope to scope
    clauses: [contract.typed.location.wildcard, contract.typed.through.defaults, contract.typed.through.scalars, contract.typed.document.local-references]
    append:
      telo.yaml: |
        { kind: Lib.Source, metadata: { name: far }, model: { kind: Telo.JsonSchema, schema: { type: object, properties: { tone: { type: string, default: warm } } } } }
        ---
        kind: Holding.HoldScoped
        metadata: { name: counted }
        target: gate
        with:
          - { kind: Lib.Gate, metadata: { name: gate }, sources: [!ref far, !ref near] }
          - kind: Lib.Source
            metadata: { name: near }
            model: { kind: Telo.JsonSchema, schema: { type: object, properties: { size: { $ref: "#/$defs/Size" } }, $defs: { Size: { type: integer } } } }
        ---
        kind: Holding.HoldScoped
        metadata: { name: worded }
        target: gate
        with:
          - { kind: Lib.Gate, metadata: { name: gate }, sources: [!ref far, !ref near] }
          - { kind: Lib.Source, metadata: { name: near }, model: { kind: Telo.JsonSchema, schema: { type: object, properties: { size: { type: string } } } } }
    edit: { telo.yaml: { "imports: {": "imports: { Lib: ./lib.yaml," } }
    steps:
      - start: telo.yaml
      - &counted { invoke: counted, inputs: { data: { size: 2.0 } }, returns: { data: { size: !int 2, tone: warm } } }
      - { invoke: worded, inputs: { data: { size: big } }, returns: { data: { size: big, tone: warm } } }
      - *counted

  - id: each-type-is-enforced
    title: Each of those types is enforced
    clauses: [contract.typed.location.wildcard, contract.typed.yield.conjunction]
    control: typed-through-a-list
    steps:
      - start: telo.yaml
      - { invoke: counted, inputs: { data: { size: big } }, fails: ERR_INPUT_INVALID }
      - { invoke: counted, inputs: { data: { tone: 1 } }, fails: ERR_INPUT_INVALID }
      - { invoke: worded, inputs: { data: { size: 2 } }, fails: ERR_INPUT_INVALID }

  - id: host-path
    title: A scope's resource may write an absolute host path of any host
    clauses: [contract.values.host-path.host-neutral]
    files:
      lib.yaml: |
        { kind: Telo.Library, metadata: { name: Lib }, exports: { kinds: [Store] } }
        ---
        kind: Telo.Definition
        metadata: { name: Store }
        capability: Telo.Invocable
        schema: { type: object, properties: { value: { type: string, x-telo-type: Telo.HostPath } } }
        controllers: [probe:Constant]
    append:
      telo.yaml: |
        { kind: Holding.HoldScoped, metadata: { name: host }, target: local, with: [{ kind: Lib.Store, metadata: { name: local }, value: 'C:\data\in' }] }
    edit: { telo.yaml: { "imports: {": "imports: { Lib: ./lib.yaml," } }
    steps:
      - start: telo.yaml
      - { invoke: host, returns: 'C:\data\in' }

  - id: relative-host-path
    title: A relative one is refused, at every entry
    clauses: [contract.values.host-path.absolute]
    control: host-path
    edit: { telo.yaml: { 'C:\data\in': data/in } }
    steps:
      - { start: telo.yaml, orStatic: any }
      - &refused { invoke: host, fails: { code: any, orAtStart: any } }
      - *refused
