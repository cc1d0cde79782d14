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
    schema: { type: object, properties: { inputType: { x-telo-ref: { kind: Telo.Type, use: schema } } } }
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
