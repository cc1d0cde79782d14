# The names that a module declares, imports and exports.
format: 1
files:
  lib.yaml: |
    kind: Telo.Library
    metadata: { name: Lib }
    imports: { Inner: ./kit/basic.yaml }
    exports: { kinds: [Inner.Echo], resources: [clock] }
    ---
    { kind: Inner.Provider, metadata: { name: clock }, state: { zone: utc } }
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Basic: ./kit/basic.yaml, Tools: ./lib.yaml }
    ---
    { kind: Basic.Evaluate, metadata: { name: reader }, value: !cel resources.Tools.clock.zone }
cases:
  - id: sound
    title: An export is read beneath its import's alias
    clauses: [contract.base.names, contract.base.export-codes, contract.base.import-codes, contract.base.visible-resources]
    steps:
      - check: lib.yaml
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: reader, returns: utc }

  - id: export-by-its-bare-name
    title: An export is not among the importer's own resources
    clauses: [contract.base.visible-resources]
    control: sound
    edit: { telo.yaml: { resources.Tools.clock: resources.clock } }
    steps:
      - { check: telo.yaml, reports: [CEL_UNKNOWN_FIELD] }

  - id: alias-of-the-library
    title: Nor is an alias that the library imports for itself
    clauses: [contract.base.visible-resources]
    control: sound
    edit: { telo.yaml: { resources.Tools.clock.zone: resources.Inner } }
    steps:
      - { check: telo.yaml, reports: [CEL_UNKNOWN_FIELD] }

  - id: named-like-an-alias
    title: A module cannot have the name of one of its aliases
    clauses: [contract.base.names]
    control: sound
    edit: { lib.yaml: { "name: Lib": "name: Inner" } }
    steps:
      - { check: lib.yaml, reports: [DUPLICATE_RESOURCE_NAME] }
      - { start: telo.yaml, orStatic: DUPLICATE_RESOURCE_NAME, fails: ERR_DUPLICATE_RESOURCE }

  - id: kind-named-like-an-alias
    title: Nor can a kind
    clauses: [contract.base.names]
    control: sound
    append:
      lib.yaml: |
        { kind: Telo.Abstract, metadata: { name: Inner }, capability: Telo.Invocable }
    steps:
      - { check: lib.yaml, reports: [DUPLICATE_RESOURCE_NAME] }

  - id: module-named-telo
    title: A library that is named Telo cannot be imported
    clauses: [contract.base.names]
    control: sound
    edit: { lib.yaml: { "name: Lib": "name: Telo" } }
    steps:
      - { check: lib.yaml, reports: [KIND_PREFIX_RESERVED] }
      - { check: telo.yaml, reports: [{ code: KIND_PREFIX_RESERVED, file: telo.yaml }] }
      - { start: telo.yaml, fails: ERR_KIND_PREFIX_RESERVED }

  - id: export-of-an-unknown-kind
    title: An exported kind must exist
    clauses: [contract.base.export-codes]
    control: sound
    edit: { lib.yaml: { "[Inner.Echo]": "[Inner.Echo, Pump]" } }
    steps:
      - { check: lib.yaml, reports: [EXPORT_KIND_UNKNOWN] }

  - id: imported-kind-by-its-bare-name
    title: An imported kind is passed on with its alias
    clauses: [contract.base.export-codes]
    control: sound
    edit: { lib.yaml: { "[Inner.Echo]": "[Inner.Echo, Provider]" } }
    steps:
      - { check: lib.yaml, reports: [EXPORT_KIND_UNKNOWN] }

  - id: export-of-an-unknown-resource
    title: An exported resource must exist
    clauses: [contract.base.export-codes]
    control: sound
    edit: { lib.yaml: { "[clock]": "[clock, watch]" } }
    steps:
      - { check: lib.yaml, reports: [EXPORT_RESOURCE_UNKNOWN] }

  - id: import-of-an-application
    title: An application cannot be imported
    clauses: [contract.base.import-codes]
    control: sound
    files:
      other.yaml: |
        { kind: Telo.Application, metadata: { name: Other } }
    edit: { telo.yaml: { "lib.yaml }": "lib.yaml, More: ./other.yaml }" } }
    steps:
      - { check: telo.yaml, reports: [INVALID_IMPORT_TARGET] }
      - { start: telo.yaml, fails: ERR_INVALID_IMPORT_TARGET }

  - id: every-failed-import
    title: Each import that fails is reported, and not only the first
    clauses: [contract.base.import-codes]
    control: sound
    edit: { telo.yaml: { "lib.yaml }": "lib.yaml, More: ./gone.yaml, Most: ./lost.yaml }" } }
    steps:
      - { check: telo.yaml, reports: [{ code: IMPORT_UNRESOLVED, count: 2 }] }
      - { start: telo.yaml, fails: { code: ERR_IMPORT_UNRESOLVED, mentions: [gone.yaml, lost.yaml] } }
