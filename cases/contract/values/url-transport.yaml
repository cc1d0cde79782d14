format: 1
files:
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    ---
    kind: Telo.Definition
    metadata: { name: Route }
    capability: Telo.Invocable
    controllers: [probe:Transport]
    schema: { type: object, properties: { accepts: { type: object } } }
    ---
    kind: Self.Route
    metadata: { name: route }
    accepts:
      type: object
      $defs: { Hop: { type: object, properties: { url: { x-telo-type: Telo.Url }, next: { $ref: "#/$defs/Hop" } } } }
      properties:
        hop: { $ref: "#/$defs/Hop" }
        byName: { type: object, additionalProperties: { x-telo-type: Telo.Url } }
    ---
    { kind: Self.Route, metadata: { name: whole }, accepts: { x-telo-type: Telo.Url } }
    ---
    kind: Self.Route
    metadata: { name: defined }
    accepts: { type: object, $defs: { To: { x-telo-type: Telo.Url } }, properties: { to: { $ref: "#/$defs/To" } } }
    ---
    { kind: Self.Route, metadata: { name: joined }, accepts: { type: object, allOf: [{ patternProperties: { "^t": { x-telo-type: Telo.Url } } }] } }
cases:
  - id: built
    title: An inbound Url is built at any depth, and where it is the whole value
    clauses: [contract.values.build.transport]
    steps:
      - start: telo.yaml
      - { invoke: route, inputs: { hop: { next: { next: { url: "a://x/1" } } } }, returns: { hop: { next: { next: { url: !url "a://x/1" } } } } }
      - { invoke: whole, inputs: { scheme: a, host: x, path: /1 }, returns: !url "a://x/1" }
      - { invoke: defined, inputs: &text { to: "a://x/1" }, returns: &url { to: !url "a://x/1" } }
      - { invoke: joined, inputs: *text, returns: *url }

  - id: paths
    title: An entry's dotted path has every level, its pointer is escaped, and the whole value has the empty pointer
    clauses: [contract.values.build.transport, contract.values.refusal.issues]
    control: built
    steps:
      - start: telo.yaml
      - invoke: route
        inputs: { hop: { next: { next: { url: nowhere } } }, byName: { a/b~c: nowhere } }
        fails:
          code: ERR_INPUT_INVALID
          data: !some
            issues: !has
              - !some { pointer: /hop/next/next/url, path: hop.next.next.url }
              - !some { pointer: /byName/a~1b~0c, path: !contains byName }
      - invoke: whole
        inputs: { host: x }
        fails: { code: ERR_INPUT_INVALID, data: !some { issues: [!some { pointer: "", code: ERR_URL_INVALID }] } }
      - invoke: route
        inputs: { byName: { a: z, b: z, c: z, d: z, e: z, f: z, g: z, h: z, i: z, j: z, k: z, l: z } }
        fails:
          code: ERR_INPUT_INVALID
          mentions: ["/byName/a: ERR_URL_INVALID", "/byName/l: ERR_URL_INVALID"]
          data: !some { issues: !has [!some { pointer: /byName/a, path: byName.a }, !some { pointer: /byName/l, path: byName.l }] }

  - id: conditional
    title: An inbound Url is built in the arm of a condition
    clauses: [contract.values.build.transport, contract.values.conditional]
    append:
      telo.yaml: |
        kind: Self.Route
        metadata: { name: armed }
        accepts: { type: object, if: { required: [to] }, then: { properties: { to: { x-telo-type: Telo.Url } } } }
    steps:
      - start: telo.yaml
      - { invoke: armed, inputs: *text, returns: *url }
