# Values that are named by accessor in a provider, a template's entry and an included file. Two kinds type `row.size` differently.
format: 1
files:
  ui.yaml: |
    { kind: Telo.Library, metadata: { name: Ui }, exports: { kinds: [Column, Legend] } }
    ---
    kind: Telo.Definition
    metadata: { name: Column }
    capability: Telo.Invocable
    schema:
      type: object
      properties:
        title: { $ref: "telo://manifest#/$defs/Text" }
        value:
          type: object
          x-telo-text-values-for: /title
          x-telo-context: { type: object, properties: { row: { $ref: "#/$defs/Row" } } }
          properties: { plain: {} }
          additionalProperties: { x-telo-eval: accessor }
      $defs:
        Row: { type: object, properties: { size: { type: integer }, owner: { $ref: "#/$defs/Owner" } } }
        Owner: { type: object, properties: { age: { $ref: "#/$defs/Age" }, name: { $ref: "#/$defs/Name" } } }
        Age: { type: integer, minimum: 0 }
        Name: { type: string }
    controllers: [probe:Constant]
    ---
    kind: Telo.Definition
    metadata: { name: Legend }
    capability: Telo.Provider
    schema:
      type: object
      properties:
        title: { $ref: "telo://manifest#/$defs/Text" }
        value:
          type: object
          x-telo-text-values-for: /title
          x-telo-eval: runtime
          x-telo-context: { type: object, properties: { row: { type: object, properties: { size: { type: string }, rank: { type: number } } } } }
          additionalProperties: { x-telo-eval: accessor }
    controllers: [probe:Constant]
  part.yaml: |
    kind: Ui.Column
    metadata: { name: column }
    title: { plural: root, cases: { other: "{$path} {$plain}" } }
    value: { root: !cel "row.size", path: row.size, plain: Ann }
    ---
    { kind: Ui.Column, metadata: { name: single }, title: "{$value}", value: { value: "2" } }
    ---
    { kind: Ui.Column, metadata: { name: empty }, title: Hi, value: {} }
  telo.yaml: |
    { kind: Telo.Application, metadata: { name: App }, lang: en, imports: { Ui: ./ui.yaml }, include: [./part.yaml] }
    ---
    kind: Ui.Legend
    metadata: { name: legend }
    title: { context: key, text: { plural: n, cases: { other: { plural: m, cases: { other: "{$a}" } } } } }
    value: { a: !cel "row.size", m: 0.5, n: !cel "row.rank" }
    ---
    kind: Telo.Definition
    metadata: { name: Table }
    capability: Telo.Invocable
    schema: { type: object, properties: { heading: { $ref: "telo://manifest#/$defs/Text" } } }
    resources:
      - kind: Ui.Column
        metadata: { name: own }
        title: { plural: age, cases: { other: "{$who} {$unit}" } }
        value: { who: !cel "row.owner.name", age: !cel "row.owner.age", unit: years }
      - { kind: Ui.Column, metadata: { name: given }, title: !cel "self.heading", value: { k: !cel "row.size", s: kB } }
    invoke: !ref own
    ---
    { kind: Self.Table, metadata: { name: table }, heading: "{$k} {$s}" }
cases:
  - id: sound
    title: Each accessor arrives as a binding under its own name, be that a binding's member, and a plain value as it is
    clauses: [texts.accessor.bindings, contract.texts.accessor-bindings]
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: column, returns: { root: &chain { root: row, path: !any "" }, path: { value: row.size }, plain: Ann } }
      - { invoke: single, returns: { value: { value: "2" } } }
      - { invoke: empty, returns: {} }
      - { provide: legend, returns: { a: *chain, m: { value: 0.5 }, n: *chain } }
      - { invoke: table, returns: { who: *chain, age: *chain, unit: { value: years } } }

  - id: chain-of-a-namesake
    title: A chain has the type that its own kind gives it, although another kind makes the same chain a number
    clauses: [texts.accessor.bindings]
    control: sound
    edit: { telo.yaml: { row.rank: row.size } }
    steps: &reported
      - { check: telo.yaml, reports: [MESSAGE_PLACEHOLDER_VALUE_UNSUPPORTED] }

  - id: chain-in-an-entry
    title: An entry's chain has the type that two further definitions give it
    clauses: [texts.accessor.bindings]
    control: sound
    edit: { telo.yaml: { row.owner.age: row.owner.name } }
    steps: *reported

  - id: literal-in-a-provider
    title: A provider's literal is judged as written, so digits in a string select nothing
    clauses: [texts.accessor.bindings, contract.texts.accessor-bindings]
    control: sound
    edit: { telo.yaml: { "m: 0.5": 'm: "2"' } }
    steps: &unsupported
      - { check: telo.yaml, reports: [MESSAGE_PLACEHOLDER_VALUE_UNSUPPORTED] }
      - { start: telo.yaml, orStatic: MESSAGE_PLACEHOLDER_VALUE_UNSUPPORTED, fails: ERR_MESSAGE_PLACEHOLDER_VALUE_UNSUPPORTED }

  - id: literal-in-an-entry
    title: An entry's literal false is bound, and is no value
    clauses: [texts.accessor.bindings, contract.texts.accessor-bindings]
    control: sound
    edit: { telo.yaml: { "unit: years": "unit: false" } }
    steps: *unsupported

  - id: plain-value-like-a-binding
    title: A value beside accessors that is none itself is not read as a binding
    clauses: [texts.values.string-or-number, contract.texts.accessor-bindings]
    control: sound
    edit: { part.yaml: { "plain: Ann": "plain: { value: Ann }" } }
    steps: *unsupported

  - id: no-accessors
    title: An empty map of accessors binds no name
    clauses: [texts.values.every-name-bound, contract.texts.accessor-bindings]
    control: sound
    edit: { part.yaml: { "title: Hi": 'title: "{$row}"' } }
    steps:
      - { check: telo.yaml, reports: [MESSAGE_PLACEHOLDER_UNBOUND] }
      - &unbound { start: telo.yaml, orStatic: MESSAGE_PLACEHOLDER_UNBOUND, fails: ERR_MESSAGE_PLACEHOLDER_UNBOUND }

  - id: forwarded-text
    title: A forwarded text may read only the entry's accessors
    clauses: [contract.texts.accessor-bindings, texts.record.forwarded]
    control: sound
    edit: { telo.yaml: { "{$k}": "{$size}" } }
    steps: [*unbound]
