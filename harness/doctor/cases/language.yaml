# What the suite's must cases assume of the base language, and no rule of the four documents states.
- topic: YAML
  layer: language
  after: [kinds]
  checks:
    - title: Scalars are read as YAML 1.2, where `no` and `on` are text
      after: [create-record]
      kinds:
        Scalars:
          probe: $WITNESS
          fields: { words: { type: array, items: { type: string } }, keys: { type: object } }
      files:
        telo.yaml: |
          kind: Telo.Application
          metadata: { name: App }
          imports: { Lib: ./lib.yaml }
          ---
          kind: Lib.Scalars
          metadata: { name: scalars }
          words: [no, on, yes, off, n, y, 2030-01-01, 2030-01-01T12:00:00Z, 1:30]
          keys: { n: one, on: two }
      steps:
        - check: telo.yaml
        - start: telo.yaml
          recorded:
            scalars.create:
              - !some
                words: ["no", "on", "yes", "off", "n", "y", "2030-01-01", "2030-01-01T12:00:00Z", "1:30"]
                keys: { "n": one, "on": two }

    - title: Documents may be flow maps, and may hold block lists, quoted text and aliases
      after: [create-record]
      files:
        telo.yaml: |
          kind: Telo.Application
          metadata: { name: App }
          imports: { Lib: ./lib.yaml }
          ---
          { kind: Lib.Witness, metadata: { name: flowing }, value: [1.5, true, null] }
          ---
          kind: Lib.Witness
          metadata:
            name: block
          value:
            - &first 'it''s'
            - *first
            - "\u00e9\n"
      steps:
        - check: telo.yaml
        - start: telo.yaml
          recorded:
            flowing.create: [!some { value: [1.5, true, null] }]
            block.create: [!some { value: [it's, it's, "é\n"] }]

- topic: Modules
  layer: language
  after: [kinds]
  checks:
    - title: An import's path is relative to the importing file, and a folder means its telo.yaml
      or: [adapter]
      application: { imports: { Inner: { source: ./inner } } }
      kinds: { Witness: {} }
      files:
        inner/telo.yaml: |
          kind: Telo.Library
          metadata: { name: Nested }
          imports: { Up: ../lib.yaml }
          ---
          { kind: Up.Witness, metadata: { name: deep }, value: {} }
      steps: [{ check: telo.yaml }, { start: telo.yaml }]

    - title: A library can be checked by itself
      kinds: { Witness: {} }
      steps: [{ check: lib.yaml }]

    - title: "`include` adds the documents of a partial file"
      after: [init-record]
      application: { include: [./part.yaml] }
      files: { part.yaml: "kind: Lib.Witness\nmetadata: { name: included }\nvalue: {}\n" }
      steps: [{ check: telo.yaml }, { start: telo.yaml, recorded: { included.init: [!any ""] } }]

    - title: Each import of a library has instances of its own
      after: [init-record]
      application: { imports: { Again: ./lib.yaml } }
      exported: { inner: { kind: Self.Witness, value: {} } }
      steps: [{ check: telo.yaml }, { start: telo.yaml, recorded: { inner.init: [!any "", !any ""] } }]

    - title: "A library with `lifecycle: shared` is instantiated once"
      after: [init-record]
      application: { imports: { Again: ./lib.yaml } }
      library: { lifecycle: shared }
      exported: { inner: { kind: Self.Witness, value: {} } }
      steps: [{ check: telo.yaml }, { start: telo.yaml, recorded: { inner.init: [!any ""] } }]

    - title: A module may state a range in `requires`
      application: { requires: { telo: ">=0.1.0" } }
      steps: [{ check: telo.yaml }, { start: telo.yaml }]

    - title: An application may choose the `otlp` encoding for its log
      application: { logging: { sinks: [{ kind: Telo.ConsoleSink, encoding: otlp }] } }
      steps: [{ check: telo.yaml }, { start: telo.yaml }]

