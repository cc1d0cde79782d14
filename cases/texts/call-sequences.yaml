# One call leaves nothing to the next: not after a failure, a change to its record, or a reload.
format: 1
files:
  words.yaml: |
    { kind: Telo.Library, metadata: { name: Words }, lang: fr, exports: { kinds: [Speaker, Say, Caller, Holder] } }
    ---
    kind: Telo.Abstract
    metadata: { name: Speaker }
    capability: Telo.Callable
    params:
      - { name: text, schema: { $ref: "telo://manifest#/$defs/Text" } }
      - { name: values, optional: true, schema: { type: object, x-telo-text-values-for: /text } }
    returns: { schema: { type: object } }
    ---
    kind: Telo.Definition
    metadata: { name: Say }
    capability: Telo.Callable
    schema: { type: object, properties: { does: { type: string }, message: { type: string }, value: {} } }
    params:
      - { name: text, schema: { $ref: "telo://manifest#/$defs/Text" } }
      - { name: values, optional: true, schema: { type: object, x-telo-text-values-for: /text } }
    returns: { schema: { type: object } }
    controllers: [probe:Function]
    ---
    kind: Telo.Definition
    metadata: { name: Caller }
    capability: Telo.Invocable
    schema:
      type: object
      properties:
        catch: { type: boolean }
        value: { x-telo-context: { type: object, properties: { inputs: { type: object, additionalProperties: true } } } }
    controllers: [probe:Evaluate]
    ---
    kind: Telo.Definition
    metadata: { name: Holder }
    capability: Telo.Invocable
    schema: { type: object, properties: { verb: { type: string }, target: { x-telo-ref: { kind: Self.Speaker, use: dependency } } } }
    controllers: [probe:Hold]
  telo.yaml: |
    { kind: Telo.Application, metadata: { name: App }, lang: en, imports: { Words: ./words.yaml } }
    ---
    { kind: Words.Say, metadata: { name: say }, does: echo }
    ---
    { kind: Words.Caller, metadata: { name: page }, catch: true, value: !cel "Self.say('{$a}', inputs.values)" }
    ---
    { kind: Words.Holder, metadata: { name: holder }, verb: call, target: !ref say }
