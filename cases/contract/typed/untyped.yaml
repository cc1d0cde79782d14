# What looks as if it would type a node, and does not. `Strict` admits no text under any name that a case sends.
format: 1
files:
  lib.yaml: |
    kind: Telo.Library
    metadata: { name: Lib }
    exports: { kinds: [Gate], resources: [Args] }
    ---
    { kind: Telo.JsonSchema, metadata: { name: Args }, schema: { type: object, properties: { data: { x-telo-value-schema-from: model } } } }
    ---
    kind: Telo.Definition
    metadata: { name: Gate }
    capability: Telo.Invocable
    controllers: [probe:Echo]
    schema:
      type: object
      properties:
        model: { x-telo-ref: { kind: Telo.Type, use: schema } }
        inputType: { x-telo-ref: { kind: Telo.Type, use: schema } }
        sources: { type: array, items: { x-telo-ref: { kind: Telo.Invocable, use: dependency } } }
        source: { x-telo-ref: { kind: Telo.Invocable, use: dependency } }
        notes: { type: array, items: { additionalProperties: {} } }
        schema: { type: object }
    inputType: !ref Args
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Lib: ./lib.yaml }
    ---
    { kind: Telo.JsonSchema, metadata: { name: Strict }, schema: { type: object, properties: { size: { type: integer } } } }
    ---
    { kind: Lib.Gate, metadata: { name: gate }, model: !ref Strict, schema: { type: integer } }
