# A slot for a function must name a signature. The kind is in a library, so that starting its importer shows the kernel's refusal.
format: 1
files:
  lib.yaml: |
    kind: Telo.Library
    metadata: { name: Lib }
    exports: { kinds: [Scorer, Judge] }
    ---
    kind: Telo.Abstract
    metadata: { name: Scorer }
    capability: Telo.Callable
    params: [{ name: word, schema: { type: string } }, { name: weight, schema: { type: integer } }]
    returns: { schema: { type: number } }
    ---
    kind: Telo.Definition
    metadata: { name: Judge }
    capability: Telo.Invocable
    schema:
      type: object
      properties:
        target: { x-telo-ref: { kind: Self.Scorer, use: dependency } }
        verb: { type: string }
    controllers: [probe:Hold]
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Lib: ./lib.yaml }
cases:
  - id: typed
    title: A slot that names a callable abstract is accepted
    clauses: [functions.slot.untyped]
    steps:
      - check: lib.yaml
      - start: telo.yaml

  - id: bare-callable
    title: The checker refuses a slot that says only Telo.Callable
    clauses: [functions.slot.untyped]
    control: typed
    edit: { lib.yaml: { "kind: Self.Scorer": "kind: Telo.Callable" } }
    steps:
      - { check: lib.yaml, reports: [X_TELO_REF_CALLABLE_UNTYPED] }

  - id: bare-callable-at-start
    title: The kernel refuses a kind with such a slot
    clauses: [functions.slot.untyped, functions.cel.both-sides]
    control: typed
    from: bare-callable
    steps:
      - { start: telo.yaml, orStatic: X_TELO_REF_CALLABLE_UNTYPED, fails: any }

  - id: typed-at-depth
    title: Typed slots may stand deep in a schema, in an abstract's and in a callable kind's
    clauses: [functions.slot.untyped]
    append:
      lib.yaml: |
        kind: Telo.Abstract
        metadata: { name: Bench }
        capability: Telo.Invocable
        schema: { type: object, properties: { chair: { x-telo-ref: { kind: Self.Scorer, use: dependency } } } }
        ---
        kind: Telo.Definition
        metadata: { name: Relay }
        capability: Telo.Callable
        schema: { type: object, properties: { target: { x-telo-ref: { use: call, kind: Self.Scorer } } } }
        params: []
        returns: { schema: { type: number } }
        controllers: [probe:Function]
    edit:
      lib.yaml:
        "verb: { type: string }": "panel: { type: array, items: { type: object, properties: { by: { x-telo-ref: { use: dependency, kind: Self.Scorer } } } } }"
    steps:
      - check: lib.yaml

  - id: bare-callable-at-depth
    title: A bare slot is found after a typed one, in the items of a list
    clauses: [functions.slot.untyped]
    control: typed-at-depth
    edit: { lib.yaml: { "dependency, kind: Self.Scorer": "dependency, kind: Telo.Callable" } }
    steps:
      - { check: lib.yaml, reports: [X_TELO_REF_CALLABLE_UNTYPED] }

  - id: bare-callable-for-a-native-holder
    title: It is refused where a native function would call it
    clauses: [functions.slot.untyped]
    control: typed-at-depth
    edit: { lib.yaml: { "call, kind: Self.Scorer": "call, kind: Telo.Callable" } }
    steps:
      - { check: lib.yaml, reports: [X_TELO_REF_CALLABLE_UNTYPED] }

  - id: bare-callable-in-an-abstract
    title: It is refused in an abstract's schema
    clauses: [functions.slot.untyped]
    control: typed-at-depth
    edit: { lib.yaml: { "chair: { x-telo-ref: { kind: Self.Scorer": "chair: { x-telo-ref: { kind: Telo.Callable" } }
    steps:
      - { check: lib.yaml, reports: [X_TELO_REF_CALLABLE_UNTYPED] }

  - id: bare-callable-in-the-application
    title: It is refused in an application's kind, as a map's value behind a pointer
    clauses: [functions.slot.untyped]
    control: typed
    append:
      telo.yaml: |
        kind: Telo.Definition
        metadata: { name: Court }
        capability: Telo.Invocable
        schema:
          type: object
          properties: { panel: { $ref: "#/$defs/Panel" } }
          $defs: { Panel: { type: object, additionalProperties: { x-telo-ref: { kind: Telo.Callable, use: dependency } } } }
        controllers: [probe:Echo]
    steps:
      - { check: telo.yaml, reports: [X_TELO_REF_CALLABLE_UNTYPED] }

  - id: bare-callable-in-a-list
    title: Telo.Callable is refused beside a typed constraint too
    clauses: [functions.slot.untyped, functions.slot.misfit-codes]
    control: typed
    edit: { lib.yaml: { "kind: Self.Scorer": "kind: [Self.Scorer, Telo.Callable]" } }
    steps:
      - { check: lib.yaml, reports: [X_TELO_REF_CALLABLE_UNTYPED] }

  - id: built-in-function-kind
    title: Telo.Function says no more about a signature, and is refused likewise
    clauses: [functions.slot.misfit-codes]
    control: typed
    edit: { lib.yaml: { "kind: Self.Scorer": "kind: Telo.Function" } }
    steps:
      - { check: lib.yaml, reports: [X_TELO_REF_CALLABLE_UNTYPED] }
      - { start: telo.yaml, orStatic: X_TELO_REF_CALLABLE_UNTYPED, fails: ERR_CALLABLE_DEFINITION_INVALID }

  - id: bare-callable-in-an-heir
    title: A bare slot is refused in a provider's heir, with its use written as a list
    clauses: [functions.slot.untyped]
    control: typed
    append:
      lib.yaml: |
        { kind: Telo.Definition, metadata: { name: Source }, capability: Telo.Provider, schema: { type: object }, controllers: [probe:Constant] }
        ---
        kind: Telo.Definition
        metadata: { name: Rated }
        extends: Self.Source
        schema: { type: object, properties: { by: { x-telo-ref: { kind: Telo.Callable, use: [dependency] } } } }
    steps:
      - { check: lib.yaml, reports: [X_TELO_REF_CALLABLE_UNTYPED] }

  - id: bare-callable-alone-in-a-list
    title: It is refused as the only kind of a list
    clauses: [functions.slot.untyped, functions.slot.misfit-codes]
    control: typed
    from: bare-callable-in-an-heir
    edit: { lib.yaml: { "kind: Telo.Callable": "kind: [Telo.Callable]" } }
    steps:
      - { check: lib.yaml, reports: [X_TELO_REF_CALLABLE_UNTYPED] }

  - id: bare-callable-beside-a-base
    title: It is refused in a kind with a base, as the items of a field named like a keyword, with its use chosen by a field
    clauses: [functions.slot.untyped]
    control: typed
    append:
      lib.yaml: |
        kind: Telo.Definition
        metadata: { name: Deputy }
        extends: Self.Judge
        schema:
          type: object
          properties:
            mode: { type: string, enum: [kept] }
            default: { type: array, items: { x-telo-ref: { kind: Telo.Callable, use: { by: /mode, cases: { kept: dependency } } } } }
        base: { verb: call }
    steps:
      - { check: lib.yaml, reports: [X_TELO_REF_CALLABLE_UNTYPED] }
