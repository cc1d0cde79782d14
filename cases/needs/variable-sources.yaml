# Each need has neighbours whose variables resemble its own. A variable that holds "unread" or "many" is one that no need reads.
format: 1
env:
  FIRST_HOST: first.test
  TELO_NEED_FIRST__REALM: unread
  SECOND_HOST: '{"a": 1}'
  TELO_NEED_SECOND__REALM: 'null'
  WHO: ann
  REVISION: '1.10'
  TELO_NEED_LOGIN__ENV: $WHO
  TELO_NEED_MAIN_QUEUE__HOST: '${{ 1 + 1 }}'
  TELO_NEED_LIGHT__MODE: dim
  TELO_NEED_MODE__MODE: twice
  TELO_NEED_IDLE: unread
  TELO_NEED_IDLE_MODE: unread
  TELO_NEED_APP__IDLE__MODE: unread
  IDLE__MODE: unread
  TELO_NEED_ZERO__LEVEL: '0'
  TELO_NEED_QUIET__LIVE: 'false'
  GAIN: '-2.5'
  LEVEL: '12'
  LIVE: 'true'
  TELO_NEED_JOBS__QUEUE__REALM: unread
  TELO_NEED_JOBS__QUEUE__HOST: unread
  TELO_NEED_JOBS__QUEUE__SHARD: many
  TELO_NEED_JOBS__SPARE__HOST: unread
  TELO_NEED_JOBS__DEAD_LETTERS__MODE: keep
  TELO_NEED_VAULT__MASTER_SEAL__HOST: vault.test
files:
  types.yaml: |
    kind: Telo.Library
    metadata: { name: Types }
    exports: { kinds: [Queue, Login, Switch, Dial] }
    ---
    kind: Telo.NeedType
    metadata: { name: Queue }
    fields: { host: { type: string }, realm: { type: string }, shard: { type: integer } }
    required: [host]
    parameters: { type: object, properties: { env: { type: string } } }
    ---
    kind: Telo.NeedType
    metadata: { name: Login }
    fields: { userName: { type: string }, version: { type: string, default: "1", x-telo-sensitive: true }, env: { type: string } }
    required: [userName, version]
    ---
    { kind: Telo.NeedType, metadata: { name: Switch }, fields: { mode: { type: string, default: auto } } }
    ---
    { kind: Telo.NeedType, metadata: { name: Dial }, fields: { level: { type: integer }, live: { type: boolean }, gain: { type: number } } }
  vault.yaml: |
    kind: Telo.Library
    metadata: { name: Vault }
    lifecycle: shared
    imports: { Types: ./types.yaml, Basic: ./kit/basic.yaml }
    needs: { masterSeal: { kind: Types.Queue } }
    ---
    { kind: Basic.Constant, metadata: { name: sealed }, value: !cel "resources.masterSeal.host" }
  JobRunner.yaml: |
    kind: Telo.Library
    metadata: { name: JobRunner }
    imports: { Types: ./types.yaml, Basic: ./kit/basic.yaml, Safe: ./vault.yaml }
    needs:
      queue: { kind: Types.Queue, parameters: { env: staging } }
      spare: { kind: Types.Queue, optional: true }
      deadLetters: { kind: Types.Switch }
    ---
    kind: Basic.Constant
    metadata: { name: shown }
    value:
      - !cel "resources.queue.host"
      - !cel "has(resources.queue.realm) ? dyn(resources.queue.realm) : null"
      - !cel "resources.spare == null"
      - !cel "resources.deadLetters.mode"
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports:
      Types: ./types.yaml
      Basic: ./kit/basic.yaml
      Jobs: { source: ./JobRunner.yaml, needs: { queue: !ref first, spare: !ref gone } }
    needs:
      first: { kind: Types.Queue, env: { host: FIRST_HOST, realm: FIRST_REALM } }
      second: { kind: Types.Queue, env: { host: SECOND_HOST } }
      gone: { kind: Types.Queue, optional: true, env: { host: GONE_HOST } }
      login: { kind: Types.Login, env: { userName: WHO, version: REVISION } }
      jobs: { kind: Types.Queue, optional: true }
      main: { kind: Types.Queue, optional: true }
      mainQueue: { kind: Types.Queue }
      light: { kind: Types.Switch, env: {} }
      idle: { kind: Types.Switch, optional: true }
      mode: { optional: true, kind: Types.Switch }
      zero: { kind: Types.Dial, optional: true }
      quiet: { kind: Types.Dial }
      tuned: { kind: Types.Dial, env: { gain: GAIN, live: LIVE, level: LEVEL } }
    ---
    kind: Basic.Evaluate
    metadata: { name: reader }
    value:
      first: [!cel "resources.first.host", !cel "has(resources.first.realm) ? dyn(resources.first.realm) : null"]
      second: [!cel "resources.second.host", !cel "resources.second.realm"]
      login: [!cel "resources.login.userName", !cel "resources.login.version", !cel "resources.login.env"]
      derived: [!cel "resources.mainQueue.host", !cel "resources.light.mode"]
      present: [!cel "resources.mode == null ? 'none' : resources.mode.mode", !cel "resources.zero == null", !cel "resources.quiet.live"]
      tuned: [!cel "resources.tuned.level", !cel "resources.tuned.live", !cel "resources.tuned.gain"]
      absent: !cel "[resources.gone == null, resources.jobs == null, resources.main == null, resources.idle == null]"
