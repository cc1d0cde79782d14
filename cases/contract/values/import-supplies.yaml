# `Worker` is a library's import of another, so that a start's analysis of the application need not meet its faults.
format: 1
files:
  inner.yaml: |
    kind: Telo.Library
    metadata: { name: Inner }
    imports: { Basic: ./kit/basic.yaml }
    exports: { resources: [shown] }
    variables:
      retries: { type: integer, minimum: 1, default: 3 }
      label: { type: string, minLength: 1, default: none }
    secrets:
      login: { type: object, required: [user], additionalProperties: false, properties: { user: { type: string }, pin: { type: string } } }
    ---
    { kind: Basic.Constant, metadata: { name: shown }, value: [!cel "variables.retries", !cel "variables.label", !cel "secrets.login"] }
  lib.yaml: |
    kind: Telo.Library
    metadata: { name: Lib }
    exports: { resources: [relay] }
    imports:
      Holding: ./kit/hold.yaml
      Worker: { source: ./inner.yaml, variables: { retries: 2, label: main }, secrets: { login: { user: ann, pin: hunter2 } } }
    ---
    { kind: Holding.Hold, metadata: { name: relay }, target: !ref Worker.shown }
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Lib: ./lib.yaml, Holding: ./kit/hold.yaml }
    ---
    { kind: Holding.Hold, metadata: { name: entry }, target: !ref Lib.relay }
