# A pairing of parameters is between the parameters that it names, in the signature of the function that is called.
# The applications are copies of one, and a case puts a different fault in each.
format: 1
files:
  a.yaml: &application |
    { kind: Telo.Application, metadata: { name: App }, lang: en }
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
    metadata: { name: Say }
    capability: Telo.Callable
    schema: { type: object, properties: { motto: { $ref: "telo://manifest#/$defs/Text" }, spare: { type: object } } }
    params:
      - { name: text, schema: { $ref: "telo://manifest#/$defs/Text" } }
      - { name: values, schema: { type: object } }
      - { name: note, schema: { $ref: "telo://manifest#/$defs/Message" } }
      - { name: fills, schema: { $ref: "#/$defs/Fills", x-telo-text-values-for: /textLong, $defs: { Fills: { type: object, additionalProperties: { type: [string, number, boolean] } } } } }
      - { name: textLong, optional: true, schema: { $ref: "telo://manifest#/$defs/Text", default: "{$size} {$constructor}" } }
    returns: { schema: { type: object, additionalProperties: true } }
    controllers: [probe:Function]
    ---
    { kind: Self.Say, metadata: { name: say } }
    ---
    { kind: Self.Caller, metadata: { name: given }, catch: true, value: !cel "Self.say('{$x}', {'y': true}, 'Hi', inputs.fills, '{$size} {$constructor}').fills" }
    ---
    { kind: Self.Caller, metadata: { name: omitted }, value: !cel "Self.say('Hi', {}, 'Hi', inputs.fills).fills" }
    ---
    { kind: Self.Caller, metadata: { name: mixed }, catch: true, value: !cel "Self.say('Hi', {}, 'Hi', {'a': 1, 'b': inputs.b, 'c': inputs.c}, '{$a} {$b} {$c}').fills" }
    ---
    { kind: Self.Caller, metadata: { name: hole }, catch: true, value: !interpolate "In ${{ Self.say('Hi', {}, 'Hi', inputs.fills, '{$a}').textLong.lang }}" }
  b.yaml: *application
  c.yaml: *application
  d.yaml: *application
  e.yaml: *application
