# What a function gets of texts, by each of the ways into it.
format: 1
files:
  words.yaml: |
    { kind: Telo.Library, metadata: { name: Words }, lang: fr, exports: { kinds: [Say, Holder] } }
    ---
    kind: Telo.Definition
    metadata: { name: Say }
    capability: Telo.Callable
    schema: { type: object, properties: { does: { type: string } } }
    params:
      - { name: text, schema: { $ref: "telo://manifest#/$defs/Text" } }
      - { name: values, optional: true, schema: { type: object, x-telo-text-values-for: /text } }
      - { name: tone, optional: true, schema: { type: string, title: Tone, enum: [warm, cold], x-telo-text-context: voice } }
      - { name: id, optional: true, schema: { type: array, items: { $ref: "#/$defs/Text" }, $defs: { Text: { type: integer } } } }
    returns: { schema: { type: object } }
    controllers: [probe:Function]
    ---
    kind: Telo.Definition
    metadata: { name: Holder }
    capability: Telo.Invocable
    schema: { type: object, properties: { verb: { type: string }, target: { x-telo-ref: { kind: Self.Say, use: dependency } } } }
    controllers: [probe:Hold]
  telo.yaml: |
    { kind: Telo.Application, metadata: { name: App }, lang: en, imports: { Words: ./words.yaml } }
    ---
    { kind: Words.Say, metadata: { name: say }, does: echo }
