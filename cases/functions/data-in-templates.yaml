# A native function with a data slot, as an entry of a template. The consumer is a library too, so that the kernel's refusals show.
# Invoking a Desk calls its function, which returns what it was given.
format: 1
files:
  parts.yaml: |
    kind: Telo.Library
    metadata: { name: Parts }
    exports: { kinds: [Table, Reading, Reader, Asker], resources: [stock] }
    ---
    kind: Telo.Definition
    metadata: { name: Table }
    capability: Telo.Invocable
    schema:
      type: object
      properties:
        rows: { x-telo-eval: compile }
        later: { x-telo-context: { type: object, properties: { inputs: { type: object, additionalProperties: true } } } }
        next: { x-telo-ref: { kind: Self.Table, use: dependency } }
    controllers: [probe:Echo]
    ---
    { kind: Telo.Abstract, metadata: { name: Reading }, capability: Telo.Callable, params: [], returns: { schema: { type: object } } }
    ---
    kind: Telo.Definition
    metadata: { name: Reader }
    capability: Telo.Callable
    schema: { type: object, properties: { does: {}, source: { x-telo-ref: { kind: Self.Table, use: dependency } } } }
    params: []
    returns: { schema: { type: object } }
    controllers: [probe:Function]
    ---
    kind: Telo.Definition
    metadata: { name: Asker }
    capability: Telo.Invocable
    schema: { type: object, properties: { verb: {}, target: { x-telo-ref: { kind: Self.Reading, use: dependency } } } }
    controllers: [probe:Hold]
    ---
    { kind: Self.Table, metadata: { name: stock }, rows: imported }
  inner.yaml: |
    kind: Telo.Library
    metadata: { name: Inner }
    exports: { kinds: [Desk] }
    imports: { Parts: ./parts.yaml }
    ---
    { kind: Parts.Table, metadata: { name: own }, rows: own }
    ---
    kind: Telo.Definition
    metadata: { name: Desk }
    capability: Telo.Invocable
    schema:
      type: object
      properties: { label: { type: string }, table: { x-telo-ref: { kind: Parts.Table, use: dependency } } }
    resources:
      - { kind: Parts.Reader, metadata: { name: read }, does: data, source: !ref sibling }
      - { kind: Parts.Table, metadata: { name: sibling }, rows: !cel "self.label + '!'" }
      - { kind: Parts.Asker, metadata: { name: ask }, verb: call, target: !ref read }
    invoke: !ref ask
  lib.yaml: |
    kind: Telo.Library
    metadata: { name: Lib }
    imports: { Parts: ./parts.yaml, Inner: ./inner.yaml }
    exports: { resources: [desk] }
    ---
    { kind: Parts.Table, metadata: { name: mine }, rows: !cel "'given'" }
    ---
    { kind: Inner.Desk, metadata: { name: desk }, label: oak, table: !ref mine }
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Holding: ./kit/hold.yaml, Lib: ./lib.yaml }
    ---
    { kind: Holding.Hold, metadata: { name: caller }, target: !ref Lib.desk }
