# `parcel` requires an input that its parent does not know, and every slot is typed by that parent.
format: 1
files:
  lib.yaml: |
    kind: Telo.Library
    metadata: { name: Lib }
    exports: { kinds: [Letter, Parcel, Desk] }
    ---
    kind: Telo.Definition
    metadata: { name: Letter }
    capability: Telo.Invocable
    schema: { type: object }
    inputType: { type: object, properties: { to: { type: string } } }
    controllers: [probe:Echo]
    ---
    kind: Telo.Definition
    metadata: { name: Parcel }
    extends: Self.Letter
    schema: { type: object }
    inputType: { type: object, required: [weight], properties: { weight: { type: integer } } }
    controllers: [probe:Echo]
    ---
    kind: Telo.Definition
    metadata: { name: Desk }
    capability: Telo.Invocable
    schema:
      type: object
      $defs:
        Route:
          type: object
          properties: { via: { x-telo-ref: { kind: Self.Letter, use: call, inputs: /args } }, args: { type: object } }
      properties:
        before: { x-telo-ref: { kind: Self.Letter, use: call } }
        target: { x-telo-ref: { kind: Self.Letter, use: call, inputs: /inputs } }
        inputs: { type: object }
        after: { x-telo-ref: { kind: Self.Letter, use: call } }
        spare: { x-telo-ref: { kind: [Self.Letter], use: [call, detached], inputs: /extras/args } }
        extras: { type: object, properties: { args: { type: object } } }
        night:
          type: object
          properties: { via: { x-telo-ref: { kind: Self.Letter, use: detached, inputs: /args } }, args: { type: object } }
        routes: { type: array, items: { $ref: "#/$defs/Route" } }
        byTown: { type: object, additionalProperties: { $ref: "#/$defs/Route" } }
    controllers: [probe:Hold]
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Lib: ./lib.yaml }
    ---
    { kind: Lib.Letter, metadata: { name: letter } }
    ---
    { kind: Lib.Parcel, metadata: { name: parcel } }
    ---
    kind: Lib.Desk
    metadata: { name: desk }
    before: !ref letter
    target: !ref parcel
    inputs: { weight: 1 }
    after: !ref letter
    spare: { kind: Lib.Parcel }
    extras: { args: { weight: 2 } }
    night: { via: !ref parcel, args: { weight: 3 } }
    routes: [{ via: !ref letter, args: { to: Oslo } }, { via: !ref parcel, args: { weight: 4 } }]
    byTown: { bern: { via: !ref parcel, args: { weight: 5 } }, graz: { via: !ref letter, args: {} } }
cases:
  - id: own-arguments
    title: A slot with arguments of its own holds a child that needs them, at any depth and whatever the holder's other slots have
    clauses: [contract.mapping.substitutable]
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: desk, returns: { weight: 1 } }

  - id: other-holders
    title: So does a slot that is inherited, or whose holder is written inline or as a template's entry
    clauses: [contract.mapping.substitutable]
    append:
      lib.yaml: |
        { kind: Telo.Definition, metadata: { name: Booth }, extends: Self.Desk, schema: { type: object } }
        ---
        kind: Telo.Definition
        metadata: { name: Office }
        capability: Telo.Invocable
        schema: { type: object }
        resources:
          - { kind: Self.Parcel, metadata: { name: crate } }
          - { kind: Self.Desk, metadata: { name: inner }, target: !ref crate, inputs: { weight: 6 } }
        invoke: !ref inner
      telo.yaml: |
        { kind: Lib.Office, metadata: { name: office } }
        ---
        kind: Holding.Hold
        metadata: { name: outer }
        target: { kind: Lib.Booth, before: !ref letter, target: !ref parcel, inputs: { weight: 7 }, routes: [{ via: !ref parcel, args: { weight: 8 } }] }
    edit: { lib.yaml: { "Desk] }": "Desk, Booth, Office] }" }, telo.yaml: { ./lib.yaml: "./lib.yaml, Holding: ./kit/hold.yaml" } }
    steps:
      - check: lib.yaml
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: office, returns: { weight: 6 } }
      - { invoke: outer, returns: { weight: 7 } }

  - id: arguments-of-another-slot
    title: The arguments of one slot do not let its neighbour hold that child
    clauses: [contract.mapping.slot-wiring]
    control: own-arguments
    edit: { telo.yaml: { "after: !ref letter": "after: !ref parcel" } }
    steps:
      - { check: telo.yaml, reports: [CONTRACT_SLOT_INPUTS_UNSATISFIABLE] }

  - id: contradicting-contracts
    title: A child whose contract contradicts its parent's, or an instance whose own does, fills slots that hold it, call it or borrow it
    clauses: [contract.mapping.substitutable]
    files:
      user.yaml: |
        kind: Telo.Library
        metadata: { name: User }
        imports: { Lib: ./lib.yaml }
        resources: { lent: { kind: Lib.Letter } }
    append:
      lib.yaml: |
        kind: Telo.Definition
        metadata: { name: Card }
        extends: Self.Letter
        schema: { type: object }
        outputType: { type: object, required: [stamp], properties: { to: { type: integer }, stamp: {} } }
        result: { to: 1, stamp: true }
        ---
        kind: Telo.Definition
        metadata: { name: Telex }
        extends: Self.Letter
        schema: { type: object }
        inputType: { type: object, required: [to], properties: { to: { type: integer } } }
        outputType: { type: object, properties: { to: { type: integer } } }
        controllers: [probe:Echo]
        ---
        { kind: Telo.Definition, metadata: { name: Note }, extends: Self.Card, schema: { type: object }, outputType: { type: array }, controllers: [probe:Echo] }
      telo.yaml: |
        { kind: Lib.Card, metadata: { name: card } }
        ---
        { kind: Lib.Telex, metadata: { name: telex } }
        ---
        { kind: Lib.Letter, metadata: { name: blank }, outputType: { kind: Telo.JsonSchema, schema: { type: string } } }
        ---
        kind: Lib.Desk
        metadata: { name: counter }
        before: !ref card
        target: !ref telex
        inputs: { to: 7 }
        kept: [!ref card, !ref blank, { kind: Lib.Note }]
    edit:
      lib.yaml:
        "Desk] }": "Desk, Card, Telex, Note] }"
        "schema: { type: object }\ninputType: { type: object, properties: { to: { type: string } } }": |-
          schema: { type: object, properties: { outputType: { x-telo-ref: { kind: Telo.Type, use: schema } } } }
          inputType: { type: object, properties: { to: { type: string } } }
          outputType: { type: object, additionalProperties: false, properties: { to: { type: string } } }
        "    inputs: { type: object }": "    inputs: { type: object }\n    kept: { type: array, items: { x-telo-ref: { kind: Self.Letter, use: dependency } } }"
        "{ weight: { type: integer } } }": "{ weight: { type: integer } } }\noutputType: { type: object }"
      telo.yaml: { ./lib.yaml: "./lib.yaml, User: { source: ./user.yaml, resources: { lent: !ref card } }" }
    steps:
      - check: lib.yaml
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: counter, returns: { to: 7 } }
