# One included file holds a card, whose kind is a provider, a runnable or a service. Its controller evaluates `value`.
format: 1
files:
  card.yaml: |
    kind: Self.Card
    metadata: { name: card }
    title: "Hi {$who}"
    values: { who: Ann }
    catalogs: [{ lang: pl, texts: [{ text: Up, translation: x }] }, { lang: pl, texts: [{ text: Down, translation: z }] }]
    value: { line: !cel "'{$n}' + ' left'", values: { n: !cel "1 + 1" }, note: !cel "'{$max}'" }
    catch: true
  provider.yaml: |
    { kind: Telo.Library, metadata: { name: Lib }, lang: en, include: [./card.yaml], exports: { resources: [card] } }
    ---
    kind: Telo.Definition
    metadata: { name: Card }
    capability: Telo.Provider
    schema:
      type: object
      properties:
        title: { $ref: "telo://manifest#/$defs/Text" }
        values: { type: object, x-telo-text-values-for: /title }
        catalogs: { type: array, x-telo-text-catalog-set: true, items: { $ref: "telo://manifest#/$defs/TextCatalog" } }
        catch: { type: boolean }
        value:
          type: object
          x-telo-eval: runtime
          properties:
            line: { $ref: "telo://manifest#/$defs/Text" }
            values: { type: object, x-telo-text-values-for: /line }
            note: { $ref: "telo://manifest#/$defs/Text", x-telo-text-values: { max: { type: integer } } }
    controllers: [probe:Evaluate]
  runnable.yaml: |
    { kind: Telo.Library, metadata: { name: Lib }, lang: en, include: [./card.yaml], exports: { resources: [card] } }
    ---
    kind: Telo.Definition
    metadata: { name: Card }
    capability: Telo.Runnable
    schema:
      type: object
      properties:
        title: { $ref: "telo://manifest#/$defs/Text" }
        values: { type: object, x-telo-text-values-for: /title }
        catalogs: { type: array, x-telo-text-catalog-set: true, items: { $ref: "telo://manifest#/$defs/TextCatalog" } }
        catch: { type: boolean }
        value:
          type: object
          x-telo-eval: runtime
          properties:
            line: { $ref: "telo://manifest#/$defs/Text" }
            values: { type: object, x-telo-text-values-for: /line }
            note: { $ref: "telo://manifest#/$defs/Text", x-telo-text-values: { max: { type: integer } } }
    controllers: [probe:Evaluate]
  service.yaml: |
    { kind: Telo.Library, metadata: { name: Lib }, lang: en, include: [./card.yaml], exports: { resources: [card] } }
    ---
    kind: Telo.Definition
    metadata: { name: Card }
    capability: Telo.Service
    schema:
      type: object
      properties:
        title: { $ref: "telo://manifest#/$defs/Text" }
        values: { type: object, x-telo-text-values-for: /title }
        catalogs: { type: array, x-telo-text-catalog-set: true, items: { $ref: "telo://manifest#/$defs/TextCatalog" } }
        catch: { type: boolean }
        value:
          type: object
          x-telo-eval: runtime
          properties:
            line: { $ref: "telo://manifest#/$defs/Text" }
            values: { type: object, x-telo-text-values-for: /line }
            note: { $ref: "telo://manifest#/$defs/Text", x-telo-text-values: { max: { type: integer } } }
    controllers: [probe:Evaluate]
  provides.yaml: |
    { kind: Telo.Application, metadata: { name: App }, lang: pl, imports: { Lib: ./provider.yaml, Holding: ./kit/hold.yaml } }
    ---
    { kind: Holding.HoldProvider, metadata: { name: holder }, target: !ref Lib.card }
  runs.yaml: "{ kind: Telo.Application, metadata: { name: App }, lang: pl, imports: { Lib: ./runnable.yaml }, targets: [!ref Lib.card] }"
  serves.yaml: "{ kind: Telo.Application, metadata: { name: App }, lang: pl, imports: { Lib: ./service.yaml }, targets: [!ref Lib.card] }"
