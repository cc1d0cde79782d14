# Each instance of Works supplies a shared library with a need and a fulfilment of its own.
format: 1
files:
  types.yaml: |
    kind: Telo.Library
    metadata: { name: Types }
    exports: { kinds: [Queue] }
    ---
    { kind: Telo.NeedType, metadata: { name: Queue }, fields: { host: { type: string } } }
  jobs.yaml: |
    kind: Telo.Library
    metadata: { name: Runner }
    lifecycle: shared
    imports: { Types: ./types.yaml }
    needs: { queue: { kind: Types.Queue, optional: true }, spare: { kind: Types.Queue, optional: true } }
  works.yaml: |
    kind: Telo.Library
    metadata: { name: Works }
    imports: { Types: ./types.yaml, Jobs: { source: ./jobs.yaml, needs: { queue: !ref main, spare: !ref local } } }
    variables: { zone: { type: string } }
    needs: { main: { kind: Types.Queue, optional: true } }
    ---
    { kind: Types.Queue, metadata: { name: local }, fields: { host: !cel "variables.zone" } }
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports:
      Day: { source: ./works.yaml, variables: { zone: north } }
cases:
  - id: one-instance
    title: A single instance of Works supplies it
    clauses: [needs.instance.shared-agree]
    steps:
      - check: telo.yaml
      - start: telo.yaml

  - id: forwarded-values-differ
    title: A second instance conflicts over the need that both forward, when its variable differs
    clauses: [needs.instance.shared-agree]
    control: one-instance
    edit: { telo.yaml: { 'north } }': "north } }\n  Night: { source: ./works.yaml, variables: { zone: north } }" } }
    env: { TELO_NEED_DAY__MAIN__HOST: day.test, TELO_NEED_NIGHT__MAIN__HOST: night.test }
    steps: &conflict
      - { start: telo.yaml, orStatic: SHARED_LIBRARY_CONFLICT, fails: ERR_SHARED_LIBRARY_CONFLICT }

  - id: fulfilments-differ
    title: It conflicts over the fulfilment that both write, when that computes another value
    clauses: [needs.instance.shared-agree]
    control: one-instance
    edit: { telo.yaml: { 'north } }': "north } }\n  Night: { source: ./works.yaml, variables: { zone: south } }" } }
    steps: *conflict

  - id: no-field-against-absent
    title: A need that is met with no field conflicts with one that is absent
    clauses: [needs.instance.shared-agree]
    control: one-instance
    edit: { telo.yaml: { 'north } }': "north } }\n  Night: { source: ./works.yaml, variables: { zone: north }, needs: { main: {} } }" } }
    steps: *conflict
