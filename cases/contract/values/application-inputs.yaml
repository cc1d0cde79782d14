format: 1
requires: [plain-encoding]
env: { AT: "2030-01-01T12:00:00.123Z" }
files:
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Basic: ./kit/basic.yaml }
    variables:
      given: { type: string, x-telo-type: Telo.Timestamp, env: AT }
    ---
    kind: Basic.Constant
    metadata: { name: shown }
    value: { given: !cel "variables.given" }
cases:
  - id: environment
    title: An environment value is decoded by its entry
    clauses: [contract.values.decode.application-input]
    steps:
      - start: telo.yaml
      - { invoke: shown, returns: { given: !timestamp 2030-01-01T12:00:00.123Z } }

  - id: environment-unreadable
    title: An environment value that is no timestamp stops the start
    clauses: [contract.values.decode.application-input, contract.values.decode.unread-left-as-written]
    control: environment
    env: { AT: tomorrow }
    steps:
      - { start: telo.yaml, fails: any, recorded: { shown.init: [] } }

  - id: environment-unreadable-code
    title: An unreadable environment value fails the load's validation
    clauses: [contract.values.decode.codes]
    control: environment
    env: { AT: tomorrow }
    steps:
      - { start: telo.yaml, fails: ERR_MANIFEST_VALIDATION_FAILED }

  - id: default
    title: The default of an unset variable is decoded
    clauses: [contract.values.decode.application-input]
    env: { AT: null }
    edit: { telo.yaml: { 'env: AT': 'env: AT, default: "2031-01-01T00:00:00Z"' } }
    steps:
      - start: telo.yaml
      - { invoke: shown, returns: { given: !timestamp 2031-01-01T00:00:00Z } }

  - id: default-unreadable
    title: A default that is no timestamp stops the start
    clauses: [contract.values.decode.application-input, contract.values.decode.unread-left-as-written]
    control: default
    edit: { telo.yaml: { '2031-01-01T00:00:00Z': 'tomorrow' } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: any, recorded: { shown.init: [] } }

  - id: default-checks-clean
    title: A checker accepts a readable default
    clauses: [contract.values.decode.codes]
    from: default
    steps:
      - check: telo.yaml

  - id: default-unreadable-checked
    title: A checker reports an unreadable default
    clauses: [contract.values.decode.codes]
    control: default-checks-clean
    edit: { telo.yaml: { '2031-01-01T00:00:00Z': 'tomorrow' } }
    steps:
      - { check: telo.yaml, reports: [DEFAULT_INVALID] }

  - id: environment-over-default
    title: A set variable is decoded in place of its default
    clauses: [contract.values.decode.application-input]
    edit: { telo.yaml: { 'env: AT': 'env: AT, default: "2031-01-01T00:00:00Z"' } }
    steps:
      - start: telo.yaml
      - { invoke: shown, returns: { given: !timestamp 2030-01-01T12:00:00.123Z } }

  - id: usable-in-expression
    title: A decoded variable is a timestamp to an expression
    clauses: [contract.values.decode.application-input]
    edit: { telo.yaml: { '"variables.given"': '"variables.given + duration(''60s'')"' } }
    steps:
      - start: telo.yaml
      - { invoke: shown, returns: { given: !timestamp 2030-01-01T12:01:00.123Z } }

  - id: secret
    title: A secret is decoded by its entry
    clauses: [contract.values.decode.application-input]
    env: { AT: "-_-_" }
    edit: { telo.yaml: { 'variables:': 'secrets:', 'Telo.Timestamp': 'Telo.Bytes', 'variables.given': 'secrets.given' } }
    steps:
      - start: telo.yaml
      - { invoke: shown, returns: { given: !bytes "-_-_" } }

  - id: secret-unreadable
    title: A secret that is not base64url stops the start
    clauses: [contract.values.decode.application-input, contract.values.decode.declared-encoding]
    control: secret
    env: { AT: "+/+/" }
    steps:
      - { start: telo.yaml, fails: any }

  - id: each-entry
    title: Every variable and secret is decoded by its own entry, from the environment or from its default
    clauses: [contract.values.decode.application-input, contract.values.decode.only-listed-sites]
    env: { NOTE: 1s, WAIT: 1s, GIVEN: 3s }
    edit:
      telo.yaml:
        'env: AT }': |-
          env: AT }
            note: { type: string, env: NOTE }
            wait: { type: string, x-telo-type: Telo.Duration, env: WAIT }
          secrets:
            wait: { type: string, x-telo-type: Telo.Duration, env: UNSET, default: 2s }
            given: { type: string, x-telo-type: Telo.Duration, env: GIVEN }
        '{ given: !cel "variables.given" }': '[!cel "variables.given", !cel "variables.note", !cel "variables.wait", !cel "secrets.wait", !cel "secrets.given"]'
    steps:
      - start: telo.yaml
      - { invoke: shown, returns: [!timestamp 2030-01-01T12:00:00.123Z, 1s, !duration 1s, !duration 2s, !duration 3s] }

  - id: unreadable-over-default
    title: An unreadable environment value is refused, and the default does not stand in for it
    clauses: [contract.values.decode.application-input]
    control: environment-over-default
    env: { AT: tomorrow }
    steps:
      - { start: telo.yaml, fails: any }

  - id: inside-object
    title: Text inside an object variable is decoded where the entry declares a type
    clauses: [contract.values.decode.application-input, contract.values.decode.only-listed-sites]
    env: { AT: null }
    edit:
      telo.yaml:
        'type: string, x-telo-type: Telo.Timestamp': 'type: object, properties: { wait: { x-telo-type: Telo.Duration }, note: { type: string } }'
        'env: AT': 'env: AT, default: { wait: 90s, note: 90s }'
    steps:
      - start: telo.yaml
      - { invoke: shown, returns: { given: { wait: !duration 90s, note: 90s } } }

  - id: inside-list
    title: Each item of a list variable is decoded
    clauses: [contract.values.decode.application-input]
    env: { AT: null }
    edit: { telo.yaml: { 'type: string, x-telo-type: Telo.Timestamp': 'type: array, items: { x-telo-type: Telo.Duration }, default: [1s, 2s]' } }
    steps:
      - start: telo.yaml
      - { invoke: shown, returns: { given: [!duration 1s, !duration 2s] } }

  - id: inside-list-unreadable
    title: One unreadable item stops the start
    clauses: [contract.values.decode.application-input]
    control: inside-list
    edit: { telo.yaml: { 2s: soon } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: any }

  - id: inside-json
    title: Text inside an environment value that is read as JSON is decoded
    clauses: [contract.values.decode.application-input, contract.base.variables]
    from: inside-list
    env: { AT: '["3s","4s"]' }
    steps:
      - start: telo.yaml
      - { invoke: shown, returns: { given: [!duration 3s, !duration 4s] } }

  - id: url
    title: An environment value is built into a Url
    clauses: [contract.values.build.text-or-members, contract.values.decode.application-input]
    env: { AT: "amqp://mq.test/jobs" }
    edit: { telo.yaml: { 'Telo.Timestamp': '{ name: Telo.Url, scheme: { enum: [amqp] } }' } }
    steps:
      - start: telo.yaml
      - { invoke: shown, returns: { given: !url amqp://mq.test/jobs } }

  - id: url-unbuildable
    title: An environment value that is no Url fails the load's validation, unquoted
    clauses: [contract.values.refusal.application-input, contract.values.refusal.never-quotes]
    control: url
    env: { AT: "amqp://ann:hunter2@mq.test:none/jobs" }
    steps:
      - { start: telo.yaml, fails: ERR_MANIFEST_VALIDATION_FAILED, conceals: [hunter2] }

  - id: url-unbuildable-data
    title: The load's error lists the entry under issues, and repeats it in its message
    clauses: [contract.values.refusal.application-issues]
    control: url
    env: { AT: "amqp://ann:hunter2@mq.test:none/jobs" }
    steps:
      - start: telo.yaml
        fails:
          code: ERR_MANIFEST_VALIDATION_FAILED
          data: !some { issues: [!some { code: ERR_URL_INVALID, reason: !contains "" }] }
          mentions: [ERR_URL_INVALID]

  - id: url-other-scheme
    title: An environment value is held to the entry's type arguments
    clauses: [contract.values.build.type-arguments, contract.values.refusal.application-input, contract.values.refusal.never-quotes]
    control: url
    env: { AT: "https://ann:hunter2@mq.test/jobs" }
    steps:
      - { start: telo.yaml, fails: ERR_MANIFEST_VALIDATION_FAILED, conceals: [hunter2] }

  - id: url-secret
    title: A secret is built into a Url
    clauses: [contract.values.build.text-or-members]
    from: url
    edit: { telo.yaml: { 'variables:': 'secrets:', 'variables.given': 'secrets.given' } }
    steps:
      - start: telo.yaml
      - { invoke: shown, returns: { given: !url amqp://mq.test/jobs } }

  - id: url-secret-unbuildable
    title: A secret that is no Url fails the load's validation, unquoted
    clauses: [contract.values.refusal.application-input, contract.values.refusal.never-quotes]
    control: url-secret
    env: { AT: "amqp://mq.test:none/jobs?token=hunter2" }
    steps:
      - { start: telo.yaml, fails: ERR_MANIFEST_VALIDATION_FAILED, conceals: [hunter2] }

  - id: url-secret-unbuildable-data
    title: The load's error lists a secret's entry under issues too
    clauses: [contract.values.refusal.application-issues]
    control: url-secret
    env: { AT: "amqp://mq.test:none/jobs" }
    steps:
      - start: telo.yaml
        fails: { code: ERR_MANIFEST_VALIDATION_FAILED, data: !some { issues: [!some { code: ERR_URL_INVALID }] } }

  - id: url-inside
    title: Text and members inside a structured variable are built
    clauses: [contract.values.build.text-or-members]
    env: { AT: null }
    edit:
      telo.yaml:
        'type: string, x-telo-type: Telo.Timestamp': 'type: array, items: { x-telo-type: Telo.Url }, default: ["a://x/1", { scheme: a, host: x, path: /2 }]'
    steps:
      - start: telo.yaml
      - { invoke: shown, returns: { given: [!url "a://x/1", !url "a://x/2"] } }

  - id: url-inside-unbuildable
    title: One inside a structured variable that is no Url fails the load's validation, unquoted
    clauses: [contract.values.refusal.application-input, contract.values.refusal.never-quotes]
    control: url-inside
    env: { AT: '["a://x/1","a://ann:hunter2@x:none/2"]' }
    steps:
      - { start: telo.yaml, fails: ERR_MANIFEST_VALIDATION_FAILED, conceals: [hunter2] }

  - id: url-default
    title: A default is built into a Url
    clauses: [contract.values.build.text-or-members, contract.values.decode.application-input]
    env: { AT: null }
    edit: { telo.yaml: { 'Telo.Timestamp, env: AT': 'Telo.Url, env: AT, default: "amqp://mq.test/jobs"' } }
    steps:
      - start: telo.yaml
      - { invoke: shown, returns: { given: !url amqp://mq.test/jobs } }

  - id: url-default-unbuildable
    title: A default that is no Url fails the load's validation
    clauses: [contract.values.refusal.application-input]
    control: url-default
    edit: { telo.yaml: { 'amqp://mq.test/jobs': 'amqp://mq.test:none/jobs' } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: ERR_MANIFEST_VALIDATION_FAILED }

  - id: url-default-unanalysed
    title: A default is built when no checker has seen it
    clauses: [contract.values.build.text-or-members]
    from: url-default
    steps:
      - { start: telo.yaml, analyse: false }
      - { invoke: shown, returns: { given: !url amqp://mq.test/jobs } }

  - id: url-default-unbuildable-unanalysed
    title: The runtime's own refusal of a default does not quote it
    clauses: [contract.values.refusal.application-input, contract.values.refusal.never-quotes]
    control: url-default-unanalysed
    edit: { telo.yaml: { 'amqp://mq.test/jobs': 'amqp://ann:hunter2@mq.test:none/jobs' } }
    steps:
      - { start: telo.yaml, analyse: false, fails: ERR_MANIFEST_VALIDATION_FAILED, conceals: [hunter2] }

  - id: url-default-checks-clean
    title: A checker accepts a default that is a Url
    clauses: [contract.values.refusal.static-code]
    from: url-default
    steps:
      - check: telo.yaml

  - id: url-default-checked
    title: A checker reports a default that is no Url under the type's code
    clauses: [contract.values.refusal.static-code]
    control: url-default-checks-clean
    edit: { telo.yaml: { 'amqp://mq.test/jobs': 'amqp://ann:hunter2@mq.test:none/jobs' } }
    steps:
      - { check: telo.yaml, reports: [URL_INVALID], conceals: [hunter2] }

  - id: unread-unreadable
    title: An unreadable value stops the start though nothing reads it
    clauses: [contract.values.decode.application-input, contract.values.decode.unread-left-as-written]
    control: environment
    env: { AT: tomorrow }
    edit: { telo.yaml: { '!cel "variables.given"': none } }
    steps:
      - { start: telo.yaml, fails: any }

  - id: url-members-unbuildable
    title: Members inside a variable that make no Url fail the load's validation, unquoted
    clauses: [contract.values.refusal.application-input, contract.values.refusal.never-quotes]
    control: url-inside
    env: { AT: '[{"host":"x","user":"ann","password":"hunter2"}]' }
    steps:
      - { start: telo.yaml, fails: ERR_MANIFEST_VALIDATION_FAILED, conceals: [hunter2] }

  - id: url-secret-default
    title: A secret's default that meets the entry's type arguments is built when no checker has seen it
    clauses: [contract.values.build.text-or-members, contract.values.build.type-arguments]
    from: url-secret
    env: { AT: null }
    edit: { telo.yaml: { 'env: AT': 'env: AT, default: "amqp://mq.test/jobs"' } }
    steps:
      - { start: telo.yaml, analyse: false }
      - { invoke: shown, returns: { given: !url amqp://mq.test/jobs } }

  - id: url-secret-default-other-scheme
    title: One that misses them fails the load's validation, unquoted
    clauses: [contract.values.build.type-arguments, contract.values.refusal.application-input, contract.values.refusal.never-quotes]
    control: url-secret-default
    edit: { telo.yaml: { 'amqp://': 'https://ann:hunter2@' } }
    steps:
      - { start: telo.yaml, analyse: false, fails: ERR_MANIFEST_VALIDATION_FAILED, conceals: [hunter2] }

  - id: deep-in-json
    title: Text deep within a variable's JSON is decoded
    clauses: [contract.values.decode.application-input]
    env: { AT: '{"jobs":[{"wait":"1s"},{"wait":"2s"}]}' }
    edit:
      telo.yaml:
        'type: string, x-telo-type: Telo.Timestamp': >-
          type: object, properties: { jobs: { type: array, items: { type: object, properties: { wait: { x-telo-type: Telo.Duration } } } } }
    steps:
      - start: telo.yaml
      - { invoke: shown, returns: { given: { jobs: [{ wait: !duration 1s }, { wait: !duration 2s }] } } }

  - id: deep-in-json-unreadable
    title: Unreadable text there fails the start
    clauses: [contract.values.decode.application-input, contract.values.decode.unread-left-as-written]
    control: deep-in-json
    env: { AT: '{"jobs":[{"wait":"1s"},{"wait":"soon"}]}' }
    steps:
      - { start: telo.yaml, fails: any, recorded: { shown.init: [] } }

  - id: empty-over-default
    title: A variable that is set to empty text is not unset, so its default does not stand in
    clauses: [contract.values.decode.application-input, contract.base.variables]
    env: { AT: "" }
    edit: { telo.yaml: { 'x-telo-type: Telo.Timestamp, env: AT': 'env: AT, default: spare' } }
    steps:
      - start: telo.yaml
      - { invoke: shown, returns: { given: "" } }

  - id: url-in-an-object-unbuildable
    title: A Url within a variable's object that does not build fails the load, unquoted
    clauses: [contract.values.refusal.application-input, contract.values.refusal.never-quotes]
    control: deep-in-json
    env: { AT: '{"jobs":[{"wait":"a://ann:hunter2@x:none/2"}]}' }
    edit: { telo.yaml: { Telo.Duration: Telo.Url } }
    steps:
      - { start: telo.yaml, fails: ERR_MANIFEST_VALIDATION_FAILED, conceals: [hunter2] }

  - id: entry-forms
    title: An entry may name its type in a map, and text that looks like JSON or feeds two entries is read by each entry's encoding
    clauses: [contract.values.decode.application-input, contract.values.decode.declared-encoding]
    env: { BOTH: 100s, DIGITS: "1234", WORD: "null" }
    edit:
      telo.yaml:
        'given: { type: string, x-telo-type: Telo.Timestamp, env: AT }': |-
          a: { type: string, x-telo-type: { name: Telo.Duration }, env: BOTH }
            b: { type: string, x-telo-type: Telo.Bytes, env: BOTH }
            c: { type: string, x-telo-type: Telo.Bytes, env: DIGITS }
            d: { type: string, x-telo-type: Telo.Bytes, env: WORD }
            e: { type: string, x-telo-type: Telo.Bytes, env: UNSET, default: "" }
            f: { type: string, x-telo-type: Telo.Duration, env: UNSET, default: 0s }
        '{ given: !cel "variables.given" }': '[!cel variables.a, !cel variables.b, !cel variables.c, !cel variables.d, !cel variables.e, !cel variables.f]'
    steps:
      - start: telo.yaml
      - { invoke: shown, returns: [!duration 100s, !bytes 100s, !bytes "1234", !bytes "null", !bytes "", !duration 0s] }

  - id: environment-padded
    title: An environment value is not trimmed before it is read
    clauses: [contract.values.decode.application-input, contract.values.decode.declared-encoding]
    control: environment
    env: { AT: " 2030-01-01T12:00:00.123Z " }
    steps:
      - { start: telo.yaml, fails: any }

  - id: read-while-loading
    title: A variable is already decoded when the logging block reads it
    clauses: [contract.values.decode.application-input]
    files:
      telo.yaml: |
        kind: Telo.Application
        metadata: { name: App }
        imports: { Logs: ./kit/log.yaml }
        variables: { given: { type: string, x-telo-type: Telo.Timestamp, env: AT } }
        logging:
          attributes: { late: !cel "dyn(variables.given) > timestamp('2030-01-01T00:00:00Z') ? 'indeed' : 'not'" }
        ---
        { kind: Logs.Log, metadata: { name: log } }
    steps:
      - start: telo.yaml
      - { invoke: log, logged: [!some { late: indeed }] }
