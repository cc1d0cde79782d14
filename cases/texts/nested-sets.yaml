format: 1
files:
  lib.yaml: |
    kind: Telo.Library
    metadata: { name: Lib }
    exports: { kinds: [Catalog, Set], resources: [german] }
    ---
    kind: Telo.Definition
    metadata: { name: Catalog }
    capability: Telo.Provider
    controllers: [probe:Constant]
    schema: { $ref: "telo://manifest#/$defs/TextCatalog" }
    ---
    kind: Telo.Definition
    metadata: { name: Set }
    capability: Telo.Provider
    controllers: [probe:Constant]
    schema:
      type: object
      properties:
        of: { type: array, x-telo-text-catalog-set: true, items: { x-telo-ref: { kind: Telo.Provider, use: dependency } } }
        also: { type: array, x-telo-text-catalog-set: true, items: { x-telo-ref: { kind: Telo.Provider, use: dependency } } }
    ---
    { kind: Telo.JsonSchema, metadata: { name: Shown }, schema: { enum: [Open, Close] } }
    ---
    { kind: Self.Catalog, metadata: { name: german }, lang: de, texts: [{ text: Open, translation: Öffnen }] }
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Lib: ./lib.yaml, Again: ./lib.yaml }
    ---
    { kind: Lib.Catalog, metadata: { name: more }, lang: de, texts: [{ text: Close, translation: Schließen }] }
    ---
    { kind: Lib.Set, metadata: { name: inner }, of: [!ref Lib.german, !ref more] }
    ---
    { kind: Lib.Set, metadata: { name: middle }, of: [!ref inner] }
    ---
    { kind: Lib.Set, metadata: { name: outer }, of: [!ref middle] }