cases:
  - id: sound
    title: Each gets a record in its writer's language for a text that it evaluates
    clauses: [contract.texts.evaluated-judged, texts.record.writer-language]
    steps:
      - check: provider.yaml
      - check: runnable.yaml
      - check: service.yaml
      - start: provides.yaml
      - { invoke: holder, returns: &made !some { line: { text: "{$n} left", context: null, lang: en, computed: true } } }
      - start: runs.yaml
      - { run: targets, recorded: { card.result: [*made] } }
      - start: serves.yaml
      - { run: targets, recorded: { card.result: [*made] } }

  - id: evaluated-syntax
    title: A text that is produced while providing or running must parse
    clauses: [contract.texts.evaluated-judged]
    control: sound
    edit: { card.yaml: { "' left'": "' {'" } }
    steps:
      - { start: provides.yaml, orStatic: MESSAGE_SYNTAX_INVALID }
      - { invoke: holder, returns: { caught: ERR_MESSAGE_SYNTAX_INVALID } }
      - { start: runs.yaml, orStatic: MESSAGE_SYNTAX_INVALID }
      - { run: targets, recorded: { card.result: [{ caught: ERR_MESSAGE_SYNTAX_INVALID }] } }
      - { start: serves.yaml, orStatic: MESSAGE_SYNTAX_INVALID }
      - { run: targets, recorded: { card.result: [{ caught: ERR_MESSAGE_SYNTAX_INVALID }] } }

  - id: evaluated-pairing
    title: It is held to the values that are paired with it
    clauses: [contract.texts.evaluated-pairing]
    control: sound
    edit: { card.yaml: { "' left'": "' {$m}'" } }
    steps:
      - { start: provides.yaml, orStatic: MESSAGE_PLACEHOLDER_UNBOUND }
      - { invoke: holder, returns: { caught: ERR_MESSAGE_PLACEHOLDER_UNBOUND } }
      - { start: runs.yaml, orStatic: MESSAGE_PLACEHOLDER_UNBOUND }
      - { run: targets, recorded: { card.result: [{ caught: ERR_MESSAGE_PLACEHOLDER_UNBOUND }] } }
      - { start: serves.yaml, orStatic: MESSAGE_PLACEHOLDER_UNBOUND }
      - { run: targets, recorded: { card.result: [{ caught: ERR_MESSAGE_PLACEHOLDER_UNBOUND }] } }

  - id: evaluated-declared
    title: It is held to the names that its node lists
    clauses: [texts.declared.only-those-names, texts.declared.when-checked]
    control: sound
    edit: { card.yaml: { "'{$max}'": "'{$m' + 'in}'" } }
    steps:
      - { start: provides.yaml, orStatic: MESSAGE_PLACEHOLDER_UNBOUND }
      - { invoke: holder, returns: { caught: ERR_MESSAGE_PLACEHOLDER_UNBOUND } }
      - { start: runs.yaml, orStatic: MESSAGE_PLACEHOLDER_UNBOUND }
      - { run: targets, recorded: { card.result: [{ caught: ERR_MESSAGE_PLACEHOLDER_UNBOUND }] } }
      - { start: serves.yaml, orStatic: MESSAGE_PLACEHOLDER_UNBOUND }
      - { run: targets, recorded: { card.result: [{ caught: ERR_MESSAGE_PLACEHOLDER_UNBOUND }] } }

  - id: provider-syntax
    title: A text that a provider writes must parse, though all its fields are evaluated
    clauses: [texts.message.pattern-profile, texts.twin.dependency]
    control: sound
    edit: { card.yaml: { "Hi {": "Hi } {" } }
    steps:
      - { check: provider.yaml, reports: [MESSAGE_SYNTAX_INVALID] }
      - { start: provides.yaml, orStatic: MESSAGE_SYNTAX_INVALID, fails: ERR_MESSAGE_SYNTAX_INVALID }

  - id: provider-unbound
    title: A provider's written values cover the names of its text
    clauses: [texts.values.every-name-bound, texts.twin.dependency]
    control: sound
    edit: { card.yaml: { "who: Ann": "whom: Ann" } }
    steps:
      - { check: provider.yaml, reports: [MESSAGE_PLACEHOLDER_UNBOUND] }
      - { start: provides.yaml, orStatic: MESSAGE_PLACEHOLDER_UNBOUND, fails: ERR_MESSAGE_PLACEHOLDER_UNBOUND }

  - id: provider-duplicate
    title: A provider's set translates a text once
    clauses: [texts.set.translated-once]
    control: sound
    edit: { card.yaml: { Down: Up } }
    steps:
      - { check: provider.yaml, reports: [MESSAGE_ENTRY_DUPLICATE] }
      - { start: provides.yaml, orStatic: MESSAGE_ENTRY_DUPLICATE, fails: ERR_MESSAGE_ENTRY_DUPLICATE }

  - id: accessor
    title: None of those kinds may type a text at an accessor field
    clauses: [texts.accessor.holds-no-text, contract.texts.accessor-refused]
    control: sound
    edit:
      provider.yaml: &accessor { "catch: {": "column: { $ref: 'telo://manifest#/$defs/Text', x-telo-eval: accessor }\n    catch: {" }
      runnable.yaml: *accessor
      service.yaml: *accessor
    steps:
      - { check: provider.yaml, reports: [TEXT_SLOT_ACCESSOR] }
      - { check: runnable.yaml, reports: [TEXT_SLOT_ACCESSOR] }
      - { check: service.yaml, reports: [TEXT_SLOT_ACCESSOR] }
      - { start: provides.yaml, orStatic: TEXT_SLOT_ACCESSOR, fails: ERR_TEXT_SLOT_ACCESSOR }
      - { start: runs.yaml, orStatic: TEXT_SLOT_ACCESSOR, fails: ERR_TEXT_SLOT_ACCESSOR }
      - { start: serves.yaml, orStatic: TEXT_SLOT_ACCESSOR, fails: ERR_TEXT_SLOT_ACCESSOR }

  - id: declared-list
    title: None may list a value that is neither a string nor a number
    clauses: [texts.declared.annotation-valid]
    control: sound
    edit:
      provider.yaml: &declared-list { "type: integer": "type: boolean" }
      runnable.yaml: *declared-list
      service.yaml: *declared-list
    steps:
      - { check: provider.yaml, reports: [TEXT_VALUES_INVALID] }
      - { check: runnable.yaml, reports: [TEXT_VALUES_INVALID] }
      - { check: service.yaml, reports: [TEXT_VALUES_INVALID] }
      - { start: provides.yaml, orStatic: TEXT_VALUES_INVALID, fails: ERR_TEXT_VALUES_INVALID }
      - { start: runs.yaml, orStatic: TEXT_VALUES_INVALID, fails: ERR_TEXT_VALUES_INVALID }
      - { start: serves.yaml, orStatic: TEXT_VALUES_INVALID, fails: ERR_TEXT_VALUES_INVALID }

  - id: pairing
    title: None may pair values with a field that is no text
    clauses: [texts.values.pairing-valid]
    control: sound
    edit:
      provider.yaml: &pairing { "for: /title": "for: /catch" }
      runnable.yaml: *pairing
      service.yaml: *pairing
    steps:
      - { check: provider.yaml, reports: [TEXT_VALUES_FOR_INVALID] }
      - { check: runnable.yaml, reports: [TEXT_VALUES_FOR_INVALID] }
      - { check: service.yaml, reports: [TEXT_VALUES_FOR_INVALID] }
      - { start: provides.yaml, orStatic: TEXT_VALUES_FOR_INVALID, fails: ERR_TEXT_VALUES_FOR_INVALID }
      - { start: runs.yaml, orStatic: TEXT_VALUES_FOR_INVALID, fails: ERR_TEXT_VALUES_FOR_INVALID }
      - { start: serves.yaml, orStatic: TEXT_VALUES_FOR_INVALID, fails: ERR_TEXT_VALUES_FOR_INVALID }

  - id: set-mark
    title: None may mark a set over nothing
    clauses: [texts.set.mark-valid]
    control: sound
    edit:
      provider.yaml: &set-mark { "type: boolean": "type: boolean, x-telo-text-catalog-set: true" }
      runnable.yaml: *set-mark
      service.yaml: *set-mark
    steps:
      - { check: provider.yaml, reports: [TEXT_CATALOG_SET_INVALID] }
      - { check: runnable.yaml, reports: [TEXT_CATALOG_SET_INVALID] }
      - { check: service.yaml, reports: [TEXT_CATALOG_SET_INVALID] }
      - { start: provides.yaml, orStatic: TEXT_CATALOG_SET_INVALID, fails: ERR_TEXT_CATALOG_SET_INVALID }
      - { start: runs.yaml, orStatic: TEXT_CATALOG_SET_INVALID, fails: ERR_TEXT_CATALOG_SET_INVALID }
      - { start: serves.yaml, orStatic: TEXT_CATALOG_SET_INVALID, fails: ERR_TEXT_CATALOG_SET_INVALID }
