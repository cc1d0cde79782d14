# A slot for a function must name a signature. The kind is in a library, so that starting its importer shows the kernel's refusal.
format: 1
files:
  lib.yaml: |
    kind: Telo.Library
    metadata: { name: Lib }
    exports: { kinds: [Judge] }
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
    clauses: [functions.slot.untyped]
    control: typed
    from: bare-callable
    steps:
      - { start: telo.yaml, fails: any }

  - id: bare-callable-in-a-list
    title: Telo.Callable is refused beside a typed constraint too
    clauses: [functions.slot.untyped]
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
