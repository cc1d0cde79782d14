# Each thing that is not data, at a distance from the function. `far` is the referent that a fault is written into.
format: 1
files:
  parts.yaml: |
    kind: Telo.Library
    metadata: { name: Parts }
    exports: { kinds: [Table, Reader] }
    ---
    kind: Telo.Definition
    metadata: { name: Table }
    capability: Telo.Invocable
    schema:
      type: object
      properties:
        rows: { x-telo-eval: compile }
        next: { x-telo-ref: { kind: Self.Table, use: dependency } }
    controllers: [probe:Echo]
    ---
    kind: Telo.Definition
    metadata: { name: Reader }
    capability: Telo.Callable
    schema: { type: object, properties: { does: {}, source: { x-telo-ref: { kind: Self.Table, use: dependency } } } }
    params: []
    returns: { schema: { type: object } }
    controllers: [probe:Function]
  lib.yaml: |
    kind: Telo.Library
    metadata: { name: Lib }
    imports: { Parts: ./parts.yaml }
    ---
    { kind: Parts.Reader, metadata: { name: read }, source: !ref near }
    ---
    { kind: Parts.Table, metadata: { name: near }, next: !ref far }
    ---
    { kind: Parts.Table, metadata: { name: far }, rows: 1 }
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Lib: ./lib.yaml }
cases:
  - id: marks-at-depth
    title: A referent's startup expression is data beside members that are evaluated later and hold literals
    clauses: [functions.data.not-data]
    edit:
      parts.yaml:
        "rows: {": |-
          columns: { type: array, items: { type: object, properties: { width: { x-telo-eval: compile }, cell: { x-telo-eval: runtime } } } }
              views: { type: object, additionalProperties: { x-telo-context: { type: object, properties: { row: { type: object } } } } }
              rows: {
      lib.yaml: { "rows: 1": 'columns: [{ cell: a }, { width: !cel "2 * 4", cell: b }], views: { brief: c, full: d }' }
    steps:
      - check: lib.yaml
      - start: telo.yaml

  - id: per-call-member-of-an-item
    title: A per-call member is found in a later item of a list
    clauses: [functions.data.not-data]
    control: marks-at-depth
    edit: { lib.yaml: { "cell: b": 'cell: !cel "1"' } }
    steps:
      - { check: lib.yaml, reports: [CALLABLE_REFERENCE_NOT_DATA] }
      - { start: telo.yaml, orStatic: CALLABLE_REFERENCE_NOT_DATA, fails: ERR_CALLABLE_REFERENCE_NOT_DATA }

  - id: region-in-a-map
    title: A region is found among the values of a map, two references away
    clauses: [functions.data.not-data]
    control: marks-at-depth
    edit: { lib.yaml: { "full: d": 'full: { title: !cel "row" }' } }
    steps:
      - { check: lib.yaml, reports: [CALLABLE_REFERENCE_NOT_DATA] }
      - { start: telo.yaml, orStatic: CALLABLE_REFERENCE_NOT_DATA, fails: ERR_CALLABLE_REFERENCE_NOT_DATA }

  - id: bodies-on-offer
    title: A referent that holds a native function is data, and that function's configuration is delivered with it
    clauses: [functions.data.not-data, functions.data.recursive]
    append:
      parts.yaml: |
        { kind: Telo.Abstract, metadata: { name: Maker }, capability: Telo.Callable, params: [], returns: { schema: { type: object } } }
      lib.yaml: |
        { kind: Parts.Reader, metadata: { name: coded }, does: echo }
        ---
        { kind: Telo.Function, metadata: { name: written }, params: [], returns: { schema: { type: object } }, body: !cel "{}" }
    edit:
      parts.yaml:
        "[Table,": "[Maker, Table,"
        "rows: {": |-
          steps: { type: array, items: { $ref: "telo://manifest#/$defs/Step" } }
              maker: { x-telo-ref: { kind: Self.Maker, use: dependency } }
              rows: {
        "does: {},": "does: {}, target: { x-telo-ref: { kind: Self.Maker, use: call } },"
      lib.yaml: { "rows: 1": "maker: !ref coded" }
    steps:
      - check: lib.yaml
      - { start: telo.yaml, recorded: { read.create: !has [!some { source: { next: { maker: { does: echo } } } }] } }

  - id: function-body-behind-a-referent
    title: A function written in CEL is found behind other references
    clauses: [functions.data.not-data]
    control: bodies-on-offer
    edit: { lib.yaml: { "!ref coded": "!ref written" } }
    steps:
      - { check: lib.yaml, reports: [CALLABLE_REFERENCE_NOT_DATA] }
      - { start: telo.yaml, orStatic: CALLABLE_REFERENCE_NOT_DATA, fails: ERR_CALLABLE_REFERENCE_NOT_DATA }

  - id: function-body-behind-a-native
    title: It is found in the slot that a native function calls, when that function is held as data
    clauses: [functions.data.not-data]
    control: bodies-on-offer
    edit: { lib.yaml: { "does: echo": "does: call, target: !ref written" } }
    steps:
      - { check: lib.yaml, reports: [CALLABLE_REFERENCE_NOT_DATA] }
      - { start: telo.yaml, orStatic: CALLABLE_REFERENCE_NOT_DATA, fails: ERR_CALLABLE_REFERENCE_NOT_DATA }

  - id: step-body-behind-a-referent
    title: A step body is found behind another reference, with its one expression in a nested step
    clauses: [functions.data.not-data]
    control: bodies-on-offer
    edit:
      lib.yaml: { "maker: !ref coded": 'steps: [{ name: guard, try: [{ name: stop, throw: { code: STOP, message: !cel "''no''" } }], catch: [{ name: again, throw: { code: STOP, message: again } }] }]' }
    steps:
      - { check: lib.yaml, reports: [CALLABLE_REFERENCE_NOT_DATA] }
      - { start: telo.yaml, orStatic: CALLABLE_REFERENCE_NOT_DATA, fails: ERR_CALLABLE_REFERENCE_NOT_DATA }

  - id: plain-chain
    title: A chain of references is data at any length
    clauses: [functions.data.not-data, functions.data.recursive]
    edit:
      parts.yaml: { "rows: {": "later: { x-telo-eval: runtime }\n    rows: {" }
      lib.yaml: { "rows: 1": 'next: { kind: Parts.Table, next: { kind: Parts.Table, next: { kind: Parts.Table, rows: !cel "1" } } }' }
    steps:
      - check: lib.yaml
      - start: telo.yaml

  - id: end-of-a-long-chain
    title: A later expression is found five references away, through resources written in place
    clauses: [functions.data.not-data]
    control: plain-chain
    edit: { lib.yaml: { "rows:": "later:" } }
    steps:
      - { check: lib.yaml, reports: [CALLABLE_REFERENCE_NOT_DATA] }
      - { start: telo.yaml, orStatic: CALLABLE_REFERENCE_NOT_DATA, fails: ERR_CALLABLE_REFERENCE_NOT_DATA }

  - id: referent-names-itself
    title: A referent that names itself is a loop
    clauses: [functions.data.not-data]
    control: plain-chain
    edit: { lib.yaml: { "next: !ref far": "next: !ref near" } }
    steps:
      - { check: lib.yaml, reports: [CALLABLE_REFERENCE_NOT_DATA], also: [DEPENDENCY_CYCLE] }
      - { start: telo.yaml, orStatic: any, fails: any }

  - id: through-two-imports
    title: A referent may hold one that a library exports, which leads to a private one of a further import
    clauses: [functions.data.not-data, functions.data.recursive]
    files:
      inner.yaml: |
        kind: Telo.Library
        metadata: { name: Inner }
        imports: { Parts: ./parts.yaml }
        exports: { resources: [shelf] }
        ---
        { kind: Parts.Table, metadata: { name: shelf }, next: !ref Parts.stock }
    append:
      parts.yaml: |
        { kind: Self.Table, metadata: { name: stock }, next: !ref near }
        ---
        { kind: Self.Table, metadata: { name: near }, rows: !cel "6" }
    edit:
      parts.yaml: { "exports: {": "exports: { resources: [stock],", "rows: {": "later: { x-telo-eval: runtime }\n    rows: {" }
      lib.yaml: { "imports: {": "imports: { Inner: ./inner.yaml,", "rows: 1": "next: !ref Inner.shelf" }
    steps:
      - check: lib.yaml
      - { start: telo.yaml, recorded: { read.create: [{ source: { next: { next: { next: { next: { rows: 6 } } } } } }] } }

  - id: private-referent-of-an-import
    title: That private one is judged, though a namesake on the way to it is data
    clauses: [functions.data.not-data]
    control: through-two-imports
    edit: { parts.yaml: { 'rows: !cel "6"': 'later: !cel "6"' } }
    steps:
      - { check: lib.yaml, reports: [CALLABLE_REFERENCE_NOT_DATA] }
      - { start: telo.yaml, orStatic: CALLABLE_REFERENCE_NOT_DATA, fails: ERR_CALLABLE_REFERENCE_NOT_DATA }

  - id: provider
    title: A provider's unmarked expression is data, since it runs at creation
    clauses: [functions.data.not-data]
    edit:
      parts.yaml: { Telo.Invocable: Telo.Provider, "rows: { x-telo-eval: compile }": "rows: {}\n    later: { x-telo-eval: runtime }" }
      lib.yaml: { "rows: 1": 'rows: !cel "1"' }
    steps:
      - check: lib.yaml
      - start: telo.yaml

  - id: per-call-field-of-a-provider
    title: A provider's field that is marked as evaluated per call is not
    clauses: [functions.data.not-data]
    control: provider
    edit: { lib.yaml: { "rows:": "later:" } }
    steps:
      - { check: lib.yaml, reports: [CALLABLE_REFERENCE_NOT_DATA] }
      - { start: telo.yaml, orStatic: CALLABLE_REFERENCE_NOT_DATA, fails: ERR_CALLABLE_REFERENCE_NOT_DATA }

  - id: field-of-a-need
    title: A field that was read from a need is data behind another reference
    clauses: [functions.data.not-data, needs.read.not-function-data]
    append:
      parts.yaml: |
        { kind: Telo.NeedType, metadata: { name: Store }, fields: { host: { type: string } }, required: [host] }
    edit:
      parts.yaml:
        "[Table,": "[Store, Table,"
        "rows: {": |-
          need: { x-telo-ref: { kind: Self.Store, use: dependency } }
              spares: { type: array, items: { x-telo-ref: { kind: Self.Store, use: dependency } } }
              rows: {
      lib.yaml: { "imports:": "needs: { store: { kind: Parts.Store } }\nimports:", "rows: 1": 'rows: !cel "resources.store.host"' }
      telo.yaml: { "./lib.yaml": "{ source: ./lib.yaml, needs: { store: { host: db.test } } }" }
    steps:
      - check: lib.yaml
      - { start: telo.yaml, recorded: { read.create: [{ source: { next: { rows: db.test } } }] } }

  - id: need-behind-a-referent
    title: The need itself is found behind another reference
    clauses: [functions.data.not-data, needs.read.not-function-data]
    control: field-of-a-need
    edit: { lib.yaml: { 'rows: !cel "resources.store.host"': "need: !ref store" } }
    steps:
      - { check: lib.yaml, reports: [CALLABLE_REFERENCE_NOT_DATA] }
      - { start: telo.yaml, orStatic: CALLABLE_REFERENCE_NOT_DATA, fails: ERR_CALLABLE_REFERENCE_NOT_DATA }

  - id: need-in-a-list
    title: It is found in a list of slots, of a resource written in place
    clauses: [functions.data.not-data, needs.read.not-function-data]
    control: field-of-a-need
    edit: { lib.yaml: { 'rows: !cel "resources.store.host"': "next: { kind: Parts.Table, spares: [!ref store] }" } }
    steps:
      - { check: lib.yaml, reports: [CALLABLE_REFERENCE_NOT_DATA] }
      - { start: telo.yaml, orStatic: CALLABLE_REFERENCE_NOT_DATA, fails: ERR_CALLABLE_REFERENCE_NOT_DATA }

  - id: list-of-kinds
    title: An application's own native kind may name several kinds at a data slot
    clauses: [functions.data.configuration]
    append:
      parts.yaml: |
        { kind: Telo.NeedType, metadata: { name: Store }, fields: { host: { type: string } }, required: [host] }
      telo.yaml: |
        kind: Telo.Definition
        metadata: { name: Skimmer }
        capability: Telo.Callable
        schema: { type: object, properties: { source: { x-telo-ref: { kind: [Parts.Table, Telo.Runnable], use: dependency } } } }
        params: []
        returns: { schema: { type: object } }
        controllers: [probe:Function]
        ---
        { kind: Self.Skimmer, metadata: { name: skim }, source: { kind: Parts.Table, rows: 2 } }
    edit: { parts.yaml: { "[Table,": "[Store, Table," }, telo.yaml: { "imports: {": "imports: { Parts: ./parts.yaml," } }
    steps:
      - start: telo.yaml

  - id: need-type-in-a-list-of-kinds
    title: A data slot may not name a need type after another kind
    clauses: [functions.data.configuration, needs.read.not-function-data]
    control: list-of-kinds
    edit: { telo.yaml: { Telo.Runnable: Parts.Store } }
    requires: [check]
    steps:
      - { start: telo.yaml, fails: any }

  - id: input-behind-a-referent
    title: A library's function may reach its input through a resource of that library
    clauses: [functions.data.resource-input, functions.data.recursive]
    files:
      inner.yaml: |
        kind: Telo.Library
        metadata: { name: Inner }
        imports: { Parts: ./parts.yaml }
        resources: { given: { kind: Parts.Table } }
        ---
        { kind: Parts.Reader, metadata: { name: read }, source: !ref front }
        ---
        { kind: Parts.Table, metadata: { name: front }, next: !ref given }
    edit:
      parts.yaml: { "rows: {": "later: { x-telo-eval: runtime }\n    with: { type: array, x-telo-scope: /later }\n    rows: {" }
      lib.yaml:
        "imports: {": "imports: { Inner: { source: ./inner.yaml, resources: { given: !ref near } },"
        "{ kind: Parts.Reader, metadata: { name: read }, source: !ref near }\n---\n": ""
    steps:
      - check: lib.yaml
      - { start: telo.yaml, recorded: { read.create: [{ source: { next: { next: { rows: 1 } } } }] } }

  - id: expression-behind-a-supply
    title: What the supplied resource refers to is judged too
    clauses: [functions.data.resource-input, functions.data.not-data]
    control: input-behind-a-referent
    edit: { lib.yaml: { "rows: 1": 'later: !cel "1"' } }
    steps:
      - { check: lib.yaml, reports: [CALLABLE_REFERENCE_NOT_DATA] }
      - { start: telo.yaml, orStatic: CALLABLE_REFERENCE_NOT_DATA, fails: ERR_CALLABLE_REFERENCE_NOT_DATA }

  - id: scope-in-a-supply
    title: A supplied resource with a scope is refused
    clauses: [functions.data.resource-input, functions.data.not-data]
    control: input-behind-a-referent
    edit: { lib.yaml: { "next: !ref far": "with: [{ kind: Parts.Table, metadata: { name: local } }]" } }
    steps:
      - { check: lib.yaml, reports: [CALLABLE_REFERENCE_NOT_DATA] }
      - { start: telo.yaml, orStatic: CALLABLE_REFERENCE_NOT_DATA, fails: ERR_CALLABLE_REFERENCE_NOT_DATA }

  - id: supply-reads-a-need
    title: A supplied resource may hold a field of its own module's need
    clauses: [functions.data.resource-input, needs.read.not-function-data]
    from: field-of-a-need
    files:
      inner.yaml: |
        kind: Telo.Library
        metadata: { name: Inner }
        imports: { Parts: ./parts.yaml }
        resources: { given: { kind: Parts.Table } }
        ---
        { kind: Parts.Reader, metadata: { name: read }, source: !ref given }
    edit:
      lib.yaml:
        "imports: {": "imports: { Inner: { source: ./inner.yaml, resources: { given: !ref far } },"
        "{ kind: Parts.Reader, metadata: { name: read }, source: !ref near }\n---\n": ""
    steps:
      - check: lib.yaml
      - { start: telo.yaml, recorded: { read.create: [{ source: { rows: db.test } }] } }

  - id: need-in-a-supply
    title: It may not hold the need
    clauses: [functions.data.resource-input, needs.read.not-function-data]
    control: supply-reads-a-need
    edit: { lib.yaml: { 'rows: !cel "resources.store.host"': "need: !ref store" } }
    steps:
      - { check: lib.yaml, reports: [CALLABLE_REFERENCE_NOT_DATA] }
      - { start: telo.yaml, orStatic: CALLABLE_REFERENCE_NOT_DATA, fails: ERR_CALLABLE_REFERENCE_NOT_DATA }

  - id: handed-in-reads-a-need
    title: What a consumer hands to a template's function may hold a field of the consumer's need
    clauses: [functions.data.template-handed-in, needs.read.not-function-data]
    from: field-of-a-need
    append:
      parts.yaml: |
        kind: Telo.Definition
        metadata: { name: Desk }
        capability: Telo.Invocable
        schema:
          type: object
          properties:
            source: { x-telo-ref: { kind: Self.Table, use: dependency } }
            store: { x-telo-ref: { kind: Self.Store, use: dependency } }
        resources:
          - { kind: Self.Reader, metadata: { name: peek }, source: !ref sibling }
          - { kind: Self.Table, metadata: { name: sibling }, next: !cel "self.source" }
          - { kind: Self.Table, metadata: { name: idle }, need: !cel "self.store" }
        invoke: !ref idle
    edit: { parts.yaml: { "[Store,": "[Desk, Store," }, lib.yaml: { "Parts.Reader,": "Parts.Desk, store: !ref store," } }
    steps:
      - check: lib.yaml
      - start: telo.yaml

  - id: need-behind-what-is-handed-in
    title: It may not lead to the need
    clauses: [functions.data.template-handed-in, needs.read.not-function-data]
    control: handed-in-reads-a-need
    edit: { lib.yaml: { 'rows: !cel "resources.store.host"': "need: !ref store" } }
    steps:
      - { check: lib.yaml, reports: [CALLABLE_REFERENCE_NOT_DATA] }
      - { start: telo.yaml, orStatic: CALLABLE_REFERENCE_NOT_DATA, fails: ERR_CALLABLE_REFERENCE_NOT_DATA }

  - id: need-handed-to-a-sibling
    title: Nor may the need be handed to a sibling that the function holds
    clauses: [functions.data.template-handed-in, needs.read.not-function-data]
    control: handed-in-reads-a-need
    edit: { parts.yaml: { 'next: !cel "self.source"': 'need: !cel "self.store"' } }
    steps:
      - { check: lib.yaml, reports: [CALLABLE_REFERENCE_NOT_DATA] }
      - { start: telo.yaml, orStatic: CALLABLE_REFERENCE_NOT_DATA, fails: ERR_CALLABLE_REFERENCE_NOT_DATA }

  - id: function-in-a-scope
    title: A function of a scope, in an included file, is given a resource of that scope and what it holds of the module
    clauses: [functions.data.configuration, functions.data.recursive]
    files:
      part.yaml: |
        kind: Holding.HoldScoped
        metadata: { name: host }
        with:
          - { kind: Parts.Reader, metadata: { name: peek }, source: !ref near }
          - { kind: Parts.Table, metadata: { name: near }, rows: !cel "2", next: !ref far }
    edit:
      parts.yaml: { "rows: {": "later: { x-telo-eval: runtime }\n    rows: {" }
      lib.yaml: { "imports: {": "include: [./part.yaml]\nexports: { resources: [host] }\nimports: { Holding: ./kit/hold.yaml," }
      telo.yaml: { "imports: { Lib: ./lib.yaml }": "imports: { Holding: ./kit/hold.yaml, Lib: ./lib.yaml }\n---\n{ kind: Holding.Hold, metadata: { name: caller }, target: !ref Lib.host }" }
    steps:
      - check: lib.yaml
      - start: telo.yaml
      - { invoke: caller, recorded: { peek.create: [{ source: { rows: 2, next: { rows: 1 } } }] } }

  - id: scoped-referent-not-data
    title: The scope's resource is judged, not the module's of that name
    clauses: [functions.data.not-data]
    control: function-in-a-scope
    edit: { part.yaml: { "rows:": "later:" } }
    steps:
      - { check: lib.yaml, reports: [CALLABLE_REFERENCE_NOT_DATA] }
      - { start: telo.yaml, orStatic: CALLABLE_REFERENCE_NOT_DATA }
      - { invoke: caller, fails: { code: any, orAtStart: [ERR_CALLABLE_REFERENCE_NOT_DATA] }, recorded: { peek.create: [] } }

  - id: through-a-base-mapping
    title: A reference that a child kind's base forwards to a data slot arrives as configuration
    clauses: [functions.data.configuration, contract.functions.call.inherited-once]
    from: plain-chain
    append:
      parts.yaml: |
        kind: Telo.Definition
        metadata: { name: Fixed }
        extends: Self.Reader
        schema: { type: object, properties: { table: { x-telo-ref: { kind: Self.Table, use: dependency } } } }
        base: { does: data, source: !cel "self.table" }
      telo.yaml: |
        { kind: Basic.Evaluate, metadata: { name: caller }, value: !cel "Lib.read()" }
    edit:
      parts.yaml: { "[Table,": "[Fixed, Table," }
      lib.yaml: { Parts.Reader: Parts.Fixed, "source:": "table:", "next: !ref far": 'rows: !cel "2"', "imports:": "exports: { resources: [read] }\nimports:" }
      telo.yaml: { "imports: {": "imports: { Basic: ./kit/basic.yaml," }
    steps:
      - start: telo.yaml
      - { invoke: caller, returns: !some { value: { rows: 2 }, frozen: true } }

  - id: base-mapping-hands-on-no-data
    title: The ancestor's controller is never given one that is not data
    clauses: [functions.data.not-data, contract.functions.call.inherited-once, functions.data.routes]
    control: through-a-base-mapping
    edit: { lib.yaml: { 'rows: !cel "2"': 'later: !cel "2"' } }
    steps:
      - { start: telo.yaml, orStatic: CALLABLE_REFERENCE_NOT_DATA, fails: ERR_CALLABLE_REFERENCE_NOT_DATA }

  - id: referents-of-other-sorts
    title: A chain through a template's instance, a child with a base, a provider and a resource that names a shape is data
    clauses: [functions.data.not-data, functions.data.configuration]
    append:
      parts.yaml: |
        kind: Telo.Definition
        metadata: { name: Desk }
        capability: Telo.Invocable
        schema: { type: object, properties: { next: { x-telo-ref: { kind: Telo.Provider, use: dependency } } } }
        resources: [{ kind: Self.Table, metadata: { name: idle } }]
        invoke: !ref idle
        ---
        kind: Telo.Definition
        metadata: { name: Depot }
        capability: Telo.Provider
        schema: { type: object, properties: { all: { type: array, items: { x-telo-ref: { kind: Telo.Invocable, use: dependency } } } } }
        controllers: [probe:Constant]
        ---
        { kind: Telo.Definition, metadata: { name: Fixed }, extends: Self.Table, schema: { type: object }, base: { rows: 2 } }
      lib.yaml: |
        { kind: Telo.JsonSchema, metadata: { name: Row }, schema: { type: object } }
    edit:
      parts.yaml:
        "[Table,": "[Desk, Depot, Fixed, Table,"
        "next: { x-telo-ref: { kind: Self.Table": "later: { x-telo-eval: runtime }\n    inputType: { x-telo-ref: { kind: Telo.Type, use: schema } }\n    next: { x-telo-ref: { kind: Telo.Invocable"
      lib.yaml:
        "next: !ref far": "inputType: !ref Row, next: { kind: Parts.Desk, next: { kind: Parts.Depot, all: [{ kind: Parts.Fixed }, !ref far] } }"
    steps:
      - check: lib.yaml
      - start: telo.yaml

  - id: behind-referents-of-other-sorts
    title: A later expression is found behind them
    clauses: [functions.data.not-data]
    control: referents-of-other-sorts
    edit: { lib.yaml: { "rows: 1": 'later: !cel "1"' } }
    steps:
      - { check: lib.yaml, reports: [CALLABLE_REFERENCE_NOT_DATA] }
      - { start: telo.yaml, orStatic: CALLABLE_REFERENCE_NOT_DATA, fails: ERR_CALLABLE_REFERENCE_NOT_DATA }

  - id: input-of-a-shared-library
    title: A shared library's function may read its input
    clauses: [functions.data.resource-input]
    from: input-behind-a-referent
    edit: { inner.yaml: { "imports:": "lifecycle: shared\nimports:" } }
    steps:
      - check: lib.yaml
      - start: telo.yaml

  - id: supply-of-a-shared-library
    title: Its supply is judged like any other, in the importer's file
    clauses: [functions.data.resource-input]
    control: input-of-a-shared-library
    edit: { lib.yaml: { "rows: 1": 'later: !cel "1"' } }
    steps:
      - { check: lib.yaml, reports: [{ code: CALLABLE_REFERENCE_NOT_DATA, file: lib.yaml }] }
      - { start: telo.yaml, orStatic: CALLABLE_REFERENCE_NOT_DATA, fails: ERR_CALLABLE_REFERENCE_NOT_DATA }

  - id: inherited-list-of-slots
    title: A native kind may inherit a list of data slots
    clauses: [functions.data.body-kind]
    append:
      parts.yaml: |
        kind: Telo.Abstract
        metadata: { name: Reading }
        capability: Telo.Callable
        schema: { type: object, properties: { all: { type: array, items: { x-telo-ref: { kind: Self.Table, use: dependency } } } } }
        params: []
        returns: { schema: { type: object } }
        ---
        kind: Telo.Definition
        metadata: { name: Skimmer }
        extends: Self.Reading
        schema: { type: object, properties: { rule: { type: string } } }
        params: []
        returns: { schema: { type: object } }
        controllers: [probe:Function]
    steps:
      - check: parts.yaml

  - id: body-kind-inherits-a-list
    title: A kind whose result is a body may not
    clauses: [functions.data.body-kind]
    control: inherited-list-of-slots
    edit: { parts.yaml: { "rule: { type: string }": "rule: { x-telo-returns-from: returns }" } }
    steps:
      - { check: parts.yaml, reports: [CALLABLE_DEFINITION_INVALID] }

  - id: slot-of-another-form
    title: A data slot may name a capability and have a case map, in a kind that claims determinism and calls another function
    clauses: [functions.data.slot-uses, functions.data.not-data]
    append:
      parts.yaml: |
        { kind: Telo.Abstract, metadata: { name: Maker }, capability: Telo.Callable, deterministic: true, params: [], returns: { schema: { type: object } } }
      lib.yaml: |
        { kind: Telo.Function, metadata: { name: written }, params: [], returns: { schema: { type: object } }, body: !cel "{}" }
    edit:
      parts.yaml:
        "[Table,": "[Maker, Table,"
        "rows: {": "later: { x-telo-eval: runtime }\n    rows: {"
        "{ name: Reader }": "{ name: Reader }\ndeterministic: true"
        "source: { x-telo-ref: { kind: Self.Table, use: dependency } }": >-
          eager: { type: boolean }, target: { x-telo-ref: { kind: Self.Maker, use: call } },
          source: { x-telo-ref: { kind: Telo.Invocable, use: { by: /eager, cases: { true: dependency, false: dependency } } } }
      lib.yaml: { "source:": "eager: true, target: !ref written, source:" }
    steps:
      - check: lib.yaml
      - start: telo.yaml

  - id: slot-of-another-form-not-data
    title: Its referent is judged all the same
    clauses: [functions.data.slot-uses, functions.data.not-data]
    control: slot-of-another-form
    edit: { lib.yaml: { "rows: 1": 'later: !cel "1"' } }
    steps:
      - { check: lib.yaml, reports: [CALLABLE_REFERENCE_NOT_DATA] }
      - { start: telo.yaml, orStatic: CALLABLE_REFERENCE_NOT_DATA, fails: ERR_CALLABLE_REFERENCE_NOT_DATA }

  - id: import-reads-its-need
    title: An imported referent may hold a field of its own library's need
    clauses: [functions.data.not-data, needs.read.not-function-data]
    append:
      parts.yaml: |
        { kind: Telo.NeedType, metadata: { name: Store }, fields: { host: { type: string } }, required: [host] }
        ---
        { kind: Self.Table, metadata: { name: stock }, rows: !cel "resources.store.host" }
    edit:
      parts.yaml:
        "exports: { kinds: [": "needs: { store: { kind: Self.Store } }\nexports: { resources: [stock], kinds: [Store, "
        "rows: {": "need: { x-telo-ref: { kind: Self.Store, use: dependency } }\n    rows: {"
      lib.yaml: { "./parts.yaml": "{ source: ./parts.yaml, needs: { store: { host: db.test } } }", "!ref near": "!ref Parts.stock" }
    steps:
      - check: lib.yaml
      - { start: telo.yaml, recorded: { read.create: [{ source: { rows: db.test } }] } }

  - id: import-holds-its-need
    title: It may not hold that need, though the importer supplies it with literals
    clauses: [functions.data.not-data, needs.read.not-function-data]
    control: import-reads-its-need
    edit: { parts.yaml: { 'rows: !cel "resources.store.host"': "need: !ref store" } }
    steps:
      - { check: lib.yaml, reports: [CALLABLE_REFERENCE_NOT_DATA] }
      - { start: telo.yaml, orStatic: CALLABLE_REFERENCE_NOT_DATA, fails: ERR_CALLABLE_REFERENCE_NOT_DATA }

  - id: body-kind-inherits-a-case-map
    title: A kind with a body may not inherit a slot whose every case is dependency, and which names a function before the other kind
    clauses: [functions.data.body-kind, functions.data.slot-uses]
    control: inherited-list-of-slots
    from: body-kind-inherits-a-list
    edit:
      parts.yaml:
        "all: { type: array, items: { x-telo-ref: { kind: Self.Table, use: dependency } } }": >-
          eager: { type: boolean },
          one: { x-telo-ref: { kind: [Self.Reader, Self.Table], use: { by: /eager, cases: { true: dependency, false: dependency } } } }
    steps:
      - { check: parts.yaml, reports: [CALLABLE_DEFINITION_INVALID] }
