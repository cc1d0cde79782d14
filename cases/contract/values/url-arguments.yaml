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
    steps: [{ name: send, invoke: !ref dial, inputs: { url: "amqp://q.test/jobs" } }]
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
      - { invoke: caller, recorded: { dial.invoke: [{ url: !url amqp://q.test/jobs }] } }

  - id: unbuildable
    title: One that does not build has the direction's code at the call, or the type's at creation
    clauses: [contract.values.decode.unread-left-as-written, contract.values.refusal.direction-code]
    control: built
    edit: { lib.yaml: { "amqp://q.test/jobs": nowhere } }
    steps:
      - { start: telo.yaml, orStatic: any }
      - { invoke: caller, fails: { code: ERR_INPUT_INVALID, orAtStart: ERR_URL_INVALID }, recorded: { dial.invoke: [] } }

  - id: unbuildable-at-the-call
    title: One that does not build is left for the call to refuse
    clauses: [contract.values.build.argument-timing]
    control: built
    edit: { lib.yaml: { "amqp://q.test/jobs": nowhere } }
    steps:
      - { start: telo.yaml, orStatic: any }
      - { invoke: caller, fails: ERR_INPUT_INVALID }
