# An argument is typed by whatever declares its value.
format: 1
files:
  lib.yaml: |
    kind: Telo.Library
    metadata: { name: Lib }
    exports: { resources: [count, flag, crate, pick] }
    ---
    { kind: Telo.Function, metadata: { name: count }, params: [{ name: units, schema: { type: integer, minimum: 1 } }], returns: { schema: { type: integer } }, body: !cel "units" }
    ---
    { kind: Telo.Function, metadata: { name: flag }, params: [{ name: raised, schema: { type: boolean } }], returns: { schema: { type: boolean } }, body: !cel "raised" }
    ---
    kind: Telo.Function
    metadata: { name: crate }
    params:
      - { name: box, schema: { type: object, required: [units], properties: { units: { type: integer, minimum: 1 }, note: { type: string } }, additionalProperties: false } }
    returns: { schema: { type: integer } }
    body: !cel "box.units"
    ---
    kind: Telo.Function
    metadata: { name: pick }
    params:
      - { name: hue, schema: { type: string, enum: [red, blue] } }
      - { name: rate, schema: { type: number } }
      - { name: tags, schema: { type: array, items: { type: string } } }
      - { name: note, schema: { type: [string, "null"] }, nullable: true }
    returns: { schema: { type: string } }
    body: !cel "hue"
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Basic: ./kit/basic.yaml, Lib: ./lib.yaml }
    variables: { units: { type: integer, minimum: 1, env: UNITS, default: 2 }, hue: { type: string, enum: [red, blue], env: HUE, default: red } }
    ---
    kind: Basic.Evaluate
    metadata: { name: caller }
    value:
      - !cel "Lib.count(variables.units)"
      - !cel "Lib.flag(1 < 2)"
      - !cel "Lib.crate({'units': 3})"
      - !cel "Lib.pick(variables.hue, Lib.count(4), [], null)"
      - !cel "Lib.pick('blue', variables.units, ['a'], 'b')"
cases:
  - id: fitting
    title: A value fits a parameter whose bounds or listed values it meets, an int fits a number, and a map may leave out what is not required
    clauses: [functions.call.argument-type]
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: caller, returns: [2, true, 3, red, blue] }

  - id: variable-of-a-wrong-type
    title: A variable brings its declared type to the call
    clauses: [functions.call.argument-type, contract.base.argument-types]
    control: fitting
    edit: { telo.yaml: { "count(variables.units)": "count(variables.hue)" } }
    steps:
      - { check: telo.yaml, reports: [FUNCTION_ARGUMENT_MISMATCH] }

  - id: int-for-a-boolean
    title: An int does not fit a boolean
    clauses: [functions.call.argument-type]
    control: fitting
    edit: { telo.yaml: { "1 < 2": "1" } }
    steps:
      - { check: telo.yaml, reports: [FUNCTION_ARGUMENT_MISMATCH] }

  - id: int-for-a-string
    title: An int fits neither a string nor null, at the last of four parameters
    clauses: [functions.call.argument-type]
    control: fitting
    edit: { telo.yaml: { "'b')": "5)" } }
    steps:
      - { check: telo.yaml, reports: [FUNCTION_ARGUMENT_MISMATCH] }

  - id: string-for-a-number
    title: A string does not fit a number
    clauses: [functions.call.argument-type]
    control: fitting
    edit: { telo.yaml: { "'blue', variables.units": "'blue', '2'" } }
    steps:
      - { check: telo.yaml, reports: [FUNCTION_ARGUMENT_MISMATCH] }

  - id: list-for-an-object
    title: A list does not fit an object
    clauses: [functions.call.argument-type]
    control: fitting
    edit: { telo.yaml: { "{'units': 3}": "[3]" } }
    steps:
      - { check: telo.yaml, reports: [FUNCTION_ARGUMENT_MISMATCH] }

  - id: map-for-a-list
    title: A map does not fit a list
    clauses: [functions.call.argument-type]
    control: fitting
    edit: { telo.yaml: { "['a']": "{'a': 'b'}" } }
    steps:
      - { check: telo.yaml, reports: [FUNCTION_ARGUMENT_MISMATCH] }

  - id: members
    title: A member of a parameter is passed on by a body
    clauses: [functions.call.argument-type]
    edit: { lib.yaml: { '"box.units"': '"Self.count(box.units)"' } }
    steps:
      - check: lib.yaml

  - id: member-of-a-wrong-type
    title: The member brings the type that the parameter's schema gives it
    clauses: [functions.call.argument-type, contract.base.argument-types]
    control: members
    edit: { lib.yaml: { "Self.count(box.units)": "Self.flag(box.units) ? 1 : 0" } }
    steps:
      - { check: lib.yaml, reports: [FUNCTION_ARGUMENT_MISMATCH] }
