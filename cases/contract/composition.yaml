# `Doubler` maps `value` to twice that in `count`, and back. Each of the four contracts has a bound that only it enforces.
format: 1
files:
  lib.yaml: |
    kind: Telo.Library
    metadata: { name: Lib }
    exports: { kinds: [Parent, Doubler] }
    ---
    kind: Telo.Definition
    metadata: { name: Parent }
    capability: Telo.Invocable
    schema: { type: object, properties: { state: { type: object }, step: { type: integer } } }
    inputType:
      type: object
      required: [count]
      properties: { count: { type: integer, maximum: 100 }, unit: { type: string, default: cm } }
    outputType: { type: object, properties: { count: { type: integer, maximum: 50 }, unit: { type: string } } }
    controllers: [probe:Echo]
    ---
    kind: Telo.Definition
    metadata: { name: Doubler }
    extends: Self.Parent
    schema: { type: object }
    inputType: { type: object, properties: { value: { type: integer, minimum: 0 }, tag: { type: string, default: none } } }
    outputType: { type: object, required: [doubled], properties: { doubled: { type: integer, minimum: 4 } } }
    inputs: { count: !cel "inputs.value * 2" }
    result: { doubled: !cel "result.count" }
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Lib: ./lib.yaml, Basic: ./kit/basic.yaml, Holding: ./kit/hold.yaml }
    ---
    kind: Lib.Doubler
    metadata: { name: doubler }
    state: { ready: true }
