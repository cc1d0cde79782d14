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
    imports: { Lib: ./lib.yaml, Flow: ./kit/steps.yaml, Holding: ./kit/hold.yaml }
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

  - id: output-violation
    title: Retrying stops at the first attempt whose result breaks the contract
    clauses: [contract.ambient.not-retried]
    control: declared-code-retried
    steps:
      - start: telo.yaml
      - invoke: flow
        inputs: { id: 10 }
        fails: ERR_OUTPUT_INVALID
        recorded: { worker.invoke: [{ id: 10 }, { id: 10 }] }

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

  - id: unresolvable-contract
    title: ERR_CONTRACT_UNRESOLVABLE is not tried again
    clauses: [contract.ambient.not-retried]
    control: declared-code-retried
    edit: { telo.yaml: { "code: BUSY": "code: ERR_CONTRACT_UNRESOLVABLE" } }
    steps:
      - start: telo.yaml
      - { invoke: flow, inputs: { id: 1 }, fails: ERR_CONTRACT_UNRESOLVABLE, recorded: { worker.invoke: [{ id: 1 }] } }

  - id: function-failure
    title: ERR_FUNCTION_FAILED is not tried again
    clauses: [contract.ambient.not-retried]
    control: declared-code-retried
    requires: [functions]
    edit: { telo.yaml: { "code: BUSY": "code: ERR_FUNCTION_FAILED" } }
    steps:
      - start: telo.yaml
      - { invoke: flow, inputs: { id: 1 }, fails: ERR_FUNCTION_FAILED, recorded: { worker.invoke: [{ id: 1 }] } }

  - id: relayed-code-retried
    title: A declared code that a holder passes on is tried again
    clauses: [contract.ambient.not-retried]
    append:
      telo.yaml: |
        kind: Holding.Hold
        metadata: { name: relay }
        target: !ref worker
    edit: { telo.yaml: { "invoke: !ref worker": "invoke: !ref relay" } }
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
