# Works holds two needs and forwards the second to JobRunner. Each logs every secret that reaches it.
format: 1
env:
  TELO_NEED_WORKS__FIRST__TOKEN: first-t0ken
  TELO_NEED_WORKS__FIRST__KEY: first-k3y
  TELO_NEED_WORKS__FIRST__URL: 'amqp://a.test'
  TELO_NEED_WORKS__FIRST__ADMIN: 'https://ann:first-pw@a.test/ui'
  TELO_NEED_WORKS__SECOND__TOKEN: second-t0ken
  TELO_NEED_WORKS__SECOND__KEY: second-k3y
  TELO_NEED_WORKS__SECOND__URL: 'amqp://bob:queue-pw@b.test'
  TELO_NEED_WORKS__SECOND__ADMIN: 'https://bob:admin-pw@b.test/ui'
files:
  queues.yaml: |
    kind: Telo.Library
    metadata: { name: Queues }
    exports: { kinds: [Queue] }
    ---
    kind: Telo.NeedType
    metadata: { name: Queue }
    fields:
      token: { type: string, x-telo-sensitive: true }
      url: { x-telo-type: Telo.Url }
      key: { type: string, x-telo-sensitive: true }
      admin: { x-telo-type: { name: Telo.Url, scheme: { enum: [https, amqp] } } }
    required: [token, admin]
  jobs.yaml: |
    kind: Telo.Library
    metadata: { name: JobRunner }
    imports: { Queues: ./queues.yaml, Logging: ./kit/log.yaml }
    needs: { queue: { kind: Queues.Queue } }
    exports: { resources: [log] }
    ---
    kind: Logging.Log
    metadata: { name: log }
    attributes:
      marked: [!cel "resources.queue.token", !cel "resources.queue.key"]
      urls: [!cel "dyn(resources.queue.url).password", !cel "string(resources.queue.admin)", !cel "resources.queue.admin.host"]
  works.yaml: |
    kind: Telo.Library
    metadata: { name: Works }
    imports:
      Queues: ./queues.yaml
      Holding: ./kit/hold.yaml
      Logging: ./kit/log.yaml
      Inner: { source: ./jobs.yaml, needs: { queue: !ref second } }
    needs: { first: { kind: Queues.Queue }, second: { kind: Queues.Queue } }
    exports: { resources: [log, relay] }
    ---
    kind: Logging.Log
    metadata: { name: log }
    attributes:
      first: [!cel "resources.first.key", !cel "resources.first.admin.password"]
      second: [!cel "resources.second.key", !cel "resources.second.admin.password"]
    ---
    { kind: Holding.Hold, metadata: { name: relay }, target: !ref Inner.log }
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports:
      Holding: ./kit/hold.yaml
      Works: ./works.yaml
    ---
    { kind: Holding.Hold, metadata: { name: outer }, target: !ref Works.log }
    ---
    { kind: Holding.Hold, metadata: { name: inner }, target: !ref Works.relay }
cases:
  - id: from-the-environment
    title: Every sensitive field and every URL of every need is redacted, in each library that it reaches
    clauses: [needs.redact.sensitive-field, needs.redact.url-password]
    steps: &redacted
      - start: telo.yaml
      - invoke: outer
        logged: [!some { first: ["[redacted]", "[redacted]"], second: ["[redacted]", "[redacted]"] }]
      - invoke: inner
        logged: [!some { marked: ["[redacted]", "[redacted]"], urls: ["[redacted]", "[redacted]", b.test] }]
        conceals: [first-k3y, first-pw, second-t0ken, second-k3y, queue-pw, admin-pw]

  - id: from-a-fulfilment-of-a-library
    title: So is a fulfilment that a library writes
    clauses: [needs.redact.sensitive-field, needs.redact.url-password]
    append:
      works.yaml: |
        kind: Queues.Queue
        metadata: { name: second }
        fields:
          token: second-t0ken
          key: !cel "'second-' + 'k3y'"
          url: amqp://bob:queue-pw@b.test
          admin: https://bob:admin-pw@b.test/ui
    edit: { works.yaml: { ', second: { kind: Queues.Queue }': '' } }
    steps: *redacted

  - id: in-a-shared-library
    title: So is a need of a shared library
    clauses: [needs.redact.sensitive-field, needs.redact.url-password]
    edit: { works.yaml: { 'imports:': "lifecycle: shared\nimports:" } }
    steps: *redacted

  - id: of-an-optional-need
    title: So is an optional need that has a value
    clauses: [needs.redact.sensitive-field, needs.redact.url-password]
    edit:
      works.yaml:
        'first: { kind: Queues.Queue': 'first: { optional: true, kind: Queues.Queue'
        resources.first.key: "resources.first == null ? '' : resources.first.key"
        resources.first.admin.password: "resources.first == null ? '' : resources.first.admin.password"
    steps: *redacted

  - id: of-the-second-import
    title: Each import of a library redacts its own values
    clauses: [needs.redact.sensitive-field, needs.instance.isolated]
    edit:
      works.yaml:
        '  Inner:': "  Early: { source: ./jobs.yaml, needs: { queue: { token: early-t0ken, key: early-k3y, url: 'amqp://e.test', admin: 'https://e.test' } } }\n  Inner:"
    steps: *redacted

  - id: supplied-by-a-library
    title: A library that supplies fields, written or computed, redacts them in its own logs
    clauses: [needs.redact.sensitive-field, needs.redact.url-password]
    edit:
      works.yaml:
        '!ref second': '{ token: second-t0ken, key: !cel "variables.key", url: "amqp://bob:queue-pw@b.test", admin: "https://bob:admin-pw@b.test/ui" }'
        ', second: { kind: Queues.Queue } }': |-
          }
          variables: { key: { type: string, default: second-k3y }, admin: { type: string, default: "https://bob:admin-pw@b.test/ui" } }
        resources.second.key: variables.key
        resources.second.admin.password: variables.admin
    steps: *redacted

  - id: second-supplier-of-a-shared-library
    title: So does the second importer that supplies a shared library
    clauses: [needs.redact.sensitive-field, needs.redact.url-password]
    from: supplied-by-a-library
    edit:
      jobs.yaml: { 'imports:': "lifecycle: shared\nimports:" }
      telo.yaml: { '  Works:': "  Early: ./works.yaml\n  Works:" }
    env:
      TELO_NEED_EARLY__FIRST__TOKEN: early-t0ken
      TELO_NEED_EARLY__FIRST__KEY: early-k3y
      TELO_NEED_EARLY__FIRST__URL: 'amqp://e.test'
      TELO_NEED_EARLY__FIRST__ADMIN: 'amqp://e.test'
    steps: *redacted
