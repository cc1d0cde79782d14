# Each call gives `data`, whose default misses the type that `gate` reaches.
format: 1
files:
  lib.yaml: |
    kind: Telo.Library
    metadata: { name: Lib }
    exports: { kinds: [Gate] }
    ---
    kind: Telo.Definition
    metadata: { name: Gate }
    capability: Telo.Invocable
    controllers: [probe:Echo]
    schema: { type: object, properties: { model: { type: object } } }
    inputType: { type: object, properties: { data: { default: {}, x-telo-value-schema-from: model } } }
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Lib: ./lib.yaml, Flow: ./kit/steps.yaml }
    targets: [{ invoke: !ref gate, inputs: { data: !cel "1 + 1" } }]
    ---
    { kind: Lib.Gate, metadata: { name: gate }, model: { type: [integer, boolean], maximum: 9 } }
    ---
    kind: Telo.Definition
    metadata: { name: Wrapper }
    capability: Telo.Invocable
    schema: { type: object }
    resources: [{ kind: Lib.Gate, metadata: { name: inner }, model: { type: integer, maximum: 9 } }]
    invoke: !ref inner
    inputs: { data: !cel "1 + 2" }
    ---
    kind: Telo.Definition
    metadata: { name: Router }
    capability: Telo.Invocable
    controllers: [probe:Echo]
    schema:
      type: object
      properties:
        routes: { type: array, items: { type: object, properties: { to: { x-telo-ref: { kind: Telo.Invocable, use: detached, inputs: /send } }, send: { type: object } } } }
    ---
    { kind: Self.Router, metadata: { name: router }, routes: [{ to: !ref gate, send: { data: 0 } }, { to: !ref gate, send: { data: 1 } }] }
    ---
    kind: Flow.Steps
    metadata: { name: flow }
    steps:
      - name: guarded
        try: [{ name: first, invoke: !ref gate, inputs: { data: false } }]
        catch:
          - name: again
            while: !cel "has(inputs.more)"
            do:
              - name: choice
                switch: !cel "inputs.mode"
                cases: { one: [{ name: second, invoke: !ref gate, inputs: { data: 2 }, retry: { attempts: 1, initialDelay: 1 } }] }
cases:
  - id: all-given
    title: A zero, a false and an expression in a boot target or a template's arguments are not taken for omitted
    clauses: [contract.typed.when.checker-omitted]
    steps:
      - check: telo.yaml

  - id: in-detached-route
    title: A value is judged that the arguments of a detached slot omit, in a list's later item
    clauses: [contract.typed.when.checker-omitted]
    control: all-given
    edit: { telo.yaml: { '{ data: 1 }': '{}' } }
    steps:
      - { check: telo.yaml, reports: any }

  - id: in-deep-step
    title: A value is judged that a retried step omits, in a switch within a loop within a catch
    clauses: [contract.typed.when.checker-omitted]
    control: all-given
    edit: { telo.yaml: { '{ data: 2 }': '{}' } }
    steps:
      - { check: telo.yaml, reports: any }

  - id: embedded
    title: An embedded file's text is a given value too
    clauses: [contract.typed.when.checker-omitted]
    files: { note.txt: hello }
    edit: { telo.yaml: { '[integer, boolean]': '[integer, boolean, string]', '{ data: 1 }': '{ data: !include-text note.txt }' } }
    steps:
      - check: telo.yaml
