# One schema that holds every encoded type, where the value picks the branch that types it, tried at each decoding site.
# Each case's `edit` puts it and a value for it in place of the words in capitals.
format: 1
requires: [plain-encoding]
files:
  lib.yaml: |
    kind: Telo.Library
    metadata: { name: Lib }
    exports: { kinds: [Subject] }
    ---
    kind: Telo.Definition
    metadata: { name: Subject }
    capability: Telo.Invocable
    controllers: [probe:Constant]
    schema: { type: object, properties: { value: { type: object, properties: PROPERTIES } } }
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Lib: ./lib.yaml }
cases:
  - id: configuration
    title: A configuration is decoded by the branch that each value takes
    clauses: [contract.values.decode.configuration, contract.values.decode.only-listed-sites, contract.values.build.text-or-members]
    append:
      telo.yaml: |
        { kind: Lib.Subject, metadata: { name: subject }, value: VALUE }
    edit:
      lib.yaml:
        PROPERTIES: &properties >-
          { when: { type: array, items: { anyOf: [{ const: never }, { x-telo-type: Telo.Timestamp }, { x-telo-type: Telo.Duration }] } },
          tagged: { type: array, items: { oneOf: [
          { type: object, required: [as], properties: { as: { const: text }, it: { type: string } } },
          { type: object, required: [as], properties: { as: { const: key }, it: { x-telo-type: Telo.Bytes } } },
          { type: object, required: [as], properties: { as: { const: wait }, it: { x-telo-type: Telo.Duration } } }] } },
          links: { type: object, additionalProperties: { anyOf: [{ type: "null" }, { x-telo-type: Telo.Url }] } },
          a.b/c: { allOf: [{ x-telo-type: Telo.Timestamp }] }, none: { x-telo-type: Telo.Bytes }, zero: { x-telo-type: Telo.Duration } }
      telo.yaml:
        VALUE: &written >-
          { "when": ["never", "2030-01-01T12:00:00Z", "1s"],
          "tagged": [{ "as": "text", "it": "100s" }, { "as": "key", "it": "100s" }, { "as": "wait", "it": "100s" }],
          "links": { "a": null, "b": "a://x/1", "c": { "scheme": "a", "host": "x", "port": 81, "path": "/2" } },
          "a.b/c": "1970-01-01T00:00:00Z", "none": "", "zero": "0s" }
    steps:
      - start: telo.yaml
      - invoke: subject
        returns: &decoded
          when: [never, !timestamp 2030-01-01T12:00:00Z, !duration 1s]
          tagged: [{ as: text, it: 100s }, { as: key, it: !bytes 100s }, { as: wait, it: !duration 100s }]
          links: { a: null, b: !url "a://x/1", c: !url "a://x:81/2" }
          a.b/c: !timestamp 1970-01-01T00:00:00Z
          none: !bytes ""
          zero: !duration 0s

  - id: application-input
    title: So is an Application's secret that the environment gives as JSON
    clauses: [contract.values.decode.application-input, contract.values.build.text-or-members]
    env: { PLAN: *written }
    files:
      telo.yaml: |
        kind: Telo.Application
        metadata: { name: App }
        imports: { Basic: ./kit/basic.yaml }
        secrets: { plan: { type: object, env: PLAN, properties: PROPERTIES } }
        ---
        { kind: Basic.Constant, metadata: { name: subject }, value: !cel "secrets.plan" }
    edit: { telo.yaml: { PROPERTIES: *properties } }
    steps:
      - start: telo.yaml
      - { invoke: subject, returns: *decoded }

  - id: import-input
    title: So is a secret that an import supplies
    clauses: [contract.values.decode.import-input, contract.values.build.text-or-members]
    files:
      lib.yaml: |
        kind: Telo.Library
        metadata: { name: Lib }
        imports: { Basic: ./kit/basic.yaml }
        exports: { resources: [shown] }
        secrets: { plan: { type: object, properties: PROPERTIES } }
        ---
        { kind: Basic.Constant, metadata: { name: shown }, value: !cel "secrets.plan" }
      telo.yaml: |
        kind: Telo.Application
        metadata: { name: App }
        imports: { Holding: ./kit/hold.yaml, Lib: { source: ./lib.yaml, secrets: { plan: VALUE } } }
        ---
        { kind: Holding.Hold, metadata: { name: subject }, target: !ref Lib.shown }
    edit: { lib.yaml: { PROPERTIES: *properties }, telo.yaml: { VALUE: *written } }
    steps:
      - start: telo.yaml
      - { invoke: subject, returns: *decoded }

  - id: argument-map
    title: So is an argument map
    clauses: [contract.values.decode.argument-map, contract.values.build.text-or-members]
    files:
      telo.yaml: |
        kind: Telo.Application
        metadata: { name: App }
        imports: { Basic: ./kit/basic.yaml, Holding: ./kit/hold.yaml }
        ---
        { kind: Basic.Echo, metadata: { name: sink }, inputType: { kind: Telo.JsonSchema, schema: { type: object, properties: PROPERTIES } } }
        ---
        { kind: Holding.Hold, metadata: { name: subject }, target: !ref sink, inputs: VALUE }
    edit: { telo.yaml: { PROPERTIES: *properties, VALUE: *written } }
    steps:
      - start: telo.yaml
      - { invoke: subject, returns: *decoded }

  - id: derived-slot
    title: So is a slot typed by the declaration
    clauses: [contract.values.decode.derived-slot, contract.values.build.text-or-members]
    append:
      telo.yaml: |
        kind: Lib.Subject
        metadata: { name: subject }
        model: { kind: Telo.JsonSchema, schema: { type: object, properties: PROPERTIES } }
        value: VALUE
    edit:
      lib.yaml:
        "value: { type: object, properties: PROPERTIES }": >-
          model: { x-telo-ref: { kind: Telo.Type, use: schema } }, value: { x-telo-value-schema-from: model }
      telo.yaml: { PROPERTIES: *properties, VALUE: *written }
    steps:
      - start: telo.yaml
      - { invoke: subject, returns: *decoded }

  - id: transport
    title: So is what a transport receives
    clauses: [contract.values.decode.transport, contract.values.build.transport]
    append:
      telo.yaml: |
        { kind: Lib.Subject, metadata: { name: subject }, accepts: { type: object, properties: PROPERTIES } }
    edit:
      lib.yaml: { probe:Constant: probe:Transport, "value: { type: object, properties: PROPERTIES }": "accepts: { type: object }" }
      telo.yaml: { PROPERTIES: *properties }
    steps:
      - start: telo.yaml
      - invoke: subject
        inputs:
          when: [never, "2030-01-01T12:00:00Z", 1s]
          tagged: [{ as: text, it: 100s }, { as: key, it: 100s }, { as: wait, it: 100s }]
          links: { a: null, b: "a://x/1", c: { scheme: a, host: x, port: 81.0, path: /2 } }
          a.b/c: "1970-01-01T00:00:00Z"
          none: ""
          zero: 0s
        returns: *decoded

  - id: transport-unreadable
    title: A transport refuses empty text, text with anything around it, and another type's text
    clauses: [contract.values.decode.transport, contract.values.decode.declared-encoding]
    control: transport
    steps:
      - start: telo.yaml
      - { invoke: subject, inputs: { zero: "" }, fails: ERR_INPUT_INVALID }
      - { invoke: subject, inputs: { zero: s }, fails: ERR_INPUT_INVALID }
      - { invoke: subject, inputs: { zero: about 1s }, fails: ERR_INPUT_INVALID }
      - { invoke: subject, inputs: { zero: " 1s " }, fails: ERR_INPUT_INVALID }
      - { invoke: subject, inputs: { zero: "00:01:30" }, fails: ERR_INPUT_INVALID }
      - { invoke: subject, inputs: { zero: "2030-01-01T12:00:00Z" }, fails: ERR_INPUT_INVALID }
      - { invoke: subject, inputs: { a.b/c: "" }, fails: ERR_INPUT_INVALID }
      - { invoke: subject, inputs: { a.b/c: "1893499200" }, fails: ERR_INPUT_INVALID }
      - { invoke: subject, inputs: { a.b/c: "at 2030-01-01T12:00:00Z" }, fails: ERR_INPUT_INVALID }
      - { invoke: subject, inputs: { a.b/c: "2030-13-01T12:00:00Z" }, fails: ERR_INPUT_INVALID }
      - { invoke: subject, inputs: { a.b/c: "2030-01-01T12:00:00+0200" }, fails: ERR_INPUT_INVALID }
      - { invoke: subject, inputs: { a.b/c: "2030-02-29T12:00:00Z" }, fails: ERR_INPUT_INVALID }
      - { invoke: subject, inputs: { a.b/c: "2030-04-31T12:00:00Z" }, fails: ERR_INPUT_INVALID }
      - { invoke: subject, inputs: { a.b/c: 1s }, fails: ERR_INPUT_INVALID }
      - { invoke: subject, inputs: { none: "AA EC" }, fails: ERR_INPUT_INVALID }
      - { invoke: subject, inputs: { none: "AA=E" }, fails: ERR_INPUT_INVALID }
      - { invoke: subject, inputs: { links: { b: "" } }, fails: ERR_INPUT_INVALID }
      - { invoke: subject, inputs: { tagged: [{ as: wait, it: AAEC }] }, fails: ERR_INPUT_INVALID }

  - id: conditional
    title: A configuration that a condition types is decoded in both arms
    clauses: [contract.values.decode.configuration, contract.values.conditional]
    control: configuration
    files:
      lib.yaml: |
        kind: Telo.Library
        metadata: { name: Lib }
        exports: { kinds: [Subject] }
        ---
        kind: Telo.Definition
        metadata: { name: Subject }
        capability: Telo.Invocable
        controllers: [probe:Constant]
        schema: { type: object, properties: { value: ARMED } }
      telo.yaml: |
        kind: Telo.Application
        metadata: { name: App }
        imports: { Lib: ./lib.yaml }
        ---
        { kind: Lib.Subject, metadata: { name: subject }, value: [{ long: true, a: 2s }, { b: 3s }] }
    edit:
      lib.yaml:
        ARMED: &armed >-
          { type: array, items: { type: object, if: { required: [long] },
          then: { properties: { a: { x-telo-type: Telo.Duration } } }, else: { properties: { b: { x-telo-type: Telo.Duration } } } } }
    steps:
      - start: telo.yaml
      - { invoke: subject, returns: &armed-decoded [{ long: true, a: !duration 2s }, { b: !duration 3s }] }

  # A runtime that does not follow a condition hands the text on.
  - id: conditional-derived-slot
    title: A derived slot that a condition types is decoded in both arms, or in neither
    clauses: [contract.values.decode.derived-slot]
    control: derived-slot
    files:
      telo.yaml: |
        kind: Telo.Application
        metadata: { name: App }
        imports: { Lib: ./lib.yaml }
        ---
        kind: Lib.Subject
        metadata: { name: subject }
        model: { kind: Telo.JsonSchema, schema: ARMED }
        value: [{ long: true, a: 2s }, { b: 3s }]
    edit: { telo.yaml: { ARMED: *armed } }
    steps:
      - { start: telo.yaml, mayRefuse: true }
      - { invoke: subject, returns: !either [*armed-decoded, [{ long: true, a: 2s }, { b: 3s }]] }
