# Where an idempotent region ends.
format: 1
files:
  lib.yaml: |
    kind: Telo.Library
    metadata: { name: Lib }
    imports: { Basic: ./kit/basic.yaml }
    ---
    kind: Telo.Definition
    metadata: { name: Region }
    capability: Telo.Invocable
    schema:
      type: object
      properties:
        body:
          anyOf: [{ type: "null" }, { x-telo-ref: { kind: Telo.Invocable, use: call } }]
          x-telo-provides-zone: { idempotent: a replay calls it again }
        other: { x-telo-ref: { kind: Telo.Invocable, use: call }, x-telo-provides-zone: { atomic: all or nothing, noSuspend: it holds a transaction } }
    controllers: [probe:Echo]
    ---
    kind: Telo.Definition
    metadata: { name: Stamp }
    capability: Telo.Invocable
    schema: { type: object, properties: { then: { x-telo-ref: { kind: Telo.Invocable, use: [call, detached] } } } }
    resources:
      - { kind: Basic.Echo, metadata: { name: inner } }
      - { kind: Basic.Evaluate, metadata: { name: idle }, value: !cel "nowMillis()" }
    invoke: !ref inner
    inputs: { at: !cel "0" }
    ---
    { kind: Basic.Evaluate, metadata: { name: clock }, value: !cel "nowMillis()" }
    ---
    { kind: Self.Region, metadata: { name: region }, body: { kind: Self.Stamp, then: !ref clock }, other: !ref clock }
cases:
  - id: out-of-reach
    title: A clock behind another zone, a slot that may detach or an entry that nothing calls is outside the region
    clauses: [functions.determinism.region-reach]
    steps:
      - check: lib.yaml

  - id: in-a-mapping
    title: A clock in the mapping of a template that the region calls is inside it
    clauses: [functions.determinism.region-reach]
    control: out-of-reach
    edit: { lib.yaml: { '!cel "0"': '!cel "nowMillis()"' } }
    steps:
      - { check: lib.yaml, reports: [{ code: DURABLE_NONDETERMINISM, count: 1 }] }

  - id: behind-a-calling-slot
    title: A clock behind a slot that only calls is inside it
    clauses: [functions.determinism.region-reach]
    control: out-of-reach
    edit: { lib.yaml: { "[call, detached]": call } }
    steps:
      - { check: lib.yaml, reports: [{ code: DURABLE_NONDETERMINISM, count: 1 }] }

  - id: body-names-nothing
    title: A region whose body names nothing is reported as that alone
    clauses: [contract.base.one-mistake]
    control: out-of-reach
    edit: { lib.yaml: { "{ kind: Self.Stamp, then: !ref clock }": "!ref stamp" } }
    steps:
      - { check: lib.yaml, reports: [UNRESOLVED_REFERENCE] }