- topic: Kinds
  layer: language
  after: [kinds]
  checks:
    - id: self
      title: "`Self` names a kind of the declaring module, exported or not"
      after: [init-record]
      library: { exports: { kinds: [Job] } }
      exported: { inner: { kind: Self.Witness, value: {} } }
      steps: [{ check: lib.yaml }, { start: telo.yaml, recorded: { inner.init: [!any ""] } }]

    - title: A library re-exports a kind as `Alias.Kind`
      kinds: { Witness: {} }
      application: { imports: { Front: ./front.yaml } }
      files:
        front.yaml: |
          kind: Telo.Library
          metadata: { name: Facade }
          imports: { Back: ./lib.yaml }
          exports: { kinds: [Back.Witness] }
      resources: { passed: { kind: Front.Witness, value: {} } }
      steps: [{ check: telo.yaml }, { start: telo.yaml }]

    - id: schema
      title: A kind's `schema` refuses a resource that does not fit
      after: [documents]
      kinds: { Witness: { fields: { size: { type: integer } } } }
      resources: { witness: { size: large } }
      steps: [{ check: telo.yaml, reports: any }, { start: telo.yaml, fails: any }]

    - title: A kind may be a provider, a runnable, a service or a mount
      kinds: { Service: { probe: $WITNESS, capability: Telo.Service }, Mount: { probe: $WITNESS, capability: Telo.Mount } }
      resources: { source: {}, job: {}, service: { kind: Lib.Service }, mount: { kind: Lib.Mount } }
      steps: [{ check: telo.yaml }, { start: telo.yaml }]

    - title: A kind lists its codes in `throws`, and marks a list as the `catches` for a slot
      after: [references]
      kinds:
        Witness: { throws: { codes: { REFUSED: { description: It was told to. } } } }
        Guard:
          probe: $WITNESS
          fields:
            target: &slot { x-telo-ref: { kind: Telo.Invocable, use: call } }
            catches:
              type: array
              x-telo-outcome-list: catches
              x-telo-catches-for: target
              items:
                type: object
                x-telo-context: { type: object, properties: { error: &open { type: object, additionalProperties: true } } }
                properties: { when: { type: boolean } }
      resources: { guard: { kind: Lib.Guard, target: !ref witness, catches: [{ when: !cel "error.code == 'REFUSED'" }] } }
      steps: [{ check: telo.yaml }, { start: telo.yaml }]

- topic: References
  layer: language
  after: [kinds]
  kinds: { User: { probe: $WITNESS, fields: { target: *slot } } }
  checks:
    - id: references
      title: A slot marked `x-telo-ref` takes a `!ref`
      resources: { user: { kind: Lib.User, target: !ref witness } }
      steps: [{ check: telo.yaml }, { start: telo.yaml }]

    - title: A resource is initialized after the one that it holds
      after: [references, record-order]
      resources: { user: { kind: Lib.User, target: !ref later }, later: { kind: Lib.Witness, value: {} } }
      steps: [{ check: telo.yaml }, { start: telo.yaml, order: [later.init, user.init] }]

    - title: A slot holds the instance before its holder's `init`
      after: [Hold.default, Hold.at-init]
      or: [Hold]
      resources: { holder: { kind: Lib.Holder, target: !ref witness, atInit: true } }
      steps: [{ start: telo.yaml, recorded: { witness.invoke: [{}] } }]

    - id: exported
      title: "`!ref Alias.name` names a resource in a library's `exports.resources`"
      after: [references]
      exported: { inner: &inner { kind: Self.Witness, value: {} } }
      resources: { user: { kind: Lib.User, target: !ref Lib.inner } }
      steps: [{ check: telo.yaml }, { start: telo.yaml }]

    - title: Such a reference reaches the library's instance, also through a re-export
      after: [exported, Hold.default]
      exported: { inner: *inner }
      application: { imports: { Front: ./front.yaml } }
      files:
        front.yaml: |
          kind: Telo.Library
          metadata: { name: Facade }
          imports: { Back: ./lib.yaml }
          exports: { resources: [Back.inner] }
      resources:
        near: { kind: Lib.Holder, target: !ref Lib.inner }
        far: { kind: Lib.Holder, target: !ref Front.inner }
      steps:
        - check: telo.yaml
        - { invoke: near, recorded: { inner.invoke: [{}] } }
        - { invoke: far, recorded: { inner.invoke: [{}] } }

    - title: A slot takes a resource written inline
      after: [Hold.default]
      resources: { holder: { kind: Lib.Holder, target: { kind: Lib.Witness, value: { word: $ANSWER } } } }
      steps: [{ check: telo.yaml }, { invoke: holder, inputs: { word: question }, returns: { word: $ANSWER } }]

    - title: An importer supplies the instances in a library's `resources`
      after: [exported, Hold.default]
      library: { resources: { lent: { kind: Telo.Invocable } } }
      application: { imports: { Kinds: ./kinds.yaml, Lib: { source: ./lib.yaml, resources: { lent: !ref own } } } }
      exported: { borrower: { kind: Self.Holder, target: !ref lent } }
      files:
        kinds.yaml: |
          kind: Telo.Library
          metadata: { name: Kinds }
          exports: { kinds: [Plain] }
          ---
          kind: Telo.Definition
          metadata: { name: Plain }
          capability: Telo.Invocable
          schema: { type: object, properties: { value: {} } }
          controllers: [probe:$WITNESS]
      resources: { own: { kind: Kinds.Plain, value: {} }, holder: { kind: Lib.Holder, target: !ref Lib.borrower } }
      steps: [{ check: telo.yaml }, { invoke: holder, recorded: { own.invoke: [{}] } }]

