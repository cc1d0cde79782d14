# The application, the library that it imports and the library beneath that one all use the names `main` and `spare`.
format: 1
env: { TELO_NEED_MAIN__HOST: app-main.test, TELO_NEED_SITE__SPARE__HOST: site-spare.test, TELO_NEED_SITE__JOBS__SPARE__HOST: jobs-spare.test }
files:
  queues.yaml: |
    kind: Telo.Library
    metadata: { name: Queues }
    exports: { kinds: [Queue, Bucket, Client] }
    ---
    { kind: Telo.NeedType, metadata: { name: Queue }, fields: { host: { type: string } }, required: [host], version: semver }
    ---
    { kind: Telo.NeedType, metadata: { name: Bucket }, fields: { host: { type: string } }, required: [host] }
    ---
    kind: Telo.Definition
    metadata: { name: Client }
    capability: Telo.Invocable
    schema:
      type: object
      properties:
        need: { x-telo-ref: { kind: Self.Queue, use: dependency, observes: [version] } }
        observed: { type: object }
    controllers: [probe:Need]
  jobs.yaml: |
    kind: Telo.Library
    metadata: { name: Jobs }
    imports: { Queues: ./queues.yaml, Basic: ./kit/basic.yaml }
    needs:
      first: { kind: Queues.Queue }
      second: { kind: Queues.Queue }
      third: { kind: Queues.Queue }
      spare: { kind: Queues.Queue }
    exports: { resources: [reader, worker] }
    ---
    { kind: Queues.Queue, metadata: { name: main }, fields: { host: jobs-main.test } }
    ---
    kind: Basic.Evaluate
    metadata: { name: reader }
    value: !cel "[resources.first.host, resources.second.host, resources.third.host, resources.main.host, resources.spare.host]"
    ---
    { kind: Queues.Client, metadata: { name: worker }, need: !ref second, observed: { version: 3.1.0 } }
  site.yaml: |
    kind: Telo.Library
    metadata: { name: Site }
    imports:
      Queues: ./queues.yaml
      Holding: ./kit/hold.yaml
      Jobs:
        source: ./jobs.yaml
        needs: { first: !ref main, second: !ref spare, third: { host: !cel "resources.main.host + ' ' + resources.spare.host" } }
    needs: { spare: { kind: Queues.Queue, version: ">=3.0.0" } }
    exports: { resources: [listed, opened] }
    ---
    { kind: Queues.Queue, metadata: { name: main }, fields: { host: site-main.test } }
    ---
    { kind: Holding.Hold, metadata: { name: listed }, target: !ref Jobs.reader }
    ---
    { kind: Holding.Hold, metadata: { name: opened }, target: !ref Jobs.worker }
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Queues: ./queues.yaml, Holding: ./kit/hold.yaml, Site: ./site.yaml }
    needs: { main: { kind: Queues.Queue } }
    ---
    { kind: Queues.Queue, metadata: { name: spare }, fields: { host: app-spare.test } }
    ---
    { kind: Holding.Hold, metadata: { name: list }, target: !ref Site.listed }
    ---
    { kind: Holding.Hold, metadata: { name: open }, target: !ref Site.opened }
cases:
  - id: the-importers-own
    title: A supply of either form names its importer's need or fulfilment, and no namesake above or beneath
    clauses: [needs.supply.whole, needs.supply.field-by-field, needs.fulfilment.supplies-whole, needs.read.opened-at-slot]
    steps: &own
      - check: site.yaml
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: list, returns: [site-main.test, site-spare.test, site-main.test site-spare.test, jobs-main.test, jobs-spare.test] }
      - { invoke: open, returns: !some { fields: { host: site-spare.test } } }

  - id: namesakes-that-would-not-fit
    title: The application's namesake may be absent, or have a range that the library's observation misses
    clauses: [needs.supply.whole, needs.supply.optional-not-to-required, needs.supply.outermost-enforced]
    env: { TELO_NEED_MAIN__HOST: null, TELO_NEED_SPARE__HOST: app-spare.test }
    edit:
      telo.yaml:
        'main: { kind: Queues.Queue }': 'main: { kind: Queues.Queue, optional: true }, spare: { kind: Queues.Queue, version: ">=8.0.0" }'
        'Queues.Queue, metadata: { name: spare }, fields: { host: app-spare.test }': 'Queues.Client, metadata: { name: own }, need: !ref spare, observed: { version: 8.2.0 }'
    steps: *own

  - id: own-range-enforced
    title: The importer's range is enforced, although its namesakes state none
    clauses: [needs.supply.outermost-enforced, needs.verify.kernel-compares]
    control: the-importers-own
    edit: { jobs.yaml: { 3.1.0: 2.4.0 } }
    steps:
      - { start: telo.yaml, fails: ERR_NEED_UNMET }

  - id: own-of-another-type
    title: The importer's fulfilment of another type is refused, although its namesakes would fit
    clauses: [needs.supply.same-type]
    control: the-importers-own
    edit: { site.yaml: { 'Queues.Queue, metadata': 'Queues.Bucket, metadata' } }
    steps:
      - { check: site.yaml, reports: [REFERENCE_KIND_MISMATCH] }
      - { start: telo.yaml, orStatic: any, fails: any }

  - id: only-the-namesakes
    title: A name that the importer lacks is not looked for in the application
    clauses: [needs.supply.whole]
    control: the-importers-own
    edit: { site.yaml: { 'name: main': 'name: local', resources.main: resources.local } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: any }
