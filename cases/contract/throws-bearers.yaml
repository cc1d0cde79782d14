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
