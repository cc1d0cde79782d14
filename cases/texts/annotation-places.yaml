# Four modules write the same properties: in a definition, in a map's values beneath a region, in a named shape and on a callable kind.
# Only readings give the shape its pairing, its accessor and its set.
format: 1
files:
  defined.yaml: |
    { kind: Telo.Application, metadata: { name: App } }
    ---
    kind: Telo.Definition
    metadata: { name: Card }
    capability: Telo.Invocable
    schema:
      type: object
      properties: { row: { $ref: "#/$defs/Row" } }
      $defs:
        Words: { $ref: "telo://manifest#/$defs/Text" }
        Row:
          type: object
          properties:
            title: { $ref: "#/$defs/Words" }
            values: { type: object, x-telo-text-values-for: /title }
            hint: { $ref: "telo://manifest#/$defs/Text", x-telo-text-values: { n: { type: integer } } }
            cell: { type: string, x-telo-eval: accessor }
            packs: { type: array, x-telo-text-catalog-set: true, items: { $ref: "telo://manifest#/$defs/TextCatalog" } }
    controllers: [probe:Echo]
    ---
    { kind: Self.Card, metadata: { name: card } }
  region.yaml: |
    { kind: Telo.Application, metadata: { name: App } }
    ---
    kind: Telo.Definition
    metadata: { name: Card }
    capability: Telo.Invocable
    schema:
      type: object
      properties:
        rows:
          type: object
          x-telo-context: { type: object, properties: { row: { type: object } } }
          additionalProperties:
            type: object
            properties:
              title: { $ref: "telo://manifest#/$defs/Text" }
              values: { type: object, x-telo-text-values-for: /title }
              hint: { $ref: "telo://manifest#/$defs/Text", x-telo-text-values: { n: { type: integer } } }
              cell: { type: string, x-telo-eval: accessor }
              packs: { type: array, x-telo-text-catalog-set: true, items: { $ref: "telo://manifest#/$defs/TextCatalog" } }
    controllers: [probe:Echo]
    ---
    { kind: Self.Card, metadata: { name: card } }
  shaped.yaml: '{ kind: Telo.Application, metadata: { name: App }, imports: { Rows: ./shape.yaml } }'
  shape.yaml: |
    { kind: Telo.Library, metadata: { name: Rows }, exports: { resources: [Row] } }
    ---
    kind: Telo.JsonSchema
    metadata: { name: Row }
    schema:
      type: object
      properties:
        hint: { $ref: "telo://manifest#/$defs/Text", x-telo-text-values: { n: { type: integer } } }
    ---
    kind: Telo.Definition
    metadata: { name: Card }
    capability: Telo.Invocable
    schema: { type: object, properties: { row: { $ref: "telo://Self/Row" } } }
    controllers: [probe:Echo]
    ---
    { kind: Self.Card, metadata: { name: card } }
  callable.yaml: |
    { kind: Telo.Application, metadata: { name: App } }
    ---
    kind: Telo.Definition
    metadata: { name: Card }
    capability: Telo.Callable
    schema:
      type: object
      properties:
        title: { $ref: "telo://manifest#/$defs/Text" }
        values: { type: object, x-telo-text-values-for: /title }
        hint: { $ref: "telo://manifest#/$defs/Text", x-telo-text-values: { n: { type: integer } } }
        cell: { type: string, x-telo-eval: accessor }
        packs: { type: array, x-telo-text-catalog-set: true, items: { $ref: "telo://manifest#/$defs/TextCatalog" } }
    params: []
    returns: { schema: { type: object } }
    controllers: [probe:Function]
    ---
    { kind: Self.Card, metadata: { name: card } }
