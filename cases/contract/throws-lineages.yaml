# One library holds many lines of descent from `Store`, each within its ceiling. A refusal takes one line past it.
format: 1
requires: [throws-ceiling]
files:
  api.yaml: |
    kind: Telo.Library
    metadata: { name: Api }
    exports: { kinds: [Store] }
    ---
    kind: Telo.Abstract
    metadata: { name: Store }
    capability: Telo.Invocable
    schema: { type: object }
    throws: { codes: { NOT_READY: { description: Later., data: { type: object, properties: { wait: { type: integer } } } }, LONG_GONE: { description: Never. } } }
  lib.yaml: |
    kind: Telo.Library
    metadata: { name: Lib }
    imports: { Api: ./api.yaml }
    exports: { kinds: [Store, Gate, Rack, Silent] }
    ---
    kind: Telo.Definition
    metadata: { name: Store }
    extends: Api.Store
    schema: { type: object, properties: { code: { type: string } } }
    inputType: { type: object }
    throws: { codes: { NOT_READY: { description: Spinning up. } } }
    controllers: [probe:Throw]
    ---
    { kind: Telo.Definition, metadata: { name: Drive }, capability: Telo.Invocable, schema: { type: object }, throws: { codes: { JAMMED: { description: It does not turn. } } }, controllers: [probe:Echo] }
    ---
    kind: Telo.Definition
    metadata: { name: Bay }
    extends: Api.Store
    schema: { type: object }
    throws: { codes: { NOT_READY: { description: Pulled out. } } }
    resources: [{ kind: Self.Store, metadata: { name: store } }]
    invoke: !ref store
    ---
    { kind: Telo.Definition, metadata: { name: Row }, extends: Api.Store, schema: { type: object }, controllers: [probe:Echo] }
    ---
    { kind: Telo.Definition, metadata: { name: Hall }, extends: Self.Row, schema: { type: object } }
    ---
    { kind: Telo.Definition, metadata: { name: Floor }, extends: Self.Hall, schema: { type: object } }
    ---
    { kind: Telo.Definition, metadata: { name: Rack }, extends: Self.Floor, schema: { type: object }, throws: { inherit: true }, resources: [{ kind: Self.Store, metadata: { name: store }, code: NOT_READY }], invoke: !ref store }
    ---
    { kind: Telo.Definition, metadata: { name: Site }, extends: Self.Rack, schema: { type: object }, throws: { codes: { NOT_READY: { description: Closed. } } } }
    ---
    { kind: Telo.Definition, metadata: { name: Silent }, extends: Self.Store, schema: { type: object } }
    ---
    { kind: Telo.Definition, metadata: { name: Gate }, extends: Api.Store, schema: { type: object, properties: { code: { type: string } } }, throws: { passthrough: true }, controllers: [probe:Throw] }
    ---
    { kind: Telo.Definition, metadata: { name: Flow }, extends: Api.Store, schema: { type: object, properties: { steps: { type: array, items: { $ref: "telo://manifest#/$defs/Step" } } } }, throws: { codes: { LONG_GONE: { description: Over. } } }, controllers: [probe:Steps] }
    ---
    { kind: Telo.Definition, metadata: { name: Loose }, capability: Telo.Invocable, schema: { type: object }, throws: { inherit: true }, resources: [{ kind: Self.Drive, metadata: { name: drive } }], invoke: !ref drive }
    ---
    { kind: Telo.Definition, metadata: { name: Free }, extends: Self.Loose, schema: { type: object }, throws: { codes: { TORN: { description: It tore. } } }, controllers: [probe:Echo] }
    ---
    { kind: Telo.Definition, metadata: { name: Job }, capability: Telo.Runnable, schema: { type: object }, controllers: [probe:Echo] }
    ---
    { kind: Telo.Definition, metadata: { name: Batch }, capability: Telo.Runnable, schema: { type: object }, throws: { codes: { TORN: { description: It tore. } } }, resources: [{ kind: Self.Job, metadata: { name: job } }], run: !ref job }
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Lib: ./lib.yaml }
    ---
    { kind: Telo.Definition, metadata: { name: Local }, extends: Lib.Store, schema: { type: object }, throws: { codes: { NOT_READY: { description: Cold. } } } }
    ---
    { kind: Lib.Silent, metadata: { name: silent }, code: NOT_READY }
    ---
    { kind: Self.Local, metadata: { name: local }, code: NOT_READY }
    ---
    { kind: Lib.Rack, metadata: { name: rack } }
    ---
    { kind: Lib.Gate, metadata: { name: gate }, code: LONG_GONE }
    ---
    { kind: Telo.Definition, metadata: { name: Strict }, extends: Lib.Store, schema: { type: object }, inputType: { type: object, required: [id] }, throws: { codes: { NOT_READY: { description: Busy. } } }, controllers: [probe:Throw] }
    ---
    { kind: Self.Strict, metadata: { name: strict }, code: NOT_READY }
