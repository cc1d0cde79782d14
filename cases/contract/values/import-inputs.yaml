format: 1
requires: [plain-encoding]
files:
  inner.yaml: |
    kind: Telo.Library
    metadata: { name: Inner }
    imports: { Basic: ./kit/basic.yaml }
    exports: { resources: [shown] }
    variables:
      setting: { x-telo-type: Telo.Timestamp }
    ---
    kind: Basic.Constant
    metadata: { name: shown }
    value: !cel "variables.setting"
  lib.yaml: |
    kind: Telo.Library
    metadata: { name: Lib }
    exports: { resources: [relay] }
    imports:
      Holding: ./kit/hold.yaml
      Worker: { source: ./inner.yaml, variables: { setting: "2030-01-01T12:00:00.123Z" } }
    ---
    { kind: Holding.Hold, metadata: { name: relay }, target: !ref Worker.shown }
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Lib: ./lib.yaml, Holding: ./kit/hold.yaml }
    ---
    { kind: Holding.Hold, metadata: { name: entry }, target: !ref Lib.relay }
cases:
  - id: supplied
    title: Text that an import supplies is decoded by the library's entry
    clauses: [contract.values.decode.import-input]
    steps:
      - start: telo.yaml
      - { invoke: entry, returns: !timestamp 2030-01-01T12:00:00.123Z }

  - id: supplied-unreadable
    title: Unreadable text is a mismatch that names the import and the variable
    clauses: [contract.values.decode.import-input, contract.values.refusal.import-mismatch]
    control: supplied
    edit: { lib.yaml: { '2030-01-01T12:00:00.123Z': 'tomorrow' } }
    steps:
      - start: telo.yaml
        orStatic: any
        fails: { code: ERR_RESOURCE_SCHEMA_VALIDATION_FAILED, mentions: [Worker, setting] }

  - id: default-beside-a-computed-block
    title: A library's default is decoded when one expression supplies all the other variables
    clauses: [contract.values.decode.import-input, contract.base.expressions]
    edit:
      inner.yaml: { "Telo.Timestamp }": "Telo.Timestamp, default: '2030-01-01T12:00:00Z' }\n  label: { type: string }" }
      lib.yaml: { '{ setting: "2030-01-01T12:00:00.123Z" }': "!cel \"{'label': 'a'}\"" }
    steps:
      - start: telo.yaml
      - { invoke: entry, returns: !timestamp 2030-01-01T12:00:00Z }

  - id: checks-clean
    title: A checker accepts readable text in an import
    clauses: [contract.values.decode.codes]
    steps:
      - check: lib.yaml

  - id: unreadable-checked
    title: A checker reports unreadable text in an import
    clauses: [contract.values.decode.codes]
    control: checks-clean
    edit: { lib.yaml: { '2030-01-01T12:00:00.123Z': 'tomorrow' } }
    steps:
      - { check: lib.yaml, reports: [SCHEMA_VIOLATION] }

  - id: library-default
    title: The library's default is decoded when the import supplies nothing
    clauses: [contract.values.decode.import-input]
    edit:
      inner.yaml:
        'Telo.Timestamp': 'Telo.Duration, default: 90s'
      lib.yaml:
        ', variables: { setting: "2030-01-01T12:00:00.123Z" }': ''
    steps:
      - start: telo.yaml
      - { invoke: entry, returns: !duration 90s }

  - id: library-default-unreadable
    title: A library's default is validated after decoding
    clauses: [contract.values.decode.import-input, contract.values.decode.unread-left-as-written]
    control: library-default
    edit: { inner.yaml: { '90s': 'soon' } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: any, recorded: { shown.init: [] } }

  - id: shared-library
    title: What an import supplies to a shared library is decoded
    clauses: [contract.values.decode.import-input]
    edit: { inner.yaml: { 'exports:': "lifecycle: shared\nexports:" } }
    steps:
      - start: telo.yaml
      - { invoke: entry, returns: !timestamp 2030-01-01T12:00:00.123Z }

  - id: entry-names-a-shape
    title: An entry that names a shape is never read by the importer's namesake
    clauses: [contract.values.decode.import-input]
    control: supplied
    append:
      inner.yaml: |
        { kind: Telo.JsonSchema, metadata: { name: Moment }, schema: { x-telo-type: Telo.Timestamp } }
      lib.yaml: |
        { kind: Telo.JsonSchema, metadata: { name: Moment }, schema: { type: string } }
    edit: { inner.yaml: { '[shown]': '[shown, Moment]', 'setting: { x-telo-type: Telo.Timestamp }': 'setting: { $ref: "telo://Self/Moment" }' } }
    steps:
      - { start: telo.yaml, mayRefuse: true }
      - { invoke: entry, returns: !timestamp 2030-01-01T12:00:00.123Z }

  - id: decoded-through-a-shape
    title: Such an entry is accepted, and decoded by the library's shape
    clauses: [contract.values.decode.import-input, contract.forms.named-shapes]
    from: entry-names-a-shape
    steps:
      - start: telo.yaml
      - { invoke: entry, returns: !timestamp 2030-01-01T12:00:00.123Z }

  - id: secret
    title: A secret that an import supplies is decoded
    clauses: [contract.values.decode.import-input]
    edit:
      inner.yaml:
        'variables:': 'secrets:'
        'variables.setting': 'secrets.setting'
      lib.yaml:
        'variables:': 'secrets:'
    steps:
      - start: telo.yaml
      - { invoke: entry, returns: !timestamp 2030-01-01T12:00:00.123Z }

  - id: secret-unreadable
    title: An unreadable secret is a mismatch that names the import and the secret
    clauses: [contract.values.decode.import-input, contract.values.refusal.import-mismatch]
    control: secret
    edit: { lib.yaml: { '2030-01-01T12:00:00.123Z': 'tomorrow' } }
    steps:
      - start: telo.yaml
        orStatic: any
        fails: { code: ERR_RESOURCE_SCHEMA_VALIDATION_FAILED, mentions: [Worker, setting] }

  - id: unreadable-unquoted
    title: The runtime's own refusal of unreadable text does not quote it
    clauses: [contract.values.refusal.import-mismatch]
    control: secret
    edit: { lib.yaml: { '2030-01-01T12:00:00.123Z': 'hunter2' } }
    steps:
      - { start: telo.yaml, analyse: false, fails: ERR_RESOURCE_SCHEMA_VALIDATION_FAILED, conceals: [hunter2] }

  - id: nested
    title: Text inside a supplied structure is decoded
    clauses: [contract.values.decode.import-input]
    edit:
      inner.yaml:
        '{ x-telo-type: Telo.Timestamp }': '{ type: array, items: { x-telo-type: Telo.Duration } }'
      lib.yaml:
        '"2030-01-01T12:00:00.123Z"': '[1s, 2s]'
    steps:
      - start: telo.yaml
      - { invoke: entry, returns: [!duration 1s, !duration 2s] }

  - id: computed-instance
    title: A timestamp that the importer computes passes through
    clauses: [contract.values.decode.never-computed]
    edit: { lib.yaml: { '"2030-01-01T12:00:00.123Z"': '!cel "dyn(timestamp(''2030-01-01T12:00:00.123Z''))"' } }
    steps:
      - start: telo.yaml
      - { invoke: entry, returns: !timestamp 2030-01-01T12:00:00.123Z }

  - id: computed-text
    title: A string that the importer computes is not decoded
    clauses: [contract.values.decode.never-computed, contract.values.refusal.import-mismatch]
    control: computed-instance
    edit: { lib.yaml: { 'timestamp(''2030-01-01T12:00:00.123Z'')': '''2030-01-01T12:00:00.123Z''' } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: ERR_RESOURCE_SCHEMA_VALIDATION_FAILED, recorded: { shown.init: [] } }

  - id: interpolated-text
    title: A string that the importer interpolates is not decoded
    clauses: [contract.values.decode.never-computed, contract.values.refusal.import-mismatch]
    control: supplied
    edit: { lib.yaml: { '"2030-01': '!interpolate "${{ 2030 }}-01' } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: ERR_RESOURCE_SCHEMA_VALIDATION_FAILED }

  - id: literal-beside-computed
    title: A literal is decoded beside an expression in one supplied value
    clauses: [contract.values.decode.import-input]
    from: nested
    edit: { lib.yaml: { '2s]': '!cel "dyn(duration(''2s''))"]' } }
    steps:
      - start: telo.yaml
      - { invoke: entry, returns: [!duration 1s, !duration 2s] }

  - id: computed-text-beside-literal
    title: A computed string is not decoded with the literal beside it
    clauses: [contract.values.decode.never-computed, contract.values.refusal.import-mismatch]
    control: literal-beside-computed
    edit: { lib.yaml: { "duration('2s')": "'2s'" } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: ERR_RESOURCE_SCHEMA_VALIDATION_FAILED }

  - id: url
    title: Text that an import supplies is built into a Url
    clauses: [contract.values.build.text-or-members, contract.values.decode.import-input]
    edit:
      inner.yaml:
        'Telo.Timestamp': '{ name: Telo.Url, scheme: { enum: [amqp] } }'
      lib.yaml:
        '2030-01-01T12:00:00.123Z': 'amqp://mq.test/jobs'
    steps:
      - start: telo.yaml
      - { invoke: entry, returns: !url amqp://mq.test/jobs }

  - id: url-unbuildable
    title: At an import the type's own code is raised, naming the import and the variable
    clauses: [contract.values.refusal.own-code]
    control: url
    edit: { lib.yaml: { 'amqp://mq.test/jobs': 'amqp://mq.test:none/jobs' } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: { code: ERR_URL_INVALID, mentions: [Worker, setting] } }

  - id: url-unquoted
    title: The type's refusal at an import does not quote the value
    clauses: [contract.values.refusal.own-code-unquoted]
    control: url
    edit: { lib.yaml: { 'amqp://mq.test/jobs': 'amqp://ann:hunter2@mq.test:none/jobs' } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: ERR_URL_INVALID, conceals: [hunter2] }

  - id: url-other-scheme
    title: A supplied Url is held to the library's type arguments
    clauses: [contract.values.build.type-arguments, contract.values.refusal.own-code]
    control: url
    edit: { lib.yaml: { 'amqp:': 'https:' } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: ERR_URL_INVALID }

  - id: url-members
    title: Members that an import supplies are built into a Url
    clauses: [contract.values.build.text-or-members]
    from: url
    edit: { lib.yaml: { '"amqp://mq.test/jobs"': '{ scheme: amqp, host: mq.test, path: /jobs }' } }
    steps:
      - start: telo.yaml
      - { invoke: entry, returns: !url amqp://mq.test/jobs }

  - id: url-in-secret
    title: Each Url inside a supplied secret is built
    clauses: [contract.values.build.text-or-members]
    from: secret
    edit:
      inner.yaml: { '{ x-telo-type: Telo.Timestamp }': '{ type: array, items: { x-telo-type: Telo.Url } }' }
      lib.yaml: { '"2030-01-01T12:00:00.123Z"': '["a://x/1", "a://x/2"]' }
    steps:
      - start: telo.yaml
      - { invoke: entry, returns: [!url "a://x/1", !url "a://x/2"] }

  - id: url-in-secret-unbuildable
    title: A later Url inside a secret raises the type's own code, naming the import and the secret
    clauses: [contract.values.refusal.own-code]
    control: url-in-secret
    edit: { lib.yaml: { "a://x/2": nowhere } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: { code: ERR_URL_INVALID, mentions: [Worker, setting] } }

  - id: url-default
    title: A library's default is built into a Url
    clauses: [contract.values.build.text-or-members, contract.values.decode.import-input]
    from: library-default
    edit: { inner.yaml: { 'Telo.Duration, default: 90s': 'Telo.Url, default: "amqp://mq.test/jobs"' } }
    steps:
      - start: telo.yaml
      - { invoke: entry, returns: !url amqp://mq.test/jobs }

  - id: url-default-unbuildable
    title: A library's default that is no Url is refused as a supplied one is, or as an Application's default
    clauses: [contract.values.refusal.own-code]
    control: url-default
    edit: { inner.yaml: { mq.test: "mq.test:none" } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: [ERR_URL_INVALID, ERR_MANIFEST_VALIDATION_FAILED] }

  - id: url-checks-clean
    title: A checker accepts a Url in an import
    clauses: [contract.values.refusal.static-code]
    from: url
    steps:
      - check: lib.yaml

  - id: url-checked
    title: A checker reports an import's literal that is no Url under the type's code
    clauses: [contract.values.refusal.static-code]
    control: url-checks-clean
    edit: { lib.yaml: { 'amqp://mq.test/jobs': 'amqp://ann:hunter2@mq.test:none/jobs' } }
    steps:
      - { check: lib.yaml, reports: [URL_INVALID], conceals: [hunter2] }

  - id: host-path
    title: An import may supply an absolute host path
    clauses: [contract.values.host-path.absolute]
    edit:
      inner.yaml:
        '{ x-telo-type: Telo.Timestamp }': '{ type: string, x-telo-type: Telo.HostPath }'
      lib.yaml:
        '2030-01-01T12:00:00.123Z': '/srv/data'
    steps:
      - start: telo.yaml
      - { invoke: entry, returns: /srv/data }

  - id: host-path-relative
    title: A relative path in an import is not anchored, and has a code of its own
    clauses: [contract.values.host-path.absolute, contract.values.refusal.import-mismatch]
    control: host-path
    edit: { lib.yaml: { '/srv/': 'srv/' } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: { code: ERR_HOST_PATH_RELATIVE, mentions: [Worker, setting] } }

  - id: host-path-default
    title: A library's default may be an absolute host path
    clauses: [contract.values.host-path.absolute]
    from: library-default
    edit:
      inner.yaml:
        'x-telo-type: Telo.Duration, default: 90s': 'type: string, x-telo-type: Telo.HostPath, default: /srv/data'
    steps:
      - start: telo.yaml
      - { invoke: entry, returns: /srv/data }

  - id: host-path-default-relative
    title: A library's relative default is not anchored
    clauses: [contract.values.host-path.absolute]
    control: host-path-default
    edit: { inner.yaml: { '/srv/': 'srv/' } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: any, recorded: { shown.init: [] } }

  - id: handed-down
    title: Namesakes are each decoded by their own entry, and a decoded value is handed down to the next import
    clauses: [contract.values.decode.import-input]
    edit:
      inner.yaml:
        'Telo.Timestamp }': |-
          Telo.Timestamp }
            it: { x-telo-type: Telo.Duration }
            note: { type: string }
          secrets:
            it: { x-telo-type: Telo.Bytes }
            none: { x-telo-type: Telo.Bytes, default: AAEC }
            blank: { x-telo-type: Telo.Bytes, default: "" }
        '!cel "variables.setting"': '[!cel variables.setting, !cel variables.it, !cel variables.note, !cel secrets.it, !cel secrets.none, !cel secrets.blank]'
      lib.yaml:
        'exports:': "variables: { at: { x-telo-type: Telo.Timestamp }, note: { x-telo-type: Telo.Duration, default: 1s } }\nexports:"
        '"2030-01-01T12:00:00.123Z" }': '!cel variables.at, it: 100s, note: 100s }, secrets: { it: 100s, none: "" }'
      telo.yaml: { ./lib.yaml: '{ source: ./lib.yaml, variables: { at: 2030-01-01T00:00:00Z } }' }
    steps:
      - start: telo.yaml
      - { invoke: entry, returns: [!timestamp 2030-01-01T00:00:00Z, !duration 100s, 100s, !bytes 100s, !bytes "", !bytes ""] }

  - id: handed-down-text
    title: A text variable that is handed down by its bare name is not decoded
    clauses: [contract.values.decode.never-computed, contract.values.refusal.import-mismatch]
    control: handed-down
    edit: { lib.yaml: { 'at: { x-telo-type: Telo.Timestamp }': 'at: { type: string }' } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: ERR_RESOURCE_SCHEMA_VALIDATION_FAILED }

  - id: unreadable-over-default
    title: Unreadable text is refused, and the library's default does not stand in for it
    clauses: [contract.values.decode.import-input, contract.values.refusal.import-mismatch]
    control: handed-down
    edit: { lib.yaml: { 'none: ""': 'none: "*"' } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: ERR_RESOURCE_SCHEMA_VALIDATION_FAILED }

  - id: computed-list-text
    title: Text inside a list that one expression yields is not decoded
    clauses: [contract.values.decode.never-computed, contract.values.refusal.import-mismatch]
    control: literal-beside-computed
    from: nested
    edit: { lib.yaml: { '[1s, 2s]': "!cel \"dyn(['1s', '2s'])\"" } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: ERR_RESOURCE_SCHEMA_VALIDATION_FAILED }

  - id: shared-twice
    title: Two imports of a shared library may write the same text, and leave the same default to stand in
    clauses: [contract.values.decode.import-input]
    from: shared-library
    edit:
      inner.yaml:
        'Telo.Timestamp }': "Telo.Timestamp }\n  key: { x-telo-type: Telo.Bytes, default: AAEC }\n  wait: { x-telo-type: Telo.Duration, default: 1s }"
        '!cel "variables.setting"': '[!cel variables.setting, !cel variables.key, !cel variables.wait]'
      telo.yaml: { ./lib.yaml: './lib.yaml, Again: { source: ./inner.yaml, variables: { setting: "2030-01-01T12:00:00.123Z" } }' }
    steps:
      - start: telo.yaml
      - { invoke: entry, returns: [!timestamp 2030-01-01T12:00:00.123Z, !bytes AAEC, !duration 1s] }

  - id: computed-other-instance
    title: A computed instance is still held to the entry's type
    clauses: [contract.values.decode.import-input, contract.values.refusal.import-mismatch]
    control: computed-instance
    edit: { lib.yaml: { 'timestamp(''2030-01-01T12:00:00.123Z'')': 'duration(''90s'')' } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: ERR_RESOURCE_SCHEMA_VALIDATION_FAILED }

  - id: nested-unreadable
    title: Unreadable text in a later item is a mismatch
    clauses: [contract.values.decode.import-input, contract.values.refusal.import-mismatch]
    control: nested
    edit: { lib.yaml: { '2s]': 'soon]' } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: ERR_RESOURCE_SCHEMA_VALIDATION_FAILED }

  - id: from-the-environment
    title: An Application hands on a duration that it has decoded, beside a Url's text and a member that is left to its default
    clauses: [contract.values.decode.application-input, contract.values.decode.import-input, contract.values.build.text-or-members]
    env: { WAIT: 90s }
    files:
      telo.yaml: |
        kind: Telo.Application
        metadata: { name: App }
        variables: { wait: { type: string, x-telo-type: Telo.Duration, env: WAIT } }
        imports:
          Holding: ./kit/hold.yaml
          Worker: { source: ./inner.yaml, variables: { setting: { link: "a://x/1", wait: !cel "dyn(variables.wait)" } } }
        ---
        { kind: Holding.Hold, metadata: { name: entry }, target: !ref Worker.shown }
    edit:
      inner.yaml:
        'x-telo-type: Telo.Timestamp': >-
          type: object, properties: { link: { x-telo-type: Telo.Url }, wait: { x-telo-type: Telo.Duration }, tries: { type: integer, default: 3 } }
    steps:
      - start: telo.yaml
      - { invoke: entry, returns: !some { link: !url "a://x/1", wait: !duration 90s } }

  - id: from-the-environment-text
    title: A string that it hands on there is not decoded, though the environment gave it
    clauses: [contract.values.decode.never-computed, contract.values.refusal.import-mismatch]
    control: from-the-environment
    edit: { telo.yaml: { ' x-telo-type: Telo.Duration,': '' } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: ERR_RESOURCE_SCHEMA_VALIDATION_FAILED }
