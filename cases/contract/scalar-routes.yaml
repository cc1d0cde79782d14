# Scalars where two contracts meet: a child's mappings, a template's, and a contract that an instance writes for itself.
format: 1
files:
  lib.yaml: |
    kind: Telo.Library
    metadata: { name: Lib }
    exports: { kinds: [Subject] }
    ---
    kind: Telo.Definition
    metadata: { name: Counter }
    capability: Telo.Invocable
    controllers: [probe:Echo]
    schema: { type: object, properties: { inputType: { x-telo-ref: { kind: Telo.Type, use: schema } }, mutate: { type: boolean } } }
    outputType: { type: object, properties: { whole: { type: integer }, real: { type: number } } }
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Lib: ./lib.yaml }
    ---
    { kind: Lib.Subject, metadata: { name: subject } }
cases:
  - id: result-mapping
    title: A child's result map reads the parent's scalars as declared, and what it yields takes the child's
    clauses: [contract.scalars.output-integer, contract.scalars.output-number, contract.composition.result]
    append:
      lib.yaml: |
        kind: Telo.Definition
        metadata: { name: Subject }
        extends: Self.Counter
        schema: { type: object }
        outputType: { type: object, properties: { whole: { type: number }, real: { type: integer } } }
        result: { whole: !cel "dyn(result.whole / 2)", real: !cel "dyn(result.real / 2.0)", seen: !cel "result" }
    steps: &mapped
      - start: telo.yaml
      - invoke: subject
        inputs: { whole: 7.0, real: 8 }
        returns: { whole: !double 3, real: !int 4, seen: { whole: !int 7, real: !double 8 } }

  - id: template-result-mapping
    title: So does a template's result map, of its entry's result
    clauses: [contract.scalars.output-integer, contract.scalars.output-number]
    from: result-mapping
    edit: &template
      lib.yaml:
        "extends: Self.Counter": "capability: Telo.Invocable\nresources: [{ kind: Self.Counter, metadata: { name: inner } }]\ninvoke: !ref inner"
    steps: *mapped

  - id: provided-by-a-template
    title: And so does that of a template that provides
    clauses: [contract.scalars.output-integer, contract.scalars.output-number]
    from: template-result-mapping
    edit:
      lib.yaml:
        "Telo.Invocable\nresources": "Telo.Provider\nresources"
        "invoke: !ref inner": "provide: !ref inner\ninputs: { whole: !cel \"7.0\", real: !cel \"8\" }"
    steps:
      - start: telo.yaml
      - { provide: subject, returns: { whole: !double 3, real: !int 4, seen: { whole: !int 7, real: !double 8 } } }

  - id: own-contract-over-a-mapping
    title: A child's inputs map reads by the instance's own contract, where that replaces the kind's
    clauses: [contract.scalars.expression-inputs, contract.composition.inputs]
    requires: [scalars.inputs]
    append:
      lib.yaml: |
        kind: Telo.Definition
        metadata: { name: Subject }
        extends: Self.Counter
        schema: { type: object, properties: { inputType: { x-telo-ref: { kind: Telo.Type, use: schema } } } }
        inputType: { type: object, properties: { a: { type: integer } } }
        inputs: { seen: !cel "inputs" }
      telo.yaml: |
        kind: Lib.Subject
        metadata: { name: own }
        inputType: { kind: Telo.JsonSchema, schema: { type: object, properties: { b: { type: integer } } } }
    steps: &own
      - start: telo.yaml
      - { invoke: subject, inputs: { a: 1.0, b: 2.0 }, returns: { seen: { a: !int 1, b: !double 2 } } }
      - { invoke: own, inputs: { a: 1.0, b: 2.0 }, returns: { seen: { a: !double 1, b: !int 2 } } }

  - id: own-contract-over-a-template
    title: So does a template's inputs map
    clauses: [contract.scalars.expression-inputs]
    from: own-contract-over-a-mapping
    edit: *template
    steps: *own

  - id: own-contract-over-an-inherited-controller
    title: So does an expression that an inherited controller evaluates
    clauses: [contract.scalars.expression-inputs]
    from: own-contract-over-a-mapping
    edit:
      lib.yaml:
        "[probe:Echo]\nschema: { type: object, properties: {": >-
          [probe:Evaluate]

          schema: { type: object, properties: {
          value: { x-telo-context: { type: object, properties: { inputs: { type: object, additionalProperties: true } } } },
        "outputType: { type: object, properties: { whole: { type: integer }, real: { type: number } } }": "inputType: { type: object, properties: { a: { type: integer } } }"
        "inputType: { type: object, properties: { a: { type: integer } } }\ninputs: { seen: !cel \"inputs\" }\n": ""
      telo.yaml:
        "{ name: subject }": '{ name: subject }, value: { seen: !cel "inputs" }'
        "{ name: own }": "{ name: own }\nvalue: { seen: !cel \"inputs\" }"
    steps: *own

  - id: contract-from-elsewhere
    title: An inputs map reads by a contract that its own definition does not write, be it an ancestor's or the instance's alone
    clauses: [contract.scalars.expression-inputs, contract.extends.inherited, contract.layering.instance-first]
    requires: [scalars.inputs]
    append:
      lib.yaml: |
        { kind: Telo.Abstract, metadata: { name: Top }, capability: Telo.Invocable, schema: { type: object }, inputType: { type: object, properties: { a: { type: integer } } } }
        ---
        kind: Telo.Definition
        metadata: { name: Subject }
        extends: Self.Top
        schema: { type: object }
        resources: [{ kind: Self.Counter, metadata: { name: inner } }]
        invoke: !ref inner
        inputs: { seen: !cel "inputs" }
        ---
        { kind: Telo.Definition, metadata: { name: Heir }, extends: Self.Subject, schema: { type: object } }
        ---
        kind: Telo.Definition
        metadata: { name: Untyped }
        capability: Telo.Invocable
        schema: { type: object, properties: { inputType: { x-telo-ref: { kind: Telo.Type, use: schema } } } }
        resources: [{ kind: Self.Counter, metadata: { name: inner } }]
        invoke: !ref inner
        inputs: { seen: !cel "inputs" }
      telo.yaml: |
        { kind: Lib.Heir, metadata: { name: heir } }
        ---
        { kind: Lib.Untyped, metadata: { name: own }, inputType: { kind: Telo.JsonSchema, schema: { type: object, properties: { b: { type: integer } } } } }
    edit: { lib.yaml: { "[Subject]": "[Subject, Heir, Untyped]" } }
    steps:
      - start: telo.yaml
      - { invoke: subject, inputs: { a: 1.0, b: 2.0 }, returns: { seen: { a: !int 1, b: !double 2 } } }
      - { invoke: heir, inputs: { a: 1.0, b: 2.0 }, returns: { seen: { a: !int 1, b: !double 2 } } }
      - { invoke: own, inputs: { a: 1.0, b: 2.0 }, returns: { seen: { a: !double 1, b: !int 2 } } }

  - id: every-heir
    title: A result is normalized beneath a base, beneath an inputs map, in a grandchild and by an instance's own contract over any of them
    clauses: [contract.scalars.declared-paths, contract.extends.inherited, contract.layering.instance-first]
    append:
      lib.yaml: |
        { kind: Telo.Definition, metadata: { name: Subject }, extends: Self.Counter, schema: { type: object }, base: { mutate: false } }
        ---
        kind: Telo.Definition
        metadata: { name: Mapped }
        extends: Self.Counter
        schema: { type: object }
        inputType: { type: object }
        inputs: { whole: !cel "dyn(7.0)", real: !cel "dyn(8)" }
        ---
        { kind: Telo.Definition, metadata: { name: Heir }, extends: Self.Mapped, schema: { type: object } }
        ---
        { kind: Telo.Definition, metadata: { name: Bare }, capability: Telo.Invocable, schema: { type: object, properties: { mutate: { type: boolean } } }, controllers: [probe:Echo] }
        ---
        kind: Telo.Definition
        metadata: { name: Based }
        extends: Self.Bare
        schema: { type: object, properties: { outputType: { x-telo-ref: { kind: Telo.Type, use: schema } } } }
        base: { mutate: false }
        ---
        kind: Telo.Definition
        metadata: { name: Wrapper }
        capability: Telo.Invocable
        schema: { type: object, properties: { outputType: { x-telo-ref: { kind: Telo.Type, use: schema } } } }
        resources: [{ kind: Self.Bare, metadata: { name: inner } }]
        invoke: !ref inner
      telo.yaml: |
        { kind: Telo.JsonSchema, metadata: { name: Counts }, schema: { type: object, properties: { whole: { type: integer }, real: { type: number } } } }
        ---
        { kind: Lib.Mapped, metadata: { name: mapped } }
        ---
        { kind: Lib.Heir, metadata: { name: heir } }
        ---
        { kind: Lib.Based, metadata: { name: based }, outputType: !ref Counts }
        ---
        { kind: Lib.Wrapper, metadata: { name: wrapper }, outputType: !ref Counts }
        ---
        { kind: Lib.Wrapper, metadata: { name: untyped } }
    edit: { lib.yaml: { "[Subject]": "[Subject, Mapped, Heir, Based, Wrapper]" } }
    steps:
      - start: telo.yaml
      - { invoke: subject, inputs: &sent { whole: 7.0, real: 8 }, returns: &declared { whole: !int 7, real: !double 8 } }
      - { invoke: mapped, returns: *declared }
      - { invoke: heir, returns: *declared }
      - { invoke: based, inputs: *sent, returns: *declared }
      - { invoke: wrapper, inputs: *sent, returns: *declared }
      - { invoke: untyped, inputs: *sent, returns: &unchanged { whole: !double 7, real: !int 8 } }

  - id: every-home
    title: A result is normalized wherever its resource is declared and however it is reached, and the arguments never are
    clauses: [contract.scalars.declared-paths, contract.scalars.controller-inputs, contract.binding.every-handoff]
    append:
      lib.yaml: |
        kind: Telo.Definition
        metadata: { name: Subject }
        capability: Telo.Invocable
        controllers: [probe:Echo]
        schema: { type: object }
        inputType: { type: object, properties: { whole: { type: integer }, real: { type: number } } }
        outputType: { type: object, properties: { whole: { type: integer }, real: { type: number } } }
        ---
        { kind: Self.Subject, metadata: { name: shared } }
      telo.yaml: |
        { kind: Holding.Hold, metadata: { name: inline }, target: { kind: Lib.Subject } }
        ---
        { kind: Holding.Hold, metadata: { name: imported }, target: !ref Lib.shared, via: resolve }
        ---
        { kind: Holding.Hold, metadata: { name: dispatched }, target: !ref subject, via: dispatch }
        ---
        { kind: Holding.HoldScoped, metadata: { name: scoped }, with: [{ kind: Lib.Subject, metadata: { name: local } }], target: local }
        ---
        kind: Flow.Steps
        metadata: { name: flow }
        steps: [{ name: call, invoke: { kind: Lib.Subject }, inputs: { whole: !cel "inputs.whole", real: !cel "inputs.real" }, retry: { attempts: 1, initialDelay: 1 } }]
        outputs: !cel "steps.call.result"
    edit:
      lib.yaml: { "[Subject]": "[Subject], resources: [shared]" }
      telo.yaml:
        "imports: {": >-
          targets: [{ invoke: !ref subject, inputs: { whole: !cel "dyn(7.0)", real: !cel "dyn(8)" } }]

          imports: { Holding: ./kit/hold.yaml, Flow: ./kit/steps.yaml,
    steps:
      - start: telo.yaml
      - { invoke: inline, inputs: *sent, returns: *declared, recorded: { "*.invoke": [*unchanged, *unchanged] } }
      - { invoke: imported, inputs: *sent, returns: *declared, recorded: { shared.invoke: [*unchanged] } }
      - { invoke: dispatched, inputs: *sent, returns: *declared, recorded: { subject.invoke: [*unchanged] } }
      - { invoke: scoped, inputs: *sent, returns: *declared, recorded: { local.invoke: [*unchanged] } }
      - { invoke: flow, inputs: *sent, returns: *declared, recorded: { "*.invoke": [*unchanged, *unchanged] } }
      - { run: targets, recorded: { subject.invoke: [*unchanged] } }

  - id: result-map-alone
    title: A result map reads a result by the contract that produced it alone, and brings no normalizing of the arguments
    clauses: [contract.scalars.declared-paths, contract.scalars.controller-inputs]
    append:
      lib.yaml: |
        kind: Telo.Definition
        metadata: { name: Parent }
        capability: Telo.Invocable
        controllers: [probe:Echo]
        schema: { type: object }
        inputType: { type: object, properties: { whole: { type: integer } } }
        ---
        kind: Telo.Definition
        metadata: { name: Subject }
        extends: Self.Parent
        schema: { type: object }
        outputType: { type: object, properties: { real: { type: number } } }
        result: { seen: !cel "result" }
        ---
        kind: Telo.Definition
        metadata: { name: Wrapper }
        capability: Telo.Invocable
        schema: { type: object }
        inputType: { type: object, properties: { whole: { type: integer } } }
        outputType: { type: object, properties: { real: { type: number } } }
        resources: [{ kind: Self.Parent, metadata: { name: inner } }]
        invoke: !ref inner
        result: { seen: !cel "result" }
      telo.yaml: |
        { kind: Lib.Wrapper, metadata: { name: wrapper } }
    edit: { lib.yaml: { "[Subject]": "[Subject, Wrapper]" } }
    steps:
      - start: telo.yaml
      - { invoke: subject, inputs: *sent, returns: { seen: *unchanged } }
      - { invoke: wrapper, inputs: *sent, returns: { seen: *unchanged } }

  - id: inputs-beneath-other-mappings
    title: Inputs are read as declared beneath a base, beneath a result map alone, and by each of two inputs maps in a row
    clauses: [contract.scalars.expression-inputs, contract.extends.inherited, contract.composition.inputs]
    requires: [scalars.inputs]
    append:
      lib.yaml: |
        kind: Telo.Definition
        metadata: { name: Reader }
        capability: Telo.Invocable
        controllers: [probe:Evaluate]
        schema: { type: object, properties: { value: { x-telo-context: { type: object, properties: { inputs: { type: object, additionalProperties: true } } } } } }
        inputType: { type: object, properties: { whole: { type: integer }, real: { type: number } } }
        ---
        kind: Telo.Definition
        metadata: { name: Based }
        extends: Self.Reader
        schema: { type: object, properties: { value: { x-telo-eval: runtime, x-telo-context: { type: object, properties: { inputs: { type: object, additionalProperties: true } } } } } }
        base: { value: !cel self.value }
        ---
        { kind: Telo.Definition, metadata: { name: Shown }, extends: Self.Reader, schema: { type: object }, outputType: { type: object }, result: { seen: !cel "result" } }
        ---
        kind: Telo.Definition
        metadata: { name: Middle }
        extends: Self.Counter
        schema: { type: object }
        inputType: { type: object, properties: { b: { type: integer } } }
        inputs: { seen: !cel "inputs" }
        ---
        kind: Telo.Definition
        metadata: { name: Subject }
        extends: Self.Middle
        schema: { type: object }
        inputType: { type: object, properties: { a: { type: integer } } }
        inputs: { outer: !cel "inputs", a: !cel "dyn(3.0)", b: !cel "dyn(4.0)" }
      telo.yaml: |
        { kind: Lib.Based, metadata: { name: based }, value: !cel "inputs" }
        ---
        { kind: Lib.Shown, metadata: { name: shown }, value: !cel "inputs" }
    edit: { lib.yaml: { "[Subject]": "[Subject, Based, Shown]" } }
    steps:
      - start: telo.yaml
      - { invoke: based, inputs: *sent, returns: *declared }
      - { invoke: shown, inputs: *sent, returns: { seen: *declared } }
      - { invoke: subject, inputs: { a: 1.0, b: 2.0 }, returns: { seen: { outer: { a: !int 1, b: !double 2 }, a: !double 3, b: !int 4 } } }

  - id: caller-keeps-its-values
    title: An inputs map, a child's or a template's, reads normalized inputs without rewriting what the caller holds
    clauses: [contract.scalars.expression-inputs, contract.scalars.controller-inputs, contract.composition.inputs]
    requires: [scalars.inputs]
    append:
      lib.yaml: |
        kind: Telo.Definition
        metadata: { name: Subject }
        extends: Self.Counter
        schema: { type: object }
        inputType: { type: object, properties: { a: { type: number }, all: { type: array, items: { type: integer } } } }
        inputs: { seen: !cel "inputs" }
        ---
        kind: Telo.Definition
        metadata: { name: Wrapper }
        capability: Telo.Invocable
        schema: { type: object }
        inputType: { type: object, properties: { a: { type: number }, all: { type: array, items: { type: integer } } } }
        resources: [{ kind: Self.Counter, metadata: { name: inner } }]
        invoke: !ref inner
        inputs: { seen: !cel "inputs" }
      telo.yaml: |
        { kind: Holding.Hold, metadata: { name: toChild }, target: !ref subject, inputs: { a: !cel "inputs.a", all: !cel "inputs.all" } }
        ---
        { kind: Holding.Hold, metadata: { name: toTemplate }, target: { kind: Lib.Wrapper } }
    edit: { lib.yaml: { "[Subject]": "[Subject, Wrapper]" }, telo.yaml: { "imports: {": "imports: { Holding: ./kit/hold.yaml," } }
    steps:
      - start: telo.yaml
      - invoke: toChild
        inputs: { a: 1, all: [2.0] }
        returns: &read { seen: { a: !double 1, all: [!int 2] } }
        recorded: { toChild.sent: [&held { a: !int 1, all: [!double 2] }] }
      - { invoke: toTemplate, inputs: { a: 1, all: [2.0] }, returns: *read, recorded: { toTemplate.sent: [*held] } }

  - id: namesakes
    title: Two libraries whose kinds, shapes and resources share their names each normalize by their own contracts
    clauses: [contract.scalars.declared-paths, contract.scalars.expression-inputs]
    requires: [scalars.inputs]
    files:
      whole.yaml: &namesake |
        kind: Telo.Library
        metadata: { name: NAME }
        exports: { resources: [reader, Counts] }
        ---
        { kind: Telo.JsonSchema, metadata: { name: Counts }, schema: { type: object, $defs: { N: { type: TYPE } }, properties: { n: { $ref: "#/$defs/N" } } } }
        ---
        kind: Telo.Definition
        metadata: { name: Reader }
        capability: Telo.Invocable
        controllers: [probe:Evaluate]
        schema: { type: object, properties: { value: { x-telo-context: { type: object, properties: { inputs: { type: object, additionalProperties: true } } } } } }
        inputType: !ref Counts
        outputType: !ref Counts
        ---
        { kind: Self.Reader, metadata: { name: reader }, value: { n: !cel "dyn(inputs).m", seen: !cel "inputs.n" } }
      real.yaml: *namesake
      telo.yaml: |
        kind: Telo.Application
        metadata: { name: App }
        imports: { Whole: ./whole.yaml, Real: ./real.yaml, Holding: ./kit/hold.yaml }
        ---
        { kind: Holding.Hold, metadata: { name: whole }, target: !ref Whole.reader }
        ---
        { kind: Holding.Hold, metadata: { name: real }, target: !ref Real.reader }
    edit: { whole.yaml: { NAME: Wholes, TYPE: integer }, real.yaml: { NAME: Reals, TYPE: number } }
    steps:
      - start: telo.yaml
      - { invoke: whole, inputs: { n: 1.0, m: 2.0 }, returns: { seen: !int 1, n: !int 2 } }
      - { invoke: real, inputs: { n: 1, m: 2 }, returns: { seen: !double 1, n: !double 2 } }
      - { invoke: whole, inputs: { n: 3.0, m: 4.0 }, returns: { seen: !int 3, n: !int 4 } }
