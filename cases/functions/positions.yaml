# A call is found wherever in an expression it stands. Each position calls a function of its own, so that no other
# binds the name for it, and the chain in a finding tells which position it is about.
format: 1
files:
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Basic: ./kit/basic.yaml }
    ---
    kind: Basic.Constant
    metadata: { name: caller }
    value:
      - !cel "size({string(Self.inKey()): 0})"
      - !cel "[0, 1][Self.inIndex()]"
      - !cel "has({'n': Self.inHas()}.n) ? 1 : 0"
      - !cel "size([Self.inRange()].filter(each, true))"
      - !cel "size([1, 2].map(each, each == Self.inGuard(), each))"
      - !cel "cel.bind(held, Self.inHeld(), held)"
      - !cel "cel.bind(held, 0, held + Self.inInside())"
      - !cel "2 + -Self.inMinus()"
      - !cel "Self.inTest() in [1] ? 1 : 0"
      - !cel "string(Self.inReceiver()).size()"
    ---
    { kind: Telo.Function, metadata: { name: inKey }, params: [], returns: { schema: { type: integer } }, body: !cel "Self.one()" }
    ---
    { kind: Telo.Function, metadata: { name: inIndex }, params: [], returns: { schema: { type: integer } }, body: !cel "Self.one()" }
    ---
    { kind: Telo.Function, metadata: { name: inHas }, params: [], returns: { schema: { type: integer } }, body: !cel "Self.one()" }
    ---
    { kind: Telo.Function, metadata: { name: inRange }, params: [], returns: { schema: { type: integer } }, body: !cel "Self.one()" }
    ---
    { kind: Telo.Function, metadata: { name: inGuard }, params: [], returns: { schema: { type: integer } }, body: !cel "Self.one()" }
    ---
    { kind: Telo.Function, metadata: { name: inHeld }, params: [], returns: { schema: { type: integer } }, body: !cel "Self.one()" }
    ---
    { kind: Telo.Function, metadata: { name: inInside }, params: [], returns: { schema: { type: integer } }, body: !cel "Self.one()" }
    ---
    { kind: Telo.Function, metadata: { name: inMinus }, params: [], returns: { schema: { type: integer } }, body: !cel "Self.one()" }
    ---
    { kind: Telo.Function, metadata: { name: inTest }, params: [], returns: { schema: { type: integer } }, body: !cel "Self.one()" }
    ---
    { kind: Telo.Function, metadata: { name: inReceiver }, params: [], returns: { schema: { type: integer } }, body: !cel "Self.one()" }
    ---
    { kind: Telo.Function, metadata: { name: one }, params: [], returns: { schema: { type: integer } }, body: !cel "1" }
cases:
  - id: bound
    title: A call is bound in a key, an index, each part of a macro, an operand, a condition and a receiver
    clauses: [contract.functions.bind.at-creation, functions.resolve.on-the-tree]
    steps:
      - { check: telo.yaml, omits: [CEL_NONDETERMINISTIC_IN_COMPILE_FIELD] }
      - start: telo.yaml
      - { invoke: caller, returns: [1, 1, 1, 1, 1, 1, 1, 1, 1, 1] }

  - id: followed
    title: A clock is found behind the call in each of those positions
    clauses: [functions.determinism.compile-field, functions.determinism.chain]
    control: bound
    edit: { telo.yaml: { '"1"': '"int(now())"' } }
    steps:
      - check: telo.yaml
        reports:
          - { code: CEL_NONDETERMINISTIC_IN_COMPILE_FIELD, severity: any, mentions: [inKey] }
          - { code: CEL_NONDETERMINISTIC_IN_COMPILE_FIELD, severity: any, mentions: [inIndex] }
          - { code: CEL_NONDETERMINISTIC_IN_COMPILE_FIELD, severity: any, mentions: [inHas] }
          - { code: CEL_NONDETERMINISTIC_IN_COMPILE_FIELD, severity: any, mentions: [inRange] }
          - { code: CEL_NONDETERMINISTIC_IN_COMPILE_FIELD, severity: any, mentions: [inGuard] }
          - { code: CEL_NONDETERMINISTIC_IN_COMPILE_FIELD, severity: any, mentions: [inHeld] }
          - { code: CEL_NONDETERMINISTIC_IN_COMPILE_FIELD, severity: any, mentions: [inInside] }
          - { code: CEL_NONDETERMINISTIC_IN_COMPILE_FIELD, severity: any, mentions: [inMinus] }
          - { code: CEL_NONDETERMINISTIC_IN_COMPILE_FIELD, severity: any, mentions: [inTest] }
          - { code: CEL_NONDETERMINISTIC_IN_COMPILE_FIELD, severity: any, mentions: [inReceiver] }
