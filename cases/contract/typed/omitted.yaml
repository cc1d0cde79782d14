# A checker judges an omitted value as its default at every kind of call. `{}` misses the type that `gate` reaches.
format: 1
files:
  lib.yaml: |
    kind: Telo.Library
    metadata: { name: Lib }
    exports: { kinds: [Source, Gate] }
    ---
    kind: Telo.Definition
    metadata: { name: Source }
    capability: Telo.Invocable
    controllers: [probe:Echo]
    schema: { type: object, properties: { model: { x-telo-ref: { kind: Telo.Type, use: schema } } } }
    ---
    kind: Telo.Definition
    metadata: { name: Gate }
    capability: Telo.Invocable
    controllers: [probe:Echo]
    schema: { type: object, properties: { sources: { type: array, items: { x-telo-ref: { kind: Telo.Invocable, use: dependency } } } } }
    inputType:
      type: object
      properties:
        tone: { type: string, default: warm }
        data: { type: object, default: {}, x-telo-value-schema-from: /sources/*/model }
        options: { type: object, properties: { inner: { type: object, default: {}, x-telo-value-schema-from: /sources/*/model } } }
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Lib: ./lib.yaml, Flow: ./kit/steps.yaml, Holding: ./kit/hold.yaml }
    targets:
      - { invoke: !ref gate, inputs: { tone: cold, data: { tenant: target } } }
    ---
    { kind: Lib.Source, metadata: { name: loose }, model: { kind: Telo.JsonSchema, schema: { type: object } } }
    ---
    { kind: Lib.Source, metadata: { name: strict }, model: { kind: Telo.JsonSchema, schema: { type: object, required: [tenant] } } }
    ---
    { kind: Lib.Gate, metadata: { name: open }, sources: [!ref loose] }
    ---
    { kind: Lib.Gate, metadata: { name: gate }, sources: [!ref loose, !ref strict] }
    ---
    kind: Flow.Steps
    metadata: { name: flow }
    steps:
      - { name: first, invoke: !ref open, inputs: { tone: cold } }
      - { name: second, invoke: !ref gate, inputs: { tone: !cel "inputs.tone", data: { tenant: step }, options: { inner: { tenant: nested } } } }
    ---
    kind: Holding.Hold
    metadata: { name: caller }
    target: !ref gate
    inputs: { tone: cold, data: { tenant: slot } }
