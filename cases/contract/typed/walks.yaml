# Walks that are long, or pass odd names and odd holders. `small` reaches integers up to 9, and `even` the even ones.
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
        next: { x-telo-ref: { kind: Telo.Invocable, use: dependency } }
        later: { x-telo-ref: { kind: Telo.Invocable, use: detached } }
        grid: { type: array, items: { type: array, items: { x-telo-ref: { kind: Telo.Invocable, use: dependency } } } }
        named: { type: object, additionalProperties: { x-telo-ref: { kind: Telo.Invocable, use: dependency } } }
    ---
    kind: Telo.Definition
    metadata: { name: Gate }
    capability: Telo.Invocable
    controllers: [probe:Echo]
    schema:
      type: object
      properties:
        sources: { type: array, items: { x-telo-ref: { kind: Telo.Invocable, use: dependency } } }
        a.b: { type: object }
    inputType:
      type: object
      properties:
        near: { x-telo-value-schema-from: /sources/*/next/model }
        long: { x-telo-value-schema-from: /sources/*/next/next/next/next/next/model }
        later: { x-telo-value-schema-from: /sources/*/later/model }
        grid: { x-telo-value-schema-from: /sources/*/grid/*/*/model }
        digits: { x-telo-value-schema-from: /sources/*/named/404/model }
        percent: { x-telo-value-schema-from: /sources/*/named/a%20b/model }
        dotted: { x-telo-value-schema-from: a.b }
        keyed: { type: object, additionalProperties: { x-telo-value-schema-from: { from: /sources/*/named/c~1d/model, member: "0#" } } }
        starless: { x-telo-value-schema-from: /sources/*/grid/*/model }
        starred: { x-telo-value-schema-from: /sources/*/later/*/model }
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Kinds: ./kinds.yaml }
    ---
    { kind: Telo.JsonSchema, metadata: { name: Small }, schema: { type: integer, maximum: 9 } }
    ---
    { kind: Kinds.Source, metadata: { name: small }, model: !ref Small }
    ---
    { kind: Kinds.Source, metadata: { name: even }, model: { kind: Telo.JsonSchema, schema: { type: integer, multipleOf: 2 } } }
    ---
    { kind: Kinds.Source, metadata: { name: boxed }, model: { kind: Telo.JsonSchema, schema: { properties: { a.b: { maximum: 9 }, Size: { maximum: 9 } } } } }
    ---
    { kind: Kinds.Source, metadata: { name: third }, next: { kind: Kinds.Source, next: { kind: Kinds.Source, next: !ref small } } }
    ---
    kind: Kinds.Source
    metadata: { name: hub }
    next: { kind: Kinds.Source, next: !ref third }
    later: !ref small
    grid: [[], [!ref even, !ref small]]
    named: { "404": !ref small, a%20b: !ref small, a b: !ref even, c/d: !ref boxed }
    ---
    { kind: Kinds.Gate, metadata: { name: gate }, sources: [!ref hub], a.b: { maximum: 9, type: integer } }
cases:
  - id: all-fit
    title: Every walk finds its own type, and none is found by a name at a list or by a star at one reference
    clauses: [contract.typed.crossing.continues, contract.typed.location.pointer, contract.typed.nothing-found]
    steps:
      - start: telo.yaml
      - invoke: gate
        inputs: &fitting { long: 9, later: 9, grid: 8, digits: 9, percent: 9, dotted: 9, keyed: { a.b: 9, size: 10 }, starless: 11, starred: 11 }
        returns: *fitting

  - id: far-misfit
    title: A walk crosses six references, a detached one, and those in a list of lists
    clauses: [contract.typed.crossing.continues, contract.typed.location.wildcard]
    control: all-fit
    steps:
      - start: telo.yaml
      - { invoke: gate, inputs: { long: 10 }, fails: ERR_INPUT_INVALID }
      - { invoke: gate, inputs: { later: 10 }, fails: ERR_INPUT_INVALID }
      - { invoke: gate, inputs: { grid: 9 }, fails: ERR_INPUT_INVALID }
      - { invoke: gate, inputs: { grid: 10 }, fails: ERR_INPUT_INVALID }

  - id: odd-names-misfit
    title: Digits, a percent sign, a dot and a capital are plain parts of a name, and the object form is unescaped too
    clauses: [contract.typed.location.pointer, contract.typed.location.field-name, contract.typed.member.map-values]
    control: all-fit
    steps:
      - start: telo.yaml
      - { invoke: gate, inputs: { digits: 10 }, fails: ERR_INPUT_INVALID }
      - { invoke: gate, inputs: { percent: 10 }, fails: ERR_INPUT_INVALID }
      - { invoke: gate, inputs: { dotted: 10 }, fails: ERR_INPUT_INVALID }
      - { invoke: gate, inputs: { keyed: { a.b: 10 } }, fails: ERR_INPUT_INVALID }
      - { invoke: gate, inputs: { keyed: { Size: 10 } }, fails: ERR_INPUT_INVALID }

  - id: two-imports-fit
    title: One walk may pass through two imports of one library
    clauses: [contract.typed.when.as-held, contract.typed.crossing.holder-scope]
    files:
      lib.yaml: |
        kind: Telo.Library
        metadata: { name: Lib }
        imports: { Kinds: ./kinds.yaml }
        resources: { given: { kind: Kinds.Source } }
        exports: { resources: [link] }
        ---
        { kind: Kinds.Source, metadata: { name: link }, next: !ref given }
    edit:
      telo.yaml:
        '{ Kinds: ./kinds.yaml }': |-
          {
            Kinds: ./kinds.yaml,
            One: { source: ./lib.yaml, resources: { given: !ref small } },
            Two: { source: ./lib.yaml, resources: { given: !ref even } } }
        '[!ref hub]': '[!ref One.link, !ref Two.link]'
    steps:
      - start: telo.yaml
      - { invoke: gate, inputs: { near: 8 }, returns: { near: 8 } }

  - id: two-imports-misfit
    title: The same declaration leads to another type in each import, and both hold
    clauses: [contract.typed.when.as-held, contract.typed.yield.conjunction]
    control: two-imports-fit
    steps:
      - start: telo.yaml
      - { invoke: gate, inputs: { near: 10 }, fails: ERR_INPUT_INVALID }
      - { invoke: gate, inputs: { near: 9 }, fails: ERR_INPUT_INVALID }

  - id: other-homes-fit
    title: A walk passes through a partial file, a shared library and a kind that inherits its controller
    clauses: [contract.typed.crossing.holder-scope, contract.typed.crossing.continues]
    files:
      lib.yaml: |
        kind: Telo.Library
        metadata: { name: Lib }
        lifecycle: shared
        imports: { Kinds: ./kinds.yaml }
        include: [./more.yaml]
        exports: { resources: [link] }
        ---
        { kind: Telo.Definition, metadata: { name: Child }, extends: Kinds.Source, schema: { type: object } }
        ---
        { kind: Self.Child, metadata: { name: small }, model: { kind: Telo.JsonSchema, schema: { type: string } } }
      more.yaml: "{ kind: Self.Child, metadata: { name: link }, next: !ref small }"
    edit: { telo.yaml: { './kinds.yaml': './kinds.yaml, Lib: ./lib.yaml', '[!ref hub]': '[!ref Lib.link]' } }
    steps:
      - start: telo.yaml
      - { invoke: gate, inputs: { near: text }, returns: { near: text } }

  - id: other-homes-misfit
    title: A name in a library's partial file is the library's, not the importer's
    clauses: [contract.typed.crossing.holder-scope]
    control: other-homes-fit
    steps:
      - start: telo.yaml
      - { invoke: gate, inputs: { near: 9 }, fails: ERR_INPUT_INVALID }

  - id: reloaded
    title: A reload that narrows a shape six references away, or points a reference elsewhere, types the contract anew
    clauses: [contract.typed.when.as-held]
    control: all-fit
    steps:
      - start: telo.yaml
      - { invoke: gate, inputs: { long: 9, later: 9 }, returns: { long: 9, later: 9 } }
      - reload: { edit: { telo.yaml: { 'integer, maximum: 9': 'integer, maximum: 5' } } }
      - { invoke: gate, inputs: { long: 9 }, fails: ERR_INPUT_INVALID }
      - reload: { edit: { telo.yaml: { 'later: !ref small': 'later: !ref even' } } }
      - { invoke: gate, inputs: { later: 10 }, returns: { later: 10 } }
      - { invoke: gate, inputs: { later: 3 }, fails: ERR_INPUT_INVALID }
