# A Text argument is judged deep inside an expression (a hole, a macro, a dead branch, a condition) and in a function's body.
format: 1
files:
  words.yaml: |
    { kind: Telo.Library, metadata: { name: Words }, lang: pl, exports: { kinds: [Say], resources: [say, same] } }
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
    ---
    { kind: Telo.Function, metadata: { name: same }, params: [{ name: given, schema: {} }], returns: { schema: { type: boolean } }, body: !cel "true" }
cases:
  - id: buried
    title: Three applications each bury a call that never runs, in a later hole, in a body and in a nested step's condition
    clauses: [contract.texts.argument-literal, contract.texts.argument-judged]
    files:
      hole.yaml: |
        { kind: Telo.Application, metadata: { name: App }, lang: en, imports: { Basic: ./kit/basic.yaml, Words: ./words.yaml } }
        ---
        kind: Basic.Evaluate
        metadata: { name: site }
        value: !interpolate "${{ 1 }} ${{ false ? ['w'].exists(word, Words.same(Words.say({'plural': 'n', 'cases': {'one': 'a', 'other': 'o'} }, {'n': 2}))) : true }}"
      body.yaml: |
        { kind: Telo.Application, metadata: { name: App }, lang: en, imports: { Words: ./words.yaml } }
        ---
        kind: Telo.Function
        metadata: { name: site }
        params: []
        returns: { schema: { type: boolean } }
        body: !cel "true || size([1].map(each, cel.bind(word, 'w', [Words.say({'plural': 'n', 'cases': {'one': 'a', 'other': 'o'} }, {'n': 2})]))) == 1"
      step.yaml: |
        { kind: Telo.Application, metadata: { name: App }, lang: en, imports: { Flow: ./kit/steps.yaml, Words: ./words.yaml } }
        ---
        kind: Flow.Steps
        metadata: { name: site }
        steps:
          - name: choice
            if: !cel "false"
            then:
              - name: repeat
                while: !cel "true ? false : cel.bind(word, 'w', has({'k': Words.say({'plural': 'n', 'cases': {'one': 'a', 'other': 'o'} }, {'n': 2})}.k))"
                do: [{ name: refuse, throw: { code: BUSY, message: busy } }]
    steps:
      - check: hole.yaml
      - start: hole.yaml
      - check: body.yaml
      - start: body.yaml
      - check: step.yaml
      - start: step.yaml

  - id: buried-computed
    title: A macro's variable is an expression, although it stands for a literal
    clauses: [texts.parameter.written-at-call, contract.texts.argument-literal]
    control: buried
    edit: { hole.yaml: &computed { "{'plural': 'n', 'cases': {'one': 'a', 'other': 'o'} }": "word" }, body.yaml: *computed, step.yaml: *computed }
    steps:
      - { check: hole.yaml, reports: [TEXT_ARGUMENT_COMPUTED] }
      - { start: hole.yaml, orStatic: TEXT_ARGUMENT_COMPUTED, fails: ERR_TEXT_ARGUMENT_COMPUTED }
      - { check: body.yaml, reports: [TEXT_ARGUMENT_COMPUTED] }
      - { start: body.yaml, orStatic: TEXT_ARGUMENT_COMPUTED, fails: ERR_TEXT_ARGUMENT_COMPUTED }
      - { check: step.yaml, reports: [TEXT_ARGUMENT_COMPUTED] }
      - { start: step.yaml, orStatic: TEXT_ARGUMENT_COMPUTED, fails: ERR_TEXT_ARGUMENT_COMPUTED }

  - id: buried-syntax
    title: Each text must parse
    clauses: [contract.texts.argument-judged]
    control: buried
    edit: { hole.yaml: &unclosed { "'o'": "'{n} o'" }, body.yaml: *unclosed, step.yaml: *unclosed }
    steps:
      - { check: hole.yaml, reports: [MESSAGE_SYNTAX_INVALID] }
      - { start: hole.yaml, orStatic: MESSAGE_SYNTAX_INVALID, fails: ERR_MESSAGE_SYNTAX_INVALID }
      - { check: body.yaml, reports: [MESSAGE_SYNTAX_INVALID] }
      - { start: body.yaml, orStatic: MESSAGE_SYNTAX_INVALID, fails: ERR_MESSAGE_SYNTAX_INVALID }
      - { check: step.yaml, reports: [MESSAGE_SYNTAX_INVALID] }
      - { start: step.yaml, orStatic: MESSAGE_SYNTAX_INVALID, fails: ERR_MESSAGE_SYNTAX_INVALID }

  - id: buried-category
    title: Each is held to the categories of the caller's language
    clauses: [contract.texts.argument-judged]
    control: buried
    edit: { hole.yaml: &foreign { "'one'": "'few'" }, body.yaml: *foreign, step.yaml: *foreign }
    steps:
      - { check: hole.yaml, reports: [MESSAGE_PLURAL_CATEGORY_INVALID] }
      - { start: hole.yaml, orStatic: MESSAGE_PLURAL_CATEGORY_INVALID, fails: ERR_MESSAGE_PLURAL_CATEGORY_INVALID }
      - { check: body.yaml, reports: [MESSAGE_PLURAL_CATEGORY_INVALID] }
      - { start: body.yaml, orStatic: MESSAGE_PLURAL_CATEGORY_INVALID, fails: ERR_MESSAGE_PLURAL_CATEGORY_INVALID }
      - { check: step.yaml, reports: [MESSAGE_PLURAL_CATEGORY_INVALID] }
      - { start: step.yaml, orStatic: MESSAGE_PLURAL_CATEGORY_INVALID, fails: ERR_MESSAGE_PLURAL_CATEGORY_INVALID }

  - id: buried-no-language
    title: Each selection needs the caller to have a language
    clauses: [contract.texts.argument-judged]
    control: buried
    edit: { hole.yaml: &unstated { " lang: en,": "" }, body.yaml: *unstated, step.yaml: *unstated }
    steps:
      - { check: hole.yaml, reports: [MESSAGE_SOURCE_LANGUAGE_MISSING] }
      - { start: hole.yaml, orStatic: MESSAGE_SOURCE_LANGUAGE_MISSING, fails: ERR_MESSAGE_SOURCE_LANGUAGE_MISSING }
      - { check: body.yaml, reports: [MESSAGE_SOURCE_LANGUAGE_MISSING] }
      - { start: body.yaml, orStatic: MESSAGE_SOURCE_LANGUAGE_MISSING, fails: ERR_MESSAGE_SOURCE_LANGUAGE_MISSING }
      - { check: step.yaml, reports: [MESSAGE_SOURCE_LANGUAGE_MISSING] }
      - { start: step.yaml, orStatic: MESSAGE_SOURCE_LANGUAGE_MISSING, fails: ERR_MESSAGE_SOURCE_LANGUAGE_MISSING }

  - id: buried-unbound
    title: The literal values of each must bind its text
    clauses: [contract.texts.argument-values, contract.texts.argument-values-timing]
    control: buried
    edit: { hole.yaml: &misnamed { "{'n': 2}": "{'m': 2}" }, body.yaml: *misnamed, step.yaml: *misnamed }
    steps:
      - { check: hole.yaml, reports: [MESSAGE_PLACEHOLDER_UNBOUND] }
      - { start: hole.yaml, orStatic: MESSAGE_PLACEHOLDER_UNBOUND, fails: ERR_MESSAGE_PLACEHOLDER_UNBOUND }
      - { check: body.yaml, reports: [MESSAGE_PLACEHOLDER_UNBOUND] }
      - { start: body.yaml, orStatic: MESSAGE_PLACEHOLDER_UNBOUND, fails: ERR_MESSAGE_PLACEHOLDER_UNBOUND }
      - { check: step.yaml, reports: [MESSAGE_PLACEHOLDER_UNBOUND] }
      - { start: step.yaml, orStatic: MESSAGE_PLACEHOLDER_UNBOUND, fails: ERR_MESSAGE_PLACEHOLDER_UNBOUND }

  - id: buried-selector
    title: They must give its selector a number
    clauses: [contract.texts.argument-values, contract.texts.argument-values-timing]
    control: buried
    edit: { hole.yaml: &quoted { "{'n': 2}": "{'n': '2'}" }, body.yaml: *quoted, step.yaml: *quoted }
    steps:
      - { check: hole.yaml, reports: [MESSAGE_PLACEHOLDER_VALUE_UNSUPPORTED] }
      - { start: hole.yaml, orStatic: MESSAGE_PLACEHOLDER_VALUE_UNSUPPORTED, fails: ERR_MESSAGE_PLACEHOLDER_VALUE_UNSUPPORTED }
      - { check: body.yaml, reports: [MESSAGE_PLACEHOLDER_VALUE_UNSUPPORTED] }
      - { start: body.yaml, orStatic: MESSAGE_PLACEHOLDER_VALUE_UNSUPPORTED, fails: ERR_MESSAGE_PLACEHOLDER_VALUE_UNSUPPORTED }
      - { check: step.yaml, reports: [MESSAGE_PLACEHOLDER_VALUE_UNSUPPORTED] }
      - { start: step.yaml, orStatic: MESSAGE_PLACEHOLDER_VALUE_UNSUPPORTED, fails: ERR_MESSAGE_PLACEHOLDER_VALUE_UNSUPPORTED }

  - id: from-a-body
    title: A text that a body writes is in that body's language and not computed, whether an expression, a holder or native code calls the body
    clauses: [contract.texts.native-record, texts.parameter.native-record]
    files:
      desk.yaml: |
        { kind: Telo.Library, metadata: { name: Desk }, lang: fr, imports: { Words: ./words.yaml }, exports: { resources: [greet] } }
        ---
        { kind: Words.Say, metadata: { name: tell }, pick: text }
        ---
        kind: Telo.Function
        metadata: { name: greet }
        params: [{ name: fills, schema: { type: object } }]
        returns: { schema: { type: object } }
        body: !cel "Self.tell('Salut {$who}', fills)"
      telo.yaml: |
        { kind: Telo.Application, metadata: { name: App }, lang: en, imports: { Basic: ./kit/basic.yaml, Desk: ./desk.yaml } }
        ---
        { kind: Telo.Abstract, metadata: { name: Greeter }, capability: Telo.Callable, params: [{ name: fills, schema: { type: object } }], returns: { schema: { type: object } } }
        ---
        kind: Telo.Definition
        metadata: { name: Relay }
        capability: Telo.Callable
        schema: { type: object, properties: { does: {}, target: { x-telo-ref: { kind: Self.Greeter, use: call } } } }
        params: [{ name: fills, schema: { type: object } }]
        returns: { schema: { type: object } }
        controllers: [probe:Function]
        ---
        kind: Telo.Definition
        metadata: { name: Holder }
        capability: Telo.Invocable
        schema: { type: object, properties: { verb: {}, target: { x-telo-ref: { kind: Self.Greeter, use: dependency } } } }
        controllers: [probe:Hold]
        ---
        { kind: Self.Relay, metadata: { name: front }, does: call, target: !ref Desk.greet }
        ---
        { kind: Self.Holder, metadata: { name: held }, verb: call, target: !ref Desk.greet }
        ---
        { kind: Basic.Evaluate, metadata: { name: called }, value: !cel "Desk.greet(inputs.fills)" }
        ---
        { kind: Basic.Evaluate, metadata: { name: relayed }, value: !cel "Self.front(inputs.fills)" }
    steps:
      - start: telo.yaml
      - { invoke: called, inputs: &ann { fills: { who: Ann } }, returns: &record { text: "Salut {$who}", context: null, lang: fr, computed: false } }
      - { invoke: held, inputs: *ann, returns: *record }
      - { invoke: relayed, inputs: *ann, returns: *record }

  - id: values-from-a-body
    title: Values that the body passes on are judged before the code runs, by each of those routes
    clauses: [contract.texts.argument-values, contract.texts.argument-values-timing, texts.values.when-checked]
    control: from-a-body
    steps:
      - start: telo.yaml
      - { invoke: called, inputs: { fills: { whom: Ann } }, fails: any, recorded: &never { "*.call": [] } }
      - { invoke: called, inputs: { fills: { who: true } }, fails: any, recorded: *never }
      - { invoke: held, inputs: { fills: {} }, fails: any, recorded: *never }
      - { invoke: relayed, inputs: { fills: { who: [Ann] } }, fails: any, recorded: { tell.call: [] } }
