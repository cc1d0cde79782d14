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
    returns: { schema: { type: object, additionalProperties: true } }
    controllers: [probe:Function]
    ---
    { kind: Self.Say, metadata: { name: say }, pick: text }
  pages.yaml: |
    kind: Telo.Library
    metadata: { name: Pages }
    lang: pl
    imports: { Words: ./words.yaml, Basic: ./kit/basic.yaml }
    exports: { resources: [label] }
    ---
    kind: Basic.Evaluate
    metadata: { name: label }
    value: !cel "Words.say('Tak')"
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    lang: ar
    imports: { Pages: ./pages.yaml, Holding: ./kit/hold.yaml }
    ---
    { kind: Holding.Hold, metadata: { name: page }, target: !ref Pages.label }
cases:
  - id: literal
    title: A native function gets a record in the caller's language
    clauses: [texts.parameter.native-record, contract.texts.native-record, texts.parameter.written-at-call, contract.texts.argument-literal]
    steps:
      - check: pages.yaml
      - start: telo.yaml
      - { invoke: page, returns: { text: Tak, context: null, lang: pl, computed: false } }

  - id: with-context
    title: A map of literals gives a text with a context
    clauses: [texts.parameter.native-record, contract.texts.native-record, texts.parameter.written-at-call, contract.texts.argument-literal]
    edit: { pages.yaml: { "'Tak'": "{'text': 'Tak', 'context': 'menu'}" } }
    steps:
      - check: pages.yaml
      - start: telo.yaml
      - { invoke: page, returns: { text: Tak, context: menu, lang: pl, computed: false } }

  - id: selection
    title: A selection is judged in the caller's Polish, not in the function's French
    clauses: [texts.parameter.native-record, contract.texts.native-record, contract.texts.argument-judged]
    edit: { pages.yaml: { "'Tak'": "{'plural': 'n', 'cases': {'few': 'f', 'other': 'o'}}, {'n': 2}" } }
    steps:
      - check: pages.yaml
      - start: telo.yaml
      - invoke: page
        returns: { text: { plural: n, cases: { few: f, other: o } }, context: null, lang: pl, computed: false }

  - id: caller-without-language
    title: A caller with no language writes in und, not in the application's language or the function's
    clauses: [texts.parameter.native-record, contract.texts.native-record]
    edit: { pages.yaml: { "lang: pl\n": '' } }
    steps:
      - check: pages.yaml
      - start: telo.yaml
      - { invoke: page, returns: { text: Tak, context: null, lang: und, computed: false } }

  - id: two-callers
    title: One function and one text give each calling module its own record
    clauses: [texts.parameter.native-record, contract.texts.native-record]
    append:
      telo.yaml: '{ kind: Basic.Evaluate, metadata: { name: mine }, value: !cel "Words.say(''Tak'')" }'
    edit: { telo.yaml: { 'lang: ar': 'lang: ja', 'imports: {': 'imports: { Words: ./words.yaml, Basic: ./kit/basic.yaml,' } }
    steps:
      - check: pages.yaml
      - start: telo.yaml
      - { invoke: page, returns: { text: Tak, context: null, lang: pl, computed: false } }
      - { invoke: mine, returns: { text: Tak, context: null, lang: ja, computed: false } }

  - id: two-callers-of-one-instance
    title: So does one instance of it, which a shared library gives to both
    clauses: [texts.parameter.native-record, contract.texts.native-record]
    from: two-callers
    edit: { words.yaml: { 'exports:': "lifecycle: shared\nexports:" } }
    steps:
      - start: telo.yaml
      - { invoke: page, returns: { text: Tak, context: null, lang: pl, computed: false } }
      - { invoke: mine, returns: { text: Tak, context: null, lang: ja, computed: false } }

  - id: sound-for-one-caller-only
    title: The verdict on one module's call is not the other's
    clauses: [contract.texts.argument-judged]
    control: two-callers
    edit:
      pages.yaml: &few { "'Tak'": "{'plural': 'n', 'cases': {'few': 'f', 'other': 'o'}}, {'n': 2}" }
      telo.yaml: *few
    steps:
      - { check: telo.yaml, reports: [MESSAGE_PLURAL_CATEGORY_INVALID] }
      - { start: telo.yaml, orStatic: MESSAGE_PLURAL_CATEGORY_INVALID, fails: ERR_MESSAGE_PLURAL_CATEGORY_INVALID }

  - id: sound-for-the-application-only
    title: Nor is the verdict on the application's call the library's
    clauses: [contract.texts.argument-judged, texts.twin.dependency]
    control: two-callers
    edit:
      pages.yaml: &two { "'Tak'": "{'plural': 'n', 'cases': {'two': 't', 'other': 'o'}}, {'n': 2}" }
      telo.yaml: { <<: *two, 'lang: ja': 'lang: ar' }
    steps:
      - check: telo.yaml
      - { check: pages.yaml, reports: [MESSAGE_PLURAL_CATEGORY_INVALID] }
      - { start: telo.yaml, orStatic: MESSAGE_PLURAL_CATEGORY_INVALID, fails: ERR_MESSAGE_PLURAL_CATEGORY_INVALID }

  - id: called-in-a-template
    title: A call in a template body is in the language of the defining module
    clauses: [texts.parameter.native-record, contract.texts.native-record]
    files:
      telo.yaml: |
        kind: Telo.Application
        metadata: { name: App }
        lang: ja
        imports: { Pages: ./pages.yaml }
        ---
        { kind: Pages.Greeter, metadata: { name: mine } }
    append:
      pages.yaml: |
        kind: Telo.Definition
        metadata: { name: Greeter }
        capability: Telo.Invocable
        schema: { type: object }
        resources: [{ kind: Basic.Evaluate, metadata: { name: inner }, value: !cel "Words.say('Tak')" }]
        invoke: !ref inner
    edit: { pages.yaml: { '[label] }': '[label], kinds: [Greeter] }' } }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: mine, returns: { text: Tak, context: null, lang: pl, computed: false } }

  - id: judged-in-a-template
    title: Its selection is judged in that language, whatever the consumer's has
    clauses: [contract.texts.argument-judged]
    control: called-in-a-template
    edit:
      pages.yaml: { "'Tak')\" }]": "{'plural': 'n', 'cases': {'two': 't', 'other': 'o'}}, {'n': 2})\" }]" }
      telo.yaml: { 'lang: ja': 'lang: ar' }
    steps:
      - { check: pages.yaml, reports: [MESSAGE_PLURAL_CATEGORY_INVALID] }
      - { start: telo.yaml, orStatic: MESSAGE_PLURAL_CATEGORY_INVALID, fails: ERR_MESSAGE_PLURAL_CATEGORY_INVALID }

  - id: called-at-creation
    title: A call in a field that is evaluated at creation gets a record that is not computed
    clauses: [texts.parameter.native-record, contract.texts.native-record]
    edit:
      words.yaml: { 'params:': "deterministic: true\nparams:" }
      pages.yaml: { Basic.Evaluate: Basic.Constant }
    steps:
      - check: pages.yaml
      - start: telo.yaml
      - { invoke: page, returns: { text: Tak, context: null, lang: pl, computed: false } }

  - id: computed-at-creation
    title: Such a call takes no expression either
    clauses: [texts.parameter.written-at-call, contract.texts.argument-literal]
    control: called-at-creation
    edit: { pages.yaml: { "'Tak'": "string('Tak')" } }
    steps:
      - { check: pages.yaml, reports: [TEXT_ARGUMENT_COMPUTED] }
      - { start: telo.yaml, orStatic: TEXT_ARGUMENT_COMPUTED, fails: ERR_TEXT_ARGUMENT_COMPUTED }

  - id: called-in-an-interpolation
    title: A call may stand in an interpolation
    clauses: [texts.parameter.native-record, contract.texts.native-record]
    edit: { pages.yaml: { '!cel "': '!interpolate "In ${{ ', "('Tak')": "('Tak').lang }}" } }
    steps:
      - check: pages.yaml
      - start: telo.yaml
      - { invoke: page, returns: In pl }

  - id: computed-in-an-interpolation
    title: It takes no expression there
    clauses: [texts.parameter.written-at-call, contract.texts.argument-literal]
    control: called-in-an-interpolation
    edit: { pages.yaml: { "'Tak'": inputs.text } }
    steps:
      - { check: pages.yaml, reports: [TEXT_ARGUMENT_COMPUTED] }
      - { start: telo.yaml, orStatic: TEXT_ARGUMENT_COMPUTED, fails: ERR_TEXT_ARGUMENT_COMPUTED }

  - id: called-in-a-body
    title: A call in a function's body, through the module's own name, is in the language of that function's module
    clauses: [texts.parameter.native-record, contract.texts.native-record]
    append:
      words.yaml: |
        kind: Telo.Function
        metadata: { name: agree }
        params: []
        returns: { schema: { type: object } }
        body: !cel "Words.say('Oui')"
    edit: { words.yaml: { '[say]': '[agree]' }, pages.yaml: { "say('Tak')": 'agree()' } }
    steps:
      - check: pages.yaml
      - start: telo.yaml
      - { invoke: page, returns: { text: Oui, context: null, lang: fr, computed: false } }

  - id: computed-through-the-module-name
    title: Such a call takes no expression
    clauses: [texts.parameter.written-at-call, contract.texts.argument-literal]
    control: called-in-a-body
    edit: { words.yaml: { "'Oui'": "'O' + 'ui'" } }
    steps:
      - { check: words.yaml, reports: [TEXT_ARGUMENT_COMPUTED] }
      - { start: telo.yaml, orStatic: TEXT_ARGUMENT_COMPUTED, fails: ERR_TEXT_ARGUMENT_COMPUTED }

  - id: body-without-language
    title: If that module has none, the call is in und, not in the language of whoever calls the function
    clauses: [texts.parameter.native-record, contract.texts.native-record]
    from: called-in-a-body
    edit: { words.yaml: { "lang: fr\n": '' } }
    steps:
      - start: telo.yaml
      - { invoke: page, returns: { text: Oui, context: null, lang: und, computed: false } }

  - id: inherited-signature
    title: A kind that inherits its controller inherits the Text parameter, and makes one record
    clauses: [texts.parameter.native-record, contract.texts.native-record]
    append:
      words.yaml: '{ kind: Telo.Definition, metadata: { name: Tell }, extends: Self.Say, schema: { type: object } }'
    edit: { words.yaml: { 'kind: Self.Say': 'kind: Self.Tell' } }
    steps:
      - check: pages.yaml
      - start: telo.yaml
      - { invoke: page, returns: { text: Tak, context: null, lang: pl, computed: false } }

  - id: inherited-signature-computed
    title: That parameter takes no expression
    clauses: [texts.parameter.written-at-call, contract.texts.argument-literal]
    control: inherited-signature
    edit: { pages.yaml: { "'Tak'": inputs.text } }
    steps:
      - { check: pages.yaml, reports: [TEXT_ARGUMENT_COMPUTED] }
      - { start: telo.yaml, orStatic: TEXT_ARGUMENT_COMPUTED, fails: ERR_TEXT_ARGUMENT_COMPUTED }

  - id: variable
    title: An argument read from the inputs is refused when the call is bound
    clauses: [texts.parameter.written-at-call, contract.texts.argument-literal]
    control: literal
    edit: { pages.yaml: { "'Tak'": inputs.text } }
    steps:
      - { check: pages.yaml, reports: [TEXT_ARGUMENT_COMPUTED] }
      - { start: telo.yaml, orStatic: TEXT_ARGUMENT_COMPUTED, fails: ERR_TEXT_ARGUMENT_COMPUTED, recorded: { label.init: [] } }

  - id: concatenation
    title: Joining two literals is an expression
    clauses: [texts.parameter.written-at-call, contract.texts.argument-literal]
    control: literal
    edit: { pages.yaml: { "'Tak'": "'T' + 'ak'" } }
    steps:
      - { check: pages.yaml, reports: [TEXT_ARGUMENT_COMPUTED] }
      - { start: telo.yaml, orStatic: TEXT_ARGUMENT_COMPUTED, fails: ERR_TEXT_ARGUMENT_COMPUTED }

  - id: conditional
    title: Choosing between two literals is an expression
    clauses: [texts.parameter.written-at-call, contract.texts.argument-literal]
    control: literal
    edit: { pages.yaml: { "'Tak'": "true ? 'Tak' : 'Nie'" } }
    steps:
      - { check: pages.yaml, reports: [TEXT_ARGUMENT_COMPUTED] }
      - { start: telo.yaml, orStatic: TEXT_ARGUMENT_COMPUTED, fails: ERR_TEXT_ARGUMENT_COMPUTED }

  - id: computed-context
    title: A map with one computed member is an expression
    clauses: [texts.parameter.written-at-call, contract.texts.argument-literal]
    control: with-context
    edit: { pages.yaml: { "'menu'": inputs.context } }
    steps:
      - { check: pages.yaml, reports: [TEXT_ARGUMENT_COMPUTED] }
      - { start: telo.yaml, orStatic: TEXT_ARGUMENT_COMPUTED, fails: ERR_TEXT_ARGUMENT_COMPUTED }

  - id: computed-case
    title: A selection with one computed case is an expression
    clauses: [texts.parameter.written-at-call, contract.texts.argument-literal]
    control: selection
    edit: { pages.yaml: { "'f'": inputs.words } }
    steps:
      - { check: pages.yaml, reports: [TEXT_ARGUMENT_COMPUTED] }
      - { start: telo.yaml, orStatic: TEXT_ARGUMENT_COMPUTED, fails: ERR_TEXT_ARGUMENT_COMPUTED }

  - id: computed-key
    title: So is a selection with a computed key
    clauses: [texts.parameter.written-at-call, contract.texts.argument-literal]
    control: selection
    edit: { pages.yaml: { "'few'": inputs.category } }
    steps:
      - { check: pages.yaml, reports: [TEXT_ARGUMENT_COMPUTED] }
      - { start: telo.yaml, orStatic: TEXT_ARGUMENT_COMPUTED, fails: ERR_TEXT_ARGUMENT_COMPUTED }

  - id: computed-member-name
    title: So is a text whose own member has a computed name
    clauses: [texts.parameter.written-at-call, contract.texts.argument-literal]
    control: with-context
    edit: { pages.yaml: { "'context'": inputs.member } }
    steps:
      - { check: pages.yaml, reports: [TEXT_ARGUMENT_COMPUTED] }
      - { start: telo.yaml, orStatic: TEXT_ARGUMENT_COMPUTED, fails: ERR_TEXT_ARGUMENT_COMPUTED }

  - id: computed-in-dead-branch
    title: A call in a branch that never runs is refused too
    clauses: [texts.parameter.written-at-call, contract.texts.argument-literal]
    control: literal
    edit: { pages.yaml: { "Words.say('Tak')": "true ? Words.say('Tak') : Words.say(inputs.text)" } }
    steps:
      - { check: pages.yaml, reports: [TEXT_ARGUMENT_COMPUTED] }
      - { start: telo.yaml, orStatic: TEXT_ARGUMENT_COMPUTED, fails: ERR_TEXT_ARGUMENT_COMPUTED }

  - id: does-not-parse
    title: A literal argument must parse
    clauses: [contract.texts.argument-judged, texts.message.pattern-profile, texts.twin.dependency]
    control: literal
    edit: { pages.yaml: { "'Tak'": "'Tak }'" } }
    steps:
      - { check: pages.yaml, reports: [MESSAGE_SYNTAX_INVALID] }
      - check: telo.yaml
      - { start: telo.yaml, fails: ERR_MESSAGE_SYNTAX_INVALID }

  - id: category-not-in-language
    title: A literal selection is held to the caller's categories
    clauses: [contract.texts.argument-judged, texts.message.plural-categories]
    control: selection
    edit: { pages.yaml: { 'lang: pl': 'lang: en' } }
    steps:
      - { check: pages.yaml, reports: [MESSAGE_PLURAL_CATEGORY_INVALID] }
      - { start: telo.yaml, orStatic: MESSAGE_PLURAL_CATEGORY_INVALID, fails: ERR_MESSAGE_PLURAL_CATEGORY_INVALID }

  - id: selection-without-language
    title: A caller with no language cannot pass a selection
    clauses: [contract.texts.argument-judged, texts.message.language-required]
    control: selection
    edit: { pages.yaml: { "lang: pl\n": '' } }
    steps:
      - { check: pages.yaml, reports: [MESSAGE_SOURCE_LANGUAGE_MISSING] }
      - { start: telo.yaml, orStatic: MESSAGE_SOURCE_LANGUAGE_MISSING, fails: ERR_MESSAGE_SOURCE_LANGUAGE_MISSING }

  - id: selection-without-other
    title: A malformed selection in a call is a syntax error
    clauses: [texts.message.selection-shape]
    control: selection
    edit: { pages.yaml: { ", 'other': 'o'": '' } }
    steps:
      - { check: pages.yaml, reports: [MESSAGE_SYNTAX_INVALID], also: [FUNCTION_ARGUMENT_MISMATCH] }
      - { start: telo.yaml, orStatic: MESSAGE_SYNTAX_INVALID, fails: ERR_MESSAGE_SYNTAX_INVALID }

  - id: cel-body
    title: A CEL body reads a pattern as the string that was written
    clauses: [texts.parameter.cel-body, contract.texts.body-as-written]
    append:
      words.yaml: |
        kind: Telo.Function
        metadata: { name: wrap }
        params: [{ name: words, schema: { $ref: "telo://manifest#/$defs/Text" } }]
        returns: { schema: { type: array } }
        body: !cel "[words]"
    edit: { words.yaml: { '[say]': '[wrap]' }, pages.yaml: { Words.say: Words.wrap } }
    steps:
      - check: words.yaml
      - check: pages.yaml
      - start: telo.yaml
      - { invoke: page, returns: [Tak] }

  - id: cel-body-with-context
    title: A CEL body reads a text with a context as the map that was written
    clauses: [texts.parameter.cel-body, contract.texts.body-as-written]
    from: cel-body
    edit: { pages.yaml: { "'Tak'": "{'text': 'Tak', 'context': 'menu'}" } }
    steps:
      - check: pages.yaml
      - start: telo.yaml
      - { invoke: page, returns: [{ text: Tak, context: menu }] }

  - id: cel-body-with-a-selection
    title: A CEL body reads a selection as the map that was written
    clauses: [texts.parameter.cel-body, contract.texts.body-as-written]
    from: cel-body
    edit: { pages.yaml: { "'Tak'": "{'plural': 'n', 'cases': {'few': 'f', 'other': 'o'}}" } }
    steps:
      - check: pages.yaml
      - start: telo.yaml
      - { invoke: page, returns: [{ plural: n, cases: { few: f, other: o } }] }

  - id: cel-body-given-a-bad-category
    title: That selection is held to the caller's categories
    clauses: [contract.texts.argument-judged]
    control: cel-body-with-a-selection
    edit: { pages.yaml: { "'few'": "'two'" } }
    steps:
      - { check: pages.yaml, reports: [MESSAGE_PLURAL_CATEGORY_INVALID] }
      - { start: telo.yaml, orStatic: MESSAGE_PLURAL_CATEGORY_INVALID, fails: ERR_MESSAGE_PLURAL_CATEGORY_INVALID }

  - id: cel-body-given-an-expression
    title: A CEL function's Text parameter takes no expression either
    clauses: [texts.parameter.written-at-call, contract.texts.argument-literal]
    control: cel-body
    edit: { pages.yaml: { "'Tak'": inputs.text } }
    steps:
      - { check: pages.yaml, reports: [TEXT_ARGUMENT_COMPUTED] }
      - { start: telo.yaml, orStatic: TEXT_ARGUMENT_COMPUTED, fails: ERR_TEXT_ARGUMENT_COMPUTED }

  - id: cel-body-given-a-bad-pattern
    title: A CEL function's Text argument must parse
    clauses: [contract.texts.argument-judged]
    control: cel-body
    edit: { pages.yaml: { "'Tak'": "'Tak }'" } }
    steps:
      - { check: pages.yaml, reports: [MESSAGE_SYNTAX_INVALID] }
      - { start: telo.yaml, orStatic: MESSAGE_SYNTAX_INVALID, fails: ERR_MESSAGE_SYNTAX_INVALID }

  - id: cel-body-passes-it-on
    title: A body cannot hand its own parameter to a Text parameter
    clauses: [texts.parameter.written-at-call, contract.texts.argument-literal]
    control: cel-body
    edit: { words.yaml: { '[words]': '[Self.say(words)]' } }
    steps:
      - { check: words.yaml, reports: [TEXT_ARGUMENT_COMPUTED] }
      - { start: telo.yaml, orStatic: TEXT_ARGUMENT_COMPUTED, fails: ERR_TEXT_ARGUMENT_COMPUTED }

  - id: two-text-parameters
    title: Each of two Text parameters resolves the fragment and gets its own record
    clauses: [contract.texts.parameter-roots, contract.texts.native-record]
    edit:
      words.yaml:
        '  - { name: values': "  - { name: other, schema: { $ref: \"telo://manifest#/$defs/Text\" } }\n  - { name: values"
        ', pick: text': ''
      pages.yaml: { "'Tak'": "'Tak', 'Nie'" }
    steps:
      - check: pages.yaml
      - start: telo.yaml
      - invoke: page
        returns: !some
          text: { text: Tak, context: null, lang: pl, computed: false }
          other: { text: Nie, context: null, lang: pl, computed: false }
