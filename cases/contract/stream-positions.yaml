# `source` sends live streams to `pipe`, whose contract each case's `edit` writes, the same in both directions.
# No stream has a member `absent`, and no value meets `not: {}`, so a case fails wherever the live node is validated.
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
    inputType: { kind: Telo.JsonSchema, schema: TAKES }
    outputType: { kind: Telo.JsonSchema, schema: GIVES }
cases:
  - id: property
    title: A stream at a property passes both ways, unread
    clauses: [contract.live.any-position]
    append:
      telo.yaml: |
        kind: Lib.Source
        metadata: { name: source }
        target: !ref pipe
        value: { body: "(stream)" }
    edit:
      telo.yaml:
        TAKES: &property >-
          { type: object, properties: { body: { x-telo-type: Telo.Stream, required: [absent], not: {} } } }
        GIVES: *property
    steps:
      - start: telo.yaml
      - { invoke: source, returns: { body: "(stream)" }, recorded: { source.read: [] } }

  - id: nested
    title: A stream in a nested object passes both ways, unread
    clauses: [contract.live.any-position]
    append:
      telo.yaml: |
        kind: Lib.Source
        metadata: { name: source }
        target: !ref pipe
        value: { file: { body: "(stream)" } }
    edit:
      telo.yaml:
        TAKES: &nested >-
          { type: object, properties: { file: { type: object, properties: {
          body: { x-telo-type: Telo.Stream, required: [absent], not: {} } } } } }
        GIVES: *nested
    steps:
      - start: telo.yaml
      - { invoke: source, returns: { file: { body: "(stream)" } }, recorded: { source.read: [] } }

  - id: list-items
    title: A stream in list items passes both ways, unread
    clauses: [contract.live.any-position]
    append:
      telo.yaml: |
        kind: Lib.Source
        metadata: { name: source }
        target: !ref pipe
        value: { parts: ["(stream)", "(stream)"] }
    edit:
      telo.yaml:
        TAKES: &list-items >-
          { type: object, properties: { parts: { type: array,
          items: { x-telo-type: Telo.Stream, required: [absent], not: {} } } } }
        GIVES: *list-items
    steps:
      - start: telo.yaml
      - { invoke: source, returns: { parts: ["(stream)", "(stream)"] }, recorded: { source.read: [] } }

  - id: objects-in-list
    title: A stream in objects in a list passes both ways, unread
    clauses: [contract.live.any-position]
    append:
      telo.yaml: |
        kind: Lib.Source
        metadata: { name: source }
        target: !ref pipe
        value: { files: [{ body: "(stream)" }] }
    edit:
      telo.yaml:
        TAKES: &objects-in-list >-
          { type: object, properties: { files: { type: array, items: { type: object, properties: {
          body: { x-telo-type: Telo.Stream, required: [absent], not: {} } } } } } }
        GIVES: *objects-in-list
    steps:
      - start: telo.yaml
      - { invoke: source, returns: { files: [{ body: "(stream)" }] }, recorded: { source.read: [] } }

  - id: tuple
    title: A stream in a tuple passes both ways, unread
    clauses: [contract.live.any-position, contract.forms.dialect]
    append:
      telo.yaml: |
        kind: Lib.Source
        metadata: { name: source }
        target: !ref pipe
        value: { pair: [name, "(stream)"] }
    edit:
      telo.yaml:
        TAKES: &tuple >-
          { type: object, properties: { pair: { type: array, items: [{ type: string },
          { x-telo-type: Telo.Stream, required: [absent], not: {} }] } } }
        GIVES: *tuple
    steps:
      - start: telo.yaml
      - { invoke: source, returns: { pair: [name, "(stream)"] }, recorded: { source.read: [] } }
      - { invoke: pipe, inputs: { pair: [name, text] }, returns: { pair: [name, text] } }

  - id: map-values
    title: A stream in the values of a map passes both ways, unread
    clauses: [contract.live.any-position]
    append:
      telo.yaml: |
        kind: Lib.Source
        metadata: { name: source }
        target: !ref pipe
        value: { a: "(stream)", b: "(stream)" }
    edit:
      telo.yaml:
        TAKES: &map-values >-
          { type: object, additionalProperties: { x-telo-type: Telo.Stream, required: [absent], not: {} } }
        GIVES: *map-values
    steps:
      - start: telo.yaml
      - { invoke: source, returns: { a: "(stream)", b: "(stream)" }, recorded: { source.read: [] } }

  - id: pattern-values
    title: A stream under patternProperties passes both ways, unread
    clauses: [contract.live.any-position]
    append:
      telo.yaml: |
        kind: Lib.Source
        metadata: { name: source }
        target: !ref pipe
        value: { xa: "(stream)" }
    edit:
      telo.yaml:
        TAKES: &pattern-values >-
          { type: object, patternProperties: { "^x": { x-telo-type: Telo.Stream, required: [absent], not: {} } } }
        GIVES: *pattern-values
    steps:
      - start: telo.yaml
      - { invoke: source, returns: { xa: "(stream)" }, recorded: { source.read: [] } }

  - id: any-of
    title: A stream in an anyOf branch passes both ways, unread
    clauses: [contract.live.any-position]
    append:
      telo.yaml: |
        kind: Lib.Source
        metadata: { name: source }
        target: !ref pipe
        value: { body: "(stream)" }
    edit:
      telo.yaml:
        TAKES: &any-of >-
          { type: object, properties: { body: { anyOf: [{ type: string },
          { x-telo-type: Telo.Stream, required: [absent], not: {} }] } } }
        GIVES: *any-of
    steps:
      - start: telo.yaml
      - { invoke: source, returns: { body: "(stream)" }, recorded: { source.read: [] } }

  - id: one-of
    title: A stream in a oneOf branch passes both ways, unread
    clauses: [contract.live.any-position]
    append:
      telo.yaml: |
        kind: Lib.Source
        metadata: { name: source }
        target: !ref pipe
        value: { body: "(stream)" }
    edit:
      telo.yaml:
        TAKES: &one-of >-
          { type: object, properties: { body: { oneOf: [{ type: string },
          { x-telo-type: Telo.Stream, required: [absent], not: {} }] } } }
        GIVES: *one-of
    steps:
      - start: telo.yaml
      - { invoke: source, returns: { body: "(stream)" }, recorded: { source.read: [] } }

  - id: all-of
    title: A stream under allOf passes both ways, unread
    clauses: [contract.live.any-position]
    append:
      telo.yaml: |
        kind: Lib.Source
        metadata: { name: source }
        target: !ref pipe
        value: { body: "(stream)" }
    edit:
      telo.yaml:
        TAKES: &all-of >-
          { type: object, allOf: [{ type: object, properties: {
          body: { x-telo-type: Telo.Stream, required: [absent], not: {} } } }] }
        GIVES: *all-of
    steps:
      - start: telo.yaml
      - { invoke: source, returns: { body: "(stream)" }, recorded: { source.read: [] } }

  - id: behind-ref
    title: A stream behind a $ref passes both ways, unread
    clauses: [contract.live.any-position]
    append:
      telo.yaml: |
        kind: Lib.Source
        metadata: { name: source }
        target: !ref pipe
        value: { body: "(stream)" }
    edit:
      telo.yaml:
        TAKES: &behind-ref >-
          { type: object, $defs: {
          Live: { x-telo-type: Telo.Stream, required: [absent], not: {} } }, properties: { body: { $ref: "#/$defs/Live" } } }
        GIVES: *behind-ref
    steps:
      - start: telo.yaml
      - { invoke: source, returns: { body: "(stream)" }, recorded: { source.read: [] } }

  - id: named-shape
    title: A stream inside another named type passes both ways, unread
    clauses: [contract.live.any-position, contract.forms.named-shapes]
    append:
      telo.yaml: |
        kind: Telo.JsonSchema
        metadata: { name: File }
        schema: { type: object, properties: { body: { x-telo-type: Telo.Stream, required: [absent], not: {} } } }
        ---
        kind: Lib.Source
        metadata: { name: source }
        target: !ref pipe
        value: { file: { body: "(stream)" } }
    edit:
      telo.yaml:
        TAKES: &named-shape >-
          { type: object, properties: { file: { $ref: "telo://Self/File" } } }
        GIVES: *named-shape
    steps:
      - start: telo.yaml
      - { invoke: source, returns: { file: { body: "(stream)" } }, recorded: { source.read: [] } }

  - id: keyword-names
    title: A stream at properties named like schema keywords passes both ways, unread
    clauses: [contract.live.any-position]
    append:
      telo.yaml: |
        kind: Lib.Source
        metadata: { name: source }
        target: !ref pipe
        value: { default: "(stream)", properties: "(stream)" }
    edit:
      telo.yaml:
        TAKES: &keyword-names >-
          { type: object, properties: {
          default: { x-telo-type: Telo.Stream, required: [absent], not: {} },
          properties: { x-telo-type: Telo.Stream, required: [absent], not: {} } } }
        GIVES: *keyword-names
    steps:
      - start: telo.yaml
      - { invoke: source, returns: { default: "(stream)", properties: "(stream)" }, recorded: { source.read: [] } }

  - id: root
    title: A stream that is the whole result passes, unread
    clauses: [contract.live.any-position]
    append:
      telo.yaml: |
        kind: Lib.Source
        metadata: { name: source }
        outputType: { kind: Telo.JsonSchema, schema: { x-telo-type: Telo.Stream, required: [absent], not: {} } }
        value: "(stream)"
    edit:
      telo.yaml:
        TAKES: &root >-
          { x-telo-type: Telo.Stream, required: [absent], not: {} }
        GIVES: *root
    steps:
      - start: telo.yaml
      - { invoke: source, returns: "(stream)", recorded: { source.read: [] } }
