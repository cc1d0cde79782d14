# `Args` takes an integer `count`, and `Result` one of at most 9. Each form is written once for each direction.
format: 1
files:
  lib.yaml: |
    kind: Telo.Library
    metadata: { name: Lib }
    imports: { Basic: ./kit/basic.yaml }
    exports: { kinds: [], resources: [Args, Result] }
    ---
    { kind: Telo.JsonSchema, metadata: { name: Args }, schema: { type: object, properties: { count: { type: integer } } } }
    ---
    { kind: Telo.JsonSchema, metadata: { name: Result }, schema: { type: object, properties: { count: { maximum: 9 } } } }
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Lib: ./lib.yaml, Basic: ./kit/basic.yaml, Holding: ./kit/hold.yaml }
cases:
  - id: entries
    title: A template's entries take a raw schema, an inline type, a bare name and a !ref
    clauses: [contract.forms.raw, contract.forms.inline, contract.forms.bare-name, contract.forms.ref]
    append:
      lib.yaml: |
        kind: Telo.Definition
        metadata: { name: Front }
        capability: Telo.Invocable
        schema: { type: object }
        resources:
          - { kind: Basic.Echo, metadata: { name: inner }, inputType: Args, outputType: { type: object, properties: { count: { maximum: 9 } } } }
        invoke: !ref inner
        ---
        kind: Telo.Definition
        metadata: { name: Back }
        capability: Telo.Invocable
        schema: { type: object }
        resources:
          - kind: Basic.Echo
            metadata: { name: inner }
            inputType: { kind: Telo.JsonSchema, schema: { type: object, properties: { count: { type: integer, minimum: 1 } } } }
            outputType: !ref Result
        invoke: !ref inner
      telo.yaml: |
        { kind: Lib.Front, metadata: { name: front } }
        ---
        { kind: Lib.Back, metadata: { name: back } }
        ---
        { kind: Telo.JsonSchema, metadata: { name: Result }, schema: { type: object } }
    edit: { lib.yaml: { "kinds: []": "kinds: [Front, Back]" } }
    steps:
      - start: telo.yaml
      - { invoke: front, inputs: { count: 0 }, returns: { count: 0 } }
      - { invoke: back, inputs: { count: 1 }, returns: { count: 1 } }

  - id: entries-violations
    title: Each entry is held to its own, though the two share a name and a kind, and the application has a Result too
    clauses: [contract.forms.raw, contract.forms.inline, contract.forms.bare-name, contract.forms.ref]
    control: entries
    steps:
      - start: telo.yaml
      - { invoke: front, inputs: { count: one }, fails: ERR_INPUT_INVALID }
      - { invoke: front, inputs: { count: 10 }, fails: ERR_OUTPUT_INVALID }
      - { invoke: back, inputs: { count: 0 }, fails: ERR_INPUT_INVALID }
      - { invoke: back, inputs: { count: 10 }, fails: ERR_OUTPUT_INVALID }

  - id: held
    title: Inline and scoped resources take a raw schema, a bare name and a !ref through an alias
    clauses: [contract.forms.raw, contract.forms.bare-name, contract.forms.import-alias]
    append:
      telo.yaml: |
        kind: Holding.Hold
        metadata: { name: inline }
        target: { kind: Basic.Echo, inputType: { type: object, properties: { count: { type: integer } } }, outputType: Small }
        ---
        kind: Holding.Hold
        metadata: { name: deeper }
        target: { kind: Holding.Hold, target: { kind: Basic.Echo, inputType: Small, outputType: !ref Lib.Result } }
        ---
        kind: Holding.HoldScoped
        metadata: { name: first }
        with: [{ kind: Basic.Echo, metadata: { name: local }, inputType: { type: object, required: [count] }, outputType: Small }]
        target: local
        ---
        kind: Holding.HoldScoped
        metadata: { name: second }
        with: [{ kind: Basic.Echo, metadata: { name: idle } }, { kind: Basic.Echo, metadata: { name: local }, inputType: Small, outputType: !ref Lib.Result }]
        target: local
        ---
        { kind: Telo.JsonSchema, metadata: { name: Small }, schema: { type: object, maxProperties: 1 } }
    steps:
      - start: telo.yaml
      - { invoke: inline, inputs: { count: 10 }, returns: { count: 10 } }
      - { invoke: deeper, returns: {} }
      - { invoke: first, inputs: { count: 10 }, returns: { count: 10 } }
      - { invoke: second, returns: {} }

  - id: held-violations
    title: Each is held to its own, though two scopes use one name and the type is declared last
    clauses: [contract.forms.raw, contract.forms.bare-name, contract.forms.import-alias]
    control: held
    steps:
      - start: telo.yaml
      - { invoke: inline, inputs: { count: one }, fails: ERR_INPUT_INVALID }
      - { invoke: inline, inputs: { count: 1, more: true }, fails: ERR_OUTPUT_INVALID }
      - { invoke: deeper, inputs: { count: 1, more: true }, fails: ERR_INPUT_INVALID }
      - { invoke: deeper, inputs: { count: 10 }, fails: ERR_OUTPUT_INVALID }
      - { invoke: first, fails: ERR_INPUT_INVALID }
      - { invoke: first, inputs: { count: 1, more: true }, fails: ERR_OUTPUT_INVALID }
      - { invoke: second, inputs: { count: 1, more: true }, fails: ERR_INPUT_INVALID }
      - { invoke: second, inputs: { count: 10 }, fails: ERR_OUTPUT_INVALID }

  - id: derived-kinds
    title: A template and a mapped child take an inline type and a named one
    clauses: [contract.forms.inline, contract.forms.ref, contract.forms.bare-name, contract.declared.on-kind]
    append:
      lib.yaml: |
        kind: Telo.Definition
        metadata: { name: Front }
        capability: Telo.Invocable
        schema: { type: object }
        inputType: { kind: Telo.JsonSchema, schema: { type: object, required: [count] } }
        outputType: !ref Result
        resources: [{ kind: Basic.Echo, metadata: { name: inner } }]
        invoke: !ref inner
        ---
        kind: Telo.Definition
        metadata: { name: Child }
        extends: Basic.Echo
        schema: { type: object }
        inputType: Args
        outputType: { kind: Telo.JsonSchema, schema: { type: object, properties: { count: { maximum: 9 } } } }
        inputs: { size: !cel "inputs.count" }
        result: { count: !cel "result.size" }
      telo.yaml: |
        { kind: Lib.Front, metadata: { name: front } }
        ---
        { kind: Lib.Child, metadata: { name: child } }
    edit: { lib.yaml: { "kinds: []": "kinds: [Front, Child]" } }
    steps:
      - start: telo.yaml
      - { invoke: front, inputs: { count: 1 }, returns: { count: 1 } }
      - { invoke: child, inputs: { count: 1 }, returns: { count: 1 } }

  - id: derived-kinds-violations
    title: Both are held to those types
    clauses: [contract.forms.inline, contract.forms.ref, contract.forms.bare-name, contract.declared.on-kind]
    control: derived-kinds
    steps:
      - start: telo.yaml
      - { invoke: front, fails: ERR_INPUT_INVALID }
      - { invoke: front, inputs: { count: 10 }, fails: ERR_OUTPUT_INVALID }
      - { invoke: child, inputs: { count: one }, fails: ERR_INPUT_INVALID }
      - { invoke: child, inputs: { count: 10 }, fails: ERR_OUTPUT_INVALID }

  - id: providers
    title: Providers take a raw schema that is only an enum, a bare name and a !ref through an alias
    clauses: [contract.forms.raw, contract.forms.bare-name, contract.forms.import-alias, contract.verbs.provide]
    append:
      telo.yaml: |
        { kind: Telo.JsonSchema, metadata: { name: Small }, schema: { type: integer, maximum: 9 } }
        ---
        { kind: Basic.Provider, metadata: { name: raw }, outputType: { enum: [north, south] }, value: north }
        ---
        { kind: Basic.Provider, metadata: { name: bare }, outputType: Small, value: 2 }
        ---
        { kind: Basic.Provider, metadata: { name: aliased }, outputType: !ref Lib.Result, value: { count: 3 } }
    steps:
      - start: telo.yaml
      - { provide: raw, returns: north }
      - { provide: bare, returns: 2 }
      - { provide: aliased, returns: { count: 3 } }

  - id: providers-violations
    title: Each is held to its type, whether it provides a null, a false or an object
    clauses: [contract.forms.raw, contract.forms.bare-name, contract.forms.import-alias, contract.verbs.provide]
    control: providers
    edit: { telo.yaml: { "value: north": "value: null", "value: 2": "value: false", "count: 3": "count: 10" } }
    steps:
      - start: telo.yaml
      - { provide: raw, fails: ERR_OUTPUT_INVALID }
      - { provide: bare, fails: ERR_OUTPUT_INVALID }
      - { provide: aliased, fails: ERR_OUTPUT_INVALID }

  - id: included-type
    title: A library's kind and its importer's instance name a type from a file that the library includes
    clauses: [contract.forms.ref, contract.forms.import-alias, contract.forms.writer-scope]
    files:
      types.yaml: "{ kind: Telo.JsonSchema, metadata: { name: Keyed }, schema: { type: object, required: [id] } }"
    append:
      lib.yaml: |
        { kind: Telo.Definition, metadata: { name: Store }, capability: Telo.Invocable, schema: { type: object }, inputType: !ref Keyed, controllers: [probe:Echo] }
      telo.yaml: |
        { kind: Telo.JsonSchema, metadata: { name: Keyed }, schema: { type: object, required: [key] } }
        ---
        { kind: Lib.Store, metadata: { name: store } }
        ---
        { kind: Basic.Echo, metadata: { name: echo }, outputType: !ref Lib.Keyed }
    edit: { lib.yaml: { "exports: { kinds: [], resources: [": "include: [./types.yaml]\nexports: { kinds: [Store], resources: [Keyed, " } }
    steps:
      - start: telo.yaml
      - { invoke: store, inputs: { id: 1 }, returns: { id: 1 } }
      - { invoke: echo, inputs: { id: 1 }, returns: { id: 1 } }

  - id: included-type-violations
    title: Both are held to that type, and not to the application's namesake
    clauses: [contract.forms.ref, contract.forms.import-alias, contract.forms.writer-scope]
    control: included-type
    steps:
      - start: telo.yaml
      - { invoke: store, inputs: { key: 1 }, fails: ERR_INPUT_INVALID }
      - { invoke: echo, inputs: { key: 1 }, fails: ERR_OUTPUT_INVALID }

  - id: members-named-like-a-form
    title: A raw schema may describe members that are called kind, name and schema
    clauses: [contract.forms.raw]
    append:
      lib.yaml: |
        kind: Telo.Definition
        metadata: { name: Store }
        capability: Telo.Invocable
        schema: { type: object }
        inputType: { title: Args, required: [kind], properties: { kind: { type: string }, name: { type: string }, schema: { type: object } } }
        outputType: { anyOf: [{ required: [name] }, { required: [schema] }] }
        controllers: [probe:Echo]
      telo.yaml: "{ kind: Lib.Store, metadata: { name: store } }"
    edit: { lib.yaml: { "kinds: []": "kinds: [Store]" } }
    steps:
      - start: telo.yaml
      - { invoke: store, inputs: { kind: a, schema: {}, count: one }, returns: { kind: a, schema: {}, count: one } }

  - id: members-named-like-a-form-violations
    title: Arguments and results with those members are validated as any others
    clauses: [contract.forms.raw]
    control: members-named-like-a-form
    steps:
      - start: telo.yaml
      - { invoke: store, inputs: { kind: a, name: b, schema: c }, fails: ERR_INPUT_INVALID }
      - { invoke: store, inputs: { kind: a }, fails: ERR_OUTPUT_INVALID }
