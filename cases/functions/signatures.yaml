# What a Telo.Function may declare. Each fault is in a library, so that starting its importer shows the kernel's own refusal.
format: 1
files:
  lib.yaml: |
    kind: Telo.Library
    metadata: { name: Lib }
    exports: { resources: [label] }
    ---
    kind: Telo.JsonSchema
    metadata: { name: Word }
    schema: { type: string }
    ---
    kind: Telo.Function
    metadata: { name: label }
    params:
      - { name: head, schema: !ref Word }
      - { name: tail, schema: { type: string } }
    returns: { schema: { type: string } }
    body: !cel "tail + '!'"
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Basic: ./kit/basic.yaml, Lib: ./lib.yaml }
    ---
    kind: Basic.Evaluate
    metadata: { name: caller }
    value: !cel "Lib.label('a', 'b')"
cases:
  - id: well-formed
    title: A signature of inline and named schemas is accepted
    clauses: [functions.cel.schema-names-shape, functions.cel.optional-last]
    steps:
      - check: lib.yaml
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: caller, returns: b! }

  - id: optional-first
    title: The checker refuses an optional parameter before a required one
    clauses: [functions.cel.optional-last]
    control: well-formed
    edit: { lib.yaml: { "!ref Word }": "!ref Word, optional: true }" } }
    steps:
      - { check: lib.yaml, reports: any, also: [FUNCTION_OPTIONAL_NOT_TRAILING] }

  - id: optional-first-at-start
    title: The kernel refuses an optional parameter before a required one
    clauses: [functions.cel.optional-last]
    control: well-formed
    from: optional-first
    steps:
      - { start: telo.yaml, fails: any }

  - id: optional-first-codes
    title: A misplaced optional has its own static code, and the runtime code of every bad signature
    clauses: [functions.cel.signature-codes]
    control: well-formed
    from: optional-first
    steps:
      - { check: lib.yaml, reports: [{ code: FUNCTION_OPTIONAL_NOT_TRAILING, count: 1 }] }
      - { start: telo.yaml, orStatic: FUNCTION_OPTIONAL_NOT_TRAILING, fails: ERR_CALLABLE_DEFINITION_INVALID }

  - id: optional-first-each-reported
    title: Every required parameter after the optional one is reported
    clauses: [functions.cel.signature-codes]
    control: well-formed
    from: optional-first
    edit: { lib.yaml: { "returns:": "  - { name: more, schema: { type: string } }\nreturns:" } }
    steps:
      - { check: lib.yaml, reports: [{ code: FUNCTION_OPTIONAL_NOT_TRAILING, count: 2 }] }

  - id: optional-false
    title: A parameter written optional false may come first
    clauses: [functions.cel.optional-last]
    edit: { lib.yaml: { "!ref Word }": "!ref Word, optional: false }" } }
    steps:
      - check: lib.yaml
      - start: telo.yaml
      - { invoke: caller, returns: b! }

  - id: string-for-a-parameter-schema
    title: The checker refuses a shape named by a bare string
    clauses: [functions.cel.schema-not-string]
    control: well-formed
    edit: { lib.yaml: { "!ref Word": Word } }
    steps:
      - { check: lib.yaml, reports: any, also: [FUNCTION_TYPE_NAME_FORM] }

  - id: string-for-a-parameter-schema-at-start
    title: The kernel refuses a shape named by a bare string
    clauses: [functions.cel.schema-not-string]
    control: well-formed
    from: string-for-a-parameter-schema
    steps:
      - { start: telo.yaml, fails: any }

  - id: string-for-a-result-schema
    title: A bare string is no schema for a result, even when it names a JSON type
    clauses: [functions.cel.schema-not-string, functions.cel.signature-codes]
    control: well-formed
    edit: { lib.yaml: { "returns: { schema: { type: string } }": "returns: { schema: string }" } }
    steps:
      - { check: lib.yaml, reports: [FUNCTION_TYPE_NAME_FORM] }
      - { start: telo.yaml, orStatic: FUNCTION_TYPE_NAME_FORM, fails: ERR_CALLABLE_DEFINITION_INVALID }

  - id: dangling-shape
    title: A reference to no shape is refused, and does not leave the parameter unchecked
    clauses: [functions.cel.signature-codes]
    control: well-formed
    edit: { lib.yaml: { "!ref Word": "!ref Ward" } }
    steps:
      - { check: lib.yaml, reports: [CONTRACT_TYPE_NOT_FOUND] }
      - { start: telo.yaml, orStatic: CONTRACT_TYPE_NOT_FOUND, fails: ERR_CALLABLE_DEFINITION_INVALID }

  - id: shape-within-a-schema
    title: A shape may be named deep inside a parameter's schema
    clauses: [functions.cel.schema-names-shape]
    edit: { lib.yaml: { "!ref Word": "{ anyOf: [!ref Word, { type: array, items: !ref Word }] }" } }
    steps:
      - check: lib.yaml
      - start: telo.yaml
      - { invoke: caller, returns: b! }

  - id: dangling-shape-within-a-schema
    title: A reference to no shape is found at any depth
    clauses: [functions.cel.signature-codes]
    control: shape-within-a-schema
    edit: { lib.yaml: { "items: !ref Word": "items: !ref Ward" } }
    steps:
      - { check: lib.yaml, reports: [CONTRACT_TYPE_NOT_FOUND] }
      - { start: telo.yaml, orStatic: CONTRACT_TYPE_NOT_FOUND, fails: ERR_CALLABLE_DEFINITION_INVALID }

  - id: result-of-any-type
    title: The empty schema admits any result, as in JSON Schema
    clauses: [functions.cel.schema-names-shape]
    edit: { lib.yaml: { "returns: { schema: { type: string } }": "returns: { schema: {} }" } }
    steps:
      - check: lib.yaml
      - start: telo.yaml
      - { invoke: caller, returns: b! }

  - id: deterministic-true
    title: The checker refuses a claim of determinism on a CEL function, though it is true
    clauses: [functions.cel.no-deterministic-key]
    control: well-formed
    edit: { lib.yaml: { "body:": "deterministic: true\nbody:" } }
    steps:
      - { check: lib.yaml, reports: any, also: [SCHEMA_VIOLATION] }

  - id: deterministic-true-at-start
    title: The kernel refuses a claim of determinism on a CEL function
    clauses: [functions.cel.no-deterministic-key]
    control: well-formed
    from: deterministic-true
    steps:
      - { start: telo.yaml, fails: any }

  - id: deterministic-false
    title: The key is a schema violation when it says false, too
    clauses: [functions.cel.no-deterministic-key, functions.cel.signature-shape]
    control: well-formed
    edit: { lib.yaml: { "body:": "deterministic: false\nbody:" } }
    steps:
      - { check: lib.yaml, reports: [SCHEMA_VIOLATION] }
      - { start: telo.yaml, orStatic: SCHEMA_VIOLATION, fails: ERR_RESOURCE_SCHEMA_VALIDATION_FAILED }

  - id: controller-beside-a-body
    title: A Telo.Function cannot name a controller
    clauses: [functions.design.one-way]
    control: well-formed
    edit: { lib.yaml: { "body:": "controllers: [probe:Function]\nbody:" } }
    steps:
      - { check: lib.yaml, reports: any, also: [SCHEMA_VIOLATION] }
      - { start: telo.yaml, fails: any }

  - id: no-body
    title: A Telo.Function with no body is refused
    clauses: [functions.design.one-way]
    control: well-formed
    edit: { lib.yaml: { 'body: !cel "tail + ''!''"': "" } }
    steps:
      - { check: lib.yaml, reports: any, also: [SCHEMA_VIOLATION] }
      - { start: telo.yaml, fails: any }

  - id: body-alone
    title: A body is all that a Telo.Function needs
    clauses: [functions.cel.signature-shape]
    append:
      telo.yaml: |
        { kind: Telo.Function, metadata: { name: bare }, body: !cel "1 + 1" }
    edit: { telo.yaml: { "Lib.label('a', 'b')": "Self.bare()" } }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: caller, returns: 2 }

  - id: descriptions
    title: A parameter and a result may carry a description
    clauses: [functions.cel.signature-shape]
    edit:
      lib.yaml:
        "name: tail,": "name: tail, description: What comes last,"
        "returns: {": "returns: { description: The label,"
    steps:
      - check: lib.yaml
      - start: telo.yaml
      - { invoke: caller, returns: b! }

  - id: unknown-parameter-key
    title: A misspelt key on a parameter is refused
    clauses: [functions.cel.signature-shape]
    control: well-formed
    edit: { lib.yaml: { "name: tail,": "name: tail, optinal: true," } }
    steps:
      - { check: lib.yaml, reports: [SCHEMA_VIOLATION] }

  - id: schema-in-place-of-returns
    title: A schema written directly under returns is refused
    clauses: [functions.cel.signature-shape]
    control: well-formed
    edit: { lib.yaml: { "returns: { schema: { type: string } }": "returns: { type: string }" } }
    steps:
      - { check: lib.yaml, reports: [SCHEMA_VIOLATION] }

  - id: body-of-another-type
    title: The checker refuses a body that cannot be the declared result
    clauses: [functions.cel.return-mismatch]
    control: well-formed
    edit: { lib.yaml: { "tail + '!'": "size(tail)" } }
    steps:
      - { check: lib.yaml, reports: [FUNCTION_RETURN_MISMATCH] }

  - id: body-of-another-type-at-call
    title: The kernel refuses what such a body returns
    clauses: [contract.functions.call.output-invalid]
    control: well-formed
    from: body-of-another-type
    steps:
      - { start: telo.yaml, orStatic: any }
      - { invoke: caller, fails: { code: ERR_OUTPUT_INVALID, orAtStart: any } }

  - id: sensitive-parameter
    title: The sensitive mark is refused on a parameter
    clauses: [functions.design.not-sensitive]
    control: well-formed
    edit: { lib.yaml: { "tail, schema: { type: string": "tail, schema: { type: string, x-telo-sensitive: true" } }
    steps:
      - { check: lib.yaml, reports: [SENSITIVE_ANNOTATION_MISPLACED] }

  - id: sensitive-within-a-parameter
    title: The sensitive mark is refused on a property of a parameter
    clauses: [functions.design.not-sensitive]
    control: well-formed
    edit: { lib.yaml: { "!ref Word": "{ properties: { pin: { type: string, x-telo-sensitive: true } } }" } }
    steps:
      - { check: lib.yaml, reports: [SENSITIVE_ANNOTATION_MISPLACED] }

  - id: names-of-their-own
    title: Functions stand beside other resources under names of their own
    clauses: [functions.design.one-namespace]
    append:
      telo.yaml: |
        { kind: Telo.Function, metadata: { name: spare }, params: [], returns: { schema: { anyOf: [{}] } }, body: !cel "1" }
      lib.yaml: |
        { kind: Telo.Function, metadata: { name: spare }, params: [], returns: { schema: { anyOf: [{}] } }, body: !cel "1" }
    steps:
      - check: lib.yaml
      - check: telo.yaml
      - start: telo.yaml

  - id: name-taken-by-a-resource
    title: A function cannot share its name with another resource
    clauses: [functions.design.one-namespace]
    control: names-of-their-own
    edit: { telo.yaml: { "name: spare": "name: caller" } }
    steps:
      - { check: telo.yaml, reports: any, also: [DUPLICATE_RESOURCE_NAME] }
      - { start: telo.yaml, fails: any }

  - id: no-overloads
    title: Two functions cannot share a name, whatever their parameters
    clauses: [functions.design.one-namespace]
    control: names-of-their-own
    edit: { lib.yaml: { "name: spare": "name: label" } }
    steps:
      - { check: lib.yaml, reports: any, also: [DUPLICATE_RESOURCE_NAME] }
      - { start: telo.yaml, fails: any }
