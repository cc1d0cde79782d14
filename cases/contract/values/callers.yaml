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
    schema: { type: object, properties: { note: { type: string } } }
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

  - id: slot-forms
    title: A map is decoded by its target whatever kinds and uses the slot states, and wherever its pointer leads
    clauses: [contract.values.decode.argument-map]
    append:
      lib.yaml: |
        kind: Telo.Definition
        metadata: { name: Open }
        capability: Telo.Invocable
        controllers: [probe:Echo]
        schema: { type: object, properties: { inputType: { x-telo-ref: { kind: Telo.Type, use: schema } } } }
        inputType: { type: object }
        ---
        kind: Telo.Definition
        metadata: { name: Router }
        capability: Telo.Invocable
        controllers: [probe:Constant]
        schema:
          type: object
          properties:
            mode: { type: string }
            a: { x-telo-ref: { kind: Telo.Executable, use: call, inputs: /value/a } }
            b: { x-telo-ref: { kind: [Self.Timed, Self.Keyed], use: [call, detached], inputs: /value/b } }
            c: { x-telo-ref: { kind: Self.Open, use: call, inputs: /value/c } }
            d: { x-telo-ref: { kind: Telo.Invocable, use: { by: /mode, cases: { wait: call, go: detached } }, inputs: /value/d } }
            e: { x-telo-ref: { kind: Telo.Invocable, use: call, inputs: /value/e~1f } }
            value:
              type: object
              properties: { a: { type: object }, b: { type: object }, c: { type: object }, d: { type: object }, e/f: { type: object } }
      telo.yaml: |
        kind: Lib.Router
        metadata: { name: router }
        mode: go
        a: !ref sink
        b: !ref sink
        c: { kind: Lib.Open, inputType: { kind: Telo.JsonSchema, schema: { type: object, properties: { it: { x-telo-type: Telo.Duration } } } } }
        d: !ref sink
        e: !ref sink
        value: { a: { it: 100s }, b: { it: 100s }, c: { it: 100s }, d: { it: 100s }, e/f: { it: 100s } }
    edit: { lib.yaml: { "[Timed,": "[Router, Open, Timed," } }
    steps:
      - start: telo.yaml
      - { invoke: router, returns: { a: &key { it: !bytes 100s }, b: *key, c: { it: !duration 100s }, d: *key, e/f: *key } }

  - id: template-targets
    title: In a template, a map is decoded by an entry's own contract, and by the callee that each instance hands in
    clauses: [contract.values.decode.argument-map]
    append:
      lib.yaml: |
        kind: Telo.Definition
        metadata: { name: Own }
        capability: Telo.Invocable
        schema: { type: object }
        resources:
          - kind: Basic.Echo
            metadata: { name: inner }
            inputType: { kind: Telo.JsonSchema, schema: { type: object, properties: { it: { x-telo-type: Telo.Duration } } } }
        invoke: !ref inner
        inputs: { it: 100s }
        ---
        kind: Telo.Definition
        metadata: { name: Relay }
        capability: Telo.Invocable
        schema: { type: object, properties: { to: { x-telo-ref: { kind: Telo.Invocable, use: call } } } }
        resources: [{ kind: Holding.Hold, metadata: { name: inner }, target: !cel self.to, inputs: { it: 100s } }]
        invoke: !ref inner
      telo.yaml: |
        { kind: Lib.Own, metadata: { name: own } }
        ---
        { kind: Lib.Relay, metadata: { name: keyed }, to: !ref sink }
        ---
        { kind: Lib.Relay, metadata: { name: timed }, to: { kind: Lib.Timed } }
    edit: { lib.yaml: { "[Timed,": "[Own, Relay, Timed,", "Flow: ./kit/steps.yaml": "Basic: ./kit/basic.yaml, Holding: ./kit/hold.yaml" } }
    steps:
      - start: telo.yaml
      - { invoke: own, returns: { it: !duration 100s } }
      - { invoke: keyed, returns: { it: !bytes 100s } }
      - { invoke: timed, returns: { it: !duration 100s } }

  - id: boot-forms
    title: A named boot target is decoded after a bare one, as are the steps of a runnable and a call of a kind with a base
    clauses: [contract.values.decode.argument-map]
    append:
      lib.yaml: |
        kind: Telo.Definition
        metadata: { name: Job }
        capability: Telo.Runnable
        controllers: [probe:Steps]
        schema: { type: object, properties: { steps: { type: array, items: { $ref: "telo://manifest#/$defs/Step" } } } }
        ---
        { kind: Telo.Definition, metadata: { name: Based }, extends: Self.Timed, schema: { type: object }, base: { note: fixed } }
      telo.yaml: |
        { kind: Lib.Based, metadata: { name: based } }
        ---
        { kind: Lib.Job, metadata: { name: job }, steps: [{ name: call, invoke: !ref sink, inputs: { it: AAEC } }] }
    edit:
      lib.yaml: { "[Timed,": "[Job, Based, Timed," }
      telo.yaml:
        "imports:": |-
          targets:
            - !ref job
            - { name: first, invoke: !ref sink, inputs: { it: 100s } }
            - { name: second, invoke: !ref based, inputs: { it: 100s } }
          imports:
    steps:
      - start: telo.yaml
      - { run: targets, recorded: { sink.invoke: [{ it: !bytes AAEC }, { it: !bytes 100s }], based.invoke: [{ it: !duration 100s }] } }
