format: 1
document: contract
clauses:
  - id: contract.base.import-scope
    section: "0"
    level: reading
    binds: [runtime]
    codes: []
    summary: A template or a `base:` mapping runs with the inputs and resources of the import that its instance was declared through.
    why: The spec assumes this without stating it. We follow Telo's other documentation.
  - id: contract.base.template-references
    section: "0"
    level: reading
    binds: [checker, runtime]
    codes: [TEMPLATE_DISPATCH_UNKNOWN, TEMPLATE_REF_UNKNOWN, PROVIDE_ON_NON_PROVIDER]
    summary: A template's target must be one of its entries, and an entry's references are held to every rule that the defining module's are.
    why: The spec assumes this without stating it, and the language page names no code. We follow Telo's other documentation.
  - id: contract.base.older-templates
    section: "0"
    level: reading
    binds: [checker, runtime]
    codes: [DEPRECATED_TEMPLATE_DISPATCH_FORM, DEPRECATED_TEMPLATE_ENTRY_NAME]
    summary: A target that is no `!ref` and an entry with a computed name still run, with a warning for their own module alone.
    why: The spec does not mention it. We follow Telo's other documentation.
  - id: contract.base.template-evaluation
    section: "0"
    level: reading
    binds: [checker, runtime]
    codes: []
    summary: An entry's expression is evaluated when its own kind says, and `self` there has the schema's defaults at every depth.
    why: The spec assumes this without stating it. We follow Telo's other documentation.
  - id: contract.base.template-forwards
    section: "0"
    level: reading
    binds: [checker, runtime]
    codes: [TEMPLATE_FORWARD_INCOMPATIBLE]
    summary: A bare `self` path hands on what was written, even past a reference, and the value is checked as the entry's field.
    why: The spec assumes this without stating it. We follow Telo's other documentation.
  - id: contract.base.predicates
    section: "0"
    level: reading
    binds: [checker, runtime]
    codes: [ERR_PREDICATE_NOT_BOOLEAN]
    summary: The condition of a step or a target is a boolean. Any other value is an error that can be caught and is never retried.
    why: The spec assumes this without stating it. We follow Telo's other documentation.
  - id: contract.base.inline-in-steps
    section: "0"
    level: reading
    binds: [checker, runtime]
    codes: [SCOPED_NAME_OUT_OF_REACH]
    summary: A resource that is written inside a step is checked and created with the body's owner, outside the body's scope.
    why: The spec assumes this without stating it. We follow Telo's other documentation.
  - id: contract.base.scope-place
    section: "0"
    level: reading
    binds: [checker, runtime]
    codes: [SCOPE_SLOT_MISPLACED, ERR_SCOPE_SLOT_MISPLACED]
    summary: A scope is marked on a named property of a kind's root, directly or through a local `$ref`.
    why: The spec assumes this without stating it. We follow Telo's other documentation.
  - id: contract.base.child-fields
    section: "0"
    level: reading
    binds: [checker, runtime]
    codes: [EXTENDS_CLOSED_PARENT_ADDS_FIELD]
    summary: A field that a child without `base:` adds is published with the resource, and needs a parent that is open.
    why: The spec assumes this without stating it. We follow Telo's other documentation.
  - id: contract.base.base-or-body
    section: "0"
    level: reading
    binds: [checker, runtime]
    codes: [BASE_WITH_TEMPLATE_BODY, ERR_BASE_WITH_TEMPLATE_BODY]
    summary: A kind with `base:` has no entries and no controller of its own.
    why: The spec assumes this without stating it. We follow Telo's other documentation.
