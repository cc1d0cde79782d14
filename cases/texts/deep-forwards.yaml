# An untyped field is forwarded through two templates into a Text.
format: 1
files:
  lib.yaml: |
    kind: Telo.Library
    metadata: { name: Lib }
    lang: en
    ---
    kind: Telo.Definition
    metadata: { name: Label }
    capability: Telo.Invocable
    controllers: [probe:Echo]
    schema: { type: object, properties: { label: { $ref: "telo://manifest#/$defs/Text" }, values: { type: object, x-telo-text-values-for: /label } } }
    ---
    kind: Telo.Definition
    metadata: { name: Inner }
    capability: Telo.Invocable
    schema: { type: object, properties: { words: { x-telo-eval: compile }, with: {} } }
    resources:
      - { kind: Self.Label, metadata: { name: shown }, label: !cel "self.words.main", values: { n: 1 } }
      - { kind: Self.Label, metadata: { name: fixed }, label: "{$k}", values: !cel "self.with" }
      - { kind: Self.Label, metadata: { name: named }, label: !cel "self.name" }
    invoke: !ref shown
    ---
    kind: Telo.Definition
    metadata: { name: Outer }
    capability: Telo.Invocable
    schema: { type: object, properties: { given: { x-telo-eval: compile }, with: {} } }
    resources: [{ kind: Self.Inner, metadata: { name: inner }, words: !cel "self.given", with: !cel "self.with" }]
    invoke: !ref inner
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Lib: ./lib.yaml }
    ---
    { kind: Lib.Outer, metadata: { name: page }, given: { main: "{$n}" }, with: { k: 1 } }
    ---
    { kind: Lib.Inner, metadata: { name: note }, words: !cel "{'main': 'Hi'}", with: { k: 2 } }
cases:
  - id: sound
    title: Forwarded texts and values fit, and `self.name` is the instance's name where no field has it
    clauses: [texts.twin.where-written, texts.twin.forwards-followed]
    steps:
      - check: lib.yaml
      - check: telo.yaml

  - id: does-not-parse
    title: A text two templates down is judged where its consumer wrote it
    clauses: [texts.twin.where-written, texts.twin.forwards-followed]
    control: sound
    edit: { telo.yaml: { '"{$n}"': '"{n}"' } }
    steps:
      - { check: telo.yaml, reports: [{ code: MESSAGE_SYNTAX_INVALID, count: 1, path: given.main }] }

  - id: reads-more
    title: It is held to the values that the template writes
    clauses: [texts.twin.where-written, texts.twin.forwards-followed]
    control: sound
    edit: { telo.yaml: { '"{$n}"': '"{$m}"' } }
    steps:
      - { check: telo.yaml, reports: [{ code: MESSAGE_PLACEHOLDER_UNBOUND, count: 1, path: given.main }] }

  - id: values-lack-a-name
    title: Forwarded values are held to the template's text
    clauses: [texts.twin.where-written, texts.twin.forwards-followed]
    control: sound
    edit: { telo.yaml: { "{ k: 1 }": "{ j: 1 }" } }
    steps:
      - { check: telo.yaml, reports: [{ code: MESSAGE_PLACEHOLDER_UNBOUND, count: 1, path: with }] }

  - id: values-left-out
    title: A consumer that leaves the values out is told so
    clauses: [texts.twin.where-written, texts.twin.forwards-followed]
    control: sound
    edit: { telo.yaml: { ", with: { k: 1 }": "" } }
    steps:
      - { check: telo.yaml, reports: [{ code: MESSAGE_PLACEHOLDER_UNBOUND, count: 1 }] }

  - id: own-mistake
    title: An entry's own mistake is its library's, and no consumer's
    clauses: [texts.twin.where-written, texts.twin.dependency, texts.twin.forwards-followed]
    control: sound
    edit: { lib.yaml: { '"{$k}"': '"{k}"' } }
    steps:
      - { check: lib.yaml, reports: [{ code: MESSAGE_SYNTAX_INVALID, count: 1 }] }
      - check: telo.yaml

  - id: consumer-of-unknown-kind
    title: A consumer of no known kind is reported as that alone
    clauses: [contract.base.one-mistake]
    control: sound
    edit: { telo.yaml: { Lib.Outer: Lib.Outmost } }
    steps:
      - { check: telo.yaml, reports: [UNDEFINED_KIND] }

  - id: entry-of-unknown-kind
    title: So is an entry
    clauses: [contract.base.one-mistake]
    control: sound
    edit: { lib.yaml: { "Self.Inner,": "Self.Inmost," } }
    steps:
      - { check: lib.yaml, reports: [UNDEFINED_KIND] }

  - id: beneath-an-expression
    title: What is forwarded from beneath an expression is as unknown as the expression
    clauses: [texts.twin.forwards-followed]
    edit:
      lib.yaml: { 'values: !cel "self.with"': 'values: !cel "self.words.values"' }
      telo.yaml: { 'main: "{$n}"': 'main: "{$n}", values: { k: 1 }' }
    steps:
      - check: telo.yaml

  - id: template-holds-itself
    title: A template that forwards a text into its own kind is reported as a cycle alone
    clauses: [contract.base.one-mistake]
    control: sound
    edit:
      lib.yaml:
        "resources: [{": 'resources: [{ kind: Self.Outer, metadata: { name: again }, given: !cel "self.given", with: !cel "self.with" }, {'
    steps:
      - { check: lib.yaml, reports: [DEPENDENCY_CYCLE] }

  - id: starts
    title: A text and values that are forwarded through two templates meet what the innermost entries write
    clauses: [texts.record.forwarded, texts.values.every-name-bound]
    edit:
      lib.yaml:
        'lang: en': "lang: en\nexports: { kinds: [Outer] }"
        "\n  - { kind: Self.Label, metadata: { name: named }, label: !cel \"self.name\" }": ''
        'words: { x-telo-eval: compile }': 'words: { type: object, properties: { main: { type: string } } }'
        'given: { x-telo-eval: compile }': 'given: { type: object, properties: { main: { type: string } } }'
      telo.yaml:
        "\n---\n{ kind: Lib.Inner, metadata: { name: note }, words: !cel \"{'main': 'Hi'}\", with: { k: 2 } }": ''
    steps:
      - start: telo.yaml

  - id: start-refuses-forwarded-text
    title: A start holds the forwarded text to the values that the entry writes
    clauses: [texts.record.forwarded, texts.values.every-name-bound]
    control: starts
    edit: { telo.yaml: { '"{$n}"': '"{$m}"' } }
    steps:
      - { start: telo.yaml, orStatic: MESSAGE_PLACEHOLDER_UNBOUND, fails: ERR_MESSAGE_PLACEHOLDER_UNBOUND }

  - id: start-refuses-forwarded-values
    title: A start holds the forwarded values to the text that the entry writes
    clauses: [texts.record.forwarded, texts.values.every-name-bound]
    control: starts
    edit: { telo.yaml: { "{ k: 1 }": "{ j: 1 }" } }
    steps:
      - { start: telo.yaml, orStatic: MESSAGE_PLACEHOLDER_UNBOUND, fails: ERR_MESSAGE_PLACEHOLDER_UNBOUND }
