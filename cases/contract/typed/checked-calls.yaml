format: 1
files:
  lib.yaml: |
    kind: Telo.Library
    metadata: { name: Lib }
    exports: { kinds: [Gate] }
    ---
    kind: Telo.Definition
    metadata: { name: Gate }
    capability: Telo.Invocable
    controllers: [probe:Echo]
    schema: { type: object, properties: { model: { x-telo-ref: { kind: Telo.Type, use: schema } } } }
    inputType: { type: object, properties: { data: { type: object, default: {}, x-telo-value-schema-from: model } } }
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Lib: ./lib.yaml, Flow: ./kit/steps.yaml }
    ---
    kind: Telo.JsonSchema
    metadata: { name: Model }
    schema: { type: object, required: [tenant], properties: { tenant: { type: string } } }
    ---
    kind: Lib.Gate
    metadata: { name: gate }
    model: !ref Model
    ---
    kind: Flow.Steps
    metadata: { name: flow }
    steps:
      - name: call
        invoke: !ref gate
        inputs: { data: { tenant: acme } }
cases:
  - id: literal-fits
    title: A literal argument that fits the reached type checks clean
    clauses: [contract.typed.when.checker-omitted]
    steps:
      - check: telo.yaml

  - id: omitted-default-misfits
    title: An omitted argument is reported when its default misses the reached type
    clauses: [contract.typed.when.checker-omitted]
    control: literal-fits
    edit: { telo.yaml: { '{ data: { tenant: acme } }': '{}' } }
    steps:
      - { check: telo.yaml, reports: any }

  - id: no-inputs-default-misfits
    title: A call with no argument map is judged by the default too
    clauses: [contract.typed.when.checker-omitted]
    control: literal-fits
    edit: { telo.yaml: { 'inputs: { data: { tenant: acme } }': '' } }
    steps:
      - { check: telo.yaml, reports: any }

  - id: omitted-code
    title: An omitted argument whose default misfits is an argument mismatch
    clauses: [contract.typed.when.checker-code]
    control: literal-fits
    edit: { telo.yaml: { '{ data: { tenant: acme } }': '{}' } }
    steps:
      - { check: telo.yaml, reports: [CONTRACT_INPUTS_MISMATCH] }

  - id: literal-code
    title: A literal that the reached type refuses is an argument mismatch
    clauses: [contract.typed.when.checker-code]
    control: literal-fits
    edit: { telo.yaml: { 'tenant: acme': 'tenant: 7' } }
    steps:
      - { check: telo.yaml, reports: [CONTRACT_INPUTS_MISMATCH] }

  - id: omitted-default-fits
    title: An omitted argument checks clean when its default fits
    clauses: [contract.typed.when.checker-omitted]
    edit: { lib.yaml: { 'default: {}': 'default: { tenant: main }' }, telo.yaml: { '{ data: { tenant: acme } }': '{}' } }
    steps:
      - check: telo.yaml

  - id: omitted-without-default
    title: An omitted argument with no default is not judged
    clauses: [contract.typed.when.checker-omitted]
    edit: { lib.yaml: { 'default: {}, ': '' }, telo.yaml: { '{ data: { tenant: acme } }': '{}' } }
    steps:
      - check: telo.yaml

  - id: computed-not-judged
    title: A computed argument is not judged as the default
    clauses: [contract.typed.when.checker-omitted]
    edit: { telo.yaml: { '{ tenant: acme }': '!cel "inputs.data"' } }
    steps:
      - check: telo.yaml

  - id: computed-member-not-judged
    title: A computed member stands for a value that is present
    clauses: [contract.typed.when.checker-omitted]
    edit: { telo.yaml: { 'tenant: acme': 'tenant: !cel "inputs.tenant"' } }
    steps:
      - check: telo.yaml

  - id: computed-fits-at-call
    title: A computed argument that brings what the default lacks is dispatched
    clauses: [contract.typed.when.omitted-is-default]
    from: computed-not-judged
    steps:
      - start: telo.yaml
      - { invoke: flow, inputs: { data: { tenant: acme } }, recorded: { gate.invoke: [{ data: { tenant: acme } }] } }

  - id: computed-misfits-at-call
    title: A computed argument is held to the reached type when it is known
    clauses: [contract.typed.satisfies-reached-type]
    control: computed-fits-at-call
    steps:
      - start: telo.yaml
      - { invoke: flow, inputs: { data: { tenant: 7 } }, fails: ERR_INPUT_INVALID }
