# One declaration is created twice, with other variables or for another consumer, and is settled each time.
format: 1
files:
  pages.yaml: |
    kind: Telo.Library
    metadata: { name: Pages }
    lang: pl
    variables: { words: { type: string, default: Hi } }
    exports: { kinds: [Page], resources: [label] }
    ---
    kind: Telo.Definition
    metadata: { name: Label }
    capability: Telo.Invocable
    schema:
      type: object
      properties: { value: { $ref: "telo://manifest#/$defs/Text", x-telo-eval: compile, x-telo-text-values: { a: { type: string } } } }
    controllers: [probe:Constant]
    ---
    { kind: Self.Label, metadata: { name: label }, value: !cel "variables.words" }
    ---
    kind: Telo.Definition
    metadata: { name: Page }
    capability: Telo.Invocable
    schema: { type: object, properties: { words: { type: string } } }
    resources: [{ kind: Self.Label, metadata: { name: inner }, value: !cel "self.words + '!'" }]
    invoke: !ref inner
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    lang: en
    imports:
      Holding: ./kit/hold.yaml
      One: { source: ./pages.yaml, variables: { words: One } }
      Two: { source: ./pages.yaml, variables: { words: "Two {$a}" } }
      Three: { source: ./pages.yaml, variables: { words: Three } }
    ---
    { kind: Holding.Hold, metadata: { name: one }, target: !ref One.label }
    ---
    { kind: Holding.Hold, metadata: { name: two }, target: !ref Two.label }
    ---
    { kind: One.Page, metadata: { name: four }, words: Four }
    ---
    { kind: One.Page, metadata: { name: five }, words: "Five {$a}" }
    ---
    { kind: One.Page, metadata: { name: six }, words: Six }
cases:
  - id: sound
    title: Each import of a library, and each instance of a template, has the record of what it computed
    clauses: [texts.record.computed, texts.record.shape]
    steps:
      - start: telo.yaml
      - { invoke: one, returns: { text: One, context: null, lang: pl, computed: true } }
      - { invoke: two, returns: { text: "Two {$a}", context: null, lang: pl, computed: true } }
      - { invoke: four, returns: { text: Four!, context: null, lang: pl, computed: true } }
      - { invoke: five, returns: { text: "Five {$a}!", context: null, lang: pl, computed: true } }

  - id: second-import
    title: What an import computes is judged, between two that compute sound texts
    clauses: [texts.twin.computed, texts.declared.when-checked]
    control: sound
    edit: { telo.yaml: { "Two {$a}": "Two {$b}" } }
    steps: &refused
      - { start: telo.yaml, orStatic: MESSAGE_PLACEHOLDER_UNBOUND, fails: ERR_MESSAGE_PLACEHOLDER_UNBOUND }

  - id: second-instance
    title: So is what an instance of a template computes
    clauses: [texts.twin.computed, texts.declared.when-checked]
    control: sound
    edit: { telo.yaml: { "Five {$a}": "Five {$b}" } }
    steps: *refused
