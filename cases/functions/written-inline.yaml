# Functions, their referents and their callers, written inline: at a slot, in a step, and within an entry or another inline resource.
format: 1
files:
  parts.yaml: |
    { kind: Telo.Library, metadata: { name: Parts }, exports: { kinds: [Table, Reading, Reader, Asker] } }
    ---
    kind: Telo.Definition
    metadata: { name: Table }
    capability: Telo.Invocable
    schema:
      type: object
      properties:
        rows: { x-telo-eval: compile }
        later: { x-telo-context: { type: object, properties: { inputs: { type: object, additionalProperties: true } } } }
        next: { x-telo-ref: { kind: Self.Table, use: dependency } }
    controllers: [probe:Echo]
    ---
    { kind: Telo.Abstract, metadata: { name: Reading }, capability: Telo.Callable, params: [], returns: { schema: { type: object } } }
    ---
    kind: Telo.Definition
    metadata: { name: Reader }
    capability: Telo.Callable
    schema:
      type: object
      properties: { does: {}, value: {}, code: {}, message: {}, source: { x-telo-ref: { kind: Self.Table, use: dependency } } }
    params: []
    returns: { schema: { type: object } }
    controllers: [probe:Function]
    ---
    kind: Telo.Definition
    metadata: { name: Asker }
    capability: Telo.Invocable
    schema: { type: object, properties: { verb: {}, target: { x-telo-ref: { kind: Self.Reading, use: dependency } } } }
    controllers: [probe:Hold]
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Holding: ./kit/hold.yaml, Lib: ./lib.yaml }
    ---
    { kind: Holding.Hold, metadata: { name: caller }, target: !ref Lib.desk }
