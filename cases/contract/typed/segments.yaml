format: 1
files:
  lib.yaml: |
    kind: Telo.Library
    metadata: { name: Lib }
    exports: { kinds: [Gate] }
    ---
    kind: Telo.Definition
    metadata: { name: Gate }
    capability: Telo.Invocable
    controllers: [probe:Echo]
    schema:
      type: object
      $defs: { Group: { type: object, properties: { model: { type: object } } } }
      properties:
        source: { x-telo-ref: { kind: Telo.Invocable, use: dependency } }
        sources: { type: array, items: { x-telo-ref: { kind: Telo.Invocable, use: dependency } } }
        group: { type: object, properties: { model: { type: object } } }
        linked: { $ref: "#/$defs/Group" }
        all: { allOf: [{ type: object }, { properties: { model: { type: object } } }] }
        any: { anyOf: [{ type: string }, { type: object, properties: { model: { type: object } } }] }
        one: { oneOf: [{ type: string }, { type: object, properties: { model: { type: object } } }] }
        named: { type: object, additionalProperties: { $ref: "#/$defs/Group" } }
        rows: { type: array, items: { $ref: "#/$defs/Group" } }
        bare: { type: array }
        label: { type: string }
        free: {}
    inputType: { type: object, properties: { data: { x-telo-value-schema-from: /group/model } } }
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Lib: ./lib.yaml }
    ---
    kind: Lib.Gate
    metadata: { name: gate }
