# What a slot is held to when its value mixes literals and expressions, and where an expression takes its type from.
format: 1
files:
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    variables: { title: { type: string, env: TITLE, default: plain }, count: { type: integer, env: COUNT, default: 1 } }
    ---
    kind: Telo.Definition
    metadata: { name: Form }
    capability: Telo.Invocable
    controllers: [probe:Echo]
    inputType: { type: object }
    schema:
      type: object
      required: [enum]
      $defs: { List: { type: array } }
      properties:
        model: { x-telo-ref: { kind: Telo.Type, use: schema } }
        enum: { default: { label: preset }, x-telo-eval: compile, x-telo-value-schema-from: model }
        tags: { $ref: "#/$defs/List", x-telo-eval: compile, x-telo-value-schema-from: { from: model, member: "0#" } }
        patch:
          type: object
          additionalProperties: { x-telo-value-schema-from: { from: model, member: "0#" } }
          x-telo-context:
            type: object
            properties:
              words: { type: array, minItems: 1, items: { type: object, required: [id], properties: { id: { type: string } } } }
              numbers: { type: array, minItems: 1, items: { type: object, required: [id], properties: { id: { type: integer } } } }
        rule:
          type: object
          x-telo-eval: compile
          properties: { field: { type: string }, value: { x-telo-value-schema-from: { from: model, member: 1/field } } }
    ---
    { kind: Telo.JsonSchema, metadata: { name: Code }, schema: { anyOf: [{ enum: [none] }, { type: string, pattern: "^[a-z]{2}$" }] } }
    ---
    { kind: Telo.JsonSchema, metadata: { name: Size }, schema: { anyOf: [{ type: integer }, { type: boolean }] } }
    ---
    { kind: Telo.JsonSchema, metadata: { name: Coded }, schema: { type: object, properties: { code: { $ref: "telo://Self/Code" } } } }
    ---
    kind: Telo.JsonSchema
    metadata: { name: Item }
    extends: Coded
    schema:
      type: object
      required: [label]
      additionalProperties: false
      properties:
        kind: { type: string }
        label: { type: string }
        "7": { type: string, minLength: 1 }
        size: { allOf: [{ $ref: "telo://Self/Size" }] }
        tone: { enum: [warm, cold] }
        mood: { type: string, enum: [plain, fancy], pattern: "^[a-z]+$" }
        owner: { type: object, required: [id], properties: { id: { type: integer } } }
        tags: { type: array, items: { type: string } }
        rows: { type: array, items: { type: object, required: [id], properties: { id: { type: integer } } } }
    ---
    kind: Self.Form
    metadata: { name: form }
    model: !ref Item
    enum: { kind: plain, label: first, size: !cel "variables.count > 0 ? variables.count : 0" }
    tags: [!cel "variables.title", !cel "string(1)", second]
    patch: { "7": seven, code: pl, tone: warm, mood: !cel "variables.title", rows: !cel "numbers" }
    rule: { field: !cel "'lab' + 'el'", value: text }
    ---
    kind: Self.Form
    metadata: { name: second }
    model: { kind: Telo.JsonSchema, schema: { type: object, properties: { label: { type: string }, tags: { type: array, items: { type: [string, boolean] } } } } }
    enum: { label: !cel "string(1)" }
    tags: [true, !cel "string(1)"]
    ---
    { kind: Self.Form, metadata: { name: untyped }, enum: 1, tags: [2], patch: { code: 3 } }
