# Each part of a message is read, and each of its values judged. `page` evaluates to its inputs.
format: 1
files:
  ui.yaml: |
    kind: Telo.Library
    metadata: { name: Ui }
    exports: { kinds: [Page] }
    ---
    kind: Telo.Definition
    metadata: { name: Page }
    capability: Telo.Invocable
    schema:
      type: object
      properties:
        catch: { type: boolean }
        value:
          type: object
          x-telo-context: { type: object, properties: { inputs: { type: object, additionalProperties: true } } }
          properties:
            text: { $ref: "telo://manifest#/$defs/Text" }
            values: { type: object, x-telo-text-values-for: /text }
            hint: { $ref: "telo://manifest#/$defs/Text" }
            hints: { type: object, x-telo-text-values-for: /hint }
            rows: { type: array, items: { $ref: "#/$defs/Row" } }
            byKey: { type: object, additionalProperties: { $ref: "#/$defs/Row" } }
            limit: { $ref: "telo://manifest#/$defs/Text", x-telo-text-values: { n: { type: integer }, who: { type: string } } }
            items: { type: array, items: { $ref: "telo://manifest#/$defs/Text", x-telo-text-values: { i: { type: number } } } }
            note: { $ref: "telo://manifest#/$defs/Message", x-telo-text-values: { n: { type: integer }, s: { type: string, pattern: "^[0-9]+$" } } }
            bare: { $ref: "telo://manifest#/$defs/Text", x-telo-text-values: {} }
            remark: { $ref: "telo://manifest#/$defs/Message", x-telo-text-values: {} }
            loose: { type: object, properties: { text: { $ref: "telo://manifest#/$defs/Text" }, values: { type: object } } }
      $defs:
        Row:
          type: object
          properties: { values: { type: object, x-telo-text-values-for: /text }, text: { $ref: "telo://manifest#/$defs/Text" } }
    controllers: [probe:Evaluate]
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    lang: en
    imports: { Ui: ./ui.yaml }
    ---
    { kind: Ui.Page, metadata: { name: page }, catch: true, value: !cel "inputs" }
