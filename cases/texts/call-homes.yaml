# Four applications make the same call: in the body of a function that nothing calls, in a later hole of an interpolation,
# in an import's secret and in a derived kind's `inputs`.
format: 1
files:
  words.yaml: |
    { kind: Telo.Library, metadata: { name: Words }, lang: ar, exports: { kinds: [Say], resources: [say] } }
    ---
    kind: Telo.Definition
    metadata: { name: Say }
    capability: Telo.Callable
    deterministic: true
    schema: { type: object, properties: { pick: { type: string } } }
    params:
      - { name: text, schema: { $ref: "telo://manifest#/$defs/Text" } }
      - { name: values, schema: { type: object, x-telo-text-values-for: /text } }
    returns: { schema: { type: object, additionalProperties: true } }
    controllers: [probe:Function]
    ---
    { kind: Self.Say, metadata: { name: say }, pick: text }
  body.yaml: |
    { kind: Telo.Application, metadata: { name: App }, lang: en, imports: { Words: ./words.yaml, Basic: ./kit/basic.yaml } }
    ---
    kind: Telo.Function
    metadata: { name: tag }
    params: []
    returns: { schema: { type: string } }
    body: !cel "Words.say({'plural': 'n', 'cases': {'one': 'a', 'other': 'b'}}, {'n': 1.5}).lang"
  hole.yaml: |
    { kind: Telo.Application, metadata: { name: App }, lang: en, imports: { Words: ./words.yaml, Basic: ./kit/basic.yaml } }
    ---
    kind: Basic.Evaluate
    metadata: { name: page }
    value: !interpolate "${{ Words.say('Hi', {}).lang }} and ${{ Words.say('{$n}', {'n': 2}).lang + '/' + Words.say({'plural': 'n', 'cases': {'one': 'a', 'other': 'b'} }, {'n': 1.5}).lang }}"
  vault.yaml: '{ kind: Telo.Library, metadata: { name: Vault }, lang: pl, secrets: { tag: { type: string } } }'
  import.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    lang: en
    imports:
      Words: ./words.yaml
      Vault: { source: ./vault.yaml, secrets: { tag: !cel "Words.say({'plural': 'n', 'cases': {'one': 'a', 'other': 'b'}}, {'n': 1.5}).lang" } }
  mapping.yaml: |
    { kind: Telo.Application, metadata: { name: App }, lang: en, imports: { Words: ./words.yaml, Basic: ./kit/basic.yaml } }
    ---
    kind: Telo.Definition
    metadata: { name: Turned }
    extends: Basic.Echo
    schema: { type: object }
    inputType: { type: object }
    inputs: { tag: !cel "Words.say({'plural': 'n', 'cases': {'one': 'a', 'other': 'b'}}, {'n': 1.5}).lang" }
    ---
    { kind: Self.Turned, metadata: { name: page } }
