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
          coded: { type: object, properties: { xa: { properties: { own: { default: 1 } } } }, patternProperties: { "^x": { $ref: "#/$defs/Row" } } }
          empty: { type: object, required: [a, d], properties: { a: { default: 0 }, b: { default: false }, c: { default: "" }, d: { default: null } } }
          inner: { type: object, properties: { size: { $ref: "#/$defs/Size", default: 5 }, row: { $ref: "#/$defs/Row", default: {} } } }
          few: { type: object, minProperties: 1, maxProperties: 1, properties: { tone: { default: warm } } }
          distinct: { type: array, uniqueItems: true, items: { $ref: "#/$defs/Row" } }
          sums: { type: object, properties: { ratio: { type: number }, level: { enum: [1, 2] }, size: { type: integer, default: 1 } } }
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
      - invoke: holder
        inputs: &more { coded: { xa: {}, xb: {}, y: {} }, empty: {}, inner: {}, few: {}, sums: { ratio: 2, level: 2, size: 0 } }
        returns:
          coded: { xa: { own: 1, tone: warm }, xb: { tone: warm }, y: {} }
          empty: { a: 0, b: false, c: "", d: null }
          inner: { size: 5, row: { tone: warm } }
          few: { tone: warm }
          sums: { ratio: !int 2, level: !int 2, size: !int 0 }
        recorded: { holder.sent: [*more] }
      - { invoke: echo, inputs: { empty: { d: 1 } }, returns: { empty: { a: 0, b: false, c: "", d: 1 } } }
      - { invoke: echo, inputs: { empty: { a: 1, d: 1 }, inner: {} }, returns: !some { inner: { size: 5, row: { tone: warm } } } }
      - { invoke: holder, inputs: &late { rows: [{ tone: calm }, {}] }, returns: { rows: [{ tone: calm }, { tone: warm }] }, recorded: { holder.sent: [*late] } }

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
      - { invoke: echo, inputs: { few: { other: 1 } }, fails: ERR_INPUT_INVALID }
      - { invoke: echo, inputs: { distinct: [{}, { tone: warm }] }, fails: ERR_INPUT_INVALID }
      - { invoke: echo, inputs: { sums: { size: null } }, fails: ERR_INPUT_INVALID }
      - { invoke: echo, inputs: { sums: { level: 3 } }, fails: ERR_INPUT_INVALID }
