format: 1
files:
  words.yaml: |
    kind: Telo.Library
    metadata: { name: Words }
    lang: fr
    exports: { resources: [say] }
    ---
    kind: Telo.Definition
    metadata: { name: Say }
    capability: Telo.Callable
    schema: { type: object, properties: { pick: { type: string } } }
    params:
      - { name: text, schema: { $ref: "telo://manifest#/$defs/Text" } }
      - { name: values, optional: true, schema: { type: object, x-telo-text-values-for: /text } }
    returns: { schema: { type: object } }
    controllers: [probe:Function]
    ---
    { kind: Self.Say, metadata: { name: say }, pick: text }
  pages.yaml: |
    kind: Telo.Library
    metadata: { name: Pages }
    lang: pl
    imports: { Words: ./words.yaml }
    exports: { resources: [label] }
    ---
    kind: Telo.Definition
    metadata: { name: Caller }
    capability: Telo.Invocable
    schema:
      type: object
      properties:
        catch: { type: boolean }
        value: { x-telo-context: { type: object, properties: { inputs: { type: object, additionalProperties: true } } } }
    controllers: [probe:Evaluate]
    ---
    kind: Self.Caller
    metadata: { name: label }
    catch: true
    value: !cel "Words.say('Hej {$who}', {'who': 'Ann'})"
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    lang: ar
    imports: { Pages: ./pages.yaml, Holding: ./kit/hold.yaml }
    ---
    { kind: Holding.Hold, metadata: { name: page }, target: !ref Pages.label }
