# A child's schema is merged over its parent's, so the child can spoil a pairing that the parent wrote.
format: 1
files:
  signs.yaml: |
    kind: Telo.Library
    metadata: { name: Signs }
    exports: { kinds: [Banner] }
    ---
    kind: Telo.Definition
    metadata: { name: Sign }
    capability: Telo.Invocable
    schema:
      type: object
      properties:
        spare: { type: object }
        words: { $ref: "telo://manifest#/$defs/Text" }
        values: { type: object, x-telo-text-values-for: /words }
    controllers: [probe:Echo]
    ---
    kind: Telo.Definition
    metadata: { name: Banner }
    extends: Self.Sign
    schema: { type: object, properties: { words: { description: Large., $ref: "telo://manifest#/$defs/Text" } } }
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Signs: ./signs.yaml }
    ---
    { kind: Signs.Banner, metadata: { name: banner }, words: Welcome }
cases:
  - id: still-a-text
    title: A child may declare the paired field again, as a Text
    clauses: [texts.values.pairing-valid, contract.extends.config-merges]
    steps:
      - check: signs.yaml
      - start: telo.yaml

  - id: now-a-string
    title: As a plain string, the inherited pairing names no Text
    clauses: [texts.values.pairing-valid, texts.values.pairing-places]
    control: still-a-text
    edit: { signs.yaml: { 'Large., $ref: "telo://manifest#/$defs/Text"': "Large., type: string" } }
    steps: &refused
      - { check: signs.yaml, reports: [TEXT_VALUES_FOR_INVALID] }
      - { start: telo.yaml, orStatic: TEXT_VALUES_FOR_INVALID, fails: ERR_TEXT_VALUES_FOR_INVALID }

  - id: paired-again
    title: A child may not pair a Text that its parent pairs, even from a field that the parent lists first
    clauses: [texts.values.pairing-valid, contract.extends.config-merges]
    control: still-a-text
    edit: { signs.yaml: { "{ words: { description": "{ spare: { type: object, x-telo-text-values-for: /words }, words: { description" } }
    steps: *refused