cases:
  - id: names-no-type
    title: No type is found in a resource that is none, behind a text, at a list without a star, in a referent's field or in another module
    clauses: [contract.typed.nothing-found, contract.typed.crossing.data-is-data, contract.typed.yield.type-forms]
    append:
      telo.yaml: |
        kind: Lib.Gate
        metadata: { name: free }
        source: !ref gate
        sources: [{ kind: Lib.Gate, inputType: !ref Strict, notes: [{ model: { type: integer } }] }]
        notes: [gate, Args, "", 0]
        inputType:
          kind: Telo.JsonSchema
          schema:
            type: object
            properties:
              held: { x-telo-value-schema-from: /source }
              each: { x-telo-value-schema-from: /sources/* }
              starless: { x-telo-value-schema-from: /sources/*/notes/model }
              absent: { x-telo-value-schema-from: model }
              named: { x-telo-value-schema-from: /notes/* }
              beyond: { x-telo-value-schema-from: /notes/*/model }
    steps:
      - start: telo.yaml
      - { invoke: free, inputs: &free { held: text, each: text, starless: text, absent: text, named: text, beyond: text }, returns: *free }

  - id: members-from-data
    title: A member that is not the node's own key types nothing, though a constant, a default or a written call gives its name
    clauses: [contract.typed.member.data-in-contract]
    edit:
      lib.yaml:
        'inputType: !ref Args': |-
          inputType: &rules
            type: object
            properties:
              fixed: { type: string, const: size }
              preset: { type: string, default: size }
              a: { x-telo-value-schema-from: { from: model, member: 1/fixed } }
              b: { x-telo-value-schema-from: { from: model, member: 1/preset } }
              size: { type: array, items: { x-telo-value-schema-from: { from: model, member: "1#" } } }
              map: { type: object, additionalProperties: { x-telo-value-schema-from: { from: model, member: 2/fixed } } }
          outputType: *rules
      telo.yaml:
        'imports:': "targets: [{ invoke: !ref gate, inputs: { fixed: size, a: text, b: text, size: [text], map: { size: text } } }]\nimports:"
    steps:
      - start: telo.yaml
      - { run: targets, recorded: { gate.invoke: [{ fixed: size, preset: size, a: text, b: text, size: [text], map: { size: text } }] } }

  - id: names-off-the-root
    title: A name that only a branch, a condition or a definition of the type has is no member of it
    clauses: [contract.typed.member.undeclared-name]
    edit:
      lib.yaml: { '{ data: { x-telo-value-schema-from: model } }': '{ patch: { type: object, additionalProperties: { x-telo-value-schema-from: { from: model, member: "0#" } } } }' }
      telo.yaml:
        'properties: { size: { type: integer } }': |-
          anyOf: [{ properties: { a: { type: integer } } }, { properties: { a: { type: string } } }],
            oneOf: [{ required: [b], properties: { b: { type: integer } } }, { required: [b], properties: { b: { type: string } } }],
            if: { required: [c], properties: { c: { type: integer } } }, then: { properties: { d: { type: integer } } },
            $defs: { e: { type: integer, properties: { f: { type: integer } } } }
    steps:
      - start: telo.yaml
      - { invoke: gate, inputs: &off { patch: { a: text, b: text, c: text, d: text, e: text, f: text } }, returns: *off }

  # Under `not`, a node that nothing typed admits no value, so a runtime may also refuse the tag where it is no slot.
  - id: tag-at-a-slot
    title: A reference is crossed where the kind declares a slot
    clauses: [contract.typed.crossing.continues]
    append:
      lib.yaml: |
        kind: Telo.Definition
        metadata: { name: Door }
        capability: Telo.Invocable
        controllers: [probe:Echo]
        schema: { type: object, properties: { peer: { x-telo-ref: { kind: Telo.Invocable, use: dependency } } } }
        inputType: { type: object, properties: { data: { not: { x-telo-value-schema-from: /peer/model } } } }
      telo.yaml: "{ kind: Lib.Door, metadata: { name: door }, peer: !ref gate }"
    edit: { lib.yaml: { '[Gate]': '[Gate, Door]' } }
    steps:
      - start: telo.yaml
      - { invoke: door, inputs: { data: text }, returns: { data: text } }

  - id: tag-at-no-slot
    title: The same reference is not crossed where the kind declares data
    clauses: [contract.typed.crossing.data-is-data]
    control: tag-at-a-slot
    edit: { lib.yaml: { 'peer: { x-telo-ref: { kind: Telo.Invocable, use: dependency } }': 'peer: { properties: { model: {} } }' } }
    steps:
      - { start: telo.yaml, orStatic: any }
      - { invoke: door, inputs: { data: text }, fails: { code: ERR_INPUT_INVALID, orAtStart: any } }

  - id: type-tag-at-no-slot
    title: A reference at the end of the walk names a type, though the kind declares no slot there
    clauses: [contract.typed.yield.type-forms]
    control: shapes-not-judged
    edit: { lib.yaml: { 'model: { x-telo-ref: { kind: Telo.Type, use: schema } }': 'model: {}' } }
    steps:
      - { start: telo.yaml, orStatic: any }
      - { invoke: gate, inputs: { data: text }, fails: { code: ERR_INPUT_INVALID, orAtStart: any } }

  - id: shapes-not-judged
    title: No kind answers for a shape that its contract's shape refers to, for that shape's heir, or for a reached type
    clauses: [contract.typed.invalid.per-kind]
    append:
      lib.yaml: |
        { kind: Telo.JsonSchema, metadata: { name: Part }, schema: { type: object, properties: { data: { x-telo-value-schema-from: missing } } } }
        ---
        { kind: Telo.JsonSchema, metadata: { name: Heir }, extends: Args, schema: { type: object, properties: { more: { x-telo-value-schema-from: missing } } } }
    edit:
      lib.yaml: { '[Args]': '[Args, Part]', 'from: model } }': 'from: model }, parts: { type: array, items: { allOf: [{ $ref: "telo://Self/Part" }] } } }' }
      telo.yaml: { '{ size: { type: integer } }': '{ size: { x-telo-value-schema-from: missing } }' }
    steps:
      - start: telo.yaml
      - { invoke: gate, inputs: &parts { data: { size: text }, parts: [{ data: text }] }, returns: *parts }

  - id: named-and-referred-to
    title: A shape that types one resource's calls is still untyped where another contract refers to it
    clauses: [contract.typed.invalid.per-kind, contract.forms.named-shapes]
    append:
      telo.yaml: |
        kind: Lib.Gate
        metadata: { name: other }
        model: !ref Strict
        inputType:
          kind: Telo.JsonSchema
          schema:
            type: object
            properties:
              own: { x-telo-value-schema-from: model }
              rows: { type: array, items: { $ref: "telo://Lib/Args" } }
              hint: { enum: [{ x-telo-value-schema-from: model }] }
    steps:
      - start: telo.yaml
      - { invoke: gate, inputs: { data: { size: 1 } } }
      - { invoke: other, inputs: &referred { own: {}, rows: [{ data: text }], hint: { x-telo-value-schema-from: model } }, returns: *referred }
