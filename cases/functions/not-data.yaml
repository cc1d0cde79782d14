# Referents that are not data. The function is in a library, so that starting its importer shows the kernel's refusal.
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
        later: { x-telo-eval: runtime }
        next: { x-telo-ref: { kind: Self.Table, use: dependency } }
    controllers: [probe:Echo]
    ---
    kind: Telo.Definition
    metadata: { name: Reader }
    capability: Telo.Callable
    schema:
      type: object
      properties:
        does: { type: string }
        source: { x-telo-ref: { kind: Self.Table, use: dependency } }
        other: { x-telo-ref: { use: dependency, kind: Self.Table } }
    params: []
    returns: { schema: { type: object, additionalProperties: true } }
    controllers: [probe:Function]
  lib.yaml: |
    kind: Telo.Library
    metadata: { name: Lib }
    imports: { Parts: ./parts.yaml }
    ---
    { kind: Parts.Reader, metadata: { name: read }, source: !ref units }
    ---
    { kind: Parts.Table, metadata: { name: units }, rows: !cel "1 + 1" }
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Lib: ./lib.yaml }
cases:
  - id: data
    title: A referent whose expressions all run at creation is data
    clauses: [functions.data.not-data]
    steps:
      - check: lib.yaml
      - start: telo.yaml

  - id: per-call-field
    title: The checker refuses a referent with an expression evaluated per call, constant or not
    clauses: [functions.data.not-data]
    control: data
    edit: { lib.yaml: { "rows:": "later:" } }
    steps:
      - { check: lib.yaml, reports: [CALLABLE_REFERENCE_NOT_DATA] }

  - id: per-call-field-at-start
    title: The kernel refuses it before the function's controller runs
    clauses: [functions.data.not-data]
    control: data
    from: per-call-field
    steps:
      - start: telo.yaml
        orStatic: CALLABLE_REFERENCE_NOT_DATA
        fails: ERR_CALLABLE_REFERENCE_NOT_DATA
        recorded: { read.create: [] }

  - id: interpolation
    title: An interpolation deep in a per-call field is an expression too
    clauses: [functions.data.not-data]
    control: data
    edit: { lib.yaml: { 'rows: !cel "1 + 1"': 'later: { lines: [!interpolate "${{ 1 + 1 }} m", end] }, rows: 2' } }
    steps:
      - { check: lib.yaml, reports: [CALLABLE_REFERENCE_NOT_DATA] }
      - { start: telo.yaml, orStatic: CALLABLE_REFERENCE_NOT_DATA, fails: ERR_CALLABLE_REFERENCE_NOT_DATA }

  - id: region
    title: An expression in a CEL region is not data
    clauses: [functions.data.not-data]
    control: data
    edit:
      parts.yaml:
        "rows: { x-telo-eval: compile }": "rows: { x-telo-context: { type: object, properties: { row: { type: object } } } }"
    steps:
      - { check: lib.yaml, reports: [CALLABLE_REFERENCE_NOT_DATA] }
      - { start: telo.yaml, orStatic: CALLABLE_REFERENCE_NOT_DATA, fails: ERR_CALLABLE_REFERENCE_NOT_DATA }

  - id: unused-body-and-scope
    title: A kind that offers a step body and a scope is data when the referent writes neither
    clauses: [functions.data.not-data]
    edit:
      parts.yaml:
        "rows: {": "steps: { type: array, items: { $ref: \"telo://manifest#/$defs/Step\" } }\n    with: { type: array, x-telo-scope: /steps }\n    rows: {"
    steps:
      - check: lib.yaml
      - start: telo.yaml

  - id: step-body
    title: A step body with an expression is not data
    clauses: [functions.data.not-data]
    control: unused-body-and-scope
    edit: { lib.yaml: { 'rows: !cel "1 + 1"': 'steps: [{ name: sum, value: !cel "1 + 1" }]' } }
    steps:
      - { check: lib.yaml, reports: [CALLABLE_REFERENCE_NOT_DATA] }
      - { start: telo.yaml, orStatic: CALLABLE_REFERENCE_NOT_DATA, fails: ERR_CALLABLE_REFERENCE_NOT_DATA }

  - id: scope
    title: A scope is not data, even with no expression in it
    clauses: [functions.data.not-data]
    control: unused-body-and-scope
    edit: { lib.yaml: { 'rows: !cel "1 + 1"': "with: [{ kind: Parts.Table, metadata: { name: local } }]" } }
    steps:
      - { check: lib.yaml, reports: [CALLABLE_REFERENCE_NOT_DATA] }
      - { start: telo.yaml, orStatic: CALLABLE_REFERENCE_NOT_DATA, fails: ERR_CALLABLE_REFERENCE_NOT_DATA }

  - id: two-hops
    title: A referent that refers on to data is data
    clauses: [functions.data.not-data, functions.data.recursive]
    append:
      lib.yaml: |
        { kind: Parts.Table, metadata: { name: more }, next: !ref last }
        ---
        { kind: Parts.Table, metadata: { name: last }, rows: !cel "3" }
    edit: { lib.yaml: { 'rows: !cel "1 + 1"': "next: !ref more" } }
    steps:
      - check: lib.yaml
      - start: telo.yaml

  - id: expression-two-hops-away
    title: A later expression is found behind other references
    clauses: [functions.data.not-data, functions.data.recursive]
    control: two-hops
    edit: { lib.yaml: { 'rows: !cel "3"': 'later: !cel "3"' } }
    steps:
      - { check: lib.yaml, reports: [CALLABLE_REFERENCE_NOT_DATA] }
      - { start: telo.yaml, orStatic: CALLABLE_REFERENCE_NOT_DATA, fails: ERR_CALLABLE_REFERENCE_NOT_DATA }

  - id: reference-cycle
    title: A referent that leads into a loop of references is not data
    clauses: [functions.data.not-data]
    control: two-hops
    edit: { lib.yaml: { 'rows: !cel "3"': "next: !ref more" } }
    steps:
      - { check: lib.yaml, reports: [CALLABLE_REFERENCE_NOT_DATA], also: [DEPENDENCY_CYCLE] }
      - start: telo.yaml
        orStatic: [CALLABLE_REFERENCE_NOT_DATA, DEPENDENCY_CYCLE]
        fails: [ERR_CALLABLE_REFERENCE_NOT_DATA, ERR_CIRCULAR_DEPENDENCY]

  - id: several-slots
    title: A function may hold several referents, at named slots, in a list and in place
    clauses: [functions.data.not-data]
    from: two-hops
    edit:
      parts.yaml: { "does: {": "all: { type: array, items: { x-telo-ref: { kind: Self.Table, use: dependency } } }\n    does: {" }
      lib.yaml:
        "source: !ref units": 'source: !ref units, other: { kind: Parts.Table, rows: !cel "4" }, all: [!ref units, { kind: Parts.Table, rows: !cel "5" }]'
    steps:
      - check: lib.yaml
      - start: telo.yaml

  - id: second-slot
    title: Each slot is judged, and a referent written in place like a named one
    clauses: [functions.data.not-data]
    control: several-slots
    edit: { lib.yaml: { 'rows: !cel "4"': 'later: !cel "4"' } }
    steps:
      - { check: lib.yaml, reports: [CALLABLE_REFERENCE_NOT_DATA] }
      - { start: telo.yaml, orStatic: CALLABLE_REFERENCE_NOT_DATA, fails: ERR_CALLABLE_REFERENCE_NOT_DATA }

  - id: second-item
    title: Each item of a list of slots is judged
    clauses: [functions.data.not-data]
    control: several-slots
    edit: { lib.yaml: { 'rows: !cel "5"': 'later: !cel "5"' } }
    steps:
      - { check: lib.yaml, reports: [CALLABLE_REFERENCE_NOT_DATA] }
      - { start: telo.yaml, orStatic: CALLABLE_REFERENCE_NOT_DATA, fails: ERR_CALLABLE_REFERENCE_NOT_DATA }

  - id: second-function
    title: A later function of the same kind is judged too
    clauses: [functions.data.not-data]
    control: data
    append:
      lib.yaml: |
        { kind: Parts.Reader, metadata: { name: again }, source: { kind: Parts.Table, later: !cel "2" } }
    steps:
      - { check: lib.yaml, reports: [CALLABLE_REFERENCE_NOT_DATA] }
      - { start: telo.yaml, orStatic: CALLABLE_REFERENCE_NOT_DATA, fails: ERR_CALLABLE_REFERENCE_NOT_DATA }

  - id: function-in-place
    title: A function that is written in a slot may hold data in a map of slots
    clauses: [functions.data.not-data]
    from: unused-body-and-scope
    append:
      lib.yaml: |
        { kind: Parts.Table, metadata: { name: host }, helper: { kind: Parts.Reader, named: { a: !ref units, b: !ref more } } }
        ---
        { kind: Parts.Table, metadata: { name: more }, next: !ref last }
        ---
        { kind: Parts.Table, metadata: { name: last }, rows: 3 }
    edit:
      parts.yaml:
        "later: {": "helper: { x-telo-ref: { kind: Self.Reader, use: dependency } }\n    later: {"
        "does: {": "named: { type: object, additionalProperties: { x-telo-ref: { kind: Self.Table, use: dependency } } }\n    does: {"
    steps:
      - check: lib.yaml
      - start: telo.yaml

  - id: scope-behind-a-reference
    title: Each value of that map is judged, and a scope is found behind another reference
    clauses: [functions.data.not-data, functions.data.recursive]
    control: function-in-place
    edit: { lib.yaml: { "rows: 3": "with: [{ kind: Parts.Table, metadata: { name: local } }]" } }
    steps:
      - { check: lib.yaml, reports: [CALLABLE_REFERENCE_NOT_DATA] }
      - { start: telo.yaml, orStatic: CALLABLE_REFERENCE_NOT_DATA, fails: ERR_CALLABLE_REFERENCE_NOT_DATA }

  - id: calls-on
    title: A referent may hold data in a list of slots whose use is call
    clauses: [functions.data.not-data, functions.data.recursive]
    append:
      lib.yaml: |
        { kind: Parts.Table, metadata: { name: more }, rows: 2 }
        ---
        { kind: Parts.Table, metadata: { name: last }, rows: !cel "3" }
    edit:
      parts.yaml: { "rows: {": "then: { type: array, items: { x-telo-ref: { kind: Self.Table, use: call } } }\n    rows: {" }
      lib.yaml: { '"1 + 1"': '"1 + 1", next: !ref more, then: [!ref more, !ref last]' }
    steps:
      - check: lib.yaml
      - start: telo.yaml

  - id: expression-behind-a-later-reference
    title: Every reference of the referent is followed, whatever its place and use
    clauses: [functions.data.not-data, functions.data.recursive]
    control: calls-on
    edit: { lib.yaml: { 'rows: !cel "3"': 'later: !cel "3"' } }
    steps:
      - { check: lib.yaml, reports: [CALLABLE_REFERENCE_NOT_DATA] }
      - { start: telo.yaml, orStatic: CALLABLE_REFERENCE_NOT_DATA, fails: ERR_CALLABLE_REFERENCE_NOT_DATA }

  - id: child-kinds
    title: The function and its referent may be of kinds that inherit their fields
    clauses: [functions.data.not-data, contract.functions.call.inherited-once]
    append:
      parts.yaml: |
        { kind: Telo.Definition, metadata: { name: Chart }, extends: Self.Table, schema: { type: object } }
        ---
        { kind: Telo.Definition, metadata: { name: Viewer }, extends: Self.Reader, schema: { type: object } }
    edit:
      parts.yaml: { "[Table, Reader]": "[Table, Reader, Chart, Viewer]" }
      lib.yaml: { Parts.Table: Parts.Chart, Parts.Reader: Parts.Viewer }
    steps:
      - check: lib.yaml
      - start: telo.yaml

  - id: inherited-per-call-field
    title: An inherited slot is judged, by the fields that the referent's kind inherits
    clauses: [functions.data.not-data]
    control: child-kinds
    edit: { lib.yaml: { "rows:": "later:" } }
    steps:
      - { check: lib.yaml, reports: [CALLABLE_REFERENCE_NOT_DATA] }
      - { start: telo.yaml, orStatic: CALLABLE_REFERENCE_NOT_DATA, fails: ERR_CALLABLE_REFERENCE_NOT_DATA }

  - id: imported-referent
    title: A referent may be one that a library exports
    clauses: [functions.data.not-data]
    append:
      parts.yaml: |
        { kind: Self.Table, metadata: { name: stock }, rows: !cel "6" }
    edit: { parts.yaml: { "exports: {": "exports: { resources: [stock]," }, lib.yaml: { "!ref units": "!ref Parts.stock" } }
    steps:
      - check: lib.yaml
      - start: telo.yaml

  - id: imported-referent-not-data
    title: It is judged too, and refused at the function's slot
    clauses: [functions.data.not-data]
    control: imported-referent
    edit: { parts.yaml: { 'rows: !cel "6"': 'later: !cel "6"' } }
    steps:
      - { check: lib.yaml, reports: [{ code: CALLABLE_REFERENCE_NOT_DATA, file: lib.yaml, path: source }] }
      - { start: telo.yaml, orStatic: CALLABLE_REFERENCE_NOT_DATA, fails: ERR_CALLABLE_REFERENCE_NOT_DATA }

  - id: bystander
    title: A resource with a later expression is harmless while no function reaches it
    clauses: [functions.data.not-data]
    append:
      lib.yaml: |
        { kind: Parts.Table, metadata: { name: lively }, later: !cel "1 + 1", next: !ref units }
    steps:
      - check: lib.yaml
      - start: telo.yaml

  - id: native-function-as-data
    title: A native function in a data slot is configuration, and its determinism does not count
    clauses: [functions.data.configuration, functions.data.claim-ignores-data]
    append:
      parts.yaml: |
        { kind: Telo.Abstract, metadata: { name: Maker }, capability: Telo.Callable, params: [], returns: { schema: { type: object, additionalProperties: true } } }
      lib.yaml: |
        { kind: Parts.Reader, metadata: { name: maker }, does: echo }
      telo.yaml: |
        { kind: Basic.Evaluate, metadata: { name: caller }, value: !cel "Lib.read().value" }
    edit:
      parts.yaml:
        "source: { x-telo-ref: { kind: Self.Table": "source: { x-telo-ref: { kind: Self.Maker"
        "controllers: [probe:Function]": "deterministic: true\ncontrollers: [probe:Function]"
      lib.yaml: { "source: !ref units": "does: data, source: !ref maker", "imports:": "exports: { resources: [read] }\nimports:" }
      telo.yaml: { "imports: {": "imports: { Basic: ./kit/basic.yaml," }
    steps:
      - check: parts.yaml
      - check: lib.yaml
      - start: telo.yaml
      - { invoke: caller, returns: { does: echo } }

  - id: function-body
    title: A function written in CEL is not data
    clauses: [functions.data.not-data]
    control: native-function-as-data
    edit:
      lib.yaml:
        "Parts.Reader, metadata: { name: maker }, does: echo": 'Telo.Function, metadata: { name: maker }, params: [], returns: { schema: { type: object, additionalProperties: true } }, body: !cel "{}"'
    steps:
      - { check: lib.yaml, reports: [CALLABLE_REFERENCE_NOT_DATA] }
      - { start: telo.yaml, orStatic: CALLABLE_REFERENCE_NOT_DATA, fails: ERR_CALLABLE_REFERENCE_NOT_DATA }

  - id: resource-input
    title: A function may read what each import supplies as a resource input
    clauses: [functions.data.resource-input]
    files:
      inner.yaml: |
        kind: Telo.Library
        metadata: { name: Inner }
        imports: { Parts: ./parts.yaml }
        resources: { table: { kind: Parts.Table } }
        exports: { resources: [read] }
        ---
        { kind: Parts.Reader, metadata: { name: read }, does: data, source: !ref table }
      telo.yaml: |
        kind: Telo.Application
        metadata: { name: App }
        imports:
          Basic: ./kit/basic.yaml
          Parts: ./parts.yaml
          One: { source: ./inner.yaml, resources: { table: !ref first } }
          Two: { source: ./inner.yaml, resources: { table: !ref second } }
        ---
        { kind: Parts.Table, metadata: { name: first }, rows: !cel "1" }
        ---
        { kind: Parts.Table, metadata: { name: second }, rows: !cel "2" }
        ---
        { kind: Basic.Evaluate, metadata: { name: caller }, value: !cel "[One.read().value, Two.read().value]" }
    steps:
      - check: inner.yaml
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: caller, returns: [{ rows: 1 }, { rows: 2 }] }

  - id: resource-input-not-data
    title: A later import that supplies a referent with a later expression is reported
    clauses: [functions.data.resource-input]
    control: resource-input
    edit: { telo.yaml: { 'rows: !cel "2"': 'later: !cel "2"' } }
    steps:
      - { check: telo.yaml, reports: [CALLABLE_REFERENCE_NOT_DATA] }

  - id: resource-input-not-data-at-start
    title: The kernel judges the supply of each import too
    clauses: [functions.data.resource-input]
    control: resource-input
    from: resource-input-not-data
    steps:
      - { start: telo.yaml, orStatic: CALLABLE_REFERENCE_NOT_DATA, fails: ERR_CALLABLE_REFERENCE_NOT_DATA }

  - id: first-supply-not-data
    title: A later import that supplies data does not excuse an earlier one
    clauses: [functions.data.resource-input]
    control: resource-input
    edit: { telo.yaml: { 'rows: !cel "1"': 'later: !cel "1"' } }
    steps:
      - { check: telo.yaml, reports: [CALLABLE_REFERENCE_NOT_DATA] }
      - { start: telo.yaml, orStatic: CALLABLE_REFERENCE_NOT_DATA, fails: ERR_CALLABLE_REFERENCE_NOT_DATA }

  - id: input-handed-on
    title: A library may hand its input on to the library that has the function
    clauses: [functions.data.resource-input]
    from: resource-input
    files:
      lib.yaml: |
        kind: Telo.Library
        metadata: { name: Lib }
        imports: { Parts: ./parts.yaml, Inner: { source: ./inner.yaml, resources: { table: !ref ledger } } }
        resources: { ledger: { kind: Parts.Table } }
        exports: { resources: [read] }
        ---
        { kind: Telo.Function, metadata: { name: read }, params: [], returns: { schema: { type: object, additionalProperties: true } }, body: !cel "Inner.read()" }
    edit: { telo.yaml: { "inner.yaml, resources: { table: !ref second": "lib.yaml, resources: { ledger: !ref second" } }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: caller, returns: [{ rows: 1 }, { rows: 2 }] }

  - id: input-handed-on-not-data
    title: A supply is judged though the function is two imports away
    clauses: [functions.data.resource-input]
    control: input-handed-on
    edit: { telo.yaml: { 'rows: !cel "2"': 'later: !cel "2"' } }
    steps:
      - { check: telo.yaml, reports: [CALLABLE_REFERENCE_NOT_DATA] }
      - { start: telo.yaml, orStatic: CALLABLE_REFERENCE_NOT_DATA, fails: ERR_CALLABLE_REFERENCE_NOT_DATA }

  - id: several-inputs
    title: An input need not be data when no function of the library holds it
    clauses: [functions.data.resource-input]
    from: resource-input
    append:
      telo.yaml: |
        { kind: Parts.Table, metadata: { name: lively }, later: !cel "3" }
    edit:
      inner.yaml:
        "resources: { table: { kind: Parts.Table } }": "resources: { table: { kind: Parts.Table }, index: { kind: Parts.Table }, idle: { kind: Parts.Table } }"
        "!ref table": "!ref table, other: !ref index"
      telo.yaml:
        "!ref first": "!ref first, index: !ref first, idle: !ref lively"
        "!ref second": "!ref second, index: !ref second, idle: !ref lively"
    steps:
      - check: telo.yaml
      - start: telo.yaml

  - id: second-input-not-data
    title: Each input that a function holds is judged
    clauses: [functions.data.resource-input]
    control: several-inputs
    edit: { telo.yaml: { "index: !ref first": "index: !ref lively" } }
    steps:
      - { check: telo.yaml, reports: [CALLABLE_REFERENCE_NOT_DATA] }
      - { start: telo.yaml, orStatic: CALLABLE_REFERENCE_NOT_DATA, fails: ERR_CALLABLE_REFERENCE_NOT_DATA }

  - id: far-shared-library
    title: A function may read data in a shared library that is two imports away
    clauses: [functions.data.not-data]
    files:
      front.yaml: |
        { kind: Telo.Library, metadata: { name: Front }, imports: { Lib: ./lib.yaml } }
    edit: { lib.yaml: { "imports:": "lifecycle: shared\nimports:" }, telo.yaml: { "Lib: ./lib.yaml": "Front: ./front.yaml" } }
    steps:
      - { start: telo.yaml, recorded: { read.create: [{ source: { rows: 2 } }] } }

  - id: not-data-in-a-far-shared-library
    title: The kernel judges its referent there
    clauses: [functions.data.not-data]
    control: far-shared-library
    edit: { lib.yaml: { "rows:": "later:" } }
    steps:
      - { start: telo.yaml, orStatic: CALLABLE_REFERENCE_NOT_DATA, fails: ERR_CALLABLE_REFERENCE_NOT_DATA }

  # Whether or not a runtime lets a library pass an instance on, this is refused.
  - id: referent-that-is-passed-on
    title: A later expression is not hidden by a library that exports another's resource
    clauses: [functions.data.not-data]
    control: imported-referent
    from: imported-referent-not-data
    files:
      front.yaml: |
        { kind: Telo.Library, metadata: { name: Front }, imports: { Parts: ./parts.yaml }, exports: { resources: [Parts.stock] } }
    edit: { lib.yaml: { "imports: {": "imports: { Front: ./front.yaml,", Parts.stock: Front.stock } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: any }

  - id: loop-back-to-the-function
    title: A referent that holds the function which reads it is a loop
    clauses: [functions.data.not-data]
    control: function-in-place
    edit: { lib.yaml: { 'rows: !cel "1 + 1"': "helper: !ref read" } }
    steps:
      - { check: lib.yaml, reports: [CALLABLE_REFERENCE_NOT_DATA], also: [DEPENDENCY_CYCLE] }
      - start: telo.yaml
        orStatic: [CALLABLE_REFERENCE_NOT_DATA, DEPENDENCY_CYCLE]
        fails: [ERR_CALLABLE_REFERENCE_NOT_DATA, ERR_CIRCULAR_DEPENDENCY]

  - id: loop-of-calling-slots
    title: A loop is found where each of its references is in a slot that calls
    clauses: [functions.data.not-data]
    control: calls-on
    edit: { lib.yaml: { "rows: 2": "then: [!ref last]", 'rows: !cel "3"': "then: [!ref more]" } }
    steps:
      - { check: lib.yaml, reports: [CALLABLE_REFERENCE_NOT_DATA], also: [DEPENDENCY_CYCLE] }
      - start: telo.yaml
        orStatic: [CALLABLE_REFERENCE_NOT_DATA, DEPENDENCY_CYCLE]
        fails: [ERR_CALLABLE_REFERENCE_NOT_DATA, ERR_CIRCULAR_DEPENDENCY]

  - id: input-of-a-function-in-place
    title: A function that is written in a slot, in an included file, may read an input for which a third library's instance is supplied
    clauses: [functions.data.resource-input]
    from: resource-input
    files:
      part.yaml: |
        { kind: Parts.Table, metadata: { name: host }, helper: { kind: Parts.Reader, source: !ref index } }
    append:
      parts.yaml: |
        { kind: Self.Table, metadata: { name: stock }, rows: !cel "6" }
    edit:
      parts.yaml: { "exports: {": "exports: { resources: [stock],", "later: {": "helper: { x-telo-ref: { kind: Self.Reader, use: dependency } }\n    later: {" }
      inner.yaml: { "resources: { table:": "include: [./part.yaml]\nresources: { index: { kind: Parts.Table }, table:" }
      telo.yaml: { "!ref first": "!ref first, index: !ref first", "!ref second": "!ref second, index: !ref Parts.stock" }
    steps:
      - check: telo.yaml
      - start: telo.yaml

  - id: imported-supply-not-data
    title: That supply is judged too
    clauses: [functions.data.resource-input]
    control: input-of-a-function-in-place
    edit: { parts.yaml: { 'rows: !cel "6"': 'later: !cel "6"' } }
    steps:
      - { check: telo.yaml, reports: [CALLABLE_REFERENCE_NOT_DATA] }
      - { start: telo.yaml, orStatic: CALLABLE_REFERENCE_NOT_DATA, fails: ERR_CALLABLE_REFERENCE_NOT_DATA }

  - id: variable-read-per-call
    title: A per-call expression is not data though it only names a variable
    clauses: [functions.data.not-data]
    control: data
    edit: { lib.yaml: { "imports:": "variables: { unit: { type: string, default: m } }\nimports:", 'rows: !cel "1 + 1"': 'later: !cel "variables.unit"' } }
    steps:
      - { check: lib.yaml, reports: [CALLABLE_REFERENCE_NOT_DATA] }
      - { start: telo.yaml, orStatic: CALLABLE_REFERENCE_NOT_DATA, fails: ERR_CALLABLE_REFERENCE_NOT_DATA }

  - id: call-in-a-shared-referent
    title: Nor is one that only calls a pure function, in a referent that a shared library exports
    clauses: [functions.data.not-data]
    control: imported-referent
    append:
      parts.yaml: |
        { kind: Telo.Function, metadata: { name: six }, params: [], returns: { schema: { type: integer } }, body: !cel "2 * 3" }
    edit: { parts.yaml: { "exports:": "lifecycle: shared\nexports:", 'rows: !cel "6"': 'later: !cel "Self.six()"' } }
    steps:
      - { check: lib.yaml, reports: [CALLABLE_REFERENCE_NOT_DATA] }
      - { start: telo.yaml, orStatic: CALLABLE_REFERENCE_NOT_DATA, fails: ERR_CALLABLE_REFERENCE_NOT_DATA }
