# A field that is evaluated once is one wherever its resource is declared. Each place calls a function of its own, so the
# chain in a finding tells which place it is about.
format: 1
files:
  lib.yaml: |
    kind: Telo.Library
    metadata: { name: Lib }
    exports: { kinds: [Native] }
    ---
    kind: Telo.Definition
    metadata: { name: Native }
    capability: Telo.Callable
    schema: { type: object, properties: { value: { x-telo-eval: compile } } }
    params: []
    returns: { schema: { type: object } }
    controllers: [probe:Function]
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Basic: ./kit/basic.yaml, Holding: ./kit/hold.yaml, Lib: ./lib.yaml }
    ---
    { kind: Holding.Hold, metadata: { name: holder }, target: { kind: Basic.Constant, value: !cel "Self.forInline()" } }
    ---
    { kind: Lib.Native, metadata: { name: native }, value: !cel "Self.forNative()" }
    ---
    { kind: Basic.Constant, metadata: { name: plain }, value: [!cel "Self.forFirst()", !cel "App.forSecond()"] }
    ---
    { kind: Telo.Function, metadata: { name: stamp }, params: [], returns: { schema: { type: string } }, body: !cel "'noon'" }
    ---
    { kind: Telo.Function, metadata: { name: forInline }, params: [], returns: { schema: { type: string } }, body: !cel "Self.stamp()" }
    ---
    { kind: Telo.Function, metadata: { name: forNative }, params: [], returns: { schema: { type: string } }, body: !cel "Self.stamp()" }
    ---
    { kind: Telo.Function, metadata: { name: forFirst }, params: [], returns: { schema: { type: string } }, body: !cel "Self.stamp()" }
    ---
    { kind: Telo.Function, metadata: { name: forSecond }, params: [], returns: { schema: { type: string } }, body: !cel "App.stamp()" }
