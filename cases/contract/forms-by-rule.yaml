# What is read off a contract is read off each form of it, on an instance as on a kind, and in what a provider gives.
format: 1
files:
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Lib: ./lib.yaml }
cases:
  - id: defaults-and-results
    title: Every form fills nested defaults, and normalizes the result
    clauses: [contract.forms.raw, contract.forms.inline, contract.forms.ref, contract.forms.bare-name, contract.defaults.every-level, contract.scalars.output-integer, contract.scalars.controller-inputs]
    files:
      lib.yaml: |
        { kind: Telo.Library, metadata: { name: Lib }, exports: { kinds: [Open, InlineKind, BareKind] } }
        ---
        { kind: Telo.JsonSchema, metadata: { name: KindRows }, schema: { type: object, properties: { n: { type: integer }, rows: { type: array, items: { type: object, properties: { tone: { default: warm } } } } } } }
        ---
        { kind: Telo.Definition, metadata: { name: Open }, capability: Telo.Invocable, schema: { type: object, properties: { inputType: { x-telo-ref: { kind: Telo.Type, use: schema } }, outputType: { x-telo-ref: { kind: Telo.Type, use: schema } }, note: {} } }, controllers: [probe:Echo] }
        ---
        kind: Telo.Definition
        metadata: { name: InlineKind }
        capability: Telo.Invocable
        schema: { type: object, properties: { note: {} } }
        inputType: { kind: Telo.JsonSchema, schema: { type: object, properties: { n: { type: integer }, rows: { type: array, items: { type: object, properties: { tone: { default: warm } } } } } } }
        outputType: { kind: Telo.JsonSchema, schema: { type: object, properties: { n: { type: integer }, rows: { type: array, items: { type: object, properties: { tone: { default: warm } } } } } } }
        controllers: [probe:Echo]
        ---
        kind: Telo.Definition
        metadata: { name: BareKind }
        capability: Telo.Invocable
        schema: { type: object, properties: { note: {} } }
        inputType: KindRows
        outputType: KindRows
        controllers: [probe:Echo]
    append:
      telo.yaml: |
        { kind: Telo.JsonSchema, metadata: { name: Rows }, schema: { type: object, properties: { n: { type: integer }, rows: { type: array, items: { type: object, properties: { tone: { default: warm } } } } } } }
        ---
        kind: Lib.Open
        metadata: { name: raw }
        inputType: { type: object, properties: { n: { type: integer }, rows: { type: array, items: { type: object, properties: { tone: { default: warm } } } } } }
        outputType: { type: object, properties: { n: { type: integer }, rows: { type: array, items: { type: object, properties: { tone: { default: warm } } } } } }
        ---
        kind: Lib.Open
        metadata: { name: inline }
        inputType: { kind: Telo.JsonSchema, schema: { type: object, properties: { n: { type: integer }, rows: { type: array, items: { type: object, properties: { tone: { default: warm } } } } } } }
        outputType: { kind: Telo.JsonSchema, schema: { type: object, properties: { n: { type: integer }, rows: { type: array, items: { type: object, properties: { tone: { default: warm } } } } } } }
        ---
        kind: Lib.Open
        metadata: { name: named }
        inputType: !ref Rows
        outputType: !ref Rows
        ---
        kind: Lib.Open
        metadata: { name: bare }
        inputType: Rows
        outputType: Rows
        ---
        { kind: Lib.InlineKind, metadata: { name: inlineOnKind } }
        ---
        { kind: Lib.BareKind, metadata: { name: bareOnKind } }
    steps:
      - start: telo.yaml
      - invoke: raw
        inputs: &sent { n: 2.0, rows: [{}] }
        returns: &back { n: !int 2, rows: [{ tone: warm }] }
        recorded: { raw.invoke: &got [{ n: !double 2, rows: [{ tone: warm }] }] }
      - { invoke: inline, inputs: *sent, returns: *back, recorded: { inline.invoke: *got } }
      - { invoke: named, inputs: *sent, returns: *back, recorded: { named.invoke: *got } }
      - { invoke: bare, inputs: *sent, returns: *back, recorded: { bare.invoke: *got } }
      - { invoke: inlineOnKind, inputs: *sent, returns: *back, recorded: { inlineOnKind.invoke: *got } }
      - { invoke: bareOnKind, inputs: *sent, returns: *back, recorded: { bareOnKind.invoke: *got } }

  - id: expression-inputs
    title: An expression reads its inputs by every form
    clauses: [contract.forms.raw, contract.forms.inline, contract.forms.ref, contract.forms.bare-name, contract.scalars.expression-inputs]
    requires: [scalars.inputs]
    files:
      lib.yaml: |
        { kind: Telo.Library, metadata: { name: Lib }, exports: { kinds: [Open, InlineKind, BareKind] } }
        ---
        { kind: Telo.JsonSchema, metadata: { name: KindCount }, schema: { type: object, properties: { n: { type: integer } } } }
        ---
        { kind: Telo.Definition, metadata: { name: Open }, capability: Telo.Invocable, schema: { type: object, properties: { inputType: { x-telo-ref: { kind: Telo.Type, use: schema } }, value: { x-telo-context: { type: object, properties: { inputs: { type: object, additionalProperties: true } } } } } }, controllers: [probe:Evaluate] }
        ---
        kind: Telo.Definition
        metadata: { name: InlineKind }
        capability: Telo.Invocable
        schema: { type: object, properties: { value: { x-telo-context: { type: object, properties: { inputs: { type: object, additionalProperties: true } } } } } }
        inputType: { kind: Telo.JsonSchema, schema: { type: object, properties: { n: { type: integer } } } }
        controllers: [probe:Evaluate]
        ---
        kind: Telo.Definition
        metadata: { name: BareKind }
        capability: Telo.Invocable
        schema: { type: object, properties: { value: { x-telo-context: { type: object, properties: { inputs: { type: object, additionalProperties: true } } } } } }
        inputType: KindCount
        controllers: [probe:Evaluate]
    append:
      telo.yaml: |
        { kind: Telo.JsonSchema, metadata: { name: Count }, schema: { type: object, properties: { n: { type: integer } } } }
        ---
        kind: Lib.Open
        metadata: { name: raw }
        inputType: { type: object, properties: { n: { type: integer } } }
        value: !cel "inputs.n / 2"
        ---
        kind: Lib.Open
        metadata: { name: inline }
        inputType: { kind: Telo.JsonSchema, schema: { type: object, properties: { n: { type: integer } } } }
        value: !cel "inputs.n / 2"
        ---
        kind: Lib.Open
        metadata: { name: named }
        inputType: !ref Count
        value: !cel "inputs.n / 2"
        ---
        kind: Lib.Open
        metadata: { name: bare }
        inputType: Count
        value: !cel "inputs.n / 2"
        ---
        { kind: Lib.InlineKind, metadata: { name: inlineOnKind }, value: !cel "inputs.n / 2" }
        ---
        { kind: Lib.BareKind, metadata: { name: bareOnKind }, value: !cel "inputs.n / 2" }
    steps:
      - start: telo.yaml
      - { invoke: raw, inputs: { n: 7.0 }, returns: !int 3 }
      - { invoke: inline, inputs: { n: 7.0 }, returns: !int 3 }
      - { invoke: named, inputs: { n: 7.0 }, returns: !int 3 }
      - { invoke: bare, inputs: { n: 7.0 }, returns: !int 3 }
      - { invoke: inlineOnKind, inputs: { n: 7.0 }, returns: !int 3 }
      - { invoke: bareOnKind, inputs: { n: 7.0 }, returns: !int 3 }

  - id: argument-maps
    title: Text in an argument map is decoded by every form
    clauses: [contract.forms.raw, contract.forms.inline, contract.forms.ref, contract.forms.bare-name, contract.values.decode.argument-map]
    requires: [plain-encoding]
    files:
      lib.yaml: |
        { kind: Telo.Library, metadata: { name: Lib }, exports: { kinds: [Open, InlineKind, BareKind] } }
        ---
        { kind: Telo.JsonSchema, metadata: { name: KindPause }, schema: { type: object, properties: { wait: { x-telo-type: Telo.Duration } } } }
        ---
        { kind: Telo.Definition, metadata: { name: Open }, capability: Telo.Invocable, schema: { type: object, properties: { inputType: { x-telo-ref: { kind: Telo.Type, use: schema } }, note: {} } }, controllers: [probe:Echo] }
        ---
        kind: Telo.Definition
        metadata: { name: InlineKind }
        capability: Telo.Invocable
        schema: { type: object, properties: { note: {} } }
        inputType: { kind: Telo.JsonSchema, schema: { type: object, properties: { wait: { x-telo-type: Telo.Duration } } } }
        controllers: [probe:Echo]
        ---
        kind: Telo.Definition
        metadata: { name: BareKind }
        capability: Telo.Invocable
        schema: { type: object, properties: { note: {} } }
        inputType: KindPause
        controllers: [probe:Echo]
    append:
      telo.yaml: |
        { kind: Telo.JsonSchema, metadata: { name: Pause }, schema: { type: object, properties: { wait: { x-telo-type: Telo.Duration } } } }
        ---
        kind: Lib.Open
        metadata: { name: raw }
        inputType: { type: object, properties: { wait: { x-telo-type: Telo.Duration } } }
        ---
        kind: Lib.Open
        metadata: { name: inline }
        inputType: { kind: Telo.JsonSchema, schema: { type: object, properties: { wait: { x-telo-type: Telo.Duration } } } }
        ---
        kind: Lib.Open
        metadata: { name: named }
        inputType: !ref Pause
        ---
        kind: Lib.Open
        metadata: { name: bare }
        inputType: Pause
        ---
        { kind: Lib.InlineKind, metadata: { name: inlineOnKind } }
        ---
        { kind: Lib.BareKind, metadata: { name: bareOnKind } }
    edit:
      telo.yaml:
        "name: App }": |-
          name: App }
          targets:
            - { invoke: !ref raw, inputs: { wait: 90s } }
            - { invoke: !ref inline, inputs: { wait: 90s } }
            - { invoke: !ref named, inputs: { wait: 90s } }
            - { invoke: !ref bare, inputs: { wait: 90s } }
            - { invoke: !ref inlineOnKind, inputs: { wait: 90s } }
            - { invoke: !ref bareOnKind, inputs: { wait: 90s } }
    steps:
      - start: telo.yaml
      - run: targets
        recorded:
          raw.invoke: [{ wait: !duration 90s }]
          inline.invoke: [{ wait: !duration 90s }]
          named.invoke: [{ wait: !duration 90s }]
          bare.invoke: [{ wait: !duration 90s }]
          inlineOnKind.invoke: [{ wait: !duration 90s }]
          bareOnKind.invoke: [{ wait: !duration 90s }]

  - id: urls
    title: A Url is built by every form
    clauses: [contract.forms.raw, contract.forms.inline, contract.forms.ref, contract.forms.bare-name, contract.values.build.both-directions]
    files:
      lib.yaml: |
        { kind: Telo.Library, metadata: { name: Lib }, exports: { kinds: [Open, InlineKind, BareKind] } }
        ---
        { kind: Telo.JsonSchema, metadata: { name: KindLink }, schema: { type: object, properties: { to: { x-telo-type: Telo.Url } } } }
        ---
        { kind: Telo.Definition, metadata: { name: Open }, capability: Telo.Invocable, schema: { type: object, properties: { outputType: { x-telo-ref: { kind: Telo.Type, use: schema } }, note: {} } }, controllers: [probe:Echo] }
        ---
        kind: Telo.Definition
        metadata: { name: InlineKind }
        capability: Telo.Invocable
        schema: { type: object, properties: { note: {} } }
        outputType: { kind: Telo.JsonSchema, schema: { type: object, properties: { to: { x-telo-type: Telo.Url } } } }
        controllers: [probe:Echo]
        ---
        kind: Telo.Definition
        metadata: { name: BareKind }
        capability: Telo.Invocable
        schema: { type: object, properties: { note: {} } }
        outputType: KindLink
        controllers: [probe:Echo]
    append:
      telo.yaml: |
        { kind: Telo.JsonSchema, metadata: { name: Link }, schema: { type: object, properties: { to: { x-telo-type: Telo.Url } } } }
        ---
        kind: Lib.Open
        metadata: { name: raw }
        outputType: { type: object, properties: { to: { x-telo-type: Telo.Url } } }
        ---
        kind: Lib.Open
        metadata: { name: inline }
        outputType: { kind: Telo.JsonSchema, schema: { type: object, properties: { to: { x-telo-type: Telo.Url } } } }
        ---
        kind: Lib.Open
        metadata: { name: named }
        outputType: !ref Link
        ---
        kind: Lib.Open
        metadata: { name: bare }
        outputType: Link
        ---
        { kind: Lib.InlineKind, metadata: { name: inlineOnKind } }
        ---
        { kind: Lib.BareKind, metadata: { name: bareOnKind } }
    steps:
      - start: telo.yaml
      - { invoke: raw, inputs: { to: "https://a.test/x" }, returns: { to: !url "https://a.test/x" } }
      - { invoke: inline, inputs: { to: "https://a.test/x" }, returns: { to: !url "https://a.test/x" } }
      - { invoke: named, inputs: { to: "https://a.test/x" }, returns: { to: !url "https://a.test/x" } }
      - { invoke: bare, inputs: { to: "https://a.test/x" }, returns: { to: !url "https://a.test/x" } }
      - { invoke: inlineOnKind, inputs: { to: "https://a.test/x" }, returns: { to: !url "https://a.test/x" } }
      - { invoke: bareOnKind, inputs: { to: "https://a.test/x" }, returns: { to: !url "https://a.test/x" } }

  - id: provided-streams
    title: A provided stream is skipped by every form, and the number beside it is normalized
    clauses: [contract.forms.raw, contract.forms.inline, contract.forms.ref, contract.forms.bare-name, contract.verbs.provide, contract.live.exempt]
    env: { SIZE: "3.0" }
    files:
      lib.yaml: |
        { kind: Telo.Library, metadata: { name: Lib }, exports: { kinds: [Open, InlineKind, BareKind] } }
        ---
        { kind: Telo.JsonSchema, metadata: { name: KindFeed }, schema: { type: object, properties: { body: { x-telo-type: Telo.Stream, required: [absent] }, size: { type: integer } } } }
        ---
        { kind: Telo.Definition, metadata: { name: Open }, capability: Telo.Provider, schema: { type: object, properties: { outputType: { x-telo-ref: { kind: Telo.Type, use: schema } }, value: {} } }, controllers: [probe:Stream] }
        ---
        kind: Telo.Definition
        metadata: { name: InlineKind }
        capability: Telo.Provider
        schema: { type: object, properties: { value: {} } }
        outputType: { kind: Telo.JsonSchema, schema: { type: object, properties: { body: { x-telo-type: Telo.Stream, required: [absent] }, size: { type: integer } } } }
        controllers: [probe:Stream]
        ---
        kind: Telo.Definition
        metadata: { name: BareKind }
        capability: Telo.Provider
        schema: { type: object, properties: { value: {} } }
        outputType: KindFeed
        controllers: [probe:Stream]
    append:
      telo.yaml: |
        { kind: Telo.JsonSchema, metadata: { name: Feed }, schema: { type: object, properties: { body: { x-telo-type: Telo.Stream, required: [absent] }, size: { type: integer } } } }
        ---
        kind: Lib.Open
        metadata: { name: raw }
        outputType: { type: object, properties: { body: { x-telo-type: Telo.Stream, required: [absent] }, size: { type: integer } } }
        value: { body: "(stream)", size: !cel "variables.size" }
        ---
        kind: Lib.Open
        metadata: { name: inline }
        outputType: { kind: Telo.JsonSchema, schema: { type: object, properties: { body: { x-telo-type: Telo.Stream, required: [absent] }, size: { type: integer } } } }
        value: { body: "(stream)", size: !cel "variables.size" }
        ---
        kind: Lib.Open
        metadata: { name: named }
        outputType: !ref Feed
        value: { body: "(stream)", size: !cel "variables.size" }
        ---
        kind: Lib.Open
        metadata: { name: bare }
        outputType: Feed
        value: { body: "(stream)", size: !cel "variables.size" }
        ---
        { kind: Lib.InlineKind, metadata: { name: inlineOnKind }, value: { body: "(stream)", size: !cel "variables.size" } }
        ---
        { kind: Lib.BareKind, metadata: { name: bareOnKind }, value: { body: "(stream)", size: !cel "variables.size" } }
    edit: { telo.yaml: { "name: App }": "name: App }\nvariables: { size: { type: number, env: SIZE } }" } }
    steps:
      - start: telo.yaml
      - { provide: raw, returns: { body: "(stream)", size: !int 3 }, recorded: { raw.read: [] } }
      - { provide: inline, returns: { body: "(stream)", size: !int 3 }, recorded: { inline.read: [] } }
      - { provide: named, returns: { body: "(stream)", size: !int 3 }, recorded: { named.read: [] } }
      - { provide: bare, returns: { body: "(stream)", size: !int 3 }, recorded: { bare.read: [] } }
      - { provide: inlineOnKind, returns: { body: "(stream)", size: !int 3 }, recorded: { inlineOnKind.read: [] } }
      - { provide: bareOnKind, returns: { body: "(stream)", size: !int 3 }, recorded: { bareOnKind.read: [] } }

  - id: provided-fraction
    title: A fraction beside that stream is refused, not rounded
    clauses: [contract.verbs.provide, contract.live.only-that-node, contract.scalars.exact-only]
    control: provided-streams
    env: { SIZE: "3.5" }
    steps:
      - start: telo.yaml
      - { provide: raw, fails: ERR_OUTPUT_INVALID }
      - { provide: inline, fails: ERR_OUTPUT_INVALID }
      - { provide: named, fails: ERR_OUTPUT_INVALID }
      - { provide: bare, fails: ERR_OUTPUT_INVALID }
      - { provide: inlineOnKind, fails: ERR_OUTPUT_INVALID }
      - { provide: bareOnKind, fails: ERR_OUTPUT_INVALID }

  - id: typed-nodes
    title: A node is typed by the declaration in every form
    clauses: [contract.forms.raw, contract.forms.inline, contract.forms.ref, contract.forms.bare-name, contract.typed.satisfies-reached-type, contract.typed.through.defaults]
    files:
      lib.yaml: |
        { kind: Telo.Library, metadata: { name: Lib }, exports: { kinds: [Open, InlineKind, BareKind] } }
        ---
        { kind: Telo.JsonSchema, metadata: { name: KindTyped }, schema: { type: object, properties: { row: { x-telo-value-schema-from: model } } } }
        ---
        { kind: Telo.Definition, metadata: { name: Open }, capability: Telo.Invocable, schema: { type: object, properties: { inputType: { x-telo-ref: { kind: Telo.Type, use: schema } }, model: { x-telo-ref: { kind: Telo.Type, use: schema } } } }, controllers: [probe:Echo] }
        ---
        kind: Telo.Definition
        metadata: { name: InlineKind }
        capability: Telo.Invocable
        schema: { type: object, properties: { model: { x-telo-ref: { kind: Telo.Type, use: schema } } } }
        inputType: { kind: Telo.JsonSchema, schema: { type: object, properties: { row: { x-telo-value-schema-from: model } } } }
        controllers: [probe:Echo]
        ---
        kind: Telo.Definition
        metadata: { name: BareKind }
        capability: Telo.Invocable
        schema: { type: object, properties: { model: { x-telo-ref: { kind: Telo.Type, use: schema } } } }
        inputType: KindTyped
        controllers: [probe:Echo]
    append:
      telo.yaml: |
        { kind: Telo.JsonSchema, metadata: { name: Typed }, schema: { type: object, properties: { row: { x-telo-value-schema-from: model } } } }
        ---
        kind: Lib.Open
        metadata: { name: raw }
        inputType: { type: object, properties: { row: { x-telo-value-schema-from: model } } }
        model: !ref Row
        ---
        kind: Lib.Open
        metadata: { name: inline }
        inputType: { kind: Telo.JsonSchema, schema: { type: object, properties: { row: { x-telo-value-schema-from: model } } } }
        model: !ref Row
        ---
        kind: Lib.Open
        metadata: { name: named }
        inputType: !ref Typed
        model: !ref Row
        ---
        kind: Lib.Open
        metadata: { name: bare }
        inputType: Typed
        model: !ref Row
        ---
        { kind: Lib.InlineKind, metadata: { name: inlineOnKind }, model: !ref Row }
        ---
        { kind: Lib.BareKind, metadata: { name: bareOnKind }, model: !ref Row }
        ---
        { kind: Telo.JsonSchema, metadata: { name: Row }, schema: { type: object, required: [id], properties: { tone: { default: warm } } } }
    steps:
      - start: telo.yaml
      - { invoke: raw, inputs: { row: { id: 1 } }, returns: { row: { id: 1, tone: warm } } }
      - { invoke: inline, inputs: { row: { id: 1 } }, returns: { row: { id: 1, tone: warm } } }
      - { invoke: named, inputs: { row: { id: 1 } }, returns: { row: { id: 1, tone: warm } } }
      - { invoke: bare, inputs: { row: { id: 1 } }, returns: { row: { id: 1, tone: warm } } }
      - { invoke: inlineOnKind, inputs: { row: { id: 1 } }, returns: { row: { id: 1, tone: warm } } }
      - { invoke: bareOnKind, inputs: { row: { id: 1 } }, returns: { row: { id: 1, tone: warm } } }

  - id: typed-nodes-violations
    title: Each is held to the type that it reaches
    clauses: [contract.typed.satisfies-reached-type]
    control: typed-nodes
    steps:
      - start: telo.yaml
      - { invoke: raw, inputs: { row: {} }, fails: ERR_INPUT_INVALID }
      - { invoke: inline, inputs: { row: {} }, fails: ERR_INPUT_INVALID }
      - { invoke: named, inputs: { row: {} }, fails: ERR_INPUT_INVALID }
      - { invoke: bare, inputs: { row: {} }, fails: ERR_INPUT_INVALID }
      - { invoke: inlineOnKind, inputs: { row: {} }, fails: ERR_INPUT_INVALID }
      - { invoke: bareOnKind, inputs: { row: {} }, fails: ERR_INPUT_INVALID }

  - id: provided-rules
    title: A provider, and a child that maps its result, may name a shape with a rule
    clauses: [contract.verbs.provide, contract.composition.result]
    files:
      lib.yaml: |
        { kind: Telo.Library, metadata: { name: Lib }, exports: { kinds: [Source, Mapped, Open], resources: [Small] } }
        ---
        kind: Telo.JsonSchema
        metadata: { name: Small }
        schema: { type: object, properties: { id: { type: integer } } }
        rules: [{ condition: "int(this.id) < 9", code: TOO_LARGE, message: It is too large }]
        ---
        { kind: Telo.Definition, metadata: { name: Source }, capability: Telo.Provider, schema: { type: object, properties: { value: {} } }, outputType: Small, controllers: [probe:Constant] }
        ---
        { kind: Telo.Definition, metadata: { name: Mapped }, extends: Self.Source, schema: { type: object }, base: { value: { id: 1 } }, outputType: { type: object }, result: { done: true } }
        ---
        { kind: Telo.Definition, metadata: { name: Open }, capability: Telo.Provider, schema: { type: object, properties: { value: {}, outputType: { x-telo-ref: { kind: Telo.Type, use: schema } } } }, controllers: [probe:Constant] }
    append:
      telo.yaml: |
        { kind: Lib.Source, metadata: { name: source }, value: { id: 1 } }
        ---
        { kind: Lib.Mapped, metadata: { name: mapped } }
        ---
        { kind: Lib.Open, metadata: { name: own }, outputType: !ref Lib.Small, value: { id: 1 } }
    steps:
      - start: telo.yaml
      - { provide: source, returns: { id: 1 } }
      - { provide: mapped, returns: { done: true } }
      - { provide: own, returns: { id: 1 } }

  - id: provided-rules-violations
    title: The rule judges what each provides, before any mapping
    clauses: [contract.verbs.provide, contract.composition.result]
    control: provided-rules
    edit: { lib.yaml: { "< 9": "< 1" } }
    steps:
      - start: telo.yaml
      - { provide: source, fails: any }
      - { provide: mapped, fails: any }
      - { provide: own, fails: any }
