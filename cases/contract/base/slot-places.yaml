# A reference slot is a slot wherever a kind's schema writes it.
format: 1
files:
  lib.yaml: |
    kind: Telo.Library
    metadata: { name: Lib }
    exports: { kinds: [Relay] }
    ---
    kind: Telo.Definition
    metadata: { name: Relay }
    capability: Telo.Invocable
    schema:
      type: object
      properties: { target: { x-telo-ref: { kind: Telo.Invocable, use: call } } }
    controllers: [probe:Hold]
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Basic: ./kit/basic.yaml, Lib: ./lib.yaml }
    ---
    { kind: Lib.Relay, metadata: { name: relay }, target: !ref far }
    ---
    { kind: Basic.Constant, metadata: { name: far }, value: reached }
cases:
  - id: property
    title: A slot that is a property hands over the instance
    clauses: [contract.base.slot-reach]
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: relay, returns: reached }

  - id: behind-a-ref
    title: A slot behind a local $ref hands over the instance
    clauses: [contract.base.slot-reach]
    edit:
      lib.yaml:
        "properties: { target: { x-telo-ref: { kind: Telo.Invocable, use: call } } }": "properties: { target: { $ref: \"#/$defs/Next\" } }\n  $defs: { Next: { x-telo-ref: { kind: Telo.Invocable, use: call } } }"
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: relay, returns: reached }

  - id: behind-a-ref-inline
    title: A resource that is written inline at a slot behind a local $ref is created
    clauses: [contract.base.slot-reach]
    from: behind-a-ref
    edit: { telo.yaml: { "!ref far": "{ kind: Basic.Constant, value: near }" } }
    steps:
      - start: telo.yaml
      - { invoke: relay, returns: near }

  - id: behind-a-ref-names-nothing
    title: A reference at a slot behind a local $ref must name something
    clauses: [contract.base.slot-reach]
    control: behind-a-ref
    edit: { telo.yaml: { "!ref far": "!ref gone" } }
    steps:
      - { check: telo.yaml, reports: [UNRESOLVED_REFERENCE] }

  - id: in-any-of
    title: A slot in a branch of the root's anyOf hands over the instance
    clauses: [contract.base.slot-reach]
    edit:
      lib.yaml:
        "properties: { target: { x-telo-ref: { kind: Telo.Invocable, use: call } } }": "anyOf: [{ required: [none] }, { properties: { target: { x-telo-ref: { kind: Telo.Invocable, use: call } } } }]"
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: relay, returns: reached }

  - id: in-any-of-inline
    title: A resource that is written inline at a slot in a branch of the root's anyOf is created
    clauses: [contract.base.slot-reach]
    from: in-any-of
    edit: { telo.yaml: { "!ref far": "{ kind: Basic.Constant, value: near }" } }
    steps:
      - start: telo.yaml
      - { invoke: relay, returns: near }

  - id: in-any-of-names-nothing
    title: A reference at a slot in a branch of the root's anyOf must name something
    clauses: [contract.base.slot-reach]
    control: in-any-of
    edit: { telo.yaml: { "!ref far": "!ref gone" } }
    steps:
      - { check: telo.yaml, reports: [UNRESOLVED_REFERENCE] }

  - id: in-all-of
    title: A slot in a part of the root's allOf hands over the instance
    clauses: [contract.base.slot-reach]
    edit:
      lib.yaml:
        "properties: { target: { x-telo-ref: { kind: Telo.Invocable, use: call } } }": "allOf: [{ properties: { target: { x-telo-ref: { kind: Telo.Invocable, use: call } } } }]"
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: relay, returns: reached }

  - id: in-all-of-inline
    title: A resource that is written inline at a slot in a part of the root's allOf is created
    clauses: [contract.base.slot-reach]
    from: in-all-of
    edit: { telo.yaml: { "!ref far": "{ kind: Basic.Constant, value: near }" } }
    steps:
      - start: telo.yaml
      - { invoke: relay, returns: near }

  - id: in-all-of-names-nothing
    title: A reference at a slot in a part of the root's allOf must name something
    clauses: [contract.base.slot-reach]
    control: in-all-of
    edit: { telo.yaml: { "!ref far": "!ref gone" } }
    steps:
      - { check: telo.yaml, reports: [UNRESOLVED_REFERENCE] }

  - id: any-other-key
    title: A slot under the root's additionalProperties hands over the instance
    clauses: [contract.base.slot-reach]
    edit:
      lib.yaml:
        "properties: { target: { x-telo-ref: { kind: Telo.Invocable, use: call } } }": "additionalProperties: { x-telo-ref: { kind: Telo.Invocable, use: call } }"
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: relay, returns: reached }

  - id: any-other-key-inline
    title: A resource that is written inline at a slot under the root's additionalProperties is created
    clauses: [contract.base.slot-reach]
    from: any-other-key
    edit: { telo.yaml: { "!ref far": "{ kind: Basic.Constant, value: near }" } }
    steps:
      - start: telo.yaml
      - { invoke: relay, returns: near }

  - id: any-other-key-names-nothing
    title: A reference at a slot under the root's additionalProperties must name something
    clauses: [contract.base.slot-reach]
    control: any-other-key
    edit: { telo.yaml: { "!ref far": "!ref gone" } }
    steps:
      - { check: telo.yaml, reports: [UNRESOLVED_REFERENCE] }

  - id: in-a-named-shape
    title: A slot in a named shape hands over the instance
    clauses: [contract.base.slot-reach]
    append:
      lib.yaml: |
        { kind: Telo.JsonSchema, metadata: { name: Line }, schema: { type: array, items: { x-telo-ref: { kind: Telo.Invocable, use: dependency } } } }
    edit:
      lib.yaml:
        "[Relay]": "[Relay], resources: [Line]"
        "properties: { target: { x-telo-ref: { kind: Telo.Invocable, use: call } } }": 'properties: { target: { $ref: "telo://Self/Line" } }'
      telo.yaml:
        "!ref far": "[!ref far]"
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: relay, returns: reached }

  - id: in-a-named-shape-inline
    title: A resource that is written inline at a slot in a named shape is created
    clauses: [contract.base.slot-reach]
    from: in-a-named-shape
    edit: { telo.yaml: { "!ref far": "{ kind: Basic.Constant, value: near }" } }
    steps:
      - start: telo.yaml
      - { invoke: relay, returns: near }

  - id: in-a-named-shape-names-nothing
    title: A reference at a slot in a named shape must name something
    clauses: [contract.base.slot-reach]
    control: in-a-named-shape
    edit: { telo.yaml: { "!ref far": "!ref gone" } }
    steps:
      - { check: telo.yaml, reports: [UNRESOLVED_REFERENCE] }

  - id: recursive
    title: A slot three levels down a recursive schema makes its holder wait for what it names
    clauses: [contract.base.slot-reach]
    edit:
      lib.yaml:
        "properties: { target: { x-telo-ref: { kind: Telo.Invocable, use: call } } }": "properties: { tree: { $ref: \"#/$defs/Node\" } }\n  $defs:\n    Node: { type: object, properties: { leaf: { x-telo-ref: { kind: Telo.Invocable, use: call } }, next: { $ref: \"#/$defs/Node\" } } }"
      telo.yaml:
        "target: !ref far": "tree: { next: { next: { leaf: !ref far } } }"
    steps:
      - check: telo.yaml
      - { start: telo.yaml, order: [far.init, relay.init] }

  - id: recursive-names-nothing
    title: A reference at a slot three levels down a recursive schema must name something
    clauses: [contract.base.slot-reach]
    control: recursive
    edit: { telo.yaml: { "!ref far": "!ref gone" } }
    steps:
      - { check: telo.yaml, reports: [UNRESOLVED_REFERENCE] }

  - id: recursive-shape
    title: A slot three levels down a shape that names itself makes its holder wait for what it names
    clauses: [contract.base.slot-reach]
    append:
      lib.yaml: |
        kind: Telo.JsonSchema
        metadata: { name: Node }
        schema: { type: object, properties: { leaf: { x-telo-ref: { kind: Telo.Invocable, use: call } }, next: { $ref: "#" } } }
    edit:
      lib.yaml:
        "[Relay]": "[Relay], resources: [Node]"
        "properties: { target: { x-telo-ref: { kind: Telo.Invocable, use: call } } }": 'properties: { tree: { $ref: "telo://Self/Node" } }'
      telo.yaml:
        "target: !ref far": "tree: { next: { next: { leaf: !ref far } } }"
    steps:
      - check: telo.yaml
      - { start: telo.yaml, order: [far.init, relay.init] }

  - id: recursive-shape-names-nothing
    title: A reference at a slot three levels down a shape that names itself must name something
    clauses: [contract.base.slot-reach]
    control: recursive-shape
    edit: { telo.yaml: { "!ref far": "!ref gone" } }
    steps:
      - { check: telo.yaml, reports: [UNRESOLVED_REFERENCE] }

  - id: dotted-key
    title: A slot whose key holds a dot makes its holder wait for what it names
    clauses: [contract.base.slot-reach]
    edit:
      lib.yaml:
        "properties: { target: { x-telo-ref: { kind: Telo.Invocable, use: call } } }": "properties: { next.hop: { x-telo-ref: { kind: Telo.Invocable, use: call } } }"
      telo.yaml:
        "target: !ref far": "next.hop: !ref far"
    steps:
      - check: telo.yaml
      - { start: telo.yaml, order: [far.init, relay.init] }

  - id: dotted-key-names-nothing
    title: A reference at a slot whose key holds a dot must name something
    clauses: [contract.base.slot-reach]
    control: dotted-key
    edit: { telo.yaml: { "!ref far": "!ref gone" } }
    steps:
      - { check: telo.yaml, reports: [UNRESOLVED_REFERENCE] }

  - id: dotted-key-inline
    title: A resource that is written inline under such a key is created, and so can fail the start
    clauses: [contract.base.slot-reach]
    control: dotted-key
    edit: { telo.yaml: { "!ref far": "{ kind: Basic.Constant, failInit: NOT_READY }" } }
    steps:
      - { start: telo.yaml, fails: NOT_READY }

  - id: arguments-behind-a-ref
    title: A slot behind a $ref is paired with the arguments that its pointer names
    clauses: [contract.base.slot-reach]
    edit:
      lib.yaml:
        "properties: { target: { x-telo-ref: { kind: Telo.Invocable, use: call } } }": "properties: { target: { $ref: \"#/$defs/Next\" }, inputs: { type: object } }\n  $defs: { Next: { x-telo-ref: { kind: Telo.Invocable, use: call, inputs: /inputs } } }"
      telo.yaml:
        "!ref far": "!ref far, inputs: { n: 1 }"
        "value: reached": "inputType: { kind: Telo.JsonSchema, schema: { type: object, properties: { n: { type: integer } } } }"
    steps:
      - check: telo.yaml

  - id: arguments-behind-a-ref-misfit
    title: Those arguments are held to the target's contract
    clauses: [contract.base.slot-reach]
    control: arguments-behind-a-ref
    edit: { telo.yaml: { "{ n: 1 }": "{ n: one }" } }
    steps:
      - { check: telo.yaml, reports: [CONTRACT_INPUTS_MISMATCH] }
