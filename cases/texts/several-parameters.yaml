# Each Text parameter and each pairing of a signature, at each call.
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
    schema: { type: object }
    params:
      - { name: id, schema: { type: string } }
      - { name: title, schema: { $ref: "telo://manifest#/$defs/Text" } }
      - { name: titles, schema: { type: object, x-telo-text-values-for: /title } }
      - { name: hint, optional: true, schema: { $ref: "telo://manifest#/$defs/Text" } }
      - { name: hints, optional: true, schema: { type: object, x-telo-text-values-for: /hint } }
    returns: { schema: { type: object, additionalProperties: true } }
    controllers: [probe:Function]
    ---
    { kind: Self.Say, metadata: { name: say } }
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
    value: !cel "Words.say('a' + '}', '{$a}', {'a': 1}, '{$b}', {'b': 2})"
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Pages: ./pages.yaml, Holding: ./kit/hold.yaml }
    ---
    { kind: Holding.Hold, metadata: { name: page }, target: !ref Pages.label }
cases:
  - id: sound
    title: Each text is a record with values of its own, and a plain string beside them may be computed
    clauses: [contract.texts.native-record, contract.texts.argument-values, contract.texts.argument-literal]
    steps:
      - check: pages.yaml
      - start: telo.yaml
      - invoke: page
        returns:
          id: "a}"
          title: { text: "{$a}", context: null, lang: pl, computed: false }
          titles: { a: 1 }
          hint: { text: "{$b}", context: null, lang: pl, computed: false }
          hints: { b: 2 }

  - id: last-text-computed
    title: A later Text argument takes no expression, although it is optional
    clauses: [texts.parameter.written-at-call, contract.texts.argument-literal]
    control: sound
    edit: { pages.yaml: { "'{$b}'": inputs.hint } }
    steps:
      - { check: pages.yaml, reports: [TEXT_ARGUMENT_COMPUTED] }
      - { start: telo.yaml, orStatic: TEXT_ARGUMENT_COMPUTED, fails: ERR_TEXT_ARGUMENT_COMPUTED }

  - id: first-text-does-not-parse
    title: An earlier one must parse, with a context as without
    clauses: [contract.texts.argument-judged]
    control: sound
    edit: { pages.yaml: { "'{$a}'": "{'text': '{a}', 'context': 'menu'}" } }
    steps:
      - { check: pages.yaml, reports: [MESSAGE_SYNTAX_INVALID] }
      - { start: telo.yaml, orStatic: MESSAGE_SYNTAX_INVALID, fails: ERR_MESSAGE_SYNTAX_INVALID }

  - id: last-text-in-its-language
    title: A later selection with a context is held to the caller's categories
    clauses: [contract.texts.argument-judged]
    control: sound
    edit: { pages.yaml: { "'{$b}'": "{'context': 'menu', 'text': {'plural': 'b', 'cases': {'two': 't', 'other': 'o'}}}" } }
    steps:
      - { check: pages.yaml, reports: [MESSAGE_PLURAL_CATEGORY_INVALID] }
      - { start: telo.yaml, orStatic: MESSAGE_PLURAL_CATEGORY_INVALID, fails: ERR_MESSAGE_PLURAL_CATEGORY_INVALID }

  - id: values-of-the-other-text
    title: A later text cannot read the values of an earlier one, even in an exact case alone
    clauses: [contract.texts.argument-values, contract.texts.argument-values-timing]
    control: sound
    edit: { pages.yaml: { "'{$b}'": "{'plural': 'b', 'cases': {'=0': '{$a}', 'other': 'o'}}" } }
    steps:
      - { check: pages.yaml, reports: [MESSAGE_PLACEHOLDER_UNBOUND] }
      - { start: telo.yaml, orStatic: MESSAGE_PLACEHOLDER_UNBOUND, fails: ERR_MESSAGE_PLACEHOLDER_UNBOUND }

  - id: both-values-computed
    title: Each of two computed maps is judged, at every call
    clauses: [contract.texts.argument-values, contract.texts.argument-values-timing]
    control: sound
    edit: { pages.yaml: { "'{$a}', {'a': 1}": "{'text': '{$a}', 'context': 'menu'}, inputs.first", "{'b': 2}": inputs.second } }
    steps:
      - check: pages.yaml
      - start: telo.yaml
      - { invoke: page, inputs: { first: { a: 0 }, second: { b: "" } }, returns: !some { titles: { a: 0 }, hints: { b: "" } } }
      - invoke: page
        inputs: { first: { b: 1 }, second: { a: 1, b: 1 } }
        returns: { caught: ERR_MESSAGE_PLACEHOLDER_UNBOUND }
        recorded: { say.call: [] }
      - invoke: page
        inputs: { first: { a: 1, b: 1 }, second: { b: false } }
        returns: { caught: ERR_MESSAGE_PLACEHOLDER_VALUE_UNSUPPORTED }
        recorded: { say.call: [] }

  - id: optional-text-left-out
    title: The other text's values are judged where an optional text is left out
    clauses: [contract.texts.argument-values, contract.texts.native-record]
    control: sound
    edit: { pages.yaml: { "{'a': 1}, '{$b}', {'b': 2}": inputs } }
    steps:
      - check: pages.yaml
      - start: telo.yaml
      - { invoke: page, inputs: { a: 1 }, returns: !some { title: !some { text: "{$a}" }, hint: null } }
      - { invoke: page, inputs: { b: 1 }, returns: { caught: ERR_MESSAGE_PLACEHOLDER_UNBOUND } }

  - id: optional-text-by-default
    title: The default of a text that is left out is a record too
    clauses: [contract.texts.native-record]
    from: optional-text-left-out
    edit: { words.yaml: { 'optional: true, schema: { $ref': 'optional: true, schema: { default: Aide, $ref' } }
    steps:
      - start: telo.yaml
      - { invoke: page, inputs: { a: 1 }, returns: !some { hint: !some { text: Aide, context: null } } }

  - id: declared-values
    title: A Text parameter may declare its values in place of a pairing
    clauses: [texts.declared.only-those-names, texts.declared.annotation-valid]
    edit:
      words.yaml:
        'optional: true, schema: { $ref': 'optional: true, schema: { x-telo-text-values: { b: { type: string } }, $ref'
        ', x-telo-text-values-for: /hint': ''
    steps:
      - check: words.yaml
      - check: pages.yaml
      - start: telo.yaml

  - id: declared-values-lack-a-name
    title: Its argument may read only those
    clauses: [texts.declared.only-those-names, texts.declared.when-checked]
    control: declared-values
    edit: { pages.yaml: { '{$b}': '{$c}' } }
    steps:
      - { check: pages.yaml, reports: [MESSAGE_PLACEHOLDER_UNBOUND] }
      - { start: telo.yaml, orStatic: MESSAGE_PLACEHOLDER_UNBOUND, fails: ERR_MESSAGE_PLACEHOLDER_UNBOUND }

  - id: declared-value-is-a-boolean
    title: The kind is refused if a parameter's declaration is faulty
    clauses: [texts.declared.annotation-valid]
    control: declared-values
    edit: { words.yaml: { 'b: { type: string }': 'b: { type: boolean }' } }
    steps:
      - { check: words.yaml, reports: [TEXT_VALUES_INVALID] }
      - { start: telo.yaml, orStatic: TEXT_VALUES_INVALID, fails: ERR_TEXT_VALUES_INVALID }

  - id: declared-and-paired
    title: A parameter with a pairing takes no declaration
    clauses: [texts.declared.annotation-valid]
    control: declared-values
    edit: { words.yaml: { 'name: hints, optional: true, schema: {': 'name: hints, optional: true, schema: { x-telo-text-values-for: /hint,' } }
    steps:
      - { check: words.yaml, reports: [TEXT_VALUES_INVALID], also: [TEXT_VALUES_FOR_INVALID] }
      - { start: telo.yaml, orStatic: TEXT_VALUES_INVALID, fails: ERR_TEXT_VALUES_INVALID }

  - id: several-calls
    title: Each call of a field has its own text, inside a macro or another call's argument too
    clauses: [contract.texts.native-record]
    edit:
      pages.yaml:
        ? |-
          !cel "Words.say('a' + '}', '{$a}', {'a': 1}, '{$b}', {'b': 2})"
        : |-

            - !cel "Words.say('a', 'One', {}).title"
            - !cel "Words.say('a', {'text': 'One', 'context': 'menu'}, {}).title"
            - !cel "['b'].map(id, Words.say(id, 'Two', {}).title)"
            - !cel "Words.say(Words.say('c', 'Three', {}).id, 'Four', {}).title"
    steps:
      - check: pages.yaml
      - start: telo.yaml
      - { invoke: page, returns: [!some { text: One, context: null }, !some { text: One, context: menu }, [!some { text: Two }], !some { text: Four }] }

  - id: computed-in-a-macro
    title: A macro's variable is an expression, although it ranges over literals
    clauses: [texts.parameter.written-at-call, contract.texts.argument-literal]
    control: several-calls
    edit: { pages.yaml: { "'Two'": id } }
    steps:
      - { check: pages.yaml, reports: [TEXT_ARGUMENT_COMPUTED] }
      - { start: telo.yaml, orStatic: TEXT_ARGUMENT_COMPUTED, fails: ERR_TEXT_ARGUMENT_COMPUTED }

  - id: inner-call-does-not-parse
    title: The text of a call inside an argument must parse
    clauses: [contract.texts.argument-judged]
    control: several-calls
    edit: { pages.yaml: { Three: "Three }" } }
    steps:
      - { check: pages.yaml, reports: [MESSAGE_SYNTAX_INVALID] }
      - { start: telo.yaml, orStatic: MESSAGE_SYNTAX_INVALID, fails: ERR_MESSAGE_SYNTAX_INVALID }

  - id: outer-call-does-not-parse
    title: So must that of the call around it
    clauses: [contract.texts.argument-judged]
    control: several-calls
    edit: { pages.yaml: { Four: "Four }" } }
    steps:
      - { check: pages.yaml, reports: [MESSAGE_SYNTAX_INVALID] }
      - { start: telo.yaml, orStatic: MESSAGE_SYNTAX_INVALID, fails: ERR_MESSAGE_SYNTAX_INVALID }

  - id: last-pairing-names-a-string
    title: A later pairing must name a Text too
    clauses: [texts.values.pairing-valid]
    control: sound
    edit: { words.yaml: { /hint: /id } }
    steps:
      - { check: words.yaml, reports: [TEXT_VALUES_FOR_INVALID] }
      - { start: telo.yaml, orStatic: TEXT_VALUES_FOR_INVALID, fails: ERR_TEXT_VALUES_FOR_INVALID }

  - id: paired-twice
    title: Two parameters cannot hold the values of one text
    clauses: [texts.values.pairing-valid]
    control: optional-text-left-out
    edit: { words.yaml: { /hint: /title } }
    steps:
      - { check: words.yaml, reports: [TEXT_VALUES_FOR_INVALID] }
      - { start: telo.yaml, orStatic: TEXT_VALUES_FOR_INVALID, fails: ERR_TEXT_VALUES_FOR_INVALID }

  - id: other-fragments
    title: A parameter that lists records resolves that fragment, and takes an expression as plain data
    clauses: [contract.texts.parameter-roots, texts.wire.already-judged]
    control: sound
    edit:
      words.yaml: { '{ type: string }': '{ type: array, items: { $ref: "telo://manifest#/$defs/TextRecord" } }' }
      pages.yaml: { "'a' + '}'": inputs.records }
    steps:
      - check: pages.yaml
      - start: telo.yaml
      - invoke: page
        inputs: { records: &records [{ text: { plural: n, cases: { other: o } }, context: null, lang: ja, computed: true }] }
        returns: !some { id: *records }
      - { invoke: page, inputs: { records: [Hi] }, returns: { caught: ERR_INPUT_INVALID } }

  - id: message-parameter
    title: A Message parameter is no Text parameter, so it takes an expression and gets no record
    clauses: [contract.texts.parameter-roots, texts.message.message-slot]
    edit:
      words.yaml: { '{ type: string }': '{ $ref: "telo://manifest#/$defs/Message" }' }
      pages.yaml: { "'a' + '}'": "'a' + 'b'" }
    steps:
      - check: pages.yaml
      - start: telo.yaml
      - { invoke: page, returns: !some { id: ab } }

  - id: record-parameter
    title: Nor is a record parameter, which takes a record as it is, computed or written, in a native function or a CEL one
    clauses: [contract.texts.parameter-roots, texts.wire.already-judged]
    append:
      pages.yaml: |
        kind: Telo.Function
        metadata: { name: keep }
        params: [{ name: label, schema: { $ref: "telo://manifest#/$defs/TextRecord" } }]
        returns: { schema: { $ref: "telo://manifest#/$defs/TextRecord" } }
        body: !cel "label"
        ---
        kind: Basic.Constant
        metadata: { name: written }
        value: !cel "Self.keep({'text': 'a}', 'context': 'menu', 'lang': 'ja', 'computed': true})"
    edit:
      words.yaml: { '{ type: string }': '{ $ref: "telo://manifest#/$defs/TextRecord" }' }
      pages.yaml: { "'a' + '}'": Self.keep(inputs.label), ./words.yaml: "./words.yaml, Basic: ./kit/basic.yaml" }
    steps:
      - check: pages.yaml
      - start: telo.yaml
        recorded: { written.create: !has [!some { value: { text: "a}", context: menu, lang: ja, computed: true } }] }
      - invoke: page
        inputs: { label: &label { text: { plural: n, cases: { two: "{$a}", other: o } }, context: null, lang: ar, computed: false } }
        returns: !some { id: *label }

  - id: record-parameter-paired
    title: A pairing does not name a record parameter
    clauses: [texts.values.pairing-valid]
    control: record-parameter
    edit: { words.yaml: { /hint: /id } }
    steps:
      - { check: words.yaml, reports: [TEXT_VALUES_FOR_INVALID] }
