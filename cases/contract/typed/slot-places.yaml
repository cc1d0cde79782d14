# A checker holds a value to its location's types wherever the slot is declared, and wherever the resource is.
format: 1
files:
  lib.yaml: |
    kind: Telo.Library
    metadata: { name: Lib }
    exports: { kinds: [Source, Form, Plain], resources: [shared, Model] }
    ---
    kind: Telo.Definition
    metadata: { name: Source }
    capability: Telo.Invocable
    controllers: [probe:Echo]
    schema: { type: object, properties: { model: { x-telo-ref: { kind: Telo.Type, use: schema } } } }
    ---
    kind: Telo.Abstract
    metadata: { name: Sampled }
    capability: Telo.Invocable
    schema:
      type: object
      properties:
        sources: { type: array, items: { x-telo-ref: { kind: Telo.Invocable, use: dependency } } }
        inherited: { x-telo-value-schema-from: /sources/*/model }
    ---
    kind: Telo.Definition
    metadata: { name: Plain }
    capability: Telo.Invocable
    extends: Self.Sampled
    controllers: [probe:Echo]
    schema: { type: object }
    ---
    kind: Telo.Definition
    metadata: { name: Form }
    capability: Telo.Invocable
    extends: Self.Sampled
    controllers: [probe:Echo]
    schema:
      type: object
      $defs: { Size: { type: boolean }, Sample: { x-telo-value-schema-from: /sources/*/model } }
      properties:
        linked: { $ref: "#/$defs/Sample" }
        outer:
          allOf: [{ type: object }, { x-telo-value-schema-from: /sources/*/model }]
          properties: { inner: { x-telo-value-schema-from: /sources/*/model } }
        rows: { type: array, items: { x-telo-eval: compile, x-telo-value-schema-from: /sources/*/model } }
        patch: { type: object, additionalProperties: { x-telo-eval: compile, x-telo-value-schema-from: { from: /sources/*/model, member: "0#" } } }
        choices: { type: object, additionalProperties: { type: array, items: { x-telo-value-schema-from: { from: /sources/*/model, member: "1#" } } } }
        by: { type: object, properties: { a/field: { type: string } } }
        bounds: { type: array, items: { x-telo-eval: runtime, x-telo-value-schema-from: { from: /sources/*/model, member: 2/by/a~1field } } }
    ---
    { kind: Telo.JsonSchema, metadata: { name: Model }, schema: { type: object, properties: { label: { type: integer } } } }
    ---
    { kind: Self.Source, metadata: { name: shared }, model: !ref Model }
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Lib: ./lib.yaml, Holding: ./kit/hold.yaml }
    ---
    { kind: Telo.JsonSchema, metadata: { name: Model }, schema: { type: object, properties: { label: { type: string }, tags: { type: array, items: { type: string } } } } }
    ---
    { kind: Lib.Source, metadata: { name: labelled }, model: !ref Model }
    ---
    kind: Lib.Source
    metadata: { name: sized }
    model: { kind: Telo.JsonSchema, schema: { type: object, $defs: { Size: { type: integer } }, properties: { size: { $ref: "#/$defs/Size" } } } }
    ---
    { kind: Lib.Form, metadata: { name: loose }, sources: [!ref labelled], inherited: { size: free } }
    ---
    kind: Lib.Form
    metadata: { name: form }
    sources: [!ref labelled, !ref sized]
    inherited: { size: 1, label: a }
    linked: { size: 2 }
    outer: { size: 12, inner: { size: 13 } }
    rows: [{ tags: [d, !cel "'e'"], size: !cel "3" }, { size: 4, label: !cel "'b'" }]
    patch: { label: c, size: !cel "5" }
    choices: { size: [6, 7] }
    by: { a/field: size }
    bounds: [8, !cel "9"]
    ---
    kind: Holding.Hold
    metadata: { name: caller }
    target: { kind: Lib.Plain, sources: [!ref sized], inherited: { size: 10 } }
