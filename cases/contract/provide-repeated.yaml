# Each provider counts its calls, and its contract admits the first and the third result.
format: 1
files:
  lib.yaml: |
    kind: Telo.Library
    metadata: { name: Lib }
    imports: { Basic: ./kit/basic.yaml }
    exports: { kinds: [Tally, Ticket, Queue] }
    ---
    { kind: Telo.Definition, metadata: { name: Tally }, capability: Telo.Callable, schema: { type: object, properties: { does: {} } }, params: [], returns: { schema: { type: integer } }, controllers: [probe:Function] }
    ---
    { kind: Self.Tally, metadata: { name: turn }, does: count }
    ---
    kind: Telo.Definition
    metadata: { name: Ticket }
    capability: Telo.Provider
    schema: { type: object, properties: { value: { x-telo-eval: runtime } } }
    outputType: { type: object, properties: { serial: { type: integer, enum: [1, 3] } } }
    controllers: [probe:Evaluate]
    ---
    kind: Telo.Definition
    metadata: { name: Queue }
    capability: Telo.Provider
    schema: { type: object }
    outputType: { type: object, properties: { serial: { type: integer, enum: [1, 3] } } }
    resources: [{ kind: Basic.Evaluate, metadata: { name: inner }, value: { serial: !cel "dyn(double(Self.turn()))" } }]
    provide: !ref inner
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Lib: ./lib.yaml, Holding: ./kit/hold.yaml }
    ---
    { kind: Lib.Tally, metadata: { name: next }, does: count }
    ---
    { kind: Lib.Ticket, metadata: { name: ticket }, value: { serial: !cel "dyn(double(Self.next()))" } }
    ---
    { kind: Lib.Queue, metadata: { name: queue } }
    ---
    { kind: Holding.HoldProvider, metadata: { name: holder }, target: !ref ticket }
cases:
  - id: first-result
    title: A provider and a template may compute their result when they are asked
    clauses: [contract.verbs.provide]
    steps:
      - start: telo.yaml
      - { provide: ticket, returns: { serial: 1 } }
      - { provide: queue, returns: { serial: 1 } }

  # A runtime may keep a provider's first result. One that asks again must judge each answer.
  - id: later-results
    title: Each new result is validated and normalized afresh, after one that passed and after one that did not
    clauses: [contract.verbs.provide, contract.errors.output-code, contract.scalars.output-integer]
    control: first-result
    append:
      telo.yaml: |
        { kind: Catching.Catch, metadata: { name: ticketGuard }, target: !ref holder, catches: [{ value: !cel "error.code" }] }
        ---
        { kind: Catching.Catch, metadata: { name: queueGuard }, target: { kind: Holding.HoldProvider, target: !ref queue }, catches: [{ value: !cel "error.code" }] }
    edit: { telo.yaml: { "imports: {": "imports: { Catching: ./kit/catch.yaml," } }
    steps:
      - start: telo.yaml
      - { provide: ticket, returns: &first { serial: !int 1 } }
      - { invoke: ticketGuard, returns: &refused !either [ERR_OUTPUT_INVALID, *first] }
      - { provide: ticket, returns: &third !either [{ serial: !int 3 }, *first] }
      - { invoke: ticketGuard, returns: *refused }
      - { provide: queue, returns: *first }
      - { invoke: queueGuard, returns: *refused }
      - { provide: queue, returns: *third }
