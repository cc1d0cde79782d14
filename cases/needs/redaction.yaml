format: 1
env: { TOKEN: t0ken-value, URL: 'amqp://ann:hunter2@q.test:5672/jobs' }
files:
  queues.yaml: |
    kind: Telo.Library
    metadata: { name: Queues }
    exports: { kinds: [QueueAccess] }
    ---
    kind: Telo.NeedType
    metadata: { name: QueueAccess }
    fields:
      token: { type: string, x-telo-sensitive: true }
      zone: { type: string }
      url: { x-telo-type: Telo.Url }
    required: [token, zone, url]
  jobs.yaml: |
    kind: Telo.Library
    metadata: { name: JobRunner }
    imports: { Queues: ./queues.yaml, Logging: ./kit/log.yaml }
    needs: { queue: { kind: Queues.QueueAccess } }
    exports: { resources: [log] }
    ---
    kind: Logging.Log
    metadata: { name: log }
    attributes: { seen: !cel "resources.queue.token", plain: !cel "resources.queue.zone" }
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports:
      Queues: ./queues.yaml
      Holding: ./kit/hold.yaml
      Logging: ./kit/log.yaml
      Jobs:
        source: ./jobs.yaml
        needs: { queue: { token: !cel "variables.token", zone: north, url: "amqp://ann:hunter2@q.test:5672/jobs" } }
    variables: { token: { type: string, env: TOKEN }, url: { type: string, env: URL } }
    ---
    { kind: Logging.Log, metadata: { name: ownLog }, attributes: { copy: !cel "variables.token" } }
