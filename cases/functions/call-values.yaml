# A function's binding judges and normalizes by the whole of each schema. `take` declares its argument, and `give` its result.
format: 1
files:
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Basic: ./kit/basic.yaml }
    ---
    { kind: Telo.Function, metadata: { name: take }, params: [{ name: given, schema: !ref Form }], returns: { schema: { anyOf: [{}] } }, body: !cel "dyn(given)" }
    ---
    { kind: Telo.Function, metadata: { name: give }, params: [{ name: given, schema: {} }], returns: { schema: !ref Form }, body: !cel "given" }
    ---
    { kind: Basic.Evaluate, metadata: { name: inward }, value: !cel "Self.take(inputs.given)" }
    ---
    { kind: Basic.Evaluate, metadata: { name: outward }, value: !cel "Self.give(inputs.given)" }
cases:
  - id: keywords-met
    title: A value that meets each keyword passes in both directions
    clauses: [contract.functions.call.input-invalid, contract.functions.call.output-invalid]
    append:
      telo.yaml: |
        kind: Telo.JsonSchema
        metadata: { name: Form }
        schema:
          type: object
          required: [code]
          additionalProperties: false
          properties:
            code: { type: string, pattern: "^[a-z]*$", minLength: 1 }
            hue: { enum: [red, blue] }
            rows: { type: array, maxItems: 2, items: { type: object, properties: { units: { type: integer, maximum: 9 } } } }
            mark: { oneOf: [{ type: boolean }, { type: string }] }
    steps:
      - start: telo.yaml
      - { invoke: inward, inputs: { given: &sound { code: a, hue: red, rows: [{}, { units: 9 }], mark: false } }, returns: *sound }
      - { invoke: outward, inputs: { given: *sound }, returns: *sound }

  - id: argument-misses-a-keyword
    title: An argument that misses any one keyword is refused
    clauses: [contract.functions.call.input-invalid]
    control: keywords-met
    steps:
      - start: telo.yaml
      - { invoke: inward, inputs: { given: {} }, fails: ERR_INPUT_INVALID }
      - { invoke: inward, inputs: { given: [] }, fails: ERR_INPUT_INVALID }
      - { invoke: inward, inputs: { given: { code: A } }, fails: ERR_INPUT_INVALID }
      - { invoke: inward, inputs: { given: { code: "" } }, fails: ERR_INPUT_INVALID }
      - { invoke: inward, inputs: { given: { code: null } }, fails: ERR_INPUT_INVALID }
      - { invoke: inward, inputs: { given: { code: a, spare: 1 } }, fails: ERR_INPUT_INVALID }
      - { invoke: inward, inputs: { given: { code: a, hue: green } }, fails: ERR_INPUT_INVALID }
      - { invoke: inward, inputs: { given: { code: a, rows: [{}, {}, {}] } }, fails: ERR_INPUT_INVALID }
      - { invoke: inward, inputs: { given: { code: a, rows: [{}, { units: 10 }] } }, fails: ERR_INPUT_INVALID }
      - { invoke: inward, inputs: { given: { code: a, mark: 0 } }, fails: ERR_INPUT_INVALID }

  - id: result-misses-a-keyword
    title: So is a result, after a sound one too
    clauses: [contract.functions.call.output-invalid]
    control: keywords-met
    steps:
      - start: telo.yaml
      - { invoke: outward, inputs: { given: { code: a } }, returns: { code: a } }
      - { invoke: outward, inputs: { given: {} }, fails: ERR_OUTPUT_INVALID }
      - { invoke: outward, inputs: { given: [] }, fails: ERR_OUTPUT_INVALID }
      - { invoke: outward, inputs: { given: { code: A } }, fails: ERR_OUTPUT_INVALID }
      - { invoke: outward, inputs: { given: { code: "" } }, fails: ERR_OUTPUT_INVALID }
      - { invoke: outward, inputs: { given: { code: a, spare: 1 } }, fails: ERR_OUTPUT_INVALID }
      - { invoke: outward, inputs: { given: { code: a, hue: green } }, fails: ERR_OUTPUT_INVALID }
      - { invoke: outward, inputs: { given: { code: a, rows: [{}, {}, {}] } }, fails: ERR_OUTPUT_INVALID }
      - { invoke: outward, inputs: { given: { code: a, rows: [{}, { units: 10 }] } }, fails: ERR_OUTPUT_INVALID }
      - { invoke: outward, inputs: { given: { code: a, mark: 0 } }, fails: ERR_OUTPUT_INVALID }

  - id: schemas-without-a-type
    title: A parameter and a result that state no type take what their keywords admit
    clauses: [contract.functions.call.input-invalid, contract.functions.call.output-invalid]
    edit:
      telo.yaml:
        "given, schema: !ref Form": "given, schema: { enum: [red, blue] }"
        "{ schema: !ref Form }": "{ schema: { anyOf: [{ type: boolean }, { type: string, maxLength: 3 }] } }"
    steps:
      - start: telo.yaml
      - { invoke: inward, inputs: { given: blue }, returns: blue }
      - { invoke: outward, inputs: { given: red }, returns: red }

  - id: schemas-without-a-type-refuse
    title: They refuse the rest
    clauses: [contract.functions.call.input-invalid, contract.functions.call.output-invalid]
    control: schemas-without-a-type
    steps:
      - start: telo.yaml
      - { invoke: inward, inputs: { given: green }, fails: ERR_INPUT_INVALID }
      - { invoke: outward, inputs: { given: green }, fails: ERR_OUTPUT_INVALID }

  - id: scalar-declarations
    title: Each of several parameters is normalized, at zero, from a uint, beside null and under allOf
    clauses: [contract.functions.call.normalized, contract.functions.call.output-invalid]
    requires: [types.uint64]
    edit:
      telo.yaml:
        "[{ name: given, schema: !ref Form }]": |-
          [
              { name: zero, schema: { type: integer } }, { name: unsigned, schema: { type: integer } }, { name: rate, schema: { type: number } },
              { name: maybe, schema: { type: [integer, "null"] }, nullable: true }, { name: both, schema: { allOf: [{ type: integer }, { minimum: 1 }] } }]
        "dyn(given)": "[dyn(zero), dyn(unsigned), dyn(rate), dyn(maybe), dyn(both)]"
        "take(inputs.given)": "take(inputs.given[0], inputs.given[1], inputs.given[2], inputs.given[3], inputs.given[4])"
        "{ schema: !ref Form }": '{ schema: { type: [integer, "null"] } }'
    steps:
      - start: telo.yaml
      - { invoke: inward, inputs: { given: [0.0, !uint 2, 0, 4.0, 5.0] }, returns: [!int 0, !int 2, !double 0, !int 4, !int 5] }
      - { invoke: inward, inputs: { given: [-1.0, 2, -3, null, 5] }, returns: [!int -1, !int 2, !double -3, null, !int 5] }
      - { invoke: outward, inputs: { given: 0.0 }, returns: !int 0 }

  - id: misfit-beside-null
    title: A result whose type lists null refuses whatever else it does not list
    clauses: [contract.functions.call.output-invalid]
    control: scalar-declarations
    steps:
      - start: telo.yaml
      - { invoke: outward, inputs: { given: 0.5 }, fails: ERR_OUTPUT_INVALID }
      - { invoke: outward, inputs: { given: "" }, fails: ERR_OUTPUT_INVALID }
      - { invoke: outward, inputs: { given: false }, fails: ERR_OUTPUT_INVALID }

  - id: port
    title: A value type that carries an int is normalized as one
    clauses: [contract.functions.call.normalized, contract.functions.call.output-invalid]
    edit:
      telo.yaml:
        "given, schema: !ref Form": "given, schema: { type: integer, x-telo-type: Telo.TcpPort }"
        "{ schema: !ref Form }": "{ schema: { type: integer, x-telo-type: Telo.UdpPort } }"
    steps:
      - start: telo.yaml
      - { invoke: inward, inputs: { given: 80.0 }, returns: !int 80 }
      - { invoke: outward, inputs: { given: 53.0 }, returns: !int 53 }

  - id: blank-values
    title: An empty list or map is a default, and a blank argument does not give way to one
    clauses: [functions.cel.optional-default, contract.functions.args.default]
    edit:
      telo.yaml:
        "[{ name: given, schema: !ref Form }]": |-
          [
              { name: flag, schema: { type: boolean, default: true }, optional: true },
              { name: label, schema: { type: string, default: none }, optional: true },
              { name: tags, schema: { type: array, default: [new] }, optional: true },
              { name: sizes, schema: { type: object, default: { wide: 1 }, properties: { wide: { type: number } } }, optional: true },
              { name: rows, schema: { type: array, default: [] }, optional: true },
              { name: notes, schema: { type: object, default: {} }, optional: true }]
        "dyn(given)": "[dyn(flag), dyn(label), dyn(tags), dyn(sizes), dyn(rows), dyn(notes)]"
        "Self.take(inputs.given)": "[Self.take(), Self.take(false, '', [], {})]"
        "{ schema: !ref Form }": "{ schema: { type: object } }"
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: inward, returns: [[true, none, [new], { wide: !double 1 }, [], {}], [false, "", [], {}, [], {}]] }

  - id: null-beside-a-shape
    title: A parameter that names a shape may be nullable, or left out
    clauses: [functions.cel.nullable, functions.cel.optional-null, functions.cel.schema-names-shape]
    from: keywords-met
    edit:
      telo.yaml:
        "given, schema: !ref Form }": "given, schema: !ref Form, nullable: true }, { name: spare, schema: !ref Form, optional: true }"
        "dyn(given)": "[dyn(given), dyn(spare)]"
        "Self.take(inputs.given)": "[Self.take(null), Self.take(inputs.given, inputs.given)]"
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: inward, inputs: { given: { code: a } }, returns: [[null, null], [{ code: a }, { code: a }]] }

  - id: parameters-named-like-roots
    title: A parameter keeps its argument under the name of a module's root or of a catalog function
    clauses: [functions.cel.body-scope, contract.functions.args.body-scope]
    edit:
      telo.yaml:
        "imports:": "variables: { hue: { type: string, env: HUE, default: red } }\nimports:"
        "[{ name: given, schema: !ref Form }]": |-
          [
              { name: variables, schema: { type: object, additionalProperties: true } }, { name: secrets, schema: {} },
              { name: resources, schema: { type: object, additionalProperties: true } },
              { name: steps, schema: {} }, { name: inputs, schema: {} }, { name: size, schema: {} }]
        "dyn(given)": "[variables.hue, secrets, resources.shelf, steps, inputs, size, dyn(size(inputs))]"
        "take(inputs.given)": "take({'hue': 'blue'}, 2, {'shelf': 3}, 4, 'five', 6)"
        "{ schema: !ref Form }": "{ schema: { type: object } }"
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: inward, returns: [blue, 2, 3, 4, five, 6, 4] }

  - id: arguments-are-values
    title: An argument is evaluated once, however often the body reads it
    clauses: [contract.functions.call.once, functions.cel.body-is-result]
    append:
      telo.yaml: |
        kind: Telo.Definition
        metadata: { name: Counter }
        capability: Telo.Callable
        schema: { type: object, properties: { does: { type: string } } }
        params: []
        returns: { schema: { type: integer } }
        controllers: [probe:Function]
        ---
        { kind: Self.Counter, metadata: { name: tick }, does: count }
    edit:
      telo.yaml:
        "given, schema: !ref Form": "given, schema: { type: integer }"
        "dyn(given)": "[given, given]"
        "take(inputs.given)": "take(Self.tick())"
        "{ schema: !ref Form }": "{ schema: { type: string } }"
    steps:
      - start: telo.yaml
      - { invoke: inward, returns: [1, 1], recorded: { tick.call: [{}] } }
      - { invoke: inward, returns: [2, 2] }

  - id: unread-parameter
    title: A body need not read its parameter
    clauses: [contract.functions.call.input-invalid]
    from: keywords-met
    edit: { telo.yaml: { "dyn(given)": "'same'" } }
    steps:
      - start: telo.yaml
      - { invoke: inward, inputs: { given: { code: a } }, returns: same }

  - id: own-declaration
    title: A body cannot read its own declaration as self
    clauses: [functions.cel.body-scope, contract.functions.args.body-scope]
    control: unread-parameter
    edit: { telo.yaml: { "'same'": "size(self.params)" } }
    steps:
      - { start: telo.yaml, orStatic: any }
      - { invoke: inward, inputs: { given: { code: a } }, fails: { code: ERR_FUNCTION_FAILED, orAtStart: any } }

  - id: unread-parameter-is-judged
    title: An argument that the body never reads is judged all the same
    clauses: [contract.functions.call.input-invalid]
    control: unread-parameter
    steps:
      - start: telo.yaml
      - { invoke: inward, inputs: { given: {} }, fails: ERR_INPUT_INVALID }

  - id: union
    title: A scalar is normalized in a union that has one branch for numbers
    clauses: [contract.functions.call.normalized, contract.functions.call.output-invalid]
    edit:
      telo.yaml:
        "given, schema: !ref Form": "given, schema: { oneOf: [{ type: number }, { type: boolean }] }"
        "{ schema: !ref Form }": '{ schema: { anyOf: [{ type: string }, { type: integer }] } }'
    steps:
      - start: telo.yaml
      - { invoke: inward, inputs: { given: 2 }, returns: !double 2 }
      - { invoke: outward, inputs: { given: 3.0 }, returns: !int 3 }
