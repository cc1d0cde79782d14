# Computed host paths at each position of a kind's schema. They come from the environment, where no checker sees them.
format: 1
env: { A: /srv/a, B: /srv/b, C: /srv/c, D: /srv/d }
files:
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    variables: { a: { type: string, env: A }, b: { type: string, env: B }, c: { type: string, env: C }, d: { type: string, env: D } }
    ---
    kind: Telo.Abstract
    metadata: { name: Stored }
    capability: Telo.Invocable
    schema: { type: object, properties: { home: { type: string, x-telo-type: Telo.HostPath, x-telo-eval: compile } } }
    ---
    { kind: Telo.Abstract, metadata: { name: Shelved }, extends: Self.Stored, capability: Telo.Invocable, schema: { type: object } }
    ---
    kind: Telo.Definition
    metadata: { name: Store }
    extends: Self.Shelved
    capability: Telo.Invocable
    controllers: [probe:Constant]
    schema:
      type: object
      properties:
        value:
          type: object
          x-telo-eval: compile
          properties:
            label: { type: string }
            free: { anyOf: [{ type: string, x-telo-type: Telo.HostPath }, { type: string }] }
            both: { allOf: [{ type: string }, { type: string, x-telo-type: { name: Telo.HostPath } }] }
            mounts: { type: array, items: { type: object, properties: { to: { type: string }, from: { type: string, x-telo-type: Telo.HostPath } } } }
          patternProperties: { "^dir": { type: string, x-telo-type: Telo.HostPath } }
    ---
    kind: Self.Store
    metadata: { name: store }
    home: !cel dyn(variables.a)
    value:
      label: !cel "'data'"
      free: !cel "dyn('data')"
      other: !cel "'data'"
      both: !cel dyn(variables.b)
      mounts: [{ from: /srv/./x/ }, { to: !cel "'data'", from: !cel dyn(variables.c) }]
      dir1: !cel dyn(variables.d)
cases:
  - id: absolute
    title: Absolute results fill every position, and a relative text may stand wherever no host path is demanded
    clauses: [contract.values.host-path.computed]
    env: { B: 'd:\data', C: //server/share }
    steps:
      - start: telo.yaml
      - invoke: store
        returns: { label: data, free: data, other: data, both: 'd:\data', mounts: [{ from: /srv/./x/ }, { to: data, from: //server/share }], dir1: /srv/d }

  - id: relative-in-an-ancestors-field
    title: A relative result stops creation at a field that a distant abstract declares
    clauses: [contract.values.host-path.computed]
    control: absolute
    env: { A: ./data }
    steps: &refused
      - { start: telo.yaml, fails: ERR_HOST_PATH_RELATIVE, recorded: { store.init: [] } }

  - id: relative-in-a-conjunct
    title: So it does where a later conjunct names the type
    clauses: [contract.values.host-path.computed]
    control: absolute
    env: { B: 'my\data' }
    steps: &refused-under-any-code
      - { start: telo.yaml, fails: any, recorded: { store.init: [] } }

  - id: relative-in-an-item
    title: So it does at a member of a later item
    clauses: [contract.values.host-path.computed]
    control: absolute
    env: { C: ~/data }
    steps: *refused

  - id: relative-under-a-pattern
    title: So it does at a member that a pattern describes
    clauses: [contract.values.host-path.computed]
    control: absolute
    env: { D: . }
    steps: *refused-under-any-code

  - id: evaluated-later
    title: An expression that the controller evaluates at a host path does not stop creation
    clauses: [contract.values.host-path.computed]
    files:
      telo.yaml: |
        kind: Telo.Application
        metadata: { name: App }
        ---
        kind: Telo.Definition
        metadata: { name: Locator }
        capability: Telo.Invocable
        controllers: [probe:Evaluate]
        schema:
          type: object
          properties:
            value:
              type: object
              properties: { dir: { type: string, x-telo-type: Telo.HostPath } }
              x-telo-context: { type: object, properties: { inputs: { type: object, additionalProperties: true } } }
        ---
        { kind: Self.Locator, metadata: { name: locator }, value: { dir: !cel dyn(inputs.dir) } }
    steps:
      - start: telo.yaml
      - { invoke: locator, inputs: { dir: /srv }, returns: { dir: /srv } }
