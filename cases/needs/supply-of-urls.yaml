format: 1
env: { ADDRESS: 'amqp://q.test:5672/jobs' }
files:
  queues.yaml: |
    kind: Telo.Library
    metadata: { name: Queues }
    exports: { kinds: [QueueAccess] }
    ---
    kind: Telo.NeedType
    metadata: { name: QueueAccess }
    fields:
      url: { x-telo-type: { name: Telo.Url, scheme: { enum: [amqp] } } }
    required: [url]
  jobs.yaml: |
    kind: Telo.Library
    metadata: { name: JobRunner }
    imports: { Queues: ./queues.yaml, Basic: ./kit/basic.yaml }
    needs: { queue: { kind: Queues.QueueAccess } }
    exports: { resources: [reader] }
    ---
    kind: Basic.Evaluate
    metadata: { name: reader }
    value: !cel "resources.queue.url"
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports:
      Holding: ./kit/hold.yaml
      Jobs:
        source: ./jobs.yaml
        needs: { queue: { url: !cel "variables.address" } }
    variables: { address: { type: string, x-telo-type: { name: Telo.Url, scheme: { enum: [amqp] } }, env: ADDRESS } }
    ---
    kind: Holding.Hold
    metadata: { name: caller }
    target: !ref Jobs.reader
