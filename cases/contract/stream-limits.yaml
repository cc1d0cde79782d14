# How far the exemption of a live node or a reference reaches, and what it leaves as it was.
# No stream or instance has a member `absent`, and no value meets `not: {}`, so a case fails wherever such a node is validated.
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
    metadata: { name: Pipe }
    capability: Telo.Invocable
    controllers: [probe:Echo]
    schema: { type: object }
    inputType: &carried
      type: object
      properties:
        body: { x-telo-type: Telo.Stream, required: [absent], not: {} }
    outputType: *carried
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Lib: ./lib.yaml }
    ---
    { kind: Lib.Source, metadata: { name: source }, target: !ref pipe, value: { body: "(stream)" } }
    ---
    { kind: Lib.Pipe, metadata: { name: pipe } }
cases:
  - id: property
    title: A stream at a property passes a kind's contract both ways
    clauses: [contract.live.exempt]
    steps:
      - start: telo.yaml
      - { invoke: source, returns: { body: "(stream)" }, recorded: { source.read: [] } }

  - id: any-route
    title: A live node is skipped however it is spelled, and behind any chain of references, unions and conditions
    clauses: [contract.live.exempt, contract.live.any-position]
    edit:
      lib.yaml:
        "  properties:\n": |2
            definitions: { Live: { x-telo-type: { name: Telo.Stream }, required: [absent], not: {} } }
            $defs: { Near: { $ref: "#/definitions/Live" } }
            if: { required: [absent] }
            else: { properties: { armed: { x-telo-type: Telo.Stream, not: {} } } }
            properties:
              chained: { $ref: "#/$defs/Near" }
              listed: { x-telo-type: Telo.Stream, enum: [a] }
              united: { x-telo-type: { name: Telo.Stream }, anyOf: [{ type: string }, { type: boolean }] }
              fixed: { x-telo-type: Telo.Stream, const: a, minProperties: 99, oneOf: [{ type: string }], if: {}, then: { type: string } }
              marked: { x-telo-type: Telo.Stream, x-telo-sensitive: true, not: {} }
              some: { type: array, contains: { x-telo-type: Telo.Stream, not: {} } }
              mixed: { type: array, items: { anyOf: [{ type: string }, { anyOf: [{ $ref: "#/$defs/Near" }, { type: "null" }] }] } }
              file: { oneOf: [{ type: array }, { type: object, required: [body], properties: { body: { x-telo-type: Telo.Stream, not: {} } } }] }
              next: { $ref: "#" }
      telo.yaml:
        'body: "(stream)"': >-
          chained: "(stream)", listed: "(stream)", fixed: "(stream)", united: "(stream)", marked: "(stream)", armed: "(stream)", some: ["(stream)"],
          mixed: [a, "(stream)"], file: { body: "(stream)" }, next: { next: { body: "(stream)" } }
    steps:
      - start: telo.yaml
      - invoke: source
        returns:
          chained: &live "(stream)"
          listed: *live
          fixed: *live
          united: *live
          marked: *live
          armed: *live
          some: [*live]
          mixed: [a, *live]
          file: { body: *live }
          next: { next: { body: *live } }
        recorded: { source.read: [] }

  - id: beside-a-type
    title: A runtime that takes a JSON type beside a live one does not assert it
    clauses: [contract.live.exempt]
    control: property
    edit: { lib.yaml: { "{ x-telo-type: Telo.Stream,": "{ x-telo-type: Telo.Stream, type: array," } }
    steps:
      - { start: telo.yaml, mayRefuse: true }
      - { invoke: source, returns: { body: "(stream)" }, recorded: { source.read: [] } }

  - id: tuple
    title: A runtime that takes a tuple does not judge a stream in it, refuses no int there, and fills no default into the caller's own
    clauses: [contract.live.any-position, contract.numbers.wide-validates, contract.defaults.caller-untouched]
    control: property
    # `guard` answers `unusable` for a validator that refuses the tuple only when it is first called.
    append:
      telo.yaml: |
        { kind: Holding.Hold, metadata: { name: holder }, target: !ref pipe }
        ---
        kind: Catching.Catch
        metadata: { name: guard }
        target: !ref holder
        catches:
          - { when: !cel "error.code == 'ERR_INPUT_INVALID' || error.code == 'ERR_OUTPUT_INVALID'", value: refused }
          - { value: unusable }
    edit:
      lib.yaml:
        "  properties:\n": |2
            properties:
              row: { type: array, items: [{ type: integer }, { x-telo-type: Telo.Stream, not: {} }, { required: [tone], properties: { tone: { default: warm } } }] }
      telo.yaml:
        "imports: {": "imports: { Holding: ./kit/hold.yaml, Catching: ./kit/catch.yaml,"
        'target: !ref pipe, value: { body: "(stream)" }': 'target: !ref guard, value: { row: [1, "(stream)", {}] }'
    steps:
      - { start: telo.yaml, mayRefuse: true }
      - invoke: source
        returns: !either [unusable, { row: [1, "(stream)", !either [{}, { tone: warm }]] }]
        recorded: { source.read: [], holder.sent: [{ row: [1, "(stream)", {}] }] }
      - { invoke: guard, inputs: { row: [1] }, returns: !either [unusable, { row: [!int 1] }] }

  - id: past-a-tuple
    title: The same holds of the items past a tuple
    clauses: [contract.live.any-position, contract.defaults.before-validation, contract.defaults.caller-untouched, contract.numbers.carry-back-arrays]
    control: property
    from: tuple
    edit:
      lib.yaml:
        "row: {": |-
          feeds: { type: array, items: [{ type: integer }], additionalItems: { x-telo-type: Telo.Stream, not: {} } }
              rest: { type: array, items: [{}], additionalItems: { required: [tone], properties: { tone: { default: warm } } } }
              row: {
      telo.yaml: { 'row: [1, "(stream)", {}]': 'feeds: [1, "(stream)"]' }
    steps:
      - { start: telo.yaml, mayRefuse: true }
      - { invoke: source, returns: !either [unusable, { feeds: [1, "(stream)"] }], recorded: { source.read: [] } }
      - invoke: guard
        inputs: &past { rest: [{}, { id: 9007199254740993 }] }
        returns: !either [unusable, { rest: [{}, !some { id: !int 9007199254740993 }] }]
        recorded: { holder.sent: [*past] }

  - id: default-meets-a-dependency
    title: A default supplies the member that a dependency asks for
    clauses: [contract.defaults.before-sibling-keywords, contract.forms.dialect]
    edit:
      lib.yaml:
        "  properties:\n": |2
            properties:
              box: { type: object, dependencies: { weight: [unit] }, properties: { unit: { default: kg } } }
    steps:
      - start: telo.yaml
      - { invoke: pipe, inputs: { box: { weight: 1 } }, returns: { box: { weight: 1, unit: kg } } }

  - id: containers
    title: Containers of streams, and namesakes of a stream in the other direction or in another contract, take what they declare
    clauses: [contract.live.only-that-node]
    files:
      telo.yaml: |
        kind: Telo.Application
        metadata: { name: App }
        imports: { Basic: ./kit/basic.yaml }
        ---
        kind: Basic.Echo
        metadata: { name: takes }
        inputType:
          kind: Telo.JsonSchema
          schema:
            type: object
            additionalProperties: false
            properties:
              body: { x-telo-type: Telo.Stream }
              tail: { type: string }
              parts: { type: array, items: { x-telo-type: Telo.Stream } }
              byName: { type: object, propertyNames: { maxLength: 1 }, additionalProperties: { x-telo-type: Telo.Stream } }
              files: { type: array, items: { type: object, required: [body], properties: { body: { x-telo-type: Telo.Stream } } } }
              either: { anyOf: [{ type: "null" }, { type: array, items: { x-telo-type: Telo.Stream } }] }
        outputType: { kind: Telo.JsonSchema, schema: { type: object, properties: { body: { type: string }, tail: { x-telo-type: Telo.Stream } } } }
        ---
        kind: Basic.Echo
        metadata: { name: other }
        inputType: { kind: Telo.JsonSchema, schema: { type: object, properties: { body: { type: string } } } }
    steps:
      - start: telo.yaml
      - { invoke: takes, inputs: &fitting { body: a, tail: b, parts: [], byName: {}, files: [], either: [] }, returns: *fitting }
      - { invoke: other, inputs: { body: a }, returns: { body: a } }

  - id: containers-violations
    title: Each of them is validated
    clauses: [contract.live.only-that-node]
    control: containers
    steps:
      - start: telo.yaml
      - { invoke: takes, inputs: { body: true }, fails: ERR_OUTPUT_INVALID }
      - { invoke: takes, inputs: { tail: true }, fails: ERR_INPUT_INVALID }
      - { invoke: takes, inputs: { body: a, spare: a }, fails: ERR_INPUT_INVALID }
      - { invoke: takes, inputs: { parts: a }, fails: ERR_INPUT_INVALID }
      - { invoke: takes, inputs: { byName: a }, fails: ERR_INPUT_INVALID }
      - { invoke: takes, inputs: { byName: { ab: a } }, fails: ERR_INPUT_INVALID }
      - { invoke: takes, inputs: { files: [{ body: a }, {}] }, fails: ERR_INPUT_INVALID }
      - { invoke: takes, inputs: { either: a }, fails: ERR_INPUT_INVALID }
      - { invoke: other, inputs: { body: true }, fails: ERR_INPUT_INVALID }
      - { invoke: takes, inputs: { files: [a] }, fails: ERR_INPUT_INVALID }

  - id: references
    title: An instance is not looked into, whatever the slot's kind and keywords, in either direction
    clauses: [contract.live.references]
    append:
      lib.yaml: |
        { kind: Telo.Definition, metadata: { name: Feed }, capability: Telo.Provider, schema: { type: object }, controllers: [probe:Constant] }
      telo.yaml: |
        { kind: Lib.Feed, metadata: { name: feed } }
    edit:
      lib.yaml:
        "[Source,": "[Feed, Source,"
        "value: {},": >-
          value: { type: object, properties: {
            closed: { x-telo-ref: { kind: Self.Feed, use: dependency } },
            feed: { x-telo-ref: { kind: Telo.Provider, use: dependency } } } },
        "  properties:\n": |2
            properties:
              closed: { x-telo-ref: { kind: Self.Feed, use: dependency }, required: [absent], additionalProperties: false }
              feed: { x-telo-ref: { kind: Telo.Provider, use: dependency }, required: [absent] }
      telo.yaml: { 'body: "(stream)"': "closed: !ref feed, feed: !ref feed" }
    steps:
      - start: telo.yaml
      - { invoke: source, returns: { closed: !any "", feed: !any "" } }

  - id: references-as-map-values
    title: Nor is one looked into as a map's value
    clauses: [contract.live.references, contract.base.slot-reach]
    append:
      telo.yaml: |
        { kind: Lib.Pipe, metadata: { name: lent } }
    edit:
      lib.yaml:
        "value: {},": >-
          value: { type: object, properties: {
            byName: { type: object, additionalProperties: { x-telo-ref: { kind: Telo.Invocable, use: dependency } } } } },
        "  properties:\n": |2
            properties:
              byName: { type: object, additionalProperties: { x-telo-ref: { kind: Telo.Invocable, use: dependency }, required: [absent] } }
      telo.yaml: { 'body: "(stream)"': "byName: { a: !ref lent }" }
    steps:
      - start: telo.yaml
      - { invoke: source, returns: { byName: { a: !any "" } } }

  - id: texts-at-a-parameter
    title: A checker accepts a text as the argument of a function that takes one
    clauses: [contract.live.still-typed]
    files:
      telo.yaml: |
        kind: Telo.Application
        metadata: { name: App }
        ---
        { kind: Telo.Function, metadata: { name: label }, params: [{ name: taken, schema: { type: string } }], returns: { schema: { type: string } }, body: !cel "'a'" }
        ---
        { kind: Telo.Function, metadata: { name: caption }, params: [{ name: given, schema: { type: string } }], returns: { schema: { type: string } }, body: !cel "Self.label(given)" }
    steps:
      - check: telo.yaml

  - id: stream-for-a-text
    title: A checker rejects a stream there, which is exempt from no typing
    clauses: [contract.live.still-typed, functions.call.argument-type]
    control: texts-at-a-parameter
    edit: { telo.yaml: { "given, schema: { type: string }": "given, schema: { x-telo-type: Telo.Stream }" } }
    steps:
      - { check: telo.yaml, reports: any, also: [FUNCTION_ARGUMENT_MISMATCH] }

  - id: text-for-a-stream
    title: A checker rejects a text where the function takes a stream
    clauses: [contract.live.still-typed, contract.base.live-literal, functions.call.argument-type]
    control: texts-at-a-parameter
    edit: { telo.yaml: { "taken, schema: { type: string }": "taken, schema: { x-telo-type: Telo.Stream }" } }
    steps:
      - { check: telo.yaml, reports: any, also: [FUNCTION_ARGUMENT_MISMATCH] }

  - id: marks-as-data
    title: A default or a listed value that spells a live node is data, and exempts nothing
    clauses: [contract.live.only-that-node, contract.defaults.own-schema]
    edit:
      lib.yaml:
        "  properties:\n": |2
            properties:
              form: { default: { x-telo-type: Telo.Stream, minItems: 1 } }
              sort: { enum: [{ x-telo-type: Telo.Stream, minItems: 1 }] }
    steps:
      - start: telo.yaml
      - { invoke: pipe, inputs: { sort: &mark { x-telo-type: Telo.Stream, minItems: 1 } }, returns: { sort: *mark, form: *mark } }

  - id: after-a-large-call
    title: A stream still passes unread once its contract has seen thousands of values
    clauses: [contract.live.exempt, contract.live.any-position]
    edit:
      lib.yaml:
        "  properties:\n": |2
            properties:
              bulk: { items: { items: { items: { items: { type: integer } } } } }
              parts: { type: array, items: { anyOf: [{ type: "null" }, { x-telo-type: Telo.Stream, not: {} }] } }
      telo.yaml: { 'body: "(stream)"': 'body: "(stream)", parts: ["(stream)"]' }
    steps:
      - start: telo.yaml
      - { invoke: pipe, inputs: { bulk: [&c [&b [&a [1, 1, 1, 1, 1, 1, 1], *a, *a, *a, *a, *a, *a], *b, *b, *b, *b, *b, *b], *c, *c, *c, *c, *c, *c] } }
      - { invoke: source, returns: { body: "(stream)", parts: ["(stream)"] }, recorded: { source.read: [] } }
      - { invoke: pipe, inputs: { body: text }, returns: { body: text } }

  - id: in-a-named-type
    title: A live node and a reference are skipped in a contract that is a named type, and beside a $ref to one
    clauses: [contract.live.exempt, contract.live.any-position, contract.live.references]
    append:
      telo.yaml: |
        { kind: Telo.JsonSchema, metadata: { name: Full }, schema: { required: [absent], not: {} } }
        ---
        kind: Telo.JsonSchema
        metadata: { name: Carried }
        schema:
          type: object
          properties:
            body: { x-telo-type: Telo.Stream, required: [absent], not: {} }
            beside: { $ref: "telo://Self/Full", x-telo-type: Telo.Stream }
            peer: { x-telo-ref: { kind: Telo.Invocable, use: dependency }, required: [absent] }
        ---
        { kind: Basic.Echo, metadata: { name: named }, inputType: !ref Carried, outputType: !ref Carried }
    edit:
      lib.yaml: { "value: {},": "value: { type: object, properties: { peer: { x-telo-ref: { kind: Telo.Invocable, use: dependency } } } }," }
      telo.yaml:
        "imports: {": "imports: { Basic: ./kit/basic.yaml,"
        'target: !ref pipe, value: {': 'target: !ref named, value: { beside: "(stream)", peer: !ref pipe,'
    steps:
      - start: telo.yaml
      - { invoke: source, returns: { body: "(stream)", beside: "(stream)", peer: !any "" }, recorded: { source.read: [] } }

  - id: through-a-function
    title: A runtime that takes a stream in a signature hands it through the function unread
    clauses: [contract.live.exempt, contract.live.any-position]
    control: property
    append:
      telo.yaml: |
        kind: Telo.Function
        metadata: { name: wrap }
        params: [{ name: feed, schema: { x-telo-type: { name: Telo.Stream, of: { type: string } } } }]
        returns: { schema: { type: object, properties: { parts: { type: array, items: { x-telo-type: Telo.Stream } } } } }
        body: !cel "{'parts': [feed]}"
        ---
        { kind: Basic.Evaluate, metadata: { name: caller }, value: !cel "Self.wrap(dyn(inputs.body))" }
    edit: { telo.yaml: { "imports: {": "imports: { Basic: ./kit/basic.yaml,", "!ref pipe": "!ref caller" } }
    steps:
      - { start: telo.yaml, mayRefuse: true }
      - { invoke: source, returns: { parts: ["(stream)"] }, recorded: { source.read: [] } }
