# What a kind that extends another may add, hand on and publish.
format: 1
files:
  lib.yaml: |
    kind: Telo.Library
    metadata: { name: Lib }
    exports: { kinds: [Child] }
    ---
    kind: Telo.Definition
    metadata: { name: Parent }
    capability: Telo.Invocable
    schema: { type: object, properties: { value: { x-telo-eval: compile }, floor: { type: string } } }
    controllers: [probe:Constant]
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Lib: ./lib.yaml }
    ---
    { kind: Lib.Child, metadata: { name: child } }
cases:
  - id: absent-through-two-bases
    title: A field that is left out stays absent through each base that forwards it
    clauses: [contract.base.inheritance]
    append:
      lib.yaml: |
        kind: Telo.Definition
        metadata: { name: Middle }
        extends: Self.Parent
        schema: { type: object, properties: { nick: { type: string } } }
        base: { value: !cel "has(self.nick) ? 'dear ' + self.nick : 'stranger'" }
        ---
        kind: Telo.Definition
        metadata: { name: Child }
        extends: Self.Middle
        schema: { type: object, properties: { nick: { type: string } } }
        base: { nick: !cel self.nick }
      telo.yaml: |
        { kind: Lib.Child, metadata: { name: known }, nick: Bo }
    steps:
      - start: telo.yaml
      - { invoke: child, returns: stranger }
      - { invoke: known, returns: dear Bo }

  - id: added-field
    title: A child without base may add a field to an open parent
    clauses: [contract.base.child-fields]
    append:
      lib.yaml: |
        kind: Telo.Definition
        metadata: { name: Child }
        extends: Self.Parent
        schema: { type: object, properties: { wing: { type: string }, floor: { type: string, minLength: 1 } } }
    edit: { telo.yaml: { "child } }": "child }, wing: west, floor: top }" } }
    steps:
      - check: lib.yaml
      - start: telo.yaml

  - id: added-field-is-published
    title: The added field is published, and one that the parent declares is not
    clauses: [contract.base.child-fields]
    from: added-field
    append:
      telo.yaml: |
        kind: Basic.Evaluate
        metadata: { name: reader }
        value: !cel "[resources.child.wing, has(resources.child.floor)]"
    edit: { telo.yaml: { "lib.yaml }": "lib.yaml, Basic: ./kit/basic.yaml }" } }
    steps:
      - start: telo.yaml
      - { invoke: reader, returns: [west, false] }

  - id: added-to-a-closed-parent
    title: A child without base adds no field to a closed parent
    clauses: [contract.base.child-fields]
    control: added-field
    edit:
      lib.yaml:
        "type: object, properties: { value": "type: object, additionalProperties: false, properties: { value"
    steps:
      - { check: lib.yaml, reports: [EXTENDS_CLOSED_PARENT_ADDS_FIELD] }

  - id: base-alone
    title: A kind with base and no body is accepted
    clauses: [contract.base.base-or-body]
    append:
      lib.yaml: |
        kind: Telo.Definition
        metadata: { name: Child }
        extends: Self.Parent
        schema: { type: object }
        base: { value: 1 }
    steps:
      - check: lib.yaml
      - start: telo.yaml

  - id: base-beside-entries
    title: A kind cannot have both base and entries, even an empty list of them
    clauses: [contract.base.base-or-body]
    control: base-alone
    edit: { lib.yaml: { "base:": "resources: []\nbase:" } }
    steps:
      - { check: lib.yaml, reports: [BASE_WITH_TEMPLATE_BODY] }
      - { start: telo.yaml, orStatic: BASE_WITH_TEMPLATE_BODY, fails: ERR_BASE_WITH_TEMPLATE_BODY }

  - id: base-beside-a-controller
    title: Nor both base and a controller
    clauses: [contract.base.base-or-body]
    control: base-alone
    edit: { lib.yaml: { "base:": "controllers: [probe:Echo]\nbase:" } }
    steps:
      - { check: lib.yaml, reports: [BASE_WITH_TEMPLATE_BODY] }

  - id: abstract-extends-nothing
    title: An abstract's parent must exist
    clauses: [contract.base.kinds]
    control: base-alone
    append:
      lib.yaml: |
        { kind: Telo.Abstract, metadata: { name: Idea }, extends: Self.Nowhere }
    steps:
      - { check: lib.yaml, reports: [EXTENDS_UNKNOWN_TARGET] }
      - { start: telo.yaml, fails: any }

  - id: abstract-with-a-malformed-schema
    title: An abstract's schema is held to JSON Schema
    clauses: [contract.base.configuration]
    control: base-alone
    append:
      lib.yaml: |
        { kind: Telo.Abstract, metadata: { name: Idea }, capability: Telo.Invocable, schema: { type: object, required: wing } }
    steps:
      - { check: lib.yaml, reports: [SCHEMA_VIOLATION] }
      - { start: telo.yaml, orStatic: SCHEMA_VIOLATION, fails: ERR_RESOURCE_SCHEMA_VALIDATION_FAILED }

  - id: capability-that-only-constrains
    title: Telo.Executable constrains a slot, and is no kind's capability
    clauses: [contract.base.capabilities]
    control: base-alone
    edit: { lib.yaml: { "capability: Telo.Invocable": "capability: Telo.Executable" } }
    steps:
      - { check: lib.yaml, reports: [CAPABILITY_NOT_DECLARABLE] }
      - { check: telo.yaml, reports: [CAPABILITY_NOT_DECLARABLE] }

  - id: capability-of-a-dependency
    title: An importer is told of a dependency's unknown capability, in its own file
    clauses: [contract.base.capabilities]
    control: base-alone
    edit: { lib.yaml: { "capability: Telo.Invocable": "capability: Telo.Liftable" } }
    steps:
      - { check: telo.yaml, reports: [{ code: CAPABILITY_UNKNOWN, file: telo.yaml }] }

  - id: kind-as-a-capability
    title: A module's kind that is written as a capability draws a warning, and is read as the parent
    clauses: [contract.base.capabilities]
    append:
      lib.yaml: |
        kind: Telo.Abstract
        metadata: { name: Greeter }
        capability: Telo.Invocable
        inputType: { type: object, properties: { tone: { type: string, default: warm } } }
        ---
        { kind: Telo.Definition, metadata: { name: Child }, capability: Self.Greeter, schema: { type: object }, controllers: [probe:Echo] }
    steps:
      - { check: lib.yaml, reports: [{ code: CAPABILITY_SHADOWS_EXTENDS, severity: warning }] }
      - start: telo.yaml
      - { invoke: child, returns: { tone: warm } }

  - id: kind-by-the-modules-name
    title: A module's own name reaches its kinds as Self does
    clauses: [contract.base.kinds]
    from: base-alone
    append:
      lib.yaml: |
        { kind: Lib.Parent, metadata: { name: own }, value: 1 }
    steps:
      - check: lib.yaml
      - { start: telo.yaml, recorded: { own.create: [{ value: 1 }] } }

  - id: deprecated-kind
    title: A resource of a deprecated kind draws a warning and runs
    clauses: [contract.base.deprecated]
    from: base-alone
    edit: { lib.yaml: { "{ name: Child }": "{ name: Child, deprecated: { reason: Too slow. } }" } }
    steps:
      - { check: telo.yaml, reports: [{ code: DEPRECATED_KIND, severity: warning }] }
      - start: telo.yaml
      - { invoke: child, returns: 1 }

  - id: deprecated-inside-a-library
    title: An importer is not warned of what a library uses itself
    clauses: [contract.base.deprecated]
    from: base-alone
    append:
      lib.yaml: |
        { kind: Self.Parent, metadata: { name: own } }
    edit:
      lib.yaml:
        "{ name: Parent }": "{ name: Parent, deprecated: { reason: Too slow. } }"
      telo.yaml:
        "\n---\n{ kind: Lib.Child, metadata: { name: child } }": ""
    steps:
      - { check: lib.yaml, reports: [{ code: DEPRECATED_KIND, severity: warning }] }
      - { check: telo.yaml, omits: [DEPRECATED_KIND] }

  - id: malformed-shape
    title: A shape's schema is held to JSON Schema, as a kind's is
    clauses: [contract.base.configuration]
    control: base-alone
    append:
      lib.yaml: |
        { kind: Telo.JsonSchema, metadata: { name: Plan }, schema: { type: object, required: wing } }
    steps:
      - { check: lib.yaml, reports: [SCHEMA_VIOLATION] }
