# Two libraries each declare a need type named Queue. What one admits, or marks, says nothing of the other.
format: 1
env:
  TELO_NEED_EAST__HOST: east.test
  TELO_NEED_EAST__LABEL: east-l4bel
  TELO_NEED_WEST__HOST: west-h0st
  TELO_NEED_WEST__LABEL: west-label
files:
  east.yaml: |
    kind: Telo.Library
    metadata: { name: EastQueues }
    exports: { kinds: [Queue, Client] }
    ---
    kind: Telo.NeedType
    metadata: { name: Queue }
    fields: { host: { type: string }, label: { type: string, x-telo-sensitive: true } }
    required: [host, label]
    version: semver
    features: [fifo]
    parameters: { type: object, properties: { size: { type: integer } } }
    ---
    kind: Telo.Definition
    metadata: { name: Client }
    capability: Telo.Invocable
    schema:
      type: object
      properties:
        need: { x-telo-ref: { kind: Self.Queue, use: dependency, observes: [version, features] } }
        observed: { type: object }
    controllers: [probe:Need]
  west.yaml: |
    kind: Telo.Library
    metadata: { name: WestQueues }
    exports: { kinds: [Queue, Client] }
    ---
    kind: Telo.NeedType
    metadata: { name: Queue }
    fields: { host: { type: string, x-telo-sensitive: true }, label: { type: string } }
    required: [host, label]
    features: [delay]
    parameters:
      type: object
      properties: { size: { type: string, enum: [small, large] }, version: { type: string }, features: { type: array }, optional: { type: boolean } }
    ---
    kind: Telo.Definition
    metadata: { name: Client }
    capability: Telo.Invocable
    schema:
      type: object
      properties:
        need: { x-telo-ref: { kind: Self.Queue, use: dependency, observes: [features] } }
        observed: { type: object }
    controllers: [probe:Need]
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { East: ./east.yaml, West: ./west.yaml }
    needs:
      east: { kind: East.Queue, version: ">=3.0.0", features: [fifo], parameters: { size: 4 } }
      west: { kind: West.Queue, features: [delay], parameters: { size: large, version: ^2, features: [spare], optional: true } }
    ---
    { kind: East.Client, metadata: { name: eastern }, need: !ref east, observed: { version: 3.1.0, features: [fifo] } }
    ---
    { kind: West.Client, metadata: { name: western }, need: !ref west, observed: { features: [delay] } }
cases:
  - id: each-its-own
    title: Each need asks for what its own type admits, and a parameter that is named like a key of the entry is only a parameter
    clauses: [needs.declare.features-listed, needs.declare.parameters-checked, needs.verify.parameters-exempt, needs.verify.kernel-compares]
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: eastern, returns: !some { fields: !some { host: east.test } } }
      - { invoke: western, returns: !some { fields: !some { label: west-label } } }

  - id: range-of-the-namesake
    title: A range that an earlier need may state is refused for a type with no versions
    clauses: [needs.declare.version-needs-versioned-type]
    control: each-its-own
    edit: { telo.yaml: { 'West.Queue,': 'West.Queue, version: ">=3.0.0",' } }
    steps:
      - { check: telo.yaml, reports: [NEED_PARAMETERS_INVALID], also: [NEED_CONSTRAINT_UNVERIFIED] }
      - { start: telo.yaml, fails: any }

  - id: features-of-the-namesake
    title: So are its features, for a type that lists others
    clauses: [needs.declare.features-listed]
    control: each-its-own
    edit: { telo.yaml: { 'Queue, features: [delay]': 'Queue, features: [fifo]' } }
    steps: &invalid
      - { check: telo.yaml, reports: [NEED_PARAMETERS_INVALID] }
      - { start: telo.yaml, fails: any }

  - id: parameter-not-listed
    title: A parameter of the right type is still one of the values that its schema lists
    clauses: [needs.declare.parameters-checked]
    control: each-its-own
    edit: { telo.yaml: { 'size: large': 'size: huge' } }
    steps: *invalid

  - id: parameters-as-a-list
    title: A list is no object of parameters
    clauses: [needs.declare.parameters-checked]
    control: each-its-own
    edit: { telo.yaml: { '{ size: 4 }': '[4]' } }
    steps:
      - { start: telo.yaml, fails: any }

  - id: marks-of-each
    title: Each need is redacted by the marks of its own type
    clauses: [needs.redact.sensitive-field]
    append:
      telo.yaml: |
        kind: Logging.Log
        metadata: { name: log }
        attributes:
          east: [!cel "resources.east.host", !cel "resources.east.label"]
          west: [!cel "resources.west.host", !cel "resources.west.label"]
    edit: { telo.yaml: { 'west.yaml }': 'west.yaml, Logging: ./kit/log.yaml }' } }
    steps:
      - start: telo.yaml
      - { invoke: log, logged: [!some { east: [east.test, "[redacted]"], west: ["[redacted]", west-label] }] }
