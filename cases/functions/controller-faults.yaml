# A controller that breaks its obligations is refused as the function is created, however the function came to be declared.
# Nothing calls, holds or exports these functions unless their place needs it.
format: 1
files:
  parts.yaml: |
    kind: Telo.Library
    metadata: { name: Parts }
    exports: { kinds: [Native, Spare] }
    ---
    kind: Telo.Definition
    metadata: { name: Native }
    capability: Telo.Callable
    schema: { type: object, properties: { does: { type: string } } }
    params: []
    returns: { schema: { type: object } }
    controllers: [probe:Function]
    ---
    kind: Telo.Definition
    metadata: { name: Spare }
    capability: Telo.Callable
    schema: { type: object, properties: { does: { type: string }, message: { type: string } } }
    params: []
    returns: { schema: { type: object } }
    controllers: ["probe:Function"]
  lib.yaml: |
    kind: Telo.Library
    metadata: { name: Lib }
    imports: { Parts: ./parts.yaml }
    ---
    { kind: Parts.Native, metadata: { name: sound }, does: echo }
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Lib: ./lib.yaml }
cases:
  - id: private
    title: A library's private function is created with the application
    clauses: [functions.native.kind-and-instances]
    append:
      lib.yaml: |
        { kind: Parts.Spare, metadata: { name: idle }, does: count }
    steps: &created
      - { start: telo.yaml, recorded: { idle.create: !has [{ does: count }] } }

  - id: private-no-create
    title: A controller with no create is refused there
    clauses: [contract.functions.native.no-create]
    control: private
    edit: &no-create { parts.yaml: { '"probe:Function"': "probe:NoCreate" } }
    steps: &named
      - { start: telo.yaml, fails: { code: ERR_CONTROLLER_INVALID, mentions: [/idle] } }

  - id: shared
    title: So is a function in an included file of a shared library
    clauses: [functions.native.kind-and-instances, contract.functions.native.context]
    files:
      part.yaml: |
        { kind: Parts.Spare, metadata: { name: idle }, does: count }
    edit: { lib.yaml: { "imports:": "lifecycle: shared\ninclude: [./part.yaml]\nimports:" } }
    steps:
      - { start: telo.yaml, recorded: { idle.create: !has [{ does: count }], idle.context: !has [[effect, log, resolveControllerFile, resolveNativeFile]] } }

  - id: shared-no-create
    title: A controller with no create is refused in that file
    clauses: [contract.functions.native.no-create]
    control: shared
    edit: *no-create
    steps: *named

  - id: shared-async
    title: An async call is refused in that file
    clauses: [contract.functions.call.synchronous]
    control: shared
    edit: { part.yaml: { "does: count": "does: async" } }
    steps: *named

  - id: under-base
    title: A function whose kind configures its ancestor through base is created with the application
    clauses: [contract.functions.call.inherited-once]
    append:
      lib.yaml: |
        { kind: Telo.Definition, metadata: { name: Preset }, extends: Parts.Spare, schema: { type: object }, base: { does: count } }
        ---
        { kind: Self.Preset, metadata: { name: idle } }
    steps: *created

  - id: under-base-no-create
    title: An ancestor's controller with no create is refused under base
    clauses: [contract.functions.native.no-create]
    control: under-base
    edit: *no-create
    steps: &refused
      - { start: telo.yaml, fails: ERR_CONTROLLER_INVALID }

  - id: under-base-async
    title: An async call is refused under base
    clauses: [contract.functions.call.synchronous, functions.native.synchronous]
    control: under-base
    edit: { lib.yaml: { "does: count": "does: async" } }
    steps: *refused

  - id: under-base-no-call
    title: An instance with no call is refused under base
    clauses: [contract.functions.call.synchronous]
    control: under-base
    edit: &no-call { lib.yaml: { "does: count": "does: absent" } }
    steps: *refused

  - id: called-under-base
    title: Each instance of a kind with a base is called as that base configured it
    clauses: [contract.functions.call.inherited-once]
    append:
      telo.yaml: |
        kind: Telo.Definition
        metadata: { name: Preset }
        extends: Parts.Spare
        schema: { type: object, properties: { mode: { type: string } } }
        base: { does: !cel "self.mode", message: jammed }
        ---
        { kind: Self.Preset, metadata: { name: first }, mode: echo }
        ---
        { kind: Self.Preset, metadata: { name: second }, mode: "echo" }
        ---
        { kind: Basic.Evaluate, metadata: { name: caller }, value: !cel "inputs.first ? Self.first() : Self.second()" }
    edit: { telo.yaml: { "Lib: ./lib.yaml": "Basic: ./kit/basic.yaml, Parts: ./parts.yaml" } }
    steps:
      - start: telo.yaml
      - { invoke: caller, inputs: { first: false }, returns: {}, recorded: { first.call: [], second.call: [{}] } }

  - id: fails-under-base
    title: Under base a throw is wrapped, and a promise is refused
    clauses: [contract.functions.error.wrapped, contract.functions.call.async-result]
    control: called-under-base
    edit: { telo.yaml: { "mode: echo": "mode: throw", '"echo"': reject, "name: caller },": "name: caller }, catch: true," } }
    steps:
      - start: telo.yaml
      - { invoke: caller, inputs: { first: true }, returns: { caught: ERR_FUNCTION_FAILED } }
      - { invoke: caller, inputs: { first: false }, returns: { caught: ERR_FUNCTION_ASYNC } }

  - id: entry
    title: A function that is an entry of a template is created with the instance
    clauses: [functions.native.kind-and-instances]
    append:
      lib.yaml: |
        kind: Telo.Definition
        metadata: { name: Desk }
        capability: Telo.Invocable
        schema: { type: object }
        resources: [{ kind: Basic.Echo, metadata: { name: echo } }, { kind: Parts.Spare, metadata: { name: idle }, does: count }]
        invoke: !ref echo
        ---
        { kind: Self.Desk, metadata: { name: desk } }
    edit: { lib.yaml: { "imports: {": "imports: { Basic: ./kit/basic.yaml," } }
    steps: *created

  - id: entry-no-create
    title: A controller with no create is refused in an entry
    clauses: [contract.functions.native.no-create]
    control: entry
    edit: *no-create
    steps: *refused

  - id: entry-no-call
    title: An instance with no call is refused in an entry
    clauses: [contract.functions.call.synchronous]
    control: entry
    edit: *no-call
    steps: *refused

  - id: entry-async
    title: An async call is refused in an entry
    clauses: [contract.functions.call.synchronous]
    control: entry
    edit: { lib.yaml: { "does: count": "does: async" } }
    steps: *refused

  - id: in-a-slot
    title: A function that is written in a slot is created with its holder
    clauses: [functions.native.kind-and-instances]
    append:
      lib.yaml: |
        kind: Telo.Definition
        metadata: { name: Keeper }
        capability: Telo.Invocable
        schema: { type: object, properties: { kept: { x-telo-ref: { kind: Parts.Spare, use: dependency } } } }
        controllers: [probe:Echo]
        ---
        { kind: Self.Keeper, metadata: { name: keeper }, kept: { kind: Parts.Spare, does: count } }
    steps:
      - start: telo.yaml

  - id: in-a-slot-no-create
    title: A controller with no create is refused in a slot
    clauses: [contract.functions.native.no-create]
    control: in-a-slot
    edit: *no-create
    steps: *refused
