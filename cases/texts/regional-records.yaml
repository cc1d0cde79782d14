# A module's language has a region, and a context has a capital.
format: 1
files:
  ui.yaml: |
    { kind: Telo.Library, metadata: { name: Ui }, lang: pl, exports: { kinds: [Label] } }
    ---
    kind: Telo.Definition
    metadata: { name: Label }
    capability: Telo.Invocable
    schema:
      type: object
      properties:
        value:
          type: object
          x-telo-context: { type: object, properties: { inputs: { type: object, additionalProperties: true } } }
          properties: { written: { $ref: "telo://manifest#/$defs/Text" }, produced: { $ref: "telo://manifest#/$defs/Text" } }
        early: { $ref: "telo://manifest#/$defs/Text", x-telo-eval: compile }
        title: { $ref: "telo://manifest#/$defs/Text" }
        values: { type: object, x-telo-eval: compile, x-telo-text-values-for: /title }
    controllers: [probe:Evaluate]
  telo.yaml: |
    { kind: Telo.Application, metadata: { name: App }, lang: en-GB, imports: { Ui: ./ui.yaml } }
    ---
    kind: Ui.Label
    metadata: { name: label }
    value: { written: { text: Hi, context: Main Menu }, produced: !cel "inputs.text" }
    early: !cel "{'context': 'Menu', 'text': {'plural': 'n', 'cases': {'other': 'o'}}}"
    title: "{$n}"
    values: !cel "{'n': 1}"
