# A `Counter` has a controller, a `Front` has a body. Each stands inside other things.
format: 1
files:
  lib.yaml: |
    kind: Telo.Library
    metadata: { name: Lib }
    imports: { Basic: ./kit/basic.yaml, Holding: ./kit/hold.yaml }
    exports: { kinds: [Counter, Front], resources: [own] }
    ---
    { kind: Telo.JsonSchema, metadata: { name: Args }, schema: { type: object, properties: { count: { type: integer } } } }
    ---
    { kind: Telo.JsonSchema, metadata: { name: Result }, schema: { type: object, properties: { count: { maximum: 9 } } } }
    ---
    { kind: Telo.Definition, metadata: { name: Counter }, capability: Telo.Invocable, schema: { type: object }, inputType: !ref Args, outputType: !ref Result, controllers: [probe:Echo] }
    ---
    kind: Telo.Definition
    metadata: { name: Front }
    capability: Telo.Invocable
    schema: { type: object }
    inputType: !ref Args
    outputType: !ref Result
    resources: [{ kind: Basic.Echo, metadata: { name: inner } }]
    invoke: !ref inner
    ---
    { kind: Self.Counter, metadata: { name: own } }
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Lib: ./lib.yaml, Holding: ./kit/hold.yaml }
    ---
    { kind: Telo.JsonSchema, metadata: { name: Args }, schema: { type: object } }
    ---
    { kind: Telo.JsonSchema, metadata: { name: Result }, schema: { type: object } }