cases:
  - id: sound
    title: A parameter that is only named values holds no text's values, and one that refers to a definition does
    clauses: [texts.values.pointer, texts.declared.unannotated-free, contract.texts.argument-values]
    steps:
      - check: a.yaml
      - start: a.yaml
      - { invoke: given, inputs: { fills: &fills { size: 0, constructor: "" } }, returns: *fills }
      - { invoke: omitted, inputs: { fills: *fills }, returns: *fills }
      - { invoke: mixed, inputs: { b: -1, c: "" }, returns: { a: 1, b: -1, c: "" } }
      - { invoke: hole, inputs: { fills: { a: 1 } }, returns: In en }

  - id: computed-values
    title: They are judged by their own keys, whatever their schema admits, in an interpolation too
    clauses: [contract.texts.argument-values, contract.texts.argument-values-timing]
    control: sound
    steps:
      - start: a.yaml
      - { invoke: given, inputs: { fills: { size: 1 } }, returns: &unbound { caught: ERR_MESSAGE_PLACEHOLDER_UNBOUND }, recorded: &never { say.call: [] } }
      - { invoke: given, inputs: { fills: { constructor: 1 } }, returns: *unbound }
      - { invoke: given, inputs: { fills: { Size: 1, constructor: 1 } }, returns: *unbound }
      - { invoke: given, inputs: { fills: { size: 1, constructor: true } }, returns: &unsupported { caught: ERR_MESSAGE_PLACEHOLDER_VALUE_UNSUPPORTED } }
      - { invoke: mixed, inputs: { b: 1, c: false }, returns: *unsupported, recorded: *never }
      - { invoke: hole, inputs: { fills: {} }, returns: *unbound, recorded: *never }

  - id: default-text-unbound
    title: A parameter's default text is held to its values too
    clauses: [contract.texts.argument-values, texts.record.default]
    control: sound
    steps:
      - start: a.yaml
      - { invoke: omitted, inputs: { fills: {} }, fails: any, recorded: *never }

  - id: names-no-text-parameter
    title: A pairing names no position, no field of the kind, no Message and nothing past a Text, and a field's names no parameter
    clauses: [texts.values.pairing-valid, texts.values.pointer]
    control: sound
    edit:
      a.yaml: { /textLong: /4 }
      b.yaml: { /textLong: /motto }
      c.yaml: { /textLong: /note }
      d.yaml: { /textLong: /textLong/words }
      e.yaml: { "spare: { type: object": "spare: { type: object, x-telo-text-values-for: /text" }
    steps:
      - { check: a.yaml, reports: [TEXT_VALUES_FOR_INVALID] }
      - { start: a.yaml, orStatic: TEXT_VALUES_FOR_INVALID, fails: ERR_TEXT_VALUES_FOR_INVALID }
      - { check: b.yaml, reports: [TEXT_VALUES_FOR_INVALID] }
      - { start: b.yaml, orStatic: TEXT_VALUES_FOR_INVALID, fails: ERR_TEXT_VALUES_FOR_INVALID }
      - { check: c.yaml, reports: [TEXT_VALUES_FOR_INVALID] }
      - { start: c.yaml, orStatic: TEXT_VALUES_FOR_INVALID, fails: ERR_TEXT_VALUES_FOR_INVALID }
      - { check: d.yaml, reports: [TEXT_VALUES_FOR_INVALID] }
      - { start: d.yaml, orStatic: TEXT_VALUES_FOR_INVALID, fails: ERR_TEXT_VALUES_FOR_INVALID }
      - { check: e.yaml, reports: [TEXT_VALUES_FOR_INVALID] }
      - { start: e.yaml, orStatic: TEXT_VALUES_FOR_INVALID, fails: ERR_TEXT_VALUES_FOR_INVALID }

  - id: own-signature
    title: A derived kind with its own controller gets records, and is judged by its own pairing through a slot that states none
    clauses: [contract.texts.native-record, contract.texts.holder-record, contract.texts.argument-values, contract.texts.parameter-roots]
    control: sound
    append:
      a.yaml: |
        kind: Telo.Definition
        metadata: { name: Plain }
        capability: Telo.Callable
        schema: { type: object }
        params:
          - { name: text, schema: { $ref: "telo://manifest#/$defs/Text" } }
          - { name: values, schema: { type: object } }
        returns: { schema: { type: object } }
        controllers: [probe:Function]
        ---
        kind: Telo.Definition
        metadata: { name: Strict }
        capability: Telo.Callable
        extends: Self.Plain
        schema: { type: object }
        params:
          - { name: text, schema: { $ref: "telo://manifest#/$defs/Text" } }
          - { name: values, schema: { type: object, x-telo-text-values-for: /text } }
        returns: { schema: { type: object } }
        controllers: [probe:Function]
        ---
        kind: Telo.Definition
        metadata: { name: Holder }
        capability: Telo.Invocable
        schema: { type: object, properties: { verb: { type: string }, target: { x-telo-ref: { kind: Self.Plain, use: dependency } } } }
        controllers: [probe:Hold]
        ---
        { kind: Self.Plain, metadata: { name: plain } }
        ---
        { kind: Self.Strict, metadata: { name: strict } }
        ---
        { kind: Self.Holder, metadata: { name: holder }, verb: call, target: !ref strict }
        ---
        { kind: Self.Caller, metadata: { name: both }, catch: true, value: !cel "[Self.plain('{$a}', {}), Self.strict('{$a}', inputs)]" }
    steps:
      - start: a.yaml
      - { invoke: both, inputs: { a: 1 }, returns: [&record !some { text: { text: "{$a}", context: null, lang: en, computed: false } }, *record] }
      - { invoke: both, returns: *unbound }
      - invoke: holder
        inputs: { text: " {$a} ", values: { a: 1 } }
        returns: !some { text: { text: " {$a} ", context: null, lang: und, computed: true } }
      - { invoke: holder, inputs: { text: "{$a}", values: {} }, fails: any, recorded: &idle { strict.call: [] } }
      - { invoke: holder, inputs: { text: { plural: a, cases: { other: o } }, values: { a: "1" } }, fails: any, recorded: *idle }
      - { invoke: holder, inputs: { text: { text: Hi, context: menu, lang: pl, computed: false }, values: {} }, fails: any, recorded: *idle }
      - { invoke: holder, inputs: { text: null, values: {} }, fails: any, recorded: *idle }
