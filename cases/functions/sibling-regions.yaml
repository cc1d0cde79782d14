# A per-call expression keeps a template's sibling from being data, however far beneath its mark it stands.
# The consumer is a library, so that the kernel's refusals show.
format: 1
files:
  inner.yaml: |
    kind: Telo.Library
    metadata: { name: Inner }
    exports: { kinds: [Desk] }
    ---
    kind: Telo.Definition
    metadata: { name: Table }
    capability: Telo.Invocable
    schema:
      type: object
      properties:
        rows: { x-telo-eval: compile }
        later: { x-telo-context: { type: object, properties: { inputs: { type: object, additionalProperties: true } } } }
        columns: { type: array, items: { $ref: "#/$defs/Column" } }
      $defs:
        Column: { type: object, properties: { cell: { x-telo-context: { type: object, properties: { inputs: { type: object, additionalProperties: true } } } } } }
    controllers: [probe:Echo]
    ---
    { kind: Telo.Definition, metadata: { name: Chart }, extends: Self.Table, schema: { type: object } }
    ---
    kind: Telo.Definition
    metadata: { name: Reader }
    capability: Telo.Callable
    schema: { type: object, properties: { source: { x-telo-ref: { kind: Self.Table, use: dependency } } } }
    params: []
    returns: { schema: { type: object } }
    controllers: [probe:Function]
    ---
    kind: Telo.Definition
    metadata: { name: Desk }
    capability: Telo.Invocable
    schema:
      type: object
      properties:
        label: { type: string }
        extra: { x-telo-context: { type: object, properties: { inputs: { type: object, additionalProperties: true } } } }
    resources:
      - { kind: Self.Reader, metadata: { name: read }, source: !ref sibling }
      - kind: Self.Table
        metadata: { name: sibling }
        rows: [{ head: !cel "self.label + '!'" }, !interpolate "of ${{ self.label }}"]
        later: { lines: [first, { word: second }] }
        columns: [{ cell: third }, { cell: !cel "self.extra" }]
    invoke: !ref sibling
  lib.yaml: |
    kind: Telo.Library
    metadata: { name: Lib }
    imports: { Inner: ./inner.yaml }
    ---
    { kind: Inner.Desk, metadata: { name: desk }, label: oak, extra: { notes: [fourth] } }
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Lib: ./lib.yaml }
cases:
  - id: data
    title: Expressions deep in a startup field are data, and so are literals deep in a region
    clauses: [functions.data.template-sibling, functions.data.template-handed-in]
    steps:
      - check: inner.yaml
      - check: lib.yaml
      - start: telo.yaml
        recorded:
          read.create: !has
            - source: { rows: [{ head: oak! }, of oak], later: { lines: [first, { word: second }] }, columns: [{ cell: third }, { cell: { notes: [fourth] } }] }

  - id: deep-in-a-region
    title: An expression deep in a sibling's region is not
    clauses: [functions.data.template-sibling]
    control: data
    edit: { inner.yaml: { second: '!cel "inputs.word"' } }
    steps: &refused
      - { check: inner.yaml, reports: [CALLABLE_REFERENCE_NOT_DATA] }
      - { start: telo.yaml, orStatic: CALLABLE_REFERENCE_NOT_DATA, fails: ERR_CALLABLE_REFERENCE_NOT_DATA }

  - id: region-in-an-item
    title: Nor is a hole in a region that a list's items have through a pointer
    clauses: [functions.data.template-sibling]
    control: data
    edit: { inner.yaml: { third: '!interpolate "is ${{ inputs.word }}"' } }
    steps: *refused

  - id: inherited-region
    title: Nor an expression in a region that the sibling's kind inherits
    clauses: [functions.data.template-sibling]
    control: data
    edit: { inner.yaml: { "- kind: Self.Table": "- kind: Self.Chart", first: '!cel "inputs.word"' } }
    steps: *refused

  - id: deep-in-what-is-handed-in
    title: Nor one deep in what the consumer hands to a region
    clauses: [functions.data.template-handed-in]
    control: data
    edit: { lib.yaml: { fourth: '!cel "inputs.word"' } }
    steps:
      - { check: lib.yaml, reports: [CALLABLE_REFERENCE_NOT_DATA] }
      - { start: telo.yaml, orStatic: CALLABLE_REFERENCE_NOT_DATA, fails: ERR_CALLABLE_REFERENCE_NOT_DATA }
