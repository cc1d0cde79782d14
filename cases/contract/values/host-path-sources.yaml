# What a checker lets fill a host path.
format: 1
files:
  lib.yaml: |
    kind: Telo.Library
    metadata: { name: Lib }
    exports: { kinds: [Store] }
    ---
    kind: Telo.Definition
    metadata: { name: Store }
    capability: Telo.Provider
    schema:
      type: object
      properties:
        value: { anyOf: [{ const: volatile }, { type: string, x-telo-type: Telo.HostPath }] }
    controllers: [probe:Constant]
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Lib: ./lib.yaml }
    variables: { dir: { type: string, x-telo-type: Telo.HostPath, env: DIR, default: /srv/data } }
    ---
    { kind: Lib.Store, metadata: { name: store }, value: !cel variables.dir }
cases:
  - id: path-in-a-union
    title: A host path fills a union of a constant and a path
    clauses: [contract.values.host-path.static-codes]
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { provide: store, returns: /srv/data }

  - id: constant-in-a-union
    title: So does the constant, written as an expression
    clauses: [contract.values.host-path.static-codes]
    edit: { telo.yaml: { variables.dir: "\"'volatile'\"" } }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { provide: store, returns: volatile }

  - id: text-in-a-union
    title: A plain text does not
    clauses: [contract.values.host-path.static-codes]
    control: path-in-a-union
    edit: { telo.yaml: { "x-telo-type: Telo.HostPath, env": env } }
    steps:
      - { check: telo.yaml, reports: [HOST_PATH_UNTYPED_SOURCE] }

  - id: number-in-a-union
    title: Nor does a number
    clauses: [contract.values.host-path.static-codes]
    control: path-in-a-union
    edit: { telo.yaml: { variables.dir: '"1 + 1"' } }
    steps:
      - { check: telo.yaml, reports: [CEL_TYPE_ERROR] }

  - id: path
    title: A host path fills a host path
    clauses: [contract.values.host-path.static-codes]
    edit:
      lib.yaml:
        "{ anyOf: [{ const: volatile }, { type: string, x-telo-type: Telo.HostPath }] }": "{ type: string, x-telo-type: Telo.HostPath }"
    steps:
      - check: telo.yaml

  - id: interpolation
    title: An interpolation is a plain text
    clauses: [contract.values.host-path.static-codes]
    control: path
    edit: { telo.yaml: { "!cel variables.dir": '!interpolate "${{ variables.dir }}/db"' } }
    steps:
      - { check: telo.yaml, reports: [HOST_PATH_UNTYPED_SOURCE] }

  - id: relative-start
    title: An expression that starts with a relative text is relative
    clauses: [contract.values.host-path.static-codes]
    control: path
    edit: { telo.yaml: { variables.dir: "\"'db/' + string(variables.dir)\"" } }
    steps:
      - { check: telo.yaml, reports: [HOST_PATH_RELATIVE] }

  - id: relative-default
    title: A kind's default for a host path is absolute
    clauses: [contract.values.host-path.static-codes]
    control: path
    edit: { lib.yaml: { "Telo.HostPath }": "Telo.HostPath, default: db }" } }
    steps:
      - { check: lib.yaml, reports: [HOST_PATH_RELATIVE] }

  - id: supplied
    title: An import hands a host path to a library's
    clauses: [contract.values.host-path.static-codes]
    edit:
      lib.yaml:
        "exports:": "variables: { home: { type: string, x-telo-type: Telo.HostPath } }\nexports:"
      telo.yaml:
        "./lib.yaml": "{ source: ./lib.yaml, variables: { home: !cel variables.dir } }"
        ", value: !cel variables.dir": ""
    steps:
      - check: telo.yaml

  - id: text-supplied
    title: It cannot hand over a plain text
    clauses: [contract.values.host-path.static-codes]
    control: supplied
    edit: { telo.yaml: { "x-telo-type: Telo.HostPath, env": env } }
    steps:
      - { check: telo.yaml, reports: [HOST_PATH_UNTYPED_SOURCE] }

  - id: unknown-type-of-a-variable
    title: A variable's value type must exist
    clauses: [contract.base.input-entries]
    control: path
    edit: { telo.yaml: { Telo.HostPath: Telo.Label, ", value: !cel variables.dir": "" } }
    steps:
      - { check: telo.yaml, reports: [X_TELO_TYPE_UNKNOWN] }

  - id: type-against-its-value-type
    title: A variable's type cannot contradict its value type
    clauses: [contract.base.input-entries]
    control: path
    edit: { telo.yaml: { "type: string": "type: integer", ", default: /srv/data": "", ", value: !cel variables.dir": "" } }
    steps:
      - { check: telo.yaml, reports: [X_TELO_TYPE_BASE_MISMATCH] }

  - id: empty-name
    title: A variable is not read from an empty name
    clauses: [contract.base.input-entries]
    control: path
    edit: { telo.yaml: { "env: DIR": 'env: ""' } }
    steps:
      - { check: telo.yaml, reports: [SCHEMA_VIOLATION] }
