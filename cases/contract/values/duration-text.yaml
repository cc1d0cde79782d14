format: 1
requires: [plain-encoding]
files:
  lib.yaml: |
    kind: Telo.Library
    metadata: { name: Lib }
    exports: { resources: [holder] }
    ---
    kind: Telo.Definition
    metadata: { name: Holder }
    capability: Telo.Invocable
    controllers: [probe:Constant]
    schema: { type: object, properties: { value: { x-telo-type: Telo.Duration } } }
    ---
    kind: Self.Holder
    metadata: { name: holder }
    value: 5400s
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Lib: ./lib.yaml, Holding: ./kit/hold.yaml }
    ---
    { kind: Holding.Hold, metadata: { name: entry }, target: !ref Lib.holder }
cases:
  - id: seconds
    title: A count of seconds is read
    clauses: [contract.values.decode.declared-encoding]
    steps:
      - start: telo.yaml
      - { invoke: entry, returns: !duration 5400s }

  - id: iso
    title: An ISO 8601 duration is refused
    clauses: [contract.values.decode.declared-encoding]
    control: seconds
    edit: { lib.yaml: { 'value: 5400s': 'value: PT90M' } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: any }

  - id: number
    title: A bare number is refused
    clauses: [contract.values.decode.declared-encoding]
    control: seconds
    edit: { lib.yaml: { 'value: 5400s': 'value: 5400' } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: any }

  - id: no-unit
    title: Digits with no unit are refused
    clauses: [contract.values.decode.declared-encoding]
    control: seconds
    edit: { lib.yaml: { 'value: 5400s': 'value: "5400"' } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: any }

  - id: trailing-text
    title: Text after the unit is refused, not ignored
    clauses: [contract.values.decode.declared-encoding]
    control: seconds
    edit: { lib.yaml: { 'value: 5400s': 'value: 5400s later' } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: any }

  - id: empty
    title: Empty text is refused, not taken for zero or for no value
    clauses: [contract.values.decode.declared-encoding]
    control: seconds
    edit: { lib.yaml: { 'value: 5400s': 'value: ""' } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: any }

  - id: zero
    title: Zero seconds are a duration
    clauses: [contract.values.decode.declared-encoding]
    edit: { lib.yaml: { 'value: 5400s': 'value: 0s' } }
    steps:
      - start: telo.yaml
      - { invoke: entry, returns: !duration 0s }

  - id: units
    title: Hours and minutes add up
    clauses: [contract.values.decode.encoding-grammar]
    edit: { lib.yaml: { 'value: 5400s': 'value: 1h30m' } }
    steps:
      - start: telo.yaml
      - { invoke: entry, returns: !duration 5400s }

  - id: milliseconds
    title: ms is milliseconds, not minutes and seconds
    clauses: [contract.values.decode.encoding-grammar]
    edit: { lib.yaml: { 'value: 5400s': 'value: 1500ms' } }
    steps:
      - start: telo.yaml
      - { invoke: entry, returns: !duration 1.5s }

  - id: negative
    title: A negative fraction keeps its sign
    clauses: [contract.values.decode.declared-encoding]
    edit: { lib.yaml: { 'value: 5400s': 'value: -0.5s' } }
    steps:
      - start: telo.yaml
      - { invoke: entry, returns: !duration -0.5s }

  - id: nanosecond
    title: A nanosecond survives beside a large count of seconds
    clauses: [contract.values.decode.encoding-grammar]
    edit: { lib.yaml: { 'value: 5400s': 'value: 100000000.000000001s' } }
    steps:
      - start: telo.yaml
      - { invoke: entry, returns: !duration 100000000.000000001s }

  - id: days
    title: Days are not a unit
    clauses: [contract.values.decode.encoding-grammar]
    control: seconds
    edit: { lib.yaml: { 'value: 5400s': 'value: 1d' } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: any }

  - id: too-long
    title: More than ten thousand years is refused
    clauses: [contract.values.decode.encoding-grammar]
    control: seconds
    edit: { lib.yaml: { 'value: 5400s': 'value: 315576000001s' } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: any }
