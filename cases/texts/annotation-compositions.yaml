# Five kinds declare a text's values: under a pattern, in a branch, in a composition, in a provider's nested list, and beside
# what a runnable inherits, in a shared library two imports down. The last two also have a pairing, an accessor and a set, which
# only readings add to the first three. They have no resources where registration itself must refuse.
format: 1
files:
  pattern.yaml: |
    { kind: Telo.Application, metadata: { name: App } }
    ---
    kind: Telo.Definition
    metadata: { name: Card }
    capability: Telo.Invocable
    schema:
      type: object
      patternProperties:
        "^row":
          type: object
          properties: { hint: { $ref: "telo://manifest#/$defs/Text", x-telo-text-values: { who: { type: string }, n: { type: integer } } } }
    controllers: [probe:Echo]
  branch.yaml: |
    { kind: Telo.Application, metadata: { name: App } }
    ---
    kind: Telo.Definition
    metadata: { name: Card }
    capability: Telo.Invocable
    schema:
      type: object
      properties:
        row:
          oneOf:
            - type: "null"
            - type: object
              properties: { hint: { $ref: "telo://manifest#/$defs/Text", x-telo-text-values: { who: { type: string }, n: { type: integer } } } }
    controllers: [probe:Echo]
  composed.yaml: |
    { kind: Telo.Application, metadata: { name: App } }
    ---
    kind: Telo.Definition
    metadata: { name: Card }
    capability: Telo.Invocable
    schema:
      type: object
      properties:
        row:
          allOf:
            - type: object
            - properties: { hint: { $ref: "telo://manifest#/$defs/Text", x-telo-text-values: { who: { type: string }, n: { type: integer } } } }
    controllers: [probe:Echo]
  provider.yaml: |
    { kind: Telo.Application, metadata: { name: App } }
    ---
    kind: Telo.Definition
    metadata: { name: Card }
    capability: Telo.Provider
    schema:
      type: object
      properties:
        grid:
          type: array
          items:
            type: array
            items:
              type: object
              properties:
                title: { $ref: "telo://manifest#/$defs/Text" }
                values: { type: object, x-telo-text-values-for: /title }
                hint: { $ref: "telo://manifest#/$defs/Text", x-telo-text-values: { who: { type: string }, n: { type: integer } } }
                cell: { x-telo-eval: accessor, type: boolean }
                packs: { type: array, x-telo-text-catalog-set: true, items: { $ref: "telo://manifest#/$defs/TextCatalog" } }
    controllers: [probe:Constant]
  inner.yaml: |
    { kind: Telo.Library, metadata: { name: Inner }, lifecycle: shared, imports: { Basic: ./kit/basic.yaml } }
    ---
    kind: Telo.Definition
    metadata: { name: Card }
    extends: Basic.Job
    schema:
      type: object
      properties:
        title: { $ref: "telo://manifest#/$defs/Text" }
        values: { type: object, x-telo-text-values-for: /title }
        hint: { $ref: "telo://manifest#/$defs/Text", x-telo-text-values: { who: { type: string }, n: { type: integer } } }
        cell: { x-telo-eval: accessor, type: boolean }
        packs: { type: array, x-telo-text-catalog-set: true, items: { $ref: "telo://manifest#/$defs/TextCatalog" } }
  outer.yaml: '{ kind: Telo.Library, metadata: { name: Outer }, imports: { Inner: ./inner.yaml } }'
  telo.yaml: '{ kind: Telo.Application, metadata: { name: App }, imports: { Outer: ./outer.yaml } }'
