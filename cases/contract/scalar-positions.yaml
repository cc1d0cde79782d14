# Every place where a declared integer can sit. `echo` returns the doubles that it is sent; each case declares `echo`.
format: 1
files:
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Basic: ./kit/basic.yaml }
cases:
  - id: property
    title: A whole double becomes an int at a property
    clauses: [contract.scalars.output-integer, contract.scalars.declared-paths]
    append:
      telo.yaml: |
        kind: Basic.Echo
        metadata: { name: echo }
        outputType: { kind: Telo.JsonSchema, schema: { type: object, properties: { count: { type: integer } } } }
    steps:
      - start: telo.yaml
      - { invoke: echo, inputs: { count: 3.0 }, returns: { count: !int 3 } }

  - id: nested
    title: A whole double becomes an int in a nested object
    clauses: [contract.scalars.output-integer, contract.scalars.declared-paths]
    append:
      telo.yaml: |
        kind: Basic.Echo
        metadata: { name: echo }
        outputType:
          kind: Telo.JsonSchema
          schema:
            type: object
            properties:
              outer: { type: object, properties: { inner: { type: object, properties: { count: { type: integer } } } } }
    steps:
      - start: telo.yaml
      - { invoke: echo, inputs: { outer: { inner: { count: 3.0 } } }, returns: { outer: { inner: { count: !int 3 } } } }

  - id: list-items
    title: A whole double becomes an int in list items
    clauses: [contract.scalars.output-integer, contract.scalars.declared-paths]
    append:
      telo.yaml: |
        kind: Basic.Echo
        metadata: { name: echo }
        outputType:
          kind: Telo.JsonSchema
          schema: { type: object, properties: { counts: { type: array, items: { type: integer } } } }
    steps:
      - start: telo.yaml
      - { invoke: echo, inputs: { counts: [3.0, 3.0] }, returns: { counts: [!int 3, !int 3] } }

  - id: objects-in-lists
    title: A whole double becomes an int in objects in a list of lists
    clauses: [contract.scalars.output-integer, contract.scalars.declared-paths]
    append:
      telo.yaml: |
        kind: Basic.Echo
        metadata: { name: echo }
        outputType:
          kind: Telo.JsonSchema
          schema:
            type: object
            properties:
              grid: { type: array, items: { type: array, items: { type: object, properties: { count: { type: integer } } } } }
    steps:
      - start: telo.yaml
      - { invoke: echo, inputs: { grid: [[{ count: 3.0 }], []] }, returns: { grid: [[{ count: !int 3 }], []] } }

  - id: tuple
    title: A whole double becomes an int in one position of a tuple, and not in the others
    clauses: [contract.scalars.output-integer, contract.scalars.declared-paths, contract.forms.dialect]
    append:
      telo.yaml: |
        kind: Basic.Echo
        metadata: { name: echo }
        outputType:
          kind: Telo.JsonSchema
          schema: { type: object, properties: { pair: { type: array, items: [{}, { type: integer }] } } }
    steps:
      - start: telo.yaml
      - { invoke: echo, inputs: { pair: [3.0, 3.0, 3.0] }, returns: { pair: [!double 3, !int 3, !double 3] } }

  - id: map-values
    title: A whole double becomes an int in the values of a map
    clauses: [contract.scalars.output-integer, contract.scalars.declared-paths]
    append:
      telo.yaml: |
        kind: Basic.Echo
        metadata: { name: echo }
        outputType:
          kind: Telo.JsonSchema
          schema: { type: object, properties: { byName: { type: object, additionalProperties: { type: integer } } } }
    steps:
      - start: telo.yaml
      - { invoke: echo, inputs: { byName: { a: 3.0, b: 3.0 } }, returns: { byName: { a: !int 3, b: !int 3 } } }

  - id: map-beside-property
    title: A whole double becomes an int in a map's values, and not in a property declared beside them
    clauses: [contract.scalars.output-integer, contract.scalars.declared-paths]
    append:
      telo.yaml: |
        kind: Basic.Echo
        metadata: { name: echo }
        outputType:
          kind: Telo.JsonSchema
          schema: { type: object, additionalProperties: { type: integer }, properties: { free: {} } }
    steps:
      - start: telo.yaml
      - { invoke: echo, inputs: { free: 3.0, other: 3.0 }, returns: { free: !double 3, other: !int 3 } }

  - id: pattern-values
    title: A whole double becomes an int under the keys that a pattern matches
    clauses: [contract.scalars.output-integer, contract.scalars.declared-paths]
    append:
      telo.yaml: |
        kind: Basic.Echo
        metadata: { name: echo }
        outputType: { kind: Telo.JsonSchema, schema: { type: object, patternProperties: { "^x": { type: integer } } } }
    steps:
      - start: telo.yaml
      - { invoke: echo, inputs: { xa: 3.0, other: 3.0 }, returns: { xa: !int 3, other: !double 3 } }

  - id: behind-ref
    title: A whole double becomes an int behind a $ref
    clauses: [contract.scalars.output-integer, contract.scalars.declared-paths]
    append:
      telo.yaml: |
        kind: Basic.Echo
        metadata: { name: echo }
        outputType:
          kind: Telo.JsonSchema
          schema:
            type: object
            $defs: { Count: { type: integer } }
            properties: { a: { $ref: "#/$defs/Count" }, b: { $ref: "#/$defs/Count" } }
    steps:
      - start: telo.yaml
      - { invoke: echo, inputs: { a: 3.0, b: 3.0 }, returns: { a: !int 3, b: !int 3 } }

  - id: behind-definitions
    title: A whole double becomes an int behind a $ref into definitions
    clauses: [contract.scalars.output-integer, contract.scalars.declared-paths]
    append:
      telo.yaml: |
        kind: Basic.Echo
        metadata: { name: echo }
        outputType:
          kind: Telo.JsonSchema
          schema:
            type: object
            definitions: { Row: { type: object, properties: { count: { type: integer } } } }
            properties: { row: { $ref: "#/definitions/Row" } }
    steps:
      - start: telo.yaml
      - { invoke: echo, inputs: { row: { count: 3.0 } }, returns: { row: { count: !int 3 } } }

  - id: recursive
    title: A whole double becomes an int at each depth of a recursive schema
    clauses: [contract.scalars.output-integer, contract.scalars.declared-paths]
    append:
      telo.yaml: |
        kind: Basic.Echo
        metadata: { name: echo }
        outputType:
          kind: Telo.JsonSchema
          schema:
            type: object
            $defs: { Node: { type: object, properties: { count: { type: integer }, next: { $ref: "#/$defs/Node" } } } }
            properties: { head: { $ref: "#/$defs/Node" } }
    steps:
      - start: telo.yaml
      - invoke: echo
        inputs: { head: { count: 3.0, next: { count: 3.0, next: { count: 3.0 } } } }
        returns: { head: { count: !int 3, next: { count: !int 3, next: { count: !int 3 } } } }

  - id: other-references
    title: A whole double becomes an int behind a chain of references, and behind one to the root
    clauses: [contract.scalars.output-integer, contract.scalars.declared-paths]
    append:
      telo.yaml: |
        kind: Basic.Echo
        metadata: { name: echo }
        outputType:
          kind: Telo.JsonSchema
          schema:
            type: object
            $defs: { Alias: { $ref: "#/$defs/Count" }, Count: { type: integer } }
            properties: { count: { $ref: "#/$defs/Alias" }, parts: { type: array, items: { $ref: "#" } } }
    steps:
      - start: telo.yaml
      - invoke: echo
        inputs: { count: 3.0, parts: [{ count: 3.0 }, { parts: [{ count: 3.0 }] }] }
        returns: { count: !int 3, parts: [{ count: !int 3 }, { parts: [{ count: !int 3 }] }] }

  - id: several-patterns
    title: Each pattern gives its keys its own representation, and the map's values theirs
    clauses: [contract.scalars.output-integer, contract.scalars.output-number, contract.scalars.declared-paths]
    append:
      telo.yaml: |
        kind: Basic.Echo
        metadata: { name: echo }
        outputType:
          kind: Telo.JsonSchema
          schema:
            type: object
            patternProperties: { "^r": { type: number }, "^w": { type: integer }, "^f": {} }
            additionalProperties: { type: integer }
    steps:
      - start: telo.yaml
      - invoke: echo
        inputs: { real: 3, whole: 3.0, free: 3.0, other: 3.0 }
        returns: { real: !double 3, whole: !int 3, free: !double 3, other: !int 3 }

  - id: named-shape
    title: A whole double becomes an int inside another named type
    clauses: [contract.scalars.output-integer, contract.scalars.declared-paths, contract.forms.named-shapes]
    append:
      telo.yaml: |
        kind: Basic.Echo
        metadata: { name: echo }
        outputType:
          kind: Telo.JsonSchema
          schema: { type: object, properties: { row: { $ref: "telo://Self/Row" } } }
        ---
        kind: Telo.JsonSchema
        metadata: { name: Row }
        schema: { type: object, properties: { count: { type: integer } } }
    steps:
      - start: telo.yaml
      - { invoke: echo, inputs: { row: { count: 3.0 } }, returns: { row: { count: !int 3 } } }

  - id: all-of
    title: A whole double becomes an int under allOf
    clauses: [contract.scalars.output-integer, contract.scalars.declared-paths]
    append:
      telo.yaml: |
        kind: Basic.Echo
        metadata: { name: echo }
        outputType:
          kind: Telo.JsonSchema
          schema: { type: object, allOf: [{ type: object, properties: { count: { type: integer } } }] }
    steps:
      - start: telo.yaml
      - { invoke: echo, inputs: { count: 3.0 }, returns: { count: !int 3 } }

  - id: nullable
    title: A whole double becomes an int where null is admitted too
    clauses: [contract.scalars.output-integer, contract.scalars.declared-paths]
    append:
      telo.yaml: |
        kind: Basic.Echo
        metadata: { name: echo }
        outputType:
          kind: Telo.JsonSchema
          schema: { type: object, properties: { counts: { type: array, items: { type: [integer, "null"] } } } }
    steps:
      - start: telo.yaml
      - { invoke: echo, inputs: { counts: [3.0, null] }, returns: { counts: [!int 3, null] } }

  - id: union-branch
    title: A whole double becomes an int in a union with a string
    clauses: [contract.scalars.output-integer, contract.scalars.declared-paths]
    append:
      telo.yaml: |
        kind: Basic.Echo
        metadata: { name: echo }
        outputType:
          kind: Telo.JsonSchema
          schema:
            type: object
            properties: { ids: { type: array, items: { anyOf: [{ type: string }, { type: integer }] } } }
    steps:
      - start: telo.yaml
      - { invoke: echo, inputs: { ids: ["7", 3.0] }, returns: { ids: ["7", !int 3] } }

  - id: object-branches
    title: A whole double becomes an int in whichever object of a union the result is
    clauses: [contract.scalars.output-integer, contract.scalars.declared-paths]
    append:
      telo.yaml: |
        kind: Basic.Echo
        metadata: { name: echo }
        outputType:
          kind: Telo.JsonSchema
          schema:
            oneOf:
              - { type: object, required: [count], properties: { count: { type: integer } } }
              - { type: object, required: [status], properties: { status: { type: integer } } }
    steps:
      - start: telo.yaml
      - { invoke: echo, inputs: { count: 3.0 }, returns: { count: !int 3 } }
      - { invoke: echo, inputs: { status: 3.0 }, returns: { status: !int 3 } }

  - id: value-type-positions
    title: A value type decides the representation beside a type, behind a $ref, under allOf and in a union
    clauses: [contract.scalars.output-uint, contract.scalars.declared-paths]
    append:
      telo.yaml: |
        kind: Basic.Echo
        metadata: { name: echo }
        outputType:
          kind: Telo.JsonSchema
          schema:
            type: object
            $defs: { Size: { type: integer, x-telo-type: Telo.Uint64 } }
            properties:
              a: { type: integer, x-telo-type: Telo.Uint64 }
              b: { $ref: "#/$defs/Size" }
              c: { allOf: [{ minimum: 0 }, { $ref: "#/$defs/Size" }] }
              d: { anyOf: [{ type: "null" }, { $ref: "#/$defs/Size" }] }
    steps:
      - start: telo.yaml
      - { invoke: echo, inputs: { a: 3.0, b: 3.0, c: 3.0, d: 3.0 }, returns: { a: !uint 3, b: !uint 3, c: !uint 3, d: !uint 3 } }

  - id: number-positions
    title: An int becomes a double behind a $ref, in a later allOf branch, in a oneOf and where null is admitted
    clauses: [contract.scalars.output-number, contract.scalars.declared-paths]
    append:
      telo.yaml: |
        kind: Basic.Echo
        metadata: { name: echo }
        outputType:
          kind: Telo.JsonSchema
          schema:
            type: object
            $defs: { Real: { type: number } }
            allOf: [{ required: [a] }, { properties: { b: { type: number } } }]
            properties:
              a: { $ref: "#/$defs/Real" }
              c: { oneOf: [{ type: number }, { type: string }] }
              d: { type: ["null", number] }
              e: { allOf: [{ minimum: 0 }, { type: number }] }
    steps:
      - start: telo.yaml
      - invoke: echo
        inputs: { a: 3, b: 3, c: 3, d: 3, e: 3 }
        returns: { a: !double 3, b: !double 3, c: !double 3, d: !double 3, e: !double 3 }

  - id: keywords-that-declare-no-scalar
    title: A bound, a negation or an unused definition gives a number no representation
    clauses: [contract.scalars.declared-paths]
    append:
      telo.yaml: |
        kind: Basic.Echo
        metadata: { name: echo }
        outputType:
          kind: Telo.JsonSchema
          schema:
            type: object
            $defs: { c: { type: integer } }
            properties: { a: { minimum: 0, multipleOf: 1 }, b: { not: { type: integer, minimum: 10 } } }
    steps:
      - start: telo.yaml
      - { invoke: echo, inputs: { a: 3.0, b: 3.0, c: 3.0 }, returns: { a: !double 3, b: !double 3, c: !double 3 } }
      - { invoke: echo, inputs: { a: 3 }, returns: { a: !int 3 } }

  - id: odd-keys
    title: A whole double becomes an int under keys that hold a dot or a star
    clauses: [contract.scalars.output-integer, contract.scalars.declared-paths]
    append:
      telo.yaml: |
        kind: Basic.Echo
        metadata: { name: echo }
        outputType:
          kind: Telo.JsonSchema
          schema: { type: object, properties: { "a.b": { type: integer }, "*": { type: integer } } }
    steps:
      - start: telo.yaml
      - invoke: echo
        inputs: { a.b: 3.0, "*": 3.0, a: { b: 3.0 }, c: 3.0 }
        returns: { a.b: !int 3, "*": !int 3, a: { b: !double 3 }, c: !double 3 }

  - id: named-constructor
    title: A whole double becomes an int at a property named constructor
    clauses: [contract.scalars.output-integer, contract.scalars.declared-paths]
    append:
      telo.yaml: |
        kind: Basic.Echo
        metadata: { name: echo }
        outputType:
          kind: Telo.JsonSchema
          schema: { type: object, properties: { constructor: { type: integer }, length: { type: integer } } }
    steps:
      - start: telo.yaml
      - { invoke: echo, inputs: { constructor: 3.0, length: 3.0 }, returns: { constructor: !int 3, length: !int 3 } }

  - id: undeclared-sibling
    title: A whole double becomes an int where it is declared, and not in an undeclared sibling
    clauses: [contract.scalars.output-integer, contract.scalars.declared-paths]
    append:
      telo.yaml: |
        kind: Basic.Echo
        metadata: { name: echo }
        outputType:
          kind: Telo.JsonSchema
          schema: { type: object, properties: { count: { type: integer }, any: {} } }
    steps:
      - start: telo.yaml
      - invoke: echo
        inputs: { count: 3.0, any: 3.0, other: 3.0 }
        returns: { count: !int 3, any: !double 3, other: !double 3 }

  - id: root
    title: A whole double that is the whole result becomes an int
    clauses: [contract.scalars.output-integer, contract.scalars.declared-paths]
    append:
      telo.yaml: |
        kind: Basic.Constant
        metadata: { name: constant }
        outputType: { kind: Telo.JsonSchema, schema: { type: integer } }
        value: 3.0
    steps:
      - start: telo.yaml
      - { invoke: constant, returns: !int 3 }

  - id: root-list
    title: A whole double in a list that is the whole result becomes an int
    clauses: [contract.scalars.output-integer, contract.scalars.declared-paths]
    append:
      telo.yaml: |
        kind: Basic.Constant
        metadata: { name: constant }
        outputType: { kind: Telo.JsonSchema, schema: { type: array, items: { type: integer } } }
        value: [3.0]
    steps:
      - start: telo.yaml
      - { invoke: constant, returns: [!int 3] }
