# Types that a declaration does not write itself: a template or a base mapping forwards them, or an importer supplies them.
format: 1
files:
  kinds.yaml: |
    kind: Telo.Library
    metadata: { name: Kinds }
    exports: { kinds: [Gate] }
    ---
    kind: Telo.Definition
    metadata: { name: Gate }
    capability: Telo.Invocable
    controllers: [probe:Echo]
    schema: { type: object, properties: { model: { x-telo-ref: { kind: Telo.Type, use: schema } } } }
    inputType:
      type: object
      properties:
        named: { x-telo-value-schema-from: model }
        pointed: { x-telo-value-schema-from: /model }
        size: { x-telo-value-schema-from: { from: model, member: "0#" } }
        patch: { type: object, additionalProperties: { x-telo-value-schema-from: { from: model, member: "0#" } } }
    outputType: { type: object, properties: { made: { x-telo-value-schema-from: model } } }
  lib.yaml: |
    kind: Telo.Library
    metadata: { name: Lib }
    imports: { Kinds: ./kinds.yaml }
    exports: { kinds: [Outer] }
    ---
    { kind: Telo.JsonSchema, metadata: { name: Small }, schema: { type: string } }
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Lib: ./lib.yaml }
    ---
    { kind: Telo.JsonSchema, metadata: { name: Small }, schema: { type: object, properties: { size: { maximum: 9 } } } }
    ---
    { kind: Lib.Outer, metadata: { name: small }, model: !ref Small }
    ---
    { kind: Lib.Outer, metadata: { name: large }, model: { kind: Telo.JsonSchema, schema: { type: object, properties: { size: { minimum: 10 } } } } }
cases:
  - id: entry-fits
    title: An entry is typed by the named or inline type that each instance forwards into its own field
    clauses: [contract.typed.when.as-held, contract.typed.location.field-name, contract.typed.location.pointer]
    append:
      lib.yaml: |
        kind: Telo.Definition
        metadata: { name: Outer }
        capability: Telo.Invocable
        schema: { type: object, properties: { model: { x-telo-ref: { kind: Telo.Type, use: schema } } } }
        resources: [{ kind: Kinds.Gate, metadata: { name: inner }, model: !cel "self.model" }]
        invoke: !ref inner
    steps: &fits
      - start: telo.yaml
      - { invoke: small, inputs: &nine { named: { size: 9 }, pointed: { size: 9 }, size: 9, patch: { size: 9 }, made: { size: 9 } }, returns: *nine }
      - { invoke: large, inputs: &ten { named: { size: 10 }, pointed: { size: 10 }, size: 10, patch: { size: 10 }, made: { size: 10 } }, returns: *ten }

  - id: entry-misfits
    title: That type is enforced by a field name, by a pointer and by a member, and on the result
    clauses: [contract.typed.when.as-held, contract.typed.location.field-name, contract.typed.member.one-property, contract.typed.member.map-values]
    control: entry-fits
    steps: &misfits
      - start: telo.yaml
      - { invoke: small, inputs: { named: { size: 10 } }, fails: ERR_INPUT_INVALID }
      - { invoke: small, inputs: { pointed: { size: 10 } }, fails: ERR_INPUT_INVALID }
      - { invoke: small, inputs: { size: 10 }, fails: ERR_INPUT_INVALID }
      - { invoke: small, inputs: { patch: { size: 10 } }, fails: ERR_INPUT_INVALID }
      - { invoke: small, inputs: { made: { size: 10 } }, fails: ERR_OUTPUT_INVALID }
      - { invoke: large, inputs: { named: { size: 9 } }, fails: ERR_INPUT_INVALID }
      - { invoke: large, inputs: { size: 9 }, fails: ERR_INPUT_INVALID }

  - id: twice-fits
    title: A type may be forwarded through two templates, under another name on the way
    clauses: [contract.typed.when.as-held, contract.typed.yield.type-forms]
    from: entry-fits
    append:
      lib.yaml: |
        kind: Telo.Definition
        metadata: { name: Middle }
        capability: Telo.Invocable
        schema: { type: object, properties: { shape: { x-telo-ref: { kind: Telo.Type, use: schema } } } }
        resources: [{ kind: Kinds.Gate, metadata: { name: last }, model: !cel "self.shape" }]
        invoke: !ref last
    edit: { lib.yaml: { 'Kinds.Gate, metadata: { name: inner }, model:': 'Self.Middle, metadata: { name: inner }, shape:' } }
    steps: *fits

  - id: twice-misfits
    title: A type that was forwarded twice is enforced
    clauses: [contract.typed.when.as-held, contract.typed.yield.type-forms]
    control: twice-fits
    steps: *misfits

  # The field has one name in both kinds, so it does not matter which of the two declarations is taken as bound.
  - id: base-fits
    title: A child is typed by the type that its base mapping forwards
    clauses: [contract.typed.when.as-held, contract.typed.location.field-name]
    append:
      lib.yaml: |
        kind: Telo.Definition
        metadata: { name: Outer }
        extends: Kinds.Gate
        schema: { type: object, properties: { model: { x-telo-ref: { kind: Telo.Type, use: schema } } } }
        base: { model: !cel "self.model" }
    steps: *fits

  - id: base-misfits
    title: A type that a base mapping forwards is enforced
    clauses: [contract.typed.when.as-held, contract.typed.location.field-name]
    control: base-fits
    steps: *misfits

  - id: supplied-fits
    title: A library's resource is typed by the type that each import supplies for its own field
    clauses: [contract.typed.when.as-held, contract.typed.location.field-name]
    files:
      lib.yaml: |
        kind: Telo.Library
        metadata: { name: Lib }
        imports: { Kinds: ./kinds.yaml }
        resources: { given: { kind: Telo.JsonSchema } }
        exports: { resources: [gate] }
        ---
        { kind: Kinds.Gate, metadata: { name: gate }, model: !ref given }
      telo.yaml: |
        kind: Telo.Application
        metadata: { name: App }
        imports:
          Holding: ./kit/hold.yaml
          One: { source: ./lib.yaml, resources: { given: !ref Small } }
          Two: { source: ./lib.yaml, resources: { given: !ref Large } }
        ---
        { kind: Telo.JsonSchema, metadata: { name: Small }, schema: { type: object, properties: { size: { maximum: 9 } } } }
        ---
        { kind: Telo.JsonSchema, metadata: { name: Large }, schema: { type: object, properties: { size: { minimum: 10 } } } }
        ---
        { kind: Holding.Hold, metadata: { name: small }, target: !ref One.gate }
        ---
        { kind: Holding.Hold, metadata: { name: large }, target: !ref Two.gate }
    steps: *fits

  - id: supplied-misfits
    title: A supplied type is enforced by every form of the annotation
    clauses: [contract.typed.when.as-held, contract.typed.location.field-name]
    control: supplied-fits
    steps: *misfits
