# Each file is an application of its own, so a step meets one fault, and no other can hide it.
format: 1
files:
  jobs.yaml: |
    kind: Telo.Library
    metadata: { name: JobRunner }
    needs: { queue: { kind: Self.Queue } }
    exports: { kinds: [Queue] }
    ---
    kind: Telo.NeedType
    metadata: { name: Queue }
    fields:
      host: { type: string }
      shard: { type: integer }
      token: { type: string, x-telo-sensitive: true }
      note: { type: [string, "null"] }
      peers: { type: array, items: { type: string } }
      weights: { type: object, additionalProperties: { type: integer } }
      routes: { type: array, items: { type: object, properties: { rank: { type: integer } } } }
    required: [host]
    version: semver
    features: [fifo]
  variable.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    variables: { depth: { type: integer, env: DEPTH, default: 3 } }
    imports: { Jobs: { source: ./jobs.yaml, needs: { queue: { host: q.test, shard: !cel "variables.depth" } } } }
  secret.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    secrets: { key: { type: string, env: KEY, default: k3y } }
    imports: { Jobs: { source: ./jobs.yaml, needs: { queue: { host: q.test, token: !cel "secrets.key" } } } }
  port.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    ports: { http: { env: PORT, default: 8080 } }
    imports: { Jobs: { source: ./jobs.yaml, needs: { queue: { host: q.test, shard: !cel "ports.http" } } } }
  nullable.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Jobs: { source: ./jobs.yaml, needs: { queue: { host: q.test, note: !cel "'none'" } } } }
  list.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Jobs: { source: ./jobs.yaml, needs: { queue: { host: q.test, peers: [!cel "'a'", !cel "'b'"] } } } }
  map.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Jobs: { source: ./jobs.yaml, needs: { queue: { host: q.test, weights: { near: 1, far: !cel "2" } } } } }
  row.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Jobs: { source: ./jobs.yaml, needs: { queue: { host: q.test, routes: [{ rank: 1 }, { rank: !cel "2" }] } } } }
cases:
  - id: all-fit
    title: Expressions fit their fields, whatever they read and wherever they stand
    clauses: [needs.supply.field-by-field, needs.supply.expression-type]
    steps:
      - check: variable.yaml
      - check: secret.yaml
      - check: port.yaml
      - check: nullable.yaml
      - check: list.yaml
      - check: map.yaml
      - check: row.yaml

  - id: expressions-of-wrong-type
    title: A variable has its declared type, and so has a sensitive, nullable or nested field
    clauses: [needs.supply.expression-type]
    control: all-fit
    edit:
      variable.yaml: { 'shard:': 'token:' }
      nullable.yaml: { '''none''': '1 < 2' }
      list.yaml: { '''b''': '2' }
      map.yaml: { '"2"': '"''2''"' }
      row.yaml: { '"2"': '"1 < 2"' }
    steps:
      - { check: variable.yaml, reports: [CEL_TYPE_ERROR] }
      - { check: nullable.yaml, reports: [CEL_TYPE_ERROR] }
      - { check: list.yaml, reports: [CEL_TYPE_ERROR] }
      - { check: map.yaml, reports: [CEL_TYPE_ERROR] }
      - { check: row.yaml, reports: [CEL_TYPE_ERROR] }

  - id: literals-of-wrong-type
    title: A literal is checked in a nullable field, a map and a row, and a container is no scalar or other container
    clauses: [needs.supply.literal-type]
    control: all-fit
    edit:
      variable.yaml: { 'q.test': '{}' }
      secret.yaml: { 'q.test': 'q.test, peers: a.test' }
      port.yaml: { 'q.test': 'q.test, weights: []' }
      nullable.yaml: { '!cel "''none''"': '0' }
      list.yaml: { '!cel "''b''"': 'null' }
      map.yaml: { 'near: 1': 'near: ""' }
      row.yaml: { 'rank: 1': 'rank: first' }
    steps:
      - { check: variable.yaml, reports: [SCHEMA_VIOLATION] }
      - { check: secret.yaml, reports: [SCHEMA_VIOLATION] }
      - { check: port.yaml, reports: [SCHEMA_VIOLATION] }
      - { check: nullable.yaml, reports: [SCHEMA_VIOLATION] }
      - { check: list.yaml, reports: [SCHEMA_VIOLATION] }
      - { check: map.yaml, reports: [SCHEMA_VIOLATION] }
      - { check: row.yaml, reports: [SCHEMA_VIOLATION] }

  - id: keys-that-are-no-fields
    title: A key of a need's entry or of a document is no field of a supply, nor is an annotation
    clauses: [needs.supply.no-other-fields]
    control: all-fit
    edit:
      variable.yaml: { 'q.test': 'q.test, version: ">=3.0.0"' }
      secret.yaml: { 'q.test': 'q.test, features: [fifo]' }
      port.yaml: { 'q.test': 'q.test, parameters: {}' }
      nullable.yaml: { 'q.test': 'q.test, optional: true' }
      list.yaml: { 'q.test': 'q.test, description: The queue' }
      map.yaml: { 'q.test': 'q.test, x-note: spare' }
      row.yaml: { 'q.test': 'q.test, rank: 1' }
    steps:
      - { check: variable.yaml, reports: [NEED_FIELD_UNDECLARED] }
      - { check: secret.yaml, reports: [NEED_FIELD_UNDECLARED] }
      - { check: port.yaml, reports: [NEED_FIELD_UNDECLARED] }
      - { check: nullable.yaml, reports: [NEED_FIELD_UNDECLARED] }
      - { check: list.yaml, reports: [NEED_FIELD_UNDECLARED] }
      - { check: map.yaml, reports: [NEED_FIELD_UNDECLARED] }
      - { check: row.yaml, reports: [NEED_FIELD_UNDECLARED] }

  - id: keys-that-are-no-needs
    title: A need is not named in another letter case, by a prefix, by its type, by its path or by one of its fields
    clauses: [needs.supply.key-declared]
    control: all-fit
    edit:
      variable.yaml: { 'queue:': 'QUEUE:' }
      secret.yaml: { 'queue:': 'que:' }
      port.yaml: { 'queue:': 'Queue:' }
      nullable.yaml: { 'queue:': 'Jobs.queue:' }
      list.yaml: { 'queue:': 'host: { host: q.test }, queue:' }
    steps:
      - { check: variable.yaml, reports: [NEED_UNDECLARED] }
      - { check: secret.yaml, reports: [NEED_UNDECLARED] }
      - { check: port.yaml, reports: [NEED_UNDECLARED] }
      - { check: nullable.yaml, reports: [NEED_UNDECLARED] }
      - { check: list.yaml, reports: [NEED_UNDECLARED] }