cases:
  - id: literal-values
    title: Literal values cover the text, and reach the function
    clauses: [texts.values.pointer, contract.texts.argument-values]
    steps:
      - check: words.yaml
      - check: pages.yaml
      - start: telo.yaml
      - invoke: page
        returns: { text: "Hej {$who}", context: null, lang: pl, computed: false }
        recorded: { say.call: [!some { values: { who: Ann } }] }

  - id: literal-values-lack-a-name
    title: Literal values that lack a name are refused when the call is bound
    clauses: [texts.values.every-name-bound, texts.values.when-checked, contract.texts.argument-values-timing]
    control: literal-values
    edit: { pages.yaml: { "'who':": "'whom':" } }
    steps:
      - { check: pages.yaml, reports: [MESSAGE_PLACEHOLDER_UNBOUND] }
      - { start: telo.yaml, orStatic: MESSAGE_PLACEHOLDER_UNBOUND, fails: ERR_MESSAGE_PLACEHOLDER_UNBOUND }

  - id: values-omitted
    title: Omitted values count as an empty map
    clauses: [contract.texts.argument-values]
    control: literal-values
    edit: { pages.yaml: { ", {'who': 'Ann'}": '' } }
    steps:
      - { check: pages.yaml, reports: [MESSAGE_PLACEHOLDER_UNBOUND] }
      - { start: telo.yaml, orStatic: MESSAGE_PLACEHOLDER_UNBOUND, fails: ERR_MESSAGE_PLACEHOLDER_UNBOUND }

  - id: literal-value-is-a-boolean
    title: A literal boolean is refused when the call is bound
    clauses: [texts.values.string-or-number, contract.texts.argument-values-timing]
    control: literal-values
    edit: { pages.yaml: { "'Ann'": 'true' } }
    steps:
      - { check: pages.yaml, reports: [MESSAGE_PLACEHOLDER_VALUE_UNSUPPORTED] }
      - { start: telo.yaml, orStatic: MESSAGE_PLACEHOLDER_VALUE_UNSUPPORTED, fails: ERR_MESSAGE_PLACEHOLDER_VALUE_UNSUPPORTED }

  - id: literal-value-is-null
    title: So is a literal null
    clauses: [texts.values.string-or-number, contract.texts.argument-values-timing]
    control: literal-values
    edit: { pages.yaml: { "'Ann'": 'null' } }
    steps:
      - { check: pages.yaml, reports: [MESSAGE_PLACEHOLDER_VALUE_UNSUPPORTED] }
      - { start: telo.yaml, orStatic: MESSAGE_PLACEHOLDER_VALUE_UNSUPPORTED, fails: ERR_MESSAGE_PLACEHOLDER_VALUE_UNSUPPORTED }

  - id: literal-value-is-a-list
    title: So is a literal list
    clauses: [texts.values.string-or-number, contract.texts.argument-values-timing]
    control: literal-values
    edit: { pages.yaml: { "'Ann'": "['Ann']" } }
    steps:
      - { check: pages.yaml, reports: [MESSAGE_PLACEHOLDER_VALUE_UNSUPPORTED] }
      - { start: telo.yaml, orStatic: MESSAGE_PLACEHOLDER_VALUE_UNSUPPORTED, fails: ERR_MESSAGE_PLACEHOLDER_VALUE_UNSUPPORTED }

  - id: negative-selector
    title: A negative double is a number
    clauses: [texts.values.string-or-number, contract.texts.argument-values]
    edit:
      pages.yaml:
        "'Hej {$who}', {'who': 'Ann'}": "{'plural': 'n', 'cases': {'few': 'f', 'other': 'o'}}, {'n': -2.5}"
    steps:
      - check: pages.yaml
      - start: telo.yaml
      - { invoke: page, returns: !some { lang: pl } }

  - id: literal-selector-is-a-string
    title: A literal selector is a number
    clauses: [texts.values.string-or-number, contract.texts.argument-values]
    control: negative-selector
    edit: { pages.yaml: { '-2.5': "'2'" } }
    steps:
      - { check: pages.yaml, reports: [MESSAGE_PLACEHOLDER_VALUE_UNSUPPORTED] }
      - { start: telo.yaml, orStatic: MESSAGE_PLACEHOLDER_VALUE_UNSUPPORTED, fails: ERR_MESSAGE_PLACEHOLDER_VALUE_UNSUPPORTED }

  - id: computed-values
    title: Values may be computed whole
    clauses: [texts.values.when-checked, contract.texts.argument-values]
    edit: { pages.yaml: { "{'who': 'Ann'}": inputs } }
    steps:
      - check: pages.yaml
      - start: telo.yaml
      - invoke: page
        inputs: { who: Ann }
        returns: { text: "Hej {$who}", context: null, lang: pl, computed: false }

  - id: computed-values-lack-a-name
    title: Computed values that lack a name fail the call before the function runs
    clauses: [texts.values.when-checked, contract.texts.argument-values-timing, texts.twin.computed]
    control: computed-values
    steps:
      - start: telo.yaml
      - invoke: page
        inputs: { whom: Ann }
        returns: { caught: ERR_MESSAGE_PLACEHOLDER_UNBOUND }
        recorded: { say.call: [] }

  - id: computed-value-is-a-list
    title: A computed list fails the call before the function runs
    clauses: [texts.values.string-or-number, contract.texts.argument-values-timing, texts.twin.computed]
    control: computed-values
    steps:
      - start: telo.yaml
      - invoke: page
        inputs: { who: [Ann] }
        returns: { caught: ERR_MESSAGE_PLACEHOLDER_VALUE_UNSUPPORTED }
        recorded: { say.call: [] }

  - id: one-value-computed
    title: One value of a written map may be computed
    clauses: [texts.values.when-checked, contract.texts.argument-values]
    edit: { pages.yaml: { "'Ann'": inputs.who } }
    steps:
      - check: pages.yaml
      - start: telo.yaml
      - { invoke: page, inputs: { who: 7 }, returns: { text: "Hej {$who}", context: null, lang: pl, computed: false } }

  - id: one-value-is-null
    title: That value is judged at the call
    clauses: [texts.values.string-or-number, contract.texts.argument-values-timing]
    control: one-value-computed
    steps:
      - start: telo.yaml
      - invoke: page
        inputs: { who: null }
        returns: { caught: ERR_MESSAGE_PLACEHOLDER_VALUE_UNSUPPORTED }
        recorded: { say.call: [] }

  - id: written-map-lacks-a-name
    title: A map of computed values needs every name too, at the call if not before
    clauses: [contract.texts.argument-values]
    control: one-value-computed
    edit: { pages.yaml: { "'who':": "'whom':", "catch: true\n": '' } }
    steps:
      - { start: telo.yaml, orStatic: MESSAGE_PLACEHOLDER_UNBOUND }
      - invoke: page
        inputs: { who: Ann }
        fails: { code: any, orAtStart: [ERR_MESSAGE_PLACEHOLDER_UNBOUND] }
        recorded: { say.call: [] }

  - id: computed-selector
    title: A computed selector may be any sort of number
    clauses: [contract.texts.argument-values]
    edit:
      pages.yaml:
        "'Hej {$who}', {'who': 'Ann'}": "{'plural': 'n', 'cases': {'few': 'f', 'other': 'o'}}, {'n': inputs.n}"
    steps:
      - check: pages.yaml
      - start: telo.yaml
      - { invoke: page, inputs: { n: 2 }, returns: !some { lang: pl } }
      - { invoke: page, inputs: { n: !uint 2 }, returns: !some { lang: pl } }
      - { invoke: page, inputs: { n: 0.5 }, returns: !some { lang: pl } }

  - id: computed-selector-is-a-string
    title: A computed selector may not be a string
    clauses: [texts.values.string-or-number, contract.texts.argument-values-timing]
    control: computed-selector
    steps:
      - start: telo.yaml
      - invoke: page
        inputs: { n: "2" }
        returns: { caught: ERR_MESSAGE_PLACEHOLDER_VALUE_UNSUPPORTED }
        recorded: { say.call: [] }

  - id: cel-function
    title: A CEL function's values are paired too
    clauses: [contract.texts.argument-values]
    from: computed-values
    files:
      words.yaml: |
        kind: Telo.Library
        metadata: { name: Words }
        lang: fr
        exports: { resources: [pickWho] }
        ---
        kind: Telo.Function
        metadata: { name: pickWho }
        params:
          - { name: words, schema: { $ref: "telo://manifest#/$defs/Text" } }
          - { name: values, schema: { type: object, additionalProperties: true, x-telo-text-values-for: /words } }
        returns: { schema: { anyOf: [{}] } }
        body: !cel "values.who"
    edit: { pages.yaml: { Words.say: Words.pickWho } }
    steps:
      - check: pages.yaml
      - start: telo.yaml
      - { invoke: page, inputs: { who: Ann }, returns: Ann }

  - id: cel-function-value-is-a-boolean
    title: They are judged before the body is evaluated
    clauses: [contract.texts.argument-values-timing]
    control: cel-function
    steps:
      - start: telo.yaml
      - { invoke: page, inputs: { who: true }, returns: { caught: ERR_MESSAGE_PLACEHOLDER_VALUE_UNSUPPORTED } }

  - id: cel-function-literal-values
    title: Literal values of a CEL function are refused when the call is bound
    clauses: [contract.texts.argument-values-timing]
    control: cel-function
    edit: { pages.yaml: { ', inputs)': ", {'whom': 'Ann'})" } }
    steps:
      - { check: pages.yaml, reports: [MESSAGE_PLACEHOLDER_UNBOUND] }
      - { start: telo.yaml, orStatic: MESSAGE_PLACEHOLDER_UNBOUND, fails: ERR_MESSAGE_PLACEHOLDER_UNBOUND }

  - id: pairing-names-no-parameter
    title: A pairing must name a parameter
    clauses: [texts.values.pairing-valid]
    control: literal-values
    edit: { words.yaml: { '/text': '/words' } }
    steps:
      - { check: words.yaml, reports: [TEXT_VALUES_FOR_INVALID] }
      - { start: telo.yaml, orStatic: TEXT_VALUES_FOR_INVALID, fails: ERR_TEXT_VALUES_FOR_INVALID }

  - id: pairing-names-a-string
    title: A pairing must name a Text parameter
    clauses: [texts.values.pairing-valid]
    control: literal-values
    edit: { words.yaml: { '{ $ref: "telo://manifest#/$defs/Text" }': '{ type: string }' } }
    steps:
      - { check: words.yaml, reports: [TEXT_VALUES_FOR_INVALID] }
      - { start: telo.yaml, orStatic: TEXT_VALUES_FOR_INVALID, fails: ERR_TEXT_VALUES_FOR_INVALID }

  - id: held
    title: A text that a holder passes is computed and in und, whatever the modules declare
    clauses: [contract.texts.holder-record]
    files:
      pages.yaml: |
        kind: Telo.Library
        metadata: { name: Pages }
        lang: pl
        imports: { Words: ./words.yaml }
        exports: { resources: [label] }
        ---
        kind: Telo.Definition
        metadata: { name: Holder }
        capability: Telo.Invocable
        schema:
          type: object
          properties:
            verb: { type: string }
            target: { x-telo-ref: { kind: Words.Say, use: dependency } }
        controllers: [probe:Hold]
        ---
        { kind: Self.Holder, metadata: { name: label }, verb: call, target: !ref Words.say }
    edit: { words.yaml: { '[say] }': '[say], kinds: [Say] }' } }
    steps:
      - check: pages.yaml
      - start: telo.yaml
      - { invoke: page, inputs: { text: Tak }, returns: { text: Tak, context: null, lang: und, computed: true } }
      - invoke: page
        inputs: { text: { text: Tak, context: menu } }
        returns: { text: Tak, context: menu, lang: und, computed: true }

  - id: held-and-called
    title: A holder's call and an expression's call of one function leave nothing of their language to each other
    clauses: [contract.texts.holder-record, contract.texts.native-record]
    from: held
    append:
      pages.yaml: '{ kind: Basic.Evaluate, metadata: { name: direct }, value: !cel "Words.say(''Tak'')" }'
      telo.yaml: '{ kind: Holding.Hold, metadata: { name: caller }, target: !ref Pages.direct }'
    edit: { pages.yaml: { 'words.yaml }': 'words.yaml, Basic: ./kit/basic.yaml }', '[label]': '[label, direct]' } }
    steps:
      - start: telo.yaml
      - { invoke: caller, returns: &written { text: Tak, context: null, lang: pl, computed: false } }
      - { invoke: page, inputs: { text: Tak }, returns: { text: Tak, context: null, lang: und, computed: true } }
      - { invoke: caller, returns: *written }

  - id: held-values-lack-a-name
    title: A holder's values are judged before the function runs
    clauses: [contract.texts.holder-record, contract.texts.argument-values]
    control: held
    steps:
      - start: telo.yaml
      - { invoke: page, inputs: { text: "Hej {$who}", values: { who: Ann } } }
      - invoke: page
        inputs: { text: "Hej {$who}", values: {} }
        fails: any
        recorded: { say.call: [] }
      - { invoke: page, inputs: { text: "Hej {$who}" }, fails: any, recorded: { say.call: [] } }

  - id: held-given-a-number
    title: A holder's argument is validated against the Text fragment
    clauses: [contract.texts.parameter-roots]
    control: held
    steps:
      - start: telo.yaml
      - invoke: page
        inputs: { text: 7 }
        fails: { code: any, cause: ERR_INPUT_INVALID }
        recorded: { say.call: [] }

  - id: held-cel-function
    title: A CEL body reads a holder's text as it was passed
    clauses: [contract.texts.body-as-written]
    from: held
    append:
      pages.yaml: |
        kind: Telo.Abstract
        metadata: { name: Wrapper }
        capability: Telo.Callable
        params: [{ name: text, schema: { $ref: "telo://manifest#/$defs/Text" } }]
        returns: { schema: { type: array } }
        ---
        kind: Telo.Function
        metadata: { name: wrap }
        params: [{ name: text, schema: { $ref: "telo://manifest#/$defs/Text" } }]
        returns: { schema: { type: array } }
        body: !cel "[text]"
    edit: { pages.yaml: { 'kind: Words.Say': 'kind: Self.Wrapper', '!ref Words.say': '!ref wrap' } }
    steps:
      - check: pages.yaml
      - start: telo.yaml
      - { invoke: page, inputs: { text: Tak }, returns: [Tak] }
