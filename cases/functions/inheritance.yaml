# Callable kinds that extend an abstract or a concrete kind.
format: 1
files:
  lib.yaml: |
    kind: Telo.Library
    metadata: { name: Lib }
    exports: { kinds: [Scaler, Parent, Child] }
    ---
    kind: Telo.Abstract
    metadata: { name: Scaler }
    capability: Telo.Callable
    params: [{ name: amount, schema: { type: integer }, optional: true }]
    returns: { schema: { type: object } }
    ---
    kind: Telo.Definition
    metadata: { name: Parent }
    extends: Self.Scaler
    schema: { type: object, properties: { does: { type: string }, message: { type: string } } }
    params: [{ name: amount, schema: { type: integer, default: 5 }, optional: true }]
    returns: { schema: { type: object } }
    controllers: [probe:Function]
    ---
    { kind: Telo.Definition, metadata: { name: Child }, extends: Self.Parent, schema: { type: object } }
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Basic: ./kit/basic.yaml, Lib: ./lib.yaml }
    ---
    { kind: Lib.Child, metadata: { name: fn } }
    ---
    { kind: Basic.Evaluate, metadata: { name: caller }, value: !cel "Self.fn(3)" }
cases:
  - id: capability-from-an-abstract
    title: A kind is callable through the abstract that it extends
    clauses: [functions.resource.callable-by-capability, contract.functions.bind.not-callable, contract.functions.args.by-name]
    edit: { telo.yaml: { Lib.Child: Lib.Parent } }
    steps:
      - check: lib.yaml
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: caller, returns: { amount: 3 } }

  - id: signature-from-an-abstract
    title: A kind that states no signature has its abstract's
    clauses: [functions.native.abstract-signature]
    from: capability-from-an-abstract
    edit:
      lib.yaml: { "params: [{ name: amount, schema: { type: integer, default: 5 }, optional: true }]\nreturns: { schema: { type: object } }\n": "" }
      telo.yaml: { "Self.fn(3)": "[Self.fn(3), Self.fn()]" }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: caller, returns: [{ amount: 3 }, { amount: null }] }

  - id: inherited-controller
    title: A child of a native kind is its ancestor's instance, called once a call
    clauses: [contract.functions.call.inherited-once, functions.resource.callable-by-capability]
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: caller, returns: { amount: 3 }, recorded: { fn.call: [{ amount: 3 }] } }

  - id: inherited-default
    title: The instance is bound to the signature of the ancestor that supplies its controller, default included
    clauses: [contract.functions.call.inherited-once, contract.functions.args.default]
    edit: { telo.yaml: { "fn(3)": "fn()" } }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: caller, returns: { amount: !int 5 } }

  - id: inherited-signature-is-checked
    title: A call is typed by that ancestor's signature
    clauses: [functions.call.argument-type]
    control: inherited-controller
    edit: { telo.yaml: { "fn(3)": "fn('3')" } }
    steps:
      - { check: telo.yaml, reports: [FUNCTION_ARGUMENT_MISMATCH] }

  - id: inherited-result-is-typed
    title: Its result is typed by that ancestor's returns
    clauses: [functions.call.result-typed, functions.call.argument-type]
    control: inherited-controller
    edit: { telo.yaml: { "fn(3)": "fn(Self.fn(3))" } }
    steps:
      - { check: telo.yaml, reports: [FUNCTION_ARGUMENT_MISMATCH] }

  - id: inherited-count
    title: Its arguments are counted against that ancestor's parameters
    clauses: [functions.call.arity, contract.functions.args.arity]
    control: inherited-controller
    edit: { telo.yaml: { "fn(3)": "fn(3, 4)" } }
    steps:
      - { check: telo.yaml, reports: [FUNCTION_ARITY_MISMATCH] }
      - { start: telo.yaml, orStatic: FUNCTION_ARITY_MISMATCH }
      - { invoke: caller, fails: { code: any, orAtStart: [ERR_FUNCTION_ARITY_MISMATCH] }, recorded: { fn.call: [] } }

  - id: inherited-signature-is-enforced
    title: The ancestor's binding refuses bad arguments
    clauses: [contract.functions.call.inherited-once, contract.functions.call.input-invalid]
    control: inherited-controller
    edit: { telo.yaml: { "fn(3)": "fn(inputs.amount)" } }
    steps:
      - start: telo.yaml
      - { invoke: caller, inputs: { amount: "3" }, fails: ERR_INPUT_INVALID, recorded: { fn.call: [] } }

  - id: inherited-failure
    title: A failure in an inherited controller is wrapped once
    clauses: [contract.functions.call.inherited-once, contract.functions.error.wrapped]
    control: inherited-controller
    edit: { telo.yaml: { "{ name: fn }": "{ name: fn }, does: throw, message: jammed" } }
    steps:
      - start: telo.yaml
      - { invoke: caller, fails: { code: ERR_FUNCTION_FAILED, data: !some { function: Self.fn, message: jammed } } }

  - id: inherited-async-call
    title: An async call is refused at creation in an inherited controller too
    clauses: [contract.functions.call.synchronous, contract.functions.call.inherited-once]
    control: inherited-controller
    edit: { telo.yaml: { "{ name: fn }": "{ name: fn }, does: async" } }
    steps:
      - { start: telo.yaml, fails: { code: ERR_CONTROLLER_INVALID, mentions: [/fn] } }

  - id: not-among-resources
    title: A native function has no reading under resources, though its capability is inherited
    clauses: [functions.call.not-a-value]
    control: inherited-controller
    edit: { telo.yaml: { "Self.fn(3)": "[Self.fn(3), resources.fn]" } }
    steps:
      - { start: telo.yaml, orStatic: any }
      - { invoke: caller, fails: { code: any, orAtStart: any } }

  - id: grandchild
    title: A kind two below the controller, in another module, is callable and bound the same way
    clauses: [contract.functions.call.inherited-once, functions.resource.callable-by-capability, contract.functions.args.default]
    files:
      inner.yaml: |
        kind: Telo.Library
        metadata: { name: Inner }
        imports: { Base: ./lib.yaml }
        exports: { kinds: [Grandchild] }
        ---
        { kind: Telo.Definition, metadata: { name: Grandchild }, extends: Base.Child, schema: { type: object } }
    edit: { telo.yaml: { "Lib: ./lib.yaml": "Inner: ./inner.yaml", Lib.Child: Inner.Grandchild, "fn(3)": "fn()" } }
    steps:
      - check: telo.yaml
      - { start: telo.yaml, recorded: { fn.context: [[effect, log, resolveControllerFile, resolveNativeFile]] } }
      - { invoke: caller, returns: { amount: !int 5 }, recorded: { fn.call: [{ amount: 5 }] } }

  - id: far-descendants
    title: Three kinds below the controller, with a base or without, a function has the function context, one binding and one teardown
    clauses: [contract.functions.native.context, contract.functions.native.effects, contract.functions.call.inherited-once]
    from: grandchild
    append:
      telo.yaml: |
        { kind: Telo.Definition, metadata: { name: Last }, extends: Inner.Grandchild, schema: { type: object } }
        ---
        { kind: Telo.Definition, metadata: { name: Preset }, extends: Inner.Grandchild, schema: { type: object }, base: { does: echo } }
        ---
        { kind: Self.Last, metadata: { name: last } }
        ---
        { kind: Self.Preset, metadata: { name: preset } }
    edit: { lib.yaml: { ", default: 5": "" }, telo.yaml: { "Self.fn()": "[Self.last(), Self.preset(inputs.amount)]" } }
    steps:
      - start: telo.yaml
        recorded: { last.context: &context [[effect, log, resolveControllerFile, resolveNativeFile]], preset.context: *context }
      - { invoke: caller, inputs: { amount: 3.0 }, returns: [{ amount: null }, { amount: !int 3 }] }
      - { stop: true, recorded: { last.teardown: [null], preset.teardown: [null] } }

  - id: far-descendants-are-bound
    title: Their arguments and results are judged
    clauses: [contract.functions.call.input-invalid, contract.functions.call.output-invalid, contract.functions.call.inherited-once]
    control: far-descendants
    edit: { telo.yaml: { "{ name: last }": "{ name: last }, does: count", "Self.last(), Self.preset(": "Self.last(" } }
    steps:
      - start: telo.yaml
      - { invoke: caller, inputs: { amount: "3" }, fails: ERR_INPUT_INVALID }
      - { invoke: caller, inputs: { amount: 3 }, fails: ERR_OUTPUT_INVALID }

  - id: inherited-context
    title: The ancestor's controller still gets the function context, and its effect is undone once
    clauses: [contract.functions.native.context, contract.functions.native.effects]
    steps:
      - { start: telo.yaml, recorded: { fn.context: [[effect, log, resolveControllerFile, resolveNativeFile]] } }
      - { stop: true, recorded: { fn.teardown: [null] } }

  - id: base-mapping
    title: A child configures its native ancestor through base, and is bound to its signature
    clauses: [contract.functions.call.inherited-once, contract.functions.args.default, contract.functions.native.context]
    edit:
      lib.yaml:
        "Self.Parent, schema: { type: object }": "Self.Parent, schema: { type: object }, base: { does: echo }"
      telo.yaml: { "Self.fn(3)": "[Self.fn(3), Self.fn()]" }
    steps:
      - { start: telo.yaml, recorded: { fn.context: [[effect, log, resolveControllerFile, resolveNativeFile]] } }
      - { invoke: caller, returns: [{ amount: 3 }, { amount: 5 }] }

  - id: own-signature-replaces
    title: A kind with its own controller is called by its own signature
    clauses: [contract.functions.args.by-name, contract.functions.args.default]
    from: capability-from-an-abstract
    edit:
      lib.yaml: { "type: integer, default: 5": "type: number, default: 9" }
      telo.yaml: { "fn(3)": "fn()" }
    steps:
      - check: lib.yaml
      - start: telo.yaml
      - { invoke: caller, returns: { amount: !double 9 } }

  - id: signature-without-a-controller
    title: A child that inherits its controller cannot declare another signature
    clauses: [functions.native.definition-invalid]
    control: inherited-controller
    edit: { lib.yaml: { "extends: Self.Parent,": "extends: Self.Parent, returns: { schema: { type: object } }," } }
    steps:
      - { check: lib.yaml, reports: [CALLABLE_DEFINITION_INVALID] }
      - { start: telo.yaml, orStatic: CALLABLE_DEFINITION_INVALID, fails: ERR_CALLABLE_DEFINITION_INVALID }

  - id: claim-without-a-controller
    title: Only the kind that supplies the controller may claim determinism
    clauses: [functions.native.definition-invalid, functions.native.determinism-claimed]
    control: inherited-controller
    edit: { lib.yaml: { "extends: Self.Parent,": "extends: Self.Parent, deterministic: true," } }
    steps:
      - { check: lib.yaml, reports: [CALLABLE_DEFINITION_INVALID] }
      - { start: telo.yaml, orStatic: CALLABLE_DEFINITION_INVALID, fails: ERR_CALLABLE_DEFINITION_INVALID }

  - id: extends-the-built-in
    title: No kind extends Telo.Function
    clauses: [functions.native.definition-invalid, functions.design.one-way]
    control: inherited-controller
    append:
      lib.yaml: |
        { kind: Telo.Definition, metadata: { name: Formula }, extends: Telo.Function, schema: { type: object } }
    steps:
      - { check: lib.yaml, reports: [CALLABLE_DEFINITION_INVALID] }
      - { start: telo.yaml, orStatic: CALLABLE_DEFINITION_INVALID, fails: ERR_CALLABLE_DEFINITION_INVALID }

  - id: breaks-its-abstracts-result
    title: A kind whose result cannot be read as its abstract's is refused
    clauses: [functions.slot.by-extends, functions.slot.result-covariant, functions.slot.misfit-codes]
    control: own-signature-replaces
    edit:
      lib.yaml:
        "returns: { schema: { type: object } }\ncontrollers:": "returns: { schema: { type: string } }\ncontrollers:"
    steps:
      - { check: lib.yaml, reports: any, also: [CONTRACT_NOT_SUBSTITUTABLE] }

  - id: breaks-its-abstracts-parameters
    title: A kind that renames its abstract's parameter is not substitutable
    clauses: [functions.slot.by-extends, functions.slot.misfit-codes]
    control: own-signature-replaces
    edit: { lib.yaml: { "amount, schema: { type: number": "total, schema: { type: number" } }
    steps:
      - { check: lib.yaml, reports: [CONTRACT_NOT_SUBSTITUTABLE] }

  - id: keeps-its-abstracts-promise
    title: A kind under a deterministic abstract makes the claim itself
    clauses: [functions.slot.by-extends, functions.slot.deterministic]
    edit:
      lib.yaml:
        "capability: Telo.Callable": "capability: Telo.Callable\ndeterministic: true"
        "controllers:": "deterministic: true\ncontrollers:"
    steps:
      - check: lib.yaml
      - start: telo.yaml
      - { invoke: caller, returns: { amount: 3 } }

  - id: claim-is-not-inherited-from-an-abstract
    title: An abstract's demand for determinism is not a claim by the kinds under it
    clauses: [functions.slot.deterministic, functions.native.determinism-claimed, functions.slot.misfit-codes]
    control: keeps-its-abstracts-promise
    edit: { lib.yaml: { "deterministic: true\ncontrollers:": "controllers:" } }
    steps:
      - { check: lib.yaml, reports: any, also: [CONTRACT_NOT_SUBSTITUTABLE] }

  - id: at-its-abstracts-slot
    title: An instance of a kind that makes the claim fits a slot for the deterministic abstract
    clauses: [functions.slot.by-extends, functions.slot.deterministic]
    from: keeps-its-abstracts-promise
    append:
      lib.yaml: |
        kind: Telo.Definition
        metadata: { name: Holder }
        capability: Telo.Invocable
        schema: { type: object, properties: { target: { x-telo-ref: { kind: Self.Scaler, use: dependency } }, verb: {} } }
        controllers: [probe:Hold]
      telo.yaml: |
        { kind: Lib.Holder, metadata: { name: holder }, verb: call, target: !ref fn }
    edit: { lib.yaml: { "Child]": "Child, Holder]" } }
    steps:
      - start: telo.yaml
      - { invoke: holder, returns: { amount: 5 } }

  - id: extending-is-no-claim
    title: Extending that abstract does not admit a function that makes no claim to the slot
    clauses: [functions.slot.deterministic, functions.native.determinism-claimed]
    control: at-its-abstracts-slot
    edit: { lib.yaml: { "deterministic: true\ncontrollers:": "controllers:" } }
    requires: [check]
    steps:
      - { start: telo.yaml, fails: any }

  - id: bound-once
    title: An omitted parameter with no default reaches the ancestor as null, which no second binding refuses, under base too
    clauses: [contract.functions.call.inherited-once, contract.functions.args.default]
    append:
      telo.yaml: |
        { kind: Telo.Definition, metadata: { name: Preset }, extends: Lib.Parent, schema: { type: object }, base: { does: echo } }
        ---
        { kind: Self.Preset, metadata: { name: preset } }
    edit: { lib.yaml: { ", default: 5": "" }, telo.yaml: { "Self.fn(3)": "[Self.fn(), Self.preset(), Self.preset(inputs.amount)]" } }
    steps:
      - start: telo.yaml
      - { invoke: caller, inputs: { amount: 3.0 }, returns: [{ amount: null }, { amount: null }, { amount: !int 3 }] }

  - id: enforced-under-base
    title: Under base the ancestor's binding refuses an argument, and a result
    clauses: [contract.functions.call.inherited-once, contract.functions.call.input-invalid, contract.functions.call.output-invalid]
    control: bound-once
    edit: { telo.yaml: { "does: echo": "does: count", "Self.fn(), Self.preset(), ": "" } }
    steps:
      - start: telo.yaml
      - { invoke: caller, inputs: { amount: "3" }, fails: ERR_INPUT_INVALID }
      - { invoke: caller, inputs: { amount: 3 }, fails: ERR_OUTPUT_INVALID }

  - id: native-at-any-height
    title: A kind with its own controller is native beneath three abstracts, and beneath a concrete kind
    clauses: [functions.resource.callable-by-capability, contract.functions.native.definition, contract.functions.native.context, functions.data.configuration]
    append:
      lib.yaml: |
        { kind: Telo.Abstract, metadata: { name: Linear }, extends: Self.Scaler }
        ---
        { kind: Telo.Abstract, metadata: { name: Whole }, extends: Self.Linear }
        ---
        kind: Telo.Definition
        metadata: { name: Deep }
        extends: Self.Whole
        schema: { type: object, properties: { does: { type: string } } }
        params: [{ name: amount, schema: { type: integer, default: 6 }, optional: true }]
        returns: { schema: { type: object } }
        controllers: [probe:Function]
      telo.yaml: |
        kind: Telo.Definition
        metadata: { name: Own }
        extends: Lib.Parent
        schema: { type: object, properties: { source: { x-telo-ref: { kind: Basic.Constant, use: dependency } } } }
        params: [{ name: amount, schema: { type: integer, default: 7 }, optional: true }]
        returns: { schema: { type: object } }
        controllers: [probe:Function]
        ---
        { kind: Lib.Deep, metadata: { name: deep }, does: echo }
        ---
        { kind: Self.Own, metadata: { name: own }, does: data, source: !ref table }
        ---
        { kind: Basic.Constant, metadata: { name: table }, value: 4 }
    edit: { lib.yaml: { "Child]": "Child, Linear, Whole, Deep]" }, telo.yaml: { "Self.fn(3)": "[Self.deep(), Self.own()]" } }
    steps:
      - start: telo.yaml
        recorded: { deep.context: &four [[effect, log, resolveControllerFile, resolveNativeFile]], own.context: *four }
      - { invoke: caller, returns: [{ amount: !int 6 }, !some { value: { value: 4 }, frozen: true }], recorded: { own.call: [{ amount: !int 7 }] } }
      - { stop: true, recorded: { deep.teardown: [null], own.teardown: [null] } }

  - id: async-beneath-abstracts
    title: An async call is refused beneath the abstracts
    clauses: [contract.functions.call.synchronous]
    control: native-at-any-height
    edit: { telo.yaml: { "does: echo": "does: async" } }
    steps:
      - { start: telo.yaml, fails: { code: ERR_CONTROLLER_INVALID, mentions: [Deep/deep] } }

  - id: async-beneath-a-concrete-kind
    title: And in the controller that a child has in place of its parent's
    clauses: [contract.functions.call.synchronous]
    control: native-at-any-height
    edit: { telo.yaml: { "does: data": "does: async" } }
    steps:
      - { start: telo.yaml, fails: { code: ERR_CONTROLLER_INVALID, mentions: [Own/own] } }
