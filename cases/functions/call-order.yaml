# A call is a dependency wherever it is written. Each caller is declared ahead of `late`, the function that it calls.
format: 1
files:
  parts.yaml: |
    kind: Telo.Library
    metadata: { name: Parts }
    exports: { kinds: [Native] }
    ---
    kind: Telo.Definition
    metadata: { name: Native }
    capability: Telo.Callable
    deterministic: true
    schema: { type: object, properties: { does: { type: string }, value: { x-telo-eval: compile } } }
    params: []
    returns: { schema: { type: string } }
    controllers: [probe:Function]
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Basic: ./kit/basic.yaml, Parts: ./parts.yaml }
    ---
    { kind: Basic.Echo, metadata: { name: caller } }
    ---
    { kind: Parts.Native, metadata: { name: late }, does: constant, value: ready }
cases:
  - id: in-a-step
    title: A call in a hole of a nested step orders creation and teardown
    clauses: [contract.functions.bind.dependency, functions.resource.lifetime]
    edit:
      telo.yaml:
        "imports: {": "imports: { Flow: ./kit/steps.yaml,"
        "{ kind: Basic.Echo, metadata: { name: caller } }": |-
          kind: Flow.Steps
          metadata: { name: caller }
          steps: [{ name: choice, if: !cel "false", then: [{ name: refuse, throw: { code: BUSY, message: !interpolate "not ${{ Self.late() }}" } }] }]
    steps: &ordered
      - { start: telo.yaml, order: [late.create, caller.create] }
      - { stop: true, order: [caller.teardown, late.teardown] }

  - id: in-an-inline-resource
    title: So does a call in a resource that the caller holds inline
    clauses: [contract.functions.bind.dependency, functions.resource.lifetime]
    edit:
      telo.yaml:
        "imports: {": "imports: { Holding: ./kit/hold.yaml,"
        "Basic.Echo, metadata: { name: caller }": 'Holding.Hold, metadata: { name: caller }, target: { kind: Basic.Evaluate, value: !cel "Self.late()" }'
    steps:
      - { start: telo.yaml, order: [late.create, caller.init] }
      - { stop: true, order: [caller.teardown, late.teardown] }

  - id: in-a-template
    title: So does a call in an entry of a template that the same module defines
    clauses: [contract.functions.bind.dependency, contract.functions.bind.deferred]
    append:
      telo.yaml: |
        kind: Telo.Definition
        metadata: { name: Wrap }
        capability: Telo.Invocable
        schema: { type: object }
        resources: [{ kind: Basic.Evaluate, metadata: { name: caller }, value: !cel "Self.late()" }]
        invoke: !ref caller
    edit: { telo.yaml: { "Basic.Echo, metadata: { name: caller }": "Self.Wrap, metadata: { name: wrap }" } }
    steps: *ordered

  - id: in-a-base
    title: So does a call in the base mapping of the caller's kind
    clauses: [contract.functions.bind.dependency, contract.functions.bind.deferred]
    append:
      telo.yaml: |
        { kind: Telo.Definition, metadata: { name: Stamp }, extends: Basic.Constant, schema: { type: object }, base: { value: !cel "Self.late()" } }
    edit: { telo.yaml: { Basic.Echo: Self.Stamp } }
    steps:
      - start: telo.yaml
      - { invoke: caller, returns: ready }
      - { stop: true, order: [caller.teardown, late.teardown] }

  - id: in-a-result-map
    title: So does a call in a child's result map
    clauses: [contract.functions.bind.dependency]
    append:
      telo.yaml: |
        kind: Telo.Definition
        metadata: { name: Stamp }
        extends: Basic.Constant
        schema: { type: object }
        outputType: { type: object }
        result: { word: !cel "Self.late()" }
    edit: { telo.yaml: { "Basic.Echo, metadata: { name: caller }": "Self.Stamp, metadata: { name: caller }, value: {}" } }
    steps:
      - start: telo.yaml
      - { invoke: caller, returns: { word: ready } }
      - { stop: true, order: [caller.teardown, late.teardown] }

  - id: in-a-native-configuration
    title: So does a call in a native function's configuration
    clauses: [contract.functions.bind.dependency, functions.resource.lifetime]
    edit: { telo.yaml: { "Basic.Echo, metadata: { name: caller }": 'Parts.Native, metadata: { name: caller }, value: !cel "Self.late()"' } }
    steps: *ordered

  - id: between-imports
    title: An import waits for a function of a later import that its variable calls
    clauses: [contract.functions.bind.deferred, functions.resolve.deferred]
    files:
      front.yaml: |
        kind: Telo.Library
        metadata: { name: Front }
        imports: { Basic: ./kit/basic.yaml }
        variables: { word: { type: string } }
        ---
        { kind: Basic.Constant, metadata: { name: caller }, value: !cel "variables.word" }
      stock.yaml: |
        kind: Telo.Library
        metadata: { name: Stock }
        imports: { Parts: ./parts.yaml }
        exports: { resources: [late] }
        ---
        { kind: Parts.Native, metadata: { name: late }, does: constant, value: ready }
      telo.yaml: |
        kind: Telo.Application
        metadata: { name: App }
        imports: { Front: { source: ./front.yaml, variables: { word: !cel "Stock.late()" } }, Stock: ./stock.yaml }
    steps:
      - { start: telo.yaml, recorded: { caller.create: [{ value: ready }] } }

  - id: shared-callee
    title: A shared library's function outlives a caller in a library that imports it after the application has
    clauses: [contract.functions.bind.dependency, functions.resource.lifetime]
    from: between-imports
    edit:
      stock.yaml: { "imports:": "lifecycle: shared\nimports:" }
      front.yaml: { "imports: {": "imports: { Stock: ./stock.yaml,", "variables: { word: { type: string } }\n": "", variables.word: Stock.late() }
      telo.yaml: { 'Front: { source: ./front.yaml, variables: { word: !cel "Stock.late()" } }, Stock: ./stock.yaml': "Stock: ./stock.yaml, Front: ./front.yaml" }
    steps: *ordered

  - id: in-an-argument
    title: A body passes one function's result to another
    clauses: [contract.functions.bind.cycle, functions.call.no-recursion]
    append:
      telo.yaml: |
        { kind: Telo.Function, metadata: { name: same }, params: [{ name: word, schema: { type: string } }], returns: { schema: { type: string } }, body: !cel "word" }
        ---
        { kind: Telo.Function, metadata: { name: outer }, params: [], returns: { schema: { type: string } }, body: !cel "Self.same(Self.same(Self.late()))" }
    steps:
      - check: telo.yaml
      - start: telo.yaml

  - id: loop-through-an-argument
    title: A body that calls itself within an argument is a cycle
    clauses: [contract.functions.bind.cycle, functions.call.no-recursion]
    control: in-an-argument
    edit: { telo.yaml: { Self.late: Self.outer } }
    steps: &cycle
      - { check: telo.yaml, reports: [DEPENDENCY_CYCLE] }
      - { start: telo.yaml, orStatic: DEPENDENCY_CYCLE, fails: ERR_CIRCULAR_DEPENDENCY }

  - id: loop-of-one-native
    title: A native function whose configuration calls that function is a cycle
    clauses: [contract.functions.bind.cycle, functions.call.no-recursion]
    control: in-a-native-configuration
    edit: { telo.yaml: { Self.late: Self.caller } }
    steps: *cycle

  - id: in-a-library
    title: A library's own caller is created after its callee, which an included file declares, and torn down before it
    clauses: [contract.functions.bind.dependency, functions.resource.lifetime]
    files:
      part.yaml: |
        { kind: Parts.Native, metadata: { name: late }, does: constant, value: ready }
      lib.yaml: |
        { kind: Telo.Library, metadata: { name: Lib }, include: [./part.yaml], imports: { Basic: ./kit/basic.yaml, Parts: ./parts.yaml } }
        ---
        { kind: Basic.Evaluate, metadata: { name: caller }, value: !cel "true ? 'fixed' : Lib.late()" }
      telo.yaml: |
        { kind: Telo.Application, metadata: { name: App }, imports: { Lib: ./lib.yaml } }
    steps: *ordered

  - id: between-imports-of-one-library
    title: One import of a library calls a later import of the same, which is no cycle and orders their teardown
    clauses: [contract.functions.bind.dependency, contract.functions.bind.deferred, contract.functions.bind.once-per-scope]
    from: between-imports
    edit:
      stock.yaml: { "exports:": "variables: { word: { type: string, default: ready } }\nexports:", "value: ready": 'value: !cel "variables.word"' }
      telo.yaml:
        "Stock: ./stock.yaml": "Stock: { source: ./stock.yaml, variables: { word: !cel \"First.late() + ' now'\" } }, First: ./stock.yaml"
    steps:
      - check: telo.yaml
      - { start: telo.yaml, recorded: { caller.create: [{ value: ready now }] } }
      - { stop: true, order: [caller.teardown, late.teardown] }

  - id: private-between-imports
    title: What is written at an import is held to the export list of another
    clauses: [functions.call.not-exported, contract.functions.bind.not-exported]
    control: between-imports
    edit: { stock.yaml: { "[late]": "[]" } }
    steps:
      - { check: telo.yaml, reports: [FUNCTION_NOT_EXPORTED] }
      - { start: telo.yaml, orStatic: FUNCTION_NOT_EXPORTED, fails: ERR_FUNCTION_NOT_EXPORTED }

  - id: in-a-service
    title: A call in a service's field orders creation and teardown, though its function also has a caller that comes later
    clauses: [contract.functions.bind.dependency, functions.resource.lifetime]
    append:
      telo.yaml: |
        { kind: Telo.Definition, metadata: { name: Daemon }, capability: Telo.Service, schema: { type: object, properties: { label: { x-telo-eval: compile } } }, controllers: [probe:Echo] }
        ---
        { kind: Basic.Constant, metadata: { name: other }, value: !cel "Self.late()" }
    edit: { telo.yaml: { "Basic.Echo, metadata: { name: caller }": "Self.Daemon, metadata: { name: caller }, label: !cel \"false && Self.late() == ''\"" } }
    steps: *ordered
