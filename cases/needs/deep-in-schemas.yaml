# Rules of needs, where a field, a parameter or a slot lies behind maps, lists, nullable objects and definitions.
format: 1
files:
  types.yaml: |
    kind: Telo.Library
    metadata: { name: Types }
    exports: { kinds: [Grid], resources: [Plan] }
    ---
    kind: Telo.JsonSchema
    metadata: { name: Plan }
    schema:
      type: object
      properties: { first: { $ref: "#/$defs/Node" }, second: { $ref: "#/$defs/Node" } }
      $defs:
        Node:
          type: [object, "null"]
          properties:
            rank: { type: integer }
            kids: { type: object, additionalProperties: { type: array, items: { $ref: "#/$defs/Node" } } }
    ---
    kind: Telo.NeedType
    metadata: { name: Grid }
    fields:
      plan: { $ref: "telo://Self/Plan" }
      quotas: { type: object, additionalProperties: { type: array, items: { type: integer } } }
    required: [plan, quotas]
    parameters: { type: object, properties: { wish: { $ref: "telo://Self/Plan" } } }
  jobs.yaml: |
    kind: Telo.Library
    metadata: { name: JobRunner }
    imports: { Types: ./types.yaml, Basic: ./kit/basic.yaml }
    needs: { grid: { kind: Types.Grid, parameters: { wish: { second: { kids: { a: [null, { rank: 9 }] } } } } } }
    exports: { resources: [reader] }
    ---
    { kind: Basic.Evaluate, metadata: { name: reader }, value: [!cel "resources.grid.plan", !cel "resources.grid.quotas"] }
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports:
      Types: ./types.yaml
      Holding: ./kit/hold.yaml
      Jobs:
        source: ./jobs.yaml
        needs:
          grid: { plan: { first: null, second: { kids: { a: [null, { rank: 1 }] } } }, quotas: { a: [], b: [2, !cel "1 + 2"] } }
    ---
    { kind: Holding.Hold, metadata: { name: caller }, target: !ref Jobs.reader }
