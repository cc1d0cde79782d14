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
