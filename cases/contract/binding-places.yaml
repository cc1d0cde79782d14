# A `Counter` takes an integer `count` and returns one of at most 9.
format: 1
files:
  lib.yaml: |
    kind: Telo.Library
    metadata: { name: Lib }
    imports: { Holding: ./kit/hold.yaml }
    exports: { kinds: [Counter] }
    ---
    kind: Telo.Definition
    metadata: { name: Counter }
    capability: Telo.Invocable
    schema: { type: object, properties: { label: {} } }
    inputType: { type: object, properties: { count: { type: integer } } }
    outputType: { type: object, properties: { count: { maximum: 9 } } }
    controllers: [probe:Echo]
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Lib: ./lib.yaml, Holding: ./kit/hold.yaml }
cases:
  - id: deep
    title: A resource may be inline in a list or in an inline resource, and scoped in a scope or in a template's entry
    clauses: [contract.binding.at-creation, contract.binding.every-handoff]
    append:
      lib.yaml: |
        kind: Telo.Definition
        metadata: { name: Fan }
        capability: Telo.Invocable
        schema: { type: object, properties: { target: { type: array, items: { x-telo-ref: { kind: Telo.Invocable, use: call } } } } }
        controllers: [probe:Hold]
        ---
        kind: Telo.Definition
        metadata: { name: Box }
        capability: Telo.Invocable
        schema: { type: object }
        resources: [{ kind: Holding.HoldScoped, metadata: { name: entry }, with: [{ kind: Self.Counter, metadata: { name: local } }], target: local }]
        invoke: !ref entry
      telo.yaml: |
        { kind: Lib.Fan, metadata: { name: listed }, target: [{ kind: Lib.Counter }] }
        ---
        { kind: Holding.Hold, metadata: { name: nested }, target: { kind: Holding.Hold, target: { kind: Lib.Counter } } }
        ---
        { kind: Lib.Box, metadata: { name: boxed } }
        ---
        kind: Holding.HoldScoped
        metadata: { name: scoped }
        with: [{ kind: Holding.HoldScoped, metadata: { name: middle }, with: [{ kind: Lib.Counter, metadata: { name: local } }], target: local }]
        target: middle
    edit: { lib.yaml: { "[Counter]": "[Counter, Fan, Box]" } }
    steps:
      - start: telo.yaml
      - { invoke: listed, inputs: &fits { count: 1 }, returns: *fits }
      - { invoke: nested, inputs: *fits, returns: *fits }
      - { invoke: boxed, inputs: *fits, returns: *fits }
      - { invoke: scoped, inputs: *fits, returns: *fits }

  - id: deep-violations
    title: Each of them is validated in both directions
    clauses: [contract.binding.at-creation, contract.binding.every-handoff]
    control: deep
    steps:
      - start: telo.yaml
      - { invoke: listed, inputs: &text { count: one }, fails: ERR_INPUT_INVALID }
      - { invoke: listed, inputs: &large { count: 10 }, fails: ERR_OUTPUT_INVALID }
      - { invoke: nested, inputs: *text, fails: ERR_INPUT_INVALID }
      - { invoke: nested, inputs: *large, fails: ERR_OUTPUT_INVALID }
      - { invoke: boxed, inputs: *text, fails: ERR_INPUT_INVALID }
      - { invoke: boxed, inputs: *large, fails: ERR_OUTPUT_INVALID }
      - { invoke: scoped, inputs: *text, fails: ERR_INPUT_INVALID }
      - { invoke: scoped, inputs: *large, fails: ERR_OUTPUT_INVALID }

  - id: heirs
    title: A kind that inherits its controller may be inline or scoped, with or without a base or a mapping
    clauses: [contract.binding.at-creation, contract.extends.inherited, contract.composition.inputs]
    append:
      lib.yaml: |
        { kind: Telo.Definition, metadata: { name: Heir }, extends: Self.Counter, schema: { type: object } }
        ---
        { kind: Telo.Definition, metadata: { name: Fixed }, extends: Self.Counter, schema: { type: object }, base: { label: fixed } }
        ---
        { kind: Telo.Definition, metadata: { name: Mapped }, extends: Self.Counter, schema: { type: object }, inputType: { type: object, properties: { word: { type: string } } }, inputs: { count: 1 } }
      telo.yaml: |
        { kind: Holding.Hold, metadata: { name: inlineHeir }, target: { kind: Lib.Heir } }
        ---
        { kind: Holding.Hold, metadata: { name: inlineFixed }, target: { kind: Lib.Fixed } }
        ---
        { kind: Holding.HoldScoped, metadata: { name: scopedHeir }, with: [{ kind: Lib.Heir, metadata: { name: local } }], target: local }
        ---
        { kind: Holding.HoldScoped, metadata: { name: scopedFixed }, with: [{ kind: Lib.Fixed, metadata: { name: local } }], target: local }
        ---
        { kind: Holding.HoldScoped, metadata: { name: scopedMapped }, with: [{ kind: Lib.Mapped, metadata: { name: local } }], target: local }
        ---
        { kind: Holding.Hold, metadata: { name: inlineMapped }, target: { kind: Lib.Mapped } }
    edit: { lib.yaml: { "[Counter]": "[Heir, Fixed, Mapped]" } }
    steps:
      - start: telo.yaml
      - { invoke: inlineHeir, inputs: *fits, returns: *fits }
      - { invoke: inlineFixed, inputs: *fits, returns: *fits }
      - { invoke: inlineMapped, inputs: { word: a }, returns: *fits }
      - { invoke: scopedHeir, inputs: *fits, returns: *fits }
      - { invoke: scopedFixed, inputs: *fits, returns: *fits }
      - { invoke: scopedMapped, inputs: { word: a }, returns: *fits }

  - id: heirs-violations
    title: Each of those is held to the contract that it inherits or declares
    clauses: [contract.binding.at-creation, contract.extends.inherited, contract.composition.inputs]
    control: heirs
    steps:
      - start: telo.yaml
      - { invoke: inlineHeir, inputs: *text, fails: ERR_INPUT_INVALID }
      - { invoke: inlineFixed, inputs: *large, fails: ERR_OUTPUT_INVALID }
      - { invoke: inlineMapped, inputs: { word: 1 }, fails: ERR_INPUT_INVALID }
      - { invoke: scopedHeir, inputs: *large, fails: ERR_OUTPUT_INVALID }
      - { invoke: scopedFixed, inputs: *text, fails: ERR_INPUT_INVALID }
      - { invoke: scopedMapped, inputs: { word: 1 }, fails: ERR_INPUT_INVALID }

  - id: namesakes
    title: Resources of one kind and name, in a module, in two scopes and in two templates, each have their own contract
    clauses: [contract.binding.at-creation, contract.layering.instance-first]
    append:
      telo.yaml: |
        { kind: Basic.Echo, metadata: { name: local }, inputType: { kind: Telo.JsonSchema, schema: { properties: { a: { default: 1 } } } } }
        ---
        { kind: Holding.HoldScoped, metadata: { name: first }, target: local, with: [{ kind: Basic.Echo, metadata: { name: local }, inputType: { kind: Telo.JsonSchema, schema: { properties: { b: { default: 2 } } } } }] }
        ---
        { kind: Holding.HoldScoped, metadata: { name: second }, target: local, with: [{ kind: Basic.Echo, metadata: { name: local } }] }
        ---
        { kind: Lib.Left, metadata: { name: left } }
        ---
        { kind: Lib.Right, metadata: { name: right } }
      lib.yaml: |
        { kind: Telo.Definition, metadata: { name: Left }, capability: Telo.Invocable, schema: { type: object }, invoke: !ref local, resources: [{ kind: Basic.Echo, metadata: { name: local }, inputType: { kind: Telo.JsonSchema, schema: { properties: { c: { default: 3 } } } } }] }
        ---
        { kind: Telo.Definition, metadata: { name: Right }, capability: Telo.Invocable, schema: { type: object }, invoke: !ref local, resources: [{ kind: Basic.Echo, metadata: { name: local } }] }
    edit:
      lib.yaml: { "[Counter]": "[Left, Right]", "imports: {": &basic "imports: { Basic: ./kit/basic.yaml," }
      telo.yaml: { "imports: {": *basic }
    steps:
      - start: telo.yaml
      - { invoke: first, returns: { b: 2 } }
      - { invoke: second, returns: {} }
      - { invoke: local, returns: { a: 1 } }
      - { invoke: left, returns: { c: 3 } }
      - { invoke: right, returns: {} }
      - { invoke: first, returns: { b: 2 } }

  # A runtime need not take an inline resource in these three places. The calls fail whatever it makes of one.
  - id: inline-in-a-base
    title: A resource that a base writes inline is no way around its contract
    clauses: [contract.binding.at-creation, contract.binding.every-handoff]
    control: deep
    append:
      lib.yaml: "{ kind: Telo.Definition, metadata: { name: Proxy }, extends: Holding.Hold, schema: { type: object }, base: { target: { kind: Self.Counter } } }"
      telo.yaml: "{ kind: Lib.Proxy, metadata: { name: caller } }"
    edit: { lib.yaml: { "Box]": "Box, Proxy]" } }
    steps: &refused
      - { start: telo.yaml, mayRefuse: true }
      - { invoke: caller, inputs: *text, fails: any }
      - { invoke: caller, inputs: *large, fails: any }

  - id: inline-at-an-import
    title: Nor is one that an import hands to its library
    clauses: [contract.binding.at-creation, contract.binding.every-handoff]
    control: deep
    files:
      user.yaml: |
        kind: Telo.Library
        metadata: { name: User }
        imports: { Lib: ./lib.yaml, Holding: ./kit/hold.yaml }
        resources: { lent: { kind: Lib.Counter } }
        exports: { resources: [relay] }
        ---
        { kind: Holding.Hold, metadata: { name: relay }, target: !ref lent }
    append: { telo.yaml: "{ kind: Holding.Hold, metadata: { name: caller }, target: !ref User.relay }" }
    edit: { telo.yaml: { ./lib.yaml: "./lib.yaml, User: { source: ./user.yaml, resources: { lent: { kind: Lib.Counter } } }" } }
    steps: *refused

  - id: inline-as-a-target
    title: Nor is one that a boot target calls
    clauses: [contract.binding.at-creation, contract.binding.every-handoff]
    control: deep
    append: { telo.yaml: "{ kind: Lib.Counter, metadata: { name: last } }" }
    edit:
      telo.yaml:
        "imports:": |-
          targets:
            - { invoke: { kind: Lib.Counter }, inputs: { count: !cel "dyn('one')" } }
            - { invoke: !ref last, inputs: { count: !cel "dyn('one')" } }
          imports:
    steps:
      - { start: telo.yaml, mayRefuse: true }
      - { run: targets, fails: any, recorded: { "*.invoke": [] } }
