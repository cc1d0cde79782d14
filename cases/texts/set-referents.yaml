# In each application a set reaches Up and Down. The way to one of them leads through other modules, through a referent
# whose kind inherits its mark, through a slot that is called, or through four sets.
format: 1
files:
  i18n.yaml: |
    { kind: Telo.Library, metadata: { name: I18n }, exports: { kinds: [Catalog, Set] } }
    ---
    kind: Telo.Definition
    metadata: { name: Catalog }
    capability: Telo.Provider
    schema: { $ref: "telo://manifest#/$defs/TextCatalog" }
    controllers: [probe:Constant]
    ---
    kind: Telo.Definition
    metadata: { name: Set }
    capability: Telo.Provider
    schema:
      type: object
      properties:
        members: { type: array, x-telo-text-catalog-set: true, items: { x-telo-ref: { kind: Telo.Provider, use: dependency } } }
    controllers: [probe:Constant]
  packs.yaml: |
    { kind: Telo.Library, metadata: { name: Packs }, lifecycle: shared, imports: { I18n: ./i18n.yaml }, exports: { resources: [up] } }
    ---
    { kind: I18n.Catalog, metadata: { name: up }, lang: pl, texts: [{ text: Up, translation: x }] }
  relay.yaml: |
    { kind: Telo.Library, metadata: { name: Relay }, imports: { I18n: ./i18n.yaml, Packs: ./packs.yaml }, exports: { resources: [all] } }
    ---
    { kind: I18n.Set, metadata: { name: all }, members: [!ref Packs.up] }
  imported.yaml: |
    { kind: Telo.Application, metadata: { name: App }, imports: { I18n: ./i18n.yaml, Relay: ./relay.yaml } }
    ---
    { kind: I18n.Catalog, metadata: { name: down }, lang: pl, texts: [{ text: Down, translation: y }] }
    ---
    { kind: I18n.Set, metadata: { name: set }, members: [!ref down, !ref Relay.all] }
  derived.yaml: |
    { kind: Telo.Application, metadata: { name: App }, imports: { I18n: ./i18n.yaml } }
    ---
    { kind: Telo.Definition, metadata: { name: Pack }, extends: I18n.Set, schema: { type: object } }
    ---
    { kind: Telo.Definition, metadata: { name: Theme }, extends: Self.Pack, schema: { type: object } }
    ---
    { kind: I18n.Catalog, metadata: { name: up }, lang: pl, texts: [{ text: Up, translation: x }] }
    ---
    { kind: I18n.Catalog, metadata: { name: down }, lang: pl, texts: [{ text: Down, translation: y }] }
    ---
    { kind: Self.Theme, metadata: { name: theme }, members: [!ref down] }
    ---
    { kind: I18n.Set, metadata: { name: set }, members: [!ref up, !ref theme] }
  called.yaml: |
    { kind: Telo.Application, metadata: { name: App }, imports: { I18n: ./i18n.yaml } }
    ---
    kind: Telo.Definition
    metadata: { name: Screen }
    capability: Telo.Invocable
    schema:
      type: object
      properties:
        words: { type: object, additionalProperties: { type: array, items: { $ref: "telo://manifest#/$defs/TextCatalog" } } }
        members: { type: array, x-telo-text-catalog-set: true, items: { x-telo-ref: { kind: Telo.Invocable, use: call } } }
    controllers: [probe:Echo]
    ---
    { kind: Self.Screen, metadata: { name: up }, words: { a: [{ lang: pl, texts: [{ text: Up, translation: x }] }] } }
    ---
    { kind: Self.Screen, metadata: { name: down }, words: { a: [], b: [{ lang: cs, texts: [{ text: Left, translation: z }] }, { lang: pl, texts: [{ text: Down, translation: y }] }] } }
    ---
    { kind: Self.Screen, metadata: { name: set }, members: [!ref up, !ref down] }
  deep.yaml: |
    { kind: Telo.Application, metadata: { name: App }, imports: { I18n: ./i18n.yaml } }
    ---
    { kind: I18n.Set, metadata: { name: set }, members: [!ref up, !ref third] }
    ---
    { kind: I18n.Set, metadata: { name: third }, members: [!ref second] }
    ---
    { kind: I18n.Set, metadata: { name: second }, members: [{ kind: I18n.Set, members: [!ref down] }] }
    ---
    { kind: I18n.Catalog, metadata: { name: up }, lang: pl, texts: [{ text: Up, translation: x }] }
    ---
    { kind: I18n.Catalog, metadata: { name: down }, lang: pl, texts: [{ text: Down, translation: y }] }
