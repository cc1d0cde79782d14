# What the rules on decoding and plain JSON ask of values that have no value type, and so of every runtime.
format: 1
files:
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Basic: ./kit/basic.yaml }
    ---
    kind: Basic.Echo
    metadata: { name: echo }
cases:
  - id: negative-zero
    title: A negative zero is 0
    clauses: [contract.encoding.plain.doubles]
    steps:
      - start: telo.yaml
      - { invoke: echo, inputs: { value: !double -0 }, json: '{"value":0}' }

  - id: lookalike
    title: A map that resembles a duration is written as a map
    clauses: [contract.encoding.plain.no-tag]
    steps:
      - start: telo.yaml
      - { invoke: echo, inputs: { value: { seconds: 90, nanos: 0 } }, json: '{"value":{"seconds":90,"nanos":0}}' }

  - id: own-telo-key
    title: A map with a key of the tag's name is an ordinary object
    clauses: [contract.encoding.plain.no-tag]
    steps:
      - start: telo.yaml
      - { invoke: echo, inputs: { value: { $telo: mine } }, json: '{"value":{"$telo":"mine"}}' }

  - id: plain-string
    title: A variable with no value type stays text
    clauses: [contract.values.decode.only-listed-sites]
    env: { AT: "2030-01-01T12:00:00.123Z" }
    append:
      telo.yaml: |
        kind: Basic.Constant
        metadata: { name: shown }
        value: { given: !cel "variables.given" }
    edit: { telo.yaml: { "name: App }": "name: App }\nvariables: { given: { type: string, env: AT } }" } }
    steps:
      - start: telo.yaml
      - { invoke: shown, returns: { given: "2030-01-01T12:00:00.123Z" } }

  - id: keyword-met
    title: A string that an import supplies is accepted when it meets the entry's keywords
    clauses: [contract.values.refusal.import-mismatch]
    files:
      inner.yaml: |
        kind: Telo.Library
        metadata: { name: Inner }
        imports: { Basic: ./kit/basic.yaml }
        exports: { resources: [shown] }
        variables:
          setting: { type: string, maxLength: 5 }
        ---
        kind: Basic.Constant
        metadata: { name: shown }
        value: !cel "variables.setting"
      lib.yaml: |
        kind: Telo.Library
        metadata: { name: Lib }
        exports: { resources: [relay] }
        imports:
          Holding: ./kit/hold.yaml
          Worker: { source: ./inner.yaml, variables: { setting: short } }
        ---
        { kind: Holding.Hold, metadata: { name: relay }, target: !ref Worker.shown }
    append:
      telo.yaml: |
        { kind: Holding.Hold, metadata: { name: entry }, target: !ref Lib.relay }
    edit: { telo.yaml: { "basic.yaml }": "basic.yaml, Holding: ./kit/hold.yaml, Lib: ./lib.yaml }" } }
    steps:
      - start: telo.yaml
      - { invoke: entry, returns: short }

  - id: keyword-missed
    title: A missed keyword is named with the import and the variable
    clauses: [contract.values.refusal.import-mismatch]
    control: keyword-met
    edit: { lib.yaml: { short: lengthy } }
    steps:
      - start: telo.yaml
        orStatic: any
        fails: { code: ERR_RESOURCE_SCHEMA_VALIDATION_FAILED, mentions: [Worker, setting, maxLength] }
