# The places where an expression may call a function, and the two where it may not.
format: 1
files:
  lib.yaml: |
    kind: Telo.Library
    metadata: { name: Lib }
    imports: { Basic: ./kit/basic.yaml }
    variables: { seed: { type: string, default: none } }
    exports: { resources: [shown, gate] }
    ---
    { kind: Basic.Provider, metadata: { name: shown }, state: { seed: !cel "variables.seed" } }
    ---
    { kind: Telo.Function, metadata: { name: limit }, params: [], returns: { schema: { type: integer } }, body: !cel "9" }
    ---
    kind: Telo.JsonSchema
    metadata: { name: Order }
    schema: { type: object, properties: { units: { type: integer } } }
    rules: [{ condition: "this.units < 9", code: TOO_MANY }]
    ---
    { kind: Basic.Echo, metadata: { name: gate }, inputType: !ref Order }
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Basic: ./kit/basic.yaml }
    ---
    { kind: Telo.Function, metadata: { name: zone }, params: [], returns: { schema: { type: string } }, body: !cel "'north'" }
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

  - id: unknown-in-an-interpolation
    title: A call in a hole is checked like any other
    clauses: [functions.call.unresolved]
    control: interpolation
    edit: { telo.yaml: { "Self.zone()": "Self.gone()" } }
    steps:
      - { check: telo.yaml, reports: [FUNCTION_UNRESOLVED] }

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
      - { invoke: caller, returns: { sent: { result: { zone: north } } } }

  - id: result-at-a-predicate
    title: A result is held to the type of the slot that the call fills
    clauses: [functions.call.result-typed]
    control: step-body
    edit: { telo.yaml: { "Self.zone() != ''": "Self.zone()" } }
    steps:
      - { check: telo.yaml, reports: any, also: [CEL_TYPE_ERROR] }

  - id: function-as-a-step-target
    title: A step cannot invoke a function
    clauses: [functions.design.not-invocable]
    control: step-body
    edit: { telo.yaml: { "invoke: !ref echo": "invoke: !ref zone" } }
    steps:
      - { check: telo.yaml, reports: any, also: [REFERENCE_KIND_MISMATCH] }

  - id: function-dispatched
    title: A function does not answer a dispatch
    clauses: [functions.design.not-invocable, contract.functions.never-dispatched]
    control: compile-field
    steps:
      - start: telo.yaml
      - { invoke: zone, fails: any }

  - id: no-span
    title: A call leaves no span of its own
    clauses: [functions.design.no-context]
    append:
      telo.yaml: |
        { kind: Basic.Evaluate, metadata: { name: caller }, value: { way: !cel "Self.zone()" } }
    steps:
      - start: telo.yaml
      - { invoke: caller, returns: { way: north }, spans: [{ resource: caller }], conceals: [zone] }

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

  - id: boot-target
    title: A boot target's inputs call a function
    clauses: [functions.call.own-module]
    edit:
      telo.yaml: { "imports:": "targets: [{ invoke: !ref echo, inputs: { zone: !cel \"Self.zone()\" } }]\nimports:" }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { run: targets, recorded: { echo.invoke: [{ zone: north }] } }

  - id: import-variable
    title: A variable given to an import calls the importer's function
    clauses: [contract.functions.bind.writing-module]
    append:
      telo.yaml: |
        { kind: Basic.Evaluate, metadata: { name: caller }, value: !cel "resources.Lib.shown.seed" }
    edit:
      telo.yaml: { "imports: {": 'imports: { Lib: { source: ./lib.yaml, variables: { seed: !cel "Self.zone()" } },' }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: caller, returns: north }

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
    edit: { telo.yaml: { "imports:": "logging: { attributes: { area: !cel \"lower('NORTH')\" } }\nimports:" } }
    steps:
      - check: telo.yaml
      - start: telo.yaml

  - id: logging
    title: The checker reports a call in the logging block
    clauses: [functions.call.unbound]
    control: logging-without-a-call
    edit: { telo.yaml: { "lower('NORTH')": "Self.zone()" } }
    steps:
      - { check: telo.yaml, reports: [FUNCTION_CALL_UNBOUND] }

  - id: logging-at-load
    title: A call in the logging block fails the load
    clauses: [contract.functions.bind.outside-a-resource]
    control: logging-without-a-call
    from: logging
    steps:
      - { start: telo.yaml, analyse: false, fails: any }

  - id: type-rule-without-a-call
    title: A shape's rule is evaluated against the value
    clauses: [functions.call.unbound, contract.functions.bind.outside-a-resource]
    append:
      telo.yaml: |
        { kind: Holding.Hold, metadata: { name: caller }, target: !ref Lib.gate, inputs: { units: 1 } }
    edit: { telo.yaml: { "imports: {": "imports: { Holding: ./kit/hold.yaml, Lib: ./lib.yaml," } }
    steps:
      - check: lib.yaml
      - start: telo.yaml
      - { invoke: caller, returns: { units: 1 } }

  - id: type-rule
    title: The checker reports a call in a shape's rule
    clauses: [functions.call.unbound]
    control: type-rule-without-a-call
    edit: { lib.yaml: { "< 9": "< Self.limit()" } }
    steps:
      - { check: lib.yaml, reports: [FUNCTION_CALL_UNBOUND] }

  - id: type-rule-at-call
    title: A call in a shape's rule fails, though the function would let the value pass
    clauses: [contract.functions.bind.outside-a-resource]
    control: type-rule-without-a-call
    from: type-rule
    steps:
      - { start: telo.yaml, orStatic: FUNCTION_CALL_UNBOUND }
      - { invoke: caller, fails: { code: any, orAtStart: any }, recorded: { gate.invoke: [] } }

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
