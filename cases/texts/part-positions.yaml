# Four applications write the same row: under a pattern, in a composition, in a branch and deep in a recursive definition.
# One of the kind's own definitions types it, and a set lies above them all.
format: 1
files:
  ui.yaml: |
    { kind: Telo.Library, metadata: { name: Ui }, exports: { kinds: [Page] } }
    ---
    kind: Telo.Definition
    metadata: { name: Page }
    capability: Telo.Invocable
    schema:
      type: object
      properties:
        value:
          type: object
          x-telo-eval: compile
          x-telo-text-catalog-set: true
          properties:
            own: { $ref: "telo://manifest#/$defs/TextCatalog" }
            named: { type: object, patternProperties: { "^row": { $ref: "#/$defs/Row" } } }
            all: { allOf: [{ type: object }, { $ref: "#/$defs/Row" }] }
            one: { oneOf: [{ type: integer }, { type: array, items: { $ref: "#/$defs/Row" } }] }
            tree: { $ref: "#/$defs/Tree" }
      $defs:
        Row:
          type: object
          properties:
            title: { $ref: "telo://manifest#/$defs/Text" }
            values: { type: object, x-telo-text-values-for: /title }
            notes: { type: array, items: { $ref: "telo://manifest#/$defs/Message", x-telo-text-values: { n: { type: integer } } } }
            words: { $ref: "telo://manifest#/$defs/TextCatalog" }
        Tree: { type: object, properties: { row: { $ref: "#/$defs/Row" }, next: { $ref: "#/$defs/Tree" } } }
    controllers: [probe:Constant]
  named.yaml: |
    { kind: Telo.Application, metadata: { name: App }, imports: { Ui: ./ui.yaml } }
    ---
    kind: Ui.Page
    metadata: { name: page }
    value:
      own: { lang: pl, texts: [{ text: Up, translation: x }] }
      named: { rowOne: { title: "{$a}", values: { a: 1 }, notes: [Hi, "{$n}"], words: { lang: pl, texts: [{ text: Down, translation: y }] } } }
  all.yaml: |
    { kind: Telo.Application, metadata: { name: App }, imports: { Ui: ./ui.yaml } }
    ---
    kind: Ui.Page
    metadata: { name: page }
    value:
      own: { lang: pl, texts: [{ text: Up, translation: x }] }
      all: { title: "{$a}", values: { a: 1 }, notes: [Hi, "{$n}"], words: { lang: pl, texts: [{ text: Down, translation: y }] } }
  one.yaml: |
    { kind: Telo.Application, metadata: { name: App }, imports: { Ui: ./ui.yaml } }
    ---
    kind: Ui.Page
    metadata: { name: page }
    value:
      own: { lang: pl, texts: [{ text: Up, translation: x }] }
      one: [{ title: "{$a}", values: { a: 1 }, notes: [Hi, "{$n}"], words: { lang: pl, texts: [{ text: Down, translation: y }] } }]
  tree.yaml: |
    { kind: Telo.Application, metadata: { name: App }, imports: { Ui: ./ui.yaml } }
    ---
    kind: Ui.Page
    metadata: { name: page }
    value:
      own: { lang: pl, texts: [{ text: Up, translation: x }] }
      tree: { next: { next: { row: { title: "{$a}", values: { a: 1 }, notes: [Hi, "{$n}"], words: { lang: pl, texts: [{ text: Down, translation: y }] } } } } }
