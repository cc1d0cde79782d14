# A callable kind beneath two abstracts, and the slots that name each.
format: 1
files:
  lib.yaml: |
    kind: Telo.Library
    metadata: { name: Lib }
    exports: { kinds: [Hash, Digest, Crc, Crc32, Cache] }
    ---
    kind: Telo.Abstract
    metadata: { name: Hash }
    capability: Telo.Callable
    deterministic: true
    params: [{ name: text, schema: { type: string } }]
    returns: { schema: { type: string } }
    ---
    { kind: Telo.Abstract, metadata: { name: Digest }, extends: Self.Hash }
    ---
    kind: Telo.Definition
    metadata: { name: Crc }
    extends: Self.Digest
    schema: { type: object, properties: { seed: { type: integer }, shape: { x-telo-ref: { kind: Telo.Type, use: call } } } }
    deterministic: true
    controllers: [probe:Function]
    ---
    { kind: Telo.Definition, metadata: { name: Crc32 }, extends: Self.Crc, schema: { type: object } }
    ---
    kind: Telo.Definition
    metadata: { name: Cache }
    capability: Telo.Invocable
    schema:
      type: object
      properties:
        key: { x-telo-ref: { kind: Self.Digest, use: dependency } }
        sum: { x-telo-ref: { kind: Self.Crc, use: dependency } }
    controllers: [probe:Echo]
    ---
    { kind: Self.Crc32, metadata: { name: crc }, params: [] }
    ---
    { kind: Telo.Function, metadata: { name: same }, params: [{ name: text, schema: {} }], body: !cel "Self.crc(text)" }
    ---
    { kind: Self.Cache, metadata: { name: cache }, key: !ref same, sum: !ref crc }
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Lib: ./lib.yaml }
    ---
    { kind: Lib.Cache, metadata: { name: cache }, key: { kind: Lib.Crc } }
