format: 1
document: contract
clauses:
  - id: contract.typed.satisfies-reached-type
    section: "2.4"
    level: must
    binds: [runtime]
    checklist: [14]
    codes: [ERR_INPUT_INVALID, ERR_OUTPUT_INVALID]
    summary: An annotated node of either direction is held to its own keywords and to the types that its own resource's declaration supplies.
  - id: contract.typed.location.field-name
    section: "2.4"
    level: must
    binds: [runtime]
    checklist: [14]
    codes: []
    summary: A location with no leading slash is one top-level field of the bound declaration.
  - id: contract.typed.location.pointer
    section: "2.4"
    level: must
    binds: [runtime]
    checklist: [14]
    codes: []
    summary: A pointer descends from the top of the declaration a field at a time, with ~0 and ~1 unescaped.
  - id: contract.typed.location.wildcard
    section: "2.4"
    level: must
    binds: [runtime]
    checklist: [14]
    codes: []
    summary: A star segment forks the walk into each element of a list.
  - id: contract.typed.member.one-property
    section: "2.4"
    level: must
    binds: [runtime]
    checklist: [14]
    codes: []
    summary: With from and member, the node takes the schema of the named property in each reached type, and nothing else of that type.
  - id: contract.typed.member.map-values
    section: "2.4"
    level: must
    binds: [runtime]
    checklist: [14]
    codes: []
    summary: On a map's values, 0# gives each entry the schema of the type's property of the same name.
  - id: contract.typed.member.undeclared-name
    section: "2.4"
    level: must
    binds: [runtime]
    checklist: [14]
    codes: []
    summary: A member that is not among the type's top-level properties adds no constraint.
  - id: contract.typed.member.data-in-contract
    section: "2.4"
    level: must
    binds: [runtime]
    checklist: [14]
    codes: []
    summary: In a contract, a member other than the annotated node's key adds no constraint.
  - id: contract.typed.crossing.continues
    section: "2.4"
    level: must
    binds: [runtime]
    checklist: [14]
    codes: []
    summary: Segments left over at a reference slot are read in the referenced declaration, through as many references as there are.
  - id: contract.typed.crossing.holder-scope
    section: "2.4"
    level: must
    binds: [runtime]
    checklist: [14]
    codes: []
    summary: Each crossed reference, bare or aliased, is looked up in the module that wrote it.
  - id: contract.typed.crossing.data-is-data
    section: "2.4"
    level: must
    binds: [runtime]
    checklist: [14]
    codes: []
    summary: Outside a reference slot, a value that looks like a reference is walked as ordinary fields.
  - id: contract.typed.yield.type-forms
    section: "2.4"
    level: must
    binds: [runtime]
    checklist: [14]
    codes: []
    summary: The end of the walk may be a named, inline or raw type, and a name belongs to the module that wrote it.
  - id: contract.typed.yield.conjunction
    section: "2.4"
    level: must
    binds: [runtime]
    checklist: [14]
    codes: []
    summary: The node and all reached types hold side by side. None overrides another, and contradictory ones admit nothing.
  - id: contract.typed.document.local-references
    section: "2.4"
    level: must
    binds: [runtime]
    checklist: [14]
    codes: []
    summary: A $ref that starts with a hash points into the reached type that holds it, not into the contract or another reached type.
  - id: contract.typed.document.named-shape
    section: "2.4"
    level: must
    binds: [runtime]
    checklist: [14]
    codes: []
    summary: A reached type's reference to a named shape keeps its meaning.
  - id: contract.typed.through.defaults
    section: "2.4"
    level: must
    binds: [runtime]
    checklist: [6, 14]
    codes: []
    summary: Defaults that a reached type declares are filled by the usual rules.
  - id: contract.typed.through.root-default
    section: "2.4"
    level: reading
    binds: [runtime]
    codes: []
    summary: The default at the root of a reached type does not fill the annotated node.
    why: §2.4 reads defaults through a reached type, and §4.2 takes only the one on a property's own schema. A reached type stands under `allOf`, so we follow §4.2.
  - id: contract.typed.through.scalars
    section: "2.4"
    level: must
    binds: [runtime]
    checklist: [14]
    codes: []
    summary: Scalars and value types that a reached type declares get their declared representation.
  - id: contract.typed.through.sensitive
    section: "2.4"
    level: must
    binds: [runtime]
    checklist: [14]
    codes: []
    summary: A sensitive mark in a reached type hides the value as one in the contract does.
  - id: contract.typed.nothing-found
    section: "2.4"
    level: must
    binds: [runtime]
    checklist: [14]
    codes: []
    summary: A branch that ends at no type is skipped with no error, and the node keeps its own keywords.
  - id: contract.typed.when.as-held
    section: "2.4"
    level: must
    binds: [runtime]
    checklist: [14]
    codes: []
    summary: The walk follows the references that the running application has, an importer's supplied resource among them, and applies from the first call.
  - id: contract.typed.when.omitted-is-default
    section: "2.4"
    level: must
    binds: [runtime]
    checklist: [6, 14]
    codes: [ERR_INPUT_INVALID]
    summary: The annotated node's default is filled first and then held to the reached types.
  - id: contract.typed.when.checker-omitted
    section: "2.4"
    level: must
    binds: [checker]
    checklist: [14]
    codes: []
    summary: A checker holds the default to the reached types when a call leaves the value out, and never when the call computes it.
  - id: contract.typed.when.checker-code
    section: "2.4"
    level: reading
    binds: [checker]
    codes: [CONTRACT_INPUTS_MISMATCH]
    summary: A literal argument that a reached type refuses is reported as CONTRACT_INPUTS_MISMATCH.
    why: The spec has a checker judge the value and names no code. This is Telo's code for any literal argument that misses a contract.
  - id: contract.typed.invalid.form
    section: "2.4"
    level: must
    binds: [runtime]
    checklist: [14]
    codes: [ERR_VALUE_SCHEMA_FROM_INVALID]
    summary: Registration refuses an annotation of the wrong shape, a malformed member and a pointer with an empty segment.
  - id: contract.typed.invalid.member
    section: "2.4"
    level: must
    binds: [runtime]
    checklist: [14]
    codes: [ERR_VALUE_SCHEMA_FROM_INVALID]
    summary: Registration refuses a member that asks for the key of a list item or of the root, or that points at no declared string.
  - id: contract.typed.invalid.undeclared
    section: "2.4"
    level: must
    binds: [runtime]
    checklist: [14]
    codes: [ERR_VALUE_SCHEMA_FROM_INVALID]
    summary: Registration refuses a location with a segment that the kind's author schema, inherited fields included, lacks.
  - id: contract.typed.invalid.declared-segment
    section: "2.4"
    level: must
    binds: [runtime]
    checklist: [14]
    codes: [ERR_VALUE_SCHEMA_FROM_INVALID]
    summary: A segment counts as declared through a local $ref, a composition branch or a map's values, and a star only where there are items.
  - id: contract.typed.invalid.star-at-map
    section: "2.4"
    level: reading
    binds: [runtime]
    codes: [ERR_VALUE_SCHEMA_FROM_INVALID]
    summary: Registration refuses a star at a map.
    why: A map's value schema declares any name, and the spec does not say whether a star is one. It ranges over lists alone, so it would find nothing there.
  - id: contract.typed.invalid.not-past-reference
    section: "2.4"
    level: must
    binds: [runtime]
    checklist: [14]
    codes: []
    summary: Segments beyond a reference slot, or beyond a node that borrows its schema, are never a reason to refuse the kind.
  - id: contract.typed.invalid.dependency
    section: "2.4"
    level: must
    binds: [runtime]
    checklist: [14]
    codes: [ERR_VALUE_SCHEMA_FROM_INVALID]
    summary: An imported kind is refused at registration, used or not, however many imports away it is.
  - id: contract.typed.invalid.importer-silent
    section: "2.4"
    level: reading
    binds: [checker]
    codes: []
    summary: Checking an importer reports nothing of a bad annotation in a library.
    why: The spec gives this as the reason to refuse at registration. It puts static checks out of its scope, and forbids no checker to look further.
  - id: contract.typed.invalid.strict-pointers
    section: "2.4"
    level: reading
    binds: [runtime]
    codes: [ERR_VALUE_SCHEMA_FROM_INVALID]
    summary: A member's count of levels has no leading zero, and an empty segment is refused beyond a reference slot too.
    why: Only the Relative JSON Pointer draft forbids the zero. The spec refuses any empty segment, and also exempts what follows a reference slot. We take both as faults of form.
  - id: contract.typed.invalid.replaced-parts
    section: "2.4"
    level: reading
    binds: [runtime]
    codes: [ERR_VALUE_SCHEMA_FROM_INVALID]
    summary: A property that a child shape declares again loses its parent's annotation, and a kind with `base:` has none of its parent's fields.
    why: The spec has parents folded and inheritance resolved, and does not say how. We follow Telo's inheritance guide.
  - id: contract.typed.invalid.positions
    section: "2.4"
    level: must
    binds: [runtime]
    checklist: [14]
    codes: [ERR_VALUE_SCHEMA_FROM_INVALID]
    summary: The refusal reaches a kind's schema and both contract fields, and a shape that such a field names, in any module and with its parents.
  - id: contract.typed.invalid.from-declarations
    section: "2.4"
    level: must
    binds: [runtime]
    checklist: [14]
    codes: [ERR_VALUE_SCHEMA_FROM_INVALID]
    summary: A named shape is judged from its declaration, whether or not it exists as an instance yet. A name that resolves to nothing is not judged.
  - id: contract.typed.invalid.per-kind
    section: "2.4"
    level: must
    binds: [runtime]
    checklist: [14]
    codes: [ERR_VALUE_SCHEMA_FROM_INVALID]
    summary: A shape's annotation is judged once for each kind that names it as a contract. An unused shape is not judged, and one behind a $ref is neither judged nor typed.
  - id: contract.typed.invalid.schema-positions
    section: "2.4"
    level: must
    binds: [runtime]
    checklist: [14]
    codes: [ERR_VALUE_SCHEMA_FROM_INVALID]
    summary: The annotation counts on a property that happens to be called default, const, enum or examples, and never inside those keywords' values.
  - id: contract.typed.invalid.static-code
    section: "2.4"
    level: reading
    binds: [checker]
    codes: [VALUE_SCHEMA_FROM_INVALID]
    summary: Checking the module that declares the kind reports what registration would refuse, as VALUE_SCHEMA_FROM_INVALID.
    why: The spec names the runtime code alone. Telo's checker reports the same defects under that code without its prefix.
  - id: contract.typed.slot.static-check
    section: "2.4"
    level: must
    binds: [checker]
    codes: []
    summary: On a configuration slot, the annotation makes a checker hold literals, expression types and accessor chains to the reached types.
  - id: contract.typed.slot.no-dispatch
    section: "2.4"
    level: must
    binds: [runtime]
    codes: []
    summary: An annotation on a configuration slot changes nothing about a call.
  - id: contract.typed.slot.static-codes
    section: "2.4"
    level: reading
    binds: [checker]
    codes: [SCHEMA_VIOLATION, CEL_TYPE_ERROR]
    summary: At an annotated slot, a literal that does not fit is SCHEMA_VIOLATION and an expression is CEL_TYPE_ERROR.
    why: The spec has both refused like any misfit at a slot and names no code. These are Telo's codes for such misfits.
  - id: contract.typed.member.places
    section: "2.4"
    level: reading
    binds: [checker, runtime]
    codes: [ERR_VALUE_SCHEMA_FROM_INVALID]
    summary: A member is read through `$ref`, compositions and inherited fields, it may index a list, and a pattern's values are a map's values.
    why: The spec lists these routes for the segments of a location, and not for a member.
