# A template's entry, a scoped resource and an inline one are declarations of their own, within their module.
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
    schema: { type: object, properties: { model: { x-telo-ref: { kind: Telo.Type, use: schema } } } }
    ---
    kind: Telo.Definition
    metadata: { name: Gate }
    capability: Telo.Invocable
    controllers: [probe:Echo]
    schema:
      type: object
      properties:
        model: { x-telo-ref: { kind: Telo.Type, use: schema } }
        source: { x-telo-ref: { kind: Telo.Invocable, use: dependency } }
        sample: { x-telo-value-schema-from: model }
    inputType:
      type: object
      properties:
        named: { x-telo-value-schema-from: model }
        pointed: { x-telo-value-schema-from: /model }
        far: { x-telo-value-schema-from: /source/model }
        size: { x-telo-value-schema-from: { from: model, member: "0#" } }
        patch: { type: object, additionalProperties: { x-telo-value-schema-from: { from: /source/model, member: "0#" } } }
    outputType: { type: object, properties: { made: { x-telo-value-schema-from: model }, sent: { x-telo-value-schema-from: /source/model } } }
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Kinds: ./kinds.yaml }
    ---
    { kind: Telo.JsonSchema, metadata: { name: Small }, schema: { type: object, properties: { size: { type: integer, maximum: 9 } } } }
    ---
    { kind: Kinds.Source, metadata: { name: small }, model: !ref Small }
