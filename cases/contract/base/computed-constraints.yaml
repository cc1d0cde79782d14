# A computed value meets its constraints once it exists, and is not held to them before.
format: 1
files:
  lib.yaml: |
    kind: Telo.Library
    metadata: { name: Lib }
    exports: { kinds: [Form] }
    ---
    kind: Telo.Definition
    metadata: { name: Form }
    capability: Telo.Provider
    schema:
      type: object
      properties:
        value: { type: string, pattern: "^[a-z]{4}$" }
    controllers: [probe:Constant]
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Lib: ./lib.yaml }
    ---
    kind: Lib.Form
    metadata: { name: form }
    value: !cel "'ab' + 'cd'"
cases:
  - id: pattern
    title: An expression may fill a field that has a pattern
    clauses: [contract.base.computed-constraints]
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { provide: form, returns: abcd }

  - id: result-misses-the-pattern
    title: Its result is held to the pattern at creation
    clauses: [contract.base.computed-constraints]
    control: pattern
    edit: { telo.yaml: { "'cd'": "'c'" } }
    steps:
      - check: telo.yaml
      - { start: telo.yaml, fails: ERR_RESOURCE_SCHEMA_VALIDATION_FAILED }

  - id: result-of-another-type
    title: So is a result whose type no checker could know
    clauses: [contract.base.computed-constraints]
    control: pattern
    edit: { telo.yaml: { "'ab' + 'cd'": "dyn(4)" } }
    steps:
      - check: telo.yaml
      - { start: telo.yaml, fails: ERR_RESOURCE_SCHEMA_VALIDATION_FAILED }

  - id: interpolation
    title: An interpolation may fill a field that has a pattern
    clauses: [contract.base.computed-constraints]
    edit: { telo.yaml: { "!cel \"'ab' + 'cd'\"": "!interpolate \"ab${{ 'cd' }}\"" } }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { provide: form, returns: abcd }

  - id: interpolation-at-an-integer
    title: An interpolation is still a string, and fits no integer
    clauses: [contract.base.computed-constraints]
    control: interpolation
    edit: { lib.yaml: { '{ type: string, pattern: "^[a-z]{4}$" }': "{ type: integer }" } }
    steps:
      - { check: telo.yaml, reports: any }

  - id: interpolation-in-a-union
    title: An interpolation may fill a union whose branches are all pointers
    clauses: [contract.base.computed-constraints]
    from: interpolation
    edit:
      lib.yaml:
        '{ type: string, pattern: "^[a-z]{4}$" }': "{ anyOf: [{ $ref: \"#/$defs/Count\" }, { $ref: \"#/$defs/Word\" }] }\n  $defs: { Count: { type: integer }, Word: { type: string, pattern: \"^[a-z]{4}$\" } }"
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { provide: form, returns: abcd }

  - id: list-of-a-shape
    title: One expression may give a list that must have items of a shape
    clauses: [contract.base.computed-constraints]
    edit:
      lib.yaml:
        '{ type: string, pattern: "^[a-z]{4}$" }': "{ type: array, minItems: 1, items: { $ref: \"#/$defs/Row\" } }\n  $defs: { Row: { type: object, required: [id] } }"
      telo.yaml:
        "'ab' + 'cd'": "[{'id': 1}]"
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { provide: form, returns: [{ id: 1 }] }

  - id: default-that-misfits
    title: A computed value is not judged as its field's default
    clauses: [contract.base.computed-constraints]
    edit:
      lib.yaml:
        '{ type: string, pattern: "^[a-z]{4}$" }': "{ type: object, default: {}, allOf: [{ required: [id] }] }"
      telo.yaml:
        "'ab' + 'cd'": "{'id': 1}"
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { provide: form, returns: { id: 1 } }

  - id: no-default-in-a-result
    title: No default is written into what an expression gave
    clauses: [contract.base.computed-constraints]
    edit:
      lib.yaml:
        '{ type: string, pattern: "^[a-z]{4}$" }': "{ type: object, properties: { id: {}, tag: { default: none } } }"
      telo.yaml:
        "'ab' + 'cd'": "{'id': 1}"
    steps:
      - start: telo.yaml
      - { provide: form, returns: { id: 1 } }

  - id: distinct-expressions
    title: Two expressions in a list of unique items are not taken for equal
    clauses: [contract.base.computed-constraints]
    edit:
      lib.yaml:
        '{ type: string, pattern: "^[a-z]{4}$" }': "{ type: array, uniqueItems: true, items: { type: string } }"
      telo.yaml:
        "!cel \"'ab' + 'cd'\"": "[!cel \"'a' + 'b'\", !cel \"'c' + 'd'\"]"
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { provide: form, returns: [ab, cd] }

  - id: one-expression-twice
    title: One expression written twice is a duplicate
    clauses: [contract.base.computed-constraints]
    control: distinct-expressions
    edit: { telo.yaml: { "'c' + 'd'": "'a' + 'b'" } }
    steps:
      - { check: telo.yaml, reports: [SCHEMA_VIOLATION] }

  - id: equal-results
    title: Two expressions that give one value are refused at creation
    clauses: [contract.base.computed-constraints]
    control: distinct-expressions
    edit: { telo.yaml: { "'c' + 'd'": "'ab' + ''" } }
    steps:
      - check: telo.yaml
      - { start: telo.yaml, fails: ERR_RESOURCE_SCHEMA_VALIDATION_FAILED }

  - id: object-in-an-enum
    title: An object with a computed member is held to an enum by its written members
    clauses: [contract.base.computed-constraints]
    edit:
      lib.yaml:
        '{ type: string, pattern: "^[a-z]{4}$" }': "{ type: object, enum: [{ unit: kg, per: 1 }, { unit: g, per: 1000 }] }"
      telo.yaml:
        "!cel \"'ab' + 'cd'\"": '{ unit: g, per: !cel "10 * 100" }'
    steps:
      - check: telo.yaml
      - start: telo.yaml

  - id: written-member-off-the-enum
    title: A written member that no value of the enum has is reported
    clauses: [contract.base.computed-constraints]
    control: object-in-an-enum
    edit: { telo.yaml: { "unit: g": "unit: lb" } }
    steps:
      - { check: telo.yaml, reports: [SCHEMA_VIOLATION] }

  - id: computed-member-off-the-enum
    title: The whole object is held to the enum at creation
    clauses: [contract.base.computed-constraints]
    control: object-in-an-enum
    edit: { telo.yaml: { "10 * 100": "10 * 10" } }
    steps:
      - check: telo.yaml
      - { start: telo.yaml, fails: ERR_RESOURCE_SCHEMA_VALIDATION_FAILED }

  - id: rule-beside-a-union
    title: An object with a computed member may fit a union and the rule beside it
    clauses: [contract.base.computed-constraints]
    edit:
      lib.yaml:
        '{ type: string, pattern: "^[a-z]{4}$" }': "\n      allOf: [{ required: [id] }, { anyOf: [{ properties: { code: { type: integer } } }, { properties: { code: { type: string, pattern: \"^[a-z]{4}$\" } } }] }]"
      telo.yaml:
        "!cel \"'ab' + 'cd'\"": "{ id: 1, code: !cel \"'ab' + 'cd'\" }"
    steps:
      - check: telo.yaml
      - start: telo.yaml

  - id: rule-beside-a-union-broken
    title: The expression excuses nothing that the rule asks
    clauses: [contract.base.computed-constraints]
    control: rule-beside-a-union
    edit: { telo.yaml: { "id: 1, code": code } }
    steps:
      - { check: telo.yaml, reports: [SCHEMA_VIOLATION] }

  - id: expression-in-a-named-shape
    title: An expression may stand beneath a named shape that has pointers of its own
    clauses: [contract.base.computed-constraints]
    append:
      lib.yaml: |
        kind: Telo.JsonSchema
        metadata: { name: Cell }
        schema:
          anyOf: [{ $ref: "#/$defs/Sum" }, { $ref: "#/$defs/Note" }]
          $defs:
            Sum: { type: object, required: [sum], properties: { sum: { type: integer, minimum: 1 } } }
            Note: { type: object, required: [note], properties: { note: { type: string } } }
    edit:
      lib.yaml:
        '{ type: string, pattern: "^[a-z]{4}$" }': '{ $ref: "telo://Self/Cell" }'
        "[Form]": "[Form], resources: [Cell]"
      telo.yaml:
        "!cel \"'ab' + 'cd'\"": '{ sum: !cel "1 + 2" }'
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { provide: form, returns: { sum: 3 } }

  - id: literal-in-a-named-shape
    title: A literal is held to that shape
    clauses: [contract.base.configuration]
    control: expression-in-a-named-shape
    edit: { telo.yaml: { '!cel "1 + 2"': "0" } }
    steps:
      - { check: telo.yaml, reports: [SCHEMA_VIOLATION] }

  - id: mistyped-in-a-branch
    title: An expression is typed against the branch that its object selects
    clauses: [contract.base.computed-constraints]
    control: expression-in-a-named-shape
    edit: { telo.yaml: { "1 + 2": "'three'" } }
    steps:
      - { check: telo.yaml, reports: [CEL_TYPE_ERROR] }

  - id: logging-level
    title: An application's logging may compute its level
    clauses: [contract.base.computed-constraints]
    files:
      telo.yaml: |
        { kind: Telo.Application, metadata: { name: App }, logging: { level: !cel "dyn('info')" } }
    steps:
      - start: telo.yaml

  - id: logging-level-misfits
    title: The computed level is held to its schema at load
    clauses: [contract.base.computed-constraints]
    control: logging-level
    edit: { telo.yaml: { "'info'": "'loud'" } }
    steps:
      - { start: telo.yaml, fails: ERR_MANIFEST_VALIDATION_FAILED }
