# Each kind below `Store` can reach JAMMED, which the ceiling lacks. A checker may report that, and registration may not.
format: 1
requires: [throws-ceiling]
files:
  lib.yaml: |
    kind: Telo.Library
    metadata: { name: Lib }
    imports: { Flow: ./kit/steps.yaml }
    ---
    { kind: Telo.Abstract, metadata: { name: Store }, capability: Telo.Invocable, schema: { type: object }, throws: { codes: { BUSY: { description: Later. } } } }
    ---
    { kind: Telo.Definition, metadata: { name: Drive }, capability: Telo.Invocable, schema: { type: object }, throws: { codes: { JAMMED: { description: It does not turn. } } }, controllers: [probe:Echo] }
    ---
    kind: Telo.Definition
    metadata: { name: Rack }
    extends: Self.Store
    schema: { type: object }
    throws: { inherit: true }
    resources:
      - { kind: Self.Drive, metadata: { name: drive } }
      - kind: Flow.Steps
        metadata: { name: flow }
        steps: [{ name: spin, invoke: !ref drive }, { name: refuse, throw: { code: JAMMED, message: It does not turn. } }]
    invoke: !ref flow
    ---
    kind: Telo.Definition
    metadata: { name: Bay }
    extends: Self.Store
    schema: { type: object }
    throws: { passthrough: true }
    resources: [{ kind: Self.Drive, metadata: { name: drive } }]
    invoke: !ref drive
    inputs: { code: JAMMED }
    ---
    kind: Telo.Definition
    metadata: { name: Relay }
    extends: Self.Store
    schema:
      type: object
      properties:
        drive: { x-telo-ref: { kind: Self.Drive, use: call } }
        steps: { type: array, items: { $ref: "telo://manifest#/$defs/Step" } }
    throws: { inherit: true }
    controllers: [probe:Steps]
    ---
    { kind: Telo.Definition, metadata: { name: Shelf }, extends: Self.Rack, schema: { type: object } }
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Lib: ./lib.yaml }
cases:
  - id: registered
    title: An inheriting or passthrough kind registers whatever its entries, its steps and its slots' kinds may throw
    clauses: [contract.throws.dynamic-not-judged]
    steps:
      - { start: telo.yaml, orStatic: any }
