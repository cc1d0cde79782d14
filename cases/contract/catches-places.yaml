# Lists in several places, and for several sorts of target. A refusal spoils one ambient code in one of them.
format: 1
files:
  lib.yaml: |
    kind: Telo.Library
    metadata: { name: Lib }
    imports: { Catching: ./kit/catch.yaml }
    exports: { kinds: [Store, Quiet, Gate, Job, Heir, Board, Runner] }
    ---
    kind: Telo.Definition
    metadata: { name: Store }
    capability: Telo.Invocable
    schema: { type: object }
    throws: { codes: { BUSY: { description: Later., data: { type: object, additionalProperties: false, properties: { wait: { type: integer } } } } } }
    controllers: [probe:Echo]
    ---
    { kind: Telo.Definition, metadata: { name: Quiet }, capability: Telo.Invocable, schema: { type: object }, throws: { codes: {} }, controllers: [probe:Echo] }
    ---
    { kind: Telo.Definition, metadata: { name: Gate }, capability: Telo.Invocable, schema: { type: object }, throws: { passthrough: true }, controllers: [probe:Echo] }
    ---
    { kind: Telo.Definition, metadata: { name: Job }, capability: Telo.Runnable, schema: { type: object }, throws: { codes: { BUSY: { description: Later. } } }, controllers: [probe:Echo] }
    ---
    { kind: Telo.Definition, metadata: { name: Heir }, extends: Catching.Catch, schema: { type: object } }
    ---
    kind: Telo.Definition
    metadata: { name: Board }
    capability: Telo.Invocable
    controllers: [probe:Echo]
    schema:
      type: object
      properties:
        desks:
          type: object
          x-telo-context: { type: object, properties: { error: { type: object, additionalProperties: true } } }
          additionalProperties:
            type: object
            properties:
              target: { x-telo-ref: { kind: Telo.Invocable, use: call } }
              catches:
                type: array
                x-telo-outcome-list: catches
                x-telo-catches-for: target
                items: { type: object, x-telo-context: { type: object, properties: { error: { type: object, additionalProperties: true } } } }
    ---
    kind: Telo.Definition
    metadata: { name: Runner }
    capability: Telo.Invocable
    controllers: [probe:Echo]
    schema:
      type: object
      properties:
        target: { x-telo-ref: { kind: Telo.Runnable, use: call } }
        catches:
          type: array
          x-telo-outcome-list: catches
          x-telo-catches-for: target
          items: { type: object, x-telo-context: { type: object, properties: { error: { type: object, additionalProperties: true } } } }
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Lib: ./lib.yaml, Catching: ./kit/catch.yaml, Flow: ./kit/steps.yaml }
    ---
    { kind: Lib.Store, metadata: { name: store } }
    ---
    { kind: Lib.Job, metadata: { name: job } }
    ---
    { kind: Lib.Heir, metadata: { name: heir }, target: !ref store, catches: [{ when: !cel "error.code == 'ERR_INPUT_INVALID'", value: inherited }, { value: other }] }
    ---
    { kind: Lib.Board, metadata: { name: board }, desks: { north: { target: !ref store, catches: [{ when: !cel "error.code=='ERR_INPUT_INVALID'", value: mapped }, { value: other }] } } }
    ---
    { kind: Lib.Runner, metadata: { name: runner }, target: !ref job, catches: [{ when: !cel "error.code == 'BUSY'" }, { when: !cel "error.code == 'ERR_INPUT_INVALID'", value: run }, { value: other }] }
    ---
    kind: Flow.Steps
    metadata: { name: flow }
    with:
      - { kind: Lib.Store, metadata: { name: local } }
      - { kind: Catching.Catch, metadata: { name: near }, target: !ref local, catches: [{ when: !cel "error.code == 'ERR_INPUT_INVALID'", value: scoped }, { value: other }] }
    steps:
      - name: guarded
        try: [{ name: first, invoke: !ref near }]
        catch: [{ name: second, invoke: { kind: Catching.Catch, target: !ref store, catches: [{ when: !cel "error.code == 'ERR_INPUT_INVALID'", value: stepped }, { value: other }] } }]
    ---
    { kind: Catching.Catch, metadata: { name: quiet }, target: { kind: Lib.Quiet }, catches: [{ when: !cel "error.code == 'ERR_OUTPUT_INVALID'", value: empty }] }
    ---
    { kind: Catching.Catch, metadata: { name: gate }, target: { kind: Lib.Gate }, catches: [{ when: !cel "error.code == 'ERR_OUTPUT_INVALID'", value: passed }, { value: other }] }
    ---
    kind: Catching.Catch
    metadata: { name: reader }
    target: !ref store
    catches:
      - { when: !cel "error.code == 'BUSY'", value: !cel error.data.wait }
      - { when: !cel "error.code == 'ERR_INPUT_INVALID' && error.message.contains('wait')", value: !cel error.message }
      - { when: !cel "error.code == 'ERR_INPUT_INVALID'", value: !cel error.code }
