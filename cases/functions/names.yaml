# Which receivers a module has, and what counts as a module call.
format: 1
files:
  lib.yaml: |
    kind: Telo.Library
    metadata: { name: Toolbox }
    exports: { resources: [who] }
    ---
    { kind: Telo.Function, metadata: { name: who }, params: [], returns: { schema: { type: string } }, body: !cel "'lib'" }
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Basic: ./kit/basic.yaml, Lib: ./lib.yaml }
    ---
    { kind: Telo.Function, metadata: { name: who }, params: [], returns: { schema: { type: integer } }, body: !cel "7" }
    ---
    kind: Basic.Evaluate
    metadata: { name: caller }
    value: !cel "Self.who()"
cases:
  - id: through-self
    title: Self reaches the module's own function
    clauses: [functions.call.own-module, functions.resource.callable-by-capability, contract.functions.bind.names]
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: caller, returns: 7 }

  - id: through-the-module-name
    title: The module's name reaches its own function
    clauses: [functions.call.own-module, functions.resolve.name-set, contract.functions.never-dispatched]
    edit: { telo.yaml: { "Self.who()": "App.who()" } }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: caller, returns: 7 }

  - id: through-an-alias
    title: An alias reaches the library's function, not the local one of that name
    clauses: [functions.call.imported, contract.functions.bind.names]
    edit: { telo.yaml: { "Self.who()": "Lib.who()" } }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: caller, returns: lib }

  - id: one-name-two-signatures
    title: Functions of one name in two modules are each typed by their own signature
    clauses: [functions.call.result-typed, functions.resolve.name-set]
    edit:
      telo.yaml: { "params: []": "params: [{ name: rank, schema: { type: integer } }]", "Self.who()": "[dyn(Self.who(0) + 1), dyn(Lib.who() + '!')]" }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: caller, returns: [8, lib!] }

  - id: two-libraries-of-one-name
    title: Two libraries with one name, and functions of one name, are kept apart by their aliases
    clauses: [functions.call.imported, contract.functions.bind.names, contract.functions.bind.once-per-scope, contract.base.module-names]
    files:
      other.yaml: |
        kind: Telo.Library
        metadata: { name: Toolbox }
        exports: { resources: [who] }
        ---
        { kind: Telo.Function, metadata: { name: who }, params: [{ name: tail, schema: { type: string } }], returns: { schema: { type: string } }, body: !cel "'other' + tail" }
    edit: { telo.yaml: { "imports: {": "imports: { Other: ./other.yaml,", "Self.who()": "[Lib.who(), Other.who('!')]" } }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: caller, returns: [lib, other!] }

  - id: alias-is-another-librarys-name
    title: An alias leads to its own import, though it is the name of another library or of the importing application
    clauses: [functions.call.imported, functions.resolve.name-set, contract.functions.bind.names]
    files:
      other.yaml: |
        kind: Telo.Library
        metadata: { name: Lib }
        imports: { App: ./lib.yaml }
        exports: { resources: [who] }
        ---
        { kind: Telo.Function, metadata: { name: who }, params: [{ name: tail, schema: { type: string } }], returns: { schema: { type: string } }, body: !cel "App.who() + tail" }
    edit: { telo.yaml: { "Lib: ./lib.yaml": "Toolbox: ./other.yaml, Lib: ./lib.yaml", "Self.who()": "[App.who(), Lib.who(), Toolbox.who('!')]" } }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: caller, returns: [7, lib, lib!] }

  - id: one-spelling-two-signatures
    title: Calls that two modules spell alike each go by their own callee's order, defaults and types
    clauses: [functions.cel.positional, contract.functions.args.by-name, contract.functions.args.default, contract.functions.bind.once-per-scope]
    files:
      inner.yaml: |
        { kind: Telo.Library, metadata: { name: Inner }, exports: { resources: [pair] } }
        ---
        kind: Telo.Function
        metadata: { name: pair }
        params: [{ name: left, schema: { type: integer } }, { name: right, schema: { type: integer, default: 8 }, optional: true }]
        returns: { schema: { type: array, items: { type: integer } } }
        body: !cel "[left, right]"
    append:
      lib.yaml: |
        kind: Telo.Function
        metadata: { name: pair }
        params: [{ name: right, schema: { type: number } }, { name: left, schema: { type: number, default: 9 }, optional: true }]
        returns: { schema: { type: array, items: { type: number } } }
        body: !cel "[left, right]"
        ---
        { kind: Telo.Function, metadata: { name: both }, params: [], returns: { schema: { type: array } }, body: !cel "[dyn(Self.pair(1)), dyn(Lib.pair(1))]" }
      telo.yaml: |
        kind: Telo.Function
        metadata: { name: pair }
        params: [{ name: left, schema: { type: integer } }, { name: right, schema: { type: integer, default: 7 }, optional: true }]
        returns: { schema: { type: array, items: { type: integer } } }
        body: !cel "[left, right]"
    edit:
      lib.yaml: { "exports: { resources: [who]": "imports: { Lib: ./inner.yaml }\nexports: { resources: [pair, both]" }
      telo.yaml: { '!cel "Self.who()"': '[!cel "Self.pair(1)", !cel "Lib.pair(1)", !cel "Lib.both()"]' }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: caller, returns: [[!int 1, !int 7], [!double 9, !double 1], [[!double 9, !double 1], [!int 1, !int 8]]] }

  - id: one-text-in-two-modules
    title: One expression is a module call where its receiver is an alias, and a method call where it is a parameter
    clauses: [functions.resolve.name-set, functions.resolve.plain-receiver]
    append:
      lib.yaml: |
        { kind: Telo.Function, metadata: { name: size }, params: [], returns: { schema: { type: integer } }, body: !cel "40" }
        ---
        { kind: Telo.Function, metadata: { name: length }, params: [{ name: Lib, schema: { type: string } }], returns: { schema: { type: integer } }, body: !cel "Lib.size()" }
    edit:
      lib.yaml: { "[who]": "[size, length]" }
      telo.yaml: { '!cel "Self.who()"': '[!cel "Lib.size()", !cel "Lib.length(''ab'')"]' }
    steps:
      - check: lib.yaml
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: caller, returns: [40, 2] }

  - id: the-librarys-own-name
    title: An importer cannot use a library's own name in place of its alias
    clauses: [functions.resolve.name-set]
    control: through-an-alias
    edit: { telo.yaml: { "Lib.who()": "Toolbox.who()" } }
    steps:
      - { start: telo.yaml, orStatic: any }
      - { invoke: caller, fails: { code: any, orAtStart: any } }

  - id: through-telo
    title: Telo is a module name, and it holds none of the module's functions
    clauses: [functions.resolve.name-set, functions.call.unresolved]
    control: through-self
    edit: { telo.yaml: { "Self.who()": "Telo.who()" } }
    steps:
      - { check: telo.yaml, reports: [FUNCTION_UNRESOLVED] }

  - id: no-receiver
    title: A function is not a global
    clauses: [functions.resolve.plain-receiver]
    control: through-self
    edit: { telo.yaml: { "Self.who()": "who()" } }
    steps:
      - { start: telo.yaml, orStatic: any }
      - { invoke: caller, fails: { code: any, orAtStart: any } }

  - id: catalog-through-self
    title: A catalog function is not a member of the module
    clauses: [functions.call.unresolved]
    control: through-self
    edit: { telo.yaml: { "Self.who()": "Self.now()" } }
    steps:
      - { check: telo.yaml, reports: [FUNCTION_UNRESOLVED] }

  - id: member-of-the-host-language
    title: A name that every host object has is not a function
    clauses: [functions.call.unresolved]
    control: through-self
    edit: { telo.yaml: { "Self.who()": "Self.toString()" } }
    steps:
      - { check: telo.yaml, reports: [FUNCTION_UNRESOLVED] }

  - id: named-like-a-catalog-function
    title: A function named like a catalog function leaves that one as it was
    clauses: [functions.resolve.plain-receiver]
    edit: { telo.yaml: { "name: who": "name: now", "Self.who()": "[Self.now(), now() > timestamp('2001-01-01T00:00:00Z')]" } }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: caller, returns: [7, true] }

  - id: named-like-a-method
    title: A function named size is called, and the method keeps working on other receivers
    clauses: [functions.resolve.plain-receiver]
    edit: { telo.yaml: { "name: who": "name: size", "Self.who()": "[Self.size(), 'ab'.size()]" } }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: caller, returns: [7, 2] }

  - id: named-like-a-macro
    title: A function named map takes two values where the macro takes a variable
    clauses: [functions.resolve.plain-receiver]
    append:
      telo.yaml: |
        kind: Telo.Function
        metadata: { name: map }
        params: [{ name: left, schema: { type: integer } }, { name: right, schema: { type: integer } }]
        returns: { schema: { type: integer } }
        body: !cel "left * 10 + right"
    edit: { telo.yaml: { "Self.who()": "Self.map(1, 2)" } }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: caller, returns: 12 }

  - id: macro-lookalike-inside-the-macro
    title: A call spelt exactly like a macro binds no variable
    clauses: [functions.resolve.plain-receiver]
    from: named-like-a-macro
    edit: { telo.yaml: { "Self.map(1, 2)": "[3, 4].map(each, Self.map(each, each + 1))" } }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: caller, returns: [34, 45] }

  - id: named-bind
    title: A function named bind is not cel.bind
    clauses: [functions.resolve.plain-receiver]
    from: named-like-a-macro
    edit: { telo.yaml: { "name: map": "name: bind", "Self.map(1, 2)": "cel.bind(one, 1, Self.bind(one, 2))" } }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: caller, returns: 12 }

  - id: field-named-like-a-module
    title: A receiver that only ends in a module name is an ordinary value
    clauses: [functions.resolve.plain-receiver]
    edit: { telo.yaml: { "Self.who()": "inputs.Lib.size() + {'Self': 'ab'}.Self.size() + cel.bind(myApp, 'a', myApp.size())" } }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: caller, inputs: { Lib: abc }, returns: 6 }

  - id: call-in-a-string
    title: What looks like a call inside a string is neither bound nor rewritten
    clauses: [functions.resolve.on-the-tree]
    edit:
      telo.yaml:
        ' !cel "Self.who()"': |-

            - !cel "'Self.gone() and Self.who()'"
            - !cel '"it''s Self.gone()"'
            - !cel '"a \"Self.gone()\" b"'
            - !cel "'''it's Self.gone()'''"
            - !cel "'[1].map(Self, 2)'"
            - Self.gone()
            - !cel "'żółć 😀 ' + Lib.who() + ' é ' + Lib.who()"
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: caller, returns: ["Self.gone() and Self.who()", "it's Self.gone()", 'a "Self.gone()" b', "it's Self.gone()", "[1].map(Self, 2)", Self.gone(), żółć 😀 lib é lib] }

  - id: spaces-and-comments
    title: A call may be spread over lines, and a comment holds no call
    clauses: [functions.resolve.on-the-tree]
    edit:
      telo.yaml:
        ' !cel "Self.who()"': |-

            - !cel |
              Self // not Self.gone()
                . who ( )
            - !cel "Self\n  .who()"
            - !cel "App\t.who()"
            - !cel "Lib .who()"
            - !cel "Lib.\nwho()"
            - !cel "Lib.who ()"
            - !cel "size('//') + Self.who()"
            - !cel "Lib.who()\n  .size()"
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: caller, returns: [7, 7, 7, lib, lib, lib, 9, 3] }

  - id: module-as-a-value
    title: A module name is not a variable
    clauses: [functions.resolve.not-a-root]
    control: through-self
    edit: { telo.yaml: { "Self.who()": "[Self]" } }
    steps:
      - { start: telo.yaml, orStatic: any }
      - { invoke: caller, fails: { code: any, orAtStart: any } }

  - id: function-as-a-member
    title: A function cannot be selected without calling it
    clauses: [functions.resolve.not-a-root, functions.call.not-a-value]
    control: through-an-alias
    edit: { telo.yaml: { "Lib.who()": Lib.who } }
    steps:
      - { start: telo.yaml, orStatic: any }
      - { invoke: caller, fails: { code: any, orAtStart: any } }

  - id: module-through-dyn
    title: A module name wrapped in a call is no receiver
    clauses: [functions.resolve.no-back-door, functions.resolve.not-a-root]
    control: through-an-alias
    edit: { telo.yaml: { "Lib.who()": "dyn(Lib).who()" } }
    steps:
      - { start: telo.yaml, orStatic: any }
      - { invoke: caller, fails: { code: any, orAtStart: any } }

  - id: found-by-the-checker
    title: The checker reports a module name that is read as a value
    clauses: [functions.call.found-early]
    control: through-self
    from: module-as-a-value
    steps:
      - { check: telo.yaml, reports: any, also: [CEL_UNKNOWN_IDENTIFIER] }

  - id: provider-among-resources
    title: An expression that calls a function reads a provider under resources
    clauses: [functions.call.not-a-value]
    append:
      telo.yaml: |
        { kind: Basic.Provider, metadata: { name: shelf }, state: { open: true } }
    edit: { telo.yaml: { "Self.who()": "[Self.who(), resources.shelf.open]" } }
    steps:
      - start: telo.yaml
      - { invoke: caller, returns: [7, true] }

  - id: not-among-resources
    title: A function has no reading under resources, where a provider has one
    clauses: [functions.call.not-a-value]
    control: provider-among-resources
    edit: { telo.yaml: { resources.shelf.open: resources.who } }
    steps:
      - { start: telo.yaml, orStatic: any }
      - { invoke: caller, fails: { code: any, orAtStart: any } }

  - id: not-under-a-computed-name
    title: Nor has it one under a name that is computed
    clauses: [functions.call.not-a-value]
    control: provider-among-resources
    edit: { telo.yaml: { resources.shelf.open: "resources[inputs.name]" } }
    steps:
      - { start: telo.yaml, orStatic: any }
      - { invoke: caller, inputs: { name: who }, fails: { code: any, orAtStart: any } }

  - id: not-among-a-librarys-resources
    title: Nor has an exported function a reading under its import
    clauses: [functions.call.not-a-value]
    control: provider-among-resources
    edit: { telo.yaml: { resources.shelf.open: resources.Lib.who } }
    steps:
      - { start: telo.yaml, orStatic: any }
      - { invoke: caller, fails: { code: any, orAtStart: any } }

  - id: free-variable-names
    title: A comprehension variable and a cel.bind name may be any name outside the set, a library's own name and alias among them
    clauses: [functions.resolve.reserved]
    edit:
      lib.yaml: { "exports:": "imports: { Parts: ./kit/basic.yaml }\nexports:" }
      telo.yaml: { "Self.who()": "[[1].map(Toolbox, 2), [1].exists(item, true), cel.bind(held, 1, 3), cel.bind(Parts, 'four', Parts.size())]" }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: caller, returns: [[2], true, 3, 4] }

  - id: comprehension-variable-self
    title: A comprehension variable cannot be Self
    clauses: [functions.resolve.reserved]
    control: free-variable-names
    edit: { telo.yaml: { "map(Toolbox": "map(Self" } }
    steps:
      - { check: telo.yaml, reports: [BINDING_NAME_RESERVED] }

  - id: comprehension-variable-alias
    title: A comprehension variable cannot be an import alias
    clauses: [functions.resolve.reserved]
    control: free-variable-names
    edit: { telo.yaml: { "exists(item": "exists(Lib" } }
    steps:
      - { check: telo.yaml, reports: [BINDING_NAME_RESERVED] }

  - id: bind-name-module
    title: A cel.bind name cannot be the module's name
    clauses: [functions.resolve.reserved]
    control: free-variable-names
    edit: { telo.yaml: { "bind(held": "bind(App" } }
    steps:
      - { check: telo.yaml, reports: [BINDING_NAME_RESERVED] }

  - id: bind-name-telo
    title: A cel.bind name cannot be Telo
    clauses: [functions.resolve.reserved]
    control: free-variable-names
    edit: { telo.yaml: { "bind(held": "bind(Telo" } }
    steps:
      - { check: telo.yaml, reports: [BINDING_NAME_RESERVED] }

  - id: free-names-in-a-body
    title: A body's nested comprehensions may use any names outside the set
    clauses: [functions.resolve.reserved]
    edit: { telo.yaml: { '"7"': '"size([1].filter(outer, [2].all(middle, [3].exists_one(inner, true))))"' } }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: caller, returns: 1 }

  - id: filter-variable
    title: The names are reserved in a body, and for filter
    clauses: [functions.resolve.reserved]
    control: free-names-in-a-body
    edit: { telo.yaml: { "(outer": "(App" } }
    steps:
      - { check: telo.yaml, reports: [BINDING_NAME_RESERVED] }

  - id: nested-variable
    title: They are reserved in a nested comprehension, and for all
    clauses: [functions.resolve.reserved]
    control: free-names-in-a-body
    edit: { telo.yaml: { "(middle": "(Telo" } }
    steps:
      - { check: telo.yaml, reports: [BINDING_NAME_RESERVED] }

  - id: innermost-variable
    title: They are reserved at any depth, and for exists_one
    clauses: [functions.resolve.reserved]
    control: free-names-in-a-body
    edit: { telo.yaml: { "(inner": "(Basic" } }
    steps:
      - { check: telo.yaml, reports: [BINDING_NAME_RESERVED] }

  - id: free-parameter-name
    title: A body reads a parameter whose name is outside the set
    clauses: [functions.resolve.not-a-root]
    append:
      telo.yaml: |
        { kind: Telo.Function, metadata: { name: same }, params: [{ name: item, schema: {} }], returns: { schema: { anyOf: [{}] } }, body: !cel "item" }
    edit: { telo.yaml: { "Self.who()": "Self.same(1)" } }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: caller, returns: 1 }

  - id: parameter-named-like-an-alias
    title: A body cannot read a parameter that has a module's name
    clauses: [functions.resolve.not-a-root, functions.resolve.reserved]
    control: free-parameter-name
    edit: { telo.yaml: { "name: item": "name: Lib", '"item"': '"Lib"' } }
    requires: [check]
    steps:
      - start: telo.yaml
      - { invoke: caller, fails: { code: any, orAtStart: any } }

  - id: parameter-name-reserved
    title: A parameter with a module's name is reported as a reserved binding
    clauses: [functions.resolve.reserved-parameter]
    control: free-parameter-name
    edit: { telo.yaml: { "name: item": "name: Lib", '"item"': '"1"' } }
    steps:
      - { check: telo.yaml, reports: [BINDING_NAME_RESERVED] }

  - id: native-beside-a-provider
    title: A template's entry calls a native function of an inherited kind, and reads a provider
    clauses: [functions.call.not-a-value]
    from: provider-among-resources
    append:
      telo.yaml: |
        { kind: Telo.Definition, metadata: { name: Native }, capability: Telo.Callable, schema: { type: object }, params: [], returns: { schema: { type: object } }, controllers: [probe:Function] }
        ---
        { kind: Telo.Definition, metadata: { name: Heir }, extends: Self.Native, schema: { type: object } }
        ---
        { kind: Self.Heir, metadata: { name: coded } }
        ---
        kind: Telo.Definition
        metadata: { name: Wrap }
        capability: Telo.Invocable
        schema: { type: object }
        resources: [{ kind: Basic.Evaluate, metadata: { name: entry }, value: { got: !cel "[Self.coded(), resources.shelf]" } }]
        invoke: !ref entry
        ---
        { kind: Self.Wrap, metadata: { name: wrap } }
    steps:
      - start: telo.yaml
      - { invoke: wrap, returns: { got: [{}, !some { open: true }] } }

  - id: native-not-among-resources
    title: That function has no reading there either
    clauses: [functions.call.not-a-value]
    control: native-beside-a-provider
    edit: { telo.yaml: { "resources.shelf]": "resources.coded]" } }
    steps:
      - { start: telo.yaml, orStatic: any }
      - { invoke: wrap, fails: { code: any, orAtStart: any } }

  - id: no-key-among-resources
    title: A function is not even a key of resources, in its own module, under an import or in a library's expression
    clauses: [functions.call.not-a-value]
    control: through-self
    append:
      lib.yaml: |
        { kind: Basic.Evaluate, metadata: { name: inside }, catch: true, value: !cel "inputs.name in resources" }
      telo.yaml: |
        { kind: Basic.Evaluate, metadata: { name: own }, catch: true, value: !cel "inputs.name in resources" }
        ---
        { kind: Basic.Evaluate, metadata: { name: imported }, catch: true, value: !cel "inputs.name in resources.Lib" }
        ---
        { kind: Holding.Hold, metadata: { name: relay }, target: !ref Lib.inside }
    edit:
      lib.yaml: { "exports: { resources: [": "imports: { Basic: ./kit/basic.yaml }\nexports: { resources: [inside, " }
      telo.yaml: { "imports: {": "imports: { Holding: ./kit/hold.yaml," }
    steps:
      - { start: telo.yaml, mayRefuse: true }
      - { invoke: own, inputs: { name: who }, returns: &absent !either [false, { caught: !any "" }] }
      - { invoke: imported, inputs: { name: who }, returns: *absent }
      - { invoke: relay, inputs: { name: who }, returns: *absent }