- topic: Shapes
  layer: language
  after: [kinds]
  kinds: { Sized: { probe: $WITNESS, fields: { box: { $ref: "telo://Self/Box" } } } }
  exported:
    Box: { kind: Telo.JsonSchema, schema: { type: object, required: [size], properties: { size: { type: integer } } } }
  checks:
    - id: shapes
      title: A schema names a `Telo.JsonSchema` as `telo://Self/Name`
      resources: { sized: { kind: Lib.Sized, box: { size: 1 } } }
      steps: [{ check: telo.yaml }, { start: telo.yaml }]

    - id: shape-refuses
      title: The named shape then refuses what does not fit
      after: [shapes, schema]
      resources: { sized: { kind: Lib.Sized, box: { size: large } } }
      steps: [{ start: telo.yaml, fails: any }]

    - title: A shape has the requirements of the one that it `extends`
      after: [shape-refuses]
      kinds: { Sized: { fields: { box: { $ref: "telo://Self/Crate" } } } }
      exported: { Crate: { kind: Telo.JsonSchema, extends: Box, schema: { type: object, properties: { lid: {} } } } }
      resources: { sized: { kind: Lib.Sized, box: { lid: true } } }
      steps: [{ start: telo.yaml, fails: any }]

    - title: A slot for a `Telo.Type` takes a shape by `!ref`, through an alias, or inline
      after: [shapes, exported]
      kinds: { Typed: { probe: $WITNESS, fields: { model: { x-telo-ref: { kind: Telo.Type, use: schema } } } } }
      resources:
        Own: { kind: Telo.JsonSchema, schema: { type: object, properties: { box: { $ref: "telo://Lib/Box" } } } }
        local: { kind: Lib.Typed, model: !ref Own }
        aliased: { kind: Lib.Typed, model: !ref Lib.Box }
        inline: { kind: Lib.Typed, model: { kind: Telo.JsonSchema, schema: { type: object } } }
      steps: [{ check: telo.yaml }, { start: telo.yaml }]

    - title: A slot marked `x-telo-schema-from` takes its schema from a sibling's kind
      after: [references]
      kinds:
        Engine: { probe: $WITNESS, schema: { $defs: { Options: { type: object, properties: { size: { type: integer } } } } } }
        Query:
          probe: $WITNESS
          fields:
            engine: { x-telo-ref: { kind: Self.Engine, use: dependency } }
            options: { x-telo-schema-from: engine/$defs/Options }
      resources: { engine: { kind: Lib.Engine }, query: { kind: Lib.Query, engine: !ref engine, options: { size: 1 } } }
      steps: [{ check: telo.yaml }, { start: telo.yaml }]

