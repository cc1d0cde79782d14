# Texts in the calls of a child's `inputs:` and `result:`, and unions, messages and records that a `base:` writes.
format: 1
files:
  ui.yaml: |
    kind: Telo.Library
    metadata: { name: Ui }
    lang: fr
    imports: { Basic: ./kit/basic.yaml }
    exports: { kinds: [Child] }
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    lang: pl
    imports: { Ui: ./ui.yaml }
    ---
    { kind: Ui.Child, metadata: { name: child } }
cases:
  - id: calls
    title: Both maps may call with a text and its values
    clauses: [contract.texts.argument-judged, contract.texts.argument-values, contract.texts.native-record]
    append:
      ui.yaml: |
        kind: Telo.Definition
        metadata: { name: Say }
        capability: Telo.Callable
        schema: { type: object, properties: { pick: { type: string } } }
        params:
          - { name: text, schema: { $ref: "telo://manifest#/$defs/Text" } }
          - { name: values, schema: { type: object, x-telo-text-values-for: /text } }
        returns: { schema: { type: object, additionalProperties: true } }
        controllers: [probe:Function]
        ---
        { kind: Self.Say, metadata: { name: say }, pick: text }
        ---
        kind: Telo.Definition
        metadata: { name: Child }
        extends: Basic.Echo
        schema: { type: object }
        inputType: { type: object }
        outputType: { type: object }
        inputs: { sent: !cel "Self.say('Salut {$who}', {'who': 'Ana'}).lang" }
        result: { sent: !cel "result.sent", back: !cel "Self.say({'plural': 'n', 'cases': {'one': 'un', 'other': 'des'}}, {'n': 2}).lang" }
    steps:
      - check: ui.yaml
      - start: telo.yaml
      - { invoke: child, returns: { sent: fr, back: fr } }

  - id: category-in-a-result-map
    title: A selection in the result map is judged in the definition's language, though the instance's has the category
    clauses: [contract.texts.argument-judged, texts.message.plural-categories]
    control: calls
    edit: { ui.yaml: { "'one'": "'few'" } }
    steps:
      - { check: ui.yaml, reports: [MESSAGE_PLURAL_CATEGORY_INVALID] }
      - { start: telo.yaml, orStatic: MESSAGE_PLURAL_CATEGORY_INVALID, fails: ERR_MESSAGE_PLURAL_CATEGORY_INVALID }

  - id: unbound-in-an-inputs-map
    title: Values that the inputs map writes are judged before any call
    clauses: [contract.texts.argument-values, contract.texts.argument-values-timing]
    control: calls
    edit: { ui.yaml: { "{'who':": "{'whom':" } }
    steps:
      - { check: ui.yaml, reports: [MESSAGE_PLACEHOLDER_UNBOUND] }
      - { start: telo.yaml, orStatic: MESSAGE_PLACEHOLDER_UNBOUND, fails: ERR_MESSAGE_PLACEHOLDER_UNBOUND }

  - id: computed-values-in-an-inputs-map
    title: Values that it computes are judged before the function is entered
    clauses: [contract.texts.argument-values-timing]
    control: calls
    edit: { ui.yaml: { "'Ana'": inputs.who, "inputType: { type: object }": "inputType: { type: object, properties: { who: {} } }" } }
    steps:
      - start: telo.yaml
      - { invoke: child, inputs: { who: Ana }, returns: { sent: fr, back: fr } }
      - { invoke: child, inputs: { who: true }, fails: any, recorded: { say.call: [], child.invoke: [] } }

  - id: other-slots-in-a-base
    title: In a base, only what a union's Text branch admits becomes a record, and a message or a record stays as it is written
    clauses: [texts.union.text-branch, texts.union.expression, texts.wire.already-judged, texts.message.message-slot, texts.record.template-literal]
    append:
      ui.yaml: |
        kind: Telo.Definition
        metadata: { name: Panel }
        capability: Telo.Invocable
        schema:
          type: object
          properties:
            value:
              type: object
              properties:
                cells:
                  type: array
                  items: { x-telo-eval: compile, anyOf: [{ $ref: "telo://manifest#/$defs/Text" }, { type: object, required: [icon], properties: { icon: { type: string } } }] }
                note: { $ref: "telo://manifest#/$defs/Message" }
                kept: { $ref: "telo://manifest#/$defs/TextRecord" }
        controllers: [probe:Constant]
        ---
        kind: Telo.Definition
        metadata: { name: Child }
        extends: Self.Panel
        schema: { type: object, properties: { word: { type: string }, mark: { type: object } } }
        base:
          value:
            cells: [Oui, { icon: "}" }, !cel self.word, !cel self.mark, !cel "dyn('Non')", !cel "dyn({'icon': 'star'})"]
            note: Merci
            kept: { text: { plural: n, cases: { few: kilka, other: wiele } }, context: null, lang: pl, computed: true }
    edit: { telo.yaml: { "name: child }": "name: child }, word: Tak, mark: { icon: moon }" } }
    steps:
      - start: telo.yaml
      - invoke: child
        returns:
          cells:
            - { text: Oui, context: null, lang: fr, computed: false }
            - { icon: "}" }
            - { text: Tak, context: null, lang: pl, computed: false }
            - { icon: moon }
            - { text: Non, context: null, lang: fr, computed: true }
            - { icon: star }
          note: Merci
          kept: { text: { plural: n, cases: { few: kilka, other: wiele } }, context: null, lang: pl, computed: true }
