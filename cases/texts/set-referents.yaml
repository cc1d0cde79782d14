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
