# Four applications write the same card: inline, in a base mapping, as a template's entry and in a scope.
format: 1
files:
  ui.yaml: |
    kind: Telo.Library
    metadata: { name: Ui }
    exports: { kinds: [Card] }
    ---
    kind: Telo.Definition
    metadata: { name: Card }
    capability: Telo.Invocable
    schema:
      type: object
      properties:
        title: { $ref: "telo://manifest#/$defs/Text" }
        values: { type: object, x-telo-text-values-for: /title }
        catalogs:
          type: array
          x-telo-eval: compile
          x-telo-text-catalog-set: true
          items: { $ref: "telo://manifest#/$defs/TextCatalog" }
    controllers: [probe:Echo]
  inline.yaml: |
    { kind: Telo.Application, metadata: { name: App }, imports: { Ui: ./ui.yaml, Holding: ./kit/hold.yaml } }
    ---
    kind: Holding.Hold
    metadata: { name: page }
    target:
      kind: Ui.Card
      title: "{$a}"
      values: { a: 1 }
      catalogs: [{ lang: pl, texts: [{ text: Up, translation: x }] }, { lang: pl, texts: [{ text: Down, translation: y }] }]
  mapping.yaml: |
    { kind: Telo.Application, metadata: { name: App }, imports: { Ui: ./ui.yaml } }
    ---
    kind: Telo.Definition
    metadata: { name: Page }
    extends: Ui.Card
    schema: { type: object }
    base:
      title: "{$a}"
      values: { a: 1 }
      catalogs: [{ lang: pl, texts: [{ text: Up, translation: x }] }, { lang: pl, texts: [{ text: Down, translation: y }] }]
    ---
    { kind: Self.Page, metadata: { name: page } }
  entry.yaml: |
    { kind: Telo.Application, metadata: { name: App }, imports: { Ui: ./ui.yaml } }
    ---
    kind: Telo.Definition
    metadata: { name: Page }
    capability: Telo.Invocable
    schema: { type: object }
    resources:
      - { kind: Ui.Card, metadata: { name: first }, title: Hi, values: {} }
      - kind: Ui.Card
        metadata: { name: card }
        title: "{$a}"
        values: { a: 1 }
        catalogs: [{ lang: pl, texts: [{ text: Up, translation: x }] }, { lang: pl, texts: [{ text: Down, translation: y }] }]
    invoke: !ref first
    ---
    { kind: Self.Page, metadata: { name: page } }
  scoped.yaml: |
    { kind: Telo.Application, metadata: { name: App }, imports: { Ui: ./ui.yaml, Holding: ./kit/hold.yaml } }
    ---
    kind: Holding.HoldScoped
    metadata: { name: page }
    target: card
    with:
      - { kind: Ui.Card, metadata: { name: first }, title: Hi, values: {} }
      - kind: Ui.Card
        metadata: { name: card }
        title: "{$a}"
        values: { a: 1 }
        catalogs: [{ lang: pl, texts: [{ text: Up, translation: x }] }, { lang: pl, texts: [{ text: Down, translation: y }] }]
