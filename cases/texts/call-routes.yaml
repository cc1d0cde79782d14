# Three applications make the same call in an included file. The function's kind inherits its controller over two modules or
# through a mapping, or it is a shared library's and has a nullable Text parameter with a description.
format: 1
files:
  words.yaml: |
    { kind: Telo.Library, metadata: { name: Words }, lang: pl, exports: { kinds: [Say] } }
    ---
    kind: Telo.Definition
    metadata: { name: Say }
    capability: Telo.Callable
    schema: { type: object, properties: { pick: { type: string } } }
    params:
      - { name: text, schema: { $ref: "telo://manifest#/$defs/Text" } }
      - { name: values, optional: true, schema: { type: object, x-telo-text-values-for: /text } }
    returns: { schema: { type: object } }
    controllers: [probe:Function]
  middle.yaml: |
    { kind: Telo.Library, metadata: { name: Middle }, imports: { Words: ./words.yaml }, exports: { kinds: [Tell] } }
    ---
    { kind: Telo.Definition, metadata: { name: Tell }, extends: Words.Say, schema: { type: object } }
  derived-words.yaml: |
    { kind: Telo.Library, metadata: { name: Own }, lang: ar, imports: { Middle: ./middle.yaml }, exports: { resources: [say] } }
    ---
    { kind: Telo.Definition, metadata: { name: Speak }, extends: Middle.Tell, schema: { type: object } }
    ---
    { kind: Self.Speak, metadata: { name: say }, pick: text }
  mapped-words.yaml: |
    { kind: Telo.Library, metadata: { name: Own }, lang: ar, imports: { Words: ./words.yaml }, exports: { resources: [say] } }
    ---
    { kind: Telo.Definition, metadata: { name: Speak }, extends: Words.Say, schema: { type: object }, base: { pick: text } }
    ---
    { kind: Self.Speak, metadata: { name: say } }
  nullable-words.yaml: |
    { kind: Telo.Library, metadata: { name: Own }, lang: ar, lifecycle: shared, exports: { resources: [say] } }
    ---
    kind: Telo.Definition
    metadata: { name: Speak }
    capability: Telo.Callable
    schema: { type: object, properties: { pick: { type: string } } }
    params:
      - { name: text, nullable: true, schema: { description: What to say., $ref: "telo://manifest#/$defs/Text" } }
      - { name: values, optional: true, schema: { type: object, additionalProperties: true, x-telo-text-values-for: /text } }
    returns: { schema: { type: object } }
    controllers: [probe:Function]
    ---
    { kind: Self.Speak, metadata: { name: say }, pick: text }
  call.yaml: |
    kind: Callers.Caller
    metadata: { name: page }
    catch: true
    value: !cel "Words.say({'plural': 'n', 'cases': {'one': '{$a}', 'other': 'o'}}, {'a': 'Ann', 'n': inputs.n})"
  caller.yaml: |
    { kind: Telo.Library, metadata: { name: Callers }, exports: { kinds: [Caller] } }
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
  derived.yaml: '{ kind: Telo.Application, metadata: { name: App }, lang: en, imports: { Words: ./derived-words.yaml, Callers: ./caller.yaml }, include: [./call.yaml] }'
  mapped.yaml: '{ kind: Telo.Application, metadata: { name: App }, lang: en, imports: { Words: ./mapped-words.yaml, Callers: ./caller.yaml }, include: [./call.yaml] }'
  nullable.yaml: '{ kind: Telo.Application, metadata: { name: App }, lang: en, imports: { Words: ./nullable-words.yaml, Callers: ./caller.yaml }, include: [./call.yaml] }'
