# Calls bind alike in every module. These are in an included file of a shared library, two imports from the application.
format: 1
files:
  stock.yaml: |
    kind: Telo.Library
    metadata: { name: Stock }
    lifecycle: shared
    exports: { resources: [open] }
    ---
    { kind: Telo.Function, metadata: { name: open }, params: [], returns: { schema: { type: integer } }, body: !cel "1" }
  part.yaml: |
    { kind: Telo.Function, metadata: { name: top }, params: [], returns: { schema: { type: integer } }, body: !cel "Self.low() + Stock.open()" }
    ---
    { kind: Telo.Function, metadata: { name: low }, params: [], returns: { schema: { type: integer } }, body: !cel "10" }
  deep.yaml: |
    kind: Telo.Library
    metadata: { name: Deep }
    lifecycle: shared
    include: [./part.yaml]
    imports: { Stock: ./stock.yaml }
    exports: { resources: [top] }
  front.yaml: |
    kind: Telo.Library
    metadata: { name: Front }
    imports: { Deep: ./deep.yaml }
    exports: { resources: [total] }
    ---
    { kind: Telo.Function, metadata: { name: total }, params: [], returns: { schema: { type: integer } }, body: !cel "100 + Deep.top()" }
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Basic: ./kit/basic.yaml, Front: ./front.yaml }
    ---
    { kind: Basic.Evaluate, metadata: { name: caller }, value: !cel "Front.total()" }
cases:
  - id: bound
    title: Each body binds in its own library, however far that is from the application
    clauses: [contract.functions.bind.writing-module, functions.resolve.partial]
    steps:
      - check: deep.yaml
      - start: telo.yaml
      - { invoke: caller, returns: 111 }

  - id: loop
    title: A loop of calls there is a cycle
    clauses: [functions.call.no-recursion, contract.functions.bind.cycle]
    control: bound
    edit: { part.yaml: { '"10"': '"Stock.open() + Deep.top()"' } }
    steps:
      - { check: deep.yaml, reports: [DEPENDENCY_CYCLE] }
      - { start: telo.yaml, orStatic: DEPENDENCY_CYCLE, fails: ERR_CIRCULAR_DEPENDENCY }

  - id: unknown
    title: A name that only an importer declares is unresolved there
    clauses: [functions.call.unresolved, contract.functions.bind.unresolved]
    control: bound
    edit: { part.yaml: { Self.low: Self.total } }
    steps:
      - { check: deep.yaml, reports: [FUNCTION_UNRESOLVED] }
      - { start: telo.yaml, orStatic: FUNCTION_UNRESOLVED, fails: ERR_FUNCTION_UNRESOLVED }

  - id: private
    title: A shared library whose exports list no resources exports no function
    clauses: [functions.call.not-exported, contract.functions.bind.not-exported]
    control: bound
    edit: { stock.yaml: { "resources: [open]": "kinds: []" } }
    steps:
      - { check: deep.yaml, reports: [FUNCTION_NOT_EXPORTED] }
      - { start: telo.yaml, orStatic: FUNCTION_NOT_EXPORTED, fails: ERR_FUNCTION_NOT_EXPORTED }

  - id: template
    title: A body there cannot call an instance of a template, in a branch that never runs either
    clauses: [functions.call.not-callable, contract.functions.bind.not-callable]
    control: bound
    append:
      deep.yaml: |
        kind: Telo.Definition
        metadata: { name: Wrap }
        capability: Telo.Invocable
        schema: { type: object }
        resources: [{ kind: Basic.Echo, metadata: { name: entry } }]
        invoke: !ref entry
        ---
        { kind: Self.Wrap, metadata: { name: wrap } }
    edit: { deep.yaml: { "imports: {": "imports: { Basic: ./kit/basic.yaml," }, part.yaml: { '"10"': '"true ? 10 : Self.wrap()"' } }
    steps:
      - { check: deep.yaml, reports: [FUNCTION_NOT_CALLABLE] }
      - { start: telo.yaml, orStatic: FUNCTION_NOT_CALLABLE, fails: ERR_FUNCTION_NOT_CALLABLE }

  - id: failure
    title: A failure at the far end reaches the application under the name that its caller wrote
    clauses: [contract.functions.error.innermost, contract.functions.error.wrapped]
    control: bound
    edit: { stock.yaml: { '"1"': "\"1 / size('')\"" } }
    steps:
      - start: telo.yaml
      - { invoke: caller, fails: { code: ERR_FUNCTION_FAILED, data: !some { function: Stock.open } } }

  - id: variable-of-a-librarys-import
    title: A library gives its own import a variable from its own function, though both neighbours have one of that name
    clauses: [contract.functions.bind.writing-module, contract.functions.bind.deferred]
    append:
      deep.yaml: |
        { kind: Basic.Constant, metadata: { name: shown }, value: !cel "variables.seed" }
      front.yaml: |
        { kind: Telo.Function, metadata: { name: low }, params: [], returns: { schema: { type: integer } }, body: !cel "20" }
      telo.yaml: |
        { kind: Telo.Function, metadata: { name: low }, params: [], returns: { schema: { type: integer } }, body: !cel "30" }
    edit:
      deep.yaml: { "lifecycle: shared": "variables: { seed: { type: integer } }", "imports: {": "imports: { Basic: ./kit/basic.yaml," }
      front.yaml: { "Deep: ./deep.yaml": 'Deep: { source: ./deep.yaml, variables: { seed: !cel "Self.low()" } }' }
    steps:
      - { start: telo.yaml, recorded: { shown.create: [{ value: 20 }] } }
