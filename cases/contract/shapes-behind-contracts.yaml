# What a contract reaches through a pointer, and what it does not.
format: 1
files:
  lib.yaml: |
    kind: Telo.Library
    metadata: { name: Lib }
    exports: { kinds: [Gate], resources: [Badge] }
    ---
    { kind: Telo.JsonSchema, metadata: { name: Badge }, schema: { type: string } }
    ---
    kind: Telo.Definition
    metadata: { name: Gate }
    capability: Telo.Invocable
    schema: { type: object }
    inputType: { type: object, properties: { badge: { $ref: "telo://Self/Badge" } } }
    controllers: [probe:Echo]
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Lib: ./lib.yaml }
    ---
    { kind: Lib.Gate, metadata: { name: gate } }
cases:
  - id: one-text-two-shapes
    title: Two contracts of the same text each hold to the shape that their own module declares
    clauses: [contract.forms.raw, contract.extends.lexical]
    files:
      other.yaml: |
        kind: Telo.Library
        metadata: { name: Other }
        exports: { kinds: [Gate], resources: [Badge] }
        ---
        { kind: Telo.JsonSchema, metadata: { name: Badge }, schema: { type: integer } }
        ---
        kind: Telo.Definition
        metadata: { name: Gate }
        capability: Telo.Invocable
        schema: { type: object }
        inputType: { type: object, properties: { badge: { $ref: "telo://Self/Badge" } } }
        controllers: [probe:Echo]
    append:
      telo.yaml: |
        { kind: Other.Gate, metadata: { name: door } }
    edit: { telo.yaml: { "lib.yaml }": "lib.yaml, Other: ./other.yaml }" } }
    steps:
      - start: telo.yaml
      - { invoke: gate, inputs: { badge: blue } }
      - { invoke: door, inputs: { badge: 4 } }

  - id: one-text-two-refusals
    title: Each refuses what only the other admits
    clauses: [contract.forms.raw, contract.extends.lexical]
    control: one-text-two-shapes
    steps:
      - start: telo.yaml
      - { invoke: gate, inputs: { badge: 4 }, fails: ERR_INPUT_INVALID }
      - { invoke: door, inputs: { badge: blue }, fails: ERR_INPUT_INVALID }

  - id: abstract-names-a-shape
    title: A child's contract may stand in for the shape that an imported abstract names
    clauses: [contract.mapping.abstract-substitutable]
    append:
      lib.yaml: |
        { kind: Telo.JsonSchema, metadata: { name: Pass }, schema: { type: object, required: [code], properties: { code: { type: string } } } }
        ---
        { kind: Telo.Abstract, metadata: { name: Issuer }, capability: Telo.Invocable, outputType: !ref Pass }
      telo.yaml: |
        kind: Telo.Definition
        metadata: { name: Kiosk }
        extends: Lib.Issuer
        schema: { type: object }
        outputType: { type: object, required: [code], properties: { code: { type: string } } }
        controllers: [probe:Echo]
    edit: { lib.yaml: { "[Gate]": "[Gate, Issuer]" } }
    steps:
      - check: telo.yaml

  - id: child-misses-that-shape
    title: It is compared with that shape, though the library does not export it
    clauses: [contract.mapping.abstract-substitutable]
    control: abstract-names-a-shape
    edit: { telo.yaml: { "code: { type: string }": "code: { type: integer }" } }
    steps:
      - { check: telo.yaml, reports: [CONTRACT_NOT_SUBSTITUTABLE] }

  - id: mark-in-a-definition
    title: A sensitive mark may stand in a definition that the contract points to
    clauses: [contract.dispatch.sensitive-placement]
    edit:
      lib.yaml:
        '{ badge: { $ref: "telo://Self/Badge" } }': '{ badge: { $ref: "#/$defs/Pin" } }, $defs: { Pin: { type: string, x-telo-sensitive: true } }'
    steps:
      - check: lib.yaml

  - id: mark-that-nothing-reaches
    title: It is reported where nothing points to that definition
    clauses: [contract.dispatch.sensitive-placement]
    control: mark-in-a-definition
    edit: { lib.yaml: { '{ $ref: "#/$defs/Pin" }': "{ type: string }" } }
    steps:
      - { check: lib.yaml, reports: [SENSITIVE_ANNOTATION_MISPLACED] }
