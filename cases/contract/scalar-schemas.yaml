# Less usual ways to declare a scalar, and less usual values, tried wherever scalars are normalized. Each case's `edit`
# puts the one schema in place of SCHEMA.
format: 1
files:
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Basic: ./kit/basic.yaml }
cases:
  - id: result
    title: A result is normalized however its scalars are declared, whatever their names, sizes and depth, and however many there are
    clauses: [contract.scalars.declared-paths, contract.scalars.output-integer, contract.scalars.output-number, contract.scalars.output-uint]
    append:
      telo.yaml: |
        { kind: Basic.Echo, metadata: { name: subject }, outputType: { kind: Telo.JsonSchema, schema: SCHEMA } }
    edit:
      telo.yaml:
        SCHEMA: &schema >-
          { type: object, properties: {
          listed: { type: [integer] }, stepped: { type: number, multipleOf: 1 }, chosen: { type: number, enum: [1, 2] },
          bounded: { type: integer, minimum: 0, maximum: 9, not: { const: 5 } },
          untyped: { properties: { all: { items: { type: integer } } } },
          orNull: { type: [object, "null"], properties: { all: { type: ["null", array], items: { type: number } } } },
          oneOrMany: { type: array, items: { anyOf: [{ type: integer }, { type: array, items: { type: integer } }] } },
          nested: { anyOf: [{ type: string, const: auto }, { oneOf: [{ type: boolean }, { allOf: [{ type: integer }] }] }] },
          beside: { type: object, properties: { a: { type: integer } }, oneOf: [
          { required: [b], properties: { b: { type: number } } }, { required: [c], properties: { c: { type: integer } } }] },
          split: { allOf: [{ properties: { a: { minimum: 0 }, b: { type: integer } } }, { properties: { a: { type: integer }, b: { minimum: 0 } } }] },
          matched: { type: object, properties: { maxId: { minimum: 0 } }, patternProperties: { Id: { type: integer }, "^m": { minimum: 0 } } },
          names: { type: object, properties: { type: { type: integer }, items: { type: integer }, properties: { type: integer },
          default: { type: integer }, const: { type: number }, enum: { type: number }, definitions: { type: integer }, not: { type: integer },
          "0": { type: integer }, "": { type: integer }, "a/b~": { type: integer }, "[]": { type: integer } } },
          keys: { type: object, additionalProperties: { type: integer } },
          closed: { type: object, additionalProperties: false, required: [n], properties: { n: { type: integer, default: 1 } } },
          distinct: { type: array, uniqueItems: true, minItems: 1, items: { type: integer } },
          tagged: { type: array, items: { oneOf: [{ type: object, required: [as], properties: { as: { const: a }, a: { type: integer } } },
          { type: object, required: [as], properties: { as: { const: b }, b: { type: number } } }] } },
          either: { type: array, items: { type: [integer, number] } },
          pointed: { $ref: "#/properties/bounded" }, tree: { $ref: "#/$defs/Tree" },
          ints: { type: array, items: { type: integer } }, reals: { type: array, items: { type: number } },
          sizes: { type: array, items: { type: integer, x-telo-type: { name: Telo.Uint64 } } },
          grid: { type: array, items: { type: array, items: { type: array, items: { type: integer } } } } },
          $defs: { Tree: { type: object, properties: { n: { type: integer }, of: { $ref: "#/$defs/Forest" } } },
          Forest: { type: array, items: { $ref: "#/$defs/Tree" } } } }
    steps:
      - start: telo.yaml
      - &declarations
        invoke: subject
        inputs:
          listed: 1.0
          stepped: 2
          chosen: 2
          bounded: 3.0
          untyped: { all: [4.0] }
          orNull: { all: [5] }
          oneOrMany: [6.0, [7.0], 8.0]
          nested: 9.0
          beside: { a: 1.0, c: 2.0 }
          split: { a: 3.0, b: 4.0 }
          matched: { maxId: 5.0, minIdOf: 6.0, id: 7.0 }
          names: { type: 1.0, items: 1.0, properties: 1.0, default: 1.0, const: 1, enum: 1, definitions: 1.0, not: 1.0, kind: a, name: b, "0": 1.0, "": 1.0, a/b~: 1.0, "[]": 1.0, other: 1.0 }
          keys: { toString: 1.0, __proto__: 2.0, "1": 3.0 }
          closed: { n: 2.0 }
          distinct: [1, 2.0]
          tagged: [{ as: b, b: 1 }, { as: a, a: 1.0 }]
          either: [2.5, -0.5]
          pointed: 8.0
          extra: [1, 1.0]
        returns:
          listed: !int 1
          stepped: !double 2
          chosen: !double 2
          bounded: !int 3
          untyped: { all: [!int 4] }
          orNull: { all: [!double 5] }
          oneOrMany: [!int 6, [!int 7], !int 8]
          nested: !int 9
          beside: { a: !int 1, c: !int 2 }
          split: { a: !int 3, b: !int 4 }
          matched: { maxId: !int 5, minIdOf: !int 6, id: !double 7 }
          names: { type: &i !int 1, items: *i, properties: *i, default: *i, const: &d !double 1, enum: *d, definitions: *i, not: *i, kind: a, name: b, "0": *i, "": *i, a/b~: *i, "[]": *i, other: *d }
          keys: { toString: !int 1, __proto__: !int 2, "1": !int 3 }
          closed: { n: !int 2 }
          distinct: [*i, !int 2]
          tagged: [{ as: b, b: *d }, { as: a, a: *i }]
          either: [!double 2.5, !double -0.5]
          pointed: !int 8
          extra: [!int 1, !double 1]
      - &magnitudes
        invoke: subject
        inputs:
          ints: [1, 2.0, -9007199254740991.0, -9223372036854775808]
          reals: [0.5, 1, 4294967297, 9007199254740994, -4611686018427387904, 1.0e+30]
          sizes: [!uint 1, !uint 9007199254740993, 9007199254740991, 9007199254740991.0]
        returns:
          ints: [!int 1, !int 2, !int -9007199254740991, !int -9223372036854775808]
          reals: [!double 0.5, !double 1, !double 4294967297, !double 9007199254740994, !double -4611686018427387904, !double 1e30]
          sizes: [!uint 1, !uint 9007199254740993, !uint 9007199254740991, !uint 9007199254740991]
      - &depths
        invoke: subject
        inputs:
          orNull: null
          tree: { of: [{ of: [{ of: [{ of: [{ of: [{ of: [{ of: [{ of: [{ of: [{ of: [{ of: [{ of: [{ of: [{ of: [{ of: [{ of: [{ of: [{ n: 1.0 }] }] }] }] }] }] }] }] }] }] }] }] }] }] }] }] }] }
          grid: [&p [&r [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 2.0], *r, *r, *r, *r, *r, *r, *r, *r, *r, *r, *r], *p, *p, *p, *p, *p, *p, *p, *p, *p, *p, *p]
        returns:
          orNull: null
          tree: { of: [{ of: [{ of: [{ of: [{ of: [{ of: [{ of: [{ of: [{ of: [{ of: [{ of: [{ of: [{ of: [{ of: [{ of: [{ of: [{ of: [{ n: *i }] }] }] }] }] }] }] }] }] }] }] }] }] }] }] }] }] }
          grid: [&q [&s [*i, *i, *i, *i, *i, *i, *i, *i, *i, *i, *i, *i, *i, !int 2], *s, *s, *s, *s, *s, *s, *s, *s, *s, *s, *s], *q, *q, *q, *q, *q, *q, *q, *q, *q, *q, *q]
      - *declarations
      - *magnitudes
      - invoke: subject
        inputs: &unsigned { ints: [!uint 0, !uint 9007199254740993, !uint 9223372036854775807], reals: [!uint 0, !uint 9223372036854775808] }
        returns: &signed { ints: [!int 0, !int 9007199254740993, !int 9223372036854775807], reals: [!double 0, !double 9223372036854775808] }
      # A result only: an input is validated first, as an ordinary number, which Telo.Uint64 need not admit beyond 2^53.
      - { invoke: subject, inputs: { sizes: [9007199254740993, 9223372036854775807] }, returns: { sizes: [!uint 9007199254740993, !uint 9223372036854775807] } }

  - id: inputs
    title: So are the inputs that an expression reads
    clauses: [contract.scalars.expression-inputs]
    requires: [scalars.inputs]
    append:
      telo.yaml: |
        { kind: Basic.Evaluate, metadata: { name: subject }, inputType: { kind: Telo.JsonSchema, schema: SCHEMA }, value: !cel "inputs" }
    edit: { telo.yaml: { SCHEMA: *schema } }
    steps: &normalized [{ start: telo.yaml }, *declarations, *magnitudes, *depths, *declarations, *magnitudes]

  # A validator need not take an unsigned integer where no value type declares one.
  - id: unsigned-inputs
    title: An unsigned integer that a plain integer or number admits is read as declared, and reaches a controller as it was sent
    clauses: [contract.scalars.expression-inputs, contract.scalars.controller-inputs]
    from: inputs
    append:
      telo.yaml: |
        { kind: Catching.Catch, metadata: { name: guard }, target: !ref subject, catches: [{ value: refused }] }
    edit: { telo.yaml: { "imports: {": "imports: { Catching: ./kit/catch.yaml," } }
    steps:
      - start: telo.yaml
      - { invoke: guard, inputs: *unsigned, returns: !either [refused, *signed], recorded: { subject.invoke: !either [[], [*unsigned]] } }

  - id: transport
    title: So is what a transport reads
    clauses: [contract.values.transport.normalized]
    requires: [plain-encoding]
    files:
      lib.yaml: |
        kind: Telo.Library
        metadata: { name: Lib }
        exports: { kinds: [Route] }
        ---
        kind: Telo.Definition
        metadata: { name: Route }
        capability: Telo.Invocable
        controllers: [probe:Transport]
        schema:
          type: object
          properties:
            accepts: { type: object }
            value: { x-telo-context: { type: object, properties: { request: { type: object, additionalProperties: true } } } }
      telo.yaml: |
        kind: Telo.Application
        metadata: { name: App }
        imports: { Lib: ./lib.yaml }
        ---
        { kind: Lib.Route, metadata: { name: subject }, accepts: SCHEMA, value: !cel "request" }
    edit: { telo.yaml: { SCHEMA: *schema } }
    steps: *normalized

  - id: one-object-at-several-paths
    title: An object that stands at several paths takes at each what that path declares, in a result and in inputs
    clauses: [contract.scalars.declared-paths, contract.scalars.expression-inputs, contract.scalars.controller-inputs]
    requires: [scalars.inputs]
    append:
      telo.yaml: |
        kind: Telo.JsonSchema
        metadata: { name: Rows }
        schema:
          type: object
          properties:
            whole: { type: array, items: { type: object, properties: { n: { type: integer } } } }
            real: { type: object, properties: { n: { type: number } } }
            ints: { type: array, items: { type: integer } }
            reals: { type: array, items: { type: number } }
        ---
        kind: Basic.Evaluate
        metadata: { name: gives }
        outputType: !ref Rows
        value: { free: !cel "inputs.row", whole: !cel "[inputs.row, inputs.row]", real: !cel "inputs.row" }
        ---
        kind: Basic.Evaluate
        metadata: { name: lists }
        outputType: !ref Rows
        value: { ints: !cel "inputs.all", reals: !cel "inputs.all", free: !cel "inputs.all" }
        ---
        { kind: Basic.Evaluate, metadata: { name: reader }, inputType: !ref Rows, value: !cel "inputs" }
        ---
        kind: Holding.Hold
        metadata: { name: takes }
        target: !ref reader
        inputs: { free: !cel "inputs.row", whole: !cel "[inputs.row, inputs.row]", real: !cel "inputs.row" }
    edit: { telo.yaml: { "imports: {": "imports: { Holding: ./kit/hold.yaml," } }
    steps:
      - start: telo.yaml
      - { invoke: gives, inputs: { row: { n: 1.0 } }, returns: &each { free: { n: *d }, whole: [{ n: *i }, { n: *i }], real: { n: *d } } }
      - { invoke: takes, inputs: { row: { n: 1.0 } }, returns: *each }
      - { invoke: takes, inputs: { row: { n: 1 } }, returns: { free: { n: *i }, whole: [{ n: *i }, { n: *i }], real: { n: *d } } }
      - { invoke: lists, inputs: { all: [1.0, 1] }, returns: { ints: [*i, *i], reals: [*d, *d], free: [*d, *i] } }

  - id: other-values-kept
    title: Normalizing a result or inputs leaves the instances and keyed maps beside the numbers as they are
    clauses: [contract.scalars.declared-paths, contract.scalars.expression-inputs, contract.values.instance.both-directions]
    requires: [scalars.inputs]
    append:
      telo.yaml: |
        kind: Telo.JsonSchema
        metadata: { name: Mixed }
        schema:
          type: object
          properties:
            count: { type: integer }
            zero: { type: number }
            wait: { x-telo-type: Telo.Duration }
            either: { type: array, items: { anyOf: [{ x-telo-type: Telo.Bytes }, { type: array, items: { type: integer } }] } }
            tally: { additionalProperties: { type: integer } }
        ---
        { kind: Basic.Echo, metadata: { name: gives }, outputType: !ref Mixed }
        ---
        { kind: Basic.Evaluate, metadata: { name: takes }, inputType: !ref Mixed, value: !cel "inputs" }
    # A validator may or may not take a keyed map for an object, so its numbers may have either representation.
    steps:
      - start: telo.yaml
      - invoke: gives
        inputs: &sent
          count: 1.0
          zero: !double -0
          wait: !duration 90s
          either: [!bytes AAE, [1.0]]
          tally: !map [[1, 2.0], [true, 3.0]]
          rest: &rest [!timestamp 2030-01-01T12:00:00Z, !bytes AAE, !uint 7, !double NaN, !double -0, !map [[1, a]], null]
        returns: &kept { count: *i, zero: !double -0, wait: !duration 90s, either: [!bytes AAE, [*i]], tally: !map [[1, 2], [true, 3]], rest: *rest }
      - { invoke: takes, inputs: *sent, returns: *kept }

  - id: controller-inputs
    title: A controller gets every number as it was sent, at each sort of declared scalar
    clauses: [contract.scalars.controller-inputs]
    append:
      telo.yaml: |
        kind: Basic.Echo
        metadata: { name: subject }
        inputType:
          kind: Telo.JsonSchema
          schema:
            type: object
            properties:
              sizes: { type: array, items: { type: integer, x-telo-type: Telo.Uint64 } }
              port: { type: integer, x-telo-type: Telo.TcpPort }
              ints: { type: array, items: { type: integer } }
              reals: { type: array, items: { type: number } }
              tone: { type: string, default: warm }
              grid: { type: array, items: { type: array, items: { type: array, items: { type: integer } } } }
    steps:
      - start: telo.yaml
      - &kept-as-sent
        invoke: subject
        inputs: { sizes: [1.0, 1], port: 80.0, ints: [1.0, 1], reals: [1, 1.0] }
        returns: { sizes: [*d, *i], port: !double 80, ints: [*d, *i], reals: [*i, *d], tone: warm }
      - invoke: subject
        inputs: { grid: [*p, *p, *p, *p, *p, *p, *p, *p, *p, *p, *p, *p] }
        returns:
          grid: [&t [&u [*d, *d, *d, *d, *d, *d, *d, *d, *d, *d, *d, *d, *d, !double 2], *u, *u, *u, *u, *u, *u, *u, *u, *u, *u, *u], *t, *t, *t, *t, *t, *t, *t, *t, *t, *t, *t]
          tone: warm
      - *kept-as-sent

  - id: beside-a-url
    title: Building a Url changes nothing about the numbers beside it, in a result, for an expression or for a controller
    clauses: [contract.scalars.declared-paths, contract.scalars.expression-inputs, contract.scalars.controller-inputs, contract.values.build.both-directions]
    requires: [scalars.inputs]
    append:
      telo.yaml: |
        kind: Telo.JsonSchema
        metadata: { name: Link }
        schema: { type: object, properties: { whole: { type: integer }, url: { x-telo-type: Telo.Url }, real: { type: number } } }
        ---
        { kind: Basic.Echo, metadata: { name: gives }, outputType: !ref Link }
        ---
        { kind: Basic.Evaluate, metadata: { name: takes }, inputType: !ref Link, value: !cel "inputs" }
    steps:
      - start: telo.yaml
      - { invoke: gives, inputs: &link { whole: 1.0, url: "a://x/1", real: 1 }, returns: &built { whole: *i, url: !url "a://x/1", real: *d } }
      - { invoke: takes, inputs: *link, returns: *built, recorded: { takes.held: [{ whole: *d, url: !url "a://x/1", real: *i }] } }
