# The places where an expression may call a function, and the two where it may not.
format: 1
files:
  lib.yaml: |
    kind: Telo.Library
    metadata: { name: Lib }
    imports: { Basic: ./kit/basic.yaml }
    exports: { resources: [] }
    ---
    { kind: Telo.Function, metadata: { name: limit }, params: [], returns: { schema: { type: integer } }, body: !cel "9" }
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Basic: ./kit/basic.yaml }
    ---
    { kind: Telo.Function, metadata: { name: zone }, params: [{ name: hint, schema: { type: string }, optional: true }], returns: { schema: { type: string } }, body: !cel "'north'" }
    ---
    { kind: Telo.Function, metadata: { name: depth }, params: [], returns: { schema: { type: integer } }, body: !cel "1" }
    ---
    { kind: Basic.Echo, metadata: { name: echo } }
cases:
  - id: compile-field
    title: A field evaluated at creation calls a function
    clauses: [contract.functions.bind.at-creation, functions.resource.lifetime]
    append:
      telo.yaml: |
        { kind: Basic.Constant, metadata: { name: caller }, value: { zone: !cel "Self.zone()" } }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: caller, returns: { zone: north } }

  - id: wrong-count-in-a-compile-field
    title: A call in such a field is typed like any other
    clauses: [functions.call.arity, contract.functions.args.arity]
    control: compile-field
    edit: { telo.yaml: { "Self.zone()": "Self.zone('a', 'b')" } }
    steps:
      - { check: telo.yaml, reports: [FUNCTION_ARITY_MISMATCH] }
      - { start: telo.yaml, orStatic: FUNCTION_ARITY_MISMATCH, fails: ERR_FUNCTION_ARITY_MISMATCH }

  - id: wrong-type-in-a-compile-field
    title: An argument is typed in such a field
    clauses: [functions.call.argument-type, functions.call.result-typed]
    control: compile-field
    edit: { telo.yaml: { "Self.zone()": "Self.zone(Self.depth())" } }
    steps:
      - { check: telo.yaml, reports: [FUNCTION_ARGUMENT_MISMATCH] }

  - id: provider-field
    title: A provider's field calls a function
    clauses: [contract.functions.bind.at-creation]
    append:
      telo.yaml: |
        { kind: Basic.Provider, metadata: { name: caller }, value: { zone: !cel "Self.zone()" } }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { provide: caller, returns: { zone: north } }

  - id: interpolation
    title: A hole in an interpolated string calls a function
    clauses: [contract.functions.bind.at-creation]
    append:
      telo.yaml: |
        { kind: Basic.Evaluate, metadata: { name: caller }, value: !interpolate "go ${{ Self.zone() }} now" }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: caller, returns: go north now }

  - id: every-name-in-an-interpolation
    title: A hole has all of its module's names
    clauses: [contract.functions.bind.at-creation]
    from: interpolation
    edit:
      lib.yaml: { "resources: []": "resources: [limit]" }
      telo.yaml: { "imports: {": "imports: { Rules: ./lib.yaml,", " now": " ${{ App.zone() }} ${{ Rules.limit() }}, not Self.gone()" }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: caller, returns: "go north north 9, not Self.gone()" }

  - id: unknown-in-an-interpolation
    title: A call in a hole is checked like any other
    clauses: [functions.call.unresolved]
    control: interpolation
    edit: { telo.yaml: { "Self.zone()": "Self.gone()" } }
    steps:
      - { check: telo.yaml, reports: [FUNCTION_UNRESOLVED] }

  - id: wrong-count-in-an-interpolation
    title: A call in a hole is typed like any other
    clauses: [functions.call.arity]
    control: interpolation
    edit: { telo.yaml: { "Self.zone()": "Self.zone('a', 'b')" } }
    steps:
      - { check: telo.yaml, reports: [FUNCTION_ARITY_MISMATCH] }

  - id: wrong-type-in-an-interpolation
    title: An argument is typed in a hole
    clauses: [functions.call.argument-type, functions.call.result-typed]
    control: interpolation
    edit: { telo.yaml: { "Self.zone()": "Self.zone(Self.depth())" } }
    steps:
      - { check: telo.yaml, reports: [FUNCTION_ARGUMENT_MISMATCH] }

  - id: reserved-in-an-interpolation
    title: An alias is reserved in a hole, as a cel.bind name too
    clauses: [functions.resolve.reserved]
    control: interpolation
    edit: { telo.yaml: { "Self.zone()": "cel.bind(Basic, 1, Self.zone())" } }
    steps:
      - { check: telo.yaml, reports: [BINDING_NAME_RESERVED] }

  - id: step-body
    title: A step's predicate and inputs call a function, and the call adds no step
    clauses: [contract.functions.bind.at-creation, functions.design.no-context]
    append:
      telo.yaml: |
        kind: Flow.Steps
        metadata: { name: caller }
        steps:
          - { name: sent, when: !cel "Self.zone() != ''", invoke: !ref echo, inputs: { zone: !cel "Self.zone()" } }
    edit: { telo.yaml: { "imports: {": "imports: { Flow: ./kit/steps.yaml," } }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: caller, returns: { sent: !some { result: { zone: north } } } }

  - id: step-not-reached
    title: A step that is never reached may call a function
    clauses: [contract.functions.bind.at-creation]
    from: step-body
    edit:
      telo.yaml:
        '"Self.zone()" } }': |-
          "Self.zone()" } }
            - name: guard
              try: [{ name: fine, invoke: !ref echo }]
              catch: [{ name: never, invoke: !ref echo, inputs: { zone: !cel "App.zone()" } }]
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: caller, recorded: { echo.invoke: [{ zone: north }, {}] } }

  - id: unknown-in-a-step-not-reached
    title: Its call is bound all the same, when the resource is created
    clauses: [functions.call.unresolved, contract.functions.bind.at-creation]
    control: step-not-reached
    edit: { telo.yaml: { App.zone: App.gone } }
    steps:
      - { check: telo.yaml, reports: [FUNCTION_UNRESOLVED] }
      - { start: telo.yaml, orStatic: FUNCTION_UNRESOLVED, fails: ERR_FUNCTION_UNRESOLVED }

  - id: wrong-count-in-a-step
    title: A call in a nested step is typed like any other
    clauses: [functions.call.arity]
    control: step-not-reached
    edit: { telo.yaml: { "App.zone()": "App.zone('a', 'b')" } }
    steps:
      - { check: telo.yaml, reports: [FUNCTION_ARITY_MISMATCH] }

  - id: wrong-type-in-a-step
    title: An argument is typed in a nested step
    clauses: [functions.call.argument-type, functions.call.result-typed]
    control: step-not-reached
    edit: { telo.yaml: { "App.zone()": "App.zone(Self.depth())" } }
    steps:
      - { check: telo.yaml, reports: [FUNCTION_ARGUMENT_MISMATCH] }

  # Each place calls a function of its own, so that no other binds the name for it.
  - id: every-step-form
    title: A call is bound in each part of each form of step
    clauses: [contract.functions.bind.at-creation]
    append:
      telo.yaml: |
        kind: Flow.Steps
        metadata: { name: caller }
        steps:
          - name: choice
            if: !cel "Self.inIf()"
            then: [{ name: unused, invoke: !ref echo }]
            elseif: [{ if: !cel "Self.inElseif()", then: [{ name: chosen, invoke: { kind: Basic.Evaluate, value: !cel "Self.inTarget()" } }] }]
          - { name: repeat, while: !cel "Self.inWhile()", do: [{ name: never, invoke: !ref echo }] }
          - { name: table, switch: !cel "Self.inSwitch()", cases: { a: [{ name: listed, invoke: !ref echo, inputs: { from: !cel "Self.inCase()" } }] } }
          - name: guard
            try: [{ name: refuse, throw: { code: BUSY, message: !cel "Self.inThrow()" } }]
            catch: [{ name: caught, invoke: !ref echo, inputs: { from: !cel "error.message" } }]
            finally: [{ name: last, invoke: !ref echo, inputs: { from: !cel "Self.inFinally()" } }]
        outputs: !cel "steps.chosen.result"
        ---
        { kind: Telo.Function, metadata: { name: inIf }, params: [], returns: { schema: { type: boolean } }, body: !cel "false" }
        ---
        { kind: Telo.Function, metadata: { name: inElseif }, params: [], returns: { schema: { type: boolean } }, body: !cel "true" }
        ---
        { kind: Telo.Function, metadata: { name: inTarget }, params: [], returns: { schema: { type: string } }, body: !cel "'target'" }
        ---
        { kind: Telo.Function, metadata: { name: inWhile }, params: [], returns: { schema: { type: boolean } }, body: !cel "false" }
        ---
        { kind: Telo.Function, metadata: { name: inSwitch }, params: [], returns: { schema: { type: string } }, body: !cel "'a'" }
        ---
        { kind: Telo.Function, metadata: { name: inCase }, params: [], returns: { schema: { type: string } }, body: !cel "'case'" }
        ---
        { kind: Telo.Function, metadata: { name: inThrow }, params: [], returns: { schema: { type: string } }, body: !cel "'throw'" }
        ---
        { kind: Telo.Function, metadata: { name: inFinally }, params: [], returns: { schema: { type: string } }, body: !cel "'finally'" }
    edit: { telo.yaml: { "imports: {": "imports: { Flow: ./kit/steps.yaml," } }
    steps:
      - start: telo.yaml
      - { invoke: caller, returns: target, recorded: { echo.invoke: [{ from: case }, { from: throw }, { from: finally }] } }

  - id: argument-map
    title: The argument map of a slot calls a function
    clauses: [contract.functions.bind.at-creation]
    append:
      telo.yaml: |
        { kind: Holding.Hold, metadata: { name: caller }, target: !ref echo, inputs: { zone: !cel "Self.zone()" } }
    edit: { telo.yaml: { "imports: {": "imports: { Holding: ./kit/hold.yaml," } }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: caller, returns: { zone: north } }

  - id: unknown-in-an-argument-map
    title: A call there is bound when the holder is created
    clauses: [functions.call.unresolved, contract.functions.bind.at-creation]
    control: argument-map
    edit: { telo.yaml: { Self.zone: Self.gone } }
    steps:
      - { check: telo.yaml, reports: [FUNCTION_UNRESOLVED] }
      - { start: telo.yaml, orStatic: FUNCTION_UNRESOLVED, fails: ERR_FUNCTION_UNRESOLVED }

  - id: result-at-a-predicate
    title: A result is held to the type of the slot that the call fills
    clauses: [functions.call.result-typed, functions.call.found-early]
    control: step-body
    edit: { telo.yaml: { "Self.zone() != ''": "Self.zone()" } }
    steps:
      - { check: telo.yaml, reports: any, also: [CEL_TYPE_ERROR] }

  - id: function-as-a-step-target
    title: A step cannot invoke a function
    clauses: [functions.design.not-invocable]
    control: step-body
    edit: { telo.yaml: { '!ref echo, inputs: { zone: !cel "Self.zone()" }': "!ref zone" } }
    steps:
      - { start: telo.yaml, orStatic: any }
      - { invoke: caller, fails: { code: any, orAtStart: any } }

  - id: function-dispatched
    title: A function does not answer a dispatch
    clauses: [functions.design.not-invocable, contract.functions.never-dispatched]
    control: compile-field
    steps:
      - start: telo.yaml
      - { invoke: zone, fails: any }

  - id: no-span
    title: A call leaves no span of its own, which would hold its argument
    clauses: [functions.design.no-context]
    append:
      telo.yaml: |
        { kind: Basic.Evaluate, metadata: { name: caller }, value: { way: !cel "Self.zone('whis' + 'per')" } }
    steps:
      - start: telo.yaml
      - { invoke: caller, returns: { way: north }, spans: [{ resource: caller }], conceals: [whisper] }

  - id: inline-resource
    title: A resource declared inline calls a function of the enclosing module
    clauses: [contract.functions.bind.writing-module]
    append:
      telo.yaml: |
        { kind: Holding.Hold, metadata: { name: caller }, target: { kind: Basic.Evaluate, value: !cel "Self.zone()" } }
    edit: { telo.yaml: { "imports: {": "imports: { Holding: ./kit/hold.yaml," } }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: caller, returns: north }

  - id: unknown-in-an-inline-resource
    title: A call in such a resource is bound like any other
    clauses: [functions.call.unresolved, contract.functions.bind.at-creation]
    control: inline-resource
    edit: { telo.yaml: { Self.zone: Self.gone } }
    steps:
      - { check: telo.yaml, reports: [FUNCTION_UNRESOLVED] }
      - { start: telo.yaml, orStatic: FUNCTION_UNRESOLVED, fails: ERR_FUNCTION_UNRESOLVED }

  - id: wrong-count-in-an-inline-resource
    title: It is typed like any other too
    clauses: [functions.call.arity]
    control: inline-resource
    edit: { telo.yaml: { "Self.zone()": "Self.zone('a', 'b')" } }
    steps:
      - { check: telo.yaml, reports: [FUNCTION_ARITY_MISMATCH] }

  - id: wrong-type-in-an-inline-resource
    title: An argument is typed in a resource declared inline
    clauses: [functions.call.argument-type, functions.call.result-typed]
    control: inline-resource
    edit: { telo.yaml: { "Self.zone()": "Self.zone(Self.depth())" } }
    steps:
      - { check: telo.yaml, reports: [FUNCTION_ARGUMENT_MISMATCH] }

  - id: scoped-resource
    title: A resource in a scope calls a function of the enclosing module
    clauses: [contract.functions.bind.writing-module]
    append:
      telo.yaml: |
        kind: Holding.HoldScoped
        metadata: { name: caller }
        with: [{ kind: Basic.Evaluate, metadata: { name: local }, value: !cel "Self.zone()" }]
        target: local
    edit: { telo.yaml: { "imports: {": "imports: { Holding: ./kit/hold.yaml," } }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: caller, returns: north }

  - id: unknown-in-a-scoped-resource
    title: A call in such a resource is refused, when its owner or the resource itself is created
    clauses: [functions.call.unresolved, contract.functions.bind.at-creation]
    control: scoped-resource
    edit: { telo.yaml: { Self.zone: Self.gone } }
    steps:
      - { check: telo.yaml, reports: [FUNCTION_UNRESOLVED] }
      - { start: telo.yaml, orStatic: FUNCTION_UNRESOLVED }
      - { invoke: caller, fails: { code: any, orAtStart: [ERR_FUNCTION_UNRESOLVED] }, recorded: { local.init: [], local.invoke: [] } }

  - id: wrong-count-in-a-scoped-resource
    title: A call in a scope is typed like any other
    clauses: [functions.call.arity]
    control: scoped-resource
    edit: { telo.yaml: { "Self.zone()": "Self.zone('a', 'b')" } }
    steps:
      - { check: telo.yaml, reports: [FUNCTION_ARITY_MISMATCH] }

  - id: wrong-type-in-a-scoped-resource
    title: An argument is typed in a scope
    clauses: [functions.call.argument-type, functions.call.result-typed]
    control: scoped-resource
    edit: { telo.yaml: { "Self.zone()": "Self.zone(Self.depth())" } }
    steps:
      - { check: telo.yaml, reports: [FUNCTION_ARGUMENT_MISMATCH] }

  - id: boot-target
    title: A boot target's inputs call a function
    clauses: [functions.call.own-module]
    edit:
      telo.yaml: { "imports:": "targets: [{ invoke: !ref echo, inputs: { zone: !cel \"Self.zone()\" } }]\nimports:" }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { run: targets, recorded: { echo.invoke: [{ zone: north }] } }

  - id: unknown-in-a-boot-target
    title: A call in a boot target is checked like any other
    clauses: [functions.call.unresolved]
    control: boot-target
    edit: { telo.yaml: { Self.zone: Self.gone } }
    steps:
      - { check: telo.yaml, reports: [FUNCTION_UNRESOLVED] }

  - id: wrong-count-in-a-boot-target
    title: It is typed like any other too
    clauses: [functions.call.arity]
    control: boot-target
    edit: { telo.yaml: { "Self.zone()": "Self.zone('a', 'b')" } }
    steps:
      - { check: telo.yaml, reports: [FUNCTION_ARITY_MISMATCH] }

  - id: wrong-type-in-a-boot-target
    title: An argument is typed in a boot target
    clauses: [functions.call.argument-type, functions.call.result-typed]
    control: boot-target
    edit: { telo.yaml: { "Self.zone()": "Self.zone(Self.depth())" } }
    steps:
      - { check: telo.yaml, reports: [FUNCTION_ARGUMENT_MISMATCH] }

  - id: boot-condition
    title: The condition of a boot target calls a function
    clauses: [functions.call.own-module]
    append:
      telo.yaml: |
        { kind: Basic.Job, metadata: { name: job } }
    edit:
      telo.yaml: { "imports:": "targets: [{ ref: !ref job, when: !cel \"Self.zone() == 'north'\" }]\nimports:" }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { run: targets, recorded: { job.run: [!any ""] } }

  - id: unknown-in-a-boot-condition
    title: A call in that condition is checked like any other
    clauses: [functions.call.unresolved]
    control: boot-condition
    edit: { telo.yaml: { Self.zone: Self.gone } }
    steps:
      - { check: telo.yaml, reports: [FUNCTION_UNRESOLVED] }

  - id: reserved-in-a-boot-target
    title: The module's names are reserved in a boot target
    clauses: [functions.resolve.reserved]
    control: boot-target
    edit: { telo.yaml: { "Self.zone()": "cel.bind(App, 1, Self.zone())" } }
    steps:
      - { check: telo.yaml, reports: [BINDING_NAME_RESERVED] }

  - id: failure-in-a-boot-target
    title: A failure in a boot target's inputs keeps its code
    clauses: [contract.functions.error.code-survives]
    control: boot-target
    edit: { telo.yaml: { "'north'": "string(1 / (Self.depth() - 1))" } }
    steps:
      - start: telo.yaml
      - { run: targets, fails: { code: ERR_FUNCTION_FAILED, data: !some { function: Self.zone } } }

  - id: import-variable
    title: A variable and a secret given to an import call the importer's function
    clauses: [contract.functions.bind.writing-module]
    append:
      lib.yaml: |
        { kind: Basic.Constant, metadata: { name: shown }, value: !cel "variables.seed + secrets.pin" }
      telo.yaml: |
        { kind: Holding.Hold, metadata: { name: caller }, target: !ref Lib.shown }
    edit:
      lib.yaml: { "exports: { resources: []": "variables: { seed: { type: string, default: none } }\nsecrets: { pin: { type: string } }\nexports: { resources: [shown]" }
      telo.yaml: { "imports: {": 'imports: { Holding: ./kit/hold.yaml, Lib: { source: ./lib.yaml, variables: { seed: !cel "Self.zone()" }, secrets: { pin: !cel "App.zone()" } },' }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: caller, returns: northnorth }

  - id: librarys-function-in-an-import-variable
    title: Self there is not the library, whose function the importer lacks
    clauses: [functions.call.unresolved, contract.functions.bind.writing-module]
    control: import-variable
    edit: { telo.yaml: { "Self.zone()": "string(Self.limit())" } }
    steps:
      - { check: telo.yaml, reports: [FUNCTION_UNRESOLVED] }
      - { start: telo.yaml, orStatic: FUNCTION_UNRESOLVED, fails: ERR_FUNCTION_UNRESOLVED }

  - id: wrong-count-in-an-import-variable
    title: A call in an import's variable is typed like any other
    clauses: [functions.call.arity]
    control: import-variable
    edit: { telo.yaml: { "Self.zone()": "Self.zone('a', 'b')" } }
    steps:
      - { check: telo.yaml, reports: [FUNCTION_ARITY_MISMATCH] }

  - id: wrong-type-in-an-import-variable
    title: An argument is typed in an import's variable
    clauses: [functions.call.argument-type, functions.call.result-typed]
    control: import-variable
    edit: { telo.yaml: { "Self.zone()": "Self.zone(Self.depth())" } }
    steps:
      - { check: telo.yaml, reports: [FUNCTION_ARGUMENT_MISMATCH] }

  - id: failure-in-an-import-variable
    title: A failure in an import's variable fails the start under its code
    clauses: [contract.functions.error.code-survives]
    control: import-variable
    edit: { telo.yaml: { "'north'": "string(1 / (Self.depth() - 1))" } }
    steps:
      - { start: telo.yaml, fails: ERR_FUNCTION_FAILED }

  - id: partial-calls
    title: An included file calls through Self and the including module's name
    clauses: [functions.resolve.partial]
    files:
      part.yaml: |
        { kind: Basic.Evaluate, metadata: { name: caller }, value: !cel "Self.zone() + App.zone()" }
    edit: { telo.yaml: { "imports:": "include: [./part.yaml]\nimports:" } }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: caller, returns: northnorth }

  - id: partial-declares
    title: A function in an included file belongs to the including module
    clauses: [functions.resolve.partial]
    from: partial-calls
    files:
      part.yaml: |
        { kind: Telo.Function, metadata: { name: far }, params: [], returns: { schema: { anyOf: [{}] } }, body: !cel "App.zone() + 'ern'" }
    append:
      telo.yaml: |
        { kind: Basic.Evaluate, metadata: { name: caller }, value: !cel "Self.far()" }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: caller, returns: northern }

  - id: partial-of-a-library
    title: A library's included file has that library's name and aliases, and not the application's
    clauses: [functions.resolve.partial]
    files:
      part.yaml: |
        { kind: Telo.Function, metadata: { name: far }, params: [], returns: { schema: { type: array } }, body: !cel "[1].map(App, Lib.limit() + Deep.step())" }
      inner.yaml: |
        kind: Telo.Library
        metadata: { name: Inner }
        exports: { resources: [step] }
        ---
        { kind: Telo.Function, metadata: { name: step }, params: [], returns: { schema: { type: integer } }, body: !cel "1" }
    append:
      telo.yaml: |
        { kind: Basic.Evaluate, metadata: { name: caller }, value: !cel "Store.far()" }
    edit:
      lib.yaml: { "imports: {": "include: [./part.yaml]\nimports: { Deep: ./inner.yaml,", "resources: []": "resources: [far]" }
      telo.yaml: { "imports: {": "imports: { Store: ./lib.yaml," }
    steps:
      - check: lib.yaml
      - start: telo.yaml
      - { invoke: caller, returns: [10] }

  - id: unknown-in-a-partial
    title: A call in an included file is bound like any other
    clauses: [functions.call.unresolved, contract.functions.bind.at-creation, functions.resolve.partial]
    control: partial-calls
    edit: { part.yaml: { App.zone: App.gone } }
    steps:
      - { check: telo.yaml, reports: [FUNCTION_UNRESOLVED] }
      - { start: telo.yaml, orStatic: FUNCTION_UNRESOLVED, fails: ERR_FUNCTION_UNRESOLVED }

  - id: wrong-type-in-a-partial
    title: An argument is typed in an included file
    clauses: [functions.call.argument-type, functions.call.result-typed]
    control: partial-calls
    edit: { part.yaml: { "App.zone()": "App.zone(Self.depth())" } }
    steps:
      - { check: telo.yaml, reports: [FUNCTION_ARGUMENT_MISMATCH] }

  - id: partial-reserved-name
    title: The including module's aliases are reserved in an included file
    clauses: [functions.resolve.partial, functions.resolve.reserved]
    control: partial-calls
    edit: { part.yaml: { "Self.zone() + App.zone()": "[1].map(Basic, 2)" } }
    steps:
      - { check: telo.yaml, reports: [BINDING_NAME_RESERVED] }

  - id: logging-without-a-call
    title: The logging block may hold an expression
    clauses: [functions.call.unbound, contract.functions.bind.outside-a-resource]
    edit: { telo.yaml: { "imports:": "logging: { attributes: { aisle: !cel \"'a' + '1'\", area: !cel \"'nor' + 'th'\" } }\nimports:" } }
    steps:
      - check: telo.yaml
      - start: telo.yaml

  - id: logging
    title: The checker reports a call in the logging block
    clauses: [functions.call.unbound]
    control: logging-without-a-call
    edit: { telo.yaml: { "'nor' + 'th'": "Self.zone()" } }
    steps:
      - { check: telo.yaml, reports: [FUNCTION_CALL_UNBOUND] }

  - id: logging-at-load
    title: A call in the logging block fails the load
    clauses: [contract.functions.bind.outside-a-resource]
    control: logging-without-a-call
    from: logging
    steps:
      - { start: telo.yaml, orStatic: FUNCTION_CALL_UNBOUND, fails: any }

  - id: imported-call-in-logging
    title: A library's function is no more bound there than the application's
    clauses: [functions.call.unbound, contract.functions.bind.outside-a-resource]
    control: logging-without-a-call
    edit:
      lib.yaml: { "resources: []": "resources: [limit]" }
      telo.yaml: { "imports: {": "imports: { Lib: ./lib.yaml,", "'nor' + 'th'": "'nor' + string(Lib.limit())" }
    steps:
      - { check: telo.yaml, reports: [FUNCTION_CALL_UNBOUND] }
      - { start: telo.yaml, orStatic: FUNCTION_CALL_UNBOUND, fails: any }

  - id: hole-in-the-logging-level
    title: A call is refused in any field of the block, whether or not that field takes expressions
    clauses: [functions.call.unbound]
    control: logging-without-a-call
    edit: { telo.yaml: { "logging: {": 'logging: { level: !interpolate "${{ App.zone(string(1)) }}",', "'north'": "'info'" } }
    steps:
      - { check: telo.yaml, reports: any, also: [FUNCTION_CALL_UNBOUND] }

  - id: hole-in-a-logging-attribute
    title: A call with an argument is reported as unbound in a hole of an attribute
    clauses: [functions.call.unbound]
    control: logging-without-a-call
    edit: { telo.yaml: { "!cel \"'nor' + 'th'\"": '!interpolate "${{ App.zone(string(1)) }}"' } }
    steps:
      - { check: telo.yaml, reports: [FUNCTION_CALL_UNBOUND] }

  - id: fields-named-like-those-places
    title: A resource's own fields named logging and rules call functions like any other
    clauses: [functions.call.unbound, contract.functions.bind.at-creation]
    append:
      telo.yaml: |
        kind: Telo.Definition
        metadata: { name: Desk }
        capability: Telo.Invocable
        schema: { type: object, properties: { logging: { x-telo-eval: compile }, rules: { x-telo-eval: compile } } }
        controllers: [probe:Echo]
        ---
        { kind: Self.Desk, metadata: { name: desk }, logging: !cel "Self.zone()", rules: [{ condition: !cel "Self.zone()" }] }
    steps:
      - check: telo.yaml
      - start: telo.yaml

  - id: unknown-in-a-field-named-logging
    title: A call in such a field is resolved like any other
    clauses: [functions.call.unresolved]
    control: fields-named-like-those-places
    edit: { telo.yaml: { 'logging: !cel "Self.zone()"': 'logging: !cel "Self.gone()"' } }
    steps:
      - { check: telo.yaml, reports: [FUNCTION_UNRESOLVED] }

  - id: type-rule-without-a-call
    title: A shape's rule is evaluated against the value
    clauses: [functions.call.unbound, contract.functions.bind.outside-a-resource]
    append:
      lib.yaml: |
        { kind: Basic.Constant, metadata: { name: bound }, value: !cel "Self.limit()" }
        ---
        kind: Telo.JsonSchema
        metadata: { name: Order }
        schema: { type: object, properties: { units: { type: integer } } }
        rules: [{ condition: "this.units > 0", code: TOO_FEW, message: Too few }, { condition: "this.units < 9", code: TOO_MANY, message: Too many }, { condition: "this.units != 5", code: UNLUCKY, message: Not five }]
        ---
        { kind: Basic.Echo, metadata: { name: gate }, inputType: !ref Order }
      telo.yaml: |
        { kind: Holding.Hold, metadata: { name: caller }, target: !ref Lib.gate, inputs: { units: 1 } }
    edit:
      lib.yaml: { "resources: []": "resources: [gate]" }
      telo.yaml: { "imports: {": "imports: { Holding: ./kit/hold.yaml, Lib: ./lib.yaml," }
    steps:
      - check: lib.yaml
      - start: telo.yaml
      - { invoke: caller, returns: { units: 1 } }

  - id: type-rule
    title: The checker reports a call in any rule of a shape
    clauses: [functions.call.unbound]
    control: type-rule-without-a-call
    edit: { lib.yaml: { "< 9": "< Self.limit()" } }
    steps:
      - { check: lib.yaml, reports: [FUNCTION_CALL_UNBOUND] }

  - id: type-rule-at-call
    title: A call in a shape's rule fails, though another resource has bound it and it would let the value pass
    clauses: [contract.functions.bind.outside-a-resource]
    control: type-rule-without-a-call
    from: type-rule
    steps:
      - { start: telo.yaml, orStatic: FUNCTION_CALL_UNBOUND }
      - { invoke: caller, fails: { code: any, orAtStart: any }, recorded: { gate.invoke: [] } }

  - id: rule-of-an-unused-shape
    title: The checker reports a call through an alias in an application's shape that nothing names
    clauses: [functions.call.unbound]
    control: type-rule-without-a-call
    append:
      telo.yaml: |
        { kind: Telo.JsonSchema, metadata: { name: Count }, schema: { type: integer }, rules: [{ condition: "this < Lib.limit()", code: TOO_MANY, message: Too many }] }
    edit: { lib.yaml: { "[gate]": "[gate, limit]" } }
    steps:
      - { check: telo.yaml, reports: [FUNCTION_CALL_UNBOUND] }

  - id: rule-of-a-child-shape
    title: The checker reports a call in the rule of a shape that extends another
    clauses: [functions.call.unbound]
    control: type-rule-without-a-call
    append:
      lib.yaml: |
        { kind: Telo.JsonSchema, metadata: { name: Rush }, extends: Order, schema: { type: object }, rules: [{ condition: "this.units < Self.limit()", code: TOO_BIG, message: Too big }] }
    steps:
      - { check: lib.yaml, reports: [FUNCTION_CALL_UNBOUND] }

  - id: context-variable-beside-an-alias
    title: A kind may provide a variable whose name is no alias
    clauses: [functions.resolve.alias-shadows-context]
    files:
      parts.yaml: |
        kind: Telo.Library
        metadata: { name: Parts }
        exports: { kinds: [View] }
        ---
        kind: Telo.Definition
        metadata: { name: View }
        capability: Telo.Invocable
        schema: { type: object, properties: { value: { x-telo-context: { type: object, properties: { Row: { type: object } } } } } }
        controllers: [probe:Evaluate]
    append:
      telo.yaml: |
        { kind: Parts.View, metadata: { name: view }, value: !cel "1 + 1" }
    edit: { telo.yaml: { "imports: {": "imports: { Parts: ./parts.yaml, Rows: ./lib.yaml," } }
    steps:
      - check: telo.yaml

  - id: alias-shadows-a-context-variable
    title: An alias that would hide such a variable is reported
    clauses: [functions.resolve.alias-shadows-context]
    control: context-variable-beside-an-alias
    edit: { telo.yaml: { "Rows:": "Row:" } }
    steps:
      - { check: telo.yaml, reports: [IMPORT_ALIAS_SHADOWS_CONTEXT] }

  - id: imported-in-a-boot-target
    title: A boot target's inputs call a library's function
    clauses: [functions.call.imported]
    from: boot-target
    edit:
      lib.yaml: { "resources: []": "resources: [limit]" }
      telo.yaml: { "imports: {": "imports: { Lib: ./lib.yaml,", "Self.zone()": "Lib.limit()" }
    steps:
      - start: telo.yaml
      - { run: targets, recorded: { echo.invoke: [{ zone: 9 }] } }

  - id: private-in-a-boot-target
    title: They are held to its export list
    clauses: [functions.call.not-exported]
    control: imported-in-a-boot-target
    edit: { lib.yaml: { "[limit]": "[]" } }
    steps:
      - { check: telo.yaml, reports: [FUNCTION_NOT_EXPORTED] }
