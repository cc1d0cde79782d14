# Declarations that are no top-level resource, and kinds that have no controller of their own.
format: 1
files:
  lib.yaml: |
    kind: Telo.Library
    metadata: { name: Lib }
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
    schema: { type: object, properties: { source: { x-telo-ref: { kind: Telo.Invocable, use: dependency } } } }
    inputType: { type: object, properties: { data: { x-telo-value-schema-from: /source/model } } }
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Lib: ./lib.yaml }
    ---
    kind: Lib.Source
    metadata: { name: small }
    model: { kind: Telo.JsonSchema, schema: { type: integer, maximum: 9 } }
    ---
    kind: Lib.Source
    metadata: { name: even }
    model: { kind: Telo.JsonSchema, schema: { type: integer, multipleOf: 2 } }
cases:
  - id: inherited-controller-fits
    title: A child that inherits controller and contract is typed by its own instance
    clauses: [contract.typed.satisfies-reached-type]
    append:
      lib.yaml: |
        kind: Telo.Definition
        metadata: { name: Child }
        capability: Telo.Invocable
        extends: Self.Gate
        schema: { type: object, properties: { outer: { x-telo-ref: { kind: Telo.Invocable, use: dependency } } } }
      telo.yaml: "{ kind: Lib.Child, metadata: { name: child }, source: !ref small, outer: !ref even }"
    edit: { lib.yaml: { 'Gate]': 'Gate, Child]' } }
    steps:
      - start: telo.yaml
      - { invoke: child, inputs: { data: 9 }, returns: { data: 9 } }

  - id: inherited-controller-misfits
    title: The reached type is enforced on such a child
    clauses: [contract.typed.satisfies-reached-type]
    control: inherited-controller-fits
    steps:
      - start: telo.yaml
      - { invoke: child, inputs: { data: 10 }, fails: ERR_INPUT_INVALID }

  - id: mapped-fits
    title: A mapped child's contract and its parent's may both be typed
    clauses: [contract.typed.satisfies-reached-type]
    from: inherited-controller-fits
    edit:
      lib.yaml:
        'extends: Self.Gate': |-
          extends: Self.Gate
          inputType: { type: object, properties: { given: { x-telo-value-schema-from: /outer/model } } }
          inputs: { data: !cel "dyn(inputs.given)" }
    steps:
      - start: telo.yaml
      - { invoke: child, inputs: { given: 8 }, returns: { data: 8 } }

  - id: mapped-misfits
    title: The caller's value is held to the child's reached type, and the mapped one to the parent's
    clauses: [contract.typed.satisfies-reached-type]
    control: mapped-fits
    steps:
      - start: telo.yaml
      - { invoke: child, inputs: { given: 7 }, fails: ERR_INPUT_INVALID }
      - { invoke: child, inputs: { given: 10 }, fails: ERR_INPUT_INVALID }

  - id: mapped-result-fits
    title: A mapped child's result and its parent's may both be typed
    clauses: [contract.typed.satisfies-reached-type]
    from: inherited-controller-fits
    edit:
      lib.yaml:
        'inputType:': 'outputType:'
        'extends: Self.Gate': |-
          extends: Self.Gate
          outputType: { type: object, properties: { made: { x-telo-value-schema-from: /outer/model } } }
          result: { made: !cel "dyn(result.data)" }
    steps:
      - start: telo.yaml
      - { invoke: child, inputs: { data: 8 }, returns: { made: 8 } }

  - id: mapped-result-misfits
    title: The controller's result is held to the parent's reached type, and the mapped one to the child's
    clauses: [contract.typed.satisfies-reached-type]
    control: mapped-result-fits
    steps:
      - start: telo.yaml
      - { invoke: child, inputs: { data: 10 }, fails: ERR_OUTPUT_INVALID }
      - { invoke: child, inputs: { data: 7 }, fails: ERR_OUTPUT_INVALID }

  # The field has one name in both kinds, so it does not matter which of the two declarations is taken as bound.
  - id: base-fits
    title: A child whose base forwards the reference is typed through it
    clauses: [contract.typed.when.as-held]
    from: inherited-controller-fits
    edit:
      lib.yaml: { 'extends: Self.Gate': "extends: Self.Gate\nbase: { source: !cel \"self.source\" }", '{ outer:': '{ source:' }
      telo.yaml: { ', outer: !ref even': '' }
    steps:
      - start: telo.yaml
      - { invoke: child, inputs: { data: 9 }, returns: { data: 9 } }

  - id: base-misfits
    title: The reached type is enforced behind a base mapping
    clauses: [contract.typed.when.as-held]
    control: base-fits
    steps:
      - start: telo.yaml
      - { invoke: child, inputs: { data: 10 }, fails: ERR_INPUT_INVALID }

  - id: template-fits
    title: A template's contract is typed by its instance, and an entry's by the reference that it is forwarded
    clauses: [contract.typed.satisfies-reached-type, contract.typed.when.as-held]
    append:
      lib.yaml: |
        kind: Telo.Definition
        metadata: { name: Wrapper }
        capability: Telo.Invocable
        schema: { type: object, properties: { source: { x-telo-ref: { kind: Telo.Invocable, use: dependency } } } }
        inputType: { type: object, properties: { data: {}, own: { x-telo-value-schema-from: /source/model } } }
        resources:
          - { kind: Self.Gate, metadata: { name: inner }, source: !cel "self.source" }
        invoke: !ref inner
        inputs: { data: !cel "inputs.data" }
        result: { data: !cel "result.data" }
      telo.yaml: |
        { kind: Lib.Wrapper, metadata: { name: first }, source: !ref small }
        ---
        { kind: Lib.Wrapper, metadata: { name: second }, source: !ref even }
    edit: { lib.yaml: { 'Gate]': 'Gate, Wrapper]' } }
    steps:
      - start: telo.yaml
      - { invoke: first, inputs: { data: 9, own: 9 }, returns: { data: 9 } }
      - { invoke: second, inputs: { data: 10, own: 10 }, returns: { data: 10 } }

  - id: template-misfits
    title: A template's own annotated node is enforced
    clauses: [contract.typed.satisfies-reached-type]
    control: template-fits
    steps:
      - start: telo.yaml
      - { invoke: first, inputs: { data: 9, own: 10 }, fails: ERR_INPUT_INVALID }

  - id: forwarded-misfits
    title: Each instance's entry is held to the reference that it was forwarded
    clauses: [contract.typed.when.as-held, contract.typed.crossing.holder-scope]
    control: template-fits
    steps:
      - start: telo.yaml
      - { invoke: first, inputs: { data: 10 }, fails: ERR_INPUT_INVALID }
      - { invoke: second, inputs: { data: 9 }, fails: ERR_INPUT_INVALID }

  - id: sibling-fits
    title: An entry of a template is typed through a sibling, not through the consumer's namesake
    clauses: [contract.typed.when.as-held, contract.typed.crossing.holder-scope]
    from: template-fits
    edit:
      lib.yaml:
        '!cel "self.source"': '!ref small'
        'resources:': |-
          resources:
            - { kind: Self.Source, metadata: { name: small }, model: { kind: Telo.JsonSchema, schema: { type: string } } }
    steps:
      - start: telo.yaml
      - { invoke: first, inputs: { data: text }, returns: { data: text } }

  - id: sibling-misfits
    title: A sibling entry's type is enforced
    clauses: [contract.typed.when.as-held, contract.typed.crossing.holder-scope]
    control: sibling-fits
    steps:
      - start: telo.yaml
      - { invoke: first, inputs: { data: 9 }, fails: ERR_INPUT_INVALID }

  - id: forwarded-type-fits
    title: A type that a template forwards to an entry is the one that the consumer named
    clauses: [contract.typed.when.as-held, contract.typed.yield.type-forms]
    append:
      lib.yaml: |
        { kind: Telo.JsonSchema, metadata: { name: Model }, schema: { type: string } }
        ---
        kind: Telo.Definition
        metadata: { name: Wrapper }
        capability: Telo.Invocable
        schema: { type: object, properties: { shape: { x-telo-ref: { kind: Telo.Type, use: schema } } } }
        resources:
          - { kind: Self.Source, metadata: { name: typed }, model: !cel "self.shape" }
          - { kind: Self.Gate, metadata: { name: inner }, source: !ref typed }
        invoke: !ref inner
        inputs: { data: !cel "inputs.data" }
        result: { data: !cel "result.data" }
      telo.yaml: |
        { kind: Telo.JsonSchema, metadata: { name: Model }, schema: { type: boolean } }
        ---
        { kind: Lib.Wrapper, metadata: { name: first }, shape: !ref Model }
    edit: { lib.yaml: { 'Gate]': 'Gate, Wrapper]' } }
    steps:
      - start: telo.yaml
      - { invoke: first, inputs: { data: true }, returns: { data: true } }

  - id: forwarded-type-misfits
    title: The template's own namesake does not stand in for a forwarded type
    clauses: [contract.typed.when.as-held, contract.typed.yield.type-forms]
    control: forwarded-type-fits
    steps:
      - start: telo.yaml
      - { invoke: first, inputs: { data: text }, fails: ERR_INPUT_INVALID }

  - id: scoped-fits
    title: A resource of a scope is typed through another of that scope, which hides the module's namesake, or through one of the module
    clauses: [contract.typed.when.as-held]
    append:
      telo.yaml: |
        kind: Holding.HoldScoped
        metadata: { name: within }
        target: gate
        with:
          - { kind: Lib.Source, metadata: { name: small }, model: { kind: Telo.JsonSchema, schema: { type: string } } }
          - { kind: Lib.Gate, metadata: { name: gate }, source: !ref small }
        ---
        kind: Holding.HoldScoped
        metadata: { name: outward }
        target: gate
        with:
          - { kind: Lib.Gate, metadata: { name: gate }, source: !ref small }
    edit: { telo.yaml: { './lib.yaml': './lib.yaml, Holding: ./kit/hold.yaml' } }
    steps:
      - start: telo.yaml
      - { invoke: within, inputs: { data: text }, returns: { data: text } }
      - { invoke: outward, inputs: { data: 9 }, returns: { data: 9 } }

  - id: scoped-misfits
    title: The reached type is enforced on a resource of a scope
    clauses: [contract.typed.when.as-held]
    control: scoped-fits
    steps:
      - start: telo.yaml
      - { invoke: within, inputs: { data: 9 }, fails: ERR_INPUT_INVALID }
      - { invoke: outward, inputs: { data: text }, fails: ERR_INPUT_INVALID }

  - id: inline-fits
    title: A resource declared in a slot is typed by what it writes there
    clauses: [contract.typed.satisfies-reached-type]
    append:
      telo.yaml: "{ kind: Holding.Hold, metadata: { name: caller }, target: { kind: Lib.Gate, source: !ref small } }"
    edit: { telo.yaml: { './lib.yaml': './lib.yaml, Holding: ./kit/hold.yaml' } }
    steps:
      - start: telo.yaml
      - { invoke: caller, inputs: { data: 9 }, returns: { data: 9 } }

  - id: inline-misfits
    title: The reached type is enforced on an inline resource
    clauses: [contract.typed.satisfies-reached-type]
    control: inline-fits
    steps:
      - start: telo.yaml
      - { invoke: caller, inputs: { data: 10 }, fails: ERR_INPUT_INVALID }

  - id: other-referents-fit
    title: The walk reads what a referent's own declaration writes, be it a provider, a template or a child with base
    clauses: [contract.typed.crossing.continues]
    append:
      lib.yaml: |
        kind: Telo.Definition
        metadata: { name: Setting }
        capability: Telo.Provider
        controllers: [probe:Constant]
        schema: { type: object, properties: { model: { x-telo-ref: { kind: Telo.Type, use: schema } } } }
        ---
        kind: Telo.Definition
        metadata: { name: Wrapper }
        capability: Telo.Invocable
        schema: { type: object, properties: { model: { x-telo-ref: { kind: Telo.Type, use: schema } } } }
        resources: [{ kind: Self.Source, metadata: { name: inner } }]
        invoke: !ref inner
        ---
        kind: Telo.Definition
        metadata: { name: Built }
        extends: Self.Source
        schema: { type: object, properties: { model: { x-telo-ref: { kind: Telo.Type, use: schema } } } }
        base: { model: !cel "self.model" }
      telo.yaml: |
        { kind: Lib.Setting, metadata: { name: low }, model: { kind: Telo.JsonSchema, schema: { minimum: 2 } } }
        ---
        { kind: Lib.Wrapper, metadata: { name: high }, model: { kind: Telo.JsonSchema, schema: { maximum: 9 } } }
        ---
        { kind: Lib.Built, metadata: { name: paired }, model: { kind: Telo.JsonSchema, schema: { multipleOf: 2 } } }
        ---
        { kind: Lib.Gate, metadata: { name: gate }, source: [!ref low, !ref high, !ref paired] }
    edit:
      lib.yaml:
        'Gate]': 'Gate, Setting, Wrapper, Built]'
        '{ x-telo-ref: { kind: Telo.Invocable, use: dependency } }': '{ type: array, items: { x-telo-ref: { kind: [Telo.Invocable, Telo.Provider], use: dependency } } }'
        /source/model: /source/*/model
    steps:
      - start: telo.yaml
      - { invoke: gate, inputs: { data: 8 }, returns: { data: 8 } }

  - id: other-referents-misfit
    title: The type of each of those referents is enforced
    clauses: [contract.typed.crossing.continues]
    control: other-referents-fit
    steps:
      - start: telo.yaml
      - { invoke: gate, inputs: { data: 0 }, fails: ERR_INPUT_INVALID }
      - { invoke: gate, inputs: { data: 10 }, fails: ERR_INPUT_INVALID }
      - { invoke: gate, inputs: { data: 7 }, fails: ERR_INPUT_INVALID }

  - id: through-other-referents
    title: The walk crosses the slots of such referents too, and reads a field that a base mapping hands to nobody
    clauses: [contract.typed.crossing.continues]
    control: other-referents-fit
    append:
      telo.yaml: |
        { kind: Lib.Setting, metadata: { name: one }, next: !ref low }
        ---
        { kind: Lib.Wrapper, metadata: { name: two }, next: !ref high }
        ---
        { kind: Lib.Built, metadata: { name: three }, next: !ref paired }
    edit:
      lib.yaml:
        "probe:Constant]\nschema: { type: object, properties: {": "probe:Constant]\nschema: { type: object, properties: { next: { x-telo-ref: { kind: Telo.Provider, use: dependency } },"
        " } }\nresources:": ", next: { x-telo-ref: { kind: Telo.Invocable, use: dependency } } } }\nresources:"
        " } }\nbase: { model: !cel \"self.model\" }": ", next: { x-telo-ref: { kind: Telo.Invocable, use: dependency } } } }\nbase: {}"
        /source/*/model: /source/*/next/model
      telo.yaml: { '[!ref low, !ref high, !ref paired]': '[!ref one, !ref two, !ref three]' }
    steps:
      - start: telo.yaml
      - { invoke: gate, inputs: { data: 8 }, returns: { data: 8 } }
      - { invoke: gate, inputs: { data: 0 }, fails: ERR_INPUT_INVALID }
      - { invoke: gate, inputs: { data: 10 }, fails: ERR_INPUT_INVALID }
      - { invoke: gate, inputs: { data: 7 }, fails: ERR_INPUT_INVALID }

  - id: reloaded
    title: A resource is typed anew when a reload changes the declaration that its location reaches
    clauses: [contract.typed.when.as-held]
    append: { telo.yaml: "{ kind: Lib.Gate, metadata: { name: gate }, source: !ref small }" }
    steps:
      - start: telo.yaml
      - { invoke: gate, inputs: { data: 9 }, returns: { data: 9 } }
      - reload: { edit: { telo.yaml: { 'maximum: 9': 'maximum: 99' } } }
      - { invoke: gate, inputs: { data: 10 }, returns: { data: 10 } }

  - id: during-start-fits
    title: A resource may be called while the application starts, with its type declared after every resource
    clauses: [contract.typed.when.as-held]
    append:
      telo.yaml: |
        { kind: Holding.Hold, metadata: { name: caller }, target: !ref gate, atInit: true, inputs: { data: !cel "dyn(9)" } }
        ---
        { kind: Lib.Gate, metadata: { name: gate }, source: !ref late }
        ---
        { kind: Lib.Source, metadata: { name: late }, model: !ref Late }
        ---
        { kind: Telo.JsonSchema, metadata: { name: Late }, schema: { type: integer, maximum: 9 } }
    edit: { telo.yaml: { './lib.yaml': './lib.yaml, Holding: ./kit/hold.yaml' } }
    steps:
      - start: telo.yaml

  - id: during-start-misfits
    title: The reached type is in force on a call that another resource's init makes
    clauses: [contract.typed.when.as-held]
    control: during-start-fits
    edit: { telo.yaml: { 'dyn(9)': 'dyn(10)' } }
    steps:
      - { start: telo.yaml, fails: any, recorded: { gate.invoke: [] } }
