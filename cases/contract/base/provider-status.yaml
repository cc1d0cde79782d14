# A provider's status is there once it has initialized, so a startup field may read it.
format: 1
files:
  lib.yaml: |
    kind: Telo.Library
    metadata: { name: Lib }
    exports: { kinds: [Dock] }
    ---
    kind: Telo.Definition
    metadata: { name: Dock }
    capability: Telo.Provider
    schema: { type: object, properties: { value: {} } }
    status: { type: object, properties: { berth: { type: string } } }
    controllers: [probe:Constant]
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Lib: ./lib.yaml }
    ---
    { kind: Lib.Dock, metadata: { name: north } }
    ---
    { kind: Lib.Dock, metadata: { name: south }, value: !cel resources.north.status.berth }
cases:
  - id: read-at-creation
    title: A field that is evaluated at creation may read a provider's status
    clauses: [contract.base.status-is-late]
    steps:
      - check: telo.yaml

  - id: provider-by-inheritance
    title: The provider may have its capability from a parent
    clauses: [contract.base.status-is-late]
    append:
      lib.yaml: |
        { kind: Telo.Abstract, metadata: { name: Place }, capability: Telo.Provider }
    edit: { lib.yaml: { "capability: Telo.Provider\nschema": "extends: Self.Place\nschema" } }
    steps:
      - check: telo.yaml

  - id: unlisted-member
    title: A member that the status does not list is reported
    clauses: [contract.base.status-is-late, contract.base.listed-members]
    control: read-at-creation
    edit: { telo.yaml: { status.berth: status.birth } }
    steps:
      - { check: telo.yaml, reports: [CEL_UNKNOWN_FIELD] }

  - id: reads-in-a-loop
    title: Two providers cannot read each other's status
    clauses: [contract.base.status-is-late]
    control: read-at-creation
    edit: { telo.yaml: { "north } }": "north }, value: !cel resources.south.status.berth }" } }
    steps:
      - { check: telo.yaml, reports: [DEPENDENCY_CYCLE] }

  - id: service
    title: A service has no status yet
    clauses: [contract.base.status-is-late]
    control: read-at-creation
    edit:
      lib.yaml:
        Telo.Provider: Telo.Service
        "value: {}": "value: { x-telo-eval: compile }"
      telo.yaml:
        "lib.yaml }": "lib.yaml }\ntargets: [!ref north]"
    steps:
      - { check: telo.yaml, reports: [OBSERVED_STATE_IN_STARTUP_FIELD] }
