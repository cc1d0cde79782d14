# `store` declares NOT_FOUND, and `guard` must cover what it may throw.
format: 1
files:
  lib.yaml: |
    kind: Telo.Library
    metadata: { name: Lib }
    exports: { kinds: [Store] }
    ---
    kind: Telo.Definition
    metadata: { name: Store }
    capability: Telo.Invocable
    schema: { type: object }
    inputType: { type: object, properties: { id: { type: integer } } }
    outputType: { type: object, properties: { id: { maximum: 9 } } }
    throws: { codes: { NOT_FOUND: { description: No such entry. } } }
    controllers: [probe:Echo]
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Lib: ./lib.yaml, Catching: ./kit/catch.yaml }
    ---
    kind: Lib.Store
    metadata: { name: store }
    ---
    kind: Catching.Catch
    metadata: { name: guard }
    target: !ref store
    catches:
      - { when: !cel "error.code == 'NOT_FOUND'", value: missing }
cases:
  - id: complete-without-ambient
    title: A list that covers the declared codes is complete
    clauses: [contract.ambient.not-counted]
    steps:
      - check: telo.yaml

  - id: ambient-covers-nothing
    title: An ambient entry does not stand in for a declared code
    clauses: [contract.ambient.not-counted, contract.ambient.completeness]
    control: complete-without-ambient
    edit: { telo.yaml: { NOT_FOUND: ERR_INPUT_INVALID } }
    steps:
      - { check: telo.yaml, reports: any, also: [UNCOVERED_THROW_CODE] }

  - id: uncovered-code
    title: A declared code that no entry covers has its own diagnostic
    clauses: [contract.ambient.catches-codes]
    control: complete-without-ambient
    from: ambient-covers-nothing
    steps:
      - { check: telo.yaml, reports: [{ code: UNCOVERED_THROW_CODE, path: catches }] }

  - id: names-contract-codes
    title: Entries may name each of the three contract codes
    clauses: [contract.ambient.catchable]
    edit:
      telo.yaml:
        "catches:": |-
          catches:
            - { when: !cel "error.code == 'ERR_INPUT_INVALID'", value: bad call }
            - { when: !cel "error.code == 'ERR_OUTPUT_INVALID'", value: bad store }
            - { when: !cel "error.code == 'ERR_CONTRACT_UNRESOLVABLE'", value: bad kind }
    steps:
      - check: telo.yaml

  - id: misspelt-ambient-code
    title: A misspelt ambient code is rejected
    clauses: [contract.ambient.checked]
    control: names-contract-codes
    edit: { telo.yaml: { ERR_INPUT_INVALID: ERR_INPUTS_INVALID } }
    steps:
      - { check: telo.yaml, reports: any, also: [UNDECLARED_THROW_CODE] }

  - id: code-of-a-value-type
    title: A value type's own code is not ambient, since no dispatch raises it
    clauses: [contract.ambient.checked]
    control: names-contract-codes
    edit: { telo.yaml: { ERR_CONTRACT_UNRESOLVABLE: ERR_URL_INVALID } }
    steps:
      - { check: telo.yaml, reports: any, also: [UNDECLARED_THROW_CODE] }

  - id: misspelt-in-last-entry
    title: A misspelt ambient code is rejected after the declared codes are covered
    clauses: [contract.ambient.checked]
    control: names-contract-codes
    edit: { telo.yaml: { "missing }": "missing }\n  - { when: !cel \"error.code == 'ERR_OUTPUT_INVALID_'\", value: odd }" } }
    steps:
      - { check: telo.yaml, reports: any, also: [UNDECLARED_THROW_CODE] }

  - id: ambient-before-a-catch-all
    title: Ambient codes may be named before a catch-all
    clauses: [contract.ambient.catchable]
    from: names-contract-codes
    edit: { telo.yaml: { "missing }": "missing }\n  - { value: other }" } }
    steps:
      - check: telo.yaml

  - id: misspelt-before-a-catch-all
    title: A catch-all does not excuse a misspelt ambient code
    clauses: [contract.ambient.checked]
    control: ambient-before-a-catch-all
    edit: { telo.yaml: { ERR_CONTRACT_UNRESOLVABLE: ERR_CONTRACT_UNRESOLVED } }
    steps:
      - { check: telo.yaml, reports: any, also: [UNDECLARED_THROW_CODE] }

  - id: in-a-slot
    title: A list may name an ambient code in a resource that is declared in a slot
    clauses: [contract.ambient.catchable]
    append:
      telo.yaml: |
        kind: Catching.Catch
        metadata: { name: outer }
        catches: [{ value: other }]
        target:
          kind: Catching.Catch
          target: !ref store
          catches: [{ when: !cel "error.code == 'ERR_INPUT_INVALID'", value: bad call }, { value: other }]
    steps:
      - check: telo.yaml

  - id: misspelt-in-a-slot
    title: A misspelt ambient code is rejected there
    clauses: [contract.ambient.checked]
    control: in-a-slot
    edit: { telo.yaml: { ERR_INPUT_INVALID: ERR_INPUTS_INVALID } }
    steps:
      - { check: telo.yaml, reports: any, also: [UNDECLARED_THROW_CODE] }

  - id: in-each-route
    title: Each item of a list may have a list of its own that names an ambient code
    clauses: [contract.ambient.catchable]
    append:
      lib.yaml: |
        kind: Telo.Definition
        metadata: { name: Router }
        capability: Telo.Invocable
        controllers: [probe:Echo]
        schema:
          type: object
          properties:
            routes:
              type: array
              items:
                type: object
                properties:
                  handler: { x-telo-ref: { kind: Telo.Invocable, use: call } }
                  catches:
                    type: array
                    x-telo-outcome-list: catches
                    x-telo-catches-for: handler
                    items: { type: object, x-telo-context: { type: object, properties: { error: { type: object, additionalProperties: true } } } }
      telo.yaml: |
        kind: Lib.Router
        metadata: { name: router }
        routes:
          - { handler: !ref store, catches: [{ status: 500 }] }
          - { handler: !ref store, catches: [{ when: !cel "error.code == 'ERR_INPUT_INVALID'", status: 400 }, { status: 500 }] }
    edit: { lib.yaml: { "[Store]": "[Store, Router]" } }
    steps:
      - check: telo.yaml

  - id: misspelt-in-a-later-route
    title: A misspelt ambient code is rejected in a later item's list
    clauses: [contract.ambient.checked]
    control: in-each-route
    edit: { telo.yaml: { ERR_INPUT_INVALID: ERR_INPUTS_INVALID } }
    steps:
      - { check: telo.yaml, reports: any, also: [UNDECLARED_THROW_CODE] }

  - id: second-list
    title: A kind may have a second list, for another slot
    clauses: [contract.ambient.catchable]
    from: in-each-route
    edit:
      lib.yaml:
        "          catches:": |2-
                    fallback: { x-telo-ref: { kind: Telo.Invocable, use: call } }
                    rescues:
                      type: array
                      x-telo-outcome-list: catches
                      x-telo-catches-for: fallback
                      items: { type: object, x-telo-context: { type: object, properties: { error: { type: object, additionalProperties: true } } } }
                    catches:
      telo.yaml: { "{ status: 500 }] }\n  - {": "{ status: 500 }] }\n  - { fallback: !ref store, rescues: [{ status: 503 }]," }
    steps:
      - check: telo.yaml

  - id: misspelt-in-a-second-list
    title: A misspelt ambient code is rejected in the later of the two
    clauses: [contract.ambient.checked]
    control: second-list
    edit: { telo.yaml: { ERR_INPUT_INVALID: ERR_INPUTS_INVALID } }
    steps:
      - { check: telo.yaml, reports: any, also: [UNDECLARED_THROW_CODE] }

  - id: misspelt-in-a-list
    title: A misspelt ambient code is rejected inside a list of codes
    clauses: [contract.ambient.checked, contract.ambient.coverage]
    control: names-contract-codes
    edit: { telo.yaml: { "== 'ERR_OUTPUT_INVALID'": "in ['ERR_OUTPUT_INVALID', 'ERR_RESULT_INVALID']" } }
    steps:
      - { check: telo.yaml, reports: any, also: [UNDECLARED_THROW_CODE] }

  - id: misspelt-code-diagnostic
    title: The misspelling has its own diagnostic, at the condition
    clauses: [contract.ambient.catches-codes]
    control: names-contract-codes
    from: misspelt-ambient-code
    steps:
      - { check: telo.yaml, reports: [{ code: UNDECLARED_THROW_CODE, path: "catches[0].when" }] }

  - id: registration-code
    title: ERR_VALUE_SCHEMA_FROM_INVALID cannot be caught
    clauses: [contract.ambient.members]
    control: names-contract-codes
    edit: { telo.yaml: { ERR_CONTRACT_UNRESOLVABLE: ERR_VALUE_SCHEMA_FROM_INVALID } }
    steps:
      - { check: telo.yaml, reports: [UNDECLARED_THROW_CODE] }

  - id: catches-violations
    title: An entry that names an ambient code is matched when the contract is broken
    clauses: [contract.ambient.catchable, contract.errors.structured]
    from: names-contract-codes
    steps:
      - start: telo.yaml
      - { invoke: guard, inputs: { id: one }, returns: bad call }
      - { invoke: guard, inputs: { id: 10 }, returns: bad store }
      - { invoke: guard, inputs: { id: 1 }, returns: { id: 1 } }

  - id: names-function-failure
    title: An entry may name ERR_FUNCTION_FAILED
    clauses: [contract.ambient.catchable]
    from: names-contract-codes
    requires: [functions]
    edit: { telo.yaml: { ERR_CONTRACT_UNRESOLVABLE: ERR_FUNCTION_FAILED } }
    steps:
      - check: telo.yaml

  - id: mixed-condition
    title: One condition may name a declared code and an ambient one
    clauses: [contract.ambient.catchable, contract.ambient.not-counted, contract.ambient.coverage]
    edit: { telo.yaml: { "'NOT_FOUND'": "'NOT_FOUND' || error.code == 'ERR_INPUT_INVALID'" } }
    steps:
      - check: telo.yaml

  - id: target-declares-nothing
    title: An ambient code may be caught from a kind with no contract and no throws
    clauses: [contract.ambient.catchable]
    files:
      lib.yaml: |
        kind: Telo.Library
        metadata: { name: Lib }
        exports: { kinds: [Store] }
        ---
        kind: Telo.Definition
        metadata: { name: Store }
        capability: Telo.Invocable
        schema: { type: object }
        controllers: [probe:Echo]
    edit: { telo.yaml: { NOT_FOUND: ERR_OUTPUT_INVALID, "missing }": "missing }\n  - { when: !cel \"error.code == 'ERR_INPUT_INVALID'\", value: bad call }\n  - { when: !cel \"error.code == 'ERR_CONTRACT_UNRESOLVABLE'\", value: bad kind }\n  - { value: other }" } }
    steps:
      - check: telo.yaml

  - id: nothing-to-cover
    title: A kind with a contract and no throws needs no entry
    clauses: [contract.ambient.not-counted, contract.ambient.completeness]
    edit:
      lib.yaml: { "throws: { codes: { NOT_FOUND: { description: No such entry. } } }\n": "" }
      telo.yaml: { "catches:\n  - { when: !cel \"error.code == 'NOT_FOUND'\", value: missing }": "catches: []" }
    steps:
      - check: telo.yaml

  - id: catch-all-last
    title: A catch-all may end the list
    clauses: [contract.ambient.catches-codes]
    edit: { telo.yaml: { "value: missing }": "value: missing }\n  - { value: other }" } }
    steps:
      - check: telo.yaml

  - id: catch-all-first
    title: A catch-all before another entry is reported
    clauses: [contract.ambient.catches-codes]
    control: catch-all-last
    from: complete-without-ambient
    edit: { telo.yaml: { "catches:": "catches:\n  - { value: other }" } }
    steps:
      - { check: telo.yaml, reports: [{ code: CATCHALL_NOT_LAST, path: "catches[0]" }] }

  # The kind is the application's, so that its start may be refused by a checker or by a kernel.
  - id: declares-own-code
    title: A kind may declare a code of its own
    clauses: [contract.ambient.not-declarable]
    files:
      telo.yaml: |
        kind: Telo.Application
        metadata: { name: App }
        ---
        kind: Telo.Definition
        metadata: { name: Store }
        capability: Telo.Invocable
        schema: { type: object }
        throws: { codes: { NOT_FOUND: { description: No such entry. } } }
        controllers: [probe:Echo]
    steps:
      - start: telo.yaml

  - id: declares-input-invalid
    title: A kind may not declare ERR_INPUT_INVALID
    clauses: [contract.ambient.not-declarable]
    control: declares-own-code
    edit: { telo.yaml: { NOT_FOUND: ERR_INPUT_INVALID } }
    steps:
      - { start: telo.yaml, fails: any }

  - id: declares-output-invalid
    title: A kind may not declare ERR_OUTPUT_INVALID, even beside a code of its own
    clauses: [contract.ambient.not-declarable]
    control: declares-own-code
    edit: { telo.yaml: { "entry. }": "entry. }, ERR_OUTPUT_INVALID: { description: A bad entry. }" } }
    steps:
      - { start: telo.yaml, fails: any }

  - id: runnable-declares-own-code
    title: A runnable may declare a code of its own
    clauses: [contract.ambient.not-declarable]
    from: declares-own-code
    edit: { telo.yaml: { Telo.Invocable: Telo.Runnable } }
    steps:
      - start: telo.yaml

  - id: runnable-declares-input-invalid
    title: A runnable may not declare ERR_INPUT_INVALID either
    clauses: [contract.ambient.not-declarable]
    control: runnable-declares-own-code
    edit: { telo.yaml: { NOT_FOUND: ERR_INPUT_INVALID } }
    steps:
      - { start: telo.yaml, fails: any }

  - id: abstract-declares-own-code
    title: An abstract may declare a code of its own
    clauses: [contract.ambient.not-declarable, contract.throws.abstract-literal]
    from: declares-own-code
    requires: [throws-ceiling]
    edit: { telo.yaml: { Telo.Definition: Telo.Abstract, "controllers: [probe:Echo]\n": "" } }
    steps:
      - start: telo.yaml

  - id: abstract-declares-input-invalid
    title: An abstract may not declare ERR_INPUT_INVALID
    clauses: [contract.ambient.not-declarable]
    control: abstract-declares-own-code
    edit: { telo.yaml: { NOT_FOUND: ERR_INPUT_INVALID } }
    steps:
      - { start: telo.yaml, fails: any }

  - id: declared-ambient-code-reported
    title: A checker reports a declared ambient code, even in a block that is passthrough
    clauses: [contract.ambient.not-declarable, contract.ambient.declared-static]
    control: declares-own-code
    from: declares-input-invalid
    edit: { telo.yaml: { "{ codes:": "{ passthrough: true, codes:" } }
    steps:
      - { check: telo.yaml, reports: any }

  - id: arity-code
    title: The code for a function call with the wrong number of arguments is not ambient
    clauses: [contract.ambient.checked]
    control: names-function-failure
    edit: { telo.yaml: { ERR_FUNCTION_FAILED: ERR_FUNCTION_ARITY_MISMATCH } }
    steps:
      - { check: telo.yaml, reports: any, also: [UNDECLARED_THROW_CODE] }

  - id: lower-case-ambient-code
    title: An ambient code in lower case is another code
    clauses: [contract.ambient.checked]
    control: names-contract-codes
    edit: { telo.yaml: { ERR_OUTPUT_INVALID: err_output_invalid } }
    steps:
      - { check: telo.yaml, reports: any, also: [UNDECLARED_THROW_CODE] }

  - id: code-of-another-target
    title: A code is not ambient for being declared by another list's target
    clauses: [contract.ambient.checked]
    control: names-contract-codes
    append:
      lib.yaml: |
        { kind: Telo.Definition, metadata: { name: Till }, capability: Telo.Invocable, schema: { type: object }, throws: { codes: { STUCK: { description: It does not open. } } }, controllers: [probe:Echo] }
      telo.yaml: |
        { kind: Catching.Catch, metadata: { name: second }, target: { kind: Lib.Till }, catches: [{ when: !cel "error.code == 'NOT_FOUND'", value: missing }, { value: other }] }
    edit: { lib.yaml: { "[Store]": "[Store, Till]" } }
    steps:
      - { check: telo.yaml, reports: any, also: [UNDECLARED_THROW_CODE] }

  - id: in-bodies
    title: A list may name an ambient code in a scope and in a template's entry, and need cover no other
    clauses: [contract.ambient.catchable, contract.ambient.not-counted]
    append:
      lib.yaml: |
        kind: Telo.Definition
        metadata: { name: Front }
        capability: Telo.Invocable
        schema: { type: object }
        resources:
          - { kind: Self.Store, metadata: { name: inner } }
          - kind: Catching.Catch
            metadata: { name: guard }
            target: !ref inner
            catches: [{ when: !cel "error.code == 'NOT_FOUND'", value: missing }, { when: !cel "error.code == 'ERR_OUTPUT_INVALID'", value: bad store }]
        invoke: !ref guard
      telo.yaml: |
        kind: Holding.HoldScoped
        metadata: { name: scoped }
        with:
          - kind: Catching.Catch
            metadata: { name: local }
            target: !ref store
            catches: [{ when: !cel "error.code == 'NOT_FOUND'", value: missing }, { when: !cel "error.code == 'ERR_INPUT_INVALID'", value: bad call }]
        target: local
    edit: { lib.yaml: { "exports:": "imports: { Catching: ./kit/catch.yaml }\nexports:" }, telo.yaml: { ./lib.yaml: "./lib.yaml, Holding: ./kit/hold.yaml" } }
    steps:
      - check: lib.yaml
      - check: telo.yaml

  - id: misspelt-in-a-scope
    title: A misspelt ambient code is rejected in a scope
    clauses: [contract.ambient.checked]
    control: in-bodies
    edit: { telo.yaml: { ERR_INPUT_INVALID: ERR_INPUT } }
    steps:
      - { check: telo.yaml, reports: any, also: [UNDECLARED_THROW_CODE] }

  - id: misspelt-in-an-entry
    title: A misspelt ambient code is rejected in a template's entry
    clauses: [contract.ambient.checked]
    control: in-bodies
    edit: { lib.yaml: { ERR_OUTPUT_INVALID: OUTPUT_INVALID } }
    steps:
      - { check: lib.yaml, reports: any, also: [UNDECLARED_THROW_CODE] }

  - id: nothing-more-to-cover
    title: Named types, an instance's own contract and a call of a function add nothing that a list must cover
    clauses: [contract.ambient.not-counted]
    append:
      lib.yaml: "{ kind: Telo.JsonSchema, metadata: { name: Args }, schema: { type: object } }"
      telo.yaml: |
        { kind: Telo.Function, metadata: { name: one }, params: [], returns: { schema: { type: integer } }, body: !cel "1" }
        ---
        { kind: Telo.JsonSchema, metadata: { name: Result }, schema: { type: object } }
    edit:
      lib.yaml:
        "{ type: object }\ninputType: { type: object, properties: { id: { type: integer } } }": |-
          { type: object, properties: { outputType: { x-telo-ref: { kind: Telo.Type, use: schema } }, value: { x-telo-context: { type: object } } } }
          inputType: Args
        probe:Echo: probe:Evaluate
      telo.yaml: { "name: store }": "name: store }\noutputType: !ref Result\nvalue: { id: !cel \"Self.one()\" }" }
    steps:
      - check: telo.yaml

  - id: declares-lookalike-codes
    title: A kind may declare codes that only resemble the ambient ones
    clauses: [contract.ambient.not-declarable]
    from: declares-own-code
    edit: { telo.yaml: { "NOT_FOUND:": "INPUT_INVALID: { description: A bad key. }, ERR_INPUT_INVALID_DATE: { description: A bad day. }, ERR_OUTPUT_TOO_LONG: { description: Cut. }, ERR_CONTRACT_EXPIRED: { description: Over. }, ERR_KEY_INVALID:" } }
    steps:
      - start: telo.yaml

  - id: template-declares-own-code
    title: A template that extends a kind with no list may declare a code of its own
    clauses: [contract.ambient.not-declarable]
    from: declares-own-code
    edit:
      telo.yaml:
        "name: App }": "name: App }\nimports: { Basic: ./kit/basic.yaml }"
        "controllers: [probe:Echo]": "extends: Basic.Echo\nresources: [{ kind: Basic.Echo, metadata: { name: inner } }]\ninvoke: !ref inner"
    steps:
      - start: telo.yaml

  - id: template-declares-output-invalid
    title: That template may not declare ERR_OUTPUT_INVALID
    clauses: [contract.ambient.not-declarable]
    control: template-declares-own-code
    edit: { telo.yaml: { NOT_FOUND: ERR_OUTPUT_INVALID } }
    steps:
      - { start: telo.yaml, fails: any }

  - id: declares-beside-a-dynamic-key
    title: Nor may a block that is also passthrough
    clauses: [contract.ambient.not-declarable, contract.ambient.declared-static]
    control: declares-own-code
    from: declares-input-invalid
    edit: { telo.yaml: { "{ codes:": "{ passthrough: true, codes:" } }
    steps:
      - { start: telo.yaml, fails: any }

  - id: declares-beside-inherit
    title: Nor one that also inherits
    clauses: [contract.ambient.not-declarable, contract.ambient.declared-static]
    control: declares-own-code
    edit:
      telo.yaml:
        "{ type: object }": '{ type: object, properties: { steps: { type: array, items: { $ref: "telo://manifest#/$defs/Step" } } } }'
        "{ codes: { NOT_FOUND": "{ inherit: true, codes: { ERR_OUTPUT_INVALID"
        probe:Echo: probe:Steps
    steps:
      - { start: telo.yaml, fails: any }

  - id: heir-declares-input-invalid
    title: A child that inherits its controller may not declare ERR_INPUT_INVALID
    clauses: [contract.ambient.not-declarable]
    control: template-declares-own-code
    edit: { telo.yaml: { NOT_FOUND: ERR_INPUT_INVALID, "resources: [{ kind: Basic.Echo, metadata: { name: inner } }]\ninvoke: !ref inner\n": "" } }
    steps:
      - { start: telo.yaml, fails: any }

  - id: based-child-declares-output-invalid
    title: A child that has a base may not declare ERR_OUTPUT_INVALID
    clauses: [contract.ambient.not-declarable]
    control: template-declares-own-code
    edit: { telo.yaml: { NOT_FOUND: ERR_OUTPUT_INVALID, "resources: [{ kind: Basic.Echo, metadata: { name: inner } }]\ninvoke: !ref inner\n": "base: { mutate: false }\n" } }
    steps:
      - { start: telo.yaml, fails: any }

  - id: function-failure-of-any-target
    title: ERR_FUNCTION_FAILED may be caught from a kind that declares nothing and calls no function
    clauses: [contract.ambient.catchable]
    from: target-declares-nothing
    requires: [functions]
    edit: { telo.yaml: { ERR_OUTPUT_INVALID: ERR_FUNCTION_FAILED } }
    steps:
      - check: telo.yaml

  - id: several-in-one-entry
    title: One entry may name several ambient codes, beside a declared one or not, however it compares them
    clauses: [contract.ambient.catchable]
    edit:
      telo.yaml:
        "missing }": |-
          missing }
            - { when: !cel "error.code == 'ERR_INPUT_INVALID' || 'ERR_OUTPUT_INVALID' == error.code", value: broken }
            - { when: !cel "error.code in ['NOT_FOUND', 'ERR_CONTRACT_UNRESOLVABLE']", value: absent }
            - { value: other }
    steps:
      - check: telo.yaml

  - id: misspelt-after-an-ambient-code
    title: A misspelt code is rejected after an ambient one in the same condition
    clauses: [contract.ambient.checked, contract.ambient.coverage]
    control: several-in-one-entry
    edit: { telo.yaml: { ERR_OUTPUT_INVALID: ERR_OUTPUTS_INVALID } }
    steps:
      - { check: telo.yaml, reports: any, also: [UNDECLARED_THROW_CODE] }

  - id: declares-beside-its-contract
    title: A kind that has the contract may not declare its code either, with data of its own
    clauses: [contract.ambient.not-declarable]
    control: declares-own-code
    edit: { telo.yaml: { "throws: { codes: { NOT_FOUND: {": "inputType: { type: object }\nthrows: { codes: { ERR_INPUT_INVALID: { data: { type: object }," } }
    steps:
      - { start: telo.yaml, fails: any }

  - id: abstract-declares-output-invalid
    title: An abstract may not declare ERR_OUTPUT_INVALID beside its outputType
    clauses: [contract.ambient.not-declarable]
    control: abstract-declares-own-code
    edit: { telo.yaml: { "throws: { codes: { NOT_FOUND": "outputType: { type: object }\nthrows: { codes: { ERR_OUTPUT_INVALID" } }
    steps:
      - { start: telo.yaml, fails: any }

  - id: imported-target
    title: A list may name an ambient code of a library's instance of a template
    clauses: [contract.ambient.catchable]
    append:
      lib.yaml: |
        kind: Telo.Definition
        metadata: { name: Front }
        capability: Telo.Invocable
        schema: { type: object }
        throws: { codes: { NOT_FOUND: { description: No such entry. } } }
        resources: [{ kind: Self.Store, metadata: { name: inner } }]
        invoke: !ref inner
        ---
        { kind: Self.Front, metadata: { name: front } }
    edit:
      lib.yaml: { "[Store]": "[Store], resources: [front]" }
      telo.yaml: { "!ref store": "!ref Lib.front", "missing }": "missing }\n  - { when: !cel \"error.code == 'ERR_INPUT_INVALID'\", value: bad call }" }
    steps:
      - check: telo.yaml

  - id: misspelt-for-an-imported-target
    title: A misspelt ambient code is rejected for that target
    clauses: [contract.ambient.checked]
    control: imported-target
    edit: { telo.yaml: { ERR_INPUT_INVALID: ERR_INPUTS_INVALID } }
    steps:
      - { check: telo.yaml, reports: any, also: [UNDECLARED_THROW_CODE] }
