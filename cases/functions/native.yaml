# A callable kind with a controller: its context, its arguments and its result.
# The caller's kind declares the codes that are not ambient.
format: 1
files:
  lib.yaml: |
    kind: Telo.Library
    metadata: { name: Lib }
    exports: { kinds: [Native, Caller] }
    ---
    kind: Telo.Definition
    metadata: { name: Native }
    capability: Telo.Callable
    schema: { type: object, properties: { does: {}, pick: {}, value: { x-telo-eval: compile }, message: {} } }
    params:
      - { name: first, schema: {} }
      - { name: second, schema: { type: integer, default: 5 }, optional: true }
    returns: { schema: { anyOf: [{}] } }
    controllers: [probe:Function]
    ---
    kind: Telo.Definition
    metadata: { name: Caller }
    capability: Telo.Invocable
    throws:
      codes:
        ERR_FUNCTION_ASYNC: { description: A function returned a promise. }
        ERR_FUNCTION_ARITY_MISMATCH: { description: A call has the wrong count. }
    schema:
      type: object
      properties: { value: { x-telo-context: { type: object, properties: { inputs: { type: object, additionalProperties: true } } } }, catch: { type: boolean } }
    controllers: [probe:Evaluate]
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Lib: ./lib.yaml }
    ---
    { kind: Lib.Native, metadata: { name: fn }, does: echo }
    ---
    kind: Lib.Caller
    metadata: { name: caller }
    value: !cel "Self.fn('a', 2)"
