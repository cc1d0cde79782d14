# A library with several entries, supplied from the environment, where no checker sees the values.
format: 1
env: { WORD: short }
files:
  lib.yaml: |
    kind: Telo.Library
    metadata: { name: Lib }
    imports: { Basic: ./kit/basic.yaml }
    exports: { resources: [shown] }
    variables:
      first: { type: string }
      setting: { type: string, maxLength: 5 }
    secrets:
      token: { type: string, pattern: "^s" }
    ---
    { kind: Basic.Constant, metadata: { name: shown }, value: !cel "[dyn(variables.first), dyn(variables.setting), dyn(secrets.token)]" }
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    variables: { word: { type: string, env: WORD } }
    imports:
      Holding: ./kit/hold.yaml
      Before: { source: ./lib.yaml, variables: { first: a, setting: b }, secrets: { token: sc } }
      Worker:
        source: ./lib.yaml
        variables: { first: one, setting: !cel "dyn(variables.word)" }
        secrets: { token: !cel "variables.word" }
    ---
    { kind: Holding.Hold, metadata: { name: entry }, target: !ref Worker.shown }
cases:
  - id: met
    title: Computed values that meet their entries reach the library
    clauses: [contract.values.refusal.import-mismatch]
    steps:
      - start: telo.yaml
      - { invoke: entry, returns: [one, short, short] }

  - id: later-variable
    title: A later variable of a later import is validated, and the refusal names it and its keyword but not its value
    clauses: [contract.values.refusal.import-mismatch]
    control: met
    env: { WORD: shunter2 }
    steps:
      - start: telo.yaml
        fails: { code: ERR_RESOURCE_SCHEMA_VALIDATION_FAILED, mentions: [Worker, setting, maxLength] }
        conceals: [hunter2]

  - id: secret
    title: A secret is validated and refused in the same way
    clauses: [contract.values.refusal.import-mismatch]
    control: met
    env: { WORD: qz7qz }
    steps:
      - start: telo.yaml
        fails: { code: ERR_RESOURCE_SCHEMA_VALIDATION_FAILED, mentions: [Worker, token, pattern] }
        conceals: [qz7qz]

  - id: listed-values
    title: A value inside a structure may be one that its entry lists
    clauses: [contract.values.refusal.import-mismatch]
    edit:
      lib.yaml: { '{ type: string, maxLength: 5 }': '{ type: object, properties: { mode: { enum: [short] } } }' }
      telo.yaml: { 'setting: b': 'setting: {}', '!cel "dyn(variables.word)"': '{ mode: !cel "dyn(variables.word)" }' }
    steps:
      - start: telo.yaml
      - { invoke: entry, returns: [one, { mode: short }, short] }

  - id: unlisted-value
    title: The refusal of one that it does not list names the nested keyword, and does not quote the value
    clauses: [contract.values.refusal.import-mismatch]
    control: listed-values
    env: { WORD: shunter2 }
    steps:
      - start: telo.yaml
        fails: { code: ERR_RESOURCE_SCHEMA_VALIDATION_FAILED, mentions: [Worker, setting, enum] }
        conceals: [hunter2]

  - id: host-paths
    title: An import may supply absolute paths of any host inside a structure
    clauses: [contract.values.host-path.absolute, contract.values.host-path.host-neutral]
    env: { WORD: 'D:\data' }
    edit:
      lib.yaml:
        '{ type: string, pattern: "^s" }': '{ type: array, items: { type: string, x-telo-type: Telo.HostPath } }'
        ', maxLength: 5': ''
      telo.yaml:
        'token: sc': 'token: []'
        '!cel "variables.word"': '[/srv, !cel "dyn(variables.word)"]'
    steps:
      - start: telo.yaml
      - { invoke: entry, returns: [one, 'D:\data', [/srv, 'D:\data']] }

  - id: host-path-relative
    title: A relative path inside a supplied secret has the host path's code, and is not quoted
    clauses: [contract.values.host-path.absolute, contract.values.refusal.import-mismatch]
    control: host-paths
    env: { WORD: srv/hunter2 }
    steps:
      - { start: telo.yaml, fails: { code: ERR_HOST_PATH_RELATIVE, mentions: [Worker, token] }, conceals: [hunter2] }

  - id: built-url
    title: An import may hand on a Url that the application has built
    clauses: [contract.values.build.type-arguments, contract.values.decode.import-input]
    env: { WORD: "amqp://mq.test/jobs" }
    edit:
      lib.yaml: { 'type: string, maxLength: 5': 'x-telo-type: { name: Telo.Url, scheme: { enum: [amqp] } }' }
      telo.yaml: { 'env: WORD': 'x-telo-type: Telo.Url, env: WORD', 'setting: b': 'setting: "amqp://x/1"', '!cel "variables.word"': sd }
    steps:
      - start: telo.yaml
      - { invoke: entry, returns: [one, !url amqp://mq.test/jobs, sd] }

  - id: built-url-other-scheme
    title: It is still held to the type arguments of the library's entry
    clauses: [contract.values.build.type-arguments, contract.values.decode.import-input]
    control: built-url
    env: { WORD: "https://mq.test/jobs" }
    steps:
      - { start: telo.yaml, fails: [ERR_URL_INVALID, ERR_RESOURCE_SCHEMA_VALIDATION_FAILED] }

  - id: each-decoded
    title: Every entry of every import is decoded, whether it is supplied or defaulted
    clauses: [contract.values.decode.import-input]
    requires: [plain-encoding]
    files:
      telo.yaml: |
        kind: Telo.Application
        metadata: { name: App }
        imports:
          Holding: ./kit/hold.yaml
          Before: { source: ./lib.yaml, variables: { setting: 1s } }
          Worker: { source: ./lib.yaml, variables: { first: !cel "duration('2s')", setting: 3s }, secrets: { token: AAEC } }
        ---
        { kind: Holding.Hold, metadata: { name: earlier }, target: !ref Before.shown }
        ---
        { kind: Holding.Hold, metadata: { name: entry }, target: !ref Worker.shown }
    edit:
      lib.yaml:
        'first: { type: string }': 'first: { x-telo-type: Telo.Duration, default: 8s }'
        'type: string, maxLength: 5': 'x-telo-type: Telo.Duration, default: 9s'
        'type: string, pattern: "^s"': 'x-telo-type: Telo.Bytes, default: AAE'
    steps:
      - start: telo.yaml
      - { invoke: earlier, returns: [!duration 8s, !duration 1s, !bytes AAE] }
      - { invoke: entry, returns: [!duration 2s, !duration 3s, !bytes AAEC] }
