# An instance writes its own contract, and its kind builds the parent's configuration with a `base:`.
format: 1
requires: [scalars.inputs]
files:
  lib.yaml: |
    kind: Telo.Library
    metadata: { name: Lib }
    exports: { kinds: [Based] }
    ---
    kind: Telo.Definition
    metadata: { name: Reader }
    capability: Telo.Invocable
    controllers: [probe:Evaluate]
    inputType: { type: object, properties: { whole: { type: number }, note: { type: string } } }
    schema: { type: object, properties: { value: { x-telo-context: { type: object, properties: { inputs: { type: object, additionalProperties: true } } } } } }
    ---
    kind: Telo.Definition
    metadata: { name: Based }
    extends: Self.Reader
    schema:
      type: object
      properties:
        inputType: { x-telo-ref: { kind: Telo.Type, use: schema } }
        value: { x-telo-eval: runtime, x-telo-context: { type: object, properties: { inputs: { type: object, additionalProperties: true } } } }
    base: { value: !cel self.value }
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Lib: ./lib.yaml }
    ---
    kind: Lib.Based
    metadata: { name: based }
    inputType: { kind: Telo.JsonSchema, schema: { type: object, properties: { whole: { type: integer } } } }
    value: !cel "inputs"
cases:
  - id: read-by-its-own
    title: An expression that a base forwards reads inputs by the instance's own contract
    clauses: [contract.scalars.expression-inputs, contract.base.inheritance]
    steps:
      - start: telo.yaml
      - { invoke: based, inputs: { whole: 7.0 }, returns: { whole: !int 7 } }

  - id: parent-does-not-judge
    title: With no mapping between them, it replaces the contract that the parent declares
    clauses: [contract.layering.instance-first, contract.base.inheritance]
    steps:
      - start: telo.yaml
      - { invoke: based, inputs: { note: true }, returns: { note: true } }
