# A binding does not outlive the function that it was made to.
format: 1
files:
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Basic: ./kit/basic.yaml }
    ---
    kind: Telo.Function
    metadata: { name: gap }
    params: [{ name: high, schema: { type: integer } }, { name: low, schema: { type: integer } }]
    returns: { schema: { type: integer } }
    body: !cel "high - low"
    ---
    { kind: Basic.Evaluate, metadata: { name: caller }, value: !cel "Self.gap(5, 3)" }
cases:
  - id: parameters-change
    title: An unchanged call follows its callee's parameters when they swap places, and when one is added
    clauses: [contract.functions.args.by-name, contract.functions.bind.withdrawn]
    steps:
      - start: telo.yaml
      - { invoke: caller, returns: 2 }
      - reload: { edit: { telo.yaml: { "[{ name: high": "[{ name: low", ", { name: low": ", { name: high" } } }
      - { invoke: caller, returns: -2 }
      - reload: { edit: { telo.yaml: { "} }]": "} }, { name: by, schema: { type: integer, default: 10 }, optional: true }]", "high - low": "(high - low) * by" } } }
      - { invoke: caller, returns: -20 }

  - id: name-returns
    title: A name whose function one reload took away is bound anew when another brings it back
    clauses: [contract.functions.bind.withdrawn, contract.functions.bind.dependency]
    steps:
      - start: telo.yaml
      - { invoke: caller, returns: 2 }
      - reload: { edit: { telo.yaml: { "name: gap": "name: sum", "high - low": "high + low", Self.gap: Self.sum } } }
      - { invoke: caller, returns: 8 }
      - reload: { edit: { telo.yaml: { "name: sum": "name: gap", "high + low": "high * low", Self.sum: Self.gap } } }
      - { invoke: caller, returns: 15 }

  - id: callers-in-a-scope-and-a-provider
    title: A change reaches a startup field in a scope, and a provider's field
    clauses: [contract.functions.bind.dependency, contract.functions.bind.withdrawn]
    append:
      telo.yaml: |
        kind: Holding.HoldScoped
        metadata: { name: scoped }
        with: [{ kind: Basic.Constant, metadata: { name: local }, value: !cel "App.gap(9, 1)" }]
        target: local
        ---
        { kind: Basic.Provider, metadata: { name: source }, value: { gap: !cel "Self.gap(7, 2)" } }
    edit: { telo.yaml: { "imports: {": "imports: { Holding: ./kit/hold.yaml," } }
    steps:
      - start: telo.yaml
      - { invoke: scoped, returns: 8 }
      - { provide: source, returns: { gap: 5 } }
      - reload: { edit: { telo.yaml: { "high - low": "high + low" } } }
      - { invoke: scoped, returns: 10 }
      - { provide: source, returns: { gap: 9 } }

  # No other resource calls these functions, so none binds their names again for the caller.
  - id: only-callers
    title: A change reaches a function's only caller, be that a nested step, an argument map or a hole
    clauses: [contract.functions.bind.dependency, contract.functions.bind.withdrawn]
    append:
      telo.yaml: |
        { kind: Basic.Echo, metadata: { name: echo } }
        ---
        kind: Flow.Steps
        metadata: { name: flow }
        steps: [{ name: choice, if: !cel "true", then: [{ name: send, invoke: !ref echo, inputs: { word: !cel "Self.inStep()" } }] }]
        ---
        { kind: Holding.Hold, metadata: { name: holder }, target: !ref echo, inputs: { word: !cel "App.inMap()" } }
        ---
        { kind: Basic.Evaluate, metadata: { name: label }, value: !interpolate "${{ 1 }} ${{ Self.inHole() }}" }
        ---
        { kind: Telo.Function, metadata: { name: inStep }, params: [], returns: { schema: { type: string } }, body: !cel "'ash'" }
        ---
        { kind: Telo.Function, metadata: { name: inMap }, params: [], returns: { schema: { type: string } }, body: !cel "'elm'" }
        ---
        { kind: Telo.Function, metadata: { name: inHole }, params: [], returns: { schema: { type: string } }, body: !cel "'oak'" }
    edit: { telo.yaml: { "imports: {": "imports: { Flow: ./kit/steps.yaml, Holding: ./kit/hold.yaml," } }
    steps:
      - start: telo.yaml
      - reload: { edit: { telo.yaml: { "'ash'": "'fir'", "'elm'": "'yew'", "'oak'": "'box'" } } }
      - { invoke: flow, recorded: { echo.invoke: [{ word: fir }] } }
      - { invoke: holder, returns: { word: yew } }
      - { invoke: label, returns: 1 box }
