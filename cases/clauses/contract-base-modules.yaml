format: 1
document: contract
clauses:
  - id: contract.base.capabilities
    section: "0"
    level: reading
    binds: [checker, runtime]
    codes: [CAPABILITY_NOT_DECLARABLE, CAPABILITY_SHADOWS_EXTENDS]
    summary: A capability comes from a closed list, in a dependency too. A module's kind in its place is an older way to write `extends`.
    why: The spec assumes this without stating it. We follow Telo's other documentation.
  - id: contract.base.deprecated
    section: "0"
    level: reading
    binds: [checker]
    codes: [DEPRECATED_KIND]
    summary: A resource of a deprecated kind draws a warning, in the module that is checked and not in its dependencies.
    why: The spec does not mention it. We follow Telo's other documentation.
  - id: contract.base.export-codes
    section: "0"
    level: reading
    binds: [checker]
    codes: [EXPORT_KIND_UNKNOWN, EXPORT_RESOURCE_UNKNOWN]
    summary: An export that names nothing is reported in the library, under a code for each list.
    why: The spec leaves static checks out. We follow Telo's other documentation.
  - id: contract.base.import-codes
    section: "0"
    level: reading
    binds: [checker, runtime]
    codes: [INVALID_IMPORT_TARGET, IMPORT_UNRESOLVED]
    summary: Each import that fails is reported under the code of its cause, and a start is refused with that code's twin.
    why: The spec assumes this without stating it. We follow Telo's other documentation.
  - id: contract.base.visible-resources
    section: "0"
    level: reading
    binds: [checker]
    codes: []
    summary: A module's `resources` holds its own resources and its own aliases, and nothing else of its libraries.
    why: The spec leaves static checks out. We follow Telo's other documentation.
  - id: contract.base.input-entries
    section: "0"
    level: reading
    binds: [checker]
    codes: [X_TELO_TYPE_BASE_MISMATCH]
    summary: A variable's entry is checked like any other schema, and its `env` is not empty.
    why: The spec leaves static checks out. We follow Telo's other documentation.
  - id: contract.base.resource-inputs
    section: "0"
    level: reading
    binds: [checker, runtime]
    codes: [RESOURCE_INPUT_UNKNOWN, RESOURCE_INPUT_UNRESOLVED, RESOURCE_INPUT_KIND_MISMATCH, RESOURCE_INPUT_KIND_UNRESOLVED, RESOURCE_INPUT_EXPORTED]
    summary: An import hands over an instance of each kind that the library declares, and the library uses it like its own but never exports it.
    why: The spec assumes this without stating it. We follow Telo's other documentation.
  - id: contract.base.reload
    section: "0"
    level: reading
    binds: [runtime]
    codes: []
    summary: A reload rebuilds what changed, with what holds or read it. A refused one touches nothing, and a changed kind, application document or target needs a restart.
    why: The spec assumes this without stating it. We follow Telo's other documentation.
  - id: contract.base.sinks
    section: "0"
    level: reading
    binds: [checker, runtime]
    codes: [SINK_UNATTACHED]
    summary: A sink gets log lines only if the application lists it, and an unlisted one draws a warning.
    why: The spec does not mention it. We follow Telo's other documentation.
