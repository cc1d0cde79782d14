# A change to a function reaches whatever depends on it.
format: 1
files:
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Basic: ./kit/basic.yaml }
    ---
    { kind: Telo.Function, metadata: { name: fee }, params: [], returns: { schema: { anyOf: [{}] } }, body: !cel "10" }
    ---
    { kind: Telo.Function, metadata: { name: total }, params: [], returns: { schema: { anyOf: [{}] } }, body: !cel "[Self.fee()]" }
    ---
    { kind: Basic.Constant, metadata: { name: caller }, value: !cel "Self.total()" }
cases:
  - id: startup-field-is-recomputed
    title: A startup field is recomputed when a function two calls away changes
    clauses: [functions.design.reload-callers, contract.functions.bind.dependency]
    steps:
      - start: telo.yaml
      - { invoke: caller, returns: [10] }
      - reload: { edit: { telo.yaml: { '"10"': '"20"' } } }
        returns: !some { reinitialized: !has [fee, total, caller], restartRequired: false }
      - { invoke: caller, returns: [20] }

  - id: others-keep-running
    title: Resources that do not reach the changed function are not touched
    clauses: [functions.design.reload-minimal]
    files:
      parts.yaml: |
        kind: Telo.Library
        metadata: { name: Parts }
        exports: { kinds: [Table, Reader] }
        ---
        kind: Telo.Definition
        metadata: { name: Table }
        capability: Telo.Invocable
        schema:
          type: object
          properties:
            rows: { x-telo-eval: compile }
            later: { x-telo-eval: runtime }
            next: { x-telo-ref: { kind: Self.Table, use: dependency } }
        controllers: [probe:Echo]
        ---
        kind: Telo.Definition
        metadata: { name: Reader }
        capability: Telo.Callable
        deterministic: true
        schema:
          type: object
          properties:
            does: { type: string }
            source: { x-telo-ref: { kind: Self.Table, use: dependency } }
            other: { x-telo-ref: { use: dependency, kind: Self.Table } }
        params: []
        returns: { schema: { type: object, additionalProperties: true } }
        controllers: [probe:Function]
    append:
      telo.yaml: |
        { kind: Parts.Table, metadata: { name: units }, rows: old }
        ---
        { kind: Parts.Reader, metadata: { name: read }, does: data, source: !ref units }
        ---
        { kind: Basic.Evaluate, metadata: { name: reading }, value: !cel "Self.read().value" }
    edit: { telo.yaml: { "./kit/basic.yaml": "./kit/basic.yaml, Parts: ./parts.yaml" } }
    steps:
      - start: telo.yaml
      - reload: { edit: { telo.yaml: { '"10"': '"20"' } } }
        recorded: { units.create: [], read.create: [], read.teardown: [], reading.create: [] }

  - id: rebuilt-exactly
    title: A function written in CEL is rebuilt with what it calls, and not with its callers or its neighbours
    clauses: [functions.design.reload-exact]
    files:
      telo.yaml: |
        kind: Telo.Application
        metadata: { name: App }
        ---
        { kind: Telo.Function, metadata: { name: fee }, params: [], returns: { schema: { type: integer } }, body: !cel "10" }
        ---
        { kind: Telo.Function, metadata: { name: total }, params: [], returns: { schema: { type: integer } }, body: !cel "Self.fee() + Self.tip() + 1" }
        ---
        { kind: Telo.Function, metadata: { name: tip }, params: [], returns: { schema: { type: integer } }, body: !cel "5" }
        ---
        { kind: Telo.Function, metadata: { name: toll }, params: [], returns: { schema: { type: integer } }, body: !cel "30" }
    steps:
      - start: telo.yaml
      - reload: { edit: { telo.yaml: { '"10"': '"20"' } } }
        returns: !some { reinitialized: !either [[fee, total], [total, fee]] }
      - reload: { edit: { telo.yaml: { '"5"': '"6"' } } }
        returns: !some { reinitialized: !either [[tip, total], [total, tip]] }
      - { reload: { edit: { telo.yaml: { "+ 1": "+ 2" } } }, returns: !some { reinitialized: [total] } }
      - { reload: { edit: { telo.yaml: { "Self.fee()": "Self.toll()" } } }, returns: !some { reinitialized: [total] } }
      - { reload: { edit: { telo.yaml: { '"20"': '"40"' } } }, returns: !some { reinitialized: [fee] } }

  - id: per-call-caller-is-rebound
    title: Each caller that evaluates per call reaches the new function, under either name of the module
    clauses: [functions.design.reload-callers, contract.functions.bind.withdrawn]
    append:
      telo.yaml: |
        { kind: Basic.Evaluate, metadata: { name: reading }, value: !cel "App.fee()" }
    edit: { telo.yaml: { Basic.Constant: Basic.Evaluate } }
    steps:
      - start: telo.yaml
      - { invoke: caller, returns: [10] }
      - { invoke: reading, returns: 10 }
      - reload: { edit: { telo.yaml: { '"10"': '"20"' } } }
      - { invoke: caller, returns: [20] }
      - { invoke: reading, returns: 20 }

  - id: per-call-caller-is-rebuilt
    title: Such a caller is torn down, and then created again
    clauses: [functions.design.reload-minimal]
    from: per-call-caller-is-rebound
    steps:
      - start: telo.yaml
      - { reload: { edit: { telo.yaml: { '"10"': '"20"' } } }, order: [caller.teardown, caller.create] }

  - id: dead-branch-is-a-dependency
    title: A call in a branch that never runs makes its resource a dependant
    clauses: [contract.functions.bind.dependency]
    edit: { telo.yaml: { '"Self.total()"': '"true ? 1 : Self.fee()"' } }
    steps:
      - start: telo.yaml
      - { reload: { edit: { telo.yaml: { '"10"': '"20"' } } }, returns: !some { reinitialized: !has [caller] } }

  - id: changed-caller
    title: A change to a caller leaves its callee running
    clauses: [functions.design.reload-minimal]
    from: others-keep-running
    steps:
      - start: telo.yaml
      - reload: { edit: { telo.yaml: { "Self.read().value": "Self.read().value.rows" } } }
        recorded: { read.create: [], read.teardown: [] }
      - { invoke: reading, returns: old }

  - id: new-call-is-a-new-dependency
    title: A call added by one reload is a dependency in the next
    clauses: [contract.functions.bind.dependency]
    edit: { telo.yaml: { "Self.total()": "0" } }
    steps:
      - start: telo.yaml
      - reload: { edit: { telo.yaml: { '"0"': '"App.fee()"' } } }
      - { invoke: caller, returns: 10 }
      - reload: { edit: { telo.yaml: { '"10"': '"20"' } } }
      - { invoke: caller, returns: 20 }

  - id: changed-signature
    title: A change to a default, a parameter's type or the result's is a change to the function
    clauses: [functions.design.reload-callers, contract.functions.call.bound-at-creation]
    edit:
      telo.yaml:
        "fee }, params: []": "fee }, params: [{ name: base, schema: { type: integer, default: 1 }, optional: true }]"
        '"10"': '"[dyn(base)]"'
    steps:
      - start: telo.yaml
      - { invoke: caller, returns: [[1]] }
      - reload: { edit: { telo.yaml: { "default: 1": "default: 2" } } }
      - { invoke: caller, returns: [[2]] }
      - reload: { edit: { telo.yaml: { "type: integer": "type: number" } } }
      - { invoke: caller, returns: [[!double 2]] }
      - reload: { edit: { telo.yaml: { '{ anyOf: [{}] } }, body: !cel "[dyn(base)]"': '{ type: array, items: { type: integer } } }, body: !cel "[dyn(base)]"' } } }
      - { invoke: caller, returns: [[!int 2]] }

  - id: callers-at-depth
    title: A change reaches a call in a step, in a hole and in a resource written in place
    clauses: [functions.design.reload-callers, contract.functions.bind.dependency]
    append:
      telo.yaml: |
        { kind: Holding.Hold, metadata: { name: holder }, target: { kind: Basic.Constant, value: !cel "Self.fee()" } }
        ---
        { kind: Basic.Constant, metadata: { name: label }, value: !interpolate "${{ Self.fee() }} each" }
        ---
        { kind: Basic.Echo, metadata: { name: echo } }
        ---
        kind: Flow.Steps
        metadata: { name: flow }
        steps: [{ name: send, invoke: !ref echo, inputs: { fee: !cel "Self.fee()" } }]
        outputs: !cel "steps.send.result.fee"
    edit: { telo.yaml: { "imports: {": "imports: { Holding: ./kit/hold.yaml, Flow: ./kit/steps.yaml," } }
    steps:
      - start: telo.yaml
      - reload: { edit: { telo.yaml: { '"10"': '"20"' } } }
      - { invoke: holder, returns: 20 }
      - { invoke: flow, returns: 20 }
      - { invoke: label, returns: 20 each }

  - id: template-calls
    title: A change to a function that a template's body calls rebuilds the instance, or else asks for a restart
    clauses: [functions.design.reload-callers, contract.functions.bind.dependency]
    append:
      telo.yaml: |
        kind: Telo.Definition
        metadata: { name: Till }
        capability: Telo.Invocable
        schema: { type: object }
        resources: [{ kind: Basic.Constant, metadata: { name: entry }, value: { fee: !cel "Self.fee()" } }]
        invoke: !ref entry
        ---
        { kind: Self.Till, metadata: { name: till } }
    steps:
      - start: telo.yaml
      - reload: { edit: { telo.yaml: { '"10"': '"20"' } } }
        returns: !either [!some { reinitialized: !has [till] }, !some { restartRequired: true }]

  - id: mappings-call
    title: So does a change to a function that only a base mapping or a result map calls
    clauses: [functions.design.reload-callers, contract.functions.bind.dependency]
    from: template-calls
    append:
      telo.yaml: |
        { kind: Telo.Definition, metadata: { name: Fixed }, extends: Basic.Constant, schema: { type: object }, base: { value: !cel "Self.fee()" } }
        ---
        { kind: Self.Fixed, metadata: { name: fixed } }
    edit: { telo.yaml: { '{ fee: !cel "Self.fee()" } }]': "{} }]\nresult: { fee: !cel \"Self.fee()\" }" } }
    steps:
      - start: telo.yaml
      - reload: { edit: { telo.yaml: { '"10"': '"20"' } } }
        returns: !either [!some { reinitialized: !has [till, fixed] }, !some { restartRequired: true }]

  - id: import-variable-calls
    title: So does a change to a function that an import's variable calls, for what holds the library's resources
    clauses: [functions.design.reload-callers, contract.functions.bind.dependency]
    from: others-keep-running
    files:
      lib.yaml: |
        kind: Telo.Library
        metadata: { name: Lib }
        imports: { Parts: ./parts.yaml }
        variables: { fee: { type: integer } }
        exports: { resources: [fees] }
        ---
        { kind: Parts.Table, metadata: { name: fees }, rows: !cel "variables.fee" }
    edit:
      telo.yaml:
        "imports: {": 'imports: { Lib: { source: ./lib.yaml, variables: { fee: !cel "Self.fee()" } },'
        "source: !ref units": "source: !ref Lib.fees"
    steps:
      - start: telo.yaml
      - reload: { edit: { telo.yaml: { '"10"': '"20"' } } }
        returns: !either [!some { reinitialized: !has [read] }, !some { restartRequired: true }]

  - id: changed-referent
    title: A change to a data referent rebuilds the function after it, and reaches its caller
    clauses: [functions.data.still-a-dependency, functions.design.reload-callers]
    from: others-keep-running
    steps:
      - start: telo.yaml
      - { invoke: reading, returns: { rows: old } }
      - { reload: { edit: { telo.yaml: { "rows: old": "rows: new" } } }, order: [units.create, read.create] }
      - { invoke: reading, returns: { rows: new } }

  - id: referent-calls-a-function
    title: A change to a function that a referent's startup field calls reaches the copy, and a startup field beyond it
    clauses: [functions.data.still-a-dependency, functions.design.reload-callers]
    from: others-keep-running
    edit: { telo.yaml: { "rows: old": 'rows: !cel "Self.fee()"', "Self.total()": "Self.read().value.rows" } }
    steps:
      - start: telo.yaml
      - reload: { edit: { telo.yaml: { '"10"': '"20"' } } }
      - { invoke: caller, returns: 20 }

  - id: changed-referent-of-a-referent
    title: A change behind the referent reaches the function's copy
    clauses: [functions.data.still-a-dependency, functions.data.recursive]
    from: others-keep-running
    append:
      telo.yaml: |
        { kind: Parts.Table, metadata: { name: last }, rows: 1 }
    edit: { telo.yaml: { "rows: old": "next: !ref last" } }
    steps:
      - start: telo.yaml
      - { reload: { edit: { telo.yaml: { "rows: 1": "rows: 2" } } } }
      - { invoke: reading, returns: { next: { rows: 2 } } }

  - id: effects-released
    title: A reload undoes a native function's effects once, after the startup field that called it has gone
    clauses: [contract.functions.native.effects, functions.native.context, contract.functions.bind.dependency]
    from: others-keep-running
    edit: { telo.yaml: { Basic.Evaluate: Basic.Constant } }
    steps:
      - start: telo.yaml
      - reload: { edit: { telo.yaml: { "source: !ref units": "source: !ref units, other: !ref units" } } }
        order: [reading.teardown, read.teardown]
        recorded: { read.teardown: [null] }
      - { stop: true, recorded: { read.teardown: [null] } }

  - id: changed-native
    title: A change to a native function's configuration undoes its effects and reaches a startup field, through a child's base too
    clauses: [functions.design.reload-callers, contract.functions.native.effects, contract.functions.call.inherited-once]
    files:
      parts.yaml: |
        kind: Telo.Library
        metadata: { name: Parts }
        exports: { kinds: [Rate] }
        ---
        kind: Telo.Definition
        metadata: { name: Native }
        capability: Telo.Callable
        deterministic: true
        schema: { type: object, properties: { does: {}, value: {} } }
        params: []
        returns: { schema: { type: string } }
        controllers: [probe:Function]
        ---
        kind: Telo.Definition
        metadata: { name: Rate }
        extends: Self.Native
        schema: { type: object, properties: { level: { type: string } } }
        base: { does: constant, value: !cel "self.level" }
    append:
      telo.yaml: |
        { kind: Parts.Rate, metadata: { name: rate }, level: low }
    edit: { telo.yaml: { "imports: {": "imports: { Parts: ./parts.yaml,", "Self.total()": "Self.rate()" } }
    steps:
      - start: telo.yaml
      - { reload: { edit: { telo.yaml: { "level: low": "level: high" } } }, recorded: { rate.teardown: [null] } }
      - { invoke: caller, returns: high }
      - { stop: true, recorded: { rate.teardown: [null] } }

  - id: removed-function-is-released
    title: A reload that removes a native function undoes its effects
    clauses: [contract.functions.native.effects, functions.resource.lifetime]
    from: others-keep-running
    append:
      telo.yaml: |
        { kind: Parts.Reader, metadata: { name: spare } }
    steps:
      - start: telo.yaml
      - { reload: { edit: { telo.yaml: { "name: spare": "name: extra" } } }, recorded: { spare.teardown: [null] } }
      - { stop: true, recorded: { spare.teardown: [], extra.teardown: [null] } }

  - id: changed-library
    title: A change to a function in a library asks for a restart
    clauses: [functions.design.reload-library]
    files:
      lib.yaml: |
        kind: Telo.Library
        metadata: { name: Lib }
        exports: { resources: [fee] }
        ---
        { kind: Telo.Function, metadata: { name: fee }, params: [], returns: { schema: { anyOf: [{}] } }, body: !cel "30" }
    edit: { telo.yaml: { "imports: {": "imports: { Lib: ./lib.yaml,", "Self.fee()": "Lib.fee()" } }
    steps:
      - start: telo.yaml
      - { reload: { edit: { lib.yaml: { '"30"': '"40"' } } }, returns: !some { restartRequired: true } }

  - id: changed-library-of-a-library
    title: So does a change two imports away
    clauses: [functions.design.reload-library]
    from: changed-library
    files:
      inner.yaml: |
        kind: Telo.Library
        metadata: { name: Inner }
        exports: { resources: [base] }
        ---
        { kind: Telo.Function, metadata: { name: base }, params: [], returns: { schema: { anyOf: [{}] } }, body: !cel "50" }
    edit: { lib.yaml: { "exports:": "imports: { Inner: ./inner.yaml }\nexports:", '"30"': '"Inner.base()"' } }
    steps:
      - start: telo.yaml
      - { reload: { edit: { inner.yaml: { '"50"': '"60"' } } }, returns: !some { restartRequired: true } }

  - id: changed-partial
    title: A change to a function in an included file is a change to the application's own
    clauses: [functions.design.reload-callers, functions.resolve.partial]
    files:
      part.yaml: |
        { kind: Telo.Function, metadata: { name: base }, params: [], returns: { schema: { anyOf: [{}] } }, body: !cel "50" }
    edit: { telo.yaml: { "imports:": "include: [./part.yaml]\nimports:", '"10"': '"Self.base()"' } }
    steps:
      - start: telo.yaml
      - reload: { edit: { part.yaml: { '"50"': '"60"' } } }
      - { invoke: caller, returns: [60] }
