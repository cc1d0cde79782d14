# Nothing tidies a message on its way: spaces, padding, escapes, combining marks, and empty or equal cases all stay.
format: 1
files:
  ui.yaml: |
    kind: Telo.Library
    metadata: { name: Ui }
    lang: en
    exports: { kinds: [Label] }
    ---
    kind: Telo.Definition
    metadata: { name: Label }
    capability: Telo.Invocable
    schema:
      type: object
      properties:
        value:
          type: object
          properties:
            title: { $ref: "telo://manifest#/$defs/Text" }
            items: { type: array, items: { $ref: "telo://manifest#/$defs/Text" } }
            hint: { $ref: "telo://manifest#/$defs/Message" }
    controllers: [probe:Constant]
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    lang: en
    imports: { Ui: ./ui.yaml }
    ---
    kind: Ui.Label
    metadata: { name: label }
    value:
      title:
        plural: n
        cases: { "=0": "", "=1": "A  Cafe\u0301: ", one: "A  Cafe\u0301: ", other: { plural: m, cases: { other: '\{{ $m }\} ' } } }
      items: ["A  Cafe\u0301: ", { text: '\{{ $m }\} ', context: Top Menu }, { text: { plural: m, cases: { other: '\{{ $m }\} ' } }, context: Top Menu }]
      hint: { plural: m, cases: { other: '\{{ $m }\} ' } }
cases:
  - id: written
    title: Each pattern arrives letter for letter, in a case at any depth, beside a context and at a Message slot
    clauses: [texts.record.shape, texts.message.selection, texts.message.message-slot]
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - invoke: label
        returns:
          title:
            text: &outer
              plural: n
              cases:
                "=0": ""
                "=1": &words "A  Cafe\u0301: "
                one: *words
                other: &inner { plural: m, cases: { other: &padded '\{{ $m }\} ' } }
            context: null
            lang: en
            computed: false
          items:
            - { text: *words, context: null, lang: en, computed: false }
            - { text: *padded, context: Top Menu, lang: en, computed: false }
            - { text: *inner, context: Top Menu, lang: en, computed: false }
          hint: *inner

  - id: forwarded
    title: So it does through a template and a base mapping
    clauses: [texts.record.shape, texts.record.forwarded]
    append:
      ui.yaml: |
        kind: Telo.Definition
        metadata: { name: Mapped }
        extends: Self.Label
        schema: { type: object, properties: { given: { $ref: "telo://manifest#/$defs/Text" } } }
        base: { value: { title: !cel self.given } }
        ---
        kind: Telo.Definition
        metadata: { name: Panel }
        capability: Telo.Invocable
        schema: { type: object, properties: { caption: { $ref: "telo://manifest#/$defs/Text" } } }
        resources: [{ kind: Self.Mapped, metadata: { name: inner }, given: !cel self.caption }]
        invoke: !ref inner
      telo.yaml: |
        { kind: Ui.Panel, metadata: { name: panel }, caption: { plural: m, cases: { other: '\{{ $m }\} ' } } }
    edit: { ui.yaml: { '[Label]': '[Label, Panel]' } }
    steps:
      - start: telo.yaml
      - { invoke: panel, returns: { title: { text: *inner, context: null, lang: en, computed: false } } }

  - id: produced
    title: So does one that an expression produces, at creation or in a call
    clauses: [texts.record.shape, texts.record.computed, contract.texts.evaluated-judged]
    append:
      telo.yaml: |
        kind: Telo.Definition
        metadata: { name: Live }
        capability: Telo.Invocable
        schema:
          type: object
          properties:
            early: { $ref: "telo://manifest#/$defs/Text", x-telo-eval: compile }
            value:
              type: object
              x-telo-context: { type: object, properties: { inputs: { type: object, additionalProperties: true } } }
              properties:
                title: { $ref: "telo://manifest#/$defs/Text" }
                hint: { $ref: "telo://manifest#/$defs/Message" }
        controllers: [probe:Evaluate]
        ---
        kind: Self.Live
        metadata: { name: live }
        early: { plural: n, cases: { one: "Left: ", other: !cel "'{ $n }' + '  Left: '" } }
        value: { title: !cel inputs.title, hint: !cel inputs.hint }
    steps:
      - start: telo.yaml
        recorded:
          live.create: !has
            - !some { early: { text: { plural: n, cases: { one: "Left: ", other: "{ $n }  Left: " } }, context: null, lang: en, computed: true } }
      - invoke: live
        inputs: { title: { text: *outer, context: Top Menu }, hint: *outer }
        returns: { title: { text: *outer, context: Top Menu, lang: en, computed: true }, hint: *outer }
      - invoke: live
        inputs: { title: *words, hint: *padded }
        returns: { title: { text: *words, context: null, lang: en, computed: true }, hint: *padded }

  - id: argument
    title: So does an argument, written at a call of either sort of function or sent by a holder
    clauses: [contract.texts.native-record, contract.texts.body-as-written, contract.texts.holder-record]
    files:
      telo.yaml: |
        { kind: Telo.Application, metadata: { name: App }, lang: en, imports: { Basic: ./kit/basic.yaml } }
        ---
        kind: Telo.Definition
        metadata: { name: Say }
        capability: Telo.Callable
        schema: { type: object, properties: { pick: { type: string } } }
        params: [{ name: text, schema: { $ref: "telo://manifest#/$defs/Text" } }]
        returns: { schema: { type: object, additionalProperties: true } }
        controllers: [probe:Function]
        ---
        kind: Telo.Definition
        metadata: { name: Speaker }
        capability: Telo.Invocable
        schema: { type: object, properties: { verb: { type: string }, target: { x-telo-ref: { kind: Self.Say, use: dependency } } } }
        controllers: [probe:Hold]
        ---
        { kind: Self.Say, metadata: { name: say }, pick: text }
        ---
        kind: Telo.Function
        metadata: { name: plain }
        params: [{ name: text, schema: { $ref: "telo://manifest#/$defs/Text" } }]
        returns: { schema: { anyOf: [{}] } }
        body: !cel "text"
        ---
        { kind: Self.Speaker, metadata: { name: speaker }, verb: call, target: !ref say }
        ---
        kind: Basic.Evaluate
        metadata: { name: page }
        value:
          - !cel "Self.say({'text': '{ $n }  Left: ', 'context': 'Top Menu'})"
          - !cel "Self.say({'plural': 'n', 'cases': {'one': '', 'other': '{ $n }  Left: '}})"
          - !cel "Self.plain({'plural': 'n', 'cases': {'one': '', 'other': '{ $n }  Left: '}})"
    steps:
      - start: telo.yaml
      - invoke: page
        returns:
          - { text: &left "{ $n }  Left: ", context: Top Menu, lang: en, computed: false }
          - { text: &selected { plural: n, cases: { one: "", other: *left } }, context: null, lang: en, computed: false }
          - *selected
      - { invoke: speaker, inputs: { text: *left }, returns: { text: *left, context: null, lang: und, computed: true } }
