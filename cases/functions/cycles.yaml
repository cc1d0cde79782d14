# Calls are dependencies, so a loop of them is a cycle. The loop is in a library, so that starting its importer shows the kernel's refusal.
format: 1
files:
  lib.yaml: |
    kind: Telo.Library
    metadata: { name: Lib }
    exports: { resources: [top] }
    ---
    { kind: Telo.Function, metadata: { name: top }, params: [], returns: { schema: { anyOf: [{}] } }, body: !cel "Self.mid()" }
    ---
    { kind: Telo.Function, metadata: { name: mid }, params: [], returns: { schema: { anyOf: [{}] } }, body: !cel "Self.low()" }
    ---
    { kind: Telo.Function, metadata: { name: low }, params: [], returns: { schema: { anyOf: [{}] } }, body: !cel "'end'" }
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Basic: ./kit/basic.yaml, Lib: ./lib.yaml }
    ---
    { kind: Basic.Evaluate, metadata: { name: caller }, value: !cel "Lib.top()" }
cases:
  - id: chain
    title: A chain of calls is no cycle
    clauses: [functions.call.no-recursion, contract.functions.bind.cycle]
    steps:
      - check: lib.yaml
      - start: telo.yaml
      - { invoke: caller, returns: end }

  - id: diamond
    title: Two routes to one function are no cycle
    clauses: [functions.call.no-recursion, contract.functions.bind.cycle]
    edit: { lib.yaml: { "Self.mid()": "[Self.mid(), Self.low(), Self.mid()]" } }
    steps:
      - check: lib.yaml
      - start: telo.yaml
      - { invoke: caller, returns: [end, end, end] }

  - id: same-name-in-another-module
    title: A function that calls its namesake in a library does not call itself
    clauses: [functions.call.no-recursion, contract.functions.bind.cycle]
    append:
      telo.yaml: |
        { kind: Telo.Function, metadata: { name: top }, params: [], returns: { schema: { anyOf: [{}] } }, body: !cel "[Lib.top()]" }
    edit: { telo.yaml: { '"Lib.top()"': '"Self.top()"' } }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: caller, returns: [end] }

  - id: calls-itself
    title: The checker reports a body that calls itself
    clauses: [functions.call.no-recursion]
    control: chain
    edit: { lib.yaml: { "'end'": "Self.low()" } }
    steps:
      - { check: lib.yaml, reports: [DEPENDENCY_CYCLE] }

  - id: calls-itself-at-start
    title: The kernel refuses a body that calls itself
    clauses: [contract.functions.bind.cycle]
    control: chain
    from: calls-itself
    steps:
      - { start: telo.yaml, orStatic: DEPENDENCY_CYCLE, fails: ERR_CIRCULAR_DEPENDENCY }

  - id: loop-of-three
    title: The checker reports a loop through other functions
    clauses: [functions.call.no-recursion]
    control: chain
    edit: { lib.yaml: { "'end'": "Self.top()" } }
    steps:
      - { check: lib.yaml, reports: [DEPENDENCY_CYCLE] }

  - id: loop-of-three-at-start
    title: The kernel refuses a loop through other functions
    clauses: [contract.functions.bind.cycle]
    control: chain
    from: loop-of-three
    steps:
      - { start: telo.yaml, orStatic: DEPENDENCY_CYCLE, fails: ERR_CIRCULAR_DEPENDENCY }

  - id: loop-through-the-module-name
    title: A loop is found when one call uses Self and another the module's name
    clauses: [functions.call.no-recursion, contract.functions.bind.cycle]
    control: chain
    edit: { lib.yaml: { "'end'": "Lib.mid()" } }
    steps:
      - { check: lib.yaml, reports: [DEPENDENCY_CYCLE] }
      - { start: telo.yaml, orStatic: DEPENDENCY_CYCLE, fails: ERR_CIRCULAR_DEPENDENCY }

  - id: recursion-that-would-end
    title: Recursion is a cycle even behind a condition that stops it
    clauses: [functions.call.no-recursion, contract.functions.bind.cycle]
    control: chain
    edit: { lib.yaml: { "'end'": "true ? 'end' : Self.top()" } }
    steps:
      - { check: lib.yaml, reports: [DEPENDENCY_CYCLE] }
      - { start: telo.yaml, orStatic: DEPENDENCY_CYCLE, fails: ERR_CIRCULAR_DEPENDENCY }

  - id: loop-through-a-later-call
    title: A loop is found through a body's second call, inside a comprehension
    clauses: [functions.call.no-recursion, contract.functions.bind.cycle]
    control: diamond
    edit: { lib.yaml: { '"Self.low()"': '"[Self.low(), [1].map(each, Self.top())]"' } }
    steps:
      - { check: lib.yaml, reports: [DEPENDENCY_CYCLE] }
      - { start: telo.yaml, orStatic: DEPENDENCY_CYCLE, fails: ERR_CIRCULAR_DEPENDENCY }

  - id: loop-that-nothing-calls
    title: A loop is refused though no caller and no export leads into it
    clauses: [functions.call.no-recursion, contract.functions.bind.cycle]
    control: chain
    edit: { lib.yaml: { '"Self.mid()"': '"1"', "'end'": "Self.mid()" } }
    steps:
      - { check: lib.yaml, reports: [DEPENDENCY_CYCLE] }
      - { start: telo.yaml, orStatic: DEPENDENCY_CYCLE, fails: ERR_CIRCULAR_DEPENDENCY }

  - id: loop-in-the-application
    title: A loop among the application's own functions is refused
    clauses: [functions.call.no-recursion, contract.functions.bind.cycle]
    control: same-name-in-another-module
    edit: { telo.yaml: { "[Lib.top()]": "[App.top()]" } }
    steps:
      - { check: telo.yaml, reports: [DEPENDENCY_CYCLE] }
      - { start: telo.yaml, orStatic: DEPENDENCY_CYCLE, fails: ERR_CIRCULAR_DEPENDENCY }

  - id: configuration-calls-a-function
    title: A native function's configuration may call another function
    clauses: [contract.functions.bind.dependency]
    files:
      parts.yaml: |
        kind: Telo.Library
        metadata: { name: Parts }
        exports: { kinds: [Native] }
        ---
        kind: Telo.Definition
        metadata: { name: Native }
        capability: Telo.Callable
        deterministic: true
        schema: { type: object, properties: { does: { type: string }, value: { x-telo-eval: compile } } }
        params: []
        returns: { schema: { anyOf: [{}] } }
        controllers: [probe:Function]
    append:
      lib.yaml: |
        { kind: Parts.Native, metadata: { name: fixed }, does: constant, value: !cel "Self.low()" }
    edit: { lib.yaml: { "exports:": "imports: { Parts: ./parts.yaml }\nexports:", '"Self.mid()"': '"Self.fixed()"' } }
    steps:
      - check: lib.yaml
      - start: telo.yaml
      - { invoke: caller, returns: end }

  - id: loop-through-configuration
    title: A loop through a configuration is refused before anything in it is created
    clauses: [functions.call.no-recursion, contract.functions.bind.cycle]
    control: configuration-calls-a-function
    edit: { lib.yaml: { 'value: !cel "Self.low()"': 'value: !cel "Self.top()"' } }
    steps:
      - { check: lib.yaml, reports: [DEPENDENCY_CYCLE] }
      - { start: telo.yaml, orStatic: DEPENDENCY_CYCLE, fails: ERR_CIRCULAR_DEPENDENCY, recorded: { fixed.create: [] } }

  - id: native-holds-the-next
    title: A chain may pass through a native function that holds the next
    clauses: [contract.functions.bind.dependency, functions.data.slot-uses]
    files:
      parts.yaml: |
        kind: Telo.Library
        metadata: { name: Parts }
        exports: { kinds: [Native, Pure] }
        ---
        kind: Telo.Definition
        metadata: { name: Native }
        capability: Telo.Callable
        deterministic: true
        schema:
          type: object
          properties: { does: { type: string }, target: { x-telo-ref: { kind: Self.Pure, use: call } } }
        params: []
        returns: { schema: { anyOf: [{}] } }
        controllers: [probe:Function]
        ---
        kind: Telo.Abstract
        metadata: { name: Pure }
        capability: Telo.Callable
        deterministic: true
        params: []
        returns: { schema: { anyOf: [{}] } }
    append:
      lib.yaml: |
        { kind: Parts.Native, metadata: { name: relay }, does: call, target: !ref low }
    edit: { lib.yaml: { "exports:": "imports: { Parts: ./parts.yaml }\nexports:", '"Self.low()"': '"Self.relay()"' } }
    steps:
      - check: lib.yaml
      - start: telo.yaml
      - { invoke: caller, returns: end }

  - id: loop-through-a-holder
    title: A loop of calls and one held function is a cycle
    clauses: [functions.call.no-recursion, contract.functions.bind.cycle]
    control: native-holds-the-next
    edit: { lib.yaml: { "!ref low": "!ref top" } }
    steps:
      - { check: lib.yaml, reports: [DEPENDENCY_CYCLE] }
      - { start: telo.yaml, orStatic: DEPENDENCY_CYCLE, fails: ERR_CIRCULAR_DEPENDENCY, recorded: { relay.create: [] } }

  - id: referent-calls-a-function
    title: A chain may pass through a data referent in an included file, whose startup field calls the next in a hole
    clauses: [contract.functions.bind.dependency, functions.data.still-a-dependency]
    from: native-holds-the-next
    files:
      part.yaml: |
        { kind: Basic.Constant, metadata: { name: table }, value: !interpolate "the ${{ Self.low() }}" }
    edit:
      parts.yaml: { "target: { x-telo-ref: { kind: Self.Pure, use: call": "source: { x-telo-ref: { kind: Telo.Invocable, use: dependency" }
      lib.yaml:
        "imports: {": "include: [./part.yaml]\nimports: { Basic: ./kit/basic.yaml,"
        "does: call, target: !ref low": "does: data, source: !ref table"
    steps:
      - check: lib.yaml
      - start: telo.yaml
      - { invoke: caller, returns: !some { value: { value: the end } } }

  - id: loop-through-a-referent
    title: A loop through that referent is refused, as a cycle or as no data
    clauses: [functions.call.no-recursion, contract.functions.bind.cycle]
    control: referent-calls-a-function
    edit: { part.yaml: { Self.low: Self.top } }
    steps:
      - { check: lib.yaml, reports: any, also: [DEPENDENCY_CYCLE] }
      - start: telo.yaml
        orStatic: [DEPENDENCY_CYCLE, CALLABLE_REFERENCE_NOT_DATA]
        fails: [ERR_CIRCULAR_DEPENDENCY, ERR_CALLABLE_REFERENCE_NOT_DATA]

  - id: held-in-place
    title: The held function may be written in the slot, and call on from there
    clauses: [contract.functions.bind.dependency, functions.data.slot-uses]
    from: native-holds-the-next
    edit: { lib.yaml: { "!ref low": '{ kind: Telo.Function, params: [], returns: { schema: { anyOf: [{}] } }, body: !cel "Lib.low()" }' } }
    steps:
      - check: lib.yaml
      - start: telo.yaml
      - { invoke: caller, returns: end }

  - id: loop-through-a-slot
    title: A function written in a slot that calls its holder is a cycle
    clauses: [functions.call.no-recursion, contract.functions.bind.cycle]
    control: held-in-place
    edit: { lib.yaml: { Lib.low: Lib.relay } }
    steps:
      - { check: lib.yaml, reports: [DEPENDENCY_CYCLE] }
      - { start: telo.yaml, orStatic: DEPENDENCY_CYCLE, fails: ERR_CIRCULAR_DEPENDENCY, recorded: { relay.create: [] } }

  - id: base-calls-a-function
    title: A chain may pass through the base mapping of a native function's kind
    clauses: [contract.functions.bind.dependency]
    from: configuration-calls-a-function
    append:
      lib.yaml: |
        { kind: Telo.Definition, metadata: { name: Fixed }, extends: Parts.Native, schema: { type: object }, base: { does: constant, value: !cel "Lib.low()" } }
    edit: { lib.yaml: { 'Parts.Native, metadata: { name: fixed }, does: constant, value: !cel "Self.low()"': "Self.Fixed, metadata: { name: fixed }" } }
    steps:
      - start: telo.yaml
      - { invoke: caller, returns: end }

  - id: loop-through-a-base
    title: A loop through that mapping is refused, as a cycle or as a wait that never ends
    clauses: [functions.call.no-recursion, contract.functions.bind.cycle]
    control: base-calls-a-function
    edit: { lib.yaml: { Lib.low: Lib.top } }
    steps:
      - { start: telo.yaml, orStatic: DEPENDENCY_CYCLE, fails: [ERR_CIRCULAR_DEPENDENCY, ERR_LOCAL_REF_PENDING], recorded: { fixed.create: [] } }

  - id: loop-through-a-base-is-a-cycle
    title: The mapping's calls count as the instance's own, so that loop is a cycle
    clauses: [contract.functions.bind.cycle, contract.base.inheritance]
    control: base-calls-a-function
    from: loop-through-a-base
    steps:
      - { start: telo.yaml, orStatic: DEPENDENCY_CYCLE, fails: ERR_CIRCULAR_DEPENDENCY }

  - id: loop-through-a-hole
    title: A body that calls itself in a hole within a map is reported, as a cycle or for its form
    clauses: [functions.call.no-recursion]
    control: chain
    edit: { lib.yaml: { "!cel \"'end'\"": '{ text: !interpolate "the ${{ Self.low() }}" }' } }
    steps:
      - { check: lib.yaml, reports: any, also: [DEPENDENCY_CYCLE] }

  - id: long-loop
    title: A loop of ten functions that pass an argument on is a cycle, beside a chain that ends
    clauses: [functions.call.no-recursion, contract.functions.bind.cycle]
    control: chain
    append:
      lib.yaml: |
        { kind: Telo.Function, metadata: { name: hop0 }, params: [{ name: count, schema: { type: integer } }], returns: { schema: { type: boolean } }, body: !cel "count < 1 || Self.hop1(count - 1)" }
        ---
        { kind: Telo.Function, metadata: { name: hop1 }, params: [{ name: count, schema: { type: integer } }], returns: { schema: { type: boolean } }, body: !cel "count < 1 || Self.hop2(count - 1)" }
        ---
        { kind: Telo.Function, metadata: { name: hop2 }, params: [{ name: count, schema: { type: integer } }], returns: { schema: { type: boolean } }, body: !cel "count < 1 || Self.hop3(count - 1)" }
        ---
        { kind: Telo.Function, metadata: { name: hop3 }, params: [{ name: count, schema: { type: integer } }], returns: { schema: { type: boolean } }, body: !cel "count < 1 || Self.hop4(count - 1)" }
        ---
        { kind: Telo.Function, metadata: { name: hop4 }, params: [{ name: count, schema: { type: integer } }], returns: { schema: { type: boolean } }, body: !cel "count < 1 || Self.hop5(count - 1)" }
        ---
        { kind: Telo.Function, metadata: { name: hop5 }, params: [{ name: count, schema: { type: integer } }], returns: { schema: { type: boolean } }, body: !cel "count < 1 || Self.hop6(count - 1)" }
        ---
        { kind: Telo.Function, metadata: { name: hop6 }, params: [{ name: count, schema: { type: integer } }], returns: { schema: { type: boolean } }, body: !cel "count < 1 || Self.hop7(count - 1)" }
        ---
        { kind: Telo.Function, metadata: { name: hop7 }, params: [{ name: count, schema: { type: integer } }], returns: { schema: { type: boolean } }, body: !cel "count < 1 || Self.hop8(count - 1)" }
        ---
        { kind: Telo.Function, metadata: { name: hop8 }, params: [{ name: count, schema: { type: integer } }], returns: { schema: { type: boolean } }, body: !cel "count < 1 || Self.hop9(count - 1)" }
        ---
        { kind: Telo.Function, metadata: { name: hop9 }, params: [{ name: count, schema: { type: integer } }], returns: { schema: { type: boolean } }, body: !cel "count < 1 || Self.hop0(count - 1)" }
    steps:
      - { check: lib.yaml, reports: [DEPENDENCY_CYCLE] }
      - { start: telo.yaml, orStatic: DEPENDENCY_CYCLE, fails: ERR_CIRCULAR_DEPENDENCY }
