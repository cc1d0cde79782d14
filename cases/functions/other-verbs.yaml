# One included file holds a caller, whose kind is a provider, a runnable or a service. Its controller evaluates `value`.
format: 1
files:
  words.yaml: |
    { kind: Telo.Library, metadata: { name: Words }, imports: { Basic: ./kit/basic.yaml }, exports: { resources: [half, job] } }
    ---
    kind: Telo.Function
    metadata: { name: half }
    params: [{ name: n, schema: { type: integer, minimum: 0 } }, { name: by, optional: true, schema: { type: integer, default: 2 } }]
    returns: { schema: { type: integer } }
    body: !cel "n / by"
    ---
    { kind: Telo.Function, metadata: { name: hidden }, params: [{ name: n, schema: { type: integer } }], returns: { schema: { type: integer } }, body: !cel "n" }
    ---
    { kind: Basic.Job, metadata: { name: job } }
  caller.yaml: |
    kind: Self.Caller
    metadata: { name: caller }
    label: !cel "Words.half(4)"
    value: !cel "true ? Words.half(6) : Words.half(8)"
    catch: true
  provider.yaml: |
    { kind: Telo.Library, metadata: { name: Lib }, imports: { Words: ./words.yaml }, include: [./caller.yaml], exports: { resources: [caller] } }
    ---
    kind: Telo.Definition
    metadata: { name: Caller }
    capability: Telo.Provider
    schema: { type: object, properties: { label: { type: integer, x-telo-eval: compile }, value: { x-telo-eval: runtime }, catch: { type: boolean } } }
    controllers: [probe:Evaluate]
  runnable.yaml: |
    { kind: Telo.Library, metadata: { name: Lib }, imports: { Words: ./words.yaml }, include: [./caller.yaml], exports: { resources: [caller] } }
    ---
    kind: Telo.Definition
    metadata: { name: Caller }
    capability: Telo.Runnable
    schema: { type: object, properties: { label: { type: integer, x-telo-eval: compile }, value: { x-telo-eval: runtime }, catch: { type: boolean } } }
    controllers: [probe:Evaluate]
  service.yaml: |
    { kind: Telo.Library, metadata: { name: Lib }, imports: { Words: ./words.yaml }, include: [./caller.yaml], exports: { resources: [caller] } }
    ---
    kind: Telo.Definition
    metadata: { name: Caller }
    capability: Telo.Service
    schema: { type: object, properties: { label: { type: integer, x-telo-eval: compile }, value: { x-telo-eval: runtime }, catch: { type: boolean } } }
    controllers: [probe:Evaluate]
  provides.yaml: |
    { kind: Telo.Application, metadata: { name: App }, imports: { Lib: ./provider.yaml, Holding: ./kit/hold.yaml } }
    ---
    { kind: Holding.HoldProvider, metadata: { name: holder }, target: !ref Lib.caller }
  runs.yaml: "{ kind: Telo.Application, metadata: { name: App }, imports: { Lib: ./runnable.yaml }, targets: [!ref Lib.caller] }"
  serves.yaml: "{ kind: Telo.Application, metadata: { name: App }, imports: { Lib: ./service.yaml }, targets: [!ref Lib.caller] }"
