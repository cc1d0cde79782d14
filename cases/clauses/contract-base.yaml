format: 1
document: contract
clauses:
  # What a checker holds every manifest to, whichever document it follows
  - id: contract.base.documents
    section: "0"
    level: reading
    binds: [checker, runtime]
    codes: [MANIFEST_PARSE_FAILED]
    summary: A manifest is YAML that opens with its one module document, and each later document has a kind and a name.
    why: The spec assumes this without stating it. We follow Telo's other documentation.
  - id: contract.base.names
    section: "0"
    level: reading
    binds: [checker, runtime]
    codes: [INVALID_NAME, INVALID_TYPE_NAME, KIND_PREFIX_RESERVED, DUPLICATE_RESOURCE_NAME]
    summary: A name is an identifier that CEL can read and that no other declaration has, and a type's starts with a capital.
    why: The spec assumes this without stating it. We follow Telo's other documentation.
  - id: contract.base.kinds
    section: "0"
    level: reading
    binds: [checker, runtime]
    codes: [UNDEFINED_KIND, ABSTRACT_KIND_INSTANTIATED, CAPABILITY_UNKNOWN, EXTENDS_UNKNOWN_TARGET, EXTENDS_CAPABILITY_MISMATCH, INHERIT_WITHOUT_STEP_CONTEXT]
    summary: A resource is of a concrete kind that its module can see, and a kind has a known capability, which its children keep.
    why: The spec assumes this without stating it. We follow Telo's other documentation.
  - id: contract.base.configuration
    section: "0"
    level: reading
    binds: [checker]
    codes: [SCHEMA_VIOLATION, DEFAULT_INVALID, X_TELO_TYPE_UNKNOWN]
    summary: A schema is well formed, and what a resource, an import or a default writes fits the schema that governs it.
    why: The spec assumes this without stating it. We follow Telo's other documentation.
  - id: contract.base.references
    section: "0"
    level: reading
    binds: [checker, runtime]
    codes: [UNRESOLVED_REFERENCE, REFERENCE_KIND_MISMATCH, INVALID_REFERENCE_FORM, REF_SLOT_COMPUTED]
    summary: A reference slot holds a `!ref` or an inline declaration, of a kind that it accepts, and never an expression.
    why: The spec assumes this without stating it. We follow Telo's other documentation.
  - id: contract.base.expressions
    section: "0"
    level: reading
    binds: [checker]
    codes: [CEL_SYNTAX_ERROR, CEL_UNKNOWN_IDENTIFIER, CEL_UNKNOWN_FIELD, CEL_TYPE_ERROR, CEL_IN_NON_EVAL_FIELD]
    summary: An expression stands where it is evaluated, reads only what is in scope there, and fits its slot.
    why: The spec assumes this without stating it. We follow Telo's other documentation.

  # What a kernel in another language inherits from its libraries, and may get otherwise
  - id: contract.ports.patterns
    section: "1"
    level: reading
    binds: [runtime]
    codes: []
    summary: A pattern is an ECMAScript regular expression in Unicode mode, searched for anywhere in the text.
    why: The spec names no dialect. JSON Schema recommends this one, while other engines differ on `$`, `\d`, `\w` and `\p`.
  - id: contract.ports.formats
    section: "1"
    level: reading
    binds: [runtime]
    codes: []
    summary: A `format` that JSON Schema defines is asserted of a string, and an unknown one is ignored.
    why: The spec is silent, and JSON Schema lets a validator take `format` as a mere note. An author who writes one expects it to hold.
  - id: contract.ports.text-length
    section: "1"
    level: reading
    binds: [runtime]
    codes: []
    summary: The length of a string is its count of code points, with no normalization.
    why: The spec leaves this to JSON Schema, which counts so. A host's own length may count bytes, UTF-16 units or graphemes.
  - id: contract.ports.equality
    section: "1"
    level: reading
    binds: [runtime]
    codes: []
    summary: In `enum`, `const` and `uniqueItems`, numbers are equal by value and no boolean equals a number, at any depth. Two streams are never equal.
    why: The spec leaves this to JSON Schema, which compares so. A host's own equality may tell 1 from 1.0, or take true for 1.
  - id: contract.ports.key-order
    section: "1"
    level: reading
    binds: [runtime]
    codes: []
    summary: The order of an object's keys never decides whether it is valid, and an expression meets them in the order written.
    why: The spec is silent, and CEL leaves a map's order open. We keep the written order, as a JavaScript kernel does for keys that are not digits.
  - id: contract.ports.yaml-scalars
    section: "0"
    level: reading
    binds: [runtime]
    codes: []
    summary: A plain scalar is read by YAML 1.2's core schema, as a value, as a key and inside a contract.
    why: The spec names no version of YAML. Telo reads 1.2, while many libraries read 1.1.
