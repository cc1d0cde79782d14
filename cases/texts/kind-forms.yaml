# Three applications write the same schema: on a template, on a kind with a base mapping and on an abstract.
format: 1
files:
  template.yaml: |
    { kind: Telo.Application, metadata: { name: App }, imports: { Basic: ./kit/basic.yaml } }
    ---
    kind: Telo.Definition
    metadata: { name: Card }
    capability: Telo.Invocable
    schema:
      type: object
      properties:
        title: { $ref: "telo://manifest#/$defs/Text" }
        values: { type: object, x-telo-text-values-for: /title }
        hint: { $ref: "telo://manifest#/$defs/Text", x-telo-text-values: { n: { type: integer } } }
        cell: { type: string, x-telo-eval: accessor }
        packs: { type: array, x-telo-text-catalog-set: true, items: { $ref: "telo://manifest#/$defs/TextCatalog" } }
    resources: [{ kind: Basic.Echo, metadata: { name: echo } }]
    invoke: !ref echo
    ---
    { kind: Self.Card, metadata: { name: card }, title: Hi, values: {} }
  mapped.yaml: |
    { kind: Telo.Application, metadata: { name: App }, imports: { Basic: ./kit/basic.yaml } }
    ---
    kind: Telo.Definition
    metadata: { name: Card }
    extends: Basic.Echo
    schema:
      type: object
      properties:
        title: { $ref: "telo://manifest#/$defs/Text" }
        values: { type: object, x-telo-text-values-for: /title }
        hint: { $ref: "telo://manifest#/$defs/Text", x-telo-text-values: { n: { type: integer } } }
        cell: { type: string, x-telo-eval: accessor }
        packs: { type: array, x-telo-text-catalog-set: true, items: { $ref: "telo://manifest#/$defs/TextCatalog" } }
    base: { mutate: false }
    ---
    { kind: Self.Card, metadata: { name: card }, title: Hi, values: {} }
  abstract.yaml: |
    { kind: Telo.Application, metadata: { name: App } }
    ---
    kind: Telo.Abstract
    metadata: { name: Titled }
    capability: Telo.Invocable
    schema:
      type: object
      properties:
        title: { $ref: "telo://manifest#/$defs/Text" }
        values: { type: object, x-telo-text-values-for: /title }
        hint: { $ref: "telo://manifest#/$defs/Text", x-telo-text-values: { n: { type: integer } } }
        cell: { type: string, x-telo-eval: accessor }
        packs: { type: array, x-telo-text-catalog-set: true, items: { $ref: "telo://manifest#/$defs/TextCatalog" } }
    ---
    kind: Telo.Definition
    metadata: { name: Card }
    capability: Telo.Invocable
    extends: Self.Titled
    schema: { type: object }
    controllers: [probe:Echo]
    ---
    { kind: Self.Card, metadata: { name: card }, title: Hi, values: {} }
cases:
  - id: sound
    title: A kind with no controller of its own may carry every annotation of texts
    clauses: [texts.values.pairing-valid, texts.declared.annotation-valid, texts.accessor.holds-no-text, texts.set.mark-valid]
    steps:
      - check: template.yaml
      - start: template.yaml
      - check: mapped.yaml
      - start: mapped.yaml
      - check: abstract.yaml
      - start: abstract.yaml

  - id: pairing
    title: On each of them, a pairing must name a field
    clauses: [texts.values.pairing-valid]
    control: sound
    edit: { template.yaml: &pairing { /title: /titel }, mapped.yaml: *pairing, abstract.yaml: *pairing }
    steps:
      - { check: template.yaml, reports: [TEXT_VALUES_FOR_INVALID] }
      - { start: template.yaml, orStatic: TEXT_VALUES_FOR_INVALID, fails: ERR_TEXT_VALUES_FOR_INVALID }
      - { check: mapped.yaml, reports: [TEXT_VALUES_FOR_INVALID] }
      - { start: mapped.yaml, orStatic: TEXT_VALUES_FOR_INVALID, fails: ERR_TEXT_VALUES_FOR_INVALID }
      - { check: abstract.yaml, reports: [TEXT_VALUES_FOR_INVALID] }
      - { start: abstract.yaml, orStatic: TEXT_VALUES_FOR_INVALID, fails: ERR_TEXT_VALUES_FOR_INVALID }

  - id: declared
    title: On each of them, a declared value is no boolean
    clauses: [texts.declared.annotation-valid]
    control: sound
    edit: { template.yaml: &declared { integer: boolean }, mapped.yaml: *declared, abstract.yaml: *declared }
    steps:
      - { check: template.yaml, reports: [TEXT_VALUES_INVALID] }
      - { start: template.yaml, orStatic: TEXT_VALUES_INVALID, fails: ERR_TEXT_VALUES_INVALID }
      - { check: mapped.yaml, reports: [TEXT_VALUES_INVALID] }
      - { start: mapped.yaml, orStatic: TEXT_VALUES_INVALID, fails: ERR_TEXT_VALUES_INVALID }
      - { check: abstract.yaml, reports: [TEXT_VALUES_INVALID] }
      - { start: abstract.yaml, orStatic: TEXT_VALUES_INVALID, fails: ERR_TEXT_VALUES_INVALID }

  - id: accessor
    title: On each of them, an accessor holds no text
    clauses: [texts.accessor.holds-no-text, contract.texts.accessor-refused]
    control: sound
    edit: { template.yaml: &accessor { 'type: string': '$ref: "telo://manifest#/$defs/Text"' }, mapped.yaml: *accessor, abstract.yaml: *accessor }
    steps:
      - { check: template.yaml, reports: [TEXT_SLOT_ACCESSOR] }
      - { start: template.yaml, orStatic: TEXT_SLOT_ACCESSOR, fails: ERR_TEXT_SLOT_ACCESSOR }
      - { check: mapped.yaml, reports: [TEXT_SLOT_ACCESSOR] }
      - { start: mapped.yaml, orStatic: TEXT_SLOT_ACCESSOR, fails: ERR_TEXT_SLOT_ACCESSOR }
      - { check: abstract.yaml, reports: [TEXT_SLOT_ACCESSOR] }
      - { start: abstract.yaml, orStatic: TEXT_SLOT_ACCESSOR, fails: ERR_TEXT_SLOT_ACCESSOR }

  - id: set
    title: On each of them, a set must reach a catalog or a reference
    clauses: [texts.set.mark-valid]
    control: sound
    edit: { template.yaml: &set { TextCatalog: TextRecord }, mapped.yaml: *set, abstract.yaml: *set }
    steps:
      - { check: template.yaml, reports: [TEXT_CATALOG_SET_INVALID] }
      - { start: template.yaml, orStatic: TEXT_CATALOG_SET_INVALID, fails: ERR_TEXT_CATALOG_SET_INVALID }
      - { check: mapped.yaml, reports: [TEXT_CATALOG_SET_INVALID] }
      - { start: mapped.yaml, orStatic: TEXT_CATALOG_SET_INVALID, fails: ERR_TEXT_CATALOG_SET_INVALID }
      - { check: abstract.yaml, reports: [TEXT_CATALOG_SET_INVALID] }
      - { start: abstract.yaml, orStatic: TEXT_CATALOG_SET_INVALID, fails: ERR_TEXT_CATALOG_SET_INVALID }
