# A borrowed slot is decoded by the declarations that the running application holds. `100s` is a duration, and bytes too.
format: 1
requires: [plain-encoding]
files:
  kinds.yaml: |
    kind: Telo.Library
    metadata: { name: Kinds }
    exports: { kinds: [Source, Form] }
    ---
    kind: Telo.Definition
    metadata: { name: Source }
    capability: Telo.Invocable
    controllers: [probe:Echo]
    schema:
      type: object
      $defs: { Pause: { x-telo-type: Telo.Duration } }
      properties: { model: { x-telo-ref: { kind: Telo.Type, use: schema } } }
    inputType: { type: object, properties: { data: { x-telo-value-schema-from: model } } }
    ---
    kind: Telo.Definition
    metadata: { name: Form }
    capability: Telo.Invocable
    controllers: [probe:Constant]
    schema:
      type: object
      properties:
        source: { x-telo-ref: { kind: Self.Source, use: dependency } }
        model: { x-telo-ref: { kind: Telo.Type, use: schema } }
        value:
          type: object
          properties:
            far: { x-telo-value-schema-from: /source/model }
            near: { x-telo-value-schema-from: model }
            it: { x-telo-value-schema-from: { from: /source/model, member: "0#" } }
            by: { x-telo-ref: { kind: Self.Source, use: dependency } }
            pause: { x-telo-schema-from: by/$defs/Pause }
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports:
      Kinds: ./kinds.yaml
    ---
    { kind: Telo.JsonSchema, metadata: { name: Timed }, schema: { type: object, properties: { it: { x-telo-type: Telo.Duration } } } }
    ---
    { kind: Telo.JsonSchema, metadata: { name: Keyed }, schema: { type: object, properties: { it: { x-telo-type: Telo.Bytes } } } }
    ---
    { kind: Kinds.Source, metadata: { name: timed }, model: !ref Timed }
    ---
    { kind: Kinds.Source, metadata: { name: keyed }, model: !ref Keyed }
