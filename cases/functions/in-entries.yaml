# Functions and their callers as the entries of a template. The application has namesakes of all that they call or hold.
format: 1
files:
  parts.yaml: |
    kind: Telo.Library
    metadata: { name: Parts }
    exports: { kinds: [Asker] }
    ---
    { kind: Telo.Abstract, metadata: { name: Maker }, capability: Telo.Callable, params: [{ name: size, schema: { type: integer } }], returns: { schema: { type: object } } }
    ---
    kind: Telo.Definition
    metadata: { name: Asker }
    capability: Telo.Invocable
    schema: { type: object, properties: { verb: {}, target: { x-telo-ref: { kind: Self.Maker, use: dependency } } } }
    controllers: [probe:Hold]
  near.yaml: |
    { kind: Telo.Library, metadata: { name: Near }, exports: { resources: [side] } }
    ---
    { kind: Telo.Function, metadata: { name: side }, params: [], returns: { schema: { type: string } }, body: !cel "'near'" }
    ---
    { kind: Telo.Function, metadata: { name: kept }, params: [], returns: { schema: { type: string } }, body: !cel "'kept'" }
  far.yaml: |
    { kind: Telo.Library, metadata: { name: Far }, exports: { resources: [side, kept] } }
    ---
    { kind: Telo.Function, metadata: { name: side }, params: [], returns: { schema: { type: string } }, body: !cel "'far'" }
    ---
    { kind: Telo.Function, metadata: { name: kept }, params: [], returns: { schema: { type: string } }, body: !cel "'open'" }
  lib.yaml: |
    kind: Telo.Library
    metadata: { name: Lib }
    imports: { Basic: ./kit/basic.yaml, Parts: ./parts.yaml, Other: ./near.yaml }
    exports: { kinds: [Desk] }
    ---
    kind: Telo.Definition
    metadata: { name: Desk }
    capability: Telo.Invocable
    schema: { type: object }
    resources:
      - { kind: Parts.Asker, metadata: { name: ask }, verb: call, target: !ref make }
      - kind: Telo.Function
        metadata: { name: make }
        params: [{ name: size, schema: { type: integer } }]
        returns: { schema: { type: object } }
        body: !cel "{'by': Self.word(size) + Lib.word(1) + Other.side()}"
      - { kind: Telo.Function, metadata: { name: idle }, params: [], returns: { schema: { type: string } }, body: !cel "true ? 'idle' : Self.word(2)" }
      - { kind: Basic.Provider, metadata: { name: stock }, value: !cel "true ? 'stock' : Self.word(3)" }
    invoke: !ref ask
    ---
    { kind: Telo.Function, metadata: { name: word }, params: [{ name: count, schema: { type: integer } }], returns: { schema: { type: string } }, body: !cel "string(6 / count)" }
    ---
    { kind: Basic.Constant, metadata: { name: plain }, value: !cel "Self.word(6)" }
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Lib: ./lib.yaml, Other: ./far.yaml }
    ---
    { kind: Lib.Desk, metadata: { name: desk } }
    ---
    { kind: Telo.Function, metadata: { name: word }, params: [], returns: { schema: { type: string } }, body: !cel "'app'" }
    ---
    { kind: Telo.Function, metadata: { name: gone }, params: [], returns: { schema: { type: string } }, body: !cel "'app'" }
