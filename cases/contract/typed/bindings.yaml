format: 1
files:
  base.yaml: |
    kind: Telo.Library
    metadata: { name: Base }
    exports: { kinds: [Typed] }
    ---
    kind: Telo.Abstract
    metadata: { name: Typed }
    capability: Telo.Invocable
    schema: { type: object, properties: { model: { x-telo-ref: { kind: Telo.Type, use: schema } } } }
    inputType: { type: object, properties: { data: { x-telo-value-schema-from: model } } }
    ---
    kind: Telo.JsonSchema
    metadata: { name: Model }
    schema: { type: string }
  lib.yaml: |
    kind: Telo.Library
    metadata: { name: Lib }
    exports: { kinds: [Gate] }
    imports: { Base: ./base.yaml }
    ---
    kind: Telo.Definition
    metadata: { name: Gate }
    capability: Telo.Invocable
    controllers: [probe:Echo]
    extends: Base.Typed
    schema: { type: object, properties: { inputType: { x-telo-ref: { kind: Telo.Type, use: schema } } } }
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Lib: ./lib.yaml }
    ---
    kind: Telo.JsonSchema
    metadata: { name: Model }
    schema: { type: integer }
    ---
    kind: Lib.Gate
    metadata: { name: gate }
    model: !ref Model
cases:
  - id: inherited-fits
    title: An inherited contract is typed from the instance, in the instance's scope
    clauses: [contract.typed.satisfies-reached-type, contract.typed.yield.type-forms]
    steps:
      - start: telo.yaml
      - { invoke: gate, inputs: { data: 1 }, returns: { data: 1 } }

  - id: inherited-misfits
    title: The namesake in the module that wrote the contract does not apply
    clauses: [contract.typed.satisfies-reached-type, contract.typed.yield.type-forms]
    control: inherited-fits
    steps:
      - start: telo.yaml
      - { invoke: gate, inputs: { data: text }, fails: ERR_INPUT_INVALID }

  - id: instance-contract-fits
    title: A contract that the instance writes may carry the annotation
    clauses: [contract.typed.satisfies-reached-type]
    edit:
      telo.yaml:
        'model: !ref Model': "model: !ref Model\ninputType: { kind: Telo.JsonSchema, schema: { type: object, properties: { own: { x-telo-value-schema-from: model } } } }"
    steps:
      - start: telo.yaml
      - { invoke: gate, inputs: { own: 1, data: text }, returns: { own: 1, data: text } }

  - id: instance-contract-misfits
    title: The annotation in an instance's contract is enforced
    clauses: [contract.typed.satisfies-reached-type]
    control: instance-contract-fits
    steps:
      - start: telo.yaml
      - { invoke: gate, inputs: { own: text, data: text }, fails: ERR_INPUT_INVALID }

  - id: direct-call-fits
    title: A holder that calls the instance directly meets the typed contract
    clauses: [contract.typed.when.as-held]
    append:
      telo.yaml: |
        kind: Holding.Hold
        metadata: { name: caller }
        target: !ref gate
    edit: { telo.yaml: { './lib.yaml': './lib.yaml, Holding: ./kit/hold.yaml' } }
    steps:
      - start: telo.yaml
      - { invoke: caller, inputs: { data: 1 }, returns: { data: 1 } }

  - id: direct-call-misfits
    title: The reached type is in force on a first call that bypasses dispatch
    clauses: [contract.typed.when.as-held]
    control: direct-call-fits
    steps:
      - start: telo.yaml
      - { invoke: caller, inputs: { data: text }, fails: ERR_INPUT_INVALID }

  - id: provided-fits
    title: A provider's result is typed by its declaration
    clauses: [contract.typed.satisfies-reached-type, contract.typed.through.scalars]
    append:
      lib.yaml: |
        kind: Telo.Definition
        metadata: { name: Setting }
        capability: Telo.Provider
        controllers: [probe:Constant]
        schema:
          type: object
          properties:
            model: { x-telo-ref: { kind: Telo.Type, use: schema } }
            value: {}
        outputType: { type: object, properties: { data: { x-telo-value-schema-from: model } } }
      telo.yaml: |
        kind: Lib.Setting
        metadata: { name: setting }
        model: !ref Model
        value: { data: 1.0 }
    edit: { lib.yaml: { '[Gate]': '[Gate, Setting]' } }
    steps:
      - start: telo.yaml
      - { provide: setting, returns: { data: !int 1 } }

  - id: provided-misfits
    title: A provided value that the reached type refuses is an output error
    clauses: [contract.typed.satisfies-reached-type]
    control: provided-fits
    edit: { telo.yaml: { 'data: 1.0': 'data: text' } }
    steps:
      - start: telo.yaml
      - { provide: setting, fails: ERR_OUTPUT_INVALID }

  - id: parent-of-reached-fits
    title: A reached shape brings its parent's properties
    clauses: [contract.typed.yield.type-forms, contract.forms.named-shapes]
    append:
      telo.yaml: |
        kind: Telo.JsonSchema
        metadata: { name: Named }
        schema: { type: object, required: [name] }
    edit:
      telo.yaml:
        'schema: { type: integer }': "schema: { type: object }\nextends: Named"
    steps:
      - start: telo.yaml
      - { invoke: gate, inputs: { data: { name: a } }, returns: { data: { name: a } } }

  - id: parent-of-reached-misfits
    title: What a reached shape inherits is enforced
    clauses: [contract.typed.yield.type-forms, contract.forms.named-shapes]
    control: parent-of-reached-fits
    steps:
      - start: telo.yaml
      - { invoke: gate, inputs: { data: {} }, fails: ERR_INPUT_INVALID }
