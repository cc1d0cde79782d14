# A sink writes only when the application lists it.
format: 1
files:
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Logging: ./kit/log.yaml }
    logging: { sinks: [!ref console] }
    ---
    { kind: Telo.ConsoleSink, metadata: { name: console }, encoding: json }
    ---
    { kind: Logging.Log, metadata: { name: say } }
cases:
  - id: listed
    title: A sink that is listed by reference gets the log
    clauses: [contract.base.sinks]
    steps:
      - { check: telo.yaml, omits: [SINK_UNATTACHED] }
      - start: telo.yaml
      - { invoke: say, inputs: { n: 1 }, logged: [!some { n: 1 }] }

  - id: not-listed
    title: A sink that nothing lists draws a warning, and the log goes where it does by default
    clauses: [contract.base.sinks]
    edit: { telo.yaml: { "logging: { sinks: [!ref console] }\n": "", "encoding: json": "encoding: pretty" } }
    steps:
      - { check: telo.yaml, reports: [{ code: SINK_UNATTACHED, severity: warning }] }
      - start: telo.yaml
      - { invoke: say, inputs: { n: 1 }, logged: [!some { n: 1 }] }