cases:
  - id: sound
    title: Zero, a negative number and the empty string are values, and each text has its own
    clauses: [texts.values.string-or-number, texts.values.pointer, texts.declared.only-those-names]
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - invoke: page
        inputs:
          text: { context: menu, text: { plural: n, cases: { "=0": "{$a}", other: { plural: m, cases: { other: "{$m}" } } } } }
          values: { n: 0, m: -1.5, a: "" }
          hint: "{$n}"
          hints: { n: none }
          rows: [{ text: "{$a}", values: { a: 1 } }, { text: "{$b}", values: { b: 0.0 } }]
          limit: { plural: n, cases: { "=0": "{$who}", other: "{$n}" } }
          items: ["{$i}", { plural: i, cases: { other: o } }]
          note: { plural: n, cases: { one: o, other: "{$n}" } }
          bare: '\{$n\}'
          remark: Plain
          loose: { text: "{$z}", values: { y: true } }
        returns: !some { hints: { n: none } }

  - id: every-case-parses
    title: A pattern must parse in whichever case it stands, and after a sound placeholder
    clauses: [texts.message.pattern-profile, contract.texts.evaluated-judged]
    control: sound
    steps:
      - start: telo.yaml
      - invoke: page
        inputs: { limit: { plural: n, cases: { "=0": "{", one: o, other: o } } }
        returns: &syntax { caught: ERR_MESSAGE_SYNTAX_INVALID }
      - { invoke: page, inputs: { limit: { plural: n, cases: { other: o, "=1": o, one: "}" } } }, returns: *syntax }
      - { invoke: page, inputs: { limit: { plural: n, cases: { other: { plural: n, cases: { other: "{" } } } } }, returns: *syntax }
      - { invoke: page, inputs: { limit: "{$who} and {$n :number}" }, returns: *syntax }
      - { invoke: page, inputs: { limit: '\{ {$who} \n' }, returns: *syntax }
      - { invoke: page, inputs: { limit: '\\}' }, returns: *syntax }
      - { invoke: page, inputs: { limit: '\{ and \|' }, returns: *syntax }

  - id: every-category
    title: A category is judged wherever it stands, in a Text or a Message
    clauses: [texts.message.plural-categories, contract.texts.evaluated-judged]
    control: sound
    steps:
      - start: telo.yaml
      - invoke: page
        inputs: { limit: { plural: n, cases: { "=0": o, one: o, other: o, many: o } } }
        returns: &category { caught: ERR_MESSAGE_PLURAL_CATEGORY_INVALID }
      - invoke: page
        inputs: { limit: { plural: n, cases: { "=0": { plural: n, cases: { few: o, other: o } }, other: o } } }
        returns: *category
      - invoke: page
        inputs: { limit: { plural: n, cases: { other: { plural: n, cases: { other: { plural: n, cases: { two: o, other: o } } } } } } }
        returns: *category
      - { invoke: page, inputs: { note: { plural: n, cases: { few: o, other: o } } }, returns: *category }

  - id: every-name-is-a-key
    title: A name needs a value in whichever case, place or level it is read
    clauses: [texts.values.every-name-bound, contract.texts.evaluated-pairing]
    control: sound
    steps:
      - start: telo.yaml
      - invoke: page
        inputs: { text: { plural: n, cases: { "=0": "{$a}", other: o } }, values: { n: 1 } }
        returns: &unbound { caught: ERR_MESSAGE_PLACEHOLDER_UNBOUND }
      - { invoke: page, inputs: { text: { plural: n, cases: { one: o, other: "{$a}" } }, values: { n: 1 } }, returns: *unbound }
      - invoke: page
        inputs: { text: { plural: n, cases: { one: { plural: m, cases: { other: o } }, other: o } }, values: { n: 2 } }
        returns: *unbound
      - invoke: page
        inputs: { text: { plural: n, cases: { other: { plural: n, cases: { one: "{$a}", other: o } } } }, values: { n: 2 } }
        returns: *unbound
      - { invoke: page, inputs: { text: "{$a} {$b} {$c}", values: { a: 1, c: 1 } }, returns: *unbound }
      - { invoke: page, inputs: { text: { text: "{$a}", context: menu }, values: {} }, returns: *unbound }
      - { invoke: page, inputs: { text: '\\{ $a }', values: {} }, returns: *unbound }

  - id: every-value
    title: A name that is both shown and selected over is a number, and no value is false or a map
    clauses: [texts.values.string-or-number, contract.texts.evaluated-pairing]
    control: sound
    steps:
      - start: telo.yaml
      - invoke: page
        inputs: { text: { plural: n, cases: { other: "{$n}" } }, values: { n: "1" } }
        returns: &unsupported { caught: ERR_MESSAGE_PLACEHOLDER_VALUE_UNSUPPORTED }
      - invoke: page
        inputs: { text: { plural: n, cases: { one: "{$m}", other: { plural: m, cases: { other: o } } } }, values: { n: 1, m: "1" } }
        returns: *unsupported
      - { invoke: page, inputs: { text: { plural: n, cases: { other: o } }, values: { n: true } }, returns: *unsupported }
      - { invoke: page, inputs: { text: "{$a} {$b}", values: { a: 1, b: false } }, returns: *unsupported }
      - { invoke: page, inputs: { text: "{$a} {$b}", values: { a: {}, b: 1 } }, returns: *unsupported }

  - id: bytes-and-durations
    title: Bytes and a duration are neither strings nor numbers, although each is written as text
    clauses: [texts.values.string-or-number, contract.texts.evaluated-pairing]
    control: sound
    steps:
      - start: telo.yaml
      - { invoke: page, inputs: { text: "{$a}", values: { a: !bytes AAE } }, returns: *unsupported }
      - { invoke: page, inputs: { text: "{$a}", values: { a: !duration 90s } }, returns: *unsupported }

  - id: every-pairing
    title: Each pairing of an object, a list or a map is judged against its own values
    clauses: [texts.values.pointer, contract.texts.evaluated-pairing]
    control: sound
    steps:
      - start: telo.yaml
      - { invoke: page, inputs: { text: "{$a}", values: { a: 1 }, hint: "{$a}", hints: {} }, returns: *unbound }
      - { invoke: page, inputs: { text: "{$a}", values: {}, hint: "{$a}", hints: { a: 1 } }, returns: *unbound }
      - invoke: page
        inputs: { rows: [{ text: "{$a}", values: { a: 1 } }, { text: "{$a}", values: {} }, { text: Hi, values: {} }] }
        returns: *unbound
      - invoke: page
        inputs: { text: Hi, values: { a: 1 }, byKey: { x: { text: Hi, values: {} }, y: { text: "{$a}", values: {} } } }
        returns: *unbound

  - id: every-name-is-declared
    title: Each name that a text reads is held to the declaration on its own node
    clauses: [texts.declared.only-those-names, texts.declared.selector-is-number, texts.declared.when-checked]
    control: sound
    steps:
      - start: telo.yaml
      - { invoke: page, inputs: { limit: { plural: n, cases: { "=0": "{$a}", other: o } } }, returns: *unbound }
      - { invoke: page, inputs: { limit: { text: "{$who} {$a}", context: menu } }, returns: *unbound }
      - { invoke: page, inputs: { limit: "{$toString}" }, returns: *unbound }
      - { invoke: page, inputs: { limit: "{$who}", items: ["{$i}", "{$who}"] }, returns: *unbound }
      - { invoke: page, inputs: { note: "{$who}" }, returns: *unbound }
      - invoke: page
        inputs: { limit: { plural: n, cases: { one: "{$who}", other: { plural: who, cases: { other: o } } } } }
        returns: *unsupported
      - { invoke: page, inputs: { note: { plural: s, cases: { other: o } } }, returns: *unsupported }
      - { invoke: page, inputs: { bare: "{$n}", text: "{$n}", values: { n: 1 } }, returns: *unbound }
      - { invoke: page, inputs: { bare: { plural: n, cases: { other: o } } }, returns: *unbound }
      - { invoke: page, inputs: { remark: "{$n}" }, returns: *unbound }
      - { invoke: page, inputs: { limit: { plural: n, cases: { one: { plural: k, cases: { other: o } }, other: o } } }, returns: *unbound }
