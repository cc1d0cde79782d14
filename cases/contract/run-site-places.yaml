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

  - id: look-alikes
    title: Targets with optional inputs may be run beside namesakes, by holders of any capability and from a holder's own scope
    clauses: [contract.verbs.run-site]
    files:
      other.yaml: |
        { kind: Telo.Library, metadata: { name: Other }, exports: { kinds: [Task], resources: [own] } }
        ---
        { kind: Telo.JsonSchema, metadata: { name: Args }, schema: { type: object } }
        ---
        { kind: Telo.Definition, metadata: { name: Task }, capability: Telo.Runnable, schema: { type: object }, inputType: !ref Args, controllers: [probe:Echo] }
        ---
        { kind: Self.Task, metadata: { name: own } }
      namesakes.yaml: "{ kind: Telo.Application, metadata: { name: App }, imports: { Other: ./other.yaml, Lib: ./lib.yaml }, targets: [!ref Other.own, !ref Lib.own] }"
      by-runnable.yaml: |
        { kind: Telo.Application, metadata: { name: App }, imports: { Lib: ./lib.yaml } }
        ---
        { kind: Telo.Definition, metadata: { name: Batch }, capability: Telo.Runnable, schema: { type: object, properties: { job: { x-telo-ref: { kind: Telo.Runnable, use: call } } } }, controllers: [probe:Echo] }
        ---
        { kind: Self.Batch, metadata: { name: batch }, job: !ref Lib.own }
      by-service.yaml: |
        { kind: Telo.Application, metadata: { name: App }, imports: { Lib: ./lib.yaml } }
        ---
        { kind: Telo.Definition, metadata: { name: Clock }, capability: Telo.Service, schema: { type: object, properties: { job: { x-telo-ref: { kind: Telo.Runnable, use: detached } } } }, controllers: [probe:Echo] }
        ---
        { kind: Self.Clock, metadata: { name: clock }, job: !ref Lib.own }
      by-heir.yaml: |
        { kind: Telo.Application, metadata: { name: App }, imports: { Lib: ./lib.yaml, Other: ./other.yaml } }
        ---
        { kind: Telo.Definition, metadata: { name: Child }, extends: Lib.Runner, schema: { type: object } }
        ---
        { kind: Telo.Definition, metadata: { name: Grandchild }, extends: Self.Child, schema: { type: object } }
        ---
        { kind: Self.Grandchild, metadata: { name: first }, job: !ref Other.own }
        ---
        { kind: Self.Grandchild, metadata: { name: second }, job: !ref Lib.own }
      own-scope.yaml: |
        { kind: Telo.Application, metadata: { name: App }, imports: { Lib: ./lib.yaml } }
        ---
        kind: Telo.Definition
        metadata: { name: Batch }
        capability: Telo.Invocable
        schema: { type: object, properties: { with: { type: array, x-telo-scope: /jobs }, jobs: { type: array, items: { x-telo-ref: { kind: Telo.Runnable, use: call } } } } }
        controllers: [probe:Echo]
        ---
        { kind: Self.Batch, metadata: { name: batch }, with: [{ kind: Lib.Task, metadata: { name: local } }], jobs: [!ref local] }
      configured.yaml: |
        { kind: Telo.Application, metadata: { name: App }, imports: { Lib: ./lib.yaml }, targets: [!ref task] }
        ---
        kind: Telo.Definition
        metadata: { name: Chore }
        extends: Lib.Task
        schema: { type: object, properties: { id: { default: a }, inputs: { type: object }, outputType: { x-telo-ref: { kind: Telo.Type, use: schema } } } }
        controllers: [probe:Echo]
        ---
        { kind: Self.Chore, metadata: { name: task }, id: a, inputs: { id: a }, outputType: { kind: Telo.JsonSchema, schema: { type: object } } }
      inherited-body.yaml: |
        { kind: Telo.Application, metadata: { name: App }, imports: { Lib: ./lib.yaml, Other: ./other.yaml }, targets: [!ref task] }
        ---
        { kind: Telo.Definition, metadata: { name: Routine }, extends: Lib.Task, schema: { type: object }, resources: [{ kind: Other.Task, metadata: { name: entry } }], run: !ref entry }
        ---
        { kind: Self.Routine, metadata: { name: task } }
    steps:
      - check: namesakes.yaml
      - check: by-runnable.yaml
      - check: by-service.yaml
      - check: by-heir.yaml
      - check: own-scope.yaml
      - check: configured.yaml
      - check: inherited-body.yaml

  - id: required-among-look-alikes
    title: A requirement is seen at each, and neither a namesake, a field of the target nor its own outputType lifts it
    clauses: [contract.verbs.run-site]
    control: look-alikes
    edit: { lib.yaml: { "required: []": "required: [id]" } }
    steps:
      - { check: namesakes.yaml, <<: *rejected }
      - { check: by-runnable.yaml, <<: *rejected }
      - { check: by-service.yaml, <<: *rejected }
      - { check: by-heir.yaml, <<: *rejected }
      - { check: own-scope.yaml, <<: *rejected }
      - { check: configured.yaml, <<: *rejected }
      - { check: inherited-body.yaml, <<: *rejected }

  - id: lenient-input
    title: A target may be run whose optional input takes null, has defaults inside it and refers to a node with a default
    clauses: [contract.verbs.run-site]
    edit:
      lib.yaml:
        "required: [], properties: { id: {} }": >-
          allOf: [{ allOf: [{ required: [] }] }], properties: { id: { $ref: "#/$defs/Id" } },
          $defs: { Id: { type: [object, "null"], default: {}, properties: { page: { default: 1 } } } }
    steps:
      - check: based.yaml

  - id: required-lenient-input
    title: None of that supplies the input once it is required, two compositions deep
    clauses: [contract.verbs.run-site, contract.defaults.own-schema]
    control: lenient-input
    edit: { lib.yaml: { "required: []": "required: [id]" } }
    steps:
      - { check: based.yaml, <<: *rejected }
