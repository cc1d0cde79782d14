# Rules on calls hold deep inside an expression (a hole, a macro, a dead branch, a condition) and by each route to a function.
format: 1
files:
  lib.yaml: |
    { kind: Telo.Library, metadata: { name: Lib }, imports: { Basic: ./kit/basic.yaml }, exports: { resources: [twice, count] } }
    ---
    { kind: Telo.Function, metadata: { name: twice }, params: [{ name: half, schema: { type: integer } }], returns: { schema: { type: integer } }, body: !cel "half * 2" }
    ---
    { kind: Telo.Function, metadata: { name: count }, params: [{ name: seed, schema: { type: integer } }], returns: { schema: { type: integer } }, body: !cel "3" }
cases:
  - id: buried
    title: Three applications each bury a call that never runs, in a later hole, in a body and in a nested step's condition
    clauses: [contract.functions.bind.at-creation, functions.resolve.on-the-tree]
    files:
      hole.yaml: |
        { kind: Telo.Application, metadata: { name: App }, imports: { Basic: ./kit/basic.yaml, Lib: ./lib.yaml } }
        ---
        kind: Basic.Evaluate
        metadata: { name: site }
        value: { lines: [!interpolate "${{ 1 }} ${{ false ? [1].exists(each, each == Lib.twice(Lib.count(1))) : true }}"] }
      body.yaml: |
        { kind: Telo.Application, metadata: { name: App }, imports: { Lib: ./lib.yaml } }
        ---
        kind: Telo.Function
        metadata: { name: site }
        params: []
        returns: { schema: { type: boolean } }
        body: !cel "true || size([1].map(each, cel.bind(held, Lib.twice(Lib.count(1)), [held]))) == 1"
      step.yaml: |
        { kind: Telo.Application, metadata: { name: App }, imports: { Flow: ./kit/steps.yaml, Lib: ./lib.yaml } }
        ---
        kind: Flow.Steps
        metadata: { name: site }
        steps:
          - name: choice
            if: !cel "false"
            then:
              - name: repeat
                while: !cel "true ? false : has({'n': [{string([0, 1][Lib.twice(Lib.count(1))]): 0}].filter(each, true)}.n)"
                do: [{ name: refuse, throw: { code: BUSY, message: busy } }]
    steps:
      - check: hole.yaml
      - start: hole.yaml
      - { invoke: site, returns: { lines: [1 true] } }
      - check: body.yaml
      - start: body.yaml
      - check: step.yaml
      - start: step.yaml

  - id: buried-unknown
    title: Each must name a resource
    clauses: [functions.call.unresolved, contract.functions.bind.unresolved]
    control: buried
    edit: { lib.yaml: { "name: count": "name: tally", "count]": "tally]" } }
    steps:
      - { check: hole.yaml, reports: [FUNCTION_UNRESOLVED] }
      - { start: hole.yaml, orStatic: FUNCTION_UNRESOLVED, fails: ERR_FUNCTION_UNRESOLVED }
      - { check: body.yaml, reports: [FUNCTION_UNRESOLVED] }
      - { start: body.yaml, orStatic: FUNCTION_UNRESOLVED, fails: ERR_FUNCTION_UNRESOLVED }
      - { check: step.yaml, reports: [FUNCTION_UNRESOLVED] }
      - { start: step.yaml, orStatic: FUNCTION_UNRESOLVED, fails: ERR_FUNCTION_UNRESOLVED }

  - id: buried-private
    title: Each must name one that is exported
    clauses: [functions.call.not-exported, contract.functions.bind.not-exported]
    control: buried
    edit: { lib.yaml: { ", count]": "]" } }
    steps:
      - { check: hole.yaml, reports: [FUNCTION_NOT_EXPORTED] }
      - { start: hole.yaml, orStatic: FUNCTION_NOT_EXPORTED, fails: ERR_FUNCTION_NOT_EXPORTED }
      - { check: body.yaml, reports: [FUNCTION_NOT_EXPORTED] }
      - { start: body.yaml, orStatic: FUNCTION_NOT_EXPORTED, fails: ERR_FUNCTION_NOT_EXPORTED }
      - { check: step.yaml, reports: [FUNCTION_NOT_EXPORTED] }
      - { start: step.yaml, orStatic: FUNCTION_NOT_EXPORTED, fails: ERR_FUNCTION_NOT_EXPORTED }

  - id: buried-no-function
    title: Each must name a function
    clauses: [functions.call.not-callable, contract.functions.bind.not-callable]
    control: buried
    append: { lib.yaml: "{ kind: Basic.Echo, metadata: { name: count } }" }
    edit: { lib.yaml: { "name: count }, params": "name: tally }, params" } }
    steps:
      - { check: hole.yaml, reports: [FUNCTION_NOT_CALLABLE] }
      - { start: hole.yaml, orStatic: FUNCTION_NOT_CALLABLE, fails: ERR_FUNCTION_NOT_CALLABLE }
      - { check: body.yaml, reports: [FUNCTION_NOT_CALLABLE] }
      - { start: body.yaml, orStatic: FUNCTION_NOT_CALLABLE, fails: ERR_FUNCTION_NOT_CALLABLE }
      - { check: step.yaml, reports: [FUNCTION_NOT_CALLABLE] }
      - { start: step.yaml, orStatic: FUNCTION_NOT_CALLABLE, fails: ERR_FUNCTION_NOT_CALLABLE }

  - id: buried-too-few
    title: The arguments of each are counted
    clauses: [functions.call.arity]
    control: buried
    edit: { lib.yaml: { "{ name: seed,": "{ name: first, schema: { type: integer } }, { name: seed," } }
    steps:
      - { check: hole.yaml, reports: [FUNCTION_ARITY_MISMATCH] }
      - { check: body.yaml, reports: [FUNCTION_ARITY_MISMATCH] }
      - { check: step.yaml, reports: [FUNCTION_ARITY_MISMATCH] }

  - id: buried-wrong-argument
    title: The argument of each is typed
    clauses: [functions.call.argument-type]
    control: buried
    edit: { lib.yaml: { "seed, schema: { type: integer": "seed, schema: { type: string" } }
    steps: &mistyped
      - { check: hole.yaml, reports: [FUNCTION_ARGUMENT_MISMATCH] }
      - { check: body.yaml, reports: [FUNCTION_ARGUMENT_MISMATCH] }
      - { check: step.yaml, reports: [FUNCTION_ARGUMENT_MISMATCH] }

  - id: buried-wrong-result
    title: So is its result
    clauses: [functions.call.result-typed, functions.call.argument-type]
    control: buried
    edit: { lib.yaml: { 'integer } }, body: !cel "3"': "string } }, body: !cel \"'3'\"" } }
    steps: *mistyped

  - id: buried-reserved
    title: A variable in each of those places may not take an alias
    clauses: [functions.resolve.reserved]
    control: buried
    edit:
      hole.yaml: &shadowed { "Lib.count(1)": "size([1].filter(Lib, true))" }
      body.yaml: *shadowed
      step.yaml: *shadowed
    steps:
      - { check: hole.yaml, reports: [BINDING_NAME_RESERVED] }
      - { check: body.yaml, reports: [BINDING_NAME_RESERVED] }
      - { check: step.yaml, reports: [BINDING_NAME_RESERVED] }

  - id: buried-loop
    title: A body that calls itself only in a macro that never runs is a cycle
    clauses: [functions.call.no-recursion, contract.functions.bind.cycle]
    control: buried
    edit: { body.yaml: { "Lib.count(1)": "false ? (App.site() ? 1 : 0) : 0" } }
    steps:
      - { check: body.yaml, reports: [DEPENDENCY_CYCLE] }
      - { start: body.yaml, orStatic: DEPENDENCY_CYCLE, fails: ERR_CIRCULAR_DEPENDENCY }

  - id: buried-root
    title: A body may not read variables there either
    clauses: [functions.cel.body-scope, functions.call.found-early]
    control: buried
    edit: { body.yaml: { "imports:": "variables: { seed: { type: integer, env: SEED, default: 1 } }, imports:", "count(1)": "count(variables.seed)" } }
    steps:
      - { check: body.yaml, reports: any, also: [CEL_UNKNOWN_IDENTIFIER] }

  - id: beside-unbound-places
    title: A shape's rule and a logging attribute hold macros and dead branches
    clauses: [functions.call.unbound]
    files:
      rule.yaml: |
        { kind: Telo.Application, metadata: { name: App }, imports: { Lib: ./lib.yaml } }
        ---
        kind: Telo.JsonSchema
        metadata: { name: Rates }
        schema: { type: array }
        rules: [{ condition: "true || this.all(rate, cel.bind(most, 9, rate < most))", code: TOO_HIGH, message: A rate is too high }]
      log.yaml: |
        kind: Telo.Application
        metadata: { name: App }
        imports: { Lib: ./lib.yaml }
        logging: { attributes: { zone: !cel "true ? 'north' : [1].map(each, string(9))[0]" } }
    steps:
      - check: rule.yaml
      - check: log.yaml

  - id: buried-unbound
    title: A call within them is reported as unbound
    clauses: [functions.call.unbound]
    control: beside-unbound-places
    edit: { rule.yaml: &called { "9": "Lib.count(1)" }, log.yaml: *called }
    steps:
      - { check: rule.yaml, reports: [FUNCTION_CALL_UNBOUND] }
      - { check: log.yaml, reports: [FUNCTION_CALL_UNBOUND] }

  - id: in-a-rule
    title: A rule reaches a function through a dead branch and a macro, in its condition and again in a body
    clauses: [functions.determinism.rule-condition, functions.native.host-backed]
    files:
      telo.yaml: |
        { kind: Telo.Application, metadata: { name: App } }
        ---
        kind: Telo.Definition
        metadata: { name: Native }
        capability: Telo.Callable
        deterministic: true
        schema: { type: object }
        params: []
        returns: { schema: { type: boolean } }
        controllers: [probe:Function]
        ---
        { kind: Self.Native, metadata: { name: native } }
        ---
        { kind: Telo.Function, metadata: { name: plain }, params: [], returns: { schema: { type: boolean } }, body: !cel "true" }
        ---
        { kind: Telo.Function, metadata: { name: same }, params: [{ name: flag, schema: { type: boolean } }], returns: { schema: { type: boolean } }, body: !cel "flag" }
        ---
        kind: Telo.Function
        metadata: { name: outer }
        params: []
        returns: { schema: { type: boolean } }
        body: !cel "true ? true : [1].all(each, cel.bind(held, Self.same(Self.plain()), held))"
        ---
        kind: Telo.Definition
        metadata: { name: Crate }
        capability: Telo.Invocable
        schema:
          type: object
          x-telo-resource-rules: [{ condition: !cel "true || [1].exists(each, Self.same(Self.outer()))", code: UNFIT, message: It is unfit }]
        controllers: [probe:Echo]
        ---
        { kind: Self.Crate, metadata: { name: crate } }
    steps:
      - { check: telo.yaml, omits: [RESOURCE_RULE_INVALID] }

  - id: buried-native-in-a-rule
    title: That function may not be native
    clauses: [functions.native.host-backed, functions.determinism.host-derived]
    control: in-a-rule
    edit: { telo.yaml: { "Self.plain()": "Self.native()" } }
    steps: &invalid
      - { check: telo.yaml, reports: [{ code: RESOURCE_RULE_INVALID, severity: any }] }

  - id: buried-clock-in-a-rule
    title: Nor may it read the clock
    clauses: [functions.determinism.rule-condition, functions.determinism.derived]
    control: in-a-rule
    edit: { telo.yaml: { '"true" }': "\"now() > timestamp('2001-01-01T00:00:00Z')\" }" } }
    steps: *invalid

  - id: buried-dependency
    title: A call that never runs still orders creation and teardown, through a hole and through a body
    clauses: [contract.functions.bind.dependency, contract.functions.bind.deferred, functions.resource.lifetime]
    files:
      telo.yaml: |
        { kind: Telo.Application, metadata: { name: App }, imports: { Basic: ./kit/basic.yaml } }
        ---
        { kind: Basic.Evaluate, metadata: { name: site }, value: !interpolate "${{ 1 }} ${{ false ? [1].exists(each, Self.outer()) : true }}" }
        ---
        { kind: Telo.Function, metadata: { name: outer }, params: [], returns: { schema: { type: boolean } }, body: !cel "true || [1].map(each, Self.native())[0]" }
        ---
        { kind: Self.Native, metadata: { name: native } }
        ---
        { kind: Telo.Definition, metadata: { name: Native }, capability: Telo.Callable, schema: { type: object }, params: [], returns: { schema: { type: boolean } }, controllers: [probe:Function] }
    steps:
      - { start: telo.yaml, order: [native.create, site.init] }
      - { invoke: site, returns: 1 true, recorded: { native.call: [] } }
      - { stop: true, order: [site.teardown, native.teardown] }

  - id: each-turn
    title: Native code runs once for each turn of a macro and each hole, with a fresh default, from a body too
    clauses: [contract.functions.call.once, contract.functions.call.fresh-defaults]
    files:
      telo.yaml: |
        { kind: Telo.Application, metadata: { name: App }, imports: { Basic: ./kit/basic.yaml } }
        ---
        kind: Telo.Definition
        metadata: { name: Native }
        capability: Telo.Callable
        schema: { type: object, properties: { does: {}, value: {} } }
        params: [{ name: tags, optional: true, schema: { type: array, default: [new] } }]
        returns: { schema: { type: integer } }
        controllers: [probe:Function]
        ---
        kind: Telo.Definition
        metadata: { name: Relay }
        capability: Telo.Callable
        schema: { type: object, properties: { does: {}, target: { x-telo-ref: { kind: Self.Native, use: call } } } }
        params: []
        returns: { schema: { type: integer } }
        controllers: [probe:Function]
        ---
        { kind: Self.Native, metadata: { name: next }, does: count }
        ---
        { kind: Self.Native, metadata: { name: spoil }, does: mutate, value: 0 }
        ---
        { kind: Self.Relay, metadata: { name: front }, does: call, target: !ref spoil }
        ---
        { kind: Telo.Function, metadata: { name: pair }, params: [], returns: { schema: { type: integer } }, body: !cel "Self.next() + Self.next()" }
        ---
        { kind: Telo.Function, metadata: { name: behind }, params: [], returns: { schema: { type: integer } }, body: !cel "Self.spoil() + Self.spoil()" }
        ---
        { kind: Basic.Evaluate, metadata: { name: turns }, value: !cel "[0, 0, 0].map(each, Self.next())" }
        ---
        { kind: Basic.Evaluate, metadata: { name: holes }, value: !interpolate "${{ Self.next() }} ${{ Self.next() }}" }
        ---
        { kind: Basic.Evaluate, metadata: { name: bodies }, value: !cel "Self.pair() + Self.pair()" }
        ---
        { kind: Basic.Evaluate, metadata: { name: defaults }, value: !cel "[0, 0].map(each, Self.spoil() + Self.behind() + Self.front())" }
    steps:
      - start: telo.yaml
      - { invoke: turns, returns: [1, 2, 3] }
      - { invoke: holes, returns: !either [4 5, 5 4] }
      - { invoke: bodies, returns: 30 }
      - { invoke: defaults, recorded: { spoil.call: [&new { tags: [new] }, *new, *new, *new, *new, *new, *new, *new] } }

  - id: routes
    title: Either sort of function gets defaults and normalized arguments, and has its result normalized, from a body, a holder and native code
    clauses: [contract.functions.call.normalized, contract.functions.args.default, contract.functions.call.output-invalid, functions.slot.call-bound]
    files:
      telo.yaml: |
        { kind: Telo.Application, metadata: { name: App }, imports: { Basic: ./kit/basic.yaml } }
        ---
        kind: Telo.Abstract
        metadata: { name: Gauge }
        capability: Telo.Callable
        params: [{ name: size, schema: { type: number } }]
        returns: { schema: { type: object } }
        ---
        kind: Telo.Function
        metadata: { name: inner }
        params: [{ name: size, schema: { type: number } }, { name: step, optional: true, schema: { type: number, default: 5 } }, { name: note, optional: true, schema: { type: string } }]
        returns: { schema: { type: object, properties: { size: { type: integer } }, additionalProperties: true } }
        body: !cel "{'size': dyn(size), 'seen': dyn([dyn(size), dyn(step), dyn(note), dyn(12 / int(size))])}"
        ---
        kind: Telo.Definition
        metadata: { name: Native }
        capability: Telo.Callable
        schema: { type: object }
        params: [{ name: size, schema: { type: number } }, { name: note, optional: true, schema: { type: string } }]
        returns: { schema: { type: object, properties: { size: { type: integer } }, additionalProperties: true } }
        controllers: [probe:Function]
        ---
        kind: Telo.Definition
        metadata: { name: Relay }
        capability: Telo.Callable
        schema: { type: object, properties: { does: {}, target: { x-telo-ref: { kind: Self.Gauge, use: call } } } }
        params: [{ name: size, schema: {} }]
        returns: { schema: { type: object } }
        controllers: [probe:Function]
        ---
        kind: Telo.Definition
        metadata: { name: Holder }
        capability: Telo.Invocable
        schema: { type: object, properties: { verb: {}, target: { x-telo-ref: { kind: Self.Gauge, use: dependency } } } }
        controllers: [probe:Hold]
        ---
        { kind: Self.Native, metadata: { name: code } }
        ---
        { kind: Self.Relay, metadata: { name: toInner }, does: call, target: !ref inner }
        ---
        { kind: Self.Relay, metadata: { name: toCode }, does: call, target: !ref code }
        ---
        { kind: Telo.Function, metadata: { name: outer }, params: [{ name: size, schema: { type: number } }], returns: { schema: { type: object } }, body: !cel "Self.code(size > 9.0 ? dyn('wide') : dyn(size))" }
        ---
        { kind: Self.Holder, metadata: { name: heldBody }, verb: call, target: !ref inner }
        ---
        { kind: Self.Holder, metadata: { name: heldCaller }, verb: call, target: !ref outer }
        ---
        { kind: Basic.Evaluate, metadata: { name: codeToBody }, value: !cel "Self.toInner(inputs.size)" }
        ---
        { kind: Basic.Evaluate, metadata: { name: codeToCode }, value: !cel "Self.toCode(inputs.size)" }
        ---
        { kind: Basic.Evaluate, metadata: { name: bodyToCode }, value: !cel "Self.outer(inputs.size)" }
    steps:
      - start: telo.yaml
      - { invoke: heldBody, inputs: { size: 3 }, returns: &ofBody { size: !int 3, seen: [!double 3, !double 5, null, 4] } }
      - { invoke: codeToBody, inputs: { size: 3 }, returns: *ofBody }
      - { invoke: codeToCode, inputs: { size: 3 }, returns: &ofCode { size: !int 3, note: null }, recorded: &got { code.call: [{ size: !double 3, note: null }] } }
      - { invoke: bodyToCode, inputs: { size: 3 }, returns: *ofCode, recorded: *got }
      - { invoke: heldCaller, inputs: { size: 3 }, returns: *ofCode, recorded: *got }

  - id: routes-refuse
    title: By each of those routes, a refusal or a failure names the function at fault
    clauses: [contract.functions.call.input-invalid, contract.functions.call.output-invalid, contract.functions.call.refusal-data, contract.functions.error.passes-unchanged, contract.functions.error.held]
    control: routes
    steps:
      - start: telo.yaml
      - { invoke: codeToBody, inputs: { size: wide }, fails: { code: ERR_INPUT_INVALID, data: &inner !some { function: !contains inner } } }
      - { invoke: codeToBody, inputs: { size: null }, fails: { code: ERR_INPUT_INVALID } }
      - { invoke: codeToBody, inputs: { size: 2.5 }, fails: { code: ERR_OUTPUT_INVALID, data: *inner } }
      - { invoke: codeToBody, inputs: { size: 0 }, fails: { code: ERR_FUNCTION_FAILED, data: !some { function: !contains Function/inner } } }
      - { invoke: heldBody, inputs: { size: 2.5 }, fails: { code: ERR_OUTPUT_INVALID, data: *inner } }
      - { invoke: codeToCode, inputs: { size: 2.5 }, fails: &result { code: ERR_OUTPUT_INVALID, data: &code !some { function: !contains code } } }
      - { invoke: bodyToCode, inputs: { size: 2.5 }, fails: *result }
      - { invoke: heldCaller, inputs: { size: 2.5 }, fails: *result }
      - { invoke: bodyToCode, inputs: { size: 10 }, fails: &argument { code: ERR_INPUT_INVALID, data: *code }, recorded: { code.call: [] } }
      - { invoke: heldCaller, inputs: { size: 10 }, fails: *argument, recorded: { code.call: [] } }
