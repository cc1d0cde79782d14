# How a Text parameter may be declared. The applications are copies of one, and a case puts a different fault in each.
format: 1
files:
  words.yaml: |
    { kind: Telo.Library, metadata: { name: Words }, lang: fr, exports: { resources: [say, note, Caption] } }
    ---
    { kind: Telo.JsonSchema, metadata: { name: Caption }, schema: { $ref: "telo://manifest#/$defs/Text" } }
    ---
    kind: Telo.Definition
    metadata: { name: Say }
    capability: Telo.Callable
    schema: { type: object }
    params:
      - { name: shaped, schema: !ref Caption }
      - { name: defined, schema: { $ref: "#/$defs/Line", $defs: { Line: { $ref: "telo://manifest#/$defs/Text" } } } }
      - name: beside
        schema: { $ref: "telo://manifest#/$defs/Text", $defs: { Text: { type: integer }, Message: { type: integer } } }
      - name: row
        schema:
          type: object
          properties: { words: { $ref: "telo://manifest#/$defs/Message" }, count: { $ref: "#/$defs/Message" } }
          $defs: { Message: { type: integer } }
    returns: { schema: { type: object } }
    controllers: [probe:Function]
    ---
    { kind: Self.Say, metadata: { name: say } }
    ---
    kind: Telo.Function
    metadata: { name: note }
    params:
      - { name: counted, schema: { $ref: "telo://manifest#/$defs/Text", x-telo-text-values: { n: { type: integer }, who: { type: string } } } }
      - { name: bare, schema: { $ref: "telo://manifest#/$defs/Text", x-telo-text-values: {} } }
      - { name: free, optional: true, schema: { $ref: "telo://manifest#/$defs/Text", default: Rien } }
    returns: { schema: { type: array } }
    body: !cel "[counted, bare, free]"
  a.yaml: &application |
    { kind: Telo.Application, metadata: { name: App }, lang: en, imports: { Words: ./words.yaml, Basic: ./kit/basic.yaml } }
    ---
    { kind: Basic.Evaluate, metadata: { name: page }, value: !cel "Words.say('One', 'Two', 'Three', inputs.row)" }
    ---
    kind: Basic.Evaluate
    metadata: { name: notes }
    value: !cel "Words.note({'context': 'menu', 'text': {'plural': 'n', 'cases': {'other': '{$who}'}}}, 'Plain')"
  b.yaml: *application
  c.yaml: *application
