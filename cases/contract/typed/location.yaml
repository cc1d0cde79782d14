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
    schema:
      type: object
      properties:
        model: { x-telo-ref: { kind: Telo.Type, use: schema } }
        a/b: { type: object }
        a~1b: { type: object }
        a/b/c~d~e.f: { type: object }
        group: { type: object, properties: { model: { type: object } } }
        routes: { type: array, items: { type: object, properties: { model: { x-telo-ref: { kind: Telo.Type, use: schema } } } } }
        grid: { type: array, items: { type: array, items: { x-telo-ref: { kind: Telo.Type, use: schema } } } }
    inputType: { type: object, properties: { data: { x-telo-value-schema-from: model } } }
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Lib: ./lib.yaml }
    ---
    kind: Lib.Gate
    metadata: { name: gate }
    model: { kind: Telo.JsonSchema, schema: { type: integer, maximum: 9 } }
cases:
  - id: field-fits
    title: A value that fits the type in the named field is dispatched
    clauses: [contract.typed.location.field-name, contract.typed.satisfies-reached-type]
    steps:
      - start: telo.yaml
      - { invoke: gate, inputs: { data: 4 }, returns: { data: 4 } }

  - id: field-misfits
    title: The very first call is held to the type in the named field
    clauses: [contract.typed.location.field-name, contract.typed.satisfies-reached-type, contract.typed.when.as-held]
    control: field-fits
    steps:
      - start: telo.yaml
      - { invoke: gate, inputs: { data: 10 }, fails: ERR_INPUT_INVALID, recorded: { gate.invoke: [] } }

  - id: typed-node-stays-optional
    title: A reached type does not make its node required
    clauses: [contract.typed.satisfies-reached-type]
    steps:
      - start: telo.yaml
      - { invoke: gate, returns: {} }

  - id: siblings-untyped
    title: The reached type holds the annotated node and not the one beside it
    clauses: [contract.typed.satisfies-reached-type]
    steps:
      - start: telo.yaml
      - { invoke: gate, inputs: { data: 4, other: 10 }, returns: { data: 4, other: 10 } }

  - id: each-instance-its-own
    title: Two instances of one kind are each typed by their own declaration
    clauses: [contract.typed.satisfies-reached-type]
    append:
      telo.yaml: |
        kind: Lib.Gate
        metadata: { name: second }
        model: { kind: Telo.JsonSchema, schema: { type: integer, multipleOf: 2 } }
    steps:
      - start: telo.yaml
      - { invoke: gate, inputs: { data: 3 }, returns: { data: 3 } }
      - { invoke: second, inputs: { data: 10 }, returns: { data: 10 } }

  - id: second-instance-misfits
    title: What the first instance accepted is refused by the second
    clauses: [contract.typed.satisfies-reached-type]
    control: each-instance-its-own
    steps:
      - start: telo.yaml
      - { invoke: gate, inputs: { data: 3 }, returns: { data: 3 } }
      - { invoke: second, inputs: { data: 3 }, fails: ERR_INPUT_INVALID }

  - id: output-fits
    title: A node of the result may be typed too, by each instance's own declaration
    clauses: [contract.typed.satisfies-reached-type]
    from: each-instance-its-own
    edit: { lib.yaml: { 'inputType:': 'outputType:' } }
    steps:
      - start: telo.yaml
      - { invoke: gate, inputs: { data: 4 }, returns: { data: 4 } }
      - { invoke: second, inputs: { data: 10 }, returns: { data: 10 } }

  - id: output-misfits
    title: A result that the reached type refuses is an output error
    clauses: [contract.typed.satisfies-reached-type]
    control: output-fits
    steps:
      - start: telo.yaml
      - { invoke: gate, inputs: { data: 10 }, fails: ERR_OUTPUT_INVALID }
      - { invoke: second, inputs: { data: 3 }, fails: ERR_OUTPUT_INVALID }

  - id: items-fit
    title: The annotation may sit on a list's items
    clauses: [contract.typed.satisfies-reached-type]
    edit: { lib.yaml: { '{ x-telo-value-schema-from: model }': '{ type: array, items: { x-telo-value-schema-from: model } }' } }
    steps:
      - start: telo.yaml
      - { invoke: gate, inputs: { data: [1, 9] }, returns: { data: [1, 9] } }

  - id: later-item-misfits
    title: Every item is held to the reached type
    clauses: [contract.typed.satisfies-reached-type]
    control: items-fit
    steps:
      - start: telo.yaml
      - { invoke: gate, inputs: { data: [1, 10] }, fails: ERR_INPUT_INVALID }

  - id: root-fits
    title: The annotation may sit on the contract's root
    clauses: [contract.typed.satisfies-reached-type]
    edit:
      lib.yaml:
        'properties: { data: { x-telo-value-schema-from: model } }': 'x-telo-value-schema-from: model'
      telo.yaml:
        '{ type: integer, maximum: 9 }': '{ type: object, required: [sku] }'
    steps:
      - start: telo.yaml
      - { invoke: gate, inputs: { sku: a }, returns: { sku: a } }

  - id: root-misfits
    title: Inputs typed at their root are refused as a whole
    clauses: [contract.typed.satisfies-reached-type]
    control: root-fits
    steps:
      - start: telo.yaml
      - { invoke: gate, inputs: { name: a }, fails: ERR_INPUT_INVALID }

  - id: pointer-fits
    title: A pointer reaches a nested field, not the top-level field of the same name
    clauses: [contract.typed.location.pointer]
    edit:
      lib.yaml:
        'from: model': 'from: /group/model'
      telo.yaml:
        'name: gate }': "name: gate }\ngroup: { model: { type: string } }"
    steps:
      - start: telo.yaml
      - { invoke: gate, inputs: { data: text }, returns: { data: text } }

  - id: pointer-misfits
    title: The type at a nested field is enforced
    clauses: [contract.typed.location.pointer]
    control: pointer-fits
    steps:
      - start: telo.yaml
      - { invoke: gate, inputs: { data: 4 }, fails: ERR_INPUT_INVALID }

  - id: escaped-slash-fits
    title: In a pointer ~1 stands for a slash
    clauses: [contract.typed.location.pointer]
    edit:
      lib.yaml:
        'from: model': 'from: /a~1b'
      telo.yaml:
        'model: { kind: Telo.JsonSchema, schema: { type: integer, maximum: 9 } }': "a/b: { type: string }\na~1b: { type: boolean }"
    steps:
      - start: telo.yaml
      - { invoke: gate, inputs: { data: text }, returns: { data: text } }

  - id: escaped-slash-misfits
    title: The field whose name is spelled like the escape is not read
    clauses: [contract.typed.location.pointer]
    control: escaped-slash-fits
    steps:
      - start: telo.yaml
      - { invoke: gate, inputs: { data: true }, fails: ERR_INPUT_INVALID }

  - id: escaped-tilde-fits
    title: ~01 is a tilde and a one, and is not unescaped twice
    clauses: [contract.typed.location.pointer]
    from: escaped-slash-fits
    edit: { lib.yaml: { 'from: /a~1b': 'from: /a~01b' } }
    steps:
      - start: telo.yaml
      - { invoke: gate, inputs: { data: true }, returns: { data: true } }

  - id: escaped-tilde-misfits
    title: The field with a slash is not what ~01 names
    clauses: [contract.typed.location.pointer]
    control: escaped-tilde-fits
    steps:
      - start: telo.yaml
      - { invoke: gate, inputs: { data: text }, fails: ERR_INPUT_INVALID }

  - id: field-name-as-written-fits
    title: A field name is taken whole, with its slashes and tildes
    clauses: [contract.typed.location.field-name]
    from: escaped-slash-fits
    edit: { lib.yaml: { 'from: /a~1b }': 'from: a/b }, flag: { x-telo-value-schema-from: a~1b }' } }
    steps:
      - start: telo.yaml
      - { invoke: gate, inputs: { data: text, flag: true }, returns: { data: text, flag: true } }

  - id: field-name-as-written-misfits
    title: A field name is neither split nor unescaped
    clauses: [contract.typed.location.field-name]
    control: field-name-as-written-fits
    steps:
      - start: telo.yaml
      - { invoke: gate, inputs: { data: true }, fails: ERR_INPUT_INVALID }
      - { invoke: gate, inputs: { flag: text }, fails: ERR_INPUT_INVALID }

  - id: many-escapes-fit
    title: A segment may hold several escapes, and a dot separates nothing
    clauses: [contract.typed.location.pointer, contract.typed.location.field-name]
    edit:
      lib.yaml: { 'from: model }': 'from: /a~1b~1c~0d~0e.f }, more: { x-telo-value-schema-from: a/b/c~d~e.f }' }
      telo.yaml: { 'model: { kind: Telo.JsonSchema, schema: { type: integer, maximum: 9 } }': 'a/b/c~d~e.f: { type: string }' }
    steps:
      - start: telo.yaml
      - { invoke: gate, inputs: { data: text, more: text }, returns: { data: text, more: text } }

  - id: many-escapes-misfit
    title: The type in such a field is enforced, by pointer and by name
    clauses: [contract.typed.location.pointer, contract.typed.location.field-name]
    control: many-escapes-fit
    steps:
      - start: telo.yaml
      - { invoke: gate, inputs: { data: 1 }, fails: ERR_INPUT_INVALID }
      - { invoke: gate, inputs: { more: 1 }, fails: ERR_INPUT_INVALID }

  - id: star-fits-all
    title: A star reaches the type of every item
    clauses: [contract.typed.location.wildcard, contract.typed.yield.conjunction]
    append: &shapes
      telo.yaml: |
        kind: Telo.JsonSchema
        metadata: { name: Small }
        schema: { type: integer, maximum: 9 }
        ---
        kind: Telo.JsonSchema
        metadata: { name: Even }
        schema: { type: integer, multipleOf: 2 }
    edit:
      lib.yaml:
        'from: model': 'from: /routes/*/model'
      telo.yaml:
        'model: { kind: Telo.JsonSchema, schema: { type: integer, maximum: 9 } }': 'routes: [{ model: !ref Small }, { model: !ref Even }]'
    steps:
      - start: telo.yaml
      - { invoke: gate, inputs: { data: 8 }, returns: { data: 8 } }

  - id: star-misfits-first
    title: The first item's type is enforced
    clauses: [contract.typed.location.wildcard]
    control: star-fits-all
    steps:
      - start: telo.yaml
      - { invoke: gate, inputs: { data: 10 }, fails: ERR_INPUT_INVALID }

  - id: star-misfits-last
    title: The last item's type is enforced
    clauses: [contract.typed.location.wildcard]
    control: star-fits-all
    steps:
      - start: telo.yaml
      - { invoke: gate, inputs: { data: 7 }, fails: ERR_INPUT_INVALID }

  - id: star-misfits-middle
    title: The type of an item between two others is enforced
    clauses: [contract.typed.location.wildcard]
    control: star-fits-all
    edit: { telo.yaml: { 'Small }, {': 'Small }, { model: { kind: Telo.JsonSchema, schema: { type: integer, minimum: 4 } } }, {' } }
    steps:
      - start: telo.yaml
      - { invoke: gate, inputs: { data: 4 }, returns: { data: 4 } }
      - { invoke: gate, inputs: { data: 2 }, fails: ERR_INPUT_INVALID }

  - id: two-stars-fit
    title: Stars nest, and a pointer may end in one
    clauses: [contract.typed.location.wildcard]
    append: *shapes
    edit:
      lib.yaml:
        'from: model': 'from: /grid/*/*'
      telo.yaml:
        'model: { kind: Telo.JsonSchema, schema: { type: integer, maximum: 9 } }': 'grid: [[!ref Small], [], [!ref Small, !ref Even]]'
    steps:
      - start: telo.yaml
      - { invoke: gate, inputs: { data: 8 }, returns: { data: 8 } }

  - id: two-stars-misfit
    title: The last item of the last inner list is enforced
    clauses: [contract.typed.location.wildcard]
    control: two-stars-fit
    steps:
      - start: telo.yaml
      - { invoke: gate, inputs: { data: 7 }, fails: ERR_INPUT_INVALID }
