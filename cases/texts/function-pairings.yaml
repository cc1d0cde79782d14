# The library calls its function at creation, since a runtime may judge a pairing only when a call uses it.
format: 1
files:
  words.yaml: |
    kind: Telo.Library
    metadata: { name: Words }
    imports: { Basic: ./kit/basic.yaml }
    ---
    kind: Telo.Function
    metadata: { name: count }
    params:
      - { name: text, schema: { $ref: "telo://manifest#/$defs/Text" } }
      - { name: values, schema: { type: object, x-telo-text-values-for: /text } }
    returns: { schema: { type: integer } }
    body: !cel "1"
    ---
    { kind: Basic.Constant, metadata: { name: caller }, value: !cel "Self.count('Open', {'n': 1})" }
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Words: ./words.yaml }
cases:
  - id: names-a-parameter
    title: A function written in CEL pairs one of its parameters with a Text parameter
    clauses: [texts.values.pointer]
    steps:
      - check: words.yaml
      - start: telo.yaml

  - id: names-no-parameter
    title: Its pairing must name a parameter
    clauses: [texts.values.pairing-valid]
    control: names-a-parameter
    edit: { words.yaml: { "for: /text": "for: /words" } }
    steps:
      - { check: words.yaml, reports: [TEXT_VALUES_FOR_INVALID] }
      - { start: telo.yaml, orStatic: TEXT_VALUES_FOR_INVALID, fails: ERR_TEXT_VALUES_FOR_INVALID }

  - id: names-a-string
    title: That parameter must be a Text
    clauses: [texts.values.pairing-valid]
    control: names-a-parameter
    edit: { words.yaml: { '{ $ref: "telo://manifest#/$defs/Text" }': "{ type: string }" } }
    steps:
      - { check: words.yaml, reports: [TEXT_VALUES_FOR_INVALID] }
      - { start: telo.yaml, orStatic: TEXT_VALUES_FOR_INVALID, fails: ERR_TEXT_VALUES_FOR_INVALID }

  - id: paired-twice
    title: No second parameter may hold the values of that Text
    clauses: [texts.values.pairing-valid]
    control: names-a-parameter
    edit: { words.yaml: { "returns:": "  - { name: more, optional: true, schema: { type: object, x-telo-text-values-for: /text } }\nreturns:" } }
    steps:
      - { check: words.yaml, reports: [TEXT_VALUES_FOR_INVALID] }
      - { start: telo.yaml, orStatic: TEXT_VALUES_FOR_INVALID, fails: ERR_TEXT_VALUES_FOR_INVALID }

  - id: declares-its-values
    title: A Text parameter with no pairing may state its own values
    clauses: [texts.declared.annotation-valid]
    edit: { words.yaml: { ", x-telo-text-values-for: /text": "", 'Text" }': 'Text", x-telo-text-values: { n: { type: integer } } }' } }
    steps:
      - check: words.yaml
      - start: telo.yaml

  - id: declares-a-boolean
    title: None of them may be a boolean
    clauses: [texts.declared.annotation-valid, texts.declared.on-a-function]
    control: declares-its-values
    edit: { words.yaml: { "n: { type: integer }": "n: { type: boolean }" } }
    steps:
      - { check: words.yaml, reports: [TEXT_VALUES_INVALID] }
      - { start: telo.yaml, orStatic: TEXT_VALUES_INVALID, fails: ERR_TEXT_VALUES_INVALID }
