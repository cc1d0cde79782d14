# What an expression or an embed gives is not decoded, wherever it stands. Text that a site hands on is refused by the
# contract that it meets next.
format: 1
requires: [plain-encoding]
files:
  wait.txt: 90s
  lib.yaml: |
    kind: Telo.Library
    metadata: { name: Lib }
    imports: { Holding: ./kit/hold.yaml }
    exports: { resources: [subject] }
    ---
    kind: Telo.Definition
    metadata: { name: Timer }
    capability: Telo.Invocable
    controllers: [probe:Constant]
    schema: { type: object, properties: { value: { type: array, x-telo-eval: compile, items: { x-telo-type: Telo.Duration } } } }
    outputType: { type: array, items: { x-telo-type: Telo.Duration } }
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Lib: ./lib.yaml, Holding: ./kit/hold.yaml }
    ---
    { kind: Holding.Hold, metadata: { name: entry }, target: !ref Lib.subject }
cases:
  - id: scope
    title: A scope's resource may hold a literal beside a computed duration
    clauses: [contract.values.decode.configuration, contract.values.decode.never-computed]
    append:
      lib.yaml: |
        kind: Holding.HoldScoped
        metadata: { name: subject }
        with: [{ kind: Self.Timer, metadata: { name: local }, value: [1s, !cel "dyn(duration('90s'))"] }]
        target: local
    steps: &accepted
      - start: telo.yaml
      - { invoke: entry, returns: [!duration 1s, !duration 90s] }

  - id: scope-computed
    title: A string that it computes is not decoded, at any run of the scope
    clauses: [contract.values.decode.never-computed]
    control: scope
    edit: { lib.yaml: &computed { "duration('90s')": "'90s'" } }
    steps: &refused
      - { start: telo.yaml, orStatic: any }
      - { invoke: entry, fails: { code: any, orAtStart: any } }
      - { invoke: entry, fails: any }

  - id: scope-embedded
    title: Nor is a file's text
    clauses: [contract.values.decode.never-embedded]
    control: scope
    edit: { lib.yaml: &embedded { "!cel \"dyn(duration('90s'))\"": "!include-text wait.txt" } }
    steps: *refused

  - id: scope-unreadable
    title: Unreadable text there is refused before the resource is initialized
    clauses: [contract.values.decode.unread-left-as-written]
    control: scope
    edit: { lib.yaml: &unreadable { "[1s,": "[soon," } }
    steps:
      - { start: telo.yaml, orStatic: any }
      - { invoke: entry, fails: { code: any, orAtStart: any }, recorded: { local.init: [] } }

  - id: entry
    title: A template's entry may hold a literal beside a computed duration
    clauses: [contract.values.decode.configuration, contract.values.decode.never-computed]
    append:
      lib.yaml: |
        kind: Telo.Definition
        metadata: { name: Wrapper }
        capability: Telo.Invocable
        schema: { type: object, properties: { text: { type: string } } }
        resources: [{ kind: Self.Timer, metadata: { name: inner }, value: [1s, !cel "dyn(duration(self.text + 's'))"] }]
        invoke: !ref inner
        ---
        { kind: Self.Wrapper, metadata: { name: subject }, text: "90" }
    steps: *accepted

  - id: entry-computed
    title: A string that it computes from its instance's fields is not decoded
    clauses: [contract.values.decode.never-computed]
    control: entry
    edit: { lib.yaml: { "duration(self.text + 's')": "self.text + 's'" } }
    steps: *refused

  - id: entry-embedded
    title: Nor is a file's text that its instance forwards to it
    clauses: [contract.values.decode.never-embedded]
    control: entry
    edit: { lib.yaml: { "dyn(duration(self.text + 's'))": self.text, 'text: "90"': "text: !include-text wait.txt" } }
    steps: *refused

  - id: entry-whole
    title: An instance may forward a list that holds a computed duration
    clauses: [contract.values.decode.never-computed]
    from: entry
    edit:
      lib.yaml:
        "text: { type: string }": "waits: { type: array, x-telo-eval: compile }"
        "[1s, !cel \"dyn(duration(self.text + 's'))\"]": '!cel "self.waits"'
        'text: "90"': "waits: [!cel \"duration('1s')\", !cel \"dyn(duration('90s'))\"]"
    steps: *accepted

  - id: entry-whole-computed
    title: A string that is computed inside such a list is not decoded at the entry
    clauses: [contract.values.decode.never-computed]
    control: entry-whole
    edit: { lib.yaml: *computed }
    steps: *refused

  - id: entry-unreadable
    title: Unreadable text in an entry stops its creation
    clauses: [contract.values.decode.unread-left-as-written]
    control: entry
    edit: { lib.yaml: *unreadable }
    steps:
      - { start: telo.yaml, orStatic: any, fails: any, recorded: { inner.init: [] } }

  - id: base
    title: A child's base may compute durations for its parent
    clauses: [contract.values.decode.never-computed]
    append:
      lib.yaml: |
        kind: Telo.Definition
        metadata: { name: Child }
        extends: Self.Timer
        schema: { type: object }
        base: { value: [!cel "dyn(duration('1s'))", !cel "dyn(duration('90s'))"] }
        ---
        { kind: Self.Child, metadata: { name: subject } }
    steps: *accepted

  - id: base-computed
    title: A string that a base computes is not decoded
    clauses: [contract.values.decode.never-computed]
    control: base
    edit: { lib.yaml: *computed }
    steps: *refused

  - id: provider
    title: A provider may hold a literal beside a computed duration
    clauses: [contract.values.decode.configuration, contract.values.decode.never-computed]
    append:
      lib.yaml: |
        { kind: Self.Timer, metadata: { name: subject }, value: [1s, !cel "dyn(duration('90s'))"] }
    edit:
      lib.yaml: { Telo.Invocable: Telo.Provider, " x-telo-eval: compile,": "" }
      telo.yaml: { Holding.Hold: Holding.HoldProvider }
    steps: *accepted

  - id: provider-computed
    title: A string that a provider computes is not decoded with the literal beside it
    clauses: [contract.values.decode.never-computed]
    control: provider
    edit: { lib.yaml: *computed }
    steps: *refused

  - id: provider-embedded
    title: Nor is a file's text in a list
    clauses: [contract.values.decode.never-embedded]
    control: provider
    edit: { lib.yaml: *embedded }
    steps: *refused

  - id: region
    title: A field that the controller evaluates may hold a literal beside a computed duration
    clauses: [contract.values.decode.configuration, contract.values.decode.never-computed]
    append:
      lib.yaml: |
        { kind: Self.Timer, metadata: { name: subject }, value: [1s, !cel "dyn(duration('90s'))"] }
    edit: { lib.yaml: { probe:Constant: probe:Evaluate, "x-telo-eval: compile": "x-telo-context: { type: object }" } }
    steps: *accepted

  - id: region-computed
    title: A string that the controller's evaluation yields is not decoded
    clauses: [contract.values.decode.never-computed]
    control: region
    edit: { lib.yaml: *computed }
    steps: *refused

  - id: arguments
    title: An argument map that is evaluated at creation may hold a literal beside a computed duration
    clauses: [contract.values.decode.argument-map, contract.values.decode.never-computed]
    append:
      lib.yaml: |
        kind: Telo.Definition
        metadata: { name: Caller }
        capability: Telo.Invocable
        controllers: [probe:Hold]
        schema:
          type: object
          properties:
            target: { x-telo-ref: { kind: Telo.Invocable, use: call, inputs: /inputs } }
            inputs: { type: object, x-telo-eval: compile }
        ---
        kind: Telo.Definition
        metadata: { name: Sink }
        capability: Telo.Invocable
        controllers: [probe:Echo]
        schema: { type: object }
        inputType: { type: object, properties: { waits: { type: array, items: { x-telo-type: Telo.Duration } } } }
        ---
        { kind: Self.Caller, metadata: { name: subject }, target: { kind: Self.Sink }, inputs: { waits: [1s, !cel "dyn(duration('90s'))"] } }
    steps:
      - start: telo.yaml
      - { invoke: entry, returns: { waits: [!duration 1s, !duration 90s] } }

  - id: arguments-computed
    title: A string that such a map computes is not decoded, though it is there at creation
    clauses: [contract.values.decode.never-computed]
    control: arguments
    edit: { lib.yaml: *computed }
    steps: *refused

  - id: arguments-interpolated
    title: Nor is one that it interpolates
    clauses: [contract.values.decode.never-computed]
    control: arguments
    edit: { lib.yaml: { "!cel \"dyn(duration('90s'))\"": '!interpolate "${{ 90 }}s"' } }
    steps: *refused
