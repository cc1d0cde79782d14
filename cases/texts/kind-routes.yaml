# One included file holds a card. Its kind is a runnable inherited over two modules, a template, a kind with a mapping or a
# native function. Neither the template nor the mapping forwards anything. Under `importer.yaml` the card is a service
# of a shared library, two imports down.
format: 1
files:
  card.yaml: |
    kind: Ui.Card
    metadata: { name: card }
    title: { plural: n, cases: { one: "{$a}", other: o } }
    values: { a: Ann, n: 1 }
    value: "{$max}"
    catalogs: [{ lang: pl, texts: [{ text: Up, translation: x }, { text: Left, translation: y }] }, { lang: pl, texts: [{ text: Down, translation: z }] }]
  kinds-root.yaml: |
    { kind: Telo.Library, metadata: { name: Root }, lang: pl, exports: { kinds: [Job] } }
    ---
    kind: Telo.Definition
    metadata: { name: Job }
    capability: Telo.Runnable
    schema:
      type: object
      properties:
        title: { $ref: "telo://manifest#/$defs/Text" }
        values: { type: object, x-telo-eval: compile, x-telo-text-values-for: /title }
        value: { $ref: "telo://manifest#/$defs/Text", x-telo-eval: compile, x-telo-text-values: { max: { type: integer }, who: { type: string } } }
        catalogs: { type: array, x-telo-eval: compile, x-telo-text-catalog-set: true, items: { $ref: "telo://manifest#/$defs/TextCatalog" } }
    controllers: [probe:Echo]
  kinds-middle.yaml: |
    { kind: Telo.Library, metadata: { name: Middle }, lang: pl, imports: { Root: ./kinds-root.yaml }, exports: { kinds: [Card] } }
    ---
    { kind: Telo.Definition, metadata: { name: Card }, extends: Root.Job, schema: { type: object } }
  kinds-derived.yaml: |
    { kind: Telo.Library, metadata: { name: Ui }, lang: pl, imports: { Middle: ./kinds-middle.yaml }, exports: { kinds: [Card] } }
    ---
    kind: Telo.Definition
    metadata: { name: Card }
    extends: Middle.Card
    schema: { type: object, properties: { width: { type: integer } } }
  kinds-template.yaml: |
    { kind: Telo.Library, metadata: { name: Ui }, lang: pl, imports: { Basic: ./kit/basic.yaml }, exports: { kinds: [Card] } }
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
    resources: [{ kind: Basic.Echo, metadata: { name: echo } }]
    invoke: !ref echo
  kinds-mapped.yaml: |
    { kind: Telo.Library, metadata: { name: Ui }, lang: pl, imports: { Basic: ./kit/basic.yaml }, exports: { kinds: [Card] } }
    ---
    kind: Telo.Definition
    metadata: { name: Card }
    extends: Basic.Constant
    schema:
      type: object
      properties:
        title: { $ref: "telo://manifest#/$defs/Text" }
        values: { type: object, x-telo-eval: compile, x-telo-text-values-for: /title }
        value: { $ref: "telo://manifest#/$defs/Text", x-telo-eval: compile, x-telo-text-values: { max: { type: integer }, who: { type: string } } }
        catalogs: { type: array, x-telo-eval: compile, x-telo-text-catalog-set: true, items: { $ref: "telo://manifest#/$defs/TextCatalog" } }
    base: { value: 1 }
  kinds-callable.yaml: |
    { kind: Telo.Library, metadata: { name: Ui }, lang: pl, exports: { kinds: [Card] } }
    ---
    kind: Telo.Definition
    metadata: { name: Card }
    capability: Telo.Callable
    schema:
      type: object
      properties:
        title: { $ref: "telo://manifest#/$defs/Text" }
        values: { type: object, x-telo-eval: compile, x-telo-text-values-for: /title }
        value: { $ref: "telo://manifest#/$defs/Text", x-telo-eval: compile, x-telo-text-values: { max: { type: integer }, who: { type: string } } }
        catalogs: { type: array, x-telo-eval: compile, x-telo-text-catalog-set: true, items: { $ref: "telo://manifest#/$defs/TextCatalog" } }
    params: []
    returns: { schema: { type: object } }
    controllers: [probe:Function]
  kinds-service.yaml: |
    { kind: Telo.Library, metadata: { name: Ui }, lang: pl, exports: { kinds: [Card] } }
    ---
    kind: Telo.Definition
    metadata: { name: Card }
    capability: Telo.Service
    schema:
      type: object
      properties:
        title: { $ref: "telo://manifest#/$defs/Text" }
        values: { type: object, x-telo-eval: compile, x-telo-text-values-for: /title }
        value: { $ref: "telo://manifest#/$defs/Text", x-telo-eval: compile, x-telo-text-values: { max: { type: integer }, who: { type: string } } }
        catalogs: { type: array, x-telo-eval: compile, x-telo-text-catalog-set: true, items: { $ref: "telo://manifest#/$defs/TextCatalog" } }
    controllers: [probe:Echo]
  derived.yaml: '{ kind: Telo.Application, metadata: { name: App }, lang: en, imports: { Ui: ./kinds-derived.yaml }, include: [./card.yaml] }'
  template.yaml: '{ kind: Telo.Application, metadata: { name: App }, lang: en, imports: { Ui: ./kinds-template.yaml }, include: [./card.yaml] }'
  mapped.yaml: '{ kind: Telo.Application, metadata: { name: App }, lang: en, imports: { Ui: ./kinds-mapped.yaml }, include: [./card.yaml] }'
  callable.yaml: '{ kind: Telo.Application, metadata: { name: App }, lang: en, imports: { Ui: ./kinds-callable.yaml }, include: [./card.yaml] }'
  pages.yaml: '{ kind: Telo.Library, metadata: { name: Pages }, lang: en, lifecycle: shared, imports: { Ui: ./kinds-service.yaml }, include: [./card.yaml] }'
  site.yaml: '{ kind: Telo.Library, metadata: { name: Site }, lang: pl, imports: { Pages: ./pages.yaml } }'
  importer.yaml: '{ kind: Telo.Application, metadata: { name: App }, lang: pl, imports: { Site: ./site.yaml } }'
