# Each case's `edit` gives `value` one schema, in the inputs of `takes` and in the result of `gives`.
format: 1
files:
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Basic: ./kit/basic.yaml }
    ---
    kind: Basic.Echo
    metadata: { name: takes }
    inputType: { kind: Telo.JsonSchema, schema: { type: object, properties: { value: TAKES } } }
    ---
    kind: Basic.Echo
    metadata: { name: gives }
    outputType: { kind: Telo.JsonSchema, schema: { type: object, properties: { value: GIVES } } }
cases:
  - id: timestamp
    title: A timestamp crosses a contract as itself, both ways
    clauses: [contract.values.instance.both-directions]
    edit: { telo.yaml: { TAKES: &timestamp '{ x-telo-type: Telo.Timestamp }', GIVES: *timestamp } }
    steps:
      - start: telo.yaml
      - { invoke: takes, inputs: { value: !timestamp 2030-01-01T12:00:00.123Z }, returns: { value: !timestamp 2030-01-01T12:00:00.123Z } }
      - { invoke: gives, inputs: { value: !timestamp 2030-01-01T12:00:00.123Z }, returns: { value: !timestamp 2030-01-01T12:00:00.123Z } }

  - id: timestamp-text-in
    title: A call's text is not read as a timestamp
    clauses: [contract.values.instance.both-directions, contract.values.decode.only-listed-sites]
    control: timestamp
    steps:
      - start: telo.yaml
      - { invoke: takes, inputs: { value: "2030-01-01T12:00:00.123Z" }, fails: ERR_INPUT_INVALID }

  - id: timestamp-text-out
    title: A result's text is not read as a timestamp
    clauses: [contract.values.instance.both-directions, contract.values.decode.only-listed-sites]
    control: timestamp
    steps:
      - start: telo.yaml
      - { invoke: gives, inputs: { value: "2030-01-01T12:00:00.123Z" }, fails: ERR_OUTPUT_INVALID }

  - id: timestamp-text-beside-format
    title: Text is refused though the node also describes it, as a transport's document would
    clauses: [contract.values.instance.both-directions, contract.values.decode.only-listed-sites]
    control: timestamp
    edit:
      telo.yaml:
        "Telo.Timestamp } } } }\n---": "Telo.Timestamp, type: string, format: date-time }, plain: { type: string, x-telo-type: Telo.Timestamp } } } }\n---"
        "outputType: { kind: Telo.JsonSchema, schema: { type: object, properties: { value: {":
          'outputType: { kind: Telo.JsonSchema, schema: { type: object, properties: { plain: { type: string, x-telo-type: Telo.Timestamp },
          dated: { type: string, format: date-time, x-telo-type: { name: Telo.Timestamp } }, value: { type: [string, "null"],'
    steps:
      - { start: telo.yaml, orStatic: any }
      - { invoke: takes, inputs: { value: "2030-01-01T12:00:00.123Z" }, fails: { code: ERR_INPUT_INVALID, orAtStart: any } }
      - { invoke: gives, inputs: { value: "2030-01-01T12:00:00.123Z" }, fails: ERR_OUTPUT_INVALID }
      - { invoke: takes, inputs: { plain: "2030-01-01T12:00:00Z" }, fails: ERR_INPUT_INVALID }
      - { invoke: gives, inputs: { plain: "2030-01-01T12:00:00Z" }, fails: ERR_OUTPUT_INVALID }
      - { invoke: gives, inputs: { dated: "2030-01-01T12:00:00Z" }, fails: ERR_OUTPUT_INVALID }

  - id: timestamp-lookalike
    title: A map of seconds and nanos is not a timestamp, nor is a number or a null
    clauses: [contract.values.instance.both-directions]
    control: timestamp
    steps:
      - start: telo.yaml
      - { invoke: takes, inputs: { value: { seconds: 1893499200, nanos: 0 } }, fails: ERR_INPUT_INVALID }
      - { invoke: gives, inputs: { value: { seconds: 1893499200, nanos: 0 } }, fails: ERR_OUTPUT_INVALID }
      - { invoke: takes, inputs: { value: 1893499200 }, fails: ERR_INPUT_INVALID }
      - { invoke: gives, inputs: { value: 1893499200000.0 }, fails: ERR_OUTPUT_INVALID }
      - { invoke: gives, inputs: { value: null }, fails: ERR_OUTPUT_INVALID }

  - id: other-instance
    title: A duration is not a timestamp
    clauses: [contract.values.instance.both-directions]
    control: timestamp
    steps:
      - start: telo.yaml
      - { invoke: takes, inputs: { value: !duration 90s }, fails: ERR_INPUT_INVALID }
      - { invoke: gives, inputs: { value: !duration 90s }, fails: ERR_OUTPUT_INVALID }

  - id: duration
    title: A duration crosses a contract as itself, both ways
    clauses: [contract.values.instance.both-directions]
    edit: { telo.yaml: { TAKES: &duration '{ x-telo-type: Telo.Duration }', GIVES: *duration } }
    steps:
      - start: telo.yaml
      - { invoke: takes, inputs: { value: !duration 90s }, returns: { value: !duration 90s } }
      - { invoke: gives, inputs: { value: !duration 90s }, returns: { value: !duration 90s } }

  - id: duration-text-in
    title: A call's text is not read as a duration
    clauses: [contract.values.instance.both-directions, contract.values.decode.only-listed-sites]
    control: duration
    steps:
      - start: telo.yaml
      - { invoke: takes, inputs: { value: 90s }, fails: ERR_INPUT_INVALID }

  - id: duration-text-out
    title: A result's text is not read as a duration
    clauses: [contract.values.instance.both-directions, contract.values.decode.only-listed-sites]
    control: duration
    steps:
      - start: telo.yaml
      - { invoke: gives, inputs: { value: 90s }, fails: ERR_OUTPUT_INVALID }
      - { invoke: gives, inputs: { value: 90 }, fails: ERR_OUTPUT_INVALID }
      - { invoke: gives, inputs: { value: { seconds: 90, nanos: 0 } }, fails: ERR_OUTPUT_INVALID }

  - id: duration-text-beside-string
    title: A type of string beside the value type lets no text through, on the node or in a conjunct
    clauses: [contract.values.instance.both-directions, contract.values.decode.only-listed-sites]
    control: duration
    edit:
      telo.yaml:
        "Telo.Duration } } } }\n---": "Telo.Duration, type: string } } } }\n---"
        "outputType: { kind: Telo.JsonSchema, schema: { type: object, properties: { value: {":
          "outputType: { kind: Telo.JsonSchema, schema: { type: object, properties: { plain: { type: string, x-telo-type: Telo.Duration }, value: { allOf: [{ type: string }],"
    steps:
      - { start: telo.yaml, orStatic: any }
      - { invoke: takes, inputs: { value: 90s }, fails: { code: ERR_INPUT_INVALID, orAtStart: any } }
      - { invoke: gives, inputs: { value: 90s }, fails: ERR_OUTPUT_INVALID }
      - { invoke: gives, inputs: { plain: 90s }, fails: ERR_OUTPUT_INVALID }

  - id: duration-default
    title: A contract's default is no decoding site, so its text is not read as a duration
    clauses: [contract.values.decode.only-listed-sites, contract.defaults.before-validation]
    control: duration
    edit: { telo.yaml: { "Telo.Duration } } } }\n---": "Telo.Duration, default: 90s } } } }\n---" } }
    steps:
      - { start: telo.yaml, orStatic: any }
      - { invoke: takes, fails: { code: ERR_INPUT_INVALID, orAtStart: any } }

  - id: bytes
    title: Bytes cross a contract as themselves, both ways
    clauses: [contract.values.instance.both-directions]
    edit: { telo.yaml: { TAKES: &bytes '{ x-telo-type: Telo.Bytes }', GIVES: *bytes } }
    steps:
      - start: telo.yaml
      - { invoke: takes, inputs: { value: !bytes AAEC }, returns: { value: !bytes AAEC } }
      - { invoke: gives, inputs: { value: !bytes AAEC }, returns: { value: !bytes AAEC } }

  - id: bytes-text-in
    title: A call's text is not read as bytes
    clauses: [contract.values.instance.both-directions, contract.values.decode.only-listed-sites]
    control: bytes
    steps:
      - start: telo.yaml
      - { invoke: takes, inputs: { value: AAEC }, fails: ERR_INPUT_INVALID }
      - { invoke: takes, inputs: { value: "" }, fails: ERR_INPUT_INVALID }

  - id: bytes-text-out
    title: A result's text is not read as bytes
    clauses: [contract.values.instance.both-directions, contract.values.decode.only-listed-sites]
    control: bytes
    steps:
      - start: telo.yaml
      - { invoke: gives, inputs: { value: AAEC }, fails: ERR_OUTPUT_INVALID }
      - { invoke: gives, inputs: { value: "" }, fails: ERR_OUTPUT_INVALID }

  - id: bytes-text-beside-string
    title: Text is no bytes beside a type of string either
    clauses: [contract.values.instance.both-directions, contract.values.decode.only-listed-sites]
    control: bytes
    edit:
      telo.yaml:
        "Telo.Bytes } } } }\n---": "Telo.Bytes, type: string } } } }\n---"
        "outputType: { kind: Telo.JsonSchema, schema: { type: object, properties: { value: {":
          "outputType: { kind: Telo.JsonSchema, schema: { type: object, properties: { value: { type: string,"
    steps:
      - { start: telo.yaml, orStatic: any }
      - { invoke: takes, inputs: { value: AAEC }, fails: { code: ERR_INPUT_INVALID, orAtStart: any } }
      - { invoke: gives, inputs: { value: AAEC }, fails: ERR_OUTPUT_INVALID }

  - id: bytes-as-list
    title: A list of numbers is not bytes
    clauses: [contract.values.instance.both-directions]
    control: bytes
    steps:
      - start: telo.yaml
      - { invoke: takes, inputs: { value: [0, 1, 2] }, fails: ERR_INPUT_INVALID }
      - { invoke: gives, inputs: { value: [0, 1, 2] }, fails: ERR_OUTPUT_INVALID }
      - { invoke: takes, inputs: { value: [] }, fails: ERR_INPUT_INVALID }

  - id: survives-default-copy
    title: Bytes are still bytes after the copy that a default beside them causes
    clauses: [contract.values.instance.both-directions]
    edit: { telo.yaml: { TAKES: '{ x-telo-type: Telo.Bytes }, tone: { default: warm }', GIVES: *bytes } }
    steps:
      - start: telo.yaml
      - { invoke: takes, inputs: { value: !bytes AAEC }, returns: { value: !bytes AAEC, tone: warm } }

  - id: nested
    title: Instances cross a contract inside lists, maps and unions
    clauses: [contract.values.instance.both-directions]
    edit:
      telo.yaml:
        TAKES: &places '{ type: object, additionalProperties: { type: array, items: { anyOf: [{ type: "null" }, { x-telo-type: Telo.Duration }] } } }'
        GIVES: *places
    steps:
      - start: telo.yaml
      - { invoke: takes, inputs: &nested { value: { a: [null, !duration 1s] } }, returns: *nested }
      - { invoke: gives, inputs: *nested, returns: *nested }

  - id: nested-text
    title: Text is neither read nor let through at such a place
    clauses: [contract.values.instance.both-directions, contract.values.decode.only-listed-sites]
    control: nested
    steps:
      - start: telo.yaml
      - { invoke: takes, inputs: { value: { a: [!duration 1s, 2s] } }, fails: ERR_INPUT_INVALID }
      - { invoke: gives, inputs: { value: { a: [!duration 1s, 2s] } }, fails: ERR_OUTPUT_INVALID }

  - id: provided
    title: A provider's result holds a duration
    clauses: [contract.values.instance.both-directions]
    from: duration
    append:
      telo.yaml: |
        kind: Basic.Provider
        metadata: { name: source }
        outputType: { kind: Telo.JsonSchema, schema: { type: object, properties: { value: { x-telo-type: Telo.Duration } } } }
        value: { value: !cel "duration('90s')" }
    steps:
      - start: telo.yaml
      - { provide: source, returns: { value: !duration 90s } }

  - id: provided-text
    title: A provider's text is not read as a duration
    clauses: [contract.values.instance.both-directions, contract.values.decode.only-listed-sites]
    control: provided
    edit: { telo.yaml: { '!cel "duration(''90s'')"': 90s } }
    steps:
      - start: telo.yaml
      - { provide: source, fails: ERR_OUTPUT_INVALID }

  - id: beside-nested-defaults
    title: Instances stay what they are in nested objects that get a default or a normalized number
    clauses: [contract.values.instance.both-directions, contract.defaults.every-level, contract.scalars.output-integer]
    files:
      telo.yaml: |
        kind: Telo.Application
        metadata: { name: App }
        imports: { Basic: ./kit/basic.yaml }
        ---
        kind: Basic.Echo
        metadata: { name: echo }
        inputType: &parts
          kind: Telo.JsonSchema
          schema:
            type: object
            $defs:
              Part:
                type: object
                properties:
                  key: { x-telo-type: Telo.Bytes }
                  at: { x-telo-type: Telo.Timestamp }
                  waits: { type: array, items: { x-telo-type: Telo.Duration } }
                  size: { type: integer, default: 1 }
            properties:
              one: { $ref: "#/$defs/Part" }
              rows: { type: array, items: { $ref: "#/$defs/Part" } }
              either: { type: array, items: { anyOf: [{ x-telo-type: Telo.Duration }, { type: string }] } }
              joined: { allOf: [{ x-telo-type: Telo.Duration }] }
              mapped: { x-telo-type: { name: Telo.Duration } }
        outputType: *parts
    steps:
      - start: telo.yaml
      - invoke: echo
        inputs:
          one: { key: !bytes AAE, at: !timestamp 2030-01-01T00:00:00Z, waits: [!duration 3s] }
          rows: [{ key: !bytes AAI, other: !duration 4s }, { at: !timestamp 2031-01-01T00:00:00Z, size: 2.0 }]
        returns:
          one: { key: !bytes AAE, at: !timestamp 2030-01-01T00:00:00Z, waits: [!duration 3s], size: 1 }
          rows: [{ key: !bytes AAI, other: !duration 4s, size: 1 }, { at: !timestamp 2031-01-01T00:00:00Z, size: !int 2 }]
      - { invoke: echo, inputs: &kept { either: [1s, !duration 2s], joined: !duration 3s, mapped: !duration 4s }, returns: *kept }

  - id: beside-nested-defaults-text
    title: Filling a default decodes no text beside it, and an earlier call excuses none
    clauses: [contract.values.instance.both-directions, contract.values.decode.only-listed-sites]
    control: beside-nested-defaults
    steps:
      - start: telo.yaml
      - { invoke: echo, inputs: { one: { key: !bytes AAE } }, returns: { one: { key: !bytes AAE, size: 1 } } }
      - { invoke: echo, inputs: { one: { key: AAE } }, fails: ERR_INPUT_INVALID }
      - { invoke: echo, inputs: { rows: [{}, { at: "2030-01-01T00:00:00Z" }] }, fails: ERR_INPUT_INVALID }
      - { invoke: echo, inputs: { one: { waits: [!duration 1s, 2s] } }, fails: ERR_INPUT_INVALID }
      - { invoke: echo, inputs: { joined: 3s }, fails: ERR_INPUT_INVALID }
      - { invoke: echo, inputs: { mapped: 4s }, fails: ERR_INPUT_INVALID }
