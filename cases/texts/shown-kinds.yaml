# A library shows texts through a template and a mapping. `site.yaml` is a library that translates them.
format: 1
files:
  ui.yaml: |
    kind: Telo.Library
    metadata: { name: Ui }
    lang: en
    imports: { Holding: ./kit/hold.yaml }
    variables: { who: { type: string } }
    exports: { kinds: [Catalog, Page, Button] }
    ---
    kind: Telo.Definition
    metadata: { name: Catalog }
    capability: Telo.Provider
    schema: { $ref: "telo://manifest#/$defs/TextCatalog" }
    controllers: [probe:Constant]
    ---
    kind: Telo.Definition
    metadata: { name: Label }
    capability: Telo.Invocable
    schema:
      type: object
      properties:
        title: { $ref: "telo://manifest#/$defs/Text" }
        values: { type: object, x-telo-eval: compile, x-telo-text-values-for: /title }
        more: { type: array, x-telo-eval: compile, items: { $ref: "telo://manifest#/$defs/Text" } }
    controllers: [probe:Echo]
    ---
    kind: Telo.Definition
    metadata: { name: Say }
    capability: Telo.Callable
    deterministic: true
    schema: { type: object, properties: { does: { type: string }, value: { type: string } } }
    params:
      - { name: text, schema: { $ref: "telo://manifest#/$defs/Text" } }
      - { name: values, optional: true, schema: { type: object, x-telo-text-values-for: /text } }
    returns: { schema: { type: string } }
    controllers: [probe:Function]
    ---
    { kind: Self.Say, metadata: { name: say }, does: constant, value: said }
    ---
    kind: Telo.Definition
    metadata: { name: Page }
    capability: Telo.Invocable
    schema: { type: object }
    resources:
      - kind: Self.Label
        metadata: { name: label }
        title: "A {$who}"
        values: !cel "{'who': variables.who}"
        more:
          - !cel "Self.say('B {$who}', {'who': variables.who})"
          - 'C \{x\} \\'
          - { context: menu, text: { plural: n, cases: { one: o, other: { plural: m, cases: { one: o, other: "D {$n} {$m}" } } } } }
      - { kind: Holding.Hold, metadata: { name: holder }, target: { kind: Self.Label, title: E, values: {} } }
    invoke: !ref label
    inputs: { word: !cel "Self.say('F')" }
    result: { word: !cel "true ? Self.say('G') : Ui.say('H')" }
    ---
    kind: Telo.Definition
    metadata: { name: Button }
    extends: Self.Label
    schema: { type: object }
    base: { title: I, values: {}, more: [!cel "Self.say('J')"] }
    ---
    { kind: Self.Page, metadata: { name: page } }
    ---
    { kind: Self.Button, metadata: { name: button } }
  site.yaml: &site |
    { kind: Telo.Library, metadata: { name: Site }, lang: en, imports: { Ui: { source: ./ui.yaml, variables: { who: Ann } } } }
    ---
    { kind: Ui.Page, metadata: { name: page } }
    ---
    { kind: Ui.Button, metadata: { name: button } }
    ---
    kind: Ui.Catalog
    metadata: { name: polish }
    lang: pl
    texts:
      - { text: "A {$who}", translation: x }
      - { text: "B { $who }", translation: x }
      - { text: 'C \{x\} \\', translation: x }
      - { text: "D {$n} {$m}", context: menu, translation: x }
      - { text: E, translation: x }
      - { text: F, translation: x }
      - { text: G, translation: x }
      - { text: H, translation: x }
      - { text: I, translation: x }
      - { text: J, translation: x }
  other.yaml: *site
  alone.yaml: |
    { kind: Telo.Application, metadata: { name: App } }
    ---
    kind: Telo.Definition
    metadata: { name: Catalog }
    capability: Telo.Provider
    schema: { $ref: "telo://manifest#/$defs/TextCatalog" }
    controllers: [probe:Constant]
    ---
    { kind: Self.Catalog, metadata: { name: polish }, lang: pl, texts: [] }
cases:
  - id: shown
    title: A text counts in a body and in a mapping, beside computed values, at a native function and at the end of two selections
    clauses: [texts.warning.text-unused, texts.set.identity]
    steps:
      - check: ui.yaml
      - { check: site.yaml, omits: [MESSAGE_TEXT_UNUSED] }
      - { check: alone.yaml, omits: [MESSAGE_TEXT_UNUSED] }

  - id: unused
    title: An entry is unused with another placeholder, with only the start of a text, or in a module that imports nothing
    clauses: [texts.warning.text-unused]
    control: shown
    edit:
      site.yaml: { "A {$who}": "A {$whom}" }
      other.yaml: { "D {$n} {$m}": "D {$n}" }
      alone.yaml: { "texts: []": "texts: [{ text: Gone, translation: Gone }]" }
    steps:
      - { check: site.yaml, reports: &unused [{ code: MESSAGE_TEXT_UNUSED, severity: warning }] }
      - { check: other.yaml, reports: *unused }
      - { check: alone.yaml, reports: *unused }

  - id: shown-with-no-instance
    title: The texts of a body and of a mapping count although only the importer uses their kinds
    clauses: [texts.warning.text-unused, texts.warning.unused-details]
    edit: { ui.yaml: { "---\n{ kind: Self.Page, metadata: { name: page } }\n---\n{ kind: Self.Button, metadata: { name: button } }\n": "" } }
    steps:
      - { check: site.yaml, omits: [MESSAGE_TEXT_UNUSED] }
