# Five applications write the same card: inline in a nested step, inline in a template's entry, as an entry of a template
# within a template, in the mapping of a kind that another extends, and in the scope of an entry.
format: 1
files:
  ui.yaml: |
    { kind: Telo.Library, metadata: { name: Ui }, lang: pl, exports: { kinds: [Card] } }
    ---
    kind: Telo.Definition
    metadata: { name: Card }
    capability: Telo.Invocable
    schema:
      type: object
      properties:
        title: { $ref: "telo://manifest#/$defs/Text" }
        values: { type: object, x-telo-eval: compile, x-telo-text-values-for: /title }
        value: { $ref: "telo://manifest#/$defs/Text", x-telo-eval: compile, x-telo-text-values: { max: { type: integer }, who: { type: string } } }
        catalogs: { type: array, x-telo-eval: compile, x-telo-text-catalog-set: true, items: { $ref: "telo://manifest#/$defs/TextCatalog" } }
    controllers: [probe:Constant]
  step.yaml: |
    { kind: Telo.Application, metadata: { name: App }, lang: en, imports: { Ui: ./ui.yaml, Flow: ./kit/steps.yaml } }
    ---
    kind: Flow.Steps
    metadata: { name: page }
    outputs: !cel "steps.card.result"
    steps:
      - name: branch
        if: !cel "true"
        then:
          - name: card
            invoke:
              kind: Ui.Card
              title: { plural: n, cases: { one: "{$a}", other: o } }
              values: { a: Ann, n: 1 }
              value: "{$max}"
              catalogs: [{ lang: pl, texts: [{ text: Up, translation: x }, { text: Left, translation: y }] }, { lang: pl, texts: [{ text: Down, translation: z }] }]
  held.yaml: |
    { kind: Telo.Application, metadata: { name: App }, lang: en, imports: { Ui: ./ui.yaml, Holding: ./kit/hold.yaml } }
    ---
    kind: Telo.Definition
    metadata: { name: Page }
    capability: Telo.Invocable
    schema: { type: object }
    resources:
      - kind: Holding.Hold
        metadata: { name: holder }
        target:
          kind: Ui.Card
          title: { plural: n, cases: { one: "{$a}", other: o } }
          values: { a: Ann, n: 1 }
          value: "{$max}"
          catalogs: [{ lang: pl, texts: [{ text: Up, translation: x }, { text: Left, translation: y }] }, { lang: pl, texts: [{ text: Down, translation: z }] }]
    invoke: !ref holder
    ---
    { kind: Self.Page, metadata: { name: page } }
  nested.yaml: |
    { kind: Telo.Application, metadata: { name: App }, lang: en, imports: { Ui: ./ui.yaml } }
    ---
    kind: Telo.Definition
    metadata: { name: Panel }
    capability: Telo.Invocable
    schema: { type: object }
    resources:
      - kind: Ui.Card
        metadata: { name: card }
        title: { plural: n, cases: { one: "{$a}", other: o } }
        values: { a: Ann, n: 1 }
        value: "{$max}"
        catalogs: [{ lang: pl, texts: [{ text: Up, translation: x }, { text: Left, translation: y }] }, { lang: pl, texts: [{ text: Down, translation: z }] }]
    invoke: !ref card
    ---
    kind: Telo.Definition
    metadata: { name: Page }
    capability: Telo.Invocable
    schema: { type: object }
    resources: [{ kind: Self.Panel, metadata: { name: panel } }]
    invoke: !ref panel
    ---
    { kind: Self.Page, metadata: { name: page } }
  mapping.yaml: |
    { kind: Telo.Application, metadata: { name: App }, lang: en, imports: { Ui: ./ui.yaml } }
    ---
    kind: Telo.Definition
    metadata: { name: Panel }
    extends: Ui.Card
    schema: { type: object }
    base:
      title: { plural: n, cases: { one: "{$a}", other: o } }
      values: { a: Ann, n: 1 }
      value: "{$max}"
      catalogs: [{ lang: pl, texts: [{ text: Up, translation: x }, { text: Left, translation: y }] }, { lang: pl, texts: [{ text: Down, translation: z }] }]
    ---
    { kind: Telo.Definition, metadata: { name: Page }, extends: Self.Panel, schema: { type: object } }
    ---
    { kind: Self.Page, metadata: { name: page } }
  scoped.yaml: |
    { kind: Telo.Application, metadata: { name: App }, lang: en, imports: { Ui: ./ui.yaml, Holding: ./kit/hold.yaml } }
    ---
    kind: Telo.Definition
    metadata: { name: Page }
    capability: Telo.Invocable
    schema: { type: object }
    resources:
      - kind: Holding.HoldScoped
        metadata: { name: holder }
        target: card
        with:
          - kind: Ui.Card
            metadata: { name: card }
            title: { plural: n, cases: { one: "{$a}", other: o } }
            values: { a: Ann, n: 1 }
            value: "{$max}"
            catalogs: [{ lang: pl, texts: [{ text: Up, translation: x }, { text: Left, translation: y }] }, { lang: pl, texts: [{ text: Down, translation: z }] }]
    invoke: !ref holder
    ---
    { kind: Self.Page, metadata: { name: page } }
