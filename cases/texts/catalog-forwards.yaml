# Three applications hand a catalog to a template, which hands it to a second by a longer path. That one forwards it to an
# inline declaration, to a kind with a mapping, or part by part to a kind that is a catalog.
# No field on the way is typed as one.
format: 1
files:
  i18n.yaml: |
    { kind: Telo.Library, metadata: { name: I18n }, exports: { kinds: [Catalog, Shelf, Mapped] } }
    ---
    kind: Telo.Definition
    metadata: { name: Catalog }
    capability: Telo.Provider
    schema: { $ref: "telo://manifest#/$defs/TextCatalog" }
    controllers: [probe:Constant]
    ---
    kind: Telo.Definition
    metadata: { name: Shelf }
    capability: Telo.Invocable
    schema: { type: object, properties: { all: { type: array, items: { $ref: "telo://manifest#/$defs/TextCatalog" } } } }
    controllers: [probe:Echo]
    ---
    kind: Telo.Definition
    metadata: { name: Mapped }
    extends: Self.Shelf
    schema: { type: object, properties: { one: { x-telo-eval: compile } } }
    base: { all: [{ lang: cs, texts: [{ text: Left, translation: z }] }, !cel "self.one"] }
  inline.yaml: |
    { kind: Telo.Application, metadata: { name: App }, imports: { I18n: ./i18n.yaml, Basic: ./kit/basic.yaml, Holding: ./kit/hold.yaml } }
    ---
    kind: Telo.Definition
    metadata: { name: Panel }
    capability: Telo.Invocable
    schema: { type: object, properties: { words: { x-telo-eval: compile } } }
    resources:
      - { kind: Basic.Echo, metadata: { name: echo } }
      - { kind: Holding.Hold, metadata: { name: entry }, target: { kind: I18n.Shelf, all: [!cel "self.words"] } }
    invoke: !ref echo
    ---
    kind: Telo.Definition
    metadata: { name: Page }
    capability: Telo.Invocable
    schema: { type: object, properties: { i18n: { type: object, additionalProperties: true, x-telo-eval: compile } } }
    resources: [{ kind: Self.Panel, metadata: { name: panel }, words: !cel "self.i18n.pack" }]
    invoke: !ref panel
    ---
    { kind: Self.Page, metadata: { name: page }, i18n: { count: !cel "1 + 1", pack: { lang: pl, texts: [{ text: Up, translation: x }] } } }
  mapped.yaml: |
    { kind: Telo.Application, metadata: { name: App }, imports: { I18n: ./i18n.yaml, Basic: ./kit/basic.yaml } }
    ---
    kind: Telo.Definition
    metadata: { name: Panel }
    capability: Telo.Invocable
    schema: { type: object, properties: { words: { type: object, additionalProperties: true, x-telo-eval: compile } } }
    resources:
      - { kind: Basic.Echo, metadata: { name: echo } }
      - { kind: I18n.Mapped, metadata: { name: entry }, one: !cel "self.words" }
    invoke: !ref echo
    ---
    kind: Telo.Definition
    metadata: { name: Page }
    capability: Telo.Invocable
    schema: { type: object, properties: { i18n: { type: object, additionalProperties: true, x-telo-eval: compile } } }
    resources: [{ kind: Self.Panel, metadata: { name: panel }, words: !cel "self.i18n.pack" }]
    invoke: !ref panel
    ---
    { kind: Self.Page, metadata: { name: page }, i18n: { count: !cel "1 + 1", pack: { lang: pl, texts: [{ text: Up, translation: x }] } } }
  parts.yaml: |
    { kind: Telo.Application, metadata: { name: App }, imports: { I18n: ./i18n.yaml, Basic: ./kit/basic.yaml } }
    ---
    kind: Telo.Definition
    metadata: { name: Panel }
    capability: Telo.Invocable
    schema: { type: object, properties: { words: { type: object, additionalProperties: true, x-telo-eval: compile } } }
    resources:
      - { kind: Basic.Echo, metadata: { name: echo } }
      - { kind: I18n.Catalog, metadata: { name: entry }, lang: !cel "self.words.lang", texts: !cel "self.words.texts" }
    invoke: !ref echo
    ---
    kind: Telo.Definition
    metadata: { name: Page }
    capability: Telo.Invocable
    schema: { type: object, properties: { i18n: { type: object, additionalProperties: true, x-telo-eval: compile } } }
    resources: [{ kind: Self.Panel, metadata: { name: panel }, words: !cel "self.i18n.pack" }]
    invoke: !ref panel
    ---
    { kind: Self.Page, metadata: { name: page }, i18n: { count: !cel "1 + 1", pack: { lang: pl, texts: [{ text: Up, translation: x }] } } }
