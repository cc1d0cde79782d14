# Further sites, referents and homes. Every walk here ends at a type that admits integers up to 9.
format: 1
files:
  kinds.yaml: |
    kind: Telo.Library
    metadata: { name: Kinds }
    exports: { kinds: [Source, Gate] }
    ---
    kind: Telo.Definition
    metadata: { name: Source }
    capability: Telo.Invocable
    controllers: [probe:Echo]
    schema:
      type: object
      properties:
        model: { x-telo-ref: { kind: Telo.Type, use: schema } }
        inputType: { x-telo-ref: { kind: Telo.Type, use: schema } }
        outputType: { x-telo-ref: { kind: Telo.Type, use: schema } }
    ---
    kind: Telo.Definition
    metadata: { name: Gate }
    capability: Telo.Invocable
    controllers: [probe:Echo]
    schema: { type: object, properties: { source: { x-telo-ref: { kind: Telo.Invocable, use: dependency } } } }
    inputType: { type: object, properties: { data: { x-telo-value-schema-from: /source/model } } }
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Kinds: ./kinds.yaml }
    ---
    { kind: Telo.JsonSchema, metadata: { name: Small }, schema: { type: integer, maximum: 9 } }
    ---
    { kind: Kinds.Source, metadata: { name: small }, model: !ref Small }
