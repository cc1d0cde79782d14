# Calls that stand far inside other declarations, and functions that do. They are in a library, so that starting its
# importer shows the kernel's refusal. Each call's argument names its place.
format: 1
files:
  lib.yaml: |
    kind: Telo.Library
    metadata: { name: Lib }
    imports: { Basic: ./kit/basic.yaml }
    exports: { resources: [site] }
    ---
    { kind: Telo.Function, metadata: { name: word }, params: [{ name: place, schema: { type: string } }], returns: { schema: { type: string } }, body: !cel "place" }
    ---
    { kind: Basic.Evaluate, metadata: { name: site }, value: !cel "true ? 'fixed' : Self.word('site')" }
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Holding: ./kit/hold.yaml, Lib: ./lib.yaml }
    ---
    { kind: Holding.Hold, metadata: { name: caller }, target: !ref Lib.site }
cases:
  - id: in-a-held-function
    title: A function makes a call, written in a slot of a resource that is written in a step of a providing template's entry
    clauses: [contract.functions.bind.at-creation, functions.resolve.template-scope]
    append:
      lib.yaml: |
        { kind: Telo.Abstract, metadata: { name: Maker }, capability: Telo.Callable, params: [], returns: { schema: { type: object } } }
        ---
        kind: Telo.Definition
        metadata: { name: Asker }
        capability: Telo.Invocable
        schema: { type: object, properties: { verb: {}, label: { x-telo-eval: runtime }, target: { x-telo-ref: { kind: Self.Maker, use: dependency } } } }
        controllers: [probe:Hold]
        ---
        kind: Telo.Definition
        metadata: { name: Well }
        capability: Telo.Provider
        schema: { type: object }
        resources:
          - kind: Flow.Steps
            metadata: { name: entry }
            steps:
              - name: ask
                invoke:
                  kind: Self.Asker
                  verb: call
                  label: !cel "true ? 'fixed' : Self.word('step')"
                  target: { kind: Telo.Function, params: [], returns: { schema: { type: object } }, body: !cel "{'by': true ? 'fixed' : Self.word('held')}" }
            outputs: !cel "steps.ask.result"
        provide: !ref entry
        ---
        { kind: Self.Well, metadata: { name: well } }
    edit:
      lib.yaml: { "imports: {": "imports: { Flow: ./kit/steps.yaml,", "[site]": "[well]" }
      telo.yaml: { "Holding.Hold,": "Holding.HoldProvider,", Lib.site: Lib.well }
    steps:
      - check: lib.yaml
      - start: telo.yaml
      - { invoke: caller, returns: { by: fixed } }

  - id: unknown-in-a-held-function
    title: An unknown name there is refused, at the latest when the step runs
    clauses: [functions.call.unresolved, contract.functions.bind.unresolved]
    control: in-a-held-function
    edit: { lib.yaml: { "word('held')": "gone('held')" } }
    steps: &by-the-step
      - { check: lib.yaml, reports: [FUNCTION_UNRESOLVED] }
      - { start: telo.yaml, orStatic: FUNCTION_UNRESOLVED }
      - { invoke: caller, fails: { code: any, orAtStart: [ERR_FUNCTION_UNRESOLVED] } }

  - id: unknown-in-a-steps-resource
    title: So is one in the resource that the step writes
    clauses: [functions.call.unresolved, contract.functions.bind.unresolved]
    control: in-a-held-function
    edit: { lib.yaml: { "word('step')": "gone('step')" } }
    steps: *by-the-step

  - id: wrong-type-in-a-held-function
    title: An argument is typed there
    clauses: [functions.call.argument-type]
    control: in-a-held-function
    edit: { lib.yaml: { "word('held')": "word(1)" } }
    steps:
      - { check: lib.yaml, reports: [FUNCTION_ARGUMENT_MISMATCH] }

  - id: other-places
    title: A service's inherited startup field, a grandparent's inputs map and a thrown error's data call a function
    clauses: [contract.functions.bind.at-creation]
    append:
      lib.yaml: |
        kind: Telo.Definition
        metadata: { name: Daemon }
        capability: Telo.Service
        schema: { type: object, properties: { labels: { type: object, additionalProperties: { x-telo-eval: compile } } } }
        controllers: [probe:Echo]
        ---
        { kind: Telo.Definition, metadata: { name: Watcher }, extends: Self.Daemon, schema: { type: object } }
        ---
        { kind: Self.Watcher, metadata: { name: watcher }, labels: { zone: !cel "true ? 'fixed' : Self.word('service')" } }
        ---
        { kind: Telo.Definition, metadata: { name: Mapped }, extends: Basic.Echo, schema: { type: object }, inputType: { type: object }, inputs: { sent: !cel "true ? 'fixed' : Self.word('inputs')" } }
        ---
        { kind: Telo.Definition, metadata: { name: Child }, extends: Self.Mapped, schema: { type: object } }
        ---
        { kind: Telo.Definition, metadata: { name: Grandchild }, extends: Self.Child, schema: { type: object } }
        ---
        { kind: Self.Grandchild, metadata: { name: grandchild } }
        ---
        { kind: Flow.Steps, metadata: { name: flow }, steps: [{ name: refuse, throw: { code: BUSY, message: busy, data: { description: !cel "Self.word('data')" } } }] }
    edit:
      lib.yaml: { "imports: {": "imports: { Flow: ./kit/steps.yaml,", "[site]": "[grandchild]" }
      telo.yaml: { Lib.site: Lib.grandchild }
    steps:
      - check: lib.yaml
      - start: telo.yaml
      - { invoke: caller, returns: { sent: fixed } }

  - id: unknown-in-a-service
    title: An unknown name in the service's field fails the creation, though nothing runs it
    clauses: [functions.call.unresolved, contract.functions.bind.at-creation]
    control: other-places
    edit: { lib.yaml: { "word('service')": "gone('service')" } }
    steps: &unresolved
      - { check: lib.yaml, reports: [FUNCTION_UNRESOLVED] }
      - { start: telo.yaml, orStatic: FUNCTION_UNRESOLVED, fails: ERR_FUNCTION_UNRESOLVED }

  - id: unknown-in-an-inherited-map
    title: One in a dead branch of the inherited map is refused, at the latest when the resource is called
    clauses: [functions.call.unresolved, contract.functions.bind.at-creation]
    control: other-places
    edit: { lib.yaml: { "word('inputs')": "gone('inputs')" } }
    steps: *by-the-step

  - id: unknown-in-thrown-data
    title: One in the data fails the creation
    clauses: [functions.call.unresolved, contract.functions.bind.at-creation]
    control: other-places
    edit: { lib.yaml: { "word('data')": "gone('data')" } }
    steps: *unresolved

  - id: service-is-no-function
    title: The service cannot be called
    clauses: [functions.call.not-callable, contract.functions.bind.not-callable]
    control: other-places
    edit: { lib.yaml: { "word('site')": "watcher()" } }
    steps:
      - { check: lib.yaml, reports: [FUNCTION_NOT_CALLABLE] }
      - { start: telo.yaml, orStatic: FUNCTION_NOT_CALLABLE, fails: ERR_FUNCTION_NOT_CALLABLE }

  - id: inner-functions
    title: A scope and a template each hold a function of one name
    clauses: [contract.functions.bind.names]
    append:
      lib.yaml: |
        kind: Holding.HoldScoped
        metadata: { name: host }
        with: [{ kind: Telo.Function, metadata: { name: inner }, params: [], returns: { schema: { type: string } }, body: !cel "Self.word('scope')" }]
        ---
        kind: Telo.Definition
        metadata: { name: Wrap }
        capability: Telo.Invocable
        schema: { type: object }
        resources:
          - { kind: Basic.Echo, metadata: { name: entry } }
          - { kind: Telo.Function, metadata: { name: inner }, params: [], returns: { schema: { type: string } }, body: !cel "Self.word('entry')" }
        invoke: !ref entry
        ---
        { kind: Self.Wrap, metadata: { name: wrap } }
    edit: { lib.yaml: { "imports: {": "imports: { Holding: ./kit/hold.yaml," } }
    steps:
      - check: lib.yaml
      - start: telo.yaml

  - id: inner-function-from-outside
    title: Neither answers to another resource of the module
    clauses: [functions.call.unresolved, contract.functions.bind.unresolved]
    control: inner-functions
    edit: { lib.yaml: { "word('site')": "inner()" } }
    steps: *unresolved
