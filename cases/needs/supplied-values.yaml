# One map of fields is written at an import and in a fulfilment. Works is given the first and forwards it.
format: 1
files:
  types.yaml: |
    kind: Telo.Library
    metadata: { name: Types }
    exports: { kinds: [Store] }
    ---
    kind: Telo.NeedType
    metadata: { name: Store }
    fields:
      texts: { type: array, items: { type: string } }
      padded: { type: string }
      digits: { type: string }
      serial: { type: integer }
      weight: { type: number }
      note: { type: [string, "null"] }
      labels: { type: object, additionalProperties: true }
      routes: { type: array, items: { type: object, properties: { to: { x-telo-type: Telo.Url }, rank: { type: integer } } } }
      since: { x-telo-type: Telo.Timestamp }
      salt: { x-telo-type: Telo.Bytes }
    required: [texts, padded, digits, serial, weight, note, labels, routes, since, salt]
  jobs.yaml: |
    kind: Telo.Library
    metadata: { name: JobRunner }
    imports: { Types: ./types.yaml, Basic: ./kit/basic.yaml }
    variables: { count: { type: string, default: many } }
    needs: { store: { kind: Types.Store } }
    exports: { resources: [reader] }
    ---
    kind: Basic.Evaluate
    metadata: { name: reader }
    value:
      plain: [!cel "resources.store.texts", !cel "resources.store.padded", !cel "resources.store.digits", !cel "resources.store.labels"]
      scalars: [!cel "resources.store.serial", !cel "resources.store.weight", !cel "resources.store.note"]
      typed: [!cel "resources.store.routes", !cel "resources.store.since", !cel "resources.store.salt"]
  works.yaml: |
    kind: Telo.Library
    metadata: { name: Works }
    imports: { Types: ./types.yaml, Holding: ./kit/hold.yaml, Inner: { source: ./jobs.yaml, needs: { store: !ref store } } }
    variables: { count: { type: string, default: many } }
    needs: { store: { kind: Types.Store } }
    exports: { resources: [relay] }
    ---
    { kind: Holding.Hold, metadata: { name: relay }, target: !ref Inner.reader }
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    variables: { count: { type: integer, env: COUNT, default: 7 } }
    imports:
      Types: ./types.yaml
      Holding: ./kit/hold.yaml
      Jobs: { source: ./jobs.yaml, needs: { store: !ref own } }
      Works:
        source: ./works.yaml
        needs:
          store:
            texts: ["007", "true", !cel "'$' + '{{ 1 }' + '}'"]
            padded: " a b\n"
            digits: !interpolate "${{ variables.count }}"
            serial: !cel "9007199254740993"
            weight: !cel "variables.count"
            note: !cel "null"
            labels: !cel "{'a.b': [], 'fields': {}}"
            routes: [{ to: "amqp://one.test/a", rank: -1 }, { to: { scheme: amqp, host: two.test, path: /b }, rank: !cel "variables.count" }]
            since: !cel "timestamp('2030-01-01T00:00:00Z')"
            salt: !cel "bytes('ab')"
    ---
    kind: Types.Store
    metadata: { name: own }
    fields:
      texts: ['007', 'true', !cel "'$' + '{{ 1 }' + '}'"]
      padded: " a b\n"
      digits: !interpolate "${{ variables.count }}"
      serial: !cel "9007199254740993"
      weight: !cel "variables.count"
      note: !cel "null"
      labels: !cel "{'fields': {}, 'a.b': []}"
      routes: [{ rank: -1, to: "amqp://one.test/a" }, { rank: !cel "variables.count", to: { scheme: amqp, host: two.test, path: /b } }]
      since: "2030-01-01T00:00:00Z"
      salt: !cel "bytes('a' + 'b')"
    ---
    { kind: Holding.Hold, metadata: { name: byField }, target: !ref Works.relay }
    ---
    { kind: Holding.Hold, metadata: { name: byFulfilment }, target: !ref Jobs.reader }
cases:
  - id: arrive-unchanged
    title: Texts, a wide integer, null, computed maps and value types reach the library as they were given, by either form
    clauses: [needs.supply.field-by-field, needs.supply.url-built, needs.supply.whole, needs.fulfilment.written, needs.fulfilment.supplies-whole]
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - invoke: byField
        returns: &given
          plain: [["007", "true", "${{ 1 }}"], " a b\n", "7", { a.b: [], fields: {} }]
          scalars: [9007199254740993, 7, null]
          typed:
            - [{ to: !url "amqp://one.test/a", rank: -1 }, { to: !url "amqp://two.test/b", rank: 7 }]
            - !timestamp 2030-01-01T00:00:00Z
            - !bytes YWI
      - { invoke: byFulfilment, returns: *given }

  - id: literal-beside-an-expression
    title: A literal is checked although its list holds an expression too
    clauses: [needs.supply.literal-type]
    control: arrive-unchanged
    edit: { telo.yaml: { '"true"': 'true' } }
    steps:
      - { check: telo.yaml, reports: [SCHEMA_VIOLATION] }
      - { start: telo.yaml, fails: any }

  - id: double-for-an-integer
    title: An expression that gives a fraction fills no integer, deep in a field
    clauses: [needs.supply.expression-type]
    control: arrive-unchanged
    edit: { telo.yaml: { 'rank: -1 }': 'rank: !cel "1.0 / 4.0" }' } }
    steps: &refused
      - { start: telo.yaml, fails: any }

  - id: computed-null-for-a-text
    title: A computed null fills no field that does not admit it
    clauses: [needs.supply.expression-type]
    control: arrive-unchanged
    edit: { telo.yaml: { '["007"': '[!cel "dyn(null)"' } }
    steps: *refused

  - id: reference-as-a-field
    title: A reference to a fulfilment gives a field no text
    clauses: [needs.supply.field-by-field]
    control: arrive-unchanged
    edit: { telo.yaml: { '["007"': '[!ref own' } }
    steps: *refused

  - id: reference-as-a-map-field
    title: A reference is neither a literal nor an expression, even where the field takes any map
    clauses: [needs.supply.field-by-field, needs.supply.refusal-codes]
    control: arrive-unchanged
    edit: { telo.yaml: { '!cel "{''a.b'': [], ''fields'': {}}"': '!ref own' } }
    steps: *refused

  - id: fulfilment-item-of-wrong-type
    title: A fulfilment's computed value is judged within a list
    clauses: [needs.fulfilment.written]
    control: arrive-unchanged
    edit: { telo.yaml: { "['007'": '[!cel "dyn(7)"' } }
    steps: *refused

  - id: bytes-are-joined
    title: The library joins a fulfilment's computed bytes to others
    clauses: [needs.fulfilment.written]
    edit: { jobs.yaml: { store.salt: "store.salt + bytes('c')" } }
    steps:
      - start: telo.yaml
      - { invoke: byFulfilment, returns: !some { typed: [!any "", !any "", !bytes YWJj] } }

  - id: fulfilment-computes-text-for-bytes
    title: A fulfilment's computed text is not decoded
    clauses: [needs.fulfilment.written, contract.values.decode.never-computed]
    control: bytes-are-joined
    edit: { telo.yaml: { "bytes('a' + 'b')": "dyn('YWI')" } }
    steps:
      - start: telo.yaml
      - { invoke: byFulfilment, fails: { orAtStart: any } }
