# What the checker makes of a shape that lists `properties`, as a result, a parameter and an argument.
format: 1
files:
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    ---
    kind: Telo.JsonSchema
    metadata: { name: Price }
    schema: { type: object, required: [cents], properties: { cents: { type: integer }, tax: { type: object, properties: { rate: {} } } } }
    ---
    kind: Telo.Function
    metadata: { name: same }
    params: [{ name: price, schema: !ref Price }]
    returns: { schema: !ref Price }
    body: !cel price
    ---
    kind: Telo.Function
    metadata: { name: caller }
    params: [{ name: given, schema: !ref Price }]
    returns: { schema: { anyOf: [{}] } }
    body: !cel "Self.same(given).cents"
cases:
  - id: listed
    title: A listed member of a result may be read, and a value of the parameter's shape passed
    clauses: [functions.call.listed-members, functions.call.argument-shape]
    steps:
      - check: telo.yaml

  - id: result-unlisted
    title: A member that the result's shape does not list is reported, though the shape is not closed
    clauses: [functions.call.listed-members]
    control: listed
    edit: { telo.yaml: { ").cents": ").cnets" } }
    steps:
      - { check: telo.yaml, reports: [CEL_UNKNOWN_FIELD] }

  - id: result-unlisted-below
    title: So is one further down
    clauses: [functions.call.listed-members]
    control: listed
    edit: { telo.yaml: { ").cents": ").tax.rtae" } }
    steps:
      - { check: telo.yaml, reports: [CEL_UNKNOWN_FIELD] }

  - id: parameter-unlisted
    title: A member that a parameter's shape does not list is reported in the body
    clauses: [functions.call.listed-members]
    control: listed
    edit: { telo.yaml: { "Self.same(given).cents": given.cnets } }
    steps:
      - { check: telo.yaml, reports: [CEL_UNKNOWN_FIELD] }

  - id: parameter-unlisted-below
    title: So is one further down
    clauses: [functions.call.listed-members]
    control: listed
    edit: { telo.yaml: { "Self.same(given).cents": given.tax.rtae } }
    steps:
      - { check: telo.yaml, reports: [CEL_UNKNOWN_FIELD] }

  - id: said-to-be-open
    title: Any member may be read where the shape says that it has others
    clauses: [functions.call.listed-members]
    edit: { telo.yaml: { "required: [cents]": "required: [cents], additionalProperties: true", ").cents": ").other" } }
    steps:
      - check: telo.yaml

  - id: argument-with-more
    title: An argument may declare more members than the parameter asks for
    clauses: [functions.call.argument-shape]
    edit:
      telo.yaml:
        "given, schema: !ref Price": "given, schema: { type: object, required: [cents], properties: { cents: { type: integer }, note: {} } }"
    steps:
      - check: telo.yaml

  - id: argument-lacks-a-member
    title: An argument whose shape lacks a required member is reported
    clauses: [functions.call.argument-shape]
    control: argument-with-more
    edit: { telo.yaml: { "required: [cents], properties: { cents: { type: integer }, note": "properties: { note" } }
    steps:
      - { check: telo.yaml, reports: [FUNCTION_ARGUMENT_MISMATCH] }

  - id: argument-of-unknown-members
    title: An argument whose shape lists nothing is left to the call
    clauses: [functions.call.argument-shape]
    edit: { telo.yaml: { "given, schema: !ref Price": "given, schema: { type: object }" } }
    steps:
      - check: telo.yaml

  - id: guarded-argument
    title: An argument that may be null is passed behind a guard
    clauses: [functions.call.argument-shape]
    edit:
      telo.yaml:
        "given, schema: !ref Price": "given, schema: !ref Price, nullable: true"
        "Self.same(given).cents": "given != null ? Self.same(given).cents : 0"
    steps:
      - check: telo.yaml

  - id: argument-may-be-null
    title: Without the guard it is reported
    clauses: [functions.call.argument-shape]
    control: guarded-argument
    edit: { telo.yaml: { "given != null ? Self.same(given).cents : 0": "Self.same(given).cents" } }
    steps:
      - { check: telo.yaml, reports: [FUNCTION_ARGUMENT_MISMATCH] }

  - id: nullable-for-nullable
    title: A nullable parameter takes it unguarded
    clauses: [functions.call.argument-shape]
    edit:
      telo.yaml:
        "given, schema: !ref Price": "given, schema: !ref Price, nullable: true"
        "price, schema: !ref Price": "price, schema: !ref Price, nullable: true"
        "body: !cel price": "body: !cel \"{'cents': 0}\""
    steps:
      - check: telo.yaml

  - id: integer-for-a-number
    title: A declared integer fits a parameter that takes a number
    clauses: [functions.call.argument-shape]
    append:
      telo.yaml: |
        { kind: Telo.Function, metadata: { name: half }, params: [{ name: n, schema: { type: number } }], returns: { schema: { type: number } }, body: !cel "n / 2.0" }
    edit: { telo.yaml: { "Self.same(given).cents": "Self.half(given.cents)" } }
    steps:
      - check: telo.yaml
