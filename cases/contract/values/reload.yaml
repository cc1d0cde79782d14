format: 1
requires: [plain-encoding]
files:
  lib.yaml: |
    kind: Telo.Library
    metadata: { name: Lib }
    exports: { kinds: [Timer] }
    ---
    kind: Telo.Definition
    metadata: { name: Timer }
    capability: Telo.Invocable
    controllers: [probe:Constant]
    schema: { type: object, properties: { value: { x-telo-type: Telo.Duration } } }
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Lib: ./lib.yaml, Basic: ./kit/basic.yaml, Holding: ./kit/hold.yaml }
    ---
    { kind: Lib.Timer, metadata: { name: timer }, value: 2s }
    ---
    kind: Basic.Echo
    metadata: { name: sink }
    inputType: { kind: Telo.JsonSchema, schema: { type: object, properties: { it: { x-telo-type: Telo.Duration } } } }
    outputType: { kind: Telo.JsonSchema, schema: { type: object, properties: { count: { type: integer } } } }
    ---
    { kind: Holding.Hold, metadata: { name: caller }, target: !ref sink, inputs: { it: 100s, count: 7 } }
cases:
  - id: changed-text
    title: A reload decodes the text that has changed, in a field and in an argument map
    clauses: [contract.values.decode.configuration, contract.values.decode.argument-map]
    steps:
      - start: telo.yaml
      - { invoke: timer, returns: !duration 2s }
      - reload: { edit: { telo.yaml: { "value: 2s": "value: 3s", "it: 100s": "it: 4s" } } }
      - { invoke: timer, returns: !duration 3s }
      - { invoke: caller, returns: { it: !duration 4s, count: 7 } }

  - id: changed-contract
    title: A caller that is rebuilt with its callee has its text decoded, and its result normalized, by the new contract
    clauses: [contract.values.decode.argument-map, contract.values.decode.at-creation, contract.scalars.declared-paths]
    steps:
      - start: telo.yaml
      - { invoke: caller, returns: { it: !duration 100s, count: !int 7 } }
      - reload: { edit: { telo.yaml: { Telo.Duration: Telo.Bytes, "type: integer": "type: number" } } }
      - { invoke: caller, returns: { it: !bytes 100s, count: !double 7 } }

  - id: changed-model
    title: A slot typed by the declaration is decoded anew when its resource names another shape
    clauses: [contract.values.decode.derived-slot]
    files:
      telo.yaml: |
        kind: Telo.Application
        metadata: { name: App }
        imports: { Lib: ./lib.yaml }
        ---
        { kind: Telo.JsonSchema, metadata: { name: First }, schema: { x-telo-type: Telo.Duration } }
        ---
        { kind: Telo.JsonSchema, metadata: { name: Second }, schema: { x-telo-type: Telo.Bytes } }
        ---
        { kind: Lib.Timer, metadata: { name: timer }, model: !ref First, value: 100s }
    edit:
      lib.yaml:
        'value: { x-telo-type: Telo.Duration }': 'model: { x-telo-ref: { kind: Telo.Type, use: schema } }, value: { x-telo-value-schema-from: model }'
    steps:
      - start: telo.yaml
      - { invoke: timer, returns: !duration 100s }
      - reload: { edit: { telo.yaml: { "!ref First": "!ref Second" } } }
      - { invoke: timer, returns: !bytes 100s }
