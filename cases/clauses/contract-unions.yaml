format: 1
document: contract
clauses:
  - id: contract.throws.dynamic-union
    section: "5.3"
    level: reading
    binds: [checker, runtime]
    codes: [UNCOVERED_THROW_CODE, UNBOUNDED_UNION_NEEDS_CATCHALL]
    summary: A handler must cover exactly what an `inherit` instance awaits or throws and does not catch, or the code that a `passthrough` kind's call site passes. Codes beside either key are not judged, and are no ceiling.
    why: The spec names both keys and defines neither, and the language page gives only their gist. We follow Telo's other documentation.
  - id: contract.ambient.coverage
    section: "5.2"
    level: reading
    binds: [checker]
    codes: [UNCOVERED_THROW_CODE]
    summary: A condition covers a code only by comparing `error.code` with literals, and a list that is not written covers nothing.
    why: The spec speaks of a completeness rule without stating it. We follow Telo's other documentation.
  - id: contract.errors.malformed-static
    section: "5.1"
    level: reading
    binds: [checker]
    codes: [SCHEMA_VIOLATION]
    summary: A checker reports a contract that is no valid JSON Schema, once, where it is written.
    why: The spec leaves static checks out. A contract that cannot be compiled is as unusable as one that names no type.
  - id: contract.base.one-mistake
    section: "0"
    level: reading
    binds: [checker]
    codes: [UNDEFINED_KIND, UNRESOLVED_REFERENCE, EXTENDS_UNKNOWN_TARGET]
    summary: A name that resolves to nothing is reported as that, and what depends on it is not judged.
    why: The spec leaves static checks out. A verdict on something that cannot be seen would be a guess.
  - id: contract.declared.only-when-invited
    section: "1"
    level: reading
    binds: [runtime]
    codes: []
    summary: A field named `inputType` or `outputType` on an instance whose kind does not declare it is no contract.
    why: The spec says that declaring the property is the opt-in, and not what a runtime does where a kind has not opted in.
