# Determinism, derived and claimed, in an idempotent region and in a startup field.
format: 1
files:
  parts.yaml: |
    kind: Telo.Library
    metadata: { name: Parts }
    exports: { kinds: [Region, Native] }
    ---
    kind: Telo.Definition
    metadata: { name: Region }
    capability: Telo.Invocable
    schema:
      type: object
      properties:
        steps:
          type: array
          items: { $ref: "telo://manifest#/$defs/Step" }
          x-telo-provides-zone: { idempotent: a replay runs these steps again }
    controllers: [probe:Steps]
    ---
    kind: Telo.Definition
    metadata: { name: Native }
    capability: Telo.Callable
    deterministic: true
    schema: { type: object, properties: { does: {} } }
    params: []
    returns: { schema: { anyOf: [{}] } }
    controllers: [probe:Function]
  lib.yaml: |
    kind: Telo.Library
    metadata: { name: Lib }
    imports: { Parts: ./parts.yaml }
    exports: { resources: [ticket] }
    ---
    { kind: Telo.Function, metadata: { name: ticket }, params: [], returns: { schema: { anyOf: [{}] } }, body: !cel "Self.serial()" }
    ---
    { kind: Telo.Function, metadata: { name: serial }, params: [], returns: { schema: { anyOf: [{}] } }, body: !cel "upper('a')" }
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Basic: ./kit/basic.yaml, Parts: ./parts.yaml, Lib: ./lib.yaml }
    ---
    { kind: Basic.Echo, metadata: { name: echo } }
    ---
    kind: Parts.Region
    metadata: { name: region }
    steps: [{ name: send, invoke: !ref echo, inputs: { id: !cel "Lib.ticket()" } }]
