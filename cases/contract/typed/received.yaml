# Defaults, scalars and marks of a type that lies behind a reference, which may be supplied or forwarded.
format: 1
files:
  kinds.yaml: |
    kind: Telo.Library
    metadata: { name: Kinds }
    exports: { kinds: [Source, Gate, Child] }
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
    schema: { type: object, properties: { source: { x-telo-ref: { kind: Telo.Invocable, use: dependency } }, value: {} } }
    inputType: { type: object, properties: { data: { default: {}, x-telo-value-schema-from: /source/model } } }
    outputType:
      type: object
      properties:
        made: { x-telo-value-schema-from: /source/model }
        patch: { type: object, additionalProperties: { x-telo-value-schema-from: { from: /source/model, member: "0#" } } }
    ---
    { kind: Telo.Definition, metadata: { name: Child }, extends: Self.Gate, schema: { type: object } }
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Kinds: ./kinds.yaml }
    ---
    kind: Kinds.Source
    metadata: { name: typed }
    model:
      kind: Telo.JsonSchema
      schema:
        type: object
        properties:
          loud: { default: false }
          size: { type: integer, default: 0 }
          note: { default: "" }
          rates: { type: object, additionalProperties: { type: number } }
          rooms: { type: object, additionalProperties: { type: object, properties: { beds: { default: 1 } } } }
    ---
    { kind: Kinds.Gate, metadata: { name: gate }, source: !ref typed }
    ---
    { kind: Kinds.Child, metadata: { name: child }, source: !ref typed }
    ---
    { kind: Kinds.Gate, metadata: { name: bare } }
