# Long ways from a referent to a native function's data slot. Each case's fault lies at the far end.
format: 1
files:
  parts.yaml: |
    kind: Telo.Library
    metadata: { name: Parts }
    exports: { kinds: [Table, Reading, Reader, Asker] }
    ---
    kind: Telo.Definition
    metadata: { name: Table }
    capability: Telo.Invocable
    schema:
      type: object
      properties:
        rows: { x-telo-eval: compile }
        later: { x-telo-context: { type: object, properties: { inputs: { type: object, additionalProperties: true } } } }
        all: { type: array, items: { x-telo-ref: { kind: Telo.Invocable, use: dependency } } }
    controllers: [probe:Echo]
    ---
    { kind: Telo.Abstract, metadata: { name: Reading }, capability: Telo.Callable, params: [], returns: { schema: { type: object } } }
    ---
    kind: Telo.Definition
    metadata: { name: Reader }
    capability: Telo.Callable
    schema:
      type: object
      properties:
        does: { type: string }
        source: { x-telo-ref: { kind: Self.Table, use: dependency } }
        other: { x-telo-ref: { kind: Self.Table, use: dependency } }
        target: { x-telo-ref: { kind: Self.Reading, use: call } }
        maker: { x-telo-ref: { kind: Self.Reading, use: dependency } }
        group: { type: object, properties: { tables: { type: array, items: { $ref: "#/$defs/Slot" } } } }
      $defs: { Slot: { x-telo-ref: { kind: Self.Table, use: dependency } } }
    params: []
    returns: { schema: { type: object } }
    controllers: [probe:Function]
    ---
    kind: Telo.Definition
    metadata: { name: Asker }
    capability: Telo.Invocable
    schema: { type: object, properties: { verb: {}, target: { x-telo-ref: { kind: Self.Reading, use: dependency } } } }
    controllers: [probe:Hold]
