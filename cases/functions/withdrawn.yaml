# An evaluation that outlives its function. The keeper runs the lender's expression. A runtime that rebuilds the
# keeper at the reload leaves it no expression, and then it returns null.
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
        catch: { type: boolean }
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
    title: An evaluation does not reach a function that a reload has taken away, and that is no failure of a function
    clauses: [contract.functions.bind.withdrawn]
    control: callee-stays
    append:
      telo.yaml: |
        kind: Catching.Catch
        metadata: { name: front }
        target: !ref keeper
        catches:
          - { when: !cel "error.code == 'ERR_FUNCTION_FAILED'", value: wrapped }
          - { value: stopped }
    edit: { telo.yaml: { "imports: {": "imports: { Catching: ./kit/catch.yaml," } }
    steps:
      - start: telo.yaml
      - { invoke: front, returns: 10 }
      - reload: { edit: { telo.yaml: { "name: fee": "name: toll", ', lendTo: !ref keeper, value: !cel "Self.fee()"': "" } } }
      - { invoke: front, returns: !either [stopped, null] }

  - id: native-callee-withdrawn
    title: Nor does it reach the code of a native function that has been torn down
    clauses: [contract.functions.bind.withdrawn]
    control: callee-stays
    from: callee-withdrawn
    append:
      parts.yaml: |
        kind: Telo.Definition
        metadata: { name: Native }
        capability: Telo.Callable
        schema: { type: object }
        params: []
        returns: { schema: { anyOf: [{}] } }
        controllers: [probe:Function]
    edit:
      parts.yaml: { "[Lender]": "[Lender, Native]" }
      telo.yaml: { Telo.Function: Parts.Native, ', params: [], returns: { schema: { anyOf: [{}] } }, body: !cel "10"': "" }
    steps:
      - start: telo.yaml
      - { invoke: front, returns: {} }
      - reload: { edit: { telo.yaml: { "name: fee": "name: toll", ', lendTo: !ref keeper, value: !cel "Self.fee()"': "" } } }
      - { invoke: front, returns: !either [stopped, null], recorded: { fee.call: [] } }

  - id: cancellation-is-not-wrapped
    title: Where that evaluation shows which code is a cancellation, a function that throws it is not wrapped, by a holder or by a body
    clauses: [contract.functions.error.passes-unchanged, contract.functions.bind.withdrawn]
    append:
      parts.yaml: |
        kind: Telo.Definition
        metadata: { name: Native }
        capability: Telo.Callable
        schema: { type: object, properties: { does: {}, code: {}, message: {}, target: { x-telo-ref: { kind: Self.Native, use: call } } } }
        params: []
        returns: { schema: { anyOf: [{}] } }
        controllers: [probe:Function]
      telo.yaml: |
        { kind: Parts.Native, metadata: { name: quit }, does: throw, code: ERR_INVOKE_CANCELLED, message: cancelled }
        ---
        { kind: Parts.Native, metadata: { name: relay }, does: call, target: !ref quit }
        ---
        { kind: Telo.Function, metadata: { name: outer }, params: [], returns: { schema: { anyOf: [{}] } }, body: !cel "Self.relay()" }
        ---
        { kind: Parts.Lender, metadata: { name: thrower }, catch: true, value: !cel "Self.outer()" }
        ---
        kind: Flow.Steps
        metadata: { name: compare }
        steps: [{ name: late, invoke: !ref keeper }, { name: thrown, invoke: !ref thrower }]
        outputs: !cel "steps.late.result != {'caught': 'ERR_INVOKE_CANCELLED'} || steps.thrown.result == steps.late.result"
    edit:
      parts.yaml: { "[Lender]": "[Lender, Native]" }
      telo.yaml: { "imports: {": "imports: { Flow: ./kit/steps.yaml,", "{ name: keeper }": "{ name: keeper }, catch: true" }
    steps:
      - start: telo.yaml
      - reload: { edit: { telo.yaml: { "name: fee": "name: toll", ', lendTo: !ref keeper, value: !cel "Self.fee()"': "" } } }
      - { invoke: compare, returns: true }

  - id: fails-as-a-cancellation
    title: That evaluation fails as a cancellation
    clauses: [contract.functions.bind.withdrawn, contract.functions.error.signal-codes]
    control: callee-stays
    steps:
      - start: telo.yaml
      - reload: { edit: { telo.yaml: { "name: fee": "name: toll", ', lendTo: !ref keeper, value: !cel "Self.fee()"': "" } } }
      - { invoke: keeper, fails: ERR_INVOKE_CANCELLED }

  # A runtime may ask for a restart instead, and then a fresh call gives the old answer too.
  - id: callee-rebuilt
    title: An evaluation does not reach the old instance of a rebuilt function, by the module's name or through an import
    clauses: [contract.functions.bind.withdrawn]
    files:
      lib.yaml: |
        kind: Telo.Library
        metadata: { name: Lib }
        variables: { rates: { type: object } }
        exports: { resources: [toll] }
        ---
        kind: Telo.Definition
        metadata: { name: Native }
        capability: Telo.Callable
        schema: { type: object, properties: { does: {}, value: { x-telo-eval: compile } } }
        params: []
        returns: { schema: { type: object } }
        controllers: [probe:Function]
        ---
        { kind: Self.Native, metadata: { name: toll }, does: constant, value: !cel "variables.rates" }
    append:
      telo.yaml: |
        { kind: Parts.Lender, metadata: { name: farKeeper }, catch: true }
        ---
        { kind: Parts.Lender, metadata: { name: farLender }, catch: true, lendTo: !ref farKeeper, value: !cel "Lib.toll()" }
        ---
        kind: Flow.Steps
        metadata: { name: compare }
        steps: [{ name: near, invoke: !ref keeper }, { name: far, invoke: !ref farKeeper }]
        outputs:
          near: !cel "steps.near.result != {'rate': 'old'} || steps.near.result == Self.fee()"
          far: !cel "steps.far.result != {'rate': 'old'} || steps.far.result == Self.fee()"
    edit:
      telo.yaml:
        "imports: {": 'imports: { Flow: ./kit/steps.yaml, Lib: { source: ./lib.yaml, variables: { rates: !cel "Self.fee()" } },'
        "{ name: keeper }": "{ name: keeper }, catch: true"
        'lendTo: !ref keeper, value: !cel "Self.fee()"': 'catch: true, lendTo: !ref keeper, value: !cel "App.fee()"'
        '{ anyOf: [{}] } }, body: !cel "10"': "{ type: object } }, body: !cel \"{'rate': 'old'}\""
    steps:
      - start: telo.yaml
      - { invoke: keeper, returns: { rate: old } }
      - { invoke: farKeeper, returns: { rate: old } }
      - reload:
          edit:
            telo.yaml: { "'old'}\"": "'new'}\"", ', lendTo: !ref keeper, value: !cel "App.fee()"': "", ', lendTo: !ref farKeeper, value: !cel "Lib.toll()"': "" }
      - { invoke: compare, returns: { near: true, far: true } }
