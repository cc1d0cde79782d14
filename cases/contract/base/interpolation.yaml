# What a hole of `!interpolate` may hold, and the text that it gives.
format: 1
files:
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Basic: ./kit/basic.yaml }
    ---
    kind: Basic.Evaluate
    metadata: { name: say }
    value: !interpolate "${{ inputs.it }}"
cases:
  - id: always-text
    title: A lone hole gives text, whatever it holds
    clauses: [contract.base.interpolation]
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: say, inputs: { it: 7 }, returns: "7" }
      - { invoke: say, inputs: { it: true }, returns: "true" }
      - { invoke: say, inputs: { it: 9007199254740993 }, returns: "9007199254740993" }

  - id: converted-by-cel
    title: A hole is converted as CEL converts, and not as the host does
    clauses: [contract.base.interpolation]
    edit:
      telo.yaml:
        "${{ inputs.it }}": "${{ timestamp('2030-01-02T03:04:05Z') }} ${{ duration('90m') }} ${{ b'ok' }}"
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: say, returns: 2030-01-02T03:04:05Z 5400s ok }

  - id: braces-in-a-hole
    title: A hole may hold a map, and a string with braces in it
    clauses: [contract.base.interpolation]
    edit: { telo.yaml: { "${{ inputs.it }}": "${{ {'a': {'b': 1}}.a.b }} ${{ '}}' }} ${{ '${{' }}" } }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: say, returns: "1 }} ${{" }

  - id: no-text-at-a-call
    title: A hole that turns out null, a list or a map is refused
    clauses: [contract.base.interpolation]
    control: always-text
    edit: { telo.yaml: { "value:": "catch: true\nvalue:" } }
    steps:
      - start: telo.yaml
      - { invoke: say, inputs: { it: null }, returns: { caught: ERR_INTERPOLATION_HOLE_NOT_CONVERTIBLE } }
      - { invoke: say, inputs: { it: [1] }, returns: { caught: ERR_INTERPOLATION_HOLE_NOT_CONVERTIBLE } }
      - { invoke: say, inputs: { it: { a: 1 } }, returns: { caught: ERR_INTERPOLATION_HOLE_NOT_CONVERTIBLE } }

  - id: typed-as-a-list
    title: A checker reports a hole whose type is a list
    clauses: [contract.base.interpolation]
    control: always-text
    edit: { telo.yaml: { inputs.it: "[1, 2]" } }
    steps:
      - { check: telo.yaml, reports: [INTERPOLATION_HOLE_NOT_CONVERTIBLE] }

  - id: may-be-null
    title: A checker reports a hole that may be null
    clauses: [contract.base.interpolation]
    control: always-text
    edit:
      telo.yaml:
        "imports:": "variables: { shop: { type: object, env: SHOP, properties: { city: { type: [string, \"null\"] } } } }\nimports:"
        inputs.it: variables.shop.city
    steps:
      - { check: telo.yaml, reports: [CEL_NULLABLE_ACCESS] }

  - id: port
    title: A port converts to text and to an int
    clauses: [contract.base.interpolation]
    edit:
      telo.yaml:
        "imports:": "ports: { http: { env: PORT, default: 8080 } }\nimports:"
        "${{ inputs.it }}": "${{ ports.http }} ${{ int(ports.http) + 1 }}"
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: say, returns: 8080 8081 }

  - id: untagged
    title: A lone hole with no tag keeps its type, and one among text gives text
    clauses: [contract.base.untagged-holes]
    edit: { telo.yaml: { '!interpolate "${{ inputs.it }}"': '["${{ inputs.it }}", "n=${{ inputs.it }}"]' } }
    steps:
      - start: telo.yaml
      - { invoke: say, inputs: { it: 7 }, returns: [7, n=7] }

  - id: unclosed-in-a-library
    title: A library's hole that is never closed is reported to its importer, and refuses the start
    clauses: [contract.base.untagged-holes]
    control: always-text
    files:
      lib.yaml: |
        kind: Telo.Library
        metadata: { name: Lib }
        imports: { Basic: ./kit/basic.yaml }
        ---
        { kind: Basic.Constant, metadata: { name: cut }, value: "${{ 1 + 1" }
    edit: { telo.yaml: { "basic.yaml }": "basic.yaml, Lib: ./lib.yaml }" } }
    steps:
      - { check: telo.yaml, reports: [{ code: UNTAGGED_INTERPOLATION, file: telo.yaml }] }
      - { start: telo.yaml, orStatic: UNTAGGED_INTERPOLATION, fails: ERR_UNTAGGED_INTERPOLATION }
