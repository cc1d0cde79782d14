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

  - id: provider
    title: A provider may be asked from another resource's init
    clauses: [contract.binding.at-creation, contract.verbs.provide]
    files:
      lib.yaml: |
        kind: Telo.Library
        metadata: { name: Lib }
        exports: { kinds: [Asker] }
        ---
        kind: Telo.Definition
        metadata: { name: Asker }
        capability: Telo.Invocable
        schema: { type: object, properties: { target: { x-telo-ref: { kind: Telo.Provider, use: dependency } }, atInit: {} } }
        controllers: [probe:HoldProvider]
      telo.yaml: |
        kind: Telo.Application
        metadata: { name: App }
        imports: { Lib: ./lib.yaml, Basic: ./kit/basic.yaml }
        ---
        { kind: Lib.Asker, metadata: { name: caller }, target: !ref source, atInit: true }
        ---
        { kind: Basic.Provider, metadata: { name: source }, outputType: !ref Result, value: { count: 1 } }
        ---
        { kind: Telo.JsonSchema, metadata: { name: Result }, schema: { type: object, properties: { count: { maximum: 9 } } } }
    steps:
      - { start: telo.yaml, recorded: { caller.result: [{ count: 1 }] } }

  - id: provider-violation
    title: What it provides then is validated, by a type that is declared after both
    clauses: [contract.binding.at-creation, contract.verbs.provide]
    control: provider
    edit: { telo.yaml: { "count: 1": "count: 10" } }
    steps:
      - { start: telo.yaml, fails: any, recorded: { caller.result: [] } }

  - id: in-a-library
    title: A library's resource that is called while the library starts has its mapping and both its contracts
    clauses: [contract.binding.at-creation, contract.composition.inputs]
    files:
      lib.yaml: |
        kind: Telo.Library
        metadata: { name: Lib }
        imports: { Holding: ./kit/hold.yaml }
        ---
        { kind: Telo.Definition, metadata: { name: Parent }, capability: Telo.Invocable, schema: { type: object }, inputType: { type: object, properties: { tone: { default: warm } } }, controllers: [probe:Echo] }
        ---
        { kind: Telo.Definition, metadata: { name: Child }, extends: Self.Parent, schema: { type: object }, inputType: { type: object, properties: { word: { default: hi } } }, inputs: { text: !cel "inputs.word" } }
        ---
        { kind: Holding.Hold, metadata: { name: caller }, target: !ref child, atInit: true }
        ---
        { kind: Self.Child, metadata: { name: child } }
      telo.yaml: "{ kind: Telo.Application, metadata: { name: App }, imports: { Lib: ./lib.yaml } }"
    steps:
      - { start: telo.yaml, recorded: { caller.result: [{ text: hi, tone: warm }] } }

  - id: in-each-place
    title: What is called from an init is bound by then in a scope, in a template's body and inline
    clauses: [contract.binding.at-creation]
    append:
      telo.yaml: |
        { kind: Telo.JsonSchema, metadata: { name: Args }, schema: { type: object, properties: { tone: { default: calm } } } }
        ---
        { kind: Holding.Hold, metadata: { name: inline }, target: { kind: Basic.Echo, inputType: !ref Args }, atInit: true }
        ---
        kind: Telo.Definition
        metadata: { name: Box }
        capability: Telo.Invocable
        schema: { type: object }
        resources:
          - { kind: Holding.Hold, metadata: { name: relay }, target: !ref entry, atInit: true }
          - { kind: Basic.Echo, metadata: { name: entry }, inputType: !ref Args }
        invoke: !ref relay
        ---
        { kind: Self.Box, metadata: { name: box } }
        ---
        kind: Holding.HoldScoped
        metadata: { name: scoped }
        with:
          - { kind: Holding.Hold, metadata: { name: near }, target: !ref local, atInit: true }
          - { kind: Basic.Echo, metadata: { name: local }, inputType: !ref Args }
    steps:
      - { start: telo.yaml, recorded: { "*.result": !has [&filled { tone: calm }, *filled] } }
      - { invoke: scoped, recorded: { near.result: [*filled] } }

  - id: during-a-reload
    title: So is one that a reload rebuilds, to its new contract, whether it is named, inline or scoped
    clauses: [contract.binding.at-creation]
    append:
      telo.yaml: |
        { kind: Holding.Hold, metadata: { name: inline }, atInit: true, target: { kind: Basic.Echo, inputType: { kind: Telo.JsonSchema, schema: { type: object, properties: { size: { default: small } } } } } }
        ---
        { kind: Holding.HoldScoped, metadata: { name: scoped }, target: local, with: [{ kind: Basic.Echo, metadata: { name: local }, inputType: { kind: Telo.JsonSchema, schema: { type: object, properties: { pace: { default: slow } } } } }] }
    steps:
      - start: telo.yaml
      - { invoke: scoped, returns: { pace: slow } }
      - reload: { edit: { telo.yaml: { warm: stern, small: large, slow: fast } } }
        recorded: { caller.result: [{ count: 1, tone: stern }], inline.result: [{ size: large }] }
      - { invoke: scoped, returns: { pace: fast } }