cases:
  - id: sound
    title: Each calls a function at creation and when it is asked or run, with a default filled
    clauses: [functions.call.imported, contract.functions.args.default]
    steps:
      - check: provider.yaml
      - check: runnable.yaml
      - check: service.yaml
      - start: provides.yaml
      - { invoke: holder, returns: 3 }
      - start: runs.yaml
      - { run: targets, recorded: { caller.result: [3] } }
      - start: serves.yaml
      - { run: targets, recorded: { caller.result: [3] } }

  - id: unresolved
    title: A name that nothing has is refused in each, in a branch that is never taken
    clauses: [functions.call.unresolved, contract.functions.bind.unresolved, contract.functions.bind.at-creation]
    control: sound
    edit: { caller.yaml: { half(8): gone(8) } }
    steps:
      - { check: provider.yaml, reports: [FUNCTION_UNRESOLVED] }
      - { check: runnable.yaml, reports: [FUNCTION_UNRESOLVED] }
      - { check: service.yaml, reports: [FUNCTION_UNRESOLVED] }
      - { start: provides.yaml, orStatic: FUNCTION_UNRESOLVED, fails: ERR_FUNCTION_UNRESOLVED }
      - { start: runs.yaml, orStatic: FUNCTION_UNRESOLVED, fails: ERR_FUNCTION_UNRESOLVED }
      - { start: serves.yaml, orStatic: FUNCTION_UNRESOLVED, fails: ERR_FUNCTION_UNRESOLVED }

  - id: not-exported
    title: So is a private function
    clauses: [functions.call.not-exported, contract.functions.bind.not-exported]
    control: sound
    edit: { caller.yaml: { half(8): hidden(8) } }
    steps:
      - { check: provider.yaml, reports: [FUNCTION_NOT_EXPORTED] }
      - { check: runnable.yaml, reports: [FUNCTION_NOT_EXPORTED] }
      - { check: service.yaml, reports: [FUNCTION_NOT_EXPORTED] }
      - { start: provides.yaml, orStatic: FUNCTION_NOT_EXPORTED, fails: ERR_FUNCTION_NOT_EXPORTED }
      - { start: runs.yaml, orStatic: FUNCTION_NOT_EXPORTED, fails: ERR_FUNCTION_NOT_EXPORTED }
      - { start: serves.yaml, orStatic: FUNCTION_NOT_EXPORTED, fails: ERR_FUNCTION_NOT_EXPORTED }

  - id: not-callable
    title: So is a call of a runnable
    clauses: [functions.call.not-callable, contract.functions.bind.not-callable]
    control: sound
    edit: { caller.yaml: { half(8): job(8) } }
    steps:
      - { check: provider.yaml, reports: [FUNCTION_NOT_CALLABLE] }
      - { check: runnable.yaml, reports: [FUNCTION_NOT_CALLABLE] }
      - { check: service.yaml, reports: [FUNCTION_NOT_CALLABLE] }
      - { start: provides.yaml, orStatic: FUNCTION_NOT_CALLABLE, fails: ERR_FUNCTION_NOT_CALLABLE }
      - { start: runs.yaml, orStatic: FUNCTION_NOT_CALLABLE, fails: ERR_FUNCTION_NOT_CALLABLE }
      - { start: serves.yaml, orStatic: FUNCTION_NOT_CALLABLE, fails: ERR_FUNCTION_NOT_CALLABLE }

  - id: mistyped-calls
    title: A wrong count, a wrong type and a reserved name are reported in each
    clauses: [functions.call.arity, functions.call.argument-type, functions.resolve.reserved]
    control: sound
    append:
      caller.yaml: |
        { kind: Self.Caller, metadata: { name: counted }, label: !cel "Words.half(1, 2, 3)" }
        ---
        { kind: Self.Caller, metadata: { name: typed }, label: !cel "Words.half('one')" }
        ---
        { kind: Self.Caller, metadata: { name: named }, value: !cel "[1].map(Words, 2)" }
    steps:
      - { check: provider.yaml, reports: [FUNCTION_ARITY_MISMATCH, FUNCTION_ARGUMENT_MISMATCH, BINDING_NAME_RESERVED] }
      - { check: runnable.yaml, reports: [FUNCTION_ARITY_MISMATCH, FUNCTION_ARGUMENT_MISMATCH, BINDING_NAME_RESERVED] }
      - { check: service.yaml, reports: [FUNCTION_ARITY_MISMATCH, FUNCTION_ARGUMENT_MISMATCH, BINDING_NAME_RESERVED] }

  - id: refused-argument
    title: An argument that the parameter rules out keeps its code in each
    clauses: [contract.functions.call.input-invalid, contract.functions.error.code-survives]
    control: sound
    edit: { caller.yaml: { half(6): half(6 - 7) } }
    steps:
      - { start: provides.yaml, orStatic: FUNCTION_ARGUMENT_MISMATCH }
      - { invoke: holder, returns: { caught: ERR_INPUT_INVALID } }
      - { start: runs.yaml, orStatic: FUNCTION_ARGUMENT_MISMATCH }
      - { run: targets, recorded: { caller.result: [{ caught: ERR_INPUT_INVALID }] } }
      - { start: serves.yaml, orStatic: FUNCTION_ARGUMENT_MISMATCH }
      - { run: targets, recorded: { caller.result: [{ caught: ERR_INPUT_INVALID }] } }

  - id: clock-at-startup
    title: A clock behind a function is reported in the startup field of each
    clauses: [functions.determinism.compile-field]
    control: sound
    edit: { words.yaml: { "n / by": "n / by + size(string(now()))" } }
    steps:
      - { check: provider.yaml, reports: [{ code: CEL_NONDETERMINISTIC_IN_COMPILE_FIELD, severity: any }] }
      - { check: runnable.yaml, reports: [{ code: CEL_NONDETERMINISTIC_IN_COMPILE_FIELD, severity: any }] }
      - { check: service.yaml, reports: [{ code: CEL_NONDETERMINISTIC_IN_COMPILE_FIELD, severity: any }] }

  - id: clock-per-call
    title: It is not reported in the field that the controller evaluates, even a provider's
    clauses: [functions.determinism.compile-field]
    from: clock-at-startup
    edit: { caller.yaml: { '!cel "Words.half(4)"': "2" } }
    steps:
      - { check: provider.yaml, omits: [CEL_NONDETERMINISTIC_IN_COMPILE_FIELD] }
      - { check: runnable.yaml, omits: [CEL_NONDETERMINISTIC_IN_COMPILE_FIELD] }
      - { check: service.yaml, omits: [CEL_NONDETERMINISTIC_IN_COMPILE_FIELD] }
