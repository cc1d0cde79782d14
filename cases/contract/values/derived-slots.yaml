format: 1
requires: [plain-encoding]
files:
  lib.yaml: |
    kind: Telo.Library
    metadata: { name: Lib }
    exports: { resources: [query] }
    ---
    kind: Telo.Definition
    metadata: { name: Engine }
    capability: Telo.Invocable
    controllers: [probe:Echo]
    schema: { type: object, $defs: { Options: { type: object, properties: { wait: { x-telo-type: Telo.Duration } } } } }
    ---
    kind: Telo.Definition
    metadata: { name: Query }
    capability: Telo.Invocable
    controllers: [probe:Constant]
    schema:
      type: object
      properties:
        engine: { x-telo-ref: { kind: Self.Engine, use: dependency } }
        value: { x-telo-eval: compile, x-telo-schema-from: engine/$defs/Options }
    ---
    kind: Self.Engine
    metadata: { name: engine }
    ---
    kind: Self.Query
    metadata: { name: query }
    engine: !ref engine
    value: { wait: 90s }
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Lib: ./lib.yaml, Holding: ./kit/hold.yaml }
    ---
    { kind: Holding.Hold, metadata: { name: entry }, target: !ref Lib.query }
cases:
  - id: schema-from
    title: A slot with another kind's schema is decoded by that schema
    clauses: [contract.values.decode.derived-slot]
    steps:
      - start: telo.yaml
      - { invoke: entry, returns: { wait: !duration 90s } }

  - id: schema-from-unreadable
    title: A runtime hands on unreadable text at such a slot
    clauses: [contract.values.decode.derived-slot]
    edit: { lib.yaml: { '90s': 'soon' } }
    steps:
      - { start: telo.yaml, orStatic: any }
      - { invoke: entry, returns: { wait: soon } }

  - id: schema-from-computed
    title: A computed string at such a slot stays a string
    clauses: [contract.values.decode.never-computed, contract.values.decode.derived-slot]
    edit: { lib.yaml: { '90s': '!cel "dyn(''90s'')"' } }
    steps:
      - { start: telo.yaml, orStatic: any }
      - { invoke: entry, returns: { wait: 90s } }

  - id: schema-from-embedded
    title: An included file's text at such a slot stays a string
    clauses: [contract.values.decode.never-embedded, contract.values.decode.derived-slot]
    files: { wait.txt: 90s }
    edit: { lib.yaml: { '90s': '!include-text wait.txt' } }
    steps:
      - { start: telo.yaml, orStatic: any }
      - { invoke: entry, returns: { wait: 90s } }

  - id: schema-from-named-kind
    title: A slot that names the kind whose schema it borrows is decoded
    clauses: [contract.values.decode.derived-slot, contract.values.decode.borrowed-by-name]
    edit: { lib.yaml: { 'engine/$defs': 'Self.Engine/$defs' } }
    steps:
      - start: telo.yaml
      - { invoke: entry, returns: { wait: !duration 90s } }

  - id: schema-from-url
    title: A Url at a slot with another kind's schema is built
    clauses: [contract.values.build.text-or-members, contract.values.decode.derived-slot]
    edit:
      lib.yaml:
        'wait: { x-telo-type: Telo.Duration }': 'url: { x-telo-type: Telo.Url }'
        'wait: 90s': 'url: amqp://mq.test/jobs'
    steps:
      - start: telo.yaml
      - { invoke: entry, returns: { url: !url amqp://mq.test/jobs } }

  - id: schema-from-positions
    title: A borrowed schema decodes in lists, maps, nested objects and unions
    clauses: [contract.values.decode.derived-slot]
    edit:
      lib.yaml:
        'wait: { x-telo-type: Telo.Duration }': >-
          rounds: { type: array, items: { type: object, properties: { wait: { x-telo-type: Telo.Duration } } } },
          byName: { type: object, additionalProperties: { anyOf: [{ type: "null" }, { x-telo-type: Telo.Duration }] } }
        'wait: 90s': 'rounds: [{ wait: 1s }, { wait: 2s }], byName: { a: null, b: 3s }'
    steps:
      - start: telo.yaml
      - { invoke: entry, returns: { rounds: [{ wait: !duration 1s }, { wait: !duration 2s }], byName: { a: null, b: !duration 3s } } }

  - id: schema-from-host-path
    title: A relative host path at such a slot is the checker's to refuse, and is not anchored
    clauses: [contract.values.decode.derived-slot, contract.values.host-path.absolute]
    edit:
      lib.yaml:
        'wait: { x-telo-type: Telo.Duration }': 'dir: { type: string, x-telo-type: Telo.HostPath }'
        'wait: 90s': 'dir: data'
    steps:
      - { start: telo.yaml, orStatic: any }
      - { invoke: entry, returns: { dir: data } }

  - id: schema-from-each-slot
    title: A slot between two others is decoded by the schema that it borrows
    clauses: [contract.values.decode.derived-slot]
    edit:
      lib.yaml:
        '$defs: { Options:': '$defs: { Other: { type: object }, Options:'
        'value: { x-telo-eval: compile, x-telo-schema-from: engine/$defs/Options }': |-
          before: { x-telo-schema-from: engine/$defs/Other }
              value: { x-telo-schema-from: engine/$defs/Options }
              after: { x-telo-schema-from: engine/$defs/Other }
        'value: { wait: 90s }': "before: {}\nvalue: { wait: 90s }\nafter: {}"
    steps:
      - start: telo.yaml
      - { invoke: entry, returns: { wait: !duration 90s } }

  - id: schema-from-nested-and-inherited
    title: Such a slot is decoded inside an object, and where a kind inherits it
    clauses: [contract.values.decode.derived-slot]
    append:
      lib.yaml: |
        { kind: Telo.Definition, metadata: { name: Search }, extends: Self.Query, schema: { type: object } }
    edit:
      lib.yaml:
        'x-telo-eval: compile, x-telo-schema-from: engine/$defs/Options': >-
          type: object, properties: { by: { x-telo-ref: { kind: Self.Engine, use: dependency } }, options: { x-telo-schema-from: by/$defs/Options } }
        'kind: Self.Query': 'kind: Self.Search'
        '{ wait: 90s }': '{ by: !ref engine, options: { wait: 90s } }'
    steps:
      - start: telo.yaml
      - { invoke: entry, returns: !some { options: { wait: !duration 90s } } }

  - id: schema-from-each-instance
    title: Two instances of one kind each borrow the schema of their own referent
    clauses: [contract.values.decode.derived-slot]
    append:
      lib.yaml: |
        kind: Telo.Definition
        metadata: { name: Plain }
        capability: Telo.Invocable
        controllers: [probe:Echo]
        schema: { type: object, $defs: { Options: { type: object, properties: { wait: { type: string } } } } }
        ---
        { kind: Self.Plain, metadata: { name: plain } }
        ---
        { kind: Self.Query, metadata: { name: other }, engine: !ref plain, value: { wait: 90s } }
      telo.yaml: |
        { kind: Holding.Hold, metadata: { name: second }, target: !ref Lib.other }
    edit: { lib.yaml: { '[query]': '[query, other]', 'kind: Self.Engine, use': 'kind: Telo.Invocable, use' } }
    steps:
      - start: telo.yaml
      - { invoke: entry, returns: { wait: !duration 90s } }
      - { invoke: second, returns: { wait: 90s } }

  - id: schema-from-checks-clean
    title: A checker accepts readable text at a slot with another kind's schema
    clauses: [contract.values.decode.derived-slot]
    steps:
      - check: lib.yaml

  - id: schema-from-checked
    title: A checker refuses unreadable text there
    clauses: [contract.values.decode.derived-slot]
    control: schema-from-checks-clean
    edit: { lib.yaml: { '90s': 'soon' } }
    steps:
      - { check: lib.yaml, reports: any }

  - id: schema-from-checked-at-depth
    title: It refuses it inside a list's object too
    clauses: [contract.values.decode.derived-slot]
    control: schema-from-checks-clean
    from: schema-from-positions
    edit: { lib.yaml: { '2s': 'soon' } }
    steps:
      - { check: lib.yaml, reports: any }

  - id: schema-from-checked-code
    title: Unreadable text there is a dependent schema mismatch
    clauses: [contract.values.decode.codes]
    control: schema-from-checks-clean
    edit: { lib.yaml: { '90s': 'soon' } }
    steps:
      - { check: lib.yaml, reports: [DEPENDENT_SCHEMA_MISMATCH] }

  - id: value-schema-from
    title: A slot typed by the declaration is decoded by the reached type
    clauses: [contract.values.decode.derived-slot]
    append:
      lib.yaml: |
        kind: Telo.JsonSchema
        metadata: { name: Model }
        schema: { type: object, properties: { wait: { x-telo-type: Telo.Duration } } }
    edit:
      lib.yaml:
        'x-telo-schema-from: engine/$defs/Options }': "x-telo-value-schema-from: model }\n    model: { x-telo-ref: { kind: Telo.Type, use: schema } }"
        'engine: !ref engine': 'model: !ref Model'
    steps:
      - start: telo.yaml
      - { invoke: entry, returns: { wait: !duration 90s } }

  - id: value-schema-from-in-place
    title: So is one that a kind inherits, in a resource that is declared in a slot
    clauses: [contract.values.decode.derived-slot]
    from: value-schema-from
    append:
      lib.yaml: |
        { kind: Telo.Definition, metadata: { name: Search }, extends: Self.Query, schema: { type: object } }
    edit:
      lib.yaml: { 'resources: [query]': 'kinds: [Search], resources: [Model]' }
      telo.yaml: { '!ref Lib.query': '{ kind: Lib.Search, model: !ref Lib.Model, value: { wait: 1s } }' }
    steps:
      - start: telo.yaml
      - { invoke: entry, returns: { wait: !duration 1s } }

  - id: value-schema-from-unreadable
    title: A runtime hands on unreadable text at a slot typed by the declaration
    clauses: [contract.values.decode.derived-slot, contract.typed.slot.no-dispatch]
    from: value-schema-from
    edit: { lib.yaml: { '90s': 'soon' } }
    steps:
      - { start: telo.yaml, orStatic: any }
      - { invoke: entry, returns: { wait: soon } }

  - id: value-schema-from-computed
    title: A computed string at a slot typed by the declaration stays a string
    clauses: [contract.values.decode.never-computed, contract.values.decode.derived-slot]
    from: value-schema-from
    edit: { lib.yaml: { '90s': '!cel "dyn(''90s'')"' } }
    steps:
      - { start: telo.yaml, orStatic: any }
      - { invoke: entry, returns: { wait: 90s } }

  - id: value-schema-from-embedded
    title: An included file's text at a slot typed by the declaration stays a string
    clauses: [contract.values.decode.never-embedded, contract.values.decode.derived-slot]
    from: value-schema-from
    files: { wait.txt: 90s }
    edit: { lib.yaml: { '90s': '!include-text wait.txt' } }
    steps:
      - { start: telo.yaml, orStatic: any }
      - { invoke: entry, returns: { wait: 90s } }

  - id: read-right-or-not-at-all
    title: A spelling that an encoding need not read is either left as written or read for what it says
    clauses: [contract.values.decode.declared-encoding]
    from: value-schema-from
    edit:
      lib.yaml:
        '{ name: Model }': "{ name: Model }\nschema: { type: object, properties: { at: { type: array, items: { x-telo-type: Telo.Timestamp } }, wait: { type: array, items: { x-telo-type: Telo.Duration } }, key: { x-telo-type: Telo.Bytes } } }"
        "\nschema: { type: object, properties: { wait: { x-telo-type: Telo.Duration } } }": ''
        'wait: 90s': 'at: ["2030-01-01T00:30:00+05:30", "2030-01-01T00:30:00-03:30"], wait: [1h30m, 1500ms], key: AAE='
    steps:
      - { start: telo.yaml, orStatic: any }
      - invoke: entry
        returns:
          at:
            - !either [!timestamp 2029-12-31T19:00:00Z, "2030-01-01T00:30:00+05:30"]
            - !either [!timestamp 2030-01-01T04:00:00Z, "2030-01-01T00:30:00-03:30"]
          wait: [!either [!duration 5400s, 1h30m], !either [!duration 1.5s, 1500ms]]
          key: !either [!bytes AAE, AAE=]

  - id: every-reached-type
    title: Each item of a slot is decoded by every type that its location reaches, across references and per instance
    clauses: [contract.values.decode.derived-slot, contract.values.build.text-or-members]
    files:
      telo.yaml: |
        kind: Telo.Application
        metadata: { name: App }
        imports: { Lib: ./lib.yaml, Basic: ./kit/basic.yaml }
        ---
        kind: Basic.Echo
        metadata: { name: timed }
        inputType:
          kind: Telo.JsonSchema
          schema:
            type: object
            $defs: { It: { x-telo-type: Telo.Duration } }
            definitions: { It: { x-telo-type: Telo.Bytes } }
            properties: { wait: { x-telo-type: Telo.Duration }, a: { $ref: "#/$defs/It" }, b: { $ref: "#/definitions/It" } }
        ---
        kind: Basic.Echo
        metadata: { name: linked }
        inputType:
          kind: Telo.JsonSchema
          schema:
            type: object
            $defs: { It: { type: string } }
            definitions: { It: { x-telo-type: Telo.Duration } }
            properties: { url: { x-telo-type: Telo.Url }, c: { $ref: "#/$defs/It" }, d: { $ref: "#/definitions/It" } }
        ---
        { kind: Lib.Batch, metadata: { name: both }, sinks: [!ref timed, !ref linked], value: [{ wait: 1s, a: 100s, b: 100s, c: 100s, d: 100s }, { wait: 2s, url: "a://x/1" }] }
        ---
        { kind: Lib.Batch, metadata: { name: one }, sinks: [!ref linked], value: [{ wait: 2s, url: "a://x/1" }] }
      lib.yaml: |
        kind: Telo.Library
        metadata: { name: Lib }
        exports: { kinds: [Batch] }
        ---
        kind: Telo.Definition
        metadata: { name: Batch }
        capability: Telo.Invocable
        controllers: [probe:Constant]
        schema:
          type: object
          properties:
            sinks: { type: array, items: { x-telo-ref: { kind: Telo.Invocable, use: dependency } } }
            value: { type: array, items: { x-telo-value-schema-from: /sinks/*/inputType } }
    steps:
      - start: telo.yaml
      - invoke: both
        returns: [{ wait: !duration 1s, a: !duration 100s, b: !bytes 100s, c: 100s, d: !duration 100s }, { wait: !duration 2s, url: !url "a://x/1" }]
      - { invoke: one, returns: [{ wait: 2s, url: !url "a://x/1" }] }

  - id: value-schema-from-member
    title: A map typed key by key is decoded key by key, and not by what the type says of other keys
    clauses: [contract.values.decode.derived-slot, contract.typed.member.map-values]
    from: value-schema-from
    edit:
      lib.yaml:
        'x-telo-eval: compile, x-telo-value-schema-from: model': 'type: object, additionalProperties: { x-telo-value-schema-from: { from: model, member: "0#" } }'
        "name: Model }\nschema: { type: object,": "name: Model }\nschema: { type: object, additionalProperties: { x-telo-type: Telo.Duration },"
        'wait: 90s': 'wait: 90s, other: 90s'
    steps:
      - start: telo.yaml
      - { invoke: entry, returns: { wait: !duration 90s, other: 90s } }

  - id: value-schema-from-checks-clean
    title: A checker accepts readable text at a slot typed by the declaration
    clauses: [contract.values.decode.derived-slot]
    from: value-schema-from
    steps:
      - check: lib.yaml

  - id: value-schema-from-checked
    title: A checker refuses unreadable text at a slot typed by the declaration
    clauses: [contract.values.decode.derived-slot, contract.typed.slot.static-check]
    control: value-schema-from-checks-clean
    edit: { lib.yaml: { '90s': 'soon' } }
    steps:
      - { check: lib.yaml, reports: any }

  - id: schema-from-beside-misfits
    title: A runtime decodes what it can in a borrowed slot, and hands on as written whatever else misfits
    clauses: [contract.values.decode.derived-slot, contract.values.decode.unread-left-as-written]
    edit:
      lib.yaml:
        "properties: { wait: { x-telo-type: Telo.Duration } }": >-
          required: [absent], properties: { count: { type: integer } }, additionalProperties: { x-telo-type: Telo.Duration }
        "wait: 90s": 'first: " Soon ", second: 1s, third: 5, count: many'
    steps:
      - { start: telo.yaml, orStatic: any }
      - { invoke: entry, returns: { first: " Soon ", second: !duration 1s, third: 5, count: many } }

  - id: whole-slots
    title: A borrowed slot may itself be the text, and each item of a list borrows from its own referent
    clauses: [contract.values.decode.derived-slot]
    append:
      lib.yaml: |
        kind: Telo.Definition
        metadata: { name: Safe }
        capability: Telo.Invocable
        controllers: [probe:Echo]
        schema: { type: object, $defs: { Options: { x-telo-type: Telo.Bytes } } }
        ---
        { kind: Self.Safe, metadata: { name: safe } }
    edit:
      lib.yaml:
        "{ type: object, properties: { wait: { x-telo-type: Telo.Duration } } }": "{ x-telo-type: Telo.Duration }"
        "x-telo-eval: compile, x-telo-schema-from: engine/$defs/Options": >-
          type: array, items: { type: object, properties: {
          by: { x-telo-ref: { kind: Telo.Invocable, use: dependency } }, it: { x-telo-schema-from: by/$defs/Options } } }
        "{ wait: 90s }": "[{ by: !ref engine, it: 100s }, { by: !ref safe, it: 100s }]"
    steps:
      - start: telo.yaml
      - { invoke: entry, returns: [!some { it: !duration 100s }, !some { it: !bytes 100s }] }

  - id: value-schema-from-in-bodies
    title: A slot typed by the declaration may itself be the text, in a template's entry and in a scope
    clauses: [contract.values.decode.derived-slot]
    from: value-schema-from
    append:
      lib.yaml: |
        kind: Telo.Definition
        metadata: { name: Wrapper }
        capability: Telo.Invocable
        schema: { type: object }
        resources: [{ kind: Self.Query, metadata: { name: inner }, model: { kind: Telo.JsonSchema, schema: { x-telo-type: Telo.Bytes } }, value: 100s }]
        invoke: !ref inner
      telo.yaml: |
        { kind: Lib.Wrapper, metadata: { name: wrapper } }
        ---
        kind: Holding.HoldScoped
        metadata: { name: scoped }
        with: [{ kind: Lib.Query, metadata: { name: local }, model: { kind: Telo.JsonSchema, schema: { x-telo-type: Telo.Duration } }, value: 100s }]
        target: local
    edit: { lib.yaml: { "exports: {": "exports: { kinds: [Query, Wrapper]," } }
    steps:
      - start: telo.yaml
      - { invoke: wrapper, returns: !bytes 100s }
      - { invoke: scoped, returns: !duration 100s }

  - id: whole-slot-embedded
    title: An included file's text that is a whole borrowed slot stays a string
    clauses: [contract.values.decode.never-embedded, contract.values.decode.derived-slot]
    from: whole-slots
    files: { wait.txt: 90s }
    edit: { lib.yaml: { "engine, it: 100s": "engine, it: !include-text wait.txt" } }
    steps:
      - { start: telo.yaml, orStatic: any }
      - { invoke: entry, returns: [!some { it: 90s }, !some { it: !bytes 100s }] }

  - id: schema-from-in-bodies
    title: A borrowed slot is decoded in a resource that is declared in a slot, in a scope and in a template
    clauses: [contract.values.decode.derived-slot]
    append:
      lib.yaml: |
        kind: Telo.Definition
        metadata: { name: Wrapper }
        capability: Telo.Invocable
        schema: { type: object }
        resources:
          - { kind: Self.Engine, metadata: { name: sibling } }
          - { kind: Self.Query, metadata: { name: inner }, engine: !ref sibling, value: { wait: 1s } }
        invoke: !ref inner
      telo.yaml: |
        { kind: Lib.Wrapper, metadata: { name: wrapper } }
        ---
        { kind: Holding.Hold, metadata: { name: inline }, target: { kind: Lib.Query, engine: !ref Lib.engine, value: { wait: 2s } } }
        ---
        kind: Holding.HoldScoped
        metadata: { name: scoped }
        with: [{ kind: Lib.Query, metadata: { name: local }, engine: !ref Lib.engine, value: { wait: 3s } }]
        target: local
    edit: { lib.yaml: { "resources: [query]": "kinds: [Query, Wrapper], resources: [query, engine]" } }
    steps:
      - start: telo.yaml
      - { invoke: wrapper, returns: { wait: !duration 1s } }
      - { invoke: inline, returns: { wait: !duration 2s } }
      - { invoke: scoped, returns: { wait: !duration 3s } }

  - id: value-schema-from-at-depth
    title: Every slot that the declaration types is decoded, deep in lists and maps and behind a $ref
    clauses: [contract.values.decode.derived-slot]
    from: value-schema-from
    edit:
      lib.yaml:
        "value: { x-telo-eval: compile, x-telo-value-schema-from: model }": >-
          value: { type: object, additionalProperties: { type: array, items: { type: object, properties: { row: { $ref: "#/$defs/Row" } } } } }
        "schema:\n  type: object": "schema:\n  $defs: { Row: { x-telo-value-schema-from: model } }\n  type: object"
        "{ wait: 90s }": "{ a: [{ row: { wait: 1s } }, { row: { wait: 2s } }], b: [{ row: { wait: 3s } }] }"
    steps:
      - start: telo.yaml
      - invoke: entry
        returns: { a: [{ row: { wait: !duration 1s } }, { row: { wait: !duration 2s } }], b: [{ row: { wait: !duration 3s } }] }

  - id: in-a-region
    title: A slot is decoded in a field that the controller evaluates, by its own keywords too
    clauses: [contract.values.decode.derived-slot, contract.values.decode.never-computed]
    from: value-schema-from
    edit:
      lib.yaml:
        probe:Constant: probe:Evaluate
        "value: { x-telo-eval: compile, x-telo-value-schema-from: model }": >-
          value: { type: object, x-telo-context: { type: object, properties: { inputs: { type: object, additionalProperties: true } } },
          additionalProperties: { type: object, x-telo-value-schema-from: model, properties: { key: { x-telo-type: Telo.Bytes } } } }
        "{ wait: 90s }": '{ a: { wait: 1s, key: AAEC, note: !cel inputs.it }, b: { wait: !cel inputs.it } }'
    steps:
      - start: telo.yaml
      - { invoke: entry, inputs: { it: 2s }, returns: { a: { wait: !duration 1s, key: !bytes AAEC, note: 2s }, b: { wait: 2s } } }

  - id: whole-slot-checked
    title: A checker refuses unreadable text that is a whole slot, by the referent of a later item
    clauses: [contract.values.decode.derived-slot]
    control: schema-from-checks-clean
    from: whole-slots
    edit: { lib.yaml: { "safe, it: 100s": "safe, it: 1.5s" } }
    steps:
      - { check: lib.yaml, reports: any }

  - id: schema-from-checked-in-entry
    title: It refuses unreadable text at the borrowed slot of a template's entry
    clauses: [contract.values.decode.derived-slot]
    control: schema-from-checks-clean
    from: schema-from-in-bodies
    edit: { lib.yaml: { "wait: 1s": "wait: soon" } }
    steps:
      - { check: lib.yaml, reports: any }

  - id: value-schema-from-named-member
    title: Each item is decoded by the member that its sibling names, and by nothing where the type has none of that name
    clauses: [contract.values.decode.derived-slot, contract.values.decode.only-listed-sites]
    from: value-schema-from
    edit:
      lib.yaml:
        'x-telo-eval: compile, x-telo-value-schema-from: model': >-
          type: array, items: { type: object, properties: {
          field: { type: string }, it: { x-telo-value-schema-from: { from: model, member: 1/field } } } }
        "name: Model }\nschema: { type: object, properties: {": "name: Model }\nschema: { type: object, properties: { key: { x-telo-type: Telo.Bytes },"
        '{ wait: 90s }': '[{ field: wait, it: 100s }, { field: key, it: 100s }, { field: other, it: 100s }]'
    steps:
      - start: telo.yaml
      - { invoke: entry, returns: [{ field: wait, it: !duration 100s }, { field: key, it: !bytes 100s }, { field: other, it: 100s }] }

  - id: schema-from-inherited-definition
    title: A slot in a map's value, behind a $ref, is decoded by a definition that its referent's kind inherits
    clauses: [contract.values.decode.derived-slot]
    append:
      lib.yaml: |
        { kind: Telo.Definition, metadata: { name: Motor }, extends: Self.Engine, schema: { type: object } }
        ---
        { kind: Self.Motor, metadata: { name: motor } }
    edit:
      lib.yaml:
        'x-telo-eval: compile, x-telo-schema-from: engine/$defs/Options': 'type: object, additionalProperties: { $ref: "#/$defs/Use" }'
        "schema:\n  type: object": |-
          schema:
            $defs:
              Use:
                type: object
                properties: { by: { x-telo-ref: { kind: Self.Engine, use: dependency } }, options: { x-telo-schema-from: by/$defs/Options } }
            type: object
        '{ wait: 90s }': '{ a: { options: { wait: 1s }, by: !ref engine }, b: { options: { wait: 2s }, by: !ref motor } }'
    steps:
      - start: telo.yaml
      - { invoke: entry, returns: { a: !some { options: { wait: !duration 1s } }, b: !some { options: { wait: !duration 2s } } } }