- topic: Inheritance
  layer: language
  after: [invoke]
  checks:
    - id: extends
      title: A kind that `extends` another inherits its controller and its fields
      kinds: { Child: { extends: Self.Witness, fields: { own: { type: string } } } }
      resources: { child: { kind: Lib.Child, value: { word: $ANSWER }, own: mine } }
      steps: [{ check: telo.yaml }, { invoke: child, inputs: { word: question }, returns: { word: $ANSWER } }]

    - title: A kind that `extends` an abstract fits the abstract's slots
      after: [references]
      kinds:
        Role: { kind: Telo.Abstract, capability: Telo.Invocable }
        Witness: { extends: Self.Role }
        User: { probe: $WITNESS, fields: { target: { x-telo-ref: { kind: Self.Role, use: dependency } } } }
      resources: { user: { kind: Lib.User, target: !ref witness } }
      steps: [{ check: telo.yaml }, { start: telo.yaml }]

    - title: "`base` builds the parent's configuration over `self`"
      after: [extends, compile]
      kinds: { Child: { extends: Self.Witness, fields: { own: { type: string } }, base: { value: !cel "self.own + '!'" } } }
      resources: { child: { kind: Lib.Child, own: mine } }
      steps: [{ check: telo.yaml }, { start: telo.yaml, recorded: { child.create: [!some { value: mine! }] } }]

- topic: Templates
  layer: language
  after: [invoke, invoke-record]
  kinds:
    Template:
      capability: Telo.Invocable
      fields: { own: { type: string } }
      resources: [{ kind: Self.Witness, metadata: { name: entry }, value: { word: $ANSWER } }]
      invoke: !ref entry
  resources: { made: { kind: Lib.Template, own: mine } }
  checks:
    - id: templates
      title: A template's `invoke` calls an entry of its `resources`
      kinds: { Template: { inputs: { word: question } } }
      steps: [{ check: telo.yaml }, { invoke: made, returns: { word: $ANSWER } }]

    - title: Its `inputs` and `result` map the call, over `self`
      after: [templates, compile]
      kinds: { Template: { inputs: { word: !cel inputs.said }, result: { got: !cel "result.word + self.own" } } }
      steps: [{ check: telo.yaml }, { invoke: made, inputs: { said: question }, returns: { got: $ANSWERmine } }]

    - title: An entry is given a field as `self.<field>`
      after: [templates, compile]
      kinds: { Template: { resources: [{ kind: Self.Witness, metadata: { name: entry }, value: !cel self.own }] } }
      resources: { made: {} }
      steps: [{ check: telo.yaml }, { start: telo.yaml, recorded: { entry.create: [!some { value: mine }] } }]

    - title: A template's `provide` invokes an entry
      after: [templates, provide]
      kinds:
        Supplier:
          capability: Telo.Provider
          fields: {}
          resources: [{ kind: Self.Witness, metadata: { name: entry }, value: { word: $ANSWER } }]
          provide: !ref entry
          inputs: { word: question }
      resources: { supplier: { kind: Lib.Supplier } }
      steps: [{ check: telo.yaml }, { provide: supplier, returns: { word: $ANSWER } }]

