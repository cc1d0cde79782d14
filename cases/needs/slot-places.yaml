# A need stands at a slot in each place that a kind's schema can put one.
format: 1
env: { TELO_NEED_QUEUE__HOST: q.test, TELO_NEED_SPARE__HOST: spare.test }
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
    capability: Telo.Provider
    schema:
      type: object
      properties:
        before: { x-telo-ref: { kind: Self.Queue, use: dependency } }
        need: { x-telo-ref: { kind: Self.Queue, use: dependency, observes: [version] } }
        after: { x-telo-ref: { kind: Self.Queue, use: dependency } }
        routes:
          type: array
          items:
            type: object
            properties:
              via: { x-telo-ref: { kind: Self.Queue, use: dependency, observes: [version] } }
              log: { x-telo-ref: { kind: Self.Queue, use: dependency } }
        named: { type: object, additionalProperties: { x-telo-ref: { kind: Self.Queue, use: dependency, observes: [version] } } }
        slot: { type: string }
        observed: { type: object }
    controllers: [probe:Need]
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Queues: ./queues.yaml }
    needs:
      spare: { kind: Queues.Queue, optional: false }
      queue: { kind: Queues.Queue, version: ">=3.0.0" }
    ---
    kind: Queues.Client
    metadata: { name: client }
    before: !ref spare
    need: !ref queue
    after: !ref spare
    observed: { version: 3.1.0 }
