# The application's need passes through Works to JobRunner, whose client observes it. Each states a wider range.
format: 1
env: { TELO_NEED_MAIN__HOST: q.test }
files:
  queues.yaml: |
    kind: Telo.Library
    metadata: { name: Queues }
    exports: { kinds: [Queue, Client] }
    ---
    kind: Telo.NeedType
    metadata: { name: Queue }
    fields: { host: { type: string } }
    required: [host]
    version: semver
    ---
    kind: Telo.Definition
    metadata: { name: Client }
    capability: Telo.Provider
    schema:
      type: object
      properties:
        need: { x-telo-ref: { kind: Self.Queue, use: dependency, observes: [version] } }
        observed: { type: object }
    controllers: [probe:Need]
  jobs.yaml: |
    kind: Telo.Library
    metadata: { name: JobRunner }
    imports: { Queues: ./queues.yaml }
    needs: { queue: { kind: Queues.Queue, version: ">=1.0.0" } }
    ---
    { kind: Queues.Client, metadata: { name: client }, need: !ref queue, observed: { version: 3.5.0 } }
  works.yaml: |
    kind: Telo.Library
    metadata: { name: Works }
    imports:
      Queues: ./queues.yaml
      Inner: { source: ./jobs.yaml, needs: { queue: !ref backlog } }
    needs: { backlog: { kind: Queues.Queue, version: ">=2.0.0" } }
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports:
      Queues: ./queues.yaml
      Works: { source: ./works.yaml, needs: { backlog: !ref main } }
    needs: { main: { kind: Queues.Queue, version: ">=3.0.0" } }
