# Urls, host paths and computed texts in a field and in a variable, at the second use of a nullable definition that holds
# itself in a map of lists. An `edit` puts that schema in place of PROPERTIES and DEFS.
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
    schema: { type: object, $defs: DEFS, properties: { value: { type: object, x-telo-eval: compile, properties: PROPERTIES } } }
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Lib: ./lib.yaml }
    ---
    { kind: Lib.Subject, metadata: { name: subject }, value: VALUE }
cases:
  - id: field
    title: A field's written and computed values arrive in their declared types
    clauses: [contract.values.decode.configuration, contract.values.build.text-or-members, contract.values.host-path.computed]
    edit:
      lib.yaml: &schema
        PROPERTIES: '{ first: { $ref: "#/$defs/Node" }, second: { $ref: "#/$defs/Node" } }'
        DEFS: >-
          { Node: { type: [object, "null"], properties: { wait: { x-telo-type: Telo.Duration },
          to: { x-telo-type: { name: Telo.Url, scheme: { enum: [amqp] } } },
          dirs: { type: object, additionalProperties: { type: string, x-telo-type: Telo.HostPath } },
          kids: { type: object, additionalProperties: { type: array, items: { $ref: "#/$defs/Node" } } } } } }
      telo.yaml: &value
        VALUE: >-
          { first: { wait: 1s }, second: { kids: { a: [null,
          { wait: !cel "duration('2s')", to: "amqp://q.test/a", dirs: { a: /srv, b: !cel "dyn('/opt')" } }] } } }
    steps: &arrives
      - start: telo.yaml
      - invoke: subject
        returns:
          first: { wait: !duration 1s }
          second: { kids: { a: [null, { wait: !duration 2s, to: !url "amqp://q.test/a", dirs: { a: /srv, b: /opt } }] } }

  - id: field-computes-a-relative-path
    title: A relative result stops creation there
    clauses: [contract.values.host-path.computed]
    control: field
    edit: { telo.yaml: { "'/opt'": "'opt'" } }
    steps: &relative
      - { start: telo.yaml, orStatic: any, fails: ERR_HOST_PATH_RELATIVE }

  - id: field-of-another-scheme
    title: A Url that misses its type arguments there raises the type's own code
    clauses: [contract.values.build.type-arguments, contract.values.refusal.own-code]
    control: field
    edit: { telo.yaml: { "amqp://": "smtp://" } }
    steps: &unbuilt
      - { start: telo.yaml, orStatic: any, fails: ERR_URL_INVALID }

  - id: variable
    title: The values that an import supplies to a library's variable arrive in their declared types
    clauses: [contract.values.decode.import-input, contract.values.build.text-or-members]
    files:
      lib.yaml: |
        kind: Telo.Library
        metadata: { name: Lib }
        imports: { Basic: ./kit/basic.yaml }
        exports: { resources: [shown] }
        variables: { plan: { type: object, $defs: DEFS, properties: PROPERTIES } }
        ---
        { kind: Basic.Constant, metadata: { name: shown }, value: !cel "variables.plan" }
      telo.yaml: |
        kind: Telo.Application
        metadata: { name: App }
        imports: { Holding: ./kit/hold.yaml, Lib: { source: ./lib.yaml, variables: { plan: VALUE } } }
        ---
        { kind: Holding.Hold, metadata: { name: subject }, target: !ref Lib.shown }
    edit: { lib.yaml: *schema, telo.yaml: *value }
    steps: *arrives

  - id: variable-with-a-relative-path
    title: A relative path there is not anchored, and has the host path's code
    clauses: [contract.values.host-path.absolute, contract.values.refusal.import-mismatch]
    control: variable
    edit: { telo.yaml: { "'/opt'": "'opt'" } }
    steps: *relative

  - id: variable-of-another-scheme
    title: A Url that misses its type arguments there raises the type's own code
    clauses: [contract.values.build.type-arguments, contract.values.refusal.own-code]
    control: variable
    edit: { telo.yaml: { "amqp://": "smtp://" } }
    steps: *unbuilt

  - id: variable-computes-a-text
    title: A computed text is not decoded there, and so misses its entry
    clauses: [contract.values.decode.never-computed, contract.values.refusal.import-mismatch]
    control: variable
    edit: { telo.yaml: { "duration('2s')": "dyn('2s')" } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: ERR_RESOURCE_SCHEMA_VALIDATION_FAILED }
