# Whatever reads a contract reads the resolved one: not a layer that it hides, the other direction, or the kind's own schema.
format: 1
files:
  lib.yaml: |
    kind: Telo.Library
    metadata: { name: Lib }
    exports: { kinds: [Free, Typed] }
    ---
    kind: Telo.Definition
    metadata: { name: Free }
    capability: Telo.Invocable
    schema:
      type: object
      additionalProperties: false
      required: [label]
      properties: { inputType: {}, outputType: {}, label: { type: string }, tone: { type: string, default: warm }, whole: { type: integer } }
    controllers: [probe:Echo]
    ---
    kind: Telo.Definition
    metadata: { name: Typed }
    capability: Telo.Invocable
    schema: { type: object, properties: { inputType: { type: object }, outputType: { type: object } } }
    inputType: { type: object, additionalProperties: false, properties: { whole: { type: integer }, note: { type: string } } }
    outputType: { type: object, additionalProperties: false, properties: { whole: { type: integer }, note: { type: string } } }
    controllers: [probe:Echo]
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Lib: ./lib.yaml }
    ---
    { kind: Lib.Free, metadata: { name: takes }, label: a, inputType: { kind: Telo.JsonSchema, schema: { type: object, required: [whole], properties: { whole: { type: integer } } } } }
    ---
    { kind: Lib.Free, metadata: { name: gives }, label: b, outputType: { kind: Telo.JsonSchema, schema: { type: object, properties: { whole: { type: integer }, tone: { default: calm } } } } }
    ---
    { kind: Lib.Free, metadata: { name: free }, label: c }
    ---
    { kind: Lib.Typed, metadata: { name: own }, inputType: { kind: Telo.JsonSchema, schema: { type: object } }, outputType: { kind: Telo.JsonSchema, schema: { type: object, additionalProperties: true } } }
