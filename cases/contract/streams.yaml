# `source` returns its `value` with a live stream in place of "(stream)". `sink` takes such a value.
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
    controllers: [probe:Stream]
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Lib: ./lib.yaml, Basic: ./kit/basic.yaml }
    ---
    kind: Lib.Source
    metadata: { name: source }
    outputType:
      kind: Telo.JsonSchema
      schema: { type: object, properties: { body: { x-telo-type: Telo.Stream }, size: { type: integer } } }
    value: { body: "(stream)", size: 3 }
    ---
    kind: Basic.Echo
    metadata: { name: sink }
    inputType:
      kind: Telo.JsonSchema
      schema: { type: object, properties: { size: { type: integer }, body: { x-telo-type: Telo.Stream } } }
cases:
  - id: in-result
    title: A stream in a result is returned unread, and the integer beside it is normalized
    clauses: [contract.live.exempt, contract.live.only-that-node]
    steps:
      - start: telo.yaml
      - { invoke: source, returns: { body: "(stream)", size: !int 3 }, recorded: { source.read: [] } }

  - id: beside-result-stream
    title: A property beside a stream in a result is validated
    clauses: [contract.live.only-that-node]
    control: in-result
    edit: { telo.yaml: { "size: 3": "size: large" } }
    steps:
      - start: telo.yaml
      - { invoke: source, fails: ERR_OUTPUT_INVALID, recorded: { source.read: [] } }

  - id: in-inputs
    title: A stream in the inputs reaches the controller unread
    clauses: [contract.live.exempt]
    append:
      telo.yaml: |
        kind: Lib.Source
        metadata: { name: sender }
        target: !ref sink
        value: { body: "(stream)", size: 4 }
    edit: { lib.yaml: { "value: {}": "value: {}\n    target: { x-telo-ref: { kind: Telo.Invocable, use: call } }" } }
    steps:
      - start: telo.yaml
      - { invoke: sender, recorded: { sink.invoke: [{ body: "(stream)", size: 4 }], sender.read: [] } }

  - id: beside-input-stream
    title: A property beside a stream in the inputs is validated
    clauses: [contract.live.only-that-node]
    control: in-inputs
    edit: { telo.yaml: { "size: 4": "size: large" } }
    steps:
      - start: telo.yaml
      - { invoke: sender, fails: ERR_INPUT_INVALID, recorded: { sender.read: [] } }

  - id: default-beside-stream
    title: A default is filled beside a stream, which stays a stream whether or not it is declared
    clauses: [contract.live.exempt, contract.defaults.every-level]
    from: in-inputs
    edit: { telo.yaml: { "{ type: integer }, body": "{ type: integer }, tone: { default: warm }, body", "size: 4": 'size: 4, spare: ["(stream)"]' } }
    steps:
      - start: telo.yaml
      - { invoke: sender, returns: { body: "(stream)", size: 4, spare: ["(stream)"], tone: warm }, recorded: { sender.read: [] } }

  - id: items-not-validated
    title: A stream's items are not held to its type argument
    clauses: [contract.live.exempt]
    from: in-inputs
    edit:
      telo.yaml:
        "Telo.Stream } }": "{ name: Telo.Stream, of: { type: string } } } }"
        "Telo.Stream }, size": "{ name: Telo.Stream, of: { type: string } } }, size"
    steps:
      - start: telo.yaml
      - { invoke: source, returns: { body: "(stream)", size: 3 }, recorded: { source.read: [] } }
      - { invoke: sender, returns: { body: "(stream)", size: 4 }, recorded: { sender.read: [] } }

  - id: node-is-skipped
    title: A live node is skipped whatever value it holds
    clauses: [contract.live.exempt]
    steps:
      - start: telo.yaml
      - { invoke: sink, inputs: { body: text }, returns: { body: text } }

  - id: typed-node-is-skipped
    title: A live node with a type argument is skipped too, in a result as in the inputs
    clauses: [contract.live.exempt]
    edit:
      telo.yaml:
        "Telo.Stream } }": "{ name: Telo.Stream, of: { type: string } } } }"
        "Telo.Stream }, size": "{ name: Telo.Stream, of: { type: string } } }, size"
        'body: "(stream)", size: 3': "body: text, size: 3"
    steps:
      - start: telo.yaml
      - { invoke: sink, inputs: { body: text }, returns: { body: text } }
      - { invoke: source, returns: { body: text, size: 3 } }
      - { invoke: sink, inputs: { body: [1] }, returns: { body: [1] } }
      - { invoke: sink, inputs: { body: 1 }, returns: { body: 1 } }

  - id: skipped-at-any-position
    title: A live node is skipped whatever it holds, in a list, in a map, under a pattern, in a composition and behind a $ref
    clauses: [contract.live.any-position]
    edit:
      telo.yaml:
        "{ type: object, properties: { size: { type: integer }, body: { x-telo-type: Telo.Stream } } }": >-
          { type: object, $defs: { Feed: { x-telo-type: Telo.Stream } }, properties: {
          head: { x-telo-type: Telo.Stream }, tail: { x-telo-type: Telo.Stream },
          parts: { type: array, items: { x-telo-type: Telo.Stream } },
          byName: { type: object, additionalProperties: { x-telo-type: Telo.Stream } },
          coded: { type: object, patternProperties: { "^x": { x-telo-type: Telo.Stream } } },
          joined: { allOf: [{ x-telo-type: Telo.Stream }] }, either: { anyOf: [{ type: "null" }, { x-telo-type: Telo.Stream }] },
          file: { type: object, properties: { body: { $ref: "#/$defs/Feed" } } } } }
    steps:
      - start: telo.yaml
      - invoke: sink
        inputs: &texts { head: text, tail: text, parts: [text], byName: { a: text }, coded: { xa: text }, joined: text, either: text, file: { body: text } }
        returns: *texts

  - id: stream-at-a-data-node
    title: The exemption is the declared type's, so a stream at an integer is refused in either direction
    clauses: [contract.live.only-that-node]
    control: in-inputs
    edit: { telo.yaml: { "size: 3": 'size: "(stream)"', "size: 4": 'size: "(stream)"' } }
    steps:
      - start: telo.yaml
      - { invoke: source, fails: ERR_OUTPUT_INVALID }
      - { invoke: sender, fails: ERR_INPUT_INVALID }

  - id: provided
    title: A provider's stream is returned unread, under its kind's contract
    clauses: [contract.live.exempt, contract.verbs.provide]
    append:
      lib.yaml: |
        kind: Telo.Definition
        metadata: { name: Feed }
        capability: Telo.Provider
        schema: { type: object, properties: { value: { x-telo-eval: compile } } }
        outputType: { type: object, properties: { body: { x-telo-type: Telo.Stream, required: [absent], not: {} } } }
        controllers: [probe:Stream]
      telo.yaml: |
        kind: Lib.Feed
        metadata: { name: feed }
        value: { body: "(stream)", size: !cel "9007199254740993" }
    edit: { lib.yaml: { "kinds: [": "kinds: [Feed, " } }
    steps:
      - start: telo.yaml
      - { provide: feed, returns: { body: "(stream)", size: 9007199254740993 }, recorded: { feed.read: [] } }

  - id: namesake-of-a-stream
    title: A property that shares a stream's name at another place may hold what it declares
    clauses: [contract.live.only-that-node]
    edit:
      telo.yaml:
        "size: { type: integer }, body": "size: {}, parts: { type: array, items: { properties: { body: { type: string }, tail: { x-telo-type: Telo.Stream } } } }, body"
    steps:
      - start: telo.yaml
      - { invoke: sink, inputs: { parts: [{ body: text }] }, returns: { parts: [{ body: text }] } }

  - id: namesake-of-a-stream-violation
    title: That property is validated, though a stream is declared beside it too
    clauses: [contract.live.only-that-node]
    control: namesake-of-a-stream
    steps:
      - start: telo.yaml
      - { invoke: sink, inputs: { parts: [{ body: text }, { body: true }] }, fails: ERR_INPUT_INVALID }

  - id: data-among-streams
    title: Data may be declared beside a map of streams, and beside a stream in a union's branch
    clauses: [contract.live.only-that-node]
    edit:
      telo.yaml:
        "{ type: integer }, body": >-
          { type: integer },
          byName: { type: object, properties: { count: { type: integer } }, additionalProperties: { x-telo-type: Telo.Stream } },
          file: { anyOf: [{ type: "null" }, { type: object, properties: { name: { type: string }, tail: { x-telo-type: Telo.Stream } } }] },
          body
    steps:
      - start: telo.yaml
      - { invoke: sink, inputs: &data { byName: { count: 1 }, file: { name: a } }, returns: *data }

  - id: data-among-streams-violation
    title: That data is validated
    clauses: [contract.live.only-that-node]
    control: data-among-streams
    steps:
      - start: telo.yaml
      - { invoke: sink, inputs: { byName: { count: one } }, fails: ERR_INPUT_INVALID }
      - { invoke: sink, inputs: { file: { name: true } }, fails: ERR_INPUT_INVALID }

  - id: required-stream
    title: A required stream may be supplied
    clauses: [contract.live.only-that-node]
    edit:
      telo.yaml:
        "properties: { body": "required: [body], additionalProperties: false, properties: { body"
        "size: { type: integer } }": "size: {} }"
    steps:
      - start: telo.yaml
      - { invoke: source, returns: { body: "(stream)", size: 3 } }

  - id: required-stream-missing
    title: A required stream must be there
    clauses: [contract.live.only-that-node]
    control: required-stream
    edit: { telo.yaml: { 'body: "(stream)", size: 3': "size: 3" } }
    steps:
      - start: telo.yaml
      - { invoke: source, fails: ERR_OUTPUT_INVALID }

  - id: required-input-stream-missing
    title: So must one that the inputs require
    clauses: [contract.live.only-that-node]
    control: in-inputs
    edit: { telo.yaml: { "properties: { size": "required: [body], properties: { size" } }
    steps:
      - start: telo.yaml
      - { invoke: sender, returns: { body: "(stream)", size: 4 } }
      - { invoke: sink, inputs: { size: 4 }, fails: ERR_INPUT_INVALID }

  - id: list-of-streams
    title: A list of streams within its bounds passes
    clauses: [contract.live.only-that-node]
    edit:
      telo.yaml:
        "{ x-telo-type: Telo.Stream }, size": "{ type: array, maxItems: 1, items: { x-telo-type: Telo.Stream } }, size"
        '"(stream)", size: 3': '["(stream)"], size: 3'
    steps:
      - start: telo.yaml
      - { invoke: source, returns: { body: ["(stream)"], size: 3 } }

  - id: list-of-streams-too-long
    title: The list that holds streams is still validated
    clauses: [contract.live.only-that-node]
    control: list-of-streams
    edit: { telo.yaml: { '["(stream)"]': '["(stream)", "(stream)"]' } }
    steps:
      - start: telo.yaml
      - { invoke: source, fails: ERR_OUTPUT_INVALID }

  - id: bytes
    title: Bytes satisfy a Telo.Bytes node
    clauses: [contract.live.only-that-node]
    edit: { telo.yaml: { "Telo.Stream } }": "Telo.Bytes } }" } }
    steps:
      - start: telo.yaml
      - { invoke: sink, inputs: { body: !bytes AAE }, returns: { body: !bytes AAE } }

  - id: bytes-are-not-live
    title: A value type that is not live is not exempt
    clauses: [contract.live.only-that-node]
    control: bytes
    steps:
      - start: telo.yaml
      - { invoke: sink, inputs: { body: 1 }, fails: ERR_INPUT_INVALID }

  - id: same-type-argument
    title: A checker accepts a stream of strings where one is expected
    clauses: [contract.live.still-typed]
    files:
      telo.yaml: |
        kind: Telo.Application
        metadata: { name: App }
        imports: { Basic: ./kit/basic.yaml, Flow: ./kit/steps.yaml }
        ---
        kind: Flow.Steps
        metadata: { name: flow }
        steps:
          - { name: read, invoke: !ref reader }
          - { name: write, invoke: !ref writer, inputs: { body: !cel "steps.read.result.body" } }
        ---
        kind: Basic.Echo
        metadata: { name: reader }
        outputType:
          kind: Telo.JsonSchema
          schema: { type: object, properties: { body: { x-telo-type: { name: Telo.Stream, of: { type: string } } } } }
        ---
        kind: Basic.Echo
        metadata: { name: writer }
        inputType:
          kind: Telo.JsonSchema
          schema: { type: object, properties: { body: { x-telo-type: { of: { type: string }, name: Telo.Stream } } } }
    steps:
      - check: telo.yaml

  - id: other-type-argument
    title: A checker rejects a stream of strings where a stream of integers is expected
    clauses: [contract.live.still-typed, contract.live.argument-mismatch]
    control: same-type-argument
    edit: { telo.yaml: { "of: { type: string },": "of: { type: integer }," } }
    steps:
      - { check: telo.yaml, reports: any, also: [CEL_TYPE_ARGUMENT_MISMATCH, CEL_TYPE_ERROR, CONTRACT_INPUTS_MISMATCH] }

  - id: other-member-of-the-items
    title: A checker rejects a stream of objects whose member has another type than the one expected
    clauses: [contract.live.still-typed, contract.live.argument-mismatch]
    control: same-type-argument
    edit:
      telo.yaml:
        "Telo.Stream, of: { type: string }": "Telo.Stream, of: { type: object, required: [sku], properties: { sku: { type: string } } }"
        "of: { type: string },": "of: { type: object, required: [sku], properties: { sku: { type: integer } } },"
    steps:
      - { check: telo.yaml, reports: any, also: [CEL_TYPE_ARGUMENT_MISMATCH, CEL_TYPE_ERROR, CONTRACT_INPUTS_MISMATCH] }

  - id: type-argument-in-a-union
    title: A checker accepts a stream of strings where one or a null is expected
    clauses: [contract.live.still-typed]
    from: same-type-argument
    edit:
      telo.yaml:
        ? "{ x-telo-type: { of: { type: string }, name: Telo.Stream } }"
        : '{ anyOf: [{ type: "null" }, { x-telo-type: { of: { type: string }, name: Telo.Stream } }] }'
    steps:
      - check: telo.yaml

  - id: other-type-argument-in-a-union
    title: A checker compares the type argument of a stream that is a union's branch
    clauses: [contract.live.still-typed, contract.live.argument-mismatch]
    control: type-argument-in-a-union
    edit: { telo.yaml: { "of: { type: string },": "of: { type: integer }," } }
    steps:
      - { check: telo.yaml, reports: any, also: [CEL_TYPE_ARGUMENT_MISMATCH, CEL_TYPE_ERROR, CONTRACT_INPUTS_MISMATCH] }

  - id: stream-at-a-parameter
    title: A checker accepts a stream of strings as the argument of a function that takes one
    clauses: [contract.live.still-typed, contract.live.argument-mismatch]
    files:
      telo.yaml: |
        kind: Telo.Application
        metadata: { name: App }
        ---
        kind: Telo.Function
        metadata: { name: label }
        params: [{ name: lines, schema: { x-telo-type: { name: Telo.Stream, of: { type: string } } } }]
        returns: { schema: { type: string } }
        body: !cel "'lines'"
        ---
        kind: Telo.Function
        metadata: { name: caption }
        params: [{ name: feed, schema: { x-telo-type: { of: { type: string }, name: Telo.Stream } } }]
        returns: { schema: { type: string } }
        body: !cel "Self.label(feed)"
    steps:
      - check: telo.yaml

  - id: other-stream-at-a-parameter
    title: A checker rejects a stream of integers there
    clauses: [contract.live.still-typed, contract.live.argument-mismatch, functions.call.argument-type]
    control: stream-at-a-parameter
    edit: { telo.yaml: { "of: { type: string },": "of: { type: integer }," } }
    steps:
      - { check: telo.yaml, reports: [FUNCTION_ARGUMENT_MISMATCH] }

  - id: instance-in-result
    title: An instance at a reference-typed property of a result is not looked into
    clauses: [contract.live.references]
    append:
      lib.yaml: |
        kind: Telo.Definition
        metadata: { name: Lender }
        capability: Telo.Invocable
        schema:
          type: object
          properties:
            value: { type: object, properties: { peer: { x-telo-ref: { kind: Telo.Invocable, use: dependency } } } }
        outputType:
          type: object
          properties:
            peer:
              x-telo-ref: { kind: Telo.Invocable, use: dependency }
              properties: { identity: { type: integer } }
        controllers: [probe:Constant]
      telo.yaml: |
        kind: Lib.Lender
        metadata: { name: lender }
        value: { peer: !ref sink }
    edit: { lib.yaml: { "kinds: [": "kinds: [Lender, " } }
    steps:
      - start: telo.yaml
      - { invoke: lender, returns: { peer: !any "" } }

  - id: reference-in-inputs
    title: An instance at a reference-typed property of the inputs is not looked into or given defaults, at any depth and however it is marked
    clauses: [contract.live.references]
    append:
      lib.yaml: |
        kind: Telo.Definition
        metadata: { name: Lender }
        capability: Telo.Invocable
        schema:
          type: object
          properties:
            target: { x-telo-ref: { kind: Telo.Invocable, use: call } }
            value:
              type: object
              properties:
                peer: { x-telo-ref: { kind: Telo.Invocable, use: dependency } }
                inner: { type: object, properties: { peer: { x-telo-ref: { kind: Telo.Invocable, use: dependency } } } }
                others: { type: object, additionalProperties: { x-telo-ref: { kind: Telo.Invocable, use: dependency } } }
                rows: { type: array, items: { type: object, properties: { peer: { x-telo-ref: { kind: Telo.Invocable, use: dependency } } } } }
        controllers: [probe:Stream]
        ---
        kind: Telo.Definition
        metadata: { name: Borrower }
        capability: Telo.Invocable
        schema: { type: object }
        inputType:
          type: object
          $defs:
            Peer:
              x-telo-ref: { use: dependency, kind: Telo.Invocable }
              properties: { identity: { type: integer }, tone: { default: warm } }
            Next: { $ref: "#/$defs/Peer" }
            Full: { required: [absent] }
          properties:
            others:
              type: object
              properties:
                chained: { $ref: "#/$defs/Next" }
                beside: { $ref: "#/$defs/Full", x-telo-ref: { kind: Telo.Invocable, use: dependency } }
                called: { required: [absent], x-telo-ref: { kind: [Telo.Invocable], use: [call, detached] } }
            peer: { x-telo-ref: { use: dependency, kind: Telo.Invocable }, required: [absent] }
            count: { type: integer }
            inner: { type: object, properties: { peer: { $ref: "#/$defs/Peer" } } }
            rows: { type: array, items: { properties: { peer: { required: [absent], x-telo-ref: { kind: Telo.Invocable, use: dependency } } } } }
        controllers: [probe:Echo]
      telo.yaml: |
        kind: Lib.Borrower
        metadata: { name: borrower }
        ---
        kind: Lib.Lender
        metadata: { name: lender }
        target: !ref borrower
        value:
          peer: !ref sink
          inner: { peer: !ref sink }
          rows: [{ peer: !ref sink }]
          others: { chained: !ref sink, beside: !ref sink, called: !ref sink }
    edit: { lib.yaml: { "kinds: [": "kinds: [Lender, Borrower, " } }
    steps:
      - start: telo.yaml
      - invoke: lender
        returns:
          peer: !any ""
          inner: { peer: !either ["(opaque)", !some { tone: !absent "" }] }
          rows: [{ peer: !any "" }]
          others: { chained: !any "", beside: !any "", called: !any "" }

  - id: reference-under-all-of
    title: Nor is one whose mark stands under allOf
    clauses: [contract.live.references, contract.base.slot-reach]
    from: reference-in-inputs
    edit: { lib.yaml: { '{ $ref: "#/$defs/Next" }': '{ allOf: [{ $ref: "#/$defs/Next" }] }' } }
    steps:
      - start: telo.yaml
      - invoke: lender

  - id: data-at-a-reference
    title: Plain data at a reference-typed property passes as it is
    clauses: [contract.live.references, contract.live.reference-unasserted]
    from: reference-in-inputs
    steps:
      - start: telo.yaml
      - { invoke: borrower, inputs: { peer: { identity: text } }, returns: { peer: { identity: text } } }

  - id: plain-property-in-inputs
    title: The same property is looked into once it is not a reference
    clauses: [contract.live.references]
    control: reference-in-inputs
    edit: { lib.yaml: { "x-telo-ref: { use: dependency, kind: Telo.Invocable }, required": "type: object, required" } }
    steps:
      - start: telo.yaml
      - { invoke: borrower, inputs: { peer: { identity: text } }, fails: ERR_INPUT_INVALID }

  - id: beside-a-reference
    title: A property beside a reference-typed one is validated
    clauses: [contract.live.references, contract.live.only-that-node]
    control: reference-in-inputs
    steps:
      - start: telo.yaml
      - { invoke: borrower, inputs: { count: one }, fails: ERR_INPUT_INVALID }
      - { invoke: borrower, inputs: { inner: text }, fails: ERR_INPUT_INVALID }
      - { invoke: borrower, inputs: { rows: text }, fails: ERR_INPUT_INVALID }

  - id: required-reference-missing
    title: A required reference-typed property must be there
    clauses: [contract.live.references, contract.live.only-that-node]
    control: reference-in-inputs
    edit: { lib.yaml: { "  $defs:": "  required: [peer]\n  $defs:" } }
    steps:
      - start: telo.yaml
      - invoke: lender
      - { invoke: borrower, inputs: { count: 1 }, fails: ERR_INPUT_INVALID }

  - id: skipped-when-empty
    title: A live node is skipped when it holds a null, a number or a list
    clauses: [contract.live.exempt]
    steps:
      - start: telo.yaml
      - { invoke: sink, inputs: { body: null }, returns: { body: null } }
      - { invoke: sink, inputs: { body: 0 }, returns: { body: 0 } }
      - { invoke: sink, inputs: { body: [] }, returns: { body: [] } }
