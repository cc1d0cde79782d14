format: 1
files:
  lib.yaml: |
    kind: Telo.Library
    metadata: { name: Lib }
    exports: { kinds: [Source, Form] }
    ---
    kind: Telo.Definition
    metadata: { name: Source }
    capability: Telo.Invocable
    controllers: [probe:Echo]
    schema: { type: object, properties: { model: { x-telo-ref: { kind: Telo.Type, use: schema } } } }
    ---
    kind: Telo.Definition
    metadata: { name: Form }
    capability: Telo.Invocable
    controllers: [probe:Echo]
    schema:
      type: object
      properties:
        source: { x-telo-ref: { kind: Telo.Invocable, use: dependency } }
        sample: { x-telo-eval: compile, x-telo-value-schema-from: /source/model }
        patch: { type: object, additionalProperties: { x-telo-value-schema-from: { from: /source/model, member: "0#" } } }
        rules:
          type: array
          items:
            type: object
            properties:
              field: { type: string }
              value: { x-telo-value-schema-from: { from: /source/model, member: 1/field } }
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Lib: ./lib.yaml }
    ---
    kind: Telo.JsonSchema
    metadata: { name: Item }
    schema: { type: object, required: [size], additionalProperties: false, properties: { size: { type: integer }, label: { type: string } } }
    ---
    kind: Lib.Source
    metadata: { name: source }
    model: !ref Item
    ---
    kind: Lib.Form
    metadata: { name: form }
    source: !ref source
    sample: { size: 1 }
    patch: { label: new }
    rules: [{ field: size, value: 2 }, { field: label, value: two }]
