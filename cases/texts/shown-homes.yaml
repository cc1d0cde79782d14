# Where an import may show a text, and where an entry or a context that nothing reads may stand.
format: 1
requires: [texts]
files:
  ui.yaml: |
    { kind: Telo.Library, metadata: { name: Ui }, exports: { kinds: [Catalog, Label, Page], resources: [say] } }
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
    schema: { type: object }
    controllers: [probe:Echo]
    ---
    kind: Telo.Definition
    metadata: { name: Page }
    capability: Telo.Invocable
    schema: { type: object, properties: { title: { $ref: "telo://manifest#/$defs/Text" } } }
    resources: [{ kind: Self.Label, metadata: { name: label } }]
    invoke: !ref label
    ---
    kind: Telo.Function
    metadata: { name: say }
    params: [{ name: text, schema: { $ref: "telo://manifest#/$defs/Text" } }]
    returns: { schema: { type: string } }
    body: !cel "'said'"
  pages.yaml: '{ kind: Telo.Library, metadata: { name: Pages }, lang: en, lifecycle: shared, imports: { Ui: ./ui.yaml, Basic: ./kit/basic.yaml, Flow: ./kit/steps.yaml } }'
  telo.yaml: |
    { kind: Telo.Application, metadata: { name: App }, imports: { Ui: ./ui.yaml, Pages: ./pages.yaml } }
    ---
    kind: Ui.Catalog
    metadata: { name: polish }
    lang: pl
    texts:
      - { text: A, translation: x }
      - { text: B, context: menu, translation: x }
      - { text: "{$n} C", translation: x }
      - { text: D, translation: x }
      - { text: E, translation: x }
