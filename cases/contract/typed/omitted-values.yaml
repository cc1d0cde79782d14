# Which default a checker takes for an omitted value, and under which contract. Every default here misses its type.
format: 1
files:
  lib.yaml: |
    kind: Telo.Library
    metadata: { name: Lib }
    exports: { kinds: [Gate] }
    ---
    kind: Telo.Abstract
    metadata: { name: Typed }
    capability: Telo.Invocable
    schema: { type: object, properties: { model: { x-telo-ref: { kind: Telo.Type, use: schema } } } }
    inputType:
      type: object
      $defs: { Object: { type: object }, Preset: { type: object, default: {} } }
      properties:
        size: { default: 0, x-telo-value-schema-from: { from: model, member: "0#" } }
        nothing: { default: null, x-telo-value-schema-from: model }
        beside: { $ref: "#/$defs/Object", default: {}, x-telo-value-schema-from: model }
        behind: { $ref: "#/$defs/Preset", x-telo-value-schema-from: model }
        note: { default: 1, x-telo-value-schema-from: { from: model, member: "0#" } }
        rows: { type: array, items: { type: object, properties: { cell: { default: {}, x-telo-value-schema-from: model } } } }
    ---
    kind: Telo.Definition
    metadata: { name: Gate }
    capability: Telo.Invocable
    extends: Self.Typed
    controllers: [probe:Echo]
    schema: { type: object, properties: { inputType: { x-telo-ref: { kind: Telo.Type, use: schema } } } }
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Lib: ./lib.yaml, Flow: ./kit/steps.yaml }
    ---
    kind: Telo.JsonSchema
    metadata: { name: Model }
    schema: { type: object, required: [id], properties: { size: { type: integer, minimum: 1 }, note: { type: [string, "null"] } } }
    ---
    { kind: Lib.Gate, metadata: { name: gate }, model: !ref Model }
    ---
    kind: Lib.Gate
    metadata: { name: own }
    model: !ref Model
    inputType: { kind: Telo.JsonSchema, schema: { type: object, properties: { data: { default: {}, x-telo-value-schema-from: model } } } }
    ---
    kind: Flow.Steps
    metadata: { name: flow }
    steps:
      - name: first
        invoke: !ref gate
        inputs: { size: 2, nothing: { id: a }, beside: { id: b }, note: null, rows: [{ cell: { id: c } }, { cell: { id: d } }] }
      - name: guarded
        try: [{ name: second, invoke: !ref own, inputs: { data: { id: e } } }]
        finally: [{ name: last, when: !cel "has(inputs.more)", invoke: !ref own, inputs: { data: { id: f } } }]