cases:
  - id: written
    title: A catalog that bare paths forward twice or more counts as written, although an expression stands beside it
    clauses: [texts.catalog.forward-not-computed]
    steps:
      - check: inline.yaml
      - start: inline.yaml
      - check: mapped.yaml
      - start: mapped.yaml
      - check: parts.yaml
      - start: parts.yaml

  - id: computed-by-the-consumer
    title: An expression in it is refused where it becomes a catalog
    clauses: [texts.catalog.never-computed, texts.catalog.forward-not-computed]
    control: written
    edit: { inline.yaml: &computed-by-the-consumer { 'translation: x': 'translation: !cel "string(1)"' }, mapped.yaml: *computed-by-the-consumer, parts.yaml: *computed-by-the-consumer }
    steps:
      - { start: inline.yaml, orStatic: MESSAGE_ENTRY_COMPUTED, fails: ERR_MESSAGE_ENTRY_COMPUTED }
      - { start: mapped.yaml, orStatic: MESSAGE_ENTRY_COMPUTED, fails: ERR_MESSAGE_ENTRY_COMPUTED }
      - { start: parts.yaml, orStatic: MESSAGE_ENTRY_COMPUTED, fails: ERR_MESSAGE_ENTRY_COMPUTED }

  - id: computed-on-the-way
    title: So is one in the template in between
    clauses: [texts.catalog.never-computed, texts.catalog.forward-not-computed]
    control: written
    edit: { inline.yaml: &computed-on-the-way { self.i18n.pack: "[self.i18n.pack][0]" }, mapped.yaml: *computed-on-the-way, parts.yaml: *computed-on-the-way }
    steps:
      - { start: inline.yaml, orStatic: MESSAGE_ENTRY_COMPUTED, fails: ERR_MESSAGE_ENTRY_COMPUTED }
      - { start: mapped.yaml, orStatic: MESSAGE_ENTRY_COMPUTED, fails: ERR_MESSAGE_ENTRY_COMPUTED }
      - { start: parts.yaml, orStatic: MESSAGE_ENTRY_COMPUTED, fails: ERR_MESSAGE_ENTRY_COMPUTED }

  - id: judged
    title: It is judged there like any other
    clauses: [texts.catalog.placeholder-known, texts.catalog.forward-not-computed]
    control: written
    edit: { inline.yaml: &judged { 'translation: x': 'translation: "{$x}"' }, mapped.yaml: *judged, parts.yaml: *judged }
    steps:
      - { start: inline.yaml, orStatic: MESSAGE_PLACEHOLDER_UNKNOWN, fails: ERR_MESSAGE_PLACEHOLDER_UNKNOWN }
      - { start: mapped.yaml, orStatic: MESSAGE_PLACEHOLDER_UNKNOWN, fails: ERR_MESSAGE_PLACEHOLDER_UNKNOWN }
      - { start: parts.yaml, orStatic: MESSAGE_PLACEHOLDER_UNKNOWN, fails: ERR_MESSAGE_PLACEHOLDER_UNKNOWN }

  - id: forwarded-translation
    title: An entry's catalog may take one translation by a bare path, and may stand in a region
    clauses: [texts.catalog.forward-not-computed]
    files:
      a.yaml: &entry |
        kind: Telo.Application
        metadata: { name: App }
        variables: { word: { type: string, env: WORD, default: x } }
        ---
        kind: Telo.Definition
        metadata: { name: Shelf }
        capability: Telo.Invocable
        schema:
          type: object
          properties:
            early: { $ref: "telo://manifest#/$defs/TextCatalog", x-telo-eval: compile }
            late:
              type: object
              x-telo-context: { type: object, properties: { inputs: { type: object, additionalProperties: true } } }
              properties: { words: { $ref: "telo://manifest#/$defs/TextCatalog" } }
        controllers: [probe:Echo]
        ---
        kind: Telo.Definition
        metadata: { name: Page }
        capability: Telo.Invocable
        schema: { type: object, properties: { word: { type: string } } }
        resources:
          - kind: Self.Shelf
            metadata: { name: shelf }
            early: { lang: pl, texts: [{ text: Up, translation: !cel self.word }] }
            late: { words: { lang: pl, texts: [{ text: Up, translation: y }] } }
        invoke: !ref shelf
        ---
        { kind: Self.Page, metadata: { name: page }, word: x }
      b.yaml: *entry
      c.yaml: *entry
      d.yaml: *entry
    steps:
      - check: a.yaml
      - start: a.yaml

  - id: no-bare-path
    title: A hole that holds such a path computes it, and so does a bare path from a variable or from a region's own names
    clauses: [texts.catalog.never-computed, texts.catalog.forward-not-computed]
    control: forwarded-translation
    edit:
      a.yaml: { "!cel self.word": '!interpolate "${{ self.word }}"' }
      b.yaml: { self.word: variables.word }
      c.yaml: { "translation: y": "translation: !cel inputs.word" }
      d.yaml: { "{ words: { lang: pl, texts: [{ text: Up, translation: y }] } }": "!cel inputs.late" }
    steps:
      - { check: a.yaml, reports: [MESSAGE_ENTRY_COMPUTED] }
      - { start: a.yaml, orStatic: MESSAGE_ENTRY_COMPUTED, fails: ERR_MESSAGE_ENTRY_COMPUTED }
      - { check: b.yaml, reports: [MESSAGE_ENTRY_COMPUTED] }
      - { start: b.yaml, orStatic: MESSAGE_ENTRY_COMPUTED, fails: ERR_MESSAGE_ENTRY_COMPUTED }
      - { check: c.yaml, reports: [MESSAGE_ENTRY_COMPUTED] }
      - { start: c.yaml, orStatic: MESSAGE_ENTRY_COMPUTED, fails: ERR_MESSAGE_ENTRY_COMPUTED }
      - { check: d.yaml, reports: [MESSAGE_ENTRY_COMPUTED] }
      - { start: d.yaml, orStatic: MESSAGE_ENTRY_COMPUTED, fails: ERR_MESSAGE_ENTRY_COMPUTED }

  - id: more-than-a-path
    title: So does a conversion, a choice between paths, a macro on one, or a member that another path picks
    clauses: [texts.catalog.never-computed, texts.catalog.forward-not-computed]
    control: forwarded-translation
    edit:
      a.yaml: { self.word: string(self.word) }
      b.yaml: { self.word: '"self.word == self.word ? self.word : self.word"' }
      c.yaml:
        "word: { type: string } }": "word: { type: string }, rows: { type: array } }"
        "word: x }": "word: x, rows: [{ text: Up, translation: x }] }"
        "[{ text: Up, translation: !cel self.word }]": '!cel "self.rows.filter(row,true)"'
      d.yaml:
        "word: { type: string } }": "word: { type: string }, all: { type: object, additionalProperties: true } }"
        "word: x }": "word: x, all: { x: y } }"
        "!cel self.word": '!cel "self.all[self.word]"'
    steps:
      - { check: a.yaml, reports: [MESSAGE_ENTRY_COMPUTED] }
      - { start: a.yaml, orStatic: MESSAGE_ENTRY_COMPUTED, fails: ERR_MESSAGE_ENTRY_COMPUTED }
      - { check: b.yaml, reports: [MESSAGE_ENTRY_COMPUTED] }
      - { start: b.yaml, orStatic: MESSAGE_ENTRY_COMPUTED, fails: ERR_MESSAGE_ENTRY_COMPUTED }
      - { check: c.yaml, reports: [MESSAGE_ENTRY_COMPUTED] }
      - { start: c.yaml, orStatic: MESSAGE_ENTRY_COMPUTED, fails: ERR_MESSAGE_ENTRY_COMPUTED }
      - { check: d.yaml, reports: [MESSAGE_ENTRY_COMPUTED] }
      - { start: d.yaml, orStatic: MESSAGE_ENTRY_COMPUTED, fails: ERR_MESSAGE_ENTRY_COMPUTED }
