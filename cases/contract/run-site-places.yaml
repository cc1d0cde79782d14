# Each application runs a `Task` in one way, and is checked by itself.
format: 1
files:
  lib.yaml: |
    kind: Telo.Library
    metadata: { name: Lib }
    exports: { kinds: [Task, Fixed, Derived, Linked, Lenient, Runner, Store], resources: [own, Args] }
    ---
    { kind: Telo.JsonSchema, metadata: { name: Args }, schema: { type: object, required: [], properties: { id: {} } } }
    ---
    { kind: Telo.Abstract, metadata: { name: Duty }, capability: Telo.Runnable, schema: { type: object } }
    ---
    { kind: Telo.Definition, metadata: { name: Task }, extends: Self.Duty, schema: { type: object, properties: { label: {} } }, inputType: !ref Args, controllers: [probe:Echo] }
    ---
    { kind: Telo.Definition, metadata: { name: Fixed }, extends: Self.Task, schema: { type: object }, base: { label: fixed } }
    ---
    { kind: Telo.Definition, metadata: { name: Store }, capability: Telo.Invocable, schema: { type: object }, controllers: [probe:Echo] }
    ---
    kind: Telo.Definition
    metadata: { name: Runner }
    capability: Telo.Invocable
    schema:
      type: object
      properties:
        job: { x-telo-ref: { kind: Telo.Runnable, use: call } }
        duty: { x-telo-ref: { kind: Self.Duty, use: call } }
        listed: { x-telo-ref: { kind: [Telo.Service, Telo.Runnable], use: call } }
        chosen: { x-telo-ref: { kind: Telo.Runnable, use: { by: /mode, cases: { now: call, later: detached } } } }
        mode: { type: string, enum: [now, later] }
        inputs: { type: object }
    controllers: [probe:Echo]
    ---
    { kind: Self.Task, metadata: { name: own } }
    ---
    { kind: Telo.JsonSchema, metadata: { name: MoreArgs }, extends: Args, schema: { type: object, properties: { page: {} } } }
    ---
    { kind: Telo.Definition, metadata: { name: Derived }, extends: Self.Duty, schema: { type: object }, inputType: !ref MoreArgs, controllers: [probe:Echo] }
    ---
    { kind: Telo.Definition, metadata: { name: Linked }, extends: Self.Duty, schema: { type: object }, inputType: { type: object, allOf: [{ $ref: "telo://Self/Args" }] }, controllers: [probe:Echo] }
    ---
    kind: Telo.Definition
    metadata: { name: Lenient }
    extends: Self.Duty
    schema: { type: object }
    inputType: { type: object, if: { required: [page] }, then: { required: [size] }, not: { required: [old] }, $defs: { Spare: { required: [key] } } }
    controllers: [probe:Echo]
  by-parent-shape.yaml: |
    { kind: Telo.Application, metadata: { name: App }, imports: { Lib: ./lib.yaml }, targets: [!ref task] }
    ---
    { kind: Lib.Derived, metadata: { name: task } }
  by-linked-shape.yaml: |
    { kind: Telo.Application, metadata: { name: App }, imports: { Lib: ./lib.yaml }, targets: [!ref task] }
    ---
    { kind: Lib.Linked, metadata: { name: task } }
  based.yaml: |
    { kind: Telo.Application, metadata: { name: App }, imports: { Lib: ./lib.yaml }, targets: [!ref fixed] }
    ---
    { kind: Lib.Fixed, metadata: { name: fixed } }
  after-a-call.yaml: |
    { kind: Telo.Application, metadata: { name: App }, imports: { Lib: ./lib.yaml }, targets: [{ invoke: !ref store, inputs: { id: a } }, !ref Lib.own] }
    ---
    { kind: Lib.Store, metadata: { name: store } }
  beside-inputs.yaml: |
    { kind: Telo.Application, metadata: { name: App }, imports: { Lib: ./lib.yaml } }
    ---
    { kind: Lib.Runner, metadata: { name: runner }, job: !ref Lib.own, inputs: { id: a } }
  by-abstract.yaml: |
    { kind: Telo.Application, metadata: { name: App }, imports: { Lib: ./lib.yaml } }
    ---
    { kind: Lib.Runner, metadata: { name: runner }, duty: !ref Lib.own }
  by-list.yaml: |
    { kind: Telo.Application, metadata: { name: App }, imports: { Lib: ./lib.yaml } }
    ---
    { kind: Lib.Runner, metadata: { name: runner }, listed: !ref Lib.own }
  by-case.yaml: |
    { kind: Telo.Application, metadata: { name: App }, imports: { Lib: ./lib.yaml } }
    ---
    { kind: Lib.Runner, metadata: { name: runner }, chosen: !ref Lib.own, mode: later }
  from-partial.yaml: "{ kind: Telo.Application, metadata: { name: App }, imports: { Lib: ./lib.yaml }, include: [./task.yaml], targets: [!ref task] }"
  task.yaml: "{ kind: Lib.Task, metadata: { name: task } }"
  in-partial.yaml: "{ kind: Telo.Application, metadata: { name: App }, imports: { Lib: ./lib.yaml }, include: [./runner.yaml] }"
  runner.yaml: "{ kind: Lib.Runner, metadata: { name: runner }, job: !ref Lib.own }"
  in-step.yaml: |
    { kind: Telo.Application, metadata: { name: App }, imports: { Lib: ./lib.yaml, Flow: ./kit/steps.yaml } }
    ---
    { kind: Flow.Steps, metadata: { name: flow }, steps: [{ name: first, invoke: { kind: Lib.Runner, job: !ref Lib.own } }] }
  out-of-scope.yaml: |
    { kind: Telo.Application, metadata: { name: App }, imports: { Lib: ./lib.yaml, Holding: ./kit/hold.yaml } }
    ---
    { kind: Lib.Task, metadata: { name: task } }
    ---
    { kind: Holding.HoldScoped, metadata: { name: scoped }, with: [{ kind: Lib.Runner, metadata: { name: local }, job: !ref task }], target: local }
  out-of-body.yaml: |
    { kind: Telo.Library, metadata: { name: Shop }, imports: { Lib: ./lib.yaml } }
    ---
    { kind: Lib.Task, metadata: { name: task } }
    ---
    { kind: Telo.Definition, metadata: { name: Box }, capability: Telo.Invocable, schema: { type: object }, resources: [{ kind: Lib.Runner, metadata: { name: entry }, job: !ref task }], invoke: !ref entry }
    ---
    { kind: Self.Box, metadata: { name: box } }
