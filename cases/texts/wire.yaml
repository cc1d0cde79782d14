format: 1
requires: [texts]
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
    schema: { type: object, properties: { value: { $ref: "telo://manifest#/$defs/TextRecord" } } }
    controllers: [probe:Constant]
    ---
    kind: Self.Label
    metadata: { name: label }
    value: { text: Tak, context: menu, lang: pl, computed: false }
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Pages: ./pages.yaml, Holding: ./kit/hold.yaml }
    ---
    { kind: Holding.Hold, metadata: { name: page }, target: !ref Pages.label }
cases:
  - id: record
    title: A record at a TextRecord slot keeps its own language and is not wrapped
    clauses: [texts.wire.closed-record, texts.wire.already-judged]
    steps:
      - check: pages.yaml
      - start: telo.yaml
      - { invoke: page, returns: { text: Tak, context: menu, lang: pl, computed: false } }

  - id: nested-selection
    title: A record holds selections within selections
    clauses: [texts.wire.closed-record]
    edit: { pages.yaml: { Tak: '{ plural: n, cases: { "=0": "", other: { plural: m, cases: { few: f, other: o } } } }' } }
    steps:
      - check: pages.yaml
      - start: telo.yaml
      - { invoke: page, returns: !some { text: { plural: n, cases: { "=0": "", other: { plural: m, cases: { few: f, other: o } } } } } }

  - id: pattern-not-judged
    title: A record's pattern is not parsed again
    clauses: [texts.wire.already-judged]
    edit: { pages.yaml: { Tak: '"Tak {"' } }
    steps:
      - check: pages.yaml
      - start: telo.yaml
      - { invoke: page, returns: { text: "Tak {", context: menu, lang: pl, computed: false } }

  - id: selection-not-judged
    title: A record's selection is held to no language, and needs none of its module
    clauses: [texts.wire.already-judged]
    edit: { pages.yaml: { Tak: '{ plural: n, cases: { two: t, other: o } }', "lang: en\n": '' } }
    steps:
      - check: pages.yaml
      - start: telo.yaml
      - invoke: page
        returns: { text: { plural: n, cases: { two: t, other: o } }, context: menu, lang: pl, computed: false }

  - id: computed-flag-kept
    title: An expression that hands a record on does not mark it as computed
    clauses: [texts.wire.already-judged]
    edit:
      pages.yaml:
        'value: { text: Tak, context: menu, lang: pl, computed: false }': 'value: !cel "inputs.text"'
        'TextRecord"': 'TextRecord", x-telo-context: { type: object, properties: { inputs: { type: object, additionalProperties: true } } }'
        'probe:Constant': 'probe:Evaluate'
    steps:
      - check: pages.yaml
      - start: telo.yaml
      - invoke: page
        inputs: { text: { text: Tak, context: menu, lang: pl, computed: false } }
        returns: { text: Tak, context: menu, lang: pl, computed: false }

  - id: member-missing
    title: A record has its context, even if that is null
    clauses: [texts.wire.closed-record]
    control: record
    edit: { pages.yaml: { 'context: menu, ': '' } }
    steps:
      - { check: pages.yaml, reports: any }
      - { start: telo.yaml, orStatic: any, fails: any }

  - id: member-too-many
    title: A record has no fifth member
    clauses: [texts.wire.closed-record]
    control: record
    edit: { pages.yaml: { 'computed: false': 'computed: false, values: {}' } }
    steps:
      - { check: pages.yaml, reports: any }
      - { start: telo.yaml, orStatic: any, fails: any }

  - id: bare-string
    title: A string is not a record
    clauses: [texts.wire.closed-record]
    control: record
    edit: { pages.yaml: { '{ text: Tak, context: menu, lang: pl, computed: false }': Tak } }
    steps:
      - { check: pages.yaml, reports: any }
      - { start: telo.yaml, orStatic: any, fails: any }

  - id: as-an-output
    title: The record that a controller received satisfies an output typed as a record
    clauses: [texts.wire.closed-record]
    edit:
      pages.yaml:
        defs/TextRecord: defs/Text
        '{ text: Tak, context: menu, lang: pl, computed: false }': Hello
        'controllers:': "outputType: { type: object, allOf: [{ $ref: \"telo://manifest#/$defs/TextRecord\" }] }\ncontrollers:"
    steps:
      - check: pages.yaml
      - start: telo.yaml
      - { invoke: page, returns: { text: Hello, context: null, lang: en, computed: false } }

  - id: as-json
    title: Written as JSON, that record keeps its null and its false
    clauses: [texts.record.shape, texts.wire.closed-record]
    from: as-an-output
    steps:
      - start: telo.yaml
      - { invoke: page, json: '{"text": "Hello", "context": null, "lang": "en", "computed": false}' }

  - id: output-is-not-a-record
    title: An output that is a text with a context, and no record, is refused
    clauses: [texts.wire.closed-record]
    control: as-an-output
    edit:
      pages.yaml:
        '{ $ref: "telo://manifest#/$defs/Text" }': '{ type: object }'
        Hello: '{ text: Hello, context: menu }'
    steps:
      - start: telo.yaml
      - { invoke: page, fails: { code: any, cause: ERR_OUTPUT_INVALID } }

  - id: every-member
    title: A record in a result has all four members, each of its type, and is not judged as a text
    clauses: [texts.wire.closed-record, texts.wire.already-judged]
    control: as-an-output
    edit: { pages.yaml: { 'probe:Constant': 'probe:Echo' } }
    steps:
      - start: telo.yaml
      - invoke: page
        inputs: &record { text: { plural: n, cases: { two: "{", other: o } }, context: null, lang: und, computed: true }
        returns: *record
      - invoke: page
        inputs: &nested
          text: { plural: n, cases: { "=0": "", one: { plural: m, cases: { other: a } }, other: { plural: m, cases: { "=12": b, other: { plural: k, cases: { other: c } } } } } }
          context: Main Menu
          lang: zh-Hant-TW
          computed: false
        returns: *nested
      - { invoke: page, inputs: &empty { text: "", context: null, lang: en, computed: false }, returns: *empty }
      - { invoke: page, inputs: { context: null, lang: en, computed: false }, fails: &refused { code: any, cause: ERR_OUTPUT_INVALID } }
      - { invoke: page, inputs: { text: Hi, context: null, computed: false }, fails: *refused }
      - { invoke: page, inputs: { text: Hi, context: null, lang: en }, fails: *refused }
      - { invoke: page, inputs: { text: 7, context: null, lang: en, computed: false }, fails: *refused }
      - { invoke: page, inputs: { text: Hi, context: 7, lang: en, computed: false }, fails: *refused }
      - { invoke: page, inputs: { text: Hi, context: null, lang: null, computed: false }, fails: *refused }
      - { invoke: page, inputs: { text: Hi, context: null, lang: en, computed: "no" }, fails: *refused }
      - { invoke: page, inputs: { text: { text: Hi, context: menu }, context: null, lang: en, computed: false }, fails: *refused }
      - { invoke: page, inputs: { text: *empty, context: null, lang: en, computed: false }, fails: *refused }
      - { invoke: page, inputs: { text: null, context: null, lang: en, computed: false }, fails: *refused }
      - { invoke: page, inputs: { text: Hi, context: null, lang: en, computed: false, values: {} }, fails: *refused }
      - { invoke: page, inputs: { text: Hi, lang: en, computed: false }, fails: *refused }
      - { invoke: page, inputs: { text: { plural: n }, context: null, lang: en, computed: false }, fails: *refused }

  - id: case-is-no-message
    title: The cases of a record's selection are held to the shape of a message
    clauses: [texts.wire.closed-record, texts.message.selection-shape]
    control: as-an-output
    from: every-member
    steps:
      - start: telo.yaml
      - invoke: page
        inputs: { text: { plural: n, cases: { other: { text: Hi, context: menu } } }, context: null, lang: en, computed: false }
        fails: *refused

  - id: handed-on
    title: A record is left as it is beside a text, when it is forwarded, computed at creation or passed to a function, and is shown by none
    clauses: [texts.wire.already-judged, texts.warning.text-unused]
    files:
      pages.yaml: |
        { kind: Telo.Library, metadata: { name: Pages }, lang: en, exports: { kinds: [Catalog], resources: [label] } }
        ---
        kind: Telo.Definition
        metadata: { name: Catalog }
        capability: Telo.Provider
        schema: { $ref: "telo://manifest#/$defs/TextCatalog" }
        controllers: [probe:Constant]
        ---
        kind: Telo.Definition
        metadata: { name: Label }
        capability: Telo.Invocable
        schema:
          type: object
          properties:
            value:
              type: object
              x-telo-eval: compile
              properties:
                title: { $ref: "telo://manifest#/$defs/Text" }
                all: { type: array, items: { $ref: "telo://manifest#/$defs/TextRecord" } }
                either: { anyOf: [{ $ref: "telo://manifest#/$defs/Text" }, { $ref: "telo://manifest#/$defs/TextRecord" }] }
        controllers: [probe:Constant]
        ---
        kind: Telo.Function
        metadata: { name: same }
        params: [{ name: record, schema: { $ref: "telo://manifest#/$defs/TextRecord" } }]
        returns: { schema: { $ref: "telo://manifest#/$defs/TextRecord" } }
        body: !cel record
        ---
        kind: Telo.Definition
        metadata: { name: Frame }
        capability: Telo.Invocable
        schema: { type: object, properties: { given: { $ref: "telo://manifest#/$defs/TextRecord" } } }
        resources:
          - kind: Self.Label
            metadata: { name: inner }
            value:
              title: Hi
              either: { text: Tak, context: null, lang: pl, computed: false }
              all:
                - !cel self.given
                - { text: Tak, context: null, lang: pl, computed: true }
                - { text: !cel "'Tak {'", context: null, lang: pl, computed: false }
                - !cel "Self.same(dyn({'text': 'Tak', 'context': null, 'lang': 'pl', 'computed': false}))"
        invoke: !ref inner
        ---
        { kind: Self.Frame, metadata: { name: label }, given: { text: Tak, context: null, lang: und, computed: false } }
    append:
      telo.yaml: '{ kind: Pages.Catalog, metadata: { name: english }, lang: en, texts: [{ text: Tak, translation: "Yes" }] }'
    steps:
      - check: pages.yaml
      - { check: telo.yaml, reports: [{ code: MESSAGE_TEXT_UNUSED, severity: warning }] }
      - start: telo.yaml
      - invoke: page
        returns:
          title: { text: Hi, context: null, lang: en, computed: false }
          either: &polish { text: Tak, context: null, lang: pl, computed: false }
          all:
            - { text: Tak, context: null, lang: und, computed: false }
            - { text: Tak, context: null, lang: pl, computed: true }
            - { text: "Tak {", context: null, lang: pl, computed: false }
            - *polish
