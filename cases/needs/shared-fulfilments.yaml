# One import supplies a shared library by field, and one with a fulfilment.
format: 1
files:
  lib.yaml: |
    kind: Telo.Library
    metadata: { name: Lib }
    exports: { kinds: [Queue] }
    lifecycle: shared
    needs: { queue: { kind: Self.Queue } }
    ---
    { kind: Telo.NeedType, metadata: { name: Queue }, fields: { host: { type: string }, tags: { type: array } } }
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports:
      One: { source: ./lib.yaml, needs: { queue: { host: q.test, tags: [a] } } }
      Two: { source: ./lib.yaml, needs: { queue: !ref spare } }
    ---
    { kind: Two.Queue, metadata: { name: spare }, fields: { host: q.test, tags: [!cel "'a'"] } }
cases:
  - id: alike
    title: A fulfilment is compared by its fields, and a field with an expression in it is left for the kernel
    clauses: [needs.instance.shared-details]
    steps:
      - check: telo.yaml

  - id: different
    title: A fulfilment's literal that differs is a conflict
    clauses: [needs.instance.shared-details]
    control: alike
    edit: { telo.yaml: { "fields: { host: q.test": "fields: { host: r.test" } }
    steps:
      - { check: telo.yaml, reports: [SHARED_LIBRARY_CONFLICT] }

  - id: supplied-with-nothing
    title: A supply that names nothing is reported as that alone
    clauses: [contract.base.one-mistake]
    control: alike
    edit: { telo.yaml: { "!ref spare": "!ref other" } }
    steps:
      - { check: telo.yaml, reports: [UNRESOLVED_REFERENCE] }
