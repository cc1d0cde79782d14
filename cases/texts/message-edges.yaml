# Messages at the edge of the profile and of the two object forms. `page` evaluates to its inputs.
format: 1
files:
  ui.yaml: |
    { kind: Telo.Library, metadata: { name: Ui }, exports: { kinds: [Label, Page] } }
    ---
    kind: Telo.Definition
    metadata: { name: Label }
    capability: Telo.Invocable
    schema:
      type: object
      properties:
        value: { type: array, items: { $ref: "telo://manifest#/$defs/Text" } }
        hint: { $ref: "telo://manifest#/$defs/Message" }
    controllers: [probe:Constant]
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
          x-telo-context: { type: object, properties: { inputs: { type: object, additionalProperties: true } } }
          properties: { title: { $ref: "telo://manifest#/$defs/Text" } }
    controllers: [probe:Evaluate]
  telo.yaml: |
    { kind: Telo.Application, metadata: { name: App }, lang: en, imports: { Ui: ./ui.yaml } }
    ---
    { kind: Ui.Page, metadata: { name: page }, catch: true, value: !cel "inputs" }
cases:
  - id: written
    title: An empty pattern may have a context or be the case other, and a name or a text may look like something else
    clauses: [texts.message.text-forms, texts.message.selection, texts.message.pattern-profile, texts.record.shape]
    append:
      telo.yaml: |
        kind: Ui.Label
        metadata: { name: label }
        hint: ""
        value:
          - { text: "", context: menu }
          - { cases: { other: "", "=100": x, "=1": y }, plural: itemCount }
          - { plural: other, cases: { "=2": { plural: other, cases: { other: "" } }, other: "{$text}{$_a}{$B1}" } }
          - { context: "null", text: "12" }
          - { text: Hi, context: Hi }
          - '\{$a\} \{\{b\}\} \\\{ \\\\ <b>&amp;</b> "c" %s'
    steps:
      - check: telo.yaml
      - start: telo.yaml
        recorded: { label.create: !has [!some { hint: "" }] }
      - invoke: label
        returns:
          - { text: "", context: menu, lang: en, computed: false }
          - { text: &empty { plural: itemCount, cases: { other: "", "=100": x, "=1": y } }, context: null, lang: en, computed: false }
          - text: &names { plural: other, cases: { "=2": { plural: other, cases: { other: "" } }, other: "{$text}{$_a}{$B1}" } }
            context: null
            lang: en
            computed: false
          - { text: "12", context: "null", lang: en, computed: false }
          - { text: Hi, context: Hi, lang: en, computed: false }
          - { text: &escaped '\{$a\} \{\{b\}\} \\\{ \\\\ <b>&amp;</b> "c" %s', context: null, lang: en, computed: false }

  - id: produced
    title: So it is with what an evaluation produces
    clauses: [contract.texts.evaluated-judged, texts.message.selection, texts.message.pattern-profile, texts.record.shape]
    steps:
      - start: telo.yaml
      - { invoke: page, inputs: { title: { context: "a } b", text: "" } }, returns: { title: { text: "", context: "a } b", lang: en, computed: true } } }
      - { invoke: page, inputs: { title: *empty }, returns: { title: { text: *empty, context: null, lang: en, computed: true } } }
      - { invoke: page, inputs: { title: *names }, returns: { title: !some { text: *names } } }
      - { invoke: page, inputs: { title: *escaped }, returns: { title: !some { text: *escaped } } }
      - { invoke: page, inputs: {}, returns: {} }
      - { invoke: page, inputs: { title: &many { plural: n, cases: { "=1000000": x, "=10": y, one: o, other: "$& $1" } } }, returns: { title: !some { text: *many } } }
      - { invoke: page, inputs: { title: { text: Hi, context: &odd "Cafe\u0301  a|b \\ {$c}" } }, returns: { title: !some { context: *odd } } }

  - id: produced-outside-the-profile
    title: A produced pattern has no other escape and no other placeholder, in whichever case it stands
    clauses: [contract.texts.evaluated-judged, texts.message.pattern-profile]
    control: produced
    steps:
      - start: telo.yaml
      - { invoke: page, inputs: { title: 'a\nb' }, returns: &syntax { caught: ERR_MESSAGE_SYNTAX_INVALID } }
      - { invoke: page, inputs: { title: '\{ a \| b' }, returns: *syntax }
      - { invoke: page, inputs: { title: '{$a} \| b' }, returns: *syntax }
      - { invoke: page, inputs: { title: 'a \\}' }, returns: *syntax }
      - { invoke: page, inputs: { title: 'a \\{b\}' }, returns: *syntax }
      - { invoke: page, inputs: { title: '\{$a}' }, returns: *syntax }
      - { invoke: page, inputs: { title: "a }} b" }, returns: *syntax }
      - { invoke: page, inputs: { title: "'{'" }, returns: *syntax }
      - { invoke: page, inputs: { title: "{$}" }, returns: *syntax }
      - { invoke: page, inputs: { title: "{ }" }, returns: *syntax }
      - { invoke: page, inputs: { title: "{$1}" }, returns: *syntax }
      - { invoke: page, inputs: { title: "{$ a}" }, returns: *syntax }
      - { invoke: page, inputs: { title: "{$$a}" }, returns: *syntax }
      - { invoke: page, inputs: { title: "${a}" }, returns: *syntax }
      - { invoke: page, inputs: { title: "{$a :string}" }, returns: *syntax }
      - { invoke: page, inputs: { title: "{$a} {$a :number}" }, returns: *syntax }
      - { invoke: page, inputs: { title: { plural: n, cases: { other: o, "=0": "}" } } }, returns: *syntax }
      - { invoke: page, inputs: { title: { context: menu, text: { plural: n, cases: { one: "}", other: o } } } }, returns: *syntax }
      - invoke: page
        inputs: { title: { plural: a, cases: { other: { plural: b, cases: { other: { plural: c, cases: { one: "}", other: o } } } } } } }
        returns: *syntax
      - invoke: page
        inputs: { title: { plural: a, cases: { other: { plural: b, cases: { other: { plural: c, cases: { few: f, other: o } } } } } } }
        returns: &category { caught: ERR_MESSAGE_PLURAL_CATEGORY_INVALID }
      - { invoke: page, inputs: { title: { plural: n, cases: { one: o, other: o, many: m } } }, returns: *category }
      - { invoke: page, inputs: { title: { plural: n, cases: { "=0": z, zero: z, other: o } } }, returns: *category }

  - id: produced-in-no-form
    title: A produced selection has a selector, a message for other, and only keys that are a category or an exact number
    clauses: [contract.texts.evaluated-judged, texts.message.selection, texts.message.text-forms]
    control: produced
    steps:
      - start: telo.yaml
      - { invoke: page, inputs: { title: { plural: n, cases: { "1": x, other: o } } }, returns: &refused { caught: !any "" } }
      - { invoke: page, inputs: { title: { plural: n, cases: { "=": x, other: o } } }, returns: *refused }
      - { invoke: page, inputs: { title: { plural: n, cases: { "=1x": x, other: o } } }, returns: *refused }
      - { invoke: page, inputs: { title: { plural: n, cases: { One: x, other: o } } }, returns: *refused }
      - { invoke: page, inputs: { title: { plural: n, cases: { other: null } } }, returns: *refused }
      - { invoke: page, inputs: { title: { plural: n, cases: {} } }, returns: *refused }
      - { invoke: page, inputs: { title: { plural: 1, cases: { other: o } } }, returns: *refused }
      - { invoke: page, inputs: { title: { cases: { other: o } } }, returns: !either [*refused, { title: { cases: { other: o } } }] }

  - id: forms
    title: Each of seven applications writes one sound text
    clauses: [texts.message.text-forms, texts.message.selection, texts.message.message-slot]
    files:
      a.yaml: &app |
        { kind: Telo.Application, metadata: { name: App }, lang: en, imports: { Ui: ./ui.yaml } }
        ---
        { kind: Ui.Label, metadata: { name: label }, value: [Hi], hint: Note }
      b.yaml: *app
      c.yaml: *app
      d.yaml: *app
      e.yaml: *app
      f.yaml: *app
      g.yaml: *app
    steps:
      - check: a.yaml
      - start: a.yaml

  - id: written-in-no-form
    title: A written text is refused with a member too many or too few, with a context that is no string, or with a key that is no case
    clauses: [texts.message.text-forms, texts.message.selection, texts.message.message-slot]
    control: forms
    edit:
      a.yaml: { Hi: "{ plural: n, cases: { other: o }, context: menu }" }
      b.yaml: { Hi: "{ cases: { other: o } }" }
      c.yaml: { Hi: "{ context: menu }" }
      d.yaml: { Hi: "{ text: Hi, context: 7 }" }
      e.yaml: { Hi: "{ text: { text: Hi, context: menu }, context: menu }" }
      f.yaml: { Hi: '{ plural: n, cases: { "1": x, other: o } }' }
      g.yaml: { Note: "{ plural: n, cases: { one: o } }" }
    steps:
      - { check: a.yaml, reports: any }
      - { start: a.yaml, orStatic: any, fails: any }
      - { check: b.yaml, reports: any }
      - { start: b.yaml, orStatic: any, fails: any }
      - { check: c.yaml, reports: any }
      - { start: c.yaml, orStatic: any, fails: any }
      - { check: d.yaml, reports: any }
      - { start: d.yaml, orStatic: any, fails: any }
      - { check: e.yaml, reports: any }
      - { start: e.yaml, orStatic: any, fails: any }
      - { check: f.yaml, reports: any }
      - { start: f.yaml, orStatic: any, fails: any }
      - { check: g.yaml, reports: any }
      - { start: g.yaml, orStatic: any, fails: any }

  - id: outer-spaces
    title: If a pattern or a context with white space at its ends is accepted, the record keeps it
    clauses: [texts.record.shape]
    control: produced
    append:
      telo.yaml: |
        { kind: Ui.Label, metadata: { name: label }, value: [" a\n", " ", { text: "\ta", context: " b " }, { plural: n, cases: { other: " a\n" } }] }
    steps:
      - { start: telo.yaml, mayRefuse: true }
      - invoke: label
        returns: [!some { text: " a\n" }, !some { text: " " }, !some { text: "\ta", context: " b " }, !some { text: { plural: n, cases: { other: " a\n" } } }]
      - { invoke: page, inputs: { title: " a\n" }, returns: !either [*refused, { title: !some { text: " a\n" } }] }
