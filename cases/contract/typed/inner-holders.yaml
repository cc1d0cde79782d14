# Contracts and declarations that lie two removes away. The library's `tail` admits the even numbers, the application's those up to 9.
format: 1
files:
  kinds.yaml: |
    kind: Telo.Library
    metadata: { name: Kinds }
    exports: { kinds: [Source, Gate] }
    ---
    kind: Telo.Definition
    metadata: { name: Source }
    capability: Telo.Invocable
    controllers: [probe:Echo]
    schema: { type: object, properties: { model: { x-telo-ref: { kind: Telo.Type, use: schema } } } }
    ---
    kind: Telo.Definition
    metadata: { name: Gate }
    capability: Telo.Invocable
    controllers: [probe:Echo]
    schema: { type: object, properties: { sources: { type: array, items: { x-telo-ref: { kind: Telo.Invocable, use: dependency } } } } }
    inputType: { type: object, properties: { data: { x-telo-value-schema-from: /sources/*/model } } }
    outputType: { type: object, properties: { made: { x-telo-value-schema-from: /sources/*/model } } }
  lib.yaml: |
    kind: Telo.Library
    metadata: { name: Lib }
    imports: { Kinds: ./kinds.yaml }
    exports: { kinds: [Outer], resources: [tail] }
    ---
    { kind: Telo.JsonSchema, metadata: { name: Model }, schema: { type: integer, multipleOf: 2 } }
    ---
    { kind: Kinds.Source, metadata: { name: tail }, model: !ref Model }
    ---
    { kind: Telo.Definition, metadata: { name: Inner }, extends: Kinds.Gate, schema: { type: object } }
    ---
    { kind: Telo.Definition, metadata: { name: Outer }, extends: Self.Inner, schema: { type: object } }
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Kinds: ./kinds.yaml, Lib: ./lib.yaml }
    ---
    { kind: Telo.JsonSchema, metadata: { name: Model }, schema: { type: integer, maximum: 9 } }
    ---
    { kind: Kinds.Source, metadata: { name: tail }, model: !ref Model }
    ---
    { kind: Lib.Outer, metadata: { name: gate }, sources: [!ref tail] }
