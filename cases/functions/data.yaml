# A native function's dependency slot delivers configuration. The function returns what it was given.
format: 1
files:
  parts.yaml: |
    kind: Telo.Library
    metadata: { name: Parts }
    exports: { kinds: [Table, Reader] }
    ---
    kind: Telo.Definition
    metadata: { name: Table }
    capability: Telo.Invocable
    schema:
      type: object
      properties:
        rows: { x-telo-eval: compile }
        later: { x-telo-eval: runtime }
        next: { x-telo-ref: { kind: Self.Table, use: dependency } }
    controllers: [probe:Echo]
    ---
    kind: Telo.Definition
    metadata: { name: Reader }
    capability: Telo.Callable
    schema:
      type: object
      properties:
        does: { type: string }
        source: { x-telo-ref: { kind: Self.Table, use: dependency } }
        other: { x-telo-ref: { use: dependency, kind: Self.Table } }
    params: []
    returns: { schema: { type: object, additionalProperties: true } }
    controllers: [probe:Function]
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Basic: ./kit/basic.yaml, Parts: ./parts.yaml }
    ---
    { kind: Basic.Evaluate, metadata: { name: caller }, value: !cel "Self.read()" }
    ---
    { kind: Parts.Reader, metadata: { name: read }, does: data, source: !ref units }
    ---
    { kind: Parts.Table, metadata: { name: units }, rows: [{ unit: m }] }
