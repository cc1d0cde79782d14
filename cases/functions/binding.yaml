# Binding per module scope, and a call as a dependency. A Counter counts its own calls.
format: 1
files:
  parts.yaml: |
    kind: Telo.Library
    metadata: { name: Parts }
    exports: { kinds: [Counter, Native] }
    ---
    kind: Telo.Definition
    metadata: { name: Counter }
    capability: Telo.Callable
    schema: { type: object, properties: { does: { type: string }, value: { x-telo-eval: compile } } }
    params: []
    returns: { schema: { anyOf: [{}] } }
    controllers: [probe:Function]
    ---
    kind: Telo.Definition
    metadata: { name: Native }
    capability: Telo.Callable
    deterministic: true
    schema: { type: object, properties: { does: { type: string }, value: { x-telo-eval: compile } } }
    params: []
    returns: { schema: { anyOf: [{}] } }
    controllers: [probe:Function]
  lib.yaml: |
    kind: Telo.Library
    metadata: { name: Lib }
    imports: { Parts: ./parts.yaml }
    exports: { resources: [tick, next] }
    ---
    { kind: Telo.Function, metadata: { name: next }, params: [], returns: { schema: { anyOf: [{}] } }, body: !cel "Self.tick()" }
    ---
    { kind: Parts.Counter, metadata: { name: tick }, does: count }
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Basic: ./kit/basic.yaml, Parts: ./parts.yaml, One: ./lib.yaml, Two: ./lib.yaml }
    ---
    { kind: Basic.Evaluate, metadata: { name: first }, value: !cel "One.tick()" }
    ---
    { kind: Basic.Evaluate, metadata: { name: second }, value: !cel "Two.tick()" }
