# An expression's type against the argument or the field that it fills.
format: 1
files:
  lib.yaml: |
    kind: Telo.Library
    metadata: { name: Lib }
    exports: { kinds: [Scale, Till] }
    ---
    kind: Telo.Definition
    metadata: { name: Scale }
    capability: Telo.Invocable
    schema: { type: object }
    outputType:
      type: object
      properties:
        grams: { type: integer }
        exact: { type: number }
        label: { type: string }
        tare: { type: [integer, "null"] }
        box: { type: object, required: [width], properties: { width: { type: integer } } }
        bag: { type: object, properties: { colour: { type: string } } }
    controllers: [probe:Echo]
    ---
    kind: Telo.Definition
    metadata: { name: Till }
    capability: Telo.Invocable
    schema: { type: object }
    inputType:
      type: object
      properties:
        count: { type: integer }
        share: { type: number }
        pack: { type: object, required: [width], properties: { width: { type: integer } } }
    controllers: [probe:Echo]
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Flow: ./kit/steps.yaml, Lib: ./lib.yaml }
    ---
    { kind: Lib.Scale, metadata: { name: scale } }
    ---
    { kind: Lib.Till, metadata: { name: till } }
    ---
    kind: Flow.Steps
    metadata: { name: flow }
    steps:
      - { name: weigh, invoke: !ref scale }
      - { name: pay, invoke: !ref till, inputs: { count: !cel steps.weigh.result.grams } }
