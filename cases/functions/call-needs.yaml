# The expressions that supply a need call the importer's functions. The library has a function of the same name.
format: 1
files:
  queues.yaml: |
    kind: Telo.Library
    metadata: { name: Queues }
    exports: { kinds: [QueueAccess] }
    ---
    { kind: Telo.NeedType, metadata: { name: QueueAccess }, fields: { host: { type: string } }, required: [host] }
  jobs.yaml: |
    kind: Telo.Library
    metadata: { name: JobRunner }
    imports: { Queues: ./queues.yaml, Basic: ./kit/basic.yaml }
    needs: { near: { kind: Queues.QueueAccess }, far: { kind: Queues.QueueAccess } }
    ---
    { kind: Telo.Function, metadata: { name: nearHost }, params: [], returns: { schema: { type: string } }, body: !cel "'own.test'" }
    ---
    { kind: Basic.Constant, metadata: { name: reader }, value: !cel "[resources.near.host, resources.far.host]" }
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports:
      Queues: ./queues.yaml
      Jobs: { source: ./jobs.yaml, needs: { near: { host: !cel "Self.nearHost()" }, far: !ref queue } }
    ---
    { kind: Queues.QueueAccess, metadata: { name: queue }, fields: { host: !cel "App.farHost()" } }
    ---
    { kind: Telo.Function, metadata: { name: nearHost }, params: [], returns: { schema: { type: string } }, body: !cel "'near.test'" }
    ---
    { kind: Telo.Function, metadata: { name: farHost }, params: [], returns: { schema: { type: string } }, body: !cel "'far.test'" }
cases:
  - id: computed
    title: A supplied field and a fulfilment's field each wait for a function of the module that wrote them
    clauses: [contract.functions.bind.at-creation, contract.functions.bind.writing-module, contract.functions.bind.deferred, needs.supply.field-by-field]
    steps:
      - check: telo.yaml
      - { start: telo.yaml, recorded: { reader.create: [{ value: [near.test, far.test] }] } }

  - id: unknown-in-a-supply
    title: A call in a supplied field is resolved like any other
    clauses: [functions.call.unresolved, contract.functions.bind.unresolved]
    control: computed
    edit: { telo.yaml: { Self.nearHost: Self.gone } }
    steps:
      - { check: telo.yaml, reports: [FUNCTION_UNRESOLVED] }
      - { start: telo.yaml, orStatic: FUNCTION_UNRESOLVED, fails: ERR_FUNCTION_UNRESOLVED }

  - id: wrong-count-in-a-fulfilment
    title: A call in a fulfilment is typed like any other
    clauses: [functions.call.arity]
    control: computed
    edit: { telo.yaml: { "farHost()": "farHost(1)" } }
    steps:
      - { check: telo.yaml, reports: [FUNCTION_ARITY_MISMATCH] }

  - id: need-is-no-function
    title: A need cannot be called, in a branch that never runs either
    clauses: [functions.call.not-callable, contract.functions.bind.not-callable]
    control: computed
    edit: { jobs.yaml: { "resources.far.host": "true ? resources.far.host : Self.far()" } }
    steps:
      - { check: jobs.yaml, reports: [FUNCTION_NOT_CALLABLE] }
      # A need has no instance, so a kernel may find nothing under its name.
      - { start: telo.yaml, orStatic: FUNCTION_NOT_CALLABLE, fails: [ERR_FUNCTION_NOT_CALLABLE, ERR_FUNCTION_UNRESOLVED] }

  - id: fulfilment-is-no-function
    title: Nor can a fulfilment
    clauses: [functions.call.not-callable, contract.functions.bind.not-callable]
    control: computed
    edit: { telo.yaml: { "Self.nearHost()": "true ? 'near.test' : Self.queue()" } }
    steps:
      - { check: telo.yaml, reports: [FUNCTION_NOT_CALLABLE] }
      - { start: telo.yaml, orStatic: FUNCTION_NOT_CALLABLE, fails: ERR_FUNCTION_NOT_CALLABLE }

  - id: unknown-in-a-fulfilment
    title: An unknown name in a fulfilment's dead branch fails its creation
    clauses: [functions.call.unresolved, contract.functions.bind.at-creation]
    control: computed
    edit: { telo.yaml: { "App.farHost()": "true ? 'far.test' : App.gone()" } }
    steps:
      - { check: telo.yaml, reports: [FUNCTION_UNRESOLVED] }
      - { start: telo.yaml, orStatic: FUNCTION_UNRESOLVED, fails: ERR_FUNCTION_UNRESOLVED }

  - id: reserved-in-a-supply
    title: The importer's names are reserved in what it writes at an import
    clauses: [functions.resolve.reserved]
    control: computed
    edit: { telo.yaml: { "Self.nearHost()": "cel.bind(Jobs, 1, Self.nearHost())" } }
    steps:
      - { check: telo.yaml, reports: [BINDING_NAME_RESERVED] }