cases:
  - id: sound
    title: A record keeps both whole, however it is made, and computed values do not make their text computed
    clauses: [texts.record.writer-language, texts.record.shape, texts.record.computed, contract.texts.evaluated-judged]
    steps:
      - check: telo.yaml
      - start: telo.yaml
        recorded:
          label.create: !has
            - !some
              early: &computed { text: &selection { plural: n, cases: { other: o } }, context: Menu, lang: en-GB, computed: true }
              title: { text: "{$n}", context: null, lang: en-GB, computed: false }
      - invoke: label
        inputs: { text: { text: *selection, context: Menu } }
        returns: { written: { text: Hi, context: Main Menu, lang: en-GB, computed: false }, produced: *computed }

  - id: context-of-the-slot
    title: A context that the kind's schema puts on a slot, or above one, reaches no record
    clauses: [texts.record.shape, texts.warning.context-misplaced, contract.texts.evaluated-judged]
    edit:
      ui.yaml:
        '      properties: { written:': "      x-telo-text-context: form\n      properties: { written:"
        'produced: {': 'produced: { x-telo-text-context: form,'
        'early: {': 'early: { x-telo-text-context: form,'
        'title: {': 'title: { title: Heading, x-telo-text-context: form,'
      telo.yaml: { "{'context': 'Menu', 'text': {'plural': 'n', 'cases': {'other': 'o'}}}": "'H' + 'i'", "{ text: Hi, context: Main Menu }": Hi }
    steps:
      - start: telo.yaml
        recorded: { label.create: !has [!some { early: &none !some { context: null }, title: *none }] }
      - { invoke: label, inputs: { text: Hi }, returns: { written: *none, produced: *none } }
      - { invoke: label, inputs: { text: { text: Hi, context: Menu } }, returns: !some { produced: !some { context: Menu } } }

  - id: arguments
    title: So does each argument of a call, whose values need not follow it, and each that a holder passes is computed
    clauses: [contract.texts.native-record, contract.texts.holder-record, contract.texts.argument-values]
    files:
      telo.yaml: |
        { kind: Telo.Application, metadata: { name: App }, lang: en-GB, imports: { Basic: ./kit/basic.yaml } }
        ---
        kind: Telo.Definition
        metadata: { name: Say }
        capability: Telo.Callable
        schema: { type: object }
        params:
          - { name: title, schema: { $ref: "telo://manifest#/$defs/Text" } }
          - { name: hint, schema: { $ref: "telo://manifest#/$defs/Text" } }
          - { name: titles, schema: { type: object, x-telo-text-values-for: /title } }
        returns: { schema: { type: object } }
        controllers: [probe:Function]
        ---
        kind: Telo.Definition
        metadata: { name: Holder }
        capability: Telo.Invocable
        schema: { type: object, properties: { verb: { type: string }, target: { x-telo-ref: { kind: Self.Say, use: dependency } } } }
        controllers: [probe:Hold]
        ---
        { kind: Self.Say, metadata: { name: say } }
        ---
        { kind: Self.Holder, metadata: { name: holder }, verb: call, target: !ref say }
        ---
        { kind: Basic.Evaluate, metadata: { name: page }, value: !cel "Self.say({'text': '{$a}', 'context': 'Menu'}, '{$b}', {'a': 1})" }
    steps: &arguments
      - check: telo.yaml
      - start: telo.yaml
      - invoke: page
        returns: !some
          title: { text: "{$a}", context: Menu, lang: en-GB, computed: false }
          hint: { text: "{$b}", context: null, lang: en-GB, computed: false }
      - invoke: holder
        inputs: { title: "{$a}", hint: { text: "{$b}", context: Menu }, titles: { a: 1 } }
        returns: !some
          title: { text: "{$a}", context: null, lang: und, computed: true }
          hint: { text: "{$b}", context: Menu, lang: und, computed: true }

  - id: arguments-without-language
    title: An argument with a context is not computed where its module has no language
    clauses: [contract.texts.native-record]
    from: arguments
    edit: { telo.yaml: { "lang: en-GB, ": "" } }
    steps:
      - start: telo.yaml
      - { invoke: page, returns: !some { title: { text: "{$a}", context: Menu, lang: und, computed: false } } }

  - id: context-of-the-parameter
    title: A context on a parameter's schema is its title's, and neither fills nor replaces that of an argument
    clauses: [contract.texts.native-record, contract.texts.holder-record, texts.record.shape]
    from: arguments
    edit:
      telo.yaml:
        'name: title, schema: {': 'name: title, schema: { title: Heading, x-telo-text-context: form,'
        'name: hint, schema: {': 'name: hint, schema: { title: Advice, x-telo-text-context: form,'
    steps: *arguments

  - id: argument-with-a-context-unbound
    title: The literal values of a text with a context are judged when the call is bound
    clauses: [contract.texts.argument-values, contract.texts.argument-values-timing]
    control: arguments
    edit: { telo.yaml: { "{'a': 1}": "{'b': 1}" } }
    steps:
      - { check: telo.yaml, reports: [MESSAGE_PLACEHOLDER_UNBOUND] }
      - { start: telo.yaml, orStatic: MESSAGE_PLACEHOLDER_UNBOUND, fails: ERR_MESSAGE_PLACEHOLDER_UNBOUND }

  - id: argument-with-a-nested-category
    title: An argument's inner selection has the categories of that language
    clauses: [contract.texts.argument-judged]
    control: arguments
    edit: { telo.yaml: { "'{$b}'": "{'plural': 'n', 'cases': {'one': {'plural': 'n', 'cases': {'few': 'f', 'other': 'o'}}, 'other': 'o'}}" } }
    steps:
      - { check: telo.yaml, reports: [MESSAGE_PLURAL_CATEGORY_INVALID] }
      - { start: telo.yaml, orStatic: MESSAGE_PLURAL_CATEGORY_INVALID, fails: ERR_MESSAGE_PLURAL_CATEGORY_INVALID }

  - id: long-tags
    title: If a tag with a script, a variant, an extension or a private part is accepted, each record has the whole of it
    clauses: [texts.record.writer-language, texts.message.plural-categories, contract.texts.evaluated-judged]
    control: sound
    edit: { telo.yaml: { en-GB: en-Latn-GB-scouse-u-nu-latn-x-shop, "value: {": "catch: true\nvalue: {" } }
    steps:
      - start: telo.yaml
        mayRefuse: true
        recorded: { label.create: !has [!some { early: &long !some { lang: en-Latn-GB-scouse-u-nu-latn-x-shop }, title: *long }] }
      - { invoke: label, inputs: { text: { plural: n, cases: { one: o, other: o } } }, returns: { written: *long, produced: *long } }
      - { invoke: label, inputs: { text: { plural: n, cases: { few: f, other: o } } }, returns: { caught: ERR_MESSAGE_PLURAL_CATEGORY_INVALID } }

  - id: long-tag-of-an-argument
    title: So has the record of an argument
    clauses: [contract.texts.native-record]
    control: arguments
    edit: { telo.yaml: { en-GB: en-Latn-GB-scouse-u-nu-latn-x-shop } }
    steps:
      - { start: telo.yaml, mayRefuse: true }
      - { invoke: page, returns: !some { title: *long, hint: *long } }

  - id: tag-without-plural-rules
    title: If a language that CLDR lacks is accepted, a pattern's record names it, and not a language that stands in for it
    clauses: [texts.record.writer-language]
    control: sound
    edit: { telo.yaml: { en-GB: qaa, "{'plural': 'n', 'cases': {'other': 'o'}}": "'Hi'" } }
    steps:
      - { start: telo.yaml, mayRefuse: true }
      - { invoke: label, inputs: { text: Hi }, returns: { written: !some { lang: qaa }, produced: !some { lang: qaa } } }
