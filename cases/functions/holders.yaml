# A controller that holds a function calls it through the function's own binding.
format: 1
files:
  lib.yaml: |
    kind: Telo.Library
    metadata: { name: Lib }
    exports: { kinds: [Sizer, Holder] }
    ---
    kind: Telo.Abstract
    metadata: { name: Sizer }
    capability: Telo.Callable
    params:
      - { name: width, schema: { type: integer } }
      - { name: depth, schema: { type: integer, default: 2 }, optional: true }
    returns: { schema: { type: object } }
    ---
    kind: Telo.Definition
    metadata: { name: Holder }
    capability: Telo.Invocable
    throws: { codes: { ERR_FUNCTION_ASYNC: { description: A function returned a promise. } } }
    schema:
      type: object
      properties: { target: { x-telo-ref: { kind: Self.Sizer, use: dependency } }, verb: {}, via: {} }
    controllers: [probe:Hold]
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Lib: ./lib.yaml }
    ---
    { kind: Lib.Holder, metadata: { name: caller }, verb: call, target: !ref fn }
cases:
  - id: by-extends
    title: A function whose kind extends the abstract fits, and gets defaults and normalized scalars
    clauses: [functions.slot.by-extends, functions.slot.call-bound, contract.functions.call.bound-at-creation]
    append:
      lib.yaml: |
        kind: Telo.Definition
        metadata: { name: Native }
        extends: Self.Sizer
        schema:
          type: object
          properties: { does: {}, value: {}, code: {}, message: {}, target: { x-telo-ref: { kind: Self.Sizer, use: call } } }
        params: [{ name: width, schema: { type: integer } }, { name: depth, schema: { type: integer, default: 2 }, optional: true }]
        returns: { schema: { type: object } }
        controllers: [probe:Function]
      telo.yaml: |
        { kind: Lib.Native, metadata: { name: fn }, does: echo }
    edit: { lib.yaml: { "Holder]": "Holder, Native]" } }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: caller, inputs: { width: 3.0 }, returns: { width: !int 3, depth: !int 2 } }
      - { invoke: caller, inputs: { depth: 5.0, width: 3 }, returns: { width: !int 3, depth: !int 5 } }

  - id: missing-argument
    title: A missing argument from a holder is invalid input, not a wrong count
    clauses: [functions.slot.call-bound, contract.functions.call.input-invalid]
    control: by-extends
    steps:
      - start: telo.yaml
      - invoke: caller
        inputs: { depth: 1 }
        fails: { code: ERR_INPUT_INVALID, data: !some { function: !contains fn } }
        recorded: { fn.call: [] }

  - id: null-is-not-omitted
    title: A holder's null at an optional parameter takes no default, and is refused
    clauses: [functions.slot.call-bound, functions.cel.nullable, contract.functions.call.input-invalid]
    control: by-extends
    steps:
      - start: telo.yaml
      - { invoke: caller, inputs: { width: 3, depth: null }, fails: ERR_INPUT_INVALID, recorded: { fn.call: [] } }

  - id: earlier-optional-omitted
    title: A holder may leave out any optional parameter, and each takes its default or null
    clauses: [functions.slot.call-bound, contract.functions.args.default]
    from: by-extends
    edit:
      lib.yaml:
        "optional: true }]": "optional: true }, { name: note, schema: { type: string }, optional: true }, { name: tilt, schema: { type: array, items: { type: number } }, optional: true }]"
    steps:
      - start: telo.yaml
      - { invoke: caller, inputs: { tilt: [5], width: 3 }, returns: { width: 3, depth: 2, note: null, tilt: [!double 5] } }
      - { invoke: caller, inputs: { note: a, width: 3, tilt: [], depth: 4 }, returns: { width: 3, depth: 4, note: a, tilt: [] } }

  - id: fresh-default
    title: What a holder's call does to a default is not seen by its next
    clauses: [functions.slot.call-bound, contract.functions.call.fresh-defaults]
    from: by-extends
    edit:
      lib.yaml: { "optional: true }]": "optional: true }, { name: tags, schema: { type: array, default: [new, { parts: [{}] }] }, optional: true }, { name: marks, schema: { default: {} }, optional: true }]" }
      telo.yaml: { "does: echo": "does: mutate, value: {}" }
    steps:
      - start: telo.yaml
      - { invoke: caller, inputs: { width: 3 } }
      - { invoke: caller, inputs: { width: 3 }, recorded: { fn.call: [{ width: 3, depth: 2, tags: [new, { parts: [{}] }], marks: {} }] } }

  - id: resolved-instance-is-bound
    title: The instance is bound however the holder obtained it
    clauses: [contract.functions.call.bound-at-creation]
    control: by-extends
    edit: { telo.yaml: { "target: !ref fn": "target: !ref fn, via: resolve" } }
    steps:
      - start: telo.yaml
      - { invoke: caller, inputs: { width: wide }, fails: ERR_INPUT_INVALID, recorded: { fn.call: [] } }

  - id: bad-result
    title: A holder never receives a result that returns refuses
    clauses: [functions.slot.call-bound, contract.functions.call.output-invalid]
    control: by-extends
    edit: { telo.yaml: { "does: echo": "does: constant, value: flat" } }
    steps:
      - start: telo.yaml
      - { invoke: caller, inputs: { width: 3 }, fails: { code: ERR_OUTPUT_INVALID, data: !some { function: !contains fn } } }

  - id: promise
    title: A holder never receives a promise
    clauses: [contract.functions.call.async-result, contract.functions.error.held]
    control: by-extends
    edit: { telo.yaml: { "does: echo": "does: promise, value: {}" } }
    steps:
      - start: telo.yaml
      - { invoke: caller, inputs: { width: 3 }, fails: { code: ERR_FUNCTION_ASYNC, data: !some { function: !contains fn } } }

  - id: promise-rejected-later
    title: A promise that is refused to a holder and then rejected does not bring the runtime down
    clauses: [contract.functions.call.late-rejection]
    control: by-extends
    edit: { telo.yaml: { "does: echo": "does: reject, message: too late" } }
    steps:
      - start: telo.yaml
      - { invoke: caller, inputs: { width: 3 }, fails: ERR_FUNCTION_ASYNC }
      - { invoke: caller, inputs: { width: 3 }, fails: ERR_FUNCTION_ASYNC }
      - stop: true

  - id: native-throws
    title: A failure names the held instance by kind and name
    clauses: [functions.slot.call-bound, contract.functions.error.held]
    control: by-extends
    edit: { telo.yaml: { "does: echo": "does: throw, code: TOO_WIDE, message: it will not fit" } }
    steps:
      - start: telo.yaml
      - invoke: caller
        inputs: { width: 3 }
        fails: { code: ERR_FUNCTION_FAILED, data: !some { function: Lib.Native/fn, code: TOO_WIDE, message: it will not fit } }
      - { invoke: caller, inputs: { width: 4 }, fails: { code: ERR_FUNCTION_FAILED, data: !some { code: TOO_WIDE } }, recorded: { fn.call: [{ width: 4, depth: 2 }] } }

  - id: cel-function
    title: A held CEL function gets its own default, not the abstract's, and its arguments by name in any order
    clauses: [functions.slot.call-bound, contract.functions.call.bound-at-creation]
    append: &ratio
      telo.yaml: |
        kind: Telo.Function
        metadata: { name: ratio }
        params:
          - { name: width, schema: { type: integer } }
          - { name: depth, schema: { type: integer, default: 4 }, optional: true }
        returns: { schema: { type: object } }
        body: !cel "{'ratio': width / depth}"
    edit: { telo.yaml: { "target: !ref fn": "target: !ref ratio" } }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: caller, inputs: { width: 12.0 }, returns: { ratio: !int 3 } }
      - { invoke: caller, inputs: { depth: 2, width: 12 }, returns: { ratio: 6 } }
      - { invoke: caller, inputs: { width: 12, depth: 6 }, returns: { ratio: 2 } }

  - id: cel-function-refuses
    title: A held CEL function refuses bad arguments
    clauses: [functions.slot.call-bound, contract.functions.call.bound-at-creation]
    control: cel-function
    steps:
      - start: telo.yaml
      - { invoke: caller, inputs: { width: wide }, fails: ERR_INPUT_INVALID }
      - { invoke: caller, inputs: { breadth: 12, depth: 2 }, fails: ERR_INPUT_INVALID }

  - id: nullable-is-not-optional
    title: A holder may pass null for a nullable parameter, and may not leave it out
    clauses: [functions.slot.call-bound, functions.cel.nullable, contract.functions.call.input-invalid]
    control: cel-function
    edit: { telo.yaml: { "name: width,": "name: width, nullable: true,", "width / depth": "width" } }
    steps:
      - start: telo.yaml
      - { invoke: caller, inputs: { width: null }, returns: { ratio: null } }
      - { invoke: caller, inputs: { depth: 1 }, fails: ERR_INPUT_INVALID }

  - id: cel-function-fails
    title: A held CEL function that fails is named by kind and name
    clauses: [functions.slot.call-bound, contract.functions.error.held]
    control: cel-function
    steps:
      - start: telo.yaml
      - invoke: caller
        inputs: { width: 1, depth: 0 }
        fails: { code: ERR_FUNCTION_FAILED, data: !some { function: Telo.Function/ratio } }

  - id: called-both-ways
    title: One function is named by kind and name to its holder, and as written to an expression
    clauses: [contract.functions.error.held, contract.functions.error.wrapped]
    control: cel-function
    append:
      telo.yaml: |
        { kind: Basic.Evaluate, metadata: { name: site }, value: !cel "Self.ratio(1, inputs.depth)" }
    edit: { telo.yaml: { "imports: {": "imports: { Basic: ./kit/basic.yaml," } }
    steps:
      - start: telo.yaml
      - { invoke: site, inputs: { depth: 0 }, fails: { code: ERR_FUNCTION_FAILED, data: !some { function: Self.ratio } } }
      - invoke: caller
        inputs: { width: 1, depth: 0 }
        fails: { code: ERR_FUNCTION_FAILED, data: !some { function: Telo.Function/ratio } }
      - { invoke: site, inputs: { depth: 0 }, fails: { code: ERR_FUNCTION_FAILED, data: !some { function: Self.ratio } } }

  - id: cel-result-is-bound
    title: A held CEL function's result is normalized, and held to its own returns
    clauses: [functions.slot.call-bound, contract.functions.call.output-invalid]
    control: cel-function
    edit:
      telo.yaml: { "returns: { schema: { type: object": "returns: { schema: { type: object, properties: { ratio: { type: number, maximum: 5 } }" }
    steps:
      - start: telo.yaml
      - { invoke: caller, inputs: { width: 12 }, returns: { ratio: !double 3 } }
      - { invoke: caller, inputs: { width: 24 }, fails: { code: ERR_OUTPUT_INVALID, data: !some { function: !contains ratio } } }

  - id: written-in-place
    title: Two functions that are written in their slots are each bound to their own signature
    clauses: [functions.slot.call-bound, contract.functions.call.bound-at-creation]
    control: cel-function
    append:
      telo.yaml: |
        kind: Lib.Holder
        metadata: { name: first }
        verb: call
        target:
          kind: Telo.Function
          params: [{ name: width, schema: { type: integer } }, { name: depth, schema: { type: integer, default: 5 }, optional: true }]
          returns: { schema: { type: object } }
          body: !cel "{'area': width * depth}"
        ---
        kind: Lib.Holder
        metadata: { name: second }
        verb: call
        target:
          kind: Telo.Function
          params: [{ name: width, schema: { type: integer } }, { name: depth, schema: { type: integer, default: 7 }, optional: true }]
          returns: { schema: { type: object } }
          body: !cel "{'area': width * depth}"
    steps:
      - start: telo.yaml
      - { invoke: first, inputs: { width: 2.0 }, returns: { area: !int 10 } }
      - { invoke: second, inputs: { width: 2 }, returns: { area: 14 } }
      - { invoke: second, inputs: { width: wide }, fails: ERR_INPUT_INVALID }

  - id: held-across-an-import
    title: A holder calls a library's body, which keeps that library's names
    clauses: [functions.slot.call-bound, contract.functions.bind.writing-module]
    from: by-extends
    append:
      lib.yaml: |
        kind: Telo.Function
        metadata: { name: measure }
        params: [{ name: width, schema: { type: integer } }, { name: depth, schema: { type: integer }, optional: true }]
        returns: { schema: { type: object } }
        body: !cel "Self.fn(width)"
        ---
        { kind: Self.Native, metadata: { name: fn }, does: constant, value: { by: lib } }
    edit: { lib.yaml: { "exports: {": "exports: { resources: [measure]," }, telo.yaml: { "!ref fn": "!ref Lib.measure" } }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: caller, inputs: { width: 3 }, returns: { by: lib } }

  - id: failure-across-an-import
    title: A library's function is named to its holder by its own name
    clauses: [contract.functions.error.held]
    control: held-across-an-import
    edit: { lib.yaml: { "Self.fn(width)": "Self.fn(1 / width)" } }
    steps:
      - start: telo.yaml
      - { invoke: caller, inputs: { width: 0 }, fails: { code: ERR_FUNCTION_FAILED, data: !some { function: Telo.Function/measure } } }

  - id: cel-function-calls-on
    title: A held body still has its module's functions
    clauses: [contract.functions.args.body-scope, functions.slot.call-bound]
    from: by-extends
    append: *ratio
    edit: { telo.yaml: { "target: !ref fn": "target: !ref ratio", "{'ratio': width / depth}": "Self.fn(width)" } }
    steps:
      - start: telo.yaml
      - { invoke: caller, inputs: { width: 3 }, returns: { width: 3, depth: 2 } }

  - id: failure-behind-a-held-body
    title: A failure behind a held body names the function that threw, as the body wrote it
    clauses: [contract.functions.error.held, contract.functions.error.innermost]
    control: cel-function-calls-on
    edit: { telo.yaml: { "does: echo": "does: throw, message: jammed" } }
    steps:
      - start: telo.yaml
      - invoke: caller
        inputs: { width: 3 }
        fails: { code: ERR_FUNCTION_FAILED, data: !some { function: Self.fn, message: jammed } }

  - id: native-holds-a-function
    title: A native function calls the function in a slot whose use is call
    clauses: [functions.data.slot-uses, functions.slot.call-bound]
    from: by-extends
    append:
      telo.yaml: |
        { kind: Lib.Native, metadata: { name: relay }, does: call, target: !ref fn }
    edit: { telo.yaml: { "verb: call, target: !ref fn": "verb: call, target: !ref relay" } }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - invoke: caller
        inputs: { width: 3 }
        returns: { width: 3, depth: 2 }
        recorded: { fn.call: [{ width: 3, depth: 2 }] }
      - { invoke: caller, inputs: { depth: 5, width: 3 }, returns: { width: 3, depth: 5 } }

  - id: failure-behind-a-native-holder
    title: A failure passes through a native holder naming the held function
    clauses: [contract.functions.error.held, contract.functions.error.innermost]
    control: native-holds-a-function
    edit: { telo.yaml: { "does: echo": "does: throw, message: jammed" } }
    steps:
      - start: telo.yaml
      - invoke: caller
        inputs: { width: 3 }
        fails: { code: ERR_FUNCTION_FAILED, data: !some { function: Lib.Native/fn, message: jammed } }

  - id: refusal-behind-a-native-holder
    title: A held function's refusal passes through a native holder unwrapped
    clauses: [contract.functions.error.passes-unchanged]
    control: native-holds-a-function
    edit: { telo.yaml: { "does: echo": "does: constant, value: flat" } }
    steps:
      - start: telo.yaml
      - { invoke: caller, inputs: { width: 3 }, fails: ERR_OUTPUT_INVALID }

  - id: mixed-uses-hold-the-function
    title: A slot that may call holds the live function, even where its dependency case is selected
    clauses: [functions.data.slot-uses]
    from: native-holds-a-function
    edit:
      lib.yaml:
        "target: { x-telo-ref: { kind: Self.Sizer, use: call } }": "mode: { type: string, enum: [idle, busy] }, target: { x-telo-ref: { kind: Self.Sizer, use: { by: /mode, cases: { idle: dependency, busy: call } } } }"
      telo.yaml: { "does: call,": "does: call, mode: idle,", "does: echo": "does: echo, mode: idle" }
    steps:
      - check: lib.yaml
      - start: telo.yaml
      - { invoke: caller, inputs: { width: 3 }, returns: { width: 3, depth: 2 } }

  - id: listed-uses-hold-the-function
    title: So does a slot whose list of uses has call beside dependency
    clauses: [functions.data.slot-uses]
    from: native-holds-a-function
    edit: { lib.yaml: { "use: call": "use: [call, dependency]" } }
    steps:
      - check: lib.yaml
      - start: telo.yaml
      - { invoke: caller, inputs: { width: 3 }, returns: { width: 3, depth: 2 } }

  - id: holder-is-rebuilt
    title: After a reload that changes a function, its holder calls the new one
    clauses: [functions.design.reload-callers]
    from: cel-function
    steps:
      - start: telo.yaml
      - reload: { edit: { telo.yaml: { "width / depth": "width * depth" } } }
      - { invoke: caller, inputs: { width: 3 }, returns: { ratio: 12 } }
      - reload: { edit: { telo.yaml: { "default: 4": "default: 5" } } }
      - { invoke: caller, inputs: { width: 3 }, returns: { ratio: 15 } }

  - id: claim-over-a-deterministic-slot
    title: A native kind may claim determinism when what it calls must have it too
    clauses: [functions.native.determinism-claimed, functions.slot.deterministic]
    from: by-extends
    edit:
      lib.yaml:
        "controllers: [probe:Function]": "deterministic: true\ncontrollers: [probe:Function]"
        "capability: Telo.Callable": "capability: Telo.Callable\ndeterministic: true"
    steps:
      - check: lib.yaml
      - check: telo.yaml
      - start: telo.yaml

  - id: claim-over-any-function
    title: It may not when the slot that it calls takes any function
    clauses: [functions.native.definition-invalid]
    control: claim-over-a-deterministic-slot
    edit: { lib.yaml: { "Telo.Callable\ndeterministic: true": Telo.Callable } }
    steps:
      - { check: lib.yaml, reports: [CALLABLE_DEFINITION_INVALID] }
      - { start: telo.yaml, orStatic: CALLABLE_DEFINITION_INVALID, fails: ERR_CALLABLE_DEFINITION_INVALID }

  - id: native-holds-a-body
    title: A native function may call a function written in CEL, which is held and not taken as data
    clauses: [functions.data.slot-uses, functions.slot.structural]
    from: by-extends
    append:
      telo.yaml: |
        kind: Telo.Function
        metadata: { name: area }
        params: [{ name: width, schema: { type: integer } }, { name: depth, schema: { type: integer }, optional: true }]
        returns: { schema: { type: object } }
        body: !cel "{'area': depth == null ? 0 : width * depth}"
    edit: { telo.yaml: { "does: echo": "does: call, target: !ref area" } }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: caller, inputs: { width: 3 }, returns: { area: 6 } }

  - id: calls-and-slots-in-turn
    title: A holder and an expression each reach a function through a native one and the body that it holds
    clauses: [functions.slot.call-bound, contract.functions.error.passes-unchanged]
    from: native-holds-a-body
    append:
      telo.yaml: |
        { kind: Telo.Function, metadata: { name: side }, params: [{ name: parts, schema: { type: integer, maximum: 9 } }], returns: { schema: { type: integer, maximum: 6 } }, body: !cel "12 / parts" }
        ---
        { kind: Basic.Evaluate, metadata: { name: site }, value: !cel "Self.fn(inputs.width)" }
    edit: { telo.yaml: { "imports: {": "imports: { Basic: ./kit/basic.yaml,", "depth == null ? 0 : width * depth": "Self.side(dyn(width))" } }
    steps:
      - start: telo.yaml
      - { invoke: caller, inputs: { width: 3 }, returns: { area: 4 } }
      - { invoke: site, inputs: { width: 3 }, returns: { area: 4 } }

  - id: errors-through-calls-and-slots
    title: Its refusals and its failure come back unchanged by both routes
    clauses: [contract.functions.error.passes-unchanged, contract.functions.error.innermost, contract.functions.error.held]
    control: calls-and-slots-in-turn
    steps:
      - start: telo.yaml
      - { invoke: caller, inputs: { width: 10 }, fails: &argument { code: ERR_INPUT_INVALID, data: !some { function: !contains side } } }
      - { invoke: caller, inputs: { width: 1 }, fails: &result { code: ERR_OUTPUT_INVALID, data: !some { function: !contains side } } }
      - { invoke: caller, inputs: { width: 0 }, fails: &thrown { code: ERR_FUNCTION_FAILED, data: !some { function: Self.side } } }
      - { invoke: site, inputs: { width: 10 }, fails: *argument }
      - { invoke: site, inputs: { width: 1 }, fails: *result }
      - { invoke: site, inputs: { width: 0 }, fails: *thrown }

  - id: inherited-calling-slot
    title: A calling slot holds the live function where the kind has it from an abstract, from a concrete parent or with its controller
    clauses: [functions.data.slot-uses, functions.slot.call-bound]
    from: by-extends
    append:
      telo.yaml: |
        kind: Telo.Abstract
        metadata: { name: Wrapping }
        extends: Lib.Sizer
        schema: { type: object, properties: { target: { x-telo-ref: { kind: Lib.Sizer, use: call } } } }
        ---
        kind: Telo.Definition
        metadata: { name: Wrapper }
        extends: Self.Wrapping
        schema: { type: object, properties: { does: {} } }
        params: [{ name: width, schema: { type: integer } }, { name: depth, schema: { type: integer, default: 2 }, optional: true }]
        returns: { schema: { type: object } }
        controllers: [probe:Function]
        ---
        kind: Telo.Definition
        metadata: { name: Rewrite }
        extends: Lib.Native
        schema: { type: object }
        params: [{ name: width, schema: { type: integer } }, { name: depth, schema: { type: integer, default: 2 }, optional: true }]
        returns: { schema: { type: object } }
        controllers: [probe:Function]
        ---
        { kind: Telo.Definition, metadata: { name: Heir }, extends: Lib.Native, schema: { type: object } }
        ---
        { kind: Self.Wrapper, metadata: { name: outer }, does: call, target: !ref middle }
        ---
        { kind: Self.Rewrite, metadata: { name: middle }, does: call, target: !ref inner }
        ---
        { kind: Self.Heir, metadata: { name: inner }, does: call, target: !ref fn }
    edit: { telo.yaml: { "verb: call, target: !ref fn": "verb: call, target: !ref outer" } }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: caller, inputs: { width: 3 }, returns: { width: 3, depth: 2 }, recorded: { fn.call: [{ width: 3, depth: 2 }] } }

  - id: no-parameters
    title: A held function with no parameters has its result normalized, be it native or written in CEL
    clauses: [functions.slot.call-bound, contract.functions.call.bound-at-creation, contract.functions.call.output-invalid]
    files:
      telo.yaml: |
        { kind: Telo.Application, metadata: { name: App } }
        ---
        { kind: Telo.Abstract, metadata: { name: Meter }, capability: Telo.Callable, params: [], returns: { schema: { type: integer } } }
        ---
        kind: Telo.Definition
        metadata: { name: Gauge }
        extends: Self.Meter
        schema: { type: object, properties: { does: {}, value: {}, code: {}, message: {} } }
        params: []
        returns: { schema: { type: integer } }
        controllers: [probe:Function]
        ---
        kind: Telo.Definition
        metadata: { name: Holder }
        capability: Telo.Invocable
        throws: { codes: { ERR_FUNCTION_ASYNC: { description: A function returned a promise. } } }
        schema: { type: object, properties: { target: { x-telo-ref: { kind: Self.Meter, use: dependency } }, verb: {} } }
        controllers: [probe:Hold]
        ---
        { kind: Self.Gauge, metadata: { name: level }, does: constant, value: 7.0 }
        ---
        { kind: Telo.Function, metadata: { name: depth }, params: [], returns: { schema: { type: integer } }, body: !cel "dyn(4.0)" }
        ---
        { kind: Self.Holder, metadata: { name: first }, verb: call, target: !ref level }
        ---
        { kind: Self.Holder, metadata: { name: second }, verb: call, target: !ref depth }
    steps:
      - start: telo.yaml
      - { invoke: first, returns: !int 7 }
      - { invoke: second, returns: !int 4 }

  - id: no-parameters-refused
    title: Its holder is spared a bad result and a promise, and gets what it throws as a failure, even with an empty message
    clauses: [functions.slot.call-bound, contract.functions.call.output-invalid, contract.functions.call.async-result, contract.functions.error.held]
    control: no-parameters
    append:
      telo.yaml: |
        { kind: Self.Holder, metadata: { name: third }, verb: call, target: { kind: Self.Gauge, does: promise, value: 1 } }
        ---
        { kind: Self.Gauge, metadata: { name: stuck }, does: throw, code: STUCK, message: "" }
        ---
        { kind: Self.Holder, metadata: { name: fourth }, verb: call, target: !ref stuck }
    edit: { telo.yaml: { "7.0": "7.5", "4.0": "4.5" } }
    steps:
      - start: telo.yaml
      - { invoke: first, fails: { code: ERR_OUTPUT_INVALID, data: !some { function: !contains level } } }
      - { invoke: second, fails: { code: ERR_OUTPUT_INVALID, data: !some { function: !contains depth } } }
      - { invoke: third, fails: ERR_FUNCTION_ASYNC }
      - { invoke: fourth, fails: { code: ERR_FUNCTION_FAILED, data: !some { function: !contains Gauge/stuck, code: STUCK } } }

  - id: private-function
    title: A slot is no way to a function that its library does not export
    clauses: [functions.call.imported]
    control: held-across-an-import
    edit: { lib.yaml: { "resources: [measure]": "resources: [fn]" } }
    steps: &private
      - start: telo.yaml
      - { invoke: caller, inputs: { width: 3 }, fails: { code: any, orAtStart: any }, recorded: { fn.call: [] } }

  - id: private-native-function
    title: Nor to a native one, though its kind is exported and an exported body calls it
    clauses: [functions.call.imported]
    control: held-across-an-import
    edit: { telo.yaml: { Lib.measure: Lib.fn } }
    steps: *private

  - id: failures-of-one-kind
    title: Two instances of a kind that fail alike are each named for themselves
    clauses: [contract.functions.error.held, contract.functions.call.refusal-data]
    control: by-extends
    append:
      telo.yaml: |
        { kind: Lib.Native, metadata: { name: twin }, does: throw, message: jammed }
        ---
        { kind: Lib.Holder, metadata: { name: other }, verb: call, target: !ref twin }
    edit: { telo.yaml: { "does: echo": "does: throw, message: jammed" } }
    steps:
      - start: telo.yaml
      - { invoke: caller, inputs: { width: 3 }, fails: { code: ERR_FUNCTION_FAILED, data: !some { function: Lib.Native/fn } } }
      - { invoke: other, inputs: { width: 3 }, fails: { code: ERR_FUNCTION_FAILED, data: !some { function: Lib.Native/twin } } }
      - { invoke: caller, fails: { code: ERR_INPUT_INVALID, data: !some { function: !contains fn } } }
      - { invoke: other, fails: { code: ERR_INPUT_INVALID, data: !some { function: !contains twin } } }
