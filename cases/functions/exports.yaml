# The export gate, and each way a call fails to bind. The call is in a library, so that starting its importer shows the kernel's refusal.
format: 1
files:
  inner.yaml: |
    kind: Telo.Library
    metadata: { name: Inner }
    imports: { Basic: ./kit/basic.yaml }
    exports: { resources: [open, gadget] }
    ---
    { kind: Telo.Function, metadata: { name: open }, params: [], returns: { schema: { type: integer } }, body: !cel "1" }
    ---
    { kind: Telo.Function, metadata: { name: hidden }, params: [], returns: { schema: { type: integer } }, body: !cel "2" }
    ---
    { kind: Basic.Echo, metadata: { name: gadget } }
  lib.yaml: |
    kind: Telo.Library
    metadata: { name: Lib }
    imports: { Basic: ./kit/basic.yaml, Inner: ./inner.yaml }
    exports: { resources: [site] }
    ---
    kind: Basic.Evaluate
    metadata: { name: site }
    value: !cel "Inner.open()"
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Holding: ./kit/hold.yaml, Lib: ./lib.yaml }
    ---
    { kind: Holding.Hold, metadata: { name: caller }, target: !ref Lib.site }
cases:
  - id: exported
    title: A library calls what its own import exports
    clauses: [functions.call.imported, contract.functions.bind.names]
    steps:
      - check: lib.yaml
      - start: telo.yaml
      - { invoke: caller, returns: 1 }

  - id: unknown-own-name
    title: The checker reports a name that the module does not declare
    clauses: [functions.call.unresolved]
    control: exported
    edit: { lib.yaml: { "Inner.open()": "Self.open()" } }
    steps:
      - { check: lib.yaml, reports: [FUNCTION_UNRESOLVED] }

  - id: unknown-own-name-at-start
    title: The caller is never created when its own module lacks the name
    clauses: [contract.functions.bind.unresolved, functions.resolve.bound-at-creation]
    control: exported
    from: unknown-own-name
    steps:
      - { start: telo.yaml, orStatic: FUNCTION_UNRESOLVED, fails: ERR_FUNCTION_UNRESOLVED, recorded: { site.create: [] } }

  - id: unknown-imported-name
    title: A name that the library does not declare is unresolved, not private
    clauses: [functions.call.unresolved]
    control: exported
    edit: { lib.yaml: { "Inner.open()": "Inner.gone()" } }
    steps:
      - { check: lib.yaml, reports: [FUNCTION_UNRESOLVED] }

  - id: unknown-imported-name-at-start
    title: The kernel refuses a name that the library does not declare, and does not wait for it
    clauses: [contract.functions.bind.unresolved]
    control: exported
    from: unknown-imported-name
    steps:
      - { start: telo.yaml, orStatic: FUNCTION_UNRESOLVED, fails: ERR_FUNCTION_UNRESOLVED }

  - id: unknown-name-twice
    title: A bad name is reported once for an expression that calls it twice
    clauses: [functions.call.reported-once]
    control: exported
    edit: { lib.yaml: { "Inner.open()": "Inner.gone() + Inner.gone()" } }
    steps:
      - { check: lib.yaml, reports: [{ code: FUNCTION_UNRESOLVED, count: 1 }] }

  - id: importers-function
    title: A library cannot call a function of the application that imports it
    clauses: [contract.functions.bind.unresolved, contract.functions.bind.writing-module]
    control: exported
    from: unknown-own-name
    append:
      telo.yaml: |
        { kind: Telo.Function, metadata: { name: open }, params: [], returns: { schema: { anyOf: [{}] } }, body: !cel "3" }
    steps:
      - { start: telo.yaml, orStatic: FUNCTION_UNRESOLVED, fails: ERR_FUNCTION_UNRESOLVED }

  - id: private
    title: The checker reports a function that the library does not export
    clauses: [functions.call.not-exported]
    control: exported
    edit: { lib.yaml: { "Inner.open()": "Inner.hidden()" } }
    steps:
      - { check: lib.yaml, reports: [FUNCTION_NOT_EXPORTED] }

  - id: private-at-start
    title: The kernel refuses a function that the library does not export
    clauses: [functions.resolve.bound-at-creation, contract.functions.bind.not-exported, functions.resolve.no-back-door]
    control: exported
    from: private
    steps:
      - { start: telo.yaml, orStatic: FUNCTION_NOT_EXPORTED, fails: ERR_FUNCTION_NOT_EXPORTED }

  - id: no-exports-at-all
    title: A library with no exports key exports no function
    clauses: [functions.call.not-exported, contract.functions.bind.not-exported]
    control: exported
    edit: { inner.yaml: { "exports: { resources: [open, gadget] }": "" } }
    steps:
      - { check: lib.yaml, reports: [FUNCTION_NOT_EXPORTED] }
      - { start: telo.yaml, orStatic: FUNCTION_NOT_EXPORTED, fails: ERR_FUNCTION_NOT_EXPORTED }

  - id: private-though-bound-inside
    title: A private function stays private after its own library has bound it
    clauses: [contract.functions.bind.not-exported, functions.resolve.no-back-door]
    control: exported
    from: private
    edit: { inner.yaml: { 'body: !cel "1"': 'body: !cel "Inner.hidden()"' } }
    steps:
      - { start: telo.yaml, orStatic: FUNCTION_NOT_EXPORTED, fails: ERR_FUNCTION_NOT_EXPORTED }

  - id: exported-native
    title: A library exports a native function beside its kind
    clauses: [functions.call.imported, contract.functions.bind.names]
    append:
      inner.yaml: |
        kind: Telo.Definition
        metadata: { name: Native }
        capability: Telo.Callable
        schema: { type: object }
        params: []
        returns: { schema: { type: object } }
        controllers: [probe:Function]
        ---
        { kind: Self.Native, metadata: { name: coded } }
    edit: { inner.yaml: { "resources: [open, gadget]": "kinds: [Native], resources: [open, coded]" }, lib.yaml: { Inner.open: Inner.coded } }
    steps:
      - check: lib.yaml
      - start: telo.yaml
      - { invoke: caller, returns: {} }

  - id: private-native
    title: Exporting a kind does not export its instances
    clauses: [functions.call.not-exported, contract.functions.bind.not-exported]
    control: exported-native
    edit: { inner.yaml: { "[open, coded]": "[open]" } }
    steps:
      - { check: lib.yaml, reports: [FUNCTION_NOT_EXPORTED] }
      - { start: telo.yaml, orStatic: FUNCTION_NOT_EXPORTED, fails: ERR_FUNCTION_NOT_EXPORTED }

  - id: invocable
    title: The checker reports a call to an invocable
    clauses: [functions.call.not-callable]
    control: exported
    edit: { lib.yaml: { "Inner.open()": "Inner.gadget()" } }
    steps:
      - { check: lib.yaml, reports: [FUNCTION_NOT_CALLABLE] }

  - id: invocable-at-start
    title: The kernel refuses a call to an invocable
    clauses: [functions.resolve.bound-at-creation, contract.functions.bind.not-callable]
    control: exported
    from: invocable
    steps:
      - { start: telo.yaml, orStatic: FUNCTION_NOT_CALLABLE, fails: ERR_FUNCTION_NOT_CALLABLE }

  - id: shape
    title: A shape of the caller's own module is not a constructor
    clauses: [functions.call.not-callable, contract.functions.bind.not-callable]
    control: exported
    append:
      lib.yaml: |
        { kind: Telo.JsonSchema, metadata: { name: Point }, schema: { type: object } }
    edit: { lib.yaml: { "Inner.open()": "Self.Point()" } }
    steps:
      - { check: lib.yaml, reports: [FUNCTION_NOT_CALLABLE] }
      - { start: telo.yaml, orStatic: FUNCTION_NOT_CALLABLE, fails: ERR_FUNCTION_NOT_CALLABLE }

  - id: invocable-by-descent
    title: A resource whose kind has its capability from a parent is no more callable than the parent
    clauses: [functions.call.not-callable, contract.functions.bind.not-callable]
    control: exported
    append:
      lib.yaml: |
        { kind: Telo.Definition, metadata: { name: Parrot }, extends: Basic.Echo, schema: { type: object } }
        ---
        { kind: Self.Parrot, metadata: { name: parrot } }
    edit: { lib.yaml: { "Inner.open()": "Self.parrot()" } }
    steps:
      - { check: lib.yaml, reports: [FUNCTION_NOT_CALLABLE] }
      - { start: telo.yaml, orStatic: FUNCTION_NOT_CALLABLE, fails: ERR_FUNCTION_NOT_CALLABLE }

  - id: provider
    title: A provider is not callable, though it too takes no arguments
    clauses: [functions.call.not-callable, contract.functions.bind.not-callable]
    control: exported
    edit: { inner.yaml: { Basic.Echo: Basic.Provider }, lib.yaml: { "Inner.open()": "Inner.gadget()" } }
    steps:
      - { check: lib.yaml, reports: [FUNCTION_NOT_CALLABLE] }
      - { start: telo.yaml, orStatic: FUNCTION_NOT_CALLABLE, fails: ERR_FUNCTION_NOT_CALLABLE }

  - id: kind
    title: A callable kind is no function, though it is exported and has an instance
    clauses: [functions.call.unresolved, contract.functions.bind.unresolved]
    control: exported-native
    edit: { lib.yaml: { Inner.coded: Inner.Native } }
    steps:
      - { check: lib.yaml, reports: any, also: [FUNCTION_UNRESOLVED] }
      - { start: telo.yaml, orStatic: any, fails: any }

  - id: wrong-count-through-an-alias
    title: A call to an imported function is counted against that function's parameters
    clauses: [functions.call.arity, contract.functions.args.arity]
    control: exported
    edit: { lib.yaml: { "Inner.open()": "Inner.open(1)" } }
    steps:
      - { check: lib.yaml, reports: [FUNCTION_ARITY_MISMATCH] }
      - { start: telo.yaml, orStatic: FUNCTION_ARITY_MISMATCH }
      - { invoke: caller, fails: { code: any, orAtStart: [ERR_FUNCTION_ARITY_MISMATCH] } }

  - id: dead-branch
    title: A call in a branch that never runs is bound and left alone
    clauses: [contract.functions.bind.at-creation]
    edit: { lib.yaml: { "Inner.open()": "true ? 5 : Inner.open()" } }
    steps:
      - check: lib.yaml
      - start: telo.yaml
      - { invoke: caller, returns: 5 }

  - id: unknown-in-a-dead-branch
    title: An unknown name in a branch that never runs fails the creation
    clauses: [contract.functions.bind.at-creation, functions.resolve.bound-at-creation]
    control: dead-branch
    edit: { lib.yaml: { "Inner.open()": "Inner.gone()" } }
    steps:
      - { check: lib.yaml, reports: [FUNCTION_UNRESOLVED] }
      - { start: telo.yaml, orStatic: FUNCTION_UNRESOLVED, fails: ERR_FUNCTION_UNRESOLVED }

  - id: private-in-an-empty-comprehension
    title: A private name in a comprehension over nothing fails the creation
    clauses: [contract.functions.bind.at-creation, contract.functions.bind.not-exported]
    control: exported
    edit: { lib.yaml: { "Inner.open()": "[].map(each, Inner.hidden())" } }
    steps:
      - { start: telo.yaml, orStatic: FUNCTION_NOT_EXPORTED, fails: ERR_FUNCTION_NOT_EXPORTED }

  - id: unknown-in-an-uncalled-body
    title: The body of a function that nothing calls is bound all the same
    clauses: [contract.functions.bind.at-creation]
    control: exported
    append:
      lib.yaml: |
        { kind: Telo.Function, metadata: { name: idle }, params: [], returns: { schema: { anyOf: [{}] } }, body: !cel "Self.gone()" }
    steps:
      - { check: lib.yaml, reports: [FUNCTION_UNRESOLVED] }
      - { start: telo.yaml, orStatic: FUNCTION_UNRESOLVED, fails: ERR_FUNCTION_UNRESOLVED }

  - id: unknown-deep-in-a-field
    title: A call is found however deep in a field's lists and maps it stands
    clauses: [contract.functions.bind.at-creation]
    control: exported
    edit: { lib.yaml: { '!cel "Inner.open()"': '{ rows: [1, { cell: !cel "{''key'': [Inner.gone()]}" }] }' } }
    steps:
      - { check: lib.yaml, reports: [FUNCTION_UNRESOLVED] }
      - { start: telo.yaml, orStatic: FUNCTION_UNRESOLVED, fails: ERR_FUNCTION_UNRESOLVED }

  - id: unknown-after-good-calls
    title: Every call of an expression is bound, in an argument and between sound ones too
    clauses: [contract.functions.bind.at-creation, functions.call.unresolved]
    control: exported
    append:
      lib.yaml: |
        { kind: Telo.Function, metadata: { name: spare }, params: [], returns: { schema: { type: integer } }, body: !cel "3" }
    edit: { lib.yaml: { "Inner.open()": "Inner.open() + size(string(Inner.gone())) + Self.spare()" } }
    steps:
      - { check: lib.yaml, reports: [FUNCTION_UNRESOLVED] }
      - { start: telo.yaml, orStatic: FUNCTION_UNRESOLVED, fails: ERR_FUNCTION_UNRESOLVED }

  - id: unknown-in-a-later-hole
    title: Every expression of a resource is bound, and every hole of a string
    clauses: [contract.functions.bind.at-creation, functions.call.unresolved]
    control: exported
    edit: { lib.yaml: { '!cel "Inner.open()"': '[!cel "Inner.open()", !interpolate "${{ Inner.open() }}, ${{ Inner.gone() }}", !cel "Inner.open()"]' } }
    steps:
      - { check: lib.yaml, reports: [FUNCTION_UNRESOLVED] }
      - { start: telo.yaml, orStatic: FUNCTION_UNRESOLVED, fails: ERR_FUNCTION_UNRESOLVED }

  - id: private-in-a-hole
    title: A hole is held to the export list, however its call is spaced
    clauses: [functions.call.not-exported, contract.functions.bind.not-exported, functions.resolve.no-back-door, functions.resolve.on-the-tree]
    control: exported
    edit: { lib.yaml: { '!cel "Inner.open()"': '!interpolate "${{ Inner.open() }}, ${{ Inner . hidden () }}"' } }
    steps:
      - { check: lib.yaml, reports: [FUNCTION_NOT_EXPORTED] }
      - { start: telo.yaml, orStatic: FUNCTION_NOT_EXPORTED, fails: ERR_FUNCTION_NOT_EXPORTED }

  - id: invocable-in-a-hole
    title: A hole calls nothing but a function
    clauses: [functions.call.not-callable, contract.functions.bind.not-callable]
    control: exported
    edit: { lib.yaml: { '!cel "Inner.open()"': '!interpolate "${{ Inner.gadget() }} left"' } }
    steps:
      - { check: lib.yaml, reports: [FUNCTION_NOT_CALLABLE] }
      - { start: telo.yaml, orStatic: FUNCTION_NOT_CALLABLE, fails: ERR_FUNCTION_NOT_CALLABLE }

  - id: one-name-under-two-receivers
    title: A name that one receiver has does not answer for another
    clauses: [contract.functions.bind.unresolved, functions.call.unresolved]
    control: exported
    edit: { lib.yaml: { "Inner.open()": "Inner.open() + Self.open()" } }
    steps:
      - { check: lib.yaml, reports: [FUNCTION_UNRESOLVED] }
      - { start: telo.yaml, orStatic: FUNCTION_UNRESOLVED, fails: ERR_FUNCTION_UNRESOLVED }

  - id: startup-field-calls
    title: A startup field makes its calls as the resource is created
    clauses: [contract.functions.bind.at-creation]
    append:
      lib.yaml: |
        kind: Telo.Definition
        metadata: { name: Native }
        capability: Telo.Callable
        deterministic: true
        schema: { type: object }
        params: []
        returns: { schema: { type: object } }
        controllers: [probe:Function]
        ---
        { kind: Self.Native, metadata: { name: witness } }
    edit: { lib.yaml: { Basic.Evaluate: Basic.Constant, '!cel "Inner.open()"': '[!cel "Self.witness()", !cel "Inner.open()"]' } }
    steps:
      - start: telo.yaml
      - { invoke: caller, returns: [{}, 1] }

  - id: bound-before-any-runs
    title: No expression runs, not even an earlier and sound one, when a call cannot be bound
    clauses: [contract.functions.bind.at-creation, functions.resolve.bound-at-creation]
    control: startup-field-calls
    edit: { lib.yaml: { "Inner.open()": "Inner.gone()" } }
    steps:
      - { start: telo.yaml, orStatic: FUNCTION_UNRESOLVED, fails: ERR_FUNCTION_UNRESOLVED, recorded: { witness.call: [] } }

  - id: re-exported
    title: A re-exported function is called through the re-exporter's alias
    clauses: [functions.call.re-export]
    files:
      telo.yaml: |
        kind: Telo.Application
        metadata: { name: App }
        imports: { Basic: ./kit/basic.yaml, Lib: ./lib.yaml }
        ---
        { kind: Basic.Evaluate, metadata: { name: caller }, value: !cel "Lib.open() + 1" }
    edit: { lib.yaml: { "[site]": "[site, Inner.open]" } }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: caller, returns: 2 }

  - id: re-exported-keeps-its-signature
    title: A re-exported function is typed by its own signature
    clauses: [functions.call.re-export, functions.call.arity]
    control: re-exported
    edit: { telo.yaml: { "Lib.open()": "Lib.open(1)" } }
    steps:
      - { check: telo.yaml, reports: [FUNCTION_ARITY_MISMATCH] }

  - id: called-by-the-application
    title: An application calls a function of a library that its other import has too
    clauses: [functions.call.imported, contract.functions.bind.names]
    files:
      telo.yaml: |
        kind: Telo.Application
        metadata: { name: App }
        imports: { Basic: ./kit/basic.yaml, Lib: ./lib.yaml, Inner: ./inner.yaml }
        ---
        { kind: Basic.Evaluate, metadata: { name: caller }, value: !cel "Inner.open()" }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: caller, returns: 1 }

  - id: called-by-a-body
    title: A body of the application calls a shared library, and another import exports a name that this one hides
    clauses: [functions.call.imported, contract.functions.bind.names]
    from: called-by-the-application
    append:
      lib.yaml: |
        { kind: Telo.Function, metadata: { name: hidden }, params: [], returns: { schema: { type: integer } }, body: !cel "3" }
      telo.yaml: |
        { kind: Telo.Function, metadata: { name: sum }, params: [], returns: { schema: { type: integer } }, body: !cel "Lib.hidden() + Inner.open()" }
    edit:
      inner.yaml: { "imports:": "lifecycle: shared\nimports:" }
      lib.yaml: { "[site]": "[site, hidden]" }
      telo.yaml: { '"Inner.open()"': '"Self.sum()"' }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: caller, returns: 4 }

  - id: private-to-a-body
    title: None of that opens the shared library's private function
    clauses: [functions.call.not-exported, contract.functions.bind.not-exported]
    control: called-by-a-body
    edit: { telo.yaml: { "Inner.open()": "Inner.hidden()" } }
    steps:
      - { check: telo.yaml, reports: [FUNCTION_NOT_EXPORTED] }
      - { start: telo.yaml, orStatic: FUNCTION_NOT_EXPORTED, fails: ERR_FUNCTION_NOT_EXPORTED }

  - id: not-re-exported
    title: What a library imports is not passed on unless it says so
    clauses: [functions.call.imported, contract.functions.bind.names]
    control: called-by-the-application
    edit: { telo.yaml: { "Inner.open()": "Lib.open()" } }
    steps:
      - { check: telo.yaml, reports: any, also: [FUNCTION_UNRESOLVED, FUNCTION_NOT_EXPORTED] }
      - start: telo.yaml
        orStatic: [FUNCTION_UNRESOLVED, FUNCTION_NOT_EXPORTED]
        fails: [ERR_FUNCTION_UNRESOLVED, ERR_FUNCTION_NOT_EXPORTED]

  - id: through-two-aliases
    title: A chain of aliases is no way into a library's import
    clauses: [functions.resolve.no-back-door, functions.resolve.name-set]
    control: called-by-the-application
    edit: { telo.yaml: { "Inner.open()": "Lib.Inner.open()" } }
    steps:
      - { start: telo.yaml, orStatic: any }
      - { invoke: caller, fails: { code: any, orAtStart: any } }

  - id: a-librarys-alias
    title: An importer does not have the aliases of the library that it imports
    clauses: [functions.resolve.name-set]
    control: called-by-the-application
    edit: { telo.yaml: { ", Inner: ./inner.yaml": "" } }
    steps:
      - { start: telo.yaml, orStatic: any }
      - { invoke: caller, fails: { code: any, orAtStart: any } }

  - id: the-importers-alias
    title: A library does not have the aliases of its importer
    clauses: [functions.resolve.name-set, contract.functions.bind.writing-module]
    control: exported
    edit: { lib.yaml: { ", Inner: ./inner.yaml": "" }, telo.yaml: { "imports: {": "imports: { Inner: ./inner.yaml," } }
    steps:
      - { start: telo.yaml, orStatic: any }
      - { invoke: caller, fails: { code: any, orAtStart: any } }

  - id: re-export-is-not-its-own
    title: Passing a function on does not put it under Self
    clauses: [functions.call.re-export, functions.call.unresolved, contract.functions.bind.unresolved]
    control: re-exported
    edit: { lib.yaml: { "Inner.open()": "Self.open()" } }
    steps:
      - { check: lib.yaml, reports: [FUNCTION_UNRESOLVED] }
      - { start: telo.yaml, orStatic: FUNCTION_UNRESOLVED, fails: ERR_FUNCTION_UNRESOLVED }
