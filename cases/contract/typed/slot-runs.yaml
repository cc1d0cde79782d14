# A slot's types are the checker's affair: a kernel neither completes nor refuses the value by them.
format: 1
files:
  lib.yaml: |
    kind: Telo.Library
    metadata: { name: Lib }
    exports: { kinds: [Form] }
    ---
    kind: Telo.Definition
    metadata: { name: Form }
    capability: Telo.Invocable
    controllers: [probe:Constant]
    schema:
      type: object
      properties:
        model: { x-telo-ref: { kind: Telo.Type, use: schema } }
        value: { x-telo-value-schema-from: model }
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Lib: ./lib.yaml }
    ---
    kind: Lib.Form
    metadata: { name: form }
    model: { kind: Telo.JsonSchema, schema: { type: object, properties: { size: { type: integer }, tone: { default: warm } } } }
    value: { size: 1 }
cases:
  - id: no-default-filled
    title: The defaults of a slot's type go neither into its value nor into a call, and a call is not held to the type
    clauses: [contract.typed.slot.no-dispatch]
    steps:
      - start: telo.yaml
      - { invoke: form, inputs: { size: big, value: {} }, returns: { size: 1 }, recorded: { form.invoke: [{ size: big, value: {} }] } }

  - id: evaluated-per-call
    title: What a controller evaluates at the slot is handed over though it misses the type, and a contract's property of the slot's name stays free
    clauses: [contract.typed.slot.no-dispatch]
    edit:
      lib.yaml:
        '[probe:Constant]': |-
          [probe:Evaluate]
          inputType: { type: object, properties: { size: { type: string }, value: { type: string } } }
          outputType: { type: object, properties: { value: { type: string } } }
        'from: model }': 'from: model, x-telo-context: { type: object, properties: { inputs: { type: object, additionalProperties: true } } } }'
      telo.yaml: { '{ size: 1 }': '{ size: !cel "dyn(inputs.size)", value: free }' }
    steps:
      - start: telo.yaml
      - { invoke: form, inputs: { size: big, value: text }, returns: { size: big, value: free } }
