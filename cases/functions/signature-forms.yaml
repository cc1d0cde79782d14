# A signature's schemas in their less common forms, and what one call or one module may not leave to another.
format: 1
files:
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Basic: ./kit/basic.yaml }
cases:
  - id: positions
    title: Scalars are normalized under a pattern, in definitions and down a recursion, before listed values are compared
    clauses: [contract.functions.call.normalized, contract.functions.call.output-invalid, functions.cel.schema-own-root]
    append:
      telo.yaml: |
        kind: Telo.Function
        metadata: { name: take }
        params:
          - { name: spare, schema: { type: object, definitions: { Size: { type: string } }, properties: { size: { type: number } } } }
          - name: given
            nullable: true
            schema:
              type: object
              definitions: { Size: { type: integer, enum: [1, 2] } }
              patternProperties: { "^rate": { type: number } }
              properties:
                size: { $ref: "#/definitions/Size" }
                twin: { $ref: "#/properties/size" }
                next: { $ref: "#" }
        returns: { schema: { type: array } }
        body: !cel "[dyn(spare), dyn(given)]"
        ---
        kind: Telo.Function
        metadata: { name: give }
        params: [{ name: given, schema: { definitions: { Size: { type: string } } } }]
        returns:
          schema:
            type: object
            definitions: { Size: { type: integer, enum: [1, 2] } }
            patternProperties: { "^rate": { type: number } }
            properties:
              size: { $ref: "#/definitions/Size" }
              twin: { $ref: "#/properties/size" }
              next: { $ref: "#" }
        body: !cel "given"
        ---
        { kind: Basic.Evaluate, metadata: { name: inward }, value: !cel "Self.take(inputs.given, inputs.given)" }
        ---
        { kind: Basic.Evaluate, metadata: { name: outward }, value: !cel "Self.give(inputs.given)" }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - invoke: inward
        inputs: &loose { given: { size: 1.0, twin: 2.0, rateA: 3, next: { next: { size: 2.0 } } } }
        returns:
          - !some { size: !double 1, rateA: !int 3 }
          - &exact { size: !int 1, twin: !int 2, rateA: !double 3, next: { next: { size: !int 2 } } }
      - { invoke: outward, inputs: *loose, returns: *exact }

  - id: positions-refuse
    title: Each position refuses a misfit as often as it is sent, and a nullable parameter has no nullable members
    clauses: [contract.functions.call.input-invalid, contract.functions.call.output-invalid, functions.cel.schema-own-root, functions.cel.nullable]
    control: positions
    steps:
      - start: telo.yaml
      - { invoke: inward, inputs: { given: { size: 3 } }, fails: ERR_INPUT_INVALID }
      - { invoke: inward, inputs: { given: { size: 3 } }, fails: ERR_INPUT_INVALID }
      - { invoke: inward, inputs: { given: { twin: null } }, fails: ERR_INPUT_INVALID }
      - { invoke: inward, inputs: { given: { rateA: "3" } }, fails: ERR_INPUT_INVALID }
      - { invoke: inward, inputs: { given: { rateA: null } }, fails: ERR_INPUT_INVALID }
      - { invoke: inward, inputs: { given: { rateA: true } }, fails: ERR_INPUT_INVALID }
      - { invoke: inward, inputs: { given: { size: 1.5 } }, fails: ERR_INPUT_INVALID }
      - { invoke: outward, inputs: { given: { size: 1.5 } }, fails: ERR_OUTPUT_INVALID }
      - { invoke: inward, inputs: { given: { size: 1 } }, returns: [{ size: !double 1 }, { size: !int 1 }] }
      - { invoke: outward, inputs: { given: { size: one } }, fails: ERR_OUTPUT_INVALID }
      - { invoke: outward, inputs: { given: { size: one } }, fails: ERR_OUTPUT_INVALID }
      - { invoke: outward, inputs: { given: { next: { next: { twin: 3 } } } }, fails: ERR_OUTPUT_INVALID }
      - { invoke: outward, inputs: { given: {} }, returns: {} }

  - id: tuple
    title: Each position of a tuple is normalized and judged, in an argument and in a result
    clauses: [contract.functions.call.normalized, contract.functions.call.input-invalid, contract.functions.call.output-invalid, contract.forms.dialect]
    control: positions
    edit:
      telo.yaml:
        "next: { $ref: \"#\" }\nreturns": "pair: { type: array, items: [{ type: integer }, { type: number }] }\nreturns"
        "next: { $ref: \"#\" }\nbody": "pair: { type: array, items: [{ type: integer }, { type: number }] }\nbody"
    steps:
      - start: telo.yaml
      - { invoke: inward, inputs: { given: { pair: [4.0, 5] } }, returns: [{ pair: [!double 4, !int 5] }, { pair: [!int 4, !double 5] }] }
      - { invoke: outward, inputs: { given: { pair: [4.0, 5] } }, returns: { pair: [!int 4, !double 5] } }
      - { invoke: inward, inputs: { given: { pair: [true, 1] } }, fails: ERR_INPUT_INVALID }
      - { invoke: outward, inputs: { given: { pair: [1, null] } }, fails: ERR_OUTPUT_INVALID }

  - id: defaults-and-nulls
    title: A default and a null reach a body whatever form their schema has, and a property named default is no default
    clauses: [contract.functions.args.default, contract.functions.args.by-name, functions.cel.nullable, functions.cel.optional-null]
    append:
      telo.yaml: |
        kind: Telo.Function
        metadata: { name: filled }
        params:
          - { name: a, optional: true, nullable: true, schema: { type: number, default: 1 } }
          - { name: b, optional: true, nullable: true, schema: { type: [integer, "null"], default: 2.0 } }
          - { name: c, optional: true, schema: { allOf: [{ type: number }], default: -3 } }
          - { name: d, optional: true, schema: { type: number, default: 0 } }
          - { name: e, optional: true, schema: { type: number, default: 0.25 } }
          - { name: f, optional: true, schema: { enum: [red, blue], default: blue } }
          - { name: g, optional: true, schema: { type: string, default: "7" } }
          - { name: h, optional: true, nullable: true, schema: { type: [string, "null"], default: null } }
          - { name: i, optional: true, schema: { type: object, properties: { default: { type: string } } } }
          - { name: j, optional: true, schema: { type: string, enum: [only] } }
          - { name: k, optional: true, schema: { type: object, default: { default: 1, type: a, rows: [null] } } }
          - name: l
            optional: true
            schema: { type: object, default: { east: [1] }, additionalProperties: { type: array, items: { type: number } } }
        returns: { schema: { type: array } }
        body: !cel "[dyn(a), dyn(b), dyn(c), dyn(d), dyn(e), dyn(f), dyn(g), dyn(h), dyn(i), dyn(j), dyn(k), dyn(l)]"
        ---
        kind: Telo.Function
        metadata: { name: nulls }
        params:
          - { name: fixed, nullable: true, schema: { const: only } }
          - { name: both, nullable: true, schema: { allOf: [{ type: integer }] } }
          - { name: one, nullable: true, schema: { oneOf: [{ type: string }, { type: "null" }] } }
          - { name: pointed, nullable: true, schema: { $ref: "#/$defs/Size", $defs: { Size: { type: integer } } } }
          - { name: variables, optional: true, schema: { type: string } }
          - { name: nulls, optional: true, schema: { type: integer } }
          - { name: inputs, optional: true, schema: { type: boolean } }
        returns: { schema: { type: array } }
        body: !cel "[fixed == null, both == null, one == null, pointed == null, variables == null, nulls == null, inputs == null]"
        ---
        kind: Basic.Evaluate
        metadata: { name: caller }
        value:
          - !cel "Self.filled()"
          - !cel "Self.filled(null, 1, 2, 3, 4, 'red', 'g', 'h', {}, 'only', {'k': 1}, {'l': [5]})"
          - !cel "Self.nulls(null, null, null, null)"
        ---
        kind: Telo.Function
        metadata: { name: deep }
        params:
          - { name: a, optional: true, schema: { type: object, additionalProperties: { type: number }, default: { east: 1, west: 0 } } }
          - { name: b, optional: true, schema: { type: object, additionalProperties: { type: integer }, default: { east: 1, west: 2.0 } } }
          - name: c
            optional: true
            schema: { type: object, properties: { id: { type: integer } }, additionalProperties: { type: number }, default: { id: 1.0, rate: 2 } }
          - { name: d, optional: true, schema: { type: object, patternProperties: { "^r": { type: number }, "^u": { type: integer } }, default: { rate: 1, units: 2.0 } } }
          - name: e
            optional: true
            schema:
              type: object
              $defs:
                Rate: { type: number }
                Link: { type: object, properties: { id: { type: integer }, rate: { $ref: "#/$defs/Rate" }, next: { $ref: "#/$defs/Link" } } }
              properties: { rate: { $ref: "#/$defs/Rate" }, next: { $ref: "#/$defs/Link" } }
              default: { rate: 1, next: { next: { id: 2.0, rate: 3 } } }
          - { name: f, optional: true, schema: { type: array, items: { type: array, items: { type: number } }, default: [[], [0.5, 1]] } }
          - { name: g, optional: true, schema: { anyOf: [{ type: string }, { type: number }], default: 1 } }
          - { name: h, optional: true, schema: { anyOf: [{ type: string }, { type: integer }], default: 1.0 } }
          - { name: i, optional: true, schema: { type: integer, default: 4611686018427387904 } }
          - { name: j, optional: true, schema: { type: integer, enum: [-2, 0], default: -2.0 } }
          - { name: k, optional: true, schema: { type: object, allOf: [{ properties: { id: { type: integer } } }, { properties: { rate: { type: number } } }], default: { id: 1.0, rate: 2 } } }
        returns: { schema: { type: array } }
        body: !cel "[dyn(a), dyn(b), dyn(c), dyn(d), dyn(e), dyn(f), dyn(g), dyn(h), dyn(i), dyn(j), dyn(k)]"
        ---
        { kind: Basic.Evaluate, metadata: { name: deeper }, value: !cel "Self.deep()" }
        ---
        { kind: Basic.Evaluate, metadata: { name: passed }, value: !cel "[dyn(Self.deep(inputs.a, inputs.a, inputs.a)), inputs.a]" }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - invoke: caller
        returns:
          - [!double 1, !int 2, !double -3, !double 0, 0.25, blue, "7", null, null, null, { default: 1, type: a, rows: [null] }, { east: [!double 1] }]
          - [null, 1, 2, 3, 4, red, g, h, {}, only, { k: 1 }, { l: [5] }]
          - [true, true, true, true, true, true, true]
      - &deeper
        invoke: deeper
        returns:
          - { east: !double 1, west: !double 0 }
          - { east: !int 1, west: !int 2 }
          - { id: !int 1, rate: !double 2 }
          - { rate: !double 1, units: !int 2 }
          - { rate: !double 1, next: { next: { id: !int 2, rate: !double 3 } } }
          - [[], [0.5, !double 1]]
          - !double 1
          - !int 1
          - !int 4611686018427387904
          - !int -2
          - { id: !int 1, rate: !double 2 }
      - invoke: passed
        inputs: { a: { id: 3.0, rate: 4 } }
        returns:
          - !has [{ id: !double 3, rate: !double 4 }, { id: !int 3, rate: !int 4 }, { id: !int 3, rate: !double 4 }]
          - { id: !double 3, rate: !int 4 }
      - *deeper

  - id: value-types-and-null
    title: A parameter of a value type may be nullable or left out
    clauses: [functions.cel.nullable, functions.cel.optional-null, contract.functions.args.default]
    append:
      telo.yaml: |
        kind: Telo.Function
        metadata: { name: waits }
        params:
          - { name: first, nullable: true, schema: { x-telo-type: Telo.Duration } }
          - { name: second, optional: true, schema: { x-telo-type: Telo.Duration } }
        returns: { schema: { type: array } }
        body: !cel "[dyn(first), dyn(second)]"
        ---
        { kind: Basic.Evaluate, metadata: { name: caller }, value: !cel "[Self.waits(null), Self.waits(duration('1s'), duration('2s'))]" }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: caller, returns: [[null, null], [!duration 1s, !duration 2s]] }

  - id: fresh-blank-defaults
    title: An empty default and one whose scalars are normalized are fresh for each call, under an inherited controller too
    clauses: [contract.functions.call.fresh-defaults, contract.functions.args.by-name]
    append:
      telo.yaml: |
        kind: Telo.Definition
        metadata: { name: Native }
        capability: Telo.Callable
        schema: { type: object, properties: { does: { type: string }, value: { type: string } } }
        params:
          - { name: required, optional: true, schema: { type: array, default: [] } }
          - { name: properties, optional: true, nullable: true, schema: { type: object, default: {} } }
          - { name: value, optional: true, schema: { type: object, default: { units: 1, tags: [] }, properties: { units: { type: integer } } } }
          - { name: does, optional: true, schema: { type: string } }
        returns: { schema: { type: string } }
        controllers: [probe:Function]
        ---
        { kind: Telo.Definition, metadata: { name: Heir }, extends: Self.Native, schema: { type: object } }
        ---
        { kind: Self.Native, metadata: { name: own }, does: mutate, value: done }
        ---
        { kind: Self.Heir, metadata: { name: heir }, does: mutate, value: done }
        ---
        { kind: Basic.Evaluate, metadata: { name: caller }, catch: true, value: !cel "inputs.own ? Self.own() : Self.heir()" }
    steps:
      - start: telo.yaml
      - { invoke: caller, inputs: { own: true }, recorded: { own.call: &fresh [{ required: [], properties: {}, value: { units: !int 1, tags: [] }, does: null }] } }
      - { invoke: caller, inputs: { own: true }, recorded: { own.call: *fresh } }
      - { invoke: caller, inputs: { own: false }, recorded: { heir.call: *fresh } }
      - { invoke: caller, inputs: { own: false }, recorded: { heir.call: *fresh } }

  - id: alike-arguments
    title: Arguments that are equal as numbers, or alike as text, each get their own result
    clauses: [functions.cel.body-is-result]
    append:
      telo.yaml: |
        { kind: Telo.Function, metadata: { name: same }, params: [{ name: given, schema: {} }], returns: { schema: { anyOf: [{}] } }, body: !cel "given" }
        ---
        kind: Telo.Function
        metadata: { name: share }
        params: [{ name: whole, schema: { type: integer } }, { name: parts, schema: { type: integer } }]
        returns: { schema: { type: integer, maximum: 9 } }
        body: !cel "whole / parts"
        ---
        { kind: Basic.Evaluate, metadata: { name: each }, value: !cel "inputs.all.map(one, Self.same(one))" }
        ---
        { kind: Basic.Evaluate, metadata: { name: caller }, value: !cel "Self.share(inputs.whole, inputs.parts)" }
    steps:
      - start: telo.yaml
      - invoke: each
        inputs: { all: [1, 1.0, "1", true, "true", 0, false, "", [], {}, { a: 1 }, { a: 1.0 }, 9007199254740992, 9007199254740993] }
        returns: [!int 1, !double 1, "1", true, "true", 0, false, "", [], {}, { a: !int 1 }, { a: !double 1 }, 9007199254740992, 9007199254740993]
      - { invoke: caller, inputs: { whole: 1, parts: 11 }, returns: 0 }
      - { invoke: caller, inputs: { whole: 22, parts: 11 }, returns: 2 }
      - { invoke: caller, inputs: { whole: 221, parts: 100 }, returns: 2 }

  - id: repeated-failure
    title: A call that failed fails again, and the next sound one succeeds
    clauses: [functions.cel.body-is-result, contract.functions.error.wrapped, contract.functions.call.output-invalid]
    control: alike-arguments
    steps:
      - start: telo.yaml
      - { invoke: caller, inputs: { whole: 1, parts: 11 }, returns: 0 }
      - { invoke: caller, inputs: { whole: 11, parts: 1 }, fails: ERR_OUTPUT_INVALID }
      - { invoke: caller, inputs: { whole: 11, parts: 1 }, fails: ERR_OUTPUT_INVALID }
      - { invoke: caller, inputs: { whole: 4, parts: 0 }, fails: ERR_FUNCTION_FAILED }
      - { invoke: caller, inputs: { whole: 4, parts: 0 }, fails: ERR_FUNCTION_FAILED }
      - { invoke: caller, inputs: { whole: 4, parts: 2 }, returns: 2 }

  - id: namesakes
    title: Two modules write one function alike, and each has its own shapes, aliases and default
    clauses: [functions.cel.schema-names-shape, contract.functions.args.default, functions.call.argument-type, functions.call.result-typed]
    files:
      words.yaml: |
        { kind: Telo.Library, metadata: { name: Words }, exports: { resources: [Unit] } }
        ---
        { kind: Telo.JsonSchema, metadata: { name: Unit }, schema: { type: string } }
      counts.yaml: |
        { kind: Telo.Library, metadata: { name: Counts }, exports: { resources: [Unit] } }
        ---
        { kind: Telo.JsonSchema, metadata: { name: Unit }, schema: { type: integer } }
      lib.yaml: |
        { kind: Telo.Library, metadata: { name: Lib }, imports: { Types: ./words.yaml }, exports: { resources: [pick, Mark] } }
        ---
        kind: Telo.Function
        metadata: { name: pick }
        params: [{ name: unit, schema: !ref Types.Unit }, { name: mark, schema: !ref Mark }, { name: end, optional: true, schema: { default: far } }]
        returns: { schema: !ref Types.Unit }
        body: !cel "end == 'far' ? unit : unit + unit"
        ---
        { kind: Telo.JsonSchema, metadata: { name: Mark }, schema: { type: boolean } }
    append:
      telo.yaml: |
        kind: Telo.Function
        metadata: { name: pick }
        params: [{ name: unit, schema: !ref Types.Unit }, { name: mark, schema: !ref Mark }, { name: end, optional: true, schema: { default: near } }]
        returns: { schema: !ref Types.Unit }
        body: !cel "end == 'far' ? unit : unit + unit"
        ---
        { kind: Telo.JsonSchema, metadata: { name: Mark }, schema: { type: array } }
        ---
        { kind: Basic.Evaluate, metadata: { name: caller }, value: !cel "[dyn(Lib.pick('a', true) + 'b'), dyn(Self.pick(2, []) + 1)]" }
    edit: { telo.yaml: { "imports: {": "imports: { Lib: ./lib.yaml, Types: ./counts.yaml," } }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: caller, returns: [ab, 5] }

  - id: shapes-of-one-name
    title: One signature names three shapes of one name, and each resolves its pointers within itself
    clauses: [functions.cel.schema-names-shape, functions.cel.schema-own-root, contract.functions.call.normalized, contract.functions.args.default]
    from: namesakes
    append:
      telo.yaml: |
        kind: Telo.JsonSchema
        metadata: { name: Unit }
        schema: { type: object, $defs: { Size: { type: number } }, properties: { size: { $ref: "#/$defs/Size" }, next: { $ref: "#" } } }
        ---
        kind: Telo.Function
        metadata: { name: mix }
        params:
          - { name: word, schema: !ref Words.Unit }
          - { name: count, schema: !ref Types.Unit }
          - { name: own, schema: !ref Unit }
          - { name: units, optional: true, schema: { type: array, $defs: { Size: { type: string } }, items: { $ref: "telo://Self/Unit" }, default: [{ size: 4 }] } }
        returns: { schema: { type: array } }
        body: !cel "[dyn(word), dyn(count), dyn(own), dyn(units)]"
        ---
        { kind: Basic.Evaluate, metadata: { name: mixer }, value: !cel "Self.mix(inputs.word, inputs.count, inputs.own)" }
    edit: { telo.yaml: { "imports: {": "imports: { Words: ./words.yaml," } }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - invoke: mixer
        inputs: { word: a, count: 2.0, own: { next: { size: 3 } } }
        returns: [a, !int 2, { next: { size: !double 3 } }, [{ size: 4 }]]

  - id: default-behind-a-shapes-address
    title: A default is normalized along a shape that its schema points at
    clauses: [contract.functions.args.default, contract.forms.named-shapes]
    from: shapes-of-one-name
    steps:
      - start: telo.yaml
      - { invoke: mixer, inputs: { word: a, count: 2, own: {} }, returns: [a, 2, {}, [{ size: !double 4 }]] }

  - id: shapes-of-one-name-refuse
    title: None of them admits what only another does
    clauses: [functions.cel.schema-names-shape, functions.cel.schema-own-root, contract.functions.call.input-invalid]
    control: shapes-of-one-name
    steps:
      - start: telo.yaml
      - { invoke: mixer, inputs: { word: 1, count: 2, own: {} }, fails: ERR_INPUT_INVALID }
      - { invoke: mixer, inputs: { word: a, count: b, own: {} }, fails: ERR_INPUT_INVALID }
      - { invoke: mixer, inputs: { word: a, count: 2, own: 3 }, fails: ERR_INPUT_INVALID }
      - { invoke: mixer, inputs: { word: a, count: 2, own: { next: { size: c } } }, fails: ERR_INPUT_INVALID }

  - id: qualified-string
    title: A bare string is refused for an imported shape too
    clauses: [functions.cel.schema-not-string]
    control: shapes-of-one-name
    edit: { telo.yaml: { "!ref Words.Unit": Words.Unit } }
    steps: &string
      - start: telo.yaml
      - { invoke: mixer, inputs: { word: a, count: 2, own: {} }, fails: { code: any, orAtStart: any } }

  - id: address-for-a-schema
    title: The text of a pointer is no schema either
    clauses: [functions.cel.schema-not-string]
    control: shapes-of-one-name
    edit: { telo.yaml: { "!ref Unit": '"telo://Self/Unit"' } }
    steps: *string

  - id: qualified-string-for-a-result
    title: Nor may a result name an imported shape by a bare string
    clauses: [functions.cel.schema-not-string]
    control: namesakes
    edit: { telo.yaml: { "{ schema: !ref Types.Unit }": "{ schema: Types.Unit }" } }
    steps:
      - start: telo.yaml
      - { invoke: caller, fails: { code: any, orAtStart: any } }

  - id: shapes-behind-shapes
    title: A signature reaches a shape's parent, and a shape that a pointer names
    clauses: [functions.cel.schema-names-shape, functions.call.result-typed]
    append:
      telo.yaml: |
        { kind: Telo.JsonSchema, metadata: { name: Code }, schema: { type: string, maxLength: 2 } }
        ---
        { kind: Telo.JsonSchema, metadata: { name: Item }, schema: { type: object, required: [code], properties: { code: { $ref: "telo://Self/Code" } } } }
        ---
        { kind: Telo.JsonSchema, metadata: { name: Crate }, extends: Item, schema: { type: object, properties: { note: { type: string } } } }
        ---
        kind: Telo.Function
        metadata: { name: swap }
        params:
          - { name: crate, schema: !ref Crate }
          - { name: codes, schema: { type: array, items: { $ref: "telo://Self/Code" } } }
          - { name: other, schema: {} }
        returns: { schema: !ref Crate }
        body: !cel "other"
        ---
        { kind: Basic.Evaluate, metadata: { name: caller }, value: !cel "Self.swap(inputs.crate, inputs.codes, inputs.other).code" }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: caller, inputs: { crate: { code: a }, codes: [b], other: { code: c } }, returns: c }

  - id: shapes-behind-shapes-refuse
    title: Arguments and results are held to them
    clauses: [functions.cel.schema-names-shape, contract.functions.call.input-invalid, contract.functions.call.output-invalid]
    control: shapes-behind-shapes
    steps:
      - start: telo.yaml
      - { invoke: caller, inputs: { crate: { note: a }, codes: [], other: { code: c } }, fails: ERR_INPUT_INVALID }
      - { invoke: caller, inputs: { crate: { code: long }, codes: [], other: { code: c } }, fails: ERR_INPUT_INVALID }
      - { invoke: caller, inputs: { crate: { code: a }, codes: [b, long], other: { code: c } }, fails: ERR_INPUT_INVALID }
      - { invoke: caller, inputs: { crate: { code: a }, codes: [], other: { note: c } }, fails: ERR_OUTPUT_INVALID }
      - { invoke: caller, inputs: { crate: { code: a }, codes: [], other: { code: long } }, fails: ERR_OUTPUT_INVALID }

  - id: results-by-each-route
    title: A body's result and a native one are normalized
    clauses: [contract.functions.call.output-invalid]
    append:
      telo.yaml: |
        { kind: Telo.Function, metadata: { name: whole }, params: [{ name: given, schema: {} }], returns: { schema: { type: integer } }, body: !cel "given" }
        ---
        kind: Telo.Definition
        metadata: { name: Native }
        capability: Telo.Callable
        schema: { type: object, properties: { pick: { type: string } } }
        params: [{ name: given, schema: {} }]
        returns: { schema: { type: array, items: { type: number } } }
        controllers: [probe:Function]
        ---
        { kind: Self.Native, metadata: { name: rates }, pick: given }
        ---
        { kind: Basic.Evaluate, metadata: { name: body }, value: !cel "Self.whole(inputs.given)" }
        ---
        { kind: Basic.Evaluate, metadata: { name: native }, value: !cel "Self.rates(inputs.given)" }
    steps:
      - start: telo.yaml
      - { invoke: body, inputs: { given: 3.0 }, returns: !int 3 }
      - { invoke: native, inputs: { given: [3] }, returns: [!double 3] }

  # The guide gives `nullable` to parameters alone. Whether a runtime honours it on a result or ignores it, these hold.
  - id: result-marked-nullable
    title: Where a result may be marked nullable, every value but null is still normalized and judged
    clauses: [contract.functions.call.output-invalid]
    control: results-by-each-route
    edit: { telo.yaml: { "{ type: integer } }": "{ type: integer }, nullable: true }", "{ type: number } } }": "{ type: number } }, nullable: true }" } }
    steps:
      - { start: telo.yaml, mayRefuse: true }
      - { invoke: body, inputs: { given: 3.0 }, returns: !int 3 }
      - { invoke: body, inputs: { given: 0.0 }, returns: !int 0 }
      - { invoke: body, inputs: { given: 0.5 }, fails: ERR_OUTPUT_INVALID }
      - { invoke: body, inputs: { given: false }, fails: ERR_OUTPUT_INVALID }
      - { invoke: body, inputs: { given: "" }, fails: ERR_OUTPUT_INVALID }
      - { invoke: native, inputs: { given: [3] }, returns: [!double 3] }
      - { invoke: native, inputs: { given: [null] }, fails: ERR_OUTPUT_INVALID }
      - { invoke: native, inputs: { given: 0 }, fails: ERR_OUTPUT_INVALID }

  - id: no-returns
    title: Where a function may leave out returns, its arguments are still normalized and judged
    clauses: [contract.functions.call.normalized, contract.functions.call.input-invalid]
    control: results-by-each-route
    edit:
      telo.yaml:
        "schema: {} }], returns: { schema: { type: integer } }": "schema: { type: integer } }]"
        "schema: {} }]\nreturns: { schema: { type: array, items: { type: number } } }": "schema: { type: integer } }]"
        "{ name: native },": "{ name: native }, catch: true,"
    steps:
      - { start: telo.yaml, mayRefuse: true }
      - { invoke: body, inputs: { given: 0.5 }, fails: ERR_INPUT_INVALID }
      - { invoke: native, inputs: { given: 0.5 }, returns: { caught: ERR_INPUT_INVALID }, recorded: { rates.call: [] } }
      - { invoke: native, inputs: { given: 3.0 }, recorded: { rates.call: [{ given: !int 3 }] } }

  - id: no-params
    title: Where a function may leave out params, its result is still normalized and judged
    clauses: [contract.functions.call.output-invalid]
    control: results-by-each-route
    edit:
      telo.yaml:
        "params: [{ name: given, schema: {} }], ": ""
        '"given"': '"dyn(3.0)"'
        "whole(inputs.given)": "whole()"
        "params: [{ name: given, schema: {} }]\n": ""
        ", pick: given": ""
        "rates(inputs.given)": "rates()"
    steps:
      - { start: telo.yaml, mayRefuse: true }
      - { invoke: body, returns: !int 3 }
      - { invoke: native, fails: ERR_OUTPUT_INVALID }
