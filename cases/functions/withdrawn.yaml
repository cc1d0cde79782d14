# An evaluation that outlives its function. The keeper runs the lender's expression, and survives the reload.
format: 1
files:
  parts.yaml: |
    kind: Telo.Library
    metadata: { name: Parts }
    exports: { kinds: [Lender] }
    ---
    kind: Telo.Definition
    metadata: { name: Lender }
    capability: Telo.Invocable
    schema:
      type: object
      properties:
        value: { x-telo-context: { type: object, properties: { inputs: { type: object } } } }
        lendTo: { x-telo-ref: { kind: Self.Lender, use: dependency } }
    controllers: [probe:Evaluate]
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Parts: ./parts.yaml }
    ---
    { kind: Parts.Lender, metadata: { name: keeper } }
    ---
    { kind: Telo.Function, metadata: { name: fee }, params: [], returns: { schema: { anyOf: [{}] } }, body: !cel "10" }
    ---
    { kind: Parts.Lender, metadata: { name: lender }, lendTo: !ref keeper, value: !cel "Self.fee()" }
cases:
  - id: callee-stays
    title: An evaluation that outlives an unrelated reload still reaches its function
    clauses: [contract.functions.bind.withdrawn]
    steps:
      - start: telo.yaml
      - { reload: { append: { telo.yaml: "{ kind: Parts.Lender, metadata: { name: spare } }" } } }
      - { invoke: keeper, returns: 10 }

  - id: callee-withdrawn
    title: An evaluation does not reach a function that a reload has taken away
    clauses: [contract.functions.bind.withdrawn]
    control: callee-stays
    steps:
      - start: telo.yaml
      - { invoke: keeper, returns: 10 }
      - reload: { edit: { telo.yaml: { "name: fee": "name: toll", ', lendTo: !ref keeper, value: !cel "Self.fee()"': "" } } }
      - { invoke: keeper, fails: any }

  - id: fails-as-a-cancellation
    title: That evaluation fails as a cancellation
    clauses: [contract.functions.bind.withdrawn, contract.functions.error.signal-codes]
    control: callee-stays
    steps:
      - start: telo.yaml
      - reload: { edit: { telo.yaml: { "name: fee": "name: toll", ', lendTo: !ref keeper, value: !cel "Self.fee()"': "" } } }
      - { invoke: keeper, fails: ERR_INVOKE_CANCELLED }
