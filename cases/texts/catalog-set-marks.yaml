format: 1
files:
  pages.yaml: |
    kind: Telo.Library
    metadata: { name: Pages }
    lang: en
    ---
    kind: Telo.Definition
    metadata: { name: Translator }
    capability: Telo.Provider
    schema:
      type: object
      properties:
        sources:
          type: object
          x-telo-text-catalog-set: true
          properties:
            packs: { type: array, items: { x-telo-ref: { kind: Telo.Provider, use: dependency } } }
    controllers: [probe:Constant]
    ---
    { kind: Self.Translator, metadata: { name: translator } }
  telo.yaml: '{ kind: Telo.Application, metadata: { name: App }, imports: { Pages: ./pages.yaml } }'
cases:
  - id: over-references
    title: A mark may stand any distance above a reference slot
    clauses: [texts.set.mark-valid]
    steps:
      - check: telo.yaml
      - check: pages.yaml
      - start: telo.yaml

  - id: over-catalogs
    title: A mark may stand above catalogs
    clauses: [texts.set.mark-valid]
    edit:
      pages.yaml:
        '{ x-telo-ref: { kind: Telo.Provider, use: dependency } }': '{ $ref: "telo://manifest#/$defs/TextCatalog" }'
    steps:
      - check: pages.yaml
      - start: telo.yaml

  - id: over-a-definition
    title: A mark reaches a catalog through the schema's own definitions
    clauses: [texts.set.mark-valid]
    edit:
      pages.yaml:
        '{ x-telo-ref: { kind: Telo.Provider, use: dependency } }': '{ $ref: "#/$defs/Pack" }'
        'schema:': "schema:\n  $defs: { Pack: { $ref: \"telo://manifest#/$defs/TextCatalog\" } }"
    steps:
      - check: pages.yaml
      - start: telo.yaml

  - id: two-side-by-side
    title: A kind may mark two sets side by side
    clauses: [texts.set.mark-valid]
    edit:
      pages.yaml:
        '    sources:': "    spare: { type: array, x-telo-text-catalog-set: true, items: { x-telo-ref: { kind: Telo.Provider, use: dependency } } }\n    sources:"
    steps:
      - check: pages.yaml
      - start: telo.yaml

  - id: over-nothing
    title: A mark with no catalog and no reference beneath it is refused
    clauses: [texts.set.mark-valid]
    control: over-references
    edit: { pages.yaml: { '{ x-telo-ref: { kind: Telo.Provider, use: dependency } }': '{ type: string }' } }
    steps:
      - { check: pages.yaml, reports: [TEXT_CATALOG_SET_INVALID] }
      - { start: telo.yaml, orStatic: TEXT_CATALOG_SET_INVALID, fails: ERR_TEXT_CATALOG_SET_INVALID }

  - id: over-texts
    title: A Text is not a catalog
    clauses: [texts.set.mark-valid]
    control: over-catalogs
    edit: { pages.yaml: { TextCatalog: Text } }
    steps:
      - { check: pages.yaml, reports: [TEXT_CATALOG_SET_INVALID] }
      - { start: telo.yaml, orStatic: TEXT_CATALOG_SET_INVALID, fails: ERR_TEXT_CATALOG_SET_INVALID }

  - id: over-nothing-in-an-unused-kind
    title: The checker judges the mark of a kind that no resource has
    clauses: [texts.set.mark-valid]
    control: over-catalogs
    edit: { pages.yaml: { TextCatalog: Message, "\n---\n{ kind: Self.Translator, metadata: { name: translator } }": '' } }
    steps:
      - { check: pages.yaml, reports: [TEXT_CATALOG_SET_INVALID] }

  - id: inside-another
    title: A mark inside another set is refused
    clauses: [texts.set.mark-valid]
    control: over-references
    edit: { pages.yaml: { 'type: array,': 'type: array, x-telo-text-catalog-set: true,' } }
    steps:
      - { check: pages.yaml, reports: [TEXT_CATALOG_SET_INVALID] }
      - { start: telo.yaml, orStatic: TEXT_CATALOG_SET_INVALID, fails: ERR_TEXT_CATALOG_SET_INVALID }

  - id: far-inside-another
    title: So is one that the set reaches through a list and a definition
    clauses: [texts.set.mark-valid]
    control: over-a-definition
    edit: { pages.yaml: { 'TextCatalog" }': 'TextCatalog", x-telo-text-catalog-set: true }' } }
    steps:
      - { check: pages.yaml, reports: [TEXT_CATALOG_SET_INVALID] }
      - { start: telo.yaml, orStatic: TEXT_CATALOG_SET_INVALID, fails: ERR_TEXT_CATALOG_SET_INVALID }

  - id: inside-the-whole-schema
    title: So is one inside a set that is the kind's whole schema
    clauses: [texts.set.mark-valid]
    control: over-references
    edit: { pages.yaml: { 'schema:': "schema:\n  x-telo-text-catalog-set: true" } }
    steps:
      - { check: pages.yaml, reports: [TEXT_CATALOG_SET_INVALID] }
      - { start: telo.yaml, orStatic: TEXT_CATALOG_SET_INVALID, fails: ERR_TEXT_CATALOG_SET_INVALID }

  - id: second-over-nothing
    title: Each of two marks must reach something of its own
    clauses: [texts.set.mark-valid]
    control: two-side-by-side
    edit:
      pages.yaml:
        'packs: { type: array, items: { x-telo-ref: { kind: Telo.Provider, use: dependency } } }': 'packs: { type: string }'
    steps:
      - { check: pages.yaml, reports: [TEXT_CATALOG_SET_INVALID] }
      - { start: telo.yaml, orStatic: TEXT_CATALOG_SET_INVALID, fails: ERR_TEXT_CATALOG_SET_INVALID }

  - id: nested-over-nothing
    title: A mark deep in the schema is judged, and a reference beside it is not beneath it
    clauses: [texts.set.mark-valid]
    control: over-references
    edit:
      pages.yaml:
        '    sources:': "    rows: { type: array, items: { type: object, properties: { name: { type: string, x-telo-text-catalog-set: true } } } }\n    sources:"
    steps:
      - { check: pages.yaml, reports: [TEXT_CATALOG_SET_INVALID] }
      - { start: telo.yaml, orStatic: TEXT_CATALOG_SET_INVALID, fails: ERR_TEXT_CATALOG_SET_INVALID }

  - id: on-a-catalog
    title: A mark may stand on the catalog itself, or reach one through a map and a branch
    clauses: [texts.set.mark-valid]
    edit:
      pages.yaml:
        '    sources:': |2-
              one: { $ref: "telo://manifest#/$defs/TextCatalog", x-telo-text-catalog-set: true }
              some:
                type: object
                x-telo-text-catalog-set: true
                additionalProperties: { anyOf: [{ type: boolean }, { $ref: "telo://manifest#/$defs/TextCatalog" }] }
              sources:
    steps:
      - check: pages.yaml
      - start: telo.yaml

  - id: in-the-application
    title: An application's own kind may mark a set
    clauses: [texts.set.mark-valid]
    append:
      telo.yaml: |
        kind: Telo.Definition
        metadata: { name: Shelf }
        capability: Telo.Provider
        schema:
          type: object
          properties:
            packs: { type: array, x-telo-text-catalog-set: true, items: { $ref: "telo://manifest#/$defs/TextCatalog" } }
        controllers: [probe:Constant]
        ---
        { kind: Self.Shelf, metadata: { name: shelf } }
    steps:
      - start: telo.yaml

  - id: not-true
    title: A mark that is false is refused, by the analysis or by the kernel
    clauses: [texts.set.mark-valid]
    control: in-the-application
    edit: { telo.yaml: { 'set: true': 'set: false' } }
    steps:
      - { start: telo.yaml, fails: any }

  - id: a-name-is-not-true
    title: So is a mark that is a name
    clauses: [texts.set.mark-valid]
    control: in-the-application
    edit: { telo.yaml: { 'set: true': 'set: main' } }
    steps:
      - { start: telo.yaml, fails: any }

  - id: not-true-code
    title: A mark that is a name breaks the schema of the definition
    clauses: [texts.warning.annotation-shape]
    control: over-references
    edit: { pages.yaml: { 'set: true': 'set: main' } }
    steps:
      - { check: pages.yaml, reports: [SCHEMA_VIOLATION], also: [TEXT_CATALOG_SET_INVALID] }

  - id: over-nothing-in-dependency
    title: The importer's check reports the kind at the import
    clauses: [texts.twin.kind-defect-at-import]
    control: over-references
    edit: { pages.yaml: { '{ x-telo-ref: { kind: Telo.Provider, use: dependency } }': '{ type: string }' } }
    steps:
      - { check: telo.yaml, reports: [{ code: TEXT_CATALOG_SET_INVALID, file: telo.yaml, path: imports.Pages }] }

  - id: nearly-true
    title: A mark that is the word true, the number 1 or null is refused
    clauses: [texts.set.mark-valid]
    control: in-the-application
    files:
      word.yaml: &marked |
        { kind: Telo.Application, metadata: { name: App } }
        ---
        kind: Telo.Definition
        metadata: { name: Shelf }
        capability: Telo.Provider
        schema:
          type: object
          properties:
            packs: { type: array, x-telo-text-catalog-set: true, items: { $ref: "telo://manifest#/$defs/TextCatalog" } }
        controllers: [probe:Constant]
        ---
        { kind: Self.Shelf, metadata: { name: shelf } }
      number.yaml: *marked
      nothing.yaml: *marked
    edit:
      word.yaml: { 'set: true': 'set: "true"' }
      number.yaml: { 'set: true': 'set: 1' }
      nothing.yaml: { 'set: true': 'set: null' }
    steps:
      - { start: word.yaml, fails: any }
      - { start: number.yaml, fails: any }
      - { start: nothing.yaml, fails: any }

  - id: through-every-keyword
    title: A mark reaches a catalog through a composition, a pattern, a later branch and a definition that holds itself
    clauses: [texts.set.mark-valid]
    edit:
      pages.yaml:
        'schema:': |-
          schema:
            $defs:
              Pack: { $ref: "telo://manifest#/$defs/TextCatalog" }
              Tree: { type: object, properties: { next: { $ref: "#/$defs/Tree" }, words: { $ref: "#/$defs/Pack" } } }
        '    sources:': |2-
              all: { x-telo-text-catalog-set: true, allOf: [{ type: object }, { properties: { words: { $ref: "#/$defs/Pack" } } }] }
              named: { x-telo-text-catalog-set: true, type: object, patternProperties: { "^p": { $ref: "#/$defs/Pack" } } }
              either: { x-telo-text-catalog-set: true, oneOf: [{ type: boolean }, { type: array, items: { $ref: "#/$defs/Pack" } }] }
              tree: { x-telo-text-catalog-set: true, $ref: "#/$defs/Tree" }
              sources:
    steps:
      - check: pages.yaml
      - start: telo.yaml

  - id: inside-through-a-branch
    title: A mark in a later branch of a set is inside it
    clauses: [texts.set.mark-valid, texts.set.mark-places]
    control: through-every-keyword
    edit: { pages.yaml: { '{ type: array, items: { $ref': '{ type: array, items: { x-telo-text-catalog-set: true, $ref' } }
    steps: &invalid
      - { check: pages.yaml, reports: [TEXT_CATALOG_SET_INVALID] }
      - { start: telo.yaml, orStatic: TEXT_CATALOG_SET_INVALID, fails: ERR_TEXT_CATALOG_SET_INVALID }

  - id: over-a-loop
    title: A definition that holds only itself and a string is nothing to mark
    clauses: [texts.set.mark-valid]
    control: through-every-keyword
    edit: { pages.yaml: { 'Tree" }, words: { $ref: "#/$defs/Pack" }': 'Tree" }, words: { type: string }' } }
    steps: *invalid

  - id: derived-kind
    title: A derived kind may mark a set beside the catalogs that it inherits, which stay apart
    clauses: [texts.set.mark-valid, texts.set.members]
    files:
      telo.yaml: |
        { kind: Telo.Application, metadata: { name: App }, imports: { Pages: ./pages.yaml, Holding: ./kit/hold.yaml } }
        ---
        { kind: Holding.Hold, metadata: { name: page }, target: !ref Pages.scoped }
      pages.yaml: |
        { kind: Telo.Library, metadata: { name: Pages }, imports: { Holding: ./kit/hold.yaml }, exports: { resources: [scoped] } }
        ---
        kind: Telo.Definition
        metadata: { name: Shelf }
        capability: Telo.Invocable
        schema:
          type: object
          properties: { code: { type: string }, own: { type: array, items: { $ref: "telo://manifest#/$defs/TextCatalog" } } }
        throws: { codes: { REACHED: { description: The call came through. } } }
        controllers: [probe:Throw]
        ---
        kind: Telo.Definition
        metadata: { name: Rack }
        extends: Self.Shelf
        schema:
          type: object
          properties: { packs: { type: array, x-telo-text-catalog-set: true, items: { $ref: "telo://manifest#/$defs/TextCatalog" } } }
        ---
        { kind: Self.Rack, metadata: { name: empty } }
        ---
        kind: Holding.HoldScoped
        metadata: { name: scoped }
        target: rack
        with:
          - kind: Self.Rack
            metadata: { name: rack }
            code: REACHED
            own: [{ lang: pl, texts: [{ text: Up, translation: x }] }]
            packs: [{ lang: pl, texts: [{ text: Up, translation: y }] }]
    steps:
      - check: pages.yaml
      - start: telo.yaml

  # Whether a mark on a whole schema is inherited is open. If it is, the start refuses the inner mark. If it is not, the two
  # catalogs share no set, and the call reaches the controller.
  - id: inside-an-inherited-set
    title: A derived kind's set never works inside a set that it inherits
    clauses: [texts.set.mark-valid, texts.set.mark-places]
    control: derived-kind
    edit: { pages.yaml: { '  properties: { code:': "  x-telo-text-catalog-set: true\n  properties: { code:" } }
    steps:
      - { start: telo.yaml, orStatic: any }
      - { invoke: page, fails: { code: any, orAtStart: any }, recorded: { rack.invoke: [{}] } }