cases:
  - id: sound
    title: The body of an entry calls through Self, the defining module's name and that module's alias
    clauses: [functions.resolve.template-scope, contract.functions.bind.writing-module, contract.functions.bind.names]
    steps:
      - { check: lib.yaml, omits: [CEL_NONDETERMINISTIC_IN_COMPILE_FIELD] }
      - start: telo.yaml
      - { invoke: desk, inputs: { size: 2 }, returns: { by: 36near } }

  - id: namesake-of-a-function
    title: A name has one binding in its module, so an entry of that name neither takes the calls nor closes a cycle
    clauses: [functions.resolve.template-scope, contract.functions.bind.once-per-scope, contract.functions.bind.names]
    control: sound
    edit: { lib.yaml: { "name: idle": "name: word" } }
    steps:
      - { start: telo.yaml, mayRefuse: true }
      - { invoke: desk, inputs: { size: 2 }, returns: { by: 36near } }

  - id: faults-in-bodies
    title: The checker judges the calls, the names and the parameters of each function that is an entry
    clauses:
      - functions.call.unresolved
      - functions.call.not-exported
      - functions.call.not-callable
      - functions.call.arity
      - functions.call.argument-type
      - functions.resolve.reserved
      - functions.design.not-sensitive
    control: sound
    edit:
      lib.yaml:
        "invoke: !ref ask": |2-
            - { kind: Telo.Function, metadata: { name: unknown }, params: [], returns: { schema: { type: string } }, body: !cel "Self.gone()" }
            - { kind: Telo.Function, metadata: { name: hidden }, params: [], returns: { schema: { type: string } }, body: !cel "Other.kept()" }
            - { kind: Telo.Function, metadata: { name: invocable }, params: [], returns: { schema: { type: string } }, body: !cel "Self.plain()" }
            - { kind: Telo.Function, metadata: { name: short }, params: [], returns: { schema: { type: string } }, body: !cel "Self.word()" }
            - { kind: Telo.Function, metadata: { name: mistyped }, params: [{ name: label, schema: { type: string } }], returns: { schema: { type: string } }, body: !cel "Self.word(label)" }
            - { kind: Telo.Function, metadata: { name: taken }, params: [], returns: { schema: { type: array } }, body: !cel "[1].map(Other, 2)" }
            - { kind: Telo.Function, metadata: { name: marked }, params: [{ name: pin, schema: { type: string, x-telo-sensitive: true } }], returns: { schema: { type: string } }, body: !cel "pin" }
          invoke: !ref ask
    steps:
      - check: lib.yaml
        reports:
          - FUNCTION_UNRESOLVED
          - FUNCTION_NOT_EXPORTED
          - FUNCTION_NOT_CALLABLE
          - FUNCTION_ARITY_MISMATCH
          - FUNCTION_ARGUMENT_MISMATCH
          - BINDING_NAME_RESERVED
          - { code: SENSITIVE_ANNOTATION_MISPLACED, severity: any }

  - id: unknown-in-an-idle-function
    title: The calls of a function that no sibling holds are bound as it is created
    clauses: [contract.functions.bind.at-creation, contract.functions.bind.unresolved]
    control: sound
    edit: { lib.yaml: { "Self.word(2)": "Self.gone()" } }
    steps:
      - { start: telo.yaml, orStatic: FUNCTION_UNRESOLVED, fails: ERR_FUNCTION_UNRESOLVED }

  - id: private-in-an-idle-provider
    title: So are those of a provider, which reach nothing that the defining module's import keeps private
    clauses: [contract.functions.bind.at-creation, contract.functions.bind.not-exported, functions.call.not-exported]
    control: sound
    edit: { lib.yaml: { "Self.word(3)": "Other.kept()" } }
    steps:
      - { check: lib.yaml, reports: [FUNCTION_NOT_EXPORTED] }
      - { start: telo.yaml, orStatic: FUNCTION_NOT_EXPORTED, fails: ERR_FUNCTION_NOT_EXPORTED }

  - id: claims-determinism
    title: A CEL function may not claim determinism as an entry
    clauses: [functions.cel.no-deterministic-key]
    control: sound
    edit: { lib.yaml: { "{ name: idle },": "{ name: idle }, deterministic: true," } }
    steps: &refused
      - { start: telo.yaml, orStatic: any }
      - { invoke: desk, inputs: { size: 2 }, fails: { code: any, orAtStart: any } }

  - id: shape-by-a-string
    title: It may not name a shape by a bare string
    clauses: [functions.cel.schema-not-string, functions.cel.both-sides]
    control: sound
    append:
      lib.yaml: "{ kind: Telo.JsonSchema, metadata: { name: Made }, schema: { type: object } }"
    edit: { lib.yaml: { "returns: { schema: { type: object } }": "returns: { schema: Made }" } }
    steps: *refused

  - id: function-as-the-target
    title: A template cannot dispatch to a function among its entries
    clauses: [functions.design.not-invocable, contract.functions.never-dispatched]
    control: sound
    edit: { lib.yaml: { "invoke: !ref ask": "invoke: !ref make" } }
    steps: *refused

  - id: no-key-among-resources
    title: A function that is an entry is no key of its siblings' resources
    clauses: [functions.call.not-a-value]
    control: sound
    edit:
      lib.yaml:
        "Parts.Asker, metadata: { name: ask }, verb: call, target: !ref make": 'Basic.Evaluate, metadata: { name: ask }, catch: true, value: !cel "inputs.name in resources"'
    steps:
      - { start: telo.yaml, mayRefuse: true }
      - { invoke: desk, inputs: { name: make }, returns: !either [false, { caught: !any "" }] }

  - id: call-in-a-shapes-rule
    title: Nothing binds a call in the rule of a shape that is an entry
    clauses: [functions.call.unbound]
    control: sound
    edit:
      lib.yaml:
        "invoke: !ref ask": |2-
            - { kind: Telo.JsonSchema, metadata: { name: Label }, schema: { type: string }, rules: [{ condition: "this != Self.word(1)", code: TAKEN, message: It is taken }] }
          invoke: !ref ask
    steps:
      - { check: lib.yaml, reports: any }

  - id: native-entries
    title: A native entry gets fresh defaults and declared scalars, and holds what the defining module's alias names
    clauses: [contract.functions.call.fresh-defaults, contract.functions.call.normalized, functions.data.template-import, functions.data.recursive]
    append:
      parts.yaml: |
        kind: Telo.Definition
        metadata: { name: Table }
        capability: Telo.Invocable
        schema: { type: object, properties: { rows: { type: string }, next: { x-telo-ref: { kind: Self.Table, use: dependency } } } }
        controllers: [probe:Echo]
        ---
        kind: Telo.Definition
        metadata: { name: Native }
        capability: Telo.Callable
        schema:
          type: object
          properties:
            does: { type: string }
            value: {}
            code: { type: string }
            message: { type: string }
            source: { x-telo-ref: { kind: Self.Table, use: dependency } }
            other: { x-telo-ref: { kind: Self.Table, use: dependency } }
        params: [{ name: size, schema: { type: integer } }, { name: tags, optional: true, schema: { type: array, default: [] } }]
        returns: { schema: { type: object, properties: { total: { type: integer } } } }
        controllers: [probe:Function]
      near.yaml: "{ kind: Parts.Table, metadata: { name: table }, rows: near }"
      far.yaml: "{ kind: Parts.Table, metadata: { name: table }, rows: far }"
      lib.yaml: |
        kind: Telo.Definition
        metadata: { name: Bench }
        capability: Telo.Invocable
        schema: { type: object, properties: { does: { type: string }, value: {} } }
        resources:
          - { kind: Parts.Asker, metadata: { name: use }, verb: call, target: !ref tool }
          - { kind: Parts.Native, metadata: { name: tool }, does: !cel self.does, value: !cel self.value, code: BLUNT, message: It is blunt }
          - { kind: Parts.Native, metadata: { name: peek }, source: !ref Other.table, other: !ref link }
          - { kind: Parts.Table, metadata: { name: link }, next: !ref Other.table }
        invoke: !ref use
      telo.yaml: |
        { kind: Lib.Bench, metadata: { name: bench }, does: mutate, value: { total: 2.0 } }
        ---
        { kind: Lib.Bench, metadata: { name: thrower }, does: throw, value: {} }
        ---
        { kind: Lib.Bench, metadata: { name: late }, does: promise, value: {} }
        ---
        { kind: Lib.Bench, metadata: { name: wrong }, does: constant, value: { total: many } }
    edit:
      parts.yaml: { "[Asker]": "[Asker, Table, Native]" }
      near.yaml: &tables { "exports: { resources: [": "imports: { Parts: ./parts.yaml }, exports: { resources: [table, " }
      far.yaml: *tables
      lib.yaml: { "[Desk]": "[Desk, Bench]" }
    steps:
      - { start: telo.yaml, recorded: { peek.create: !has [{ source: { rows: near }, other: { next: { rows: near } } }] } }
      - &fresh { invoke: bench, inputs: { size: 1.0 }, returns: { total: !int 2 }, recorded: { tool.call: [{ size: !int 1, tags: [] }] } }
      - *fresh

  - id: entries-fail
    title: An entry's failures and refusals are classified as those of any held function
    clauses:
      - contract.functions.error.held
      - contract.functions.error.innermost
      - contract.functions.call.input-invalid
      - contract.functions.call.output-invalid
      - contract.functions.call.async-result
    control: native-entries
    steps:
      - start: telo.yaml
      - { invoke: desk, inputs: { size: 0 }, fails: { code: ERR_FUNCTION_FAILED, data: !some { function: Self.word } } }
      - { invoke: thrower, inputs: { size: 1 }, fails: { code: ERR_FUNCTION_FAILED, data: !some { function: !contains Native/tool, code: BLUNT } } }
      - { invoke: late, inputs: { size: 1 }, fails: { code: ERR_FUNCTION_ASYNC, data: !some { function: !any "" } } }
      - { invoke: wrong, inputs: { size: 1 }, fails: ERR_OUTPUT_INVALID }
      - { invoke: bench, inputs: { size: wide }, fails: ERR_INPUT_INVALID, recorded: { tool.call: [] } }

  - id: deterministic-at-a-slot
    title: An entry whose calls are all pure fits a sibling's slot that demands determinism, whatever the consumer's namesake does
    clauses: [functions.slot.deterministic, functions.determinism.derived]
    edit:
      parts.yaml: { "Telo.Callable,": "Telo.Callable, deterministic: true," }
      far.yaml: { "'far'": "string(nowMillis())" }
    steps:
      - check: lib.yaml
      - start: telo.yaml
      - { invoke: desk, inputs: { size: 2 }, returns: { by: 36near } }

  - id: clock-at-a-slot
    title: One that reaches a clock does not
    clauses: [functions.slot.deterministic, functions.determinism.derived, functions.slot.misfit-codes]
    control: deterministic-at-a-slot
    edit: { near.yaml: { "'near'": "string(now())" } }
    steps:
      - { check: lib.yaml, reports: any }

  - id: rules-hold
    title: Entries meet a resource rule and a referrer rule that call a function
    clauses: [functions.determinism.rule-follows-body]
    files:
      cargo.yaml: |
        { kind: Telo.Library, metadata: { name: Cargo }, exports: { kinds: [Crate, Crane] } }
        ---
        { kind: Telo.Function, metadata: { name: fits }, params: [{ name: load, schema: { type: number } }], returns: { schema: { type: boolean } }, body: !cel "double(load) < 10.0" }
        ---
        kind: Telo.Definition
        metadata: { name: Crate }
        capability: Telo.Invocable
        schema:
          type: object
          properties: { weight: { type: integer } }
          x-telo-resource-rules: [{ condition: !cel "Self.fits(self.weight)", code: TOO_HEAVY, message: It is too heavy }]
          x-telo-referrer-rules: [{ referrer: Self.Crane, condition: !cel "Self.fits(referrer.reach)", code: TOO_FAR, message: It is too far }]
        controllers: [probe:Echo]
        ---
        kind: Telo.Definition
        metadata: { name: Crane }
        capability: Telo.Invocable
        schema: { type: object, properties: { reach: { type: integer }, target: { x-telo-ref: { kind: Self.Crate, use: call } } } }
        controllers: [probe:Hold]
      dock.yaml: &yard |
        { kind: Telo.Application, metadata: { name: App }, imports: { Cargo: ./cargo.yaml } }
        ---
        kind: Telo.Definition
        metadata: { name: Yard }
        capability: Telo.Invocable
        schema: { type: object }
        resources:
          - { kind: Cargo.Crate, metadata: { name: crate }, weight: 4 }
          - { kind: Cargo.Crane, metadata: { name: crane }, reach: 5, target: !ref crate }
        invoke: !ref crane
        ---
        { kind: Self.Yard, metadata: { name: yard } }
      quay.yaml: *yard
    steps:
      - check: dock.yaml

  - id: rules-broken
    title: The checker reports an entry that breaks either
    clauses: [functions.determinism.rule-follows-body]
    control: rules-hold
    edit: { dock.yaml: { "weight: 4": "weight: 40" }, quay.yaml: { "reach: 5": "reach: 50" } }
    steps:
      - { check: dock.yaml, reports: any }
      - { check: quay.yaml, reports: any }

  - id: long-forward-to-a-sibling
    title: A sibling that a native entry holds is handed a table by a path of two fields
    clauses: [functions.data.template-handed-in]
    from: native-entries
    edit:
      parts.yaml: { "rows: { type: string },": "rows: { type: string }, later: { x-telo-context: { type: object, properties: { inputs: { type: object } } } }," }
      lib.yaml:
        "value: {} } }": "value: {}, drawer: { type: object, properties: { table: { x-telo-ref: { kind: Parts.Table, use: dependency } } } } } }"
        "next: !ref Other.table": "next: !cel self.drawer.table"
      telo.yaml:
        "does: mutate,": "does: mutate, drawer: { table: !ref Other.table },"
        "does: throw,": "does: throw, drawer: { table: !ref Other.table },"
        "does: promise,": "does: promise, drawer: { table: !ref Other.table },"
        "does: constant,": "does: constant, drawer: { table: !ref Other.table },"
    steps:
      - check: telo.yaml
      - { start: telo.yaml, recorded: { peek.create: !has [{ source: { rows: near }, other: { next: { rows: far } } }] } }

  - id: long-forward-not-data
    title: What is handed in that way must be data too
    clauses: [functions.data.template-handed-in, functions.data.not-data]
    control: long-forward-to-a-sibling
    edit: { far.yaml: { "rows: far": 'later: !cel "1 + 1"' } }
    steps:
      - { start: telo.yaml, orStatic: CALLABLE_REFERENCE_NOT_DATA, fails: ERR_CALLABLE_REFERENCE_NOT_DATA }

  - id: long-forward-not-data-checked
    title: The checker follows that path, and reports it at the consumer
    clauses: [functions.data.template-handed-in, functions.data.routes]
    control: long-forward-to-a-sibling
    from: long-forward-not-data
    steps:
      - { check: telo.yaml, reports: [CALLABLE_REFERENCE_NOT_DATA] }
