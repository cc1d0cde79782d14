format: 1
files:
  pages.yaml: |
    kind: Telo.Library
    metadata: { name: Pages }
    lang: en
    exports: { resources: [label] }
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
    kind: Self.Label
    metadata: { name: label }
    value:
      title: "{$who} has {$n}"
      values: { who: Ann, n: 2 }
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Pages: ./pages.yaml, Holding: ./kit/hold.yaml }
    ---
    { kind: Holding.Hold, metadata: { name: page }, target: !ref Pages.label }
cases:
  - id: all-bound
    title: The values of a sibling text hold a string and a number, and arrive as written
    clauses: [texts.values.pointer, texts.values.every-name-bound, texts.values.string-or-number]
    steps:
      - check: pages.yaml
      - start: telo.yaml
      - invoke: page
        returns: { title: { text: "{$who} has {$n}", context: null, lang: en, computed: false }, values: { who: Ann, n: 2 } }

  - id: spare-value
    title: A value that the text does not read does no harm
    clauses: [texts.values.every-name-bound]
    edit: { pages.yaml: { 'n: 2': 'n: 2.5, unit: kB' } }
    steps:
      - check: pages.yaml
      - start: telo.yaml

  - id: escaped-braces-read-nothing
    title: Escaped braces are not a placeholder
    clauses: [texts.values.every-name-bound]
    edit: { pages.yaml: { '"{$who} has {$n}"': '''\{$other\}''' } }
    steps:
      - check: pages.yaml
      - start: telo.yaml

  - id: name-missing
    title: A placeholder with no value is refused
    clauses: [texts.values.every-name-bound, texts.values.when-checked, texts.twin.dependency]
    control: all-bound
    edit: { pages.yaml: { ', n: 2': '' } }
    steps:
      - { check: pages.yaml, reports: [MESSAGE_PLACEHOLDER_UNBOUND] }
      - check: telo.yaml
      - { start: telo.yaml, fails: ERR_MESSAGE_PLACEHOLDER_UNBOUND }

  - id: values-left-out
    title: A placeholder is no key of values that are not written
    clauses: [texts.values.every-name-bound, texts.values.field-left-out]
    control: all-bound
    edit: { pages.yaml: { "\n  values: { who: Ann, n: 2 }": '' } }
    steps:
      - { check: pages.yaml, reports: [MESSAGE_PLACEHOLDER_UNBOUND] }
      - { start: telo.yaml, orStatic: MESSAGE_PLACEHOLDER_UNBOUND, fails: ERR_MESSAGE_PLACEHOLDER_UNBOUND }

  - id: name-in-other-case
    title: Names are compared with their letter case
    clauses: [texts.values.every-name-bound]
    control: all-bound
    edit: { pages.yaml: { 'who: Ann': 'Who: Ann' } }
    steps:
      - { check: pages.yaml, reports: [MESSAGE_PLACEHOLDER_UNBOUND] }
      - { start: telo.yaml, orStatic: MESSAGE_PLACEHOLDER_UNBOUND, fails: ERR_MESSAGE_PLACEHOLDER_UNBOUND }

  - id: inherited-name-is-no-value
    title: A name that every object of the host language inherits is not a key
    clauses: [texts.values.every-name-bound]
    control: all-bound
    edit: { pages.yaml: { '{$who}': '{$constructor}' } }
    steps:
      - { check: pages.yaml, reports: [MESSAGE_PLACEHOLDER_UNBOUND] }
      - { start: telo.yaml, orStatic: MESSAGE_PLACEHOLDER_UNBOUND, fails: ERR_MESSAGE_PLACEHOLDER_UNBOUND }

  - id: selection
    title: A number is selected over, and a name is read in one case
    clauses: [texts.values.every-name-bound, texts.values.string-or-number]
    edit: { pages.yaml: { '"{$who} has {$n}"': '{ plural: n, cases: { one: "{$who}", other: o } }' } }
    steps:
      - check: pages.yaml
      - start: telo.yaml

  - id: selector-missing
    title: A selector needs a value although no pattern shows it
    clauses: [texts.values.every-name-bound]
    control: selection
    edit: { pages.yaml: { ', n: 2': '' } }
    steps:
      - { check: pages.yaml, reports: [MESSAGE_PLACEHOLDER_UNBOUND] }
      - { start: telo.yaml, orStatic: MESSAGE_PLACEHOLDER_UNBOUND, fails: ERR_MESSAGE_PLACEHOLDER_UNBOUND }

  - id: name-missing-in-unchosen-case
    title: A name is needed although its case is not the one selected
    clauses: [texts.values.every-name-bound]
    control: selection
    edit: { pages.yaml: { 'who: Ann, ': '' } }
    steps:
      - { check: pages.yaml, reports: [MESSAGE_PLACEHOLDER_UNBOUND] }
      - { start: telo.yaml, orStatic: MESSAGE_PLACEHOLDER_UNBOUND, fails: ERR_MESSAGE_PLACEHOLDER_UNBOUND }

  - id: name-missing-in-exact-case
    title: A name is needed although only an exact case reads it
    clauses: [texts.values.every-name-bound]
    control: selection
    edit: { pages.yaml: { 'other: o': '"=0": "{$whose}", other: o' } }
    steps:
      - { check: pages.yaml, reports: [MESSAGE_PLACEHOLDER_UNBOUND] }
      - { start: telo.yaml, orStatic: MESSAGE_PLACEHOLDER_UNBOUND, fails: ERR_MESSAGE_PLACEHOLDER_UNBOUND }

  - id: selector-is-a-string
    title: A selector's value is a number, not digits in a string
    clauses: [texts.values.string-or-number]
    control: selection
    edit: { pages.yaml: { 'n: 2': 'n: "2"' } }
    steps:
      - { check: pages.yaml, reports: [MESSAGE_PLACEHOLDER_VALUE_UNSUPPORTED] }
      - { start: telo.yaml, orStatic: MESSAGE_PLACEHOLDER_VALUE_UNSUPPORTED, fails: ERR_MESSAGE_PLACEHOLDER_VALUE_UNSUPPORTED }

  - id: value-is-boolean
    title: A boolean is neither a string nor a number
    clauses: [texts.values.string-or-number]
    control: all-bound
    edit: { pages.yaml: { 'who: Ann': 'who: true' } }
    steps:
      - { check: pages.yaml, reports: [MESSAGE_PLACEHOLDER_VALUE_UNSUPPORTED] }
      - { start: telo.yaml, orStatic: MESSAGE_PLACEHOLDER_VALUE_UNSUPPORTED, fails: ERR_MESSAGE_PLACEHOLDER_VALUE_UNSUPPORTED }

  - id: value-is-null
    title: Null is neither a string nor a number
    clauses: [texts.values.string-or-number]
    control: all-bound
    edit: { pages.yaml: { 'who: Ann': 'who: null' } }
    steps:
      - { check: pages.yaml, reports: [MESSAGE_PLACEHOLDER_VALUE_UNSUPPORTED] }
      - { start: telo.yaml, orStatic: MESSAGE_PLACEHOLDER_VALUE_UNSUPPORTED, fails: ERR_MESSAGE_PLACEHOLDER_VALUE_UNSUPPORTED }

  - id: value-is-list
    title: A list is neither a string nor a number
    clauses: [texts.values.string-or-number]
    control: all-bound
    edit: { pages.yaml: { 'who: Ann': 'who: [Ann]' } }
    steps:
      - { check: pages.yaml, reports: [MESSAGE_PLACEHOLDER_VALUE_UNSUPPORTED] }
      - { start: telo.yaml, orStatic: MESSAGE_PLACEHOLDER_VALUE_UNSUPPORTED, fails: ERR_MESSAGE_PLACEHOLDER_VALUE_UNSUPPORTED }

  - id: values-computed
    title: Values that are computed whole are accepted
    clauses: [texts.values.when-checked]
    edit:
      pages.yaml:
        '{ who: Ann, n: 2 }': '!cel "{''who'': variables.who, variables.key: 2}"'
        'exports:': "variables: { who: { type: string, default: Ann }, key: { type: string, default: n } }\nexports:"
    steps:
      - check: pages.yaml
      - start: telo.yaml

  - id: computed-values-lack-a-name
    title: Computed values are judged at creation
    clauses: [texts.values.every-name-bound, texts.twin.computed]
    control: values-computed
    edit: { pages.yaml: { 'default: n': 'default: m' } }
    steps:
      - check: pages.yaml
      - { start: telo.yaml, fails: ERR_MESSAGE_PLACEHOLDER_UNBOUND }

  - id: computed-value-is-a-map
    title: A computed value is a string or a number too
    clauses: [texts.values.string-or-number, texts.twin.computed]
    control: values-computed
    edit: { pages.yaml: { 'variables.who': 'dyn({variables.key: variables.who})' } }
    steps:
      - { start: telo.yaml, orStatic: MESSAGE_PLACEHOLDER_VALUE_UNSUPPORTED, fails: ERR_MESSAGE_PLACEHOLDER_VALUE_UNSUPPORTED }

  - id: computed-beside-a-missing-name
    title: A computed value does not excuse a name that is missing
    clauses: [texts.values.every-name-bound, texts.twin.computed]
    control: all-bound
    edit: { pages.yaml: { 'who: Ann, n: 2': 'who: !cel "''Ann''"' } }
    steps:
      - { start: telo.yaml, orStatic: MESSAGE_PLACEHOLDER_UNBOUND, fails: ERR_MESSAGE_PLACEHOLDER_UNBOUND }

  - id: text-computed
    title: A computed text is paired with written values
    clauses: [texts.values.when-checked]
    edit:
      pages.yaml:
        '"{$who} has {$n}"': '!cel "variables.words"'
        'exports:': "variables: { words: { type: string, default: \"Hi {$who}\" } }\nexports:"
    steps:
      - check: pages.yaml
      - start: telo.yaml

  - id: computed-text-reads-more
    title: A computed text may read only the written values
    clauses: [texts.values.every-name-bound, texts.twin.computed]
    control: text-computed
    edit: { pages.yaml: { '{$who}': '{$whom}' } }
    steps:
      - check: pages.yaml
      - { start: telo.yaml, fails: ERR_MESSAGE_PLACEHOLDER_UNBOUND }

  - id: per-item
    title: In a list, each item's values belong to that item's text
    clauses: [texts.values.pointer]
    files:
      pages.yaml: |
        kind: Telo.Library
        metadata: { name: Pages }
        lang: en
        exports: { resources: [label] }
        ---
        kind: Telo.Definition
        metadata: { name: Label }
        capability: Telo.Invocable
        schema:
          type: object
          properties:
            value:
              type: array
              items:
                type: object
                properties:
                  title: { $ref: "telo://manifest#/$defs/Text" }
                  values: { type: object, x-telo-text-values-for: /title }
        controllers: [probe:Constant]
        ---
        kind: Self.Label
        metadata: { name: label }
        value:
          - { title: "{$a}", values: { a: 1 } }
          - { title: "{$b}", values: { b: 2 } }
    steps:
      - check: pages.yaml
      - start: telo.yaml

  - id: value-of-another-item
    title: A value of another item binds nothing
    clauses: [texts.values.pointer, texts.values.every-name-bound]
    control: per-item
    edit: { pages.yaml: { '{ b: 2 }': '{ a: 2 }' } }
    steps:
      - { check: pages.yaml, reports: [MESSAGE_PLACEHOLDER_UNBOUND] }
      - { start: telo.yaml, orStatic: MESSAGE_PLACEHOLDER_UNBOUND, fails: ERR_MESSAGE_PLACEHOLDER_UNBOUND }

  - id: pointer-two-deep
    title: The pointer may lead into a sibling object
    clauses: [texts.values.pointer]
    edit:
      pages.yaml:
        'title: { $ref: "telo://manifest#/$defs/Text" }': 'head: { type: object, properties: { title: { $ref: "telo://manifest#/$defs/Text" } } }'
        '/title': '/head/title'
        'title: "{$who} has {$n}"': 'head: { title: "{$who} has {$n}" }'
    steps:
      - check: pages.yaml
      - start: telo.yaml

  - id: pointer-two-deep-unbound
    title: The text there is judged against the values
    clauses: [texts.values.pointer, texts.values.every-name-bound]
    control: pointer-two-deep
    edit: { pages.yaml: { ', n: 2': '' } }
    steps:
      - { check: pages.yaml, reports: [MESSAGE_PLACEHOLDER_UNBOUND] }
      - { start: telo.yaml, orStatic: MESSAGE_PLACEHOLDER_UNBOUND, fails: ERR_MESSAGE_PLACEHOLDER_UNBOUND }

  - id: pointer-two-deep-declared
    title: That text takes no declaration of its own
    clauses: [texts.declared.annotation-valid]
    control: pointer-two-deep
    edit: { pages.yaml: { 'Text" }': 'Text", x-telo-text-values: { who: { type: string }, n: { type: integer } } }' } }
    steps:
      - { check: pages.yaml, reports: [TEXT_VALUES_INVALID], also: [TEXT_VALUES_FOR_INVALID] }
      - { start: telo.yaml, orStatic: TEXT_VALUES_INVALID, fails: ERR_TEXT_VALUES_INVALID }

  - id: escaped-pointer
    title: The pointer's escapes are undone
    clauses: [texts.values.pointer]
    edit: { pages.yaml: { 'title: { $ref': '"a/b~c": { $ref', '/title': '/a~1b~0c', 'title: "': '"a/b~c": "' } }
    steps:
      - check: pages.yaml
      - start: telo.yaml

  - id: escaped-pointer-unbound
    title: The text that it names is judged
    clauses: [texts.values.pointer, texts.values.every-name-bound]
    control: escaped-pointer
    edit: { pages.yaml: { ', n: 2': '' } }
    steps:
      - { check: pages.yaml, reports: [MESSAGE_PLACEHOLDER_UNBOUND] }
      - { start: telo.yaml, orStatic: MESSAGE_PLACEHOLDER_UNBOUND, fails: ERR_MESSAGE_PLACEHOLDER_UNBOUND }

  - id: inherited-text
    title: A kind may pair its own field with a text that it inherits
    clauses: [texts.values.pointer, texts.values.pairing-valid]
    append:
      pages.yaml: |
        kind: Telo.Abstract
        metadata: { name: Titled }
        capability: Telo.Invocable
        schema: { type: object, properties: { heading: { $ref: "telo://manifest#/$defs/Text" } } }
        ---
        kind: Telo.Definition
        metadata: { name: Card }
        capability: Telo.Invocable
        extends: Self.Titled
        schema: { type: object, properties: { fills: { type: object, x-telo-text-values-for: /heading } } }
        controllers: [probe:Echo]
        ---
        { kind: Self.Card, metadata: { name: card }, heading: "{$a}", fills: { a: 1 } }
    steps:
      - check: pages.yaml
      - start: telo.yaml

  - id: inherited-text-unbound
    title: That text is judged against the values
    clauses: [texts.values.every-name-bound]
    control: inherited-text
    edit: { pages.yaml: { '{ a: 1 }': '{}' } }
    steps:
      - { check: pages.yaml, reports: [MESSAGE_PLACEHOLDER_UNBOUND] }
      - { start: telo.yaml, orStatic: MESSAGE_PLACEHOLDER_UNBOUND, fails: ERR_MESSAGE_PLACEHOLDER_UNBOUND }

  - id: inherited-pairing-paired-again
    title: A kind cannot pair a text that its parent pairs
    clauses: [texts.values.pairing-valid]
    control: inherited-text
    edit: { pages.yaml: { 'properties: { heading:': 'properties: { given: { type: object, x-telo-text-values-for: /heading }, heading:', '{ a: 1 }': '{ a: 1 }, given: { a: 1 }' } }
    steps:
      - { check: pages.yaml, reports: [TEXT_VALUES_FOR_INVALID] }
      - { start: telo.yaml, orStatic: TEXT_VALUES_FOR_INVALID, fails: ERR_TEXT_VALUES_FOR_INVALID }

  - id: inherited-pairing-and-a-declaration
    title: Nor can it declare the values of such a text
    clauses: [texts.declared.annotation-valid]
    control: inherited-text
    edit:
      pages.yaml:
        'fills: { type: object, x-telo-text-values-for: /heading }': 'heading: { $ref: "telo://manifest#/$defs/Text", x-telo-text-values: { a: { type: integer } } }'
        "Invocable\nschema: { type: object, properties: {": "Invocable\nschema: { type: object, properties: { fills: { type: object, x-telo-text-values-for: /heading },"
    steps:
      - { check: pages.yaml, reports: [TEXT_VALUES_INVALID] }
      - { start: telo.yaml, orStatic: TEXT_VALUES_INVALID, fails: ERR_TEXT_VALUES_INVALID }

  - id: in-a-named-shape
    title: A shape that a kind names may pair a text with its values
    clauses: [texts.values.pointer, texts.values.pairing-valid]
    append:
      pages.yaml: |
        kind: Telo.JsonSchema
        metadata: { name: Caption }
        schema:
          type: object
          properties: { words: { $ref: "telo://manifest#/$defs/Text" }, fills: { type: object, x-telo-text-values-for: /words } }
        ---
        kind: Telo.Definition
        metadata: { name: Card }
        capability: Telo.Invocable
        schema: { type: object, properties: { caption: { $ref: "telo://Self/Caption" } } }
        controllers: [probe:Echo]
        ---
        { kind: Self.Card, metadata: { name: card }, caption: { words: "{$a}", fills: { a: 1 } } }
    edit: { pages.yaml: { '[label]': '[label, Caption]' } }
    steps:
      - check: pages.yaml
      - start: telo.yaml

  - id: in-a-named-shape-unbound
    title: The text is judged against them
    clauses: [texts.values.every-name-bound, texts.values.pairing-places]
    control: in-a-named-shape
    edit: { pages.yaml: { '{ a: 1 }': '{}' } }
    steps:
      - { check: pages.yaml, reports: [MESSAGE_PLACEHOLDER_UNBOUND] }
      - { start: telo.yaml, orStatic: MESSAGE_PLACEHOLDER_UNBOUND, fails: ERR_MESSAGE_PLACEHOLDER_UNBOUND }

  - id: in-a-named-shape-names-nothing
    title: The shape's pairing must name a field
    clauses: [texts.values.pairing-valid, texts.values.pairing-places]
    control: in-a-named-shape
    edit: { pages.yaml: { /words: /word } }
    steps:
      - { check: pages.yaml, reports: [TEXT_VALUES_FOR_INVALID] }
      - { start: telo.yaml, orStatic: TEXT_VALUES_FOR_INVALID, fails: ERR_TEXT_VALUES_FOR_INVALID }

  - id: forwarded
    title: A template pairs a forwarded text with a value of its own and a forwarded one
    clauses: [texts.values.pointer, texts.record.forwarded]
    append:
      pages.yaml: |
        kind: Telo.Definition
        metadata: { name: Card }
        capability: Telo.Invocable
        schema: { type: object, properties: { unit: { type: string }, heading: { $ref: "telo://manifest#/$defs/Text" } } }
        resources: [{ kind: Self.Label, metadata: { name: inner }, value: { title: !cel "self.heading", values: { a: 1, s: !cel "self.unit" } } }]
        invoke: !ref inner
        ---
        { kind: Self.Card, metadata: { name: card }, heading: "{$a}", unit: kB }
    steps:
      - check: pages.yaml
      - start: telo.yaml

  - id: forwarded-unbound
    title: The forwarded text may read only those
    clauses: [texts.values.every-name-bound, texts.record.forwarded]
    control: forwarded
    edit: { pages.yaml: { '{$a}': '{$b}' } }
    steps:
      - { start: telo.yaml, orStatic: MESSAGE_PLACEHOLDER_UNBOUND, fails: ERR_MESSAGE_PLACEHOLDER_UNBOUND }

  - id: forwarded-selects-over-a-string
    title: It may select only over a number
    clauses: [texts.values.string-or-number, texts.record.forwarded]
    control: forwarded
    edit: { pages.yaml: { '"{$a}"': '{ plural: s, cases: { other: o } }' } }
    steps:
      - { start: telo.yaml, orStatic: MESSAGE_PLACEHOLDER_VALUE_UNSUPPORTED, fails: ERR_MESSAGE_PLACEHOLDER_VALUE_UNSUPPORTED }

  - id: pointer-to-nothing
    title: A pairing must name a field
    clauses: [texts.values.pairing-valid]
    control: all-bound
    edit: { pages.yaml: { '/title': '/titel' } }
    steps:
      - { check: pages.yaml, reports: [TEXT_VALUES_FOR_INVALID] }
      - { start: telo.yaml, orStatic: TEXT_VALUES_FOR_INVALID, fails: ERR_TEXT_VALUES_FOR_INVALID }

  - id: pointer-from-the-root
    title: The pointer starts at the enclosing object, not at the resource
    clauses: [texts.values.pairing-valid, texts.values.pointer]
    control: all-bound
    edit: { pages.yaml: { '/title': '/value/title' } }
    steps:
      - { check: pages.yaml, reports: [TEXT_VALUES_FOR_INVALID] }
      - { start: telo.yaml, orStatic: TEXT_VALUES_FOR_INVALID, fails: ERR_TEXT_VALUES_FOR_INVALID }

  - id: pointer-to-a-string
    title: A pairing must name a Text
    clauses: [texts.values.pairing-valid]
    control: all-bound
    edit: { pages.yaml: { '{ $ref: "telo://manifest#/$defs/Text" }': '{ type: string }' } }
    steps:
      - { check: pages.yaml, reports: [TEXT_VALUES_FOR_INVALID] }
      - { start: telo.yaml, orStatic: TEXT_VALUES_FOR_INVALID, fails: ERR_TEXT_VALUES_FOR_INVALID }

  - id: pointer-to-a-message
    title: A Message is no Text
    clauses: [texts.values.pairing-valid]
    control: all-bound
    edit: { pages.yaml: { defs/Text: defs/Message } }
    steps:
      - { check: pages.yaml, reports: [TEXT_VALUES_FOR_INVALID] }
      - { start: telo.yaml, orStatic: TEXT_VALUES_FOR_INVALID, fails: ERR_TEXT_VALUES_FOR_INVALID }

  - id: pointer-to-a-record
    title: Nor is a record
    clauses: [texts.values.pairing-valid]
    control: all-bound
    edit:
      pages.yaml: { defs/Text: defs/TextRecord, '"{$who} has {$n}"': '{ text: Hi, context: null, lang: en, computed: false }' }
    steps:
      - { check: pages.yaml, reports: [TEXT_VALUES_FOR_INVALID] }
      - { start: telo.yaml, orStatic: TEXT_VALUES_FOR_INVALID, fails: ERR_TEXT_VALUES_FOR_INVALID }

  - id: pointer-past-the-text
    title: A pointer that goes on past a Text names nothing
    clauses: [texts.values.pairing-valid]
    control: all-bound
    edit: { pages.yaml: { /title: /title/words } }
    steps:
      - { check: pages.yaml, reports: [TEXT_VALUES_FOR_INVALID] }
      - { start: telo.yaml, orStatic: TEXT_VALUES_FOR_INVALID, fails: ERR_TEXT_VALUES_FOR_INVALID }

  - id: pointer-to-a-list-of-texts
    title: Nor is a list of them
    clauses: [texts.values.pairing-valid]
    control: per-item
    edit:
      pages.yaml:
        'title: { $ref: "telo://manifest#/$defs/Text" }': 'title: { type: array, items: { $ref: "telo://manifest#/$defs/Text" } }'
        '"{$a}"': '[Hi]'
        '"{$b}"': '[Hi]'
    steps:
      - { check: pages.yaml, reports: [TEXT_VALUES_FOR_INVALID] }
      - { start: telo.yaml, orStatic: TEXT_VALUES_FOR_INVALID, fails: ERR_TEXT_VALUES_FOR_INVALID }

  - id: second-pairing-names-nothing
    title: A pairing is judged although a sound one comes before it, and no resource writes it
    clauses: [texts.values.pairing-valid]
    control: all-bound
    edit: { pages.yaml: { '/title }': "/title }\n        more: { type: object, x-telo-text-values-for: /absent }" } }
    steps:
      - { check: pages.yaml, reports: [TEXT_VALUES_FOR_INVALID] }
      - { start: telo.yaml, orStatic: TEXT_VALUES_FOR_INVALID, fails: ERR_TEXT_VALUES_FOR_INVALID }

  - id: paired-twice
    title: A text has one pairing
    clauses: [texts.values.pairing-valid]
    control: all-bound
    edit:
      pages.yaml:
        '    title: {': "    more: { type: object, x-telo-text-values-for: /title }\n        title: {"
        'n: 2 }': "n: 2 }\n  more: { who: Ann, n: 2 }"
    steps:
      - { check: pages.yaml, reports: [TEXT_VALUES_FOR_INVALID] }
      - { start: telo.yaml, orStatic: TEXT_VALUES_FOR_INVALID, fails: ERR_TEXT_VALUES_FOR_INVALID }

  - id: pairing-on-a-string
    title: The annotation does not stand on a string
    clauses: [texts.values.pairing-on-object]
    control: all-bound
    edit:
      pages.yaml:
        '{ type: object, x-telo-text': '{ type: string, x-telo-text'
        "\n  values: { who: Ann, n: 2 }": ''
        '"{$who} has {$n}"': Hello
    steps:
      - { check: pages.yaml, reports: [TEXT_VALUES_FOR_INVALID] }
      - { start: telo.yaml, orStatic: TEXT_VALUES_FOR_INVALID, fails: ERR_TEXT_VALUES_FOR_INVALID }