cases:
  - id: configuration
    title: The slot holds the referent's fields at create, without kind and metadata
    clauses: [functions.data.configuration]
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: caller, returns: !some { value: { rows: [{ unit: m }] } } }

  - id: created-after-the-referent
    title: The function is created after its referent, and torn down before it
    clauses: [functions.data.still-a-dependency]
    steps:
      - { start: telo.yaml, order: [units.create, read.create] }
      - { stop: true, order: [read.teardown, units.teardown] }

  - id: frozen
    title: Every object and list in the copy is frozen, however deep
    clauses: [functions.data.frozen-copy]
    edit: { telo.yaml: { "unit: m": "unit: m, marks: [{ at: [{ spans: [[{}]] }] }]" } }
    steps:
      - start: telo.yaml
      - { invoke: caller, returns: !some { frozen: true } }

  - id: one-copy-per-referent
    title: Two slots that name one resource hold one copy
    clauses: [functions.data.frozen-copy]
    edit: { telo.yaml: { "source: !ref units": "source: !ref units, other: !ref units" } }
    steps:
      - start: telo.yaml
      - { invoke: caller, returns: !some { shared: true } }

  - id: equal-referents
    title: Two resources with equal fields are two copies
    clauses: [functions.data.frozen-copy]
    append:
      telo.yaml: |
        { kind: Parts.Table, metadata: { name: twin }, rows: [{ unit: m }] }
    edit: { telo.yaml: { "source: !ref units": "source: !ref units, other: !ref twin" } }
    steps:
      - start: telo.yaml
      - { invoke: caller, returns: !some { shared: false } }

  - id: expression-evaluated
    title: A startup expression arrives as its value
    clauses: [functions.data.as-received]
    edit: { telo.yaml: { "unit: m": 'unit: !cel "''k'' + ''m''", factor: !cel "10 * 100"' } }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: caller, returns: !some { value: { rows: [{ unit: km, factor: 1000 }] } } }

  - id: value-types-kept
    title: A decoded duration and bytes are copied as what they are
    clauses: [functions.data.as-received, functions.data.frozen-copy]
    requires: [plain-encoding]
    edit:
      parts.yaml:
        "rows: {": "every: { x-telo-type: Telo.Duration }\n    seal: { x-telo-type: Telo.Bytes }\n    rows: {"
      telo.yaml: { "rows: [{ unit: m }]": "every: 90s, seal: AP8" }
    steps:
      - start: telo.yaml
      - { invoke: caller, returns: !some { value: { every: !duration 90s, seal: !bytes AP8 } } }

  - id: data-named-kind
    title: Only the referent's own kind and metadata are dropped, not data of those names
    clauses: [functions.data.configuration]
    append:
      parts.yaml: |
        kind: Self.Table
        metadata: { name: stock }
        rows: [{ kind: length, name: units, metadata: none }, { kind: mass, parts: [{ metadata: { metric: true } }] }]
        next: { kind: Self.Table, rows: { kind: time, metadata: {} } }
    edit: { parts.yaml: { "exports: {": "exports: { resources: [stock]," }, telo.yaml: { "!ref units": "!ref Parts.stock" } }
    steps:
      - start: telo.yaml
      - invoke: caller
        returns: !some
          value:
            rows: [{ kind: length, name: units, metadata: none }, { kind: mass, parts: [{ metadata: { metric: true } }] }]
            next: { rows: { kind: time, metadata: {} } }

  - id: accessor-fields
    title: Accessor fields arrive as their bindings, and count as data, behind a reference too
    clauses: [functions.data.as-received, functions.data.not-data]
    edit:
      parts.yaml:
        "rows: {": "cell: { x-telo-eval: accessor, x-telo-context: { type: object, properties: { row: { type: object, additionalProperties: true } } } }\n    head: { x-telo-eval: accessor }\n    rows: {"
      telo.yaml: { "rows: [{ unit: m }]": 'cell: !cel "row.size.width", head: Width, next: { kind: Parts.Table, head: Depth }' }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - invoke: caller
        returns: !some { value: { cell: !some { root: row, path: !any "" }, head: !some { value: Width }, next: !some { head: !some { value: Depth } } } }

  - id: referent-of-a-child-kind
    title: A referent's inherited fields arrive evaluated, and as bindings
    clauses: [functions.data.as-received]
    from: accessor-fields
    append:
      parts.yaml: |
        { kind: Telo.Definition, metadata: { name: Chart }, extends: Self.Table, schema: { type: object } }
    edit:
      parts.yaml: { "Reader]": "Reader, Chart]" }
      telo.yaml: { "Parts.Table, metadata": "Parts.Chart, metadata", "head: Width": 'head: Width, rows: !cel "1 + 1"' }
    steps:
      - start: telo.yaml
      - { invoke: caller, returns: !some { value: !some { rows: 2, head: !some { value: Width }, cell: !some { root: row } } } }

  - id: referent-with-more-than-the-slots-kind
    title: A referent arrives with the fields and references that its own kind adds to the slot's, behind a reference too
    clauses: [functions.data.configuration, functions.data.as-received, functions.data.recursive]
    append:
      telo.yaml: |
        kind: Telo.Definition
        metadata: { name: Atlas }
        extends: Parts.Table
        schema:
          type: object
          properties:
            scale: { x-telo-eval: compile }
            note: { x-telo-eval: runtime }
            index: { x-telo-ref: { kind: Parts.Table, use: dependency } }
        controllers: [probe:Echo]
        ---
        { kind: Self.Atlas, metadata: { name: world }, scale: !cel "5 * 10", index: !ref coast }
        ---
        { kind: Self.Atlas, metadata: { name: coast }, note: tidal, index: !ref units }
    edit: { telo.yaml: { "source: !ref units": "source: !ref world" } }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: caller, returns: !some { value: { scale: 50, index: { note: tidal, index: { rows: [{ unit: m }] } } }, frozen: true } }

  - id: added-field-not-data
    title: It is judged by its own kind's marks as well
    clauses: [functions.data.not-data]
    control: referent-with-more-than-the-slots-kind
    edit: { telo.yaml: { "note: tidal": 'note: !cel "1 + 1"' } }
    steps:
      - { check: telo.yaml, reports: [CALLABLE_REFERENCE_NOT_DATA] }
      - { start: telo.yaml, orStatic: CALLABLE_REFERENCE_NOT_DATA, fails: ERR_CALLABLE_REFERENCE_NOT_DATA }

  - id: literal-in-a-per-call-field
    title: A literal in a field that could hold a later expression is data
    clauses: [functions.data.not-data]
    edit: { telo.yaml: { "rows: [{ unit: m }]": "later: fixed" } }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: caller, returns: !some { value: { later: fixed } } }

  - id: references-inside
    title: References inside the referent become configuration too, at any depth
    clauses: [functions.data.recursive, functions.data.frozen-copy]
    append:
      telo.yaml: |
        { kind: Parts.Table, metadata: { name: more }, rows: 2, next: !ref last }
        ---
        { kind: Parts.Table, metadata: { name: last }, rows: [3] }
    edit: { telo.yaml: { "rows: [{ unit: m }]": "rows: 1, next: !ref more" } }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: caller, returns: !some { value: { rows: 1, next: { rows: 2, next: { rows: [3] } } }, frozen: true } }

  - id: references-of-any-place-and-use
    title: A reference inside the referent is replaced in a list and in a map, whatever its use
    clauses: [functions.data.recursive, functions.data.frozen-copy]
    append:
      telo.yaml: |
        { kind: Parts.Table, metadata: { name: more }, rows: [2] }
        ---
        { kind: Parts.Table, metadata: { name: last }, rows: [3] }
    edit:
      parts.yaml:
        "rows: {": |-
          all: { type: array, items: { x-telo-ref: { kind: Self.Table, use: dependency } } }
              when: { type: object, additionalProperties: { x-telo-ref: { kind: Self.Table, use: call } } }
              rows: {
      telo.yaml: { "rows: [{ unit: m }]": "all: [!ref more, !ref last], when: { miss: !ref last }" }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - invoke: caller
        returns: !some { value: { all: [{ rows: [2] }, { rows: [3] }], when: { miss: { rows: [3] } } }, frozen: true }

  - id: list-of-slots
    title: Each item of a list of slots is delivered, and one referent twice is no cycle
    clauses: [functions.data.configuration, functions.data.recursive]
    edit:
      parts.yaml:
        "source: { x-telo-ref: { kind: Self.Table, use: dependency } }": "source: { type: array, items: { x-telo-ref: { kind: Self.Table, use: dependency } } }"
      telo.yaml: { "source: !ref units": "source: [!ref units, !ref units]" }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: caller, returns: !some { value: [{ rows: [{ unit: m }] }, { rows: [{ unit: m }] }] } }

  - id: slots-at-depth
    title: A slot is delivered inside an object, as a map's value and behind a pointer
    clauses: [functions.data.configuration]
    edit:
      parts.yaml:
        "source: { x-telo-ref: { kind: Self.Table, use: dependency } }": |-
          source:
                type: object
                properties:
                  main: { $ref: "#/$defs/Slot" }
                  named: { type: object, additionalProperties: { x-telo-ref: { kind: Self.Table, use: dependency } } }
        "params:": "  $defs: { Slot: { x-telo-ref: { kind: Self.Table, use: dependency } } }\nparams:"
      telo.yaml: { "source: !ref units": "source: { main: !ref units, named: { metric: !ref units } }" }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: caller, returns: !some { value: { main: { rows: [{ unit: m }] }, named: { metric: { rows: [{ unit: m }] } } } } }

  - id: inherited-slot
    title: A slot is delivered where the function's kind has it from an abstract
    clauses: [functions.data.configuration]
    append:
      parts.yaml: |
        kind: Telo.Abstract
        metadata: { name: Reading }
        capability: Telo.Callable
        schema: { type: object, properties: { source: { x-telo-ref: { kind: Self.Table, use: dependency } } } }
        params: []
        returns: { schema: { type: object } }
    edit:
      parts.yaml:
        "\n    source: { x-telo-ref: { kind: Self.Table, use: dependency } }": ""
        "{ name: Reader }": "{ name: Reader }\nextends: Self.Reading"
        "[Table, Reader]": "[Table, Reader, Reading]"
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: caller, returns: !some { value: { rows: [{ unit: m }] } } }

  - id: inherited-controller
    title: A kind that inherits a native controller from any height has its slots delivered the same way
    clauses: [functions.data.configuration, contract.functions.call.inherited-once]
    append:
      parts.yaml: |
        { kind: Telo.Definition, metadata: { name: Middle }, extends: Self.Reader, schema: { type: object } }
        ---
        { kind: Telo.Definition, metadata: { name: Viewer }, extends: Self.Middle, schema: { type: object } }
    edit: { parts.yaml: { "Reader]": "Reader, Viewer]" }, telo.yaml: { Parts.Reader: Parts.Viewer } }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: caller, returns: !some { value: { rows: [{ unit: m }] }, frozen: true } }

  - id: provider-as-referent
    title: A referent of another capability is delivered as its configuration, not as what it publishes or provides
    clauses: [functions.data.configuration, functions.data.as-received]
    edit:
      parts.yaml: { Telo.Invocable: Telo.Provider, "later: { x-telo-eval: runtime }": "state: { type: object }" }
      telo.yaml: { "rows: [{ unit: m }]": 'rows: !cel "1 + 1", state: { open: true }' }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: caller, returns: !some { value: { rows: 2, state: { open: true } } } }

  - id: inline-referent
    title: A referent declared in the slot is delivered like a named one, and so is one declared in it
    clauses: [functions.data.configuration]
    edit: { telo.yaml: { "source: !ref units": 'source: { kind: Parts.Table, rows: !cel "1 + 1", next: { kind: Parts.Table, rows: 3 } }' } }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: caller, returns: !some { value: { rows: 2, next: { rows: 3 } } } }

  - id: imported-referent
    title: An imported referent is evaluated, and its references resolved, in its own module
    clauses: [functions.data.as-received, functions.data.recursive]
    files:
      lib.yaml: |
        kind: Telo.Library
        metadata: { name: Lib }
        imports: { Parts: ./parts.yaml }
        variables: { word: { type: string, default: theirs } }
        exports: { resources: [stock] }
        ---
        { kind: Parts.Table, metadata: { name: stock }, next: !ref units }
        ---
        { kind: Parts.Table, metadata: { name: units }, rows: !cel "variables.word" }
    edit: { telo.yaml: { "imports: {": "imports: { Lib: ./lib.yaml,", "source: !ref units": "source: !ref Lib.stock" } }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: caller, returns: !some { value: { next: { rows: theirs } } } }

  - id: referent-of-each-import
    title: One declaration, imported twice, is two referents with a configuration each
    clauses: [functions.data.as-received, functions.data.frozen-copy]
    from: imported-referent
    append:
      telo.yaml: |
        { kind: Parts.Reader, metadata: { name: again }, does: data, source: !ref Two.stock }
    edit:
      telo.yaml:
        "imports: {": "imports: { Two: { source: ./lib.yaml, variables: { word: ours } },"
        "Self.read()": "[Self.read().value, Self.again().value]"
    steps:
      - start: telo.yaml
      - { invoke: caller, returns: [{ next: { rows: theirs } }, { next: { rows: ours } }] }

  - id: case-map-of-dependencies
    title: A slot whose every case is dependency is a data slot
    clauses: [functions.data.slot-uses]
    append:
      telo.yaml: |
        kind: Telo.Definition
        metadata: { name: Chooser }
        capability: Telo.Callable
        schema:
          type: object
          properties:
            does: { type: string }
            eager: { type: boolean }
            source: { x-telo-ref: { kind: Parts.Table, use: { by: /eager, cases: { true: dependency, false: dependency } } } }
        params: []
        returns: { schema: { type: object } }
        controllers: [probe:Function]
    edit: { telo.yaml: { "Parts.Reader,": "Self.Chooser, eager: true," } }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: caller, returns: !some { value: { rows: [{ unit: m }] } } }

  - id: case-map-with-a-call
    title: One case that calls makes it no data slot, though that case is not selected
    clauses: [functions.data.slot-uses]
    control: case-map-of-dependencies
    edit: { telo.yaml: { "false: dependency": "false: call" } }
    steps:
      - start: telo.yaml
      - { invoke: caller, fails: { code: any, orAtStart: any } }

  - id: list-of-uses-with-a-call
    title: A list of uses that holds call makes it no data slot
    clauses: [functions.data.slot-uses]
    control: case-map-of-dependencies
    edit: { telo.yaml: { "{ by: /eager, cases: { true: dependency, false: dependency } }": "[dependency, call]" } }
    steps:
      - start: telo.yaml
      - { invoke: caller, fails: { code: any, orAtStart: any } }

  # A runtime that takes no list as a case refuses this too.
  - id: case-that-lists-a-call
    title: So does such a list as the first case of a map
    clauses: [functions.data.slot-uses]
    control: case-map-of-dependencies
    edit: { telo.yaml: { "true: dependency, false: dependency": "false: [dependency, call], true: dependency" } }
    steps:
      - start: telo.yaml
      - { invoke: caller, fails: { code: any, orAtStart: any } }
