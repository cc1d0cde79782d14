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
cases:
  - id: built
    title: An inbound Url is built at any depth, and where it is the whole value
    clauses: [contract.values.build.transport]
    steps:
      - start: telo.yaml
      - { invoke: route, inputs: { hop: { next: { next: { url: "a://x/1" } } } }, returns: { hop: { next: { next: { url: !url "a://x/1" } } } } }
      - { invoke: whole, inputs: { scheme: a, host: x, path: /1 }, returns: !url "a://x/1" }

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
