# `guard` lists exactly what `flow` may throw, so a code too many and a code too few are both errors.
format: 1
files:
  lib.yaml: |
    kind: Telo.Library
    metadata: { name: Lib }
    exports: { kinds: [Store, Vault, Relay] }
    ---
    kind: Telo.Definition
    metadata: { name: Store }
    capability: Telo.Invocable
    schema: { type: object, properties: { next: { x-telo-ref: { kind: Telo.Invocable, use: call } } } }
    throws: { codes: { BUSY: { description: Later. } } }
    controllers: [probe:Echo]
    ---
    kind: Telo.Definition
    metadata: { name: Vault }
    capability: Telo.Invocable
    schema: { type: object }
    throws: { codes: { LOCKED: { description: No key. } } }
    controllers: [probe:Echo]
    ---
    kind: Telo.Definition
    metadata: { name: Relay }
    capability: Telo.Invocable
    schema: { type: object }
    throws: { passthrough: true }
    controllers: [probe:Echo]
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Lib: ./lib.yaml, Flow: ./kit/steps.yaml, Catching: ./kit/catch.yaml }
    ---
    { kind: Lib.Store, metadata: { name: store }, next: !ref vault }
    ---
    { kind: Lib.Vault, metadata: { name: vault } }
    ---
    kind: Flow.Steps
    metadata: { name: flow }
    steps:
      - { name: read, invoke: !ref store }
    ---
    kind: Catching.Catch
    metadata: { name: guard }
    target: !ref flow
    catches:
      - { when: !cel "error.code in ['BUSY']", value: failed }
