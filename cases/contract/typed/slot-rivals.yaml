# Types that compete for a nested slot: a field of the location's name beside it, and two reached types with one keyword.
format: 1
files:
  lib.yaml: |
    kind: Telo.Library
    metadata: { name: Lib }
    exports: { kinds: [Form] }
    ---
    kind: Telo.Definition
    metadata: { name: Form }
    capability: Telo.Invocable
    controllers: [probe:Echo]
    schema:
      type: object
      properties:
        model: &type { x-telo-ref: { kind: Telo.Type, use: schema } }
        spare: *type
        limits: { type: array, items: *type }
        part: &part
          type: object
          properties:
            model: *type
            spare: *type
            named: { x-telo-value-schema-from: model }
            pointed: { x-telo-value-schema-from: /model }
            size: { x-telo-value-schema-from: { from: model, member: "0#" } }
            free: { x-telo-value-schema-from: spare }
        rows: { type: array, items: *part }
        patch: { type: object, additionalProperties: { x-telo-value-schema-from: { from: /limits/*, member: "0#" } } }
        whole: { allOf: [{ maxProperties: 4 }], x-telo-value-schema-from: /limits/* }
        loose: { allOf: [{ type: integer }], x-telo-value-schema-from: spare }
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Lib: ./lib.yaml }
    ---
    kind: Lib.Form
    metadata: { name: form }
    model: { kind: Telo.JsonSchema, schema: { type: object, properties: { size: { type: integer } } } }
    limits:
      - { kind: Telo.JsonSchema, schema: { type: object, properties: { size: { minimum: 1, maximum: 20 } } } }
      - { kind: Telo.JsonSchema, schema: { type: object, properties: { size: { minimum: 5, maximum: 50 } } } }
    part:
      model: { kind: Telo.JsonSchema, schema: { type: object, properties: { size: { type: string } } } }
      spare: { kind: Telo.JsonSchema, schema: { type: string } }
      named: { size: 1 }
      pointed: { size: 2 }
      size: 3
      free: true
    rows: [{ model: { kind: Telo.JsonSchema, schema: { type: string } }, named: { size: 4 } }]
    patch: { size: 10 }
cases:
  - id: all-fit
    title: A location starts at the top of the declaration, even where the top has nothing and the slot's neighbour has a type
    clauses: [contract.typed.slot.static-check, contract.typed.location.field-name, contract.typed.location.pointer, contract.typed.nothing-found]
    steps:
      - check: telo.yaml

  - id: neighbour-type
    title: A value that fits only the type beside it is reported
    clauses: [contract.typed.slot.static-check, contract.typed.location.field-name]
    control: all-fit
    edit: { telo.yaml: { '{ size: 1 }': '{ size: one }' } }
    steps:
      - { check: telo.yaml, reports: any }

  - id: earlier-member
    title: A later type's looser keyword does not replace the earlier one's for a member
    clauses: [contract.typed.slot.static-check, contract.typed.yield.conjunction]
    control: all-fit
    edit: { telo.yaml: { 'size: 10': 'size: 30' } }
    steps:
      - { check: telo.yaml, reports: any }

  - id: later-member
    title: An earlier type's looser keyword does not hide the later one's for a member
    clauses: [contract.typed.slot.static-check, contract.typed.yield.conjunction]
    control: all-fit
    edit: { telo.yaml: { 'size: 10': 'size: 4' } }
    steps:
      - { check: telo.yaml, reports: any }

  - id: definitions-apart
    title: Two types that a slot reaches keep their definitions of one name apart, under either keyword, whole or by member
    clauses: [contract.typed.slot.static-check, contract.typed.document.local-references]
    edit:
      telo.yaml:
        'properties: { size: { minimum: 1,': >-
          $defs: { It: { type: integer } }, definitions: { It: { type: boolean } },
          properties: { a: { $ref: "#/$defs/It" }, b: { $ref: "#/definitions/It" }, size: { minimum: 1,
        'properties: { size: { minimum: 5,': >-
          $defs: { It: { type: string } }, definitions: { It: { type: array } },
          properties: { c: { $ref: "#/$defs/It" }, d: { $ref: "#/definitions/It" }, size: { minimum: 5,
        'patch: { size: 10 }': |-
          patch: { a: 1, b: true, c: x, d: [] }
          whole: { a: 2, b: false, c: z, d: [] }
          loose: 7
    steps:
      - check: telo.yaml

  - id: own-all-of
    title: The reached types do not replace an allOf that the slot wrote
    clauses: [contract.typed.slot.static-check, contract.typed.yield.conjunction]
    control: definitions-apart
    edit: { telo.yaml: { 'c: z': 'c: z, e: 1' } }
    steps:
      - { check: telo.yaml, reports: any }

  - id: own-all-of-alone
    title: A slot that nothing typed keeps its allOf
    clauses: [contract.typed.slot.static-check, contract.typed.nothing-found]
    control: definitions-apart
    edit: { telo.yaml: { 'loose: 7': 'loose: seven' } }
    steps:
      - { check: telo.yaml, reports: any }
