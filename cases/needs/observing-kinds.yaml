format: 1
env: { TELO_NEED_QUEUE__HOST: q.test }
files:
  queues.yaml: |
    kind: Telo.Library
    metadata: { name: Queues }
    exports: { kinds: [QueueAccess, Client] }
    ---
    kind: Telo.NeedType
    metadata: { name: QueueAccess }
    fields: { host: { type: string } }
    required: [host]
    version: semver
    ---
    kind: Telo.Definition
    metadata: { name: Client }
    capability: Telo.Invocable
    schema:
      type: object
      properties:
        need: { x-telo-ref: { kind: Self.QueueAccess, use: dependency, observes: [version] } }
        observed: { type: object }
        at: { type: string }
    controllers: [probe:Need]
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Queues: ./queues.yaml }
    needs:
      queue: { kind: Queues.QueueAccess, version: ">=3.0.0" }
    ---
    kind: Queues.Client
    metadata: { name: client }
    need: !ref queue
    at: invoke
    observed: { version: 3.1.0 }
cases:
  - id: invocable
    title: An invocable reports during its first call
    clauses: [needs.verify.kernel-compares, needs.verify.report-moment]
    steps:
      - check: queues.yaml
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: client, returns: !some { fields: { host: q.test } } }

  - id: invocable-finds-too-old
    title: A miss that is found during a call fails that call
    clauses: [needs.verify.kernel-compares, needs.verify.report-moment]
    control: invocable
    edit: { telo.yaml: { '3.1.0': '2.4.0' } }
    steps:
      - start: telo.yaml
      - { invoke: client, fails: { code: any, cause: ERR_NEED_UNMET } }

  - id: invocable-never-reports
    title: An invocable that returns without a report fails its first call
    clauses: [needs.verify.observation-valid]
    control: invocable
    edit: { telo.yaml: { 'observed: { version: 3.1.0 }': '' } }
    steps:
      - start: telo.yaml
      - { invoke: client, fails: { code: any, cause: ERR_NEED_OBSERVATION_INVALID } }

  - id: runnable
    title: A runnable reports while it runs
    clauses: [needs.verify.kernel-compares, needs.verify.report-moment]
    edit:
      queues.yaml: { Telo.Invocable: Telo.Runnable }
      telo.yaml: { 'at: invoke': 'at: run', 'needs:': "targets: [!ref client]\nneeds:" }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - run: targets

  - id: runnable-finds-too-old
    title: A miss that a runnable finds fails its run
    clauses: [needs.verify.kernel-compares, needs.verify.report-moment]
    control: runnable
    edit: { telo.yaml: { '3.1.0': '2.4.0' } }
    steps:
      - start: telo.yaml
      - { run: targets, fails: ERR_NEED_UNMET }

  - id: runnable-never-reports
    title: A runnable whose run returns without a report is refused
    clauses: [needs.verify.observation-valid]
    control: runnable
    edit: { telo.yaml: { 'observed: { version: 3.1.0 }': '' } }
    steps:
      - start: telo.yaml
      - { run: targets, fails: ERR_NEED_OBSERVATION_INVALID }

  - id: service
    title: A service reports while it runs
    clauses: [needs.verify.kernel-compares, needs.verify.report-moment]
    edit:
      queues.yaml: { Telo.Invocable: Telo.Service }
      telo.yaml: { 'at: invoke': 'at: run', 'needs:': "targets: [!ref client]\nneeds:" }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - run: targets

  - id: service-finds-too-old
    title: A miss that a service finds fails its run
    clauses: [needs.verify.kernel-compares, needs.verify.report-moment]
    control: service
    edit: { telo.yaml: { '3.1.0': '2.4.0' } }
    steps:
      - start: telo.yaml
      - { run: targets, fails: ERR_NEED_UNMET }

  - id: service-never-reports
    title: A service whose run returns without a report is refused
    clauses: [needs.verify.observation-valid]
    control: service
    edit: { telo.yaml: { 'observed: { version: 3.1.0 }': '' } }
    steps:
      - start: telo.yaml
      - { run: targets, fails: ERR_NEED_OBSERVATION_INVALID }

  - id: unconstrained
    title: An observing slot takes a need that states no constraint
    clauses: [needs.verify.observes-annotation]
    edit: { telo.yaml: { ', version: ">=3.0.0"': '' } }
    steps:
      - check: queues.yaml
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: client, returns: !some { fields: { host: q.test } } }

  - id: report-at-plain-slot
    title: A slot that observes nothing takes no report
    clauses: [needs.verify.observation-valid]
    control: unconstrained
    edit: { queues.yaml: { ', observes: [version]': '' } }
    steps:
      - start: telo.yaml
      - { invoke: client, fails: { code: any, cause: ERR_NEED_OBSERVATION_INVALID } }

  - id: observes-empty
    title: An empty list observes nothing and is refused
    clauses: [needs.verify.observes-annotation]
    control: unconstrained
    edit: { queues.yaml: { '[version]': '[]' } }
    steps:
      - { check: queues.yaml, reports: [X_TELO_REF_INVALID_OBSERVES] }
      - check: telo.yaml
      - { start: telo.yaml, orStatic: any, fails: ERR_X_TELO_REF_INVALID_OBSERVES }

  - id: observes-parameters
    title: Only a version and features can be observed
    clauses: [needs.verify.observes-annotation]
    control: unconstrained
    edit: { queues.yaml: { '[version]': '[version, parameters]' } }
    steps:
      - { check: queues.yaml, reports: [X_TELO_REF_INVALID_OBSERVES] }
      - check: telo.yaml
      - { start: telo.yaml, orStatic: any, fails: ERR_X_TELO_REF_INVALID_OBSERVES }

  - id: observes-what-the-type-lacks
    title: A slot cannot observe features of a type that lists none
    clauses: [needs.verify.observes-annotation]
    control: unconstrained
    edit: { queues.yaml: { '[version]': '[version, features]' } }
    steps:
      - { check: queues.yaml, reports: [X_TELO_REF_INVALID_OBSERVES] }
      - check: telo.yaml
      - { start: telo.yaml, orStatic: any, fails: ERR_X_TELO_REF_INVALID_OBSERVES }

  - id: observes-a-non-need
    title: A slot of an ordinary kind observes nothing
    clauses: [needs.verify.observes-annotation]
    control: unconstrained
    edit:
      queues.yaml:
        '    at:': "    peer: { x-telo-ref: { kind: Self.Client, use: dependency, observes: [version] } }\n    at:"
    steps:
      - { check: queues.yaml, reports: [X_TELO_REF_INVALID_OBSERVES] }
      - check: telo.yaml
      - { start: telo.yaml, orStatic: any, fails: ERR_X_TELO_REF_INVALID_OBSERVES }

  - id: observes-on-a-mount
    title: A capability with no moment to report cannot observe
    clauses: [needs.verify.observes-annotation]
    control: unconstrained
    edit: { queues.yaml: { Telo.Invocable: Telo.Mount } }
    steps:
      - { check: queues.yaml, reports: [X_TELO_REF_INVALID_OBSERVES] }
      - check: telo.yaml
      - { start: telo.yaml, orStatic: any, fails: ERR_X_TELO_REF_INVALID_OBSERVES }

  - id: observes-on-a-template
    title: A templated kind cannot observe at its own slot
    clauses: [needs.verify.observes-annotation]
    control: unconstrained
    edit:
      queues.yaml:
        'exports:': "imports: { Basic: ./kit/basic.yaml }\nexports:"
        'controllers: [probe:Need]': "resources: [{ kind: Basic.Echo, metadata: { name: echo } }]\ninvoke: !ref echo"
    steps:
      - { check: queues.yaml, reports: [X_TELO_REF_INVALID_OBSERVES] }
      - check: telo.yaml
      - { start: telo.yaml, orStatic: any, fails: ERR_X_TELO_REF_INVALID_OBSERVES }
