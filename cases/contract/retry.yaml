# `flow` calls `worker` with two extra attempts.
format: 1
files:
  lib.yaml: |
    kind: Telo.Library
    metadata: { name: Lib }
    exports: { kinds: [Flaky] }
    ---
    kind: Telo.Definition
    metadata: { name: Flaky }
    capability: Telo.Invocable
    schema: { type: object, properties: { code: { type: string }, times: { type: integer } } }
    inputType: { type: object, properties: { id: { type: integer } } }
    outputType: { type: object, properties: { id: { maximum: 9 } } }
    throws: { codes: { BUSY: { description: Try again later. } } }
    controllers: [probe:Throw]
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Lib: ./lib.yaml, Flow: ./kit/steps.yaml }
    ---
    kind: Lib.Flaky
    metadata: { name: worker }
    code: BUSY
    times: 1
    ---
    kind: Flow.Steps
    metadata: { name: flow }
    steps:
      - name: call
        invoke: !ref worker
        inputs: { id: !cel "inputs.id" }
        retry: { attempts: 2, initialDelay: 1 }
cases:
  - id: declared-code-retried
    title: A call that fails with a declared code is tried again
    clauses: [contract.ambient.not-retried]
    steps:
      - start: telo.yaml
      - { invoke: flow, inputs: { id: 1 }, recorded: { worker.invoke: [{ id: 1 }, { id: 1 }] } }

  - id: code-spelt-like-the-runtimes
    title: So is one whose declared code begins with ERR_
    clauses: [contract.ambient.not-retried]
    edit: { lib.yaml: { BUSY: ERR_BUSY }, telo.yaml: { BUSY: ERR_BUSY } }
    steps:
      - start: telo.yaml
      - { invoke: flow, inputs: { id: 1 }, recorded: { worker.invoke: [{ id: 1 }, { id: 1 }] } }

  - id: output-violation
    title: Retrying stops at the first attempt that breaks the contract, and the violation still names its target
    clauses: [contract.ambient.not-retried, contract.errors.message]
    control: declared-code-retried
    steps:
      - start: telo.yaml
      - invoke: flow
        inputs: { id: 10 }
        fails: { code: ERR_OUTPUT_INVALID, mentions: [worker] }
        recorded: { worker.invoke: [{ id: 10 }, { id: 10 }] }
      - { invoke: flow, inputs: { id: one }, fails: { code: ERR_INPUT_INVALID, mentions: [worker] }, recorded: { worker.invoke: [] } }

  - id: output-violation-with-own-list
    title: A policy's own list of codes to skip does not make an ambient code retryable
    clauses: [contract.ambient.not-retried]
    control: declared-code-retried
    edit: { telo.yaml: { "attempts: 2": "nonRetryable: [GONE], attempts: 2" } }
    steps:
      - start: telo.yaml
      - invoke: flow
        inputs: { id: 10 }
        fails: ERR_OUTPUT_INVALID
        recorded: { worker.invoke: [{ id: 10 }, { id: 10 }] }

  - id: relayed-code-retried
    title: A declared code that a holder passes on is tried again
    clauses: [contract.ambient.not-retried]
    append:
      lib.yaml: |
        kind: Telo.Definition
        metadata: { name: Relay }
        capability: Telo.Invocable
        schema: { type: object, properties: { target: { x-telo-ref: { kind: Telo.Invocable, use: call } } } }
        throws: { codes: { BUSY: { description: Try again later. } } }
        controllers: [probe:Hold]
      telo.yaml: |
        kind: Lib.Relay
        metadata: { name: relay }
        target: !ref worker
    edit: { lib.yaml: { "[Flaky]": "[Flaky, Relay]" }, telo.yaml: { "invoke: !ref worker": "invoke: !ref relay" } }
    steps:
      - start: telo.yaml
      - { invoke: flow, inputs: { id: 1 }, recorded: { relay.invoke: [{ id: 1 }, { id: 1 }] } }

  - id: input-violation
    title: An input violation that a holder passes on is not tried again
    clauses: [contract.ambient.not-retried]
    control: relayed-code-retried
    steps:
      - start: telo.yaml
      - { invoke: flow, inputs: { id: one }, fails: ERR_INPUT_INVALID, recorded: { relay.invoke: [{ id: one }] } }

  - id: url-refusal
    title: Nor is one whose data holds a value type's own code, in either direction
    clauses: [contract.ambient.not-retried]
    control: relayed-code-retried
    edit:
      lib.yaml: { "id: { type: integer }": "id: { x-telo-type: Telo.Url }", "id: { maximum: 9 }": "home: { x-telo-type: Telo.Url }" }
      telo.yaml: { "times: 1": "times: 0", '"inputs.id" }': '"inputs.id", home: !cel "inputs.home" }' }
    steps:
      - start: telo.yaml
      - { invoke: flow, inputs: { id: nowhere, home: nowhere }, fails: ERR_INPUT_INVALID, recorded: { relay.invoke: [!some { id: nowhere }] } }
      - { invoke: flow, inputs: { id: "https://a.test/x", home: nowhere }, fails: ERR_OUTPUT_INVALID, recorded: { relay.invoke: [!some { home: nowhere }] } }

  - id: rethrown-violation
    title: Nor is one that a catch has thrown again
    clauses: [contract.ambient.not-retried]
    control: declared-code-retried
    append:
      telo.yaml: |
        kind: Flow.Steps
        metadata: { name: relay }
        steps:
          - name: guard
            try: [{ name: attempt, invoke: !ref worker, inputs: { id: !cel "inputs.id" } }]
            catch: [{ name: again, throw: { code: !cel "error.code", message: !cel "error.message" } }]
    edit: { telo.yaml: { "    invoke: !ref worker": "    invoke: !ref relay" } }
    steps:
      - start: telo.yaml
      - { invoke: flow, inputs: { id: one }, fails: ERR_INPUT_INVALID, recorded: { relay.invoke: [{ id: one }] } }

  - id: unresolvable-contract
    title: ERR_CONTRACT_UNRESOLVABLE is not tried again
    clauses: [contract.ambient.not-retried]
    control: relayed-code-retried
    edit: { lib.yaml: { "{ type: object, properties: { id: { type: integer } } }": Missing } }
    steps:
      - { start: telo.yaml, orStatic: any }
      - invoke: flow
        inputs: { id: 1 }
        fails: { code: ERR_CONTRACT_UNRESOLVABLE, orAtStart: any }
        recorded: { relay.invoke: [{ id: 1 }] }

  - id: function-returns
    title: A target whose function returns is called once
    clauses: [contract.ambient.not-retried]
    append:
      telo.yaml: |
        kind: Telo.Function
        metadata: { name: share }
        params: [{ name: parts, schema: { type: integer } }]
        returns: { schema: { type: integer } }
        body: !cel "12 / parts"
        ---
        kind: Basic.Evaluate
        metadata: { name: divider }
        value: { each: !cel "Self.share(inputs.id)" }
    edit: { telo.yaml: { "invoke: !ref worker": "invoke: !ref divider", "./lib.yaml": "./lib.yaml, Basic: ./kit/basic.yaml" } }
    steps:
      - start: telo.yaml
      - { invoke: flow, inputs: { id: 1 }, recorded: { divider.invoke: [{ id: 1 }] } }

  - id: function-failure
    title: ERR_FUNCTION_FAILED is not tried again, nor is a function's refusal of its arguments
    clauses: [contract.ambient.not-retried]
    control: function-returns
    steps:
      - start: telo.yaml
      - { invoke: flow, inputs: { id: 0 }, fails: ERR_FUNCTION_FAILED, recorded: { divider.invoke: [{ id: 0 }] } }
      - { invoke: flow, inputs: { id: one }, fails: ERR_INPUT_INVALID, recorded: { divider.invoke: [{ id: one }] } }

  - id: every-target
    title: A template, a mapped child and a scope's resource are each called once under a retry, in a nested step too
    clauses: [contract.ambient.not-retried]
    append:
      lib.yaml: |
        { kind: Telo.Definition, metadata: { name: Front }, capability: Telo.Invocable, schema: { type: object, properties: { next: { x-telo-ref: { kind: Telo.Invocable, use: call } } } }, resources: [{ kind: Holding.Hold, metadata: { name: inner }, target: !cel self.next }], invoke: !ref inner }
        ---
        { kind: Telo.Definition, metadata: { name: Child }, extends: Self.Flaky, schema: { type: object }, outputType: { type: object, properties: { id: { maximum: 5 } } }, result: { id: !cel "result.id" } }
      telo.yaml: |
        { kind: Lib.Front, metadata: { name: front }, next: !ref own }
        ---
        { kind: Lib.Flaky, metadata: { name: own }, times: 0 }
        ---
        { kind: Lib.Child, metadata: { name: child }, times: 0 }
        ---
        kind: Flow.Steps
        metadata: { name: chain }
        with: [{ kind: Lib.Flaky, metadata: { name: local }, times: 0 }]
        steps:
          - { name: first, invoke: !ref front, inputs: { id: !cel "inputs.first" }, retry: { attempts: 2, initialDelay: 1 } }
          - name: guard
            try: [{ name: second, invoke: !ref child, inputs: { id: !cel "inputs.second" }, retry: { attempts: 2, initialDelay: 1, nonRetryable: [] } }]
            finally: [{ name: third, invoke: !ref local, inputs: { id: !cel "inputs.third" }, retry: { attempts: 1, initialDelay: 1 } }]
    edit: { lib.yaml: { "exports: { kinds: [Flaky] }": "imports: { Holding: ./kit/hold.yaml }\nexports: { kinds: [Flaky, Front, Child] }" } }
    steps:
      - start: telo.yaml
      - { invoke: chain, inputs: { first: 1, second: 2, third: 3 }, recorded: { own.invoke: [{ id: 1 }], child.invoke: [{ id: 2 }], local.invoke: [{ id: 3 }] } }

  - id: every-target-violations
    title: None of them is called again after a first result that breaks its contract
    clauses: [contract.ambient.not-retried]
    control: every-target
    steps:
      - start: telo.yaml
      - { invoke: chain, inputs: { first: 10, second: 2, third: 3 }, fails: ERR_OUTPUT_INVALID, recorded: { own.invoke: [{ id: 10 }] } }
      - { invoke: chain, inputs: { first: 1, second: 7, third: 3 }, fails: ERR_OUTPUT_INVALID, recorded: { child.invoke: [{ id: 7 }] } }
      - { invoke: chain, inputs: { first: 1, second: 2, third: 10 }, fails: ERR_OUTPUT_INVALID, recorded: { local.invoke: [{ id: 10 }] } }

  - id: function-failure-in-a-body
    title: A function's failure in a step body is not tried again by the step that called the body
    clauses: [contract.ambient.not-retried]
    control: function-returns
    append:
      telo.yaml: |
        kind: Flow.Steps
        metadata: { name: body }
        steps: [{ name: share, invoke: { kind: Basic.Echo }, inputs: { each: !cel "Self.share(inputs.id)" } }]
    edit: { telo.yaml: { "invoke: !ref divider": "invoke: !ref body" } }
    steps:
      - start: telo.yaml
      - { invoke: flow, inputs: { id: 0 }, fails: ERR_FUNCTION_FAILED, recorded: { body.invoke: [{ id: 0 }] } }

  - id: coded-function-failure
    title: Nor is one that carries a code of the function's own
    clauses: [contract.ambient.not-retried]
    control: function-returns
    append:
      lib.yaml: |
        kind: Telo.Definition
        metadata: { name: Native }
        capability: Telo.Callable
        schema: { type: object, properties: { does: {}, code: {}, message: {} } }
        params: [{ name: parts, schema: { type: integer } }]
        returns: { schema: { type: integer } }
        controllers: [probe:Function]
      telo.yaml: "{ kind: Lib.Native, metadata: { name: refuse }, does: throw, code: BUSY, message: Later. }"
    edit: { lib.yaml: { "[Flaky]": "[Flaky, Native]" }, telo.yaml: { Self.share: Self.refuse } }
    steps:
      - start: telo.yaml
      - { invoke: flow, inputs: { id: 1 }, fails: ERR_FUNCTION_FAILED, recorded: { divider.invoke: [{ id: 1 }] } }

  - id: code-ending-like-the-runtimes
    title: A declared code that ends like an ambient one is tried again
    clauses: [contract.ambient.not-retried]
    edit: { lib.yaml: { BUSY: ERR_TOKEN_INVALID }, telo.yaml: { BUSY: ERR_TOKEN_INVALID } }
    steps:
      - start: telo.yaml
      - { invoke: flow, inputs: { id: 1 }, recorded: { worker.invoke: [{ id: 1 }, { id: 1 }] } }

  # No controller sees these attempts, so the policy is one that no run could wait out.
  - id: own-unresolvable-contract
    title: A step's own target is not tried again when its contract names nothing
    clauses: [contract.ambient.not-retried]
    control: declared-code-retried
    edit:
      lib.yaml: { "{ type: object, properties: { id: { type: integer } } }": Missing }
      telo.yaml: { "attempts: 2, initialDelay: 1": "attempts: 100, initialDelay: 1000" }
    steps:
      - { start: telo.yaml, orStatic: any }
      - { invoke: flow, inputs: { id: 1 }, fails: { code: ERR_CONTRACT_UNRESOLVABLE, orAtStart: any } }
