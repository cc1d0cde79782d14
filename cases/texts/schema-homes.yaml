# A library has words in data schemas of every sort, and others where no text is.
# The applications are copies of one, and a case gives each an entry for different words.
format: 1
files:
  ui.yaml: |
    kind: Telo.Library
    metadata: { name: Ui, description: Module }
    lang: en
    imports: { Basic: ./kit/basic.yaml, Holding: ./kit/hold.yaml }
    exports: { kinds: [Catalog] }
    ---
    kind: Telo.Definition
    metadata: { name: Catalog }
    capability: Telo.Provider
    schema: { $ref: "telo://manifest#/$defs/TextCatalog" }
    controllers: [probe:Constant]
    ---
    kind: Telo.JsonSchema
    metadata: { name: Form, description: Meta }
    schema:
      type: object
      title: A
      x-telo-text-context: c
      properties:
        plain: { title: B, description: "Two lines.\nIt's 100% <b>so</b>" }
        list: { type: array, contains: { title: C, x-telo-text-context: c } }
        enum: { type: [string, "null", boolean, array], enum: [D, "7", true, null, [Inner]] }
        when: { if: { type: string }, then: { title: F, x-telo-text-context: c }, else: { description: G } }
        linked: { $ref: "#/$defs/Unit" }
        parts: { title: A, x-telo-text-context: c, allOf: [{ title: S }], anyOf: [{ enum: [T] }] }
        keys: { type: object, propertyNames: { enum: [U] }, properties: { description: { description: V }, const: { title: W }, examples: { title: X } } }
        level: { type: string, title: level, default: "2 m", enum: ["2 m", a, b, c, d, e, f, g, h, i, j, Y] }
        fixed: { const: a, title: Z, description: "Ends in a line break.\n", readOnly: true }
      $defs: { Unit: { title: R } }
    ---
    { kind: Telo.JsonSchema, metadata: { name: Longer }, extends: Form, schema: { type: object, title: AB, x-telo-text-context: d, properties: { more: { title: H } } } }
    ---
    kind: Telo.Definition
    metadata: { name: Source }
    capability: Telo.Provider
    schema: { type: object }
    outputType: { type: object, description: I, x-telo-text-context: c }
    status: { type: object, title: J, properties: { phases: { type: array, items: { description: K, enum: [L], x-telo-text-context: c } } } }
    controllers: [probe:Constant]
    ---
    kind: Telo.Definition
    metadata: { name: Dialog }
    capability: Telo.Invocable
    schema: { type: object }
    inputType: { type: object, title: M, x-telo-text-context: c }
    resources: [{ kind: Basic.Echo, metadata: { name: echo } }]
    invoke: !ref echo
    ---
    kind: Telo.Definition
    metadata: { name: Child }
    extends: Self.Source
    schema: { type: object }
    status: { type: object, properties: { more: { type: string, title: N, x-telo-text-context: c } } }
    ---
    kind: Telo.Abstract
    metadata: { name: Pick }
    capability: Telo.Callable
    params: [{ name: a, optional: true, schema: { type: array, items: { type: string, enum: [O], x-telo-text-context: c } } }]
    returns: { schema: { type: string } }
    ---
    kind: Holding.HoldScoped
    metadata: { name: scoped }
    target: local
    with: [{ kind: Basic.Echo, metadata: { name: local }, inputType: { kind: Telo.JsonSchema, schema: { type: object, title: P, x-telo-text-context: c } } }]
    ---
    kind: Telo.Function
    metadata: { name: same }
    params:
      - { name: row, nullable: true, schema: { type: object, properties: { id: { description: Q, x-telo-text-context: c } } } }
      - { name: more, optional: true, schema: { type: string, default: AC, enum: [AC] } }
    returns: { schema: { type: string } }
    body: !cel "'said'"
    ---
    kind: Telo.Definition
    metadata: { name: Renamed }
    extends: Basic.Echo
    schema: { type: object }
    inputType: { type: object, title: AE, x-telo-text-context: c }
    inputs: { word: fixed }
    ---
    { kind: Basic.Constant, metadata: { name: data }, value: { schema: { title: Data }, title: Data, enum: [Data] } }
  a.yaml: &application |
    { kind: Telo.Application, metadata: { name: App }, imports: { Ui: ./ui.yaml } }
    ---
    kind: Ui.Catalog
    metadata: { name: polish }
    lang: pl
    texts:
      - { text: A, context: c, translation: x }
      - { text: B, translation: x }
      - { text: "Two lines.\nIt's 100% <b>so</b>", translation: x }
      - { text: C, context: c, translation: x }
      - { text: D, translation: x }
      - { text: "7", translation: x }
      - { text: F, context: c, translation: x }
      - { text: G, translation: x }
      - { text: H, translation: x }
      - { text: I, context: c, translation: x }
      - { text: J, translation: x }
      - { text: K, context: c, translation: x }
      - { text: L, context: c, translation: x }
      - { text: M, context: c, translation: x }
      - { text: N, context: c, translation: x }
      - { text: O, context: c, translation: x }
      - { text: P, context: c, translation: x }
      - { text: Q, context: c, translation: x }
      - { text: R, translation: x }
      - { text: S, translation: x }
      - { text: T, translation: x }
      - { text: U, translation: x }
      - { text: V, translation: x }
      - { text: W, translation: x }
      - { text: X, translation: x }
      - { text: Y, translation: x }
      - { text: Z, translation: x }
      - { text: level, translation: x }
      - { text: "2 m", translation: x }
      - { text: "Ends in a line break.\n", translation: x }
      - { text: AB, context: d, translation: x }
      - { text: AC, translation: x }
      - { text: AE, context: c, translation: x }
  b.yaml: *application
  c.yaml: *application
  d.yaml: *application
  e.yaml: *application
  f.yaml: *application
  g.yaml: *application
  h.yaml: *application
  i.yaml: *application
