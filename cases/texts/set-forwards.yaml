# In each application translations of Up and Down meet in one set. They come to it by a forward, or the set is declared
# inline or in an included file.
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
  pages.yaml: |
    { kind: Telo.Library, metadata: { name: Pages }, imports: { I18n: ./i18n.yaml, Basic: ./kit/basic.yaml }, exports: { kinds: [Page, Pair, Mapped] } }
    ---
    kind: Telo.Definition
    metadata: { name: Page }
    capability: Telo.Invocable
    schema: { type: object, properties: { packs: { type: array, items: { x-telo-ref: { kind: Telo.Provider, use: dependency } } } } }
    resources:
      - { kind: Basic.Echo, metadata: { name: echo } }
      - { kind: I18n.Set, metadata: { name: set }, members: !cel "self.packs" }
    invoke: !ref echo
    ---
    kind: Telo.Definition
    metadata: { name: Pair }
    capability: Telo.Invocable
    schema: { type: object, properties: { i18n: { type: object, properties: { pack: { x-telo-ref: { kind: Telo.Provider, use: dependency } } } } } }
    resources:
      - { kind: Basic.Echo, metadata: { name: echo } }
      - { kind: I18n.Catalog, metadata: { name: down }, lang: pl, texts: [{ text: Up, translation: x }] }
      - { kind: I18n.Set, metadata: { name: set }, members: [!ref down, !cel "self.i18n.pack"] }
    invoke: !ref echo
    ---
    kind: Telo.Definition
    metadata: { name: Mapped }
    extends: I18n.Set
    schema: { type: object, properties: { packs: { type: array, items: { x-telo-ref: { kind: Telo.Provider, use: dependency } } } } }
    base: { members: !cel "self.packs" }
  list.yaml: |
    { kind: Telo.Application, metadata: { name: App }, imports: { I18n: ./i18n.yaml, Pages: ./pages.yaml } }
    ---
    { kind: I18n.Catalog, metadata: { name: up }, lang: pl, texts: [{ text: Up, translation: x }] }
    ---
    { kind: I18n.Catalog, metadata: { name: down }, lang: pl, texts: [{ text: Down, translation: y }] }
    ---
    { kind: Pages.Page, metadata: { name: page }, packs: [!ref up, !ref down] }
  namesake.yaml: |
    { kind: Telo.Application, metadata: { name: App }, imports: { I18n: ./i18n.yaml, Pages: ./pages.yaml } }
    ---
    { kind: I18n.Catalog, metadata: { name: down }, lang: pl, texts: [{ text: Down, translation: y }] }
    ---
    { kind: Pages.Pair, metadata: { name: page }, i18n: { pack: !ref down } }
  written.yaml: |
    { kind: Telo.Application, metadata: { name: App }, imports: { I18n: ./i18n.yaml, Pages: ./pages.yaml } }
    ---
    { kind: Pages.Pair, metadata: { name: page }, i18n: { pack: { kind: I18n.Catalog, lang: pl, texts: [{ text: Down, translation: y }] } } }
  derived.yaml: |
    { kind: Telo.Application, metadata: { name: App }, imports: { I18n: ./i18n.yaml, Pages: ./pages.yaml } }
    ---
    { kind: I18n.Catalog, metadata: { name: down }, lang: pl, texts: [{ text: Down, translation: y }] }
    ---
    { kind: Telo.Definition, metadata: { name: Home }, extends: Pages.Pair, schema: { type: object } }
    ---
    { kind: Self.Home, metadata: { name: page }, i18n: { pack: !ref down } }
  mapped.yaml: |
    { kind: Telo.Application, metadata: { name: App }, imports: { I18n: ./i18n.yaml, Pages: ./pages.yaml } }
    ---
    { kind: I18n.Catalog, metadata: { name: up }, lang: pl, texts: [{ text: Up, translation: x }] }
    ---
    { kind: I18n.Catalog, metadata: { name: down }, lang: pl, texts: [{ text: Down, translation: y }] }
    ---
    { kind: Pages.Mapped, metadata: { name: page }, packs: [!ref up, !ref down] }
  inline.yaml: |
    { kind: Telo.Application, metadata: { name: App }, imports: { I18n: ./i18n.yaml, Holding: ./kit/hold.yaml } }
    ---
    { kind: I18n.Catalog, metadata: { name: up }, lang: pl, texts: [{ text: Up, translation: x }] }
    ---
    { kind: I18n.Catalog, metadata: { name: down }, lang: pl, texts: [{ text: Down, translation: y }] }
    ---
    { kind: Holding.HoldProvider, metadata: { name: page }, target: { kind: I18n.Set, members: [!ref up, !ref down] } }
  included.yaml: |
    { kind: Telo.Application, metadata: { name: App }, imports: { I18n: ./i18n.yaml }, include: [./part.yaml] }
    ---
    { kind: I18n.Catalog, metadata: { name: up }, lang: pl, texts: [{ text: Up, translation: x }] }
    ---
    { kind: I18n.Catalog, metadata: { name: down }, lang: pl, texts: [{ text: Down, translation: y }] }
  part.yaml: '{ kind: I18n.Set, metadata: { name: set }, members: [!ref up, !ref down] }'
