# Each module has a folder `assets`, so a path that starts at the wrong module still names something.
format: 1
files:
  assets/logo.txt: application
  "my themes/assets/50%20off #1.txt": theme
  "my themes/parts/assets/logo.txt": part
  "my themes/store/assets/logo.txt": store
  "my themes/telo.yaml": |
    kind: Telo.Library
    metadata: { name: Theme }
    imports: { Basic: ../kit/basic.yaml }
    exports: { resources: [subject] }
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Theme: ./my themes/telo.yaml, Holding: ./kit/hold.yaml }
    ---
    { kind: Holding.Hold, metadata: { name: entry }, target: !ref Theme.subject }
cases:
  - id: beside-an-embed
    title: A module path keeps the characters of its name, and is still a path where the same file is also included
    clauses: [contract.values.host-path.module-path]
    append:
      my themes/telo.yaml: |
        kind: Basic.Constant
        metadata: { name: subject }
        value:
          - !include-text "assets/50%20off #1.txt"
          - { deep: [!module-path "assets/50%20off #1.txt"] }
          - !include-text "assets/50%20off #1.txt"
          - !module-path assets
          - assets
    steps:
      - start: telo.yaml
      - invoke: entry
        returns: [theme, { deep: [!path "my themes/assets/50%20off #1.txt"] }, theme, !path my themes/assets, assets]

  - id: in-a-partial
    title: A module path in an included file starts at the module's folder
    clauses: [contract.values.host-path.module-path]
    files:
      my themes/parts/more.yaml: |
        { kind: Basic.Constant, metadata: { name: subject }, value: !module-path assets }
    edit: { my themes/telo.yaml: { "exports:": "include: [./parts/more.yaml]\nexports:" } }
    steps:
      - start: telo.yaml
      - { invoke: entry, returns: !path my themes/assets }

  - id: in-steps
    title: A module path is resolved in a nested step's arguments, in an inline target and in a field that the controller evaluates
    clauses: [contract.values.host-path.module-path]
    append:
      my themes/telo.yaml: |
        kind: Flow.Steps
        metadata: { name: subject }
        steps:
          - name: branch
            if: !cel "true"
            then: [{ name: sent, invoke: { kind: Basic.Echo }, inputs: { dir: !module-path assets, n: !cel "1" } }]
          - { name: held, invoke: { kind: Basic.Constant, value: !module-path parts } }
        outputs: [!cel steps.sent.result, !cel steps.held.result, !module-path store]
    edit: { my themes/telo.yaml: { "imports: {": "imports: { Flow: ../kit/steps.yaml," } }
    steps:
      - start: telo.yaml
      - { invoke: entry, returns: [{ dir: !path my themes/assets, n: 1 }, !path my themes/parts, !path my themes/store] }

  - id: in-a-mapping
    title: A module path in a template's arguments starts at the module that defines it
    clauses: [contract.values.host-path.module-path]
    files:
      telo.yaml: |
        kind: Telo.Application
        metadata: { name: App }
        imports: { Theme: ./my themes/telo.yaml }
        ---
        { kind: Theme.Themed, metadata: { name: entry } }
    append:
      my themes/telo.yaml: |
        kind: Telo.Definition
        metadata: { name: Themed }
        capability: Telo.Invocable
        schema: { type: object }
        resources: [{ kind: Basic.Echo, metadata: { name: inner } }]
        invoke: !ref inner
        inputs: { given: !cel inputs.dir, own: !module-path assets }
    edit: { my themes/telo.yaml: { "resources: [subject]": "kinds: [Themed]" } }
    steps:
      - start: telo.yaml
      - { invoke: entry, inputs: { dir: assets }, returns: { given: assets, own: !path my themes/assets } }

  - id: inherited
    title: A module path in a body, a result or a base starts at its writer, a library's library, whichever module inherits it
    clauses: [contract.values.host-path.module-path]
    files:
      my themes/store/telo.yaml: |
        kind: Telo.Library
        metadata: { name: Store }
        imports: { Basic: ../../kit/basic.yaml }
        exports: { kinds: [Fixed, Wrapper] }
        ---
        { kind: Telo.Definition, metadata: { name: Fixed }, extends: Basic.Constant, schema: { type: object }, base: { value: [!module-path assets] } }
        ---
        kind: Telo.Definition
        metadata: { name: Wrapper }
        capability: Telo.Invocable
        schema: { type: object }
        resources: [{ kind: Basic.Constant, metadata: { name: inner }, value: { dir: !module-path assets } }]
        invoke: !ref inner
        result: { held: !cel result.dir, own: !module-path assets/logo.txt }
      telo.yaml: |
        kind: Telo.Application
        metadata: { name: App }
        imports: { Theme: ./my themes/telo.yaml }
        ---
        { kind: Theme.Shelf, metadata: { name: shelf } }
        ---
        { kind: Theme.Cover, metadata: { name: cover } }
    append:
      my themes/telo.yaml: |
        { kind: Telo.Definition, metadata: { name: Shelf }, extends: Store.Fixed, schema: { type: object } }
        ---
        { kind: Telo.Definition, metadata: { name: Cover }, extends: Store.Wrapper, schema: { type: object } }
    edit: { my themes/telo.yaml: { "Basic: ../kit/basic.yaml": "Store: ./store/telo.yaml", "resources: [subject]": "kinds: [Shelf, Cover]" } }
    steps:
      - start: telo.yaml
      - { invoke: shelf, returns: [!path my themes/store/assets] }
      - { invoke: cover, returns: { held: !path my themes/store/assets, own: !path my themes/store/assets/logo.txt } }