cases:
  - id: accepted
    title: An ambient code may be named in any list, for a runnable, a passthrough kind and an empty list, and in two entries that read its error
    clauses: [contract.ambient.catchable, contract.ambient.not-counted]
    steps:
      - check: telo.yaml

  - id: issues-read
    title: An entry for ERR_INPUT_INVALID may read the issues of a Url that did not build, whatever data the declared codes have
    clauses: [contract.ambient.catchable]
    edit:
      lib.yaml: { "name: Store }": "name: Store }\ninputType: { type: object, properties: { link: { x-telo-type: Telo.Url } } }" }
      telo.yaml: { "!cel error.code }": "!cel error.data.issues }" }
    steps:
      - check: telo.yaml

  - id: misspelt-in-an-inherited-list
    title: A misspelt ambient code is rejected in a list that the kind inherits
    clauses: [contract.ambient.checked]
    control: accepted
    edit: { telo.yaml: { "D'\", value: inherited": "'\", value: inherited" } }
    steps: &rejected
      - { check: telo.yaml, reports: any, also: [UNDECLARED_THROW_CODE] }

  - id: misspelt-in-a-map
    title: It is rejected in a map's value
    clauses: [contract.ambient.checked]
    control: accepted
    edit: { telo.yaml: { "D'\", value: mapped": "'\", value: mapped" } }
    steps: *rejected

  - id: misspelt-for-a-runnable
    title: It is rejected for a runnable target
    clauses: [contract.ambient.checked]
    control: accepted
    edit: { telo.yaml: { "D'\", value: run": "'\", value: run" } }
    steps: *rejected

  - id: misspelt-for-a-scoped-target
    title: It is rejected for a target that a scope declares
    clauses: [contract.ambient.checked]
    control: accepted
    edit: { telo.yaml: { "D'\", value: scoped": "'\", value: scoped" } }
    steps: *rejected

  - id: misspelt-in-a-step
    title: It is rejected in a resource that is written in a step
    clauses: [contract.ambient.checked]
    control: accepted
    edit: { telo.yaml: { "D'\", value: stepped": "'\", value: stepped" } }
    steps: *rejected

  - id: promise-code
    title: The code for a function's promise is not ambient, though it is raised beside two that are
    clauses: [contract.ambient.checked]
    control: accepted
    edit: { telo.yaml: { "ERR_OUTPUT_INVALID'\", value: empty": "ERR_FUNCTION_ASYNC'\", value: empty" } }
    steps: *rejected

  - id: namesakes
    title: Each list is judged by its own target, among resources and kinds that share a name
    clauses: [contract.ambient.checked, contract.ambient.not-counted]
    files:
      other.yaml: |
        kind: Telo.Library
        metadata: { name: Other }
        exports: { kinds: [Store], resources: [store] }
        ---
        { kind: Telo.Definition, metadata: { name: Store }, capability: Telo.Invocable, schema: { type: object }, throws: { codes: { GONE: { description: Never. } } }, controllers: [probe:Echo] }
        ---
        { kind: Self.Store, metadata: { name: store } }
    append:
      telo.yaml: |
        { kind: Catching.Catch, metadata: { name: abroad }, target: !ref Other.store, catches: [{ when: !cel "error.code == 'GONE'", value: never }] }
        ---
        kind: Flow.Steps
        metadata: { name: hiding }
        with:
          - { kind: Other.Store, metadata: { name: store } }
          - { kind: Catching.Catch, metadata: { name: near }, target: !ref store, catches: [{ when: !cel "error.code == 'GONE'", value: never }] }
        steps: [{ name: call, invoke: !ref near }]
    edit: { telo.yaml: { "./lib.yaml,": "./lib.yaml, Other: ./other.yaml," } }
    steps:
      - check: telo.yaml

  - id: code-of-a-panic
    title: A code that only travels in the data of ERR_FUNCTION_FAILED is not ambient
    clauses: [contract.ambient.checked]
    control: accepted
    edit: { telo.yaml: { "ERR_OUTPUT_INVALID'\", value: empty": "ERR_CONTROLLER_PANIC'\", value: empty" } }
    steps: *rejected

  - id: further-targets
    title: Every ambient code may be named for a provider, a runnable, a template, a mapped child and a target that a template is handed
    clauses: [contract.ambient.catchable]
    requires: [functions]
    append:
      lib.yaml: |
        { kind: Telo.Definition, metadata: { name: Source }, capability: Telo.Provider, schema: { type: object }, outputType: { type: object }, controllers: [probe:Constant] }
        ---
        { kind: Telo.Definition, metadata: { name: Mapped }, extends: Self.Store, schema: { type: object }, outputType: { type: object }, result: { id: 1 } }
        ---
        kind: Telo.Definition
        metadata: { name: Front }
        capability: Telo.Invocable
        schema: { type: object, properties: { next: { x-telo-ref: { kind: Telo.Invocable, use: call } } } }
        resources:
          - { kind: Catching.Catch, metadata: { name: inner }, target: !cel self.next,
              catches: [{ when: !cel "error.code == 'ERR_INPUT_INVALID'" }, { when: !cel "error.code == 'ERR_OUTPUT_INVALID'" },
                { when: !cel "error.code == 'ERR_CONTRACT_UNRESOLVABLE'" }, { when: !cel "error.code == 'ERR_FUNCTION_FAILED'" }, { value: other }] }
        invoke: !ref inner
        ---
        { kind: Self.Runner, metadata: { name: provided }, target: { kind: Self.Source },
              catches: [{ when: !cel "error.code == 'ERR_INPUT_INVALID'" }, { when: !cel "error.code == 'ERR_OUTPUT_INVALID'" },
                { when: !cel "error.code == 'ERR_CONTRACT_UNRESOLVABLE'" }, { when: !cel "error.code == 'ERR_FUNCTION_FAILED'" }, { value: other }] }
        ---
        { kind: Self.Runner, metadata: { name: started }, target: { kind: Self.Job },
              catches: [{ when: !cel "error.code == 'ERR_INPUT_INVALID'" }, { when: !cel "error.code == 'ERR_OUTPUT_INVALID'" },
                { when: !cel "error.code == 'ERR_CONTRACT_UNRESOLVABLE'" }, { when: !cel "error.code == 'ERR_FUNCTION_FAILED'" }, { value: other }] }
        ---
        { kind: Catching.Catch, metadata: { name: mapped }, target: { kind: Self.Mapped },
              catches: [{ when: !cel "error.code == 'ERR_INPUT_INVALID'" }, { when: !cel "error.code == 'ERR_OUTPUT_INVALID'" },
                { when: !cel "error.code == 'ERR_CONTRACT_UNRESOLVABLE'" }, { when: !cel "error.code == 'ERR_FUNCTION_FAILED'" }, { value: other }] }
        ---
        { kind: Catching.Catch, metadata: { name: fronted }, target: { kind: Self.Front, next: !ref mapped },
              catches: [{ when: !cel "error.code == 'ERR_INPUT_INVALID'" }, { when: !cel "error.code == 'ERR_OUTPUT_INVALID'" },
                { when: !cel "error.code == 'ERR_CONTRACT_UNRESOLVABLE'" }, { when: !cel "error.code == 'ERR_FUNCTION_FAILED'" }, { value: other }] }
    edit: { lib.yaml: { "kind: Telo.Runnable, use": "kind: [Telo.Runnable, Telo.Provider], use" } }
    steps:
      - check: lib.yaml
