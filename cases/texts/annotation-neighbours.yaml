# One kind has several annotations of each sort, in a module with no language.
# The applications are copies of one, and a case puts a different fault in each.
format: 1
files:
  a.yaml: &application |
    { kind: Telo.Application, metadata: { name: App } }
    ---
    kind: Telo.Definition
    metadata: { name: Card }
    capability: Telo.Invocable
    schema:
      type: object
      properties:
        title: { $ref: "telo://manifest#/$defs/Text" }
        titles: { type: object, x-telo-text-values-for: /title }
        hint: { $ref: "telo://manifest#/$defs/Text", description: Hint }
        hints: { type: object, x-telo-text-values-for: /hint }
        spare: { type: object, description: Spare }
        limit:
          $ref: "telo://manifest#/$defs/Text"
          x-telo-text-values: { n: { type: integer, minimum: 0 }, unit: { type: string, enum: [cm, in], description: The unit. } }
        note: { $ref: "telo://manifest#/$defs/Message", x-telo-text-values: { m: { type: number } } }
        cell:
          type: object
          properties:
            label: { $ref: "telo://manifest#/$defs/Text" }
            labels:
              type: object
              x-telo-text-values-for: /label
              additionalProperties: { x-telo-eval: accessor, description: Row }
            other: { type: object, description: Other }
        packs:
          type: object
          x-telo-text-catalog-set: true
          additionalProperties: { type: array, description: Pack, items: { $ref: "telo://manifest#/$defs/TextCatalog" } }
    controllers: [probe:Echo]
    ---
    { kind: Self.Card, metadata: { name: card }, limit: "{$n} {$unit}", note: "{$m}" }
  b.yaml: *application
  c.yaml: *application
  d.yaml: *application
cases:
  - id: sound
    title: A declared value's schema may say more than its type, and a Message with declared values stays as it is written
    clauses: [texts.declared.annotation-valid, texts.values.pairing-valid, texts.message.message-slot]
    steps:
      - check: a.yaml
      - { start: a.yaml, recorded: { card.create: !has [!some { note: "{$m}" }] } }

  - id: paired-twice
    title: A text is not paired again after another pairing, within an object, or from outside its object
    clauses: [texts.values.pairing-valid]
    control: sound
    edit:
      a.yaml: { 'description: Spare': 'x-telo-text-values-for: /title' }
      b.yaml: { 'description: Other': 'x-telo-text-values-for: /label' }
      c.yaml: { 'description: Spare': 'x-telo-text-values-for: /cell/label' }
      d.yaml: { '    packs:': "    last: { type: object, x-telo-text-values-for: /cell/label }\n    packs:" }
    steps:
      - { check: a.yaml, reports: [TEXT_VALUES_FOR_INVALID] }
      - { start: a.yaml, orStatic: TEXT_VALUES_FOR_INVALID, fails: ERR_TEXT_VALUES_FOR_INVALID }
      - { check: b.yaml, reports: [TEXT_VALUES_FOR_INVALID] }
      - { start: b.yaml, orStatic: TEXT_VALUES_FOR_INVALID, fails: ERR_TEXT_VALUES_FOR_INVALID }
      - { check: c.yaml, reports: [TEXT_VALUES_FOR_INVALID] }
      - { start: c.yaml, orStatic: TEXT_VALUES_FOR_INVALID, fails: ERR_TEXT_VALUES_FOR_INVALID }
      - { check: d.yaml, reports: [TEXT_VALUES_FOR_INVALID] }

  - id: declared
    title: Values are not declared on the text of a later pairing, as null, by a bare type name, or as a boolean on a Message
    clauses: [texts.declared.annotation-valid]
    control: sound
    edit:
      a.yaml: { 'description: Hint': 'x-telo-text-values: { n: { type: integer } }' }
      b.yaml: { 'type: integer, minimum: 0': 'type: "null"' }
      c.yaml: { '{ type: integer, minimum: 0 }': integer }
      d.yaml: { 'type: number': 'type: boolean' }
    steps:
      - { check: a.yaml, reports: [TEXT_VALUES_INVALID] }
      - { start: a.yaml, orStatic: TEXT_VALUES_INVALID, fails: ERR_TEXT_VALUES_INVALID }
      - { check: b.yaml, reports: [TEXT_VALUES_INVALID] }
      - { start: b.yaml, orStatic: TEXT_VALUES_INVALID, fails: ERR_TEXT_VALUES_INVALID }
      - { check: c.yaml, reports: [TEXT_VALUES_INVALID] }
      - { start: c.yaml, orStatic: TEXT_VALUES_INVALID, fails: ERR_TEXT_VALUES_INVALID }
      - { check: d.yaml, reports: [TEXT_VALUES_INVALID] }
      - { start: d.yaml, orStatic: TEXT_VALUES_INVALID, fails: ERR_TEXT_VALUES_INVALID }

  - id: undeclared
    title: A module with no language is held to the declared names, letter for letter
    clauses: [texts.declared.only-those-names]
    control: sound
    edit:
      a.yaml: { '{$unit}': '{$Unit}' }
      b.yaml: { '{$m}': '{$n}' }
    steps:
      - { check: a.yaml, reports: [MESSAGE_PLACEHOLDER_UNBOUND] }
      - { start: a.yaml, orStatic: MESSAGE_PLACEHOLDER_UNBOUND, fails: ERR_MESSAGE_PLACEHOLDER_UNBOUND }
      - { check: b.yaml, reports: [MESSAGE_PLACEHOLDER_UNBOUND] }
      - { start: b.yaml, orStatic: MESSAGE_PLACEHOLDER_UNBOUND, fails: ERR_MESSAGE_PLACEHOLDER_UNBOUND }

  - id: accessor
    title: The accessors that name a text's values hold no text, with declared values or without
    clauses: [texts.accessor.holds-no-text, contract.texts.accessor-refused]
    control: sound
    edit:
      a.yaml: { 'description: Row': '$ref: "telo://manifest#/$defs/Text"' }
      b.yaml: { 'description: Row': '$ref: "telo://manifest#/$defs/Text", x-telo-text-values: {}' }
    steps:
      - { check: a.yaml, reports: [TEXT_SLOT_ACCESSOR] }
      - { start: a.yaml, orStatic: TEXT_SLOT_ACCESSOR, fails: ERR_TEXT_SLOT_ACCESSOR }
      - { check: b.yaml, reports: [TEXT_SLOT_ACCESSOR] }
      - { start: b.yaml, orStatic: TEXT_SLOT_ACCESSOR, fails: ERR_TEXT_SLOT_ACCESSOR }

  - id: set-in-a-map
    title: A map's values are inside the set that the map is
    clauses: [texts.set.mark-valid]
    control: sound
    edit:
      a.yaml: { 'description: Pack': 'x-telo-text-catalog-set: true' }
    steps:
      - { check: a.yaml, reports: [TEXT_CATALOG_SET_INVALID] }
      - { start: a.yaml, orStatic: TEXT_CATALOG_SET_INVALID, fails: ERR_TEXT_CATALOG_SET_INVALID }
