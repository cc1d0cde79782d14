# One expression calls one function four times, and each call is judged by itself.
format: 1
files:
  pages.yaml: |
    { kind: Telo.Library, metadata: { name: Pages }, lang: pl, imports: { Basic: ./kit/basic.yaml }, exports: { resources: [label] } }
    ---
    kind: Telo.Definition
    metadata: { name: Say }
    capability: Telo.Callable
    schema: { type: object }
    params:
      - { name: text, schema: { $ref: "telo://manifest#/$defs/Text" } }
      - { name: values, optional: true, schema: { type: object, x-telo-text-values-for: /text } }
    returns: { schema: { type: object } }
    controllers: [probe:Function]
    ---
    { kind: Self.Say, metadata: { name: say } }
    ---
    kind: Basic.Evaluate
    metadata: { name: label }
    value: !cel "[Self.say('{$a}', {'a': 1}), Self.say('{$a}', {'a': 2}), Self.say('{$b}', inputs.row), Self.say('{$c}', {'c': 4})]"
  telo.yaml: |
    { kind: Telo.Application, metadata: { name: App }, imports: { Pages: ./pages.yaml, Holding: ./kit/hold.yaml } }
    ---
    { kind: Holding.Hold, metadata: { name: page }, target: !ref Pages.label }
cases:
  - id: sound
    title: Each call has its own text and values
    clauses: [contract.texts.native-record, contract.texts.argument-values]
    steps:
      - check: pages.yaml
      - start: telo.yaml
      - invoke: page
        inputs: { row: { b: 3 } }
        returns:
          - { text: &first { text: "{$a}", context: null, lang: pl, computed: false }, values: { a: 1 } }
          - { text: *first, values: { a: 2 } }
          - { text: !some { text: "{$b}" }, values: { b: 3 } }
          - { text: !some { text: "{$c}" }, values: { c: 4 } }

  - id: computed-between-written
    title: Computed values are judged against their own call's text, between calls that write theirs
    clauses: [texts.values.when-checked, contract.texts.argument-values-timing]
    control: sound
    steps:
      - start: telo.yaml
      - { invoke: page, inputs: { row: { a: 1, c: 1 } }, fails: any }

  - id: same-text-other-values
    title: A text that an earlier call binds is judged again, against the values written beside it
    clauses: [texts.values.when-checked, contract.texts.argument-values-timing]
    control: sound
    edit: { pages.yaml: { "{'a': 2}": "{'c': 2}" } }
    steps:
      - { check: pages.yaml, reports: [MESSAGE_PLACEHOLDER_UNBOUND] }
      - { start: telo.yaml, orStatic: MESSAGE_PLACEHOLDER_UNBOUND, fails: ERR_MESSAGE_PLACEHOLDER_UNBOUND }

  - id: written-after-computed
    title: The last call's written values are judged ahead, although those before it are computed
    clauses: [texts.values.when-checked, contract.texts.argument-values-timing]
    control: sound
    edit: { pages.yaml: { "{'c': 4}": "{'c': false}" } }
    steps:
      - { check: pages.yaml, reports: [MESSAGE_PLACEHOLDER_VALUE_UNSUPPORTED] }
      - { start: telo.yaml, orStatic: MESSAGE_PLACEHOLDER_VALUE_UNSUPPORTED, fails: ERR_MESSAGE_PLACEHOLDER_VALUE_UNSUPPORTED }

  - id: later-text-computed
    title: A later call takes no expression for its text
    clauses: [texts.parameter.written-at-call, contract.texts.argument-literal]
    control: sound
    edit: { pages.yaml: { "'{$b}'": inputs.text } }
    steps:
      - { check: pages.yaml, reports: [TEXT_ARGUMENT_COMPUTED] }
      - { start: telo.yaml, orStatic: TEXT_ARGUMENT_COMPUTED, fails: ERR_TEXT_ARGUMENT_COMPUTED }

  - id: later-category
    title: A later call's selection is held to the caller's categories
    clauses: [contract.texts.argument-judged]
    control: sound
    edit: { pages.yaml: { "'{$b}'": "{'plural': 'b', 'cases': {'two': 't', 'other': 'o'}}" } }
    steps:
      - { check: pages.yaml, reports: [MESSAGE_PLURAL_CATEGORY_INVALID] }
      - { start: telo.yaml, orStatic: MESSAGE_PLURAL_CATEGORY_INVALID, fails: ERR_MESSAGE_PLURAL_CATEGORY_INVALID }

  - id: later-selection-without-language
    title: A later call's selection needs the caller's language, with a context as without
    clauses: [contract.texts.argument-judged]
    control: sound
    edit: { pages.yaml: { "lang: pl, ": "", "'{$c}'": "{'context': 'menu', 'text': {'plural': 'c', 'cases': {'other': 'o'}}}" } }
    steps:
      - { check: pages.yaml, reports: [MESSAGE_SOURCE_LANGUAGE_MISSING] }
      - { start: telo.yaml, orStatic: MESSAGE_SOURCE_LANGUAGE_MISSING, fails: ERR_MESSAGE_SOURCE_LANGUAGE_MISSING }
