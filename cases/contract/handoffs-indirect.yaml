# One contract, reached from a step, a boot target, a template and another module.
format: 1
files:
  lib.yaml: |
    kind: Telo.Library
    metadata: { name: Lib }
    exports: { kinds: [Counter], resources: [shared] }
    ---
    kind: Telo.Definition
    metadata: { name: Counter }
    capability: Telo.Invocable
    schema: { type: object }
    inputType: { type: object, properties: { count: { type: integer }, tone: { type: string, default: warm } } }
    outputType: { type: object, properties: { count: { maximum: 9 } } }
    controllers: [probe:Echo]
    ---
    kind: Self.Counter
    metadata: { name: shared }
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Lib: ./lib.yaml }
cases:
  - id: step
    title: A call from a step has its defaults filled
    clauses: [contract.binding.every-handoff]
    append:
      telo.yaml: |
        kind: Lib.Counter
        metadata: { name: echo }
        ---
        kind: Flow.Steps
        metadata: { name: caller }
        steps:
          - { name: call, invoke: !ref echo, inputs: { count: !cel "inputs.count" } }
        outputs: !cel "steps.call.result"
    edit: { telo.yaml: { "./lib.yaml": "./lib.yaml, Flow: ./kit/steps.yaml" } }
    steps:
      - start: telo.yaml
      - { invoke: caller, inputs: { count: 1 }, returns: { count: 1, tone: warm } }

  - id: step-input-violation
    title: A call from a step has its inputs validated
    clauses: [contract.binding.every-handoff]
    control: step
    steps:
      - start: telo.yaml
      - { invoke: caller, inputs: { count: one }, fails: ERR_INPUT_INVALID }

  - id: step-without-inputs
    title: A step that writes no inputs is still held to what the contract requires
    clauses: [contract.binding.every-handoff]
    control: step
    edit:
      lib.yaml: { "inputType: { type: object,": "inputType: { type: object, required: [count]," }
      telo.yaml: { ', inputs: { count: !cel "inputs.count" }': "" }
    steps:
      - { start: telo.yaml, orStatic: any }
      - { invoke: caller, fails: ERR_INPUT_INVALID, recorded: { echo.invoke: [] } }

  - id: step-output-violation
    title: A call from a step has its result validated
    clauses: [contract.binding.every-handoff]
    control: step
    steps:
      - start: telo.yaml
      - { invoke: caller, inputs: { count: 10 }, fails: ERR_OUTPUT_INVALID }

  - id: scoped-step
    title: A call from a step to its scope's resource has its defaults filled
    clauses: [contract.binding.every-handoff]
    append:
      telo.yaml: |
        kind: Flow.Steps
        metadata: { name: caller }
        with: [{ kind: Lib.Counter, metadata: { name: local } }]
        steps:
          - { name: call, invoke: !ref local, inputs: { count: !cel "inputs.count" } }
        outputs: !cel "steps.call.result"
    edit: { telo.yaml: { "./lib.yaml": "./lib.yaml, Flow: ./kit/steps.yaml" } }
    steps:
      - start: telo.yaml
      - { invoke: caller, inputs: { count: 1 }, returns: { count: 1, tone: warm } }

  - id: scoped-step-violations
    title: A call from a step to its scope's resource is validated in both directions
    clauses: [contract.binding.every-handoff]
    control: scoped-step
    steps:
      - start: telo.yaml
      - { invoke: caller, inputs: { count: one }, fails: ERR_INPUT_INVALID }
      - { invoke: caller, inputs: { count: 10 }, fails: ERR_OUTPUT_INVALID }

  - id: template
    title: A call from a template to its inner resource has its defaults filled
    clauses: [contract.binding.every-handoff]
    append:
      lib.yaml: |
        kind: Telo.Definition
        metadata: { name: Wrapper }
        capability: Telo.Invocable
        schema: { type: object }
        resources: [{ kind: Self.Counter, metadata: { name: inner } }]
        invoke: !ref inner
        inputs: { count: !cel "inputs.count" }
      telo.yaml: |
        kind: Lib.Wrapper
        metadata: { name: caller }
    edit: { lib.yaml: { "kinds: [": "kinds: [Wrapper, " } }
    steps:
      - start: telo.yaml
      - { invoke: caller, inputs: { count: 1 }, returns: { count: 1, tone: warm } }

  - id: template-input-violation
    title: A call from a template to its inner resource has its inputs validated, in that resource's name
    clauses: [contract.binding.every-handoff, contract.errors.message]
    control: template
    steps:
      - start: telo.yaml
      - { invoke: caller, inputs: { count: count }, fails: { code: ERR_INPUT_INVALID, mentions: [inner, count] } }

  - id: template-output-violation
    title: A call from a template to its inner resource has its result validated, in that resource's name
    clauses: [contract.binding.every-handoff, contract.errors.message]
    control: template
    steps:
      - start: telo.yaml
      - { invoke: caller, inputs: { count: 10 }, fails: { code: ERR_OUTPUT_INVALID, mentions: [inner] } }

  - id: list-slot
    title: A call on an instance injected into a list has its defaults filled
    clauses: [contract.binding.every-handoff]
    append:
      lib.yaml: |
        kind: Telo.Definition
        metadata: { name: Fan }
        capability: Telo.Invocable
        schema:
          type: object
          properties: { target: { type: array, items: { x-telo-ref: { kind: Self.Counter, use: call } } } }
        controllers: [probe:Hold]
      telo.yaml: |
        kind: Lib.Fan
        metadata: { name: caller }
        target: [!ref Lib.shared]
    edit: { lib.yaml: { "kinds: [": "kinds: [Fan, " } }
    steps:
      - start: telo.yaml
      - { invoke: caller, inputs: { count: 1 }, returns: { count: 1, tone: warm } }

  - id: list-slot-violations
    title: A call on an instance injected into a list is validated in both directions
    clauses: [contract.binding.every-handoff]
    control: list-slot
    steps:
      - start: telo.yaml
      - { invoke: caller, inputs: { count: one }, fails: ERR_INPUT_INVALID }
      - { invoke: caller, inputs: { count: 10 }, fails: ERR_OUTPUT_INVALID }

  - id: exported
    title: A call on a library's exported instance has its defaults filled
    clauses: [contract.binding.every-handoff]
    append:
      telo.yaml: |
        kind: Holding.Hold
        metadata: { name: caller }
        target: !ref Lib.shared
    edit: { telo.yaml: { "./lib.yaml": "./lib.yaml, Holding: ./kit/hold.yaml" } }
    steps:
      - start: telo.yaml
      - { invoke: caller, inputs: { count: 1 }, returns: { count: 1, tone: warm } }

  - id: exported-violations
    title: A call on a library's exported instance is validated in both directions
    clauses: [contract.binding.every-handoff]
    control: exported
    steps:
      - start: telo.yaml
      - { invoke: caller, inputs: { count: one }, fails: ERR_INPUT_INVALID }
      - { invoke: caller, inputs: { count: 10 }, fails: ERR_OUTPUT_INVALID }

  - id: shared
    title: A call on a shared library's instance has its defaults filled
    clauses: [contract.binding.every-handoff]
    from: exported
    edit: { lib.yaml: { "exports:": "lifecycle: shared\nexports:" } }
    steps:
      - start: telo.yaml
      - { invoke: caller, inputs: { count: 1 }, returns: { count: 1, tone: warm } }

  - id: borrowed
    title: A call on an instance lent to a library has its defaults filled
    clauses: [contract.binding.every-handoff]
    files:
      user.yaml: |
        kind: Telo.Library
        metadata: { name: User }
        imports: { Lib: ./lib.yaml, Holding: ./kit/hold.yaml }
        resources: { lent: { kind: Lib.Counter } }
        exports: { resources: [relay] }
        ---
        kind: Holding.Hold
        metadata: { name: relay }
        target: !ref lent
    append:
      telo.yaml: |
        kind: Lib.Counter
        metadata: { name: echo }
        ---
        kind: Holding.Hold
        metadata: { name: caller }
        target: !ref User.relay
    edit:
      telo.yaml:
        "./lib.yaml": "./lib.yaml, Holding: ./kit/hold.yaml, User: { source: ./user.yaml, resources: { lent: !ref echo } }"
    steps:
      - start: telo.yaml
      - { invoke: caller, inputs: { count: 1 }, returns: { count: 1, tone: warm } }

  - id: borrowed-violations
    title: A call on an instance lent to a library is validated in both directions
    clauses: [contract.binding.every-handoff]
    control: borrowed
    steps:
      - start: telo.yaml
      - { invoke: caller, inputs: { count: one }, fails: ERR_INPUT_INVALID }
      - { invoke: caller, inputs: { count: 10 }, fails: ERR_OUTPUT_INVALID }

  - id: target
    title: A boot target's call has its defaults filled
    clauses: [contract.binding.every-handoff]
    files:
      telo.yaml: |
        kind: Telo.Application
        metadata: { name: App }
        imports: { Lib: ./lib.yaml }
        targets: [{ invoke: !ref echo, inputs: { count: 1 } }]
        ---
        kind: Lib.Counter
        metadata: { name: echo }
    steps:
      - start: telo.yaml
      - { run: targets, recorded: { echo.invoke: [{ count: 1, tone: warm }] } }

  - id: target-input-violation
    title: A boot target's call has its inputs validated
    clauses: [contract.binding.every-handoff, contract.errors.message]
    control: target
    edit: { telo.yaml: { "count: 1": 'count: !cel "dyn(''count'')"' } }
    steps:
      - start: telo.yaml
      - { run: targets, fails: { code: ERR_INPUT_INVALID, mentions: [echo, count] }, recorded: { echo.invoke: [] } }

  - id: target-without-inputs
    title: A boot target that writes no inputs is still held to what the contract requires
    clauses: [contract.binding.every-handoff]
    control: target
    edit:
      lib.yaml: { "inputType: { type: object,": "inputType: { type: object, required: [count]," }
      telo.yaml: { ", inputs: { count: 1 }": "" }
    steps:
      - { start: telo.yaml, orStatic: any }
      - { run: targets, fails: { code: ERR_INPUT_INVALID, orAtStart: any }, recorded: { echo.invoke: [] } }

  - id: target-output-violation
    title: A boot target's call has its result validated
    clauses: [contract.binding.every-handoff, contract.errors.message]
    control: target
    edit: { telo.yaml: { "count: 1": "count: 10" } }
    steps:
      - start: telo.yaml
      - { run: targets, fails: { code: ERR_OUTPUT_INVALID, mentions: [echo] } }
