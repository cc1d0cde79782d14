# A reached type is a document of its own, wherever its references stand and however often it is reached.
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
    schema: { type: object, properties: { models: { type: array, items: { x-telo-ref: { kind: Telo.Type, use: schema } } } } }
    inputType:
      type: object
      $defs: { Code: { type: boolean } }
      properties:
        data: { x-telo-value-schema-from: /models/* }
        a/b~c d: { x-telo-value-schema-from: /models/* }
        coded: { type: object, patternProperties: { "^n/": { x-telo-value-schema-from: /models/* } } }
        branch: { oneOf: [{ type: string }, { x-telo-value-schema-from: /models/* }] }
        local:
          $defs: { Code: { type: string } }
          properties: { mine: { $ref: "#/properties/local/$defs/Code" } }
          x-telo-value-schema-from: /models/*
        list: { type: array, items: { x-telo-value-schema-from: /models/* } }
        patch: { type: object, additionalProperties: { x-telo-value-schema-from: { from: /models/*, member: "0#" } } }
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Lib: ./lib.yaml, Basic: ./kit/basic.yaml }
    ---
    kind: Telo.JsonSchema
    metadata: { name: Model }
    schema:
      type: object
      $defs:
        Code: { type: integer }
        Codes: { type: array, items: { $ref: "#/$defs/Code" } }
        Branch: { type: array, items: { $ref: "#/$defs/Twig" } }
        Twig: { type: object, properties: { code: { $ref: "#/$defs/Code" }, more: { $ref: "#/$defs/Branch" } } }
      properties:
        code: { $ref: "#/$defs/Code" }
        codes: { $ref: "#/$defs/Codes" }
        tree: { $ref: "#/$defs/Branch" }
        map: { type: object, additionalProperties: { $ref: "#/$defs/Code" } }
        either: { anyOf: [{ type: string }, { $ref: "#/$defs/Code" }] }
        default: { $ref: "#/$defs/Code" }
        next: { $ref: "#" }
    ---
    kind: Lib.Gate
    metadata: { name: gate }
    models: [!ref Model]
cases:
  - id: deep-references-fit
    title: A reached type's local references are its own at any depth, wherever the annotated node stands
    clauses: [contract.typed.document.local-references]
    steps:
      - start: telo.yaml
      - { invoke: gate, inputs: &deep { data: { codes: [1], map: { a: 1 }, either: 1, default: 1 } }, returns: *deep }
      - invoke: gate
        inputs: &placed { a/b~c d: &one { code: 1 }, coded: { n/1: *one }, branch: *one, local: { code: 1, mine: a }, data: { tree: [{ more: [*one] }] } }
        returns: *placed

  - id: deep-references-misfit
    title: No reference lands in the contract, from a definition, a map, a branch or a property named default
    clauses: [contract.typed.document.local-references]
    control: deep-references-fit
    steps:
      - start: telo.yaml
      - { invoke: gate, inputs: { data: { codes: [true] } }, fails: ERR_INPUT_INVALID }
      - { invoke: gate, inputs: { data: { map: { a: true } } }, fails: ERR_INPUT_INVALID }
      - { invoke: gate, inputs: { data: { either: true } }, fails: ERR_INPUT_INVALID }
      - { invoke: gate, inputs: { data: { default: true } }, fails: ERR_INPUT_INVALID }
      - { invoke: gate, inputs: { data: { tree: [{ more: [{ code: true }] }] } }, fails: ERR_INPUT_INVALID }
      - { invoke: gate, inputs: { a/b~c d: { code: true } }, fails: ERR_INPUT_INVALID }
      - { invoke: gate, inputs: { coded: { n/1: { code: true } } }, fails: ERR_INPUT_INVALID }
      - { invoke: gate, inputs: { branch: { code: true } }, fails: ERR_INPUT_INVALID }
      - { invoke: gate, inputs: { local: { code: a } }, fails: ERR_INPUT_INVALID }
      - { invoke: gate, inputs: { local: { mine: 1 } }, fails: ERR_INPUT_INVALID }

  - id: at-the-root
    title: A type that the root of the contract reaches is still a document apart from it
    clauses: [contract.typed.document.local-references]
    control: deep-references-fit
    edit: { lib.yaml: { "  properties:\n": "  x-telo-value-schema-from: /models/*\n  properties:\n    flag: { $ref: \"#/$defs/Code\" }\n" } }
    steps:
      - start: telo.yaml
      - { invoke: gate, inputs: &root { flag: true, code: 1, next: { flag: 1, code: 1 } }, returns: *root }
      - { invoke: gate, inputs: { flag: 1 }, fails: ERR_INPUT_INVALID }
      - { invoke: gate, inputs: { code: true }, fails: ERR_INPUT_INVALID }
      - { invoke: gate, inputs: { next: { code: true } }, fails: ERR_INPUT_INVALID }

  - id: reached-again-fits
    title: A type may be reached twice, by several nodes and resources, and still be a contract by itself
    clauses: [contract.typed.document.local-references]
    append:
      telo.yaml: |
        kind: Lib.Gate
        metadata: { name: twice }
        models: [!ref Model, !ref Model]
        ---
        kind: Basic.Echo
        metadata: { name: plain }
        inputType: !ref Model
    steps:
      - start: telo.yaml
      - { invoke: gate, inputs: &again { data: { code: 1 }, list: [{ next: { code: 1 } }] }, returns: *again }
      - { invoke: twice, inputs: *again, returns: *again }
      - { invoke: plain, inputs: { next: { code: 1 } }, returns: { next: { code: 1 } } }

  - id: reached-again-misfits
    title: A type constrains alike wherever it is used
    clauses: [contract.typed.document.local-references]
    control: reached-again-fits
    steps:
      - start: telo.yaml
      - { invoke: gate, inputs: { list: [{ next: { code: true } }] }, fails: ERR_INPUT_INVALID }
      - { invoke: twice, inputs: { data: { code: true } }, fails: ERR_INPUT_INVALID }
      - { invoke: plain, inputs: { next: { code: true } }, fails: ERR_INPUT_INVALID }

  - id: reference-as-data
    title: A $ref in a reached type's default, const or enum is data, and stays as written
    clauses: [contract.typed.document.local-references, contract.typed.through.defaults]
    edit:
      telo.yaml:
        'next: { $ref: "#" }': |-
          link: { default: { $ref: "#/$defs/Code" } }
              fixed: { const: { $ref: "#/$defs/Code" } }
              listed: { enum: [{ $ref: "#" }] }
    steps:
      - start: telo.yaml
      - invoke: gate
        inputs: { data: { fixed: { $ref: "#/$defs/Code" }, listed: { $ref: "#" } } }
        returns: { data: { fixed: { $ref: "#/$defs/Code" }, listed: { $ref: "#" }, link: { $ref: "#/$defs/Code" } } }

  - id: inline-members-fit
    title: A member's references resolve in its whole type, for each of several types, inline ones too
    clauses: [contract.typed.document.local-references, contract.typed.member.map-values]
    edit:
      telo.yaml:
        'models: [!ref Model]': |-
          models:
            - !ref Model
            - { kind: Telo.JsonSchema, schema: { type: object, $defs: { Code: { type: string } }, properties: { word: { $ref: "#/$defs/Code" } } } }
            - { kind: Telo.JsonSchema, schema: { type: object, $defs: { Code: { type: array } }, properties: { row: { $ref: "#/$defs/Code" } } } }
            - { kind: Telo.JsonSchema, schema: { type: object, definitions: { Code: { type: boolean } }, properties: { flag: { $ref: "#/definitions/Code" } } } }
            - { kind: Telo.JsonSchema, schema: { type: object, definitions: { Code: { type: object } }, properties: { box: { $ref: "#/definitions/Code" } } } }
    steps:
      - start: telo.yaml
      - { invoke: gate, inputs: &members { patch: { code: 1, word: a, row: [], flag: true, box: {}, next: { code: 1 } } }, returns: *members }
      - { invoke: gate, inputs: &whole { data: { code: 1, word: a, row: [], flag: true, box: {} } }, returns: *whole }

  - id: inline-members-misfit
    title: A lone hash in a member is the type that it came from, and two inline types keep their definitions apart
    clauses: [contract.typed.document.local-references, contract.typed.member.map-values]
    control: inline-members-fit
    steps:
      - start: telo.yaml
      - { invoke: gate, inputs: { patch: { next: { code: a } } }, fails: ERR_INPUT_INVALID }
      - { invoke: gate, inputs: { patch: { word: 1 } }, fails: ERR_INPUT_INVALID }
      - { invoke: gate, inputs: { data: { row: a } }, fails: ERR_INPUT_INVALID }

  - id: result-fits
    title: A type that a result reaches is its own document too
    clauses: [contract.typed.document.local-references]
    edit: { lib.yaml: { 'inputType:': 'outputType:' } }
    steps:
      - start: telo.yaml
      - { invoke: gate, inputs: &result { data: { code: 1 }, patch: { code: 1 } }, returns: *result }

  - id: result-misfits
    title: A result is held to a reached type's definition, whole or by member
    clauses: [contract.typed.document.local-references, contract.typed.member.map-values]
    control: result-fits
    steps:
      - start: telo.yaml
      - { invoke: gate, inputs: { data: { code: true } }, fails: ERR_OUTPUT_INVALID }
      - { invoke: gate, inputs: { patch: { code: true } }, fails: ERR_OUTPUT_INVALID }