- topic: Expressions
  layer: language
  after: [kinds]
  checks:
    - id: compile
      title: "A `!cel` in a field marked `x-telo-eval: compile` is evaluated at creation"
      after: [create-record]
      resources: { reader: { kind: Lib.Reader, value: { deep: [!cel "'a' + 'b'"] } } }
      steps: [{ check: telo.yaml }, { start: telo.yaml, recorded: { reader.create: [!some { value: { deep: [ab] } }] } }]

    - title: So is every field of a provider
      after: [compile]
      resources: { source: { value: !cel "'a' + 'b'" } }
      steps: [{ check: telo.yaml }, { start: telo.yaml, recorded: { source.create: [!some { value: ab }] } }]

    - id: cel
      title: CEL has ints and doubles, lists, maps, macros and conversions
      after: [compile, frames]
      resources:
        reader:
          kind: Lib.Reader
          value:
            - !cel 7 / 2
            - !cel 7.0 / 2.0
            - !cel "[1, 2].map(item, string(item))"
            - !cel "[1, 2].exists(item, item > 1) ? size('abc') : 0"
            - !cel "{'a': dyn(true)}['a']"
            - !cel cel.bind(twice, 2, twice * twice)
      steps:
        - check: telo.yaml
        - start: telo.yaml
          recorded: { reader.create: [!some { value: [!int 3, 3.5, ["1", "2"], !int 3, true, !int 4] }] }

    - title: CEL has the catalog's `upper`, `parseJson`, `sha256`, `uuidv4` and `nowMillis`
      after: [compile]
      resources:
        reader:
          kind: Lib.Reader
          value: [!cel upper('a'), !cel "parseJson('[true]')", !cel size(sha256('')), !cel size(uuidv4()), !cel nowMillis() > 0]
      steps:
        - check: telo.yaml
        - { start: telo.yaml, recorded: { reader.create: [!some { value: [A, [true], 64, 36, true] }] } }

    - id: region
      title: A field marked `x-telo-context` is a CEL region, which creation leaves unevaluated
      kinds: { Region: { probe: $WITNESS, fields: { later: { x-telo-context: { type: object, properties: { inputs: *open } } } } } }
      resources: { region: { kind: Lib.Region, later: !cel inputs.word } }
      steps: [{ check: telo.yaml }, { start: telo.yaml }]

    - title: A region sees its module's variables beside its own roots
      after: [Evaluate.value, variable-default]
      application: { variables: { tail: { type: string, env: TAIL, default: "!" } } }
      resources: { evaluator: { kind: Lib.Evaluator, value: !cel inputs.word + variables.tail } }
      steps: [{ check: telo.yaml }, { invoke: evaluator, inputs: { word: hi }, returns: hi! }]

    - title: "`x-telo-eval: runtime` leaves a provider's region to its controller"
      after: [region]
      kinds:
        Source: { fields: { later: { x-telo-eval: runtime, x-telo-context: { type: object, properties: { inputs: *open } } } } }
      resources: { source: { later: !cel inputs.word } }
      steps: [{ check: telo.yaml }, { start: telo.yaml }]

    - title: "`x-telo-eval: accessor` delivers a binding"
      after: [create-record]
      kinds:
        Table:
          probe: $WITNESS
          fields:
            cells:
              type: object
              x-telo-context: { type: object, properties: { row: *open } }
              additionalProperties: { x-telo-eval: accessor }
      resources: { table: { kind: Lib.Table, cells: { chain: !cel row.word, literal: fixed } } }
      steps:
        - check: telo.yaml
        - start: telo.yaml
          recorded: { table.create: [!some { cells: { chain: { root: row, path: [word] }, literal: { value: fixed } } }] }

    - title: "`!interpolate` fills its holes"
      after: [compile]
      resources: { reader: { kind: Lib.Reader, value: !interpolate "a${{ 1 + 1 }}b" } }
      steps: [{ check: telo.yaml }, { start: telo.yaml, recorded: { reader.create: [!some { value: a2b }] } }]

    - id: snapshots
      title: A resource's snapshot is read under `resources`
      after: [compile]
      or: [Constant, Echo]
      resources: { source: { state: { mood: calm } }, reader: { kind: Lib.Reader, value: !cel resources.source.mood } }
      steps: [{ check: telo.yaml }, { start: telo.yaml, recorded: { reader.create: [!some { value: calm }] } }]

    - title: That of an export is read under `resources.Alias`
      after: [snapshots, exported]
      exported: { inner: { kind: Self.Source, value: {}, state: { mood: calm } } }
      resources: { reader: { kind: Lib.Reader, value: !cel resources.Lib.inner.mood } }
      steps: [{ check: telo.yaml }, { start: telo.yaml, recorded: { reader.create: [!some { value: calm }] } }]

    - id: functions
      title: An expression calls a `Telo.Function` as `Self.name`
      after: [compile]
      resources:
        loud:
          kind: Telo.Function
          params: [{ name: word, schema: { type: string } }]
          returns: { schema: { type: string } }
          body: !cel "word + '!'"
        reader: { kind: Lib.Reader, value: !cel "Self.loud('hi')" }
      steps: [{ check: telo.yaml }, { start: telo.yaml, recorded: { reader.create: [!some { value: hi! }] } }]

