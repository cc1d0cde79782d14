# `source` sends a live stream to `pipe`, through each kind of binding that stands between a caller and a controller.
# No stream has a member `absent`, and no value meets `not: {}`, so a case fails wherever the live node is validated.
format: 1
files:
  lib.yaml: |
    kind: Telo.Library
    metadata: { name: Lib }
    exports: { kinds: [Source, Pipe] }
    ---
    kind: Telo.Definition
    metadata: { name: Source }
    capability: Telo.Invocable
    controllers: [probe:Stream]
    schema: { type: object, properties: { value: {}, target: { x-telo-ref: { kind: Telo.Invocable, use: call } } } }
    ---
    kind: Telo.Definition
    metadata: { name: Plain }
    capability: Telo.Invocable
    controllers: [probe:Echo]
    schema: { type: object }
    inputType: &carried
      type: object
      properties: { body: { x-telo-type: Telo.Stream, required: [absent], not: {} }, size: { type: integer } }
    outputType: *carried
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Lib: ./lib.yaml }
    ---
    { kind: Lib.Source, metadata: { name: source }, target: !ref pipe, value: { body: "(stream)", size: 3 } }
    ---
    { kind: Lib.Pipe, metadata: { name: pipe } }
cases:
  - id: inherited
    title: A stream passes a contract that is inherited over two hops, unread, at every call
    clauses: [contract.live.exempt, contract.extends.inherited]
    append:
      lib.yaml: |
        { kind: Telo.Definition, metadata: { name: Middle }, extends: Self.Plain, schema: { type: object } }
        ---
        { kind: Telo.Definition, metadata: { name: Pipe }, extends: Self.Middle, schema: { type: object } }
    steps: &unread
      - start: telo.yaml
      - &call { invoke: source, returns: { body: "(stream)", size: 3 }, recorded: { source.read: [] } }
      - *call

  - id: mapped
    title: A stream passes a child's contract, its mappings and its parent's contract, unread
    clauses: [contract.live.exempt, contract.composition.inputs, contract.composition.result]
    append:
      lib.yaml: |
        kind: Telo.Definition
        metadata: { name: Pipe }
        extends: Self.Plain
        schema: { type: object }
        inputType: &own
          type: object
          properties: { body: { x-telo-type: Telo.Stream, required: [missing], not: {} }, size: { type: integer } }
        outputType: *own
        inputs: { body: !cel "dyn(inputs.body)", size: !cel "inputs.size" }
        result: { body: !cel "dyn(result.body)", size: !cel "result.size" }
    steps: *unread

  - id: template
    title: A stream passes a template's contract and a step's arguments, unread
    clauses: [contract.live.exempt]
    append:
      lib.yaml: |
        kind: Telo.Definition
        metadata: { name: Pipe }
        capability: Telo.Invocable
        schema: { type: object }
        inputType: &own
          type: object
          properties: { body: { x-telo-type: Telo.Stream, required: [missing], not: {} }, size: { type: integer } }
        outputType: *own
        resources:
          - { kind: Self.Plain, metadata: { name: inner } }
          - kind: Flow.Steps
            metadata: { name: flow }
            steps: [{ name: call, invoke: !ref inner, inputs: { body: !cel "dyn(inputs.body)", size: !cel "inputs.size" } }]
            outputs: !cel "steps.call.result"
        invoke: !ref flow
    edit: { lib.yaml: { "exports:": "imports: { Flow: ./kit/steps.yaml }\nexports:" } }
    steps: *unread

  - id: other-keywords
    title: Every keyword of a live node is skipped, and so is a live node in the arm of a condition or beside a $ref
    clauses: [contract.live.exempt, contract.live.any-position]
    edit:
      lib.yaml:
        "name: Plain": "name: Pipe"
        "properties: { body: { x-telo-type: Telo.Stream, required: [absent], not: {} }, size: { type: integer } }": |-
          $defs: { Full: { required: [absent], not: {} } }
            properties:
              typed: { x-telo-type: Telo.Stream, not: {} }
              joined: { x-telo-type: Telo.Stream, allOf: [{ required: [absent], not: {} }] }
              beside: { x-telo-type: Telo.Stream, $ref: "#/$defs/Full" }
              filled: { x-telo-type: Telo.Stream, properties: { tone: { default: warm } } }
              grid: { type: array, items: { type: array, items: { x-telo-type: { name: Telo.Stream, of: { type: string } }, required: [absent], not: {} } } }
            if: { required: [typed] }
            then: { properties: { armed: { x-telo-type: Telo.Stream, required: [absent], not: {} } } }
      telo.yaml:
        'body: "(stream)", size: 3': >-
          typed: "(stream)", joined: "(stream)", beside: "(stream)", filled: "(stream)", grid: [["(stream)"]], armed: "(stream)"
    steps:
      - start: telo.yaml
      - invoke: source
        returns: { typed: "(stream)", joined: "(stream)", beside: "(stream)", filled: "(stream)", grid: [["(stream)"]], armed: "(stream)" }
        recorded: { source.read: [] }

  - id: references-in-a-result
    title: An instance at a reference-typed property of a result is not looked into, in a list, in a map's value or in a union
    clauses: [contract.live.references]
    append:
      lib.yaml: |
        kind: Telo.Definition
        metadata: { name: Pipe }
        capability: Telo.Invocable
        controllers: [probe:Constant]
        schema:
          type: object
          $defs: { Row: { type: object, properties: { peer: { x-telo-ref: { kind: Telo.Invocable, use: dependency } } } } }
          properties:
            value:
              type: object
              properties: { rows: { type: array, items: { $ref: "#/$defs/Row" } }, byName: { type: object, additionalProperties: { $ref: "#/$defs/Row" } } }
        outputType:
          type: object
          $defs: { Row: { type: object, properties: { peer: { x-telo-ref: { kind: Telo.Invocable, use: dependency }, required: [absent] } } } }
          properties:
            rows: { type: array, items: { $ref: "#/$defs/Row" } }
            byName: { type: object, additionalProperties: { anyOf: [{ type: "null" }, { $ref: "#/$defs/Row" }] } }
      telo.yaml: |
        { kind: Lib.Plain, metadata: { name: lent } }
    edit:
      lib.yaml: { "[Source,": "[Source, Plain," }
      telo.yaml: { "{ name: pipe }": "{ name: pipe }, value: { rows: [{ peer: !ref lent }], byName: { a: { peer: !ref lent } } }" }
    steps:
      - start: telo.yaml
      - { invoke: pipe, returns: { rows: [{ peer: !any "" }], byName: { a: { peer: !any "" } } } }

  - id: beside-rewritten-values
    title: A stream stays unread while a default is filled, a Url is built and a number is normalized beside it
    clauses: [contract.live.exempt, contract.live.only-that-node, contract.scalars.output-integer, contract.values.build.both-directions]
    edit:
      lib.yaml:
        "name: Plain": "name: Pipe"
        "size: { type: integer }": "size: { type: integer }, from: { x-telo-type: Telo.Url }, tone: { type: string, default: warm }"
      telo.yaml: { "size: 3": 'size: 3.0, from: "a://x/1"' }
    steps:
      - start: telo.yaml
      - { invoke: source, returns: { body: "(stream)", size: !int 3, from: !url "a://x/1", tone: warm }, recorded: { source.read: [] } }

  - id: inside-rewritten-containers
    title: A stream stays a stream in a nested object, a list's item and a map's value that get a default or a normalized number
    clauses: [contract.live.exempt, contract.live.any-position, contract.defaults.every-level, contract.scalars.output-integer]
    edit:
      lib.yaml:
        "name: Plain": "name: Pipe"
        "properties: { body: { x-telo-type: Telo.Stream, required: [absent], not: {} }, size: { type: integer } }": |-
          $defs:
              Part:
                type: object
                properties:
                  body: { x-telo-type: Telo.Stream }
                  more: { type: array, items: { x-telo-type: Telo.Stream } }
                  size: { type: integer }
                  tone: { type: string, default: warm }
            properties:
              file: { type: object, properties: { body: { x-telo-type: Telo.Stream }, tone: { type: string, default: calm } } }
              rows: { type: array, items: { $ref: "#/$defs/Part" } }
              byName: { type: object, additionalProperties: { $ref: "#/$defs/Part" } }
      telo.yaml:
        'body: "(stream)", size: 3': >-
          file: { body: "(stream)" },
          rows: [{ body: "(stream)", size: 3.0 }, { more: ["(stream)"] }], byName: { a: { body: "(stream)", size: 4.0 } }
    steps:
      - start: telo.yaml
      - invoke: source
        returns:
          file: { body: "(stream)", tone: calm }
          rows: [{ body: "(stream)", size: !int 3, tone: warm }, { more: ["(stream)"], tone: warm }]
          byName: { a: { body: "(stream)", size: !int 4, tone: warm } }
        recorded: { source.read: [] }

  - id: beside-a-nested-url
    title: A stream stays a stream in a list's item whose Url is built
    clauses: [contract.live.exempt, contract.values.build.both-directions]
    from: inside-rewritten-containers
    edit:
      lib.yaml: { "size: { type: integer }": "size: { type: integer }\n        from: { x-telo-type: Telo.Url }" }
      telo.yaml: { "size: 3.0": 'from: "a://x/1"' }
    steps:
      - start: telo.yaml
      - invoke: source
        returns: !some { rows: [{ body: "(stream)", from: !url "a://x/1", tone: warm }, !any ""] }
        recorded: { source.read: [] }

  - id: in-a-list-without-repeats
    title: A stream stays unread where a list admits no repeat, bare or inside items that differ elsewhere
    clauses: [contract.live.exempt, contract.live.any-position]
    edit:
      lib.yaml:
        "name: Plain": "name: Pipe"
        "size: { type: integer }": >-
          feeds: { type: array, uniqueItems: true, items: { x-telo-type: Telo.Stream } },
          files: { type: array, uniqueItems: true, items: { type: object, properties: { body: { x-telo-type: Telo.Stream } } } }
      telo.yaml:
        'body: "(stream)", size: 3': 'feeds: ["(stream)"], files: [{ body: "(stream)", name: a }, { body: "(stream)", name: b }]'
    steps:
      - start: telo.yaml
      - invoke: source
        returns: { feeds: ["(stream)"], files: [{ body: "(stream)", name: a }, { body: "(stream)", name: b }] }
        recorded: { source.read: [] }

  - id: two-streams-are-no-repeat
    title: Two streams count as different items there, whatever they hold
    clauses: [contract.live.exempt, contract.live.any-position, contract.ports.equality]
    from: in-a-list-without-repeats
    edit: { telo.yaml: { '["(stream)"]': '["(stream)", "(stream)"]', ", name: a }": " }", ", name: b }": " }" } }
    steps:
      - start: telo.yaml
      - invoke: source
        returns: { feeds: ["(stream)", "(stream)"], files: [{ body: "(stream)" }, { body: "(stream)" }] }
        recorded: { source.read: [] }