cases:
  - id: sound
    title: Each of those sets translates two texts
    clauses: [texts.set.members]
    steps:
      - check: imported.yaml
      - start: imported.yaml
      - check: derived.yaml
      - start: derived.yaml
      - check: called.yaml
      - start: called.yaml
      - check: deep.yaml
      - start: deep.yaml

  - id: duplicate
    title: A text that comes twice is refused at the reference that brings in the second, however far that leads
    clauses: [texts.set.members, texts.set.translated-once, texts.set.reported-at-later]
    control: sound
    edit: { imported.yaml: &twice { Down: Up }, derived.yaml: *twice, called.yaml: *twice, deep.yaml: *twice }
    steps:
      - { check: imported.yaml, reports: [{ code: MESSAGE_ENTRY_DUPLICATE, file: imported.yaml, path: "members[1]" }] }
      - { start: imported.yaml, orStatic: MESSAGE_ENTRY_DUPLICATE, fails: ERR_MESSAGE_ENTRY_DUPLICATE, recorded: { set.create: [] } }
      - { check: derived.yaml, reports: [{ code: MESSAGE_ENTRY_DUPLICATE, file: derived.yaml, path: "members[1]" }] }
      - { start: derived.yaml, orStatic: MESSAGE_ENTRY_DUPLICATE, fails: ERR_MESSAGE_ENTRY_DUPLICATE, recorded: { set.create: [] } }
      - { check: called.yaml, reports: [{ code: MESSAGE_ENTRY_DUPLICATE, file: called.yaml, path: "members[1]" }] }
      - { start: called.yaml, orStatic: MESSAGE_ENTRY_DUPLICATE, fails: ERR_MESSAGE_ENTRY_DUPLICATE, recorded: { set.create: [] } }
      - { check: deep.yaml, reports: [{ code: MESSAGE_ENTRY_DUPLICATE, file: deep.yaml, path: "members[1]" }] }
      - { start: deep.yaml, orStatic: MESSAGE_ENTRY_DUPLICATE, fails: ERR_MESSAGE_ENTRY_DUPLICATE }

  - id: one-resource-by-two-names
    title: A shared library's catalog is one member, by whichever import it is named
    clauses: [texts.set.reached-twice]
    edit: { imported.yaml: { "Relay: ./relay.yaml": "Relay: ./relay.yaml, Packs: ./packs.yaml", "!ref down": "!ref Packs.up" } }
    steps:
      - check: imported.yaml
      - start: imported.yaml

  - id: holders-of-every-sort
    title: A set of references may be marked by an abstract, by a derived kind alone, by a template or by a kind with a mapping
    clauses: [texts.set.members, texts.set.reached-twice, texts.set.mark-valid]
    files:
      kinds.yaml: |
        { kind: Telo.Library, metadata: { name: Kinds }, imports: { I18n: ./i18n.yaml }, exports: { kinds: [Made, Marked, Plain, Page, Mapped] } }
        ---
        kind: Telo.Abstract
        metadata: { name: Gatherer }
        capability: Telo.Provider
        schema:
          type: object
          properties: { members: { type: array, x-telo-text-catalog-set: true, items: { x-telo-ref: { kind: Telo.Provider, use: dependency } } } }
        ---
        kind: Telo.Definition
        metadata: { name: Plain }
        capability: Telo.Provider
        schema:
          type: object
          properties:
            members: { type: array, items: { x-telo-ref: { kind: Telo.Provider, use: dependency } } }
            note: { type: string, x-telo-eval: compile }
            words: { $ref: "telo://manifest#/$defs/TextCatalog" }
        controllers: [probe:Constant]
        ---
        { kind: Telo.Definition, metadata: { name: Made }, extends: Self.Gatherer, schema: { type: object }, controllers: [probe:Constant] }
        ---
        kind: Telo.Definition
        metadata: { name: Marked }
        extends: Self.Plain
        schema:
          type: object
          properties: { members: { type: array, x-telo-text-catalog-set: true, items: { x-telo-ref: { kind: Telo.Provider, use: dependency } } } }
        ---
        { kind: Telo.Definition, metadata: { name: Echo }, capability: Telo.Invocable, schema: { type: object }, controllers: [probe:Echo] }
        ---
        kind: Telo.Definition
        metadata: { name: Page }
        capability: Telo.Provider
        schema:
          type: object
          properties: { members: { type: array, x-telo-text-catalog-set: true, items: { x-telo-ref: { kind: Telo.Provider, use: dependency } } } }
        resources: [{ kind: Self.Echo, metadata: { name: echo } }]
        provide: !ref echo
        ---
        kind: Telo.Definition
        metadata: { name: Mapped }
        extends: Self.Plain
        schema:
          type: object
          properties: { members: { type: array, x-telo-text-catalog-set: true, items: { x-telo-ref: { kind: Telo.Provider, use: dependency } } } }
        base: { note: mapped }
      a.yaml: &holders |
        { kind: Telo.Application, metadata: { name: App }, imports: { I18n: ./i18n.yaml, Kinds: ./kinds.yaml } }
        ---
        { kind: I18n.Catalog, metadata: { name: up }, lang: pl, texts: [{ text: Up, translation: x }] }
        ---
        { kind: Kinds.Plain, metadata: { name: copy }, note: !cel "'a' + 'b'", words: { lang: pl, texts: [{ text: Up, translation: x }] } }
        ---
        { kind: I18n.Set, metadata: { name: inner }, members: [{ kind: I18n.Catalog, lang: pl, texts: [{ text: Down, translation: x }] }] }
        ---
        { kind: Kinds.Plain, metadata: { name: plain }, members: [!ref up, !ref copy] }
        ---
        { kind: Kinds.Made, metadata: { name: made }, members: [!ref up, !ref inner] }
        ---
        { kind: Kinds.Marked, metadata: { name: marked }, members: [!ref up, !ref inner] }
        ---
        { kind: Kinds.Page, metadata: { name: page }, members: [!ref up, !ref inner] }
        ---
        { kind: Kinds.Mapped, metadata: { name: mapped }, members: [!ref up, !ref inner] }
        ---
        { kind: I18n.Set, metadata: { name: all }, members: [!ref made, !ref marked, !ref page, !ref plain] }
      b.yaml: *holders
      c.yaml: *holders
      d.yaml: *holders
    steps:
      - check: a.yaml
      - start: a.yaml

  - id: duplicate-in-each-holder
    title: Each of them refuses a duplicate, which stands beside an expression in its resource
    clauses: [texts.set.members, texts.set.translated-once, texts.set.reported-at-later]
    control: holders-of-every-sort
    edit:
      a.yaml: { "made }, members: [!ref up, !ref inner": "made }, members: [!ref up, !ref copy", "[!ref made, !ref marked, !ref page, !ref plain]": "[]" }
      b.yaml: { "marked }, members: [!ref up, !ref inner": "marked }, members: [!ref up, !ref copy", "[!ref made, !ref marked, !ref page, !ref plain]": "[]" }
      c.yaml: { "page }, members: [!ref up, !ref inner": "page }, members: [!ref up, !ref copy", "[!ref made, !ref marked, !ref page, !ref plain]": "[]" }
      d.yaml: { "mapped }, members: [!ref up, !ref inner": "mapped }, members: [!ref up, !ref copy", "[!ref made, !ref marked, !ref page, !ref plain]": "[]" }
    steps:
      - { check: a.yaml, reports: [{ code: MESSAGE_ENTRY_DUPLICATE, path: "members[1]" }] }
      - { start: a.yaml, orStatic: MESSAGE_ENTRY_DUPLICATE, fails: ERR_MESSAGE_ENTRY_DUPLICATE }
      - { check: b.yaml, reports: [{ code: MESSAGE_ENTRY_DUPLICATE, path: "members[1]" }] }
      - { start: b.yaml, orStatic: MESSAGE_ENTRY_DUPLICATE, fails: ERR_MESSAGE_ENTRY_DUPLICATE }
      - { check: c.yaml, reports: [{ code: MESSAGE_ENTRY_DUPLICATE, path: "members[1]" }] }
      - { start: c.yaml, orStatic: MESSAGE_ENTRY_DUPLICATE, fails: ERR_MESSAGE_ENTRY_DUPLICATE }
      - { check: d.yaml, reports: [{ code: MESSAGE_ENTRY_DUPLICATE, path: "members[1]" }] }
      - { start: d.yaml, orStatic: MESSAGE_ENTRY_DUPLICATE, fails: ERR_MESSAGE_ENTRY_DUPLICATE }

  - id: duplicate-through-each-holder
    title: An outer set goes on through the abstract's mark, the derived kind's and the template's
    clauses: [texts.set.members, texts.set.translated-once, texts.set.reported-at-later]
    control: holders-of-every-sort
    edit:
      a.yaml: { "[!ref made, !ref marked, !ref page, !ref plain]": "[!ref copy, !ref made]" }
      b.yaml: { "[!ref made, !ref marked, !ref page, !ref plain]": "[!ref copy, !ref marked]" }
      c.yaml: { "[!ref made, !ref marked, !ref page, !ref plain]": "[!ref copy, !ref page]" }
    steps:
      - { check: a.yaml, reports: [{ code: MESSAGE_ENTRY_DUPLICATE, path: "members[1]" }] }
      - { start: a.yaml, orStatic: MESSAGE_ENTRY_DUPLICATE, fails: ERR_MESSAGE_ENTRY_DUPLICATE }
      - { check: b.yaml, reports: [{ code: MESSAGE_ENTRY_DUPLICATE, path: "members[1]" }] }
      - { start: b.yaml, orStatic: MESSAGE_ENTRY_DUPLICATE, fails: ERR_MESSAGE_ENTRY_DUPLICATE }
      - { check: c.yaml, reports: [{ code: MESSAGE_ENTRY_DUPLICATE, path: "members[1]" }] }
      - { start: c.yaml, orStatic: MESSAGE_ENTRY_DUPLICATE, fails: ERR_MESSAGE_ENTRY_DUPLICATE }
