# A slot is checked however its kind's schema leads to it, and whatever sort of kind has it.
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
      $defs:
        Node: { type: object, properties: { value: { x-telo-value-schema-from: /models/* }, next: { $ref: "#/$defs/Node" } } }
      properties:
        models: { type: array, items: { x-telo-ref: { kind: Telo.Type, use: schema } } }
        limit: { x-telo-ref: { kind: Telo.Type, use: schema } }
        tree: { $ref: "#/$defs/Node" }
        size: { x-telo-value-schema-from: { from: /models/*, member: "0#" } }
        both: { x-telo-value-schema-from: /models/*, allOf: [{ x-telo-value-schema-from: limit }] }
        named: { type: object, additionalProperties: { x-telo-value-schema-from: /models/* } }
        rule: { type: object, properties: { by: { type: string } }, x-telo-value-schema-from: { from: /models/*, member: 0/by } }
        groups:
          type: array
          items:
            type: object
            properties:
              field: { type: string }
              rows: { type: array, items: { type: object, properties: { value: { x-telo-value-schema-from: { from: /models/*, member: 3/field } } } } }
        late: { type: object, x-telo-eval: compile, x-telo-value-schema-from: /models/* }
        count: { type: [integer, string], x-telo-eval: compile, x-telo-value-schema-from: { from: /models/*, member: "0#" } }
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Lib: ./lib.yaml }
    ---
    kind: Telo.JsonSchema
    metadata: { name: Item }
    schema:
      type: object
      additionalProperties: false
      $defs: { Word: { type: string } }
      properties: { size: { type: integer }, count: { type: integer }, label: { $ref: "#/$defs/Word" }, tags: { type: array } }
    ---
    kind: Lib.Form
    metadata: { name: form }
    models: [{ kind: Telo.JsonSchema, schema: { type: object } }, !ref Item]
    limit: { kind: Telo.JsonSchema, schema: { type: object, properties: { size: { maximum: 9 } } } }
    tree: { value: { label: top }, next: { next: { value: { size: 1 } } } }
    size: 2
    both: { size: 3 }
    named: { a: { size: 4 }, b: { size: 5 } }
    rule: { by: free }
    groups: [{ field: label, rows: [{ value: a }] }, { field: size, rows: [{ value: 10 }] }]
    late: { label: !cel "'a'", tags: !cel "[6]" }
    count: !cel "7"
cases:
  - id: all-fit
    title: Fitting values check clean in a recursive field, under two annotations and under their own name
    clauses: [contract.typed.slot.static-check]
    steps:
      - check: telo.yaml

  - id: in-recursive-field
    title: A slot is checked at the top of a recursive definition
    clauses: [contract.typed.slot.static-check]
    control: all-fit
    edit: { telo.yaml: { 'label: top': 'label: 1' } }
    steps:
      - { check: telo.yaml, reports: any }

  - id: deep-in-recursive-field
    title: A slot is checked at the third level of a recursive definition
    clauses: [contract.typed.slot.static-check, contract.base.slot-reach]
    control: all-fit
    edit: { telo.yaml: { 'size: 1': 'size: one' } }
    steps:
      - { check: telo.yaml, reports: any }

  - id: own-name
    title: A top-level field is held to the member of its own name
    clauses: [contract.typed.slot.static-check]
    control: all-fit
    edit: { telo.yaml: { 'size: 2': 'size: two' } }
    steps:
      - { check: telo.yaml, reports: any }

  - id: member-inside-the-value
    title: A member pointer of no levels starts inside the value itself
    clauses: [contract.typed.slot.static-check, contract.typed.member.one-property]
    control: all-fit
    edit: { telo.yaml: { 'by: free': 'by: size' } }
    steps:
      - { check: telo.yaml, reports: any }

  - id: member-out-of-a-list
    title: An item and its list are each a level on the way out to the member's name
    clauses: [contract.typed.slot.static-check, contract.typed.member.one-property]
    control: all-fit
    edit: { telo.yaml: { 'value: 10': 'value: ten' } }
    steps:
      - { check: telo.yaml, reports: any }

  - id: second-annotation
    title: A value under two annotations is held to the second as well
    clauses: [contract.typed.slot.static-check, contract.base.slot-reach]
    control: all-fit
    edit: { telo.yaml: { 'size: 3': 'size: 30' } }
    steps:
      - { check: telo.yaml, reports: any }

  - id: closed-type-in-map
    title: A later value of a map is held to the whole of a type that is closed, beside an open one
    clauses: [contract.typed.slot.static-check]
    control: all-fit
    edit: { telo.yaml: { 'size: 5': 'extra: 5' } }
    steps:
      - { check: telo.yaml, reports: any }

  - id: expression-at-definition
    title: An expression is held to a definition of the reached type
    clauses: [contract.typed.slot.static-check]
    control: all-fit
    edit: { telo.yaml: { '''a''': '1' } }
    steps:
      - { check: telo.yaml, reports: any }

  - id: expression-at-list
    title: An expression is held to a list in the reached type
    clauses: [contract.typed.slot.static-check]
    control: all-fit
    edit: { telo.yaml: { '"[6]"': '"6"' } }
    steps:
      - { check: telo.yaml, reports: any }

  - id: expression-at-typed-slot
    title: An expression that fits the slot's own type is still held to the reached one
    clauses: [contract.typed.slot.static-check]
    control: all-fit
    edit: { telo.yaml: { '"7"': '"''seven''"' } }
    steps:
      - { check: telo.yaml, reports: any }

  - id: other-kinds-fit
    title: Fitting values check clean in a library, on a runnable that inherits its controller and on a kind with base
    clauses: [contract.typed.slot.static-check]
    append:
      lib.yaml: |
        { kind: Telo.JsonSchema, metadata: { name: Count }, schema: { type: integer } }
        ---
        kind: Telo.Definition
        metadata: { name: Job }
        capability: Telo.Runnable
        controllers: [probe:Echo]
        schema: { type: object, properties: { model: { x-telo-ref: { kind: Telo.Type, use: schema } }, sample: { x-telo-value-schema-from: model } } }
        ---
        { kind: Telo.Definition, metadata: { name: Child }, extends: Self.Job, schema: { type: object } }
        ---
        kind: Telo.Definition
        metadata: { name: Preset }
        extends: Self.Form
        schema: { type: object, properties: { model: { x-telo-ref: { kind: Telo.Type, use: schema } }, own: { x-telo-value-schema-from: model } } }
        base: { models: [] }
        ---
        { kind: Self.Child, metadata: { name: child }, model: !ref Count, sample: 8 }
        ---
        { kind: Self.Preset, metadata: { name: preset }, model: !ref Count, own: 9 }
    steps:
      - check: lib.yaml

  - id: inherited-runnable
    title: A library's own resource is checked, though it is a runnable that inherits its controller
    clauses: [contract.typed.slot.static-check]
    control: other-kinds-fit
    edit: { lib.yaml: { 'sample: 8': 'sample: eight' } }
    steps:
      - { check: lib.yaml, reports: any }

  - id: kind-with-base
    title: A slot is checked though the base mapping hands it to nobody
    clauses: [contract.typed.slot.static-check]
    control: other-kinds-fit
    edit: { lib.yaml: { 'own: 9': 'own: nine' } }
    steps:
      - { check: lib.yaml, reports: any }

  - id: lone-slot-fits
    title: A mount's only annotation may lie in a definition, under properties named const and examples, and reach a type two references away
    clauses: [contract.typed.slot.static-check, contract.typed.invalid.schema-positions]
    append:
      telo.yaml: |
        kind: Telo.Definition
        metadata: { name: Link }
        capability: Telo.Invocable
        controllers: [probe:Echo]
        schema:
          type: object
          properties:
            model: { type: object }
            next: { x-telo-ref: { kind: Telo.Invocable, use: dependency } }
            mounts: { type: array, items: { x-telo-ref: { kind: Telo.Mount, use: dependency } } }
        ---
        kind: Telo.Definition
        metadata: { name: Routes }
        capability: Telo.Mount
        controllers: [probe:Echo]
        schema:
          type: object
          $defs:
            Route: { properties: { examples: { additionalProperties: { x-telo-value-schema-from: /next/next/model } } } }
          properties:
            next: { x-telo-ref: { kind: Telo.Invocable, use: dependency } }
            const: { type: array, items: { $ref: "#/$defs/Route" } }
        ---
        { kind: Self.Link, metadata: { name: near }, next: { kind: Self.Link, model: { type: integer } } }
        ---
        kind: Self.Link
        metadata: { name: server }
        next: { kind: Self.Link, mounts: [{ kind: Self.Routes }, { kind: Self.Routes, next: !ref near, const: [{ examples: { a.b/c: 12 } }] }] }
    steps:
      - check: telo.yaml

  - id: lone-slot-misfits
    title: That slot is checked, in a resource written inline in another's list, under a key with a dot and a slash
    clauses: [contract.typed.slot.static-check, contract.typed.invalid.schema-positions]
    control: lone-slot-fits
    edit: { telo.yaml: { 'c: 12': 'c: twelve' } }
    steps:
      - { check: telo.yaml, reports: any }

  - id: lone-member-fits
    title: That annotation may take a member, and a key that every object inherits names none
    clauses: [contract.typed.slot.static-check, contract.typed.invalid.schema-positions, contract.typed.member.undeclared-name]
    from: lone-slot-fits
    edit:
      telo.yaml:
        '{ x-telo-value-schema-from: /next/next/model }': '{}'
        '{ $ref: "#/$defs/Route" }': '{ properties: { examples: { additionalProperties: { x-telo-value-schema-from: { from: /next/next/model, member: "0#" } } } } }'
        'model: { type: integer }': 'model: { type: object, properties: { a.b/c: { type: integer } } }'
        'a.b/c: 12': 'constructor: free, a.b/c: 12'
    steps:
      - check: telo.yaml

  - id: lone-member-misfits
    title: A value is held to a member whose name has a dot and a slash
    clauses: [contract.typed.slot.static-check, contract.typed.invalid.schema-positions]
    control: lone-member-fits
    edit: { telo.yaml: { 'c: 12': 'c: twelve' } }
    steps:
      - { check: telo.yaml, reports: any }
