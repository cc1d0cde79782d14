# The routes by which a configuration reaches a native function. `plain` is data, and `live` is not.
format: 1
files:
  parts.yaml: |
    kind: Telo.Library
    metadata: { name: Parts }
    exports: { kinds: [Table, Reader, Fixed, Desk, Bureau] }
    ---
    kind: Telo.Definition
    metadata: { name: Table }
    capability: Telo.Invocable
    schema:
      type: object
      properties:
        later: { x-telo-context: { type: object } }
        next: { x-telo-ref: { kind: Self.Table, use: dependency } }
        steps: { type: array, items: { $ref: "telo://manifest#/$defs/Step" } }
    controllers: [probe:Echo]
    ---
    kind: Telo.Definition
    metadata: { name: Reader }
    capability: Telo.Callable
    schema:
      type: object
      properties:
        source: { x-telo-ref: { kind: Self.Table, use: dependency } }
        more: { type: array, items: { $ref: "#/$defs/Source" } }
        note: { type: object }
      $defs: { Source: { x-telo-ref: { kind: Self.Table, use: dependency } } }
    params: []
    returns: { schema: { type: object } }
    controllers: [probe:Function]
    ---
    kind: Telo.Definition
    metadata: { name: Fixed }
    extends: Self.Reader
    schema: { type: object, properties: { table: { x-telo-ref: { kind: Self.Table, use: dependency } } } }
    base: { source: !cel "self.table" }
    ---
    kind: Telo.Definition
    metadata: { name: Desk }
    capability: Telo.Invocable
    schema:
      type: object
      properties:
        drawer: { type: object, properties: { tables: { type: array, items: { x-telo-ref: { kind: Self.Table, use: dependency } } } } }
        note: { type: object, x-telo-context: { type: object } }
    resources:
      - { kind: Self.Reader, metadata: { name: read }, more: !cel "self.drawer.tables" }
      - { kind: Self.Table, metadata: { name: idle } }
    invoke: !ref idle
    ---
    kind: Telo.Definition
    metadata: { name: Bureau }
    extends: Self.Desk
    schema: { type: object }
  inner.yaml: |
    kind: Telo.Library
    metadata: { name: Inner }
    imports: { Parts: ./parts.yaml }
    resources: { given: { kind: Parts.Table } }
    exports: { resources: [front] }
    ---
    { kind: Parts.Table, metadata: { name: front }, next: !ref given }
  lib.yaml: |
    kind: Telo.Library
    metadata: { name: Lib }
    imports: { Parts: ./parts.yaml, Inner: { source: ./inner.yaml, resources: { given: !ref plain } } }
    ---
    { kind: Parts.Reader, metadata: { name: read }, source: !ref Inner.front }
    ---
    { kind: Parts.Fixed, metadata: { name: fixed }, table: !ref plain }
    ---
    { kind: Parts.Bureau, metadata: { name: desk }, drawer: { tables: [!ref plain] } }
    ---
    { kind: Parts.Bureau, metadata: { name: bare } }
    ---
    { kind: Parts.Table, metadata: { name: plain } }
    ---
    { kind: Parts.Table, metadata: { name: live }, later: !cel "1" }