cases:
  - id: within
    title: A list may leave out its ceiling's data, an inheriting template bounds nothing, and a runnable template may have a list
    clauses: [contract.throws.ceiling, contract.throws.looked-past, contract.throws.capability]
    steps:
      - check: lib.yaml
      - check: telo.yaml
      - start: telo.yaml

  - id: dispatched
    title: An inherited code, a narrowed one, an entry's, a passed one and an ambient one each reach the caller from below a ceiling
    clauses: [contract.throws.at-dispatch, contract.throws.replaces]
    control: within
    steps:
      - start: telo.yaml
      - { invoke: silent, fails: NOT_READY }
      - { invoke: local, fails: NOT_READY }
      - { invoke: rack, fails: NOT_READY }
      - { invoke: gate, inputs: { code: LONG_GONE }, fails: LONG_GONE }
      - { invoke: strict, fails: ERR_INPUT_INVALID }

  - id: namesake-of-its-parent
    title: A kind is held to a parent that has its name, and a part of a code is not that code
    clauses: [contract.throws.ceiling]
    control: within
    edit: { lib.yaml: { "{ NOT_READY: { description: Spinning": "{ READY: { description: Warm. }, NOT_READY: { description: Spinning" } }
    steps: &excess
      - { check: lib.yaml, reports: [THROWS_NOT_SUBSTITUTABLE] }
      - { start: telo.yaml, orStatic: THROWS_NOT_SUBSTITUTABLE, fails: ERR_THROWS_NOT_SUBSTITUTABLE }

  - id: far-below
    title: The ceiling holds five kinds up, above a template that inherits its union
    clauses: [contract.throws.ceiling, contract.throws.looked-past]
    control: within
    edit: { lib.yaml: { "NOT_READY: { description: Closed": "SHUT: { description: Closed" } }
    steps: *excess

  - id: code-of-an-entry
    title: A template's list may not take a code from its entry's
    clauses: [contract.throws.ceiling]
    control: within
    edit: { lib.yaml: { "NOT_READY: { description: Pulled out. } } }\nresources: [{ kind: Self.Store": "JAMMED: { description: Pulled out. } } }\nresources: [{ kind: Self.Drive" } }
    steps: *excess

  - id: list-of-a-step-body
    title: A kind with a step body and a literal list is judged by that list
    clauses: [contract.throws.ceiling]
    control: within
    edit: { lib.yaml: { "LONG_GONE: { description: Over": "SHUT: { description: Over" } }
    steps: *excess

  - id: own-contract-in-an-application
    title: An application's kind that replaces its parent's contract and controller is held to the imported list
    clauses: [contract.throws.ceiling]
    control: within
    edit: { telo.yaml: { "{ description: Busy. }": "{ description: Busy. }, LONG_GONE: { description: Lost. }" } }
    steps:
      - { check: telo.yaml, reports: [THROWS_NOT_SUBSTITUTABLE] }
      - { start: telo.yaml, orStatic: THROWS_NOT_SUBSTITUTABLE, fails: ERR_THROWS_NOT_SUBSTITUTABLE }

  - id: not-judged-by-a-body
    title: Registration reads no entry's list for a template that has its own, and holds no dynamic block to an empty ceiling
    clauses: [contract.throws.ceiling, contract.throws.dynamic-not-judged]
    append:
      lib.yaml: |
        { kind: Telo.Abstract, metadata: { name: Safe }, capability: Telo.Invocable, schema: { type: object }, throws: { codes: {} } }
        ---
        { kind: Telo.Definition, metadata: { name: Door }, extends: Self.Safe, schema: { type: object }, throws: { passthrough: true }, controllers: [probe:Echo] }
        ---
        { kind: Telo.Definition, metadata: { name: Shell }, extends: Self.Safe, schema: { type: object }, throws: { codes: {} }, resources: [{ kind: Self.Drive, metadata: { name: drive } }], invoke: !ref drive }
    steps:
      - { start: telo.yaml, orStatic: any }

  # A runtime may also refuse either block, so any code will do.
  - id: below-odd-blocks
    title: A list whose inherit and passthrough are false is a ceiling, and a block with no key does not lift it
    clauses: [contract.throws.ceiling]
    control: within
    edit:
      lib.yaml:
        "name: Row },": "name: Row }, throws: { inherit: false, passthrough: false, codes: { NOT_READY: { description: Swept. } } },"
        "name: Hall },": "name: Hall }, throws: {},"
        "NOT_READY: { description: Closed": "SHUT: { description: Closed"
    steps:
      - { check: lib.yaml, reports: any, also: [THROWS_NOT_SUBSTITUTABLE] }
      - { start: telo.yaml, orStatic: any, fails: any }

  - id: below-a-private-ancestor
    title: The ceiling may be a kind that its library does not export, above a passthrough heir and a silent one
    clauses: [contract.throws.ceiling, contract.throws.looked-past, contract.throws.dynamic-not-judged]
    append:
      api.yaml: |
        { kind: Telo.Definition, metadata: { name: Vault }, capability: Telo.Invocable, schema: { type: object }, throws: { codes: { LOCKED: { description: No key. } } }, controllers: [probe:Echo] }
        ---
        { kind: Telo.Definition, metadata: { name: Hatch }, extends: Self.Vault, schema: { type: object }, throws: { passthrough: true } }
        ---
        { kind: Telo.Definition, metadata: { name: Lobby }, extends: Self.Hatch, schema: { type: object } }
      lib.yaml: |
        { kind: Telo.Definition, metadata: { name: Desk }, extends: Api.Lobby, schema: { type: object }, base: {}, throws: { codes: { LOCKED: { description: Away. } } } }
    edit: { api.yaml: { "[Store]": "[Store, Lobby]" } }
    steps:
      - check: api.yaml
      - check: lib.yaml
      - start: telo.yaml

  - id: below-a-private-ancestor-excess
    title: That kind's list bounds an importer's child, even when it is empty
    clauses: [contract.throws.ceiling, contract.throws.looked-past]
    control: below-a-private-ancestor
    edit: { api.yaml: { "{ LOCKED: { description: No key. } }": "{}" } }
    steps: *excess

  - id: within-past-a-signature
    title: A kind keeps within the ceiling above parents that declare only the other two parts of a contract
    clauses: [contract.throws.ceiling]
    files:
      lib.yaml: |
        { kind: Telo.Library, metadata: { name: Lib }, imports: { Api: ./api.yaml } }
        ---
        { kind: Telo.Abstract, metadata: { name: Asked }, extends: Api.Store, inputType: { type: object } }
        ---
        { kind: Telo.Abstract, metadata: { name: Told }, extends: Self.Asked, outputType: { type: object } }
        ---
        { kind: Telo.Definition, metadata: { name: Shelf }, extends: Self.Told, schema: { type: object }, throws: { codes: { LONG_GONE: { description: Sold. } } }, controllers: [probe:Echo] }
      telo.yaml: "{ kind: Telo.Application, metadata: { name: App }, imports: { Lib: ./lib.yaml } }"
    steps:
      - check: lib.yaml
      - start: telo.yaml

  - id: beyond-past-a-signature
    title: Those parents do not lift the ceiling
    clauses: [contract.throws.ceiling]
    control: within-past-a-signature
    edit: { lib.yaml: { LONG_GONE: BROKEN } }
    steps:
      - { check: lib.yaml, reports: [THROWS_NOT_SUBSTITUTABLE] }
      - { start: telo.yaml, orStatic: THROWS_NOT_SUBSTITUTABLE, fails: ERR_THROWS_NOT_SUBSTITUTABLE }
