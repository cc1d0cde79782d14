# What is read off several reached types together, off a member, and off the parts that a typed node writes itself.
format: 1
files:
  lib.yaml: |
    kind: Telo.Library
    metadata: { name: Lib }
    exports: { kinds: [Gate] }
    ---
    kind: Telo.Definition
    metadata: { name: Gate }
    capability: Telo.Invocable
    controllers: [probe:Echo]
    schema: { type: object, properties: { models: { type: array, items: { x-telo-ref: { kind: Telo.Type, use: schema } } }, value: {} } }
    inputType:
      type: object
      properties:
        data: { properties: { own: { type: boolean } }, allOf: [{ maxProperties: 3 }], x-telo-value-schema-from: /models/* }
        flag: { $ref: "#/properties/data/properties/own" }
        few: { $ref: "#/properties/data/allOf/0" }
        demanding: { required: [tone], x-telo-value-schema-from: /models/* }
        patch: { type: object, additionalProperties: { properties: { mine: { default: 1 } }, x-telo-value-schema-from: { from: /models/*, member: "0#" } } }
        word: { type: string, x-telo-value-schema-from: { from: /models/*, member: "0" } }
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Lib: ./lib.yaml }
    ---
    kind: Telo.JsonSchema
    metadata: { name: Preset }
    schema:
      type: object
      properties:
        tone: { default: warm }
        word: { type: integer }
        box: { type: object, $defs: { a b: { maximum: 9 } }, additionalProperties: { $ref: "#/properties/box/$defs/a%20b" } }
    ---
    { kind: Lib.Gate, metadata: { name: gate }, models: [!ref Preset, { kind: Telo.JsonSchema, schema: { type: object, required: [tone] } }] }
# It is open whether a member's own default fills its key, so `patch` may come back with a `tone`.
cases:
  - id: all-fit
    title: One type's default meets what the next type and the node require, and a map's values keep their own defaults
    clauses: [contract.typed.through.defaults, contract.typed.member.map-values, contract.typed.member.data-in-contract, contract.typed.document.local-references]
    steps:
      - start: telo.yaml
      - { invoke: gate, inputs: { data: {}, demanding: {} }, returns: { data: { tone: warm }, demanding: { tone: warm } } }
      - { invoke: gate, inputs: { patch: { box: { a: 9 }, other: {} } }, returns: { patch: !some { box: { a: 9, mine: 1 }, other: { mine: 1 } } } }
      - { invoke: gate, inputs: &own { flag: true, few: {}, word: tone }, returns: *own }

  - id: pointers-misfit
    title: A contract's pointer still finds what a typed node wrote, and a type's encoded pointer its nested definition
    clauses: [contract.typed.yield.conjunction, contract.typed.document.local-references]
    control: all-fit
    steps:
      - start: telo.yaml
      - { invoke: gate, inputs: { flag: 1 }, fails: ERR_INPUT_INVALID }
      - { invoke: gate, inputs: { few: { tone: a, b: 1, c: 1, d: 1 } }, fails: ERR_INPUT_INVALID }
      - { invoke: gate, inputs: { data: { box: { a: 10 } } }, fails: ERR_INPUT_INVALID }

  - id: member-named-constructor
    title: A member holds though its name is one that a host language gives every object
    clauses: [contract.typed.member.map-values]
    control: all-fit
    edit: { telo.yaml: { 'word: { type: integer }': 'constructor: { maximum: 9 }' } }
    steps:
      - start: telo.yaml
      - { invoke: gate, inputs: { patch: { constructor: 9 } }, returns: { patch: !some { constructor: 9 } } }
      - { invoke: gate, inputs: { patch: { constructor: 10 } }, fails: ERR_INPUT_INVALID }

  - id: url-by-member
    title: A Url is built where it is a member of a reached type, in both directions
    clauses: [contract.typed.through.scalars, contract.typed.member.map-values, contract.values.build.both-directions]
    edit:
      lib.yaml:
        'properties: { mine: { default: 1 } }, ': ''
        'inputType:': "outputType: { type: object, properties: { link: { x-telo-value-schema-from: { from: /models/*, member: \"0#\" } } } }\ninputType:"
      telo.yaml: { 'word: { type: integer }': 'link: { x-telo-type: Telo.Url }' }
    steps:
      - start: telo.yaml
      - invoke: gate
        inputs: { patch: { link: a://x.test/1, other: a://x.test/2 }, link: a://x.test/3 }
        returns: { patch: !some { link: !url a://x.test/1, other: a://x.test/2 }, link: !url a://x.test/3 }

  - id: marked-values
    title: The mark on a map's values hides those that a reached type declares, like the others
    clauses: [contract.typed.through.sensitive, contract.typed.member.map-values]
    edit:
      lib.yaml: { 'probe:Echo': 'probe:Constant', 'properties: { mine: { default: 1 } }': 'x-telo-sensitive: true' }
      telo.yaml: { 'name: gate },': 'name: gate }, value: {},' }
    steps:
      - start: telo.yaml
      - { invoke: gate, inputs: { patch: { tone: hunter2, other: letmein } }, spans: [{ resource: gate }], conceals: [hunter2, letmein] }

  - id: type-arrives
    title: A node that nothing typed is typed once a reload gives it a type
    clauses: [contract.typed.when.as-held]
    control: all-fit
    append: { telo.yaml: "{ kind: Lib.Gate, metadata: { name: late }, models: [] }" }
    steps:
      - start: telo.yaml
      - { invoke: late, inputs: { data: 1, patch: { word: a } }, returns: { data: 1, patch: { word: a } } }
      - reload: { edit: { telo.yaml: { 'models: []': 'models: [!ref Preset]' } } }
      - { invoke: late, inputs: { data: 1 }, fails: ERR_INPUT_INVALID }
      - { invoke: late, inputs: { patch: { word: a } }, fails: ERR_INPUT_INVALID }

  - id: url-refused
    title: A Url is held to the arguments of every reached type, and its refusal points at it from the root of the call
    clauses: [contract.typed.yield.conjunction, contract.typed.through.scalars, contract.values.refusal.direction-code, contract.values.refusal.issues]
    control: url-by-member
    edit:
      telo.yaml:
        'x-telo-type: Telo.Url': 'x-telo-type: { name: Telo.Url, scheme: { enum: [a, b] } }'
        'required: [tone]': 'properties: { link: { x-telo-type: { name: Telo.Url, scheme: { enum: [a, c] } } } }'
    steps:
      - start: telo.yaml
      - { invoke: gate, inputs: { data: { link: a://x.test/1 } }, returns: { data: { link: !url a://x.test/1, tone: warm } } }
      - { invoke: gate, inputs: { data: { link: b://x.test/1 } }, fails: ERR_INPUT_INVALID }
      - { invoke: gate, inputs: { patch: { link: c://x.test/1 } }, fails: ERR_INPUT_INVALID }
      - { invoke: gate, inputs: { link: b://x.test/1 }, fails: ERR_OUTPUT_INVALID }
      - { invoke: gate, inputs: { data: { link: nowhere } }, fails: { code: ERR_INPUT_INVALID, data: !some { issues: !has [!some { pointer: /data/link }] } } }

  - id: refusal-worded
    title: A reached type's refusal names the resource that was called, and what it lacks
    clauses: [contract.typed.satisfies-reached-type, contract.errors.message]
    control: all-fit
    edit: { telo.yaml: { 'required: [tone]': 'required: [tenant]' } }
    steps:
      - start: telo.yaml
      - { invoke: gate, inputs: { data: {} }, fails: { code: ERR_INPUT_INVALID, mentions: [gate, tenant] } }