cases:
  - id: sound
    title: A shape or a definition may lead a parameter to the fragment, whose place no definition of the same name takes
    clauses: [contract.texts.parameter-roots, contract.texts.native-record, contract.texts.body-as-written, texts.declared.only-those-names]
    steps:
      - check: words.yaml
      - check: a.yaml
      - start: a.yaml
      - invoke: page
        inputs: { row: &row { words: Hi, count: 2 } }
        returns:
          shaped: { text: One, context: null, lang: en, computed: false }
          defined: { text: Two, context: null, lang: en, computed: false }
          beside: { text: Three, context: null, lang: en, computed: false }
          row: *row
      - { invoke: notes, returns: [{ context: menu, text: { plural: n, cases: { other: "{$who}" } } }, Plain, Rien] }

  - id: namesake-definition
    title: The fragment and its namesake each refuse what only the other admits
    clauses: [contract.texts.parameter-roots]
    control: sound
    steps:
      - start: a.yaml
      - { invoke: page, inputs: { row: { words: 2 } }, fails: ERR_INPUT_INVALID }
      - { invoke: page, inputs: { row: { count: Hi } }, fails: ERR_INPUT_INVALID }

  - id: computed
    title: None of those parameters takes an expression
    clauses: [texts.parameter.written-at-call, contract.texts.argument-literal]
    control: sound
    edit: { a.yaml: { "'One'": inputs.text }, b.yaml: { "'Two'": inputs.text }, c.yaml: { "'Plain'": inputs.text } }
    steps:
      - { check: a.yaml, reports: [TEXT_ARGUMENT_COMPUTED] }
      - { start: a.yaml, orStatic: TEXT_ARGUMENT_COMPUTED, fails: ERR_TEXT_ARGUMENT_COMPUTED }
      - { check: b.yaml, reports: [TEXT_ARGUMENT_COMPUTED] }
      - { start: b.yaml, orStatic: TEXT_ARGUMENT_COMPUTED, fails: ERR_TEXT_ARGUMENT_COMPUTED }
      - { check: c.yaml, reports: [TEXT_ARGUMENT_COMPUTED] }
      - { start: c.yaml, orStatic: TEXT_ARGUMENT_COMPUTED, fails: ERR_TEXT_ARGUMENT_COMPUTED }

  - id: undeclared
    title: The arguments of a CEL function are held to its declarations, each to its own and to an empty one
    clauses: [texts.declared.only-those-names, texts.declared.selector-is-number, texts.declared.when-checked]
    control: sound
    edit: { a.yaml: { "{$who}": "{$whom}" }, b.yaml: { Plain: "{$who}" }, c.yaml: { "'n'": "'who'" } }
    steps:
      - { check: a.yaml, reports: [MESSAGE_PLACEHOLDER_UNBOUND] }
      - { start: a.yaml, orStatic: MESSAGE_PLACEHOLDER_UNBOUND, fails: ERR_MESSAGE_PLACEHOLDER_UNBOUND }
      - { check: b.yaml, reports: [MESSAGE_PLACEHOLDER_UNBOUND] }
      - { start: b.yaml, orStatic: MESSAGE_PLACEHOLDER_UNBOUND, fails: ERR_MESSAGE_PLACEHOLDER_UNBOUND }
      - { check: c.yaml, reports: [MESSAGE_PLACEHOLDER_VALUE_UNSUPPORTED] }
      - { start: c.yaml, orStatic: MESSAGE_PLACEHOLDER_VALUE_UNSUPPORTED, fails: ERR_MESSAGE_PLACEHOLDER_VALUE_UNSUPPORTED }

  - id: nullable
    title: A nullable text is a record where it is given
    clauses: [contract.texts.native-record, contract.texts.argument-values]
    files:
      a.yaml: |
        { kind: Telo.Application, metadata: { name: App }, lang: en, imports: { Basic: ./kit/basic.yaml } }
        ---
        kind: Telo.Definition
        metadata: { name: Say }
        capability: Telo.Callable
        schema: { type: object }
        params:
          - { name: text, nullable: true, schema: { $ref: "telo://manifest#/$defs/Text" } }
          - { name: values, nullable: true, schema: { type: object, x-telo-text-values-for: /text } }
        returns: { schema: { type: object } }
        controllers: [probe:Function]
        ---
        { kind: Self.Say, metadata: { name: say } }
        ---
        { kind: Basic.Evaluate, metadata: { name: page }, value: !cel "Self.say('Hi', inputs.values)" }
    steps:
      - start: a.yaml
      - { invoke: page, inputs: { values: {} }, returns: !some { text: { text: Hi, context: null, lang: en, computed: false } } }

  - id: null-values
    title: Values that are null bind no name
    clauses: [contract.texts.argument-values]
    control: nullable
    edit: { a.yaml: { "'Hi'": "'{$a}'" } }
    steps:
      - start: a.yaml
      - { invoke: page, inputs: { values: null }, fails: any, recorded: { say.call: [] } }

  - id: null-text
    title: A null that is taken for a nullable text stays null, and is no record
    clauses: [contract.texts.native-record, functions.cel.nullable]
    control: nullable
    edit: { a.yaml: { "'Hi'": "null" } }
    steps:
      - { start: a.yaml, mayRefuse: true }
      - { invoke: page, inputs: { values: {} }, returns: { text: null, values: {} } }
