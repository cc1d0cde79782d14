# What an expression sees of its resource's inputs.
format: 1
requires: [scalars.inputs]
files:
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Basic: ./kit/basic.yaml }
    ---
    kind: Basic.Evaluate
    metadata: { name: reader }
    inputType:
      kind: Telo.JsonSchema
      schema:
        type: object
        properties:
          whole: { type: integer, default: 9 }
          real: { type: number }
          list: { type: array, items: { type: integer } }
          byName: { type: object, additionalProperties: { type: integer } }
    value: { seen: !cel "inputs.whole / 2" }
cases:
  - id: integer
    title: An expression reads a whole double at an integer input as an int, at every call
    clauses: [contract.scalars.expression-inputs]
    steps:
      - start: telo.yaml
      - { invoke: reader, inputs: { whole: 7.0 }, returns: { seen: !int 3 } }
      - { invoke: reader, inputs: { whole: 9.0 }, returns: { seen: !int 4 } }

  - id: controller-keeps-its-value
    title: The controller still holds the double after the expression has read it
    clauses: [contract.scalars.controller-inputs, contract.scalars.expression-inputs]
    steps:
      - start: telo.yaml
      - invoke: reader
        inputs: { whole: 7.0, list: [1.0] }
        returns: { seen: !int 3 }
        recorded: { reader.held: [{ whole: !double 7, list: [!double 1] }] }

  - id: default
    title: An expression reads a filled default as the int that it is declared to be
    clauses: [contract.scalars.expression-inputs]
    steps:
      - start: telo.yaml
      - { invoke: reader, returns: { seen: !int 4 } }

  - id: number
    title: An expression reads an int at a number input as a double
    clauses: [contract.scalars.expression-inputs]
    edit: { telo.yaml: { inputs.whole / 2: inputs.real / 2.0 } }
    steps:
      - start: telo.yaml
      - { invoke: reader, inputs: { real: 7 }, returns: { seen: !double 3.5 } }

  - id: containers
    title: An expression reads list items and map values as declared
    clauses: [contract.scalars.expression-inputs]
    edit: { telo.yaml: { inputs.whole / 2: "[inputs.list[0], inputs.byName.a]" } }
    steps:
      - start: telo.yaml
      - { invoke: reader, inputs: { list: [1.0], byName: { a: 2.0 } }, returns: { seen: [!int 1, !int 2] } }

  - id: undeclared
    title: An expression reads an undeclared input as it was sent
    clauses: [contract.scalars.expression-inputs]
    edit: { telo.yaml: { inputs.whole / 2: inputs } }
    steps:
      - start: telo.yaml
      - { invoke: reader, inputs: { whole: 1.0, other: 1.0 }, returns: { seen: { whole: !int 1, other: !double 1 } } }

  - id: at-depth
    title: An expression reads inputs as declared behind a $ref, under allOf, in unions, under a pattern and in every item of a list
    clauses: [contract.scalars.expression-inputs, contract.scalars.controller-inputs]
    append:
      telo.yaml: |
        kind: Basic.Evaluate
        metadata: { name: deep }
        inputType:
          kind: Telo.JsonSchema
          schema:
            type: object
            $defs: { Row: { allOf: [{ properties: { whole: { type: integer } } }, { properties: { real: { type: number } } }] } }
            properties:
              rows: { type: array, items: { $ref: "#/$defs/Row" } }
              id: { anyOf: [{ type: string }, { type: integer }] }
              limit: { type: [integer, "null"] }
            patternProperties: { "^x": { type: integer } }
        value: { seen: [!cel "inputs"] }
    steps:
      - start: telo.yaml
      - invoke: deep
        inputs: { rows: [{ whole: 1.0 }, { whole: 2.0, real: 2 }] }
        returns: { seen: [{ rows: [{ whole: !int 1 }, { whole: !int 2, real: !double 2 }] }] }
        recorded: { deep.held: [{ rows: [{ whole: !double 1 }, { whole: !double 2, real: !int 2 }] }] }
      - { invoke: deep, inputs: { id: 1.0, limit: 2.0, xa: 3.0 }, returns: { seen: [{ id: !int 1, limit: !int 2, xa: !int 3 }] } }

  - id: exact-only
    title: An int that no double holds is never rounded for an expression, at a number input
    clauses: [contract.scalars.expression-inputs, contract.scalars.exact-only]
    edit: { telo.yaml: { inputs.whole / 2: inputs.real, "value: {": "catch: true\nvalue: {" } }
    # The evaluation may refuse a value that it cannot read as declared.
    steps:
      - start: telo.yaml
      - { invoke: reader, inputs: { real: 9007199254740993 }, returns: !either [{ seen: !int 9007199254740993 }, { caught: !any "" }] }

  - id: each-its-own-contract
    title: Two instances of one kind read one input as each declares it, and an outputType plays no part
    clauses: [contract.scalars.expression-inputs]
    append:
      telo.yaml: |
        kind: Basic.Evaluate
        metadata: { name: other }
        inputType: { kind: Telo.JsonSchema, schema: { type: object, properties: { whole: { type: number } } } }
        outputType:
          kind: Telo.JsonSchema
          schema: { type: object, properties: { whole: { type: integer, default: 9 }, real: { type: number } } }
        value: { seen: !cel "inputs" }
    steps:
      - start: telo.yaml
      - { invoke: reader, inputs: { whole: 7.0 }, returns: { seen: !int 3 } }
      - { invoke: other, inputs: { whole: 7, real: 7 }, returns: !some { seen: { whole: !double 7, real: !int 7 } } }

  - id: uint
    title: An expression reads a Telo.Uint64 input as a uint
    clauses: [contract.scalars.expression-inputs]
    append:
      telo.yaml: |
        kind: Basic.Evaluate
        metadata: { name: counter }
        inputType: { kind: Telo.JsonSchema, schema: { type: object, properties: { size: { type: integer, x-telo-type: Telo.Uint64 } } } }
        value: { next: !cel "inputs.size + 1u" }
    steps:
      - start: telo.yaml
      - { invoke: counter, inputs: { size: 7.0 }, returns: { next: !uint 8 } }

  - id: port
    title: An expression reads a port input as an int
    clauses: [contract.scalars.expression-inputs]
    edit: { telo.yaml: { "whole: { type: integer, default: 9 }": "whole: { type: integer, x-telo-type: Telo.TcpPort }", inputs.whole / 2: inputs } }
    steps:
      - start: telo.yaml
      - { invoke: reader, inputs: { whole: 80.0 }, returns: { seen: { whole: !int 80 } } }

  - id: step-body
    title: A step's arguments and its body's outputs read the inputs as declared
    clauses: [contract.scalars.expression-inputs]
    append:
      telo.yaml: |
        kind: Basic.Echo
        metadata: { name: echo }
        ---
        kind: Flow.Steps
        metadata: { name: flow }
        inputType: { kind: Telo.JsonSchema, schema: { type: object, properties: { whole: { type: integer } } } }
        steps: [{ name: call, invoke: !ref echo, inputs: { half: !cel "inputs.whole / 2" } }]
        outputs: { third: !cel "inputs.whole / 3" }
    edit: { telo.yaml: { "Basic: ./kit/basic.yaml": "Basic: ./kit/basic.yaml, Flow: ./kit/steps.yaml" } }
    steps:
      - start: telo.yaml
      - { invoke: flow, inputs: { whole: 7.0 }, returns: { third: !int 2 }, recorded: { echo.invoke: [{ half: !int 3 }] } }

  - id: step-body-in-a-scope
    title: So do they inside a scope
    clauses: [contract.scalars.expression-inputs]
    from: step-body
    edit: { telo.yaml: { "steps: [": "with: [{ kind: Basic.Echo, metadata: { name: local } }]\nsteps: [", "!ref echo": "!ref local" } }
    steps:
      - start: telo.yaml
      - { invoke: flow, inputs: { whole: 7.0 }, returns: { third: !int 2 }, recorded: { local.invoke: [{ half: !int 3 }] } }

  - id: every-step-expression
    title: A guard, a branch and the steps of a catch read the inputs as declared
    clauses: [contract.scalars.expression-inputs]
    from: step-body
    edit:
      telo.yaml:
        ' [{ name: call, invoke: !ref echo, inputs: { half: !cel "inputs.whole / 2" } }]': |-

          - { name: guarded, when: !cel "inputs.whole / 2 == 3", invoke: !ref echo, inputs: { from: when } }
          - { name: choice, if: !cel "inputs.whole / 2 == 3", then: [{ name: chosen, invoke: !ref echo, inputs: { from: then } }] }
          - name: attempt
            try: [{ name: refuse, throw: { code: BUSY, message: Later. } }]
            catch: [{ name: caught, invoke: !ref echo, inputs: { half: !cel "inputs.whole / 2" } }]
    steps:
      - start: telo.yaml
      - { invoke: flow, inputs: { whole: 7.0 }, recorded: { echo.invoke: [{ from: when }, { from: then }, { half: !int 3 }] } }

  - id: inherited-mapping
    title: An inputs mapping reads the child's inputs as declared
    clauses: [contract.scalars.expression-inputs, contract.composition.inputs]
    files:
      lib.yaml: |
        kind: Telo.Library
        metadata: { name: Lib }
        exports: { kinds: [Halver] }
        ---
        kind: Telo.Definition
        metadata: { name: Parent }
        capability: Telo.Invocable
        schema: { type: object }
        controllers: [probe:Echo]
        ---
        kind: Telo.Definition
        metadata: { name: Halver }
        extends: Self.Parent
        schema: { type: object }
        inputType: { type: object, properties: { whole: { type: integer } } }
        inputs: { half: !cel "inputs.whole / 2" }
      telo.yaml: |
        kind: Telo.Application
        metadata: { name: App }
        imports: { Lib: ./lib.yaml }
        ---
        kind: Lib.Halver
        metadata: { name: halver }
    steps:
      - start: telo.yaml
      - { invoke: halver, inputs: { whole: 7.0 }, returns: { half: !int 3 } }

  - id: template
    title: A template's arguments read its inputs as declared
    clauses: [contract.scalars.expression-inputs]
    from: inherited-mapping
    edit:
      lib.yaml:
        "extends: Self.Parent": "capability: Telo.Invocable\nresources: [{ kind: Self.Parent, metadata: { name: inner } }]\ninvoke: !ref inner"
    steps:
      - start: telo.yaml
      - { invoke: halver, inputs: { whole: 7.0 }, returns: { half: !int 3 } }

  - id: inherited-contract
    title: An expression reads inputs as an ancestor's contract declares them
    clauses: [contract.scalars.expression-inputs, contract.extends.inherited]
    files:
      lib.yaml: |
        kind: Telo.Library
        metadata: { name: Lib }
        exports: { kinds: [Heir] }
        ---
        kind: Telo.Definition
        metadata: { name: Reader }
        capability: Telo.Invocable
        schema:
          type: object
          properties:
            value: { x-telo-context: { type: object, properties: { inputs: { type: object, additionalProperties: true } } } }
        inputType: { type: object, properties: { whole: { type: integer } } }
        controllers: [probe:Evaluate]
        ---
        kind: Telo.Definition
        metadata: { name: Heir }
        extends: Self.Reader
        schema: { type: object }
    append:
      telo.yaml: |
        kind: Lib.Heir
        metadata: { name: heir }
        value: { seen: !cel "inputs" }
    edit: { telo.yaml: { "imports: {": "imports: { Lib: ./lib.yaml," } }
    steps:
      - start: telo.yaml
      - { invoke: heir, inputs: { whole: 7.0 }, returns: { seen: { whole: !int 7 } } }

  - id: abstract-contract
    title: So it does when the ancestor is an abstract, and the child brings the controller
    clauses: [contract.scalars.expression-inputs, contract.extends.inherited]
    from: inherited-contract
    edit:
      lib.yaml:
        "Telo.Definition\nmetadata: { name: Reader }": "Telo.Abstract\nmetadata: { name: Reader }"
        "controllers: [probe:Evaluate]\n": ""
        "extends: Self.Reader": "extends: Self.Reader\ncontrollers: [probe:Evaluate]"
    steps:
      - start: telo.yaml
      - { invoke: heir, inputs: { whole: 7.0 }, returns: { seen: { whole: !int 7 } } }

  - id: beneath-a-mapping
    title: The parent's expression reads the mapped inputs as the parent declares them, and not as the child does
    clauses: [contract.scalars.expression-inputs, contract.composition.inputs]
    from: inherited-contract
    edit:
      lib.yaml:
        "extends: Self.Reader": |-
          extends: Self.Reader
          inputType: { type: object, properties: { whole: { type: number } } }
          inputs: { whole: !cel "dyn(inputs.whole * 2.0)" }
    steps:
      - start: telo.yaml
      - { invoke: heir, inputs: { whole: 3.5 }, returns: { seen: { whole: !int 7 } } }

  - id: every-way-of-reading
    title: Inputs are read as declared in a macro, by index, through a binding and in an interpolation's hole
    clauses: [contract.scalars.expression-inputs]
    edit:
      telo.yaml:
        '!cel "inputs.whole / 2"': >-
          [!cel "inputs.list.map(item, item / 2)", !cel "[2].map(by, inputs.whole / by)", !cel "inputs['whole'] / 2",
          !cel "cel.bind(sent, inputs, sent.whole / 2)", !interpolate "half ${{ inputs.whole / 2 }}"]
    steps:
      - start: telo.yaml
      - { invoke: reader, inputs: { whole: 7.0, list: [5.0] }, returns: { seen: [[!int 2], [!int 3], !int 3, !int 3, half 3] } }

  - id: other-step-expressions
    title: An elseif, a switch, a loop, a throw and a finally read the inputs as declared
    clauses: [contract.scalars.expression-inputs]
    from: step-body
    edit:
      telo.yaml:
        ' [{ name: call, invoke: !ref echo, inputs: { half: !cel "inputs.whole / 2" } }]': |-

          - name: choice
            if: !cel "inputs.whole < 0"
            then: [{ name: unused, invoke: !ref echo }]
            elseif: [{ if: !cel "inputs.whole / 2 == 3", then: [{ name: chosen, invoke: !ref echo, inputs: { from: elseif } }] }]
          - { name: table, switch: !cel "string(inputs.whole / 2)", cases: { "3": [{ name: listed, invoke: !ref echo, inputs: { from: switch } }] } }
          - name: attempt
            try:
              - name: repeat
                while: !cel "inputs.whole / 2 == 3"
                do:
                  - { name: looped, invoke: !ref echo, inputs: { from: while } }
                  - { name: refuse, throw: { code: BUSY, message: !cel "string(inputs.whole / 2)" } }
            catch: [{ name: caught, invoke: !ref echo, inputs: { said: !cel "error.message" } }]
            finally: [{ name: last, invoke: !ref echo, inputs: { half: !cel "inputs.whole / 2" } }]
    steps:
      - start: telo.yaml
      - invoke: flow
        inputs: { whole: 7.0 }
        recorded: { echo.invoke: [{ from: elseif }, { from: switch }, { from: while }, { said: "3" }, { half: !int 3 }] }

  - id: wherever-declared
    title: A resource in a slot, in a scope and in a template reads its inputs as its own contract declares them
    clauses: [contract.scalars.expression-inputs]
    files:
      lib.yaml: |
        kind: Telo.Library
        metadata: { name: Lib }
        exports: { kinds: [Reader, Wrapper] }
        ---
        kind: Telo.Definition
        metadata: { name: Reader }
        capability: Telo.Invocable
        controllers: [probe:Evaluate]
        schema: { type: object, properties: { value: { x-telo-context: { type: object, properties: { inputs: { type: object, additionalProperties: true } } } } } }
        inputType: { type: object, properties: { whole: { type: integer } } }
        ---
        kind: Telo.Definition
        metadata: { name: Wrapper }
        capability: Telo.Invocable
        schema: { type: object }
        inputType: { type: object, properties: { whole: { type: integer } } }
        resources: [{ kind: Self.Reader, metadata: { name: inner }, value: !cel "dyn(inputs.whole)" }]
        invoke: !ref inner
    append:
      telo.yaml: |
        { kind: Holding.Hold, metadata: { name: inline }, target: { kind: Lib.Reader, value: !cel "inputs.whole" } }
        ---
        { kind: Holding.HoldScoped, metadata: { name: scoped }, with: [{ kind: Lib.Reader, metadata: { name: local }, value: !cel "inputs.whole" }], target: local }
        ---
        { kind: Lib.Wrapper, metadata: { name: wrapper } }
    edit: { telo.yaml: { "imports: {": "imports: { Lib: ./lib.yaml, Holding: ./kit/hold.yaml," } }
    steps:
      - start: telo.yaml
      - { invoke: inline, inputs: { whole: 7.0 }, returns: !int 7 }
      - { invoke: scoped, inputs: { whole: 7.0 }, returns: !int 7 }
      - { invoke: wrapper, inputs: { whole: 7.0 }, returns: !int 7 }

  - id: callee-gets-the-call-sites-values
    title: A step's arguments reach the callee's controller as they were computed, whatever the callee declares
    clauses: [contract.scalars.controller-inputs]
    from: step-body
    edit:
      telo.yaml:
        '!ref echo, inputs: { half: !cel "inputs.whole / 2" }': >-
          !ref reader, inputs: { whole: !cel "dyn(7.0)", real: !cel "dyn(2)", list: [!cel "dyn(1.0)"] }
    steps:
      - start: telo.yaml
      - { invoke: flow, inputs: { whole: 7 }, recorded: { reader.invoke: [{ whole: !double 7, real: !int 2, list: [!double 1] }] } }

  - id: defaults-of-every-sort
    title: An expression reads each filled default as declared, however the default is spelt and wherever it is filled
    clauses: [contract.scalars.expression-inputs]
    edit:
      telo.yaml:
        inputs.whole / 2: inputs
        "real: { type: number }": |-
          real: { type: number, default: 2 }
                size: { type: integer, x-telo-type: Telo.Uint64, default: 3 }
                page: { type: object, default: { from: 4.0 }, properties: { from: { type: integer }, scale: { type: number, default: 5 } } }
                rows: { type: array, items: { type: object, properties: { n: { type: integer, default: 6.0 } } } }
    steps:
      - start: telo.yaml
      - invoke: reader
        inputs: { rows: [{}] }
        returns: { seen: { whole: !int 9, real: !double 2, size: !uint 3, page: !some { from: !int 4 }, rows: [{ n: !int 6 }] } }
      - { invoke: reader, inputs: { page: {} }, returns: { seen: !some { page: { scale: !double 5 } } } }

  - id: failed-evaluation
    title: An expression that fails leaves the controller's value alone too, and the next call is read afresh
    clauses: [contract.scalars.expression-inputs, contract.scalars.controller-inputs]
    edit: { telo.yaml: { inputs.whole / 2: "inputs.whole / inputs.byName.by", "value: {": "catch: true\nvalue: {" } }
    steps:
      - start: telo.yaml
      - invoke: reader
        inputs: { whole: 7.0, byName: { by: 0.0 } }
        returns: { caught: !any "" }
        recorded: { reader.held: [{ whole: !double 7, byName: { by: !double 0 } }] }
      - invoke: reader
        inputs: { whole: 9.0, real: 1, byName: { by: 2.0 } }
        returns: { seen: !int 4 }
        recorded: { reader.held: [{ whole: !double 9, real: !int 1, byName: { by: !double 2 } }] }

  - id: value-step-and-retry
    title: A value step and a step that may retry read the inputs as declared, and no step's result is read by them
    clauses: [contract.scalars.expression-inputs]
    from: step-body
    edit:
      telo.yaml:
        ' [{ name: call, invoke: !ref echo, inputs: { half: !cel "inputs.whole / 2" } }]': |-

          - { name: halved, value: !cel "inputs.whole / 2" }
          - { name: kept, value: !cel "{'whole': 7.0}" }
          - name: call
            invoke: !ref echo
            inputs: { sent: !cel "inputs.whole", half: !cel "steps.halved.result", kept: !cel "steps.kept.result" }
            retry: { attempts: 1, initialDelay: 1 }
    steps:
      - start: telo.yaml
      - { invoke: flow, inputs: { whole: 7.0 }, recorded: { echo.invoke: [{ sent: !int 7, half: !int 3, kept: { whole: !double 7 } }] } }

  - id: after-a-reload
    title: After a reload changes the contract, an expression reads by the new one
    clauses: [contract.scalars.expression-inputs]
    edit: { telo.yaml: { inputs.whole / 2: inputs.real } }
    steps:
      - start: telo.yaml
      - { invoke: reader, inputs: { real: 7 }, returns: { seen: !double 7 } }
      - reload: { edit: { telo.yaml: { "real: { type: number }": "real: { type: integer }" } } }
      - { invoke: reader, inputs: { real: 7.0 }, returns: { seen: !int 7 } }
