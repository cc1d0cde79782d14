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
