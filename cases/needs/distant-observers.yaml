# Two needs go down four forwards side by side, and swap their names at each. Only the last library observes them.
format: 1
env: { TELO_NEED_LEFT__HOST: left.test, TELO_NEED_RIGHT__HOST: right.test }
files:
  queues.yaml: |
    kind: Telo.Library
    metadata: { name: Queues }
    exports: { kinds: [Queue, Client] }
    ---
    { kind: Telo.NeedType, metadata: { name: Queue }, fields: { host: { type: string } }, required: [host], version: semver, features: [fifo] }
    ---
    kind: Telo.Definition
    metadata: { name: Client }
    capability: Telo.Invocable
    schema:
      type: object
      properties:
        need: { x-telo-ref: { kind: Self.Queue, use: dependency, observes: [version] } }
        flags: { x-telo-ref: { kind: Self.Queue, use: dependency, observes: [features] } }
        slot: { type: string }
        observed: { type: object }
    controllers: [probe:Need]
  fourth.yaml: |
    kind: Telo.Library
    metadata: { name: Fourth }
    imports: { Queues: ./queues.yaml }
    needs: { left: { kind: Queues.Queue }, right: { kind: Queues.Queue } }
    ---
    { kind: Queues.Client, metadata: { name: dated }, need: !ref left, observed: { version: 3.1.0 } }
    ---
    { kind: Queues.Client, metadata: { name: early }, flags: !ref right, slot: /flags, observed: { features: [fifo] } }
    ---
    { kind: Queues.Client, metadata: { name: middle }, slot: /flags, flags: !ref right, observed: { features: [fifo] } }
    ---
    { kind: Queues.Client, metadata: { name: late }, flags: !ref right, slot: /flags, observed: { features: [fifo] } }
  third.yaml: |
    kind: Telo.Library
    metadata: { name: Third }
    imports: { Queues: ./queues.yaml, Next: { source: ./fourth.yaml, needs: { left: !ref right, right: !ref left } } }
    needs: { left: { kind: Queues.Queue }, right: { kind: Queues.Queue } }
  second.yaml: |
    kind: Telo.Library
    metadata: { name: Second }
    imports: { Queues: ./queues.yaml, Next: { source: ./third.yaml, needs: { left: !ref right, right: !ref left } } }
    needs: { left: { kind: Queues.Queue }, right: { kind: Queues.Queue } }
  first.yaml: |
    kind: Telo.Library
    metadata: { name: First }
    imports: { Queues: ./queues.yaml, Next: { source: ./second.yaml, needs: { left: !ref right, right: !ref left } } }
    needs: { left: { kind: Queues.Queue }, right: { kind: Queues.Queue } }
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Queues: ./queues.yaml, Next: { source: ./first.yaml, needs: { left: !ref right, right: !ref left } } }
    needs:
      left: { kind: Queues.Queue, version: ">=3.0.0" }
      right: { kind: Queues.Queue, features: [fifo] }
cases:
  - id: four-forwards-down
    title: Each constraint follows its own chain to the slot that observes it
    clauses: [needs.verify.through-forwards]
    steps:
      - check: telo.yaml
      - start: telo.yaml

  - id: observed-on-the-other-chain
    title: A chain that ends at an observer of the features verifies no version
    clauses: [needs.verify.must-be-observed, needs.verify.through-forwards]
    control: four-forwards-down
    edit: { telo.yaml: { 'features: [fifo]': 'features: [fifo], version: ">=3.0.0"' } }
    steps: &unverified
      - { check: telo.yaml, reports: [{ code: NEED_CONSTRAINT_UNVERIFIED, file: telo.yaml, path: needs.right.version }] }
      - { start: telo.yaml, orStatic: any, fails: any }

  - id: one-of-three-lacks-the-feature
    title: What other observers found does not make up for a feature that one did not
    clauses: [needs.verify.kernel-compares]
    control: four-forwards-down
    edit: { fourth.yaml: { 'right, observed: { features: [fifo]': 'right, observed: { features: []' } }
    steps:
      - { start: telo.yaml, fails: { code: ERR_NEED_UNMET, mentions: [fifo] } }

  - id: through-a-shared-library
    title: The chains pass through a shared library
    clauses: [needs.verify.through-forwards]
    edit: { first.yaml: { 'imports:': "lifecycle: shared\nimports:" } }
    steps:
      - check: telo.yaml
      - start: telo.yaml

  - id: shared-library-observes-nothing
    title: A forward to it verifies only what is observed behind it
    clauses: [needs.verify.must-be-observed, needs.verify.through-forwards]
    control: through-a-shared-library
    edit: { telo.yaml: { 'features: [fifo]': 'features: [fifo], version: ">=3.0.0"' } }
    steps: *unverified
