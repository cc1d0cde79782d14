format: 1
requires: [plain-encoding]
files:
  lib.yaml: |
    kind: Telo.Library
    metadata: { name: Lib }
    exports: { resources: [query] }
    ---
    kind: Telo.Definition
    metadata: { name: Engine }
    capability: Telo.Invocable
    controllers: [probe:Echo]
    schema: { type: object, $defs: { Options: { type: object, properties: { wait: { x-telo-type: Telo.Duration } } } } }
    ---
    kind: Telo.Definition
    metadata: { name: Query }
    capability: Telo.Invocable
    controllers: [probe:Constant]
    schema:
      type: object
      properties:
        engine: { x-telo-ref: { kind: Self.Engine, use: dependency } }
        value: { x-telo-eval: compile, x-telo-schema-from: engine/$defs/Options }
    ---
    kind: Self.Engine
    metadata: { name: engine }
    ---
    kind: Self.Query
    metadata: { name: query }
    engine: !ref engine
    value: { wait: 90s }
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Lib: ./lib.yaml, Holding: ./kit/hold.yaml }
    ---
    { kind: Holding.Hold, metadata: { name: entry }, target: !ref Lib.query }
cases:
  - id: schema-from
    title: A slot with another kind's schema is decoded by that schema
    clauses: [contract.values.decode.derived-slot]
    steps:
      - start: telo.yaml
      - { invoke: entry, returns: { wait: !duration 90s } }

  - id: schema-from-unreadable
    title: A runtime hands on unreadable text at such a slot
    clauses: [contract.values.decode.derived-slot]
    edit: { lib.yaml: { '90s': 'soon' } }
    steps:
      - { start: telo.yaml, orStatic: any }
      - { invoke: entry, returns: { wait: soon } }

  - id: schema-from-computed
    title: A computed string at such a slot stays a string
    clauses: [contract.values.decode.never-computed, contract.values.decode.derived-slot]
    edit: { lib.yaml: { '90s': '!cel "dyn(''90s'')"' } }
    steps:
      - { start: telo.yaml, orStatic: any }
      - { invoke: entry, returns: { wait: 90s } }

  - id: schema-from-embedded
    title: An included file's text at such a slot stays a string
    clauses: [contract.values.decode.never-embedded, contract.values.decode.derived-slot]
    files: { wait.txt: 90s }
    edit: { lib.yaml: { '90s': '!include-text wait.txt' } }
    steps:
      - { start: telo.yaml, orStatic: any }
      - { invoke: entry, returns: { wait: 90s } }

  - id: schema-from-named-kind
    title: A slot that names the kind whose schema it borrows is decoded
    clauses: [contract.values.decode.derived-slot, contract.values.decode.borrowed-by-name]
    edit: { lib.yaml: { 'engine/$defs': 'Self.Engine/$defs' } }
    steps:
      - start: telo.yaml
      - { invoke: entry, returns: { wait: !duration 90s } }

  - id: schema-from-url
    title: A Url at a slot with another kind's schema is built
    clauses: [contract.values.build.text-or-members, contract.values.decode.derived-slot]
    edit:
      lib.yaml:
        'wait: { x-telo-type: Telo.Duration }': 'url: { x-telo-type: Telo.Url }'
        'wait: 90s': 'url: amqp://mq.test/jobs'
    steps:
      - start: telo.yaml
      - { invoke: entry, returns: { url: !url amqp://mq.test/jobs } }

  - id: schema-from-checks-clean
    title: A checker accepts readable text at a slot with another kind's schema
    clauses: [contract.values.decode.derived-slot]
    steps:
      - check: lib.yaml

  - id: schema-from-checked
    title: A checker refuses unreadable text there
    clauses: [contract.values.decode.derived-slot]
    control: schema-from-checks-clean
    edit: { lib.yaml: { '90s': 'soon' } }
    steps:
      - { check: lib.yaml, reports: any }

  - id: schema-from-checked-code
    title: Unreadable text there is a dependent schema mismatch
    clauses: [contract.values.decode.codes]
    control: schema-from-checks-clean
    edit: { lib.yaml: { '90s': 'soon' } }
    steps:
      - { check: lib.yaml, reports: [DEPENDENT_SCHEMA_MISMATCH] }

  - id: value-schema-from
    title: A slot typed by the declaration is decoded by the reached type
    clauses: [contract.values.decode.derived-slot]
    append:
      lib.yaml: |
        kind: Telo.JsonSchema
        metadata: { name: Model }
        schema: { type: object, properties: { wait: { x-telo-type: Telo.Duration } } }
    edit:
      lib.yaml:
        'x-telo-schema-from: engine/$defs/Options }': "x-telo-value-schema-from: model }\n    model: { x-telo-ref: { kind: Telo.Type, use: schema } }"
        'engine: !ref engine': 'model: !ref Model'
    steps:
      - start: telo.yaml
      - { invoke: entry, returns: { wait: !duration 90s } }

  - id: value-schema-from-unreadable
    title: A runtime hands on unreadable text at a slot typed by the declaration
    clauses: [contract.values.decode.derived-slot, contract.typed.slot.no-dispatch]
    from: value-schema-from
    edit: { lib.yaml: { '90s': 'soon' } }
    steps:
      - { start: telo.yaml, orStatic: any }
      - { invoke: entry, returns: { wait: soon } }

  - id: value-schema-from-computed
    title: A computed string at a slot typed by the declaration stays a string
    clauses: [contract.values.decode.never-computed, contract.values.decode.derived-slot]
    from: value-schema-from
    edit: { lib.yaml: { '90s': '!cel "dyn(''90s'')"' } }
    steps:
      - { start: telo.yaml, orStatic: any }
      - { invoke: entry, returns: { wait: 90s } }

  - id: value-schema-from-member
    title: A map typed key by key is decoded key by key
    clauses: [contract.values.decode.derived-slot, contract.typed.member.map-values]
    from: value-schema-from
    edit:
      lib.yaml:
        'x-telo-eval: compile, x-telo-value-schema-from: model': 'type: object, additionalProperties: { x-telo-value-schema-from: { from: model, member: "0#" } }'
        'wait: 90s': 'wait: 90s, other: 90s'
    steps:
      - start: telo.yaml
      - { invoke: entry, returns: { wait: !duration 90s, other: 90s } }

  - id: value-schema-from-checks-clean
    title: A checker accepts readable text at a slot typed by the declaration
    clauses: [contract.values.decode.derived-slot]
    from: value-schema-from
    steps:
      - check: lib.yaml

  - id: value-schema-from-checked
    title: A checker refuses unreadable text at a slot typed by the declaration
    clauses: [contract.values.decode.derived-slot, contract.typed.slot.static-check]
    control: value-schema-from-checks-clean
    edit: { lib.yaml: { '90s': 'soon' } }
    steps:
      - { check: lib.yaml, reports: any }