- topic: Variables
  layer: language
  after: [compile]
  checks:
    - id: variable-default
      title: A variable that is not set takes its `default`
      application: { variables: { word: { type: string, env: NEVER_SET, default: usual } } }
      resources: { reader: { kind: Lib.Reader, value: !cel variables.word } }
      steps: [{ check: telo.yaml }, { start: telo.yaml, recorded: { reader.create: [!some { value: usual }] } }]

    - title: Variables and secrets are read from the environment by their `type`
      after: [env]
      env: { COUNT: "7", FLAG: "true", LIST: '["a"]', KEY: hush }
      application:
        variables: { count: { type: integer, env: COUNT }, flag: { type: boolean, env: FLAG }, list: { type: array, env: LIST } }
        secrets: { key: { type: string, env: KEY } }
      resources:
        reader: { kind: Lib.Reader, value: [!cel variables.count, !cel variables.flag, !cel variables.list, !cel secrets.key] }
      steps: [{ check: telo.yaml }, { start: telo.yaml, recorded: { reader.create: [!some { value: [7, true, [a], hush] }] } }]

    - title: A library's variables and secrets come from its import, or from their `default`
      library:
        variables: { given: { type: string }, other: { type: string, default: usual } }
        secrets: { key: { type: string } }
      application: { imports: { Lib: { source: ./lib.yaml, variables: { given: !cel "'a' + 'b'" }, secrets: { key: hush } } } }
      exported: { reader: { kind: Self.Reader, value: [!cel variables.given, !cel variables.other, !cel secrets.key] } }
      steps: [{ check: telo.yaml }, { start: telo.yaml, recorded: { reader.create: [!some { value: [ab, usual, hush] }] } }]

    - id: ports
      title: An application's `ports` are read under `ports`
      application: { ports: { web: { env: NEVER_SET, default: 8080 } } }
      resources: { reader: { kind: Lib.Reader, value: !cel ports.web } }
      steps: [{ check: telo.yaml }, { start: telo.yaml, recorded: { reader.create: [!some { value: 8080 }] } }]

- topic: Targets and step bodies
  layer: language
  after: [kinds]
  kinds:
    Flow:
      probe: Steps
      throws: { inherit: true }
      fields:
        steps:
          type: array
          items: { $ref: "telo://manifest#/$defs/Step" }
          x-telo-context: { type: object, properties: { inputs: *open } }
  checks:
    - title: A target may be a step that invokes a resource
      after: [targets, invoke-record]
      application: { targets: [{ invoke: !ref witness, inputs: { word: hi } }] }
      steps: [{ check: telo.yaml }, { run: targets, recorded: { witness.invoke: [{ word: hi }] } }]

    - title: A later step reads an earlier one's result under `steps`, and `if` chooses a branch
      after: [Steps.inputs]
      resources:
        flow:
          kind: Lib.Flow
          steps:
            - { name: first, invoke: !ref witness, inputs: { word: question } }
            - name: choice
              if: !cel inputs.go
              then: [{ name: second, invoke: !ref witness, inputs: { said: !cel steps.first.result.word } }]
      steps:
        - check: telo.yaml
        - { invoke: flow, inputs: { go: true }, recorded: { witness.invoke: [{ word: question }, { said: $ANSWER }] } }
        - { invoke: flow, inputs: { go: false }, recorded: { witness.invoke: [{ word: question }] } }

    - title: "`try` catches what `throw` raises, as `error`"
      after: [Steps.inputs]
      resources:
        flow:
          kind: Lib.Flow
          steps:
            - name: guarded
              try: [{ name: raise, throw: { code: REFUSED, message: not today } }]
              catch: [{ name: tell, invoke: !ref witness, inputs: { code: !cel error.code } }]
      steps: [{ check: telo.yaml }, { invoke: flow, recorded: { witness.invoke: [{ code: REFUSED }] } }]

    - title: "`retry` tries a failed step again"
      after: [Steps.fails, Throw.times]
      resources:
        thrower: { times: 1 }
        flow: { kind: Lib.Flow, steps: [{ name: one, invoke: !ref thrower, retry: { attempts: 1, initialDelay: 1 } }] }
      steps: [{ check: telo.yaml }, { invoke: flow }]

    - title: A `value` step has its value as its result
      after: [Steps.body]
      resources: { flow: { kind: Lib.Flow, steps: [{ name: one, value: fixed }] } }
      steps: [{ check: telo.yaml }, { invoke: flow, returns: { one: !some { result: fixed } } }]

    - title: A body may be marked as an idempotent region
      kinds: { Flow: { fields: { steps: { x-telo-provides-zone: { idempotent: It may run twice. } } } } }
      resources: { flow: { kind: Lib.Flow, steps: [{ name: one, invoke: !ref witness }] } }
      steps: [{ check: telo.yaml }]

