# `task` requires an input, and `desk` holds it at slots that never run it bare.
format: 1
files:
  lib.yaml: |
    kind: Telo.Library
    metadata: { name: Lib }
    exports: { kinds: [Task, Search, Desk] }
    ---
    kind: Telo.Definition
    metadata: { name: Task }
    capability: Telo.Runnable
    schema: { type: object }
    inputType: { type: object, required: [id] }
    controllers: [probe:Echo]
    ---
    kind: Telo.Abstract
    metadata: { name: Lookup }
    capability: Telo.Invocable
    inputType: { type: object, required: [id], properties: { id: {}, page: { type: integer } } }
    ---
    kind: Telo.Definition
    metadata: { name: Search }
    extends: Self.Lookup
    schema: { type: object, properties: { inputType: { x-telo-ref: { kind: Telo.Type, use: schema } } } }
    inputType: { type: object, properties: { page: { type: number } } }
    controllers: [probe:Echo]
    ---
    kind: Telo.Definition
    metadata: { name: Desk }
    capability: Telo.Invocable
    schema:
      type: object
      properties:
        held: { x-telo-ref: { kind: Telo.Runnable, use: dependency } }
        named: { x-telo-ref: { kind: Telo.Runnable, use: schema } }
        either: { x-telo-ref: { kind: [Telo.Runnable, Telo.Invocable], use: call } }
        given: { x-telo-ref: { kind: Telo.Runnable, use: call, inputs: /with } }
        with: { type: object }
        lookup: { x-telo-ref: { kind: Self.Lookup, use: call } }
    controllers: [probe:Echo]
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Lib: ./lib.yaml }
    ---
    { kind: Lib.Task, metadata: { name: task } }
    ---
    kind: Lib.Search
    metadata: { name: search }
    inputType: { kind: Telo.JsonSchema, schema: { type: object, required: [id, page] } }
    ---
    kind: Lib.Desk
    metadata: { name: desk }
    held: !ref task
    named: !ref task
    either: !ref task
    given: !ref task
    lookup: !ref search
