# `source` sends live streams to `pipe`, which has `Body` as its contract in both directions.
# No stream has a member `absent`, so a case fails wherever the live node is validated.
format: 1
files:
  lib.yaml: |
    kind: Telo.Library
    metadata: { name: Lib }
    exports: { kinds: [Source] }
    ---
    kind: Telo.Definition
    metadata: { name: Source }
    capability: Telo.Invocable
    schema:
      type: object
      properties:
        outputType: { x-telo-ref: { kind: Telo.Type, use: schema } }
        value: {}
        target: { x-telo-ref: { kind: Telo.Invocable, use: call } }
    controllers: [probe:Stream]
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Lib: ./lib.yaml, Basic: ./kit/basic.yaml }
    ---
    kind: Basic.Echo
    metadata: { name: pipe }
    inputType: !ref Body
    outputType: !ref Body
cases:
  - id: property
    title: A stream at a property passes both ways, unread
    clauses: [contract.live.any-position]
    append:
      telo.yaml: |
        kind: Telo.JsonSchema
        metadata: { name: Body }
        schema: { type: object, properties: { body: { x-telo-type: Telo.Stream, required: [absent] } } }
        ---
        kind: Lib.Source
        metadata: { name: source }
        target: !ref pipe
        value: { body: "(stream)" }
    steps:
      - start: telo.yaml
      - { invoke: source, returns: { body: "(stream)" }, recorded: { source.read: [] } }

  - id: nested
    title: A stream in a nested object passes both ways, unread
    clauses: [contract.live.any-position]
    append:
      telo.yaml: |
        kind: Telo.JsonSchema
        metadata: { name: Body }
        schema:
          type: object
          properties: { file: { type: object, properties: { body: { x-telo-type: Telo.Stream, required: [absent] } } } }
        ---
        kind: Lib.Source
        metadata: { name: source }
        target: !ref pipe
        value: { file: { body: "(stream)" } }
    steps:
      - start: telo.yaml
      - { invoke: source, returns: { file: { body: "(stream)" } }, recorded: { source.read: [] } }

  - id: list-items
    title: A stream in list items passes both ways, unread
    clauses: [contract.live.any-position]
    append:
      telo.yaml: |
        kind: Telo.JsonSchema
        metadata: { name: Body }
        schema:
          type: object
          properties: { parts: { type: array, items: { x-telo-type: Telo.Stream, required: [absent] } } }
        ---
        kind: Lib.Source
        metadata: { name: source }
        target: !ref pipe
        value: { parts: ["(stream)", "(stream)"] }
    steps:
      - start: telo.yaml
      - { invoke: source, returns: { parts: ["(stream)", "(stream)"] }, recorded: { source.read: [] } }

  - id: objects-in-list
    title: A stream in objects in a list passes both ways, unread
    clauses: [contract.live.any-position]
    append:
      telo.yaml: |
        kind: Telo.JsonSchema
        metadata: { name: Body }
        schema:
          type: object
          properties:
            files:
              type: array
              items: { type: object, properties: { body: { x-telo-type: Telo.Stream, required: [absent] } } }
        ---
        kind: Lib.Source
        metadata: { name: source }
        target: !ref pipe
        value: { files: [{ body: "(stream)" }] }
    steps:
      - start: telo.yaml
      - { invoke: source, returns: { files: [{ body: "(stream)" }] }, recorded: { source.read: [] } }

  - id: tuple
    title: A stream in a tuple passes both ways, unread
    clauses: [contract.live.any-position, contract.forms.dialect]
    append:
      telo.yaml: |
        kind: Telo.JsonSchema
        metadata: { name: Body }
        schema:
          type: object
          properties: { pair: { type: array, items: [{ type: string }, { x-telo-type: Telo.Stream, required: [absent] }] } }
        ---
        kind: Lib.Source
        metadata: { name: source }
        target: !ref pipe
        value: { pair: [name, "(stream)"] }
    steps:
      - start: telo.yaml
      - { invoke: source, returns: { pair: [name, "(stream)"] }, recorded: { source.read: [] } }

  - id: map-values
    title: A stream in the values of a map passes both ways, unread
    clauses: [contract.live.any-position]
    append:
      telo.yaml: |
        kind: Telo.JsonSchema
        metadata: { name: Body }
        schema: { type: object, additionalProperties: { x-telo-type: Telo.Stream, required: [absent] } }
        ---
        kind: Lib.Source
        metadata: { name: source }
        target: !ref pipe
        value: { a: "(stream)", b: "(stream)" }
    steps:
      - start: telo.yaml
      - { invoke: source, returns: { a: "(stream)", b: "(stream)" }, recorded: { source.read: [] } }

  - id: pattern-values
    title: A stream under patternProperties passes both ways, unread
    clauses: [contract.live.any-position]
    append:
      telo.yaml: |
        kind: Telo.JsonSchema
        metadata: { name: Body }
        schema: { type: object, patternProperties: { "^x": { x-telo-type: Telo.Stream, required: [absent] } } }
        ---
        kind: Lib.Source
        metadata: { name: source }
        target: !ref pipe
        value: { xa: "(stream)" }
    steps:
      - start: telo.yaml
      - { invoke: source, returns: { xa: "(stream)" }, recorded: { source.read: [] } }

  - id: any-of
    title: A stream in an anyOf branch passes both ways, unread
    clauses: [contract.live.any-position]
    append:
      telo.yaml: |
        kind: Telo.JsonSchema
        metadata: { name: Body }
        schema:
          type: object
          properties: { body: { anyOf: [{ type: string }, { x-telo-type: Telo.Stream, required: [absent] }] } }
        ---
        kind: Lib.Source
        metadata: { name: source }
        target: !ref pipe
        value: { body: "(stream)" }
    steps:
      - start: telo.yaml
      - { invoke: source, returns: { body: "(stream)" }, recorded: { source.read: [] } }

  - id: one-of
    title: A stream in a oneOf branch passes both ways, unread
    clauses: [contract.live.any-position]
    append:
      telo.yaml: |
        kind: Telo.JsonSchema
        metadata: { name: Body }
        schema:
          type: object
          properties: { body: { oneOf: [{ type: string }, { x-telo-type: Telo.Stream, required: [absent] }] } }
        ---
        kind: Lib.Source
        metadata: { name: source }
        target: !ref pipe
        value: { body: "(stream)" }
    steps:
      - start: telo.yaml
      - { invoke: source, returns: { body: "(stream)" }, recorded: { source.read: [] } }

  - id: all-of
    title: A stream under allOf passes both ways, unread
    clauses: [contract.live.any-position]
    append:
      telo.yaml: |
        kind: Telo.JsonSchema
        metadata: { name: Body }
        schema:
          type: object
          allOf: [{ type: object, properties: { body: { x-telo-type: Telo.Stream, required: [absent] } } }]
        ---
        kind: Lib.Source
        metadata: { name: source }
        target: !ref pipe
        value: { body: "(stream)" }
    steps:
      - start: telo.yaml
      - { invoke: source, returns: { body: "(stream)" }, recorded: { source.read: [] } }

  - id: behind-ref
    title: A stream behind a $ref passes both ways, unread
    clauses: [contract.live.any-position]
    append:
      telo.yaml: |
        kind: Telo.JsonSchema
        metadata: { name: Body }
        schema:
          type: object
          $defs: { Live: { x-telo-type: Telo.Stream, required: [absent] } }
          properties: { body: { $ref: "#/$defs/Live" } }
        ---
        kind: Lib.Source
        metadata: { name: source }
        target: !ref pipe
        value: { body: "(stream)" }
    steps:
      - start: telo.yaml
      - { invoke: source, returns: { body: "(stream)" }, recorded: { source.read: [] } }

  - id: named-shape
    title: A stream inside another named type passes both ways, unread
    clauses: [contract.live.any-position, contract.forms.named-shapes]
    append:
      telo.yaml: |
        kind: Telo.JsonSchema
        metadata: { name: Body }
        schema: { type: object, properties: { file: { $ref: "telo://Self/File" } } }
        ---
        kind: Telo.JsonSchema
        metadata: { name: File }
        schema: { type: object, properties: { body: { x-telo-type: Telo.Stream, required: [absent] } } }
        ---
        kind: Lib.Source
        metadata: { name: source }
        target: !ref pipe
        value: { file: { body: "(stream)" } }
    steps:
      - start: telo.yaml
      - { invoke: source, returns: { file: { body: "(stream)" } }, recorded: { source.read: [] } }

  - id: keyword-names
    title: A stream at properties named like schema keywords passes both ways, unread
    clauses: [contract.live.any-position]
    append:
      telo.yaml: |
        kind: Telo.JsonSchema
        metadata: { name: Body }
        schema:
          type: object
          properties:
            default: { x-telo-type: Telo.Stream, required: [absent] }
            properties: { x-telo-type: Telo.Stream, required: [absent] }
        ---
        kind: Lib.Source
        metadata: { name: source }
        target: !ref pipe
        value: { default: "(stream)", properties: "(stream)" }
    steps:
      - start: telo.yaml
      - { invoke: source, returns: { default: "(stream)", properties: "(stream)" }, recorded: { source.read: [] } }

  - id: root
    title: A stream that is the whole result passes, unread
    clauses: [contract.live.any-position]
    append:
      telo.yaml: |
        kind: Telo.JsonSchema
        metadata: { name: Body }
        schema: { x-telo-type: Telo.Stream, required: [absent] }
        ---
        kind: Lib.Source
        metadata: { name: source }
        outputType: !ref Body
        value: "(stream)"
    steps:
      - start: telo.yaml
      - { invoke: source, returns: "(stream)", recorded: { source.read: [] } }