cases:
  - id: three-needs
    title: An observation that meets the outermost of three needs is accepted
    clauses: [needs.supply.outermost-enforced]
    steps:
      - check: telo.yaml
      - start: telo.yaml

  - id: outermost-of-three
    title: One that meets the inner two alone is refused
    clauses: [needs.supply.outermost-enforced]
    control: three-needs
    edit: { jobs.yaml: { '3.5.0': '2.5.0' } }
    steps:
      - { start: telo.yaml, fails: { code: ERR_NEED_UNMET, mentions: ["3.0.0", "2.5.0"] } }

  - id: narrower-than-the-innermost-only
    title: A forward is held to the need that it supplies, not to the end of the chain
    clauses: [needs.supply.forward-range]
    control: three-needs
    edit: { telo.yaml: { '3.0.0': '1.5.0' } }
    steps:
      - { check: telo.yaml, reports: [NEED_FORWARD_INCOMPATIBLE] }
      - { start: telo.yaml, fails: any }

  - id: from-the-environment
    title: A chain starts at a library's need that rose to the environment
    clauses: [needs.supply.outermost-enforced]
    edit:
      telo.yaml: { ', needs: { backlog: !ref main }': '', ', version: ">=3.0.0"': '' }
      jobs.yaml: { '3.5.0': '2.5.0' }
    env: { TELO_NEED_WORKS__BACKLOG__HOST: w.test }
    steps:
      - check: telo.yaml
      - start: telo.yaml

  - id: environment-too-old
    title: That need's range is enforced
    clauses: [needs.supply.outermost-enforced]
    control: from-the-environment
    edit: { jobs.yaml: { '2.5.0': '1.5.0' } }
    steps:
      - { start: telo.yaml, fails: { code: ERR_NEED_UNMET, mentions: ["2.0.0", "1.5.0"] } }

  - id: from-fields
    title: A map of fields starts a chain, which the range of the need that it reads does not enter
    clauses: [needs.supply.outermost-enforced, needs.supply.field-by-field]
    append:
      telo.yaml: '{ kind: Queues.Client, metadata: { name: own }, need: !ref main, observed: { version: 3.5.0 } }'
    edit:
      telo.yaml: { '!ref main } }': '{ host: !cel "resources.main.host" } } }' }
      jobs.yaml: { '3.5.0': '2.5.0' }
    steps:
      - check: telo.yaml
      - start: telo.yaml

  - id: fields-too-old
    title: The range of the need that the map supplies is enforced
    clauses: [needs.supply.outermost-enforced]
    control: from-fields
    edit: { jobs.yaml: { '2.5.0': '1.5.0' } }
    steps:
      - { start: telo.yaml, fails: { code: ERR_NEED_UNMET, mentions: ["2.0.0", "1.5.0"] } }

  - id: second-need-too-old
    title: It is enforced although an earlier need of the same type states none
    clauses: [needs.supply.outermost-enforced]
    control: from-fields
    from: fields-too-old
    edit:
      works.yaml: { 'needs: { backlog:': 'needs: { spare: { kind: Queues.Queue }, backlog:' }
      telo.yaml: { 'needs: { backlog:': 'needs: { spare: { host: spare.test }, backlog:' }
    steps:
      - { start: telo.yaml, fails: { code: ERR_NEED_UNMET, mentions: ["2.0.0", "1.5.0"] } }

  - id: from-a-fulfilment
    title: One fulfilment starts two chains, each held to its own range
    clauses: [needs.supply.outermost-enforced, needs.fulfilment.supplies-whole]
    edit:
      telo.yaml:
        '  Works:': "  Early: { source: ./old.yaml, needs: { queue: !ref main } }\n  Works:"
        'needs: { main: { kind: Queues.Queue, version: ">=3.0.0" } }': |-
          ---
          { kind: Queues.Queue, metadata: { name: main }, fields: { host: q.test } }
    files:
      old.yaml: |
        kind: Telo.Library
        metadata: { name: Old }
        imports: { Queues: ./queues.yaml }
        needs: { queue: { kind: Queues.Queue, version: "<2.0.0" } }
        ---
        { kind: Queues.Client, metadata: { name: client }, need: !ref queue, observed: { version: 1.5.0 } }
    steps:
      - check: telo.yaml
      - start: telo.yaml

  - id: fulfilment-too-old
    title: The second chain's outermost range is enforced
    clauses: [needs.supply.outermost-enforced]
    control: from-a-fulfilment
    edit: { jobs.yaml: { '3.5.0': '1.5.0' } }
    steps:
      - { start: telo.yaml, fails: { code: ERR_NEED_UNMET, mentions: ["2.0.0", "1.5.0"] } }

  - id: two-imports
    title: Two imports of one library are each forwarded a need of their own
    clauses: [needs.supply.outermost-enforced, needs.instance.isolated]
    edit:
      telo.yaml:
        '  Works:': "  Early: { source: ./works.yaml, needs: { backlog: !ref spare } }\n  Works:"
        'needs: { main:': 'needs: { spare: { kind: Queues.Queue, version: ">=2.0.0" }, main:'
    env: { TELO_NEED_SPARE__HOST: q.test }
    steps:
      - check: telo.yaml
      - start: telo.yaml

  - id: second-import-too-old
    title: What satisfies the first import's need is compared again for the second
    clauses: [needs.supply.outermost-enforced, needs.instance.isolated]
    control: two-imports
    edit: { jobs.yaml: { '3.5.0': '2.5.0' } }
    steps:
      - { start: telo.yaml, fails: { code: ERR_NEED_UNMET, mentions: ["3.0.0", "2.5.0"] } }

  - id: two-observers
    title: Three resources observe the same need
    clauses: [needs.verify.kernel-compares]
    append:
      jobs.yaml: |
        { kind: Queues.Client, metadata: { name: second }, need: !ref queue, observed: { version: 3.6.0 } }
        ---
        { kind: Queues.Client, metadata: { name: third }, need: !ref queue, observed: { version: 3.7.0 } }
    steps:
      - check: telo.yaml
      - start: telo.yaml

  - id: one-observer-too-old
    title: Each observation is compared
    clauses: [needs.verify.kernel-compares]
    control: two-observers
    edit: { jobs.yaml: { '3.6.0': '2.6.0' } }
    steps:
      - { start: telo.yaml, fails: { code: ERR_NEED_UNMET, mentions: ["2.6.0"] } }

  - id: into-a-shared-library
    title: A chain ends in a shared library
    clauses: [needs.supply.outermost-enforced, needs.verify.through-forwards]
    edit: { jobs.yaml: { 'imports:': "lifecycle: shared\nimports:" } }
    steps:
      - check: telo.yaml
      - start: telo.yaml

  - id: shared-library-too-old
    title: The outermost range is enforced there too
    clauses: [needs.supply.outermost-enforced]
    control: into-a-shared-library
    edit: { jobs.yaml: { '3.5.0': '2.5.0' } }
    steps:
      - { start: telo.yaml, fails: { code: ERR_NEED_UNMET, mentions: ["3.0.0", "2.5.0"] } }

  - id: fields-to-a-shared-library
    title: A shared library's own range is enforced on a map of fields
    clauses: [needs.verify.kernel-compares]
    control: into-a-shared-library
    edit:
      telo.yaml: &unconstrained { ', version: ">=3.0.0"': '' }
      works.yaml: { ', version: ">=2.0.0"': '', '!ref backlog': '{ host: q.test }' }
      jobs.yaml: { '3.5.0': '0.5.0' }
    steps: &unmet
      - { start: telo.yaml, fails: { code: ERR_NEED_UNMET, mentions: ["1.0.0", "0.5.0"] } }

  - id: fulfilment-to-a-shared-library
    title: And on a fulfilment
    clauses: [needs.verify.kernel-compares, needs.fulfilment.supplies-whole]
    control: into-a-shared-library
    append:
      works.yaml: '{ kind: Queues.Queue, metadata: { name: local }, fields: { host: q.test } }'
    edit:
      telo.yaml: *unconstrained
      works.yaml: { ', version: ">=2.0.0"': '', '!ref backlog': '!ref local' }
      jobs.yaml: { '3.5.0': '0.5.0' }
    steps: *unmet

  - id: observed-half-way
    title: A library both forwards its need and observes it
    clauses: [needs.supply.outermost-enforced, needs.verify.own-resources]
    append:
      works.yaml: '{ kind: Queues.Client, metadata: { name: halfway }, need: !ref backlog, observed: { version: 3.2.0 } }'
    steps:
      - check: telo.yaml
      - start: telo.yaml

  - id: observed-on-the-way
    title: A fulfilment that copies a need takes no range from it, nor from the need that it supplies
    clauses: [needs.supply.outermost-enforced, needs.fulfilment.written, needs.fulfilment.supplies-whole]
    from: observed-half-way
    append:
      works.yaml: |
        { kind: Queues.Queue, metadata: { name: copy }, fields: { host: !cel "resources.backlog.host" } }
        ---
        { kind: Queues.Client, metadata: { name: free }, need: !ref copy, observed: { version: 0.5.0 } }
    edit:
      works.yaml: { '  Inner:': "  Copied: { source: ./jobs.yaml, needs: { queue: !ref copy } }\n  Inner:" }
    steps:
      - check: telo.yaml
      - start: telo.yaml

  - id: too-old-half-way
    title: A library that forwards its need and observes it too is held to the outermost range
    clauses: [needs.supply.outermost-enforced]
    control: observed-half-way
    edit: { works.yaml: { '3.2.0': '2.2.0' } }
    steps:
      - { start: telo.yaml, fails: { code: ERR_NEED_UNMET, mentions: ["3.0.0", "2.2.0"] } }

  - id: observed-in-a-template
    title: The innermost library observes its need in a template's entry
    clauses: [needs.supply.outermost-enforced]
    edit:
      jobs.yaml:
        '{ kind: Queues.Client, metadata: { name: client }, need: !ref queue, observed: { version: 3.5.0 } }': |-
          kind: Telo.Definition
          metadata: { name: Worker }
          capability: Telo.Invocable
          schema: { type: object }
          resources:
            - { kind: Queues.Client, metadata: { name: client }, need: !ref queue, observed: { version: 3.5.0 } }
            - { kind: Basic.Echo, metadata: { name: echo } }
          invoke: !ref echo
          ---
          { kind: Self.Worker, metadata: { name: worker } }
        'queues.yaml }': 'queues.yaml, Basic: ./kit/basic.yaml }'
    steps:
      - check: telo.yaml
      - start: telo.yaml

  - id: too-old-in-a-template
    title: The entry is held to the outermost range, and not to its own module's
    clauses: [needs.supply.outermost-enforced]
    control: observed-in-a-template
    edit: { jobs.yaml: { '3.5.0': '2.5.0' } }
    steps:
      - { start: telo.yaml, fails: ERR_NEED_UNMET }

  - id: observed-in-a-scope
    title: The innermost library observes its need in a scope as well, which it enters as it initializes
    clauses: [needs.supply.outermost-enforced]
    edit:
      jobs.yaml:
        '{ kind: Queues.Client, metadata: { name: client }, need: !ref queue, observed: { version: 3.5.0 } }': |-
          { kind: Queues.Client, metadata: { name: first }, need: !ref queue, observed: { version: 3.6.0 } }
          ---
          kind: Holding.HoldScoped
          metadata: { name: worker }
          with: [{ kind: Queues.Client, metadata: { name: client }, need: !ref queue, observed: { version: 3.5.0 } }]
          target: client
          verb: provide
          atInit: true
        'queues.yaml }': 'queues.yaml, Holding: ./kit/hold.yaml }'
    steps:
      - start: telo.yaml

  - id: too-old-in-a-scope
    title: So is a resource of a scope
    clauses: [needs.supply.outermost-enforced]
    control: observed-in-a-scope
    edit: { jobs.yaml: { '3.5.0': '2.5.0' } }
    steps:
      - { start: telo.yaml, fails: ERR_NEED_UNMET }

  - id: one-fulfilment-for-two-needs
    title: A fulfilment that supplies two needs of one import is held to the range of each
    clauses: [needs.supply.outermost-enforced, needs.fulfilment.supplies-whole]
    control: from-a-fulfilment
    edit:
      works.yaml: { 'needs: { backlog:': 'needs: { spare: { kind: Queues.Queue }, backlog:', '2.0.0" } }': '2.0.0" }, idle: { kind: Queues.Queue } }' }
      telo.yaml: { 'backlog: !ref main': 'spare: !ref main, backlog: !ref main, idle: !ref main' }
      jobs.yaml: { '3.5.0': '1.5.0' }
    steps:
      - { start: telo.yaml, fails: ERR_NEED_UNMET }
