# Two libraries whose names clash. `Self` in each of them means that library.
format: 1
files:
  top.yaml: |
    kind: Telo.Library
    metadata: { name: Top }
    exports: { kinds: [Child] }
    ---
    kind: Telo.Definition
    metadata: { name: Worker }
    capability: Telo.Invocable
    schema: { type: object }
    inputType: { type: object, properties: { value: { type: integer } } }
    controllers: [probe:Echo]
    ---
    kind: Telo.Definition
    metadata: { name: Child }
    extends: Self.Worker
    schema: { type: object }
  bottom.yaml: |
    kind: Telo.Library
    metadata: { name: Bottom }
    imports: { Up: ./top.yaml }
    exports: { kinds: [Grandchild] }
    ---
    kind: Telo.Definition
    metadata: { name: Grandchild }
    extends: Up.Child
    schema: { type: object }
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Bottom: ./bottom.yaml }
    ---
    kind: Bottom.Grandchild
    metadata: { name: worker }
cases:
  - id: controller-behind-self
    title: A kind inherits a controller that its imported parent reaches through Self
    clauses: [contract.extends.lexical, contract.extends.inherited]
    steps:
      - start: telo.yaml
      - { invoke: worker, inputs: { value: 1 }, returns: { value: 1 } }

  - id: self-spelled-alike
    title: Two hops that are both written Self.Worker name two kinds
    clauses: [contract.extends.lexical, contract.extends.inherited]
    append:
      bottom.yaml: |
        kind: Telo.Definition
        metadata: { name: Worker }
        extends: Up.Child
        schema: { type: object }
    edit: { bottom.yaml: { "Grandchild }\nextends: Up.Child": "Grandchild }\nextends: Self.Worker" } }
    steps:
      - start: telo.yaml
      - { invoke: worker, inputs: { value: 1 }, returns: { value: 1 } }

  - id: imported-namesakes
    title: An alias names its library's type when another library has that name and the writer does not
    clauses: [contract.forms.import-alias]
    files:
      top.yaml: |
        kind: Telo.Library
        metadata: { name: Top }
        exports: { resources: [Args] }
        ---
        kind: Telo.JsonSchema
        metadata: { name: Args }
        schema: { type: object, properties: { value: { type: integer } } }
      bottom.yaml: |
        kind: Telo.Library
        metadata: { name: Bottom }
        exports: { resources: [Args] }
        ---
        kind: Telo.JsonSchema
        metadata: { name: Args }
        schema: { type: object, properties: { value: { type: string } } }
      telo.yaml: |
        kind: Telo.Application
        metadata: { name: App }
        imports: { Top: ./top.yaml, Bottom: ./bottom.yaml, Basic: ./kit/basic.yaml }
        ---
        kind: Basic.Echo
        metadata: { name: worker }
        inputType: !ref Top.Args
    steps:
      - start: telo.yaml
      - { invoke: worker, inputs: { value: 1 }, returns: { value: 1 } }
