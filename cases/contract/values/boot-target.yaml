format: 1
requires: [plain-encoding]
files:
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Basic: ./kit/basic.yaml }
    targets:
      - { invoke: !ref sink, inputs: { at: "2030-01-01T12:00:00.123Z" } }
    ---
    kind: Basic.Echo
    metadata: { name: sink }
    inputType: { kind: Telo.JsonSchema, schema: { type: object, properties: { at: { x-telo-type: Telo.Timestamp } } } }
cases:
  - id: decodes
    title: Text in a boot target's arguments is decoded
    clauses: [contract.values.decode.argument-map]
    steps:
      - start: telo.yaml
      - { run: targets, recorded: { sink.invoke: [{ at: !timestamp 2030-01-01T12:00:00.123Z }] } }

  - id: each-target
    title: A later boot target is decoded too, by a callee that an import exports
    clauses: [contract.values.decode.argument-map]
    files:
      lib.yaml: |
        kind: Telo.Library
        metadata: { name: Lib }
        imports: { Basic: ./kit/basic.yaml }
        exports: { resources: [timer] }
        ---
        kind: Basic.Echo
        metadata: { name: timer }
        inputType: { kind: Telo.JsonSchema, schema: { type: object, properties: { at: { x-telo-type: Telo.Duration } } } }
    edit:
      telo.yaml:
        ./kit/basic.yaml: "./kit/basic.yaml, Lib: ./lib.yaml"
        '.123Z" } }': ".123Z\" } }\n  - { invoke: !ref Lib.timer, inputs: { at: 90s } }"
    steps:
      - start: telo.yaml
      - { run: targets, recorded: { timer.invoke: [{ at: !duration 90s }] } }

  - id: unreadable
    title: Unreadable text in a boot target is refused by the analysis or at its call
    clauses: [contract.values.decode.argument-map, contract.values.decode.unread-left-as-written]
    control: decodes
    edit: { telo.yaml: { '2030-01-01T12:00:00.123Z': 'tomorrow' } }
    steps:
      - { start: telo.yaml, orStatic: any }
      - { run: targets, fails: ERR_INPUT_INVALID, recorded: { sink.invoke: [] } }

  - id: computed-text
    title: A string that a boot target computes is not decoded
    clauses: [contract.values.decode.never-computed]
    control: decodes
    edit: { telo.yaml: { '"2030-01-01T12:00:00.123Z"': '!cel "dyn(''2030-01-01T12:00:00.123Z'')"' } }
    steps:
      - { start: telo.yaml, orStatic: any }
      - { run: targets, fails: ERR_INPUT_INVALID, recorded: { sink.invoke: [] } }

  - id: decodes-unanalysed
    title: A boot target's text is decoded when no checker has seen it
    clauses: [contract.values.decode.argument-map]
    steps:
      - { start: telo.yaml, analyse: false }
      - { run: targets, recorded: { sink.invoke: [{ at: !timestamp 2030-01-01T12:00:00.123Z }] } }

  - id: unreadable-unanalysed
    title: The runtime refuses a boot target's unreadable text at the call, not at the start
    clauses: [contract.values.decode.unread-left-as-written]
    control: decodes-unanalysed
    edit: { telo.yaml: { '2030-01-01T12:00:00.123Z': 'tomorrow' } }
    steps:
      - { start: telo.yaml, analyse: false }
      - { run: targets, fails: ERR_INPUT_INVALID }

  - id: checks-clean
    title: A checker accepts readable text in a boot target
    clauses: [contract.values.decode.unread-left-as-written]
    steps:
      - check: telo.yaml

  - id: unreadable-checked
    title: A checker refuses unreadable text in a boot target
    clauses: [contract.values.decode.arguments-checked]
    control: checks-clean
    edit: { telo.yaml: { '2030-01-01T12:00:00.123Z': 'tomorrow' } }
    steps:
      - { check: telo.yaml, reports: any }

  - id: beside-computed
    title: A literal is decoded beside an expression, whose text stays text
    clauses: [contract.values.decode.argument-map]
    edit: { telo.yaml: { '.123Z" } }': ".123Z\", note: !cel \"'9' + '0s'\" } }" } }
    steps:
      - start: telo.yaml
      - { run: targets, recorded: { sink.invoke: [{ at: !timestamp 2030-01-01T12:00:00.123Z, note: 90s }] } }