cases:
  - id: in-the-library
    title: The library logs the sensitive field as redacted, and as it is a field that only another type marks
    clauses: [needs.redact.sensitive-field]
    append:
      queues.yaml: '{ kind: Telo.NeedType, metadata: { name: Vault }, fields: { zone: { type: string, x-telo-sensitive: true } } }'
      telo.yaml: |
        { kind: Holding.Hold, metadata: { name: libraryLog }, target: !ref Jobs.log }
    steps:
      - check: queues.yaml
      - start: telo.yaml
      - { invoke: libraryLog, logged: [!some { seen: "[redacted]", plain: north }], conceals: [t0ken-value] }

  - id: in-the-supplier
    title: The importer that supplied the value logs it as redacted too
    clauses: [needs.redact.sensitive-field]
    steps:
      - start: telo.yaml
      - { invoke: ownLog, logged: [!some { copy: "[redacted]" }], conceals: [t0ken-value] }

  - id: in-the-supplier-of-an-optional-need
    title: It does so when the need is optional
    clauses: [needs.redact.sensitive-field]
    edit:
      jobs.yaml:
        'QueueAccess }': 'QueueAccess, optional: true }'
        '{ seen: !cel "resources.queue.token", plain: !cel "resources.queue.zone" }': '{}'
    steps:
      - start: telo.yaml
      - { invoke: ownLog, logged: [!some { copy: "[redacted]" }], conceals: [t0ken-value] }

  - id: nested-attribute
    title: The value is redacted inside a list inside an attribute
    clauses: [needs.redact.sensitive-field]
    edit: { telo.yaml: { 'copy: !cel "variables.token"': 'request: { tokens: [other, !cel "variables.token"] }' } }
    steps:
      - start: telo.yaml
      - { invoke: ownLog, logged: [!some { tokens: [other, "[redacted]"] }], conceals: [t0ken-value] }

  - id: whole-need-logged
    title: A need that is logged whole has its sensitive field redacted
    clauses: [needs.redact.sensitive-field, needs.read.absent-field]
    from: in-the-library
    edit: { jobs.yaml: { resources.queue.token: resources.queue } }
    steps:
      - start: telo.yaml
      - { invoke: libraryLog, logged: [!some { token: "[redacted]", zone: north }], conceals: [t0ken-value, hunter2] }

  - id: from-a-literal
    title: A sensitive field that was written as a literal is redacted
    clauses: [needs.redact.sensitive-field]
    from: in-the-library
    edit: { telo.yaml: { 'token: !cel "variables.token"': 'token: t0ken-value' } }
    steps:
      - start: telo.yaml
      - { invoke: libraryLog, logged: [!some { seen: "[redacted]", plain: north }], conceals: [t0ken-value] }
      - { invoke: ownLog, logged: [!some { copy: "[redacted]" }], conceals: [t0ken-value] }

  - id: from-the-environment
    title: A sensitive field that bubbled to the environment is redacted in its library
    clauses: [needs.redact.sensitive-field]
    from: in-the-library
    edit:
      telo.yaml:
        "\n    needs: { queue: { token: !cel \"variables.token\", zone: north, url: \"amqp://ann:hunter2@q.test:5672/jobs\" } }": ''
    env:
      TELO_NEED_JOBS__QUEUE__TOKEN: t0ken-value
      TELO_NEED_JOBS__QUEUE__ZONE: north
      TELO_NEED_JOBS__QUEUE__URL: 'amqp://q.test'
    steps:
      - start: telo.yaml
      - { invoke: libraryLog, logged: [!some { seen: "[redacted]", plain: north }], conceals: [t0ken-value] }

  - id: from-a-forwarded-need
    title: An application's need is redacted in it and in the library that it is forwarded to
    clauses: [needs.redact.sensitive-field]
    from: in-the-library
    edit:
      telo.yaml:
        '{ token: !cel "variables.token", zone: north, url: "amqp://ann:hunter2@q.test:5672/jobs" }': '!ref main'
        'variables: {': "needs: { main: { kind: Queues.QueueAccess } }\nvariables: {"
    env: { TELO_NEED_MAIN__TOKEN: t0ken-value, TELO_NEED_MAIN__ZONE: north, TELO_NEED_MAIN__URL: 'amqp://q.test' }
    steps:
      - start: telo.yaml
      - { invoke: libraryLog, logged: [!some { seen: "[redacted]", plain: north }], conceals: [t0ken-value] }
      - { invoke: ownLog, logged: [!some { copy: "[redacted]" }], conceals: [t0ken-value] }

  - id: from-bound-variables
    title: So is one that it reads through env, and its URL's password
    clauses: [needs.redact.sensitive-field, needs.redact.url-password]
    from: from-a-forwarded-need
    edit:
      telo.yaml:
        'QueueAccess }': 'QueueAccess, env: { token: MQ_TOKEN, zone: MQ_ZONE, url: MQ_URL } }'
        'copy: !cel "variables.token"': 'copy: !cel "resources.main.token", word: !cel "resources.main.url.password"'
    env: { MQ_TOKEN: bound-t0ken, MQ_ZONE: north, MQ_URL: 'amqp://ann:bound-pw@q.test' }
    steps:
      - start: telo.yaml
      - { invoke: libraryLog, logged: [!some { seen: "[redacted]", plain: north }], conceals: [bound-t0ken] }
      - { invoke: ownLog, logged: [!some { copy: "[redacted]", word: "[redacted]" }], conceals: [bound-t0ken, bound-pw] }

  - id: from-a-fulfilment
    title: A written fulfilment is redacted in its module and in the library that it supplies
    clauses: [needs.redact.sensitive-field]
    from: in-the-library
    append:
      telo.yaml: |
        kind: Queues.QueueAccess
        metadata: { name: main }
        fields: { zone: north, url: "amqp://q.test", token: !cel "variables.token" }
    edit: { telo.yaml: { '{ token: !cel "variables.token", zone: north, url: "amqp://ann:hunter2@q.test:5672/jobs" }': '!ref main' } }
    steps:
      - start: telo.yaml
      - { invoke: libraryLog, logged: [!some { seen: "[redacted]", plain: north }], conceals: [t0ken-value] }
      - { invoke: ownLog, logged: [!some { copy: "[redacted]" }], conceals: [t0ken-value] }

  - id: two-libraries-down
    title: The value is redacted in a library that it reaches through another
    clauses: [needs.redact.sensitive-field]
    from: in-the-library
    files:
      works.yaml: |
        kind: Telo.Library
        metadata: { name: Works }
        imports:
          Holding: ./kit/hold.yaml
          Queues: ./queues.yaml
          Inner: { source: ./jobs.yaml, needs: { queue: !ref queue } }
        needs: { queue: { kind: Queues.QueueAccess } }
        exports: { resources: [relay] }
        ---
        { kind: Holding.Hold, metadata: { name: relay }, target: !ref Inner.log }
    edit: { telo.yaml: { './jobs.yaml': './works.yaml', Jobs.log: Jobs.relay } }
    steps:
      - start: telo.yaml
      - { invoke: libraryLog, logged: [!some { seen: "[redacted]", plain: north }], conceals: [t0ken-value] }

  - id: in-a-scope-and-a-template
    title: The value is redacted in a library's scope and in an entry of its template
    clauses: [needs.redact.sensitive-field]
    from: from-the-environment
    append:
      jobs.yaml: |
        kind: Holding.HoldScoped
        metadata: { name: scoped }
        target: inner
        with: [{ kind: Logging.Log, metadata: { name: inner }, attributes: { scope: !cel "resources.queue.token" } }]
        ---
        kind: Telo.Definition
        metadata: { name: Worker }
        capability: Telo.Invocable
        schema: { type: object }
        resources: [{ kind: Logging.Log, metadata: { name: inner }, attributes: { entry: !cel "resources.queue.token" } }]
        invoke: !ref inner
        ---
        { kind: Self.Worker, metadata: { name: worker } }
      telo.yaml: '{ kind: Holding.Hold, metadata: { name: entryLog }, target: !ref Jobs.worker }'
    edit:
      jobs.yaml: { 'log.yaml }': 'log.yaml, Holding: ./kit/hold.yaml }', '[log]': '[scoped, worker]' }
      telo.yaml: { Jobs.log: Jobs.scoped }
    steps:
      - start: telo.yaml
      - { invoke: libraryLog, logged: [!some { scope: "[redacted]" }], conceals: [t0ken-value] }
      - { invoke: entryLog, logged: [!some { entry: "[redacted]" }], conceals: [t0ken-value] }

  - id: password
    title: A URL's password is redacted and its host is not
    clauses: [needs.redact.url-password]
    from: in-the-library
    edit: { jobs.yaml: { queue.token: queue.url.password, queue.zone: queue.url.host } }
    steps:
      - start: telo.yaml
      - { invoke: libraryLog, logged: [!some { seen: "[redacted]", plain: q.test }], conceals: [hunter2] }

  - id: url-text
    title: The text of a URL with a password is redacted whole
    clauses: [needs.redact.url-password]
    from: in-the-library
    edit: { jobs.yaml: { resources.queue.token: 'string(resources.queue.url)' } }
    steps:
      - start: telo.yaml
      - { invoke: libraryLog, logged: [!some { seen: "[redacted]", plain: north }], conceals: [hunter2] }

  - id: url-value
    title: A URL with a password is redacted when logged as a value
    clauses: [needs.redact.url-password]
    from: in-the-library
    edit: { jobs.yaml: { queue.token: queue.url } }
    steps:
      - start: telo.yaml
      - { invoke: libraryLog, logged: [!some { seen: "[redacted]", plain: north }], conceals: [hunter2] }

  - id: url-in-the-supplier
    title: The supplier logs the password and the URL's text as redacted, and the host as it is
    clauses: [needs.redact.url-password]
    edit: { telo.yaml: { 'copy: !cel "variables.token"': 'word: hunter2, text: !cel "variables.url", host: q.test' } }
    steps:
      - start: telo.yaml
      - { invoke: ownLog, logged: [!some { word: "[redacted]", text: "[redacted]", host: q.test }], conceals: [hunter2] }

  - id: second-supply-from-members
    title: So it does for the second need of the import, whose URL it gives by its members
    clauses: [needs.redact.url-password, needs.redact.sensitive-field]
    from: url-in-the-supplier
    edit:
      jobs.yaml: { 'needs: {': 'needs: { first: { kind: Queues.QueueAccess },' }
      telo.yaml:
        'needs: {': 'needs: { first: { token: first-t0ken, zone: south, url: "amqp://first.test" },'
        'url: "amqp://ann:hunter2@q.test:5672/jobs"': 'url: { scheme: amqp, user: ann, password: hunter2, host: q.test }'
        'text: !cel "variables.url"': 'copy: !cel "variables.token"'
    steps:
      - start: telo.yaml
      - { invoke: ownLog, logged: [!some { word: "[redacted]", copy: "[redacted]", host: q.test }], conceals: [hunter2, t0ken-value] }

  - id: computed-from-members
    title: A library redacts the password and the text of a URL whose members were computed, while it starts too
    clauses: [needs.redact.url-password, needs.redact.sensitive-field]
    append:
      jobs.yaml: '{ kind: Holding.Hold, metadata: { name: early }, target: !ref log, atInit: true }'
    edit:
      jobs.yaml:
        'log.yaml }': 'log.yaml, Holding: ./kit/hold.yaml }'
        'plain:': 'word: !cel "resources.queue.url.password", text: !cel "string(resources.queue.url)", plain:'
      telo.yaml:
        '"amqp://ann:hunter2@q.test:5672/jobs"': '{ scheme: amqp, user: ann, password: !cel "''late@'' + ''pw''", host: q.test }'
    steps:
      - { start: telo.yaml, logged: [!some { seen: "[redacted]", word: "[redacted]", text: "[redacted]", plain: north }] }

  - id: password-of-a-sensitive-url
    title: The password of a URL that is marked sensitive is redacted by itself too
    clauses: [needs.redact.url-password]
    from: password
    edit: { queues.yaml: { 'Telo.Url }': 'Telo.Url, x-telo-sensitive: true }' } }
    steps:
      - start: telo.yaml
      - { invoke: libraryLog, logged: [!some { seen: "[redacted]" }], conceals: [hunter2] }

  - id: in-pretty-lines
    title: A log for people holds no sensitive field and no password
    clauses: [needs.redact.sensitive-field, needs.redact.url-password]
    from: in-the-library
    edit:
      jobs.yaml: { 'plain:': 'url: !cel "resources.queue.url", word: !cel "resources.queue.url.password", plain:' }
      telo.yaml: { 'variables: {': "logging: { sinks: [{ kind: Telo.ConsoleSink, encoding: pretty }] }\nvariables: {" }
    steps:
      - start: telo.yaml
      - { invoke: libraryLog, conceals: [t0ken-value, hunter2] }

  - id: escaped-password
    title: A password that is escaped in the URL is redacted in its unescaped form
    clauses: [needs.redact.url-password]
    from: password
    edit: { telo.yaml: { hunter2: hunter%402 } }
    steps:
      - start: telo.yaml
      - { invoke: libraryLog, logged: [!some { seen: "[redacted]", plain: q.test }], conceals: ["hunter@2", hunter%402] }

  - id: url-without-password
    title: The text of a URL with no password is logged
    clauses: [needs.redact.url-password]
    from: url-text
    edit: { telo.yaml: { ':hunter2@q.test:5672': '@q.test' } }
    steps:
      - start: telo.yaml
      - { invoke: libraryLog, logged: [!some { seen: "amqp://ann@q.test/jobs", plain: north }] }

  - id: sensitive-url
    title: A URL field that is marked sensitive is redacted without a password
    clauses: [needs.redact.sensitive-field]
    from: url-text
    edit:
      queues.yaml: { 'Telo.Url }': 'Telo.Url, x-telo-sensitive: true }' }
      telo.yaml: { 'amqp://ann:hunter2@q.test:5672/jobs': 'https://q.test/t0ken-path' }
    steps:
      - start: telo.yaml
      - { invoke: libraryLog, logged: [!some { seen: "[redacted]", plain: north }], conceals: [t0ken-path] }

  - id: empty-value
    title: An empty sensitive value does not redact every empty string
    clauses: [needs.redact.logs-only]
    env: { TOKEN: '' }
    steps:
      - start: telo.yaml
      - { invoke: ownLog, logged: [!some { copy: "" }] }

  - id: mark-on-an-integer
    title: The mark does not stand on an integer field
    clauses: [needs.type.sensitive-mark]
    control: in-the-library
    edit: { queues.yaml: { '  zone:': "  pin: { type: integer, x-telo-sensitive: true }\n  zone:" } }
    steps:
      - { check: queues.yaml, reports: [SENSITIVE_ANNOTATION_INVALID] }
      - { start: telo.yaml, fails: ERR_SENSITIVE_ANNOTATION_INVALID }

  - id: mark-not-true
    title: The mark is exactly true
    clauses: [needs.type.sensitive-mark]
    control: in-the-library
    edit: { queues.yaml: { "sensitive: true }\n  zone": "sensitive: 'yes' }\n  zone" } }
    steps:
      - { check: queues.yaml, reports: [SENSITIVE_ANNOTATION_INVALID], also: [SCHEMA_VIOLATION] }
      - { start: telo.yaml, fails: ERR_SENSITIVE_ANNOTATION_INVALID }

  - id: computed-url-in-the-supplier
    title: The supplier redacts the password and the text of a URL that it computes, for a map and for a fulfilment
    clauses: [needs.redact.url-password]
    control: in-the-supplier
    append:
      telo.yaml: |
        kind: Queues.QueueAccess
        metadata: { name: main }
        fields: { token: main-t0ken, zone: south, url: !cel "'amqp://bob:' + 'main-pw@m.test/jobs'" }
    edit:
      jobs.yaml: { 'needs: {': 'needs: { whole: { kind: Queues.QueueAccess },' }
      telo.yaml:
        'needs: {': 'needs: { whole: !ref main,'
        'url: "amqp://ann:hunter2@q.test:5672/jobs"': 'url: !cel "variables.url"'
        'copy: !cel "variables.token"': 'given: [hunter2, !cel "variables.url", q.test], own: [main-pw, !cel "string(resources.main.url)", m.test]'
    steps:
      - { start: telo.yaml, mayRefuse: true }
      - invoke: ownLog
        logged: [!some { given: ["[redacted]", "[redacted]", q.test], own: ["[redacted]", "[redacted]", m.test] }]
