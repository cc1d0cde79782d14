# Every Text of a kind is found, wherever its schema puts it.
format: 1
files:
  ui.yaml: |
    kind: Telo.Library
    metadata: { name: Ui }
    lang: fr
    exports: { kinds: [Page], resources: [Card] }
    ---
    kind: Telo.JsonSchema
    metadata: { name: Card }
    schema: { type: object, properties: { label: { $ref: "telo://manifest#/$defs/Text" } } }
    ---
    kind: Telo.Definition
    metadata: { name: Page }
    capability: Telo.Invocable
    schema:
      type: object
      properties:
        catch: { type: boolean }
        value:
          type: object
          x-telo-eval: compile
          properties:
            all: { allOf: [{ properties: { a: { $ref: "#/$defs/Words" } } }, { properties: { a: { minLength: 1 }, b: { $ref: "#/$defs/Words" } } }] }
            one: { oneOf: [{ type: integer }, { $ref: "#/$defs/Words" }] }
            named: { type: object, patternProperties: { "^say": { $ref: "#/$defs/Words" } } }
            rest: { type: object, properties: { id: { type: string } }, additionalProperties: { $ref: "#/$defs/Words" } }
            grid: { type: array, items: { type: array, items: { $ref: "#/$defs/Words" } } }
            tree: { $ref: "#/$defs/Tree" }
            card: { $ref: "telo://Self/Card" }
      $defs:
        Words: { $ref: "telo://manifest#/$defs/Text" }
        Tree: { type: object, properties: { label: { $ref: "#/$defs/Words" }, next: { $ref: "#/$defs/Tree" } } }
    controllers: [probe:Constant]
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    lang: pl
    imports: { Ui: ./ui.yaml }
    ---
    kind: Ui.Page
    metadata: { name: page }
    value:
      all: { a: Tak, b: Tak }
      one: Tak
      named: { other: "}", sayYes: Tak }
      rest: { id: "}", more: Tak }
      grid: [[], [Tak, Tak]]
      tree: { next: { next: { next: { label: Tak } } } }
      card: { label: Tak }