cases:
  - id: given-everywhere
    title: Calls check clean where they give the value, or where the default fits their own target's types
    clauses: [contract.typed.when.checker-omitted]
    steps:
      - check: telo.yaml

  - id: in-later-step
    title: An omitted value is reported beside a computed one, by the type behind the second of two references
    clauses: [contract.typed.when.checker-omitted]
    control: given-everywhere
    edit: { telo.yaml: { 'data: { tenant: step }, ': '' } }
    steps:
      - { check: telo.yaml, reports: any }

  - id: in-nested-object
    title: A value omitted inside a written object is judged as its default
    clauses: [contract.typed.when.checker-omitted]
    control: given-everywhere
    edit: { telo.yaml: { 'inner: { tenant: nested }': '' } }
    steps:
      - { check: telo.yaml, reports: any }

  - id: in-boot-target
    title: A value that a boot target omits is judged as its default
    clauses: [contract.typed.when.checker-omitted]
    control: given-everywhere
    edit: { telo.yaml: { ', data: { tenant: target }': '' } }
    steps:
      - { check: telo.yaml, reports: any }

  - id: in-bare-boot-target
    title: A boot target with no argument map omits every value
    clauses: [contract.typed.when.checker-omitted]
    control: given-everywhere
    edit: { telo.yaml: { ', inputs: { tone: cold, data: { tenant: target } }': '' } }
    steps:
      - { check: telo.yaml, reports: any }

  - id: in-slot-arguments
    title: A value that a slot's argument map omits is judged as its default
    clauses: [contract.typed.when.checker-omitted]
    control: given-everywhere
    edit: { telo.yaml: { ', data: { tenant: slot }': '' } }
    steps:
      - { check: telo.yaml, reports: any }

  - id: computed-above
    title: Nothing is taken for omitted inside a computed object, or at a computed value of a slot's arguments
    clauses: [contract.typed.when.checker-omitted]
    edit:
      telo.yaml:
        '{ inner: { tenant: nested } }': '!cel "inputs.options"'
        '{ tenant: slot }': '!cel "inputs.data"'
    steps:
      - check: telo.yaml

  - id: computed-whole
    title: Nothing is taken for omitted where one expression is the whole argument map
    clauses: [contract.typed.when.checker-omitted]
    edit: { telo.yaml: { '{ tone: cold, data: { tenant: slot } }': '!cel "inputs"' } }
    steps:
      - check: telo.yaml

  - id: interpolated
    title: An interpolation is computed too, and is not judged as the default
    clauses: [contract.typed.when.checker-omitted]
    files:
      telo.yaml: |
        kind: Telo.Application
        metadata: { name: App }
        imports: { Lib: ./lib.yaml, Holding: ./kit/hold.yaml }
        ---
        { kind: Lib.Source, metadata: { name: filled }, model: { kind: Telo.JsonSchema, schema: { type: string, minLength: 1 } } }
        ---
        { kind: Lib.Gate, metadata: { name: gate }, sources: [!ref filled] }
        ---
        { kind: Holding.Hold, metadata: { name: caller }, target: !ref gate, inputs: { data: !interpolate "no. ${{ 1 }}" } }
    edit: { lib.yaml: { 'data: { type: object, default: {}': 'data: { type: string, default: ""' } }
    steps:
      - check: telo.yaml

  - id: given-to-other-targets
    title: Calls that give the value check clean in a nested step, on an inline target and twice on a library's
    clauses: [contract.typed.when.checker-omitted]
    append:
      lib.yaml: |
        { kind: Self.Source, metadata: { name: own }, model: { kind: Telo.JsonSchema, schema: { type: object, required: [tenant] } } }
        ---
        { kind: Self.Gate, metadata: { name: shared }, sources: [!ref own] }
      telo.yaml: |
        kind: Flow.Steps
        metadata: { name: more }
        steps:
          - { name: once, invoke: !ref Lib.shared, inputs: { data: { tenant: once } } }
          - { name: twice, invoke: !ref Lib.shared, inputs: { data: { tenant: twice } } }
          - name: branch
            if: !cel "true"
            then: [{ name: inner, invoke: { kind: Lib.Gate, sources: [!ref strict] }, inputs: { data: { tenant: inner } } }]
    edit: { lib.yaml: { '[Source, Gate]': '[Source, Gate], resources: [shared]' } }
    steps:
      - check: telo.yaml

  - id: in-second-call
    title: A value that the second call on a library's resource omits is judged as its default
    clauses: [contract.typed.when.checker-omitted]
    control: given-to-other-targets
    edit: { telo.yaml: { 'data: { tenant: twice }': 'tone: cold' } }
    steps:
      - { check: telo.yaml, reports: any }

  - id: in-nested-step
    title: A value that a nested step omits for an inline target is judged as its default
    clauses: [contract.typed.when.checker-omitted]
    control: given-to-other-targets
    edit: { telo.yaml: { 'data: { tenant: inner }': 'tone: cold' } }
    steps:
      - { check: telo.yaml, reports: any }

  - id: given-in-template
    title: A template that gives its entry the value checks clean
    clauses: [contract.typed.when.checker-omitted]
    append:
      lib.yaml: |
        kind: Telo.Definition
        metadata: { name: Wrapper }
        capability: Telo.Invocable
        schema: { type: object }
        resources:
          - { kind: Self.Source, metadata: { name: strict }, model: { kind: Telo.JsonSchema, schema: { type: object, required: [tenant] } } }
          - { kind: Self.Gate, metadata: { name: inner }, sources: [!ref strict] }
        invoke: !ref inner
        inputs: { tone: cold, data: { tenant: template } }
    steps:
      - check: lib.yaml

  - id: in-template
    title: A value that a template's arguments omit is judged as its default
    clauses: [contract.typed.when.checker-omitted]
    control: given-in-template
    edit: { lib.yaml: { ', data: { tenant: template }': '' } }
    steps:
      - { check: lib.yaml, reports: any }
