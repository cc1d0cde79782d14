# A child that names a controller runs that one.
format: 1
files:
  lib.yaml: |
    { kind: Telo.Library, metadata: { name: Lib }, exports: { kinds: [Draft, Coded, Heir] } }
    ---
    kind: Telo.Definition
    metadata: { name: Draft }
    capability: Telo.Callable
    schema: { type: object, properties: { does: { type: string }, value: { type: string } } }
    params: []
    returns: { schema: { type: string } }
    controllers: [probe:Function]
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
    title: A native function runs under a kind that names its own code, and under the heir of that kind
    clauses: [contract.functions.native.definition]
    steps:
      - start: telo.yaml
      - { invoke: caller, returns: ab }

  - id: own-controller-is-faulty
    title: A child whose own controller makes nothing is refused, although its parent's is sound
    clauses: [contract.functions.native.definition, contract.functions.native.no-create]
    control: nearest-controller
    edit:
      lib.yaml: &faulty { "controllers: [probe:Function] }": "controllers: [probe:NoCreate] }" }
      telo.yaml: { Lib.Heir: Lib.Draft }
    steps: &refused
      - { start: telo.yaml, orStatic: any, fails: ERR_CONTROLLER_INVALID }

  - id: inherited-controller-is-faulty
    title: So is its heir, which does not look past it
    clauses: [contract.functions.native.definition, contract.functions.native.no-create]
    control: nearest-controller
    edit:
      lib.yaml: *faulty
      telo.yaml: { Lib.Coded: Lib.Draft }
    steps: *refused
