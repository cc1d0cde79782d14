# A text beside values that share some of its members, and branches that differ only in one constant.
format: 1
files:
  ui.yaml: |
    { kind: Telo.Library, metadata: { name: Ui }, exports: { kinds: [Menu] } }
    ---
    kind: Telo.Definition
    metadata: { name: Menu }
    capability: Telo.Invocable
    schema:
      type: object
      properties:
        catch: { type: boolean }
        early: { $ref: "#/$defs/Item", x-telo-eval: compile }
        value:
          type: object
          x-telo-context: { type: object, properties: { inputs: { type: object, additionalProperties: true } } }
          additionalProperties: { $ref: "#/$defs/Item" }
      $defs:
        Item:
          oneOf:
            - { type: integer }
            - { type: object, maxProperties: 0 }
            - { type: object, required: [context], additionalProperties: false, properties: { context: {}, plural: {} } }
            - { type: object, required: [cases], additionalProperties: false, properties: { cases: {}, text: {} } }
            - { type: object, required: [plural, cases, context] }
            - { type: object, required: [sort], properties: { sort: { const: code }, label: { type: string } } }
            - { type: object, required: [sort], properties: { sort: { const: words }, label: { $ref: "telo://manifest#/$defs/Text" } } }
            - { type: object, required: [sort], properties: { sort: { const: note }, label: { $ref: "telo://manifest#/$defs/Message" } } }
            - type: object
              required: [text, values]
              additionalProperties: false
              properties: { text: { $ref: "telo://manifest#/$defs/Text" }, values: { type: object, x-telo-text-values-for: /text } }
            - { $ref: "telo://manifest#/$defs/Text" }
    controllers: [probe:Evaluate]
  telo.yaml: |
    { kind: Telo.Application, metadata: { name: App }, lang: en, imports: { Ui: ./ui.yaml } }
    ---
    kind: Ui.Menu
    metadata: { name: written }
    early: 1
    value:
      a: {}
      b: { context: "}" }
      c: { plural: "}", context: menu }
      d: { text: "}", cases: { other: "}" } }
      e: { plural: n, cases: { few: "}", other: o }, context: menu }
      f: { sort: code, label: "}" }
      g: { sort: words, label: Hi }
      h: { sort: note, label: Hi }
      i: { values: {}, text: { context: menu, text: Hi } }
      j: { context: menu, text: Hi }
      k: { cases: { other: o }, plural: n }
      l: 0
      m: "12"
    ---
    { kind: Ui.Menu, metadata: { name: produced }, catch: true, early: !cel "1 + 1", value: !cel inputs }
