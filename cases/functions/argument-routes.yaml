# Wherever a call is made from, its arguments are named, filled and normalized, and its result is normalized.
# `seen` shows what it was given, and `whole` declares only its result.
format: 1
files:
  lib.yaml: |
    { kind: Telo.Library, metadata: { name: Lib }, exports: { resources: [seen, whole, relay] } }
    ---
    kind: Telo.Function
    metadata: { name: seen }
    params:
      - { name: count, schema: { type: integer } }
      - { name: rate, schema: { type: number } }
      - { name: step, optional: true, nullable: true, schema: { type: number, default: 5 } }
      - { name: rows, optional: true, schema: { type: array, items: { type: number } } }
    returns: { schema: { type: array } }
    body: !cel "[dyn(count), dyn(rate), dyn(step), dyn(rows)]"
    ---
    { kind: Telo.Function, metadata: { name: whole }, params: [{ name: given, schema: {} }], returns: { schema: { type: integer } }, body: !cel "given" }
    ---
    kind: Telo.Function
    metadata: { name: relay }
    params: [{ name: step, schema: {} }, { name: rows, schema: {} }]
    returns: { schema: { type: array } }
    body: !cel "[dyn(Self.seen(step, rows)), dyn(Lib.seen(step, rows, rows, [rows])), dyn(Self.whole(step))]"
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Basic: ./kit/basic.yaml, Lib: ./lib.yaml }
    ---
    kind: Telo.Function
    metadata: { name: seen }
    params: [{ name: rate, schema: { type: integer }, optional: true }, { name: count, schema: { type: integer }, optional: true }]
    returns: { schema: { type: array } }
    body: !cel "Lib.seen(1, 2, dyn(rate), [dyn(count)])"
    ---
    { kind: Basic.Evaluate, metadata: { name: caller }, value: !cel "Lib.relay(inputs.a, inputs.b)" }
    ---
    { kind: Basic.Evaluate, metadata: { name: across }, value: !cel "Self.seen(inputs.a, inputs.b)" }
    ---
    { kind: Basic.Evaluate, metadata: { name: each }, value: !cel "inputs.all.map(one, cel.bind(same, one, [dyn(Lib.seen(same, one)), dyn(Lib.whole(one))]))" }
