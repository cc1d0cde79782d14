# Calls in a boot target and in an import entry, and functions that an included file declares.
format: 1
files:
  lib.yaml: |
    kind: Telo.Library
    metadata: { name: Lib }
    imports: { Basic: ./kit/basic.yaml }
    exports: { resources: [count, pass, box, plain] }
    ---
    { kind: Telo.Function, metadata: { name: count }, params: [{ name: n, schema: { type: integer, minimum: 0 } }], returns: { schema: { type: integer, maximum: 9 } }, body: !cel "n" }
    ---
    { kind: Telo.Function, metadata: { name: pass }, params: [], returns: { schema: { type: integer } }, body: !cel "0" }
    ---
    { kind: Telo.Function, metadata: { name: hidden }, params: [], returns: { schema: { type: integer } }, body: !cel "0" }
    ---
    kind: Telo.Function
    metadata: { name: box }
    params: []
    returns: { schema: { type: object, properties: { size: { type: integer } }, required: [size], additionalProperties: false } }
    body: !cel "{'size': 0}"
    ---
    { kind: Basic.Echo, metadata: { name: plain } }
  sink.yaml: |
    { kind: Telo.Library, metadata: { name: Sink }, variables: { logging: { type: integer, default: 0 } }, secrets: { pin: { type: integer, default: 0 } } }
  inputs.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Lib: ./lib.yaml, Basic: ./kit/basic.yaml }
    targets: [{ invoke: !ref first }, { name: last, invoke: !ref echo, inputs: { logging: !cel "true ? Lib.count(1) : Lib.pass() + Lib.box().size" } }]
    ---
    { kind: Basic.Echo, metadata: { name: first } }
    ---
    { kind: Basic.Echo, metadata: { name: echo } }
  when.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Lib: ./lib.yaml, Basic: ./kit/basic.yaml }
    targets: [{ ref: !ref job, when: !cel "(true ? Lib.count(1) : Lib.pass() + Lib.box().size) > 0" }]
    ---
    { kind: Basic.Job, metadata: { name: job } }
  variable.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Sink: { source: ./sink.yaml, variables: { logging: !cel "true ? Lib.count(1) : Lib.pass() + Lib.box().size" } }, Lib: ./lib.yaml }
  middle.yaml: |
    kind: Telo.Library
    metadata: { name: Middle }
    imports: { Sink: { source: ./sink.yaml, secrets: { pin: !cel "true ? Lib.count(1) : Lib.pass() + Lib.box().size" } }, Lib: ./lib.yaml }
  secret.yaml: |
    { kind: Telo.Application, metadata: { name: App }, imports: { Middle: ./middle.yaml } }
