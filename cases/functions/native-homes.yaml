# A native function is created, given its context and released in the same way wherever it is declared.
format: 1
files:
  parts.yaml: |
    kind: Telo.Library
    metadata: { name: Parts }
    exports: { kinds: [Native, Asker] }
    ---
    kind: Telo.Definition
    metadata: { name: Native }
    capability: Telo.Callable
    deterministic: true
    schema: { type: object, properties: { does: {}, pick: {}, value: {}, body: { type: string }, mode: { enum: [fast, slow] } } }
    params: [{ name: given, schema: {}, optional: true }]
    returns: { schema: { anyOf: [{}] } }
    controllers: [probe:Function]
    ---
    kind: Telo.Definition
    metadata: { name: Asker }
    capability: Telo.Invocable
    schema: { type: object, properties: { verb: {}, target: { x-telo-ref: { kind: Self.Native, use: dependency } } } }
    controllers: [probe:Hold]
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Basic: ./kit/basic.yaml, Parts: ./parts.yaml }
    ---
    { kind: Parts.Native, metadata: { name: fn }, pick: given, mode: fast }
    ---
    { kind: Basic.Evaluate, metadata: { name: caller }, value: !cel "Self.fn(inputs.given)" }
cases:
  - id: in-libraries
    title: A function two imports away has the function context, and is created and released once for each import
    clauses: [contract.functions.native.context, contract.functions.native.effects]
    files:
      inner.yaml: |
        { kind: Telo.Library, metadata: { name: Inner }, imports: { Parts: ./parts.yaml } }
        ---
        { kind: Parts.Native, metadata: { name: deep }, does: echo }
      lib.yaml: |
        { kind: Telo.Library, metadata: { name: Lib }, imports: { Inner: ./inner.yaml } }
    edit: { telo.yaml: { "imports: {": "imports: { One: ./lib.yaml, Two: ./lib.yaml," } }
    steps:
      - { start: telo.yaml, recorded: { deep.context: [&four [effect, log, resolveControllerFile, resolveNativeFile], *four] } }
      - { stop: true, recorded: { deep.teardown: [null, null] } }

  - id: async-in-a-library
    title: An async call is refused there, though nothing calls it and another instance of its kind is sound
    clauses: [contract.functions.call.synchronous, functions.native.synchronous]
    control: in-libraries
    edit: { inner.yaml: { "does: echo": "does: async" } }
    steps:
      - { start: telo.yaml, fails: { code: ERR_CONTROLLER_INVALID, mentions: [Native/deep] } }

  - id: in-a-scope
    title: A function of a scope has the function context, and is released each time that the scope ends
    clauses: [contract.functions.native.context, contract.functions.native.effects]
    append:
      telo.yaml: |
        { kind: Holding.HoldScoped, metadata: { name: host }, with: [{ kind: Parts.Native, metadata: { name: local }, does: echo }] }
    edit: { telo.yaml: { "imports: {": "imports: { Holding: ./kit/hold.yaml," } }
    steps:
      - start: telo.yaml
      - { invoke: host, recorded: { local.context: [[effect, log, resolveControllerFile, resolveNativeFile]], local.teardown: [null] } }
      - { invoke: host, recorded: { local.teardown: [null], fn.teardown: [] } }
      - { stop: true, recorded: { local.teardown: [], fn.teardown: [null] } }

  - id: async-in-a-slot
    title: An async call is refused in a function that is written in a slot
    clauses: [contract.functions.call.synchronous, contract.functions.call.bound-at-creation]
    control: holds-others
    edit: { telo.yaml: { "{ kind: Parts.Native }": "{ kind: Parts.Native, does: async }" } }
    steps:
      - { start: telo.yaml, fails: ERR_CONTROLLER_INVALID }

  - id: holds-others
    title: A function has the same context when it holds data, calls another, or has a field named body
    clauses: [contract.functions.native.context, contract.functions.native.definition]
    append:
      telo.yaml: |
        { kind: Parts.Native, metadata: { name: reader }, source: { kind: Parts.Native } }
        ---
        { kind: Parts.Native, metadata: { name: relay }, does: call, target: !ref fn, body: "1 + 1" }
    edit:
      parts.yaml:
        "does: {},": "does: {}, source: { x-telo-ref: { use: dependency, kind: Self.Native } }, target: { x-telo-ref: { kind: Self.Native, use: call } },"
      telo.yaml: { Self.fn: Self.relay }
    steps:
      - start: telo.yaml
        recorded: { reader.context: [[effect, log, resolveControllerFile, resolveNativeFile]], relay.context: [[effect, log, resolveControllerFile, resolveNativeFile]] }
      - { invoke: caller, inputs: { given: a }, returns: a }
      - { stop: true, order: [relay.teardown, fn.teardown] }

  - id: claim-changes-no-result
    title: A function that claims determinism answers each instance and each argument for itself
    clauses: [functions.native.kind-and-instances, functions.native.claim-unchecked, contract.functions.native.cel-values]
    append:
      telo.yaml: |
        { kind: Parts.Native, metadata: { name: twin }, does: constant, value: other }
    edit: { telo.yaml: { "Self.fn(inputs.given)": "[Self.fn(inputs.given), Self.twin(inputs.given)]" } }
    steps:
      - start: telo.yaml
      - { invoke: caller, inputs: { given: 1 }, returns: [!int 1, other] }
      - { invoke: caller, inputs: { given: "1" }, returns: ["1", other] }
      - { invoke: caller, inputs: { given: 1.0 }, returns: [!double 1, other] }
      - { invoke: caller, inputs: { given: !uint 1 }, returns: [!uint 1, other] }
      - { invoke: caller, inputs: { given: { a: [1] } }, returns: [{ a: [1] }, other] }
      - { invoke: caller, inputs: { given: { a: [2] } }, returns: [{ a: [2] }, other] }

  - id: configuration-misfits
    title: An instance's configuration is held to its kind's schema before the controller sees it
    clauses: [functions.native.kind-and-instances]
    control: in-libraries
    edit: { inner.yaml: { "does: echo": "mode: idle" } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: any, recorded: { deep.create: [] } }

  - id: declared-at-depth
    title: Scalars that a claimed function declares within lists and maps are normalized, both ways
    clauses: [functions.native.arguments, contract.functions.call.normalized]
    edit:
      parts.yaml:
        "given, schema: {}": "given, schema: { type: array, items: { type: object, properties: { count: { type: integer }, share: { type: number } } } }"
        "{ anyOf: [{}] }": "{ type: array, items: { type: object, properties: { count: { type: number }, rank: { type: integer } } } }"
    steps:
      - start: telo.yaml
      - invoke: caller
        inputs: { given: [{}, { count: 2.0, share: 3, rank: 4.0 }] }
        returns: [{}, { count: !double 2, share: !double 3, rank: !int 4 }]
        recorded: { fn.call: [{ given: [{}, { count: !int 2, share: !double 3, rank: !double 4 }] }] }

  - id: misfit-at-depth
    title: They are judged there too, since a claim spares no validation
    clauses: [functions.native.validated]
    control: declared-at-depth
    steps:
      - start: telo.yaml
      - { invoke: caller, inputs: { given: [{}, { count: 2.5 }] }, fails: ERR_INPUT_INVALID, recorded: { fn.call: [] } }
      - { invoke: caller, inputs: { given: [{}, { rank: 4.5 }] }, fails: ERR_OUTPUT_INVALID }
      - { invoke: caller, inputs: { given: [{ rank: 4 }] }, returns: [{ rank: 4 }] }

  - id: held-call-leaves-no-span
    title: A native function's call has no span, from an expression or from a holder
    clauses: [functions.design.no-context]
    append:
      telo.yaml: |
        { kind: Parts.Asker, metadata: { name: asker }, verb: call, target: !ref hidden }
        ---
        { kind: Parts.Native, metadata: { name: hidden }, does: constant, value: 1 }
    edit:
      parts.yaml: { "given, schema: {}": "given, schema: { default: walnut }" }
      telo.yaml: { "Self.fn(inputs.given)": "size(Self.fn('hazel' + 'nut'))" }
    steps:
      - start: telo.yaml
      - { invoke: caller, returns: 8, spans: [{ resource: caller }], conceals: [hazelnut] }
      - { invoke: asker, returns: 1, spans: [{ resource: asker }], conceals: [walnut] }

  - id: in-a-calling-slot
    title: A slot for an invocable does not take a native function
    clauses: [functions.design.not-invocable]
    control: claim-changes-no-result
    append:
      telo.yaml: |
        { kind: Holding.Hold, metadata: { name: relay }, target: !ref fn }
    edit: { telo.yaml: { "imports: {": "imports: { Holding: ./kit/hold.yaml," } }
    steps:
      - start: telo.yaml
      - { invoke: relay, fails: { code: any, orAtStart: any }, recorded: { fn.call: [] } }

  - id: edit-in-a-library
    title: An edit to the configuration of a library's function asks for a restart, though nothing calls it
    clauses: [functions.design.reload-library]
    from: in-libraries
    steps:
      - start: telo.yaml
      - { reload: { edit: { inner.yaml: { "does: echo": "does: count" } } }, returns: !some { restartRequired: true } }

  - id: instances-of-one-name
    title: Instances of one kind and name, in a library, in its importer and in two instances of a template, each run and are released for themselves
    clauses: [functions.native.kind-and-instances, contract.functions.native.effects, contract.functions.native.context]
    files:
      lib.yaml: |
        kind: Telo.Library
        metadata: { name: Lib }
        imports: { Parts: ./parts.yaml }
        exports: { kinds: [Desk], resources: [fn] }
        ---
        { kind: Parts.Native, metadata: { name: fn }, does: constant, value: theirs }
        ---
        kind: Telo.Definition
        metadata: { name: Desk }
        capability: Telo.Invocable
        schema: { type: object, properties: { wood: { type: string } } }
        resources:
          - { kind: Parts.Native, metadata: { name: grain }, does: constant, value: !cel "self.wood" }
          - { kind: Parts.Asker, metadata: { name: ask }, verb: call, target: !ref grain }
        invoke: !ref ask
    append:
      telo.yaml: |
        { kind: Lib.Desk, metadata: { name: front }, wood: oak }
        ---
        { kind: Lib.Desk, metadata: { name: back }, wood: ash }
    edit: { telo.yaml: { "imports: {": "imports: { Lib: ./lib.yaml,", "Self.fn(inputs.given)": "[Lib.fn(0), Self.fn(inputs.given)]" } }
    steps:
      - { start: telo.yaml, recorded: { grain.context: !has [*four, *four] } }
      - { invoke: caller, inputs: { given: ours }, returns: [theirs, ours] }
      - { invoke: front, returns: oak }
      - { invoke: back, returns: ash }
      - { stop: true, recorded: { fn.teardown: [null, null], grain.teardown: [null, null] } }

  - id: in-two-scopes
    title: Two scopes each create a function of one kind
    clauses: [contract.functions.native.context]
    files:
      telo.yaml: |
        kind: Telo.Application
        metadata: { name: App }
        imports: { Holding: ./kit/hold.yaml, Parts: ./parts.yaml }
        ---
        { kind: Holding.HoldScoped, metadata: { name: first }, with: [{ kind: Parts.Native, metadata: { name: early }, does: echo }] }
        ---
        { kind: Holding.HoldScoped, metadata: { name: second }, with: [{ kind: Parts.Native, metadata: { name: late }, does: count }] }
    steps:
      - start: telo.yaml
      - { invoke: first, recorded: { early.context: [*four] } }
      - { invoke: second, recorded: { late.context: [*four] } }

  - id: no-create-in-two-scopes
    title: A controller with no create is refused each time, under the name of the instance at hand
    clauses: [contract.functions.native.no-create]
    control: in-two-scopes
    edit: { parts.yaml: { "probe:Function": "probe:NoCreate" } }
    steps: &each
      - start: telo.yaml
      - { invoke: first, fails: { code: any, cause: ERR_CONTROLLER_INVALID, mentions: [Native/early], orAtStart: [ERR_CONTROLLER_INVALID] } }
      - { invoke: second, fails: { code: any, cause: ERR_CONTROLLER_INVALID, mentions: [Native/late] } }
      - { invoke: first, fails: { code: any, cause: ERR_CONTROLLER_INVALID, mentions: [Native/early] } }

  - id: no-call-in-two-scopes
    title: So is an instance with no synchronous call
    clauses: [contract.functions.call.synchronous]
    control: in-two-scopes
    edit: { telo.yaml: { "does: echo": "does: absent", "does: count": "does: async" } }
    steps: *each

  - id: in-a-shared-library
    title: A function of a shared library has the function context
    clauses: [contract.functions.native.context]
    from: in-libraries
    edit: { inner.yaml: { "imports:": "lifecycle: shared, imports:" } }
    steps:
      - { start: telo.yaml, recorded: { deep.context: !has [*four] } }

  - id: released-with-a-shared-library
    title: It is released once, however many import the library
    clauses: [contract.functions.native.effects]
    from: in-a-shared-library
    steps:
      - start: telo.yaml
      - { stop: true, recorded: { deep.teardown: [null] } }

  - id: after-a-reload
    title: A function that a reload rebuilds has the function context, and one written in a slot is released by it
    clauses: [contract.functions.native.context, contract.functions.native.effects]
    files:
      telo.yaml: |
        { kind: Telo.Application, metadata: { name: App }, imports: { Parts: ./parts.yaml } }
        ---
        { kind: Parts.Native, metadata: { name: fn }, does: echo }
        ---
        { kind: Parts.Asker, metadata: { name: asker }, verb: call, target: { kind: Parts.Native, does: constant, value: old } }
    steps:
      - start: telo.yaml
      - reload: { edit: { telo.yaml: { "does: echo": "does: count", "value: old": "value: new" } } }
        recorded: { fn.context: !has [*four], "*.teardown": !has [null, null, null] }
      - { invoke: asker, returns: new }
      - { reload: { edit: { telo.yaml: { "does: count": "does: echo" } } }, recorded: { fn.teardown: [null] } }
      - { stop: true, recorded: { "*.teardown": [null, null, null] } }

  - id: results-in-blocks
    title: A result is held to returns in a template's entry, which is named for itself
    clauses: [contract.functions.call.output-invalid, contract.functions.call.refusal-data]
    control: instances-of-one-name
    edit: { parts.yaml: { "{ anyOf: [{}] }": "{ type: string, not: { const: ash } }" } }
    steps:
      - start: telo.yaml
      - { invoke: front, returns: oak }
      - { invoke: back, fails: { code: ERR_OUTPUT_INVALID, data: !some { function: !contains grain } } }
      - { stop: true, recorded: { grain.teardown: [null, null] } }

  - id: results-in-a-scope
    title: In a scope, a function's result is held to returns, and one written in CEL is named for itself
    clauses: [contract.functions.call.output-invalid, contract.functions.error.held]
    control: in-a-scope
    files:
      telo.yaml: |
        { kind: Telo.Application, metadata: { name: App }, imports: { Holding: ./kit/hold.yaml } }
        ---
        { kind: Telo.Abstract, metadata: { name: Meter }, capability: Telo.Callable, params: [], returns: { schema: { type: integer } } }
        ---
        kind: Telo.Definition
        metadata: { name: Gauge }
        extends: Self.Meter
        schema: { type: object, properties: { does: {}, value: {} } }
        params: []
        returns: { schema: { type: integer } }
        controllers: [probe:Function]
        ---
        kind: Telo.Definition
        metadata: { name: Holder }
        capability: Telo.Invocable
        schema: { type: object, properties: { verb: {}, target: { x-telo-ref: { kind: Self.Meter, use: dependency } } } }
        controllers: [probe:Hold]
        ---
        kind: Holding.HoldScoped
        metadata: { name: host }
        with:
          - { kind: Self.Gauge, metadata: { name: level }, does: constant, value: 7.5 }
          - { kind: Self.Holder, metadata: { name: first }, verb: call, target: !ref level }
        target: first
        ---
        kind: Holding.HoldScoped
        metadata: { name: other }
        with:
          - { kind: Telo.Function, metadata: { name: depth }, params: [], returns: { schema: { type: integer } }, body: !cel "1 / size('')" }
          - { kind: Self.Holder, metadata: { name: second }, verb: call, target: !ref depth }
        target: second
    steps:
      - start: telo.yaml
      - { invoke: host, fails: { code: ERR_OUTPUT_INVALID, data: !some { function: !contains level } }, recorded: { level.teardown: [null] } }
      - { invoke: other, fails: { code: ERR_FUNCTION_FAILED, data: !some { function: !contains depth } } }

  - id: async-after-a-reload
    title: A function that was sound is judged again when a reload rebuilds it
    clauses: [contract.functions.call.synchronous]
    control: after-a-reload
    steps:
      - start: telo.yaml
      - { reload: { edit: { telo.yaml: { "does: echo": "does: async" } } }, fails: ERR_CONTROLLER_INVALID }

  - id: entry-after-a-reload
    title: A reload of a template's instance releases the function among its entries
    clauses: [contract.functions.native.effects]
    from: instances-of-one-name
    steps:
      - start: telo.yaml
      - { reload: { edit: { telo.yaml: { "wood: oak": "wood: elm" } } }, recorded: { grain.teardown: !has [null] } }
      - { invoke: front, returns: elm }
      - { stop: true, recorded: { grain.teardown: [null, null] } }
