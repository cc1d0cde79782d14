# One contract, reached by each way that a caller can come by an instance.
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
    outputType: { kind: Telo.JsonSchema, schema: { type: object, properties: { count: { maximum: 9 } } } }
cases:
  - id: injected
    title: A call on an injected instance has its defaults filled
    clauses: [contract.binding.every-handoff, contract.binding.at-creation]
    append:
      telo.yaml: |
        kind: Holding.Hold
        metadata: { name: caller }
        target: !ref echo
        via: inject
    steps:
      - start: telo.yaml
      - { invoke: caller, inputs: { count: 1 }, returns: { count: 1, tone: warm } }

  - id: injected-input-violation
    title: A call on an injected instance has its inputs validated
    clauses: [contract.binding.every-handoff, contract.binding.at-creation]
    control: injected
    steps:
      - start: telo.yaml
      - { invoke: caller, inputs: { count: one }, fails: ERR_INPUT_INVALID }

  - id: injected-output-violation
    title: A call on an injected instance has its result validated
    clauses: [contract.binding.every-handoff, contract.binding.at-creation]
    control: injected
    steps:
      - start: telo.yaml
      - { invoke: caller, inputs: { count: 10 }, fails: ERR_OUTPUT_INVALID }

  - id: resolved
    title: A call on an explicitly resolved instance has its defaults filled
    clauses: [contract.binding.every-handoff]
    append:
      telo.yaml: |
        kind: Holding.Hold
        metadata: { name: caller }
        target: !ref echo
        via: resolve
    steps:
      - start: telo.yaml
      - { invoke: caller, inputs: { count: 1 }, returns: { count: 1, tone: warm } }

  - id: resolved-input-violation
    title: A call on an explicitly resolved instance has its inputs validated
    clauses: [contract.binding.every-handoff]
    control: resolved
    steps:
      - start: telo.yaml
      - { invoke: caller, inputs: { count: one }, fails: ERR_INPUT_INVALID }

  - id: resolved-output-violation
    title: A call on an explicitly resolved instance has its result validated
    clauses: [contract.binding.every-handoff]
    control: resolved
    steps:
      - start: telo.yaml
      - { invoke: caller, inputs: { count: 10 }, fails: ERR_OUTPUT_INVALID }

  - id: dispatched
    title: A call through the runtime's dispatch has its defaults filled
    clauses: [contract.binding.every-handoff]
    append:
      telo.yaml: |
        kind: Holding.Hold
        metadata: { name: caller }
        target: !ref echo
        via: dispatch
    steps:
      - start: telo.yaml
      - { invoke: caller, inputs: { count: 1 }, returns: { count: 1, tone: warm } }

  - id: dispatched-input-violation
    title: A call through the runtime's dispatch has its inputs validated
    clauses: [contract.binding.every-handoff]
    control: dispatched
    steps:
      - start: telo.yaml
      - { invoke: caller, inputs: { count: one }, fails: ERR_INPUT_INVALID }

  - id: dispatched-output-violation
    title: A call through the runtime's dispatch has its result validated
    clauses: [contract.binding.every-handoff]
    control: dispatched
    steps:
      - start: telo.yaml
      - { invoke: caller, inputs: { count: 10 }, fails: ERR_OUTPUT_INVALID }

  - id: scoped
    title: A call on an instance fetched from a scope has its defaults filled, each time the scope is entered
    clauses: [contract.binding.every-handoff, contract.binding.at-creation]
    append:
      telo.yaml: |
        kind: Holding.HoldScoped
        metadata: { name: caller }
        with:
          - kind: Basic.Echo
            metadata: { name: local }
            inputType:
              kind: Telo.JsonSchema
              schema: { type: object, properties: { count: { type: integer }, tone: { type: string, default: warm } } }
            outputType: { kind: Telo.JsonSchema, schema: { type: object, properties: { count: { maximum: 9 } } } }
        target: local
    steps:
      - start: telo.yaml
      - { invoke: caller, inputs: { count: 1 }, returns: { count: 1, tone: warm } }
      - { invoke: caller, inputs: { count: 2 }, returns: { count: 2, tone: warm } }

  - id: scoped-input-violation
    title: A call on an instance fetched from a scope has its inputs validated
    clauses: [contract.binding.every-handoff, contract.binding.at-creation]
    control: scoped
    steps:
      - start: telo.yaml
      - { invoke: caller, inputs: { count: one }, fails: ERR_INPUT_INVALID }

  - id: scoped-output-violation
    title: A call on an instance fetched from a scope has its result validated
    clauses: [contract.binding.every-handoff, contract.binding.at-creation]
    control: scoped
    steps:
      - start: telo.yaml
      - { invoke: caller, inputs: { count: 10 }, fails: ERR_OUTPUT_INVALID }

  - id: inline
    title: A call on an inline resource has its defaults filled
    clauses: [contract.binding.every-handoff]
    append:
      telo.yaml: |
        kind: Holding.Hold
        metadata: { name: caller }
        target:
          kind: Basic.Echo
          inputType:
            kind: Telo.JsonSchema
            schema: { type: object, properties: { count: { type: integer }, tone: { type: string, default: warm } } }
          outputType: { kind: Telo.JsonSchema, schema: { type: object, properties: { count: { maximum: 9 } } } }
    steps:
      - start: telo.yaml
      - { invoke: caller, inputs: { count: 1 }, returns: { count: 1, tone: warm } }

  - id: inline-violations
    title: A call on an inline resource is validated in both directions
    clauses: [contract.binding.every-handoff]
    control: inline
    steps:
      - start: telo.yaml
      - { invoke: caller, inputs: { count: one }, fails: ERR_INPUT_INVALID }
      - { invoke: caller, inputs: { count: 10 }, fails: ERR_OUTPUT_INVALID }

  - id: inline-in-a-step
    title: A step's call on an inline resource has its defaults filled
    clauses: [contract.binding.every-handoff]
    append:
      telo.yaml: |
        kind: Telo.JsonSchema
        metadata: { name: Args }
        schema: { type: object, properties: { count: { type: integer }, tone: { type: string, default: warm } } }
        ---
        kind: Telo.JsonSchema
        metadata: { name: Result }
        schema: { type: object, properties: { count: { maximum: 9 } } }
        ---
        kind: Flow.Steps
        metadata: { name: caller }
        steps:
          - name: call
            invoke: { kind: Basic.Echo, inputType: !ref Args, outputType: !ref Result }
            inputs: { count: !cel "inputs.count" }
        outputs: !cel "steps.call.result"
    edit: { telo.yaml: { "imports: {": "imports: { Flow: ./kit/steps.yaml," } }
    steps:
      - start: telo.yaml
      - { invoke: caller, inputs: { count: 1 }, returns: { count: 1, tone: warm } }

  - id: inline-in-a-step-violations
    title: A step's call on an inline resource is validated in both directions
    clauses: [contract.binding.every-handoff]
    control: inline-in-a-step
    steps:
      - start: telo.yaml
      - { invoke: caller, inputs: { count: one }, fails: ERR_INPUT_INVALID }
      - { invoke: caller, inputs: { count: 10 }, fails: ERR_OUTPUT_INVALID }

  - id: reloaded
    title: An instance that a reload rebuilds is bound to its new contract
    clauses: [contract.binding.at-creation]
    append:
      telo.yaml: |
        kind: Basic.Echo
        metadata: { name: fresh }
        inputType: { kind: Telo.JsonSchema, schema: { type: object, properties: { tone: { default: calm } } } }
    steps:
      - start: telo.yaml
      - { invoke: fresh, returns: { tone: calm } }
      - reload: { edit: { telo.yaml: { calm: stern } } }
      - { invoke: fresh, returns: { tone: stern } }

  - id: reloaded-violations
    title: An instance that a reload rebuilds is validated in both directions
    clauses: [contract.binding.at-creation]
    control: reloaded
    steps:
      - start: telo.yaml
      - reload: { edit: { telo.yaml: { "name: echo }": "name: echo }\nmutate: false" } } }
      - { invoke: echo, inputs: { count: one }, fails: ERR_INPUT_INVALID }
      - { invoke: echo, inputs: { count: 10 }, fails: ERR_OUTPUT_INVALID }
