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
    features: [fifo, delay, fifoplus]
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
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Queues: ./queues.yaml }
    needs:
      queue: { kind: Queues.QueueAccess, version: ">=3.9.0 <12.0.0", features: [fifo, delay] }
    ---
    kind: Queues.Client
    metadata: { name: client }
    need: !ref queue
    observed: { version: 3.9.4, features: [delay, fifo] }
cases:
  - id: met
    title: An observation inside the range, with the features in another order, is accepted
    clauses: [needs.verify.kernel-compares]
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { provide: client, returns: !some { fields: { host: q.test } } }

  - id: at-inclusive-bound
    title: The lower bound itself meets >=
    clauses: [needs.verify.kernel-compares]
    edit: { telo.yaml: { '3.9.4': '3.9.0' } }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { provide: client, returns: !some { fields: { host: q.test } } }

  - id: compared-as-numbers
    title: Version parts are compared as numbers, not as text
    clauses: [needs.verify.kernel-compares]
    edit: { telo.yaml: { '3.9.4': '3.10.0' } }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { provide: client, returns: !some { fields: { host: q.test } } }

  - id: too-old
    title: A version below the range is refused, with the range and the version
    clauses: [needs.verify.kernel-compares]
    control: met
    edit: { telo.yaml: { '3.9.4': '3.8.9' } }
    steps:
      - check: telo.yaml
      - { start: telo.yaml, fails: { code: ERR_NEED_UNMET, mentions: ["3.9.0", "3.8.9"] } }

  # The names of the need and of its variable begin with `env`, so the refusal may name either, or the environment.
  - id: source-named
    title: The refusal gives the origin of the value
    clauses: [needs.verify.kernel-compares, needs.application.env-binding]
    control: met
    edit: { telo.yaml: { '3.9.4': '3.8.9', '[fifo, delay]': '[fifo, delay], env: { host: env_host }', ' queue: {': ' envoy: {', '!ref queue': '!ref envoy' } }
    env: { env_host: q.test }
    steps:
      - { start: telo.yaml, fails: { code: ERR_NEED_UNMET, mentions: [env, "3.8.9"] } }

  - id: at-exclusive-bound
    title: The upper bound itself misses <
    clauses: [needs.verify.kernel-compares]
    control: met
    edit: { telo.yaml: { '3.9.4': '12.0.0' } }
    steps:
      - { start: telo.yaml, fails: ERR_NEED_UNMET }

  - id: at-inclusive-upper-bound
    title: The upper bound itself meets <=
    clauses: [needs.verify.kernel-compares]
    edit: { telo.yaml: { '>=3.9.0 <12.0.0': '>3.9.3 <=3.9.4' } }
    steps:
      - check: telo.yaml
      - start: telo.yaml

  - id: at-exclusive-lower-bound
    title: The lower bound itself misses >
    clauses: [needs.verify.kernel-compares]
    control: at-inclusive-upper-bound
    edit: { telo.yaml: { 'version: 3.9.4': 'version: 3.9.3' } }
    steps:
      - { start: telo.yaml, fails: ERR_NEED_UNMET }

  - id: past-inclusive-upper-bound
    title: A later patch misses <=
    clauses: [needs.verify.kernel-compares]
    control: at-inclusive-upper-bound
    edit: { telo.yaml: { 'version: 3.9.4': 'version: 3.9.10' } }
    steps:
      - { start: telo.yaml, fails: { code: ERR_NEED_UNMET, mentions: ["3.9.4", "3.9.10"] } }

  - id: one-feature-missing
    title: Every requested feature must be found
    clauses: [needs.verify.kernel-compares]
    control: met
    edit: { telo.yaml: { '[delay, fifo]': '[fifo]' } }
    steps:
      - { start: telo.yaml, fails: { code: ERR_NEED_UNMET, mentions: [delay] } }

  - id: first-feature-missing
    title: The first requested feature must be found too, and by its whole name
    clauses: [needs.verify.kernel-compares]
    control: met
    edit: { telo.yaml: { '[delay, fifo]': '[delay, fifoplus]' } }
    steps:
      - { start: telo.yaml, fails: { code: ERR_NEED_UNMET, mentions: [fifoplus] } }

  - id: middle-feature-missing
    title: So must the second of three
    clauses: [needs.verify.kernel-compares]
    control: met
    edit: { telo.yaml: { '[fifo, delay]': '[fifo, fifoplus, delay]' } }
    steps:
      - { start: telo.yaml, fails: { code: ERR_NEED_UNMET, mentions: [fifoplus] } }

  - id: features-alone
    title: A need states features and no version
    clauses: [needs.verify.kernel-compares]
    edit: { telo.yaml: { ' version: ">=3.9.0 <12.0.0",': '' } }
    steps:
      - check: telo.yaml
      - start: telo.yaml

  - id: features-alone-missed
    title: They are compared all the same
    clauses: [needs.verify.kernel-compares]
    control: features-alone
    edit: { telo.yaml: { '[delay, fifo]': '[delay]' } }
    steps:
      - { start: telo.yaml, fails: ERR_NEED_UNMET }

  - id: version-alone
    title: A need states a version and no features
    clauses: [needs.verify.kernel-compares]
    edit: { telo.yaml: { ', features: [fifo, delay]': '' } }
    steps:
      - check: telo.yaml
      - start: telo.yaml

  - id: version-alone-missed
    title: It is compared all the same
    clauses: [needs.verify.kernel-compares]
    control: version-alone
    edit: { telo.yaml: { '3.9.4': '3.8.9' } }
    steps:
      - { start: telo.yaml, fails: ERR_NEED_UNMET }

  - id: no-feature-found
    title: An empty list of features meets no request
    clauses: [needs.verify.kernel-compares]
    control: met
    edit: { telo.yaml: { '[delay, fifo]': '[]' } }
    steps:
      - { start: telo.yaml, fails: ERR_NEED_UNMET }

  - id: spare-features
    title: A feature that was found and not asked for does no harm
    clauses: [needs.verify.kernel-compares]
    edit: { telo.yaml: { '[fifo, delay]': '[fifo]' } }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { provide: client, returns: !some { fields: { host: q.test } } }

  - id: prerelease-inside
    title: A prerelease inside the range meets it
    clauses: [needs.verify.semver-precedence]
    edit: { telo.yaml: { '3.9.4': '4.0.0-rc.1' } }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { provide: client, returns: !some { fields: { host: q.test } } }

  - id: prerelease-of-the-bound
    title: A prerelease of the lower bound comes before it
    clauses: [needs.verify.semver-precedence]
    control: prerelease-inside
    edit: { telo.yaml: { '4.0.0-rc.1': '3.9.0-rc.1' } }
    steps:
      - { start: telo.yaml, fails: ERR_NEED_UNMET }

  - id: data-for-version
    title: The data holds the failed constraint alone, and the canonical type
    clauses: [needs.verify.unmet-data]
    control: met
    edit:
      telo.yaml:
        '3.9.4': '2.4.0'
        '{ Queues:': '{ Mq:'
        Queues.QueueAccess: Mq.QueueAccess
        Queues.Client: Mq.Client
    steps:
      - start: telo.yaml
        fails:
          code: ERR_NEED_UNMET
          data:
            { need: queue, type: Queues.QueueAccess, source: env, required: { version: ">=3.9.0 <12.0.0" }, actual: { version: 2.4.0 } }

  - id: data-for-features
    title: The data holds the whole request, and only the found features that the type lists
    clauses: [needs.verify.unmet-data]
    control: met
    edit: { telo.yaml: { '[delay, fifo]': '[fifo, exotic]' } }
    steps:
      - start: telo.yaml
        fails:
          code: ERR_NEED_UNMET
          data: !some { required: { features: [fifo, delay] }, actual: { features: [fifo] } }

  - id: constraints-reach-the-controller
    title: The resolution holds the need's constraints
    clauses: [needs.read.resolution-shape]
    steps:
      - start: telo.yaml
      - { provide: client, returns: !some { constraints: { version: ">=3.9.0 <12.0.0", features: [fifo, delay] } } }

  - id: no-report
    title: A provider that has not reported by the end of init is refused
    clauses: [needs.verify.observation-valid]
    control: met
    edit: { telo.yaml: { 'observed: { version: 3.9.4, features: [delay, fifo] }': '' } }
    steps:
      - { start: telo.yaml, fails: ERR_NEED_OBSERVATION_INVALID }

  - id: no-report-without-constraints
    title: A report is owed even when the need states no constraint
    clauses: [needs.verify.observation-valid]
    control: met
    edit:
      telo.yaml:
        'observed: { version: 3.9.4, features: [delay, fifo] }': ''
        ', version: ">=3.9.0 <12.0.0", features: [fifo, delay]': ''
    steps:
      - { start: telo.yaml, fails: ERR_NEED_OBSERVATION_INVALID }

  - id: report-lacks-a-member
    title: A report covers each constraint that the slot observes
    clauses: [needs.verify.observation-valid]
    control: met
    edit: { telo.yaml: { 'version: 3.9.4, ': '' } }
    steps:
      - { start: telo.yaml, fails: ERR_NEED_OBSERVATION_INVALID }

  - id: report-has-a-spare-member
    title: A report holds nothing that the slot does not observe
    clauses: [needs.verify.observation-valid]
    control: met
    edit: { telo.yaml: { '3.9.4,': '3.9.4, region: north,' } }
    steps:
      - { start: telo.yaml, fails: ERR_NEED_OBSERVATION_INVALID }

  - id: report-of-two-part-version
    title: A reported version has three parts
    clauses: [needs.verify.observation-valid]
    control: met
    edit: { telo.yaml: { '3.9.4': '"3.9"' } }
    steps:
      - { start: telo.yaml, fails: ERR_NEED_OBSERVATION_INVALID }

  - id: report-of-features-as-text
    title: Reported features are a list
    clauses: [needs.verify.observation-valid]
    control: met
    edit: { telo.yaml: { '[delay, fifo]': fifo } }
    steps:
      - { start: telo.yaml, fails: ERR_NEED_OBSERVATION_INVALID }
