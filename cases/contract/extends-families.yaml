# Several branches beneath one kind. What one of them declares reaches its own descendants, and nobody else.
format: 1
files:
  lib.yaml: |
    kind: Telo.Library
    metadata: { name: Lib }
    imports: { Basic: ./kit/basic.yaml }
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Lib: ./lib.yaml }
cases:
  - id: branches
    title: Each branch has its own nearest contract, and a replacement keeps no keyword of the one above
    clauses: [contract.extends.nearest, contract.extends.inherited, contract.extends.never-merged, contract.scalars.output-integer]
    append:
      lib.yaml: |
        { kind: Telo.Abstract, metadata: { name: Top }, capability: Telo.Invocable, schema: { type: object }, inputType: { type: object, required: [id], additionalProperties: false, properties: { id: { type: integer } } } }
        ---
        kind: Telo.Definition
        metadata: { name: Strict }
        extends: Self.Top
        schema: { type: object, $defs: { Id: { type: boolean } } }
        inputType:
          type: object
          $defs: { Id: { type: integer } }
          properties: { id: { $ref: "#/$defs/Id" }, size: {}, next: { $ref: "#" } }
          additionalProperties: false
          allOf: [{ maxProperties: 2 }]
          anyOf: [{ required: [id] }, { required: [size] }]
          not: { required: [size, next] }
        outputType:
          type: object
          properties: { size: { type: integer } }
          patternProperties: { "^i": { maximum: 9 } }
          propertyNames: { maxLength: 4 }
          oneOf: [{ required: [id] }, { required: [size] }]
          minProperties: 1
        controllers: [probe:Echo]
        ---
        { kind: Telo.Definition, metadata: { name: Loose }, extends: Self.Strict, schema: { type: object }, inputType: { type: object, properties: { word: {} } }, outputType: { description: Anything. }, controllers: [probe:Echo] }
        ---
        { kind: Telo.Definition, metadata: { name: Heir }, extends: Self.Strict, schema: { type: object, $defs: { Id: { type: string } } }, controllers: [probe:Echo] }
        ---
        { kind: Telo.Definition, metadata: { name: Front }, extends: Self.Loose, schema: { type: object }, resources: [{ kind: Basic.Echo, metadata: { name: inner } }], invoke: !ref inner }
        ---
        { kind: Telo.Definition, metadata: { name: Silent }, extends: Self.Strict, schema: { type: object } }
      telo.yaml: |
        { kind: Lib.Strict, metadata: { name: strict } }
        ---
        { kind: Lib.Loose, metadata: { name: loose } }
        ---
        { kind: Lib.Heir, metadata: { name: heir } }
        ---
        { kind: Lib.Front, metadata: { name: front } }
        ---
        { kind: Lib.Silent, metadata: { name: silent } }
    edit: { lib.yaml: { "imports:": "exports: { kinds: [Strict, Loose, Heir, Front, Silent] }\nimports:" } }
    steps:
      - { start: telo.yaml, recorded: { loose.create: !has [!any ""], heir.init: [null], silent.init: [null] } }
      - { invoke: strict, inputs: { id: 1 }, returns: { id: 1 } }
      - { invoke: loose, returns: {} }
      - { invoke: loose, inputs: &wild { id: 10.5, size: 2.5, next: 1, longer: true }, returns: *wild }
      - { invoke: front, returns: {} }
      - { invoke: front, inputs: *wild, returns: *wild }
      - { invoke: heir, inputs: { size: 2.0 }, returns: { size: !int 2 } }
      - { invoke: heir, inputs: { id: 1, next: { id: 2 } }, returns: { id: 1, next: { id: 2 } } }
      - { invoke: silent, inputs: { size: 2.0 }, returns: { size: !int 2 } }

  - id: branches-violations
    title: An inherited contract keeps its closure, its compositions and its own definitions
    clauses: [contract.extends.inherited, contract.extends.nearest]
    control: branches
    steps:
      - start: telo.yaml
      - { invoke: loose, returns: {} }
      - { invoke: heir, inputs: { id: 1, more: 1 }, fails: ERR_INPUT_INVALID }
      - { invoke: heir, fails: ERR_INPUT_INVALID }
      - { invoke: heir, inputs: { id: one }, fails: ERR_INPUT_INVALID }
      - { invoke: heir, inputs: { id: 1, next: { id: true } }, fails: ERR_INPUT_INVALID }
      - { invoke: heir, inputs: { id: 1, size: 1 }, fails: ERR_OUTPUT_INVALID }
      - { invoke: silent, inputs: { id: 1, more: 1 }, fails: ERR_INPUT_INVALID }
      - { invoke: silent, inputs: { id: 10 }, fails: ERR_OUTPUT_INVALID }
      - { invoke: strict, fails: ERR_INPUT_INVALID }

  - id: rules-are-replaced
    title: A replacement keeps no rule of the shape that its parent names
    clauses: [contract.extends.never-merged]
    append:
      lib.yaml: |
        kind: Telo.JsonSchema
        metadata: { name: Small }
        schema: { type: object, properties: { id: { type: integer } } }
        rules: [{ condition: "int(this.id) < 9", code: TOO_LARGE, message: It is too large }]
        ---
        { kind: Telo.JsonSchema, metadata: { name: Open }, schema: { type: object } }
        ---
        { kind: Telo.Definition, metadata: { name: Parent }, capability: Telo.Invocable, schema: { type: object }, inputType: Small, outputType: Small, controllers: [probe:Echo] }
        ---
        { kind: Telo.Definition, metadata: { name: Child }, extends: Self.Parent, schema: { type: object }, inputType: Open, outputType: { type: object }, controllers: [probe:Echo] }
        ---
        { kind: Telo.Definition, metadata: { name: Mapped }, extends: Self.Parent, schema: { type: object }, inputType: Open, outputType: Open, inputs: { id: 1 }, result: { id: 20 } }
      telo.yaml: |
        { kind: Lib.Child, metadata: { name: child } }
        ---
        { kind: Lib.Mapped, metadata: { name: mapped } }
    edit: { lib.yaml: { "imports: { Basic: ./kit/basic.yaml }": "exports: { kinds: [Child, Mapped] }" } }
    steps:
      - start: telo.yaml
      - { invoke: child, inputs: { id: 10 }, returns: { id: 10 } }
      - { invoke: mapped, inputs: { id: 10 }, returns: { id: 20 } }

  - id: bodies-beneath-mappings
    title: A body takes no mapping from an ancestor, and an inherited body applies its own once
    clauses: [contract.mapping.own-implementation, contract.extends.inherited, contract.composition.inputs, contract.composition.result]
    append:
      lib.yaml: |
        kind: Telo.Definition
        metadata: { name: Front }
        capability: Telo.Invocable
        schema: { type: object }
        inputType: { type: object, properties: { text: { type: string } } }
        outputType: { type: object, properties: { text: { type: string } } }
        resources: [{ kind: Basic.Echo, metadata: { name: inner } }]
        invoke: !ref inner
        inputs: { text: !cel "inputs.text + 'a'" }
        result: { text: !cel "result.text + 'b'" }
        ---
        { kind: Telo.Definition, metadata: { name: Silent }, extends: Self.Front, schema: { type: object } }
        ---
        kind: Telo.Definition
        metadata: { name: Mapped }
        extends: Self.Silent
        schema: { type: object }
        inputType: { type: object, properties: { text: { type: string } } }
        outputType: { type: object, properties: { text: { type: string } } }
        inputs: { text: !cel "inputs.text + 'c'" }
        result: { text: !cel "result.text + 'd'" }
        ---
        { kind: Telo.Definition, metadata: { name: Fresh }, extends: Self.Mapped, schema: { type: object }, inputType: { type: object }, resources: [{ kind: Basic.Echo, metadata: { name: other } }], invoke: !ref other }
      telo.yaml: |
        { kind: Lib.Silent, metadata: { name: silent } }
        ---
        { kind: Lib.Mapped, metadata: { name: mapped } }
        ---
        { kind: Lib.Fresh, metadata: { name: fresh } }
    edit: { lib.yaml: { "imports:": "exports: { kinds: [Silent, Mapped, Fresh] }\nimports:" } }
    steps:
      - start: telo.yaml
      - { invoke: silent, inputs: { text: x }, returns: { text: xab } }
      - { invoke: mapped, inputs: { text: x }, returns: { text: xcabd } }
      - { invoke: fresh, inputs: { text: x }, returns: { text: x } }

  - id: configurations
    title: A field that one child requires is asked of neither its parent nor its sibling, and a base answers for the parent's
    clauses: [contract.extends.config-merges]
    files:
      top.yaml: |
        kind: Telo.Library
        metadata: { name: Top }
        exports: { kinds: [Parent] }
        ---
        kind: Telo.Definition
        metadata: { name: Parent }
        capability: Telo.Invocable
        schema: { type: object, required: [label], $defs: { Label: { type: string } }, properties: { label: { $ref: "#/$defs/Label" } } }
        controllers: [probe:Echo]
    append:
      lib.yaml: |
        kind: Telo.Definition
        metadata: { name: Sized }
        extends: Top.Parent
        schema: { type: object, required: [size], $defs: { Size: { type: integer } }, properties: { size: { $ref: "#/$defs/Size" } } }
        controllers: [probe:Echo]
        ---
        { kind: Telo.Definition, metadata: { name: Front }, extends: Top.Parent, schema: { type: object, properties: { size: { type: string } } }, resources: [{ kind: Basic.Echo, metadata: { name: inner } }], invoke: !ref inner }
        ---
        { kind: Telo.Definition, metadata: { name: Mapped }, extends: Top.Parent, schema: { type: object }, outputType: { type: object }, result: { done: true } }
        ---
        { kind: Telo.Definition, metadata: { name: Fixed }, extends: Top.Parent, schema: { type: object, required: [floor], properties: { floor: {} } }, base: { label: fixed } }
        ---
        { kind: Telo.Definition, metadata: { name: Heir }, extends: Self.Fixed, schema: { type: object } }
        ---
        { kind: Telo.Definition, metadata: { name: Closed }, extends: Top.Parent, schema: { type: object, additionalProperties: false, properties: { depth: {} } }, controllers: [probe:Echo] }
        ---
        { kind: Self.Closed, metadata: { name: closed }, label: six, depth: 1 }
        ---
        { kind: Self.Sized, metadata: { name: sized }, label: one, size: 1 }
        ---
        { kind: Self.Front, metadata: { name: front }, label: two, size: large }
        ---
        { kind: Self.Mapped, metadata: { name: mapped }, label: three }
        ---
        { kind: Self.Heir, metadata: { name: heir }, floor: 4 }
        ---
        { kind: Top.Parent, metadata: { name: parent }, label: five, size: [] }
    edit: { lib.yaml: { "imports: {": "imports: { Top: ./top.yaml," } }
    steps:
      - { start: telo.yaml, recorded: { sized.create: !has [!some { label: one, size: 1 }], mapped.create: !has [!some { label: three }] } }

  - id: own-controller-keeps-field-types
    title: A child with its own controller and definitions is held to the type of its imported parent's field
    clauses: [contract.extends.config-merges]
    control: configurations
    edit: { lib.yaml: { "label: one": "label: [one]" } }
    steps: &refused
      - { start: telo.yaml, fails: any }

  - id: template-keeps-requirements
    title: A child with a body must write the field that its parent requires
    clauses: [contract.extends.config-merges]
    control: configurations
    edit: { lib.yaml: { "label: two, ": "" } }
    steps: *refused

  - id: mapped-child-keeps-requirements
    title: So must a mapped child
    clauses: [contract.extends.config-merges]
    control: configurations
    edit: { lib.yaml: { ", label: three": "" } }
    steps: *refused

  - id: requirements-of-a-kind-with-base
    title: The child of a kind with a base must write the field that this kind requires
    clauses: [contract.extends.config-merges]
    control: configurations
    edit: { lib.yaml: { ", floor: 4": "" } }
    steps: *refused

  - id: no-schema-of-its-own
    title: A child that writes no schema is still held to its parent's
    clauses: [contract.extends.config-merges]
    control: configurations
    edit: { lib.yaml: { "schema: { type: object }, outputType": outputType, "label: three": "label: [three]" } }
    steps: *refused

  - id: status-adds-up
    title: A status has the members of every ancestor's, through a kind that declares none
    clauses: [contract.base.status-is-late]
    files:
      lib.yaml: |
        { kind: Telo.Library, metadata: { name: Lib } }
        ---
        { kind: Telo.Abstract, metadata: { name: Place }, capability: Telo.Provider, status: { type: object, properties: { town: {} } } }
        ---
        { kind: Telo.Abstract, metadata: { name: Port }, extends: Self.Place, status: { type: object, properties: { quay: {} } } }
        ---
        { kind: Telo.Definition, metadata: { name: Pier }, extends: Self.Port, schema: { type: object, properties: { value: {} } }, controllers: [probe:Constant] }
        ---
        { kind: Telo.Definition, metadata: { name: Dock }, extends: Self.Pier, schema: { type: object }, status: { type: object, properties: { berth: {} } } }
        ---
        { kind: Self.Dock, metadata: { name: dock } }
        ---
        { kind: Self.Pier, metadata: { name: pier }, value: !cel "[resources.dock.status.town, resources.dock.status.quay, resources.dock.status.berth]" }
    steps:
      - check: lib.yaml

  - id: nearest-implementation
    title: Beneath a kind with a controller of its own, nothing of the controller, base or mappings above it is used
    clauses: [contract.mapping.own-implementation, contract.extends.nearest, contract.extends.inherited, contract.composition.inputs, contract.composition.result]
    append:
      lib.yaml: |
        kind: Telo.Definition
        metadata: { name: Top }
        capability: Telo.Invocable
        schema: { type: object, properties: { value: {} } }
        inputType: { type: object, required: [id], properties: { id: {}, tone: { default: warm } } }
        outputType: { type: object, required: [id], properties: { id: { maximum: 9 } } }
        controllers: [probe:Constant]
        ---
        { kind: Telo.Definition, metadata: { name: Fixed }, extends: Self.Top, schema: { type: object }, base: { value: { id: 0 } } }
        ---
        { kind: Telo.Definition, metadata: { name: Keeper }, extends: Self.Fixed, schema: { type: object }, controllers: [probe:Echo] }
        ---
        { kind: Telo.Definition, metadata: { name: Bridge }, extends: Self.Top, schema: { type: object }, inputType: { type: object }, outputType: { type: object }, inputs: { id: 1 }, result: { done: true } }
        ---
        kind: Telo.Definition
        metadata: { name: Own }
        extends: Self.Bridge
        schema: { type: object, properties: { label: {} } }
        inputType: { type: object, properties: { size: { maximum: 100 }, unit: { default: cm } } }
        outputType: { type: object, properties: { size: { maximum: 50 }, unit: {} } }
        controllers: [probe:Echo]
        ---
        { kind: Telo.Definition, metadata: { name: Silent }, extends: Self.Own, schema: { type: object } }
        ---
        { kind: Telo.Definition, metadata: { name: Based }, extends: Self.Own, schema: { type: object }, base: { label: fixed } }
        ---
        kind: Telo.Definition
        metadata: { name: Mapped }
        extends: Self.Own
        schema: { type: object }
        inputType: { type: object, properties: { given: {} } }
        outputType: { type: object }
        inputs: { size: !cel "inputs.given" }
        result: { got: !cel "result.size" }
      telo.yaml: |
        { kind: Lib.Keeper, metadata: { name: keeper } }
        ---
        { kind: Lib.Silent, metadata: { name: silent } }
        ---
        { kind: Lib.Based, metadata: { name: based } }
        ---
        { kind: Lib.Mapped, metadata: { name: mapped } }
    edit: { lib.yaml: { "imports: { Basic: ./kit/basic.yaml }": "exports: { kinds: [Keeper, Silent, Based, Mapped] }" } }
    steps:
      - start: telo.yaml
      - { invoke: keeper, inputs: { id: 5 }, returns: { id: 5, tone: warm } }
      - { invoke: silent, inputs: { size: 5 }, returns: { size: 5, unit: cm } }
      - { invoke: based, inputs: { size: 5 }, returns: { size: 5, unit: cm } }
      - { invoke: mapped, inputs: { given: 5 }, returns: { got: 5 }, recorded: { mapped.invoke: [{ size: 5, unit: cm }] } }

  - id: nearest-implementation-violations
    title: A contract is inherited past a base, and the one beneath a mapping is the nearest
    clauses: [contract.extends.nearest, contract.extends.inherited, contract.composition.inputs, contract.composition.result]
    control: nearest-implementation
    steps:
      - start: telo.yaml
      - { invoke: keeper, fails: ERR_INPUT_INVALID }
      - { invoke: keeper, inputs: { id: 10 }, fails: ERR_OUTPUT_INVALID }
      - { invoke: based, inputs: { size: 51 }, fails: ERR_OUTPUT_INVALID }
      - { invoke: mapped, inputs: { given: 101 }, fails: ERR_INPUT_INVALID }
      - { invoke: mapped, inputs: { given: 51 }, fails: ERR_OUTPUT_INVALID }

  - id: bodies-of-their-own
    title: A body's maps lead to its entry and never to the parent's contract, and a body that only runs needs none
    clauses: [contract.mapping.own-implementation, contract.extends.nearest, contract.extends.inherited]
    from: nearest-implementation
    append:
      lib.yaml: |
        kind: Telo.Definition
        metadata: { name: Front }
        extends: Self.Top
        schema: { type: object }
        inputType: { type: object, properties: { given: {} } }
        outputType: { type: object, required: [got] }
        resources: [{ kind: Self.Own, metadata: { name: inner } }]
        invoke: !ref inner
        inputs: { size: !cel "inputs.given" }
        result: { got: !cel "result.size" }
        ---
        { kind: Telo.Definition, metadata: { name: Porch }, extends: Self.Front, schema: { type: object } }
        ---
        { kind: Telo.Definition, metadata: { name: Relay }, extends: Self.Top, schema: { type: object }, resources: [{ kind: Self.Own, metadata: { name: inner } }], invoke: !ref inner }
        ---
        { kind: Telo.Definition, metadata: { name: Task }, capability: Telo.Runnable, schema: { type: object }, controllers: [probe:Echo] }
        ---
        { kind: Telo.Definition, metadata: { name: Chore }, extends: Self.Task, schema: { type: object }, inputType: { type: object }, resources: [{ kind: Self.Task, metadata: { name: task } }], run: !ref task }
      telo.yaml: |
        { kind: Lib.Porch, metadata: { name: porch } }
        ---
        { kind: Lib.Relay, metadata: { name: relay } }
        ---
        { kind: Lib.Chore, metadata: { name: chore } }
    edit: { lib.yaml: { "kinds: [": "kinds: [Porch, Relay, Chore, " }, telo.yaml: { "imports:": "targets: [!ref chore]\nimports:" } }
    steps:
      - check: lib.yaml
      - start: telo.yaml
      - { invoke: porch, inputs: { given: 5 }, returns: { got: 5 } }
      - { invoke: relay, inputs: { id: 5 }, returns: { id: 5, tone: warm, unit: cm } }
      - { run: targets, recorded: { "*.run": [!any ""] } }

  - id: rules-are-inherited
    title: The rules of an ancestor's shape hold for an heir, and for the mapped inputs
    clauses: [contract.extends.inherited, contract.composition.inputs]
    control: rules-are-replaced
    edit:
      lib.yaml:
        "inputType: Open, outputType: { type: object }, controllers": controllers
        "inputs: { id: 1 }": 'inputs: { id: !cel "5 + 5" }'
    steps:
      - start: telo.yaml
      - { invoke: child, inputs: { id: 1 }, returns: { id: 1 } }
      - { invoke: child, inputs: { id: 10 }, fails: any, recorded: { child.invoke: [] } }
      - { invoke: mapped, inputs: { id: 1 }, fails: any, recorded: { mapped.invoke: [] } }
