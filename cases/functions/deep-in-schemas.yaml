# Rules of signatures and of function slots, where the schema leads through maps, lists, nullable objects and definitions.
format: 1
files:
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
cases:
  - id: value-types
    title: Instances, host paths and scalars keep their declared types at every depth of a parameter and of a result
    clauses: [contract.functions.call.normalized, contract.functions.call.output-invalid, contract.values.host-path.host-neutral]
    files:
      telo.yaml: |
        kind: Telo.Application
        metadata: { name: App }
        imports: { Basic: ./kit/basic.yaml }
        ---
        kind: Telo.Function
        metadata: { name: take }
        params: [{ name: given, optional: true, nullable: true, schema: GIVEN }]
        returns: { schema: { anyOf: [{}] } }
        body: !cel "dyn(given)"
        ---
        { kind: Telo.Function, metadata: { name: give }, params: [{ name: given, schema: {} }], returns: { schema: RESULT }, body: !cel "given" }
        ---
        { kind: Basic.Evaluate, metadata: { name: taker }, value: !cel "Self.take(inputs.given)" }
        ---
        { kind: Basic.Evaluate, metadata: { name: giver }, value: !cel "Self.give(inputs.given)" }
    edit:
      telo.yaml:
        GIVEN: &form >-
          { type: object, properties: { first: { $ref: "#/$defs/Node" }, second: { $ref: "#/$defs/Node" },
          waits: { type: array, items: { x-telo-type: Telo.Duration } }, salts: { type: object, additionalProperties: { x-telo-type: Telo.Bytes } },
          dirs: { type: array, items: { type: string, x-telo-type: Telo.HostPath } },
          serials: { type: object, additionalProperties: { type: integer, x-telo-type: Telo.Uint64 } } },
          $defs: { Node: { type: [object, "null"], properties: { at: { x-telo-type: Telo.Timestamp },
          pause: { anyOf: [{ type: "null" }, { x-telo-type: Telo.Duration }] }, dir: { type: string, x-telo-type: Telo.HostPath },
          count: { type: [integer, "null"] }, rate: { type: number }, serial: { type: integer, x-telo-type: Telo.Uint64 },
          kids: { type: object, additionalProperties: { type: array, items: { $ref: "#/$defs/Node" } } } } } } }
        RESULT: *form
    steps:
      - start: telo.yaml
      - invoke: taker
        inputs: &sent
          given:
            first: { pause: null, count: null }
            second: { kids: { a: [null, { at: !timestamp 2031-05-06T07:00:00Z, pause: !duration 2s, dir: 'C:\data', count: 1.0, rate: 2, serial: 3 }] } }
            waits: [!duration 1s]
            salts: { a: !bytes AP8 }
            dirs: [/srv, '\\server\share']
            serials: { a: 4, b: 5.0 }
        returns: &declared
          first: { pause: null, count: null }
          second: { kids: { a: [null, { at: !timestamp 2031-05-06T07:00:00Z, pause: !duration 2s, dir: 'C:\data', count: !int 1, rate: !double 2, serial: !uint 3 }] } }
          waits: [!duration 1s]
          salts: { a: !bytes AP8 }
          dirs: [/srv, '\\server\share']
          serials: { a: !uint 4, b: !uint 5 }
      - { invoke: giver, inputs: *sent, returns: *declared }

  - id: value-types-missed
    title: Text for an instance, a relative path and an inexact number are refused at each depth, in and out
    clauses: [contract.functions.call.input-invalid, contract.functions.call.output-invalid, contract.values.host-path.absolute]
    control: value-types
    steps:
      - start: telo.yaml
      - { invoke: taker, inputs: &item { given: { waits: [!duration 1s, 2s] } }, fails: ERR_INPUT_INVALID }
      - { invoke: taker, inputs: &value { given: { salts: { a: !bytes AP8, b: AP8 } } }, fails: ERR_INPUT_INVALID }
      - { invoke: taker, inputs: &member { given: { second: { at: "2031-05-06T07:00:00Z" } } }, fails: ERR_INPUT_INVALID }
      - { invoke: taker, inputs: &branch { given: { second: { kids: { a: [null, { pause: 2s }] } } } }, fails: ERR_INPUT_INVALID }
      - { invoke: taker, inputs: &path { given: { dirs: [/srv, data] } }, fails: ERR_INPUT_INVALID }
      - { invoke: taker, inputs: &far { given: { second: { kids: { a: [{ dir: data }] } } } }, fails: ERR_INPUT_INVALID }
      - { invoke: taker, inputs: &signed { given: { serials: { a: 1, b: -1 } } }, fails: ERR_INPUT_INVALID }
      - { invoke: taker, inputs: &fraction { given: { second: { kids: { a: [{ count: 1.5 }] } } } }, fails: ERR_INPUT_INVALID }
      - { invoke: taker, inputs: &none { given: { waits: [null] } }, fails: ERR_INPUT_INVALID }
      - { invoke: giver, inputs: *item, fails: ERR_OUTPUT_INVALID }
      - { invoke: giver, inputs: *value, fails: ERR_OUTPUT_INVALID }
      - { invoke: giver, inputs: *member, fails: ERR_OUTPUT_INVALID }
      - { invoke: giver, inputs: *branch, fails: ERR_OUTPUT_INVALID }
      - { invoke: giver, inputs: *path, fails: ERR_OUTPUT_INVALID }
      - { invoke: giver, inputs: *far, fails: ERR_OUTPUT_INVALID }
      - { invoke: giver, inputs: *signed, fails: ERR_OUTPUT_INVALID }
      - { invoke: giver, inputs: *fraction, fails: ERR_OUTPUT_INVALID }
      - { invoke: giver, inputs: *none, fails: ERR_OUTPUT_INVALID }

  - id: sensitive-in-a-recursion
    title: The sensitive mark is refused in a recursive definition of an optional, nullable parameter
    clauses: [functions.design.not-sensitive]
    control: value-types
    edit:
      telo.yaml:
        "nullable: true, schema: { type: object,": >-
          nullable: true, schema: { type: array, items: { $ref: "#/$defs/Key" }, $defs: { Key: { type: [object, "null"],
          properties: { next: { $ref: "#/$defs/Key" }, pin: { type: [string, "null"], x-telo-sensitive: true } } } } } },
          { name: rest, optional: true, schema: { type: object,
    steps:
      - { check: telo.yaml, reports: [{ code: SENSITIVE_ANNOTATION_MISPLACED, severity: any }] }

  - id: held
    title: A pure function of the abstract's signature fits each use of a definition, in a list in a map in a nullable object
    clauses: [functions.slot.structural, functions.slot.deterministic]
    append:
      telo.yaml: |
        kind: Telo.Abstract
        metadata: { name: Scorer }
        capability: Telo.Callable
        deterministic: true
        params: [{ name: rows, schema: { type: array, items: { type: integer } } }]
        returns: { schema: { type: number } }
        ---
        kind: Telo.Definition
        metadata: { name: Panel }
        capability: Telo.Invocable
        controllers: [probe:Echo]
        schema:
          type: object
          properties: { first: { $ref: "#/$defs/Seats" }, second: { $ref: "#/$defs/Seats" } }
          $defs: { Seats: { type: [object, "null"], additionalProperties: { type: array, items: { x-telo-ref: { kind: Self.Scorer, use: dependency } } } } }
        ---
        { kind: Telo.Function, metadata: { name: one }, params: [{ name: rows, schema: { type: array } }], returns: { schema: { type: integer } }, body: !cel "1" }
        ---
        kind: Telo.Function
        metadata: { name: two }
        params: [{ name: rows, optional: true, schema: { type: array, items: { type: number } } }]
        returns: { schema: { type: integer } }
        body: !cel "2"
        ---
        { kind: Self.Panel, metadata: { name: panel }, first: { a: [!ref one] }, second: { a: [], b: [!ref one, !ref two] } }
    steps:
      - check: telo.yaml
      - start: telo.yaml

  - id: held-misfit
    title: A misfit is refused at the second use
    clauses: [functions.slot.arguments-contravariant]
    control: held
    edit: { telo.yaml: { "{ type: array, items: { type: number } }": "{ type: boolean }" } }
    requires: [check]
    steps:
      - { start: telo.yaml, fails: any }

  - id: held-clock
    title: So is a function that reads the clock
    clauses: [functions.slot.deterministic]
    control: held
    edit: { telo.yaml: { '"2"': '"int(now())"' } }
    requires: [check]
    steps:
      - { start: telo.yaml, fails: any }

  # A runtime that takes no stream in a signature refuses this too.
  - id: held-other-stream
    title: A parameter that takes a stream of strings does not accept the abstract's stream of integers
    clauses: [functions.slot.arguments-contravariant, contract.live.still-typed, contract.live.argument-mismatch]
    control: held
    edit:
      telo.yaml:
        "{ type: array, items: { type: integer } }": "{ x-telo-type: { name: Telo.Stream, of: { type: integer } } }"
        "{ type: array }": "{}"
        "{ type: array, items: { type: number } }": "{ x-telo-type: { name: Telo.Stream, of: { type: string } } }"
    steps:
      - { check: telo.yaml, reports: any, also: [REFERENCE_KIND_MISMATCH] }

  - id: data
    title: Data is delivered at each use of a definition, with the referent's marks and references followed as deep
    clauses: [functions.data.configuration, functions.data.as-received, functions.data.recursive]
    append:
      telo.yaml: |
        kind: Telo.Definition
        metadata: { name: Table }
        capability: Telo.Invocable
        controllers: [probe:Echo]
        schema:
          type: object
          properties: { head: { $ref: "#/$defs/Rows" }, tail: { $ref: "#/$defs/Rows" } }
          $defs:
            Rows: { type: [object, "null"], additionalProperties: { type: array, items: { $ref: "#/$defs/Row" } } }
            Row:
              type: object
              properties:
                early: { x-telo-eval: compile }
                late: { type: object, additionalProperties: { x-telo-eval: runtime } }
                more: { x-telo-ref: { kind: Self.Table, use: dependency } }
        ---
        kind: Telo.Definition
        metadata: { name: Reader }
        capability: Telo.Callable
        controllers: [probe:Function]
        schema:
          type: object
          properties: { first: { $ref: "#/$defs/Shelf" }, second: { $ref: "#/$defs/Shelf" } }
          $defs: { Shelf: { type: [object, "null"], additionalProperties: { type: array, items: { x-telo-ref: { kind: Self.Table, use: dependency } } } } }
        params: []
        returns: { schema: { type: object } }
        ---
        { kind: Self.Table, metadata: { name: blank }, head: null }
        ---
        { kind: Self.Table, metadata: { name: inner }, head: { a: [] }, tail: { a: [{}, { early: !cel "1 + 1", late: { x: 3 } }] } }
        ---
        { kind: Self.Table, metadata: { name: outer }, head: { a: [] }, tail: { a: [{}, { more: !ref inner }] } }
        ---
        { kind: Self.Reader, metadata: { name: read }, first: { a: [!ref blank] }, second: { a: [!ref blank, !ref outer] } }
    steps:
      - check: telo.yaml
      - start: telo.yaml
        recorded:
          read.create: !has
            - first: { a: [{ head: null }] }
              second: { a: [{ head: null }, { head: { a: [] }, tail: { a: [{}, { more: { head: { a: [] }, tail: { a: [{}, { early: 2, late: { x: 3 } }] } } }] } }] }

  - id: not-data
    title: A per-call expression is found at the end of that route
    clauses: [functions.data.not-data]
    control: data
    edit: { telo.yaml: { "x: 3": 'x: !cel "1 + 2"' } }
    steps:
      - { check: telo.yaml, reports: [CALLABLE_REFERENCE_NOT_DATA] }
      - { start: telo.yaml, orStatic: CALLABLE_REFERENCE_NOT_DATA, fails: ERR_CALLABLE_REFERENCE_NOT_DATA }