cases:
  - id: sound
    title: Each of those sets translates two texts
    clauses: [texts.set.members, texts.set.scopes-and-templates]
    steps:
      - check: list.yaml
      - start: list.yaml
      - check: namesake.yaml
      - start: namesake.yaml
      - check: written.yaml
      - start: written.yaml
      - check: derived.yaml
      - start: derived.yaml
      - check: mapped.yaml
      - start: mapped.yaml
      - check: inline.yaml
      - start: inline.yaml
      - check: included.yaml
      - start: included.yaml

  - id: duplicate
    title: None may translate one text twice, and what a consumer forwards is reported where it wrote it
    clauses: [texts.set.translated-once, texts.set.scopes-and-templates, texts.set.reported-at-later]
    control: sound
    edit:
      list.yaml: &twice { Down: Up }
      namesake.yaml: *twice
      written.yaml: *twice
      derived.yaml: *twice
      mapped.yaml: *twice
      inline.yaml: *twice
      included.yaml: *twice
    steps:
      - { check: list.yaml, reports: [{ code: MESSAGE_ENTRY_DUPLICATE, file: list.yaml }] }
      - { start: list.yaml, orStatic: MESSAGE_ENTRY_DUPLICATE, fails: ERR_MESSAGE_ENTRY_DUPLICATE }
      - { check: namesake.yaml, reports: [{ code: MESSAGE_ENTRY_DUPLICATE, file: namesake.yaml, path: "i18n.pack" }] }
      - { start: namesake.yaml, orStatic: MESSAGE_ENTRY_DUPLICATE, fails: ERR_MESSAGE_ENTRY_DUPLICATE }
      - { check: written.yaml, reports: [{ code: MESSAGE_ENTRY_DUPLICATE, file: written.yaml }] }
      - { start: written.yaml, orStatic: MESSAGE_ENTRY_DUPLICATE, fails: ERR_MESSAGE_ENTRY_DUPLICATE }
      - { check: derived.yaml, reports: [{ code: MESSAGE_ENTRY_DUPLICATE, file: derived.yaml, path: "i18n.pack" }] }
      - { start: derived.yaml, orStatic: MESSAGE_ENTRY_DUPLICATE, fails: ERR_MESSAGE_ENTRY_DUPLICATE }
      - { check: included.yaml, reports: [{ code: MESSAGE_ENTRY_DUPLICATE, file: part.yaml, path: "members[1]" }] }
      - { start: included.yaml, orStatic: MESSAGE_ENTRY_DUPLICATE, fails: ERR_MESSAGE_ENTRY_DUPLICATE }
      - { start: mapped.yaml, orStatic: MESSAGE_ENTRY_DUPLICATE, fails: ERR_MESSAGE_ENTRY_DUPLICATE }
      - { start: inline.yaml, orStatic: MESSAGE_ENTRY_DUPLICATE, fails: ERR_MESSAGE_ENTRY_DUPLICATE }

  - id: reached-twice
    title: One catalog is one member, although it is forwarded twice, or listed beside a set that a template's entry reaches
    clauses: [texts.set.reached-twice, texts.set.scopes-and-templates]
    append: { list.yaml: "{ kind: I18n.Set, metadata: { name: both }, members: [!ref down, !ref up] }" }
    edit:
      list.yaml: { "packs: [!ref up, !ref down]": "packs: [!ref up, !ref both, !ref up]" }
      mapped.yaml: { "[!ref up, !ref down]": "[!ref up, !ref down, !ref up]" }
    steps:
      - check: list.yaml
      - start: list.yaml
      - check: mapped.yaml
      - start: mapped.yaml

  - id: joined-further-in
    title: A forward joins a set through a sibling's set, beside another in a mapping, and in an entry's scope
    clauses: [texts.set.members, texts.set.scopes-and-templates]
    files:
      a.yaml: &further |
        { kind: Telo.Application, metadata: { name: App }, imports: { I18n: ./i18n.yaml, Basic: ./kit/basic.yaml, Holding: ./kit/hold.yaml } }
        ---
        { kind: I18n.Catalog, metadata: { name: up }, lang: pl, texts: [{ text: Up, translation: x }] }
        ---
        kind: Telo.Definition
        metadata: { name: Page }
        capability: Telo.Invocable
        schema: { type: object, properties: { pack: { x-telo-ref: { kind: Telo.Provider, use: dependency } } } }
        resources:
          - { kind: I18n.Catalog, metadata: { name: own }, lang: pl, texts: [{ text: Left, translation: x }] }
          - { kind: I18n.Set, metadata: { name: inner }, members: [!cel self.pack] }
          - { kind: I18n.Set, metadata: { name: outer }, members: [!ref own, !ref inner] }
          - kind: Holding.HoldScoped
            metadata: { name: holder }
            target: local
            verb: identity
            with:
              - { kind: I18n.Catalog, metadata: { name: late }, lang: pl, texts: [{ text: Late, translation: x }] }
              - { kind: I18n.Set, metadata: { name: near }, members: [!ref late] }
              - { kind: I18n.Set, metadata: { name: local }, members: [!ref inner, !ref near] }
        invoke: !ref holder
        ---
        { kind: Self.Page, metadata: { name: page }, pack: !ref up }
        ---
        kind: Telo.Definition
        metadata: { name: Mapped }
        extends: I18n.Set
        schema:
          type: object
          properties:
            pack: { x-telo-ref: { kind: Telo.Provider, use: dependency } }
            other: { x-telo-ref: { kind: Telo.Provider, use: dependency } }
        base: { members: [!cel self.other, !cel self.pack] }
        ---
        { kind: Self.Mapped, metadata: { name: mapped }, pack: !ref up, other: { kind: I18n.Catalog, lang: pl, texts: [{ text: Right, translation: x }] } }
        ---
        kind: Telo.Definition
        metadata: { name: Spare }
        capability: Telo.Invocable
        schema: { type: object }
        resources:
          - { kind: Basic.Echo, metadata: { name: echo } }
          - { kind: I18n.Catalog, metadata: { name: own }, lang: pl, texts: [{ text: Back, translation: x }] }
          - { kind: I18n.Catalog, metadata: { name: more }, lang: pl, texts: [{ text: Left, translation: y }] }
          - { kind: I18n.Set, metadata: { name: outer }, members: [!ref own, !ref more] }
        invoke: !ref echo
      b.yaml: *further
      c.yaml: *further
      d.yaml: *further
    steps:
      - check: a.yaml
      - start: a.yaml
      - { invoke: page, returns: { identity: "Constant:local" } }

  - id: duplicate-further-in
    title: A duplicate is refused in each, and the checker finds one between the entries of a template that has no instance
    clauses: [texts.set.translated-once, texts.set.scopes-and-templates]
    control: joined-further-in
    edit:
      a.yaml: { "Left, translation: x": "Up, translation: x" }
      b.yaml: { Right: Up }
      c.yaml: { Late: Up }
      d.yaml: { Back: Left }
    steps:
      - { start: a.yaml, orStatic: MESSAGE_ENTRY_DUPLICATE, fails: ERR_MESSAGE_ENTRY_DUPLICATE }
      - { start: b.yaml, orStatic: MESSAGE_ENTRY_DUPLICATE, fails: ERR_MESSAGE_ENTRY_DUPLICATE }
      - { start: c.yaml, orStatic: MESSAGE_ENTRY_DUPLICATE }
      - { invoke: page, fails: { code: any, orAtStart: [ERR_MESSAGE_ENTRY_DUPLICATE] }, recorded: { local.create: [] } }
      - { check: d.yaml, reports: [MESSAGE_ENTRY_DUPLICATE] }
