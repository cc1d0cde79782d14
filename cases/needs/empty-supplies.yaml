# A type requires no field, and its needs are required. No variable is set, so a supply that was passed over leaves one unmet.
format: 1
files:
  hints.yaml: |
    kind: Telo.Library
    metadata: { name: Tuning }
    exports: { kinds: [Hints] }
    ---
    kind: Telo.NeedType
    metadata: { name: Hints }
    fields: { zone: { type: string }, shard: { type: integer }, secure: { type: boolean } }
  jobs.yaml: |
    kind: Telo.Library
    metadata: { name: JobRunner }
    imports: { Tuning: ./hints.yaml, Basic: ./kit/basic.yaml }
    needs: { hints: { kind: Tuning.Hints } }
    exports: { resources: [reader] }
    ---
    kind: Basic.Evaluate
    metadata: { name: reader }
    value:
      zone: !cel "has(resources.hints.zone) ? dyn(resources.hints.zone) : null"
      shard: !cel "has(resources.hints.shard) ? dyn(resources.hints.shard) : null"
      secure: !cel "has(resources.hints.secure) ? dyn(resources.hints.secure) : null"
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports:
      Holding: ./kit/hold.yaml
      Early: { source: ./jobs.yaml, needs: { hints: {} } }
      Late: { source: ./jobs.yaml, needs: { hints: { zone: "", shard: 0, secure: false } } }
    ---
    { kind: Holding.Hold, metadata: { name: first }, target: !ref Early.reader }
    ---
    { kind: Holding.Hold, metadata: { name: second }, target: !ref Late.reader }
cases:
  - id: empty-map
    title: A required need is met by an empty map, and by one that has only an empty text, zero and false
    clauses: [needs.supply.field-by-field, needs.supply.required-fields]
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: first, returns: &empty { zone: null, shard: null, secure: null } }
      - { invoke: second, returns: { zone: "", shard: 0, secure: false } }

  - id: handed-on
    title: A library forwards a need that an empty map met, supplies an empty map itself, and supplies a fulfilment with no field
    clauses: [needs.supply.field-by-field, needs.supply.whole, needs.fulfilment.supplies-whole]
    files:
      works.yaml: |
        kind: Telo.Library
        metadata: { name: Works }
        imports:
          Tuning: ./hints.yaml
          Holding: ./kit/hold.yaml
          Forwarded: { source: ./jobs.yaml, needs: { hints: !ref hints } }
          Mapped: { source: ./jobs.yaml, needs: { hints: {} } }
          Fulfilled: { source: ./jobs.yaml, needs: { hints: !ref own } }
        needs: { hints: { kind: Tuning.Hints } }
        exports: { resources: [forwarded, mapped, fulfilled] }
        ---
        { kind: Tuning.Hints, metadata: { name: own }, fields: {} }
        ---
        { kind: Holding.Hold, metadata: { name: forwarded }, target: !ref Forwarded.reader }
        ---
        { kind: Holding.Hold, metadata: { name: mapped }, target: !ref Mapped.reader }
        ---
        { kind: Holding.Hold, metadata: { name: fulfilled }, target: !ref Fulfilled.reader }
    append:
      telo.yaml: '{ kind: Holding.Hold, metadata: { name: third }, target: !ref Early.fulfilled }'
    edit:
      telo.yaml: { 'Early: { source: ./jobs': 'Early: { source: ./works', Early.reader: Early.forwarded, Late.reader: Early.mapped }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: first, returns: *empty }
      - { invoke: second, returns: *empty }
      - { invoke: third, returns: *empty }

  - id: shared
    title: Both imports of a shared library meet its need with an empty map
    clauses: [needs.supply.field-by-field, needs.instance.shared-agree]
    edit:
      jobs.yaml: { 'imports:': "lifecycle: shared\nimports:" }
      telo.yaml: { '{ zone: "", shard: 0, secure: false }': '{}' }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: second, returns: *empty }

  - id: shared-empty-against-a-field
    title: An empty map is a supply there too, and conflicts with one that has a field
    clauses: [needs.instance.shared-agree]
    control: shared
    edit: { telo.yaml: { "{} } }\n---": "{ zone: north } } }\n---" } }
    steps:
      - { check: telo.yaml, reports: [SHARED_LIBRARY_CONFLICT] }
      - { start: telo.yaml, orStatic: SHARED_LIBRARY_CONFLICT, fails: ERR_SHARED_LIBRARY_CONFLICT }
