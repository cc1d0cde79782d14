# What a reload rebuilds, what it leaves, and when it asks for a restart.
format: 1
files:
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Basic: ./kit/basic.yaml, Holding: ./kit/hold.yaml }
    ---
    { kind: Basic.Constant, metadata: { name: price }, value: 10 }
    ---
    { kind: Holding.Hold, metadata: { name: till }, target: !ref price }
    ---
    { kind: Basic.Echo, metadata: { name: bystander } }
cases:
  - id: holder-is-rebuilt
    title: A holder goes down before what changed, and comes up after it
    clauses: [contract.base.reload]
    steps:
      - start: telo.yaml
      - { reload: { edit: { telo.yaml: { "10": "20" } } }, order: [till.teardown, price.teardown, price.init, till.init] }
      - { invoke: till, returns: 20 }

  - id: moved-lines
    title: A resource that only moved in its file is left running
    clauses: [contract.base.reload]
    steps:
      - start: telo.yaml
      - { reload: { edit: { telo.yaml: { "kind: Telo.Application": "# A shop\n\nkind: Telo.Application" } } }, recorded: { bystander.create: [], till.create: [] } }

  - id: reader-is-rebuilt
    title: A resource that read another's state at creation is rebuilt with it
    clauses: [contract.base.reload]
    append:
      telo.yaml: |
        { kind: Basic.Provider, metadata: { name: clock }, state: { zone: utc } }
        ---
        { kind: Basic.Constant, metadata: { name: sign }, value: !cel resources.clock.zone }
    steps:
      - start: telo.yaml
      - { reload: { edit: { telo.yaml: { utc: cet } } } }
      - { invoke: sign, returns: cet }

  - id: refused-reload
    title: A reload that is refused changes nothing, and the next one is compared with what runs
    clauses: [contract.base.reload]
    control: holder-is-rebuilt
    steps:
      - start: telo.yaml
      - { reload: { edit: { telo.yaml: { "hold.yaml }": "hold.yaml, More: ./gone.yaml }", "10": "20" } } }, fails: any, recorded: { price.teardown: [] } }
      - { invoke: till, returns: 10 }
      - { reload: { edit: { telo.yaml: { ", More: ./gone.yaml": "" } } } }
      - { invoke: till, returns: 20 }

  - id: changed-kind
    title: A change to a kind asks for a restart, and tears nothing down
    clauses: [contract.base.reload]
    append:
      telo.yaml: |
        { kind: Telo.Definition, metadata: { name: Own }, capability: Telo.Invocable, schema: { type: object }, controllers: [probe:Echo] }
    steps:
      - start: telo.yaml
      - { reload: { edit: { telo.yaml: { "type: object": "type: object, required: []", "10": "20" } } }, returns: !some { restartRequired: true } }
      - { invoke: till, returns: 10 }

  - id: changed-variable
    title: So does a change to the application's own document
    clauses: [contract.base.reload]
    edit:
      telo.yaml:
        "imports:": "variables: { rate: { type: integer, env: RATE, default: 3 } }\nimports:"
        "value: 10": "value: !cel variables.rate"
    steps:
      - start: telo.yaml
      - { reload: { edit: { telo.yaml: { "default: 3": "default: 4" } } }, returns: !some { restartRequired: true } }
      - { invoke: till, returns: 3 }

  - id: changed-target
    title: So does a change to a resource that a target names
    clauses: [contract.base.reload]
    append:
      telo.yaml: |
        { kind: Basic.Job, metadata: { name: job }, note: first }
    edit: { telo.yaml: { "imports:": "targets: [!ref job]\nimports:" } }
    steps:
      - start: telo.yaml
      - run: targets
      - { reload: { edit: { telo.yaml: { first: second } } }, returns: !some { restartRequired: true }, recorded: { job.teardown: [] } }
