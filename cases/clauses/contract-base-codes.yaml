format: 1
document: contract
clauses:
  - id: contract.base.metadata
    section: "0"
    level: reading
    binds: [checker]
    codes: [METADATA_UNKNOWN_FIELD, METADATA_INVALID_TYPE]
    summary: A key of `metadata` that nearly spells a known one, or a known one of the wrong type, draws a warning.
    why: The spec leaves static checks out. We follow Telo's diagnostics reference.
  - id: contract.base.zone-attributes
    section: "0"
    level: reading
    binds: [checker]
    codes: [ZONE_ATTRIBUTE_UNKNOWN, ZONE_ATTRIBUTE_INCOMPLETE]
    summary: A zone's attributes come from a closed list, each gives its reason, and `atomic` comes with `noSuspend`.
    why: The spec leaves static checks out. We follow Telo's diagnostics reference.
  - id: contract.base.status-is-reported
    section: "0"
    level: reading
    binds: [checker]
    codes: [OBSERVED_STATE_REQUIRED_FORBIDDEN, OBSERVED_STATE_NEVER_RUN]
    summary: A `status` requires no member, and an application reads none of a resource that nothing starts.
    why: The spec leaves static checks out. We follow Telo's diagnostics reference.
  - id: contract.base.provider-implemented
    section: "0"
    level: reading
    binds: [checker]
    codes: [PROVIDER_MISSING_IMPLEMENTATION]
    summary: A provider's definition has a controller or a body.
    why: The spec leaves static checks out. We follow Telo's diagnostics reference.
  - id: contract.base.live-retried
    section: "0"
    level: reading
    binds: [checker]
    codes: [LIVE_VALUE_RETRIED]
    summary: A step that passes a live value does not retry.
    why: The spec leaves static checks out. We follow Telo's diagnostics reference.
  - id: contract.base.inputs-are-values
    section: "0"
    level: reading
    binds: [checker]
    codes: [CONTRACT_INPUTS_SCHEMA_FORM]
    summary: Schemas under a resource's `inputs` are a mistake for its `inputType`.
    why: The spec leaves static checks out. We follow Telo's diagnostics reference.
  - id: contract.base.base-codes
    section: "0"
    level: reading
    binds: [checker]
    codes: [BASE_UNKNOWN_FIELD, BASE_MISSING_REQUIRED, BASE_SCHEMA_MISMATCH]
    summary: A `base:` mapping that misses its parent's schema is reported under a code for each way of missing it.
    why: The spec leaves static checks out. We follow Telo's diagnostics reference.
  - id: contract.base.schema-codes
    section: "0"
    level: reading
    binds: [checker]
    codes: [SCHEMA_TYPE_REF_UNKNOWN_ALIAS, SCHEMA_TYPE_REF_UNRESOLVED]
    summary: A `$ref` in a kind's schema that names no shape is reported, under one code for an unknown alias and another for an unknown name.
    why: The spec leaves static checks out. We follow Telo's diagnostics reference.
  - id: contract.base.call-forms
    section: "0"
    level: reading
    binds: [checker]
    codes: [CEL_WRONG_CALL_FORM, CEL_INVALID_ARGUMENT]
    summary: A method that is called as a function, and a literal that a function can never take, each have their own code.
    why: The spec leaves static checks out. We follow Telo's diagnostics reference.
