# One kind whose locations and members take many routes, all of them sound, and a case for each that spoils one.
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
      $defs:
        Group: { type: object, properties: { model: { type: object } }, not: { required: [banned], properties: { banned: { type: object } } } }
        Alias: { $ref: "#/$defs/Group" }
        Rows: { type: array, items: { $ref: "#/$defs/Alias" } }
        Sample: { x-telo-value-schema-from: plain }
        Tree: { type: object, properties: { leaf: { type: object }, left: { $ref: "#/$defs/Tree" } } }
        Unused: { x-telo-value-schema-from: /named/a }
      properties:
        source: { x-telo-ref: { kind: Telo.Invocable, use: dependency } }
        shape: { x-telo-ref: { kind: Telo.Type, use: schema } }
        peers: { type: object, additionalProperties: { x-telo-ref: { kind: Telo.Invocable, use: dependency } } }
        plain: { type: object, required: [wanted] }
        named: { type: object, additionalProperties: { type: object } }
        linked: { $ref: "#/$defs/Rows" }
        again: { $ref: "#/properties/linked" }
        beside: { allOf: [{ $ref: "#/$defs/Group" }], properties: { own: { type: object } } }
        all: { allOf: [{ type: array }, { $ref: "#/$defs/Rows" }] }
        any: { anyOf: [{ type: string }, { oneOf: [{ type: boolean }, { $ref: "#/$defs/Rows" }] }] }
        grid: { type: array, items: { $ref: "#/$defs/Rows" } }
        mixed: { type: object, properties: { fixed: { type: string } }, additionalProperties: { $ref: "#/$defs/Group" } }
        samples: { type: array, items: { $ref: "#/$defs/Sample" } }
        tree: { $ref: "#/$defs/Tree" }
        nullable: { type: [object, "null"], properties: { list: { items: { type: object } } } }
        either: { type: object, properties: { own: { type: object } }, oneOf: [{ required: [own] }, { required: [more], properties: { more: { type: object } } }] }
        callee: { x-telo-ref: { kind: Telo.Invocable, use: call } }
        keyed: { x-telo-value-schema-from: { from: plain, member: "0#" } }
        preset: { type: object, default: {}, x-telo-value-schema-from: /named/i }
        cells: { type: array, items: { x-telo-value-schema-from: /named/b } }
    inputType:
      type: object
      $defs: { Object: { type: object }, default: { x-telo-value-schema-from: /named/h } }
      properties:
        "0": { x-telo-value-schema-from: { from: plain, member: "0#" } }
        preset: { $ref: "#/$defs/default" }
        a: { x-telo-value-schema-from: /again/*/model }
        b: { x-telo-value-schema-from: /beside/model }
        c: { x-telo-value-schema-from: /beside/own }
        d: { x-telo-value-schema-from: /all/*/model }
        e: { x-telo-value-schema-from: /any/*/model }
        f: { x-telo-value-schema-from: /grid/*/*/model }
        g: { x-telo-value-schema-from: /mixed/other/model }
        h: { x-telo-value-schema-from: /samples/*/anything }
        i: { x-telo-value-schema-from: /peers/first/anything }
        j: { x-telo-value-schema-from: /shape/anything }
        k: { x-telo-value-schema-from: /tree/left/left/leaf }
        l: { x-telo-value-schema-from: /nullable/list/* }
        m: { x-telo-value-schema-from: /either/more }
        o: { x-telo-value-schema-from: /callee/anything }
        p: { x-telo-value-schema-from: /keyed/anything }
        examples: { type: array, items: { x-telo-value-schema-from: /named/j } }
        rule:
          type: object
          properties: { by: { type: string, enum: [a, b] } }
          x-telo-value-schema-from: { from: /named/k, member: 0/by }
        linked: { $ref: "#/$defs/Object", x-telo-value-schema-from: /named/c }
        tested: { if: { x-telo-value-schema-from: /named/d }, then: { type: object } }
        some: { type: array, contains: { x-telo-value-schema-from: /named/e } }
        keys: { type: object, propertyNames: { x-telo-value-schema-from: /named/f } }
        field: { type: string }
        names: { type: array, items: { type: string } }
        far: { x-telo-value-schema-from: { from: /source/model, member: 1/field } }
        map: { type: object, additionalProperties: { x-telo-value-schema-from: { from: /named/g, member: 2/field } } }
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Lib: ./lib.yaml }
    ---
    kind: Lib.Gate
    metadata: { name: gate }
cases:
  - id: all-valid
    title: A star or a name is declared through chains of references and nested branches, and nothing is judged past a slot
    clauses: [contract.typed.invalid.declared-segment, contract.typed.invalid.not-past-reference, contract.typed.invalid.member]
    steps:
      - start: telo.yaml

  - id: after-two-stars
    title: A fifth segment is judged, beyond two stars
    clauses: [contract.typed.invalid.declared-segment]
    control: all-valid
    edit: { lib.yaml: { '/grid/*/*/model': '/grid/*/*/model/more' } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: ERR_VALUE_SCHEMA_FROM_INVALID }

  - id: star-too-many
    title: A second star needs a second list, behind a $ref as anywhere
    clauses: [contract.typed.invalid.declared-segment]
    control: all-valid
    edit: { lib.yaml: { '/again/*/model': '/again/*/*' } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: ERR_VALUE_SCHEMA_FROM_INVALID }

  - id: star-in-no-branch
    title: A star is refused where no branch declares items
    clauses: [contract.typed.invalid.declared-segment]
    control: all-valid
    edit: { lib.yaml: { '{ oneOf: [{ type: boolean }, { $ref: "#/$defs/Rows" }] }': '{ type: array }' } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: ERR_VALUE_SCHEMA_FROM_INVALID }

  - id: name-of-a-definition
    title: A definition's name is no field
    clauses: [contract.typed.invalid.declared-segment]
    control: all-valid
    edit: { lib.yaml: { '/beside/own': '/Group/model' } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: ERR_VALUE_SCHEMA_FROM_INVALID }

  - id: only-under-not
    title: A property under not declares nothing
    clauses: [contract.typed.invalid.declared-segment]
    control: all-valid
    edit: { lib.yaml: { '/beside/own': '/beside/banned' } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: ERR_VALUE_SCHEMA_FROM_INVALID }

  - id: other-letter-case
    title: A segment is declared letter for letter
    clauses: [contract.typed.invalid.declared-segment]
    control: all-valid
    edit: { lib.yaml: { '/beside/own': '/beside/Own' } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: ERR_VALUE_SCHEMA_FROM_INVALID }

  - id: only-required
    title: A name that an open object only requires is not declared
    clauses: [contract.typed.invalid.declared-segment]
    control: all-valid
    edit: { lib.yaml: { '/beside/own': '/plain/wanted' } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: ERR_VALUE_SCHEMA_FROM_INVALID }

  - id: member-signed
    title: A count of levels has no sign, though the rest would be sound
    clauses: [contract.typed.invalid.form]
    control: all-valid
    edit: { lib.yaml: { '1/field': '-1/field' } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: ERR_VALUE_SCHEMA_FROM_INVALID }

  - id: fragment
    title: A URI fragment is neither a pointer nor a declared field
    clauses: [contract.typed.invalid.undeclared]
    control: all-valid
    edit: { lib.yaml: { '/beside/own': '"#/beside/own"' } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: ERR_VALUE_SCHEMA_FROM_INVALID }

  - id: in-unused-definition
    title: A bad annotation is found in a definition that nothing refers to
    clauses: [contract.typed.invalid.positions]
    control: all-valid
    edit: { lib.yaml: { '/named/a': 'missing' } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: ERR_VALUE_SCHEMA_FROM_INVALID }

  - id: beside-ref
    title: A bad annotation is found beside a $ref
    clauses: [contract.typed.invalid.positions]
    control: all-valid
    edit: { lib.yaml: { '/named/c': 'missing' } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: ERR_VALUE_SCHEMA_FROM_INVALID }

  - id: under-if
    title: A bad annotation is found in a condition
    clauses: [contract.typed.invalid.positions]
    control: all-valid
    edit: { lib.yaml: { '/named/d': 'missing' } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: ERR_VALUE_SCHEMA_FROM_INVALID }

  - id: under-contains
    title: A bad annotation is found under contains
    clauses: [contract.typed.invalid.positions]
    control: all-valid
    edit: { lib.yaml: { '/named/e': 'missing' } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: ERR_VALUE_SCHEMA_FROM_INVALID }

  - id: under-property-names
    title: A bad annotation is found under propertyNames
    clauses: [contract.typed.invalid.positions]
    control: all-valid
    edit: { lib.yaml: { '/named/f': 'missing' } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: ERR_VALUE_SCHEMA_FROM_INVALID }

  - id: member-without-slash
    title: A member's pointer starts with a slash
    clauses: [contract.typed.invalid.form]
    control: all-valid
    edit: { lib.yaml: { '1/field': '1field' } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: ERR_VALUE_SCHEMA_FROM_INVALID }

  - id: member-past-reference
    title: A member is judged though its location crosses a reference
    clauses: [contract.typed.invalid.member]
    control: all-valid
    edit: { lib.yaml: { '1/field': '1/missing' } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: ERR_VALUE_SCHEMA_FROM_INVALID }

  - id: member-at-list
    title: A list of strings is not a string
    clauses: [contract.typed.invalid.member]
    control: all-valid
    edit: { lib.yaml: { '1/field': '1/names' } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: ERR_VALUE_SCHEMA_FROM_INVALID }

  - id: member-in-declaration
    title: A contract's member is read in the contract, not among the kind's fields
    clauses: [contract.typed.invalid.member]
    control: all-valid
    edit: { lib.yaml: { '1/field': '1/mixed/fixed' } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: ERR_VALUE_SCHEMA_FROM_INVALID }

  - id: member-of-map-value
    title: A member on a map's values is judged too
    clauses: [contract.typed.invalid.member]
    control: all-valid
    edit: { lib.yaml: { '2/field': '2/missing' } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: ERR_VALUE_SCHEMA_FROM_INVALID }

  - id: same-member-elsewhere
    title: An annotation that is sound at one node is judged again at a later one
    clauses: [contract.typed.invalid.member]
    control: all-valid
    edit: { lib.yaml: { 'additionalProperties: { x-telo-value-schema-from: { from: /named/g, member: 2/field } }': 'properties: { far: { x-telo-value-schema-from: { from: /source/model, member: 1/field } } }' } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: ERR_VALUE_SCHEMA_FROM_INVALID }

  - id: definition-named-default
    title: A definition that is named default is a schema
    clauses: [contract.typed.invalid.schema-positions]
    control: all-valid
    edit: { lib.yaml: { '/named/h': 'missing' } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: ERR_VALUE_SCHEMA_FROM_INVALID }

  - id: key-above-root
    title: A member may not take a key from outside the schema
    clauses: [contract.typed.invalid.member, contract.typed.member.places]
    control: all-valid
    edit: { lib.yaml: { '1/field': '"2#"' } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: ERR_VALUE_SCHEMA_FROM_INVALID }

  - id: key-of-item-in-schema
    title: An item of a configuration list has no key
    clauses: [contract.typed.invalid.member]
    control: all-valid
    edit: { lib.yaml: { 'from: /named/b': 'from: { from: /named/b, member: "0#" }' } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: ERR_VALUE_SCHEMA_FROM_INVALID }

  - id: after-recursion
    title: A segment is judged after the same definition has been passed three times
    clauses: [contract.typed.invalid.declared-segment]
    control: all-valid
    edit: { lib.yaml: { '/left/left/leaf': '/left/left/missing' } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: ERR_VALUE_SCHEMA_FROM_INVALID }

  - id: with-default
    title: A node is judged though it has a type and a default
    clauses: [contract.typed.invalid.positions]
    control: all-valid
    edit: { lib.yaml: { '/named/i': 'missing' } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: ERR_VALUE_SCHEMA_FROM_INVALID }

  - id: beneath-property-named-examples
    title: What lies beneath a property named examples is a schema, and is judged
    clauses: [contract.typed.invalid.schema-positions]
    control: all-valid
    edit: { lib.yaml: { '/named/j': 'missing' } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: ERR_VALUE_SCHEMA_FROM_INVALID }

  - id: empty-first-segment
    title: An empty segment is refused at the start of a pointer
    clauses: [contract.typed.invalid.form]
    control: all-valid
    edit: { lib.yaml: { '/beside/own': '//beside/own' } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: ERR_VALUE_SCHEMA_FROM_INVALID }

  - id: empty-member
    title: An empty member is no relative pointer
    clauses: [contract.typed.invalid.form]
    control: all-valid
    edit: { lib.yaml: { '0/by': '""' } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: ERR_VALUE_SCHEMA_FROM_INVALID }

  - id: undeclared-beside-member
    title: A sound member pointer does not excuse an undeclared segment of its location
    clauses: [contract.typed.invalid.undeclared]
    control: all-valid
    edit: { lib.yaml: { '/named/k': '/beside/missing' } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: ERR_VALUE_SCHEMA_FROM_INVALID }

  - id: contract-field-undeclared
    title: The name inputType is no location where the schema does not declare it
    clauses: [contract.typed.invalid.undeclared]
    control: all-valid
    edit: { lib.yaml: { '/beside/own': 'inputType' } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: ERR_VALUE_SCHEMA_FROM_INVALID }