cases:
  - id: step
    title: A flow may throw what its step's target declares, and not what that target holds
    clauses: [contract.throws.dynamic-union]
    steps:
      - check: telo.yaml

  - id: step-uncovered
    title: A code that only a step's target declares must be covered
    clauses: [contract.throws.dynamic-union]
    control: step
    edit: { telo.yaml: { "'BUSY'": "'ERR_PREDICATE_NOT_BOOLEAN', 'ERR_SCHEMA_PROJECTION_UNRESOLVED'" } }
    steps:
      - { check: telo.yaml, reports: [UNCOVERED_THROW_CODE] }

  - id: every-form
    title: Nested steps, thrown codes and passed codes all count, and neither data nor an ambient code does
    clauses: [contract.throws.dynamic-union, contract.ambient.not-counted]
    edit:
      telo.yaml:
        "'BUSY'": "'BUSY', 'EMPTY', 'LATE'"
        "invoke: !ref store }": |-
          invoke: !ref store, inputs: { throw: { code: DATA } } }
            - { name: again, if: false, then: [{ name: repeat, invoke: !ref flow }] }
            - { name: relay, invoke: { kind: Lib.Relay }, inputs: { code: LATE } }
            - { name: none, try: [{ name: empty, throw: { code: EMPTY } }], finally: [{ name: bad, throw: { code: ERR_INPUT_INVALID } }] }
    steps:
      - check: telo.yaml

  - id: caught
    title: A catch block's codes replace those of its try, and a finally block's join them
    clauses: [contract.throws.dynamic-union]
    edit:
      telo.yaml:
        "'BUSY'": "'GAVE_UP', 'LOCKED'"
        "{ name: read, invoke: !ref store }": |-
          name: attempt
              try: [{ name: read, invoke: !ref store }]
              catch: [{ name: fail, throw: { code: GAVE_UP } }]
              finally: [{ name: close, invoke: !ref vault }]
    steps:
      - check: telo.yaml

  - id: thrown-again
    title: Throwing the caught code raises the try's codes again, with INTERNAL_ERROR for a crash
    clauses: [contract.throws.dynamic-union]
    from: caught
    edit: { telo.yaml: { "'GAVE_UP'": "'BUSY', 'INTERNAL_ERROR'", "code: GAVE_UP": 'code: !cel "error.code"' } }
    steps:
      - check: telo.yaml

  - id: thrown-again-without-a-call
    title: A try that calls nothing cannot crash
    clauses: [contract.throws.dynamic-union]
    from: thrown-again
    edit: { telo.yaml: { "'INTERNAL_ERROR', ": "", "invoke: !ref store": "throw: { code: BUSY }" } }
    steps:
      - check: telo.yaml

  - id: computed-code
    title: Any other computed code makes the union unbounded
    clauses: [contract.throws.dynamic-union]
    control: thrown-again
    edit: { telo.yaml: { '"error.code"': '"error.message"' } }
    steps:
      - { check: telo.yaml, reports: [UNBOUNDED_UNION_NEEDS_CATCHALL] }

  - id: code-not-passed
    title: A passthrough target whose slot has no argument map may throw anything
    clauses: [contract.throws.dynamic-union]
    control: step
    edit: { telo.yaml: { "target: !ref flow": "target: { kind: Lib.Relay }" } }
    steps:
      - { check: telo.yaml, reports: [UNBOUNDED_UNION_NEEDS_CATCHALL] }

  - id: template
    title: A template may throw what its target and its awaited slots do, and nothing of a detached one
    clauses: [contract.throws.dynamic-union]
    append:
      lib.yaml: |
        kind: Telo.Definition
        metadata: { name: Front }
        capability: Telo.Invocable
        throws: { inherit: true }
        schema:
          type: object
          properties:
            first: { x-telo-ref: { kind: Telo.Invocable, use: call } }
            later: { x-telo-ref: { kind: Telo.Invocable, use: detached } }
        resources: [{ kind: Self.Vault, metadata: { name: inner } }]
        invoke: !ref inner
        ---
        kind: Telo.Definition
        metadata: { name: Desk }
        extends: Self.Front
        schema: { type: object, properties: { to: { x-telo-ref: { kind: Telo.Invocable, use: call } } } }
        base: { first: !cel "self.to", later: { kind: Self.Relay } }
    edit: { lib.yaml: { "kinds: [": "kinds: [Desk, " }, telo.yaml: { "target: !ref flow": "target: { kind: Lib.Desk, to: !ref store }", "'BUSY'": "'BUSY', 'LOCKED'" } }
    steps:
      - check: telo.yaml

  - id: template-uncovered
    title: A code of the template's target must be covered
    clauses: [contract.throws.dynamic-union]
    control: template
    edit: { telo.yaml: { ", 'LOCKED'": "" } }
    steps:
      - { check: telo.yaml, reports: [UNCOVERED_THROW_CODE] }

  - id: step-to-nothing
    title: A list is not judged against a flow with a step that names nothing
    clauses: [contract.base.one-mistake]
    control: step
    edit: { telo.yaml: { "invoke: !ref store": "invoke: !ref shop" } }
    steps:
      - { check: telo.yaml, reports: [UNRESOLVED_REFERENCE], omits: [UNDECLARED_THROW_CODE, UNBOUNDED_UNION_NEEDS_CATCHALL] }

  - id: step-to-unknown-kind
    title: Nor against one whose target is of no known kind
    clauses: [contract.base.one-mistake]
    control: step
    edit: { telo.yaml: { Lib.Store: Lib.Shop } }
    steps:
      - { check: telo.yaml, reports: [UNDEFINED_KIND], omits: [UNDECLARED_THROW_CODE, UNBOUNDED_UNION_NEEDS_CATCHALL] }

  - id: literal-first
    title: A comparison covers its code whichever side the literal is on
    clauses: [contract.ambient.coverage]
    edit: { telo.yaml: { "error.code in ['BUSY']": "'BUSY' == error.code" } }
    steps:
      - check: telo.yaml

  - id: conditions-that-prove-nothing
    title: Naming a code in any other condition does not cover it
    clauses: [contract.ambient.coverage]
    control: step
    edit:
      telo.yaml:
        "error.code in ['BUSY']\"": |-
          error.code != 'BUSY' || 'BUSY' != error.code || error.message == 'BUSY' || 'BUSY' == error.message" }
            - { when: !cel "error.code == error.message || size(error.code) == 4 || !(error.code == 'BUSY')" }
            - { when: true
    steps:
      - { check: telo.yaml, reports: [UNCOVERED_THROW_CODE] }

  - id: no-list
    title: A list that is left out covers nothing
    clauses: [contract.ambient.coverage]
    control: step
    edit: { telo.yaml: { "catches:\n  - { when: !cel \"error.code in ['BUSY']\", value: failed }": "" } }
    steps:
      - { check: telo.yaml, reports: [UNCOVERED_THROW_CODE] }

  - id: own-codes-beside-a-dynamic-key
    title: A block with inherit or passthrough is not held to the ceiling, even if it lists codes too
    clauses: [contract.throws.dynamic-not-judged, contract.throws.dynamic-union]
    requires: [throws-ceiling]
    append:
      lib.yaml: |
        kind: Telo.Definition
        metadata: { name: Chained }
        extends: Self.Store
        throws: { inherit: true, codes: { BROKEN: { description: A link gave way. } } }
        ---
        kind: Telo.Definition
        metadata: { name: Passing }
        extends: Self.Store
        throws: { passthrough: true, codes: { BROKEN: { description: A link gave way. } } }
    steps:
      - { check: lib.yaml, omits: [THROWS_NOT_SUBSTITUTABLE] }
