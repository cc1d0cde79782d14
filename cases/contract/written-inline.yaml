# The contract of a resource that is written inline: in a step, in an entry and within another inline resource.
format: 1
files:
  telo.yaml: |
    { kind: Telo.Application, metadata: { name: App }, imports: { Lib: ./lib.yaml, Holding: ./kit/hold.yaml } }
cases:
  - id: own-contracts
    title: Inline resources of one kind and one holder each have their own input contract, and the kind's result contract
    clauses: [contract.layering.instance-first, contract.layering.per-direction, contract.declared.on-instance, contract.defaults.only-when-absent, contract.numbers.original-dispatched, contract.scalars.output-number]
    files:
      lib.yaml: |
        { kind: Telo.Library, metadata: { name: Lib }, exports: { kinds: [Scale] } }
        ---
        kind: Telo.Definition
        metadata: { name: Scale }
        capability: Telo.Invocable
        schema: { type: object, properties: { inputType: { x-telo-ref: { kind: Telo.Type, use: schema } } } }
        inputType: { type: object, properties: { unit: { type: string, default: gram } } }
        outputType: { type: object, properties: { mass: { type: number, maximum: 9 } } }
        controllers: [probe:Echo]
    append:
      telo.yaml: |
        { kind: Holding.Hold, metadata: { name: outer }, target: { kind: Holding.Hold, target: { kind: Lib.Scale } } }
        ---
        kind: Flow.Steps
        metadata: { name: flow }
        steps:
          - name: a
            invoke: { kind: Lib.Scale, inputType: { kind: Telo.JsonSchema, schema: { type: object, properties: { tag: { default: first }, id: { type: integer, minimum: 1 } } } } }
            inputs: { id: !cel inputs.id, mass: !cel inputs.mass }
          - name: b
            invoke: { kind: Lib.Scale, inputType: { kind: Telo.JsonSchema, schema: { type: object, properties: { tag: { default: second }, note: { default: none } } } } }
            inputs: { id: 0, note: null }
          - { name: c, invoke: !ref outer, inputs: { unit: !cel inputs.unit } }
          - { name: d, invoke: { kind: Lib.Scale } }
        outputs: !cel "[steps.a.result, steps.b.result, steps.c.result, steps.d.result]"
    edit: { telo.yaml: { "imports: {": "imports: { Flow: ./kit/steps.yaml," } }
    steps:
      - start: telo.yaml
      - invoke: flow
        inputs: { id: 9007199254740993, mass: 2, unit: ounce }
        returns: [{ id: !int 9007199254740993, mass: !double 2, tag: first }, { id: 0, note: null, tag: second }, { unit: ounce }, { unit: gram }]

  - id: own-contracts-violations
    title: Each contract refuses what it rules out
    clauses: [contract.layering.per-direction, contract.errors.input-code, contract.errors.output-code]
    control: own-contracts
    steps:
      - start: telo.yaml
      - { invoke: flow, inputs: { id: 0, mass: 2, unit: ounce }, fails: ERR_INPUT_INVALID }
      - { invoke: flow, inputs: { id: 1, mass: 10, unit: ounce }, fails: ERR_OUTPUT_INVALID }
      - { invoke: flow, inputs: { id: 1, mass: 2, unit: 3 }, fails: ERR_INPUT_INVALID }

  - id: typed-by-its-own-fields
    title: An inline resource is typed by its own declaration, through a list, a reference and a member, with defaults and scalars
    clauses: [contract.typed.location.wildcard, contract.typed.member.map-values, contract.typed.through.defaults, contract.typed.through.scalars, contract.typed.document.local-references, contract.typed.when.omitted-is-default]
    files:
      lib.yaml: |
        { kind: Telo.Library, metadata: { name: Lib }, exports: { kinds: [Form, Part] } }
        ---
        kind: Telo.Definition
        metadata: { name: Part }
        capability: Telo.Invocable
        schema: { type: object, properties: { model: { x-telo-ref: { kind: Telo.Type, use: schema } } } }
        controllers: [probe:Echo]
        ---
        kind: Telo.Definition
        metadata: { name: Form }
        capability: Telo.Invocable
        schema: { type: object, properties: { parts: { type: array, items: { x-telo-ref: { kind: Self.Part, use: dependency } } } } }
        inputType:
          type: object
          properties:
            data: { type: object, default: {}, x-telo-value-schema-from: /parts/*/model }
            some: { type: object, additionalProperties: { x-telo-value-schema-from: { from: /parts/*/model, member: "0#" } } }
        outputType: { type: object, properties: { data: { x-telo-value-schema-from: /parts/*/model } } }
        controllers: [probe:Echo]
    append:
      telo.yaml: |
        kind: Holding.Hold
        metadata: { name: outer }
        target:
          kind: Holding.Hold
          target:
            kind: Lib.Form
            parts:
              - { kind: Lib.Part, model: { kind: Telo.JsonSchema, schema: { type: object, properties: { ink: { type: string, default: blue } } } } }
              - kind: Lib.Part
                model:
                  kind: Telo.JsonSchema
                  schema: { type: object, required: [n], properties: { n: { $ref: "#/$defs/Count" } }, $defs: { Count: { type: integer, maximum: 5 } } }
    steps:
      - start: telo.yaml
      - { invoke: outer, inputs: { data: { n: 2.0 }, some: { ink: red } }, returns: { data: { n: !int 2, ink: blue }, some: { ink: red } } }

  - id: typed-by-its-own-fields-misfits
    title: Each reached type refuses its misfit, and the node's default too
    clauses: [contract.typed.location.wildcard, contract.typed.member.map-values, contract.typed.document.local-references, contract.typed.when.omitted-is-default]
    control: typed-by-its-own-fields
    steps:
      - start: telo.yaml
      - { invoke: outer, inputs: { data: { n: 6 } }, fails: ERR_INPUT_INVALID }
      - { invoke: outer, inputs: { data: { n: 1, ink: 1 } }, fails: ERR_INPUT_INVALID }
      - { invoke: outer, inputs: { data: { n: 1 }, some: { ink: 1 } }, fails: ERR_INPUT_INVALID }
      - { invoke: outer, fails: ERR_INPUT_INVALID }

  - id: value-types
    title: An inline resource in an entry has its field and its caller's map decoded, and Urls built in both directions
    clauses: [contract.values.decode.configuration, contract.values.decode.argument-map, contract.values.build.both-directions, contract.values.instance.both-directions]
    files:
      lib.yaml: |
        { kind: Telo.Library, metadata: { name: Lib }, imports: { Holding: ./kit/hold.yaml }, exports: { kinds: [Wrap] } }
        ---
        kind: Telo.Definition
        metadata: { name: Link }
        capability: Telo.Invocable
        schema: { type: object, properties: { every: { x-telo-type: Telo.Duration }, value: {} } }
        inputType: { type: object, properties: { wait: { x-telo-type: Telo.Duration }, grace: { x-telo-type: Telo.Duration }, to: { x-telo-type: Telo.Url } } }
        outputType: { type: object, properties: { home: { x-telo-type: Telo.Url } } }
        controllers: [probe:Constant]
        ---
        kind: Telo.Definition
        metadata: { name: Wrap }
        capability: Telo.Invocable
        schema: { type: object }
        resources:
          - kind: Holding.Hold
            metadata: { name: entry }
            target:
              kind: Holding.Hold
              inputs: { wait: 120s, grace: !cel inputs.grace, to: !cel inputs.to }
              target: { kind: Self.Link, every: 3600s, value: { home: "https://a.test/home" } }
        invoke: !ref entry
    append:
      telo.yaml: |
        { kind: Lib.Wrap, metadata: { name: wrap } }
    edit: { telo.yaml: { ", Holding: ./kit/hold.yaml": "" } }
    steps:
      - { start: telo.yaml, recorded: { "*.create": !has [!some { every: !duration 3600s }] } }
      - invoke: wrap
        inputs: { grace: !duration 1s, to: "https://b.test/x" }
        returns: { home: !url "https://a.test/home" }
        recorded: { "*.invoke": !has [{ wait: !duration 120s, grace: !duration 1s, to: !url "https://b.test/x" }] }

  - id: value-types-refused
    title: Computed text is not decoded for it, and a Url that does not build has the direction's code
    clauses: [contract.values.decode.never-computed, contract.values.refusal.direction-code]
    control: value-types
    steps:
      - start: telo.yaml
      - { invoke: wrap, inputs: { grace: 1s, to: "https://b.test/x" }, fails: ERR_INPUT_INVALID }
      - { invoke: wrap, inputs: { grace: !duration 1s, to: nowhere }, fails: { code: ERR_INPUT_INVALID, mentions: [ERR_URL_INVALID] } }

  - id: unreadable-field
    title: Unreadable text in its field is refused
    clauses: [contract.values.decode.unread-left-as-written]
    control: value-types
    edit: { lib.yaml: { "every: 3600s": "every: hourly" } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: any }
