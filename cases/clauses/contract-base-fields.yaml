format: 1
document: contract
clauses:
  - id: contract.base.slot-reach
    section: "0"
    level: reading
    binds: [checker, runtime]
    codes: []
    summary: A slot, or the mark of one or of a catalog set, counts wherever the schema leads to it, through pointers, named shapes, compositions, maps and recursion.
    why: The spec assumes this without stating it. We follow Telo's other documentation.
  - id: contract.base.slot-or-value
    section: "0"
    level: reading
    binds: [checker, runtime]
    codes: [INVALID_REFERENCE]
    summary: A slot may share its place with a value's branch, and an object with a `kind` is a declaration unless its `name` is no field of that kind.
    why: The spec assumes this without stating it. We follow Telo's other documentation.
  - id: contract.base.slot-never-computed
    section: "0"
    level: reading
    binds: [checker, runtime]
    codes: [REF_SLOT_COMPUTED, ERR_REF_SLOT_COMPUTED]
    summary: No expression stands at or above a slot, in any field that is evaluated, while one may stand beside it, or in a union of the slot and a text.
    why: The spec assumes this without stating it. We follow Telo's other documentation.
  - id: contract.base.eval-reach
    section: "0"
    level: reading
    binds: [checker, runtime]
    codes: []
    summary: An evaluation mark or a region counts wherever the schema leads to it, even under a pattern or in a composition, and regions add up.
    why: The spec assumes this without stating it, and the language page gives only the plain places. We follow Telo's other documentation.
  - id: contract.base.computed-constraints
    section: "0"
    level: reading
    binds: [checker, runtime]
    codes: [ERR_RESOURCE_SCHEMA_VALIDATION_FAILED]
    summary: Only the written parts of a value are judged before its expressions are evaluated. The result is then judged whole, and gets no defaults.
    why: The spec assumes this without stating it. We follow Telo's other documentation.
  - id: contract.base.interpolation
    section: "0"
    level: reading
    binds: [checker, runtime]
    codes: [INTERPOLATION_HOLE_NOT_CONVERTIBLE, ERR_INTERPOLATION_HOLE_NOT_CONVERTIBLE]
    summary: A hole holds any expression that CEL's `string` converts, and so no null, list or map.
    why: The spec assumes this without stating it. We follow Telo's other documentation.
  - id: contract.base.listed-members
    section: "0"
    level: reading
    binds: [checker]
    codes: [CEL_UNKNOWN_FIELD]
    summary: An expression reads only the members that a schema's `properties` list, unless the schema says that there are others.
    why: The spec leaves static checks out, and JSON Schema leaves such an object open. We follow Telo's other documentation, whose examples of a misspelt member close no schema.
  - id: contract.base.argument-types
    section: "0"
    level: reading
    binds: [checker]
    codes: [CEL_TYPE_ERROR]
    summary: An expression fits its argument or field by type. A value that is declared as maybe null, or without a required member, does not.
    why: The spec leaves static checks out. We follow Telo's other documentation.
  - id: contract.base.live-literal
    section: "0"
    level: reading
    binds: [checker]
    codes: []
    summary: A written value never fits a live type, and neither does an expression of another type.
    why: The spec leaves static checks out. We follow Telo's other documentation.
  - id: contract.base.rule-subjects
    section: "0"
    level: reading
    binds: [checker]
    codes: [RESOURCE_RULE_VIOLATED, RESOURCE_RULE_INVALID]
    summary: A rule is excused only by a computed value that it reads, and neither a reference nor an accessor is one.
    why: The spec leaves static checks out. We follow Telo's other documentation.
  - id: contract.base.named-files
    section: "0"
    level: reading
    binds: [checker, runtime]
    codes: [INCLUDE_FILE_NOT_FOUND, MODULE_PATH_NOT_FOUND, MODULE_PATH_ESCAPES_MODULE]
    summary: A missing embedded file or module path is an error at load, in the entry and in each library that a path imports.
    why: The spec assumes this without stating it. We follow Telo's other documentation.
