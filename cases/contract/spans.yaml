format: 1
files:
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Basic: ./kit/basic.yaml, Holding: ./kit/hold.yaml }
    ---
    kind: Basic.Echo
    metadata: { name: echo }
    inputType: { kind: Telo.JsonSchema, schema: { type: object, properties: { count: { type: integer } } } }
    outputType: { kind: Telo.JsonSchema, schema: { type: object, properties: { count: { maximum: 9 } } } }
cases:
  - id: accepted-call
    title: A dispatch that passes has a span
    clauses: [contract.dispatch.inside-span]
    steps:
      - start: telo.yaml
      - { invoke: echo, inputs: { count: 1 }, spans: [{ resource: echo }] }

  - id: input-violation
    title: An input violation is the failure of the call's own span
    clauses: [contract.dispatch.inside-span]
    control: accepted-call
    steps:
      - start: telo.yaml
      - invoke: echo
        inputs: { count: one }
        fails: ERR_INPUT_INVALID
        spans: [{ resource: echo, code: ERR_INPUT_INVALID }]
      - { invoke: echo, inputs: { count: 1 }, spans: [{ resource: echo }] }
      - { invoke: echo, inputs: { count: one }, fails: ERR_INPUT_INVALID, spans: [{ resource: echo, code: ERR_INPUT_INVALID }] }

  - id: output-violation
    title: An output violation is the failure of the call's own span
    clauses: [contract.dispatch.inside-span]
    control: accepted-call
    steps:
      - start: telo.yaml
      - invoke: echo
        inputs: { count: 10 }
        fails: ERR_OUTPUT_INVALID
        spans: [{ resource: echo, code: ERR_OUTPUT_INVALID }]
      - { invoke: echo, inputs: { count: 1 }, spans: [{ resource: echo }] }
      - { invoke: echo, inputs: { count: 10 }, fails: ERR_OUTPUT_INVALID, spans: [{ resource: echo, code: ERR_OUTPUT_INVALID }] }

  - id: nested-call
    title: A dispatch made by a controller has a span of its own
    clauses: [contract.dispatch.inside-span]
    append:
      telo.yaml: |
        kind: Holding.Hold
        metadata: { name: holder }
        target: !ref echo
        via: dispatch
    steps:
      - start: telo.yaml
      - { invoke: holder, inputs: { count: 1 }, spans: [{ resource: holder }, { resource: echo }] }

  - id: nested-violation
    title: A violation in a nested dispatch is on the callee's span
    clauses: [contract.dispatch.inside-span]
    control: nested-call
    steps:
      - start: telo.yaml
      - invoke: holder
        inputs: { count: one }
        fails: ERR_INPUT_INVALID
        spans: [{ resource: echo, code: ERR_INPUT_INVALID }]
      - invoke: holder
        inputs: { count: 10 }
        fails: ERR_OUTPUT_INVALID
        spans: [{ resource: echo, code: ERR_OUTPUT_INVALID }]

  - id: step-call
    title: A step's call has a span of its own
    clauses: [contract.dispatch.inside-span]
    append:
      telo.yaml: |
        kind: Flow.Steps
        metadata: { name: flow }
        steps: [{ name: call, invoke: !ref echo, inputs: { count: !cel "inputs.count" } }]
    edit: { telo.yaml: { "imports: {": "imports: { Flow: ./kit/steps.yaml," } }
    steps:
      - start: telo.yaml
      - { invoke: flow, inputs: { count: 1 }, spans: [{ resource: echo }] }

  - id: step-violations
    title: A violation in a step's call is on the callee's span
    clauses: [contract.dispatch.inside-span]
    control: step-call
    steps:
      - start: telo.yaml
      - { invoke: flow, inputs: { count: one }, fails: ERR_INPUT_INVALID, spans: [{ resource: echo, code: ERR_INPUT_INVALID }] }
      - { invoke: flow, inputs: { count: 10 }, fails: ERR_OUTPUT_INVALID, spans: [{ resource: echo, code: ERR_OUTPUT_INVALID }] }

  - id: retried-step-violation
    title: A step's retry policy does not move a violation out of the callee's span
    clauses: [contract.dispatch.inside-span]
    control: step-call
    edit: { telo.yaml: { "name: call,": "name: call, retry: { attempts: 1, initialDelay: 1 }," } }
    steps:
      - start: telo.yaml
      - { invoke: flow, inputs: { count: 10 }, fails: ERR_OUTPUT_INVALID, spans: [{ resource: echo, code: ERR_OUTPUT_INVALID }] }
      - { invoke: flow, inputs: { count: one }, fails: ERR_INPUT_INVALID, spans: [{ resource: echo, code: ERR_INPUT_INVALID }] }

  - id: template-call
    title: A call to a template has a span
    clauses: [contract.dispatch.inside-span]
    files:
      lib.yaml: |
        kind: Telo.Library
        metadata: { name: Lib }
        imports: { Basic: ./kit/basic.yaml }
        exports: { kinds: [Wrapper] }
        ---
        kind: Telo.Definition
        metadata: { name: Wrapper }
        capability: Telo.Invocable
        schema: { type: object }
        inputType: { type: object, properties: { count: { type: integer } } }
        outputType: { type: object, properties: { count: { maximum: 9 } } }
        resources: [{ kind: Basic.Echo, metadata: { name: inner } }]
        invoke: !ref inner
        inputs: { count: !cel "inputs.count" }
    append:
      telo.yaml: |
        { kind: Lib.Wrapper, metadata: { name: wrapper } }
    edit: { telo.yaml: { "imports: {": "imports: { Lib: ./lib.yaml," } }
    steps:
      - start: telo.yaml
      - { invoke: wrapper, inputs: { count: 1 }, spans: [{ resource: wrapper }] }

  - id: template-violations
    title: A violation of a template's own contract is on that span
    clauses: [contract.dispatch.inside-span]
    control: template-call
    steps:
      - start: telo.yaml
      - { invoke: wrapper, inputs: { count: one }, fails: ERR_INPUT_INVALID, spans: [{ resource: wrapper, code: ERR_INPUT_INVALID }] }
      - { invoke: wrapper, inputs: { count: 10 }, fails: ERR_OUTPUT_INVALID, spans: [{ resource: wrapper, code: ERR_OUTPUT_INVALID }] }

  # A template may call its entry directly, so only the template is sure to have a span.
  - id: template-entry-violations
    title: A violation of an entry's contract is the failure of its template's span
    clauses: [contract.dispatch.inside-span]
    control: template-call
    edit:
      lib.yaml:
        "{ name: inner } }": >-
          { name: inner },
          inputType: { kind: Telo.JsonSchema, schema: { type: object, properties: { count: { minimum: 1 } } } },
          outputType: { kind: Telo.JsonSchema, schema: { type: object, properties: { count: { maximum: 5 } } } } }
    steps:
      - start: telo.yaml
      - { invoke: wrapper, inputs: { count: 0 }, fails: ERR_INPUT_INVALID, spans: [{ resource: wrapper, code: ERR_INPUT_INVALID }] }
      - { invoke: wrapper, inputs: { count: 6 }, fails: ERR_OUTPUT_INVALID, spans: [{ resource: wrapper, code: ERR_OUTPUT_INVALID }] }

  - id: boot-call
    title: A boot target's call has a span
    clauses: [contract.dispatch.inside-span]
    env: { COUNT: "1" }
    edit:
      telo.yaml:
        "imports: {": |-
          variables: { count: { type: number, env: COUNT } }
          targets: [{ invoke: !ref echo, inputs: { count: !cel "dyn(variables.count)" } }]
          imports: {
    steps:
      - start: telo.yaml
      - { run: targets, spans: [{ resource: echo }] }

  - id: boot-violation
    title: A violation in a boot target's call is on that span
    clauses: [contract.dispatch.inside-span]
    control: boot-call
    env: { COUNT: "1.5" }
    steps:
      - start: telo.yaml
      - { run: targets, fails: ERR_INPUT_INVALID, spans: [{ resource: echo, code: ERR_INPUT_INVALID }] }

  - id: boot-result-violation
    title: So is a violation in its result, which nothing reads
    clauses: [contract.dispatch.inside-span]
    control: boot-call
    env: { COUNT: "10" }
    steps:
      - start: telo.yaml
      - { run: targets, fails: ERR_OUTPUT_INVALID, spans: [{ resource: echo, code: ERR_OUTPUT_INVALID }] }

  - id: url-call
    title: A call whose Url builds has a span
    clauses: [contract.dispatch.inside-span]
    edit: { telo.yaml: { "count: { type: integer }": "url: { x-telo-type: Telo.Url }", "count: { maximum: 9 }": "back: { x-telo-type: Telo.Url }" } }
    steps:
      - start: telo.yaml
      - { invoke: echo, inputs: { url: "a://x/1" }, spans: [{ resource: echo }] }

  - id: url-violation
    title: A Url that does not build is the failure of the call's span
    clauses: [contract.dispatch.inside-span, contract.values.refusal.direction-code]
    control: url-call
    steps:
      - start: telo.yaml
      - { invoke: echo, inputs: { url: nowhere }, fails: ERR_INPUT_INVALID, spans: [{ resource: echo, code: ERR_INPUT_INVALID }] }
      - { invoke: echo, inputs: { back: nowhere }, fails: ERR_OUTPUT_INVALID, spans: [{ resource: echo, code: ERR_OUTPUT_INVALID }] }

  - id: payloads
    title: A span holds the call's inputs and its result
    clauses: [contract.dispatch.span-payloads]
    append:
      telo.yaml: |
        kind: Basic.Constant
        metadata: { name: greeter }
        value: { text: hello }
    steps:
      - start: telo.yaml
      - invoke: greeter
        inputs: { who: ann }
        spans: [{ resource: greeter, inputs: { who: ann }, outputs: { text: hello } }]

  # Each failure is absorbed, so only the span of the refused call can have its code.
  - id: unnamed-and-bare-calls
    title: A violation is on the callee's span though that is inline or scoped, is sent or returns nothing, or is called in a catch or a finally
    clauses: [contract.dispatch.inside-span]
    append:
      telo.yaml: |
        { kind: Telo.JsonSchema, metadata: { name: Keyed }, schema: { type: object, minProperties: 1 } }
        ---
        { kind: Catching.Catch, metadata: { name: sent }, target: { kind: Basic.Echo, inputType: !ref Keyed }, catches: [{ value: caught }] }
        ---
        { kind: Catching.Catch, metadata: { name: returned }, target: { kind: Basic.Echo, outputType: !ref Keyed }, catches: [{ value: caught }] }
        ---
        { kind: Catching.Catch, metadata: { name: empty }, target: { kind: Basic.Constant, outputType: !ref Keyed, value: null }, catches: [{ value: caught }] }
        ---
        kind: Flow.Steps
        metadata: { name: late }
        steps:
          - name: outer
            try:
              - name: guard
                try: [{ name: refuse, throw: { code: TOO_BUSY, message: Later. } }]
                catch: [{ name: second, when: !cel "has(inputs.second)", invoke: !ref echo, inputs: { count: !cel "inputs.second" } }]
                finally: [{ name: third, invoke: !ref echo, inputs: { count: !cel "inputs.third" } }]
            catch: [{ name: next, invoke: !ref echo }]
        ---
        kind: Flow.Steps
        metadata: { name: flow }
        with: [{ kind: Basic.Echo, metadata: { name: local }, inputType: { kind: Telo.JsonSchema, schema: { type: object, properties: { id: { type: string } } } } }]
        steps:
          - name: guard
            try: [{ name: call, invoke: !ref local, inputs: { id: !cel "inputs.id" } }]
            catch: [{ name: next, invoke: !ref echo }]
    edit: { telo.yaml: { "imports: {": "imports: { Catching: ./kit/catch.yaml, Flow: ./kit/steps.yaml," } }
    steps:
      - start: telo.yaml
      - { invoke: sent, returns: caught, spans: [{ code: ERR_INPUT_INVALID }] }
      - { invoke: returned, returns: caught, spans: [{ code: ERR_OUTPUT_INVALID }] }
      - { invoke: flow, inputs: { id: 1 }, spans: [{ code: ERR_INPUT_INVALID }] }
      - { invoke: empty, returns: caught, spans: [{ code: ERR_OUTPUT_INVALID }] }
      - { invoke: late, inputs: { second: two, third: 3 }, spans: [{ resource: echo, code: ERR_INPUT_INVALID }] }
      - { invoke: late, inputs: { third: three }, spans: [{ resource: echo, code: ERR_INPUT_INVALID }] }
