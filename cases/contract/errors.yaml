format: 1
files:
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Basic: ./kit/basic.yaml, Flow: ./kit/steps.yaml }
    ---
    kind: Basic.Echo
    metadata: { name: ledger }
    inputType:
      kind: Telo.JsonSchema
      schema:
        type: object
        required: [account]
        additionalProperties: false
        properties:
          account: { type: string }
          lines: { type: array, items: { type: object, properties: { quantity: { type: integer } } } }
          balance: {}
          memo: { anyOf: [{ type: string }, { type: "null" }] }
    outputType: { kind: Telo.JsonSchema, schema: { type: object, properties: { balance: { type: number } } } }
cases:
  - id: accepted
    title: A call that fits runs the controller once
    clauses: [contract.dispatch.order, contract.verbs.invoke]
    steps:
      - start: telo.yaml
      - invoke: ledger
        inputs: { account: a, balance: 1.5 }
        returns: { account: a, balance: 1.5 }
        recorded: { ledger.invoke: [{ account: a, balance: 1.5 }] }

  - id: inputs-before-dispatch
    title: The controller does not run when the inputs are refused
    clauses: [contract.dispatch.order, contract.errors.input-code]
    control: accepted
    steps:
      - start: telo.yaml
      - { invoke: ledger, inputs: { account: 1 }, fails: ERR_INPUT_INVALID, recorded: { ledger.invoke: [] } }

  - id: result-after-dispatch
    title: The controller has run when its result is refused
    clauses: [contract.dispatch.order, contract.errors.output-code]
    control: accepted
    steps:
      - start: telo.yaml
      - invoke: ledger
        inputs: { account: a, balance: low }
        fails: ERR_OUTPUT_INVALID
        recorded: { ledger.invoke: [{ account: a, balance: low }] }

  - id: both-sides-wrong
    title: A call that would break both sides fails on its inputs
    clauses: [contract.dispatch.order]
    control: accepted
    steps:
      - start: telo.yaml
      - { invoke: ledger, inputs: { balance: low }, fails: ERR_INPUT_INVALID }

  - id: every-call
    title: Each call is validated afresh, after a success and after a failure
    clauses: [contract.verbs.invoke]
    control: accepted
    steps:
      - start: telo.yaml
      - { invoke: ledger, inputs: { account: a } }
      - { invoke: ledger, inputs: { account: 1 }, fails: ERR_INPUT_INVALID }
      - { invoke: ledger, inputs: { account: a, balance: low }, fails: ERR_OUTPUT_INVALID }
      - { invoke: ledger, inputs: { account: a }, returns: { account: a } }
      - { invoke: ledger, inputs: { account: 1 }, fails: ERR_INPUT_INVALID }

  - id: message-names-missing-input
    title: The message names the target and the missing property
    clauses: [contract.errors.message]
    control: accepted
    steps:
      - start: telo.yaml
      - { invoke: ledger, fails: { code: ERR_INPUT_INVALID, mentions: [ledger, account] } }

  - id: message-names-nested-input
    title: The message names the nested property or value that has the wrong type, and the one that fits no branch of a union
    clauses: [contract.errors.message]
    control: accepted
    steps:
      - start: telo.yaml
      - invoke: ledger
        inputs: { account: a, lines: [{ quantity: quantity }] }
        fails: { code: ERR_INPUT_INVALID, mentions: [ledger, quantity] }
      - { invoke: ledger, inputs: { account: a, memo: [memo] }, fails: { code: ERR_INPUT_INVALID, mentions: [ledger, memo] } }

  - id: message-names-surplus-input
    title: The message names the property that a closed contract does not know
    clauses: [contract.errors.message]
    control: accepted
    steps:
      - start: telo.yaml
      - invoke: ledger
        inputs: { account: a, colour: red }
        fails: { code: ERR_INPUT_INVALID, mentions: [ledger, colour] }

  - id: message-names-result-member
    title: The message names the target, and the member of the result or its value
    clauses: [contract.errors.message]
    control: accepted
    steps:
      - start: telo.yaml
      - invoke: ledger
        inputs: { account: a, balance: balance }
        fails: { code: ERR_OUTPUT_INVALID, mentions: [ledger, balance] }

  - id: kinds-contract
    title: Calls that fit pass a kind's contract, and a child's that replaces it
    clauses: [contract.errors.message]
    files:
      lib.yaml: |
        kind: Telo.Library
        metadata: { name: Lib }
        exports: { kinds: [Book, Child] }
        ---
        kind: Telo.Definition
        metadata: { name: Book }
        capability: Telo.Invocable
        schema: { type: object }
        inputType: { type: object, required: [account] }
        outputType: { type: object, properties: { account: { maxLength: 3 } } }
        controllers: [probe:Echo]
        ---
        kind: Telo.Definition
        metadata: { name: Child }
        extends: Self.Book
        schema: { type: object }
        inputType: { type: object, required: [holder], properties: { holder: {} } }
        inputs: { account: !cel "inputs.holder" }
      telo.yaml: |
        kind: Telo.Application
        metadata: { name: App }
        imports: { Lib: ./lib.yaml }
        ---
        { kind: Lib.Book, metadata: { name: sales } }
        ---
        { kind: Lib.Book, metadata: { name: wages } }
        ---
        { kind: Lib.Child, metadata: { name: rents } }
    steps:
      - start: telo.yaml
      - { invoke: sales, inputs: { account: a } }
      - { invoke: rents, inputs: { holder: a } }

  - id: message-names-each-instance
    title: The message names the resource that was called, though the contract is its kind's
    clauses: [contract.errors.message]
    control: kinds-contract
    steps:
      - start: telo.yaml
      - { invoke: sales, fails: { code: ERR_INPUT_INVALID, mentions: [sales, account] } }
      - { invoke: wages, fails: { code: ERR_INPUT_INVALID, mentions: [wages, account] } }
      - { invoke: rents, fails: { code: ERR_INPUT_INVALID, mentions: [rents, holder] } }
      - { invoke: wages, inputs: { account: lengthy }, fails: { code: ERR_OUTPUT_INVALID, mentions: [wages] } }

  - id: messages-differ-by-direction
    title: One fault at one resource reads differently in the inputs and in the result
    clauses: [contract.errors.message]
    append:
      telo.yaml: |
        kind: Basic.Constant
        metadata: { name: gauge }
        inputType: { kind: Telo.JsonSchema, schema: { type: object, properties: { level: { maximum: 9 } } } }
        outputType: { kind: Telo.JsonSchema, schema: { type: object, properties: { level: { maximum: 9 } } } }
        value: { level: !cel "10" }
        ---
        kind: Catching.Catch
        metadata: { name: guard }
        target: !ref gauge
        catches: [{ value: !cel "error.message" }]
        ---
        kind: Flow.Steps
        metadata: { name: flow }
        steps:
          - { name: sent, invoke: !ref guard, inputs: { level: !cel "10" } }
          - { name: returned, invoke: !ref guard, inputs: { level: !cel "1" } }
        outputs: { alike: !cel "steps.sent.result == steps.returned.result" }
    edit: { telo.yaml: { "imports: {": "imports: { Catching: ./kit/catch.yaml," } }
    steps:
      - start: telo.yaml
      - { invoke: flow, returns: { alike: false } }

  - id: url-messages-differ-by-direction
    title: So does one Url that does not build
    clauses: [contract.errors.message, contract.values.refusal.direction-code]
    from: messages-differ-by-direction
    edit:
      telo.yaml:
        "{ maximum: 9 } } } }\noutputType": "{ x-telo-type: Telo.Url } } } }\noutputType"
        "{ maximum: 9 } } } }\nvalue: { level: !cel \"10\" }": "{ x-telo-type: Telo.Url } } } }\nvalue: { level: !cel \"dyn('nowhere')\" }"
        'inputs: { level: !cel "10" }': "inputs: { level: !cel \"dyn('nowhere')\" }"
        'inputs: { level: !cel "1" }': "inputs: {}"
    steps:
      - start: telo.yaml
      - { invoke: flow, returns: { alike: false } }

  - id: message-names-direction
    title: The message says input or output
    clauses: [contract.errors.message, contract.errors.message-direction]
    control: accepted
    steps:
      - start: telo.yaml
      - { invoke: ledger, fails: { code: ERR_INPUT_INVALID, mentions: [input] } }
      - { invoke: ledger, inputs: { account: a, balance: low }, fails: { code: ERR_OUTPUT_INVALID, mentions: [output] } }

  - id: result-is-an-object
    title: A result that is an object satisfies an object outputType
    clauses: [contract.errors.output-code]
    append:
      telo.yaml: |
        kind: Basic.Constant
        metadata: { name: constant }
        outputType: { kind: Telo.JsonSchema, schema: { type: object } }
        value: {}
    steps:
      - start: telo.yaml
      - { invoke: constant, returns: {} }

  - id: result-is-null
    title: A null result is validated like any other
    clauses: [contract.errors.output-code]
    control: result-is-an-object
    edit: { telo.yaml: { "value: {}": "value: null" } }
    steps:
      - start: telo.yaml
      - { invoke: constant, fails: ERR_OUTPUT_INVALID }

  - id: result-is-missing
    title: A controller that returns nothing does not satisfy an object outputType
    clauses: [contract.errors.output-code]
    control: result-is-an-object
    edit: { telo.yaml: { "value: {}\n": "" } }
    steps:
      - start: telo.yaml
      - { invoke: constant, fails: ERR_OUTPUT_INVALID }

  - id: result-is-a-list
    title: A list does not satisfy an object outputType
    clauses: [contract.errors.output-code]
    control: result-is-an-object
    edit: { telo.yaml: { "value: {}": "value: []" } }
    steps:
      - start: telo.yaml
      - { invoke: constant, fails: ERR_OUTPUT_INVALID }

  - id: falsy-results
    title: A zero, a false or an empty text does not satisfy an object outputType
    clauses: [contract.errors.output-code]
    control: result-is-an-object
    append:
      telo.yaml: |
        { kind: Basic.Constant, metadata: { name: zero }, outputType: { kind: Telo.JsonSchema, schema: { type: object } }, value: 0.0 }
        ---
        { kind: Basic.Constant, metadata: { name: flag }, outputType: { kind: Telo.JsonSchema, schema: { type: object } }, value: false }
        ---
        { kind: Basic.Constant, metadata: { name: text }, outputType: { kind: Telo.JsonSchema, schema: { type: object } }, value: "" }
    steps:
      - start: telo.yaml
      - { invoke: constant, returns: {} }
      - { invoke: zero, fails: ERR_OUTPUT_INVALID }
      - { invoke: flag, fails: ERR_OUTPUT_INVALID }
      - { invoke: text, fails: ERR_OUTPUT_INVALID }

  - id: two-bodies-away
    title: A call that fits passes through two step bodies and a finally
    clauses: [contract.errors.structured]
    append:
      telo.yaml: |
        kind: Flow.Steps
        metadata: { name: inner }
        steps: [{ name: post, invoke: !ref ledger, inputs: { account: !cel "inputs.id" } }]
        ---
        kind: Flow.Steps
        metadata: { name: outer }
        steps:
          - name: guard
            try: [{ name: relay, invoke: !ref inner, inputs: { id: !cel "inputs.id" } }]
            finally: [{ name: close, invoke: { kind: Basic.Echo } }]
    steps:
      - start: telo.yaml
      - { invoke: outer, inputs: { id: a }, recorded: { ledger.invoke: [{ account: a }] } }

  - id: violation-two-bodies-away
    title: A violation keeps its code and its target through two step bodies and a finally
    clauses: [contract.errors.structured, contract.errors.message]
    control: two-bodies-away
    steps:
      - start: telo.yaml
      - { invoke: outer, inputs: { id: 1 }, fails: { code: ERR_INPUT_INVALID, mentions: [ledger, account] } }

  - id: caught-input-violation
    title: A catch sees the code of an input violation
    clauses: [contract.errors.structured]
    append:
      telo.yaml: |
        kind: Basic.Echo
        metadata: { name: report }
        ---
        kind: Flow.Steps
        metadata: { name: flow }
        steps:
          - name: attempt
            try:
              - { name: post, invoke: !ref ledger, inputs: { account: !cel "inputs.id", balance: !cel "inputs.sum" } }
            catch:
              - { name: note, invoke: !ref report, inputs: { code: !cel "error.code" } }
    steps:
      - start: telo.yaml
      - { invoke: flow, inputs: { id: 1, sum: 1 }, recorded: { report.invoke: [{ code: ERR_INPUT_INVALID }] } }

  - id: caught-output-violation
    title: A catch sees the code of an output violation
    clauses: [contract.errors.structured]
    from: caught-input-violation
    steps:
      - start: telo.yaml
      - { invoke: flow, inputs: { id: a, sum: low }, recorded: { report.invoke: [{ code: ERR_OUTPUT_INVALID }] } }

  - id: nothing-to-rethrow
    title: A catch that rethrows is not entered by a call that fits
    clauses: [contract.errors.structured]
    from: caught-output-violation
    edit: { telo.yaml: { "invoke: !ref report, inputs: { code": 'throw: { message: !cel "error.message", code' } }
    steps:
      - start: telo.yaml
      - { invoke: flow, inputs: { id: a, sum: 1 } }

  - id: rethrown
    title: A violation that a catch rethrows has its code and message still
    clauses: [contract.errors.structured]
    control: nothing-to-rethrow
    steps:
      - start: telo.yaml
      - { invoke: flow, inputs: { id: 1, sum: 1 }, fails: { code: ERR_INPUT_INVALID, mentions: [ledger] } }
      - { invoke: flow, inputs: { id: a, sum: low }, fails: { code: ERR_OUTPUT_INVALID, mentions: [ledger] } }

  - id: controller-returns
    title: A controller that does not throw has its result validated and returned
    clauses: [contract.errors.output-code]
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
        outputType: { type: object, required: [id] }
        throws: { codes: { STILL_BUSY: { description: Try again later. } } }
        controllers: [probe:Throw]
      telo.yaml: |
        kind: Telo.Application
        metadata: { name: App }
        imports: { Lib: ./lib.yaml }
        ---
        kind: Lib.Flaky
        metadata: { name: flaky }
        code: STILL_BUSY
        times: 0
    steps:
      - start: telo.yaml
      - { invoke: flaky, inputs: { id: 1 }, returns: { id: 1 } }

  - id: controller-throws
    title: A declared code reaches the caller, and is not turned into an output violation
    clauses: [contract.errors.output-code, contract.throws.at-dispatch]
    control: controller-returns
    edit: { telo.yaml: { "times: 0": "times: 1" } }
    steps:
      - start: telo.yaml
      - { invoke: flaky, inputs: { id: 1 }, fails: STILL_BUSY }

  - id: undeclared-code-fails-the-call
    title: A code that the kind does not declare still fails the call
    clauses: [contract.throws.at-dispatch]
    control: controller-returns
    edit: { lib.yaml: { "outputType: { type: object, required: [id] }\n": "" }, telo.yaml: { "code: STILL_BUSY\ntimes: 0": "code: GONE" } }
    steps:
      - start: telo.yaml
      - { invoke: flaky, inputs: { id: 1 }, fails: any }

  - id: controller-throws-undeclared
    title: A code that the kind does not declare reaches the caller
    clauses: [contract.throws.undeclared-passes]
    control: controller-returns
    edit: { telo.yaml: { "code: STILL_BUSY\ntimes: 0": "code: GONE" } }
    steps:
      - start: telo.yaml
      - { invoke: flaky, inputs: { id: 1 }, fails: GONE }

  - id: results-of-any-type
    title: A result may be a list or a null where the outputType says so
    clauses: [contract.errors.output-code, contract.verbs.invoke]
    append:
      telo.yaml: |
        kind: Basic.Evaluate
        metadata: { name: picker }
        outputType: { kind: Telo.JsonSchema, schema: { type: [array, "null"], minItems: 1, items: { type: string } } }
        value: !cel "inputs.pick"
    steps:
      - start: telo.yaml
      - { invoke: picker, inputs: { pick: [a, b] }, returns: [a, b] }
      - { invoke: picker, inputs: { pick: null }, returns: null }

  - id: list-result-violations
    title: A list that is empty or has a wrong later item is refused after one that fitted, each time
    clauses: [contract.errors.output-code, contract.verbs.invoke]
    control: results-of-any-type
    steps:
      - start: telo.yaml
      - { invoke: picker, inputs: { pick: [a] }, returns: [a] }
      - { invoke: picker, inputs: { pick: [a, true] }, fails: ERR_OUTPUT_INVALID }
      - { invoke: picker, inputs: { pick: [a, true] }, fails: ERR_OUTPUT_INVALID }
      - { invoke: picker, inputs: { pick: [] }, fails: ERR_OUTPUT_INVALID }

  - id: inputs-handed-back
    title: A controller may return the object that it was sent, under one type for both directions
    clauses: [contract.dispatch.order, contract.scalars.output-integer]
    append:
      telo.yaml: |
        { kind: Telo.JsonSchema, metadata: { name: Entry }, schema: { type: object, additionalProperties: false, properties: { count: { type: integer } } } }
        ---
        { kind: Basic.Echo, metadata: { name: mirror }, inputType: !ref Entry, outputType: !ref Entry, mutate: false }
    steps:
      - start: telo.yaml
      - { invoke: mirror, inputs: { count: 2.0 }, returns: { count: !int 2 } }

  - id: inputs-changed-and-handed-back
    title: That object is judged again as a result, since the controller may have changed it
    clauses: [contract.dispatch.order, contract.errors.output-code]
    control: inputs-handed-back
    edit: { telo.yaml: { "mutate: false": "mutate: true" } }
    steps:
      - start: telo.yaml
      - { invoke: mirror, inputs: { count: 2 }, fails: ERR_OUTPUT_INVALID }