cases:
  - id: sound
    title: A promise and a signature pass down the chain, and an instance writes no signature unless its kind invites one
    clauses: [functions.slot.misfit-codes, functions.native.definition-invalid]
    steps:
      - check: lib.yaml
      - check: telo.yaml

  - id: inherited-promise
    title: An abstract demands the determinism that its parent does
    clauses: [functions.slot.misfit-codes]
    control: sound
    edit: { lib.yaml: { "Self.crc(text)": "uuidv4()" } }
    steps:
      - { check: lib.yaml, reports: [{ code: REFERENCE_KIND_MISMATCH, count: 1 }] }

  - id: inherited-parameters
    title: An abstract demands the parameters that its parent states
    clauses: [functions.slot.misfit-codes]
    control: sound
    edit: { lib.yaml: { "text, schema: {} }]": "text, schema: { type: integer } }]", "Self.crc(text)": "string(text)" } }
    steps:
      - { check: lib.yaml, reports: [{ code: REFERENCE_KIND_MISMATCH, count: 1 }] }

  - id: concrete-constraint
    title: A slot for a concrete kind takes no other function, whatever its signature
    clauses: [functions.slot.misfit-codes]
    control: sound
    edit: { lib.yaml: { "sum: !ref crc": "sum: !ref same" } }
    steps:
      - { check: lib.yaml, reports: [{ code: REFERENCE_KIND_MISMATCH, count: 1 }] }

  - id: abstract-disclaims
    title: An abstract cannot take back its parent's promise
    clauses: [functions.slot.misfit-codes]
    control: sound
    edit: { lib.yaml: { "extends: Self.Hash }": "extends: Self.Hash, deterministic: false }" } }
    steps:
      - { check: lib.yaml, reports: [{ code: CONTRACT_NOT_SUBSTITUTABLE, count: 1 }] }

  - id: abstract-narrows
    title: A signature that breaks an abstract is reported where it is written, and not again below
    clauses: [functions.slot.misfit-codes]
    control: sound
    edit: { lib.yaml: { "extends: Self.Hash }": "extends: Self.Hash, returns: { schema: { type: integer } } }" } }
    steps:
      - { check: lib.yaml, reports: [{ code: CONTRACT_NOT_SUBSTITUTABLE, count: 1 }] }

  - id: promise-not-kept
    title: A kind that makes no claim is reported once in its own module, and at the slot in another
    clauses: [functions.slot.misfit-codes]
    control: sound
    edit: { lib.yaml: { "deterministic: true\ncontrollers": controllers, "key: !ref same": "key: !ref crc" } }
    steps:
      - { check: lib.yaml, reports: [{ code: CONTRACT_NOT_SUBSTITUTABLE, count: 1 }] }
      - { check: telo.yaml, reports: [REFERENCE_KIND_MISMATCH] }

  - id: params-on-an-invocable
    title: Only a callable kind has parameters
    clauses: [functions.native.definition-invalid]
    control: sound
    edit: { lib.yaml: { "controllers: [probe:Echo]": "params: []\ncontrollers: [probe:Echo]" } }
    steps:
      - { check: lib.yaml, reports: [{ code: CALLABLE_DEFINITION_INVALID, count: 1 }] }

  - id: returns-on-an-invocable
    title: Only a callable kind has a result
    clauses: [functions.native.definition-invalid]
    control: sound
    edit: { lib.yaml: { "controllers: [probe:Echo]": "returns: 7\ncontrollers: [probe:Echo]" } }
    steps:
      - { check: lib.yaml, reports: [{ code: CALLABLE_DEFINITION_INVALID, count: 1 }] }

  - id: claim-on-an-invocable
    title: Only a callable kind claims determinism
    clauses: [functions.native.definition-invalid]
    control: sound
    edit: { lib.yaml: { "controllers: [probe:Echo]": "deterministic: true\ncontrollers: [probe:Echo]" } }
    steps:
      - { check: lib.yaml, reports: [{ code: CALLABLE_DEFINITION_INVALID, count: 1 }] }

  - id: params-without-a-controller
    title: A kind that inherits its controller keeps its parameters
    clauses: [functions.native.definition-invalid]
    control: sound
    edit: { lib.yaml: { "extends: Self.Crc,": "extends: Self.Crc, params: [{ name: text, schema: {} }]," } }
    steps:
      - { check: lib.yaml, reports: [{ code: CALLABLE_DEFINITION_INVALID, count: 1 }] }

  - id: entries
    title: A callable kind has no entries
    clauses: [functions.native.definition-invalid]
    control: sound
    edit: { lib.yaml: { "controllers: [probe:Function]": "resources: []\ncontrollers: [probe:Function]" } }
    steps:
      - { check: lib.yaml, reports: [{ code: CALLABLE_DEFINITION_INVALID, count: 1 }] }

  - id: provides-zone
    title: A callable kind provides no zone
    clauses: [functions.native.definition-invalid]
    control: sound
    edit: { lib.yaml: { "seed: { type: integer }": "seed: { x-telo-provides-zone: {} }" } }
    steps:
      - { check: lib.yaml, reports: [{ code: CALLABLE_DEFINITION_INVALID, count: 1 }] }

  - id: requires-zone
    title: A callable kind requires no zone
    clauses: [functions.native.definition-invalid]
    control: sound
    edit: { lib.yaml: { "seed: { type: integer }": "seed: { x-telo-requires-zone: {} }" } }
    steps:
      - { check: lib.yaml, reports: [{ code: CALLABLE_DEFINITION_INVALID, count: 1 }] }

  - id: violates-zone
    title: A callable kind violates no zone
    clauses: [functions.native.definition-invalid]
    control: sound
    edit: { lib.yaml: { "seed: { type: integer }": "seed: { x-telo-violates-zone: {} }" } }
    steps:
      - { check: lib.yaml, reports: [{ code: CALLABLE_DEFINITION_INVALID, count: 1 }] }

  - id: data-slot-for-a-need
    title: A data slot cannot name a need type
    clauses: [functions.native.definition-invalid]
    control: sound
    requires: [needs]
    edit: { lib.yaml: { "Telo.Type, use: call": "Telo.PublicUrl, use: dependency" } }
    steps:
      - { check: lib.yaml, reports: [{ code: CALLABLE_DEFINITION_INVALID, count: 1 }] }

  - id: bare-callable-under-a-claim
    title: A slot that states no signature is reported as that alone
    clauses: [functions.slot.misfit-codes]
    control: sound
    edit: { lib.yaml: { "kind: Telo.Type": "kind: Telo.Callable" } }
    steps:
      - { check: lib.yaml, reports: [{ code: X_TELO_REF_CALLABLE_UNTYPED, count: 1 }] }

  - id: params-not-a-list
    title: Parameters that are no list are reported once, and judge no call
    clauses: [functions.cel.signature-shape]
    control: sound
    edit: { lib.yaml: { "params: [{ name: text, schema: { type: string } }]": "params: text", "key: !ref same, ": "" } }
    steps:
      - { check: lib.yaml, reports: [{ code: SCHEMA_VIOLATION, count: 1 }] }

  - id: unknown-parent
    title: A kind whose parent cannot be seen is reported as that alone
    clauses: [contract.base.one-mistake]
    control: sound
    edit: { lib.yaml: { "extends: Self.Digest": "extends: Self.Check" } }
    steps:
      - { check: lib.yaml, reports: [EXTENDS_UNKNOWN_TARGET] }

  - id: unknown-parent-of-a-callable
    title: So is one that says that it is callable
    clauses: [contract.base.one-mistake]
    control: sound
    edit: { lib.yaml: { "extends: Self.Digest": "extends: Self.Check\ncapability: Telo.Callable" } }
    steps:
      - { check: lib.yaml, reports: [EXTENDS_UNKNOWN_TARGET] }

  - id: callee-of-unknown-kind
    title: So is a callee of no known kind
    clauses: [contract.base.one-mistake]
    control: sound
    edit: { lib.yaml: { "Self.Crc32, metadata": "Self.Crc64, metadata" } }
    steps:
      - { check: lib.yaml, reports: [UNDEFINED_KIND] }

  - id: slot-names-nothing
    title: So is a function's slot that names nothing
    clauses: [contract.base.one-mistake]
    control: sound
    edit: { lib.yaml: { "key: !ref same": "key: !ref other" } }
    steps:
      - { check: lib.yaml, reports: [UNRESOLVED_REFERENCE] }