cases:
  - id: computed-text
    title: A computed text at a URL field is built into a URL
    clauses: [needs.supply.url-built, contract.values.build.computed-field]
    edit: { telo.yaml: { ' x-telo-type: { name: Telo.Url, scheme: { enum: [amqp] } },': '' } }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: caller, returns: !url "amqp://q.test:5672/jobs" }

  - id: literal-text
    title: A literal text at a URL field is built into a URL
    clauses: [needs.supply.url-built]
    edit: { telo.yaml: { '!cel "variables.address"': '"amqp://q.test:5672/jobs"' } }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: caller, returns: !url "amqp://q.test:5672/jobs" }

  - id: computed-text-never-stays-text
    title: A computed text at a URL field is refused or built, and never reaches the library as text
    clauses: [needs.supply.url-built, needs.supply.expression-type]
    control: literal-text
    from: computed-text
    steps:
      - { start: telo.yaml, mayRefuse: true }
      - { invoke: caller, returns: !url "amqp://q.test:5672/jobs" }

  - id: computed-text-never-escapes-the-arguments
    title: A computed text of another scheme is refused, whether or not such a text is built
    clauses: [needs.supply.url-built, needs.supply.expression-type]
    control: literal-text
    from: computed-text
    env: { ADDRESS: 'https://q.test/jobs' }
    steps:
      - { start: telo.yaml, fails: any }

  - id: members
    title: An object of members at a URL field is built into a URL
    clauses: [needs.supply.url-built]
    edit: { telo.yaml: { '!cel "variables.address"': '{ scheme: amqp, host: q.test, port: 5672, path: /jobs }' } }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: caller, returns: !url "amqp://q.test:5672/jobs" }

  - id: member-read
    title: The library reads a member of the URL
    clauses: [needs.supply.url-built, needs.read.fields-in-cel]
    edit: { jobs.yaml: { queue.url: queue.url.host } }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: caller, returns: q.test }

  - id: two-urls
    title: Each URL field is built, and one that an expression gives as a URL arrives as it is
    clauses: [needs.supply.url-built]
    edit:
      queues.yaml: { 'required:': "  spare: { x-telo-type: Telo.Url }\nrequired:" }
      jobs.yaml: { resources.queue.url: "[resources.queue.url, resources.queue.spare]" }
      telo.yaml: { 'address" }': 'address", spare: { scheme: https, path: /ui, host: spare.test } }' }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: caller, returns: [!url "amqp://q.test:5672/jobs", !url "https://spare.test/ui"] }

  - id: computed-member
    title: A URL is built from members that an expression gives
    clauses: [needs.supply.url-built, contract.values.build.computed-field]
    from: two-urls
    edit: { telo.yaml: { spare.test: '!cel "''spare'' + ''.test''"' } }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: caller, returns: [!url "amqp://q.test:5672/jobs", !url "https://spare.test/ui"] }

  - id: written-beside-computed
    title: A written URL is built although its neighbours are computed, and a computed duration or bytes arrives as it is
    clauses: [needs.supply.url-built, needs.supply.field-by-field]
    edit:
      queues.yaml:
        'required:': "  spare: { x-telo-type: Telo.Url }\n  wait: { x-telo-type: Telo.Duration }\n  salt: { x-telo-type: Telo.Bytes }\nrequired:"
      jobs.yaml: { '!cel "resources.queue.url"': '{ url: !cel "resources.queue.url", spare: !cel "resources.queue.spare", wait: !cel "resources.queue.wait", salt: !cel "resources.queue.salt" }' }
      telo.yaml: { 'address" }': 'address", spare: "https://spare.test/ui", wait: !cel "duration(''90s'')", salt: !cel "bytes(''ab'')" }' }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - invoke: caller
        returns: { url: !url "amqp://q.test:5672/jobs", spare: !url "https://spare.test/ui", wait: !duration 90s, salt: !bytes YWI }

  - id: computed-text-for-a-duration
    title: A duration is not made from computed text
    clauses: [needs.supply.expression-type, contract.values.decode.never-computed]
    control: written-beside-computed
    edit: { telo.yaml: { "duration('90s')": "dyn('90s')" } }
    steps:
      - { start: telo.yaml, fails: any }

  - id: second-url-does-not-build
    title: A second field that is no URL is refused under the type's code
    clauses: [needs.supply.url-built]
    control: two-urls
    edit: { telo.yaml: { '{ scheme: https, path: /ui, host: spare.test }': '"https://spare.test:port/ui"' } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: ERR_URL_INVALID }

  - id: literal-of-other-scheme
    title: A literal URL is held to the field's type arguments
    clauses: [needs.supply.url-built]
    control: literal-text
    edit: { telo.yaml: { 'amqp://q.test': 'https://q.test' } }
    steps:
      - { start: telo.yaml, fails: any }

  - id: computed-text-does-not-build
    title: A computed text that is no URL is refused under the type's code
    clauses: [needs.supply.url-built, contract.values.build.computed-field]
    control: computed-text
    env: { ADDRESS: 'amqp://ann:hunter2@q.test:port/jobs' }
    steps:
      - check: telo.yaml
      - { start: telo.yaml, fails: ERR_URL_INVALID }

  - id: refusal-names-the-import
    title: That refusal names the import and not the value
    clauses: [needs.supply.refusal-codes, needs.redact.logs-only]
    control: computed-text
    env: { ADDRESS: 'amqp://ann:hunter2@q.test:port/jobs' }
    steps:
      - { start: telo.yaml, fails: { code: ERR_URL_INVALID, mentions: [Jobs] }, conceals: [hunter2] }

  - id: computed-text-of-other-scheme
    title: A computed URL is held to the field's type arguments
    clauses: [needs.supply.url-built, contract.values.build.computed-field]
    control: computed-text
    env: { ADDRESS: 'https://q.test/jobs' }
    steps:
      - check: telo.yaml
      - { start: telo.yaml, fails: ERR_URL_INVALID }

  - id: literal-does-not-build
    title: A literal that is no URL has the type's code at the check too
    clauses: [needs.supply.refusal-codes]
    control: literal-text
    edit: { telo.yaml: { 'amqp://q.test': '//q.test' } }
    steps:
      - { check: telo.yaml, reports: [URL_INVALID] }
      - { start: telo.yaml, fails: [URL_INVALID, ERR_URL_INVALID] }

  - id: from-environment
    title: A URL field is built from its variable
    clauses: [needs.bubble.typed]
    edit: { telo.yaml: { "\n    needs: { queue: { url: !cel \"variables.address\" } }": '' } }
    env: { TELO_NEED_JOBS__QUEUE__URL: 'amqp://q.test:5672/jobs' }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: caller, returns: !url "amqp://q.test:5672/jobs" }

  - id: environment-text-of-other-scheme
    title: A variable's URL is held to the field's type arguments
    clauses: [needs.bubble.typed]
    control: from-environment
    env: { TELO_NEED_JOBS__QUEUE__URL: 'https://q.test/jobs' }
    steps:
      - { start: telo.yaml, fails: any }

  - id: environment-text-does-not-build
    title: A variable that is no URL is named, and its value is not
    clauses: [needs.environment.decoding]
    control: from-environment
    env: { TELO_NEED_JOBS__QUEUE__URL: 'amqp://ann:hunter2@q.test/jobs#top' }
    steps:
      - start: telo.yaml
        fails: { code: ERR_MANIFEST_VALIDATION_FAILED, mentions: [TELO_NEED_JOBS__QUEUE__URL, ERR_URL_INVALID] }
        conceals: [hunter2]
