# The application and its library both import a `Types`, and each alias leads to another module with the same names in it.
format: 1
files:
  near.yaml: |
    { kind: Telo.Library, metadata: { name: Near }, exports: { resources: [Order] } }
    ---
    { kind: Telo.JsonSchema, metadata: { name: Order }, schema: { type: object, properties: { size: { type: number }, side: { type: string, default: near } } } }
  far.yaml: |
    { kind: Telo.Library, metadata: { name: Far }, exports: { resources: [Order] } }
    ---
    { kind: Telo.JsonSchema, metadata: { name: Order }, schema: { type: object, properties: { size: { type: integer }, depth: { type: string, default: far } } } }
  lib.yaml: |
    kind: Telo.Library
    metadata: { name: Lib }
    imports: { Basic: ./kit/basic.yaml, Types: ./far.yaml }
    exports: { kinds: [Desk] }
    ---
    kind: Telo.Definition
    metadata: { name: Desk }
    capability: Telo.Invocable
    schema: { type: object, properties: { outputType: { x-telo-ref: { kind: Telo.Type, use: schema } } } }
    inputType: !ref Types.Order
    outputType: !ref Types.Order
    controllers: [probe:Echo]
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Basic: ./kit/basic.yaml, Types: ./near.yaml, Lib: ./lib.yaml }
    ---
    { kind: Basic.Echo, metadata: { name: own }, inputType: !ref Types.Order, outputType: !ref Types.Order }
    ---
    { kind: Lib.Desk, metadata: { name: desk } }
    ---
    { kind: Lib.Desk, metadata: { name: mixed }, outputType: !ref Types.Order }
