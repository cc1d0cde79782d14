# A host path that is computed, or is a module's, wherever its resource is declared.
format: 1
env: { ROOT: '\\server\share' }
files:
  assets/logo.txt: application
  store/assets/logo.txt: library
  store/telo.yaml: |
    kind: Telo.Library
    metadata: { name: Lib }
    exports: { kinds: [Store] }
    ---
    kind: Telo.Definition
    metadata: { name: Store }
    capability: Telo.Invocable
    controllers: [probe:Constant]
    schema: { type: object, properties: { value: { type: string, x-telo-type: Telo.HostPath, x-telo-eval: compile } } }
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Lib: ./store/telo.yaml, Holding: ./kit/hold.yaml }
    variables: { root: { type: string, env: ROOT } }
cases:
  - id: inline
    title: A resource declared in a slot may compute a UNC path, after another of its kind has computed a POSIX one
    clauses: [contract.values.host-path.computed, contract.values.host-path.host-neutral]
    append:
      telo.yaml: |
        { kind: Lib.Store, metadata: { name: first }, value: !cel "dyn('/srv')" }
        ---
        { kind: Holding.Hold, metadata: { name: entry }, target: { kind: Lib.Store, value: !cel "dyn(variables.root)" } }
    steps: &accepted
      - start: telo.yaml
      - { invoke: entry, returns: '\\server\share' }

  - id: inline-relative
    title: A plain variable's relative text stops its creation
    clauses: [contract.values.host-path.computed]
    control: inline
    env: { ROOT: data }
    steps: &refused
      - { start: telo.yaml, orStatic: any, fails: ERR_HOST_PATH_RELATIVE }

  - id: inline-empty
    title: So does an empty result
    clauses: [contract.values.host-path.computed]
    control: inline
    edit: { telo.yaml: { variables.root): "'')" } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: any }

  - id: base
    title: A child's base may compute an absolute path for its parent
    clauses: [contract.values.host-path.computed]
    append:
      store/telo.yaml: |
        kind: Telo.Definition
        metadata: { name: Shelf }
        extends: Self.Store
        schema: { type: object, properties: { root: { type: string } } }
        base: { value: !cel "dyn(self.root + '')" }
      telo.yaml: |
        { kind: Lib.Shelf, metadata: { name: entry }, root: '\\server\share' }
    edit: { store/telo.yaml: { "[Store]": "[Shelf]" } }
    steps: *accepted

  - id: base-relative
    title: A relative one stops the child's creation
    clauses: [contract.values.host-path.computed]
    control: base
    edit: { telo.yaml: { '\\server\share': data } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: any, recorded: { entry.init: [] } }

  - id: scoped
    title: A resource of a scope may compute an absolute path
    clauses: [contract.values.host-path.computed]
    append:
      telo.yaml: |
        kind: Holding.HoldScoped
        metadata: { name: entry }
        with: [{ kind: Lib.Store, metadata: { name: local }, value: !cel "dyn(variables.root)" }]
        target: local
    steps: *accepted

  - id: scoped-relative
    title: A relative one is refused before that resource is initialized
    clauses: [contract.values.host-path.computed]
    control: scoped
    env: { ROOT: data }
    steps:
      - { start: telo.yaml, orStatic: any }
      - { invoke: entry, fails: { code: any, orAtStart: any }, recorded: { local.init: [] } }

  - id: module-path-writers
    title: A module path starts at its writer's folder in a base, in a forwarded field and in an argument map
    clauses: [contract.values.host-path.module-path]
    append:
      store/telo.yaml: |
        { kind: Telo.Definition, metadata: { name: Fixed }, extends: Self.Store, schema: { type: object }, base: { value: !module-path assets } }
        ---
        kind: Telo.Definition
        metadata: { name: Wrapper }
        capability: Telo.Invocable
        schema: { type: object, properties: { dir: { type: string, x-telo-type: Telo.HostPath } } }
        resources: [{ kind: Self.Store, metadata: { name: inner }, value: !cel "self.dir" }]
        invoke: !ref inner
      telo.yaml: |
        { kind: Lib.Fixed, metadata: { name: fixed } }
        ---
        { kind: Lib.Wrapper, metadata: { name: wrapper }, dir: !module-path assets }
        ---
        kind: Holding.Hold
        metadata: { name: caller }
        target:
          kind: Basic.Echo
          inputType: { kind: Telo.JsonSchema, schema: { type: object, additionalProperties: { type: string, x-telo-type: Telo.HostPath } } }
        inputs: { dir: !module-path assets }
    edit: { store/telo.yaml: { "[Store]": "[Fixed, Wrapper]" }, telo.yaml: { "imports: {": "imports: { Basic: ./kit/basic.yaml," } }
    steps:
      - start: telo.yaml
      - { invoke: fixed, returns: !path store/assets }
      - { invoke: wrapper, returns: !path assets }
      - { invoke: caller, returns: { dir: !path assets } }

  - id: template-instance
    title: A templated kind's own field may be a computed absolute path
    clauses: [contract.values.host-path.computed]
    append:
      store/telo.yaml: |
        kind: Telo.Definition
        metadata: { name: Wrapper }
        capability: Telo.Invocable
        schema: { type: object, properties: { dir: { type: string, x-telo-type: Telo.HostPath, x-telo-eval: compile } } }
        resources: [{ kind: Self.Store, metadata: { name: inner }, value: '\\server\share' }]
        invoke: !ref inner
      telo.yaml: |
        { kind: Lib.Wrapper, metadata: { name: entry }, dir: !cel "dyn(variables.root)" }
    edit: { store/telo.yaml: { "[Store]": "[Wrapper]" } }
    steps: *accepted

  - id: template-instance-relative
    title: A relative one stops its creation, though its body does not read it
    clauses: [contract.values.host-path.computed]
    control: template-instance
    env: { ROOT: data }
    steps: *refused

  - id: behind-a-reference
    title: Computed paths fill slots that a local reference declares
    clauses: [contract.values.host-path.computed, contract.values.host-path.host-neutral]
    append:
      telo.yaml: |
        { kind: Lib.Store, metadata: { name: entry }, value: { a: !cel "dyn('/srv')", b: !cel "dyn(variables.root)" } }
    edit:
      store/telo.yaml:
        "properties: { value: { type: string, x-telo-type: Telo.HostPath,": >-
          $defs: { Dir: { type: string, x-telo-type: Telo.HostPath } },
          properties: { value: { type: object, additionalProperties: { $ref: "#/$defs/Dir" },
    steps:
      - start: telo.yaml
      - { invoke: entry, returns: { a: /srv, b: '\\server\share' } }

  - id: behind-a-reference-relative
    title: A relative result at the second of them stops the creation
    clauses: [contract.values.host-path.computed]
    control: behind-a-reference
    env: { ROOT: ../data }
    steps: *refused

  - id: written-in-an-import
    title: An application's own import supplies an absolute path as a literal
    clauses: [contract.values.host-path.absolute]
    edit:
      store/telo.yaml: { "exports:": "variables: { dir: { type: string, x-telo-type: Telo.HostPath } }\nexports:" }
      telo.yaml: { ./store/telo.yaml: "{ source: ./store/telo.yaml, variables: { dir: /assets } }" }
    steps:
      - start: telo.yaml

  - id: written-in-an-import-relative
    title: A relative one is not resolved, although the application wrote it
    clauses: [contract.values.host-path.absolute, contract.values.refusal.import-mismatch]
    control: written-in-an-import
    edit: { telo.yaml: { /assets: assets } }
    steps: *refused

  - id: service
    title: A service's host path may be computed too
    clauses: [contract.values.host-path.computed]
    append:
      telo.yaml: |
        { kind: Lib.Store, metadata: { name: entry }, value: !cel "dyn(variables.root)" }
    edit: { store/telo.yaml: { Telo.Invocable: Telo.Service, probe:Constant: probe:Echo } }
    steps:
      - { start: telo.yaml, recorded: { entry.create: !has [!some { value: '\\server\share' }] } }

  - id: service-relative
    title: A relative result stops its creation, although nothing runs it
    clauses: [contract.values.host-path.computed]
    control: service
    env: { ROOT: data }
    steps: *refused

  - id: read-from-a-resource
    title: A path may be computed from what a later resource publishes
    clauses: [contract.values.host-path.computed]
    append:
      telo.yaml: |
        { kind: Lib.Store, metadata: { name: entry }, value: !cel dyn(resources.place).dir }
        ---
        { kind: Basic.Provider, metadata: { name: place }, state: { dir: !cel variables.root } }
    edit: { telo.yaml: { "imports: {": "imports: { Basic: ./kit/basic.yaml," } }
    steps: *accepted

  - id: read-from-a-resource-relative
    title: A relative one stops a creation that had to wait for it
    clauses: [contract.values.host-path.computed]
    control: read-from-a-resource
    env: { ROOT: data }
    steps: *refused

  - id: forwarded
    title: A template may forward a plain text that its instance computed to an entry's host path
    clauses: [contract.values.host-path.absolute]
    from: template-instance
    edit:
      store/telo.yaml:
        "dir: { type: string, x-telo-type: Telo.HostPath,": "dir: {"
        "value: '\\\\server\\share'": "value: !cel self.dir"
    steps: *accepted

  - id: forwarded-relative
    title: A relative one is refused at the entry
    clauses: [contract.values.host-path.absolute]
    control: forwarded
    env: { ROOT: data }
    steps:
      - { start: telo.yaml, orStatic: any, fails: any, recorded: { inner.init: [] } }

  - id: function-field
    title: A native function's configuration holds a computed path, a module's path and a Url that is built
    clauses: [contract.values.host-path.computed, contract.values.host-path.module-path, contract.values.build.text-or-members]
    append:
      store/telo.yaml: |
        kind: Telo.Definition
        metadata: { name: Locate }
        capability: Telo.Callable
        controllers: [probe:Function]
        params: []
        returns: { schema: { type: object } }
        schema:
          type: object
          properties: { dir: { type: string, x-telo-type: Telo.HostPath, x-telo-eval: compile }, site: { x-telo-type: Telo.Url } }
        ---
        { kind: Self.Locate, metadata: { name: own }, dir: !module-path assets, site: "a://x/1" }
      telo.yaml: |
        { kind: Lib.Locate, metadata: { name: locate }, dir: !cel dyn(variables.root) }
    edit: { store/telo.yaml: { "[Store]": "[Locate]" } }
    steps:
      - start: telo.yaml
        recorded:
          own.create: !has [!some { dir: !path store/assets, site: !url "a://x/1" }]
          locate.create: !has [!some { dir: '\\server\share' }]

  - id: function-field-relative
    title: A relative result stops the function's creation
    clauses: [contract.values.host-path.computed]
    control: function-field
    env: { ROOT: data }
    steps: *refused

  - id: function-field-unbuildable
    title: A Url that does not build stops it under the type's own code
    clauses: [contract.values.refusal.own-code]
    control: function-field
    edit: { store/telo.yaml: { "a://x/1": nowhere } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: ERR_URL_INVALID }