cases:
  - id: sound
    title: In each of those places a Text is a record, and each Message of a list stays a message
    clauses: [texts.record.shape, texts.message.message-slot]
    steps:
      - check: named.yaml
      - start: named.yaml
      - { invoke: page, returns: !some { named: { rowOne: &row !some { title: { text: "{$a}", context: null, lang: und, computed: false }, notes: [Hi, "{$n}"] } } } }
      - check: all.yaml
      - start: all.yaml
      - { invoke: page, returns: !some { all: *row } }
      - check: one.yaml
      - start: one.yaml
      - { invoke: page, returns: !some { one: [*row] } }
      - check: tree.yaml
      - start: tree.yaml
      - { invoke: page, returns: !some { tree: { next: { next: { row: *row } } } } }

  - id: pairing
    title: A pairing is judged deep in a recursive definition
    clauses: [texts.values.every-name-bound]
    control: sound
    edit: { tree.yaml: &pairing { 'a: 1': 'b: 1' } }
    steps:
      - { check: tree.yaml, reports: [MESSAGE_PLACEHOLDER_UNBOUND] }
      - { start: tree.yaml, orStatic: MESSAGE_PLACEHOLDER_UNBOUND, fails: ERR_MESSAGE_PLACEHOLDER_UNBOUND }

  - id: pairing-in-other-places
    title: It is judged under a pattern, in a composition and in a branch too
    clauses: [texts.values.every-name-bound, texts.values.pairing-places]
    control: sound
    edit: { named.yaml: *pairing, all.yaml: *pairing, one.yaml: *pairing }
    steps:
      - { check: named.yaml, reports: [MESSAGE_PLACEHOLDER_UNBOUND] }
      - { start: named.yaml, orStatic: MESSAGE_PLACEHOLDER_UNBOUND, fails: ERR_MESSAGE_PLACEHOLDER_UNBOUND }
      - { check: all.yaml, reports: [MESSAGE_PLACEHOLDER_UNBOUND] }
      - { start: all.yaml, orStatic: MESSAGE_PLACEHOLDER_UNBOUND, fails: ERR_MESSAGE_PLACEHOLDER_UNBOUND }
      - { check: one.yaml, reports: [MESSAGE_PLACEHOLDER_UNBOUND] }
      - { start: one.yaml, orStatic: MESSAGE_PLACEHOLDER_UNBOUND, fails: ERR_MESSAGE_PLACEHOLDER_UNBOUND }

  - id: named-shape
    title: The row may be typed by a named shape
    clauses: [texts.record.shape, texts.message.message-slot, texts.values.pairing-places]
    append:
      ui.yaml: |
        kind: Telo.JsonSchema
        metadata: { name: Row }
        schema:
          type: object
          properties:
            title: { $ref: "telo://manifest#/$defs/Text" }
            values: { type: object, x-telo-text-values-for: /title }
            notes: { type: array, items: { $ref: "telo://manifest#/$defs/Message", x-telo-text-values: { n: { type: integer } } } }
            words: { $ref: "telo://manifest#/$defs/TextCatalog" }
    edit: { ui.yaml: { "[Page]": "[Page], resources: [Row]", 'row: { $ref: "#/$defs/Row"': 'row: { $ref: "telo://Self/Row"' } }
    steps:
      - check: tree.yaml
      - start: tree.yaml
      - { invoke: page, returns: !some { tree: { next: { next: { row: *row } } } } }

  - id: pairing-in-a-named-shape
    title: The pairing is judged there too
    clauses: [texts.values.every-name-bound, texts.values.pairing-places]
    control: named-shape
    edit: { tree.yaml: *pairing }
    steps:
      - { check: tree.yaml, reports: [MESSAGE_PLACEHOLDER_UNBOUND] }
      - { start: tree.yaml, orStatic: MESSAGE_PLACEHOLDER_UNBOUND, fails: ERR_MESSAGE_PLACEHOLDER_UNBOUND }

  - id: declared
    title: In each of them, a later Message is held to its declaration
    clauses: [texts.declared.only-those-names]
    control: sound
    edit: { named.yaml: &declared { $n: $a }, all.yaml: *declared, one.yaml: *declared, tree.yaml: *declared }
    steps:
      - { check: named.yaml, reports: [MESSAGE_PLACEHOLDER_UNBOUND] }
      - { start: named.yaml, orStatic: MESSAGE_PLACEHOLDER_UNBOUND, fails: ERR_MESSAGE_PLACEHOLDER_UNBOUND }
      - { check: all.yaml, reports: [MESSAGE_PLACEHOLDER_UNBOUND] }
      - { start: all.yaml, orStatic: MESSAGE_PLACEHOLDER_UNBOUND, fails: ERR_MESSAGE_PLACEHOLDER_UNBOUND }
      - { check: one.yaml, reports: [MESSAGE_PLACEHOLDER_UNBOUND] }
      - { start: one.yaml, orStatic: MESSAGE_PLACEHOLDER_UNBOUND, fails: ERR_MESSAGE_PLACEHOLDER_UNBOUND }
      - { check: tree.yaml, reports: [MESSAGE_PLACEHOLDER_UNBOUND] }
      - { start: tree.yaml, orStatic: MESSAGE_PLACEHOLDER_UNBOUND, fails: ERR_MESSAGE_PLACEHOLDER_UNBOUND }

  - id: catalog
    title: In each of them, a catalog is judged
    clauses: [texts.catalog.placeholder-known]
    control: sound
    edit: { named.yaml: &catalog { 'translation: y': 'translation: "{$y}"' }, all.yaml: *catalog, one.yaml: *catalog, tree.yaml: *catalog }
    steps:
      - { check: named.yaml, reports: [MESSAGE_PLACEHOLDER_UNKNOWN] }
      - { start: named.yaml, orStatic: MESSAGE_PLACEHOLDER_UNKNOWN, fails: ERR_MESSAGE_PLACEHOLDER_UNKNOWN }
      - { check: all.yaml, reports: [MESSAGE_PLACEHOLDER_UNKNOWN] }
      - { start: all.yaml, orStatic: MESSAGE_PLACEHOLDER_UNKNOWN, fails: ERR_MESSAGE_PLACEHOLDER_UNKNOWN }
      - { check: one.yaml, reports: [MESSAGE_PLACEHOLDER_UNKNOWN] }
      - { start: one.yaml, orStatic: MESSAGE_PLACEHOLDER_UNKNOWN, fails: ERR_MESSAGE_PLACEHOLDER_UNKNOWN }
      - { check: tree.yaml, reports: [MESSAGE_PLACEHOLDER_UNKNOWN] }
      - { start: tree.yaml, orStatic: MESSAGE_PLACEHOLDER_UNKNOWN, fails: ERR_MESSAGE_PLACEHOLDER_UNKNOWN }

  - id: member
    title: In each of them, a catalog is a member of the set
    clauses: [texts.set.members]
    control: sound
    edit: { named.yaml: &member { Down: Up }, all.yaml: *member, one.yaml: *member, tree.yaml: *member }
    steps:
      - { check: named.yaml, reports: [MESSAGE_ENTRY_DUPLICATE] }
      - { start: named.yaml, orStatic: MESSAGE_ENTRY_DUPLICATE, fails: ERR_MESSAGE_ENTRY_DUPLICATE }
      - { check: all.yaml, reports: [MESSAGE_ENTRY_DUPLICATE] }
      - { start: all.yaml, orStatic: MESSAGE_ENTRY_DUPLICATE, fails: ERR_MESSAGE_ENTRY_DUPLICATE }
      - { check: one.yaml, reports: [MESSAGE_ENTRY_DUPLICATE] }
      - { start: one.yaml, orStatic: MESSAGE_ENTRY_DUPLICATE, fails: ERR_MESSAGE_ENTRY_DUPLICATE }
      - { check: tree.yaml, reports: [MESSAGE_ENTRY_DUPLICATE] }
      - { start: tree.yaml, orStatic: MESSAGE_ENTRY_DUPLICATE, fails: ERR_MESSAGE_ENTRY_DUPLICATE }

  - id: computed-above
    title: No expression may stand above a catalog in such a place
    clauses: [texts.catalog.never-computed]
    control: sound
    edit:
      named.yaml: { '{ rowOne: { title: "{$a}", values: { a: 1 }, notes: [Hi, "{$n}"], words: { lang: pl, texts: [{ text: Down, translation: y }] } } }': '!cel "{''rowOne'': {''words'': dyn({''lang'': ''pl'', ''texts'': [{''text'': ''Down'', ''translation'': ''y''}]})}}"' }
      all.yaml: { '{ title: "{$a}", values: { a: 1 }, notes: [Hi, "{$n}"], words: { lang: pl, texts: [{ text: Down, translation: y }] } }': '!cel "{''words'': dyn({''lang'': ''pl'', ''texts'': [{''text'': ''Down'', ''translation'': ''y''}]})}"' }
      one.yaml: { '[{ title: "{$a}", values: { a: 1 }, notes: [Hi, "{$n}"], words: { lang: pl, texts: [{ text: Down, translation: y }] } }]': '!cel "[{''words'': dyn({''lang'': ''pl'', ''texts'': [{''text'': ''Down'', ''translation'': ''y''}]})}]"' }
      tree.yaml: { '{ next: { next: { row: { title: "{$a}", values: { a: 1 }, notes: [Hi, "{$n}"], words: { lang: pl, texts: [{ text: Down, translation: y }] } } } } }': '!cel "{''next'': {''row'': {''words'': dyn({''lang'': ''pl'', ''texts'': [{''text'': ''Down'', ''translation'': ''y''}]})}}}"' }
    steps:
      - { check: named.yaml, reports: [MESSAGE_ENTRY_COMPUTED] }
      - { start: named.yaml, orStatic: MESSAGE_ENTRY_COMPUTED, fails: ERR_MESSAGE_ENTRY_COMPUTED }
      - { check: all.yaml, reports: [MESSAGE_ENTRY_COMPUTED] }
      - { start: all.yaml, orStatic: MESSAGE_ENTRY_COMPUTED, fails: ERR_MESSAGE_ENTRY_COMPUTED }
      # In a union, what the expression produces may decide the branch, so a checker need not know.
      - { start: one.yaml, orStatic: MESSAGE_ENTRY_COMPUTED, fails: ERR_MESSAGE_ENTRY_COMPUTED }
      - { check: tree.yaml, reports: [MESSAGE_ENTRY_COMPUTED] }
      - { start: tree.yaml, orStatic: MESSAGE_ENTRY_COMPUTED, fails: ERR_MESSAGE_ENTRY_COMPUTED }
