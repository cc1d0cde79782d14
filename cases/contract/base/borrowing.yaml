# Instances that a library is handed or shares, and the order in which they are torn down.
format: 1
files:
  lib.yaml: |
    kind: Telo.Library
    metadata: { name: Lib }
    imports: { Basic: ./kit/basic.yaml, Holding: ./kit/hold.yaml }
    resources: { sink: { kind: Basic.Constant } }
    exports: { resources: [writer] }
    ---
    { kind: Holding.Hold, metadata: { name: writer }, target: !ref sink }
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports:
      Basic: ./kit/basic.yaml
      Holding: ./kit/hold.yaml
      Lib: { source: ./lib.yaml, resources: { sink: !ref store } }
    ---
    { kind: Holding.Hold, metadata: { name: front }, target: !ref Lib.writer }
    ---
    { kind: Basic.Constant, metadata: { name: store }, value: kept }
cases:
  - id: handed-over
    title: A library starts after the instance that it is handed, and its importer's holder after it
    clauses: [contract.base.resource-inputs]
    steps:
      - check: lib.yaml
      - check: telo.yaml
      - { start: telo.yaml, order: [store.init, writer.init, front.init] }
      - { invoke: front, returns: kept }

  - id: teardown-across-imports
    title: A stop undoes each holder before what it holds, in both directions across an import, and each once
    clauses: [contract.base.teardown]
    steps:
      - start: telo.yaml
      - { stop: true, order: [front.teardown, writer.teardown, store.teardown], recorded: { store.teardown: [null] } }

  - id: published-state
    title: The library reads what the instance publishes
    clauses: [contract.base.resource-inputs]
    append:
      lib.yaml: |
        { kind: Basic.Evaluate, metadata: { name: writer }, value: !cel resources.sink.zone }
    edit:
      lib.yaml:
        "{ kind: Holding.Hold, metadata: { name: writer }, target: !ref sink }\n---\n": ""
        ", Holding: ./kit/hold.yaml": ""
        Basic.Constant: Basic.Provider
      telo.yaml:
        Basic.Constant: Basic.Provider
        "value: kept": "state: { zone: utc }"
    steps:
      - start: telo.yaml
      - { invoke: front, returns: utc }

  - id: known-by-an-abstract
    title: An input that is known by an abstract kind fits a slot of that kind
    clauses: [contract.base.resource-inputs]
    files:
      lib.yaml: |
        kind: Telo.Library
        metadata: { name: Lib }
        resources: { sink: { kind: Self.Store } }
        ---
        { kind: Telo.Abstract, metadata: { name: Store }, capability: Telo.Invocable }
        ---
        kind: Telo.Definition
        metadata: { name: Writer }
        capability: Telo.Invocable
        schema: { type: object, properties: { target: { x-telo-ref: { kind: Self.Store, use: call } } } }
        controllers: [probe:Hold]
        ---
        { kind: Self.Writer, metadata: { name: writer }, target: !ref sink }
    steps:
      - check: lib.yaml

  - id: not-declared
    title: An import hands over only what the library declares
    clauses: [contract.base.resource-inputs]
    control: handed-over
    edit: { telo.yaml: { "sink: !ref store": "sink: !ref store, spare: !ref store" } }
    steps:
      - { check: telo.yaml, reports: [RESOURCE_INPUT_UNKNOWN] }

  - id: names-nothing
    title: What is handed over must exist
    clauses: [contract.base.resource-inputs]
    control: handed-over
    edit: { telo.yaml: { "sink: !ref store": "sink: !ref gone" } }
    steps:
      - { check: telo.yaml, reports: [RESOURCE_INPUT_UNRESOLVED] }

  - id: of-another-kind
    title: It must be of the declared kind
    clauses: [contract.base.resource-inputs]
    control: handed-over
    edit: { telo.yaml: { Basic.Constant: Basic.Echo } }
    steps:
      - { check: telo.yaml, reports: [RESOURCE_INPUT_KIND_MISMATCH] }

  - id: of-an-unknown-kind
    title: The declared kind must exist
    clauses: [contract.base.resource-inputs]
    control: handed-over
    edit: { lib.yaml: { Basic.Constant: Self.Nothing } }
    steps:
      - { check: lib.yaml, reports: [RESOURCE_INPUT_KIND_UNRESOLVED] }

  - id: exported
    title: A library cannot export what it borrows
    clauses: [contract.base.resource-inputs]
    control: handed-over
    edit: { lib.yaml: { "[writer]": "[writer, sink]" } }
    steps:
      - { check: lib.yaml, reports: [RESOURCE_INPUT_EXPORTED] }

  - id: shared-goes-last
    title: A shared library is torn down once, after each library that holds its instance
    clauses: [contract.base.teardown]
    files:
      pool.yaml: |
        kind: Telo.Library
        metadata: { name: Pool }
        lifecycle: shared
        imports: { Basic: ./kit/basic.yaml }
        exports: { resources: [store] }
        ---
        { kind: Basic.Constant, metadata: { name: store } }
      lib.yaml: |
        kind: Telo.Library
        metadata: { name: Lib }
        imports: { Holding: ./kit/hold.yaml, Pool: ./pool.yaml }
        ---
        { kind: Holding.Hold, metadata: { name: writer }, target: !ref Pool.store }
      telo.yaml: |
        kind: Telo.Application
        metadata: { name: App }
        imports: { Lib: ./lib.yaml, Pool: ./pool.yaml }
    steps:
      - { start: telo.yaml, recorded: { store.init: [null] } }
      - { stop: true, order: [writer.teardown, store.teardown], recorded: { store.teardown: [null] } }
