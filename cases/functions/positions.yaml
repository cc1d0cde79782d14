# A call is found wherever in an expression it stands. Each position calls a function of its own, so that no other
# binds the name for it, and the chain in a finding tells which position it is about. Each has a field to itself, since a
# checker may report a field once.
format: 1
files:
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Basic: ./kit/basic.yaml }
    ---
    { kind: Basic.Constant, metadata: { name: first }, value: !cel "size({string(Self.inKey()): 0})" }
    ---
    { kind: Basic.Constant, metadata: { name: second }, value: !cel "[0, 1][Self.inIndex()]" }
    ---
    { kind: Basic.Constant, metadata: { name: third }, value: !cel "has({'n': Self.inHas()}.n) ? 1 : 0" }
    ---
    { kind: Basic.Constant, metadata: { name: fourth }, value: !cel "size([Self.inRange()].filter(each, true))" }
    ---
    { kind: Basic.Constant, metadata: { name: fifth }, value: !cel "size([1, 2].map(each, each == Self.inGuard(), each))" }
    ---
    { kind: Basic.Constant, metadata: { name: sixth }, value: !cel "cel.bind(held, Self.inHeld(), held)" }
    ---
    { kind: Basic.Constant, metadata: { name: seventh }, value: !cel "cel.bind(held, 0, held + Self.inInside())" }
    ---
    { kind: Basic.Constant, metadata: { name: eighth }, value: !cel "2 + -Self.inMinus()" }
    ---
    { kind: Basic.Constant, metadata: { name: ninth }, value: !cel "Self.inTest() in [1] ? 1 : 0" }
    ---
    { kind: Basic.Constant, metadata: { name: tenth }, value: !cel "string(Self.inReceiver()).size()" }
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
      - { invoke: first, returns: 1 }
      - { invoke: second, returns: 1 }
      - { invoke: third, returns: 1 }
      - { invoke: fourth, returns: 1 }
      - { invoke: fifth, returns: 1 }
      - { invoke: sixth, returns: 1 }
      - { invoke: seventh, returns: 1 }
      - { invoke: eighth, returns: 1 }
      - { invoke: ninth, returns: 1 }
      - { invoke: tenth, returns: 1 }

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
