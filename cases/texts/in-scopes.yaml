# Texts, catalogs and functions that take a text, declared in a scope.
format: 1
files:
  ui.yaml: |
    kind: Telo.Library
    metadata: { name: Ui }
    lang: en
    exports: { kinds: [Label, Live, Catalog] }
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
            either: { anyOf: [{ $ref: "telo://manifest#/$defs/Text" }, { type: integer }] }
    controllers: [probe:Constant]
    ---
    kind: Telo.Definition
    metadata: { name: Live }
    capability: Telo.Invocable
    schema:
      type: object
      properties:
        value:
          type: object
          x-telo-context: { type: object, properties: { inputs: { type: object, additionalProperties: true } } }
          properties:
            title: { $ref: "telo://manifest#/$defs/Text" }
            either: { anyOf: [{ $ref: "telo://manifest#/$defs/Text" }, { type: integer }] }
    controllers: [probe:Evaluate]
    ---
    { kind: Telo.Definition, metadata: { name: Catalog }, capability: Telo.Provider, schema: { $ref: "telo://manifest#/$defs/TextCatalog" }, controllers: [probe:Constant] }
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    lang: pl
    imports: { Ui: ./ui.yaml, Holding: ./kit/hold.yaml }
cases:
  - id: records
    title: At each entry, a scope's literal stays written and its expression computed, in a union and through a template too
    clauses: [contract.texts.evaluated-literal, texts.record.evaluated, texts.record.computed, texts.union.text-branch, texts.union.expression, texts.record.forwarded, texts.record.template-literal]
    append:
      ui.yaml: |
        kind: Telo.Definition
        metadata: { name: Page }
        capability: Telo.Invocable
        schema: { type: object, properties: { heading: { $ref: "telo://manifest#/$defs/Text" } } }
        resources: [{ kind: Self.Label, metadata: { name: entry }, value: { title: !cel "self.heading", either: Close } }]
        invoke: !ref entry
      telo.yaml: |
        { kind: Holding.HoldScoped, metadata: { name: fixed }, target: label, with: [{ kind: Ui.Label, metadata: { name: label }, value: { title: !cel "variables.word", either: Nie } }] }
        ---
        { kind: Holding.HoldScoped, metadata: { name: later }, target: live, with: [{ kind: Ui.Live, metadata: { name: live }, value: { title: Nie, either: !cel "inputs.it" } }] }
        ---
        { kind: Holding.HoldScoped, metadata: { name: paged }, target: page, with: [{ kind: Ui.Page, metadata: { name: page }, heading: Nie }] }
    edit:
      ui.yaml: { "[Label,": "[Page, Label," }
      telo.yaml: { "imports:": "variables: { word: { type: string, env: WORD, default: Tak } }\nimports:" }
    steps:
      - start: telo.yaml
      - &fixed
        invoke: fixed
        returns: { title: &made { text: Tak, context: null, lang: pl, computed: true }, either: &written { text: Nie, context: null, lang: pl, computed: false } }
      - *fixed
      - { invoke: later, inputs: { it: 4 }, returns: { title: *written, either: 4 } }
      - { invoke: later, inputs: { it: Tak }, returns: { title: *written, either: *made } }
      - &paged { invoke: paged, returns: { title: *written, either: { text: Close, context: null, lang: en, computed: false } } }
      - *paged

  - id: computed-at-entry
    title: A text that a scope's resource computes as it is created is judged, on a later entry too
    clauses: [texts.twin.computed, texts.message.pattern-profile]
    control: records
    env: { WORD: "Tak {" }
    steps:
      - start: telo.yaml
      - &refused { invoke: fixed, fails: { code: any, orAtStart: ERR_MESSAGE_SYNTAX_INVALID } }
      - *refused

  - id: catalog-is-used
    title: A scope's catalog may translate what a library's scope shows, in a field or in a parameter's title
    clauses: [texts.warning.text-unused, texts.schema.are-texts]
    append:
      ui.yaml: |
        kind: Holding.HoldScoped
        metadata: { name: shows }
        with:
          - { kind: Self.Label, metadata: { name: label }, value: { title: Agreed } }
          - { kind: Telo.Function, metadata: { name: same }, params: [{ name: size, schema: { type: integer, title: Size } }], returns: { schema: { type: integer } }, body: !cel "size" }
      telo.yaml: |
        kind: Holding.HoldScoped
        metadata: { name: translates }
        with: [{ kind: Ui.Catalog, metadata: { name: german }, lang: de, texts: [{ text: Agreed, translation: Ja }, { text: Size, translation: Umfang }] }]
    edit: { ui.yaml: { "exports:": "imports: { Holding: ./kit/hold.yaml }\nexports:" } }
    steps:
      - { check: telo.yaml, omits: [MESSAGE_TEXT_UNUSED] }

  - id: catalog-is-unused
    title: Its entry that nothing shows draws the warning
    clauses: [texts.warning.text-unused]
    from: catalog-is-used
    edit: { telo.yaml: { "text: Agreed": "text: Never" } }
    steps:
      - { check: telo.yaml, reports: [{ code: MESSAGE_TEXT_UNUSED, severity: warning }] }

  - id: parameters
    title: A scope's native function gets its holder's text as a record, and a scope's CEL function writes its module's language
    clauses: [contract.texts.holder-record, contract.texts.body-as-written, contract.texts.native-record, contract.texts.argument-values-timing]
    append:
      ui.yaml: |
        kind: Telo.Definition
        metadata: { name: Say }
        capability: Telo.Callable
        schema: { type: object }
        params:
          - { name: text, schema: { $ref: "telo://manifest#/$defs/Text" } }
          - { name: values, optional: true, schema: { type: object, x-telo-text-values-for: /text } }
        returns: { schema: { type: object } }
        controllers: [probe:Function]
      telo.yaml: |
        { kind: Ui.Say, metadata: { name: say } }
        ---
        { kind: Holding.HoldScoped, metadata: { name: native }, verb: call, target: local, with: [{ kind: Ui.Say, metadata: { name: local } }] }
        ---
        kind: Holding.HoldScoped
        metadata: { name: written }
        verb: call
        target: relay
        with:
          - kind: Telo.Function
            metadata: { name: relay }
            params: [{ name: own, schema: { $ref: "telo://manifest#/$defs/Text" } }, { name: given, schema: { type: object } }]
            returns: { schema: { type: array } }
            body: !cel "[dyn(own), dyn(Self.say('Od {$who}', given))]"
    edit: { ui.yaml: { "[Label,": "[Say, Label," } }
    steps:
      - start: telo.yaml
      - &held { invoke: native, inputs: { text: Tak }, returns: !some { text: { text: Tak, context: null, lang: und, computed: true } } }
      - *held
      - &relayed
        invoke: written
        inputs: { own: Nie, given: { who: Ala } }
        returns: [Nie, !some { text: { text: "Od {$who}", context: null, lang: pl, computed: false } }]
      - *relayed

  - id: values-lack-a-name
    title: Computed values that lack a name are refused there before the function runs
    clauses: [contract.texts.argument-values-timing, contract.texts.argument-values]
    control: parameters
    steps:
      - start: telo.yaml
      - *relayed
      - { invoke: written, inputs: { own: Nie, given: {} }, fails: any, recorded: { say.call: [] } }
      - { invoke: native, inputs: { text: "Od {$who}", values: {} }, fails: any, recorded: { local.call: [] } }
