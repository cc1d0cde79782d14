# A changed function rebuilds what depends on it, and nothing else.
format: 1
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
    schema:
      type: object
      properties:
        does: { type: string }
        source: { x-telo-ref: { kind: Self.Table, use: dependency } }
        other: { x-telo-ref: { use: dependency, kind: Self.Table } }
    params: []
    returns: { schema: { type: object } }
    controllers: [probe:Function]
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Basic: ./kit/basic.yaml, Parts: ./parts.yaml }
    ---
    { kind: Telo.Function, metadata: { name: fee }, params: [], returns: { schema: { anyOf: [{}] } }, body: !cel "10" }
    ---
    { kind: Telo.Function, metadata: { name: total }, params: [], returns: { schema: { anyOf: [{}] } }, body: !cel "[Self.fee()]" }
    ---
    { kind: Basic.Constant, metadata: { name: caller }, value: !cel "Self.total()" }
    ---
    { kind: Parts.Table, metadata: { name: units }, rows: old }
    ---
    { kind: Parts.Reader, metadata: { name: read }, does: data, source: !ref units }
    ---
    { kind: Basic.Evaluate, metadata: { name: reading }, value: !cel "Self.read().value" }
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
    clauses: [functions.design.reload-callers]
    steps:
      - start: telo.yaml
      - reload: { edit: { telo.yaml: { '"10"': '"20"' } } }
        recorded: { units.create: [], read.create: [], read.teardown: [], reading.create: [] }

  - id: per-call-caller-is-rebound
    title: A caller that evaluates per call is rebuilt, and calls the new function
    clauses: [functions.design.reload-callers, contract.functions.bind.withdrawn]
    edit: { telo.yaml: { Basic.Constant: Basic.Evaluate } }
    steps:
      - start: telo.yaml
      - { invoke: caller, returns: [10] }
      - { reload: { edit: { telo.yaml: { '"10"': '"20"' } } }, order: [caller.teardown, caller.create] }
      - { invoke: caller, returns: [20] }

  - id: dead-branch-is-a-dependency
    title: A call in a branch that never runs makes its resource a dependant
    clauses: [contract.functions.bind.dependency]
    edit: { telo.yaml: { '"Self.total()"': '"true ? 1 : Self.fee()"' } }
    steps:
      - start: telo.yaml
      - { reload: { edit: { telo.yaml: { '"10"': '"20"' } } }, order: [caller.teardown, caller.create] }

  - id: changed-caller
    title: A change to a caller leaves its callee running
    clauses: [functions.design.reload-callers, contract.functions.bind.once-per-scope]
    steps:
      - start: telo.yaml
      - reload: { edit: { telo.yaml: { "Self.read().value": "Self.read().value.rows" } } }
        recorded: { read.create: [], read.teardown: [] }
      - { invoke: reading, returns: old }

  - id: new-call-is-a-new-dependency
    title: A call added by one reload is a dependency in the next
    clauses: [contract.functions.bind.dependency]
    steps:
      - start: telo.yaml
      - { reload: { edit: { telo.yaml: { "Self.read().value": "Self.fee()" } } } }
      - { reload: { edit: { telo.yaml: { '"10"': '"20"' } } }, order: [reading.teardown, reading.create] }
      - { invoke: reading, returns: 20 }

  - id: changed-referent
    title: A change to a data referent rebuilds the function, and then its caller
    clauses: [functions.data.still-a-dependency, functions.design.reload-callers]
    steps:
      - start: telo.yaml
      - { invoke: reading, returns: { rows: old } }
      - reload: { edit: { telo.yaml: { "rows: old": "rows: new" } } }
        order: [units.create, read.create, reading.create]
        recorded: { caller.create: [] }
      - { invoke: reading, returns: { rows: new } }

  - id: changed-referent-of-a-referent
    title: A change behind the referent reaches the function's copy
    clauses: [functions.data.still-a-dependency, functions.data.recursive]
    append:
      telo.yaml: |
        { kind: Parts.Table, metadata: { name: last }, rows: 1 }
    edit: { telo.yaml: { "rows: old": "next: !ref last" } }
    steps:
      - start: telo.yaml
      - { reload: { edit: { telo.yaml: { "rows: 1": "rows: 2" } } } }
      - { invoke: reading, returns: { next: { rows: 2 } } }

  - id: effects-released
    title: A reload undoes a native function's effects once, after its caller has gone
    clauses: [contract.functions.native.effects, functions.native.context, contract.functions.bind.dependency]
    steps:
      - start: telo.yaml
      - reload: { edit: { telo.yaml: { "source: !ref units": "source: !ref units, other: !ref units" } } }
        order: [reading.teardown, read.teardown, read.create]
        recorded: { read.teardown: [null], units.teardown: [] }
      - { stop: true, recorded: { read.teardown: [null] } }

  - id: changed-library
    title: A change to a function in a library asks for a restart, and touches nothing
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
