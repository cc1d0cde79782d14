# What a callable kind may declare. A fault is in a library, so that starting its importer shows the kernel's own refusal,
# or in the application, where the guide lets either the analysis or the kernel refuse.
format: 1
files:
  lib.yaml: |
    kind: Telo.Library
    metadata: { name: Lib }
    exports: { kinds: [Native] }
    imports: { Basic: ./kit/basic.yaml }
    ---
    kind: Telo.Definition
    metadata: { name: Native }
    capability: Telo.Callable
    schema: { type: object, properties: { extra: { type: string } } }
    params: [{ name: head, schema: { type: string } }, { name: tail, schema: { type: integer } }]
    returns: { schema: { type: object } }
    controllers: [probe:Function]
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Lib: ./lib.yaml }
    ---
    { kind: Lib.Native, metadata: { name: fn } }
cases:
  - id: well-formed
    title: A callable kind with a schema, a signature and a controller is accepted
    clauses: [functions.native.kind-and-instances]
    steps:
      - { check: lib.yaml, omits: [SENSITIVE_ANNOTATION_MISPLACED] }
      - check: telo.yaml
      - start: telo.yaml

  - id: in-the-application
    title: An application declares such a kind itself, and may give it a slot that names a shape
    clauses: [functions.native.kind-and-instances]
    files:
      telo.yaml: |
        kind: Telo.Application
        metadata: { name: App }
        imports: { Basic: ./kit/basic.yaml }
        ---
        kind: Telo.Definition
        metadata: { name: Native }
        capability: Telo.Callable
        schema: { type: object, properties: { extra: { x-telo-ref: { kind: Telo.Type, use: schema } } } }
        params: [{ name: head, schema: { type: string } }, { name: tail, schema: !ref Count }]
        returns: { schema: { type: object } }
        controllers: [probe:Function]
        ---
        { kind: Telo.JsonSchema, metadata: { name: Count }, schema: { type: integer } }
        ---
        { kind: Self.Native, metadata: { name: fn } }
        ---
        { kind: Basic.Evaluate, metadata: { name: caller }, value: !cel "Self.fn('a', 2)" }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: caller, returns: { head: a, tail: 2 } }

  - id: optional-first
    title: A kind's optional parameters come last too
    clauses: [functions.cel.optional-last]
    control: in-the-application
    edit: { telo.yaml: { "name: head,": "name: head, optional: true," } }
    steps:
      - start: telo.yaml
      - { invoke: caller, fails: { code: any, orAtStart: any } }

  - id: shape-named-by-a-string
    title: A kind's signature names no shape by a bare string
    clauses: [functions.cel.schema-not-string]
    control: in-the-application
    edit: { telo.yaml: { "!ref Count": Count } }
    steps:
      - start: telo.yaml
      - { invoke: caller, fails: { code: any, orAtStart: any } }

  - id: abstract-in-the-application
    title: An abstract states a signature in the same form, for a slot that a function fills
    clauses: [functions.cel.schema-names-shape, functions.cel.optional-last]
    from: in-the-application
    append:
      telo.yaml: |
        kind: Telo.Abstract
        metadata: { name: Counter }
        capability: Telo.Callable
        params: [{ name: from, schema: { type: string } }, { name: by, schema: { type: integer } }]
        returns: { schema: !ref Count }
        ---
        kind: Telo.Definition
        metadata: { name: Keeper }
        capability: Telo.Invocable
        schema: { type: object, properties: { kept: { x-telo-ref: { kind: Self.Counter, use: dependency } } } }
        controllers: [probe:Echo]
        ---
        kind: Telo.Function
        metadata: { name: one }
        params: [{ optional: true, schema: { type: string }, name: from }, { optional: true, schema: { type: integer }, name: by }]
        returns: { schema: { type: integer } }
        body: !cel "1"
        ---
        { kind: Self.Keeper, metadata: { name: keeper }, kept: !ref one }
    steps:
      - check: telo.yaml
      - start: telo.yaml

  - id: optional-first-in-an-abstract
    title: An abstract's optional parameters come last
    clauses: [functions.cel.optional-last]
    control: abstract-in-the-application
    edit: { telo.yaml: { "name: from,": "name: from, optional: true," } }
    requires: [check]
    steps:
      - { start: telo.yaml, fails: any }

  - id: abstracts-result-named-by-a-string
    title: An abstract names no shape by a bare string
    clauses: [functions.cel.schema-not-string]
    control: abstract-in-the-application
    edit: { telo.yaml: { "returns: { schema: !ref Count": "returns: { schema: Count" } }
    requires: [check]
    steps:
      - { start: telo.yaml, fails: any }

  - id: optional-first-in-a-library
    title: A library's kind with a misplaced optional is refused on both sides
    clauses: [functions.cel.optional-last, functions.cel.both-sides]
    control: well-formed
    edit: { lib.yaml: { "name: head,": "name: head, optional: true," } }
    steps:
      - { check: lib.yaml, reports: any, also: [FUNCTION_OPTIONAL_NOT_TRAILING] }
      - { start: telo.yaml, orStatic: any, fails: any }

  - id: string-for-a-schema
    title: A kind's signature takes no bare string for a schema
    clauses: [functions.cel.signature-codes]
    control: well-formed
    edit: { lib.yaml: { "{ type: integer }": Count } }
    steps:
      - { check: lib.yaml, reports: [FUNCTION_TYPE_NAME_FORM] }
      - { start: telo.yaml, orStatic: FUNCTION_TYPE_NAME_FORM, fails: ERR_CALLABLE_DEFINITION_INVALID }

  - id: dangling-shape
    title: A kind's signature may not name a shape that does not exist
    clauses: [functions.cel.signature-codes]
    control: well-formed
    edit: { lib.yaml: { "{ schema: { type: object } }": "{ schema: !ref Missing }" } }
    steps:
      - { check: lib.yaml, reports: [CONTRACT_TYPE_NOT_FOUND] }
      - { start: telo.yaml, orStatic: CONTRACT_TYPE_NOT_FOUND, fails: ERR_CALLABLE_DEFINITION_INVALID }

  - id: signature-on-an-invocable
    title: Only a callable kind has a signature
    clauses: [functions.native.definition-invalid]
    control: well-formed
    edit: { lib.yaml: { Telo.Callable: Telo.Invocable } }
    steps:
      - { check: lib.yaml, reports: [CALLABLE_DEFINITION_INVALID] }
      - { start: telo.yaml, orStatic: CALLABLE_DEFINITION_INVALID, fails: ERR_CALLABLE_DEFINITION_INVALID }

  - id: claim-is-not-a-boolean
    title: The claim of determinism is a boolean
    clauses: [functions.native.definition-invalid]
    control: well-formed
    edit: { lib.yaml: { "controllers:": "deterministic: \"true\"\ncontrollers:" } }
    steps:
      - { check: lib.yaml, reports: [CALLABLE_DEFINITION_INVALID], also: [SCHEMA_VIOLATION] }
      - { start: telo.yaml, orStatic: CALLABLE_DEFINITION_INVALID, fails: ERR_CALLABLE_DEFINITION_INVALID }

  - id: claim-on-an-instance
    title: An instance cannot claim determinism for its kind
    clauses: [functions.native.definition-invalid, functions.native.determinism-claimed]
    control: well-formed
    append:
      lib.yaml: |
        { kind: Self.Native, metadata: { name: keen }, deterministic: true }
    steps:
      - { check: lib.yaml, reports: [CALLABLE_DEFINITION_INVALID] }
      - { start: telo.yaml, orStatic: CALLABLE_DEFINITION_INVALID, fails: ERR_CALLABLE_DEFINITION_INVALID }

  - id: status
    title: A function publishes nothing, so its kind has no status
    clauses: [functions.native.definition-invalid, functions.call.not-a-value]
    control: well-formed
    edit:
      lib.yaml: { "controllers:": "status: { type: object, properties: { calls: { type: integer } } }\ncontrollers:" }
    steps:
      - { check: lib.yaml, reports: [CALLABLE_DEFINITION_INVALID] }
      - { start: telo.yaml, orStatic: CALLABLE_DEFINITION_INVALID, fails: ERR_CALLABLE_DEFINITION_INVALID }

  - id: template-body
    title: A callable kind has no template body
    clauses: [functions.native.definition-invalid]
    control: well-formed
    edit:
      lib.yaml:
        "controllers: [probe:Function]": "resources: [{ kind: Basic.Echo, metadata: { name: entry } }]\ninvoke: !ref entry"
    steps:
      - { check: lib.yaml, reports: [CALLABLE_DEFINITION_INVALID] }
      - { start: telo.yaml, orStatic: CALLABLE_DEFINITION_INVALID, fails: ERR_CALLABLE_DEFINITION_INVALID }

  - id: throws
    title: A callable kind declares no throws
    clauses: [functions.native.definition-invalid]
    control: well-formed
    edit: { lib.yaml: { "controllers:": "throws: { codes: { JAMMED: { description: It jammed } } }\ncontrollers:" } }
    steps:
      - { check: lib.yaml, reports: [THROWS_ON_NON_DISPATCH_CAPABILITY] }
      - { start: telo.yaml, fails: any }

  - id: startup-field
    title: A callable kind may have a field evaluated at creation
    clauses: [functions.native.kind-and-instances]
    append:
      telo.yaml: |
        { kind: Basic.Evaluate, metadata: { name: caller }, value: !cel "Self.fn('a', 2)" }
    edit:
      lib.yaml: { "extra: { type: string }": "does: { type: string }, value: { x-telo-eval: compile }" }
      telo.yaml: { "{ name: fn }": '{ name: fn }, does: constant, value: { sum: !cel "1 + 1" }', "imports: {": "imports: { Basic: ./kit/basic.yaml," }
    steps:
      - check: lib.yaml
      - start: telo.yaml
      - { invoke: caller, returns: { sum: 2 } }

  - id: per-call-field
    title: A callable kind has no field evaluated per call
    clauses: [functions.native.definition-invalid]
    control: startup-field
    edit: { lib.yaml: { "x-telo-eval: compile": "x-telo-eval: runtime" } }
    steps:
      - { check: lib.yaml, reports: [CALLABLE_DEFINITION_INVALID] }
      - { start: telo.yaml, orStatic: CALLABLE_DEFINITION_INVALID, fails: ERR_CALLABLE_DEFINITION_INVALID }

  - id: scope
    title: A callable kind has no scope
    clauses: [functions.native.definition-invalid]
    control: well-formed
    edit:
      lib.yaml: { "extra: { type: string }": "extra: { type: string }, with: { type: array, x-telo-scope: /extra }" }
    steps:
      - { check: lib.yaml, reports: [CALLABLE_DEFINITION_INVALID] }
      - { start: telo.yaml, orStatic: CALLABLE_DEFINITION_INVALID, fails: ERR_CALLABLE_DEFINITION_INVALID }

  - id: step-body
    title: A callable kind has no step body
    clauses: [functions.native.definition-invalid]
    control: well-formed
    edit:
      lib.yaml: { "extra: { type: string }": 'steps: { type: array, items: { $ref: "telo://manifest#/$defs/Step" } }' }
    steps:
      - { check: lib.yaml, reports: [CALLABLE_DEFINITION_INVALID] }
      - { start: telo.yaml, orStatic: CALLABLE_DEFINITION_INVALID, fails: ERR_CALLABLE_DEFINITION_INVALID }

  - id: shape-slot
    title: A callable kind may have a slot that names a shape
    clauses: [functions.data.slot-uses]
    edit: { lib.yaml: { "extra: { type: string }": "extra: { x-telo-ref: { kind: Telo.Type, use: schema } }" } }
    steps:
      - check: lib.yaml
      - start: telo.yaml

  - id: slot-calls-an-invocable
    title: A callable kind cannot call an invocable
    clauses: [functions.data.slot-uses]
    control: in-the-application
    edit:
      telo.yaml: { "Telo.Type, use: schema": "Telo.Invocable, use: call", "{ name: fn }": "{ name: fn }, extra: { kind: Basic.Echo }" }
    steps:
      - start: telo.yaml
      - { invoke: caller, fails: { code: any, orAtStart: any } }

  - id: nested-slot-calls-an-invocable
    title: Nor can it through the items of a list, at a slot that also takes a shape
    clauses: [functions.data.slot-uses]
    control: in-the-application
    edit:
      telo.yaml:
        "{ x-telo-ref: { kind: Telo.Type, use: schema } }": "{ type: array, items: { x-telo-ref: { kind: [Telo.Type, Telo.Invocable], use: call } } }"
        "{ name: fn }": "{ name: fn }, extra: [{ kind: Basic.Echo }]"
    steps:
      - start: telo.yaml
      - { invoke: caller, fails: { code: any, orAtStart: any } }

  - id: slot-calls-an-invocable-in-a-library
    title: A library's kind with such a slot is refused on both sides, though no instance fills it
    clauses: [functions.data.slot-uses, functions.cel.both-sides]
    control: shape-slot
    edit: { lib.yaml: { "Telo.Type, use: schema": "Telo.Invocable, use: call" } }
    steps:
      - { check: lib.yaml, reports: any, also: [CALLABLE_DEFINITION_INVALID] }
      - { start: telo.yaml, orStatic: any, fails: any }

  - id: data-slot-from-an-abstract
    title: A native kind may inherit a data slot
    clauses: [functions.data.body-kind, contract.functions.native.definition]
    append:
      lib.yaml: |
        kind: Telo.Abstract
        metadata: { name: Reading }
        capability: Telo.Callable
        schema: { type: object, properties: { source: { x-telo-ref: { kind: Basic.Provider, use: dependency } } } }
        params: [{ name: head, schema: { type: string } }, { name: tail, schema: { type: integer } }]
        returns: { schema: { type: object } }
    edit: { lib.yaml: { "{ name: Native }": "{ name: Native }\nextends: Self.Reading" } }
    steps:
      - check: lib.yaml
      - start: telo.yaml

  - id: data-slot-on-a-body-kind
    title: The checker refuses a kind whose result is a body and which inherits a data slot
    clauses: [functions.data.body-kind, contract.functions.native.definition]
    control: data-slot-from-an-abstract
    edit: { lib.yaml: { "extra: { type: string }": "extra: { x-telo-returns-from: returns }" } }
    steps:
      - { check: lib.yaml, reports: [CALLABLE_DEFINITION_INVALID] }

  - id: data-slot-on-a-body-kind-at-start
    title: The kernel refuses that kind too
    clauses: [functions.data.body-kind, functions.cel.both-sides]
    control: data-slot-from-an-abstract
    from: data-slot-on-a-body-kind
    steps:
      - { start: telo.yaml, orStatic: CALLABLE_DEFINITION_INVALID, fails: ERR_CALLABLE_DEFINITION_INVALID }

  - id: data-slot-from-an-import
    title: A native kind may inherit a data slot from another module
    clauses: [functions.data.body-kind]
    from: data-slot-from-an-abstract
    files:
      heir.yaml: |
        kind: Telo.Library
        metadata: { name: Heirs }
        imports: { Lib: ./lib.yaml }
        ---
        kind: Telo.Definition
        metadata: { name: Heir }
        extends: Lib.Reading
        schema: { type: object, properties: { rule: { type: string } } }
        params: [{ name: head, schema: { type: string } }, { name: tail, schema: { type: integer } }]
        returns: { schema: { type: object } }
        controllers: [probe:Function]
    edit: { lib.yaml: { "kinds: [": "kinds: [Reading, " } }
    steps:
      - check: heir.yaml

  - id: imported-data-slot-on-a-body-kind
    title: A kind whose result is a body is refused though the slot is another module's
    clauses: [functions.data.body-kind]
    control: data-slot-from-an-import
    edit: { heir.yaml: { "rule: { type: string }": "rule: { x-telo-returns-from: returns }" } }
    steps:
      - { check: heir.yaml, reports: [CALLABLE_DEFINITION_INVALID] }

  - id: data-slot-two-kinds-up
    title: Such a kind is refused when the slot comes from an abstract two kinds up
    clauses: [functions.data.body-kind]
    control: data-slot-from-an-abstract
    from: data-slot-on-a-body-kind
    append:
      lib.yaml: |
        { kind: Telo.Abstract, metadata: { name: Skimming }, extends: Self.Reading }
    edit: { lib.yaml: { "\nextends: Self.Reading": "\nextends: Self.Skimming" } }
    steps:
      - { check: lib.yaml, reports: [CALLABLE_DEFINITION_INVALID] }

  - id: result-without-schema-key
    title: A kind's returns cannot be a JSON Schema written in place of the schema key
    clauses: [functions.cel.signature-shape]
    control: well-formed
    edit: { lib.yaml: { "returns: { schema: { type: object } }": "returns: { type: object }" } }
    steps:
      - { check: lib.yaml, reports: [SCHEMA_VIOLATION] }

  - id: sensitive-parameter
    title: The sensitive mark is refused on a kind's parameter
    clauses: [functions.design.not-sensitive]
    control: well-formed
    edit: { lib.yaml: { "head, schema: { type: string": "head, schema: { type: string, x-telo-sensitive: true" } }
    steps:
      - { check: lib.yaml, reports: [{ code: SENSITIVE_ANNOTATION_MISPLACED, severity: any }] }

  - id: sensitive-in-an-abstract
    title: It is refused in an abstract's parameter, on a map's values behind a pointer
    clauses: [functions.design.not-sensitive]
    control: abstract-in-the-application
    edit:
      telo.yaml:
        ", kept: !ref one": ""
        "by, schema: { type: integer }": >-
          by, schema: { type: object, properties: { pins: { $ref: "#/$defs/Pins" } },
          $defs: { Pins: { type: object, additionalProperties: { type: string, x-telo-sensitive: true } } } }
    steps:
      - { check: telo.yaml, reports: [{ code: SENSITIVE_ANNOTATION_MISPLACED, severity: any }] }
