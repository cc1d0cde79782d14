# A shared library is imported as a folder, as a file, and by another shared library. Only the last import's values change.
format: 1
files:
  jobs/telo.yaml: |
    kind: Telo.Library
    metadata: { name: Runner }
    lifecycle: shared
    needs: { queue: { kind: Self.Queue } }
    ---
    kind: Telo.NeedType
    metadata: { name: Queue }
    fields:
      limits: { type: object }
      serial: { type: integer }
      wait: { x-telo-type: Telo.Duration }
      seal: { x-telo-type: Telo.Bytes }
      url: { x-telo-type: Telo.Url }
  plant.yaml: |
    kind: Telo.Library
    metadata: { name: Plant }
    lifecycle: shared
    imports:
      Jobs:
        source: ./jobs
        needs:
          queue:
            limits: { peers: [!cel "'a'"], tags: [] }
            serial: !cel "9007199254740993"
            wait: !cel "duration('1500ms')"
            seal: !cel "b'ab'"
            url: "amqp://q.test/jobs?lane=1"
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports:
      Folder:
        source: ./jobs
        needs:
          queue:
            limits: { peers: [!cel "'a'"], tags: [] }
            serial: !cel "9007199254740993"
            wait: !cel "duration('1500ms')"
            seal: !cel "b'ab'"
            url: "amqp://q.test/jobs?lane=1"
      File:
        source: ./jobs/telo.yaml
        needs:
          queue:
            limits: { peers: [!cel "'a'"], tags: [] }
            serial: !cel "9007199254740993"
            wait: !cel "duration('1500ms')"
            seal: !cel "b'ab'"
            url: "amqp://q.test/jobs?lane=1"
      Plant: ./plant.yaml
cases:
  - id: alike
    title: Values of each sort agree when they are written alike
    clauses: [needs.instance.shared-agree]
    steps:
      - check: telo.yaml
      - start: telo.yaml

  - id: member-more
    title: The last import conflicts over a member that only it gives, although that is false
    clauses: [needs.instance.shared-agree]
    control: alike
    edit: { plant.yaml: { 'tags: []': 'tags: [], strict: false' } }
    steps: &conflict
      - { start: telo.yaml, orStatic: SHARED_LIBRARY_CONFLICT, fails: ERR_SHARED_LIBRARY_CONFLICT }

  - id: map-against-a-list
    title: An empty map conflicts with an empty list
    clauses: [needs.instance.shared-agree]
    control: alike
    edit: { plant.yaml: { 'tags: []': 'tags: {}' } }
    steps: *conflict

  - id: wide-integers-differ
    title: Integers conflict although one double is nearest to both
    clauses: [needs.instance.shared-agree]
    control: alike
    edit: { plant.yaml: { '993': '992' } }
    steps: *conflict

  - id: durations-differ
    title: Durations conflict over a fraction of a second
    clauses: [needs.instance.shared-agree]
    control: alike
    edit: { plant.yaml: { '1500': '1250' } }
    steps: *conflict

  - id: bytes-differ
    title: Bytes of one length conflict
    clauses: [needs.instance.shared-agree]
    control: alike
    edit: { plant.yaml: { "b'ab'": "b'ac'" } }
    steps: *conflict

  - id: queries-differ
    title: URLs conflict over a value in their queries
    clauses: [needs.instance.shared-agree]
    control: alike
    edit: { plant.yaml: { lane=1: lane=2 } }
    steps: *conflict

  - id: hosts-differ
    title: URLs conflict over their hosts
    clauses: [needs.instance.shared-agree]
    control: alike
    edit: { plant.yaml: { q.test: r.test } }
    steps: *conflict

  - id: ports-differ
    title: URLs conflict over a port that only one has
    clauses: [needs.instance.shared-agree]
    control: alike
    edit: { plant.yaml: { q.test: 'q.test:7001' } }
    steps: *conflict
