format: 1
files:
  lib.yaml: |
    kind: Telo.Library
    metadata: { name: Lib }
    exports: { kinds: [Worker], resources: [shown] }
    ---
    kind: Telo.Definition
    metadata: { name: Worker }
    capability: Telo.Invocable
    schema: { type: object }
    controllers: [probe:Echo]
    ---
    kind: Telo.Definition
    metadata: { name: Secret }
    capability: Telo.Invocable
    schema: { type: object }
    controllers: [probe:Echo]
    ---
    kind: Self.Worker
    metadata: { name: shown }
    ---
    kind: Self.Secret
    metadata: { name: hidden }
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Lib: ./lib.yaml, Holding: ./kit/hold.yaml }
    ---
    kind: Lib.Worker
    metadata: { name: worker }
cases:
  - id: exported
    title: An importer uses an exported kind and an exported instance
    clauses: [contract.base.imports, contract.base.exports]
    append:
      telo.yaml: |
        kind: Holding.Hold
        metadata: { name: holder }
        target: !ref Lib.shown
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: worker, inputs: { id: 1 }, returns: { id: 1 } }
      - { invoke: holder, inputs: { id: 2 }, recorded: { shown.invoke: [{ id: 2 }] } }

  - id: kind-not-exported
    title: A kind that is not exported cannot be used
    clauses: [contract.base.exports]
    control: exported
    edit: { telo.yaml: { Lib.Worker: Lib.Secret } }
    steps:
      - { check: telo.yaml, reports: [KIND_NOT_EXPORTED] }

  - id: no-list-of-kinds
    title: A library that lists no kinds exports them all
    clauses: [contract.base.unlisted-kinds]
    edit: { lib.yaml: { "kinds: [Worker], ": "" }, telo.yaml: { Lib.Worker: Lib.Secret } }
    steps:
      - check: telo.yaml
      - start: telo.yaml

  - id: instance-not-exported
    title: An instance that is not exported cannot be referenced
    clauses: [contract.base.exports]
    control: exported
    edit: { telo.yaml: { Lib.shown: Lib.hidden } }
    steps:
      - { check: telo.yaml, reports: [UNRESOLVED_REFERENCE] }

  - id: alias-of-another-module
    title: A module cannot use an alias that it does not import
    clauses: [contract.base.imports]
    control: exported
    edit: { telo.yaml: { Lib.Worker: Other.Worker } }
    steps:
      - { check: telo.yaml, reports: [UNDEFINED_KIND] }

  - id: missing-library
    title: An import of a file that is not there fails the start
    clauses: [contract.base.imports]
    control: exported
    edit: { telo.yaml: { "./lib.yaml": "./absent.yaml" } }
    steps:
      - { start: telo.yaml, fails: any }

  - id: re-exported
    title: A re-export gives the kind and the one instance of the library behind it
    clauses: [contract.base.exports]
    from: exported
    files:
      front.yaml: |
        kind: Telo.Library
        metadata: { name: Front }
        imports: { Inner: ./lib.yaml }
        exports: { kinds: [Inner.Worker], resources: [Inner.shown] }
    edit: { telo.yaml: { "./lib.yaml": "./front.yaml" } }
    steps:
      - { start: telo.yaml, recorded: { shown.init: [null] } }
      - { invoke: worker, inputs: { id: 1 }, returns: { id: 1 } }
      - { invoke: holder, inputs: { id: 2 }, recorded: { shown.invoke: [{ id: 2 }] } }

  - id: folder-import
    title: A folder means its telo.yaml, whose own imports are relative to it
    clauses: [contract.base.imports]
    files:
      front/telo.yaml: |
        kind: Telo.Library
        metadata: { name: Front }
        imports: { Inner: ../lib.yaml }
        exports: { kinds: [Worker] }
        ---
        kind: Telo.Definition
        metadata: { name: Worker }
        capability: Telo.Invocable
        schema: { type: object }
        controllers: [probe:Echo]
        ---
        kind: Inner.Worker
        metadata: { name: inner }
    edit: { telo.yaml: { "./lib.yaml": "./front" } }
    steps:
      - { start: telo.yaml, recorded: { inner.create: !has [!any ""] } }
      - { invoke: worker, inputs: { id: 1 }, returns: { id: 1 } }

  - id: isolated
    title: Two imports of a library make two sets of its instances
    clauses: [contract.base.lifecycle]
    edit: { telo.yaml: { "Lib: ./lib.yaml": "Lib: ./lib.yaml, Again: ./lib.yaml" } }
    steps:
      - { start: telo.yaml, recorded: { shown.init: [null, null] } }

  - id: shared
    title: Two imports of a shared library make one set of its instances
    clauses: [contract.base.lifecycle]
    edit:
      lib.yaml: { "exports:": "lifecycle: shared\nvariables: { size: { type: integer } }\nexports:" }
      telo.yaml:
        "Lib: ./lib.yaml": "Lib: { source: ./lib.yaml, variables: { size: 1 } }, Again: { variables: { size: 1 }, source: ./lib.yaml }"
    steps:
      - check: telo.yaml
      - { start: telo.yaml, recorded: { shown.init: [null] } }

  - id: shared-conflict
    title: The imports of a shared library must supply the same variables
    clauses: [contract.base.lifecycle]
    control: shared
    edit: { telo.yaml: { "size: 1 }, source": "size: 2 }, source" } }
    steps:
      - { check: telo.yaml, reports: [SHARED_LIBRARY_CONFLICT] }

  - id: included
    title: An included file's resources and types share the module's scope
    clauses: [contract.base.includes]
    files:
      part.yaml: |
        kind: Telo.JsonSchema
        metadata: { name: Args }
        schema: { type: object, properties: { tone: { default: warm } } }
        ---
        kind: Basic.Echo
        metadata: { name: extra }
        inputType: !ref Args
      telo.yaml: |
        kind: Telo.Application
        metadata: { name: App }
        imports: { Basic: ./kit/basic.yaml, Holding: ./kit/hold.yaml }
        include: [./part.yaml]
        ---
        kind: Holding.Hold
        metadata: { name: holder }
        target: !ref extra
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: holder, returns: { tone: warm } }

  - id: included-duplicate
    title: An included file cannot reuse a name of its module
    clauses: [contract.base.includes]
    control: included
    append:
      part.yaml: |
        kind: Basic.Echo
        metadata: { name: holder }
    steps:
      - { check: telo.yaml, reports: [DUPLICATE_RESOURCE_NAME] }
