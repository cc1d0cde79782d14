format: 1
files:
  lib.yaml: |
    kind: Telo.Library
    metadata: { name: Lib }
    exports: { kinds: [] }
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Lib: ./lib.yaml, Basic: ./kit/basic.yaml, Holding: ./kit/hold.yaml }
cases:
  - id: provide
    title: A provider's result that fits its outputType is returned
    clauses: [contract.verbs.provide]
    append:
      telo.yaml: |
        kind: Basic.Provider
        metadata: { name: settings }
        outputType:
          kind: Telo.JsonSchema
          schema: { type: object, required: [size], properties: { size: { type: integer } } }
        value: { size: 3 }
    steps:
      - start: telo.yaml
      - { provide: settings, returns: { size: 3 } }

  - id: provide-violation
    title: A provider's result is validated each time, and the message names the provider and the member or its value
    clauses: [contract.verbs.provide, contract.errors.output-code, contract.errors.message]
    control: provide
    edit: { telo.yaml: { "size: 3": "size: size" } }
    steps:
      - start: telo.yaml
      - { provide: settings, fails: { code: ERR_OUTPUT_INVALID, mentions: [settings, size] } }
      - { provide: settings, fails: ERR_OUTPUT_INVALID }

  - id: provide-normalized
    title: A provider's result is normalized like an invocable's, each time
    clauses: [contract.verbs.provide, contract.scalars.output-integer]
    from: provide
    edit: { telo.yaml: { "size: 3": "size: 3.0" } }
    steps:
      - start: telo.yaml
      - { provide: settings, returns: { size: !int 3 } }
      - { provide: settings, returns: { size: !int 3 } }

  - id: provide-when-held
    title: A holder gets a provider's result by injection and by resolution
    clauses: [contract.verbs.provide, contract.binding.every-handoff]
    from: provide
    append:
      telo.yaml: |
        kind: Holding.HoldProvider
        metadata: { name: injected }
        target: !ref settings
        ---
        kind: Holding.HoldProvider
        metadata: { name: resolved }
        target: !ref settings
        via: resolve
    steps:
      - start: telo.yaml
      - { invoke: injected, returns: { size: 3 } }
      - { invoke: resolved, returns: { size: 3 } }

  - id: provide-when-held-violation
    title: A holder that calls provide directly meets the contract
    clauses: [contract.verbs.provide, contract.binding.every-handoff]
    control: provide-when-held
    edit: { telo.yaml: { "size: 3": "size: large" } }
    steps:
      - start: telo.yaml
      - { invoke: injected, fails: ERR_OUTPUT_INVALID }
      - { invoke: resolved, fails: ERR_OUTPUT_INVALID }

  - id: provide-has-no-input-side
    title: A provider's inputType is neither required of provide nor filled for it
    clauses: [contract.verbs.provide]
    append:
      lib.yaml: |
        kind: Telo.Definition
        metadata: { name: Source }
        capability: Telo.Provider
        schema: { type: object, properties: { value: {} } }
        inputType: { type: object, required: [id], properties: { tone: { default: warm } } }
        outputType: { type: string }
        controllers: [probe:Constant]
      telo.yaml: |
        kind: Lib.Source
        metadata: { name: source }
        value: ready
        ---
        { kind: Lib.Source, metadata: { name: unheld }, value: steady }
        ---
        kind: Holding.HoldProvider
        metadata: { name: holder }
        target: !ref source
    edit: { lib.yaml: { "kinds: []": "kinds: [Source]" } }
    steps:
      - start: telo.yaml
      - { invoke: holder, returns: ready, recorded: { source.provide: [&bare !either [[], [null], ["(opaque)"], [!some { tone: !absent "" }]]] } }
      - provide: unheld
        returns: steady
        recorded: { unheld.provide: [*bare] }

  - id: provide-scalar-violation
    title: A kind's outputType judges a provided value that is not an object
    clauses: [contract.verbs.provide]
    control: provide-has-no-input-side
    edit: { telo.yaml: { "value: ready": "value: true" } }
    steps:
      - start: telo.yaml
      - { invoke: holder, fails: ERR_OUTPUT_INVALID }

  - id: provide-from-template
    title: A template provider's mapped result is returned
    clauses: [contract.verbs.provide]
    append:
      lib.yaml: |
        kind: Telo.Definition
        metadata: { name: Fixed }
        capability: Telo.Invocable
        schema: { type: object, properties: { value: {} } }
        controllers: [probe:Constant]
        ---
        kind: Telo.Definition
        metadata: { name: Source }
        capability: Telo.Provider
        schema: { type: object }
        outputType: { type: object, properties: { size: { maximum: 9 } } }
        resources: [{ kind: Self.Fixed, metadata: { name: inner }, value: { count: 3 } }]
        provide: !ref inner
        result: { size: !cel "result.count" }
      telo.yaml: |
        kind: Lib.Source
        metadata: { name: source }
    edit: { lib.yaml: { "kinds: []": "kinds: [Source]" } }
    steps:
      - start: telo.yaml
      - { provide: source, returns: { size: 3 } }

  - id: provide-from-template-violation
    title: A template provider's result is validated, in its own name
    clauses: [contract.verbs.provide, contract.errors.message]
    control: provide-from-template
    edit: { lib.yaml: { "count: 3": "count: 10" }, telo.yaml: { "name: source": "name: cellar" } }
    steps:
      - start: telo.yaml
      - { provide: cellar, fails: { code: ERR_OUTPUT_INVALID, mentions: [cellar] } }

  - id: provide-from-template-entry-violation
    title: The entry that a template provider calls is held to its own contract
    clauses: [contract.verbs.provide, contract.binding.every-handoff]
    control: provide-from-template
    edit: { lib.yaml: { "controllers:": "outputType: { type: object, properties: { count: { maximum: 2 } } }\ncontrollers:" } }
    steps:
      - start: telo.yaml
      - { provide: source, fails: ERR_OUTPUT_INVALID }

  - id: provide-inherited
    title: A provider's inherited outputType normalizes what a holder is provided
    clauses: [contract.verbs.provide, contract.extends.inherited]
    append:
      lib.yaml: |
        kind: Telo.Abstract
        metadata: { name: Sizing }
        capability: Telo.Provider
        schema: { type: object }
        outputType: { type: object, properties: { size: { type: integer, maximum: 9 } } }
        ---
        kind: Telo.Definition
        metadata: { name: Source }
        extends: Self.Sizing
        schema: { type: object, properties: { value: {} } }
        controllers: [probe:Constant]
      telo.yaml: |
        kind: Lib.Source
        metadata: { name: source }
        value: { size: 3.0 }
        ---
        kind: Holding.HoldProvider
        metadata: { name: holder }
        target: !ref source
    edit: { lib.yaml: { "kinds: []": "kinds: [Source]" } }
    steps:
      - start: telo.yaml
      - { invoke: holder, returns: { size: !int 3 } }

  - id: provide-inherited-violation
    title: A provider is held to its inherited outputType
    clauses: [contract.verbs.provide, contract.extends.inherited]
    control: provide-inherited
    edit: { telo.yaml: { "3.0": "10.0" } }
    steps:
      - start: telo.yaml
      - { invoke: holder, fails: ERR_OUTPUT_INVALID }

  - id: providers-everywhere
    title: A provider may be inline, scoped or a library's, or inherit its controller with or without base
    clauses: [contract.verbs.provide, contract.binding.every-handoff, contract.extends.inherited]
    append:
      lib.yaml: |
        kind: Telo.Definition
        metadata: { name: Source }
        capability: Telo.Provider
        schema: { type: object, properties: { value: {} } }
        outputType: { type: integer, maximum: 9 }
        controllers: [probe:Constant]
        ---
        { kind: Telo.Definition, metadata: { name: Heir }, extends: Self.Source, schema: { type: object } }
        ---
        { kind: Telo.Definition, metadata: { name: Fixed }, extends: Self.Source, schema: { type: object }, base: { value: 3 } }
        ---
        { kind: Self.Source, metadata: { name: own }, value: 3 }
      telo.yaml: |
        { kind: Lib.Heir, metadata: { name: heir }, value: 3 }
        ---
        { kind: Lib.Fixed, metadata: { name: fixed } }
        ---
        { kind: Holding.HoldProvider, metadata: { name: imported }, target: !ref Lib.own }
        ---
        { kind: Holding.HoldProvider, metadata: { name: inline }, target: { kind: Lib.Source, value: 3 } }
        ---
        { kind: Holding.HoldScoped, metadata: { name: scoped }, verb: provide, target: local, with: [{ kind: Lib.Source, metadata: { name: local }, value: 3 }] }
    edit: { lib.yaml: { "kinds: []": "kinds: [Source, Heir, Fixed], resources: [own]" } }
    steps:
      - start: telo.yaml
      - { provide: heir, returns: 3 }
      - { provide: fixed, returns: 3 }
      - { invoke: imported, returns: 3 }
      - { invoke: inline, returns: 3 }
      - { invoke: scoped, returns: 3 }

  - id: providers-everywhere-violations
    title: Each of those providers is held to its outputType, and named
    clauses: [contract.verbs.provide, contract.errors.message, contract.binding.every-handoff, contract.extends.inherited]
    control: providers-everywhere
    edit: { lib.yaml: { "maximum: 9": "maximum: 2" } }
    steps:
      - start: telo.yaml
      - { provide: heir, fails: { code: ERR_OUTPUT_INVALID, mentions: [heir] } }
      - { provide: fixed, fails: { code: ERR_OUTPUT_INVALID, mentions: [fixed] } }
      - { invoke: imported, fails: { code: ERR_OUTPUT_INVALID, mentions: [own] } }
      - { invoke: inline, fails: ERR_OUTPUT_INVALID }
      - { invoke: scoped, fails: { code: ERR_OUTPUT_INVALID, mentions: [local] } }

  - id: provider-layers
    title: A provider's own outputType wins over its kind's, and one with neither may provide anything
    clauses: [contract.verbs.provide, contract.layering.instance-first, contract.layering.absent]
    from: provide-inherited
    append: { telo.yaml: "{ kind: Basic.Provider, metadata: { name: free }, value: text }" }
    edit:
      lib.yaml: { "value: {}": "value: {}, outputType: { x-telo-ref: { kind: Telo.Type, use: schema } }" }
      telo.yaml: { "value: { size: 3.0 }": "value: { size: 10 }\noutputType: { kind: Telo.JsonSchema, schema: { type: object } }" }
    steps:
      - start: telo.yaml
      - { provide: source, returns: { size: 10 } }
      - { provide: free, returns: text }

  - id: run-result-unchecked
    title: A target runs though it returns nothing that its outputType requires
    clauses: [contract.verbs.run-unbound]
    files:
      telo.yaml: |
        kind: Telo.Application
        metadata: { name: App }
        imports: { Basic: ./kit/basic.yaml }
        targets: [!ref job]
        ---
        kind: Basic.Job
        metadata: { name: job }
        outputType: { kind: Telo.JsonSchema, schema: { type: object, required: [done] } }
    steps:
      - start: telo.yaml
      - { run: targets, recorded: { job.run: [!any ""] } }

  - id: scoped-run-result-unchecked
    title: So does one that a scope runs
    clauses: [contract.verbs.run-unbound]
    append:
      telo.yaml: |
        kind: Holding.HoldScoped
        metadata: { name: holder }
        with:
          - kind: Basic.Job
            metadata: { name: job }
            outputType: { kind: Telo.JsonSchema, schema: { type: object, required: [done] } }
        targets: [job]
    steps:
      - start: telo.yaml
      - { invoke: holder, recorded: { job.run: [!any ""] } }

  - id: target-gets-no-defaults
    title: A boot target is handed none of the defaults that it declares
    clauses: [contract.verbs.run-no-inputs]
    from: run-result-unchecked
    edit:
      telo.yaml:
        ? "outputType: { kind: Telo.JsonSchema, schema: { type: object, required: [done] } }"
        : "inputType: { kind: Telo.JsonSchema, schema: { type: object, properties: { tone: { default: warm } } } }"
    steps:
      - start: telo.yaml
      - run: targets
        recorded: { job.run: [&no-inputs !either [[], [null], ["(opaque)"], [!some { tone: !absent "", inputs: !absent "", defaults: !absent "" }]]] }

  - id: run-gets-no-defaults
    title: A held runnable is run with no inputs, whatever defaults it declares
    clauses: [contract.verbs.run-no-inputs, contract.verbs.run-unbound]
    append:
      lib.yaml: |
        kind: Telo.Definition
        metadata: { name: Runner }
        capability: Telo.Invocable
        schema:
          type: object
          properties: { target: { x-telo-ref: { kind: Telo.Runnable, use: call } }, verb: { type: string } }
        controllers: [probe:Hold]
      telo.yaml: |
        kind: Basic.Job
        metadata: { name: job }
        inputType: { kind: Telo.JsonSchema, schema: { type: object, properties: { tone: { default: warm } } } }
        outputType: { kind: Telo.JsonSchema, schema: { type: object, required: [done] } }
        ---
        kind: Lib.Runner
        metadata: { name: runner }
        target: !ref job
        verb: run
    edit: { lib.yaml: { "kinds: []": "kinds: [Runner]" } }
    steps:
      - start: telo.yaml
      - { invoke: runner, recorded: { job.run: [*no-inputs] } }

  - id: run-is-not-validated
    title: A holder that runs what it declares only as a dependency is not refused for a required input
    clauses: [contract.verbs.run-unbound]
    from: run-gets-no-defaults
    edit: { lib.yaml: { "use: call": "use: dependency" }, telo.yaml: { "properties: { tone": "required: [id], properties: { tone" } }
    steps:
      - { start: telo.yaml, orStatic: any }
      - { invoke: runner, recorded: { job.run: [*no-inputs] } }

  - id: extra-arguments
    title: Arguments after the context reach a controller bound in both directions, unjudged
    clauses: [contract.forwarding.every-argument]
    append:
      telo.yaml: |
        kind: Basic.Echo
        metadata: { name: echo }
        inputType:
          kind: Telo.JsonSchema
          schema: { type: object, additionalProperties: false, properties: { tone: { default: warm } } }
        outputType: { kind: Telo.JsonSchema, schema: { type: object } }
        ---
        kind: Holding.Hold
        metadata: { name: holder }
        target: !ref echo
        extra: [third, { fourth: true }]
    steps:
      - start: telo.yaml
      - { invoke: holder, returns: { tone: warm }, recorded: { echo.extra: [[third, { fourth: true }]] } }

  - id: cancellation
    title: The caller's cancelled context reaches a bound controller
    clauses: [contract.forwarding.context]
    from: extra-arguments
    edit: { telo.yaml: { "extra: [third, { fourth: true }]": "cancelled: true" } }
    steps:
      - start: telo.yaml
      - { invoke: holder, recorded: { echo.cancelled: [true] } }

  - id: output-only-binding
    title: A binding with only an output side forwards the context and the rest
    clauses: [contract.forwarding.every-argument, contract.forwarding.context]
    append:
      telo.yaml: |
        kind: Basic.Echo
        metadata: { name: echo }
        outputType: { kind: Telo.JsonSchema, schema: { type: object } }
        ---
        kind: Holding.Hold
        metadata: { name: holder }
        target: !ref echo
        extra: [third]
        cancelled: true
    steps:
      - start: telo.yaml
      - { invoke: holder, recorded: { echo.extra: [[third]], echo.cancelled: [true] } }

  - id: input-only-binding
    title: A binding with only an input side forwards the context and the rest, falsy ones included
    clauses: [contract.forwarding.every-argument, contract.forwarding.context]
    from: output-only-binding
    edit: { telo.yaml: { outputType: inputType, "[third]": "[null, false, 0, sixth]" } }
    steps:
      - start: telo.yaml
      - { invoke: holder, recorded: { echo.extra: [[null, false, 0, sixth]], echo.cancelled: [true] } }

  - id: extra-arguments-through-mapping
    title: An inherited mapping forwards the later arguments
    clauses: [contract.forwarding.every-argument]
    append:
      lib.yaml: |
        kind: Telo.Definition
        metadata: { name: Parent }
        capability: Telo.Invocable
        schema: { type: object }
        controllers: [probe:Echo]
        ---
        kind: Telo.Definition
        metadata: { name: Child }
        extends: Self.Parent
        schema: { type: object }
        inputType: { type: object, properties: { word: { type: string } } }
        inputs: { text: !cel "inputs.word" }
      telo.yaml: |
        kind: Lib.Child
        metadata: { name: child }
        ---
        kind: Holding.Hold
        metadata: { name: holder }
        target: !ref child
        extra: [third]
    edit: { lib.yaml: { "kinds: []": "kinds: [Child]" } }
    steps:
      - start: telo.yaml
      - { invoke: holder, inputs: { word: hi }, returns: { text: hi }, recorded: { child.extra: [[third]] } }

  - id: cancellation-through-mapping
    title: An inherited mapping forwards the context
    clauses: [contract.forwarding.context]
    from: extra-arguments-through-mapping
    edit: { telo.yaml: { "extra: [third]": "cancelled: true" } }
    steps:
      - start: telo.yaml
      - { invoke: holder, inputs: { word: hi }, recorded: { child.cancelled: [true] } }

  - id: result-only-mapping
    title: A mapping of the result alone forwards the context and the rest
    clauses: [contract.forwarding.every-argument, contract.forwarding.context]
    from: extra-arguments-through-mapping
    edit:
      lib.yaml: { inputType: outputType, 'inputs: { text: !cel "inputs.word" }': 'result: { word: !cel "result.text" }' }
      telo.yaml: { "[third]": "[third, fourth]\ncancelled: true" }
    steps:
      - start: telo.yaml
      - invoke: holder
        inputs: { text: hi }
        returns: { word: hi }
        recorded: { child.extra: [[third, fourth]], child.cancelled: [true] }

  - id: held-kinds
    title: A runnable, a service and an invocable with contracts may be held
    clauses: [contract.binding.at-creation]
    append:
      lib.yaml: |
        { kind: Telo.JsonSchema, metadata: { name: Args }, schema: { type: object, properties: { count: { type: integer } } } }
        ---
        { kind: Telo.JsonSchema, metadata: { name: Result }, schema: { type: object, required: [done] } }
        ---
        { kind: Telo.Definition, metadata: { name: Task }, capability: Telo.Runnable, schema: { type: object }, inputType: !ref Args, outputType: !ref Result, controllers: [probe:Echo] }
        ---
        { kind: Telo.Definition, metadata: { name: Daemon }, capability: Telo.Service, schema: { type: object }, inputType: !ref Args, outputType: !ref Result, controllers: [probe:Echo] }
        ---
        { kind: Telo.Definition, metadata: { name: Worker }, capability: Telo.Invocable, schema: { type: object }, outputType: !ref Result, controllers: [probe:Echo] }
        ---
        kind: Telo.Definition
        metadata: { name: Keeper }
        capability: Telo.Invocable
        schema: { type: object, properties: { target: { x-telo-ref: { kind: [Telo.Executable, Telo.Service], use: dependency } }, verb: {} } }
        controllers: [probe:Hold]
      telo.yaml: |
        { kind: Lib.Keeper, metadata: { name: task }, target: { kind: Lib.Task } }
        ---
        { kind: Lib.Keeper, metadata: { name: daemon }, target: { kind: Lib.Daemon } }
        ---
        { kind: Lib.Keeper, metadata: { name: worker }, target: { kind: Lib.Worker }, verb: provide }
    edit: { lib.yaml: { "kinds: []": "kinds: [Task, Daemon, Worker, Keeper]" } }
    steps:
      - start: telo.yaml

  # A runtime may bind only the entry point of a resource's capability. One that binds more need not offer the verb, so any failure will do.
  - id: verbs-beyond-the-capability
    title: An invoke or a provide that the capability does not promise is no way around the contract
    clauses: [contract.binding.at-creation, contract.verbs.invoke, contract.verbs.provide, contract.verbs.beyond-capability]
    control: held-kinds
    steps:
      - start: telo.yaml
      - { invoke: task, inputs: { count: one, done: true }, fails: any }
      - { invoke: task, inputs: { count: 1 }, fails: any }
      - { invoke: daemon, inputs: { count: one, done: true }, fails: any }
      - { invoke: daemon, inputs: { count: 1 }, fails: any }
      - { invoke: worker, fails: any }

  - id: every-run-unchecked
    title: A service, a template and its entry, and a child that maps its result are run though none returns what its outputType requires
    clauses: [contract.verbs.run-unbound, contract.verbs.run-no-inputs, contract.mapping.own-implementation]
    append:
      lib.yaml: |
        { kind: Telo.JsonSchema, metadata: { name: Args }, schema: { type: object, properties: { tone: { default: warm } } } }
        ---
        { kind: Telo.JsonSchema, metadata: { name: Result }, schema: { type: object, required: [done], properties: { done: {} } } }
        ---
        { kind: Telo.Definition, metadata: { name: Task }, capability: Telo.Runnable, schema: { type: object, properties: { label: {} } }, outputType: !ref Result, controllers: [probe:Echo] }
        ---
        { kind: Telo.Definition, metadata: { name: Daemon }, capability: Telo.Service, schema: { type: object }, inputType: !ref Args, outputType: !ref Result, controllers: [probe:Echo] }
        ---
        { kind: Telo.Definition, metadata: { name: Chore }, extends: Self.Task, schema: { type: object }, base: { label: chore }, outputType: !ref Result, result: { done: !cel "result.done" } }
        ---
        { kind: Telo.Definition, metadata: { name: Routine }, extends: Self.Task, schema: { type: object }, inputType: !ref Args, outputType: !ref Result, resources: [{ kind: Self.Task, metadata: { name: inner } }], run: !ref inner }
      telo.yaml: |
        { kind: Lib.Routine, metadata: { name: routine } }
        ---
        { kind: Lib.Chore, metadata: { name: chore } }
        ---
        { kind: Lib.Daemon, metadata: { name: daemon } }
    edit: { lib.yaml: { "kinds: []": "kinds: [Routine, Chore, Daemon]" }, telo.yaml: { "imports:": "targets: [!ref routine, !ref chore, !ref daemon]\nimports:" } }
    steps:
      - check: lib.yaml
      - start: telo.yaml
      - run: targets
        recorded: { chore.run: [!any ""], daemon.run: [!either [[], [null], ["(opaque)"], [!some { tone: !absent "", inputs: !absent "", defaults: !absent "" }]]] }

  - id: forwarding-everywhere
    title: Later arguments and the context reach a kind's contract, an inherited one, a library's resource and one with no contract
    clauses: [contract.forwarding.every-argument, contract.forwarding.context]
    append:
      lib.yaml: |
        kind: Telo.Definition
        metadata: { name: Parent }
        capability: Telo.Invocable
        schema: { type: object, properties: { label: {} } }
        inputType: { type: object, properties: { tone: { default: warm } } }
        controllers: [probe:Echo]
        ---
        { kind: Telo.Definition, metadata: { name: Heir }, extends: Self.Parent, schema: { type: object } }
        ---
        { kind: Telo.Definition, metadata: { name: Fixed }, extends: Self.Parent, schema: { type: object }, base: { label: fixed } }
        ---
        { kind: Self.Parent, metadata: { name: own } }
      telo.yaml: |
        { kind: Lib.Heir, metadata: { name: heir } }
        ---
        { kind: Lib.Fixed, metadata: { name: fixed } }
        ---
        { kind: Basic.Echo, metadata: { name: free } }
        ---
        { kind: Holding.Hold, metadata: { name: first }, target: !ref heir, extra: [{}, [], ""], cancelled: true }
        ---
        { kind: Holding.Hold, metadata: { name: second }, target: !ref fixed, extra: [{}], cancelled: true, via: resolve }
        ---
        { kind: Holding.Hold, metadata: { name: third }, target: !ref Lib.own, extra: [{}], cancelled: true }
        ---
        { kind: Holding.Hold, metadata: { name: fourth }, target: !ref free, extra: [{}], cancelled: true }
    edit: { lib.yaml: { "kinds: []": "kinds: [Heir, Fixed], resources: [own]" } }
    steps:
      - start: telo.yaml
      - { invoke: first, recorded: { heir.extra: [[{}, [], ""]], heir.cancelled: [true] } }
      - { invoke: first, inputs: { tone: calm }, recorded: { heir.extra: [[{}, [], ""]], heir.cancelled: [true] } }
      - { invoke: second, recorded: { fixed.extra: [[{}]], fixed.cancelled: [true] } }
      - { invoke: third, recorded: { own.extra: [[{}]], own.cancelled: [true] } }
      - { invoke: fourth, recorded: { free.extra: [[{}]], free.cancelled: [true] } }

  - id: cancelled-call-is-judged
    title: A call with a cancelled context or later arguments does not slip past the contract
    clauses: [contract.forwarding.context, contract.verbs.invoke]
    control: forwarding-everywhere
    edit: { lib.yaml: { "default: warm": "type: string, default: warm" } }
    steps:
      - start: telo.yaml
      - { invoke: first, inputs: { tone: 1 }, fails: ERR_INPUT_INVALID, recorded: { heir.invoke: [] } }

  - id: provide-from-template-entry-inputs
    title: An input violation at the entry that a template provider calls keeps its code
    clauses: [contract.binding.every-handoff, contract.errors.structured]
    control: provide-from-template
    edit: { lib.yaml: { "controllers:": "inputType: { type: object, required: [id] }\ncontrollers:" } }
    steps:
      - { start: telo.yaml, orStatic: any }
      - { provide: source, fails: ERR_INPUT_INVALID }

  - id: provide-empty-values
    title: A provided false, zero, null, nothing, empty text or empty list is validated like any other result
    clauses: [contract.verbs.provide]
    control: provide-has-no-input-side
    append:
      telo.yaml: |
        { kind: Lib.Source, metadata: { name: zero }, value: 0 }
        ---
        { kind: Lib.Source, metadata: { name: blank }, value: "" }
        ---
        { kind: Lib.Source, metadata: { name: none }, value: [] }
        ---
        { kind: Lib.Source, metadata: { name: nil }, value: null }
        ---
        { kind: Lib.Source, metadata: { name: silent } }
    edit: { lib.yaml: { "{ type: string }": "{ type: string, minLength: 1 }" }, telo.yaml: { "value: ready": "value: false" } }
    steps:
      - start: telo.yaml
      - { provide: source, fails: ERR_OUTPUT_INVALID }
      - { provide: zero, fails: ERR_OUTPUT_INVALID }
      - { provide: blank, fails: ERR_OUTPUT_INVALID }
      - { provide: none, fails: ERR_OUTPUT_INVALID }
      - { provide: nil, fails: ERR_OUTPUT_INVALID }
      - { provide: silent, fails: ERR_OUTPUT_INVALID }
