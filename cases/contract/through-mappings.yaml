# Contracts, value types and retries, met through a `base:` or through a definition's `inputs:` and `result:`.
format: 1
files:
  lib.yaml: |
    kind: Telo.Library
    metadata: { name: Lib }
    imports: { Basic: ./kit/basic.yaml }
    exports: { kinds: [Child] }
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Lib: ./lib.yaml }
cases:
  - id: provider-with-own-contract
    title: What an instance of a kind with a base provides is normalized by the contract that it writes
    clauses: [contract.verbs.provide, contract.declared.on-instance, contract.scalars.output-integer]
    append:
      lib.yaml: |
        kind: Telo.Definition
        metadata: { name: Child }
        extends: Basic.Provider
        schema: { type: object, properties: { stock: {}, outputType: { x-telo-ref: { kind: Telo.Type, use: schema } } } }
        base: { value: { left: !cel self.stock } }
      telo.yaml: |
        kind: Lib.Child
        metadata: { name: shelf }
        stock: 4.0
        outputType: { kind: Telo.JsonSchema, schema: { type: object, properties: { left: { type: integer, maximum: 9 } } } }
        ---
        { kind: Lib.Child, metadata: { name: yard }, stock: 50 }
    steps:
      - start: telo.yaml
      - { provide: shelf, returns: { left: !int 4 } }
      - { provide: yard, returns: { left: 50 } }

  - id: provider-breaks-own-contract
    title: That contract refuses what does not fit
    clauses: [contract.verbs.provide, contract.declared.on-instance]
    control: provider-with-own-contract
    edit: { telo.yaml: { "stock: 4.0": "stock: 40" } }
    steps:
      - start: telo.yaml
      - { provide: shelf, fails: { code: ERR_OUTPUT_INVALID, mentions: [shelf] } }

  - id: defaults-and-numbers
    title: Under a base, an inherited, an instance's and a mapped contract each fill a copy, keep wide integers and normalize the result
    clauses: [contract.defaults.every-level, contract.defaults.caller-untouched, contract.defaults.only-when-absent, contract.defaults.before-validation, contract.numbers.original-dispatched, contract.numbers.carry-back-arrays, contract.scalars.controller-inputs, contract.scalars.output-integer, contract.scalars.output-number]
    append:
      lib.yaml: |
        kind: Telo.Definition
        metadata: { name: Parent }
        capability: Telo.Invocable
        schema: { type: object, properties: { mutate: { type: boolean } } }
        inputType:
          type: object
          required: [unit]
          properties: { unit: { default: cm }, id: { type: integer }, share: {}, rows: { type: array, items: { type: object, properties: { tag: { default: none } } } } }
        outputType: { type: object, properties: { unit: {}, rows: {}, id: { type: integer, minimum: 0 }, share: { type: number } } }
        controllers: [probe:Echo]
        ---
        { kind: Telo.Definition, metadata: { name: Child }, extends: Self.Parent, schema: { type: object }, base: { mutate: false } }
        ---
        kind: Telo.Definition
        metadata: { name: Open }
        extends: Basic.Echo
        schema: { type: object, properties: { inputType: { x-telo-ref: { kind: Telo.Type, use: schema } }, outputType: { x-telo-ref: { kind: Telo.Type, use: schema } } } }
        base: { mutate: false }
        ---
        kind: Telo.Definition
        metadata: { name: Mapped }
        extends: Self.Parent
        schema: { type: object }
        base: { mutate: false }
        inputType: { type: object, properties: { id: {}, rows: { type: array, items: { type: object, properties: { bin: { default: low } } } } } }
        outputType: { type: object, properties: { id: { type: number }, share: { type: integer }, rows: {} } }
        inputs: { unit: m, id: !cel "inputs.id", rows: !cel "inputs.rows", share: 3 }
        result: { id: !cel "dyn(result.id)", share: !cel "dyn(result.share)", rows: !cel "result.rows" }
      telo.yaml: |
        { kind: Lib.Child, metadata: { name: child } }
        ---
        kind: Lib.Open
        metadata: { name: open }
        inputType:
          kind: Telo.JsonSchema
          schema: { type: object, required: [unit], properties: { unit: { default: cm }, id: { type: integer }, share: {}, rows: { type: array, items: { type: object, properties: { tag: { default: none } } } } } }
        outputType: { kind: Telo.JsonSchema, schema: { type: object, properties: { id: { type: integer, minimum: 0 }, share: { type: number } } } }
        ---
        { kind: Lib.Mapped, metadata: { name: mapped } }
        ---
        { kind: Holding.Hold, metadata: { name: toChild }, target: !ref child, inputs: { unit: m, rows: [{}] } }
        ---
        { kind: Holding.Hold, metadata: { name: toOpen }, target: !ref open, inputs: { unit: m, rows: [{}] } }
        ---
        { kind: Holding.Hold, metadata: { name: toMapped }, target: !ref mapped, inputs: { id: 1, rows: [{}] } }
    edit:
      lib.yaml: { "[Child]": "[Child, Open, Mapped]" }
      telo.yaml: { ./lib.yaml: "./lib.yaml, Holding: ./kit/hold.yaml" }
    steps:
      - start: telo.yaml
      - { invoke: child, inputs: &wide { id: 9007199254740993, rows: [{}, { tag: null }] }, returns: &filled { unit: cm, id: 9007199254740993, rows: [{ tag: none }, { tag: null }] } }
      - { invoke: open, inputs: *wide, returns: *filled }
      - { invoke: child, inputs: &crossed { unit: null, id: 2.0, share: 3 }, returns: &normal { unit: null, id: !int 2, share: !double 3 }, recorded: { child.invoke: [&sent { unit: null, id: !double 2, share: !int 3 }] } }
      - { invoke: open, inputs: *crossed, returns: *normal, recorded: { open.invoke: [*sent] } }
      - { invoke: toChild, returns: { unit: m, rows: [{ tag: none }] }, recorded: { toChild.sent: [{ unit: m, rows: [{}] }] } }
      - { invoke: toOpen, returns: { unit: m, rows: [{ tag: none }] }, recorded: { toOpen.sent: [{ unit: m, rows: [{}] }] } }
      - { invoke: toMapped, returns: { id: !double 1, share: !int 3, rows: [{ bin: low, tag: none }] }, recorded: { toMapped.sent: [{ id: 1, rows: [{}] }] } }

  - id: violations-are-not-retried
    title: A violation beneath a base or a mapping keeps its code in a catch, and a retry policy does not repeat the call
    clauses: [contract.ambient.not-retried, contract.errors.structured]
    control: defaults-and-numbers
    append:
      telo.yaml: |
        kind: Flow.Steps
        metadata: { name: flow }
        steps:
          - { name: a, try: [{ name: a1, invoke: !ref child, inputs: { unit: m, id: !cel "inputs.id" }, retry: { attempts: 2, initialDelay: 1 } }], catch: [{ name: a2, invoke: !ref seen, inputs: { code: !cel "error.code" } }] }
          - { name: b, try: [{ name: b1, invoke: !ref open, inputs: { unit: m, id: !cel "inputs.id" }, retry: { attempts: 2, initialDelay: 1 } }], catch: [{ name: b2, invoke: !ref seen, inputs: { code: !cel "error.code" } }] }
          - { name: c, invoke: !ref mapped, inputs: { id: !cel "inputs.id", rows: [] }, retry: { attempts: 2, initialDelay: 1 } }
        ---
        { kind: Lib.Open, metadata: { name: seen } }
    edit: { telo.yaml: { ./lib.yaml: "./lib.yaml, Flow: ./kit/steps.yaml" } }
    steps:
      - start: telo.yaml
      - { invoke: flow, inputs: { id: 1 }, recorded: { seen.invoke: [] } }
      - invoke: flow
        inputs: { id: -1 }
        fails: ERR_OUTPUT_INVALID
        recorded: { child.invoke: [!any ""], open.invoke: [!any ""], mapped.invoke: [!any ""], seen.invoke: [{ code: ERR_OUTPUT_INVALID }, { code: ERR_OUTPUT_INVALID }] }

  - id: instances-in-mappings
    title: A base and a child's result map hand on the durations that their expressions make
    clauses: [contract.values.instance.both-directions]
    files: { wait.txt: 90s }
    append:
      lib.yaml: |
        kind: Telo.Definition
        metadata: { name: Timer }
        capability: Telo.Invocable
        schema: { type: object, properties: { value: { type: object, properties: { wait: { x-telo-type: Telo.Duration, x-telo-eval: compile } } } } }
        outputType: { type: object, properties: { wait: { x-telo-type: Telo.Duration } } }
        controllers: [probe:Constant]
        ---
        { kind: Telo.Definition, metadata: { name: Child }, extends: Self.Timer, schema: { type: object }, base: { value: { wait: !cel "duration('90s')" } } }
        ---
        kind: Telo.Definition
        metadata: { name: Pause }
        extends: Basic.Echo
        schema: { type: object }
        outputType: { type: object, properties: { wait: { x-telo-type: Telo.Duration } } }
        result: { wait: !cel "duration('5s')" }
      telo.yaml: |
        { kind: Lib.Child, metadata: { name: child } }
        ---
        { kind: Lib.Pause, metadata: { name: pause } }
    edit: { lib.yaml: { "[Child]": "[Child, Pause]" } }
    steps:
      - start: telo.yaml
      - { invoke: child, returns: { wait: !duration 90s } }
      - { invoke: pause, returns: { wait: !duration 5s } }

  - id: text-in-a-result-map
    title: Text that a result map writes is not decoded
    clauses: [contract.values.decode.only-listed-sites]
    control: instances-in-mappings
    edit: { lib.yaml: { "!cel \"duration('5s')\"": 5s } }
    steps:
      - { start: telo.yaml, orStatic: any }
      - { invoke: pause, fails: { code: ERR_OUTPUT_INVALID, orAtStart: any } }

  - id: text-in-a-base
    title: Text that a base writes at its parent's duration, if it is accepted, arrives decoded
    clauses: [contract.values.decode.configuration, contract.base.inheritance]
    control: instances-in-mappings
    edit: { lib.yaml: { "!cel \"duration('90s')\"": 1m30s } }
    steps:
      - { start: telo.yaml, mayRefuse: true }
      - { invoke: child, returns: { wait: !duration 90s } }

  - id: unreadable-text-in-a-base
    title: Text there that is no duration does not reach the controller
    clauses: [contract.values.decode.unread-left-as-written, contract.base.inheritance]
    control: instances-in-mappings
    edit: { lib.yaml: { "!cel \"duration('90s')\"": soon } }
    steps:
      - { start: telo.yaml, fails: any }

  - id: embedded-text-in-a-base
    title: A file that a base embeds there is not decoded
    clauses: [contract.values.decode.never-embedded]
    control: instances-in-mappings
    edit: { lib.yaml: { "!cel \"duration('90s')\"": "!include-text wait.txt" } }
    steps:
      - start: telo.yaml
      - { invoke: child, fails: { code: ERR_OUTPUT_INVALID, orAtStart: any } }

  - id: typed-by-referents
    title: A location crosses the references of an instance of a kind with a base, and into such an instance's own field
    clauses: [contract.typed.location.wildcard, contract.typed.crossing.continues, contract.typed.through.defaults, contract.typed.through.scalars, contract.typed.yield.conjunction, contract.typed.document.local-references, contract.typed.nothing-found]
    append:
      lib.yaml: |
        kind: Telo.Definition
        metadata: { name: Door }
        capability: Telo.Invocable
        schema: { type: object, properties: { rooms: { type: array, items: { x-telo-ref: { kind: Telo.Invocable, use: dependency } } } } }
        inputType: { type: object, properties: { guest: { x-telo-value-schema-from: /rooms/*/model } } }
        outputType: { type: object, properties: { guest: { x-telo-value-schema-from: /rooms/*/model } } }
        controllers: [probe:Echo]
        ---
        kind: Telo.Definition
        metadata: { name: Child }
        extends: Self.Door
        schema: { type: object, properties: { rooms: { type: array, items: { x-telo-ref: { kind: Telo.Invocable, use: dependency } } } } }
        base: { rooms: !cel self.rooms }
        ---
        kind: Telo.Definition
        metadata: { name: Room }
        extends: Basic.Echo
        schema: { type: object, properties: { model: { x-telo-ref: { kind: Telo.Type, use: schema } } } }
        base: { mutate: false }
      telo.yaml: |
        { kind: Lib.Child, metadata: { name: door }, rooms: [!ref hall, !ref study, !ref cellar] }
        ---
        { kind: Lib.Room, metadata: { name: hall } }
        ---
        { kind: Lib.Room, metadata: { name: study }, model: { kind: Telo.JsonSchema, schema: { type: object, properties: { age: { type: integer }, coat: { default: none } } } } }
        ---
        { kind: Lib.Room, metadata: { name: cellar }, model: { kind: Telo.JsonSchema, schema: { type: object, properties: { age: { $ref: "#/$defs/Adult" } }, $defs: { Adult: { minimum: 18 } } } } }
    edit: { lib.yaml: { "[Child]": "[Child, Room]" } }
    steps:
      - start: telo.yaml
      - { invoke: door, inputs: { guest: { age: 30.0 } }, returns: { guest: { age: !int 30, coat: none } } }

  - id: typed-by-referents-misfits
    title: Each type that is reached that way refuses
    clauses: [contract.typed.location.wildcard, contract.typed.crossing.continues, contract.typed.yield.conjunction]
    control: typed-by-referents
    steps:
      - start: telo.yaml
      - { invoke: door, inputs: { guest: { age: 30.5 } }, fails: ERR_INPUT_INVALID }
      - { invoke: door, inputs: { guest: { age: 9 } }, fails: ERR_INPUT_INVALID }

  - id: urls
    title: Urls are built on both sides of a contract that is inherited through a base, and at the parent's side of a mapping
    clauses: [contract.values.build.both-directions]
    append:
      lib.yaml: |
        kind: Telo.Definition
        metadata: { name: Dialer }
        capability: Telo.Invocable
        schema: { type: object, properties: { mutate: { type: boolean } } }
        inputType: { type: object, properties: { to: { x-telo-type: { name: Telo.Url, scheme: { enum: [amqp] } } }, back: {} } }
        outputType: { type: object, properties: { back: { x-telo-type: Telo.Url } } }
        controllers: [probe:Echo]
        ---
        { kind: Telo.Definition, metadata: { name: Child }, extends: Self.Dialer, schema: { type: object }, base: { mutate: false } }
        ---
        kind: Telo.Definition
        metadata: { name: Mapped }
        extends: Self.Child
        schema: { type: object }
        inputType: { type: object, properties: { peer: {}, home: {} } }
        inputs: { to: !cel "inputs.peer", back: !cel "inputs.home" }
      telo.yaml: |
        { kind: Lib.Child, metadata: { name: child } }
        ---
        { kind: Lib.Mapped, metadata: { name: mapped } }
    edit: { lib.yaml: { "[Child]": "[Child, Mapped]" } }
    steps:
      - start: telo.yaml
      - { invoke: child, inputs: { to: "amqp://q.test/1", back: "b://r.test/2" }, returns: &built { to: !url "amqp://q.test/1", back: !url "b://r.test/2" } }
      - { invoke: mapped, inputs: { peer: "amqp://q.test/1", home: "b://r.test/2" }, returns: *built }

  - id: urls-that-do-not-build
    title: One that does not build there is an entry of the direction's error
    clauses: [contract.values.refusal.direction-code, contract.values.refusal.issues, contract.values.refusal.rendered, contract.values.build.type-arguments]
    control: urls
    steps:
      - start: telo.yaml
      - { invoke: child, inputs: { to: nowhere }, fails: &inward { code: ERR_INPUT_INVALID, mentions: [/to, ERR_URL_INVALID], data: !some { issues: [!some { pointer: /to, code: ERR_URL_INVALID }] } } }
      - { invoke: child, inputs: { back: nowhere }, fails: &outward { code: ERR_OUTPUT_INVALID, mentions: [/back, ERR_URL_INVALID], data: !some { issues: [!some { pointer: /back, code: ERR_URL_INVALID }] } } }
      - { invoke: mapped, inputs: { peer: nowhere, home: "b://r.test/2" }, fails: *inward }
      - { invoke: mapped, inputs: { peer: "amqp://q.test/1", home: nowhere }, fails: *outward }
      - { invoke: mapped, inputs: { peer: "http://q.test/1", home: "b://r.test/2" }, fails: ERR_INPUT_INVALID }
