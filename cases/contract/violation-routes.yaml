# `flow` calls `subject` in a `try`, and `guard` calls it under a `catches:` list. Each case declares a `subject` that is refused.
format: 1
files:
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Basic: ./kit/basic.yaml, Flow: ./kit/steps.yaml, Catching: ./kit/catch.yaml }
    ---
    kind: Basic.Echo
    metadata: { name: meter }
    inputType: { kind: Telo.JsonSchema, schema: { type: object, properties: { volts: { minimum: 0 } } } }
    outputType: { kind: Telo.JsonSchema, schema: { type: object, properties: { volts: { maximum: 9 } } } }
    ---
    { kind: Basic.Echo, metadata: { name: report } }
    ---
    kind: Flow.Steps
    metadata: { name: flow }
    steps:
      - name: attempt
        try: [{ name: call, invoke: !ref subject, inputs: { volts: !cel "inputs.volts" } }]
        catch: [{ name: note, invoke: !ref report, inputs: { code: !cel "error.code", message: !cel "error.message" } }]
    outputs: !cel "steps.note.result"
    ---
    kind: Catching.Catch
    metadata: { name: guard }
    target: !ref subject
    catches: [{ value: { code: !cel "error.code", message: !cel "error.message" } }]
cases:
  - id: provided
    title: A provider's refused result is caught by its code, and its message has the detail
    clauses: [contract.errors.structured, contract.errors.message, contract.verbs.provide]
    append:
      telo.yaml: |
        kind: Basic.Provider
        metadata: { name: mains }
        outputType: { kind: Telo.JsonSchema, schema: { type: object, properties: { volts: { maximum: 9 } } } }
        value: { volts: 10 }
        ---
        { kind: Holding.HoldProvider, metadata: { name: subject }, target: !ref mains }
    edit: &holding { telo.yaml: { "imports: {": "imports: { Holding: ./kit/hold.yaml," } }
    steps:
      - start: telo.yaml
      - { invoke: flow, inputs: { volts: 1 }, returns: { code: ERR_OUTPUT_INVALID, message: !contains mains } }
      - { invoke: guard, returns: { code: ERR_OUTPUT_INVALID, message: !contains volts } }

  - id: held
    title: A violation is caught whole after holders that inject, resolve and dispatch
    clauses: [contract.errors.structured, contract.errors.message]
    append:
      telo.yaml: |
        kind: Holding.Hold
        metadata: { name: subject }
        via: dispatch
        target: { kind: Holding.Hold, via: resolve, target: !ref nearest }
        ---
        { kind: Holding.Hold, metadata: { name: nearest }, target: !ref meter }
    edit: *holding
    steps: &whole
      - start: telo.yaml
      - { invoke: flow, inputs: { volts: -1 }, returns: { code: ERR_INPUT_INVALID, message: !contains meter } }
      - { invoke: flow, inputs: { volts: 10 }, returns: { code: ERR_OUTPUT_INVALID, message: !contains volts } }
      - { invoke: guard, inputs: { volts: -1 }, returns: { code: ERR_INPUT_INVALID, message: !contains volts } }
      - { invoke: guard, inputs: { volts: 10 }, returns: { code: ERR_OUTPUT_INVALID, message: !contains meter } }

  - id: stepped
    title: A violation is caught whole after a retry policy, a branch and a switch
    clauses: [contract.errors.structured, contract.errors.message]
    append:
      telo.yaml: |
        kind: Flow.Steps
        metadata: { name: subject }
        steps:
          - name: branch
            if: !cel "has(inputs.volts)"
            then:
              - name: choice
                switch: !cel "'mains'"
                cases:
                  mains:
                    - { name: read, invoke: !ref meter, inputs: { volts: !cel "inputs.volts" }, retry: { attempts: 2, initialDelay: 1 } }
    steps: *whole

  - id: mapped
    title: A violation is caught by its code at each of the four checks of a mapped child, behind a template
    clauses: [contract.errors.structured, contract.errors.message, contract.composition.inputs, contract.composition.result]
    files:
      lib.yaml: |
        kind: Telo.Library
        metadata: { name: Lib }
        exports: { kinds: [Panel] }
        ---
        kind: Telo.Definition
        metadata: { name: Gauge }
        capability: Telo.Invocable
        schema: { type: object }
        inputType: { type: object, properties: { level: { minimum: 1 } } }
        outputType: { type: object, properties: { level: { maximum: 9 } } }
        controllers: [probe:Echo]
        ---
        kind: Telo.Definition
        metadata: { name: Dial }
        extends: Self.Gauge
        schema: { type: object }
        inputType: { type: object, properties: { volts: { minimum: 0 } } }
        outputType: { type: object, properties: { shown: { maximum: 5 } } }
        inputs: { level: !cel "inputs.volts" }
        result: { shown: !cel "result.level" }
        ---
        kind: Telo.Definition
        metadata: { name: Panel }
        capability: Telo.Invocable
        schema: { type: object }
        resources: [{ kind: Self.Dial, metadata: { name: inner } }]
        invoke: !ref inner
    append: { telo.yaml: "{ kind: Lib.Panel, metadata: { name: subject } }" }
    edit: { telo.yaml: { "imports: {": "imports: { Lib: ./lib.yaml," } }
    steps:
      - start: telo.yaml
      - { invoke: guard, inputs: { volts: 1 }, returns: { shown: 1 } }
      - { invoke: flow, inputs: { volts: -1 }, returns: { code: ERR_INPUT_INVALID, message: !contains volts } }
      - { invoke: flow, inputs: { volts: 0 }, returns: { code: ERR_INPUT_INVALID, message: !contains level } }
      - { invoke: flow, inputs: { volts: 10 }, returns: { code: ERR_OUTPUT_INVALID, message: !contains level } }
      - { invoke: flow, inputs: { volts: 6 }, returns: { code: ERR_OUTPUT_INVALID, message: !contains shown } }
