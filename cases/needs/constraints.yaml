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
    features: [fifo, delay]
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
      queue: { kind: Queues.QueueAccess, version: ">=3.0.0", features: [fifo] }
    ---
    kind: Queues.Client
    metadata: { name: client }
    need: !ref queue
    observed: { version: 3.1.0, features: [fifo, delay] }
cases:
  - id: one-comparator
    title: A need states a lower bound and a feature that its type lists
    clauses: [needs.declare.version-grammar, needs.declare.features-listed]
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { provide: client, returns: !some { fields: { host: q.test } } }

  - id: two-comparators
    title: A range may have both bounds
    clauses: [needs.declare.version-grammar]
    edit: { telo.yaml: { '>=3.0.0': '>=3.0.0 <4.0.0' } }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { provide: client, returns: !some { fields: { host: q.test } } }

  - id: other-operators
    title: A range may use > and <=
    clauses: [needs.declare.version-grammar]
    edit: { telo.yaml: { '>=3.0.0': '>3.0.0 <=3.1.0' } }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { provide: client, returns: !some { fields: { host: q.test } } }

  - id: comma-between-comparators
    title: A comma may separate comparators
    clauses: [needs.declare.version-grammar-details]
    edit: { telo.yaml: { '>=3.0.0': '>=3.0.0, <4.0.0' } }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { provide: client, returns: !some { fields: { host: q.test } } }

  - id: prerelease-bound
    title: A bound may be a prerelease
    clauses: [needs.declare.version-grammar-details]
    edit: { telo.yaml: { '>=3.0.0': '>=3.0.0-rc.1' } }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { provide: client, returns: !some { fields: { host: q.test } } }

  - id: single-point-range
    title: A range may admit one version only
    clauses: [needs.declare.version-grammar]
    edit: { telo.yaml: { '>=3.0.0': '>=3.1.0 <=3.1.0' } }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { provide: client, returns: !some { fields: { host: q.test } } }

  - id: caret
    title: A caret range is refused
    clauses: [needs.declare.version-grammar]
    control: one-comparator
    edit: { telo.yaml: { '>=3.0.0': '^3.0.0' } }
    steps:
      - { check: telo.yaml, reports: [NEED_PARAMETERS_INVALID] }
      - { start: telo.yaml, fails: any }

  - id: tilde
    title: A tilde range is refused
    clauses: [needs.declare.version-grammar]
    control: one-comparator
    edit: { telo.yaml: { '>=3.0.0': '~3.1.0' } }
    steps:
      - { check: telo.yaml, reports: [NEED_PARAMETERS_INVALID] }
      - { start: telo.yaml, fails: any }

  - id: alternatives
    title: Alternatives are refused although each is a comparator
    clauses: [needs.declare.version-grammar]
    control: one-comparator
    edit: { telo.yaml: { '>=3.0.0': '>=3.0.0 || >=2.0.0' } }
    steps:
      - { check: telo.yaml, reports: [NEED_PARAMETERS_INVALID] }
      - { start: telo.yaml, fails: any }

  - id: bare-version
    title: A version with no comparator is refused
    clauses: [needs.declare.version-grammar]
    control: one-comparator
    edit: { telo.yaml: { '>=3.0.0': '3.1.0' } }
    steps:
      - { check: telo.yaml, reports: [NEED_PARAMETERS_INVALID] }
      - { start: telo.yaml, fails: any }

  - id: caret-after-comparator
    title: A caret is refused in the second term too
    clauses: [needs.declare.version-grammar]
    control: one-comparator
    edit: { telo.yaml: { '>=3.0.0': '>=3.0.0 ^3.1.0' } }
    steps:
      - { check: telo.yaml, reports: [NEED_PARAMETERS_INVALID] }
      - { start: telo.yaml, fails: any }

  - id: bare-version-before-comparator
    title: A lone version is refused beside a comparator
    clauses: [needs.declare.version-grammar]
    control: one-comparator
    edit: { telo.yaml: { '>=3.0.0': '3.1.0 <4.0.0' } }
    steps:
      - { check: telo.yaml, reports: [NEED_PARAMETERS_INVALID] }
      - { start: telo.yaml, fails: any }

  - id: version-as-a-number
    title: A number is no range
    clauses: [needs.declare.version-grammar]
    control: one-comparator
    edit: { telo.yaml: { '">=3.0.0"': '3' } }
    steps:
      - { start: telo.yaml, fails: any }

  - id: not-a-range
    title: A word is not a range
    clauses: [needs.declare.version-grammar]
    control: one-comparator
    edit: { telo.yaml: { '>=3.0.0': latest } }
    steps:
      - { check: telo.yaml, reports: [NEED_PARAMETERS_INVALID] }
      - { start: telo.yaml, fails: any }

  - id: empty-text
    title: Nor is the empty text
    clauses: [needs.declare.version-grammar]
    control: one-comparator
    edit: { telo.yaml: { '>=3.0.0': '' } }
    steps:
      - { start: telo.yaml, fails: any }

  - id: wildcard
    title: A wildcard is no explicit comparator
    clauses: [needs.declare.version-grammar]
    control: one-comparator
    edit: { telo.yaml: { '>=3.0.0': '3.x' } }
    steps:
      - { check: telo.yaml, reports: [NEED_PARAMETERS_INVALID] }
      - { start: telo.yaml, fails: any }

  - id: hyphen-range
    title: A hyphen range is no explicit comparator
    clauses: [needs.declare.version-grammar]
    control: one-comparator
    edit: { telo.yaml: { '>=3.0.0': '3.0.0 - 4.0.0' } }
    steps:
      - { check: telo.yaml, reports: [NEED_PARAMETERS_INVALID] }
      - { start: telo.yaml, fails: any }

  - id: equals-operator
    title: The = operator is refused
    clauses: [needs.declare.version-grammar-details]
    control: one-comparator
    edit: { telo.yaml: { '>=3.0.0': '=3.1.0' } }
    steps:
      - { check: telo.yaml, reports: [NEED_PARAMETERS_INVALID] }
      - { start: telo.yaml, fails: [NEED_PARAMETERS_INVALID, ERR_NEED_PARAMETERS_INVALID] }

  - id: two-part-version
    title: A bound has three parts
    clauses: [needs.declare.version-grammar-details]
    control: one-comparator
    edit: { telo.yaml: { '>=3.0.0': '>=3.0' } }
    steps:
      - { check: telo.yaml, reports: [NEED_PARAMETERS_INVALID] }
      - { start: telo.yaml, fails: [NEED_PARAMETERS_INVALID, ERR_NEED_PARAMETERS_INVALID] }

  - id: space-after-operator
    title: No space follows an operator
    clauses: [needs.declare.version-grammar-details]
    control: one-comparator
    edit: { telo.yaml: { '>=3.0.0': '>= 3.0.0' } }
    steps:
      - { check: telo.yaml, reports: [NEED_PARAMETERS_INVALID] }
      - { start: telo.yaml, fails: [NEED_PARAMETERS_INVALID, ERR_NEED_PARAMETERS_INVALID] }

  - id: empty-interval
    title: A range that no version meets is refused
    clauses: [needs.declare.version-grammar-details]
    control: one-comparator
    edit: { telo.yaml: { '>=3.0.0': '>3.1.0 <=3.1.0' } }
    steps:
      - { check: telo.yaml, reports: [NEED_PARAMETERS_INVALID] }
      - { start: telo.yaml, fails: [NEED_PARAMETERS_INVALID, ERR_NEED_PARAMETERS_INVALID] }

  - id: every-feature
    title: A need may ask for all the features of its type
    clauses: [needs.declare.features-listed]
    edit: { telo.yaml: { '[fifo] }': '[delay, fifo] }' } }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { provide: client, returns: !some { fields: { host: q.test } } }

  - id: with-parameters
    title: A need states parameters beside its constraints
    clauses: [needs.declare.parameters-checked, needs.verify.parameters-exempt]
    edit:
      queues.yaml: { 'version: semver': "version: semver\nparameters: { type: object, properties: { size: { type: integer } } }" }
      telo.yaml: { '[fifo] }': '[fifo], parameters: { size: 4 } }' }
    steps:
      - check: telo.yaml
      - start: telo.yaml

  - id: bad-parameter-beside-constraints
    title: They are checked all the same
    clauses: [needs.declare.parameters-checked]
    control: with-parameters
    edit: { telo.yaml: { 'size: 4': 'size: large' } }
    steps:
      - { check: telo.yaml, reports: [NEED_PARAMETERS_INVALID] }
      - { start: telo.yaml, fails: any }

  - id: unverified-beside-parameters
    title: They excuse no constraint from being observed
    clauses: [needs.verify.must-be-observed]
    control: with-parameters
    edit:
      queues.yaml: { '[version, features]': '[features]' }
      telo.yaml: { 'version: 3.1.0, ': '' }
    steps:
      - { check: telo.yaml, reports: [NEED_CONSTRAINT_UNVERIFIED] }
      - { start: telo.yaml, fails: any }

  - id: parameters-at-any-slot
    title: A need with no constraint stands at a slot whatever that observes, with parameters or without, in its module or behind a forward
    clauses: [needs.verify.parameters-exempt, needs.read.opened-at-slot]
    from: with-parameters
    files:
      jobs.yaml: |
        kind: Telo.Library
        metadata: { name: JobRunner }
        imports: { Queues: ./queues.yaml }
        needs: { handed: { kind: Queues.QueueAccess, parameters: { size: 2 } } }
        ---
        { kind: Queues.Plain, metadata: { name: worker }, need: !ref handed }
    append:
      queues.yaml: |
        kind: Telo.Definition
        metadata: { name: Plain }
        capability: Telo.Provider
        schema: { type: object, properties: { need: { x-telo-ref: { kind: Self.QueueAccess, use: dependency } } } }
        controllers: [probe:Need]
      telo.yaml: |
        { kind: Queues.Plain, metadata: { name: first }, need: !ref sized }
        ---
        { kind: Queues.Plain, metadata: { name: second }, need: !ref unsized }
    edit:
      queues.yaml: { 'Client]': 'Client, Plain]' }
      telo.yaml:
        'version: ">=3.0.0", features: [fifo], ': ''
        "needs:\n": |
          needs:
            sized: { kind: Queues.QueueAccess, parameters: { size: 8 } }
            unsized: { kind: Queues.QueueAccess }
            passed: { kind: Queues.QueueAccess, parameters: { size: 2 } }
        'queues.yaml }': 'queues.yaml, Jobs: { source: ./jobs.yaml, needs: { handed: !ref passed } } }'
    env: { TELO_NEED_SIZED__HOST: sized.test, TELO_NEED_UNSIZED__HOST: unsized.test, TELO_NEED_PASSED__HOST: passed.test }
    steps:
      - check: jobs.yaml
      - check: telo.yaml
      - start: telo.yaml
      - { provide: client, returns: !some { fields: { host: q.test } } }
      - { provide: first, returns: !some { fields: { host: sized.test } } }
      - { provide: second, returns: !some { fields: { host: unsized.test } } }

  - id: unlisted-feature
    title: One unlisted feature among listed ones is refused
    clauses: [needs.declare.features-listed]
    control: one-comparator
    edit: { telo.yaml: { '[fifo] }': '[fifo, priority, delay] }' } }
    steps:
      - { check: telo.yaml, reports: [NEED_PARAMETERS_INVALID] }
      - { start: telo.yaml, fails: any }

  - id: feature-in-other-case
    title: Feature names are compared with their letter case
    clauses: [needs.declare.features-listed]
    control: one-comparator
    edit: { telo.yaml: { '[fifo] }': '[FIFO] }' } }
    steps:
      - { check: telo.yaml, reports: [NEED_PARAMETERS_INVALID] }
      - { start: telo.yaml, fails: any }

  - id: feature-without-a-list
    title: An unlisted name does not pass for being written outside a list
    clauses: [needs.declare.features-listed]
    control: one-comparator
    edit: { telo.yaml: { '[fifo] }': 'priority }' } }
    steps:
      - { start: telo.yaml, fails: any }

  - id: bad-range-twin
    title: The kernel refuses a bad range under the twin code
    clauses: [needs.defect.twin-codes]
    control: one-comparator
    edit: { telo.yaml: { '>=3.0.0': '^3.0.0' } }
    steps:
      - { check: telo.yaml, reports: [NEED_PARAMETERS_INVALID] }
      - { start: telo.yaml, fails: ERR_NEED_PARAMETERS_INVALID }

  - id: word-behind-an-operator
    title: What follows an operator is a version, in the second term too
    clauses: [needs.declare.version-grammar]
    control: one-comparator
    edit: { telo.yaml: { '>=3.0.0': '>=3.0.0 <four' } }
    steps: &invalid
      - { check: telo.yaml, reports: [NEED_PARAMETERS_INVALID] }
      - { start: telo.yaml, fails: any }

  - id: start-of-a-feature
    title: The start of a listed name is no feature
    clauses: [needs.declare.features-listed]
    control: one-comparator
    edit: { telo.yaml: { '[fifo] }': '[fif] }' } }
    steps: *invalid

  - id: bad-range-of-an-optional-need
    title: An optional need's range is held to the grammar
    clauses: [needs.declare.version-grammar]
    control: one-comparator
    edit: { telo.yaml: { 'needs:': "needs:\n  spare: { kind: Queues.QueueAccess, optional: true, version: ^3.0.0 }" } }
    steps:
      - { check: telo.yaml, reports: [NEED_PARAMETERS_INVALID], also: [NEED_CONSTRAINT_UNVERIFIED] }

  - id: range-computed
    title: An expression is no range
    clauses: [needs.declare.version-grammar]
    control: one-comparator
    edit: { telo.yaml: { '">=3.0.0"': '!cel "''^3.0.0''"' } }
    steps:
      - { start: telo.yaml, fails: any }

  - id: parameters-computed-whole
    title: One expression does not give all the parameters
    clauses: [needs.declare.parameters-checked]
    control: with-parameters
    edit: { telo.yaml: { '{ size: 4 }': '!cel "{''size'': 4}"' } }
    steps:
      - { start: telo.yaml, fails: any }

  - id: null-parameter
    title: A parameter that is null is written, and so is judged
    clauses: [needs.declare.parameters-checked]
    control: with-parameters
    edit: { telo.yaml: { 'size: 4': 'size: null' } }
    steps: *invalid