cases:
  - id: calls
    title: A target's inputs and condition, an import's variable and a library's import's secret each call an import's functions
    clauses: [functions.call.imported, contract.functions.bind.at-creation]
    steps:
      - check: inputs.yaml
      - start: inputs.yaml
      - { run: targets, recorded: { echo.invoke: [{ logging: 1 }] } }
      - check: when.yaml
      - start: when.yaml
      - { run: targets, recorded: { job.run: [!any ""] } }
      - check: variable.yaml
      - start: variable.yaml
      - check: middle.yaml
      - start: secret.yaml

  - id: unresolved
    title: An unknown name is refused in each, and at an import even in a branch that never runs
    clauses: [functions.call.unresolved, contract.functions.bind.unresolved, contract.functions.bind.at-creation]
    control: calls
    edit: { inputs.yaml: { Lib.count: Self.gone }, variable.yaml: &gone { Lib.pass: Self.gone }, middle.yaml: *gone }
    steps:
      - { check: middle.yaml, reports: [FUNCTION_UNRESOLVED] }
      - { start: variable.yaml, orStatic: FUNCTION_UNRESOLVED, fails: ERR_FUNCTION_UNRESOLVED }
      - { start: secret.yaml, orStatic: FUNCTION_UNRESOLVED, fails: ERR_FUNCTION_UNRESOLVED }
      - { start: inputs.yaml, orStatic: FUNCTION_UNRESOLVED }
      - { run: targets, fails: { code: any, orAtStart: [ERR_FUNCTION_UNRESOLVED] }, recorded: { echo.invoke: [] } }

  - id: not-exported
    title: So is a private function
    clauses: [functions.call.not-exported, contract.functions.bind.not-exported]
    control: calls
    edit: { when.yaml: { "Lib.count(1)": "Lib.hidden()" }, middle.yaml: { Lib.pass: Lib.hidden } }
    steps:
      - { check: when.yaml, reports: [FUNCTION_NOT_EXPORTED] }
      - { check: middle.yaml, reports: [FUNCTION_NOT_EXPORTED] }
      - { start: secret.yaml, orStatic: FUNCTION_NOT_EXPORTED, fails: ERR_FUNCTION_NOT_EXPORTED }
      - { start: when.yaml, orStatic: FUNCTION_NOT_EXPORTED }
      - { run: targets, fails: { code: any, orAtStart: [ERR_FUNCTION_NOT_EXPORTED] }, recorded: { job.run: [] } }

  - id: not-callable
    title: So is a resource that is no function
    clauses: [functions.call.not-callable, contract.functions.bind.not-callable]
    control: calls
    edit: { inputs.yaml: { Lib.count: Lib.plain }, when.yaml: &plain { Lib.pass: Lib.plain }, variable.yaml: *plain, middle.yaml: *plain }
    steps:
      - { check: inputs.yaml, reports: [FUNCTION_NOT_CALLABLE] }
      - { check: when.yaml, reports: [FUNCTION_NOT_CALLABLE] }
      - { check: variable.yaml, reports: [FUNCTION_NOT_CALLABLE] }
      - { check: middle.yaml, reports: [FUNCTION_NOT_CALLABLE] }
      - { start: variable.yaml, orStatic: FUNCTION_NOT_CALLABLE, fails: ERR_FUNCTION_NOT_CALLABLE }
      - { start: secret.yaml, orStatic: FUNCTION_NOT_CALLABLE, fails: ERR_FUNCTION_NOT_CALLABLE }
      - { start: inputs.yaml, orStatic: FUNCTION_NOT_CALLABLE }
      - { run: targets, fails: { code: any, orAtStart: [ERR_FUNCTION_NOT_CALLABLE] }, recorded: { echo.invoke: [] } }

  - id: wrong-count
    title: A spare argument is not dropped in any of them
    clauses: [functions.call.arity, contract.functions.args.arity]
    control: calls
    edit: { inputs.yaml: &two { "count(1)": "count(1, 2)" }, when.yaml: *two, middle.yaml: *two }
    steps:
      - { check: when.yaml, reports: [FUNCTION_ARITY_MISMATCH] }
      - { check: middle.yaml, reports: [FUNCTION_ARITY_MISMATCH] }
      - { start: secret.yaml, orStatic: FUNCTION_ARITY_MISMATCH, fails: ERR_FUNCTION_ARITY_MISMATCH }
      - { start: inputs.yaml, orStatic: FUNCTION_ARITY_MISMATCH }
      - { run: targets, fails: { code: ERR_FUNCTION_ARITY_MISMATCH, orAtStart: [ERR_FUNCTION_ARITY_MISMATCH] }, recorded: { echo.invoke: [] } }

  - id: argument-refused
    title: A computed argument is held to its parameter in each
    clauses: [contract.functions.call.input-invalid, contract.functions.error.code-survives]
    control: calls
    edit: { inputs.yaml: &less { "count(1)": "count(Lib.pass() - 1)" }, when.yaml: *less, middle.yaml: *less }
    steps:
      - { start: secret.yaml, fails: ERR_INPUT_INVALID }
      - start: inputs.yaml
      - { run: targets, fails: { code: ERR_INPUT_INVALID, orAtStart: [ERR_INPUT_INVALID] }, recorded: { echo.invoke: [] } }
      - start: when.yaml
      - { run: targets, fails: { code: ERR_INPUT_INVALID, orAtStart: [ERR_INPUT_INVALID] }, recorded: { job.run: [] } }

  - id: mistyped
    title: A condition and a secret have their arguments typed and their names reserved
    clauses: [functions.call.argument-type, functions.resolve.reserved]
    control: calls
    edit:
      when.yaml: &text { "count(1)": "count('one')" }
      middle.yaml: *text
      variable.yaml: { "Lib.pass()": "[1].map(Sink, 0)[0]" }
    steps:
      - { check: when.yaml, reports: [FUNCTION_ARGUMENT_MISMATCH] }
      - { check: middle.yaml, reports: [FUNCTION_ARGUMENT_MISMATCH] }
      - { check: variable.yaml, reports: [BINDING_NAME_RESERVED] }

  - id: unknown-member
    title: A member of a result is checked against the declared shape in each
    clauses: [functions.call.result-typed]
    control: calls
    edit: { inputs.yaml: &width { .size: .width }, when.yaml: *width, variable.yaml: *width, middle.yaml: *width }
    steps:
      - { check: inputs.yaml, reports: any, also: [CEL_UNKNOWN_FIELD] }
      - { check: when.yaml, reports: any, also: [CEL_UNKNOWN_FIELD] }
      - { check: variable.yaml, reports: any, also: [CEL_UNKNOWN_FIELD] }
      - { check: middle.yaml, reports: any, also: [CEL_UNKNOWN_FIELD] }

  - id: function-as-a-target
    title: A boot target cannot invoke a function
    clauses: [functions.design.not-invocable, contract.functions.never-dispatched]
    control: calls
    edit: { inputs.yaml: { "!ref first": "!ref Lib.pass" } }
    steps:
      - { start: inputs.yaml, orStatic: any }
      - { run: targets, fails: { code: any, orAtStart: any } }

  - id: included
    title: The functions of an included file have their signatures bound, and one fits the slot of a holder there
    clauses: [functions.resolve.partial, functions.cel.optional-default, contract.functions.call.normalized, functions.slot.structural]
    files:
      telo.yaml: |
        kind: Telo.Application
        metadata: { name: App }
        imports: { Basic: ./kit/basic.yaml }
        variables: { rate: { type: integer, env: RATE, default: 2 } }
        include: [./part.yaml]
        ---
        { kind: Telo.Abstract, metadata: { name: Namer }, capability: Telo.Callable, params: [], returns: { schema: { type: string } } }
        ---
        kind: Telo.Definition
        metadata: { name: Holder }
        capability: Telo.Invocable
        schema: { type: object, properties: { held: { x-telo-ref: { kind: Self.Namer, use: dependency } } } }
        controllers: [probe:Echo]
        ---
        { kind: Basic.Evaluate, metadata: { name: caller }, value: !cel "Self.scale(inputs.n)" }
      part.yaml: |
        kind: Telo.Function
        metadata: { name: scale }
        params: [{ name: n, schema: { type: integer, minimum: 0 } }, { name: by, optional: true, schema: { type: integer, default: 3 } }]
        returns: { schema: { type: integer, maximum: 9 } }
        body: !cel "n * by"
        ---
        { kind: Telo.Function, metadata: { name: word }, params: [], returns: { schema: { type: string } }, body: !cel "'a'" }
        ---
        { kind: Self.Holder, metadata: { name: holder }, held: !ref word }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: caller, inputs: { n: 2.0 }, returns: 6 }

  - id: included-refusals
    title: Such a function refuses an argument and a result that its signature rules out
    clauses: [contract.functions.call.input-invalid, contract.functions.call.output-invalid]
    control: included
    edit: { telo.yaml: { "Basic.Evaluate,": "Self.Catcher, catch: true," } }
    append:
      telo.yaml: |
        kind: Telo.Definition
        metadata: { name: Catcher }
        capability: Telo.Invocable
        schema:
          type: object
          properties:
            catch: { type: boolean }
            value: { x-telo-context: { type: object, properties: { inputs: { type: object, additionalProperties: true } } } }
        controllers: [probe:Evaluate]
    steps:
      - start: telo.yaml
      - { invoke: caller, inputs: { n: -1 }, returns: { caught: ERR_INPUT_INVALID } }
      - { invoke: caller, inputs: { n: 4 }, returns: { caught: ERR_OUTPUT_INVALID } }

  - id: included-body-reads-variables
    title: Its body does not see the module's variables
    clauses: [functions.cel.body-scope, contract.functions.args.body-scope]
    control: included
    edit: { part.yaml: { "n * by": "n * variables.rate" } }
    steps:
      - { start: telo.yaml, orStatic: any }
      - { invoke: caller, inputs: { n: 2 }, fails: { code: any, orAtStart: any } }

  - id: included-optional-first
    title: Its optional parameters come last
    clauses: [functions.cel.optional-last]
    control: included
    edit: { part.yaml: { "default: 3 } }]": "default: 3 } }, { name: last, schema: { type: integer } }]" }, telo.yaml: { "(inputs.n)": "(inputs.n, 1, 1)" } }
    steps:
      - start: telo.yaml
      - { invoke: caller, inputs: { n: 2 }, fails: { code: any, orAtStart: any } }

  - id: included-sensitive
    title: Its parameter takes no sensitive mark
    clauses: [functions.design.not-sensitive]
    control: included
    edit: { part.yaml: { "minimum: 0": "x-telo-sensitive: true" } }
    steps:
      - { check: telo.yaml, reports: [{ code: SENSITIVE_ANNOTATION_MISPLACED, severity: any }] }

  - id: included-misfit
    title: A holder in an included file takes no function with another result
    clauses: [functions.slot.result-covariant]
    control: included
    edit: { part.yaml: { "type: string": "type: boolean", "'a'": "true" } }
    requires: [check]
    steps:
      - { start: telo.yaml, fails: any }
