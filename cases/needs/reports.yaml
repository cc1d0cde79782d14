format: 1
env: { TELO_NEED_QUEUE__URL: "amqp://q.test", TELO_NEED_QUEUE__ADMIN: "https://ann:pw@q.test" }
files:
  lib.yaml: |
    kind: Telo.Library
    metadata: { name: Lib }
    exports: { kinds: [Queue, Worker] }
    ---
    kind: Telo.NeedType
    metadata: { name: Queue }
    fields: { url: { x-telo-type: Telo.Url }, admin: { x-telo-type: Telo.Url } }
    version: semver
    features: [fifo]
    parameters: { type: object, properties: { size: { type: integer } } }
    ---
    kind: Telo.Definition
    metadata: { name: Worker }
    capability: Telo.Invocable
    schema:
      type: object
      properties:
        need: { x-telo-ref: { kind: Self.Queue, use: dependency, observes: [version, features] } }
        observed: {}
        at: {}
    controllers: [probe:Need]
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Lib: ./lib.yaml }
    needs: { queue: { kind: Lib.Queue } }
    ---
    { kind: Lib.Worker, metadata: { name: worker }, need: !ref queue, at: invoke, observed: { version: 2.0.0, features: [fifo] } }
cases:
  - id: opened
    title: Of two URLs only the one with a password is sensitive, and what nobody states is left out
    clauses: [needs.read.resolution-shape, needs.verify.observation-valid]
    steps:
      - start: telo.yaml
      - { invoke: worker, returns: { fields: !any "", sensitive: [admin], constraints: {} } }

  - id: default-parameter
    title: A parameter's default is given although the need writes none
    clauses: [needs.read.resolution-shape]
    edit: { lib.yaml: { "type: integer": "type: integer, default: 4" } }
    steps:
      - start: telo.yaml
      - { invoke: worker, returns: !some { parameters: { size: 4 } } }

  - id: empty-parameters
    title: Parameters that are written are given, even if there are none
    clauses: [needs.read.resolution-shape]
    edit: { telo.yaml: { "Lib.Queue }": "Lib.Queue, parameters: {} }" } }
    steps:
      - start: telo.yaml
      - { invoke: worker, returns: !some { parameters: {} } }

  - id: member-misnamed
    title: A report names each constraint that its slot observes
    clauses: [needs.verify.observation-valid]
    control: opened
    edit: { telo.yaml: { "features:": "flags:" } }
    steps:
      - start: telo.yaml
      - { invoke: worker, fails: ERR_NEED_OBSERVATION_INVALID }

  - id: version-with-a-prefix
    title: A reported version has no prefix
    clauses: [needs.verify.observation-valid]
    control: opened
    edit: { telo.yaml: { "2.0.0": v2.0.0 } }
    steps:
      - start: telo.yaml
      - { invoke: worker, fails: ERR_NEED_OBSERVATION_INVALID }

  - id: version-with-a-space
    title: Nor anything after it
    clauses: [needs.verify.observation-valid]
    control: opened
    edit: { telo.yaml: { "2.0.0": '"2.0.0 "' } }
    steps:
      - start: telo.yaml
      - { invoke: worker, fails: ERR_NEED_OBSERVATION_INVALID }

  - id: feature-as-a-number
    title: Each reported feature is a name
    clauses: [needs.verify.observation-valid]
    control: opened
    edit: { telo.yaml: { "[fifo]": "[fifo, 7]" } }
    steps:
      - start: telo.yaml
      - { invoke: worker, fails: ERR_NEED_OBSERVATION_INVALID }
