# Every place where a default can sit. Each case declares `echo`.
format: 1
files:
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Basic: ./kit/basic.yaml }
cases:
  - id: top-level
    title: A default is filled at the top level
    clauses: [contract.defaults.every-level]
    append:
      telo.yaml: |
        kind: Basic.Echo
        metadata: { name: echo }
        inputType: { kind: Telo.JsonSchema, schema: { type: object, properties: { size: { default: 5 } } } }
    steps:
      - start: telo.yaml
      - { invoke: echo, inputs: { other: 1 }, returns: { other: 1, size: 5 } }

  - id: nested
    title: A default is filled three objects deep
    clauses: [contract.defaults.every-level]
    append:
      telo.yaml: |
        kind: Basic.Echo
        metadata: { name: echo }
        inputType:
          kind: Telo.JsonSchema
          schema:
            type: object
            properties:
              outer: { type: object, properties: { inner: { type: object, properties: { size: { default: 5 } } } } }
    steps:
      - start: telo.yaml
      - { invoke: echo, inputs: { outer: { inner: {} } }, returns: { outer: { inner: { size: 5 } } } }

  - id: list-items
    title: A default is filled in list items
    clauses: [contract.defaults.every-level]
    append:
      telo.yaml: |
        kind: Basic.Echo
        metadata: { name: echo }
        inputType:
          kind: Telo.JsonSchema
          schema:
            type: object
            properties: { rows: { type: array, items: { type: object, properties: { size: { default: 5 } } } } }
    steps:
      - start: telo.yaml
      - { invoke: echo, inputs: { rows: [{}, { size: 1 }, {}] }, returns: { rows: [{ size: 5 }, { size: 1 }, { size: 5 }] } }

  - id: list-of-lists
    title: A default is filled in a list of lists
    clauses: [contract.defaults.every-level]
    append:
      telo.yaml: |
        kind: Basic.Echo
        metadata: { name: echo }
        inputType:
          kind: Telo.JsonSchema
          schema:
            type: object
            properties:
              grid: { type: array, items: { type: array, items: { type: object, properties: { size: { default: 5 } } } } }
    steps:
      - start: telo.yaml
      - { invoke: echo, inputs: { grid: [[{}], []] }, returns: { grid: [[{ size: 5 }], []] } }

  - id: tuple
    title: A default is filled in one position of a tuple
    clauses: [contract.defaults.every-level, contract.forms.dialect]
    append:
      telo.yaml: |
        kind: Basic.Echo
        metadata: { name: echo }
        inputType:
          kind: Telo.JsonSchema
          schema:
            type: object
            properties:
              pair: { type: array, items: [{ type: object }, { type: object, properties: { size: { default: 5 } } }] }
    steps:
      - start: telo.yaml
      - { invoke: echo, inputs: { pair: [{}, {}] }, returns: { pair: [{}, { size: 5 }] } }

  - id: map-values
    title: A default is filled in the values of a map
    clauses: [contract.defaults.every-level]
    append:
      telo.yaml: |
        kind: Basic.Echo
        metadata: { name: echo }
        inputType:
          kind: Telo.JsonSchema
          schema:
            type: object
            properties:
              byName: { type: object, additionalProperties: { type: object, properties: { size: { default: 5 } } } }
    steps:
      - start: telo.yaml
      - invoke: echo
        inputs: { byName: { a: {}, b: { size: 1 }, c: {} } }
        returns: { byName: { a: { size: 5 }, b: { size: 1 }, c: { size: 5 } } }

  - id: pattern-values
    title: A default is filled under patternProperties
    clauses: [contract.defaults.every-level]
    append:
      telo.yaml: |
        kind: Basic.Echo
        metadata: { name: echo }
        inputType:
          kind: Telo.JsonSchema
          schema: { type: object, patternProperties: { "^x": { type: object, properties: { size: { default: 5 } } } } }
    steps:
      - start: telo.yaml
      - { invoke: echo, inputs: { xa: {}, other: {} }, returns: { xa: { size: 5 }, other: {} } }

  - id: several-schemas-of-one-key
    title: A key gets the defaults of its property and of each pattern that it matches, and then not the map's
    clauses: [contract.defaults.every-level]
    append:
      telo.yaml: |
        kind: Basic.Echo
        metadata: { name: echo }
        inputType:
          kind: Telo.JsonSchema
          schema:
            type: object
            properties: { xy: { type: object, properties: { own: { default: 1 } } } }
            patternProperties:
              "^x": { type: object, properties: { first: { default: 2 } } }
              "y$": { type: object, properties: { second: { default: 3 } } }
            additionalProperties: { type: object, properties: { other: { default: 4 } } }
    steps:
      - start: telo.yaml
      - invoke: echo
        inputs: { xy: {}, ay: {}, z: {} }
        returns: { xy: { own: 1, first: 2, second: 3 }, ay: { second: 3 }, z: { other: 4 } }

  - id: behind-ref
    title: A default is filled inside a referenced object
    clauses: [contract.defaults.every-level]
    append:
      telo.yaml: |
        kind: Basic.Echo
        metadata: { name: echo }
        inputType:
          kind: Telo.JsonSchema
          schema:
            type: object
            $defs: { Page: { type: object, properties: { size: { default: 5 } } } }
            properties: { page: { $ref: "#/$defs/Page" } }
    steps:
      - start: telo.yaml
      - { invoke: echo, inputs: { page: {} }, returns: { page: { size: 5 } } }

  - id: one-ref-twice
    title: A default is filled in a definition that two properties share
    clauses: [contract.defaults.every-level]
    append:
      telo.yaml: |
        kind: Basic.Echo
        metadata: { name: echo }
        inputType:
          kind: Telo.JsonSchema
          schema:
            type: object
            $defs: { Page: { type: object, properties: { size: { default: 5 } } } }
            properties: { a: { $ref: "#/$defs/Page" }, b: { $ref: "#/$defs/Page" } }
    steps:
      - start: telo.yaml
      - { invoke: echo, inputs: { a: {}, b: {} }, returns: { a: { size: 5 }, b: { size: 5 } } }

  - id: recursive
    title: A default is filled at each depth of a recursive schema
    clauses: [contract.defaults.every-level]
    append:
      telo.yaml: |
        kind: Basic.Echo
        metadata: { name: echo }
        inputType:
          kind: Telo.JsonSchema
          schema:
            type: object
            $defs: { Node: { type: object, properties: { size: { default: 5 }, next: { $ref: "#/$defs/Node" } } } }
            properties: { head: { $ref: "#/$defs/Node" } }
    steps:
      - start: telo.yaml
      - invoke: echo
        inputs: { head: { next: { next: {} } } }
        returns: { head: { size: 5, next: { size: 5, next: { size: 5 } } } }

  - id: other-references
    title: A default is filled behind a chain of references, one into definitions and one to the root
    clauses: [contract.defaults.every-level]
    append:
      telo.yaml: |
        kind: Basic.Echo
        metadata: { name: echo }
        inputType:
          kind: Telo.JsonSchema
          schema:
            type: object
            $defs: { Alias: { $ref: "#/definitions/Page" } }
            definitions: { Page: { type: object, properties: { size: { default: 5 } } } }
            properties:
              tone: { default: warm }
              page: { $ref: "#/$defs/Alias" }
              parts: { type: array, items: { $ref: "#" } }
    steps:
      - start: telo.yaml
      - invoke: echo
        inputs: { page: {}, parts: [{ page: {} }] }
        returns: { tone: warm, page: { size: 5 }, parts: [{ tone: warm, page: { size: 5 } }] }

  - id: named-shape
    title: A default is filled inside another named type
    clauses: [contract.defaults.every-level, contract.forms.named-shapes]
    append:
      telo.yaml: |
        kind: Basic.Echo
        metadata: { name: echo }
        inputType:
          kind: Telo.JsonSchema
          schema: { type: object, properties: { page: { $ref: "telo://Self/Page" } } }
        ---
        kind: Telo.JsonSchema
        metadata: { name: Page }
        schema: { type: object, properties: { size: { default: 5 } } }
    steps:
      - start: telo.yaml
      - { invoke: echo, inputs: { page: {} }, returns: { page: { size: 5 } } }

  - id: odd-keys
    title: A default is filled under keys that hold a dot, a slash or a star
    clauses: [contract.defaults.every-level]
    append:
      telo.yaml: |
        kind: Basic.Echo
        metadata: { name: echo }
        inputType:
          kind: Telo.JsonSchema
          schema:
            type: object
            properties:
              "a.b": { type: object, properties: { size: { default: 5 } } }
              "c/d": { type: object, properties: { size: { default: 5 } } }
              "*": { type: object, properties: { size: { default: 5 } } }
    steps:
      - start: telo.yaml
      - invoke: echo
        inputs: { a.b: {}, c/d: {}, "*": {}, e: {} }
        returns: { a.b: { size: 5 }, c/d: { size: 5 }, "*": { size: 5 }, e: {} }

  - id: all-of
    title: A default is filled under allOf
    clauses: [contract.defaults.every-level, contract.defaults.all-of]
    append:
      telo.yaml: |
        kind: Basic.Echo
        metadata: { name: echo }
        inputType:
          kind: Telo.JsonSchema
          schema:
            type: object
            allOf: [{ type: object, properties: { page: { type: object, properties: { size: { default: 5 } } } } }]
    steps:
      - start: telo.yaml
      - { invoke: echo, inputs: { page: {} }, returns: { page: { size: 5 } } }

  - id: each-all-of-branch
    title: The defaults of every allOf branch are filled beside the object's own, at the root and below it
    clauses: [contract.defaults.every-level, contract.defaults.all-of]
    append:
      telo.yaml: |
        kind: Basic.Echo
        metadata: { name: echo }
        inputType:
          kind: Telo.JsonSchema
          schema:
            type: object
            $defs: { Sized: { type: object, properties: { size: { default: 5 } } } }
            allOf: [{ properties: { tone: { default: warm }, own: { type: integer }, size: { type: integer }, late: { default: 2 } } }, { $ref: "#/$defs/Sized" }]
            properties:
              own: { default: 1 }
              late: { type: integer }
              page: { allOf: [{ type: object }, { allOf: [{ $ref: "#/$defs/Sized" }] }] }
    steps:
      - start: telo.yaml
      - { invoke: echo, inputs: { page: {} }, returns: { own: 1, late: 2, tone: warm, size: 5, page: { size: 5 } } }

  - id: inside-a-default
    title: An object that a default supplied has its own defaults filled
    clauses: [contract.defaults.every-level]
    append:
      telo.yaml: |
        kind: Basic.Echo
        metadata: { name: echo }
        inputType:
          kind: Telo.JsonSchema
          schema:
            type: object
            $defs: { Sort: { type: object, properties: { by: { default: id } } } }
            properties:
              sort: { $ref: "#/$defs/Sort", default: {} }
              page: { type: object, default: {}, properties: { size: { default: 5 } } }
              rows: { type: array, default: [{}], items: { type: object, properties: { size: { default: 6 } } } }
    steps:
      - start: telo.yaml
      - { invoke: echo, returns: { sort: { by: id }, page: { size: 5 }, rows: [{ size: 6 }] } }
      - { invoke: echo, inputs: { sort: { by: name }, page: { size: 1 }, rows: [] }, returns: { sort: { by: name }, page: { size: 1 }, rows: [] } }
      - { invoke: echo, inputs: { sort: {}, page: { from: 1 }, rows: [{}, {}] }, returns: { sort: { by: id }, page: { from: 1, size: 5 }, rows: [{ size: 6 }, { size: 6 }] } }

  - id: map-beside-property
    title: A map's value schema gives no default to a property declared beside it
    clauses: [contract.defaults.every-level]
    append:
      telo.yaml: |
        kind: Basic.Echo
        metadata: { name: echo }
        inputType:
          kind: Telo.JsonSchema
          schema:
            type: object
            additionalProperties: { type: object, properties: { size: { default: 5 } } }
            properties: { fixed: { type: object } }
    steps:
      - start: telo.yaml
      - { invoke: echo, inputs: { fixed: {}, free: {} }, returns: { fixed: {}, free: { size: 5 } } }