cases:
  - id: all-fit
    title: Mixed values that fit check clean, as do one whose member is computed and those of a later resource that reaches no type
    clauses: [contract.typed.slot.static-check, contract.typed.nothing-found]
    steps:
      - check: telo.yaml

  - id: required-beside-expression
    title: An expression in a value does not excuse a missing property, at a required slot that has a default
    clauses: [contract.typed.slot.static-check, contract.typed.invalid.schema-positions]
    control: all-fit
    edit: { telo.yaml: { 'label: first, ': '' } }
    steps: &reported
      - { check: telo.yaml, reports: any }

  - id: expression-under-unknown-key
    title: A closed type refuses a key that it lacks, though an expression gives the value
    clauses: [contract.typed.slot.static-check]
    control: all-fit
    edit: { telo.yaml: { 'size: !cel': 'weight: !cel' } }
    steps: *reported

  - id: literal-item-beside-expression
    title: A list's literal is judged after an expression, by an annotation beside a $ref
    clauses: [contract.typed.slot.static-check]
    control: all-fit
    edit: { telo.yaml: { 'second]': '2]' } }
    steps: *reported

  - id: empty-string
    title: An empty string is judged like any literal, under a key of digits too
    clauses: [contract.typed.slot.static-check, contract.typed.member.map-values]
    control: all-fit
    edit: { telo.yaml: { seven: '""' } }
    steps: *reported

  - id: keywords-of-a-distant-shape
    title: A literal is held to the union, list and pattern of a shape that the type's parent refers to
    clauses: [contract.typed.slot.static-check, contract.typed.document.named-shape]
    control: all-fit
    edit: { telo.yaml: { 'code: pl': 'code: pol' } }
    steps: *reported

  - id: word-outside-the-list
    title: A literal of the right type is held to the values that its member lists
    clauses: [contract.typed.slot.static-check]
    control: all-fit
    edit: { telo.yaml: { 'tone: warm': 'tone: dull' } }
    steps: *reported

  - id: variable-for-no-branch
    title: A conditional over a variable is held to a union in a shape that the reached type composes
    clauses: [contract.typed.slot.static-check]
    control: all-fit
    edit: { telo.yaml: { 'variables.count : 0': "string(variables.count) : 'none'" } }
    steps: *reported

  - id: variable-as-declared
    title: A variable has the type that its entry declares
    clauses: [contract.typed.slot.static-check, contract.base.expressions]
    control: all-fit
    edit: { telo.yaml: { 'variables.count : 0': "variables.title : 'none'" } }
    steps: *reported

  - id: chain-with-other-items
    title: A chain is held by its whole declared type, down to a required member of its items
    clauses: [contract.typed.slot.static-check, contract.base.argument-types]
    control: all-fit
    edit: { telo.yaml: { '"numbers"': '"words"' } }
    steps: *reported

  - id: call-fits
    title: A function's result may be written at the slot of a native function
    clauses: [contract.typed.slot.static-check]
    append:
      telo.yaml: |
        { kind: Telo.Function, metadata: { name: amount }, params: [], returns: { schema: { type: integer } }, body: !cel "1" }
        ---
        kind: Telo.Definition
        metadata: { name: Lookup }
        capability: Telo.Callable
        controllers: [probe:Function]
        schema: { type: object, properties: { table: { type: object }, sample: { x-telo-eval: compile, x-telo-value-schema-from: table } } }
        params: []
        returns: { schema: { type: object } }
        ---
        { kind: Self.Lookup, metadata: { name: lookup }, table: { type: integer }, sample: !cel "Self.amount()" }
    steps:
      - check: telo.yaml

  - id: call-misfits
    title: The call is held to the reached type by what the function returns
    clauses: [contract.typed.slot.static-check, functions.call.result-typed]
    control: call-fits
    edit: { telo.yaml: { 'table: { type: integer }': 'table: { type: string }' } }
    steps: *reported

  - id: value-type-fits
    title: A duration may be computed at a service's slot whose type is one
    clauses: [contract.typed.slot.static-check]
    append:
      telo.yaml: |
        kind: Telo.Definition
        metadata: { name: Server }
        capability: Telo.Service
        controllers: [probe:Echo]
        schema: { type: object, properties: { limit: { x-telo-ref: { kind: Telo.Type, use: schema } }, wait: { x-telo-eval: compile, x-telo-value-schema-from: limit } } }
        ---
        { kind: Self.Server, metadata: { name: server }, limit: { kind: Telo.JsonSchema, schema: { x-telo-type: Telo.Duration } }, wait: !cel "duration('1s')" }
    steps:
      - check: telo.yaml

  - id: value-type-misfits
    title: A computed timestamp misses that type
    clauses: [contract.typed.slot.static-check]
    control: value-type-fits
    edit: { telo.yaml: { "duration('1s')": "timestamp('2030-01-01T00:00:00Z')" } }
    steps: *reported

  - id: nested-homes-fit
    title: A template's entry may hold a scope and an inline step whose slots fit
    clauses: [contract.typed.slot.static-check]
    append:
      telo.yaml: |
        kind: Telo.Definition
        metadata: { name: Link }
        capability: Telo.Invocable
        controllers: [probe:Echo]
        schema:
          type: object
          properties:
            model: { type: object }
            next: { x-telo-ref: { kind: Telo.Invocable, use: dependency } }
            own: { x-telo-eval: compile, x-telo-value-schema-from: model }
            theirs: { x-telo-eval: compile, x-telo-value-schema-from: /next/model }
        ---
        { kind: Self.Link, metadata: { name: typed }, model: { type: boolean } }
        ---
        kind: Telo.Definition
        metadata: { name: Wrapper }
        capability: Telo.Invocable
        schema: { type: object, properties: { amount: { type: integer }, word: { type: string } } }
        resources:
          - { kind: Self.Link, metadata: { name: entry }, model: { type: integer }, own: !cel "self.amount + self.amount" }
          - kind: Flow.Steps
            metadata: { name: flow }
            with:
              - { kind: Self.Link, metadata: { name: typed }, model: { type: integer } }
              - { kind: Self.Link, metadata: { name: local }, next: !ref typed, theirs: !cel "1" }
            steps: [{ name: first, invoke: { kind: Self.Link, model: { type: integer }, own: 2 } }]
        invoke: !ref flow
    edit: { telo.yaml: { '{ name: App }': "{ name: App }\nimports: { Flow: ./kit/steps.yaml }" } }
    steps:
      - check: telo.yaml

  - id: slot-declared-again
    title: A child may declare a slot again without the annotation
    clauses: [contract.typed.slot.static-check, contract.typed.invalid.replaced-parts]
    from: nested-homes-fit
    append:
      telo.yaml: |
        { kind: Telo.Definition, metadata: { name: Free }, extends: Self.Link, schema: { type: object, properties: { own: { type: string } } } }
        ---
        { kind: Self.Free, metadata: { name: free }, model: { type: boolean }, own: text }
    steps:
      - check: telo.yaml

  - id: expression-over-self
    title: An entry's expression over the template's own fields is held to the reached type
    clauses: [contract.typed.slot.static-check]
    control: nested-homes-fit
    edit: { telo.yaml: { 'self.amount + self.amount': 'string(self.amount)' } }
    steps: *reported

  - id: self-as-declared
    title: A field of the template has the type that the template's schema declares
    clauses: [contract.typed.slot.static-check, contract.base.expressions]
    control: nested-homes-fit
    edit: { telo.yaml: { 'self.amount + self.amount': "self.word + '!'" } }
    steps: *reported

  - id: type-of-a-scoped-sibling
    title: An expression in a scope is held to the type of its sibling, not to that of the resource which the sibling hides
    clauses: [contract.typed.slot.static-check]
    control: nested-homes-fit
    edit: { telo.yaml: { 'theirs: !cel "1"': 'theirs: !cel "true"' } }
    steps: *reported

  - id: inline-at-a-step
    title: A slot is checked in a resource that is written at a step of an entry
    clauses: [contract.typed.slot.static-check]
    control: nested-homes-fit
    edit: { telo.yaml: { 'own: 2': 'own: two' } }
    steps: *reported

  - id: accessor-inside-fits
    title: An accessor may lie inside an annotated value
    clauses: [contract.typed.slot.static-check]
    append:
      telo.yaml: |
        kind: Telo.Definition
        metadata: { name: Table }
        capability: Telo.Invocable
        controllers: [probe:Echo]
        schema:
          type: object
          properties:
            model: { x-telo-ref: { kind: Telo.Type, use: schema } }
            cells:
              type: object
              x-telo-value-schema-from: model
              x-telo-context:
                type: object
                properties:
                  row:
                    type: object
                    properties:
                      title: { type: string }
                      buyer: { type: object, required: [id], properties: { id: { type: integer } } }
                      guest: { type: object, required: [id], properties: { id: { type: string } } }
              additionalProperties: { x-telo-eval: accessor }
        ---
        { kind: Self.Table, metadata: { name: table }, model: !ref Item, cells: { label: !cel "row.title", owner: !cel "row.buyer" } }
    steps:
      - check: telo.yaml

  - id: accessor-inside-misfits
    title: An accessor's chain inside a value is held to its place in the reached type
    clauses: [contract.typed.slot.static-check]
    control: accessor-inside-fits
    edit: { telo.yaml: { row.buyer: row.title } }
    steps: *reported

  - id: accessor-with-other-members
    title: A chain that names an object is compared member by member
    clauses: [contract.typed.slot.static-check, contract.base.argument-types]
    control: accessor-inside-fits
    edit: { telo.yaml: { row.buyer: row.guest } }
    steps: *reported

  - id: expression-seen-before
    title: An expression is held to each slot anew, though it fits an earlier one and the same slot of an earlier resource
    clauses: [contract.typed.slot.static-check]
    control: all-fit
    edit: { telo.yaml: { '[string, boolean]': '[integer, boolean]' } }
    steps: *reported
