format: 1
requires: [plain-encoding]
files:
  lib.yaml: |
    kind: Telo.Library
    metadata: { name: Lib }
    imports: { Basic: ./kit/basic.yaml, Flow: ./kit/steps.yaml }
    exports: { resources: [flow] }
    ---
    kind: Basic.Echo
    metadata: { name: dial }
    inputType: { kind: Telo.JsonSchema, schema: { type: object, properties: { url: { x-telo-type: Telo.Url } } } }
    ---
    kind: Flow.Steps
    metadata: { name: flow }
    steps: [{ name: send, invoke: !ref dial, inputs: { url: "amqp://q.test" } }]
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Lib: ./lib.yaml, Holding: ./kit/hold.yaml }
    ---
    { kind: Holding.Hold, metadata: { name: caller }, target: !ref Lib.flow }
cases:
  - id: built
    title: A Url written in a step's arguments reaches the target built
    clauses: [contract.values.decode.argument-map]
    steps:
      - start: telo.yaml
      - { invoke: caller, recorded: { dial.invoke: [{ url: !url amqp://q.test }] } }

  - id: unbuildable
    title: One that does not build fails the call with the direction's code, and not the creation
    clauses: [contract.values.decode.unread-left-as-written, contract.values.refusal.direction-code]
    control: built
    edit: { lib.yaml: { "amqp://q.test": nowhere } }
    steps:
      - { start: telo.yaml, orStatic: any }
      - { invoke: caller, fails: ERR_INPUT_INVALID, recorded: { dial.invoke: [] } }
