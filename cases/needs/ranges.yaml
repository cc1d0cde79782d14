# The application forwards its need to a library, whose client observes it.
format: 1
env: { TELO_NEED_MAIN__HOST: q.test }
files:
  jobs.yaml: |
    kind: Telo.Library
    metadata: { name: JobRunner }
    needs: { queue: { kind: Self.Queue, version: ">=0.2.9 <0.10.0", features: [fifo] } }
    exports: { kinds: [Queue] }
    ---
    kind: Telo.NeedType
    metadata: { name: Queue }
    fields: { host: { type: string } }
    required: [host]
    version: semver
    features: [fifo, fifoplus, FIFO]
    ---
    kind: Telo.Definition
    metadata: { name: Client }
    capability: Telo.Provider
    schema:
      type: object
      properties:
        need: { x-telo-ref: { kind: Self.Queue, use: dependency, observes: [version, features] } }
        observed: { type: object }
    controllers: [probe:Need]
    ---
    { kind: Self.Client, metadata: { name: client }, need: !ref queue, observed: { version: 0.2.1000, features: [fifo] } }
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Jobs: { source: ./jobs.yaml, needs: { queue: !ref main } } }
    needs: { main: { kind: Jobs.Queue, version: ">=0.2.10 <0.3.0", features: [fifo] } }
cases:
  - id: before-the-first-release
    title: A major of zero and a patch of many digits are ordinary
    clauses: [needs.declare.version-grammar, needs.supply.forward-range, needs.verify.kernel-compares]
    steps:
      - check: telo.yaml
      - start: telo.yaml

  - id: found-one-patch-too-low
    title: The outermost range is enforced to the patch
    clauses: [needs.verify.kernel-compares, needs.supply.outermost-enforced]
    control: before-the-first-release
    edit: { jobs.yaml: { 0.2.1000: 0.2.9 } }
    steps: &unmet
      - { start: telo.yaml, fails: ERR_NEED_UNMET }

  - id: four-terms
    title: A range may have more than two terms, in any order
    clauses: [needs.declare.version-grammar-details, needs.supply.forward-range]
    edit: { telo.yaml: { '>=0.2.10 <0.3.0': '<0.3.0 >=0.2.10 >=0.1.0 <1.0.0' } }
    steps:
      - check: telo.yaml
      - start: telo.yaml

  - id: below-a-middle-term
    title: Every term of a range is enforced, to the patch
    clauses: [needs.verify.kernel-compares, needs.supply.outermost-enforced, needs.declare.version-grammar-details]
    control: four-terms
    edit: { jobs.yaml: { 0.2.1000: 0.2.9 } }
    steps: *unmet

  - id: above-the-first-term
    title: A later and looser upper bound does not lift an earlier one
    clauses: [needs.verify.kernel-compares, needs.supply.outermost-enforced, needs.declare.version-grammar-details]
    control: four-terms
    edit: { jobs.yaml: { 0.2.1000: 0.3.0 } }
    steps: *unmet

  - id: outside-a-third-term
    title: A range of four terms is refused or enforced, and its third is never dropped
    clauses: [needs.verify.kernel-compares, needs.supply.outermost-enforced]
    control: before-the-first-release
    edit: { telo.yaml: { '<0.3.0': '<0.9.0 <0.2.500 <0.3.0' } }
    steps:
      - { start: telo.yaml, fails: any }

  - id: version-zero-found
    title: A version of all zeros is an observation like any other
    clauses: [needs.verify.kernel-compares]
    control: before-the-first-release
    edit: { jobs.yaml: { 0.2.1000: 0.0.0 } }
    steps: *unmet

  - id: feature-found-in-other-case
    title: A feature that differs by its letter case is another
    clauses: [needs.verify.kernel-compares]
    control: before-the-first-release
    edit: { jobs.yaml: { '1000, features: [fifo]': '1000, features: [FIFO]' } }
    steps: *unmet

  - id: one-patch-too-low
    title: A forward that starts one patch lower is not inside
    clauses: [needs.supply.forward-range]
    control: before-the-first-release
    edit: { telo.yaml: { 0.2.10: 0.2.8 } }
    steps: &incompatible
      - { check: telo.yaml, reports: [NEED_FORWARD_INCOMPATIBLE] }
      - { start: telo.yaml, fails: any }

  - id: similar-features-forwarded
    title: A forward asks for a feature by its whole name and in its letter case
    clauses: [needs.supply.forward-features]
    control: before-the-first-release
    edit: { telo.yaml: { '[fifo]': '[fifoplus, FIFO]' } }
    steps: *incompatible

  - id: bare-version-last
    title: A lone version is refused after comparators
    clauses: [needs.declare.version-grammar]
    control: before-the-first-release
    edit: { telo.yaml: { '<0.3.0': '<0.3.0 0.2.1000' } }
    steps: &invalid
      - { check: telo.yaml, reports: [NEED_PARAMETERS_INVALID] }
      - { start: telo.yaml, fails: any }

  - id: tilde-among-comparators
    title: A tilde is refused between two comparators
    clauses: [needs.declare.version-grammar]
    control: before-the-first-release
    edit: { telo.yaml: { '<0.3.0': '~0.2.0 <0.3.0' } }
    steps: *invalid

  - id: alternatives-without-spaces
    title: Alternatives are refused although no space sets them apart
    clauses: [needs.declare.version-grammar]
    control: before-the-first-release
    edit: { telo.yaml: { '>=0.2.10 <': '>=0.2.10||<' } }
    steps: *invalid

  - id: star
    title: A star is no comparator, although it would exclude nothing
    clauses: [needs.declare.version-grammar]
    control: before-the-first-release
    edit: { jobs.yaml: { '>=0.2.9 <0.10.0': '*' } }
    steps:
      - { check: jobs.yaml, reports: [NEED_PARAMETERS_INVALID] }
      - { start: telo.yaml, orStatic: any, fails: any }

  - id: features-without-versions
    title: A type with no versions may still list features
    clauses: [needs.declare.features-listed, needs.verify.through-forwards]
    edit:
      jobs.yaml: { ' version: ">=0.2.9 <0.10.0",': '', "version: semver\n": '', '[version, features]': '[features]', 'version: 0.2.1000, ': '' }
      telo.yaml: { ' version: ">=0.2.10 <0.3.0",': '' }
    steps:
      - check: telo.yaml
      - start: telo.yaml

  - id: unversioned-feature-missed
    title: They are compared all the same
    clauses: [needs.verify.kernel-compares]
    control: features-without-versions
    edit: { jobs.yaml: { 'observed: { features: [fifo]': 'observed: { features: [fifoplus]' } }
    steps: *unmet
