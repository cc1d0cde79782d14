# Functions, their callers and their holders, declared in a scope: as checked, and on the first entry and later ones.
format: 1
files:
  lib.yaml: |
    kind: Telo.Library
    metadata: { name: Lib }
    exports: { kinds: [Native, Heir, Caller] }
    ---
    kind: Telo.Definition
    metadata: { name: Native }
    capability: Telo.Callable
    schema: { type: object, properties: { does: { type: string }, value: { x-telo-eval: compile }, code: { type: string }, message: { type: string } } }
    params:
      - { name: size, schema: { type: integer } }
      - { name: tags, schema: { type: array, default: [new] }, optional: true }
      - { name: note, schema: { type: string }, optional: true }
    returns: { schema: { anyOf: [{}] } }
    controllers: [probe:Function]
    ---
    { kind: Telo.Definition, metadata: { name: Heir }, extends: Self.Native, schema: { type: object } }
    ---
    kind: Telo.Definition
    metadata: { name: Caller }
    capability: Telo.Invocable
    schema: { type: object, properties: { with: { type: array, x-telo-scope: /target }, target: { type: string }, verb: { type: string }, atInit: { type: boolean } } }
    controllers: [probe:Hold]
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Lib: ./lib.yaml }
cases:
  - id: natives
    title: A scope's native function, of a kind or of its child, is bound anew at each entry, with fresh defaults
    clauses: [contract.functions.call.fresh-defaults, contract.functions.call.inherited-once, contract.functions.args.default, contract.functions.call.normalized]
    append:
      telo.yaml: |
        { kind: Lib.Caller, metadata: { name: spoils }, verb: call, target: spoiler, with: [{ kind: Lib.Native, metadata: { name: spoiler }, does: mutate, value: 1 }] }
        ---
        { kind: Lib.Caller, metadata: { name: inherits }, verb: call, target: heir, with: [{ kind: Lib.Heir, metadata: { name: heir }, does: echo }] }
        ---
        { kind: Lib.Caller, metadata: { name: counts }, verb: call, target: counter, with: [{ kind: Lib.Heir, metadata: { name: counter }, does: count }] }
    steps:
      - start: telo.yaml
      - &spoil { invoke: spoils, inputs: { size: 2.0 }, recorded: { spoiler.call: [&filled { size: !int 2, tags: [new], note: null }] } }
      - *spoil
      - &inherit { invoke: inherits, inputs: { size: 2.0 }, returns: *filled }
      - *inherit
      - &count { invoke: counts, inputs: { size: 1 }, returns: 1 }
      - *count

  - id: natives-fail
    title: Its promise, its throw and a misfit argument each fail under their own code, at every entry
    clauses: [contract.functions.call.async-result, contract.functions.error.held, contract.functions.call.input-invalid, contract.functions.call.inherited-once]
    control: natives
    edit: { telo.yaml: { "does: mutate": "does: promise", "does: count": "does: throw, code: DRY, message: no ink" } }
    steps:
      - start: telo.yaml
      - &promise { invoke: spoils, inputs: { size: 1 }, fails: ERR_FUNCTION_ASYNC }
      - *promise
      - &throw { invoke: counts, inputs: { size: 1 }, fails: { code: ERR_FUNCTION_FAILED, data: !some { function: !contains /counter, code: DRY } } }
      - *throw
      - &misfit { invoke: inherits, inputs: { size: wide }, fails: ERR_INPUT_INVALID, recorded: { heir.call: [] } }
      - *misfit

  - id: async-call
    title: One whose call is declared async is refused, each time
    clauses: [contract.functions.call.synchronous, functions.native.synchronous]
    control: natives
    edit: { telo.yaml: { "does: count": "does: async" } }
    steps:
      - start: telo.yaml
      - &invalid { invoke: counts, inputs: { size: 1 }, fails: { code: any, cause: ERR_CONTROLLER_INVALID, orAtStart: ERR_CONTROLLER_INVALID } }
      - *invalid

  - id: per-import
    title: A library's scope calls its own import's function, which is made once, and a scoped template calls its definer's
    clauses: [contract.functions.bind.once-per-scope, functions.resolve.per-scope, contract.functions.bind.writing-module, functions.resolve.template-scope]
    files:
      shop.yaml: |
        kind: Telo.Library
        metadata: { name: Shop }
        imports: { Lib: ./lib.yaml, Basic: ./kit/basic.yaml }
        variables: { town: { type: string } }
        exports: { kinds: [Sign], resources: [host] }
        ---
        kind: Lib.Caller
        metadata: { name: host }
        target: local
        with: [{ kind: Basic.Evaluate, metadata: { name: local }, value: [!cel "Self.town(1)", !cel "Shop.turn(1)", !cel "Self.who()"] }]
        ---
        { kind: Lib.Native, metadata: { name: town }, does: constant, value: !cel "variables.town" }
        ---
        { kind: Lib.Native, metadata: { name: turn }, does: count }
        ---
        { kind: Telo.Function, metadata: { name: who }, params: [], returns: { schema: { type: string } }, body: !cel "'shop'" }
        ---
        kind: Telo.Definition
        metadata: { name: Sign }
        capability: Telo.Invocable
        schema: { type: object }
        resources: [{ kind: Basic.Evaluate, metadata: { name: entry }, value: !cel "Self.who()" }]
        invoke: !ref entry
      telo.yaml: |
        kind: Telo.Application
        metadata: { name: App }
        imports:
          Lib: ./lib.yaml
          Holding: ./kit/hold.yaml
          East: { source: ./shop.yaml, variables: { town: Ely } }
          West: { source: ./shop.yaml, variables: { town: Bath } }
        ---
        { kind: Holding.Hold, metadata: { name: east }, target: !ref East.host }
        ---
        { kind: Holding.Hold, metadata: { name: west }, target: !ref West.host }
        ---
        { kind: Lib.Caller, metadata: { name: signed }, target: sign, with: [{ kind: East.Sign, metadata: { name: sign } }] }
        ---
        { kind: Telo.Function, metadata: { name: who }, params: [], returns: { schema: { type: string } }, body: !cel "'app'" }
    steps:
      - start: telo.yaml
      - { invoke: east, returns: [Ely, 1, shop] }
      - { invoke: west, returns: [Bath, 1, shop] }
      - { invoke: east, returns: [Ely, 2, shop] }
      - { invoke: signed, returns: shop }
      - { invoke: signed, returns: shop }

  - id: entered-at-init
    title: A scope that is entered during its holder's init waits for the functions that it calls, declared later or imported
    clauses: [contract.functions.bind.deferred, functions.resolve.deferred, functions.resource.lifetime]
    files:
      far.yaml: |
        { kind: Telo.Library, metadata: { name: Far }, exports: { resources: [word] } }
        ---
        { kind: Telo.Function, metadata: { name: word }, params: [], returns: { schema: { type: string } }, body: !cel "'far'" }
    append:
      telo.yaml: |
        kind: Lib.Caller
        metadata: { name: host }
        atInit: true
        target: local
        with: [{ kind: Basic.Constant, metadata: { name: local }, value: [!cel "Self.late(1)", !cel "Far.word()"] }]
        ---
        { kind: Lib.Native, metadata: { name: late }, does: constant, value: !cel "Self.last()" }
        ---
        { kind: Telo.Function, metadata: { name: last }, params: [], returns: { schema: { type: string } }, body: !cel "'near'" }
    edit:
      lib.yaml: { "capability: Telo.Callable": "capability: Telo.Callable\ndeterministic: true" }
      telo.yaml: { ./lib.yaml: "./lib.yaml, Basic: ./kit/basic.yaml, Far: ./far.yaml" }
    steps:
      - { start: telo.yaml, recorded: { host.result: !has [[near, far]] } }
      - { invoke: host, returns: [near, far] }

  - id: judged
    title: A scope may hold a ruled resource, its referrer, a function at a deterministic slot and the target of an idempotent region
    clauses: [functions.determinism.rule-follows-body, functions.determinism.idempotent-region, functions.slot.deterministic, functions.slot.structural]
    files:
      telo.yaml: |
        { kind: Telo.Application, metadata: { name: App }, imports: { Basic: ./kit/basic.yaml, Holding: ./kit/hold.yaml } }
        ---
        { kind: Telo.Function, metadata: { name: light }, params: [{ name: kilos, schema: { type: number } }], returns: { schema: { type: boolean } }, body: !cel "kilos < 10.0" }
        ---
        { kind: Telo.Function, metadata: { name: clock }, params: [], returns: { schema: { type: string } }, body: !cel "string(now())" }
        ---
        { kind: Telo.Abstract, metadata: { name: Pure }, capability: Telo.Callable, deterministic: true, params: [{ name: word, schema: { type: string } }], returns: { schema: { type: string } } }
        ---
        kind: Telo.Definition
        metadata: { name: Crate }
        capability: Telo.Invocable
        schema:
          type: object
          properties: { kilos: { type: number } }
          x-telo-resource-rules: [{ condition: !cel "Self.light(self.kilos)", code: HEAVY, message: It is too heavy }]
          x-telo-referrer-rules: [{ referrer: Self.Crane, condition: !cel "Self.light(referrer.load)", code: LADEN, message: It carries too much }]
        controllers: [probe:Echo]
        ---
        kind: Telo.Definition
        metadata: { name: Crane }
        capability: Telo.Invocable
        schema: { type: object, properties: { load: { type: number }, lifts: { x-telo-ref: { kind: Self.Crate, use: dependency } }, by: { x-telo-ref: { kind: Self.Pure, use: dependency } } } }
        controllers: [probe:Echo]
        ---
        kind: Telo.Definition
        metadata: { name: Region }
        capability: Telo.Invocable
        throws: { inherit: true }
        schema:
          type: object
          properties:
            with: { type: array, x-telo-scope: /steps }
            steps: { type: array, items: { $ref: "telo://manifest#/$defs/Step" }, x-telo-provides-zone: { idempotent: it is replayed } }
        controllers: [probe:Steps]
        ---
        { kind: Basic.Evaluate, metadata: { name: stamp }, value: !cel "Self.clock()" }
        ---
        kind: Self.Region
        metadata: { name: region }
        with: [{ kind: Basic.Evaluate, metadata: { name: stamp }, value: !cel "'noon'" }]
        steps: [{ name: ask, invoke: !ref stamp }]
        ---
        kind: Holding.HoldScoped
        metadata: { name: yard }
        target: crane
        with:
          - { kind: Self.Crane, metadata: { name: crane }, load: 2.5, lifts: !ref crate, by: !ref label }
          - { kind: Self.Crate, metadata: { name: crate }, kilos: 3.5 }
          - { kind: Telo.Function, metadata: { name: label }, params: [{ name: word, schema: { type: string } }], returns: { schema: { type: string } }, body: !cel "'a' + 'b'" }
    steps:
      - { check: telo.yaml, omits: [DURABLE_NONDETERMINISM] }

  - id: rule-broken
    title: A rule's function is evaluated for a resource of a scope
    clauses: [functions.determinism.rule-follows-body]
    control: judged
    edit: { telo.yaml: { "kilos: 3.5": "kilos: 30.5" } }
    steps: &reported
      - { check: telo.yaml, reports: any, also: [RESOURCE_RULE_VIOLATED, REFERRER_RULE_VIOLATED, REFERENCE_KIND_MISMATCH] }

  - id: referrer-rule-broken
    title: So is a referrer rule's, for a holder in a scope
    clauses: [functions.determinism.rule-follows-body]
    control: judged
    edit: { telo.yaml: { "load: 2.5": "load: 20.5" } }
    steps: *reported

  - id: clock-at-a-slot
    title: A scope's function that reaches the clock does not fit a deterministic slot
    clauses: [functions.slot.deterministic, functions.determinism.derived, functions.slot.misfit-codes]
    control: judged
    edit: { telo.yaml: { "'a' + 'b'": "Self.clock()" } }
    steps: *reported

  - id: narrower-at-a-slot
    title: Nor does one that refuses the abstract's argument
    clauses: [functions.slot.arguments-contravariant, functions.slot.misfit-codes]
    control: judged
    edit: { telo.yaml: { "label }, params: [{ name: word, schema: { type: string": "label }, params: [{ name: word, schema: { type: integer" } }
    steps: *reported

  - id: clock-in-the-regions-scope
    title: A region reaches the resource of its own scope that a step calls
    clauses: [functions.determinism.idempotent-region, functions.determinism.chain]
    control: judged
    edit: { telo.yaml: { "'noon'": "App.clock()", 'value: !cel "Self.clock()"': "value: still" } }
    steps:
      - { check: telo.yaml, reports: [{ code: DURABLE_NONDETERMINISM, severity: any, mentions: [clock, now()] }] }

  - id: faulty-functions
    title: The calls and the parameters of a scope's functions are checked like those of the module's
    clauses: [functions.design.not-sensitive, functions.call.unresolved, functions.call.arity, functions.call.argument-type, functions.call.not-callable, functions.resolve.reserved]
    control: judged
    append:
      telo.yaml: |
        kind: Holding.HoldScoped
        metadata: { name: faulty }
        with:
          - { kind: Telo.Function, metadata: { name: marked }, params: [{ name: pin, schema: { type: string, x-telo-sensitive: true } }], returns: { schema: { type: boolean } }, body: !cel "true" }
          - { kind: Telo.Function, metadata: { name: lost }, params: [], returns: { schema: { type: boolean } }, body: !cel "Self.nothing()" }
          - { kind: Telo.Function, metadata: { name: short }, params: [], returns: { schema: { type: boolean } }, body: !cel "Self.light()" }
          - { kind: Telo.Function, metadata: { name: mistyped }, params: [{ name: word, schema: { type: string } }], returns: { schema: { type: boolean } }, body: !cel "Self.light(word)" }
          - { kind: Telo.Function, metadata: { name: astray }, params: [], returns: { schema: { type: boolean } }, body: !cel "Self.stamp()" }
          - { kind: Telo.Function, metadata: { name: taken }, params: [], returns: { schema: { type: boolean } }, body: !cel "[1].all(App, true)" }
    steps:
      - check: telo.yaml
        reports: [{ code: SENSITIVE_ANNOTATION_MISPLACED, severity: any }, FUNCTION_UNRESOLVED, FUNCTION_ARITY_MISMATCH, FUNCTION_ARGUMENT_MISMATCH, FUNCTION_NOT_CALLABLE, BINDING_NAME_RESERVED]

  - id: data
    title: A scope's function takes a scope's resource as data, which may read a need's field as it is created
    clauses: [functions.data.configuration, functions.data.as-received, functions.data.frozen-copy]
    env: { TELO_NEED_QUEUE__HOST: q.test }
    append:
      telo.yaml: |
        { kind: Telo.NeedType, metadata: { name: Queue }, fields: { host: { type: string } }, required: [host] }
        ---
        kind: Telo.Definition
        metadata: { name: Table }
        capability: Telo.Invocable
        schema: { type: object, properties: { rows: { x-telo-eval: compile }, need: { x-telo-ref: { kind: Self.Queue, use: dependency } } } }
        controllers: [probe:Echo]
        ---
        kind: Telo.Definition
        metadata: { name: Reader }
        capability: Telo.Callable
        schema:
          type: object
          properties:
            does: { type: string }
            source: { x-telo-ref: { kind: Self.Table, use: dependency } }
            other: { x-telo-ref: { kind: Self.Table, use: dependency } }
        params: []
        returns: { schema: { type: object } }
        controllers: [probe:Function]
        ---
        kind: Lib.Caller
        metadata: { name: host }
        verb: call
        target: read
        with:
          - { kind: Self.Reader, metadata: { name: read }, does: data, source: !ref table, other: !ref table }
          - { kind: Self.Table, metadata: { name: table }, rows: [{ at: !cel "resources.queue.host" }] }
    edit: { telo.yaml: { "imports:": "needs: { queue: { kind: Self.Queue } }\nimports:" } }
    steps:
      - start: telo.yaml
      - &read { invoke: host, returns: { value: { rows: [{ at: q.test }] }, frozen: true, shared: true } }
      - *read

  - id: data-holds-a-need
    title: One that holds the need whole is not data
    clauses: [functions.data.not-data, needs.read.not-function-data]
    control: data
    edit: { telo.yaml: { "name: table },": "name: table }, need: !ref queue," } }
    steps:
      - { check: telo.yaml, reports: [CALLABLE_REFERENCE_NOT_DATA] }
      - { start: telo.yaml, orStatic: CALLABLE_REFERENCE_NOT_DATA }
      - { invoke: host, fails: { code: any, cause: ERR_CALLABLE_REFERENCE_NOT_DATA, orAtStart: ERR_CALLABLE_REFERENCE_NOT_DATA } }
