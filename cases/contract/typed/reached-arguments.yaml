# Text in an argument map is decoded by what the callee's location reaches, whoever writes the call.
format: 1
requires: [plain-encoding]
files:
  lib.yaml: |
    kind: Telo.Library
    metadata: { name: Lib }
    exports: { kinds: [Gate] }
    ---
    kind: Telo.Definition
    metadata: { name: Gate }
    capability: Telo.Invocable
    controllers: [probe:Echo]
    schema: { type: object, properties: { model: { x-telo-ref: { kind: Telo.Type, use: schema } } } }
    inputType:
      type: object
      properties:
        data: { x-telo-value-schema-from: model }
        patch: { type: object, additionalProperties: { x-telo-value-schema-from: { from: model, member: "0#" } } }
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Lib: ./lib.yaml, Flow: ./kit/steps.yaml }
    targets: [{ invoke: !ref gate, inputs: { data: { wait: 90s }, patch: { wait: 90s } } }]
    ---
    { kind: Flow.Steps, metadata: { name: flow }, steps: [{ name: call, invoke: !ref gate, inputs: { data: { wait: 90s }, patch: { wait: 90s } } }] }
    ---
    { kind: Telo.JsonSchema, metadata: { name: Model }, schema: { type: object, properties: { wait: { x-telo-type: Telo.Duration } } } }
    ---
    { kind: Lib.Gate, metadata: { name: gate }, model: !ref Model }
    ---
    kind: Telo.Definition
    metadata: { name: Wrapper }
    capability: Telo.Invocable
    schema: { type: object }
    resources: [{ kind: Lib.Gate, metadata: { name: inner }, model: !ref Model }]
    invoke: !ref inner
    inputs: { data: { wait: 90s }, patch: { wait: 90s } }
    ---
    { kind: Self.Wrapper, metadata: { name: wrapper } }
cases:
  - id: every-caller
    title: A boot target, a step and a template each send the instance, whole and by member
    clauses: [contract.typed.through.scalars, contract.typed.when.as-held, contract.values.decode.argument-map]
    steps:
      - start: telo.yaml
      - { run: targets, recorded: { gate.invoke: [&decoded { data: { wait: !duration 90s }, patch: { wait: !duration 90s } }] } }
      - { invoke: flow, recorded: { gate.invoke: [*decoded] } }
      - { invoke: wrapper, returns: *decoded }

  # The definition holds the text, and only an instance knows the type.
  - id: forwarded-type
    title: A template's arguments are decoded by a type that its instance forwards to the entry
    clauses: [contract.typed.through.scalars, contract.values.decode.argument-map, contract.base.template-forwards]
    edit:
      telo.yaml:
        'schema: { type: object }': 'schema: { type: object, properties: { model: { x-telo-ref: { kind: Telo.Type, use: schema } } } }'
        'name: inner }, model: !ref Model': 'name: inner }, model: !cel "self.model"'
        'name: wrapper }': 'name: wrapper }, model: !ref Model'
    steps:
      - start: telo.yaml
      - { invoke: wrapper, returns: *decoded }
