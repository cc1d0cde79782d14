# A map that an expression builds reaches a function as its entries.
format: 1
files:
  lib.yaml: |
    kind: Telo.Library
    metadata: { name: Lib }
    exports: { resources: [keep] }
    ---
    kind: Telo.Definition
    metadata: { name: Native }
    capability: Telo.Callable
    schema: { type: object }
    params:
      - name: box
        schema: { type: object, required: [lid], additionalProperties: false, properties: { lid: { type: object, required: [hue] } } }
    returns: { schema: { type: object } }
    controllers: [probe:Function]
    ---
    { kind: Self.Native, metadata: { name: keep } }
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Basic: ./kit/basic.yaml, Lib: ./lib.yaml }
    ---
    kind: Basic.Evaluate
    metadata: { name: caller }
    value: !cel "Lib.keep({'lid': {'hue': 'red', 'pins': [{'at': 1}]}})"
cases:
  - id: written-at-the-call
    title: A map that is written at the call is validated and handed over as its entries, at every depth
    clauses: [contract.functions.native.cel-values, contract.functions.call.input-invalid]
    steps:
      - start: telo.yaml
      - { invoke: caller, recorded: { keep.call: [{ box: { lid: { hue: red, pins: [{ at: 1 }] } } }] } }

  - id: computed-keys
    title: So is one whose keys are computed
    clauses: [contract.functions.native.cel-values, contract.functions.call.input-invalid]
    edit: { telo.yaml: { "{'lid': {'hue': 'red', 'pins': [{'at': 1}]}}": "{inputs.outer: {inputs.inner: 'red'}}" } }
    steps:
      - start: telo.yaml
      - { invoke: caller, inputs: { outer: lid, inner: hue }, returns: { box: { lid: { hue: red } } } }

  - id: entry-is-missing
    title: Such a map is refused when it lacks a required entry
    clauses: [contract.functions.native.cel-values, contract.functions.call.input-invalid]
    control: computed-keys
    steps:
      - start: telo.yaml
      - { invoke: caller, inputs: { outer: lid, inner: size }, fails: ERR_INPUT_INVALID }
