# The holes of an interpolated string have the whole name set of the module that wrote them. The application gives the
# library's alias to another library, and has a function of the same name.
format: 1
files:
  inner.yaml: |
    kind: Telo.Library
    metadata: { name: Inner }
    exports: { resources: [mark] }
    ---
    { kind: Telo.Function, metadata: { name: mark }, params: [], returns: { schema: { type: string } }, body: !cel "'inner'" }
    ---
    { kind: Telo.Function, metadata: { name: hidden }, params: [], returns: { schema: { type: string } }, body: !cel "'hidden'" }
  lib.yaml: |
    kind: Telo.Library
    metadata: { name: Lib }
    imports: { Basic: ./kit/basic.yaml, Marks: ./inner.yaml }
    exports: { resources: [mark] }
    ---
    { kind: Telo.Function, metadata: { name: mark }, params: [], returns: { schema: { type: string } }, body: !cel "'lib'" }
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Marks: ./lib.yaml }
    ---
    { kind: Telo.Function, metadata: { name: mark }, params: [], returns: { schema: { type: string } }, body: !cel "'app'" }
cases:
  - id: included-files
    title: An included file calls by alias and by the module's name, in a hole or not, at creation, in a step and in a resource written in a slot
    clauses: [functions.resolve.partial, functions.resolve.name-set]
    files:
      part.yaml: |
        { kind: Basic.Constant, metadata: { name: label }, value: !interpolate "${{ Self.mark() }} ${{ Lib.mark() }} ${{ ['!'].map(each, Marks.mark())[0] }}" }
      more.yaml: |
        kind: Flow.Steps
        metadata: { name: flow }
        steps:
          - name: first
            invoke: { kind: Basic.Evaluate, value: [!cel "inputs.line", !interpolate "${{ App.mark() }}/${{ Marks.mark() }}", !cel "App.mark() + Marks.mark()"] }
            inputs: { line: !interpolate "${{ Marks.mark() }} ${{ App.mark() }}" }
        outputs: { all: !cel "steps.first.result" }
    edit:
      lib.yaml: { "imports:": "include: [./part.yaml]\nimports:" }
      telo.yaml: { "imports: {": "include: [./more.yaml]\nimports: { Basic: ./kit/basic.yaml, Flow: ./kit/steps.yaml," }
    steps:
      - check: lib.yaml
      - check: telo.yaml
      - { start: telo.yaml, recorded: { label.create: [{ value: lib lib inner }] } }
      - { invoke: flow, returns: { all: [lib app, app/lib, applib] } }

  - id: private-in-an-included-file
    title: A hole there is held to the export list
    clauses: [functions.resolve.partial, functions.call.not-exported, contract.functions.bind.not-exported]
    control: included-files
    edit: { part.yaml: { Marks.mark: Marks.hidden } }
    steps:
      - { check: lib.yaml, reports: [FUNCTION_NOT_EXPORTED] }
      - { start: telo.yaml, orStatic: FUNCTION_NOT_EXPORTED, fails: ERR_FUNCTION_NOT_EXPORTED }

  - id: reserved-in-an-included-file
    title: An alias of the including module is reserved there
    clauses: [functions.resolve.partial, functions.resolve.reserved]
    control: included-files
    edit: { part.yaml: { "map(each": "map(Basic" } }
    steps:
      - { check: lib.yaml, reports: [BINDING_NAME_RESERVED] }

  - id: kinds
    title: Holes in a template's entry, its mappings and a base have the defining module's names, and a forwarded one its writer's
    clauses: [functions.resolve.template-scope, contract.functions.bind.writing-module]
    append:
      lib.yaml: |
        kind: Telo.Definition
        metadata: { name: Sign }
        capability: Telo.Invocable
        schema: { type: object, properties: { note: { type: string, x-telo-eval: compile } } }
        resources:
          - kind: Basic.Evaluate
            metadata: { name: entry }
            value: { sent: !cel "inputs.line", own: !interpolate "${{ Lib.mark() }} ${{ Marks.mark() }}", note: !cel "self.note" }
        invoke: !ref entry
        inputs: { line: !interpolate "${{ Lib.mark() }}>${{ Marks.mark() }}" }
        result: { got: !cel "result", back: !interpolate "${{ Lib.mark() }}<${{ Marks.mark() }}" }
        ---
        kind: Telo.Definition
        metadata: { name: Plate }
        extends: Basic.Constant
        schema: { type: object }
        base: { value: !interpolate "${{ Lib.mark() }}+${{ Marks.mark() }}" }
      telo.yaml: |
        { kind: Marks.Sign, metadata: { name: sign }, note: !interpolate "${{ App.mark() }} ${{ Marks.mark() }}" }
        ---
        { kind: Marks.Plate, metadata: { name: plate } }
    edit: { lib.yaml: { "exports: {": "exports: { kinds: [Sign, Plate]," } }
    steps:
      - check: lib.yaml
      - start: telo.yaml
      - { invoke: sign, returns: { got: { sent: lib>inner, own: lib inner, note: app lib }, back: lib<inner } }
      - { invoke: plate, returns: lib+inner }

  - id: one-file-included-twice
    title: A file that two modules include has the names of each in turn, and reaches what another included file declares
    clauses: [functions.resolve.partial, functions.resolve.name-set, contract.functions.bind.writing-module]
    files:
      parts/both.yaml: |
        { kind: Telo.Function, metadata: { name: both }, params: [], returns: { schema: { type: string } }, body: !cel "Self.mark() + '/' + Marks.mark()" }
      part.yaml: |
        { kind: Basic.Evaluate, metadata: { name: caller }, value: !cel "[App.both(), Marks.both()]" }
    edit:
      lib.yaml: { "imports:": "include: [./parts/both.yaml]\nimports:", "[mark]": "[mark, both]" }
      telo.yaml: { "imports: {": "include: [./part.yaml, ./parts/both.yaml]\nimports: { Basic: ./kit/basic.yaml," }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: caller, returns: [app/lib, lib/inner] }