cases:
  - id: each-from-its-own
    title: Each field is the very text of its own variable, and no other variable or default makes an optional need present
    clauses:
      - needs.bubble.environment
      - needs.bubble.typed
      - needs.bubble.optional-null
      - needs.application.env-binding
      - needs.application.env-binds-required
      - needs.application.forward-replaces-name
      - needs.instance.shared-path
    steps:
      - check: JobRunner.yaml
      - check: telo.yaml
      - start: telo.yaml
        recorded: { shown.create: [!some { value: [first.test, null, true, keep] }], sealed.create: [!some { value: vault.test }] }
      - invoke: reader
        returns:
          first: [first.test, null]
          second: ['{"a": 1}', "null"]
          login: [ann, "1.10", $WHO]
          derived: ["${{ 1 + 1 }}", dim]
          present: [twice, false, false]
          tuned: [12, true, -2.5]
          absent: [true, true, true, true]

  - id: forwarded-need-unmet
    title: The library's variable does not stand in for that of a need which is forwarded to it
    clauses: [needs.application.forward-replaces-name, needs.bubble.unmet, needs.bubble.before-init]
    control: each-from-its-own
    env: { FIRST_HOST: null, TELO_NEED_JOBS__QUEUE__SHARD: null }
    steps:
      - start: telo.yaml
        fails: { code: ERR_NEED_UNMET, mentions: [first, Queue, FIRST_HOST] }
        recorded: { shown.init: [], sealed.init: [], reader.init: [] }

  - id: required-behind-an-optional-need
    title: A need that writes optional as false is unmet, although only an optional need takes it
    clauses: [needs.bubble.unmet, needs.application.own-needs]
    control: each-from-its-own
    edit: { telo.yaml: { 'optional: true, env: { host: GONE': 'optional: false, env: { host: GONE', 'resources.gone == null, ': '' } }
    steps:
      - { start: telo.yaml, fails: { code: ERR_NEED_UNMET, mentions: [gone, GONE_HOST] } }

  - id: unmet-without-required-fields
    title: The refusal spells the path as it is written, and names the one variable of a type that requires no field
    clauses: [needs.bubble.unmet]
    control: each-from-its-own
    env: { TELO_NEED_JOBS__DEAD_LETTERS__MODE: null }
    steps:
      - start: telo.yaml
        fails: { code: ERR_NEED_UNMET, mentions: [Jobs.deadLetters, Switch, JobRunner, TELO_NEED_JOBS__DEAD_LETTERS__MODE] }

  - id: required-field-with-a-default
    title: An env binds a required field although that is sensitive and has a default
    clauses: [needs.application.env-binds-required]
    control: each-from-its-own
    edit: { telo.yaml: { ', version: REVISION': '' } }
    env: { TELO_NEED_LOGIN__VERSION: '2' }
    steps:
      - { check: telo.yaml, reports: [NEED_SLOT_MISMATCH] }
      - &refused { start: telo.yaml, fails: any }

  - id: forwarded-need-half-bound
    title: So does the env of a need that is forwarded
    clauses: [needs.application.env-binds-required]
    control: each-from-its-own
    edit: { telo.yaml: { 'host: FIRST_HOST, ': '' } }
    env: { TELO_NEED_FIRST__HOST: first.test }
    steps:
      - { check: telo.yaml, reports: [NEED_SLOT_MISMATCH] }
      - *refused

  - id: binds-a-parameter
    title: An env names no parameter, though another type has a field of that name
    clauses: [needs.application.env-fields-declared]
    control: each-from-its-own
    edit: { telo.yaml: { 'host: SECOND_HOST': 'host: SECOND_HOST, env: STAGE' } }
    steps:
      - { check: telo.yaml, reports: [NEED_FIELD_UNDECLARED] }
      - *refused

  - id: binds-no-field-of-an-open-type
    title: Where the type requires nothing and the need is absent, the keys of env are fields all the same
    clauses: [needs.application.env-fields-declared]
    control: each-from-its-own
    edit: { telo.yaml: { 'Switch, optional: true': 'Switch, optional: true, env: { constructor: MAKER }' } }
    steps:
      - { check: telo.yaml, reports: [NEED_FIELD_UNDECLARED] }
      - *refused

  - id: library-binds-a-spare-field
    title: A library binds no field that is not required, even to the name that it would have anyway
    clauses: [needs.application.library-env-rejected, needs.defect.refused-at-load]
    control: each-from-its-own
    edit: { JobRunner.yaml: { 'Switch }': 'Switch, env: { mode: TELO_NEED_JOBS__DEAD_LETTERS__MODE } }' } }
    steps:
      - { check: JobRunner.yaml, reports: [LIBRARY_ENV_KEY_REJECTED] }
      - { start: telo.yaml, orStatic: any, fails: any }

  - id: application-imported
    title: An application is not imported, though its need could be read or supplied
    clauses: [needs.application.own-needs]
    control: each-from-its-own
    edit: { vault.yaml: { Telo.Library: Telo.Application, "lifecycle: shared\n": '', 'Queue }': 'Queue, optional: true }', '"resources.masterSeal.host"': '"1"' } }
    steps: [*refused]