- topic: Scopes
  layer: language
  after: [kinds]
  kinds:
    Scoped: { probe: $WITNESS, fields: { with: { type: array, x-telo-scope: /target }, target: { type: string } } }
  resources:
    scoped: { kind: Lib.Scoped, with: [{ kind: Lib.Witness, metadata: { name: local }, value: {} }], target: local }
  checks:
    - id: scope-mark
      title: The declarations in a field marked `x-telo-scope` are not initialized at the start
      resources: { scoped: {} }
      steps: [{ check: telo.yaml }, { start: telo.yaml, recorded: { local.init: [] } }]

    - title: They are initialized each time that the scope is entered
      after: [Hold.scope, Hold.default, init-record]
      kinds: { Scoped: { probe: Hold } }
      steps: [&entered { invoke: scoped, recorded: { local.init: [!any ""] } }, *entered]

- topic: Embeds
  layer: language
  after: [create-record]
  files: { data/note.txt: "é\r\n", data/blob.bin: !bytes AP8 }
  checks:
    - title: "`!include-text` is a file's text"
      or: [adapter]
      resources: { witness: { value: !include-text data/note.txt } }
      steps: [{ check: telo.yaml }, { start: telo.yaml, recorded: { witness.create: [!some { value: "é\r\n" }] } }]

    - title: "`!include-bytes` is a file's bytes"
      after: [bytes-frame]
      or: [adapter]
      resources: { witness: { value: !include-bytes data/blob.bin } }
      steps: [{ check: telo.yaml }, { start: telo.yaml, recorded: { witness.create: [!some { value: !bytes AP8 }] } }]

    - title: "`!module-path` is a file's absolute path"
      or: [adapter]
      resources: { witness: { value: !module-path data/note.txt } }
      steps: [{ check: telo.yaml }, { start: telo.yaml, recorded: { witness.create: [!some { value: !path data/note.txt }] } }]

- topic: Value types
  layer: language
  after: [kinds]
  checks:
    - title: A schema may name `Telo.Bytes`, and CEL makes bytes
      after: [compile, bytes-frame]
      kinds: { Reader: { fields: { key: { x-telo-type: Telo.Bytes } } } }
      resources: { reader: { kind: Lib.Reader, value: !cel "bytes('hi')" } }
      steps: [{ check: telo.yaml }, { start: telo.yaml, recorded: { reader.create: [!some { value: !bytes aGk }] } }]

    - title: "`Telo.Uint64` holds CEL's uint"
      after: [compile, uint-frame]
      kinds: { Reader: { fields: { value: { x-telo-type: Telo.Uint64 } } } }
      resources: { reader: { kind: Lib.Reader, value: !cel 7u } }
      steps: [{ check: telo.yaml }, { start: telo.yaml, recorded: { reader.create: [!some { value: 7 }] } }]

    - title: "`Telo.Timestamp` holds CEL's timestamp"
      after: [compile, timestamp-frame]
      kinds: { Reader: { fields: { value: { x-telo-type: Telo.Timestamp } } } }
      resources: { reader: { kind: Lib.Reader, value: !cel "timestamp('2030-01-02T03:04:05Z')" } }
      steps:
        - check: telo.yaml
        - { start: telo.yaml, recorded: { reader.create: [!some { value: !timestamp 2030-01-02T03:04:05Z }] } }

    - title: "`Telo.Duration` holds CEL's duration"
      after: [compile, duration-frame]
      kinds: { Reader: { fields: { value: { x-telo-type: Telo.Duration } } } }
      resources: { reader: { kind: Lib.Reader, value: !cel "duration('1m30s')" } }
      steps: [{ check: telo.yaml }, { start: telo.yaml, recorded: { reader.create: [!some { value: !duration 90s }] } }]

    - title: "`Telo.Url` has members that an expression reads"
      after: [env]
      requires: [plain-encoding]
      env: { LINK: "https://a.test/x" }
      application: { variables: { link: { type: string, x-telo-type: Telo.Url, env: LINK } } }
      resources: { reader: { kind: Lib.Reader, value: [!cel variables.link.host, !cel string(variables.link)] } }
      steps: [{ start: telo.yaml, recorded: { reader.create: [!some { value: [a.test, "https://a.test/x"] }] } }]

    - title: A schema may name `Telo.Url`, with a type argument
      kinds: { Witness: { fields: { link: { x-telo-type: { name: Telo.Url, scheme: { enum: [https] } } } } } }
      resources: { witness: {} }
      steps: &accepted [{ check: telo.yaml }, { start: telo.yaml }]

    - title: A schema may name `Telo.Stream`
      kinds: { Witness: { inputType: { type: object, properties: { body: { x-telo-type: Telo.Stream } } } } }
      resources: { witness: {} }
      steps: *accepted

    - title: "`Telo.TcpPort` and `Telo.UdpPort` hold integers"
      kinds:
        Witness: { fields: { tcp: { type: integer, x-telo-type: Telo.TcpPort }, udp: { type: integer, x-telo-type: Telo.UdpPort } } }
      resources: { witness: { tcp: 80, udp: 53 } }
      steps: *accepted

    - title: "`Telo.HostPath` holds an absolute path"
      kinds: { Witness: { fields: { place: { type: string, x-telo-type: Telo.HostPath } } } }
      resources: { witness: { place: /srv/data } }
      steps: *accepted

