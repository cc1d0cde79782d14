# A function's failure as try, catches and retry see it.
format: 1
files:
  parts.yaml: |
    kind: Telo.Library
    metadata: { name: Parts }
    exports: { kinds: [Native], resources: [good, bad] }
    ---
    kind: Telo.Definition
    metadata: { name: Native }
    capability: Telo.Callable
    schema: { type: object, properties: { does: {}, value: {}, code: {}, message: {} } }
    params: [{ name: level, schema: { type: integer }, optional: true }]
    returns: { schema: { type: boolean } }
    controllers: [probe:Function]
    ---
    { kind: Self.Native, metadata: { name: good }, does: constant, value: true }
    ---
    { kind: Self.Native, metadata: { name: bad }, does: throw, code: OUT_OF_INK, message: no ink left }
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Basic: ./kit/basic.yaml, Flow: ./kit/steps.yaml, Pen: ./parts.yaml }
    ---
    { kind: Basic.Evaluate, metadata: { name: site }, value: { ok: !cel "Pen.bad(inputs.level)" } }
    ---
    { kind: Basic.Echo, metadata: { name: note } }
    ---
    kind: Flow.Steps
    metadata: { name: caller }
    steps:
      - name: guard
        try: [{ name: attempt, invoke: !ref site, inputs: { level: 1 } }]
        catch: [{ name: caught, invoke: !ref note, inputs: { code: !cel "error.code", data: !cel "error.data" } }]
