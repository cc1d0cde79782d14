# The places where a call binds nothing, and fields that only look like them.
format: 1
files:
  lib.yaml: |
    kind: Telo.Library
    metadata: { name: Lib }
    exports: { kinds: [Grid], resources: [Cell] }
    ---
    kind: Telo.Definition
    metadata: { name: Grid }
    capability: Telo.Invocable
    schema:
      type: object
      properties:
        inputType: { x-telo-ref: { kind: Telo.Type, use: schema } }
        logging: { x-telo-eval: compile }
        cell: { $ref: "telo://Self/Cell" }
    outputType: { kind: Telo.JsonSchema, schema: { type: object }, rules: [{ code: NO_RESULT, condition: "size(this) > 0" }] }
    controllers: [probe:Echo]
    ---
    kind: Telo.JsonSchema
    metadata: { name: Cell }
    schema: { x-telo-eval: accessor, x-telo-context: { type: object, properties: { Row: {} } } }
    ---
    { kind: Telo.Function, metadata: { name: fine }, body: !cel "true" }
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Lib: ./lib.yaml }
    ---
    kind: Lib.Grid
    metadata: { name: grid }
    inputType: { kind: Telo.JsonSchema, schema: { type: object }, rules: [{ code: NO_INPUT, condition: "size(this) > 1" }] }
    logging: !cel "Self.fine()"
    cell: 1
    rules: [{ condition: Self.fine() }]
    ---
    { kind: Telo.Function, metadata: { name: fine }, body: !cel "true" }
cases:
  - id: lookalikes
    title: A resource's own fields named logging and rules are like any other
    clauses: [functions.call.unbound, functions.call.unbound-places]
    steps:
      - check: lib.yaml
      - check: telo.yaml

  - id: inline-type-of-an-instance
    title: The rule of an instance's inline type binds no function
    clauses: [functions.call.unbound, functions.call.unbound-places]
    control: lookalikes
    edit: { telo.yaml: { "size(this) > 1": "Self.fine()" } }
    steps:
      - { check: telo.yaml, reports: [FUNCTION_CALL_UNBOUND] }

  - id: inline-type-of-a-kind
    title: Nor does the rule of a kind's inline type
    clauses: [functions.call.unbound, functions.call.unbound-places]
    control: lookalikes
    edit: { lib.yaml: { "size(this) > 0": "Self.fine()" } }
    steps:
      - { check: lib.yaml, reports: [FUNCTION_CALL_UNBOUND] }

  - id: field-named-logging
    title: A call in a resource's field named logging is resolved
    clauses: [functions.call.unresolved, functions.call.unbound-places]
    control: lookalikes
    edit: { telo.yaml: { '"Self.fine()"': '"Self.good()"' } }
    steps:
      - { check: telo.yaml, reports: [FUNCTION_UNRESOLVED] }

  - id: unknown-name-in-logging
    title: A call in the logging block is unbound, whether or not its name exists
    clauses: [functions.call.unbound, functions.call.unbound-places]
    control: lookalikes
    edit: { telo.yaml: { "imports:": "logging: { level: !cel \"Self.level()\" }\nimports:" } }
    steps:
      - { check: telo.yaml, reports: [FUNCTION_CALL_UNBOUND] }

  - id: in-a-sink-of-logging
    title: So is a call in a sink that the block writes in place
    clauses: [functions.call.unbound, functions.call.unbound-places]
    control: lookalikes
    edit: { telo.yaml: { "imports:": "logging: { sinks: [{ kind: Telo.ConsoleSink, encoding: !cel \"Self.fine() ? 'json' : 'pretty'\" }] }\nimports:" } }
    steps:
      - { check: telo.yaml, reports: [FUNCTION_CALL_UNBOUND] }

  - id: in-an-accessor
    title: A call in an accessor field is reported as no plain chain
    clauses: [contract.base.accessors]
    control: lookalikes
    edit: { telo.yaml: { "cell: 1": 'cell: !cel "Self.good()"' } }
    steps:
      - { check: telo.yaml, reports: [ACCESSOR_NOT_PLAIN_CHAIN] }

  - id: alias-hides-a-variable-of-a-shape
    title: An alias may not hide a variable that a kind's field takes from a named shape
    clauses: [functions.resolve.alias-shadows-context]
    control: lookalikes
    edit: { telo.yaml: { "imports: { ": "imports: { Row: ./lib.yaml, " } }
    steps:
      - { check: telo.yaml, reports: [IMPORT_ALIAS_SHADOWS_CONTEXT] }
