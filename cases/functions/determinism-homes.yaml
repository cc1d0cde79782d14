# Determinism in the kinds, fields and chains of kinds that are furthest from the plain case. Each place calls a function of
# its own, so the chain in a finding tells which place it is about.
format: 1
files:
  parts.yaml: |
    kind: Telo.Library
    metadata: { name: Parts }
    exports: { resources: [stamp] }
    ---
    { kind: Telo.Function, metadata: { name: stamp }, params: [], returns: { schema: { type: string } }, body: !cel "'noon'" }
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Basic: ./kit/basic.yaml, Parts: ./parts.yaml }
    ---
    { kind: Basic.Echo, metadata: { name: echo } }
cases:
  - id: marks-at-depth
    title: A pure function draws no finding under a mark deep in a runnable's schema, in an heir of a provider or in a template's own field
    clauses: [functions.determinism.compile-field]
    append:
      telo.yaml: |
        kind: Telo.Definition
        metadata: { name: Job }
        capability: Telo.Runnable
        schema:
          type: object
          properties:
            later: { x-telo-eval: runtime }
            box: { type: object, properties: { label: { x-telo-eval: compile } } }
            rows: { type: array, items: { type: object, properties: { label: { x-telo-eval: compile } } } }
            tags: { type: object, additionalProperties: { x-telo-eval: compile } }
            note: { $ref: "#/$defs/Note" }
            title: { type: string, x-telo-eval: compile }
          $defs: { Note: { x-telo-eval: compile } }
        controllers: [probe:Echo]
        ---
        kind: Self.Job
        metadata: { name: job }
        later: !cel "Self.forJob()"
        box: { label: !cel "Self.forMember()" }
        rows: [{ label: plain }, { label: !cel "Self.forItem()" }]
        tags: { last: !cel "Self.forValue()" }
        note: !cel "Self.forPointer()"
        title: !cel "Self.forJob()"
        ---
        { kind: Telo.Abstract, metadata: { name: Source }, capability: Telo.Provider }
        ---
        { kind: Telo.Abstract, metadata: { name: Meter }, extends: Self.Source }
        ---
        { kind: Telo.Definition, metadata: { name: Gauge }, extends: Self.Meter, schema: { type: object, properties: { value: {} } }, controllers: [probe:Constant] }
        ---
        { kind: Self.Gauge, metadata: { name: gauge }, value: !cel "Self.forGauge()" }
        ---
        kind: Telo.Definition
        metadata: { name: Till }
        capability: Telo.Invocable
        schema: { type: object, properties: { since: { x-telo-eval: compile } } }
        resources: [{ kind: Basic.Echo, metadata: { name: entry } }]
        invoke: !ref entry
        ---
        { kind: Self.Till, metadata: { name: till }, since: !cel "Self.forTill()" }
        ---
        { kind: Basic.Constant, metadata: { name: fixed }, value: !cel "[resources.gauge, Self.pass(Self.pass(Self.forArgument()))]" }
        ---
        { kind: Telo.Function, metadata: { name: pass }, params: [{ name: text, schema: { type: string } }], returns: { schema: { type: string } }, body: !cel "text" }
        ---
        { kind: Telo.Function, metadata: { name: forMember }, params: [], returns: { schema: { type: string } }, body: !cel "Parts.stamp()" }
        ---
        { kind: Telo.Function, metadata: { name: forItem }, params: [], returns: { schema: { type: string } }, body: !cel "Parts.stamp()" }
        ---
        { kind: Telo.Function, metadata: { name: forValue }, params: [], returns: { schema: { type: string } }, body: !cel "Parts.stamp()" }
        ---
        { kind: Telo.Function, metadata: { name: forPointer }, params: [], returns: { schema: { type: string } }, body: !cel "Parts.stamp()" }
        ---
        { kind: Telo.Function, metadata: { name: forJob }, params: [], returns: { schema: { type: string } }, body: !cel "Parts.stamp()" }
        ---
        { kind: Telo.Function, metadata: { name: forGauge }, params: [], returns: { schema: { type: string } }, body: !cel "Parts.stamp()" }
        ---
        { kind: Telo.Function, metadata: { name: forTill }, params: [], returns: { schema: { type: string } }, body: !cel "Parts.stamp()" }
        ---
        { kind: Telo.Function, metadata: { name: forArgument }, params: [], returns: { schema: { type: string } }, body: !cel "Parts.stamp()" }
    steps:
      - { check: telo.yaml, omits: [CEL_NONDETERMINISTIC_IN_COMPILE_FIELD] }

  - id: clock-under-marks-at-depth
    title: A clock is reported in each, beside a read of a resource too
    clauses: [functions.determinism.compile-field, functions.determinism.chain]
    control: marks-at-depth
    edit: { parts.yaml: { "'noon'": "string(now())" } }
    steps:
      - check: telo.yaml
        reports:
          - { code: CEL_NONDETERMINISTIC_IN_COMPILE_FIELD, severity: any, mentions: [forMember, now()] }
          - { code: CEL_NONDETERMINISTIC_IN_COMPILE_FIELD, severity: any, mentions: [forItem, now()] }
          - { code: CEL_NONDETERMINISTIC_IN_COMPILE_FIELD, severity: any, mentions: [forValue, now()] }
          - { code: CEL_NONDETERMINISTIC_IN_COMPILE_FIELD, severity: any, mentions: [forPointer, now()] }
          - { code: CEL_NONDETERMINISTIC_IN_COMPILE_FIELD, severity: any, mentions: [forJob, now()] }
          - { code: CEL_NONDETERMINISTIC_IN_COMPILE_FIELD, severity: any, mentions: [forGauge, now()] }
          - { code: CEL_NONDETERMINISTIC_IN_COMPILE_FIELD, severity: any, mentions: [forTill, now()] }
          - { code: CEL_NONDETERMINISTIC_IN_COMPILE_FIELD, severity: any, mentions: [forArgument, now()] }

  - id: inner-startup-fields
    title: A pure function draws no finding in a resource written in a step or a list, or in an entry that reads its instance
    clauses: [functions.determinism.compile-field]
    append:
      telo.yaml: |
        { kind: Flow.Steps, metadata: { name: flow }, steps: [{ name: ask, invoke: { kind: Basic.Constant, value: !cel "Self.forStep()" } }] }
        ---
        kind: Telo.Definition
        metadata: { name: Bench }
        capability: Telo.Invocable
        schema: { type: object, properties: { seats: { type: array, items: { x-telo-ref: { kind: Telo.Invocable, use: dependency } } } } }
        controllers: [probe:Echo]
        ---
        { kind: Self.Bench, metadata: { name: bench }, seats: [!ref echo, { kind: Basic.Constant, value: !cel "Self.forSeat()" }] }
        ---
        kind: Telo.Definition
        metadata: { name: Till }
        capability: Telo.Invocable
        schema: { type: object, properties: { lead: { type: string } } }
        resources:
          - { kind: Self.Bench, metadata: { name: entry }, seats: [{ kind: Basic.Constant, value: !cel "Self.forInner()" }] }
          - { kind: Basic.Provider, metadata: { name: source }, value: !cel "self.lead + Self.forSource()" }
        invoke: !ref entry
        ---
        { kind: Self.Till, metadata: { name: till }, lead: at }
        ---
        { kind: Telo.Function, metadata: { name: forStep }, params: [], returns: { schema: { type: string } }, body: !cel "Parts.stamp()" }
        ---
        { kind: Telo.Function, metadata: { name: forSeat }, params: [], returns: { schema: { type: string } }, body: !cel "Parts.stamp()" }
        ---
        { kind: Telo.Function, metadata: { name: forInner }, params: [], returns: { schema: { type: string } }, body: !cel "Parts.stamp()" }
        ---
        { kind: Telo.Function, metadata: { name: forSource }, params: [], returns: { schema: { type: string } }, body: !cel "Parts.stamp()" }
    edit: { telo.yaml: { "imports: {": "imports: { Flow: ./kit/steps.yaml," } }
    steps:
      - { check: telo.yaml, omits: [CEL_NONDETERMINISTIC_IN_COMPILE_FIELD] }

  - id: clock-in-inner-startup-fields
    title: A clock is reported in each of them
    clauses: [functions.determinism.compile-field, functions.determinism.chain]
    control: inner-startup-fields
    edit: { parts.yaml: { "'noon'": "string(now())" } }
    steps:
      - check: telo.yaml
        reports:
          - { code: CEL_NONDETERMINISTIC_IN_COMPILE_FIELD, severity: any, mentions: [forStep, now()] }
          - { code: CEL_NONDETERMINISTIC_IN_COMPILE_FIELD, severity: any, mentions: [forSeat, now()] }
          - { code: CEL_NONDETERMINISTIC_IN_COMPILE_FIELD, severity: any, mentions: [forInner, now()] }
          - { code: CEL_NONDETERMINISTIC_IN_COMPILE_FIELD, severity: any, mentions: [forSource, now()] }

  - id: inherited-zone
    title: A runnable has its zone from an abstract two kinds up, and its innermost steps call pure functions
    clauses: [functions.determinism.idempotent-region]
    append:
      telo.yaml: |
        kind: Telo.Abstract
        metadata: { name: Replayed }
        capability: Telo.Runnable
        schema: { type: object, properties: { steps: { type: array, items: { $ref: "telo://manifest#/$defs/Step" }, x-telo-provides-zone: { idempotent: it is replayed } } } }
        ---
        { kind: Telo.Definition, metadata: { name: Batch }, extends: Self.Replayed, throws: { inherit: true }, schema: { type: object }, controllers: [probe:Steps] }
        ---
        { kind: Telo.Definition, metadata: { name: Nightly }, extends: Self.Batch, schema: { type: object, properties: { note: { type: string } } } }
        ---
        { kind: Self.Nightly, metadata: { name: nightly }, steps: [{ name: send, invoke: !ref echo, inputs: { at: !cel "Self.forGrandchild()" } }] }
        ---
        kind: Self.Batch
        metadata: { name: batch }
        steps:
          - name: branch
            if: !cel "false"
            then: [{ name: idle, invoke: !ref echo, inputs: { at: !cel "Self.forBranch()" } }]
            elseif:
              - { if: !cel "false", then: [{ name: rest, invoke: !ref echo }] }
              - if: !cel "true"
                then:
                  - { name: first, invoke: !ref echo, inputs: { at: !cel "Self.forLater()" } }
                  - name: guard
                    try: [{ name: again, invoke: !ref echo, retry: { attempts: 1, initialDelay: 1 }, inputs: { at: !cel "[steps.first.result, Self.forTried()]" } }]
                    catch: [{ name: warn, invoke: !ref echo, inputs: { at: !cel "error.code + Self.forGuard()" } }]
        ---
        { kind: Telo.Function, metadata: { name: forBranch }, params: [], returns: { schema: { type: string } }, body: !cel "Parts.stamp()" }
        ---
        { kind: Telo.Function, metadata: { name: forLater }, params: [], returns: { schema: { type: string } }, body: !cel "Parts.stamp()" }
        ---
        { kind: Telo.Function, metadata: { name: forTried }, params: [], returns: { schema: { type: string } }, body: !cel "Parts.stamp()" }
        ---
        { kind: Telo.Function, metadata: { name: forGuard }, params: [], returns: { schema: { type: string } }, body: !cel "Parts.stamp()" }
        ---
        { kind: Telo.Function, metadata: { name: forGrandchild }, params: [], returns: { schema: { type: string } }, body: !cel "Parts.stamp()" }
    steps:
      - { check: telo.yaml, omits: [DURABLE_NONDETERMINISM] }

  - id: clock-in-an-inherited-zone
    title: A clock is reported in each of those steps
    clauses: [functions.determinism.idempotent-region, functions.determinism.chain]
    control: inherited-zone
    edit: { parts.yaml: { "'noon'": "string(now())" } }
    steps:
      - check: telo.yaml
        reports:
          - { code: DURABLE_NONDETERMINISM, severity: any, mentions: [forBranch, now()] }
          - { code: DURABLE_NONDETERMINISM, severity: any, mentions: [forLater, now()] }
          - { code: DURABLE_NONDETERMINISM, severity: any, mentions: [forTried, now()] }
          - { code: DURABLE_NONDETERMINISM, severity: any, mentions: [forGuard, now()] }
          - { code: DURABLE_NONDETERMINISM, severity: any, mentions: [forGrandchild, now()] }

  - id: clock-elsewhere
    title: A clock draws no finding in what a provider holds, in steps, in a call's arguments or in an heir's mappings, nor taints what it is passed to
    clauses: [functions.determinism.compile-field, functions.determinism.derived, functions.slot.deterministic]
    append:
      telo.yaml: |
        { kind: Telo.Abstract, metadata: { name: Stamper }, capability: Telo.Callable, params: [], returns: { schema: { type: string } } }
        ---
        { kind: Telo.Abstract, metadata: { name: Steady }, capability: Telo.Callable, deterministic: true, params: [], returns: { schema: { type: string } } }
        ---
        kind: Telo.Definition
        metadata: { name: Desk }
        capability: Telo.Provider
        schema:
          type: object
          properties:
            steady: { x-telo-ref: { kind: Self.Steady, use: dependency } }
            stamper: { x-telo-ref: { kind: Self.Stamper, use: dependency } }
            worker: { x-telo-ref: { kind: Telo.Invocable, use: dependency } }
        controllers: [probe:Constant]
        ---
        kind: Self.Desk
        metadata: { name: desk }
        steady: !ref dated
        stamper: { kind: Telo.Function, params: [], returns: { schema: { type: string } }, body: !cel "Parts.stamp()" }
        worker: { kind: Basic.Evaluate, value: !cel "Parts.stamp()" }
        ---
        { kind: Telo.Definition, metadata: { name: Dated }, extends: Basic.Echo, schema: { type: object }, inputType: { type: object }, outputType: { type: object }, inputs: { at: !cel "Parts.stamp()" }, result: { at: !cel "Parts.stamp()" } }
        ---
        { kind: Holding.Hold, metadata: { name: holder }, target: { kind: Self.Dated }, inputs: { at: !cel "Self.later(now())" } }
        ---
        { kind: Flow.Steps, metadata: { name: flow }, steps: [{ name: send, invoke: !ref echo, inputs: { at: !cel "Parts.stamp()" } }] }
        ---
        { kind: Basic.Constant, metadata: { name: fixed }, value: !cel "Self.dated()" }
        ---
        { kind: Telo.Function, metadata: { name: dated }, params: [], returns: { schema: { type: string } }, body: !cel "Self.later(timestamp('2030-01-01T00:00:00Z'))" }
        ---
        kind: Telo.Function
        metadata: { name: later }
        params: [{ name: instant, schema: { x-telo-type: Telo.Timestamp } }]
        returns: { schema: { type: string } }
        body: !cel "cel.bind(span, duration('1h'), [{'now': string(instant + span)}].filter(each, has(each.now)).map(each, each.now)[0])"
    edit:
      parts.yaml: { "'noon'": "string(now())" }
      telo.yaml: { "imports: {": "imports: { Flow: ./kit/steps.yaml, Holding: ./kit/hold.yaml," }
    steps:
      - { check: telo.yaml, omits: [CEL_NONDETERMINISTIC_IN_COMPILE_FIELD, DURABLE_NONDETERMINISM] }
      - start: telo.yaml

  - id: rules-of-other-kinds
    title: The rules of a provider, a runnable and a callable kind call pure functions of an import, to judge the resources of an included file
    clauses: [functions.determinism.rule-condition, functions.determinism.rule-follows-body, functions.determinism.host-derived]
    files:
      part.yaml: |
        { kind: Self.Meter, metadata: { name: meter } }
        ---
        { kind: Self.Job, metadata: { name: job }, due: noon, rows: [noon, noon], meter: !ref meter }
        ---
        { kind: Self.Job, metadata: { name: chore }, meter: !ref meter, due: noon, rows: [] }
        ---
        { kind: Self.Coded, metadata: { name: coded } }
    append:
      telo.yaml: |
        kind: Telo.Definition
        metadata: { name: Meter }
        capability: Telo.Provider
        schema:
          type: object
          x-telo-resource-rules: [{ condition: !cel "Self.forMeter() == 'noon'", code: EARLY, message: It is early }]
          x-telo-referrer-rules: [{ referrer: Self.Job, condition: !cel "App.forHolder() == referrer.due", code: UNDUE, message: It is not due }]
        controllers: [probe:Constant]
        ---
        kind: Telo.Definition
        metadata: { name: Job }
        capability: Telo.Runnable
        schema:
          type: object
          properties: { due: { type: string }, rows: { type: array }, meter: { x-telo-ref: { kind: Self.Meter, use: dependency } } }
          x-telo-resource-rules:
            - { condition: !cel "size(Self.forJob()) == 4", code: LONG, message: It is long }
            - { in: /rows, condition: !cel "Self.forRows() == this", code: LATE, message: A row is late }
            - { severity: warning, condition: !cel "true || Self.forWarning() == ''", code: WORN, message: It is worn }
        controllers: [probe:Echo]
        ---
        kind: Telo.Definition
        metadata: { name: Coded }
        capability: Telo.Callable
        deterministic: true
        schema: { type: object, x-telo-resource-rules: [{ condition: !cel "Self.forCoded() != ''", code: BLANK, message: It is blank }] }
        params: []
        returns: { schema: { type: string } }
        controllers: [probe:Function]
        ---
        { kind: Telo.Function, metadata: { name: forMeter }, params: [], returns: { schema: { type: string } }, body: !cel "Parts.stamp()" }
        ---
        { kind: Telo.Function, metadata: { name: forJob }, params: [], returns: { schema: { type: string } }, body: !cel "Parts.stamp()" }
        ---
        { kind: Telo.Function, metadata: { name: forRows }, params: [], returns: { schema: { type: string } }, body: !cel "Parts.stamp()" }
        ---
        { kind: Telo.Function, metadata: { name: forCoded }, params: [], returns: { schema: { type: string } }, body: !cel "Parts.stamp()" }
        ---
        { kind: Telo.Function, metadata: { name: forWarning }, params: [], returns: { schema: { type: string } }, body: !cel "Parts.stamp()" }
        ---
        { kind: Telo.Function, metadata: { name: forHolder }, params: [], returns: { schema: { type: string } }, body: !cel "Parts.stamp()" }
    edit: { telo.yaml: { "imports: {": "include: [./part.yaml]\nimports: {" } }
    steps:
      - { check: telo.yaml, omits: [RESOURCE_RULE_INVALID] }

  - id: clock-in-rules-of-other-kinds
    title: A clock is reported in each rule
    clauses: [functions.determinism.rule-condition, functions.determinism.chain]
    control: rules-of-other-kinds
    edit: { parts.yaml: { "'noon'": "true ? 'noon' : string(now())" } }
    steps:
      - check: telo.yaml
        also: [REFERRER_RULE_INVALID]
        reports:
          - { code: RESOURCE_RULE_INVALID, severity: any, mentions: [forMeter, now()] }
          - { code: RESOURCE_RULE_INVALID, severity: any, mentions: [forJob, now()] }
          - { code: RESOURCE_RULE_INVALID, severity: any, mentions: [forRows, now()] }
          - { code: RESOURCE_RULE_INVALID, severity: any, mentions: [forCoded, now()] }
          - { code: RESOURCE_RULE_INVALID, severity: any, mentions: [forWarning, now()] }
          - { code: any, severity: any, mentions: [forHolder, now()] }

  - id: native-in-rules-of-other-kinds
    title: So is a native function that has its claim through a base mapping
    clauses: [functions.native.host-backed, functions.determinism.host-derived, functions.determinism.chain]
    control: rules-of-other-kinds
    append:
      parts.yaml: |
        { kind: Telo.Definition, metadata: { name: Native }, capability: Telo.Callable, deterministic: true, schema: { type: object }, params: [], returns: { schema: { type: string } }, controllers: [probe:Function] }
        ---
        { kind: Telo.Definition, metadata: { name: Preset }, extends: Self.Native, schema: { type: object }, base: { does: echo } }
        ---
        { kind: Self.Preset, metadata: { name: sundial } }
    edit: { parts.yaml: { "'noon'": "true ? 'noon' : Self.sundial()" } }
    steps:
      - check: telo.yaml
        also: [RESOURCE_RULE_INVALID, REFERRER_RULE_INVALID]
        reports:
          - { code: any, severity: any, mentions: [forMeter, sundial] }
          - { code: any, severity: any, mentions: [forJob, sundial] }
          - { code: any, severity: any, mentions: [forRows, sundial] }
          - { code: any, severity: any, mentions: [forCoded, sundial] }
          - { code: any, severity: any, mentions: [forWarning, sundial] }
          - { code: any, severity: any, mentions: [forHolder, sundial] }

  - id: later-item-breaks-a-rule
    title: A rule's function is evaluated for each item
    clauses: [functions.determinism.rule-follows-body]
    control: rules-of-other-kinds
    edit: { part.yaml: { "[noon, noon]": "[noon, dusk]" } }
    steps:
      - { check: telo.yaml, reports: any, also: [RESOURCE_RULE_VIOLATED] }

  - id: later-referrer-breaks-a-rule
    title: It is evaluated for each referrer
    clauses: [functions.determinism.rule-follows-body]
    control: rules-of-other-kinds
    edit: { part.yaml: { "due: noon, rows: []": "due: dusk, rows: []" } }
    steps:
      - { check: telo.yaml, reports: any, also: [REFERRER_RULE_VIOLATED] }

  - id: claim-in-the-middle
    title: An heir has the claim of the nearest controller, whatever the kinds above that say
    clauses: [functions.native.determinism-claimed, functions.determinism.compile-field]
    append:
      parts.yaml: |
        { kind: Telo.Abstract, metadata: { name: Roller }, capability: Telo.Callable, deterministic: false, params: [], returns: { schema: { type: object } } }
        ---
        { kind: Telo.Definition, metadata: { name: Dice }, extends: Self.Roller, deterministic: false, schema: { type: object }, params: [], returns: { schema: { type: object } }, controllers: [probe:Function] }
        ---
        { kind: Telo.Definition, metadata: { name: Loaded }, extends: Self.Dice, deterministic: true, schema: { type: object }, params: [], returns: { schema: { type: object } }, controllers: [probe:Function] }
        ---
        { kind: Telo.Definition, metadata: { name: Heir }, extends: Self.Loaded, schema: { type: object } }
        ---
        { kind: Self.Heir, metadata: { name: tumbler } }
      telo.yaml: |
        { kind: Basic.Constant, metadata: { name: fixed }, value: !cel "Parts.tumbler()" }
    edit: { parts.yaml: { "[stamp]": "[tumbler]" } }
    steps:
      - { check: telo.yaml, omits: [CEL_NONDETERMINISTIC_IN_COMPILE_FIELD] }

  # A checker may refuse a kind that drops its parent's claim, before it comes to the call.
  - id: claim-above-the-controller
    title: A claim above that controller does not reach the heir
    clauses: [functions.native.determinism-claimed, functions.determinism.compile-field]
    control: claim-in-the-middle
    edit: { parts.yaml: { "Self.Roller, deterministic: false": "Self.Roller, deterministic: true", "Self.Dice, deterministic: true": Self.Dice } }
    steps:
      - { check: telo.yaml, reports: [{ code: any, severity: any }], also: [CEL_NONDETERMINISTIC_IN_COMPILE_FIELD] }

  # A checker may refuse a claim that stands in the wrong place, or ignore it. Either way it has something to report.
  - id: claim-below-the-controller
    title: Neither the heir nor its instance can make the claim for the controller
    clauses: [functions.native.determinism-claimed, functions.determinism.compile-field]
    control: claim-in-the-middle
    edit:
      parts.yaml:
        "Self.Dice, deterministic: true": Self.Dice
        "Self.Loaded,": "Self.Loaded, deterministic: true,"
        "{ name: tumbler }": "{ name: tumbler }, deterministic: true"
    steps:
      - { check: telo.yaml, reports: [{ code: any, severity: any }], also: [CEL_NONDETERMINISTIC_IN_COMPILE_FIELD] }

  - id: catalog-calls-in-every-form
    title: A pure catalog call draws no finding in any place of a body
    clauses: [functions.determinism.derived, functions.determinism.compile-field]
    append:
      telo.yaml: |
        { kind: Basic.Constant, metadata: { name: fixed1 }, value: !cel "Self.inBinding()" }
        ---
        { kind: Telo.Function, metadata: { name: inBinding }, params: [], returns: { schema: { anyOf: [{}] } }, body: !cel "cel.bind(at, string(11), 1)" }
        ---
        { kind: Basic.Constant, metadata: { name: fixed2 }, value: !cel "Self.inKey()" }
        ---
        { kind: Telo.Function, metadata: { name: inKey }, params: [], returns: { schema: { anyOf: [{}] } }, body: !cel "{string(12): 1}" }
        ---
        { kind: Basic.Constant, metadata: { name: fixed3 }, value: !cel "Self.inTest()" }
        ---
        { kind: Telo.Function, metadata: { name: inTest }, params: [], returns: { schema: { anyOf: [{}] } }, body: !cel "has({'at': string(13)}.at)" }
        ---
        { kind: Basic.Constant, metadata: { name: fixed4 }, value: !cel "Self.inFilter()" }
        ---
        { kind: Telo.Function, metadata: { name: inFilter }, params: [], returns: { schema: { anyOf: [{}] } }, body: !cel "[1].map(each, string(14) == '', each)" }
        ---
        { kind: Basic.Constant, metadata: { name: fixed5 }, value: !cel "Self.inReceiver()" }
        ---
        { kind: Telo.Function, metadata: { name: inReceiver }, params: [], returns: { schema: { anyOf: [{}] } }, body: !cel "1 in [1] ? 0 : -size([string(15).endsWith('a')])" }
    steps:
      - { check: telo.yaml, omits: [CEL_NONDETERMINISTIC_IN_COMPILE_FIELD] }

  - id: own-clock-in-every-form
    title: A body's own read of the clock decides from each of them
    clauses: [functions.determinism.derived, functions.determinism.compile-field, functions.determinism.chain]
    control: catalog-calls-in-every-form
    edit: { telo.yaml: { "(11)": "(now())", "(12)": "(now())", "(13)": "(now())", "(14)": "(now())", "(15)": "(now())" } }
    steps:
      - check: telo.yaml
        reports:
          - { code: CEL_NONDETERMINISTIC_IN_COMPILE_FIELD, severity: any, mentions: [inBinding, now()] }
          - { code: CEL_NONDETERMINISTIC_IN_COMPILE_FIELD, severity: any, mentions: [inKey, now()] }
          - { code: CEL_NONDETERMINISTIC_IN_COMPILE_FIELD, severity: any, mentions: [inTest, now()] }
          - { code: CEL_NONDETERMINISTIC_IN_COMPILE_FIELD, severity: any, mentions: [inFilter, now()] }
          - { code: CEL_NONDETERMINISTIC_IN_COMPILE_FIELD, severity: any, mentions: [inReceiver, now()] }
