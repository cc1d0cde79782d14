# A text that was sound for one instance, one call or one load is judged again for the next.
format: 1
files:
  ui.yaml: |
    { kind: Telo.Library, metadata: { name: Ui }, lang: en, exports: { kinds: [Label, Card] } }
    ---
    kind: Telo.Definition
    metadata: { name: Label }
    capability: Telo.Invocable
    schema:
      type: object
      properties:
        value:
          type: object
          x-telo-eval: compile
          properties:
            title: { $ref: "telo://manifest#/$defs/Text" }
            values: { type: object, x-telo-text-values-for: /title }
    controllers: [probe:Constant]
    ---
    kind: Telo.Definition
    metadata: { name: Card }
    capability: Telo.Invocable
    schema: { type: object, properties: { words: { type: string } } }
    resources: [{ kind: Self.Label, metadata: { name: face }, value: { title: !cel "self.words + '!'", values: { n: 1 } } }]
    invoke: !ref face
  page.yaml: |
    kind: Telo.Library
    metadata: { name: Page }
    lang: pl
    imports: { Ui: ./ui.yaml }
    variables: { words: { type: string } }
    ---
    { kind: Ui.Label, metadata: { name: heading }, value: { title: !cel variables.words, values: { n: 1 } } }
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    lang: fr
    imports:
      Ui: ./ui.yaml
      One: { source: ./page.yaml, variables: { words: "Raz {$n}" } }
      Two: { source: ./page.yaml, variables: { words: "Dwa {$n}" } }
    ---
    { kind: Ui.Card, metadata: { name: first }, words: "First {$n}" }
    ---
    { kind: Ui.Card, metadata: { name: second }, words: "Second {$n}" }
    ---
    { kind: Ui.Label, metadata: { name: own }, value: { title: !cel "'Trois {$n}'", values: { n: 1 } } }
