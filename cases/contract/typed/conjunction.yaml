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
        flag: { $ref: "#/$defs/Code" }
        data: { x-telo-value-schema-from: /models/* }
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Lib: ./lib.yaml }
    ---
    kind: Telo.JsonSchema
    metadata: { name: First }
    schema: { type: object, properties: { a: { type: integer, minimum: 1 } } }
    ---
    kind: Telo.JsonSchema
    metadata: { name: Second }
    schema: { type: object, properties: { b: { type: string } } }
    ---
    kind: Lib.Gate
    metadata: { name: gate }
    models: [!ref First, !ref Second]
cases:
  - id: both-open-fit
    title: A value may hold the properties of two open types
    clauses: [contract.typed.yield.conjunction]
    steps:
      - start: telo.yaml
      - { invoke: gate, inputs: { data: { a: 1, b: x } }, returns: { data: { a: 1, b: x } } }

  - id: both-closed
    title: Two closed types are not merged into one that admits both property sets
    clauses: [contract.typed.yield.conjunction]
    control: both-open-fit
    edit:
      telo.yaml:
        'properties: { a:': 'additionalProperties: false, properties: { a:'
        'properties: { b:': 'additionalProperties: false, properties: { b:'
    steps:
      - start: telo.yaml
      - { invoke: gate, inputs: { data: { a: 1, b: x } }, fails: ERR_INPUT_INVALID }

  - id: closed-node
    title: A closed node does not learn the properties of its reached types
    clauses: [contract.typed.yield.conjunction]
    control: both-open-fit
    edit: { lib.yaml: { ' data: { ': ' data: { type: object, additionalProperties: false, ' } }
    steps:
      - start: telo.yaml
      - { invoke: gate, inputs: { data: { a: 1, b: x } }, fails: ERR_INPUT_INVALID }

  - id: contradiction-starts
    title: Types that nothing can satisfy together do not stop a start, or a call that omits the node
    clauses: [contract.typed.yield.conjunction]
    edit: { telo.yaml: { '{ type: object, properties: { b: { type: string } } }': '{ type: string }' } }
    steps:
      - start: telo.yaml
      - { invoke: gate, returns: {} }

  - id: same-property-fits
    title: Two types may both constrain one property
    clauses: [contract.typed.yield.conjunction]
    edit: { telo.yaml: { 'b: { type: string }': 'a: { type: integer, maximum: 9 }' } }
    steps:
      - start: telo.yaml
      - { invoke: gate, inputs: { data: { a: 5 } }, returns: { data: { a: 5 } } }

  - id: earlier-not-overridden
    title: The later type's property does not replace the earlier one's
    clauses: [contract.typed.yield.conjunction]
    control: same-property-fits
    steps:
      - start: telo.yaml
      - { invoke: gate, inputs: { data: { a: 0 } }, fails: ERR_INPUT_INVALID }

  - id: later-not-dropped
    title: The earlier type's property does not hide the later one's
    clauses: [contract.typed.yield.conjunction]
    control: same-property-fits
    steps:
      - start: telo.yaml
      - { invoke: gate, inputs: { data: { a: 10 } }, fails: ERR_INPUT_INVALID }

  - id: own-keywords-fit
    title: The node keeps its own keywords, its own allOf among them
    clauses: [contract.typed.yield.conjunction, contract.typed.satisfies-reached-type]
    edit: { lib.yaml: { ' data: { ': ' data: { maxProperties: 1, allOf: [{ required: [a] }], ' } }
    steps:
      - start: telo.yaml
      - { invoke: gate, inputs: { data: { a: 1 } }, returns: { data: { a: 1 } } }

  - id: own-keyword-misfits
    title: A value that fits every reached type may still miss the node's keyword
    clauses: [contract.typed.satisfies-reached-type]
    control: own-keywords-fit
    steps:
      - start: telo.yaml
      - { invoke: gate, inputs: { data: { a: 1, b: x } }, fails: ERR_INPUT_INVALID }

  - id: own-all-of-misfits
    title: The reached types do not replace an allOf that the node wrote
    clauses: [contract.typed.yield.conjunction]
    control: own-keywords-fit
    steps:
      - start: telo.yaml
      - { invoke: gate, inputs: { data: { b: x } }, fails: ERR_INPUT_INVALID }

  - id: own-definitions-fit
    title: A type's definition and the contract's of the same name stay apart
    clauses: [contract.typed.document.local-references]
    edit:
      telo.yaml:
        'properties: { a: { type: integer, minimum: 1 } }': '$defs: { Code: { type: integer } }, properties: { a: { $ref: "#/$defs/Code" } }'
    steps:
      - start: telo.yaml
      - { invoke: gate, inputs: { flag: true, data: { a: 1 } }, returns: { flag: true, data: { a: 1 } } }

  - id: contract-definition-not-used
    title: A reached type's reference does not land in the contract
    clauses: [contract.typed.document.local-references]
    control: own-definitions-fit
    steps:
      - start: telo.yaml
      - { invoke: gate, inputs: { flag: true, data: { a: true } }, fails: ERR_INPUT_INVALID }

  - id: contract-definition-not-replaced
    title: The contract's reference does not land in a reached type
    clauses: [contract.typed.document.local-references]
    control: own-definitions-fit
    steps:
      - start: telo.yaml
      - { invoke: gate, inputs: { flag: 1, data: { a: 1 } }, fails: ERR_INPUT_INVALID }

  - id: two-definitions-fit
    title: Two types each keep their definition of one name
    clauses: [contract.typed.document.local-references]
    from: own-definitions-fit
    edit:
      telo.yaml:
        'properties: { b: { type: string } }': '$defs: { Code: { type: string } }, properties: { b: { $ref: "#/$defs/Code" } }'
    steps:
      - start: telo.yaml
      - { invoke: gate, inputs: { data: { a: 1, b: x } }, returns: { data: { a: 1, b: x } } }

  - id: first-definition-misfits
    title: The second type's definition does not reach the first type
    clauses: [contract.typed.document.local-references]
    control: two-definitions-fit
    steps:
      - start: telo.yaml
      - { invoke: gate, inputs: { data: { a: x, b: x } }, fails: ERR_INPUT_INVALID }

  - id: second-definition-misfits
    title: The first type's definition does not reach the second type
    clauses: [contract.typed.document.local-references]
    control: two-definitions-fit
    steps:
      - start: telo.yaml
      - { invoke: gate, inputs: { data: { a: 1, b: 1 } }, fails: ERR_INPUT_INVALID }

  - id: self-reference-fits
    title: A lone hash in a reached type is that type, not the contract
    clauses: [contract.typed.document.local-references]
    edit: { telo.yaml: { 'minimum: 1 }': 'minimum: 1 }, next: { $ref: "#" }' } }
    steps:
      - start: telo.yaml
      - invoke: gate
        inputs: { data: { next: { flag: free, b: 1, next: { a: 1 } } } }
        returns: { data: { next: { flag: free, b: 1, next: { a: 1 } } } }

  - id: self-reference-misfits
    title: A recursive type is enforced at every depth
    clauses: [contract.typed.document.local-references]
    control: self-reference-fits
    steps:
      - start: telo.yaml
      - { invoke: gate, inputs: { data: { next: { next: { a: 0 } } } }, fails: ERR_INPUT_INVALID }

  - id: definitions-keyword-fits
    title: A reference into definitions resolves in its own type, though the contract and another type have that name there
    clauses: [contract.typed.document.local-references]
    edit:
      lib.yaml: { '$defs: { Code:': 'definitions: { Word:', '#/$defs/Code': '#/definitions/Word' }
      telo.yaml:
        'properties: { a: { type: integer, minimum: 1 } }': 'definitions: { Word: { type: integer } }, properties: { a: { $ref: "#/definitions/Word" } }'
        'properties: { b: { type: string } }': >-
          definitions: { Word: { type: string } }, $defs: { Word: { type: array } },
          properties: { b: { $ref: "#/definitions/Word" }, c: { $ref: "#/$defs/Word" } }
    steps:
      - start: telo.yaml
      - { invoke: gate, inputs: &words { flag: true, data: { a: 1, b: x, c: [] } }, returns: *words }

  - id: definitions-keyword-misfits
    title: An entry of definitions is enforced
    clauses: [contract.typed.document.local-references]
    control: definitions-keyword-fits
    steps:
      - start: telo.yaml
      - { invoke: gate, inputs: { data: { a: x } }, fails: ERR_INPUT_INVALID }
      - { invoke: gate, inputs: { data: { b: 1 } }, fails: ERR_INPUT_INVALID }

  - id: any-pointer-fits
    title: A pointer to a property resolves in the reached type, though the contract and another type have that property
    clauses: [contract.typed.document.local-references]
    edit:
      telo.yaml:
        'a: { type: integer, minimum: 1 }': 'flag: { type: integer }, a: { $ref: "#/properties/flag" }'
        'b: { type: string }': 'flag: { type: string }, b: { $ref: "#/properties/flag" }'
    steps:
      - start: telo.yaml
      - { invoke: gate, inputs: { data: { a: 1, b: x } }, returns: { data: { a: 1, b: x } } }

  - id: any-pointer-misfits
    title: The contract's property of that name is not used
    clauses: [contract.typed.document.local-references]
    control: any-pointer-fits
    steps:
      - start: telo.yaml
      - { invoke: gate, inputs: { data: { b: true } }, fails: ERR_INPUT_INVALID }

  - id: named-shape-fits
    title: A named shape in a reached type is its writer's, not the kind's namesake
    clauses: [contract.typed.document.named-shape]
    append:
      telo.yaml: |
        kind: Telo.JsonSchema
        metadata: { name: Tag }
        schema: { type: string }
      lib.yaml: |
        kind: Telo.JsonSchema
        metadata: { name: Tag }
        schema: { type: boolean }
    edit: { telo.yaml: { 'b: { type: string }': 'b: { $ref: "telo://Self/Tag" }' } }
    steps:
      - start: telo.yaml
      - { invoke: gate, inputs: { data: { b: x } }, returns: { data: { b: x } } }

  - id: named-shape-misfits
    title: A named shape in a reached type is enforced
    clauses: [contract.typed.document.named-shape]
    control: named-shape-fits
    steps:
      - start: telo.yaml
      - { invoke: gate, inputs: { data: { b: true } }, fails: ERR_INPUT_INVALID }

  - id: same-keywords-fit
    title: Two types and the node may write the same keywords for one property, whole or by member
    clauses: [contract.typed.yield.conjunction, contract.typed.member.one-property, contract.typed.member.map-values]
    edit:
      lib.yaml:
        "flag: { $ref: \"#/$defs/Code\" }": |-
          a: { maximum: 99, multipleOf: 2, allOf: [{ not: { const: 12 } }], x-telo-value-schema-from: { from: /models/*, member: "0#" } }
              patch: { type: object, additionalProperties: { allOf: [{ not: { const: 12 } }], x-telo-value-schema-from: { from: /models/*, member: "0#" } } }
      telo.yaml:
        "a: { type: integer, minimum: 1 }": >-
          a: { type: integer, minimum: 1, maximum: 20, multipleOf: 1 }, b: { enum: [s, m] },
          box: { type: object, required: [w], properties: { w: { maximum: 5 } } }
        "b: { type: string }": >-
          a: { type: number, minimum: 5, maximum: 50 }, b: { enum: [m, l] },
          box: { type: object, required: [h], properties: { w: { maximum: 50 } } }
    steps:
      - start: telo.yaml
      - { invoke: gate, inputs: &agreed { a: 10, patch: &values { a: 10, b: m, box: { w: 1, h: 1 } }, data: *values }, returns: *agreed }

  - id: same-keywords-misfit
    title: Each of those keywords holds, whichever type is the stricter
    clauses: [contract.typed.yield.conjunction, contract.typed.member.one-property, contract.typed.member.map-values]
    control: same-keywords-fit
    steps:
      - start: telo.yaml
      - { invoke: gate, inputs: { a: 30 }, fails: ERR_INPUT_INVALID }
      - { invoke: gate, inputs: { a: 2 }, fails: ERR_INPUT_INVALID }
      - { invoke: gate, inputs: { a: 7 }, fails: ERR_INPUT_INVALID }
      - { invoke: gate, inputs: { a: 12 }, fails: ERR_INPUT_INVALID }
      - { invoke: gate, inputs: { patch: { a: 12 } }, fails: ERR_INPUT_INVALID }
      - { invoke: gate, inputs: { patch: { other: 12 } }, fails: ERR_INPUT_INVALID }
      - { invoke: gate, inputs: { patch: { a: 30 } }, fails: ERR_INPUT_INVALID }
      - { invoke: gate, inputs: { patch: { a: 2 } }, fails: ERR_INPUT_INVALID }
      - { invoke: gate, inputs: { patch: { a: 7.5 } }, fails: ERR_INPUT_INVALID }
      - { invoke: gate, inputs: { patch: { b: s } }, fails: ERR_INPUT_INVALID }
      - { invoke: gate, inputs: { patch: { b: l } }, fails: ERR_INPUT_INVALID }
      - { invoke: gate, inputs: { patch: { box: { w: 1 } } }, fails: ERR_INPUT_INVALID }
      - { invoke: gate, inputs: { patch: { box: { h: 1 } } }, fails: ERR_INPUT_INVALID }
      - { invoke: gate, inputs: { patch: { box: { w: 9, h: 1 } } }, fails: ERR_INPUT_INVALID }
      - { invoke: gate, inputs: { data: { a: 30 } }, fails: ERR_INPUT_INVALID }
      - { invoke: gate, inputs: { data: { a: 2 } }, fails: ERR_INPUT_INVALID }
      - { invoke: gate, inputs: { data: { a: 7.5 } }, fails: ERR_INPUT_INVALID }
      - { invoke: gate, inputs: { data: { b: s } }, fails: ERR_INPUT_INVALID }
      - { invoke: gate, inputs: { data: { b: l } }, fails: ERR_INPUT_INVALID }
      - { invoke: gate, inputs: { data: { box: { w: 1 } } }, fails: ERR_INPUT_INVALID }
      - { invoke: gate, inputs: { data: { box: { h: 1 } } }, fails: ERR_INPUT_INVALID }
      - { invoke: gate, inputs: { data: { box: { w: 9, h: 1 } } }, fails: ERR_INPUT_INVALID }
