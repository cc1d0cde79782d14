# A text beside a record, a list of texts, null and objects that are nearly texts.
format: 1
files:
  ui.yaml: |
    { kind: Telo.Library, metadata: { name: Ui }, lang: fr, exports: { kinds: [List, Page] } }
    ---
    kind: Telo.Definition
    metadata: { name: List }
    capability: Telo.Invocable
    schema:
      type: object
      properties:
        catch: { type: boolean }
        value:
          type: array
          x-telo-context: { type: object, properties: { inputs: { type: object, additionalProperties: true } } }
          items:
            anyOf:
              - { $ref: "telo://manifest#/$defs/TextRecord" }
              - { type: ["null", boolean] }
              - { type: object, required: [plural], additionalProperties: false, properties: { plural: { type: string } } }
              - { type: object, required: [text, tone], additionalProperties: false, properties: { text: { type: string }, tone: { type: string } } }
              - { $ref: "telo://manifest#/$defs/Text" }
              - { type: array, items: { $ref: "telo://manifest#/$defs/Text" } }
    controllers: [probe:Evaluate]
    ---
    kind: Telo.Definition
    metadata: { name: Page }
    capability: Telo.Invocable
    schema: { type: object, properties: { items: { type: array, x-telo-eval: compile } } }
    resources: [{ kind: Self.List, metadata: { name: list }, value: !cel "self.items" }]
    invoke: !ref list
  telo.yaml: '{ kind: Telo.Application, metadata: { name: App }, lang: en, imports: { Ui: ./ui.yaml } }'