cases:
  - id: isolated-imports
    title: Two isolated imports have an instance each
    clauses: [functions.resolve.per-scope, contract.functions.bind.once-per-scope]
    steps:
      - start: telo.yaml
      - { invoke: first, returns: 1 }
      - { invoke: first, returns: 2 }
      - { invoke: second, returns: 1 }

  - id: isolated-bodies
    title: One body, imported twice, calls the instance of its own import each time, and both are torn down
    clauses: [functions.resolve.per-scope, contract.functions.bind.once-per-scope, functions.resource.lifetime]
    edit: { telo.yaml: { "One.tick()": "One.next()", "Two.tick()": "Two.next()" } }
    steps:
      - start: telo.yaml
      - { invoke: first, returns: 1 }
      - { invoke: first, returns: 2 }
      - { invoke: second, returns: 1 }
      - { invoke: first, returns: 3 }
      - { stop: true, recorded: { tick.teardown: [null, null] } }

  - id: shared-library
    title: The imports of a shared library reach one instance, which is torn down once
    clauses: [functions.resolve.per-scope, contract.functions.bind.once-per-scope, functions.resource.lifetime]
    edit: { lib.yaml: { "imports:": "lifecycle: shared\nimports:" }, telo.yaml: { "Two.tick()": "Two.next()" } }
    steps:
      - start: telo.yaml
      - { invoke: first, returns: 1 }
      - { invoke: second, returns: 2 }
      - { invoke: first, returns: 3 }
      - { stop: true, recorded: { tick.teardown: [null] } }

  - id: shared-through-a-library
    title: A library that is imported twice reaches one instance of a shared library, the application's
    clauses: [functions.resolve.per-scope, contract.functions.bind.once-per-scope]
    from: shared-library
    files:
      inner.yaml: |
        kind: Telo.Library
        metadata: { name: Front }
        imports: { Back: ./lib.yaml }
        exports: { resources: [next] }
        ---
        { kind: Telo.Function, metadata: { name: next }, params: [], returns: { schema: { anyOf: [{}] } }, body: !cel "Back.tick()" }
    append:
      telo.yaml: |
        { kind: Basic.Evaluate, metadata: { name: third }, value: !cel "Three.next()" }
    edit: { telo.yaml: { "Two: ./lib.yaml": "Two: ./inner.yaml, Three: ./inner.yaml" } }
    steps:
      - start: telo.yaml
      - { invoke: first, returns: 1 }
      - { invoke: second, returns: 2 }
      - { invoke: third, returns: 3 }

  - id: isolated-two-imports-deep
    title: A library that is imported twice has an instance of its own isolated import each time
    clauses: [functions.resolve.per-scope, contract.functions.bind.once-per-scope]
    from: shared-through-a-library
    edit: { lib.yaml: { "lifecycle: shared\n": "" } }
    steps:
      - start: telo.yaml
      - { invoke: second, returns: 1 }
      - { invoke: second, returns: 2 }
      - { invoke: third, returns: 1 }
      - { invoke: first, returns: 1 }

  - id: isolated-bodies-two-imports-deep
    title: A body binds in its own instance, though two instances are imported under one alias
    clauses: [functions.resolve.per-scope, contract.functions.bind.once-per-scope]
    files:
      outer.yaml: |
        kind: Telo.Library
        metadata: { name: Outer }
        imports: { Inner: ./lib.yaml }
        exports: { resources: [tick] }
        ---
        { kind: Telo.Function, metadata: { name: tick }, params: [], returns: { schema: { anyOf: [{}] } }, body: !cel "Inner.next()" }
    edit: { telo.yaml: { "One: ./lib.yaml, Two: ./lib.yaml": "One: ./outer.yaml, Two: ./outer.yaml" } }
    steps:
      - start: telo.yaml
      - { invoke: first, returns: 1 }
      - { invoke: first, returns: 2 }
      - { invoke: second, returns: 1 }

  - id: inside-and-outside
    title: A library and its importer call the same instance
    clauses: [contract.functions.bind.once-per-scope]
    append:
      telo.yaml: |
        { kind: Basic.Evaluate, metadata: { name: twice }, value: !cel "One.tick() + One.tick()" }
    edit: { telo.yaml: { "Two.tick()": "One.next()" } }
    steps:
      - start: telo.yaml
      - { invoke: first, returns: 1 }
      - { invoke: second, returns: 2 }
      - { invoke: twice, returns: 7 }

  - id: re-export-is-the-same-instance
    title: A re-exported function is the instance that the re-exporter itself calls
    clauses: [functions.call.re-export, contract.functions.bind.once-per-scope]
    files:
      inner.yaml: |
        kind: Telo.Library
        metadata: { name: Front }
        imports: { Back: ./lib.yaml }
        exports: { resources: [Back.tick, next] }
        ---
        { kind: Telo.Function, metadata: { name: next }, params: [], returns: { schema: { anyOf: [{}] } }, body: !cel "Back.tick()" }
    edit: { telo.yaml: { "One: ./lib.yaml": "One: ./inner.yaml", "Two.tick()": "One.next()" } }
    steps:
      - start: telo.yaml
      - { invoke: first, returns: 1 }
      - { invoke: second, returns: 2 }

  - id: isolated-re-exports
    title: Where a function may be re-exported, two isolated imports of the re-exporter have an instance each
    clauses: [functions.resolve.per-scope, contract.functions.bind.once-per-scope]
    control: isolated-bodies-two-imports-deep
    files:
      outer.yaml: |
        kind: Telo.Library
        metadata: { name: Outer }
        imports: { Inner: ./lib.yaml }
        exports: { resources: [Inner.tick, Inner.next] }
    append:
      telo.yaml: |
        { kind: Basic.Evaluate, metadata: { name: both }, value: !cel "[One.tick(), Two.tick()]" }
        ---
        { kind: Basic.Evaluate, metadata: { name: bodies }, value: !cel "[One.next(), Two.next()]" }
    steps:
      - { start: telo.yaml, mayRefuse: true }
      - { invoke: both, returns: [1, 1] }
      - { invoke: first, returns: 2 }
      - { invoke: first, returns: 3 }
      - { invoke: second, returns: 2 }
      - { invoke: bodies, returns: !either [[4, 3], [1, 1]] }

  - id: isolated-configuration
    title: Each import's function is configured by that import's variables
    clauses: [functions.resolve.per-scope]
    edit:
      lib.yaml:
        "imports:": "variables: { word: { type: string } }\nimports:"
        "does: count": 'does: constant, value: !cel "variables.word"'
      telo.yaml:
        "One: ./lib.yaml": "One: { source: ./lib.yaml, variables: { word: un } }"
        "Two: ./lib.yaml": "Two: { source: ./lib.yaml, variables: { word: deux } }"
    steps:
      - start: telo.yaml
      - { invoke: first, returns: un }
      - { invoke: second, returns: deux }

  - id: binding-calls-nothing
    title: Binding a call does not make it, and making it creates nothing
    clauses: [contract.functions.bind.once-per-scope, contract.functions.call.once]
    steps:
      - { start: telo.yaml, recorded: { tick.call: [] } }
      - { invoke: first, returns: 1, recorded: { tick.create: [], tick.call: [{}] } }

  - id: branch-not-taken
    title: A bound call in a branch that is not taken is not made
    clauses: [contract.functions.bind.at-creation]
    edit: { telo.yaml: { "One.tick()": "inputs.go ? One.tick() : 0" } }
    steps:
      - start: telo.yaml
      - { invoke: first, inputs: { go: false }, returns: 0, recorded: { tick.call: [] } }
      - { invoke: first, inputs: { go: true }, returns: 1 }

  - id: callee-declared-later
    title: A startup field waits for a function declared after it, and for the one that it calls
    clauses: [functions.resolve.deferred, contract.functions.bind.deferred, functions.resource.lifetime]
    append:
      telo.yaml: |
        { kind: Basic.Constant, metadata: { name: caller }, value: !cel "Self.middle()" }
        ---
        { kind: Telo.Function, metadata: { name: middle }, params: [], returns: { schema: { anyOf: [{}] } }, body: !cel "Self.last()" }
        ---
        { kind: Parts.Native, metadata: { name: last }, does: constant, value: ready }
    steps:
      - { start: telo.yaml, order: [last.create, caller.create] }
      - { invoke: caller, returns: ready }

  - id: per-call-caller-waits-too
    title: A caller that evaluates nothing at creation is still created after its callee
    clauses: [contract.functions.bind.dependency, functions.resource.lifetime]
    from: callee-declared-later
    edit: { telo.yaml: { Basic.Constant: Basic.Evaluate } }
    steps:
      - { start: telo.yaml, order: [last.create, caller.create] }
      - { invoke: caller, returns: ready }

  - id: callee-waits-for-a-reading
    title: A caller waits for a callee that itself waits for another resource
    clauses: [functions.resolve.deferred, contract.functions.bind.deferred]
    from: callee-declared-later
    append:
      telo.yaml: |
        { kind: Basic.Provider, metadata: { name: source }, state: { word: late } }
    edit: { telo.yaml: { "value: ready": 'value: !cel "resources.source.word"' } }
    steps:
      - start: telo.yaml
      - { invoke: caller, returns: late }

  - id: teardown-order
    title: A caller is torn down before the function that it reaches through another
    clauses: [contract.functions.bind.dependency, functions.resource.lifetime]
    from: per-call-caller-waits-too
    steps:
      - start: telo.yaml
      - { stop: true, order: [caller.teardown, last.teardown] }

  - id: every-callee-is-a-dependency
    title: Each call of each expression orders creation and teardown, under either name of the module
    clauses: [contract.functions.bind.dependency, functions.resource.lifetime]
    append:
      telo.yaml: |
        { kind: Basic.Evaluate, metadata: { name: caller }, value: { rows: [!cel "Self.early()", !cel "[Self.early(), App.late()]"] } }
        ---
        { kind: Parts.Native, metadata: { name: early } }
        ---
        { kind: Parts.Native, metadata: { name: late } }
    steps:
      - { start: telo.yaml, order: [late.create, caller.create] }
      - { stop: true, order: [caller.teardown, late.teardown] }

  - id: teardown-across-an-import
    title: A caller is torn down before the library whose function it calls
    clauses: [contract.functions.bind.dependency, functions.resource.lifetime]
    edit: { telo.yaml: { ", Two: ./lib.yaml": "", "Two.tick()": "0" } }
    steps:
      - start: telo.yaml
      - { stop: true, order: [first.teardown, tick.teardown] }

  - id: local-callee-fails
    title: When a callee cannot be created its caller never is, and is not called unresolved
    clauses: [contract.functions.bind.deferred, contract.functions.bind.dependency]
    control: per-call-caller-waits-too
    edit: { telo.yaml: { "does: constant": "does: absent" } }
    steps:
      - start: telo.yaml
        fails: ERR_CONTROLLER_INVALID
        recorded: { caller.create: [] }
        conceals: [ERR_FUNCTION_UNRESOLVED, ERR_FUNCTION_NOT_CALLABLE, ERR_CROSS_MODULE_REF_PENDING]

  - id: local-caller-is-pending
    title: The failed start reports that caller as pending
    clauses: [contract.functions.bind.pending-reported]
    control: per-call-caller-waits-too
    from: local-callee-fails
    steps:
      - { start: telo.yaml, fails: ERR_LOCAL_REF_PENDING }

  - id: imported-callee-fails
    title: A caller is never created when the library of its callee cannot initialize, and waits for nothing local
    clauses: [contract.functions.bind.deferred, contract.functions.bind.dependency]
    control: isolated-imports
    edit: { lib.yaml: { "does: count": "does: absent", "Self.tick()": "0" } }
    steps:
      - start: telo.yaml
        fails: ERR_CONTROLLER_INVALID
        recorded: { first.create: [] }
        conceals: [ERR_FUNCTION_UNRESOLVED, ERR_FUNCTION_NOT_EXPORTED, ERR_LOCAL_REF_PENDING]

  - id: importing-caller-is-pending
    title: The failed start reports that caller as pending across modules
    clauses: [contract.functions.bind.pending-reported]
    control: isolated-imports
    from: imported-callee-fails
    steps:
      - { start: telo.yaml, fails: ERR_CROSS_MODULE_REF_PENDING }