cases:
  - id: defaults-and-scalars
    title: Each direction takes its defaults and its scalars from the type behind its writer's alias
    clauses: [contract.forms.import-alias, contract.defaults.every-level, contract.scalars.output-integer, contract.scalars.output-number]
    steps:
      - start: telo.yaml
      - { invoke: own, inputs: { size: 2 }, returns: !some { size: !double 2 }, recorded: { own.invoke: [{ size: 2, side: near }] } }
      - { invoke: desk, inputs: { size: 2.0 }, returns: !some { size: !int 2 }, recorded: { desk.invoke: [{ size: 2, depth: far }] } }
      - { invoke: mixed, inputs: { size: 2 }, returns: !some { size: !double 2 }, recorded: { mixed.invoke: [{ size: 2, depth: far }] } }

  - id: inputs-as-read
    title: An expression of the application reads its inputs by the type behind the alias of the kind's module
    clauses: [contract.forms.import-alias, contract.scalars.expression-inputs]
    requires: [scalars.inputs]
    edit:
      lib.yaml:
        "outputType: !ref Types.Order\ncontrollers: [probe:Echo]": "controllers: [probe:Evaluate]"
        "properties: {": "properties: { value: { x-telo-context: { type: object, properties: { inputs: { type: object, additionalProperties: true } } } },"
      telo.yaml: { "name: desk }": 'name: desk }, value: { half: !cel "inputs.size / 2" }' }
    steps:
      - start: telo.yaml
      - { invoke: desk, inputs: { size: 7.0 }, returns: { half: 3 } }

  - id: argument-maps
    title: Arguments are decoded by the type behind the callee's alias, where the caller imports it and where it is handed in
    clauses: [contract.values.decode.argument-map, contract.forms.import-alias]
    requires: [plain-encoding]
    append:
      lib.yaml: "{ kind: Holding.Hold, metadata: { name: porter }, target: !ref given, inputs: { wait: 90s, rest: 90s } }"
      telo.yaml: |
        { kind: Holding.Hold, metadata: { name: down }, target: !ref desk, inputs: { wait: 90s, rest: 90s } }
        ---
        { kind: Holding.Hold, metadata: { name: up }, target: !ref Lib.porter }
    edit:
      near.yaml: { "size: { type: number }, side: { type: string, default: near }": "wait: { type: string }, rest: { x-telo-type: Telo.Duration }" }
      far.yaml: { "size: { type: integer }, depth: { type: string, default: far }": "wait: { x-telo-type: Telo.Duration }, rest: { type: string }" }
      lib.yaml:
        "imports: {": "resources: { given: { kind: Basic.Echo } }\nimports: { Holding: ./kit/hold.yaml,"
        "[Desk]": "[Desk], resources: [porter]"
      telo.yaml: { "Lib: ./lib.yaml": "Holding: ./kit/hold.yaml, Lib: { source: ./lib.yaml, resources: { given: !ref own } }" }
    steps:
      - start: telo.yaml
      - { invoke: down, returns: { wait: !duration 90s, rest: 90s } }
      - { invoke: up, returns: { wait: 90s, rest: !duration 90s } }

  - id: configuration
    title: A child's field and an inherited one spell one address, and each is decoded by the shape that its own module means
    clauses: [contract.values.decode.configuration, contract.extends.config-merges, contract.extends.lexical]
    control: defaults-and-scalars
    requires: [plain-encoding]
    files:
      near.yaml: |
        { kind: Telo.Library, metadata: { name: Near }, exports: { resources: [Pause] } }
        ---
        { kind: Telo.JsonSchema, metadata: { name: Pause }, schema: { type: object, properties: { wait: { type: string } } } }
      far.yaml: |
        { kind: Telo.Library, metadata: { name: Far }, exports: { resources: [Pause] } }
        ---
        { kind: Telo.JsonSchema, metadata: { name: Pause }, schema: { type: object, properties: { wait: { x-telo-type: Telo.Duration } } } }
      lib.yaml: |
        { kind: Telo.Library, metadata: { name: Lib }, imports: { Types: ./far.yaml }, exports: { kinds: [Timer] } }
        ---
        kind: Telo.Definition
        metadata: { name: Timer }
        capability: Telo.Invocable
        schema: { type: object, properties: { first: { $ref: "telo://Types/Pause" } } }
        controllers: [probe:Echo]
      site.yaml: |
        { kind: Telo.Library, metadata: { name: Site }, imports: { Types: ./near.yaml, Lib: ./lib.yaml } }
        ---
        kind: Telo.Definition
        metadata: { name: Alarm }
        extends: Lib.Timer
        schema: { type: object, properties: { second: { $ref: "telo://Types/Pause" } } }
        ---
        { kind: Lib.Timer, metadata: { name: timer }, first: { wait: 30s } }
        ---
        { kind: Self.Alarm, metadata: { name: alarm }, first: { wait: 90s }, second: { wait: 60s } }
      telo.yaml: "{ kind: Telo.Application, metadata: { name: App }, imports: { Site: ./site.yaml } }"
    steps:
      - start: telo.yaml
        mayRefuse: true
        recorded:
          timer.create: !has [!some { first: { wait: !duration 30s } }]
          alarm.create: !has [!some { first: { wait: !duration 90s }, second: { wait: 60s } }]

  - id: configuration-unreadable
    title: Text that only the child's shape admits is refused in the inherited field
    clauses: [contract.values.decode.unread-left-as-written, contract.extends.config-merges]
    control: defaults-and-scalars
    from: configuration
    edit: { site.yaml: { 90s: soon } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: any }

  - id: borrowed-schemas
    title: A slot borrows from the kind that the referent's module means, though the holder's module spells another kind alike
    clauses: [contract.values.decode.derived-slot]
    requires: [plain-encoding]
    files:
      lib.yaml: |
        { kind: Telo.Library, metadata: { name: Lib }, exports: { kinds: [Engine, Query], resources: [motor] } }
        ---
        kind: Telo.Definition
        metadata: { name: Engine }
        capability: Telo.Invocable
        controllers: [probe:Echo]
        schema: { type: object, $defs: { Options: { type: object, properties: { wait: { x-telo-type: Telo.Duration }, rest: { type: string } } } } }
        ---
        kind: Telo.Definition
        metadata: { name: Query }
        capability: Telo.Invocable
        controllers: [probe:Constant]
        schema:
          type: object
          properties: { engine: { x-telo-ref: { kind: Telo.Invocable, use: dependency } }, value: { x-telo-schema-from: engine/$defs/Options } }
        ---
        { kind: Self.Engine, metadata: { name: motor } }
      telo.yaml: |
        { kind: Telo.Application, metadata: { name: App }, imports: { Lib: ./lib.yaml } }
        ---
        kind: Telo.Definition
        metadata: { name: Engine }
        capability: Telo.Invocable
        controllers: [probe:Echo]
        schema: { type: object, $defs: { Options: { type: object, properties: { wait: { type: string }, rest: { x-telo-type: Telo.Duration } } } } }
        ---
        { kind: Self.Engine, metadata: { name: motor } }
        ---
        { kind: Lib.Query, metadata: { name: near }, engine: !ref motor, value: { wait: 90s, rest: 90s } }
        ---
        { kind: Lib.Query, metadata: { name: far }, engine: !ref Lib.motor, value: { wait: 90s, rest: 90s } }
    steps:
      - start: telo.yaml
      - { invoke: near, returns: { wait: 90s, rest: !duration 90s } }
      - { invoke: far, returns: { wait: !duration 90s, rest: 90s } }

  - id: two-supplies
    title: Two imports of a library each supply its variable
    clauses: [contract.values.decode.import-input]
    files:
      lib.yaml: "{ kind: Telo.Library, metadata: { name: Lib }, variables: { floors: { type: integer, maximum: 9 } } }"
      site.yaml: |
        kind: Telo.Library
        metadata: { name: Site }
        imports: { Cottage: { source: ./lib.yaml, variables: { floors: 1 } }, Tower: { source: ./lib.yaml, variables: { floors: 8 } } }
      telo.yaml: "{ kind: Telo.Application, metadata: { name: App }, imports: { Site: ./site.yaml } }"
    steps:
      - start: telo.yaml

  - id: second-supply-misfits
    title: The later import is judged for itself, and the refusal has its alias
    clauses: [contract.values.refusal.import-mismatch]
    control: two-supplies
    edit: { site.yaml: { "floors: 8": "floors: 80" } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: { code: ERR_RESOURCE_SCHEMA_VALIDATION_FAILED, mentions: [Tower, floors] } }