cases:
  - id: between-two-slots
    title: A resource holds two needs, and the controller opens the one at the slot that it names
    clauses: [needs.verify.own-resources, needs.read.opened-at-slot]
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { provide: client, returns: !some { fields: { host: q.test } } }

  - id: optional-between-two-slots
    title: Each slot of a resource refuses an optional need
    clauses: [needs.read.optional-not-referenced]
    control: between-two-slots
    edit: { telo.yaml: { 'version: ">=3.0.0"': 'optional: true' } }
    steps:
      - { check: telo.yaml, reports: [NEED_OPTIONAL_REFERENCED] }
      - { start: telo.yaml, fails: any }

  - id: beside-the-observing-slot
    title: A need at a kind's other slot is not observed
    clauses: [needs.verify.must-be-observed]
    control: between-two-slots
    edit: { telo.yaml: { 'need: !ref queue': 'need: !ref spare', 'after: !ref spare': 'after: !ref queue' } }
    steps:
      - { check: telo.yaml, reports: [{ code: NEED_CONSTRAINT_UNVERIFIED, file: telo.yaml, path: needs.queue.version }] }
      - { start: telo.yaml, orStatic: any, fails: any }

  - id: in-a-list-item
    title: A slot inside an item of a list observes
    clauses: [needs.verify.own-resources, needs.read.opened-at-slot]
    edit:
      telo.yaml:
        'need: !ref queue': "routes: [{ log: !ref spare }, { via: !ref queue }, { log: !ref spare }]\nslot: /routes/1/via"
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { provide: client, returns: !some { fields: { host: q.test } } }

  - id: beside-the-observing-slot-of-an-item
    title: A need at an item's other slot is not observed
    clauses: [needs.verify.must-be-observed]
    control: in-a-list-item
    edit: { telo.yaml: { 'via: !ref queue': 'via: !ref spare, log: !ref queue' } }
    steps:
      - { check: telo.yaml, reports: [{ code: NEED_CONSTRAINT_UNVERIFIED, file: telo.yaml, path: needs.queue.version }] }
      - { start: telo.yaml, orStatic: any, fails: any }

  - id: optional-in-a-list-item
    title: Each item refuses an optional need
    clauses: [needs.read.optional-not-referenced]
    control: in-a-list-item
    edit: { telo.yaml: { 'version: ">=3.0.0"': 'optional: true' } }
    steps:
      - { check: telo.yaml, reports: [NEED_OPTIONAL_REFERENCED] }
      - { start: telo.yaml, fails: any }

  - id: list-item-too-old
    title: What is observed there is compared
    clauses: [needs.verify.kernel-compares]
    control: in-a-list-item
    edit: { telo.yaml: { '3.1.0': '2.4.0' } }
    steps:
      - { start: telo.yaml, fails: ERR_NEED_UNMET }

  - id: in-a-map-value
    title: A slot that is a map's value observes
    clauses: [needs.verify.own-resources, needs.read.opened-at-slot]
    edit: { telo.yaml: { 'need: !ref queue': "named: { main: !ref queue }\nslot: /named/main" } }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { provide: client, returns: !some { fields: { host: q.test } } }

  - id: optional-in-a-map-value
    title: A map's value refuses an optional need
    clauses: [needs.read.optional-not-referenced]
    control: in-a-map-value
    edit: { telo.yaml: { 'version: ">=3.0.0"': 'optional: true' } }
    steps:
      - { check: telo.yaml, reports: [NEED_OPTIONAL_REFERENCED] }
      - { start: telo.yaml, fails: any }

  - id: behind-a-definition
    title: A slot that the schema declares under $defs observes
    clauses: [needs.verify.own-resources, needs.read.opened-at-slot]
    edit:
      queues.yaml:
        'need: { x-telo-ref: { kind: Self.Queue, use: dependency, observes: [version] } }': 'need: { $ref: "#/$defs/Slot" }'
        'controllers:': "  $defs: { Slot: { x-telo-ref: { kind: Self.Queue, use: dependency, observes: [version] } } }\ncontrollers:"
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { provide: client, returns: !some { fields: { host: q.test } } }

  - id: optional-behind-a-definition
    title: That slot refuses an optional need
    clauses: [needs.read.optional-not-referenced]
    control: behind-a-definition
    edit: { telo.yaml: { 'version: ">=3.0.0"': 'optional: true' } }
    steps:
      - { check: telo.yaml, reports: [NEED_OPTIONAL_REFERENCED] }
      - { start: telo.yaml, fails: any }

  - id: inherited
    title: A slot that a kind inherits with its controller observes
    clauses: [needs.verify.own-resources, needs.read.opened-at-slot]
    append:
      queues.yaml: '{ kind: Telo.Definition, metadata: { name: Child }, extends: Self.Client, schema: { type: object } }'
    edit:
      queues.yaml: { 'Client]': 'Client, Child]' }
      telo.yaml: { Queues.Client: Queues.Child }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { provide: client, returns: !some { fields: { host: q.test } } }

  - id: optional-at-an-inherited-slot
    title: That slot refuses an optional need
    clauses: [needs.read.optional-not-referenced]
    control: inherited
    edit: { telo.yaml: { 'version: ">=3.0.0"': 'optional: true' } }
    steps:
      - { check: telo.yaml, reports: [NEED_OPTIONAL_REFERENCED] }
      - { start: telo.yaml, fails: any }

  - id: inherited-too-old
    title: What is observed there is compared
    clauses: [needs.verify.kernel-compares]
    control: inherited
    edit: { telo.yaml: { '3.1.0': '2.4.0' } }
    steps:
      - { start: telo.yaml, fails: ERR_NEED_UNMET }

  - id: in-a-partial-file
    title: A resource of an included file observes
    clauses: [needs.verify.own-resources, needs.read.opened-at-slot]
    files:
      part.yaml: '{ kind: Queues.Client, metadata: { name: part }, need: !ref queue, observed: { version: 3.1.0 } }'
    edit:
      telo.yaml:
        'imports:': "include: [./part.yaml]\nimports:"
        "need: !ref queue\n": ''
        'observed: { version: 3.1.0 }': ''
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { provide: part, returns: !some { fields: { host: q.test } } }

  - id: optional-in-a-partial-file
    title: An included file's resource refuses an optional need
    clauses: [needs.read.optional-not-referenced]
    control: in-a-partial-file
    edit: { telo.yaml: { 'version: ">=3.0.0"': 'optional: true' } }
    steps:
      - { check: telo.yaml, reports: [NEED_OPTIONAL_REFERENCED] }
      - { start: telo.yaml, fails: any }

  - id: named-like-an-included-resource
    title: An included file's resource may not have a need's name
    clauses: [needs.read.one-namespace]
    control: in-a-partial-file
    edit: { part.yaml: { 'name: part': 'name: spare' } }
    steps:
      - { check: telo.yaml, reports: [DUPLICATE_RESOURCE_NAME] }
      - { start: telo.yaml, fails: any }

  - id: opened-in-each-place
    title: A need is opened in a list, a list's item and a map, behind a definition, at an inherited slot, behind a base mapping and in a template's entry
    clauses: [needs.read.opened-at-slot]
    files:
      telo.yaml: |
        kind: Telo.Application
        metadata: { name: App }
        needs: { queue: { kind: Self.Queue }, spare: { kind: Self.Queue } }
        ---
        { kind: Telo.NeedType, metadata: { name: Queue }, fields: { host: { type: string } }, required: [host] }
        ---
        kind: Telo.Definition
        metadata: { name: Client }
        capability: Telo.Invocable
        schema:
          type: object
          properties:
            need: { x-telo-ref: { kind: Self.Queue, use: dependency } }
            pool: { type: array, items: { x-telo-ref: { kind: Self.Queue, use: dependency } } }
            routes: { type: array, items: { type: object, properties: { via: { x-telo-ref: { kind: Self.Queue, use: dependency } } } } }
            named: { type: object, additionalProperties: { x-telo-ref: { kind: Self.Queue, use: dependency } } }
            link: { $ref: "#/$defs/Link" }
            slot: { type: string }
            asInstance: { type: boolean }
          $defs: { Link: { type: object, properties: { to: { x-telo-ref: { kind: Self.Queue, use: dependency } } } } }
        controllers: [probe:Need]
        ---
        { kind: Telo.Definition, metadata: { name: Child }, extends: Self.Client, schema: { type: object } }
        ---
        kind: Telo.Definition
        metadata: { name: Mapped }
        extends: Self.Client
        schema: { type: object, properties: { via: { x-telo-ref: { kind: Self.Queue, use: dependency } } } }
        base: { need: !cel "self.via" }
        ---
        { kind: Self.Mapped, metadata: { name: based }, via: !ref queue }
        ---
        kind: Telo.Definition
        metadata: { name: Wrapper }
        capability: Telo.Invocable
        schema: { type: object, properties: { given: { x-telo-ref: { kind: Self.Queue, use: dependency } } } }
        resources: [{ kind: Self.Client, metadata: { name: inner }, need: !cel "self.given" }]
        invoke: !ref inner
        ---
        { kind: Self.Client, metadata: { name: listed }, pool: [!ref spare, !ref queue], slot: /pool/1 }
        ---
        { kind: Self.Client, metadata: { name: routed }, routes: [{ via: !ref queue }], slot: /routes/0/via }
        ---
        { kind: Self.Client, metadata: { name: mapped }, named: { eu: !ref spare, eu.west/1: !ref queue }, slot: /named/eu.west~11 }
        ---
        { kind: Self.Client, metadata: { name: linked }, link: { to: !ref queue }, slot: /link/to }
        ---
        { kind: Self.Child, metadata: { name: derived }, need: !ref queue }
        ---
        { kind: Self.Wrapper, metadata: { name: wrapped }, given: !ref queue }
    steps:
      - start: telo.yaml
      - { invoke: listed, returns: &opened !some { fields: { host: q.test } } }
      - { invoke: routed, returns: *opened }
      - { invoke: mapped, returns: *opened }
      - { invoke: linked, returns: *opened }
      - { invoke: derived, returns: *opened }
      - { invoke: based, returns: *opened }
      - { invoke: wrapped, returns: *opened }

  - id: no-instance-in-any-place
    title: It is an instance in none of them
    clauses: [needs.read.never-an-instance]
    control: opened-in-each-place
    edit:
      telo.yaml:
        'listed }': 'listed }, asInstance: true'
        'routed }': 'routed }, asInstance: true'
        'mapped }': 'mapped }, asInstance: true'
        'linked }': 'linked }, asInstance: true'
        'derived }': 'derived }, asInstance: true'
        'base: {': 'base: { asInstance: true,'
        'inner }': 'inner }, asInstance: true'
    steps:
      - start: telo.yaml
      - { invoke: listed, fails: &unresolved { code: any, cause: ERR_REF_UNRESOLVED } }
      - { invoke: routed, fails: *unresolved }
      - { invoke: mapped, fails: *unresolved }
      - { invoke: linked, fails: *unresolved }
      - { invoke: derived, fails: *unresolved }
      - { invoke: based, fails: *unresolved }
      - { invoke: wrapped, fails: *unresolved }