cases:
  - id: supplied
    title: Fields and parameters fit a recursive shape, and an expression fills an item of a map's value
    clauses: [needs.supply.field-by-field, needs.declare.parameters-checked]
    steps:
      - check: jobs.yaml
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: caller, returns: [{ first: null, second: { kids: { a: [null, { rank: 1 }] } } }, { a: [], b: [2, 3] }] }

  - id: literal-misfits
    title: A literal is judged within the recursion
    clauses: [needs.supply.literal-type]
    control: supplied
    edit: { telo.yaml: { "rank: 1": "rank: high" } }
    steps:
      - { check: telo.yaml, reports: [SCHEMA_VIOLATION] }
      - { start: telo.yaml, fails: any }

  - id: expression-misfits
    title: An expression is typed as an item of a map's value
    clauses: [needs.supply.expression-type]
    control: supplied
    edit: { telo.yaml: { "1 + 2": "'three'" } }
    steps:
      - { check: telo.yaml, reports: [CEL_TYPE_ERROR] }
      - { start: telo.yaml, fails: any }

  - id: computed-value-misfits
    title: A value of unknown type is judged within the recursion once it is computed
    clauses: [needs.supply.expression-type]
    control: supplied
    edit: { telo.yaml: { "rank: 1": "rank: !cel \"dyn('high')\"" } }
    steps:
      - { start: telo.yaml, fails: any }

  - id: parameter-misfits
    title: A parameter is judged within the recursion
    clauses: [needs.declare.parameters-checked]
    control: supplied
    edit: { jobs.yaml: { "rank: 9": "rank: high" } }
    steps:
      - { check: jobs.yaml, reports: [NEED_PARAMETERS_INVALID] }
      - { start: telo.yaml, orStatic: any, fails: any }

  - id: urls
    title: A supplied Url is built deep in a field, as a map's value and where it may be null
    clauses: [needs.supply.url-built]
    edit:
      types.yaml:
        'plan: { $ref: "telo://Self/Plan" }': >-
          plan: { type: object, additionalProperties: { type: [object, "null"], properties: { to: { x-telo-type: { name: Telo.Url, scheme: { enum: [amqp] } } },
          kids: { type: object, additionalProperties: { type: array, items: { type: [object, "null"],
          properties: { to: { x-telo-type: { name: Telo.Url, scheme: { enum: [amqp] } } } } } } } } } }
        "{ type: array, items: { type: integer } }": '{ anyOf: [{ type: "null" }, { x-telo-type: Telo.Url }] }'
      telo.yaml: { "rank: 1": 'to: "amqp://q.test/a"', '{ a: [], b: [2, !cel "1 + 2"] }': '{ a: null, b: "redis://r.test/0" }' }
    steps: &built
      - start: telo.yaml
      - { invoke: caller, returns: [{ first: null, second: { kids: { a: [null, { to: !url "amqp://q.test/a" }] } } }, { a: null, b: !url "redis://r.test/0" }] }

  - id: url-of-another-scheme
    title: One that misses its type arguments there raises the type's own code
    clauses: [needs.supply.url-built, contract.values.refusal.own-code]
    control: urls
    edit: { telo.yaml: { "amqp://q.test": "smtp://q.test" } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: ERR_URL_INVALID }

  - id: urls-in-a-shape
    title: A supplied Url is built within a recursive shape that its field names
    clauses: [needs.supply.url-built, contract.forms.named-shapes]
    from: urls
    edit:
      types.yaml:
        "  plan: { type: object,": "  plan: { $ref: 'telo://Self/Plan' }\n  spare: { type: object,"
        "rank: { type: integer }": "to: { x-telo-type: { name: Telo.Url, scheme: { enum: [amqp] } } }"
    steps: *built

  - id: fulfilment
    title: A fulfilment's texts are decoded deep in a field, and its host paths may be of any host
    clauses: [needs.fulfilment.written, needs.fulfilment.supplies-whole, contract.values.decode.configuration]
    append:
      telo.yaml: |
        kind: Types.Grid
        metadata: { name: main }
        fields: { plan: { first: { wait: 1s }, second: { kids: { a: [null, { wait: 2s }] } } }, quotas: { a: [/srv, !cel "dyn('c:/data')"] } }
    edit:
      types.yaml:
        'plan: { $ref: "telo://Self/Plan" }': >-
          plan: { type: object, additionalProperties: { type: [object, "null"], properties: { wait: { x-telo-type: Telo.Duration },
          kids: { type: object, additionalProperties: { type: array, items: { type: [object, "null"],
          properties: { wait: { x-telo-type: Telo.Duration } } } } } } } }
        "items: { type: integer }": "items: { type: string, x-telo-type: Telo.HostPath }"
      telo.yaml: { '{ plan: { first: null, second: { kids: { a: [null, { rank: 1 }] } } }, quotas: { a: [], b: [2, !cel "1 + 2"] } }': "!ref main" }
    steps: &decoded
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: caller, returns: [{ first: { wait: !duration 1s }, second: { kids: { a: [null, { wait: !duration 2s }] } } }, { a: [/srv, "c:/data"] }] }

  - id: fulfilment-computes-a-relative-path
    title: A relative path that it computes there stops its creation
    clauses: [needs.fulfilment.written, contract.values.host-path.computed]
    control: fulfilment
    edit: { telo.yaml: { "c:/data": my/data } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: ERR_HOST_PATH_RELATIVE }

  - id: fulfilment-in-a-shape
    title: A fulfilment's texts are decoded within a recursive shape that its field names
    clauses: [needs.fulfilment.written, contract.forms.named-shapes]
    from: fulfilment
    edit:
      types.yaml:
        "  plan: { type: object,": "  plan: { $ref: 'telo://Self/Plan' }\n  spare: { type: object,"
        "rank: { type: integer }": "wait: { x-telo-type: Telo.Duration }"
    steps: *decoded

  - id: slots
    title: The second use of a definition observes a need, in a list in a map in a nullable object
    clauses: [needs.verify.own-resources, needs.read.opened-at-slot]
    env: { TELO_NEED_QUEUE__HOST: q.test }
    files:
      telo.yaml: |
        kind: Telo.Application
        metadata: { name: App }
        needs: { queue: { kind: Self.Queue, version: ">=2.0.0" }, spare: { kind: Self.Queue, optional: true } }
        ---
        { kind: Telo.NeedType, metadata: { name: Queue }, fields: { host: { type: string } }, required: [host], version: semver }
        ---
        kind: Telo.Definition
        metadata: { name: Client }
        capability: Telo.Invocable
        controllers: [probe:Need]
        schema:
          type: object
          properties: { first: { $ref: "#/$defs/Links" }, second: { $ref: "#/$defs/Links" } }
          $defs:
            Links:
              type: [object, "null"]
              additionalProperties: { type: array, items: { x-telo-ref: { kind: Self.Queue, use: dependency, observes: [version] } } }
        ---
        { kind: Self.Client, metadata: { name: client }, first: null, second: { a: [], b: [!ref queue] }, slot: /second/b/0, observed: { version: 2.1.0 } }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: client, returns: !some { fields: { host: q.test } } }

  - id: slot-finds-too-old
    title: What is found there is compared
    clauses: [needs.verify.kernel-compares]
    control: slots
    edit: { telo.yaml: { 2.1.0: 1.9.0 } }
    steps:
      - { start: telo.yaml, fails: ERR_NEED_UNMET }

  - id: optional-at-a-slot
    title: Such a slot takes no optional need
    clauses: [needs.read.optional-not-referenced]
    control: slots
    edit: { telo.yaml: { "[!ref queue]": "[!ref queue, !ref spare]" } }
    steps:
      - { check: telo.yaml, reports: [NEED_OPTIONAL_REFERENCED] }

  - id: urls-redacted
    title: The password of each supplied URL is redacted in the library
    clauses: [needs.redact.url-password]
    files:
      telo.yaml: |
        kind: Telo.Application
        metadata: { name: App }
        imports: { Lib: { source: ./lib.yaml, needs: { queue: { main: "amqp://ann:first-pw@q.test", spare: "amqp://ann:second-pw@r.test" } } }, Holding: ./kit/hold.yaml }
        ---
        { kind: Holding.Hold, metadata: { name: caller }, target: !ref Lib.log }
      lib.yaml: |
        kind: Telo.Library
        metadata: { name: Lib }
        imports: { Logging: ./kit/log.yaml }
        needs: { queue: { kind: Self.Queue } }
        exports: { kinds: [Queue], resources: [log] }
        ---
        kind: Telo.NeedType
        metadata: { name: Queue }
        fields: { main: { x-telo-type: Telo.Url }, spare: { x-telo-type: Telo.Url } }
        required: [main, spare]
        ---
        kind: Logging.Log
        metadata: { name: log }
        attributes: { seen: [!cel "dyn(resources.queue.main).password", !cel "dyn(resources.queue.spare).password", !cel "dyn(resources.queue.spare).host"] }
    steps:
      - start: telo.yaml
      - &redacted { invoke: caller, logged: [!some { seen: ["[redacted]", "[redacted]", r.test] }] }

  - id: composed-urls-redacted
    title: So it is when the field may be null, or when a conjunct names its type
    clauses: [needs.redact.url-password]
    control: urls-redacted
    edit:
      lib.yaml:
        "main: { x-telo-type: Telo.Url }": "main: { allOf: [{ x-telo-type: Telo.Url }] }"
        "spare: { x-telo-type: Telo.Url }": 'spare: { anyOf: [{ type: "null" }, { x-telo-type: Telo.Url }] }'
    steps:
      - { start: telo.yaml, mayRefuse: true }
      - *redacted
