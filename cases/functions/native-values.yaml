# What a native function is given and gives back, by a holder's call and by an expression's.
format: 1
files:
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    ---
    kind: Telo.Definition
    metadata: { name: Native }
    capability: Telo.Callable
    deterministic: true
    schema: { type: object, properties: { does: {}, pick: {}, value: {} } }
    params: [{ name: given, schema: {} }]
    returns: { schema: { anyOf: [{}] } }
    controllers: [probe:Function]
    ---
    kind: Telo.Definition
    metadata: { name: Holder }
    capability: Telo.Invocable
    throws: { codes: { ERR_FUNCTION_ASYNC: { description: A function returned a promise. } } }
    schema: { type: object, properties: { verb: {}, target: { x-telo-ref: { kind: Self.Native, use: dependency } } } }
    controllers: [probe:Hold]
    ---
    kind: Telo.Definition
    metadata: { name: Site }
    capability: Telo.Invocable
    throws: { codes: { ERR_FUNCTION_ASYNC: { description: A function returned a promise. } } }
    schema: { type: object, properties: { value: { x-telo-context: { type: object, properties: { inputs: { type: object, additionalProperties: true } } } } } }
    controllers: [probe:Evaluate]
    ---
    { kind: Self.Native, metadata: { name: fn }, does: echo, pick: given }
    ---
    { kind: Self.Holder, metadata: { name: holder }, verb: call, target: !ref fn }
    ---
    { kind: Self.Site, metadata: { name: site }, value: !cel "Self.fn(inputs.given)" }
