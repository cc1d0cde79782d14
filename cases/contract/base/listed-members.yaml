# A schema that lists `properties` says all that an expression may read of the value.
format: 1
files:
  lib.yaml: |
    kind: Telo.Library
    metadata: { name: Lib }
    exports: { kinds: [Body, Till] }
    ---
    kind: Telo.Definition
    metadata: { name: Body }
    capability: Telo.Invocable
    schema:
      type: object
      properties:
        inputType: { x-telo-ref: { kind: Telo.Type, use: schema } }
        steps: { type: array, items: { $ref: "telo://manifest#/$defs/Step" } }
    controllers: [probe:Steps]
    ---
    kind: Telo.Definition
    metadata: { name: Till }
    capability: Telo.Invocable
    schema: { type: object }
    outputType: { type: object, properties: { sum: { type: object, properties: { unit: { type: string } } } } }
    controllers: [probe:Echo]
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Lib: ./lib.yaml }
    ---
    { kind: Lib.Till, metadata: { name: till } }
    ---
    kind: Lib.Body
    metadata: { name: flow }
    steps:
      - { name: first, invoke: !ref till }
      - { name: second, invoke: !ref till, inputs: { seen: !cel steps.first.result.sum.unit } }
cases:
  - id: result
    title: A listed member of a step's result may be read
    clauses: [contract.base.listed-members]
    steps:
      - check: telo.yaml

  - id: result-unlisted
    title: A member that the result's schema does not list is reported, though the schema is not closed
    clauses: [contract.base.listed-members]
    control: result
    edit: { telo.yaml: { result.sum: result.sun } }
    steps:
      - { check: telo.yaml, reports: [CEL_UNKNOWN_FIELD] }

  - id: result-unlisted-below
    title: So is one further down
    clauses: [contract.base.listed-members]
    control: result
    edit: { telo.yaml: { sum.unit: sum.unti } }
    steps:
      - { check: telo.yaml, reports: [CEL_UNKNOWN_FIELD] }

  - id: said-to-be-open
    title: Any member may be read where the schema says that it has others
    clauses: [contract.base.listed-members]
    edit:
      lib.yaml:
        "{ unit: { type: string } }": "{ unit: { type: string } }, additionalProperties: true"
      telo.yaml:
        sum.unit: sum.other
    steps:
      - check: telo.yaml

  - id: nothing-listed
    title: Any member may be read where the schema lists none
    clauses: [contract.base.listed-members]
    edit: { lib.yaml: { ", properties: { unit: { type: string } }": "" } }
    steps:
      - check: telo.yaml

  - id: unlisted-is-still-valid
    title: The rule is about reads, and a value may still have members that are not listed
    clauses: [contract.base.listed-members]
    steps:
      - start: telo.yaml
      - { invoke: till, inputs: { sum: { unit: kg, more: 1 } }, returns: { sum: { unit: kg, more: 1 } } }

  - id: inputs
    title: A step reads a listed member of its resource's inputs
    clauses: [contract.base.listed-members]
    edit:
      telo.yaml:
        "steps:": "inputType: { kind: Telo.JsonSchema, schema: { type: object, properties: { coin: { type: string } } } }\nsteps:"
        steps.first.result.sum.unit: inputs.coin
    steps:
      - check: telo.yaml

  - id: inputs-unlisted
    title: An input that the contract does not list is reported
    clauses: [contract.base.listed-members]
    control: inputs
    edit: { telo.yaml: { inputs.coin: inputs.cion } }
    steps:
      - { check: telo.yaml, reports: [CEL_UNKNOWN_FIELD] }

  - id: nested-shape
    title: A named shape beneath a contract types what is read through it, its parent's members included
    clauses: [contract.base.listed-members]
    append:
      telo.yaml: |
        { kind: Telo.JsonSchema, metadata: { name: Coin }, schema: { type: object, properties: { worth: { type: integer } } } }
        ---
        { kind: Telo.JsonSchema, metadata: { name: Token }, extends: Coin, schema: { type: object, properties: { shop: { type: string } } } }
    edit:
      telo.yaml:
        "steps:": "inputType: { kind: Telo.JsonSchema, schema: { type: object, properties: { paid: !ref Token } } }\nsteps:"
        steps.first.result.sum.unit: '"[inputs.paid.shop, inputs.paid.worth]"'
    steps:
      - check: telo.yaml

  - id: nested-shape-unlisted
    title: A member that neither shape lists is reported
    clauses: [contract.base.listed-members]
    control: nested-shape
    edit: { telo.yaml: { paid.worth: paid.wroth } }
    steps:
      - { check: telo.yaml, reports: [CEL_UNKNOWN_FIELD] }

  - id: value-step
    title: A value step that repeats a result has that result's members
    clauses: [contract.base.listed-members]
    edit:
      telo.yaml:
        "  - { name: second": "  - { name: kept, value: !cel steps.first.result.sum }\n  - { name: second"
        result.sum.unit: result.unit
        "seen: !cel steps.first": "seen: !cel steps.kept"
    steps:
      - check: telo.yaml

  - id: value-step-unlisted
    title: A member that it lacks is reported
    clauses: [contract.base.listed-members]
    control: value-step
    edit: { telo.yaml: { result.unit: result.unti } }
    steps:
      - { check: telo.yaml, reports: [CEL_UNKNOWN_FIELD] }

  - id: computed-value-step
    title: A value step has the type of its expression
    clauses: [contract.base.expressions]
    edit:
      telo.yaml:
        "{ name: first, invoke: !ref till }": '{ name: first, value: !cel "1.5 * 2.0" }'
        steps.first.result.sum.unit: '"steps.first.result + 1.0"'
    steps:
      - check: telo.yaml

  - id: computed-value-step-mistyped
    title: Adding an int to that double is reported
    clauses: [contract.base.expressions]
    control: computed-value-step
    edit: { telo.yaml: { "+ 1.0": "+ 1" } }
    steps:
      - { check: telo.yaml, reports: [CEL_TYPE_ERROR] }

  - id: variable
    title: A listed member of a variable may be read
    clauses: [contract.base.listed-members]
    edit:
      telo.yaml:
        "imports:": "variables: { shop: { type: object, env: SHOP, properties: { city: { type: string } } } }\nimports:"
        steps.first.result.sum.unit: variables.shop.city
    steps:
      - check: telo.yaml

  - id: variable-unlisted
    title: A member that the variable does not list is reported
    clauses: [contract.base.listed-members]
    control: variable
    edit: { telo.yaml: { shop.city: shop.ctiy } }
    steps:
      - { check: telo.yaml, reports: [CEL_UNKNOWN_FIELD] }

  - id: template
    title: A template reads listed members of its fields, its inputs and its target's result
    clauses: [contract.base.listed-members]
    append:
      lib.yaml: |
        kind: Telo.Definition
        metadata: { name: Shop }
        capability: Telo.Invocable
        schema: { type: object, properties: { city: { type: string } } }
        inputType: { type: object, properties: { coin: { type: string } } }
        resources: [{ kind: Self.Till, metadata: { name: inner } }]
        invoke: !ref inner
        inputs: { where: !cel self.city, what: !cel inputs.coin }
        result: { total: !cel result.sum }
    steps:
      - check: lib.yaml

  - id: template-self-unlisted
    title: A field that its schema does not list is reported
    clauses: [contract.base.listed-members]
    control: template
    edit: { lib.yaml: { self.city: self.ctiy } }
    steps:
      - { check: lib.yaml, reports: [CEL_UNKNOWN_FIELD] }

  - id: template-inputs-unlisted
    title: So is such an input
    clauses: [contract.base.listed-members]
    control: template
    edit: { lib.yaml: { inputs.coin: inputs.cion } }
    steps:
      - { check: lib.yaml, reports: [CEL_UNKNOWN_FIELD] }

  - id: template-result-unlisted
    title: So is such a member of the result
    clauses: [contract.base.listed-members]
    control: template
    edit: { lib.yaml: { result.sum: result.sun } }
    steps:
      - { check: lib.yaml, reports: [CEL_UNKNOWN_FIELD] }

  - id: entry
    title: An entry's steps read the inputs of the shape that the entry names
    clauses: [contract.base.listed-members]
    append:
      lib.yaml: |
        { kind: Telo.JsonSchema, metadata: { name: Order }, schema: { type: object, properties: { coin: { type: string } } } }
        ---
        kind: Telo.Definition
        metadata: { name: Shop }
        capability: Telo.Invocable
        schema: { type: object }
        resources:
          - { kind: Self.Till, metadata: { name: till } }
          - kind: Self.Body
            metadata: { name: inner }
            inputType: !ref Order
            steps: [{ name: pay, invoke: !ref till, inputs: { what: !cel inputs.coin } }]
        invoke: !ref inner
    steps:
      - check: lib.yaml

  - id: entry-unlisted
    title: An input that the shape does not list is reported
    clauses: [contract.base.listed-members]
    control: entry
    edit: { lib.yaml: { inputs.coin: inputs.cion } }
    steps:
      - { check: lib.yaml, reports: [CEL_UNKNOWN_FIELD] }
