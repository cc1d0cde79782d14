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
    schema: { type: object, properties: { value: { x-telo-type: Telo.Timestamp } } }
    ---
    kind: Self.Holder
    metadata: { name: holder }
    value: "2030-01-01T12:00:00Z"
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Lib: ./lib.yaml, Holding: ./kit/hold.yaml }
    ---
    { kind: Holding.Hold, metadata: { name: entry }, target: !ref Lib.holder }
cases:
  - id: utc
    title: RFC 3339 text in UTC is read
    clauses: [contract.values.decode.declared-encoding]
    steps:
      - start: telo.yaml
      - { invoke: entry, returns: !timestamp 2030-01-01T12:00:00Z }

  - id: offset
    title: An offset is applied, across midnight too
    clauses: [contract.values.decode.encoding-grammar]
    edit: { lib.yaml: { '2030-01-01T12:00:00Z': '2030-01-01T00:30:00+05:30' } }
    steps:
      - start: telo.yaml
      - { invoke: entry, returns: !timestamp 2029-12-31T19:00:00Z }

  - id: leap-day
    title: The 29th of February of a leap year is read
    clauses: [contract.values.decode.declared-encoding]
    edit: { lib.yaml: { '2030-01-01T12:00:00Z': '2028-02-29T00:00:00Z' } }
    steps:
      - start: telo.yaml
      - { invoke: entry, returns: !timestamp 2028-02-29T00:00:00Z }

  - id: short-fraction
    title: One fraction digit is tenths of a second, before 1970 too
    clauses: [contract.values.decode.declared-encoding]
    edit: { lib.yaml: { '2030-01-01T12:00:00Z': '1969-12-31T23:59:59.5Z' } }
    steps:
      - start: telo.yaml
      - { invoke: entry, returns: !timestamp 1969-12-31T23:59:59.5Z }

  - id: small-year
    title: A year below 100 is not moved to another century
    clauses: [contract.values.decode.declared-encoding]
    edit: { lib.yaml: { '2030-01-01T12:00:00Z': '0050-01-01T00:00:00Z' } }
    steps:
      - start: telo.yaml
      - { invoke: entry, returns: !timestamp 0050-01-01T00:00:00Z }

  - id: date-only
    title: A date with no time is refused
    clauses: [contract.values.decode.declared-encoding]
    control: utc
    edit: { lib.yaml: { '2030-01-01T12:00:00Z': '2030-01-01' } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: any }

  - id: no-zone
    title: A time with no offset is refused, not taken as local
    clauses: [contract.values.decode.declared-encoding]
    control: utc
    edit: { lib.yaml: { '2030-01-01T12:00:00Z': '2030-01-01T12:00:00' } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: any }

  - id: no-seconds
    title: A time with no seconds is refused
    clauses: [contract.values.decode.declared-encoding]
    control: utc
    edit: { lib.yaml: { '2030-01-01T12:00:00Z': '2030-01-01T12:00Z' } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: any }

  - id: impossible-day
    title: The 30th of February is refused, not rolled over
    clauses: [contract.values.decode.declared-encoding]
    control: utc
    edit: { lib.yaml: { '2030-01-01T12:00:00Z': '2030-02-30T00:00:00Z' } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: any }

  - id: hour-24
    title: The hour 24 is refused
    clauses: [contract.values.decode.declared-encoding]
    control: utc
    edit: { lib.yaml: { '2030-01-01T12:00:00Z': '2030-01-01T24:00:00Z' } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: any }

  - id: prose
    title: A date in words is refused
    clauses: [contract.values.decode.declared-encoding]
    control: utc
    edit: { lib.yaml: { '2030-01-01T12:00:00Z': '1 Jan 2030 12:00:00 GMT' } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: any }

  - id: trailing-text
    title: Text after the zone is refused, not ignored
    clauses: [contract.values.decode.declared-encoding]
    control: utc
    edit: { lib.yaml: { '2030-01-01T12:00:00Z': '2030-01-01T12:00:00Z or so' } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: any }

  - id: epoch
    title: A count of seconds is refused
    clauses: [contract.values.decode.declared-encoding]
    control: utc
    edit: { lib.yaml: { '"2030-01-01T12:00:00Z"': '1893499200' } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: any }

  - id: nanoseconds
    title: Nine fraction digits are all kept
    clauses: [contract.values.decode.encoding-grammar]
    edit: { lib.yaml: { '2030-01-01T12:00:00Z': '2030-01-01T12:00:00.123456789Z' } }
    steps:
      - start: telo.yaml
      - { invoke: entry, returns: !timestamp 2030-01-01T12:00:00.123456789Z }

  - id: lower-case
    title: The letters may be lower case
    clauses: [contract.values.decode.encoding-grammar]
    edit: { lib.yaml: { '2030-01-01T12:00:00Z': '2030-01-01t12:00:00z' } }
    steps:
      - start: telo.yaml
      - { invoke: entry, returns: !timestamp 2030-01-01T12:00:00Z }

  - id: ten-digits
    title: A tenth fraction digit is refused
    clauses: [contract.values.decode.encoding-grammar]
    control: utc
    edit: { lib.yaml: { '2030-01-01T12:00:00Z': '2030-01-01T12:00:00.1234567891Z' } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: any }

  - id: space
    title: A space may not stand for the T
    clauses: [contract.values.decode.encoding-grammar]
    control: utc
    edit: { lib.yaml: { '2030-01-01T12:00:00Z': '2030-01-01 12:00:00Z' } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: any }
