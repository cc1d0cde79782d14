# What a reference slot may hold besides a `!ref`, and what it may not.
format: 1
files:
  lib.yaml: |
    kind: Telo.Library
    metadata: { name: Lib }
    exports: { kinds: [Panel] }
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Basic: ./kit/basic.yaml, Lib: ./lib.yaml }
    ---
    { kind: Basic.Echo, metadata: { name: lamp } }
cases:
  - id: value-branch
    title: A word that a sibling branch of the slot admits is a value
    clauses: [contract.base.slot-or-value]
    append:
      lib.yaml: |
        kind: Telo.Definition
        metadata: { name: Panel }
        capability: Telo.Invocable
        schema:
          type: object
          properties:
            value: { anyOf: [{ enum: [dim, bright] }, { x-telo-ref: { kind: Telo.Invocable, use: dependency } }] }
        controllers: [probe:Constant]
      telo.yaml: |
        { kind: Lib.Panel, metadata: { name: panel }, value: dim }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: panel, returns: dim }

  - id: misspelt-value
    title: A word that no branch admits is a wrong value, and no malformed reference
    clauses: [contract.base.slot-or-value]
    control: value-branch
    edit: { telo.yaml: { "value: dim": "value: dimm" } }
    steps:
      - { check: telo.yaml, reports: [SCHEMA_VIOLATION], omits: [INVALID_REFERENCE_FORM] }

  - id: chosen-by-the-object
    title: Where branches of an object differ on a key, the branch that the whole object fits decides
    clauses: [contract.base.slot-or-value]
    append:
      lib.yaml: |
        kind: Telo.Definition
        metadata: { name: Panel }
        capability: Telo.Invocable
        schema:
          type: object
          properties:
            value:
              oneOf:
                - { type: object, properties: { by: { const: word }, shows: { type: string } } }
                - { type: object, properties: { by: { const: link }, shows: { x-telo-ref: { kind: Telo.Invocable, use: dependency } } } }
        controllers: [probe:Constant]
      telo.yaml: |
        { kind: Lib.Panel, metadata: { name: panel }, value: { by: word, shows: lamp } }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: panel, returns: { by: word, shows: lamp } }

  - id: word-in-the-reference-branch
    title: The same word is refused where the object fits the branch with the slot
    clauses: [contract.base.slot-or-value]
    control: chosen-by-the-object
    edit: { telo.yaml: { "by: word": "by: link" } }
    steps:
      - { check: telo.yaml, reports: [INVALID_REFERENCE_FORM] }

  - id: inline-with-a-name-field
    title: A kind that has a field called name may be written inline with it
    clauses: [contract.base.slot-or-value]
    append:
      lib.yaml: |
        kind: Telo.Definition
        metadata: { name: Panel }
        capability: Telo.Invocable
        schema: { type: object, properties: { name: { type: string }, value: {} } }
        controllers: [probe:Constant]
      telo.yaml: |
        { kind: Holding.Hold, metadata: { name: holder }, target: { kind: Lib.Panel, name: lamp, value: inline } }
    edit: { telo.yaml: { "lib.yaml }": "lib.yaml, Holding: ./kit/hold.yaml }" } }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: holder, returns: inline }

  - id: kind-and-name
    title: With no such field, a kind and a name are a malformed reference
    clauses: [contract.base.slot-or-value]
    control: inline-with-a-name-field
    edit: { lib.yaml: { "name: { type: string }, value": value }, telo.yaml: { ", value: inline": "" } }
    steps:
      - { check: telo.yaml, reports: [INVALID_REFERENCE_FORM] }

  - id: kind-and-name-in-a-library
    title: In an imported library they are still read as a reference
    clauses: [contract.base.slot-or-value]
    append:
      lib.yaml: |
        { kind: Basic.Constant, metadata: { name: bulb }, value: lit }
        ---
        { kind: Holding.Hold, metadata: { name: holder }, target: { kind: Basic.Constant, name: bulb } }
      telo.yaml: |
        { kind: Holding.Hold, metadata: { name: outer }, target: !ref Lib.holder }
    edit:
      lib.yaml:
        "exports: { kinds: [Panel] }": "imports: { Basic: ./kit/basic.yaml, Holding: ./kit/hold.yaml }\nexports: { resources: [holder] }"
      telo.yaml:
        "lib.yaml }": "lib.yaml, Holding: ./kit/hold.yaml }"
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: outer, returns: lit }

  - id: neither
    title: An object that is neither a reference nor a declaration is refused
    clauses: [contract.base.slot-or-value]
    control: inline-with-a-name-field
    edit: { telo.yaml: { "{ kind: Lib.Panel, name: lamp, value: inline }": "{ to: lamp }" } }
    steps:
      - { check: telo.yaml, reports: [INVALID_REFERENCE] }

  - id: inline-abstract
    title: A resource that is written inline cannot be of an abstract kind
    clauses: [contract.base.kinds]
    control: inline-with-a-name-field
    append:
      lib.yaml: |
        { kind: Telo.Abstract, metadata: { name: Screen }, capability: Telo.Invocable }
    edit:
      lib.yaml:
        "[Panel]": "[Panel, Screen]"
      telo.yaml:
        "{ kind: Lib.Panel, name: lamp, value: inline }": "{ kind: Lib.Screen }"
    steps:
      - { check: telo.yaml, reports: [ABSTRACT_KIND_INSTANTIATED] }

  - id: job-as-a-target
    title: A runnable may be an application's target
    clauses: [contract.base.references]
    append:
      telo.yaml: |
        { kind: Basic.Job, metadata: { name: job } }
    edit: { lib.yaml: { "exports: { kinds: [Panel] }": "" }, telo.yaml: { "lib.yaml }": "lib.yaml }\ntargets: [!ref job]" } }
    steps:
      - check: telo.yaml

  - id: invocable-as-a-target
    title: An invocable may not, even where no runnable kind is loaded
    clauses: [contract.base.references]
    control: job-as-a-target
    files:
      telo.yaml: |
        kind: Telo.Application
        metadata: { name: App }
        imports: { Basic: ./kit/basic.yaml }
        targets: [!ref lamp]
        ---
        { kind: Basic.Echo, metadata: { name: lamp } }
    steps:
      - { check: telo.yaml, reports: [REFERENCE_KIND_MISMATCH] }