cases:
  - id: step
    title: An integer fits a step's integer argument
    clauses: [contract.base.argument-types]
    steps:
      - check: telo.yaml

  - id: step-mistyped
    title: A text does not fit a step's integer argument
    clauses: [contract.base.argument-types]
    control: step
    edit: { telo.yaml: { result.grams: result.label } }
    steps:
      - { check: telo.yaml, reports: [CEL_TYPE_ERROR] }

  - id: integer-for-a-number
    title: An integer fits a number
    clauses: [contract.base.argument-types]
    edit: { telo.yaml: { "count:": "share:" } }
    steps:
      - check: telo.yaml

  - id: number-for-an-integer
    title: A number does not fit an integer
    clauses: [contract.base.argument-types]
    control: step
    edit: { telo.yaml: { result.grams: result.exact } }
    steps:
      - { check: telo.yaml, reports: [CEL_TYPE_ERROR] }

  - id: step-may-be-null
    title: A value that may be null does not fit an argument that takes none
    clauses: [contract.base.argument-types]
    control: step
    edit: { telo.yaml: { result.grams: result.tare } }
    steps:
      - { check: telo.yaml, reports: [CEL_TYPE_ERROR] }

  - id: guarded
    title: It fits behind a guard
    clauses: [contract.base.argument-types]
    edit: { telo.yaml: { steps.weigh.result.grams: '"steps.weigh.result.tare != null ? steps.weigh.result.tare : 0"' } }
    steps:
      - check: telo.yaml

  - id: made-dynamic
    title: A value that is made dynamic is left to the call
    clauses: [contract.base.argument-types]
    edit: { telo.yaml: { steps.weigh.result.grams: '"dyn(steps.weigh.result.tare)"' } }
    steps:
      - check: telo.yaml

  - id: null-behind-a-ref
    title: A null that the producer declares behind a pointer counts
    clauses: [contract.base.argument-types]
    control: step
    edit:
      lib.yaml:
        "grams: { type: integer }": 'grams: { $ref: "#/$defs/Maybe" }'
        "outputType:": "outputType:\n  $defs: { Maybe: { anyOf: [{ type: integer }, { type: \"null\" }] } }"
    steps:
      - { check: telo.yaml, reports: [CEL_TYPE_ERROR] }

  - id: step-shape
    title: An object fits an argument when it has the required members
    clauses: [contract.base.argument-types]
    edit: { telo.yaml: { "count: !cel steps.weigh.result.grams": "pack: !cel steps.weigh.result.box" } }
    steps:
      - check: telo.yaml

  - id: step-lacks-a-member
    title: One whose schema lacks a required member does not
    clauses: [contract.base.argument-types]
    control: step-shape
    edit: { telo.yaml: { result.box: result.bag } }
    steps:
      - { check: telo.yaml, reports: [CEL_TYPE_ERROR] }

  - id: member-with-a-default
    title: It does where the callee fills that member
    clauses: [contract.base.argument-types]
    from: step-lacks-a-member
    edit: { lib.yaml: { "pack: { type: object, required: [width], properties: { width: { type: integer }": "pack: { type: object, required: [width], properties: { width: { default: 3 }" } }
    steps:
      - check: telo.yaml

  - id: default-behind-a-ref
    title: A default behind the member's pointer fills nothing
    clauses: [contract.base.argument-types]
    control: member-with-a-default
    edit: { lib.yaml: { "{ default: 3 }": '{ $ref: "#/$defs/Width" }', "inputType:": "inputType:\n  $defs: { Width: { default: 3 } }" } }
    steps:
      - { check: telo.yaml, reports: [CEL_TYPE_ERROR] }

  - id: through-a-union
    title: A member that is read through a union has the type that its branches give it
    clauses: [contract.base.argument-types]
    edit:
      lib.yaml:
        "bag: { type: object, properties: { colour: { type: string } } }": "bag: { anyOf: [{ type: string }, { type: object, properties: { load: { type: integer } } }] }"
      telo.yaml:
        result.grams: result.bag.load
    steps:
      - check: telo.yaml

  - id: through-a-union-mistyped
    title: That type must fit
    clauses: [contract.base.argument-types]
    control: through-a-union
    edit: { lib.yaml: { "load: { type: integer }": "load: { type: string }" } }
    steps:
      - { check: telo.yaml, reports: [CEL_TYPE_ERROR] }

  - id: constraints-wait
    title: An argument that is computed is not held to a pattern before it exists
    clauses: [contract.base.computed-constraints]
    edit:
      lib.yaml:
        "count: { type: integer }": 'count: { type: string, pattern: "^[0-9]+g$" }'
      telo.yaml:
        "!cel steps.weigh.result.grams": '!interpolate "${{ steps.weigh.result.grams }}g"'
    steps:
      - check: telo.yaml

  - id: whole-map
    title: One expression may give all the arguments, where a required one is of a shape
    clauses: [contract.base.computed-constraints]
    edit:
      lib.yaml:
        "inputType:": "inputType:\n  required: [rows]\n  $defs: { Row: { type: object, required: [id] } }"
        "count: { type: integer }": 'rows: { type: array, minItems: 1, items: { $ref: "#/$defs/Row" } }'
      telo.yaml:
        "{ count: !cel steps.weigh.result.grams }": "!cel \"dyn({'rows': [{'id': 1}]})\""
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: flow, recorded: { till.invoke: [{ rows: [{ id: 1 }] }] } }

  - id: target
    title: Values of the right types fit a target's arguments
    clauses: [contract.base.argument-types]
    files:
      telo.yaml: |
        kind: Telo.Application
        metadata: { name: App }
        imports: { Lib: ./lib.yaml }
        variables:
          whole: { type: integer, env: WHOLE }
          word: { type: string, env: WORD }
          box: { type: object, env: BOX, required: [width], properties: { width: { type: integer }, tare: { type: [integer, "null"] } } }
          bag: { type: object, env: BAG, properties: { colour: { type: string } } }
        targets: [{ invoke: !ref till, inputs: { count: !cel variables.whole, pack: !cel variables.box } }]
        ---
        { kind: Lib.Till, metadata: { name: till } }
    steps:
      - check: telo.yaml

  - id: target-mistyped
    title: A text for an integer is reported in a target's arguments
    clauses: [contract.base.argument-types]
    control: target
    edit: { telo.yaml: { variables.whole: variables.word } }
    steps:
      - { check: telo.yaml, reports: [CEL_TYPE_ERROR] }

  - id: target-may-be-null
    title: A value that may be null is reported in a target's arguments
    clauses: [contract.base.argument-types]
    control: target
    edit: { telo.yaml: { variables.whole: variables.box.tare } }
    steps:
      - { check: telo.yaml, reports: [CEL_TYPE_ERROR] }

  - id: target-lacks-a-member
    title: An object that lacks a required member is reported in a target's arguments
    clauses: [contract.base.argument-types]
    control: target
    edit: { telo.yaml: { variables.box: variables.bag } }
    steps:
      - { check: telo.yaml, reports: [CEL_TYPE_ERROR] }

  - id: slot
    title: Values of the right types fit the arguments that a slot points to
    clauses: [contract.base.argument-types]
    files:
      telo.yaml: |
        kind: Telo.Application
        metadata: { name: App }
        imports: { Holding: ./kit/hold.yaml, Lib: ./lib.yaml }
        variables:
          whole: { type: integer, env: WHOLE }
          word: { type: string, env: WORD }
          box: { type: object, env: BOX, required: [width], properties: { width: { type: integer }, tare: { type: [integer, "null"] } } }
          bag: { type: object, env: BAG, properties: { colour: { type: string } } }
        ---
        { kind: Lib.Till, metadata: { name: till } }
        ---
        { kind: Holding.Hold, metadata: { name: holder }, target: !ref till, inputs: { count: !cel variables.whole, pack: !cel variables.box } }
    steps:
      - check: telo.yaml

  - id: slot-mistyped
    title: A text for an integer is reported in the arguments that a slot points to
    clauses: [contract.base.argument-types]
    control: slot
    edit: { telo.yaml: { variables.whole: variables.word } }
    steps:
      - { check: telo.yaml, reports: [CEL_TYPE_ERROR] }

  - id: slot-may-be-null
    title: A value that may be null is reported in the arguments that a slot points to
    clauses: [contract.base.argument-types]
    control: slot
    edit: { telo.yaml: { variables.whole: variables.box.tare } }
    steps:
      - { check: telo.yaml, reports: [CEL_TYPE_ERROR] }

  - id: slot-lacks-a-member
    title: An object that lacks a required member is reported in the arguments that a slot points to
    clauses: [contract.base.argument-types]
    control: slot
    edit: { telo.yaml: { variables.box: variables.bag } }
    steps:
      - { check: telo.yaml, reports: [CEL_TYPE_ERROR] }

  - id: template
    title: Values of the right types fit a template's arguments
    clauses: [contract.base.argument-types]
    files:
      telo.yaml: |
        kind: Telo.Application
        metadata: { name: App }
        imports: { Lib: ./lib.yaml }
        variables:
          whole: { type: integer, env: WHOLE }
          word: { type: string, env: WORD }
          box: { type: object, env: BOX, required: [width], properties: { width: { type: integer }, tare: { type: [integer, "null"] } } }
          bag: { type: object, env: BAG, properties: { colour: { type: string } } }
        ---
        kind: Telo.Definition
        metadata: { name: Shop }
        capability: Telo.Invocable
        schema: { type: object }
        resources: [{ kind: Lib.Till, metadata: { name: till } }]
        invoke: !ref till
        inputs: { count: !cel variables.whole, pack: !cel variables.box }
    steps:
      - check: telo.yaml

  - id: template-mistyped
    title: A text for an integer is reported in a template's arguments
    clauses: [contract.base.argument-types]
    control: template
    edit: { telo.yaml: { variables.whole: variables.word } }
    steps:
      - { check: telo.yaml, reports: [CEL_TYPE_ERROR] }

  - id: template-may-be-null
    title: A value that may be null is reported in a template's arguments
    clauses: [contract.base.argument-types]
    control: template
    edit: { telo.yaml: { variables.whole: variables.box.tare } }
    steps:
      - { check: telo.yaml, reports: [CEL_TYPE_ERROR] }

  - id: template-lacks-a-member
    title: An object that lacks a required member is reported in a template's arguments
    clauses: [contract.base.argument-types]
    control: template
    edit: { telo.yaml: { variables.box: variables.bag } }
    steps:
      - { check: telo.yaml, reports: [CEL_TYPE_ERROR] }

  - id: field
    title: Values of the right types fit a resource's own fields
    clauses: [contract.base.argument-types]
    files:
      telo.yaml: |
        kind: Telo.Application
        metadata: { name: App }
        variables:
          whole: { type: integer, env: WHOLE }
          word: { type: string, env: WORD }
          box: { type: object, env: BOX, required: [width], properties: { width: { type: integer }, tare: { type: [integer, "null"] } } }
          bag: { type: object, env: BAG, properties: { colour: { type: string } } }
        ---
        kind: Telo.Definition
        metadata: { name: Shelf }
        capability: Telo.Provider
        schema:
          type: object
          properties:
            count: { type: integer }
            pack: { type: object, required: [width], properties: { width: { type: integer } } }
        controllers: [probe:Constant]
        ---
        { kind: Self.Shelf, metadata: { name: shelf }, count: !cel variables.whole, pack: !cel variables.box }
    steps:
      - check: telo.yaml

  - id: field-mistyped
    title: A text for an integer is reported in a resource's own fields
    clauses: [contract.base.argument-types]
    control: field
    edit: { telo.yaml: { variables.whole: variables.word } }
    steps:
      - { check: telo.yaml, reports: [CEL_TYPE_ERROR] }

  - id: field-may-be-null
    title: A value that may be null is reported in a resource's own fields
    clauses: [contract.base.argument-types]
    control: field
    edit: { telo.yaml: { variables.whole: variables.box.tare } }
    steps:
      - { check: telo.yaml, reports: [CEL_TYPE_ERROR] }

  - id: field-lacks-a-member
    title: An object that lacks a required member is reported in a resource's own fields
    clauses: [contract.base.argument-types]
    control: field
    edit: { telo.yaml: { variables.box: variables.bag } }
    steps:
      - { check: telo.yaml, reports: [CEL_TYPE_ERROR] }

  - id: derived-argument
    title: An expression fits an argument that the target's declaration types
    clauses: [contract.base.argument-types]
    files:
      telo.yaml: |
        kind: Telo.Application
        metadata: { name: App }
        imports: { Lib: ./lib.yaml }
        targets: [{ invoke: !ref till, inputs: { pack: { width: !cel "1 + 1" } } }]
        ---
        { kind: Lib.Till, metadata: { name: till }, packType: { type: object, properties: { width: { type: integer } } } }
    edit:
      lib.yaml:
        "schema: { type: object }\ninputType": "schema: { type: object, properties: { packType: { type: object } } }\ninputType"
        "pack: { type: object, required: [width], properties: { width: { type: integer } } }": "pack: { type: object, x-telo-value-schema-from: packType }"
    steps:
      - check: telo.yaml

  - id: derived-argument-mistyped
    title: It is typed against each type that the location reaches
    clauses: [contract.base.argument-types]
    control: derived-argument
    edit: { telo.yaml: { "1 + 1": "'wide'" } }
    steps:
      - { check: telo.yaml, reports: [CEL_TYPE_ERROR] }

  - id: literal-at-a-stream
    title: No literal is a stream
    clauses: [contract.base.live-literal]
    control: step
    edit:
      lib.yaml:
        "count: { type: integer }": "count: { x-telo-type: Telo.Stream }"
      telo.yaml:
        "!cel steps.weigh.result.grams": "[1, 2]"
    steps:
      - { check: telo.yaml, reports: [CONTRACT_INPUTS_MISMATCH] }

  - id: literal-at-a-stream-field
    title: Nor is one in a resource's own field
    clauses: [contract.base.live-literal]
    control: field
    edit:
      telo.yaml:
        "count: { type: integer }": "count: { x-telo-type: Telo.Stream }"
        "!cel variables.whole": "[1, 2]"
    steps:
      - { check: telo.yaml, reports: [SCHEMA_VIOLATION] }
