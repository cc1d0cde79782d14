# A value that passed for one instance, one call or one load is judged again for the next.
format: 1
files:
  telo.yaml: |
    { kind: Telo.Application, metadata: { name: App }, imports: { Lib: ./lib.yaml } }
cases:
  - id: paths
    title: One declaration computes a host path for each import and each instance of its template
    clauses: [contract.values.host-path.computed]
    files:
      lib.yaml: |
        { kind: Telo.Library, metadata: { name: Lib }, variables: { root: { type: string } }, exports: { kinds: [Folder, Shelf] } }
        ---
        kind: Telo.Definition
        metadata: { name: Folder }
        capability: Telo.Invocable
        schema: { type: object, properties: { value: { type: string, x-telo-type: Telo.HostPath, x-telo-eval: compile } } }
        controllers: [probe:Constant]
        ---
        kind: Telo.Definition
        metadata: { name: Shelf }
        capability: Telo.Invocable
        schema: { type: object, properties: { root: { type: string } } }
        resources: [{ kind: Self.Folder, metadata: { name: inner }, value: !cel "dyn(self.root + '/x')" }]
        invoke: !ref inner
        ---
        { kind: Self.Folder, metadata: { name: home }, value: !cel dyn(variables.root) }
      telo.yaml: |
        kind: Telo.Application
        metadata: { name: App }
        imports:
          One: { source: ./lib.yaml, variables: { root: /one } }
          Two: { source: ./lib.yaml, variables: { root: /two } }
        ---
        { kind: One.Shelf, metadata: { name: upper }, root: /upper }
        ---
        { kind: One.Shelf, metadata: { name: lower }, root: /lower }
    steps:
      - { start: telo.yaml, recorded: { home.create: !has [{ value: /one }, { value: /two }] } }
      - { invoke: upper, returns: /upper/x }
      - { invoke: lower, returns: /lower/x }

  - id: path-of-second-import
    title: The second import's path may not be relative
    clauses: [contract.values.host-path.computed]
    control: paths
    edit: { telo.yaml: { /two: two } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: ERR_HOST_PATH_RELATIVE }

  - id: path-of-second-instance
    title: Nor may the second instance's
    clauses: [contract.values.host-path.computed]
    control: paths
    edit: { telo.yaml: { /lower: lower } }
    steps:
      - { start: telo.yaml, fails: any }

  - id: path-reloaded
    title: A reload computes the path again
    clauses: [contract.values.host-path.computed]
    from: paths
    steps:
      - start: telo.yaml
      - reload: { edit: { telo.yaml: { /lower: /other } } }
      - { invoke: lower, returns: /other/x }

  - id: path-reloaded-relative
    title: A reload that makes it relative is refused
    clauses: [contract.values.host-path.computed]
    control: path-reloaded
    steps:
      - start: telo.yaml
      - { reload: { edit: { telo.yaml: { /lower: lower } } }, fails: any }

  - id: urls
    title: Each call builds its own Url, in either direction
    clauses: [contract.values.build.both-directions]
    files:
      telo.yaml: |
        { kind: Telo.Application, metadata: { name: App }, imports: { Basic: ./kit/basic.yaml } }
        ---
        kind: Basic.Echo
        metadata: { name: web }
        inputType: { kind: Telo.JsonSchema, schema: { type: object, properties: { at: { x-telo-type: { name: Telo.Url, scheme: { enum: [https] } } } } } }
        ---
        kind: Basic.Echo
        metadata: { name: queue }
        inputType: { kind: Telo.JsonSchema, schema: { type: object, properties: { at: { x-telo-type: { name: Telo.Url, scheme: { enum: [amqp] } } } } } }
        ---
        kind: Basic.Echo
        metadata: { name: gives }
        outputType: { kind: Telo.JsonSchema, schema: { type: object, properties: { at: { x-telo-type: { name: Telo.Url, scheme: { enum: [amqp] } } } } } }
    steps:
      - start: telo.yaml
      - { invoke: gives, inputs: { at: "amqp://a.test/y" }, returns: { at: !url "amqp://a.test/y" } }
      - &amqp { invoke: gives, inputs: { at: "amqp://a.test/x" }, returns: { at: !url "amqp://a.test/x" } }
      - &https { invoke: web, inputs: &text { at: "https://a.test/x" }, returns: &built { at: !url "https://a.test/x" } }
      - *https

  - id: url-verdicts
    title: A Url that built for one resource is refused by another, each time, and a refusal leaves it building for the first
    clauses: [contract.values.build.type-arguments, contract.values.refusal.issues, contract.values.refusal.direction-code]
    control: urls
    steps:
      - start: telo.yaml
      - *https
      - &sent { invoke: queue, inputs: *text, fails: { code: ERR_INPUT_INVALID, data: &entry !some { issues: !has [!some { pointer: /at, code: ERR_URL_INVALID }] } } }
      - *sent
      - *amqp
      - &given { invoke: gives, inputs: *text, fails: { code: ERR_OUTPUT_INVALID, data: *entry } }
      - *given
      - { invoke: web, inputs: { at: "amqp://a.test/x" }, fails: { code: ERR_INPUT_INVALID, data: *entry } }
      - *https
      - *amqp

  - id: marks
    title: A reached type's mark hides the value of every call, after a refusal, and once a reload has added it
    clauses: [contract.typed.through.sensitive]
    control: unmarked
    edit: { shapes.yaml: { "pin: { type: string": "pin: { x-telo-sensitive: true, type: string" } }
    steps:
      - start: telo.yaml
      - &open { invoke: open, inputs: { form: { pin: plain } }, spans: [{ resource: open }] }
      - { invoke: gate, inputs: { form: {} }, spans: &traced [{ resource: gate }] }
      - { invoke: gate, inputs: { form: { pin: hunter2 } }, spans: *traced, conceals: [hunter2] }
      - { invoke: gate, inputs: { form: {}, n: one }, fails: ERR_INPUT_INVALID }
      - { invoke: gate, inputs: { form: { pin: swordfish } }, spans: *traced, conceals: [swordfish] }
      - reload: { edit: { telo.yaml: { Shapes.Loose: Shapes.Login } } }
      - { invoke: open, inputs: { form: { pin: opensesame } }, spans: [{ resource: open }], conceals: [opensesame] }

  - id: unmarked
    title: Two instances whose types have no mark are traced
    clauses: [contract.typed.satisfies-reached-type]
    files:
      lib.yaml: |
        { kind: Telo.Library, metadata: { name: Lib }, exports: { kinds: [Gate] } }
        ---
        kind: Telo.Definition
        metadata: { name: Gate }
        capability: Telo.Invocable
        schema: { type: object, properties: { model: { x-telo-ref: { kind: Telo.Type, use: schema } }, value: {} } }
        inputType: { type: object, properties: { form: { type: object, x-telo-value-schema-from: model }, n: { type: integer } } }
        controllers: [probe:Constant]
      telo.yaml: |
        { kind: Telo.Application, metadata: { name: App }, imports: { Lib: ./lib.yaml, Shapes: ./shapes.yaml } }
        ---
        { kind: Lib.Gate, metadata: { name: open }, model: !ref Shapes.Loose, value: {} }
        ---
        { kind: Lib.Gate, metadata: { name: gate }, model: !ref Shapes.Login, value: {} }
      shapes.yaml: |
        { kind: Telo.Library, metadata: { name: ShapeLib }, exports: { resources: [Loose, Login] } }
        ---
        { kind: Telo.JsonSchema, metadata: { name: Loose }, schema: { type: object } }
        ---
        { kind: Telo.JsonSchema, metadata: { name: Login }, schema: { type: object, properties: { pin: { type: string } } } }
    steps:
      - start: telo.yaml
      - *open
      - { invoke: gate, inputs: { form: { pin: plain } }, spans: *traced }
