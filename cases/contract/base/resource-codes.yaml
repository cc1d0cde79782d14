# Mistakes in what a resource writes, each under the code that Telo gives it.
format: 1
files:
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Basic: ./kit/basic.yaml }
    ---
    { kind: Basic.Evaluate, metadata: { name: reader }, value: !cel "'tea'.startsWith('t')" }
cases:
  - id: method
    title: A method that is called on its receiver is accepted
    clauses: [contract.base.call-forms]
    steps:
      - check: telo.yaml

  - id: method-as-a-function
    title: A method that is called as a function is reported as that
    clauses: [contract.base.call-forms]
    control: method
    edit: { telo.yaml: { "'tea'.startsWith(": "startsWith('tea', " } }
    steps:
      - { check: telo.yaml, reports: [CEL_WRONG_CALL_FORM] }

  - id: pattern
    title: A literal pattern that is RE2 is accepted
    clauses: [contract.base.call-forms]
    edit: { telo.yaml: { "'tea'.startsWith('t')": "regexReplace(inputs.word, 't+', 'T')" } }
    steps:
      - check: telo.yaml

  - id: pattern-unreadable
    title: A literal pattern that is not RE2 is reported
    clauses: [contract.base.call-forms]
    control: pattern
    edit: { telo.yaml: { "t+": "t(" } }
    steps:
      - { check: telo.yaml, reports: [CEL_INVALID_ARGUMENT] }

  - id: status
    title: The status of a service that the application starts may be read at a call
    clauses: [contract.base.status-is-reported]
    append:
      telo.yaml: |
        kind: Telo.Definition
        metadata: { name: Urn }
        capability: Telo.Service
        schema: { type: object }
        status: { type: object, properties: { heat: { type: integer } } }
        controllers: [probe:Echo]
        ---
        { kind: Self.Urn, metadata: { name: urn } }
    edit: { telo.yaml: { "'tea'.startsWith('t')": "resources.urn.status.heat", "imports:": "targets: [!ref urn]\nimports:" } }
    steps:
      - check: telo.yaml

  - id: status-never-reported
    title: The status of a service that nothing starts may not
    clauses: [contract.base.status-is-reported]
    control: status
    edit: { telo.yaml: { "targets: [!ref urn]\n": "" } }
    steps:
      - { check: telo.yaml, reports: [OBSERVED_STATE_NEVER_RUN] }

  - id: stream
    title: A step may pass a stream on
    clauses: [contract.base.live-retried]
    append:
      telo.yaml: |
        kind: Telo.Definition
        metadata: { name: Pour }
        capability: Telo.Invocable
        schema:
          type: object
          properties:
            inputType: { x-telo-ref: { kind: Telo.Type, use: schema } }
            steps: { type: array, items: { $ref: "telo://manifest#/$defs/Step" } }
        controllers: [probe:Steps]
        ---
        kind: Self.Pour
        metadata: { name: pour }
        inputType: { kind: Telo.JsonSchema, schema: { type: object, properties: { flow: { x-telo-type: Telo.Stream } } } }
        steps: [{ name: pass, invoke: !ref reader, inputs: { flow: !cel inputs.flow } }]
    steps:
      - check: telo.yaml

  - id: stream-retried
    title: A step that passes a stream on may not retry
    clauses: [contract.base.live-retried]
    control: stream
    edit: { telo.yaml: { "!ref reader": "!ref reader, retry: { attempts: 1 }" } }
    steps:
      - { check: telo.yaml, reports: [LIVE_VALUE_RETRIED] }

  - id: schemas-as-inputs
    title: Schemas that are written under inputs are reported
    clauses: [contract.base.inputs-are-values]
    control: stream
    edit: { telo.yaml: { "steps: [{": "inputs: { cups: { type: integer } }\nsteps: [{" } }
    steps:
      - { check: telo.yaml, reports: [CONTRACT_INPUTS_SCHEMA_FORM] }