cases:
  - id: templates
    title: A template with a contract may be inline, scoped or another template's entry
    clauses: [contract.binding.at-creation, contract.binding.every-handoff]
    append:
      lib.yaml: |
        { kind: Telo.Definition, metadata: { name: Outer }, capability: Telo.Invocable, schema: { type: object }, resources: [{ kind: Self.Front, metadata: { name: middle } }], invoke: !ref middle }
      telo.yaml: |
        { kind: Holding.Hold, metadata: { name: inline }, target: { kind: Lib.Front } }
        ---
        { kind: Holding.HoldScoped, metadata: { name: scoped }, with: [{ kind: Lib.Front, metadata: { name: local } }], target: local }
        ---
        { kind: Lib.Outer, metadata: { name: outer } }
    edit: { lib.yaml: { "kinds: [": "kinds: [Outer, " } }
    steps:
      - start: telo.yaml
      - { invoke: inline, inputs: { count: 1 }, returns: { count: 1 } }
      - { invoke: scoped, inputs: { count: 1 }, returns: { count: 1 } }
      - { invoke: outer, inputs: { count: 1 }, returns: { count: 1 } }

  - id: templates-violations
    title: It is held to its own module's types in each of those places
    clauses: [contract.binding.at-creation, contract.binding.every-handoff, contract.forms.writer-scope]
    control: templates
    steps:
      - start: telo.yaml
      - { invoke: inline, inputs: { count: one }, fails: ERR_INPUT_INVALID }
      - { invoke: inline, inputs: { count: 10 }, fails: ERR_OUTPUT_INVALID }
      - { invoke: scoped, inputs: { count: one }, fails: ERR_INPUT_INVALID }
      - { invoke: scoped, inputs: { count: 10 }, fails: ERR_OUTPUT_INVALID }
      - { invoke: outer, inputs: { count: one }, fails: ERR_INPUT_INVALID }
      - { invoke: outer, inputs: { count: 10 }, fails: ERR_OUTPUT_INVALID }

  - id: within
    title: A resource with a contract may be inline in a template's entry, or in the scope of an inline resource
    clauses: [contract.binding.at-creation, contract.binding.every-handoff]
    append:
      lib.yaml: |
        kind: Telo.Definition
        metadata: { name: Outer }
        capability: Telo.Invocable
        schema: { type: object }
        resources: [{ kind: Holding.Hold, metadata: { name: relay }, target: { kind: Basic.Echo, inputType: !ref Args, outputType: !ref Result } }]
        invoke: !ref relay
      telo.yaml: |
        { kind: Lib.Outer, metadata: { name: outer } }
        ---
        kind: Holding.Hold
        metadata: { name: scoped }
        target: { kind: Holding.HoldScoped, with: [{ kind: Lib.Counter, metadata: { name: local } }], target: local }
    edit: { lib.yaml: { "kinds: [": "kinds: [Outer, " } }
    steps:
      - start: telo.yaml
      - { invoke: outer, inputs: { count: 1 }, returns: { count: 1 } }
      - { invoke: scoped, inputs: { count: 1 }, returns: { count: 1 } }

  - id: within-violations
    title: Both are validated in both directions
    clauses: [contract.binding.at-creation, contract.binding.every-handoff, contract.forms.writer-scope]
    control: within
    steps:
      - start: telo.yaml
      - { invoke: outer, inputs: { count: one }, fails: ERR_INPUT_INVALID }
      - { invoke: outer, inputs: { count: 10 }, fails: ERR_OUTPUT_INVALID }
      - { invoke: scoped, inputs: { count: one }, fails: ERR_INPUT_INVALID }
      - { invoke: scoped, inputs: { count: 10 }, fails: ERR_OUTPUT_INVALID }

  - id: far-and-shared
    title: A resource with a contract may be two imports away, in a shared library
    clauses: [contract.binding.every-handoff]
    files:
      front.yaml: |
        kind: Telo.Library
        metadata: { name: Shop }
        imports: { Lib: ./lib.yaml, Holding: ./kit/hold.yaml }
        exports: { resources: [relay] }
        ---
        { kind: Holding.Hold, metadata: { name: relay }, target: !ref Lib.own }
    append: { telo.yaml: "{ kind: Holding.Hold, metadata: { name: caller }, target: !ref Shop.relay }" }
    edit: { lib.yaml: { "exports:": "lifecycle: shared\nexports:" }, telo.yaml: { "Lib: ./lib.yaml": "Shop: ./front.yaml" } }
    steps:
      - start: telo.yaml
      - { invoke: caller, inputs: { count: 1 }, returns: { count: 1 } }

  - id: far-and-shared-violations
    title: It is validated in both directions
    clauses: [contract.binding.every-handoff]
    control: far-and-shared
    steps:
      - start: telo.yaml
      - { invoke: caller, inputs: { count: one }, fails: ERR_INPUT_INVALID }
      - { invoke: caller, inputs: { count: 10 }, fails: ERR_OUTPUT_INVALID }

  - id: far-violations
    title: So is one two imports away in a library that is not shared
    clauses: [contract.binding.every-handoff]
    control: far-and-shared
    edit: { lib.yaml: { "lifecycle: shared\n": "" } }
    steps:
      - start: telo.yaml
      - { invoke: caller, inputs: { count: one }, fails: ERR_INPUT_INVALID }
      - { invoke: caller, inputs: { count: 10 }, fails: ERR_OUTPUT_INVALID }

  - id: providers
    title: A provider's kind takes a bare name or an inline type, and a provider may be a template's entry
    clauses: [contract.verbs.provide, contract.forms.bare-name, contract.forms.inline, contract.binding.every-handoff]
    append:
      lib.yaml: |
        { kind: Telo.JsonSchema, metadata: { name: Level }, schema: { type: integer, maximum: 9 } }
        ---
        { kind: Telo.Definition, metadata: { name: Gauge }, capability: Telo.Provider, schema: { type: object, properties: { value: {} } }, outputType: Level, controllers: [probe:Constant] }
        ---
        { kind: Telo.Definition, metadata: { name: Dial }, capability: Telo.Provider, schema: { type: object, properties: { value: {} } }, outputType: { kind: Telo.JsonSchema, schema: { minimum: 0 } }, controllers: [probe:Constant] }
        ---
        kind: Telo.Definition
        metadata: { name: Outer }
        capability: Telo.Invocable
        schema: { type: object }
        resources: [{ kind: Self.Gauge, metadata: { name: gauge }, value: 3 }, { kind: Holding.HoldProvider, metadata: { name: relay }, target: !ref gauge }]
        invoke: !ref relay
      telo.yaml: |
        { kind: Lib.Outer, metadata: { name: outer } }
        ---
        { kind: Lib.Dial, metadata: { name: dial }, value: 4 }
    edit: { lib.yaml: { "kinds: [": "kinds: [Outer, Dial, " } }
    steps:
      - start: telo.yaml
      - { invoke: outer, returns: 3 }
      - { provide: dial, returns: 4 }

  - id: providers-violations
    title: Both are validated
    clauses: [contract.verbs.provide, contract.forms.bare-name, contract.forms.inline, contract.binding.every-handoff]
    control: providers
    edit: { lib.yaml: { "value: 3": "value: 10" }, telo.yaml: { "value: 4": "value: -1" } }
    steps:
      - start: telo.yaml
      - { invoke: outer, fails: ERR_OUTPUT_INVALID }
      - { provide: dial, fails: ERR_OUTPUT_INVALID }

  - id: reloaded-violations
    title: A provider that a reload rebuilds, and a resource and a template that it adds, are held to their kinds' contracts
    clauses: [contract.binding.at-creation]
    control: providers
    steps:
      - start: telo.yaml
      - { provide: dial, returns: 4 }
      - reload:
          edit: { telo.yaml: { "value: 4": "value: -1" } }
          append: { telo.yaml: "{ kind: Lib.Counter, metadata: { name: counter } }\n---\n{ kind: Lib.Front, metadata: { name: front } }" }
      - { provide: dial, fails: ERR_OUTPUT_INVALID }
      - { invoke: counter, inputs: { count: one }, fails: ERR_INPUT_INVALID }
      - { invoke: front, inputs: { count: 10 }, fails: ERR_OUTPUT_INVALID }

  - id: entry-lends-nothing
    title: A template with no contract has none, whatever its entry's is
    clauses: [contract.layering.absent]
    append:
      lib.yaml: |
        kind: Telo.Definition
        metadata: { name: Outer }
        capability: Telo.Invocable
        schema: { type: object }
        resources: [{ kind: Self.Counter, metadata: { name: inner } }]
        invoke: !ref inner
        inputs: { count: 1 }
        result: { count: 10 }
      telo.yaml: "{ kind: Lib.Outer, metadata: { name: outer } }"
    edit: { lib.yaml: { "kinds: [": "kinds: [Outer, " } }
    steps:
      - start: telo.yaml
      - { invoke: outer, inputs: { count: one }, returns: { count: 10 } }

  - id: entry-lends-no-direction
    title: Nor does an entry supply the result's contract of a template that provides, or the direction that a template leaves out
    clauses: [contract.layering.absent, contract.layering.per-direction, contract.verbs.provide]
    from: entry-lends-nothing
    append:
      lib.yaml: |
        kind: Telo.Definition
        metadata: { name: Source }
        capability: Telo.Provider
        schema: { type: object }
        resources: [{ kind: Self.Counter, metadata: { name: inner } }]
        provide: !ref inner
        inputs: { count: 1 }
        result: { count: 10 }
        ---
        kind: Telo.Definition
        metadata: { name: Answering }
        capability: Telo.Invocable
        schema: { type: object }
        outputType: { type: object }
        resources: [{ kind: Self.Counter, metadata: { name: inner } }]
        invoke: !ref inner
        inputs: { count: 1 }
      telo.yaml: |
        { kind: Lib.Source, metadata: { name: source } }
        ---
        { kind: Lib.Answering, metadata: { name: answering } }
    edit: { lib.yaml: { "kinds: [": "kinds: [Source, Answering, ", "name: Outer }": "name: Outer }\ninputType: { type: object }" } }
    steps:
      - start: telo.yaml
      - { provide: source, returns: { count: 10 } }
      - { invoke: outer, returns: { count: 10 } }
      - { invoke: answering, inputs: { count: one }, returns: !some { count: 1 } }

  - id: aliased-results
    title: A kind's outputType reads an alias in its own module, though the application has the same
    clauses: [contract.forms.import-alias]
    files:
      shop.yaml: |
        kind: Telo.Library
        metadata: { name: Shop }
        imports: { Lib: ./types.yaml }
        exports: { kinds: [Till] }
        ---
        { kind: Telo.Definition, metadata: { name: Till }, capability: Telo.Invocable, schema: { type: object }, outputType: !ref Lib.Result, controllers: [probe:Echo] }
      types.yaml: |
        kind: Telo.Library
        metadata: { name: Types }
        exports: { resources: [Result] }
        ---
        { kind: Telo.JsonSchema, metadata: { name: Result }, schema: { type: object } }
    append: { telo.yaml: "{ kind: Shop.Till, metadata: { name: till } }" }
    edit: { lib.yaml: { "[own]": "[Result]" }, telo.yaml: { ./lib.yaml: "./lib.yaml, Shop: ./shop.yaml" } }
    steps:
      - start: telo.yaml
      - { invoke: till, inputs: { count: 10 }, returns: { count: 10 } }

  - id: named-by-a-base
    title: A type that a base names is its own module's, though the application has one of that name
    clauses: [contract.forms.writer-scope, contract.base.inheritance]
    from: aliased-results
    append:
      shop.yaml: |
        { kind: Telo.JsonSchema, metadata: { name: Args }, schema: { type: object, properties: { tone: { default: warm } } } }
        ---
        { kind: Telo.Definition, metadata: { name: Child }, extends: Basic.Echo, schema: { type: object }, base: { inputType: !ref Args }, inputType: { type: object }, inputs: { id: 1 } }
      telo.yaml: "{ kind: Shop.Child, metadata: { name: child } }"
    edit: { shop.yaml: { "[Till]": "[Till, Child]", ./types.yaml: "./types.yaml, Basic: ./kit/basic.yaml" } }
    steps:
      - start: telo.yaml
      - { invoke: child, returns: { id: 1, tone: warm } }
