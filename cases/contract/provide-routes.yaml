# `provide` has an output side and no input side, however the provider is made and reached.
format: 1
files:
  lib.yaml: |
    kind: Telo.Library
    metadata: { name: Lib }
    imports: { Basic: ./kit/basic.yaml }
    exports: { kinds: [Source, Heir, Fixed, Front] }
    ---
    kind: Telo.Definition
    metadata: { name: Source }
    capability: Telo.Provider
    schema: { type: object, properties: { value: {}, inputType: { x-telo-ref: { kind: Telo.Type, use: schema } } } }
    controllers: [probe:Constant]
    ---
    { kind: Telo.Definition, metadata: { name: Heir }, extends: Self.Source, schema: { type: object } }
    ---
    { kind: Telo.Definition, metadata: { name: Fixed }, extends: Self.Source, schema: { type: object }, base: { value: north } }
    ---
    kind: Telo.Definition
    metadata: { name: Front }
    capability: Telo.Provider
    schema: { type: object }
    resources: [{ kind: Basic.Constant, metadata: { name: inner }, value: north }]
    provide: !ref inner
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Lib: ./lib.yaml }
    ---
    { kind: Lib.Source, metadata: { name: source }, value: north }
    ---
    { kind: Lib.Source, metadata: { name: own }, value: {} }
    ---
    { kind: Lib.Heir, metadata: { name: heir }, value: north }
    ---
    { kind: Lib.Fixed, metadata: { name: fixed } }
    ---
    { kind: Lib.Front, metadata: { name: front } }