cases:
  - id: sound
    title: Sets nested three deep translate each text once
    clauses: [texts.set.translated-once]
    steps:
      - check: telo.yaml
      - start: telo.yaml

  - id: within-the-innermost
    title: A duplicate is reported by the innermost set that holds both entries, and by none above it
    clauses: [texts.set.reported-at-later, texts.catalog.details]
    control: sound
    edit: { telo.yaml: { "text: Close": "text: Open" } }
    steps:
      - { check: telo.yaml, reports: [{ code: MESSAGE_ENTRY_DUPLICATE, count: 1 }] }

  - id: across-two-inner-sets
    title: Two sets of one referent meet in the set that gathers both
    clauses: [texts.set.members, texts.catalog.details]
    control: sound
    edit: { telo.yaml: { "german, !ref more]": "german], also: [!ref more]", "text: Close": "text: Open" } }
    steps:
      - { check: telo.yaml, reports: [{ code: MESSAGE_ENTRY_DUPLICATE, count: 1 }] }

  - id: two-isolated-imports
    title: One catalog behind two isolated imports is two members
    clauses: [texts.set.translated-once, texts.set.reached-twice, texts.catalog.details]
    control: sound
    edit: { telo.yaml: { "[!ref middle]": "[!ref middle, !ref Again.german]" } }
    steps:
      - { check: telo.yaml, reports: [MESSAGE_ENTRY_DUPLICATE] }

  - id: two-shared-imports
    title: Behind two imports of a shared library it is one
    clauses: [texts.set.reached-twice]
    from: two-isolated-imports
    edit: { lib.yaml: { "exports:": "lifecycle: shared\nexports:" } }
    steps:
      - check: telo.yaml
      - start: telo.yaml

  - id: member-names-nothing
    title: A member that names nothing is reported as that alone
    clauses: [contract.base.one-mistake]
    control: sound
    edit: { telo.yaml: { "!ref more": "!ref most" } }
    steps:
      - { check: telo.yaml, reports: [UNRESOLVED_REFERENCE] }

  - id: language-is-no-tag
    title: A catalog whose language is no tag is reported as that alone
    clauses: [texts.catalog.details]
    control: sound
    edit:
      telo.yaml:
        "lang: de": "lang: de_DE"
        "translation: Schließen": "translation: { plural: n, cases: { one: a, other: b } }"
        "text: Close": 'text: "{$n}"'
    steps:
      - { check: telo.yaml, reports: [{ code: SCHEMA_VIOLATION, count: 1 }] }

  - id: empty-contexts
    title: So are entries whose context is empty
    clauses: [texts.catalog.details]
    control: sound
    edit:
      telo.yaml:
        "{ text: Close, translation: Schließen }": '{ text: Close, context: "", translation: Zu }, { text: Close, context: "", translation: Aus }'
    steps:
      - { check: telo.yaml, reports: [SCHEMA_VIOLATION] }

  - id: malformed-translation
    title: So is a translation that is no message
    clauses: [texts.catalog.details]
    control: sound
    edit: { telo.yaml: { Schließen: "{ plural: n }" } }
    steps:
      - { check: telo.yaml, reports: [SCHEMA_VIOLATION] }

  - id: computed-beside-a-duplicate
    title: So is a catalog that holds an expression
    clauses: [texts.catalog.details]
    control: sound
    edit:
      telo.yaml:
        "{ text: Close, translation: Schließen }": "{ text: Open, translation: Auf }, { text: Close, translation: !cel \"'Zu'\" }"
    steps:
      - { check: telo.yaml, reports: [{ code: MESSAGE_ENTRY_COMPUTED, count: 1 }] }

  - id: forward-through-a-sibling
    title: A template's set gathers a sibling catalog with what the consumer forwards into it
    clauses: [texts.set.scopes-and-templates, texts.catalog.forward-not-computed]
    append:
      lib.yaml: |
        kind: Telo.Definition
        metadata: { name: Pack }
        capability: Telo.Provider
        schema: { type: object, properties: { extra: { type: array } } }
        resources:
          - { kind: Self.Catalog, metadata: { name: given }, lang: de, texts: !cel "self.extra" }
          - { kind: Self.Catalog, metadata: { name: own }, lang: de, texts: [{ text: Open, translation: Auf }] }
          - { kind: Self.Set, metadata: { name: all }, of: [!ref own, !ref given], also: [!ref own] }
          - { kind: Self.Echo, metadata: { name: echo } }
        provide: !ref echo
        ---
        { kind: Telo.Definition, metadata: { name: Echo }, capability: Telo.Invocable, schema: { type: object }, controllers: [probe:Echo] }
      telo.yaml: |
        { kind: Lib.Pack, metadata: { name: pack }, extra: [{ text: Close, translation: Zu }] }
    edit: { lib.yaml: { "[Catalog, Set]": "[Catalog, Set, Pack]" } }
    steps:
      - check: telo.yaml
      - start: telo.yaml

  - id: forwarded-entry-refused
    title: A forwarded entry that the template's own catalog translates stops the start
    clauses: [texts.set.scopes-and-templates]
    control: forward-through-a-sibling
    edit: { telo.yaml: { "Close, translation: Zu": "Open, translation: Zu" } }
    steps:
      - { start: telo.yaml, orStatic: MESSAGE_ENTRY_DUPLICATE, fails: ERR_MESSAGE_ENTRY_DUPLICATE }

  - id: forwarded-entries-duplicate
    title: A duplicate among the forwarded entries is reported at the consumer
    clauses: [texts.set.scopes-and-templates, texts.catalog.details]
    control: forward-through-a-sibling
    edit: { telo.yaml: { "translation: Zu }": "translation: Zu }, { text: Close, translation: Aus }" } }
    steps:
      - { check: telo.yaml, reports: [MESSAGE_ENTRY_DUPLICATE] }

  - id: forwarded-entry-meets-the-set
    title: So is a forwarded entry that the template's own catalog translates too
    clauses: [texts.set.scopes-and-templates, texts.catalog.details]
    control: forward-through-a-sibling
    edit: { telo.yaml: { "Close, translation: Zu": "Open, translation: Zu" } }
    steps:
      - { check: telo.yaml, reports: [MESSAGE_ENTRY_DUPLICATE] }

  - id: forwarded-language
    title: A template's translation is judged in the language that its consumer forwards
    clauses: [texts.twin.forwards-followed]
    from: forward-through-a-sibling
    edit:
      lib.yaml:
        "own }, lang: de, texts: [{ text: Open, translation: Auf }]": 'own }, lang: !cel "self.lang", texts: [{ text: "{$n}", translation: { plural: n, cases: { few: a, other: b } } }]'
        "extra: { type: array }": "extra: { type: array }, lang: {}"
      telo.yaml: { "extra: [": "lang: pl, extra: [" }
    steps:
      - check: telo.yaml

  - id: forwarded-language-lacks-a-category
    title: A category that this language lacks is reported at the consumer
    clauses: [texts.twin.forwards-followed]
    control: forwarded-language
    edit: { telo.yaml: { "lang: pl": "lang: en" } }
    steps:
      - { check: telo.yaml, reports: [MESSAGE_PLURAL_CATEGORY_INVALID] }

  - id: duplicate-beside-a-forward
    title: A forward in a catalog does not excuse the entries that it writes
    clauses: [texts.twin.forwards-followed]
    control: forwarded-language
    edit: { lib.yaml: { 'texts: [{ text: "{$n}"': 'texts: [{ text: "{$n}", translation: a }, { text: "{$n}"' } }
    steps:
      - { check: lib.yaml, reports: [MESSAGE_ENTRY_DUPLICATE] }

  - id: set-behind-a-ref
    title: A mark counts beside a $ref
    clauses: [texts.set.members, texts.catalog.details]
    control: sound
    edit:
      lib.yaml:
        'also: { type: array, x-telo-text-catalog-set: true, items: { x-telo-ref: { kind: Telo.Provider, use: dependency } } }': |-
          also: { $ref: "#/$defs/Members", x-telo-text-catalog-set: true }
            $defs: { Members: { type: array, items: { x-telo-ref: { kind: Telo.Provider, use: dependency } } } }
      telo.yaml: { "of: [!ref Lib.german, !ref more]": "also: [!ref Lib.german, !ref Again.german]" }
    steps:
      - { check: telo.yaml, reports: [MESSAGE_ENTRY_DUPLICATE] }