cases:
  - id: called
    title: Beside a Text argument, an enum value stays a string and a parameter's own definition named Text is its own
    clauses: [contract.texts.native-record, texts.schema.not-records, contract.texts.parameter-roots]
    append:
      telo.yaml: |
        { kind: Basic.Evaluate, metadata: { name: page }, value: !cel "Self.say({'text': 'Hi', 'context': 'menu'}, {}, 'warm', [7])" }
        ---
        { kind: Basic.Evaluate, metadata: { name: short }, value: !cel "Self.say('Hi')" }
    edit: { telo.yaml: { "./words.yaml": "./words.yaml, Basic: ./kit/basic.yaml" } }
    steps: &called
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: page, returns: { text: { text: Hi, context: menu, lang: en, computed: false }, values: {}, tone: warm, id: [7] } }
      - { invoke: short, returns: !some { text: { text: Hi, context: null, lang: en, computed: false } } }

  - id: foreign
    title: A function in another language gets the same record
    clauses: [contract.texts.native-record, texts.record.shape]
    from: called
    edit: { words.yaml: { "probe:Function": "probe:Foreign" } }
    steps: *called

  - id: foreign-configuration
    title: The texts of its configuration reach it as whole records too
    clauses: [texts.record.function-data, texts.record.shape, contract.functions.foreign.boundary]
    edit:
      words.yaml:
        "probe:Function": "probe:Foreign"
        "does: { type: string }": 'does: { type: string }, labels: { type: array, items: { $ref: "telo://manifest#/$defs/Text" } }'
      telo.yaml: { "does: echo": 'labels: ["", { text: { plural: n, cases: { "=0": z, other: o } }, context: menu }]' }
    steps:
      - start: telo.yaml
        recorded:
          say.create: !has
            - !some
              labels:
                - { text: "", context: null, lang: en, computed: false }
                - { text: { plural: n, cases: { "=0": z, other: o } }, context: menu, lang: en, computed: false }

  - id: held
    title: A holder may pass the empty text, or leave out the values of a text that reads none
    clauses: [contract.texts.holder-record, contract.texts.argument-values]
    append: { telo.yaml: "{ kind: Words.Holder, metadata: { name: holder }, verb: call, target: !ref say }" }
    steps:
      - start: telo.yaml
      - { invoke: holder, inputs: { text: "" }, returns: !some { text: { text: "", context: null, lang: und, computed: true } } }
      - { invoke: holder, inputs: { text: "{$a}", values: { a: 0 }, id: [7] }, returns: !some { values: { a: 0 } } }

  - id: held-refused
    title: Values that a holder leaves out bind no name, and each of its arguments answers to its own schema
    clauses: [contract.texts.argument-values, contract.texts.parameter-roots]
    control: held
    steps:
      - start: telo.yaml
      - { invoke: holder, inputs: { text: "{$a}" }, fails: any, recorded: &never { say.call: [] } }
      - { invoke: holder, inputs: { text: { text: "{$a}", context: menu }, values: { a: false } }, fails: any, recorded: *never }
      - { invoke: holder, inputs: { text: Hi, id: [Hi] }, fails: any, recorded: *never }
      - { invoke: holder, inputs: { text: 7 }, fails: any, recorded: *never }
      - { invoke: holder, inputs: { text: { plural: n, cases: { other: 7 } }, values: { n: 1 } }, fails: any, recorded: *never }

  - id: held-by-a-function
    title: A native function that calls the one it holds is a holder, whichever module's expression called it
    clauses: [contract.texts.holder-record, contract.texts.native-record]
    append:
      telo.yaml: |
        kind: Telo.Definition
        metadata: { name: Relay }
        capability: Telo.Callable
        schema: { type: object, properties: { does: { type: string }, target: { x-telo-ref: { kind: Words.Say, use: call } } } }
        params: [{ name: text, schema: { type: string } }]
        returns: { schema: { type: object } }
        controllers: [probe:Function]
        ---
        { kind: Self.Relay, metadata: { name: relay }, does: call, target: !ref say }
        ---
        { kind: Basic.Evaluate, metadata: { name: page }, value: !cel "[Self.say('Hi'), Self.relay('Hi'), Self.say('Hi')]" }
    edit: { telo.yaml: { "./words.yaml": "./words.yaml, Basic: ./kit/basic.yaml" } }
    steps:
      - start: telo.yaml
      - invoke: page
        returns:
          - &written !some { text: { text: Hi, context: null, lang: en, computed: false } }
          - !some { text: { text: Hi, context: null, lang: und, computed: true } }
          - *written

  - id: foreign-held
    title: The record of a holder's text crosses whole to a function in another language, and values that do not bind it never cross
    clauses: [contract.texts.holder-record, texts.record.shape, contract.texts.argument-values]
    control: held
    edit: { words.yaml: { "probe:Function": "probe:Foreign" } }
    steps:
      - start: telo.yaml
      - { invoke: holder, inputs: { text: Hi }, returns: !some { text: { text: Hi, context: null, lang: und, computed: true } } }
      - { invoke: holder, inputs: { text: "{$a}", values: { b: 1 } }, fails: any, recorded: *never }
      - { invoke: holder, inputs: { text: "{$a}", values: { a: true } }, fails: any, recorded: *never }

  - id: declared
    title: A call may select over a number that a Text parameter declares
    clauses: [texts.declared.selector-is-number, contract.texts.native-record]
    from: called
    edit:
      words.yaml: { 'defs/Text" } }': 'defs/Text", x-telo-text-values: { n: { type: number } } } }', ", x-telo-text-values-for: /text": "" }
      telo.yaml: { "say('Hi')": "say({'plural': 'n', 'cases': {'other': 'o'}})" }
    steps:
      - check: telo.yaml
      - start: telo.yaml

  - id: declared-string
    title: It may not select over a string
    clauses: [texts.declared.selector-is-number]
    control: declared
    edit: { words.yaml: { "type: number": "type: string" } }
    steps:
      - { check: telo.yaml, reports: [MESSAGE_PLACEHOLDER_VALUE_UNSUPPORTED] }

  - id: data-of-other-writers
    title: In a data slot, each text of a referent, and of what that holds, has its own writer's language and is computed or not
    clauses: [texts.record.function-data, texts.record.writer-language, texts.record.computed]
    files:
      words.yaml: |
        { kind: Telo.Library, metadata: { name: Words }, lang: fr, exports: { kinds: [Label, Peek], resources: [theirs] } }
        ---
        kind: Telo.Definition
        metadata: { name: Label }
        capability: Telo.Invocable
        schema:
          type: object
          properties:
            title: { $ref: "telo://manifest#/$defs/Text", x-telo-eval: compile }
            next: { x-telo-ref: { kind: Self.Label, use: dependency } }
        controllers: [probe:Echo]
        ---
        kind: Telo.Definition
        metadata: { name: Peek }
        capability: Telo.Callable
        schema: { type: object, properties: { source: { x-telo-ref: { kind: Self.Label, use: dependency } } } }
        params: []
        returns: { schema: { type: object } }
        controllers: [probe:Function]
        ---
        { kind: Self.Label, metadata: { name: theirs }, title: Oui }
      telo.yaml: |
        { kind: Telo.Application, metadata: { name: App }, lang: en, imports: { Words: ./words.yaml } }
        ---
        { kind: Words.Peek, metadata: { name: peek }, source: { kind: Words.Label, title: !cel "'H' + 'i'", next: !ref Words.theirs } }
    steps:
      - start: telo.yaml
        recorded:
          peek.create: !has
            - source:
                title: { text: Hi, context: null, lang: en, computed: true }
                next: { title: { text: Oui, context: null, lang: fr, computed: false } }