cases:
  - id: pure-chain
    title: A chain of pure functions may be called in an idempotent region
    clauses: [functions.determinism.derived, functions.determinism.idempotent-region]
    steps:
      - check: telo.yaml

  - id: random-at-the-end
    title: A random call two private steps away is reported, with the whole chain
    clauses: [functions.determinism.derived, functions.determinism.idempotent-region, functions.determinism.chain]
    control: pure-chain
    edit: { lib.yaml: { "upper('a')": "uuidv4()" } }
    steps:
      - { check: telo.yaml, reports: [{ code: DURABLE_NONDETERMINISM, mentions: [Lib.ticket, serial, uuidv4()] }] }

  - id: clock-in-a-dead-branch
    title: A clock read in a branch that never runs still counts
    clauses: [functions.determinism.derived]
    control: pure-chain
    edit: { lib.yaml: { "upper('a')": "true ? 1 : nowMillis()" } }
    steps:
      - { check: telo.yaml, reports: [{ code: DURABLE_NONDETERMINISM, mentions: [nowMillis()] }] }

  - id: clock-in-a-comprehension
    title: A clock read inside a comprehension counts, beside pure calls
    clauses: [functions.determinism.derived, functions.determinism.chain]
    control: pure-chain
    edit: { lib.yaml: { "upper('a')": "[upper('a')].map(each, each + nowIso())" } }
    steps:
      - { check: telo.yaml, reports: [{ code: DURABLE_NONDETERMINISM, mentions: [nowIso()] }] }

  - id: only-named-like-the-clock
    title: A pure function named like a clock function, and a string that spells one, are deterministic
    clauses: [functions.determinism.derived]
    append:
      lib.yaml: |
        { kind: Telo.Function, metadata: { name: today }, params: [], returns: { schema: { anyOf: [{}] } }, body: !cel "'uuidv4()'" }
    edit: { lib.yaml: { "upper('a')": "Self.today()" } }
    steps:
      - check: telo.yaml

  - id: namesake-in-the-caller
    title: The chain follows the library's names, not a random namesake in the caller
    clauses: [functions.determinism.derived]
    append:
      telo.yaml: |
        { kind: Telo.Function, metadata: { name: serial }, params: [], returns: { schema: { anyOf: [{}] } }, body: !cel "uuidv4()" }
    steps:
      - check: telo.yaml

  - id: host-backed-is-deterministic
    title: A digest is host-backed and still deterministic
    clauses: [functions.determinism.derived]
    edit: { lib.yaml: { "upper('a')": "sha256('a')" } }
    steps:
      - check: telo.yaml

  - id: random-beside-a-pure-call
    title: A pure call does not hide a random one beside it
    clauses: [functions.determinism.idempotent-region]
    control: pure-chain
    edit: { telo.yaml: { "Lib.ticket()": "[Lib.ticket(), uuidv4()]" } }
    steps:
      - { check: telo.yaml, reports: [DURABLE_NONDETERMINISM] }

  - id: outside-the-region
    title: A random function may be called in steps that are no idempotent region
    clauses: [functions.determinism.idempotent-region]
    from: random-at-the-end
    edit:
      parts.yaml:
        "x-telo-provides-zone: { idempotent: a replay runs these steps again }": "description: Ordinary steps"
    steps:
      - check: telo.yaml

  - id: invoked-from-the-region
    title: What a region invokes may call a pure function
    clauses: [functions.determinism.idempotent-region]
    append:
      telo.yaml: |
        { kind: Basic.Evaluate, metadata: { name: worker }, value: !cel "Lib.ticket()" }
    edit: { telo.yaml: { '!ref echo, inputs: { id: !cel "Lib.ticket()" }': "!ref worker" } }
    steps:
      - check: telo.yaml

  - id: random-in-what-the-region-invokes
    title: The region extends into the resources that it invokes
    clauses: [functions.determinism.idempotent-region]
    control: invoked-from-the-region
    edit: { lib.yaml: { "upper('a')": "uuidv4()" } }
    steps:
      - { check: telo.yaml, reports: [DURABLE_NONDETERMINISM] }

  - id: claimed
    title: A native function's claim is believed, though its code counts its calls
    clauses: [functions.native.determinism-claimed, functions.native.claim-unchecked]
    append:
      lib.yaml: |
        { kind: Parts.Native, metadata: { name: counter }, does: count }
    edit: { lib.yaml: { "upper('a')": "Self.counter()" } }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: region, returns: { send: { result: { id: 1 } } } }
      - { invoke: region }

  - id: unclaimed
    title: A native function with no claim is not deterministic, and ends the chain
    clauses: [functions.native.determinism-claimed, functions.determinism.derived, functions.determinism.chain]
    control: claimed
    edit: { parts.yaml: { "deterministic: true\n": "" } }
    steps:
      - { check: telo.yaml, reports: [{ code: DURABLE_NONDETERMINISM, mentions: [Lib.ticket, serial, counter] }] }

  - id: disclaimed
    title: A claim of false is no claim
    clauses: [functions.native.determinism-claimed]
    control: claimed
    edit: { parts.yaml: { "deterministic: true": "deterministic: false" } }
    steps:
      - { check: telo.yaml, reports: [DURABLE_NONDETERMINISM] }

  - id: claim-comes-with-the-controller
    title: A child that inherits the controller inherits the claim
    clauses: [functions.native.determinism-claimed]
    from: claimed
    append:
      parts.yaml: |
        { kind: Telo.Definition, metadata: { name: Child }, extends: Self.Native, schema: { type: object } }
    edit: { parts.yaml: { "[Region, Native]": "[Region, Child]" }, lib.yaml: { Parts.Native: Parts.Child } }
    steps:
      - check: telo.yaml

  - id: own-controller-needs-its-own-claim
    title: A child with a controller of its own does not inherit the claim
    clauses: [functions.native.determinism-claimed]
    control: claim-comes-with-the-controller
    edit: { parts.yaml: { "extends: Self.Native,": "extends: Self.Native, controllers: [probe:Function]," } }
    steps:
      - { check: telo.yaml, reports: [DURABLE_NONDETERMINISM] }

  - id: pure-startup-field
    title: A pure function in a startup field draws no finding
    clauses: [functions.determinism.compile-field]
    files:
      telo.yaml: |
        kind: Telo.Application
        metadata: { name: App }
        imports: { Basic: ./kit/basic.yaml, Lib: ./lib.yaml }
        ---
        { kind: Basic.Constant, metadata: { name: caller }, value: !cel "Lib.ticket()" }
    steps:
      - { check: telo.yaml, omits: [CEL_NONDETERMINISTIC_IN_COMPILE_FIELD] }

  - id: random-startup-field
    title: A random function in a startup field is reported, with the chain
    clauses: [functions.determinism.compile-field, functions.determinism.chain]
    control: pure-startup-field
    edit: { lib.yaml: { "upper('a')": "uuidv4()" } }
    steps:
      - check: telo.yaml
        reports: [{ code: CEL_NONDETERMINISTIC_IN_COMPILE_FIELD, severity: any, mentions: [Lib.ticket, serial, uuidv4()] }]

  - id: startup-finding-is-a-warning
    title: That finding is a warning, and the application starts
    clauses: [functions.determinism.diagnostic-forms]
    control: pure-startup-field
    from: random-startup-field
    steps:
      - { check: telo.yaml, reports: [{ code: CEL_NONDETERMINISTIC_IN_COMPILE_FIELD, severity: warning }] }
      - start: telo.yaml

  - id: random-provider-field
    title: A provider's fields are startup fields without being marked
    clauses: [functions.determinism.compile-field]
    control: pure-startup-field
    from: random-startup-field
    edit: { telo.yaml: { Basic.Constant: Basic.Provider } }
    steps:
      - { check: telo.yaml, reports: [{ code: CEL_NONDETERMINISTIC_IN_COMPILE_FIELD, severity: any }] }

  - id: random-per-call-field
    title: A random function in a field evaluated per call draws no finding, nor does its body
    clauses: [functions.determinism.compile-field]
    from: random-startup-field
    edit: { telo.yaml: { Basic.Constant: Basic.Evaluate } }
    steps:
      - { check: telo.yaml, omits: [CEL_NONDETERMINISTIC_IN_COMPILE_FIELD] }
      - { check: lib.yaml, omits: [CEL_NONDETERMINISTIC_IN_COMPILE_FIELD] }
