# What a thrown error becomes, and where its code must survive. The two natives differ only in that one throws.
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
    deterministic: true
    schema: { type: object, properties: { does: {}, value: {}, code: {}, message: {} } }
    params: [{ name: level, schema: { type: integer, maximum: 9 }, optional: true }]
    returns: { schema: { type: boolean } }
    controllers: [probe:Function]
    ---
    { kind: Self.Native, metadata: { name: good }, does: constant, value: true }
    ---
    { kind: Self.Native, metadata: { name: bad }, does: throw, code: OUT_OF_INK, message: no ink left }
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Basic: ./kit/basic.yaml, Pen: ./parts.yaml }
    ---
    kind: Basic.Evaluate
    metadata: { name: caller }
    value: !cel "Pen.good()"
cases:
  - id: succeeds
    title: A function that throws nothing gives its result
    clauses: [contract.functions.error.wrapped]
    steps:
      - start: telo.yaml
      - { invoke: caller, returns: true }

  - id: coded-error
    title: A coded error is wrapped, with the name as the call wrote it
    clauses: [contract.functions.error.wrapped, functions.resolve.evaluation]
    control: succeeds
    edit: { telo.yaml: { good: bad } }
    steps:
      - start: telo.yaml
      - invoke: caller
        fails: { code: ERR_FUNCTION_FAILED, data: !some { function: Pen.bad, message: no ink left, code: OUT_OF_INK } }

  - id: plain-error
    title: An error with no code is wrapped too
    clauses: [contract.functions.error.wrapped]
    control: succeeds
    from: coded-error
    edit: { parts.yaml: { "code: OUT_OF_INK,": "" } }
    steps:
      - start: telo.yaml
      - invoke: caller
        fails: { code: ERR_FUNCTION_FAILED, data: !some { function: Pen.bad, message: no ink left } }

  - id: code-of-the-runtimes-own
    title: An error is wrapped though its code is one that the runtime raises elsewhere, or looks like one
    clauses: [contract.functions.error.wrapped]
    control: succeeds
    from: coded-error
    append:
      telo.yaml: |
        { kind: Pen.Native, metadata: { name: lost }, does: throw, code: ERR_FUNCTION_MISLAID, message: "no" }
        ---
        { kind: Pen.Native, metadata: { name: twice }, does: throw, code: ERR_FUNCTION_FAILED_TWICE, message: "no" }
        ---
        { kind: Pen.Native, metadata: { name: unfit }, does: throw, code: ERR_INK_INVALID, message: "no" }
        ---
        { kind: Pen.Native, metadata: { name: crashed }, does: throw, code: ERR_EXECUTION_FAILED, message: "no" }
        ---
        { kind: Pen.Native, metadata: { name: generic }, does: throw, code: INTERNAL_ERROR, message: "no" }
        ---
        { kind: Pen.Native, metadata: { name: address }, does: throw, code: ERR_URL_INVALID, message: "no" }
        ---
        { kind: Pen.Native, metadata: { name: absent }, does: throw, code: ENOENT, message: "no" }
        ---
        kind: Basic.Evaluate
        metadata: { name: chooser }
        value: !cel |
          inputs.at == 1 ? Self.lost() : inputs.at == 2 ? Self.twice() : inputs.at == 3 ? Self.unfit() : inputs.at == 4 ? Self.crashed() :
          inputs.at == 5 ? Self.generic() : inputs.at == 6 ? Self.address() : Self.absent()
    edit: { parts.yaml: { OUT_OF_INK: ERR_CONTRACT_UNRESOLVABLE } }
    steps:
      - start: telo.yaml
      - { invoke: caller, fails: { code: ERR_FUNCTION_FAILED, data: !some { function: Pen.bad, code: ERR_CONTRACT_UNRESOLVABLE } } }
      - { invoke: chooser, inputs: { at: 1 }, fails: { code: ERR_FUNCTION_FAILED, data: !some { function: Self.lost, code: ERR_FUNCTION_MISLAID } } }
      - { invoke: chooser, inputs: { at: 2 }, fails: { code: ERR_FUNCTION_FAILED, data: !some { function: Self.twice, code: ERR_FUNCTION_FAILED_TWICE } } }
      - { invoke: chooser, inputs: { at: 3 }, fails: { code: ERR_FUNCTION_FAILED, data: !some { function: Self.unfit, code: ERR_INK_INVALID } } }
      - { invoke: chooser, inputs: { at: 4 }, fails: { code: ERR_FUNCTION_FAILED, data: !some { function: Self.crashed, code: ERR_EXECUTION_FAILED } } }
      - { invoke: chooser, inputs: { at: 5 }, fails: { code: ERR_FUNCTION_FAILED, data: !some { function: Self.generic, code: INTERNAL_ERROR } } }
      - { invoke: chooser, inputs: { at: 6 }, fails: { code: ERR_FUNCTION_FAILED, data: !some { function: Self.address, code: ERR_URL_INVALID } } }
      - { invoke: chooser, inputs: { at: 7 }, fails: { code: ERR_FUNCTION_FAILED, data: !some { function: Self.absent, code: ENOENT } } }

  - id: named-as-a-library-wrote-it
    title: One function is named as each caller wrote it, inside its library and outside
    clauses: [contract.functions.error.wrapped, contract.functions.error.innermost]
    control: succeeds
    append:
      parts.yaml: |
        { kind: Telo.Function, metadata: { name: sign }, params: [], returns: { schema: { type: boolean } }, body: !cel "Self.bad()" }
    edit:
      parts.yaml: { "[good, bad]": "[good, bad, sign]" }
      telo.yaml: { "Pen.good()": "inputs.direct ? Pen.bad() : Pen.sign()" }
    steps:
      - start: telo.yaml
      - { invoke: caller, inputs: { direct: false }, fails: { code: ERR_FUNCTION_FAILED, data: !some { function: Self.bad } } }
      - { invoke: caller, inputs: { direct: true }, fails: { code: ERR_FUNCTION_FAILED, data: !some { function: Pen.bad } } }

  - id: body-succeeds
    title: A body that divides by a number other than zero gives its result
    clauses: [contract.functions.error.wrapped]
    append:
      telo.yaml: |
        kind: Telo.Function
        metadata: { name: share }
        params: [{ name: among, schema: { type: integer } }]
        returns: { schema: { type: integer } }
        body: !cel "12 / among"
    edit: { telo.yaml: { "Pen.good()": "inputs.self ? Self.share(inputs.among) : App.share(inputs.among)" } }
    steps:
      - start: telo.yaml
      - { invoke: caller, inputs: { self: true, among: 4 }, returns: 3 }
      - { invoke: caller, inputs: { self: false, among: 3 }, returns: 4 }

  - id: body-fails
    title: An evaluation error in a body is wrapped, under whichever spelling the call used
    clauses: [contract.functions.error.wrapped]
    control: body-succeeds
    steps:
      - start: telo.yaml
      - invoke: caller
        inputs: { self: true, among: 0 }
        fails: { code: ERR_FUNCTION_FAILED, data: !some { function: Self.share, message: !contains "" } }
      - invoke: caller
        inputs: { self: false, among: 0 }
        fails: { code: ERR_FUNCTION_FAILED, data: !some { function: App.share } }

  - id: failure-in-an-argument
    title: An argument that fails names its own function, and the outer one is not called
    clauses: [contract.functions.error.innermost]
    control: body-succeeds
    edit:
      telo.yaml: { "inputs.self ? Self.share(inputs.among) : App.share(inputs.among)": "Pen.good(Self.share(0))" }
    steps:
      - start: telo.yaml
      - invoke: caller
        fails: { code: ERR_FUNCTION_FAILED, data: !some { function: Self.share } }
        recorded: { good.call: [] }

  - id: nested
    title: A result comes back through two bodies
    clauses: [contract.functions.error.innermost]
    append:
      parts.yaml: |
        kind: Telo.Definition
        metadata: { name: Caller }
        capability: Telo.Invocable
        throws: { codes: { ERR_FUNCTION_ASYNC: { description: A function returned a promise. } } }
        schema:
          type: object
          properties: { value: { x-telo-context: { type: object, properties: { inputs: { type: object, additionalProperties: true } } } } }
        controllers: [probe:Evaluate]
      telo.yaml: |
        { kind: Telo.Function, metadata: { name: outer }, params: [], returns: { schema: { anyOf: [{}] } }, body: !cel "Self.inner()" }
        ---
        { kind: Telo.Function, metadata: { name: inner }, params: [], returns: { schema: { anyOf: [{}] } }, body: !cel "Pen.good(1)" }
    edit:
      parts.yaml: { "[Native]": "[Native, Caller]" }
      telo.yaml: { "Pen.good()": "Self.outer()", Basic.Evaluate: Pen.Caller }
    steps:
      - start: telo.yaml
      - { invoke: caller, returns: true }

  - id: nested-failure
    title: A failure passes through two bodies still naming the function that threw
    clauses: [contract.functions.error.innermost]
    control: nested
    edit: { telo.yaml: { good: bad } }
    steps:
      - start: telo.yaml
      - invoke: caller
        fails: { code: ERR_FUNCTION_FAILED, data: !some { function: Pen.bad, message: no ink left, code: OUT_OF_INK } }

  - id: nested-input-refusal
    title: An inner function's refusal of its arguments is not wrapped by the outer ones
    clauses: [contract.functions.error.passes-unchanged, contract.functions.call.refusal-data]
    control: nested
    append:
      telo.yaml: |
        { kind: Telo.Function, metadata: { name: ten }, params: [], returns: { schema: { type: integer } }, body: !cel "10" }
    edit: { telo.yaml: { "good(1)": "good(Self.ten())" } }
    steps:
      - start: telo.yaml
      - { invoke: caller, fails: { code: ERR_INPUT_INVALID, data: !some { function: !contains good } } }

  - id: nested-output-refusal
    title: The refusal of an inner function's result is not wrapped by the outer ones
    clauses: [contract.functions.error.passes-unchanged, contract.functions.call.refusal-data]
    control: nested
    edit: { parts.yaml: { "value: true": "value: maybe" } }
    steps:
      - start: telo.yaml
      - { invoke: caller, fails: { code: ERR_OUTPUT_INVALID, data: !some { function: !contains good } } }

  - id: nested-promise
    title: The refusal of an inner function's promise is not wrapped by the outer ones
    clauses: [contract.functions.error.passes-unchanged, contract.functions.call.refusal-data]
    control: nested
    edit: { parts.yaml: { "does: constant": "does: promise" } }
    steps:
      - start: telo.yaml
      - { invoke: caller, fails: { code: ERR_FUNCTION_ASYNC, data: !some { function: !contains good } } }

  - id: lookalike-refusal
    title: A controller that throws a binding's code is wrapped
    clauses: [contract.functions.error.only-own-refusals]
    control: succeeds
    from: coded-error
    edit: { parts.yaml: { OUT_OF_INK: ERR_INPUT_INVALID } }
    steps:
      - start: telo.yaml
      - { invoke: caller, fails: { code: ERR_FUNCTION_FAILED, data: !some { code: ERR_INPUT_INVALID } } }

  - id: cancellation
    title: A cancellation thrown in a function stays a cancellation
    clauses: [contract.functions.error.passes-unchanged, contract.functions.error.signal-codes]
    control: succeeds
    from: coded-error
    edit: { parts.yaml: { OUT_OF_INK: ERR_INVOKE_CANCELLED } }
    steps:
      - start: telo.yaml
      - { invoke: caller, fails: ERR_INVOKE_CANCELLED }

  - id: suspension
    title: A durable suspension thrown in a function stays a suspension
    clauses: [contract.functions.error.passes-unchanged, contract.functions.error.signal-codes]
    control: succeeds
    from: coded-error
    edit: { parts.yaml: { OUT_OF_INK: ERR_DURABLE_SUSPENDED } }
    steps:
      - start: telo.yaml
      - { invoke: caller, fails: ERR_DURABLE_SUSPENDED }

  - id: under-logic
    title: Calls work on either side of the logical operators
    clauses: [contract.functions.error.code-survives]
    edit: { telo.yaml: { "Pen.good()": "(Pen.good(1) || false) && (true && Pen.good(2))" } }
    steps:
      - start: telo.yaml
      - { invoke: caller, returns: true }

  - id: code-survives-or
    title: The code and data survive an or whose other side is false
    clauses: [contract.functions.error.code-survives]
    control: under-logic
    edit: { telo.yaml: { "good(1)": "bad(1)" } }
    steps:
      - start: telo.yaml
      - { invoke: caller, fails: { code: ERR_FUNCTION_FAILED, data: !some { function: Pen.bad, code: OUT_OF_INK } } }

  - id: code-survives-and
    title: The code and data survive an and whose other side is true
    clauses: [contract.functions.error.code-survives]
    control: under-logic
    edit: { telo.yaml: { "good(2)": "bad(2)" } }
    steps:
      - start: telo.yaml
      - { invoke: caller, fails: { code: ERR_FUNCTION_FAILED, data: !some { function: Pen.bad, code: OUT_OF_INK } } }

  - id: logic-decides-without-the-call
    title: The side that decides a logical operator absorbs a failure on the other
    clauses: [contract.functions.error.absorbed-by-logic]
    edit: { telo.yaml: { "Pen.good()": "[Pen.bad() || true, Pen.bad() && false]" } }
    steps:
      - start: telo.yaml
      - { invoke: caller, returns: [true, false] }

  - id: under-comprehensions
    title: Calls work inside comprehensions
    clauses: [contract.functions.error.code-survives]
    edit:
      telo.yaml: { "Pen.good()": "[[1].map(n, Pen.good(1)), [1].all(n, Pen.good(2)), [1].exists(n, Pen.good(3))]" }
    steps:
      - start: telo.yaml
      - { invoke: caller, returns: [[true], true, true] }

  - id: code-survives-map
    title: The code and data survive map
    clauses: [contract.functions.error.code-survives]
    control: under-comprehensions
    edit: { telo.yaml: { "good(1)": "bad(1)" } }
    steps:
      - start: telo.yaml
      - { invoke: caller, fails: { code: ERR_FUNCTION_FAILED, data: !some { function: Pen.bad, code: OUT_OF_INK } } }

  - id: code-survives-all
    title: The code and data survive all
    clauses: [contract.functions.error.code-survives]
    control: under-comprehensions
    edit: { telo.yaml: { "good(2)": "bad(2)" } }
    steps:
      - start: telo.yaml
      - { invoke: caller, fails: { code: ERR_FUNCTION_FAILED, data: !some { function: Pen.bad, code: OUT_OF_INK } } }

  - id: refusal-survives-exists
    title: A binding's refusal survives exists
    clauses: [contract.functions.error.code-survives]
    control: under-comprehensions
    edit: { telo.yaml: { "good(3)": "good(inputs.level)" } }
    steps:
      - start: telo.yaml
      - { invoke: caller, inputs: { level: high }, fails: ERR_INPUT_INVALID }

  - id: under-other-forms
    title: Calls work in a filter, a cel.bind, a condition and a map's value
    clauses: [contract.functions.error.code-survives]
    edit:
      telo.yaml:
        '!cel "Pen.good()"': |-
          !cel |
            [
              inputs.at == 1 ? [1].filter(n, Pen.good()) : [],
              inputs.at == 2 ? [[1].exists_one(n, Pen.good())] : [],
              inputs.at == 3 ? [cel.bind(held, Pen.good(), !held)] : [],
              inputs.at == 4 ? [{'key': Pen.good() ? 1 : 0}] : []
            ]
    steps:
      - start: telo.yaml
      - { invoke: caller, inputs: { at: 1 }, returns: [[1], [], [], []] }
      - { invoke: caller, inputs: { at: 4 }, returns: [[], [], [], [{ key: 1 }]] }

  - id: code-survives-other-forms
    title: The code and data survive each of them
    clauses: [contract.functions.error.code-survives]
    control: under-other-forms
    edit: { parts.yaml: { "does: constant, value: true": "does: throw, code: DRY, message: dry" } }
    steps:
      - start: telo.yaml
      - { invoke: caller, inputs: { at: 1 }, fails: { code: ERR_FUNCTION_FAILED, data: !some { function: Pen.good, code: DRY } } }
      - { invoke: caller, inputs: { at: 2 }, fails: { code: ERR_FUNCTION_FAILED, data: !some { function: Pen.good, code: DRY } } }
      - { invoke: caller, inputs: { at: 3 }, fails: { code: ERR_FUNCTION_FAILED, data: !some { function: Pen.good, code: DRY } } }
      - { invoke: caller, inputs: { at: 4 }, fails: { code: ERR_FUNCTION_FAILED, data: !some { function: Pen.good, code: DRY } } }

  - id: refusal-survives-comprehensions
    title: The refusal of a result survives a comprehension and a logical operator
    clauses: [contract.functions.error.code-survives, contract.functions.error.passes-unchanged]
    control: succeeds
    edit:
      parts.yaml: { "value: true": "value: maybe" }
      telo.yaml: { "Pen.good()": "inputs.all ? [1].all(n, Pen.good()) : Pen.good() || false" }
    steps:
      - start: telo.yaml
      - { invoke: caller, inputs: { all: true }, fails: { code: ERR_OUTPUT_INVALID, data: !some { function: !contains good } } }
      - { invoke: caller, inputs: { all: false }, fails: { code: ERR_OUTPUT_INVALID, data: !some { function: !contains good } } }

  - id: in-a-hole
    title: A call works in a hole, deep in a field
    clauses: [contract.functions.error.code-survives]
    edit: { telo.yaml: { '!cel "Pen.good()"': '{ lines: [!interpolate "is ${{ Pen.good() }}"] }' } }
    steps:
      - start: telo.yaml
      - { invoke: caller, returns: { lines: [is true] } }

  - id: code-survives-a-hole
    title: The code and data survive an interpolation deep in a field
    clauses: [contract.functions.error.code-survives]
    control: in-a-hole
    edit: { telo.yaml: { good: bad } }
    steps:
      - start: telo.yaml
      - { invoke: caller, fails: { code: ERR_FUNCTION_FAILED, data: !some { function: Pen.bad, code: OUT_OF_INK } } }

  - id: in-a-templates-mappings
    title: Calls work in the inputs and the result of a template
    clauses: [contract.functions.error.code-survives]
    append:
      parts.yaml: |
        kind: Telo.Definition
        metadata: { name: Relay }
        capability: Telo.Invocable
        schema: { type: object }
        resources: [{ kind: Basic.Echo, metadata: { name: entry } }]
        invoke: !ref entry
        inputs: { late: !cel "inputs.early ? !Self.good() : true" }
        result: { done: !cel "result.late && Self.good()" }
      telo.yaml: |
        { kind: Pen.Relay, metadata: { name: relay } }
    edit: { parts.yaml: { "exports: { kinds: [Native]": "imports: { Basic: ./kit/basic.yaml }\nexports: { kinds: [Native, Relay]" } }
    steps:
      - start: telo.yaml
      - { invoke: relay, inputs: { early: true }, returns: { done: false } }
      - { invoke: relay, inputs: { early: false }, returns: { done: true } }

  - id: code-survives-a-templates-mappings
    title: The code and data survive both
    clauses: [contract.functions.error.code-survives]
    control: in-a-templates-mappings
    edit: { parts.yaml: { "does: constant, value: true": "does: throw, code: DRY, message: dry" } }
    steps:
      - start: telo.yaml
      - { invoke: relay, inputs: { early: true }, fails: { code: ERR_FUNCTION_FAILED, data: !some { function: Self.good, code: DRY } } }
      - { invoke: relay, inputs: { early: false }, fails: { code: ERR_FUNCTION_FAILED, data: !some { function: Self.good, code: DRY } } }

  - id: at-startup
    title: A call works in a startup field
    clauses: [contract.functions.error.code-survives]
    edit: { telo.yaml: { Basic.Evaluate: Basic.Constant } }
    steps:
      - start: telo.yaml
      - { invoke: caller, returns: true }

  - id: code-survives-a-startup-field
    title: A failure in a startup field fails the start under its code
    clauses: [contract.functions.error.code-survives]
    control: at-startup
    edit: { telo.yaml: { good: bad } }
    steps:
      - { start: telo.yaml, fails: ERR_FUNCTION_FAILED }

  - id: bad-result-at-startup
    title: A result is held to returns in a startup field too
    clauses: [contract.functions.call.output-invalid, contract.functions.error.code-survives]
    control: at-startup
    edit: { parts.yaml: { "value: true": "value: maybe" } }
    steps:
      - { start: telo.yaml, fails: ERR_OUTPUT_INVALID }

  - id: bad-argument-at-startup
    title: So is an argument to its parameter
    clauses: [contract.functions.call.input-invalid, contract.functions.error.code-survives]
    control: at-startup
    edit: { telo.yaml: { "good()": "good(dyn(5 + 5))" } }
    steps:
      - { start: telo.yaml, orStatic: FUNCTION_ARGUMENT_MISMATCH, fails: ERR_INPUT_INVALID, recorded: { good.call: [] } }

  - id: promise-at-startup
    title: A promise is not awaited for a startup field, though creation could wait
    clauses: [contract.functions.call.async-result, contract.functions.error.code-survives]
    control: at-startup
    edit: { parts.yaml: { "does: constant": "does: promise" } }
    steps:
      - { start: telo.yaml, fails: ERR_FUNCTION_ASYNC }

  - id: two-aliases-of-a-shared-library
    title: The one function of a shared library is named by the alias that each call wrote
    clauses: [contract.functions.error.wrapped]
    control: succeeds
    edit:
      parts.yaml: { "exports:": "lifecycle: shared\nexports:" }
      telo.yaml: { "imports: {": "imports: { Quill: ./parts.yaml,", "Pen.good()": "inputs.pen ? Pen.bad() : Quill.bad()" }
    steps:
      - start: telo.yaml
      - { invoke: caller, inputs: { pen: false }, fails: { code: ERR_FUNCTION_FAILED, data: !some { function: Quill.bad } } }
      - { invoke: caller, inputs: { pen: true }, fails: { code: ERR_FUNCTION_FAILED, data: !some { function: Pen.bad } } }
