# A `Counter` takes an integer `count` and returns one of at most 9, however often it is made, handed on or called.
format: 1
files:
  lib.yaml: |
    kind: Telo.Library
    metadata: { name: Lib }
    imports: { Holding: ./kit/hold.yaml }
    exports: { kinds: [Counter] }
    ---
    kind: Telo.Definition
    metadata: { name: Counter }
    capability: Telo.Invocable
    schema: { type: object }
    inputType: { type: object, properties: { count: { type: integer }, tone: { type: string, default: warm } } }
    outputType: { type: object, properties: { count: { maximum: 9 } } }
    controllers: [probe:Echo]
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Lib: ./lib.yaml, Basic: ./kit/basic.yaml, Holding: ./kit/hold.yaml }
cases:
  - id: made-twice
    title: Each import of a library and each instance of a template has its own bound resource, a template within a template too
    clauses: [contract.binding.at-creation, contract.binding.every-handoff]
    append:
      lib.yaml: |
        { kind: Self.Counter, metadata: { name: own } }
        ---
        { kind: Telo.Definition, metadata: { name: Inner }, capability: Telo.Invocable, schema: { type: object }, resources: [{ kind: Self.Counter, metadata: { name: entry } }], invoke: !ref entry }
        ---
        { kind: Telo.Definition, metadata: { name: Outer }, capability: Telo.Invocable, schema: { type: object }, resources: [{ kind: Self.Inner, metadata: { name: middle } }], invoke: !ref middle }
      telo.yaml: |
        { kind: Holding.Hold, metadata: { name: first }, target: !ref Lib.own }
        ---
        { kind: Holding.Hold, metadata: { name: second }, target: !ref Again.own, via: resolve }
        ---
        { kind: Lib.Outer, metadata: { name: third } }
        ---
        { kind: Lib.Outer, metadata: { name: fourth } }
    edit: { lib.yaml: { "[Counter]": "[Outer], resources: [own]" }, telo.yaml: { ./lib.yaml: "./lib.yaml, Again: ./lib.yaml" } }
    steps:
      - start: telo.yaml
      - { invoke: first, returns: { tone: warm } }
      - { invoke: second, returns: { tone: warm } }
      - { invoke: third, returns: { tone: warm } }
      - { invoke: fourth, returns: { tone: warm } }

  - id: made-twice-violations
    title: Each of them is validated
    clauses: [contract.binding.at-creation, contract.binding.every-handoff]
    control: made-twice
    steps:
      - start: telo.yaml
      - { invoke: first, inputs: { count: 10 }, fails: ERR_OUTPUT_INVALID }
      - { invoke: second, inputs: { count: one }, fails: ERR_INPUT_INVALID }
      - { invoke: second, inputs: { count: 10 }, fails: ERR_OUTPUT_INVALID }
      - { invoke: third, inputs: { count: 10 }, fails: ERR_OUTPUT_INVALID }
      - { invoke: fourth, inputs: { count: one }, fails: ERR_INPUT_INVALID }
      - { invoke: fourth, inputs: { count: 10 }, fails: ERR_OUTPUT_INVALID }

  - id: siblings
    title: An instance is bound where a sibling in a template or a scope's resource holds it, and where a base forwards it
    clauses: [contract.binding.every-handoff]
    append:
      lib.yaml: |
        kind: Telo.Definition
        metadata: { name: Pair }
        capability: Telo.Invocable
        schema: { type: object }
        resources: [{ kind: Holding.Hold, metadata: { name: relay }, target: !ref entry }, { kind: Self.Counter, metadata: { name: entry } }]
        invoke: !ref relay
        ---
        kind: Telo.Definition
        metadata: { name: Proxy }
        extends: Holding.Hold
        schema: { type: object, properties: { next: { x-telo-ref: { kind: Telo.Invocable, use: call } } } }
        base: { target: !cel self.next }
      telo.yaml: |
        { kind: Lib.Pair, metadata: { name: pair } }
        ---
        { kind: Lib.Proxy, metadata: { name: proxy }, next: !ref counter }
        ---
        { kind: Lib.Counter, metadata: { name: counter } }
        ---
        kind: Holding.HoldScoped
        metadata: { name: scoped }
        with: [{ kind: Holding.Hold, metadata: { name: near }, target: { kind: Lib.Counter } }]
        target: near
    edit: { lib.yaml: { "[Counter]": "[Counter, Pair, Proxy]" } }
    steps:
      - start: telo.yaml
      - { invoke: pair, returns: { tone: warm } }
      - { invoke: proxy, returns: { tone: warm } }
      - { invoke: scoped, returns: { tone: warm } }

  - id: siblings-violations
    title: Each of those calls is validated, in a scope that is entered again too
    clauses: [contract.binding.every-handoff]
    control: siblings
    steps:
      - start: telo.yaml
      - { invoke: pair, inputs: { count: one }, fails: ERR_INPUT_INVALID }
      - { invoke: pair, inputs: { count: 10 }, fails: ERR_OUTPUT_INVALID }
      - { invoke: proxy, inputs: { count: one }, fails: ERR_INPUT_INVALID }
      - { invoke: proxy, inputs: { count: 10 }, fails: ERR_OUTPUT_INVALID }
      - { invoke: scoped, inputs: { count: one }, fails: ERR_INPUT_INVALID }
      - { invoke: scoped, inputs: { count: 10 }, fails: ERR_OUTPUT_INVALID }
      - { invoke: scoped, inputs: { count: one }, fails: ERR_INPUT_INVALID }

  - id: handed-through
    title: One value may pass unchanged through a holder's contract and its target's
    clauses: [contract.binding.every-handoff]
    append:
      lib.yaml: |
        kind: Telo.Definition
        metadata: { name: Relay }
        capability: Telo.Invocable
        schema: { type: object, properties: { target: { x-telo-ref: { kind: Telo.Invocable, use: call } } } }
        inputType: { type: object }
        outputType: { type: object, properties: { count: { minimum: 1 } } }
        controllers: [probe:Hold]
      telo.yaml: |
        { kind: Lib.Relay, metadata: { name: relay }, target: !ref counter }
        ---
        { kind: Lib.Counter, metadata: { name: counter } }
    edit: { lib.yaml: { "[Counter]": "[Counter, Relay]" } }
    steps:
      - start: telo.yaml
      - { invoke: relay, inputs: { count: 1, tone: calm }, returns: { count: 1, tone: calm } }

  - id: handed-through-violations
    title: What one of the two has accepted is still judged by the other, whose code and name reach the caller
    clauses: [contract.binding.every-handoff, contract.errors.structured, contract.errors.message]
    control: handed-through
    steps:
      - start: telo.yaml
      - { invoke: relay, inputs: { count: one, tone: calm }, fails: { code: ERR_INPUT_INVALID, mentions: [counter] } }
      - { invoke: relay, inputs: { count: 10, tone: calm }, fails: { code: ERR_OUTPUT_INVALID, mentions: [counter] } }
      - { invoke: relay, inputs: { count: 0, tone: calm }, fails: { code: ERR_OUTPUT_INVALID, mentions: [relay] } }

  - id: after-a-throw
    title: The contract still holds after the controller has thrown
    clauses: [contract.verbs.invoke]
    control: handed-through
    edit:
      lib.yaml:
        "schema: { type: object }\n": "schema: { type: object, properties: { code: {}, times: {} } }\nthrows: { codes: { TOO_BUSY: { description: Later. } } }\n"
        probe:Echo: probe:Throw
      telo.yaml: { "name: counter }": "name: counter }, code: TOO_BUSY, times: 1" }
    steps:
      - start: telo.yaml
      - { invoke: counter, inputs: { count: 1 }, fails: TOO_BUSY }
      - { invoke: counter, inputs: { count: one }, fails: ERR_INPUT_INVALID }
      - { invoke: counter, inputs: { count: 10 }, fails: ERR_OUTPUT_INVALID }

  - id: repeated
    title: A step may call one target again and again, with arguments that it makes each time
    clauses: [contract.verbs.invoke, contract.binding.every-handoff]
    append:
      telo.yaml: |
        { kind: Lib.Counter, metadata: { name: counter } }
        ---
        kind: Flow.Steps
        metadata: { name: flow }
        steps:
          - { name: call, invoke: !ref counter, inputs: { count: 1 } }
          - name: guard
            try: [{ name: refuse, throw: { code: TOO_BUSY, message: Later. } }]
            catch: [{ name: second, invoke: !ref counter, inputs: { count: !cel "inputs.second" } }]
            finally: [{ name: third, invoke: !ref counter, inputs: { count: !cel "inputs.third" } }]
    edit: { telo.yaml: { ./lib.yaml: "./lib.yaml, Flow: ./kit/steps.yaml" } }
    steps:
      - start: telo.yaml
      - { invoke: flow, inputs: { second: 2, third: 3 }, recorded: { counter.invoke: [{ count: 1, tone: warm }, { count: 2, tone: warm }, { count: 3, tone: warm }] } }

  - id: repeated-violations
    title: A later call is validated, in a catch and in a finally, and its violation keeps its code
    clauses: [contract.verbs.invoke, contract.binding.every-handoff, contract.errors.structured]
    control: repeated
    steps:
      - start: telo.yaml
      - { invoke: flow, inputs: { second: two, third: 3 }, fails: ERR_INPUT_INVALID }
      - { invoke: flow, inputs: { second: 10, third: 3 }, fails: ERR_OUTPUT_INVALID }
      - { invoke: flow, inputs: { second: 2, third: three }, fails: ERR_INPUT_INVALID }
      - { invoke: flow, inputs: { second: 2, third: 10 }, fails: ERR_OUTPUT_INVALID }

  - id: contract-reloaded
    title: A reload may give a held resource a contract, and take one away
    clauses: [contract.binding.at-creation, contract.layering.absent]
    append:
      telo.yaml: |
        { kind: Basic.Echo, metadata: { name: echo }, mutate: false }
        ---
        { kind: Holding.Hold, metadata: { name: holder }, target: !ref echo }
        ---
        { kind: Basic.Echo, metadata: { name: strict }, outputType: { kind: Telo.JsonSchema, schema: { type: object, required: [id] } } }
    steps:
      - start: telo.yaml
      - { invoke: holder, returns: {} }
      - { invoke: strict, inputs: { id: 1 } }
      - reload:
          edit:
            telo.yaml:
              "mutate: false": "inputType: { kind: Telo.JsonSchema, schema: { type: object, properties: { tone: { default: calm } } } }"
              ", outputType: { kind: Telo.JsonSchema, schema: { type: object, required: [id] } }": ""
      - { invoke: holder, returns: { tone: calm } }
      - { invoke: strict, returns: {} }

  - id: type-reloaded
    title: A resource that a reload rebuilds is held to what its named type has become
    clauses: [contract.binding.at-creation, contract.forms.ref]
    control: contract-reloaded
    append:
      telo.yaml: |
        { kind: Telo.JsonSchema, metadata: { name: Small }, schema: { type: object, properties: { count: { maximum: 9 } } } }
        ---
        { kind: Basic.Echo, metadata: { name: named }, outputType: !ref Small }
    steps:
      - start: telo.yaml
      - { invoke: named, inputs: { count: 7 }, returns: { count: 7 } }
      - reload: { edit: { telo.yaml: { "maximum: 9": "maximum: 5", "!ref Small": "!ref Small, mutate: false" } } }
      - { invoke: named, inputs: { count: 7 }, fails: ERR_OUTPUT_INVALID }

  - id: held-from-within
    title: A module's resource is bound where an entry or a scope's resource holds it, and where a template forwards it
    clauses: [contract.binding.every-handoff]
    append:
      lib.yaml: |
        { kind: Self.Counter, metadata: { name: own } }
        ---
        { kind: Telo.Definition, metadata: { name: Near }, capability: Telo.Invocable, schema: { type: object }, resources: [{ kind: Holding.Hold, metadata: { name: relay }, target: !ref own }], invoke: !ref relay }
        ---
        kind: Telo.Definition
        metadata: { name: Proxy }
        capability: Telo.Invocable
        schema: { type: object, properties: { next: { x-telo-ref: { kind: Telo.Invocable, use: call } } } }
        resources: [{ kind: Holding.Hold, metadata: { name: relay }, target: !cel self.next }]
        invoke: !ref relay
      telo.yaml: |
        { kind: Lib.Counter, metadata: { name: counter } }
        ---
        { kind: Lib.Near, metadata: { name: near } }
        ---
        { kind: Lib.Proxy, metadata: { name: proxy }, next: !ref counter }
        ---
        { kind: Holding.HoldScoped, metadata: { name: scoped }, with: [{ kind: Holding.Hold, metadata: { name: local }, target: !ref counter, via: resolve }], target: local }
    edit: { lib.yaml: { "[Counter]": "[Counter, Near, Proxy]" } }
    steps:
      - start: telo.yaml
      - { invoke: near, returns: { tone: warm } }
      - { invoke: proxy, returns: { tone: warm } }
      - { invoke: scoped, returns: { tone: warm } }

  - id: held-from-within-violations
    title: Each of those calls is validated, and the resource is still bound once the scope has ended
    clauses: [contract.binding.every-handoff, contract.dispatch.order]
    control: held-from-within
    steps:
      - start: telo.yaml
      - { invoke: near, inputs: { count: one }, fails: ERR_INPUT_INVALID, recorded: { own.invoke: [] } }
      - { invoke: near, inputs: { count: 10 }, fails: ERR_OUTPUT_INVALID }
      - { invoke: proxy, inputs: { count: one }, fails: ERR_INPUT_INVALID, recorded: { counter.invoke: [] } }
      - { invoke: proxy, inputs: { count: 10 }, fails: ERR_OUTPUT_INVALID }
      - { invoke: scoped, inputs: { count: one }, fails: ERR_INPUT_INVALID, recorded: { counter.invoke: [] } }
      - { invoke: scoped, inputs: { count: 10 }, fails: ERR_OUTPUT_INVALID }
      - { invoke: counter, inputs: { count: one }, fails: ERR_INPUT_INVALID }

  - id: held-after-a-reload
    title: After a reload, a rebuilt template's entry, a rebuilt holder's target and an untouched resource are all bound
    clauses: [contract.binding.at-creation, contract.binding.every-handoff]
    control: held-from-within
    append:
      lib.yaml: "{ kind: Telo.Definition, metadata: { name: Box }, capability: Telo.Invocable, schema: { type: object, properties: { label: {} } }, resources: [{ kind: Self.Counter, metadata: { name: entry } }], invoke: !ref entry }"
      telo.yaml: |
        { kind: Lib.Box, metadata: { name: box }, label: before }
        ---
        { kind: Holding.Hold, metadata: { name: holder }, target: !ref counter, via: inject }
    edit: { lib.yaml: { "[Counter,": "[Counter, Box," } }
    steps:
      - start: telo.yaml
      - reload: { edit: { telo.yaml: { "label: before": "label: after", ", via: inject": "" } } }
      - { invoke: box, inputs: { count: one }, fails: ERR_INPUT_INVALID }
      - { invoke: holder, inputs: { count: 10 }, fails: ERR_OUTPUT_INVALID }
      - { invoke: counter, inputs: { count: one }, fails: ERR_INPUT_INVALID }
      - { invoke: near, inputs: { count: 10 }, fails: ERR_OUTPUT_INVALID }

  # A runtime may refuse a body that calls itself.
  - id: called-from-itself
    title: A call that a resource makes to itself is validated while the outer one is still under way
    clauses: [contract.verbs.invoke, contract.binding.every-handoff]
    control: repeated
    append:
      telo.yaml: |
        kind: Flow.Steps
        metadata: { name: spiral }
        inputType: { kind: Telo.JsonSchema, schema: { type: object, additionalProperties: true, properties: { count: { minimum: 0 } } } }
        outputType: { kind: Telo.JsonSchema, schema: { type: object, properties: { count: { maximum: 9 } } } }
        steps: [{ name: again, when: !cel "has(inputs.next)", invoke: !ref spiral, inputs: { count: !cel "inputs.next" } }]
        outputs: { count: !cel "inputs.count" }
    steps:
      - { start: telo.yaml, mayRefuse: true }
      - { invoke: spiral, inputs: { count: 1, next: -1 }, fails: any }
      - { invoke: spiral, inputs: { count: 1, next: 10 }, fails: any }

  - id: after-many-values
    title: The last of some thousand items is judged, and so are the calls that follow
    clauses: [contract.verbs.invoke, contract.dispatch.order]
    control: handed-through
    append:
      telo.yaml: |
        kind: Basic.Echo
        metadata: { name: bulk }
        inputType: { kind: Telo.JsonSchema, schema: { type: object, properties: { rows: { items: { items: { items: { minimum: 0 } } } } } } }
        outputType: { kind: Telo.JsonSchema, schema: { type: object, properties: { rows: { items: { items: { items: { maximum: 9 } } } } } } }
        ---
        kind: Holding.Hold
        metadata: { name: sender }
        target: !ref bulk
        inputs: { rows: !cel "inputs.range.map(a, inputs.range.map(b, inputs.range.map(c, a + b + c == 42 ? inputs.last : dyn(1))))" }
    steps:
      - start: telo.yaml
      - { invoke: sender, inputs: { range: &range [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14], last: 1 } }
      - { invoke: sender, inputs: { range: *range, last: -1 }, fails: ERR_INPUT_INVALID, recorded: { bulk.invoke: [] } }
      - { invoke: sender, inputs: { range: *range, last: 10 }, fails: ERR_OUTPUT_INVALID }
      - { invoke: bulk, inputs: { rows: [[[-1]]] }, fails: { code: ERR_INPUT_INVALID, mentions: [bulk] } }
      - { invoke: bulk, inputs: { rows: [[[10]]] }, fails: { code: ERR_OUTPUT_INVALID, mentions: [bulk] } }