cases:
  - id: from-a-body
    title: A call from a body, to its own module or an import, is treated like any other, and so is each turn of a macro
    clauses: [functions.resolve.evaluation, contract.functions.call.normalized, contract.functions.args.default, contract.functions.args.by-name]
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - invoke: caller
        inputs: { a: 2.0, b: 3 }
        returns: [&seen [!int 2, !double 3, !double 5, null], [!int 2, !double 3, !double 3, [!double 3]], !int 2]
      - { invoke: across, inputs: { a: 7, b: 8.0 }, returns: [!int 1, !double 2, !double 7, [!double 8]] }
      - invoke: each
        inputs: { all: [1, 2.0, 2] }
        returns: [[[!int 1, !double 1, !double 5, null], !int 1], &two [[!int 2, !double 2, !double 5, null], !int 2], *two]

  - id: omitted-and-passed-on
    title: The null of an omitted parameter is an argument when a body passes it on, so it takes no default and may be refused
    clauses: [functions.cel.nullable, functions.cel.optional-null, contract.functions.call.input-invalid]
    control: from-a-body
    append:
      telo.yaml: |
        kind: Telo.Function
        metadata: { name: spare }
        params: [{ name: admitted, schema: { type: boolean } }, { name: step, schema: { type: number }, optional: true }]
        returns: { schema: { type: array } }
        body: !cel "admitted ? Lib.seen(1, 2, dyn(step)) : Lib.seen(1, 2, 3, dyn(step))"
    edit: { telo.yaml: { "Self.seen(inputs.a, inputs.b)": "Self.spare(inputs.admitted)" } }
    steps:
      - start: telo.yaml
      - { invoke: across, inputs: { admitted: true }, returns: [1, 2, null, null] }
      - { invoke: across, inputs: { admitted: false }, fails: ERR_INPUT_INVALID }
      - { invoke: caller, inputs: { a: 2.5, b: 3 }, fails: ERR_INPUT_INVALID }
      - { invoke: each, inputs: { all: [1, 2.5] }, fails: [ERR_INPUT_INVALID, ERR_OUTPUT_INVALID] }
      - { invoke: caller, inputs: { a: 2.0, b: 3 }, returns: [*seen, !any "", !int 2] }

  - id: surplus-from-a-body
    title: A body's surplus argument is not dropped
    clauses: [contract.functions.args.arity]
    control: from-a-body
    edit: { lib.yaml: { "Self.whole(step)": "Self.whole(step, rows)" } }
    steps:
      - { start: telo.yaml, orStatic: FUNCTION_ARITY_MISMATCH }
      - { invoke: caller, inputs: { a: 2, b: 3 }, fails: { code: ERR_FUNCTION_FAILED, orAtStart: [ERR_FUNCTION_ARITY_MISMATCH] } }

  - id: at-startup
    title: A call is filled and normalized in a field that is evaluated at creation, and in a boot target
    clauses: [functions.resolve.evaluation, contract.functions.call.normalized, contract.functions.args.default]
    append:
      telo.yaml: |
        { kind: Basic.Constant, metadata: { name: fixed }, value: !cel "[dyn(Lib.seen(dyn(2.0), 3)), dyn(Lib.whole(2.0))]" }
        ---
        { kind: Basic.Echo, metadata: { name: echo } }
    edit:
      telo.yaml:
        "imports:": "targets: [{ invoke: !ref echo, inputs: { both: !cel \"[dyn(Lib.seen(dyn(2.0), 3)), dyn(Lib.whole(2.0))]\" } }]\nimports:"
    steps:
      - start: telo.yaml
      - { invoke: fixed, returns: &both [*seen, !int 2] }
      - { run: targets, recorded: { echo.invoke: [{ both: *both }] } }

  - id: variables-at-startup
    title: A body that is called at creation cannot read variables, though the field that calls it can
    clauses: [functions.cel.body-scope, contract.functions.args.body-scope]
    control: at-startup
    edit: { lib.yaml: { "exports:": "variables: { units: { type: integer, default: 2 } }, exports:", '"given"': '"variables.units"' } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: any }

  - id: in-inner-places
    title: A call is filled and normalized in a step, in a hole, in a scope, in a template's entry and in each mapping
    clauses: [functions.resolve.evaluation, contract.functions.call.normalized, contract.functions.args.default]
    append:
      telo.yaml: |
        kind: Flow.Steps
        metadata: { name: flow }
        with: [{ kind: Basic.Evaluate, metadata: { name: local }, value: [!cel "inputs", !cel "Lib.seen(dyn(2.0), 3)"] }]
        steps:
          - name: send
            invoke: !ref local
            inputs: { seen: !cel "Lib.seen(dyn(2.0), 3)", hole: !interpolate "${{ Lib.seen(dyn(7.0), 3)[0] / Lib.whole(2.0) }} m" }
        outputs: !cel "steps.send.result"
        ---
        kind: Telo.Definition
        metadata: { name: Wrap }
        capability: Telo.Invocable
        schema: { type: object }
        resources: [{ kind: Basic.Constant, metadata: { name: entry }, value: !cel "Lib.seen(dyn(2.0), 3)" }]
        invoke: !ref entry
        inputs: { seen: !cel "Lib.seen(dyn(2.0), 3)" }
        result: { entry: !cel "result", seen: !cel "Lib.seen(dyn(2.0), 3)" }
        ---
        { kind: Self.Wrap, metadata: { name: wrap } }
        ---
        { kind: Telo.Definition, metadata: { name: Preset }, extends: Basic.Constant, schema: { type: object }, base: { value: !cel "Lib.seen(dyn(2.0), 3)" } }
        ---
        { kind: Self.Preset, metadata: { name: preset } }
    edit: { telo.yaml: { "imports: {": "imports: { Flow: ./kit/steps.yaml," } }
    steps:
      - start: telo.yaml
      - { invoke: flow, returns: [{ seen: *seen, hole: 3 m }, *seen] }
      - { invoke: wrap, returns: { entry: *seen, seen: *seen }, recorded: { "*.invoke": !has [{ seen: *seen }] } }
      - { invoke: preset, returns: *seen }

  - id: native-code
    title: Native code gets normalized arguments and defaults from an expression, a body, a holder and another native function
    clauses: [contract.functions.call.normalized, contract.functions.args.default, functions.native.arguments, functions.slot.call-bound]
    append:
      telo.yaml: |
        kind: Telo.Definition
        metadata: { name: Native }
        capability: Telo.Callable
        schema: { type: object }
        params:
          - { name: rate, schema: { type: number } }
          - { name: stock, optional: true, schema: { type: object, additionalProperties: { type: integer }, default: { east: 1, west: 2.0 } } }
          - { name: rates, optional: true, schema: { type: object, additionalProperties: { type: number }, default: { east: 1, west: 2.0 } } }
          - { name: rows, optional: true, schema: { type: array, items: { type: object, properties: { at: { type: number } } }, default: [{}, { at: 1 }] } }
        returns: { schema: { type: object } }
        controllers: [probe:Function]
        ---
        kind: Telo.Definition
        metadata: { name: Relay }
        capability: Telo.Callable
        schema: { type: object, properties: { does: { type: string }, target: { x-telo-ref: { kind: Self.Native, use: call } } } }
        params: [{ name: rate, schema: { type: integer } }]
        returns: { schema: { type: object } }
        controllers: [probe:Function]
        ---
        kind: Telo.Definition
        metadata: { name: Holder }
        capability: Telo.Invocable
        schema: { type: object, properties: { verb: { type: string }, target: { x-telo-ref: { kind: Self.Native, use: dependency } } } }
        controllers: [probe:Hold]
        ---
        { kind: Self.Native, metadata: { name: native } }
        ---
        { kind: Self.Relay, metadata: { name: front }, does: call, target: !ref native }
        ---
        { kind: Self.Holder, metadata: { name: holder }, verb: call, target: !ref native }
        ---
        { kind: Telo.Function, metadata: { name: body }, params: [{ name: rate, schema: { type: integer } }], returns: { schema: { type: object } }, body: !cel "Self.native(rate)" }
        ---
        { kind: Basic.Evaluate, metadata: { name: routes }, value: !cel "[Self.native(3), Self.body(3), Self.front(3)]" }
    steps:
      - start: telo.yaml
      - invoke: holder
        inputs: { rate: 3 }
        returns: &record
          rate: !double 3
          stock: { east: !int 1, west: !int 2 }
          rates: { east: !double 1, west: !double 2 }
          rows: [{}, { at: !double 1 }]
      - { invoke: routes, returns: [*record, *record, *record], recorded: { native.call: [*record, *record, *record] } }
      - invoke: holder
        inputs: { rate: 0, stock: { north: 4.0 }, rates: { north: 4 }, rows: [{ at: 0 }] }
        returns: { rate: !double 0, stock: { north: !int 4 }, rates: { north: !double 4 }, rows: [{ at: !double 0 }] }

  - id: in-a-rule
    title: The checker names, fills and normalizes when it evaluates a rule's call
    clauses: [functions.resolve.evaluation, contract.functions.args.default, contract.functions.call.normalized]
    files:
      telo.yaml: |
        { kind: Telo.Application, metadata: { name: App } }
        ---
        kind: Telo.Function
        metadata: { name: share }
        params:
          - { name: weight, schema: { type: number } }
          - { name: parts, optional: true, schema: { type: number, default: 2 } }
          - { name: note, optional: true, schema: { type: string } }
        returns: { schema: { type: integer } }
        body: !cel "dyn(note == null ? weight / parts * 2.0 : 0.0)"
        ---
        kind: Telo.Definition
        metadata: { name: Crate }
        capability: Telo.Invocable
        schema:
          type: object
          properties: { weight: { type: integer } }
          x-telo-resource-rules: [{ condition: !cel "Self.share(int(self.weight)) % 4 == 3", code: ODD_LOAD, message: It does not divide }]
        controllers: [probe:Echo]
        ---
        { kind: Self.Crate, metadata: { name: crate }, weight: 7 }
    steps:
      - check: telo.yaml

  - id: rule-is-broken
    title: It reports the resource for which that call makes the condition false
    clauses: [functions.resolve.evaluation, contract.functions.args.default, contract.functions.call.normalized]
    control: in-a-rule
    edit: { telo.yaml: { "weight: 7": "weight: 5" } }
    steps:
      - { check: telo.yaml, reports: any, also: [RESOURCE_RULE_VIOLATED] }