cases:
  - id: referenced
    title: Falsy defaults and the scalars of a map are read behind a reference, and leave the node's own default as it was
    clauses: [contract.typed.through.defaults, contract.typed.through.scalars, contract.typed.when.omitted-is-default]
    steps:
      - start: telo.yaml
      - { invoke: gate, returns: { data: { loud: false, size: 0, note: "" } } }
      - { invoke: bare, returns: { data: {} } }
      - invoke: gate
        inputs: &sent { data: { rooms: { a: {} } }, made: &made { loud: true, size: 3.0, note: a, rates: { a: 2 } }, patch: *made }
        returns: &read
          data: { loud: false, size: 0, note: "", rooms: { a: { beds: 1 } } }
          made: &normal { loud: true, size: !int 3, note: a, rates: { a: !double 2 } }
          patch: *normal
      - { invoke: child, inputs: *sent, returns: *read }

  - id: supplied
    title: They are read off a resource that a library is supplied, and off one that an entry is forwarded
    clauses: [contract.typed.through.defaults, contract.typed.through.scalars, contract.typed.when.as-held]
    files:
      lib.yaml: |
        kind: Telo.Library
        metadata: { name: Lib }
        imports: { Kinds: ./kinds.yaml }
        resources: { given: { kind: Kinds.Source } }
        exports: { kinds: [Wrapper], resources: [door] }
        ---
        { kind: Kinds.Gate, metadata: { name: door }, source: !ref given }
        ---
        kind: Telo.Definition
        metadata: { name: Wrapper }
        capability: Telo.Invocable
        schema: { type: object, properties: { source: { x-telo-ref: { kind: Telo.Invocable, use: dependency } } } }
        resources: [{ kind: Kinds.Gate, metadata: { name: inner }, source: !cel "self.source" }]
        invoke: !ref inner
    append:
      telo.yaml: |
        { kind: Holding.Hold, metadata: { name: caller }, target: !ref Lib.door, via: dispatch }
        ---
        { kind: Lib.Wrapper, metadata: { name: wrapper }, source: !ref typed }
    edit: { telo.yaml: { ./kinds.yaml: './kinds.yaml, Holding: ./kit/hold.yaml, Lib: { source: ./lib.yaml, resources: { given: !ref typed } }' } }
    steps:
      - start: telo.yaml
      - { invoke: caller, inputs: *sent, returns: *read, recorded: { caller.sent: [*sent] } }
      - { invoke: wrapper, inputs: *sent, returns: *read }

  # The shape is exported, since a checker may refuse a mark in a private one that no contract field names.
  - id: sensitive
    title: A mark behind a reference hides a value in both directions, for an inherited controller and a provider
    clauses: [contract.typed.through.sensitive]
    append:
      kinds.yaml: |
        kind: Telo.JsonSchema
        metadata: { name: Login }
        schema: { type: object, properties: { token: { type: string, x-telo-sensitive: true } } }
        ---
        kind: Telo.Definition
        metadata: { name: Vault }
        capability: Telo.Provider
        controllers: [probe:Constant]
        schema: { type: object, properties: { source: { x-telo-ref: { kind: Telo.Invocable, use: dependency } }, value: {} } }
        outputType: { x-telo-value-schema-from: /source/model }
    files:
      telo.yaml: |
        kind: Telo.Application
        metadata: { name: App }
        imports: { Kinds: ./kinds.yaml }
        ---
        { kind: Kinds.Source, metadata: { name: typed }, model: !ref Kinds.Login }
        ---
        { kind: Kinds.Child, metadata: { name: child }, source: !ref typed, value: { made: { token: letmein }, patch: { token: swordfish } } }
        ---
        { kind: Kinds.Vault, metadata: { name: vault }, source: !ref typed, value: { token: opensesame } }
    edit:
      kinds.yaml:
        'Child] }': 'Child, Vault], resources: [Login] }'
        "name: Gate }\ncapability: Telo.Invocable\ncontrollers: [probe:Echo]": "name: Gate }\ncapability: Telo.Invocable\ncontrollers: [probe:Constant]"
    steps:
      - start: telo.yaml
      - { invoke: child, inputs: { data: { token: hunter2 } }, spans: [{ resource: child }], conceals: [hunter2, letmein, swordfish] }
      - { provide: vault, conceals: [opensesame] }

  # A boot target makes the call, so that no holder's unmarked contract carries the value.
  - id: sensitive-supplied
    title: A mark counts in the type of a supplied resource
    clauses: [contract.typed.through.sensitive, contract.typed.when.as-held]
    from: sensitive
    files:
      lib.yaml: |
        kind: Telo.Library
        metadata: { name: Lib }
        imports: { Kinds: ./kinds.yaml }
        resources: { given: { kind: Kinds.Source } }
        exports: { resources: [door] }
        ---
        { kind: Kinds.Gate, metadata: { name: door }, source: !ref given, value: { made: { token: letmein } } }
    edit:
      telo.yaml:
        '{ Kinds: ./kinds.yaml }': |-
          { Kinds: ./kinds.yaml, Lib: { source: ./lib.yaml, resources: { given: !ref typed } } }
          targets: [{ invoke: !ref Lib.door, inputs: { data: { token: hunter2 } } }]
    steps:
      - start: telo.yaml
      - { run: targets, recorded: { "*.invoke": [{ data: { token: hunter2 } }] }, spans: [{}], conceals: [hunter2, letmein] }

  - id: read-by-expressions
    title: A mapped child's expression reads a member, and a whole value, in the numbers of the type behind its reference
    clauses: [contract.typed.through.scalars, contract.typed.through.defaults, contract.typed.member.one-property]
    requires: [scalars.inputs]
    append:
      telo.yaml: |
        kind: Telo.Definition
        metadata: { name: Halver }
        extends: Kinds.Gate
        schema: { type: object }
        inputType:
          type: object
          properties:
            size: { x-telo-value-schema-from: { from: /source/model, member: "0#" } }
            box: { x-telo-value-schema-from: /source/model }
        inputs: { half: !cel "dyn(inputs.size) / 2", third: !cel "dyn(inputs.box).size / 3", loud: !cel "dyn(inputs.box).loud" }
        ---
        { kind: Self.Halver, metadata: { name: halver }, source: !ref typed }
    steps:
      - start: telo.yaml
      - { invoke: halver, inputs: { size: 7.0, box: { size: 7.0 } }, returns: !some { half: !int 3, third: !int 2, loud: false } }

  - id: reloaded
    title: A reload that changes a reached type, or takes it away, changes the defaults and the result's scalars with it
    clauses: [contract.typed.when.as-held, contract.typed.through.defaults, contract.typed.through.scalars, contract.typed.nothing-found]
    steps:
      - start: telo.yaml
      - { invoke: gate, inputs: *sent, returns: *read }
      - reload: { edit: { telo.yaml: { 'type: integer, default: 0': 'type: number, default: 5' } } }
      - { invoke: gate, inputs: { patch: { size: 3 } }, returns: { data: { loud: false, size: 5, note: "" }, patch: !some { size: !double 3 } } }
      - reload: { edit: { telo.yaml: { 'name: gate }, source: !ref typed': 'name: gate }' } } }
      - { invoke: gate, inputs: { made: 1, patch: { size: a } }, returns: { data: {}, made: 1, patch: { size: a } } }