cases:
  - id: entry-apart
    title: A field that an entry leaves out is not read from its template's instance, nor one that the instance leaves out from the entry
    clauses: [contract.typed.nothing-found, contract.typed.location.field-name, contract.typed.location.pointer]
    append:
      kinds.yaml: |
        kind: Telo.Definition
        metadata: { name: Outer }
        capability: Telo.Invocable
        schema:
          type: object
          properties: { model: { x-telo-ref: { kind: Telo.Type, use: schema } }, source: { x-telo-ref: { kind: Telo.Invocable, use: dependency } } }
        resources: [{ kind: Self.Gate, metadata: { name: inner }, sample: text }]
        invoke: !ref inner
        ---
        kind: Telo.Definition
        metadata: { name: Bare }
        capability: Telo.Invocable
        schema: { type: object, properties: { model: { x-telo-ref: { kind: Telo.Type, use: schema } } } }
        inputType: { type: object, properties: { own: { x-telo-value-schema-from: model } } }
        resources: [{ kind: Self.Source, metadata: { name: inner }, model: { kind: Telo.JsonSchema, schema: { type: integer } } }]
        invoke: !ref inner
      telo.yaml: |
        { kind: Kinds.Outer, metadata: { name: outer }, model: !ref Small, source: !ref small }
        ---
        { kind: Kinds.Bare, metadata: { name: bare } }
        ---
        { kind: Kinds.Gate, metadata: { name: onlooker }, source: !ref bare }
    edit: { kinds.yaml: { 'Gate]': 'Gate, Outer, Bare]' } }
    steps:
      - start: telo.yaml
      - { invoke: outer, inputs: &free { named: text, pointed: text, far: text, size: text, patch: { size: text }, made: text, sent: text }, returns: *free }
      - { invoke: bare, inputs: { own: text }, returns: { own: text } }
      - { invoke: onlooker, inputs: *free, returns: *free }

  - id: inline-apart
    title: An inline resource does not read it from its holder, and neither does a resource that the walk has entered
    clauses: [contract.typed.nothing-found, contract.typed.location.field-name, contract.typed.crossing.continues]
    append:
      telo.yaml: |
        kind: Telo.Definition
        metadata: { name: Holder }
        capability: Telo.Invocable
        controllers: [probe:Hold]
        schema:
          type: object
          properties:
            model: { x-telo-ref: { kind: Telo.Type, use: schema } }
            source: { x-telo-ref: { kind: Telo.Invocable, use: dependency } }
            target: { x-telo-ref: { kind: Telo.Invocable, use: call } }
        ---
        { kind: Self.Holder, metadata: { name: outer }, model: !ref Small, source: !ref small, target: { kind: Kinds.Gate, sample: text } }
        ---
        { kind: Kinds.Gate, metadata: { name: gate }, model: !ref Small, source: { kind: Kinds.Source } }
    steps:
      - start: telo.yaml
      - { invoke: outer, inputs: *free, returns: *free }
      - { invoke: gate, inputs: &entered { far: text, patch: { size: text }, sent: text }, returns: *entered }

  - id: scoped-apart
    title: A resource of a scope does not read it from the scope's owner, or from the module's resource that it hides
    clauses: [contract.typed.nothing-found, contract.typed.location.field-name, contract.typed.location.pointer]
    append:
      telo.yaml: |
        kind: Telo.Definition
        metadata: { name: Owner }
        capability: Telo.Invocable
        controllers: [probe:Hold]
        schema:
          type: object
          properties:
            model: { x-telo-ref: { kind: Telo.Type, use: schema } }
            source: { x-telo-ref: { kind: Telo.Invocable, use: dependency } }
            with: { type: array, x-telo-scope: /target }
            target: { type: string }
        ---
        { kind: Kinds.Gate, metadata: { name: gate }, model: !ref Small, source: !ref small }
        ---
        kind: Self.Owner
        metadata: { name: outer }
        model: !ref Small
        source: !ref small
        with: [{ kind: Kinds.Gate, metadata: { name: gate }, sample: text }]
        target: gate
    steps:
      - start: telo.yaml
      - { invoke: outer, inputs: *free, returns: *free }

  - id: scoped-supplied-fits
    title: A scoped resource of a library is typed by the resource and the type that the importer supplies
    clauses: [contract.typed.when.as-held, contract.typed.crossing.holder-scope]
    files:
      lib.yaml: |
        kind: Telo.Library
        metadata: { name: Lib }
        imports: { Kinds: ./kinds.yaml, Holding: ./kit/hold.yaml }
        resources: { given: { kind: Kinds.Source }, shape: { kind: Telo.JsonSchema } }
        exports: { resources: [outer] }
        ---
        kind: Holding.HoldScoped
        metadata: { name: outer }
        with: [{ kind: Kinds.Gate, metadata: { name: inner }, source: !ref given, model: !ref shape }]
        target: inner
    append: { telo.yaml: "{ kind: Holding.Hold, metadata: { name: caller }, target: !ref Lib.outer }" }
    edit: { telo.yaml: { ./kinds.yaml: './kinds.yaml, Holding: ./kit/hold.yaml, Lib: { source: ./lib.yaml, resources: { given: !ref small, shape: !ref Small } }' } }
    steps: &fits
      - start: telo.yaml
      - { invoke: caller, inputs: &nine { named: { size: 9 }, far: { size: 9 }, size: 9, patch: { size: 9 }, sent: { size: 9 } }, returns: *nine }

  - id: scoped-supplied-misfits
    title: What was supplied is enforced in the scope, whole, by member and on the result
    clauses: [contract.typed.when.as-held]
    control: scoped-supplied-fits
    steps: &misfits
      - start: telo.yaml
      - { invoke: caller, inputs: { far: { size: 10 } }, fails: ERR_INPUT_INVALID }
      - { invoke: caller, inputs: { patch: { size: 10 } }, fails: ERR_INPUT_INVALID }
      - { invoke: caller, inputs: { sent: { size: 10 } }, fails: ERR_OUTPUT_INVALID }
      - { invoke: caller, inputs: { named: { size: 10 } }, fails: ERR_INPUT_INVALID }
      - { invoke: caller, inputs: { size: 10 }, fails: ERR_INPUT_INVALID }

  # The instance stands in the library itself, so it does not matter which import a body runs with.
  - id: entry-supplied-fits
    title: A template's entry is typed by a supplied resource that it names, and by a supplied type that it is forwarded
    clauses: [contract.typed.when.as-held, contract.typed.crossing.holder-scope]
    from: scoped-supplied-fits
    files:
      lib.yaml: |
        kind: Telo.Library
        metadata: { name: Lib }
        imports: { Kinds: ./kinds.yaml }
        resources: { given: { kind: Kinds.Source }, shape: { kind: Telo.JsonSchema } }
        exports: { resources: [outer] }
        ---
        kind: Telo.Definition
        metadata: { name: Outer }
        capability: Telo.Invocable
        schema: { type: object, properties: { passed: { x-telo-ref: { kind: Telo.Type, use: schema } } } }
        resources: [{ kind: Kinds.Gate, metadata: { name: inner }, source: !ref given, model: !cel "self.passed" }]
        invoke: !ref inner
        ---
        { kind: Self.Outer, metadata: { name: outer }, passed: !ref shape }
    steps: *fits

  - id: entry-supplied-misfits
    title: What was supplied is enforced on the entry
    clauses: [contract.typed.when.as-held]
    control: entry-supplied-fits
    steps: *misfits
