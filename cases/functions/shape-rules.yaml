# A shape's rule binds no function, wherever the shape is declared and whichever side of a contract it judges. The shapes
# are in a library, so that starting its importer shows the kernel's refusal.
format: 1
files:
  lib.yaml: |
    kind: Telo.Library
    metadata: { name: Lib }
    imports: { Basic: ./kit/basic.yaml }
    exports: { resources: [gate, source] }
    ---
    { kind: Telo.Function, metadata: { name: limit }, params: [], returns: { schema: { type: integer } }, body: !cel "9" }
    ---
    kind: Telo.JsonSchema
    metadata: { name: Receipt }
    schema: { type: object, properties: { units: { type: integer } } }
    rules: [{ condition: "this.units < 9", code: TOO_MANY, message: There are too many }]
    ---
    { kind: Basic.Echo, metadata: { name: gate }, outputType: !ref Receipt }
    ---
    { kind: Basic.Provider, metadata: { name: source }, outputType: !ref Receipt, value: { units: 1 } }
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Holding: ./kit/hold.yaml, Lib: ./lib.yaml }
    ---
    { kind: Holding.Hold, metadata: { name: caller }, target: !ref Lib.gate }
    ---
    { kind: Holding.HoldProvider, metadata: { name: reader }, target: !ref Lib.source }
cases:
  - id: over-a-result
    title: A rule with no call passes the result of an invocable and of a provider
    clauses: [contract.functions.bind.outside-a-resource]
    steps:
      - start: telo.yaml
      - { invoke: caller, inputs: { units: 1 }, returns: { units: 1 } }
      - { invoke: reader, returns: { units: 1 } }

  - id: call-over-a-result
    title: A call in that rule fails both, though it would let the value pass
    clauses: [contract.functions.bind.outside-a-resource]
    control: over-a-result
    edit: { lib.yaml: { "< 9": "< Self.limit()" } }
    steps:
      - { start: telo.yaml, orStatic: FUNCTION_CALL_UNBOUND }
      - { invoke: caller, inputs: { units: 1 }, fails: { code: any, orAtStart: any } }
      - { invoke: reader, fails: any }

  # Nothing says that a shape may be declared in these places. A checker that refuses it there passes all three cases.
  - id: inner-shapes
    title: Where a shape with a rule may stand in a scope and in a template's body, it disturbs nothing else
    clauses: [functions.call.unbound]
    control: over-a-result
    append:
      lib.yaml: |
        kind: Holding.HoldScoped
        metadata: { name: host }
        with: [{ kind: Telo.JsonSchema, metadata: { name: Small }, schema: { type: integer }, rules: [{ condition: "this < 7", code: TOO_BIG, message: It is too big }] }]
        ---
        kind: Telo.Definition
        metadata: { name: Wrap }
        capability: Telo.Invocable
        schema: { type: object }
        resources:
          - { kind: Basic.Echo, metadata: { name: entry } }
          - { kind: Telo.JsonSchema, metadata: { name: Large }, schema: { type: integer }, rules: [{ condition: "this > 8", code: TOO_SMALL, message: It is too small }] }
        invoke: !ref entry
        ---
        { kind: Self.Wrap, metadata: { name: wrap } }
    edit: { lib.yaml: { "imports: {": "imports: { Holding: ./kit/hold.yaml," } }
    steps:
      - { start: telo.yaml, mayRefuse: true }
      - { invoke: caller, inputs: { units: 1 }, returns: { units: 1 } }

  - id: call-in-a-scope
    title: A call is reported in the rule of a scope's shape
    clauses: [functions.call.unbound]
    control: over-a-result
    from: inner-shapes
    edit: { lib.yaml: { "< 7": "< Self.limit()" } }
    steps: &unbound
      - { check: lib.yaml, reports: any, also: [FUNCTION_CALL_UNBOUND] }

  - id: call-in-a-template
    title: And in the rule of an entry
    clauses: [functions.call.unbound]
    control: over-a-result
    from: inner-shapes
    edit: { lib.yaml: { "> 8": "> Self.limit()" } }
    steps: *unbound