cases:
  - id: literals-fit
    title: Literals that fit the reached type, or its members, check clean
    clauses: [contract.typed.slot.static-check]
    steps:
      - check: telo.yaml

  - id: literal-misfits
    title: A literal that the reached type refuses is reported
    clauses: [contract.typed.slot.static-check]
    control: literals-fit
    edit: { telo.yaml: { '{ size: 1 }': '{ size: one }' } }
    steps:
      - { check: telo.yaml, reports: any }

  - id: literal-lacks-required
    title: A literal that lacks what the reached type requires is reported
    clauses: [contract.typed.slot.static-check]
    control: literals-fit
    edit: { telo.yaml: { '{ size: 1 }': '{ label: one }' } }
    steps:
      - { check: telo.yaml, reports: any }

  - id: literal-has-more
    title: A literal with a key that a closed type lacks is reported
    clauses: [contract.typed.slot.static-check]
    control: literals-fit
    edit: { telo.yaml: { '{ size: 1 }': '{ size: 1, weight: 2 }' } }
    steps:
      - { check: telo.yaml, reports: any }

  - id: null-misfits
    title: A null is a literal like any other
    clauses: [contract.typed.slot.static-check]
    control: literals-fit
    edit: { telo.yaml: { '{ size: 1 }': 'null' } }
    steps:
      - { check: telo.yaml, reports: any }

  - id: literal-code
    title: A literal that misfits is a schema violation
    clauses: [contract.typed.slot.static-codes]
    control: literals-fit
    edit: { telo.yaml: { '{ size: 1 }': '{ size: one }' } }
    steps:
      - { check: telo.yaml, reports: [SCHEMA_VIOLATION] }

  - id: map-entry-misfits
    title: A map entry is held to the property of its key
    clauses: [contract.typed.slot.static-check, contract.typed.member.map-values]
    control: literals-fit
    edit: { telo.yaml: { 'label: new': 'label: 3' } }
    steps:
      - { check: telo.yaml, reports: any }

  - id: sibling-member-misfits
    title: On a slot, a member named by a sibling is known, item by item
    clauses: [contract.typed.slot.static-check, contract.typed.member.one-property]
    control: literals-fit
    edit: { telo.yaml: { 'value: two': 'value: 2' } }
    steps:
      - { check: telo.yaml, reports: any }

  - id: sibling-names-nothing
    title: A sibling that names no property of the type, or is not written, leaves the value free
    clauses: [contract.typed.slot.static-check, contract.typed.member.undeclared-name]
    edit: { telo.yaml: { 'field: size': 'field: weight', 'field: label, ': '' } }
    steps:
      - check: telo.yaml

  - id: nothing-reached
    title: A slot whose location reaches nothing takes any literal
    clauses: [contract.typed.slot.static-check, contract.typed.nothing-found]
    edit: { telo.yaml: { 'model: !ref Item': '', '{ size: 1 }': '{ size: one }' } }
    steps:
      - check: telo.yaml

  - id: supplied-source
    title: A checker finds nothing behind a resource that only an importer will supply
    clauses: [contract.typed.slot.static-check, contract.typed.nothing-found]
    append: { lib.yaml: "{ kind: Self.Form, metadata: { name: open }, source: !ref given, sample: free }" }
    edit: { lib.yaml: { 'exports:': "resources: { given: { kind: Self.Source } }\nexports:" } }
    steps:
      - check: lib.yaml

  - id: partial-file-fits
    title: A fitting slot in a partial file checks clean
    clauses: [contract.typed.slot.static-check]
    files: { more.yaml: "{ kind: Lib.Form, metadata: { name: more }, source: !ref source, sample: { size: 3 } }" }
    edit: { telo.yaml: { 'imports:': "include: [./more.yaml]\nimports:" } }
    steps:
      - check: telo.yaml

  - id: partial-file-misfits
    title: A slot in a partial file is checked
    clauses: [contract.typed.slot.static-check]
    control: partial-file-fits
    edit: { more.yaml: { 'size: 3': 'size: three' } }
    steps:
      - { check: telo.yaml, reports: any }

  - id: template-fits
    title: A fitting slot of a template's instance checks clean
    clauses: [contract.typed.slot.static-check]
    edit: { lib.yaml: { "controllers: [probe:Echo]\nschema:\n": "resources: [{ kind: Self.Source, metadata: { name: inner } }]\ninvoke: !ref inner\nschema:\n" } }
    steps:
      - check: telo.yaml

  - id: template-misfits
    title: A slot of a template's instance is checked
    clauses: [contract.typed.slot.static-check]
    control: template-fits
    edit: { telo.yaml: { '{ size: 1 }': '{ size: one }' } }
    steps:
      - { check: telo.yaml, reports: any }

  - id: expression-fits
    title: An expression of the reached type checks clean
    clauses: [contract.typed.slot.static-check]
    edit: { telo.yaml: { '{ size: 1 }': '{ size: !cel "1 + 1" }' } }
    steps:
      - check: telo.yaml

  - id: expression-misfits
    title: An expression inside the value is held to its place in the reached type
    clauses: [contract.typed.slot.static-check]
    control: expression-fits
    edit: { telo.yaml: { '1 + 1': '''a'' + ''b''' } }
    steps:
      - { check: telo.yaml, reports: any }

  - id: whole-expression-misfits
    title: An expression that is the whole value is held to the reached type
    clauses: [contract.typed.slot.static-check]
    control: expression-fits
    edit: { telo.yaml: { '{ size: !cel "1 + 1" }': '!cel "1 + 1"' } }
    steps:
      - { check: telo.yaml, reports: any }

  - id: interpolation-fits
    title: An interpolation fits where the reached type has a string
    clauses: [contract.typed.slot.static-check]
    edit: { telo.yaml: { '{ size: 1 }': '{ size: 1, label: !interpolate "no. ${{ 1 }}" }', 'label: new': 'label: !interpolate "${{ 2 }}"' }, lib.yaml: { 'patch: {': 'patch: { x-telo-eval: compile,' } }
    steps:
      - check: telo.yaml

  - id: interpolation-misfits
    title: An interpolation is a string, so it misses an integer of the reached type
    clauses: [contract.typed.slot.static-check]
    control: interpolation-fits
    edit: { telo.yaml: { 'size: 1, label:': 'size:' } }
    steps:
      - { check: telo.yaml, reports: any }

  - id: lone-hole-misfits
    title: An interpolation that is one hole and the whole value is still a string
    clauses: [contract.typed.slot.static-check]
    control: interpolation-fits
    edit: { telo.yaml: { 'patch: { label:': 'patch: { size:' } }
    steps:
      - { check: telo.yaml, reports: any }

  - id: expression-code
    title: An expression that misfits is a type error
    clauses: [contract.typed.slot.static-codes]
    control: expression-fits
    edit: { telo.yaml: { '1 + 1': '''a'' + ''b''' } }
    steps:
      - { check: telo.yaml, reports: [CEL_TYPE_ERROR] }

  - id: accessor-fits
    title: An accessor's chain of the member's type checks clean
    clauses: [contract.typed.slot.static-check]
    append:
      lib.yaml: |
        kind: Telo.Definition
        metadata: { name: Column }
        capability: Telo.Invocable
        controllers: [probe:Echo]
        schema:
          type: object
          properties:
            model: { x-telo-ref: { kind: Telo.Type, use: schema } }
            size:
              x-telo-eval: accessor
              x-telo-value-schema-from: { from: model, member: "0#" }
              x-telo-context:
                type: object
                properties: { row: { type: object, properties: { count: { type: integer }, title: { type: string } } } }
      telo.yaml: |
        kind: Lib.Column
        metadata: { name: column }
        model: !ref Item
        size: !cel "row.count"
    edit: { lib.yaml: { '[Source, Form]': '[Source, Form, Column]' } }
    steps:
      - check: telo.yaml

  - id: accessor-misfits
    title: An accessor's chain of another type is reported
    clauses: [contract.typed.slot.static-check]
    control: accessor-fits
    edit: { telo.yaml: { 'row.count': 'row.title' } }
    steps:
      - { check: telo.yaml, reports: any }

  - id: accessor-code
    title: A chain that misfits is a type error
    clauses: [contract.typed.slot.static-codes]
    control: accessor-fits
    edit: { telo.yaml: { 'row.count': 'row.title' } }
    steps:
      - { check: telo.yaml, reports: [CEL_TYPE_ERROR] }

  - id: inputs-untouched
    title: An input named like the slot is not held to the slot's type
    clauses: [contract.typed.slot.no-dispatch]
    steps:
      - start: telo.yaml
      - { invoke: form, inputs: { sample: free }, returns: { sample: free } }

  - id: computed-misfit-runs
    title: A computed value that misfits stops neither creation nor a call
    clauses: [contract.typed.slot.no-dispatch, contract.values.decode.derived-slot]
    edit:
      lib.yaml: { "probe:Echo]\nschema:\n": "probe:Constant]\nschema:\n", 'sample:': 'value:', 'patch: {': 'patch: { x-telo-eval: compile,' }
      telo.yaml: { 'sample: { size: 1 }': 'value: !cel "dyn({''size'': ''one''})"', 'label: new': 'label: !cel "dyn(1)"' }
    steps:
      - start: telo.yaml
      - { invoke: form, returns: { size: one } }

  - id: two-types-fit
    title: A slot that two open types reach takes the properties of both
    clauses: [contract.typed.slot.static-check, contract.typed.yield.conjunction]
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
            sample: { maxProperties: 3, x-telo-eval: compile, x-telo-value-schema-from: /models/* }
      telo.yaml: |
        kind: Telo.Application
        metadata: { name: App }
        imports: { Lib: ./lib.yaml }
        ---
        kind: Lib.Form
        metadata: { name: form }
        models:
          - { kind: Telo.JsonSchema, schema: { type: object, maxProperties: 9, properties: { label: { type: string }, size: { type: integer, minimum: 1 } } } }
          - { kind: Telo.JsonSchema, schema: { type: object, properties: { open: { type: boolean }, size: { minimum: 0, maximum: 9 } } } }
        sample: { label: a, open: true, size: 5 }
    steps:
      - check: telo.yaml

  - id: two-closed-types
    title: Two closed types do not pool their properties at a slot
    clauses: [contract.typed.slot.static-check, contract.typed.yield.conjunction]
    control: two-types-fit
    edit:
      telo.yaml:
        'properties: { label:': 'additionalProperties: false, properties: { label:'
        'properties: { open:': 'additionalProperties: false, properties: { open:'
    steps:
      - { check: telo.yaml, reports: any }

  - id: closed-slot
    title: A closed slot does not learn the properties of its reached types
    clauses: [contract.typed.slot.static-check, contract.typed.yield.conjunction]
    control: two-types-fit
    edit: { lib.yaml: { 'maxProperties: 3': 'type: object, additionalProperties: false' } }
    steps:
      - { check: telo.yaml, reports: any }

  - id: slot-keyword-kept
    title: A reached type's looser keyword does not replace the slot's own
    clauses: [contract.typed.slot.static-check, contract.typed.yield.conjunction]
    control: two-types-fit
    edit: { telo.yaml: { 'size: 5': 'size: 5, more: 1' } }
    steps:
      - { check: telo.yaml, reports: any }

  - id: earlier-type-kept
    title: A literal is held to the earlier type's property, though the later type declares it more loosely
    clauses: [contract.typed.slot.static-check, contract.typed.yield.conjunction]
    control: two-types-fit
    edit: { telo.yaml: { 'size: 5': 'size: 0' } }
    steps:
      - { check: telo.yaml, reports: any }

  - id: later-type-kept
    title: A literal is held to the later type's property, though the earlier type declares it too
    clauses: [contract.typed.slot.static-check, contract.typed.yield.conjunction]
    control: two-types-fit
    edit: { telo.yaml: { 'size: 5': 'size: 10' } }
    steps:
      - { check: telo.yaml, reports: any }

  - id: earlier-type-kept-for-expression
    title: An expression is held to the earlier type's property, though the later type gives it no type
    clauses: [contract.typed.slot.static-check, contract.typed.yield.conjunction]
    control: two-types-fit
    edit: { telo.yaml: { 'size: 5': 'size: !cel "''a'' + ''b''"' } }
    steps:
      - { check: telo.yaml, reports: any }
