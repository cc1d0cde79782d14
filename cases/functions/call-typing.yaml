# Every call is typed against its callee. The call is in a library, so that starting its importer shows the kernel's side.
# The arity error is not ambient, so the kinds that it passes through declare it.
format: 1
files:
  parts.yaml: |
    kind: Telo.Library
    metadata: { name: Parts }
    exports: { kinds: [Site, Front] }
    ---
    kind: Telo.Definition
    metadata: { name: Site }
    capability: Telo.Invocable
    throws: { codes: { ERR_FUNCTION_ARITY_MISMATCH: { description: A call has the wrong count. } } }
    schema: { type: object, properties: { value: { x-telo-context: { type: object, properties: { inputs: { type: object, additionalProperties: true } } } } } }
    controllers: [probe:Evaluate]
    ---
    kind: Telo.Definition
    metadata: { name: Front }
    capability: Telo.Invocable
    throws: { codes: { ERR_FUNCTION_ARITY_MISMATCH: { description: A call has the wrong count. } } }
    schema: { type: object, properties: { target: { x-telo-ref: { kind: Telo.Invocable, use: call } } } }
    controllers: [probe:Hold]
  lib.yaml: |
    kind: Telo.Library
    metadata: { name: Lib }
    imports: { Parts: ./parts.yaml }
    exports: { resources: [site] }
    ---
    kind: Telo.Function
    metadata: { name: tag }
    params:
      - { name: count, schema: { type: integer }, optional: false, nullable: false }
      - { name: unit, schema: { type: string, default: m }, optional: true }
    returns: { schema: { type: string } }
    body: !cel "string(count) + unit"
    ---
    kind: Parts.Site
    metadata: { name: site }
    value: !cel "Self.tag(1, 'k')"
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Parts: ./parts.yaml, Lib: ./lib.yaml }
    ---
    { kind: Parts.Front, metadata: { name: caller }, target: !ref Lib.site }
