format: 1
files:
  lib.yaml: |
    kind: Telo.Library
    metadata: { name: Lib }
    exports: { kinds: [Parent, Child] }
    ---
    kind: Telo.Definition
    metadata: { name: Parent }
    capability: Telo.Invocable
    schema: { type: object, properties: { label: { type: string } } }
    inputType:
      type: object
      required: [id]
      additionalProperties: false
      properties: { id: { type: integer }, tone: { default: warm } }
    outputType: { type: object, properties: { id: { maximum: 9 } } }
    controllers: [probe:Echo]
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Lib: ./lib.yaml }
    ---
    kind: Lib.Child
    metadata: { name: child }
cases:
  - id: inherited
    title: A child that declares nothing has its parent's contract, defaults included
    clauses: [contract.extends.inherited]
    append:
      lib.yaml: |
        kind: Telo.Definition
        metadata: { name: Child }
        extends: Self.Parent
        schema: { type: object }
    steps:
      - start: telo.yaml
      - { invoke: child, inputs: { id: 1 }, returns: { id: 1, tone: warm } }

  - id: inherited-violations
    title: A child that declares nothing is held to its parent's contract
    clauses: [contract.extends.inherited]
    control: inherited
    steps:
      - start: telo.yaml
      - { invoke: child, fails: ERR_INPUT_INVALID }
      - { invoke: child, inputs: { id: 10 }, fails: ERR_OUTPUT_INVALID }

  - id: inherited-with-own-controller
    title: A child with its own controller still inherits the contract
    clauses: [contract.extends.inherited]
    append:
      lib.yaml: |
        kind: Telo.Definition
        metadata: { name: Child }
        extends: Self.Parent
        schema: { type: object }
        controllers: [probe:Echo]
    steps:
      - start: telo.yaml
      - { invoke: child, inputs: { id: 1 }, returns: { id: 1, tone: warm } }

  - id: inherited-with-own-controller-violations
    title: A child's own controller is held to the inherited contract
    clauses: [contract.extends.inherited]
    control: inherited-with-own-controller
    steps:
      - start: telo.yaml
      - { invoke: child, fails: ERR_INPUT_INVALID }
      - { invoke: child, inputs: { id: 10 }, fails: ERR_OUTPUT_INVALID }

  - id: inherited-with-base
    title: A child that builds its parent's configuration inherits the contract
    clauses: [contract.extends.inherited]
    append:
      lib.yaml: |
        kind: Telo.Definition
        metadata: { name: Child }
        extends: Self.Parent
        schema: { type: object }
        base: { label: fixed }
    steps:
      - start: telo.yaml
      - { invoke: child, inputs: { id: 1 }, returns: { id: 1, tone: warm } }

  - id: inherited-with-base-violations
    title: A child with base is held to the inherited contract
    clauses: [contract.extends.inherited]
    control: inherited-with-base
    steps:
      - start: telo.yaml
      - { invoke: child, fails: ERR_INPUT_INVALID }
      - { invoke: child, inputs: { id: 10 }, fails: ERR_OUTPUT_INVALID }

  - id: inherited-with-template
    title: A child with a template body inherits the contract
    clauses: [contract.extends.inherited]
    append:
      lib.yaml: |
        kind: Telo.Definition
        metadata: { name: Plain }
        capability: Telo.Invocable
        schema: { type: object }
        controllers: [probe:Echo]
        ---
        kind: Telo.Definition
        metadata: { name: Child }
        extends: Self.Parent
        schema: { type: object }
        resources: [{ kind: Self.Plain, metadata: { name: inner } }]
        invoke: !ref inner
        inputs: { id: !cel "inputs.id", tone: !cel "inputs.tone" }
    steps:
      - start: telo.yaml
      - { invoke: child, inputs: { id: 1 }, returns: { id: 1, tone: warm } }

  - id: inherited-with-template-violations
    title: A template body is held to the inherited contract
    clauses: [contract.extends.inherited]
    control: inherited-with-template
    steps:
      - start: telo.yaml
      - { invoke: child, inputs: { id: one }, fails: ERR_INPUT_INVALID }
      - { invoke: child, inputs: { id: 10 }, fails: ERR_OUTPUT_INVALID }

  - id: four-levels
    title: A contract is inherited through ancestors that declare nothing
    clauses: [contract.extends.inherited]
    append:
      lib.yaml: |
        kind: Telo.Definition
        metadata: { name: Second }
        extends: Self.Parent
        schema: { type: object }
        ---
        kind: Telo.Definition
        metadata: { name: Third }
        extends: Self.Second
        schema: { type: object }
        controllers: [probe:Echo]
        ---
        kind: Telo.Definition
        metadata: { name: Child }
        extends: Self.Third
        schema: { type: object }
    steps:
      - start: telo.yaml
      - { invoke: child, inputs: { id: 1 }, returns: { id: 1, tone: warm } }

  - id: four-levels-violations
    title: A contract three levels up is enforced
    clauses: [contract.extends.inherited]
    control: four-levels
    steps:
      - start: telo.yaml
      - { invoke: child, fails: ERR_INPUT_INVALID }
      - { invoke: child, inputs: { id: 10 }, fails: ERR_OUTPUT_INVALID }

  - id: replaced-input
    title: A child's inputType takes no requirement, closure or default from its parent's
    clauses: [contract.extends.nearest, contract.extends.never-merged, contract.mapping.own-implementation]
    append:
      lib.yaml: |
        kind: Telo.Definition
        metadata: { name: Child }
        extends: Self.Parent
        schema: { type: object }
        inputType: { type: object, required: [email], properties: { email: { type: string } } }
        controllers: [probe:Echo]
    steps:
      - start: telo.yaml
      - { invoke: child, inputs: { email: a, more: true }, returns: { email: a, more: true } }

  - id: replaced-input-refuses-parent-call
    title: A call that only the parent accepts is refused
    clauses: [contract.extends.nearest]
    control: replaced-input
    steps:
      - start: telo.yaml
      - { invoke: child, inputs: { id: 1 }, fails: ERR_INPUT_INVALID }

  - id: replaced-input-keeps-output
    title: A child that replaces inputType still inherits outputType
    clauses: [contract.extends.inherited, contract.layering.per-direction]
    control: replaced-input
    steps:
      - start: telo.yaml
      - { invoke: child, inputs: { email: a, id: 10 }, fails: ERR_OUTPUT_INVALID }

  - id: replaced-property-type
    title: A property that the child leaves out is not typed by the parent
    clauses: [contract.extends.never-merged]
    from: replaced-input
    steps:
      - start: telo.yaml
      - { invoke: child, inputs: { email: a, id: text }, returns: { email: a, id: text } }

  - id: parent-unchanged
    title: A child's contract does not reach instances of its parent
    clauses: [contract.extends.never-merged]
    from: replaced-input
    append:
      telo.yaml: |
        kind: Lib.Parent
        metadata: { name: parent }
    steps:
      - start: telo.yaml
      - { invoke: child, inputs: { email: a } }
      - { invoke: parent, inputs: { id: 1 }, returns: { id: 1, tone: warm } }

  - id: replaced-output
    title: A child's outputType takes no constraint from its parent's
    clauses: [contract.extends.nearest, contract.extends.never-merged, contract.mapping.own-implementation]
    append:
      lib.yaml: |
        kind: Telo.Definition
        metadata: { name: Child }
        extends: Self.Parent
        schema: { type: object }
        outputType: { type: object, properties: { id: { minimum: 5 } } }
        controllers: [probe:Echo]
    steps:
      - start: telo.yaml
      - { invoke: child, inputs: { id: 10 }, returns: { id: 10, tone: warm } }

  - id: replaced-output-refuses-parent-result
    title: A result that only the parent accepts is refused
    clauses: [contract.extends.nearest]
    control: replaced-output
    steps:
      - start: telo.yaml
      - { invoke: child, inputs: { id: 1 }, fails: ERR_OUTPUT_INVALID }

  - id: replaced-by-open-schemas
    title: A child's contract that asks nothing still replaces its parent's
    clauses: [contract.extends.nearest, contract.extends.never-merged]
    append:
      lib.yaml: |
        kind: Telo.Definition
        metadata: { name: Child }
        extends: Self.Parent
        schema: { type: object }
        inputType: { type: object }
        outputType: { type: object }
        controllers: [probe:Echo]
    edit: { lib.yaml: { "properties: { id: { maximum: 9 } }": "required: [tone], additionalProperties: false, properties: { id: { maximum: 9 }, tone: {} }" } }
    steps:
      - start: telo.yaml
      - { invoke: child, inputs: { id: 10.5, more: true }, returns: { id: 10.5, more: true } }

  - id: replaced-by-empty-schemas
    title: An empty schema is a declaration too, and replaces the parent's
    clauses: [contract.extends.nearest, contract.forms.raw]
    from: replaced-by-open-schemas
    edit: { lib.yaml: { "inputType: { type: object }": "inputType: {}", "outputType: { type: object }": "outputType: {}" } }
    steps:
      - start: telo.yaml
      - { invoke: child, inputs: { id: 10.5, more: true }, returns: { id: 10.5, more: true } }

  - id: replaced-by-a-template
    title: A template's own contract replaces its parent's
    clauses: [contract.extends.nearest, contract.extends.never-merged, contract.mapping.own-implementation]
    from: inherited-with-template
    edit:
      lib.yaml:
        "invoke: !ref inner": |-
          inputType: { type: object, properties: { id: { maximum: 20 }, tone: { default: calm } } }
          outputType: { type: object, properties: { id: { minimum: 5 } } }
          invoke: !ref inner
    steps:
      - start: telo.yaml
      - { invoke: child, inputs: { id: 10, more: true }, returns: { id: 10, tone: calm } }

  - id: replaced-by-a-template-violations
    title: A template is held to its own contract in both directions
    clauses: [contract.extends.nearest, contract.declared.on-kind]
    control: replaced-by-a-template
    steps:
      - start: telo.yaml
      - { invoke: child, inputs: { id: 21 }, fails: ERR_INPUT_INVALID }
      - { invoke: child, inputs: { id: 1 }, fails: ERR_OUTPUT_INVALID }

  - id: redeclared-properties
    title: A property that a child declares again keeps no default, requirement, bound or scalar of its parent's, at any depth
    clauses: [contract.extends.never-merged]
    append:
      lib.yaml: |
        kind: Telo.Definition
        metadata: { name: Child }
        extends: Self.Parent
        schema: { type: object }
        inputType: { type: object, properties: { id: {}, tone: { type: string }, page: { type: object, properties: { size: {} } } } }
        outputType: { type: object, properties: { id: { description: Any value. } } }
        controllers: [probe:Echo]
        ---
        kind: Telo.Definition
        metadata: { name: Mapped }
        extends: Self.Parent
        schema: { type: object }
        inputType: { type: object, properties: { id: {}, tone: { type: string } } }
        inputs: { id: 1, tone: !cel "has(inputs.tone) ? 'given' : 'none'" }
      telo.yaml: "{ kind: Lib.Mapped, metadata: { name: mapped } }"
    edit:
      lib.yaml:
        "kinds: [": "kinds: [Mapped, "
        "tone: { default: warm }": "tone: { default: warm }, page: { type: object, required: [size], properties: { size: { default: 5 } } }"
        "id: { maximum: 9 }": "id: { type: integer, maximum: 9 }"
    steps:
      - start: telo.yaml
      - { invoke: child, inputs: { page: {} }, returns: { page: {} } }
      - { invoke: child, inputs: { id: 10.5 }, returns: { id: 10.5 } }
      - { invoke: child, inputs: { id: 2.0 }, returns: { id: !double 2 } }
      - { invoke: mapped, returns: { id: 1, tone: none } }

  - id: nearest-of-three
    title: A grandchild takes the middle kind's declaration over the top one's
    clauses: [contract.extends.nearest]
    append:
      lib.yaml: |
        kind: Telo.Definition
        metadata: { name: Middle }
        extends: Self.Parent
        schema: { type: object }
        inputType: { type: object, required: [email] }
        controllers: [probe:Echo]
        ---
        kind: Telo.Definition
        metadata: { name: Child }
        extends: Self.Middle
        schema: { type: object }
    steps:
      - start: telo.yaml
      - { invoke: child, inputs: { email: a }, returns: { email: a } }

  - id: nearest-of-three-violations
    title: The grandchild is held to the middle inputType and the top outputType
    clauses: [contract.extends.nearest]
    control: nearest-of-three
    steps:
      - start: telo.yaml
      - { invoke: child, inputs: { id: 1 }, fails: ERR_INPUT_INVALID }
      - { invoke: child, inputs: { email: a, id: 10 }, fails: ERR_OUTPUT_INVALID }

  - id: through-abstracts
    title: A contract is inherited through a chain of abstracts
    clauses: [contract.extends.inherited, contract.declared.on-kind]
    append:
      lib.yaml: |
        kind: Telo.Abstract
        metadata: { name: Top }
        capability: Telo.Invocable
        schema: { type: object }
        inputType: { type: object, required: [id], properties: { tone: { default: calm } } }
        ---
        kind: Telo.Abstract
        metadata: { name: Middle }
        capability: Telo.Invocable
        schema: { type: object }
        extends: Self.Top
        ---
        kind: Telo.Definition
        metadata: { name: Child }
        extends: Self.Middle
        schema: { type: object }
        controllers: [probe:Echo]
    steps:
      - start: telo.yaml
      - { invoke: child, inputs: { id: 1 }, returns: { id: 1, tone: calm } }

  - id: through-abstracts-violation
    title: A contract two abstracts up is enforced
    clauses: [contract.extends.inherited, contract.declared.on-kind]
    control: through-abstracts
    steps:
      - start: telo.yaml
      - { invoke: child, fails: ERR_INPUT_INVALID }

  - id: replaced-below-an-abstract
    title: An implementation that accepts more than its abstract takes no requirement or default from it
    clauses: [contract.extends.nearest, contract.extends.never-merged]
    from: through-abstracts
    edit: { lib.yaml: { "extends: Self.Middle": "extends: Self.Middle\ninputType: { type: object, properties: { id: {}, tone: {} } }" } }
    steps:
      - start: telo.yaml
      - { invoke: child, returns: {} }

  - id: replaced-by-an-abstract
    title: An abstract's contract replaces that of the abstract above it
    clauses: [contract.extends.nearest, contract.extends.never-merged]
    from: through-abstracts
    edit: { lib.yaml: { "extends: Self.Top": "extends: Self.Top\ninputType: { type: object }" } }
    steps:
      - start: telo.yaml
      - { invoke: child, returns: {} }

  - id: instance-over-inherited
    title: An instance's declaration wins over an inherited one
    clauses: [contract.layering.instance-first]
    append:
      lib.yaml: |
        kind: Telo.Definition
        metadata: { name: Child }
        extends: Self.Parent
        schema: { type: object, properties: { inputType: { x-telo-ref: { kind: Telo.Type, use: schema } } } }
        controllers: [probe:Echo]
      telo.yaml: |
        kind: Lib.Child
        metadata: { name: own }
        inputType: { kind: Telo.JsonSchema, schema: { type: object, required: [email] } }
    steps:
      - start: telo.yaml
      - { invoke: own, inputs: { email: a }, returns: { email: a } }

  - id: configuration-merges
    title: A child is configured with its parent's fields and its own
    clauses: [contract.extends.config-merges]
    append:
      lib.yaml: |
        kind: Telo.Definition
        metadata: { name: Child }
        extends: Self.Parent
        schema: { type: object, required: [size], properties: { size: { type: integer } } }
    edit:
      lib.yaml: { "properties: { label: { type: string } }": "required: [value], properties: { value: { type: object } }", Echo: Constant }
      telo.yaml: { "name: child }": "name: child }\nvalue: { id: 2 }\nsize: 3" }
    steps:
      - start: telo.yaml
      - { invoke: child, inputs: { id: 1 }, returns: { id: 2 } }

  - id: configuration-keeps-parent-rules
    title: A field that the parent's schema types is still checked on the child
    clauses: [contract.extends.config-merges]
    control: configuration-merges
    edit: { telo.yaml: { "value: { id: 2 }": "value: [2]" } }
    steps:
      - { start: telo.yaml, fails: any }

  - id: configuration-keeps-parent-requirements
    title: A field that the parent requires is required beside the child's own
    clauses: [contract.extends.config-merges]
    control: configuration-merges
    edit: { telo.yaml: { "value: { id: 2 }\n": "" } }
    steps:
      - { start: telo.yaml, fails: any }

  - id: configuration-adds-requirements
    title: A field that the child requires is required beside the parent's
    clauses: [contract.extends.config-merges]
    control: configuration-merges
    edit: { telo.yaml: { "\nsize: 3": "" } }
    steps:
      - { start: telo.yaml, fails: any }

  - id: configuration-redeclared
    title: A child may declare its parent's required field again, and its own declaration then judges the value
    clauses: [contract.extends.config-merges]
    from: configuration-merges
    edit: { lib.yaml: { "size: { type: integer }": "size: { type: integer }, value: { type: object, maxProperties: 1 }" } }
    steps:
      - start: telo.yaml

  - id: configuration-redeclared-still-required
    title: That field is still required
    clauses: [contract.extends.config-merges]
    control: configuration-redeclared
    edit: { telo.yaml: { "value: { id: 2 }\n": "" } }
    steps:
      - { start: telo.yaml, fails: any }

  - id: configuration-redeclared-narrower
    title: A value that only the parent's declaration of that field admits is refused
    clauses: [contract.extends.config-merges]
    control: configuration-redeclared
    edit: { telo.yaml: { "id: 2": "id: 2, more: true" } }
    steps:
      - { start: telo.yaml, fails: any }

  - id: result-replaced-below-an-abstract
    title: An implementation that promises less than its abstract, if it is accepted, is held to its own outputType alone
    clauses: [contract.extends.nearest, contract.extends.never-merged]
    control: through-abstracts
    edit:
      lib.yaml:
        "name: Top }": "name: Top }\noutputType: { type: object, required: [size], properties: { id: { maximum: 9 } } }"
        "extends: Self.Middle": "extends: Self.Middle\noutputType: { type: object, properties: { id: {} } }"
    steps:
      - { start: telo.yaml, mayRefuse: true }
      - { invoke: child, inputs: { id: 10 }, returns: { id: 10, tone: calm } }