cases:
  - id: sites-fit
    title: A walk crosses a slot of several uses, enters a service or a mount, passes a resource that is no type, and ends at a referent's own contract
    clauses: [contract.typed.crossing.continues]
    append:
      telo.yaml: |
        { kind: Telo.Definition, metadata: { name: Server }, capability: Telo.Service, controllers: [probe:Echo], schema: { type: object, properties: { model: { type: object } } } }
        ---
        { kind: Telo.Definition, metadata: { name: Route }, capability: Telo.Mount, controllers: [probe:Echo], schema: { type: object, properties: { model: { type: object } } } }
        ---
        kind: Telo.Definition
        metadata: { name: Hub }
        capability: Telo.Invocable
        controllers: [probe:Echo]
        schema:
          type: object
          properties:
            mode: { type: string, enum: [hold, ask] }
            listed: { x-telo-ref: { kind: Telo.Invocable, use: [call, detached] } }
            chosen: { x-telo-ref: { kind: Telo.Invocable, use: { by: /mode, cases: { hold: dependency, ask: call } } } }
            server: { x-telo-ref: { kind: Telo.Service, use: dependency } }
            route: { x-telo-ref: { kind: Telo.Mount, use: dependency } }
            peer: { x-telo-ref: { kind: Telo.Invocable, use: dependency } }
            all: { type: array, items: { x-telo-ref: { kind: Telo.Invocable, use: dependency } } }
        inputType:
          type: object
          properties:
            all: { x-telo-value-schema-from: /all/*/model }
            listed: { x-telo-value-schema-from: /listed/model }
            chosen: { x-telo-value-schema-from: /chosen/model }
            server: { x-telo-value-schema-from: /server/model }
            route: { x-telo-value-schema-from: /route/model }
            asked: { x-telo-value-schema-from: /peer/inputType }
            made: { x-telo-value-schema-from: /peer/outputType }
        ---
        { kind: Telo.Definition, metadata: { name: Agent }, capability: Telo.Invocable, controllers: [probe:Echo], schema: { type: object, properties: { model: { x-telo-ref: { kind: Telo.Invocable, use: dependency } } } } }
        ---
        kind: Self.Hub
        metadata: { name: hub }
        mode: hold
        all: [{ kind: Self.Agent, model: !ref small }, !ref small]
        listed: !ref small
        chosen: !ref small
        server: { kind: Self.Server, model: { type: integer, maximum: 9 } }
        route: { kind: Self.Route, model: { type: integer, maximum: 9 } }
        peer: { kind: Kinds.Source, inputType: !ref Small, outputType: !ref Small }
    steps:
      - start: telo.yaml
      - { invoke: hub, inputs: &sites { all: 9, listed: 9, chosen: 9, server: 9, route: 9, asked: 9, made: 9 }, returns: *sites }

  - id: sites-misfit
    title: The type at the end of each of those walks is enforced
    clauses: [contract.typed.crossing.continues]
    control: sites-fit
    steps:
      - start: telo.yaml
      - { invoke: hub, inputs: { all: 10 }, fails: ERR_INPUT_INVALID }
      - { invoke: hub, inputs: { listed: 10 }, fails: ERR_INPUT_INVALID }
      - { invoke: hub, inputs: { chosen: 10 }, fails: ERR_INPUT_INVALID }
      - { invoke: hub, inputs: { server: 10 }, fails: ERR_INPUT_INVALID }
      - { invoke: hub, inputs: { route: 10 }, fails: ERR_INPUT_INVALID }
      - { invoke: hub, inputs: { asked: 10 }, fails: ERR_INPUT_INVALID }
      - { invoke: hub, inputs: { made: 10 }, fails: ERR_INPUT_INVALID }

  - id: nested-homes-fit
    title: A resource is typed inline in a step, in a scope or an entry, in an entry's scope, and by an inline or nested forward
    clauses: [contract.typed.when.as-held, contract.typed.crossing.continues]
    append:
      telo.yaml: |
        kind: Flow.Steps
        metadata: { name: step }
        steps: [{ name: call, invoke: { kind: Kinds.Gate, source: !ref small }, inputs: { data: !cel "inputs.data" } }]
        ---
        kind: Holding.HoldScoped
        metadata: { name: scope }
        target: local
        with: [{ kind: Kinds.Gate, metadata: { name: local }, source: { kind: Kinds.Source, model: !ref Small } }]
        ---
        kind: Telo.Definition
        metadata: { name: Inline }
        capability: Telo.Invocable
        schema: { type: object }
        resources: [{ kind: Holding.Hold, metadata: { name: relay }, target: { kind: Kinds.Gate, source: { kind: Kinds.Source, model: !ref Small } } }]
        invoke: !ref relay
        ---
        kind: Telo.Definition
        metadata: { name: Scoped }
        capability: Telo.Invocable
        schema: { type: object }
        resources: [{ kind: Holding.HoldScoped, metadata: { name: relay }, target: local, with: [{ kind: Kinds.Gate, metadata: { name: local }, source: !ref small }] }]
        invoke: !ref relay
        ---
        kind: Telo.Definition
        metadata: { name: Forward }
        capability: Telo.Invocable
        schema: { type: object, properties: { group: { type: object, properties: { to: { x-telo-ref: { kind: Telo.Invocable, use: dependency } } } } } }
        resources: [{ kind: Kinds.Gate, metadata: { name: inner }, source: !cel "self.group.to" }]
        invoke: !ref inner
        ---
        { kind: Self.Inline, metadata: { name: inline } }
        ---
        { kind: Self.Scoped, metadata: { name: scoped } }
        ---
        { kind: Self.Forward, metadata: { name: forward }, group: { to: { kind: Kinds.Source, model: !ref Small } } }
    edit: { telo.yaml: { ./kinds.yaml: './kinds.yaml, Holding: ./kit/hold.yaml, Flow: ./kit/steps.yaml' } }
    steps:
      - start: telo.yaml
      - { invoke: step, inputs: &nine { data: 9 } }
      - { invoke: scope, inputs: *nine, returns: *nine }
      - { invoke: inline, inputs: *nine, returns: *nine }
      - { invoke: scoped, inputs: *nine, returns: *nine }
      - { invoke: forward, inputs: *nine, returns: *nine }

  - id: nested-homes-misfit
    title: The reached type is enforced in each of those homes
    clauses: [contract.typed.when.as-held, contract.typed.crossing.continues]
    control: nested-homes-fit
    steps:
      - start: telo.yaml
      - { invoke: step, inputs: &ten { data: 10 }, fails: ERR_INPUT_INVALID }
      - { invoke: scope, inputs: *ten, fails: ERR_INPUT_INVALID }
      - { invoke: inline, inputs: *ten, fails: ERR_INPUT_INVALID }
      - { invoke: scoped, inputs: *ten, fails: ERR_INPUT_INVALID }
      - { invoke: forward, inputs: *ten, fails: ERR_INPUT_INVALID }

  - id: other-contracts-fit
    title: The contract of a child's, a template's or an inline instance is typed, and so are a middle kind's and a derived provider's
    clauses: [contract.typed.satisfies-reached-type]
    append:
      telo.yaml: |
        { kind: Telo.JsonSchema, metadata: { name: Args }, schema: { type: object, properties: { data: { x-telo-value-schema-from: model } } } }
        ---
        { kind: Telo.Definition, metadata: { name: Child }, extends: Kinds.Source, schema: { type: object } }
        ---
        { kind: Telo.Definition, metadata: { name: Middle }, extends: Self.Child, schema: { type: object }, inputType: !ref Args, inputs: { data: !cel "dyn(inputs.data)" } }
        ---
        kind: Telo.Definition
        metadata: { name: Last }
        extends: Self.Middle
        schema: { type: object }
        inputType: { type: object, properties: { data: {} } }
        inputs: { data: !cel "dyn(inputs.data)" }
        ---
        kind: Telo.Definition
        metadata: { name: Wrapper }
        capability: Telo.Invocable
        schema: { type: object, properties: { model: &type { x-telo-ref: { kind: Telo.Type, use: schema } }, inputType: *type } }
        resources: [{ kind: Kinds.Source, metadata: { name: inner } }]
        invoke: !ref inner
        ---
        kind: Telo.Definition
        metadata: { name: Setting }
        capability: Telo.Provider
        schema: { type: object, properties: { model: { x-telo-ref: { kind: Telo.Type, use: schema } }, value: {} } }
        outputType: !ref Args
        resources: [{ kind: Basic.Constant, metadata: { name: inner }, value: !cel "self.value" }]
        provide: !ref inner
        ---
        { kind: Telo.Definition, metadata: { name: Heir }, extends: Basic.Provider, schema: { type: object, properties: { model: { x-telo-ref: { kind: Telo.Type, use: schema } } } } }
        ---
        { kind: Self.Child, metadata: { name: child }, model: !ref Small, inputType: !ref Args }
        ---
        { kind: Self.Last, metadata: { name: last }, model: !ref Small }
        ---
        { kind: Self.Wrapper, metadata: { name: wrapper }, model: !ref Small, inputType: !ref Args }
        ---
        { kind: Holding.Hold, metadata: { name: inline }, target: { kind: Kinds.Source, model: !ref Small, inputType: !ref Args } }
        ---
        { kind: Self.Setting, metadata: { name: setting }, model: !ref Small, value: { data: 8 } }
        ---
        { kind: Self.Heir, metadata: { name: heir }, model: !ref Small, outputType: !ref Args, value: { data: 9 } }
    edit: { telo.yaml: { ./kinds.yaml: './kinds.yaml, Holding: ./kit/hold.yaml, Basic: ./kit/basic.yaml' } }
    steps:
      - start: telo.yaml
      - { invoke: child, inputs: *nine, returns: *nine }
      - { invoke: last, inputs: *nine, returns: *nine }
      - { invoke: wrapper, inputs: *nine, returns: *nine }
      - { invoke: inline, inputs: *nine, returns: *nine }
      - { provide: setting, returns: { data: 8 } }
      - { provide: heir, returns: *nine }

  - id: other-contracts-misfit
    title: The reached type is enforced on each of those contracts
    clauses: [contract.typed.satisfies-reached-type]
    control: other-contracts-fit
    edit: { telo.yaml: { 'maximum: 9': 'maximum: 7' } }
    steps:
      - start: telo.yaml
      - { invoke: child, inputs: *nine, fails: ERR_INPUT_INVALID }
      - { invoke: last, inputs: *nine, fails: ERR_INPUT_INVALID }
      - { invoke: wrapper, inputs: *nine, fails: ERR_INPUT_INVALID }
      - { invoke: inline, inputs: *nine, fails: ERR_INPUT_INVALID }
      - { provide: setting, fails: ERR_OUTPUT_INVALID }
      - { provide: heir, fails: ERR_OUTPUT_INVALID }

  - id: handed-over-fit
    title: A supplied resource leads on through a slot that only its own kind has, and a forwarded type keeps its writer's shapes
    clauses: [contract.typed.crossing.holder-scope, contract.typed.when.as-held, contract.typed.document.named-shape]
    files:
      lib.yaml: |
        kind: Telo.Library
        metadata: { name: Lib }
        imports: { Kinds: ./kinds.yaml }
        resources: { given: { kind: Kinds.Source } }
        exports: { kinds: [Wrapper], resources: [door] }
        ---
        { kind: Telo.JsonSchema, metadata: { name: Small }, schema: { type: string } }
        ---
        { kind: Kinds.Source, metadata: { name: small }, model: !ref Small }
        ---
        kind: Telo.Definition
        metadata: { name: Door }
        capability: Telo.Invocable
        controllers: [probe:Echo]
        schema: { type: object, properties: { source: { x-telo-ref: { kind: Kinds.Source, use: dependency } }, model: { x-telo-ref: { kind: Telo.Type, use: schema } } } }
        inputType: { type: object, properties: { data: { x-telo-value-schema-from: /source/next/model }, list: { x-telo-value-schema-from: model } } }
        ---
        { kind: Self.Door, metadata: { name: door }, source: !ref given }
        ---
        kind: Telo.Definition
        metadata: { name: Wrapper }
        capability: Telo.Invocable
        schema: { type: object, properties: { model: { x-telo-ref: { kind: Telo.Type, use: schema } } } }
        resources: [{ kind: Self.Door, metadata: { name: inner }, model: !cel "self.model" }]
        invoke: !ref inner
    append:
      telo.yaml: |
        { kind: Telo.Definition, metadata: { name: Link }, extends: Kinds.Source, schema: { type: object, properties: { next: { x-telo-ref: { kind: Telo.Invocable, use: dependency } } } } }
        ---
        { kind: Self.Link, metadata: { name: link }, next: !ref small }
        ---
        { kind: Holding.Hold, metadata: { name: caller }, target: !ref Lib.door }
        ---
        { kind: Lib.Wrapper, metadata: { name: wrapper }, model: { kind: Telo.JsonSchema, schema: { type: array, items: { $ref: "telo://Self/Small" } } } }
    edit: { telo.yaml: { ./kinds.yaml: './kinds.yaml, Holding: ./kit/hold.yaml, Lib: { source: ./lib.yaml, resources: { given: !ref link } }' } }
    steps:
      - start: telo.yaml
      - { invoke: caller, inputs: *nine, returns: *nine }
      - { invoke: wrapper, inputs: { list: [9] }, returns: { list: [9] } }

  - id: handed-over-misfit
    title: The importer's type is enforced in the library, by both routes
    clauses: [contract.typed.crossing.holder-scope, contract.typed.when.as-held, contract.typed.document.named-shape]
    control: handed-over-fit
    steps:
      - start: telo.yaml
      - { invoke: caller, inputs: *ten, fails: ERR_INPUT_INVALID }
      - { invoke: wrapper, inputs: { list: [10] }, fails: ERR_INPUT_INVALID }

  # Whether the child or its base mapping is the bound declaration, the consumer's `Small` has no part in it.
  - id: named-in-base
    title: A type that a base mapping names is never the consumer's namesake
    clauses: [contract.typed.yield.type-forms]
    control: handed-over-fit
    append:
      lib.yaml: "{ kind: Telo.Definition, metadata: { name: Fixed }, extends: Self.Door, schema: { type: object }, base: { model: !ref Small } }"
      telo.yaml: "{ kind: Lib.Fixed, metadata: { name: fixed } }"
    edit: { lib.yaml: { '[Wrapper]': '[Wrapper, Fixed]' } }
    steps:
      - { start: telo.yaml, mayRefuse: true }
      - { invoke: fixed, inputs: { list: text }, returns: { list: text } }