cases:
  - id: data-in-an-entry
    title: An inline function in an entry is given its inline referent, and the sibling that this names
    clauses: [functions.data.template-sibling, functions.data.recursive, functions.data.frozen-copy, functions.data.as-received]
    files:
      lib.yaml: |
        { kind: Telo.Library, metadata: { name: Lib }, imports: { Parts: ./parts.yaml }, exports: { resources: [desk] } }
        ---
        { kind: Parts.Table, metadata: { name: own }, rows: own }
        ---
        kind: Telo.Definition
        metadata: { name: Desk }
        capability: Telo.Invocable
        schema: { type: object, properties: { wood: { type: string } } }
        resources:
          - kind: Parts.Asker
            metadata: { name: ask }
            verb: call
            target:
              kind: Parts.Reader
              does: data
              source: { kind: Parts.Table, rows: !cel "self.wood + '!'", next: { kind: Parts.Table, rows: [1], next: !ref sibling } }
          - { kind: Parts.Table, metadata: { name: sibling }, rows: last }
        invoke: !ref ask
        ---
        { kind: Self.Desk, metadata: { name: desk }, wood: oak }
    steps:
      - check: lib.yaml
      - start: telo.yaml
      - { invoke: caller, returns: !some { frozen: true, value: { rows: oak!, next: { rows: [1], next: { rows: last } } } } }

  - id: referent-names-the-modules-resource
    title: An inline referent there does not reach a resource of the defining module
    clauses: [functions.data.template-own-resource, functions.data.routes]
    control: data-in-an-entry
    edit: { lib.yaml: { "!ref sibling": "!ref own" } }
    steps: &not-data
      - { check: lib.yaml, reports: [CALLABLE_REFERENCE_NOT_DATA] }
      - { start: telo.yaml, orStatic: CALLABLE_REFERENCE_NOT_DATA, fails: ERR_CALLABLE_REFERENCE_NOT_DATA }

  - id: referent-evaluated-per-call
    title: An inline referent within another is not data when its kind evaluates a field per call
    clauses: [functions.data.template-sibling, functions.data.not-data]
    control: data-in-an-entry
    edit: { lib.yaml: { "rows: [1]": 'later: !cel "inputs.word"' } }
    steps: *not-data

  - id: data-from-a-consumer
    title: What a consumer writes inline and a template hands to its function is computed in the consumer's module
    clauses: [functions.data.template-handed-in, contract.functions.bind.writing-module]
    files:
      desks.yaml: |
        { kind: Telo.Library, metadata: { name: Desks }, imports: { Parts: ./parts.yaml }, exports: { kinds: [Desk] } }
        ---
        { kind: Telo.Function, metadata: { name: maker }, params: [], returns: { schema: { type: string } }, body: !cel "'definer'" }
        ---
        kind: Telo.Definition
        metadata: { name: Desk }
        capability: Telo.Invocable
        schema: { type: object, properties: { table: { x-telo-ref: { kind: Parts.Table, use: dependency } } } }
        resources:
          - kind: Parts.Asker
            metadata: { name: ask }
            verb: call
            target: { kind: Parts.Reader, does: data, source: { kind: Parts.Table, rows: !cel "Self.maker()", next: !cel self.table } }
        invoke: !ref ask
      lib.yaml: |
        { kind: Telo.Library, metadata: { name: Lib }, imports: { Bits: ./parts.yaml, Desks: ./desks.yaml }, exports: { resources: [desk] } }
        ---
        { kind: Desks.Desk, metadata: { name: desk }, table: { kind: Bits.Table, rows: !cel "Self.maker()", next: !ref own } }
        ---
        { kind: Bits.Table, metadata: { name: own }, rows: own }
        ---
        { kind: Telo.Function, metadata: { name: maker }, params: [], returns: { schema: { type: string } }, body: !cel "'consumer'" }
    steps:
      - check: lib.yaml
      - start: telo.yaml
      - { invoke: caller, returns: !some { value: { rows: definer, next: { rows: consumer, next: { rows: own } } } } }

  - id: consumers-referent-evaluated-per-call
    title: It must be data, though it passes through an inline referent
    clauses: [functions.data.template-handed-in, functions.data.not-data]
    control: data-from-a-consumer
    edit: { lib.yaml: { 'rows: !cel "Self.maker()"': 'later: !cel "inputs.word"' } }
    steps:
      - { start: telo.yaml, orStatic: CALLABLE_REFERENCE_NOT_DATA, fails: ERR_CALLABLE_REFERENCE_NOT_DATA }

  - id: consumers-referent-checked
    title: The checker follows that route, and reports it at the consumer
    clauses: [functions.data.template-handed-in, functions.data.routes]
    control: data-from-a-consumer
    from: consumers-referent-evaluated-per-call
    steps:
      - { check: lib.yaml, reports: [CALLABLE_REFERENCE_NOT_DATA] }

  - id: faulty-functions
    title: An inline function that throws, promises or returns a misfit fails its holder's call as a named one does
    clauses: [contract.functions.error.held, contract.functions.error.innermost, contract.functions.call.async-result, functions.native.validated]
    control: sound-functions
    edit:
      telo.yaml:
        "does: constant, code:": "does: throw, code:"
        "does: constant, value: { late": "does: promise, value: { late"
        "value: { fits: true }": "value: text"
        "Self.share(1)": "Self.share(0)"
    steps:
      - start: telo.yaml
      - { invoke: thrower, fails: { code: ERR_FUNCTION_FAILED, data: !some { code: WORN, message: !contains worn } } }
      - { invoke: promiser, fails: ERR_FUNCTION_ASYNC }
      - { invoke: misfit, fails: ERR_OUTPUT_INVALID }
      - { invoke: outer, fails: { code: ERR_FUNCTION_FAILED, data: !some { function: Self.share } } }

  - id: sound-functions
    title: Inline functions of one kind each keep their own configuration, and one waits for a callee that is declared later
    clauses: [functions.native.kind-and-instances, contract.functions.bind.deferred, contract.functions.args.default]
    files:
      telo.yaml: |
        { kind: Telo.Application, metadata: { name: App }, imports: { Parts: ./parts.yaml } }
        ---
        { kind: Parts.Asker, metadata: { name: thrower }, verb: call, target: { kind: Parts.Reader, does: constant, code: WORN, message: worn, value: {} } }
        ---
        { kind: Parts.Asker, metadata: { name: promiser }, verb: call, target: { kind: Parts.Reader, does: constant, value: { late: true } } }
        ---
        { kind: Parts.Asker, metadata: { name: misfit }, verb: call, target: { kind: Parts.Reader, does: constant, value: { fits: true } } }
        ---
        kind: Parts.Asker
        metadata: { name: outer }
        verb: call
        target: { kind: Telo.Function, params: [], returns: { schema: { type: object } }, body: !cel "{'each': Self.share(1)}" }
        ---
        kind: Telo.Function
        metadata: { name: share }
        params: [{ name: heads, schema: { type: integer } }, { name: pot, schema: { type: integer, default: 12 }, optional: true }]
        returns: { schema: { type: integer } }
        body: !cel "pot / heads"
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: thrower, returns: {} }
      - { invoke: promiser, returns: { late: true } }
      - { invoke: misfit, returns: { fits: true } }
      - { invoke: outer, returns: { each: 12 } }

  - id: parameter-named-like-a-module
    title: An inline function's body cannot read a parameter that has an alias for its name
    clauses: [functions.resolve.not-a-root]
    control: with-a-parameter
    edit: { telo.yaml: { "name: extra": "name: Parts", "Self.share(extra)": "Self.share(Parts)" } }
    steps:
      - { start: telo.yaml, orStatic: any }
      - { invoke: outer, fails: { code: any, orAtStart: any } }

  - id: with-a-parameter
    title: An inline function with one more optional parameter fits the slot, and gets its default
    clauses: [functions.slot.arguments-contravariant, functions.cel.optional-default]
    from: sound-functions
    edit: { telo.yaml: { "params: []": "params: [{ name: extra, schema: { type: integer, default: 4 }, optional: true }]", "Self.share(1)": "Self.share(extra)" } }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: outer, returns: { each: 3 } }

  - id: with-a-required-parameter
    title: An inline function that requires an argument which the abstract never passes does not fit
    clauses: [functions.slot.arguments-contravariant]
    control: with-a-parameter
    edit: { telo.yaml: { ", default: 4 }, optional: true": " }" } }
    requires: [check]
    steps:
      - { start: telo.yaml, fails: any }

  - id: callers
    title: Inline callers, two deep and in a step, call the functions of their own import
    clauses: [contract.functions.bind.once-per-scope, functions.resolve.per-scope, contract.functions.bind.names]
    files:
      lib.yaml: |
        kind: Telo.Library
        metadata: { name: Lib }
        imports: { Basic: ./kit/basic.yaml, Holding: ./kit/hold.yaml, Flow: ./kit/steps.yaml }
        exports: { resources: [desk] }
        ---
        kind: Flow.Steps
        metadata: { name: desk }
        steps:
          - { name: a, invoke: { kind: Holding.Hold, target: { kind: Basic.Evaluate, value: !cel "Self.tick()" } } }
          - { name: b, invoke: { kind: Basic.Evaluate, value: !cel "false ? Self.spare() : Lib.tick()" } }
        outputs: !cel "[steps.a.result, steps.b.result]"
        ---
        kind: Telo.Definition
        metadata: { name: Counter }
        capability: Telo.Callable
        schema: { type: object, properties: { does: {} } }
        params: []
        returns: { schema: { type: integer } }
        controllers: [probe:Function]
        ---
        { kind: Self.Counter, metadata: { name: tick }, does: count }
        ---
        { kind: Self.Counter, metadata: { name: spare }, does: count }
    append:
      telo.yaml: |
        { kind: Holding.Hold, metadata: { name: other }, target: !ref Again.desk }
    edit: { telo.yaml: { "Lib: ./lib.yaml": "Lib: ./lib.yaml, Again: ./lib.yaml" } }
    steps:
      - start: telo.yaml
      - { invoke: caller, returns: [1, 2] }
      - { invoke: other, returns: [1, 2] }
      - { invoke: caller, returns: [3, 4] }

  - id: zones
    title: Pure calls draw no finding in an inline region, nor in an inline resource that a region calls
    clauses: [functions.determinism.idempotent-region]
    files:
      telo.yaml: |
        { kind: Telo.Application, metadata: { name: App }, imports: { Basic: ./kit/basic.yaml, Holding: ./kit/hold.yaml } }
        ---
        kind: Telo.Definition
        metadata: { name: Replay }
        capability: Telo.Invocable
        schema:
          type: object
          properties:
            steps: { type: array, items: { $ref: "telo://manifest#/$defs/Step" }, x-telo-provides-zone: { idempotent: it may run twice } }
        controllers: [probe:Steps]
        ---
        { kind: Telo.Function, metadata: { name: stamp }, params: [], returns: { schema: { type: string } }, body: !cel "'fixed'" }
        ---
        { kind: Telo.Function, metadata: { name: forOwner }, params: [], returns: { schema: { type: string } }, body: !cel "Self.stamp()" }
        ---
        { kind: Telo.Function, metadata: { name: forCallee }, params: [], returns: { schema: { type: string } }, body: !cel "Self.stamp()" }
        ---
        { kind: Basic.Echo, metadata: { name: echo } }
        ---
        kind: Holding.Hold
        metadata: { name: holder }
        target: { kind: Self.Replay, steps: [{ name: a, invoke: !ref echo, inputs: { id: !cel "Self.forOwner()" } }] }
        ---
        kind: Self.Replay
        metadata: { name: replay }
        steps: [{ name: a, invoke: { kind: Holding.Hold, target: { kind: Basic.Evaluate, value: !cel "Self.forCallee()" } } }]
    steps:
      - { check: telo.yaml, omits: [DURABLE_NONDETERMINISM] }

  - id: random-in-zones
    title: A read of the clock is reported in each
    clauses: [functions.determinism.idempotent-region, functions.determinism.chain]
    control: zones
    edit: { telo.yaml: { "'fixed'": "string(now())" } }
    steps:
      - check: telo.yaml
        reports:
          - { code: DURABLE_NONDETERMINISM, severity: any, mentions: [forOwner] }
          - { code: DURABLE_NONDETERMINISM, severity: any, mentions: [forCallee] }