cases:
  - id: plain-values
    title: Wide integers, and a map with a member named then, go in and come back by both routes
    clauses: [contract.functions.native.cel-values, functions.slot.call-bound, contract.functions.call.async-result]
    steps:
      - start: telo.yaml
      - { invoke: holder, inputs: { given: 9223372036854775807 }, returns: !int 9223372036854775807 }
      - { invoke: holder, inputs: { given: { rows: [-9007199254740993, 2.0] } }, returns: { rows: [!int -9007199254740993, !double 2] } }
      - { invoke: site, inputs: { given: &then { then: { step: 1 }, catch: [] } }, returns: *then }
      - { invoke: holder, inputs: { given: *then }, returns: *then }
      - { invoke: site, inputs: { given: &lookalike { code: ERR_FUNCTION_FAILED, message: none, error: true, then: true } }, returns: *lookalike }
      - { invoke: holder, inputs: { given: *lookalike }, returns: *lookalike }
      - { invoke: holder, inputs: { given: &blank [null, { none: null }, [], {}, ""] }, returns: *blank, recorded: { fn.call: [{ given: *blank }] } }
      - { invoke: holder, inputs: { given: false }, returns: false }
      - { invoke: holder, inputs: { given: "" }, returns: "" }
      - { invoke: holder, inputs: { given: 0 }, returns: !int 0 }

  - id: values-beyond-json
    title: So do the widest uint, an infinity, a fraction of a second, bytes and a map whose keys are not text
    clauses: [contract.functions.native.cel-values, functions.native.arguments, functions.slot.call-bound]
    steps:
      - start: telo.yaml
      - { invoke: site, inputs: { given: !uint 18446744073709551615 }, returns: !uint 18446744073709551615 }
      - { invoke: site, inputs: { given: !double -Infinity }, returns: !double -Infinity }
      - { invoke: site, inputs: { given: !duration 1.25s }, returns: !duration 1.25s }
      - { invoke: site, inputs: { given: &keyed !map [[1, one], [true, two]] }, returns: *keyed }
      - { invoke: holder, inputs: { given: *keyed }, returns: *keyed }
      - { invoke: holder, inputs: { given: !bytes AP8 }, returns: !bytes AP8 }
      - { invoke: holder, inputs: { given: &mixed [!timestamp 2031-05-06T07:08:09Z, !duration -1.25s, !uint 1] }, returns: *mixed }
      - { invoke: site, inputs: { given: &blanks [!double NaN, !bytes "", !duration 0s, !timestamp 1969-12-31T23:59:58.125Z] }, returns: *blanks, recorded: { fn.call: [{ given: *blanks }] } }
      - { invoke: site, inputs: { given: &inner { rows: [!map [[2, !uint 3]]] } }, returns: *inner, recorded: { fn.call: [{ given: *inner }] } }

  - id: text-for-an-argument
    title: A duration parameter takes a duration, and not its text, by either route
    clauses: [contract.functions.call.input-invalid, functions.slot.call-bound]
    control: plain-values
    edit: { telo.yaml: { "given, schema: {}": "given, schema: { x-telo-type: Telo.Duration }" } }
    steps:
      - start: telo.yaml
      - { invoke: holder, inputs: { given: !duration 90s }, returns: !duration 90s }
      - { invoke: holder, inputs: { given: 90s }, fails: ERR_INPUT_INVALID, recorded: { fn.call: [] } }
      - { invoke: site, inputs: { given: 90s }, fails: ERR_INPUT_INVALID, recorded: { fn.call: [] } }
      - { invoke: holder, inputs: { given: 90 }, fails: ERR_INPUT_INVALID, recorded: { fn.call: [] } }
      - { invoke: site, inputs: { given: {} }, fails: ERR_INPUT_INVALID, recorded: { fn.call: [] } }

  - id: text-for-a-result
    title: Nor is the text that native code returns read as a duration
    clauses: [contract.functions.call.output-invalid, functions.slot.call-bound]
    control: plain-values
    edit: { telo.yaml: { "{ anyOf: [{}] }": "{ x-telo-type: Telo.Duration }" } }
    steps:
      - start: telo.yaml
      - { invoke: holder, inputs: { given: !duration 90s }, returns: !duration 90s }
      - { invoke: holder, inputs: { given: 90s }, fails: ERR_OUTPUT_INVALID }
      - { invoke: site, inputs: { given: 90s }, fails: ERR_OUTPUT_INVALID }
      - { invoke: site, inputs: { given: 90.0 }, fails: ERR_OUTPUT_INVALID }
      - { invoke: holder, inputs: { given: {} }, fails: ERR_OUTPUT_INVALID }

  - id: nothing-for-a-result
    title: The refusal of a call that returns nothing names the function, as does that of a missing argument whose schema is empty
    clauses: [contract.functions.call.input-invalid, contract.functions.call.output-invalid, contract.functions.call.refusal-data]
    control: plain-values
    edit: { telo.yaml: { "{ anyOf: [{}] }": "{ type: object }", "does: echo, pick: given": "does: constant" } }
    steps:
      - start: telo.yaml
      - { invoke: site, inputs: { given: 1 }, fails: &result { code: ERR_OUTPUT_INVALID, data: !some { function: !contains fn } } }
      - { invoke: holder, inputs: { given: 1 }, fails: *result }
      - { invoke: holder, fails: { code: ERR_INPUT_INVALID, data: !some { function: !contains fn } }, recorded: { fn.call: [] } }

  - id: no-url-for-an-argument
    title: The refusal of an argument that is no Url names the function
    clauses: [contract.functions.call.input-invalid, contract.functions.call.refusal-data]
    control: plain-values
    edit: { telo.yaml: { "given, schema: {}": "given, schema: { type: object, properties: { to: { x-telo-type: Telo.Url } } }" } }
    steps:
      - start: telo.yaml
      - { invoke: site, inputs: { given: { to: nowhere } }, fails: &argument { code: ERR_INPUT_INVALID, data: !some { function: !contains fn } } }
      - { invoke: holder, inputs: { given: { to: nowhere } }, fails: *argument }

  - id: no-url-for-a-result
    title: So does the refusal of a result that is no Url
    clauses: [contract.functions.call.output-invalid, contract.functions.call.refusal-data]
    control: plain-values
    edit: { telo.yaml: { "{ anyOf: [{}] }": "{ x-telo-type: Telo.Url }" } }
    steps:
      - start: telo.yaml
      - { invoke: site, inputs: { given: nowhere }, fails: *result }
      - { invoke: holder, inputs: { given: nowhere }, fails: *result }

  - id: nullable-result
    title: Where a result may be called nullable, any other value is still normalized and judged, natively and in CEL
    clauses: [contract.functions.call.output-invalid, contract.functions.call.refusal-data]
    control: plain-values
    append:
      telo.yaml: |
        { kind: Telo.Function, metadata: { name: same }, params: [{ name: given, schema: {} }], returns: { nullable: true, schema: { type: integer } }, body: !cel "dyn(given)" }
        ---
        { kind: Self.Site, metadata: { name: other }, value: !cel "Self.same(inputs.given)" }
    edit: { telo.yaml: { "{ schema: { anyOf: [{}] } }": "{ schema: { type: integer }, nullable: true }" } }
    steps:
      - { start: telo.yaml, mayRefuse: true }
      - { invoke: site, inputs: { given: 5000000000.0 }, returns: !int 5000000000 }
      - { invoke: holder, inputs: { given: 0.0 }, returns: !int 0 }
      - { invoke: other, inputs: { given: 0.0 }, returns: !int 0 }
      - { invoke: site, inputs: { given: 4.5 }, fails: *result }
      - { invoke: site, inputs: { given: false }, fails: *result }
      - { invoke: holder, inputs: { given: "" }, fails: *result }
      - { invoke: other, inputs: { given: 4.5 }, fails: ERR_OUTPUT_INVALID }
      - { invoke: other, inputs: { given: false }, fails: ERR_OUTPUT_INVALID }

  - id: null-result
    title: Null is a result where both the schema and the word nullable admit it
    clauses: [contract.functions.call.output-invalid, functions.slot.call-bound]
    control: plain-values
    edit:
      telo.yaml:
        "given, schema: {}": "given, schema: {}, nullable: true"
        "{ schema: { anyOf: [{}] } }": '{ schema: { type: [string, "null"] }, nullable: true }'
    steps: &null
      - { start: telo.yaml, mayRefuse: true }
      - { invoke: site, inputs: { given: null }, returns: null }
      - { invoke: holder, inputs: { given: null }, returns: null }

  - id: foreign-null-result
    title: It is one from another language too
    clauses: [contract.functions.foreign.boundary]
    control: plain-values
    from: null-result
    edit: { telo.yaml: { "probe:Function": "probe:Foreign" } }
    steps: *null

  - id: promise-without-returns
    title: Where a kind may leave out returns, its promise is refused by both routes
    clauses: [contract.functions.call.async-result, contract.functions.call.refusal-data]
    control: plain-values
    edit: { telo.yaml: { "returns: { schema: { anyOf: [{}] } }\n": "", "does: echo, pick: given": "does: promise, value: 7" } }
    steps: &promised
      - { start: telo.yaml, mayRefuse: true }
      - { invoke: site, inputs: { given: 1 }, fails: &promise { code: ERR_FUNCTION_ASYNC, data: !some { function: !contains fn } } }
      - { invoke: holder, inputs: { given: 2 }, fails: *promise, recorded: { fn.call: [{ given: 2 }] } }

  - id: promise-for-a-nullable-result
    title: So it is where a result may be called nullable
    clauses: [contract.functions.call.async-result, contract.functions.call.refusal-data]
    control: plain-values
    edit: { telo.yaml: { "[{}] } }": "[{}] }, nullable: true }", "does: echo, pick: given": "does: promise, value: 7" } }
    steps: *promised

  - id: defaults
    title: A holder's null is kept at a nullable parameter, and each sort of default is fresh for each call
    clauses: [functions.slot.call-bound, functions.cel.nullable, contract.functions.call.fresh-defaults]
    edit:
      telo.yaml:
        "deterministic: true\n": ""
        "does: echo, pick: given": "does: mutate, value: done"
        " [{ name: given, schema: {} }]": |2-

            - { name: given, optional: true, nullable: true, schema: { type: array, default: [new] } }
            - { name: rows, optional: true, schema: { type: array, default: [] } }
            - { name: box, optional: true, schema: { type: object, properties: { tag: { type: string } }, default: { tag: red } } }
    steps:
      - start: telo.yaml
      - { invoke: holder, recorded: &fresh { fn.call: [{ given: [new], rows: [], box: { tag: red } }] } }
      - { invoke: holder, recorded: *fresh }
      - { invoke: holder, inputs: { given: null }, recorded: { fn.call: [{ given: null, rows: [], box: { tag: red } }] } }
      - { invoke: holder, recorded: *fresh }

  - id: held-body-without-arguments
    title: A body whose every parameter is optional gets its defaults from a holder that passes nothing
    clauses: [functions.slot.call-bound, contract.functions.args.default]
    append:
      telo.yaml: |
        kind: Telo.Abstract
        metadata: { name: Halver }
        capability: Telo.Callable
        params: [{ name: whole, schema: { type: integer }, optional: true }]
        returns: { schema: { type: number } }
        ---
        kind: Telo.Function
        metadata: { name: half }
        params: [{ name: whole, schema: { type: integer, default: 9 }, optional: true }]
        returns: { schema: { type: number } }
        body: !cel "whole / 2"
    edit: { telo.yaml: { "Self.Native, use": "Self.Halver, use", "!ref fn": "!ref half" } }
    steps:
      - start: telo.yaml
      - { invoke: holder, returns: !double 4 }

  - id: written-in-a-slot
    title: A function that is written in a slot has the function context, a bound result and one teardown
    clauses: [contract.functions.native.context, contract.functions.native.effects, contract.functions.call.output-invalid]
    control: plain-values
    edit: { telo.yaml: { "!ref fn": "{ kind: Self.Native, pick: given }", "{ anyOf: [{}] }": "{ type: integer }" } }
    steps:
      - { start: telo.yaml, recorded: { "*.context": !has [&four [effect, log, resolveControllerFile, resolveNativeFile], *four] } }
      - { invoke: holder, inputs: { given: 2.0 }, returns: !int 2 }
      - { invoke: holder, inputs: { given: 2.5 }, fails: ERR_OUTPUT_INVALID }
      - { stop: true, recorded: { "*.teardown": [null, null, null, null] } }

  - id: async-despite-a-claim
    title: An async call is refused in a kind that claims determinism
    clauses: [contract.functions.call.synchronous]
    control: plain-values
    edit: { telo.yaml: { "does: echo": "does: async" } }
    steps:
      - { start: telo.yaml, fails: { code: ERR_CONTROLLER_INVALID, mentions: [Native/fn] } }

  # A runtime may refuse this kind, create it with its controller, or look for the unwritten body itself. None runs the async call.
  - id: async-beside-a-body
    title: An async call is never made for a kind that has a body field too
    clauses: [contract.functions.call.synchronous]
    control: plain-values
    edit:
      telo.yaml:
        "pick: {},": "returns: {}, rule: { x-telo-returns-from: returns },"
        "deterministic: true\n": ""
        "{ anyOf: [{}] }": "{ type: integer }"
        "does: echo, pick: given": "does: async, returns: { schema: { type: integer } }"
    steps:
      - start: telo.yaml
      - { invoke: site, inputs: { given: 1 }, fails: { code: any, orAtStart: any }, recorded: { fn.call: [] } }

  - id: called-during-init
    title: A holder that calls during its own init reaches the function bound
    clauses: [contract.functions.call.bound-at-creation, functions.slot.call-bound]
    edit:
      telo.yaml:
        "given, schema: {}": "given, optional: true, schema: { type: number, default: 3 }"
        "{ anyOf: [{}] }": "{ type: integer }"
        "verb: {},": "verb: {}, atInit: {},"
        "verb: call,": "verb: call, atInit: true,"
    steps:
      - { start: telo.yaml, recorded: { fn.call: !has [{ given: !double 3 }], holder.result: !has [!int 3] } }

  - id: not-bytes
    title: Neither text, a list of numbers nor a value of another type stands in for bytes, in an argument or in a result
    clauses: [contract.functions.call.input-invalid, contract.functions.call.output-invalid]
    control: values-beyond-json
    edit:
      telo.yaml:
        "given, schema: {} }": "given, schema: {} }, { name: seal, schema: { x-telo-type: Telo.Bytes }, optional: true }"
        "{ anyOf: [{}] }": "{ x-telo-type: Telo.Bytes }"
    steps:
      - start: telo.yaml
      - { invoke: holder, inputs: { given: !bytes AP8, seal: !bytes "" }, returns: !bytes AP8 }
      - { invoke: holder, inputs: { given: !bytes AP8, seal: AP8 }, fails: ERR_INPUT_INVALID }
      - { invoke: holder, inputs: { given: !bytes AP8, seal: [0, 255] }, fails: ERR_INPUT_INVALID }
      - { invoke: holder, inputs: { given: !bytes AP8, seal: !duration 1s }, fails: ERR_INPUT_INVALID }
      - { invoke: site, inputs: { given: AP8 }, fails: ERR_OUTPUT_INVALID }
      - { invoke: site, inputs: { given: [0, 255] }, fails: ERR_OUTPUT_INVALID }
      - { invoke: site, inputs: { given: !timestamp 2031-05-06T07:08:09Z }, fails: ERR_OUTPUT_INVALID }

  - id: blank-and-omitted
    title: A holder's blank argument gives way to no default, and an omitted one takes nothing from a field of its name or from an earlier call
    clauses: [functions.slot.call-bound, contract.functions.args.default, functions.native.arguments]
    edit:
      telo.yaml:
        "does: echo, pick: given": "does: echo, value: configured"
        " [{ name: given, schema: {} }]": |2-

            - { name: given, optional: true, schema: { type: integer, default: 9007199254740991 } }
            - { name: flag, optional: true, schema: { type: boolean, default: true } }
            - { name: does, optional: true, schema: { type: string, default: little } }
            - { name: value, optional: true, schema: { type: string } }
            - { name: valueOf, optional: true, schema: { type: number, default: 0 } }
    steps:
      - start: telo.yaml
      - { invoke: holder, inputs: &blanked { given: 0, flag: false, does: "", value: "", valueOf: 0.5 }, returns: *blanked }
      - { invoke: holder, returns: { given: !int 9007199254740991, flag: true, does: little, value: null, valueOf: !double 0 } }
      - { invoke: site, inputs: { given: 1 }, returns: { given: 1, flag: true, does: little, value: null, valueOf: !double 0 } }
