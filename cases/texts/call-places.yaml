# A call with a Text argument, wherever an expression may stand. `lang` gives the language of the record that it made.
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
    deterministic: true
    schema: { type: object, properties: { pick: { type: string } } }
    params: [{ name: text, schema: { $ref: "telo://manifest#/$defs/Text" } }]
    returns: { schema: { type: object, additionalProperties: true } }
    controllers: [probe:Function]
    ---
    { kind: Self.Say, metadata: { name: say }, pick: text }
  pages.yaml: |
    kind: Telo.Library
    metadata: { name: Pages }
    lang: pl
    imports: { Words: ./words.yaml, Basic: ./kit/basic.yaml, Holding: ./kit/hold.yaml }
    exports: { kinds: [Mapped, Wrapped], resources: [inline, scoped] }
    ---
    { kind: Holding.Hold, metadata: { name: inline }, target: { kind: Basic.Evaluate, value: !cel "Words.say('Inline').lang" } }
    ---
    kind: Holding.HoldScoped
    metadata: { name: scoped }
    target: local
    with: [{ kind: Basic.Evaluate, metadata: { name: local }, value: !cel "Words.say('Scoped').lang" }]
    ---
    kind: Telo.Definition
    metadata: { name: Mapped }
    extends: Basic.Constant
    schema: { type: object }
    base: { value: !cel "Words.say('Base').lang" }
    ---
    kind: Telo.Definition
    metadata: { name: Wrapped }
    capability: Telo.Invocable
    schema: { type: object, properties: { given: { x-telo-eval: runtime } } }
    resources:
      - kind: Basic.Evaluate
        metadata: { name: inner }
        value: { own: !cel "Words.say('Entry').lang", sent: !cel "inputs.sent", given: !cel "self.given" }
    invoke: !ref inner
    inputs: { sent: !cel "Words.say('Inputs').lang" }
    result: { inner: !cel "result", outer: !cel "Words.say('Result').lang" }
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    lang: ar
    imports: { Pages: ./pages.yaml, Words: ./words.yaml, Holding: ./kit/hold.yaml }
    ---
    { kind: Holding.Hold, metadata: { name: first }, target: !ref Pages.inline }
    ---
    { kind: Holding.Hold, metadata: { name: second }, target: !ref Pages.scoped }
    ---
    { kind: Pages.Mapped, metadata: { name: mapped } }
    ---
    { kind: Pages.Wrapped, metadata: { name: wrapped }, given: !cel "Words.say('Given').lang" }