cases:
  - id: sound
    title: A call may pass a selection and its values in each of those places
    clauses: [contract.texts.argument-judged, contract.texts.argument-values, contract.texts.native-record]
    steps:
      - check: body.yaml
      - start: body.yaml
      - check: hole.yaml
      - start: hole.yaml
      - { invoke: page, returns: en and en/en }
      - check: import.yaml
      - start: import.yaml
      - check: mapping.yaml
      - start: mapping.yaml
      - { invoke: page, returns: { tag: en } }

  - id: syntax
    title: Its text must parse there
    clauses: [contract.texts.argument-judged]
    control: sound
    edit: { body.yaml: &syntax { "'a'": "'{a}'" }, hole.yaml: *syntax, import.yaml: *syntax, mapping.yaml: *syntax }
    steps:
      - { check: body.yaml, reports: [MESSAGE_SYNTAX_INVALID] }
      - { start: body.yaml, orStatic: MESSAGE_SYNTAX_INVALID, fails: ERR_MESSAGE_SYNTAX_INVALID }
      - { check: hole.yaml, reports: [MESSAGE_SYNTAX_INVALID] }
      - { start: hole.yaml, orStatic: MESSAGE_SYNTAX_INVALID, fails: ERR_MESSAGE_SYNTAX_INVALID }
      - { check: import.yaml, reports: [MESSAGE_SYNTAX_INVALID] }
      - { start: import.yaml, orStatic: MESSAGE_SYNTAX_INVALID, fails: ERR_MESSAGE_SYNTAX_INVALID }
      - { check: mapping.yaml, reports: [MESSAGE_SYNTAX_INVALID] }
      - { start: mapping.yaml, orStatic: MESSAGE_SYNTAX_INVALID, fails: ERR_MESSAGE_SYNTAX_INVALID }

  - id: category
    title: It has the caller's categories there
    clauses: [contract.texts.argument-judged]
    control: sound
    edit: { body.yaml: &category { "'one'": "'few'" }, hole.yaml: *category, import.yaml: *category, mapping.yaml: *category }
    steps:
      - { check: body.yaml, reports: [MESSAGE_PLURAL_CATEGORY_INVALID] }
      - { start: body.yaml, orStatic: MESSAGE_PLURAL_CATEGORY_INVALID, fails: ERR_MESSAGE_PLURAL_CATEGORY_INVALID }
      - { check: hole.yaml, reports: [MESSAGE_PLURAL_CATEGORY_INVALID] }
      - { start: hole.yaml, orStatic: MESSAGE_PLURAL_CATEGORY_INVALID, fails: ERR_MESSAGE_PLURAL_CATEGORY_INVALID }
      - { check: import.yaml, reports: [MESSAGE_PLURAL_CATEGORY_INVALID] }
      - { start: import.yaml, orStatic: MESSAGE_PLURAL_CATEGORY_INVALID, fails: ERR_MESSAGE_PLURAL_CATEGORY_INVALID }
      - { check: mapping.yaml, reports: [MESSAGE_PLURAL_CATEGORY_INVALID] }
      - { start: mapping.yaml, orStatic: MESSAGE_PLURAL_CATEGORY_INVALID, fails: ERR_MESSAGE_PLURAL_CATEGORY_INVALID }

  - id: unbound
    title: Its literal values are judged there when the call is bound
    clauses: [contract.texts.argument-values, contract.texts.argument-values-timing]
    control: sound
    edit: { body.yaml: &unbound { "'n': 1.5": "'m': 1.5" }, hole.yaml: *unbound, import.yaml: *unbound, mapping.yaml: *unbound }
    steps:
      - { check: body.yaml, reports: [MESSAGE_PLACEHOLDER_UNBOUND] }
      - { start: body.yaml, orStatic: MESSAGE_PLACEHOLDER_UNBOUND, fails: ERR_MESSAGE_PLACEHOLDER_UNBOUND }
      - { check: hole.yaml, reports: [MESSAGE_PLACEHOLDER_UNBOUND] }
      - { start: hole.yaml, orStatic: MESSAGE_PLACEHOLDER_UNBOUND, fails: ERR_MESSAGE_PLACEHOLDER_UNBOUND }
      - { check: import.yaml, reports: [MESSAGE_PLACEHOLDER_UNBOUND] }
      - { start: import.yaml, orStatic: MESSAGE_PLACEHOLDER_UNBOUND, fails: ERR_MESSAGE_PLACEHOLDER_UNBOUND }
      - { check: mapping.yaml, reports: [MESSAGE_PLACEHOLDER_UNBOUND] }
      - { start: mapping.yaml, orStatic: MESSAGE_PLACEHOLDER_UNBOUND, fails: ERR_MESSAGE_PLACEHOLDER_UNBOUND }

  - id: no-language
    title: It borrows no language there, from the function or from the library that it is written for
    clauses: [contract.texts.argument-judged]
    control: sound
    edit: { body.yaml: &none { "lang: en, ": "" }, hole.yaml: *none, import.yaml: { "lang: en\n": "" }, mapping.yaml: *none }
    steps:
      - { check: body.yaml, reports: [MESSAGE_SOURCE_LANGUAGE_MISSING] }
      - { start: body.yaml, orStatic: MESSAGE_SOURCE_LANGUAGE_MISSING, fails: ERR_MESSAGE_SOURCE_LANGUAGE_MISSING }
      - { check: hole.yaml, reports: [MESSAGE_SOURCE_LANGUAGE_MISSING] }
      - { start: hole.yaml, orStatic: MESSAGE_SOURCE_LANGUAGE_MISSING, fails: ERR_MESSAGE_SOURCE_LANGUAGE_MISSING }
      - { check: import.yaml, reports: [MESSAGE_SOURCE_LANGUAGE_MISSING] }
      - { start: import.yaml, orStatic: MESSAGE_SOURCE_LANGUAGE_MISSING, fails: ERR_MESSAGE_SOURCE_LANGUAGE_MISSING }
      - { check: mapping.yaml, reports: [MESSAGE_SOURCE_LANGUAGE_MISSING] }
      - { start: mapping.yaml, orStatic: MESSAGE_SOURCE_LANGUAGE_MISSING, fails: ERR_MESSAGE_SOURCE_LANGUAGE_MISSING }

  - id: long-language
    title: A record has the caller's whole language tag
    clauses: [contract.texts.native-record]
    control: sound
    edit: { mapping.yaml: { "lang: en,": "lang: en-Latn-GB-u-nu-latn-x-shop," } }
    steps:
      - { start: mapping.yaml, mayRefuse: true }
      - { invoke: page, returns: { tag: en-Latn-GB-u-nu-latn-x-shop } }

  - id: for-a-need
    title: A call in a supplied field or in a fulfilment is in the language of the module that writes it
    clauses: [contract.texts.native-record]
    files:
      store.yaml: |
        kind: Telo.Library
        metadata: { name: Store }
        lang: pl
        imports: { Basic: ./kit/basic.yaml }
        needs: { access: { kind: Self.Access } }
        exports: { kinds: [Access] }
        ---
        { kind: Telo.NeedType, metadata: { name: Access }, fields: { tag: { type: string } }, required: [tag] }
        ---
        { kind: Basic.Constant, metadata: { name: shown }, value: !cel "resources.access.tag" }
      supply.yaml: |
        kind: Telo.Application
        metadata: { name: App }
        lang: en
        imports:
          Words: ./words.yaml
          Store: { source: ./store.yaml, needs: { access: { tag: !cel "Words.say('Hi', {}).lang" } } }
      fulfilment.yaml: |
        kind: Telo.Application
        metadata: { name: App }
        lang: en
        imports: { Words: ./words.yaml, Store: { source: ./store.yaml, needs: { access: { tag: none } } }, Basic: ./kit/basic.yaml }
        ---
        { kind: Store.Access, metadata: { name: own }, fields: { tag: !cel "Words.say('Hi', {}).lang" } }
        ---
        { kind: Basic.Constant, metadata: { name: page }, value: !cel "resources.own.tag" }
    steps:
      - check: supply.yaml
      - { start: supply.yaml, recorded: { shown.create: !has [{ value: en }] } }
      - check: fulfilment.yaml
      - start: fulfilment.yaml
      - { invoke: page, returns: en }

  - id: computed-for-a-need
    title: It takes no expression there
    clauses: [texts.parameter.written-at-call, contract.texts.argument-literal]
    control: for-a-need
    edit: { supply.yaml: &sum { "'Hi'": "'H' + 'i'" }, fulfilment.yaml: *sum }
    steps:
      - { check: supply.yaml, reports: [TEXT_ARGUMENT_COMPUTED] }
      - { start: supply.yaml, orStatic: TEXT_ARGUMENT_COMPUTED, fails: ERR_TEXT_ARGUMENT_COMPUTED }
      - { check: fulfilment.yaml, reports: [TEXT_ARGUMENT_COMPUTED] }
      - { start: fulfilment.yaml, orStatic: TEXT_ARGUMENT_COMPUTED, fails: ERR_TEXT_ARGUMENT_COMPUTED }

  - id: passed-on
    title: A function that a library passes on gets its record in the language of the caller
    clauses: [contract.texts.native-record]
    control: sound
    files:
      middle.yaml: '{ kind: Telo.Library, metadata: { name: Middle }, lang: pl, imports: { Words: ./words.yaml }, exports: { resources: [Words.say] } }'
    edit: { mapping.yaml: { ./words.yaml: ./middle.yaml } }
    steps:
      - { start: mapping.yaml, mayRefuse: true }
      - { invoke: page, returns: { tag: en } }

  - id: passed-on-computed
    title: It is never called with an expression for its text
    clauses: [contract.texts.argument-literal]
    control: sound
    from: passed-on
    edit: { mapping.yaml: { "'a'": "'a' + 'a'" } }
    steps:
      - { check: mapping.yaml, reports: any }
      - start: mapping.yaml
      - { invoke: page, fails: { code: any, orAtStart: any }, recorded: { say.call: [] } }

  - id: handed-in
    title: A function that a library takes as an input gets its record in that library's language
    clauses: [contract.texts.native-record]
    control: sound
    files:
      pages.yaml: |
        kind: Telo.Library
        metadata: { name: Pages }
        lang: pl
        imports: { Words: ./words.yaml, Basic: ./kit/basic.yaml }
        resources: { voice: { kind: Words.Say, description: Says a text. } }
        exports: { resources: [label] }
        ---
        { kind: Basic.Evaluate, metadata: { name: label }, value: !cel "Self.voice('Hi', {}).lang" }
      telo.yaml: |
        kind: Telo.Application
        metadata: { name: App }
        lang: en
        imports: { Words: ./words.yaml, Holding: ./kit/hold.yaml, Pages: { source: ./pages.yaml, resources: { voice: !ref own } } }
        ---
        { kind: Words.Say, metadata: { name: own }, pick: text }
        ---
        { kind: Holding.Hold, metadata: { name: page }, target: !ref Pages.label }
    steps:
      - { start: telo.yaml, mayRefuse: true }
      - { invoke: page, returns: pl }

  - id: handed-in-computed
    title: Nor is that one called with an expression for its text
    clauses: [contract.texts.argument-literal]
    control: sound
    from: handed-in
    edit: { pages.yaml: *sum }
    steps:
      - start: telo.yaml
      - { invoke: page, fails: { code: any, orAtStart: any }, recorded: { own.call: [] } }
