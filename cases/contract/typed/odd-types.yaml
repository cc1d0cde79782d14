# Types that disagree with each other or with their node, members with odd names, and values beside a type that name none.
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
      properties:
        model: { type: object }
        inner: { type: object }
        group: { type: object }
        cube: { type: array, items: { type: array, items: { type: array, items: { type: object } } } }
        sets: { type: object, additionalProperties: { type: array, items: { additionalProperties: {} } } }
    inputType:
      type: object
      properties:
        patch: { type: object, additionalProperties: { x-telo-value-schema-from: &key { from: model, member: "0#" } } }
        bounded: { type: object, required: [id], allOf: [{ maxProperties: 2 }], additionalProperties: { x-telo-value-schema-from: *key } }
        partial: { type: object, required: [id], properties: { id: {}, size: { x-telo-value-schema-from: *key } } }
        rows: { type: object, additionalProperties: { x-telo-value-schema-from: { from: /sets/rows/*, member: "0#" } } }
        size: { type: object, properties: { by: { type: string } }, x-telo-value-schema-from: { from: model, member: 0/by } }
        clashing: { x-telo-value-schema-from: /sets/clashing/* }
        word: { type: string, x-telo-value-schema-from: /sets/small/* }
        own: { type: object, properties: { mine: {} }, x-telo-value-schema-from: /sets/half/* }
        closed: { x-telo-value-schema-from: /sets/closed/* }
        picky: { oneOf: [{ minimum: 2 }, { minimum: 8 }], not: { const: 5 }, x-telo-value-schema-from: /sets/small/* }
        composed: { x-telo-value-schema-from: /sets/composed/* }
        mixed: { x-telo-value-schema-from: /sets/mixed/* }
        deeper: { x-telo-value-schema-from: /sets/deeper/*/model }
        cubed: { x-telo-value-schema-from: /cube/*/*/* }
        named: { x-telo-value-schema-from: /sets/kind/*/metadata }
        many: { x-telo-value-schema-from: /sets/many/* }
        worded: { pattern: ^a, x-telo-value-schema-from: /sets/worded/* }
        fixed: { const: 10, x-telo-value-schema-from: /sets/small/* }
        unique: { uniqueItems: true, contains: { const: 1 }, x-telo-value-schema-from: /sets/listed/* }
        spelled: { x-telo-value-schema-from: /sets/spelled/* }
        below: { x-telo-value-schema-from: inner }
        above: { x-telo-value-schema-from: /sets/small/*/model }
        preset: { x-telo-value-schema-from: /sets/preset/* }
    outputType:
      type: object
      properties:
        count: { type: integer, x-telo-value-schema-from: /sets/positive/* }
        alone: { type: integer, x-telo-value-schema-from: /sets/spelled/* }
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Lib: ./lib.yaml }
    ---
    kind: Lib.Gate
    metadata: { name: gate }
    model:
      type: object
      required: [size]
      properties:
        size: &small { type: integer, maximum: 9 }
        banned: false
        type: *small
        items: *small
        properties: *small
        required: *small
        "": *small
    cube: [[[], [*small]]]
    group: { inner: *small }
    sets:
      small: [*small]
      positive: [{ minimum: 1 }]
      rows: [{ type: array, items: { type: object, properties: { size: *small } } }]
      clashing: [{ type: string }, { type: integer }]
      half: [{ type: object, additionalProperties: false, properties: { a: {} } }, { type: object, properties: { b: {} } }]
      closed:
        - { type: object, additionalProperties: false, properties: { a: {}, b: {} } }
        - { type: object, additionalProperties: false, properties: { a: {}, c: {} } }
      composed: [{ type: object, required: [a], allOf: [{ required: [b] }], if: { required: [c] }, then: { required: [d] } }]
      mixed: [Missing, Nowhere.Missing, {}, *small, Missing]
      deeper: [5, text, [], { model: *small }]
      kind: [{ metadata: *small }]
      many: [{ minimum: 1 }, { minimum: 2 }, { minimum: 3 }, { minimum: 4 }, { minimum: 5 }, { minimum: 6 }, { minimum: 7 }, { minimum: 8 }, { minimum: 9 }, { minimum: 10 }, { maximum: 10 }]
      worded: [{ pattern: b }, { pattern: c$ }]
      listed: [{ uniqueItems: false, contains: { const: 2 } }]
      spelled: [string, object, Lib.Gate, true]
      preset: [{ properties: { size: { default: 10 } } }, { properties: { size: *small } }]
cases:
  - id: all-fit
    title: Two closed types admit what they share, and neither a type's items nor a pointer from the node itself gives a member
    clauses: [contract.typed.yield.conjunction, contract.typed.member.undeclared-name, contract.typed.member.data-in-contract, contract.typed.nothing-found]
    steps:
      - start: telo.yaml
      - invoke: gate
        inputs: &members
          patch: { size: 9, type: 9, items: 9, properties: 9, required: 9, "": 9 }
          bounded: { id: 1, size: 9 }
          partial: { id: 1 }
          rows: { size: 10 }
          size: { by: size }
        returns: *members
      - invoke: gate
        inputs: &wholes { own: { a: 1 }, closed: { a: 1 }, picky: 4, composed: { a: 1, b: 1 }, mixed: 9, deeper: 9, cubed: 9, named: 9 }
        returns: *wholes
      - invoke: gate
        inputs: &others { many: 10, worded: abc, unique: [1, 2], spelled: 10, below: 10, above: 10, preset: { size: 9 } }
        returns: *others
      - { invoke: gate, inputs: { spelled: null }, returns: { spelled: null } }

  - id: own-scalar
    title: A node of a result keeps the representation that it declares itself, whether or not a type is found
    clauses: [contract.typed.yield.conjunction, contract.scalars.output-integer]
    steps:
      - start: telo.yaml
      - { invoke: gate, inputs: { count: 3.0, alone: 3.0 }, returns: { count: !int 3, alone: !int 3 } }

  - id: members-misfit
    title: A member holds though it is false or named like a keyword, whatever else its object says
    clauses: [contract.typed.member.map-values, contract.typed.member.one-property]
    control: all-fit
    steps:
      - start: telo.yaml
      - { invoke: gate, inputs: { patch: { banned: 1 } }, fails: ERR_INPUT_INVALID }
      - { invoke: gate, inputs: { patch: { type: 10 } }, fails: ERR_INPUT_INVALID }
      - { invoke: gate, inputs: { patch: { items: 10 } }, fails: ERR_INPUT_INVALID }
      - { invoke: gate, inputs: { patch: { properties: 10 } }, fails: ERR_INPUT_INVALID }
      - { invoke: gate, inputs: { patch: { required: 10 } }, fails: ERR_INPUT_INVALID }
      - { invoke: gate, inputs: { patch: { "": 10 } }, fails: ERR_INPUT_INVALID }
      - { invoke: gate, inputs: { bounded: { id: 1, size: 10 } }, fails: ERR_INPUT_INVALID }
      - { invoke: gate, inputs: { bounded: { size: 9 } }, fails: ERR_INPUT_INVALID }
      - { invoke: gate, inputs: { bounded: { id: 1, size: 9, more: 1 } }, fails: ERR_INPUT_INVALID }

  - id: nothing-repaired
    title: Types that contradict each other or their node admit nothing, and a closed one learns no property from the others
    clauses: [contract.typed.yield.conjunction]
    control: all-fit
    steps:
      - start: telo.yaml
      - { invoke: gate, inputs: { clashing: 1 }, fails: ERR_INPUT_INVALID }
      - { invoke: gate, inputs: { clashing: a }, fails: ERR_INPUT_INVALID }
      - { invoke: gate, inputs: { word: 1 }, fails: ERR_INPUT_INVALID }
      - { invoke: gate, inputs: { word: a }, fails: ERR_INPUT_INVALID }
      - { invoke: gate, inputs: { own: { mine: 1 } }, fails: ERR_INPUT_INVALID }
      - { invoke: gate, inputs: { own: { b: 1 } }, fails: ERR_INPUT_INVALID }
      - { invoke: gate, inputs: { closed: { b: 1 } }, fails: ERR_INPUT_INVALID }
      - { invoke: gate, inputs: { closed: { c: 1 } }, fails: ERR_INPUT_INVALID }
      - { invoke: gate, inputs: { picky: 8 }, fails: ERR_INPUT_INVALID }
      - { invoke: gate, inputs: { picky: 5 }, fails: ERR_INPUT_INVALID }
      - { invoke: gate, inputs: { composed: { a: 1 } }, fails: ERR_INPUT_INVALID }
      - { invoke: gate, inputs: { composed: { b: 1 } }, fails: ERR_INPUT_INVALID }
      - { invoke: gate, inputs: { composed: { a: 1, b: 1, c: 1 } }, fails: ERR_INPUT_INVALID }
      - { invoke: gate, inputs: { many: 9 }, fails: ERR_INPUT_INVALID }
      - { invoke: gate, inputs: { many: 11 }, fails: ERR_INPUT_INVALID }
      - { invoke: gate, inputs: { worded: bc }, fails: ERR_INPUT_INVALID }
      - { invoke: gate, inputs: { worded: ac }, fails: ERR_INPUT_INVALID }
      - { invoke: gate, inputs: { worded: ab }, fails: ERR_INPUT_INVALID }
      - { invoke: gate, inputs: { fixed: 10 }, fails: ERR_INPUT_INVALID }
      - { invoke: gate, inputs: { fixed: 9 }, fails: ERR_INPUT_INVALID }
      - { invoke: gate, inputs: { unique: [1, 2, 2] }, fails: ERR_INPUT_INVALID }
      - { invoke: gate, inputs: { unique: [1] }, fails: ERR_INPUT_INVALID }
      - { invoke: gate, inputs: { unique: [2] }, fails: ERR_INPUT_INVALID }
      - { invoke: gate, inputs: { preset: {} }, fails: ERR_INPUT_INVALID }

  - id: found-among-others
    title: A type is enforced after unknown names, an empty schema and scalars, past three stars, and in data under the keys kind and metadata
    clauses: [contract.typed.nothing-found, contract.typed.crossing.data-is-data]
    control: all-fit
    steps:
      - start: telo.yaml
      - { invoke: gate, inputs: { mixed: 10 }, fails: ERR_INPUT_INVALID }
      - { invoke: gate, inputs: { deeper: 10 }, fails: ERR_INPUT_INVALID }
      - { invoke: gate, inputs: { cubed: 10 }, fails: ERR_INPUT_INVALID }
      - { invoke: gate, inputs: { named: 10 }, fails: ERR_INPUT_INVALID }

  - id: member-spelled-as-a-path
    title: A key that spells a path into the type names no member of it
    clauses: [contract.typed.member.undeclared-name]
    files:
      telo.yaml: |
        { kind: Telo.Application, metadata: { name: App }, imports: { Lib: ./lib.yaml } }
        ---
        kind: Lib.Gate
        metadata: { name: gate }
        model: { type: object, properties: { box: { type: object, properties: { width: { type: integer } } } } }
    edit: { lib.yaml: { "id: {}, size:": "id: {}, box.width: { x-telo-value-schema-from: *key }, box/width:" } }
    steps:
      - start: telo.yaml
      - { invoke: gate, inputs: { patch: &paths { id: 1, box.width: wide, box/width: wide, /box/width: wide, width: wide }, partial: *paths }, returns: !some { patch: *paths, partial: *paths } }
