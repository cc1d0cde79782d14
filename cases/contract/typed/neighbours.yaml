# What one instance reaches stays its own. `typed` is declared between two instances that reach less.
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
    schema: { type: object, properties: { models: { type: array, items: { type: object } } } }
    inputType:
      type: object
      $defs: { Typed: { x-telo-value-schema-from: /models/* } }
      properties:
        data: { x-telo-value-schema-from: /models/* }
        linked: { $ref: "#/$defs/Typed" }
        size: { x-telo-value-schema-from: { from: /models/*, member: "0#" } }
        patch: { type: object, additionalProperties: { x-telo-value-schema-from: { from: /models/*, member: "0#" } } }
    outputType: { type: object, properties: { made: { x-telo-value-schema-from: /models/* } } }
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Lib: ./lib.yaml }
    ---
    { kind: Lib.Gate, metadata: { name: empty }, models: [] }
    ---
    kind: Lib.Gate
    metadata: { name: typed }
    models: [{ type: object, properties: { size: { type: integer, maximum: 9 }, tone: { default: warm } } }]
    ---
    { kind: Lib.Gate, metadata: { name: bare } }
    ---
    { kind: Lib.Gate, metadata: { name: other }, models: [{ type: object, properties: { count: { type: integer } } }] }
cases:
  - id: untyped-after-typed
    title: An instance that reaches no type, or no such member, has none of the keywords and defaults that another instance reached
    clauses: [contract.typed.nothing-found, contract.typed.member.undeclared-name]
    steps: &apart
      - start: telo.yaml
      - { invoke: typed, inputs: { data: {}, size: 9, made: { size: 9, tone: cold } }, returns: { data: { tone: warm }, size: 9, made: { size: 9, tone: cold } } }
      - { invoke: bare, inputs: &free { data: { size: 10 }, linked: {}, size: 10, patch: { size: 10 }, made: { size: 10 } }, returns: *free }
      - { invoke: empty, inputs: *free, returns: *free }
      - { invoke: other, inputs: *free, returns: *free }

  - id: typed-after-untyped
    title: The instance that reaches the type is still held to it after the others were called
    clauses: [contract.typed.satisfies-reached-type]
    control: untyped-after-typed
    steps:
      - start: telo.yaml
      - { invoke: bare, inputs: *free }
      - { invoke: typed, inputs: { linked: { size: 10 } }, fails: ERR_INPUT_INVALID }
      - { invoke: typed, inputs: { size: 10 }, fails: ERR_INPUT_INVALID }
      - { invoke: typed, inputs: { patch: { size: 10 } }, fails: ERR_INPUT_INVALID }
      - { invoke: typed, inputs: { made: { size: 10 } }, fails: ERR_OUTPUT_INVALID }

  - id: one-shape
    title: Instances stay apart where their contract is one named shape
    clauses: [contract.typed.nothing-found, contract.typed.invalid.positions]
    edit:
      lib.yaml:
        'inputType:': "inputType: !ref Args\noutputType: !ref Result\n---\nkind: Telo.JsonSchema\nmetadata: { name: Args }\nschema:"
        'outputType: {': "---\nkind: Telo.JsonSchema\nmetadata: { name: Result }\nschema: {"
    steps: *apart

  - id: type-withdrawn
    title: A node is left as written once a reload takes its type away
    clauses: [contract.typed.nothing-found, contract.typed.when.as-held]
    steps:
      - start: telo.yaml
      - { invoke: typed, inputs: { data: {} }, returns: { data: { tone: warm } } }
      - reload: { edit: { telo.yaml: { 'models: [{ type: object, properties: { size: { type: integer, maximum: 9 }, tone: { default: warm } } }]': '' } } }
      - { invoke: typed, inputs: *free, returns: *free }
