# Mistakes in how a kind is declared, each under the code that Telo gives it.
format: 1
files:
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App, description: Sells tea. }
    ---
    { kind: Telo.JsonSchema, metadata: { name: Blend }, schema: { type: string } }
    ---
    kind: Telo.Definition
    metadata: { name: Caddy }
    capability: Telo.Provider
    schema:
      type: object
      additionalProperties: false
      required: [value]
      properties: { value: { $ref: "telo://Self/Blend" } }
    status: { type: object, properties: { left: { type: integer } } }
    controllers: [probe:Constant]
cases:
  - id: sound
    title: A provider with a controller, a status and a named shape is accepted
    clauses: [contract.base.provider-implemented]
    steps:
      - { check: telo.yaml, omits: [METADATA_UNKNOWN_FIELD, METADATA_INVALID_TYPE] }

  - id: no-implementation
    title: A provider with no controller and no body is reported
    clauses: [contract.base.provider-implemented]
    control: sound
    edit: { telo.yaml: { "\ncontrollers: [probe:Constant]": "" } }
    steps:
      - { check: telo.yaml, reports: [PROVIDER_MISSING_IMPLEMENTATION] }

  - id: status-requires
    title: A status that requires a member is reported
    clauses: [contract.base.status-is-reported]
    control: sound
    edit: { telo.yaml: { "properties: { left": "required: [left], properties: { left" } }
    steps:
      - { check: telo.yaml, reports: [OBSERVED_STATE_REQUIRED_FORBIDDEN] }

  - id: metadata-misspelt
    title: A key of metadata that nearly spells a known one draws a warning
    clauses: [contract.base.metadata]
    edit: { telo.yaml: { "description:": "versioned:" } }
    steps:
      - { check: telo.yaml, reports: [{ code: METADATA_UNKNOWN_FIELD, severity: warning }] }

  - id: metadata-mistyped
    title: A description that is no text draws a warning
    clauses: [contract.base.metadata]
    edit: { telo.yaml: { "Sells tea.": "[tea]" } }
    steps:
      - { check: telo.yaml, reports: [{ code: METADATA_INVALID_TYPE, severity: warning }] }

  - id: shape-unknown
    title: A pointer to a shape that the module lacks is reported
    clauses: [contract.base.schema-codes]
    control: sound
    edit: { telo.yaml: { "Self/Blend": "Self/Brew" } }
    steps:
      - { check: telo.yaml, reports: [SCHEMA_TYPE_REF_UNRESOLVED] }

  - id: shape-of-no-import
    title: A pointer through an alias that the module lacks is reported
    clauses: [contract.base.schema-codes]
    control: sound
    edit: { telo.yaml: { "Self/Blend": "Shop/Blend" } }
    steps:
      - { check: telo.yaml, reports: [SCHEMA_TYPE_REF_UNKNOWN_ALIAS] }

  - id: base
    title: A base that fits its parent's schema is accepted
    clauses: [contract.base.base-codes]
    append:
      telo.yaml: |
        { kind: Telo.Definition, metadata: { name: Tin }, extends: Self.Caddy, schema: { type: object }, base: { value: green } }
    steps:
      - check: telo.yaml

  - id: base-adds
    title: A base that sets a field which its parent lacks is reported
    clauses: [contract.base.base-codes]
    control: base
    edit: { telo.yaml: { "value: green": "value: green, lid: tight" } }
    steps:
      - { check: telo.yaml, reports: [BASE_UNKNOWN_FIELD] }

  - id: base-omits
    title: A base that omits a field which its parent requires is reported
    clauses: [contract.base.base-codes]
    control: base
    edit: { telo.yaml: { "{ value: green }": "{}" } }
    steps:
      - { check: telo.yaml, reports: [BASE_MISSING_REQUIRED] }

  - id: base-mistyped
    title: A base that gives a field the wrong type is reported
    clauses: [contract.base.base-codes]
    control: base
    edit: { telo.yaml: { "value: green": "value: 4" } }
    steps:
      - { check: telo.yaml, reports: [BASE_SCHEMA_MISMATCH] }

  - id: zone
    title: An atomic zone that cannot suspend is accepted
    clauses: [contract.base.zone-attributes]
    append:
      telo.yaml: |
        kind: Telo.Definition
        metadata: { name: Batch }
        capability: Telo.Invocable
        schema:
          type: object
          properties:
            steps:
              type: array
              items: { $ref: "telo://manifest#/$defs/Step" }
              x-telo-provides-zone: { atomic: All or none., noSuspend: It holds a lock. }
        controllers: [probe:Steps]
    steps:
      - check: telo.yaml

  - id: zone-without-a-reason
    title: An attribute of a zone that gives no reason is reported
    clauses: [contract.base.zone-attributes]
    control: zone
    edit: { telo.yaml: { "It holds a lock.": "true" } }
    steps:
      - { check: telo.yaml, reports: [ZONE_ATTRIBUTE_INCOMPLETE] }

  - id: zone-unknown
    title: An attribute that no zone has is reported
    clauses: [contract.base.zone-attributes]
    control: zone
    edit: { telo.yaml: { "atomic:": "colour:" } }
    steps:
      - { check: telo.yaml, reports: [ZONE_ATTRIBUTE_UNKNOWN] }