cases:
  - id: sound
    title: The widest integers and a string with braces are values, and arrive as they were sent, beside a spare one
    clauses: [contract.texts.argument-values, contract.texts.native-record, contract.texts.holder-record]
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - invoke: page
        inputs: { values: &wide { a: !int 9223372036854775807, b: "{$c} }" } }
        returns: { text: &written { text: "{$a}", context: null, lang: en, computed: false }, values: *wide }
      - { invoke: page, inputs: { values: &unsigned { a: !uint 18446744073709551615 } }, returns: { text: *written, values: *unsigned } }
      - { invoke: page, inputs: { values: &lookalike { a: 1, text: "}", context: menu } }, returns: { text: *written, values: *lookalike } }
      - invoke: holder
        inputs: { values: *wide, text: "{$a} {$b}" }
        returns: { text: { text: "{$a} {$b}", context: null, lang: und, computed: true }, values: *wide }

  - id: after-a-refusal
    title: A refused call changes neither the record nor the verdict of a later one, a holder's included
    clauses: [contract.texts.argument-values-timing, contract.texts.holder-record, texts.values.string-or-number]
    control: sound
    steps:
      - start: telo.yaml
      - { invoke: page, inputs: { values: {} }, returns: &unbound { caught: ERR_MESSAGE_PLACEHOLDER_UNBOUND } }
      - &held { invoke: holder, inputs: { text: "{$a}", values: { a: 1 } }, returns: !some { text: &anonymous { text: "{$a}", context: null, lang: und, computed: true } } }
      - { invoke: page, inputs: { values: {} }, returns: *unbound }
      - { invoke: holder, inputs: { text: "{$a}" }, fails: any, recorded: &never { say.call: [] } }
      - &called { invoke: page, inputs: { values: { a: 1 } }, returns: { text: *written, values: { a: 1 } } }
      - { invoke: page, inputs: { values: { a: true } }, returns: &unsupported { caught: ERR_MESSAGE_PLACEHOLDER_VALUE_UNSUPPORTED } }
      - { invoke: page, inputs: { values: { a: { value: 1 } } }, returns: *unsupported }
      - { invoke: page, inputs: { values: { a: { root: row, path: [a] } } }, returns: *unsupported }
      - { invoke: page, inputs: { values: { a: *written } }, returns: *unsupported }
      - { invoke: page, inputs: { values: 7 }, recorded: *never }
      - *held

  - id: value-types
    title: A timestamp, a duration and bytes are no values of a call, whichever text each is written as
    clauses: [texts.values.string-or-number, contract.texts.argument-values-timing]
    control: sound
    steps:
      - start: telo.yaml
      - { invoke: page, inputs: { values: { a: !timestamp 2030-01-01T00:00:00Z } }, returns: *unsupported }
      - { invoke: page, inputs: { values: { a: !duration 90s } }, returns: *unsupported }
      - { invoke: page, inputs: { values: { a: !bytes AAE } }, returns: *unsupported }

  - id: after-a-throw
    title: A holder's text is in und after the function threw in an expression's call, whose own text keeps its language afterwards
    clauses: [contract.texts.holder-record, contract.texts.native-record]
    control: sound
    edit: { telo.yaml: { "does: echo": "does: throw, message: Hoarse" } }
    steps:
      - start: telo.yaml
      - &thrown { invoke: page, inputs: { values: { a: 1 } }, recorded: { say.call: [{ text: *written, values: { a: 1 } }] } }
      - { invoke: holder, inputs: { text: "{$a}", values: { a: 1 } }, fails: any, recorded: { say.call: [!some { text: *anonymous }] } }
      - *thrown

  - id: after-a-change
    title: A function that writes into its record gets the text as written at the next call
    clauses: [contract.texts.native-record]
    edit:
      telo.yaml:
        "does: echo": "does: mutate, value: {}"
        "'{$a}', inputs.values": "{'plural': 'a', 'cases': {'other': 'o'}}, {'a': inputs.a}"
    steps:
      - start: telo.yaml
      - &selected
        invoke: page
        inputs: { a: 1 }
        recorded: { say.call: [!some { text: { text: { plural: a, cases: { other: o } }, context: null, lang: en, computed: false } }] }
      - *selected

  - id: after-a-reload
    title: A rebuilt function still gets records and judged values, and a rebuilt caller's new text is the one that they answer to
    clauses: [contract.texts.native-record, contract.texts.holder-record, contract.texts.argument-values-timing]
    steps:
      - start: telo.yaml
      - *called
      - reload: { edit: { telo.yaml: { "does: echo": "does: echo, message: Again" } } }
      - *called
      - *held
      - { invoke: page, inputs: { values: {} }, returns: *unbound }
      - reload: { edit: { telo.yaml: { "{$a}": "{$b}" } } }
      - { invoke: page, inputs: { values: { a: 1 } }, returns: *unbound }
      - { invoke: page, inputs: { values: { b: 1 } }, returns: !some { text: { text: "{$b}", context: null, lang: en, computed: false } } }

  - id: held-elsewhere
    title: A holder's text is a record for a function declared inline or as an entry, and stays as it is for a CEL body
    clauses: [contract.texts.holder-record, contract.texts.body-as-written]
    append:
      telo.yaml: |
        { kind: Words.Holder, metadata: { name: inline }, verb: call, target: { kind: Words.Say } }
        ---
        kind: Telo.Definition
        metadata: { name: Booth }
        capability: Telo.Invocable
        schema: { type: object }
        resources:
          - { kind: Words.Say, metadata: { name: voice } }
          - { kind: Words.Holder, metadata: { name: front }, verb: call, target: !ref voice }
        invoke: !ref front
        ---
        { kind: Self.Booth, metadata: { name: booth } }
        ---
        kind: Telo.Function
        metadata: { name: keep }
        params:
          - { name: text, schema: { $ref: "telo://manifest#/$defs/Text" } }
          - { name: values, optional: true, schema: { type: object, x-telo-text-values-for: /text } }
        returns: { schema: { type: object } }
        body: !cel "{'kept': text}"
        ---
        { kind: Words.Holder, metadata: { name: keeper }, verb: call, target: !ref keep }
    steps:
      - start: telo.yaml
      - { <<: *held, invoke: inline }
      - { <<: *held, invoke: booth }
      - { invoke: keeper, inputs: { text: &menu { text: "{$a}", context: menu }, values: { a: 1 } }, returns: { kept: *menu } }

  - id: held-elsewhere-refused
    title: Its values are judged for each of them
    clauses: [contract.texts.argument-values]
    control: held-elsewhere
    steps:
      - start: telo.yaml
      - { invoke: inline, inputs: &lacking { text: "{$a}", values: { b: 1 } }, fails: any }
      - { invoke: booth, inputs: *lacking, fails: any }
      - { invoke: keeper, inputs: *lacking, fails: any }
      - { invoke: keeper, inputs: { text: "{$a}" }, fails: any }
      - { invoke: keeper, inputs: { text: "{$a}", values: { a: [] } }, fails: any }

  - id: namesakes
    title: Each of two functions of one name has its own Text parameter, and so has each of two kinds of one name
    clauses: [contract.texts.argument-literal, contract.texts.native-record]
    files:
      other.yaml: |
        { kind: Telo.Library, metadata: { name: Other }, lang: pl, imports: { Words: ./words.yaml }, exports: { resources: [say, label] } }
        ---
        kind: Telo.Definition
        metadata: { name: Say }
        capability: Telo.Callable
        schema: { type: object }
        params: [{ name: text, schema: { type: string } }, { name: values, schema: { $ref: "telo://manifest#/$defs/Text" } }]
        returns: { schema: { type: object } }
        controllers: [probe:Function]
        ---
        { kind: Self.Say, metadata: { name: say } }
        ---
        { kind: Words.Caller, metadata: { name: label }, value: !cel "Self.say('}' + '', '{$b}')" }
    append:
      telo.yaml: |
        { kind: Holding.Hold, metadata: { name: theirs }, target: !ref Other.label }
        ---
        { kind: Words.Caller, metadata: { name: both }, value: !cel "[Self.say('{$a}', {'a': 1}), Other.say('}' + '', '{$a}')]" }
    edit: { telo.yaml: { ./words.yaml: "./words.yaml, Other: ./other.yaml, Holding: ./kit/hold.yaml" } }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: theirs, returns: { text: "}", values: { text: "{$b}", context: null, lang: pl, computed: false } } }
      - { invoke: both, returns: [{ text: *written, values: { a: 1 } }, { text: "}", values: *written }] }
