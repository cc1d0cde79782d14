# A chain is judged by the type that its context gives it, through a definition, in any item of a list of columns.
format: 1
files:
  ui.yaml: |
    { kind: Telo.Library, metadata: { name: Ui }, exports: { kinds: [Table] } }
    ---
    kind: Telo.Definition
    metadata: { name: Table }
    capability: Telo.Invocable
    schema:
      type: object
      properties:
        value:
          type: array
          items:
            type: object
            properties:
              title: { $ref: "telo://manifest#/$defs/Text" }
              values:
                type: object
                x-telo-text-values-for: /title
                properties: { n: { x-telo-eval: accessor } }
                additionalProperties: { x-telo-eval: accessor }
                x-telo-context: { type: object, properties: { row: { $ref: "#/$defs/Row" }, index: { type: integer }, key: { type: string } } }
      $defs:
        Row:
          type: object
          properties:
            size: { type: integer }
            any: {}
            state: { type: string, enum: [new, old] }
            tags: { type: array, items: { type: string } }
    controllers: [probe:Constant]
  derived.yaml: |
    { kind: Telo.Application, metadata: { name: App }, lang: en, imports: { Ui: ./ui.yaml } }
    ---
    { kind: Telo.Definition, metadata: { name: Grid }, extends: Ui.Table, schema: { type: object } }
    ---
    kind: Self.Grid
    metadata: { name: page }
    value:
      - { title: "{$who}", values: { who: !cel "row.state" } }
      - { title: { plural: n, cases: { other: "{$a} {$b}" } }, values: { a: !cel "key", b: 0, n: !cel "index" } }
  inline.yaml: |
    { kind: Telo.Application, metadata: { name: App }, lang: en, imports: { Ui: ./ui.yaml, Holding: ./kit/hold.yaml } }
    ---
    kind: Holding.Hold
    metadata: { name: page }
    target:
      kind: Ui.Table
      value:
        - { title: "{$who}", values: { who: !cel "row.state" } }
        - { title: { plural: n, cases: { other: "{$a} {$b}" } }, values: { a: !cel "key", b: 0, n: !cel "index" } }
  scoped.yaml: |
    { kind: Telo.Application, metadata: { name: App }, lang: en, imports: { Ui: ./ui.yaml, Holding: ./kit/hold.yaml } }
    ---
    kind: Holding.HoldScoped
    metadata: { name: page }
    target: table
    with:
      - kind: Ui.Table
        metadata: { name: table }
        value:
          - { title: "{$who}", values: { who: !cel "row.state" } }
          - { title: { plural: n, cases: { other: "{$a} {$b}" } }, values: { a: !cel "key", b: 0, n: !cel "index" } }
