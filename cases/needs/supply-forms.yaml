# Each of the library's variables is set, so a supply that was passed over would go unnoticed.
format: 1
env: { TELO_NEED_MAIN__HOST: main.test, TELO_NEED_JOBS__QUEUE__HOST: env.test, TELO_NEED_JOBS__HINTS__ZONE: env }
files:
  jobs.yaml: |
    kind: Telo.Library
    metadata: { name: JobRunner }
    imports: { Basic: ./kit/basic.yaml }
    variables: { depth: { type: integer, default: 1 } }
    needs: { queue: { kind: Self.Queue }, hints: { kind: Self.Hints, optional: true } }
    exports: { kinds: [Queue], resources: [reader] }
    ---
    kind: Telo.NeedType
    metadata: { name: Queue }
    fields: { host: { type: string } }
    required: [host]
    parameters: { type: object, properties: { size: { type: integer } } }
    ---
    { kind: Telo.NeedType, metadata: { name: Hints }, fields: { zone: { type: string } } }
    ---
    kind: Basic.Evaluate
    metadata: { name: reader }
    value: [!cel "resources.queue.host", !cel "resources.hints == null ? dyn('absent') : (has(resources.hints.zone) ? dyn(resources.hints.zone) : null)"]
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports:
      Holding: ./kit/hold.yaml
      Jobs: { source: ./jobs.yaml, needs: { queue: { host: q.test }, hints: {} } }
    needs: { main: { kind: Jobs.Queue } }
    ---
    { kind: Holding.Hold, metadata: { name: caller }, target: !ref Jobs.reader }
