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
    inputType: { type: object }
    outputType: { type: object }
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
      - { when: !cel "error.code == 'BUSY'", value: later }
      - { when: !cel "error.code == 'GONE'", value: never }
cases:
  - id: covered
    title: Covering the kind's list is enough, with no catch-all
    clauses: [contract.throws.kind-only-target]
    steps:
      - check: lib.yaml

  - id: code-off-the-list
    title: A code that is not on the kind's list cannot be named
    clauses: [contract.throws.kind-only-target, contract.ambient.checked]
    control: covered
    edit: { lib.yaml: { "never }": "never }\n  - { when: !cel \"error.code == 'FULL'\", value: full }" } }
    steps:
      - { check: lib.yaml, reports: any, also: [UNDECLARED_THROW_CODE] }

  - id: uncovered
    title: A code on the kind's list must be covered
    clauses: [contract.throws.kind-only-target, contract.ambient.completeness]
    control: covered
    edit: { lib.yaml: { GONE: ERR_INPUT_INVALID } }
    steps:
      - { check: lib.yaml, reports: any, also: [UNCOVERED_THROW_CODE] }

  - id: inherited-list
    title: A kind with no list has its ancestor's
    clauses: [contract.throws.kind-only-target]
    edit: { lib.yaml: { Api.Store: Api.Plain } }
    steps:
      - check: lib.yaml

  - id: code-off-the-inherited-list
    title: A kind with no list is bounded by its ancestor's
    clauses: [contract.throws.kind-only-target, contract.ambient.checked]
    control: inherited-list
    from: code-off-the-list
    edit: { lib.yaml: { Api.Store: Api.Plain } }
    steps:
      - { check: lib.yaml, reports: any, also: [UNDECLARED_THROW_CODE] }

  - id: inherited-list-uncovered
    title: A code on the ancestor's list must be covered
    clauses: [contract.throws.kind-only-target, contract.ambient.completeness]
    control: inherited-list
    edit: { lib.yaml: { GONE: ERR_INPUT_INVALID } }
    steps:
      - { check: lib.yaml, reports: any, also: [UNCOVERED_THROW_CODE] }

  - id: nearest-list
    title: Only the nearest list need be covered
    clauses: [contract.throws.kind-only-target, contract.throws.replaces]
    edit: { lib.yaml: { Api.Store: Api.Narrow, GONE: ERR_INPUT_INVALID } }
    steps:
      - check: lib.yaml

  - id: code-of-a-farther-list
    title: A code that the nearest list dropped cannot be named
    clauses: [contract.throws.kind-only-target, contract.throws.replaces]
    control: nearest-list
    edit: { lib.yaml: { ERR_INPUT_INVALID: GONE } }
    steps:
      - { check: lib.yaml, reports: any, also: [UNDECLARED_THROW_CODE] }

  - id: list-of-a-definition
    title: The nearest list may be a definition's
    clauses: [contract.throws.kind-only-target, contract.throws.replaces]
    from: nearest-list
    edit: { api.yaml: { "Telo.Abstract\nmetadata: { name: Narrow }": "Telo.Definition\nmetadata: { name: Narrow }\ncontrollers: [probe:Echo]" } }
    steps:
      - check: lib.yaml

  - id: code-off-an-empty-list
    title: An empty list is a declared one, so no code can be named
    clauses: [contract.throws.kind-only-target, contract.throws.replaces]
    control: nearest-list
    edit:
      api.yaml: { "{ BUSY: { description: Later. } } }": "{} }" }
      lib.yaml: { "never }": "never }\n  - { value: failed }" }
    steps:
      - { check: lib.yaml, reports: any, also: [UNDECLARED_THROW_CODE] }

  - id: list-above-passthrough
    title: The nearest list may lie above a passthrough kind
    clauses: [contract.throws.kind-only-target, contract.throws.looked-past]
    append:
      api.yaml: |
        kind: Telo.Definition
        metadata: { name: Gate }
        extends: Self.Store
        schema: { type: object }
        throws: { passthrough: true }
        controllers: [probe:Echo]
    edit: { api.yaml: { "kinds: [": "kinds: [Gate, " }, lib.yaml: { Api.Store: Api.Gate } }
    steps:
      - check: lib.yaml

  - id: code-off-the-list-above-passthrough
    title: That list bounds what can be named of the passthrough kind
    clauses: [contract.throws.kind-only-target, contract.throws.looked-past]
    control: list-above-passthrough
    edit: { lib.yaml: { "never }": "never }\n  - { when: !cel \"error.code == 'FULL'\", value: full }" } }
    steps:
      - { check: lib.yaml, reports: any, also: [UNDECLARED_THROW_CODE] }

  - id: list-above-inherit
    title: The nearest list may lie above a kind that inherits its union
    clauses: [contract.throws.kind-only-target, contract.throws.looked-past]
    from: list-above-passthrough
    edit:
      api.yaml:
        "{ type: object }\nthrows: { passthrough: true }": |-
          { type: object, properties: { steps: { type: array, items: { $ref: "telo://manifest#/$defs/Step" } } } }
          throws: { inherit: true }
        probe:Echo: probe:Steps
    steps:
      - check: lib.yaml

  - id: code-off-the-list-above-inherit
    title: That list bounds what can be named of the inheriting kind
    clauses: [contract.throws.kind-only-target, contract.throws.looked-past]
    control: list-above-inherit
    edit: { lib.yaml: { "never }": "never }\n  - { when: !cel \"error.code == 'FULL'\", value: full }\n  - { value: failed }" } }
    steps:
      - { check: lib.yaml, reports: any, also: [UNDECLARED_THROW_CODE] }

  - id: list-two-modules-up
    title: The nearest list may lie two hops up, behind an alias that the library does not have
    clauses: [contract.throws.kind-only-target, contract.extends.lexical]
    files:
      disks.yaml: |
        kind: Telo.Library
        metadata: { name: Disks }
        imports: { Up: ./api.yaml }
        exports: { kinds: [Disk] }
        ---
        kind: Telo.Definition
        metadata: { name: Disk }
        extends: Up.Plain
        schema: { type: object }
        controllers: [probe:Echo]
    edit: { lib.yaml: { ./api.yaml: ./disks.yaml, Api.Store: Api.Disk } }
    steps:
      - check: lib.yaml

  - id: code-off-the-list-two-modules-up
    title: That list bounds what can be named
    clauses: [contract.throws.kind-only-target, contract.extends.lexical]
    control: list-two-modules-up
    edit: { lib.yaml: { "never }": "never }\n  - { when: !cel \"error.code == 'FULL'\", value: full }" } }
    steps:
      - { check: lib.yaml, reports: any, also: [UNDECLARED_THROW_CODE] }

  - id: unbounded-with-catch-all
    title: Any code may be named where the chain has no list, and a catch-all covers the rest
    clauses: [contract.throws.unbounded]
    edit: { lib.yaml: { Api.Store: Api.Open, "never }": "never }\n  - { value: failed }" } }
    steps:
      - check: lib.yaml

  - id: unbounded-definition
    title: A definition with no list on its chain is unbounded too
    clauses: [contract.throws.unbounded]
    from: unbounded-with-catch-all
    edit: { lib.yaml: { ./api.yaml: ./kit/basic.yaml, Api.Open: Api.Echo } }
    steps:
      - check: lib.yaml

  - id: unbounded-is-not-empty
    title: A chain with no list is not covered without a catch-all
    clauses: [contract.throws.unbounded, contract.ambient.completeness]
    control: unbounded-with-catch-all
    edit: { lib.yaml: { "\n  - { value: failed }": "" } }
    steps:
      - { check: lib.yaml, reports: any, also: [UNBOUNDED_UNION_NEEDS_CATCHALL] }

  - id: unbounded-code
    title: The missing catch-all has its own diagnostic
    clauses: [contract.ambient.catches-codes]
    control: unbounded-with-catch-all
    from: unbounded-is-not-empty
    steps:
      - { check: lib.yaml, reports: [{ code: UNBOUNDED_UNION_NEEDS_CATCHALL, path: catches }] }

  - id: two-inputs
    title: Each input has its own kind's list, and any ambient code may be named beside it
    clauses: [contract.throws.kind-only-target, contract.ambient.catchable]
    append:
      lib.yaml: |
        kind: Catching.Catch
        metadata: { name: second }
        target: !ref cache
        catches:
          - { when: !cel "error.code == 'BUSY'", value: later }
          - { when: !cel "error.code == 'ERR_OUTPUT_INVALID'", value: bad cache }
          - { when: !cel "error.code == 'ERR_CONTRACT_UNRESOLVABLE'", value: bad kind }
    edit: { lib.yaml: { "Api.Store }": "Api.Store }, cache: { kind: Api.Narrow }" } }
    steps:
      - check: lib.yaml

  - id: code-of-the-other-input
    title: A code of the first input's list cannot be named of the second
    clauses: [contract.throws.kind-only-target, contract.ambient.checked]
    control: two-inputs
    edit: { lib.yaml: { ERR_OUTPUT_INVALID: GONE } }
    steps:
      - { check: lib.yaml, reports: any, also: [UNDECLARED_THROW_CODE] }

  - id: unbounded-chains
    title: A chain of silent kinds is unbounded, whatever its descendants list, and so is one whose only block is passthrough
    clauses: [contract.throws.unbounded, contract.throws.looked-past]
    from: unbounded-with-catch-all
    append:
      api.yaml: |
        { kind: Telo.Abstract, metadata: { name: Ajar }, capability: Telo.Invocable, extends: Self.Open, schema: { type: object } }
        ---
        { kind: Telo.Definition, metadata: { name: Shut }, extends: Self.Ajar, schema: { type: object }, throws: { codes: {} }, controllers: [probe:Echo] }
        ---
        { kind: Telo.Definition, metadata: { name: Gate }, extends: Self.Open, schema: { type: object }, throws: { passthrough: true }, controllers: [probe:Echo] }
      lib.yaml: |
        { kind: Catching.Catch, metadata: { name: second }, target: !ref gate, catches: [{ when: !cel "error.code == 'FULL'", value: full }, { value: failed }] }
    edit: { api.yaml: { "kinds: [": "kinds: [Ajar, Gate, " }, lib.yaml: { "Api.Open }": "Api.Ajar }, gate: { kind: Api.Gate }" } }
    steps:
      - check: lib.yaml

  - id: unbounded-below-inherit
    title: A chain whose only block inherits its union is unbounded
    clauses: [contract.throws.unbounded, contract.throws.looked-past]
    from: list-above-inherit
    edit: { api.yaml: { "Gate }\nextends: Self.Store": "Gate }\nextends: Self.Open" }, lib.yaml: { "never }": "never }\n  - { value: failed }" } }
    steps:
      - check: lib.yaml

  - id: unbounded-in-bodies
    title: An input is unbounded for a list that is written in a slot, in a scope or in a template's entry
    clauses: [contract.throws.unbounded]
    from: unbounded-with-catch-all
    append:
      lib.yaml: |
        kind: Holding.Hold
        metadata: { name: outer }
        target: { kind: Catching.Catch, target: !ref store, catches: [{ when: !cel "error.code == 'FULL'", value: full }, { value: failed }] }
        ---
        kind: Holding.HoldScoped
        metadata: { name: scoped }
        with: [{ kind: Catching.Catch, metadata: { name: local }, target: !ref store, catches: [{ when: !cel "error.code == 'FULL'", value: full }, { value: failed }] }]
        target: local
        ---
        kind: Telo.Definition
        metadata: { name: Front }
        capability: Telo.Invocable
        schema: { type: object }
        resources: [{ kind: Catching.Catch, metadata: { name: inner }, target: !ref store, catches: [{ when: !cel "error.code == 'FULL'", value: full }, { value: failed }] }]
        invoke: !ref inner
        ---
        { kind: Telo.Definition, metadata: { name: Tape }, capability: Telo.Invocable, schema: { type: object }, throws: { codes: { TORN: { description: It tore. } } }, controllers: [probe:Echo] }
        ---
        # A scoped resource that hides the input is known by more than its kind.
        kind: Holding.HoldScoped
        metadata: { name: hiding }
        with:
          - { kind: Self.Tape, metadata: { name: store } }
          - { kind: Catching.Catch, metadata: { name: near }, target: !ref store, catches: [{ when: !cel "error.code == 'TORN'", value: torn }] }
        target: near
    edit: { lib.yaml: { ./api.yaml: "./api.yaml, Holding: ./kit/hold.yaml" } }
    steps:
      - check: lib.yaml

  - id: misspelt-ambient-code
    title: A misspelt ambient code cannot be named of an input whose list is empty
    clauses: [contract.throws.kind-only-target, contract.ambient.checked]
    control: nearest-list
    from: code-off-an-empty-list
    edit: { lib.yaml: { BUSY: ERR_OUTPUT_INVALD } }
    steps:
      - { check: lib.yaml, reports: any, also: [UNDECLARED_THROW_CODE] }

  - id: code-of-a-passthrough-block
    title: Codes in a passthrough block are no list, so the one above it may still be named
    clauses: [contract.throws.kind-only-target, contract.throws.looked-past, contract.throws.dynamic-union]
    from: list-above-passthrough
    edit: { api.yaml: { "passthrough: true": "passthrough: true, codes: { BUSY: { description: Queued. } }" }, lib.yaml: { "never }": "never }\n  - { value: failed }" } }
    steps:
      - check: lib.yaml

  - id: sorts-of-kind
    title: An input's kind may be the library's own, a template, a child with a base or an inherited controller, or have a contract and no list
    clauses: [contract.throws.kind-only-target, contract.throws.unbounded]
    append:
      lib.yaml: |
        { kind: Telo.Abstract, metadata: { name: Own }, capability: Telo.Invocable, schema: { type: object }, inputType: { type: object }, outputType: { type: object } }
        ---
        { kind: Telo.Abstract, metadata: { name: Safe }, capability: Telo.Invocable, schema: { type: object }, throws: { codes: {} } }
        ---
        { kind: Telo.Definition, metadata: { name: Disk }, extends: Api.Store, schema: { type: object }, throws: { codes: { BUSY: { description: Later. }, GONE: { description: Never. } } }, controllers: [probe:Echo] }
        ---
        { kind: Telo.Definition, metadata: { name: Heir }, extends: Self.Disk, schema: { type: object }, throws: { codes: { BUSY: { description: Later. } } } }
        ---
        { kind: Telo.Definition, metadata: { name: Fixed }, extends: Self.Heir, schema: { type: object }, base: {} }
        ---
        { kind: Telo.Definition, metadata: { name: Front }, capability: Telo.Invocable, schema: { type: object }, resources: [{ kind: Self.Disk, metadata: { name: inner } }], invoke: !ref inner }
        ---
        { kind: Catching.Catch, metadata: { name: first }, target: !ref own, catches: [{ when: !cel "error.code == 'ERR_FULL'", value: full }, { value: failed }] }
        ---
        { kind: Catching.Catch, metadata: { name: second }, target: !ref front, catches: [{ when: !cel "error.code == 'FULL'", value: full }, { value: failed }] }
        ---
        { kind: Catching.Catch, metadata: { name: third }, target: !ref safe, catches: [{ when: !cel "error.code == 'ERR_INPUT_INVALID'", value: bad call }] }
        ---
        { kind: Catching.Catch, metadata: { name: fourth }, target: !ref heir, catches: [{ when: !cel "error.code == 'BUSY'", value: narrowed }] }
        ---
        { kind: Catching.Catch, metadata: { name: fifth }, target: !ref fixed, catches: [{ when: !cel "error.code == 'BUSY'", value: based }] }
        ---
        { kind: Telo.Abstract, metadata: { name: Store }, capability: Telo.Invocable, schema: { type: object }, throws: { codes: { ERR_TORN: { description: It tore. } } } }
        ---
        { kind: Catching.Catch, metadata: { name: sixth }, target: !ref namesake, catches: [{ when: !cel "error.code == 'ERR_TORN'", value: torn }] }
        ---
        { kind: Telo.Definition, metadata: { name: Loose }, capability: Telo.Invocable, schema: { type: object }, throws: { inherit: true }, resources: [{ kind: Self.Disk, metadata: { name: inner } }], invoke: !ref inner }
        ---
        { kind: Catching.Catch, metadata: { name: seventh }, target: !ref loose, catches: [{ when: !cel "error.code == 'FULL'", value: full }, { value: failed }] }
        ---
        { kind: Telo.Definition, metadata: { name: Rack }, extends: Api.Plain, schema: { type: object }, throws: { inherit: true }, resources: [{ kind: Self.Heir, metadata: { name: inner } }], invoke: !ref inner }
        ---
        { kind: Telo.Definition, metadata: { name: Gate }, extends: Self.Rack, schema: { type: object }, throws: { passthrough: true }, controllers: [probe:Echo] }
        ---
        { kind: Telo.Definition, metadata: { name: Lobby }, extends: Self.Gate, schema: { type: object } }
        ---
        { kind: Catching.Catch, metadata: { name: eighth }, target: !ref lobby, catches: [{ when: !cel "error.code == 'BUSY'", value: later }, { when: !cel "error.code == 'GONE'", value: never }] }
    edit:
      lib.yaml:
        "Api.Store } }": "Api.Store }, own: { kind: Self.Own }, safe: { kind: Self.Safe }, heir: { kind: Self.Heir }, fixed: { kind: Self.Fixed }, front: { kind: Self.Front },\n  namesake: { kind: Self.Store }, loose: { kind: Self.Loose }, lobby: { kind: Self.Lobby } }"
    steps:
      - check: lib.yaml

  - id: code-off-the-list-in-an-entry
    title: An input's list bounds what a template's entry can name of it
    clauses: [contract.throws.kind-only-target, contract.ambient.checked]
    control: unbounded-in-bodies
    edit:
      lib.yaml:
        "Api.Open }": "Api.Open }, listed: { kind: Api.Store }"
        "name: inner }, target: !ref store": "name: inner }, target: !ref listed"
    steps:
      - { check: lib.yaml, reports: any, also: [UNDECLARED_THROW_CODE] }

  - id: supplied
    title: A library may name every code of its input's kind, though its importer supplies an instance with a shorter list
    clauses: [contract.throws.kind-only-target]
    files:
      telo.yaml: |
        kind: Telo.Application
        metadata: { name: App }
        imports: { Api: ./api.yaml, Lib: { source: ./lib.yaml, resources: { store: !ref disk } }, Catching: ./kit/catch.yaml }
        ---
        { kind: Telo.Definition, metadata: { name: Disk }, extends: Api.Store, schema: { type: object }, throws: { codes: { BUSY: { description: Later. } } }, controllers: [probe:Echo] }
        ---
        { kind: Self.Disk, metadata: { name: disk } }
        ---
        { kind: Catching.Catch, metadata: { name: guard }, target: !ref disk, catches: [{ when: !cel "error.code == 'BUSY'", value: later }] }
    steps:
      - check: telo.yaml
      - start: telo.yaml

  - id: runnable-input
    title: A runnable input has its kind's list, and is unbounded without one
    clauses: [contract.throws.kind-only-target, contract.throws.unbounded]
    append:
      lib.yaml: |
        kind: Telo.Definition
        metadata: { name: Runner }
        capability: Telo.Invocable
        controllers: [probe:Echo]
        schema:
          type: object
          properties:
            target: { x-telo-ref: { kind: Telo.Runnable, use: call } }
            catches:
              type: array
              x-telo-outcome-list: catches
              x-telo-catches-for: target
              items: { type: object, x-telo-context: { type: object, properties: { error: { type: object, additionalProperties: true } } } }
        ---
        { kind: Telo.Abstract, metadata: { name: Job }, capability: Telo.Runnable, schema: { type: object } }
        ---
        { kind: Telo.Abstract, metadata: { name: Batch }, capability: Telo.Runnable, schema: { type: object }, throws: { codes: { TORN: { description: It tore. } } } }
        ---
        { kind: Self.Runner, metadata: { name: first }, target: !ref job, catches: [{ when: !cel "error.code == 'FULL'", value: full }, { value: failed }] }
        ---
        { kind: Self.Runner, metadata: { name: second }, target: !ref batch, catches: [{ when: !cel "error.code == 'TORN'", value: torn }] }
    edit: { lib.yaml: { "Api.Store } }": "Api.Store }, job: { kind: Self.Job }, batch: { kind: Self.Batch } }" } }
    steps:
      - check: lib.yaml