cases:
  - id: written
    title: Only the strings and the text with a context become records, written or forwarded, and a record stays as it is
    clauses: [texts.union.text-branch, texts.wire.already-judged, texts.record.forwarded]
    append:
      telo.yaml: |
        kind: Ui.List
        metadata: { name: list }
        value: [{ text: "}", context: menu, lang: ar, computed: true }, null, false, { plural: "}" }, { text: "}", tone: a }, "", [Hi], { text: Hi, context: menu }]
        ---
        kind: Ui.Page
        metadata: { name: page }
        items: [{ text: "}", context: menu, lang: ar, computed: true }, null, false, { plural: "}" }, { text: "}", tone: a }, "", [Hi], { text: Hi, context: menu }]
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - invoke: list
        returns: &settled
          - { text: "}", context: menu, lang: ar, computed: true }
          - null
          - false
          - { plural: "}" }
          - { text: "}", tone: a }
          - { text: "", context: null, lang: en, computed: false }
          - [{ text: Hi, context: null, lang: en, computed: false }]
          - { text: Hi, context: menu, lang: en, computed: false }
      - { invoke: page, returns: *settled }

  - id: produced
    title: What an expression produces there takes its own branch, and a record that it hands on is not judged
    clauses: [texts.union.expression, texts.wire.already-judged, contract.texts.evaluated-judged]
    append:
      telo.yaml: '{ kind: Ui.List, metadata: { name: list }, catch: true, value: [!cel "inputs.item"] }'
    steps:
      - start: telo.yaml
      - { invoke: list, inputs: { item: null }, returns: [null] }
      - { invoke: list, inputs: { item: "" }, returns: [{ text: "", context: null, lang: en, computed: true }] }
      - { invoke: list, inputs: { item: &record { text: { plural: n, cases: { two: "}", other: o } }, context: null, lang: ar, computed: false } }, returns: [*record] }
      - { invoke: list, inputs: { item: false }, returns: [false] }
      - { invoke: list, inputs: { item: { plural: "}" } }, returns: [{ plural: "}" }] }
      - { invoke: list, inputs: { item: { text: "}", tone: a } }, returns: [{ text: "}", tone: a }] }
      - { invoke: list, inputs: { item: [] }, returns: [[]] }
      - { invoke: list, inputs: { item: [Hi] }, returns: [[{ text: Hi, context: null, lang: en, computed: true }]] }
      - { invoke: list, inputs: { item: [Hi, "}"] }, returns: { caught: ERR_MESSAGE_SYNTAX_INVALID } }
      - { invoke: list, inputs: { item: { text: "}", context: menu } }, returns: { caught: ERR_MESSAGE_SYNTAX_INVALID } }
      - { invoke: list, inputs: { item: { plural: n, cases: { two: t, other: o } } }, returns: { caught: ERR_MESSAGE_PLURAL_CATEGORY_INVALID } }

  - id: profile
    title: A produced pattern is held to the whole profile, and its record keeps every character
    clauses: [texts.message.pattern-profile, texts.record.shape, contract.texts.evaluated-judged]
    from: produced
    steps:
      - start: telo.yaml
      - { invoke: list, inputs: { item: &kept "e\u0301 \uFB01  a\tb\r\nc \U0001F600 {$a}{$a} $a @a |a|." }, returns: [!some { text: *kept }] }
      - { invoke: list, inputs: { item: "a {#br/}" }, returns: &syntax { caught: ERR_MESSAGE_SYNTAX_INVALID } }
      - { invoke: list, inputs: { item: "a {/b}" }, returns: *syntax }
      - { invoke: list, inputs: { item: "a {:now}" }, returns: *syntax }
      - { invoke: list, inputs: { item: "a {42}" }, returns: *syntax }
      - { invoke: list, inputs: { item: "{$a $b}" }, returns: *syntax }
      - { invoke: list, inputs: { item: "{$a, number}" }, returns: *syntax }
      - { invoke: list, inputs: { item: "{$a}}" }, returns: *syntax }
      - { invoke: list, inputs: { item: "{$a} {$b" }, returns: *syntax }
      - { invoke: list, inputs: { item: "{$a {$b}}" }, returns: *syntax }
      - { invoke: list, inputs: { item: "a\n{b}" }, returns: *syntax }
      - { invoke: list, inputs: { item: 'a \$b' }, returns: *syntax }
      - { invoke: list, inputs: { item: 'a \\\' }, returns: *syntax }
      - { invoke: list, inputs: { item: ".input {$a} {{b}}" }, returns: *syntax }

  - id: beside-the-branches
    title: A union leaves the texts of its own node in force, and a map of texts is a branch like any other
    clauses: [texts.union.text-branch, texts.union.expression, contract.texts.evaluated-judged]
    append:
      telo.yaml: |
        kind: Telo.Definition
        metadata: { name: Card }
        capability: Telo.Invocable
        schema:
          type: object
          properties:
            catch: { type: boolean }
            value:
              type: object
              x-telo-context: { type: object, properties: { inputs: { type: object, additionalProperties: true } } }
              properties:
                link:
                  type: object
                  properties: { title: { $ref: "telo://manifest#/$defs/Text" } }
                  anyOf: [{ required: [id] }, { required: [hint], properties: { hint: { $ref: "telo://manifest#/$defs/Text" } } }]
                words: { anyOf: [{ $ref: "telo://manifest#/$defs/Text" }, { type: object, required: [short], additionalProperties: { $ref: "telo://manifest#/$defs/Text" } }] }
        controllers: [probe:Evaluate]
        ---
        { kind: Self.Card, metadata: { name: written }, value: { link: { title: Hi, hint: Hi }, words: { text: Hi, short: Hi } } }
        ---
        { kind: Self.Card, metadata: { name: card }, catch: true, value: { link: !cel inputs.link, words: !cel inputs.words } }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - invoke: written
        returns: { link: { title: &written { text: Hi, context: null, lang: en, computed: false }, hint: *written }, words: { text: *written, short: *written } }
      - invoke: card
        inputs: { link: { id: 1, title: Hi }, words: { text: Hi, short: Hi } }
        returns: { link: { id: 1, title: &made { text: Hi, context: null, lang: en, computed: true } }, words: { text: *made, short: *made } }
      - { invoke: card, inputs: { link: { title: Hi, hint: Hi }, words: Hi }, returns: { link: { title: *made, hint: *made }, words: *made } }

  - id: produced-beside-a-reference
    title: What a controller's evaluation produces where a reference may stand is a text, and is judged as one
    clauses: [texts.union.expression, contract.texts.evaluated-judged]
    from: beside-the-branches
    edit: { telo.yaml: { 'words: { anyOf:': "head: { anyOf: [{ x-telo-ref: { kind: Self.Card, use: dependency } }, { $ref: \"telo://manifest#/$defs/Text\" }] }\n        words: { anyOf:" } }
    append: { telo.yaml: '{ kind: Self.Card, metadata: { name: headed }, catch: true, value: { head: !cel inputs.head } }' }
    steps:
      - start: telo.yaml
      - { invoke: headed, inputs: { head: card }, returns: { head: { text: card, context: null, lang: en, computed: true } } }
      - { invoke: headed, inputs: { head: { text: Hi, context: menu } }, returns: { head: { text: Hi, context: menu, lang: en, computed: true } } }
      - { invoke: headed, inputs: { head: "}" }, returns: *syntax }

  - id: values-of-the-other-branch
    title: The values that one branch declares for its text say nothing of the text that another has in that place
    clauses: [texts.declared.unannotated-free]
    files:
      ui.yaml: |
        { kind: Telo.Library, metadata: { name: Ui }, exports: { kinds: [Badge] } }
        ---
        kind: Telo.Definition
        metadata: { name: Badge }
        capability: Telo.Invocable
        schema:
          type: object
          properties:
            value:
              oneOf:
                - { type: object, required: [style], properties: { style: { const: bare }, words: { $ref: "telo://manifest#/$defs/Text", x-telo-text-values: {} } } }
                - { type: object, required: [style], properties: { style: { const: rich }, words: { $ref: "telo://manifest#/$defs/Text" } } }
        controllers: [probe:Constant]
      telo.yaml: |
        { kind: Telo.Application, metadata: { name: App }, imports: { Ui: ./ui.yaml } }
        ---
        { kind: Ui.Badge, metadata: { name: badge }, value: { style: rich, words: "For {$guest}" } }
    steps:
      - check: telo.yaml
      - start: telo.yaml
