# The walk crosses a reference wherever the holder's kind declares a slot. Each input is typed through one such site.
format: 1
files:
  lib.yaml: |
    kind: Telo.Library
    metadata: { name: Lib }
    exports: { kinds: [Source, Hub, Gate] }
    ---
    kind: Telo.Definition
    metadata: { name: Source }
    capability: Telo.Invocable
    controllers: [probe:Echo]
    schema: { type: object, properties: { model: { x-telo-ref: { kind: Telo.Type, use: schema } } } }
    ---
    kind: Telo.Abstract
    metadata: { name: Holder }
    capability: Telo.Invocable
    schema: { type: object, properties: { inherited: { x-telo-ref: { kind: Telo.Invocable, use: dependency } } } }
    ---
    kind: Telo.Definition
    metadata: { name: Hub }
    capability: Telo.Invocable
    extends: Self.Holder
    controllers: [probe:Echo]
    schema:
      type: object
      properties:
        routes: { type: array, items: { type: object, properties: { to: { x-telo-ref: { kind: Telo.Invocable, use: dependency } } } } }
    ---
    kind: Telo.Definition
    metadata: { name: Gate }
    capability: Telo.Invocable
    extends: Self.Holder
    controllers: [probe:Echo]
    schema:
      type: object
      $defs:
        Link: { type: object, properties: { to: { $ref: "#/$defs/To" } } }
        To: { x-telo-ref: { kind: Telo.Invocable, use: dependency } }
      properties:
        called: { x-telo-ref: { kind: Telo.Invocable, use: call } }
        group: { type: object, properties: { to: { x-telo-ref: { kind: Telo.Invocable, use: dependency } } } }
        named: { type: object, additionalProperties: { x-telo-ref: { kind: Telo.Invocable, use: dependency } } }
        link: { $ref: "#/$defs/Link" }
        hubs: { type: array, items: { x-telo-ref: { kind: Telo.Invocable, use: dependency } } }
    inputType:
      type: object
      properties:
        called: { x-telo-value-schema-from: /called/model }
        nested: { x-telo-value-schema-from: /group/to/model }
        mapped: { x-telo-value-schema-from: /named/second/model }
        linked: { x-telo-value-schema-from: /link/to/model }
        inherited: { x-telo-value-schema-from: /inherited/model }
        routed: { x-telo-value-schema-from: /hubs/*/routes/*/to/model }
        keyed: { type: object, additionalProperties: { x-telo-value-schema-from: { from: /named/third/model, member: "0#" } } }
        onward: { x-telo-value-schema-from: /hubs/*/inherited/model }
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Lib: ./lib.yaml }
    ---
    { kind: Lib.Source, metadata: { name: small }, model: { kind: Telo.JsonSchema, schema: { type: integer, maximum: 9 } } }
    ---
    { kind: Lib.Source, metadata: { name: even }, model: { kind: Telo.JsonSchema, schema: { type: integer, multipleOf: 2 } } }
    ---
    { kind: Lib.Source, metadata: { name: boxed }, model: { kind: Telo.JsonSchema, schema: { type: object, properties: { size: { maximum: 9 } } } } }
    ---
    { kind: Lib.Hub, metadata: { name: idle } }
    ---
    { kind: Lib.Hub, metadata: { name: hub }, inherited: !ref small, routes: [{ to: !ref even }, {}, { to: !ref small }] }
    ---
    kind: Lib.Gate
    metadata: { name: gate }
    called: !ref small
    group: { to: !ref small }
    named: { first: !ref even, second: !ref small, third: !ref boxed }
    link: { to: !ref small }
    inherited: !ref small
    hubs: [!ref idle, !ref hub]
cases:
  - id: every-site-fits
    title: Values that fit the types behind every kind of site are dispatched
    clauses: [contract.typed.crossing.continues]
    steps:
      - start: telo.yaml
      - invoke: gate
        inputs: &fitting { called: 9, nested: 9, mapped: 9, linked: 9, inherited: 9, routed: 8, onward: 9, keyed: { size: 9 } }
        returns: *fitting

  - id: own-sites-misfit
    title: The walk crosses a slot that is called, nested, a map's value, behind a $ref or inherited
    clauses: [contract.typed.crossing.continues]
    control: every-site-fits
    steps:
      - start: telo.yaml
      - { invoke: gate, inputs: { called: 10 }, fails: ERR_INPUT_INVALID }
      - { invoke: gate, inputs: { nested: 10 }, fails: ERR_INPUT_INVALID }
      - { invoke: gate, inputs: { mapped: 10 }, fails: ERR_INPUT_INVALID }
      - { invoke: gate, inputs: { linked: 10 }, fails: ERR_INPUT_INVALID }
      - { invoke: gate, inputs: { inherited: 10 }, fails: ERR_INPUT_INVALID }

  - id: further-sites-misfit
    title: Past a reference, the walk ranges over lists and crosses the slots that the next kind declares or inherits
    clauses: [contract.typed.crossing.continues, contract.typed.location.wildcard]
    control: every-site-fits
    steps:
      - start: telo.yaml
      - { invoke: gate, inputs: { routed: 9 }, fails: ERR_INPUT_INVALID }
      - { invoke: gate, inputs: { routed: 10 }, fails: ERR_INPUT_INVALID }
      - { invoke: gate, inputs: { onward: 10 }, fails: ERR_INPUT_INVALID }

  - id: member-misfits
    title: The location of a member crosses references like any other
    clauses: [contract.typed.crossing.continues, contract.typed.member.map-values]
    control: every-site-fits
    steps:
      - start: telo.yaml
      - { invoke: gate, inputs: { keyed: { size: 10 } }, fails: ERR_INPUT_INVALID }
