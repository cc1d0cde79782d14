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

  - id: declared-forms
    title: Arguments fit through pointers, compositions and containers, and each result is used as its type allows
    clauses: [functions.call.argument-type, functions.call.result-typed, functions.design.structural-shapes]
    append:
      lib.yaml: |
        kind: Telo.Function
        metadata: { name: load }
        params:
          - { name: size, schema: { $ref: "#/$defs/Size", $defs: { Size: { allOf: [{ type: integer }, { minimum: 0 }] } } } }
          - { name: mark, schema: { oneOf: [{ type: boolean }, { type: string }] } }
          - { name: grid, schema: { type: array, items: { type: array, items: { type: number } } } }
          - { name: stock, schema: { type: object, additionalProperties: { type: integer } } }
          - name: order
            schema: { type: object, required: [id, lines], properties: { id: { type: string }, lines: { type: array, items: { type: object, required: [units], properties: { units: { type: number } } } } } }
        returns:
          schema:
            $ref: "#/$defs/Load"
            $defs: { Load: { type: object, additionalProperties: false, properties: { total: { type: integer }, rest: { type: object, properties: { id: {} }, additionalProperties: true } } } }
        body: !cel "dyn({'total': size, 'rest': {'other': 1}})"
        ---
        kind: Telo.Function
        metadata: { name: order }
        params: []
        returns:
          schema: { type: object, required: [id, lines], properties: { id: { type: string }, lines: { type: array, minItems: 1, items: { type: object, required: [units], properties: { units: { type: integer } } } } } }
        body: !cel "dyn({'id': 'a', 'lines': [{'units': 2}]})"
      telo.yaml: |
        kind: Basic.Evaluate
        metadata: { name: loader }
        value:
          - !cel "Lib.load(7, 'm', [[1, 2]], {'east': 1}, Lib.order()).total"
          - !cel "Lib.load(inputs.size, true, [[0.5]], {}, Lib.order()).rest.other"
          - !cel "inputs.rows.exists(row, row.done || !(size({'k': [string(-Lib.count(5))]}['k'][0]) > 2 ? true : Lib.flag(false)))"
    edit: { lib.yaml: { "crate, pick]": "crate, pick, load, order]" } }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: loader, inputs: { size: 1, rows: [{ done: false }] }, returns: [7, 1, true] }

  - id: behind-a-pointer
    title: A parameter has the type that its pointer leads to
    clauses: [functions.call.argument-type, functions.cel.schema-own-root]
    control: declared-forms
    edit: { telo.yaml: { "load(7,": "load('7'," } }
    steps: &mismatch
      - { check: telo.yaml, reports: [FUNCTION_ARGUMENT_MISMATCH] }

  - id: after-an-unknown-argument
    title: An argument of unknown type does not excuse the next, which fits no branch of a oneOf
    clauses: [functions.call.argument-type]
    control: declared-forms
    edit: { telo.yaml: { "inputs.size, true": "inputs.size, 0.5" } }
    steps: *mismatch

  - id: count-beside-an-unknown-argument
    title: Nor does it excuse a wrong count
    clauses: [functions.call.arity]
    control: declared-forms
    edit: { telo.yaml: { "{}, Lib.order())": "{})" } }
    steps:
      - { check: telo.yaml, reports: [FUNCTION_ARITY_MISMATCH] }

  - id: list-within-a-list
    title: The elements of an inner list are typed
    clauses: [functions.call.argument-type]
    control: declared-forms
    edit: { telo.yaml: { "[[1, 2]]": "[[true]]" } }
    steps: *mismatch

  - id: values-of-a-map
    title: So are the values of a map
    clauses: [functions.call.argument-type]
    control: declared-forms
    edit: { telo.yaml: { "'east': 1": "'east': 'one'" } }
    steps: *mismatch

  - id: conflict-deep-in-a-result
    title: A result that is passed on is compared in each member, down to the objects of a list
    clauses: [functions.call.argument-type, functions.call.result-typed, functions.design.structural-shapes]
    control: declared-forms
    edit: { lib.yaml: { "{ units: { type: integer } }": "{ units: { type: string } }", "'units': 2": "'units': 'two'" } }
    steps: *mismatch

  - id: deep-in-an-expression
    title: A call is typed beneath a macro over an unknown value, operators, literals, indexes and catalog functions
    clauses: [functions.call.argument-type]
    control: declared-forms
    edit: { telo.yaml: { "count(5)": "count('5')" } }
    steps: *mismatch

  - id: unknown-member-behind-a-pointer
    title: A result has the members of the shape that its pointer leads to, and no others
    clauses: [functions.call.result-typed, functions.cel.schema-own-root]
    control: declared-forms
    edit: { telo.yaml: { ").total": ").totl" } }
    steps:
      - { check: telo.yaml, reports: any, also: [CEL_UNKNOWN_FIELD] }

  - id: null-does-not-end-the-typing
    title: A null that its parameter admits does not excuse the next argument
    clauses: [functions.call.argument-type, functions.cel.nullable]
    control: fitting
    edit:
      lib.yaml: { "enum: [red, blue] }": "enum: [red, blue] }, nullable: true", '"hue"': "\"'red'\"" }
      telo.yaml: { "'blue', variables.units": "null, false" }
    steps: *mismatch

  - id: result-without-a-required-member
    title: A result whose closed shape has no room for a member does not fit a parameter that requires it
    clauses: [functions.call.argument-type, functions.call.result-typed, functions.design.structural-shapes]
    control: declared-forms
    edit:
      lib.yaml:
        "required: [id, lines], properties: { id: { type: string }, lines: { type: array, minItems": "additionalProperties: false, required: [lines], properties: { lines: { type: array, minItems"
        "'id': 'a', ": ""
    steps: *mismatch

  - id: within-a-binding
    title: A call is typed in the body of cel.bind, where it is another call's argument
    clauses: [functions.call.argument-type]
    control: fitting
    edit: { telo.yaml: { "Lib.flag(1 < 2)": "cel.bind(one, 1, Lib.flag(Lib.flag('yes')))" } }
    steps: *mismatch
