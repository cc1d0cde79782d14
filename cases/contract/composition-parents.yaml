# Mapped children of parents that provide, run, hold other resources or have a body.
format: 1
files:
  lib.yaml: |
    kind: Telo.Library
    metadata: { name: Lib }
    imports: { Basic: ./kit/basic.yaml, Holding: ./kit/hold.yaml }
    exports: { kinds: [Child] }
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Lib: ./lib.yaml, Basic: ./kit/basic.yaml, Holding: ./kit/hold.yaml }
cases:
  - id: every-capability
    title: A mapped provider or invocable has its parent's state, members and lifecycle, whichever side it maps
    clauses: [contract.composition.same-instance]
    requires: [effects]
    append:
      lib.yaml: |
        { kind: Telo.Definition, metadata: { name: Parent }, capability: Telo.Invocable, schema: { type: object, properties: { state: { type: object } } }, controllers: [probe:Echo] }
        ---
        { kind: Telo.Definition, metadata: { name: Child }, extends: Basic.Provider, schema: { type: object }, outputType: { type: object }, result: { done: true } }
        ---
        { kind: Telo.Definition, metadata: { name: Inward }, extends: Self.Parent, schema: { type: object }, inputType: { type: object }, inputs: { id: 1 } }
        ---
        { kind: Telo.Definition, metadata: { name: Outward }, extends: Self.Parent, schema: { type: object }, outputType: { type: object }, result: { done: true } }
        ---
        { kind: Telo.Definition, metadata: { name: Heir }, extends: Self.Outward, schema: { type: object } }
        ---
        { kind: Self.Heir, metadata: { name: heir }, state: { at: 3 } }
      telo.yaml: |
        { kind: Lib.Child, metadata: { name: source }, value: 0, state: { at: 1 } }
        ---
        { kind: Lib.Inward, metadata: { name: inward }, state: { at: 2 } }
        ---
        { kind: Basic.Evaluate, metadata: { name: reader }, value: !cel "[resources.source.at, resources.inward.at, resources.Lib.heir.at]" }
        ---
        { kind: Holding.Hold, metadata: { name: first }, target: !ref inward, verb: identity, via: resolve }
        ---
        { kind: Holding.Hold, metadata: { name: second }, target: !ref Lib.heir, verb: identity }
    edit:
      lib.yaml: { "[Child]": "[Child, Inward], resources: [heir]" }
    steps:
      - start: telo.yaml
        recorded: { source.create: !has [!any ""], inward.create: !has [!any ""], heir.create: !has [!any ""], source.init: [null], inward.init: [null], heir.init: [null] }
      - { provide: source, returns: { done: true } }
      - { invoke: inward, returns: { id: 1 } }
      - { invoke: reader, returns: [1, 2, 3] }
      - { invoke: first, returns: { identity: "Echo:inward" } }
      - { invoke: second, returns: { identity: "Echo:heir" } }
      - { stop: true, recorded: { source.teardown: [null], inward.teardown: [null], heir.teardown: [null] } }

  # A runtime need not let a service declare a contract.
  - id: mapped-service
    title: A mapped service has its parent's state and lifecycle, and is run as its parent is
    clauses: [contract.composition.same-instance]
    control: every-capability
    append:
      lib.yaml: |
        { kind: Telo.Definition, metadata: { name: Daemon }, capability: Telo.Service, schema: { type: object, properties: { state: { type: object } } }, controllers: [probe:Echo] }
        ---
        { kind: Telo.Definition, metadata: { name: Server }, extends: Self.Daemon, schema: { type: object }, outputType: { type: object }, result: { done: !cel "result.done" } }
      telo.yaml: "{ kind: Lib.Server, metadata: { name: server }, state: { at: 4 } }"
    edit:
      lib.yaml: { "Inward]": "Inward, Server]" }
      telo.yaml: { "imports:": "targets: [!ref server]\nimports:", "heir.at]": "heir.at, resources.server.at]" }
    steps:
      - { start: telo.yaml, mayRefuse: true }
      - { run: targets, recorded: { server.run: [!any ""] } }
      - { invoke: reader, returns: [1, 2, 3, 4] }
      - { stop: true, recorded: { server.teardown: [null] } }

  - id: holders
    title: A mapped child keeps its parent's slots and scope, and a field named like a mapping stays the controller's
    clauses: [contract.composition.same-instance, contract.composition.inputs, contract.composition.result]
    append:
      lib.yaml: |
        kind: Telo.Definition
        metadata: { name: Child }
        extends: Holding.Hold
        schema: { type: object }
        inputType: { type: object, properties: { word: { type: string } } }
        outputType: { type: object, properties: { got: {} } }
        inputs: { text: !cel "inputs.word + '!'" }
        result: { got: !cel "result" }
        ---
        { kind: Telo.Definition, metadata: { name: Scoped }, extends: Holding.HoldScoped, schema: { type: object }, inputType: { type: object }, inputs: { word: scoped } }
      telo.yaml: |
        { kind: Lib.Child, metadata: { name: outer }, target: !ref child, inputs: { word: written } }
        ---
        { kind: Lib.Child, metadata: { name: child }, target: !ref echo }
        ---
        { kind: Lib.Scoped, metadata: { name: scoped }, with: [{ kind: Lib.Child, metadata: { name: local }, target: !ref echo }], target: local }
        ---
        { kind: Holding.Hold, metadata: { name: early }, target: !ref child, inputs: { word: soon }, atInit: true }
        ---
        { kind: Basic.Echo, metadata: { name: echo } }
    edit: { lib.yaml: { "[Child]": "[Child, Scoped]" } }
    steps:
      - { start: telo.yaml, order: [echo.init, child.init, outer.init], recorded: { early.result: [{ got: { text: soon! } }] } }
      - { invoke: outer, inputs: { word: hi }, returns: { got: { got: { text: written! } } }, recorded: { outer.invoke: [{ text: hi! }] } }
      - { invoke: scoped, returns: { got: { text: scoped! } } }

  - id: region-reads-mapped-inputs
    title: A field that the inherited controller evaluates reads the inputs as they were mapped
    clauses: [contract.composition.inputs, contract.base.listed-members]
    from: holders
    edit: { telo.yaml: { "word: written": "word: !cel inputs.text" } }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: outer, inputs: { word: hi }, returns: { got: { got: { text: hi!! } } } }

  - id: field-is-no-mapping
    title: A field named inputs in the parent's schema does not stand for the mapping
    clauses: [contract.mapping.inputs-required, contract.mapping.never-silent]
    control: holders
    edit: { lib.yaml: { ", inputs: { word: scoped }": "" }, telo.yaml: { "target: local": "target: local, inputs: { word: scoped }" } }
    steps:
      - { check: lib.yaml, reports: any, also: [CONTRACT_MISSING_MAPPING] }
      - { start: telo.yaml, orStatic: any }
      - { invoke: scoped, fails: { code: any, orAtStart: any } }

  - id: bodies
    title: A mapped child of a template has its entries once, and one of a template that provides maps the result
    clauses: [contract.composition.same-instance, contract.composition.result, contract.verbs.provide]
    requires: [effects]
    append:
      lib.yaml: |
        { kind: Telo.Definition, metadata: { name: Front }, capability: Telo.Invocable, schema: { type: object }, resources: [{ kind: Basic.Echo, metadata: { name: inner } }], invoke: !ref inner }
        ---
        { kind: Telo.Definition, metadata: { name: Child }, extends: Self.Front, schema: { type: object }, inputType: { type: object }, inputs: { id: 1 } }
        ---
        kind: Telo.Definition
        metadata: { name: Source }
        capability: Telo.Provider
        schema: { type: object }
        outputType: { type: object, properties: { count: { type: integer } } }
        resources: [{ kind: Basic.Constant, metadata: { name: fixed }, value: { count: 3 } }]
        provide: !ref fixed
        ---
        { kind: Telo.Definition, metadata: { name: Sized }, extends: Self.Source, schema: { type: object }, outputType: { type: object }, result: { size: !cel "result.count" } }
      telo.yaml: |
        { kind: Lib.Child, metadata: { name: child } }
        ---
        { kind: Lib.Sized, metadata: { name: sized } }
    edit: { lib.yaml: { "[Child]": "[Child, Sized]" } }
    steps:
      - { start: telo.yaml, recorded: { "*.init": [null, null] } }
      - { invoke: child, returns: { id: 1 } }
      - { provide: sized, returns: { size: 3 } }
      - { stop: true, recorded: { "*.teardown": [null, null] } }

  - id: made-again
    title: A mapped child is mapped once for a boot target, in each import of its library, and after a reload
    clauses: [contract.composition.inputs, contract.composition.result, contract.composition.same-instance]
    append:
      lib.yaml: |
        kind: Telo.Definition
        metadata: { name: Child }
        extends: Basic.Echo
        schema: { type: object }
        inputType: { type: object, properties: { text: { type: string } } }
        outputType: { type: object }
        inputs: { text: !cel "inputs.text + 'a'" }
        result: { text: !cel "result.text + 'b'" }
      telo.yaml: |
        { kind: Lib.Child, metadata: { name: child }, mutate: false }
        ---
        { kind: Again.Child, metadata: { name: second } }
    edit: { telo.yaml: { "imports: {": "targets: [{ invoke: !ref child, inputs: { text: x } }]\nimports: { Again: ./lib.yaml," } }
    steps:
      - start: telo.yaml
      - { run: targets, recorded: { child.invoke: [{ text: xa }] } }
      - { invoke: second, inputs: { text: y }, returns: { text: yab } }
      - reload: { edit: { telo.yaml: { ", mutate: false": "" } } }
      - { invoke: child, inputs: { text: z }, returns: { text: zab } }
      - { invoke: second, inputs: { text: y }, returns: { text: yab } }

  - id: unmapped-service
    title: A service that replaces outputType, here with an inline type, needs result
    clauses: [contract.mapping.result-required]
    control: every-capability
    from: mapped-service
    edit: { lib.yaml: { 'outputType: { type: object }, result: { done: !cel "result.done" }': "outputType: { kind: Telo.JsonSchema, schema: { type: object } }" } }
    steps:
      - { check: lib.yaml, reports: any, also: [CONTRACT_MISSING_MAPPING] }

  - id: unmapped-in-a-scope
    title: An unmapped replacement is refused where the kind's only instance is in a scope
    clauses: [contract.mapping.never-silent]
    control: holders
    append:
      lib.yaml: |
        { kind: Telo.Definition, metadata: { name: Bare }, extends: Basic.Echo, schema: { type: object }, inputType: {} }
    edit:
      lib.yaml: { "Scoped]": "Scoped, Bare]" }
      telo.yaml: { "Lib.Child, metadata: { name: local }, target: !ref echo": "Lib.Bare, metadata: { name: local }" }
    steps:
      - { start: telo.yaml, orStatic: any }
      - { invoke: scoped, fails: { code: any, orAtStart: any }, recorded: { local.invoke: [] } }
      - { invoke: scoped, fails: any, recorded: { local.invoke: [] } }

  - id: lifecycle-everywhere
    title: A mapped child has its parent's lifecycle in a scope, inline and beneath two mappings, and is run beneath a base
    clauses: [contract.composition.same-instance]
    requires: [effects]
    append:
      lib.yaml: |
        { kind: Telo.Definition, metadata: { name: Parent }, capability: Telo.Runnable, schema: { type: object, properties: { state: { type: object }, failInit: { type: string } } }, controllers: [probe:Echo] }
        ---
        { kind: Telo.Definition, metadata: { name: Child }, extends: Self.Parent, schema: { type: object }, inputType: { type: object }, inputs: { id: 1 } }
        ---
        { kind: Telo.Definition, metadata: { name: Twice }, extends: Self.Child, schema: { type: object }, inputType: { type: object }, inputs: { id: 2 } }
        ---
        { kind: Telo.Definition, metadata: { name: Based }, extends: Self.Child, schema: { type: object }, base: { state: { at: 2 } }, inputType: { type: object }, inputs: { id: 3 } }
        ---
        { kind: Telo.Definition, metadata: { name: Called }, extends: Basic.Echo, schema: { type: object }, outputType: { type: object }, result: { done: true } }
      telo.yaml: |
        { kind: Lib.Twice, metadata: { name: twice }, state: { at: 1 } }
        ---
        { kind: Lib.Based, metadata: { name: based } }
        ---
        { kind: Basic.Evaluate, metadata: { name: reader }, value: !cel "[resources.twice.at, resources.based.at]" }
        ---
        { kind: Holding.Hold, metadata: { name: inline }, target: { kind: Lib.Called }, verb: identity }
        ---
        { kind: Holding.HoldScoped, metadata: { name: scoped }, with: [{ kind: Lib.Child, metadata: { name: task } }, { kind: Lib.Called, metadata: { name: local } }], targets: [task], target: local, verb: identity }
    edit:
      lib.yaml: { "[Child]": "[Child, Twice, Based, Called]" }
      telo.yaml: { "imports:": "targets: [!ref twice, !ref based]\nimports:" }
    steps:
      - start: telo.yaml
      - { run: targets, recorded: { twice.run: [!any ""], based.run: [!any ""] } }
      - { invoke: reader, returns: [1, 2] }
      - { invoke: inline, returns: { identity: !contains "Echo:" } }
      - { invoke: scoped, returns: { identity: !contains "Echo:" }, recorded: { task.run: [!any ""], local.init: [null] } }
      - { stop: true, recorded: { twice.teardown: [null], based.teardown: [null] } }

  - id: failed-init
    title: When the inherited controller's init fails, the start fails
    clauses: [contract.composition.same-instance]
    control: lifecycle-everywhere
    edit: { telo.yaml: { "state: { at: 1 }": "state: { at: 1 }, failInit: ERR_BUSY" } }
    steps:
      - { start: telo.yaml, fails: ERR_BUSY }

  - id: providers-with-their-own-type
    title: A provider that inherits its controller may write its own outputType, beneath a base, a mapping or both
    clauses: [contract.composition.result, contract.layering.instance-first, contract.verbs.provide]
    append:
      lib.yaml: |
        { kind: Telo.Definition, metadata: { name: Source }, capability: Telo.Provider, schema: { type: object, properties: { value: {} } }, controllers: [probe:Constant] }
        ---
        { kind: Telo.Definition, metadata: { name: Child }, extends: Self.Source, schema: { type: object, properties: { outputType: { x-telo-ref: { kind: Telo.Type, use: schema } } } }, outputType: { type: object }, result: { size: !cel "result.count" } }
        ---
        { kind: Telo.Definition, metadata: { name: Based }, extends: Self.Source, schema: { type: object, properties: { outputType: { x-telo-ref: { kind: Telo.Type, use: schema } } } }, base: { value: { size: 3 } } }
        ---
        kind: Telo.Definition
        metadata: { name: Both }
        extends: Self.Source
        schema: { type: object, properties: { outputType: { x-telo-ref: { kind: Telo.Type, use: schema } } } }
        base: { value: { count: 3 } }
        outputType: { type: object }
        result: { size: !cel "result.count" }
      telo.yaml: |
        { kind: Telo.JsonSchema, metadata: { name: Small }, schema: { type: object, properties: { size: { maximum: 9 } } } }
        ---
        { kind: Lib.Child, metadata: { name: mapped }, value: { count: 3 }, outputType: !ref Small }
        ---
        { kind: Lib.Based, metadata: { name: based }, outputType: !ref Small }
        ---
        { kind: Lib.Both, metadata: { name: both }, outputType: !ref Small }
    edit: { lib.yaml: { "[Child]": "[Child, Based, Both]" } }
    steps:
      - start: telo.yaml
      - { provide: mapped, returns: { size: 3 } }
      - { provide: based, returns: { size: 3 } }
      - { provide: both, returns: { size: 3 } }

  - id: providers-with-their-own-type-violations
    title: That type judges what each finally provides
    clauses: [contract.composition.result, contract.layering.instance-first, contract.verbs.provide]
    control: providers-with-their-own-type
    edit: { telo.yaml: { "maximum: 9": "maximum: 2" } }
    steps:
      - start: telo.yaml
      - { provide: mapped, fails: ERR_OUTPUT_INVALID }
      - { provide: based, fails: ERR_OUTPUT_INVALID }
      - { provide: both, fails: ERR_OUTPUT_INVALID }
