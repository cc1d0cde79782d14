# Every sort of value that may be written at a slot, against one type. A case spoils one of them.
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
        models: { type: array, items: { x-telo-ref: { kind: Telo.Type, use: schema } } }
        sample:
          x-telo-value-schema-from: /models/*
          x-telo-context: &given { type: object, properties: { given: { type: object, properties: { count: { type: integer }, title: { type: string } } } } }
        patch: { type: object, x-telo-context: *given, additionalProperties: { x-telo-value-schema-from: { from: /models/*, member: "0#" } } }
        coded: { type: object, patternProperties: { "^x": { x-telo-value-schema-from: /models/* } } }
        default: { x-telo-value-schema-from: /models/* }
        rules:
          type: array
          x-telo-context: *given
          items:
            type: object
            properties:
              models: { type: array }
              field: { type: string }
              value: { x-telo-value-schema-from: { from: /models/*, member: 1/field } }
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Lib: ./lib.yaml }
    ---
    kind: Telo.JsonSchema
    metadata: { name: Item }
    schema:
      type: object
      required: [label]
      properties:
        size: { type: integer, minimum: 1 }
        label: { type: string, minLength: 1 }
        ratio: { type: number }
        note: { type: [string, "null"] }
        tags: { type: array, minItems: 1, items: { type: string } }
        counts: { type: object, additionalProperties: { type: integer } }
        next: { $ref: "#" }
    ---
    { kind: Telo.JsonSchema, metadata: { name: Limits }, schema: { type: object, properties: { size: { maximum: 9 } } } }
    ---
    kind: Lib.Form
    metadata: { name: form }
    models: [!ref Item, !ref Limits]
    sample: { label: !cel "given.title", ratio: !cel "given.count", counts: { a: !cel "1" }, next: { label: inner } }
    patch: { size: 2, label: new, note: null, tags: [a], Size: free, extra: !cel "given.title" }
    coded: { x1: { label: coded }, other: free }
    default: { label: preset }
    rules:
      - { field: size, value: 3, models: [{ properties: { size: { type: string } } }] }
      - { field: size, value: !cel "given.count + 1" }
      - { field: label, value: !cel "given.title + '!'" }
cases:
  - id: all-fit
    title: Literals and expressions that fit check clean, as does anything under a name that no type declares
    clauses: [contract.typed.slot.static-check, contract.typed.member.undeclared-name]
    steps:
      - check: telo.yaml

  - id: names-off-the-root
    title: A name is no member for what a type says of other keys, or in a branch, a definition or a nested object, and a map's own property is none
    clauses: [contract.typed.slot.static-check, contract.typed.member.undeclared-name, contract.typed.member.map-values]
    edit:
      lib.yaml:
        'patch: { type: object,': "weight: { x-telo-value-schema-from: { from: /models/*, member: \"0#\" } }\n    patch: { type: object, properties: { ratio: { type: string } },"
      telo.yaml:
        '[!ref Item, !ref Limits]': '[!ref Limits]'
        'properties: { size: { maximum: 9 } }': >-
          additionalProperties: { type: integer }, $defs: { c: { type: integer } },
          anyOf: [{ properties: { a: { type: integer } } }, { properties: { a: { type: string } } }],
          properties: { size: { maximum: 9 }, ratio: { type: number }, box: { type: object, properties: { b: { type: integer } } } }
        'sample: { label: !cel "given.title", ratio: !cel "given.count", counts: { a: !cel "1" }, next: { label: inner } }': 'weight: heavy'
        'Size: free': 'ratio: half, a: text, b: text, c: text'
        "coded: { x1: { label: coded }, other: free }\ndefault: { label: preset }\nrules:": "rules:\n  - { field: other, value: text }"
    steps:
      - check: telo.yaml

  - id: zero
    title: A zero is judged like any literal
    clauses: [contract.typed.slot.static-check]
    control: all-fit
    edit: { telo.yaml: { 'size: 2': 'size: 0' } }
    steps:
      - { check: telo.yaml, reports: any }

  - id: false-literal
    title: False is judged like any literal, at a slot that is named default
    clauses: [contract.typed.slot.static-check, contract.typed.invalid.schema-positions]
    control: all-fit
    edit: { telo.yaml: { '{ label: preset }': 'false' } }
    steps:
      - { check: telo.yaml, reports: any }

  - id: empty-list
    title: An empty list is judged like any literal
    clauses: [contract.typed.slot.static-check]
    control: all-fit
    edit: { telo.yaml: { 'tags: [a]': 'tags: []' } }
    steps:
      - { check: telo.yaml, reports: any }

  - id: empty-map
    title: An empty map is judged like any literal
    clauses: [contract.typed.slot.static-check]
    control: all-fit
    edit: { telo.yaml: { '{ label: preset }': '{}' } }
    steps:
      - { check: telo.yaml, reports: any }

  - id: under-a-pattern
    title: A slot that a pattern declares is checked
    clauses: [contract.typed.slot.static-check, contract.base.slot-reach]
    control: all-fit
    edit: { telo.yaml: { '{ label: coded }': '{}' } }
    steps:
      - { check: telo.yaml, reports: any }

  - id: item-of-a-literal
    title: A list is judged item by item
    clauses: [contract.typed.slot.static-check]
    control: all-fit
    edit: { telo.yaml: { 'tags: [a]': 'tags: [a, 1]' } }
    steps:
      - { check: telo.yaml, reports: any }

  - id: beneath-self-reference
    title: A literal is held to a type that names itself, beside an expression
    clauses: [contract.typed.slot.static-check]
    control: all-fit
    edit: { telo.yaml: { 'label: inner': 'label: 1' } }
    steps:
      - { check: telo.yaml, reports: any }

  - id: member-of-later-type
    title: Where two types declare the member, the later one holds too
    clauses: [contract.typed.slot.static-check, contract.typed.member.one-property]
    control: all-fit
    edit: { telo.yaml: { 'size: 2': 'size: 20' } }
    steps:
      - { check: telo.yaml, reports: any }

  - id: sibling-member-of-later-type
    title: A member that a sibling names is taken from each type, and the location starts at the top
    clauses: [contract.typed.slot.static-check, contract.typed.member.one-property]
    control: all-fit
    edit: { telo.yaml: { 'value: 3': 'value: 30' } }
    steps:
      - { check: telo.yaml, reports: any }

  - id: chain
    title: A bare chain is held to its place by its declared type
    clauses: [contract.typed.slot.static-check]
    control: all-fit
    edit: { telo.yaml: { 'label: !cel "given.title"': 'label: !cel "given.count"' } }
    steps:
      - { check: telo.yaml, reports: any }

  - id: expression-in-open-map
    title: An expression is held to the value schema of a map in the type
    clauses: [contract.typed.slot.static-check]
    control: all-fit
    edit: { telo.yaml: { 'a: !cel "1"': 'a: !cel "true"' } }
    steps:
      - { check: telo.yaml, reports: any }

  - id: expression-at-nullable
    title: An expression is held to a member that has two types
    clauses: [contract.typed.slot.static-check]
    control: all-fit
    edit: { telo.yaml: { 'note: null': 'note: !cel "1"' } }
    steps:
      - { check: telo.yaml, reports: any }

  - id: expression-by-sibling
    title: An expression is held to the member that its own sibling names
    clauses: [contract.typed.slot.static-check, contract.typed.member.one-property]
    control: all-fit
    edit: { telo.yaml: { 'given.title + ''!''': 'given.count + 2' } }
    steps:
      - { check: telo.yaml, reports: any }

  - id: accessors-fit
    title: Chains and literals that fit check clean in a map of accessors, and a chain may stand for a whole type
    clauses: [contract.typed.slot.static-check]
    append:
      lib.yaml: |
        kind: Telo.Definition
        metadata: { name: Table }
        capability: Telo.Invocable
        controllers: [probe:Echo]
        schema:
          type: object
          properties:
            model: { x-telo-ref: { kind: Telo.Type, use: schema } }
            whole: { x-telo-eval: accessor, x-telo-value-schema-from: model, x-telo-context: &row { type: object, properties: { row: {
              type: object, properties: { count: { type: integer }, owner: { type: object, required: [label], properties: { label: { type: string } } } } } } } }
            filters:
              type: array
              x-telo-context: { type: object, properties: { index: { type: integer }, word: { type: string } } }
              items: { type: object, properties: { by: { type: string }, is: { x-telo-eval: accessor, x-telo-value-schema-from: { from: model, member: 1/by } } } }
            cells: { type: object, x-telo-context: *row, additionalProperties: { x-telo-eval: accessor, x-telo-value-schema-from: { from: model, member: "0#" } } }
      telo.yaml: |
        kind: Lib.Table
        metadata: { name: table }
        model: !ref Item
        whole: !cel "row.owner"
        filters: [{ by: size, is: !cel "index" }, { by: label, is: !cel "word" }]
        cells: { ratio: 0.5, size: !cel "row.count", label: !cel "row.owner.label" }
    edit: { lib.yaml: { '[Form]': '[Form, Table]' } }
    steps:
      - check: telo.yaml

  - id: accessor-literal
    title: A literal in an accessor field is judged as written
    clauses: [contract.typed.slot.static-check]
    control: accessors-fit
    edit: { telo.yaml: { 'ratio: 0.5': 'ratio: half' } }
    steps:
      - { check: telo.yaml, reports: any }

  - id: accessor-whole
    title: A chain is held to a whole type
    clauses: [contract.typed.slot.static-check]
    control: accessors-fit
    edit: { telo.yaml: { '"row.owner"': '"row.count"' } }
    steps:
      - { check: telo.yaml, reports: any }

  - id: accessor-in-map
    title: A longer chain in a map's later entry is held to its member
    clauses: [contract.typed.slot.static-check]
    control: accessors-fit
    edit: { telo.yaml: { 'size: !cel "row.count", label: !cel "row.owner.label"': 'label: !cel "row.owner.label", size: !cel "row.owner.label"' } }
    steps:
      - { check: telo.yaml, reports: any }

  - id: accessor-of-one-name
    title: A chain of one name is held to the member that its sibling names
    clauses: [contract.typed.slot.static-check, contract.typed.member.one-property]
    control: accessors-fit
    edit: { telo.yaml: { '"word"': '"index"' } }
    steps:
      - { check: telo.yaml, reports: any }

  - id: provider-fits
    title: A provider that is declared inline may have the slot from its grandparent
    clauses: [contract.typed.slot.static-check]
    append:
      lib.yaml: |
        kind: Telo.Abstract
        metadata: { name: Sampled }
        capability: Telo.Provider
        schema: { type: object, properties: { model: { x-telo-ref: { kind: Telo.Type, use: schema } }, value: { x-telo-value-schema-from: model } } }
        ---
        { kind: Telo.Abstract, metadata: { name: Middle }, capability: Telo.Provider, extends: Self.Sampled, schema: { type: object } }
        ---
        { kind: Telo.Definition, metadata: { name: Setting }, capability: Telo.Provider, extends: Self.Middle, schema: { type: object }, controllers: [probe:Constant] }
      telo.yaml: |
        { kind: Holding.HoldProvider, metadata: { name: reader }, target: { kind: Lib.Setting, model: !ref Item, value: { label: !cel "'set'" } } }
    edit: { lib.yaml: { '[Form]': '[Form, Setting]' }, telo.yaml: { './lib.yaml': './lib.yaml, Holding: ./kit/hold.yaml' } }
    steps:
      - check: telo.yaml

  - id: provider-misfits
    title: An expression at that slot is held to the reached type
    clauses: [contract.typed.slot.static-check]
    control: provider-fits
    edit: { telo.yaml: { '''set''': '1' } }
    steps:
      - { check: telo.yaml, reports: any }