cases:
  - id: all-stages
    title: A call is mapped, completed by the parent's defaults, and mapped back
    clauses: [contract.composition.inputs, contract.composition.result]
    steps:
      - start: telo.yaml
      - invoke: doubler
        inputs: { value: 5 }
        returns: { doubled: !int 10 }
        recorded: { doubler.invoke: [{ count: 10, unit: cm }] }

  - id: child-refuses-inputs
    title: The child's contract judges the caller's inputs first
    clauses: [contract.composition.inputs]
    control: all-stages
    steps:
      - start: telo.yaml
      - { invoke: doubler, inputs: { value: -1 }, fails: ERR_INPUT_INVALID, recorded: { doubler.invoke: [] } }

  - id: validated-before-mapping
    title: Inputs that the mapping could not evaluate are refused by the child's contract
    clauses: [contract.composition.inputs]
    control: all-stages
    steps:
      - start: telo.yaml
      - { invoke: doubler, inputs: { value: five }, fails: ERR_INPUT_INVALID, recorded: { doubler.invoke: [] } }

  - id: parent-refuses-mapped-inputs
    title: The parent's contract judges the mapped inputs
    clauses: [contract.composition.inputs]
    control: all-stages
    steps:
      - start: telo.yaml
      - { invoke: doubler, inputs: { value: 60 }, fails: ERR_INPUT_INVALID, recorded: { doubler.invoke: [] } }

  - id: parent-refuses-result
    title: The parent's contract judges the controller's result before it is mapped
    clauses: [contract.composition.result]
    control: all-stages
    steps:
      - start: telo.yaml
      - invoke: doubler
        inputs: { value: 30 }
        fails: ERR_OUTPUT_INVALID
        recorded: { doubler.invoke: [{ count: 60, unit: cm }] }

  - id: child-refuses-mapped-result
    title: The child's contract judges the mapped result
    clauses: [contract.composition.result]
    control: all-stages
    steps:
      - start: telo.yaml
      - invoke: doubler
        inputs: { value: 1 }
        fails: ERR_OUTPUT_INVALID
        recorded: { doubler.invoke: [{ count: 2, unit: cm }] }

  - id: child-default-reaches-mapping
    title: The mapping reads the defaults of the child's contract
    clauses: [contract.composition.inputs, contract.defaults.before-validation]
    edit: { lib.yaml: { '* 2"': '* 2", unit: !cel "inputs.tag"' } }
    steps:
      - start: telo.yaml
      - { invoke: doubler, inputs: { value: 5 }, recorded: { doubler.invoke: [{ count: 10, unit: none }] } }

  - id: nested-mappings
    title: Both mappings are evaluated at every depth
    clauses: [contract.composition.inputs, contract.composition.result]
    edit:
      lib.yaml:
        '* 2"': '* 2", more: { tags: [!cel "inputs.tag"] }'
        '"result.count"': '"result.count", more: { units: [!cel "result.unit"] }'
    steps:
      - start: telo.yaml
      - invoke: doubler
        inputs: { value: 5 }
        returns: { doubled: 10, more: { units: [cm] } }
        recorded: { doubler.invoke: [{ count: 10, unit: cm, more: { tags: [none] } }] }

  - id: scalar-result
    title: A result that is a bare zero is mapped like any other
    clauses: [contract.composition.result]
    edit:
      lib.yaml:
        "step: { type: integer }": "value: {}"
        "outputType: { type: object, properties: { count: { type: integer, maximum: 50 }, unit: { type: string } } }": "outputType: { type: integer }"
        Echo: Constant
        result.count: int(dyn(result)) + 4
      telo.yaml: { "state: { ready: true }": "value: 0" }
    steps:
      - start: telo.yaml
      - { invoke: doubler, inputs: { value: 5 }, returns: { doubled: 4 } }

  - id: controller-throws
    title: The inherited controller's error passes both mappings with its code
    clauses: [contract.composition.result]
    control: all-stages
    edit:
      lib.yaml: { "step: { type: integer }": "code: { type: string }", "controllers: [probe:Echo]": "throws: { codes: { ERR_BUSY: { description: Try later. } } }\ncontrollers: [probe:Throw]" }
      telo.yaml: { "state: { ready: true }": "code: ERR_BUSY" }
    steps:
      - start: telo.yaml
      - { invoke: doubler, inputs: { value: 5 }, fails: ERR_BUSY }

  - id: parent-result-is-normalized
    title: The result mapping reads the parent's result as the parent declares it
    clauses: [contract.composition.result, contract.scalars.output-integer]
    edit: { lib.yaml: { '!cel "inputs.value * 2"': "10.0", result.count: "result.count + 1" } }
    steps:
      - start: telo.yaml
      - { invoke: doubler, inputs: { value: 5 }, returns: { doubled: !int 11 } }

  - id: mapped-result-is-normalized
    title: The mapped result is normalized as the child declares it
    clauses: [contract.composition.result, contract.scalars.output-number]
    edit: { lib.yaml: { "type: integer, minimum: 4": "type: number" } }
    steps:
      - start: telo.yaml
      - { invoke: doubler, inputs: { value: 5 }, returns: { doubled: !double 10 } }

  - id: mappings-read-inherited-field
    title: Both mappings read a field of the instance that only the parent's schema declares
    clauses: [contract.composition.mapping-scope]
    edit:
      lib.yaml: { "inputs.value * 2": "inputs.value + int(self.step)", result.count: "result.count * int(self.step)" }
      telo.yaml: { "state: { ready: true }": "step: 3" }
    steps:
      - start: telo.yaml
      - { invoke: doubler, inputs: { value: 5 }, returns: { doubled: 24 } }

  - id: mappings-read-self
    title: Both mappings read a field of the instance that the child's schema declares
    clauses: [contract.composition.mapping-scope]
    from: mappings-read-inherited-field
    edit: { lib.yaml: { "schema: { type: object }": "schema: { type: object, properties: { step: { type: integer } } }" } }
    steps:
      - start: telo.yaml
      - { invoke: doubler, inputs: { value: 5 }, returns: { doubled: 24 } }

  - id: inputs-only
    title: A child that maps only its inputs returns the parent's result as it is
    clauses: [contract.composition.inputs, contract.layering.per-direction]
    append:
      lib.yaml: |
        kind: Telo.Definition
        metadata: { name: Half }
        extends: Self.Parent
        schema: { type: object }
        inputType: { type: object, properties: { value: { type: integer } } }
        inputs: { count: !cel "inputs.value" }
      telo.yaml: |
        kind: Lib.Half
        metadata: { name: half }
    edit: { lib.yaml: { "kinds: [": "kinds: [Half, " } }
    steps:
      - start: telo.yaml
      - { invoke: half, inputs: { value: 5 }, returns: { count: 5, unit: cm } }

  - id: inputs-only-violation
    title: That child's mapped inputs and its result are still held to the parent's contract
    clauses: [contract.composition.result, contract.layering.per-direction]
    control: inputs-only
    steps:
      - start: telo.yaml
      - { invoke: half, inputs: { value: 60 }, fails: ERR_OUTPUT_INVALID }
      - { invoke: half, inputs: { value: 101 }, fails: ERR_INPUT_INVALID }
      - { invoke: half, inputs: { value: five }, fails: ERR_INPUT_INVALID }

  - id: result-only
    title: A child that maps only its result takes the parent's inputs
    clauses: [contract.composition.result, contract.layering.per-direction]
    append:
      lib.yaml: |
        kind: Telo.Definition
        metadata: { name: Half }
        extends: Self.Parent
        schema: { type: object }
        outputType: { type: object, properties: { measure: { type: string } } }
        result: { measure: !cel "result.unit" }
      telo.yaml: |
        kind: Lib.Half
        metadata: { name: half }
    edit: { lib.yaml: { "kinds: [": "kinds: [Half, " } }
    steps:
      - start: telo.yaml
      - { invoke: half, inputs: { count: 5 }, returns: { measure: cm } }

  - id: result-only-violation
    title: That child's inputs and its controller's result are still held to the parent's contract
    clauses: [contract.composition.inputs, contract.layering.per-direction]
    control: result-only
    steps:
      - start: telo.yaml
      - { invoke: half, fails: ERR_INPUT_INVALID }
      - { invoke: half, inputs: { count: 60 }, fails: ERR_OUTPUT_INVALID }

  - id: mapping-is-inherited
    title: A grandchild that declares nothing is mapped once, like its parent
    clauses: [contract.composition.inputs, contract.composition.result, contract.extends.inherited]
    append:
      lib.yaml: |
        kind: Telo.Definition
        metadata: { name: Heir }
        extends: Self.Doubler
        schema: { type: object }
      telo.yaml: |
        kind: Lib.Heir
        metadata: { name: heir }
    edit: { lib.yaml: { "kinds: [": "kinds: [Heir, " } }
    steps:
      - start: telo.yaml
      - { invoke: heir, inputs: { value: 5 }, returns: { doubled: 10 } }

  - id: inherited-mapping-violations
    title: That grandchild is held to all four contracts
    clauses: [contract.composition.inputs, contract.composition.result, contract.extends.inherited]
    control: mapping-is-inherited
    steps:
      - start: telo.yaml
      - { invoke: heir, inputs: { value: -1 }, fails: ERR_INPUT_INVALID }
      - { invoke: heir, inputs: { value: 60 }, fails: ERR_INPUT_INVALID }
      - { invoke: heir, inputs: { value: 30 }, fails: ERR_OUTPUT_INVALID }
      - { invoke: heir, inputs: { value: 1 }, fails: ERR_OUTPUT_INVALID }

  - id: own-controller-below-a-mapping
    title: A grandchild with its own controller inherits the mapped kind's contract, and neither mapping
    clauses: [contract.mapping.own-implementation, contract.extends.inherited]
    from: mapping-is-inherited
    edit: { lib.yaml: { "extends: Self.Doubler": "extends: Self.Doubler\ncontrollers: [probe:Echo]" } }
    steps:
      - start: telo.yaml
      - { invoke: heir, inputs: { value: 5, doubled: 4 }, returns: { value: 5, doubled: 4, tag: none } }

  - id: silent-parent
    title: A mapping onto a parent that only inherits its contract is accepted
    clauses: [contract.composition.inputs, contract.composition.result, contract.extends.inherited]
    append:
      lib.yaml: |
        kind: Telo.Definition
        metadata: { name: Middle }
        extends: Self.Parent
        schema: { type: object }
    edit: { lib.yaml: { "Doubler }\nextends: Self.Parent": "Doubler }\nextends: Self.Middle" } }
    steps:
      - start: telo.yaml
      - { invoke: doubler, inputs: { value: 5 }, returns: { doubled: 10 } }

  - id: silent-parent-violations
    title: The contract that the parent inherits judges the mapped inputs and the controller's result
    clauses: [contract.composition.inputs, contract.composition.result, contract.extends.inherited]
    control: silent-parent
    steps:
      - start: telo.yaml
      - { invoke: doubler, inputs: { value: 60 }, fails: ERR_INPUT_INVALID }
      - { invoke: doubler, inputs: { value: 30 }, fails: ERR_OUTPUT_INVALID }

  - id: two-mappings
    title: A mapped child of a mapped child passes through both mappings
    clauses: [contract.composition.inputs, contract.composition.result]
    append:
      lib.yaml: |
        kind: Telo.Definition
        metadata: { name: Outer }
        extends: Self.Doubler
        schema: { type: object }
        inputType: { type: object, properties: { start: { type: integer } } }
        outputType: { type: object, properties: { total: { type: integer } } }
        inputs: { value: !cel "inputs.start + 1" }
        result: { total: !cel "result.doubled + 100" }
      telo.yaml: |
        kind: Lib.Outer
        metadata: { name: outer }
    edit: { lib.yaml: { "kinds: [": "kinds: [Outer, " } }
    steps:
      - start: telo.yaml
      - invoke: outer
        inputs: { start: 4 }
        returns: { total: 110 }
        recorded: { outer.invoke: [{ count: 10, unit: cm }] }

  - id: two-mappings-middle-contract
    title: The contracts between and beneath two mappings are enforced in both directions
    clauses: [contract.composition.inputs, contract.composition.result]
    control: two-mappings
    steps:
      - start: telo.yaml
      - { invoke: outer, inputs: { start: -2 }, fails: ERR_INPUT_INVALID }
      - { invoke: outer, inputs: { start: 0 }, fails: ERR_OUTPUT_INVALID }
      - { invoke: outer, inputs: { start: 59 }, fails: ERR_INPUT_INVALID }
      - { invoke: outer, inputs: { start: 29 }, fails: ERR_OUTPUT_INVALID }

  - id: mapped-when-held
    title: A holder that calls the instance directly goes through the mappings
    clauses: [contract.composition.same-instance, contract.binding.every-handoff]
    append:
      telo.yaml: |
        kind: Holding.Hold
        metadata: { name: holder }
        target: !ref doubler
        inputs: { value: !cel "inputs.value" }
    steps:
      - start: telo.yaml
      - { invoke: holder, inputs: { value: 5 }, returns: { doubled: 10 } }

  - id: held-violations
    title: A holder that calls the instance directly meets all four contracts
    clauses: [contract.composition.same-instance, contract.binding.every-handoff]
    control: mapped-when-held
    steps:
      - start: telo.yaml
      - { invoke: holder, inputs: { value: 5 }, returns: { doubled: 10 } }
      - { invoke: holder, inputs: { value: -1 }, fails: ERR_INPUT_INVALID }
      - { invoke: holder, inputs: { value: 60 }, fails: ERR_INPUT_INVALID }
      - { invoke: holder, inputs: { value: 30 }, fails: ERR_OUTPUT_INVALID }
      - { invoke: holder, inputs: { value: 1 }, fails: ERR_OUTPUT_INVALID }
      - { invoke: holder, inputs: { value: 6 }, returns: { doubled: 12 } }

  - id: parent-members
    title: A holder finds the parent's own members on the mapped child
    clauses: [contract.composition.same-instance]
    from: mapped-when-held
    edit: { telo.yaml: { "target:": "verb: identity\ntarget:" } }
    steps:
      - start: telo.yaml
      - { invoke: holder, inputs: { value: 5 }, returns: { identity: !contains "Echo:" } }

  - id: parent-state
    title: The mapped child reports the parent's state
    clauses: [contract.composition.same-instance]
    append:
      telo.yaml: |
        kind: Basic.Evaluate
        metadata: { name: reader }
        value: { ready: !cel "resources.doubler.ready" }
    steps:
      - start: telo.yaml
      - { invoke: reader, returns: { ready: true } }

  - id: parent-lifecycle
    title: The parent's controller initializes the mapped child once
    clauses: [contract.composition.same-instance]
    steps:
      - { start: telo.yaml, recorded: { doubler.init: [null] } }

  - id: parent-teardown
    title: The parent's controller tears the mapped child down once
    clauses: [contract.composition.same-instance]
    requires: [effects]
    steps:
      - start: telo.yaml
      - { stop: true, recorded: { doubler.teardown: [null] } }

  - id: parent-run
    title: A mapped child of a runnable is run as its parent is
    clauses: [contract.composition.same-instance, contract.verbs.run-unbound]
    edit: { lib.yaml: { Telo.Invocable: Telo.Runnable }, telo.yaml: { "imports:": "targets: [!ref doubler]\nimports:" } }
    steps:
      - start: telo.yaml
      - { run: targets, recorded: { doubler.run: [!any ""], doubler.invoke: [] } }

  - id: parent-instance-unmapped
    title: An instance of the parent itself is untouched by the child's mappings
    clauses: [contract.composition.same-instance]
    append:
      telo.yaml: |
        kind: Lib.Parent
        metadata: { name: parent }
    steps:
      - start: telo.yaml
      - { invoke: doubler, inputs: { value: 5 } }
      - { invoke: parent, inputs: { count: 1 }, returns: { count: 1, unit: cm } }

  - id: two-instances
    title: Two instances of a mapped kind are each mapped once, on every call
    clauses: [contract.composition.same-instance]
    append:
      telo.yaml: |
        kind: Lib.Doubler
        metadata: { name: second }
    steps:
      - start: telo.yaml
      - { invoke: doubler, inputs: { value: 5 }, returns: { doubled: 10 } }
      - { invoke: second, inputs: { value: 6 }, returns: { doubled: 12 } }
      - { invoke: doubler, inputs: { value: 7 }, returns: { doubled: 14 } }

  - id: with-base
    title: A child that builds its parent's configuration is mapped like any other
    clauses: [contract.composition.inputs, contract.composition.result]
    edit: { lib.yaml: { "extends: Self.Parent": "extends: Self.Parent\nbase: { step: 1 }" }, telo.yaml: { "state: { ready: true }\n": "" } }
    steps:
      - start: telo.yaml
      - { invoke: doubler, inputs: { value: 5 }, returns: { doubled: 10 } }

  - id: with-base-violations
    title: That child is held to all four contracts
    clauses: [contract.composition.inputs, contract.composition.result]
    control: with-base
    steps:
      - start: telo.yaml
      - { invoke: doubler, inputs: { value: -1 }, fails: ERR_INPUT_INVALID }
      - { invoke: doubler, inputs: { value: 60 }, fails: ERR_INPUT_INVALID }
      - { invoke: doubler, inputs: { value: 30 }, fails: ERR_OUTPUT_INVALID }
      - { invoke: doubler, inputs: { value: 1 }, fails: ERR_OUTPUT_INVALID }

  - id: with-base-held
    title: That child is its parent's instance too, with its members and the later arguments of a call
    clauses: [contract.composition.same-instance, contract.forwarding.every-argument, contract.forwarding.context]
    from: with-base
    append:
      telo.yaml: |
        { kind: Holding.Hold, metadata: { name: reader }, target: !ref doubler, inputs: { value: 5 }, verb: identity }
        ---
        { kind: Holding.Hold, metadata: { name: holder }, target: !ref doubler, inputs: { value: 5 }, extra: [third], cancelled: true }
    edit: { lib.yaml: { "inputs.value * 2": "int(inputs.value) * 2" } }
    steps:
      - start: telo.yaml
      - { invoke: reader, returns: { identity: !contains "Echo:" } }
      - { invoke: holder, returns: { doubled: 10 }, recorded: { doubler.extra: [[third]], doubler.cancelled: [true] } }

  - id: instance-contract
    title: An instance of a mapped kind may write its own contract, and is still mapped
    clauses: [contract.composition.inputs, contract.composition.result, contract.layering.instance-first]
    edit:
      lib.yaml:
        "schema: { type: object }": |-
          schema:
            type: object
            properties:
              inputType: { x-telo-ref: { kind: Telo.Type, use: schema } }
              outputType: { x-telo-ref: { kind: Telo.Type, use: schema } }
      telo.yaml:
        "state: { ready: true }": |-
          inputType: { kind: Telo.JsonSchema, schema: { type: object, properties: { value: { type: integer, maximum: 9 } } } }
          outputType: { kind: Telo.JsonSchema, schema: { type: object, properties: { doubled: { maximum: 12 } } } }
    steps:
      - start: telo.yaml
      - { invoke: doubler, inputs: { value: 5 }, returns: { doubled: 10 } }

  - id: instance-contract-violations
    title: That contract judges the caller's inputs and the mapped result
    clauses: [contract.composition.inputs, contract.composition.result, contract.layering.instance-first]
    control: instance-contract
    steps:
      - start: telo.yaml
      - { invoke: doubler, inputs: { value: 10 }, fails: ERR_INPUT_INVALID }
      - { invoke: doubler, inputs: { value: 7 }, fails: ERR_OUTPUT_INVALID }

  - id: parent-default-leaves-caller-alone
    title: A default of the parent's is not written into an object that the mapping hands on from the caller
    clauses: [contract.composition.inputs, contract.defaults.caller-untouched]
    from: mapped-when-held
    edit:
      lib.yaml:
        "default: cm }": "default: cm }, page: { type: object, properties: { size: { default: 5 } } }"
        "default: none }": "default: none }, page: { type: object }"
        '* 2"': '* 2", page: !cel "inputs.page"'
      telo.yaml: { '"inputs.value"': '"inputs.value", page: !cel "inputs.page"' }
    steps:
      - start: telo.yaml
      - invoke: holder
        inputs: { value: 5, page: {} }
        recorded: { doubler.invoke: [{ count: 10, unit: cm, page: { size: 5 } }], holder.sent: [{ value: 5, page: {} }] }

  - id: across-modules
    title: A mapped child and its imported parent each have their own module's type of one name
    clauses: [contract.composition.inputs, contract.composition.result, contract.extends.lexical]
    files:
      top.yaml: |
        kind: Telo.Library
        metadata: { name: Top }
        exports: { kinds: [Parent] }
        ---
        kind: Telo.JsonSchema
        metadata: { name: Args }
        schema: { type: object, required: [count], properties: { count: { type: integer, maximum: 9 } } }
        ---
        kind: Telo.Definition
        metadata: { name: Parent }
        capability: Telo.Invocable
        schema: { type: object, properties: { state: { type: object } } }
        inputType: !ref Args
        outputType: !ref Args
        controllers: [probe:Echo]
      lib.yaml: |
        kind: Telo.Library
        metadata: { name: Lib }
        imports: { Top: ./top.yaml }
        exports: { kinds: [Doubler] }
        ---
        kind: Telo.JsonSchema
        metadata: { name: Args }
        schema: { type: object, required: [value], properties: { value: { type: integer, minimum: 0 } } }
        ---
        kind: Telo.Definition
        metadata: { name: Doubler }
        extends: Top.Parent
        schema: { type: object }
        inputType: !ref Args
        outputType: !ref Args
        inputs: { count: !cel "inputs.value * 2" }
        result: { value: !cel "result.count - 1" }
    steps:
      - start: telo.yaml
      - { invoke: doubler, inputs: { value: 2 }, returns: { value: 3 } }

  - id: across-modules-violations
    title: Each of those types is enforced at its own stage
    clauses: [contract.composition.inputs, contract.composition.result, contract.extends.lexical]
    control: across-modules
    steps:
      - start: telo.yaml
      - { invoke: doubler, inputs: { value: -1 }, fails: ERR_INPUT_INVALID }
      - { invoke: doubler, inputs: { value: 5 }, fails: ERR_INPUT_INVALID }
      - { invoke: doubler, inputs: { value: 0 }, fails: ERR_OUTPUT_INVALID }

  - id: mapped-provider
    title: A provider's result is mapped and then validated
    clauses: [contract.composition.result, contract.verbs.provide]
    append:
      lib.yaml: |
        kind: Telo.Definition
        metadata: { name: Source }
        capability: Telo.Provider
        schema: { type: object, properties: { value: {} } }
        outputType: { type: object, properties: { count: { type: integer } } }
        controllers: [probe:Constant]
        ---
        kind: Telo.Definition
        metadata: { name: Sized }
        extends: Self.Source
        schema: { type: object }
        outputType: { type: object, properties: { size: { type: integer, maximum: 9 } } }
        result: { size: !cel "result.count" }
      telo.yaml: |
        kind: Lib.Sized
        metadata: { name: sized }
        value: { count: 3 }
    edit: { lib.yaml: { "kinds: [": "kinds: [Sized, " } }
    steps:
      - start: telo.yaml
      - { provide: sized, returns: { size: 3 } }

  - id: mapped-provider-violation
    title: A provider's mapped result is held to the child's outputType
    clauses: [contract.composition.result, contract.verbs.provide]
    control: mapped-provider
    edit: { telo.yaml: { "count: 3": "count: 10" } }
    steps:
      - start: telo.yaml
      - { provide: sized, fails: ERR_OUTPUT_INVALID }

  - id: mapped-provider-parent-violation
    title: A provider's result is held to the parent's outputType before it is mapped
    clauses: [contract.composition.result, contract.verbs.provide]
    control: mapped-provider
    edit: { lib.yaml: { "count: { type: integer } } }\ncontrollers": "count: { type: integer, minimum: 4 } } }\ncontrollers" } }
    steps:
      - start: telo.yaml
      - { provide: sized, fails: ERR_OUTPUT_INVALID }

  - id: unmapped-provider
    title: A provider that replaces outputType needs result as an invocable does
    clauses: [contract.mapping.result-required, contract.mapping.never-silent]
    control: mapped-provider
    edit: { lib.yaml: { "result: { size: !cel \"result.count\" }\n": "" } }
    steps:
      - { check: lib.yaml, reports: any, also: [CONTRACT_MISSING_MAPPING] }
      - { start: telo.yaml, orStatic: any }
      - { provide: sized, fails: { code: any, orAtStart: any } }

  - id: every-home
    title: A mapped child may be inline, scoped, a library's, a template's entry or a step's target
    clauses: [contract.composition.inputs, contract.composition.result, contract.binding.every-handoff]
    append:
      lib.yaml: |
        { kind: Self.Doubler, metadata: { name: own } }
        ---
        { kind: Telo.Definition, metadata: { name: Front }, capability: Telo.Invocable, schema: { type: object }, resources: [{ kind: Self.Doubler, metadata: { name: inner } }], invoke: !ref inner }
      telo.yaml: |
        { kind: Holding.Hold, metadata: { name: inline }, target: { kind: Lib.Doubler }, inputs: { value: !cel "inputs.value" } }
        ---
        { kind: Holding.HoldScoped, metadata: { name: scoped }, with: [{ kind: Lib.Doubler, metadata: { name: local } }], target: local }
        ---
        { kind: Holding.Hold, metadata: { name: imported }, target: !ref Lib.own, inputs: { value: !cel "inputs.value" }, via: resolve }
        ---
        { kind: Lib.Front, metadata: { name: front } }
        ---
        { kind: Flow.Steps, metadata: { name: flow }, steps: [{ name: call, invoke: !ref doubler, inputs: { value: !cel "inputs.value" } }], outputs: !cel "steps.call.result" }
    edit: { lib.yaml: { "Doubler]": "Doubler, Front], resources: [own]" }, telo.yaml: { ./lib.yaml: "./lib.yaml, Flow: ./kit/steps.yaml" } }
    steps:
      - start: telo.yaml
      - { invoke: inline, inputs: { value: 5 }, returns: { doubled: 10 } }
      - { invoke: scoped, inputs: { value: 5 }, returns: { doubled: 10 } }
      - { invoke: scoped, inputs: { value: 6 }, returns: { doubled: 12 } }
      - { invoke: imported, inputs: { value: 5 }, returns: { doubled: 10 } }
      - { invoke: front, inputs: { value: 5 }, returns: { doubled: 10 } }
      - { invoke: flow, inputs: { value: 5 }, returns: { doubled: 10 } }

  - id: every-home-violations
    title: The child's contract and the parent's hold in each of those homes
    clauses: [contract.composition.inputs, contract.composition.result, contract.binding.every-handoff]
    control: every-home
    steps:
      - start: telo.yaml
      - { invoke: inline, inputs: { value: -1 }, fails: ERR_INPUT_INVALID }
      - { invoke: inline, inputs: { value: 30 }, fails: ERR_OUTPUT_INVALID }
      - { invoke: scoped, inputs: { value: 60 }, fails: ERR_INPUT_INVALID }
      - { invoke: scoped, inputs: { value: 1 }, fails: ERR_OUTPUT_INVALID }
      - { invoke: imported, inputs: { value: -1 }, fails: ERR_INPUT_INVALID }
      - { invoke: imported, inputs: { value: 30 }, fails: ERR_OUTPUT_INVALID }
      - { invoke: front, inputs: { value: 60 }, fails: ERR_INPUT_INVALID }
      - { invoke: front, inputs: { value: 1 }, fails: ERR_OUTPUT_INVALID }
      - { invoke: flow, inputs: { value: -1 }, fails: ERR_INPUT_INVALID }
      - { invoke: flow, inputs: { value: 30 }, fails: ERR_OUTPUT_INVALID }

  - id: parent-under-instance-contract
    title: An instance's own contract replaces its kind's, and leaves the parent's in force beneath the mappings
    clauses: [contract.composition.inputs, contract.composition.result, contract.layering.instance-first, contract.composition.parent-contract]
    control: instance-contract
    edit: { telo.yaml: { ", maximum: 9": "", "maximum: 12": "" } }
    steps:
      - start: telo.yaml
      - { invoke: doubler, inputs: { value: -1 }, returns: { doubled: -2 } }
      - { invoke: doubler, inputs: { value: 60 }, fails: ERR_INPUT_INVALID }
      - { invoke: doubler, inputs: { value: 30 }, fails: ERR_OUTPUT_INVALID }

  - id: violations-in-the-span
    title: A violation at any of the four stages is the failure of the call's span
    clauses: [contract.dispatch.inside-span, contract.composition.inputs, contract.composition.result]
    control: all-stages
    steps:
      - start: telo.yaml
      - { invoke: doubler, inputs: { value: -1 }, fails: ERR_INPUT_INVALID, spans: [{ resource: doubler, code: ERR_INPUT_INVALID }] }
      - { invoke: doubler, inputs: { value: 60 }, fails: ERR_INPUT_INVALID, spans: [{ resource: doubler, code: ERR_INPUT_INVALID }] }
      - { invoke: doubler, inputs: { value: 30 }, fails: ERR_OUTPUT_INVALID, spans: [{ resource: doubler, code: ERR_OUTPUT_INVALID }] }
      - { invoke: doubler, inputs: { value: 1 }, fails: ERR_OUTPUT_INVALID, spans: [{ resource: doubler, code: ERR_OUTPUT_INVALID }] }

  - id: with-base-lifecycle
    title: A mapped child with a base is initialized and torn down once, and reports its parent's state
    clauses: [contract.composition.same-instance]
    from: with-base
    requires: [effects]
    append: { telo.yaml: '{ kind: Basic.Evaluate, metadata: { name: reader }, value: { ready: !cel "resources.doubler.ready" } }' }
    edit: { lib.yaml: { "step: 1": "state: { ready: true }" } }
    steps:
      - { start: telo.yaml, recorded: { doubler.init: [null] } }
      - { invoke: reader, returns: { ready: true } }
      - { stop: true, recorded: { doubler.teardown: [null] } }

  - id: two-mappings-held
    title: A child beneath two mappings is still its ancestor's instance, and gets the later arguments of a call as they were sent
    clauses: [contract.composition.same-instance, contract.forwarding.every-argument, contract.forwarding.context]
    from: two-mappings
    append:
      telo.yaml: |
        { kind: Holding.Hold, metadata: { name: reader }, target: !ref outer, inputs: { start: 4 }, verb: identity }
        ---
        { kind: Holding.Hold, metadata: { name: holder }, target: !ref outer, inputs: { start: 4 }, extra: [{}, null, { start: none }], cancelled: true }
    edit: { lib.yaml: { "inputs.start + 1": "int(inputs.start) + 1" } }
    steps:
      - { start: telo.yaml, recorded: { outer.init: [null] } }
      - { invoke: reader, returns: { identity: !contains "Echo:" } }
      - { invoke: holder, returns: { total: 110 }, recorded: { outer.extra: [[{}, null, { start: none }]], outer.cancelled: [true] } }

  - id: unmapped-runnable
    title: A runnable that replaces inputType needs inputs as an invocable does
    clauses: [contract.mapping.inputs-required]
    control: parent-run
    edit: { lib.yaml: { "inputs: { count: !cel \"inputs.value * 2\" }\n": "" } }
    steps:
      - { check: lib.yaml, reports: any, also: [CONTRACT_MISSING_MAPPING] }
