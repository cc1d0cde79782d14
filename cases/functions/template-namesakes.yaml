# A template's function holds a referent whose name an entry, the defining module and an import all have.
format: 1
files:
  parts.yaml: |
    kind: Telo.Library
    metadata: { name: Parts }
    exports: { kinds: [Table, Reader, Asker], resources: [stock] }
    ---
    kind: Telo.Definition
    metadata: { name: Table }
    capability: Telo.Invocable
    schema: { type: object, properties: { rows: { type: string }, later: { x-telo-context: { type: object, properties: { inputs: { type: object } } } } } }
    controllers: [probe:Echo]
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
    schema: { type: object, properties: { verb: {}, target: { x-telo-ref: { kind: Self.Reader, use: dependency } } } }
    controllers: [probe:Hold]
    ---
    { kind: Self.Table, metadata: { name: stock }, rows: imported }
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Parts: ./parts.yaml }
    ---
    { kind: Parts.Table, metadata: { name: stock }, rows: own }
    ---
    kind: Telo.Definition
    metadata: { name: Desk }
    capability: Telo.Invocable
    schema: { type: object }
    resources:
      - { kind: Parts.Table, metadata: { name: stock }, rows: sibling }
      - { kind: Parts.Reader, metadata: { name: read }, does: data, source: !ref stock }
      - { kind: Parts.Reader, metadata: { name: far }, source: !ref Parts.stock }
      - { kind: Parts.Asker, metadata: { name: ask }, verb: call, target: !ref read }
    invoke: !ref ask
    ---
    { kind: Self.Desk, metadata: { name: desk } }
cases:
  - id: each-by-its-spelling
    title: A bare name is the sibling and an alias is the import's, and the module's namesake need not be data
    clauses: [functions.data.template-sibling, functions.data.template-import]
    edit: { telo.yaml: { "rows: own": 'later: !cel "1 + 1"' } }
    steps:
      - check: telo.yaml
      - { start: telo.yaml, recorded: { far.create: [{ source: { rows: imported } }] } }
      - { invoke: desk, returns: !some { value: { rows: sibling } } }

  # The guide does not say whether a sibling hides the module's resource from Self. A runtime for which it does delivers
  # the sibling, which this result schema refuses. Any other refuses the start.
  - id: through-self
    title: A sibling of the same name does not let Self deliver the module's resource
    clauses: [functions.data.template-own-resource]
    control: each-by-its-spelling
    edit:
      parts.yaml: { "returns: { schema: { type: object } }": "returns: { schema: { type: object, properties: { value: { type: object, properties: { rows: { const: own } } } } } }" }
      telo.yaml: { 'later: !cel "1 + 1"': "rows: own", "!ref stock": "!ref Self.stock" }
    steps:
      - start: telo.yaml
      - { invoke: desk, fails: { code: ERR_OUTPUT_INVALID, orAtStart: [CALLABLE_REFERENCE_NOT_DATA, ERR_CALLABLE_REFERENCE_NOT_DATA] } }

  - id: import-is-not-data
    title: A sibling that is data does not answer for the import's instance of its name
    clauses: [functions.data.template-import, functions.data.not-data]
    control: each-by-its-spelling
    edit: { parts.yaml: { "rows: imported": 'later: !cel "2 + 2"' } }
    steps: &not-data
      - { check: telo.yaml, reports: [CALLABLE_REFERENCE_NOT_DATA] }
      - { start: telo.yaml, orStatic: CALLABLE_REFERENCE_NOT_DATA, fails: ERR_CALLABLE_REFERENCE_NOT_DATA }

  - id: entry-of-another-template
    title: An entry of another template is no sibling, so the name is the module's
    clauses: [functions.data.template-own-resource]
    control: each-by-its-spelling
    append:
      telo.yaml: |
        kind: Telo.Definition
        metadata: { name: Bench }
        capability: Telo.Invocable
        schema: { type: object }
        resources:
          - { kind: Parts.Reader, metadata: { name: read }, source: !ref stock }
          - { kind: Parts.Asker, metadata: { name: ask }, verb: call, target: !ref read }
        invoke: !ref ask
        ---
        { kind: Self.Bench, metadata: { name: bench } }
    edit: { telo.yaml: { 'later: !cel "1 + 1"': "rows: own" } }
    steps: *not-data
