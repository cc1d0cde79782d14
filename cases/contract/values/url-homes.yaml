# The type's own code is raised at creation, wherever the resource is declared and wherever its field holds the Url.
format: 1
files:
  lib.yaml: |
    kind: Telo.Library
    metadata: { name: Lib }
    exports: { resources: [subject] }
    ---
    kind: Telo.Definition
    metadata: { name: Client }
    capability: Telo.Invocable
    controllers: [probe:Constant]
    schema:
      type: object
      $defs: { Queue: { x-telo-type: { name: Telo.Url, scheme: { enum: [amqp] } } } }
      properties: { value: { type: array, items: { $ref: "#/$defs/Queue" } } }
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Lib: ./lib.yaml, Holding: ./kit/hold.yaml }
    ---
    { kind: Holding.Hold, metadata: { name: entry }, target: !ref Lib.subject }
cases:
  - id: entry
    title: A template's entry has its Urls built
    clauses: [contract.values.build.text-or-members]
    append:
      lib.yaml: |
        kind: Telo.Definition
        metadata: { name: Wrapper }
        capability: Telo.Invocable
        schema: { type: object }
        resources: [{ kind: Self.Client, metadata: { name: inner }, value: ["amqp://x/1", { scheme: amqp, host: x, path: /2 }] }]
        invoke: !ref inner
        ---
        { kind: Self.Wrapper, metadata: { name: subject } }
    steps: &built
      - start: telo.yaml
      - { invoke: entry, returns: [!url "amqp://x/1", !url "amqp://x/2"] }

  - id: entry-unbuildable
    title: Members that miss a type argument there raise the type's own code
    clauses: [contract.values.refusal.own-code, contract.values.build.type-arguments]
    control: entry
    edit: { lib.yaml: { "scheme: amqp": "scheme: https" } }
    steps: &refused
      - { start: telo.yaml, orStatic: any, fails: ERR_URL_INVALID }

  - id: inherited
    title: A field that a kind inherits has its Urls built
    clauses: [contract.values.build.text-or-members]
    append:
      lib.yaml: |
        { kind: Telo.Definition, metadata: { name: Heir }, extends: Self.Client, schema: { type: object } }
        ---
        { kind: Self.Heir, metadata: { name: subject }, value: ["amqp://x/1", "amqp://x/2"] }
    steps: *built

  - id: inherited-unbuildable
    title: An empty text there raises the type's own code
    clauses: [contract.values.refusal.own-code]
    control: inherited
    edit: { lib.yaml: { "amqp://x/2": "" } }
    steps: *refused

  - id: template-instance
    title: A template's own field is built before its body reads a member of it
    clauses: [contract.values.build.text-or-members]
    append:
      lib.yaml: |
        kind: Telo.Definition
        metadata: { name: Wrapper }
        capability: Telo.Invocable
        schema: { type: object, properties: { site: { x-telo-type: Telo.Url }, spare: { x-telo-type: Telo.Url } } }
        resources: [{ kind: Self.Client, metadata: { name: inner }, value: [] }]
        invoke: !ref inner
        result: { host: !cel "self.site.host" }
        ---
        { kind: Self.Wrapper, metadata: { name: subject }, site: "a://x/1", spare: "a://x/2" }
    steps:
      - start: telo.yaml
      - { invoke: entry, returns: { host: x } }

  - id: template-instance-unbuildable
    title: One that does not build is refused, although the body never reads it
    clauses: [contract.values.refusal.own-code]
    control: template-instance
    edit: { lib.yaml: { "a://x/2": nowhere } }
    steps: *refused

  - id: scoped
    title: The Urls of a resource in a scope are built
    clauses: [contract.values.build.text-or-members]
    append:
      lib.yaml: |
        kind: Holding.HoldScoped
        metadata: { name: subject }
        with: [{ kind: Self.Client, metadata: { name: local }, value: ["amqp://x/1", "amqp://x/2"] }]
        target: local
    edit: { lib.yaml: { "exports:": "imports: { Holding: ./kit/hold.yaml }\nexports:" } }
    steps: *built

  - id: scoped-unbuildable
    title: One that does not build keeps that resource from being initialized
    clauses: [contract.values.refusal.own-code]
    control: scoped
    edit: { lib.yaml: { "amqp://x/2": nowhere } }
    steps:
      - { start: telo.yaml, orStatic: any }
      - { invoke: entry, fails: { code: any, orAtStart: any }, recorded: { local.init: [] } }

  - id: with-base
    title: A child's own field is built before its base hands it on
    clauses: [contract.values.build.text-or-members]
    append:
      lib.yaml: |
        kind: Telo.Definition
        metadata: { name: Pair }
        extends: Self.Client
        schema: { type: object, properties: { all: { type: array, items: { x-telo-type: Telo.Url } }, spare: { x-telo-type: Telo.Url } } }
        base: { value: !cel self.all }
        ---
        { kind: Self.Pair, metadata: { name: subject }, all: ["amqp://x/1", { scheme: amqp, host: x, path: /2 }], spare: "a://x/3" }
    steps: *built

  - id: with-base-unbuildable
    title: One that does not build raises the type's own code, although the base never reads it
    clauses: [contract.values.refusal.own-code]
    control: with-base
    edit: { lib.yaml: { "a://x/3": nowhere } }
    steps: *refused

  - id: written-in-a-base
    title: The Urls that a base writes are built by the parent's schema
    clauses: [contract.values.build.text-or-members, contract.base.inheritance]
    from: with-base
    edit: { lib.yaml: { "!cel self.all": '[{ scheme: amqp, host: x, path: /1 }, "amqp://x/2"]' } }
    steps: *built

  - id: written-in-a-base-unbuildable
    title: One that misses the parent's type arguments raises the type's own code
    clauses: [contract.values.refusal.own-code, contract.values.build.type-arguments, contract.base.inheritance]
    control: written-in-a-base
    edit: { lib.yaml: { "amqp://x/2": "https://x/2" } }
    steps: *refused

  - id: inputs
    title: An entry's only Url is built in a branch, a conjunct, a definition or a map, from the environment and from an import
    clauses: [contract.values.build.text-or-members, contract.values.decode.application-input, contract.values.decode.import-input]
    env: { ONE: '{"to":{"scheme":"a","host":"x","port":81,"path":"/1"}}', SPARE: "a://x/2" }
    files:
      lib.yaml: |
        kind: Telo.Library
        metadata: { name: Lib }
        imports: { Basic: ./kit/basic.yaml }
        exports: { resources: [subject] }
        variables:
          joined: { type: object, allOf: [{ properties: { to: { x-telo-type: Telo.Url } } }] }
          defined: { type: object, $defs: { To: { x-telo-type: Telo.Url } }, properties: { to: { $ref: "#/$defs/To" } } }
          patterned: { type: object, patternProperties: { "^t": { x-telo-type: Telo.Url } }, default: { to: { scheme: a, host: x, port: 81, path: /1 } } }
          backup: { x-telo-type: { name: Telo.Url, scheme: { enum: [a] } }, default: "a://x/3" }
        ---
        { kind: Basic.Constant, metadata: { name: subject }, value: [!cel variables.joined, !cel variables.defined, !cel variables.patterned] }
      telo.yaml: |
        kind: Telo.Application
        metadata: { name: App }
        imports:
          Basic: ./kit/basic.yaml
          Holding: ./kit/hold.yaml
          Worker:
            source: ./lib.yaml
            variables: { joined: { to: "a://x:81/1" }, defined: { to: "a://x:81/1" }, backup: "a://x/4" }
        variables:
          some: { type: object, env: ONE, properties: { to: { anyOf: [{ type: "null" }, { x-telo-type: Telo.Url }] } } }
          joined: { type: object, env: ONE, allOf: [{ properties: { to: { x-telo-type: Telo.Url } } }] }
          defined: { type: object, env: ONE, $defs: { To: { x-telo-type: Telo.Url } }, properties: { to: { $ref: "#/$defs/To" } } }
          patterned: { type: object, env: ONE, patternProperties: { "^t": { x-telo-type: Telo.Url } } }
          spare: { type: string, x-telo-type: Telo.Url, env: SPARE, default: "a://x/5" }
        ---
        { kind: Holding.Hold, metadata: { name: entry }, target: !ref Worker.subject }
        ---
        kind: Basic.Constant
        metadata: { name: shown }
        value: [!cel variables.some, !cel variables.joined, !cel variables.defined, !cel variables.patterned]
    steps:
      - start: telo.yaml
      - { invoke: shown, returns: [&to { to: !url "a://x:81/1" }, *to, *to, *to] }
      - { invoke: entry, returns: [*to, *to, *to] }

  - id: inputs-environment-unbuildable
    title: An environment value that does not build fails the load, although its variable has a default and nothing reads it
    clauses: [contract.values.refusal.application-input]
    control: inputs
    env: { SPARE: nowhere }
    steps:
      - { start: telo.yaml, fails: ERR_MANIFEST_VALIDATION_FAILED }

  - id: inputs-supplied-unbuildable
    title: So does one that an application's own import supplies, under the type's code and in the name of that later variable
    clauses: [contract.values.refusal.own-code]
    control: inputs
    edit: { telo.yaml: { "a://x/4": nowhere } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: { code: ERR_URL_INVALID, mentions: [Worker, backup] } }

  - id: inputs-default-other-scheme
    title: A library's default that stands in is held to its entry's type arguments
    clauses: [contract.values.build.type-arguments, contract.values.decode.import-input]
    control: inputs
    edit: { telo.yaml: { ', backup: "a://x/4"': "" }, lib.yaml: { "a://x/3": "b://x/3" } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: any, recorded: { subject.init: [] } }