cases:
  - id: sound
    title: Only an object with both members of one form, in either order, is a text, and a constant decides what a label is
    clauses: [texts.union.text-branch, texts.union.expression]
    steps:
      - check: telo.yaml
      - { start: telo.yaml, recorded: { produced.create: !has [!some { early: 2 }] } }
      - invoke: written
        returns:
          <<: &others
            a: {}
            b: { context: "}" }
            c: { plural: "}", context: menu }
            d: { text: "}", cases: { other: "}" } }
            e: { plural: n, cases: { few: "}", other: o }, context: menu }
            f: { sort: code, label: "}" }
            h: { sort: note, label: Hi }
            l: 0
          g: { sort: words, label: { text: Hi, context: null, lang: en, computed: false } }
          i: { values: {}, text: &menu { text: Hi, context: menu, lang: en, computed: false } }
          j: *menu
          k: { text: { plural: n, cases: { other: o } }, context: null, lang: en, computed: false }
          m: { text: "12", context: null, lang: en, computed: false }
      - { invoke: produced, inputs: *others, returns: *others }
      - { invoke: produced, inputs: &halves { a: { cases: { other: "}" } }, b: { context: menu } }, returns: *halves }
      - invoke: produced
        inputs: { g: { sort: words, label: Hi }, j: { context: menu, text: Hi }, k: { cases: { other: o }, plural: n } }
        returns:
          g: { sort: words, label: { text: Hi, context: null, lang: en, computed: true } }
          j: { text: Hi, context: menu, lang: en, computed: true }
          k: { text: { plural: n, cases: { other: o } }, context: null, lang: en, computed: true }
      - { invoke: produced, inputs: { f: { sort: code, label: "}" }, h: { sort: note, label: "}" } }, returns: { caught: ERR_MESSAGE_SYNTAX_INVALID } }

  - id: expressions-inside
    title: Each form keeps its branch with an expression inside it, or computed whole at creation
    clauses: [texts.union.expression, texts.union.text-branch, contract.texts.evaluated-sites, contract.texts.evaluated-pairing]
    edit: { ui.yaml: { "oneOf:": "anyOf:" } }
    append:
      telo.yaml: |
        kind: Ui.Menu
        metadata: { name: inside }
        catch: true
        early: !cel "dyn({'text': 'Hi', 'context': 'menu'})"
        value:
          a: { text: !cel inputs.a, values: { n: 1 } }
          b: { plural: n, cases: { other: !cel inputs.b } }
          c: { sort: code, label: !cel inputs.c }
          d: { sort: words, label: !cel inputs.d }
          e: !interpolate "${{ inputs.e }}"
        ---
        { kind: Ui.Menu, metadata: { name: selected }, early: !cel "dyn({'plural': dyn('n'), 'cases': dyn({'other': 'Hi'})})" }
        ---
        { kind: Ui.Menu, metadata: { name: other }, early: !cel "dyn({'sort': 'code', 'text': '}', 'context': 'menu'})" }
    steps:
      - start: telo.yaml
        recorded:
          inside.create: !has [!some { early: { text: Hi, context: menu, lang: en, computed: true } }]
          selected.create: !has [!some { early: &selection { text: { plural: n, cases: { other: Hi } }, context: null, lang: en, computed: true } }]
          other.create: !has [!some { early: { sort: code, text: "}", context: menu } }]
      - invoke: inside
        inputs: &sound { a: Hi, b: Hi, c: "}", d: Hi, e: 12 }
        returns:
          a: { text: &made { text: Hi, context: null, lang: en, computed: true }, values: { n: 1 } }
          b: *selection
          c: { sort: code, label: "}" }
          d: { sort: words, label: *made }
          e: { text: "12", context: null, lang: en, computed: true }
      - { invoke: inside, inputs: { <<: *sound, a: "{$m}" }, returns: { caught: ERR_MESSAGE_PLACEHOLDER_UNBOUND } }
      - { invoke: inside, inputs: { <<: *sound, b: "}" }, returns: &syntax { caught: ERR_MESSAGE_SYNTAX_INVALID } }
      - { invoke: inside, inputs: { <<: *sound, d: "}" }, returns: *syntax }
      - { invoke: inside, inputs: { <<: *sound, e: "}" }, returns: *syntax }

  - id: selection-without-language
    title: A selection that is produced in a union needs its writer's language, and an object that only resembles one does not
    clauses: [texts.union.expression, contract.texts.evaluated-judged]
    control: sound
    edit: { telo.yaml: { "lang: en, ": "", "k: { cases: { other: o }, plural: n }": "k: Hi" } }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: produced, inputs: *others, returns: *others }
      - { invoke: produced, inputs: { k: { plural: n, cases: { other: o } } }, returns: { caught: ERR_MESSAGE_SOURCE_LANGUAGE_MISSING } }

  - id: computed-does-not-parse
    title: A string that is computed at creation must parse
    clauses: [texts.union.expression, texts.twin.computed]
    control: sound
    edit: { telo.yaml: { "1 + 1": "'Hi ' + '}'" } }
    steps:
      - { start: telo.yaml, orStatic: MESSAGE_SYNTAX_INVALID, fails: ERR_MESSAGE_SYNTAX_INVALID }

  - id: computed-pairing
    title: An object that is computed at creation answers to the pairing of its branch
    clauses: [texts.union.expression, texts.twin.computed]
    control: sound
    edit: { telo.yaml: { "1 + 1": "dyn({'text': dyn('{$a}'), 'values': dyn({'b': 1})})" } }
    steps:
      - { start: telo.yaml, orStatic: MESSAGE_PLACEHOLDER_UNBOUND, fails: ERR_MESSAGE_PLACEHOLDER_UNBOUND }

  - id: computed-fits-no-branch
    title: What is computed at creation must fit some branch
    clauses: [texts.union.expression]
    control: sound
    edit: { telo.yaml: { "1 + 1": "dyn(1 < 2)" } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: any }

  - id: texts-and-references
    title: Texts, references and inline declarations share a list or a field, written or forwarded
    clauses: [texts.union.text-branch, texts.record.forwarded]
    files:
      ui.yaml: |
        { kind: Telo.Library, metadata: { name: Ui }, lang: fr, exports: { kinds: [Row, Panel, Label] } }
        ---
        kind: Telo.Definition
        metadata: { name: Label }
        capability: Telo.Invocable
        schema: { type: object, properties: { value: { $ref: "telo://manifest#/$defs/Text" } } }
        controllers: [probe:Constant]
        ---
        kind: Telo.Definition
        metadata: { name: Row }
        capability: Telo.Invocable
        schema:
          type: object
          properties:
            target: { type: array, items: { anyOf: [{ x-telo-ref: { kind: Self.Label, use: call } }, { $ref: "telo://manifest#/$defs/Text" }] } }
        controllers: [probe:Hold]
        ---
        kind: Telo.Definition
        metadata: { name: Panel }
        capability: Telo.Invocable
        schema:
          type: object
          properties:
            head: { anyOf: [{ $ref: "telo://manifest#/$defs/Text" }, { x-telo-ref: { kind: Self.Label, use: call } }] }
            tail: { anyOf: [{ $ref: "telo://manifest#/$defs/Text" }, { x-telo-ref: { kind: Self.Label, use: call } }] }
        resources: [{ kind: Self.Row, metadata: { name: row }, target: [!cel self.head, !cel self.tail] }]
        invoke: !ref row
      telo.yaml: |
        { kind: Telo.Application, metadata: { name: App }, lang: en, imports: { Ui: ./ui.yaml } }
        ---
        { kind: Ui.Label, metadata: { name: label }, value: Hi }
        ---
        { kind: Ui.Row, metadata: { name: named }, target: [!ref label, Up, { plural: n, cases: { other: o } }] }
        ---
        { kind: Ui.Row, metadata: { name: inline }, target: [{ kind: Ui.Label, value: Hi }] }
        ---
        { kind: Ui.Panel, metadata: { name: panel }, head: !ref label, tail: Down }
    steps:
      - check: telo.yaml
      - start: telo.yaml
        recorded:
          named.create: !has [!some { target: [!any "", { text: Up, context: null, lang: en, computed: false }, !some { lang: en }] }]
          "*.create": !has [!some { target: [!any "", { text: Down, context: null, lang: en, computed: false }] }]
      - { invoke: named, returns: &hi { text: Hi, context: null, lang: en, computed: false } }
      - { invoke: inline, returns: *hi }
      - { invoke: panel, returns: *hi }

  - id: text-beside-a-reference-does-not-parse
    title: A string there must parse
    clauses: [texts.union.text-branch]
    control: texts-and-references
    edit: { telo.yaml: { Up: '"Up }"' } }
    steps:
      - { check: telo.yaml, reports: [MESSAGE_SYNTAX_INVALID] }
      - { start: telo.yaml, orStatic: MESSAGE_SYNTAX_INVALID, fails: ERR_MESSAGE_SYNTAX_INVALID }

  - id: reference-beside-a-text-does-not-fit
    title: A reference there must be of the kind that its branch accepts
    clauses: [texts.union.text-branch]
    control: texts-and-references
    edit: { telo.yaml: { "[!ref label,": "[!ref inline," } }
    steps:
      - { check: telo.yaml, reports: any }