cases:
  - id: sound
    title: One declaration computes a sound text for each import and each instance of its template
    clauses: [texts.record.computed]
    steps:
      - { start: telo.yaml, recorded: { heading.create: !has [{ value: !some { title: { text: "Dwa {$n}", context: null, lang: pl, computed: true } } }] } }
      - { invoke: second, returns: !some { title: { text: "Second {$n}!", context: null, lang: en, computed: true } } }

  - id: second-import
    title: The text that the second import computes must parse
    clauses: [texts.twin.computed]
    control: sound
    edit: { telo.yaml: { "Dwa {$n}": "Dwa {$n" } }
    steps:
      - { start: telo.yaml, orStatic: MESSAGE_SYNTAX_INVALID, fails: ERR_MESSAGE_SYNTAX_INVALID }

  - id: second-instance
    title: The text that the second instance computes reads only the values that the entry writes
    clauses: [texts.twin.computed, texts.values.every-name-bound]
    control: sound
    edit: { telo.yaml: { "Second {$n}": "Second {$m}" } }
    steps:
      - { start: telo.yaml, orStatic: MESSAGE_PLACEHOLDER_UNBOUND, fails: ERR_MESSAGE_PLACEHOLDER_UNBOUND }

  - id: reloaded
    title: A reload computes new records, each in its writer's language
    clauses: [texts.record.computed, texts.record.writer-language]
    steps:
      - start: telo.yaml
      - reload: { edit: { telo.yaml: { Second: Next, Trois: Quatre } } }
      - { invoke: second, returns: !some { title: { text: "Next {$n}!", context: null, lang: en, computed: true } } }
      - { invoke: own, returns: !some { title: { text: "Quatre {$n}", context: null, lang: fr, computed: true } } }

  - id: reloaded-fault
    title: A text that a reload computes is judged against its values
    clauses: [texts.twin.computed, texts.values.every-name-bound]
    control: reloaded
    steps:
      - start: telo.yaml
      - { reload: { edit: { telo.yaml: { "Trois {$n}'": "Trois {$' + 'm}'" } } }, fails: [ERR_MESSAGE_PLACEHOLDER_UNBOUND, MESSAGE_PLACEHOLDER_UNBOUND] }

  - id: calls
    title: One expression gives each call a record of its own, with a context only where that call has one
    clauses: [contract.texts.evaluated-judged]
    files:
      ui.yaml: |
        { kind: Telo.Library, metadata: { name: Ui }, exports: { kinds: [Live] } }
        ---
        kind: Telo.Definition
        metadata: { name: Live }
        capability: Telo.Invocable
        schema:
          type: object
          properties:
            catch: { type: boolean }
            value:
              type: object
              x-telo-context: { type: object, properties: { inputs: { type: object, additionalProperties: true } } }
              properties:
                counted: { $ref: "telo://manifest#/$defs/Text", x-telo-text-values: { n: { type: integer } } }
                named: { $ref: "telo://manifest#/$defs/Text", x-telo-text-values: { n: { type: string } } }
                bare: { $ref: "telo://manifest#/$defs/Text", x-telo-text-values: {} }
                paired: { $ref: "telo://manifest#/$defs/Text" }
                values: { type: object, x-telo-text-values-for: /paired }
        controllers: [probe:Evaluate]
      page.yaml: |
        { kind: Telo.Library, metadata: { name: Page }, lang: en, imports: { Ui: ./ui.yaml }, exports: { resources: [line] } }
        ---
        { kind: Ui.Live, metadata: { name: line }, catch: true, value: { counted: !cel inputs.text } }
      telo.yaml: |
        { kind: Telo.Application, metadata: { name: App }, lang: pl, imports: { Ui: ./ui.yaml, Page: ./page.yaml, Holding: ./kit/hold.yaml } }
        ---
        { kind: Ui.Live, metadata: { name: counted }, catch: true, value: { counted: !cel inputs.text } }
        ---
        { kind: Ui.Live, metadata: { name: named }, catch: true, value: { named: !cel inputs.text } }
        ---
        { kind: Ui.Live, metadata: { name: bare }, catch: true, value: { bare: !cel inputs.text } }
        ---
        { kind: Ui.Live, metadata: { name: paired }, catch: true, value: { paired: !cel inputs.text, values: !cel inputs.values } }
        ---
        { kind: Holding.Hold, metadata: { name: english }, target: !ref Page.line }
    steps:
      - start: telo.yaml
      - { invoke: bare, inputs: { text: { text: Stop, context: verb } }, returns: { bare: { text: Stop, context: verb, lang: pl, computed: true } } }
      - { invoke: bare, inputs: { text: Stop }, returns: { bare: { text: Stop, context: null, lang: pl, computed: true } } }
      - { invoke: bare, inputs: { text: { text: Stop, context: noun } }, returns: { bare: { text: Stop, context: noun, lang: pl, computed: true } } }

  - id: verdicts
    title: A verdict on a text does not pass to another slot, another language, other values or the next call
    clauses: [contract.texts.evaluated-judged, contract.texts.evaluated-pairing, texts.declared.when-checked, texts.declared.selector-is-number]
    control: calls
    steps:
      - start: telo.yaml
      - &polish { invoke: counted, inputs: &few { text: &selection { plural: n, cases: { few: a, other: "{$n}" } } }, returns: { counted: !some { text: *selection, lang: pl } } }
      - &english { invoke: english, inputs: *few, returns: { caught: ERR_MESSAGE_PLURAL_CATEGORY_INVALID } }
      - *english
      - { invoke: named, inputs: &plain { text: "{$n}" }, returns: { named: !some { text: "{$n}" } } }
      - &named { invoke: named, inputs: *few, returns: &unsupported { caught: ERR_MESSAGE_PLACEHOLDER_VALUE_UNSUPPORTED } }
      - *named
      - &bare { invoke: bare, inputs: *plain, returns: &unbound { caught: ERR_MESSAGE_PLACEHOLDER_UNBOUND } }
      - *bare
      - *polish
      - &broken { invoke: counted, inputs: { text: "{$n" }, returns: { caught: ERR_MESSAGE_SYNTAX_INVALID } }
      - *broken
      - &bound { invoke: paired, inputs: { text: *selection, values: { n: 1 } }, returns: { paired: !some { text: *selection }, values: { n: 1 } } }
      - &worded { invoke: paired, inputs: { text: *selection, values: { n: one } }, returns: *unsupported }
      - *worded
      - { invoke: paired, inputs: { text: *selection, values: {} }, returns: *unbound }
      - { invoke: paired, inputs: { text: "{$m}", values: { n: 1 } }, returns: *unbound }
      - { invoke: paired, inputs: { text: "{$n}", values: { n: one } }, returns: { paired: !some { text: "{$n}" }, values: { n: one } } }
      - *bound
