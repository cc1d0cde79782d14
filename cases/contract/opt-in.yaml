# The ways in which a kind's schema may declare the property that lets an instance write its contract.
format: 1
files:
  lib.yaml: |
    kind: Telo.Library
    metadata: { name: Lib }
    exports: { kinds: [Counter] }
    ---
    kind: Telo.Definition
    metadata: { name: Counter }
    capability: Telo.Invocable
    schema: { type: object, properties: { inputType: {}, outputType: {} } }
    controllers: [probe:Echo]
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Lib: ./lib.yaml }
    ---
    kind: Lib.Counter
    metadata: { name: echo }
    inputType: { kind: Telo.JsonSchema, schema: { type: object, properties: { count: { type: integer } } } }
    outputType: { kind: Telo.JsonSchema, schema: { type: object, properties: { count: { maximum: 9 } } } }
cases:
  - id: composed-schema
    title: The properties may be declared in branches of an allOf, one of them behind a $ref
    clauses: [contract.declared.on-instance, contract.base.slot-reach]
    edit:
      lib.yaml:
        "properties: { inputType: {}, outputType: {} }": >-
          allOf: [{ properties: { inputType: { type: object } } }, { $ref: "#/$defs/Typed" }],
          $defs: { Typed: { properties: { outputType: { description: What it returns. } } } }
    steps:
      - start: telo.yaml
      - { invoke: echo, inputs: { count: 1 }, returns: { count: 1 } }

  - id: composed-schema-violations
    title: The instance is held to what it writes there
    clauses: [contract.declared.on-instance, contract.base.slot-reach]
    control: composed-schema
    steps:
      - start: telo.yaml
      - { invoke: echo, inputs: { count: one }, fails: ERR_INPUT_INVALID }
      - { invoke: echo, inputs: { count: 10 }, fails: ERR_OUTPUT_INVALID }

  - id: one-each
    title: An abstract declares one property, and its implementation the other
    clauses: [contract.declared.on-instance, contract.extends.config-merges]
    append:
      lib.yaml: "{ kind: Telo.Abstract, metadata: { name: Typed }, capability: Telo.Invocable, schema: { type: object, properties: { inputType: {} } } }"
    edit: { lib.yaml: { "inputType: {}, ": "", "name: Counter }": "name: Counter }\nextends: Self.Typed" } }
    steps:
      - start: telo.yaml
      - { invoke: echo, inputs: { count: 1 }, returns: { count: 1 } }

  - id: one-each-violations
    title: The instance is held to both
    clauses: [contract.declared.on-instance, contract.extends.config-merges]
    control: one-each
    steps:
      - start: telo.yaml
      - { invoke: echo, inputs: { count: one }, fails: ERR_INPUT_INVALID }
      - { invoke: echo, inputs: { count: 10 }, fails: ERR_OUTPUT_INVALID }

  - id: emptied-or-named
    title: A raw empty schema, a !ref and a bare name each replace the kind's contract whole
    clauses: [contract.layering.instance-first, contract.forms.raw, contract.forms.ref, contract.forms.bare-name]
    append:
      telo.yaml: |
        { kind: Telo.JsonSchema, metadata: { name: Open }, schema: { type: object } }
        ---
        { kind: Lib.Counter, metadata: { name: empty }, inputType: {}, outputType: {} }
        ---
        { kind: Lib.Counter, metadata: { name: tagged }, inputType: !ref Open, outputType: !ref Open }
        ---
        { kind: Lib.Counter, metadata: { name: bare }, inputType: Open, outputType: Open }
        ---
        { kind: Telo.JsonSchema, metadata: { name: Blank }, schema: {} }
        ---
        { kind: Lib.Counter, metadata: { name: blank }, inputType: !ref Blank, outputType: Blank }
        ---
        { kind: Lib.Counter, metadata: { name: described }, inputType: { description: Anything. }, outputType: { title: Anything } }
    edit:
      lib.yaml:
        "controllers:": |-
          inputType: { type: object, required: [id], properties: { tone: { default: warm } } }
          outputType: { type: object, required: [id] }
          controllers:
    steps:
      - start: telo.yaml
      - { invoke: empty, returns: {} }
      - { invoke: tagged, returns: {} }
      - { invoke: bare, returns: {} }
      - { invoke: blank, returns: {} }
      - { invoke: described, returns: {} }

  - id: replaced-in-every-home
    title: An inline, a scoped and a library's resource, and a template's entry, each replace the kind's contract
    clauses: [contract.layering.instance-first]
    from: emptied-or-named
    append:
      lib.yaml: |
        { kind: Telo.JsonSchema, metadata: { name: Free }, schema: { type: object } }
        ---
        { kind: Self.Counter, metadata: { name: own }, inputType: !ref Free, outputType: !ref Free }
        ---
        kind: Telo.Definition
        metadata: { name: Front }
        capability: Telo.Invocable
        schema: { type: object }
        resources: [{ kind: Self.Counter, metadata: { name: inner }, inputType: !ref Free, outputType: !ref Free }]
        invoke: !ref inner
      telo.yaml: |
        { kind: Lib.Front, metadata: { name: front } }
        ---
        { kind: Holding.Hold, metadata: { name: imported }, target: !ref Lib.own }
        ---
        { kind: Holding.Hold, metadata: { name: inline }, target: { kind: Lib.Counter, inputType: !ref Open, outputType: !ref Open } }
        ---
        kind: Holding.HoldScoped
        metadata: { name: scoped }
        with: [{ kind: Lib.Counter, metadata: { name: local }, inputType: !ref Open, outputType: !ref Open }]
        target: local
    edit: { lib.yaml: { "[Counter]": "[Counter, Front], resources: [own]" }, telo.yaml: { ./lib.yaml: "./lib.yaml, Holding: ./kit/hold.yaml" } }
    steps:
      - start: telo.yaml
      - { invoke: front, returns: {} }
      - { invoke: imported, returns: {} }
      - { invoke: inline, returns: {} }
      - { invoke: scoped, returns: {} }

  - id: any-declaration
    title: The property may be typed, a union, a local $ref, or required of a closed schema
    clauses: [contract.declared.on-instance]
    append:
      lib.yaml: |
        kind: Telo.Definition
        metadata: { name: Closed }
        capability: Telo.Invocable
        schema:
          type: object
          additionalProperties: false
          required: [inputType]
          properties: { inputType: { $ref: "#/$defs/Field" }, outputType: { anyOf: [{ type: string }, { type: object }] } }
          $defs: { Field: { description: A type. } }
        controllers: [probe:Echo]
      telo.yaml: |
        kind: Lib.Closed
        metadata: { name: closed }
        inputType: { kind: Telo.JsonSchema, schema: { type: object, required: [count] } }
        outputType: { kind: Telo.JsonSchema, schema: { type: object, maxProperties: 1 } }
    edit: { lib.yaml: { "[Counter]": "[Counter, Closed]", "inputType: {}, outputType: {}": "inputType: { type: object }, outputType: { type: object }" } }
    steps:
      - start: telo.yaml
      - { invoke: echo, inputs: { count: 1 }, returns: { count: 1 } }
      - { invoke: closed, inputs: { count: 1 }, returns: { count: 1 } }

  - id: any-declaration-violations
    title: Each of those declarations opts in
    clauses: [contract.declared.on-instance]
    control: any-declaration
    steps:
      - start: telo.yaml
      - { invoke: echo, inputs: { count: one }, fails: ERR_INPUT_INVALID }
      - { invoke: echo, inputs: { count: 10 }, fails: ERR_OUTPUT_INVALID }
      - { invoke: closed, fails: ERR_INPUT_INVALID }
      - { invoke: closed, inputs: { count: 1, more: true }, fails: ERR_OUTPUT_INVALID }

  - id: declared-as-true
    title: A property whose schema is true opts in
    clauses: [contract.declared.on-instance]
    control: any-declaration
    edit: { lib.yaml: { "inputType: { type: object }": "inputType: true" } }
    steps:
      - start: telo.yaml
      - { invoke: echo, inputs: { count: 1 }, returns: { count: 1 } }
      - { invoke: echo, inputs: { count: one }, fails: ERR_INPUT_INVALID }

  - id: behind-a-root-reference
    title: The property may be declared in a definition that the schema's root refers to
    clauses: [contract.declared.on-instance, contract.base.slot-reach]
    control: any-declaration
    edit:
      lib.yaml:
        "properties: { inputType: { type: object }, outputType: { type: object } }": >-
          $ref: "#/$defs/Fields",
          $defs: { Fields: { type: object, properties: { inputType: { x-telo-ref: { kind: Telo.Type, use: schema } }, outputType: {} } } }
    steps:
      - start: telo.yaml
      - { invoke: echo, inputs: { count: 1 }, returns: { count: 1 } }
      - { invoke: echo, inputs: { count: one }, fails: ERR_INPUT_INVALID }

  # A runtime need not look into an allOf for the property, so two kinds are compared.
  - id: composed-with-or-without-annotation
    title: A property in a branch of an allOf fares the same with an annotation as without
    clauses: [contract.declared.on-instance]
    control: any-declaration
    append:
      lib.yaml: |
        kind: Telo.Definition
        metadata: { name: Marked }
        capability: Telo.Invocable
        schema: { type: object, allOf: [{ properties: { inputType: { x-telo-ref: { kind: Telo.Type, use: schema } } } }] }
        controllers: [probe:Echo]
        ---
        kind: Telo.Definition
        metadata: { name: Plain }
        capability: Telo.Invocable
        schema: { type: object, allOf: [{ properties: { inputType: { type: object } } }] }
        controllers: [probe:Echo]
      telo.yaml: |
        { kind: Lib.Marked, metadata: { name: marked }, inputType: { kind: Telo.JsonSchema, schema: { type: object, properties: { tone: { default: warm } } } } }
        ---
        { kind: Lib.Plain, metadata: { name: plain }, inputType: { kind: Telo.JsonSchema, schema: { type: object, properties: { tone: { default: warm } } } } }
        ---
        kind: Flow.Steps
        metadata: { name: both }
        steps: [{ name: first, invoke: !ref marked }, { name: second, invoke: !ref plain }]
        outputs: { marked: !cel "steps.first.result", plain: !cel "steps.second.result" }
    edit: { lib.yaml: { "[Counter,": "[Counter, Marked, Plain," }, telo.yaml: { ./lib.yaml: "./lib.yaml, Flow: ./kit/steps.yaml" } }
    steps:
      - { start: telo.yaml, mayRefuse: true }
      - { invoke: both, returns: !either [{ marked: { tone: warm }, plain: { tone: warm } }, { marked: {}, plain: {} }] }
