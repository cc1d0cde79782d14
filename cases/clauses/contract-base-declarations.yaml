format: 1
document: contract
clauses:
  - id: contract.base.export-lists
    section: "0"
    level: reading
    binds: [checker]
    codes: []
    summary: A library's `exports:` name only kinds and resources that it declares or imports.
    why: The spec assumes this without stating it. We follow Telo's other documentation.
  - id: contract.base.shared-override
    section: "0"
    level: reading
    binds: [checker, runtime]
    codes: [SHARED_LIBRARY_OVERRIDE, ERR_SHARED_LIBRARY_OVERRIDE]
    summary: No import of a shared library sets its `logging` or its `runtime`.
    why: The spec assumes this without stating it. We follow Telo's other documentation.
  - id: contract.base.unread-input
    section: "0"
    level: reading
    binds: [checker]
    codes: [UNUSED_DECLARATION]
    summary: An application's variable, secret or port that no expression reads draws a warning.
    why: The spec does not mention it. We follow Telo's other documentation.
  - id: contract.base.slots
    section: "0"
    level: reading
    binds: [checker]
    codes: []
    summary: A reference slot names a kind that its module can see, and the field that selects its `use` is never computed.
    why: The spec assumes this without stating it. We follow Telo's other documentation, which names no code.
  - id: contract.base.untagged-holes
    section: "0"
    level: reading
    binds: [checker]
    codes: [DEPRECATED_UNTAGGED_INTERPOLATION, UNTAGGED_INTERPOLATION]
    summary: A `${{ }}` hole in an untagged string draws a warning, and one that is never closed is an error.
    why: The spec does not mention it. We follow Telo's other documentation.
  - id: contract.base.status-is-late
    section: "0"
    level: reading
    binds: [checker]
    codes: [OBSERVED_STATE_IN_STARTUP_FIELD]
    summary: A field that is evaluated at creation reads no resource's `status` but a provider's, which then initializes first.
    why: The spec assumes this without stating it. We follow Telo's other documentation.
  - id: contract.base.accessors
    section: "0"
    level: reading
    binds: [checker, runtime]
    codes: [ACCESSOR_NOT_PLAIN_CHAIN, ERR_ACCESSOR_NOT_PLAIN_CHAIN]
    summary: An accessor field holds a literal, or one chain of names that starts at a binding of its context.
    why: The spec uses accessors without defining them. We follow Telo's other documentation.
  - id: contract.base.embed-paths
    section: "0"
    level: reading
    binds: [checker, runtime]
    codes: []
    summary: An embedding tag names a file inside its module's folder.
    why: The spec uses embeds without defining them. We follow Telo's other documentation, which names no code.
