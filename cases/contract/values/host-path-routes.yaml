# A host path is absolute on every route, and only an application's variables and secrets anchor a relative one.
format: 1
files:
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Basic: ./kit/basic.yaml }
cases:
  - id: provided
    title: A provider's whole result may be an absolute path
    clauses: [contract.values.host-path.absolute]
    append:
      telo.yaml: |
        kind: Basic.Provider
        metadata: { name: home }
        outputType: { kind: Telo.JsonSchema, schema: { type: string, x-telo-type: Telo.HostPath } }
        value: /srv/data
    steps:
      - start: telo.yaml
      - { provide: home, returns: /srv/data }

  - id: provided-relative
    title: A relative one is an output error
    clauses: [contract.values.host-path.absolute]
    control: provided
    edit: { telo.yaml: { /srv: srv } }
    steps:
      - start: telo.yaml
      - { provide: home, fails: ERR_OUTPUT_INVALID }

  - id: function
    title: A function takes and returns a path of any host unchanged, and refuses a relative one on either side
    clauses: [contract.values.host-path.absolute, contract.values.host-path.host-neutral]
    append:
      telo.yaml: |
        kind: Telo.Function
        metadata: { name: second }
        params: [{ name: dir, schema: { type: string, x-telo-type: Telo.HostPath } }, { name: text, schema: { type: string } }]
        returns: { schema: { type: string, x-telo-type: Telo.HostPath } }
        body: !cel dyn(text)
        ---
        { kind: Basic.Evaluate, metadata: { name: caller }, catch: true, value: !cel "Self.second(dyn(inputs.dir), dyn(inputs.text))" }
    steps:
      - start: telo.yaml
      - { invoke: caller, inputs: { dir: 'C:\data', text: '\\server\share' }, returns: '\\server\share' }
      - { invoke: caller, inputs: { dir: data, text: /srv }, returns: { caught: ERR_INPUT_INVALID } }
      - { invoke: caller, inputs: { dir: /srv, text: data }, returns: { caught: ERR_OUTPUT_INVALID } }

  - id: default
    title: A contract's default may be an absolute path
    clauses: [contract.values.host-path.absolute]
    append:
      telo.yaml: |
        kind: Basic.Echo
        metadata: { name: takes }
        inputType: { kind: Telo.JsonSchema, schema: { type: object, properties: { dir: { type: string, x-telo-type: Telo.HostPath, default: /srv } } } }
    steps:
      - start: telo.yaml
      - { invoke: takes, returns: { dir: /srv } }

  - id: default-relative
    title: A relative one is neither anchored nor dispatched
    clauses: [contract.values.host-path.absolute]
    control: default
    edit: { telo.yaml: { /srv: srv } }
    steps:
      - { start: telo.yaml, mayRefuse: true }
      - { invoke: takes, fails: ERR_INPUT_INVALID }

  - id: needs
    title: A need's field holds an absolute path from an import, from a fulfilment and from the environment
    clauses: [contract.values.host-path.absolute]
    env: { SUPPLIED: /srv/a, WRITTEN: 'C:\b', TELO_NEED_JOBS__THIRD__DIR: /srv/c }
    files:
      jobs.yaml: |
        kind: Telo.Library
        metadata: { name: Runner }
        imports: { Basic: ./kit/basic.yaml }
        exports: { kinds: [Volume], resources: [shown] }
        needs: { first: { kind: Self.Volume }, third: { kind: Self.Volume } }
        ---
        { kind: Telo.NeedType, metadata: { name: Volume }, fields: { dir: { type: string, x-telo-type: Telo.HostPath } }, required: [dir] }
        ---
        { kind: Basic.Constant, metadata: { name: shown }, value: [!cel resources.first.dir, !cel resources.third.dir] }
      telo.yaml: |
        kind: Telo.Application
        metadata: { name: App }
        variables: { supplied: { type: string, env: SUPPLIED }, written: { type: string, env: WRITTEN } }
        imports:
          Holding: ./kit/hold.yaml
          Jobs: { source: ./jobs.yaml, needs: { first: { dir: !cel dyn(variables.supplied) } } }
        ---
        { kind: Jobs.Volume, metadata: { name: second }, fields: { dir: !cel dyn(variables.written) } }
        ---
        { kind: Holding.Hold, metadata: { name: entry }, target: !ref Jobs.shown }
    steps:
      - start: telo.yaml
      - { invoke: entry, returns: [/srv/a, /srv/c] }

  - id: need-supplied-relative
    title: A relative path that an import supplies to a need is refused
    clauses: [contract.values.host-path.absolute]
    control: needs
    env: { SUPPLIED: data }
    steps:
      - { start: telo.yaml, fails: any }

  - id: fulfilment-relative
    title: A relative path that a fulfilment computes stops its creation
    clauses: [contract.values.host-path.computed]
    control: needs
    env: { WRITTEN: data }
    steps:
      - { start: telo.yaml, fails: ERR_HOST_PATH_RELATIVE }

  - id: import
    title: An import supplies a structure that holds a host path and a Url
    clauses: [contract.values.refusal.import-mismatch]
    env: { DIR: /srv/data, NOTE: a }
    files:
      store.yaml: |
        kind: Telo.Library
        metadata: { name: Store }
        variables:
          volume: { type: string, x-telo-type: Telo.HostPath, maxLength: 9 }
          remote: { type: object, properties: { url: { x-telo-type: Telo.Url }, note: { type: string, const: a } } }
      telo.yaml: |
        kind: Telo.Application
        metadata: { name: App }
        variables: { dir: { type: string, env: DIR }, note: { type: string, env: NOTE } }
        imports:
          Worker: { source: ./store.yaml, variables: { volume: !cel dyn(variables.dir), remote: { url: "a://x/1", note: !cel dyn(variables.note) } } }
    steps:
      - start: telo.yaml

  - id: import-absolute-misfit
    title: An absolute path that misses another keyword is an ordinary mismatch
    clauses: [contract.values.refusal.import-mismatch]
    control: import
    env: { DIR: /srv/hunter2 }
    steps:
      - start: telo.yaml
        fails: { code: ERR_RESOURCE_SCHEMA_VALIDATION_FAILED, mentions: [Worker, volume, maxLength] }
        conceals: [hunter2]

  - id: import-misfit-beside-a-url
    title: So is a misfit beside a Url that builds
    clauses: [contract.values.refusal.import-mismatch]
    control: import
    env: { NOTE: hunter2 }
    steps:
      - start: telo.yaml
        fails: { code: ERR_RESOURCE_SCHEMA_VALIDATION_FAILED, mentions: [Worker, remote, const] }
        conceals: [hunter2]

  - id: import-relative
    title: A variable that is itself a relative path has the host path's code, and is not quoted
    clauses: [contract.values.refusal.import-mismatch, contract.values.host-path.absolute]
    control: import
    env: { DIR: ./hunter2 }
    steps:
      - { start: telo.yaml, fails: { code: ERR_HOST_PATH_RELATIVE, mentions: [Worker, volume] }, conceals: [hunter2] }

  - id: import-no-text
    title: A value that is no text at all is an ordinary mismatch at a host path
    clauses: [contract.values.refusal.import-mismatch]
    control: import
    edit: { telo.yaml: { dyn(variables.dir): dyn(size(variables.dir)) } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: { code: ERR_RESOURCE_SCHEMA_VALIDATION_FAILED, mentions: [Worker, volume] } }

  - id: import-misfit-in-a-union
    title: So is a value that no branch of a union takes, and it is not quoted
    clauses: [contract.values.refusal.import-mismatch]
    control: import
    env: { NOTE: hunter2 }
    edit: { store.yaml: { "{ type: string, const: a }": "{ anyOf: [{ const: a }, { type: integer }] }" } }
    steps:
      - { start: telo.yaml, fails: { code: ERR_RESOURCE_SCHEMA_VALIDATION_FAILED, mentions: [Worker, remote] }, conceals: [hunter2] }

  - id: parameter-default-relative
    title: A parameter's relative default is neither anchored nor handed to the body
    clauses: [contract.values.host-path.absolute]
    control: function
    edit:
      telo.yaml:
        "{ type: string } }]": "{ type: string } }, { name: spare, optional: true, schema: { type: string, x-telo-type: Telo.HostPath, default: data } }]"
    steps:
      - { start: telo.yaml, mayRefuse: true }
      - { invoke: caller, inputs: { dir: /srv, text: /srv }, returns: { caught: !any "" } }
