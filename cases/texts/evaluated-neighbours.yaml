# A field marked runtime has several expressions at one slot, in one text and in one map of values.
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
        catch: { type: boolean }
        value:
          type: object
          x-telo-eval: runtime
          x-telo-context: { type: object, properties: { inputs: { type: object, additionalProperties: true } } }
          properties:
            items: { type: array, items: { $ref: "telo://manifest#/$defs/Text" } }
            title: { $ref: "telo://manifest#/$defs/Text" }
            values: { type: object, x-telo-text-values-for: /title }
            bare: { $ref: "telo://manifest#/$defs/Text", x-telo-text-values: {} }
            nested: { anyOf: [{ type: boolean }, { oneOf: [{ type: integer }, { $ref: "telo://manifest#/$defs/Text" }] }] }
            card:
              type: object
              properties: { id: { type: integer } }
              allOf: [{ properties: { title: { $ref: "telo://manifest#/$defs/Text" } } }]
            note:
              anyOf:
                - { $ref: "telo://manifest#/$defs/Message" }
                - { type: object, required: [text, context], properties: { text: { type: string }, context: { type: string } } }
    controllers: [probe:Evaluate]
  telo.yaml: |
    { kind: Telo.Application, metadata: { name: App }, lang: ja, imports: { Ui: ./ui.yaml } }
    ---
    { kind: Ui.Page, metadata: { name: items }, catch: true, value: { items: [!cel "inputs.a", Hi, !interpolate "${{ inputs.b }}!", !cel "inputs.c"] } }
    ---
    kind: Ui.Page
    metadata: { name: values }
    catch: true
    value: { title: "{$a} {$b} {$c}", values: { a: !cel "inputs.a", b: !cel "inputs.b", c: !cel "inputs.c" } }
    ---
    { kind: Ui.Page, metadata: { name: context }, catch: true, value: { bare: { text: !cel "inputs.text", context: !cel "inputs.context" } } }
    ---
    { kind: Ui.Page, metadata: { name: both }, catch: true, value: { title: { text: !cel "inputs.text", context: menu }, values: !cel "inputs.values" } }
    ---
    { kind: Ui.Page, metadata: { name: page }, catch: true, value: !cel "inputs" }
cases:
  - id: sound
    title: Each text is a record, in a union within a union too, and an object beside a Message branch is no text
    clauses: [contract.texts.evaluated-sites, contract.texts.evaluated-judged, texts.union.expression]
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - invoke: items
        inputs: { a: Hi!, b: Hi, c: Hi! }
        returns: { items: [&record { text: Hi!, context: null, lang: ja, computed: true }, !some { computed: false }, *record, *record] }
      - { invoke: values, inputs: { a: 1, b: x, c: 0.5 }, returns: !some { values: { a: 1, b: x, c: 0.5 } } }
      - { invoke: context, inputs: { text: Hi, context: menu }, returns: { bare: { text: Hi, context: menu, lang: ja, computed: true } } }
      - { invoke: both, inputs: { text: "{$a}", values: { a: 1 } }, returns: !some { title: { text: "{$a}", context: menu, lang: ja, computed: true } } }
      - { invoke: page, inputs: { nested: Hi!, note: &note { text: "}", context: menu } }, returns: { nested: *record, note: *note } }
      - { invoke: page, inputs: { note: Hi }, returns: { note: Hi } }

  - id: each-judged
    title: Each expression is judged, the first, the middle and the last, and a map that looks like a binding is no value
    clauses: [contract.texts.evaluated-judged, contract.texts.evaluated-pairing, texts.declared.when-checked, texts.union.expression]
    control: sound
    steps:
      - start: telo.yaml
      - { invoke: items, inputs: { a: "}", b: x, c: x }, returns: &syntax { caught: ERR_MESSAGE_SYNTAX_INVALID } }
      - { invoke: items, inputs: { a: x, b: "}", c: x }, returns: *syntax }
      - { invoke: items, inputs: { a: x, b: x, c: "}" }, returns: *syntax }
      - { invoke: page, inputs: { nested: "}" }, returns: *syntax }
      - { invoke: page, inputs: { note: "}" }, returns: *syntax }
      - { invoke: page, inputs: { note: { plural: n, cases: { one: o, other: o } } }, returns: { caught: ERR_MESSAGE_PLURAL_CATEGORY_INVALID } }
      - { invoke: values, inputs: { a: true, b: x, c: x }, returns: &unsupported { caught: ERR_MESSAGE_PLACEHOLDER_VALUE_UNSUPPORTED } }
      - { invoke: values, inputs: { a: x, b: { value: 1 }, c: x }, returns: *unsupported }
      - { invoke: values, inputs: { a: x, b: x, c: { root: row, path: [size] } }, returns: *unsupported }
      - { invoke: context, inputs: { text: "{$a}", context: menu }, returns: &unbound { caught: ERR_MESSAGE_PLACEHOLDER_UNBOUND } }
      - { invoke: both, inputs: { text: "{$b}", values: { a: 1 } }, returns: *unbound }
      - { invoke: page, inputs: { bare: { plural: n, cases: { other: o } } }, returns: *unbound }
      - { invoke: page, inputs: { card: { title: "}" } }, returns: *syntax }

  - id: pairing-in-a-composition
    title: A pairing that stands in a part of an allOf is judged
    clauses: [contract.texts.evaluated-pairing, texts.values.pairing-places]
    control: sound
    edit: { ui.yaml: { "allOf: [{ properties: {": "allOf: [{ properties: { values: { type: object, x-telo-text-values-for: /title }," } }
    steps:
      - start: telo.yaml
      - { invoke: page, inputs: { card: { title: "{$a}", values: {} } }, returns: *unbound }

  - id: inner-selection-judged
    title: A selection within a case has its language's categories and has other, a case is a message, and a context stands only around a message
    clauses: [contract.texts.evaluated-judged, texts.message.selection]
    control: sound
    steps:
      - start: telo.yaml
      - invoke: page
        inputs: { items: [{ plural: n, cases: { other: { plural: m, cases: { one: o, other: o } } } }] }
        returns: { caught: ERR_MESSAGE_PLURAL_CATEGORY_INVALID }
      - { invoke: page, inputs: { items: [{ plural: n, cases: { other: { plural: m, cases: { "=1": o } } } }] }, returns: &refused { caught: !any "" } }
      - { invoke: page, inputs: { items: [{ plural: n, cases: { "=1": { text: o, context: menu }, other: o } }] }, returns: *refused }
      - { invoke: page, inputs: { items: [{ plural: n, cases: { "=1": 1, other: o } }] }, returns: *refused }
      - { invoke: page, inputs: &stray { items: [{ plural: n, cases: { other: o }, context: menu }] }, returns: !either [*refused, *stray] }
      - { invoke: page, inputs: { items: [{ text: { text: Hi, context: menu }, context: menu }] }, returns: *refused }
