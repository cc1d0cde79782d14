# However a function reaches its holder, the call is bound to the function's own signature and not to the slot's.
# `Gauge` takes any number where `Meter` says integer, and returns an integer where `Meter` says number.
format: 1
files:
  lib.yaml: |
    kind: Telo.Library
    metadata: { name: Lib }
    exports: { kinds: [Meter, Gauge, Holder] }
    ---
    kind: Telo.Abstract
    metadata: { name: Meter }
    capability: Telo.Callable
    params: [{ name: size, schema: { type: integer, default: 1 }, optional: true }]
    returns: { schema: { type: number } }
    ---
    kind: Telo.Definition
    metadata: { name: Gauge }
    extends: Self.Meter
    schema: { type: object, properties: { does: {}, pick: {}, code: {}, message: {} } }
    params: [{ name: size, schema: { type: number, default: 2 }, optional: true }]
    returns: { schema: { type: integer } }
    controllers: [probe:Function]
    ---
    kind: Telo.Definition
    metadata: { name: Holder }
    capability: Telo.Invocable
    schema: { type: object, properties: { verb: {}, target: { x-telo-ref: { kind: Self.Meter, use: dependency } } } }
    controllers: [probe:Hold]
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Lib: ./lib.yaml }
    ---
    { kind: Lib.Gauge, metadata: { name: gauge }, pick: size }
    ---
    { kind: Lib.Holder, metadata: { name: holder }, verb: call, target: !ref gauge }
cases:
  - id: own-signature
    title: The default, the argument's type and the result's are the function's own
    clauses: [functions.slot.call-bound, contract.functions.call.bound-at-creation]
    steps:
      - start: telo.yaml
      - { invoke: holder, returns: !int 2, recorded: { gauge.call: [{ size: !double 2 }] } }
      - { invoke: holder, inputs: { size: 3 }, returns: !int 3, recorded: { gauge.call: [{ size: !double 3 }] } }

  - id: in-a-list
    title: An argument that only the slot's signature would refuse is passed on, and the result is judged, at a slot in a list too
    clauses: &bound [functions.slot.call-bound, contract.functions.call.bound-at-creation, contract.functions.call.refusal-data]
    control: own-signature
    edit:
      lib.yaml: { "{ x-telo-ref: { kind: Self.Meter, use: dependency } }": "{ type: array, items: { x-telo-ref: { kind: Self.Meter, use: dependency } } }" }
      telo.yaml: { "!ref gauge": "[!ref gauge]" }
    steps: &calls
      - start: telo.yaml
      - { invoke: holder, returns: !int 2, recorded: { gauge.call: [{ size: !double 2 }] } }
      - { invoke: holder, inputs: { size: 2.5 }, fails: { code: ERR_OUTPUT_INVALID, data: !some { function: !contains gauge } } }
      - { invoke: holder, inputs: { size: wide }, fails: { code: ERR_INPUT_INVALID, data: !some { function: !contains gauge } }, recorded: { gauge.call: [] } }

  - id: from-a-scope
    title: So it is for a function that the holder fetches from its scope by name
    clauses: *bound
    control: own-signature
    files:
      telo.yaml: |
        { kind: Telo.Application, metadata: { name: App }, imports: { Holding: ./kit/hold.yaml, Lib: ./lib.yaml } }
        ---
        { kind: Holding.HoldScoped, metadata: { name: holder }, verb: call, with: [{ kind: Lib.Gauge, metadata: { name: gauge }, pick: size }], target: gauge }
    steps: *calls

  - id: forwarded
    title: So it is for one that a template forwards to an entry
    clauses: *bound
    control: own-signature
    append:
      telo.yaml: |
        kind: Telo.Definition
        metadata: { name: Desk }
        capability: Telo.Invocable
        schema: { type: object, properties: { meter: { x-telo-ref: { kind: Lib.Meter, use: dependency } } } }
        resources: [{ kind: Lib.Holder, metadata: { name: entry }, verb: call, target: !cel "self.meter" }]
        invoke: !ref entry
    edit: { telo.yaml: { "Lib.Holder, metadata: { name: holder }, verb: call, target:": "Self.Desk, metadata: { name: holder }, meter:" } }
    steps: *calls

  - id: handed-to-a-library
    title: So it is for one that an import hands to a library
    clauses: *bound
    control: own-signature
    files:
      shop.yaml: |
        kind: Telo.Library
        metadata: { name: Shop }
        imports: { Lib: ./lib.yaml }
        resources: { meter: { kind: Lib.Meter, description: What measures. } }
        exports: { resources: [counter] }
        ---
        { kind: Lib.Holder, metadata: { name: counter }, verb: call, target: !ref meter }
    edit:
      telo.yaml:
        "imports: {": "imports: { Holding: ./kit/hold.yaml, Shop: { source: ./shop.yaml, resources: { meter: !ref gauge } },"
        "Lib.Holder, metadata: { name: holder }, verb: call, target: !ref gauge": "Holding.Hold, metadata: { name: holder }, target: !ref Shop.counter"
    steps: *calls

  - id: under-base
    title: So it is for one whose kind has a base, and a failure two kinds below the controller names its own instance
    clauses: [functions.slot.call-bound, contract.functions.call.inherited-once, contract.functions.error.held]
    control: own-signature
    append:
      telo.yaml: |
        { kind: Telo.Definition, metadata: { name: Preset }, extends: Lib.Gauge, schema: { type: object }, base: { pick: size } }
        ---
        { kind: Telo.Definition, metadata: { name: Heir }, extends: Lib.Gauge, schema: { type: object } }
        ---
        { kind: Telo.Definition, metadata: { name: Last }, extends: Self.Heir, schema: { type: object } }
        ---
        { kind: Self.Last, metadata: { name: stuck }, does: throw, code: STUCK, message: jammed }
        ---
        { kind: Lib.Holder, metadata: { name: other }, verb: call, target: !ref stuck }
    edit: { telo.yaml: { "Lib.Gauge, metadata: { name: gauge }, pick: size": "Self.Preset, metadata: { name: gauge }" } }
    steps:
      - start: telo.yaml
      - { invoke: holder, returns: !int 2, recorded: { gauge.call: [{ size: !double 2 }] } }
      - { invoke: holder, inputs: { size: 2.5 }, fails: ERR_OUTPUT_INVALID }
      - { invoke: holder, inputs: { size: wide }, fails: ERR_INPUT_INVALID }
      - { invoke: other, fails: { code: ERR_FUNCTION_FAILED, data: !some { function: !contains /stuck, code: STUCK, message: jammed } } }
