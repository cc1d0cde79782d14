# A contract that has seen thousands of values, which is when a runtime may switch to a compiled form of it.
format: 1
files:
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Basic: ./kit/basic.yaml, Holding: ./kit/hold.yaml }
    ---
    { kind: Holding.Hold, metadata: { name: holder }, target: !ref echo }
    ---
    kind: Basic.Echo
    metadata: { name: echo }
    inputType:
      kind: Telo.JsonSchema
      schema:
        type: object
        $defs:
          Size: { type: integer, default: 7 }
          Row: { type: object, required: [tone], properties: { id: { type: integer, minimum: 1 }, tone: { default: warm }, size: { $ref: "#/$defs/Size" } } }
        properties:
          bulk: { items: { items: { items: { items: { $ref: "#/$defs/Row" } } } } }
          rows: { type: array, items: { $ref: "#/$defs/Row" } }
          byName: { type: object, additionalProperties: { $ref: "#/$defs/Row" } }
          all: { allOf: [{ type: object }, { properties: { tone: { default: warm } } }] }
          page: { type: object, additionalProperties: false, properties: { sort: { default: [{ by: id }] } } }
cases:
  - id: after-a-large-call
    title: Every item of a large value gets its default, and later calls are filled, copied and kept exact as the first was
    clauses: [contract.defaults.caller-untouched, contract.defaults.only-when-absent, contract.numbers.carry-back-arrays]
    steps:
      - start: telo.yaml
      - invoke: echo
        inputs: { bulk: [&c [&b [&a [&x {}, *x, *x, *x, *x, *x, *x], *a, *a, *a, *a, *a, *a], *b, *b, *b, *b, *b, *b], *c, *c, *c, *c, *c, *c] }
        returns: { bulk: [&f [&e [&d [&y { tone: warm }, *y, *y, *y, *y, *y, *y], *d, *d, *d, *d, *d, *d], *e, *e, *e, *e, *e, *e], *f, *f, *f, *f, *f, *f] }
      - invoke: holder
        inputs: &sent { rows: [{ id: 9007199254740993 }, { id: 2.0, tone: null }, { tone: "" }], byName: { a: {} }, all: {}, page: {} }
        returns:
          rows: [{ id: !int 9007199254740993, tone: warm }, { id: !double 2, tone: null }, { tone: "" }]
          byName: { a: { tone: warm } }
          all: { tone: warm }
          page: { sort: [{ by: id }] }
        recorded: { holder.sent: [*sent] }
      - { invoke: holder, inputs: { byName: { a: {} } }, recorded: { holder.sent: [{ byName: { a: {} } }] } }

  - id: still-fresh-and-judged
    title: After a large call each default is still a fresh copy, and a misfit is still refused
    clauses: [contract.defaults.deterministic, contract.numbers.wide-validates]
    control: after-a-large-call
    edit: { telo.yaml: { 'name: echo }': "name: echo }\nmutate: true" } }
    steps:
      - start: telo.yaml
      - { invoke: echo, inputs: { bulk: [*c, *c, *c, *c, *c, *c, *c] } }
      - { invoke: echo, inputs: { page: {} } }
      - { invoke: echo, inputs: { page: {} }, recorded: { echo.invoke: [{ page: { sort: [{ by: id }] } }] } }
      - { invoke: echo, inputs: { rows: [{ id: 1 }, { id: 0 }] }, fails: ERR_INPUT_INVALID }
      - { invoke: echo, inputs: { byName: { a: { id: text } } }, fails: ERR_INPUT_INVALID }
      - { invoke: echo, inputs: { page: { other: 1 } }, fails: ERR_INPUT_INVALID }
