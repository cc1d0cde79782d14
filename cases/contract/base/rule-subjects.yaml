# What a resource rule sees, and which computed values excuse it.
format: 1
files:
  lib.yaml: |
    kind: Telo.Library
    metadata: { name: Lib }
    exports: { kinds: [Board] }
    ---
    kind: Telo.Definition
    metadata: { name: Board }
    capability: Telo.Invocable
    schema:
      type: object
      properties:
        rows: { type: array, x-telo-eval: compile, items: { type: object, properties: { tag: { type: string }, more: {} } } }
      x-telo-resource-rules:
        - { condition: !cel "self.rows.all(r, r.tag != 'bad')", code: BAD_ROW, message: A row is bad }
    controllers: [probe:Echo]
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Lib: ./lib.yaml }
    ---
    { kind: Lib.Board, metadata: { name: board }, rows: [{ tag: fine, more: !cel "1 + 1" }] }
cases:
  - id: holds
    title: A rule over a list's items holds
    clauses: [contract.base.rule-subjects]
    steps:
      - check: lib.yaml
      - check: telo.yaml

  - id: beside-a-computed-member
    title: A computed member of an item does not excuse a rule that reads another
    clauses: [contract.base.rule-subjects]
    control: holds
    edit: { telo.yaml: { fine: bad } }
    steps:
      - { check: telo.yaml, reports: [RESOURCE_RULE_VIOLATED] }

  - id: presence-of-a-computed-member
    title: Nor does it excuse a rule that only asks whether it is there
    clauses: [contract.base.rule-subjects]
    control: holds
    edit:
      lib.yaml:
        "self.rows.all(r, r.tag != 'bad')": "!has(self.note)"
        "    rows:": "    note: { x-telo-eval: compile }\n    rows:"
      telo.yaml:
        "rows:": 'note: !cel "1 + 1", rows:'
    steps:
      - { check: telo.yaml, reports: [RESOURCE_RULE_VIOLATED] }

  - id: reference
    title: A rule holds over items that have references
    clauses: [contract.base.rule-subjects]
    append:
      telo.yaml: |
        { kind: Basic.Echo, metadata: { name: echo } }
    edit:
      lib.yaml:
        "x-telo-eval: compile, items": items
        "more: {}": "more: { x-telo-ref: { kind: Telo.Invocable, use: dependency } }"
        "self.rows.all(r, r.tag != 'bad')": "size(self.rows) < 2"
      telo.yaml:
        '!cel "1 + 1"': "!ref echo"
        "lib.yaml }": "lib.yaml, Basic: ./kit/basic.yaml }"
    steps:
      - check: telo.yaml

  - id: reference-is-not-computed
    title: A reference excuses no rule
    clauses: [contract.base.rule-subjects]
    control: reference
    edit: { telo.yaml: { "rows: [": "rows: [{}, " } }
    steps:
      - { check: telo.yaml, reports: [RESOURCE_RULE_VIOLATED] }

  - id: accessor
    title: A rule reads an accessor as the controller gets it
    clauses: [contract.base.rule-subjects]
    edit:
      lib.yaml:
        "x-telo-eval: compile, items": items
        "more: {}": "more: { x-telo-eval: accessor, x-telo-context: { type: object, properties: { row: { type: object } } } }"
        "r.tag != 'bad'": "has(r.more.value) ? r.more.value == 1 : r.more.path == ['id']"
      telo.yaml:
        '{ tag: fine, more: !cel "1 + 1" }': "{ more: 1 }, { more: !cel row.id }"
    steps:
      - check: telo.yaml

  - id: accessor-is-not-computed
    title: So a chain excuses no rule
    clauses: [contract.base.rule-subjects]
    control: accessor
    edit: { telo.yaml: { row.id: row.age } }
    steps:
      - { check: telo.yaml, reports: [RESOURCE_RULE_VIOLATED] }

  - id: inherited-collection
    title: A rule may range over a field of a parent that is declared later
    clauses: [contract.base.rule-subjects]
    files:
      lib.yaml: |
        kind: Telo.Library
        metadata: { name: Lib }
        ---
        kind: Telo.Definition
        metadata: { name: Board }
        extends: Self.Sheet
        schema:
          type: object
          x-telo-resource-rules: [{ in: /rows, condition: !cel "this != 'bad'", code: BAD_ROW, message: A row is bad }]
        ---
        kind: Telo.Definition
        metadata: { name: Sheet }
        capability: Telo.Invocable
        schema: { type: object, properties: { rows: { type: array, items: { type: string } } } }
        controllers: [probe:Echo]
    steps:
      - check: lib.yaml

  - id: untagged-condition
    title: A condition has the tag of an expression
    clauses: [contract.base.rule-subjects]
    control: holds
    edit: { lib.yaml: { "condition: !cel": "condition:" } }
    steps:
      - { check: lib.yaml, reports: [RESOURCE_RULE_INVALID] }

  - id: librarys-function
    title: A rule passes a map to its library's function, and is evaluated for an importer
    clauses: [contract.base.rule-subjects]
    append:
      lib.yaml: |
        kind: Telo.Function
        metadata: { name: good }
        params: [{ name: row, schema: { type: object, required: [tag], properties: { tag: { type: string } } } }]
        returns: { schema: { type: boolean } }
        body: !cel "row.tag != 'bad'"
    edit: { lib.yaml: { "r.tag != 'bad'": "Self.good({'tag': r.tag})", "[Board]": "[Board], resources: [good]" } }
    steps:
      - check: lib.yaml
      - { check: telo.yaml, omits: [RESOURCE_RULE_INVALID] }

  - id: librarys-function-refuses
    title: The function's answer decides the rule
    clauses: [contract.base.rule-subjects]
    control: librarys-function
    edit: { telo.yaml: { fine: bad } }
    steps:
      - { check: telo.yaml, reports: [RESOURCE_RULE_VIOLATED] }