cases:
  - id: grandchild-fits
    title: A contract inherited over two hops and two modules is typed in the instance's scope
    clauses: [contract.typed.satisfies-reached-type, contract.typed.crossing.holder-scope]
    steps:
      - start: telo.yaml
      - { invoke: gate, inputs: { data: 9, made: 9 }, returns: { data: 9, made: 9 } }

  - id: grandchild-misfits
    title: The reached type is enforced on both directions of that contract
    clauses: [contract.typed.satisfies-reached-type]
    control: grandchild-fits
    steps:
      - start: telo.yaml
      - { invoke: gate, inputs: { data: 10 }, fails: ERR_INPUT_INVALID }
      - { invoke: gate, inputs: { made: 10 }, fails: ERR_OUTPUT_INVALID }

  - id: templates-fit
    title: A list of references keeps its writer's scope through two templates, and a body's own names are its module's
    clauses: [contract.typed.when.as-held, contract.typed.crossing.holder-scope, contract.typed.yield.type-forms]
    edit:
      lib.yaml:
        '{ kind: Telo.Definition, metadata: { name: Inner }, extends: Kinds.Gate, schema: { type: object } }': |-
          kind: Telo.Definition
          metadata: { name: Inner }
          capability: Telo.Invocable
          schema: { type: object, properties: { sources: { type: array, items: { x-telo-ref: { kind: Telo.Invocable, use: dependency } } } } }
          resources: [{ kind: Kinds.Gate, metadata: { name: inner }, sources: !cel "self.sources" }]
          invoke: !ref inner
        '{ kind: Telo.Definition, metadata: { name: Outer }, extends: Self.Inner, schema: { type: object } }': |-
          kind: Telo.Definition
          metadata: { name: Outer }
          capability: Telo.Invocable
          schema: { type: object, properties: { sources: { type: array, items: { x-telo-ref: { kind: Telo.Invocable, use: dependency } } } } }
          outputType: { type: object, properties: { last: { x-telo-value-schema-from: /sources/*/model } } }
          resources: [{ kind: Self.Inner, metadata: { name: middle }, sources: !cel "self.sources" }]
          invoke: !ref middle
          ---
          kind: Telo.Definition
          metadata: { name: Own }
          capability: Telo.Invocable
          schema: { type: object }
          resources:
            - { kind: Kinds.Source, metadata: { name: typed }, model: !ref Model }
            - { kind: Kinds.Gate, metadata: { name: inner }, sources: [!ref tail, !ref typed] }
          invoke: !ref inner
        '[Outer]': '[Outer, Own]'
    append: { telo.yaml: "{ kind: Lib.Own, metadata: { name: own } }" }
    steps:
      - start: telo.yaml
      - { invoke: gate, inputs: { data: 9, last: 9 }, returns: { data: 9, last: 9 } }
      - { invoke: own, inputs: { data: 10 }, returns: { data: 10 } }

  - id: templates-misfit
    title: The types that those entries reach are enforced in both directions, and so is that of the template's own result
    clauses: [contract.typed.when.as-held, contract.typed.crossing.holder-scope]
    control: templates-fit
    steps:
      - start: telo.yaml
      - { invoke: gate, inputs: { data: 10 }, fails: ERR_INPUT_INVALID }
      - { invoke: gate, inputs: { last: 10 }, fails: ERR_OUTPUT_INVALID }
      - { invoke: own, inputs: { data: 9 }, fails: ERR_INPUT_INVALID }
      - { invoke: own, inputs: { made: 9 }, fails: ERR_OUTPUT_INVALID }

  - id: base-fits
    title: The contract that a child with base declares is typed by the child's own field
    clauses: [contract.typed.satisfies-reached-type]
    edit:
      lib.yaml:
        'extends: Self.Inner, schema: { type: object }': |-
          extends: Kinds.Source, base: {},
            schema: { type: object, properties: { sources: { type: array, items: { x-telo-ref: { kind: Telo.Invocable, use: dependency } } } } },
            inputType: { type: object, properties: { given: { x-telo-value-schema-from: /sources/*/model } } },
            inputs: { data: !cel "dyn(inputs.given)" }
    steps:
      - start: telo.yaml
      - { invoke: gate, inputs: { given: 9 }, returns: { data: 9 } }

  - id: base-misfits
    title: That type is enforced, though the base mapping hands the field to nobody
    clauses: [contract.typed.satisfies-reached-type]
    control: base-fits
    steps:
      - start: telo.yaml
      - { invoke: gate, inputs: { given: 10 }, fails: ERR_INPUT_INVALID }

  - id: supplied-export-fits
    title: A library may be supplied another library's resource, whose type is then named in a third scope
    clauses: [contract.typed.when.as-held, contract.typed.crossing.holder-scope]
    files:
      taker.yaml: |
        kind: Telo.Library
        metadata: { name: Taker }
        imports: { Kinds: ./kinds.yaml, Holding: ./kit/hold.yaml }
        resources: { given: { kind: Kinds.Source } }
        exports: { resources: [relay] }
        ---
        { kind: Holding.Hold, metadata: { name: relay }, target: { kind: Kinds.Gate, sources: [!ref given] } }
    append: { telo.yaml: "{ kind: Holding.Hold, metadata: { name: caller }, target: !ref Taker.relay }" }
    edit: { telo.yaml: { './lib.yaml': './lib.yaml, Holding: ./kit/hold.yaml, Taker: { source: ./taker.yaml, resources: { given: !ref Lib.tail } }' } }
    steps:
      - start: telo.yaml
      - { invoke: caller, inputs: { data: 10, made: 10 }, returns: { data: 10, made: 10 } }

  - id: supplied-export-misfits
    title: Its type is enforced on an inline resource of the library, in both directions
    clauses: [contract.typed.when.as-held]
    control: supplied-export-fits
    steps:
      - start: telo.yaml
      - { invoke: caller, inputs: { made: 9 }, fails: ERR_OUTPUT_INVALID }
      - { invoke: caller, inputs: { data: 9 }, fails: ERR_INPUT_INVALID }

  - id: other-results-fit
    title: The result of a provider, and of a resource in a scope, is typed through references
    clauses: [contract.typed.satisfies-reached-type, contract.typed.crossing.continues]
    append:
      lib.yaml: |
        kind: Telo.Definition
        metadata: { name: Setting }
        capability: Telo.Provider
        controllers: [probe:Constant]
        schema: { type: object, properties: { source: { x-telo-ref: { kind: Telo.Invocable, use: dependency } }, value: {} } }
        outputType: { x-telo-value-schema-from: /source/model }
      telo.yaml: |
        { kind: Lib.Setting, metadata: { name: low }, source: !ref tail, value: 9 }
        ---
        { kind: Lib.Setting, metadata: { name: high }, source: !ref tail, value: 10 }
        ---
        { kind: Holding.HoldScoped, metadata: { name: scope }, target: local, with: [{ kind: Kinds.Gate, metadata: { name: local }, sources: [!ref tail] }] }
    edit: { lib.yaml: { '[Outer]': '[Outer, Setting]' }, telo.yaml: { './lib.yaml': './lib.yaml, Holding: ./kit/hold.yaml' } }
    steps:
      - start: telo.yaml
      - { provide: low, returns: 9 }
      - { invoke: scope, inputs: { made: 9 }, returns: { made: 9 } }

  - id: other-results-misfit
    title: Each of those results is held to the reached type, on every entry of the scope
    clauses: [contract.typed.satisfies-reached-type, contract.typed.crossing.continues]
    control: other-results-fit
    steps:
      - start: telo.yaml
      - { provide: high, fails: ERR_OUTPUT_INVALID }
      - { invoke: scope, inputs: { made: 9 } }
      - { invoke: scope, inputs: { made: 10 }, fails: ERR_OUTPUT_INVALID }

  - id: reached-heir-fits
    title: A reached shape is the one merged over its parent, whole and by member
    clauses: [contract.typed.yield.type-forms, contract.typed.member.map-values]
    append:
      telo.yaml: |
        { kind: Telo.JsonSchema, metadata: { name: Sized }, schema: { type: object, required: [size], properties: { size: { maximum: 9 } } } }
    edit:
      kinds.yaml: { '{ data: {': '{ patch: { type: object, additionalProperties: { x-telo-value-schema-from: { from: /sources/*/model, member: "0#" } } }, data: {' }
      telo.yaml: { 'schema: { type: integer, maximum: 9 }': 'extends: Sized, schema: { type: object }', 'name: Model }': 'name: Heir }', '!ref Model': '!ref Heir' }
    steps:
      - start: telo.yaml
      - { invoke: gate, inputs: { data: { size: 9 } }, returns: { data: { size: 9 } } }

  - id: reached-heir-misfits
    title: What a reached shape has from its parent is enforced
    clauses: [contract.typed.yield.type-forms, contract.typed.member.map-values]
    control: reached-heir-fits
    steps:
      - start: telo.yaml
      - { invoke: gate, inputs: { data: {} }, fails: ERR_INPUT_INVALID }
      - { invoke: gate, inputs: { patch: { size: 10 } }, fails: ERR_INPUT_INVALID }
