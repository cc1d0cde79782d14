format: 1
files:
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Lib: { source: ./lib.yaml } }
    variables: { site: { type: string, env: SITE, default: north } }
    ---
    kind: Lib.Pump
    metadata: { name: spare }
    ---
    kind: Lib.Pump
    metadata: { name: main }
    label: !cel "variables.site"
    backup: !ref spare
    later: false
  lib.yaml: |
    kind: Telo.Library
    metadata: { name: Lib }
    exports: { kinds: [Pump] }
    ---
    kind: Telo.Definition
    metadata: { name: Pump }
    capability: Telo.Invocable
    status: { type: object, properties: { state: { type: string } } }
    schema:
      type: object
      properties:
        label: { type: string, x-telo-eval: compile }
        later: { type: boolean, x-telo-eval: compile }
        backup: { x-telo-ref: { kind: Self.Pump, use: { by: /later, cases: { "true": detached, "false": call } } } }
    controllers: [probe:Echo]
cases:
  - id: sound
    title: A manifest whose imports, exports and annotations are in order draws no remark
    clauses:
      - contract.base.export-lists
      - contract.base.unread-input
      - contract.base.slots
      - contract.base.untagged-holes
      - contract.base.status-is-late
    steps:
      - check: lib.yaml
      - { check: telo.yaml, omits: [UNUSED_DECLARATION, DEPRECATED_UNTAGGED_INTERPOLATION] }

  - id: entry-without-module
    title: A file that opens with no module document is refused
    clauses: [contract.base.documents]
    control: sound
    files: { lib.yaml: "# nothing yet\n" }
    steps:
      - { check: lib.yaml, reports: any }

  - id: import-of-nothing
    title: A checker refuses an import that names no file
    clauses: [contract.base.imports]
    control: sound
    edit: { telo.yaml: { "imports: { ": "imports: { Gone: ./gone.yaml, " } }
    steps:
      - { check: telo.yaml, reports: [IMPORT_UNRESOLVED] }

  - id: cycle
    title: A checker refuses two resources that hold each other
    clauses: [contract.base.creation-order]
    control: sound
    edit: { telo.yaml: { "name: spare }": "name: spare }\nbackup: !ref main\nlater: false" } }
    steps:
      - { check: telo.yaml, reports: [DEPENDENCY_CYCLE] }

  - id: export-of-nothing
    title: A library cannot export a kind that it lacks
    clauses: [contract.base.export-lists]
    control: sound
    edit: { lib.yaml: { "[Pump]": "[Pump, Valve]" } }
    steps:
      - { check: lib.yaml, reports: any }

  - id: unread-variable
    title: A variable that nothing reads draws a warning
    clauses: [contract.base.unread-input]
    edit: { telo.yaml: { '!cel "variables.site"': north } }
    steps:
      - { check: telo.yaml, reports: [{ code: UNUSED_DECLARATION, severity: warning }] }

  - id: slot-for-unknown-kind
    title: A slot cannot name a kind that nobody declares
    clauses: [contract.base.slots]
    control: sound
    edit: { lib.yaml: { "kind: Self.Pump": "kind: Self.Valve" } }
    steps:
      - { check: lib.yaml, reports: any }

  - id: computed-selector
    title: The field that selects a slot's use cannot be computed
    clauses: [contract.base.slots]
    control: sound
    edit: { telo.yaml: { "later: false": "later: !cel \"variables.site == 'south'\"" } }
    steps:
      - { check: telo.yaml, reports: any }

  - id: untagged-hole
    title: A hole in an untagged string draws a warning
    clauses: [contract.base.untagged-holes]
    requires: [interpolate]
    edit: { telo.yaml: { '!cel "variables.site"': '"${{ variables.site }}"' } }
    steps:
      - { check: telo.yaml, reports: [{ code: DEPRECATED_UNTAGGED_INTERPOLATION, severity: warning }] }

  - id: status-at-creation
    title: A field that is evaluated at creation cannot read an invocable's status
    clauses: [contract.base.status-is-late]
    control: sound
    edit: { telo.yaml: { '"variables.site"': '"variables.site + resources.spare.status.state"' } }
    steps:
      - { check: telo.yaml, reports: any }

  - id: shape-rule
    title: A shape's rule is written in CEL
    clauses: [contract.base.expressions]
    append:
      lib.yaml: |
        kind: Telo.JsonSchema
        metadata: { name: Flow }
        schema: { type: integer }
        rules: [{ condition: "this > 0", code: NOT_POSITIVE }]
    steps:
      - check: lib.yaml

  - id: shape-rule-that-does-not-parse
    title: A shape's rule that is not CEL is refused
    clauses: [contract.base.expressions]
    control: shape-rule
    edit: { lib.yaml: { "this > 0": "this >" } }
    steps:
      - { check: lib.yaml, reports: any }

  - id: started
    title: The same manifest starts without analysis
    clauses: [contract.base.documents, contract.base.imports, contract.base.creation-order]
    steps:
      - { start: telo.yaml, analyse: false }

  - id: import-of-nothing-unanalysed
    title: A runtime refuses an import that names no file, before it creates anything
    clauses: [contract.base.imports]
    control: started
    from: import-of-nothing
    steps:
      - { start: telo.yaml, analyse: false, fails: ERR_IMPORT_UNRESOLVED, recorded: { spare.create: [] } }

  - id: cycle-unanalysed
    title: A runtime refuses two resources that hold each other
    clauses: [contract.base.creation-order]
    control: started
    from: cycle
    steps:
      - { start: telo.yaml, analyse: false, fails: ERR_CIRCULAR_DEPENDENCY }

  - id: library-that-does-not-parse
    title: A runtime refuses an import that is not YAML, even if nothing uses it
    clauses: [contract.base.documents]
    control: started
    files: { torn.yaml: "kind: [Telo.Library\n" }
    edit: { telo.yaml: { "imports: { ": "imports: { Torn: ./torn.yaml, " } }
    steps:
      - { start: telo.yaml, analyse: false, fails: any }

  - id: shared
    title: A shared library is imported with nothing overridden
    clauses: [contract.base.shared-override]
    edit: { lib.yaml: { "exports:": "lifecycle: shared\nexports:" } }
    steps:
      - check: telo.yaml
      - { start: telo.yaml, analyse: false }

  - id: shared-with-own-logging
    title: An import cannot set the logging of a shared library
    clauses: [contract.base.shared-override]
    control: shared
    edit: { telo.yaml: { "./lib.yaml": "./lib.yaml, logging: { level: debug }" } }
    steps:
      - { check: telo.yaml, reports: [SHARED_LIBRARY_OVERRIDE] }
      - { start: telo.yaml, analyse: false, fails: ERR_SHARED_LIBRARY_OVERRIDE }

  - id: accessor
    title: An accessor field holds a chain of names
    clauses: [contract.base.accessors]
    edit:
      lib.yaml:
        "later: {": "gauge: { x-telo-eval: accessor, x-telo-context: { type: object, properties: { row: {} } } }\n    later: {"
      telo.yaml: { "later: false": "later: false\ngauge: !cel \"row.level\"" }
    steps:
      - check: telo.yaml
      - { start: telo.yaml, analyse: false }

  - id: accessor-that-computes
    title: An accessor field holds no operator
    clauses: [contract.base.accessors]
    control: accessor
    edit: { telo.yaml: { row.level: "row.level + 1" } }
    steps:
      - { check: telo.yaml, reports: [ACCESSOR_NOT_PLAIN_CHAIN] }
      - { start: telo.yaml, analyse: false, fails: ERR_ACCESSOR_NOT_PLAIN_CHAIN }

  - id: embed
    title: An embed reads a file beside its module
    clauses: [contract.base.embed-paths]
    files:
      label.txt: outer
      app/label.txt: inner
      app/telo.yaml: |
        kind: Telo.Application
        metadata: { name: App }
        imports: { Lib: ../lib.yaml }
        ---
        kind: Lib.Pump
        metadata: { name: main }
        label: !include-text ./label.txt
    steps:
      - check: app/telo.yaml
      - { start: app/telo.yaml, analyse: false, recorded: { main.create: [!some { label: inner }] } }

  - id: embed-outside-the-module
    title: An embed cannot read a file above its module's folder
    clauses: [contract.base.embed-paths]
    control: embed
    edit: { app/telo.yaml: { " ./label.txt": " ../label.txt" } }
    steps:
      - { check: app/telo.yaml, reports: any }
      - { start: app/telo.yaml, analyse: false, fails: any }

  - id: template
    title: A template holds an entry of another kind
    clauses: [contract.base.creation-order]
    append:
      lib.yaml: |
        kind: Telo.Definition
        metadata: { name: Station }
        capability: Telo.Invocable
        schema: { type: object }
        resources: [{ kind: Self.Pump, metadata: { name: inner } }]
        invoke: !ref inner
        ---
        { kind: Self.Station, metadata: { name: station } }
    steps:
      - check: lib.yaml
      - { start: telo.yaml, analyse: false }

  - id: template-holds-itself
    title: A template that holds its own kind is a cycle
    clauses: [contract.base.creation-order]
    control: template
    edit: { lib.yaml: { "[{ kind: Self.Pump": "[{ kind: Self.Station" } }
    steps:
      - { check: lib.yaml, reports: [DEPENDENCY_CYCLE] }
      - { start: telo.yaml, analyse: false, fails: ERR_CIRCULAR_DEPENDENCY }
