format: 1
files:
  lib.yaml: |
    kind: Telo.Library
    metadata: { name: Lib }
    exports: { kinds: [Plain, Source, Gate] }
    ---
    kind: Telo.Definition
    metadata: { name: Plain }
    capability: Telo.Invocable
    controllers: [probe:Echo]
    schema: { type: object }
    ---
    kind: Telo.Definition
    metadata: { name: Source }
    capability: Telo.Invocable
    controllers: [probe:Echo]
    schema: { type: object, properties: { model: {} } }
    ---
    kind: Telo.Definition
    metadata: { name: Gate }
    capability: Telo.Invocable
    controllers: [probe:Echo]
    schema: { type: object, properties: { sources: { type: array, items: { x-telo-ref: { kind: Telo.Invocable, use: dependency } } } } }
    inputType: { type: object, properties: { data: { type: integer, x-telo-value-schema-from: /sources/*/model } } }
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Lib: ./lib.yaml }
    ---
    kind: Lib.Plain
    metadata: { name: plain }
    ---
    kind: Lib.Source
    metadata: { name: small }
    model: { type: integer, maximum: 9 }
    ---
    kind: Lib.Source
    metadata: { name: odd }
    model: 5
    ---
    kind: Lib.Gate
    metadata: { name: gate }
    sources: [!ref plain]
cases:
  - id: kind-without-the-field
    title: A referenced resource whose kind has no such field is an ordinary participant
    clauses: [contract.typed.nothing-found]
    steps:
      - start: telo.yaml
      - { invoke: gate, inputs: { data: 10 }, returns: { data: 10 } }

  - id: own-keywords-remain
    title: A node that nothing typed is still held to its own keywords
    clauses: [contract.typed.nothing-found]
    control: kind-without-the-field
    steps:
      - start: telo.yaml
      - { invoke: gate, inputs: { data: text }, fails: ERR_INPUT_INVALID }

  - id: absent-list
    title: A list that is not written types nothing
    clauses: [contract.typed.nothing-found]
    edit: { telo.yaml: { 'sources: [!ref plain]': '' } }
    steps:
      - start: telo.yaml
      - { invoke: gate, inputs: { data: 10 }, returns: { data: 10 } }

  - id: empty-list
    title: A list with no items types nothing
    clauses: [contract.typed.nothing-found]
    edit: { telo.yaml: { '[!ref plain]': '[]' } }
    steps:
      - start: telo.yaml
      - { invoke: gate, inputs: { data: 10 }, returns: { data: 10 } }

  - id: absent-field
    title: A referenced resource that leaves the field out types nothing
    clauses: [contract.typed.nothing-found]
    edit: { telo.yaml: { '[!ref plain]': '[!ref odd]', 'model: 5': '' } }
    steps:
      - start: telo.yaml
      - { invoke: gate, inputs: { data: 10 }, returns: { data: 10 } }

  - id: contract-of-the-kind
    title: A location reads what the resource writes, so its kind's contract does not stand in for an absent inputType
    clauses: [contract.typed.nothing-found]
    edit:
      lib.yaml:
        '/sources/*/model': '/sources/*/inputType'
        'schema: { type: object }': "schema: { type: object }\ninputType: { type: object }"
    steps:
      - start: telo.yaml
      - { invoke: gate, inputs: { data: 10 }, returns: { data: 10 } }

  - id: number-names-no-type
    title: A number at the end of the walk types nothing
    clauses: [contract.typed.nothing-found]
    edit: { telo.yaml: { '[!ref plain]': '[!ref odd]' } }
    steps:
      - start: telo.yaml
      - { invoke: gate, inputs: { data: 10 }, returns: { data: 10 } }

  - id: null-names-no-type
    title: A null at the end of the walk types nothing
    clauses: [contract.typed.nothing-found]
    from: number-names-no-type
    edit: { telo.yaml: { 'model: 5': 'model: null' } }
    steps:
      - start: telo.yaml
      - { invoke: gate, inputs: { data: 10 }, returns: { data: 10 } }

  - id: unknown-name-is-no-type
    title: A name that no type has types nothing, and is not an unresolvable contract
    clauses: [contract.typed.nothing-found]
    from: number-names-no-type
    edit: { telo.yaml: { 'model: 5': 'model: Missing' } }
    steps:
      - start: telo.yaml
      - { invoke: gate, inputs: { data: 10 }, returns: { data: 10 } }

  - id: scalar-on-the-way
    title: A value that is no container ends its branch quietly
    clauses: [contract.typed.nothing-found]
    from: number-names-no-type
    edit: { lib.yaml: { '/sources/*/model': '/sources/*/model/inner' } }
    steps:
      - start: telo.yaml
      - { invoke: gate, inputs: { data: 10 }, returns: { data: 10 } }

  - id: star-at-a-map
    title: A star ranges over a list, so it finds nothing in a map
    clauses: [contract.typed.nothing-found, contract.typed.location.wildcard]
    from: number-names-no-type
    edit:
      lib.yaml:
        '/sources/*/model': '/sources/*/model/*'
      telo.yaml:
        'model: 5': 'model: { first: { type: string } }'
    steps:
      - start: telo.yaml
      - { invoke: gate, inputs: { data: 10 }, returns: { data: 10 } }

  - id: null-or-text-on-the-way
    title: A null or a text ends its branch quietly, at a name or at a star
    clauses: [contract.typed.nothing-found]
    append: { telo.yaml: "{ kind: Lib.Source, metadata: { name: blank }, model: null }" }
    edit:
      lib.yaml: { '/sources/*/model }': '/sources/*/model/inner }, each: { x-telo-value-schema-from: /sources/*/model/* }' }
      telo.yaml: { '[!ref plain]': '[!ref blank, !ref odd]', 'model: 5': 'model: five' }
    steps:
      - start: telo.yaml
      - { invoke: gate, inputs: { data: 10, each: 10 }, returns: { data: 10, each: 10 } }

  - id: type-on-the-way
    title: A walk that ends early finds nothing, though the value where it stops would be a type
    clauses: [contract.typed.nothing-found]
    append:
      telo.yaml: |
        { kind: Telo.JsonSchema, metadata: { name: Word }, schema: { type: string } }
        ---
        { kind: Lib.Source, metadata: { name: raw }, model: { type: string } }
    edit:
      lib.yaml: { '/sources/*/model }': '/sources/*/model/inner }, each: { x-telo-value-schema-from: /sources/*/model/* }' }
      telo.yaml: { '[!ref plain]': '[!ref odd, !ref raw]', 'model: 5': 'model: Word' }
    steps:
      - start: telo.yaml
      - { invoke: gate, inputs: { data: 10, each: 10 }, returns: { data: 10, each: 10 } }

  - id: list-names-no-type
    title: A list at the end of the walk types nothing, whatever its items are
    clauses: [contract.typed.nothing-found]
    from: number-names-no-type
    edit: { telo.yaml: { 'model: 5': 'model: [{ type: string }]' } }
    steps:
      - start: telo.yaml
      - { invoke: gate, inputs: { data: 10 }, returns: { data: 10 } }

  - id: name-at-a-list
    title: A name finds nothing in a list, whether an item is a type or has a field of that name
    clauses: [contract.typed.nothing-found, contract.typed.location.pointer]
    from: scalar-on-the-way
    edit: { telo.yaml: { 'model: 5': 'model: [{ type: string }, { inner: { type: string } }]' } }
    steps:
      - start: telo.yaml
      - { invoke: gate, inputs: { data: 10 }, returns: { data: 10 } }

  - id: resource-names-no-type
    title: A walk that ends at a reference to a resource which is no type finds nothing
    clauses: [contract.typed.nothing-found]
    edit: { lib.yaml: { '/sources/*/model': '/sources/*' }, telo.yaml: { '[!ref plain]': '[!ref small]' } }
    steps:
      - start: telo.yaml
      - { invoke: gate, inputs: { data: 10 }, returns: { data: 10 } }

  - id: untyped-everywhere
    title: A member, a map and a result that nothing typed stay as written, with the node's default
    clauses: [contract.typed.nothing-found, contract.typed.member.map-values]
    edit:
      lib.yaml:
        'inputType: { type: object, properties: { data: { type: integer, x-telo-value-schema-from: /sources/*/model } } }': |-
          inputType:
            type: object
            properties:
              size: { type: integer, default: 3, x-telo-value-schema-from: { from: /sources/*/model, member: "0#" } }
              patch: { type: object, additionalProperties: { type: string, x-telo-value-schema-from: { from: /sources/*/model, member: "0#" } } }
          outputType: { type: object, properties: { data: { type: integer, x-telo-value-schema-from: /sources/*/model } } }
    steps:
      - start: telo.yaml
      - { invoke: gate, inputs: { data: 10, patch: { a: x } }, returns: { data: 10, size: 3, patch: { a: x } } }

  - id: own-keywords-remain-everywhere
    title: A member, a map and a result that nothing typed keep their own keywords
    clauses: [contract.typed.nothing-found, contract.typed.member.map-values]
    control: untyped-everywhere
    steps:
      - start: telo.yaml
      - { invoke: gate, inputs: { size: text }, fails: ERR_INPUT_INVALID }
      - { invoke: gate, inputs: { patch: { a: 1 } }, fails: ERR_INPUT_INVALID }
      - { invoke: gate, inputs: { data: text }, fails: ERR_OUTPUT_INVALID }

  - id: untyped-compositions
    title: A node that nothing typed may be written as a composition or a reference
    clauses: [contract.typed.nothing-found]
    edit:
      lib.yaml:
        'inputType: { type: object, properties: { data: { type: integer, x-telo-value-schema-from: /sources/*/model } } }': |-
          inputType:
            type: object
            $defs: { Count: { type: integer } }
            properties:
              all: &all { allOf: [{ type: integer }, { minimum: 1 }], x-telo-value-schema-from: &models /sources/*/model }
              any: { anyOf: [{ type: integer }, { type: boolean }], not: { const: 0 }, x-telo-value-schema-from: *models }
              linked: { $ref: "#/$defs/Count", x-telo-value-schema-from: *models }
              box: { type: object, required: [id], properties: { id: { enum: [1] } }, x-telo-value-schema-from: *models }
              size: &keyed { allOf: [{ type: integer }], x-telo-value-schema-from: { from: *models, member: "0#" } }
              patch: { type: object, additionalProperties: *keyed }
              rule: { type: object, properties: { by: { type: string }, value: { allOf: [{ type: integer }], x-telo-value-schema-from: { from: *models, member: 1/by } } } }
          outputType: { type: object, properties: { made: *all } }
    steps:
      - start: telo.yaml
      - { invoke: gate, inputs: &composed { all: 1, any: 1, linked: 1, box: { id: 1 }, size: 1, patch: { a: 1 }, rule: { by: a, value: 1 }, made: 1 }, returns: *composed }

  - id: own-compositions-remain
    title: Each of those keywords still holds, on a whole node, a member, a map's values and a result
    clauses: [contract.typed.nothing-found, contract.typed.member.data-in-contract]
    control: untyped-compositions
    steps:
      - start: telo.yaml
      - { invoke: gate, inputs: { all: text }, fails: ERR_INPUT_INVALID }
      - { invoke: gate, inputs: { all: 0 }, fails: ERR_INPUT_INVALID }
      - { invoke: gate, inputs: { any: text }, fails: ERR_INPUT_INVALID }
      - { invoke: gate, inputs: { any: 0 }, fails: ERR_INPUT_INVALID }
      - { invoke: gate, inputs: { linked: text }, fails: ERR_INPUT_INVALID }
      - { invoke: gate, inputs: { box: {} }, fails: ERR_INPUT_INVALID }
      - { invoke: gate, inputs: { box: { id: 2 } }, fails: ERR_INPUT_INVALID }
      - { invoke: gate, inputs: { size: text }, fails: ERR_INPUT_INVALID }
      - { invoke: gate, inputs: { patch: { a: text } }, fails: ERR_INPUT_INVALID }
      - { invoke: gate, inputs: { rule: { by: a, value: text } }, fails: ERR_INPUT_INVALID }
      - { invoke: gate, inputs: { made: 0 }, fails: ERR_OUTPUT_INVALID }

  - id: other-branches-fit
    title: Empty branches leave the others in force
    clauses: [contract.typed.nothing-found]
    append: { telo.yaml: "{ kind: Lib.Source, metadata: { name: unset } }" }
    edit: { telo.yaml: { '[!ref plain]': '[!ref plain, !ref odd, !ref small, !ref unset]' } }
    steps:
      - start: telo.yaml
      - { invoke: gate, inputs: { data: 9 }, returns: { data: 9 } }

  - id: other-branches-misfit
    title: A type found between empty branches is enforced
    clauses: [contract.typed.nothing-found]
    control: other-branches-fit
    steps:
      - start: telo.yaml
      - { invoke: gate, inputs: { data: 10 }, fails: ERR_INPUT_INVALID }

  - id: untyped-instance-first
    title: What one instance found, or did not, says nothing of the next
    clauses: [contract.typed.nothing-found]
    control: kind-without-the-field
    append: { telo.yaml: "{ kind: Lib.Gate, metadata: { name: typed }, sources: [!ref small] }" }
    steps:
      - start: telo.yaml
      - { invoke: gate, inputs: { data: 10 }, returns: { data: 10 } }
      - { invoke: typed, inputs: { data: 10 }, fails: ERR_INPUT_INVALID }
      - { invoke: gate, inputs: { data: 10 }, returns: { data: 10 } }

  - id: own-kind-is-no-declaration
    title: A field that the bound resource leaves out is not taken from its kind, or from the kind's parent, which have one of that name
    clauses: [contract.typed.nothing-found, contract.typed.location.field-name, contract.typed.location.pointer]
    files:
      telo.yaml: |
        kind: Telo.Application
        metadata: { name: App }
        imports: { Lib: ./lib.yaml }
        ---
        { kind: Lib.Mirror, metadata: { name: mirror } }
        ---
        { kind: Lib.Heir, metadata: { name: heir }, value: { sent: 1 } }
    append:
      lib.yaml: |
        kind: Telo.Definition
        metadata: { name: Mirror }
        capability: Telo.Invocable
        controllers: [probe:Echo]
        schema:
          type: object
          properties:
            inputType: { x-telo-ref: { kind: Telo.Type, use: schema } }
            outputType: { x-telo-ref: { kind: Telo.Type, use: schema } }
            schema: { type: object }
        inputType:
          type: object
          properties:
            named: { x-telo-value-schema-from: outputType }
            pointed: { x-telo-value-schema-from: /outputType }
            config: { x-telo-value-schema-from: schema }
            size: { x-telo-value-schema-from: { from: outputType, member: "0#" } }
        outputType: { type: object, properties: { sent: { x-telo-value-schema-from: inputType }, size: { type: integer } } }
        ---
        { kind: Telo.Definition, metadata: { name: Heir }, extends: Self.Mirror, controllers: [probe:Constant], schema: { type: object, properties: { value: {} } } }
    edit: { lib.yaml: { '[Plain, Source, Gate]': '[Mirror, Heir]' } }
    steps:
      - start: telo.yaml
      - { invoke: mirror, inputs: &unheld { named: 1, pointed: 1, config: 1, sent: 1 }, returns: *unheld }
      - { invoke: heir, inputs: { named: 1, pointed: 1, config: 1, size: text }, returns: { sent: 1 } }
