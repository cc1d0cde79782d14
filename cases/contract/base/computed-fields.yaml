# Where a mark makes a field evaluated, and what is asked of a computed value before and after it exists.
format: 1
files:
  lib.yaml: |
    kind: Telo.Library
    metadata: { name: Lib }
    exports: { kinds: [Form] }
    ---
    kind: Telo.Definition
    metadata: { name: Form }
    capability: Telo.Invocable
    schema:
      type: object
      properties:
        value: { type: integer, x-telo-eval: compile }
    controllers: [probe:Constant]
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Lib: ./lib.yaml }
    ---
    kind: Lib.Form
    metadata: { name: form }
    value: !cel "1 + 2"
cases:
  - id: map-values
    title: A mark on a map's values makes an expression there evaluated
    clauses: [contract.base.eval-reach]
    edit:
      lib.yaml:
        "value: { type: integer, x-telo-eval: compile }": "value: { type: object, additionalProperties: { type: integer, x-telo-eval: compile } }"
      telo.yaml:
        '!cel "1 + 2"': '{ a: !cel "1 + 2" }'
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: form, returns: { a: 3 } }

  - id: map-values-mistyped
    title: Such an expression is typed against its node
    clauses: [contract.base.eval-reach]
    control: map-values
    edit: { telo.yaml: { "1 + 2": "'three'" } }
    steps:
      - { check: telo.yaml, reports: [CEL_TYPE_ERROR] }

  - id: pattern-values
    title: A mark on the values under a pattern makes an expression there evaluated
    clauses: [contract.base.eval-reach]
    edit:
      lib.yaml:
        "value: { type: integer, x-telo-eval: compile }": 'value: { type: object, patternProperties: { "^a": { type: integer, x-telo-eval: compile } } }'
      telo.yaml:
        '!cel "1 + 2"': '{ a: !cel "1 + 2" }'
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: form, returns: { a: 3 } }

  - id: list-items
    title: A mark on a list's items makes an expression there evaluated
    clauses: [contract.base.eval-reach]
    edit:
      lib.yaml:
        "value: { type: integer, x-telo-eval: compile }": "value: { type: array, items: { type: integer, x-telo-eval: compile } }"
      telo.yaml:
        '!cel "1 + 2"': '[0, !cel "1 + 2"]'
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: form, returns: [0, 3] }

  - id: behind-definitions
    title: A mark on a node behind a pointer makes an expression there evaluated
    clauses: [contract.base.eval-reach]
    edit:
      lib.yaml:
        "value: { type: integer, x-telo-eval: compile }": "value: { $ref: \"#/definitions/Count\" }\n  definitions: { Count: { type: integer, x-telo-eval: compile } }"
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: form, returns: 3 }

  - id: behind-definitions-mistyped
    title: Such an expression is typed against its node
    clauses: [contract.base.eval-reach]
    control: behind-definitions
    edit: { telo.yaml: { "1 + 2": "'three'" } }
    steps:
      - { check: telo.yaml, reports: [CEL_TYPE_ERROR] }

  - id: beside-a-ref
    title: A mark on a node that also has a $ref makes an expression there evaluated
    clauses: [contract.base.eval-reach]
    edit:
      lib.yaml:
        "value: { type: integer, x-telo-eval: compile }": "value: { $ref: \"#/$defs/Count\", x-telo-eval: compile }\n  $defs: { Count: { type: integer } }"
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: form, returns: 3 }

  - id: recursive
    title: A mark in a recursive schema makes an expression there evaluated
    clauses: [contract.base.eval-reach]
    edit:
      lib.yaml:
        "value: { type: integer, x-telo-eval: compile }": "value: { $ref: \"#/$defs/Node\" }\n  $defs:\n    Node: { type: object, properties: { n: { type: integer, x-telo-eval: compile }, next: { $ref: \"#/$defs/Node\" } } }"
      telo.yaml:
        '!cel "1 + 2"': '{ next: { next: { n: !cel "1 + 2" } } }'
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: form, returns: { next: { next: { n: 3 } } } }

  - id: recursive-mistyped
    title: Such an expression is typed against its node
    clauses: [contract.base.eval-reach]
    control: recursive
    edit: { telo.yaml: { "1 + 2": "'three'" } }
    steps:
      - { check: telo.yaml, reports: [CEL_TYPE_ERROR] }

  - id: named-shape
    title: A mark in a named shape that names itself makes an expression there evaluated
    clauses: [contract.base.eval-reach]
    append:
      lib.yaml: |
        kind: Telo.JsonSchema
        metadata: { name: Node }
        schema: { type: object, properties: { n: { x-telo-eval: compile, type: integer }, next: { $ref: "#" } } }
    edit:
      lib.yaml:
        "[Form]": "[Form], resources: [Node]"
        "value: { type: integer, x-telo-eval: compile }": 'value: { $ref: "telo://Self/Node" }'
      telo.yaml:
        '!cel "1 + 2"': '{ next: { next: { n: !cel "1 + 2" } } }'
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: form, returns: { next: { next: { n: 3 } } } }

  - id: beside-the-mark
    title: A sibling of a marked node is not evaluated
    clauses: [contract.base.eval-reach]
    control: recursive
    edit: { telo.yaml: { "{ n:": "{ m:" }, lib.yaml: { "properties: { n:": "properties: { m: { type: integer }, n:" } }
    steps:
      - { check: telo.yaml, reports: [CEL_IN_NON_EVAL_FIELD] }

  - id: inherited-mark
    title: A child without base inherits its parent's marks
    clauses: [contract.base.eval-reach]
    append:
      lib.yaml: |
        { kind: Telo.Definition, metadata: { name: Slip }, extends: Self.Form, schema: { type: object } }
    edit: { lib.yaml: { "[Form]": "[Slip]" }, telo.yaml: { Lib.Form: Lib.Slip } }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: form, returns: 3 }

  - id: fields-of-a-base-child
    title: Every field of a child with base is evaluated at creation, with no mark
    clauses: [contract.base.eval-reach]
    append:
      lib.yaml: |
        kind: Telo.Definition
        metadata: { name: Slip }
        extends: Self.Form
        schema: { type: object, properties: { count: { type: integer } } }
        base: { value: !cel self.count }
    edit: { lib.yaml: { "[Form]": "[Slip]" }, telo.yaml: { Lib.Form: Lib.Slip, "value:": "count:" } }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: form, returns: 3 }

  - id: field-of-a-base-child-is-checked
    title: So its expression is checked
    clauses: [contract.base.eval-reach]
    control: fields-of-a-base-child
    edit: { telo.yaml: { "1 + 2": "nobody + 2" } }
    steps:
      - { check: telo.yaml, reports: [CEL_UNKNOWN_IDENTIFIER] }

  - id: beside-an-accessor
    title: An expression is evaluated although an accessor stands beside it in the same property
    clauses: [contract.base.eval-reach]
    edit:
      lib.yaml:
        "value: { type: integer, x-telo-eval: compile }": "value:\n      type: object\n      x-telo-context: { type: object, properties: { row: { type: object } } }\n      properties: { n: { type: integer, x-telo-eval: compile }, of: { x-telo-eval: accessor } }"
      telo.yaml:
        '!cel "1 + 2"': '{ n: !cel "1 + 2", of: !cel row.id }'
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: form, returns: { n: 3, of: { root: row, path: [id] } } }

  - id: nested-regions
    title: A region inside another sees the names of both
    clauses: [contract.base.eval-reach]
    edit:
      lib.yaml:
        "value: { type: integer, x-telo-eval: compile }": "value:\n      type: object\n      x-telo-context: { type: object, properties: { page: { type: string } } }\n      properties: { cell: { x-telo-context: { type: object, properties: { row: { type: string } } } } }"
      telo.yaml:
        '!cel "1 + 2"': '{ cell: !cel "page + row" }'
    steps:
      - check: telo.yaml

  - id: inner-name-outside
    title: The outer region does not see the inner one's names
    clauses: [contract.base.eval-reach]
    control: nested-regions
    edit: { telo.yaml: { "cell:": "head:" } }
    steps:
      - { check: telo.yaml, reports: [CEL_UNKNOWN_IDENTIFIER] }
