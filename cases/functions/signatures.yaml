# What a Telo.Function may declare. A fault is in a library, so that starting its importer shows the kernel's own refusal,
# or in the application, where the guide lets either the analysis or the kernel refuse.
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
      - { check: lib.yaml, omits: [SENSITIVE_ANNOTATION_MISPLACED] }
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: caller, returns: b! }

  - id: in-the-application
    title: An application declares such a function itself
    clauses: [functions.cel.schema-names-shape, functions.cel.optional-last]
    files:
      telo.yaml: |
        kind: Telo.Application
        metadata: { name: App }
        imports: { Basic: ./kit/basic.yaml }
        ---
        { kind: Telo.JsonSchema, metadata: { name: Word }, schema: { type: string } }
        ---
        kind: Telo.Function
        metadata: { name: label }
        params:
          - { name: head, schema: { type: string } }
          - { name: stem, schema: { type: string } }
          - { name: tail, schema: !ref Word }
        returns: { schema: { type: string } }
        body: !cel "'!'"
        ---
        { kind: Basic.Evaluate, metadata: { name: caller }, value: !cel "Self.label('a', 'b', 'c')" }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: caller, returns: "!" }

  - id: optional-first
    title: An optional parameter before a required one is refused
    clauses: [functions.cel.optional-last]
    control: in-the-application
    edit: { telo.yaml: { "name: head,": "name: head, optional: true," } }
    steps:
      - start: telo.yaml
      - { invoke: caller, fails: { code: any, orAtStart: any } }

  - id: optional-in-the-middle
    title: So is an optional parameter between two required ones
    clauses: [functions.cel.optional-last]
    control: in-the-application
    edit: { telo.yaml: { "name: stem,": "name: stem, optional: true," } }
    steps:
      - start: telo.yaml
      - { invoke: caller, fails: { code: any, orAtStart: any } }

  - id: required-between-optionals
    title: So is a required parameter between two optional ones
    clauses: [functions.cel.optional-last]
    control: in-the-application
    edit: { telo.yaml: { "name: head,": "name: head, optional: true,", "name: tail,": "name: tail, optional: true," } }
    steps:
      - start: telo.yaml
      - { invoke: caller, fails: { code: any, orAtStart: any } }

  - id: optional-first-at-start
    title: The kernel refuses a library's optional parameter before a required one
    clauses: [functions.cel.optional-last, functions.cel.both-sides]
    control: well-formed
    edit: { lib.yaml: { "!ref Word }": "!ref Word, optional: true }" } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: any }

  - id: optional-first-codes
    title: A misplaced optional has its own static code, and the runtime code of every bad signature
    clauses: [functions.cel.signature-codes]
    control: well-formed
    from: optional-first-at-start
    steps:
      - { check: lib.yaml, reports: [{ code: FUNCTION_OPTIONAL_NOT_TRAILING, count: 1 }] }
      - { start: telo.yaml, orStatic: FUNCTION_OPTIONAL_NOT_TRAILING, fails: ERR_CALLABLE_DEFINITION_INVALID }

  - id: optional-first-each-reported
    title: Every required parameter after the optional one is reported
    clauses: [functions.cel.signature-codes]
    control: well-formed
    from: optional-first-at-start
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
    title: A shape named by a bare string is refused
    clauses: [functions.cel.schema-not-string]
    control: in-the-application
    edit: { telo.yaml: { "!ref Word": Word } }
    steps:
      - start: telo.yaml
      - { invoke: caller, fails: { code: any, orAtStart: any } }

  - id: result-named-by-a-string
    title: So is a result's shape
    clauses: [functions.cel.schema-not-string]
    control: in-the-application
    edit: { telo.yaml: { "returns: { schema: { type: string } }": "returns: { schema: Word }" } }
    steps:
      - start: telo.yaml
      - { invoke: caller, fails: { code: any, orAtStart: any } }

  - id: string-for-a-parameter-schema-at-start
    title: A library's bare string is refused on both sides
    clauses: [functions.cel.schema-not-string, functions.cel.both-sides]
    control: well-formed
    edit: { lib.yaml: { "!ref Word": Word } }
    steps:
      - { check: lib.yaml, reports: any, also: [FUNCTION_TYPE_NAME_FORM] }
      - { start: telo.yaml, orStatic: any, fails: any }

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
    clauses: [functions.cel.schema-names-shape, functions.cel.nested-shape]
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
    title: A claim of determinism on a CEL function is refused, though it is true
    clauses: [functions.cel.no-deterministic-key]
    control: in-the-application
    edit: { telo.yaml: { "body:": "deterministic: true\nbody:" } }
    steps:
      - start: telo.yaml
      - { invoke: caller, fails: { code: any, orAtStart: any } }

  - id: deterministic-true-at-start
    title: A library's claim is a schema violation on both sides
    clauses: [functions.cel.no-deterministic-key, functions.cel.both-sides]
    control: well-formed
    edit: { lib.yaml: { "body:": "deterministic: true\nbody:" } }
    steps:
      - { check: lib.yaml, reports: [SCHEMA_VIOLATION] }
      - { start: telo.yaml, orStatic: SCHEMA_VIOLATION, fails: ERR_RESOURCE_SCHEMA_VALIDATION_FAILED }

  - id: deterministic-false
    title: The key is refused when it says false, too
    clauses: [functions.cel.no-deterministic-key]
    control: in-the-application
    edit: { telo.yaml: { "body:": "deterministic: false\nbody:" } }
    steps:
      - start: telo.yaml
      - { invoke: caller, fails: { code: any, orAtStart: any } }

  - id: controller-beside-a-body
    title: A Telo.Function cannot name a controller
    clauses: [functions.design.one-way]
    control: in-the-application
    edit: { telo.yaml: { "body:": "controllers: [probe:Function]\nbody:" } }
    steps:
      - start: telo.yaml
      - { invoke: caller, fails: { code: any, orAtStart: any } }

  - id: no-body
    title: A Telo.Function with no body is refused, though its result could be anything
    clauses: [functions.design.one-way]
    control: in-the-application
    edit: { telo.yaml: { 'body: !cel "''!''"': "", "returns: { schema: { type: string } }": "returns: { schema: { anyOf: [{}] } }" } }
    steps:
      - start: telo.yaml
      - { invoke: caller, fails: { code: any, orAtStart: any } }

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
      - { check: lib.yaml, reports: [{ code: SENSITIVE_ANNOTATION_MISPLACED, severity: any }] }

  - id: sensitive-within-a-parameter
    title: The sensitive mark is refused on a property of a parameter
    clauses: [functions.design.not-sensitive]
    control: well-formed
    edit: { lib.yaml: { "!ref Word": "{ properties: { pin: { type: string, x-telo-sensitive: true } } }" } }
    steps:
      - { check: lib.yaml, reports: [{ code: SENSITIVE_ANNOTATION_MISPLACED, severity: any }] }

  - id: sensitive-deep-in-a-parameter
    title: It is refused in a branch of a list's items
    clauses: [functions.design.not-sensitive]
    control: well-formed
    edit: { lib.yaml: { "!ref Word": "{ items: { anyOf: [{ type: integer }, { type: string, x-telo-sensitive: true }] } }" } }
    steps:
      - { check: lib.yaml, reports: [{ code: SENSITIVE_ANNOTATION_MISPLACED, severity: any }] }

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
      - { start: telo.yaml, fails: any }

  - id: no-overloads
    title: Two functions cannot share a name, whatever their parameters
    clauses: [functions.design.one-namespace]
    control: names-of-their-own
    append:
      telo.yaml: |
        { kind: Telo.Function, metadata: { name: spare }, params: [{ name: more, schema: {} }], returns: { schema: { anyOf: [{}] } }, body: !cel "2" }
    steps:
      - { start: telo.yaml, fails: any }

  - id: optional-first-with-defaults
    title: Defaults do not excuse an optional parameter before one that says it is not optional
    clauses: [functions.cel.optional-last]
    control: in-the-application
    edit:
      telo.yaml:
        "stem, schema: { type: string }": "stem, optional: true, schema: { type: string, default: b }"
        "schema: !ref Word": "optional: false, schema: { type: string, default: c }"
    steps:
      - start: telo.yaml
      - { invoke: caller, fails: { code: any, orAtStart: any } }

  - id: name-of-a-json-type
    title: The bare name of a JSON type is no schema either
    clauses: [functions.cel.schema-not-string]
    control: in-the-application
    edit: { telo.yaml: { "!ref Word": string } }
    steps:
      - start: telo.yaml
      - { invoke: caller, fails: { code: any, orAtStart: any } }
