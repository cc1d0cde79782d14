# Kinds that have no `throws:` here. A refusal gives one of them a block that it may not have.
format: 1
requires: [throws-ceiling]
files:
  lib.yaml: |
    kind: Telo.Library
    metadata: { name: Lib }
    ---
    { kind: Telo.Definition, metadata: { name: Store }, capability: Telo.Invocable, schema: { type: object }, controllers: [probe:Echo] }
    ---
    { kind: Self.Store, metadata: { name: store } }
    ---
    kind: Telo.Abstract
    metadata: { name: Flow }
    capability: Telo.Invocable
    schema: { type: object, properties: { steps: { type: array, items: { $ref: "telo://manifest#/$defs/Step" } } } }
    ---
    { kind: Telo.Abstract, metadata: { name: Outlet }, capability: Telo.Invocable, schema: { type: object } }
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Lib: ./lib.yaml }
cases:
  - id: no-block
    title: Both accept the kinds without a block
    clauses: [contract.throws.shape, contract.throws.abstract-literal]
    steps:
      - check: lib.yaml
      - start: telo.yaml

  - id: inherit-on-an-abstract-with-steps
    title: Both refuse inherit beside codes on an abstract, though its schema has a step body
    clauses: [contract.throws.abstract-literal]
    control: no-block
    edit: { lib.yaml: { "name: Flow }": "name: Flow }\nthrows: { inherit: true, codes: { BUSY: { description: Later. } } }" } }
    steps: &refused
      - { check: lib.yaml, reports: any, also: [SCHEMA_VIOLATION, THROWS_ON_NON_DISPATCH_CAPABILITY, CAPABILITY_UNKNOWN] }
      - { start: telo.yaml, orStatic: any, fails: any }

  - id: zero-beside-passthrough
    title: Both refuse codes that are a number, even zero in a passthrough block
    clauses: [contract.throws.shape]
    control: no-block
    edit: { lib.yaml: { "name: Store },": "name: Store }, throws: { passthrough: true, codes: 0 }," } }
    steps: *refused

  - id: empty-block-on-a-provider
    title: Both refuse a block with no key on a provider
    clauses: [contract.throws.capability]
    control: no-block
    edit: { lib.yaml: { "name: Store }, capability: Telo.Invocable": "name: Store }, throws: {}, capability: Telo.Provider" } }
    steps: *refused

  - id: callable-abstract
    title: Both refuse a list on a callable abstract
    clauses: [contract.throws.capability]
    control: no-block
    edit:
      lib.yaml:
        "Outlet }, capability: Telo.Invocable": "Outlet }, capability: Telo.Callable, params: [], returns: { schema: { type: string } }, throws: { codes: { BUSY: { description: Later. } } }"
    steps: *refused

  - id: third-partys-invocable
    title: Both refuse a list on a third party's capability that is named like a dispatchable one
    clauses: [contract.throws.capability]
    control: no-block
    append: { lib.yaml: "{ kind: Telo.Abstract, metadata: { name: Invocable } }" }
    edit: { lib.yaml: { "name: Store }, capability: Telo.Invocable": "name: Store }, throws: { codes: { BUSY: { description: Later. } } }, capability: Self.Invocable" } }
    steps: *refused

  - id: descendants
    title: Both accept descendants of every sort, two imports from the application
    clauses: [contract.throws.shape, contract.throws.capability, contract.throws.abstract-literal]
    files:
      lib.yaml: |
        kind: Telo.Library
        metadata: { name: Lib }
        exports: { kinds: [Store, Heir, Reader] }
        ---
        { kind: Telo.Abstract, metadata: { name: Store }, capability: Telo.Invocable, schema: { type: object }, inputType: { type: object }, throws: { codes: { BUSY: { description: Later. } } } }
        ---
        { kind: Telo.Definition, metadata: { name: Disk }, extends: Self.Store, schema: { type: object }, controllers: [probe:Echo] }
        ---
        { kind: Telo.Definition, metadata: { name: Heir }, extends: Self.Disk, schema: { type: object } }
        ---
        { kind: Telo.Definition, metadata: { name: Fixed }, extends: Self.Disk, schema: { type: object }, base: {}, inputType: { type: object }, inputs: { id: 1 } }
        ---
        { kind: Telo.Definition, metadata: { name: Relay }, extends: Self.Store, schema: { type: object, properties: { target: { x-telo-ref: { kind: Telo.Invocable, use: call } } } }, controllers: [probe:Hold] }
        ---
        { kind: Telo.Definition, metadata: { name: Source }, capability: Telo.Provider, schema: { type: object }, outputType: { type: object }, controllers: [probe:Constant] }
        ---
        { kind: Telo.Definition, metadata: { name: Reader }, capability: Telo.Provider, extends: Self.Source, schema: { type: object } }
        ---
        { kind: Telo.Definition, metadata: { name: Preset }, capability: Telo.Provider, extends: Self.Source, schema: { type: object }, base: {}, outputType: { type: object }, result: { id: 1 } }
        ---
        { kind: Self.Heir, metadata: { name: heir } }
      front.yaml: "{ kind: Telo.Library, metadata: { name: Front }, imports: { Lib: ./lib.yaml } }"
    edit: { telo.yaml: { "Lib: ./lib.yaml": "Front: ./front.yaml" } }
    steps:
      - check: lib.yaml
      - start: telo.yaml

  - id: number-on-an-heir
    title: Both refuse codes that are a number on a child that inherits its controller
    clauses: [contract.throws.shape]
    control: descendants
    edit: { lib.yaml: { "name: Heir },": "name: Heir }, throws: { codes: 3 }," } }
    steps: *refused

  - id: number-on-a-based-child
    title: Both refuse a block that is a number on an unused child with a base and a mapping
    clauses: [contract.throws.shape]
    control: descendants
    edit: { lib.yaml: { "name: Fixed },": "name: Fixed }, throws: 3," } }
    steps: *refused

  - id: number-beside-inherit
    title: Both refuse codes that are a number in an inheriting block, on a child with its own controller
    clauses: [contract.throws.shape]
    control: descendants
    edit: { lib.yaml: { "name: Relay },": "name: Relay }, throws: { inherit: true, codes: 3 }," } }
    steps: *refused

  - id: passthrough-on-an-extended-abstract
    title: Both refuse passthrough beside codes on an exported abstract that has a contract and implementations
    clauses: [contract.throws.abstract-literal]
    control: descendants
    edit: { lib.yaml: { "throws: { codes:": "throws: { passthrough: true, codes:" } }
    steps: *refused

  - id: list-on-a-providers-heir
    title: Both refuse a list on an unused provider that inherits its controller
    clauses: [contract.throws.capability]
    control: descendants
    edit: { lib.yaml: { "name: Reader },": "name: Reader }, throws: { codes: { BUSY: { description: Later., data: { type: object } } } }," } }
    steps: *refused

  - id: list-on-a-based-provider
    title: Both refuse a list on a provider with a base and an outputType of its own
    clauses: [contract.throws.capability]
    control: descendants
    edit: { lib.yaml: { "name: Preset },": "name: Preset }, throws: { codes: { BUSY: { description: Later. } } }," } }
    steps: *refused

  - id: list-on-an-executable
    title: Both refuse a list under Telo.Executable, which a slot may name for the two capabilities and is neither
    clauses: [contract.throws.capability]
    control: no-block
    edit: { lib.yaml: { "Outlet }, capability: Telo.Invocable": "Outlet }, throws: { codes: { BUSY: { description: Later. } } }, capability: Telo.Executable" } }
    steps: *refused

  - id: service-template
    title: Both accept a service that runs an entry which has a list
    clauses: [contract.throws.capability]
    append:
      lib.yaml: |
        { kind: Telo.Definition, metadata: { name: Job }, capability: Telo.Runnable, schema: { type: object }, throws: { codes: { BUSY: { description: Later. } } }, controllers: [probe:Echo] }
        ---
        { kind: Telo.Definition, metadata: { name: Daemon }, capability: Telo.Service, schema: { type: object }, resources: [{ kind: Self.Job, metadata: { name: job } }], run: !ref job }
    steps:
      - check: lib.yaml
      - start: telo.yaml

  - id: inherit-on-a-service-template
    title: Both refuse inherit on that service
    clauses: [contract.throws.capability]
    control: service-template
    edit: { lib.yaml: { "name: Daemon },": "name: Daemon }, throws: { inherit: true }," } }
    steps: *refused
