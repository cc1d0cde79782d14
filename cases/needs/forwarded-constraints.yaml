format: 1
env: { TELO_NEED_MAIN__HOST: q.test }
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
    features: [fifo, delay, batch]
    ---
    kind: Telo.Definition
    metadata: { name: Client }
    capability: Telo.Provider
    schema:
      type: object
      properties:
        need: { x-telo-ref: { kind: Self.QueueAccess, use: dependency, observes: [version, features] } }
        observed: { type: object }
    controllers: [probe:Need]
  jobs.yaml: |
    kind: Telo.Library
    metadata: { name: JobRunner }
    imports: { Queues: ./queues.yaml }
    needs: { queue: { kind: Queues.QueueAccess, version: ">=3.2.0 <4.0.0", features: [fifo] } }
    exports: { resources: [client] }
    ---
    { kind: Queues.Client, metadata: { name: client }, need: !ref queue, observed: { version: 3.15.0, features: [fifo] } }
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports:
      Queues: ./queues.yaml
      Holding: ./kit/hold.yaml
      Jobs: { source: ./jobs.yaml, needs: { queue: !ref main } }
    needs: { main: { kind: Queues.QueueAccess, version: ">=3.2.0 <4.0.0", features: [fifo] } }
    ---
    { kind: Holding.HoldProvider, metadata: { name: caller }, target: !ref Jobs.client }
