format: 1
files:
  lib.yaml: |
    kind: Telo.Library
    metadata: { name: Lib }
    exports: { kinds: [Store], resources: [store] }
    ---
    kind: Telo.Definition
    metadata: { name: Store }
    capability: Telo.Invocable
    controllers: [probe:Constant]
    schema: { type: object, properties: { value: { type: string, x-telo-type: Telo.HostPath, x-telo-eval: compile } } }
    ---
    kind: Self.Store
    metadata: { name: store }
    value: /srv/data
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Lib: ./lib.yaml, Basic: ./kit/basic.yaml, Holding: ./kit/hold.yaml }
    ---
    kind: Basic.Echo
    metadata: { name: takes }
    inputType:
      kind: Telo.JsonSchema
      schema: { type: object, properties: { dir: { type: string, x-telo-type: Telo.HostPath } } }
    ---
    kind: Basic.Echo
    metadata: { name: gives }
    outputType:
      kind: Telo.JsonSchema
      schema: { type: object, properties: { dir: { type: string, x-telo-type: Telo.HostPath } } }
cases:
  - id: field
    title: An absolute path in a field reaches the controller as written
    clauses: [contract.values.host-path.absolute]
    append:
      telo.yaml: |
        { kind: Holding.Hold, metadata: { name: entry }, target: !ref Lib.store }
    steps:
      - start: telo.yaml
      - { invoke: entry, returns: /srv/data }

  - id: field-relative
    title: A relative path in a field is refused, not anchored
    clauses: [contract.values.host-path.absolute]
    control: field
    edit: { lib.yaml: { '/srv/data': 'srv/data' } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: any, recorded: { store.init: [] } }

  - id: field-relative-code
    title: A relative literal fails creation under the host path's code
    clauses: [contract.values.host-path.static-codes]
    control: field
    edit: { lib.yaml: { '/srv/data': 'srv/data' } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: ERR_HOST_PATH_RELATIVE }

  - id: field-checks-clean
    title: A checker accepts a drive-letter path on every host
    clauses: [contract.values.host-path.host-neutral]
    edit: { lib.yaml: { '/srv/data': 'D:\data' } }
    steps:
      - check: lib.yaml

  - id: field-relative-checked
    title: A checker reports a relative literal
    clauses: [contract.values.host-path.static-codes]
    control: field-checks-clean
    edit: { lib.yaml: { 'D:\data': 'data' } }
    steps:
      - { check: lib.yaml, reports: [HOST_PATH_RELATIVE] }

  - id: plain-string-checked
    title: A checker reports an expression that is only a string
    clauses: [contract.values.host-path.static-codes]
    control: field-checks-clean
    edit: { lib.yaml: { 'D:\data': '!cel "module.name + ''/data''"' } }
    steps:
      - { check: lib.yaml, reports: [HOST_PATH_UNTYPED_SOURCE] }

  - id: computed
    title: An expression may yield an absolute path
    clauses: [contract.values.host-path.computed]
    from: field
    edit: { lib.yaml: { '/srv/data': '!cel "dyn(''/srv/'' + ''data'')"' } }
    steps:
      - start: telo.yaml
      - { invoke: entry, returns: /srv/data }

  - id: computed-relative
    title: A relative path that an expression yields stops creation
    clauses: [contract.values.host-path.computed]
    control: computed
    edit: { lib.yaml: { '''/srv/''': '''srv/''' } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: ERR_HOST_PATH_RELATIVE, recorded: { store.init: [] } }

  - id: interpolated-relative
    title: So does a relative path that is interpolated
    clauses: [contract.values.host-path.computed]
    control: field
    edit: { lib.yaml: { '/srv/data': '!interpolate "srv/${{ 1 }}"' } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: ERR_HOST_PATH_RELATIVE }

  - id: computed-in-a-provider
    title: A provider may compute an absolute path at a field that it inherits
    clauses: [contract.values.host-path.computed]
    from: computed
    append:
      lib.yaml: |
        { kind: Telo.Definition, metadata: { name: Shelf }, extends: Self.Store, schema: { type: object } }
    edit:
      lib.yaml: { Telo.Invocable: Telo.Provider, ', x-telo-eval: compile': '', 'kind: Self.Store': 'kind: Self.Shelf' }
      telo.yaml: { Holding.Hold: Holding.HoldProvider }
    steps:
      - start: telo.yaml
      - { invoke: entry, returns: /srv/data }

  - id: computed-in-a-provider-relative
    title: A relative one stops creation there too
    clauses: [contract.values.host-path.computed]
    control: computed-in-a-provider
    edit: { lib.yaml: { "'/srv/'": "'srv/'" } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: ERR_HOST_PATH_RELATIVE }

  - id: computed-in-entry
    title: A template's entry may compute an absolute path
    clauses: [contract.values.host-path.computed]
    append:
      lib.yaml: |
        kind: Telo.Definition
        metadata: { name: Wrapper }
        capability: Telo.Invocable
        schema: { type: object, properties: { root: { type: string } } }
        resources: [{ kind: Self.Store, metadata: { name: inner }, value: !cel "dyn(self.root + '/data')" }]
        invoke: !ref inner
      telo.yaml: |
        { kind: Lib.Wrapper, metadata: { name: entry }, root: /var }
    edit: { lib.yaml: { '[Store]': '[Wrapper]' } }
    steps:
      - start: telo.yaml
      - { invoke: entry, returns: /var/data }

  - id: computed-in-entry-relative
    title: A relative one stops the entry's creation
    clauses: [contract.values.host-path.computed]
    control: computed-in-entry
    edit: { telo.yaml: { /var: var } }
    steps:
      # A template may evaluate this before it creates the entry, which then meets a written path.
      - { start: telo.yaml, orStatic: any, fails: any, recorded: { inner.init: [] } }

  - id: nested
    title: Paths of any host are absolute inside a field, whether written, computed or a module's
    clauses: [contract.values.host-path.host-neutral, contract.values.host-path.computed, contract.values.host-path.module-path]
    from: field
    files: { logo.txt: logo }
    edit:
      lib.yaml:
        'type: string, x-telo-type: Telo.HostPath,': 'type: object, additionalProperties: { type: array, items: { type: string, x-telo-type: Telo.HostPath } },'
        ' /srv/data': |2-

            written: [/srv, 'D:\data', '\\server\share']
            items: [!cel "dyn('/srv')", !cel "dyn('D:/item')", !module-path logo.txt]
            whole: !cel "dyn(['/srv', '/whole'])"
    steps:
      - start: telo.yaml
      - invoke: entry
        returns: { written: [/srv, 'D:\data', '\\server\share'], items: [/srv, "D:/item", !path logo.txt], whole: [/srv, /whole] }

  - id: nested-relative
    title: A relative literal inside a field is refused
    clauses: [contract.values.host-path.absolute]
    control: nested
    edit: { lib.yaml: { 'D:\data': 'my\data' } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: any, recorded: { store.init: [] } }

  - id: computed-item-relative
    title: A relative path from a later expression inside a field stops creation
    clauses: [contract.values.host-path.computed]
    control: nested
    edit: { lib.yaml: { 'D:/item': item } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: ERR_HOST_PATH_RELATIVE }

  - id: computed-list-relative
    title: A relative path inside the list that an expression yields stops creation
    clauses: [contract.values.host-path.absolute, contract.values.host-path.computed]
    control: nested
    edit: { lib.yaml: { /whole: whole } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: any, recorded: { store.init: [] } }

  - id: computed-in-union
    title: An expression may yield an absolute path at a slot that also admits null
    clauses: [contract.values.host-path.computed]
    from: computed
    edit: { lib.yaml: { 'type: string, x-telo-type: Telo.HostPath,': 'anyOf: [{ type: "null" }, { type: string, x-telo-type: Telo.HostPath }],' } }
    steps:
      - start: telo.yaml
      - { invoke: entry, returns: /srv/data }

  - id: computed-in-union-relative
    title: A relative one stops creation there too
    clauses: [contract.values.host-path.computed]
    control: computed-in-union
    edit: { lib.yaml: { "'/srv/'": "'srv/'" } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: any, recorded: { store.init: [] } }

  - id: module-path
    title: A module path reaches the controller as an absolute path
    clauses: [contract.values.host-path.module-path]
    from: field
    files: { assets/logo.txt: logo }
    edit: { lib.yaml: { '/srv/data': '!module-path assets/logo.txt' } }
    steps:
      - start: telo.yaml
      - { invoke: entry, returns: !path assets/logo.txt }

  - id: module-path-in-place
    title: So does one in a resource that is declared in a slot or in a scope
    clauses: [contract.values.host-path.module-path]
    files: { assets/logo.txt: logo }
    append:
      telo.yaml: |
        { kind: Holding.Hold, metadata: { name: entry }, target: { kind: Lib.Store, value: !module-path assets } }
        ---
        kind: Holding.HoldScoped
        metadata: { name: scoped }
        with: [{ kind: Lib.Store, metadata: { name: local }, value: !module-path assets/logo.txt }]
        target: local
    steps:
      - start: telo.yaml
      - { invoke: entry, returns: !path assets }
      - { invoke: scoped, returns: !path assets/logo.txt }

  - id: module-path-ignores-cwd
    title: A module path does not depend on the working directory
    clauses: [contract.values.host-path.module-path]
    from: module-path
    files: { work/assets/logo.txt: other }
    cwd: work
    steps:
      - start: telo.yaml
      - { invoke: entry, returns: !path assets/logo.txt }

  - id: module-path-of-library
    title: A module path starts at the module that wrote it
    clauses: [contract.values.host-path.module-path]
    from: module-path
    files:
      theme/assets/logo.txt: theme
      theme/telo.yaml: |
        kind: Telo.Library
        metadata: { name: Theme }
        imports: { Lib: ../lib.yaml }
        exports: { resources: [themed] }
        ---
        kind: Lib.Store
        metadata: { name: themed }
        value: !module-path assets/logo.txt
    edit: { telo.yaml: { 'Lib: ./lib.yaml': 'Theme: ./theme/telo.yaml', 'Lib.store': 'Theme.themed' } }
    steps:
      - start: telo.yaml
      - { invoke: entry, returns: !path theme/assets/logo.txt }

  - id: module-path-in-template
    title: A template's module path starts at the module that defines it, and may name a folder
    clauses: [contract.values.host-path.module-path]
    files:
      assets/logo.txt: application
      theme/assets/logo.txt: theme
      theme/telo.yaml: |
        kind: Telo.Library
        metadata: { name: Theme }
        imports: { Lib: ../lib.yaml }
        exports: { kinds: [Themed] }
        ---
        kind: Telo.Definition
        metadata: { name: Themed }
        capability: Telo.Invocable
        schema: { type: object }
        resources: [{ kind: Lib.Store, metadata: { name: inner }, value: !module-path assets }]
        invoke: !ref inner
    append:
      telo.yaml: |
        { kind: Theme.Themed, metadata: { name: entry } }
    edit: { telo.yaml: { 'Lib: ./lib.yaml': 'Theme: ./theme/telo.yaml' } }
    steps:
      - start: telo.yaml
      - { invoke: entry, returns: !path theme/assets }

  - id: drive-letter
    title: A drive-letter path is absolute on every host, with either slash
    clauses: [contract.values.host-path.host-neutral]
    steps:
      - start: telo.yaml
      - { invoke: takes, inputs: { dir: 'C:\data' }, returns: { dir: 'C:\data' } }
      - { invoke: gives, inputs: { dir: "c:/data" }, returns: { dir: "c:/data" } }

  - id: drive-relative
    title: A drive letter with no slash after it is relative
    clauses: [contract.values.host-path.details]
    control: drive-letter
    steps:
      - start: telo.yaml
      - { invoke: takes, inputs: { dir: "C:data" }, fails: ERR_INPUT_INVALID }

  - id: unc
    title: A UNC path is absolute on every host
    clauses: [contract.values.host-path.host-neutral]
    steps:
      - start: telo.yaml
      - { invoke: takes, inputs: { dir: '\\server\share\data' }, returns: { dir: '\\server\share\data' } }

  - id: posix
    title: A POSIX path is absolute on every host, and crosses a contract unchanged
    clauses: [contract.values.host-path.host-neutral, contract.values.host-path.absolute]
    steps:
      - start: telo.yaml
      - { invoke: takes, inputs: { dir: /srv/data }, returns: { dir: /srv/data } }
      - { invoke: gives, inputs: { dir: /srv/data }, returns: { dir: /srv/data } }

  - id: argument-relative
    title: A relative argument is an input error, and is not anchored
    clauses: [contract.values.host-path.absolute]
    control: posix
    steps:
      - start: telo.yaml
      - { invoke: takes, inputs: { dir: ./data }, fails: ERR_INPUT_INVALID }
      - { invoke: takes, inputs: { dir: ../data }, fails: ERR_INPUT_INVALID }
      - { invoke: takes, inputs: { dir: data//files }, fails: ERR_INPUT_INVALID }
      - { invoke: takes, inputs: { dir: "backup/C:/data" }, fails: ERR_INPUT_INVALID }

  - id: result-relative
    title: A relative result is an output error
    clauses: [contract.values.host-path.absolute]
    control: posix
    steps:
      - start: telo.yaml
      - { invoke: gives, inputs: { dir: data }, fails: ERR_OUTPUT_INVALID }

  - id: written-argument
    title: An absolute path in an argument map reaches the callee
    clauses: [contract.values.host-path.absolute]
    from: field
    append:
      lib.yaml: |
        kind: Basic.Echo
        metadata: { name: sink }
        inputType:
          kind: Telo.JsonSchema
          schema: { type: object, properties: { dirs: { type: array, items: { type: string, x-telo-type: Telo.HostPath } } } }
        ---
        { kind: Holding.Hold, metadata: { name: caller }, target: !ref sink, inputs: { dirs: [/srv, /logs] } }
    edit:
      lib.yaml: { 'resources: [store] }': "resources: [caller] }\nimports: { Basic: ./kit/basic.yaml, Holding: ./kit/hold.yaml }" }
      telo.yaml: { Lib.store: Lib.caller }
    steps:
      - start: telo.yaml
      - { invoke: entry, returns: { dirs: [/srv, /logs] } }

  - id: written-argument-relative
    title: A relative path in an argument map is not anchored
    clauses: [contract.values.host-path.absolute]
    control: written-argument
    edit: { lib.yaml: { /logs: logs } }
    steps:
      - { start: telo.yaml, orStatic: any }
      - { invoke: entry, fails: { code: ERR_INPUT_INVALID, orAtStart: ERR_HOST_PATH_RELATIVE } }

  - id: home-relative
    title: A path from a tilde is relative
    clauses: [contract.values.host-path.absolute]
    control: posix
    steps:
      - start: telo.yaml
      - { invoke: takes, inputs: { dir: "~/data" }, fails: ERR_INPUT_INVALID }

  - id: empty
    title: The empty path is not absolute
    clauses: [contract.values.host-path.absolute]
    control: posix
    steps:
      - start: telo.yaml
      - { invoke: takes, inputs: { dir: "" }, fails: ERR_INPUT_INVALID }

  - id: file-url
    title: A file URL is not an absolute path
    clauses: [contract.values.host-path.absolute]
    control: posix
    steps:
      - start: telo.yaml
      - { invoke: takes, inputs: { dir: "file:///srv/data" }, fails: ERR_INPUT_INVALID }