cases:
  - id: data
    title: Data arrives through a library's input, a `base:` mapping and a forwarded list
    clauses: [functions.data.resource-input, functions.data.template-handed-in, functions.data.routes]
    steps:
      - check: parts.yaml
      - check: lib.yaml

  - id: only-through-an-input
    title: An exported referent that holds its library's input is delivered with what the import supplied
    clauses: [functions.data.resource-input, functions.data.recursive]
    files:
      parts.yaml: |
        kind: Telo.Library
        metadata: { name: Parts }
        exports: { kinds: [Table, Reader] }
        ---
        kind: Telo.Definition
        metadata: { name: Table }
        capability: Telo.Invocable
        schema: { type: object, properties: { rows: {}, later: { x-telo-eval: runtime }, next: { x-telo-ref: { kind: Self.Table, use: dependency } } } }
        controllers: [probe:Echo]
        ---
        kind: Telo.Definition
        metadata: { name: Reader }
        capability: Telo.Callable
        schema: { type: object, properties: { does: {}, source: { x-telo-ref: { kind: Self.Table, use: dependency } } } }
        params: []
        returns: { schema: { type: object, additionalProperties: true } }
        controllers: [probe:Function]
      telo.yaml: |
        kind: Telo.Application
        metadata: { name: App }
        imports: { Basic: ./kit/basic.yaml, Parts: ./parts.yaml, Inner: { source: ./inner.yaml, resources: { given: !ref plain } } }
        ---
        { kind: Parts.Reader, metadata: { name: read }, does: data, source: !ref Inner.front }
        ---
        { kind: Parts.Table, metadata: { name: plain }, rows: 1 }
        ---
        { kind: Basic.Evaluate, metadata: { name: caller }, value: !cel "Self.read().value" }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: caller, returns: { next: { rows: 1 } } }

  - id: through-an-input
    title: What an exported referent holds as its library's input is judged too
    clauses: [functions.data.resource-input, functions.data.not-data]
    control: only-through-an-input
    edit: { telo.yaml: { "rows: 1": 'later: !cel "1"' } }
    steps:
      - { check: telo.yaml, reports: [CALLABLE_REFERENCE_NOT_DATA] }
      - { start: telo.yaml, orStatic: CALLABLE_REFERENCE_NOT_DATA, fails: ERR_CALLABLE_REFERENCE_NOT_DATA }

  - id: through-a-mapping
    title: What a `base:` mapping hands to a data slot is judged
    clauses: [functions.data.not-data, functions.data.routes]
    control: data
    edit: { lib.yaml: { "table: !ref plain": "table: !ref live" } }
    steps:
      - { check: lib.yaml, reports: [CALLABLE_REFERENCE_NOT_DATA] }

  - id: through-a-forwarded-list
    title: Each item of a list that an inherited template forwards to data slots is judged
    clauses: [functions.data.template-handed-in, functions.data.routes]
    control: data
    edit: { lib.yaml: { "[!ref plain]": "[!ref plain, !ref live]" } }
    steps:
      - { check: lib.yaml, reports: [CALLABLE_REFERENCE_NOT_DATA] }

  - id: step-of-literals
    title: A step body is no data, even with no expression in it
    clauses: [functions.data.not-data, functions.data.routes]
    control: data
    edit: { lib.yaml: { "name: plain }": "name: plain }, steps: [{ name: stop, throw: { code: STOP } }]" } }
    steps:
      - { check: lib.yaml, reports: [CALLABLE_REFERENCE_NOT_DATA] }

  - id: slot-names-nothing
    title: A data slot that names nothing is reported as that alone
    clauses: [contract.base.one-mistake]
    control: data
    edit: { lib.yaml: { Inner.front: front } }
    steps:
      - { check: lib.yaml, reports: [UNRESOLVED_REFERENCE] }

  - id: referent-of-unknown-kind
    title: So is a referent of no known kind
    clauses: [contract.base.one-mistake]
    control: data
    edit: { lib.yaml: { "Parts.Table, metadata: { name: plain": "Parts.Chart, metadata: { name: plain" } }
    steps:
      - { check: lib.yaml, reports: [UNDEFINED_KIND] }

  - id: input-not-supplied
    title: So is an input that nobody supplies
    clauses: [contract.base.one-mistake]
    control: data
    edit: { lib.yaml: { "{ given: !ref plain }": "{}" } }
    steps:
      - { check: lib.yaml, reports: [RESOURCE_INPUT_MISSING] }

  - id: entry-of-unknown-kind
    title: So is an entry of no known kind
    clauses: [contract.base.one-mistake]
    control: data
    edit: { parts.yaml: { "Self.Reader, metadata": "Self.Viewer, metadata" } }
    steps:
      - { check: parts.yaml, reports: [UNDEFINED_KIND] }
