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
    schema: { type: object, properties: { value: { $ref: "telo://manifest#/$defs/Text" } } }
    controllers: [probe:Constant]
    ---
    kind: Self.Label
    metadata: { name: label }
    value: Hello
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Pages: ./pages.yaml, Holding: ./kit/hold.yaml }
    ---
    { kind: Holding.Hold, metadata: { name: page }, target: !ref Pages.label }
cases:
  - id: plain-words
    title: Plain words arrive as a record with no context
    clauses: [texts.message.text-forms, texts.record.shape]
    steps:
      - check: pages.yaml
      - start: telo.yaml
      - { invoke: page, returns: { text: Hello, context: null, lang: en, computed: false } }

  - id: placeholders
    title: Placeholders are not judged where no annotation binds them
    clauses: [texts.message.pattern-profile, texts.declared.unannotated-free]
    edit: { pages.yaml: { Hello: '"{$who} has {$n_2}{$who}"' } }
    steps:
      - check: pages.yaml
      - start: telo.yaml
      - { invoke: page, returns: { text: "{$who} has {$n_2}{$who}", context: null, lang: en, computed: false } }

  - id: escapes
    title: The three escapes parse, and the record keeps them as written
    clauses: [texts.message.pattern-profile, texts.record.shape]
    edit: { pages.yaml: { Hello: '''\{a\} \\ b''' } }
    steps:
      - check: pages.yaml
      - start: telo.yaml
      - { invoke: page, returns: { text: '\{a\} \\ b', context: null, lang: en, computed: false } }

  - id: escaped-backslash-before-placeholder
    title: An escaped backslash does not escape the brace after it
    clauses: [texts.message.pattern-profile]
    edit: { pages.yaml: { Hello: '''\\{$dir}''' } }
    steps:
      - check: pages.yaml
      - start: telo.yaml
      - { invoke: page, returns: { text: '\\{$dir}', context: null, lang: en, computed: false } }

  - id: other-scripts
    title: Any script is plain text
    clauses: [texts.message.pattern-profile]
    edit: { pages.yaml: { Hello: '"Zażółć 日本語 مرحبا 🙂"' } }
    steps:
      - check: pages.yaml
      - start: telo.yaml
      - { invoke: page, returns: { text: "Zażółć 日本語 مرحبا 🙂", context: null, lang: en, computed: false } }

  - id: signs-are-plain
    title: Apostrophes and signs mean nothing outside braces, and a final space is kept
    clauses: [texts.message.pattern-profile]
    edit: { pages.yaml: { Hello: '"It''s #1 @ $5 | 50% "' } }
    steps:
      - check: pages.yaml
      - start: telo.yaml
      - { invoke: page, returns: { text: "It's #1 @ $5 | 50% ", context: null, lang: en, computed: false } }

  - id: padded-placeholder
    title: A placeholder may be padded, and the record keeps the padding
    clauses: [texts.message.pattern-profile, texts.record.shape]
    edit: { pages.yaml: { Hello: '"{ $who }"' } }
    steps:
      - check: pages.yaml
      - start: telo.yaml
      - { invoke: page, returns: { text: "{ $who }", context: null, lang: en, computed: false } }

  - id: leading-dot
    title: A leading dot starts no declaration
    clauses: [texts.message.pattern-details]
    edit: { pages.yaml: { Hello: '".local {$who}"' } }
    steps:
      - check: pages.yaml
      - start: telo.yaml
      - { invoke: page, returns: { text: ".local {$who}", context: null, lang: en, computed: false } }

  - id: outer-whitespace
    title: Whitespace at the ends is kept
    clauses: [texts.message.pattern-details]
    edit: { pages.yaml: { Hello: '" a\nb "' } }
    steps:
      - check: pages.yaml
      - start: telo.yaml
      - { invoke: page, returns: { text: " a\nb ", context: null, lang: en, computed: false } }

  - id: empty
    title: The empty pattern is a text
    clauses: [texts.message.text-forms, texts.record.shape]
    edit: { pages.yaml: { Hello: '""' } }
    steps:
      - check: pages.yaml
      - start: telo.yaml
      - { invoke: page, returns: { text: "", context: null, lang: en, computed: false } }

  - id: unclosed-placeholder
    title: The library's check reports the field, the importer's is clean, and the start refuses
    clauses: [texts.message.pattern-profile, texts.twin.where-written, texts.twin.dependency]
    control: plain-words
    edit: { pages.yaml: { Hello: '"Hello {$who"' } }
    steps:
      - { check: pages.yaml, reports: [{ code: MESSAGE_SYNTAX_INVALID, file: pages.yaml, path: value }] }
      - check: telo.yaml
      - { start: telo.yaml, fails: ERR_MESSAGE_SYNTAX_INVALID, recorded: { label.create: [] } }

  - id: bare-closing-brace
    title: A closing brace must be escaped
    clauses: [texts.message.pattern-profile]
    control: plain-words
    edit: { pages.yaml: { Hello: '"Hello }"' } }
    steps:
      - { check: pages.yaml, reports: [MESSAGE_SYNTAX_INVALID] }
      - { start: telo.yaml, orStatic: MESSAGE_SYNTAX_INVALID, fails: ERR_MESSAGE_SYNTAX_INVALID }

  - id: name-without-dollar
    title: A placeholder starts with a dollar sign
    clauses: [texts.message.pattern-profile]
    control: plain-words
    edit: { pages.yaml: { Hello: '"Hello {who}"' } }
    steps:
      - { check: pages.yaml, reports: [MESSAGE_SYNTAX_INVALID] }
      - { start: telo.yaml, orStatic: MESSAGE_SYNTAX_INVALID, fails: ERR_MESSAGE_SYNTAX_INVALID }

  - id: empty-braces
    title: Empty braces are refused
    clauses: [texts.message.pattern-profile]
    control: plain-words
    edit: { pages.yaml: { Hello: '"Hello {}"' } }
    steps:
      - { check: pages.yaml, reports: [MESSAGE_SYNTAX_INVALID] }
      - { start: telo.yaml, orStatic: MESSAGE_SYNTAX_INVALID, fails: ERR_MESSAGE_SYNTAX_INVALID }

  - id: function
    title: The profile has no functions
    clauses: [texts.message.pattern-profile]
    control: plain-words
    edit: { pages.yaml: { Hello: '"{$n :integer}"' } }
    steps:
      - { check: pages.yaml, reports: [MESSAGE_SYNTAX_INVALID] }
      - { start: telo.yaml, orStatic: MESSAGE_SYNTAX_INVALID, fails: ERR_MESSAGE_SYNTAX_INVALID }

  - id: markup
    title: The profile has no markup
    clauses: [texts.message.pattern-profile]
    control: plain-words
    edit: { pages.yaml: { Hello: '"{#b}Hello{/b}"' } }
    steps:
      - { check: pages.yaml, reports: [MESSAGE_SYNTAX_INVALID] }
      - { start: telo.yaml, orStatic: MESSAGE_SYNTAX_INVALID, fails: ERR_MESSAGE_SYNTAX_INVALID }

  - id: quoted-literal
    title: The profile has no quoted literals
    clauses: [texts.message.pattern-profile]
    control: plain-words
    edit: { pages.yaml: { Hello: '"{|Hello|}"' } }
    steps:
      - { check: pages.yaml, reports: [MESSAGE_SYNTAX_INVALID] }
      - { start: telo.yaml, orStatic: MESSAGE_SYNTAX_INVALID, fails: ERR_MESSAGE_SYNTAX_INVALID }

  - id: attribute
    title: The profile has no attributes
    clauses: [texts.message.pattern-profile]
    control: plain-words
    edit: { pages.yaml: { Hello: '"{$who @hidden}"' } }
    steps:
      - { check: pages.yaml, reports: [MESSAGE_SYNTAX_INVALID] }
      - { start: telo.yaml, orStatic: MESSAGE_SYNTAX_INVALID, fails: ERR_MESSAGE_SYNTAX_INVALID }

  - id: quoted-pattern
    title: The profile has no quoted patterns
    clauses: [texts.message.pattern-profile]
    control: plain-words
    edit: { pages.yaml: { Hello: '"{{Hello}}"' } }
    steps:
      - { check: pages.yaml, reports: [MESSAGE_SYNTAX_INVALID] }
      - { start: telo.yaml, orStatic: MESSAGE_SYNTAX_INVALID, fails: ERR_MESSAGE_SYNTAX_INVALID }

  - id: escaped-bar
    title: The bar has no escape, although full MessageFormat 2 gives it one
    clauses: [texts.message.pattern-profile]
    control: plain-words
    edit: { pages.yaml: { Hello: '''a \| b''' } }
    steps:
      - { check: pages.yaml, reports: [MESSAGE_SYNTAX_INVALID] }
      - { start: telo.yaml, orStatic: MESSAGE_SYNTAX_INVALID, fails: ERR_MESSAGE_SYNTAX_INVALID }

  - id: final-backslash
    title: A pattern cannot end in a lone backslash
    clauses: [texts.message.pattern-profile]
    control: plain-words
    edit: { pages.yaml: { Hello: '''Hello \''' } }
    steps:
      - { check: pages.yaml, reports: [MESSAGE_SYNTAX_INVALID] }
      - { start: telo.yaml, orStatic: MESSAGE_SYNTAX_INVALID, fails: ERR_MESSAGE_SYNTAX_INVALID }

  - id: name-with-hyphen
    title: A name has no hyphen
    clauses: [texts.message.pattern-details]
    control: plain-words
    edit: { pages.yaml: { Hello: '"{$first-name}"' } }
    steps:
      - { check: pages.yaml, reports: [MESSAGE_SYNTAX_INVALID] }
      - { start: telo.yaml, orStatic: MESSAGE_SYNTAX_INVALID, fails: ERR_MESSAGE_SYNTAX_INVALID }

  - id: name-with-dot
    title: A name is not a path
    clauses: [texts.message.pattern-details]
    control: plain-words
    edit: { pages.yaml: { Hello: '"{$user.name}"' } }
    steps:
      - { check: pages.yaml, reports: [MESSAGE_SYNTAX_INVALID] }
      - { start: telo.yaml, orStatic: MESSAGE_SYNTAX_INVALID, fails: ERR_MESSAGE_SYNTAX_INVALID }

  - id: two-marks-before-a-name
    title: Only one bidi mark may follow the dollar
    clauses: [texts.message.pattern-details]
    control: plain-words
    edit: { pages.yaml: { Hello: '"{$\u200e\u200fwho}"' } }
    steps:
      - { check: pages.yaml, reports: [MESSAGE_SYNTAX_INVALID] }
      - { start: telo.yaml, orStatic: MESSAGE_SYNTAX_INVALID, fails: ERR_MESSAGE_SYNTAX_INVALID }

  - id: name-with-accent
    title: A name is ASCII
    clauses: [texts.message.pattern-details]
    control: plain-words
    edit: { pages.yaml: { Hello: '"{$café}"' } }
    steps:
      - { check: pages.yaml, reports: [MESSAGE_SYNTAX_INVALID] }
      - { start: telo.yaml, orStatic: MESSAGE_SYNTAX_INVALID, fails: ERR_MESSAGE_SYNTAX_INVALID }

  - id: reserved-name
    title: A reserved word of CEL is not a name
    clauses: [texts.message.pattern-details]
    control: plain-words
    edit: { pages.yaml: { Hello: '"{$in}"' } }
    steps:
      - { check: pages.yaml, reports: [MESSAGE_SYNTAX_INVALID] }
      - { start: telo.yaml, orStatic: MESSAGE_SYNTAX_INVALID, fails: ERR_MESSAGE_SYNTAX_INVALID }
