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
        resources: { lent: { kind: Lib.Letter, description: What is sent. } }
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

  - id: slot-lends-no-contract
    title: A call through a slot or a resource input meets the contract of what is there, and nothing of the declared kind's
    clauses: [contract.mapping.substitutable]
    files:
      user.yaml: |
        kind: Telo.Library
        metadata: { name: User }
        imports: { Lib: ./lib.yaml }
        resources: { lent: { kind: Lib.Letter, description: What is sent. } }
        exports: { resources: [relay] }
        ---
        { kind: Lib.Desk, metadata: { name: relay }, target: !ref lent, inputs: { to: Oslo } }
    append:
      lib.yaml: |
        { kind: Telo.Definition, metadata: { name: Card }, extends: Self.Letter, schema: { type: object }, base: { label: card }, outputType: { type: object }, result: { stamp: true } }
        ---
        { kind: Telo.Definition, metadata: { name: Crate }, extends: Self.Letter, schema: { type: object }, inputType: { type: object, required: [weight], properties: { weight: { type: integer } } }, outputType: { type: object }, resources: [{ kind: Self.Parcel, metadata: { name: inner } }], invoke: !ref inner }
      telo.yaml: |
        { kind: Lib.Card, metadata: { name: card } }
        ---
        { kind: Lib.Desk, metadata: { name: resolving }, target: !ref parcel, inputs: { weight: 2 }, via: resolve }
        ---
        { kind: Lib.Desk, metadata: { name: dispatching }, target: !ref crate, inputs: { weight: 3 }, via: dispatch }
        ---
        { kind: Lib.Crate, metadata: { name: crate } }
        ---
        { kind: Holding.Hold, metadata: { name: borrowing }, target: !ref User.relay }
    edit:
      lib.yaml:
        "Desk] }": "Desk, Card, Crate] }"
        "schema: { type: object }\ninputType: { type: object, properties: { to: { type: string } } }": |-
          schema: { type: object, properties: { label: {} } }
          inputType: { type: object, additionalProperties: false, properties: { to: { type: string }, rate: { default: low } } }
          outputType: { type: object, additionalProperties: false, properties: { to: {}, rate: {} } }
        "    inputs: { type: object }": "    inputs: { type: object }\n    via: { type: string }"
        "{ weight: { type: integer } } }\ncontrollers": "{ weight: { type: integer } } }\noutputType: { type: object }\ncontrollers"
      telo.yaml: { ./lib.yaml: "./lib.yaml, Holding: ./kit/hold.yaml, User: { source: ./user.yaml, resources: { lent: !ref card } }" }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: desk, returns: { weight: 1 } }
      - { invoke: resolving, returns: { weight: 2 } }
      - { invoke: dispatching, returns: { weight: 3 } }
      - { invoke: borrowing, returns: { stamp: true } }

  - id: arguments-from-anywhere
    title: The arguments may be computed, forwarded or left to a default, and a child that replaces nothing needs none written
    clauses: [contract.mapping.substitutable]
    append:
      lib.yaml: |
        { kind: Telo.Definition, metadata: { name: Heir }, extends: Self.Parcel, schema: { type: object } }
        ---
        { kind: Telo.Definition, metadata: { name: Packet }, extends: Self.Letter, schema: { type: object }, inputType: { type: object, properties: { weight: { default: 9 } } }, controllers: [probe:Echo] }
        ---
        kind: Telo.Definition
        metadata: { name: Window }
        capability: Telo.Invocable
        schema:
          type: object
          properties:
            target: { x-telo-ref: { kind: [Self.Desk, Self.Letter], use: call, inputs: /inputs } }
            inputs: { type: object, x-telo-context: { type: object, properties: { inputs: { type: object, additionalProperties: true } } } }
            parcels: { x-telo-ref: { kind: Self.Parcel, use: call } }
        controllers: [probe:Hold]
        ---
        kind: Telo.Definition
        metadata: { name: Office }
        capability: Telo.Invocable
        schema: { type: object, properties: { item: { x-telo-ref: { kind: Self.Letter, use: call, inputs: /args } }, args: { type: object } } }
        resources: [{ kind: Self.Desk, metadata: { name: inner }, target: !cel self.item, inputs: !cel self.args }]
        invoke: !ref inner
      telo.yaml: |
        { kind: Lib.Window, metadata: { name: member }, target: !ref parcel, inputs: { weight: !cel "inputs.weight" }, parcels: { kind: Lib.Heir } }
        ---
        { kind: Lib.Window, metadata: { name: whole }, target: { kind: Lib.Heir }, inputs: !cel "dyn(inputs)" }
        ---
        { kind: Lib.Window, metadata: { name: empty }, target: { kind: Lib.Packet }, inputs: {} }
        ---
        { kind: Lib.Office, metadata: { name: office }, item: !ref parcel, args: { weight: 4 } }
    edit: { lib.yaml: { "Desk] }": "Desk, Heir, Packet, Window, Office] }" } }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: member, inputs: { weight: 2 }, returns: { weight: 2 } }
      - { invoke: whole, inputs: { weight: 3 }, returns: { weight: 3 } }
      - { invoke: empty, returns: { weight: 9 } }
      - { invoke: office, returns: { weight: 4 } }

  - id: same-contract-is-no-kinship
    title: A kind with the very contract of a slot's kind does not fit it without extends
    clauses: [contract.mapping.substitutable]
    requires: [check]
    control: own-arguments
    append:
      lib.yaml: |
        { kind: Telo.Definition, metadata: { name: Twin }, capability: Telo.Invocable, schema: { type: object }, inputType: { type: object, properties: { to: { type: string } } }, controllers: [probe:Echo] }
    edit: { lib.yaml: { "Desk] }": "Desk, Twin] }" }, telo.yaml: { "after: !ref letter": "after: { kind: Lib.Twin }" } }
    steps:
      - { start: telo.yaml, fails: any }

  - id: slots-of-every-form
    title: A slot keeps its arguments as a list's item, behind a $ref, under a use that a field selects, in a base and in a scope
    clauses: [contract.mapping.substitutable]
    append:
      lib.yaml: |
        { kind: Telo.Definition, metadata: { name: Mapped }, extends: Self.Letter, schema: { type: object }, inputType: { type: object, required: [weight] }, inputs: { to: Oslo } }
        ---
        kind: Telo.Definition
        metadata: { name: Round }
        capability: Telo.Invocable
        schema:
          type: object
          $defs: { Slot: { x-telo-ref: { kind: Self.Letter, use: call, inputs: /args } } }
          properties:
            target: { type: array, items: { x-telo-ref: { kind: Self.Letter, use: call, inputs: /inputs } } }
            inputs: { type: object }
            shared: { $ref: "#/$defs/Slot" }
            chosen: { x-telo-ref: { kind: Self.Letter, use: { by: /mode, cases: { wait: call, leave: detached } }, inputs: /args } }
            mode: { type: string, enum: [wait, leave] }
            args: { type: object }
        controllers: [probe:Hold]
        ---
        { kind: Telo.Definition, metadata: { name: Booth }, extends: Self.Desk, schema: { type: object }, base: { target: !ref crate, inputs: { weight: 4 } } }
        ---
        { kind: Self.Parcel, metadata: { name: crate } }
      telo.yaml: |
        { kind: Lib.Round, metadata: { name: round }, target: [!ref parcel, { kind: Lib.Mapped }], inputs: { weight: 2 }, shared: !ref parcel, chosen: { kind: Lib.Mapped }, mode: wait, args: { weight: 3 } }
        ---
        { kind: Lib.Booth, metadata: { name: booth } }
        ---
        kind: Holding.HoldScoped
        metadata: { name: scoped }
        with: [{ kind: Lib.Mapped, metadata: { name: local } }, { kind: Lib.Desk, metadata: { name: inner }, target: !ref local, inputs: { weight: 5 } }]
        target: inner
    edit: { lib.yaml: { "Desk] }": "Desk, Mapped, Round, Booth] }" }, telo.yaml: { ./lib.yaml: "./lib.yaml, Holding: ./kit/hold.yaml" } }
    steps:
      - check: lib.yaml
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: round, returns: { weight: 2 } }
      - { invoke: booth, returns: { weight: 4 } }
      - { invoke: scoped, returns: { to: Oslo } }

  - id: child-slot-refuses-parent
    title: Arguments that both would accept do not let a parent fill a slot typed by its child
    clauses: [contract.mapping.substitutable]
    requires: [check]
    control: own-arguments
    edit: { lib.yaml: { "target: { x-telo-ref: { kind: Self.Letter": "target: { x-telo-ref: { kind: Self.Parcel" }, telo.yaml: { "target: !ref parcel": "target: !ref letter" } }
    steps:
      - { start: telo.yaml, fails: any }
