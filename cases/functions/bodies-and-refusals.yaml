format: 1
files:
  lib.yaml: |
    kind: Telo.Library
    metadata: { name: Lib }
    exports: { kinds: [Holder], resources: [quote, route] }
    ---
    kind: Telo.Function
    metadata: { name: quote }
    params:
      - { name: net, schema: { type: integer } }
      - { name: note, schema: { type: string, default: null }, optional: true }
    returns: { schema: { type: object, properties: { totals: { type: array, items: { type: integer } }, unit: { type: string } } } }
    body: { totals: [!cel "net * 2"], unit: EUR, note: !cel "note" }
    ---
    kind: Telo.Function
    metadata: { name: route }
    params: [{ name: to, schema: { type: object, properties: { url: { x-telo-type: Telo.Url }, hops: { type: integer } } } }]
    returns: { schema: { type: array, items: { type: integer, maximum: 9 } } }
    body: !cel "[to.hops]"
    ---
    { kind: Telo.Abstract, metadata: { name: Any }, capability: Telo.Callable, returns: { schema: { anyOf: [{}] } } }
    ---
    kind: Telo.Definition
    metadata: { name: Holder }
    capability: Telo.Invocable
    schema: { type: object, properties: { target: { x-telo-ref: { kind: Self.Any, use: dependency } }, verb: {}, inputs: {} } }
    controllers: [probe:Hold]
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Lib: ./lib.yaml }
    ---
    { kind: Lib.Holder, metadata: { name: quoter }, verb: call, target: !ref Lib.quote }
    ---
    { kind: Lib.Holder, metadata: { name: router }, verb: call, target: !ref Lib.route }
cases:
  - id: called
    title: A body that is a map gives that map, with each expression in it evaluated
    clauses: [functions.cel.structured-body, functions.native.refusal-issues]
    steps:
      - check: lib.yaml
      - start: telo.yaml
      - { invoke: quoter, inputs: { net: 2 }, returns: { totals: [4], unit: EUR, note: null } }
      - { invoke: router, inputs: { to: { url: "amqp://q.test", hops: 1 } }, returns: [1] }

  - id: literal-misfits
    title: A literal in such a body is held to returns
    clauses: [functions.cel.structured-body]
    control: called
    edit: { lib.yaml: { "unit: EUR": "unit: 978" } }
    steps:
      - { check: lib.yaml, reports: [FUNCTION_RETURN_MISMATCH] }

  - id: clock-in-a-part
    title: Such a body is as deterministic as each expression in it
    clauses: [functions.cel.structured-body, functions.determinism.diagnostic-forms]
    append:
      lib.yaml: |
        { kind: Self.Holder, metadata: { name: early }, verb: !cel "Self.quote(1).unit" }
    edit: { lib.yaml: { "net * 2": "nowMillis()", "verb: {}": "verb: { x-telo-eval: compile }" } }
    steps:
      - { check: lib.yaml, reports: [{ code: CEL_NONDETERMINISTIC_IN_COMPILE_FIELD, severity: warning }] }

  - id: argument-at-fault
    title: A refusal points into the argument
    clauses: [functions.native.refusal-issues]
    control: called
    steps:
      - start: telo.yaml
      - invoke: router
        inputs: { to: { hops: many } }
        fails: { code: ERR_INPUT_INVALID, data: !some { issues: [!some { pointer: /to/hops }] } }

  - id: url-at-fault
    title: A Url that does not build is one entry, with the type's code
    clauses: [functions.native.refusal-issues]
    control: called
    steps:
      - start: telo.yaml
      - invoke: router
        inputs: { to: { url: nowhere } }
        fails: { code: ERR_INPUT_INVALID, data: !some { issues: [!some { pointer: /to/url, code: ERR_URL_INVALID }] } }

  - id: result-at-fault
    title: A refusal points into the result
    clauses: [functions.native.refusal-issues]
    control: called
    steps:
      - start: telo.yaml
      - invoke: router
        inputs: { to: { hops: 10 } }
        fails: { code: ERR_OUTPUT_INVALID, data: !some { issues: [!some { pointer: /0 }] } }

  - id: unknown-key
    title: A holder's key that is no parameter is refused
    clauses: [functions.native.refusal-issues]
    control: called
    steps:
      - start: telo.yaml
      - invoke: quoter
        inputs: { net: 1, rate: 2 }
        fails: { code: ERR_INPUT_INVALID, data: !some { issues: [!some { pointer: /rate }] } }

  - id: not-an-object
    title: A holder cannot pass its arguments by position
    clauses: [functions.native.refusal-issues]
    control: called
    edit:
      telo.yaml: { "quoter },": "quoter }, inputs: []," }
      lib.yaml:
        "{ type: integer } }\n  - { name: note": "{ type: integer, default: 1 }, optional: true }\n  - { name: note"
    steps:
      - start: telo.yaml
      - { invoke: quoter, fails: ERR_INPUT_INVALID }

  - id: two-of-one-name
    title: Two parameters cannot share a name
    clauses: [functions.cel.distinct-parameters]
    control: called
    edit:
      lib.yaml:
        "returns: { schema: { type: object": "  - { name: net, schema: {}, optional: true }\nreturns: { schema: { type: object"
    steps:
      - { check: lib.yaml, reports: [CALLABLE_DEFINITION_INVALID] }

  - id: nameless
    title: Parameters with no name are reported as that alone
    clauses: [functions.cel.signature-shape]
    control: called
    edit:
      lib.yaml:
        "returns: { schema: { type: object": "  - { schema: {} }\n  - { schema: {} }\nreturns: { schema: { type: object"
    steps:
      - { check: lib.yaml, reports: [SCHEMA_VIOLATION] }

  - id: malformed-schema
    title: A parameter's schema that is no JSON Schema is reported once, and types nothing
    clauses: [functions.cel.signature-shape]
    control: called
    edit: { lib.yaml: { "net, schema: { type: integer }": "net, schema: { type: string, minLength: few }" } }
    steps:
      - { check: lib.yaml, reports: [{ code: SCHEMA_VIOLATION, count: 1 }] }
