# The kinds are French, and the application is Polish.
format: 1
files:
  ui.yaml: |
    { kind: Telo.Library, metadata: { name: Ui }, lang: fr, exports: { kinds: [Label] } }
    ---
    kind: Telo.Definition
    metadata: { name: Label }
    capability: Telo.Invocable
    schema:
      type: object
      properties:
        title: { $ref: "telo://manifest#/$defs/Text" }
        value: { type: object, x-telo-eval: compile, additionalProperties: { $ref: "telo://manifest#/$defs/Text" } }
    controllers: [probe:Constant]
  telo.yaml: '{ kind: Telo.Application, metadata: { name: App }, lang: pl, imports: { Ui: ./ui.yaml } }'
cases:
  - id: at-the-root
    title: A kind's root may lead to its texts by a composition, a branch, a pointer, a pattern or its other properties
    clauses: [texts.record.shape, texts.union.text-branch]
    append:
      telo.yaml: |
        kind: Telo.Definition
        metadata: { name: Composed }
        capability: Telo.Invocable
        schema: { type: object, allOf: [{ properties: { value: { $ref: "telo://manifest#/$defs/Text" } } }] }
        controllers: [probe:Constant]
        ---
        { kind: Self.Composed, metadata: { name: composed }, value: Tak }
        ---
        kind: Telo.Definition
        metadata: { name: Branched }
        capability: Telo.Invocable
        schema: { type: object, oneOf: [{ required: [id] }, { required: [value], properties: { value: { $ref: "telo://manifest#/$defs/Text" } } }] }
        controllers: [probe:Constant]
        ---
        { kind: Self.Branched, metadata: { name: branched }, value: Tak }
        ---
        kind: Telo.Definition
        metadata: { name: Pointed }
        capability: Telo.Invocable
        schema: { type: object, allOf: [{ $ref: "#/$defs/Own" }], $defs: { Own: { properties: { value: { allOf: [{ $ref: "telo://manifest#/$defs/Text" }], description: Shown. } } } } }
        controllers: [probe:Constant]
        ---
        { kind: Self.Pointed, metadata: { name: pointed }, value: Tak }
        ---
        kind: Telo.Definition
        metadata: { name: Patterned }
        capability: Telo.Invocable
        schema: { type: object, patternProperties: { "^val": { $ref: "telo://manifest#/$defs/Text" } } }
        controllers: [probe:Constant]
        ---
        { kind: Self.Patterned, metadata: { name: patterned }, value: Tak }
        ---
        kind: Telo.Definition
        metadata: { name: Open }
        capability: Telo.Invocable
        schema: { type: object, properties: { kind: {}, metadata: {} }, additionalProperties: { $ref: "telo://manifest#/$defs/Text" } }
        controllers: [probe:Constant]
        ---
        { kind: Self.Open, metadata: { name: open }, value: Tak }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: composed, returns: &written { text: Tak, context: null, lang: pl, computed: false } }
      - { invoke: branched, returns: *written }
      - { invoke: pointed, returns: *written }
      - { invoke: patterned, returns: *written }
      - { invoke: open, returns: *written }

  - id: names-and-aliases
    title: A text may be named like a keyword or a member of a document, and a YAML alias of it is no text elsewhere
    clauses: [texts.record.shape, texts.message.message-slot]
    append:
      telo.yaml: |
        kind: Telo.Definition
        metadata: { name: Page }
        capability: Telo.Invocable
        schema:
          type: object
          properties:
            value:
              type: object
              properties:
                default: { $ref: "#/$defs/Words" }
                enum: { $ref: "#/$defs/Words" }
                examples: { type: array, items: { $ref: "#/$defs/Words" } }
                properties: { $ref: "#/$defs/Words" }
                metadata: { type: object, properties: { description: { $ref: "#/$defs/Words" } } }
                constructor: { $ref: "#/$defs/Words" }
                maybe: { type: [array, "null"], items: { $ref: "#/$defs/Words" } }
                hints: { type: array, items: { $ref: "telo://manifest#/$defs/Message" } }
          $defs: { Words: { $ref: "telo://manifest#/$defs/Text" } }
        controllers: [probe:Constant]
        ---
        kind: Self.Page
        metadata: { name: page }
        value: { default: Tak, enum: Tak, examples: &list [Tak], properties: Tak, metadata: { description: Tak }, constructor: Tak, maybe: *list, hints: *list, raw: *list }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - invoke: page
        returns:
          default: *written
          enum: *written
          examples: [*written]
          properties: *written
          metadata: { description: *written }
          constructor: *written
          maybe: [*written]
          hints: [Tak]
          raw: [Tak]

  - id: older-keywords
    title: A kind that is accepted with a tuple and `definitions` has a text behind the pointer, and none at the tuple's plain strings
    clauses: [texts.record.shape, contract.texts.evaluated-sites]
    control: names-and-aliases
    append:
      telo.yaml: |
        kind: Telo.Definition
        metadata: { name: Row }
        capability: Telo.Invocable
        schema:
          type: object
          properties:
            title: { $ref: "#/definitions/Words" }
            value:
              type: array
              x-telo-eval: runtime
              items: [{ type: string }, { $ref: "#/definitions/Words" }, { type: string }]
              additionalItems: { $ref: "#/definitions/Words" }
          definitions: { Words: { $ref: "telo://manifest#/$defs/Text" } }
        controllers: [probe:Evaluate]
        ---
        { kind: Self.Row, metadata: { name: row }, title: Tak, value: ["}", Tak, "}", Tak] }
        ---
        { kind: Self.Row, metadata: { name: made }, value: !cel "['}', 'Tak', '}', 'Tak']" }
    steps:
      - { start: telo.yaml, mayRefuse: true, recorded: { row.create: !has [!some { title: *written }] } }
      - { invoke: row, returns: ["}", &kept !either [*written, Tak], "}", *kept] }
      - { invoke: made, returns: ["}", &made !either [&computed { text: Tak, context: null, lang: pl, computed: true }, Tak], "}", *made] }

  - id: in-a-tuple
    title: A tuple has a text at each position that types one, and in its further items
    clauses: [texts.record.shape, contract.texts.evaluated-sites, contract.forms.dialect]
    from: older-keywords
    steps:
      - start: telo.yaml
      - { invoke: row, returns: ["}", *written, "}", *written] }
      - { invoke: made, returns: ["}", *computed, "}", *computed] }

  - id: derived-kinds
    title: A child with its own controller inherits a text, one may redeclare it as a string, and one with a mapping has none of its parent's
    clauses: [texts.record.shape, texts.record.forwarded]
    append:
      telo.yaml: |
        { kind: Telo.Definition, metadata: { name: Own }, extends: Ui.Label, schema: { type: object }, controllers: [probe:Echo] }
        ---
        { kind: Telo.Definition, metadata: { name: Plain }, extends: Ui.Label, schema: { type: object, properties: { title: { type: string } } }, controllers: [probe:Constant] }
        ---
        kind: Telo.Definition
        metadata: { name: Mapped }
        extends: Ui.Label
        schema: { type: object, properties: { title: { type: string }, word: { type: string } } }
        base: { value: { top: !cel self.word } }
        ---
        { kind: Self.Own, metadata: { name: own }, title: Tak }
        ---
        { kind: Self.Plain, metadata: { name: plain }, title: "}", value: { top: Tak } }
        ---
        { kind: Self.Mapped, metadata: { name: mapped }, title: "}", word: Tak }
    steps:
      - check: telo.yaml
      - { start: telo.yaml, recorded: { own.create: !has [!some { title: *written }], plain.create: !has [!some { title: "}" }] } }
      - { invoke: plain, returns: { top: *written } }
      - { invoke: mapped, returns: { top: *written } }

  - id: in-a-provider
    title: A provider's field is computed only where an expression stands, and a forward into one computes nothing
    clauses: [texts.record.computed, texts.record.forwarded, texts.record.template-literal]
    edit: { ui.yaml: { "[Label]": "[Source, Mapped]" } }
    append:
      ui.yaml: |
        kind: Telo.Definition
        metadata: { name: Source }
        capability: Telo.Provider
        schema: { type: object, properties: { value: { type: array, x-telo-eval: compile, items: { $ref: "telo://manifest#/$defs/Text" } } } }
        controllers: [probe:Constant]
        ---
        kind: Telo.Definition
        metadata: { name: Mapped }
        extends: Self.Source
        schema: { type: object, properties: { word: { type: string } } }
        base: { value: [!cel self.word, Tak] }
      telo.yaml: |
        { kind: Ui.Source, metadata: { name: source }, value: [Tak, !cel "'T' + 'ak'", !interpolate "T${{ 'ak' }}"] }
        ---
        { kind: Ui.Mapped, metadata: { name: mapped }, word: Tak }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { provide: source, returns: [*written, *computed, *computed] }
      - { provide: mapped, returns: [*written, &french { text: Tak, context: null, lang: fr, computed: false }] }

  - id: crossed-forwards
    title: A text's writer follows the path that is forwarded, not the name of its field, in each entry that takes it
    clauses: [texts.record.forwarded, texts.record.template-literal, texts.record.computed]
    edit: { ui.yaml: { "[Label]": "[Panel]" } }
    append:
      ui.yaml: |
        kind: Telo.Definition
        metadata: { name: Panel }
        capability: Telo.Invocable
        schema: { type: object, properties: { title: { type: string }, value: { type: object, x-telo-eval: compile, additionalProperties: true } } }
        resources:
          - { kind: Self.Label, metadata: { name: first }, title: Tak, value: { a: !cel self.value.b, b: !cel self.value.a, c: Tak, d: !cel self.title } }
          - { kind: Self.Label, metadata: { name: second }, title: !cel self.title, value: { a: !cel self.title, b: !cel self.value.deep.a.b } }
        invoke: !ref first
      telo.yaml: |
        kind: Ui.Panel
        metadata: { name: panel }
        title: Tak
        value: { a: Tak, b: !interpolate "T${{ 'ak' }}", c: !cel "'Nie'", deep: { a: { b: Tak } } }
    steps:
      - start: telo.yaml
        recorded: { "*.create": !has [!some { title: *french }, !some { title: *written, value: { a: *written, b: *written } }] }
      - { invoke: panel, returns: { a: *computed, b: *written, c: *french, d: *written } }

  - id: handed-to-a-library
    title: A resource keeps its writer's language when it is handed to a template or a library, by name or inline
    clauses: [texts.record.writer-language]
    files:
      pages.yaml: |
        kind: Telo.Library
        metadata: { name: Pages }
        lang: ja
        imports: { Ui: ./ui.yaml, Holding: ./kit/hold.yaml }
        resources: { label: { kind: Ui.Label, description: What is shown. } }
        exports: { kinds: [Frame], resources: [holder] }
        ---
        { kind: Holding.Hold, metadata: { name: holder }, target: !ref label }
        ---
        kind: Telo.Definition
        metadata: { name: Frame }
        capability: Telo.Invocable
        schema: { type: object, properties: { inner: { x-telo-ref: { kind: Ui.Label, use: call } } } }
        resources: [{ kind: Holding.Hold, metadata: { name: relay }, target: !cel self.inner }]
        invoke: !ref relay
    edit: { telo.yaml: { "./ui.yaml": "./ui.yaml, Pages: { source: ./pages.yaml, resources: { label: !ref label } }" } }
    append:
      telo.yaml: |
        { kind: Ui.Label, metadata: { name: label }, value: { a: Tak, b: !cel "'Tak'" } }
        ---
        { kind: Pages.Frame, metadata: { name: framed }, inner: { kind: Ui.Label, value: { a: Tak, b: !cel "'Tak'" } } }
    steps:
      - start: telo.yaml
      - { invoke: label, returns: { a: *written, b: *computed } }
      - { invoke: framed, returns: { a: *written, b: *computed } }

  - id: re-exported
    title: A literal of a template or a mapping is not in the language of a library that only passes the kind on
    clauses: [texts.record.template-literal, texts.record.forwarded]
    control: crossed-forwards
    files:
      site.yaml: '{ kind: Telo.Library, metadata: { name: Site }, lang: ja, imports: { Ui: ./ui.yaml }, exports: { kinds: [Ui.Panel, Ui.Sign] } }'
    edit: { ui.yaml: { "[Panel]": "[Panel, Sign]" }, telo.yaml: { ./ui.yaml: ./site.yaml } }
    append:
      ui.yaml: '{ kind: Telo.Definition, metadata: { name: Sign }, extends: Self.Label, schema: { type: object }, base: { value: { a: Tak } } }'
      telo.yaml: '{ kind: Ui.Sign, metadata: { name: sign } }'
    steps:
      - { start: telo.yaml, mayRefuse: true }
      - { invoke: panel, returns: { a: *computed, b: *written, c: *french, d: *written } }
      - { invoke: sign, returns: { a: *french } }

  - id: neighbouring-keys
    title: An expression makes no other text computed, although that one's key begins like its own or spells a path
    clauses: [texts.record.computed, texts.record.shape]
    append:
      telo.yaml: |
        kind: Telo.Definition
        metadata: { name: Page }
        capability: Telo.Invocable
        schema:
          type: object
          properties:
            value:
              type: object
              x-telo-eval: compile
              properties:
                box: { type: object, additionalProperties: { $ref: "telo://manifest#/$defs/Text" } }
                list: { type: array, items: { $ref: "telo://manifest#/$defs/Text" } }
              additionalProperties: { $ref: "telo://manifest#/$defs/Text" }
        controllers: [probe:Constant]
        ---
        kind: Self.Page
        metadata: { name: page }
        value:
          a: !cel "'Tak'"
          ab: Tak
          c: Tak
          cd: !cel "'Tak'"
          box: { e: !cel "'Tak'", f: Tak }
          box.e: Tak
          box/e: Tak
          box.f: !cel "'Tak'"
          g~1: !cel "'Tak'"
          "0": Tak
          empty: !cel "''"
          list: [Tak, !cel "'Tak'", Tak, Tak, Tak, Tak, Tak, Tak, Tak, Tak, Tak]
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - invoke: page
        returns:
          a: *computed
          ab: *written
          c: *written
          cd: *computed
          box: { e: *computed, f: *written }
          box.e: *written
          box/e: *written
          box.f: *computed
          g~1: *computed
          "0": *written
          empty: { text: "", context: null, lang: pl, computed: true }
          list: [*written, *computed, *written, *written, *written, *written, *written, *written, *written, *written, *written]

  - id: forwards-and-neighbours
    title: A forward takes no neighbour with it, an empty text is its consumer's, and a forwarded context leaves the words to the library
    clauses: [texts.record.forwarded, texts.record.template-literal, texts.record.computed]
    edit: { ui.yaml: { "[Label]": "[Panel, Sign]" } }
    append:
      ui.yaml: |
        kind: Telo.Definition
        metadata: { name: Panel }
        capability: Telo.Invocable
        schema: { type: object, properties: { word: { type: string, x-telo-eval: compile }, words: { type: string }, none: { type: string } } }
        resources:
          - kind: Self.Label
            metadata: { name: label }
            value: { a: !cel self.word, ab: Tak, c: Tak, cd: !cel self.words, e: !cel self.none, f: { text: Tak, context: !cel self.words } }
        invoke: !ref label
        ---
        kind: Telo.Definition
        metadata: { name: Sign }
        extends: Self.Label
        schema: { type: object, properties: { word: { type: string, x-telo-eval: compile }, words: { type: string }, none: { type: string } } }
        base:
          value: { a: !cel self.word, ab: Tak, c: Tak, cd: !cel self.words, e: !cel self.none, f: { text: Tak, context: !cel self.words } }
      telo.yaml: |
        { kind: Ui.Panel, metadata: { name: panel }, word: !cel "'Tak'", words: Tak, none: "" }
        ---
        { kind: Ui.Sign, metadata: { name: sign }, word: !cel "'Tak'", words: Tak, none: "" }
        ---
        { kind: Ui.Panel, metadata: { name: second }, word: Tak, words: Tak, none: "" }
    steps:
      - start: telo.yaml
      - invoke: panel
        returns: &neighbours
          a: *computed
          ab: *french
          c: *french
          cd: *written
          e: { text: "", context: null, lang: pl, computed: false }
          f: { text: Tak, context: Tak, lang: fr, computed: false }
      - { invoke: sign, returns: *neighbours }
      - { invoke: second, returns: !some { a: *written } }

  - id: forward-of-nothing
    title: If a forward of a field that was left out is accepted, it makes no record
    clauses: [texts.record.forwarded, texts.record.shape]
    control: forwards-and-neighbours
    append: { telo.yaml: '{ kind: Ui.Panel, metadata: { name: third }, word: Tak, words: Tak }' }
    steps:
      - { start: telo.yaml, mayRefuse: true }
      - { invoke: third, returns: !some { a: *written, e: !either [!absent "", null] } }

  - id: declared-inside-a-body
    title: What an inline or a scoped declaration writes inside a template is the library's, and what it forwards is not
    clauses: [texts.record.template-literal, texts.record.forwarded, texts.record.computed]
    edit: { ui.yaml: { "exports: { kinds: [Label] }": "imports: { Holding: ./kit/hold.yaml }, exports: { kinds: [Inline, Scoped] }" } }
    append:
      ui.yaml: |
        kind: Telo.Definition
        metadata: { name: Inline }
        capability: Telo.Invocable
        schema: { type: object, properties: { word: { type: string } } }
        resources:
          - { kind: Holding.Hold, metadata: { name: holder }, target: { kind: Self.Label, value: { a: Tak, b: !cel "'Tak'", c: !cel self.word } } }
        invoke: !ref holder
        ---
        kind: Telo.Definition
        metadata: { name: Scoped }
        capability: Telo.Invocable
        schema: { type: object, properties: { word: { type: string } } }
        resources:
          - kind: Holding.HoldScoped
            metadata: { name: holder }
            target: local
            with: [{ kind: Self.Label, metadata: { name: local }, value: { a: Tak, b: !cel "'Tak'", c: !cel self.word } }]
        invoke: !ref holder
      telo.yaml: |
        { kind: Ui.Inline, metadata: { name: inline }, word: Tak }
        ---
        { kind: Ui.Scoped, metadata: { name: scoped }, word: Tak }
    steps:
      - start: telo.yaml
      - { invoke: inline, returns: &inside { a: *french, b: &madeInFrench { text: Tak, context: null, lang: fr, computed: true }, c: *written } }
      - { invoke: scoped, returns: *inside }
      - { invoke: scoped, returns: *inside }

  # The holder calls its target at `init`, so a runtime that takes the declaration for data fails the start.
  - id: declared-inside-a-mapping
    title: If a mapping may declare a resource inline, its texts are the library's
    clauses: [texts.record.template-literal, texts.record.computed]
    control: declared-inside-a-body
    edit: { ui.yaml: { "[Inline, Scoped]": "[Inline, Scoped, Mapped]" } }
    append:
      ui.yaml: |
        kind: Telo.Definition
        metadata: { name: Mapped }
        extends: Holding.Hold
        schema: { type: object }
        base: { atInit: true, target: { kind: Self.Label, value: { a: Tak, b: !cel "'Tak'" } } }
      telo.yaml: '{ kind: Ui.Mapped, metadata: { name: mapped } }'
    steps:
      - { start: telo.yaml, mayRefuse: true }
      - { invoke: mapped, returns: { a: *french, b: *madeInFrench } }

  - id: declared-inside-a-step
    title: A text of a step's inline resource is in the language of the library that wrote the step
    clauses: [texts.record.writer-language, texts.record.template-literal]
    edit: { ui.yaml: { "exports: { kinds: [Label] }": "imports: { Flow: ./kit/steps.yaml }, exports: { kinds: [Wizard] }" } }
    append:
      ui.yaml: |
        kind: Telo.Definition
        metadata: { name: Wizard }
        capability: Telo.Invocable
        schema: { type: object }
        resources:
          - kind: Flow.Steps
            metadata: { name: flow }
            steps: [{ name: first, invoke: { kind: Self.Label, value: { a: Tak } } }]
        invoke: !ref flow
      telo.yaml: '{ kind: Ui.Wizard, metadata: { name: wizard } }'
    steps:
      - start: telo.yaml
      - { invoke: wizard, returns: { first: !some { result: { a: *french } } } }

  - id: namesake-kinds
    title: Kinds of one name in three modules each have their own texts
    clauses: [texts.record.shape, texts.record.writer-language]
    files:
      plain.yaml: |
        { kind: Telo.Library, metadata: { name: Plain }, lang: ja, exports: { kinds: [Label] } }
        ---
        kind: Telo.Definition
        metadata: { name: Label }
        capability: Telo.Invocable
        schema: { type: object, properties: { value: { $ref: "#/$defs/Words" } }, $defs: { Words: { type: string } } }
        controllers: [probe:Constant]
    edit: { telo.yaml: { ./ui.yaml: "./ui.yaml, Plain: ./plain.yaml" } }
    append:
      telo.yaml: |
        kind: Telo.Definition
        metadata: { name: Label }
        capability: Telo.Invocable
        schema: { type: object, properties: { value: { $ref: "#/$defs/Words" } }, $defs: { Words: { $ref: "telo://manifest#/$defs/Text" } } }
        controllers: [probe:Constant]
        ---
        { kind: Plain.Label, metadata: { name: plain }, value: "}" }
        ---
        { kind: Self.Label, metadata: { name: own }, value: Tak }
        ---
        { kind: Ui.Label, metadata: { name: label }, value: { a: Tak } }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: plain, returns: "}" }
      - { invoke: own, returns: *written }
      - { invoke: label, returns: { a: *written } }

  - id: namesake-modules
    title: If two libraries may have one name, each writes in its own language
    clauses: [texts.record.writer-language]
    control: namesake-kinds
    files:
      first.yaml: |
        { kind: Telo.Library, metadata: { name: Pages }, lang: fr, imports: { Ui: ./ui.yaml } }
        ---
        { kind: Ui.Label, metadata: { name: page }, title: Tak }
      second.yaml: |
        { kind: Telo.Library, metadata: { name: Pages }, lang: pl, imports: { Ui: ./ui.yaml } }
        ---
        { kind: Ui.Label, metadata: { name: page }, title: Tak }
    edit: { telo.yaml: { ./plain.yaml: "./plain.yaml, First: ./first.yaml, Second: ./second.yaml" } }
    steps:
      - { start: telo.yaml, mayRefuse: true, recorded: { page.create: !has [!some { title: *french }, !some { title: *written }] } }
