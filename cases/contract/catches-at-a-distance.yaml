# The codes that a `catches:` list meets were declared far from it: up an `extends` chain, or behind a step body.
format: 1
files:
  api.yaml: |
    kind: Telo.Library
    metadata: { name: Api }
    exports: { kinds: [Store] }
    ---
    kind: Telo.Definition
    metadata: { name: Store }
    capability: Telo.Invocable
    schema: { type: object }
    inputType: { type: object }
    outputType: { type: object }
    throws: { codes: { BUSY: { description: Later. }, GONE: { description: Never. } } }
    controllers: [probe:Echo]
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Api: ./api.yaml, Flow: ./kit/steps.yaml, Catching: ./kit/catch.yaml }
    ---
    { kind: Api.Store, metadata: { name: store } }
    ---
    kind: Flow.Steps
    metadata: { name: flow }
    steps:
      - { name: read, invoke: !ref store, inputs: { id: 1 } }
    ---
    kind: Catching.Catch
    metadata: { name: guard }
    target: !ref flow
    catches:
      - { when: !cel "error.code == 'BUSY'", value: later }
      - { when: !cel "error.code == 'GONE'", value: never }
cases:
  - id: distant-list
    title: A caller may name the codes of a list that is several hops and a module away, whatever else the kinds between declare
    clauses: [contract.throws.replaces, contract.extends.inherited, contract.extends.lexical]
    files:
      lib.yaml: |
        kind: Telo.Library
        metadata: { name: Lib }
        imports: { Up: ./api.yaml }
        exports: { kinds: [Shelf, Mapped, Fixed, Own, Front] }
        ---
        { kind: Telo.Definition, metadata: { name: Disk }, extends: Up.Store, schema: { type: object } }
        ---
        { kind: Telo.Definition, metadata: { name: Cache }, extends: Self.Disk, schema: { type: object } }
        ---
        { kind: Telo.Definition, metadata: { name: Shelf }, extends: Self.Cache, schema: { type: object } }
        ---
        { kind: Telo.Definition, metadata: { name: Mapped }, extends: Self.Cache, schema: { type: object }, inputType: { type: object }, inputs: { id: 1 } }
        ---
        { kind: Telo.Definition, metadata: { name: Fixed }, extends: Self.Cache, schema: { type: object }, base: {} }
        ---
        { kind: Telo.Definition, metadata: { name: Own }, extends: Self.Cache, schema: { type: object }, controllers: [probe:Echo] }
        ---
        { kind: Telo.Definition, metadata: { name: Front }, extends: Self.Cache, schema: { type: object }, resources: [{ kind: Self.Own, metadata: { name: inner } }], invoke: !ref inner }
      telo.yaml: |
        kind: Telo.Application
        metadata: { name: App }
        imports: { Lib: ./lib.yaml, Catching: ./kit/catch.yaml }
        ---
        { kind: Lib.Shelf, metadata: { name: shelf } }
        ---
        { kind: Catching.Catch, metadata: { name: first }, target: !ref shelf, catches: [{ when: !cel "error.code == 'GONE'", value: never }, { value: other }] }
        ---
        { kind: Catching.Catch, metadata: { name: second }, target: { kind: Lib.Mapped }, catches: [{ when: !cel "error.code == 'BUSY'", value: later }, { value: other }] }
        ---
        { kind: Catching.Catch, metadata: { name: third }, target: { kind: Lib.Fixed }, catches: [{ when: !cel "error.code == 'BUSY'", value: later }, { value: other }] }
        ---
        { kind: Catching.Catch, metadata: { name: fourth }, target: { kind: Lib.Own }, catches: [{ when: !cel "error.code == 'BUSY'", value: later }, { value: other }] }
        ---
        { kind: Catching.Catch, metadata: { name: fifth }, target: { kind: Lib.Front }, catches: [{ when: !cel "error.code == 'BUSY'", value: later }, { value: other }] }
    steps:
      - check: telo.yaml

  - id: dropped-on-the-way
    title: A caller cannot name a code that a kind two hops up dropped
    clauses: [contract.throws.replaces, contract.ambient.checked]
    control: distant-list
    edit: { lib.yaml: { "extends: Up.Store,": "extends: Up.Store, throws: { codes: { BUSY: { description: Later. } } }," } }
    steps:
      - { check: telo.yaml, reports: any, also: [UNDECLARED_THROW_CODE] }

  - id: ambient-codes-of-a-body
    title: An ambient code need not be covered, though a step throws it by name
    clauses: [contract.ambient.not-counted, contract.throws.dynamic-union]
    edit:
      telo.yaml:
        "{ id: 1 } }": |-
          { id: 1 } }
            - { name: early, if: !cel "has(inputs.early)", then: [{ name: call, throw: { code: ERR_INPUT_INVALID, message: No such key. } }] }
            - { name: late, if: !cel "has(inputs.late)", then: [{ name: answer, throw: { code: ERR_OUTPUT_INVALID, message: No such row. } }] }
            - { name: never, if: !cel "has(inputs.never)", then: [{ name: shape, throw: { code: ERR_CONTRACT_UNRESOLVABLE, message: No such type. } }] }
    steps:
      - check: telo.yaml

  - id: function-in-a-body
    title: The failure of a function that a body calls may be named
    clauses: [contract.ambient.catchable]
    append:
      telo.yaml: |
        { kind: Telo.Function, metadata: { name: one }, params: [], returns: { schema: { type: integer } }, body: !cel "1" }
        ---
        kind: Catching.Catch
        metadata: { name: second }
        target: !ref flow
        catches: [{ when: !cel "error.code == 'ERR_FUNCTION_FAILED'", value: broken }, { value: other }]
    edit:
      telo.yaml:
        "{ id: 1 } }": &calling "{ id: !cel \"Self.one()\" }, when: !cel \"Self.one() == 1\" }\noutputs: { id: !cel \"Self.one()\" }"
        "value: never }": "value: never }\n  - { value: rest }"
    steps:
      - check: telo.yaml

  # A checker that asks for a catch-all behind a body refuses the first manifest.
  - id: function-added-to-a-body
    title: A list that is complete stays so when its target's body comes to call a function
    clauses: [contract.ambient.not-counted]
    control: function-in-a-body
    edit:
      telo.yaml:
        "{ id: !cel \"Self.one()\" }, when: !cel \"Self.one() == 1\" }\noutputs: { id: !cel \"Self.one()\" }": "{ id: 1 } }"
        "\n  - { value: rest }": ""
    steps:
      - { start: telo.yaml, mayRefuse: true }
      - reload: { edit: { telo.yaml: { "{ id: 1 } }": *calling } } }

  - id: inputs-behind-a-body
    title: A library's input may throw its kind's list, or anything if it has none, when a body calls it too
    clauses: [contract.throws.kind-only-target, contract.throws.unbounded]
    requires: [throws-ceiling, resource-inputs]
    files:
      lib.yaml: |
        kind: Telo.Library
        metadata: { name: Lib }
        imports: { Api: ./api.yaml, Flow: ./kit/steps.yaml, Catching: ./kit/catch.yaml }
        resources: { store: { kind: Api.Store }, outlet: { kind: Api.Open } }
        ---
        { kind: Flow.Steps, metadata: { name: listed }, steps: [{ name: read, invoke: !ref store }] }
        ---
        { kind: Flow.Steps, metadata: { name: open }, steps: [{ name: send, invoke: !ref outlet }] }
        ---
        { kind: Flow.Steps, metadata: { name: both }, steps: [{ name: head, invoke: !ref store }, { name: middle, invoke: !ref open }, { name: tail, invoke: !ref listed }] }
        ---
        { kind: Catching.Catch, metadata: { name: first }, target: !ref listed, catches: [{ when: !cel "error.code == 'GONE'", value: never }, { value: other }] }
        ---
        { kind: Catching.Catch, metadata: { name: second }, target: !ref open, catches: [{ when: !cel "error.code == 'FULL'", value: full }, { value: other }] }
        ---
        { kind: Catching.Catch, metadata: { name: third }, target: !ref both, catches: [{ when: !cel "error.code == 'FULL'", value: full }, { value: other }] }
        ---
        { kind: Flow.Steps, metadata: { name: nested }, steps: [{ name: maybe, if: !cel "has(inputs.send)", then: [{ name: send, invoke: !ref outlet }] }] }
        ---
        { kind: Catching.Catch, metadata: { name: fourth }, target: !ref nested, catches: [{ when: !cel "error.code == 'FULL'", value: full }, { value: other }] }
        ---
        kind: Flow.Steps
        metadata: { name: rethrown }
        steps: [{ name: guard, try: [{ name: send, invoke: !ref outlet }], catch: [{ name: again, throw: { code: !cel error.code, message: !cel error.message } }] }]
        ---
        { kind: Catching.Catch, metadata: { name: fifth }, target: !ref rethrown, catches: [{ when: !cel "error.code == 'FULL'", value: full }, { value: other }] }
        ---
        kind: Flow.Steps
        metadata: { name: closing }
        steps: [{ name: guard, try: [{ name: read, invoke: !ref store }], catch: [{ name: reread, invoke: !ref store }], finally: [{ name: send, invoke: !ref outlet }] }]
        ---
        { kind: Catching.Catch, metadata: { name: sixth }, target: !ref closing, catches: [{ when: !cel "error.code == 'FULL'", value: full }, { value: other }] }
        ---
        kind: Telo.Definition
        metadata: { name: Relay }
        capability: Telo.Invocable
        schema: { type: object, properties: { target: { x-telo-ref: { kind: Telo.Invocable, use: call } } } }
        throws: { inherit: true }
        controllers: [probe:Hold]
        ---
        { kind: Catching.Catch, metadata: { name: seventh }, target: { kind: Self.Relay, target: !ref outlet }, catches: [{ when: !cel "error.code == 'FULL'", value: full }, { value: other }] }
    append: { api.yaml: "{ kind: Telo.Abstract, metadata: { name: Open }, capability: Telo.Invocable, schema: { type: object } }" }
    edit: { api.yaml: { "[Store]": "[Store, Open]" } }
    steps:
      - check: lib.yaml

  - id: ambient-codes-of-any-target
    title: Each contract code may be named for a target with one side of a contract, with only a list of codes, or with only a body
    clauses: [contract.ambient.catchable]
    append:
      api.yaml: |
        { kind: Telo.Definition, metadata: { name: Takes }, capability: Telo.Invocable, schema: { type: object }, inputType: { type: object }, controllers: [probe:Echo] }
        ---
        { kind: Telo.Definition, metadata: { name: Gives }, capability: Telo.Invocable, schema: { type: object }, outputType: { type: object }, controllers: [probe:Echo] }
        ---
        { kind: Telo.Definition, metadata: { name: Listed }, capability: Telo.Invocable, schema: { type: object }, throws: { codes: { BUSY: { description: Later. } } }, controllers: [probe:Echo] }
      telo.yaml: |
        { kind: Catching.Catch, metadata: { name: takes }, target: { kind: Api.Takes },
          catches: [{ when: !cel "error.code == 'ERR_INPUT_INVALID'" }, { when: !cel "error.code == 'ERR_OUTPUT_INVALID'" }, { when: !cel "error.code == 'ERR_CONTRACT_UNRESOLVABLE'" }, { value: other }] }
        ---
        { kind: Catching.Catch, metadata: { name: gives }, target: { kind: Api.Gives },
          catches: [{ when: !cel "error.code == 'ERR_INPUT_INVALID'" }, { when: !cel "error.code == 'ERR_OUTPUT_INVALID'" }, { when: !cel "error.code == 'ERR_CONTRACT_UNRESOLVABLE'" }, { value: other }] }
        ---
        { kind: Catching.Catch, metadata: { name: listed }, target: { kind: Api.Listed },
          catches: [{ when: !cel "error.code == 'ERR_INPUT_INVALID'" }, { when: !cel "error.code == 'ERR_OUTPUT_INVALID'" }, { when: !cel "error.code == 'ERR_CONTRACT_UNRESOLVABLE'" }, { value: other }] }
        ---
        { kind: Catching.Catch, metadata: { name: body }, target: !ref flow,
          catches: [{ when: !cel "error.code == 'ERR_INPUT_INVALID'" }, { when: !cel "error.code == 'ERR_OUTPUT_INVALID'" }, { when: !cel "error.code == 'ERR_CONTRACT_UNRESOLVABLE'" }, { value: other }] }
    edit: { api.yaml: { "[Store]": "[Store, Takes, Gives, Listed]" }, telo.yaml: { "value: never }": "value: never }\n  - { value: other }" } }
    steps:
      - check: telo.yaml

  # A checker that asks for a catch-all here refuses the first manifest. One that does not has no cause to refuse the second.
  - id: ambient-entry-removed
    title: A list that is complete stays so without its entry for an ambient code that a step throws by name
    clauses: [contract.ambient.not-counted]
    control: ambient-codes-of-any-target
    edit:
      telo.yaml:
        "\n  - { value: other }": "\n  - { when: !cel \"error.code == 'ERR_INPUT_INVALID'\", value: refused }"
        "{ id: 1 } }": |-
          { id: 1 } }
            - { name: early, if: !cel "has(inputs.early)", then: [{ name: call, throw: { code: ERR_INPUT_INVALID, message: No such key. } }] }
    steps:
      - { start: telo.yaml, mayRefuse: true }
      - reload: { edit: { telo.yaml: { "\n  - { when: !cel \"error.code == 'ERR_INPUT_INVALID'\", value: refused }": "" } } }

  - id: narrowed-lists
    title: A caller covers only the list of a child with a base, a mapping or a dynamic parent, in its parent's slot too, and reads the data that this list declares
    clauses: [contract.throws.replaces]
    append:
      telo.yaml: |
        { kind: Telo.Definition, metadata: { name: Fixed }, extends: Api.Store, schema: { type: object }, base: {}, throws: { codes: { BUSY: { description: Later. } } } }
        ---
        { kind: Telo.Definition, metadata: { name: Mapped }, extends: Api.Store, schema: { type: object }, inputType: { type: object }, inputs: { id: 1 }, throws: { codes: { BUSY: { description: Later. } } } }
        ---
        { kind: Telo.Definition, metadata: { name: Gate }, extends: Api.Store, schema: { type: object }, throws: { passthrough: true }, controllers: [probe:Echo] }
        ---
        kind: Telo.Definition
        metadata: { name: Door }
        extends: Self.Gate
        schema: { type: object }
        throws: { codes: { BUSY: { description: Later., data: { type: object, properties: { wait: { type: integer }, queue: { type: string } } } } } }
        ---
        { kind: Catching.Catch, metadata: { name: first }, target: { kind: Self.Fixed }, catches: [{ when: !cel "error.code == 'BUSY'", value: later }] }
        ---
        { kind: Catching.Catch, metadata: { name: second }, target: { kind: Self.Mapped }, catches: [{ when: !cel "error.code == 'BUSY'", value: later }] }
        ---
        { kind: Catching.Catch, metadata: { name: third }, target: { kind: Self.Door }, catches: [{ when: !cel "error.code == 'BUSY'", value: !cel error.data.queue }] }
        ---
        kind: Telo.Definition
        metadata: { name: Relay }
        capability: Telo.Invocable
        schema: { type: object, properties: { target: { x-telo-ref: { kind: Telo.Invocable, use: call } }, steps: { type: array, items: { $ref: "telo://manifest#/$defs/Step" } } } }
        throws: { inherit: true }
        controllers: [probe:Hold]
        ---
        { kind: Telo.Definition, metadata: { name: Filter }, extends: Self.Relay, schema: { type: object }, throws: { codes: { BUSY: { description: Later. } } }, controllers: [probe:Catch] }
        ---
        { kind: Catching.Catch, metadata: { name: fourth }, target: { kind: Self.Filter, target: !ref store }, catches: [{ when: !cel "error.code == 'BUSY'", value: later }] }
        ---
        kind: Telo.Definition
        metadata: { name: StoreGuard }
        capability: Telo.Invocable
        controllers: [probe:Catch]
        schema:
          type: object
          properties:
            target: { x-telo-ref: { kind: Api.Store, use: call } }
            catches:
              type: array
              x-telo-outcome-list: catches
              x-telo-catches-for: target
              items: { type: object, x-telo-context: { type: object, properties: { error: { type: object, additionalProperties: true } } } }
        ---
        { kind: Self.StoreGuard, metadata: { name: fifth }, target: { kind: Self.Fixed }, catches: [{ when: !cel "error.code == 'BUSY'", value: later }] }
    edit:
      api.yaml: { "Later. }": "Later., data: { type: object, properties: { wait: { type: integer } } } }" }
      telo.yaml: { "value: never }": "value: never }\n  - { value: other }" }
    steps:
      - check: telo.yaml

  # As above, a checker that reads any of these targets otherwise refuses the first manifest.
  - id: ambient-entries-removed
    title: A list that is complete stays so without its ambient entries, for a rethrow, a passed code and a throw in a catch
    clauses: [contract.ambient.not-counted]
    control: function-in-a-body
    append:
      telo.yaml: |
        { kind: Telo.Definition, metadata: { name: Gate }, capability: Telo.Invocable, schema: { type: object }, throws: { passthrough: true }, controllers: [probe:Echo] }
        ---
        kind: Flow.Steps
        metadata: { name: relay }
        steps:
          - { name: pass, invoke: { kind: Self.Gate }, inputs: { code: ERR_INPUT_INVALID } }
          - { name: retell, try: [{ name: read, invoke: !ref flow }], catch: [{ name: again, throw: { code: !cel error.code, message: !cel error.message } }] }
          - { name: recast, try: [{ name: reread, invoke: !ref store }], catch: [{ name: answer, throw: { code: ERR_OUTPUT_INVALID, message: No row. } }] }
          - { name: maybe, if: !cel "has(inputs.sum)", then: [{ name: sum, throw: { code: ERR_FUNCTION_FAILED, message: No sum. } }] }
          - { name: never, throw: { code: ERR_CONTRACT_UNRESOLVABLE, message: No type. } }
        ---
        kind: Catching.Catch
        metadata: { name: third }
        target: !ref relay
        catches:
          - { when: !cel "error.code in ['BUSY', 'GONE', 'INTERNAL_ERROR']", value: known }
          - { when: !cel "error.code in ['ERR_INPUT_INVALID', 'ERR_OUTPUT_INVALID', 'ERR_CONTRACT_UNRESOLVABLE', 'ERR_FUNCTION_FAILED']", value: ambient }
    steps:
      - { start: telo.yaml, mayRefuse: true }
      - reload:
          edit:
            telo.yaml:
              "\n  - { when: !cel \"error.code in ['ERR_INPUT_INVALID', 'ERR_OUTPUT_INVALID', 'ERR_CONTRACT_UNRESOLVABLE', 'ERR_FUNCTION_FAILED']\", value: ambient }": ""