cases:
  - id: sound
    title: Declared values may stand in each of those places, and every annotation of texts in the last two
    clauses: [texts.values.pairing-valid, texts.declared.annotation-valid, texts.accessor.holds-no-text, texts.set.mark-valid]
    steps:
      - check: pattern.yaml
      - start: pattern.yaml
      - check: branch.yaml
      - start: branch.yaml
      - check: composed.yaml
      - start: composed.yaml
      - check: provider.yaml
      - start: provider.yaml
      - check: inner.yaml
      - start: telo.yaml

  - id: sound-with-resources
    title: The provider and the runnable may each have a resource
    clauses: [texts.values.pairing-valid, texts.set.mark-valid]
    append:
      provider.yaml: &card '{ kind: Self.Card, metadata: { name: card } }'
      inner.yaml: *card
    steps:
      - check: provider.yaml
      - start: provider.yaml
      - check: inner.yaml
      - start: telo.yaml

  - id: sound-in-compositions
    title: A pairing, an accessor and a set may stand under a pattern, in a branch and in a composition
    clauses: [texts.values.pairing-places, contract.base.eval-reach, contract.base.slot-reach]
    append: { pattern.yaml: *card, branch.yaml: *card, composed.yaml: *card }
    edit:
      pattern.yaml: &annotated
        "hint:": >-
          title: { $ref: "telo://manifest#/$defs/Text" },
          values: { type: object, x-telo-text-values-for: /title },
          cell: { x-telo-eval: accessor, type: boolean },
          packs: { type: array, x-telo-text-catalog-set: true, items: { $ref: "telo://manifest#/$defs/TextCatalog" } },
          hint:
      branch.yaml: *annotated
      composed.yaml: *annotated
    steps:
      - check: pattern.yaml
      - start: pattern.yaml
      - check: branch.yaml
      - start: branch.yaml
      - check: composed.yaml
      - start: composed.yaml

  - id: pairing-names-no-text
    title: In the provider and the runnable, a pairing must name a Text
    clauses: [texts.values.pairing-valid]
    control: sound-with-resources
    edit:
      provider.yaml: &pairing-names-no-text { /title: /cell }
      inner.yaml: *pairing-names-no-text
    steps:
      - { check: provider.yaml, reports: [TEXT_VALUES_FOR_INVALID] }
      - { start: provider.yaml, orStatic: TEXT_VALUES_FOR_INVALID, fails: ERR_TEXT_VALUES_FOR_INVALID }
      - { check: inner.yaml, reports: [TEXT_VALUES_FOR_INVALID] }
      - { start: telo.yaml, orStatic: TEXT_VALUES_FOR_INVALID, fails: ERR_TEXT_VALUES_FOR_INVALID }

  - id: pairing-names-no-text-in-a-composition
    title: Under a pattern, in a branch and in a composition, a pairing must name a Text
    clauses: [texts.values.pairing-valid, texts.values.pairing-places]
    control: sound-in-compositions
    edit: { pattern.yaml: *pairing-names-no-text, branch.yaml: *pairing-names-no-text, composed.yaml: *pairing-names-no-text }
    steps:
      - { check: pattern.yaml, reports: [TEXT_VALUES_FOR_INVALID] }
      - { start: pattern.yaml, orStatic: TEXT_VALUES_FOR_INVALID, fails: ERR_TEXT_VALUES_FOR_INVALID }
      - { check: branch.yaml, reports: [TEXT_VALUES_FOR_INVALID] }
      - { start: branch.yaml, orStatic: TEXT_VALUES_FOR_INVALID, fails: ERR_TEXT_VALUES_FOR_INVALID }
      - { check: composed.yaml, reports: [TEXT_VALUES_FOR_INVALID] }
      - { start: composed.yaml, orStatic: TEXT_VALUES_FOR_INVALID, fails: ERR_TEXT_VALUES_FOR_INVALID }

  - id: paired-twice
    title: In the provider and the runnable, a text has one pairing
    clauses: [texts.values.pairing-valid]
    control: sound-with-resources
    edit:
      provider.yaml: &paired-twice { 'x-telo-eval: accessor, type: boolean': 'type: object, x-telo-text-values-for: /title' }
      inner.yaml: *paired-twice
    steps:
      - { check: provider.yaml, reports: [TEXT_VALUES_FOR_INVALID] }
      - { start: provider.yaml, orStatic: TEXT_VALUES_FOR_INVALID, fails: ERR_TEXT_VALUES_FOR_INVALID }
      - { check: inner.yaml, reports: [TEXT_VALUES_FOR_INVALID] }
      - { start: telo.yaml, orStatic: TEXT_VALUES_FOR_INVALID, fails: ERR_TEXT_VALUES_FOR_INVALID }

  - id: paired-twice-in-a-composition
    title: Under a pattern, in a branch and in a composition, a text has one pairing
    clauses: [texts.values.pairing-valid, texts.values.pairing-places]
    control: sound-in-compositions
    edit: { pattern.yaml: *paired-twice, branch.yaml: *paired-twice, composed.yaml: *paired-twice }
    steps:
      - { check: pattern.yaml, reports: [TEXT_VALUES_FOR_INVALID] }
      - { start: pattern.yaml, orStatic: TEXT_VALUES_FOR_INVALID, fails: ERR_TEXT_VALUES_FOR_INVALID }
      - { check: branch.yaml, reports: [TEXT_VALUES_FOR_INVALID] }
      - { start: branch.yaml, orStatic: TEXT_VALUES_FOR_INVALID, fails: ERR_TEXT_VALUES_FOR_INVALID }
      - { check: composed.yaml, reports: [TEXT_VALUES_FOR_INVALID] }
      - { start: composed.yaml, orStatic: TEXT_VALUES_FOR_INVALID, fails: ERR_TEXT_VALUES_FOR_INVALID }

  - id: paired-and-declared
    title: In the provider and the runnable, a paired text declares no values
    clauses: [texts.declared.annotation-valid]
    control: sound
    edit:
      provider.yaml: &paired-and-declared { /title: /hint }
      inner.yaml: *paired-and-declared
    steps:
      - { check: provider.yaml, reports: [TEXT_VALUES_INVALID] }
      - { start: provider.yaml, orStatic: TEXT_VALUES_INVALID, fails: ERR_TEXT_VALUES_INVALID }
      - { check: inner.yaml, reports: [TEXT_VALUES_INVALID] }
      - { start: telo.yaml, orStatic: TEXT_VALUES_INVALID, fails: ERR_TEXT_VALUES_INVALID }

  - id: paired-and-declared-in-a-composition
    title: Under a pattern, in a branch and in a composition, a paired text declares no values
    clauses: [texts.declared.annotation-valid, texts.values.pairing-places]
    control: sound-in-compositions
    edit: { pattern.yaml: *paired-and-declared, branch.yaml: *paired-and-declared, composed.yaml: *paired-and-declared }
    steps:
      - { check: pattern.yaml, reports: [TEXT_VALUES_INVALID] }
      - { start: pattern.yaml, orStatic: TEXT_VALUES_INVALID, fails: ERR_TEXT_VALUES_INVALID }
      - { check: branch.yaml, reports: [TEXT_VALUES_INVALID] }
      - { start: branch.yaml, orStatic: TEXT_VALUES_INVALID, fails: ERR_TEXT_VALUES_INVALID }
      - { check: composed.yaml, reports: [TEXT_VALUES_INVALID] }
      - { start: composed.yaml, orStatic: TEXT_VALUES_INVALID, fails: ERR_TEXT_VALUES_INVALID }

  - id: declared-list
    title: In each of them, a declared value is no list, not even of strings
    clauses: [texts.declared.annotation-valid]
    control: sound
    edit:
      pattern.yaml: &declared-list { 'type: string': 'type: array, items: { type: string }' }
      branch.yaml: *declared-list
      composed.yaml: *declared-list
      provider.yaml: *declared-list
      inner.yaml: *declared-list
    steps:
      - { check: pattern.yaml, reports: [TEXT_VALUES_INVALID] }
      - { start: pattern.yaml, orStatic: TEXT_VALUES_INVALID, fails: ERR_TEXT_VALUES_INVALID }
      - { check: branch.yaml, reports: [TEXT_VALUES_INVALID] }
      - { start: branch.yaml, orStatic: TEXT_VALUES_INVALID, fails: ERR_TEXT_VALUES_INVALID }
      - { check: composed.yaml, reports: [TEXT_VALUES_INVALID] }
      - { start: composed.yaml, orStatic: TEXT_VALUES_INVALID, fails: ERR_TEXT_VALUES_INVALID }
      - { check: provider.yaml, reports: [TEXT_VALUES_INVALID] }
      - { start: provider.yaml, orStatic: TEXT_VALUES_INVALID, fails: ERR_TEXT_VALUES_INVALID }
      - { check: inner.yaml, reports: [TEXT_VALUES_INVALID] }
      - { start: telo.yaml, orStatic: TEXT_VALUES_INVALID, fails: ERR_TEXT_VALUES_INVALID }

  - id: declared-object
    title: In each of them, a declared value is no object
    clauses: [texts.declared.annotation-valid]
    control: sound
    edit:
      pattern.yaml: &declared-object { integer: object }
      branch.yaml: *declared-object
      composed.yaml: *declared-object
      provider.yaml: *declared-object
      inner.yaml: *declared-object
    steps:
      - { check: pattern.yaml, reports: [TEXT_VALUES_INVALID] }
      - { start: pattern.yaml, orStatic: TEXT_VALUES_INVALID, fails: ERR_TEXT_VALUES_INVALID }
      - { check: branch.yaml, reports: [TEXT_VALUES_INVALID] }
      - { start: branch.yaml, orStatic: TEXT_VALUES_INVALID, fails: ERR_TEXT_VALUES_INVALID }
      - { check: composed.yaml, reports: [TEXT_VALUES_INVALID] }
      - { start: composed.yaml, orStatic: TEXT_VALUES_INVALID, fails: ERR_TEXT_VALUES_INVALID }
      - { check: provider.yaml, reports: [TEXT_VALUES_INVALID] }
      - { start: provider.yaml, orStatic: TEXT_VALUES_INVALID, fails: ERR_TEXT_VALUES_INVALID }
      - { check: inner.yaml, reports: [TEXT_VALUES_INVALID] }
      - { start: telo.yaml, orStatic: TEXT_VALUES_INVALID, fails: ERR_TEXT_VALUES_INVALID }

  - id: accessor
    title: In the provider and the runnable, an accessor holds no text under a pattern of a composition
    clauses: [texts.accessor.holds-no-text, contract.texts.accessor-refused]
    control: sound
    edit:
      provider.yaml: &accessor { 'type: boolean': 'allOf: [{ type: object }, { patternProperties: { "^a": { oneOf: [{ type: integer }, { $ref: "telo://manifest#/$defs/Text" }] } } }]' }
      inner.yaml: *accessor
    steps:
      - { check: provider.yaml, reports: [TEXT_SLOT_ACCESSOR] }
      - { start: provider.yaml, orStatic: TEXT_SLOT_ACCESSOR, fails: ERR_TEXT_SLOT_ACCESSOR }
      - { check: inner.yaml, reports: [TEXT_SLOT_ACCESSOR] }
      - { start: telo.yaml, orStatic: TEXT_SLOT_ACCESSOR, fails: ERR_TEXT_SLOT_ACCESSOR }

  - id: accessor-in-a-composition
    title: Nor does one that itself stands under a pattern, in a branch or in a composition
    clauses: [texts.accessor.holds-no-text, contract.texts.accessor-refused, contract.base.eval-reach]
    control: sound-in-compositions
    edit: { pattern.yaml: *accessor, branch.yaml: *accessor, composed.yaml: *accessor }
    steps:
      - { check: pattern.yaml, reports: [TEXT_SLOT_ACCESSOR] }
      - { start: pattern.yaml, orStatic: TEXT_SLOT_ACCESSOR, fails: ERR_TEXT_SLOT_ACCESSOR }
      - { check: branch.yaml, reports: [TEXT_SLOT_ACCESSOR] }
      - { start: branch.yaml, orStatic: TEXT_SLOT_ACCESSOR, fails: ERR_TEXT_SLOT_ACCESSOR }
      - { check: composed.yaml, reports: [TEXT_SLOT_ACCESSOR] }
      - { start: composed.yaml, orStatic: TEXT_SLOT_ACCESSOR, fails: ERR_TEXT_SLOT_ACCESSOR }

  - id: set-in-a-set
    title: In the provider and the runnable, a set's items are no sets
    clauses: [texts.set.mark-valid]
    control: sound-with-resources
    edit:
      provider.yaml: &set-in-a-set { 'items: { $ref': 'items: { x-telo-text-catalog-set: true, $ref' }
      inner.yaml: *set-in-a-set
    steps:
      - { check: provider.yaml, reports: [TEXT_CATALOG_SET_INVALID] }
      - { start: provider.yaml, orStatic: TEXT_CATALOG_SET_INVALID, fails: ERR_TEXT_CATALOG_SET_INVALID }
      - { check: inner.yaml, reports: [TEXT_CATALOG_SET_INVALID] }
      - { start: telo.yaml, orStatic: TEXT_CATALOG_SET_INVALID, fails: ERR_TEXT_CATALOG_SET_INVALID }

  - id: set-in-a-set-in-a-composition
    title: Under a pattern, in a branch and in a composition, a set's items are no sets
    clauses: [texts.set.mark-valid, contract.base.slot-reach]
    control: sound-in-compositions
    edit: { pattern.yaml: *set-in-a-set, branch.yaml: *set-in-a-set, composed.yaml: *set-in-a-set }
    steps:
      - { check: pattern.yaml, reports: [TEXT_CATALOG_SET_INVALID] }
      - { start: pattern.yaml, orStatic: TEXT_CATALOG_SET_INVALID, fails: ERR_TEXT_CATALOG_SET_INVALID }
      - { check: branch.yaml, reports: [TEXT_CATALOG_SET_INVALID] }
      - { start: branch.yaml, orStatic: TEXT_CATALOG_SET_INVALID, fails: ERR_TEXT_CATALOG_SET_INVALID }
      - { check: composed.yaml, reports: [TEXT_CATALOG_SET_INVALID] }
      - { start: composed.yaml, orStatic: TEXT_CATALOG_SET_INVALID, fails: ERR_TEXT_CATALOG_SET_INVALID }

  - id: set-of-messages
    title: In the provider and the runnable, a set must reach a catalog or a reference
    clauses: [texts.set.mark-valid]
    control: sound-with-resources
    edit:
      provider.yaml: &set-of-messages { TextCatalog: Message }
      inner.yaml: *set-of-messages
    steps:
      - { check: provider.yaml, reports: [TEXT_CATALOG_SET_INVALID] }
      - { start: provider.yaml, orStatic: TEXT_CATALOG_SET_INVALID, fails: ERR_TEXT_CATALOG_SET_INVALID }
      - { check: inner.yaml, reports: [TEXT_CATALOG_SET_INVALID] }
      - { start: telo.yaml, orStatic: TEXT_CATALOG_SET_INVALID, fails: ERR_TEXT_CATALOG_SET_INVALID }

  - id: set-of-messages-in-a-composition
    title: Under a pattern, in a branch and in a composition, a set must reach a catalog or a reference
    clauses: [texts.set.mark-valid, contract.base.slot-reach]
    control: sound-in-compositions
    edit: { pattern.yaml: *set-of-messages, branch.yaml: *set-of-messages, composed.yaml: *set-of-messages }
    steps:
      - { check: pattern.yaml, reports: [TEXT_CATALOG_SET_INVALID] }
      - { start: pattern.yaml, orStatic: TEXT_CATALOG_SET_INVALID, fails: ERR_TEXT_CATALOG_SET_INVALID }
      - { check: branch.yaml, reports: [TEXT_CATALOG_SET_INVALID] }
      - { start: branch.yaml, orStatic: TEXT_CATALOG_SET_INVALID, fails: ERR_TEXT_CATALOG_SET_INVALID }
      - { check: composed.yaml, reports: [TEXT_CATALOG_SET_INVALID] }
      - { start: composed.yaml, orStatic: TEXT_CATALOG_SET_INVALID, fails: ERR_TEXT_CATALOG_SET_INVALID }

  - id: pairing-names-itself-or-anything
    title: A pairing may name neither its own field nor one that admits anything
    clauses: [texts.values.pairing-valid]
    control: sound-with-resources
    edit:
      inner.yaml: { /title: /values }
      provider.yaml: { 'title: { $ref: "telo://manifest#/$defs/Text" }': "title: {}" }
    steps:
      - { check: inner.yaml, reports: [TEXT_VALUES_FOR_INVALID] }
      - { start: telo.yaml, orStatic: TEXT_VALUES_FOR_INVALID, fails: ERR_TEXT_VALUES_FOR_INVALID }
      - { check: provider.yaml, reports: [TEXT_VALUES_FOR_INVALID] }
      - { start: provider.yaml, orStatic: TEXT_VALUES_FOR_INVALID, fails: ERR_TEXT_VALUES_FOR_INVALID }
