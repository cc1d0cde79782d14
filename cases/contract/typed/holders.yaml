# `Far`, the application and the library of the kinds each declare a `Model` and a `tail`.
# Far's type admits the even numbers, the application's those up to 9, and the third nothing that a case sends.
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
    schema:
      type: object
      properties:
        model: { x-telo-ref: { kind: Telo.Type, use: schema } }
        written: {}
        next: { x-telo-ref: { kind: Telo.Invocable, use: dependency } }
    ---
    kind: Telo.Definition
    metadata: { name: Gate }
    capability: Telo.Invocable
    controllers: [probe:Echo]
    schema: { type: object, properties: { sources: { type: array, items: { x-telo-ref: { kind: Telo.Invocable, use: dependency } } } } }
    inputType:
      type: object
      properties:
        near: { x-telo-value-schema-from: /sources/*/model }
        far: { x-telo-value-schema-from: /sources/*/next/model }
        written: { x-telo-value-schema-from: /sources/*/written }
    ---
    { kind: Telo.JsonSchema, metadata: { name: Model }, schema: { type: boolean } }
    ---
    { kind: Self.Source, metadata: { name: tail }, model: !ref Model }
  far.yaml: |
    kind: Telo.Library
    metadata: { name: Far }
    imports: { Kinds: ./kinds.yaml }
    exports: { resources: [head, tail, Model] }
    ---
    { kind: Telo.JsonSchema, metadata: { name: Model }, schema: { type: integer, multipleOf: 2 } }
    ---
    { kind: Kinds.Source, metadata: { name: tail }, model: !ref Model }
    ---
    { kind: Kinds.Source, metadata: { name: head }, next: !ref tail }
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Kinds: ./kinds.yaml, Far: ./far.yaml }
    ---
    { kind: Telo.JsonSchema, metadata: { name: Model }, schema: { type: integer, maximum: 9 } }
    ---
    { kind: Kinds.Source, metadata: { name: tail }, model: !ref Model }
    ---
    { kind: Kinds.Source, metadata: { name: head }, next: !ref tail }
    ---
    kind: Kinds.Gate
    metadata: { name: gate }
    sources: [!ref Far.head, !ref head, !ref Far.tail, !ref tail]
cases:
  - id: namesakes-fit
    title: One walk may meet resources and types of the same name in two modules
    clauses: [contract.typed.crossing.holder-scope, contract.typed.yield.conjunction]
    steps:
      - start: telo.yaml
      - { invoke: gate, inputs: { near: 8, far: 8 }, returns: { near: 8, far: 8 } }

  - id: namesakes-misfit
    title: Each branch keeps its own scope, and neither namesake stands in for the other
    clauses: [contract.typed.crossing.holder-scope, contract.typed.yield.conjunction]
    control: namesakes-fit
    steps:
      - start: telo.yaml
      - { invoke: gate, inputs: { near: 7 }, fails: ERR_INPUT_INVALID }
      - { invoke: gate, inputs: { near: 10 }, fails: ERR_INPUT_INVALID }
      - { invoke: gate, inputs: { far: 7 }, fails: ERR_INPUT_INVALID }
      - { invoke: gate, inputs: { far: 10 }, fails: ERR_INPUT_INVALID }

  - id: bound-in-library-fits
    title: The first reference is read in the module of the bound resource
    clauses: [contract.typed.crossing.holder-scope]
    append:
      far.yaml: "{ kind: Kinds.Gate, metadata: { name: inner }, sources: [!ref tail] }"
      telo.yaml: "{ kind: Holding.Hold, metadata: { name: caller }, target: !ref Far.inner }"
    edit:
      far.yaml: { '[head, tail': '[inner, head, tail' }
      telo.yaml: { './far.yaml': './far.yaml, Holding: ./kit/hold.yaml' }
    steps:
      - start: telo.yaml
      - { invoke: caller, inputs: { near: 10 }, returns: { near: 10 } }

  - id: bound-in-library-misfits
    title: A library's resource is not typed from its caller's namesake
    clauses: [contract.typed.crossing.holder-scope]
    control: bound-in-library-fits
    steps:
      - start: telo.yaml
      - { invoke: caller, inputs: { near: 7 }, fails: ERR_INPUT_INVALID }

  - id: through-inline-fits
    title: A reference that a library's inline resource holds is crossed, in that library's scope
    clauses: [contract.typed.crossing.holder-scope, contract.typed.crossing.continues]
    edit:
      kinds.yaml: { /next/model: /next/next/model }
      far.yaml: { 'next: !ref tail': 'next: { kind: Kinds.Source, next: !ref tail }' }
    steps:
      - start: telo.yaml
      - { invoke: gate, inputs: { far: 10 }, returns: { far: 10 } }

  - id: through-inline-misfits
    title: The type beyond that inline resource is enforced
    clauses: [contract.typed.crossing.holder-scope, contract.typed.crossing.continues]
    control: through-inline-fits
    steps:
      - start: telo.yaml
      - { invoke: gate, inputs: { far: 7 }, fails: ERR_INPUT_INVALID }

  - id: bare-type-name-fits
    title: A bare type name at the end of the walk is read in the module that holds it
    clauses: [contract.typed.yield.type-forms]
    edit: { far.yaml: { 'model: !ref Model': 'written: Model' }, telo.yaml: { 'model: !ref Model': 'written: Model' } }
    steps:
      - start: telo.yaml
      - { invoke: gate, inputs: { written: 8 }, returns: { written: 8 } }

  - id: bare-type-name-misfits
    title: One bare name in two modules means two types, and both are enforced
    clauses: [contract.typed.yield.type-forms]
    control: bare-type-name-fits
    steps:
      - start: telo.yaml
      - { invoke: gate, inputs: { written: 7 }, fails: ERR_INPUT_INVALID }
      - { invoke: gate, inputs: { written: 10 }, fails: ERR_INPUT_INVALID }

  - id: named-shapes-fit
    title: A shape that an inline or raw type refers to is that of the module which holds the type
    clauses: [contract.typed.document.named-shape, contract.typed.yield.type-forms]
    edit:
      far.yaml:
        'model: !ref Model': |-
          model: { kind: Telo.JsonSchema, schema: { type: array, items: { $ref: "telo://Self/Model" } } },
            written: { type: array, items: { $ref: "telo://Self/Model" } }
      telo.yaml: { '[!ref Far.head, !ref head, !ref Far.tail, !ref tail]': '[!ref Far.tail]' }
    steps:
      - start: telo.yaml
      - { invoke: gate, inputs: &even { near: [10], written: [10] }, returns: *even }

  - id: named-shapes-misfit
    title: A reference in a library's inline or raw type does not land in the importer
    clauses: [contract.typed.document.named-shape, contract.typed.yield.type-forms]
    control: named-shapes-fit
    steps:
      - start: telo.yaml
      - { invoke: gate, inputs: { near: [7] }, fails: ERR_INPUT_INVALID }
      - { invoke: gate, inputs: { written: [7] }, fails: ERR_INPUT_INVALID }

  - id: aliased-type-fits
    title: A type's alias goes through the imports of the module that holds it
    clauses: [contract.typed.yield.type-forms]
    files:
      types.yaml: |
        kind: Telo.Library
        metadata: { name: Types }
        exports: { resources: [Model] }
        ---
        { kind: Telo.JsonSchema, metadata: { name: Model }, schema: { type: string } }
    edit:
      far.yaml: { './kinds.yaml': './kinds.yaml, Far: ./types.yaml', 'name: Far }': 'name: Middle }', '!ref Model': '!ref Far.Model' }
      telo.yaml: { '[!ref Far.head, !ref head, !ref Far.tail, !ref tail]': '[!ref Far.tail]' }
    steps:
      - start: telo.yaml
      - { invoke: gate, inputs: { near: text }, returns: { near: text } }

  - id: aliased-type-misfits
    title: The importer's alias of the same name does not lead to the type
    clauses: [contract.typed.yield.type-forms]
    control: aliased-type-fits
    steps:
      - start: telo.yaml
      - { invoke: gate, inputs: { near: 8 }, fails: ERR_INPUT_INVALID }

  - id: met-twice-fits
    title: A walk may meet one resource at two depths
    clauses: [contract.typed.crossing.continues]
    edit: { telo.yaml: { '[!ref Far.head, !ref head, !ref Far.tail, !ref tail]': '[!ref tail, !ref head]' } }
    steps:
      - start: telo.yaml
      - { invoke: gate, inputs: { far: 9 }, returns: { far: 9 } }

  - id: met-twice-misfits
    title: A resource in which one branch found nothing is still entered by the next
    clauses: [contract.typed.crossing.continues]
    control: met-twice-fits
    steps:
      - start: telo.yaml
      - { invoke: gate, inputs: { far: 10 }, fails: ERR_INPUT_INVALID }

  - id: bare-keywords-fit
    title: A raw schema at the end of the walk needs no type keyword
    clauses: [contract.typed.yield.type-forms]
    edit: { far.yaml: { 'model: !ref Model': 'written: { enum: [s, m] }' } }
    steps:
      - start: telo.yaml
      - { invoke: gate, inputs: { written: m }, returns: { written: m } }

  - id: bare-keywords-misfit
    title: A raw schema with no type keyword is enforced
    clauses: [contract.typed.yield.type-forms]
    control: bare-keywords-fit
    steps:
      - start: telo.yaml
      - { invoke: gate, inputs: { written: xl }, fails: ERR_INPUT_INVALID }

  - id: checked-slots-fit
    title: A checker walks a slot's location as a kernel does, through two references and to a type in any form
    clauses: [contract.typed.slot.static-check, contract.typed.crossing.holder-scope, contract.typed.yield.type-forms]
    append:
      far.yaml: |
        { kind: Kinds.Source, metadata: { name: raw }, written: { type: integer, minimum: 2 } }
        ---
        { kind: Kinds.Source, metadata: { name: bare }, written: Model }
    edit:
      kinds.yaml:
        'properties: { sources:': |-
          properties: {
            far: { x-telo-value-schema-from: /sources/*/next/model },
            written: { x-telo-value-schema-from: /sources/*/written },
            sources:
      far.yaml: { '[head,': '[raw, bare, head,' }
      telo.yaml: { '[!ref Far.head, !ref head, !ref Far.tail, !ref tail]': "[!ref Far.head, !ref Far.raw, !ref Far.bare]\nfar: 10\nwritten: 12" }
    steps:
      - check: telo.yaml

  - id: checked-two-references-away
    title: A literal is held to the type behind a second reference, which is read in the library that wrote it
    clauses: [contract.typed.slot.static-check, contract.typed.crossing.holder-scope]
    control: checked-slots-fit
    edit: { telo.yaml: { 'far: 10': 'far: 7' } }
    steps:
      - { check: telo.yaml, reports: any }

  - id: checked-raw-schema
    title: A literal is held to a raw schema at the end of the walk
    clauses: [contract.typed.slot.static-check, contract.typed.yield.type-forms]
    control: checked-slots-fit
    edit: { telo.yaml: { 'written: 12': 'written: 0' } }
    steps:
      - { check: telo.yaml, reports: any }

  - id: checked-bare-name
    title: A literal is held to a type that the library gives by bare name
    clauses: [contract.typed.slot.static-check, contract.typed.yield.type-forms]
    control: checked-slots-fit
    edit: { telo.yaml: { 'written: 12': 'written: 7' } }
    steps:
      - { check: telo.yaml, reports: any }

  - id: checked-through-inline-fits
    title: A checker crosses an inline resource, and then an alias of the library that wrote it
    clauses: [contract.typed.slot.static-check, contract.typed.crossing.holder-scope]
    edit:
      kinds.yaml:
        'properties: { sources:': 'properties: { flag: { x-telo-value-schema-from: /sources/*/next/next/model }, sources:'
        '[Source, Gate]': '[Source, Gate], resources: [tail]'
      far.yaml: { './kinds.yaml': './kinds.yaml, Other: ./kinds.yaml', 'next: !ref tail': 'next: { kind: Kinds.Source, next: !ref Other.tail }' }
      telo.yaml: { 'sources:': "flag: true\nsources:" }
    steps:
      - check: telo.yaml

  - id: checked-through-inline-misfits
    title: A literal is held to the type at the end of that walk
    clauses: [contract.typed.slot.static-check, contract.typed.crossing.holder-scope]
    control: checked-through-inline-fits
    edit: { telo.yaml: { 'flag: true': 'flag: 1' } }
    steps:
      - { check: telo.yaml, reports: any }

  # Each module has a kind `Link` too, and only the library's has a slot at `onward`.
  - id: third-module
    title: The scope changes at every reference, for the names of kinds as for those of resources and types
    clauses: [contract.typed.crossing.holder-scope, contract.typed.crossing.continues, contract.typed.nothing-found]
    control: namesakes-fit
    files:
      deep.yaml: |
        kind: Telo.Library
        metadata: { name: Deep }
        imports: { Kinds: ./kinds.yaml }
        exports: { resources: [top] }
        ---
        { kind: Telo.JsonSchema, metadata: { name: Model }, schema: { type: string, maxLength: 3 } }
        ---
        kind: Telo.Definition
        metadata: { name: Link }
        capability: Telo.Invocable
        controllers: [probe:Echo]
        schema:
          type: object
          $defs: { To: { x-telo-ref: { kind: Telo.Executable, use: dependency } } }
          properties: { onward: { $ref: "#/$defs/To" } }
        ---
        { kind: Kinds.Source, metadata: { name: tail }, model: !ref Model, written: Elsewhere }
        ---
        { kind: Self.Link, metadata: { name: top }, onward: !ref tail }
    append:
      kinds.yaml: &elsewhere |
        { kind: Telo.JsonSchema, metadata: { name: Elsewhere }, schema: { type: boolean } }
        ---
        { kind: Telo.Definition, metadata: { name: Link }, capability: Telo.Invocable, controllers: [probe:Echo], schema: { type: object, properties: { onward: { type: object } } } }
        ---
        { kind: Self.Link, metadata: { name: link }, onward: { model: { type: string, minLength: 2 } } }
      far.yaml: *elsewhere
      telo.yaml: *elsewhere
    edit:
      kinds.yaml: { /next/model: /next/onward/model, /sources/*/written: /sources/*/next/onward/written }
      far.yaml: { ./kinds.yaml: './kinds.yaml, Deep: ./deep.yaml', 'next: !ref tail': 'next: !ref Deep.top' }
      telo.yaml: { 'next: !ref tail': 'next: !ref link', '[!ref Far.head, !ref head, !ref Far.tail, !ref tail]': '[!ref head, !ref Far.head]' }
    steps:
      - start: telo.yaml
      - { invoke: gate, inputs: { far: ab, written: 1 }, returns: { far: ab, written: 1 } }
      - { invoke: gate, inputs: { far: a }, fails: ERR_INPUT_INVALID }
      - { invoke: gate, inputs: { far: abcd }, fails: ERR_INPUT_INVALID }