cases:
  - id: sibling
    title: A sibling is delivered with the values that the template computed
    clauses: [functions.data.template-sibling]
    steps:
      - check: inner.yaml
      - check: lib.yaml
      - start: telo.yaml
      - { invoke: caller, returns: !some { value: { rows: oak! } } }

  - id: sibling-of-each-instance
    title: Each instance of the template delivers its own sibling
    clauses: [functions.data.template-sibling, functions.data.frozen-copy]
    append:
      lib.yaml: |
        { kind: Inner.Desk, metadata: { name: bench }, label: ash, table: !ref mine }
      telo.yaml: |
        { kind: Holding.Hold, metadata: { name: second }, target: !ref Lib.bench }
    edit: { lib.yaml: { "[desk]": "[desk, bench]" } }
    steps:
      - start: telo.yaml
      - { invoke: caller, returns: !some { value: { rows: oak! } } }
      - { invoke: second, returns: !some { value: { rows: ash! } } }

  - id: sibling-evaluated-per-call
    title: A sibling with an expression that its kind evaluates per call is not data
    clauses: [functions.data.template-sibling]
    control: sibling
    edit: { inner.yaml: { 'rows: !cel "self.label + ''!''"': 'later: !cel "inputs.word"' } }
    steps:
      - { check: inner.yaml, reports: [CALLABLE_REFERENCE_NOT_DATA] }

  - id: sibling-evaluated-per-call-at-start
    title: The kernel refuses that sibling as the template creates the function
    clauses: [functions.data.template-sibling]
    control: sibling
    from: sibling-evaluated-per-call
    steps:
      - { start: telo.yaml, orStatic: CALLABLE_REFERENCE_NOT_DATA, fails: ERR_CALLABLE_REFERENCE_NOT_DATA }

  - id: sibling-before-a-module-resource
    title: A bare name is the sibling when the defining module has a resource of that name too
    clauses: [functions.data.template-sibling]
    edit: { inner.yaml: { "name: own": "name: sibling" } }
    steps:
      - check: inner.yaml
      - start: telo.yaml
      - { invoke: caller, returns: !some { value: { rows: oak! } } }

  - id: imported-instance
    title: The function reaches an instance that the defining module imports
    clauses: [functions.data.template-import]
    edit: { inner.yaml: { "source: !ref sibling": "source: !ref Parts.stock" } }
    steps:
      - check: inner.yaml
      - start: telo.yaml
      - { invoke: caller, returns: !some { value: { rows: imported } } }

  - id: imported-instance-not-data
    title: That instance is judged like any other referent
    clauses: [functions.data.template-import, functions.data.not-data]
    control: imported-instance
    edit: { parts.yaml: { "rows: imported": 'later: !cel "1 + 1"' } }
    steps:
      - { check: inner.yaml, reports: [CALLABLE_REFERENCE_NOT_DATA] }
      - { start: telo.yaml, orStatic: CALLABLE_REFERENCE_NOT_DATA, fails: ERR_CALLABLE_REFERENCE_NOT_DATA }

  - id: own-resource
    title: The checker refuses a resource of the defining module, at the definition
    clauses: [functions.data.template-own-resource]
    control: sibling
    edit: { inner.yaml: { "source: !ref sibling": "source: !ref own" } }
    steps:
      - { check: inner.yaml, reports: [{ code: CALLABLE_REFERENCE_NOT_DATA, file: inner.yaml }] }

  - id: own-resource-at-start
    title: The kernel refuses a resource of the defining module
    clauses: [functions.data.template-own-resource]
    control: sibling
    from: own-resource
    steps:
      - start: telo.yaml
        orStatic: CALLABLE_REFERENCE_NOT_DATA
        fails: ERR_CALLABLE_REFERENCE_NOT_DATA
        recorded: { read.create: [] }

  - id: own-resource-through-self
    title: Naming that resource through Self does not help
    clauses: [functions.data.template-own-resource]
    control: sibling
    edit: { inner.yaml: { "source: !ref sibling": "source: !ref Self.own" } }
    steps:
      - { check: inner.yaml, reports: [CALLABLE_REFERENCE_NOT_DATA] }
      - { start: telo.yaml, orStatic: CALLABLE_REFERENCE_NOT_DATA, fails: ERR_CALLABLE_REFERENCE_NOT_DATA }

  - id: handed-in
    title: The function receives what the consumer hands in
    clauses: [functions.data.template-handed-in]
    edit: { inner.yaml: { "source: !ref sibling": 'source: !cel "self.table"' } }
    steps:
      - check: inner.yaml
      - check: lib.yaml
      - start: telo.yaml
      - { invoke: caller, returns: !some { value: { rows: given } } }

  - id: handed-in-not-data
    title: What the consumer hands in is judged in the consumer's file
    clauses: [functions.data.template-handed-in]
    control: handed-in
    edit: { lib.yaml: { "rows:": "later:" } }
    steps:
      - { check: lib.yaml, reports: [{ code: CALLABLE_REFERENCE_NOT_DATA, file: lib.yaml }] }

  - id: handed-in-not-data-at-start
    title: The kernel refuses what the consumer hands in
    clauses: [functions.data.template-handed-in]
    control: handed-in
    from: handed-in-not-data
    steps:
      - { start: telo.yaml, orStatic: CALLABLE_REFERENCE_NOT_DATA, fails: ERR_CALLABLE_REFERENCE_NOT_DATA }

  - id: second-consumer-not-data
    title: Each instance of the template is judged by what it hands in
    clauses: [functions.data.template-handed-in]
    control: handed-in
    append:
      lib.yaml: |
        { kind: Inner.Desk, metadata: { name: bench }, label: ash, table: { kind: Parts.Table, later: !cel "1 + 1" } }
    steps:
      - { check: lib.yaml, reports: [{ code: CALLABLE_REFERENCE_NOT_DATA, file: lib.yaml }] }
      - { start: telo.yaml, orStatic: CALLABLE_REFERENCE_NOT_DATA, fails: ERR_CALLABLE_REFERENCE_NOT_DATA }

  - id: handed-in-as-a-list
    title: A list of references that the consumer hands in is delivered item by item
    clauses: [functions.data.template-handed-in]
    from: handed-in
    edit:
      parts.yaml: { "source: { x-telo-ref: { kind: Self.Table, use: dependency } }": "source: { type: array, items: { x-telo-ref: { kind: Self.Table, use: dependency } } }" }
      inner.yaml: { "table: { x-telo-ref: { kind: Parts.Table, use: dependency } }": "table: { type: array, items: { x-telo-ref: { kind: Parts.Table, use: dependency } } }" }
      lib.yaml: { "!ref mine": "[!ref Parts.stock, !ref mine]" }
    steps:
      - check: lib.yaml
      - start: telo.yaml
      - { invoke: caller, returns: !some { value: [{ rows: imported }, { rows: given }] } }

  - id: handed-in-list-not-data
    title: Each item of that list is judged
    clauses: [functions.data.template-handed-in]
    control: handed-in-as-a-list
    edit: { lib.yaml: { "rows:": "later:" } }
    steps:
      - { check: lib.yaml, reports: [{ code: CALLABLE_REFERENCE_NOT_DATA, file: lib.yaml }] }
      - { start: telo.yaml, orStatic: CALLABLE_REFERENCE_NOT_DATA, fails: ERR_CALLABLE_REFERENCE_NOT_DATA }

  - id: handed-through-two-templates
    title: A template hands on to another what its own consumer wrote
    clauses: [functions.data.template-handed-in]
    from: handed-in
    append:
      inner.yaml: |
        kind: Telo.Definition
        metadata: { name: Office }
        capability: Telo.Invocable
        schema: { type: object, properties: { label: {}, ledger: { x-telo-ref: { kind: Parts.Table, use: dependency } } } }
        resources: [{ kind: Self.Desk, metadata: { name: corner }, label: elm, table: !cel "self.ledger" }]
        invoke: !ref corner
    edit: { inner.yaml: { "[Desk]": "[Desk, Office]" }, lib.yaml: { Inner.Desk: Inner.Office, "table:": "ledger:" } }
    steps:
      - check: lib.yaml
      - start: telo.yaml
      - { invoke: caller, returns: !some { value: { rows: given } } }

  - id: handed-through-two-templates-not-data
    title: It is judged in the file of the outermost consumer
    clauses: [functions.data.template-handed-in]
    control: handed-through-two-templates
    edit: { lib.yaml: { "rows:": "later:" } }
    steps:
      - { check: lib.yaml, reports: [{ code: CALLABLE_REFERENCE_NOT_DATA, file: lib.yaml }] }
      - { start: telo.yaml, orStatic: CALLABLE_REFERENCE_NOT_DATA, fails: ERR_CALLABLE_REFERENCE_NOT_DATA }

  - id: handed-to-a-sibling
    title: What the consumer hands to a sibling reaches the function through it
    clauses: [functions.data.template-handed-in, functions.data.recursive]
    edit: { inner.yaml: { 'rows: !cel "self.label + ''!''"': 'next: !cel "self.table"' } }
    steps:
      - check: lib.yaml
      - start: telo.yaml
      - { invoke: caller, returns: !some { value: { next: { rows: given } } } }

  - id: handed-to-a-sibling-not-data
    title: It is judged in the consumer's file in that case too
    clauses: [functions.data.template-handed-in]
    control: handed-to-a-sibling
    edit: { lib.yaml: { "rows:": "later:" } }
    steps:
      - { check: lib.yaml, reports: [{ code: CALLABLE_REFERENCE_NOT_DATA, file: lib.yaml }] }
      - { start: telo.yaml, orStatic: CALLABLE_REFERENCE_NOT_DATA, fails: ERR_CALLABLE_REFERENCE_NOT_DATA }

  - id: own-resource-behind-a-sibling
    title: A sibling does not bring a resource of the defining module within the function's reach
    clauses: [functions.data.template-own-resource, functions.data.recursive, functions.data.routes]
    control: handed-to-a-sibling
    edit: { inner.yaml: { '!cel "self.table"': "!ref own" } }
    steps:
      - { check: inner.yaml, reports: [CALLABLE_REFERENCE_NOT_DATA] }
      - { start: telo.yaml, orStatic: CALLABLE_REFERENCE_NOT_DATA, fails: ERR_CALLABLE_REFERENCE_NOT_DATA }

  - id: handed-in-and-not-held
    title: What the consumer hands in need not be data when the function does not reach it
    clauses: [functions.data.template-handed-in]
    edit: { lib.yaml: { "rows:": "later:" } }
    steps:
      - check: lib.yaml
      - start: telo.yaml

  - id: two-fields-handed-in
    title: A function may reach two fields that the consumer hands in, directly and through a sibling
    clauses: [functions.data.template-handed-in]
    from: handed-to-a-sibling
    edit:
      parts.yaml: { "does: {},": "does: {}, other: { x-telo-ref: { kind: Self.Table, use: dependency } }," }
      inner.yaml:
        "label: { type: string },": "label: { type: string }, index: { x-telo-ref: { kind: Parts.Table, use: dependency } },"
        "source: !ref sibling": 'source: !ref sibling, other: !cel "self.index"'
      lib.yaml: { "!ref mine": '!ref mine, index: { kind: Parts.Table, rows: !cel "2" }' }
    steps:
      - check: lib.yaml
      - start: telo.yaml

  - id: second-field-not-data
    title: Each of them is judged
    clauses: [functions.data.template-handed-in]
    control: two-fields-handed-in
    edit: { lib.yaml: { 'rows: !cel "2"': 'later: !cel "2"' } }
    steps:
      - { check: lib.yaml, reports: [{ code: CALLABLE_REFERENCE_NOT_DATA, file: lib.yaml }] }
      - { start: telo.yaml, orStatic: CALLABLE_REFERENCE_NOT_DATA, fails: ERR_CALLABLE_REFERENCE_NOT_DATA }

  - id: entry-has-the-function-context
    title: A native function that is an entry gets the function context, and its effect is undone with the instance
    clauses: [contract.functions.native.context, contract.functions.native.effects]
    steps:
      - { start: telo.yaml, recorded: { read.context: [[effect, log, resolveControllerFile, resolveNativeFile]] } }
      - { stop: true, recorded: { read.teardown: [null] } }

  - id: handed-in-by-the-defining-module
    title: The defining module may hand in a resource of its own as a consumer, which a sibling's name does not hide
    clauses: [functions.data.template-handed-in, functions.data.template-own-resource]
    from: handed-in
    append:
      inner.yaml: |
        { kind: Parts.Table, metadata: { name: sibling }, rows: outer }
        ---
        { kind: Self.Desk, metadata: { name: front }, label: yew, table: !ref sibling }
      telo.yaml: |
        { kind: Holding.Hold, metadata: { name: second }, target: !ref Inner.front }
    edit: { inner.yaml: { "exports: {": "exports: { resources: [front]," }, telo.yaml: { "imports: {": "imports: { Inner: ./inner.yaml," } }
    steps:
      - check: inner.yaml
      - start: telo.yaml
      - { invoke: second, returns: !some { value: { rows: outer }, frozen: true } }
      - { invoke: caller, returns: !some { value: { rows: given }, frozen: true } }

  - id: alias-of-the-defining-module
    title: An alias in the body is the defining module's, though the consumer gives that alias to a library whose instance is not data
    clauses: [functions.data.template-import]
    files:
      stores.yaml: |
        kind: Telo.Library
        metadata: { name: Stores }
        imports: { Kinds: ./parts.yaml }
        exports: { resources: [stock] }
        ---
        { kind: Kinds.Table, metadata: { name: stock }, later: !cel "1 + 1" }
    edit:
      inner.yaml: { 'rows: !cel "self.label + ''!''"': "next: !ref Parts.stock" }
      lib.yaml: { "Parts: ./parts.yaml": "Parts: ./stores.yaml, Kinds: ./parts.yaml", Parts.Table: Kinds.Table }
    steps:
      - check: inner.yaml
      - check: lib.yaml
      - start: telo.yaml
      - { invoke: caller, returns: !some { value: { next: { rows: imported } } } }

  - id: siblings-at-depth
    title: A function reaches a list of siblings, and those that they hold
    clauses: [functions.data.template-sibling, functions.data.recursive]
    edit:
      parts.yaml:
        "source: { x-telo-ref: { kind: Self.Table, use: dependency } }": "source: { type: array, items: { x-telo-ref: { kind: Self.Table, use: dependency } } }"
        "rows: {": "with: { type: array, x-telo-scope: /later }\n    rows: {"
      inner.yaml:
        "source: !ref sibling }": "source: [!ref Parts.stock, !ref front] }\n  - { kind: Parts.Table, metadata: { name: front }, next: !ref sibling }"
    steps:
      - check: inner.yaml
      - start: telo.yaml
      - { invoke: caller, returns: !some { value: [{ rows: imported }, { next: { rows: oak! } }] } }

  - id: sibling-of-a-sibling-not-data
    title: A sibling that only another sibling holds is judged too
    clauses: [functions.data.template-sibling]
    control: siblings-at-depth
    edit: { inner.yaml: { 'rows: !cel "self.label + ''!''"': 'later: !cel "inputs.word"' } }
    steps:
      - { check: inner.yaml, reports: [CALLABLE_REFERENCE_NOT_DATA] }
      - { start: telo.yaml, orStatic: CALLABLE_REFERENCE_NOT_DATA, fails: ERR_CALLABLE_REFERENCE_NOT_DATA }

  - id: sibling-with-a-scope
    title: A sibling with a scope is not data
    clauses: [functions.data.template-sibling, functions.data.not-data]
    control: siblings-at-depth
    edit: { inner.yaml: { "next: !ref sibling": "with: [{ kind: Parts.Table, metadata: { name: local } }]" } }
    steps:
      - { check: inner.yaml, reports: [CALLABLE_REFERENCE_NOT_DATA] }
      - { start: telo.yaml, orStatic: CALLABLE_REFERENCE_NOT_DATA, fails: ERR_CALLABLE_REFERENCE_NOT_DATA }

  - id: own-resource-in-a-list
    title: A resource of the defining module is refused in a later item too
    clauses: [functions.data.template-own-resource]
    control: siblings-at-depth
    edit: { inner.yaml: { "!ref front": "!ref own" } }
    steps:
      - { check: inner.yaml, reports: [CALLABLE_REFERENCE_NOT_DATA] }
      - { start: telo.yaml, orStatic: CALLABLE_REFERENCE_NOT_DATA, fails: ERR_CALLABLE_REFERENCE_NOT_DATA }

  - id: literal-handed-to-a-per-call-field
    title: A literal that the consumer hands to a sibling's per-call field is data
    clauses: [functions.data.template-handed-in, functions.data.template-sibling]
    edit:
      inner.yaml:
        "label: { type: string }": "label: { x-telo-context: { type: object, properties: { inputs: { type: object, additionalProperties: true } } } }"
        'rows: !cel "self.label + ''!''"': 'later: !cel "self.label"'
    steps:
      - check: inner.yaml
      - check: lib.yaml
      - start: telo.yaml
      - { invoke: caller, returns: !some { value: { later: oak }, frozen: true } }

  - id: expression-handed-to-a-per-call-field
    title: An expression that it hands there is not
    clauses: [functions.data.template-handed-in]
    control: literal-handed-to-a-per-call-field
    edit: { lib.yaml: { "label: oak": 'label: !cel "inputs.word"' } }
    steps:
      - { check: lib.yaml, reports: [CALLABLE_REFERENCE_NOT_DATA] }
      - { start: telo.yaml, orStatic: CALLABLE_REFERENCE_NOT_DATA, fails: ERR_CALLABLE_REFERENCE_NOT_DATA }

  - id: input-handed-in
    title: A library may hand its resource input to a template's function
    clauses: [functions.data.template-handed-in, functions.data.resource-input]
    from: handed-in
    append:
      telo.yaml: |
        { kind: Parts.Table, metadata: { name: ledger }, rows: !cel "7" }
    edit:
      lib.yaml: { "exports:": "resources: { given: { kind: Parts.Table } }\nexports:", "!ref mine": "!ref given" }
      telo.yaml: { "Lib: ./lib.yaml": "Parts: ./parts.yaml, Lib: { source: ./lib.yaml, resources: { given: !ref ledger } }" }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: caller, returns: !some { value: { rows: 7 } } }

  - id: input-handed-in-not-data
    title: It is judged at the import that supplies it
    clauses: [functions.data.template-handed-in, functions.data.resource-input]
    control: input-handed-in
    edit: { telo.yaml: { "rows:": "later:" } }
    steps:
      - { check: telo.yaml, reports: [CALLABLE_REFERENCE_NOT_DATA] }
      - { start: telo.yaml, orStatic: CALLABLE_REFERENCE_NOT_DATA, fails: ERR_CALLABLE_REFERENCE_NOT_DATA }

  - id: template-of-an-application
    title: An application's own template gives its function a sibling, with an accessor field as its binding
    clauses: [functions.data.template-sibling, functions.data.as-received]
    files:
      telo.yaml: |
        kind: Telo.Application
        metadata: { name: App }
        imports: { Parts: ./parts.yaml }
        ---
        { kind: Parts.Table, metadata: { name: own }, rows: own }
        ---
        kind: Telo.Definition
        metadata: { name: Desk }
        capability: Telo.Invocable
        schema: { type: object }
        resources:
          - { kind: Parts.Reader, metadata: { name: read }, does: data, source: !ref sibling }
          - { kind: Parts.Table, metadata: { name: sibling }, cell: !cel "row.width" }
          - { kind: Parts.Asker, metadata: { name: ask }, verb: call, target: !ref read }
        invoke: !ref ask
        ---
        { kind: Self.Desk, metadata: { name: desk } }
    edit:
      parts.yaml: { "rows: {": "cell: { x-telo-eval: accessor, x-telo-context: { type: object, properties: { row: { type: object, additionalProperties: true } } } }\n    rows: {" }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: desk, returns: !some { value: { cell: !some { root: row } } } }

  - id: own-resource-of-an-application
    title: It does not reach the application's resources, though its consumer is there too
    clauses: [functions.data.template-own-resource]
    control: template-of-an-application
    edit: { telo.yaml: { "source: !ref sibling": "source: !ref own" } }
    steps:
      - { check: telo.yaml, reports: [CALLABLE_REFERENCE_NOT_DATA] }
      - { start: telo.yaml, orStatic: CALLABLE_REFERENCE_NOT_DATA, fails: ERR_CALLABLE_REFERENCE_NOT_DATA }

  - id: entry-with-an-async-call
    title: An entry whose call is async is refused as the template creates it
    clauses: [contract.functions.call.synchronous, contract.functions.call.bound-at-creation]
    control: sibling
    edit: { inner.yaml: { "does: data": "does: async" } }
    steps:
      - { start: telo.yaml, fails: ERR_CONTROLLER_INVALID }

  - id: written-in-an-entry
    title: A second function, of a kind that inherits its controller, may read a referent written in its slot and what that is handed
    clauses: [functions.data.template-sibling, functions.data.template-handed-in]
    append:
      parts.yaml: |
        { kind: Telo.Definition, metadata: { name: Viewer }, extends: Self.Reader, schema: { type: object } }
    edit:
      parts.yaml: { "Asker],": "Asker, Viewer]," }
      inner.yaml:
        "- { kind: Parts.Asker,": |-
          - { kind: Parts.Viewer, metadata: { name: view }, source: { kind: Parts.Table, rows: !cel "1 + 1", next: !cel "self.table" } }
            - { kind: Parts.Asker,
    steps:
      - check: inner.yaml
      - check: lib.yaml
      - { start: telo.yaml, recorded: { view.create: !has [{ source: { rows: 2, next: { rows: given } } }] } }

  - id: referent-in-an-entry-not-data
    title: That referent is judged, and a per-call expression is no data for also reading self
    clauses: [functions.data.template-sibling, functions.data.not-data]
    control: written-in-an-entry
    edit: { inner.yaml: { 'rows: !cel "1 + 1"': 'later: !cel "self.label + inputs.word"' } }
    steps:
      - { check: inner.yaml, reports: [CALLABLE_REFERENCE_NOT_DATA] }
      - { start: telo.yaml, orStatic: CALLABLE_REFERENCE_NOT_DATA, fails: ERR_CALLABLE_REFERENCE_NOT_DATA }

  - id: handed-to-a-referent-in-an-entry
    title: The kernel judges what that referent is handed too
    clauses: [functions.data.template-handed-in]
    control: written-in-an-entry
    edit: { lib.yaml: { "rows:": "later:" } }
    steps:
      - { start: telo.yaml, orStatic: CALLABLE_REFERENCE_NOT_DATA, fails: ERR_CALLABLE_REFERENCE_NOT_DATA }

  - id: imported-instance-handed-in
    title: What the consumer has from an import and hands in is judged in the consumer's file
    clauses: [functions.data.template-handed-in]
    control: handed-in
    edit: { lib.yaml: { "!ref mine": "!ref Parts.stock" }, parts.yaml: { "rows: imported": 'later: !cel "1 + 1"' } }
    steps:
      - { check: lib.yaml, reports: [{ code: CALLABLE_REFERENCE_NOT_DATA, file: lib.yaml }] }
      - { start: telo.yaml, orStatic: CALLABLE_REFERENCE_NOT_DATA, fails: ERR_CALLABLE_REFERENCE_NOT_DATA }

  - id: own-resource-of-an-included-file
    title: An entry's function does not reach a resource of a file that the defining module includes
    clauses: [functions.data.template-own-resource]
    control: written-in-an-entry
    files:
      part.yaml: |
        { kind: Parts.Table, metadata: { name: included }, rows: 1 }
    edit:
      inner.yaml: { "imports:": "include: [./part.yaml]\nimports:", '{ kind: Parts.Table, rows: !cel "1 + 1", next: !cel "self.table" }': "!ref included" }
    steps:
      - { check: inner.yaml, reports: [CALLABLE_REFERENCE_NOT_DATA] }
      - { start: telo.yaml, orStatic: CALLABLE_REFERENCE_NOT_DATA, fails: ERR_CALLABLE_REFERENCE_NOT_DATA }

  - id: sibling-handed-to-a-template
    title: An entry may hand a sibling to another template's function, and a consumer may be written in a slot
    clauses: [functions.data.template-handed-in, functions.data.template-sibling]
    from: handed-in
    append:
      lib.yaml: |
        kind: Telo.Definition
        metadata: { name: Office }
        capability: Telo.Invocable
        schema: { type: object }
        resources:
          - { kind: Inner.Desk, metadata: { name: corner }, label: elm, table: !ref shelf }
          - { kind: Parts.Table, metadata: { name: shelf }, rows: !cel "4" }
        invoke: !ref corner
        ---
        { kind: Self.Office, metadata: { name: office } }
        ---
        { kind: Holding.Hold, metadata: { name: porter }, target: { kind: Inner.Desk, label: ash, table: { kind: Parts.Table, rows: !cel "5" } } }
    edit: { lib.yaml: { "imports: {": "imports: { Holding: ./kit/hold.yaml,", "[desk]": "[office]" }, telo.yaml: { Lib.desk: Lib.office } }
    steps:
      - check: lib.yaml
      - start: telo.yaml
      - { invoke: caller, returns: !some { value: { rows: 4 }, frozen: true } }

  - id: handed-sibling-not-data
    title: That sibling is judged in the file of the outer template
    clauses: [functions.data.template-handed-in]
    control: sibling-handed-to-a-template
    edit: { lib.yaml: { 'rows: !cel "4"': 'later: !cel "inputs.word"' } }
    steps:
      - { check: lib.yaml, reports: [{ code: CALLABLE_REFERENCE_NOT_DATA, file: lib.yaml }] }
      - { start: telo.yaml, orStatic: CALLABLE_REFERENCE_NOT_DATA, fails: ERR_CALLABLE_REFERENCE_NOT_DATA }

  - id: consumer-in-a-slot-not-data
    title: So is what the consumer in the slot hands in
    clauses: [functions.data.template-handed-in]
    control: sibling-handed-to-a-template
    edit: { lib.yaml: { 'rows: !cel "5"': 'later: !cel "5"' } }
    steps:
      - { check: lib.yaml, reports: [{ code: CALLABLE_REFERENCE_NOT_DATA, file: lib.yaml }] }
      - { start: telo.yaml, orStatic: CALLABLE_REFERENCE_NOT_DATA, fails: ERR_CALLABLE_REFERENCE_NOT_DATA }

  - id: handed-in-by-the-defining-module-not-data
    title: A consumer in the defining module is judged like any other
    clauses: [functions.data.template-handed-in]
    control: handed-in-by-the-defining-module
    edit: { inner.yaml: { "rows: outer": 'later: !cel "1 + 1"' } }
    steps:
      - { check: inner.yaml, reports: [CALLABLE_REFERENCE_NOT_DATA] }
      - { start: telo.yaml, orStatic: CALLABLE_REFERENCE_NOT_DATA, fails: ERR_CALLABLE_REFERENCE_NOT_DATA }

  - id: function-in-an-entrys-slot
    title: A function that is written in an entry's slot receives what the consumer hands in
    clauses: [functions.data.template-handed-in]
    edit: { inner.yaml: { "target: !ref read": 'target: { kind: Parts.Reader, does: data, source: !cel "self.table" }' } }
    steps:
      - check: lib.yaml
      - start: telo.yaml
      - { invoke: caller, returns: !some { value: { rows: given }, frozen: true } }

  - id: handed-to-a-function-in-a-slot-not-data
    title: The kernel judges what it is handed
    clauses: [functions.data.template-handed-in]
    control: function-in-an-entrys-slot
    edit: { lib.yaml: { "rows:": "later:" } }
    steps:
      - { start: telo.yaml, orStatic: CALLABLE_REFERENCE_NOT_DATA, fails: ERR_CALLABLE_REFERENCE_NOT_DATA }
