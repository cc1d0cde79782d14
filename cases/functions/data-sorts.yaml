# Referents of each sort of kind: what arrives of them, and what keeps each from being data.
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
    controllers: [probe:Echo]
    ---
    kind: Telo.Definition
    metadata: { name: Reader }
    capability: Telo.Callable
    schema:
      type: object
      properties:
        does: { type: string }
        source: { x-telo-ref: { kind: Telo.Invocable, use: dependency } }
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
  - id: chain-of-sorts
    title: References are followed through a map of detached slots, a service and a runnable, to kinds that inherit or have a body
    clauses: [functions.data.recursive, functions.data.not-data]
    append:
      telo.yaml: |
        kind: Telo.Definition
        metadata: { name: Hub }
        capability: Telo.Invocable
        schema: { type: object, properties: { named: { type: object, additionalProperties: { x-telo-ref: { kind: Telo.Service, use: detached } } } } }
        controllers: [probe:Echo]
        ---
        kind: Telo.Definition
        metadata: { name: Daemon }
        capability: Telo.Service
        schema: { type: object, properties: { job: { x-telo-ref: { kind: Telo.Runnable, use: dependency } } } }
        controllers: [probe:Echo]
        ---
        kind: Telo.Definition
        metadata: { name: Chore }
        capability: Telo.Runnable
        schema:
          type: object
          properties:
            note: { x-telo-context: { type: object } }
            all: { type: array, items: { x-telo-ref: { kind: Telo.Invocable, use: dependency } } }
        controllers: [probe:Echo]
        ---
        kind: Telo.Definition
        metadata: { name: Desk }
        capability: Telo.Invocable
        schema: { type: object, properties: { label: { x-telo-context: { type: object } } } }
        resources:
          - { kind: Parts.Table, metadata: { name: idle }, later: !cel "self.label" }
          - { kind: Basic.Evaluate, metadata: { name: busy }, value: !cel "inputs.word" }
        invoke: !ref idle
        ---
        kind: Telo.Definition
        metadata: { name: Fixed }
        extends: Parts.Table
        schema: { type: object, properties: { word: { x-telo-eval: runtime } } }
        base: { later: !cel "self.word" }
        ---
        kind: Telo.Abstract
        metadata: { name: Stepped }
        capability: Telo.Invocable
        schema:
          type: object
          properties:
            with: { type: array, x-telo-scope: /steps }
            steps: { type: array, items: { $ref: "telo://manifest#/$defs/Step" } }
        ---
        { kind: Telo.Definition, metadata: { name: Flow }, extends: Self.Stepped, schema: { type: object }, controllers: [probe:Steps] }
        ---
        { kind: Self.Hub, metadata: { name: hub }, named: { main: { kind: Self.Daemon, job: !ref chore } } }
        ---
        kind: Self.Chore
        metadata: { name: chore }
        note: daily
        all: [{ kind: Self.Desk, label: oak }, { kind: Self.Fixed, word: elm }, { kind: Self.Flow, outputs: 2 }]
    edit: { telo.yaml: { "source: !ref units": "source: !ref hub" } }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - invoke: caller
        returns: !some { value: { named: { main: { job: { note: daily, all: [{ label: oak }, !any "", { outputs: 2 }] } } } }, frozen: true }

  - id: region-of-a-runnable
    title: An expression in a runnable's region is not data
    clauses: [functions.data.not-data]
    control: chain-of-sorts
    edit: { telo.yaml: { daily: '!cel "1 + 1"' } }
    steps: &refused
      - { check: telo.yaml, reports: [CALLABLE_REFERENCE_NOT_DATA] }
      - { start: telo.yaml, orStatic: CALLABLE_REFERENCE_NOT_DATA, fails: ERR_CALLABLE_REFERENCE_NOT_DATA }

  - id: region-of-a-templates-instance
    title: Nor is one in a region of a template's instance
    clauses: [functions.data.not-data]
    control: chain-of-sorts
    edit: { telo.yaml: { "label: oak": 'label: !cel "1 + 1"' } }
    steps: *refused

  - id: per-call-field-of-a-kind-with-a-base
    title: Nor one that a base forwards from one per-call field to another
    clauses: [functions.data.not-data]
    control: chain-of-sorts
    edit: { telo.yaml: { "word: elm": 'word: !cel "1 + 1"' } }
    steps: *refused

  - id: inherited-scope
    title: Nor a scope that the kind of a resource written in place inherits
    clauses: [functions.data.not-data]
    control: chain-of-sorts
    edit: { telo.yaml: { "outputs: 2": "outputs: 2, with: [{ kind: Parts.Table, metadata: { name: local } }]" } }
    steps: *refused

  - id: inherited-steps
    title: Nor an expression in a step body that it inherits
    clauses: [functions.data.not-data]
    control: chain-of-sorts
    edit: { telo.yaml: { "outputs: 2": 'outputs: 2, steps: [{ name: sum, invoke: !ref units, when: !cel "1 < 2" }]' } }
    steps: *refused

  - id: any-member
    title: A copy keeps members of any name and depth, a referent's own contract, and a Url
    clauses: [functions.data.configuration, functions.data.as-received, functions.data.frozen-copy]
    requires: [plain-encoding]
    edit:
      parts.yaml:
        "rows: {": "with: { type: array }\n    steps: { type: array }\n    body: { type: string }\n    site: { x-telo-type: Telo.Url }\n    inputType: { x-telo-ref: { kind: Telo.Type, use: schema } }\n    rows: {"
      telo.yaml:
        "rows: 1": >-
          lang: de, description: Lengths, site: "https://ann:pw@a.test:8443/x?q=1", inputType: { kind: Telo.JsonSchema, schema: { type: object } },
          with: [milk], steps: [{ name: stir }], body: full,
          rows: { _id: 1, $at: 2, x-note: 3, constructor: 4, prototype: 5, deep: [[[[[[[[[[[[[[[[{}]]]]]]]]]]]]]]]] }
    steps:
      - start: telo.yaml
      - invoke: caller
        returns: !some
          value:
            lang: de
            description: Lengths
            site: !url https://ann:pw@a.test:8443/x?q=1
            inputType: !any ""
            with: [milk]
            steps: [{ name: stir }]
            body: full
            rows: { _id: 1, $at: 2, x-note: 3, constructor: 4, prototype: 5, deep: [[[[[[[[[[[[[[[[{}]]]]]]]]]]]]]]]] }

  - id: frozen-to-the-bottom
    title: A copy is frozen sixteen lists down
    clauses: [functions.data.frozen-copy]
    edit: { telo.yaml: { "rows: 1": "rows: [[[[[[[[[[[[[[[[{}]]]]]]]]]]]]]]]]" } }
    steps:
      - start: telo.yaml
      - { invoke: caller, returns: !some { frozen: true } }

  - id: clock-at-startup
    title: A startup field that reads the clock is reported as that, and is still data
    clauses: [functions.data.not-data, functions.determinism.compile-field]
    control: frozen-to-the-bottom
    edit: { telo.yaml: { "{}": '!cel "string(now())"' } }
    steps:
      - { check: telo.yaml, reports: [{ code: CEL_NONDETERMINISTIC_IN_COMPILE_FIELD, severity: any }], omits: [CALLABLE_REFERENCE_NOT_DATA] }

  - id: records-of-every-sort
    title: Texts and accessors arrive as records and bindings from a provider, a template's instance, a function and a scope's resource
    clauses: [functions.data.as-received, texts.record.function-data]
    files:
      telo.yaml: |
        { kind: Telo.Application, metadata: { name: App }, lang: pl, imports: { Holding: ./kit/hold.yaml, Parts: ./parts.yaml } }
        ---
        kind: Telo.Definition
        metadata: { name: Sign }
        capability: Telo.Provider
        schema:
          type: object
          properties:
            label: { $ref: "telo://manifest#/$defs/Text" }
            plain: { $ref: "telo://manifest#/$defs/Message" }
            head: { x-telo-eval: accessor }
        controllers: [probe:Constant]
        ---
        kind: Telo.Definition
        metadata: { name: Desk }
        capability: Telo.Invocable
        schema: { type: object, properties: { label: { $ref: "telo://manifest#/$defs/Text" } } }
        resources:
          - { kind: Self.Sign, metadata: { name: plate }, label: !cel "self.label" }
          - { kind: Self.Speller, metadata: { name: inner }, sign: !ref plate }
          - { kind: Parts.Table, metadata: { name: idle } }
        invoke: !ref idle
        ---
        kind: Telo.Definition
        metadata: { name: Speller }
        capability: Telo.Callable
        schema:
          type: object
          properties:
            label: { $ref: "telo://manifest#/$defs/Text" }
            sign: { x-telo-ref: { kind: Self.Sign, use: dependency } }
            desk: { x-telo-ref: { kind: Telo.Invocable, use: dependency } }
            peer: { x-telo-ref: { kind: Self.Speller, use: dependency } }
        params: []
        returns: { schema: { type: object } }
        controllers: [probe:Function]
        ---
        { kind: Self.Speller, metadata: { name: spell }, desk: { kind: Self.Desk, label: Stół }, peer: { kind: Self.Speller, label: Lis } }
        ---
        kind: Holding.HoldScoped
        metadata: { name: host }
        with:
          - { kind: Self.Speller, metadata: { name: peek }, sign: !ref sign }
          - { kind: Self.Sign, metadata: { name: sign }, label: Znak, plain: Tak, head: Width }
    steps:
      - start: telo.yaml
        recorded:
          inner.create: !has [{ sign: { label: &desk { text: Stół, context: null, lang: pl, computed: false } } }]
          spell.create: !has [{ desk: { label: *desk }, peer: { label: { text: Lis, context: null, lang: pl, computed: false } } }]
      - invoke: host
        recorded: { peek.create: !has [{ sign: { label: { text: Znak, context: null, lang: pl, computed: false }, plain: Tak, head: !some { value: Width } } }] }

  - id: slots-of-every-sort
    title: A data slot may name a shape or a mount, or list its use in a case, and a called function behind it is data too
    clauses: [functions.data.configuration, functions.data.recursive, functions.data.slot-uses]
    append:
      telo.yaml: |
        { kind: Telo.Definition, metadata: { name: Door }, capability: Telo.Mount, schema: { type: object }, controllers: [probe:Echo] }
        ---
        { kind: Telo.JsonSchema, metadata: { name: Row }, schema: { type: object, required: [id] } }
        ---
        kind: Telo.Definition
        metadata: { name: Skimmer }
        capability: Telo.Callable
        schema:
          type: object
          properties:
            eager: { type: boolean }
            shape: { x-telo-ref: { kind: Telo.JsonSchema, use: dependency } }
            door: { x-telo-ref: { kind: Self.Door, use: { by: /eager, cases: { true: [dependency], false: dependency } } } }
            peer: { x-telo-ref: { kind: Self.Skimmer, use: dependency } }
            target: { x-telo-ref: { kind: Parts.Reader, use: call } }
        params: []
        returns: { schema: { type: object } }
        controllers: [probe:Function]
        ---
        kind: Self.Skimmer
        metadata: { name: skim }
        eager: true
        shape: !ref Row
        door: { kind: Self.Door, width: 2 }
        peer: { kind: Self.Skimmer, eager: false, target: !ref read }
    steps:
      - check: telo.yaml
      - start: telo.yaml
        recorded:
          skim.create: !has
            - eager: true
              shape: !some { schema: !some { required: [id] }, kind: !absent "", metadata: !absent "" }
              door: { width: 2 }
              peer: { eager: false, target: { does: data, source: { rows: 1 } } }

  - id: beside-an-address
    title: A referent whose kind can take a public address is data while it holds none
    clauses: [functions.data.not-data, needs.read.not-function-data]
    edit:
      parts.yaml: { "rows: {": "site: { x-telo-ref: { kind: Telo.PublicUrl, use: dependency } }\n    rows: {" }
      telo.yaml: { "imports:": "ports: { http: { env: PORT, default: 8080 } }\nneeds: { web: { kind: Telo.PublicUrl, parameters: { port: http, primary: true } } }\nimports:" }
    steps:
      - check: telo.yaml

  - id: holds-an-address
    title: An address is a need like any other
    clauses: [functions.data.not-data, needs.read.not-function-data]
    control: beside-an-address
    edit: { telo.yaml: { "rows: 1": "site: !ref web" } }
    steps:
      - { check: telo.yaml, reports: [CALLABLE_REFERENCE_NOT_DATA] }

  - id: unfilled-list-of-slots
    title: A function may leave a list of data slots unfilled
    clauses: [functions.data.configuration]
    append:
      telo.yaml: |
        kind: Telo.Definition
        metadata: { name: Linker }
        capability: Telo.Callable
        schema: { type: object, properties: { sites: { type: array, items: { x-telo-ref: { kind: Telo.Provider, use: dependency } } } } }
        params: []
        returns: { schema: { type: object } }
        controllers: [probe:Function]
        ---
        { kind: Self.Linker, metadata: { name: link } }
    steps:
      - start: telo.yaml

  - id: list-of-address-slots
    title: Those slots may not name an address's need type
    clauses: [functions.data.configuration, needs.read.not-function-data]
    control: unfilled-list-of-slots
    edit: { telo.yaml: { Telo.Provider: Telo.PublicUrl } }
    requires: [check]
    steps:
      - { start: telo.yaml, fails: any }

  - id: slots-of-a-concrete-parent
    title: A native kind may inherit a map of data slots behind a pointer from a native kind
    clauses: [functions.data.body-kind]
    append:
      parts.yaml: |
        kind: Telo.Definition
        metadata: { name: Skimmer }
        extends: Self.Reader
        schema: { type: object, properties: { rule: { type: string } } }
        params: []
        returns: { schema: { type: object } }
        controllers: [probe:Function]
    edit:
      parts.yaml:
        "source: { x-telo-ref: { kind: Telo.Invocable, use: dependency } }": |-
          named: { $ref: "#/$defs/Named" }
            $defs: { Named: { type: object, additionalProperties: { x-telo-ref: { kind: Telo.Invocable, use: [dependency] } } } }
    steps:
      - check: parts.yaml

  - id: body-kind-of-a-concrete-parent
    title: A kind whose result is a body may not
    clauses: [functions.data.body-kind]
    control: slots-of-a-concrete-parent
    edit: { parts.yaml: { "rule: { type: string }": "rule: { x-telo-returns-from: returns }" } }
    steps:
      - { check: parts.yaml, reports: [CALLABLE_DEFINITION_INVALID] }

  - id: body-kind-inherits-a-later-slot
    title: Nor may it inherit a slot for a runnable inside an object, after slots that name a function
    clauses: [functions.data.body-kind]
    control: slots-of-a-concrete-parent
    from: body-kind-of-a-concrete-parent
    edit:
      parts.yaml:
        "kind: Telo.Invocable, use: [dependency]": "kind: Self.Reader, use: [dependency]"
        "does: { type: string }": |-
          peer: { x-telo-ref: { kind: Self.Reader, use: dependency } }
              group: { type: object, properties: { last: { x-telo-ref: { kind: Telo.Runnable, use: dependency } } } }
    steps:
      - { check: parts.yaml, reports: [CALLABLE_DEFINITION_INVALID] }

  - id: slots-declared-again
    title: A slot that a child declares again is data or live by the child's uses, and a namesake inside an object by its own
    clauses: [functions.data.slot-uses]
    append:
      telo.yaml: |
        { kind: Telo.Abstract, metadata: { name: Maker }, capability: Telo.Callable, params: [], returns: { schema: { type: object } } }
        ---
        kind: Telo.Abstract
        metadata: { name: Relaying }
        capability: Telo.Callable
        schema:
          type: object
          properties:
            target: { x-telo-ref: { kind: Self.Maker, use: dependency } }
            source: { x-telo-ref: { kind: Self.Maker, use: call } }
        params: []
        returns: { schema: { type: object } }
        ---
        kind: Telo.Definition
        metadata: { name: Relay }
        extends: Self.Relaying
        schema:
          type: object
          properties:
            does: { type: string }
            mode: { type: string, enum: [idle, busy, shut] }
            group: { type: object, properties: { target: { x-telo-ref: { kind: Parts.Table, use: dependency } } } }
            target: { x-telo-ref: { kind: Self.Maker, use: { by: /mode, cases: { idle: dependency, busy: call, shut: dependency } } } }
            source: { x-telo-ref: { kind: Self.Maker, use: dependency } }
        params: []
        returns: { schema: { type: object } }
        controllers: [probe:Function]
        ---
        { kind: Telo.Function, metadata: { name: written }, params: [], returns: { schema: { type: object } }, body: !cel "{'live': true}" }
        ---
        { kind: Self.Relay, metadata: { name: relay }, does: call, mode: idle, group: { target: !ref units }, target: !ref written }
        ---
        { kind: Self.Relay, metadata: { name: peek }, does: data, mode: busy, group: { target: !ref units }, source: !ref read }
    edit: { telo.yaml: { "Self.read()": "[Self.relay(), Self.peek()]" } }
    steps:
      - check: telo.yaml
      - { start: telo.yaml, recorded: { peek.create: !has [!some { group: { target: { rows: 1 } } }] } }
      - { invoke: caller, returns: [{ live: true }, !some { value: { does: data, source: { rows: 1 } } }] }

  # A runtime need not fill a kind's defaults, so the copy is compared with what the referent's controller returns.
  - id: defaults-as-received
    title: The copy has the defaults of the referent's kind exactly if its controller was given them
    clauses: [functions.data.as-received]
    append:
      telo.yaml: |
        kind: Telo.Definition
        metadata: { name: Preset }
        capability: Telo.Invocable
        schema: { type: object, properties: { value: { type: object, properties: { unit: { type: string, default: m } } } } }
        controllers: [probe:Constant]
        ---
        { kind: Self.Preset, metadata: { name: preset }, value: { label: Width } }
        ---
        kind: Flow.Steps
        metadata: { name: compare }
        steps: [{ name: own, invoke: !ref preset }]
        outputs: !cel "dyn(steps.own.result) == dyn(Self.read()).value.value"
    edit: { telo.yaml: { "imports: {": "imports: { Flow: ./kit/steps.yaml,", "!ref units": "!ref preset" } }
    steps:
      - start: telo.yaml
      - { invoke: compare, returns: true }
