# A template's entries write a fulfilment and take a need. The application has a need of the same name.
format: 1
env: { TELO_NEED_QUEUE__HOST: app.test, TELO_NEED_JOBS__QUEUE__HOST: jobs.test }
files:
  queues.yaml: |
    kind: Telo.Library
    metadata: { name: Queues }
    exports: { kinds: [Queue, Client] }
    ---
    kind: Telo.NeedType
    metadata: { name: Queue }
    fields: { host: { type: string, maxLength: 12 }, shard: { type: integer } }
    required: [host]
    features: [fifo]
    ---
    kind: Telo.Definition
    metadata: { name: Client }
    capability: Telo.Invocable
    schema: { type: object, properties: { observed: { type: object }, need: { x-telo-ref: { kind: Self.Queue, use: dependency, observes: [features] } } } }
    controllers: [probe:Need]
  jobs.yaml: |
    kind: Telo.Library
    metadata: { name: Jobs }
    imports: { Queues: ./queues.yaml }
    needs: { queue: { kind: Queues.Queue, features: [fifo] } }
    exports: { kinds: [Worker] }
    ---
    kind: Telo.Definition
    metadata: { name: Worker }
    capability: Telo.Invocable
    schema: { type: object, properties: { zone: { type: string } } }
    resources:
      - { kind: Queues.Client, metadata: { name: watch }, need: !ref queue, observed: { features: [fifo] } }
      - { kind: Queues.Client, metadata: { name: client }, need: !ref archive, observed: { features: [] } }
      - { kind: Queues.Queue, metadata: { name: archive }, fields: { host: !cel "self.zone + '.' + resources.queue.host", shard: 3 } }
    invoke: !ref client
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Queues: ./queues.yaml, Jobs: ./jobs.yaml }
    needs: { queue: { kind: Queues.Queue } }
    ---
    { kind: Jobs.Worker, metadata: { name: worker }, zone: eu }
cases:
  - id: sound
    title: A fulfilment that is an entry is computed from its instance and from the defining module's need
    clauses: [needs.fulfilment.written, needs.read.fields-in-cel, needs.verify.own-resources]
    steps:
      - check: jobs.yaml
      - start: telo.yaml
      - { invoke: worker, returns: !some { fields: { host: eu.jobs.test, shard: 3 } } }

  - id: computed-misfit
    title: What it computes is held to its field for each instance
    clauses: [needs.fulfilment.written]
    control: sound
    append:
      telo.yaml: "{ kind: Jobs.Worker, metadata: { name: second }, zone: overseas }"
    steps:
      - { start: telo.yaml, orStatic: any }
      - { invoke: second, fails: { code: any, orAtStart: any } }

  - id: reading-is-closed
    title: A sibling cannot read a field that the fulfilment's type lacks
    clauses: [needs.fulfilment.written, needs.read.closed, contract.base.template-references]
    control: sound
    edit:
      jobs.yaml:
        "imports: {": "imports: { Basic: ./kit/basic.yaml,"
        "invoke: !ref client": "  - { kind: Basic.Evaluate, metadata: { name: reader }, value: !cel resources.archive.region }\ninvoke: !ref client"
    steps:
      - { check: jobs.yaml, reports: any }

  - id: sibling-hides-the-need
    title: An entry that takes a sibling named like the need does not observe the need
    clauses: [needs.verify.must-be-observed, needs.verify.own-resources]
    control: sound
    edit: { jobs.yaml: { "invoke: !ref client": "  - { kind: Queues.Queue, metadata: { name: queue }, fields: { host: q.test } }\ninvoke: !ref client" } }
    steps:
      - { check: jobs.yaml, reports: [NEED_CONSTRAINT_UNVERIFIED] }

  - id: built-and-redacted
    title: Its text is decoded and built, and its secrets are redacted in the log
    clauses: [needs.fulfilment.written, needs.redact.sensitive-field, needs.redact.url-password, contract.values.decode.configuration]
    edit:
      queues.yaml: { "shard: { type: integer }": "url: { x-telo-type: Telo.Url }, wait: { x-telo-type: Telo.Duration }, key: { type: string, x-telo-sensitive: true }" }
      jobs.yaml:
        "imports: {": "imports: { Flow: ./kit/steps.yaml, Logging: ./kit/log.yaml,"
        "shard: 3": 'url: "amqp://ann:queue-pw@q.test", wait: 90s, key: entry-k3y'
        "invoke: !ref client": |2-
            - { kind: Logging.Log, metadata: { name: log }, attributes: { shown: [!cel inputs.key, !cel inputs.url.password, !cel inputs.url.host] } }
            - kind: Flow.Steps
              metadata: { name: flow }
              steps:
                - { name: open, invoke: !ref client }
                - { name: tell, invoke: !ref log, inputs: { key: !cel steps.open.result.fields.key, url: !cel steps.open.result.fields.url } }
              outputs: !cel steps.open.result.fields.wait
          invoke: !ref flow
    steps:
      - start: telo.yaml
      - { invoke: worker, returns: !duration 90s, logged: [!some { shown: ["[redacted]", "[redacted]", q.test] }] }
