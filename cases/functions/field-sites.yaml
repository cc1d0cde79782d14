# A call is checked, and bound at creation, in each sort of field. Each call's argument names its place. The calls are
# in a shared library two imports from the application, so that the start shows the kernel's refusal.
format: 1
files:
  lib.yaml: |
    kind: Telo.Library
    metadata: { name: Lib }
    lifecycle: shared
    imports: { Basic: ./kit/basic.yaml }
    ---
    { kind: Telo.Function, metadata: { name: word }, params: [{ name: place, schema: { type: string } }], returns: { schema: { type: string } }, body: !cel "place" }
  outer.yaml: |
    kind: Telo.Library
    metadata: { name: Outer }
    imports: { Lib: ./lib.yaml }
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Outer: ./outer.yaml }
cases:
  - id: at-creation
    title: A provider's field, a native function's configuration and an import's secret call a function
    clauses: [contract.functions.bind.at-creation]
    files:
      vault.yaml: |
        kind: Telo.Library
        metadata: { name: Vault }
        secrets: { pin: { type: string } }
    append:
      lib.yaml: |
        { kind: Basic.Provider, metadata: { name: source }, value: !cel "true ? 'fixed' : Self.word('provider')" }
        ---
        kind: Telo.Definition
        metadata: { name: Native }
        capability: Telo.Callable
        schema: { type: object, properties: { value: { x-telo-eval: compile } } }
        params: []
        returns: { schema: { type: object } }
        controllers: [probe:Function]
        ---
        { kind: Self.Native, metadata: { name: coded }, value: !cel "true ? 'fixed' : Self.word('native')" }
    edit:
      lib.yaml: { "imports: {": "imports: { Vault: { source: ./vault.yaml, secrets: { pin: !cel \"true ? 'fixed' : Self.word('secret')\" } }," }
    steps: &sound
      - check: lib.yaml
      - start: telo.yaml

  - id: unknown-in-a-provider
    title: An unknown name in a provider's dead branch fails the creation
    clauses: [functions.call.unresolved, contract.functions.bind.at-creation]
    control: at-creation
    edit: { lib.yaml: { "word('provider')": "gone('provider')" } }
    steps: &unresolved
      - { check: lib.yaml, reports: [FUNCTION_UNRESOLVED] }
      - { start: telo.yaml, orStatic: FUNCTION_UNRESOLVED, fails: ERR_FUNCTION_UNRESOLVED }

  - id: unknown-in-a-native-configuration
    title: So does one in a native function's configuration
    clauses: [functions.call.unresolved, contract.functions.bind.at-creation]
    control: at-creation
    edit: { lib.yaml: { "word('native')": "gone('native')" } }
    steps: *unresolved

  - id: unknown-in-a-secret
    title: So does one in an import's secret
    clauses: [functions.call.unresolved, contract.functions.bind.at-creation]
    control: at-creation
    edit: { lib.yaml: { "word('secret')": "gone('secret')" } }
    steps: *unresolved

  - id: reserved-in-a-provider
    title: The module's names are reserved in a provider's field, in a branch that never runs too
    clauses: [functions.resolve.reserved]
    control: at-creation
    edit: { lib.yaml: { "Self.word('provider')": "cel.bind(Vault, 1, 'none')" } }
    steps:
      - { check: lib.yaml, reports: [BINDING_NAME_RESERVED] }

  - id: wrong-type-in-a-native-configuration
    title: An argument is typed in a native function's configuration
    clauses: [functions.call.argument-type]
    control: at-creation
    edit: { lib.yaml: { "word('native')": "word(1)" } }
    steps:
      - { check: lib.yaml, reports: [FUNCTION_ARGUMENT_MISMATCH] }

  - id: catches
    title: A catches entry calls a function in its condition and in its value
    clauses: [contract.functions.bind.at-creation]
    append:
      lib.yaml: |
        { kind: Basic.Echo, metadata: { name: echo } }
        ---
        kind: Catching.Catch
        metadata: { name: front }
        target: !ref echo
        catches:
          - { when: !cel "error.code == 'ERR_INPUT_INVALID' && Self.word('when') != ''", value: refused }
          - { value: !cel "Self.word('value')" }
    edit: { lib.yaml: { "imports: {": "imports: { Catching: ./kit/catch.yaml," } }
    steps: *sound

  - id: unknown-in-a-catches-condition
    title: An unknown name in that condition fails the creation, before anything is thrown
    clauses: [functions.call.unresolved, contract.functions.bind.at-creation]
    control: catches
    edit: { lib.yaml: { "word('when')": "gone('when')" } }
    steps: *unresolved

  - id: wrong-type-in-a-catches-value
    title: An argument is typed in that value
    clauses: [functions.call.argument-type]
    control: catches
    edit: { lib.yaml: { "word('value')": "word(1)" } }
    steps:
      - { check: lib.yaml, reports: [FUNCTION_ARGUMENT_MISMATCH] }

  - id: mappings
    title: The maps of a template and a child's base call a function
    clauses: [contract.functions.bind.at-creation]
    append:
      lib.yaml: |
        kind: Telo.Definition
        metadata: { name: Relay }
        capability: Telo.Invocable
        schema: { type: object }
        resources: [{ kind: Basic.Echo, metadata: { name: entry } }]
        invoke: !ref entry
        inputs: { sent: !cel "Self.word('inputs')" }
        result: { back: !cel "Self.word('result')" }
        ---
        { kind: Self.Relay, metadata: { name: relay } }
        ---
        { kind: Telo.Definition, metadata: { name: Stamp }, extends: Basic.Constant, schema: { type: object }, base: { value: !cel "Self.word('base')" } }
        ---
        { kind: Self.Stamp, metadata: { name: stamp } }
    steps: *sound

  - id: unknown-in-an-inputs-map
    title: An unknown name in the inputs map fails the creation, before any dispatch
    clauses: [functions.call.unresolved, contract.functions.bind.at-creation]
    control: mappings
    edit: { lib.yaml: { "word('inputs')": "gone('inputs')" } }
    steps: *unresolved

  - id: wrong-type-in-an-inputs-map
    title: An argument is typed in the inputs map
    clauses: [functions.call.argument-type]
    control: mappings
    edit: { lib.yaml: { "word('inputs')": "word(1)" } }
    steps:
      - { check: lib.yaml, reports: [FUNCTION_ARGUMENT_MISMATCH] }

  - id: wrong-type-in-a-result-map
    title: An argument is typed in the result map
    clauses: [functions.call.argument-type]
    control: mappings
    edit: { lib.yaml: { "word('result')": "word(1)" } }
    steps:
      - { check: lib.yaml, reports: [FUNCTION_ARGUMENT_MISMATCH] }

  - id: wrong-type-in-a-base
    title: An argument is typed in a base mapping
    clauses: [functions.call.argument-type]
    control: mappings
    edit: { lib.yaml: { "word('base')": "word(1)" } }
    steps:
      - { check: lib.yaml, reports: [FUNCTION_ARGUMENT_MISMATCH] }

  - id: reserved-in-a-result-map
    title: The module's names are reserved in a mapping
    clauses: [functions.resolve.reserved]
    control: mappings
    edit: { lib.yaml: { "Self.word('result')": "cel.bind(Lib, 1, 'none')" } }
    steps:
      - { check: lib.yaml, reports: [BINDING_NAME_RESERVED] }

  - id: body
    title: A body that nothing calls calls another function
    clauses: [functions.call.arity]
    append:
      lib.yaml: |
        { kind: Telo.Function, metadata: { name: idle }, params: [], returns: { schema: { type: string } }, body: !cel "Lib.word('body')" }
    steps: *sound

  - id: wrong-count-in-a-body
    title: The checker counts the arguments of a call in a body, made by the module's name
    clauses: [functions.call.arity]
    control: body
    edit: { lib.yaml: { "word('body')": "word('a', 'b')" } }
    steps:
      - { check: lib.yaml, reports: [FUNCTION_ARITY_MISMATCH] }