cases:
  - id: sound
    title: Each function gets a record in the caller's language, once the values that the call computes are judged
    clauses: [contract.texts.native-record, contract.texts.argument-values, contract.texts.argument-values-timing]
    steps:
      - check: derived.yaml
      - start: derived.yaml
      - { invoke: page, inputs: { n: 1 }, returns: &record { text: { plural: n, cases: { one: "{$a}", other: o } }, context: null, lang: en, computed: false } }
      - { invoke: page, inputs: { n: "1" }, returns: &refused { caught: ERR_MESSAGE_PLACEHOLDER_VALUE_UNSUPPORTED } }
      - check: mapped.yaml
      - start: mapped.yaml
      - { invoke: page, inputs: { n: 1 }, returns: *record }
      - { invoke: page, inputs: { n: "1" }, returns: *refused }
      - check: nullable.yaml
      - start: nullable.yaml
      - { invoke: page, inputs: { n: 1 }, returns: *record }
      - { invoke: page, inputs: { n: "1" }, returns: *refused }

  - id: computed
    title: None of them takes an expression
    clauses: [texts.parameter.written-at-call, contract.texts.argument-literal]
    control: sound
    edit: { call.yaml: { "'o'": inputs.other } }
    steps:
      - { check: derived.yaml, reports: [TEXT_ARGUMENT_COMPUTED] }
      - { start: derived.yaml, orStatic: TEXT_ARGUMENT_COMPUTED, fails: ERR_TEXT_ARGUMENT_COMPUTED }
      - { check: mapped.yaml, reports: [TEXT_ARGUMENT_COMPUTED] }
      - { start: mapped.yaml, orStatic: TEXT_ARGUMENT_COMPUTED, fails: ERR_TEXT_ARGUMENT_COMPUTED }
      - { check: nullable.yaml, reports: [TEXT_ARGUMENT_COMPUTED] }
      - { start: nullable.yaml, orStatic: TEXT_ARGUMENT_COMPUTED, fails: ERR_TEXT_ARGUMENT_COMPUTED }

  - id: syntax
    title: Each argument must parse
    clauses: [contract.texts.argument-judged]
    control: sound
    edit: { call.yaml: { "'o'": "'}'" } }
    steps:
      - { check: derived.yaml, reports: [MESSAGE_SYNTAX_INVALID] }
      - { start: derived.yaml, orStatic: MESSAGE_SYNTAX_INVALID, fails: ERR_MESSAGE_SYNTAX_INVALID }
      - { check: mapped.yaml, reports: [MESSAGE_SYNTAX_INVALID] }
      - { start: mapped.yaml, orStatic: MESSAGE_SYNTAX_INVALID, fails: ERR_MESSAGE_SYNTAX_INVALID }
      - { check: nullable.yaml, reports: [MESSAGE_SYNTAX_INVALID] }
      - { start: nullable.yaml, orStatic: MESSAGE_SYNTAX_INVALID, fails: ERR_MESSAGE_SYNTAX_INVALID }

  - id: category
    title: Each is held to the caller's categories
    clauses: [contract.texts.argument-judged]
    control: sound
    edit: { call.yaml: { "'one'": "'few'" } }
    steps:
      - { check: derived.yaml, reports: [MESSAGE_PLURAL_CATEGORY_INVALID] }
      - { start: derived.yaml, orStatic: MESSAGE_PLURAL_CATEGORY_INVALID, fails: ERR_MESSAGE_PLURAL_CATEGORY_INVALID }
      - { check: mapped.yaml, reports: [MESSAGE_PLURAL_CATEGORY_INVALID] }
      - { start: mapped.yaml, orStatic: MESSAGE_PLURAL_CATEGORY_INVALID, fails: ERR_MESSAGE_PLURAL_CATEGORY_INVALID }
      - { check: nullable.yaml, reports: [MESSAGE_PLURAL_CATEGORY_INVALID] }
      - { start: nullable.yaml, orStatic: MESSAGE_PLURAL_CATEGORY_INVALID, fails: ERR_MESSAGE_PLURAL_CATEGORY_INVALID }

  - id: literal-values
    title: Literal values are judged when each call is bound
    clauses: [contract.texts.argument-values-timing]
    control: sound
    edit: { call.yaml: { inputs.n: "b'1'" } }
    steps:
      - { check: derived.yaml, reports: [MESSAGE_PLACEHOLDER_VALUE_UNSUPPORTED] }
      - { start: derived.yaml, orStatic: MESSAGE_PLACEHOLDER_VALUE_UNSUPPORTED, fails: ERR_MESSAGE_PLACEHOLDER_VALUE_UNSUPPORTED }
      - { check: mapped.yaml, reports: [MESSAGE_PLACEHOLDER_VALUE_UNSUPPORTED] }
      - { start: mapped.yaml, orStatic: MESSAGE_PLACEHOLDER_VALUE_UNSUPPORTED, fails: ERR_MESSAGE_PLACEHOLDER_VALUE_UNSUPPORTED }
      - { check: nullable.yaml, reports: [MESSAGE_PLACEHOLDER_VALUE_UNSUPPORTED] }
      - { start: nullable.yaml, orStatic: MESSAGE_PLACEHOLDER_VALUE_UNSUPPORTED, fails: ERR_MESSAGE_PLACEHOLDER_VALUE_UNSUPPORTED }

  - id: no-values
    title: Omitted values bind no name in any of them
    clauses: [contract.texts.argument-values]
    control: sound
    edit: { call.yaml: { ", {'a': 'Ann', 'n': inputs.n}": "" } }
    steps:
      - { check: derived.yaml, reports: [MESSAGE_PLACEHOLDER_UNBOUND] }
      - { start: derived.yaml, orStatic: MESSAGE_PLACEHOLDER_UNBOUND, fails: ERR_MESSAGE_PLACEHOLDER_UNBOUND }
      - { check: mapped.yaml, reports: [MESSAGE_PLACEHOLDER_UNBOUND] }
      - { start: mapped.yaml, orStatic: MESSAGE_PLACEHOLDER_UNBOUND, fails: ERR_MESSAGE_PLACEHOLDER_UNBOUND }
      - { check: nullable.yaml, reports: [MESSAGE_PLACEHOLDER_UNBOUND] }
      - { start: nullable.yaml, orStatic: MESSAGE_PLACEHOLDER_UNBOUND, fails: ERR_MESSAGE_PLACEHOLDER_UNBOUND }
