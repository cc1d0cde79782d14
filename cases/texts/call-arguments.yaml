# How a Text argument may be spelled, and the places of a step body where a call may stand.
format: 1
files:
  words.yaml: |
    { kind: Telo.Library, metadata: { name: Words }, lang: fr, exports: { resources: [say, plain] } }
    ---
    kind: Telo.Definition
    metadata: { name: Say }
    capability: Telo.Callable
    deterministic: true
    schema: { type: object, properties: { pick: { type: string } } }
    params:
      - { name: text, schema: { $ref: "telo://manifest#/$defs/Text" } }
      - { name: values, optional: true, schema: { type: object, x-telo-text-values-for: /text } }
    returns: { schema: { type: object, additionalProperties: true } }
    controllers: [probe:Function]
    ---
    { kind: Self.Say, metadata: { name: say }, pick: text }
    ---
    kind: Telo.Function
    metadata: { name: plain }
    params: [{ name: text, schema: { $ref: "telo://manifest#/$defs/Text" } }]
    returns: { schema: { anyOf: [{}] } }
    body: !cel "text"
  telo.yaml: '{ kind: Telo.Application, metadata: { name: App }, lang: en, imports: { Words: ./words.yaml, Basic: ./kit/basic.yaml } }'
cases:
  - id: spellings
    title: A string is a literal in each of CEL's spellings, the empty one too, and reaches either sort of function unchanged
    clauses: [contract.texts.argument-literal, contract.texts.native-record, contract.texts.body-as-written]
    append:
      telo.yaml: |
        kind: Basic.Evaluate
        metadata: { name: page }
        value:
          - !cel Words.say('')
          - !cel Words.say("It's (a), b")
          - !cel Words.say(r'\{a\}')
          - !cel Words.say('\\{a\\}')
          - !cel Words.say('''{ $a }''', {'a':1u})
          - !cel "Words.say({\"context\": 'menu', \"text\": ''})"
          - !cel Words.say(' Words.say(a)  e\u0301\n')
          - !cel "Words.say({'text': {'plural': 'a', 'cases': {'=0': '', 'one': ' { $a } ', 'other': 'o'}}, 'context': 'A {$b} }'}, {'a': 0})"
          - !cel Words.plain('')
          - !cel Words.plain(r'\{ { $a }')
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - invoke: page
        returns:
          - { text: "", context: null, lang: en, computed: false }
          - { text: "It's (a), b", context: null, lang: en, computed: false }
          - &escaped { text: '\{a\}', context: null, lang: en, computed: false }
          - *escaped
          - { text: "{ $a }", context: null, lang: en, computed: false }
          - { text: "", context: menu, lang: en, computed: false }
          - { text: " Words.say(a)  e\u0301\n", context: null, lang: en, computed: false }
          - { text: { plural: a, cases: { "=0": "", one: " { $a } ", other: o } }, context: "A {$b} }", lang: en, computed: false }
          - ""
          - '\{ { $a }'

  - id: literal
    title: Five applications each make a call with a literal
    clauses: [contract.texts.argument-literal]
    files:
      call.yaml: |
        { kind: Telo.Application, metadata: { name: App }, imports: { Words: ./words.yaml, Basic: ./kit/basic.yaml } }
        ---
        { kind: Basic.Evaluate, metadata: { name: page }, value: !cel "Words.say('Hi')" }
      index.yaml: |
        { kind: Telo.Application, metadata: { name: App }, imports: { Words: ./words.yaml, Basic: ./kit/basic.yaml } }
        ---
        { kind: Basic.Evaluate, metadata: { name: page }, value: !cel "[Words.say('Ho'), Words.say('Hi')]" }
      result.yaml: |
        { kind: Telo.Application, metadata: { name: App }, imports: { Words: ./words.yaml, Basic: ./kit/basic.yaml } }
        ---
        { kind: Basic.Evaluate, metadata: { name: page }, value: { a: !cel "Words.say('Ho')", b: !cel "Words.say('Hi')" } }
      variable.yaml: |
        kind: Telo.Application
        metadata: { name: App }
        variables: { word: { type: string, env: WORD, default: Ho } }
        imports: { Words: ./words.yaml, Basic: ./kit/basic.yaml }
        ---
        { kind: Basic.Constant, metadata: { name: page }, value: !cel "Words.say('Hi')" }
      forward.yaml: |
        { kind: Telo.Application, metadata: { name: App }, imports: { Words: ./words.yaml, Basic: ./kit/basic.yaml } }
        ---
        kind: Telo.Definition
        metadata: { name: Page }
        capability: Telo.Invocable
        schema: { type: object, properties: { word: { type: string } } }
        resources: [{ kind: Basic.Constant, metadata: { name: inner }, value: !cel "Words.say('Hi')" }]
        invoke: !ref inner
        ---
        { kind: Self.Page, metadata: { name: page }, word: Ho }
    steps:
      - check: call.yaml
      - start: call.yaml
      - check: index.yaml
      - start: index.yaml
      - check: result.yaml
      - start: result.yaml
      - check: variable.yaml
      - start: variable.yaml
      - check: forward.yaml
      - start: forward.yaml

  - id: known-ahead
    title: A conversion, an index, a function's result, a variable and a self path are expressions, although each is known ahead
    clauses: [texts.parameter.written-at-call, contract.texts.argument-literal]
    control: literal
    edit:
      call.yaml: { "'Hi'": "dyn('Hi')" }
      index.yaml: { "'Hi'": "['Hi'][0]" }
      result.yaml: { "'Hi'": "Words.plain('Hi')" }
      variable.yaml: { "'Hi'": variables.word }
      forward.yaml: { "'Hi'": self.word }
    steps:
      - { check: call.yaml, reports: [TEXT_ARGUMENT_COMPUTED] }
      - { start: call.yaml, orStatic: TEXT_ARGUMENT_COMPUTED, fails: ERR_TEXT_ARGUMENT_COMPUTED }
      - { check: index.yaml, reports: [TEXT_ARGUMENT_COMPUTED] }
      - { start: index.yaml, orStatic: TEXT_ARGUMENT_COMPUTED, fails: ERR_TEXT_ARGUMENT_COMPUTED }
      - { check: result.yaml, reports: [TEXT_ARGUMENT_COMPUTED] }
      - { start: result.yaml, orStatic: TEXT_ARGUMENT_COMPUTED, fails: ERR_TEXT_ARGUMENT_COMPUTED }
      - { check: variable.yaml, reports: [TEXT_ARGUMENT_COMPUTED] }
      - { start: variable.yaml, orStatic: TEXT_ARGUMENT_COMPUTED, fails: ERR_TEXT_ARGUMENT_COMPUTED }
      - { check: forward.yaml, reports: [TEXT_ARGUMENT_COMPUTED] }
      - { start: forward.yaml, orStatic: TEXT_ARGUMENT_COMPUTED, fails: ERR_TEXT_ARGUMENT_COMPUTED }

  - id: in-steps
    title: A call may stand in a step's condition, in a handler, in a final step and in a body's outputs
    clauses: [contract.texts.argument-literal]
    files:
      when.yaml: |
        { kind: Telo.Application, metadata: { name: App }, imports: { Words: ./words.yaml, Basic: ./kit/basic.yaml, Flow: ./kit/steps.yaml } }
        ---
        { kind: Basic.Echo, metadata: { name: echo } }
        ---
        kind: Flow.Steps
        metadata: { name: flow }
        steps: [{ name: a, invoke: !ref echo, when: !cel "Words.say('Hi').lang == 'und'" }]
      handler.yaml: |
        { kind: Telo.Application, metadata: { name: App }, imports: { Words: ./words.yaml, Basic: ./kit/basic.yaml, Flow: ./kit/steps.yaml } }
        ---
        { kind: Basic.Echo, metadata: { name: echo } }
        ---
        kind: Flow.Steps
        metadata: { name: flow }
        steps: [{ name: a, try: [{ name: b, invoke: !ref echo }], catch: [{ name: c, invoke: !ref echo, inputs: { a: [!cel "Words.say('Hi')"] } }] }]
      final.yaml: |
        { kind: Telo.Application, metadata: { name: App }, imports: { Words: ./words.yaml, Basic: ./kit/basic.yaml, Flow: ./kit/steps.yaml } }
        ---
        { kind: Basic.Echo, metadata: { name: echo } }
        ---
        kind: Flow.Steps
        metadata: { name: flow }
        steps: [{ name: a, try: [{ name: b, invoke: !ref echo }], finally: [{ name: c, invoke: !ref echo, inputs: { a: !cel "Words.say('Hi')" } }] }]
      outputs.yaml: |
        { kind: Telo.Application, metadata: { name: App }, imports: { Words: ./words.yaml, Basic: ./kit/basic.yaml, Flow: ./kit/steps.yaml } }
        ---
        { kind: Basic.Echo, metadata: { name: echo } }
        ---
        kind: Flow.Steps
        metadata: { name: flow }
        steps: [{ name: a, invoke: !ref echo }]
        outputs: { a: !cel "cel.bind(said, Words.say('Hi'), said.lang)" }
    steps:
      - check: when.yaml
      - start: when.yaml
      - check: handler.yaml
      - start: handler.yaml
      - check: final.yaml
      - start: final.yaml
      - check: outputs.yaml
      - start: outputs.yaml

  - id: judged-in-steps
    title: Its text is judged against its values in each of those places, when the call is bound
    clauses: [contract.texts.argument-values, contract.texts.argument-values-timing]
    control: in-steps
    edit: { when.yaml: &unbound { "'Hi'": "'{$a}', {}" }, handler.yaml: *unbound, final.yaml: *unbound, outputs.yaml: *unbound }
    steps:
      - { check: when.yaml, reports: [MESSAGE_PLACEHOLDER_UNBOUND] }
      - { start: when.yaml, orStatic: MESSAGE_PLACEHOLDER_UNBOUND, fails: ERR_MESSAGE_PLACEHOLDER_UNBOUND }
      - { check: handler.yaml, reports: [MESSAGE_PLACEHOLDER_UNBOUND] }
      - { start: handler.yaml, orStatic: MESSAGE_PLACEHOLDER_UNBOUND, fails: ERR_MESSAGE_PLACEHOLDER_UNBOUND }
      - { check: final.yaml, reports: [MESSAGE_PLACEHOLDER_UNBOUND] }
      - { start: final.yaml, orStatic: MESSAGE_PLACEHOLDER_UNBOUND, fails: ERR_MESSAGE_PLACEHOLDER_UNBOUND }
      - { check: outputs.yaml, reports: [MESSAGE_PLACEHOLDER_UNBOUND] }
      - { start: outputs.yaml, orStatic: MESSAGE_PLACEHOLDER_UNBOUND, fails: ERR_MESSAGE_PLACEHOLDER_UNBOUND }

  - id: computed-values
    title: Values are judged wherever they are computed, at each turn of a macro and in a function's body
    clauses: [texts.values.when-checked, contract.texts.argument-values-timing]
    append:
      telo.yaml: |
        kind: Telo.Function
        metadata: { name: greet }
        params: [{ name: who, schema: { anyOf: [{}] } }]
        returns: { schema: { type: object } }
        body: !cel "Words.say('{$a}', {'a': who})"
        ---
        { kind: Basic.Evaluate, metadata: { name: body }, value: !cel "Self.greet(inputs.who)" }
        ---
        { kind: Basic.Evaluate, metadata: { name: macro }, value: !cel "inputs.rows.map(row, Words.say('{$a}', row).lang)" }
        ---
        { kind: Basic.Constant, metadata: { name: early }, value: !cel "Words.say('{$a}', dyn([{'a': 1}][0]))" }
    steps:
      - start: telo.yaml
      - { invoke: body, inputs: { who: "" }, returns: !some { text: "{$a}" } }
      - { invoke: macro, inputs: { rows: [{ a: 0 }, { a: 0.5 }] }, returns: [en, en] }

  - id: computed-values-refused
    title: The function does not run for those that are refused there
    clauses: [texts.values.when-checked, contract.texts.argument-values-timing]
    control: computed-values
    steps:
      - start: telo.yaml
      - { invoke: body, inputs: { who: false }, fails: any, recorded: { say.call: [] } }
      - { invoke: body, inputs: { who: null }, fails: any, recorded: { say.call: [] } }
      - { invoke: macro, inputs: { rows: [{}] }, fails: any, recorded: { say.call: [] } }
      - { invoke: macro, inputs: { rows: [{ a: 7 }, { b: 1 }] }, fails: any, recorded: { say.call: [!some { values: { a: 7 } }] } }

  - id: computed-at-creation
    title: Values that a field computes for a call at creation are refused under their own code
    clauses: [texts.values.when-checked, texts.twin.computed]
    control: computed-values
    edit: { telo.yaml: { "[{'a': 1}]": "[{'b': 1}]" } }
    steps:
      - { start: telo.yaml, orStatic: MESSAGE_PLACEHOLDER_UNBOUND, fails: ERR_MESSAGE_PLACEHOLDER_UNBOUND, recorded: { say.call: [] } }

  - id: in-a-shared-provider
    title: A provider of a shared library, two imports down, calls in that library's language
    clauses: [contract.texts.native-record]
    files:
      pages.yaml: |
        { kind: Telo.Library, metadata: { name: Pages }, lang: pl, lifecycle: shared, imports: { Words: ./words.yaml } }
        ---
        kind: Telo.Definition
        metadata: { name: Tag }
        capability: Telo.Provider
        schema: { type: object, properties: { value: { x-telo-eval: compile } } }
        controllers: [probe:Constant]
        ---
        { kind: Self.Tag, metadata: { name: tag }, value: !cel "Words.say('Hi').lang" }
      site.yaml: '{ kind: Telo.Library, metadata: { name: Site }, lang: ar, imports: { Pages: ./pages.yaml } }'
      telo.yaml: '{ kind: Telo.Application, metadata: { name: App }, lang: ar, imports: { Site: ./site.yaml } }'
    steps:
      - check: pages.yaml
      - { start: telo.yaml, recorded: { tag.create: !has [{ value: pl }] } }

  - id: judged-in-a-shared-provider
    title: Its selection is held to that language, by the library's check and by the kernel
    clauses: [contract.texts.argument-judged, texts.twin.dependency]
    control: in-a-shared-provider
    edit: { pages.yaml: { "'Hi'": "{'plural': 'n', 'cases': {'two': 't', 'other': 'o'}}, {'n': 2}" } }
    steps:
      - { check: pages.yaml, reports: [MESSAGE_PLURAL_CATEGORY_INVALID] }
      - check: telo.yaml
      - { start: telo.yaml, orStatic: MESSAGE_PLURAL_CATEGORY_INVALID, fails: ERR_MESSAGE_PLURAL_CATEGORY_INVALID }
