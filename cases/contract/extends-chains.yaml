# Chains that are long, written out of order, or made of providers, named types or kinds of one name.
format: 1
files:
  lib.yaml: |
    kind: Telo.Library
    metadata: { name: Lib }
    exports: { kinds: [Child] }
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Lib: ./lib.yaml }
    ---
    { kind: Lib.Child, metadata: { name: child } }
cases:
  - id: long
    title: A contract is inherited from nine levels up, though each kind is written before its parent
    clauses: [contract.extends.inherited]
    append:
      lib.yaml: |
        { kind: Telo.Definition, metadata: { name: Child }, extends: Self.H, schema: { type: object } }
        ---
        { kind: Telo.Definition, metadata: { name: H }, extends: Self.G, schema: { type: object } }
        ---
        { kind: Telo.Definition, metadata: { name: G }, extends: Self.F, schema: { type: object }, controllers: [probe:Echo] }
        ---
        { kind: Telo.Abstract, metadata: { name: F }, capability: Telo.Invocable, extends: Self.E, schema: { type: object } }
        ---
        { kind: Telo.Abstract, metadata: { name: E }, capability: Telo.Invocable, extends: Self.D, schema: { type: object } }
        ---
        { kind: Telo.Abstract, metadata: { name: D }, capability: Telo.Invocable, extends: Self.C, schema: { type: object } }
        ---
        { kind: Telo.Abstract, metadata: { name: C }, capability: Telo.Invocable, extends: Self.B, schema: { type: object } }
        ---
        { kind: Telo.Abstract, metadata: { name: B }, capability: Telo.Invocable, extends: Self.A, schema: { type: object } }
        ---
        { kind: Telo.Abstract, metadata: { name: A }, capability: Telo.Invocable, extends: Self.Top, schema: { type: object } }
        ---
        kind: Telo.Abstract
        metadata: { name: Top }
        capability: Telo.Invocable
        schema: { type: object }
        inputType: { type: object, required: [id] }
        outputType: { type: object, properties: { id: { maximum: 9 } } }
    steps:
      - start: telo.yaml
      - { invoke: child, inputs: { id: 1 }, returns: { id: 1 } }

  - id: long-violations
    title: That contract is enforced in both directions
    clauses: [contract.extends.inherited]
    control: long
    steps:
      - start: telo.yaml
      - { invoke: child, fails: ERR_INPUT_INVALID }
      - { invoke: child, inputs: { id: 10 }, fails: ERR_OUTPUT_INVALID }

  - id: long-ceiling
    title: A list of codes is accepted within a ceiling that is as far up
    clauses: [contract.throws.ceiling]
    from: long
    requires: [throws-ceiling]
    edit:
      lib.yaml:
        "name: Top }": "name: Top }\nthrows: { codes: { BUSY: { description: Later. }, GONE_AWAY: { description: Never. } } }"
        "extends: Self.H,": "extends: Self.H, throws: { codes: { GONE_AWAY: { description: Wiped. } } },"
    steps:
      - check: lib.yaml
      - start: telo.yaml

  - id: long-ceiling-excess
    title: A code that is only the beginning of an allowed one is refused there
    clauses: [contract.throws.ceiling]
    control: long-ceiling
    edit: { lib.yaml: { "GONE_AWAY: { description: Wiped": "GONE: { description: Wiped" } }
    steps:
      - { check: lib.yaml, reports: [THROWS_NOT_SUBSTITUTABLE] }
      - { start: telo.yaml, orStatic: THROWS_NOT_SUBSTITUTABLE, fails: ERR_THROWS_NOT_SUBSTITUTABLE }

  - id: providers
    title: A provider takes the nearest outputType, which replaces a farther one with no mapping
    clauses: [contract.extends.nearest, contract.extends.never-merged, contract.mapping.own-implementation, contract.verbs.provide]
    append:
      lib.yaml: |
        kind: Telo.Definition
        metadata: { name: Top }
        capability: Telo.Provider
        schema: { type: object, properties: { value: {} } }
        outputType: { type: object, required: [id] }
        controllers: [probe:Constant]
        ---
        kind: Telo.Definition
        metadata: { name: Sized }
        extends: Self.Top
        schema: { type: object }
        outputType: { type: object, required: [size] }
        controllers: [probe:Constant]
        ---
        { kind: Telo.Definition, metadata: { name: Middle }, extends: Self.Sized, schema: { type: object }, controllers: [probe:Constant] }
        ---
        { kind: Telo.Definition, metadata: { name: Child }, extends: Self.Middle, schema: { type: object } }
    edit: { telo.yaml: { "name: child }": "name: child }, value: { size: 1 }" } }
    steps:
      - check: lib.yaml
      - start: telo.yaml
      - { provide: child, returns: { size: 1 } }

  - id: providers-violation
    title: What only the farther outputType accepts is refused
    clauses: [contract.extends.nearest, contract.verbs.provide]
    control: providers
    edit: { telo.yaml: { "size: 1": "id: 1" } }
    steps:
      - start: telo.yaml
      - { provide: child, fails: ERR_OUTPUT_INVALID }

  - id: named-types
    title: Named and inline types replace each other whole, definitions of one name included
    clauses: [contract.extends.never-merged, contract.extends.nearest]
    append:
      lib.yaml: |
        { kind: Telo.JsonSchema, metadata: { name: Keyed }, schema: { type: object, required: [id], properties: { tone: { default: warm } } } }
        ---
        { kind: Telo.JsonSchema, metadata: { name: Open }, schema: { type: object } }
        ---
        kind: Telo.Definition
        metadata: { name: Top }
        capability: Telo.Invocable
        schema: { type: object }
        inputType: !ref Keyed
        outputType: { kind: Telo.JsonSchema, schema: { $defs: { Size: { maximum: 9 } }, required: [id], properties: { size: { $ref: "#/$defs/Size" } } } }
        controllers: [probe:Echo]
        ---
        kind: Telo.Definition
        metadata: { name: Child }
        extends: Self.Top
        schema: { type: object }
        inputType: !ref Open
        outputType: { kind: Telo.JsonSchema, schema: { $defs: { Size: { minimum: 9 } }, properties: { size: { $ref: "#/$defs/Size" } } } }
        controllers: [probe:Echo]
    steps:
      - start: telo.yaml
      - { invoke: child, inputs: { size: 10 }, returns: { size: 10 } }

  - id: one-name
    title: A template inherits an abstract's contract through three modules whose kinds have one name
    clauses: [contract.extends.inherited, contract.extends.lexical]
    files:
      api.yaml: |
        kind: Telo.Library
        metadata: { name: Api }
        exports: { kinds: [Child] }
        ---
        kind: Telo.Abstract
        metadata: { name: Child }
        capability: Telo.Invocable
        schema: { type: object }
        inputType: { type: object, required: [id] }
        outputType: { type: object, properties: { id: { maximum: 9 } } }
      middle.yaml: |
        kind: Telo.Library
        metadata: { name: Middle }
        imports: { Up: ./api.yaml }
        exports: { kinds: [Child] }
        ---
        { kind: Telo.Abstract, metadata: { name: Child }, capability: Telo.Invocable, extends: Up.Child, schema: { type: object } }
    append:
      lib.yaml: |
        kind: Telo.Definition
        metadata: { name: Child }
        extends: Up.Child
        schema: { type: object }
        resources: [{ kind: Basic.Echo, metadata: { name: inner } }]
        invoke: !ref inner
    edit: { lib.yaml: { "exports:": "imports: { Up: ./middle.yaml, Basic: ./kit/basic.yaml }\nexports:" } }
    steps:
      - start: telo.yaml
      - { invoke: child, inputs: { id: 1 }, returns: { id: 1 } }

  - id: one-name-violations
    title: That template is held to it in both directions
    clauses: [contract.extends.inherited, contract.extends.lexical]
    control: one-name
    steps:
      - start: telo.yaml
      - { invoke: child, fails: ERR_INPUT_INVALID }
      - { invoke: child, inputs: { id: 10 }, fails: ERR_OUTPUT_INVALID }

  - id: one-name-ceiling
    title: A list of codes is accepted within a ceiling that is two such modules up, in a shared library
    clauses: [contract.throws.ceiling, contract.extends.lexical]
    from: one-name
    requires: [throws-ceiling]
    edit:
      api.yaml: { "inputType:": "throws: { codes: { BUSY: { description: Later. } } }\ninputType:" }
      lib.yaml: { "resources:": "throws: { codes: { BUSY: { description: Queued. } } }\nresources:", "exports:": "lifecycle: shared\nexports:" }
    steps:
      - check: lib.yaml
      - start: telo.yaml

  - id: one-name-ceiling-excess
    title: An excess code is refused there
    clauses: [contract.throws.ceiling, contract.extends.lexical]
    control: one-name-ceiling
    edit: { lib.yaml: { BUSY: FULL } }
    steps:
      - { check: lib.yaml, reports: [THROWS_NOT_SUBSTITUTABLE] }
      - { start: telo.yaml, orStatic: THROWS_NOT_SUBSTITUTABLE, fails: ERR_THROWS_NOT_SUBSTITUTABLE }

  - id: long-configuration
    title: A field that the top of a long chain requires is required at its foot
    clauses: [contract.extends.config-merges]
    control: long
    edit: { lib.yaml: { "schema: { type: object }\ninputType": "schema: { type: object, required: [label], properties: { label: {} } }\ninputType" } }
    steps:
      - { start: telo.yaml, fails: any }

  - id: long-configuration-midway
    title: A field that a kind halfway up types is still checked at the foot
    clauses: [contract.extends.config-merges]
    control: long
    edit:
      lib.yaml: { "Self.D, schema: { type: object }": "Self.D, schema: { type: object, properties: { label: { type: string } } }" }
      telo.yaml: { "name: child }": "name: child }, label: [1]" }
    steps:
      - { start: telo.yaml, fails: any }

  - id: longer
    title: Twenty levels up, a contract still completes the mapped inputs and normalizes a result
    clauses: [contract.extends.inherited, contract.composition.inputs, contract.scalars.output-integer]
    from: long
    append:
      lib.yaml: |
        { kind: Telo.Definition, metadata: { name: L1 }, extends: Self.Child, schema: { type: object } }
        ---
        { kind: Telo.Definition, metadata: { name: L2 }, extends: Self.L1, schema: { type: object } }
        ---
        { kind: Telo.Definition, metadata: { name: L3 }, extends: Self.L2, schema: { type: object } }
        ---
        { kind: Telo.Definition, metadata: { name: L4 }, extends: Self.L3, schema: { type: object } }
        ---
        { kind: Telo.Definition, metadata: { name: L5 }, extends: Self.L4, schema: { type: object } }
        ---
        { kind: Telo.Definition, metadata: { name: L6 }, extends: Self.L5, schema: { type: object } }
        ---
        { kind: Telo.Definition, metadata: { name: L7 }, extends: Self.L6, schema: { type: object } }
        ---
        { kind: Telo.Definition, metadata: { name: L8 }, extends: Self.L7, schema: { type: object } }
        ---
        { kind: Telo.Definition, metadata: { name: L9 }, extends: Self.L8, schema: { type: object } }
        ---
        { kind: Telo.Definition, metadata: { name: L10 }, extends: Self.L9, schema: { type: object } }
        ---
        { kind: Telo.Definition, metadata: { name: Own }, extends: Self.L10, schema: { type: object }, controllers: [probe:Echo] }
        ---
        { kind: Telo.Definition, metadata: { name: Mapped }, extends: Self.L10, schema: { type: object }, inputType: { type: object }, inputs: { id: 2 } }
      telo.yaml: |
        { kind: Lib.Own, metadata: { name: own } }
        ---
        { kind: Lib.Mapped, metadata: { name: mapped } }
    edit: { lib.yaml: { "[Child]": "[Child, Own, Mapped]", "required: [id]": "required: [id], properties: { tone: { default: warm } }", "maximum: 9": "type: integer" } }
    steps:
      - start: telo.yaml
      - { invoke: own, inputs: { id: 1.0 }, returns: { id: !int 1, tone: warm } }
      - { invoke: mapped, returns: { id: 2, tone: warm } }
