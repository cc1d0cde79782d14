# Defaults, scalars and sensitive marks are read through a reached type wherever it, or the annotated node, stands.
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
        model: { x-telo-ref: { kind: Telo.Type, use: schema } }
        outputType: { x-telo-ref: { kind: Telo.Type, use: schema } }
        mutate: { type: boolean }
    inputType:
      type: object
      $defs: { Typed: { x-telo-value-schema-from: model } }
      properties:
        linked: { $ref: "#/$defs/Typed" }
        map: { type: object, additionalProperties: { x-telo-value-schema-from: model } }
        own: { type: object, properties: { mine: { default: 1 } }, x-telo-value-schema-from: model }
        patch: { type: object, additionalProperties: { x-telo-value-schema-from: { from: model, member: "0#" } } }
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Lib: ./lib.yaml }
    ---
    kind: Telo.JsonSchema
    metadata: { name: Model }
    schema: { type: object, allOf: [{ properties: { tone: { default: null } } }], properties: { tags: { default: [{}] }, next: { $ref: "#" } } }
    ---
    kind: Lib.Gate
    metadata: { name: gate }
    model: !ref Model
cases:
  - id: defaults
    title: A reached type's defaults are filled behind a $ref, in a map and beside the node's own, afresh for each call
    clauses: [contract.typed.through.defaults]
    edit: { telo.yaml: { 'model: !ref Model': "model: !ref Model\nmutate: true" } }
    steps:
      - start: telo.yaml
      - { invoke: gate, inputs: { linked: {} } }
      - invoke: gate
        inputs: { linked: { next: {} }, map: { a: { tags: [] } }, own: {} }
        recorded:
          gate.invoke:
            - linked: { tone: null, tags: [{}], next: { tone: null, tags: [{}] } }
              map: { a: { tone: null, tags: [] } }
              own: { mine: 1, tone: null, tags: [{}] }

  - id: defaults-of-each-instance
    title: A type reached at the root of the inputs fills them, for the instance that reaches it and no other
    clauses: [contract.typed.through.defaults]
    append:
      telo.yaml: |
        { kind: Lib.Gate, metadata: { name: other }, model: { kind: Telo.JsonSchema, schema: { properties: { page: { properties: { size: { default: 5 } } } } } } }
        ---
        { kind: Holding.Hold, metadata: { name: caller }, target: !ref other }
    edit:
      lib.yaml: { '  $defs:': "  x-telo-value-schema-from: model\n  $defs:" }
      telo.yaml: { './lib.yaml': './lib.yaml, Holding: ./kit/hold.yaml' }
    steps:
      - start: telo.yaml
      - { invoke: gate, inputs: { page: {} }, returns: { page: {}, tone: null, tags: [{}] } }
      - { invoke: caller, inputs: { page: {} }, returns: { page: { size: 5 } }, recorded: { caller.sent: [{ page: {} }] } }

  - id: scalars-of-each-instance
    title: A result contract that the instance writes is normalized by its own type, in a list, a map and a member
    clauses: [contract.typed.through.scalars, contract.typed.member.one-property]
    files:
      telo.yaml: |
        kind: Telo.Application
        metadata: { name: App }
        imports: { Lib: ./lib.yaml }
        ---
        kind: Telo.JsonSchema
        metadata: { name: Result }
        schema:
          type: object
          properties:
            rows: { type: array, items: { x-telo-value-schema-from: model } }
            map: { type: object, additionalProperties: { x-telo-value-schema-from: model } }
            size: { x-telo-value-schema-from: { from: model, member: "0#" } }
        ---
        { kind: Lib.Gate, metadata: { name: whole }, outputType: !ref Result, model: { kind: Telo.JsonSchema, schema: { properties: { size: { type: integer }, next: { $ref: "#" } } } } }
        ---
        { kind: Lib.Gate, metadata: { name: real }, outputType: !ref Result, model: { kind: Telo.JsonSchema, schema: { properties: { size: { type: number } } } } }
    steps:
      - start: telo.yaml
      - invoke: whole
        inputs: { rows: [{ next: { size: 1.0 } }], map: { a: { size: 2.0 } }, size: 3.0 }
        returns: { rows: [{ next: { size: !int 1 } }], map: { a: { size: !int 2 } }, size: !int 3 }
      - { invoke: real, inputs: { rows: [{ size: 1 }], size: 3 }, returns: { rows: [{ size: !double 1 }], size: !double 3 } }

  - id: value-type-alone
    title: A value type counts on the annotated node, and where it is all that the reached type says
    clauses: [contract.typed.through.scalars, contract.values.build.both-directions]
    files:
      telo.yaml: |
        kind: Telo.Application
        metadata: { name: App }
        imports: { Lib: ./lib.yaml }
        ---
        { kind: Lib.Gate, metadata: { name: gate }, model: { kind: Telo.JsonSchema, schema: { x-telo-type: Telo.Url } } }
        ---
        kind: Lib.Gate
        metadata: { name: own }
        model: { kind: Telo.JsonSchema, schema: { description: Where to write. } }
        outputType: { kind: Telo.JsonSchema, schema: { type: object, properties: { to: { x-telo-type: Telo.Url, x-telo-value-schema-from: model } } } }
    steps:
      - start: telo.yaml
      - { invoke: own, inputs: { to: a://x.test/1 }, returns: { to: !url a://x.test/1 } }
      - { invoke: gate, inputs: { linked: a://x.test/1, map: { b: a://x.test/2 } }, returns: { linked: !url a://x.test/1, map: { b: !url a://x.test/2 } } }

  - id: scalars-in-a-template
    title: A template's mapping reads its inputs with the defaults and scalars of the type that its instance reaches
    clauses: [contract.typed.through.scalars, contract.typed.through.defaults]
    requires: [scalars.inputs]
    append:
      lib.yaml: |
        kind: Telo.Definition
        metadata: { name: Wrapper }
        capability: Telo.Invocable
        schema: { type: object, properties: { model: { x-telo-ref: { kind: Telo.Type, use: schema } } } }
        inputType: { type: object, properties: { data: { x-telo-value-schema-from: model } } }
        resources: [{ kind: Self.Gate, metadata: { name: inner } }]
        invoke: !ref inner
        inputs: { half: !cel "dyn(inputs.data).size / 2", tone: !cel "dyn(inputs.data).tone" }
      telo.yaml: |
        kind: Lib.Wrapper
        metadata: { name: wrapper }
        model: { kind: Telo.JsonSchema, schema: { type: object, properties: { size: { type: integer }, tone: { default: warm } } } }
    edit: { lib.yaml: { '[Gate]': '[Gate, Wrapper]' } }
    steps:
      - start: telo.yaml
      - { invoke: wrapper, inputs: { data: { size: 7.0 } }, returns: { half: !int 3, tone: warm } }

  - id: sensitive-below
    title: A mark counts in a reached type's definitions and items, in a map of such values and in one held key by key
    clauses: [contract.typed.through.sensitive]
    # Exported by the library, since a checker may refuse a mark in a private shape that no contract field names.
    append:
      lib.yaml: |
        kind: Telo.JsonSchema
        metadata: { name: Login }
        schema:
          type: object
          $defs: { Secret: { type: string, x-telo-sensitive: true } }
          properties:
            token: { $ref: "#/$defs/Secret" }
            pin: { type: string, x-telo-sensitive: true }
            keys: { type: array, items: { type: string, x-telo-sensitive: true } }
    edit:
      lib.yaml: { '[Gate]': '[Gate], resources: [Login]', 'probe:Echo': 'probe:Constant', 'mutate: { type: boolean }': 'value: {}' }
      telo.yaml: { 'model: !ref Model': "model: !ref Lib.Login\nvalue: {}" }
    steps:
      - start: telo.yaml
      - invoke: gate
        inputs: { linked: { token: hunter2 }, map: { a: { keys: [letmein] } }, patch: { pin: swordfish } }
        spans: [{ resource: gate }]
        conceals: [hunter2, letmein, swordfish]

  - id: sensitive-whole
    title: A mark on the annotated node, or at the root of a reached type, hides the whole value
    clauses: [contract.typed.through.sensitive]
    from: sensitive-below
    append: { telo.yaml: "{ kind: Lib.Gate, metadata: { name: plain }, model: !ref Model, value: {} }" }
    edit:
      lib.yaml:
        '  $defs: { Secret': "  x-telo-sensitive: true\n  $defs: { Secret"
        'own: { type: object,': "marked: { x-telo-sensitive: true, x-telo-value-schema-from: model }\n    own: { type: object,"
    steps:
      - start: telo.yaml
      - { invoke: plain, inputs: { own: { user: ann }, marked: { user: letmein } }, spans: [{ resource: plain }], conceals: [letmein] }
      - { invoke: gate, inputs: { own: { user: opensesame } }, spans: [{ resource: gate }], conceals: [opensesame] }
