# What a tag gives may be judged at creation or handed on. Text that is handed on is refused by the result's contract.
format: 1
requires: [plain-encoding]
files:
  lib.yaml: |
    kind: Telo.Library
    metadata: { name: Lib }
    exports: { resources: [timer] }
    ---
    kind: Telo.Definition
    metadata: { name: Timer }
    capability: Telo.Invocable
    controllers: [probe:Constant]
    schema:
      type: object
      properties:
        value:
          type: object
          properties:
            at: { x-telo-type: Telo.Timestamp, x-telo-eval: compile }
            note: { type: string, format: date-time }
            extra: { type: object }
    ---
    kind: Self.Timer
    metadata: { name: timer }
    value:
      at: "2030-01-01T12:00:00.123Z"
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Lib: ./lib.yaml, Holding: ./kit/hold.yaml }
    ---
    { kind: Holding.Hold, metadata: { name: entry }, target: !ref Lib.timer }
cases:
  - id: timestamp
    title: Text at a timestamp field reaches the controller as a timestamp
    clauses: [contract.values.decode.configuration]
    edit: { lib.yaml: { 'controllers:': "outputType: { type: object, properties: { at: { x-telo-type: Telo.Timestamp } } }\ncontrollers:" } }
    steps:
      - start: telo.yaml
      - { invoke: entry, returns: !some { at: !timestamp 2030-01-01T12:00:00.123Z } }

  - id: unreadable
    title: Text that is no timestamp stops the resource's creation
    clauses: [contract.values.decode.unread-left-as-written]
    control: timestamp
    edit: { lib.yaml: { 'at: "2030-01-01T12:00:00.123Z"': 'at: tomorrow' } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: any, recorded: { timer.init: [] } }

  - id: unreadable-code
    title: Unreadable text fails creation as any misfitting field does
    clauses: [contract.values.decode.codes]
    control: timestamp
    edit: { lib.yaml: { 'at: "2030-01-01T12:00:00.123Z"': 'at: tomorrow' } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: ERR_RESOURCE_SCHEMA_VALIDATION_FAILED }

  - id: computed-text
    title: A string that an expression yields is not read as a timestamp
    clauses: [contract.values.decode.never-computed]
    control: computed-instance
    edit: { lib.yaml: { 'timestamp(''2030-01-01T12:00:00.123Z'')': '''2030-01-01T12:00:00.123Z''' } }
    steps:
      - { start: telo.yaml, orStatic: any }
      - { invoke: entry, fails: { code: ERR_OUTPUT_INVALID, orAtStart: any } }

  - id: interpolated-text
    title: An interpolated string is not read as a timestamp
    clauses: [contract.values.decode.never-computed]
    control: timestamp
    edit: { lib.yaml: { 'at: "2030-01-01T12:00:00.123Z"': 'at: !interpolate "${{ 2030 }}-01-01T12:00:00.123Z"' } }
    steps:
      - { start: telo.yaml, orStatic: any }
      - { invoke: entry, fails: { code: ERR_OUTPUT_INVALID, orAtStart: any } }

  - id: embedded-text
    title: An included file's text is not read as a timestamp
    clauses: [contract.values.decode.never-embedded]
    control: timestamp
    files: { at.txt: "2030-01-01T12:00:00.123Z" }
    edit: { lib.yaml: { 'at: "2030-01-01T12:00:00.123Z"': 'at: !include-text at.txt' } }
    steps:
      - { start: telo.yaml, orStatic: any }
      - { invoke: entry, fails: { code: ERR_OUTPUT_INVALID, orAtStart: any } }

  - id: computed-instance
    title: An expression that yields a timestamp fills the field
    clauses: [contract.values.decode.never-computed]
    from: timestamp
    edit: { lib.yaml: { 'at: "2030-01-01T12:00:00.123Z"': 'at: !cel "dyn(timestamp(''2030-01-01T12:00:00.123Z''))"' } }
    steps:
      - start: telo.yaml
      - { invoke: entry, returns: !some { at: !timestamp 2030-01-01T12:00:00.123Z } }

  - id: embedded-bytes
    title: An included file's bytes are kept as they are, though they spell base64url
    clauses: [contract.values.decode.never-embedded]
    files: { key.txt: AAEC }
    edit:
      lib.yaml:
        'at: { x-telo-type: Telo.Timestamp, x-telo-eval: compile }': 'key: { x-telo-type: Telo.Bytes }'
        'at: "2030-01-01T12:00:00.123Z"': 'key: !include-bytes key.txt'
        'controllers:': "outputType: { type: object, properties: { key: { x-telo-type: Telo.Bytes } } }\ncontrollers:"
    steps:
      - start: telo.yaml
      - { invoke: entry, returns: !some { key: !bytes QUFFQw } }

  - id: embedded-base64
    title: An included file's text is not read as bytes
    clauses: [contract.values.decode.never-embedded]
    control: embedded-bytes
    edit: { lib.yaml: { '!include-bytes': '!include-text' } }
    steps:
      - { start: telo.yaml, orStatic: any }
      - { invoke: entry, fails: { code: ERR_OUTPUT_INVALID, orAtStart: any } }

  - id: checks-clean
    title: A checker accepts readable text at a timestamp field
    clauses: [contract.values.decode.unread-left-as-written]
    steps:
      - check: lib.yaml

  - id: unreadable-checked
    title: A checker refuses text that is no timestamp
    clauses: [contract.values.decode.unread-left-as-written]
    control: checks-clean
    edit: { lib.yaml: { 'at: "2030-01-01T12:00:00.123Z"': 'at: tomorrow' } }
    steps:
      - { check: lib.yaml, reports: any }

  - id: unreadable-checked-code
    title: Unreadable text is a schema violation
    clauses: [contract.values.decode.codes]
    control: checks-clean
    edit: { lib.yaml: { 'at: "2030-01-01T12:00:00.123Z"': 'at: tomorrow' } }
    steps:
      - { check: lib.yaml, reports: [SCHEMA_VIOLATION] }

  - id: behind-local-ref
    title: A field typed through a local reference is decoded
    clauses: [contract.values.decode.configuration]
    edit:
      lib.yaml:
        'schema:': "schema:\n  $defs: { Pause: { x-telo-type: Telo.Duration } }"
        'at: { x-telo-type: Telo.Timestamp, x-telo-eval: compile }': 'pause: { $ref: "#/$defs/Pause" }'
        'at: "2030-01-01T12:00:00.123Z"': 'pause: 90s'
    steps:
      - start: telo.yaml
      - { invoke: entry, returns: !some { pause: !duration 90s } }

  - id: behind-named-shape
    title: A field typed through a named shape is accepted only with its text decoded
    clauses: [contract.values.decode.configuration]
    control: timestamp
    append:
      lib.yaml: |
        kind: Telo.JsonSchema
        metadata: { name: Window }
        schema: { type: object, properties: { length: { x-telo-type: Telo.Duration } } }
    edit:
      lib.yaml:
        'resources: [timer]': 'resources: [timer, Window]'
        'at: { x-telo-type: Telo.Timestamp, x-telo-eval: compile }': 'window: { $ref: "telo://Self/Window" }'
        'at: "2030-01-01T12:00:00.123Z"': 'window: { length: 90s }'
    steps:
      - { start: telo.yaml, mayRefuse: true }
      - { invoke: entry, returns: !some { window: { length: !duration 90s } } }

  - id: behind-named-shape-accepted
    title: Such a field is accepted
    clauses: [contract.values.decode.configuration, contract.forms.named-shapes]
    from: behind-named-shape
    steps:
      - start: telo.yaml
      - { invoke: entry, returns: !some { window: { length: !duration 90s } } }

  - id: in-list
    title: Text in each item of a list is decoded
    clauses: [contract.values.decode.configuration]
    edit:
      lib.yaml:
        'at: { x-telo-type: Telo.Timestamp, x-telo-eval: compile }': 'rounds: { type: array, items: { type: object, properties: { wait: { x-telo-type: Telo.Duration } } } }'
        'at: "2030-01-01T12:00:00.123Z"': 'rounds: [{ wait: 1s }, {}, { wait: 2s }]'
    steps:
      - start: telo.yaml
      - { invoke: entry, returns: !some { rounds: [{ wait: !duration 1s }, !some {}, { wait: !duration 2s }] } }

  - id: in-map
    title: Text in each value of a map is decoded
    clauses: [contract.values.decode.configuration]
    edit:
      lib.yaml:
        'at: { x-telo-type: Telo.Timestamp, x-telo-eval: compile }': 'waits: { type: object, additionalProperties: { x-telo-type: Telo.Duration } }'
        'at: "2030-01-01T12:00:00.123Z"': 'waits: { short: 1s, long: 60s }'
    steps:
      - start: telo.yaml
      - { invoke: entry, returns: !some { waits: { short: !duration 1s, long: !duration 60s } } }

  - id: one-text-two-types
    title: One text is read by the encoding of each field that holds it, in each import of its library
    clauses: [contract.values.decode.configuration]
    append:
      telo.yaml: |
        { kind: Holding.Hold, metadata: { name: second }, target: !ref Again.timer }
    edit:
      lib.yaml:
        'at: { x-telo-type: Telo.Timestamp, x-telo-eval: compile }': "wait: { x-telo-type: Telo.Duration }\n        key: { x-telo-type: Telo.Bytes }"
        'at: "2030-01-01T12:00:00.123Z"': "wait: 100s\n  key: 100s"
      telo.yaml: { ./lib.yaml: "./lib.yaml, Again: ./lib.yaml" }
    steps:
      - start: telo.yaml
      - { invoke: entry, returns: !some { wait: !duration 100s, key: !bytes 100s } }
      - { invoke: second, returns: !some { wait: !duration 100s, key: !bytes 100s } }

  - id: literal-beside-computed
    title: Literals are decoded beside an expression in the same list
    clauses: [contract.values.decode.configuration, contract.values.decode.never-computed]
    edit:
      lib.yaml:
        'at: { x-telo-type: Telo.Timestamp, x-telo-eval: compile }': 'rounds: { type: array, x-telo-eval: compile, items: { type: object, properties: { wait: { x-telo-type: Telo.Duration } } } }'
        'at: "2030-01-01T12:00:00.123Z"': 'rounds: [{ wait: 1s }, { wait: !cel "dyn(duration(''2s''))" }, { wait: 3s }]'
    steps:
      - start: telo.yaml
      - { invoke: entry, returns: !some { rounds: [{ wait: !duration 1s }, { wait: !duration 2s }, { wait: !duration 3s }] } }

  - id: computed-structure
    title: An expression may yield a whole map of durations
    clauses: [contract.values.decode.never-computed]
    edit:
      lib.yaml:
        'at: { x-telo-type: Telo.Timestamp, x-telo-eval: compile }': 'waits: { type: object, x-telo-eval: compile, additionalProperties: { x-telo-type: Telo.Duration } }'
        'controllers:': "outputType: { type: object, properties: { waits: { additionalProperties: { x-telo-type: Telo.Duration } } } }\ncontrollers:"
        'at: "2030-01-01T12:00:00.123Z"': 'waits: !cel "dyn({''short'': duration(''1s'')})"'
    steps:
      - start: telo.yaml
      - { invoke: entry, returns: !some { waits: { short: !duration 1s } } }

  - id: computed-structure-text
    title: Text inside a map that an expression yields is not decoded
    clauses: [contract.values.decode.never-computed]
    control: computed-structure
    edit: { lib.yaml: { "duration('1s')": "'1s'" } }
    steps:
      - { start: telo.yaml, orStatic: any }
      - { invoke: entry, fails: { code: ERR_OUTPUT_INVALID, orAtStart: any } }

  - id: unreadable-in-list
    title: Unreadable text in a later item stops the resource's creation
    clauses: [contract.values.decode.unread-left-as-written]
    control: in-list
    edit: { lib.yaml: { 'wait: 2s': 'wait: soon' } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: any, recorded: { timer.init: [] } }

  - id: in-union
    title: Text that a branch of a union reads is decoded
    clauses: [contract.values.decode.configuration]
    edit:
      lib.yaml:
        'at: { x-telo-type: Telo.Timestamp, x-telo-eval: compile }': 'limit: { anyOf: [{ x-telo-type: Telo.Duration }, { const: never }] }'
        'at: "2030-01-01T12:00:00.123Z"': 'limit: 90s'
    steps:
      - start: telo.yaml
      - { invoke: entry, returns: !some { limit: !duration 90s } }

  - id: union-keeps-other-text
    title: Text that the encoding does not read stays text, which another branch may admit
    clauses: [contract.values.decode.unread-left-as-written]
    from: in-union
    edit: { lib.yaml: { 'limit: 90s': 'limit: never' } }
    steps:
      - start: telo.yaml
      - { invoke: entry, returns: !some { limit: never } }

  - id: inherited-field
    title: A field that a parent kind declares is decoded for the child
    clauses: [contract.values.decode.configuration]
    append:
      lib.yaml: |
        kind: Telo.Definition
        metadata: { name: Alarm }
        extends: Self.Timer
        schema: { type: object }
    edit: { lib.yaml: { 'kind: Self.Timer': 'kind: Self.Alarm' } }
    steps:
      - start: telo.yaml
      - { invoke: entry, returns: !some { at: !timestamp 2030-01-01T12:00:00.123Z } }

  - id: format-is-not-a-type
    title: A string with the date-time format stays a string
    clauses: [contract.values.decode.only-listed-sites]
    edit: { lib.yaml: { 'at: "2030-01-01T12:00:00.123Z"': 'note: "2030-01-01T12:00:00.123Z"' } }
    steps:
      - start: telo.yaml
      - { invoke: entry, returns: !some { note: "2030-01-01T12:00:00.123Z" } }

  - id: untyped-stays-text
    title: Text under an untyped field is not decoded, whatever its key and its look
    clauses: [contract.values.decode.only-listed-sites]
    edit:
      lib.yaml:
        'note: { type: string, format: date-time }': 'pause: { x-telo-type: Telo.Duration }'
        'at: "2030-01-01T12:00:00.123Z"': 'extra: { at: "2030-01-01T12:00:00.123Z", pause: 90s }'
    steps:
      - start: telo.yaml
      - { invoke: entry, returns: !some { extra: { at: "2030-01-01T12:00:00.123Z", pause: 90s } } }

  - id: further-positions
    title: Text is decoded behind definitions and beside a $ref, and one anchored map by each field that holds it
    clauses: [contract.values.decode.configuration, contract.values.decode.only-listed-sites]
    edit:
      lib.yaml:
        'schema:': "schema:\n  definitions: { Pause: { x-telo-type: Telo.Duration }, Any: { description: Anything. } }"
        'at: { x-telo-type: Telo.Timestamp, x-telo-eval: compile }': |-
          waits: { type: object, additionalProperties: { $ref: "#/definitions/Pause" } }
                  keys: { type: object, additionalProperties: { $ref: "#/definitions/Any", x-telo-type: Telo.Bytes } }
        'at: "2030-01-01T12:00:00.123Z"': "waits: &same { a: 100s }\n  keys: *same\n  extra: *same"
    steps:
      - start: telo.yaml
      - invoke: entry
        returns: !some { waits: { a: !duration 100s }, keys: { a: !bytes 100s }, extra: { a: 100s } }

  - id: variable-text
    title: A text variable that a field merely names is not read as a timestamp
    clauses: [contract.values.decode.never-computed]
    control: computed-instance
    from: timestamp
    edit:
      lib.yaml:
        'at: "2030-01-01T12:00:00.123Z"': 'at: !cel variables.at'
        'exports:': "variables: { at: { type: string, default: '2030-01-01T12:00:00Z' } }\nexports:"
    steps:
      - { start: telo.yaml, orStatic: any }
      - { invoke: entry, fails: { code: ERR_OUTPUT_INVALID, orAtStart: any } }

  - id: unreadable-in-list-checked
    title: A checker refuses unreadable text in a later item
    clauses: [contract.values.decode.unread-left-as-written]
    control: checks-clean
    from: unreadable-in-list
    steps:
      - { check: lib.yaml, reports: any }

  - id: unreadable-beside-computed-checked
    title: It refuses it beside an expression in the same list too
    clauses: [contract.values.decode.unread-left-as-written, contract.base.computed-constraints]
    control: checks-clean
    from: literal-beside-computed
    edit: { lib.yaml: { 'wait: 3s': 'wait: soon' } }
    steps:
      - { check: lib.yaml, reports: any }

  - id: in-tuple
    title: Where a list of item schemas is accepted, text is read by no other position's encoding
    clauses: [contract.values.decode.configuration, contract.values.decode.only-listed-sites]
    control: in-list
    edit:
      lib.yaml:
        'items: { type: object, properties: { wait: { x-telo-type: Telo.Duration } } }': 'items: [{ x-telo-type: Telo.Duration }, {}]'
        '[{ wait: 1s }, {}, { wait: 2s }]': '[100s, 100s]'
    steps:
      - { start: telo.yaml, mayRefuse: true }
      - { invoke: entry, returns: !some { rounds: !either [[!duration 100s, 100s], [100s, 100s]] } }

  - id: unreadable-beside-computed
    title: Unreadable text stops the creation of a resource that has an expression in the same list
    clauses: [contract.values.decode.unread-left-as-written]
    control: literal-beside-computed
    edit: { lib.yaml: { 'wait: 3s': 'wait: soon' } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: any, recorded: { timer.init: [] } }

  - id: beside-a-url
    title: A computed timestamp may stand beside a Url's text
    clauses: [contract.values.decode.never-computed, contract.values.build.text-or-members]
    from: computed-instance
    edit: { lib.yaml: { 'extra: { type: object }': 'link: { x-telo-type: Telo.Url }', 'at: !cel': "link: a://x/1\n  at: !cel" } }
    steps:
      - start: telo.yaml
      - { invoke: entry, returns: !some { link: !url "a://x/1", at: !timestamp 2030-01-01T12:00:00.123Z } }

  - id: beside-a-url-text
    title: Building the Url decodes no computed string with it
    clauses: [contract.values.decode.never-computed]
    control: beside-a-url
    edit: { lib.yaml: { 'timestamp(''2030-01-01T12:00:00.123Z'')': '''2030-01-01T12:00:00.123Z''' } }
    steps:
      - { start: telo.yaml, orStatic: any }
      - { invoke: entry, fails: { code: ERR_OUTPUT_INVALID, orAtStart: any } }
