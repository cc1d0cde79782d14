# Functions whose kind has a `base:`, and calls in a child's `inputs:` and `result:`.
format: 1
files:
  parts.yaml: |
    { kind: Telo.Library, metadata: { name: Parts }, exports: { kinds: [Preset] } }
    ---
    kind: Telo.Definition
    metadata: { name: Native }
    capability: Telo.Callable
    schema: { type: object, properties: { does: { type: string }, value: {} } }
    params:
      - { name: size, schema: { type: integer, minimum: 0 } }
      - { name: tags, optional: true, schema: { type: array, default: [new] } }
    returns: { schema: { type: integer } }
    controllers: [probe:Function]
    ---
    { kind: Telo.Definition, metadata: { name: Preset }, extends: Self.Native, schema: { type: object }, base: { does: mutate, value: 7.0 } }
  lib.yaml: |
    kind: Telo.Library
    metadata: { name: Lib }
    imports: { Basic: ./kit/basic.yaml, Parts: ./parts.yaml }
    exports: { kinds: [Child] }
    ---
    kind: Telo.Definition
    metadata: { name: Child }
    extends: Basic.Echo
    schema: { type: object }
    inputType: { type: object, properties: { first: {}, last: {} } }
    outputType: { type: object }
    inputs: { sent: !cel "Self.weigh(inputs.first)", last: !cel "inputs.last" }
    result: { sent: !cel "result.sent", back: !cel "Lib.weigh(result.last)" }
    ---
    { kind: Parts.Preset, metadata: { name: weigh } }
    ---
    { kind: Basic.Echo, metadata: { name: plain } }
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Lib: ./lib.yaml }
    ---
    { kind: Lib.Child, metadata: { name: child } }
cases:
  - id: bound
    title: Such a function gets normalized arguments and a fresh default at each call, and a map's call is not made at startup
    clauses: [contract.functions.call.fresh-defaults, contract.functions.call.normalized, contract.functions.args.default, contract.functions.call.output-invalid, functions.determinism.compile-field]
    steps:
      - { check: lib.yaml, omits: [CEL_NONDETERMINISTIC_IN_COMPILE_FIELD] }
      - start: telo.yaml
      - invoke: child
        inputs: { first: 1.0, last: 2.0 }
        returns: { sent: !int 7, back: !int 7 }
        recorded: { weigh.call: [{ size: !int 1, tags: [new] }, { size: !int 2, tags: [new] }] }

  - id: refusal-in-either-map
    title: Its refusal of an argument leaves either map with its code and with the function in its data
    clauses: [contract.functions.call.refusal-data, contract.functions.error.code-survives, contract.functions.call.input-invalid]
    control: bound
    steps:
      - start: telo.yaml
      - { invoke: child, inputs: { first: -1, last: 2 }, fails: &refused { code: ERR_INPUT_INVALID, data: !some { function: !any "" } }, recorded: { child.invoke: [] } }
      - { invoke: child, inputs: { first: 1, last: -2 }, fails: *refused }

  - id: checked-by-the-inherited-signature
    title: The checker counts and types the arguments of such a function, in a child's maps too
    clauses: [functions.call.arity, functions.call.argument-type]
    control: bound
    edit: { lib.yaml: { "weigh(inputs.first)": "weigh('heavy')", "weigh(result.last)": "weigh()" } }
    steps:
      - { check: lib.yaml, reports: [FUNCTION_ARGUMENT_MISMATCH, FUNCTION_ARITY_MISMATCH] }

  - id: surplus-argument-in-a-result-map
    title: A runtime does not cut off a surplus argument there
    clauses: [contract.functions.args.arity]
    control: bound
    edit: { lib.yaml: { "weigh(result.last)": "weigh(result.last, [], 3)" } }
    steps:
      - { start: telo.yaml, orStatic: FUNCTION_ARITY_MISMATCH }
      - { invoke: child, inputs: { first: 1, last: 2 }, fails: { code: ERR_FUNCTION_ARITY_MISMATCH, orAtStart: [ERR_FUNCTION_ARITY_MISMATCH] } }

  - id: not-callable-in-an-inputs-map
    title: A dead branch of a child's inputs map cannot call an invocable
    clauses: [functions.call.not-callable, contract.functions.bind.not-callable, contract.functions.bind.at-creation]
    control: bound
    edit: { lib.yaml: { "Self.weigh(inputs.first)": "true ? 1 : Self.plain()" } }
    steps:
      - { check: lib.yaml, reports: [FUNCTION_NOT_CALLABLE] }
      - { start: telo.yaml, orStatic: FUNCTION_NOT_CALLABLE, fails: ERR_FUNCTION_NOT_CALLABLE }

  - id: invocable-with-a-base-is-not-callable
    title: A base does not make an invocable's instance a function
    clauses: [functions.call.not-callable, contract.functions.bind.not-callable]
    control: bound
    append:
      lib.yaml: "{ kind: Telo.Definition, metadata: { name: Fixed }, extends: Basic.Echo, schema: { type: object }, base: { mutate: false } }"
    edit: { lib.yaml: { "Lib.weigh(result.last)": "true ? 1 : Lib.plain()", "kind: Basic.Echo": "kind: Self.Fixed" } }
    steps:
      - { check: lib.yaml, reports: [FUNCTION_NOT_CALLABLE] }
      - { start: telo.yaml, orStatic: FUNCTION_NOT_CALLABLE, fails: ERR_FUNCTION_NOT_CALLABLE }

  - id: in-a-slot
    title: Such a function fits a callable abstract by the signature that it inherits
    clauses: [functions.slot.structural]
    append:
      lib.yaml: |
        kind: Telo.Abstract
        metadata: { name: Scale }
        capability: Telo.Callable
        params: [{ name: size, schema: { type: integer, minimum: 0 } }, { name: tags, optional: true, schema: { type: array, default: [new] } }]
        returns: { schema: { type: integer } } # of the abstract
        ---
        kind: Telo.Definition
        metadata: { name: Counter }
        capability: Telo.Invocable
        schema: { type: object, properties: { verb: { type: string }, target: { x-telo-ref: { kind: Self.Scale, use: dependency } } } }
        controllers: [probe:Hold]
        ---
        { kind: Self.Counter, metadata: { name: counter }, verb: call, target: !ref weigh }
    steps:
      - check: lib.yaml
      - start: telo.yaml

  - id: result-does-not-fit-the-slot
    title: It does not fit where its inherited result cannot be read as the abstract's
    clauses: [functions.slot.result-covariant, functions.slot.misfit-codes]
    control: in-a-slot
    edit: { lib.yaml: { "integer } } # of": "string } } # of" } }
    steps:
      - { check: lib.yaml, reports: any, also: [REFERENCE_KIND_MISMATCH] }

  - id: no-claim-for-the-slot
    title: Nor does it where the abstract asks for a determinism that its controller's kind does not claim
    clauses: [functions.slot.deterministic, functions.slot.misfit-codes]
    control: in-a-slot
    edit: { lib.yaml: { "# of the abstract": "\ndeterministic: true" } }
    steps:
      - { check: lib.yaml, reports: any, also: [REFERENCE_KIND_MISMATCH] }
