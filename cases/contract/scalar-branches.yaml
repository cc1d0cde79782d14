# One schema with every scalar representation, where the value picks the branch that declares it, tried wherever scalars
# are normalized. Each case's `edit` puts it in place of PROPERTIES.
format: 1
files:
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Basic: ./kit/basic.yaml }
    ---
    { kind: Telo.JsonSchema, metadata: { name: Counts }, schema: { type: object, properties: PROPERTIES } }
cases:
  - id: result
    title: A result's numbers take the representation of the branch that each value takes
    clauses: [contract.scalars.declared-paths, contract.scalars.output-integer, contract.scalars.output-number, contract.scalars.output-uint]
    append:
      telo.yaml: |
        { kind: Basic.Echo, metadata: { name: subject }, outputType: !ref Counts }
    edit:
      telo.yaml:
        PROPERTIES: &properties >-
          { tagged: { type: array, items: { oneOf: [
          { type: object, required: [as], properties: { as: { const: whole }, count: { type: integer } } },
          { type: object, required: [as], properties: { as: { const: real }, ratio: { type: number } } }] } },
          orNull: { anyOf: [{ type: "null" }, { type: array, items: { type: integer } }] },
          sizes: { type: array, items: { type: integer, x-telo-type: Telo.Uint64 } },
          ports: { type: object, additionalProperties: { type: integer, x-telo-type: Telo.UdpPort } },
          ratios: { type: array, items: { type: array, items: { type: number } } },
          edges: { type: array, items: { type: [integer, "null"] } }, note: { type: [integer, string] } }
    steps: &normalized
      - start: telo.yaml
      - invoke: subject
        inputs:
          tagged: [{ as: whole, count: 1.0 }, { as: real, ratio: 2 }, { as: whole, count: 3.0 }]
          orNull: [5.0]
          sizes: [0.0, 6, 4294967296.0]
          ports: { dns: 53.0 }
          ratios: [[0], [0.5, -7]]
          edges: [null, 0.0, -8.0, 4294967296.0]
          note: "9"
        returns:
          tagged: [{ as: whole, count: !int 1 }, { as: real, ratio: !double 2 }, { as: whole, count: !int 3 }]
          orNull: [!int 5]
          sizes: [!uint 0, !uint 6, !uint 4294967296]
          ports: { dns: !int 53 }
          ratios: [[!double 0], [!double 0.5, !double -7]]
          edges: [null, !int 0, !int -8, !int 4294967296]
          note: "9"

  - id: inputs
    title: So do the inputs that an expression reads, under a contract that is a named shape
    clauses: [contract.scalars.expression-inputs]
    requires: [scalars.inputs]
    append:
      telo.yaml: |
        { kind: Basic.Evaluate, metadata: { name: subject }, inputType: !ref Counts, value: !cel "inputs" }
    edit: { telo.yaml: { PROPERTIES: *properties } }
    steps: *normalized

  - id: transport
    title: So does what a transport reads
    clauses: [contract.values.transport.normalized]
    requires: [plain-encoding]
    files:
      lib.yaml: |
        kind: Telo.Library
        metadata: { name: Lib }
        exports: { kinds: [Route] }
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
        { kind: Lib.Route, metadata: { name: subject }, accepts: { type: object, properties: PROPERTIES }, value: !cel "request" }
    edit: { telo.yaml: { PROPERTIES: *properties } }
    steps: *normalized

  - id: whole-result
    title: A zero that is the whole result takes each declared representation
    clauses: [contract.scalars.output-integer, contract.scalars.output-number, contract.scalars.output-uint]
    append:
      telo.yaml: |
        { kind: Basic.Constant, metadata: { name: whole }, value: !cel "0.0", outputType: { kind: Telo.JsonSchema, schema: { type: integer } } }
        ---
        { kind: Basic.Constant, metadata: { name: real }, value: !cel "0", outputType: { kind: Telo.JsonSchema, schema: { type: number } } }
        ---
        kind: Basic.Constant
        metadata: { name: size }
        outputType: { kind: Telo.JsonSchema, schema: { type: integer, x-telo-type: Telo.Uint64 } }
        value: !cel "0"
    edit: { telo.yaml: { PROPERTIES: "{}" } }
    steps:
      - start: telo.yaml
      - { invoke: whole, returns: !int 0 }
      - { invoke: real, returns: !double 0 }
      - { invoke: size, returns: !uint 0 }

  - id: beside-a-word
    title: A number is normalized in a union whose other branch lists words, and has no type
    clauses: [contract.scalars.declared-paths, contract.scalars.output-integer, contract.scalars.output-number]
    append: { telo.yaml: "{ kind: Basic.Echo, metadata: { name: subject }, outputType: !ref Counts }" }
    edit: { telo.yaml: { PROPERTIES: "{ size: { anyOf: [{ const: auto }, { type: integer }] }, zoom: { oneOf: [{ type: number }, { enum: [fit, fill] }] } }" } }
    steps:
      - start: telo.yaml
      - { invoke: subject, inputs: { size: 3.0, zoom: 2 }, returns: { size: !int 3, zoom: !double 2 } }
      - { invoke: subject, inputs: { size: auto, zoom: fill }, returns: { size: auto, zoom: fill } }

  - id: provided
    title: A provider's result takes each representation at depth, for the runtime and for a holder
    clauses: [contract.scalars.declared-paths, contract.scalars.output-integer, contract.scalars.output-number, contract.scalars.output-uint, contract.verbs.provide]
    append:
      telo.yaml: |
        kind: Basic.Provider
        metadata: { name: subject }
        outputType: !ref Counts
        value: { orNull: [!cel "5.0"], sizes: [!cel "6"], ports: { dns: !cel "53.0" }, ratios: [[!cel "0"]], free: [!cel "1.0", !cel "1"] }
        ---
        { kind: Holding.HoldProvider, metadata: { name: holder }, target: !ref subject }
    edit: { telo.yaml: { PROPERTIES: *properties, "imports: {": "imports: { Holding: ./kit/hold.yaml," } }
    steps:
      - start: telo.yaml
      - { provide: subject, returns: &provided { orNull: [!int 5], sizes: [!uint 6], ports: { dns: !int 53 }, ratios: [[!double 0]], free: [!double 1, !int 1] } }
      - { invoke: holder, returns: *provided }
