# The earliest that one resource can call another: from its own `init`, while the application is still starting.
format: 1
files:
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Basic: ./kit/basic.yaml, Holding: ./kit/hold.yaml }
    ---
    kind: Basic.Echo
    metadata: { name: echo }
    inputType:
      kind: Telo.JsonSchema
      schema: { type: object, properties: { count: { type: integer }, tone: { type: string, default: warm } } }
    outputType:
      kind: Telo.JsonSchema
      schema: { type: object, properties: { count: { maximum: 9 } } }
    ---
    kind: Holding.Hold
    metadata: { name: caller }
    target: !ref echo
    atInit: true
    inputs: { count: 1 }
cases:
  - id: defaults-filled
    title: A call made from another resource's init has its defaults filled
    clauses: [contract.binding.at-creation]
    steps:
      - start: telo.yaml
        recorded: { echo.invoke: [{ count: 1, tone: warm }], caller.result: [{ count: 1, tone: warm }] }

  - id: input-violation
    title: A call made from another resource's init has its inputs validated
    clauses: [contract.binding.at-creation]
    control: defaults-filled
    edit: { telo.yaml: { "count: 1": 'count: !cel "dyn(''one'')"' } }
    steps:
      - { start: telo.yaml, fails: any, order: [caller.init, caller.sent], recorded: { echo.invoke: [] } }

  - id: output-violation
    title: A call made from another resource's init has its result validated
    clauses: [contract.binding.at-creation]
    control: defaults-filled
    edit: { telo.yaml: { "count: 1": "count: 10" } }
    steps:
      - { start: telo.yaml, fails: any, order: [echo.invoke, caller.sent], recorded: { caller.result: [] } }
