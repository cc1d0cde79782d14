format: 1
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
        outputType: { x-telo-ref: { kind: Telo.Type, use: schema } }
        value: { x-telo-context: { type: object, properties: { request: { type: object, additionalProperties: true } } } }
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Lib: ./lib.yaml }
    ---
    kind: Lib.Route
    metadata: { name: route }
    accepts:
      type: object
      properties:
        note: { type: string }
        count: { type: integer }
        ratio: { type: number }
cases:
  - id: decodes
    title: Inbound text is decoded by the route's schema
    clauses: [contract.values.decode.transport]
    edit:
      telo.yaml:
        'note:': |-
          at: { x-telo-type: Telo.Timestamp }
              waits: { type: array, items: { x-telo-type: Telo.Duration } }
              key: { x-telo-type: Telo.Bytes }
              note:
    steps:
      - start: telo.yaml
      - invoke: route
        inputs: { at: "2030-01-01T12:00:00.123Z", waits: [1s, 2s], key: AAEC }
        returns: { at: !timestamp 2030-01-01T12:00:00.123Z, waits: [!duration 1s, !duration 2s], key: !bytes AAEC }

  - id: unreadable
    title: Inbound text that is no timestamp is an input error
    clauses: [contract.values.decode.transport]
    control: decodes
    steps:
      - start: telo.yaml
      - { invoke: route, inputs: { at: tomorrow }, fails: ERR_INPUT_INVALID, recorded: { route.read: [] } }

  - id: unreadable-item
    title: One unreadable item refuses the request
    clauses: [contract.values.decode.transport]
    control: decodes
    steps:
      - start: telo.yaml
      - { invoke: route, inputs: { waits: [1s, soon] }, fails: ERR_INPUT_INVALID }
      - { invoke: route, inputs: { waits: [1s, ""] }, fails: ERR_INPUT_INVALID }

  - id: standard-base64
    title: Inbound bytes are base64url and nothing else
    clauses: [contract.values.decode.transport, contract.values.decode.declared-encoding]
    control: decodes
    steps:
      - start: telo.yaml
      - { invoke: route, inputs: { key: "+/+/" }, fails: ERR_INPUT_INVALID }

  - id: other-text-kept
    title: Inbound text at a string, or at no declared place, stays text
    clauses: [contract.values.decode.transport, contract.values.decode.only-listed-sites]
    from: decodes
    steps:
      - start: telo.yaml
      - { invoke: route, inputs: { note: 90s, extra: "2030-01-01T12:00:00.123Z" }, returns: { note: 90s, extra: "2030-01-01T12:00:00.123Z" } }
      - { invoke: route, inputs: { note: "", extra: null }, returns: { note: "", extra: null } }

  - id: handler-reads-instance
    title: The handler's expression sees the decoded value
    clauses: [contract.values.decode.transport]
    from: decodes
    edit:
      telo.yaml:
        'accepts:': "value: { later: !cel \"request.at + request.waits[0]\" }\naccepts:"
    steps:
      - start: telo.yaml
      - { invoke: route, inputs: { at: "2030-01-01T12:00:00.123Z", waits: [60s] }, returns: { later: !timestamp 2030-01-01T12:01:00.123Z } }

  - id: integer-normalized
    title: An inbound whole number at an integer is an int to the handler
    clauses: [contract.values.transport.normalized]
    edit:
      telo.yaml:
        'accepts:': "value: { half: !cel \"request.count / 2\" }\naccepts:"
    steps:
      - start: telo.yaml
      - { invoke: route, inputs: { count: 7.0 }, returns: { half: !int 3 } }

  - id: number-normalized
    title: An inbound integer at a number is a double to the handler
    clauses: [contract.values.transport.normalized]
    edit:
      telo.yaml:
        'accepts:': "value: { half: !cel \"request.ratio / 2.0\" }\naccepts:"
    steps:
      - start: telo.yaml
      - { invoke: route, inputs: { ratio: 7 }, returns: { half: 3.5 } }

  - id: too-precise-for-a-double
    title: An inbound int that no double holds is refused or kept at a number, never rounded
    clauses: [contract.values.transport.normalized]
    append:
      telo.yaml: |
        kind: Catching.Catch
        metadata: { name: guard }
        target: !ref route
        catches: [{ value: refused }]
    edit: { telo.yaml: { "imports: {": "imports: { Catching: ./kit/catch.yaml,", "accepts:": "value: !cel \"request\"\naccepts:" } }
    steps:
      - start: telo.yaml
      - { invoke: guard, inputs: { ratio: 9007199254740993 }, returns: !either [refused, { ratio: !int 9007199254740993 }] }
      - { invoke: guard, inputs: { ratio: -9223372036854775807 }, returns: !either [refused, { ratio: !int -9223372036854775807 }] }
      - { invoke: guard, inputs: { count: 7.000000000000001 }, returns: !either [refused, { count: 7.000000000000001 }] }
      - { invoke: guard, inputs: { count: !double 9223372036854775808 }, returns: !either [refused, { count: 9223372036854775808 }, { count: (opaque) }] }
      - { invoke: guard, inputs: { count: 7.0, ratio: 0.5 }, returns: { count: !int 7, ratio: !double 0.5 } }

  - id: not-unsigned
    title: An inbound negative number or fraction is refused or kept at an unsigned integer, never wrapped or cut
    clauses: [contract.values.transport.normalized]
    from: too-precise-for-a-double
    edit: { telo.yaml: { "type: integer": "type: integer, x-telo-type: Telo.Uint64" } }
    steps:
      - start: telo.yaml
      - { invoke: guard, inputs: { count: -1 }, returns: !either [refused, { count: -1 }] }
      - { invoke: guard, inputs: { count: 0.5 }, returns: !either [refused, { count: 0.5 }] }
      - { invoke: guard, inputs: { count: 0.0 }, returns: { count: !uint 0 } }

  - id: beside-a-contract
    title: A request is read by the route's schema alone, whatever the resource's own contract declares of its inputs
    clauses: [contract.values.transport.normalized]
    edit:
      lib.yaml: { "controllers:": "inputType: { type: object, properties: { count: { type: number }, other: { type: integer } } }\ncontrollers:" }
      telo.yaml: { "accepts:": "value: !cel \"request\"\naccepts:" }
    steps:
      - start: telo.yaml
      - { invoke: route, inputs: { count: 7.0, ratio: 7, other: 7.0 }, returns: { count: !int 7, ratio: !double 7, other: !double 7 } }

  - id: value-types-normalized
    title: Inbound numbers take the representation of an unsigned integer and of a port
    clauses: [contract.values.transport.normalized]
    edit:
      telo.yaml:
        'count: { type: integer }': "count: { type: integer, x-telo-type: Telo.Uint64 }\n    port: { type: integer, x-telo-type: Telo.TcpPort }"
        'accepts:': "value: !cel \"request\"\naccepts:"
    steps:
      - start: telo.yaml
      - invoke: route
        inputs: { count: 7.0, port: 80.0, extra: 1.0 }
        returns: { count: !uint 7, port: !int 80, extra: !double 1 }

  - id: nested-normalized
    title: Inbound numbers are normalized inside lists and maps, beside text that is decoded
    clauses: [contract.values.transport.normalized]
    edit:
      telo.yaml:
        'count: { type: integer }': 'rows: { type: array, items: { type: object, additionalProperties: { type: integer } } }'
        'note: { type: string }': 'waits: { type: array, items: { x-telo-type: Telo.Duration } }'
        'accepts:': "value: !cel \"request\"\naccepts:"
    steps:
      - start: telo.yaml
      - invoke: route
        inputs: { waits: [1s], rows: [{ a: 1.0 }, { b: 2.0, c: 9007199254740993 }] }
        returns: { waits: [!duration 1s], rows: [{ a: !int 1 }, { b: !int 2, c: !int 9007199254740993 }] }

  - id: normalized-at-every-position
    title: Inbound numbers are normalized in nested objects, behind a $ref, under allOf and in unions
    clauses: [contract.values.transport.normalized]
    edit:
      telo.yaml:
        'count: { type: integer }': |-
          page: { type: object, properties: { size: { $ref: "#/$defs/Count" }, from: { $ref: "#/$defs/Count" } } }
              both: { allOf: [{ type: object }, { properties: { size: { type: integer } } }] }
              id: { anyOf: [{ type: string }, { type: integer }] }
              limit: { type: [integer, "null"] }
        'accepts:': "value: !cel \"request\"\naccepts:\n  $defs: { Count: { type: integer } }"
    steps:
      - start: telo.yaml
      - invoke: route
        inputs: { page: { size: 1.0, from: 2.0 }, both: { size: 3.0 }, id: 4.0, limit: 5.0 }
        returns: { page: { size: !int 1, from: !int 2 }, both: { size: !int 3 }, id: !int 4, limit: !int 5 }

  - id: passed-on
    title: A whole number and an absolute path pass a route that returns them
    clauses: [contract.values.transport.normalized, contract.values.host-path.absolute]
    edit:
      telo.yaml:
        'note: { type: string }': 'dir: { type: string, x-telo-type: Telo.HostPath }'
        'accepts:': |-
          outputType:
            kind: Telo.JsonSchema
            schema: { type: object, properties: { count: { type: integer }, dir: { type: string, x-telo-type: Telo.HostPath } } }
          accepts:
    steps:
      - start: telo.yaml
      - { invoke: route, inputs: { count: 7.0, dir: /srv }, returns: { count: 7, dir: /srv } }

  # The transport refuses each, or else hands it on unchanged and the route's result is refused.
  - id: not-repaired
    title: An inbound fraction is not rounded, and an inbound relative path is not anchored
    clauses: [contract.values.transport.normalized, contract.values.host-path.absolute]
    control: passed-on
    steps:
      - start: telo.yaml
      - { invoke: route, inputs: { count: 7.5 }, fails: [ERR_INPUT_INVALID, ERR_OUTPUT_INVALID] }
      - { invoke: route, inputs: { dir: srv }, fails: [ERR_INPUT_INVALID, ERR_OUTPUT_INVALID] }

  - id: timestamp-passed-on
    title: A timestamp's text passes a route that returns it
    clauses: [contract.values.decode.transport]
    edit:
      telo.yaml:
        'note: { type: string }': 'at: { x-telo-type: Telo.Timestamp }'
        'accepts:': |-
          outputType: { kind: Telo.JsonSchema, schema: { type: object, properties: { at: { x-telo-type: Telo.Timestamp } } } }
          accepts:
    steps:
      - start: telo.yaml
      - { invoke: route, inputs: { at: "2030-01-01T12:00:00Z" }, returns: { at: !timestamp 2030-01-01T12:00:00Z } }

  - id: number-not-read
    title: An inbound number is not read as a timestamp
    clauses: [contract.values.decode.transport, contract.values.decode.declared-encoding]
    control: timestamp-passed-on
    steps:
      - start: telo.yaml
      - { invoke: route, inputs: { at: 1893499200.0 }, fails: [ERR_INPUT_INVALID, ERR_OUTPUT_INVALID] }

  - id: url
    title: Inbound text and inbound members are built into Urls
    clauses: [contract.values.build.transport]
    edit:
      telo.yaml:
        'note: { type: string }': 'hook: { type: object, properties: { url: { x-telo-type: { name: Telo.Url, scheme: { enum: [amqp] } } } } }'
    steps:
      - start: telo.yaml
      - { invoke: route, inputs: { hook: { url: amqp://mq.test/jobs } }, returns: { hook: { url: !url amqp://mq.test/jobs } } }
      - invoke: route
        inputs: { hook: { url: { scheme: amqp, host: mq.test, path: /jobs } } }
        returns: { hook: { url: !url amqp://mq.test/jobs } }

  - id: url-unbuildable
    title: A transport's entry has a pointer, the type's code, a reason, a dotted path and a message
    clauses: [contract.values.build.transport, contract.values.refusal.issues, contract.values.refusal.never-quotes]
    control: url
    steps:
      - start: telo.yaml
      - invoke: route
        inputs: { hook: { url: "amqp://ann:hunter2@mq.test:none/jobs" } }
        fails:
          code: ERR_INPUT_INVALID
          data: !some
            issues: [!some { pointer: /hook/url, code: ERR_URL_INVALID, reason: !contains "", path: hook.url, message: !contains "" }]
        conceals: [hunter2]

  - id: url-other-scheme
    title: An inbound Url is held to the route's type arguments
    clauses: [contract.values.build.transport, contract.values.build.type-arguments]
    control: url
    steps:
      - start: telo.yaml
      - { invoke: route, inputs: { hook: { url: https://mq.test/jobs } }, fails: ERR_INPUT_INVALID }

  - id: url-each-entry
    title: Each inbound value that does not build has its entry, in the data and in the text
    clauses: [contract.values.build.transport, contract.values.refusal.issues, contract.values.refusal.rendered, contract.values.refusal.never-quotes]
    control: url
    edit: { telo.yaml: { 'count: { type: integer }': 'back: { x-telo-type: Telo.Url }' } }
    steps:
      - start: telo.yaml
      - invoke: route
        inputs: { hook: { url: hunter2 }, back: hunter2 }
        fails:
          code: ERR_INPUT_INVALID
          mentions: ["/hook/url: ERR_URL_INVALID", "/back: ERR_URL_INVALID"]
          data: !some { issues: !has [!some { pointer: /hook/url, path: hook.url }, !some { pointer: /back, path: back }] }
        conceals: [hunter2]

  - id: each-route
    title: Two routes read one text each by its own schema
    clauses: [contract.values.decode.transport]
    from: decodes
    append:
      telo.yaml: |
        kind: Lib.Route
        metadata: { name: other }
        accepts:
          type: object
          $defs: { Pause: { x-telo-type: Telo.Duration } }
          properties: { key: { type: string }, note: { $ref: "#/$defs/Pause" } }
    steps:
      - start: telo.yaml
      - { invoke: route, inputs: { key: AAEC, note: 1s }, returns: { key: !bytes AAEC, note: 1s } }
      - { invoke: other, inputs: { key: AAEC, note: 1s }, returns: { key: AAEC, note: !duration 1s } }

  - id: url-entries-at-depth
    title: A value in a list, a value that misses a type argument and members that make no Url each have their entry
    clauses: [contract.values.build.transport, contract.values.refusal.issues, contract.values.refusal.never-quotes]
    control: url
    edit:
      telo.yaml:
        'count: { type: integer }': |-
          all: { type: array, items: { x-telo-type: Telo.Url } }
              wait: { x-telo-type: Telo.Duration }
    steps:
      - start: telo.yaml
      - invoke: route
        inputs: { hook: { url: "https://ann:hunter2@x/1" }, all: ["a://x/1", { host: x, user: ann, password: hunter2 }] }
        fails:
          code: ERR_INPUT_INVALID
          data: !some
            issues: !has
              - !some { pointer: /hook/url, code: ERR_URL_INVALID, reason: !contains "", path: hook.url, message: !contains "" }
              - !some { pointer: /all/1, code: ERR_URL_INVALID, reason: !contains "", path: !contains all, message: !contains "" }
        conceals: [hunter2]
      - { invoke: route, inputs: { hook: { url: "amqp://x/1" }, wait: soon }, fails: ERR_INPUT_INVALID }

  - id: normalized-beside-a-url
    title: Inbound numbers are normalized beside a Url that is built
    clauses: [contract.values.transport.normalized, contract.values.build.transport]
    edit: { telo.yaml: { 'note: { type: string }': 'url: { x-telo-type: Telo.Url }', 'accepts:': "value: !cel \"request\"\naccepts:" } }
    steps:
      - start: telo.yaml
      - { invoke: route, inputs: { url: "a://x/1", count: 0.0, ratio: 0 }, returns: { url: !url "a://x/1", count: !int 0, ratio: !double 0 } }

  - id: url-in-a-map
    title: Urls are built as a map's values, with a port as JSON gives it, and in a union
    clauses: [contract.values.build.transport]
    edit: { telo.yaml: { 'note: { type: string }': 'byName: { type: object, additionalProperties: { anyOf: [{ type: "null" }, { x-telo-type: Telo.Url }] } }' } }
    steps:
      - start: telo.yaml
      - invoke: route
        inputs: { byName: { a: null, b: "a://x/1", c: { scheme: a, host: x, port: 81.0, path: /2 } } }
        returns: { byName: { a: null, b: !url "a://x/1", c: !url "a://x:81/2" } }

  - id: url-in-a-map-unbuildable
    title: The entry's pointer escapes the key, and empty text is refused like any other
    clauses: [contract.values.build.transport, contract.values.refusal.issues]
    control: url-in-a-map
    edit: { telo.yaml: { '{ anyOf: [{ type: "null" }, { x-telo-type: Telo.Url }] }': '{ x-telo-type: Telo.Url }' } }
    steps:
      - start: telo.yaml
      - invoke: route
        inputs: { byName: { a/b.c: nowhere } }
        fails: { code: ERR_INPUT_INVALID, data: !some { issues: !has [!some { pointer: /byName/a~1b.c, code: ERR_URL_INVALID }] } }
      - { invoke: route, inputs: { byName: { a: "" } }, fails: ERR_INPUT_INVALID }

  # A kernel may refuse a call whose inputs are no map, so a holder makes those calls and a guard catches the refusal.
  - id: body-that-is-no-object
    title: A body that is a list or a bare number is normalized, each by its own route's schema
    clauses: [contract.values.transport.normalized]
    append:
      telo.yaml: |
        { kind: Lib.Route, metadata: { name: many }, accepts: { type: array, items: { type: integer } }, value: !cel "request" }
        ---
        { kind: Lib.Route, metadata: { name: one }, accepts: { type: integer }, value: !cel "request" }
        ---
        { kind: Lib.Route, metadata: { name: mapped }, accepts: { type: object, additionalProperties: { type: number } }, value: !cel "request" }
        ---
        { kind: Lib.Sender, metadata: { name: toMany }, target: !ref many, inputs: !cel "dyn(inputs.body)" }
        ---
        { kind: Lib.Sender, metadata: { name: toOne }, target: !ref one, inputs: !cel "dyn(inputs.body)" }
        ---
        { kind: Catching.Catch, metadata: { name: listed }, target: !ref toMany, catches: [{ value: refused }] }
        ---
        { kind: Catching.Catch, metadata: { name: bare }, target: !ref toOne, catches: [{ value: refused }] }
      lib.yaml: |
        kind: Telo.Definition
        metadata: { name: Sender }
        capability: Telo.Invocable
        controllers: [probe:Hold]
        schema:
          type: object
          properties:
            target: { x-telo-ref: { kind: Telo.Invocable, use: call } }
            inputs: { x-telo-context: { type: object, properties: { inputs: { type: object, additionalProperties: true } } } }
    edit:
      lib.yaml: { "[Route]": "[Route, Sender]", "request: { type: object, additionalProperties: true }": "request: { anyOf: [{}] }" }
      telo.yaml: { "imports: {": "imports: { Catching: ./kit/catch.yaml," }
    steps:
      - start: telo.yaml
      - { invoke: listed, inputs: { body: [7.0] }, returns: !either [[!int 7], refused] }
      - { invoke: bare, inputs: { body: 0.0 }, returns: !either [!int 0, refused] }
      - { invoke: mapped, inputs: { count: 7 }, returns: { count: !double 7 } }
