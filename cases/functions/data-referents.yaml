# What a data slot delivers, for referents of every sort and by every name.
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
    returns: { schema: { type: object } }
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
    { kind: Parts.Table, metadata: { name: units }, rows: 1 }
cases:
  - id: empty-and-unlisted
    title: Nulls, empty values, fields that the schema does not list and a referent with no fields all arrive
    clauses: [functions.data.configuration, functions.data.recursive, functions.data.frozen-copy]
    edit:
      telo.yaml:
        "rows: 1": 'rows: [null, false, 0, "", [], {}, { none: null }], name: m, open: false, gap: null, size: 0, note: "", next: { kind: Parts.Table }'
    steps:
      - start: telo.yaml
      - invoke: caller
        returns: !some
          value: { rows: [null, false, 0, "", [], {}, { none: null }], name: m, open: false, gap: null, size: 0, note: "", next: {} }
          frozen: true

  - id: no-fields
    title: A referent with no fields is an empty map
    clauses: [functions.data.configuration, functions.data.frozen-copy]
    edit: { telo.yaml: { ", rows: 1": "", "source: !ref units": "source: !ref units, other: !ref units" } }
    steps:
      - start: telo.yaml
      - { invoke: caller, returns: { value: {}, frozen: true, shared: true } }

  - id: computed-values
    title: Computed values keep their types and their digits in the copy, behind a reference too
    clauses: [functions.data.as-received, functions.data.frozen-copy]
    edit:
      telo.yaml:
        "rows: 1": >-
          rows: !cel "[9007199254740993, 2, 2.0, 2u, 1.0 / 0.0]",
          next: { kind: Parts.Table, rows: !cel "{'at': [dyn(timestamp('2031-05-06T07:08:09.125Z')), duration('90.125s'), b'abc'], 'by': {1: 'one'}}" }
    steps:
      - start: telo.yaml
      - invoke: caller
        returns: !some
          value:
            rows: [9007199254740993, !int 2, !double 2, !uint 2, !double Infinity]
            next: { rows: { at: [!timestamp 2031-05-06T07:08:09.125Z, !duration 90.125s, !bytes YWJj], by: !map [[1, one]] } }

  - id: computed-containers
    title: What an expression builds from the module's inputs, functions and other resources is data, and is frozen too
    clauses: [functions.data.as-received, functions.data.frozen-copy, functions.data.not-data]
    append:
      telo.yaml: |
        { kind: Basic.Provider, metadata: { name: region }, state: { zone: north } }
        ---
        { kind: Basic.Evaluate, metadata: { name: lively }, value: !cel "1 + 1", state: { zone: south } }
        ---
        { kind: Telo.Function, metadata: { name: sizes }, params: [], returns: { schema: { type: array } }, body: !cel "[{'of': [1]}]" }
    edit:
      telo.yaml:
        "imports:": "variables: { unit: { type: string, env: UNIT, default: m } }\nsecrets: { pin: { type: string, env: PIN, default: opal } }\nimports:"
        "rows: 1": 'rows: [!cel "Self.sizes()", !interpolate "k${{ variables.unit }}", !cel "secrets.pin", !cel "resources.region.zone", !cel "resources.lively.zone"]'
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: caller, returns: !some { value: { rows: [[{ of: [1] }], km, opal, north, south] }, frozen: true } }

  - id: evaluated-once
    title: The copy holds the result that the referent's controller got, and no second evaluation
    clauses: [functions.data.as-received]
    append:
      parts.yaml: |
        kind: Telo.Definition
        metadata: { name: Counter }
        deterministic: true
        capability: Telo.Callable
        schema: { type: object, properties: { does: {} } }
        params: []
        returns: { schema: { type: integer } }
        controllers: [probe:Function]
        ---
        { kind: Self.Counter, metadata: { name: tick }, does: count }
        ---
        { kind: Self.Table, metadata: { name: stock }, rows: !cel "Self.tick()" }
    edit: { parts.yaml: { "exports: {": "exports: { resources: [stock]," }, telo.yaml: { "!ref units": "!ref Parts.stock" } }
    steps:
      - { start: telo.yaml, recorded: { stock.create: [{ rows: 1 }] } }
      - { invoke: caller, returns: !some { value: { rows: 1 } } }

  - id: embedded-files
    title: An embedded file arrives as its contents
    clauses: [functions.data.as-received, functions.data.not-data]
    files: { units.txt: metre }
    edit: { telo.yaml: { "rows: 1": "rows: !include-text units.txt, next: { kind: Parts.Table, rows: !include-bytes units.txt }" } }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: caller, returns: !some { value: { rows: metre, next: { rows: !bytes bWV0cmU } } } }

  - id: texts-behind-a-reference
    title: Each text is a record in the language of the module that wrote it, in a list and behind a reference
    clauses: [functions.data.as-received, functions.data.recursive, texts.record.function-data]
    append:
      parts.yaml: |
        { kind: Self.Table, metadata: { name: stock }, labels: [Meile, { text: Fuß, context: length }] }
    edit:
      parts.yaml:
        "exports: {": "lang: de\nexports: { resources: [stock],"
        "rows: {": "labels: { type: array, items: { $ref: \"telo://manifest#/$defs/Text\" } }\n    rows: {"
      telo.yaml: { "imports:": "lang: pl\nimports:", "rows: 1": "labels: [Metr], next: !ref Parts.stock" }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - invoke: caller
        returns: !some
          frozen: true
          value:
            labels: [{ text: Metr, context: null, lang: pl, computed: false }]
            next: { labels: [{ text: Meile, context: null, lang: de, computed: false }, { text: Fuß, context: length, lang: de, computed: false }] }

  - id: any-kind
    title: A slot may name a capability, an abstract or a template, whose own mappings are no part of a configuration
    clauses: [functions.data.configuration, functions.data.not-data]
    append:
      parts.yaml: |
        { kind: Telo.Abstract, metadata: { name: Listing }, capability: Telo.Service }
        ---
        { kind: Telo.Definition, metadata: { name: Board }, extends: Self.Listing, schema: { type: object }, controllers: [probe:Echo] }
        ---
        kind: Telo.Definition
        metadata: { name: Desk }
        capability: Telo.Invocable
        schema: { type: object, properties: { label: { type: string } } }
        resources: [{ kind: Self.Table, metadata: { name: inner } }]
        invoke: !ref inner
        inputs: { word: !cel "self.label + '!'" }
    edit:
      parts.yaml:
        "[Table,": "[Listing, Board, Desk, Table,"
        "source: { x-telo-ref: { kind: Self.Table, use: dependency } }": |-
          source:
                type: object
                properties:
                  called: { x-telo-ref: { kind: Telo.Invocable, use: dependency } }
                  run: { x-telo-ref: { kind: [Telo.Provider, Telo.Runnable], use: [dependency] } }
                  served: { x-telo-ref: { kind: Self.Listing, use: dependency } }
                  made: { x-telo-ref: { kind: Self.Desk, use: dependency } }
      telo.yaml:
        "source: !ref units": "source: { called: !ref units, run: { kind: Basic.Job, shift: 2 }, served: { kind: Parts.Board, size: 3 }, made: { kind: Parts.Desk, label: oak } }"
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: caller, returns: !some { value: { called: { rows: 1 }, run: { shift: 2 }, served: { size: 3 }, made: { label: oak } } } }

  - id: deep-slots
    title: A slot is delivered in the items of a map of lists, and the function waits for each referent and for what that holds
    clauses: [functions.data.configuration, functions.data.still-a-dependency]
    append:
      telo.yaml: |
        { kind: Parts.Table, metadata: { name: more }, next: !ref last }
        ---
        { kind: Parts.Table, metadata: { name: last }, rows: !cel "1 + 2" }
    edit:
      parts.yaml:
        "source: { x-telo-ref: { kind: Self.Table, use: dependency } }": |-
          source:
                type: object
                additionalProperties:
                  type: array
                  items: { type: object, properties: { table: { x-telo-ref: { kind: Self.Table, use: dependency } } } }
      telo.yaml: { "source: !ref units": "source: { none: [], some: [{ table: !ref units }, { rank: 2 }, { table: !ref more }] }" }
    steps:
      - check: telo.yaml
      - { start: telo.yaml, order: [more.create, read.create] }
      - invoke: caller
        returns: !some { value: { none: [], some: [{ table: { rows: 1 } }, { rank: 2 }, { table: { next: { rows: 3 } } }] } }
      - { stop: true, order: [read.teardown, more.teardown, last.teardown] }
      - { start: telo.yaml, order: [last.create, read.create] }

  - id: one-referent-by-two-names
    title: Two aliases of a shared library lead to one copy, and namesakes in two modules to two
    clauses: [functions.data.frozen-copy]
    files:
      lib.yaml: |
        kind: Telo.Library
        metadata: { name: Lib }
        lifecycle: shared
        imports: { Parts: ./parts.yaml }
        exports: { resources: [units] }
        ---
        { kind: Parts.Table, metadata: { name: units }, rows: 2 }
    append:
      telo.yaml: |
        { kind: Parts.Reader, metadata: { name: again }, does: data, source: !ref One.units, other: !ref Two.units }
    edit:
      telo.yaml:
        "imports: {": "imports: { One: ./lib.yaml, Two: ./lib.yaml,"
        "source: !ref units": "source: !ref units, other: !ref One.units"
        "Self.read()": "[Self.read(), Self.again()]"
    steps:
      - start: telo.yaml
      - { invoke: caller, returns: [!some { value: { rows: 1 }, shared: false }, !some { value: { rows: 2 }, shared: true }] }

  - id: two-imports-at-one-function
    title: Two isolated imports give one function two copies
    clauses: [functions.data.frozen-copy]
    from: one-referent-by-two-names
    edit: { lib.yaml: { "lifecycle: shared\n": "" } }
    steps:
      - start: telo.yaml
      - { invoke: caller, returns: [!some { shared: false }, !some { shared: false }] }

  - id: data-beside-a-call
    title: Each slot of a kind is data or live by its own uses, in whatever order they are written
    clauses: [functions.data.slot-uses]
    append:
      parts.yaml: |
        { kind: Telo.Abstract, metadata: { name: Maker }, capability: Telo.Callable, params: [], returns: { schema: { type: object } } }
      telo.yaml: |
        { kind: Parts.Reader, metadata: { name: relay }, does: call, target: !ref written, other: !ref units }
        ---
        { kind: Telo.Function, metadata: { name: written }, params: [], returns: { schema: { type: object } }, body: !cel "{'live': true}" }
    edit:
      parts.yaml: { "[Table,": "[Maker, Table,", "does: {": "target: { x-telo-ref: { kind: Self.Maker, use: [call, dependency] } }\n    does: {" }
      telo.yaml: { "source: !ref units": "target: !ref written, source: !ref units", "Self.read()": "[dyn(Self.read()).value, Self.relay()]" }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: caller, returns: [{ rows: 1 }, { live: true }] }

  - id: use-that-detaches
    title: A slot that may detach is no data slot either, so its kind is refused or it holds the live function
    clauses: [functions.data.slot-uses]
    control: data-beside-a-call
    edit:
      parts.yaml: { "[call, dependency]": "[dependency, detached]" }
      telo.yaml: { "does: call, target: !ref written": "does: call, target: { kind: Parts.Reader, does: throw, code: LIVE, message: reached }", "target: !ref written, source": source }
    steps:
      - start: telo.yaml
      - { invoke: caller, fails: { code: ERR_FUNCTION_FAILED, data: !some { code: LIVE }, orAtStart: any } }

  - id: claim-beside-unsteady-data
    title: A claim holds for a function's callers and holders though its data leads to a function with none
    clauses: [functions.data.claim-ignores-data, functions.determinism.compile-field]
    append:
      parts.yaml: |
        kind: Telo.Definition
        metadata: { name: Dice }
        capability: Telo.Callable
        schema: { type: object }
        params: []
        returns: { schema: { type: object } }
        controllers: [probe:Function]
      telo.yaml: |
        { kind: Telo.Abstract, metadata: { name: Steady }, capability: Telo.Callable, deterministic: true, params: [], returns: { schema: { type: object } } }
        ---
        kind: Telo.Definition
        metadata: { name: Keeper }
        capability: Telo.Invocable
        schema: { type: object, properties: { target: { x-telo-ref: { kind: Self.Steady, use: dependency } } } }
        controllers: [probe:Echo]
        ---
        { kind: Self.Keeper, metadata: { name: keeper }, target: !ref read }
    edit:
      parts.yaml:
        "[Table,": "[Dice, Table,"
        "{ name: Reader }": "{ name: Reader }\ndeterministic: true"
        "use: dependency, kind: Self.Table": "use: dependency, kind: Self.Dice"
        "next: { x-telo-ref: { kind: Self.Table": "next: { x-telo-ref: { kind: Self.Dice"
      telo.yaml:
        Basic.Evaluate: Basic.Constant
        "source: !ref units": "source: !ref units, other: { kind: Parts.Dice }"
        "rows: 1": "next: { kind: Parts.Dice, sides: 6 }"
    steps:
      - check: parts.yaml
      - { check: telo.yaml, omits: [CEL_NONDETERMINISTIC_IN_COMPILE_FIELD] }
      - start: telo.yaml
      - { invoke: caller, returns: !some { value: { next: { sides: 6 } } } }

  - id: edits-in-turn
    title: Each reload reaches the copy, through a referent written in place, a new referent and an edit to that
    clauses: [functions.data.still-a-dependency, functions.design.reload-callers]
    edit:
      telo.yaml:
        "source: !ref units": "source: { kind: Parts.Table, rows: a }"
        "Self.read()": "dyn(Self.read()).value"
    steps:
      - start: telo.yaml
      - reload: { edit: { telo.yaml: { "rows: a": "rows: b" } } }
      - { invoke: caller, returns: { rows: b } }
      - reload: { edit: { telo.yaml: { "{ kind: Parts.Table, rows: b }": "!ref units" } } }
      - { invoke: caller, returns: { rows: 1 } }
      - reload: { edit: { telo.yaml: { "rows: 1": "rows: 2, next: { kind: Parts.Table, rows: c }" } } }
      - { invoke: caller, returns: { rows: 2, next: { rows: c } } }
      - reload: { edit: { telo.yaml: { "rows: c": "rows: d" } } }
      - { invoke: caller, returns: { rows: 2, next: { rows: d } } }
      - reload: { edit: { telo.yaml: { "rows: 2, ": "" } } }
      - { invoke: caller, returns: { next: { rows: d } } }

  - id: edit-reaches-every-dependant
    title: An edit behind a deep slot rebuilds each function that holds it, a body that calls one, and a holder
    clauses: [functions.data.still-a-dependency, functions.design.reload-callers, contract.functions.native.effects]
    from: deep-slots
    append:
      parts.yaml: |
        kind: Telo.Definition
        metadata: { name: Asker }
        capability: Telo.Invocable
        schema: { type: object, properties: { verb: {}, target: { x-telo-ref: { kind: Self.Reader, use: dependency } } } }
        controllers: [probe:Hold]
      telo.yaml: |
        { kind: Parts.Asker, metadata: { name: asker }, verb: call, target: !ref again }
        ---
        { kind: Parts.Reader, metadata: { name: again }, does: data, source: { only: [{ table: !ref last }] } }
        ---
        { kind: Telo.Function, metadata: { name: third }, params: [], returns: { schema: { type: object } }, body: !cel "dyn(Self.read()).value.some[2].table" }
    edit: { parts.yaml: { "[Table,": "[Asker, Table," }, telo.yaml: { '"Self.read()"': '"Self.third()"' } }
    steps:
      - start: telo.yaml
      - { invoke: caller, returns: { next: { rows: 3 } } }
      - { reload: { edit: { telo.yaml: { "1 + 2": "1 + 3" } } }, recorded: { read.teardown: [null], again.teardown: [null] } }
      - { invoke: caller, returns: { next: { rows: 4 } } }
      - { invoke: asker, returns: !some { value: { only: [{ table: { rows: 4 } }] } } }

  - id: edit-reaches-a-template
    title: An edit to what a consumer hands in reaches the template's function
    clauses: [functions.data.still-a-dependency, functions.data.template-handed-in]
    append:
      parts.yaml: |
        kind: Telo.Definition
        metadata: { name: Desk }
        capability: Telo.Invocable
        schema: { type: object, properties: { table: { x-telo-ref: { kind: Self.Table, use: dependency } } } }
        resources:
          - { kind: Self.Reader, metadata: { name: peek }, source: !cel "self.table" }
          - { kind: Self.Table, metadata: { name: idle } }
        invoke: !ref idle
      telo.yaml: |
        { kind: Parts.Desk, metadata: { name: desk }, table: !ref units }
    edit: { parts.yaml: { "[Table,": "[Desk, Table," } }
    steps:
      - start: telo.yaml
      - reload: { edit: { telo.yaml: { "rows: 1": "rows: 2" } } }
        recorded: { peek.teardown: [null], peek.create: [{ source: { rows: 2 } }] }

  - id: edit-makes-it-no-data
    title: A referent is judged again when a reload changes it
    clauses: [functions.data.not-data, functions.data.still-a-dependency]
    control: edits-in-turn
    edit:
      parts.yaml: { "rows: {": "later: { x-telo-eval: runtime }\n    rows: {" }
      telo.yaml: { "{ kind: Parts.Table, rows: a }": "!ref units" }
    steps:
      - start: telo.yaml
      - { reload: { edit: { telo.yaml: { "rows: 1": 'later: !cel "1"' } } }, fails: any }

  - id: one-referent-by-two-inputs
    title: A resource that is supplied for two inputs is one frozen copy
    clauses: [functions.data.frozen-copy, functions.data.resource-input]
    files:
      lib.yaml: |
        kind: Telo.Library
        metadata: { name: Lib }
        imports: { Parts: ./parts.yaml }
        resources: { table: { kind: Parts.Table }, index: { kind: Parts.Table } }
        exports: { resources: [both] }
        ---
        { kind: Parts.Reader, metadata: { name: both }, does: data, source: !ref table, other: !ref index }
    edit:
      telo.yaml: { "imports: {": "imports: { Lib: { source: ./lib.yaml, resources: { table: !ref units, index: !ref units } },", "Self.read()": "Lib.both()" }
    steps:
      - start: telo.yaml
      - { invoke: caller, returns: { value: { rows: 1 }, frozen: true, shared: true } }

  - id: claim-over-several-data-slots
    title: A claim is not judged against a list of data slots, a case map of dependencies or an inherited slot
    clauses: [functions.data.claim-ignores-data, functions.data.slot-uses]
    append:
      telo.yaml: |
        kind: Telo.Abstract
        metadata: { name: Sampling }
        capability: Telo.Callable
        schema: { type: object, properties: { source: { x-telo-ref: { kind: Parts.Reader, use: dependency } } } }
        params: []
        returns: { schema: { type: object } }
        ---
        kind: Telo.Definition
        metadata: { name: Sampler }
        extends: Self.Sampling
        deterministic: true
        schema:
          type: object
          properties:
            eager: { type: boolean }
            all: { type: array, items: { x-telo-ref: { kind: Parts.Reader, use: [dependency] } } }
            one: { x-telo-ref: { kind: Parts.Reader, use: { by: /eager, cases: { true: dependency, false: dependency } } } }
        params: []
        returns: { schema: { type: object } }
        controllers: [probe:Function]
        ---
        { kind: Self.Sampler, metadata: { name: sample }, eager: true, source: !ref read, all: [!ref read], one: !ref read }
    steps:
      - check: telo.yaml
      - start: telo.yaml
        recorded: { sample.create: !has [{ eager: true, source: &read { does: data, source: { rows: 1 } }, all: [*read], one: *read }] }

  - id: marked-fields-at-depth
    title: A computed text and a list of accessors arrive as their controller reads them, in a referent and in the function's own fields
    clauses: [functions.data.as-received, functions.native.kind-and-instances, texts.record.function-data]
    edit:
      parts.yaml:
        "rows: {": |-
          label: { $ref: "telo://manifest#/$defs/Text", x-telo-eval: compile }
              columns: { type: array, items: { type: object, properties: { head: { x-telo-eval: accessor } } } }
              cells:
                type: object
                x-telo-context: { type: object, properties: { row: { type: object, additionalProperties: true } } }
                additionalProperties: { x-telo-eval: accessor }
              rows: {
        "does: {": |-
          title: { $ref: "telo://manifest#/$defs/Text" }
              head: { x-telo-eval: accessor }
              does: {
      telo.yaml:
        "imports:": "lang: pl\nimports:"
        "does: data": "title: Miary, head: Width, does: data"
        "rows: 1": 'label: !cel "''Me'' + ''tr''", columns: [{}, { head: Depth }], next: { kind: Parts.Table, cells: { wide: !cel "row.width" } }'
    steps:
      - start: telo.yaml
        recorded:
          read.create: !has
            - does: data
              title: { text: Miary, context: null, lang: pl, computed: false }
              head: !some { value: Width }
              source:
                label: { text: Metr, context: null, lang: pl, computed: true }
                columns: [{}, { head: !some { value: Depth } }]
                next: { cells: { wide: !some { root: row } } }

  - id: called-slot-lists-a-provider
    title: A slot that calls may not hold a provider, though it lists one beside a function
    clauses: [functions.data.slot-uses, functions.native.definition-invalid]
    control: data-beside-a-call
    edit:
      parts.yaml: { "kind: Self.Maker, use": "kind: [Self.Maker, Telo.Provider], use" }
      telo.yaml: { "target: !ref written, source": "target: { kind: Basic.Provider }, source" }
    steps:
      - start: telo.yaml
      - { invoke: caller, fails: { code: any, orAtStart: any } }

  - id: edit-reaches-functions-in-place
    title: An edit behind a calling slot reaches a function that is written in a slot, one of a scope, and one that holds another as data
    clauses: [functions.data.still-a-dependency, functions.data.frozen-copy, functions.design.reload-callers]
    append:
      parts.yaml: |
        kind: Telo.Definition
        metadata: { name: Asker }
        capability: Telo.Invocable
        schema: { type: object, properties: { verb: {}, target: { x-telo-ref: { kind: Self.Reader, use: dependency } } } }
        controllers: [probe:Hold]
      telo.yaml: |
        { kind: Parts.Table, metadata: { name: front }, then: [{ kind: Parts.Table }, !ref units] }
        ---
        { kind: Parts.Asker, metadata: { name: asker }, verb: call, target: { kind: Parts.Reader, does: data, source: !ref front, other: !ref front } }
        ---
        { kind: Parts.Reader, metadata: { name: outer }, peer: !ref read }
        ---
        kind: Holding.HoldScoped
        metadata: { name: host }
        with:
          - { kind: Parts.Reader, metadata: { name: peek }, does: data, source: !ref front }
          - { kind: Parts.Asker, metadata: { name: ask }, verb: call, target: !ref peek }
        target: ask
    edit:
      parts.yaml:
        "[Table,": "[Asker, Table,"
        "rows: {": "then: { type: array, items: { x-telo-ref: { kind: Self.Table, use: call } } }\n    rows: {"
        "does: {": "peer: { x-telo-ref: { kind: Self.Reader, use: dependency } }\n    does: {"
      telo.yaml: { "imports: {": "imports: { Holding: ./kit/hold.yaml," }
    steps:
      - start: telo.yaml
      - reload: { edit: { telo.yaml: { "rows: 1": "rows: 2" } } }
        recorded: { outer.create: !has [{ peer: { does: data, source: { rows: 2 } } }] }
      - { invoke: asker, returns: { value: { then: [{}, { rows: 2 }] }, frozen: true, shared: true } }
      - { invoke: host, returns: !some { value: { then: [{}, { rows: 2 }] }, frozen: true } }

  - id: one-copy-of-what-is-handed-in
    title: A resource that is handed in twice is one copy, and a sibling of its name is another, in a template that is inherited
    clauses: [functions.data.frozen-copy, functions.data.template-handed-in, functions.data.template-sibling]
    append:
      parts.yaml: |
        kind: Telo.Definition
        metadata: { name: Asker }
        capability: Telo.Invocable
        schema: { type: object, properties: { verb: {}, target: { x-telo-ref: { kind: Self.Reader, use: dependency } } } }
        controllers: [probe:Hold]
        ---
        kind: Telo.Definition
        metadata: { name: Desk }
        capability: Telo.Invocable
        schema: { type: object, properties: { table: { x-telo-ref: { kind: Self.Table, use: dependency } }, index: { x-telo-ref: { kind: Self.Table, use: dependency } } } }
        resources:
          - { kind: Self.Table, metadata: { name: units }, rows: sibling }
          - { kind: Self.Reader, metadata: { name: both }, source: !ref units, other: !cel "self.table" }
          - { kind: Self.Reader, metadata: { name: peek }, does: data, source: !cel "self.table", other: !cel "self.index" }
          - { kind: Self.Asker, metadata: { name: ask }, verb: call, target: !ref peek }
        invoke: !ref ask
        ---
        { kind: Telo.Definition, metadata: { name: Bureau }, extends: Self.Desk, schema: { type: object } }
      telo.yaml: |
        { kind: Parts.Bureau, metadata: { name: desk }, table: !ref units, index: !ref units }
    edit: { parts.yaml: { "[Table,": "[Desk, Bureau, Table," } }
    steps:
      - { start: telo.yaml, recorded: { both.create: !has [{ source: { rows: sibling }, other: { rows: 1 } }] } }
      - { invoke: desk, returns: { value: { rows: 1 }, frozen: true, shared: true } }

  - id: files-of-the-referents-module
    title: An imported referent's files are those of its own folder
    clauses: [functions.data.as-received, functions.data.not-data]
    files:
      units.txt: foot
      shop/units.txt: metre
      shop/telo.yaml: |
        { kind: Telo.Library, metadata: { name: Shop }, imports: { Parts: ../parts.yaml }, exports: { resources: [stock] } }
        ---
        { kind: Parts.Table, metadata: { name: stock }, rows: [!include-text units.txt, !module-path units.txt] }
    edit: { telo.yaml: { "imports: {": "imports: { Shop: ./shop/telo.yaml,", "!ref units": "!ref Shop.stock" } }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: caller, returns: !some { value: { rows: [metre, !path shop/units.txt] } } }
