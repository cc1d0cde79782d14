# An annotation stands beside a reference, and what it is about lies inside the definition or the shape referred to.
format: 1
files:
  pages.yaml: |
    { kind: Telo.Library, metadata: { name: Pages }, exports: { kinds: [Table], resources: [Badge] } }
    ---
    { kind: Telo.JsonSchema, metadata: { name: Badge }, schema: { type: object, properties: { word: { title: D } } } }
    ---
    kind: Telo.Definition
    metadata: { name: Table }
    capability: Telo.Invocable
    schema:
      type: object
      properties:
        person: { x-telo-eval: accessor, $ref: "#/$defs/Person" }
        tags: { x-telo-eval: accessor, $ref: "#/$defs/Tags" }
        folders: { x-telo-eval: accessor, type: array, items: { $ref: "#/$defs/Folder" } }
        badge: { x-telo-eval: accessor, $ref: "telo://Self/Badge" }
        footer: { $ref: "#/$defs/Words", x-telo-text-values: { pages: { type: integer } } }
        shelf: { x-telo-text-catalog-set: true, $ref: "#/$defs/Shelf" }
      $defs:
        Person: { type: object, properties: { age: { type: integer }, nickname: { title: A } } }
        Tags: { type: array, items: { title: B } }
        Folder: { type: object, properties: { parent: { $ref: "#/$defs/Folder" }, notes: { $ref: "#/$defs/Notes" } } }
        Notes: { type: object, additionalProperties: { title: C } }
        Words: { $ref: "telo://manifest#/$defs/Text" }
        Shelf: { type: object, properties: { packs: { type: array, items: { $ref: "telo://manifest#/$defs/TextCatalog" } } } }
    controllers: [probe:Echo]
  telo.yaml: '{ kind: Telo.Application, metadata: { name: App }, imports: { Pages: ./pages.yaml } }'
cases:
  - id: sound
    title: An accessor may refer to what holds no text, declared values to a text, and a set to what holds a catalog
    clauses: [texts.accessor.holds-no-text, texts.declared.annotation-valid, texts.set.mark-valid]
    steps:
      - check: pages.yaml
      - start: telo.yaml

  - id: text-in-a-property
    title: An accessor's definition has no text among its properties
    clauses: [texts.accessor.holds-no-text, contract.texts.accessor-refused]
    control: sound
    edit: { pages.yaml: { 'title: A': '$ref: "telo://manifest#/$defs/Text"' } }
    steps:
      - { check: pages.yaml, reports: [TEXT_SLOT_ACCESSOR] }
      - { start: telo.yaml, orStatic: TEXT_SLOT_ACCESSOR, fails: ERR_TEXT_SLOT_ACCESSOR }

  - id: text-in-the-items
    title: Nor as its items
    clauses: [texts.accessor.holds-no-text, contract.texts.accessor-refused]
    control: sound
    edit: { pages.yaml: { 'title: B': '$ref: "telo://manifest#/$defs/Text"' } }
    steps:
      - { check: pages.yaml, reports: [TEXT_SLOT_ACCESSOR] }
      - { start: telo.yaml, orStatic: TEXT_SLOT_ACCESSOR, fails: ERR_TEXT_SLOT_ACCESSOR }

  - id: text-past-a-cycle
    title: Nor has a definition that its items reach through another, which also refers to itself
    clauses: [texts.accessor.holds-no-text, contract.texts.accessor-refused]
    control: sound
    edit: { pages.yaml: { 'title: C': '$ref: "telo://manifest#/$defs/Text"' } }
    steps:
      - { check: pages.yaml, reports: [TEXT_SLOT_ACCESSOR] }
      - { start: telo.yaml, orStatic: TEXT_SLOT_ACCESSOR, fails: ERR_TEXT_SLOT_ACCESSOR }

  - id: text-in-a-shape
    title: Nor has the shape that it names
    clauses: [texts.accessor.holds-no-text, contract.texts.accessor-refused]
    control: sound
    edit: { pages.yaml: { 'title: D': '$ref: "telo://manifest#/$defs/Text"' } }
    steps:
      - { check: pages.yaml, reports: [TEXT_SLOT_ACCESSOR] }
      - { start: telo.yaml, orStatic: TEXT_SLOT_ACCESSOR, fails: ERR_TEXT_SLOT_ACCESSOR }

  - id: values-above-a-text
    title: Values are not declared on a definition that only holds a text
    clauses: [texts.declared.annotation-valid]
    control: sound
    edit: { pages.yaml: { 'Words: { $ref: "telo://manifest#/$defs/Text" }': 'Words: { type: object, properties: { line: { $ref: "telo://manifest#/$defs/Text" } } }' } }
    steps:
      - { check: pages.yaml, reports: [TEXT_VALUES_INVALID] }
      - { start: telo.yaml, orStatic: TEXT_VALUES_INVALID, fails: ERR_TEXT_VALUES_INVALID }

  - id: sound-with-a-resource
    title: That kind may have a resource
    clauses: [texts.set.mark-valid]
    append: { pages.yaml: '{ kind: Self.Table, metadata: { name: table } }' }
    steps:
      - check: pages.yaml
      - start: telo.yaml

  - id: set-over-no-catalog
    title: A set's definition must hold a catalog or a reference slot
    clauses: [texts.set.mark-valid]
    control: sound-with-a-resource
    edit: { pages.yaml: { '$ref: "telo://manifest#/$defs/TextCatalog"': 'type: string' } }
    steps:
      - { check: pages.yaml, reports: [TEXT_CATALOG_SET_INVALID] }
      - { start: telo.yaml, orStatic: TEXT_CATALOG_SET_INVALID, fails: ERR_TEXT_CATALOG_SET_INVALID }
