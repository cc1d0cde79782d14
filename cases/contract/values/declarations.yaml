# A configuration is decoded wherever its resource is declared.
format: 1
requires: [plain-encoding]
files:
  lib.yaml: |
    kind: Telo.Library
    metadata: { name: Lib }
    imports: { Holding: ./kit/hold.yaml }
    exports: { kinds: [Timer] }
    ---
    kind: Telo.Definition
    metadata: { name: Timer }
    capability: Telo.Invocable
    controllers: [probe:Constant]
    schema: { type: object, properties: { value: { x-telo-type: Telo.Duration, x-telo-eval: compile } } }
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Lib: ./lib.yaml, Holding: ./kit/hold.yaml }
cases:
  - id: namesakes
    title: Two kinds of one name each decode by their own schema, for every instance
    clauses: [contract.values.decode.configuration, contract.values.decode.only-listed-sites]
    files:
      other.yaml: |
        kind: Telo.Library
        metadata: { name: Other }
        exports: { kinds: [Timer] }
        ---
        kind: Telo.Definition
        metadata: { name: Timer }
        capability: Telo.Invocable
        controllers: [probe:Constant]
        schema: { type: object, properties: { value: { type: string } } }
    append:
      telo.yaml: |
        { kind: Lib.Timer, metadata: { name: first }, value: 1s }
        ---
        { kind: Other.Timer, metadata: { name: second }, value: 1s }
        ---
        { kind: Lib.Timer, metadata: { name: third }, value: 3s }
    edit: { telo.yaml: { ./lib.yaml: "./lib.yaml, Other: ./other.yaml" } }
    steps:
      - start: telo.yaml
      - { invoke: first, returns: !duration 1s }
      - { invoke: second, returns: 1s }
      - { invoke: third, returns: !duration 3s }

  - id: inline
    title: A resource declared in a slot is decoded
    clauses: [contract.values.decode.configuration]
    append:
      telo.yaml: |
        { kind: Holding.Hold, metadata: { name: entry }, target: { kind: Lib.Timer, value: 1s } }
    steps:
      - start: telo.yaml
      - { invoke: entry, returns: !duration 1s }

  - id: included-file
    title: A resource of an included file is decoded
    clauses: [contract.values.decode.configuration]
    files:
      more.yaml: |
        { kind: Lib.Timer, metadata: { name: timer }, value: 1s }
    edit: { telo.yaml: { "imports:": "include: [./more.yaml]\nimports:" } }
    steps:
      - start: telo.yaml
      - { invoke: timer, returns: !duration 1s }

  - id: provider
    title: A provider's literal is decoded, though all its fields are evaluated
    clauses: [contract.values.decode.configuration]
    append:
      telo.yaml: |
        { kind: Lib.Timer, metadata: { name: timer }, value: 1s }
    edit: { lib.yaml: { Telo.Invocable: Telo.Provider, ", x-telo-eval: compile": "" } }
    steps:
      - start: telo.yaml
      - { provide: timer, returns: !duration 1s }

  - id: region
    title: A literal is decoded in a field that the controller evaluates
    clauses: [contract.values.decode.configuration]
    append:
      telo.yaml: |
        { kind: Lib.Timer, metadata: { name: timer }, value: { wait: 1s, note: !cel "inputs.note" } }
    edit:
      lib.yaml:
        probe:Constant: probe:Evaluate
        "x-telo-type: Telo.Duration, x-telo-eval: compile": >-
          type: object, properties: { wait: { x-telo-type: Telo.Duration } },
          x-telo-context: { type: object, properties: { inputs: { type: object, additionalProperties: true } } }
    steps:
      - start: telo.yaml
      - { invoke: timer, inputs: { note: 2s }, returns: { wait: !duration 1s, note: 2s } }

  - id: child-with-base
    title: A child's own field is decoded before its base reads it
    clauses: [contract.values.decode.configuration]
    append:
      lib.yaml: |
        kind: Telo.Definition
        metadata: { name: Twice }
        extends: Self.Timer
        schema: { type: object, properties: { wait: { x-telo-type: Telo.Duration } } }
        base: { value: !cel "self.wait + self.wait" }
      telo.yaml: |
        { kind: Lib.Twice, metadata: { name: timer }, wait: 1s }
    edit: { lib.yaml: { '[Timer]': '[Twice]' } }
    steps:
      - start: telo.yaml
      - { invoke: timer, returns: !duration 2s }

  - id: scoped
    title: A resource of a scope is decoded at each run
    clauses: [contract.values.decode.configuration]
    append:
      telo.yaml: |
        kind: Holding.HoldScoped
        metadata: { name: entry }
        with: [{ kind: Lib.Timer, metadata: { name: local }, value: 1s }]
        target: local
    steps:
      - start: telo.yaml
      - { invoke: entry, returns: !duration 1s }
      - { invoke: entry, returns: !duration 1s }

  - id: template-entry
    title: A template's entry is decoded for each instance of the template
    clauses: [contract.values.decode.configuration]
    append:
      lib.yaml: |
        kind: Telo.Definition
        metadata: { name: Wrapper }
        capability: Telo.Invocable
        schema: { type: object, properties: { wait: { x-telo-type: Telo.Duration } } }
        resources: [{ kind: Self.Timer, metadata: { name: inner }, value: 9s }]
        invoke: !ref inner
      telo.yaml: |
        { kind: Lib.Wrapper, metadata: { name: first }, wait: 1s }
        ---
        { kind: Lib.Wrapper, metadata: { name: second }, wait: 2s }
    edit: { lib.yaml: { '[Timer]': '[Wrapper]' } }
    steps:
      - start: telo.yaml
      - { invoke: first, returns: !duration 9s }
      - { invoke: second, returns: !duration 9s }

  - id: template-instance
    title: A templated kind's own field is decoded before its body reads it
    clauses: [contract.values.decode.configuration]
    from: template-entry
    edit: { lib.yaml: { 'value: 9s': 'value: !cel "self.wait + self.wait"' } }
    steps:
      - start: telo.yaml
      - { invoke: first, returns: !duration 2s }
      - { invoke: second, returns: !duration 4s }

  - id: forwarded-instance
    title: A duration that an instance computes is forwarded to its template's entry
    clauses: [contract.values.decode.never-computed]
    from: template-entry
    edit:
      lib.yaml:
        'value: 9s': 'value: !cel "self.wait"'
        '{ wait: { x-telo-type: Telo.Duration } } }': "{ wait: { x-telo-eval: compile } } }\noutputType: { x-telo-type: Telo.Duration }"
      telo.yaml: { 'wait: 1s': 'wait: !cel "duration(''1s'')"', 'wait: 2s': 'wait: !cel "dyn(duration(''2s''))"' }
    steps:
      - start: telo.yaml
      - { invoke: second, returns: !duration 2s }

  # The entry refuses the text, or else hands it on and the template's result is refused.
  - id: forwarded-computed-text
    title: Text that an instance computes is not decoded at the entry that it is forwarded to
    clauses: [contract.values.decode.never-computed]
    control: forwarded-instance
    edit: { telo.yaml: { "duration('2s')": "'2s'" } }
    steps:
      - { start: telo.yaml, orStatic: any }
      - { invoke: second, fails: { code: ERR_OUTPUT_INVALID, orAtStart: any } }

  - id: call-in-template-entry
    title: The argument map of a template's entry is decoded by its sibling's contract
    clauses: [contract.values.decode.argument-map]
    append:
      lib.yaml: |
        kind: Telo.Definition
        metadata: { name: Sink }
        capability: Telo.Invocable
        controllers: [probe:Echo]
        schema: { type: object }
        inputType: { type: object, properties: { wait: { x-telo-type: Telo.Duration } } }
        ---
        kind: Telo.Definition
        metadata: { name: Wrapper }
        capability: Telo.Invocable
        schema: { type: object }
        resources:
          - { kind: Holding.Hold, metadata: { name: caller }, target: !ref sink, inputs: { wait: 1s } }
          - { kind: Self.Sink, metadata: { name: sink } }
        invoke: !ref caller
      telo.yaml: |
        { kind: Lib.Wrapper, metadata: { name: entry } }
    edit: { lib.yaml: { '[Timer]': '[Wrapper]' } }
    steps:
      - start: telo.yaml
      - { invoke: entry, returns: { wait: !duration 1s } }

  - id: call-out-of-template-entry
    title: It is decoded by a resource of the defining module too
    clauses: [contract.values.decode.argument-map]
    from: call-in-template-entry
    append:
      lib.yaml: |
        { kind: Self.Sink, metadata: { name: outside } }
    edit: { lib.yaml: { '!ref sink': '!ref outside' } }
    steps:
      - start: telo.yaml
      - { invoke: entry, returns: { wait: !duration 1s } }

  - id: nested-homes
    title: A resource is decoded in a step, in a slot of an inline resource, of a scoped one and of a template's entry
    clauses: [contract.values.decode.configuration]
    append:
      lib.yaml: |
        kind: Telo.Definition
        metadata: { name: Wrapper }
        capability: Telo.Invocable
        schema: { type: object }
        resources: [{ kind: Holding.Hold, metadata: { name: inner }, target: { kind: Self.Timer, value: 4s } }]
        invoke: !ref inner
      telo.yaml: |
        kind: Flow.Steps
        metadata: { name: flow }
        with: [{ kind: Holding.Hold, metadata: { name: local }, target: { kind: Lib.Timer, value: 3s } }]
        steps:
          - { name: a, invoke: { kind: Lib.Timer, value: 1s } }
          - { name: b, invoke: { kind: Holding.Hold, target: { kind: Lib.Timer, value: 2s } } }
          - { name: c, invoke: !ref local }
          - { name: d, invoke: { kind: Lib.Wrapper } }
        outputs: !cel "[dyn(steps.a.result), dyn(steps.b.result), dyn(steps.c.result), dyn(steps.d.result)]"
    edit: { lib.yaml: { '[Timer]': '[Timer, Wrapper]' }, telo.yaml: { ./lib.yaml: "./lib.yaml, Flow: ./kit/steps.yaml" } }
    steps:
      - start: telo.yaml
      - { invoke: flow, returns: [!duration 1s, !duration 2s, !duration 3s, !duration 4s] }

  - id: template-instance-unreadable
    title: Unreadable text in a templated kind's own field stops the start, though its body never reads it
    clauses: [contract.values.decode.unread-left-as-written]
    control: template-entry
    append:
      lib.yaml: |
        { kind: Self.Wrapper, metadata: { name: third }, wait: soon }
    steps:
      - { start: telo.yaml, orStatic: any, fails: any }

  - id: provider-unreadable
    title: So does unreadable text in a provider's field
    clauses: [contract.values.decode.unread-left-as-written]
    control: provider
    edit: { telo.yaml: { 'value: 1s': 'value: soon' } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: any, recorded: { timer.init: [] } }

  - id: child-with-base-unreadable
    title: So does unreadable text in a child's own field that its base never reads
    clauses: [contract.values.decode.unread-left-as-written]
    control: child-with-base
    edit: { lib.yaml: { 'self.wait + self.wait': "duration('2s')" }, telo.yaml: { 'wait: 1s': 'wait: soon' } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: any }

  - id: region-unreadable
    title: Unreadable text in a field that the controller evaluates is refused at creation
    clauses: [contract.values.decode.unread-left-as-written]
    control: region
    edit: { telo.yaml: { '{ wait: 1s, note: !cel "inputs.note" }': '{ wait: soon }' } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: any, recorded: { timer.init: [] } }
