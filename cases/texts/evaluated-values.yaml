format: 1
files:
  ui.yaml: |
    kind: Telo.Library
    metadata: { name: Ui }
    lang: fr
    exports: { kinds: [Label] }
    ---
    kind: Telo.Definition
    metadata: { name: Label }
    capability: Telo.Invocable
    schema:
      type: object
      properties:
        catch: { type: boolean }
        value:
          type: object
          x-telo-context: { type: object, properties: { inputs: { type: object, additionalProperties: true } } }
          properties:
            title: { $ref: "telo://manifest#/$defs/Text" }
            values: { type: object, x-telo-text-values-for: /title }
    controllers: [probe:Evaluate]
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    lang: pl
    imports: { Ui: ./ui.yaml }
    ---
    kind: Ui.Label
    metadata: { name: label }
    catch: true
    value:
      title: { plural: n, cases: { one: "{$who}", other: o } }
      values: !cel "inputs.values"
cases:
  - id: values-produced
    title: Produced values complete a written text, whose record stays as it was
    clauses: [contract.texts.evaluated-pairing, contract.texts.evaluated-literal, texts.record.evaluated]
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - invoke: label
        inputs: { values: { who: Ann, n: 2 } }
        returns:
          title: { text: { plural: n, cases: { one: "{$who}", other: o } }, context: null, lang: pl, computed: false }
          values: { who: Ann, n: 2 }

  - id: wide-numbers
    title: A wide integer and an unsigned one are numbers
    clauses: [contract.texts.evaluated-pairing]
    steps:
      - start: telo.yaml
      - { invoke: label, inputs: { values: { who: !uint 7, n: 9007199254740993 } }, returns: !some { values: !any "" } }

  - id: name-missing
    title: Produced values that lack a name are refused
    clauses: [contract.texts.evaluated-pairing, texts.record.evaluated]
    control: values-produced
    steps:
      - start: telo.yaml
      - { invoke: label, inputs: { values: { n: 2 } }, returns: { caught: ERR_MESSAGE_PLACEHOLDER_UNBOUND } }

  - id: selector-is-a-string
    title: A produced selector is a number
    clauses: [contract.texts.evaluated-pairing]
    control: values-produced
    steps:
      - start: telo.yaml
      - invoke: label
        inputs: { values: { who: Ann, n: "2" } }
        returns: { caught: ERR_MESSAGE_PLACEHOLDER_VALUE_UNSUPPORTED }

  - id: value-is-a-timestamp
    title: A timestamp is neither a string nor a number
    clauses: [contract.texts.evaluated-pairing]
    control: values-produced
    steps:
      - start: telo.yaml
      - invoke: label
        inputs: { values: { who: !timestamp 2030-01-01T00:00:00Z, n: 2 } }
        returns: { caught: ERR_MESSAGE_PLACEHOLDER_VALUE_UNSUPPORTED }

  - id: judged-at-every-call
    title: Values are judged at each evaluation, not only at the first
    clauses: [contract.texts.evaluated-pairing]
    control: values-produced
    steps:
      - start: telo.yaml
      - { invoke: label, inputs: { values: { who: Ann, n: 2 } }, returns: !some { values: { who: Ann, n: 2 } } }
      - { invoke: label, inputs: { values: {} }, returns: { caught: ERR_MESSAGE_PLACEHOLDER_UNBOUND } }

  - id: one-value-produced
    title: One value of a written map may be produced
    clauses: [contract.texts.evaluated-pairing, contract.texts.evaluated-sites]
    edit: { telo.yaml: { '!cel "inputs.values"': '{ who: !cel "inputs.who", n: 2 }' } }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: label, inputs: { who: Ann }, returns: !some { values: { who: Ann, n: 2 } } }

  - id: one-value-is-null
    title: That value is judged when it is produced
    clauses: [contract.texts.evaluated-pairing, contract.texts.evaluated-sites]
    control: one-value-produced
    steps:
      - start: telo.yaml
      - { invoke: label, inputs: { who: null }, returns: { caught: ERR_MESSAGE_PLACEHOLDER_VALUE_UNSUPPORTED } }

  - id: text-produced
    title: A produced text completes written values
    clauses: [contract.texts.evaluated-pairing, contract.texts.evaluated-sites]
    edit:
      telo.yaml:
        '{ plural: n, cases: { one: "{$who}", other: o } }': '!cel "inputs.text"'
        '!cel "inputs.values"': '{ who: Ann, n: 2 }'
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - invoke: label
        inputs: { text: "Hej {$who}" }
        returns: { title: { text: "Hej {$who}", context: null, lang: pl, computed: true }, values: { who: Ann, n: 2 } }

  - id: produced-text-reads-more
    title: A produced text may read only the written values, at each evaluation
    clauses: [contract.texts.evaluated-pairing]
    control: text-produced
    steps:
      - start: telo.yaml
      - { invoke: label, inputs: { text: "Hej {$who}" }, returns: !some { title: !some { computed: true } } }
      - { invoke: label, inputs: { text: "Hej {$whom}" }, returns: { caught: ERR_MESSAGE_PLACEHOLDER_UNBOUND } }

  - id: produced-text-selects-over-a-string
    title: A produced text may select only over a number
    clauses: [contract.texts.evaluated-pairing]
    control: text-produced
    steps:
      - start: telo.yaml
      - invoke: label
        inputs: { text: { plural: who, cases: { other: o } } }
        returns: { caught: ERR_MESSAGE_PLACEHOLDER_VALUE_UNSUPPORTED }

  - id: both-produced-together
    title: One expression may produce the text and its values
    clauses: [contract.texts.evaluated-pairing, contract.texts.evaluated-sites]
    edit:
      telo.yaml:
        "\n  title: { plural: n, cases: { one: \"{$who}\", other: o } }\n  values: !cel \"inputs.values\"": ' !cel "inputs"'
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: label, inputs: { title: "{$n}", values: { n: 2 } }, returns: !some { values: { n: 2 } } }

  - id: both-produced-and-unbound
    title: They are judged against each other, by exactly the names that the message reads and how it reads them
    clauses: [contract.texts.evaluated-pairing, contract.texts.evaluated-sites]
    control: both-produced-together
    steps:
      - start: telo.yaml
      - invoke: label
        inputs: { title: "{$m}", values: { n: 2 } }
        returns: { caught: ERR_MESSAGE_PLACEHOLDER_UNBOUND }
      - { invoke: label, inputs: { title: "{ $m }", values: { n: 2 } }, returns: &unbound { caught: ERR_MESSAGE_PLACEHOLDER_UNBOUND } }
      - { invoke: label, inputs: { title: '\\{$m}', values: { n: 2 } }, returns: *unbound }
      - { invoke: label, inputs: { title: "{$n}{$N}", values: { n: 2 } }, returns: *unbound }
      - { invoke: label, inputs: { title: "{$constructor}", values: { n: 2 } }, returns: *unbound }
      - { invoke: label, inputs: { title: { plural: m, cases: { other: o } }, values: { n: 2 } }, returns: *unbound }
      - { invoke: label, inputs: { title: "{$n}", values: [n] }, returns: { caught: !any "" } }
      - { invoke: label, inputs: { title: "{$n}", values: n }, returns: { caught: !any "" } }
      - invoke: label
        inputs: { title: { plural: n, cases: { "=0": "{$m}", one: { plural: m, cases: { other: "{$m}" } }, other: "{$m}" } }, values: { n: 2, m: x } }
        returns: &unsupported { caught: ERR_MESSAGE_PLACEHOLDER_VALUE_UNSUPPORTED }
      - { invoke: label, inputs: { title: "{$n}", values: { n: { text: Hi, context: menu } } }, returns: *unsupported }
      - { invoke: label, inputs: { title: { text: '\{$m\} $m', context: "{$m}" }, values: {} }, returns: !some { values: {} } }
      - { invoke: label, inputs: { title: "{$text}{$context}", values: &named { text: "}", context: menu } }, returns: !some { values: *named } }

  - id: two-expressions
    title: A text and its values may each have an expression, in any item of a written list
    clauses: [contract.texts.evaluated-pairing, contract.texts.evaluated-sites]
    edit:
      ui.yaml:
        '        title:': |2-
                  rows:
                    type: array
                    items:
                      type: object
                      properties: { title: { $ref: "telo://manifest#/$defs/Text" }, values: { type: object, x-telo-text-values-for: /title } }
                  title:
      telo.yaml:
        '  title:': |2-
            rows:
              - { values: !cel "inputs.first", title: { text: !cel "inputs.text", context: menu } }
              - { title: !cel "inputs.text", values: !cel "inputs.second" }
            title:
        '!cel "inputs.values"': '{ who: Ann, n: 2 }'
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: label, inputs: { text: "{$a}", first: { a: 1 }, second: { a: 2 } }, returns: !some { rows: !any "" } }
      - invoke: label
        inputs: { text: "{$a}", first: {}, second: { a: 2 } }
        returns: { caught: ERR_MESSAGE_PLACEHOLDER_UNBOUND }
      - invoke: label
        inputs: { text: "{$a}", first: { a: 1 }, second: {} }
        returns: { caught: ERR_MESSAGE_PLACEHOLDER_UNBOUND }

  - id: between-the-values-and-the-text
    title: An expression on the way from the values to their text completes the pairing
    clauses: [contract.texts.evaluated-pairing, contract.texts.evaluated-sites]
    control: text-produced
    edit:
      ui.yaml:
        'title: { $ref: "telo://manifest#/$defs/Text" }': 'head: { type: object, properties: { title: { $ref: "telo://manifest#/$defs/Text" } } }'
        /title: /head/title
      telo.yaml: { 'title:': 'head:' }
    steps:
      - start: telo.yaml
      - { invoke: label, inputs: { text: { title: "{$who}" } }, returns: !some { head: { title: !some { computed: true } } } }
      - { invoke: label, inputs: { text: { title: "{$whom}" } }, returns: { caught: ERR_MESSAGE_PLACEHOLDER_UNBOUND } }

  - id: in-a-template
    title: A template's entry judges the values that it produces against the text that it is forwarded
    clauses: [contract.texts.evaluated-pairing, texts.record.forwarded]
    control: values-produced
    append:
      ui.yaml: |
        kind: Telo.Definition
        metadata: { name: Button }
        capability: Telo.Invocable
        schema: { type: object, properties: { caption: { $ref: "telo://manifest#/$defs/Text" } } }
        inputType: { type: object, properties: { values: {} } }
        resources:
          - { kind: Self.Label, metadata: { name: inner }, catch: true, value: { title: !cel "self.caption", values: !cel "inputs.values" } }
        invoke: !ref inner
        inputs: { values: !cel "inputs.values" }
      telo.yaml: '{ kind: Ui.Button, metadata: { name: button }, caption: "{$who}" }'
    edit: { ui.yaml: { '[Label]': '[Label, Button]' } }
    steps:
      - start: telo.yaml
      - { invoke: button, inputs: { values: { who: Ann } }, returns: !some { values: { who: Ann } } }
      - { invoke: button, inputs: { values: {} }, returns: { caught: ERR_MESSAGE_PLACEHOLDER_UNBOUND } }

  - id: text-outside-the-field
    title: Produced values are judged against a text that lies outside the evaluated field
    clauses: [contract.texts.evaluated-pairing, contract.texts.evaluated-sites]
    files:
      ui.yaml: |
        kind: Telo.Library
        metadata: { name: Ui }
        exports: { kinds: [Label] }
        ---
        kind: Telo.Definition
        metadata: { name: Label }
        capability: Telo.Invocable
        schema:
          type: object
          properties:
            catch: { type: boolean }
            title: { $ref: "telo://manifest#/$defs/Text" }
            value:
              type: object
              x-telo-text-values-for: /title
              x-telo-context: { type: object, properties: { inputs: { type: object, additionalProperties: true } } }
        controllers: [probe:Evaluate]
    edit: { telo.yaml: { "value:\n  title": title, '  values:': 'value:' } }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: label, inputs: { values: { who: Ann, n: 2 } }, returns: { who: Ann, n: 2 } }
      - { invoke: label, inputs: { values: { n: 2 } }, returns: { caught: ERR_MESSAGE_PLACEHOLDER_UNBOUND } }
