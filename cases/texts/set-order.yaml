# A set goes on past a member that it has met, and a mark may stand on a list's items or on a whole schema.
# The applications are copies of one, and a case puts a different fault in each.
format: 1
files:
  i18n.yaml: |
    { kind: Telo.Library, metadata: { name: I18n }, exports: { kinds: [Catalog, Set, Shelf, Page] } }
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
        rows: { type: array, items: { type: array, x-telo-text-catalog-set: true, items: { $ref: "telo://manifest#/$defs/TextCatalog" } } }
    controllers: [probe:Constant]
    ---
    kind: Telo.Definition
    metadata: { name: Shelf }
    capability: Telo.Provider
    schema: { type: object, x-telo-text-catalog-set: true, properties: { own: { $ref: "telo://manifest#/$defs/TextCatalog" }, pack: { x-telo-ref: { kind: Telo.Provider, use: dependency } } } }
    controllers: [probe:Constant]
    ---
    { kind: Telo.Definition, metadata: { name: Echo }, capability: Telo.Invocable, schema: { type: object }, controllers: [probe:Echo] }
    ---
    kind: Telo.Definition
    metadata: { name: Page }
    capability: Telo.Invocable
    schema:
      type: object
      properties:
        one: { x-telo-ref: { kind: Telo.Provider, use: dependency } }
        two: { x-telo-ref: { kind: Telo.Provider, use: dependency } }
        three: { x-telo-ref: { kind: Telo.Provider, use: dependency } }
    resources:
      - { kind: Self.Echo, metadata: { name: echo } }
      - { kind: Self.Set, metadata: { name: first }, members: [!cel self.one] }
      - { kind: Self.Set, metadata: { name: second }, members: [!cel self.two, !cel self.three] }
      - { kind: Self.Set, metadata: { name: third }, members: [!cel self.one] }
    invoke: !ref echo
  a.yaml: &application |
    { kind: Telo.Application, metadata: { name: App }, lang: pl, imports: { I18n: ./i18n.yaml } }
    ---
    { kind: I18n.Catalog, metadata: { name: up }, lang: pl, texts: [{ text: Up, context: menu, translation: x }] }
    ---
    { kind: I18n.Catalog, metadata: { name: down }, lang: pl, texts: [{ text: Down, context: menu, translation: x }] }
    ---
    { kind: I18n.Catalog, metadata: { name: left }, lang: pl, texts: [{ text: Left, context: menu, translation: x }] }
    ---
    { kind: I18n.Catalog, metadata: { name: right }, lang: pl, texts: [{ text: Right, context: menu, translation: x }] }
    ---
    { kind: I18n.Catalog, metadata: { name: copy }, lang: pl, texts: [{ text: Up, context: menu, translation: x }] }
    ---
    { kind: I18n.Set, metadata: { name: near }, members: [!ref up] }
    ---
    { kind: I18n.Set, metadata: { name: far }, members: [!ref up, !ref down, !ref left] }
    ---
    kind: I18n.Set
    metadata: { name: all }
    members: [!ref near, !ref far, !ref near, !ref right]
    rows:
      - [{ lang: pl, texts: [{ text: Back, translation: x }] }]
      - [{ lang: pl, texts: [{ text: Open, translation: y }] }, { lang: pl, texts: [{ text: Shut, translation: y }] }]
    ---
    { kind: I18n.Shelf, metadata: { name: shelf }, own: { lang: pl, texts: [{ text: Mine, context: menu, translation: x }] }, pack: !ref right }
    ---
    { kind: I18n.Page, metadata: { name: page }, one: !ref copy, two: !ref up, three: !ref down }
  b.yaml: *application
  c.yaml: *application
