# Two libraries each import a shared library from their own folder, under one alias and one spelling of its source.
format: 1
files:
  queues.yaml: |
    kind: Telo.Library
    metadata: { name: Queues }
    exports: { kinds: [Queue] }
    ---
    { kind: Telo.NeedType, metadata: { name: Queue }, fields: { host: { type: string } }, required: [host], version: semver, features: [fifo] }
  mail/telo.yaml: '{ kind: Telo.Library, metadata: { name: Mail }, imports: { Core: { source: ./core, needs: { queue: { host: mail.test } } } } }'
  mail/core/telo.yaml: |
    kind: Telo.Library
    metadata: { name: Sender }
    lifecycle: shared
    imports: { Queues: ../../queues.yaml }
    needs: { queue: { kind: Queues.Queue } }
  jobs/telo.yaml: |
    kind: Telo.Library
    metadata: { name: Jobs }
    imports:
      Core: { source: ./core, needs: { queue: { host: jobs.test } } }
      Again: { source: ./core/telo.yaml, needs: { queue: { host: jobs.test } } }
  jobs/core/telo.yaml: |
    kind: Telo.Library
    metadata: { name: Runner }
    lifecycle: shared
    imports: { Queues: ../../queues.yaml }
    needs: { queue: { kind: Queues.Queue } }
  telo.yaml: '{ kind: Telo.Application, metadata: { name: App }, imports: { Mail: ./mail, Jobs: ./jobs } }'
cases:
  - id: two-libraries
    title: They are two libraries, so their supplies may differ
    clauses: [needs.instance.shared-agree]
    steps:
      - check: telo.yaml
      - start: telo.yaml

  - id: defect-in-the-second
    title: The second is judged too, and once, although it is imported under two spellings
    clauses: [needs.verify.must-be-observed, needs.defect.reported-once, needs.defect.refused-at-load]
    control: two-libraries
    edit: { jobs/core/telo.yaml: { 'Queue }': 'Queue, features: [fifo] }' } }
    steps:
      - check: telo.yaml
        reports: [{ code: NEED_CONSTRAINT_UNVERIFIED, file: telo.yaml, path: imports.Jobs }, { code: NEED_CONSTRAINT_UNVERIFIED, count: 1 }]
      - &refused { start: telo.yaml, orStatic: any, fails: any }

  - id: alias-of-the-importer
    title: A type under an alias that only the importer has does not resolve, in a need that every import supplies
    clauses: [needs.declare.kind-names-need-type, needs.defect.reported-once, needs.defect.refused-at-load]
    control: two-libraries
    edit:
      jobs/core/telo.yaml: { Queues.Queue: Types.Queue }
      telo.yaml: { 'Mail:': 'Types: ./queues.yaml, Mail:' }
    steps:
      - { check: telo.yaml, reports: [{ code: any, file: telo.yaml, path: imports.Jobs }] }
      - *refused