cases:
  - id: sound
    title: A pairing and a set of catalogs may stand in each of those declarations
    clauses: [texts.values.pointer, texts.catalog.fragment, texts.set.scopes-and-templates]
    steps:
      - check: inline.yaml
      - start: inline.yaml
      - check: mapping.yaml
      - start: mapping.yaml
      - check: entry.yaml
      - start: entry.yaml
      - check: scoped.yaml
      - start: scoped.yaml
      - { invoke: page, returns: {} }

  - id: unbound
    title: In each of them, a placeholder needs a value
    clauses: [texts.values.every-name-bound, texts.values.when-checked]
    control: sound
    edit: { inline.yaml: &unbound { 'a: 1': 'b: 1' }, mapping.yaml: *unbound, entry.yaml: *unbound, scoped.yaml: *unbound }
    steps:
      - { check: inline.yaml, reports: [MESSAGE_PLACEHOLDER_UNBOUND] }
      - { check: mapping.yaml, reports: [MESSAGE_PLACEHOLDER_UNBOUND] }
      - { check: entry.yaml, reports: [MESSAGE_PLACEHOLDER_UNBOUND] }
      - { check: scoped.yaml, reports: [MESSAGE_PLACEHOLDER_UNBOUND] }
      - { start: inline.yaml, orStatic: MESSAGE_PLACEHOLDER_UNBOUND, fails: ERR_MESSAGE_PLACEHOLDER_UNBOUND }
      - { start: mapping.yaml, orStatic: MESSAGE_PLACEHOLDER_UNBOUND, fails: ERR_MESSAGE_PLACEHOLDER_UNBOUND }
      - { start: entry.yaml, orStatic: MESSAGE_PLACEHOLDER_UNBOUND, fails: ERR_MESSAGE_PLACEHOLDER_UNBOUND }
      - { start: scoped.yaml, orStatic: MESSAGE_PLACEHOLDER_UNBOUND }
      - { invoke: page, fails: { code: any, orAtStart: [ERR_MESSAGE_PLACEHOLDER_UNBOUND] }, recorded: { card.create: [] } }

  - id: unknown-name
    title: In each of them, a translation reads only the names of its source
    clauses: [texts.catalog.placeholder-known]
    control: sound
    edit: { inline.yaml: &unknown-name { 'translation: y': 'translation: "{$y}"' }, mapping.yaml: *unknown-name, entry.yaml: *unknown-name, scoped.yaml: *unknown-name }
    steps:
      - { check: inline.yaml, reports: [MESSAGE_PLACEHOLDER_UNKNOWN] }
      - { check: mapping.yaml, reports: [MESSAGE_PLACEHOLDER_UNKNOWN] }
      - { check: entry.yaml, reports: [MESSAGE_PLACEHOLDER_UNKNOWN] }
      - { check: scoped.yaml, reports: [MESSAGE_PLACEHOLDER_UNKNOWN] }
      - { start: inline.yaml, orStatic: MESSAGE_PLACEHOLDER_UNKNOWN, fails: ERR_MESSAGE_PLACEHOLDER_UNKNOWN }
      - { start: mapping.yaml, orStatic: MESSAGE_PLACEHOLDER_UNKNOWN, fails: ERR_MESSAGE_PLACEHOLDER_UNKNOWN }
      - { start: entry.yaml, orStatic: MESSAGE_PLACEHOLDER_UNKNOWN, fails: ERR_MESSAGE_PLACEHOLDER_UNKNOWN }
      - { start: scoped.yaml, orStatic: MESSAGE_PLACEHOLDER_UNKNOWN }
      - { invoke: page, fails: { code: any, orAtStart: [ERR_MESSAGE_PLACEHOLDER_UNKNOWN] }, recorded: { card.invoke: [] } }

  - id: computed-entry
    title: In each of them, a catalog holds no expression
    clauses: [texts.catalog.never-computed]
    control: sound
    edit: { inline.yaml: &computed-entry { 'translation: y': 'translation: !cel "string(1)"' }, mapping.yaml: *computed-entry, entry.yaml: *computed-entry, scoped.yaml: *computed-entry }
    steps:
      - { check: inline.yaml, reports: [MESSAGE_ENTRY_COMPUTED] }
      - { check: mapping.yaml, reports: [MESSAGE_ENTRY_COMPUTED] }
      - { check: entry.yaml, reports: [MESSAGE_ENTRY_COMPUTED] }
      - { check: scoped.yaml, reports: [MESSAGE_ENTRY_COMPUTED] }
      - { start: inline.yaml, orStatic: MESSAGE_ENTRY_COMPUTED, fails: ERR_MESSAGE_ENTRY_COMPUTED }
      - { start: mapping.yaml, orStatic: MESSAGE_ENTRY_COMPUTED, fails: ERR_MESSAGE_ENTRY_COMPUTED }
      - { start: entry.yaml, orStatic: MESSAGE_ENTRY_COMPUTED, fails: ERR_MESSAGE_ENTRY_COMPUTED }
      - { start: scoped.yaml, orStatic: MESSAGE_ENTRY_COMPUTED }
      - { invoke: page, fails: { code: any, orAtStart: [ERR_MESSAGE_ENTRY_COMPUTED] }, recorded: { card.create: [] } }

  - id: duplicate
    title: In each of them, creation refuses a text that the set translates twice
    clauses: [texts.set.translated-once, texts.set.scopes-and-templates]
    control: sound
    edit: { inline.yaml: &duplicate { Down: Up }, mapping.yaml: *duplicate, entry.yaml: *duplicate, scoped.yaml: *duplicate }
    steps:
      - { check: entry.yaml, reports: [MESSAGE_ENTRY_DUPLICATE] }
      - { check: scoped.yaml, reports: [MESSAGE_ENTRY_DUPLICATE] }
      - { start: inline.yaml, orStatic: MESSAGE_ENTRY_DUPLICATE, fails: ERR_MESSAGE_ENTRY_DUPLICATE }
      - { start: mapping.yaml, orStatic: MESSAGE_ENTRY_DUPLICATE, fails: ERR_MESSAGE_ENTRY_DUPLICATE }
      - { start: entry.yaml, orStatic: MESSAGE_ENTRY_DUPLICATE, fails: ERR_MESSAGE_ENTRY_DUPLICATE }
      - { start: scoped.yaml, orStatic: MESSAGE_ENTRY_DUPLICATE }
      - { invoke: page, fails: { code: any, orAtStart: [ERR_MESSAGE_ENTRY_DUPLICATE] }, recorded: { card.create: [] } }

  - id: unused
    title: In each of them, an entry for a text that nothing shows draws a warning
    clauses: [texts.warning.text-unused]
    steps:
      - { check: inline.yaml, reports: [{ code: MESSAGE_TEXT_UNUSED, severity: warning }] }
      - { check: mapping.yaml, reports: [{ code: MESSAGE_TEXT_UNUSED, severity: warning }] }
      - { check: entry.yaml, reports: [{ code: MESSAGE_TEXT_UNUSED, severity: warning }] }
      - { check: scoped.yaml, reports: [{ code: MESSAGE_TEXT_UNUSED, severity: warning }] }