cases:
  - id: shown
    title: A node has texts under a condition, in a derived shape or kind, in a provider, a template, a scope and an abstract function
    clauses: [texts.schema.are-texts, texts.schema.context, texts.warning.context-misplaced]
    steps:
      - { check: ui.yaml, omits: [TEXT_CONTEXT_MISPLACED] }
      - { check: a.yaml, omits: [MESSAGE_TEXT_UNUSED] }

  - id: not-shown
    title: A member has no context of its object's, a description has its node's, and no metadata, data or other enum value is a text
    clauses: [texts.schema.are-texts, texts.schema.context, texts.warning.text-unused]
    control: shown
    edit:
      a.yaml: { "text: B,": "text: B, context: c," }
      b.yaml: { "text: K, context: c,": "text: K," }
      c.yaml: { "text: D,": 'text: "true",' }
      d.yaml: { "text: D,": "text: Inner," }
      e.yaml: { "text: D,": "text: Meta," }
      f.yaml: { "text: D,": "text: Data," }
      g.yaml: { "text: D,": "text: Module," }
      h.yaml: { "text: H,": "text: H, context: d," }
      i.yaml: { "text: A, context: c,": "text: A, context: C," }
    steps:
      - { check: a.yaml, reports: &unused [{ code: MESSAGE_TEXT_UNUSED, severity: warning }] }
      - { check: b.yaml, reports: *unused }
      - { check: c.yaml, reports: *unused }
      - { check: d.yaml, reports: *unused }
      - { check: e.yaml, reports: *unused }
      - { check: f.yaml, reports: *unused }
      - { check: g.yaml, reports: *unused }
      - { check: h.yaml, reports: *unused }
      - { check: i.yaml, reports: *unused }

  - id: under-definitions
    title: A node under `definitions` has texts too
    clauses: [texts.schema.are-texts, texts.schema.context, contract.forms.dialect]
    edit:
      ui.yaml:
        "linked:": "older: { $ref: \"#/definitions/Older\" }\n    linked:"
        "$defs: { Unit": "definitions: { Older: { title: AA, x-telo-text-context: c } }\n  $defs: { Unit"
      a.yaml: { "text: B,": "text: AA, context: c," }
    steps:
      - { check: ui.yaml, omits: [TEXT_CONTEXT_MISPLACED] }
      - { check: a.yaml, omits: [MESSAGE_TEXT_UNUSED] }
