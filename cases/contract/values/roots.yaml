# A schema whose root lists no properties of its own: a union, a conjunction, a map or a list.
format: 1
files:
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Basic: ./kit/basic.yaml }
    ---
    kind: Telo.JsonSchema
    metadata: { name: Either }
    schema:
      oneOf:
        - { type: object, required: [as], properties: { as: { const: count }, count: { type: integer } } }
        - { type: object, required: [as], properties: { as: { const: link }, url: { x-telo-type: Telo.Url } } }
        - { type: object, required: [as], properties: { as: { const: pause }, wait: { x-telo-type: Telo.Duration } } }
cases:
  - id: contract
    title: Under a union at a contract's root, Urls are built both ways and a result is normalized
    clauses: [contract.values.build.both-directions, contract.scalars.declared-paths]
    append:
      telo.yaml: |
        { kind: Basic.Echo, metadata: { name: takes }, inputType: !ref Either }
        ---
        { kind: Basic.Echo, metadata: { name: gives }, outputType: !ref Either }
        ---
        kind: Basic.Constant
        metadata: { name: listed }
        outputType: { kind: Telo.JsonSchema, schema: { type: array, items: { x-telo-type: Telo.Url } } }
        value: ["a://x/1", "a://x/2"]
    steps:
      - start: telo.yaml
      - { invoke: takes, inputs: { as: link, url: "a://x/1" }, returns: { as: link, url: !url "a://x/1" } }
      - { invoke: gives, inputs: { as: link, url: "a://x/1" }, returns: { as: link, url: !url "a://x/1" } }
      - { invoke: gives, inputs: { as: count, count: 7.0 }, returns: { as: count, count: !int 7 } }
      - { invoke: listed, returns: [!url "a://x/1", !url "a://x/2"] }

  - id: inputs
    title: An expression reads inputs normalized under a union, a conjunction or a map at the root
    clauses: [contract.scalars.expression-inputs]
    requires: [scalars.inputs]
    append:
      telo.yaml: |
        { kind: Basic.Evaluate, metadata: { name: either }, inputType: !ref Either, value: !cel "inputs" }
        ---
        kind: Basic.Evaluate
        metadata: { name: both }
        inputType: { kind: Telo.JsonSchema, schema: { allOf: [{ type: object }, { additionalProperties: { type: integer } }] } }
        value: !cel "inputs"
    steps:
      - start: telo.yaml
      - { invoke: either, inputs: { as: count, count: 7.0 }, returns: { as: count, count: !int 7 } }
      - { invoke: both, inputs: { a: 7.0 }, returns: { a: !int 7 } }

  - id: argument-map
    title: An argument map is decoded by a contract that is a union or a map
    clauses: [contract.values.decode.argument-map]
    requires: [plain-encoding]
    append:
      telo.yaml: |
        { kind: Holding.Hold, metadata: { name: either }, target: { kind: Basic.Echo, inputType: !ref Either }, inputs: { as: pause, wait: 1s } }
        ---
        kind: Holding.Hold
        metadata: { name: mapped }
        target:
          kind: Basic.Echo
          inputType: { kind: Telo.JsonSchema, schema: { type: object, additionalProperties: { x-telo-type: Telo.Duration } } }
        inputs: { a: 2s }
    edit: { telo.yaml: { "imports: {": "imports: { Holding: ./kit/hold.yaml," } }
    steps:
      - start: telo.yaml
      - { invoke: either, returns: { as: pause, wait: !duration 1s } }
      - { invoke: mapped, returns: { a: !duration 2s } }

  - id: configuration-and-transport
    title: A kind's schema and a route's may be conjunctions, and are decoded by their parts
    clauses: [contract.values.decode.configuration, contract.values.decode.transport, contract.values.transport.normalized]
    requires: [plain-encoding]
    files:
      lib.yaml: |
        kind: Telo.Library
        metadata: { name: Lib }
        exports: { kinds: [Timer, Route] }
        ---
        kind: Telo.Definition
        metadata: { name: Timer }
        capability: Telo.Invocable
        controllers: [probe:Constant]
        schema: { type: object, allOf: [{ properties: { value: { x-telo-type: Telo.Duration } } }] }
        ---
        kind: Telo.Definition
        metadata: { name: Route }
        capability: Telo.Invocable
        controllers: [probe:Transport]
        schema:
          type: object
          properties:
            accepts: { type: object }
            value: { x-telo-context: { type: object, properties: { request: { type: object, additionalProperties: true } } } }
      telo.yaml: |
        kind: Telo.Application
        metadata: { name: App }
        imports: { Lib: ./lib.yaml }
        ---
        { kind: Lib.Timer, metadata: { name: timer }, value: 1s }
        ---
        kind: Lib.Route
        metadata: { name: route }
        accepts: { type: object, allOf: [{ properties: { wait: { x-telo-type: Telo.Duration } } }, { properties: { count: { type: integer } } }] }
        value: !cel "request"
    steps:
      - start: telo.yaml
      - { invoke: timer, returns: !duration 1s }
      - { invoke: route, inputs: { wait: 2s, count: 7.0 }, returns: { wait: !duration 2s, count: !int 7 } }