cases:
  - id: sound
    title: Declared values may stand in each of those places, and every annotation of texts in all but the shape
    clauses: [texts.values.pairing-valid, texts.declared.annotation-valid, texts.accessor.holds-no-text, texts.set.mark-valid]
    steps:
      - check: defined.yaml
      - start: defined.yaml
      - check: region.yaml
      - start: region.yaml
      - check: shape.yaml
      - start: shaped.yaml
      - check: callable.yaml
      - start: callable.yaml

  - id: sound-in-a-shape
    title: A pairing, an accessor and a set may stand in a named shape
    clauses: [texts.values.pairing-places, contract.base.eval-reach, contract.base.slot-reach]
    edit:
      shape.yaml:
        "    hint:": |2-
              title: { $ref: "telo://manifest#/$defs/Text" }
              values: { type: object, x-telo-text-values-for: /title }
              cell: { type: string, x-telo-eval: accessor }
              packs: { type: array, x-telo-text-catalog-set: true, items: { $ref: "telo://manifest#/$defs/TextCatalog" } }
              hint:
    steps:
      - check: shape.yaml
      - start: shaped.yaml

  - id: pairing
    title: In each of them but the shape, a pairing must name a field
    clauses: [texts.values.pairing-valid]
    control: sound
    edit: { defined.yaml: &pairing { /title: /titel }, region.yaml: *pairing, callable.yaml: *pairing }
    steps:
      - { check: defined.yaml, reports: [TEXT_VALUES_FOR_INVALID] }
      - { start: defined.yaml, orStatic: TEXT_VALUES_FOR_INVALID, fails: ERR_TEXT_VALUES_FOR_INVALID }
      - { check: region.yaml, reports: [TEXT_VALUES_FOR_INVALID] }
      - { start: region.yaml, orStatic: TEXT_VALUES_FOR_INVALID, fails: ERR_TEXT_VALUES_FOR_INVALID }
      - { check: callable.yaml, reports: [TEXT_VALUES_FOR_INVALID] }
      - { start: callable.yaml, orStatic: TEXT_VALUES_FOR_INVALID, fails: ERR_TEXT_VALUES_FOR_INVALID }

  - id: pairing-in-a-shape
    title: A pairing in a named shape must name a field
    clauses: [texts.values.pairing-valid, texts.values.pairing-places]
    control: sound-in-a-shape
    edit: { shape.yaml: *pairing }
    steps:
      - { check: shape.yaml, reports: [TEXT_VALUES_FOR_INVALID] }
      - { start: shaped.yaml, orStatic: TEXT_VALUES_FOR_INVALID, fails: ERR_TEXT_VALUES_FOR_INVALID }

  - id: declared
    title: In each of them, a declared value is no boolean
    clauses: [texts.declared.annotation-valid]
    control: sound
    edit: { defined.yaml: &declared { integer: boolean }, region.yaml: *declared, shape.yaml: *declared, callable.yaml: *declared }
    steps:
      - { check: defined.yaml, reports: [TEXT_VALUES_INVALID] }
      - { start: defined.yaml, orStatic: TEXT_VALUES_INVALID, fails: ERR_TEXT_VALUES_INVALID }
      - { check: region.yaml, reports: [TEXT_VALUES_INVALID] }
      - { start: region.yaml, orStatic: TEXT_VALUES_INVALID, fails: ERR_TEXT_VALUES_INVALID }
      - { check: shape.yaml, reports: [TEXT_VALUES_INVALID] }
      - { start: shaped.yaml, orStatic: TEXT_VALUES_INVALID, fails: ERR_TEXT_VALUES_INVALID }
      - { check: callable.yaml, reports: [TEXT_VALUES_INVALID] }
      - { start: callable.yaml, orStatic: TEXT_VALUES_INVALID, fails: ERR_TEXT_VALUES_INVALID }

  - id: accessor
    title: In each of them but the shape, an accessor holds no text
    clauses: [texts.accessor.holds-no-text, contract.texts.accessor-refused]
    control: sound
    edit: { defined.yaml: &accessor { 'type: string': '$ref: "telo://manifest#/$defs/Text"' }, region.yaml: *accessor, callable.yaml: *accessor }
    steps:
      - { check: defined.yaml, reports: [TEXT_SLOT_ACCESSOR] }
      - { start: defined.yaml, orStatic: TEXT_SLOT_ACCESSOR, fails: ERR_TEXT_SLOT_ACCESSOR }
      - { check: region.yaml, reports: [TEXT_SLOT_ACCESSOR] }
      - { start: region.yaml, orStatic: TEXT_SLOT_ACCESSOR, fails: ERR_TEXT_SLOT_ACCESSOR }
      - { check: callable.yaml, reports: [TEXT_SLOT_ACCESSOR] }
      - { start: callable.yaml, orStatic: TEXT_SLOT_ACCESSOR, fails: ERR_TEXT_SLOT_ACCESSOR }

  - id: accessor-in-a-shape
    title: An accessor in a named shape holds no text
    clauses: [texts.accessor.holds-no-text, contract.texts.accessor-refused, contract.base.eval-reach]
    control: sound-in-a-shape
    edit: { shape.yaml: *accessor }
    steps:
      - { check: shape.yaml, reports: [TEXT_SLOT_ACCESSOR] }
      - { start: shaped.yaml, orStatic: TEXT_SLOT_ACCESSOR, fails: ERR_TEXT_SLOT_ACCESSOR }

  - id: set
    title: In each of them but the shape, a set must reach a catalog or a reference
    clauses: [texts.set.mark-valid]
    control: sound
    edit: { defined.yaml: &set { TextCatalog: TextRecord }, region.yaml: *set, callable.yaml: *set }
    steps:
      - { check: defined.yaml, reports: [TEXT_CATALOG_SET_INVALID] }
      - { start: defined.yaml, orStatic: TEXT_CATALOG_SET_INVALID, fails: ERR_TEXT_CATALOG_SET_INVALID }
      - { check: region.yaml, reports: [TEXT_CATALOG_SET_INVALID] }
      - { start: region.yaml, orStatic: TEXT_CATALOG_SET_INVALID, fails: ERR_TEXT_CATALOG_SET_INVALID }
      - { check: callable.yaml, reports: [TEXT_CATALOG_SET_INVALID] }
      - { start: callable.yaml, orStatic: TEXT_CATALOG_SET_INVALID, fails: ERR_TEXT_CATALOG_SET_INVALID }

  - id: set-in-a-shape
    title: A set in a named shape must reach a catalog or a reference
    clauses: [texts.set.mark-valid, contract.base.slot-reach]
    control: sound-in-a-shape
    edit: { shape.yaml: *set }
    steps:
      - { check: shape.yaml, reports: [TEXT_CATALOG_SET_INVALID] }
      - { start: shaped.yaml, orStatic: TEXT_CATALOG_SET_INVALID, fails: ERR_TEXT_CATALOG_SET_INVALID }

  - id: text-in-a-shape-or-a-part
    title: A resource may write a text that a named shape or a part of a composition types
    clauses: [texts.message.text-forms]
    files:
      shape.yaml: |
        { kind: Telo.Library, metadata: { name: Rows }, exports: { kinds: [Card], resources: [Row] } }
        ---
        { kind: Telo.JsonSchema, metadata: { name: Row }, schema: { type: object, properties: { label: { $ref: "telo://manifest#/$defs/Text", title: Label } } } }
        ---
        kind: Telo.Definition
        metadata: { name: Card }
        capability: Telo.Invocable
        schema: { type: object, properties: { value: { $ref: "telo://Self/Row" } } }
        outputType: { type: object, properties: { label: { type: object, required: [value] } } }
        controllers: [probe:Constant]
      composed.yaml: |
        { kind: Telo.Application, metadata: { name: App } }
        ---
        kind: Telo.Definition
        metadata: { name: Card }
        capability: Telo.Invocable
        schema: { type: object, properties: { value: { allOf: [{ type: object, properties: { label: { $ref: "telo://manifest#/$defs/Text", title: Label } } }] } } }
        outputType: { type: object, properties: { label: { type: object, required: [value] } } }
        controllers: [probe:Constant]
        ---
        { kind: Self.Card, metadata: { name: card }, value: { label: Hi } }
    append: { shaped.yaml: "{ kind: Rows.Card, metadata: { name: card }, value: { label: Hi } }" }
    steps:
      - start: shaped.yaml
      - start: composed.yaml

  # Only a binding satisfies the output. A runtime that reads the mark there refuses the kind, and one that does not makes a record.
  - id: never-a-binding-in-a-shape
    title: The text of a named shape never arrives as a binding
    clauses: [texts.accessor.holds-no-text, contract.texts.accessor-refused]
    control: text-in-a-shape-or-a-part
    edit: { shape.yaml: &marked { "title: Label": "x-telo-eval: accessor" } }
    steps:
      - start: shaped.yaml
      - &no-binding { invoke: card, fails: { code: ERR_OUTPUT_INVALID, orAtStart: any } }

  - id: never-a-binding-in-a-part
    title: Nor does the text of a part
    clauses: [texts.accessor.holds-no-text, contract.texts.accessor-refused]
    control: text-in-a-shape-or-a-part
    edit: { composed.yaml: *marked }
    steps:
      - start: composed.yaml
      - *no-binding
