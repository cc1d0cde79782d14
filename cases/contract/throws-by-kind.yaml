# The library knows `store` only by its kind, so its kind's chain says what a call may throw.
format: 1
requires: [throws-ceiling, resource-inputs]
files:
  api.yaml: |
    kind: Telo.Library
    metadata: { name: Api }
    exports: { kinds: [Store, Plain, Narrow, Open] }
    ---
    kind: Telo.Abstract
    metadata: { name: Store }
    capability: Telo.Invocable
    schema: { type: object }
    throws: { codes: { BUSY: { description: Later. }, GONE: { description: Never. } } }
    ---
    kind: Telo.Abstract
    metadata: { name: Plain }
    capability: Telo.Invocable
    schema: { type: object }
    extends: Self.Store
    ---
    kind: Telo.Abstract
    metadata: { name: Narrow }
    capability: Telo.Invocable
    schema: { type: object }
    extends: Self.Store
    throws: { codes: { BUSY: { description: Later. } } }
    ---
    kind: Telo.Abstract
    metadata: { name: Open }
    capability: Telo.Invocable
    schema: { type: object }
  lib.yaml: |
    kind: Telo.Library
    metadata: { name: Lib }
    imports: { Api: ./api.yaml, Catching: ./kit/catch.yaml }
    resources: { store: { kind: Api.Store } }
    ---
    kind: Catching.Catch
    metadata: { name: guard }
    target: !ref store
    catches:
      - { when: !cel "error.code in ['BUSY', 'GONE']", value: failed }
cases:
  - id: covered
    title: Covering the kind's list is enough, with no catch-all
    clauses: [contract.throws.kind-only-target]
    steps:
      - check: lib.yaml

  - id: uncovered
    title: A code on the kind's list must be covered
    clauses: [contract.throws.kind-only-target]
    control: covered
    edit: { lib.yaml: { ", 'GONE'": "" } }
    steps:
      - { check: lib.yaml, reports: any, also: [UNCOVERED_THROW_CODE] }

  - id: inherited-list
    title: A kind with no list has its ancestor's
    clauses: [contract.throws.kind-only-target]
    edit: { lib.yaml: { Api.Store: Api.Plain } }
    steps:
      - check: lib.yaml

  - id: inherited-list-uncovered
    title: A code on the ancestor's list must be covered
    clauses: [contract.throws.kind-only-target]
    control: inherited-list
    edit: { lib.yaml: { ", 'GONE'": "" } }
    steps:
      - { check: lib.yaml, reports: any, also: [UNCOVERED_THROW_CODE] }

  - id: nearest-list
    title: Only the nearest list need be covered
    clauses: [contract.throws.kind-only-target, contract.throws.replaces]
    edit: { lib.yaml: { Api.Store: Api.Narrow, ", 'GONE'": "" } }
    steps:
      - check: lib.yaml

  - id: unbounded-with-catch-all
    title: A chain with no list is covered by a catch-all
    clauses: [contract.throws.unbounded]
    edit: { lib.yaml: { Api.Store: Api.Open, "when: !cel \"error.code in ['BUSY', 'GONE']\", value": value } }
    steps:
      - check: lib.yaml

  - id: unbounded-is-not-empty
    title: A chain with no list is not covered by an empty list
    clauses: [contract.throws.unbounded]
    control: unbounded-with-catch-all
    edit: { lib.yaml: { "catches:\n  - { value: failed }": "catches: []" } }
    steps:
      - { check: lib.yaml, reports: any, also: [UNBOUNDED_UNION_NEEDS_CATCHALL] }

  - id: unbounded-code
    title: The missing catch-all has its own diagnostic
    clauses: [contract.ambient.catches-codes]
    control: unbounded-with-catch-all
    from: unbounded-is-not-empty
    steps:
      - { check: lib.yaml, reports: [{ code: UNBOUNDED_UNION_NEEDS_CATCHALL, path: catches }] }
