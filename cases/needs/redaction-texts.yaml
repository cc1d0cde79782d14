# What is redacted does not depend on how a secret is spelt, where it lies in a line, or how the line is encoded.
format: 1
env:
  TELO_NEED_QUEUE__TOKEN: 'a+b "quoted" \back (t0ken.*'
  TELO_NEED_QUEUE__KEY: stem-k3y
  TELO_NEED_QUEUE__LONGER: stem-k3y-and-tail
  TELO_NEED_QUEUE__PEM: "first-l1ne\nsecond-l1ne"
  TELO_NEED_QUEUE__PIN: z7q
  TELO_NEED_QUEUE__DIGITS: '00471100'
  TELO_NEED_QUEUE__PADDED: ' Schlüssel-K3Y '
  TELO_NEED_QUEUE__LONG: x0123456789abcdefx0123456789abcdefx0123456789abcdefx0123456789abcdefx0123456789abcdefx0123456789abcdefx0123456789abcdefx0123456789abcdefx0123456789abcdefx0123456789abcdefx0123456789abcdefx0123456789abcdefx0123456789abcdefx0123456789abcdefx0123456789abcdefx0123456789abcdef
  TELO_NEED_QUEUE__ESCAPED: 'amqp://ann:p%40ss%2Fword@e.test/a%20b'
  TELO_NEED_QUEUE__OPEN: 'https://open.test/ui'
  TELO_NEED_QUEUE__URL: 'redis://:lone-pw@q.test:6379/0?pool=4'
  TELO_NEED_QUEUE__ADMIN: 'https://ann:admin-pw@q.test/ui'
  TELO_NEED_QUEUE__BRIEF: 'amqp://ann:j9x@b.test'
  TELO_NEED_QUEUE__HOOK: 'https://h.test/hook-t0ken'
files:
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Logging: ./kit/log.yaml }
    needs: { queue: { kind: Self.Queue } }
    ---
    kind: Telo.NeedType
    metadata: { name: Queue }
    fields:
      token: { type: string, x-telo-sensitive: true }
      key: { type: string, x-telo-sensitive: true }
      longer: { type: string, x-telo-sensitive: true }
      pem: { type: string, x-telo-sensitive: true }
      pin: { type: string, x-telo-sensitive: true }
      digits: { type: string, x-telo-sensitive: true }
      padded: { type: string, x-telo-sensitive: true }
      long: { type: string, x-telo-sensitive: true }
      escaped: { x-telo-type: Telo.Url }
      open: { x-telo-type: Telo.Url }
      brief: { x-telo-type: Telo.Url }
      url: { x-telo-type: Telo.Url }
      admin: { x-telo-type: { name: Telo.Url, scheme: { enum: [https] } } }
      hook: { x-telo-type: { name: Telo.Url, scheme: { enum: [https] } }, x-telo-sensitive: true }
    required: [token, key, longer, pem, pin, digits, padded, long, escaped, open, brief, url, admin, hook]
    ---
    kind: Logging.Log
    metadata: { name: log }
    attributes:
      marked: [!cel "resources.queue.token", !cel "resources.queue.key", !cel "resources.queue.longer", !cel "resources.queue.pem"]
      short: !cel "resources.queue.pin"
      odd: [!cel "resources.queue.digits", !cel "resources.queue.padded", !cel "resources.queue.long", !cel "string(resources.queue.escaped)"]
      open: !cel "resources.queue.open"
      host: !cel "resources.queue.url.host"
      values: [!cel "resources.queue.hook", !cel "resources.queue.url", !cel "resources.queue.brief.password"]
      made: !cel "[resources.queue.key].map(text, {'inside': [text]})"
      deep: [{ lists: [[{ again: !cel "resources.queue.key" }]] }]
      url: [!cel "resources.queue.url.password", !cel "string(resources.queue.url)", !cel "resources.queue.url.host"]
      named: [!cel "resources.queue.admin.password", !cel "string(resources.queue.admin)", !cel "string(resources.queue.hook)"]