cases:
  - id: try-catches
    title: A try step sees the code and the data of a failure in the resource that it invoked
    clauses: [functions.resolve.failure-ambient, contract.functions.error.code-survives]
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - invoke: caller
        recorded: { note.invoke: [{ code: ERR_FUNCTION_FAILED, data: !some { function: Pen.bad, code: OUT_OF_INK } }] }

  - id: try-catches-its-own-expression
    title: A try step sees a failure in the inputs of its own step
    clauses: [functions.resolve.failure-ambient, contract.functions.error.code-survives]
    edit: { telo.yaml: { "level: 1": 'level: !cel "Pen.bad(2) ? 1 : 0"' } }
    steps:
      - start: telo.yaml
      - invoke: caller
        recorded: { site.invoke: [], note.invoke: [{ code: ERR_FUNCTION_FAILED, data: !some { function: Pen.bad } }] }

  - id: try-catches-a-value-step
    title: A failure in a value step keeps its code
    clauses: [functions.resolve.failure-ambient, contract.functions.error.code-survives]
    edit: { telo.yaml: { "invoke: !ref site, inputs: { level: 1 }": 'value: !cel "Pen.bad(2)"' } }
    steps:
      - start: telo.yaml
      - { invoke: caller, recorded: { note.invoke: [!some { code: ERR_FUNCTION_FAILED }] } }

  - id: try-catches-a-predicate
    title: A failure in a step's predicate keeps its code
    clauses: [functions.resolve.failure-ambient, contract.functions.error.code-survives]
    edit: { telo.yaml: { "name: attempt,": 'name: attempt, when: !cel "Pen.bad(2)",' } }
    steps:
      - start: telo.yaml
      - { invoke: caller, recorded: { note.invoke: [!some { code: ERR_FUNCTION_FAILED }] } }

  - id: try-catches-every-form
    title: A failure keeps its code and its data in a branch's condition, a loop's, a switch and a throw
    clauses: [functions.resolve.failure-ambient, contract.functions.error.code-survives]
    edit:
      telo.yaml:
        " [{ name: attempt, invoke: !ref site, inputs: { level: 1 } }]": |2-

                - { name: choice, if: !cel "inputs.at == 'if' ? Pen.bad() : false", then: [{ name: chosen, invoke: !ref site }] }
                - { name: repeat, while: !cel "inputs.at == 'while' ? Pen.bad() : false", do: [{ name: looped, invoke: !ref site }] }
                - name: table
                  switch: !cel "inputs.at == 'switch' ? string(Pen.bad()) : 'a'"
                  cases: { a: [{ name: refuse, throw: { code: BUSY, message: !cel "string(Pen.bad())" } }] }
    steps:
      - start: telo.yaml
      - invoke: caller
        inputs: { at: if }
        recorded: &caught { site.invoke: [], note.invoke: [{ code: ERR_FUNCTION_FAILED, data: !some { function: Pen.bad, code: OUT_OF_INK } }] }
      - { invoke: caller, inputs: { at: while }, recorded: *caught }
      - { invoke: caller, inputs: { at: switch }, recorded: *caught }
      - { invoke: caller, inputs: { at: throw }, recorded: *caught }

  - id: no-code-is-invented
    title: The data has no code when the thrown error had none
    clauses: [contract.functions.error.wrapped]
    edit: { parts.yaml: { "code: OUT_OF_INK,": "" }, telo.yaml: { '"error.data"': '"has(dyn(error.data).code) && dyn(error.data).code != null"' } }
    steps:
      - start: telo.yaml
      - { invoke: caller, recorded: { note.invoke: [{ code: ERR_FUNCTION_FAILED, data: false }] } }

  - id: try-catches-a-refusal
    title: A try step sees a refusal of the arguments under that code
    clauses: [contract.functions.error.passes-unchanged, contract.functions.call.refusal-data]
    edit: { telo.yaml: { "level: 1": "level: high" } }
    steps:
      - start: telo.yaml
      - invoke: caller
        recorded: { bad.call: [], note.invoke: [{ code: ERR_INPUT_INVALID, data: !some { function: !contains bad } }] }

  - id: not-retried
    title: A retry policy makes one attempt at a call that fails
    clauses: [functions.resolve.failure-not-retried]
    edit: { telo.yaml: { "name: attempt,": "name: attempt, retry: { attempts: 2, initialDelay: 1 }," } }
    steps:
      - start: telo.yaml
      - { invoke: caller, recorded: { bad.call: [{ level: 1 }], note.invoke: [!some { code: ERR_FUNCTION_FAILED }] } }

  - id: plain-error-not-retried
    title: A plain error thrown by a function is not retried either, by a policy with its own list of codes to skip
    clauses: [functions.resolve.failure-not-retried]
    from: not-retried
    edit: { parts.yaml: { "code: OUT_OF_INK,": "" }, telo.yaml: { "attempts: 2": "nonRetryable: [GONE], attempts: 2" } }
    steps:
      - start: telo.yaml
      - { invoke: caller, recorded: { bad.call: [{ level: 1 }] } }

  - id: catches-entry
    title: A catches entry may name the failure, which no kind declares, and may call a function itself
    clauses: [functions.resolve.failure-ambient, contract.functions.error.code-survives]
    files:
      telo.yaml: |
        kind: Telo.Application
        metadata: { name: App }
        imports: { Catching: ./kit/catch.yaml, Pen: ./parts.yaml }
        ---
        { kind: Pen.Site, metadata: { name: site }, value: { ok: !cel "Pen.bad(inputs.level)" } }
        ---
        kind: Catching.Catch
        metadata: { name: front }
        target: !ref site
        catches:
          - { when: !cel "error.code == 'JAMMED'", value: stuck }
          - { when: !cel "error.code == 'ERR_FUNCTION_FAILED'", value: { inner: !cel "error.data.code", ok: !cel "Pen.good()" } }
    append:
      parts.yaml: |
        kind: Telo.Definition
        metadata: { name: Site }
        capability: Telo.Invocable
        throws: { codes: { JAMMED: { description: The pen is stuck. } } }
        schema: { type: object, properties: { value: { x-telo-context: { type: object, properties: { inputs: { type: object, additionalProperties: true } } } } } }
        controllers: [probe:Evaluate]
    edit: { parts.yaml: { "[Native]": "[Native, Site]" } }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: front, inputs: { level: 1 }, returns: { inner: OUT_OF_INK, ok: true } }

  - id: catches-need-not-cover-it
    title: A catches list is complete without the failure
    clauses: [functions.resolve.failure-ambient]
    from: catches-entry
    edit: { telo.yaml: { ERR_FUNCTION_FAILED: ERR_OUTPUT_INVALID, error.data.code: error.code } }
    steps:
      - check: telo.yaml

  - id: arity-error-is-not-ambient
    title: A catches entry cannot name the arity error as if it were ambient
    clauses: [contract.functions.args.arity-catchable]
    control: catches-need-not-cover-it
    edit: { telo.yaml: { ERR_OUTPUT_INVALID: ERR_FUNCTION_ARITY_MISMATCH } }
    steps:
      - { check: telo.yaml, reports: any, also: [UNDECLARED_THROW_CODE] }

  - id: past-an-inner-try
    title: A failure keeps its code and its data past a try that has only a finally, and each catch sees the failure that reached it
    clauses: [functions.resolve.failure-ambient, contract.functions.error.code-survives, contract.functions.error.wrapped]
    append:
      telo.yaml: |
        { kind: Pen.Native, metadata: { name: plain }, does: throw, message: bent }
    edit:
      telo.yaml:
        " [{ name: attempt, invoke: !ref site, inputs: { level: 1 } }]": |2-

                - name: inner
                  try: [{ name: attempt, invoke: !ref site, inputs: { level: !cel "(inputs.coded ? Pen.bad() : Self.plain()) ? 1 : 0" } }]
                  finally: [{ name: tidy, invoke: !ref note, inputs: { ok: !cel "Pen.good()" } }]
        'data: !cel "error.data"': 'data: !cel "error.data", coded: !cel "has(dyn(error.data).code) && dyn(error.data).code != null"'
    steps:
      - start: telo.yaml
      - invoke: caller
        inputs: { coded: true }
        recorded: { note.invoke: [{ ok: true }, { code: ERR_FUNCTION_FAILED, data: !some { function: Pen.bad, message: no ink left }, coded: true }] }
      - invoke: caller
        inputs: { coded: false }
        recorded: { note.invoke: [{ ok: true }, { code: ERR_FUNCTION_FAILED, data: !some { function: Self.plain, message: bent }, coded: false }] }
