# Where an argument map may be written, and which of two namesakes decodes it.
format: 1
requires: [plain-encoding]
files:
  lib.yaml: |
    kind: Telo.Library
    metadata: { name: Lib }
    imports: { Flow: ./kit/steps.yaml }
    exports: { kinds: [Timed, Keyed] }
    ---
    kind: Telo.Definition
    metadata: { name: Timed }
    capability: Telo.Invocable
    controllers: [probe:Echo]
    schema: { type: object }
    inputType: { type: object, properties: { it: { x-telo-type: Telo.Duration } } }
    ---
    kind: Telo.Definition
    metadata: { name: Keyed }
    capability: Telo.Invocable
    controllers: [probe:Echo]
    schema: { type: object }
    inputType: { type: object, properties: { it: { x-telo-type: Telo.Bytes } } }
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Lib: ./lib.yaml, Flow: ./kit/steps.yaml }
    ---
    { kind: Lib.Keyed, metadata: { name: sink } }
cases:
  - id: scoped-namesake
    title: A callee of a scope decodes the steps that see it, and the module's namesake decodes the others
    clauses: [contract.values.decode.argument-map]
    append:
      telo.yaml: |
        kind: Flow.Steps
        metadata: { name: scoped }
        with: [{ kind: Lib.Timed, metadata: { name: sink } }]
        steps: [{ name: call, invoke: !ref sink, inputs: { it: 100s } }]
        ---
        { kind: Flow.Steps, metadata: { name: plain }, steps: [{ name: call, invoke: !ref sink, inputs: { it: 100s } }] }
    steps:
      - start: telo.yaml
      - { invoke: scoped, recorded: { sink.invoke: [{ it: !duration 100s }] } }
      - { invoke: plain, recorded: { sink.invoke: [{ it: !bytes 100s }] } }

  - id: nested-templates
    title: A template within a template decodes its arguments and its steps by its own entry, not by the consumer's namesake
    clauses: [contract.values.decode.argument-map]
    append:
      lib.yaml: |
        kind: Telo.Definition
        metadata: { name: Inner }
        capability: Telo.Invocable
        schema: { type: object }
        inputType: { type: object, properties: { at: { x-telo-type: Telo.Timestamp } } }
        resources:
          - { kind: Self.Timed, metadata: { name: sink } }
          - kind: Flow.Steps
            metadata: { name: flow }
            steps: [{ name: call, invoke: !ref sink, inputs: { it: 100s, at: !cel "inputs.at" } }]
        invoke: !ref flow
        ---
        kind: Telo.Definition
        metadata: { name: Outer }
        capability: Telo.Invocable
        schema: { type: object }
        resources: [{ kind: Self.Inner, metadata: { name: inner } }]
        invoke: !ref inner
        inputs: { at: "2030-01-01T12:00:00Z" }
        ---
        { kind: Telo.Definition, metadata: { name: Heir }, extends: Self.Outer, schema: { type: object } }
      telo.yaml: |
        { kind: Lib.Outer, metadata: { name: outer } }
        ---
        { kind: Lib.Heir, metadata: { name: heir } }
    edit: { lib.yaml: { "[Timed,": "[Outer, Heir, Timed," } }
    steps:
      - start: telo.yaml
      - { invoke: outer, recorded: &both { sink.invoke: [{ it: !duration 100s, at: !timestamp 2030-01-01T12:00:00Z }] } }
      - { invoke: heir, recorded: *both }

  - id: template-own-contract
    title: A template's arguments are decoded by its target's contract, and not by its own
    clauses: [contract.values.decode.argument-map, contract.values.decode.only-listed-sites]
    append:
      lib.yaml: |
        kind: Telo.Definition
        metadata: { name: Front }
        capability: Telo.Invocable
        schema: { type: object }
        inputType: { type: object, properties: { it: { x-telo-type: Telo.Bytes }, note: { x-telo-type: Telo.Duration } } }
        resources: [{ kind: Self.Keyed, metadata: { name: first } }, { kind: Self.Timed, metadata: { name: second } }]
        invoke: !ref second
        inputs: { it: 100s, note: 100s, given: !cel "inputs.it" }
      telo.yaml: |
        { kind: Lib.Front, metadata: { name: front } }
    edit: { lib.yaml: { "[Timed,": "[Front, Timed," } }
    steps:
      - start: telo.yaml
      - { invoke: front, inputs: { it: !bytes AAEC }, returns: { it: !duration 100s, note: 100s, given: !bytes AAEC } }

  - id: slot-places
    title: A slot has its map decoded as a map's value, behind a $ref, deep in an object, and in a kind that inherits it
    clauses: [contract.values.decode.argument-map]
    append:
      lib.yaml: |
        kind: Telo.Definition
        metadata: { name: Router }
        capability: Telo.Invocable
        controllers: [probe:Constant]
        schema:
          type: object
          $defs:
            Route:
              type: object
              properties: { to: { x-telo-ref: { kind: Telo.Invocable, use: call, inputs: /with } }, with: { type: object } }
          properties:
            value:
              type: object
              properties:
                byName: { type: object, additionalProperties: { $ref: "#/$defs/Route" } }
                on: { type: object, properties: { error: { $ref: "#/$defs/Route" } } }
        ---
        { kind: Telo.Definition, metadata: { name: Heir }, extends: Self.Router, schema: { type: object } }
      telo.yaml: |
        kind: Lib.Heir
        metadata: { name: router }
        value:
          byName: { a.b: { to: !ref sink, with: { it: 100s } }, c: { to: { kind: Lib.Timed }, with: { it: 100s } } }
          on: { error: { to: !ref sink, with: { it: AAEC } } }
    edit: { lib.yaml: { "[Timed,": "[Heir, Timed," } }
    steps:
      - start: telo.yaml
      - invoke: router
        returns:
          byName: { a.b: !some { with: { it: !bytes 100s } }, c: !some { with: { it: !duration 100s } } }
          on: { error: !some { with: { it: !bytes AAEC } } }

  - id: included-file
    title: The steps of an included file are decoded, for every attempt of a retried call
    clauses: [contract.values.decode.argument-map]
    files:
      more.yaml: |
        { kind: Lib.Flaky, metadata: { name: flaky }, code: BUSY, message: Later., times: 1 }
        ---
        kind: Flow.Steps
        metadata: { name: flow }
        steps: [{ name: call, invoke: !ref flaky, inputs: { it: 100s }, retry: { attempts: 1, initialDelay: 1 } }]
    append:
      lib.yaml: |
        kind: Telo.Definition
        metadata: { name: Flaky }
        capability: Telo.Invocable
        controllers: [probe:Throw]
        schema: { type: object }
        inputType: { type: object, properties: { it: { x-telo-type: Telo.Duration } } }
        throws: { codes: { BUSY: { description: Try later. } } }
    edit: { lib.yaml: { "[Timed,": "[Flaky, Timed," }, telo.yaml: { "imports:": "include: [./more.yaml]\nimports:" } }
    steps:
      - start: telo.yaml
      - { invoke: flow, recorded: { flaky.invoke: [{ it: !duration 100s }, { it: !duration 100s }] } }

  - id: beside-unreadable
    title: Unreadable text spoils only the call that it is written in, where a try can catch it
    clauses: [contract.values.decode.argument-map, contract.values.decode.unread-left-as-written]
    append:
      lib.yaml: |
        { kind: Self.Timed, metadata: { name: timer } }
        ---
        kind: Flow.Steps
        metadata: { name: flow }
        steps:
          - { name: skipped, when: !cel "has(inputs.never)", invoke: !ref timer, inputs: { it: soon } }
          - { name: first, invoke: !ref timer, inputs: { it: 1s } }
          - name: guarded
            try: [{ name: refused, invoke: !ref timer, inputs: { it: "" } }]
            catch: [{ name: last, invoke: !ref timer, inputs: { it: 2s, code: !cel "error.code" } }]
      telo.yaml: |
        { kind: Flow.Steps, metadata: { name: entry }, steps: [{ name: call, invoke: !ref Lib.flow }] }
    edit: { lib.yaml: { "Keyed] }": "Keyed], resources: [flow] }" } }
    steps:
      - { start: telo.yaml, orStatic: any }
      - { invoke: entry, recorded: { timer.invoke: [{ it: !duration 1s }, { it: !duration 2s, code: ERR_INPUT_INVALID }] } }
