# Where a call that is not deterministic may stand. Each place calls a function of its own, so the chain in a finding
# tells which place it is about.
format: 1
files:
  parts.yaml: |
    kind: Telo.Library
    metadata: { name: Parts }
    exports: { kinds: [Region], resources: [stamp] }
    ---
    kind: Telo.Definition
    metadata: { name: Region }
    capability: Telo.Invocable
    throws: { inherit: true }
    schema:
      type: object
      properties:
        steps:
          type: array
          items: { $ref: "telo://manifest#/$defs/Step" }
          x-telo-provides-zone: { idempotent: a replay runs these steps again }
    controllers: [probe:Steps]
    ---
    { kind: Telo.Function, metadata: { name: stamp }, params: [], returns: { schema: { type: string } }, body: !cel "'noon'" }
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Basic: ./kit/basic.yaml, Parts: ./parts.yaml }
    ---
    { kind: Basic.Echo, metadata: { name: echo } }
cases:
  - id: every-step-form
    title: Each form of step in a region may call a pure function
    clauses: [functions.determinism.idempotent-region]
    append:
      telo.yaml: |
        kind: Parts.Region
        metadata: { name: region }
        steps:
          - name: branch
            if: !cel "Self.forIf() == ''"
            then: [{ name: idle, invoke: !ref echo }]
            elseif: [{ if: !cel "Self.forElseIf() == ''", then: [{ name: rest, invoke: !ref echo }] }]
            else: [{ name: other, invoke: !ref echo, inputs: { at: !cel "Self.forOther()" } }]
          - name: pick
            switch: !cel "Self.forSwitch()"
            cases: { noon: [{ name: lunch, invoke: !ref echo, inputs: { at: [{ when: !cel "Self.forCase()" }] } }] }
            default: [{ name: work, invoke: !ref echo, inputs: { at: !cel "Self.forDefault()" } }]
          - { name: again, while: !cel "Self.forWhile() == ''", do: [{ name: turn, invoke: !ref echo, inputs: { at: !cel "Self.forDo()" } }] }
          - { name: stop, throw: { code: STOP, message: !cel "Self.forMessage()", data: !cel "{'at': Self.forData()}" } }
        ---
        { kind: Telo.Function, metadata: { name: forIf }, params: [], returns: { schema: { type: string } }, body: !cel "Parts.stamp()" }
        ---
        { kind: Telo.Function, metadata: { name: forElseIf }, params: [], returns: { schema: { type: string } }, body: !cel "Parts.stamp()" }
        ---
        { kind: Telo.Function, metadata: { name: forSwitch }, params: [], returns: { schema: { type: string } }, body: !cel "Parts.stamp()" }
        ---
        { kind: Telo.Function, metadata: { name: forCase }, params: [], returns: { schema: { type: string } }, body: !cel "Parts.stamp()" }
        ---
        { kind: Telo.Function, metadata: { name: forDefault }, params: [], returns: { schema: { type: string } }, body: !cel "Parts.stamp()" }
        ---
        { kind: Telo.Function, metadata: { name: forWhile }, params: [], returns: { schema: { type: string } }, body: !cel "Parts.stamp()" }
        ---
        { kind: Telo.Function, metadata: { name: forDo }, params: [], returns: { schema: { type: string } }, body: !cel "Parts.stamp()" }
        ---
        { kind: Telo.Function, metadata: { name: forOther }, params: [], returns: { schema: { type: string } }, body: !cel "Parts.stamp()" }
        ---
        { kind: Telo.Function, metadata: { name: forMessage }, params: [], returns: { schema: { type: string } }, body: !cel "Parts.stamp()" }
        ---
        { kind: Telo.Function, metadata: { name: forData }, params: [], returns: { schema: { type: string } }, body: !cel "Parts.stamp()" }
    steps:
      - { check: telo.yaml, omits: [DURABLE_NONDETERMINISM] }

  - id: clock-in-every-step-form
    title: A clock is reported in each of them
    clauses: [functions.determinism.idempotent-region, functions.determinism.chain]
    control: every-step-form
    edit: { parts.yaml: { "'noon'": "string(now())" } }
    steps:
      - check: telo.yaml
        reports:
          - { code: DURABLE_NONDETERMINISM, severity: any, mentions: [forIf, now()] }
          - { code: DURABLE_NONDETERMINISM, severity: any, mentions: [forElseIf, now()] }
          - { code: DURABLE_NONDETERMINISM, severity: any, mentions: [forSwitch, now()] }
          - { code: DURABLE_NONDETERMINISM, severity: any, mentions: [forCase, now()] }
          - { code: DURABLE_NONDETERMINISM, severity: any, mentions: [forDefault, now()] }
          - { code: DURABLE_NONDETERMINISM, severity: any, mentions: [forWhile, now()] }
          - { code: DURABLE_NONDETERMINISM, severity: any, mentions: [forDo, now()] }
          - { code: DURABLE_NONDETERMINISM, severity: any, mentions: [forOther, now()] }
          - { code: DURABLE_NONDETERMINISM, severity: any, mentions: [forMessage, now()] }
          - { code: DURABLE_NONDETERMINISM, severity: any, mentions: [forData, now()] }

  - id: regions-in-bodies
    title: A region may call a pure function as a template's entry, in a scope, in an included file, in a value step and in an item of a list
    clauses: [functions.determinism.idempotent-region]
    files:
      part.yaml: |
        { kind: Parts.Region, metadata: { name: included }, steps: [{ name: send, invoke: !ref echo, inputs: { at: !cel "App.forPart()" } }] }
        ---
        { kind: Parts.Region, metadata: { name: valued }, steps: [{ name: at, value: !cel "Self.forValue()" }] }
    append:
      telo.yaml: |
        kind: Telo.Definition
        metadata: { name: Till }
        capability: Telo.Invocable
        schema: { type: object }
        resources:
          - { kind: Basic.Echo, metadata: { name: inner } }
          - { kind: Parts.Region, metadata: { name: entry }, steps: [{ name: send, invoke: !ref inner, inputs: { at: !cel "Self.forEntry()" } }] }
        invoke: !ref entry
        ---
        { kind: Self.Till, metadata: { name: till } }
        ---
        kind: Telo.Definition
        metadata: { name: Plan }
        capability: Telo.Invocable
        schema:
          type: object
          properties:
            phases:
              type: array
              items:
                type: object
                properties: { steps: { type: array, items: { $ref: "telo://manifest#/$defs/Step" }, x-telo-provides-zone: { idempotent: it is replayed } } }
        controllers: [probe:Echo]
        ---
        { kind: Self.Plan, metadata: { name: plan }, phases: [{}, { steps: [{ name: send, invoke: !ref echo, inputs: { at: !cel "Self.forPhase()" } }] }] }
        ---
        { kind: Telo.Function, metadata: { name: forPhase }, params: [], returns: { schema: { type: string } }, body: !cel "Parts.stamp()" }
        ---
        kind: Holding.HoldScoped
        metadata: { name: host }
        with: [{ kind: Parts.Region, metadata: { name: local }, steps: [{ name: send, invoke: !ref echo, inputs: { at: !cel "Self.forScoped()" } }] }]
        target: local
        ---
        { kind: Telo.Function, metadata: { name: forEntry }, params: [], returns: { schema: { type: string } }, body: !cel "Parts.stamp()" }
        ---
        { kind: Telo.Function, metadata: { name: forScoped }, params: [], returns: { schema: { type: string } }, body: !cel "Parts.stamp()" }
        ---
        { kind: Telo.Function, metadata: { name: forPart }, params: [], returns: { schema: { type: string } }, body: !cel "Parts.stamp()" }
        ---
        { kind: Telo.Function, metadata: { name: forValue }, params: [], returns: { schema: { type: string } }, body: !cel "Parts.stamp()" }
    edit: { telo.yaml: { "imports: {": "include: [./part.yaml]\nimports: { Holding: ./kit/hold.yaml," } }
    steps:
      - { check: telo.yaml, omits: [DURABLE_NONDETERMINISM] }

  - id: clock-in-regions-in-bodies
    title: A clock is reported in each of those
    clauses: [functions.determinism.idempotent-region, functions.determinism.chain]
    control: regions-in-bodies
    edit: { parts.yaml: { "'noon'": "string(now())" } }
    steps:
      - check: telo.yaml
        reports:
          - { code: DURABLE_NONDETERMINISM, severity: any, mentions: [forEntry, now()] }
          - { code: DURABLE_NONDETERMINISM, severity: any, mentions: [forScoped, now()] }
          - { code: DURABLE_NONDETERMINISM, severity: any, mentions: [forPart, now()] }
          - { code: DURABLE_NONDETERMINISM, severity: any, mentions: [forValue, now()] }
          - { code: DURABLE_NONDETERMINISM, severity: any, mentions: [forPhase, now()] }

  - id: every-expression-form
    title: A body is deterministic with a pure call in each place of an expression
    clauses: [functions.determinism.derived, functions.determinism.compile-field]
    append:
      telo.yaml: |
        { kind: Basic.Constant, metadata: { name: fixed1 }, value: !cel "Self.asReceiver()" }
        ---
        { kind: Basic.Constant, metadata: { name: fixed2 }, value: !cel "Self.asArgument()" }
        ---
        { kind: Basic.Constant, metadata: { name: fixed3 }, value: !cel "Self.asKey()" }
        ---
        { kind: Basic.Constant, metadata: { name: fixed4 }, value: !cel "Self.asMember()" }
        ---
        { kind: Basic.Constant, metadata: { name: fixed5 }, value: !cel "Self.asIndex()" }
        ---
        { kind: Basic.Constant, metadata: { name: fixed6 }, value: !cel "Self.asBound()" }
        ---
        { kind: Basic.Constant, metadata: { name: fixed7 }, value: !cel "Self.asUnderBind()" }
        ---
        { kind: Basic.Constant, metadata: { name: fixed8 }, value: !cel "Self.asRange()" }
        ---
        { kind: Basic.Constant, metadata: { name: fixed9 }, value: !cel "Self.asPredicate()" }
        ---
        { kind: Basic.Constant, metadata: { name: fixed10 }, value: !cel "Self.asCondition()" }
        ---
        { kind: Basic.Constant, metadata: { name: fixed11 }, value: !cel "Self.asOperand()" }
        ---
        { kind: Basic.Constant, metadata: { name: fixed12 }, value: !cel "Self.asTested()" }
        ---
        { kind: Telo.Function, metadata: { name: asReceiver }, params: [], returns: { schema: { anyOf: [{}] } }, body: !cel "Parts.stamp().startsWith('a')" }
        ---
        { kind: Telo.Function, metadata: { name: asArgument }, params: [], returns: { schema: { anyOf: [{}] } }, body: !cel "'a'.contains(Parts.stamp())" }
        ---
        { kind: Telo.Function, metadata: { name: asKey }, params: [], returns: { schema: { anyOf: [{}] } }, body: !cel "{Parts.stamp(): 1}" }
        ---
        { kind: Telo.Function, metadata: { name: asMember }, params: [], returns: { schema: { anyOf: [{}] } }, body: !cel "{'at': Parts.stamp()}.at" }
        ---
        { kind: Telo.Function, metadata: { name: asIndex }, params: [], returns: { schema: { anyOf: [{}] } }, body: !cel "{'noon': 1}[Parts.stamp()]" }
        ---
        { kind: Telo.Function, metadata: { name: asBound }, params: [], returns: { schema: { anyOf: [{}] } }, body: !cel "cel.bind(at, Parts.stamp(), 1)" }
        ---
        { kind: Telo.Function, metadata: { name: asUnderBind }, params: [], returns: { schema: { anyOf: [{}] } }, body: !cel "cel.bind(at, 1, Parts.stamp())" }
        ---
        { kind: Telo.Function, metadata: { name: asRange }, params: [], returns: { schema: { anyOf: [{}] } }, body: !cel "[Parts.stamp()].map(each, 1)" }
        ---
        { kind: Telo.Function, metadata: { name: asPredicate }, params: [], returns: { schema: { anyOf: [{}] } }, body: !cel "[1].exists(each, Parts.stamp() == '')" }
        ---
        { kind: Telo.Function, metadata: { name: asCondition }, params: [], returns: { schema: { anyOf: [{}] } }, body: !cel "Parts.stamp() == '' ? 1 : 2" }
        ---
        { kind: Telo.Function, metadata: { name: asOperand }, params: [], returns: { schema: { anyOf: [{}] } }, body: !cel "true || !(Parts.stamp() == '')" }
        ---
        { kind: Telo.Function, metadata: { name: asTested }, params: [], returns: { schema: { anyOf: [{}] } }, body: !cel "has({'at': Parts.stamp()}.at)" }
    steps:
      - { check: telo.yaml, omits: [CEL_NONDETERMINISTIC_IN_COMPILE_FIELD] }

  - id: clock-in-every-expression-form
    title: A function that reads the clock decides from each of them
    clauses: [functions.determinism.derived, functions.determinism.compile-field, functions.determinism.chain]
    control: every-expression-form
    edit: { parts.yaml: { "'noon'": "string(now())" } }
    steps:
      - check: telo.yaml
        reports:
          - { code: CEL_NONDETERMINISTIC_IN_COMPILE_FIELD, severity: any, mentions: [asReceiver, now()] }
          - { code: CEL_NONDETERMINISTIC_IN_COMPILE_FIELD, severity: any, mentions: [asArgument, now()] }
          - { code: CEL_NONDETERMINISTIC_IN_COMPILE_FIELD, severity: any, mentions: [asKey, now()] }
          - { code: CEL_NONDETERMINISTIC_IN_COMPILE_FIELD, severity: any, mentions: [asMember, now()] }
          - { code: CEL_NONDETERMINISTIC_IN_COMPILE_FIELD, severity: any, mentions: [asIndex, now()] }
          - { code: CEL_NONDETERMINISTIC_IN_COMPILE_FIELD, severity: any, mentions: [asBound, now()] }
          - { code: CEL_NONDETERMINISTIC_IN_COMPILE_FIELD, severity: any, mentions: [asUnderBind, now()] }
          - { code: CEL_NONDETERMINISTIC_IN_COMPILE_FIELD, severity: any, mentions: [asRange, now()] }
          - { code: CEL_NONDETERMINISTIC_IN_COMPILE_FIELD, severity: any, mentions: [asPredicate, now()] }
          - { code: CEL_NONDETERMINISTIC_IN_COMPILE_FIELD, severity: any, mentions: [asCondition, now()] }
          - { code: CEL_NONDETERMINISTIC_IN_COMPILE_FIELD, severity: any, mentions: [asOperand, now()] }
          - { code: CEL_NONDETERMINISTIC_IN_COMPILE_FIELD, severity: any, mentions: [asTested, now()] }

  - id: long-chain
    title: Seven pure functions in a row, the last imported, suit a region, a startup field, a rule and a deterministic slot
    clauses: [functions.determinism.derived]
    append:
      telo.yaml: |
        { kind: Telo.Abstract, metadata: { name: Stamper }, capability: Telo.Callable, deterministic: true, params: [], returns: { schema: { type: string } } }
        ---
        kind: Telo.Definition
        metadata: { name: Crate }
        capability: Telo.Invocable
        schema:
          type: object
          properties: { by: { x-telo-ref: { kind: Self.Stamper, use: dependency } } }
          x-telo-resource-rules: [{ condition: !cel "Self.forRule() != ''", code: UNSTAMPED, message: It has no stamp }]
        controllers: [probe:Echo]
        ---
        { kind: Self.Crate, metadata: { name: crate }, by: !ref forSlot }
        ---
        { kind: Basic.Constant, metadata: { name: fixed }, value: !cel "Self.forField()" }
        ---
        { kind: Parts.Region, metadata: { name: region }, steps: [{ name: send, invoke: !ref echo, inputs: { at: !cel "Self.forRegion()" } }] }
        ---
        { kind: Telo.Function, metadata: { name: forRule }, params: [], returns: { schema: { type: string } }, body: !cel "Self.alpha()" }
        ---
        { kind: Telo.Function, metadata: { name: forSlot }, params: [], returns: { schema: { type: string } }, body: !cel "Self.alpha()" }
        ---
        { kind: Telo.Function, metadata: { name: forField }, params: [], returns: { schema: { type: string } }, body: !cel "Self.alpha()" }
        ---
        { kind: Telo.Function, metadata: { name: forRegion }, params: [], returns: { schema: { type: string } }, body: !cel "Self.alpha()" }
        ---
        { kind: Telo.Function, metadata: { name: alpha }, params: [], returns: { schema: { type: string } }, body: !cel "App.bravo()" }
        ---
        { kind: Telo.Function, metadata: { name: bravo }, params: [], returns: { schema: { type: string } }, body: !cel "Self.delta()" }
        ---
        { kind: Telo.Function, metadata: { name: delta }, params: [], returns: { schema: { type: string } }, body: !cel "Self.gamma()" }
        ---
        { kind: Telo.Function, metadata: { name: gamma }, params: [], returns: { schema: { type: string } }, body: !cel "Self.kappa()" }
        ---
        { kind: Telo.Function, metadata: { name: kappa }, params: [], returns: { schema: { type: string } }, body: !cel "Parts.stamp()" }
    steps:
      - { check: telo.yaml, omits: [DURABLE_NONDETERMINISM, CEL_NONDETERMINISTIC_IN_COMPILE_FIELD, RESOURCE_RULE_INVALID] }
      - start: telo.yaml

  - id: clock-ends-a-long-chain
    title: A clock at its end is reported for the region, the field and the rule, each with every link
    clauses: [functions.determinism.derived, functions.determinism.chain]
    control: long-chain
    edit: { parts.yaml: { "'noon'": "string(now())" }, telo.yaml: { ", by: !ref forSlot": "" } }
    steps:
      - check: telo.yaml
        reports:
          - { code: DURABLE_NONDETERMINISM, severity: any, mentions: [forRegion, alpha, bravo, delta, gamma, kappa, stamp, now()] }
          - { code: CEL_NONDETERMINISTIC_IN_COMPILE_FIELD, severity: any, mentions: [forField, alpha, bravo, delta, gamma, kappa, stamp, now()] }
          - { code: RESOURCE_RULE_INVALID, severity: any, mentions: [forRule, alpha, bravo, delta, gamma, kappa, stamp, now()] }

  - id: long-chain-at-a-slot
    title: So it is at the slot
    clauses: [functions.slot.deterministic, functions.determinism.chain]
    control: long-chain
    edit:
      parts.yaml: { "'noon'": "string(now())" }
      telo.yaml: { "Self.forRule() != ''": "true", "Self.forField()": "1", "Self.forRegion()": "1" }
    requires: [check]
    steps:
      - { start: telo.yaml, fails: { code: any, mentions: [alpha, bravo, delta, gamma, kappa, stamp, now()] } }

  - id: startup-fields-in-bodies
    title: A pure function draws no finding in the startup field of an included or a twice-nested resource, or in a secret
    clauses: [functions.determinism.compile-field]
    files:
      part.yaml: |
        { kind: Basic.Constant, metadata: { name: included }, value: !cel "Self.forPart()" }
      lib.yaml: |
        { kind: Telo.Library, metadata: { name: Lib }, secrets: { pin: { type: string } } }
    append:
      telo.yaml: |
        { kind: Holding.Hold, metadata: { name: outer }, target: { kind: Holding.Hold, target: { kind: Basic.Constant, value: !cel "variables.lead + upper(Self.forNested())" } } }
        ---
        { kind: Telo.Function, metadata: { name: forPart }, params: [], returns: { schema: { type: string } }, body: !cel "Parts.stamp()" }
        ---
        { kind: Telo.Function, metadata: { name: forNested }, params: [], returns: { schema: { type: string } }, body: !cel "Parts.stamp()" }
        ---
        { kind: Telo.Function, metadata: { name: forSecret }, params: [], returns: { schema: { type: string } }, body: !cel "Parts.stamp()" }
    edit:
      telo.yaml:
        "imports: {": "variables: { lead: { type: string, env: LEAD, default: at } }\ninclude: [./part.yaml]\nimports: { Holding: ./kit/hold.yaml, Lib: { source: ./lib.yaml, secrets: { pin: !cel \"Self.forSecret()\" } },"
    steps:
      - { check: telo.yaml, omits: [CEL_NONDETERMINISTIC_IN_COMPILE_FIELD] }

  - id: clock-in-startup-fields-in-bodies
    title: A clock is reported in each of these
    clauses: [functions.determinism.compile-field, functions.determinism.chain]
    control: startup-fields-in-bodies
    edit: { parts.yaml: { "'noon'": "string(now())" } }
    steps:
      - check: telo.yaml
        reports:
          - { code: CEL_NONDETERMINISTIC_IN_COMPILE_FIELD, severity: any, mentions: [forPart, now()] }
          - { code: CEL_NONDETERMINISTIC_IN_COMPILE_FIELD, severity: any, mentions: [forNested, now()] }
          - { code: CEL_NONDETERMINISTIC_IN_COMPILE_FIELD, severity: any, mentions: [forSecret, now()] }

  - id: claims-along-extends
    title: A claim comes through a base mapping and from another module, and a child with its own controller may make the first
    clauses: [functions.native.determinism-claimed]
    append:
      parts.yaml: |
        { kind: Telo.Abstract, metadata: { name: Steady }, capability: Telo.Callable, params: [], returns: { schema: { type: string } }, deterministic: true }
        ---
        kind: Telo.Definition
        metadata: { name: Native }
        capability: Telo.Callable
        deterministic: true
        schema: { type: object, properties: { does: {}, value: { x-telo-eval: compile }, target: { x-telo-ref: { kind: Self.Steady, use: call } } } }
        params: []
        returns: { schema: { type: object } }
        controllers: [probe:Function]
      telo.yaml: |
        { kind: Telo.Definition, metadata: { name: Fixed }, extends: Parts.Native, schema: { type: object }, base: { does: echo } }
        ---
        { kind: Telo.Definition, metadata: { name: Heir }, extends: Parts.Native, schema: { type: object } }
        ---
        kind: Telo.Definition
        metadata: { name: Dice }
        capability: Telo.Callable
        schema: { type: object }
        params: []
        returns: { schema: { type: object } }
        controllers: [probe:Function]
        ---
        { kind: Telo.Definition, metadata: { name: Loaded }, extends: Self.Dice, deterministic: true, schema: { type: object }, params: [], returns: { schema: { type: object } }, controllers: [probe:Function] }
        ---
        { kind: Self.Fixed, metadata: { name: mapped } }
        ---
        { kind: Self.Heir, metadata: { name: inherited }, value: !cel "1 + 1", target: !ref Parts.stamp }
        ---
        { kind: Self.Loaded, metadata: { name: loaded } }
        ---
        { kind: Telo.Function, metadata: { name: viaBase }, params: [], returns: { schema: { type: object } }, body: !cel "Self.mapped()" }
        ---
        { kind: Telo.Function, metadata: { name: viaHeir }, params: [], returns: { schema: { type: object } }, body: !cel "Self.inherited()" }
        ---
        { kind: Basic.Constant, metadata: { name: fixed }, value: !cel "Self.viaBase()" }
        ---
        { kind: Basic.Constant, metadata: { name: second }, value: !cel "Self.viaHeir()" }
        ---
        { kind: Basic.Constant, metadata: { name: third }, value: !cel "Self.loaded()" }
        ---
        kind: Parts.Region
        metadata: { name: region }
        steps: [{ name: send, invoke: !ref echo, inputs: { a: !cel "Self.viaBase()", b: !cel "Self.viaHeir()", c: !cel "Self.loaded()" } }]
    edit: { parts.yaml: { "[Region]": "[Region, Steady, Native]" } }
    steps:
      - { check: telo.yaml, omits: [DURABLE_NONDETERMINISM, CEL_NONDETERMINISTIC_IN_COMPILE_FIELD] }

  - id: no-claim-along-extends
    title: With the claim gone, both heirs are reported, each at the end of its chain
    clauses: [functions.native.determinism-claimed, functions.determinism.chain, functions.determinism.idempotent-region, functions.determinism.compile-field]
    control: claims-along-extends
    edit: { parts.yaml: { "deterministic: true\n": "" } }
    steps:
      - check: telo.yaml
        reports:
          - { code: DURABLE_NONDETERMINISM, severity: any, mentions: [mapped] }
          - { code: DURABLE_NONDETERMINISM, severity: any, mentions: [inherited] }
          - { code: CEL_NONDETERMINISTIC_IN_COMPILE_FIELD, severity: any, mentions: [mapped] }
          - { code: CEL_NONDETERMINISTIC_IN_COMPILE_FIELD, severity: any, mentions: [inherited] }

  - id: clock-evaluated-per-call
    title: A clock draws no finding in a template's mappings, in its entry's per-call field or in a provider's
    clauses: [functions.determinism.compile-field, functions.determinism.idempotent-region]
    append:
      telo.yaml: |
        kind: Telo.Definition
        metadata: { name: Till }
        capability: Telo.Invocable
        schema: { type: object }
        resources: [{ kind: Basic.Evaluate, metadata: { name: entry }, value: { at: !cel "[inputs.at, Parts.stamp()]" } }]
        invoke: !ref entry
        inputs: { at: !cel "Parts.stamp()" }
        result: { at: !cel "[result.at, Parts.stamp()]" }
        ---
        { kind: Self.Till, metadata: { name: till } }
        ---
        kind: Telo.Definition
        metadata: { name: Gauge }
        capability: Telo.Provider
        schema: { type: object, properties: { value: { x-telo-eval: runtime } } }
        controllers: [probe:Evaluate]
        ---
        { kind: Self.Gauge, metadata: { name: gauge }, value: !cel "Parts.stamp()" }
        ---
        { kind: Parts.Region, metadata: { name: region }, steps: [{ name: send, invoke: !ref echo, inputs: { at: dawn } }] }
    edit:
      parts.yaml:
        "'noon'": "string(now())"
        "idempotent: a replay runs these steps again": "atomic: all or nothing, idempotent: a replay runs it again, noSuspend: it holds a transaction"
    steps:
      - { check: telo.yaml, omits: [DURABLE_NONDETERMINISM, CEL_NONDETERMINISTIC_IN_COMPILE_FIELD] }

  - id: idempotent-among-other-zones
    title: It is reported in a zone that is idempotent among other things
    clauses: [functions.determinism.idempotent-region]
    control: clock-evaluated-per-call
    edit: { telo.yaml: { "at: dawn": 'at: !cel "Parts.stamp()"' } }
    steps:
      - { check: telo.yaml, reports: [{ code: DURABLE_NONDETERMINISM, severity: any }] }

  - id: fields-of-needs
    title: A pure function draws no finding in a need's supply or in a fulfilment
    clauses: [functions.determinism.compile-field]
    append:
      parts.yaml: |
        { kind: Telo.NeedType, metadata: { name: Store }, fields: { host: { type: string } }, required: [host] }
      telo.yaml: |
        { kind: Parts.Store, metadata: { name: archive }, fields: { host: !cel "Self.forFulfilment()" } }
        ---
        { kind: Telo.Function, metadata: { name: forFulfilment }, params: [], returns: { schema: { type: string } }, body: !cel "Parts.stamp()" }
        ---
        { kind: Telo.Function, metadata: { name: forSupply }, params: [], returns: { schema: { type: string } }, body: !cel "Parts.stamp()" }
    edit:
      parts.yaml: { "exports: { kinds: [": "needs: { store: { kind: Self.Store } }\nexports: { kinds: [Store, " }
      telo.yaml:
        "Parts: ./parts.yaml": 'Parts: { source: ./parts.yaml, needs: { store: { host: a } } }, Again: { source: ./parts.yaml, needs: { store: { host: !cel "Self.forSupply()" } } }'
    steps:
      - { check: telo.yaml, omits: [CEL_NONDETERMINISTIC_IN_COMPILE_FIELD] }

  - id: clock-in-fields-of-needs
    title: A clock is reported in both, since each is evaluated once
    clauses: [functions.determinism.compile-field, functions.determinism.chain]
    control: fields-of-needs
    edit: { parts.yaml: { "'noon'": "string(now())" } }
    steps:
      - check: telo.yaml
        reports:
          - { code: CEL_NONDETERMINISTIC_IN_COMPILE_FIELD, severity: any, mentions: [forFulfilment] }
          - { code: CEL_NONDETERMINISTIC_IN_COMPILE_FIELD, severity: any, mentions: [forSupply] }

  - id: clock-in-the-field
    title: A startup field that reads the clock itself is reported
    clauses: [functions.determinism.compile-field]
    control: startup-fields-in-bodies
    edit: { part.yaml: { "Self.forPart()": "string(now())" } }
    steps:
      - { check: telo.yaml, reports: [{ code: CEL_NONDETERMINISTIC_IN_COMPILE_FIELD, severity: any }] }

  - id: zones-and-callees
    title: A kind may have several zones, which call into a shared library or past a native function
    clauses: [functions.determinism.idempotent-region, functions.determinism.derived]
    files:
      lib.yaml: |
        { kind: Telo.Library, metadata: { name: Lib }, lifecycle: shared, imports: { Parts: ./parts.yaml }, exports: { resources: [inShared, pastNative] } }
        ---
        { kind: Telo.Definition, metadata: { name: Native }, capability: Telo.Callable, deterministic: true, schema: { type: object }, params: [], returns: { schema: { type: string } }, controllers: [probe:Function] }
        ---
        { kind: Self.Native, metadata: { name: coded } }
        ---
        { kind: Telo.Function, metadata: { name: inShared }, params: [], returns: { schema: { type: string } }, body: !cel "Parts.stamp()" }
        ---
        { kind: Telo.Function, metadata: { name: pastNative }, params: [], returns: { schema: { type: string } }, body: !cel "Self.coded() + Parts.stamp() + Self.coded()" }
    append:
      telo.yaml: |
        kind: Telo.Definition
        metadata: { name: Plan }
        capability: Telo.Invocable
        schema:
          type: object
          properties:
            first: { type: array, items: { $ref: "telo://manifest#/$defs/Step" }, x-telo-provides-zone: { idempotent: it is replayed } }
            second: { type: array, items: { $ref: "telo://manifest#/$defs/Step" }, x-telo-provides-zone: { idempotent: it is replayed } }
            third: { type: array, items: { $ref: "telo://manifest#/$defs/Step" }, x-telo-provides-zone: { idempotent: it is replayed } }
        controllers: [probe:Echo]
        ---
        kind: Self.Plan
        metadata: { name: plan }
        first: [{ name: open, invoke: !ref echo, inputs: { at: !cel "Lib.inShared()" } }]
        second: [{ name: send, invoke: !ref echo, inputs: { at: !cel "Lib.pastNative()" } }]
        third: [{ name: close, invoke: !ref echo, inputs: { at: !cel "Self.withArgument('at ')" } }]
        ---
        { kind: Telo.Function, metadata: { name: withArgument }, params: [{ name: lead, schema: { type: string } }], returns: { schema: { type: string } }, body: !cel "upper(lead) + Parts.stamp()" }
    edit: { telo.yaml: { "imports: {": "imports: { Lib: ./lib.yaml," } }
    steps:
      - { check: telo.yaml, omits: [DURABLE_NONDETERMINISM] }

  - id: clock-in-zones-and-callees
    title: A clock is reported for each zone, and the chain leads past the native function to it
    clauses: [functions.determinism.idempotent-region, functions.determinism.derived, functions.determinism.chain]
    control: zones-and-callees
    edit: { parts.yaml: { "'noon'": "string(now())" } }
    steps:
      - check: telo.yaml
        reports:
          - { code: DURABLE_NONDETERMINISM, severity: any, mentions: [inShared, stamp, now()] }
          - { code: DURABLE_NONDETERMINISM, severity: any, mentions: [pastNative, stamp, now()] }
          - { code: DURABLE_NONDETERMINISM, severity: any, mentions: [withArgument, stamp, now()] }

  - id: zones-behind-a-pointer
    title: A zone may stand behind a pointer, as the values of a map
    clauses: [functions.determinism.idempotent-region, contract.base.eval-reach]
    append:
      telo.yaml: |
        kind: Telo.Definition
        metadata: { name: Plan }
        capability: Telo.Invocable
        schema:
          type: object
          properties: { named: { type: object, additionalProperties: { $ref: "#/$defs/Phase" } } }
          $defs: { Phase: { type: array, items: { $ref: "telo://manifest#/$defs/Step" }, x-telo-provides-zone: { idempotent: it is replayed } } }
        controllers: [probe:Echo]
        ---
        { kind: Self.Plan, metadata: { name: plan }, named: { last: [{ name: close, invoke: !ref echo, inputs: { at: !cel "Parts.stamp()" } }] } }
    steps:
      - { check: telo.yaml, omits: [DURABLE_NONDETERMINISM] }

  - id: clock-in-a-zone-behind-a-pointer
    title: A clock is reported there
    clauses: [functions.determinism.idempotent-region, contract.base.eval-reach]
    control: zones-behind-a-pointer
    edit: { parts.yaml: { "'noon'": "string(now())" } }
    steps:
      - { check: telo.yaml, reports: [{ code: DURABLE_NONDETERMINISM, severity: any }] }

  - id: imported-native
    title: An imported native function with the claim may be called in a region and a startup field, beside a template's pure rule
    clauses: [functions.native.determinism-claimed, functions.determinism.rule-condition]
    append:
      parts.yaml: |
        { kind: Telo.Definition, metadata: { name: Native }, capability: Telo.Callable, deterministic: true, schema: { type: object }, params: [], returns: { schema: { type: string } }, controllers: [probe:Function] }
        ---
        { kind: Self.Native, metadata: { name: coded } }
      telo.yaml: |
        { kind: Parts.Region, metadata: { name: region }, steps: [{ name: send, invoke: !ref echo, inputs: { at: !cel "Parts.coded()" } }] }
        ---
        { kind: Basic.Constant, metadata: { name: fixed }, value: !cel "Parts.coded()" }
        ---
        kind: Telo.Definition
        metadata: { name: Till }
        capability: Telo.Invocable
        schema: { type: object, x-telo-resource-rules: [{ condition: !cel "true || Parts.stamp() != ''", code: UNSTAMPED, message: It has no stamp }] }
        resources: [{ kind: Basic.Echo, metadata: { name: entry } }]
        invoke: !ref entry
        ---
        { kind: Self.Till, metadata: { name: till } }
    edit: { parts.yaml: { "[stamp]": "[stamp, coded]" } }
    steps:
      - { check: telo.yaml, omits: [DURABLE_NONDETERMINISM, CEL_NONDETERMINISTIC_IN_COMPILE_FIELD, RESOURCE_RULE_INVALID] }

  - id: imported-native-without-a-claim
    title: With no claim it is reported in both, and in the rule once that calls it
    clauses: [functions.native.determinism-claimed, functions.determinism.rule-condition]
    control: imported-native
    edit: { parts.yaml: { "deterministic: true, ": "" }, telo.yaml: { Parts.stamp: Parts.coded } }
    steps:
      - check: telo.yaml
        reports:
          - { code: DURABLE_NONDETERMINISM, severity: any }
          - { code: CEL_NONDETERMINISTIC_IN_COMPILE_FIELD, severity: any }
          - { code: RESOURCE_RULE_INVALID, severity: any }

  - id: imported-native-in-a-rule
    title: The claim does not let the rule reach it through a body
    clauses: [functions.native.host-backed, functions.determinism.host-derived, functions.determinism.chain]
    control: imported-native
    append:
      telo.yaml: |
        { kind: Telo.Function, metadata: { name: relay }, params: [], returns: { schema: { type: string } }, body: !cel "Parts.coded()" }
    edit: { telo.yaml: { Parts.stamp: Self.relay } }
    steps:
      - { check: telo.yaml, reports: [{ code: any, severity: any, mentions: [relay, coded] }], also: [RESOURCE_RULE_INVALID] }
