# Values that an expression builds or binds.
format: 1
files:
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Basic: ./kit/basic.yaml }
    ---
    kind: Basic.Evaluate
    metadata: { name: say }
    value: !cel "json({'a': [{'b': 1}]})"
cases:
  - id: json-of-a-map
    title: json writes the entries of a map that the expression built
    clauses: [contract.base.json-function]
    steps:
      - start: telo.yaml
      - { invoke: say, returns: '{"a":[{"b":1}]}' }

  - id: json-of-typed-values
    title: json writes each typed value in its plain encoding
    clauses: [contract.base.json-function]
    requires: [plain-encoding]
    edit:
      telo.yaml:
        "{'a': [{'b': 1}]}": "[7u, b'ok', duration('90m'), timestamp('2030-01-02T03:04:05Z'), {1: true}]"
    steps:
      - start: telo.yaml
      - { invoke: say, returns: '[7,"b2s","5400s","2030-01-02T03:04:05Z",{"1":true}]' }

  - id: map-as-json
    title: A map that the expression built leaves the runtime as its entries
    clauses: [contract.encoding.plain.no-tag]
    edit: { telo.yaml: { "json({'a': [{'b': 1}]})": "{'a': [{'b': 1}]}" } }
    steps:
      - start: telo.yaml
      - { invoke: say, json: '{"a":[{"b":1}]}' }

  - id: map-in-a-log
    title: So it does in a log line
    clauses: [contract.encoding.plain.no-tag]
    files:
      telo.yaml: |
        kind: Telo.Application
        metadata: { name: App }
        imports: { Logging: ./kit/log.yaml }
        ---
        { kind: Logging.Log, metadata: { name: say }, attributes: { built: !cel "{'a': [{'b': 1}]}" } }
    steps:
      - start: telo.yaml
      - { invoke: say, logged: [!some { built: { a: [{ b: 1 }] } }] }

  - id: key-of-the-host
    title: A computed key finds no member that the host language gives its own objects
    clauses: [contract.base.expressions]
    edit: { telo.yaml: { "json({'a': [{'b': 1}]})": "['constructor', 'length', 'toString'].exists(k, k in inputs)" } }
    steps:
      - start: telo.yaml
      - { invoke: say, returns: false }

  - id: bound-name
    title: A name that cel.bind gives is known in its body
    clauses: [contract.base.expressions]
    edit: { telo.yaml: { "json({'a': [{'b': 1}]})": "cel.bind(box, {'n': 2}, box.n * box.n)" } }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: say, returns: 4 }

  - id: bound-name-in-its-own-value
    title: It is not known in its own value
    clauses: [contract.base.expressions]
    control: bound-name
    edit: { telo.yaml: { "{'n': 2}": "{'n': box.n}" } }
    steps:
      - { check: telo.yaml, reports: [CEL_UNKNOWN_IDENTIFIER] }