cases:
  - id: one-object
    title: The code is called once, with one object keyed by parameter name
    clauses: [functions.native.kind-and-instances, functions.native.arguments, contract.functions.args.by-name, contract.functions.call.once]
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: caller, returns: { first: a, second: 2 }, recorded: { fn.call: [{ first: a, second: !int 2 }] } }

  - id: default-is-an-int
    title: A default arrives in the declared representation
    clauses: [functions.native.arguments, contract.functions.args.default]
    edit: { telo.yaml: { "('a', 2)": "('a')" } }
    steps:
      - start: telo.yaml
      - { invoke: caller, returns: { first: a, second: !int 5 } }

  - id: omitted-is-null
    title: An omitted parameter with no default is present, as null
    clauses: [functions.native.arguments, contract.functions.args.default]
    from: default-is-an-int
    edit: { lib.yaml: { ", default: 5": "" } }
    steps:
      - start: telo.yaml
      - { invoke: caller, returns: { first: a, second: null } }

  - id: normalized
    title: A whole double arrives as the integer that the parameter declares
    clauses: [functions.native.arguments, contract.functions.call.normalized]
    edit: { telo.yaml: { "('a', 2)": "(2.0, dyn(2.0))" } }
    steps:
      - start: telo.yaml
      - { invoke: caller, returns: { first: !double 2, second: !int 2 } }

  # The spec does not say whether a member's default is filled, so both answers pass.
  - id: default-of-a-member
    title: A member's default that is filled arrives in the declared representation, in an argument and in a parameter's default
    clauses: [functions.native.arguments, contract.functions.native.cel-values, contract.functions.call.normalized]
    edit:
      lib.yaml:
        "first, schema: {}": "first, schema: { type: object, properties: { count: { type: integer, default: 3 }, rate: { type: number, default: 2 } } }"
        "type: integer, default: 5": "type: array, default: [{}], items: { type: object, properties: { count: { type: integer, default: 4 } } }"
      telo.yaml: { "('a', 2)": "({})" }
    steps:
      - start: telo.yaml
      - invoke: caller
        recorded: { fn.call: [{ first: !either [{}, { count: !int 3, rate: !double 2 }], second: [!either [{}, { count: !int 4 }]] }] }

  - id: full-range
    title: An integer arrives with all 64 bits
    clauses: [contract.functions.native.cel-values]
    edit: { telo.yaml: { "('a', 2)": "(-9223372036854775807, 9223372036854775807)" } }
    steps:
      - start: telo.yaml
      - { invoke: caller, returns: { first: !int -9223372036854775807, second: !int 9223372036854775807 } }

  - id: timestamp
    title: A timestamp arrives, and returns, as a timestamp
    clauses: [contract.functions.native.cel-values, functions.native.arguments]
    edit:
      lib.yaml: { "first, schema: {}": "first, schema: { x-telo-type: Telo.Timestamp }" }
      telo.yaml: { "'a'": "timestamp('2031-05-06T07:08:09.25Z')" }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: caller, returns: !some { first: !timestamp 2031-05-06T07:08:09.25Z } }

  - id: duration
    title: A duration arrives, and returns, as a duration
    clauses: [contract.functions.native.cel-values, functions.native.arguments]
    edit:
      lib.yaml: { "first, schema: {}": "first, schema: { x-telo-type: Telo.Duration }" }
      telo.yaml: { "'a'": "duration('1m30s')" }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: caller, returns: !some { first: !duration 90s } }

  - id: bytes
    title: Bytes arrive, and return, as bytes
    clauses: [contract.functions.native.cel-values, functions.native.arguments]
    edit:
      lib.yaml: { "first, schema: {}": "first, schema: { x-telo-type: Telo.Bytes }" }
      telo.yaml: { "'a'": "b'abc'" }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: caller, returns: !some { first: !bytes YWJj } }

  - id: instances-inside-containers
    title: A timestamp, a duration and bytes keep their types inside a list and a map, where nothing declares them
    clauses: [contract.functions.native.cel-values, functions.native.arguments]
    edit: { telo.yaml: { "'a'": inputs.given } }
    steps:
      - start: telo.yaml
      - invoke: caller
        inputs: { given: [!timestamp 2031-05-06T07:08:09Z, { wait: !duration 90s, seal: !bytes YWJj, count: 1 }] }
        returns: !some { first: [!timestamp 2031-05-06T07:08:09Z, { wait: !duration 90s, seal: !bytes YWJj, count: !int 1 }] }

  - id: string-for-bytes
    title: A string does not stand in for bytes
    clauses: [functions.call.argument-type]
    control: bytes
    edit: { telo.yaml: { "b'abc'": "'YWJj'" } }
    steps:
      - { check: telo.yaml, reports: [FUNCTION_ARGUMENT_MISMATCH] }

  - id: instances-differ
    title: Two instances of a kind each have their own configuration
    clauses: [functions.native.kind-and-instances]
    append:
      telo.yaml: |
        { kind: Lib.Native, metadata: { name: other }, does: echo, pick: first }
    edit: { telo.yaml: { "Self.fn('a', 2)": "[Self.fn('a', 2).second, Self.other('b')]" } }
    steps:
      - start: telo.yaml
      - { invoke: caller, returns: [2, b] }

  - id: every-call-runs-the-code
    title: A function that makes no claim is called anew each time, with the same arguments too
    clauses: [contract.functions.call.once, functions.native.determinism-claimed]
    append:
      telo.yaml: |
        { kind: Telo.Function, metadata: { name: next }, params: [], returns: { schema: { type: integer } }, body: !cel "Self.fn('a')" }
    edit: { telo.yaml: { "does: echo": "does: count", "Self.fn('a', 2)": "Self.fn('a') + Self.fn('a') + Self.next() + Self.next()" } }
    steps:
      - start: telo.yaml
      - { invoke: caller, returns: 10 }

  - id: fresh-default
    title: What one call does to a default is not seen by the next
    clauses: [contract.functions.call.fresh-defaults]
    edit:
      lib.yaml: { "type: integer, default: 5": "type: object, default: { tags: [new, {}], size: { inner: {} } }" }
      telo.yaml: { "does: echo": "does: mutate, value: done", "('a', 2)": "('a')", "value: !cel": "catch: true\nvalue: !cel" }
    steps:
      - start: telo.yaml
      - invoke: caller
      - { invoke: caller, recorded: { fn.call: [{ first: a, second: { tags: [new, {}], size: { inner: {} } } }] } }

  - id: fresh-untyped-default
    title: Nor is it seen by another instance of the kind, where the default is a list
    clauses: [contract.functions.call.fresh-defaults]
    from: fresh-default
    append:
      telo.yaml: |
        { kind: Lib.Native, metadata: { name: other }, does: echo, pick: second }
        ---
        { kind: Lib.Caller, metadata: { name: reader }, value: !cel "Self.other('a')" }
    edit: { lib.yaml: { "type: object, default: { tags: [new, {}], size: { inner: {} } }": "default: [[new], { parts: [{}] }]" } }
    steps:
      - start: telo.yaml
      - invoke: caller
      - { invoke: reader, returns: [[new], { parts: [{}] }] }

  - id: fresh-default-of-a-body
    title: A CEL function's default is fresh too, though the function hands it to code that changes it
    clauses: [contract.functions.call.fresh-defaults]
    from: fresh-default
    append:
      telo.yaml: |
        kind: Telo.Function
        metadata: { name: tags }
        params: [{ name: given, schema: { default: [new, { parts: [{}] }] }, optional: true }]
        returns: { schema: { type: array } }
        body: !cel "given"
        ---
        { kind: Lib.Caller, metadata: { name: reader }, value: !cel "Self.tags()" }
    edit: { telo.yaml: { "('a')": "(Self.tags())" } }
    steps:
      - start: telo.yaml
      - invoke: caller
      - { invoke: reader, returns: [new, { parts: [{}] }] }

  - id: bad-argument
    title: The code is not called with arguments that params refuse
    clauses: [functions.native.validated, contract.functions.call.input-invalid]
    control: one-object
    edit: { telo.yaml: { "('a', 2)": "('a', inputs.second)" } }
    steps:
      - start: telo.yaml
      - invoke: caller
        inputs: { second: two }
        fails: { code: ERR_INPUT_INVALID, data: !some { function: !contains fn } }
        recorded: { fn.call: [] }

  - id: wrong-count
    title: A call to a native function is counted against its kind's parameters, on both sides
    clauses: [functions.call.arity, contract.functions.args.arity]
    control: one-object
    edit: { telo.yaml: { "('a', 2)": "('a', 2, 3)" } }
    steps:
      - { check: telo.yaml, reports: [FUNCTION_ARITY_MISMATCH] }
      - { start: telo.yaml, orStatic: FUNCTION_ARITY_MISMATCH }
      - invoke: caller
        fails: { code: ERR_FUNCTION_ARITY_MISMATCH, orAtStart: [ERR_FUNCTION_ARITY_MISMATCH] }
        recorded: { fn.call: [] }

  - id: result-normalized
    title: A host number returned as an integer takes part in int arithmetic
    clauses: [functions.native.validated, contract.functions.call.output-invalid]
    edit:
      lib.yaml: { "returns: { schema: { anyOf: [{}] } }": "returns: { schema: { type: integer } }" }
      telo.yaml: { "does: echo": "does: constant, value: 7.0", "('a', 2)": "('a') / 2" }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: caller, returns: !int 3 }

  - id: bad-result
    title: A result that returns refuses fails the call
    clauses: [functions.native.validated, contract.functions.call.output-invalid]
    control: result-normalized
    edit: { telo.yaml: { "7.0": seven } }
    steps:
      - start: telo.yaml
      - { invoke: caller, fails: { code: ERR_OUTPUT_INVALID, data: !some { function: !contains fn } } }

  - id: no-result
    title: Returning nothing does not satisfy returns
    clauses: [functions.native.validated, contract.functions.call.output-invalid]
    control: result-normalized
    edit: { telo.yaml: { ", value: 7.0": "" } }
    steps:
      - start: telo.yaml
      - { invoke: caller, fails: ERR_OUTPUT_INVALID }

  - id: falsy-results
    title: Zero, false and the empty string are results, and are judged like any other
    clauses: [functions.native.validated, contract.functions.call.output-invalid]
    control: result-normalized
    edit: { telo.yaml: { "does: constant, value: 7.0": "does: echo, pick: first", "('a') / 2": "(inputs.given)" } }
    steps:
      - start: telo.yaml
      - { invoke: caller, inputs: { given: 0.0 }, returns: !int 0 }
      - { invoke: caller, inputs: { given: false }, fails: ERR_OUTPUT_INVALID }
      - { invoke: caller, inputs: { given: "" }, fails: ERR_OUTPUT_INVALID }

  - id: no-parameters
    title: The result of a function with no parameters is normalized, be it native or written in CEL
    clauses: [contract.functions.call.bound-at-creation, contract.functions.call.output-invalid]
    append:
      telo.yaml: |
        kind: Telo.Definition
        metadata: { name: Gauge }
        capability: Telo.Callable
        schema: { type: object, properties: { does: {}, value: {} } }
        params: []
        returns: { schema: { type: integer } }
        controllers: [probe:Function]
        ---
        { kind: Self.Gauge, metadata: { name: level }, does: constant, value: 7.0 }
        ---
        { kind: Telo.Function, metadata: { name: depth }, params: [], returns: { schema: { type: integer } }, body: !cel "dyn(4.0)" }
    edit: { telo.yaml: { "Self.fn('a', 2)": "inputs.native ? Self.level() : Self.depth()" } }
    steps:
      - start: telo.yaml
      - { invoke: caller, inputs: { native: true }, returns: !int 7 }
      - { invoke: caller, inputs: { native: false }, returns: !int 4 }

  - id: no-parameters-bad-result
    title: It is held to returns too
    clauses: [contract.functions.call.bound-at-creation, contract.functions.call.output-invalid]
    control: no-parameters
    edit: { telo.yaml: { "7.0": "7.5", "4.0": "4.5" } }
    steps:
      - start: telo.yaml
      - { invoke: caller, inputs: { native: true }, fails: ERR_OUTPUT_INVALID }
      - { invoke: caller, inputs: { native: false }, fails: ERR_OUTPUT_INVALID }

  - id: no-parameters-promise
    title: And it may be no promise
    clauses: [contract.functions.call.async-result]
    control: no-parameters
    edit: { telo.yaml: { "does: constant": "does: promise" } }
    steps:
      - start: telo.yaml
      - { invoke: caller, inputs: { native: true }, fails: ERR_FUNCTION_ASYNC }

  - id: promise
    title: A promise is refused, even where returns admits anything
    clauses: [functions.native.synchronous, contract.functions.call.async-result, contract.functions.call.refusal-data]
    control: one-object
    edit: { telo.yaml: { "does: echo": "does: promise, value: 7" } }
    steps:
      - start: telo.yaml
      - { invoke: caller, fails: { code: ERR_FUNCTION_ASYNC, data: !some { function: !contains fn } } }

  - id: promise-of-a-fitting-value
    title: A promise is neither awaited nor judged as a result
    clauses: [contract.functions.call.async-result]
    control: result-normalized
    edit: { telo.yaml: { "does: constant": "does: promise" } }
    steps:
      - start: telo.yaml
      - { invoke: caller, fails: ERR_FUNCTION_ASYNC }
      - { invoke: caller, fails: ERR_FUNCTION_ASYNC, recorded: { fn.call: [!any ""] } }

  - id: member-named-then
    title: A result with a member named then, which is no function, is no promise
    clauses: [contract.functions.call.async-result]
    edit: { telo.yaml: { "does: echo": "does: constant, value: { then: later }", "('a', 2)": "('a').then" } }
    steps:
      - start: telo.yaml
      - { invoke: caller, returns: later }

  - id: promise-rejected-later
    title: A refused promise that is then rejected does not bring the runtime down
    clauses: [contract.functions.call.late-rejection]
    control: one-object
    edit: { telo.yaml: { "does: echo": "does: reject, message: too late" } }
    steps:
      - start: telo.yaml
      - { invoke: caller, fails: ERR_FUNCTION_ASYNC }
      - { invoke: caller, fails: ERR_FUNCTION_ASYNC }
      - stop: true

  - id: declared-async
    title: A call declared async is refused at creation, by kind and name
    clauses: [functions.native.synchronous, contract.functions.call.synchronous]
    control: one-object
    edit: { telo.yaml: { "does: echo": "does: async" } }
    steps:
      - { start: telo.yaml, fails: { code: ERR_CONTROLLER_INVALID, mentions: [Lib.Native/fn] } }

  - id: no-call
    title: An instance with no call is refused at creation, by kind and name
    clauses: [contract.functions.call.synchronous]
    control: one-object
    edit: { telo.yaml: { "does: echo": "does: absent" } }
    steps:
      - { start: telo.yaml, fails: { code: ERR_CONTROLLER_INVALID, mentions: [Lib.Native/fn] } }

  - id: no-call-and-no-caller
    title: An instance is judged at creation though nothing calls it
    clauses: [contract.functions.call.bound-at-creation, contract.functions.call.synchronous]
    control: one-object
    append:
      telo.yaml: |
        { kind: Lib.Native, metadata: { name: idle }, does: absent }
    steps:
      - { start: telo.yaml, fails: { code: ERR_CONTROLLER_INVALID, mentions: [Lib.Native/idle] } }

  - id: no-create
    title: A controller with no create is refused, by kind and name
    clauses: [contract.functions.native.no-create]
    control: one-object
    edit: { lib.yaml: { "probe:Function": "probe:NoCreate" } }
    steps:
      - { start: telo.yaml, fails: { code: ERR_CONTROLLER_INVALID, mentions: [Lib.Native/fn] } }

  - id: inherited
    title: A kind may inherit a native controller
    clauses: [contract.functions.native.definition]
    append:
      lib.yaml: |
        { kind: Telo.Definition, metadata: { name: Heir }, extends: Self.Native, schema: { type: object } }
    edit:
      lib.yaml: { "kinds: [Native,": "kinds: [Native, Heir," }
      telo.yaml: { "kind: Lib.Native": "kind: Lib.Heir" }
    steps:
      - start: telo.yaml
      - { invoke: caller, returns: { first: a, second: 2 } }

  - id: inherited-no-create
    title: An inherited controller with no create is refused too
    clauses: [contract.functions.native.no-create]
    control: inherited
    edit: { lib.yaml: { "probe:Function": "probe:NoCreate" } }
    steps:
      - { start: telo.yaml, fails: ERR_CONTROLLER_INVALID }

  - id: inherited-no-call
    title: An inherited controller whose instance has no call is refused too
    clauses: [contract.functions.call.synchronous]
    control: inherited
    edit: { telo.yaml: { "does: echo": "does: absent" } }
    steps:
      - { start: telo.yaml, fails: ERR_CONTROLLER_INVALID }

  - id: inherited-promise
    title: A promise from an inherited controller is refused too
    clauses: [contract.functions.call.async-result, contract.functions.call.inherited-once]
    control: inherited
    edit: { telo.yaml: { "does: echo": "does: promise, value: 7" } }
    steps:
      - start: telo.yaml
      - { invoke: caller, fails: { code: ERR_FUNCTION_ASYNC, data: !some { function: !contains fn } } }

  - id: context
    title: The context of create has exactly four members
    clauses: [functions.native.context, contract.functions.native.context, contract.functions.native.definition]
    steps:
      - { start: telo.yaml, recorded: { fn.context: [[effect, log, resolveControllerFile, resolveNativeFile]] } }

  - id: effect-released
    title: An effect performed in create lasts until teardown, and is undone once
    clauses: [functions.native.context, contract.functions.native.effects, functions.resource.lifetime]
    steps:
      - start: telo.yaml
      - { invoke: caller, recorded: { fn.teardown: [] } }
      - { stop: true, recorded: { fn.teardown: [null] } }

  - id: promise-without-returns
    title: A promise is refused where the kind declares no result
    clauses: [contract.functions.call.async-result, functions.cel.signature-shape]
    control: one-object
    from: promise
    edit: { lib.yaml: { "returns: { schema: { anyOf: [{}] } }\n": "" } }
    steps:
      - start: telo.yaml
      - { invoke: caller, fails: ERR_FUNCTION_ASYNC }
