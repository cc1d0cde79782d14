# Determinism, derived and claimed, in an idempotent region and in a startup field. The guide gives neither finding a severity.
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
    { kind: Telo.Function, metadata: { name: serial }, params: [], returns: { schema: { anyOf: [{}] } }, body: !cel "size('a')" }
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
      - { check: telo.yaml, omits: [DURABLE_NONDETERMINISM] }

  - id: random-at-the-end
    title: A clock two private steps away is reported, with the whole chain
    clauses: [functions.determinism.derived, functions.determinism.idempotent-region, functions.determinism.chain]
    control: pure-chain
    edit: { lib.yaml: { "size('a')": "now()" } }
    steps:
      - { check: telo.yaml, reports: [{ code: DURABLE_NONDETERMINISM, severity: any, mentions: [Lib.ticket, serial, now()] }] }

  - id: clock-in-a-dead-branch
    title: A clock read in a branch that never runs still counts
    clauses: [functions.determinism.derived]
    control: pure-chain
    edit: { lib.yaml: { "size('a')": "true ? 'a' : string(now())" } }
    steps:
      - { check: telo.yaml, reports: [{ code: DURABLE_NONDETERMINISM, severity: any, mentions: [now()] }] }

  - id: clock-in-a-comprehension
    title: A clock read inside a comprehension counts, beside pure calls
    clauses: [functions.determinism.derived, functions.determinism.chain]
    control: pure-chain
    edit: { lib.yaml: { "size('a')": "[size('a')].map(each, [each, now()])" } }
    steps:
      - { check: telo.yaml, reports: [{ code: DURABLE_NONDETERMINISM, severity: any, mentions: [now()] }] }

  - id: only-named-like-the-clock
    title: A pure function named like a clock function, and a string that spells one, are deterministic
    clauses: [functions.determinism.derived]
    append:
      lib.yaml: |
        { kind: Telo.Function, metadata: { name: now }, params: [], returns: { schema: { anyOf: [{}] } }, body: !cel "'now()'" }
    edit: { lib.yaml: { "size('a')": "Self.now()" } }
    steps:
      - { check: telo.yaml, omits: [DURABLE_NONDETERMINISM] }

  - id: namesake-in-the-caller
    title: The chain follows the library's names, not a namesake in the caller that reads the clock
    clauses: [functions.determinism.derived]
    append:
      telo.yaml: |
        { kind: Telo.Function, metadata: { name: serial }, params: [], returns: { schema: { anyOf: [{}] } }, body: !cel "now()" }
    steps:
      - { check: telo.yaml, omits: [DURABLE_NONDETERMINISM] }

  - id: pure-namesake-in-the-caller
    title: Nor does a pure namesake with the same body, called first, vouch for the library's function
    clauses: [functions.determinism.derived, functions.determinism.chain]
    control: pure-chain
    from: random-at-the-end
    append:
      telo.yaml: |
        { kind: Telo.Function, metadata: { name: ticket }, params: [], returns: { schema: { anyOf: [{}] } }, body: !cel "Self.serial()" }
        ---
        { kind: Telo.Function, metadata: { name: serial }, params: [], returns: { schema: { anyOf: [{}] } }, body: !cel "1" }
    edit: { telo.yaml: { "Lib.ticket()": "[Self.ticket(), Lib.ticket()]" } }
    steps:
      - { check: telo.yaml, reports: [{ code: DURABLE_NONDETERMINISM, severity: any, mentions: [Lib.ticket, serial, now()] }] }

  - id: several-calls
    title: A body that makes several pure calls, one in the argument of another and one into its own import, is deterministic
    clauses: [functions.determinism.derived]
    append:
      parts.yaml: |
        { kind: Telo.Function, metadata: { name: stamp }, params: [], returns: { schema: { anyOf: [{}] } }, body: !cel "'fixed'" }
      lib.yaml: |
        { kind: Telo.Function, metadata: { name: wrap }, params: [{ name: item, schema: {} }], returns: { schema: { type: array } }, body: !cel "[item]" }
    edit:
      parts.yaml: { "exports: {": "exports: { resources: [stamp]," }
      lib.yaml: { "Self.serial()": "[Self.serial(), Self.wrap(Parts.stamp()), Self.serial()]" }
    steps:
      - { check: telo.yaml, omits: [DURABLE_NONDETERMINISM] }

  - id: clock-behind-one-of-several
    title: One of them that reads the clock decides, two imports away, and the chain leads to it
    clauses: [functions.determinism.derived, functions.determinism.chain]
    control: several-calls
    edit: { parts.yaml: { "'fixed'": "now()" } }
    steps:
      - { check: telo.yaml, reports: [{ code: DURABLE_NONDETERMINISM, severity: any, mentions: [Lib.ticket, stamp, now()] }] }

  - id: clock-in-an-argument
    title: A clock read in the argument of a pure function counts, between other catalog calls
    clauses: [functions.determinism.derived, functions.determinism.chain]
    control: several-calls
    edit: { lib.yaml: { "Parts.stamp()": "[upper('a'), upper(string(now())), upper('z')]" } }
    steps:
      - { check: telo.yaml, reports: [{ code: DURABLE_NONDETERMINISM, severity: any, mentions: [Lib.ticket, now()] }] }

  - id: nested-steps
    title: A region's later and nested steps may call pure functions
    clauses: [functions.determinism.idempotent-region]
    edit:
      telo.yaml:
        '{ id: !cel "Lib.ticket()" } }]': '{ id: 1 } }, { name: guard, try: [{ name: again, invoke: !ref echo, when: !cel "Lib.ticket() != 0" }], catch: [{ name: rest, invoke: !ref echo }] }]'
    steps:
      - { check: telo.yaml, omits: [DURABLE_NONDETERMINISM] }

  - id: clock-in-a-nested-step
    title: A region covers the predicate of a step nested in its second
    clauses: [functions.determinism.idempotent-region]
    control: nested-steps
    edit: { lib.yaml: { "size('a')": "now()" } }
    steps:
      - { check: telo.yaml, reports: [{ code: DURABLE_NONDETERMINISM, severity: any }] }

  - id: host-backed-is-deterministic
    title: A digest is host-backed and still deterministic
    clauses: [functions.determinism.derived, functions.determinism.catalog]
    edit: { lib.yaml: { "size('a')": "sha256('a')" } }
    steps:
      - { check: telo.yaml, omits: [DURABLE_NONDETERMINISM] }

  - id: random-identifier
    title: A random identifier is not deterministic, and in a region that is an error
    clauses: [functions.determinism.catalog, functions.determinism.diagnostic-forms]
    control: pure-chain
    edit: { lib.yaml: { "size('a')": "uuidv4()" } }
    steps:
      - { check: telo.yaml, reports: [{ code: DURABLE_NONDETERMINISM, mentions: [uuidv4()] }] }

  - id: random-beside-a-pure-call
    title: A pure call does not hide a clock beside it
    clauses: [functions.determinism.idempotent-region]
    control: pure-chain
    edit: { telo.yaml: { "Lib.ticket()": "[Lib.ticket(), now()]" } }
    steps:
      - { check: telo.yaml, reports: [{ code: DURABLE_NONDETERMINISM, severity: any }] }

  - id: outside-the-region
    title: A function that reads the clock may be called in steps that are no idempotent region
    clauses: [functions.determinism.idempotent-region]
    from: random-at-the-end
    edit:
      parts.yaml:
        "x-telo-provides-zone: { idempotent: a replay runs these steps again }": "description: Ordinary steps"
    steps:
      - { check: telo.yaml, omits: [DURABLE_NONDETERMINISM] }

  - id: beside-the-region
    title: So may it in another field of the resource that has the region
    clauses: [functions.determinism.idempotent-region]
    from: random-at-the-end
    edit:
      parts.yaml: { "    steps:": "    outputs: { x-telo-context: { type: object } }\n    steps:" }
      telo.yaml: { '{ id: !cel "Lib.ticket()" } }]': "{ id: 1 } }]\noutputs: { id: !cel \"Lib.ticket()\" }" }
    steps:
      - { check: telo.yaml, omits: [DURABLE_NONDETERMINISM] }

  - id: two-regions
    title: A second region may call a pure function of its own
    clauses: [functions.determinism.idempotent-region]
    append:
      telo.yaml: |
        { kind: Telo.Function, metadata: { name: voucher }, params: [], returns: { schema: { anyOf: [{}] } }, body: !cel "Lib.ticket()" }
        ---
        { kind: Parts.Region, metadata: { name: second }, steps: [{ name: send, invoke: !ref echo, inputs: { id: !cel "Self.voucher()" } }] }
    steps:
      - { check: telo.yaml, omits: [DURABLE_NONDETERMINISM] }

  - id: each-region-has-its-chain
    title: A clock that both regions reach is reported for the second too, by its own chain
    clauses: [functions.determinism.idempotent-region, functions.determinism.chain]
    control: two-regions
    edit: { lib.yaml: { "size('a')": "now()" } }
    steps:
      - { check: telo.yaml, reports: [{ code: DURABLE_NONDETERMINISM, severity: any, mentions: [voucher, ticket, serial, now()] }] }

  - id: region-in-a-library
    title: A library's region, of a child kind and written in a slot, may call the pure functions of an included file
    clauses: [functions.determinism.idempotent-region]
    files:
      part.yaml: |
        { kind: Telo.Function, metadata: { name: forCatch }, params: [], returns: { schema: { type: string } }, body: !cel "Self.stamp()" }
        ---
        { kind: Telo.Function, metadata: { name: forFinally }, params: [], returns: { schema: { type: string } }, body: !cel "Self.stamp()" }
        ---
        { kind: Telo.Function, metadata: { name: stamp }, params: [], returns: { schema: { type: string } }, body: !cel "'noon'" }
    append:
      lib.yaml: |
        { kind: Telo.Definition, metadata: { name: Batch }, extends: Parts.Region, schema: { type: object } }
        ---
        { kind: Basic.Echo, metadata: { name: echo } }
        ---
        kind: Holding.Hold
        metadata: { name: holder }
        target:
          kind: Self.Batch
          steps:
            - name: guard
              try: [{ name: send, invoke: !ref echo }]
              catch: [{ name: warn, invoke: !ref echo, inputs: { line: !interpolate "at ${{ Self.forCatch() }}" } }]
              finally: [{ name: close, invoke: !ref echo, inputs: { at: !cel "Self.forFinally()" } }]
    edit: { lib.yaml: { "imports: {": "include: [./part.yaml]\nimports: { Basic: ./kit/basic.yaml, Holding: ./kit/hold.yaml," } }
    steps:
      - { check: lib.yaml, omits: [DURABLE_NONDETERMINISM] }

  - id: clock-in-a-librarys-region
    title: A clock is reported there, in a hole of a catch and in a finally
    clauses: [functions.determinism.idempotent-region, functions.determinism.chain]
    control: region-in-a-library
    edit: { part.yaml: { "'noon'": "string(now())" } }
    steps:
      - check: lib.yaml
        reports:
          - { code: DURABLE_NONDETERMINISM, severity: any, mentions: [forCatch, stamp, now()] }
          - { code: DURABLE_NONDETERMINISM, severity: any, mentions: [forFinally, stamp, now()] }

  - id: invoked-from-the-region
    title: What a region invokes may call a pure function
    clauses: [functions.determinism.idempotent-region, functions.determinism.region-reach]
    append:
      telo.yaml: |
        { kind: Basic.Evaluate, metadata: { name: worker }, value: !cel "Lib.ticket()" }
    edit: { telo.yaml: { '!ref echo, inputs: { id: !cel "Lib.ticket()" }': "!ref worker" } }
    steps:
      - { check: telo.yaml, omits: [DURABLE_NONDETERMINISM] }

  - id: random-in-what-the-region-invokes
    title: The region extends into the resources that it invokes
    clauses: [functions.determinism.idempotent-region, functions.determinism.region-reach]
    control: invoked-from-the-region
    edit: { lib.yaml: { "size('a')": "now()" } }
    steps:
      - { check: telo.yaml, reports: [{ code: DURABLE_NONDETERMINISM, severity: any }] }

  - id: claimed
    title: A native function's claim is believed, though its code counts its calls
    clauses: [functions.native.determinism-claimed, functions.native.claim-unchecked]
    append:
      lib.yaml: |
        { kind: Parts.Native, metadata: { name: counter }, does: count }
        ---
        kind: Telo.Definition
        metadata: { name: Native }
        capability: Telo.Callable
        deterministic: true
        schema: { type: object }
        params: []
        returns: { schema: { anyOf: [{}] } }
        controllers: [probe:Function]
    edit: { lib.yaml: { "size('a')": "Self.counter()" } }
    steps:
      - { check: telo.yaml, omits: [DURABLE_NONDETERMINISM] }
      - start: telo.yaml
      - { invoke: region, returns: { send: !some { result: { id: 1 } } } }
      - { invoke: region }

  - id: unclaimed
    title: A native function with no claim is not deterministic, whatever a kind of the same name claims, and ends the chain
    clauses: [functions.native.determinism-claimed, functions.determinism.derived, functions.determinism.chain]
    control: claimed
    edit: { parts.yaml: { "deterministic: true\n": "" } }
    steps:
      - { check: telo.yaml, reports: [{ code: DURABLE_NONDETERMINISM, severity: any, mentions: [Lib.ticket, serial, counter] }] }

  - id: disclaimed
    title: A claim of false is no claim
    clauses: [functions.native.determinism-claimed]
    control: claimed
    edit: { parts.yaml: { "deterministic: true": "deterministic: false" } }
    steps:
      - { check: telo.yaml, reports: [{ code: DURABLE_NONDETERMINISM, severity: any }] }

  - id: claim-comes-with-the-controller
    title: A kind that inherits the controller inherits the claim, from any height
    clauses: [functions.native.determinism-claimed]
    from: claimed
    append:
      parts.yaml: |
        { kind: Telo.Definition, metadata: { name: Middle }, extends: Self.Native, schema: { type: object } }
        ---
        { kind: Telo.Definition, metadata: { name: Child }, extends: Self.Middle, schema: { type: object } }
    edit: { parts.yaml: { "[Region, Native]": "[Region, Native, Child]" }, lib.yaml: { Parts.Native: Parts.Child } }
    steps:
      - { check: telo.yaml, omits: [DURABLE_NONDETERMINISM] }

  - id: own-controller-needs-its-own-claim
    title: A child with a controller of its own does not inherit the claim
    clauses: [functions.native.determinism-claimed]
    control: claim-comes-with-the-controller
    edit: { parts.yaml: { "extends: Self.Middle,": "extends: Self.Middle, params: [], returns: { schema: { anyOf: [{}] } }, controllers: [probe:Function]," } }
    steps:
      - { check: telo.yaml, reports: [{ code: DURABLE_NONDETERMINISM, severity: any }] }

  - id: no-claim-to-inherit
    title: A child that inherits a controller with no claim has none
    clauses: [functions.native.determinism-claimed]
    control: claim-comes-with-the-controller
    edit: { parts.yaml: { "deterministic: true\n": "" } }
    steps:
      - { check: telo.yaml, reports: [{ code: DURABLE_NONDETERMINISM, severity: any }] }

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
    title: A function that reads the clock is reported in a startup field, with the chain
    clauses: [functions.determinism.compile-field, functions.determinism.chain]
    control: pure-startup-field
    edit: { lib.yaml: { "size('a')": "now()" } }
    steps:
      - check: telo.yaml
        reports: [{ code: CEL_NONDETERMINISTIC_IN_COMPILE_FIELD, severity: any, mentions: [Lib.ticket, serial, now()] }]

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

  - id: deep-in-a-startup-field
    title: A call is found in the last hole of a string, deep in a startup field
    clauses: [functions.determinism.compile-field, functions.determinism.chain]
    control: pure-startup-field
    from: random-startup-field
    edit: { telo.yaml: { '!cel "Lib.ticket()"': '{ sum: !cel "1 + 1", lines: [!interpolate "${{ 1 }} at ${{ Lib.ticket() }}"] }' } }
    steps:
      - check: telo.yaml
        reports: [{ code: CEL_NONDETERMINISTIC_IN_COMPILE_FIELD, severity: any, mentions: [Lib.ticket, serial, now()] }]

  - id: claimed-in-a-startup-field
    title: A native function with the claim draws no finding in a startup field, though it is host-backed
    clauses: [functions.determinism.compile-field, functions.native.determinism-claimed]
    from: claimed
    append:
      lib.yaml: |
        { kind: Basic.Constant, metadata: { name: fixed }, value: !cel "Self.counter()" }
    edit: { lib.yaml: { "imports: {": "imports: { Basic: ./kit/basic.yaml," } }
    steps:
      - { check: lib.yaml, omits: [CEL_NONDETERMINISTIC_IN_COMPILE_FIELD] }

  - id: unclaimed-in-a-startup-field
    title: A native function with no claim is reported in a startup field, which may be a library's
    clauses: [functions.determinism.compile-field, functions.native.determinism-claimed]
    control: claimed-in-a-startup-field
    edit: { parts.yaml: { "deterministic: true\n": "" } }
    steps:
      - check: lib.yaml
        reports: [{ code: CEL_NONDETERMINISTIC_IN_COMPILE_FIELD, severity: any }]

  - id: random-per-call-field
    title: In a field evaluated per call it draws no finding, nor does its body
    clauses: [functions.determinism.compile-field]
    from: random-startup-field
    edit: { telo.yaml: { Basic.Constant: Basic.Evaluate } }
    steps:
      - { check: telo.yaml, omits: [CEL_NONDETERMINISTIC_IN_COMPILE_FIELD] }
      - { check: lib.yaml, omits: [CEL_NONDETERMINISTIC_IN_COMPILE_FIELD] }

  - id: wrapper-of-one-name
    title: A function may wrap an import's function of its own name, for a region, a startup field, a rule and a deterministic slot
    clauses: [functions.determinism.derived, functions.determinism.host-derived]
    append:
      telo.yaml: |
        { kind: Telo.Function, metadata: { name: ticket }, params: [], returns: { schema: { anyOf: [{}] } }, body: !cel "Lib.ticket()" }
        ---
        { kind: Telo.Abstract, metadata: { name: Issuer }, capability: Telo.Callable, deterministic: true, params: [], returns: { schema: { anyOf: [{}] } } }
        ---
        kind: Telo.Definition
        metadata: { name: Booth }
        capability: Telo.Invocable
        schema:
          type: object
          properties: { by: { x-telo-ref: { kind: Self.Issuer, use: dependency } } }
          x-telo-resource-rules: [{ condition: !cel "App.ticket() != 0", code: SOLD_OUT, message: It has no ticket }]
        controllers: [probe:Echo]
        ---
        { kind: Self.Booth, metadata: { name: booth }, by: !ref ticket }
        ---
        { kind: Basic.Constant, metadata: { name: fixed }, value: !cel "[Self.ticket()]" }
    edit: { telo.yaml: { 'id: !cel "Lib.ticket()"': 'id: !cel "Self.ticket()"' } }
    steps:
      - { check: telo.yaml, omits: [DURABLE_NONDETERMINISM, CEL_NONDETERMINISTIC_IN_COMPILE_FIELD, RESOURCE_RULE_INVALID] }
      - start: telo.yaml

  - id: clock-behind-a-namesake
    title: The wrapper reads the clock when its namesake does
    clauses: [functions.determinism.derived, functions.determinism.chain]
    control: wrapper-of-one-name
    edit: { lib.yaml: { "size('a')": "int(now())" }, telo.yaml: { ", by: !ref ticket": "" } }
    steps:
      - check: telo.yaml
        reports:
          - { code: DURABLE_NONDETERMINISM, severity: any, mentions: [serial, now()] }
          - { code: CEL_NONDETERMINISTIC_IN_COMPILE_FIELD, severity: any, mentions: [serial, now()] }
          - { code: RESOURCE_RULE_INVALID, severity: any, mentions: [serial, now()] }

  - id: clock-behind-a-namesake-at-a-slot
    title: So the slot refuses it
    clauses: [functions.slot.deterministic]
    control: wrapper-of-one-name
    edit:
      lib.yaml: { "size('a')": "int(now())" }
      telo.yaml: { "App.ticket() != 0": "true", "[Self.ticket()]": "1", "Self.ticket()": "1" }
    requires: [check]
    steps:
      - { start: telo.yaml, fails: any }

  - id: native-behind-a-namesake
    title: The wrapper is host-backed when its namesake is
    clauses: [functions.determinism.host-derived, functions.native.host-backed]
    control: wrapper-of-one-name
    append:
      lib.yaml: |
        { kind: Parts.Native, metadata: { name: gauge } }
    edit: { lib.yaml: { "size('a')": "true ? 1 : Self.gauge()" } }
    steps:
      - { check: telo.yaml, reports: [{ code: any, severity: any, mentions: [gauge] }], also: [RESOURCE_RULE_INVALID] }

  - id: claim-over-a-computed-field
    title: A function with the claim may have a field that is computed at startup
    clauses: [functions.native.determinism-claimed]
    append:
      telo.yaml: |
        { kind: Parts.Native, metadata: { name: salted }, salt: !cel "string(1)" }
    edit:
      parts.yaml: { "does: {}": "does: {}, salt: { x-telo-eval: compile }" }
      telo.yaml: { "Lib.ticket()": "Self.salted()" }
    steps:
      - { check: telo.yaml, omits: [DURABLE_NONDETERMINISM, CEL_NONDETERMINISTIC_IN_COMPILE_FIELD] }

  - id: claim-outlasts-a-clock-in-its-field
    title: A clock in that field is the field's finding, and leaves the claim standing
    clauses: [functions.native.claim-unchecked, functions.determinism.compile-field]
    control: claim-over-a-computed-field
    edit: { telo.yaml: { "string(1)": "string(now())" } }
    steps:
      - { check: telo.yaml, reports: [{ code: CEL_NONDETERMINISTIC_IN_COMPILE_FIELD, severity: any }], omits: [DURABLE_NONDETERMINISM] }

  # A checker may refuse a field of this name. Either way it has something to report.
  - id: field-named-like-the-claim
    title: A configuration field that is named like the claim is no claim
    clauses: [functions.native.determinism-claimed]
    control: claimed
    edit:
      parts.yaml: { "deterministic: true\n": "", "does: {}": "does: {}, deterministic: { type: boolean, default: true }" }
      lib.yaml: { "does: count": "does: count, deterministic: true" }
    steps:
      - { check: telo.yaml, reports: [{ code: any, severity: any }], also: [DURABLE_NONDETERMINISM] }