cases:
  - id: no-contract
    title: A provider, its heirs and a template each provide their value
    clauses: [contract.verbs.provide]
    steps:
      - start: telo.yaml
      - { provide: source, returns: north }
      - { provide: own, returns: {} }
      - { provide: heir, returns: north }
      - { provide: fixed, returns: north }
      - { provide: front, returns: north }

  # A runtime may refuse an inputType that no call can reach.
  - id: no-input-side
    title: An inputType that is a kind's, an instance's, inherited or a template's asks nothing of provide or of its result, and fills nothing
    clauses: [contract.verbs.provide, contract.layering.per-direction]
    control: no-contract
    edit:
      lib.yaml:
        "controllers:": "inputType: { type: object, required: [id], properties: { tone: { default: warm } } }\ncontrollers:"
        "provide:": "inputType: { type: object, required: [id], properties: { tone: { default: warm } } }\nprovide:"
      telo.yaml:
        "value: {}": "value: {}, inputType: { kind: Telo.JsonSchema, schema: { type: object, required: [key], properties: { tone: { default: calm } } } }"
    steps:
      - { start: telo.yaml, mayRefuse: true }
      - { provide: source, returns: north }
      - { provide: own, returns: {}, recorded: { own.provide: &bare !either [[], [!either [[], [null], ["(opaque)"], [!some { tone: !absent "" }]]]] } }
      - { provide: heir, returns: north, recorded: { heir.provide: *bare } }
      - { provide: fixed, returns: north, recorded: { fixed.provide: *bare } }
      - { provide: front, returns: north, recorded: { inner.invoke: !either [[], [null], [!some { tone: !absent "" }]] } }

  # A runtime may refuse a mapping of inputs that no call can reach.
  - id: mapped-inputs
    title: Nor does a child's mapping of its inputs
    clauses: [contract.verbs.provide]
    control: no-contract
    from: no-input-side
    append:
      lib.yaml: |
        kind: Telo.Definition
        metadata: { name: Mapped }
        extends: Self.Source
        schema: { type: object }
        inputType: { type: object, required: [key], properties: { key: {} } }
        inputs: { id: !cel "inputs.key", tone: loud }
      telo.yaml: "{ kind: Lib.Mapped, metadata: { name: mapped }, value: north }"
    edit: { lib.yaml: { "kinds: [": "kinds: [Mapped, " } }
    steps:
      - { start: telo.yaml, mayRefuse: true }
      - { provide: mapped, returns: north, recorded: { mapped.provide: *bare } }

  - id: far-providers
    title: A provider's result is normalized where it is lent, shared or included, and where a template is inherited, inline or scoped
    clauses: [contract.verbs.provide, contract.binding.every-handoff, contract.scalars.output-integer]
    files:
      lib.yaml: |
        kind: Telo.Library
        metadata: { name: Lib }
        imports: { Basic: ./kit/basic.yaml }
        lifecycle: shared
        exports: { kinds: [Gauge, Front, Heir, Fixed], resources: [common] }
        ---
        { kind: Telo.Abstract, metadata: { name: Level }, capability: Telo.Provider, schema: { type: object }, outputType: { type: integer, maximum: 9 } }
        ---
        { kind: Telo.Definition, metadata: { name: Gauge }, extends: Self.Level, schema: { type: object, properties: { value: {} } }, controllers: [probe:Constant] }
        ---
        { kind: Telo.Definition, metadata: { name: Front }, extends: Self.Level, schema: { type: object, properties: { label: {} } }, resources: [{ kind: Basic.Constant, metadata: { name: inner }, value: 3.0 }], provide: !ref inner }
        ---
        { kind: Telo.Definition, metadata: { name: Heir }, extends: Self.Front, schema: { type: object } }
        ---
        { kind: Telo.Definition, metadata: { name: Fixed }, extends: Self.Front, schema: { type: object }, base: { label: fixed } }
        ---
        { kind: Self.Gauge, metadata: { name: common }, value: 3.0 }
      user.yaml: |
        kind: Telo.Library
        metadata: { name: User }
        imports: { Lib: ./lib.yaml, Holding: ./kit/hold.yaml }
        resources: { lent: { kind: Lib.Gauge } }
        exports: { resources: [relay] }
        ---
        { kind: Holding.HoldProvider, metadata: { name: relay }, target: !ref lent }
      more.yaml: "{ kind: Lib.Gauge, metadata: { name: included }, value: 3.0 }"
      telo.yaml: |
        kind: Telo.Application
        metadata: { name: App }
        imports: { Lib: ./lib.yaml, Holding: ./kit/hold.yaml, User: { source: ./user.yaml, resources: { lent: !ref gauge } } }
        include: [./more.yaml]
        ---
        { kind: Lib.Gauge, metadata: { name: gauge }, value: 3.0 }
        ---
        { kind: Lib.Heir, metadata: { name: heir } }
        ---
        { kind: Lib.Fixed, metadata: { name: fixed } }
        ---
        { kind: Holding.Hold, metadata: { name: borrower }, target: !ref User.relay }
        ---
        { kind: Holding.HoldProvider, metadata: { name: sharer }, target: !ref Lib.common, via: resolve }
        ---
        { kind: Holding.HoldProvider, metadata: { name: inline }, target: { kind: Lib.Front } }
        ---
        { kind: Holding.HoldScoped, metadata: { name: scoped }, verb: provide, target: local, with: [{ kind: Lib.Front, metadata: { name: local } }] }
    steps:
      - start: telo.yaml
      - { provide: included, returns: !int 3 }
      - { provide: heir, returns: !int 3 }
      - { provide: fixed, returns: !int 3 }
      - { invoke: borrower, returns: !int 3 }
      - { invoke: sharer, returns: !int 3 }
      - { invoke: inline, returns: !int 3 }
      - { invoke: scoped, returns: !int 3 }

  - id: far-providers-violations
    title: Each of those results is validated
    clauses: [contract.verbs.provide, contract.binding.every-handoff, contract.errors.message]
    control: far-providers
    edit: { lib.yaml: { "maximum: 9": "maximum: 2" } }
    steps:
      - start: telo.yaml
      - { provide: included, fails: { code: ERR_OUTPUT_INVALID, mentions: [included] } }
      - { provide: heir, fails: { code: ERR_OUTPUT_INVALID, mentions: [heir] } }
      - { provide: fixed, fails: { code: ERR_OUTPUT_INVALID, mentions: [fixed] } }
      - { invoke: borrower, fails: ERR_OUTPUT_INVALID }
      - { invoke: sharer, fails: { code: ERR_OUTPUT_INVALID, mentions: [common] } }
      - { invoke: inline, fails: ERR_OUTPUT_INVALID }
      - { invoke: scoped, fails: { code: ERR_OUTPUT_INVALID, mentions: [local] } }