cases:
  - id: values-unchanged
    title: No default is filled and no number converted by the kind's schema, the other direction, a sibling's contract or a hidden one
    clauses: [contract.layering.absent, contract.layering.instance-first, contract.signature.independent, contract.scalars.declared-paths, contract.scalars.controller-inputs]
    steps:
      - start: telo.yaml
      - { invoke: takes, inputs: { whole: 2.0 }, returns: { whole: !double 2 } }
      - { invoke: gives, inputs: { whole: 2.0 }, recorded: { gives.invoke: [{ whole: !double 2 }] } }
      - { invoke: free, inputs: { whole: 2.0 }, returns: { whole: !double 2 } }
      - { invoke: free, inputs: { whole: text, label: 1, other: null }, returns: { whole: text, label: 1, other: null } }
      - { invoke: free, returns: {} }
      - { invoke: own, inputs: { whole: 2.0, other: 1 }, returns: { whole: !double 2, other: 1 } }

  - id: written-calls
    title: Written arguments and reads of a result are held to none of those, nor to the contract of the kind that a slot names
    clauses: [contract.layering.absent, contract.layering.instance-first, contract.signature.independent]
    append:
      lib.yaml: |
        kind: Telo.Definition
        metadata: { name: Caller }
        capability: Telo.Invocable
        schema: { type: object, properties: { target: { x-telo-ref: { kind: Self.Typed, use: call, inputs: /inputs } }, inputs: { type: object } } }
        controllers: [probe:Hold]
      telo.yaml: |
        { kind: Lib.Caller, metadata: { name: caller }, target: !ref own, inputs: { whole: text, other: 1 } }
        ---
        { kind: Holding.Hold, metadata: { name: holder }, target: !ref free, inputs: { whole: text, other: 1 } }
        ---
        kind: Flow.Steps
        metadata: { name: flow }
        steps:
          - { name: first, invoke: !ref free, inputs: { whole: text, other: a } }
          - { name: second, invoke: !ref takes, inputs: { whole: 1, other: b } }
          - { name: third, invoke: !ref own, inputs: { note: 1, other: c } }
          - { name: fourth, invoke: !ref free }
        outputs: !cel "steps.first.result.whole + steps.first.result.other + steps.second.result.other + steps.third.result.other"
    edit:
      lib.yaml: { "[Free,": "[Caller, Free," }
      telo.yaml: { "./lib.yaml }": "./lib.yaml, Holding: ./kit/hold.yaml, Flow: ./kit/steps.yaml }\ntargets: [{ invoke: !ref free, inputs: { whole: text } }, { invoke: !ref own, inputs: { other: 1 } }]" }
    steps:
      - start: telo.yaml
      - { invoke: caller, returns: { whole: text, other: 1 } }
      - { invoke: holder, returns: { whole: text, other: 1 } }
      - { invoke: flow, returns: textabc }
      - { run: targets, recorded: { free.invoke: [{ whole: text }], own.invoke: [{ other: 1 }] } }

  - id: written-text
    title: Text in an argument map is decoded by the resolved inputType alone, and stays text where there is none
    clauses: [contract.layering.absent, contract.layering.instance-first, contract.signature.independent]
    requires: [plain-encoding]
    append:
      telo.yaml: |
        { kind: Basic.Constant, metadata: { name: timed }, value: {}, outputType: { kind: Telo.JsonSchema, schema: { type: object, properties: { wait: { x-telo-type: Telo.Duration } } } } }
        ---
        { kind: Lib.Typed, metadata: { name: paced }, inputType: { kind: Telo.JsonSchema, schema: { type: object, properties: { note: { x-telo-type: Telo.Duration } } } }, outputType: { kind: Telo.JsonSchema, schema: { type: object } } }
        ---
        { kind: Holding.Hold, metadata: { name: holder }, target: !ref free, inputs: { wait: 90s } }
        ---
        kind: Flow.Steps
        metadata: { name: flow }
        steps:
          - { name: first, invoke: !ref paced, inputs: { wait: 90s, note: 90s } }
          - { name: second, invoke: !ref free, inputs: { wait: 90s } }
          - { name: third, invoke: !ref timed, inputs: { wait: 90s } }
          - { name: fourth, invoke: !ref own, inputs: { wait: 90s } }
    edit:
      lib.yaml:
        "label: { type: string }": "label: { type: string }, wait: { x-telo-type: Telo.Duration }"
        "} } }\noutputType:": "}, wait: { x-telo-type: Telo.Duration } } }\noutputType:"
      telo.yaml: { "./lib.yaml }": "./lib.yaml, Basic: ./kit/basic.yaml, Holding: ./kit/hold.yaml, Flow: ./kit/steps.yaml }\ntargets: [{ invoke: !ref free, inputs: { wait: 90s } }]" }
    steps:
      - start: telo.yaml
      - invoke: flow
        recorded:
          paced.invoke: [{ wait: 90s, note: !duration 90s }]
          free.invoke: &text [{ wait: 90s }]
          timed.invoke: *text
          own.invoke: *text
      - { invoke: holder, returns: { wait: 90s } }
      - { run: targets, recorded: { free.invoke: *text } }

  - id: bodies-lend-nothing
    title: A template with no contract has not its entry's, and an entry has not its template's or its neighbour's
    clauses: [contract.layering.absent]
    append:
      lib.yaml: |
        kind: Telo.Definition
        metadata: { name: Bare }
        capability: Telo.Invocable
        schema: { type: object }
        resources: [{ kind: Self.Typed, metadata: { name: inner } }]
        invoke: !ref inner
        inputs: { note: fixed }
        result: { note: 1, other: true }
        ---
        kind: Telo.Definition
        metadata: { name: Strict }
        capability: Telo.Invocable
        schema: { type: object }
        inputType: { type: object, required: [id], properties: { tone: { default: warm } } }
        outputType: { type: object, required: [done] }
        resources: [{ kind: Self.Typed, metadata: { name: idle } }, { kind: Self.Free, metadata: { name: inner }, label: d }]
        invoke: !ref inner
        inputs: { other: true }
        result: { done: true }
      telo.yaml: |
        { kind: Lib.Bare, metadata: { name: bare } }
        ---
        { kind: Lib.Strict, metadata: { name: strict } }
    edit: { lib.yaml: { "[Free,": "[Bare, Strict, Free," } }
    steps:
      - start: telo.yaml
      - { invoke: bare, inputs: { whole: text, other: 1 }, returns: { note: 1, other: true } }
      - { invoke: strict, inputs: { id: 1 }, returns: { done: true }, recorded: { "*.invoke": [{ other: true }] } }

  - id: providers
    title: A provider's own outputType hides its kind's, on an heir and a template too, and one that has none provides anything
    clauses: [contract.layering.instance-first, contract.layering.absent, contract.declared.on-instance, contract.verbs.provide]
    files:
      lib.yaml: |
        kind: Telo.Library
        metadata: { name: Lib }
        imports: { Basic: ./kit/basic.yaml }
        exports: { kinds: [Loose, Source, Heir, Front, Fixed, FixedHeir, Twice] }
        ---
        { kind: Telo.Definition, metadata: { name: Loose }, capability: Telo.Provider, schema: { type: object, required: [value], properties: { value: {} } }, controllers: [probe:Constant] }
        ---
        { kind: Telo.Definition, metadata: { name: Source }, capability: Telo.Provider, schema: { type: object, properties: { value: {}, outputType: {} } }, outputType: { type: integer }, controllers: [probe:Constant] }
        ---
        { kind: Telo.Definition, metadata: { name: Heir }, extends: Self.Source, schema: { type: object } }
        ---
        kind: Telo.Definition
        metadata: { name: Front }
        capability: Telo.Provider
        schema: { type: object, properties: { outputType: {} } }
        outputType: { type: integer }
        resources: [{ kind: Basic.Constant, metadata: { name: inner }, value: north }]
        provide: !ref inner
        ---
        { kind: Telo.Definition, metadata: { name: Fixed }, extends: Self.Loose, schema: { type: object, properties: { outputType: {}, note: {} } }, base: { value: north } }
        ---
        { kind: Telo.Definition, metadata: { name: FixedHeir }, extends: Self.Fixed, schema: { type: object } }
        ---
        { kind: Telo.Definition, metadata: { name: Twice }, extends: Self.Fixed, schema: { type: object, properties: { outputType: {} } }, base: { note: again } }
      telo.yaml: |
        kind: Telo.Application
        metadata: { name: App }
        imports: { Lib: ./lib.yaml }
        ---
        { kind: Telo.JsonSchema, metadata: { name: Word }, schema: { type: string, maxLength: 9 } }
        ---
        { kind: Lib.Source, metadata: { name: source }, value: north, outputType: !ref Word }
        ---
        { kind: Lib.Heir, metadata: { name: heir }, value: north, outputType: !ref Word }
        ---
        { kind: Lib.Front, metadata: { name: front }, outputType: !ref Word }
        ---
        { kind: Lib.Fixed, metadata: { name: fixed }, outputType: !ref Word }
        ---
        { kind: Lib.FixedHeir, metadata: { name: fixedHeir }, outputType: !ref Word }
        ---
        { kind: Lib.Twice, metadata: { name: twice }, outputType: !ref Word }
        ---
        { kind: Lib.Loose, metadata: { name: empty }, value: {} }
        ---
        { kind: Lib.Loose, metadata: { name: nothing }, value: null }
    steps:
      - start: telo.yaml
      - { provide: source, returns: north }
      - { provide: heir, returns: north }
      - { provide: front, returns: north }
      - { provide: fixed, returns: north }
      - { provide: fixedHeir, returns: north }
      - { provide: twice, returns: north }
      - { provide: empty, returns: {} }
      - { provide: nothing, returns: null }

  - id: providers-violations
    title: Each is held to what it writes, over one base or two as well
    clauses: [contract.layering.instance-first, contract.declared.on-instance, contract.verbs.provide]
    control: providers
    edit: { telo.yaml: { "maxLength: 9": "maxLength: 2" } }
    steps:
      - start: telo.yaml
      - { provide: source, fails: ERR_OUTPUT_INVALID }
      - { provide: heir, fails: ERR_OUTPUT_INVALID }
      - { provide: front, fails: ERR_OUTPUT_INVALID }
      - { provide: fixed, fails: ERR_OUTPUT_INVALID }
      - { provide: fixedHeir, fails: ERR_OUTPUT_INVALID }
      - { provide: twice, fails: ERR_OUTPUT_INVALID }

  - id: descendants
    title: An instance writes its contract where the property is an imported parent's, is declared again, or stands over a template or two bases
    clauses: [contract.declared.on-instance, contract.layering.instance-first, contract.extends.config-merges]
    append:
      lib.yaml: |
        { kind: Telo.Definition, metadata: { name: Front }, capability: Telo.Invocable, schema: { type: object, properties: { note: {}, inputType: {} } }, resources: [{ kind: Basic.Echo, metadata: { name: inner } }], invoke: !ref inner }
        ---
        { kind: Telo.Definition, metadata: { name: Fixed }, extends: Self.Front, schema: { type: object, properties: { note: {}, inputType: {} } }, base: { note: a } }
      telo.yaml: |
        { kind: Telo.JsonSchema, metadata: { name: Keyed }, schema: { type: object, required: [id] } }
        ---
        { kind: Telo.Definition, metadata: { name: FrontHeir }, extends: Lib.Front, schema: { type: object, properties: { more: {} } } }
        ---
        { kind: Telo.Definition, metadata: { name: Again }, extends: Basic.Echo, schema: { type: object, properties: { inputType: { description: What it takes. } } } }
        ---
        { kind: Telo.Definition, metadata: { name: Twice }, extends: Lib.Fixed, schema: { type: object, properties: { inputType: {} } }, base: { note: b } }
        ---
        { kind: Self.FrontHeir, metadata: { name: frontHeir }, inputType: !ref Keyed }
        ---
        { kind: Self.Again, metadata: { name: again }, inputType: { type: object, required: [id] } }
        ---
        { kind: Lib.Fixed, metadata: { name: fixed }, inputType: Keyed }
        ---
        { kind: Self.Twice, metadata: { name: twice }, inputType: { type: object, required: [id] } }
        ---
        { kind: Lib.Fixed, metadata: { name: silent } }
    edit:
      lib.yaml: { "exports: { kinds: [": "imports: { Basic: ./kit/basic.yaml }\nexports: { kinds: [Front, Fixed, " }
      telo.yaml: { ./lib.yaml: "./lib.yaml, Basic: ./kit/basic.yaml" }
    steps:
      - start: telo.yaml
      - { invoke: frontHeir, inputs: &keyed { id: 1 }, returns: *keyed }
      - { invoke: again, inputs: *keyed, returns: *keyed }
      - { invoke: fixed, inputs: *keyed, returns: *keyed }
      - { invoke: twice, inputs: *keyed, returns: *keyed }
      - { invoke: silent, returns: {} }

  - id: descendants-violations
    title: Each of those instances is held to it
    clauses: [contract.declared.on-instance, contract.layering.instance-first, contract.extends.config-merges]
    control: descendants
    steps:
      - start: telo.yaml
      - { invoke: frontHeir, fails: ERR_INPUT_INVALID }
      - { invoke: again, fails: ERR_INPUT_INVALID }
      - { invoke: fixed, fails: ERR_INPUT_INVALID }
      - { invoke: twice, fails: ERR_INPUT_INVALID }
