# A native function with a data slot, as an entry of a template. The consumer is a library too, so that the kernel's refusals show.
format: 1
files:
  parts.yaml: |
    kind: Telo.Library
    metadata: { name: Parts }
    exports: { kinds: [Table, Reader], resources: [stock] }
    ---
    kind: Telo.Definition
    metadata: { name: Table }
    capability: Telo.Invocable
    schema:
      type: object
      properties:
        rows: { x-telo-eval: compile }
        later: { x-telo-context: { type: object, properties: { inputs: { type: object } } } }
        next: { x-telo-ref: { kind: Self.Table, use: dependency } }
    controllers: [probe:Echo]
    ---
    kind: Telo.Definition
    metadata: { name: Reader }
    capability: Telo.Callable
    schema: { type: object, properties: { source: { x-telo-ref: { kind: Self.Table, use: dependency } } } }
    params: []
    returns: { schema: { anyOf: [{}] } }
    controllers: [probe:Function]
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
      - { kind: Parts.Reader, metadata: { name: read }, source: !ref sibling }
      - { kind: Parts.Table, metadata: { name: sibling }, rows: !cel "self.label + '!'" }
    invoke: !ref sibling
  lib.yaml: |
    kind: Telo.Library
    metadata: { name: Lib }
    imports: { Parts: ./parts.yaml, Inner: ./inner.yaml }
    ---
    { kind: Parts.Table, metadata: { name: mine }, rows: !cel "'given'" }
    ---
    { kind: Inner.Desk, metadata: { name: desk }, label: oak, table: !ref mine }
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Lib: ./lib.yaml }
cases:
  - id: sibling
    title: A sibling is delivered with the values that the template computed
    clauses: [functions.data.template-sibling]
    steps:
      - { check: inner.yaml }
      - check: lib.yaml
      - { start: telo.yaml, recorded: { read.create: [{ source: { rows: oak! } }] } }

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
      - { check: inner.yaml }
      - { start: telo.yaml, recorded: { read.create: [{ source: { rows: oak! } }] } }

  - id: imported-instance
    title: The function reaches an instance that the defining module imports
    clauses: [functions.data.template-import]
    edit: { inner.yaml: { "source: !ref sibling": "source: !ref Parts.stock" } }
    steps:
      - { check: inner.yaml }
      - { start: telo.yaml, recorded: { read.create: [{ source: { rows: imported } }] } }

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
      - { check: inner.yaml }
      - check: lib.yaml
      - { start: telo.yaml, recorded: { read.create: [{ source: { rows: given } }] } }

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

  - id: handed-to-a-sibling
    title: What the consumer hands to a sibling reaches the function through it
    clauses: [functions.data.template-handed-in, functions.data.recursive]
    edit: { inner.yaml: { 'rows: !cel "self.label + ''!''"': 'next: !cel "self.table"' } }
    steps:
      - check: lib.yaml
      - { start: telo.yaml, recorded: { read.create: [{ source: { next: { rows: given } } }] } }

  - id: handed-to-a-sibling-not-data
    title: It is judged in the consumer's file in that case too
    clauses: [functions.data.template-handed-in]
    control: handed-to-a-sibling
    edit: { lib.yaml: { "rows:": "later:" } }
    steps:
      - { check: lib.yaml, reports: [{ code: CALLABLE_REFERENCE_NOT_DATA, file: lib.yaml }] }
      - { start: telo.yaml, orStatic: CALLABLE_REFERENCE_NOT_DATA, fails: ERR_CALLABLE_REFERENCE_NOT_DATA }

  - id: handed-in-and-not-held
    title: What the consumer hands in need not be data when the function does not reach it
    clauses: [functions.data.template-handed-in]
    edit: { lib.yaml: { "rows:": "later:" } }
    steps:
      - check: lib.yaml
      - start: telo.yaml
