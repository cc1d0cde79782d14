# Which contract an argument map is decoded by.
format: 1
requires: [plain-encoding]
files:
  sinks.yaml: |
    kind: Telo.Library
    metadata: { name: Sinks }
    exports: { kinds: [Sink], resources: [sink] }
    ---
    kind: Telo.Definition
    metadata: { name: Sink }
    capability: Telo.Invocable
    controllers: [probe:Echo]
    schema: { type: object, properties: { inputType: { x-telo-ref: { kind: Telo.Type, use: schema } } } }
    inputType: { type: object, properties: { wait: { x-telo-type: Telo.Duration } } }
    ---
    { kind: Self.Sink, metadata: { name: sink } }
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports:
      Sinks: ./sinks.yaml
      Holding: ./kit/hold.yaml
      Flow: ./kit/steps.yaml
cases:
  - id: imported
    title: Arguments are decoded by the contract of a resource that an import exports
    clauses: [contract.values.decode.argument-map]
    append:
      telo.yaml: |
        { kind: Holding.Hold, metadata: { name: holder }, target: !ref Sinks.sink, inputs: { wait: 1s } }
        ---
        kind: Flow.Steps
        metadata: { name: flow }
        steps: [{ name: call, invoke: !ref Sinks.sink, inputs: { wait: 2s } }]
        outputs: { wait: !cel "steps.call.result.wait" }
    steps: &decoded
      - start: telo.yaml
      - { invoke: holder, returns: { wait: !duration 1s } }
      - { invoke: flow, returns: { wait: !duration 2s } }

  - id: import-takes-a-resource
    title: They are decoded when that import waits for a resource of the caller's module
    clauses: [contract.values.decode.argument-map]
    from: imported
    append:
      telo.yaml: |
        { kind: Basic.Echo, metadata: { name: lent } }
    edit:
      sinks.yaml:
        'exports:': "imports: { Basic: ./kit/basic.yaml }\nresources: { given: { kind: Basic.Echo } }\nexports:"
      telo.yaml:
        './sinks.yaml': "{ source: ./sinks.yaml, resources: { given: !ref lent } }\n  Basic: ./kit/basic.yaml"
    steps: *decoded

  - id: re-exported
    title: They are decoded when the callee is two imports away
    clauses: [contract.values.decode.argument-map, contract.base.exports]
    from: imported
    files:
      outer.yaml: |
        kind: Telo.Library
        metadata: { name: Outer }
        imports: { Inner: ./sinks.yaml }
        exports: { resources: [Inner.sink] }
    edit: { telo.yaml: { ./sinks.yaml: ./outer.yaml } }
    steps: *decoded

  - id: declared-later
    title: They are decoded when the callee is declared after its callers, and inherits its contract
    clauses: [contract.values.decode.argument-map]
    from: imported
    append:
      sinks.yaml: |
        { kind: Telo.Definition, metadata: { name: Child }, extends: Self.Sink, schema: { type: object } }
      telo.yaml: |
        { kind: Sinks.Child, metadata: { name: late } }
    edit:
      sinks.yaml: { '[Sink]': '[Child]' }
      telo.yaml: { 'target: !ref Sinks.sink': 'target: !ref late', 'invoke: !ref Sinks.sink': 'invoke: !ref late' }
    steps: *decoded

  - id: resource-input
    title: A library decodes the arguments for a resource that its importer hands it
    clauses: [contract.values.decode.argument-map]
    files:
      user.yaml: |
        kind: Telo.Library
        metadata: { name: User }
        imports: { Sinks: ./sinks.yaml, Holding: ./kit/hold.yaml }
        resources: { given: { kind: Sinks.Sink } }
        exports: { resources: [caller] }
        ---
        { kind: Holding.Hold, metadata: { name: caller }, target: !ref given, inputs: { wait: 3s } }
    append:
      telo.yaml: |
        { kind: Sinks.Sink, metadata: { name: lent } }
        ---
        { kind: Holding.Hold, metadata: { name: entry }, target: !ref User.caller }
    edit: { telo.yaml: { './sinks.yaml': "./sinks.yaml\n  User: { source: ./user.yaml, resources: { given: !ref lent } }" } }
    steps:
      - start: telo.yaml
      - { invoke: entry, returns: { wait: !duration 3s } }

  - id: each-its-own
    title: Each step is decoded by its own callee, whose own contract comes before its kind's and its namesake's
    clauses: [contract.values.decode.argument-map, contract.values.decode.only-listed-sites]
    append:
      telo.yaml: |
        kind: Telo.JsonSchema
        metadata: { name: Own }
        schema:
          type: object
          $defs: { Key: { x-telo-type: Telo.Bytes } }
          properties: { wait: { type: string }, key: { $ref: "#/$defs/Key" } }
        ---
        { kind: Sinks.Sink, metadata: { name: own }, inputType: !ref Own }
        ---
        { kind: Sinks.Sink, metadata: { name: sink }, inputType: !ref Own }
        ---
        kind: Flow.Steps
        metadata: { name: both }
        steps:
          - { name: first, invoke: !ref Sinks.sink, inputs: { wait: 1s, key: AAEC } }
          - { name: second, invoke: !ref own, inputs: { wait: 1s, key: AAEC } }
          - { name: third, invoke: !ref sink, inputs: { wait: 1s, key: AAEC } }
        outputs: { all: !cel "[dyn(steps.first.result), dyn(steps.second.result), dyn(steps.third.result)]" }
    steps:
      - start: telo.yaml
      - invoke: both
        returns: { all: [{ wait: !duration 1s, key: AAEC }, { wait: 1s, key: !bytes AAEC }, { wait: 1s, key: !bytes AAEC }] }

  - id: replaced-contract
    title: A child that replaces its contract has its arguments decoded by the replacement
    clauses: [contract.values.decode.argument-map]
    append:
      sinks.yaml: |
        kind: Telo.Definition
        metadata: { name: Child }
        extends: Self.Sink
        schema: { type: object }
        inputType: { type: object, properties: { pause: { x-telo-type: Telo.Duration }, wait: { type: string } } }
        inputs: { wait: !cel "inputs.pause", note: !cel "inputs.wait" }
      telo.yaml: |
        { kind: Sinks.Child, metadata: { name: child } }
        ---
        { kind: Holding.Hold, metadata: { name: entry }, target: !ref child, inputs: { pause: 3s, wait: 4s } }
    edit: { sinks.yaml: { '[Sink]': '[Child]' } }
    steps:
      - start: telo.yaml
      - { invoke: entry, returns: { wait: !duration 3s, note: 4s } }

  - id: template-callee
    title: Arguments are decoded by a template's inputType, and not by its outputType
    clauses: [contract.values.decode.argument-map]
    append:
      sinks.yaml: |
        kind: Telo.Definition
        metadata: { name: Front }
        capability: Telo.Invocable
        schema: { type: object }
        inputType: { type: object, properties: { wait: { x-telo-type: Telo.Duration }, note: {} } }
        outputType: { type: object, properties: { note: { x-telo-type: Telo.Duration } } }
        resources: [{ kind: Self.Sink, metadata: { name: inner } }]
        invoke: !ref inner
        result: { note: !cel "result.wait" }
      telo.yaml: |
        { kind: Holding.Hold, metadata: { name: entry }, target: { kind: Sinks.Front }, inputs: { wait: 3s, note: 4s } }
    edit: { sinks.yaml: { '[Sink]': '[Front]' } }
    steps:
      - start: telo.yaml
      - { invoke: entry, returns: { note: !duration 3s }, recorded: { inner.invoke: [{ wait: !duration 3s, note: 4s }] } }

  - id: typed-node
    title: Arguments are decoded through a contract node that the callee's declaration types
    clauses: [contract.values.decode.argument-map]
    append:
      sinks.yaml: |
        kind: Telo.Definition
        metadata: { name: Gate }
        capability: Telo.Invocable
        controllers: [probe:Echo]
        schema: { type: object, properties: { model: { x-telo-ref: { kind: Telo.Type, use: schema } } } }
        inputType: { type: object, properties: { data: { x-telo-value-schema-from: model } } }
      telo.yaml: |
        kind: Sinks.Gate
        metadata: { name: gate }
        model: { kind: Telo.JsonSchema, schema: { type: object, properties: { wait: { x-telo-type: Telo.Duration } } } }
        ---
        { kind: Holding.Hold, metadata: { name: entry }, target: !ref gate, inputs: { data: { wait: 3s } } }
    edit: { sinks.yaml: { '[Sink]': '[Gate]' } }
    steps:
      - start: telo.yaml
      - { invoke: entry, returns: { data: { wait: !duration 3s } } }

  - id: scoped
    title: A step's arguments are decoded by a callee that exists only while its scope runs
    clauses: [contract.values.decode.argument-map]
    requires: [scopes]
    append:
      telo.yaml: |
        kind: Flow.Steps
        metadata: { name: flow }
        with: [{ kind: Sinks.Sink, metadata: { name: local } }]
        steps: [{ name: call, invoke: !ref local, inputs: { wait: 2s } }]
        outputs: { wait: !cel "steps.call.result.wait" }
    steps:
      - start: telo.yaml
      - { invoke: flow, returns: { wait: !duration 2s } }
      - { invoke: flow, returns: { wait: !duration 2s } }

  - id: inline-caller
    title: The arguments of a caller that is itself declared in a slot are decoded
    clauses: [contract.values.decode.argument-map]
    append:
      telo.yaml: |
        kind: Holding.Hold
        metadata: { name: entry }
        target: { kind: Holding.Hold, target: !ref Sinks.sink, inputs: { wait: 1s } }
    steps:
      - start: telo.yaml
      - { invoke: entry, returns: { wait: !duration 1s } }

  - id: scoped-caller
    title: So are those of a caller that is declared in a scope
    clauses: [contract.values.decode.argument-map]
    append:
      telo.yaml: |
        kind: Holding.HoldScoped
        metadata: { name: entry }
        with: [{ kind: Holding.Hold, metadata: { name: local }, target: !ref Sinks.sink, inputs: { wait: 1s } }]
        target: local
    steps:
      - start: telo.yaml
      - { invoke: entry, returns: { wait: !duration 1s } }

  - id: shared-library
    title: Arguments are decoded by a callee that a shared library exports
    clauses: [contract.values.decode.argument-map]
    from: imported
    edit: { sinks.yaml: { 'exports:': "lifecycle: shared\nexports:" } }
    steps: *decoded

  - id: resource-input-with-own-contract
    title: A resource that an importer hands over decodes by its own contract, before its kind's
    clauses: [contract.values.decode.argument-map]
    from: resource-input
    edit:
      user.yaml: { 'wait: 3s': 'wait: 3s, key: AAEC' }
      telo.yaml:
        '{ name: lent }': >-
          { name: lent }, inputType: { kind: Telo.JsonSchema, schema: { type: object, properties: {
          wait: { x-telo-type: Telo.Duration }, key: { x-telo-type: Telo.Bytes } } } }
    steps:
      - start: telo.yaml
      - { invoke: entry, returns: { wait: !duration 3s, key: !bytes AAEC } }

  - id: no-stand-in
    title: Where the callee's contract is absent or silent, neither its fields, its ancestor, the slot's kind nor the caller's contract decodes
    clauses: [contract.values.decode.argument-map, contract.values.decode.only-listed-sites]
    append:
      sinks.yaml: |
        kind: Telo.Definition
        metadata: { name: Tuned }
        capability: Telo.Invocable
        controllers: [probe:Echo]
        schema: { type: object, properties: { wait: { x-telo-type: Telo.Duration } } }
        ---
        kind: Telo.Definition
        metadata: { name: Apart }
        extends: Self.Sink
        controllers: [probe:Echo]
        schema: { type: object, properties: { wait: { x-telo-type: Telo.Duration } } }
        inputType: { type: object, additionalProperties: true, properties: { key: { x-telo-type: Telo.Bytes } } }
        ---
        kind: Telo.Definition
        metadata: { name: Caller }
        capability: Telo.Invocable
        controllers: [probe:Hold]
        schema:
          type: object
          properties: { target: { x-telo-ref: { kind: [Self.Sink, Self.Tuned], use: call, inputs: /inputs } }, inputs: { type: object } }
        inputType: { type: object, properties: { wait: { x-telo-type: Telo.Duration } } }
      telo.yaml: |
        { kind: Sinks.Tuned, metadata: { name: tuned }, wait: 1s }
        ---
        { kind: Sinks.Apart, metadata: { name: apart }, wait: 1s }
        ---
        { kind: Sinks.Caller, metadata: { name: absent }, target: !ref tuned, inputs: { wait: 2s } }
        ---
        { kind: Sinks.Caller, metadata: { name: silent }, target: !ref apart, inputs: { wait: 3s, key: AAEC } }
        ---
        { kind: Holding.Hold, metadata: { name: relay }, target: !ref Sinks.sink, inputs: { wait: 4s } }
        ---
        kind: Flow.Steps
        metadata: { name: flow }
        inputType: { kind: Telo.JsonSchema, schema: { type: object, properties: { wait: { x-telo-type: Telo.Duration } } } }
        steps:
          - { name: first, invoke: !ref relay, inputs: { wait: 5s } }
          - { name: second, invoke: !ref Sinks.sink, inputs: &same { wait: 6s } }
          - { name: third, invoke: !ref tuned, inputs: *same }
          - { name: fourth, invoke: !ref apart, inputs: *same }
    edit: { sinks.yaml: { '[Sink]': '[Tuned, Apart, Caller]' } }
    steps:
      - start: telo.yaml
      - { invoke: absent, returns: { wait: 2s } }
      - { invoke: silent, returns: { wait: 3s, key: !bytes AAEC } }
      - invoke: flow
        recorded:
          relay.invoke: [{ wait: 5s }]
          sink.invoke: [{ wait: !duration 4s }, { wait: !duration 6s }]
          tuned.invoke: [{ wait: 6s }]
          apart.invoke: [{ wait: 6s }]

  - id: contract-forms
    title: A kind's contract decodes when it is inline or names a shape that the caller has a namesake of, and beside an instance's outputType
    clauses: [contract.values.decode.argument-map]
    append:
      sinks.yaml: |
        { kind: Telo.JsonSchema, metadata: { name: Args }, schema: { type: object, properties: { it: { x-telo-type: Telo.Duration } } } }
        ---
        kind: Telo.Definition
        metadata: { name: Named }
        capability: Telo.Invocable
        controllers: [probe:Echo]
        schema: { type: object, properties: { outputType: { x-telo-ref: { kind: Telo.Type, use: schema } } } }
        inputType: !ref Args
        ---
        kind: Telo.Definition
        metadata: { name: Inline }
        capability: Telo.Invocable
        controllers: [probe:Echo]
        schema: { type: object }
        inputType: { kind: Telo.JsonSchema, schema: { type: object, properties: { it: { x-telo-type: Telo.Duration } } } }
      telo.yaml: |
        { kind: Telo.JsonSchema, metadata: { name: Args }, schema: { type: object, properties: { it: { x-telo-type: Telo.Bytes } } } }
        ---
        { kind: Holding.Hold, metadata: { name: local }, target: { kind: Sinks.Sink, inputType: !ref Args }, inputs: { it: 100s } }
        ---
        { kind: Holding.Hold, metadata: { name: far }, target: { kind: Sinks.Sink, inputType: !ref Sinks.Args }, inputs: { it: 100s } }
        ---
        { kind: Holding.Hold, metadata: { name: named }, target: { kind: Sinks.Named }, inputs: { it: 100s } }
        ---
        { kind: Holding.Hold, metadata: { name: inline }, target: { kind: Sinks.Inline }, inputs: { it: 100s } }
        ---
        kind: Holding.Hold
        metadata: { name: answering }
        target: { kind: Sinks.Named, outputType: { kind: Telo.JsonSchema, schema: { type: object } } }
        inputs: { it: 100s }
    edit: { sinks.yaml: { '[Sink], resources: [sink]': '[Sink, Named, Inline], resources: [Args]' } }
    steps:
      - start: telo.yaml
      - { invoke: local, returns: { it: !bytes 100s } }
      - { invoke: far, returns: &timed { it: !duration 100s } }
      - { invoke: named, returns: *timed }
      - { invoke: inline, returns: *timed }
      - { invoke: answering, returns: *timed }

  - id: template-lends-nothing
    title: A template with no contract has its caller's text as written, and an instance's own contract decodes it
    clauses: [contract.values.decode.argument-map, contract.values.decode.only-listed-sites]
    append:
      sinks.yaml: |
        kind: Telo.Definition
        metadata: { name: Front }
        capability: Telo.Invocable
        schema: { type: object, properties: { inputType: { x-telo-ref: { kind: Telo.Type, use: schema } } } }
        resources: [{ kind: Self.Sink, metadata: { name: inner } }]
        invoke: !ref inner
        inputs: { wait: 1s, given: !cel "dyn(inputs).wait" }
      telo.yaml: |
        { kind: Holding.Hold, metadata: { name: bare }, target: { kind: Sinks.Front }, inputs: { wait: 100s } }
        ---
        kind: Holding.Hold
        metadata: { name: typed }
        target:
          kind: Sinks.Front
          inputType: { kind: Telo.JsonSchema, schema: { type: object, properties: { wait: { x-telo-type: Telo.Bytes } } } }
        inputs: { wait: 100s }
    edit: { sinks.yaml: { '[Sink]': '[Front]' } }
    steps:
      - start: telo.yaml
      - { invoke: bare, returns: { wait: !duration 1s, given: 100s } }
      - { invoke: typed, returns: { wait: !duration 1s, given: !bytes 100s } }