cases:
  - id: well-typed
    title: A call with fitting arguments is accepted
    clauses: [functions.call.arity, functions.call.argument-type, contract.functions.args.arity]
    steps:
      - check: lib.yaml
      - start: telo.yaml
      - { invoke: caller, returns: 1k }

  - id: too-few
    title: The checker reports a missing required argument
    clauses: [functions.call.arity]
    control: well-typed
    edit: { lib.yaml: { "(1, 'k')": "()" } }
    steps:
      - { check: lib.yaml, reports: [FUNCTION_ARITY_MISMATCH] }

  - id: too-few-at-call
    title: The kernel does not pad a call with null
    clauses: [contract.functions.args.arity]
    control: well-typed
    from: too-few
    steps:
      - { start: telo.yaml, orStatic: FUNCTION_ARITY_MISMATCH }
      - { invoke: caller, fails: { code: ERR_FUNCTION_ARITY_MISMATCH, orAtStart: [ERR_FUNCTION_ARITY_MISMATCH] } }

  - id: nullable-is-not-optional
    title: Neither side lets a call leave out a parameter because it admits null
    clauses: [contract.functions.args.arity]
    control: well-typed
    edit: { lib.yaml: { "{ type: string, default: m }, optional: true": "{ type: string }, nullable: true", "string(count) + unit": "string(count)", "(1, 'k')": "(1)" } }
    steps:
      - { check: lib.yaml, reports: [FUNCTION_ARITY_MISMATCH] }
      - { start: telo.yaml, orStatic: FUNCTION_ARITY_MISMATCH }
      - { invoke: caller, fails: { code: ERR_FUNCTION_ARITY_MISMATCH, orAtStart: [ERR_FUNCTION_ARITY_MISMATCH] } }

  - id: too-many
    title: The checker reports a surplus argument
    clauses: [functions.call.arity]
    control: well-typed
    edit: { lib.yaml: { "(1, 'k')": "(1, 'k', 'x')" } }
    steps:
      - { check: lib.yaml, reports: [FUNCTION_ARITY_MISMATCH] }

  - id: too-many-at-call
    title: The kernel does not drop a surplus argument
    clauses: [contract.functions.args.arity]
    control: well-typed
    from: too-many
    steps:
      - { start: telo.yaml, orStatic: FUNCTION_ARITY_MISMATCH }
      - { invoke: caller, fails: { code: ERR_FUNCTION_ARITY_MISMATCH, orAtStart: [ERR_FUNCTION_ARITY_MISMATCH] } }

  - id: surplus-null
    title: A surplus argument counts even when it is null
    clauses: [functions.call.arity, contract.functions.args.arity]
    control: well-typed
    edit: { lib.yaml: { "(1, 'k')": "(1, 'k', null)" } }
    steps:
      - { check: lib.yaml, reports: [FUNCTION_ARITY_MISMATCH] }
      - { start: telo.yaml, orStatic: FUNCTION_ARITY_MISMATCH }
      - { invoke: caller, fails: { code: ERR_FUNCTION_ARITY_MISMATCH, orAtStart: [ERR_FUNCTION_ARITY_MISMATCH] } }

  - id: argument-for-no-parameter
    title: A function of no parameters takes no argument
    clauses: [functions.call.arity, contract.functions.args.arity]
    control: well-typed
    append:
      lib.yaml: |
        { kind: Telo.Function, metadata: { name: unit }, params: [], returns: { schema: { type: string } }, body: !cel "'k'" }
    edit: { lib.yaml: { "(1, 'k')": "(1, Self.unit(1))" } }
    steps:
      - { check: lib.yaml, reports: [FUNCTION_ARITY_MISMATCH] }
      - { start: telo.yaml, orStatic: FUNCTION_ARITY_MISMATCH }
      - { invoke: caller, fails: { code: ERR_FUNCTION_ARITY_MISMATCH, orAtStart: [ERR_FUNCTION_ARITY_MISMATCH] } }

  - id: each-site-is-counted
    title: A good call does not excuse a later one to the same function
    clauses: [functions.call.arity, contract.functions.args.arity]
    control: well-typed
    edit: { lib.yaml: { "Self.tag(1, 'k')": "Self.tag(1) + Self.tag() + Self.tag(2)" } }
    steps:
      - { check: lib.yaml, reports: [FUNCTION_ARITY_MISMATCH] }
      - { start: telo.yaml, orStatic: FUNCTION_ARITY_MISMATCH }
      - { invoke: caller, fails: { code: ERR_FUNCTION_ARITY_MISMATCH, orAtStart: [ERR_FUNCTION_ARITY_MISMATCH] } }

  - id: wrong-count-in-a-dead-branch
    title: The checker counts the arguments of a call that never runs
    clauses: [functions.call.arity]
    control: well-typed
    edit: { lib.yaml: { "Self.tag(1, 'k')": "true ? 'fine' : Self.tag()" } }
    steps:
      - { check: lib.yaml, reports: [FUNCTION_ARITY_MISMATCH] }

  - id: dead-branch-is-never-counted
    title: The kernel does not count the arguments of a call that never runs
    clauses: [contract.functions.args.arity-at-evaluation]
    from: wrong-count-in-a-dead-branch
    steps:
      - { start: telo.yaml, orStatic: FUNCTION_ARITY_MISMATCH }
      - { invoke: caller, returns: fine }

  - id: wrong-count-hides-wrong-types
    title: A call with the wrong count gets no finding about its argument types
    clauses: [functions.call.reported-once]
    control: well-typed
    edit: { lib.yaml: { "(1, 'k')": "('one', 2, 3)" } }
    steps:
      - { check: lib.yaml, reports: [FUNCTION_ARITY_MISMATCH], omits: [FUNCTION_ARGUMENT_MISMATCH] }

  - id: arity-error-is-catchable
    title: A try step catches the arity error under its own code
    clauses: [contract.functions.args.arity-catchable]
    from: too-few
    files:
      telo.yaml: |
        kind: Telo.Application
        metadata: { name: App }
        imports: { Flow: ./kit/steps.yaml, Basic: ./kit/basic.yaml, Lib: ./lib.yaml }
        ---
        { kind: Basic.Echo, metadata: { name: note } }
        ---
        kind: Flow.Steps
        metadata: { name: caller }
        steps:
          - name: guard
            try: [{ name: attempt, invoke: !ref Lib.site }]
            catch: [{ name: caught, invoke: !ref note, inputs: { code: !cel "error.code" } }]
    steps:
      - { start: telo.yaml, orStatic: FUNCTION_ARITY_MISMATCH }
      - { invoke: caller, recorded: { note.invoke: [{ code: ERR_FUNCTION_ARITY_MISMATCH }] } }

  - id: string-for-an-integer
    title: The checker reports a string at an integer parameter
    clauses: [functions.call.argument-type]
    control: well-typed
    edit: { lib.yaml: { "(1, 'k')": "('1', 'k')" } }
    steps:
      - { check: lib.yaml, reports: [FUNCTION_ARGUMENT_MISMATCH] }

  - id: string-for-an-integer-at-call
    title: The kernel refuses that argument when the call runs
    clauses: [contract.functions.call.input-invalid]
    control: well-typed
    from: string-for-an-integer
    steps:
      - { start: telo.yaml, orStatic: FUNCTION_ARGUMENT_MISMATCH }
      - { invoke: caller, fails: { code: ERR_INPUT_INVALID, orAtStart: [ERR_INPUT_INVALID] } }

  - id: computed-string-for-an-integer
    title: An argument has the type that its operators and conversions give it
    clauses: [functions.call.argument-type]
    control: well-typed
    edit: { lib.yaml: { "(1, 'k')": "(string(1) + '0', 'k')" } }
    steps:
      - { check: lib.yaml, reports: [FUNCTION_ARGUMENT_MISMATCH] }

  - id: union-parameter
    title: An argument may fit any branch of a union, and any type of a list of types
    clauses: [functions.call.argument-type]
    edit:
      lib.yaml:
        "{ type: integer }": "{ anyOf: [{ type: boolean }, { type: integer }] }"
        "type: string, default": "type: [boolean, string], default"
        "string(count) + unit": "string(dyn(count)) + string(dyn(unit))"
    steps:
      - check: lib.yaml
      - start: telo.yaml
      - { invoke: caller, returns: 1k }

  - id: fits-no-branch
    title: An argument that fits none is reported
    clauses: [functions.call.argument-type]
    control: union-parameter
    edit: { lib.yaml: { "(1, 'k')": "('one', 'k')" } }
    steps:
      - { check: lib.yaml, reports: [FUNCTION_ARGUMENT_MISMATCH] }

  - id: fraction-for-an-integer
    title: A double with a fraction does not fit an integer parameter
    clauses: [functions.call.argument-type]
    control: well-typed
    edit: { lib.yaml: { "(1, 'k')": "(1.5, 'k')" } }
    steps:
      - { check: lib.yaml, reports: [FUNCTION_ARGUMENT_MISMATCH] }

  - id: wrong-optional-argument
    title: An optional argument that is passed is typed too
    clauses: [functions.call.argument-type]
    control: well-typed
    edit: { lib.yaml: { "(1, 'k')": "(1, ['k'])" } }
    steps:
      - { check: lib.yaml, reports: [FUNCTION_ARGUMENT_MISMATCH] }

  - id: null-for-an-integer
    title: A null does not fit a required parameter that is not nullable
    clauses: [functions.call.argument-type, functions.cel.nullable, contract.functions.call.input-invalid]
    control: well-typed
    edit: { lib.yaml: { "(1, 'k')": "(null, 'k')" } }
    steps:
      - { check: lib.yaml, reports: [FUNCTION_ARGUMENT_MISMATCH] }
      - { start: telo.yaml, orStatic: FUNCTION_ARGUMENT_MISMATCH }
      - { invoke: caller, fails: { code: ERR_INPUT_INVALID, orAtStart: [ERR_INPUT_INVALID] } }

  - id: list-argument
    title: A list fits a parameter whose items have the type of its elements
    clauses: [functions.call.argument-type]
    edit:
      lib.yaml:
        "{ type: integer }": "{ type: array, items: { type: integer } }"
        "string(count)": "string(count[1])"
        "(1, 'k')": "([1, 2], 'k')"
    steps:
      - check: lib.yaml
      - start: telo.yaml
      - { invoke: caller, returns: 2k }

  - id: list-of-a-wrong-type
    title: The elements of a list are typed against the parameter's items
    clauses: [functions.call.argument-type]
    control: list-argument
    edit: { lib.yaml: { "[1, 2]": "['1', '2']" } }
    steps:
      - { check: lib.yaml, reports: [FUNCTION_ARGUMENT_MISMATCH] }

  - id: list-result
    title: A list result fits a parameter whose items have the type of its own
    clauses: [functions.call.result-typed]
    from: list-argument
    append:
      lib.yaml: |
        { kind: Telo.Function, metadata: { name: pair }, params: [], returns: { schema: { items: { type: integer }, type: array, minItems: 1 } }, body: !cel "dyn([3, 4])" }
    edit: { lib.yaml: { "[1, 2]": "Self.pair()" } }
    steps:
      - check: lib.yaml
      - start: telo.yaml
      - { invoke: caller, returns: 4k }

  - id: list-result-of-a-wrong-type
    title: A list result brings the type of its items to the call
    clauses: [functions.call.result-typed, functions.call.argument-type]
    control: list-result
    edit: { lib.yaml: { "{ type: integer }, type: array": "{ type: boolean }, type: array", "[3, 4]": "[true, false]" } }
    steps:
      - { check: lib.yaml, reports: [FUNCTION_ARGUMENT_MISMATCH] }

  - id: each-site-is-typed
    title: A good call does not excuse a bad one to the same function
    clauses: [functions.call.argument-type]
    control: well-typed
    edit: { lib.yaml: { "Self.tag(1, 'k')": "Self.tag(1) + Self.tag(true) + Self.tag(2)" } }
    steps:
      - { check: lib.yaml, reports: [FUNCTION_ARGUMENT_MISMATCH] }

  - id: result-as-an-argument
    title: A result is typed when it is passed on, from a call by the module's name
    clauses: [functions.call.result-typed]
    edit: { lib.yaml: { "(1, 'k')": "(1, Lib.tag(2))" } }
    steps:
      - check: lib.yaml
      - start: telo.yaml
      - { invoke: caller, returns: 12m }

  - id: result-as-a-wrong-argument
    title: A result of the wrong type is reported where it is passed on
    clauses: [functions.call.result-typed, functions.call.argument-type]
    control: result-as-an-argument
    edit: { lib.yaml: { "(1, Lib.tag(2))": "(Lib.tag(2), 'k')" } }
    steps:
      - { check: lib.yaml, reports: [FUNCTION_ARGUMENT_MISMATCH] }

  - id: comprehension-variable
    title: A comprehension variable is an argument like any other
    clauses: [functions.call.argument-type]
    edit: { lib.yaml: { "Self.tag(1, 'k')": "[1, 2].map(each, Self.tag(each))" } }
    steps:
      - check: lib.yaml
      - start: telo.yaml
      - { invoke: caller, returns: [1m, 2m] }

  - id: comprehension-variable-of-a-wrong-type
    title: A comprehension variable brings its element type to the call
    clauses: [functions.call.argument-type, contract.base.argument-types]
    control: comprehension-variable
    edit: { lib.yaml: { "[1, 2]": "['a', 'b']" } }
    steps:
      - { check: lib.yaml, reports: [FUNCTION_ARGUMENT_MISMATCH] }

  - id: method-on-a-result
    title: A string result has the methods of a string
    clauses: [functions.call.result-typed, functions.resolve.plain-receiver]
    edit: { lib.yaml: { "(1, 'k')": "(1, 'k').endsWith('k')" } }
    steps:
      - check: lib.yaml
      - start: telo.yaml
      - { invoke: caller, returns: true }

  - id: result-in-wrong-arithmetic
    title: A string result cannot be multiplied
    clauses: [functions.call.result-typed]
    control: well-typed
    edit: { lib.yaml: { "(1, 'k')": "(1, 'k') * 2" } }
    steps:
      - { check: lib.yaml, reports: any, also: [CEL_TYPE_ERROR] }

  - id: call-inside-a-body
    title: A call in a function's body is typed against that function's parameters, though two others have the same body
    clauses: [functions.call.argument-type]
    append:
      lib.yaml: |
        { kind: Telo.Function, metadata: { name: before }, params: [{ schema: { type: integer }, name: amount }], returns: { schema: { type: string } }, body: !cel "Self.tag(amount)" }
        ---
        kind: Telo.Function
        metadata: { name: outer }
        params: [{ name: amount, schema: { type: integer } }]
        returns: { schema: { type: string } }
        body: !cel "Self.tag(amount)"
        ---
        { kind: Telo.Function, metadata: { name: after }, params: [{ schema: { type: integer }, name: amount }], returns: { schema: { type: string } }, body: !cel "Self.tag(amount)" }
    edit: { lib.yaml: { "Self.tag(1, 'k')": "Self.outer(dyn(4))" } }
    steps:
      - check: lib.yaml
      - start: telo.yaml
      - { invoke: caller, returns: 4m }

  - id: wrong-parameter-passed-on
    title: A parameter passed on to a parameter of another type is reported, though the same text is sound before and after it
    clauses: [functions.call.argument-type]
    control: call-inside-a-body
    edit: { lib.yaml: { "amount, schema: { type: integer }": "amount, schema: { type: boolean }" } }
    steps:
      - { check: lib.yaml, reports: [FUNCTION_ARGUMENT_MISMATCH] }

  - id: result-as-a-wrong-argument-in-a-body
    title: A result is typed inside a body too
    clauses: [functions.call.result-typed, functions.call.argument-type]
    control: call-inside-a-body
    edit: { lib.yaml: { "\nbody: !cel \"Self.tag(amount)": "\nbody: !cel \"Self.tag(Self.tag(amount))" } }
    steps:
      - { check: lib.yaml, reports: [FUNCTION_ARGUMENT_MISMATCH] }

  - id: arity-error-inside-a-body
    title: An arity error in a body is something that the outer function threw
    clauses: [contract.functions.args.arity, contract.functions.error.wrapped]
    control: call-inside-a-body
    edit: { lib.yaml: { "\nbody: !cel \"Self.tag(amount)": "\nbody: !cel \"Self.tag()" } }
    steps:
      - { start: telo.yaml, orStatic: FUNCTION_ARITY_MISMATCH }
      - invoke: caller
        fails:
          code: ERR_FUNCTION_FAILED
          data: !some { function: Self.outer, code: ERR_FUNCTION_ARITY_MISMATCH }
          orAtStart: [ERR_FUNCTION_ARITY_MISMATCH]

  - id: default-is-not-optional
    title: The kernel does not let a call leave out a parameter because it has a default
    clauses: [contract.functions.args.arity]
    control: well-typed
    edit: { lib.yaml: { ", optional: true": "", "(1, 'k')": "(1)" } }
    steps:
      - { start: telo.yaml, orStatic: FUNCTION_ARITY_MISMATCH }
      - { invoke: caller, fails: { code: ERR_FUNCTION_ARITY_MISMATCH, orAtStart: [ERR_FUNCTION_ARITY_MISMATCH] } }

  - id: native-call-in-a-step
    title: A step within a try calls native code from a hole
    clauses: [contract.functions.args.arity]
    append:
      lib.yaml: |
        kind: Telo.Definition
        metadata: { name: Native }
        capability: Telo.Callable
        schema: { type: object, properties: { pick: { type: string } } }
        params: [{ name: head, schema: { type: integer } }, { name: tail, schema: { type: integer } }]
        returns: { schema: { type: integer } }
        controllers: [probe:Function]
        ---
        { kind: Self.Native, metadata: { name: pair }, pick: tail }
        ---
        { kind: Basic.Echo, metadata: { name: note } }
        ---
        kind: Flow.Steps
        metadata: { name: flow }
        steps:
          - name: guard
            try: [{ name: attempt, invoke: !ref note, inputs: { shown: !interpolate "${{ Self.pair(1, 2) }} m" } }]
            catch: [{ name: caught, invoke: !ref note, inputs: { code: !cel "error.code" } }]
    edit:
      lib.yaml: { "imports: {": "imports: { Flow: ./kit/steps.yaml, Basic: ./kit/basic.yaml,", "[site]": "[flow]" }
      telo.yaml: { Lib.site: Lib.flow }
    steps:
      - start: telo.yaml
      - { invoke: caller, recorded: { note.invoke: [{ shown: 2 m }] } }

  - id: too-few-for-native-code
    title: The kernel counts a call to native code before it judges the arguments, and a try step catches that in a hole of its inputs
    clauses: [contract.functions.args.arity, contract.functions.args.arity-catchable]
    control: native-call-in-a-step
    edit: { lib.yaml: { "pair(1, 2)": "pair(dyn('one'))" } }
    steps:
      - { start: telo.yaml, orStatic: FUNCTION_ARITY_MISMATCH }
      - { invoke: caller, recorded: { note.invoke: [{ code: ERR_FUNCTION_ARITY_MISMATCH }], pair.call: [] } }