cases:
  - id: all-given
    title: A null is given, not omitted, and a default on a referenced node stands for nothing
    clauses: [contract.typed.when.checker-omitted, contract.defaults.checker-agrees]
    steps:
      - check: telo.yaml

  - id: all-computed
    title: No computed value is taken for the default, be it a member, an item or a call's only argument
    clauses: [contract.typed.when.checker-omitted]
    edit:
      telo.yaml:
        'size: 2': 'size: !cel "1 + 1"'
        '{ id: b }': '!cel "dyn({''id'': ''b''})"'
        '{ cell: { id: c } }': '!cel "inputs.row"'
        '{ id: d }': '!cel "inputs.cell"'
        '{ id: f }': '!cel "inputs.data"'
        '{ id: e }': '!cel "dyn(steps.first.result)"'
    steps:
      - check: telo.yaml

  - id: zero-at-a-member
    title: A default of zero is held to the member of an inherited contract
    clauses: [contract.typed.when.checker-omitted]
    control: all-given
    edit: { telo.yaml: { 'size: 2, ': '' } }
    steps:
      - { check: telo.yaml, reports: any }

  - id: null-default
    title: A default of null is judged like any other
    clauses: [contract.typed.when.checker-omitted]
    control: all-given
    edit: { telo.yaml: { 'nothing: { id: a }, ': '' } }
    steps:
      - { check: telo.yaml, reports: any }

  - id: beside-ref
    title: A default beside a $ref is judged
    clauses: [contract.typed.when.checker-omitted]
    control: all-given
    edit: { telo.yaml: { 'beside: { id: b }, ': '' } }
    steps:
      - { check: telo.yaml, reports: any }

  - id: in-later-item
    title: A value omitted from a list's later item is judged as its default
    clauses: [contract.typed.when.checker-omitted]
    control: all-given
    edit: { telo.yaml: { '{ cell: { id: d } }': '{}' } }
    steps:
      - { check: telo.yaml, reports: any }

  - id: instance-contract
    title: A default of the contract that the instance writes is judged, in a conditional step under finally
    clauses: [contract.typed.when.checker-omitted]
    control: all-given
    edit: { telo.yaml: { '{ data: { id: f } }': '{}' } }
    steps:
      - { check: telo.yaml, reports: any }

  - id: own-defaults-fit
    title: A value may be omitted at any depth where its own default fits, whatever the referenced node's is
    clauses: [contract.typed.when.checker-omitted, contract.defaults.checker-agrees]
    edit:
      telo.yaml:
        '{ type: object, properties: { data: { default: {}, x-telo-value-schema-from: model } } }': |-
          { $ref: "#/$defs/Row", $defs: {
            Preset: { type: [object, "null"], default: {} },
            Row: { type: object, properties: {
              data: { $ref: "#/$defs/Preset", default: { id: z }, x-telo-value-schema-from: model },
              spare: { $ref: "#/$defs/Preset", x-telo-value-schema-from: model },
              note: { default: 1, x-telo-value-schema-from: { from: model, member: "0#" } },
              rows: { type: array, items: { $ref: "#/$defs/Row" } },
              byName: { type: object, additionalProperties: { $ref: "#/$defs/Row" } } } } } }
        '{ data: { id: e } }': '{ note: null, rows: [{ note: null }] }'
        '{ data: { id: f } }': '{ note: "", byName: { a: { note: "" } } }'
    steps:
      - check: telo.yaml

  - id: in-map-behind-ref
    title: A value omitted from a map's entry is judged as its default, behind the contract's own references
    clauses: [contract.typed.when.checker-omitted]
    control: own-defaults-fit
    edit: { telo.yaml: { '{ a: { note: "" } }': '{ a: { note: "" }, b: {} }' } }
    steps:
      - { check: telo.yaml, reports: any }

  - id: required-defaults-fit
    title: Such a value may be omitted though it is required
    clauses: [contract.typed.when.checker-omitted, contract.defaults.checker-fills]
    from: own-defaults-fit
    edit: { telo.yaml: { 'Row: { type: object,': 'Row: { type: object, required: [data],' } }
    steps:
      - check: telo.yaml

  - id: given-in-scope
    title: A call to a resource of a scope checks clean with the value given
    clauses: [contract.typed.when.checker-omitted]
    append:
      telo.yaml: |
        kind: Flow.Steps
        metadata: { name: scoped }
        with: [{ kind: Lib.Gate, metadata: { name: local }, model: !ref Model }]
        steps: [{ name: call, invoke: !ref local, inputs: { size: 3, nothing: { id: g }, beside: { id: h }, note: i } }]
    steps:
      - check: telo.yaml

  - id: in-scope
    title: A value omitted for a resource of a scope is judged as its default
    clauses: [contract.typed.when.checker-omitted]
    control: given-in-scope
    edit: { telo.yaml: { ', note: i': '' } }
    steps:
      - { check: telo.yaml, reports: any }

  - id: given-at-dispatch
    title: A kernel dispatches a call that gives each value whose default would misfit
    clauses: [contract.typed.when.omitted-is-default]
    steps:
      - start: telo.yaml
      - { invoke: gate, inputs: &given { size: 2, nothing: { id: a }, beside: { id: b }, note: null, rows: [{ cell: { id: c } }] }, returns: *given }

  - id: omitted-at-dispatch
    title: A kernel holds each of those defaults to the reached type when its value is omitted
    clauses: [contract.typed.when.omitted-is-default]
    control: given-at-dispatch
    steps:
      - start: telo.yaml
      - { invoke: gate, inputs: { nothing: { id: a }, beside: { id: b }, note: null }, fails: ERR_INPUT_INVALID }
      - { invoke: gate, inputs: { size: 2, beside: { id: b }, note: null }, fails: ERR_INPUT_INVALID }
      - { invoke: gate, inputs: { size: 2, nothing: { id: a }, note: null }, fails: ERR_INPUT_INVALID }
      - { invoke: gate, inputs: { size: 2, nothing: { id: a }, beside: { id: b }, note: null, rows: [{}] }, fails: ERR_INPUT_INVALID }
      - { invoke: own, fails: ERR_INPUT_INVALID }

  - id: beside-root-default
    title: A checker judges the node's own default, though the reached type has one that would fit
    clauses: [contract.typed.when.checker-omitted]
    control: all-given
    edit: { telo.yaml: { 'required: [id],': 'required: [id], default: { id: z },', 'data: { id: e }': '' } }
    steps:
      - { check: telo.yaml, reports: any }
