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
    value: { plural: n, cases: { one: o, other: o } }
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Pages: ./pages.yaml, Holding: ./kit/hold.yaml }
    ---
    { kind: Holding.Hold, metadata: { name: page }, target: !ref Pages.label }
cases:
  - id: selection
    title: A selection arrives as it was written
    clauses: [texts.message.text-forms, texts.record.shape, texts.message.selection]
    steps:
      - check: pages.yaml
      - start: telo.yaml
      - invoke: page
        returns: { text: { plural: n, cases: { one: o, other: o } }, context: null, lang: en, computed: false }

  - id: exact-cases
    title: Exact cases need no category but other
    clauses: [texts.message.selection]
    edit:
      pages.yaml:
        '{ plural: n, cases: { one: o, other: o } }': '{ plural: n, cases: { "=0": x, "=12": x, other: o } }'
    steps:
      - check: pages.yaml
      - start: telo.yaml
      - invoke: page
        returns: { text: { plural: n, cases: { "=0": x, "=12": x, other: o } }, context: null, lang: en, computed: false }

  - id: nested
    title: A case may be a selection in turn
    clauses: [texts.message.selection]
    edit:
      pages.yaml:
        '{ plural: n, cases: { one: o, other: o } }': '{ plural: n, cases: { one: { plural: m, cases: { one: o, other: o } }, other: o } }'
    steps:
      - check: pages.yaml
      - start: telo.yaml
      - invoke: page
        returns: { text: { plural: n, cases: { one: { plural: m, cases: { one: o, other: o } }, other: o } }, context: null, lang: en, computed: false }

  - id: pattern-with-context
    title: A context moves to its own member of the record
    clauses: [texts.message.text-forms, texts.record.shape]
    edit: { pages.yaml: { '{ plural: n, cases: { one: o, other: o } }': '{ text: Open, context: verb }' } }
    steps:
      - check: pages.yaml
      - start: telo.yaml
      - { invoke: page, returns: { text: Open, context: verb, lang: en, computed: false } }

  - id: selection-with-context
    title: A selection may have a context, and stays a selection with other alone
    clauses: [texts.message.text-forms, texts.record.shape]
    edit:
      pages.yaml:
        '{ plural: n, cases: { one: o, other: o } }': '{ text: { plural: n, cases: { other: o } }, context: menu }'
    steps:
      - check: pages.yaml
      - start: telo.yaml
      - invoke: page
        returns: { text: { plural: n, cases: { other: o } }, context: menu, lang: en, computed: false }

  - id: no-other
    title: A selection must have the case other
    clauses: [texts.message.selection]
    control: selection
    edit: { pages.yaml: { ', other: o': '' } }
    steps:
      - { check: pages.yaml, reports: any }
      - { start: telo.yaml, orStatic: any, fails: any }

  - id: nested-without-other
    title: A nested selection must have it too
    clauses: [texts.message.selection]
    control: nested
    edit: { pages.yaml: { 'one: o, other: o }': 'one: o }' } }
    steps:
      - { check: pages.yaml, reports: any }
      - { start: telo.yaml, orStatic: any, fails: any }

  - id: unknown-category
    title: A case that is neither a category nor an exact number is refused
    clauses: [texts.message.selection]
    control: selection
    edit: { pages.yaml: { 'one: o': 'several: o' } }
    steps:
      - { check: pages.yaml, reports: any }
      - { start: telo.yaml, orStatic: any, fails: any }

  - id: case-with-context
    title: A case is a message and takes no context
    clauses: [texts.message.selection]
    control: selection
    edit: { pages.yaml: { 'one: o': 'one: { text: o, context: verb }' } }
    steps:
      - { check: pages.yaml, reports: any }
      - { start: telo.yaml, orStatic: any, fails: any }

  - id: number-as-text
    title: A number is not a text
    clauses: [texts.message.text-forms]
    control: selection
    edit: { pages.yaml: { '{ plural: n, cases: { one: o, other: o } }': '7' } }
    steps:
      - { check: pages.yaml, reports: any }
      - { start: telo.yaml, orStatic: any, fails: any }

  - id: bad-pattern-in-a-case
    title: A pattern inside a nested case must parse
    clauses: [texts.message.pattern-profile, texts.message.selection]
    control: nested
    edit: { pages.yaml: { 'one: o,': 'one: "{o",' } }
    steps:
      - { check: pages.yaml, reports: [MESSAGE_SYNTAX_INVALID] }
      - { start: telo.yaml, orStatic: MESSAGE_SYNTAX_INVALID, fails: ERR_MESSAGE_SYNTAX_INVALID }

  - id: bad-pattern-in-an-exact-case
    title: A pattern in an exact case must parse
    clauses: [texts.message.pattern-profile, texts.message.selection]
    control: exact-cases
    edit: { pages.yaml: { '"=12": x': '"=12": "x }"' } }
    steps:
      - { check: pages.yaml, reports: [MESSAGE_SYNTAX_INVALID] }
      - { start: telo.yaml, orStatic: MESSAGE_SYNTAX_INVALID, fails: ERR_MESSAGE_SYNTAX_INVALID }

  - id: bad-pattern-with-context
    title: A pattern with a context must parse
    clauses: [texts.message.pattern-profile]
    control: pattern-with-context
    edit: { pages.yaml: { Open: '"Open }"' } }
    steps:
      - { check: pages.yaml, reports: [MESSAGE_SYNTAX_INVALID] }
      - { start: telo.yaml, orStatic: MESSAGE_SYNTAX_INVALID, fails: ERR_MESSAGE_SYNTAX_INVALID }

  - id: context-is-no-pattern
    title: A context is not parsed
    clauses: [texts.message.text-forms]
    from: pattern-with-context
    edit: { pages.yaml: { verb: '"a } b"' } }
    steps:
      - check: pages.yaml
      - start: telo.yaml
      - { invoke: page, returns: { text: Open, context: "a } b", lang: en, computed: false } }

  - id: no-other-code
    title: A missing other breaks the schema and nothing else
    clauses: [texts.message.selection-shape]
    control: selection
    edit: { pages.yaml: { ', other: o': '' } }
    steps:
      - { check: pages.yaml, reports: [SCHEMA_VIOLATION], omits: [MESSAGE_SYNTAX_INVALID] }
      - { start: telo.yaml, orStatic: any, fails: any }

  - id: unknown-case-key
    title: A case key is a category or an exact number
    clauses: [texts.message.selection-shape]
    control: selection
    edit: { pages.yaml: { 'one: o': 'several: o' } }
    steps:
      - { check: pages.yaml, reports: [SCHEMA_VIOLATION], omits: [MESSAGE_SYNTAX_INVALID] }
      - { start: telo.yaml, orStatic: any, fails: any }

  - id: leading-zero
    title: An exact case has no leading zero
    clauses: [texts.message.selection-shape]
    control: exact-cases
    edit: { pages.yaml: { '=0': '=03' } }
    steps:
      - { check: pages.yaml, reports: [SCHEMA_VIOLATION], omits: [MESSAGE_SYNTAX_INVALID] }
      - { start: telo.yaml, orStatic: any, fails: any }

  - id: exact-fraction
    title: An exact case is an integer
    clauses: [texts.message.selection-shape]
    control: exact-cases
    edit: { pages.yaml: { '=0': '=1.5' } }
    steps:
      - { check: pages.yaml, reports: [SCHEMA_VIOLATION], omits: [MESSAGE_SYNTAX_INVALID] }
      - { start: telo.yaml, orStatic: any, fails: any }

  - id: selector-with-dollar
    title: A selector is a bare name
    clauses: [texts.message.selection-shape]
    control: selection
    edit: { pages.yaml: { 'plural: n': 'plural: $n' } }
    steps:
      - { check: pages.yaml, reports: [SCHEMA_VIOLATION], omits: [MESSAGE_SYNTAX_INVALID] }
      - { start: telo.yaml, orStatic: any, fails: any }

  - id: empty-context
    title: A context is not empty
    clauses: [texts.message.selection-shape]
    control: pattern-with-context
    edit: { pages.yaml: { verb: '""' } }
    steps:
      - { check: pages.yaml, reports: [SCHEMA_VIOLATION], omits: [MESSAGE_SYNTAX_INVALID] }
      - { start: telo.yaml, orStatic: any, fails: any }

  - id: text-without-context
    title: The object form must have its context
    clauses: [texts.message.selection-shape]
    control: pattern-with-context
    edit: { pages.yaml: { ', context: verb': '' } }
    steps:
      - { check: pages.yaml, reports: [SCHEMA_VIOLATION], omits: [MESSAGE_SYNTAX_INVALID] }
      - { start: telo.yaml, orStatic: any, fails: any }

  - id: two-dozen-deep
    title: A selection nested two dozen deep is accepted
    clauses: [texts.message.deep-selection]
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
        value:
          { plural: n, cases: { other: { plural: n, cases: { other: { plural: n, cases: { other:
          { plural: n, cases: { other: { plural: n, cases: { other: { plural: n, cases: { other:
          { plural: n, cases: { other: { plural: n, cases: { other: { plural: n, cases: { other:
          { plural: n, cases: { other: { plural: n, cases: { other: { plural: n, cases: { other:
          { plural: n, cases: { other: { plural: n, cases: { other: { plural: n, cases: { other:
          { plural: n, cases: { other: { plural: n, cases: { other: { plural: n, cases: { other:
          { plural: n, cases: { other: { plural: n, cases: { other: { plural: n, cases: { other:
          { plural: n, cases: { other: { plural: n, cases: { other: { plural: n, cases: { other:
          { plural: n, cases: { one: o, other: o } }
          }}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}
    steps:
      - check: pages.yaml
      - start: telo.yaml
      - { invoke: page, returns: !some { lang: en, computed: false } }

  - id: fault-two-dozen-deep
    title: A category at the bottom of it is judged
    clauses: [texts.message.deep-selection]
    control: two-dozen-deep
    edit: { pages.yaml: { 'one: o': 'few: f' } }
    steps:
      - { check: pages.yaml, reports: [MESSAGE_PLURAL_CATEGORY_INVALID] }
      - { start: telo.yaml, orStatic: MESSAGE_PLURAL_CATEGORY_INVALID, fails: ERR_MESSAGE_PLURAL_CATEGORY_INVALID }