cases:
  - id: empty-map-supplies
    title: An empty map supplies a type that requires nothing, so the need is neither null nor read from its variable
    clauses: [needs.supply.field-by-field, needs.application.forward-replaces-name]
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: caller, returns: [q.test, null] }

  - id: nothing-supplied
    title: An empty map of supplies leaves each need to rise
    clauses: [needs.bubble.environment]
    edit: { telo.yaml: { '{ queue: { host: q.test }, hints: {} }': '{}' } }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: caller, returns: [env.test, env] }

  - id: parameters-need-not-agree
    title: A forward is not held to the parameters of the need that it supplies
    clauses: [needs.supply.whole, needs.verify.parameters-exempt]
    edit:
      jobs.yaml: { 'Self.Queue }': 'Self.Queue, parameters: { size: 8 } }' }
      telo.yaml: { '{ host: q.test }': '!ref main' }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: caller, returns: [main.test, !any ""] }

  - id: one-expression
    title: An expression that gives a whole need is neither form of supply
    clauses: [needs.supply.two-forms]
    control: empty-map-supplies
    edit: { telo.yaml: { '{ host: q.test }': '!cel "resources.main"' } }
    steps: &refused
      - { start: telo.yaml, fails: any }

  - id: a-list
    title: Nor is a list, even an empty one
    clauses: [needs.supply.two-forms]
    control: empty-map-supplies
    edit: { telo.yaml: { 'hints: {}': 'hints: []' } }
    steps: *refused

  - id: false-as-a-supply
    title: Nor is false, even for an optional need
    clauses: [needs.supply.two-forms]
    control: empty-map-supplies
    edit: { telo.yaml: { 'hints: {}': 'hints: false' } }
    steps: *refused

  - id: field-of-a-type-that-requires-none
    title: A type that requires nothing still has only its fields, and null is no excuse
    clauses: [needs.supply.no-other-fields]
    control: empty-map-supplies
    edit: { telo.yaml: { 'hints: {}': 'hints: { region: null }' } }
    steps: &undeclared-field
      - { check: telo.yaml, reports: [NEED_FIELD_UNDECLARED] }
      - { start: telo.yaml, fails: any }

  - id: parameter-as-a-field
    title: A parameter is no field of a supply
    clauses: [needs.supply.no-other-fields]
    control: empty-map-supplies
    edit: { telo.yaml: { 'q.test }': 'q.test, size: 4 }' } }
    steps: *undeclared-field

  - id: field-in-other-case
    title: A field in another letter case is undeclared
    clauses: [needs.supply.no-other-fields]
    control: empty-map-supplies
    edit: { telo.yaml: { 'host: q.test': 'host: q.test, Host: q.test' } }
    steps: *undeclared-field

  - id: required-field-in-other-case
    title: It does not stand in for the required one
    clauses: [needs.supply.no-other-fields, needs.supply.required-fields]
    control: empty-map-supplies
    edit: { telo.yaml: { 'host: q.test': 'Host: q.test' } }
    steps:
      - { check: telo.yaml, reports: any }
      - { start: telo.yaml, fails: any }

  - id: names-of-built-in-members
    title: A field is not declared by being a member of every map in some host language
    clauses: [needs.supply.no-other-fields]
    control: empty-map-supplies
    edit: { telo.yaml: { 'q.test }': 'q.test, constructor: x }' } }
    steps: *undeclared-field

  - id: need-named-like-a-built-in-member
    title: Nor is a need
    clauses: [needs.supply.key-declared]
    control: empty-map-supplies
    edit: { telo.yaml: { 'q.test }': 'q.test }, toString: {}' } }
    steps:
      - { check: telo.yaml, reports: [NEED_UNDECLARED] }
      - { start: telo.yaml, fails: any }

  - id: key-of-a-variable
    title: A library's variable is not one of its needs
    clauses: [needs.supply.key-declared]
    control: empty-map-supplies
    edit: { telo.yaml: { 'hints: {}': 'depth: { host: q.test }' } }
    steps:
      - { check: telo.yaml, reports: [NEED_UNDECLARED] }
      - { start: telo.yaml, fails: any }

  - id: scope-of-the-library
    title: A supply does not read a variable that only the library has
    clauses: [needs.supply.field-by-field]
    control: empty-map-supplies
    edit: { telo.yaml: { 'host: q.test': 'host: !cel "string(variables.depth)"' } }
    steps: *refused

  - id: failing-expression
    title: A supply that cannot be evaluated fails the start, although its need is optional
    clauses: [needs.supply.field-by-field]
    control: empty-map-supplies
    edit: { telo.yaml: { 'hints: {}': 'hints: { zone: !cel "string(int(resources.main.host))" }' } }
    steps: *refused

  - id: parameters-computed-whole
    title: Parameters are not one expression
    clauses: [needs.declare.parameters-checked]
    control: empty-map-supplies
    edit: { telo.yaml: { 'Jobs.Queue }': 'Jobs.Queue, parameters: !cel "{''size'': 4}" }' } }
    steps: *refused

  - id: parameters-as-false
    title: Nor are they false, where the schema asks for an object
    clauses: [needs.declare.parameters-checked]
    control: empty-map-supplies
    edit: { telo.yaml: { 'Jobs.Queue }': 'Jobs.Queue, parameters: false }' } }
    steps: *refused

  - id: fulfilment-evaluated-once
    title: A fulfilment's random field has one value, for its module and for the import that it supplies
    clauses: [needs.fulfilment.written, needs.fulfilment.supplies-whole]
    append:
      telo.yaml: |
        { kind: Jobs.Queue, metadata: { name: drawn }, fields: { host: !cel "uuidv4()" } }
        ---
        { kind: Holding.Hold, metadata: { name: again }, target: !ref Late.reader, inputs: { host: !cel "resources.drawn.host" } }
    edit:
      jobs.yaml: { resources.queue.host: resources.queue.host == inputs.host }
      telo.yaml:
        '  Jobs:': "  Late: { source: ./jobs.yaml, needs: { queue: !ref drawn } }\n  Jobs:"
    steps:
      - { start: telo.yaml, orStatic: CEL_NONDETERMINISTIC_IN_COMPILE_FIELD }
      - { invoke: again, returns: [true, !any ""] }

  - id: only-variable-named
    title: An unmet need whose type requires nothing names the one variable that could meet it
    clauses: [needs.bubble.unmet]
    control: nothing-supplied
    edit: { jobs.yaml: { ', optional: true': '' } }
    env: { TELO_NEED_JOBS__HINTS__ZONE: null }
    steps:
      - { start: telo.yaml, fails: { code: ERR_NEED_UNMET, mentions: [Jobs.hints, TELO_NEED_JOBS__HINTS__ZONE] } }
