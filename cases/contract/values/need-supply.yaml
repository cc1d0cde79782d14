format: 1
files:
  inner.yaml: |
    kind: Telo.Library
    metadata: { name: Inner }
    imports: { Basic: ./kit/basic.yaml }
    exports: { kinds: [Broker], resources: [shown] }
    needs: { broker: { kind: Self.Broker } }
    ---
    kind: Telo.NeedType
    metadata: { name: Broker }
    fields: { url: { x-telo-type: Telo.Url } }
    required: [url]
    ---
    kind: Basic.Constant
    metadata: { name: shown }
    value: !cel "resources.broker.url"
  lib.yaml: |
    kind: Telo.Library
    metadata: { name: Lib }
    exports: { resources: [relay] }
    imports:
      Holding: ./kit/hold.yaml
      Worker: { source: ./inner.yaml, needs: { broker: { url: "amqp://mq.test/jobs" } } }
    ---
    { kind: Holding.Hold, metadata: { name: relay }, target: !ref Worker.shown }
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Lib: ./lib.yaml, Holding: ./kit/hold.yaml }
    ---
    { kind: Holding.Hold, metadata: { name: entry }, target: !ref Lib.relay }
cases:
  - id: builds
    title: A Url that an import supplies to a need's field is built
    clauses: [contract.values.build.text-or-members]
    steps:
      - start: telo.yaml
      - { invoke: entry, returns: !url amqp://mq.test/jobs }

  - id: unbuildable
    title: A need's field that does not build raises the type's own code
    clauses: [contract.values.refusal.own-code]
    control: builds
    edit: { lib.yaml: { mq.test: "mq.test:none" } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: ERR_URL_INVALID }

  - id: members
    title: Members that meet the field's type arguments are built
    clauses: [contract.values.build.text-or-members, contract.values.build.type-arguments]
    edit:
      inner.yaml: { Telo.Url: "{ name: Telo.Url, scheme: { enum: [amqp] } }" }
      lib.yaml: { '"amqp://mq.test/jobs"': "{ scheme: amqp, host: mq.test, path: /jobs }" }
    steps:
      - start: telo.yaml
      - { invoke: entry, returns: !url amqp://mq.test/jobs }

  - id: other-scheme
    title: Members that miss them raise the type's own code
    clauses: [contract.values.refusal.own-code, contract.values.build.type-arguments]
    control: members
    edit: { lib.yaml: { amqp: https } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: ERR_URL_INVALID }

  - id: members-unbuildable
    title: Members that form no Url raise the type's code too
    clauses: [contract.values.refusal.own-code]
    control: members
    edit: { lib.yaml: { "scheme: amqp, ": "" } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: ERR_URL_INVALID }

  - id: inside-a-field
    title: Each Url in a supplied list is built
    clauses: [contract.values.build.text-or-members]
    edit:
      inner.yaml: { "{ x-telo-type: Telo.Url }": "{ type: array, items: { x-telo-type: Telo.Url } }" }
      lib.yaml: { '"amqp://mq.test/jobs"': '[{ scheme: a, host: x, path: /1 }, "a://x/2"]' }
    steps:
      - start: telo.yaml
      - { invoke: entry, returns: [!url "a://x/1", !url "a://x/2"] }

  - id: inside-a-field-unbuildable
    title: A later one that does not build raises the type's own code
    clauses: [contract.values.refusal.own-code]
    control: inside-a-field
    edit: { lib.yaml: { "a://x/2": nowhere } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: ERR_URL_INVALID }
