# What follows the inputs in a call belongs to the caller and the callee, wherever the callee stands.
format: 1
files:
  lib.yaml: |
    kind: Telo.Library
    metadata: { name: Lib }
    imports: { Holding: ./kit/hold.yaml }
    exports: { kinds: [Counter] }
    ---
    kind: Telo.Definition
    metadata: { name: Counter }
    capability: Telo.Invocable
    schema: { type: object }
    inputType: { type: object, properties: { count: { type: integer }, tone: { default: warm } } }
    outputType: { type: object, properties: { count: { maximum: 9 } } }
    controllers: [probe:Echo]
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Lib: ./lib.yaml, Holding: ./kit/hold.yaml }
    ---
    { kind: Lib.Counter, metadata: { name: counter } }
    ---
    { kind: Holding.Hold, metadata: { name: plain }, target: !ref counter }
    ---
    { kind: Holding.Hold, metadata: { name: stopped }, target: !ref counter, cancelled: true }
    ---
    { kind: Holding.Hold, metadata: { name: wordy }, target: !ref counter, extra: [a, b, c, d, e, f, g, h, null] }
cases:
  - id: per-call
    title: Each call brings its own context and later arguments, however many and though the last is null
    clauses: [contract.forwarding.every-argument, contract.forwarding.context]
    steps:
      - start: telo.yaml
      - { invoke: plain, recorded: &none { counter.extra: [], counter.cancelled: [] } }
      - { invoke: stopped, recorded: { counter.extra: [], counter.cancelled: [true] } }
      - { invoke: wordy, recorded: { counter.extra: [[a, b, c, d, e, f, g, h, null]], counter.cancelled: [] } }
      - { invoke: plain, recorded: *none }
      - { invoke: wordy, inputs: { count: 2.0, tone: calm }, recorded: { counter.extra: [[a, b, c, d, e, f, g, h, null]] } }
      - { invoke: stopped, inputs: { count: 2.0, tone: null }, recorded: { counter.cancelled: [true] } }

  - id: per-call-violations
    title: Later arguments excuse no result, and a refused call leaves nothing behind for the next
    clauses: [contract.forwarding.every-argument, contract.forwarding.context, contract.verbs.invoke]
    control: per-call
    steps:
      - start: telo.yaml
      - { invoke: wordy, inputs: { count: 10 }, fails: ERR_OUTPUT_INVALID }
      - { invoke: stopped, inputs: { count: 10 }, fails: any }
      - { invoke: wordy, inputs: { count: one }, fails: ERR_INPUT_INVALID }
      - { invoke: plain, recorded: *none }

  - id: with-a-url
    title: A binding that builds a Url forwards them too
    clauses: [contract.forwarding.every-argument, contract.forwarding.context, contract.values.build.both-directions]
    edit: { lib.yaml: { "count: { type: integer }": "link: { x-telo-type: Telo.Url }" } }
    steps:
      - start: telo.yaml
      - { invoke: stopped, inputs: { link: "a://x/1" }, recorded: { counter.cancelled: [true] } }
      - { invoke: wordy, inputs: { link: "a://x/1" }, recorded: { counter.extra: [[a, b, c, d, e, f, g, h, null]] } }

  - id: in-each-place
    title: They reach a resource that is inline, in a scope or an entry of a template
    clauses: [contract.forwarding.every-argument, contract.forwarding.context]
    append:
      lib.yaml: |
        kind: Telo.Definition
        metadata: { name: Scoped }
        capability: Telo.Invocable
        schema: { type: object, properties: { with: { type: array, x-telo-scope: /target }, target: { type: string }, extra: {}, cancelled: {} } }
        controllers: [probe:Hold]
        ---
        kind: Telo.Definition
        metadata: { name: Box }
        capability: Telo.Invocable
        schema: { type: object }
        resources:
          - { kind: Self.Counter, metadata: { name: entry } }
          - { kind: Holding.Hold, metadata: { name: relay }, target: !ref entry, extra: [third], cancelled: true }
        invoke: !ref relay
      telo.yaml: |
        { kind: Holding.Hold, metadata: { name: inline }, target: { kind: Lib.Counter }, extra: [third], cancelled: true }
        ---
        { kind: Lib.Scoped, metadata: { name: scoped }, with: [{ kind: Lib.Counter, metadata: { name: local } }], target: local, extra: [third], cancelled: true }
        ---
        { kind: Lib.Box, metadata: { name: boxed } }
    edit: { lib.yaml: { "[Counter]": "[Counter, Scoped, Box]" } }
    steps:
      - start: telo.yaml
      - { invoke: inline, recorded: &both { "*.extra": [[third]], "*.cancelled": [true] } }
      - { invoke: scoped, recorded: *both }
      - { invoke: boxed, recorded: *both }

  - id: other-contracts
    title: They pass a named type, a typed node, a stream's node and a field that is evaluated per call
    clauses: [contract.forwarding.every-argument, contract.forwarding.context]
    append:
      lib.yaml: |
        { kind: Telo.JsonSchema, metadata: { name: Args }, schema: { type: object, properties: { body: { x-telo-type: Telo.Stream } } } }
        ---
        kind: Telo.Definition
        metadata: { name: Mixed }
        capability: Telo.Invocable
        schema: { type: object, properties: { model: { x-telo-ref: { kind: Telo.Type, use: schema } }, value: { x-telo-eval: runtime } } }
        inputType: !ref Args
        outputType: { type: object, properties: { data: { x-telo-value-schema-from: model } } }
        controllers: [probe:Evaluate]
      telo.yaml: |
        { kind: Lib.Mixed, metadata: { name: mixed }, model: { kind: Telo.JsonSchema, schema: { type: integer } }, value: { data: !cel "1 + 1" } }
        ---
        { kind: Holding.Hold, metadata: { name: holder }, target: !ref mixed, extra: [{ data: text, body: text }], cancelled: true }
    edit: { lib.yaml: { "[Counter]": "[Counter, Mixed]" } }
    steps:
      - start: telo.yaml
      - { invoke: holder, recorded: { mixed.extra: [[{ data: text, body: text }]], mixed.cancelled: [true] } }

  # What a template does with a cancelled context is open. A contract may not change it.
  - id: around-a-template
    title: A template meets a cancelled context alike with a contract and without
    clauses: [contract.forwarding.context]
    append:
      lib.yaml: |
        { kind: Telo.Definition, metadata: { name: Open }, capability: Telo.Invocable, schema: { type: object }, resources: [{ kind: Self.Counter, metadata: { name: entry } }], invoke: !ref entry }
        ---
        { kind: Telo.Definition, metadata: { name: Bound }, capability: Telo.Invocable, schema: { type: object }, inputType: { type: object }, outputType: { type: object }, resources: [{ kind: Self.Counter, metadata: { name: entry } }], invoke: !ref entry }
      telo.yaml: |
        { kind: Catching.Catch, metadata: { name: open }, target: { kind: Holding.Hold, target: { kind: Lib.Open }, cancelled: true }, catches: [{ value: stopped }] }
        ---
        { kind: Catching.Catch, metadata: { name: bound }, target: { kind: Holding.Hold, target: { kind: Lib.Bound }, cancelled: true }, catches: [{ value: stopped }] }
        ---
        kind: Flow.Steps
        metadata: { name: flow }
        steps: [{ name: first, invoke: !ref open }, { name: second, invoke: !ref bound }]
        outputs: { alike: !cel "steps.first.result == steps.second.result" }
    edit:
      lib.yaml: { "[Counter]": "[Counter, Open, Bound]" }
      telo.yaml: { "imports: {": "imports: { Catching: ./kit/catch.yaml, Flow: ./kit/steps.yaml," }
    steps:
      - start: telo.yaml
      - { invoke: flow, returns: { alike: true } }

  - id: after-a-reload
    title: They reach a resource that a reload has rebuilt
    clauses: [contract.forwarding.every-argument, contract.forwarding.context]
    steps:
      - start: telo.yaml
      - reload: { edit: { telo.yaml: { "name: counter }": "name: counter }, mutate: false" } } }
      - { invoke: stopped, recorded: { counter.cancelled: [true] } }
      - { invoke: wordy, recorded: { counter.extra: [[a, b, c, d, e, f, g, h, null]] } }
