# A call with a Text argument in a boot target, in its condition and in an import's variable.
format: 1
files:
  words.yaml: |
    kind: Telo.Library
    metadata: { name: Words }
    lang: pl
    exports: { resources: [say] }
    ---
    kind: Telo.Function
    metadata: { name: say }
    params:
      - { name: text, schema: { $ref: "telo://manifest#/$defs/Text" } }
      - { name: values, schema: { type: object, x-telo-text-values-for: /text } }
    returns: { schema: { type: string } }
    body: !cel "'said'"
  sink.yaml: '{ kind: Telo.Library, metadata: { name: Sink }, lang: pl, variables: { tag: { type: string } } }'
  inputs.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    lang: en
    imports: { Words: ./words.yaml, Basic: ./kit/basic.yaml }
    targets: [{ invoke: !ref echo, inputs: { tag: !cel "Words.say({'plural': 'n', 'cases': {'one': 'a', 'other': 'b'}}, {'n': 2})" } }]
    ---
    { kind: Basic.Echo, metadata: { name: echo } }
  when.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    lang: en
    imports: { Words: ./words.yaml, Basic: ./kit/basic.yaml }
    targets: [{ ref: !ref job, when: !cel "Words.say({'plural': 'n', 'cases': {'one': 'a', 'other': 'b'}}, {'n': 2}) != ''" }]
    ---
    { kind: Basic.Job, metadata: { name: job } }
  variable.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    lang: en
    imports:
      Words: ./words.yaml
      Sink: { source: ./sink.yaml, variables: { tag: !cel "Words.say({'plural': 'n', 'cases': {'one': 'a', 'other': 'b'}}, {'n': 2})" } }
cases:
  - id: sound
    title: A call may pass a selection and its values in each of those places
    clauses: [contract.texts.argument-judged, contract.texts.argument-values]
    steps:
      - check: inputs.yaml
      - start: inputs.yaml
      - { run: targets, recorded: { echo.invoke: [{ tag: said }] } }
      - check: when.yaml
      - start: when.yaml
      - { run: targets, recorded: { job.run: [!any ""] } }
      - check: variable.yaml
      - start: variable.yaml

  - id: syntax
    title: A pattern that does not parse is refused in each
    clauses: [contract.texts.argument-judged]
    control: sound
    edit: { inputs.yaml: &open { "'b'": "'{b'" }, when.yaml: *open, variable.yaml: *open }
    steps:
      - { check: inputs.yaml, reports: [MESSAGE_SYNTAX_INVALID] }
      - { check: when.yaml, reports: [MESSAGE_SYNTAX_INVALID] }
      - { check: variable.yaml, reports: [MESSAGE_SYNTAX_INVALID] }
      - { start: variable.yaml, orStatic: MESSAGE_SYNTAX_INVALID, fails: ERR_MESSAGE_SYNTAX_INVALID }
      - { start: when.yaml, orStatic: MESSAGE_SYNTAX_INVALID }
      - { run: targets, fails: { code: any, orAtStart: [ERR_MESSAGE_SYNTAX_INVALID] }, recorded: { job.run: [] } }

  - id: category
    title: So is a category that only the libraries' language has
    clauses: [contract.texts.argument-judged]
    control: sound
    edit: { inputs.yaml: &few { "'one'": "'few'" }, when.yaml: *few, variable.yaml: *few }
    steps:
      - { check: inputs.yaml, reports: [MESSAGE_PLURAL_CATEGORY_INVALID] }
      - { check: when.yaml, reports: [MESSAGE_PLURAL_CATEGORY_INVALID] }
      - { check: variable.yaml, reports: [MESSAGE_PLURAL_CATEGORY_INVALID] }
      - { start: variable.yaml, orStatic: MESSAGE_PLURAL_CATEGORY_INVALID, fails: ERR_MESSAGE_PLURAL_CATEGORY_INVALID }
      - { start: inputs.yaml, orStatic: MESSAGE_PLURAL_CATEGORY_INVALID }
      - { run: targets, fails: { code: any, orAtStart: [ERR_MESSAGE_PLURAL_CATEGORY_INVALID] }, recorded: { echo.invoke: [] } }

  - id: unbound
    title: Written values that lack the selector are refused in each
    clauses: [contract.texts.argument-values, texts.values.every-name-bound]
    control: sound
    edit: { inputs.yaml: &other { "{'n': 2}": "{'m': 2}" }, when.yaml: *other, variable.yaml: *other }
    steps:
      - { check: inputs.yaml, reports: [MESSAGE_PLACEHOLDER_UNBOUND] }
      - { check: when.yaml, reports: [MESSAGE_PLACEHOLDER_UNBOUND] }
      - { check: variable.yaml, reports: [MESSAGE_PLACEHOLDER_UNBOUND] }
      - { start: variable.yaml, orStatic: MESSAGE_PLACEHOLDER_UNBOUND, fails: ERR_MESSAGE_PLACEHOLDER_UNBOUND }
      - { start: inputs.yaml, orStatic: MESSAGE_PLACEHOLDER_UNBOUND }
      - { run: targets, fails: { code: any, orAtStart: [ERR_MESSAGE_PLACEHOLDER_UNBOUND] }, recorded: { echo.invoke: [] } }

  - id: computed-values
    title: Computed values are judged when each call is made
    clauses: [contract.texts.argument-values-timing, texts.values.string-or-number]
    control: sound
    edit: { inputs.yaml: &text { "{'n': 2}": "dyn({'n': dyn('t' + 'wo')})" }, variable.yaml: *text }
    steps:
      - { start: variable.yaml, orStatic: MESSAGE_PLACEHOLDER_VALUE_UNSUPPORTED, fails: ERR_MESSAGE_PLACEHOLDER_VALUE_UNSUPPORTED }
      - { start: inputs.yaml, orStatic: MESSAGE_PLACEHOLDER_VALUE_UNSUPPORTED }
      - { run: targets, fails: { code: any, orAtStart: [ERR_MESSAGE_PLACEHOLDER_VALUE_UNSUPPORTED] }, recorded: { echo.invoke: [] } }