cases:
  - id: supplied
    title: A library's slots and arguments are decoded by the resource that each import supplies
    clauses: [contract.values.decode.derived-slot, contract.values.decode.argument-map, contract.typed.when.as-held]
    files:
      lib.yaml: |
        kind: Telo.Library
        metadata: { name: Lib }
        imports: { Kinds: ./kinds.yaml, Holding: ./kit/hold.yaml }
        resources: { given: { kind: Kinds.Source } }
        exports: { resources: [form, caller] }
        ---
        kind: Kinds.Form
        metadata: { name: form }
        source: !ref given
        value: { far: { it: 100s }, it: 100s, by: !ref given, pause: 100s }
        ---
        { kind: Holding.Hold, metadata: { name: caller }, target: !ref given, inputs: { data: { it: 100s } } }
    append:
      telo.yaml: |
        { kind: Holding.Hold, metadata: { name: first }, target: !ref One.form }
        ---
        { kind: Holding.Hold, metadata: { name: second }, target: !ref Two.form }
        ---
        { kind: Holding.Hold, metadata: { name: third }, target: !ref Two.caller }
    edit:
      telo.yaml:
        ./kinds.yaml: |-
          ./kinds.yaml
            Holding: ./kit/hold.yaml
            One: { source: ./lib.yaml, resources: { given: !ref timed } }
            Two: { source: ./lib.yaml, resources: { given: !ref keyed } }
    steps:
      - start: telo.yaml
      - { invoke: first, returns: !some { far: { it: !duration 100s }, it: !duration 100s, pause: !duration 100s } }
      - { invoke: second, returns: !some { far: { it: !bytes 100s }, it: !bytes 100s, pause: !duration 100s } }
      - { invoke: third, returns: { data: { it: !bytes 100s } } }

  - id: forwarded
    title: An entry's slots are decoded by the resource and the type that each instance of its template forwards
    clauses: [contract.values.decode.derived-slot, contract.typed.when.as-held]
    append:
      kinds.yaml: |
        kind: Telo.Definition
        metadata: { name: Wrapper }
        capability: Telo.Invocable
        schema:
          type: object
          properties: { given: { x-telo-ref: { kind: Self.Source, use: dependency } }, shape: { x-telo-ref: { kind: Telo.Type, use: schema } } }
        resources:
          - kind: Self.Form
            metadata: { name: inner }
            source: !cel "self.given"
            model: !cel "self.shape"
            value: { far: { it: 100s }, near: { it: 100s }, it: 100s }
        invoke: !ref inner
      telo.yaml: |
        { kind: Kinds.Wrapper, metadata: { name: first }, given: !ref timed, shape: !ref Keyed }
        ---
        { kind: Kinds.Wrapper, metadata: { name: second }, given: !ref keyed, shape: !ref Timed }
    edit: { kinds.yaml: { 'Form]': 'Wrapper]' } }
    steps:
      - start: telo.yaml
      - { invoke: first, returns: { far: { it: !duration 100s }, near: { it: !bytes 100s }, it: !duration 100s } }
      - { invoke: second, returns: { far: { it: !bytes 100s }, near: { it: !duration 100s }, it: !bytes 100s } }

  - id: nothing-reached
    title: Text stays text at a slot whose location finds nothing, before and after an instance whose location finds a type
    clauses: [contract.values.decode.derived-slot, contract.values.decode.only-listed-sites, contract.typed.nothing-found]
    append:
      telo.yaml: |
        { kind: Kinds.Form, metadata: { name: before }, value: { far: { it: 100s }, near: { it: 100s }, it: 100s } }
        ---
        { kind: Kinds.Form, metadata: { name: typed }, source: !ref timed, model: !ref Keyed, value: { far: { it: 100s }, near: { it: 100s }, it: 100s } }
        ---
        { kind: Kinds.Source, metadata: { name: blank } }
        ---
        { kind: Kinds.Form, metadata: { name: after }, source: !ref blank, value: { far: { it: 100s }, near: { it: 100s }, it: 100s } }
    steps:
      - start: telo.yaml
      - { invoke: typed, returns: { far: { it: !duration 100s }, near: { it: !bytes 100s }, it: !duration 100s } }
      - { invoke: before, returns: &written { far: { it: 100s }, near: { it: 100s }, it: 100s } }
      - { invoke: after, returns: *written }

  - id: supplied-type
    title: A library's slot is decoded by a type that the import supplies
    clauses: [contract.values.decode.derived-slot, contract.typed.when.as-held, contract.base.library-inputs]
    files:
      lib.yaml: |
        kind: Telo.Library
        metadata: { name: Lib }
        imports: { Kinds: ./kinds.yaml }
        resources: { shape: { kind: Telo.JsonSchema } }
        exports: { resources: [form] }
        ---
        { kind: Kinds.Form, metadata: { name: form }, model: !ref shape, value: { near: { it: 100s } } }
    append: { telo.yaml: "{ kind: Holding.Hold, metadata: { name: relay }, target: !ref Lib.form }" }
    edit: { telo.yaml: { ./kinds.yaml: "./kinds.yaml\n  Holding: ./kit/hold.yaml\n  Lib: { source: ./lib.yaml, resources: { shape: !ref Timed } }" } }
    steps:
      - start: telo.yaml
      - { invoke: relay, returns: { near: { it: !duration 100s } } }

  - id: supplied-in-bodies
    title: A scoped resource and a template's entry are decoded by what their library is supplied, and not by the fields of the template's instance
    clauses: [contract.values.decode.derived-slot, contract.values.decode.only-listed-sites, contract.typed.when.as-held, contract.typed.nothing-found]
    files:
      lib.yaml: |
        kind: Telo.Library
        metadata: { name: Lib }
        imports: { Kinds: ./kinds.yaml, Holding: ./kit/hold.yaml }
        resources: { given: { kind: Kinds.Source } }
        exports: { resources: [scoped, wrapper, caller] }
        ---
        kind: Holding.HoldScoped
        metadata: { name: scoped }
        with: [{ kind: Kinds.Form, metadata: { name: local }, source: !ref given, value: { far: { it: 100s }, it: 100s } }]
        target: local
        ---
        kind: Holding.HoldScoped
        metadata: { name: caller }
        with: [{ kind: Holding.Hold, metadata: { name: local }, target: !ref given, inputs: { data: { it: 100s } } }]
        target: local
        ---
        kind: Telo.Definition
        metadata: { name: Wrapper }
        capability: Telo.Invocable
        schema: { type: object, properties: { model: { x-telo-ref: { kind: Telo.Type, use: schema } } } }
        resources: [{ kind: Kinds.Form, metadata: { name: inner }, source: !ref given, value: { far: { it: 100s }, near: { it: 100s }, it: 100s } }]
        invoke: !ref inner
        ---
        { kind: Self.Wrapper, metadata: { name: wrapper }, model: { kind: Telo.JsonSchema, schema: { properties: { it: { x-telo-type: Telo.Bytes } } } } }
    append:
      telo.yaml: |
        { kind: Holding.Hold, metadata: { name: first }, target: !ref Lib.scoped }
        ---
        { kind: Holding.Hold, metadata: { name: second }, target: !ref Lib.caller }
        ---
        { kind: Holding.Hold, metadata: { name: third }, target: !ref Lib.wrapper }
    edit: { telo.yaml: { ./kinds.yaml: "./kinds.yaml\n  Holding: ./kit/hold.yaml\n  Lib: { source: ./lib.yaml, resources: { given: !ref timed } }" } }
    steps:
      - start: telo.yaml
      - { invoke: first, returns: { far: { it: !duration 100s }, it: !duration 100s } }
      - { invoke: second, returns: { data: { it: !duration 100s } } }
      - { invoke: third, returns: { far: { it: !duration 100s }, near: { it: 100s }, it: !duration 100s } }

  - id: sibling-forwarded
    title: In a template's entry, a slot borrows from the kind of a sibling that the consumer hands in
    clauses: [contract.values.decode.derived-slot]
    append:
      kinds.yaml: |
        kind: Telo.Definition
        metadata: { name: Front }
        capability: Telo.Invocable
        schema: { type: object, properties: { by: { x-telo-ref: { kind: Self.Source, use: dependency } } } }
        resources: [{ kind: Self.Form, metadata: { name: inner }, value: { by: !cel self.by, pause: 100s } }]
        invoke: !ref inner
      telo.yaml: "{ kind: Kinds.Front, metadata: { name: front }, by: !ref timed }"
    edit: { kinds.yaml: { "[Source, Form]": "[Source, Form, Front]" } }
    steps:
      - start: telo.yaml
      - { invoke: front, returns: !some { pause: !duration 100s } }

  - id: referent-kinds
    title: A slot borrows from the referent's own kind and not the one that its slot names, be the referent later, inline or scoped
    clauses: [contract.values.decode.derived-slot]
    append:
      kinds.yaml: |
        { kind: Telo.Definition, metadata: { name: Safe }, extends: Self.Source, schema: { type: object, $defs: { Pause: { x-telo-type: Telo.Bytes } } } }
      telo.yaml: |
        { kind: Kinds.Form, metadata: { name: early }, value: { by: !ref safe, pause: 100s } }
        ---
        { kind: Kinds.Safe, metadata: { name: safe } }
        ---
        { kind: Kinds.Form, metadata: { name: inline }, value: { by: { kind: Kinds.Safe }, pause: 100s } }
        ---
        kind: Holding.HoldScoped
        metadata: { name: scoped }
        with:
          - { kind: Kinds.Safe, metadata: { name: timed }, model: !ref Keyed }
          - { kind: Kinds.Form, metadata: { name: local }, source: !ref timed, value: { by: !ref timed, pause: 100s, it: 100s } }
        target: local
    edit: { kinds.yaml: { "Form]": "Form, Safe]" }, telo.yaml: { ./kinds.yaml: "./kinds.yaml\n  Holding: ./kit/hold.yaml" } }
    steps:
      - start: telo.yaml
      - { invoke: early, returns: !some { pause: !bytes 100s } }
      - { invoke: inline, returns: !some { pause: !bytes 100s } }
      - { invoke: scoped, returns: !some { pause: !bytes 100s, it: !bytes 100s } }
