# What a reload, or the end of a scope, does to each binding: those of the changed function, and those beside it.
format: 1
files:
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Basic: ./kit/basic.yaml }
    ---
    { kind: Basic.Evaluate, metadata: { name: caller }, value: !cel "Self.word()" }
    ---
    { kind: Telo.Function, metadata: { name: word }, params: [], returns: { schema: { type: string } }, body: !cel "'ash'" }
cases:
  - id: other-bindings-stay
    title: A change to one function, or to one caller, leaves bound a namesake in a library, a longer name and the other callers
    clauses: [contract.functions.bind.withdrawn, contract.functions.bind.once-per-scope]
    files:
      lib.yaml: |
        { kind: Telo.Library, metadata: { name: Lib }, exports: { resources: [word] } }
        ---
        { kind: Telo.Function, metadata: { name: word }, params: [], returns: { schema: { type: string } }, body: !cel "'elm'" }
    append:
      telo.yaml: |
        { kind: Telo.Function, metadata: { name: wordy }, params: [], returns: { schema: { type: string } }, body: !cel "'oak'" }
        ---
        { kind: Basic.Evaluate, metadata: { name: steady }, value: !cel "Lib.word() + Self.wordy()" }
        ---
        { kind: Basic.Evaluate, metadata: { name: fickle }, value: !cel "[Self.wordy(), Lib.word()]" }
    edit: { telo.yaml: { "imports: {": "imports: { Lib: ./lib.yaml," } }
    steps:
      - start: telo.yaml
      - reload: { edit: { telo.yaml: { "'ash'": "'fir'" } } }
      - { invoke: caller, returns: fir }
      - { invoke: steady, returns: elmoak }
      - reload: { edit: { telo.yaml: { "[Self.wordy(), Lib.word()]": "0" } } }
      - { invoke: steady, returns: elmoak }

  - id: namesake-is-no-callee
    title: A function that calls a library's function is not rebuilt for the application's function of that name
    clauses: [functions.design.reload-exact]
    from: other-bindings-stay
    files:
      telo.yaml: |
        { kind: Telo.Application, metadata: { name: App }, imports: { Lib: ./lib.yaml } }
        ---
        { kind: Telo.Function, metadata: { name: word }, params: [], returns: { schema: { type: string } }, body: !cel "'ash'" }
        ---
        { kind: Telo.Function, metadata: { name: far }, params: [], returns: { schema: { type: string } }, body: !cel "Lib.word()" }
    steps:
      - start: telo.yaml
      - { reload: { edit: { telo.yaml: { "'ash'": "'fir'" } } }, returns: !some { reinitialized: [word] } }

  - id: scope-ends
    title: A scope that calls a function can be entered again, and its end leaves the module's other callers bound
    clauses: [contract.functions.bind.once-per-scope, contract.functions.bind.withdrawn]
    append:
      telo.yaml: |
        kind: Holding.HoldScoped
        metadata: { name: scoped }
        with: [{ kind: Basic.Evaluate, metadata: { name: local }, value: !cel "Self.word()" }]
        target: local
        ---
        { kind: Holding.HoldScoped, metadata: { name: namesake }, with: [{ kind: Basic.Echo, metadata: { name: word } }], target: word }
    edit: { telo.yaml: { "imports: {": "imports: { Holding: ./kit/hold.yaml," } }
    steps:
      - start: telo.yaml
      - { invoke: scoped, returns: ash }
      - { invoke: caller, returns: ash }
      - { invoke: namesake, returns: {} }
      - { invoke: caller, returns: ash }
      - { invoke: scoped, returns: ash }

  - id: long-chain
    title: A change climbs a chain whose callers are declared first, and then a call may turn round
    clauses: [functions.design.reload-callers, contract.functions.bind.dependency]
    append:
      telo.yaml: |
        { kind: Basic.Constant, metadata: { name: label }, value: !cel "Self.first()" }
        ---
        { kind: Telo.Function, metadata: { name: first }, params: [], returns: { schema: { type: string } }, body: !cel "'1' + Self.second()" }
        ---
        { kind: Telo.Function, metadata: { name: second }, params: [], returns: { schema: { type: string } }, body: !cel "'2' + App.third()" }
        ---
        { kind: Telo.Function, metadata: { name: third }, params: [], returns: { schema: { type: string } }, body: !cel "'3' + App.word()" }
    steps:
      - start: telo.yaml
      - reload: { edit: { telo.yaml: { "'ash'": "'fir'" } } }
      - { invoke: label, returns: 123fir }
      - reload: { edit: { telo.yaml: { " + App.word()": "", "'fir'": "'yew' + Self.third()" } } }
      - { invoke: label, returns: "123" }
      - { invoke: caller, returns: yew3 }
      - reload:
          append:
            telo.yaml: |
              { kind: Basic.Constant, metadata: { name: added }, value: !cel "App.fresh() + App.first()" }
              ---
              { kind: Telo.Function, metadata: { name: fresh }, params: [], returns: { schema: { type: string } }, body: !cel "'new'" }
      - { invoke: added, returns: new123 }
      - reload: { edit: { telo.yaml: { "'new'": "'NEW'" } } }
      - { invoke: added, returns: NEW123 }
      - reload: { edit: { telo.yaml: { "'3'": "'4'" } } }
      - { invoke: added, returns: NEW124 }
      - { invoke: caller, returns: yew4 }

  - id: small-edits
    title: A space within a string is a change to the function, and so is a parameter that becomes optional or nullable
    clauses: [functions.design.reload-callers, contract.functions.bind.withdrawn]
    edit: { telo.yaml: { "params: []": "params: [{ name: hint, schema: { type: string } }]", "Self.word()": "Self.word('x')" } }
    steps:
      - start: telo.yaml
      - reload: { edit: { telo.yaml: { "'ash'": "'a sh'" } } }
      - { invoke: caller, returns: a sh }
      - reload: { edit: { telo.yaml: { "'a sh'": "'a  sh'" } } }
      - { invoke: caller, returns: a  sh }
      - reload: { edit: { telo.yaml: { "name: hint,": "name: hint, nullable: true,", "word('x')": "word(null)" } } }
      - { invoke: caller, returns: a  sh }
      - reload: { edit: { telo.yaml: { "name: hint,": "name: hint, optional: true,", "word(null)": "word()" } } }
      - { invoke: caller, returns: a  sh }

  - id: another-kind
    title: A function that keeps its name and changes its kind is another function
    clauses: [functions.design.reload-callers, contract.functions.bind.withdrawn]
    files:
      parts.yaml: |
        { kind: Telo.Library, metadata: { name: Parts }, exports: { kinds: [Warm, Cool] } }
        ---
        kind: Telo.Definition
        metadata: { name: Warm }
        capability: Telo.Callable
        schema: { type: object }
        params: [{ name: tone, schema: { type: string, default: red }, optional: true }]
        returns: { schema: { type: object } }
        controllers: [probe:Function]
        ---
        kind: Telo.Definition
        metadata: { name: Cool }
        capability: Telo.Callable
        schema: { type: object }
        params: [{ name: tone, schema: { type: string, default: blue }, optional: true }]
        returns: { schema: { type: object } }
        controllers: [probe:Function]
    append:
      telo.yaml: |
        { kind: Parts.Warm, metadata: { name: paint } }
        ---
        { kind: Basic.Evaluate, metadata: { name: painter }, value: !cel "Self.paint()" }
    edit: { telo.yaml: { "imports: {": "imports: { Parts: ./parts.yaml," } }
    steps:
      - start: telo.yaml
      - { invoke: painter, returns: { tone: red } }
      - reload: { edit: { telo.yaml: { Parts.Warm: Parts.Cool } } }
      - { invoke: painter, returns: { tone: blue } }
      - reload:
          edit:
            telo.yaml: { "kind: Parts.Cool": "kind: Telo.Function, params: [], returns: { schema: { type: object } }, body: !cel \"{'tone': 'grey'}\"" }
      - { invoke: painter, returns: { tone: grey } }

  - id: teardown-after-a-reload
    title: A call that a reload adds orders the teardown, though its function was created after the caller
    clauses: [contract.functions.bind.dependency, functions.resource.lifetime]
    from: another-kind
    steps:
      - start: telo.yaml
      - reload: { edit: { telo.yaml: { "Self.word()": "App.paint()" } } }
      - { invoke: caller, returns: { tone: red } }
      - { stop: true, order: [caller.teardown, paint.teardown] }

  - id: other-fields
    title: A change reaches a caller whose one call is in a condition, its outputs, a handler, an included file or a resource within a scoped one
    clauses: [functions.design.reload-callers, contract.functions.bind.dependency]
    files:
      part.yaml: |
        { kind: Basic.Evaluate, metadata: { name: included }, value: !cel "Self.inPart()" }
    append:
      telo.yaml: |
        { kind: Basic.Echo, metadata: { name: echo }, inputType: { kind: Telo.JsonSchema, schema: { type: object, maxProperties: 0 } } }
        ---
        { kind: Flow.Steps, metadata: { name: guarded }, steps: [{ name: send, when: !cel "Self.inWhen() == 'fir'", invoke: !ref echo }] }
        ---
        { kind: Flow.Steps, metadata: { name: summed }, steps: [{ name: send, invoke: !ref echo }], outputs: !cel "Self.inOutputs()" }
        ---
        { kind: Catching.Catch, metadata: { name: front }, target: !ref echo, catches: [{ value: !cel "Self.inHandler()" }] }
        ---
        kind: Holding.HoldScoped
        metadata: { name: scoped }
        with: [{ kind: Holding.Hold, metadata: { name: local }, target: { kind: Basic.Constant, value: !cel "Self.inScope()" } }]
        target: local
        ---
        { kind: Telo.Function, metadata: { name: inPart }, params: [], returns: { schema: { type: string } }, body: !cel "Self.word()" }
        ---
        { kind: Telo.Function, metadata: { name: inWhen }, params: [], returns: { schema: { type: string } }, body: !cel "Self.word()" }
        ---
        { kind: Telo.Function, metadata: { name: inOutputs }, params: [], returns: { schema: { type: string } }, body: !cel "Self.word()" }
        ---
        { kind: Telo.Function, metadata: { name: inHandler }, params: [], returns: { schema: { type: string } }, body: !cel "Self.word()" }
        ---
        { kind: Telo.Function, metadata: { name: inScope }, params: [], returns: { schema: { type: string } }, body: !cel "Self.word()" }
    edit:
      telo.yaml: { "imports: {": "include: [./part.yaml]\nimports: { Flow: ./kit/steps.yaml, Holding: ./kit/hold.yaml, Catching: ./kit/catch.yaml," }
    steps:
      - start: telo.yaml
      - reload: { edit: { telo.yaml: { "'ash'": "'fir'" } } }
      - { invoke: included, returns: fir }
      - { invoke: guarded, recorded: { echo.invoke: [{}] } }
      - { invoke: summed, returns: fir }
      - { invoke: front, inputs: { spare: 1 }, returns: fir }
      - { invoke: scoped, returns: fir }

  - id: through-kinds
    title: A change rebuilds an instance whose kind inherits the call, nests it or maps inputs with it, or else asks for a restart
    clauses: [functions.design.reload-callers, contract.functions.bind.dependency]
    append:
      telo.yaml: |
        kind: Telo.Definition
        metadata: { name: Wrap }
        capability: Telo.Invocable
        schema: { type: object }
        resources: [{ kind: Holding.Hold, metadata: { name: entry }, target: { kind: Basic.Constant, value: !cel "Self.word()" } }]
        invoke: !ref entry
        ---
        { kind: Telo.Definition, metadata: { name: Child }, extends: Self.Wrap, schema: { type: object } }
        ---
        { kind: Telo.Definition, metadata: { name: Grandchild }, extends: Self.Child, schema: { type: object } }
        ---
        kind: Telo.Definition
        metadata: { name: Outer }
        capability: Telo.Invocable
        schema: { type: object }
        resources: [{ kind: Self.Wrap, metadata: { name: nested } }]
        invoke: !ref nested
        ---
        kind: Telo.Definition
        metadata: { name: Mapped }
        extends: Basic.Echo
        schema: { type: object }
        inputType: { type: object }
        inputs: { word: !cel "Self.word()" }
        ---
        { kind: Self.Wrap, metadata: { name: wrap } }
        ---
        { kind: Self.Wrap, metadata: { name: twin } }
        ---
        { kind: Self.Grandchild, metadata: { name: grandchild } }
        ---
        { kind: Self.Outer, metadata: { name: outer } }
        ---
        { kind: Self.Mapped, metadata: { name: mapped } }
    edit: { telo.yaml: { "imports: {": "imports: { Holding: ./kit/hold.yaml," } }
    steps:
      - start: telo.yaml
      - reload: { edit: { telo.yaml: { "'ash'": "'fir'" } } }
        returns: !either [!some { reinitialized: !has [wrap, twin, grandchild, outer, mapped] }, !some { restartRequired: true }]

  - id: through-supplies
    title: So it does for a fulfilment, and for the holders of libraries whose secret or need makes the call
    clauses: [functions.design.reload-callers, contract.functions.bind.dependency]
    files:
      queues.yaml: |
        { kind: Telo.Library, metadata: { name: Queues }, exports: { kinds: [QueueAccess] } }
        ---
        { kind: Telo.NeedType, metadata: { name: QueueAccess }, fields: { host: { type: string } }, required: [host] }
      lib.yaml: |
        kind: Telo.Library
        metadata: { name: Lib }
        imports: { Basic: ./kit/basic.yaml, Queues: ./queues.yaml }
        secrets: { pin: { type: string, default: none } }
        needs: { queue: { kind: Queues.QueueAccess } }
        exports: { resources: [shown] }
        ---
        { kind: Basic.Constant, metadata: { name: shown }, value: !cel "secrets.pin + resources.queue.host" }
    append:
      telo.yaml: |
        { kind: Queues.QueueAccess, metadata: { name: own }, fields: { host: !cel "Self.word()" } }
        ---
        { kind: Holding.Hold, metadata: { name: bySecret }, target: !ref One.shown }
        ---
        { kind: Holding.Hold, metadata: { name: byNeed }, target: !ref Two.shown }
        ---
        { kind: Holding.Hold, metadata: { name: byFulfilment }, target: !ref Three.shown }
    edit:
      telo.yaml:
        "imports: { Basic: ./kit/basic.yaml }": |-
          imports:
            Basic: ./kit/basic.yaml
            Holding: ./kit/hold.yaml
            Queues: ./queues.yaml
            One: { source: ./lib.yaml, secrets: { pin: !cel "Self.word()" }, needs: { queue: { host: a.test } } }
            Two: { source: ./lib.yaml, needs: { queue: { host: !cel "Self.word()" } } }
            Three: { source: ./lib.yaml, needs: { queue: !ref own } }
    steps:
      - start: telo.yaml
      - reload: { edit: { telo.yaml: { "'ash'": "'fir'" } } }
        returns: !either [!some { reinitialized: !has [bySecret, byNeed, byFulfilment] }, !some { restartRequired: true }]

  - id: through-native-functions
    title: A change reaches a native function whose configuration calls it, one that holds it, and one that holds a caller in place
    clauses: [functions.design.reload-callers, contract.functions.bind.dependency]
    files:
      parts.yaml: |
        { kind: Telo.Library, metadata: { name: Parts }, exports: { kinds: [Native, Pure] } }
        ---
        { kind: Telo.Abstract, metadata: { name: Pure }, capability: Telo.Callable, deterministic: true, params: [], returns: { schema: { type: string } } }
        ---
        kind: Telo.Definition
        metadata: { name: Native }
        capability: Telo.Callable
        deterministic: true
        schema: { type: object, properties: { does: {}, value: { x-telo-eval: compile }, target: { x-telo-ref: { kind: Self.Pure, use: call } } } }
        params: []
        returns: { schema: { type: string } }
        controllers: [probe:Function]
    append:
      telo.yaml: |
        { kind: Parts.Native, metadata: { name: fixed }, does: constant, value: !cel "Self.word()" }
        ---
        { kind: Parts.Native, metadata: { name: relay }, does: call, target: !ref word }
        ---
        { kind: Parts.Native, metadata: { name: wrapper }, does: call, target: { kind: Telo.Function, params: [], returns: { schema: { type: string } }, body: !cel "Self.word()" } }
        ---
        { kind: Basic.Constant, metadata: { name: byField }, value: !cel "Self.fixed()" }
        ---
        { kind: Basic.Constant, metadata: { name: bySlot }, value: !cel "Self.relay()" }
        ---
        { kind: Basic.Constant, metadata: { name: inPlace }, value: !cel "Self.wrapper()" }
    edit: { telo.yaml: { "imports: {": "imports: { Parts: ./parts.yaml," } }
    steps:
      - start: telo.yaml
      - reload: { edit: { telo.yaml: { "'ash'": "'fir'" } } }
      - { invoke: byField, returns: fir }
      - { invoke: bySlot, returns: fir }
      - { invoke: inPlace, returns: fir }

  - id: scoped-namesake
    title: A step keeps the function that was bound when its resource was created, though its scope has a namesake
    clauses: [contract.functions.bind.once-per-scope, contract.functions.bind.at-creation]
    control: scope-ends
    append:
      telo.yaml: |
        { kind: Basic.Echo, metadata: { name: echo } }
        ---
        kind: Flow.Steps
        metadata: { name: flow }
        with: [{ kind: Telo.Function, metadata: { name: word }, params: [], returns: { schema: { type: string } }, body: !cel "'elm'" }]
        steps: [{ name: send, invoke: !ref echo, inputs: { word: !cel "Self.word()" } }]
    edit: { telo.yaml: { "imports: {": "imports: { Flow: ./kit/steps.yaml," } }
    steps:
      - { start: telo.yaml, mayRefuse: true }
      - { invoke: flow, recorded: { echo.invoke: [{ word: ash }] } }
      - { invoke: caller, returns: ash }