cases:
  - id: same-constraints
    title: A forward may state exactly what its target does
    clauses: [needs.supply.forward-range, needs.supply.forward-features]
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: caller, returns: !some { fields: { host: q.test } } }

  - id: narrower
    title: A narrower range is inside, its parts compared as numbers
    clauses: [needs.supply.forward-range]
    edit: { telo.yaml: { '>=3.2.0 <4.0.0': '>=3.10.0 <3.20.0' } }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: caller, returns: !some { fields: { host: q.test } } }

  - id: strict-lower-bound
    title: A strict bound is inside the inclusive one at the same version
    clauses: [needs.supply.forward-range]
    edit: { telo.yaml: { '>=3.2.0 <4.0.0': '>3.2.0 <4.0.0' } }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: caller, returns: !some { fields: { host: q.test } } }

  - id: redundant-terms
    title: The tightest bounds count, in whatever order they stand
    clauses: [needs.supply.forward-range, needs.declare.version-grammar-details]
    edit: { telo.yaml: { '>=3.2.0 <4.0.0': '<9.0.0 >=1.0.0 <4.0.0 >=3.3.0 <8.0.0 >=2.0.0' } }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: caller, returns: !some { fields: { host: q.test } } }

  - id: lower-bound-too-low
    title: A range that starts lower overlaps and is not inside
    clauses: [needs.supply.forward-range]
    control: same-constraints
    edit: { telo.yaml: { '>=3.2.0 <4.0.0': '>=3.1.9 <4.0.0' } }
    steps:
      - { check: telo.yaml, reports: [NEED_FORWARD_INCOMPATIBLE] }
      - { start: telo.yaml, fails: any }

  - id: no-upper-bound
    title: A range with no upper bound is not inside a bounded one
    clauses: [needs.supply.forward-range]
    control: same-constraints
    edit: { telo.yaml: { '>=3.2.0 <4.0.0': '>=3.5.0' } }
    steps:
      - { check: telo.yaml, reports: [NEED_FORWARD_INCOMPATIBLE] }
      - { start: telo.yaml, fails: any }

  - id: no-lower-bound
    title: A range with no lower bound is not inside a bounded one
    clauses: [needs.supply.forward-range]
    control: same-constraints
    edit: { telo.yaml: { '>=3.2.0 <4.0.0': '<3.20.0' } }
    steps:
      - { check: telo.yaml, reports: [NEED_FORWARD_INCOMPATIBLE] }
      - { start: telo.yaml, fails: any }

  - id: inclusive-upper-bound
    title: An inclusive bound is not inside the strict one at the same version
    clauses: [needs.supply.forward-range]
    control: same-constraints
    edit: { telo.yaml: { '>=3.2.0 <4.0.0': '>=3.2.0 <=4.0.0' } }
    steps:
      - { check: telo.yaml, reports: [NEED_FORWARD_INCOMPATIBLE] }
      - { start: telo.yaml, fails: any }

  - id: strict-target
    title: A strict lower bound and an inclusive upper one are inside themselves
    clauses: [needs.supply.forward-range]
    edit:
      telo.yaml: { '>=3.2.0 <4.0.0': '>3.2.0 <=4.0.0' }
      jobs.yaml: { '>=3.2.0 <4.0.0': '>3.2.0 <=4.0.0' }
    steps:
      - check: telo.yaml
      - start: telo.yaml

  - id: inclusive-lower-bound
    title: An inclusive lower bound is not inside the strict one at the same version
    clauses: [needs.supply.forward-range]
    control: strict-target
    edit: { telo.yaml: { '>3.2.0': '>=3.2.0' } }
    steps:
      - { check: telo.yaml, reports: [NEED_FORWARD_INCOMPATIBLE] }
      - { start: telo.yaml, fails: any }

  - id: disjoint
    title: A range wholly above the target's is not inside it
    clauses: [needs.supply.forward-range]
    control: same-constraints
    edit: { telo.yaml: { '>=3.2.0 <4.0.0': '>=5.0.0 <6.0.0' } }
    steps:
      - { check: telo.yaml, reports: [NEED_FORWARD_INCOMPATIBLE] }
      - { start: telo.yaml, fails: any }

  - id: no-range
    title: A need with no range states less than a target that has one
    clauses: [needs.supply.forward-range]
    control: same-constraints
    edit: { telo.yaml: { ' version: ">=3.2.0 <4.0.0",': '' } }
    steps:
      - { check: telo.yaml, reports: [NEED_FORWARD_INCOMPATIBLE] }
      - { start: telo.yaml, fails: any }

  - id: to-two-libraries
    title: A need is forwarded to a library with a wider range first
    clauses: [needs.supply.forward-range]
    files:
      old.yaml: |
        kind: Telo.Library
        metadata: { name: Old }
        imports: { Queues: ./queues.yaml }
        needs: { queue: { kind: Queues.QueueAccess, version: ">=1.0.0" } }
        ---
        { kind: Queues.Client, metadata: { name: client }, need: !ref queue, observed: { version: 3.15.0, features: [fifo] } }
    edit: { telo.yaml: { '  Jobs:': "  Old: { source: ./old.yaml, needs: { queue: !ref main } }\n  Jobs:" } }
    steps:
      - check: telo.yaml
      - start: telo.yaml

  - id: fits-the-first-library-only
    title: It is held to each need that it supplies
    clauses: [needs.supply.forward-range]
    control: to-two-libraries
    edit: { telo.yaml: { '>=3.2.0': '>=3.0.0' } }
    steps:
      - { check: telo.yaml, reports: [NEED_FORWARD_INCOMPATIBLE] }
      - { start: telo.yaml, fails: any }

  - id: second-observer-too-old
    title: What the second library observes is compared too
    clauses: [needs.verify.kernel-compares]
    control: to-two-libraries
    edit: { jobs.yaml: { '3.15.0': '3.1.0' } }
    steps:
      - { start: telo.yaml, fails: ERR_NEED_UNMET }

  - id: more-features
    title: A forward may ask for more features than its target
    clauses: [needs.supply.forward-features]
    edit:
      telo.yaml: { '[fifo]': '[delay, fifo]' }
      jobs.yaml: { '3.15.0, features: [fifo]': '3.15.0, features: [fifo, delay]' }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: caller, returns: !some { fields: { host: q.test } } }

  - id: other-feature
    title: Another feature does not stand in for the target's
    clauses: [needs.supply.forward-features]
    control: more-features
    edit: { telo.yaml: { '[delay, fifo]': '[delay]' } }
    steps:
      - { check: telo.yaml, reports: [NEED_FORWARD_INCOMPATIBLE] }
      - { start: telo.yaml, fails: any }

  - id: no-features
    title: A need with no features states less than a target that has one
    clauses: [needs.supply.forward-features]
    control: same-constraints
    edit: { telo.yaml: { ', features: [fifo]': '' } }
    steps:
      - { check: telo.yaml, reports: [NEED_FORWARD_INCOMPATIBLE] }
      - { start: telo.yaml, fails: any }

  - id: two-features
    title: A forward states both features of its target, in another order
    clauses: [needs.supply.forward-features]
    edit:
      telo.yaml: { '[fifo]': '[delay, fifo]' }
      jobs.yaml: { '0", features: [fifo]': '0", features: [fifo, delay]', '3.15.0, features: [fifo]': '3.15.0, features: [fifo, delay, batch]' }
    steps:
      - check: telo.yaml
      - start: telo.yaml

  - id: first-of-two-features
    title: The first of two features is not enough, though another stands beside it
    clauses: [needs.supply.forward-features]
    control: two-features
    edit: { telo.yaml: { '[delay, fifo]': '[fifo, batch]' } }
    steps:
      - { check: telo.yaml, reports: [NEED_FORWARD_INCOMPATIBLE] }
      - { start: telo.yaml, fails: any }

  - id: second-of-two-features
    title: Nor is the second
    clauses: [needs.supply.forward-features]
    control: two-features
    edit: { telo.yaml: { '[delay, fifo]': '[delay]' } }
    steps:
      - { check: telo.yaml, reports: [NEED_FORWARD_INCOMPATIBLE] }
      - { start: telo.yaml, fails: any }

  - id: features-without-a-range
    title: A forward states the features of a target that has no range
    clauses: [needs.supply.forward-features]
    edit:
      telo.yaml: { ' version: ">=3.2.0 <4.0.0",': '' }
      jobs.yaml: { ' version: ">=3.2.0 <4.0.0",': '' }
    steps:
      - check: telo.yaml
      - start: telo.yaml

  - id: no-constraint-at-all
    title: A forward that states nothing lacks them
    clauses: [needs.supply.forward-features]
    control: features-without-a-range
    edit: { telo.yaml: { ', features: [fifo]': '' } }
    steps:
      - { check: telo.yaml, reports: [NEED_FORWARD_INCOMPATIBLE] }
      - { start: telo.yaml, fails: any }

  - id: outer-range-enforced
    title: A version that only the library's wider range admits is refused
    clauses: [needs.supply.outermost-enforced]
    control: narrower
    edit: { jobs.yaml: { '3.15.0': '3.5.0' } }
    steps:
      - check: telo.yaml
      - { start: telo.yaml, fails: { code: ERR_NEED_UNMET, mentions: ["3.10.0", "3.5.0"] } }

  - id: outer-feature-enforced
    title: A feature that only the importer asks for must be found
    clauses: [needs.supply.outermost-enforced]
    control: more-features
    edit: { jobs.yaml: { '[fifo, delay]': '[fifo]' } }
    steps:
      - check: telo.yaml
      - { start: telo.yaml, fails: ERR_NEED_UNMET }

  - id: outer-need-named
    title: The error's data names the outermost need
    clauses: [needs.verify.unmet-data]
    control: narrower
    edit: { jobs.yaml: { '3.15.0': '3.5.0' } }
    steps:
      - { start: telo.yaml, fails: { code: ERR_NEED_UNMET, data: !some { need: main, source: env } } }

  - id: outer-constraints-resolved
    title: The library's controller is told the outermost need's constraints
    clauses: [needs.read.resolution-shape]
    from: narrower
    steps:
      - start: telo.yaml
      - { invoke: caller, returns: !some { constraints: { version: ">=3.10.0 <3.20.0", features: [fifo] } } }

  - id: fulfilment-states-nothing
    title: A fulfilment supplies a constrained need without stating anything
    clauses: [needs.fulfilment.supplies-whole]
    edit:
      telo.yaml:
        'needs: { main: { kind: Queues.QueueAccess, version: ">=3.2.0 <4.0.0", features: [fifo] } }': "---\n{ kind: Queues.QueueAccess, metadata: { name: main }, fields: { host: q.test } }"
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: caller, returns: !some { fields: { host: q.test } } }

  - id: fulfilment-too-old
    title: The library's constraint is enforced on a written fulfilment
    clauses: [needs.verify.kernel-compares]
    control: fulfilment-states-nothing
    edit: { jobs.yaml: { '3.15.0': '2.4.0' } }
    steps:
      - check: telo.yaml
      - { start: telo.yaml, fails: ERR_NEED_UNMET }

  - id: fulfilment-lacks-a-feature
    title: So are its features
    clauses: [needs.verify.kernel-compares]
    control: fulfilment-states-nothing
    edit: { jobs.yaml: { '3.15.0, features: [fifo]': '3.15.0, features: [delay]' } }
    steps:
      - { start: telo.yaml, fails: ERR_NEED_UNMET }

  - id: fields-state-nothing
    title: A map of fields supplies a constrained need without stating anything
    clauses: [needs.supply.field-by-field]
    edit:
      telo.yaml:
        "needs: { main: { kind: Queues.QueueAccess, version: \">=3.2.0 <4.0.0\", features: [fifo] } }\n": ''
        '!ref main': '{ host: q.test }'
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: caller, returns: !some { fields: { host: q.test } } }

  - id: fields-too-new
    title: The library's range is enforced on it
    clauses: [needs.verify.kernel-compares]
    control: fields-state-nothing
    edit: { jobs.yaml: { '3.15.0': '4.2.0' } }
    steps:
      - { start: telo.yaml, fails: ERR_NEED_UNMET }

  - id: fields-lack-a-feature
    title: So are its features
    clauses: [needs.verify.kernel-compares]
    control: fields-state-nothing
    edit: { jobs.yaml: { '3.15.0, features: [fifo]': '3.15.0, features: [delay]' } }
    steps:
      - { start: telo.yaml, fails: ERR_NEED_UNMET }

  - id: fields-too-old
    title: A miss on a map of fields names the library's need and a declaration as the source
    clauses: [needs.verify.unmet-data]
    control: fields-state-nothing
    edit: { jobs.yaml: { '3.15.0': '2.4.0' } }
    steps:
      - { start: telo.yaml, fails: { code: ERR_NEED_UNMET, data: !some { need: Jobs.queue, source: declaration } } }

  - id: empty-features-observed-by-the-importer
    title: An empty list of features states less than the target, although the importer observes that feature itself
    clauses: [needs.supply.forward-features]
    control: same-constraints
    append:
      telo.yaml: '{ kind: Queues.Client, metadata: { name: own }, need: !ref main, observed: { version: 3.15.0, features: [fifo] } }'
    edit: { telo.yaml: { '4.0.0", features: [fifo]': '4.0.0", features: []' } }
    steps:
      - { start: telo.yaml, fails: any }