cases:
  - id: no-run-site
    title: A slot that only holds its target, or can send it arguments, takes one that requires an input
    clauses: [contract.verbs.run-site, contract.mapping.slot-wiring]
    steps:
      - check: lib.yaml
      - check: telo.yaml

  - id: held-and-run
    title: A slot is a run site if any of its uses runs the target
    clauses: [contract.verbs.run-site, contract.mapping.slot-wiring]
    control: no-run-site
    edit: { lib.yaml: { "use: dependency": "use: [dependency, detached]" } }
    steps:
      - { check: telo.yaml, reports: any, also: [CONTRACT_INPUTS_AT_RUN_SITE] }

  - id: slot-of-unknown-kind
    title: A slot whose kind cannot be seen is not taken for a run site
    clauses: [contract.base.one-mistake]
    edit: { lib.yaml: { "[Telo.Runnable, Telo.Invocable]": Self.Worker } }
    steps:
      - { check: telo.yaml, omits: [CONTRACT_INPUTS_AT_RUN_SITE] }

  - id: accepts-less-than-abstract
    title: A kind cannot accept less than its abstract promises callers
    clauses: [contract.mapping.abstract-substitutable]
    control: no-run-site
    edit: { lib.yaml: { "page: { type: number }": "page: { type: string }" } }
    steps:
      - { check: lib.yaml, reports: [CONTRACT_NOT_SUBSTITUTABLE] }

  - id: mapped-from-abstract
    title: A kind that maps its inputs need not stand in for its abstract
    clauses: [contract.mapping.abstract-substitutable]
    from: accepts-less-than-abstract
    edit:
      lib.yaml:
        "string } } }\ncontrollers: [probe:Echo]": |-
          string } } }
          resources: [{ kind: Self.Desk, metadata: { name: inner } }]
          invoke: !ref inner
          inputs: { label: !cel "inputs.page" }
    steps:
      - check: lib.yaml

  - id: boot-step
    title: A boot target's step sends the arguments that it writes
    clauses: [contract.errors.arguments-static]
    edit: { telo.yaml: { "imports:": "targets: [{ invoke: !ref search, inputs: { id: 1, page: 2 } }]\nimports:" } }
    steps:
      - check: telo.yaml

  - id: boot-step-without-arguments
    title: A boot target's step that writes none sends none
    clauses: [contract.errors.arguments-static]
    control: boot-step
    edit: { telo.yaml: { ", inputs: { id: 1, page: 2 }": "" } }
    steps:
      - { check: telo.yaml, reports: [CONTRACT_INPUTS_MISMATCH] }

  - id: malformed-raw-contract
    title: A raw contract that is no schema is reported at the keyword
    clauses: [contract.errors.malformed-static]
    control: no-run-site
    edit: { lib.yaml: { "required: [id] }": "required: id }" } }
    steps:
      - { check: lib.yaml, reports: [{ code: SCHEMA_VIOLATION, path: inputType.required }] }

  - id: malformed-inline-contract
    title: So is an inline one
    clauses: [contract.errors.malformed-static]
    control: no-run-site
    edit: { telo.yaml: { "required: [id, page]": "required: id" } }
    steps:
      - { check: telo.yaml, reports: [{ code: SCHEMA_VIOLATION, path: inputType.schema.required }] }

  - id: malformed-named-contract
    title: A named one is reported at its declaration alone
    clauses: [contract.errors.malformed-static]
    control: no-run-site
    append: { lib.yaml: "{ kind: Telo.JsonSchema, metadata: { name: Args }, schema: { required: id } }" }
    edit: { lib.yaml: { "{ type: object, required: [id] }": "!ref Args" } }
    steps:
      - { check: lib.yaml, reports: [{ code: SCHEMA_VIOLATION, count: 1 }] }

  - id: contract-reaches-no-shape
    title: A contract that refers to a shape that nobody declares is not found
    clauses: [contract.errors.unresolvable-static]
    control: no-run-site
    edit: { lib.yaml: { "required: [id] }": 'properties: { id: { $ref: "telo://Self/Id" } } }' } }
    steps:
      - { check: lib.yaml, reports: [{ code: CONTRACT_TYPE_NOT_FOUND, path: inputType }] }

  - id: started
    title: A contract whose parts all resolve admits a call
    clauses: [contract.errors.unresolvable, contract.mapping.slot-wiring]
    append: { telo.yaml: "{ kind: Lib.Search, metadata: { name: plain } }" }
    edit: { telo.yaml: { "named: !ref task\n": "" } }
    steps:
      - start: telo.yaml
      - { invoke: plain, inputs: { page: 1 }, returns: { page: 1 } }

  - id: part-reaches-no-shape
    title: A contract with a part that resolves to nothing refuses every call
    clauses: [contract.errors.unresolvable, contract.forms.named-shapes]
    control: started
    edit: { lib.yaml: { "page: { type: number }": 'page: { $ref: "telo://Self/Page" }' } }
    steps:
      - { start: telo.yaml, orStatic: any }
      - { invoke: plain, inputs: { page: 1 }, fails: { code: ERR_CONTRACT_UNRESOLVABLE, orAtStart: any } }

  - id: part-reaches-no-shape-in-a-span
    title: Nothing says what is secret under such a contract, so its span withholds the inputs
    clauses: [contract.dispatch.sensitive, contract.errors.unresolvable-timing]
    control: started
    from: part-reaches-no-shape
    steps:
      - { start: telo.yaml, orStatic: any }
      - { invoke: plain, inputs: { page: hunter2 }, fails: ERR_CONTRACT_UNRESOLVABLE, spans: [{ resource: plain }], conceals: [hunter2] }

  - id: not-opted-in
    title: A field named inputType is no contract unless the kind declares it
    clauses: [contract.declared.on-instance, contract.declared.only-when-invited]
    files:
      lib.yaml: |
        kind: Telo.Library
        metadata: { name: Lib }
        exports: { kinds: [Task] }
        ---
        kind: Telo.Definition
        metadata: { name: Task }
        capability: Telo.Invocable
        schema: { type: object }
        inputType: { type: object, required: [id] }
        controllers: [probe:Echo]
      telo.yaml: |
        kind: Telo.Application
        metadata: { name: App }
        imports: { Lib: ./lib.yaml }
        ---
        { kind: Lib.Task, metadata: { name: task }, inputType: { type: object, required: [other] } }
    steps:
      - start: telo.yaml
      - { invoke: task, inputs: { id: 1 }, returns: { id: 1 } }

  - id: open-schema-does-not-opt-in
    title: A schema that admits any field does not declare that one
    clauses: [contract.declared.on-instance, contract.declared.only-when-invited]
    from: not-opted-in
    edit: { lib.yaml: { "schema: { type: object }": "schema: { type: object, additionalProperties: { type: object } }" } }
    steps:
      - start: telo.yaml
      - { invoke: task, inputs: { id: 1 }, returns: { id: 1 } }

  - id: contract-handed-on
    title: A template may hand its consumer's type on as an entry's contract
    clauses: [contract.errors.unresolvable-static]
    append:
      lib.yaml: |
        kind: Telo.Definition
        metadata: { name: Typed }
        capability: Telo.Invocable
        schema: { type: object, properties: { shape: { x-telo-ref: { kind: Telo.Type, use: schema } }, label: {} } }
        resources: [{ kind: Self.Search, metadata: { name: inner }, inputType: !cel "self.shape", label: !cel "self.label" }]
        invoke: !ref inner
    steps:
      - check: lib.yaml

  - id: contract-beside-an-expression
    title: An expression in another field does not excuse a contract that names no type
    clauses: [contract.errors.unresolvable-static]
    control: contract-handed-on
    edit: { lib.yaml: { '!cel "self.shape"': Missing } }
    steps:
      - { check: lib.yaml, reports: [CONTRACT_TYPE_NOT_FOUND] }