cases:
  - id: nested-property
    title: A declared nested property is a valid location
    clauses: [contract.typed.invalid.declared-segment]
    steps:
      - start: telo.yaml

  - id: undeclared-field
    title: A field that an open schema does not declare is refused
    clauses: [contract.typed.invalid.undeclared]
    control: nested-property
    edit: { lib.yaml: { '/group/model': 'missing' } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: ERR_VALUE_SCHEMA_FROM_INVALID }

  - id: undeclared-nested
    title: An undeclared second segment is refused
    clauses: [contract.typed.invalid.undeclared]
    control: nested-property
    edit: { lib.yaml: { '/group/model': '/group/missing' } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: ERR_VALUE_SCHEMA_FROM_INVALID }

  - id: path-without-slash
    title: Text with no leading slash is one field name, not a path
    clauses: [contract.typed.invalid.undeclared, contract.typed.location.field-name]
    control: nested-property
    edit: { lib.yaml: { '/group/model': 'group/model' } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: ERR_VALUE_SCHEMA_FROM_INVALID }

  - id: contract-property
    title: A property of the contract is not a field of the declaration
    clauses: [contract.typed.invalid.undeclared]
    control: nested-property
    edit: { lib.yaml: { '/group/model': 'data' } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: ERR_VALUE_SCHEMA_FROM_INVALID }

  - id: star-at-object
    title: A star is refused at a node with no items
    clauses: [contract.typed.invalid.declared-segment]
    control: nested-property
    edit: { lib.yaml: { '/group/model': '/group/*' } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: ERR_VALUE_SCHEMA_FROM_INVALID }

  - id: star-at-bare-list
    title: A star is refused at a list that declares no items
    clauses: [contract.typed.invalid.declared-segment]
    control: nested-property
    edit: { lib.yaml: { '/group/model': '/bare/*' } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: ERR_VALUE_SCHEMA_FROM_INVALID }

  - id: below-a-scalar
    title: A scalar declares no segment beneath it
    clauses: [contract.typed.invalid.declared-segment]
    control: nested-property
    edit: { lib.yaml: { '/group/model': '/label/model' } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: ERR_VALUE_SCHEMA_FROM_INVALID }

  - id: below-an-empty-schema
    title: A schema that admits anything declares no segment beneath it
    clauses: [contract.typed.invalid.declared-segment]
    control: nested-property
    edit: { lib.yaml: { '/group/model': '/free/model' } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: ERR_VALUE_SCHEMA_FROM_INVALID }

  - id: through-local-ref
    title: A segment is declared through a local $ref
    clauses: [contract.typed.invalid.declared-segment]
    edit: { lib.yaml: { '/group/model': '/linked/model' } }
    steps:
      - start: telo.yaml

  - id: missing-in-local-ref
    title: A name that a local $ref does not declare is refused
    clauses: [contract.typed.invalid.declared-segment]
    control: through-local-ref
    edit: { lib.yaml: { '/linked/model': '/linked/missing' } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: ERR_VALUE_SCHEMA_FROM_INVALID }

  - id: through-all-of
    title: A segment is declared through an allOf branch
    clauses: [contract.typed.invalid.declared-segment]
    edit: { lib.yaml: { '/group/model': '/all/model' } }
    steps:
      - start: telo.yaml

  - id: missing-in-all-of
    title: A name that an allOf branch does not declare is refused
    clauses: [contract.typed.invalid.declared-segment]
    control: through-all-of
    edit: { lib.yaml: { '/all/model': '/all/missing' } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: ERR_VALUE_SCHEMA_FROM_INVALID }

  - id: through-any-of
    title: A segment is declared through an anyOf branch
    clauses: [contract.typed.invalid.declared-segment]
    edit: { lib.yaml: { '/group/model': '/any/model' } }
    steps:
      - start: telo.yaml

  - id: missing-in-any-of
    title: A name that an anyOf branch does not declare is refused
    clauses: [contract.typed.invalid.declared-segment]
    control: through-any-of
    edit: { lib.yaml: { '/any/model': '/any/missing' } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: ERR_VALUE_SCHEMA_FROM_INVALID }

  - id: through-map-value
    title: A segment is declared through a map's value schema
    clauses: [contract.typed.invalid.declared-segment]
    edit: { lib.yaml: { '/group/model': '/named/first/model' } }
    steps:
      - start: telo.yaml

  - id: missing-in-map-value
    title: A name that a map's value schema does not declare is refused
    clauses: [contract.typed.invalid.declared-segment]
    control: through-map-value
    edit: { lib.yaml: { '/named/first/model': '/named/first/missing' } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: ERR_VALUE_SCHEMA_FROM_INVALID }

  - id: star-at-map
    title: A star is not declared by a map's value schema
    clauses: [contract.typed.invalid.star-at-map]
    control: through-map-value
    edit: { lib.yaml: { '/named/first': '/named/*' } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: ERR_VALUE_SCHEMA_FROM_INVALID }

  - id: through-items
    title: A segment is declared through a list's items
    clauses: [contract.typed.invalid.declared-segment]
    edit: { lib.yaml: { '/group/model': '/rows/*/model' } }
    steps:
      - start: telo.yaml

  - id: missing-in-items
    title: A name that a list's items do not declare is refused
    clauses: [contract.typed.invalid.declared-segment]
    control: through-items
    edit: { lib.yaml: { '/rows/*/model': '/rows/*/missing' } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: ERR_VALUE_SCHEMA_FROM_INVALID }

  - id: index-segment
    title: An index is not a declared segment
    clauses: [contract.typed.invalid.declared-segment]
    control: through-items
    edit: { lib.yaml: { '/rows/*/model': '/rows/0/model' } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: ERR_VALUE_SCHEMA_FROM_INVALID }

  - id: star-left-out
    title: An item's property is not a property of the list
    clauses: [contract.typed.invalid.declared-segment]
    control: through-items
    edit: { lib.yaml: { '/rows/*/model': '/rows/model' } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: ERR_VALUE_SCHEMA_FROM_INVALID }

  - id: through-one-of
    title: A segment is declared through a oneOf branch
    clauses: [contract.typed.invalid.declared-segment]
    edit: { lib.yaml: { '/group/model': '/one/model' } }
    steps:
      - start: telo.yaml

  - id: missing-in-one-of
    title: A name that no oneOf branch declares is refused
    clauses: [contract.typed.invalid.declared-segment]
    control: through-one-of
    edit: { lib.yaml: { '/one/model': '/one/missing' } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: ERR_VALUE_SCHEMA_FROM_INVALID }

  - id: through-combined-routes
    title: The routes combine, at the schema's root and past a first branch that declares only the start of the location
    clauses: [contract.typed.invalid.declared-segment]
    edit:
      lib.yaml:
        '/group/model': '/tree/next/next/leaves/*/model'
        '  $defs:': |2-
            allOf: [{ properties: { tree: { $ref: "#/definitions/Tree" } } }]
            definitions:
              Tree: { type: object, allOf: [{ $ref: "#/definitions/Fork" }], properties: { next: { $ref: "#/definitions/Tree" } } }
              Fork:
                anyOf:
                  - properties: { leaves: { type: array, items: { type: string } } }
                  - properties: { leaves: { type: array, items: { oneOf: [{ type: string }, { $ref: "#/$defs/Group" }] } } }
            $defs:
    steps:
      - start: telo.yaml

  - id: missing-after-combined-routes
    title: The last segment is judged however the others were declared
    clauses: [contract.typed.invalid.declared-segment]
    control: through-combined-routes
    edit: { lib.yaml: { '*/model': '*/missing' } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: ERR_VALUE_SCHEMA_FROM_INVALID }

  - id: closed-map
    title: A closed object has no value schema to declare a name through
    clauses: [contract.typed.invalid.declared-segment]
    control: through-map-value
    edit: { lib.yaml: { 'additionalProperties: { $ref: "#/$defs/Group" }': 'additionalProperties: false', '/named/first/model': '/named/first' } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: ERR_VALUE_SCHEMA_FROM_INVALID }

  - id: host-member
    title: A name that every object of the host language has is not a declared field
    clauses: [contract.typed.invalid.undeclared]
    control: nested-property
    edit: { lib.yaml: { '/group/model': 'constructor' } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: ERR_VALUE_SCHEMA_FROM_INVALID }

  - id: past-reference
    title: Anything may follow a reference slot
    clauses: [contract.typed.invalid.not-past-reference]
    edit: { lib.yaml: { '/group/model': '/source/any/*/thing' } }
    steps:
      - start: telo.yaml

  - id: before-reference
    title: The segments before a reference slot are judged
    clauses: [contract.typed.invalid.undeclared]
    control: past-reference
    edit: { lib.yaml: { '/source/any': '/sauce/any' } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: ERR_VALUE_SCHEMA_FROM_INVALID }

  - id: past-listed-reference
    title: Anything may follow a list of references and its star
    clauses: [contract.typed.invalid.not-past-reference]
    edit: { lib.yaml: { '/group/model': '/sources/*/anything' } }
    steps:
      - start: telo.yaml

  - id: list-of-references-without-star
    title: A list of references is no reference itself, so a name straight after it is judged
    clauses: [contract.typed.invalid.declared-segment]
    control: past-listed-reference
    edit: { lib.yaml: { '/sources/*/anything': '/sources/anything' } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: ERR_VALUE_SCHEMA_FROM_INVALID }

  - id: past-nested-reference
    title: Anything may follow a reference slot that lies in a list's objects, behind a $ref
    clauses: [contract.typed.invalid.not-past-reference]
    edit:
      lib.yaml:
        '/group/model': '/rows/*/via/anything'
        'Group: { type: object, properties: {': 'Via: { x-telo-ref: { kind: Telo.Invocable, use: dependency } }, Group: { type: object, properties: { via: { $ref: "#/$defs/Via" },'
    steps:
      - start: telo.yaml

  - id: beside-nested-reference
    title: A reference slot exempts what follows it, not what stands beside it
    clauses: [contract.typed.invalid.undeclared]
    control: past-nested-reference
    edit: { lib.yaml: { '/via/anything': '/missing/anything' } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: ERR_VALUE_SCHEMA_FROM_INVALID }

  - id: past-other-references
    title: Anything may follow a slot that is a map's value, is inherited, or lists its kinds and uses
    clauses: [contract.typed.invalid.not-past-reference]
    append:
      lib.yaml: |
        kind: Telo.Definition
        metadata: { name: Child }
        extends: Self.Gate
        schema:
          type: object
          properties:
            peers: { type: object, additionalProperties: { x-telo-ref: { kind: Telo.Invocable, use: dependency } } }
            either: { type: object, x-telo-ref: { kind: [Telo.Invocable, Telo.Runnable], use: [call, detached] } }
            first: { x-telo-value-schema-from: /peers/main/anything }
            second: { x-telo-value-schema-from: /source/anything }
            third: { x-telo-value-schema-from: { from: /either/any/*, member: "0#" } }
    steps:
      - start: telo.yaml

  - id: past-union-of-references
    title: Anything may follow a union whose branches are slots
    clauses: [contract.typed.invalid.not-past-reference, contract.base.slot-reach]
    edit:
      lib.yaml:
        '/group/model': '/either/anything'
        'bare: { type: array }': >-
          either: { anyOf: [{ x-telo-ref: { kind: Telo.Invocable, use: dependency } }, { x-telo-ref: { kind: Telo.Provider, use: dependency } }] }
    steps:
      - start: telo.yaml

  - id: past-borrowed-schema
    title: A node with another kind's schema is not judged
    clauses: [contract.typed.invalid.not-past-reference]
    edit:
      lib.yaml:
        '/group/model': '/options/anything'
        'bare: { type: array }': 'options: { x-telo-schema-from: source/$defs/Options }'
    steps:
      - start: telo.yaml

  - id: past-typed-node
    title: A node that the annotation itself types is not judged
    clauses: [contract.typed.invalid.not-past-reference]
    edit:
      lib.yaml:
        '/group/model': '/sample/anything'
        'bare: { type: array }': 'sample: { x-telo-value-schema-from: /source/model }'
    steps:
      - start: telo.yaml

  - id: inherited-field
    title: A parent's field is declared for the child
    clauses: [contract.typed.invalid.undeclared]
    append:
      lib.yaml: |
        kind: Telo.Definition
        metadata: { name: Child }
        extends: Self.Gate
        schema: { type: object, properties: { sample: { x-telo-value-schema-from: /group/model } } }
      telo.yaml: |
        kind: Lib.Child
        metadata: { name: child }
    edit: { lib.yaml: { '[Gate]': '[Gate, Child]' } }
    steps:
      - start: telo.yaml

  - id: field-hidden-by-base
    title: A child with base has its own schema alone, so the parent's field is not declared
    clauses: [contract.typed.invalid.undeclared, contract.typed.invalid.replaced-parts]
    control: inherited-field
    edit:
      lib.yaml:
        'extends: Self.Gate': "extends: Self.Gate\nbase: { bare: [] }"
    steps:
      - { start: telo.yaml, orStatic: any, fails: ERR_VALUE_SCHEMA_FROM_INVALID }

  - id: unusual-routes
    title: Lists, maps, slots and typed nodes count however they are reached, inherited ones too, and a field may have any name
    clauses: [contract.typed.invalid.declared-segment, contract.typed.invalid.not-past-reference]
    append:
      lib.yaml: |
        kind: Telo.Definition
        metadata: { name: Child }
        extends: Self.Gate
        inputType:
          type: object
          properties:
            a: { x-telo-value-schema-from: /linked/model }
            b: { x-telo-value-schema-from: /chained/*/* }
            c: { x-telo-value-schema-from: /composed/* }
            d: { x-telo-value-schema-from: /optional/*/any }
            e: { x-telo-value-schema-from: /maps/404/any/* }
            f: { x-telo-value-schema-from: /mixed/other/model }
            g: { x-telo-value-schema-from: /items/properties/default/0 }
            h: { x-telo-value-schema-from: /again/model }
            i: { x-telo-value-schema-from: /form/anything }
            j: { x-telo-value-schema-from: /samples/*/anything/* }
            k: { x-telo-value-schema-from: /keyed/any/anything }
            l: { x-telo-value-schema-from: Metadata }
        controllers: [probe:Echo]
        schema:
          type: object
          not: { required: [inputType], properties: { inputType: { type: object } } }
          $defs:
            inputType: { type: object }
            Alias: { $ref: "#/$defs/Grid" }
            Grid: { items: { type: [array, "null"], items: { type: object } } }
            Sample: { type: object, x-telo-value-schema-from: form }
          properties:
            chained: { $ref: "#/$defs/Alias" }
            composed: { allOf: [{ type: array }, { items: { type: object } }] }
            optional: { oneOf: [{ type: string }, { type: array, items: { type: object, additionalProperties: {} } }] }
            maps: { type: object, additionalProperties: { allOf: [{ additionalProperties: { type: array, items: {} } }] } }
            mixed: { type: object, properties: { known: { type: string } }, additionalProperties: { properties: { model: {} } } }
            items: { properties: { properties: { properties: { default: { properties: { "0": {} } } } } } }
            nested: { type: object, properties: { model: {}, inputType: { type: object } } }
            again: { $ref: "#/properties/nested" }
            form: { x-telo-ref: { kind: Telo.Type, use: schema } }
            samples: { type: array, items: { $ref: "#/$defs/Sample" } }
            keyed: { type: object, additionalProperties: { x-telo-value-schema-from: { from: form, member: "0#" } } }
            Metadata: { type: object }
    steps:
      - start: telo.yaml

  - id: name-written-elsewhere
    title: A name is no field for being a key of the kind's document, a definition, a nested property or one under not
    clauses: [contract.typed.invalid.undeclared]
    control: unusual-routes
    edit: { lib.yaml: { 'from: Metadata': 'from: inputType' } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: ERR_VALUE_SCHEMA_FROM_INVALID }

  - id: heading-of-the-document
    title: The metadata of a declaration is no field of its kind, and a name is matched in its own case
    clauses: [contract.typed.invalid.undeclared]
    control: unusual-routes
    edit: { lib.yaml: { 'from: Metadata': 'from: metadata' } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: ERR_VALUE_SCHEMA_FROM_INVALID }

  - id: listed-key-of-a-map
    title: A map's value schema declares nothing below a key that has a schema of its own
    clauses: [contract.typed.invalid.declared-segment]
    control: unusual-routes
    edit: { lib.yaml: { /mixed/other: /mixed/known } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: ERR_VALUE_SCHEMA_FROM_INVALID }