cases:
  - id: sound
    title: Two entries of a template may translate one text, and a whole schema may be a set
    clauses: [texts.set.members, texts.set.reached-twice, texts.set.mark-valid, texts.set.scopes-and-templates]
    steps:
      - check: a.yaml
      - start: a.yaml

  - id: after-a-member-met-twice
    title: A duplicate is found after a member that is reached again, and in the middle of a second inner set
    clauses: [texts.set.members, texts.set.reached-twice, texts.set.reported-at-later]
    control: sound
    edit:
      a.yaml: { 'text: Right': 'text: Up' }
      b.yaml: { '[!ref up, !ref down,': '[!ref down, !ref copy,' }
      c.yaml: { 'members: [!ref up] }': 'members: [!ref up, !ref right] }', 'text: Left': 'text: Right' }
    steps:
      - { check: a.yaml, reports: [{ code: MESSAGE_ENTRY_DUPLICATE, path: "members[3]" }] }
      - { start: a.yaml, orStatic: MESSAGE_ENTRY_DUPLICATE, fails: ERR_MESSAGE_ENTRY_DUPLICATE }
      - { check: b.yaml, reports: [{ code: MESSAGE_ENTRY_DUPLICATE, path: "members[1]" }] }
      - { start: b.yaml, orStatic: MESSAGE_ENTRY_DUPLICATE, fails: ERR_MESSAGE_ENTRY_DUPLICATE }
      - { check: c.yaml, reports: [{ code: MESSAGE_ENTRY_DUPLICATE, path: "members[1]" }] }
      - { start: c.yaml, orStatic: MESSAGE_ENTRY_DUPLICATE, fails: ERR_MESSAGE_ENTRY_DUPLICATE }

  - id: in-each-marked-node
    title: It is found between equal catalogs of a later row, in a set that is a whole schema, and between two forwards to a middle entry
    clauses: [texts.set.members, texts.set.reported-at-later, texts.set.scopes-and-templates]
    control: sound
    edit:
      a.yaml: { Shut: Open }
      b.yaml: { Mine: Right }
      c.yaml: { 'three: !ref down': 'three: !ref copy' }
    steps:
      - { check: a.yaml, reports: [{ code: MESSAGE_ENTRY_DUPLICATE, path: "rows[1][1]" }] }
      - { start: a.yaml, orStatic: MESSAGE_ENTRY_DUPLICATE, fails: ERR_MESSAGE_ENTRY_DUPLICATE }
      - { check: b.yaml, reports: [{ code: MESSAGE_ENTRY_DUPLICATE, path: "pack" }] }
      - { start: b.yaml, orStatic: MESSAGE_ENTRY_DUPLICATE, fails: ERR_MESSAGE_ENTRY_DUPLICATE }
      - { check: c.yaml, reports: [{ code: MESSAGE_ENTRY_DUPLICATE, path: "three" }] }
      - { start: c.yaml, orStatic: MESSAGE_ENTRY_DUPLICATE, fails: ERR_MESSAGE_ENTRY_DUPLICATE }

  - id: place-of-the-later
    title: The later one is judged by where each member first comes, in a long list too, and a third translation is reported like the second
    clauses: [texts.set.reported-at-later, texts.set.reached-twice]
    control: sound
    edit:
      a.yaml: { '[!ref near, !ref far, !ref near, !ref right]': '[!ref up, !ref copy, !ref up]' }
      b.yaml:
        '[!ref near, !ref far, !ref near, !ref right]': '[!ref down, !ref left, !ref up, !ref down, !ref left, !ref down, !ref left, !ref down, !ref left, !ref right, !ref copy]'
      c.yaml: { '[!ref near, !ref far, !ref near, !ref right]': '[!ref up, !ref copy, !ref right]', 'text: Right': 'text: Up' }
    steps:
      - { check: a.yaml, reports: [{ code: MESSAGE_ENTRY_DUPLICATE, path: "members[1]" }] }
      - { check: b.yaml, reports: [{ code: MESSAGE_ENTRY_DUPLICATE, path: "members[10]" }] }
      - { start: b.yaml, orStatic: MESSAGE_ENTRY_DUPLICATE, fails: ERR_MESSAGE_ENTRY_DUPLICATE }
      - { check: c.yaml, reports: [{ code: MESSAGE_ENTRY_DUPLICATE, path: "members[1]" }, { code: MESSAGE_ENTRY_DUPLICATE, path: "members[2]" }] }
