# A need's name is taken in its module's namespace, and nowhere else.
format: 1
env: { TELO_NEED_QUEUE__HOST: q.test }
files:
  queues.yaml: |
    kind: Telo.Library
    metadata: { name: Queues }
    exports: { kinds: [Queue, Client] }
    ---
    { kind: Telo.NeedType, metadata: { name: Queue }, fields: { host: { type: string } }, required: [host], version: semver }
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
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Queues: ./queues.yaml }
    needs: { queue: { kind: Queues.Queue, optional: true } }
cases:
  - id: inputs-of-the-same-name
    title: A variable, a secret and a port may each have the name of a need
    clauses: [needs.read.one-namespace, needs.read.fields-in-cel]
    append:
      telo.yaml: |
        kind: Basic.Evaluate
        metadata: { name: reader }
        value: [!cel "resources.queue.host", !cel "variables.queue", !cel "resources.key == null", !cel "secrets.key == 'k3y-value'", !cel "ports.admin"]
    edit:
      telo.yaml:
        'queues.yaml }': |-
          queues.yaml, Basic: ./kit/basic.yaml }
          variables: { queue: { type: string, env: QUEUE, default: plain } }
          secrets: { key: { type: string, env: KEY, default: k3y-value } }
          ports: { admin: { env: PORT, default: 8080 } }
        'queue: { kind: Queues.Queue,': 'queue: { kind: Queues.Queue }, key: { kind: Queues.Queue, optional: true }, admin: { kind: Queues.Queue,'
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: reader, returns: [q.test, plain, true, true, 8080] }

  - id: hidden-in-a-scope
    title: A scope's fulfilment hides an optional need, so a slot there takes it
    clauses: [needs.read.one-namespace, needs.read.optional-not-referenced, needs.fulfilment.written]
    append:
      telo.yaml: |
        kind: Holding.HoldScoped
        metadata: { name: scoped }
        with:
          - { kind: Queues.Queue, metadata: { name: queue }, fields: { host: near.test } }
          - { kind: Queues.Client, metadata: { name: inner }, need: !ref queue, observed: { version: 3.1.0 } }
        target: inner
    edit: { telo.yaml: { 'queues.yaml }': 'queues.yaml, Holding: ./kit/hold.yaml }' } }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: scoped, returns: !some { fields: { host: near.test } } }

  - id: hidden-from-its-observer
    title: That slot verifies nothing of the hidden need
    clauses: [needs.verify.must-be-observed]
    control: hidden-in-a-scope
    edit: { telo.yaml: { 'optional: true': 'version: ">=3.0.0"' } }
    steps: &unverified
      - { check: telo.yaml, reports: [{ code: NEED_CONSTRAINT_UNVERIFIED, file: telo.yaml, path: needs.queue.version }] }
      - { start: telo.yaml, orStatic: any, fails: any }

  - id: exported-namesake
    title: A slot takes a library's fulfilment that has the name of an optional need
    clauses: [needs.read.optional-not-referenced, needs.fulfilment.written]
    append:
      queues.yaml: '{ kind: Self.Queue, metadata: { name: queue }, fields: { host: far.test } }'
      telo.yaml: '{ kind: Queues.Client, metadata: { name: client }, need: !ref Queues.queue, observed: { version: 3.1.0 } }'
    edit: { queues.yaml: { 'Client]': 'Client], resources: [queue]' } }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: client, returns: !some { fields: { host: far.test } } }

  - id: namesake-observed-in-vain
    title: That slot verifies nothing of the need either
    clauses: [needs.verify.must-be-observed]
    control: exported-namesake
    edit: { telo.yaml: { 'optional: true': 'version: ">=3.0.0"' } }
    steps: *unverified

  - id: beside-a-function
    title: A need may stand beside a function of another name
    clauses: [needs.read.one-namespace]
    from: exported-namesake
    append:
      telo.yaml: '{ kind: Telo.Function, metadata: { name: depth }, params: [], returns: { schema: { type: integer } }, body: !cel "3" }'
    steps:
      - check: telo.yaml

  - id: named-like-a-function
    title: A function is a resource, though no expression reads it, so it may not have a need's name
    clauses: [needs.read.one-namespace]
    control: beside-a-function
    edit: { telo.yaml: { 'name: depth': 'name: queue' } }
    steps:
      - { check: telo.yaml, reports: [DUPLICATE_RESOURCE_NAME] }

  - id: named-like-a-shape
    title: A shape is a resource, so a need may not have its name
    clauses: [needs.read.one-namespace]
    control: exported-namesake
    append:
      telo.yaml: '{ kind: Telo.JsonSchema, metadata: { name: Backlog }, schema: { type: object } }'
    edit: { telo.yaml: { '{ queue:': '{ Backlog:' } }
    steps:
      - { check: telo.yaml, reports: [DUPLICATE_RESOURCE_NAME] }
      - { start: telo.yaml, fails: any }

  - id: fields-named-like-keys
    title: Fields may have the names of an entry's own keys, and say nothing by them
    clauses: [needs.read.fields-in-cel, needs.bubble.environment, needs.supply.field-by-field]
    files:
      jobs.yaml: |
        kind: Telo.Library
        metadata: { name: JobRunner }
        imports: { Basic: ./kit/basic.yaml }
        needs: { given: { kind: Self.Build }, risen: { kind: Self.Build } }
        exports: { resources: [reader] }
        ---
        kind: Telo.NeedType
        metadata: { name: Build }
        fields: { version: { type: string }, env: { type: string }, fields: { type: string }, optional: { type: boolean } }
        required: [version, env, fields, optional]
        ---
        kind: Basic.Evaluate
        metadata: { name: reader }
        value:
          - { version: !cel "resources.given.version", env: !cel "resources.given.env", fields: !cel "resources.given.fields", optional: !cel "resources.given.optional" }
          - { version: !cel "resources.risen.version", env: !cel "resources.risen.env", fields: !cel "resources.risen.fields", optional: !cel "resources.risen.optional" }
      telo.yaml: |
        kind: Telo.Application
        metadata: { name: App }
        imports:
          Holding: ./kit/hold.yaml
          Jobs: { source: ./jobs.yaml, needs: { given: { version: nightly, env: test, fields: all, optional: true } } }
        ---
        { kind: Holding.Hold, metadata: { name: caller }, target: !ref Jobs.reader }
    env: { TELO_NEED_JOBS__RISEN__VERSION: v2, TELO_NEED_JOBS__RISEN__ENV: live, TELO_NEED_JOBS__RISEN__FIELDS: few, TELO_NEED_JOBS__RISEN__OPTIONAL: 'true' }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - invoke: caller
        returns: [{ version: nightly, env: test, fields: all, optional: true }, { version: v2, env: live, fields: few, optional: true }]

  - id: hidden-in-a-template
    title: A template's entry may have the name of an optional need, and a sibling's slot then takes the entry
    clauses: [needs.read.one-namespace, needs.read.optional-not-referenced, needs.fulfilment.written]
    append:
      telo.yaml: |
        kind: Telo.Definition
        metadata: { name: Worker }
        capability: Telo.Invocable
        schema: { type: object }
        resources:
          - { kind: Queues.Queue, metadata: { name: queue }, fields: { host: near.test } }
          - { kind: Queues.Client, metadata: { name: inner }, need: !ref queue, observed: { version: 3.1.0 } }
        invoke: !ref inner
        ---
        { kind: Self.Worker, metadata: { name: worker } }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: worker, returns: !some { fields: { host: near.test } } }

  - id: hidden-from-an-entry
    title: That slot verifies nothing of the module's need
    clauses: [needs.verify.must-be-observed, needs.verify.own-resources]
    control: hidden-in-a-template
    edit: { telo.yaml: { 'optional: true': 'version: ">=3.0.0"' } }
    steps: *unverified