cases:
  - id: library-language
    title: Each call is in the language of the module that wrote it, a forwarded one in its consumer's
    clauses: [texts.parameter.native-record, contract.texts.native-record]
    steps:
      - check: pages.yaml
      - start: telo.yaml
      - { invoke: first, returns: pl }
      - { invoke: second, returns: pl }
      - { invoke: mapped, returns: pl }
      - { invoke: wrapped, returns: { inner: { own: pl, sent: pl, given: ar }, outer: pl } }

  - id: library-without-language
    title: A library with no language calls in und, whatever its consumer and the function's module declare
    clauses: [texts.parameter.native-record, contract.texts.native-record]
    edit: { pages.yaml: { "lang: pl\n": '' } }
    steps:
      - start: telo.yaml
      - { invoke: first, returns: und }
      - { invoke: second, returns: und }
      - { invoke: mapped, returns: und }
      - { invoke: wrapped, returns: { inner: { own: und, sent: und, given: ar }, outer: und } }

  - id: consumer-without-language
    title: A consumer with no language does not borrow that of the template which evaluates its call
    clauses: [texts.parameter.native-record, contract.texts.native-record]
    edit: { telo.yaml: { "lang: ar\n": '' } }
    steps:
      - start: telo.yaml
      - { invoke: wrapped, returns: !some { inner: !some { own: pl, given: und } } }

  - id: computed-inline
    title: A call in an inline declaration takes no expression
    clauses: [texts.parameter.written-at-call, contract.texts.argument-literal]
    control: library-language
    edit: { pages.yaml: { "'Inline'": inputs.text } }
    steps:
      - { check: pages.yaml, reports: [TEXT_ARGUMENT_COMPUTED] }
      - { start: telo.yaml, orStatic: TEXT_ARGUMENT_COMPUTED, fails: ERR_TEXT_ARGUMENT_COMPUTED }

  - id: computed-in-a-scope
    title: Nor does one in a scope
    clauses: [texts.parameter.written-at-call, contract.texts.argument-literal]
    control: library-language
    edit: { pages.yaml: { "'Scoped'": inputs.text } }
    steps:
      - { check: pages.yaml, reports: [TEXT_ARGUMENT_COMPUTED] }
      - { start: telo.yaml, orStatic: TEXT_ARGUMENT_COMPUTED }
      - invoke: second
        inputs: { text: Tak }
        fails: { code: any, orAtStart: [ERR_TEXT_ARGUMENT_COMPUTED] }
        recorded: { local.invoke: [] }

  - id: category-in-a-mapping
    title: A call in a base mapping is held to its library's categories
    clauses: [contract.texts.argument-judged]
    control: library-language
    edit: { pages.yaml: { "'Base'": "{'plural': 'n', 'cases': {'two': 't', 'other': 'o'}}" } }
    steps:
      - { check: pages.yaml, reports: [MESSAGE_PLURAL_CATEGORY_INVALID] }
      - { start: telo.yaml, orStatic: MESSAGE_PLURAL_CATEGORY_INVALID, fails: ERR_MESSAGE_PLURAL_CATEGORY_INVALID }

  - id: computed-in-inputs
    title: A call in a template's inputs takes no expression
    clauses: [texts.parameter.written-at-call, contract.texts.argument-literal]
    control: library-language
    edit: { pages.yaml: { "'Inputs'": "'In' + 'puts'" } }
    steps:
      - { check: pages.yaml, reports: [TEXT_ARGUMENT_COMPUTED] }
      - { start: telo.yaml, orStatic: TEXT_ARGUMENT_COMPUTED, fails: ERR_TEXT_ARGUMENT_COMPUTED }

  - id: selection-in-a-result
    title: A call in its result cannot select in the consumer's language
    clauses: [contract.texts.argument-judged]
    control: library-without-language
    edit: { pages.yaml: { "'Result'": "{'plural': 'n', 'cases': {'other': 'o'}}" } }
    steps:
      - { check: pages.yaml, reports: [MESSAGE_SOURCE_LANGUAGE_MISSING] }
      - { start: telo.yaml, orStatic: MESSAGE_SOURCE_LANGUAGE_MISSING, fails: ERR_MESSAGE_SOURCE_LANGUAGE_MISSING }

  - id: selection-of-a-consumer
    title: Nor can a consumer's call select in the language of the kind that it writes
    clauses: [contract.texts.argument-judged]
    control: consumer-without-language
    edit: { telo.yaml: { "'Given'": "{'plural': 'n', 'cases': {'other': 'o'}}" } }
    steps:
      - { check: telo.yaml, reports: [MESSAGE_SOURCE_LANGUAGE_MISSING] }
      - { start: telo.yaml, orStatic: MESSAGE_SOURCE_LANGUAGE_MISSING, fails: ERR_MESSAGE_SOURCE_LANGUAGE_MISSING }

  - id: in-a-step
    title: A call in a nested step is in its module's language
    clauses: [texts.parameter.native-record, contract.texts.native-record]
    files:
      pages.yaml: |
        kind: Telo.Library
        metadata: { name: Pages }
        lang: pl
        imports: { Words: ./words.yaml, Basic: ./kit/basic.yaml, Flow: ./kit/steps.yaml }
        exports: { resources: [flow] }
        ---
        { kind: Basic.Echo, metadata: { name: echo } }
        ---
        kind: Flow.Steps
        metadata: { name: flow }
        steps:
          - name: branch
            if: !cel "true"
            then: [{ name: first, invoke: !ref echo, inputs: { tag: !cel "Words.say('Step').lang" } }]
      telo.yaml: |
        kind: Telo.Application
        metadata: { name: App }
        lang: ar
        imports: { Pages: ./pages.yaml, Holding: ./kit/hold.yaml }
        ---
        { kind: Holding.Hold, metadata: { name: page }, target: !ref Pages.flow }
    steps:
      - check: pages.yaml
      - start: telo.yaml
      - { invoke: page, recorded: { echo.invoke: [{ tag: pl }] } }

  - id: computed-in-a-step
    title: It takes no expression there
    clauses: [texts.parameter.written-at-call, contract.texts.argument-literal]
    control: in-a-step
    edit: { pages.yaml: { "'Step'": inputs.text } }
    steps:
      - { check: pages.yaml, reports: [TEXT_ARGUMENT_COMPUTED] }
      - { start: telo.yaml, orStatic: TEXT_ARGUMENT_COMPUTED, fails: ERR_TEXT_ARGUMENT_COMPUTED }

  - id: in-the-header
    title: An import's variable and a boot target call in the application's language
    clauses: [texts.parameter.native-record, contract.texts.native-record]
    files:
      pages.yaml: |
        kind: Telo.Library
        metadata: { name: Pages }
        lang: pl
        variables: { tag: { type: string } }
        imports: { Basic: ./kit/basic.yaml }
        exports: { resources: [shown] }
        ---
        { kind: Basic.Constant, metadata: { name: shown }, value: !cel "variables.tag" }
      telo.yaml: |
        kind: Telo.Application
        metadata: { name: App }
        lang: ar
        imports:
          Words: ./words.yaml
          Holding: ./kit/hold.yaml
          Pages: { source: ./pages.yaml, variables: { tag: !cel "Words.say('Variable').lang" } }
        targets: [{ invoke: !ref page, inputs: { tag: !cel "Words.say('Target').lang" } }]
        ---
        { kind: Holding.Hold, metadata: { name: page }, target: !ref Pages.shown }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { run: targets, recorded: { page.invoke: [{ tag: ar }] } }
      - { invoke: page, returns: ar }

  - id: computed-in-a-variable
    title: A call in an import's variable takes no expression
    clauses: [texts.parameter.written-at-call, contract.texts.argument-literal]
    control: in-the-header
    edit: { telo.yaml: { "'Variable'": "'Vari' + 'able'" } }
    steps:
      - { check: telo.yaml, reports: [TEXT_ARGUMENT_COMPUTED] }
      - { start: telo.yaml, orStatic: TEXT_ARGUMENT_COMPUTED, fails: ERR_TEXT_ARGUMENT_COMPUTED }

  - id: computed-in-a-target
    title: Nor does one in a boot target
    clauses: [texts.parameter.written-at-call, contract.texts.argument-literal]
    control: in-the-header
    edit: { telo.yaml: { "'Target'": "'Tar' + 'get'" } }
    steps:
      - { check: telo.yaml, reports: [TEXT_ARGUMENT_COMPUTED] }
      - { start: telo.yaml, orStatic: TEXT_ARGUMENT_COMPUTED }
      - { run: targets, fails: { code: any, orAtStart: [ERR_TEXT_ARGUMENT_COMPUTED] }, recorded: { page.invoke: [] } }

  - id: in-mappings
    title: A derived kind's mappings and a holder's argument map call in their library's language, not in that of a kind derived from it
    clauses: [texts.parameter.native-record, contract.texts.native-record]
    append:
      pages.yaml: |
        kind: Telo.Definition
        metadata: { name: Turned }
        extends: Basic.Echo
        schema: { type: object }
        inputType: { type: object }
        outputType: { type: object }
        inputs: { sent: !cel "Words.say('Sent').lang" }
        result: { sent: !cel "result.sent", back: !cel "Words.say('Back').lang" }
        ---
        { kind: Holding.Hold, metadata: { name: relay }, target: { kind: Basic.Echo }, inputs: { sent: !cel "Words.say('Map').lang" } }
      telo.yaml: |
        { kind: Telo.Definition, metadata: { name: Again }, extends: Pages.Turned, schema: { type: object } }
        ---
        { kind: Self.Again, metadata: { name: turned } }
        ---
        { kind: Holding.Hold, metadata: { name: third }, target: !ref Pages.relay }
    edit: { pages.yaml: { "[Mapped,": "[Turned, Mapped,", "[inline,": "[relay, inline," } }
    steps:
      - check: pages.yaml
      - start: telo.yaml
      - { invoke: turned, returns: { sent: pl, back: pl } }
      - { invoke: third, returns: { sent: pl } }

  - id: computed-in-a-mapping
    title: A call in a derived kind's result takes no expression
    clauses: [texts.parameter.written-at-call, contract.texts.argument-literal]
    control: in-mappings
    edit: { pages.yaml: { "'Back'": "'Ba' + 'ck'" } }
    steps:
      - { check: pages.yaml, reports: [TEXT_ARGUMENT_COMPUTED] }
      - { start: telo.yaml, orStatic: TEXT_ARGUMENT_COMPUTED, fails: ERR_TEXT_ARGUMENT_COMPUTED }