cases:
  - id: optional-inputs
    title: A target whose inputs are all optional may be run from each of these places
    clauses: [contract.verbs.run-site]
    steps:
      - check: by-parent-shape.yaml
      - check: by-linked-shape.yaml
      - check: based.yaml
      - check: after-a-call.yaml
      - check: beside-inputs.yaml
      - check: by-case.yaml
      - check: from-partial.yaml
      - check: in-partial.yaml
      - check: in-step.yaml
      - check: out-of-scope.yaml
      - check: out-of-body.yaml

  - id: required-input
    title: One that requires an input is rejected at each of them
    clauses: [contract.verbs.run-site]
    control: optional-inputs
    edit: { lib.yaml: { "required: []": "required: [id]" } }
    steps:
      - check: lib.yaml
      - { check: based.yaml, <<: &rejected { reports: any, also: [CONTRACT_INPUTS_AT_RUN_SITE] } }
      - { check: by-parent-shape.yaml, <<: *rejected }
      - { check: by-linked-shape.yaml, <<: *rejected }
      - { check: after-a-call.yaml, <<: *rejected }
      - { check: beside-inputs.yaml, <<: *rejected }
      - { check: by-case.yaml, <<: *rejected }
      - { check: from-partial.yaml, <<: *rejected }
      - { check: in-partial.yaml, <<: *rejected }
      - { check: in-step.yaml, <<: *rejected }
      - { check: out-of-scope.yaml, <<: *rejected }
      - { check: out-of-body.yaml, <<: *rejected }

  - id: slots-of-other-kinds
    title: A calling slot that names a runnable abstract, or lists services and runnables, holds a target with optional inputs
    clauses: [contract.verbs.run-site]
    steps:
      - check: by-abstract.yaml
      - check: by-list.yaml

  - id: required-at-slots-of-other-kinds
    title: Each of those slots is a run site too
    clauses: [contract.verbs.run-site, contract.mapping.slot-wiring]
    control: slots-of-other-kinds
    from: required-input
    steps:
      - { check: by-abstract.yaml, <<: *rejected }
      - { check: by-list.yaml, <<: *rejected }

  - id: nothing-required
    title: A required list under if, then, not or an unused definition requires nothing, and nor does a resource that a scope hides
    clauses: [contract.verbs.run-site]
    from: required-input
    edit:
      out-of-scope.yaml: { "with: [": "with: [{ kind: Lib.Lenient, metadata: { name: task } }, " }
    steps:
      - check: out-of-scope.yaml

  # A checker may refuse each of these forms for itself. One that takes it must see the run site.
  - id: required-behind-other-forms
    title: An inputs map beside a template's run, a reference in a base and a re-export do not hide a run site
    clauses: [contract.verbs.run-site]
    control: optional-inputs
    from: required-input
    files:
      with-map.yaml: |
        { kind: Telo.Library, metadata: { name: Shop }, imports: { Lib: ./lib.yaml } }
        ---
        { kind: Telo.Definition, metadata: { name: Routine }, capability: Telo.Runnable, schema: { type: object }, resources: [{ kind: Lib.Task, metadata: { name: entry } }], run: !ref entry, inputs: { id: a } }
        ---
        { kind: Self.Routine, metadata: { name: routine } }
      in-base.yaml: |
        { kind: Telo.Library, metadata: { name: Shop }, imports: { Lib: ./lib.yaml } }
        ---
        { kind: Telo.Definition, metadata: { name: Launcher }, extends: Lib.Runner, schema: { type: object }, base: { job: !ref Lib.own } }
        ---
        { kind: Self.Launcher, metadata: { name: launcher } }
      front.yaml: "{ kind: Telo.Library, metadata: { name: Shop }, imports: { Lib: ./lib.yaml }, exports: { resources: [Lib.own] } }"
      passed-on.yaml: "{ kind: Telo.Application, metadata: { name: App }, imports: { Shop: ./front.yaml }, targets: [!ref Shop.own] }"
    steps:
      - { check: with-map.yaml, <<: *rejected }
      - { check: in-base.yaml, <<: *rejected }
      - { check: passed-on.yaml, <<: *rejected }
