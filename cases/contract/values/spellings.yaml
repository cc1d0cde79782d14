# Many texts in one manifest. No runtime validates a borrowed slot, so text that is not read arrives as it was written.
format: 1
requires: [plain-encoding]
files:
  lib.yaml: |
    kind: Telo.Library
    metadata: { name: Lib }
    exports: { resources: [holder] }
    ---
    kind: Telo.Definition
    metadata: { name: Holder }
    capability: Telo.Invocable
    controllers: [probe:Constant]
    schema: { type: object, properties: { model: { x-telo-ref: { kind: Telo.Type, use: schema } }, value: { x-telo-value-schema-from: model } } }
    ---
    kind: Self.Holder
    metadata: { name: holder }
    model:
      kind: Telo.JsonSchema
      schema:
        type: object
        properties:
          at: { type: array, items: { x-telo-type: Telo.Timestamp } }
          wait: { type: array, items: { x-telo-type: Telo.Duration } }
          key: { type: array, items: { x-telo-type: Telo.Bytes } }
    value: VALUE
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Lib: ./lib.yaml, Holding: ./kit/hold.yaml }
    ---
    { kind: Holding.Hold, metadata: { name: entry }, target: !ref Lib.holder }
cases:
  - id: read
    title: Fractions, signs, large counts, late dates and bytes of every length are read exactly
    clauses: [contract.values.decode.declared-encoding, contract.values.decode.derived-slot]
    edit:
      lib.yaml:
        VALUE: >-
          { at: [2000-02-29T23:59:59Z, "2030-12-31T00:00:00.05Z", "2030-01-01T00:00:01.001Z", "2100-03-01T00:00:00Z", "1901-01-01T00:00:00Z"],
          wait: [1.05s, 1.001s, -1.5s, -90s, 5000000000s],
          key: [AA, _w, AAAAAA, "1234", "true", "null", "0xFF", Zm9vYmFyZm9vYmFyZm9vYmFyZm9vYmFyZm9vYmFyZm9vYmFyZm9vYmFyZm9vYmFyZm9vYmFyZm9vYmFy] }
    steps:
      - start: telo.yaml
      - invoke: entry
        returns:
          at:
            - !timestamp 2000-02-29T23:59:59Z
            - !timestamp 2030-12-31T00:00:00.05Z
            - !timestamp 2030-01-01T00:00:01.001Z
            - !timestamp 2100-03-01T00:00:00Z
            - !timestamp 1901-01-01T00:00:00Z
          wait: [!duration 1.05s, !duration 1.001s, !duration -1.5s, !duration -90s, !duration 5000000000s]
          key:
            - !bytes AA
            - !bytes _w
            - !bytes AAAAAA
            - !bytes "1234"
            - !bytes "true"
            - !bytes "null"
            - !bytes "0xFF"
            - !bytes Zm9vYmFyZm9vYmFyZm9vYmFyZm9vYmFyZm9vYmFyZm9vYmFyZm9vYmFyZm9vYmFyZm9vYmFyZm9vYmFy

  - id: left-as-written
    title: What only resembles an encoding, or is no text at all, is left as written beside what is read
    clauses: [contract.values.decode.declared-encoding, contract.values.decode.unread-left-as-written, contract.values.decode.derived-slot]
    edit:
      lib.yaml:
        VALUE: >-
          { at: ["2100-02-29T00:00:00Z", "2030-00-10T00:00:00Z", "2030-01-00T00:00:00Z", "2030-01-01T00:60:00Z", "2030-01-01T00:00:61Z",
          "2030-1-1T00:00:00Z", "20300101T000000Z", "2030-01-01T00:00:00.Z", "2030-01-01T00:00:00,5Z", "+002030-01-01T00:00:00Z",
          "2030-01-01T00:00:00+02", "2030-01-01T00:00:00+25:00", "2030-01-01T00:00:00Z\n", " 2030-01-01T00:00:00Z",
          1893456000000, ["2030-01-01T00:00:00Z"], { seconds: 1, nanos: 0 }, null, "2030-01-01T00:00:00Z"],
          wait: [90S, 90 s, 90sec, 1e3s, 0x10s, "1,5s", 1.2.3s, --1s, "-", Infinitys, 1s2, "90s\n", 0, 1.5, [1s], { seconds: 1, nanos: 0 }, null, 1s],
          key: [AA+A, AA/A, A, "AAEC\n", "AAEC\nAAEC", "data:;base64,AAEC", AAÉC, 1234, true, [0, 1], null, AAEC] }
    steps:
      - { start: telo.yaml, orStatic: any }
      - invoke: entry
        returns:
          at: ["2100-02-29T00:00:00Z", "2030-00-10T00:00:00Z", "2030-01-00T00:00:00Z", "2030-01-01T00:60:00Z", "2030-01-01T00:00:61Z",
            "2030-1-1T00:00:00Z", "20300101T000000Z", "2030-01-01T00:00:00.Z", "2030-01-01T00:00:00,5Z", "+002030-01-01T00:00:00Z",
            "2030-01-01T00:00:00+02", "2030-01-01T00:00:00+25:00", "2030-01-01T00:00:00Z\n", " 2030-01-01T00:00:00Z",
            1893456000000, ["2030-01-01T00:00:00Z"], { seconds: 1, nanos: 0 }, null, !timestamp 2030-01-01T00:00:00Z]
          wait: [90S, 90 s, 90sec, 1e3s, 0x10s, "1,5s", 1.2.3s, --1s, "-", Infinitys, 1s2, "90s\n", 0, 1.5, [1s], { seconds: 1, nanos: 0 }, null, !duration 1s]
          key: [AA+A, AA/A, A, "AAEC\n", "AAEC\nAAEC", "data:;base64,AAEC", AAÉC, 1234, true, [0, 1], null, !bytes AAEC]

  - id: tagged
    title: No expression or embed is read, whatever its form and type, while the literals between them are
    clauses: [contract.values.decode.never-computed, contract.values.decode.never-embedded, contract.values.decode.derived-slot]
    files: { wait.txt: 100s }
    edit:
      lib.yaml:
        "exports:": "variables: { word: { type: string, default: 100s } }\nexports:"
        "{ x-telo-value-schema-from:": "{ x-telo-eval: compile, x-telo-value-schema-from:"
        VALUE: >-
          { at: !cel "['2030-01-01T00:00:00Z']",
          wait: [!cel "'100s'", !cel variables.word, 100s, !interpolate "${{ variables.word }}", !include-text wait.txt, 1s],
          key: [!cel "'100s'", !cel variables.word, 100s, !include-text wait.txt, !include-bytes wait.txt] }
    steps:
      - { start: telo.yaml, orStatic: any }
      - invoke: entry
        returns:
          at: ["2030-01-01T00:00:00Z"]
          wait: [100s, 100s, !duration 100s, 100s, 100s, !duration 1s]
          key: [100s, 100s, !bytes 100s, 100s, !bytes MTAwcw]

  - id: tagged-and-forwarded
    title: Nor is one read after a forward through a base, two templates or a longer path, or in a resource that is declared in a slot
    clauses: [contract.values.decode.never-computed, contract.values.decode.never-embedded, contract.values.decode.derived-slot]
    files:
      wait.txt: 100s
      lib.yaml: |
        kind: Telo.Library
        metadata: { name: Lib }
        imports: { Holding: ./kit/hold.yaml }
        exports: { resources: [child, outer, inline] }
        ---
        kind: Telo.Definition
        metadata: { name: Holder }
        capability: Telo.Invocable
        controllers: [probe:Constant]
        schema:
          type: object
          properties: { model: { x-telo-ref: { kind: Telo.Type, use: schema } }, value: { x-telo-eval: compile, x-telo-value-schema-from: model } }
        ---
        kind: Telo.Definition
        metadata: { name: Child }
        extends: Self.Holder
        schema: { type: object, properties: { given: { x-telo-eval: compile } } }
        base: { model: MODEL_IN_BASE, value: !cel self.given }
        ---
        kind: Telo.Definition
        metadata: { name: Inner }
        capability: Telo.Invocable
        schema: { type: object, properties: { given: { x-telo-eval: compile } } }
        resources: [{ kind: Self.Holder, metadata: { name: held }, model: MODEL_IN_ENTRY, value: !cel self.given }]
        invoke: !ref held
        ---
        kind: Telo.Definition
        metadata: { name: Outer }
        capability: Telo.Invocable
        schema: { type: object, properties: { box: { type: object, x-telo-eval: compile, properties: { given: {} } } } }
        resources: [{ kind: Self.Inner, metadata: { name: inner }, given: !cel self.box.given }]
        invoke: !ref inner
        ---
        { kind: Self.Child, metadata: { name: child }, given: [!cel "'100s'", !include-text wait.txt] }
        ---
        { kind: Self.Outer, metadata: { name: outer }, box: { given: [!cel "'100s'", !include-text wait.txt] } }
        ---
        kind: Holding.Hold
        metadata: { name: inline }
        target: { kind: Self.Holder, model: MODEL_IN_SLOT, value: [!cel "'100s'", !include-text wait.txt, 100s] }
    append:
      telo.yaml: |
        { kind: Holding.Hold, metadata: { name: second }, target: !ref Lib.outer }
        ---
        { kind: Holding.Hold, metadata: { name: third }, target: !ref Lib.inline }
    edit:
      lib.yaml:
        MODEL_IN_BASE: &model "{ kind: Telo.JsonSchema, schema: { type: array, items: { x-telo-type: Telo.Duration } } }"
        MODEL_IN_ENTRY: *model
        MODEL_IN_SLOT: *model
      telo.yaml: { Lib.holder: Lib.child }
    steps:
      - { start: telo.yaml, orStatic: any }
      - { invoke: entry, returns: [100s, 100s] }
      - { invoke: second, returns: [100s, 100s] }
      - { invoke: third, returns: [100s, 100s, !duration 100s] }
