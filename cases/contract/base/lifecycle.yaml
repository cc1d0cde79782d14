# Each resource is written before the one that it holds.
format: 1
files:
  lib.yaml: |
    kind: Telo.Library
    metadata: { name: Lib }
    exports: { kinds: [Link] }
    ---
    kind: Telo.Definition
    metadata: { name: Link }
    capability: Telo.Invocable
    schema:
      type: object
      properties: { target: { x-telo-ref: { kind: Telo.Invocable, use: dependency } }, failInit: { type: string } }
    controllers: [probe:Hold]
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Lib: ./lib.yaml, Basic: ./kit/basic.yaml, Holding: ./kit/hold.yaml }
    ---
    kind: Lib.Link
    metadata: { name: top }
    target: !ref middle
    ---
    kind: Lib.Link
    metadata: { name: middle }
    target: !ref bottom
    ---
    kind: Lib.Link
    metadata: { name: bottom }
cases:
  - id: creation-order
    title: A resource initializes after the one that it holds
    clauses: [contract.base.creation-order]
    steps:
      - { start: telo.yaml, order: [bottom.init, middle.init, top.init] }

  - id: cycle
    title: Resources that hold each other fail the start
    clauses: [contract.base.creation-order]
    control: creation-order
    edit: { telo.yaml: { "!ref bottom": "!ref top" } }
    steps:
      - { start: telo.yaml, fails: [DEPENDENCY_CYCLE, ERR_CIRCULAR_DEPENDENCY] }

  - id: failed-init
    title: A failed init fails the start, and its holders never initialize
    clauses: [contract.base.creation-order]
    control: creation-order
    edit: { telo.yaml: { "name: bottom }": "name: bottom }\nfailInit: NO_DISK" } }
    steps:
      - start: telo.yaml
        fails: { code: ERR_RESOURCE_INITIALIZATION_FAILED, cause: NO_DISK }
        recorded: { top.init: [] }

  - id: teardown-order
    title: A resource is torn down before the one that it holds
    clauses: [contract.base.teardown]
    requires: [effects]
    steps:
      - start: telo.yaml
      - { stop: true, order: [top.teardown, middle.teardown, bottom.teardown] }

  - id: scope-per-call
    title: A scope's resource is created for each call and torn down after it
    clauses: [contract.base.teardown]
    requires: [effects]
    append:
      telo.yaml: |
        kind: Holding.HoldScoped
        metadata: { name: scoped }
        with: [{ kind: Basic.Echo, metadata: { name: local } }]
        target: local
    steps:
      - { start: telo.yaml, recorded: { local.init: [] } }
      - { invoke: scoped, order: [local.init, local.invoke, local.teardown] }
      - { invoke: scoped, order: [local.init, local.invoke, local.teardown] }

  - id: targets-in-order
    title: Targets run as listed, a closed gate skips one, and a later one reads an earlier result
    clauses: [contract.base.targets]
    files:
      telo.yaml: |
        kind: Telo.Application
        metadata: { name: App }
        imports: { Basic: ./kit/basic.yaml }
        targets:
          - { name: first, invoke: !ref source }
          - !ref job
          - { ref: !ref skipped, when: !cel "false" }
          - { invoke: !ref sink, inputs: { seen: !cel "steps.first.result.id" } }
        ---
        kind: Basic.Echo
        metadata: { name: sink }
        ---
        kind: Basic.Job
        metadata: { name: job }
        ---
        kind: Basic.Job
        metadata: { name: skipped }
        ---
        kind: Basic.Constant
        metadata: { name: source }
        value: { id: a }
    steps:
      - { start: telo.yaml, recorded: { job.run: [] } }
      - run: targets
        order: [source.invoke, job.run, sink.invoke]
        recorded: { skipped.run: [], sink.invoke: [{ seen: a }] }