cases:
  - id: nested-forward
    title: A provider's second function gets as data, in an item deep in its fields, what the consumer wrote at a nested slot that calls
    clauses: [functions.data.template-handed-in, functions.data.template-sibling, functions.data.slot-uses]
    files:
      telo.yaml: |
        { kind: Telo.Application, metadata: { name: App }, imports: { Parts: ./parts.yaml } }
        ---
        kind: Telo.Definition
        metadata: { name: Skimmer }
        extends: Parts.Reader
        schema: { type: object }
        params: []
        returns: { schema: { type: object } }
        controllers: [probe:Function]
        ---
        kind: Telo.Definition
        metadata: { name: Desk }
        capability: Telo.Provider
        schema: { type: object, properties: { drawer: { type: object, properties: { table: { x-telo-ref: { kind: Parts.Table, use: call } } } } } }
        resources:
          - { kind: Parts.Reader, metadata: { name: read }, source: !ref shelf }
          - { kind: Self.Skimmer, metadata: { name: skim }, group: { tables: [!ref shelf, !cel "self.drawer.table"] } }
          - { kind: Parts.Table, metadata: { name: shelf }, rows: 1 }
        provide: !ref shelf
        ---
        { kind: Self.Desk, metadata: { name: desk }, drawer: { table: !ref mine } }
        ---
        { kind: Parts.Table, metadata: { name: mine }, rows: !cel "2" }
    steps:
      - check: telo.yaml
      - { start: telo.yaml, recorded: { skim.create: !has [{ group: { tables: [{ rows: 1 }, { rows: 2 }] } }] } }

  - id: nested-forward-not-data
    title: What the consumer wrote there is judged
    clauses: [functions.data.template-handed-in]
    control: nested-forward
    edit: { telo.yaml: { 'rows: !cel "2"': 'later: !cel "2"' } }
    steps: &refused
      - { check: telo.yaml, reports: [CALLABLE_REFERENCE_NOT_DATA] }
      - { start: telo.yaml, orStatic: CALLABLE_REFERENCE_NOT_DATA, fails: ERR_CALLABLE_REFERENCE_NOT_DATA }

  - id: deep-item-not-data
    title: So is what the template itself writes in that list
    clauses: [functions.data.not-data]
    control: nested-forward
    edit: { telo.yaml: { "[!ref shelf,": '[{ kind: Parts.Table, later: !cel "inputs.word" },' } }
    steps: *refused

  - id: forwarded-group
    title: A consumer in a scope hands in an object of slots, and the function gets what they lead to
    clauses: [functions.data.template-handed-in, functions.data.as-received]
    files:
      telo.yaml: |
        { kind: Telo.Application, metadata: { name: App }, imports: { Holding: ./kit/hold.yaml, Parts: ./parts.yaml } }
        ---
        kind: Telo.Definition
        metadata: { name: Desk }
        capability: Telo.Invocable
        schema:
          type: object
          properties: { group: { type: object, properties: { tables: { type: array, items: { x-telo-ref: { kind: Parts.Table, use: dependency } } } } } }
        resources:
          - { kind: Parts.Reader, metadata: { name: read }, group: !cel "self.group" }
          - { kind: Parts.Table, metadata: { name: idle } }
        invoke: !ref idle
        ---
        kind: Holding.HoldScoped
        metadata: { name: host }
        with:
          - { kind: Self.Desk, metadata: { name: desk }, group: { tables: [!ref front] } }
          - { kind: Parts.Table, metadata: { name: front }, all: [!ref back] }
          - { kind: Parts.Table, metadata: { name: back }, rows: !cel "1" }
        target: desk
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: host, recorded: { read.create: !has [{ group: { tables: [{ all: [{ rows: 1 }] }] } }] } }

  # The counter is not deterministic, which a checker may refuse in a field that is evaluated at creation.
  - id: forwarded-group-each-entry
    title: Each entry of the scope gives the function that entry's values
    clauses: [functions.data.template-handed-in, functions.data.as-received]
    control: forwarded-group
    append:
      telo.yaml: |
        kind: Telo.Definition
        metadata: { name: Counter }
        capability: Telo.Callable
        schema: { type: object, properties: { does: {} } }
        params: []
        returns: { schema: { type: integer } }
        controllers: [probe:Function]
        ---
        { kind: Self.Counter, metadata: { name: tick }, does: count }
    edit: { telo.yaml: { '!cel "1"': '!cel "Self.tick()"' } }
    steps:
      - { start: telo.yaml, mayRefuse: true }
      - { invoke: host, recorded: { read.create: !has [{ group: { tables: [{ all: [{ rows: 1 }] }] } }] } }
      - { invoke: host, recorded: { read.create: !has [{ group: { tables: [{ all: [{ rows: 2 }] }] } }] } }

  - id: forwarded-group-not-data
    title: What those slots lead to in the scope is judged
    clauses: [functions.data.template-handed-in]
    control: forwarded-group
    edit: { telo.yaml: { 'rows: !cel "1"': 'later: !cel "2"' } }
    steps: &refused-in-a-scope
      - { check: telo.yaml, reports: [CALLABLE_REFERENCE_NOT_DATA] }
      - { start: telo.yaml, orStatic: CALLABLE_REFERENCE_NOT_DATA }
      - { invoke: host, fails: { code: any, orAtStart: [ERR_CALLABLE_REFERENCE_NOT_DATA] }, recorded: { read.create: [] } }

  - id: body-of-a-template
    title: A function that is handed in stays live at a calling slot, and a sibling is one copy with all that the template computed
    clauses: [functions.data.slot-uses, functions.data.template-handed-in, functions.data.template-sibling, functions.data.frozen-copy]
    files:
      telo.yaml: |
        kind: Telo.Application
        metadata: { name: App }
        imports: { Parts: ./parts.yaml }
        variables: { unit: { type: string, env: UNIT, default: m } }
        ---
        { kind: Telo.Function, metadata: { name: written }, params: [], returns: { schema: { type: object } }, body: !cel "{'live': true}" }
        ---
        kind: Telo.Definition
        metadata: { name: Desk }
        capability: Telo.Invocable
        schema:
          type: object
          properties: { label: { x-telo-eval: compile }, helper: { x-telo-ref: { kind: Parts.Reading, use: dependency } } }
        resources:
          - { kind: Parts.Reader, metadata: { name: relay }, does: call, target: !cel "self.helper" }
          - { kind: Parts.Reader, metadata: { name: read }, does: data, source: !ref shelf, other: !ref shelf, maker: !ref spare }
          - { kind: Parts.Reader, metadata: { name: spare }, does: count }
          - { kind: Parts.Table, metadata: { name: shelf }, rows: [!cel "variables.unit", !cel "Self.written()", !cel "self.label"] }
          - { kind: Parts.Asker, metadata: { name: ask }, verb: call, target: !ref relay }
        invoke: !ref ask
        ---
        { kind: Self.Desk, metadata: { name: desk }, label: !cel "'o' + 'ak'", helper: !ref written }
        ---
        kind: Telo.Definition
        metadata: { name: Bench }
        capability: Telo.Invocable
        schema: { type: object }
        resources:
          - { kind: Parts.Asker, metadata: { name: ask }, verb: call, target: { kind: Parts.Reader, does: data, source: !ref plank, other: !ref plank } }
          - { kind: Parts.Table, metadata: { name: plank }, rows: 3 }
        invoke: !ref ask
        ---
        { kind: Self.Bench, metadata: { name: bench } }
    steps:
      - check: telo.yaml
      - { start: telo.yaml, recorded: { read.create: !has [!some { source: { rows: [m, { live: true }, oak] }, maker: { does: count } }] } }
      - { invoke: desk, returns: { live: true } }
      - { invoke: bench, returns: { value: { rows: 3 }, frozen: true, shared: true } }

  - id: sibling-with-a-body
    title: A sibling that is a function written in CEL is not data
    clauses: [functions.data.template-sibling, functions.data.not-data]
    control: body-of-a-template
    edit:
      telo.yaml:
        "Parts.Reader, metadata: { name: spare }, does: count": 'Telo.Function, metadata: { name: spare }, params: [], returns: { schema: { type: object } }, body: !cel "{}"'
    steps: *refused

  - id: siblings-of-a-runnable
    title: A runnable's functions, one of them written in an entry's slot, read siblings of any capability
    clauses: [functions.data.template-sibling, functions.data.recursive]
    files:
      lib.yaml: |
        kind: Telo.Library
        metadata: { name: Lib }
        imports: { Basic: ./kit/basic.yaml, Flow: ./kit/steps.yaml, Parts: ./parts.yaml }
        exports: { kinds: [Shift], resources: [coded, region] }
        ---
        { kind: Parts.Reader, metadata: { name: coded }, does: echo }
        ---
        { kind: Basic.Provider, metadata: { name: region }, value: north }
        ---
        kind: Telo.Definition
        metadata: { name: Peeker }
        capability: Telo.Callable
        schema: { type: object, properties: { source: { x-telo-ref: { kind: Telo.Provider, use: dependency } } } }
        params: []
        returns: { schema: { type: object } }
        controllers: [probe:Function]
        ---
        kind: Telo.Definition
        metadata: { name: Shift }
        capability: Telo.Runnable
        schema: { type: object }
        resources:
          - { kind: Parts.Reader, metadata: { name: read }, maker: !ref spare, source: !ref shelf }
          - { kind: Parts.Reader, metadata: { name: spare }, does: count }
          - { kind: Parts.Table, metadata: { name: shelf }, all: [!ref flow] }
          - { kind: Flow.Steps, metadata: { name: flow } }
          - { kind: Parts.Asker, metadata: { name: ask }, target: { kind: Self.Peeker, source: !ref zone } }
          - { kind: Basic.Provider, metadata: { name: zone }, value: south }
          - { kind: Basic.Job, metadata: { name: job } }
        run: !ref job
      telo.yaml: |
        { kind: Telo.Application, metadata: { name: App }, imports: { Lib: ./lib.yaml } }
        ---
        { kind: Lib.Shift, metadata: { name: shift } }
    steps:
      - check: lib.yaml
      - { start: telo.yaml, recorded: { "*.create": !has [{ source: { value: south } }, { maker: { does: count }, source: { all: [{}] } }] } }

  - id: own-function
    title: A native function of the defining module is out of a data slot's reach like its other resources, though it is exported
    clauses: [functions.data.template-own-resource]
    control: siblings-of-a-runnable
    edit: { lib.yaml: { "maker: !ref spare": "maker: !ref coded" } }
    steps: &refused-in-the-library
      - { check: lib.yaml, reports: [CALLABLE_REFERENCE_NOT_DATA] }
      - { start: telo.yaml, orStatic: CALLABLE_REFERENCE_NOT_DATA, fails: ERR_CALLABLE_REFERENCE_NOT_DATA }

  - id: own-provider-at-a-function-in-a-slot
    title: The function in the slot does not reach the defining module's provider
    clauses: [functions.data.template-own-resource, functions.data.routes]
    control: siblings-of-a-runnable
    edit: { lib.yaml: { "!ref zone": "!ref region" } }
    steps:
      - { start: telo.yaml, orStatic: CALLABLE_REFERENCE_NOT_DATA, fails: ERR_CALLABLE_REFERENCE_NOT_DATA }

  - id: sibling-with-steps
    title: A sibling whose steps hold an expression is not data
    clauses: [functions.data.template-sibling, functions.data.not-data]
    control: siblings-of-a-runnable
    edit: { lib.yaml: { "name: flow }": 'name: flow }, steps: [{ name: stop, throw: { code: STOP, message: !cel "inputs.word" } }]' } }
    steps: *refused-in-the-library

  - id: loop-of-siblings
    title: Siblings that hold each other are not data
    clauses: [functions.data.template-sibling, functions.data.not-data]
    control: siblings-of-a-runnable
    edit: { lib.yaml: { "Flow.Steps, metadata: { name: flow }": "Parts.Table, metadata: { name: flow }, all: [!ref shelf]" } }
    steps:
      - { check: lib.yaml, reports: [CALLABLE_REFERENCE_NOT_DATA], also: [DEPENDENCY_CYCLE] }
      - { start: telo.yaml, orStatic: any, fails: any }

  - id: input-of-a-scoped-function
    title: A scope's function, of a kind that inherits its controller, reads an input, while inputs that are only called or held need not be data
    clauses: [functions.data.resource-input, functions.data.slot-uses, functions.data.frozen-copy]
    files:
      lib.yaml: |
        kind: Telo.Library
        metadata: { name: Lib }
        imports: { Holding: ./kit/hold.yaml, Parts: ./parts.yaml }
        resources: { given: { kind: Parts.Table }, busy: { kind: Parts.Table }, helper: { kind: Parts.Reader } }
        exports: { resources: [entry] }
        ---
        { kind: Telo.Definition, metadata: { name: Viewer }, extends: Parts.Reader, schema: { type: object } }
        ---
        { kind: Parts.Reader, metadata: { name: relay }, does: call, target: !ref helper }
        ---
        { kind: Parts.Table, metadata: { name: bystander }, all: [!ref busy] }
        ---
        kind: Holding.HoldScoped
        metadata: { name: entry }
        with:
          - { kind: Self.Viewer, metadata: { name: read }, does: data, source: !ref near, other: !ref near }
          - { kind: Parts.Table, metadata: { name: near }, all: [!ref given] }
          - { kind: Parts.Asker, metadata: { name: ask }, verb: call, target: !ref read }
        target: ask
      telo.yaml: |
        kind: Telo.Application
        metadata: { name: App }
        imports:
          Holding: ./kit/hold.yaml
          Parts: ./parts.yaml
          Lib: { source: ./lib.yaml, resources: { given: !ref plain, busy: !ref lively, helper: !ref wrapper } }
        ---
        { kind: Parts.Table, metadata: { name: plain }, rows: !cel "2" }
        ---
        { kind: Parts.Table, metadata: { name: lively }, later: !cel "3" }
        ---
        { kind: Telo.Function, metadata: { name: written }, params: [], returns: { schema: { type: object } }, body: !cel "{}" }
        ---
        { kind: Parts.Reader, metadata: { name: wrapper }, does: call, target: !ref written }
        ---
        { kind: Holding.Hold, metadata: { name: host }, target: !ref Lib.entry }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: host, returns: { value: { all: [{ rows: 2 }] }, frozen: true, shared: true } }

  - id: input-of-a-scoped-function-not-data
    title: That input is judged at the import
    clauses: [functions.data.resource-input]
    control: input-of-a-scoped-function
    edit: { telo.yaml: { 'rows: !cel "2"': 'later: !cel "2"' } }
    steps: *refused-in-a-scope

  - id: inputs-behind-exports
    title: A function in a step's resource reads a library's input through another library's export, which holds two inputs
    clauses: [functions.data.resource-input, functions.data.recursive]
    files:
      inner.yaml: |
        kind: Telo.Library
        metadata: { name: Inner }
        imports: { Parts: ./parts.yaml }
        resources: { first: { kind: Parts.Table }, second: { kind: Parts.Table } }
        exports: { resources: [front] }
        ---
        { kind: Parts.Table, metadata: { name: front }, all: [!ref first, !ref second] }
      lib.yaml: |
        kind: Telo.Library
        metadata: { name: Lib }
        imports: { Flow: ./kit/steps.yaml, Parts: ./parts.yaml, Inner: { source: ./inner.yaml, resources: { first: !ref own, second: !ref given } } }
        resources: { given: { kind: Parts.Table } }
        exports: { resources: [flow] }
        ---
        { kind: Parts.Table, metadata: { name: own }, rows: 1 }
        ---
        kind: Flow.Steps
        metadata: { name: flow }
        steps: [{ name: ask, invoke: { kind: Parts.Asker, verb: call, target: { kind: Parts.Reader, does: data, source: !ref Inner.front } } }]
        outputs: !cel "steps.ask.result"
      telo.yaml: |
        kind: Telo.Application
        metadata: { name: App }
        imports: { Holding: ./kit/hold.yaml, Parts: ./parts.yaml, Lib: { source: ./lib.yaml, resources: { given: !ref plain } } }
        ---
        { kind: Parts.Table, metadata: { name: plain }, rows: !cel "2" }
        ---
        { kind: Holding.Hold, metadata: { name: host }, target: !ref Lib.flow }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: host, returns: !some { value: { all: [{ rows: 1 }, { rows: 2 }] } } }

  - id: input-behind-exports-not-data
    title: The outer import's supply is judged
    clauses: [functions.data.resource-input, functions.data.not-data]
    control: inputs-behind-exports
    edit: { telo.yaml: { 'rows: !cel "2"': 'later: !cel "2"' } }
    steps:
      - { check: telo.yaml, reports: [CALLABLE_REFERENCE_NOT_DATA] }
      - { start: telo.yaml, orStatic: CALLABLE_REFERENCE_NOT_DATA }
      - { invoke: host, fails: { code: any, orAtStart: [ERR_CALLABLE_REFERENCE_NOT_DATA] } }

  - id: edit-reaches-a-library
    title: An edit to a supplied resource reaches the library's function, and one of a kind with a base
    clauses: [functions.data.still-a-dependency, functions.data.resource-input, functions.design.reload-callers]
    files:
      lib.yaml: |
        kind: Telo.Library
        metadata: { name: Lib }
        imports: { Parts: ./parts.yaml }
        resources: { given: { kind: Parts.Table } }
        exports: { resources: [read] }
        ---
        { kind: Parts.Reader, metadata: { name: read }, does: data, source: !ref given }
      telo.yaml: |
        kind: Telo.Application
        metadata: { name: App }
        imports: { Basic: ./kit/basic.yaml, Parts: ./parts.yaml, Lib: { source: ./lib.yaml, resources: { given: !ref plain } } }
        ---
        kind: Telo.Definition
        metadata: { name: Fixed }
        extends: Parts.Reader
        schema: { type: object, properties: { table: { x-telo-ref: { kind: Parts.Table, use: dependency } } } }
        base: { does: data, source: !cel "self.table" }
        ---
        { kind: Self.Fixed, metadata: { name: fixed }, table: !ref plain }
        ---
        { kind: Parts.Table, metadata: { name: plain }, rows: 1 }
        ---
        { kind: Basic.Evaluate, metadata: { name: caller }, value: !cel "[Lib.read(), Self.fixed()]" }
    steps:
      - start: telo.yaml
      - reload: { edit: { telo.yaml: { "rows: 1": "rows: 2" } } }
      - { invoke: caller, returns: [!some { value: { rows: 2 } }, !some { value: { rows: 2 } }] }
