format: 1
requires: [texts]
files:
  i18n.yaml: |
    kind: Telo.Library
    metadata: { name: I18n }
    exports: { kinds: [Catalog] }
    ---
    kind: Telo.Definition
    metadata: { name: Catalog }
    capability: Telo.Provider
    schema: { $ref: "telo://manifest#/$defs/TextCatalog" }
    controllers: [probe:Constant]
  pages.yaml: |
    kind: Telo.Library
    metadata: { name: Pages }
    lang: en
    ---
    kind: Telo.JsonSchema
    metadata: { name: State }
    schema: { type: string, title: Open }
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { I18n: ./i18n.yaml, Pages: ./pages.yaml }
    ---
    kind: I18n.Catalog
    metadata: { name: polish }
    lang: pl
    texts: [{ text: Open, translation: Otwórz }]
cases:
  - id: title
    title: The title of a named shape is a text
    clauses: [texts.schema.are-texts]
    steps:
      - { check: telo.yaml, omits: [MESSAGE_TEXT_UNUSED] }

  - id: description
    title: A description is a text
    clauses: [texts.schema.are-texts]
    edit: { pages.yaml: { title: description } }
    steps:
      - { check: telo.yaml, omits: [MESSAGE_TEXT_UNUSED] }

  - id: enum-value
    title: Each string of an enum is a text
    clauses: [texts.schema.are-texts]
    edit: { pages.yaml: { 'title: Open': 'enum: [Closed, Open]' } }
    steps:
      - { check: telo.yaml, omits: [MESSAGE_TEXT_UNUSED] }

  - id: nested-node
    title: A node deep in a shape has texts too
    clauses: [texts.schema.are-texts]
    edit:
      pages.yaml:
        '{ type: string, title: Open }': '{ type: array, items: { type: object, properties: { state: { type: string, title: Open } } } }'
    steps:
      - { check: telo.yaml, omits: [MESSAGE_TEXT_UNUSED] }

  - id: every-node
    title: Every node of a shape has texts, each of its title, description and enum at once, in its context
    clauses: [texts.schema.are-texts, texts.schema.context]
    edit:
      pages.yaml:
        'schema: { type: string, title: Open }': |-
          schema:
            type: object
            title: Open
            properties:
              title: { type: string, title: A, description: B, enum: [C, D], x-telo-text-context: state }
              default: { title: E, enum: [1, F, null] }
              either: { anyOf: [{ type: integer }, { title: G }], oneOf: [{ title: H }], allOf: [{ title: I }] }
              shared: { $ref: "#/$defs/Shared" }
            patternProperties: { "^x": { title: J } }
            additionalProperties: { title: K }
            $defs: { Shared: { title: L } }
      telo.yaml:
        'translation: Otwórz }': |-
          translation: x }, { text: A, context: state, translation: x }, { text: B, context: state, translation: x },
            { text: C, context: state, translation: x }, { text: D, context: state, translation: x },
            { text: E, translation: x }, { text: F, translation: x }, { text: G, translation: x }, { text: H, translation: x },
            { text: I, translation: x }, { text: J, translation: x }, { text: K, translation: x }, { text: L, translation: x }
    steps:
      - { check: pages.yaml, omits: [TEXT_CONTEXT_MISPLACED] }
      - { check: telo.yaml, omits: [MESSAGE_TEXT_UNUSED] }

  - id: number-is-no-text
    title: A number in an enum is not a text
    clauses: [texts.schema.are-texts]
    control: every-node
    edit: { telo.yaml: { 'text: F': 'text: "1"' } }
    steps:
      - { check: telo.yaml, reports: [{ code: MESSAGE_TEXT_UNUSED, severity: warning }] }

  - id: default-is-no-text
    title: A constant, an example and a default are data, even with a member named title
    clauses: [texts.schema.are-texts]
    control: title
    edit: { pages.yaml: { '{ type: string, title: Open }': '{ type: object, default: { title: Open }, properties: { state: { const: Open, default: Open, examples: [Open] } } }' } }
    steps:
      - { check: telo.yaml, reports: [{ code: MESSAGE_TEXT_UNUSED, severity: warning }] }

  - id: property-name-is-no-text
    title: A property's name is not a text
    clauses: [texts.schema.are-texts]
    control: title
    edit:
      pages.yaml: { '{ type: string, title: Open }': '{ type: object, properties: { Open: { type: string } } }' }
    steps:
      - { check: telo.yaml, reports: [{ code: MESSAGE_TEXT_UNUSED, severity: warning }] }

  - id: input-contract
    title: A kind's input contract has texts
    clauses: [texts.schema.are-texts]
    files:
      pages.yaml: |
        kind: Telo.Library
        metadata: { name: Pages }
        lang: en
        ---
        kind: Telo.Definition
        metadata: { name: Door }
        capability: Telo.Invocable
        schema: { type: object }
        inputType: { type: object, properties: { state: { type: string, title: Open } } }
        controllers: [probe:Echo]
    steps:
      - { check: telo.yaml, omits: [MESSAGE_TEXT_UNUSED] }

  - id: output-contract
    title: A kind's output contract has texts
    clauses: [texts.schema.are-texts]
    from: input-contract
    edit: { pages.yaml: { inputType: outputType } }
    steps:
      - { check: telo.yaml, omits: [MESSAGE_TEXT_UNUSED] }

  - id: status-block
    title: A kind's status block has texts
    clauses: [texts.schema.are-texts]
    from: input-contract
    edit: { pages.yaml: { inputType: status } }
    steps:
      - { check: telo.yaml, omits: [MESSAGE_TEXT_UNUSED] }

  - id: function-parameter
    title: A function's parameters have texts and contexts
    clauses: [texts.schema.are-texts, texts.warning.context-misplaced]
    files:
      pages.yaml: |
        kind: Telo.Library
        metadata: { name: Pages }
        lang: en
        ---
        kind: Telo.Function
        metadata: { name: same }
        params: [{ name: state, schema: { type: string, title: Open } }, { name: mode, schema: { type: string, title: Mode, x-telo-text-context: c } }]
        returns: { schema: { type: string } }
        body: !cel "state"
    steps:
      - { check: pages.yaml, omits: [TEXT_CONTEXT_MISPLACED] }
      - { check: telo.yaml, omits: [MESSAGE_TEXT_UNUSED] }

  - id: every-data-schema
    title: An abstract's contract, an instance's, a status and each parameter of a callable kind have texts and contexts
    clauses: [texts.schema.are-texts, texts.schema.context, texts.warning.context-misplaced]
    append:
      pages.yaml: |
        kind: Telo.Abstract
        metadata: { name: Door }
        capability: Telo.Invocable
        outputType: { kind: Telo.JsonSchema, schema: { type: object, title: A, x-telo-text-context: c } }
        status: { type: object, properties: { state: { type: string, title: B, x-telo-text-context: c } } }
        ---
        kind: Basic.Echo
        metadata: { name: echo }
        inputType: { kind: Telo.JsonSchema, schema: { type: object, title: C, x-telo-text-context: c } }
        outputType: { kind: Telo.JsonSchema, schema: { type: object, title: D, x-telo-text-context: c } }
        ---
        kind: Telo.Definition
        metadata: { name: Pick }
        capability: Telo.Callable
        schema: { type: object }
        params: [{ name: a, schema: { type: string } }, { name: b, schema: { type: string, title: E, x-telo-text-context: c } }]
        returns: { schema: { type: object } }
        controllers: [probe:Function]
    edit:
      pages.yaml: { 'lang: en': "lang: en\nimports: { Basic: ./kit/basic.yaml }" }
      telo.yaml:
        'translation: Otwórz }': |-
          translation: x }, { text: A, context: c, translation: x }, { text: B, context: c, translation: x },
            { text: C, context: c, translation: x }, { text: D, context: c, translation: x }, { text: E, context: c, translation: x }
    steps:
      - { check: pages.yaml, omits: [TEXT_CONTEXT_MISPLACED] }
      - { check: telo.yaml, omits: [MESSAGE_TEXT_UNUSED] }

  - id: contract-of-a-template-entry
    title: So has the contract of a template's entry, whose kind opts in by the bare property
    clauses: [texts.schema.are-texts, texts.warning.context-misplaced]
    from: with-context
    files:
      pages.yaml: |
        kind: Telo.Library
        metadata: { name: Pages }
        lang: en
        ---
        kind: Telo.Definition
        metadata: { name: Form }
        capability: Telo.Invocable
        schema: { type: object, properties: { inputType: {} } }
        controllers: [probe:Echo]
        ---
        kind: Telo.Definition
        metadata: { name: Dialog }
        capability: Telo.Invocable
        schema: { type: object }
        resources:
          - kind: Self.Form
            metadata: { name: inner }
            inputType: { kind: Telo.JsonSchema, schema: { type: object, title: Open, x-telo-text-context: state } }
        invoke: !ref inner
        ---
        { kind: Self.Dialog, metadata: { name: dialog } }
    steps:
      - { check: pages.yaml, omits: [TEXT_CONTEXT_MISPLACED] }
      - { check: telo.yaml, omits: [MESSAGE_TEXT_UNUSED] }

  - id: configuration-schema
    title: A kind's configuration schema is no data schema, nor is its metadata or a module's variable
    clauses: [texts.schema.are-texts]
    control: input-contract
    edit:
      pages.yaml:
        "schema: { type: object }\ninputType": schema
        'name: Door': 'name: Door, description: Open'
        'lang: en': "lang: en\nvariables: { mode: { type: string, default: a, description: Open } }"
    steps:
      - { check: telo.yaml, reports: [{ code: MESSAGE_TEXT_UNUSED, severity: warning }] }

  - id: not-a-pattern
    title: A schema text is known by its words, so a brace in one is no mistake
    clauses: [texts.schema.not-patterns]
    edit: { pages.yaml: { 'title: Open': 'description: "Looks like { a: 1 }"' } }
    steps:
      - check: pages.yaml
      - start: telo.yaml

  - id: enum-value-is-no-record
    title: An enum value reaches the controller as the string that it is
    clauses: [texts.schema.not-records]
    from: input-contract
    append:
      telo.yaml: '{ kind: Pages.Door, metadata: { name: door } }'
    edit:
      pages.yaml:
        'title: Open': 'enum: [Open], x-telo-text-context: state'
        'lang: en': "lang: en\nexports: { kinds: [Door] }"
    steps:
      - start: telo.yaml
      - invoke: door
        inputs: { state: Open }
        returns: { state: Open }
        recorded: { door.invoke: [{ state: Open }] }

  - id: with-context
    title: A node's context is the context of its texts
    clauses: [texts.schema.context, texts.warning.context-misplaced]
    edit:
      pages.yaml: { 'title: Open': 'title: Open, x-telo-text-context: state' }
      telo.yaml: { 'Open,': 'Open, context: state,' }
    steps:
      - { check: telo.yaml, omits: [MESSAGE_TEXT_UNUSED] }
      - { check: pages.yaml, omits: [TEXT_CONTEXT_MISPLACED] }

  - id: entry-lacks-the-context
    title: An entry with no context no longer matches
    clauses: [texts.schema.context]
    control: with-context
    edit: { telo.yaml: { 'context: state, ': '' } }
    steps:
      - { check: telo.yaml, reports: [{ code: MESSAGE_TEXT_UNUSED, severity: warning }] }

  - id: context-covers-enum-values
    title: The context covers the node's enum values
    clauses: [texts.schema.context]
    from: with-context
    edit: { pages.yaml: { 'title: Open': 'enum: [Open]' } }
    steps:
      - { check: telo.yaml, omits: [MESSAGE_TEXT_UNUSED] }

  - id: context-not-inherited
    title: A context does not reach the nodes beneath its own
    clauses: [texts.schema.context]
    edit:
      pages.yaml:
        '{ type: string, title: Open }': '{ type: array, x-telo-text-context: state, items: { type: string, title: Open } }'
    steps:
      - { check: telo.yaml, omits: [MESSAGE_TEXT_UNUSED] }

  - id: context-in-a-contract
    title: A context in a contract is in its place
    clauses: [texts.warning.context-misplaced]
    from: input-contract
    edit: { pages.yaml: { 'title: Open': 'title: Open, x-telo-text-context: state' } }
    steps:
      - { check: pages.yaml, omits: [TEXT_CONTEXT_MISPLACED] }

  - id: context-in-configuration-schema
    title: A context in a kind's configuration schema draws a warning, and the application starts
    clauses: [texts.warning.context-misplaced]
    control: context-in-a-contract
    edit: { pages.yaml: { "schema: { type: object }\ninputType": schema } }
    steps:
      - { check: pages.yaml, reports: [{ code: TEXT_CONTEXT_MISPLACED, severity: warning }] }
      - start: telo.yaml

  - id: context-deep-in-configuration-schema
    title: So does one in a branch of a list's items there, beside a contract that has one in its place
    clauses: [texts.warning.context-misplaced]
    control: context-in-a-contract
    edit:
      pages.yaml:
        'schema: { type: object }': 'schema: { type: object, properties: { rows: { type: array, items: { anyOf: [{ type: string, x-telo-text-context: row }] } } } }'
    steps:
      - { check: pages.yaml, reports: [{ code: TEXT_CONTEXT_MISPLACED, severity: warning }] }

  - id: context-in-an-abstracts-definition
    title: So does one in a definition of an abstract's configuration schema
    clauses: [texts.warning.context-misplaced]
    control: with-context
    append:
      pages.yaml: |
        kind: Telo.Abstract
        metadata: { name: Door }
        capability: Telo.Invocable
        schema:
          type: object
          properties: { state: { $ref: "#/$defs/State" } }
          $defs: { State: { type: string, title: Open, x-telo-text-context: state } }
    steps:
      - { check: pages.yaml, reports: [{ code: TEXT_CONTEXT_MISPLACED, severity: warning }] }

  - id: context-on-a-variable
    title: A context on a module's variable draws a warning
    clauses: [texts.warning.context-misplaced]
    control: with-context
    edit:
      pages.yaml:
        'lang: en': "lang: en\nvariables: { mode: { type: string, default: a, x-telo-text-context: state } }"
    steps:
      - { check: pages.yaml, reports: [{ code: TEXT_CONTEXT_MISPLACED, severity: warning }] }

  - id: empty-context
    title: An empty context breaks the schema of the document
    clauses: [texts.warning.annotation-shape]
    control: with-context
    edit: { pages.yaml: { 'context: state': 'context: ""' } }
    steps:
      - { check: pages.yaml, reports: [SCHEMA_VIOLATION] }

  - id: no-record-by-any-route
    title: Such words stay strings in a field that a shape types, as a default and in a result, even where a Text and a catalog have the same words
    clauses: [texts.schema.not-records]
    files:
      pages.yaml: |
        { kind: Telo.Library, metadata: { name: Pages }, lang: en, exports: { kinds: [Door], resources: [State] } }
        ---
        { kind: Telo.JsonSchema, metadata: { name: State }, schema: { type: string, title: State, enum: [Open, Shut] } }
        ---
        kind: Telo.Definition
        metadata: { name: Door }
        capability: Telo.Invocable
        schema:
          type: object
          properties: { label: { $ref: "telo://manifest#/$defs/Text" }, first: { $ref: "telo://Self/State" }, all: { type: array, items: { enum: [Open] } } }
        inputType: { type: object, properties: { state: { enum: [Open], default: Open, x-telo-text-context: state } } }
        outputType: { type: object, properties: { state: { $ref: "telo://Self/State" } } }
        controllers: [probe:Echo]
    append: { telo.yaml: '{ kind: Pages.Door, metadata: { name: door }, label: Open, first: Open, all: [Open] }' }
    steps:
      - start: telo.yaml
        recorded: { door.create: !has [!some { first: Open, all: [Open] }] }
      - { invoke: door, returns: { state: Open }, recorded: { door.invoke: [{ state: Open }] } }
