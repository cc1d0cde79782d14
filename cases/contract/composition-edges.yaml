# Mapped children whose contracts, mappings or values are empty, equal or absent.
format: 1
files:
  lib.yaml: |
    kind: Telo.Library
    metadata: { name: Lib }
    imports: { Basic: ./kit/basic.yaml }
    exports: { kinds: [Child] }
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Lib: ./lib.yaml }
    ---
    { kind: Lib.Child, metadata: { name: child } }
cases:
  - id: one-type
    title: A child and its parent may name one type on both sides of both mappings
    clauses: [contract.composition.inputs, contract.composition.result]
    append:
      lib.yaml: |
        kind: Telo.JsonSchema
        metadata: { name: Range }
        schema: { type: object, properties: { low: { type: integer, minimum: 0 }, high: { type: integer, maximum: 9 } } }
        ---
        { kind: Telo.Definition, metadata: { name: Parent }, capability: Telo.Invocable, schema: { type: object }, inputType: !ref Range, outputType: !ref Range, controllers: [probe:Echo] }
        ---
        kind: Telo.Definition
        metadata: { name: Child }
        extends: Self.Parent
        schema: { type: object }
        inputType: !ref Range
        outputType: !ref Range
        inputs: { low: !cel "inputs.low - 1", high: !cel "inputs.high - 1" }
        result: { high: !cel "result.high + 2" }
    steps:
      - start: telo.yaml
      - { invoke: child, inputs: { low: 1, high: 8 }, returns: { high: 9 }, recorded: { child.invoke: [{ low: 0, high: 7 }] } }

  - id: one-type-violations
    title: That type judges the values on each side of a mapping
    clauses: [contract.composition.inputs, contract.composition.result]
    control: one-type
    steps:
      - start: telo.yaml
      - { invoke: child, inputs: { low: 1, high: 10 }, fails: ERR_INPUT_INVALID }
      - { invoke: child, inputs: { low: 0, high: 8 }, fails: ERR_INPUT_INVALID }
      - { invoke: child, inputs: { low: 1, high: 9 }, fails: ERR_OUTPUT_INVALID }

  - id: one-type-unmapped
    title: A child that declares its parent's very type needs the mapping all the same
    clauses: [contract.mapping.inputs-required]
    control: one-type
    edit: { lib.yaml: { "inputs: { low: !cel \"inputs.low - 1\", high: !cel \"inputs.high - 1\" }\n": "" } }
    steps:
      - { check: lib.yaml, reports: any, also: [CONTRACT_MISSING_MAPPING] }

  - id: falsy-members
    title: Both mappings keep members that are null, false, zero or empty, under contracts that ask nothing
    clauses: [contract.composition.inputs, contract.composition.result]
    append:
      lib.yaml: |
        kind: Telo.Definition
        metadata: { name: Child }
        extends: Basic.Echo
        schema: { type: object }
        inputType: { type: object, additionalProperties: true }
        outputType: {}
        inputs: { sent: !cel "inputs.given", none: null, flag: false, items: [] }
        result: { got: !cel "result.sent", none: null, text: "", more: {} }
    steps:
      - start: telo.yaml
      - invoke: child
        inputs: { given: null }
        returns: { got: null, none: null, text: "", more: {} }
        recorded: { child.invoke: [{ sent: null, none: null, flag: false, items: [] }] }
      - { invoke: child, inputs: { given: 0 }, returns: !some { got: 0 } }

  - id: empty-contract-unmapped
    title: An empty outputType is a declaration, and needs its mapping
    clauses: [contract.mapping.result-required]
    control: falsy-members
    edit: { lib.yaml: { "result: { got: !cel \"result.sent\", none: null, text: \"\", more: {} }\n": "" } }
    steps:
      - { check: lib.yaml, reports: any, also: [CONTRACT_MISSING_MAPPING] }

  - id: nothing-in-nothing-out
    title: The mappings apply to a call with no arguments and to a result that is no object, and an empty result mapping returns nothing of the parent's
    clauses: [contract.composition.inputs, contract.composition.result, contract.mapping.result-required]
    append:
      lib.yaml: |
        kind: Telo.Definition
        metadata: { name: Child }
        extends: Basic.Constant
        schema: { type: object }
        inputType: { type: object }
        outputType: { type: object }
        inputs: { mode: fixed }
        result: { done: true }
        ---
        { kind: Telo.Definition, metadata: { name: Mute }, extends: Basic.Echo, schema: { type: object }, outputType: { type: object }, result: {} }
      telo.yaml: |
        { kind: Lib.Mute, metadata: { name: mute } }
        ---
        { kind: Lib.Child, metadata: { name: lister }, value: [a, b] }
        ---
        { kind: Lib.Child, metadata: { name: denier }, value: false }
        ---
        { kind: Lib.Child, metadata: { name: speaker }, value: text }
    edit: { lib.yaml: { "[Child]": "[Child, Mute]" }, telo.yaml: { "name: child }": "name: child }, value: null" } }
    steps:
      - check: lib.yaml
      - start: telo.yaml
      - { invoke: child, returns: { done: true }, recorded: { child.invoke: [{ mode: fixed }] } }
      - { invoke: lister, returns: { done: true } }
      - { invoke: denier, returns: { done: true } }
      - { invoke: speaker, returns: { done: true } }
      - { invoke: mute, inputs: { id: 1 }, returns: {} }

  - id: one-side-each
    title: A kind may map the inputs and its child the result, a silent kind between them
    clauses: [contract.composition.inputs, contract.composition.result, contract.extends.inherited]
    append:
      lib.yaml: |
        kind: Telo.Abstract
        metadata: { name: Top }
        capability: Telo.Invocable
        schema: { type: object, properties: { label: {} } }
        inputType: { type: object, properties: { count: { maximum: 100 } } }
        outputType: { type: object, properties: { count: { type: integer, maximum: 50 } } }
        ---
        { kind: Telo.Definition, metadata: { name: Parent }, extends: Self.Top, schema: { type: object }, controllers: [probe:Echo] }
        ---
        kind: Telo.Definition
        metadata: { name: Inward }
        extends: Self.Parent
        schema: { type: object }
        inputType: { type: object, properties: { value: { type: integer, minimum: 0 } } }
        inputs: { count: !cel "inputs.value * 2" }
        ---
        { kind: Telo.Definition, metadata: { name: Silent }, extends: Self.Inward, schema: { type: object }, base: { label: fixed } }
        ---
        kind: Telo.Definition
        metadata: { name: Child }
        extends: Self.Silent
        schema: { type: object }
        outputType: { type: object, properties: { doubled: { minimum: 4 } } }
        result: { doubled: !cel "result.count" }
    steps:
      - check: lib.yaml
      - { start: telo.yaml, recorded: { child.init: [null] } }
      - { invoke: child, inputs: { value: 5 }, returns: { doubled: 10 }, recorded: { child.invoke: [{ count: 10 }] } }

  - id: one-side-each-violations
    title: All four contracts hold, and each message names the resource
    clauses: [contract.composition.inputs, contract.composition.result, contract.errors.message]
    control: one-side-each
    steps:
      - start: telo.yaml
      - { invoke: child, inputs: { value: -1 }, fails: { code: ERR_INPUT_INVALID, mentions: [child] } }
      - { invoke: child, inputs: { value: 60 }, fails: { code: ERR_INPUT_INVALID, mentions: [child] } }
      - { invoke: child, inputs: { value: 30 }, fails: { code: ERR_OUTPUT_INVALID, mentions: [child] } }
      - { invoke: child, inputs: { value: 1 }, fails: { code: ERR_OUTPUT_INVALID, mentions: [child] } }

  # Each faulty value is its member's name, so a message may give either.
  - id: details-behind-a-mapping
    title: A violation that is met behind a mapping keeps its detail
    clauses: [contract.composition.inputs, contract.composition.result, contract.errors.message]
    control: one-side-each
    append:
      lib.yaml: |
        kind: Telo.Definition
        metadata: { name: Post }
        capability: Telo.Invocable
        schema: { type: object }
        inputType: { type: object, properties: { postcode: { maxLength: 3 }, country: {}, rest: {} } }
        outputType: { type: object, properties: { postcode: {}, country: { maxLength: 3 }, rest: {} } }
        controllers: [probe:Echo]
        ---
        kind: Telo.Definition
        metadata: { name: Desk }
        extends: Self.Post
        schema: { type: object }
        inputType: { type: object, properties: { a: {}, b: {}, c: {} } }
        outputType: { type: object, properties: { courier: { maxLength: 3 } } }
        inputs: { postcode: !cel "inputs.a", country: !cel "inputs.b", rest: !cel "inputs.c" }
        result: { courier: !cel "result.rest" }
      telo.yaml: "{ kind: Lib.Desk, metadata: { name: desk } }"
    edit: { lib.yaml: { "[Child]": "[Child, Desk]" } }
    steps:
      - start: telo.yaml
      - { invoke: desk, inputs: { a: x, b: x, c: x }, returns: { courier: x } }
      - { invoke: desk, inputs: { a: postcode, b: x, c: x }, fails: { code: ERR_INPUT_INVALID, mentions: [desk, postcode] } }
      - { invoke: desk, inputs: { a: x, b: country, c: x }, fails: { code: ERR_OUTPUT_INVALID, mentions: [desk, country] } }
      - { invoke: desk, inputs: { a: x, b: x, c: courier }, fails: { code: ERR_OUTPUT_INVALID, mentions: [desk, courier] } }

  - id: result-unreadable
    title: A result that the mapping could not read is refused by the parent's contract first
    clauses: [contract.composition.result]
    control: one-side-each
    edit: { lib.yaml: { "label: {}": "label: {}, value: {}", "label: fixed": "value: {}", "outputType: { type: object, properties: { count": "outputType: { type: object, required: [count], properties: { count", probe:Echo: probe:Constant } }
    steps:
      - start: telo.yaml
      - { invoke: child, inputs: { value: 5 }, fails: ERR_OUTPUT_INVALID }

  - id: provider-twice
    title: A provider's result passes through two mappings and a base, and it keeps its ancestor's members
    clauses: [contract.composition.result, contract.verbs.provide, contract.composition.same-instance]
    append:
      lib.yaml: |
        kind: Telo.Definition
        metadata: { name: Sized }
        extends: Basic.Provider
        schema: { type: object }
        base: { value: { count: 3 } }
        outputType: { type: object, properties: { size: { type: integer, maximum: 9 } } }
        result: { size: !cel "result.count" }
        ---
        kind: Telo.Definition
        metadata: { name: Child }
        extends: Self.Sized
        schema: { type: object }
        outputType: { type: object, properties: { total: { type: integer } } }
        result: { total: !cel "result.size + 100" }
      telo.yaml: |
        { kind: Holding.HoldProvider, metadata: { name: holder }, target: !ref child }
        ---
        { kind: Holding.HoldProvider, metadata: { name: reader }, target: !ref child, verb: identity }
    edit: { telo.yaml: { ./lib.yaml: "./lib.yaml, Holding: ./kit/hold.yaml" } }
    steps:
      - start: telo.yaml
      - { provide: child, returns: { total: 103 } }
      - { invoke: holder, returns: { total: 103 } }
      - { invoke: reader, returns: { identity: !contains "Constant:" } }

  - id: provider-twice-violation
    title: The contract between the two mappings holds
    clauses: [contract.composition.result, contract.verbs.provide]
    control: provider-twice
    edit: { lib.yaml: { "count: 3": "count: 10" } }
    steps:
      - start: telo.yaml
      - { provide: child, fails: ERR_OUTPUT_INVALID }
      - { invoke: holder, fails: ERR_OUTPUT_INVALID }

  - id: parent-typed-by-base
    title: A base may write the contract of the parent's instance, which then completes the mapped inputs
    clauses: [contract.composition.inputs, contract.declared.on-instance, contract.base.inheritance]
    append:
      lib.yaml: |
        kind: Telo.Definition
        metadata: { name: Child }
        extends: Basic.Echo
        schema: { type: object }
        base:
          inputType: { kind: Telo.JsonSchema, schema: { type: object, properties: { count: { maximum: 100 }, unit: { default: cm } } } }
          outputType: { kind: Telo.JsonSchema, schema: { type: object, properties: { count: { maximum: 50 } } } }
        inputType: { type: object, properties: { value: { type: integer } } }
        outputType: { type: object }
        inputs: { count: !cel "inputs.value" }
        result: { size: !cel "result.count" }
    steps:
      - start: telo.yaml
      - { invoke: child, inputs: { value: 5 }, returns: { size: 5 }, recorded: { child.invoke: [{ count: 5, unit: cm }] } }

  - id: parent-typed-by-base-violations
    title: That contract judges the mapped inputs and the controller's result
    clauses: [contract.composition.inputs, contract.composition.result, contract.declared.on-instance, contract.base.inheritance]
    control: parent-typed-by-base
    steps:
      - start: telo.yaml
      - { invoke: child, inputs: { value: 101 }, fails: ERR_INPUT_INVALID }
      - { invoke: child, inputs: { value: 51 }, fails: ERR_OUTPUT_INVALID }

  - id: abstract-beneath-a-result-mapping
    title: With no base between them, the abstract's outputType still judges the controller's result
    clauses: [contract.composition.result, contract.extends.inherited]
    control: one-side-each
    edit: { lib.yaml: { ", base: { label: fixed }": "" } }
    steps:
      - start: telo.yaml
      - { invoke: child, inputs: { value: 5 }, returns: { doubled: 10 } }
      - { invoke: child, inputs: { value: 30 }, fails: ERR_OUTPUT_INVALID }

  - id: literal-and-computed
    title: Mapped values reach the parent as they were made, and a mapping of literals alone is completed by its defaults
    clauses: [contract.composition.inputs, contract.composition.result]
    append:
      lib.yaml: |
        kind: Telo.Definition
        metadata: { name: Parent }
        capability: Telo.Invocable
        schema: { type: object }
        inputType: { type: object, properties: { unit: { default: cm }, size: { type: integer }, rows: { type: array, items: { type: object, additionalProperties: false, properties: { id: {}, tag: { default: none } } } } } }
        controllers: [probe:Echo]
        ---
        kind: Telo.Definition
        metadata: { name: Child }
        extends: Self.Parent
        schema: { type: object }
        inputType: { type: object, properties: { unit: {}, size: {}, row: {}, parts: { type: integer, default: 1 } } }
        outputType: { type: object, additionalProperties: false, properties: { size: {}, each: {} } }
        inputs: { unit: !cel "inputs.unit", size: !cel "inputs.size", rows: [{ id: first }, !cel "inputs.row"], share: !cel "6 / int(inputs.parts)" }
        result: { size: !cel "result.size", each: !cel "6 / int(result.share)" }
        ---
        { kind: Telo.Definition, metadata: { name: Blank }, extends: Self.Parent, schema: { type: object }, inputType: { type: object, required: [id] }, inputs: {} }
        ---
        { kind: Telo.Definition, metadata: { name: Fixed }, extends: Basic.Echo, schema: { type: object }, inputType: { type: object, required: [id] }, outputType: { type: object, properties: { id: { maximum: 9 } } }, inputs: { id: 1 }, result: { id: 2 } }
      telo.yaml: |
        { kind: Lib.Blank, metadata: { name: blank } }
        ---
        { kind: Lib.Fixed, metadata: { name: fixed } }
    edit: { lib.yaml: { "[Child]": "[Child, Blank, Fixed]" } }
    steps:
      - start: telo.yaml
      - &sound
        invoke: child
        inputs: { unit: null, size: 9007199254740993, row: { id: 2 } }
        returns: { size: 9007199254740993, each: 1 }
        recorded: { child.create: [], child.invoke: [{ unit: null, size: 9007199254740993, rows: [{ id: first, tag: none }, { id: 2, tag: none }], share: 6 }] }
      - invoke: child
        inputs: { unit: "", size: 2.0, row: {}, parts: 2 }
        returns: { size: 2, each: 2 }
        recorded: { child.invoke: [{ unit: "", size: 2, rows: [{ id: first, tag: none }, { tag: none }], share: 3 }] }
      - { invoke: blank, inputs: { id: 1, unit: km }, returns: { unit: cm } }
      - { invoke: fixed, inputs: { id: 10 }, returns: { id: 2 }, recorded: { fixed.invoke: [{ id: 1 }] } }
      - { invoke: fixed, inputs: { id: 10 }, returns: { id: 2 }, recorded: { fixed.invoke: [{ id: 1 }] } }

  - id: literal-and-computed-violations
    title: A mapping that fails ends the call, every call is judged, and a failure leaves the next one mapped
    clauses: [contract.composition.inputs, contract.composition.result]
    control: literal-and-computed
    steps:
      - start: telo.yaml
      - *sound
      - { invoke: child, inputs: { unit: m, size: 1, row: { more: 1 } }, fails: ERR_INPUT_INVALID, recorded: { child.invoke: [] } }
      - *sound
      - { invoke: child, inputs: { unit: m, size: 1, row: {}, parts: 0 }, fails: any, recorded: { child.invoke: [] } }
      - *sound
      - { invoke: child, inputs: { unit: m, size: 1, row: {}, parts: 7 }, fails: any }
      - *sound
      - { invoke: blank, fails: ERR_INPUT_INVALID }
      - { invoke: fixed, fails: ERR_INPUT_INVALID, recorded: { fixed.invoke: [] } }

  - id: literal-inputs-are-judged
    title: The parent's contract judges a mapping that holds no expression
    clauses: [contract.composition.inputs]
    control: literal-and-computed
    edit: { lib.yaml: { "inputs: {} }": "inputs: { size: large } }" } }
    steps:
      - { start: telo.yaml, orStatic: any }
      - { invoke: blank, inputs: { id: 1 }, fails: { code: ERR_INPUT_INVALID, orAtStart: any } }

  - id: literal-result-is-judged
    title: So does the child's, though its parent has no contract
    clauses: [contract.composition.result]
    control: literal-and-computed
    edit: { lib.yaml: { "result: { id: 2 }": "result: { id: 20 }" } }
    steps:
      - { start: telo.yaml, orStatic: any }
      - { invoke: fixed, inputs: { id: 1 }, fails: { code: ERR_OUTPUT_INVALID, orAtStart: any } }

  - id: mapping-without-a-contract
    title: A mapping that bridges no declaration, if it is accepted, gives its kind no contract
    clauses: [contract.layering.absent]
    control: falsy-members
    append:
      lib.yaml: |
        { kind: Telo.Definition, metadata: { name: Picker }, extends: Basic.Echo, schema: { type: object }, result: { said: !cel "result.word" } }
      telo.yaml: "{ kind: Lib.Picker, metadata: { name: picker } }"
    edit: { lib.yaml: { "[Child]": "[Child, Picker]" } }
    steps:
      - { start: telo.yaml, mayRefuse: true }
      - { invoke: picker, inputs: { word: hi }, returns: !either [{ said: hi }, { word: hi }] }

  - id: one-type-result-unmapped
    title: A child that declares its parent's very outputType needs result all the same
    clauses: [contract.mapping.result-required]
    control: one-type
    edit: { lib.yaml: { "result: { high: !cel \"result.high + 2\" }\n": "" } }
    steps:
      - { check: lib.yaml, reports: any, also: [CONTRACT_MISSING_MAPPING] }

  - id: seen-by-callers
    title: Callers write and read the nearest contract's members, and a mapping of either side alone passes the later arguments on
    clauses: [contract.extends.nearest, contract.composition.inputs, contract.composition.result, contract.forwarding.every-argument, contract.forwarding.context]
    append:
      lib.yaml: |
        kind: Telo.Definition
        metadata: { name: Parent }
        capability: Telo.Invocable
        schema: { type: object }
        inputType: { type: object, required: [size], additionalProperties: false, properties: { size: { type: integer } } }
        outputType: { type: object, required: [size], additionalProperties: false, properties: { size: { type: integer } } }
        controllers: [probe:Echo]
        ---
        { kind: Telo.Definition, metadata: { name: Inward }, extends: Self.Parent, schema: { type: object }, inputType: { type: object, required: [word], properties: { word: { type: string } } }, inputs: { size: !cel "size(inputs.word)" } }
        ---
        { kind: Telo.Definition, metadata: { name: Outward }, extends: Self.Parent, schema: { type: object }, outputType: { type: object, required: [size], properties: { size: { type: string } } }, result: { size: !interpolate "${{ result.size }} cm" } }
        ---
        { kind: Telo.Definition, metadata: { name: Both }, extends: Self.Outward, schema: { type: object }, inputType: { type: object, required: [size], properties: { size: { type: string } } }, inputs: { size: !cel "size(inputs.size)" } }
        ---
        { kind: Telo.Definition, metadata: { name: Child }, extends: Self.Both, schema: { type: object } }
      telo.yaml: |
        { kind: Lib.Inward, metadata: { name: inward } }
        ---
        { kind: Lib.Outward, metadata: { name: outward } }
        ---
        kind: Flow.Steps
        metadata: { name: flow }
        steps:
          - { name: first, invoke: !ref child, inputs: { size: big } }
          - { name: second, invoke: !ref inward, inputs: { word: !cel "steps.first.result.size + '!'" } }
          - { name: third, invoke: !ref outward, inputs: { size: !cel "steps.second.result.size + 1" } }
        outputs: !cel "steps.third.result.size + '!'"
        ---
        { kind: Holding.Hold, metadata: { name: sender }, target: !ref inward, inputs: { word: hi }, extra: [third], cancelled: true }
        ---
        { kind: Holding.Hold, metadata: { name: reader }, target: !ref outward, inputs: { size: 2 }, extra: [third], cancelled: true }
    edit:
      lib.yaml: { "[Child]": "[Child, Inward, Outward]" }
      telo.yaml: { ./lib.yaml: "./lib.yaml, Flow: ./kit/steps.yaml, Holding: ./kit/hold.yaml" }
    steps:
      - check: lib.yaml
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: flow, returns: 6 cm! }
      - { invoke: sender, returns: { size: 2 }, recorded: { inward.extra: [[third]], inward.cancelled: [true] } }
      - { invoke: reader, returns: { size: 2 cm }, recorded: { outward.extra: [[third]], outward.cancelled: [true] } }
