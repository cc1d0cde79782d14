# One schema with a duration at every kind of position, tried at each decoding site. Each case's `edit` puts it, its
# definitions and a value for it in place of PROPERTIES, DEFS and VALUE.
format: 1
requires: [plain-encoding]
files:
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Lib: ./lib.yaml }
cases:
  - id: configuration
    title: A configuration is decoded at every position, and nowhere else
    clauses: [contract.values.decode.configuration, contract.values.decode.only-listed-sites]
    files:
      lib.yaml: |
        kind: Telo.Library
        metadata: { name: Lib }
        exports: { kinds: [Subject] }
        ---
        kind: Telo.Definition
        metadata: { name: Subject }
        capability: Telo.Invocable
        controllers: [probe:Constant]
        schema: { type: object, $defs: DEFS, properties: { value: { type: object, properties: PROPERTIES } } }
    append:
      telo.yaml: |
        { kind: Lib.Subject, metadata: { name: subject }, value: VALUE }
    edit:
      lib.yaml:
        PROPERTIES: &properties >-
          { deep: { type: object, properties: { inner: { type: object, properties: { wait: { x-telo-type: Telo.Duration } } } } },
          grid: { type: array, items: { type: array, items: { x-telo-type: Telo.Duration } } },
          byName: { type: object, properties: { note: { type: string } }, additionalProperties: { x-telo-type: Telo.Duration } },
          byPattern: { type: object, patternProperties: { "^w": { x-telo-type: Telo.Duration } } },
          orNull: { type: array, items: { oneOf: [{ type: "null" }, { x-telo-type: Telo.Duration }] } },
          orObject: { anyOf: [{ type: boolean }, { type: object, properties: { wait: { x-telo-type: Telo.Duration } } }] },
          both: { type: object, allOf: [{ properties: { a: { x-telo-type: Telo.Duration } } }, { properties: { b: { x-telo-type: Telo.Duration } } }] },
          default: { x-telo-type: Telo.Duration }, const: { x-telo-type: { name: Telo.Duration } },
          named: { type: object, properties: { env: { x-telo-type: Telo.Duration },
          metadata: { x-telo-type: Telo.Duration }, type: { x-telo-type: Telo.Duration }, enum: { x-telo-type: Telo.Duration } } },
          apart: { type: object, patternProperties: { "^n": { type: string } }, additionalProperties: { x-telo-type: Telo.Duration } },
          first: { $ref: "#/$defs/Hop" }, second: { $ref: "#/$defs/Hop" } }
        DEFS: &defs >-
          { Hop: { type: object, properties: { wait: { x-telo-type: Telo.Duration }, next: { $ref: "#/$defs/Hop" } } } }
      telo.yaml:
        VALUE: &written >-
          { deep: { inner: { wait: 1s } }, grid: [[2s], [3s, 4s]], byName: { note: 5s, a: 6s, b: 7s },
          byPattern: { wait: 8s, other: 9s }, orNull: [null, 10s], orObject: { wait: 11s }, both: { a: 12s, b: 13s },
          default: 16s, const: 17s, named: { env: 18s, metadata: 19s, type: 20s, enum: 21s }, apart: { note: 22s, constructor: 23s },
          first: { wait: 14s }, second: { next: { next: { wait: 15s } } } }
    steps:
      - start: telo.yaml
      - invoke: subject
        returns: &decoded
          deep: { inner: { wait: !duration 1s } }
          grid: [[!duration 2s], [!duration 3s, !duration 4s]]
          byName: { note: 5s, a: !duration 6s, b: !duration 7s }
          byPattern: { wait: !duration 8s, other: 9s }
          orNull: [null, !duration 10s]
          orObject: { wait: !duration 11s }
          both: { a: !duration 12s, b: !duration 13s }
          default: !duration 16s
          const: !duration 17s
          named: { env: !duration 18s, metadata: !duration 19s, type: !duration 20s, enum: !duration 21s }
          apart: { note: 22s, constructor: !duration 23s }
          first: { wait: !duration 14s }
          second: { next: { next: { wait: !duration 15s } } }

  - id: application-input
    title: An Application's variable is decoded at every position
    clauses: [contract.values.decode.application-input]
    files:
      telo.yaml: |
        kind: Telo.Application
        metadata: { name: App }
        imports: { Basic: ./kit/basic.yaml }
        variables: { plan: { type: object, env: PLAN, $defs: DEFS, properties: PROPERTIES, default: VALUE } }
        ---
        { kind: Basic.Constant, metadata: { name: subject }, value: !cel "variables.plan" }
    edit: { telo.yaml: { PROPERTIES: *properties, DEFS: *defs, VALUE: *written } }
    steps:
      - start: telo.yaml
      - { invoke: subject, returns: *decoded }

  - id: import-input
    title: What an import supplies is decoded at every position
    clauses: [contract.values.decode.import-input]
    files:
      lib.yaml: |
        kind: Telo.Library
        metadata: { name: Lib }
        imports: { Basic: ./kit/basic.yaml }
        exports: { resources: [shown] }
        variables: { plan: { type: object, $defs: DEFS, properties: PROPERTIES } }
        ---
        { kind: Basic.Constant, metadata: { name: shown }, value: !cel "variables.plan" }
      telo.yaml: |
        kind: Telo.Application
        metadata: { name: App }
        imports: { Holding: ./kit/hold.yaml, Lib: { source: ./lib.yaml, variables: { plan: VALUE } } }
        ---
        { kind: Holding.Hold, metadata: { name: subject }, target: !ref Lib.shown }
    edit: { lib.yaml: { PROPERTIES: *properties, DEFS: *defs }, telo.yaml: { VALUE: *written } }
    steps:
      - start: telo.yaml
      - { invoke: subject, returns: *decoded }

  - id: argument-map
    title: An argument map is decoded at every position
    clauses: [contract.values.decode.argument-map]
    files:
      telo.yaml: |
        kind: Telo.Application
        metadata: { name: App }
        imports: { Basic: ./kit/basic.yaml, Holding: ./kit/hold.yaml }
        ---
        kind: Basic.Echo
        metadata: { name: sink }
        inputType: { kind: Telo.JsonSchema, schema: { type: object, $defs: DEFS, properties: PROPERTIES } }
        ---
        { kind: Holding.Hold, metadata: { name: subject }, target: !ref sink, inputs: VALUE }
    edit: { telo.yaml: { PROPERTIES: *properties, DEFS: *defs, VALUE: *written } }
    steps:
      - start: telo.yaml
      - { invoke: subject, returns: *decoded }

  - id: derived-slot
    title: A slot typed by the declaration is decoded at every position
    clauses: [contract.values.decode.derived-slot]
    files:
      lib.yaml: |
        kind: Telo.Library
        metadata: { name: Lib }
        exports: { kinds: [Subject] }
        ---
        kind: Telo.Definition
        metadata: { name: Subject }
        capability: Telo.Invocable
        controllers: [probe:Constant]
        schema:
          type: object
          properties:
            model: { x-telo-ref: { kind: Telo.Type, use: schema } }
            value: { x-telo-value-schema-from: model }
    append:
      telo.yaml: |
        { kind: Telo.JsonSchema, metadata: { name: Plan }, schema: { type: object, $defs: DEFS, properties: PROPERTIES } }
        ---
        { kind: Lib.Subject, metadata: { name: subject }, model: !ref Plan, value: VALUE }
    edit: { telo.yaml: { PROPERTIES: *properties, DEFS: *defs, VALUE: *written } }
    steps:
      - start: telo.yaml
      - { invoke: subject, returns: *decoded }

  - id: transport
    title: What a transport receives is decoded at every position
    clauses: [contract.values.decode.transport]
    files:
      lib.yaml: |
        kind: Telo.Library
        metadata: { name: Lib }
        exports: { kinds: [Subject] }
        ---
        kind: Telo.Definition
        metadata: { name: Subject }
        capability: Telo.Invocable
        controllers: [probe:Transport]
        schema: { type: object, properties: { accepts: { type: object } } }
    append:
      telo.yaml: |
        { kind: Lib.Subject, metadata: { name: subject }, accepts: { type: object, $defs: DEFS, properties: PROPERTIES } }
    edit: { telo.yaml: { PROPERTIES: *properties, DEFS: *defs } }
    steps:
      - start: telo.yaml
      - invoke: subject
        inputs:
          deep: { inner: { wait: 1s } }
          grid: [[2s], [3s, 4s]]
          byName: { note: 5s, a: 6s, b: 7s }
          byPattern: { wait: 8s, other: 9s }
          orNull: [null, 10s]
          orObject: { wait: 11s }
          both: { a: 12s, b: 13s }
          default: 16s
          const: 17s
          named: { env: 18s, metadata: 19s, type: 20s, enum: 21s }
          apart: { note: 22s, constructor: 23s }
          first: { wait: 14s }
          second: { next: { next: { wait: 15s } } }
        returns: *decoded

  - id: transport-unreadable
    title: A transport refuses unreadable text at each of those positions
    clauses: [contract.values.decode.transport]
    control: transport
    steps:
      - start: telo.yaml
      - { invoke: subject, inputs: { deep: { inner: { wait: soon } } }, fails: ERR_INPUT_INVALID }
      - { invoke: subject, inputs: { grid: [[2s], [3s, soon]] }, fails: ERR_INPUT_INVALID }
      - { invoke: subject, inputs: { byName: { a: 6s, b: soon } }, fails: ERR_INPUT_INVALID }
      - { invoke: subject, inputs: { byPattern: { wait: soon } }, fails: ERR_INPUT_INVALID }
      - { invoke: subject, inputs: { orNull: [null, soon] }, fails: ERR_INPUT_INVALID }
      - { invoke: subject, inputs: { orObject: { wait: soon } }, fails: ERR_INPUT_INVALID }
      - { invoke: subject, inputs: { both: { a: 12s, b: soon } }, fails: ERR_INPUT_INVALID }
      - { invoke: subject, inputs: { second: { next: { wait: soon } } }, fails: ERR_INPUT_INVALID }

  - id: borrowed-slot
    title: A slot with the schema of an imported kind is decoded at every position, by that kind's own definitions
    clauses: [contract.values.decode.derived-slot]
    files:
      engines.yaml: |
        kind: Telo.Library
        metadata: { name: Engines }
        exports: { resources: [engine] }
        ---
        kind: Telo.Definition
        metadata: { name: Engine }
        capability: Telo.Invocable
        controllers: [probe:Echo]
        schema:
          type: object
          $defs:
            Plan: { type: object, properties: PROPERTIES }
            Hop: { type: object, properties: { wait: { x-telo-type: Telo.Duration }, next: { $ref: "#/$defs/Hop" } } }
        ---
        { kind: Self.Engine, metadata: { name: engine } }
      lib.yaml: |
        kind: Telo.Library
        metadata: { name: Lib }
        exports: { kinds: [Subject] }
        ---
        kind: Telo.Definition
        metadata: { name: Subject }
        capability: Telo.Invocable
        controllers: [probe:Constant]
        schema:
          type: object
          properties: { by: { x-telo-ref: { kind: Telo.Invocable, use: dependency } }, value: { x-telo-schema-from: by/$defs/Plan } }
    append:
      telo.yaml: |
        { kind: Lib.Subject, metadata: { name: subject }, by: !ref Engines.engine, value: VALUE }
    edit: { engines.yaml: { PROPERTIES: *properties }, telo.yaml: { ./lib.yaml: "./lib.yaml, Engines: ./engines.yaml", VALUE: *written } }
    steps:
      - start: telo.yaml
      - { invoke: subject, returns: *decoded }

  - id: library-default
    title: A library's default for a secret is decoded at every position
    clauses: [contract.values.decode.import-input]
    files:
      lib.yaml: |
        kind: Telo.Library
        metadata: { name: Lib }
        imports: { Basic: ./kit/basic.yaml }
        exports: { resources: [shown] }
        secrets: { plan: { type: object, $defs: DEFS, properties: PROPERTIES, default: VALUE } }
        ---
        { kind: Basic.Constant, metadata: { name: shown }, value: !cel "secrets.plan" }
    append:
      telo.yaml: |
        { kind: Holding.Hold, metadata: { name: subject }, target: !ref Lib.shown }
    edit:
      lib.yaml: { PROPERTIES: *properties, DEFS: *defs, VALUE: *written }
      telo.yaml: { ./lib.yaml: "./lib.yaml, Holding: ./kit/hold.yaml" }
    steps:
      - start: telo.yaml
      - { invoke: subject, returns: *decoded }

  - id: other-argument-maps
    title: The arguments of a boot target, a step and a template are decoded at every position
    clauses: [contract.values.decode.argument-map]
    files:
      lib.yaml: |
        kind: Telo.Library
        metadata: { name: Lib }
        exports: { kinds: [Sink, Front] }
        ---
        kind: Telo.Definition
        metadata: { name: Sink }
        capability: Telo.Invocable
        controllers: [probe:Echo]
        schema: { type: object }
        inputType: { type: object, $defs: DEFS, properties: PROPERTIES }
        ---
        kind: Telo.Definition
        metadata: { name: Front }
        capability: Telo.Invocable
        schema: { type: object }
        resources: [{ kind: Self.Sink, metadata: { name: inner } }]
        invoke: !ref inner
        inputs: VALUE
      telo.yaml: |
        kind: Telo.Application
        metadata: { name: App }
        imports: { Lib: ./lib.yaml, Flow: ./kit/steps.yaml }
        targets: [{ invoke: !ref sink, inputs: VALUE_AT_BOOT }]
        ---
        { kind: Lib.Sink, metadata: { name: sink } }
        ---
        { kind: Lib.Front, metadata: { name: front } }
        ---
        { kind: Flow.Steps, metadata: { name: flow }, steps: [{ name: call, invoke: !ref sink, inputs: VALUE_IN_STEP }] }
    edit:
      lib.yaml: { PROPERTIES: *properties, DEFS: *defs, VALUE: *written }
      telo.yaml: { VALUE_AT_BOOT: *written, VALUE_IN_STEP: *written }
    steps:
      - start: telo.yaml
      - { run: targets, recorded: { sink.invoke: [*decoded] } }
      - { invoke: flow, recorded: { sink.invoke: [*decoded] } }
      - { invoke: front, returns: *decoded }
