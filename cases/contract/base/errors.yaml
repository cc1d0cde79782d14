format: 1
files:
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    ---
    kind: Telo.Definition
    metadata: { name: Gate }
    capability: Telo.Invocable
    schema: { type: object }
    throws: { codes: { BUSY: { description: Try later. } } }
    controllers: [probe:Throw]
    ---
    { kind: Self.Gate, metadata: { name: gate }, code: BUSY, data: { queue: [a, b] }, times: 0 }
cases:
  - id: nothing-thrown
    title: A controller that holds an error's data and throws nothing returns
    clauses: [contract.base.error-data]
    steps:
      - start: telo.yaml
      - { invoke: gate, returns: {} }

  - id: data-reaches-the-caller
    title: A structured error keeps its data
    clauses: [contract.base.error-data]
    control: nothing-thrown
    edit: { telo.yaml: { "times: 0": "times: 1" } }
    steps:
      - start: telo.yaml
      - { invoke: gate, fails: { code: BUSY, data: { queue: [a, b] } } }