cases:
  - id: awkward-texts
    title: Punctuation, line breaks, a short secret, one that begins another and a password with no user are redacted at every call
    clauses: [needs.redact.sensitive-field, needs.redact.url-password]
    steps:
      - start: telo.yaml
      - &redacted
        invoke: log
        logged:
          - !some
            marked: ["[redacted]", "[redacted]", "[redacted]", "[redacted]"]
            short: "[redacted]"
            odd: ["[redacted]", "[redacted]", "[redacted]", "[redacted]"]
            open: !contains open.test
            values: ["[redacted]", !contains "[redacted]", "[redacted]"]
            made: [{ inside: ["[redacted]"] }]
            deep: [{ lists: [[{ again: "[redacted]" }]] }]
            url: ["[redacted]", "[redacted]", q.test]
            named: ["[redacted]", "[redacted]", "[redacted]"]
        conceals: [t0ken, stem-k3y, and-tail, first-l1ne, second-l1ne, lone-pw]
      - *redacted

  - id: in-otlp-lines
    title: An OTLP line holds none of them
    clauses: [needs.redact.sensitive-field, needs.redact.url-password]
    edit: { telo.yaml: { 'needs:': "logging: { sinks: [{ kind: Telo.ConsoleSink, encoding: otlp }] }\nneeds:" } }
    steps:
      - start: telo.yaml
      - invoke: log
        logged: [{ stringValue: "[redacted]" }, { stringValue: q.test }]
        conceals: [t0ken, stem-k3y, and-tail, first-l1ne, second-l1ne, lone-pw]

  - id: beside-secrets
    title: A library's secrets and its need are redacted together, in a call's inputs and in a resource written inline
    clauses: [needs.redact.sensitive-field]
    files:
      jobs.yaml: |
        kind: Telo.Library
        metadata: { name: JobRunner }
        imports: { Logging: ./kit/log.yaml, Holding: ./kit/hold.yaml }
        secrets: { pass: { type: string } }
        needs: { vault: { kind: Self.Vault } }
        exports: { resources: [relay] }
        ---
        { kind: Telo.NeedType, metadata: { name: Vault }, fields: { seal: { type: string, x-telo-sensitive: true } }, required: [seal] }
        ---
        kind: Holding.Hold
        metadata: { name: relay }
        target: { kind: Logging.Log }
        inputs: { both: [!cel "secrets.pass", !cel "resources.vault.seal"] }
    append:
      telo.yaml: '{ kind: Holding.Hold, metadata: { name: caller }, target: !ref Jobs.relay }'
    edit:
      telo.yaml:
        'log.yaml }': |-
          log.yaml, Holding: ./kit/hold.yaml,
            Jobs: { source: ./jobs.yaml, secrets: { pass: pass-w0rd }, needs: { vault: { seal: !interpolate "seal-${{ 6 * 7 }}" } } } }
    steps:
      - start: telo.yaml
      - { invoke: caller, logged: [!some { both: ["[redacted]", "[redacted]"] }] }
      - *redacted

  - id: attribute-of-every-line
    title: The value is redacted among the attributes that the application puts on every line
    clauses: [needs.redact.sensitive-field]
    edit:
      telo.yaml:
        'needs:': |-
          variables: { copy: { type: string, env: COPY } }
          logging: { attributes: { always: !cel "variables.copy" } }
          needs:
    env: { COPY: stem-k3y }
    steps:
      - start: telo.yaml
      - { invoke: log, logged: [!some { always: "[redacted]" }] }

  - id: other-field-schemas
    title: A mark counts beside a named shape, on bytes and on a text that may be null, if a type may have such fields
    clauses: [needs.redact.sensitive-field]
    control: awkward-texts
    append:
      telo.yaml: |
        { kind: Telo.JsonSchema, metadata: { name: Word }, schema: { type: string } }
    edit:
      telo.yaml:
        'key: { type: string,': 'key: { $ref: "telo://Self/Word",'
        'longer: { type: string,': 'longer: { type: [string, "null"],'
        'pin: { type: string,': 'pin: { x-telo-type: Telo.Bytes,'
    env: { TELO_NEED_QUEUE__PIN: c2VhbGVk }
    steps:
      - { start: telo.yaml, mayRefuse: true }
      - *redacted

  - id: url-behind-a-shape
    title: A field is a URL, with its password redacted, when a named shape says so
    clauses: [needs.redact.url-password, contract.forms.named-shapes]
    append:
      telo.yaml: '{ kind: Telo.JsonSchema, metadata: { name: Link }, schema: { x-telo-type: Telo.Url } }'
    edit: { telo.yaml: { 'url: { x-telo-type: Telo.Url }': 'url: { $ref: "telo://Self/Link" }' } }
    steps:
      - start: telo.yaml
      - *redacted

  - id: after-a-reload
    title: Whichever value a fulfilment has after a reload is redacted
    clauses: [needs.redact.sensitive-field, needs.redact.url-password]
    files:
      jobs.yaml: |
        kind: Telo.Library
        metadata: { name: JobRunner }
        imports: { Types: ./types.yaml }
        needs: { vault: { kind: Types.Vault } }
      types.yaml: |
        kind: Telo.Library
        metadata: { name: Types }
        exports: { kinds: [Vault] }
        ---
        kind: Telo.NeedType
        metadata: { name: Vault }
        fields: { seal: { type: string, x-telo-sensitive: true }, url: { x-telo-type: Telo.Url } }
        required: [seal, url]
      telo.yaml: |
        kind: Telo.Application
        metadata: { name: App }
        imports: { Logging: ./kit/log.yaml, Types: ./types.yaml, Jobs: { source: ./jobs.yaml, needs: { vault: !ref main } } }
        ---
        { kind: Types.Vault, metadata: { name: main }, fields: { seal: old-se4l, url: "https://ann:old-pw@old.test" } }
        ---
        kind: Logging.Log
        metadata: { name: log }
        attributes: { seen: [!cel "resources.main.seal", !cel "resources.main.url.password", !cel "resources.main.url.host"] }
    steps:
      - start: telo.yaml
      - { invoke: log, logged: [!some { seen: ["[redacted]", "[redacted]", old.test] }] }
      - reload: { edit: { telo.yaml: { old-se4l: new-se4l, old-pw@old: new-pw@new } } }
      - { invoke: log, logged: [!some { seen: ["[redacted]", "[redacted]", !either [new.test, old.test]] }] }

  - id: in-a-map-with-other-keys
    title: The value is redacted in a map whose keys are no strings
    clauses: [needs.redact.sensitive-field, needs.redact.url-password]
    requires: [beyond-json]
    edit: { telo.yaml: { '  short:': "  keyed: !cel \"{1: resources.queue.key, 2: resources.queue.url.password}\"\n  short:" } }
    steps:
      - start: telo.yaml
      - *redacted
