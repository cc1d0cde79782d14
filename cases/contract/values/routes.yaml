# An instance crosses every route of a call as itself, and no route reads text that turns up during the call.
format: 1
files:
  lib.yaml: |
    kind: Telo.Library
    metadata: { name: Lib }
    exports: { kinds: [Sink] }
    ---
    kind: Telo.Definition
    metadata: { name: Sink }
    capability: Telo.Invocable
    controllers: [probe:Echo]
    schema: { type: object }
    inputType: { type: object, properties: { wait: { x-telo-type: Telo.Duration } } }
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Lib: ./lib.yaml, Holding: ./kit/hold.yaml }
    ---
    { kind: Lib.Sink, metadata: { name: sink } }
cases:
  - id: holders
    title: A holder hands on instances however it reaches its target
    clauses: [contract.values.instance.both-directions]
    append:
      telo.yaml: |
        { kind: Holding.Hold, metadata: { name: injected }, target: !ref sink }
        ---
        { kind: Holding.Hold, metadata: { name: resolved }, target: !ref sink, via: resolve }
        ---
        { kind: Holding.Hold, metadata: { name: dispatched }, target: !ref sink, via: dispatch }
        ---
        { kind: Holding.HoldScoped, metadata: { name: scoped }, with: [{ kind: Lib.Sink, metadata: { name: local } }], target: local }
    steps:
      - start: telo.yaml
      - { invoke: injected, inputs: &all { wait: !duration 1.5s, more: [!bytes AAE, { at: !timestamp 2030-01-01T00:00:00Z }] }, returns: *all }
      - { invoke: resolved, inputs: *all, returns: *all }
      - { invoke: dispatched, inputs: *all, returns: *all }
      - { invoke: scoped, inputs: *all, returns: *all }

  - id: holders-text
    title: Text that a holder hands on is refused, as is whatever else is no duration
    clauses: [contract.values.instance.both-directions, contract.values.decode.only-listed-sites]
    control: holders
    steps:
      - start: telo.yaml
      - { invoke: injected, inputs: { wait: 1s }, fails: ERR_INPUT_INVALID }
      - { invoke: resolved, inputs: { wait: 1s }, fails: ERR_INPUT_INVALID }
      - { invoke: dispatched, inputs: { wait: 1s }, fails: ERR_INPUT_INVALID }
      - { invoke: scoped, inputs: { wait: 1s }, fails: ERR_INPUT_INVALID }
      - { invoke: sink, inputs: { wait: "" }, fails: ERR_INPUT_INVALID }
      - { invoke: sink, inputs: { wait: null }, fails: ERR_INPUT_INVALID }
      - { invoke: sink, inputs: { wait: 0 }, fails: ERR_INPUT_INVALID }
      - { invoke: sink, inputs: { wait: 1.5 }, fails: ERR_INPUT_INVALID }
      - { invoke: sink, inputs: { wait: { seconds: 1, nanos: 0 } }, fails: ERR_INPUT_INVALID }
      - { invoke: sink, inputs: { wait: !timestamp 2030-01-01T00:00:00Z }, fails: ERR_INPUT_INVALID }
      - { invoke: sink, inputs: { wait: !bytes 100s }, fails: ERR_INPUT_INVALID }

  - id: definitions
    title: Instances cross a template and an inheriting kind, with mappings and without
    clauses: [contract.values.instance.both-directions]
    append:
      lib.yaml: |
        kind: Telo.Definition
        metadata: { name: Through }
        capability: Telo.Invocable
        schema: { type: object }
        resources: [{ kind: Self.Sink, metadata: { name: inner } }]
        invoke: !ref inner
        outputType: { type: object, properties: { back: { x-telo-type: Telo.Duration } } }
        ---
        kind: Telo.Definition
        metadata: { name: Front }
        capability: Telo.Invocable
        schema: { type: object }
        resources: [{ kind: Self.Sink, metadata: { name: inner } }]
        invoke: !ref inner
        inputs: { wait: !cel "dyn(inputs).wait", back: !cel "dyn(inputs).back" }
        result: { back: !cel "dyn(result).back" }
        outputType: { type: object, properties: { back: { x-telo-type: Telo.Duration } } }
        ---
        kind: Telo.Definition
        metadata: { name: Child }
        extends: Self.Sink
        schema: { type: object }
        inputType: { type: object, properties: { wait: {}, back: {} } }
        inputs: { wait: !cel "dyn(inputs.wait)", back: !cel "inputs.back" }
        result: { back: !cel "dyn(result).back" }
        outputType: { type: object, properties: { back: { x-telo-type: Telo.Duration } } }
      telo.yaml: |
        { kind: Lib.Through, metadata: { name: through } }
        ---
        { kind: Lib.Front, metadata: { name: front } }
        ---
        { kind: Lib.Child, metadata: { name: child } }
    edit: { lib.yaml: { "[Sink]": "[Sink, Through, Front, Child]" } }
    steps:
      - start: telo.yaml
      - { invoke: through, inputs: &both { wait: !duration 1s, back: !duration 2s }, returns: *both }
      - { invoke: front, inputs: *both, returns: { back: !duration 2s } }
      - { invoke: child, inputs: *both, returns: { back: !duration 2s } }

  - id: definitions-text
    title: Text is read on neither side of them
    clauses: [contract.values.decode.only-listed-sites, contract.values.decode.never-computed]
    control: definitions
    steps:
      - start: telo.yaml
      - { invoke: through, inputs: &in { wait: 1s, back: !duration 2s }, fails: ERR_INPUT_INVALID }
      - { invoke: front, inputs: *in, fails: ERR_INPUT_INVALID }
      - { invoke: child, inputs: *in, fails: ERR_INPUT_INVALID }
      - { invoke: through, inputs: &out { wait: !duration 1s, back: 2s }, fails: ERR_OUTPUT_INVALID }
      - { invoke: front, inputs: *out, fails: ERR_OUTPUT_INVALID }
      - { invoke: child, inputs: *out, fails: ERR_OUTPUT_INVALID }

  - id: written-result
    title: Text that an inheriting kind writes in its result is not read
    clauses: [contract.values.decode.only-listed-sites]
    control: definitions
    edit: { lib.yaml: { "\"inputs.back\" }\nresult: { back: !cel \"dyn(result).back\" }": "\"inputs.back\" }\nresult: { back: 2s }" } }
    steps:
      - { start: telo.yaml, orStatic: any }
      - { invoke: child, inputs: *both, fails: ERR_OUTPUT_INVALID }

  - id: steps
    title: Instances cross a step's result, a later step's arguments and what a resource publishes
    clauses: [contract.values.instance.both-directions]
    append:
      telo.yaml: |
        { kind: Basic.Echo, metadata: { name: echo } }
        ---
        kind: Basic.Provider
        metadata: { name: clock }
        state: { all: !cel "[dyn(duration('2s')), dyn(timestamp('2030-01-01T00:00:00Z')), dyn(bytes('a'))]" }
        ---
        kind: Flow.Steps
        metadata: { name: flow }
        steps:
          - { name: first, invoke: !ref echo, inputs: { wait: !cel inputs.wait, all: !cel "dyn(resources.clock).all" } }
          - { name: second, invoke: !ref sink, inputs: { wait: !cel "dyn(steps.first.result).wait", all: !cel "dyn(steps.first.result).all" } }
        outputs: !cel "dyn(steps.second.result)"
    edit: { telo.yaml: { "Holding: ./kit/hold.yaml": "Basic: ./kit/basic.yaml, Flow: ./kit/steps.yaml" } }
    steps:
      - start: telo.yaml
      - invoke: flow
        inputs: { wait: !duration 1s }
        returns: { wait: !duration 1s, all: [!duration 2s, !timestamp 2030-01-01T00:00:00Z, !bytes YQ] }

  - id: steps-text
    title: Text in an earlier step's result is not read for a later one
    clauses: [contract.values.decode.never-computed, contract.values.decode.at-creation]
    control: steps
    steps:
      - start: telo.yaml
      - { invoke: flow, inputs: { wait: 1s }, fails: ERR_INPUT_INVALID, recorded: { sink.invoke: [] } }

  - id: functions
    title: A function takes and gives instances
    clauses: [contract.values.instance.both-directions]
    files:
      telo.yaml: |
        kind: Telo.Application
        metadata: { name: App }
        imports: { Basic: ./kit/basic.yaml }
        ---
        kind: Telo.Function
        metadata: { name: second }
        params: [{ name: wait, schema: { x-telo-type: Telo.Duration } }, { name: back, schema: { anyOf: [{}] } }]
        returns: { schema: { x-telo-type: Telo.Duration } }
        body: !cel "dyn(back)"
        ---
        { kind: Basic.Evaluate, metadata: { name: caller }, catch: true, value: !cel "Self.second(inputs.wait, inputs.back)" }
    steps:
      - start: telo.yaml
      - { invoke: caller, inputs: *both, returns: !duration 2s }

  - id: functions-text
    title: Neither a function's argument nor its result is read from text
    clauses: [contract.values.decode.only-listed-sites, contract.values.decode.never-computed]
    control: functions
    steps:
      - start: telo.yaml
      - { invoke: caller, inputs: *in, returns: { caught: ERR_INPUT_INVALID } }
      - { invoke: caller, inputs: *out, returns: { caught: ERR_OUTPUT_INVALID } }

  - id: written-outputs
    title: Text that a resource writes for its result is not decoded by its outputType
    clauses: [contract.values.decode.only-listed-sites]
    control: steps
    append:
      telo.yaml: |
        { kind: Flow.Steps, metadata: { name: a }, outputType: OUT_A, steps: [{ name: call, invoke: !ref echo }], outputs: { wait: 1s } }
        ---
        { kind: Basic.Constant, metadata: { name: b }, outputType: OUT_B, value: { wait: 1s } }
    edit:
      telo.yaml:
        OUT_A: &timed "{ kind: Telo.JsonSchema, schema: { type: object, properties: { wait: { x-telo-type: Telo.Duration } } } }"
        OUT_B: *timed
    steps:
      - { start: telo.yaml, orStatic: any }
      - { invoke: a, fails: ERR_OUTPUT_INVALID }
      - { invoke: b, fails: ERR_OUTPUT_INVALID }