cases:
  - id: sound
    title: A bare root is a chain, and each entry is a binding in a derived kind, an inline declaration and a scope
    clauses: [texts.accessor.bindings, contract.texts.accessor-bindings]
    steps:
      - check: derived.yaml
      - start: derived.yaml
      - invoke: page
        returns: &bindings
          - { title: { text: "{$who}", context: null, lang: en, computed: false }, values: { who: !some { root: row } } }
          - !some { values: { a: !some { root: key }, b: { value: 0 }, n: !some { root: index } } }
      - check: inline.yaml
      - start: inline.yaml
      - { invoke: page, returns: *bindings }
      - check: scoped.yaml
      - start: scoped.yaml
      - { invoke: page, returns: *bindings }

  - id: chain-of-no-type
    title: A chain whose type is unknown passes as a value and as a selector
    clauses: [texts.accessor.bindings]
    edit: { derived.yaml: { row.state: row.any, '"index"': '"row.any"' } }
    steps:
      - check: derived.yaml
      - start: derived.yaml

  - id: chain-to-a-list
    title: A chain to a list of strings is no string
    clauses: [texts.accessor.bindings]
    control: sound
    edit: { derived.yaml: &chain-to-a-list { row.state: row.tags }, inline.yaml: *chain-to-a-list, scoped.yaml: *chain-to-a-list }
    steps:
      - { check: derived.yaml, reports: [MESSAGE_PLACEHOLDER_VALUE_UNSUPPORTED] }
      - { check: inline.yaml, reports: [MESSAGE_PLACEHOLDER_VALUE_UNSUPPORTED] }
      - { check: scoped.yaml, reports: [MESSAGE_PLACEHOLDER_VALUE_UNSUPPORTED] }

  - id: empty-literal
    title: The empty string is bound as a literal
    clauses: [texts.accessor.bindings, contract.texts.accessor-bindings]
    edit: { derived.yaml: { 'b: 0': 'b: ""' } }
    steps:
      - check: derived.yaml
      - start: derived.yaml
      - { invoke: page, returns: [!any "", !some { values: !some { b: { value: "" } } }] }

  - id: chain-to-a-timestamp
    title: A chain to a timestamp is no string, although a timestamp is written as one
    clauses: [texts.accessor.bindings]
    control: chain-of-no-type
    edit: { ui.yaml: { "any: {}": "any: { x-telo-type: Telo.Timestamp }" }, derived.yaml: { 'n: !cel "row.any"': 'n: !cel "index"' } }
    steps:
      - { check: derived.yaml, reports: [MESSAGE_PLACEHOLDER_VALUE_UNSUPPORTED] }

  - id: root-is-an-object
    title: A bare root that is an object is no value
    clauses: [texts.accessor.bindings]
    control: sound
    edit: { derived.yaml: &root-is-an-object { '"key"': '"row"' }, inline.yaml: *root-is-an-object, scoped.yaml: *root-is-an-object }
    steps:
      - { check: derived.yaml, reports: [MESSAGE_PLACEHOLDER_VALUE_UNSUPPORTED] }
      - { check: inline.yaml, reports: [MESSAGE_PLACEHOLDER_VALUE_UNSUPPORTED] }
      - { check: scoped.yaml, reports: [MESSAGE_PLACEHOLDER_VALUE_UNSUPPORTED] }

  - id: selector-is-an-enum
    title: A chain to an enum of strings selects nothing
    clauses: [texts.accessor.bindings]
    control: sound
    edit: { derived.yaml: &selector-is-an-enum { '"index"': '"row.state"' }, inline.yaml: *selector-is-an-enum, scoped.yaml: *selector-is-an-enum }
    steps:
      - { check: derived.yaml, reports: [MESSAGE_PLACEHOLDER_VALUE_UNSUPPORTED] }
      - { check: inline.yaml, reports: [MESSAGE_PLACEHOLDER_VALUE_UNSUPPORTED] }
      - { check: scoped.yaml, reports: [MESSAGE_PLACEHOLDER_VALUE_UNSUPPORTED] }

  - id: literal-null
    title: A literal null beside chains is no value
    clauses: [texts.accessor.bindings, contract.texts.accessor-bindings]
    control: sound
    edit: { derived.yaml: &literal-null { 'b: 0': 'b: null' }, inline.yaml: *literal-null, scoped.yaml: *literal-null }
    steps:
      - { check: derived.yaml, reports: [MESSAGE_PLACEHOLDER_VALUE_UNSUPPORTED] }
      - { check: inline.yaml, reports: [MESSAGE_PLACEHOLDER_VALUE_UNSUPPORTED] }
      - { check: scoped.yaml, reports: [MESSAGE_PLACEHOLDER_VALUE_UNSUPPORTED] }
      - { start: derived.yaml, orStatic: MESSAGE_PLACEHOLDER_VALUE_UNSUPPORTED, fails: ERR_MESSAGE_PLACEHOLDER_VALUE_UNSUPPORTED }
      - { start: inline.yaml, orStatic: MESSAGE_PLACEHOLDER_VALUE_UNSUPPORTED, fails: ERR_MESSAGE_PLACEHOLDER_VALUE_UNSUPPORTED }

  - id: literal-like-a-chain
    title: A literal map is not taken for a chain
    clauses: [texts.accessor.bindings, contract.texts.accessor-bindings]
    control: sound
    edit: { derived.yaml: &literal-like-a-chain { 'b: 0': 'b: { root: row, path: [size] }' }, inline.yaml: *literal-like-a-chain, scoped.yaml: *literal-like-a-chain }
    steps:
      - { check: derived.yaml, reports: [MESSAGE_PLACEHOLDER_VALUE_UNSUPPORTED] }
      - { check: inline.yaml, reports: [MESSAGE_PLACEHOLDER_VALUE_UNSUPPORTED] }
      - { check: scoped.yaml, reports: [MESSAGE_PLACEHOLDER_VALUE_UNSUPPORTED] }
      - { start: derived.yaml, orStatic: MESSAGE_PLACEHOLDER_VALUE_UNSUPPORTED, fails: ERR_MESSAGE_PLACEHOLDER_VALUE_UNSUPPORTED }
      - { start: inline.yaml, orStatic: MESSAGE_PLACEHOLDER_VALUE_UNSUPPORTED, fails: ERR_MESSAGE_PLACEHOLDER_VALUE_UNSUPPORTED }

  - id: name-missing
    title: A chain binds its own key alone
    clauses: [texts.accessor.bindings, contract.texts.accessor-bindings]
    control: sound
    edit: { derived.yaml: &name-missing { 'a: !cel': 'who: !cel' }, inline.yaml: *name-missing, scoped.yaml: *name-missing }
    steps:
      - { check: derived.yaml, reports: [MESSAGE_PLACEHOLDER_UNBOUND] }
      - { check: inline.yaml, reports: [MESSAGE_PLACEHOLDER_UNBOUND] }
      - { check: scoped.yaml, reports: [MESSAGE_PLACEHOLDER_UNBOUND] }
      - { start: derived.yaml, orStatic: MESSAGE_PLACEHOLDER_UNBOUND, fails: ERR_MESSAGE_PLACEHOLDER_UNBOUND }
      - { start: inline.yaml, orStatic: MESSAGE_PLACEHOLDER_UNBOUND, fails: ERR_MESSAGE_PLACEHOLDER_UNBOUND }

  - id: record-at-an-accessor
    title: A record is data, so an accessor may be typed as one
    clauses: [texts.accessor.holds-no-text, texts.wire.already-judged]
    edit: { ui.yaml: { "n: { x-telo-eval: accessor }": 'n: { x-telo-eval: accessor }, shown: { x-telo-eval: accessor, $ref: "telo://manifest#/$defs/TextRecord" }' } }
    steps:
      - check: ui.yaml
      - start: derived.yaml

  - id: message-at-an-accessor
    title: A Message is a text, so no accessor may be typed as one
    clauses: [texts.accessor.holds-no-text, contract.texts.accessor-refused]
    control: sound
    edit: { ui.yaml: { "n: { x-telo-eval: accessor }": 'n: { x-telo-eval: accessor }, shown: { x-telo-eval: accessor, $ref: "telo://manifest#/$defs/Message" }' } }
    steps:
      - { check: ui.yaml, reports: [TEXT_SLOT_ACCESSOR] }
      - { start: derived.yaml, orStatic: TEXT_SLOT_ACCESSOR, fails: ERR_TEXT_SLOT_ACCESSOR }

  - id: chain-through-a-shape
    title: A chain has the type that a named shape gives it
    clauses: [texts.accessor.bindings, contract.forms.named-shapes]
    control: sound
    append: { ui.yaml: "{ kind: Telo.JsonSchema, metadata: { name: Owner }, schema: { type: object, properties: { age: { type: integer }, name: { type: string } } } }" }
    edit:
      ui.yaml: { "any: {}": 'owner: { $ref: "telo://Self/Owner" }', "[Table]": "[Table], resources: [Owner]" }
      derived.yaml: { row.state: row.owner.name, '"index"': '"row.owner.age"' }
      inline.yaml: { '"index"': '"row.owner.name"' }
      scoped.yaml: { row.state: row.owner }
    steps:
      - check: derived.yaml
      - { check: inline.yaml, reports: [MESSAGE_PLACEHOLDER_VALUE_UNSUPPORTED] }
      - { check: scoped.yaml, reports: [MESSAGE_PLACEHOLDER_VALUE_UNSUPPORTED] }
