# The contract of a template's entry does all its work, although the template declares none.
format: 1
files:
  lib.yaml: |
    kind: Telo.Library
    metadata: { name: Lib }
    imports: { Basic: ./kit/basic.yaml }
    exports: { kinds: [Desk] }
    ---
    kind: Telo.Definition
    metadata: { name: Desk }
    capability: Telo.Invocable
    schema: { type: object }
    resources:
      - kind: Basic.Echo
        metadata: { name: clerk }
        inputType:
          kind: Telo.JsonSchema
          schema:
            type: object
            required: [tone]
            properties:
              tone: { type: [string, "null"], default: warm }
              lines: { type: array, items: { type: object, properties: { copies: { type: integer, default: 1 } } } }
              serial: { type: integer, minimum: 1 }
        outputType: { kind: Telo.JsonSchema, schema: { type: object, properties: { total: { type: integer }, ratio: { type: number } } } }
    invoke: !ref clerk
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Lib: ./lib.yaml }
    ---
    { kind: Lib.Desk, metadata: { name: desk } }
cases:
  - id: filled-and-normalized
    title: An entry fills defaults at every level, gets its arguments as sent, and has its result normalized
    clauses:
      - contract.defaults.before-validation
      - contract.defaults.only-when-absent
      - contract.numbers.carry-back-arrays
      - contract.numbers.original-dispatched
      - contract.scalars.output-integer
      - contract.scalars.output-number
      - contract.scalars.controller-inputs
    steps:
      - start: telo.yaml
      - invoke: desk
        inputs: { lines: [{}, { copies: 2 }], serial: 9007199254740993, total: 4.0, ratio: 2 }
        returns: { tone: warm, lines: [{ copies: 1 }, { copies: 2 }], serial: 9007199254740993, total: !int 4, ratio: !double 2 }
      - { invoke: desk, inputs: { tone: null, serial: 5.0 }, recorded: { clerk.invoke: [{ tone: null, serial: !double 5 }] } }

  - id: unresolvable
    title: An entry's contract that names a type of the consumer alone resolves to nothing
    clauses: [contract.errors.unresolvable, contract.forms.writer-scope]
    control: filled-and-normalized
    append:
      telo.yaml: "{ kind: Telo.JsonSchema, metadata: { name: Receipt }, schema: { type: object } }"
    edit:
      lib.yaml: { "{ kind: Telo.JsonSchema, schema: { type: object, properties: { total: { type: integer }, ratio: { type: number } } } }": "!ref Receipt" }
    steps:
      - { start: telo.yaml, orStatic: any }
      - { invoke: desk, fails: { code: ERR_CONTRACT_UNRESOLVABLE, orAtStart: any } }