cases:
  - id: met
    title: Written values that meet their entries reach the library
    clauses: [contract.values.decode.import-input]
    steps:
      - start: telo.yaml
      - { invoke: entry, returns: [2, main, { user: ann, pin: hunter2 }] }

  - id: empty-values
    title: A zero and an empty text are supplied values, and no default stands in for them
    clauses: [contract.values.decode.import-input]
    edit: { inner.yaml: { " minimum: 1,": "", " minLength: 1,": "" }, lib.yaml: { "retries: 2, label: main": 'retries: 0, label: ""' } }
    steps:
      - start: telo.yaml
      - { invoke: entry, returns: [0, "", !any ""] }

  - id: zero
    title: A zero is validated, and the refusal names its keyword
    clauses: [contract.values.refusal.import-mismatch]
    control: met
    edit: { lib.yaml: { "retries: 2": "retries: 0" } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: { code: ERR_RESOURCE_SCHEMA_VALIDATION_FAILED, mentions: [Worker, retries, minimum] } }

  - id: empty-text
    title: So is an empty text
    clauses: [contract.values.refusal.import-mismatch]
    control: met
    edit: { lib.yaml: { "label: main": 'label: ""' } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: { code: ERR_RESOURCE_SCHEMA_VALIDATION_FAILED, mentions: [Worker, label, minLength] } }

  - id: digits
    title: A text of digits is not read as an integer, as the environment's would be, nor quoted
    clauses: [contract.values.refusal.import-mismatch]
    control: met
    edit: { lib.yaml: { "retries: 2": "retries: !cel \"dyn('86420' + '97531')\"" } }
    steps:
      - start: telo.yaml
        orStatic: any
        fails: { code: ERR_RESOURCE_SCHEMA_VALIDATION_FAILED, mentions: [Worker, retries, type] }
        conceals: ["8642097531"]

  - id: missing-member
    title: The refusal of a structure that lacks a member names the keyword, and quotes none of the others
    clauses: [contract.values.refusal.import-mismatch]
    control: met
    edit: { lib.yaml: { "user: ann, pin: hunter2": "pin: !cel \"'hunt' + 'er2'\"" } }
    steps:
      - start: telo.yaml
        orStatic: any
        fails: { code: ERR_RESOURCE_SCHEMA_VALIDATION_FAILED, mentions: [Worker, login, required] }
        conceals: [hunter2]

  - id: further-member
    title: A member that the entry does not allow is refused, not dropped
    clauses: [contract.values.refusal.import-mismatch]
    control: met
    edit: { lib.yaml: { "pin: hunter2": "word: hunter2" } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: { code: ERR_RESOURCE_SCHEMA_VALIDATION_FAILED, mentions: [Worker, login, additionalProperties] } }

  - id: shared
    title: A shared library takes what its import supplies
    clauses: [contract.values.decode.import-input]
    edit: { inner.yaml: { "exports:": "lifecycle: shared\nexports:" } }
    steps:
      - start: telo.yaml
      - { invoke: entry, returns: [2, main, !any ""] }

  - id: shared-mismatch
    title: What a shared library is supplied is validated
    clauses: [contract.values.refusal.import-mismatch]
    control: shared
    edit: { lib.yaml: { "retries: 2": "retries: -1" } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: { code: ERR_RESOURCE_SCHEMA_VALIDATION_FAILED, mentions: [Worker, retries, minimum] } }

  - id: unread-mismatch
    title: An entry is validated though nothing in the library reads it
    clauses: [contract.values.refusal.import-mismatch]
    control: met
    edit: { inner.yaml: { '!cel "variables.retries", ': "" }, lib.yaml: { "retries: 2": "retries: -1" } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: ERR_RESOURCE_SCHEMA_VALIDATION_FAILED }

  - id: secret-member
    title: A member of a supplied secret is decoded
    clauses: [contract.values.decode.import-input]
    requires: [plain-encoding]
    edit: { inner.yaml: { "pin: { type: string }": "pin: { x-telo-type: Telo.Duration }" }, lib.yaml: { hunter2: 90s } }
    steps:
      - start: telo.yaml
      - { invoke: entry, returns: [2, main, { user: ann, pin: !duration 90s }] }

  - id: secret-member-computed
    title: A string that is computed there is not
    clauses: [contract.values.decode.never-computed, contract.values.refusal.import-mismatch]
    control: secret-member
    edit: { lib.yaml: { 90s: "!cel \"dyn('90s')\"" } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: ERR_RESOURCE_SCHEMA_VALIDATION_FAILED }

  - id: host-paths
    title: A supplied member and a secret's default may be absolute host paths
    clauses: [contract.values.host-path.absolute]
    edit:
      inner.yaml:
        "pin: { type: string }": "pin: { type: string, x-telo-type: Telo.HostPath }"
        "secrets:": "secrets:\n  store: { type: string, x-telo-type: Telo.HostPath, default: /var/keys }"
      lib.yaml: { hunter2: /srv/pin }
    steps:
      - start: telo.yaml
      - { invoke: entry, returns: [2, main, { user: ann, pin: /srv/pin }] }

  - id: host-path-member-relative
    title: A relative member has the host path's code, and the refusal names the import and the secret
    clauses: [contract.values.host-path.absolute, contract.values.refusal.import-mismatch]
    control: host-paths
    edit: { lib.yaml: { /srv/pin: srv/pin } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: { code: ERR_HOST_PATH_RELATIVE, mentions: [Worker, login] } }

  - id: host-path-default-relative
    title: A secret's relative default is refused
    clauses: [contract.values.host-path.absolute]
    control: host-paths
    edit: { inner.yaml: { /var/keys: keys } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: any, recorded: { shown.init: [] } }

  - id: number-unquoted
    title: A number that misses a bound is left out of the error, as text is
    clauses: [contract.values.refusal.import-mismatch]
    control: met
    edit: { lib.yaml: { "retries: 2": "retries: !cel \"dyn(-86420 * 100000 - 97531)\"" } }
    steps:
      - start: telo.yaml
        orStatic: any
        fails: { code: ERR_RESOURCE_SCHEMA_VALIDATION_FAILED, mentions: [Worker, retries, minimum] }
        conceals: ["8642097531"]

  - id: false-supplied
    title: A false that the import writes is supplied, so the default does not stand in
    clauses: [contract.values.decode.import-input]
    edit:
      inner.yaml: { "type: integer, minimum: 1, default: 3": "type: boolean, default: true" }
      lib.yaml: { "retries: 2": "retries: false" }
    steps:
      - start: telo.yaml
      - { invoke: entry, returns: [false, main, !any ""] }

  - id: null-supplied
    title: So is a null that the entry admits
    clauses: [contract.values.decode.import-input, contract.base.library-inputs]
    edit:
      inner.yaml: { "type: string, minLength: 1": 'type: [string, "null"]' }
      lib.yaml: { "label: main": "label: null" }
    steps:
      - start: telo.yaml
      - { invoke: entry, returns: [2, null, !any ""] }

  - id: defaults
    title: The library's defaults stand in where an import writes no such block
    clauses: [contract.values.decode.import-input]
    edit: { lib.yaml: { "variables: { retries: 2, label: main }, ": "" } }
    steps:
      - start: telo.yaml
      - { invoke: entry, returns: [3, none, !any ""] }

  - id: default-mismatch
    title: A default that stands in is held to its entry's keywords
    clauses: [contract.values.decode.import-input]
    control: defaults
    edit: { inner.yaml: { "default: 3": "default: 0" } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: any, recorded: { shown.init: [] } }

  - id: url-member
    title: A Url within a supplied object is built from its members, and one in a secret's default from its text
    clauses: [contract.values.build.text-or-members, contract.values.decode.import-input]
    edit:
      inner.yaml:
        "pin: { type: string }": 'pin: { anyOf: [{ type: "null" }, { x-telo-type: Telo.Url }] }'
        "secrets:": "secrets:\n  spare: { x-telo-type: Telo.Url, default: \"a://x/2\" }"
        variables.label: secrets.spare
      lib.yaml: { hunter2: "{ scheme: a, host: x, path: /1 }" }
    steps:
      - start: telo.yaml
      - { invoke: entry, returns: [2, !url "a://x/2", { user: ann, pin: !url "a://x/1" }] }

  - id: url-member-unbuildable
    title: Members that form no Url raise the type's code there, naming the import and the secret
    clauses: [contract.values.refusal.own-code]
    control: url-member
    edit:
      inner.yaml: { '{ anyOf: [{ type: "null" }, { x-telo-type: Telo.Url }] }': "{ x-telo-type: Telo.Url }" }
      lib.yaml: { "scheme: a, ": "" }
    steps:
      - { start: telo.yaml, orStatic: any, fails: { code: ERR_URL_INVALID, mentions: [Worker, login] } }

  - id: null-mismatch
    title: A null that the entry does not admit is refused, and not passed over
    clauses: [contract.values.refusal.import-mismatch, contract.base.library-inputs]
    control: null-supplied
    edit: { inner.yaml: { 'type: [string, "null"]': "type: string" } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: { code: ERR_RESOURCE_SCHEMA_VALIDATION_FAILED, mentions: [Worker, label] } }

  - id: list
    title: A list whose items fit is supplied
    clauses: [contract.values.decode.import-input]
    edit:
      inner.yaml: { "type: string, minLength: 1, default: none": "type: array, items: { type: string, maxLength: 4 }" }
      lib.yaml: { "label: main": "label: [a, main]" }
    steps:
      - start: telo.yaml
      - { invoke: entry, returns: [2, [a, main], !any ""] }

  - id: item-mismatch
    title: The error for a later item names the keyword that the item failed
    clauses: [contract.values.refusal.import-mismatch]
    control: list
    edit: { lib.yaml: { "[a, main]": "[a, spare]" } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: { code: ERR_RESOURCE_SCHEMA_VALIDATION_FAILED, mentions: [Worker, label, maxLength] } }