cases:
  - id: written
    title: A text is a record in a composition, under a pattern, in a nested list, and in a recursive or a named shape
    clauses: [texts.record.shape, texts.message.text-forms]
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - invoke: page
        returns:
          all: { a: &written { text: Tak, context: null, lang: pl, computed: false }, b: *written }
          one: *written
          named: { other: "}", sayYes: *written }
          rest: { id: "}", more: *written }
          grid: [[], [*written, *written]]
          tree: { next: { next: { next: { label: *written } } } }
          card: { label: *written }

  - id: each-reported
    title: A mistake in each of those places is reported there
    clauses: [texts.twin.where-written, texts.message.pattern-profile]
    control: written
    edit:
      telo.yaml:
        'b: Tak': 'b: "{"'
        'one: Tak': 'one: "{"'
        'sayYes: Tak': 'sayYes: "{"'
        'more: Tak': 'more: "{"'
        '[Tak, Tak]': '["{", "{"]'
        'next: { label: Tak': 'next: { label: "{"'
        'card: { label: Tak': 'card: { label: "{"'
    steps:
      - check: telo.yaml
        reports:
          - { code: MESSAGE_SYNTAX_INVALID, path: value.all.b }
          - { code: MESSAGE_SYNTAX_INVALID, path: value.one }
          - { code: MESSAGE_SYNTAX_INVALID, path: value.named.sayYes }
          - { code: MESSAGE_SYNTAX_INVALID, path: value.rest.more }
          - { code: MESSAGE_SYNTAX_INVALID, path: "value.grid[1][0]" }
          - { code: MESSAGE_SYNTAX_INVALID, path: "value.grid[1][1]" }
          - { code: MESSAGE_SYNTAX_INVALID, path: value.tree.next.next.next.label }
          - { code: MESSAGE_SYNTAX_INVALID, path: value.card.label }

  - id: computed-far-above
    title: An expression any distance above a text makes it computed, and no text beside it
    clauses: [texts.record.computed]
    files:
      telo.yaml: |
        kind: Telo.Application
        metadata: { name: App }
        lang: pl
        imports: { Ui: ./ui.yaml }
        ---
        kind: Ui.Page
        metadata: { name: page }
        value:
          all: { a: !cel "'Tak'", b: Tak }
          rest: !cel "{'id': '}', 'more': 'Tak'}"
          tree: { label: Tak, next: !cel "{'next': {'label': 'Tak'}}" }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - invoke: page
        returns:
          all: { a: &computed { text: Tak, context: null, lang: pl, computed: true }, b: *written }
          rest: { id: "}", more: *computed }
          tree: { label: *written, next: { next: { label: *computed } } }

  - id: evaluated
    title: An evaluation makes a record in each of those places
    clauses: [contract.texts.evaluated-sites, contract.texts.evaluated-settled]
    files:
      telo.yaml: |
        kind: Telo.Application
        metadata: { name: App }
        lang: pl
        imports: { Ui: ./ui.yaml }
        ---
        { kind: Ui.Page, metadata: { name: page }, catch: true, value: !cel "inputs" }
    edit:
      ui.yaml:
        'x-telo-eval: compile': 'x-telo-context: { type: object, properties: { inputs: { type: object, additionalProperties: true } } }'
        'probe:Constant': 'probe:Evaluate'
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - invoke: page
        inputs: { all: { a: Tak, b: Tak }, one: Tak, named: { other: "}", sayYes: Tak }, rest: { id: "}", more: Tak } }
        returns:
          all: { a: *computed, b: *computed }
          one: *computed
          named: { other: "}", sayYes: *computed }
          rest: { id: "}", more: *computed }
      - invoke: page
        inputs: { grid: [[], [Tak, Tak]], tree: { next: { next: { label: Tak } } }, card: { label: Tak } }
        returns:
          grid: [[], [*computed, *computed]]
          tree: { next: { next: { label: *computed } } }
          card: { label: *computed }
      - { invoke: page, inputs: { rest: { a: "{", b: Tak } }, returns: { caught: ERR_MESSAGE_SYNTAX_INVALID } }
      - { invoke: page, inputs: { one: Tak, grid: [[Tak, "{", Tak]] }, returns: { caught: ERR_MESSAGE_SYNTAX_INVALID } }

  - id: evaluated-in-each-place
    title: So does each of several expressions, at a text or above one
    clauses: [contract.texts.evaluated-sites, contract.texts.evaluated-literal]
    from: evaluated
    edit:
      telo.yaml:
        '!cel "inputs"': '{ rest: { id: !cel "inputs.id", a: Tak, b: !cel "inputs.text" }, grid: [!cel "[inputs.text]"], card: !cel "inputs.card" }'
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - invoke: page
        inputs: { id: "}", text: Tak, card: { label: Tak } }
        returns: { rest: { id: "}", a: *written, b: *computed }, grid: [[*computed]], card: { label: *computed } }

  - id: through-other-shapes
    title: A shape may be a text itself, inherit one or come from a third library, and the text is still its resource's
    clauses: [texts.record.shape, texts.record.writer-language, texts.union.text-branch]
    files:
      shapes.yaml: |
        { kind: Telo.Library, metadata: { name: Shapes }, lang: ja, exports: { resources: [Caption, Titled, Tile] } }
        ---
        { kind: Telo.JsonSchema, metadata: { name: Caption }, schema: { $ref: "telo://manifest#/$defs/Text" } }
        ---
        { kind: Telo.JsonSchema, metadata: { name: Titled }, schema: { type: object, properties: { title: { $ref: "telo://Self/Caption" } } } }
        ---
        { kind: Telo.JsonSchema, metadata: { name: Tile }, extends: Titled, schema: { type: object, properties: { id: { type: string } } } }
    edit:
      ui.yaml:
        "lang: fr": "lang: fr\nimports: { Shapes: ./shapes.yaml }"
        'card: { $ref: "telo://Self/Card" }': |-
          caption: { $ref: "telo://Shapes/Caption" }
                  either: { anyOf: [{ type: integer }, { $ref: "telo://Shapes/Caption" }] }
                  tile: { $ref: "telo://Shapes/Tile" }
      telo.yaml: { "card: { label: Tak }": "caption: Tak\n  either: Tak\n  tile: { id: \"}\", title: Tak }" }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: page, returns: !some { caption: *written, either: *written, tile: { id: "}", title: *written } } }
