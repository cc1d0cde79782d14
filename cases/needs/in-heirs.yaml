# A need is observed through the body that a kind inherits.
format: 1
env: { TELO_NEED_JOBS__QUEUE__HOST: q.test }
files:
  top.yaml: |
    { kind: Telo.Library, metadata: { name: Top }, exports: { kinds: [Queue, Worker] } }
    ---
    { kind: Telo.NeedType, metadata: { name: Queue }, fields: { host: { type: string } }, required: [host], features: [fifo, delay] }
    ---
    kind: Telo.Definition
    metadata: { name: Client }
    capability: Telo.Invocable
    schema: { type: object, properties: { need: { x-telo-ref: { kind: Self.Queue, use: dependency, observes: [features] } }, observed: { type: object } } }
    controllers: [probe:Need]
    ---
    { kind: Telo.Definition, metadata: { name: Heir }, extends: Self.Client, schema: { type: object } }
    ---
    kind: Telo.Definition
    metadata: { name: Worker }
    capability: Telo.Invocable
    schema: { type: object, properties: { need: { x-telo-ref: { kind: Self.Queue, use: dependency } } } }
    resources: [{ kind: Self.Heir, metadata: { name: inner }, need: !cel self.need, observed: { features: [fifo] } }]
    invoke: !ref inner
  jobs.yaml: |
    kind: Telo.Library
    metadata: { name: JobRunner }
    imports: { Up: ./top.yaml }
    needs: { queue: { kind: Up.Queue, features: [fifo] } }
    exports: { resources: [worker] }
    ---
    { kind: Telo.Definition, metadata: { name: Runner }, extends: Up.Worker, schema: { type: object } }
    ---
    { kind: Self.Runner, metadata: { name: worker }, need: !ref queue }
  telo.yaml: |
    { kind: Telo.Application, metadata: { name: App }, imports: { Jobs: ./jobs.yaml, Holding: ./kit/hold.yaml } }
    ---
    { kind: Holding.Hold, metadata: { name: toWorker }, target: !ref Jobs.worker }
cases:
  - id: inherited-body
    title: The only observer is an entry of an inherited template, and inherits its slot
    clauses: [needs.verify.own-resources, needs.verify.kernel-compares]
    steps:
      - check: jobs.yaml
      - start: telo.yaml
      - { invoke: toWorker, returns: !some { fields: { host: q.test } } }

  - id: feature-missing
    title: The features that it finds are compared
    clauses: [needs.verify.kernel-compares]
    control: inherited-body
    edit: { top.yaml: { "features: [fifo] }": "features: [delay] }" } }
    steps:
      - { start: telo.yaml, fails: ERR_NEED_UNMET }

  - id: replaced-body
    title: A child with a controller of its own verifies nothing through its parent's entries
    clauses: [needs.verify.must-be-observed]
    control: inherited-body
    edit: { jobs.yaml: { "extends: Up.Worker,": "extends: Up.Worker, controllers: [probe:Need]," } }
    steps:
      - { check: jobs.yaml, reports: [NEED_CONSTRAINT_UNVERIFIED] }
      - { start: telo.yaml, fails: any }