cases:
  - id: pure
    title: Pure functions draw no finding in any of these places, and each place waits for its function
    clauses: [functions.determinism.compile-field, contract.functions.bind.deferred]
    steps:
      - { check: telo.yaml, omits: [CEL_NONDETERMINISTIC_IN_COMPILE_FIELD] }
      - start: telo.yaml
      - { invoke: holder, returns: noon }
      - { invoke: plain, returns: [noon, noon] }

  - id: clock
    title: A clock is reported in a resource written in place, in a native function's configuration and for each expression
    clauses: [functions.determinism.compile-field, functions.determinism.chain]
    control: pure
    edit: { telo.yaml: { "'noon'": "string(now())" } }
    steps:
      - check: telo.yaml
        reports:
          - { code: CEL_NONDETERMINISTIC_IN_COMPILE_FIELD, severity: any, mentions: [forInline, stamp, now()] }
          - { code: CEL_NONDETERMINISTIC_IN_COMPILE_FIELD, severity: any, mentions: [forNative, stamp, now()] }
          - { code: CEL_NONDETERMINISTIC_IN_COMPILE_FIELD, severity: any, mentions: [forFirst, stamp, now()] }
          - { code: CEL_NONDETERMINISTIC_IN_COMPILE_FIELD, severity: any, mentions: [forSecond, stamp, now()] }

  - id: pure-in-an-entry
    title: A pure function draws no finding in the startup field of a template's entry, which waits for it
    clauses: [functions.determinism.compile-field, contract.functions.bind.deferred]
    append:
      telo.yaml: |
        kind: Telo.Definition
        metadata: { name: Till }
        capability: Telo.Invocable
        schema: { type: object }
        resources: [{ kind: Basic.Constant, metadata: { name: entry }, value: !cel "Self.forEntry()" }]
        invoke: !ref entry
        ---
        { kind: Self.Till, metadata: { name: till } }
        ---
        { kind: Telo.Function, metadata: { name: forEntry }, params: [], returns: { schema: { type: string } }, body: !cel "'dusk'" }
    steps:
      - { check: telo.yaml, omits: [CEL_NONDETERMINISTIC_IN_COMPILE_FIELD] }
      - start: telo.yaml
      - { invoke: till, returns: dusk }

  - id: clock-in-an-entry
    title: A clock is reported there
    clauses: [functions.determinism.compile-field, functions.determinism.chain]
    control: pure-in-an-entry
    edit: { telo.yaml: { "'dusk'": "string(now())" } }
    steps:
      - { check: telo.yaml, reports: [{ code: CEL_NONDETERMINISTIC_IN_COMPILE_FIELD, severity: any, mentions: [forEntry, now()] }] }

  - id: pure-in-mappings
    title: A pure function draws no finding in a base mapping, an inherited field or an import's variable, and each waits for it
    clauses: [functions.determinism.compile-field, contract.functions.bind.deferred]
    append:
      telo.yaml: |
        { kind: Telo.Definition, metadata: { name: Fixed }, extends: Basic.Constant, schema: { type: object }, base: { value: !cel "Self.forBase()" } }
        ---
        { kind: Self.Fixed, metadata: { name: fixed } }
        ---
        kind: Telo.Definition
        metadata: { name: Dated }
        extends: Basic.Constant
        schema: { type: object, properties: { lead: { type: string, x-telo-eval: compile } } }
        base: { value: { lines: [!cel "self.lead + Self.forLine()"] } }
        ---
        { kind: Self.Dated, metadata: { name: dated }, lead: !cel "Self.forLead()" }
        ---
        { kind: Telo.Function, metadata: { name: forLine }, params: [], returns: { schema: { type: string } }, body: !cel "Self.stamp()" }
        ---
        { kind: Telo.Function, metadata: { name: forLead }, params: [], returns: { schema: { type: string } }, body: !cel "Self.stamp()" }
        ---
        { kind: Telo.Definition, metadata: { name: Heir }, extends: Basic.Constant, schema: { type: object } }
        ---
        { kind: Self.Heir, metadata: { name: heir }, value: !cel "Self.forHeir()" }
        ---
        { kind: Telo.Function, metadata: { name: forHeir }, params: [], returns: { schema: { type: string } }, body: !cel "Self.stamp()" }
        ---
        { kind: Telo.Function, metadata: { name: forBase }, params: [], returns: { schema: { type: string } }, body: !cel "Self.stamp()" }
        ---
        { kind: Telo.Function, metadata: { name: forImport }, params: [], returns: { schema: { type: string } }, body: !cel "Self.stamp()" }
    edit:
      lib.yaml: { "exports:": "variables: { since: { type: string } }\nexports:" }
      telo.yaml: { "Lib: ./lib.yaml": 'Lib: { source: ./lib.yaml, variables: { since: !cel "Self.forImport()" } }' }
    steps:
      - { check: telo.yaml, omits: [CEL_NONDETERMINISTIC_IN_COMPILE_FIELD] }
      - start: telo.yaml
      - { invoke: fixed, returns: noon }
      - { invoke: heir, returns: noon }

  - id: clock-in-mappings
    title: A clock is reported in each, since each is evaluated once
    clauses: [functions.determinism.compile-field, functions.determinism.chain]
    control: pure-in-mappings
    edit: { telo.yaml: { "'noon'": "string(now())" } }
    steps:
      - check: telo.yaml
        reports:
          - { code: CEL_NONDETERMINISTIC_IN_COMPILE_FIELD, severity: any, mentions: [forBase, stamp, now()] }
          - { code: CEL_NONDETERMINISTIC_IN_COMPILE_FIELD, severity: any, mentions: [forImport, stamp, now()] }
          - { code: CEL_NONDETERMINISTIC_IN_COMPILE_FIELD, severity: any, mentions: [forHeir, stamp, now()] }
          - { code: CEL_NONDETERMINISTIC_IN_COMPILE_FIELD, severity: any, mentions: [forLine, stamp, now()] }
          - { code: CEL_NONDETERMINISTIC_IN_COMPILE_FIELD, severity: any, mentions: [forLead, stamp, now()] }
