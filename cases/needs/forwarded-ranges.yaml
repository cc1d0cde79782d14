# Each of the application's needs is forwarded to the library's need of the same name. Every observation meets both ranges.
format: 1
files:
  jobs.yaml: |
    kind: Telo.Library
    metadata: { name: JobRunner }
    exports: { kinds: [Queue] }
    needs:
      major: { kind: Self.Queue, version: ">=3.2.7" }
      minor: { kind: Self.Queue, version: ">=3.2.6 <10.1.1" }
      strict: { kind: Self.Queue, version: ">3.0.0 <5.0.0" }
      closed: { kind: Self.Queue, version: ">=1.0.0 <=6.0.0" }
      capped: { kind: Self.Queue, version: "<7.0.0" }
      point: { kind: Self.Queue, version: ">=4.5.0 <=4.6.0", features: [fifo, delay, batch] }
      plain: { kind: Self.Queue }
    ---
    { kind: Telo.NeedType, metadata: { name: Queue }, fields: { host: { type: string } }, required: [host], version: semver, features: [fifo, delay, batch] }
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
    { kind: Self.Client, metadata: { name: a }, need: !ref major, observed: { version: 10.5.0, features: [] } }
    ---
    { kind: Self.Client, metadata: { name: b }, need: !ref minor, observed: { version: 4.5.0, features: [] } }
    ---
    { kind: Self.Client, metadata: { name: c }, need: !ref strict, observed: { version: 4.5.0, features: [] } }
    ---
    { kind: Self.Client, metadata: { name: d }, need: !ref closed, observed: { version: 4.5.0, features: [] } }
    ---
    { kind: Self.Client, metadata: { name: e }, need: !ref capped, observed: { version: 4.5.0, features: [fifo] } }
    ---
    { kind: Self.Client, metadata: { name: f }, need: !ref point, observed: { version: 4.5.0, features: [fifo, delay, batch] } }
    ---
    { kind: Self.Client, metadata: { name: g }, need: !ref plain, observed: { version: 8.5.0, features: [] } }
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports:
      Jobs:
        source: ./jobs.yaml
        needs: { major: !ref major, minor: !ref minor, strict: !ref strict, closed: !ref closed, capped: !ref capped, point: !ref point, plain: !ref plain }
    needs:
      major: { kind: Jobs.Queue, env: { host: MAJOR }, version: ">=10.0.0 <11.0.0" }
      minor: { kind: Jobs.Queue, env: { host: MINOR }, version: ">=3.3.0 <9.9.9" }
      strict: { kind: Jobs.Queue, env: { host: STRICT }, version: ">=3.0.1 <=4.9.9" }
      closed: { kind: Jobs.Queue, env: { host: CLOSED }, version: ">1.0.0 <6.0.0" }
      capped: { kind: Jobs.Queue, env: { host: CAPPED }, version: "<6.9.0", features: [fifo] }
      point: { kind: Jobs.Queue, env: { host: POINT }, version: ">=4.5.0 <=4.5.0", features: [batch, fifo, delay] }
      plain: { kind: Jobs.Queue, env: { host: PLAIN }, version: ">=8.0.0" }
cases:
  - id: all-inside
    title: A range is inside another whatever operators bound the two, and a higher part outweighs the lower ones
    clauses: [needs.supply.forward-range, needs.supply.forward-features]
    env: { MAJOR: q.test, MINOR: q.test, STRICT: q.test, CLOSED: q.test, CAPPED: q.test, POINT: q.test, PLAIN: q.test }
    steps:
      - check: telo.yaml
      - start: telo.yaml

  - id: strict-bound-too-low
    title: A strict lower bound is outside when its major is lower, though its other parts are higher
    clauses: [needs.supply.forward-range]
    control: all-inside
    edit: { telo.yaml: { '>=10.0.0': '>2.9.9' } }
    steps: &incompatible
      - { check: telo.yaml, reports: [NEED_FORWARD_INCOMPATIBLE] }
      - { start: telo.yaml, fails: any }

  - id: strict-bound-too-high
    title: A strict upper bound is outside when it passes an inclusive one, here by two patches
    clauses: [needs.supply.forward-range]
    control: all-inside
    edit: { telo.yaml: { '<6.0.0': '<6.0.2' } }
    steps: *incompatible

  - id: above-a-lone-upper-bound
    title: A target with no lower bound still has its upper one, whose major is compared as a number
    clauses: [needs.supply.forward-range]
    control: all-inside
    edit: { telo.yaml: { '<6.9.0': '<10.0.0' } }
    steps: *incompatible

  - id: narrower-without-a-feature
    title: A narrower range does not make up for the middle one of three features
    clauses: [needs.supply.forward-features]
    control: all-inside
    edit: { telo.yaml: { '[batch, fifo, delay]': '[fifo, batch]' } }
    steps: *incompatible

  - id: target-states-nothing
    title: The outer range is enforced where the library states none
    clauses: [needs.supply.outermost-enforced]
    control: all-inside
    edit: { jobs.yaml: { 8.5.0: 7.5.0 } }
    steps: &unmet
      - { start: telo.yaml, fails: ERR_NEED_UNMET }

  - id: outer-upper-bound-added
    title: So is an upper bound that the outer range alone has
    clauses: [needs.supply.outermost-enforced]
    control: all-inside
    edit: { jobs.yaml: { 10.5.0: 11.0.0 } }
    steps: *unmet
