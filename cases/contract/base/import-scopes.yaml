# One library imported three times: a kind's body runs with the import that its instance was declared through.
format: 1
files:
  lib.yaml: |
    kind: Telo.Library
    metadata: { name: Lib }
    imports: { Basic: ./kit/basic.yaml }
    variables: { site: { type: string } }
    exports: { kinds: [Sign] }
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports:
      North: { source: ./lib.yaml, variables: { site: north } }
      East: { source: ./lib.yaml, variables: { site: east } }
      South: { source: ./lib.yaml, variables: { site: south } }
    ---
    { kind: East.Sign, metadata: { name: second } }
    ---
    { kind: South.Sign, metadata: { name: third } }
    ---
    { kind: North.Sign, metadata: { name: first } }
cases:
  - id: entry-at-creation
    title: A template's entry is created with the variables of its instance's import
    clauses: [contract.base.import-scope]
    append:
      lib.yaml: |
        kind: Telo.Definition
        metadata: { name: Sign }
        capability: Telo.Invocable
        schema: { type: object }
        resources: [{ kind: Basic.Constant, metadata: { name: inner }, value: !cel variables.site }]
        invoke: !ref inner
    steps:
      - start: telo.yaml
      - { invoke: first, returns: north }
      - { invoke: second, returns: east }
      - { invoke: third, returns: south }

  - id: entry-per-call
    title: An entry that is evaluated at each call reads them too
    clauses: [contract.base.import-scope]
    from: entry-at-creation
    edit: { lib.yaml: { Basic.Constant: Basic.Evaluate, "!cel variables.site": '!cel "variables.site + inputs.tail"' } }
    steps:
      - start: telo.yaml
      - { invoke: first, inputs: { tail: "1" }, returns: north1 }
      - { invoke: second, inputs: { tail: "2" }, returns: east2 }
      - { invoke: third, inputs: { tail: "3" }, returns: south3 }

  - id: template-maps
    title: So do a template's inputs and result
    clauses: [contract.base.import-scope]
    append:
      lib.yaml: |
        kind: Telo.Definition
        metadata: { name: Sign }
        capability: Telo.Invocable
        schema: { type: object }
        resources: [{ kind: Basic.Echo, metadata: { name: inner } }]
        invoke: !ref inner
        inputs: { sent: !cel variables.site }
        result: { both: !cel "result.sent + variables.site" }
    steps:
      - start: telo.yaml
      - { invoke: first, returns: { both: northnorth } }
      - { invoke: second, returns: { both: easteast } }
      - { invoke: third, returns: { both: southsouth } }

  - id: secrets
    title: A template reads the secrets of its instance's import
    clauses: [contract.base.import-scope]
    from: entry-at-creation
    edit:
      lib.yaml:
        "variables: {": "secrets: {"
        variables.site: secrets.site
      telo.yaml:
        "variables: { site: north": "secrets: { site: north"
        "variables: { site: east": "secrets: { site: east"
        "variables: { site: south": "secrets: { site: south"
    steps:
      - start: telo.yaml
      - { invoke: first, returns: north }
      - { invoke: second, returns: east }
      - { invoke: third, returns: south }

  - id: resource-of-the-module
    title: A template's reference to a resource of its module reaches that import's instance
    clauses: [contract.base.import-scope]
    append:
      lib.yaml: |
        { kind: Basic.Constant, metadata: { name: place }, value: !cel variables.site }
        ---
        kind: Telo.Definition
        metadata: { name: Sign }
        capability: Telo.Invocable
        schema: { type: object }
        resources: [{ kind: Holding.Hold, metadata: { name: inner }, target: !ref place }]
        invoke: !ref inner
    edit: { lib.yaml: { "basic.yaml }": "basic.yaml, Holding: ./kit/hold.yaml }" } }
    steps:
      - start: telo.yaml
      - { invoke: first, returns: north }
      - { invoke: second, returns: east }
      - { invoke: third, returns: south }

  - id: template-in-a-template
    title: A template that is an entry of another stays with the same import
    clauses: [contract.base.import-scope]
    from: entry-at-creation
    append:
      lib.yaml: |
        kind: Telo.Definition
        metadata: { name: Sign }
        capability: Telo.Invocable
        schema: { type: object, properties: {} }
        resources: [{ kind: Self.Board, metadata: { name: board } }]
        invoke: !ref board
    edit:
      lib.yaml:
        "name: Sign }\ncapability: Telo.Invocable\nschema: { type: object }": "name: Board }\ncapability: Telo.Invocable\nschema: { type: object }"
    steps:
      - start: telo.yaml
      - { invoke: first, returns: north }
      - { invoke: second, returns: east }
      - { invoke: third, returns: south }

  - id: base
    title: A base mapping reads the variables of its instance's import
    clauses: [contract.base.import-scope]
    append:
      lib.yaml: |
        kind: Telo.Definition
        metadata: { name: Sign }
        extends: Basic.Constant
        schema: { type: object }
        base: { value: !cel variables.site }
    steps:
      - start: telo.yaml
      - { invoke: first, returns: north }
      - { invoke: second, returns: east }
      - { invoke: third, returns: south }

  - id: re-exported
    title: A kind that another library passes on runs with that library's import of it
    clauses: [contract.base.import-scope]
    from: base
    files:
      front.yaml: |
        kind: Telo.Library
        metadata: { name: Front }
        imports: { Lib: { source: ./lib.yaml, variables: { site: west } } }
        exports: { kinds: [Lib.Sign] }
    edit: { telo.yaml: { "{ source: ./lib.yaml, variables: { site: east } }": "./front.yaml" } }
    steps:
      - start: telo.yaml
      - { invoke: first, returns: north }
      - { invoke: second, returns: west }
      - { invoke: third, returns: south }

  - id: re-exported-template
    title: So does a template
    clauses: [contract.base.import-scope]
    from: entry-at-creation
    files:
      front.yaml: |
        kind: Telo.Library
        metadata: { name: Front }
        imports: { Lib: { source: ./lib.yaml, variables: { site: west } } }
        exports: { kinds: [Lib.Sign] }
    edit: { telo.yaml: { "{ source: ./lib.yaml, variables: { site: east } }": "./front.yaml" } }
    steps:
      - start: telo.yaml
      - { invoke: first, returns: north }
      - { invoke: second, returns: west }
      - { invoke: third, returns: south }

  - id: consumers-variable
    title: A template does not read its consumer's variable of the same name
    clauses: [contract.base.import-scope]
    from: entry-at-creation
    edit: { telo.yaml: { "imports:": "variables: { site: { type: string, env: SITE, default: home } }\nimports:" } }
    steps:
      - start: telo.yaml
      - { invoke: first, returns: north }