cases:
  - id: at-calls
    title: A shared library shows the texts of its calls, with a context, as a selection, in a step, a hole and a macro
    clauses: [texts.warning.text-unused]
    append:
      pages.yaml: |
        { kind: Basic.Echo, metadata: { name: echo } }
        ---
        kind: Flow.Steps
        metadata: { name: flow }
        steps: [{ name: a, if: !cel "Ui.say('A') == ''", then: [{ name: b, invoke: !ref echo, inputs: { b: !cel "Ui.say({'text': 'B', 'context': 'menu'})" } }] }]
        outputs: { c: !interpolate "${{ Ui.say('D') }} ${{ [1].map(i, Ui.say('E'))[0] }}" }
        ---
        { kind: Basic.Evaluate, metadata: { name: count }, value: !cel "Ui.say({'plural': 'n', 'cases': {'one': 'o', 'other': '{ $n } C'}})" }
    steps:
      - check: pages.yaml
      - { check: telo.yaml, omits: [MESSAGE_TEXT_UNUSED] }

  - id: at-slots
    title: It shows those of a template's own field, of a derived kind, of a provider and of a native function's configuration
    clauses: [texts.warning.text-unused]
    edit: { pages.yaml: { ", Basic: ./kit/basic.yaml, Flow: ./kit/steps.yaml": "" } }
    append:
      pages.yaml: |
        { kind: Ui.Page, metadata: { name: page }, title: A }
        ---
        { kind: Telo.Definition, metadata: { name: Home }, extends: Ui.Page, schema: { type: object } }
        ---
        { kind: Self.Home, metadata: { name: home }, title: { text: B, context: menu } }
        ---
        kind: Telo.Definition
        metadata: { name: Menu }
        capability: Telo.Provider
        schema: { type: object, properties: { value: { type: object, additionalProperties: { $ref: "telo://manifest#/$defs/Text" } } } }
        controllers: [probe:Constant]
        ---
        { kind: Self.Menu, metadata: { name: menu }, value: { c: "{$n} C", d: D } }
        ---
        kind: Telo.Definition
        metadata: { name: Greet }
        capability: Telo.Callable
        schema: { type: object, properties: { title: { $ref: "telo://manifest#/$defs/Text" } } }
        params: []
        returns: { schema: { type: object } }
        controllers: [probe:Function]
        ---
        { kind: Self.Greet, metadata: { name: greet }, title: E }
    steps:
      - check: pages.yaml
      - { check: telo.yaml, omits: [MESSAGE_TEXT_UNUSED] }

  - id: namesake-libraries
    title: Two libraries of one name each show their own texts
    clauses: [texts.warning.text-unused, contract.base.module-names]
    from: at-slots
    files:
      other.yaml: |
        { kind: Telo.Library, metadata: { name: Pages }, imports: { Ui: ./ui.yaml } }
        ---
        { kind: Ui.Page, metadata: { name: page }, title: F }
    edit: { telo.yaml: { "pages.yaml }": "pages.yaml, Other: ./other.yaml }", "text: D": "text: F" } }
    steps:
      - { check: telo.yaml, omits: [MESSAGE_TEXT_UNUSED] }

  - id: other-letter-case
    title: An entry matches no text that differs in letter case
    clauses: [texts.warning.text-unused]
    control: at-slots
    edit: { pages.yaml: { "d: D": "d: d" } }
    steps:
      - { check: telo.yaml, reports: [{ code: MESSAGE_TEXT_UNUSED, severity: warning, file: telo.yaml }] }

  - id: other-context-at-a-call
    title: Nor one that a call writes in another context
    clauses: [texts.warning.text-unused]
    control: at-calls
    edit: { pages.yaml: { "'menu'": "'verb'" } }
    steps:
      - { check: telo.yaml, reports: [{ code: MESSAGE_TEXT_UNUSED, severity: warning, file: telo.yaml }] }

  - id: in-each-file
    title: Each catalog that has an unused entry draws its own warning, whatever another translates, in an included file too
    clauses: [texts.warning.text-unused, texts.twin.where-written]
    control: at-slots
    files:
      part.yaml: '{ kind: Ui.Catalog, metadata: { name: english }, lang: en, texts: [{ text: A, translation: Z }, { text: Z, translation: A }] }'
    edit: { telo.yaml: { "pages.yaml }": "pages.yaml }, include: [./part.yaml]", "text: D": "text: Z" } }
    steps:
      - check: telo.yaml
        reports: [{ code: MESSAGE_TEXT_UNUSED, severity: warning, file: telo.yaml }, { code: MESSAGE_TEXT_UNUSED, severity: warning, file: part.yaml }]

  - id: in-schemas
    title: It shows the words of an included shape, of an inline contract, and of each node with its own context
    clauses: [texts.warning.text-unused, texts.schema.are-texts, texts.schema.context]
    files:
      shapes.yaml: |
        kind: Telo.JsonSchema
        metadata: { name: Form }
        schema:
          type: object
          properties:
            first: { title: B, x-telo-text-context: verb }
            second: { title: B, x-telo-text-context: menu }
            third: { title: A }
            fourth: { $ref: "#/$defs/Inner" }
          $defs: { Inner: { type: array, items: { description: C } } }
    append:
      pages.yaml: |
        kind: Telo.Definition
        metadata: { name: Ask }
        capability: Telo.Invocable
        schema: { type: object }
        inputType: { kind: Telo.JsonSchema, schema: { type: object, title: F, x-telo-text-context: verb } }
        outputType: { kind: Telo.JsonSchema, schema: { type: object, properties: { state: { enum: [D] } } } }
        controllers: [probe:Echo]
        ---
        kind: Flow.Steps
        metadata: { name: flow }
        steps: [{ name: a, invoke: { kind: Basic.Echo, outputType: { kind: Telo.JsonSchema, schema: { type: object, title: E, x-telo-text-context: menu } } } }]
    edit:
      pages.yaml: { "lifecycle: shared": "include: [./shapes.yaml]" }
      telo.yaml: { '"{$n} C"': C, "text: E,": "text: F, context: verb, translation: x }\n  - { text: E, context: menu," }
    steps:
      - { check: pages.yaml, omits: [TEXT_CONTEXT_MISPLACED] }
      - { check: telo.yaml, omits: [MESSAGE_TEXT_UNUSED] }

  - id: configuration-schemas
    title: Six modules have a title and no context in a schema that is no data schema
    clauses: [texts.warning.context-misplaced]
    files:
      root.yaml: |
        { kind: Telo.Library, metadata: { name: Lib } }
        ---
        { kind: Telo.Definition, metadata: { name: Card }, capability: Telo.Provider, schema: { type: object, title: A }, controllers: [probe:Constant] }
      text.yaml: |
        { kind: Telo.Library, metadata: { name: Lib } }
        ---
        kind: Telo.Definition
        metadata: { name: Card }
        capability: Telo.Invocable
        schema: { type: object, properties: { label: { $ref: "telo://manifest#/$defs/Text", title: A } } }
        controllers: [probe:Echo]
      callable.yaml: |
        { kind: Telo.Library, metadata: { name: Lib } }
        ---
        kind: Telo.Definition
        metadata: { name: Card }
        capability: Telo.Callable
        schema: { type: object, properties: { status: { type: string, title: A } } }
        params: []
        returns: { schema: { type: object } }
        controllers: [probe:Function]
      template.yaml: |
        { kind: Telo.Library, metadata: { name: Lib }, imports: { Basic: ./kit/basic.yaml } }
        ---
        kind: Telo.Definition
        metadata: { name: Card }
        capability: Telo.Invocable
        schema: { type: object, properties: { params: { type: object, additionalProperties: { type: string, title: A } } } }
        resources: [{ kind: Basic.Echo, metadata: { name: echo } }]
        invoke: !ref echo
      secret.yaml: '{ kind: Telo.Application, metadata: { name: App }, secrets: { token: { type: string, env: TOKEN, default: a, title: A } } }'
      nested.yaml: |
        { kind: Telo.Library, metadata: { name: Lib } }
        ---
        kind: Telo.Definition
        metadata: { name: Card }
        capability: Telo.Invocable
        schema: { type: object, properties: { step: { type: object, properties: { inputType: { type: string, title: A } } } } }
        controllers: [probe:Echo]
    steps:
      - { check: root.yaml, omits: [TEXT_CONTEXT_MISPLACED] }
      - { check: text.yaml, omits: [TEXT_CONTEXT_MISPLACED] }
      - { check: callable.yaml, omits: [TEXT_CONTEXT_MISPLACED] }
      - { check: template.yaml, omits: [TEXT_CONTEXT_MISPLACED] }
      - { check: secret.yaml, omits: [TEXT_CONTEXT_MISPLACED] }
      - { check: nested.yaml, omits: [TEXT_CONTEXT_MISPLACED] }

  - id: misplaced-contexts
    title: A context draws a warning on a kind's whole schema, on a Text field, in a callable kind, in a template, on a secret and on a field named like a contract
    clauses: [texts.warning.context-misplaced]
    control: configuration-schemas
    edit:
      root.yaml: &context { "title: A": "title: A, x-telo-text-context: menu" }
      text.yaml: *context
      callable.yaml: *context
      template.yaml: *context
      secret.yaml: *context
      nested.yaml: *context
    steps:
      - { check: root.yaml, reports: &misplaced [{ code: TEXT_CONTEXT_MISPLACED, severity: warning }] }
      - { check: text.yaml, reports: *misplaced }
      - { check: callable.yaml, reports: *misplaced }
      - { check: template.yaml, reports: *misplaced }
      - { check: secret.yaml, reports: *misplaced }
      - { check: nested.yaml, reports: *misplaced }

  - id: in-further-homes
    title: It shows a text in an imported shape's slot, at an inherited optional parameter, in what it supplies to an import, and in a scope
    clauses: [texts.warning.text-unused]
    files:
      inner.yaml: |
        { kind: Telo.Library, metadata: { name: Inner }, variables: { word: { type: string } }, exports: { resources: [Row] } }
        ---
        { kind: Telo.JsonSchema, metadata: { name: Row }, schema: { type: object, properties: { label: { $ref: "telo://manifest#/$defs/Text" } } } }
      pages.yaml: |
        kind: Telo.Library
        metadata: { name: Pages }
        lang: en
        imports: { Ui: ./ui.yaml, Holding: ./kit/hold.yaml, Inner: { source: ./inner.yaml, variables: { word: !cel "Ui.say('A')" } } }
        ---
        kind: Holding.HoldScoped
        metadata: { name: scoped }
        target: local
        with:
          - { kind: Ui.Page, metadata: { name: local }, title: { text: B, context: menu } }
        ---
        kind: Telo.Definition
        metadata: { name: Table }
        capability: Telo.Provider
        schema: { type: object, properties: { note: { type: string, x-telo-eval: compile }, rows: { type: array, items: { $ref: "telo://Inner/Row" } } } }
        controllers: [probe:Constant]
        ---
        kind: Telo.Definition
        metadata: { name: Hint }
        capability: Telo.Callable
        deterministic: true
        schema: { type: object }
        params: [{ name: id, schema: { type: integer } }, { name: text, optional: true, schema: { $ref: "telo://manifest#/$defs/Text" } }]
        returns: { schema: { type: string } }
        controllers: [probe:Function]
        ---
        { kind: Telo.Definition, metadata: { name: Tip }, extends: Self.Hint, schema: { type: object } }
        ---
        { kind: Self.Tip, metadata: { name: tip }, does: constant, value: said }
        ---
        { kind: Self.Table, metadata: { name: table }, rows: [{ label: "{$n} C" }], note: !cel "Self.tip(1) + Self.tip(2, 'D') + Self.tip(3, 'E')" }
    steps:
      - { check: pages.yaml, omits: [TEXT_CONTEXT_MISPLACED] }
      - { check: telo.yaml, omits: [MESSAGE_TEXT_UNUSED] }

  - id: in-a-shape-of-a-scope
    title: It shows the texts of a shape that a scope declares
    clauses: [texts.schema.are-texts, texts.schema.context, texts.warning.unused-details]
    from: in-further-homes
    edit:
      pages.yaml:
        ", title: { text: B, context: menu } }": |-
          , title: Hi }
            - { kind: Telo.JsonSchema, metadata: { name: Form }, schema: { type: object, title: B, x-telo-text-context: menu } }
    steps:
      - { check: pages.yaml, omits: [TEXT_CONTEXT_MISPLACED] }
      - { check: telo.yaml, omits: [MESSAGE_TEXT_UNUSED] }

  - id: derived-configuration-schemas
    title: Two derived kinds, one with a mapping, have a title and no context in their configuration schemas
    clauses: [texts.warning.context-misplaced]
    files:
      derived.yaml: |
        { kind: Telo.Library, metadata: { name: Lib }, imports: { Basic: ./kit/basic.yaml } }
        ---
        { kind: Telo.Definition, metadata: { name: Card }, extends: Basic.Echo, schema: { type: object, properties: { tone: { type: string, title: A } } } }
      mapped.yaml: |
        { kind: Telo.Library, metadata: { name: Lib }, imports: { Basic: ./kit/basic.yaml } }
        ---
        { kind: Telo.Definition, metadata: { name: Card }, extends: Basic.Echo, schema: { type: object, properties: { schema: { type: string, title: A } } }, base: { mutate: false } }
    steps:
      - { check: derived.yaml, omits: [TEXT_CONTEXT_MISPLACED] }
      - { check: mapped.yaml, omits: [TEXT_CONTEXT_MISPLACED] }

  - id: misplaced-in-derived-kinds
    title: A context draws a warning in each
    clauses: [texts.warning.context-misplaced]
    control: derived-configuration-schemas
    edit: { derived.yaml: *context, mapped.yaml: *context }
    steps:
      - { check: derived.yaml, reports: *misplaced }
      - { check: mapped.yaml, reports: *misplaced }
