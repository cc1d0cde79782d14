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
      - { invoke: guard, returns: { code: ERR_OUTPUT_INVALID, message: !either [!contains volts, !contains "10"] } }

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
      - { invoke: flow, inputs: { volts: 10 }, returns: { code: ERR_OUTPUT_INVALID, message: !either [!contains volts, !contains "10"] } }
      - { invoke: guard, inputs: { volts: -1 }, returns: { code: ERR_INPUT_INVALID, message: !either [!contains volts, !contains "-1"] } }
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
      - { invoke: flow, inputs: { volts: -1 }, returns: { code: ERR_INPUT_INVALID, message: !either [!contains volts, !contains "-1"] } }
      - { invoke: flow, inputs: { volts: 0 }, returns: { code: ERR_INPUT_INVALID, message: !either [!contains level, !contains "0"] } }
      - { invoke: flow, inputs: { volts: 10 }, returns: { code: ERR_OUTPUT_INVALID, message: !either [!contains level, !contains "10"] } }
      - { invoke: flow, inputs: { volts: 6 }, returns: { code: ERR_OUTPUT_INVALID, message: !either [!contains shown, !contains "6"] } }

  - id: looped
    title: A violation is caught whole after a loop, an else, a default, a later branch and a scope
    clauses: [contract.errors.structured, contract.errors.message]
    append:
      telo.yaml: |
        kind: Flow.Steps
        metadata: { name: subject }
        with: [{ kind: Basic.Echo, metadata: { name: local } }]
        steps:
          - name: turn
            while: !cel "has(inputs.volts)"
            do:
              - name: branch
                if: !cel "!has(inputs.volts)"
                then: [{ name: first, invoke: !ref local }]
                else:
                  - name: choice
                    switch: !cel "'mains'"
                    cases: { battery: [{ name: second, invoke: !ref local }] }
                    default:
                      - name: later
                        if: !cel "!has(inputs.volts)"
                        then: [{ name: third, invoke: !ref local }]
                        elseif: [{ if: !cel "has(inputs.volts)", then: [{ name: read, invoke: !ref meter, inputs: { volts: !cel "inputs.volts" } }] }]
              - { name: end, throw: { code: PASSED, message: Nothing was refused. } }
    steps: *whole

  - id: run
    title: A violation is caught whole after a scope has run the template whose entry made the call
    clauses: [contract.errors.structured, contract.errors.message]
    files:
      lib.yaml: |
        kind: Telo.Library
        metadata: { name: Lib }
        imports: { Basic: ./kit/basic.yaml }
        exports: { kinds: [Routine] }
        ---
        kind: Telo.Definition
        metadata: { name: Errand }
        capability: Telo.Runnable
        schema: { type: object, properties: { target: { x-telo-ref: { kind: Telo.Invocable, use: call } } } }
        controllers: [probe:Hold]
        ---
        kind: Telo.Definition
        metadata: { name: Routine }
        capability: Telo.Runnable
        schema: { type: object }
        resources:
          - { kind: Basic.Echo, metadata: { name: mains }, outputType: { kind: Telo.JsonSchema, schema: { type: object, required: [volts] } } }
          - { kind: Self.Errand, metadata: { name: errand }, target: !ref mains }
        run: !ref errand
    append: { telo.yaml: "{ kind: Holding.HoldScoped, metadata: { name: subject }, with: [{ kind: Lib.Routine, metadata: { name: routine } }], targets: [routine] }" }
    edit: { telo.yaml: { "imports: {": "imports: { Lib: ./lib.yaml, Holding: ./kit/hold.yaml," } }
    steps:
      - start: telo.yaml
      - { invoke: flow, inputs: { volts: 1 }, returns: { code: ERR_OUTPUT_INVALID, message: !contains mains } }
      - { invoke: guard, returns: { code: ERR_OUTPUT_INVALID, message: !contains volts } }

  - id: url
    title: A Url that does not build is caught by the code of its direction
    clauses: [contract.errors.structured, contract.errors.message, contract.values.refusal.direction-code]
    append:
      telo.yaml: |
        kind: Basic.Evaluate
        metadata: { name: subject }
        inputType: { kind: Telo.JsonSchema, schema: { type: object, properties: { volts: { x-telo-type: Telo.Url } } } }
        outputType: { kind: Telo.JsonSchema, schema: { type: object, properties: { link: { x-telo-type: Telo.Url } } } }
        value: { link: !cel "dyn('nowhere')" }
    steps:
      - start: telo.yaml
      - { invoke: flow, inputs: { volts: nowhere }, returns: { code: ERR_INPUT_INVALID, message: !contains subject } }
      - { invoke: flow, inputs: { volts: "a://x/1" }, returns: { code: ERR_OUTPUT_INVALID, message: !contains link } }
      - { invoke: guard, inputs: { volts: nowhere }, returns: { code: ERR_INPUT_INVALID, message: !contains volts } }
      - { invoke: guard, returns: { code: ERR_OUTPUT_INVALID, message: !contains subject } }

  - id: provided-by-a-template
    title: The refused result of a template that provides is caught by its code
    clauses: [contract.errors.structured, contract.errors.message, contract.verbs.provide]
    append:
      telo.yaml: |
        kind: Telo.Definition
        metadata: { name: Supply }
        capability: Telo.Provider
        schema: { type: object }
        outputType: { type: object, required: [volts] }
        resources: [{ kind: Basic.Constant, metadata: { name: inner }, value: {} }]
        provide: !ref inner
        ---
        { kind: Self.Supply, metadata: { name: mains } }
        ---
        { kind: Holding.HoldProvider, metadata: { name: subject }, target: !ref mains }
    edit: *holding
    steps:
      - start: telo.yaml
      - { invoke: flow, inputs: { volts: 1 }, returns: { code: ERR_OUTPUT_INVALID, message: !contains mains } }
      - { invoke: guard, returns: { code: ERR_OUTPUT_INVALID, message: !contains volts } }
