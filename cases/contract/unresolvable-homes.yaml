# Each control names a declared type. A fault is made by taking that type away, or by naming it another way.
format: 1
files:
  types.yaml: |
    kind: Telo.Library
    metadata: { name: Types }
    imports: { Basic: ./kit/basic.yaml, Deep: ./deep.yaml }
    exports: { resources: [Shared, echo] }
    ---
    { kind: Telo.JsonSchema, metadata: { name: Shared }, schema: { type: object } }
    ---
    { kind: Basic.Echo, metadata: { name: echo }, inputType: !ref Shared }
  deep.yaml: |
    kind: Telo.Library
    metadata: { name: Deep }
    exports: { resources: [Far] }
    ---
    { kind: Telo.JsonSchema, metadata: { name: Far }, schema: { type: object } }
  lib.yaml: |
    kind: Telo.Library
    metadata: { name: Lib }
    imports: { Basic: ./kit/basic.yaml, Holding: ./kit/hold.yaml }
    exports: { kinds: [Worker] }
    ---
    { kind: Telo.JsonSchema, metadata: { name: Args }, schema: { type: object } }
    ---
    { kind: Telo.Definition, metadata: { name: Worker }, capability: Telo.Invocable, schema: { type: object, properties: { inputType: {} } }, inputType: Args, controllers: [probe:Echo] }
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Lib: ./lib.yaml }
cases:
  - id: homes
    title: Entries, inline resources, templates and children may each name a type for either direction
    clauses: [contract.errors.unresolvable]
    append:
      lib.yaml: |
        { kind: Telo.JsonSchema, metadata: { name: Named }, schema: { type: object } }
        ---
        { kind: Telo.Definition, metadata: { name: Entry }, capability: Telo.Invocable, schema: { type: object }, resources: [{ kind: Basic.Echo, metadata: { name: inner }, inputType: Named }], invoke: !ref inner }
        ---
        { kind: Telo.Definition, metadata: { name: Front }, capability: Telo.Invocable, schema: { type: object }, outputType: Named, resources: [{ kind: Basic.Echo, metadata: { name: inner } }], invoke: !ref inner }
        ---
        { kind: Telo.Definition, metadata: { name: Source }, capability: Telo.Provider, schema: { type: object }, outputType: Named, resources: [{ kind: Basic.Echo, metadata: { name: inner } }], provide: !ref inner }
        ---
        { kind: Telo.Definition, metadata: { name: Mapped }, extends: Basic.Echo, schema: { type: object }, outputType: Named, result: { id: 1 } }
        ---
        { kind: Telo.Definition, metadata: { name: Top }, capability: Telo.Invocable, schema: { type: object, properties: { mutate: {} } }, outputType: Named, controllers: [probe:Echo] }
        ---
        { kind: Telo.Definition, metadata: { name: Heir }, extends: Self.Top, schema: { type: object } }
        ---
        { kind: Telo.Definition, metadata: { name: Fixed }, extends: Self.Heir, schema: { type: object }, base: { mutate: false } }
        ---
        { kind: Holding.Hold, metadata: { name: inline }, target: { kind: Basic.Echo, outputType: Named } }
      telo.yaml: |
        { kind: Lib.Entry, metadata: { name: entry } }
        ---
        { kind: Lib.Front, metadata: { name: front } }
        ---
        { kind: Lib.Source, metadata: { name: source } }
        ---
        { kind: Lib.Mapped, metadata: { name: mapped } }
        ---
        { kind: Lib.Heir, metadata: { name: heir } }
        ---
        { kind: Lib.Heir, metadata: { name: twin } }
        ---
        { kind: Lib.Fixed, metadata: { name: fixed } }
        ---
        { kind: Holding.Hold, metadata: { name: holder }, target: !ref Lib.inline }
    edit: { lib.yaml: { "[Worker]": "[Entry, Front, Source, Mapped, Heir, Fixed], resources: [inline]" }, telo.yaml: { "imports: {": "imports: { Holding: ./kit/hold.yaml," } }
    steps:
      - start: telo.yaml
      - { invoke: entry, returns: {} }
      - { invoke: front, returns: {} }
      - { provide: source, returns: {} }
      - { invoke: mapped, returns: { id: 1 } }
      - { invoke: heir, returns: {} }
      - { invoke: fixed, returns: {} }
      - { invoke: holder, returns: {} }

  - id: homes-type-missing
    title: Each raises when the type is not declared, for a second instance and a second provide too
    clauses: [contract.errors.unresolvable]
    control: homes
    edit: { lib.yaml: { "name: Named": "name: Renamed" } }
    steps:
      - { start: telo.yaml, orStatic: any }
      - { invoke: entry, inputs: { id: 1 }, fails: { code: ERR_CONTRACT_UNRESOLVABLE, orAtStart: any }, recorded: { inner.invoke: [] } }
      - { invoke: front, fails: ERR_CONTRACT_UNRESOLVABLE }
      - { provide: source, fails: ERR_CONTRACT_UNRESOLVABLE }
      - { provide: source, fails: ERR_CONTRACT_UNRESOLVABLE }
      - { invoke: mapped, fails: ERR_CONTRACT_UNRESOLVABLE }
      - { invoke: heir, fails: ERR_CONTRACT_UNRESOLVABLE }
      - { invoke: twin, fails: ERR_CONTRACT_UNRESOLVABLE }
      - { invoke: fixed, fails: ERR_CONTRACT_UNRESOLVABLE }
      - { invoke: holder, fails: ERR_CONTRACT_UNRESOLVABLE }

  - id: spellings
    title: Kinds may name their own type, an import's, or a definition at the root of a raw schema
    clauses: [contract.errors.unresolvable, contract.forms.import-alias]
    append:
      lib.yaml: |
        { kind: Telo.Definition, metadata: { name: A }, capability: Telo.Invocable, schema: { type: object }, outputType: !ref Args, controllers: [probe:Echo] }
        ---
        { kind: Telo.Definition, metadata: { name: B }, capability: Telo.Invocable, schema: { type: object }, inputType: !ref Types.Shared, controllers: [probe:Echo] }
      telo.yaml: |
        { kind: Lib.A, metadata: { name: own } }
        ---
        { kind: Lib.B, metadata: { name: aliased } }
        ---
        { kind: Lib.Worker, metadata: { name: worker } }
    edit:
      lib.yaml: { "imports: {": "imports: { Types: ./types.yaml,", "[Worker]": "[Worker, A, B]", "inputType: Args": 'inputType: { $ref: "#/$defs/Args", $defs: { Args: { type: object } } }' }
      telo.yaml: { "imports: {": "imports: { Outer: ./types.yaml," }
    steps:
      - start: telo.yaml
      - { invoke: own, returns: {} }
      - { invoke: aliased, returns: {} }
      - { invoke: worker, returns: {} }

  - id: result-named-without-its-alias
    title: A !ref with no alias does not find an import's type
    clauses: [contract.errors.unresolvable, contract.forms.writer-scope]
    control: spellings
    edit: { lib.yaml: { "!ref Args": "!ref Shared" } }
    steps: &own
      - { start: telo.yaml, orStatic: any }
      - { invoke: own, fails: { code: ERR_CONTRACT_UNRESOLVABLE, orAtStart: any } }

  - id: result-names-a-kind
    title: The name of a kind is no type
    clauses: [contract.errors.unresolvable]
    control: spellings
    edit: { lib.yaml: { "!ref Args": B } }
    steps: *own

  - id: importers-alias
    title: An alias that only the importer has names nothing
    clauses: [contract.errors.unresolvable, contract.forms.import-alias]
    control: spellings
    edit: { lib.yaml: { Types.Shared: Outer.Shared } }
    steps: &aliased
      - { start: telo.yaml, orStatic: any }
      - { invoke: aliased, inputs: { id: 1 }, fails: { code: ERR_CONTRACT_UNRESOLVABLE, orAtStart: any }, recorded: { aliased.invoke: [] } }

  - id: unknown-alias-before-an-own-name
    title: An alias that is no import is not dropped to find the writer's own type
    clauses: [contract.errors.unresolvable, contract.forms.import-alias]
    control: spellings
    edit: { lib.yaml: { Types.Shared: Nowhere.Args } }
    steps: *aliased

  - id: imports-import
    title: An alias does not reach what its library only imports
    clauses: [contract.errors.unresolvable, contract.forms.import-alias]
    control: spellings
    edit: { lib.yaml: { Types.Shared: Types.Far } }
    steps: *aliased

  - id: export-is-no-type
    title: An exported resource that is no type is never taken as a contract, or as none
    clauses: [contract.errors.unresolvable, contract.forms.import-alias]
    control: spellings
    edit: { lib.yaml: { Types.Shared: Types.echo } }
    steps: *aliased

  - id: root-pointer-dangles
    title: A raw schema whose root points at nothing is never left unvalidated
    clauses: [contract.errors.unresolvable]
    control: spellings
    edit: { lib.yaml: { "#/$defs/Args": "#/$defs/Missing" } }
    steps:
      - { start: telo.yaml, orStatic: any }
      - { invoke: worker, fails: { code: any, orAtStart: any }, recorded: { worker.invoke: [] } }

  - id: replaced
    title: An instance and a child with its own controller replace a kind's named inputType
    clauses: [contract.layering.instance-first, contract.extends.nearest]
    append:
      lib.yaml: "{ kind: Telo.Definition, metadata: { name: Child }, extends: Self.Worker, schema: { type: object }, inputType: { type: object }, controllers: [probe:Echo] }"
      telo.yaml: |
        { kind: Lib.Worker, metadata: { name: own }, inputType: { kind: Telo.JsonSchema, schema: { type: object } } }
        ---
        { kind: Lib.Child, metadata: { name: child } }
    edit: { lib.yaml: { "[Worker]": "[Worker, Child]" } }
    steps:
      - start: telo.yaml
      - { invoke: own, returns: {} }
      - { invoke: child, returns: {} }

  - id: replaced-type-missing
    title: Resolution stops at their declarations, so a runtime that starts never raises the one behind them
    clauses: [contract.layering.instance-first, contract.extends.nearest]
    control: replaced
    edit: { lib.yaml: { "inputType: Args": "inputType: Missing" } }
    steps:
      - { start: telo.yaml, mayRefuse: true }
      - { invoke: own, returns: {} }
      - { invoke: child, returns: {} }

  - id: namesakes
    title: A library's resources and kinds name its type, which its importer, a neighbour and the module of their kinds also declare
    clauses: [contract.errors.unresolvable, contract.forms.writer-scope]
    append:
      types.yaml: |
        { kind: Telo.JsonSchema, metadata: { name: Named }, schema: { type: object } }
        ---
        kind: Telo.Definition
        metadata: { name: Open }
        capability: Telo.Invocable
        schema: { type: object, properties: { inputType: { x-telo-ref: { kind: Telo.Type, use: schema } }, outputType: {}, note: {} } }
        controllers: [probe:Echo]
      deep.yaml: "{ kind: Telo.JsonSchema, metadata: { name: Named }, schema: { type: object } }"
      lib.yaml: |
        { kind: Telo.JsonSchema, metadata: { name: Named }, schema: { type: object } }
        ---
        { kind: Telo.Definition, metadata: { name: Child }, extends: Types.Open, schema: { type: object }, outputType: !ref Named, controllers: [probe:Echo] }
        ---
        { kind: Telo.Definition, metadata: { name: Entry }, capability: Telo.Invocable, schema: { type: object }, resources: [{ kind: Types.Open, metadata: { name: inner }, outputType: !ref Named }], invoke: !ref inner }
        ---
        { kind: Telo.Definition, metadata: { name: Front }, capability: Telo.Invocable, schema: { type: object, properties: { inputType: {} } }, resources: [{ kind: Types.Open, metadata: { name: inner } }], invoke: !ref inner }
        ---
        { kind: Telo.Definition, metadata: { name: Fixed }, extends: Types.Open, schema: { type: object, properties: { inputType: {} } }, base: { note: a } }
        ---
        { kind: Types.Open, metadata: { name: takes }, inputType: !ref Named }
        ---
        { kind: Types.Open, metadata: { name: gives }, outputType: !ref Named }
        ---
        { kind: Self.Front, metadata: { name: front }, inputType: !ref Named }
        ---
        { kind: Self.Fixed, metadata: { name: fixed }, inputType: !ref Named }
        ---
        { kind: Holding.HoldScoped, metadata: { name: scoped }, target: local, with: [{ kind: Types.Open, metadata: { name: local }, inputType: !ref Named }] }
      telo.yaml: |
        { kind: Telo.JsonSchema, metadata: { name: Named }, schema: { type: object } }
        ---
        { kind: Lib.Child, metadata: { name: child } }
        ---
        { kind: Lib.Entry, metadata: { name: entry } }
        ---
        { kind: Holding.Hold, metadata: { name: toTakes }, target: !ref Lib.takes, via: dispatch }
        ---
        { kind: Holding.Hold, metadata: { name: toGives }, target: !ref Lib.gives, via: resolve }
        ---
        { kind: Holding.Hold, metadata: { name: toFront }, target: !ref Lib.front }
        ---
        { kind: Holding.Hold, metadata: { name: toFixed }, target: !ref Lib.fixed }
        ---
        { kind: Holding.Hold, metadata: { name: toScoped }, target: !ref Lib.scoped }
    edit:
      types.yaml: { "resources: [Shared,": "kinds: [Open], resources: [Named, Shared," }
      deep.yaml: { "[Far]": "[Far, Named]" }
      lib.yaml: { "imports: {": "imports: { Types: ./types.yaml,", "[Worker]": "[Child, Entry], resources: [takes, gives, front, fixed, scoped]" }
      telo.yaml: { "./lib.yaml }": "./lib.yaml, Deep: ./deep.yaml, Holding: ./kit/hold.yaml }\ntargets: [{ invoke: !ref child }]" }
    steps:
      - start: telo.yaml
      - { invoke: toTakes, returns: {} }
      - { invoke: toGives, returns: {} }
      - { invoke: child, returns: {} }
      - { invoke: entry, returns: {} }
      - { invoke: toFront, returns: {} }
      - { invoke: toFixed, returns: {} }
      - { invoke: toScoped, returns: {} }
      - run: targets

  - id: only-namesakes-left
    title: Without that type, none of them takes another module's, or one that is spelt in other capitals
    clauses: [contract.errors.unresolvable, contract.forms.writer-scope]
    control: namesakes
    edit: { lib.yaml: { "name: Named": "name: NAMED" } }
    steps:
      - { start: telo.yaml, orStatic: any }
      - { invoke: toTakes, fails: { code: ERR_CONTRACT_UNRESOLVABLE, orAtStart: any }, recorded: { takes.invoke: [] } }
      - { invoke: toGives, fails: ERR_CONTRACT_UNRESOLVABLE }
      - { invoke: child, fails: ERR_CONTRACT_UNRESOLVABLE }
      - { invoke: entry, fails: ERR_CONTRACT_UNRESOLVABLE }
      - { invoke: toFront, fails: ERR_CONTRACT_UNRESOLVABLE }
      - { invoke: toFixed, fails: ERR_CONTRACT_UNRESOLVABLE }
      - { invoke: toScoped, fails: any, recorded: { local.invoke: [] } }
      - { run: targets, fails: ERR_CONTRACT_UNRESOLVABLE }

  - id: pointers
    title: An import's type may be named by an instance, by a schema's root, and by a result's items, map values and branches
    clauses: [contract.errors.unresolvable, contract.forms.import-alias]
    append:
      lib.yaml: |
        { kind: Self.Worker, metadata: { name: own }, inputType: !ref Deep.Far }
        ---
        { kind: Telo.Definition, metadata: { name: Root }, capability: Telo.Invocable, schema: { type: object }, inputType: { $ref: "telo://Deep/Far" }, controllers: [probe:Echo] }
        ---
        { kind: Telo.Definition, metadata: { name: Rows }, capability: Telo.Invocable, schema: { type: object }, outputType: { type: object, properties: { rows: { type: array, items: { $ref: "telo://Deep/Far" } } } }, controllers: [probe:Echo] }
        ---
        { kind: Telo.Definition, metadata: { name: Table }, capability: Telo.Invocable, schema: { type: object }, outputType: { kind: Telo.JsonSchema, schema: { type: object, additionalProperties: { anyOf: [{ type: "null" }, { $ref: "telo://Deep/Far" }] } } }, controllers: [probe:Echo] }
      telo.yaml: |
        { kind: Holding.Hold, metadata: { name: holder }, target: !ref Lib.own }
        ---
        { kind: Lib.Root, metadata: { name: root } }
        ---
        { kind: Lib.Rows, metadata: { name: rows } }
        ---
        { kind: Lib.Table, metadata: { name: table } }
    edit:
      lib.yaml: { "imports: {": "imports: { Deep: ./deep.yaml,", "[Worker]": "[Root, Rows, Table], resources: [own]" }
      telo.yaml: { "imports: {": "imports: { Holding: ./kit/hold.yaml," }
    steps:
      - start: telo.yaml
      - { invoke: holder, returns: {} }
      - { invoke: root, returns: {} }
      - { invoke: rows, inputs: { rows: [{}] }, returns: { rows: [{}] } }
      - { invoke: table, inputs: { a: {} }, returns: { a: {} } }

  - id: pointers-dangle
    title: None of those is left unvalidated when the import has no such type
    clauses: [contract.errors.unresolvable, contract.forms.import-alias]
    control: pointers
    edit: { deep.yaml: { "[Far]": "[Farther]", "name: Far": "name: Farther" } }
    steps:
      - { start: telo.yaml, orStatic: any }
      - { invoke: holder, fails: { code: ERR_CONTRACT_UNRESOLVABLE, orAtStart: any }, recorded: { own.invoke: [] } }
      - { invoke: root, fails: any, recorded: { root.invoke: [] } }
      - { invoke: rows, inputs: { rows: [1] }, fails: any }
      - { invoke: table, inputs: { a: 1 }, fails: any }

  - id: import-exports-nothing
    title: An instance's alias finds no type in a library that lists no exports
    clauses: [contract.errors.unresolvable, contract.forms.import-alias]
    control: pointers
    edit: { deep.yaml: { "exports: { resources: [Far] }\n": "" } }
    steps:
      - { start: telo.yaml, orStatic: any }
      - { invoke: holder, fails: { code: ERR_CONTRACT_UNRESOLVABLE, orAtStart: any }, recorded: { own.invoke: [] } }

  - id: list-is-no-form
    title: A contract in none of the four forms is never taken as no contract
    clauses: [contract.errors.unresolvable]
    control: spellings
    edit: { lib.yaml: { "!ref Types.Shared": "[Missing]" } }
    steps:
      - { start: telo.yaml, orStatic: any }
      - { invoke: aliased, fails: { code: any, orAtStart: any }, recorded: { aliased.invoke: [] } }
