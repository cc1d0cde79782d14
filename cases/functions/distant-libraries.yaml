# Depot is a shared library that only another library imports. Its calls stand in a branch that never runs, so only binding can refuse them.
format: 1
files:
  tools.yaml: |
    kind: Telo.Library
    metadata: { name: Tools }
    imports: { Basic: ./kit/basic.yaml }
    exports: { resources: [open, echo] }
    ---
    { kind: Telo.Function, metadata: { name: open }, params: [], returns: { schema: { type: integer } }, body: !cel "2" }
    ---
    { kind: Telo.Function, metadata: { name: hidden }, params: [], returns: { schema: { type: integer } }, body: !cel "3" }
    ---
    { kind: Basic.Echo, metadata: { name: echo } }
  depot.yaml: |
    kind: Telo.Library
    metadata: { name: Depot }
    lifecycle: shared
    imports: { Basic: ./kit/basic.yaml, Tools: ./tools.yaml }
    ---
    { kind: Basic.Echo, metadata: { name: first } }
  site.yaml: |
    kind: Telo.Library
    metadata: { name: Site }
    imports: { Basic: ./kit/basic.yaml, Depot: ./depot.yaml }
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Basic: ./kit/basic.yaml, Site: ./site.yaml }
cases:
  - id: sound-in-a-partial
    title: A call of an exported function is accepted in an included file
    clauses: [functions.call.imported, contract.functions.bind.at-creation]
    files:
      part.yaml: |
        kind: Basic.Evaluate
        metadata: { name: inner }
        value: !cel "true ? 1 : Tools.open()"
    edit: { depot.yaml: { 'imports:': "include: [./part.yaml]\nimports:" } }
    steps:
      - check: depot.yaml
      - start: telo.yaml

  - id: not-exported-in-a-partial
    title: A call of an unexported function is refused in an included file
    clauses: [functions.call.not-exported, contract.functions.bind.not-exported]
    control: sound-in-a-partial
    edit: { part.yaml: { 'Tools.open': 'Tools.hidden' } }
    steps:
      - { check: depot.yaml, reports: [FUNCTION_NOT_EXPORTED] }
      - { start: telo.yaml, orStatic: FUNCTION_NOT_EXPORTED, fails: ERR_FUNCTION_NOT_EXPORTED }

  - id: not-callable-in-a-partial
    title: A call of a resource that is no function is refused in an included file
    clauses: [functions.call.not-callable, contract.functions.bind.not-callable]
    control: sound-in-a-partial
    edit: { part.yaml: { 'Tools.open': 'Tools.echo' } }
    steps:
      - { check: depot.yaml, reports: [FUNCTION_NOT_CALLABLE] }
      - { start: telo.yaml, orStatic: FUNCTION_NOT_CALLABLE, fails: ERR_FUNCTION_NOT_CALLABLE }

  - id: wrong-count-in-a-partial
    title: An argument too many is reported in an included file
    clauses: [functions.call.arity]
    control: sound-in-a-partial
    edit: { part.yaml: { 'open()': 'open(1)' } }
    steps:
      - { check: depot.yaml, reports: [FUNCTION_ARITY_MISMATCH] }

  - id: sound-in-an-entry
    title: A call of an exported function is accepted in a template's entry
    clauses: [functions.call.imported, contract.functions.bind.at-creation]
    append:
      depot.yaml: |
        kind: Telo.Definition
        metadata: { name: Panel }
        capability: Telo.Invocable
        schema: { type: object }
        resources:
          - { kind: Basic.Echo, metadata: { name: front } }
          - kind: Basic.Evaluate
            metadata: { name: inner }
            value: !cel "true ? 1 : Tools.open()"
        invoke: !ref front
        ---
        { kind: Self.Panel, metadata: { name: panel } }
    steps:
      - check: depot.yaml
      - start: telo.yaml

  - id: unresolved-in-an-entry
    title: A call that reaches nothing is refused in a template's entry
    clauses: [functions.call.unresolved, contract.functions.bind.unresolved]
    control: sound-in-an-entry
    edit: { depot.yaml: { 'Tools.open': 'Tools.gone' } }
    steps:
      - { check: depot.yaml, reports: [FUNCTION_UNRESOLVED] }
      - { start: telo.yaml, orStatic: FUNCTION_UNRESOLVED, fails: ERR_FUNCTION_UNRESOLVED }

  - id: not-exported-in-an-entry
    title: A call of an unexported function is refused in a template's entry
    clauses: [functions.call.not-exported, contract.functions.bind.not-exported]
    control: sound-in-an-entry
    edit: { depot.yaml: { 'Tools.open': 'Tools.hidden' } }
    steps:
      - { check: depot.yaml, reports: [FUNCTION_NOT_EXPORTED] }
      - { start: telo.yaml, orStatic: FUNCTION_NOT_EXPORTED, fails: ERR_FUNCTION_NOT_EXPORTED }

  - id: not-callable-in-an-entry
    title: A call of a resource that is no function is refused in a template's entry
    clauses: [functions.call.not-callable, contract.functions.bind.not-callable]
    control: sound-in-an-entry
    edit: { depot.yaml: { 'Tools.open': 'Tools.echo' } }
    steps:
      - { check: depot.yaml, reports: [FUNCTION_NOT_CALLABLE] }
      - { start: telo.yaml, orStatic: FUNCTION_NOT_CALLABLE, fails: ERR_FUNCTION_NOT_CALLABLE }

  - id: sound-in-a-scope
    title: A call of an exported function is accepted in a scope
    clauses: [functions.call.imported, contract.functions.bind.at-creation]
    append:
      depot.yaml: |
        kind: Holding.HoldScoped
        metadata: { name: holder }
        target: inner
        with:
          - { kind: Basic.Echo, metadata: { name: front } }
          - kind: Basic.Evaluate
            metadata: { name: inner }
            value: !cel "true ? 1 : Tools.open()"
      site.yaml: |
        { kind: Holding.Hold, metadata: { name: relay }, target: !ref Depot.holder }
      telo.yaml: |
        { kind: Holding.Hold, metadata: { name: caller }, target: !ref Site.relay }
    edit:
      depot.yaml: { 'imports: {': "exports: { resources: [holder] }\nimports: { Holding: ./kit/hold.yaml," }
      site.yaml: { 'imports: {': "exports: { resources: [relay] }\nimports: { Holding: ./kit/hold.yaml," }
      telo.yaml: { 'imports: {': 'imports: { Holding: ./kit/hold.yaml,' }
    steps:
      - check: depot.yaml
      - start: telo.yaml
      - invoke: caller

  - id: unresolved-in-a-scope
    title: A call that reaches nothing is refused in a scope
    clauses: [functions.call.unresolved, contract.functions.bind.unresolved]
    control: sound-in-a-scope
    edit: { depot.yaml: { 'Tools.open': 'Tools.gone' } }
    steps:
      - { check: depot.yaml, reports: [FUNCTION_UNRESOLVED] }
      - { start: telo.yaml, orStatic: FUNCTION_UNRESOLVED }
      - { invoke: caller, fails: { code: any, orAtStart: [ERR_FUNCTION_UNRESOLVED] }, recorded: { inner.invoke: [] } }

  - id: not-exported-in-a-scope
    title: A call of an unexported function is refused in a scope
    clauses: [functions.call.not-exported, contract.functions.bind.not-exported]
    control: sound-in-a-scope
    edit: { depot.yaml: { 'Tools.open': 'Tools.hidden' } }
    steps:
      - { check: depot.yaml, reports: [FUNCTION_NOT_EXPORTED] }
      - { start: telo.yaml, orStatic: FUNCTION_NOT_EXPORTED }
      - { invoke: caller, fails: { code: any, orAtStart: [ERR_FUNCTION_NOT_EXPORTED] }, recorded: { inner.invoke: [] } }

  - id: not-callable-in-a-scope
    title: A call of a resource that is no function is refused in a scope
    clauses: [functions.call.not-callable, contract.functions.bind.not-callable]
    control: sound-in-a-scope
    edit: { depot.yaml: { 'Tools.open': 'Tools.echo' } }
    steps:
      - { check: depot.yaml, reports: [FUNCTION_NOT_CALLABLE] }
      - { start: telo.yaml, orStatic: FUNCTION_NOT_CALLABLE }
      - { invoke: caller, fails: { code: any, orAtStart: [ERR_FUNCTION_NOT_CALLABLE] }, recorded: { inner.invoke: [] } }

  - id: reserved-name-in-a-scope
    title: A variable named like an alias is reported in a scope
    clauses: [functions.resolve.reserved]
    control: sound-in-a-scope
    edit: { depot.yaml: { 'true ?': '[1].all(Basic, true) ?' } }
    steps:
      - { check: depot.yaml, reports: [BINDING_NAME_RESERVED] }

  - id: sound-inline
    title: A call of an exported function is accepted in an inline resource
    clauses: [functions.call.imported, contract.functions.bind.at-creation]
    append:
      depot.yaml: |
        kind: Holding.Hold
        metadata: { name: holder }
        target:
          kind: Basic.Evaluate
          value: !cel "true ? 1 : Tools.open()"
    edit: { depot.yaml: { 'imports: {': 'imports: { Holding: ./kit/hold.yaml,' } }
    steps:
      - check: depot.yaml
      - start: telo.yaml

  - id: not-exported-inline
    title: A call of an unexported function is refused in an inline resource
    clauses: [functions.call.not-exported, contract.functions.bind.not-exported]
    control: sound-inline
    edit: { depot.yaml: { 'Tools.open': 'Tools.hidden' } }
    steps:
      - { check: depot.yaml, reports: [FUNCTION_NOT_EXPORTED] }
      - { start: telo.yaml, orStatic: FUNCTION_NOT_EXPORTED, fails: ERR_FUNCTION_NOT_EXPORTED }

  - id: not-callable-inline
    title: A call of a resource that is no function is refused in an inline resource
    clauses: [functions.call.not-callable, contract.functions.bind.not-callable]
    control: sound-inline
    edit: { depot.yaml: { 'Tools.open': 'Tools.echo' } }
    steps:
      - { check: depot.yaml, reports: [FUNCTION_NOT_CALLABLE] }
      - { start: telo.yaml, orStatic: FUNCTION_NOT_CALLABLE, fails: ERR_FUNCTION_NOT_CALLABLE }

  - id: reserved-name-inline
    title: A variable named like an alias is reported in an inline resource
    clauses: [functions.resolve.reserved]
    control: sound-inline
    edit: { depot.yaml: { 'true ?': '[1].all(Basic, true) ?' } }
    steps:
      - { check: depot.yaml, reports: [BINDING_NAME_RESERVED] }

  - id: sound-in-a-base
    title: A call of an exported function is accepted in a base mapping
    clauses: [functions.call.imported, contract.functions.bind.at-creation]
    append:
      depot.yaml: |
        kind: Telo.Definition
        metadata: { name: Fixed }
        extends: Basic.Constant
        schema: { type: object }
        base: { value: !cel "true ? 1 : Tools.open()" }
        ---
        { kind: Self.Fixed, metadata: { name: fixed } }
    steps:
      - check: depot.yaml
      - start: telo.yaml

  - id: not-exported-in-a-base
    title: A call of an unexported function is refused in a base mapping
    clauses: [functions.call.not-exported, contract.functions.bind.not-exported]
    control: sound-in-a-base
    edit: { depot.yaml: { 'Tools.open': 'Tools.hidden' } }
    steps:
      - { check: depot.yaml, reports: [FUNCTION_NOT_EXPORTED] }
      - { start: telo.yaml, orStatic: FUNCTION_NOT_EXPORTED, fails: ERR_FUNCTION_NOT_EXPORTED }

  - id: not-callable-in-a-base
    title: A call of a resource that is no function is refused in a base mapping
    clauses: [functions.call.not-callable, contract.functions.bind.not-callable]
    control: sound-in-a-base
    edit: { depot.yaml: { 'Tools.open': 'Tools.echo' } }
    steps:
      - { check: depot.yaml, reports: [FUNCTION_NOT_CALLABLE] }
      - { start: telo.yaml, orStatic: FUNCTION_NOT_CALLABLE, fails: ERR_FUNCTION_NOT_CALLABLE }

  - id: reserved-name-in-a-base
    title: A variable named like an alias is reported in a base mapping
    clauses: [functions.resolve.reserved]
    control: sound-in-a-base
    edit: { depot.yaml: { 'true ?': '[1].all(Basic, true) ?' } }
    steps:
      - { check: depot.yaml, reports: [BINDING_NAME_RESERVED] }

  - id: sound-in-a-result
    title: A call of an exported function is accepted in a template's result mapping
    clauses: [functions.call.imported, contract.functions.bind.at-creation]
    append:
      depot.yaml: |
        kind: Telo.Definition
        metadata: { name: Panel }
        capability: Telo.Invocable
        schema: { type: object }
        resources: [{ kind: Basic.Echo, metadata: { name: front } }]
        invoke: !ref front
        result: { n: !cel "true ? 1 : Tools.open()" }
        ---
        { kind: Self.Panel, metadata: { name: panel } }
    steps:
      - check: depot.yaml
      - start: telo.yaml

  - id: not-exported-in-a-result
    title: A call of an unexported function is refused in a template's result mapping
    clauses: [functions.call.not-exported, contract.functions.bind.not-exported]
    control: sound-in-a-result
    edit: { depot.yaml: { 'Tools.open': 'Tools.hidden' } }
    steps:
      - { check: depot.yaml, reports: [FUNCTION_NOT_EXPORTED] }
      - { start: telo.yaml, orStatic: FUNCTION_NOT_EXPORTED, fails: ERR_FUNCTION_NOT_EXPORTED }

  - id: not-callable-in-a-result
    title: A call of a resource that is no function is refused in a template's result mapping
    clauses: [functions.call.not-callable, contract.functions.bind.not-callable]
    control: sound-in-a-result
    edit: { depot.yaml: { 'Tools.open': 'Tools.echo' } }
    steps:
      - { check: depot.yaml, reports: [FUNCTION_NOT_CALLABLE] }
      - { start: telo.yaml, orStatic: FUNCTION_NOT_CALLABLE, fails: ERR_FUNCTION_NOT_CALLABLE }

  - id: sound-in-a-body
    title: A call of an exported function is accepted in the body of a function that nothing calls
    clauses: [functions.call.imported, contract.functions.bind.at-creation]
    append:
      depot.yaml: |
        { kind: Telo.Function, metadata: { name: idle }, params: [], returns: { schema: { type: integer } }, body: !cel "true ? 1 : Tools.open()" }
    steps:
      - check: depot.yaml
      - start: telo.yaml

  - id: unresolved-in-a-body
    title: A call that reaches nothing is refused in the body of a function that nothing calls
    clauses: [functions.call.unresolved, contract.functions.bind.unresolved]
    control: sound-in-a-body
    edit: { depot.yaml: { 'Tools.open': 'Tools.gone' } }
    steps:
      - { check: depot.yaml, reports: [FUNCTION_UNRESOLVED] }
      - { start: telo.yaml, orStatic: FUNCTION_UNRESOLVED, fails: ERR_FUNCTION_UNRESOLVED }

  - id: not-exported-in-a-body
    title: A call of an unexported function is refused in the body of a function that nothing calls
    clauses: [functions.call.not-exported, contract.functions.bind.not-exported]
    control: sound-in-a-body
    edit: { depot.yaml: { 'Tools.open': 'Tools.hidden' } }
    steps:
      - { check: depot.yaml, reports: [FUNCTION_NOT_EXPORTED] }
      - { start: telo.yaml, orStatic: FUNCTION_NOT_EXPORTED, fails: ERR_FUNCTION_NOT_EXPORTED }

  - id: not-callable-in-a-body
    title: A call of a resource that is no function is refused in the body of a function that nothing calls
    clauses: [functions.call.not-callable, contract.functions.bind.not-callable]
    control: sound-in-a-body
    edit: { depot.yaml: { 'Tools.open': 'Tools.echo' } }
    steps:
      - { check: depot.yaml, reports: [FUNCTION_NOT_CALLABLE] }
      - { start: telo.yaml, orStatic: FUNCTION_NOT_CALLABLE, fails: ERR_FUNCTION_NOT_CALLABLE }

  - id: chain-across-files
    title: Functions of the library and of its included file call each other
    clauses: [functions.call.no-recursion, functions.resolve.partial]
    files:
      part.yaml: |
        { kind: Telo.Function, metadata: { name: low }, params: [], returns: { schema: { type: integer } }, body: !cel "7" }
        ---
        { kind: Telo.Function, metadata: { name: top }, params: [], returns: { schema: { type: integer } }, body: !cel "Self.mid()" }
    append:
      depot.yaml: |
        { kind: Telo.Function, metadata: { name: mid }, params: [], returns: { schema: { type: integer } }, body: !cel "Depot.low()" }
    edit: { depot.yaml: { 'imports:': "include: [./part.yaml]\nimports:" } }
    steps:
      - check: depot.yaml
      - start: telo.yaml

  - id: cycle-across-files
    title: A loop through both files is a cycle, though nothing calls into it
    clauses: [functions.call.no-recursion, contract.functions.bind.cycle]
    control: chain-across-files
    edit: { part.yaml: { '"7"': '"Self.top()"' } }
    steps:
      - { check: depot.yaml, reports: [DEPENDENCY_CYCLE] }
      - { start: telo.yaml, orStatic: DEPENDENCY_CYCLE, fails: ERR_CIRCULAR_DEPENDENCY }

  - id: cycle-in-a-partial
    title: So is a function of the included file that calls itself
    clauses: [functions.call.no-recursion, contract.functions.bind.cycle]
    control: chain-across-files
    edit: { part.yaml: { 'Self.mid()': 'Self.top()' } }
    steps:
      - { check: depot.yaml, reports: [DEPENDENCY_CYCLE] }
      - { start: telo.yaml, orStatic: DEPENDENCY_CYCLE, fails: ERR_CIRCULAR_DEPENDENCY }

  - id: data
    title: A native function that nothing calls holds data
    clauses: [functions.data.not-data]
    append:
      depot.yaml: |
        kind: Telo.Definition
        metadata: { name: Reader }
        capability: Telo.Callable
        schema: { type: object, properties: { source: { x-telo-ref: { kind: Telo.Invocable, use: dependency } } } }
        params: []
        returns: { schema: { type: object } }
        controllers: [probe:Function]
        ---
        { kind: Basic.Constant, metadata: { name: units }, value: !cel "1 + 1" }
        ---
        { kind: Self.Reader, metadata: { name: read }, source: !ref units }
    steps:
      - check: depot.yaml
      - start: telo.yaml

  - id: not-data
    title: Its referent may hold no expression that is evaluated per call
    clauses: [functions.data.not-data]
    control: data
    edit: { depot.yaml: { 'Basic.Constant': 'Basic.Evaluate' } }
    steps:
      - { check: depot.yaml, reports: [CALLABLE_REFERENCE_NOT_DATA] }
      - { start: telo.yaml, orStatic: CALLABLE_REFERENCE_NOT_DATA, fails: ERR_CALLABLE_REFERENCE_NOT_DATA }