- topic: Rules
  layer: language
  after: [references]
  kinds:
    Shelf:
      probe: $WITNESS
      fields: { label: { type: string } }
      schema:
        x-telo-resource-rules: [{ code: UNLABELLED, message: Label it., condition: !cel "self.label != ''" }]
        x-telo-referrer-rules:
          - { code: MISPLACED, message: Match its label., referrer: Self.Crane, condition: !cel referrer.label == self.label }
    Crane: { probe: $WITNESS, fields: { label: { type: string }, next: { x-telo-ref: { kind: Self.Shelf, use: dependency } } } }
  resources: { shelf: { kind: Lib.Shelf, label: top }, crane: { kind: Lib.Crane, label: top, next: !ref shelf } }
  checks:
    - id: rules
      title: Resource and referrer rules that hold report nothing
      resources: { crane: {} }
      steps: [{ check: telo.yaml }]

    - title: A broken resource rule is an error
      after: [rules, documents]
      resources: { shelf: { label: "" } }
      steps: [{ check: telo.yaml, reports: any }]

    - title: A broken referrer rule is an error
      after: [rules, documents]
      resources: { crane: { label: low } }
      steps: [{ check: telo.yaml, reports: any }]

- topic: Need types
  layer: language
  after: [kinds]
  checks:
    - id: need-types
      title: A `Telo.NeedType` declares a kind, with fields, parameters, a version and features
      kinds:
        Access:
          kind: Telo.NeedType
          fields: { host: { type: string } }
          required: [host]
          parameters: { type: object, properties: { size: { type: string } } }
          version: semver
          features: [fast]
        Client:
          probe: $WITNESS
          fields: { need: { x-telo-ref: { kind: Self.Access, use: dependency } } }
        Observer:
          probe: $WITNESS
          fields: { need: { x-telo-ref: { kind: Self.Access, use: dependency, observes: [version, features] } } }
      resources: { given: { kind: Lib.Access, fields: { host: a.test } }, client: { kind: Lib.Client, need: !ref given } }
      steps: *accepted

- topic: Catalogs
  layer: language
  after: [kinds]
  checks:
    - title: A catalog is a `lang` and a list of `texts`, each with a `text`, a `translation` and perhaps a `context`
      application: { lang: en }
      kinds:
        Witness: { fields: { label: { $ref: "telo://manifest#/$defs/Text" } } }
        Catalog: { capability: Telo.Provider, controllers: [probe:$WITNESS], schema: { $ref: "telo://manifest#/$defs/TextCatalog" } }
      resources:
        witness: { label: Open }
        german:
          kind: Lib.Catalog
          lang: de
          texts: [{ text: Open, translation: Offen }, { text: Open, context: verb, translation: Öffnen }]
      steps: *accepted