cases:
  - id: sound
    title: A resource of each of those kinds may hold texts and catalogs, and a controller gets records
    clauses: [texts.record.shape, texts.record.writer-language]
    steps:
      - check: derived.yaml
      - start: derived.yaml
        recorded: &record { card.create: !has [!some { value: { text: "{$max}", context: null, lang: en, computed: false } }] }
      - check: template.yaml
      - start: template.yaml
      - check: mapped.yaml
      - start: mapped.yaml
      - check: callable.yaml
      - { start: callable.yaml, recorded: *record }
      - check: importer.yaml
      - { start: importer.yaml, recorded: *record }

  - id: syntax
    title: Whatever the kind, a pattern must parse
    clauses: [texts.message.pattern-profile, texts.twin.where-written, texts.twin.dependency]
    control: sound
    edit: { card.yaml: { 'other: o': 'other: "}"' } }
    steps:
      - { check: derived.yaml, reports: [{ code: MESSAGE_SYNTAX_INVALID, file: card.yaml }] }
      - { check: template.yaml, reports: [{ code: MESSAGE_SYNTAX_INVALID, file: card.yaml }] }
      - { check: mapped.yaml, reports: [{ code: MESSAGE_SYNTAX_INVALID, file: card.yaml }] }
      - { check: callable.yaml, reports: [{ code: MESSAGE_SYNTAX_INVALID, file: card.yaml }] }
      - check: importer.yaml
      - { start: derived.yaml, orStatic: MESSAGE_SYNTAX_INVALID, fails: ERR_MESSAGE_SYNTAX_INVALID }
      - { start: template.yaml, orStatic: MESSAGE_SYNTAX_INVALID, fails: ERR_MESSAGE_SYNTAX_INVALID }
      - { start: mapped.yaml, orStatic: MESSAGE_SYNTAX_INVALID, fails: ERR_MESSAGE_SYNTAX_INVALID }
      - { start: callable.yaml, orStatic: MESSAGE_SYNTAX_INVALID, fails: ERR_MESSAGE_SYNTAX_INVALID }
      - { start: importer.yaml, orStatic: MESSAGE_SYNTAX_INVALID, fails: ERR_MESSAGE_SYNTAX_INVALID }

  - id: category
    title: Whatever the kind, a selection has only its writer's categories
    clauses: [texts.message.plural-categories, texts.twin.where-written, texts.twin.dependency]
    control: sound
    edit: { card.yaml: { 'one:': 'few:' } }
    steps:
      - { check: derived.yaml, reports: [{ code: MESSAGE_PLURAL_CATEGORY_INVALID, file: card.yaml }] }
      - { check: template.yaml, reports: [{ code: MESSAGE_PLURAL_CATEGORY_INVALID, file: card.yaml }] }
      - { check: mapped.yaml, reports: [{ code: MESSAGE_PLURAL_CATEGORY_INVALID, file: card.yaml }] }
      - { check: callable.yaml, reports: [{ code: MESSAGE_PLURAL_CATEGORY_INVALID, file: card.yaml }] }
      - check: importer.yaml
      - { start: derived.yaml, orStatic: MESSAGE_PLURAL_CATEGORY_INVALID, fails: ERR_MESSAGE_PLURAL_CATEGORY_INVALID }
      - { start: template.yaml, orStatic: MESSAGE_PLURAL_CATEGORY_INVALID, fails: ERR_MESSAGE_PLURAL_CATEGORY_INVALID }
      - { start: mapped.yaml, orStatic: MESSAGE_PLURAL_CATEGORY_INVALID, fails: ERR_MESSAGE_PLURAL_CATEGORY_INVALID }
      - { start: callable.yaml, orStatic: MESSAGE_PLURAL_CATEGORY_INVALID, fails: ERR_MESSAGE_PLURAL_CATEGORY_INVALID }
      - { start: importer.yaml, orStatic: MESSAGE_PLURAL_CATEGORY_INVALID, fails: ERR_MESSAGE_PLURAL_CATEGORY_INVALID }

  - id: no-language
    title: Whatever the kind, a selection needs its writer's language
    clauses: [texts.message.language-required, texts.twin.where-written, texts.twin.dependency]
    control: sound
    edit: { derived.yaml: &none { 'lang: en, ': '' }, template.yaml: *none, mapped.yaml: *none, callable.yaml: *none, pages.yaml: *none }
    steps:
      - { check: derived.yaml, reports: [MESSAGE_SOURCE_LANGUAGE_MISSING] }
      - { check: template.yaml, reports: [MESSAGE_SOURCE_LANGUAGE_MISSING] }
      - { check: mapped.yaml, reports: [MESSAGE_SOURCE_LANGUAGE_MISSING] }
      - { check: callable.yaml, reports: [MESSAGE_SOURCE_LANGUAGE_MISSING] }
      - check: importer.yaml
      - { start: derived.yaml, orStatic: MESSAGE_SOURCE_LANGUAGE_MISSING, fails: ERR_MESSAGE_SOURCE_LANGUAGE_MISSING }
      - { start: template.yaml, orStatic: MESSAGE_SOURCE_LANGUAGE_MISSING, fails: ERR_MESSAGE_SOURCE_LANGUAGE_MISSING }
      - { start: mapped.yaml, orStatic: MESSAGE_SOURCE_LANGUAGE_MISSING, fails: ERR_MESSAGE_SOURCE_LANGUAGE_MISSING }
      - { start: callable.yaml, orStatic: MESSAGE_SOURCE_LANGUAGE_MISSING, fails: ERR_MESSAGE_SOURCE_LANGUAGE_MISSING }
      - { start: importer.yaml, orStatic: MESSAGE_SOURCE_LANGUAGE_MISSING, fails: ERR_MESSAGE_SOURCE_LANGUAGE_MISSING }

  - id: unbound
    title: Whatever the kind, a placeholder needs a value
    clauses: [texts.values.every-name-bound, texts.twin.where-written, texts.twin.dependency]
    control: sound
    edit: { card.yaml: { 'a: Ann, ': '' } }
    steps:
      - { check: derived.yaml, reports: [{ code: MESSAGE_PLACEHOLDER_UNBOUND, file: card.yaml }] }
      - { check: template.yaml, reports: [{ code: MESSAGE_PLACEHOLDER_UNBOUND, file: card.yaml }] }
      - { check: mapped.yaml, reports: [{ code: MESSAGE_PLACEHOLDER_UNBOUND, file: card.yaml }] }
      - { check: callable.yaml, reports: [{ code: MESSAGE_PLACEHOLDER_UNBOUND, file: card.yaml }] }
      - check: importer.yaml
      - { start: derived.yaml, orStatic: MESSAGE_PLACEHOLDER_UNBOUND, fails: ERR_MESSAGE_PLACEHOLDER_UNBOUND }
      - { start: template.yaml, orStatic: MESSAGE_PLACEHOLDER_UNBOUND, fails: ERR_MESSAGE_PLACEHOLDER_UNBOUND }
      - { start: mapped.yaml, orStatic: MESSAGE_PLACEHOLDER_UNBOUND, fails: ERR_MESSAGE_PLACEHOLDER_UNBOUND }
      - { start: callable.yaml, orStatic: MESSAGE_PLACEHOLDER_UNBOUND, fails: ERR_MESSAGE_PLACEHOLDER_UNBOUND }
      - { start: importer.yaml, orStatic: MESSAGE_PLACEHOLDER_UNBOUND, fails: ERR_MESSAGE_PLACEHOLDER_UNBOUND }

  - id: selector
    title: Whatever the kind, a selector's value is a number
    clauses: [texts.values.string-or-number, texts.twin.where-written, texts.twin.dependency]
    control: sound
    edit: { card.yaml: { 'n: 1': 'n: one' } }
    steps:
      - { check: derived.yaml, reports: [{ code: MESSAGE_PLACEHOLDER_VALUE_UNSUPPORTED, file: card.yaml }] }
      - { check: template.yaml, reports: [{ code: MESSAGE_PLACEHOLDER_VALUE_UNSUPPORTED, file: card.yaml }] }
      - { check: mapped.yaml, reports: [{ code: MESSAGE_PLACEHOLDER_VALUE_UNSUPPORTED, file: card.yaml }] }
      - { check: callable.yaml, reports: [{ code: MESSAGE_PLACEHOLDER_VALUE_UNSUPPORTED, file: card.yaml }] }
      - check: importer.yaml
      - { start: derived.yaml, orStatic: MESSAGE_PLACEHOLDER_VALUE_UNSUPPORTED, fails: ERR_MESSAGE_PLACEHOLDER_VALUE_UNSUPPORTED }
      - { start: template.yaml, orStatic: MESSAGE_PLACEHOLDER_VALUE_UNSUPPORTED, fails: ERR_MESSAGE_PLACEHOLDER_VALUE_UNSUPPORTED }
      - { start: mapped.yaml, orStatic: MESSAGE_PLACEHOLDER_VALUE_UNSUPPORTED, fails: ERR_MESSAGE_PLACEHOLDER_VALUE_UNSUPPORTED }
      - { start: callable.yaml, orStatic: MESSAGE_PLACEHOLDER_VALUE_UNSUPPORTED, fails: ERR_MESSAGE_PLACEHOLDER_VALUE_UNSUPPORTED }
      - { start: importer.yaml, orStatic: MESSAGE_PLACEHOLDER_VALUE_UNSUPPORTED, fails: ERR_MESSAGE_PLACEHOLDER_VALUE_UNSUPPORTED }

  - id: undeclared
    title: Whatever the kind, a text reads only the names that its slot declares
    clauses: [texts.declared.only-those-names, texts.twin.where-written, texts.twin.dependency]
    control: sound
    edit: { card.yaml: { $max: $min } }
    steps:
      - { check: derived.yaml, reports: [{ code: MESSAGE_PLACEHOLDER_UNBOUND, file: card.yaml }] }
      - { check: template.yaml, reports: [{ code: MESSAGE_PLACEHOLDER_UNBOUND, file: card.yaml }] }
      - { check: mapped.yaml, reports: [{ code: MESSAGE_PLACEHOLDER_UNBOUND, file: card.yaml }] }
      - { check: callable.yaml, reports: [{ code: MESSAGE_PLACEHOLDER_UNBOUND, file: card.yaml }] }
      - check: importer.yaml
      - { start: derived.yaml, orStatic: MESSAGE_PLACEHOLDER_UNBOUND, fails: ERR_MESSAGE_PLACEHOLDER_UNBOUND }
      - { start: template.yaml, orStatic: MESSAGE_PLACEHOLDER_UNBOUND, fails: ERR_MESSAGE_PLACEHOLDER_UNBOUND }
      - { start: mapped.yaml, orStatic: MESSAGE_PLACEHOLDER_UNBOUND, fails: ERR_MESSAGE_PLACEHOLDER_UNBOUND }
      - { start: callable.yaml, orStatic: MESSAGE_PLACEHOLDER_UNBOUND, fails: ERR_MESSAGE_PLACEHOLDER_UNBOUND }
      - { start: importer.yaml, orStatic: MESSAGE_PLACEHOLDER_UNBOUND, fails: ERR_MESSAGE_PLACEHOLDER_UNBOUND }

  - id: declared-string
    title: Whatever the kind, a text cannot select over a declared string
    clauses: [texts.declared.selector-is-number, texts.twin.where-written, texts.twin.dependency]
    control: sound
    edit: { card.yaml: { '"{$max}"': '{ plural: who, cases: { other: o } }' } }
    steps:
      - { check: derived.yaml, reports: [{ code: MESSAGE_PLACEHOLDER_VALUE_UNSUPPORTED, file: card.yaml }] }
      - { check: template.yaml, reports: [{ code: MESSAGE_PLACEHOLDER_VALUE_UNSUPPORTED, file: card.yaml }] }
      - { check: mapped.yaml, reports: [{ code: MESSAGE_PLACEHOLDER_VALUE_UNSUPPORTED, file: card.yaml }] }
      - { check: callable.yaml, reports: [{ code: MESSAGE_PLACEHOLDER_VALUE_UNSUPPORTED, file: card.yaml }] }
      - check: importer.yaml
      - { start: derived.yaml, orStatic: MESSAGE_PLACEHOLDER_VALUE_UNSUPPORTED, fails: ERR_MESSAGE_PLACEHOLDER_VALUE_UNSUPPORTED }
      - { start: template.yaml, orStatic: MESSAGE_PLACEHOLDER_VALUE_UNSUPPORTED, fails: ERR_MESSAGE_PLACEHOLDER_VALUE_UNSUPPORTED }
      - { start: mapped.yaml, orStatic: MESSAGE_PLACEHOLDER_VALUE_UNSUPPORTED, fails: ERR_MESSAGE_PLACEHOLDER_VALUE_UNSUPPORTED }
      - { start: callable.yaml, orStatic: MESSAGE_PLACEHOLDER_VALUE_UNSUPPORTED, fails: ERR_MESSAGE_PLACEHOLDER_VALUE_UNSUPPORTED }
      - { start: importer.yaml, orStatic: MESSAGE_PLACEHOLDER_VALUE_UNSUPPORTED, fails: ERR_MESSAGE_PLACEHOLDER_VALUE_UNSUPPORTED }

  - id: computed-text
    title: Whatever the kind, a computed text is judged at creation
    clauses: [texts.declared.when-checked, texts.twin.computed]
    control: sound
    edit: { card.yaml: { '"{$max}"': '!cel "''{$'' + ''min}''"' } }
    steps:
      - { start: derived.yaml, orStatic: MESSAGE_PLACEHOLDER_UNBOUND, fails: ERR_MESSAGE_PLACEHOLDER_UNBOUND }
      - { start: template.yaml, orStatic: MESSAGE_PLACEHOLDER_UNBOUND, fails: ERR_MESSAGE_PLACEHOLDER_UNBOUND }
      - { start: mapped.yaml, orStatic: MESSAGE_PLACEHOLDER_UNBOUND, fails: ERR_MESSAGE_PLACEHOLDER_UNBOUND }
      - { start: callable.yaml, orStatic: MESSAGE_PLACEHOLDER_UNBOUND, fails: ERR_MESSAGE_PLACEHOLDER_UNBOUND }
      - { start: importer.yaml, orStatic: MESSAGE_PLACEHOLDER_UNBOUND, fails: ERR_MESSAGE_PLACEHOLDER_UNBOUND }

  - id: computed-value
    title: Whatever the kind, a computed value is judged at creation
    clauses: [texts.values.string-or-number, texts.twin.computed]
    control: sound
    edit: { card.yaml: { Ann: '!cel "dyn(1 < 2)"' } }
    steps:
      - { start: derived.yaml, orStatic: MESSAGE_PLACEHOLDER_VALUE_UNSUPPORTED, fails: ERR_MESSAGE_PLACEHOLDER_VALUE_UNSUPPORTED }
      - { start: template.yaml, orStatic: MESSAGE_PLACEHOLDER_VALUE_UNSUPPORTED, fails: ERR_MESSAGE_PLACEHOLDER_VALUE_UNSUPPORTED }
      - { start: mapped.yaml, orStatic: MESSAGE_PLACEHOLDER_VALUE_UNSUPPORTED, fails: ERR_MESSAGE_PLACEHOLDER_VALUE_UNSUPPORTED }
      - { start: callable.yaml, orStatic: MESSAGE_PLACEHOLDER_VALUE_UNSUPPORTED, fails: ERR_MESSAGE_PLACEHOLDER_VALUE_UNSUPPORTED }
      - { start: importer.yaml, orStatic: MESSAGE_PLACEHOLDER_VALUE_UNSUPPORTED, fails: ERR_MESSAGE_PLACEHOLDER_VALUE_UNSUPPORTED }

  - id: unknown-name
    title: Whatever the kind, a translation reads only the names of its source
    clauses: [texts.catalog.placeholder-known, texts.twin.where-written, texts.twin.dependency]
    control: sound
    edit: { card.yaml: { 'translation: z': 'translation: "{$z}"' } }
    steps:
      - { check: derived.yaml, reports: [{ code: MESSAGE_PLACEHOLDER_UNKNOWN, file: card.yaml }] }
      - { check: template.yaml, reports: [{ code: MESSAGE_PLACEHOLDER_UNKNOWN, file: card.yaml }] }
      - { check: mapped.yaml, reports: [{ code: MESSAGE_PLACEHOLDER_UNKNOWN, file: card.yaml }] }
      - { check: callable.yaml, reports: [{ code: MESSAGE_PLACEHOLDER_UNKNOWN, file: card.yaml }] }
      - check: importer.yaml
      - { start: derived.yaml, orStatic: MESSAGE_PLACEHOLDER_UNKNOWN, fails: ERR_MESSAGE_PLACEHOLDER_UNKNOWN }
      - { start: template.yaml, orStatic: MESSAGE_PLACEHOLDER_UNKNOWN, fails: ERR_MESSAGE_PLACEHOLDER_UNKNOWN }
      - { start: mapped.yaml, orStatic: MESSAGE_PLACEHOLDER_UNKNOWN, fails: ERR_MESSAGE_PLACEHOLDER_UNKNOWN }
      - { start: callable.yaml, orStatic: MESSAGE_PLACEHOLDER_UNKNOWN, fails: ERR_MESSAGE_PLACEHOLDER_UNKNOWN }
      - { start: importer.yaml, orStatic: MESSAGE_PLACEHOLDER_UNKNOWN, fails: ERR_MESSAGE_PLACEHOLDER_UNKNOWN }

  - id: computed-entry
    title: Whatever the kind, a catalog holds no expression
    clauses: [texts.catalog.never-computed]
    control: sound
    edit: { card.yaml: { 'translation: z': 'translation: !cel "string(1)"' } }
    steps:
      - { check: derived.yaml, reports: [{ code: MESSAGE_ENTRY_COMPUTED, file: card.yaml }] }
      - { check: template.yaml, reports: [{ code: MESSAGE_ENTRY_COMPUTED, file: card.yaml }] }
      - { check: mapped.yaml, reports: [{ code: MESSAGE_ENTRY_COMPUTED, file: card.yaml }] }
      - { check: callable.yaml, reports: [{ code: MESSAGE_ENTRY_COMPUTED, file: card.yaml }] }
      - { start: derived.yaml, orStatic: MESSAGE_ENTRY_COMPUTED, fails: ERR_MESSAGE_ENTRY_COMPUTED }
      - { start: template.yaml, orStatic: MESSAGE_ENTRY_COMPUTED, fails: ERR_MESSAGE_ENTRY_COMPUTED }
      - { start: mapped.yaml, orStatic: MESSAGE_ENTRY_COMPUTED, fails: ERR_MESSAGE_ENTRY_COMPUTED }
      - { start: callable.yaml, orStatic: MESSAGE_ENTRY_COMPUTED, fails: ERR_MESSAGE_ENTRY_COMPUTED }
      - { start: importer.yaml, orStatic: MESSAGE_ENTRY_COMPUTED, fails: ERR_MESSAGE_ENTRY_COMPUTED }

  - id: catalog-repeats
    title: Whatever the kind, a catalog translates a text once
    clauses: [texts.catalog.no-duplicate]
    control: sound
    edit: { card.yaml: { Left: Up } }
    steps:
      - { check: derived.yaml, reports: [{ code: MESSAGE_ENTRY_DUPLICATE, file: card.yaml }] }
      - { check: template.yaml, reports: [{ code: MESSAGE_ENTRY_DUPLICATE, file: card.yaml }] }
      - { check: mapped.yaml, reports: [{ code: MESSAGE_ENTRY_DUPLICATE, file: card.yaml }] }
      - { check: callable.yaml, reports: [{ code: MESSAGE_ENTRY_DUPLICATE, file: card.yaml }] }
      - { start: derived.yaml, orStatic: MESSAGE_ENTRY_DUPLICATE, fails: ERR_MESSAGE_ENTRY_DUPLICATE }
      - { start: template.yaml, orStatic: MESSAGE_ENTRY_DUPLICATE, fails: ERR_MESSAGE_ENTRY_DUPLICATE }
      - { start: mapped.yaml, orStatic: MESSAGE_ENTRY_DUPLICATE, fails: ERR_MESSAGE_ENTRY_DUPLICATE }
      - { start: callable.yaml, orStatic: MESSAGE_ENTRY_DUPLICATE, fails: ERR_MESSAGE_ENTRY_DUPLICATE }
      - { start: importer.yaml, orStatic: MESSAGE_ENTRY_DUPLICATE, fails: ERR_MESSAGE_ENTRY_DUPLICATE }

  - id: set-repeats
    title: Whatever the kind, a set translates a text once
    clauses: [texts.set.translated-once]
    control: sound
    edit: { card.yaml: { Down: Up } }
    steps:
      - { check: derived.yaml, reports: [{ code: MESSAGE_ENTRY_DUPLICATE, file: card.yaml }] }
      - { check: template.yaml, reports: [{ code: MESSAGE_ENTRY_DUPLICATE, file: card.yaml }] }
      - { check: mapped.yaml, reports: [{ code: MESSAGE_ENTRY_DUPLICATE, file: card.yaml }] }
      - { check: callable.yaml, reports: [{ code: MESSAGE_ENTRY_DUPLICATE, file: card.yaml }] }
      - { start: derived.yaml, orStatic: MESSAGE_ENTRY_DUPLICATE, fails: ERR_MESSAGE_ENTRY_DUPLICATE }
      - { start: template.yaml, orStatic: MESSAGE_ENTRY_DUPLICATE, fails: ERR_MESSAGE_ENTRY_DUPLICATE }
      - { start: mapped.yaml, orStatic: MESSAGE_ENTRY_DUPLICATE, fails: ERR_MESSAGE_ENTRY_DUPLICATE }
      - { start: callable.yaml, orStatic: MESSAGE_ENTRY_DUPLICATE, fails: ERR_MESSAGE_ENTRY_DUPLICATE }
      - { start: importer.yaml, orStatic: MESSAGE_ENTRY_DUPLICATE, fails: ERR_MESSAGE_ENTRY_DUPLICATE }