cases:
  - id: all-fit
    title: Values that fit the types of their own resource check clean, at every kind of slot
    clauses: [contract.typed.slot.static-check]
    steps:
      - check: telo.yaml

  - id: first-type
    title: A literal is held to the first of the types reached, at an inherited slot
    clauses: [contract.typed.slot.static-check]
    control: all-fit
    edit: { telo.yaml: { 'label: a': 'label: 1' } }
    steps:
      - { check: telo.yaml, reports: any }

  - id: second-type
    title: A literal is held to a later type, with that type's own definitions
    clauses: [contract.typed.slot.static-check]
    control: all-fit
    edit: { telo.yaml: { 'size: 1,': 'size: true,' } }
    steps:
      - { check: telo.yaml, reports: any }

  - id: behind-ref
    title: A slot that a $ref leads to is checked
    clauses: [contract.typed.slot.static-check]
    control: all-fit
    edit: { telo.yaml: { 'size: 2': 'size: two' } }
    steps:
      - { check: telo.yaml, reports: any }

  - id: under-all-of
    title: A slot whose annotation stands under allOf is checked
    clauses: [contract.typed.slot.static-check, contract.base.slot-reach]
    control: all-fit
    edit: { telo.yaml: { 'size: 12': 'size: twelve' } }
    steps:
      - { check: telo.yaml, reports: any }

  - id: beneath-a-slot
    title: A slot beneath another is checked by its own annotation
    clauses: [contract.typed.slot.static-check]
    control: all-fit
    edit: { telo.yaml: { 'size: 13': 'size: thirteen' } }
    steps:
      - { check: telo.yaml, reports: any }

  - id: later-item
    title: A literal in a list's later item is checked, beside an expression
    clauses: [contract.typed.slot.static-check]
    control: all-fit
    edit: { telo.yaml: { 'size: 4': 'size: four' } }
    steps:
      - { check: telo.yaml, reports: any }

  - id: expression-in-item
    title: An expression in a list's later item is held to its place in the type
    clauses: [contract.typed.slot.static-check]
    control: all-fit
    edit: { telo.yaml: { '"''b''"': '"1"' } }
    steps:
      - { check: telo.yaml, reports: any }

  - id: expression-deep-inside
    title: An expression two levels inside a value is held to its place in the type
    clauses: [contract.typed.slot.static-check]
    control: all-fit
    edit: { telo.yaml: { '"''e''"': '"1"' } }
    steps:
      - { check: telo.yaml, reports: any }

  - id: second-expression
    title: A value's second expression is held to its place in the second type
    clauses: [contract.typed.slot.static-check]
    control: all-fit
    edit: { telo.yaml: { '"3"': '"''three''"' } }
    steps:
      - { check: telo.yaml, reports: any }

  - id: member-of-first-type
    title: A map's literal is held to the member that only the first type has
    clauses: [contract.typed.slot.static-check]
    control: all-fit
    edit: { telo.yaml: { 'label: c': 'label: 1' } }
    steps:
      - { check: telo.yaml, reports: any }

  - id: expression-in-map
    title: An expression that is a map's value is held to the property of its key
    clauses: [contract.typed.slot.static-check]
    control: all-fit
    edit: { telo.yaml: { '"5"': '"''five''"' } }
    steps:
      - { check: telo.yaml, reports: any }

  - id: enclosing-key
    title: On a slot, the key of the enclosing list names the member
    clauses: [contract.typed.slot.static-check]
    control: all-fit
    edit: { telo.yaml: { '[6, 7]': '[6, seven]' } }
    steps:
      - { check: telo.yaml, reports: any }

  - id: member-two-levels-out
    title: On a slot, a nested field two levels out names the member, by an escaped name
    clauses: [contract.typed.slot.static-check]
    control: all-fit
    edit: { telo.yaml: { '[8,': '[eight,' } }
    steps:
      - { check: telo.yaml, reports: any }

  - id: expression-evaluated-later
    title: An expression that the controller evaluates is held to its member too
    clauses: [contract.typed.slot.static-check]
    control: all-fit
    edit: { telo.yaml: { '"9"': '"''nine''"' } }
    steps:
      - { check: telo.yaml, reports: any }

  - id: inline-resource
    title: A slot of an inline resource is checked, though its kind only inherits the annotation
    clauses: [contract.typed.slot.static-check]
    control: all-fit
    edit: { telo.yaml: { 'size: 10': 'size: ten' } }
    steps:
      - { check: telo.yaml, reports: any }

  - id: scoped-fits
    title: A fitting slot of a resource in a scope checks clean
    clauses: [contract.typed.slot.static-check]
    append:
      telo.yaml: |
        kind: Holding.HoldScoped
        metadata: { name: scope }
        target: local
        with: [{ kind: Lib.Plain, metadata: { name: local }, sources: [!ref sized], inherited: { size: 14 } }]
    steps:
      - check: telo.yaml

  - id: scoped-misfits
    title: A slot of a resource in a scope is checked
    clauses: [contract.typed.slot.static-check]
    control: scoped-fits
    edit: { telo.yaml: { 'size: 14': 'size: fourteen' } }
    steps:
      - { check: telo.yaml, reports: any }

  - id: entry-fits
    title: A fitting slot of a template's entry checks clean
    clauses: [contract.typed.slot.static-check]
    append:
      lib.yaml: |
        kind: Telo.Definition
        metadata: { name: Wrapper }
        capability: Telo.Invocable
        schema: { type: object }
        resources:
          - { kind: Self.Source, metadata: { name: typed }, model: { kind: Telo.JsonSchema, schema: { type: integer } } }
          - { kind: Self.Plain, metadata: { name: inner }, sources: [!ref typed], inherited: 15 }
        invoke: !ref inner
    steps:
      - check: lib.yaml

  - id: entry-misfits
    title: A slot of a template's entry is checked
    clauses: [contract.typed.slot.static-check]
    control: entry-fits
    edit: { lib.yaml: { 'inherited: 15': 'inherited: fifteen' } }
    steps:
      - { check: lib.yaml, reports: any }

  - id: library-type-fits
    title: A slot's location is read in the scope of each resource that it crosses
    clauses: [contract.typed.slot.static-check, contract.typed.crossing.holder-scope]
    append: { telo.yaml: "{ kind: Lib.Form, metadata: { name: other }, sources: [!ref Lib.shared], inherited: { label: 11 } }" }
    steps:
      - check: telo.yaml

  - id: library-type-misfits
    title: A literal is held to the library's type, not to the importer's namesake
    clauses: [contract.typed.slot.static-check, contract.typed.crossing.holder-scope]
    control: library-type-fits
    edit: { telo.yaml: { 'label: 11': 'label: eleven' } }
    steps:
      - { check: telo.yaml, reports: any }

  - id: literal-misfit-runs
    title: A kernel creates and calls a resource whose literal misses the reached type
    clauses: [contract.typed.slot.no-dispatch, contract.values.decode.derived-slot]
    append: { lib.yaml: "{ kind: Self.Form, metadata: { name: odd }, sources: [!ref shared], inherited: { label: one } }" }
    files:
      telo.yaml: |
        kind: Telo.Application
        metadata: { name: App }
        imports: { Lib: ./lib.yaml, Holding: ./kit/hold.yaml }
        ---
        { kind: Holding.Hold, metadata: { name: caller }, target: !ref Lib.odd }
    edit: { lib.yaml: { '[shared,': '[odd, shared,' } }
    steps:
      - { start: telo.yaml, orStatic: any }
      - { invoke: caller, returns: {} }
