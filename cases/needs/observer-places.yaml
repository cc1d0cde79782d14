# What a resource finds of a need is compared, wherever the resource is declared and whenever it reports.
format: 1
env: { TELO_NEED_QUEUE__HOST: q.test }
files:
  queues.yaml: |
    kind: Telo.Library
    metadata: { name: Queues }
    exports: { kinds: [Queue, Client] }
    ---
    { kind: Telo.NeedType, metadata: { name: Queue }, fields: { host: { type: string } }, required: [host], version: semver }
    ---
    kind: Telo.Definition
    metadata: { name: Client }
    capability: Telo.Invocable
    schema:
      type: object
      properties:
        need: { x-telo-ref: { kind: Self.Queue, use: dependency, observes: [version] } }
        pool: { type: array, items: { x-telo-ref: { kind: Self.Queue, use: dependency, observes: [version] } } }
        slot: { type: string }
        observed: { type: object }
        at: { type: string }
        asInstance: { type: boolean }
    controllers: [probe:Need]
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Queues: ./queues.yaml }
    needs: { queue: { kind: Queues.Queue, version: ">=3.0.0" } }
    ---
    { kind: Queues.Client, metadata: { name: first }, need: !ref queue, observed: { version: 3.9.0 } }
cases:
  - id: in-a-list
    title: A slot that is a list's item observes
    clauses: [needs.verify.own-resources, needs.read.opened-at-slot]
    edit: { telo.yaml: { 'need: !ref queue': 'pool: [!ref queue], slot: /pool/0' } }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: first, returns: &opened !some { fields: { host: q.test } } }

  - id: miss-found-in-a-call
    title: A miss that is reported only during a call is never let through
    clauses: [needs.verify.kernel-compares, needs.verify.report-moment]
    control: in-a-list
    edit: { telo.yaml: { 'observed: { version: 3.9.0': 'at: invoke, observed: { version: 2.4.0' } }
    steps:
      - start: telo.yaml
      - { invoke: first, fails: { orAtStart: any } }
      - { invoke: first, fails: any }

  - id: in-a-scope
    title: A resource of a scope observes too
    clauses: [needs.verify.kernel-compares, needs.read.opened-at-slot]
    append:
      telo.yaml: |
        kind: Holding.HoldScoped
        metadata: { name: scoped }
        with: [{ kind: Queues.Client, metadata: { name: inner }, need: !ref queue, observed: { version: 3.1.0 } }]
        target: inner
    edit: { telo.yaml: { 'queues.yaml }': 'queues.yaml, Holding: ./kit/hold.yaml }' } }
    steps:
      - start: telo.yaml
      - { invoke: scoped, returns: *opened }

  - id: scope-finds-too-old
    title: What it finds is compared
    clauses: [needs.verify.kernel-compares]
    control: in-a-scope
    edit: { telo.yaml: { 3.1.0: 2.4.0 } }
    steps:
      - start: telo.yaml
      - { invoke: scoped, fails: { code: any, cause: ERR_NEED_UNMET, orAtStart: ERR_NEED_UNMET } }
      - { invoke: scoped, fails: any }

  - id: scope-asks-for-an-instance
    title: The need is no instance there
    clauses: [needs.read.never-an-instance]
    control: in-a-scope
    edit: { telo.yaml: { 'observed: { version: 3.1.0': 'asInstance: true, observed: { version: 3.1.0' } }
    steps:
      - start: telo.yaml
      - { invoke: scoped, fails: { code: any, cause: ERR_REF_UNRESOLVED } }

  - id: inline-in-a-step
    title: The only observer is written inline in a nested step
    clauses: [needs.verify.own-resources, contract.base.inline-in-steps]
    edit:
      telo.yaml:
        'queues.yaml }': 'queues.yaml, Flow: ./kit/steps.yaml }'
        '{ kind: Queues.Client, metadata: { name: first }, need: !ref queue, observed: { version: 3.9.0 } }': |-
          kind: Flow.Steps
          metadata: { name: flow }
          steps:
            - name: branch
              if: !cel "true"
              then: [{ name: open, invoke: { kind: Queues.Client, need: !ref queue, observed: { version: 3.9.0 } } }]
          outputs: !cel "steps.open.result"
    steps:
      - start: telo.yaml
      - { invoke: flow, returns: *opened }

  - id: optional-in-a-step
    title: It takes no optional need
    clauses: [needs.read.optional-not-referenced, contract.base.inline-in-steps]
    control: inline-in-a-step
    edit: { telo.yaml: { 'version: ">=3.0.0"': 'optional: true' } }
    steps: &optional
      - { check: telo.yaml, reports: [NEED_OPTIONAL_REFERENCED] }
      - { start: telo.yaml, fails: any }

  - id: second-consumer-in-a-step
    title: A resource that is written inline in a nested step opens a need
    clauses: [needs.read.opened-at-slot]
    append:
      telo.yaml: |
        kind: Flow.Steps
        metadata: { name: flow }
        steps:
          - name: branch
            if: !cel "true"
            then: [{ name: open, invoke: { kind: Queues.Client, need: !ref queue, observed: { version: 3.1.0 } } }]
        outputs: !cel "steps.open.result"
    edit: { telo.yaml: { 'queues.yaml }': 'queues.yaml, Flow: ./kit/steps.yaml }' } }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: flow, returns: *opened }

  - id: step-finds-too-old
    title: What it finds is compared
    clauses: [needs.verify.kernel-compares]
    control: second-consumer-in-a-step
    edit: { telo.yaml: { 3.1.0: 2.4.0 } }
    steps:
      - start: telo.yaml
      - { invoke: flow, fails: { code: any, cause: ERR_NEED_UNMET, orAtStart: ERR_NEED_UNMET } }

  - id: optional-at-the-second-consumer
    title: The check finds an optional need at its slot
    clauses: [needs.read.optional-not-referenced]
    control: second-consumer-in-a-step
    edit: { telo.yaml: { 'needs: {': 'needs: { spare: { kind: Queues.Queue, optional: true },', 'Client, need: !ref queue': 'Client, need: !ref spare' } }
    steps:
      - { check: telo.yaml, reports: [NEED_OPTIONAL_REFERENCED] }

  - id: inherited-across-modules
    title: The only observer inherits its slot over two hops, from a module that the application does not spell alike
    clauses: [needs.verify.own-resources, needs.read.opened-at-slot]
    files:
      pools.yaml: |
        kind: Telo.Library
        metadata: { name: Pools }
        imports: { Base: ./queues.yaml }
        exports: { kinds: [Pool] }
        ---
        { kind: Telo.Definition, metadata: { name: Pool }, extends: Base.Client, schema: { type: object } }
    append:
      telo.yaml: '{ kind: Telo.Definition, metadata: { name: Own }, extends: Pools.Pool, schema: { type: object } }'
    edit: { telo.yaml: { 'queues.yaml }': 'queues.yaml, Pools: ./pools.yaml }', Queues.Client: Self.Own } }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: first, returns: *opened }

  - id: heir-finds-too-old
    title: What it finds is compared
    clauses: [needs.verify.kernel-compares]
    control: inherited-across-modules
    edit: { telo.yaml: { 3.9.0: 2.4.0 } }
    steps: &unmet
      - { start: telo.yaml, fails: ERR_NEED_UNMET }

  - id: optional-at-the-heir
    title: It takes no optional need either
    clauses: [needs.read.optional-not-referenced]
    control: inherited-across-modules
    edit: { telo.yaml: { 'version: ">=3.0.0"': 'optional: true' } }
    steps: *optional

  - id: handed-down
    title: A need is handed whole through two templates and a base mapping, and each instance opens its own
    clauses: [needs.read.opened-at-slot, needs.verify.kernel-compares]
    append:
      telo.yaml: |
        kind: Telo.Definition
        metadata: { name: Mapped }
        extends: Queues.Client
        schema: { type: object, properties: { via: { x-telo-ref: { kind: Queues.Queue, use: dependency } } } }
        base: { need: !cel self.via, observed: { version: 3.1.0 } }
        ---
        kind: Telo.Definition
        metadata: { name: Inner }
        capability: Telo.Invocable
        schema: { type: object, properties: { link: { x-telo-ref: { kind: Queues.Queue, use: dependency } } } }
        resources: [{ kind: Self.Mapped, metadata: { name: mapped }, via: !cel self.link }]
        invoke: !ref mapped
        ---
        kind: Telo.Definition
        metadata: { name: Outer }
        capability: Telo.Invocable
        schema: { type: object, properties: { line: { x-telo-ref: { kind: Queues.Queue, use: dependency } } } }
        resources: [{ kind: Self.Inner, metadata: { name: inner }, link: !cel self.line }]
        invoke: !ref inner
        ---
        { kind: Self.Outer, metadata: { name: early }, line: !ref spare }
        ---
        { kind: Self.Outer, metadata: { name: late }, line: !ref queue }
    edit: { telo.yaml: { 'needs: {': 'needs: { spare: { kind: Queues.Queue },' } }
    env: { TELO_NEED_SPARE__HOST: spare.test }
    steps:
      - start: telo.yaml
      - { invoke: early, returns: !some { fields: { host: spare.test } } }
      - { invoke: late, returns: *opened }

  - id: second-instance-finds-too-old
    title: What is found at the bottom is compared, for the second instance too
    clauses: [needs.verify.kernel-compares]
    control: handed-down
    edit: { telo.yaml: { 3.1.0: 2.4.0 } }
    steps:
      - start: telo.yaml
      - { invoke: late, fails: { code: any, cause: ERR_NEED_UNMET, orAtStart: ERR_NEED_UNMET } }

  - id: optional-beside-a-base
    title: The own slot of a kind with a base mapping takes no optional need
    clauses: [needs.read.optional-not-referenced]
    control: handed-down
    edit:
      telo.yaml:
        'spare: { kind: Queues.Queue': 'spare: { optional: true, kind: Queues.Queue'
        'Self.Outer, metadata: { name: early }, line:': 'Self.Mapped, metadata: { name: early }, via:'
    steps: *optional

  - id: named-by-a-base
    title: A base mapping names a need of its module at the parent's slot
    clauses: [needs.read.opened-at-slot, contract.base.inheritance]
    append:
      telo.yaml: |
        kind: Telo.Definition
        metadata: { name: Fixed }
        extends: Queues.Client
        schema: { type: object }
        base: { need: !ref spare, observed: { version: 3.1.0 } }
        ---
        { kind: Self.Fixed, metadata: { name: fixed } }
    edit: { telo.yaml: { 'needs: {': 'needs: { spare: { kind: Queues.Queue, optional: false },' } }
    env: { TELO_NEED_SPARE__HOST: spare.test }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: fixed, returns: !some { fields: { host: spare.test } } }

  - id: optional-named-by-a-base
    title: It names no optional need
    clauses: [needs.read.optional-not-referenced, contract.base.inheritance]
    control: named-by-a-base
    edit: { telo.yaml: { 'optional: false': 'optional: true' } }
    steps: *optional

  - id: optional-at-a-calling-slot
    title: Nor does a slot that calls its target
    clauses: [needs.read.optional-not-referenced]
    control: in-a-scope
    append:
      telo.yaml: '{ kind: Holding.Hold, metadata: { name: caller }, target: !ref spare }'
    edit: { telo.yaml: { 'needs: {': 'needs: { spare: { kind: Queues.Queue, optional: true },' } }
    steps: *optional

  - id: in-each-import
    title: Each import of a library observes what its own variables lead to
    clauses: [needs.verify.kernel-compares, needs.instance.isolated]
    files:
      jobs.yaml: |
        kind: Telo.Library
        metadata: { name: JobRunner }
        imports: { Queues: ./queues.yaml }
        variables: { found: { type: string, default: 3.1.0 } }
        needs: { queue: { kind: Queues.Queue, version: ">=3.0.0" } }
        ---
        { kind: Queues.Client, metadata: { name: client }, need: !ref queue, observed: { version: !cel "variables.found" } }
    edit:
      queues.yaml: { 'observed: { type: object': 'observed: { x-telo-eval: compile, type: object' }
      telo.yaml: { 'queues.yaml }': 'queues.yaml, Early: ./jobs.yaml, Late: { source: ./jobs.yaml, variables: { found: 3.2.0 } } }' }
    env: { TELO_NEED_EARLY__QUEUE__HOST: q.test, TELO_NEED_LATE__QUEUE__HOST: q.test }
    steps:
      - check: telo.yaml
      - start: telo.yaml

  - id: second-import-finds-too-old
    title: That the first import met the constraint does not excuse the second
    clauses: [needs.verify.kernel-compares, needs.instance.isolated]
    control: in-each-import
    edit: { telo.yaml: { 3.2.0: 2.4.0 } }
    steps: *unmet

  - id: kept-by-a-base
    title: A child's slot that is named like its parent's verifies nothing, when its base mapping gives the parent another need
    clauses: [needs.verify.must-be-observed]
    control: handed-down
    append:
      telo.yaml: '{ kind: Self.Mapped, metadata: { name: keeper }, via: !ref queue, need: !ref kept }'
    edit:
      telo.yaml:
        'needs: {': 'needs: { kept: { kind: Queues.Queue, version: ">=3.0.0" },'
        'properties: { via:': 'properties: { need: { x-telo-ref: { kind: Queues.Queue, use: dependency } }, via:'
    env: { TELO_NEED_KEPT__HOST: kept.test }
    steps:
      - { check: telo.yaml, reports: [{ code: NEED_CONSTRAINT_UNVERIFIED, file: telo.yaml, path: needs.kept.version }] }
      - { start: telo.yaml, orStatic: any, fails: any }