cases:
  - id: sound
    title: Each of those declarations gives its controller a record in the application's language
    clauses: [texts.record.shape, texts.record.writer-language, texts.record.template-literal]
    steps:
      - check: step.yaml
      - start: step.yaml
      - { invoke: page, returns: &record { text: "{$max}", context: null, lang: en, computed: false } }
      - check: held.yaml
      - start: held.yaml
      - { invoke: page, returns: *record }
      - check: nested.yaml
      - start: nested.yaml
      - { invoke: page, returns: *record }
      - check: mapping.yaml
      - start: mapping.yaml
      - { invoke: page, returns: *record }
      - check: scoped.yaml
      - start: scoped.yaml
      - { invoke: page, returns: *record }

  - id: syntax
    title: In each of them, a pattern must parse
    clauses: [texts.message.pattern-profile]
    control: sound
    edit:
      step.yaml: &syntax { 'other: o': 'other: "}"' }
      held.yaml: *syntax
      nested.yaml: *syntax
      mapping.yaml: *syntax
      scoped.yaml: *syntax
    steps:
      - { check: step.yaml, reports: [MESSAGE_SYNTAX_INVALID] }
      - { check: held.yaml, reports: [MESSAGE_SYNTAX_INVALID] }
      - { check: nested.yaml, reports: [MESSAGE_SYNTAX_INVALID] }
      - { check: mapping.yaml, reports: [MESSAGE_SYNTAX_INVALID] }
      - { check: scoped.yaml, reports: [MESSAGE_SYNTAX_INVALID] }
      - { start: held.yaml, orStatic: MESSAGE_SYNTAX_INVALID, fails: ERR_MESSAGE_SYNTAX_INVALID }
      - { start: nested.yaml, orStatic: MESSAGE_SYNTAX_INVALID, fails: ERR_MESSAGE_SYNTAX_INVALID }
      - { start: mapping.yaml, orStatic: MESSAGE_SYNTAX_INVALID, fails: ERR_MESSAGE_SYNTAX_INVALID }
      - { start: scoped.yaml, orStatic: MESSAGE_SYNTAX_INVALID }
      - { invoke: page, fails: { code: any, orAtStart: [ERR_MESSAGE_SYNTAX_INVALID] }, recorded: { card.create: [] } }
      - { start: step.yaml, orStatic: MESSAGE_SYNTAX_INVALID }
      - { invoke: page, fails: { code: any, orAtStart: [ERR_MESSAGE_SYNTAX_INVALID] } }

  - id: category
    title: In each of them, a selection has only its writer's categories
    clauses: [texts.message.plural-categories]
    control: sound
    edit:
      step.yaml: &category { 'one:': 'few:' }
      held.yaml: *category
      nested.yaml: *category
      mapping.yaml: *category
      scoped.yaml: *category
    steps:
      - { check: step.yaml, reports: [MESSAGE_PLURAL_CATEGORY_INVALID] }
      - { check: held.yaml, reports: [MESSAGE_PLURAL_CATEGORY_INVALID] }
      - { check: nested.yaml, reports: [MESSAGE_PLURAL_CATEGORY_INVALID] }
      - { check: mapping.yaml, reports: [MESSAGE_PLURAL_CATEGORY_INVALID] }
      - { check: scoped.yaml, reports: [MESSAGE_PLURAL_CATEGORY_INVALID] }
      - { start: held.yaml, orStatic: MESSAGE_PLURAL_CATEGORY_INVALID, fails: ERR_MESSAGE_PLURAL_CATEGORY_INVALID }
      - { start: nested.yaml, orStatic: MESSAGE_PLURAL_CATEGORY_INVALID, fails: ERR_MESSAGE_PLURAL_CATEGORY_INVALID }
      - { start: mapping.yaml, orStatic: MESSAGE_PLURAL_CATEGORY_INVALID, fails: ERR_MESSAGE_PLURAL_CATEGORY_INVALID }
      - { start: scoped.yaml, orStatic: MESSAGE_PLURAL_CATEGORY_INVALID }
      - { invoke: page, fails: { code: any, orAtStart: [ERR_MESSAGE_PLURAL_CATEGORY_INVALID] }, recorded: { card.create: [] } }
      - { start: step.yaml, orStatic: MESSAGE_PLURAL_CATEGORY_INVALID }
      - { invoke: page, fails: { code: any, orAtStart: [ERR_MESSAGE_PLURAL_CATEGORY_INVALID] } }

  - id: no-language
    title: In each of them, a selection needs its writer's language
    clauses: [texts.message.language-required]
    control: sound
    edit:
      step.yaml: &no-language { 'lang: en, ': '' }
      held.yaml: *no-language
      nested.yaml: *no-language
      mapping.yaml: *no-language
      scoped.yaml: *no-language
    steps:
      - { check: step.yaml, reports: [MESSAGE_SOURCE_LANGUAGE_MISSING] }
      - { check: held.yaml, reports: [MESSAGE_SOURCE_LANGUAGE_MISSING] }
      - { check: nested.yaml, reports: [MESSAGE_SOURCE_LANGUAGE_MISSING] }
      - { check: mapping.yaml, reports: [MESSAGE_SOURCE_LANGUAGE_MISSING] }
      - { check: scoped.yaml, reports: [MESSAGE_SOURCE_LANGUAGE_MISSING] }
      - { start: held.yaml, orStatic: MESSAGE_SOURCE_LANGUAGE_MISSING, fails: ERR_MESSAGE_SOURCE_LANGUAGE_MISSING }
      - { start: nested.yaml, orStatic: MESSAGE_SOURCE_LANGUAGE_MISSING, fails: ERR_MESSAGE_SOURCE_LANGUAGE_MISSING }
      - { start: mapping.yaml, orStatic: MESSAGE_SOURCE_LANGUAGE_MISSING, fails: ERR_MESSAGE_SOURCE_LANGUAGE_MISSING }
      - { start: scoped.yaml, orStatic: MESSAGE_SOURCE_LANGUAGE_MISSING }
      - { invoke: page, fails: { code: any, orAtStart: [ERR_MESSAGE_SOURCE_LANGUAGE_MISSING] }, recorded: { card.create: [] } }
      - { start: step.yaml, orStatic: MESSAGE_SOURCE_LANGUAGE_MISSING }
      - { invoke: page, fails: { code: any, orAtStart: [ERR_MESSAGE_SOURCE_LANGUAGE_MISSING] } }

  - id: unbound
    title: In each of them, a placeholder needs a value
    clauses: [texts.values.every-name-bound]
    control: sound
    edit:
      step.yaml: &unbound { 'a: Ann, ': '' }
      held.yaml: *unbound
      nested.yaml: *unbound
      mapping.yaml: *unbound
      scoped.yaml: *unbound
    steps:
      - { check: step.yaml, reports: [MESSAGE_PLACEHOLDER_UNBOUND] }
      - { check: held.yaml, reports: [MESSAGE_PLACEHOLDER_UNBOUND] }
      - { check: nested.yaml, reports: [MESSAGE_PLACEHOLDER_UNBOUND] }
      - { check: mapping.yaml, reports: [MESSAGE_PLACEHOLDER_UNBOUND] }
      - { check: scoped.yaml, reports: [MESSAGE_PLACEHOLDER_UNBOUND] }
      - { start: held.yaml, orStatic: MESSAGE_PLACEHOLDER_UNBOUND, fails: ERR_MESSAGE_PLACEHOLDER_UNBOUND }
      - { start: nested.yaml, orStatic: MESSAGE_PLACEHOLDER_UNBOUND, fails: ERR_MESSAGE_PLACEHOLDER_UNBOUND }
      - { start: mapping.yaml, orStatic: MESSAGE_PLACEHOLDER_UNBOUND, fails: ERR_MESSAGE_PLACEHOLDER_UNBOUND }
      - { start: scoped.yaml, orStatic: MESSAGE_PLACEHOLDER_UNBOUND }
      - { invoke: page, fails: { code: any, orAtStart: [ERR_MESSAGE_PLACEHOLDER_UNBOUND] }, recorded: { card.create: [] } }
      - { start: step.yaml, orStatic: MESSAGE_PLACEHOLDER_UNBOUND }
      - { invoke: page, fails: { code: any, orAtStart: [ERR_MESSAGE_PLACEHOLDER_UNBOUND] } }

  - id: selector
    title: In each of them, a selector's value is a number
    clauses: [texts.values.string-or-number]
    control: sound
    edit:
      step.yaml: &selector { 'n: 1': 'n: one' }
      held.yaml: *selector
      nested.yaml: *selector
      mapping.yaml: *selector
      scoped.yaml: *selector
    steps:
      - { check: step.yaml, reports: [MESSAGE_PLACEHOLDER_VALUE_UNSUPPORTED] }
      - { check: held.yaml, reports: [MESSAGE_PLACEHOLDER_VALUE_UNSUPPORTED] }
      - { check: nested.yaml, reports: [MESSAGE_PLACEHOLDER_VALUE_UNSUPPORTED] }
      - { check: mapping.yaml, reports: [MESSAGE_PLACEHOLDER_VALUE_UNSUPPORTED] }
      - { check: scoped.yaml, reports: [MESSAGE_PLACEHOLDER_VALUE_UNSUPPORTED] }
      - { start: held.yaml, orStatic: MESSAGE_PLACEHOLDER_VALUE_UNSUPPORTED, fails: ERR_MESSAGE_PLACEHOLDER_VALUE_UNSUPPORTED }
      - { start: nested.yaml, orStatic: MESSAGE_PLACEHOLDER_VALUE_UNSUPPORTED, fails: ERR_MESSAGE_PLACEHOLDER_VALUE_UNSUPPORTED }
      - { start: mapping.yaml, orStatic: MESSAGE_PLACEHOLDER_VALUE_UNSUPPORTED, fails: ERR_MESSAGE_PLACEHOLDER_VALUE_UNSUPPORTED }
      - { start: scoped.yaml, orStatic: MESSAGE_PLACEHOLDER_VALUE_UNSUPPORTED }
      - { invoke: page, fails: { code: any, orAtStart: [ERR_MESSAGE_PLACEHOLDER_VALUE_UNSUPPORTED] }, recorded: { card.create: [] } }
      - { start: step.yaml, orStatic: MESSAGE_PLACEHOLDER_VALUE_UNSUPPORTED }
      - { invoke: page, fails: { code: any, orAtStart: [ERR_MESSAGE_PLACEHOLDER_VALUE_UNSUPPORTED] } }

  - id: undeclared
    title: In each of them, a text reads only the names that its slot declares
    clauses: [texts.declared.only-those-names]
    control: sound
    edit:
      step.yaml: &undeclared { $max: $min }
      held.yaml: *undeclared
      nested.yaml: *undeclared
      mapping.yaml: *undeclared
      scoped.yaml: *undeclared
    steps:
      - { check: step.yaml, reports: [MESSAGE_PLACEHOLDER_UNBOUND] }
      - { check: held.yaml, reports: [MESSAGE_PLACEHOLDER_UNBOUND] }
      - { check: nested.yaml, reports: [MESSAGE_PLACEHOLDER_UNBOUND] }
      - { check: mapping.yaml, reports: [MESSAGE_PLACEHOLDER_UNBOUND] }
      - { check: scoped.yaml, reports: [MESSAGE_PLACEHOLDER_UNBOUND] }
      - { start: held.yaml, orStatic: MESSAGE_PLACEHOLDER_UNBOUND, fails: ERR_MESSAGE_PLACEHOLDER_UNBOUND }
      - { start: nested.yaml, orStatic: MESSAGE_PLACEHOLDER_UNBOUND, fails: ERR_MESSAGE_PLACEHOLDER_UNBOUND }
      - { start: mapping.yaml, orStatic: MESSAGE_PLACEHOLDER_UNBOUND, fails: ERR_MESSAGE_PLACEHOLDER_UNBOUND }
      - { start: scoped.yaml, orStatic: MESSAGE_PLACEHOLDER_UNBOUND }
      - { invoke: page, fails: { code: any, orAtStart: [ERR_MESSAGE_PLACEHOLDER_UNBOUND] }, recorded: { card.create: [] } }
      - { start: step.yaml, orStatic: MESSAGE_PLACEHOLDER_UNBOUND }
      - { invoke: page, fails: { code: any, orAtStart: [ERR_MESSAGE_PLACEHOLDER_UNBOUND] } }

  - id: declared-string
    title: In each of them, a text cannot select over a declared string
    clauses: [texts.declared.selector-is-number]
    control: sound
    edit:
      step.yaml: &declared-string { '"{$max}"': '{ plural: who, cases: { other: o } }' }
      held.yaml: *declared-string
      nested.yaml: *declared-string
      mapping.yaml: *declared-string
      scoped.yaml: *declared-string
    steps:
      - { check: step.yaml, reports: [MESSAGE_PLACEHOLDER_VALUE_UNSUPPORTED] }
      - { check: held.yaml, reports: [MESSAGE_PLACEHOLDER_VALUE_UNSUPPORTED] }
      - { check: nested.yaml, reports: [MESSAGE_PLACEHOLDER_VALUE_UNSUPPORTED] }
      - { check: mapping.yaml, reports: [MESSAGE_PLACEHOLDER_VALUE_UNSUPPORTED] }
      - { check: scoped.yaml, reports: [MESSAGE_PLACEHOLDER_VALUE_UNSUPPORTED] }
      - { start: held.yaml, orStatic: MESSAGE_PLACEHOLDER_VALUE_UNSUPPORTED, fails: ERR_MESSAGE_PLACEHOLDER_VALUE_UNSUPPORTED }
      - { start: nested.yaml, orStatic: MESSAGE_PLACEHOLDER_VALUE_UNSUPPORTED, fails: ERR_MESSAGE_PLACEHOLDER_VALUE_UNSUPPORTED }
      - { start: mapping.yaml, orStatic: MESSAGE_PLACEHOLDER_VALUE_UNSUPPORTED, fails: ERR_MESSAGE_PLACEHOLDER_VALUE_UNSUPPORTED }
      - { start: scoped.yaml, orStatic: MESSAGE_PLACEHOLDER_VALUE_UNSUPPORTED }
      - { invoke: page, fails: { code: any, orAtStart: [ERR_MESSAGE_PLACEHOLDER_VALUE_UNSUPPORTED] }, recorded: { card.create: [] } }
      - { start: step.yaml, orStatic: MESSAGE_PLACEHOLDER_VALUE_UNSUPPORTED }
      - { invoke: page, fails: { code: any, orAtStart: [ERR_MESSAGE_PLACEHOLDER_VALUE_UNSUPPORTED] } }

  - id: computed-text
    title: In each of them, a computed text is judged at creation
    clauses: [texts.declared.when-checked, texts.twin.computed]
    control: sound
    edit:
      step.yaml: &computed-text { '"{$max}"': '!cel "''{$'' + ''min}''"' }
      held.yaml: *computed-text
      nested.yaml: *computed-text
      mapping.yaml: *computed-text
      scoped.yaml: *computed-text
    steps:
      - { start: held.yaml, orStatic: MESSAGE_PLACEHOLDER_UNBOUND, fails: ERR_MESSAGE_PLACEHOLDER_UNBOUND }
      - { start: nested.yaml, orStatic: MESSAGE_PLACEHOLDER_UNBOUND, fails: ERR_MESSAGE_PLACEHOLDER_UNBOUND }
      - { start: mapping.yaml, orStatic: MESSAGE_PLACEHOLDER_UNBOUND, fails: ERR_MESSAGE_PLACEHOLDER_UNBOUND }
      - { start: scoped.yaml, orStatic: MESSAGE_PLACEHOLDER_UNBOUND }
      - { invoke: page, fails: { code: any, orAtStart: [ERR_MESSAGE_PLACEHOLDER_UNBOUND] }, recorded: { card.create: [] } }
      - { start: step.yaml, orStatic: MESSAGE_PLACEHOLDER_UNBOUND }
      - { invoke: page, fails: { code: any, orAtStart: [ERR_MESSAGE_PLACEHOLDER_UNBOUND] } }

  - id: computed-value
    title: In each of them, a computed value is judged at creation
    clauses: [texts.values.string-or-number, texts.twin.computed]
    control: sound
    edit:
      step.yaml: &computed-value { Ann: '!cel "dyn(1 < 2)"' }
      held.yaml: *computed-value
      nested.yaml: *computed-value
      mapping.yaml: *computed-value
      scoped.yaml: *computed-value
    steps:
      - { start: held.yaml, orStatic: MESSAGE_PLACEHOLDER_VALUE_UNSUPPORTED, fails: ERR_MESSAGE_PLACEHOLDER_VALUE_UNSUPPORTED }
      - { start: nested.yaml, orStatic: MESSAGE_PLACEHOLDER_VALUE_UNSUPPORTED, fails: ERR_MESSAGE_PLACEHOLDER_VALUE_UNSUPPORTED }
      - { start: mapping.yaml, orStatic: MESSAGE_PLACEHOLDER_VALUE_UNSUPPORTED, fails: ERR_MESSAGE_PLACEHOLDER_VALUE_UNSUPPORTED }
      - { start: scoped.yaml, orStatic: MESSAGE_PLACEHOLDER_VALUE_UNSUPPORTED }
      - { invoke: page, fails: { code: any, orAtStart: [ERR_MESSAGE_PLACEHOLDER_VALUE_UNSUPPORTED] }, recorded: { card.create: [] } }
      - { start: step.yaml, orStatic: MESSAGE_PLACEHOLDER_VALUE_UNSUPPORTED }
      - { invoke: page, fails: { code: any, orAtStart: [ERR_MESSAGE_PLACEHOLDER_VALUE_UNSUPPORTED] } }

  - id: unknown-name
    title: In each of them, a translation reads only the names of its source
    clauses: [texts.catalog.placeholder-known]
    control: sound
    edit:
      step.yaml: &unknown-name { 'translation: z': 'translation: "{$z}"' }
      held.yaml: *unknown-name
      nested.yaml: *unknown-name
      mapping.yaml: *unknown-name
      scoped.yaml: *unknown-name
    steps:
      - { check: step.yaml, reports: [MESSAGE_PLACEHOLDER_UNKNOWN] }
      - { check: held.yaml, reports: [MESSAGE_PLACEHOLDER_UNKNOWN] }
      - { check: nested.yaml, reports: [MESSAGE_PLACEHOLDER_UNKNOWN] }
      - { check: mapping.yaml, reports: [MESSAGE_PLACEHOLDER_UNKNOWN] }
      - { check: scoped.yaml, reports: [MESSAGE_PLACEHOLDER_UNKNOWN] }
      - { start: held.yaml, orStatic: MESSAGE_PLACEHOLDER_UNKNOWN, fails: ERR_MESSAGE_PLACEHOLDER_UNKNOWN }
      - { start: nested.yaml, orStatic: MESSAGE_PLACEHOLDER_UNKNOWN, fails: ERR_MESSAGE_PLACEHOLDER_UNKNOWN }
      - { start: mapping.yaml, orStatic: MESSAGE_PLACEHOLDER_UNKNOWN, fails: ERR_MESSAGE_PLACEHOLDER_UNKNOWN }
      - { start: scoped.yaml, orStatic: MESSAGE_PLACEHOLDER_UNKNOWN }
      - { invoke: page, fails: { code: any, orAtStart: [ERR_MESSAGE_PLACEHOLDER_UNKNOWN] }, recorded: { card.invoke: [] } }
      - { start: step.yaml, orStatic: MESSAGE_PLACEHOLDER_UNKNOWN }
      - { invoke: page, fails: { code: any, orAtStart: [ERR_MESSAGE_PLACEHOLDER_UNKNOWN] } }

  - id: computed-entry
    title: In each of them, a catalog holds no expression
    clauses: [texts.catalog.never-computed]
    control: sound
    edit:
      step.yaml: &computed-entry { 'translation: z': 'translation: !cel "string(1)"' }
      held.yaml: *computed-entry
      nested.yaml: *computed-entry
      mapping.yaml: *computed-entry
      scoped.yaml: *computed-entry
    steps:
      - { check: step.yaml, reports: [MESSAGE_ENTRY_COMPUTED] }
      - { check: held.yaml, reports: [MESSAGE_ENTRY_COMPUTED] }
      - { check: nested.yaml, reports: [MESSAGE_ENTRY_COMPUTED] }
      - { check: mapping.yaml, reports: [MESSAGE_ENTRY_COMPUTED] }
      - { check: scoped.yaml, reports: [MESSAGE_ENTRY_COMPUTED] }
      - { start: held.yaml, orStatic: MESSAGE_ENTRY_COMPUTED, fails: ERR_MESSAGE_ENTRY_COMPUTED }
      - { start: nested.yaml, orStatic: MESSAGE_ENTRY_COMPUTED, fails: ERR_MESSAGE_ENTRY_COMPUTED }
      - { start: mapping.yaml, orStatic: MESSAGE_ENTRY_COMPUTED, fails: ERR_MESSAGE_ENTRY_COMPUTED }
      - { start: scoped.yaml, orStatic: MESSAGE_ENTRY_COMPUTED }
      - { invoke: page, fails: { code: any, orAtStart: [ERR_MESSAGE_ENTRY_COMPUTED] }, recorded: { card.create: [] } }
      - { start: step.yaml, orStatic: MESSAGE_ENTRY_COMPUTED }
      - { invoke: page, fails: { code: any, orAtStart: [ERR_MESSAGE_ENTRY_COMPUTED] } }

  - id: catalog-repeats
    title: In each of them, a catalog translates a text once
    clauses: [texts.catalog.no-duplicate]
    control: sound
    edit:
      step.yaml: &catalog-repeats { Left: Up }
      held.yaml: *catalog-repeats
      nested.yaml: *catalog-repeats
      mapping.yaml: *catalog-repeats
      scoped.yaml: *catalog-repeats
    steps:
      - { check: step.yaml, reports: [MESSAGE_ENTRY_DUPLICATE] }
      - { check: held.yaml, reports: [MESSAGE_ENTRY_DUPLICATE] }
      - { check: nested.yaml, reports: [MESSAGE_ENTRY_DUPLICATE] }
      - { check: mapping.yaml, reports: [MESSAGE_ENTRY_DUPLICATE] }
      - { check: scoped.yaml, reports: [MESSAGE_ENTRY_DUPLICATE] }
      - { start: held.yaml, orStatic: MESSAGE_ENTRY_DUPLICATE, fails: ERR_MESSAGE_ENTRY_DUPLICATE }
      - { start: nested.yaml, orStatic: MESSAGE_ENTRY_DUPLICATE, fails: ERR_MESSAGE_ENTRY_DUPLICATE }
      - { start: mapping.yaml, orStatic: MESSAGE_ENTRY_DUPLICATE, fails: ERR_MESSAGE_ENTRY_DUPLICATE }
      - { start: scoped.yaml, orStatic: MESSAGE_ENTRY_DUPLICATE }
      - { invoke: page, fails: { code: any, orAtStart: [ERR_MESSAGE_ENTRY_DUPLICATE] }, recorded: { card.create: [] } }
      - { start: step.yaml, orStatic: MESSAGE_ENTRY_DUPLICATE }
      - { invoke: page, fails: { code: any, orAtStart: [ERR_MESSAGE_ENTRY_DUPLICATE] } }

  - id: set-repeats
    title: In each of them, a set translates a text once
    clauses: [texts.set.translated-once]
    control: sound
    edit:
      step.yaml: &set-repeats { Down: Up }
      held.yaml: *set-repeats
      nested.yaml: *set-repeats
      mapping.yaml: *set-repeats
      scoped.yaml: *set-repeats
    steps:
      - { check: nested.yaml, reports: [MESSAGE_ENTRY_DUPLICATE] }
      - { start: held.yaml, orStatic: MESSAGE_ENTRY_DUPLICATE, fails: ERR_MESSAGE_ENTRY_DUPLICATE }
      - { start: nested.yaml, orStatic: MESSAGE_ENTRY_DUPLICATE, fails: ERR_MESSAGE_ENTRY_DUPLICATE }
      - { start: mapping.yaml, orStatic: MESSAGE_ENTRY_DUPLICATE, fails: ERR_MESSAGE_ENTRY_DUPLICATE }
      - { start: scoped.yaml, orStatic: MESSAGE_ENTRY_DUPLICATE }
      - { invoke: page, fails: { code: any, orAtStart: [ERR_MESSAGE_ENTRY_DUPLICATE] }, recorded: { card.create: [] } }
      - { start: step.yaml, orStatic: MESSAGE_ENTRY_DUPLICATE }
      - { invoke: page, fails: { code: any, orAtStart: [ERR_MESSAGE_ENTRY_DUPLICATE] } }
