format: 1
files:
  lib.yaml: |
    kind: Telo.Library
    metadata: { name: Lib }
    exports: { resources: [say] }
    ---
    kind: Telo.Definition
    metadata: { name: Say }
    capability: Telo.Callable
    schema: { type: object }
    params:
      - { name: values, schema: { type: object, x-telo-text-values-for: /text } }
      - { name: text, schema: { $ref: "telo://manifest#/$defs/Text" } }
      - { name: hint, schema: { $ref: "telo://manifest#/$defs/Text" }, optional: true }
    returns: { schema: { type: object } }
    controllers: [probe:Function]
    ---
    { kind: Self.Say, metadata: { name: say } }
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Lib: ./lib.yaml, Basic: ./kit/basic.yaml }
    ---
    kind: Basic.Evaluate
    metadata: { name: caller }
    value: !cel "Lib.say({'n': inputs.n}, '{$n}')"
cases:
  - id: sound
    title: A text may follow its values, and an optional text that is left out is null
    clauses: [contract.texts.native-record, contract.texts.argument-values]
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: caller, inputs: { n: 1 }, returns: !some { text: !some { text: "{$n}" }, hint: null } }

  - id: written-keys-lack-a-name
    title: A map with written keys is checked for its names
    clauses: [texts.parameter.argument-forms]
    control: sound
    edit: { telo.yaml: { "'n':": "'m':" } }
    steps:
      - { check: telo.yaml, reports: [{ code: MESSAGE_PLACEHOLDER_UNBOUND, count: 1 }] }

  - id: written-keys-never-run
    title: The function does not run for that map, whenever its names are checked
    clauses: [contract.texts.argument-values, contract.texts.argument-values-timing]
    control: sound
    edit: { telo.yaml: { "'n':": "'m':" } }
    steps:
      - start: telo.yaml
      - { invoke: caller, inputs: { n: 1 }, fails: { code: any, orAtStart: any }, recorded: { say.call: [] } }

  - id: computed-key
    title: A map with a computed key is judged only when the call is made
    clauses: [texts.values.when-checked]
    edit: { telo.yaml: { "'n':": "inputs.key:" } }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: caller, inputs: { key: n, n: 1 }, returns: !some { hint: null } }

  - id: values-before-their-text
    title: Literal values that come before their text are judged when the call is bound, with an optional text left out
    clauses: [contract.texts.argument-values, contract.texts.argument-values-timing]
    control: sound
    edit: { telo.yaml: { "'n': inputs.n": "'m': 1" } }
    steps:
      - { check: telo.yaml, reports: [MESSAGE_PLACEHOLDER_UNBOUND] }
      - { start: telo.yaml, orStatic: MESSAGE_PLACEHOLDER_UNBOUND, fails: ERR_MESSAGE_PLACEHOLDER_UNBOUND }

  - id: literal-is-no-text
    title: A literal that is no text never reaches the function
    clauses: [contract.texts.parameter-roots, texts.message.text-forms]
    control: sound
    edit: { telo.yaml: { "'{$n}'": "{'plural': 'n', 'cases': {'=1': 'a'}}" } }
    steps:
      - start: telo.yaml
      - { invoke: caller, inputs: { n: 1 }, fails: { code: any, orAtStart: any }, recorded: { say.call: [] } }

  - id: number-for-a-text
    title: A number is no text
    clauses: [texts.parameter.argument-forms]
    control: sound
    edit: { telo.yaml: { "'{$n}'": "7" } }
    steps:
      - { check: telo.yaml, reports: [{ code: FUNCTION_ARGUMENT_MISMATCH, count: 1 }] }

  - id: list-for-a-text
    title: Nor is a list
    clauses: [texts.parameter.argument-forms]
    control: sound
    edit: { telo.yaml: { "'{$n}'": "['a']" } }
    steps:
      - { check: telo.yaml, reports: [{ code: FUNCTION_ARGUMENT_MISMATCH, count: 1 }] }

  - id: number-or-list-is-refused
    title: The checker refuses a number and a list for a text, under whichever code
    clauses: [texts.message.text-forms, texts.parameter.written-at-call]
    control: sound
    files:
      list.yaml: |
        { kind: Telo.Application, metadata: { name: App }, imports: { Lib: ./lib.yaml, Basic: ./kit/basic.yaml } }
        ---
        { kind: Basic.Evaluate, metadata: { name: caller }, value: !cel "Lib.say({'n': inputs.n}, ['a'])" }
    edit: { telo.yaml: { "'{$n}'": "7" } }
    steps:
      - { check: telo.yaml, reports: any }
      - { check: list.yaml, reports: any }

  - id: sum-for-a-text
    title: The kernel refuses an expression as computed, whatever its type
    clauses: [texts.parameter.written-at-call, contract.texts.argument-literal]
    control: sound
    edit: { telo.yaml: { "'{$n}'": "1 + 1" } }
    steps:
      - { check: telo.yaml, reports: any }
      - { start: telo.yaml, orStatic: [TEXT_ARGUMENT_COMPUTED, FUNCTION_ARGUMENT_MISMATCH], fails: ERR_TEXT_ARGUMENT_COMPUTED }

  - id: map-with-a-number-key
    title: A map that is no text is a syntax error
    clauses: [texts.parameter.argument-forms]
    control: sound
    edit: { telo.yaml: { "'{$n}'": "{1: 'a'}" } }
    steps:
      - { check: telo.yaml, reports: [{ code: MESSAGE_SYNTAX_INVALID, count: 1 }] }

  - id: empty-context
    title: So is an empty context
    clauses: [texts.parameter.argument-forms]
    control: sound
    edit: { telo.yaml: { "'{$n}'": "{'text': 'a', 'context': ''}" } }
    steps:
      - { check: telo.yaml, reports: [{ code: MESSAGE_SYNTAX_INVALID, count: 1 }] }

  - id: number-for-a-context
    title: So is a context that is no string
    clauses: [texts.parameter.argument-forms]
    control: sound
    edit: { telo.yaml: { "'{$n}'": "{'text': 'a', 'context': 1}" } }
    steps:
      - { check: telo.yaml, reports: [{ code: MESSAGE_SYNTAX_INVALID, count: 1 }] }

  - id: too-many
    title: A call with too many arguments is reported as that alone
    clauses: [texts.parameter.argument-forms]
    control: sound
    edit: { telo.yaml: { "'{$n}'": "inputs.a, 'b', 'c'" } }
    steps:
      - { check: telo.yaml, reports: [{ code: FUNCTION_ARITY_MISMATCH, count: 1 }] }

  - id: too-many-literals
    title: A call whose texts are sound is still held to its count of arguments
    clauses: [functions.call.arity]
    control: sound
    edit: { telo.yaml: { "'{$n}'": "'{$n}', 'b', 'c'" } }
    steps:
      - { check: telo.yaml, reports: [FUNCTION_ARITY_MISMATCH] }
