format: 1
files:
  pages.yaml: |
    kind: Telo.Library
    metadata: { name: Pages }
    lang: en
    exports: { resources: [label] }
    ---
    kind: Telo.Definition
    metadata: { name: Label }
    capability: Telo.Invocable
    schema:
      type: object
      properties:
        catch: { type: boolean }
        value:
          x-telo-context: { type: object, properties: { inputs: { type: object, additionalProperties: true } } }
          anyOf:
            - { $ref: "telo://manifest#/$defs/Text" }
            - type: object
              required: [text, values]
              additionalProperties: false
              properties:
                text: { $ref: "telo://manifest#/$defs/Text" }
                values: { type: object, x-telo-text-values-for: /text }
            - { type: object, required: [href], properties: { href: { type: string }, text: { type: string } } }
            - { type: integer }
    controllers: [probe:Evaluate]
    ---
    kind: Self.Label
    metadata: { name: label }
    value: Hello
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Pages: ./pages.yaml, Holding: ./kit/hold.yaml }
    ---
    { kind: Holding.Hold, metadata: { name: page }, target: !ref Pages.label }
cases:
  - id: string
    title: A string in a union is a text
    clauses: [texts.union.text-branch]
    steps:
      - check: pages.yaml
      - start: telo.yaml
      - { invoke: page, returns: { text: Hello, context: null, lang: en, computed: false } }

  - id: text-and-context
    title: An object of exactly a text and a context is a text
    clauses: [texts.union.text-branch]
    edit: { pages.yaml: { Hello: '{ text: Open, context: verb }' } }
    steps:
      - check: pages.yaml
      - start: telo.yaml
      - { invoke: page, returns: { text: Open, context: verb, lang: en, computed: false } }

  - id: selection
    title: An object of exactly a selector and cases is a text
    clauses: [texts.union.text-branch]
    edit: { pages.yaml: { Hello: '{ plural: n, cases: { one: o, other: o } }' } }
    steps:
      - check: pages.yaml
      - start: telo.yaml
      - invoke: page
        returns: { text: { plural: n, cases: { one: o, other: o } }, context: null, lang: en, computed: false }

  - id: text-and-values
    title: A text with values belongs to its own branch, where the inner text is the record
    clauses: [texts.union.text-branch]
    edit: { pages.yaml: { Hello: '{ text: "Hi {$who}", values: { who: Ann } }' } }
    steps:
      - check: pages.yaml
      - start: telo.yaml
      - invoke: page
        returns: { text: { text: "Hi {$who}", context: null, lang: en, computed: false }, values: { who: Ann } }

  - id: one-member-more
    title: An object with one member more than a text is not parsed or wrapped
    clauses: [texts.union.text-branch]
    edit: { pages.yaml: { Hello: '{ text: "a } b", context: menu, href: /home }' } }
    steps:
      - check: pages.yaml
      - start: telo.yaml
      - { invoke: page, returns: { text: "a } b", context: menu, href: /home } }

  - id: selection-with-one-member-more
    title: Nor is an object with one member more than a selection
    clauses: [texts.union.text-branch]
    edit: { pages.yaml: { Hello: '{ plural: n, cases: { few: "}", other: o }, href: /home }' } }
    steps:
      - check: pages.yaml
      - start: telo.yaml
      - { invoke: page, returns: { plural: n, cases: { few: "}", other: o }, href: /home } }

  - id: integer
    title: A number belongs to its own branch
    clauses: [texts.union.text-branch]
    edit: { pages.yaml: { Hello: '7' } }
    steps:
      - check: pages.yaml
      - start: telo.yaml
      - { invoke: page, returns: 7 }

  - id: string-does-not-parse
    title: A string in a union must parse
    clauses: [texts.union.text-branch]
    control: string
    edit: { pages.yaml: { Hello: '"Hello }"' } }
    steps:
      - { check: pages.yaml, reports: [MESSAGE_SYNTAX_INVALID] }
      - { start: telo.yaml, orStatic: MESSAGE_SYNTAX_INVALID, fails: ERR_MESSAGE_SYNTAX_INVALID }

  - id: selection-judged
    title: A selection in a union is held to its language
    clauses: [texts.union.text-branch]
    control: selection
    edit: { pages.yaml: { 'one: o': 'few: f' } }
    steps:
      - { check: pages.yaml, reports: [MESSAGE_PLURAL_CATEGORY_INVALID] }
      - { start: telo.yaml, orStatic: MESSAGE_PLURAL_CATEGORY_INVALID, fails: ERR_MESSAGE_PLURAL_CATEGORY_INVALID }

  - id: other-branch-judged
    title: The pairing of the other branch is judged
    clauses: [texts.union.text-branch]
    control: text-and-values
    edit: { pages.yaml: { 'who: Ann': 'whom: Ann' } }
    steps:
      - { check: pages.yaml, reports: [MESSAGE_PLACEHOLDER_UNBOUND] }
      - { start: telo.yaml, orStatic: MESSAGE_PLACEHOLDER_UNBOUND, fails: ERR_MESSAGE_PLACEHOLDER_UNBOUND }

  - id: pairing-in-each-branch
    title: Two branches may each pair a text of the same name
    clauses: [texts.union.text-branch, texts.values.pairing-valid, texts.values.pairing-places]
    edit:
      pages.yaml:
        'text: { type: string }': 'text: { $ref: "telo://manifest#/$defs/Text" }, fills: { type: object, x-telo-text-values-for: /text }'
        Hello: '{ href: /home, text: "Hi {$who}", fills: { who: Ann } }'
    steps:
      - check: pages.yaml
      - start: telo.yaml

  - id: pairing-of-the-later-branch
    title: The value is held to the pairing of the branch that it takes
    clauses: [texts.union.text-branch, texts.values.every-name-bound, texts.values.pairing-places]
    control: pairing-in-each-branch
    edit: { pages.yaml: { 'who: Ann': 'whom: Ann' } }
    steps:
      - { check: pages.yaml, reports: [MESSAGE_PLACEHOLDER_UNBOUND] }
      - { start: telo.yaml, orStatic: MESSAGE_PLACEHOLDER_UNBOUND, fails: ERR_MESSAGE_PLACEHOLDER_UNBOUND }

  - id: no-branch
    title: A value that no branch admits is refused
    clauses: [texts.union.text-branch]
    control: integer
    edit: { pages.yaml: { 'value: 7': 'value: true' } }
    steps:
      - { check: pages.yaml, reports: any }
      - { start: telo.yaml, orStatic: any, fails: any }

  - id: evaluated
    title: What an expression produces decides the branch at each call
    clauses: [texts.union.expression]
    edit: { pages.yaml: { 'value: Hello': "catch: true\nvalue: !cel \"inputs.text\"" } }
    steps:
      - check: pages.yaml
      - start: telo.yaml
      - { invoke: page, inputs: { text: Hello }, returns: { text: Hello, context: null, lang: en, computed: true } }
      - { invoke: page, inputs: { text: 7 }, returns: 7 }
      - invoke: page
        inputs: { text: { text: "a } b", context: menu, href: /home } }
        returns: { text: "a } b", context: menu, href: /home }

  - id: evaluated-to-other-branch
    title: A produced text with values has its inner text made a computed record
    clauses: [texts.union.expression]
    from: evaluated
    steps:
      - check: pages.yaml
      - start: telo.yaml
      - invoke: page
        inputs: { text: { text: "Hi {$who}", values: { who: Ann } } }
        returns: { text: { text: "Hi {$who}", context: null, lang: en, computed: true }, values: { who: Ann } }

  - id: evaluated-does-not-parse
    title: A produced string must parse
    clauses: [texts.union.expression]
    control: evaluated
    steps:
      - start: telo.yaml
      - { invoke: page, inputs: { text: "Hello }" }, returns: { caught: ERR_MESSAGE_SYNTAX_INVALID } }

  - id: evaluated-other-branch-judged
    title: A produced pairing is judged
    clauses: [texts.union.expression]
    control: evaluated-to-other-branch
    steps:
      - start: telo.yaml
      - invoke: page
        inputs: { text: { text: "Hi {$who}", values: {} } }
        returns: { caught: ERR_MESSAGE_PLACEHOLDER_UNBOUND }

  - id: computed-to-a-text
    title: An expression evaluated at creation may give a text
    clauses: [texts.union.expression]
    edit:
      pages.yaml:
        'x-telo-context: { type: object, properties: { inputs: { type: object, additionalProperties: true } } }': 'x-telo-eval: compile'
        'probe:Evaluate': 'probe:Constant'
        Hello: '!cel "dyn(''Hello'')"'
    steps:
      - check: pages.yaml
      - start: telo.yaml
      - { invoke: page, returns: { text: Hello, context: null, lang: en, computed: true } }

  - id: computed-to-a-number
    title: An expression evaluated at creation may give something else
    clauses: [texts.union.expression]
    from: computed-to-a-text
    edit: { pages.yaml: { "'Hello'": '7' } }
    steps:
      - check: pages.yaml
      - start: telo.yaml
      - { invoke: page, returns: 7 }

  - id: item-by-item
    title: Each item of a list takes its own branch, in whichever order and depth the branches stand
    clauses: [texts.union.text-branch, texts.union.expression]
    files:
      pages.yaml: |
        kind: Telo.Library
        metadata: { name: Pages }
        lang: en
        exports: { resources: [label] }
        ---
        kind: Telo.Definition
        metadata: { name: Label }
        capability: Telo.Invocable
        schema:
          type: object
          properties:
            value: { type: array, x-telo-eval: compile, items: { $ref: "#/$defs/Item" } }
          $defs:
            Item:
              anyOf:
                - { type: object, required: [id], properties: { id: { type: integer }, label: { type: string } } }
                - { type: object, required: [href], properties: { label: { $ref: "telo://manifest#/$defs/Text" } } }
                - anyOf: [{ type: "null" }, { type: boolean }, { $ref: "telo://manifest#/$defs/Text" }]
        controllers: [probe:Constant]
        ---
        kind: Self.Label
        metadata: { name: label }
        value: [true, Hi, null, { id: !cel "1", label: "}" }, { href: /, label: Hi }, !cel "dyn({'href': '/', 'label': 'Hi'})"]
    steps:
      - check: pages.yaml
      - start: telo.yaml
      - invoke: page
        returns:
          - true
          - &hi { text: Hi, context: null, lang: en, computed: false }
          - null
          - { id: 1, label: "}" }
          - { href: /, label: *hi }
          - { href: /, label: { text: Hi, context: null, lang: en, computed: true } }

  - id: later-branch-judged
    title: A text inside a later branch must parse
    clauses: [texts.union.text-branch]
    control: item-by-item
    edit: { pages.yaml: { 'label: Hi }': 'label: "Hi }" }' } }
    steps:
      - { check: pages.yaml, reports: [MESSAGE_SYNTAX_INVALID] }
      - { start: telo.yaml, orStatic: MESSAGE_SYNTAX_INVALID, fails: ERR_MESSAGE_SYNTAX_INVALID }

  - id: expression-inside-a-branch
    title: A written value takes its branch although an expression stands inside it
    clauses: [texts.union.text-branch, texts.union.expression]
    from: evaluated
    edit: { pages.yaml: { '!cel "inputs.text"': '{ text: "Hi {$who}", values: { who: !cel "inputs.who" } }' } }
    steps:
      - check: pages.yaml
      - start: telo.yaml
      - invoke: page
        inputs: { who: Ann }
        returns: { text: { text: "Hi {$who}", context: null, lang: en, computed: false }, values: { who: Ann } }
      - { invoke: page, inputs: { who: true }, returns: { caught: ERR_MESSAGE_PLACEHOLDER_VALUE_UNSUPPORTED } }

  - id: expression-inside-the-text
    title: So does a written text, which that makes computed
    clauses: [texts.union.text-branch, contract.texts.evaluated-sites]
    from: evaluated
    edit: { pages.yaml: { '!cel "inputs.text"': '{ text: !cel "inputs.text", context: verb }' } }
    steps:
      - start: telo.yaml
      - { invoke: page, inputs: { text: Open }, returns: { text: Open, context: verb, lang: en, computed: true } }
      - { invoke: page, inputs: { text: "Open }" }, returns: { caught: ERR_MESSAGE_SYNTAX_INVALID } }

  - id: text-or-reference-given-a-string
    title: Where a text or a reference may stand, a string is a text
    clauses: [texts.union.text-branch]
    files:
      pages.yaml: |
        kind: Telo.Library
        metadata: { name: Pages }
        lang: en
        exports: { resources: [label] }
        ---
        kind: Telo.Definition
        metadata: { name: Label }
        capability: Telo.Invocable
        schema:
          type: object
          properties:
            value:
              anyOf:
                - { $ref: "telo://manifest#/$defs/Text" }
                - { x-telo-ref: { kind: Telo.Invocable, use: dependency } }
        controllers: [probe:Constant]
        ---
        kind: Self.Label
        metadata: { name: label }
        value: other
        ---
        { kind: Self.Label, metadata: { name: other } }
    steps:
      - check: pages.yaml
      - start: telo.yaml
      - { invoke: page, returns: { text: other, context: null, lang: en, computed: false } }

  - id: text-or-reference-given-an-object
    title: So is an object of a text and a context
    clauses: [texts.union.text-branch]
    from: text-or-reference-given-a-string
    edit: { pages.yaml: { 'value: other': 'value: { text: Open, context: verb }' } }
    steps:
      - check: pages.yaml
      - start: telo.yaml
      - { invoke: page, returns: { text: Open, context: verb, lang: en, computed: false } }

  - id: text-or-reference-given-a-reference
    title: A reference there is the instance, and no text
    clauses: [texts.union.text-branch]
    from: text-or-reference-given-a-string
    edit:
      pages.yaml:
        'value: other': 'target: !ref other'
        'value:': 'target:'
        'use: dependency': 'use: call'
        'probe:Constant': 'probe:Hold'
        'Self.Label, metadata': 'Basic.Echo, metadata'
        'lang: en': "lang: en\nimports: { Basic: ./kit/basic.yaml }"
    steps:
      - check: pages.yaml
      - start: telo.yaml
      - { invoke: page, inputs: { n: 1 }, returns: { n: 1 } }

  - id: text-or-reference-given-an-expression
    title: What an expression produces there is a computed text, although it spells a resource's name
    clauses: [texts.union.expression]
    from: text-or-reference-given-a-string
    edit: { pages.yaml: { 'value: other': "value: !cel \"'ot' + 'her'\"", 'anyOf:': "x-telo-eval: compile\n      anyOf:" } }
    steps:
      - start: telo.yaml
      - { invoke: page, returns: { text: other, context: null, lang: en, computed: true } }
