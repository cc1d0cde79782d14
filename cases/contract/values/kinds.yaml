# Text is decoded whatever a kind's capability is, and however far up its chain the type is declared.
format: 1
requires: [plain-encoding]
files:
  roots.yaml: |
    kind: Telo.Library
    metadata: { name: Roots }
    exports: { kinds: [Timed] }
    ---
    kind: Telo.Abstract
    metadata: { name: Timed }
    capability: Telo.Invocable
    schema: { type: object, properties: { wait: { x-telo-type: Telo.Duration } } }
    inputType: { type: object, properties: { pause: { x-telo-type: Telo.Duration } } }
  lib.yaml: |
    kind: Telo.Library
    metadata: { name: Lib }
    imports: { Roots: ./roots.yaml }
    exports: { kinds: [Timer] }
    ---
    kind: Telo.Definition
    metadata: { name: Timer }
    extends: Roots.Timed
    controllers: [probe:Echo]
    schema: { type: object, properties: { key: { x-telo-type: Telo.Bytes } } }
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Lib: ./lib.yaml }
    ---
    { kind: Lib.Timer, metadata: { name: timer }, wait: 1s, key: AAEC }
cases:
  - id: inherited
    title: Fields and arguments are decoded by an abstract of another module, one hop up and two
    clauses: [contract.values.decode.configuration, contract.values.decode.argument-map]
    append:
      lib.yaml: |
        kind: Telo.Definition
        metadata: { name: Alarm }
        extends: Self.Timer
        schema: { type: object, properties: { snooze: { x-telo-type: Telo.Duration } } }
      telo.yaml: |
        { kind: Lib.Alarm, metadata: { name: alarm }, wait: 2s, key: AAEC, snooze: 5s, pause: 6s }
        ---
        { kind: Holding.Hold, metadata: { name: near }, target: !ref timer, inputs: { pause: 3s } }
        ---
        { kind: Holding.Hold, metadata: { name: far }, target: !ref alarm, inputs: { pause: 4s } }
    edit:
      lib.yaml: { "[Timer]": "[Timer, Alarm]", "properties: { key:": "properties: { snooze: {}, pause: {}, key:" }
      telo.yaml: { ./lib.yaml: "./lib.yaml, Holding: ./kit/hold.yaml" }
    steps:
      - start: telo.yaml
        recorded:
          timer.create: !has [!some { wait: !duration 1s, key: !bytes AAEC }]
          alarm.create: !has [!some { wait: !duration 2s, key: !bytes AAEC, snooze: !duration 5s, pause: 6s }]
      - { invoke: near, returns: { pause: !duration 3s } }
      - { invoke: far, returns: { pause: !duration 4s } }

  - id: runnables
    title: A runnable and a service have their fields and their argument maps decoded
    clauses: [contract.values.decode.configuration, contract.values.decode.argument-map]
    append:
      lib.yaml: |
        kind: Telo.Definition
        metadata: { name: Job }
        capability: Telo.Runnable
        controllers: [probe:Hold]
        schema:
          type: object
          properties:
            every: { x-telo-type: Telo.Duration }
            target: { x-telo-ref: { kind: Telo.Invocable, use: call, inputs: /inputs } }
            inputs: { type: object }
        ---
        kind: Telo.Definition
        metadata: { name: Daemon }
        capability: Telo.Service
        controllers: [probe:Hold]
        schema:
          type: object
          properties:
            every: { x-telo-type: Telo.Duration }
            target: { x-telo-ref: { kind: Telo.Invocable, use: call, inputs: /inputs } }
            inputs: { type: object }
      telo.yaml: |
        { kind: Lib.Job, metadata: { name: job }, every: 2s, target: !ref timer, inputs: { pause: 3s } }
        ---
        { kind: Lib.Daemon, metadata: { name: daemon }, every: 4s, target: !ref timer, inputs: { pause: 5s } }
    edit:
      lib.yaml: { "[Timer]": "[Timer, Job, Daemon]" }
      telo.yaml: { "imports:": "targets: [!ref job, !ref daemon]\nimports:" }
    steps:
      - start: telo.yaml
        recorded: { job.create: !has [!some { every: !duration 2s }], daemon.create: !has [!some { every: !duration 4s }] }
      - { run: targets, recorded: { timer.invoke: !has [{ pause: !duration 3s }, { pause: !duration 5s }] } }

  - id: function
    title: A native function's fields are decoded
    clauses: [contract.values.decode.configuration]
    append:
      lib.yaml: |
        kind: Telo.Definition
        metadata: { name: Delay }
        capability: Telo.Callable
        controllers: [probe:Function]
        schema: { type: object, properties: { wait: { x-telo-type: Telo.Duration } } }
        params: []
        returns: { schema: { type: object } }
      telo.yaml: |
        { kind: Lib.Delay, metadata: { name: delay }, wait: 2s }
    edit: { lib.yaml: { "[Timer]": "[Timer, Delay]" } }
    steps:
      - { start: telo.yaml, recorded: { delay.create: !has [!some { wait: !duration 2s }] } }

  - id: nearest-field
    title: A field is decoded by the child that declares it again, by a base's child alone, and in a kind of the application
    clauses: [contract.values.decode.configuration, contract.values.decode.only-listed-sites]
    append:
      telo.yaml: |
        kind: Telo.Definition
        metadata: { name: Keyed }
        extends: Lib.Timer
        controllers: [probe:Echo]
        schema: { type: object, properties: { wait: { x-telo-type: Telo.Bytes }, key: { type: string } } }
        ---
        { kind: Self.Keyed, metadata: { name: keyed }, wait: 100s, key: AAEC }
        ---
        kind: Telo.Definition
        metadata: { name: Worded }
        extends: Lib.Timer
        schema: { type: object, properties: { wait: { type: string }, key: { x-telo-type: Telo.Duration } } }
        base: { note: !cel self.wait, wait: !cel self.key }
        ---
        { kind: Self.Worded, metadata: { name: worded }, wait: 100s, key: 100s }
    edit: { lib.yaml: { "properties: {": "properties: { note: { type: string }," } }
    steps:
      - start: telo.yaml
        recorded:
          keyed.create: !has [!some { wait: !bytes 100s, key: AAEC }]
          worded.create: !has [!some { note: 100s, wait: !duration 100s }]

  - id: root-forms
    title: Fields are decoded by a root that is a map, in a mount, and by one that refers to a definition
    clauses: [contract.values.decode.configuration]
    append:
      lib.yaml: |
        kind: Telo.Definition
        metadata: { name: Pages }
        capability: Telo.Mount
        controllers: [probe:Echo]
        schema: { type: object, patternProperties: { "^wait": { x-telo-type: Telo.Duration } } }
        ---
        kind: Telo.Definition
        metadata: { name: Drain }
        capability: Telo.Service
        controllers: [probe:Echo]
        schema: { type: object, allOf: [{ $ref: "#/$defs/Own" }], $defs: { Own: { properties: { wait: { x-telo-type: Telo.Duration } } } } }
      telo.yaml: |
        { kind: Lib.Pages, metadata: { name: pages }, waitFirst: 2s, other: 3s }
        ---
        { kind: Lib.Drain, metadata: { name: drain }, wait: 4s }
    edit: { lib.yaml: { "[Timer]": "[Timer, Pages, Drain]" } }
    steps:
      - start: telo.yaml
        recorded: { pages.create: !has [!some { waitFirst: !duration 2s, other: 3s }], drain.create: !has [!some { wait: !duration 4s }] }
