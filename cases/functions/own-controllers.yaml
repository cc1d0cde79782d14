# A child that names a controller runs that one. Its parent's controller would make no function at all.
format: 1
files:
  lib.yaml: |
    { kind: Telo.Library, metadata: { name: Lib }, exports: { kinds: [Coded, Heir] } }
    ---
    kind: Telo.Definition
    metadata: { name: Draft }
    capability: Telo.Callable
    schema: { type: object, properties: { does: { type: string }, value: { type: string } } }
    params: []
    returns: { schema: { type: string } }
    controllers: [probe:Echo]
    ---
    { kind: Telo.Definition, metadata: { name: Coded }, extends: Self.Draft, schema: { type: object }, params: [], returns: { schema: { type: string } }, controllers: [probe:Function] }
    ---
    { kind: Telo.Definition, metadata: { name: Heir }, extends: Self.Coded, schema: { type: object } }
  telo.yaml: |
    { kind: Telo.Application, metadata: { name: App }, imports: { Lib: ./lib.yaml, Basic: ./kit/basic.yaml } }
    ---
    { kind: Lib.Coded, metadata: { name: near }, does: constant, value: a }
    ---
    { kind: Lib.Heir, metadata: { name: far }, does: constant, value: b }
    ---
    { kind: Basic.Evaluate, metadata: { name: caller }, value: !cel "Self.near() + Self.far()" }
cases:
  - id: nearest-controller
    title: A native function runs the code of the nearest kind that names some
    clauses: [contract.functions.native.definition]
    steps:
      - start: telo.yaml
      - { invoke: caller, returns: ab }
