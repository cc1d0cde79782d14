format: 1
files:
  kinds.yaml: |
    kind: Telo.Library
    metadata: { name: Kinds }
    exports: { kinds: [Source, Gate] }
    ---
    kind: Telo.Definition
    metadata: { name: Source }
    capability: Telo.Invocable
    controllers: [probe:Echo]
    schema: { type: object, properties: { model: { x-telo-ref: { kind: Telo.Type, use: schema } }, next: { x-telo-ref: { kind: Telo.Invocable, use: dependency } } } }
    ---
    kind: Telo.Definition
    metadata: { name: Gate }
    capability: Telo.Invocable
    controllers: [probe:Echo]
    schema:
      type: object
      properties:
        sources: { type: array, items: { x-telo-ref: { kind: Telo.Invocable, use: dependency } } }
        notes: { type: object, additionalProperties: { type: object } }
    inputType: { type: object, properties: { data: { x-telo-value-schema-from: /sources/*/model } } }
  far.yaml: |
    kind: Telo.Library
    metadata: { name: Far }
    imports: { Kinds: ./kinds.yaml }
    exports: { resources: [head, tail, Model] }
    ---
    kind: Telo.JsonSchema
    metadata: { name: Model }
    schema: { type: string }
    ---
    kind: Kinds.Source
    metadata: { name: tail }
    model: !ref Model
    ---
    kind: Kinds.Source
    metadata: { name: head }
    next: !ref tail
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Kinds: ./kinds.yaml, Far: ./far.yaml }
    ---
    kind: Telo.JsonSchema
    metadata: { name: Model }
    schema: { type: integer }
    ---
    kind: Kinds.Source
    metadata: { name: tail }
    model: !ref Model
    ---
    kind: Kinds.Gate
    metadata: { name: gate }
    sources: [!ref tail]
cases:
  - id: reference-fits
    title: The walk goes on inside a referenced resource
    clauses: [contract.typed.crossing.continues]
    steps:
      - start: telo.yaml
      - { invoke: gate, inputs: { data: 1 }, returns: { data: 1 } }

  - id: reference-misfits
    title: The referenced resource's type is enforced
    clauses: [contract.typed.crossing.continues]
    control: reference-fits
    steps:
      - start: telo.yaml
      - { invoke: gate, inputs: { data: text }, fails: ERR_INPUT_INVALID }

  - id: inline-fits
    title: The walk goes on inside a resource declared in the slot
    clauses: [contract.typed.crossing.continues]
    edit: { telo.yaml: { '[!ref tail]': '[{ kind: Kinds.Source, model: !ref Model }]' } }
    steps:
      - start: telo.yaml
      - { invoke: gate, inputs: { data: 1 }, returns: { data: 1 } }

  - id: inline-misfits
    title: An inline resource's type is enforced
    clauses: [contract.typed.crossing.continues]
    control: inline-fits
    steps:
      - start: telo.yaml
      - { invoke: gate, inputs: { data: text }, fails: ERR_INPUT_INVALID }

  - id: three-deep-fits
    title: The walk crosses three references, the last two declared after the gate
    clauses: [contract.typed.crossing.continues, contract.typed.when.as-held]
    append:
      telo.yaml: |
        kind: Kinds.Source
        metadata: { name: first }
        next: !ref second
        ---
        kind: Kinds.Source
        metadata: { name: second }
        model: { kind: Telo.JsonSchema, schema: { type: string } }
        next: !ref tail
    edit: { kinds.yaml: { '/sources/*/model': '/sources/*/next/next/model' }, telo.yaml: { '[!ref tail]': '[!ref first]' } }
    steps:
      - start: telo.yaml
      - { invoke: gate, inputs: { data: 1 }, returns: { data: 1 } }

  - id: three-deep-misfits
    title: Only the type at the end of the walk counts
    clauses: [contract.typed.crossing.continues]
    control: three-deep-fits
    steps:
      - start: telo.yaml
      - { invoke: gate, inputs: { data: text }, fails: ERR_INPUT_INVALID }

  - id: imported-type-name-fits
    title: A type named by an imported resource is that library's, not the importer's namesake
    clauses: [contract.typed.crossing.holder-scope, contract.typed.yield.type-forms]
    edit: { telo.yaml: { '[!ref tail]': '[!ref Far.tail]' } }
    steps:
      - start: telo.yaml
      - { invoke: gate, inputs: { data: text }, returns: { data: text } }

  - id: imported-type-name-misfits
    title: The importer's type of the same name does not apply
    clauses: [contract.typed.crossing.holder-scope, contract.typed.yield.type-forms]
    control: imported-type-name-fits
    steps:
      - start: telo.yaml
      - { invoke: gate, inputs: { data: 1 }, fails: ERR_INPUT_INVALID }

  - id: bare-name-fits
    title: A bare name in a library's resource is the library's, not the importer's namesake
    clauses: [contract.typed.crossing.holder-scope]
    edit: { kinds.yaml: { '/sources/*/model': '/sources/*/next/model' }, telo.yaml: { '[!ref tail]': '[!ref Far.head]' } }
    steps:
      - start: telo.yaml
      - { invoke: gate, inputs: { data: text }, returns: { data: text } }

  - id: bare-name-misfits
    title: The importer's resource of the same name is not consulted
    clauses: [contract.typed.crossing.holder-scope]
    control: bare-name-fits
    steps:
      - start: telo.yaml
      - { invoke: gate, inputs: { data: 1 }, fails: ERR_INPUT_INVALID }

  - id: private-resource-fits
    title: The walk reaches a resource and a type that the library does not export
    clauses: [contract.typed.crossing.holder-scope]
    from: bare-name-fits
    edit: { far.yaml: { '[head, tail, Model]': '[head]' } }
    steps:
      - start: telo.yaml
      - { invoke: gate, inputs: { data: text }, returns: { data: text } }

  - id: private-resource-misfits
    title: An unexported resource's type is enforced
    clauses: [contract.typed.crossing.holder-scope]
    control: private-resource-fits
    steps:
      - start: telo.yaml
      - { invoke: gate, inputs: { data: 1 }, fails: ERR_INPUT_INVALID }

  - id: alias-fits
    title: An alias goes through the holder's imports, though the importer has one of that name
    clauses: [contract.typed.crossing.holder-scope]
    from: bare-name-fits
    files:
      deep.yaml: |
        kind: Telo.Library
        metadata: { name: Deep }
        imports: { Kinds: ./kinds.yaml }
        exports: { resources: [tail] }
        ---
        kind: Kinds.Source
        metadata: { name: tail }
        model: { kind: Telo.JsonSchema, schema: { type: boolean } }
    edit:
      far.yaml:
        './kinds.yaml': './kinds.yaml, Other: ./deep.yaml'
        'next: !ref tail': 'next: !ref Other.tail'
      telo.yaml:
        './far.yaml': './far.yaml, Other: ./far.yaml'
    steps:
      - start: telo.yaml
      - { invoke: gate, inputs: { data: true }, returns: { data: true } }

  - id: alias-misfits
    title: The importer's alias of the same name is not followed
    clauses: [contract.typed.crossing.holder-scope]
    control: alias-fits
    steps:
      - start: telo.yaml
      - { invoke: gate, inputs: { data: text }, fails: ERR_INPUT_INVALID }

  - id: lookalike-fits
    title: A kind and a name outside a reference slot are plain fields
    clauses: [contract.typed.crossing.data-is-data]
    edit:
      kinds.yaml:
        '/sources/*/model': '/notes/first/model'
        'additionalProperties: { type: object }': 'additionalProperties: { type: object, properties: { model: {} } }'
      far.yaml: { '[head, tail, Model]': '[noted]' }
      telo.yaml:
        'Far: ./far.yaml': 'Far: ./far.yaml, Holding: ./kit/hold.yaml'
        'kind: Kinds.Gate': 'kind: Holding.Hold'
        'sources: [!ref tail]': 'target: !ref Far.noted'
    # In a library, since a checker may take such data in its entry for a reference in a retired form.
    append:
      far.yaml: |
        kind: Kinds.Gate
        metadata: { name: noted }
        notes: { first: { kind: Kinds.Source, name: tail, model: { type: integer } } }
    steps:
      - { start: telo.yaml, orStatic: any }
      - { invoke: gate, inputs: { data: 1 }, returns: { data: 1 } }

  - id: lookalike-misfits
    title: The resource that the data seems to name is not consulted
    clauses: [contract.typed.crossing.data-is-data]
    control: lookalike-fits
    steps:
      - { start: telo.yaml, orStatic: any }
      - { invoke: gate, inputs: { data: text }, fails: ERR_INPUT_INVALID }

  - id: lookalike-finds-nothing
    title: Data that only seems to name a resource reaches no type
    clauses: [contract.typed.crossing.data-is-data, contract.typed.nothing-found]
    from: lookalike-fits
    edit: { far.yaml: { ', model: { type: integer }': '' } }
    steps:
      - { start: telo.yaml, orStatic: any }
      - { invoke: gate, inputs: { data: [any] }, returns: { data: [any] } }

  - id: lookalike-past-reference-fits
    title: Past a reference the next kind says what is a slot, so data is data at a path that is a slot of the bound kind
    clauses: [contract.typed.crossing.data-is-data]
    edit:
      kinds.yaml: { '/sources/*/model': '/sources/*/sources/*/model', ', next:': ', sources: { type: array }, next:' }
      far.yaml: { 'next: !ref tail': 'sources: [{ kind: Kinds.Source, name: tail, model: { type: boolean } }]' }
      telo.yaml: { '[!ref tail]': '[!ref Far.head]' }
    steps:
      - { start: telo.yaml, orStatic: any }
      - { invoke: gate, inputs: { data: true }, returns: { data: true } }

  - id: lookalike-past-reference-misfits
    title: The type written in such data is enforced
    clauses: [contract.typed.crossing.data-is-data]
    control: lookalike-past-reference-fits
    steps:
      - { start: telo.yaml, orStatic: any }
      - { invoke: gate, inputs: { data: text }, fails: ERR_INPUT_INVALID }

  - id: bare-type-name-fits
    title: The walk may end at a bare type name
    clauses: [contract.typed.yield.type-forms]
    edit:
      telo.yaml:
        'model: !ref Model': 'model: Model'
        ', Far: ./far.yaml': ''
      kinds.yaml:
        'model: { x-telo-ref: { kind: Telo.Type, use: schema } }': 'model: { type: string }'
    steps:
      - start: telo.yaml
      - { invoke: gate, inputs: { data: 1 }, returns: { data: 1 } }

  - id: bare-type-name-misfits
    title: A type given by its bare name is enforced
    clauses: [contract.typed.yield.type-forms]
    control: bare-type-name-fits
    steps:
      - start: telo.yaml
      - { invoke: gate, inputs: { data: text }, fails: ERR_INPUT_INVALID }

  - id: raw-schema-fits
    title: The walk may end at a raw schema
    clauses: [contract.typed.yield.type-forms]
    edit:
      telo.yaml:
        'model: !ref Model': 'model: { type: boolean }'
        ', Far: ./far.yaml': ''
      kinds.yaml:
        'model: { x-telo-ref: { kind: Telo.Type, use: schema } }': 'model: { type: object }'
    steps:
      - start: telo.yaml
      - { invoke: gate, inputs: { data: true }, returns: { data: true } }

  - id: raw-schema-misfits
    title: A raw schema is enforced
    clauses: [contract.typed.yield.type-forms]
    control: raw-schema-fits
    steps:
      - start: telo.yaml
      - { invoke: gate, inputs: { data: 1 }, fails: ERR_INPUT_INVALID }

  - id: aliased-type-fits
    title: The walk may end at a type that an import exports
    clauses: [contract.typed.yield.type-forms]
    edit: { telo.yaml: { 'model: !ref Model': 'model: !ref Far.Model' } }
    steps:
      - start: telo.yaml
      - { invoke: gate, inputs: { data: text }, returns: { data: text } }

  - id: aliased-type-misfits
    title: The imported type is enforced, not the local namesake
    clauses: [contract.typed.yield.type-forms]
    control: aliased-type-fits
    steps:
      - start: telo.yaml
      - { invoke: gate, inputs: { data: 1 }, fails: ERR_INPUT_INVALID }

  # In a library, like the data that resembles a reference.
  - id: other-lookalikes-fit
    title: Data that resembles an inline type, a raw schema, a schema's reference or an inline resource is walked field by field
    clauses: [contract.typed.crossing.data-is-data]
    append:
      kinds.yaml: |
        kind: Telo.Definition
        metadata: { name: Reader }
        capability: Telo.Invocable
        controllers: [probe:Echo]
        schema: { type: object, properties: { notes: { type: object, additionalProperties: { type: object, additionalProperties: { type: [object, string] } } } } }
        inputType:
          type: object
          properties:
            body: { x-telo-value-schema-from: /notes/typed/schema }
            beside: { x-telo-value-schema-from: /notes/typed/model }
            raw: { x-telo-value-schema-from: /notes/raw/items }
            linked: { x-telo-value-schema-from: /notes/linked/model }
            inline: { x-telo-value-schema-from: /notes/inline/model }
        ---
        kind: Self.Reader
        metadata: { name: reader }
        notes:
          typed: { kind: csv, schema: { type: integer }, model: { type: boolean } }
          raw: { type: array, items: { type: integer } }
          linked: { $ref: "#/other", other: { model: { type: string } }, model: { type: integer } }
          inline: { kind: letter, metadata: { name: draft }, model: { type: integer } }
      telo.yaml: "{ kind: Holding.Hold, metadata: { name: caller }, target: !ref Kinds.reader }"
    edit:
      kinds.yaml: { '[Source, Gate]': '[Source, Gate], resources: [reader]' }
      telo.yaml: { 'Far: ./far.yaml': 'Far: ./far.yaml, Holding: ./kit/hold.yaml' }
    steps:
      - { start: telo.yaml, orStatic: any }
      - { invoke: caller, inputs: &walked { body: 1, beside: true, raw: 1, linked: 1, inline: 1 }, returns: *walked }

  - id: other-lookalikes-misfit
    title: The type found inside each such value is enforced
    clauses: [contract.typed.crossing.data-is-data]
    control: other-lookalikes-fit
    steps:
      - { start: telo.yaml, orStatic: any }
      - { invoke: caller, inputs: { body: text }, fails: ERR_INPUT_INVALID }
      - { invoke: caller, inputs: { beside: 1 }, fails: ERR_INPUT_INVALID }
      - { invoke: caller, inputs: { raw: text }, fails: ERR_INPUT_INVALID }
      - { invoke: caller, inputs: { linked: text }, fails: ERR_INPUT_INVALID }
      - { invoke: caller, inputs: { inline: text }, fails: ERR_INPUT_INVALID }
