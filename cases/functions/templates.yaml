# A call resolves in the module that wrote it. The application has a function of the same name as the library's.
format: 1
files:
  lib.yaml: |
    kind: Telo.Library
    metadata: { name: Lib }
    imports: { Basic: ./kit/basic.yaml }
    exports: { kinds: [Sign] }
    ---
    { kind: Telo.Function, metadata: { name: who }, params: [], returns: { schema: { type: string } }, body: !cel "'lib'" }
    ---
    kind: Telo.Definition
    metadata: { name: Sign }
    capability: Telo.Invocable
    schema: { type: object, properties: { note: { type: string, x-telo-eval: compile } } }
    resources:
      - { kind: Basic.Evaluate, metadata: { name: entry }, value: { by: !cel "Self.who()" } }
    invoke: !ref entry
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Signs: ./lib.yaml }
    ---
    { kind: Telo.Function, metadata: { name: who }, params: [], returns: { schema: { type: string } }, body: !cel "'app'" }
    ---
    { kind: Signs.Sign, metadata: { name: caller } }
cases:
  - id: entry-evaluated-per-call
    title: Self in an entry is the defining module, and reaches its private function
    clauses: [functions.resolve.template-scope, contract.functions.bind.writing-module]
    steps:
      - check: lib.yaml
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: caller, returns: { by: lib } }

  - id: entry-evaluated-at-creation
    title: An entry's startup field binds in the defining module too
    clauses: [functions.resolve.template-scope, contract.functions.bind.writing-module]
    edit: { lib.yaml: { Basic.Evaluate: Basic.Constant } }
    steps:
      - check: lib.yaml
      - start: telo.yaml
      - { invoke: caller, returns: { by: lib } }

  - id: defining-modules-name
    title: An entry calls through the defining module's name, which the consumer does not have
    clauses: [functions.resolve.template-scope]
    edit: { lib.yaml: { "Self.who()": "Lib.who()" } }
    steps:
      - check: lib.yaml
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: caller, returns: { by: lib } }

  - id: defining-modules-alias
    title: An alias in an entry is the defining module's, though the consumer uses it for another library
    clauses: [functions.resolve.template-scope, contract.functions.bind.writing-module]
    files:
      inner.yaml: |
        kind: Telo.Library
        metadata: { name: Inner }
        exports: { resources: [who] }
        ---
        { kind: Telo.Function, metadata: { name: who }, params: [], returns: { schema: { type: string } }, body: !cel "'inner'" }
    edit: { lib.yaml: { "imports: {": "imports: { Signs: ./inner.yaml,", "Self.who()": "Signs.who()" } }
    steps:
      - check: lib.yaml
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: caller, returns: { by: inner } }

  - id: inputs-and-result
    title: A template's inputs and result maps bind in the defining module
    clauses: [functions.resolve.template-scope, contract.functions.bind.writing-module]
    edit:
      lib.yaml:
        'Basic.Evaluate, metadata: { name: entry }, value: { by: !cel "Self.who()" }': "Basic.Echo, metadata: { name: entry }"
        "invoke: !ref entry": "invoke: !ref entry\ninputs: { sent: !cel \"Self.who()\" }\nresult: { both: !cel \"[result.sent, Self.who()]\" }"
    steps:
      - check: lib.yaml
      - start: telo.yaml
      - { invoke: caller, returns: { both: [lib, lib] } }

  - id: inputs-and-result-of-a-provider
    title: So do those of a template that provides
    clauses: [functions.resolve.template-scope, contract.functions.bind.writing-module]
    from: inputs-and-result
    edit: { lib.yaml: { Telo.Invocable: Telo.Provider, "invoke: !ref": "provide: !ref" } }
    steps:
      - start: telo.yaml
      - { provide: caller, returns: { both: [lib, lib] } }

  - id: consumers-field
    title: The consumer's own field binds in the consumer, and the template's expression in the library
    clauses: [functions.resolve.template-scope, contract.functions.bind.writing-module]
    edit:
      lib.yaml: { Basic.Evaluate: Basic.Constant, "Self.who()": "self.note + '/' + Self.who()" }
      telo.yaml: { "{ name: caller }": '{ name: caller }, note: !cel "Self.who()"' }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: caller, returns: { by: app/lib } }

  - id: forwarded-expression
    title: A per-call expression that the consumer wrote keeps the consumer's names inside the template
    clauses: [contract.functions.bind.writing-module]
    edit:
      lib.yaml:
        "type: string, x-telo-eval: compile": "x-telo-context: { type: object, properties: { inputs: { type: object } } }"
        '{ by: !cel "Self.who()" }': '!cel "self.note"'
      telo.yaml: { "{ name: caller }": '{ name: caller }, note: { by: !cel "Self.who()" }' }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: caller, returns: { by: app } }

  - id: forwarded-whole-expression
    title: So does one that is the whole of the forwarded field
    clauses: [contract.functions.bind.writing-module]
    from: forwarded-expression
    edit: { telo.yaml: { '{ by: !cel "Self.who()" }': '!cel "{''by'': Self.who()}"' } }
    steps:
      - start: telo.yaml
      - { invoke: caller, returns: { by: app } }

  - id: consumers-function
    title: The checker does not let a template call a function that only its consumer has
    clauses: [functions.resolve.template-scope, functions.call.unresolved]
    control: entry-evaluated-per-call
    edit: { lib.yaml: { "name: who": "name: other" } }
    steps:
      - { check: lib.yaml, reports: [FUNCTION_UNRESOLVED] }

  - id: consumers-function-at-start
    title: The kernel does not fall back to the consumer's function
    clauses: [functions.resolve.template-scope, contract.functions.bind.unresolved]
    control: entry-evaluated-per-call
    from: consumers-function
    steps:
      - { start: telo.yaml, orStatic: FUNCTION_UNRESOLVED, fails: ERR_FUNCTION_UNRESOLVED }

  - id: no-instance-binds-nothing
    title: A kernel that starts with unknown calls in a template that has no instance still binds those of another
    clauses: [contract.functions.bind.outside-a-resource]
    control: entry-evaluated-per-call
    append:
      lib.yaml: |
        kind: Telo.Definition
        metadata: { name: Spare }
        capability: Telo.Invocable
        schema: { type: object }
        resources:
          - { kind: Basic.Evaluate, metadata: { name: entry }, value: !cel "Self.gone()" }
        invoke: !ref entry
        result: { by: !cel "Self.lost()" }
    steps:
      - { start: telo.yaml, analyse: false, mayRefuse: true }
      - { invoke: caller, returns: { by: lib } }

  - id: unknown-in-the-result-map
    title: A call in a template's result map is bound at creation, before any dispatch
    clauses: [contract.functions.bind.at-creation, contract.functions.bind.unresolved]
    control: inputs-and-result
    edit: { lib.yaml: { "result.sent, Self.who()": "result.sent, Self.gone()" } }
    steps:
      - { check: lib.yaml, reports: [FUNCTION_UNRESOLVED] }
      - { start: telo.yaml, orStatic: FUNCTION_UNRESOLVED, fails: ERR_FUNCTION_UNRESOLVED }

  - id: wrong-count-in-the-inputs-map
    title: A call in a template's inputs map is typed like any other
    clauses: [functions.call.arity]
    control: inputs-and-result
    edit: { lib.yaml: { 'sent: !cel "Self.who()"': 'sent: !cel "Self.who(1)"' } }
    steps:
      - { check: lib.yaml, reports: [FUNCTION_ARITY_MISMATCH] }

  - id: template-within-a-template
    title: Each of two nested templates binds in its own module
    clauses: [functions.resolve.template-scope]
    append:
      telo.yaml: |
        kind: Telo.Definition
        metadata: { name: Outer }
        capability: Telo.Invocable
        schema: { type: object }
        resources: [{ kind: Signs.Sign, metadata: { name: nested } }]
        invoke: !ref nested
        result: { both: !cel "[result.by, Self.who()]" }
        ---
        { kind: Self.Outer, metadata: { name: outer } }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: outer, returns: { both: [lib, app] } }

  - id: two-imports-of-the-template
    title: The instances of a template that come through one import share a function, which a second import may have anew
    clauses: [functions.resolve.template-scope, functions.resolve.per-scope, contract.functions.bind.once-per-scope]
    append:
      lib.yaml: |
        kind: Telo.Definition
        metadata: { name: Counter }
        capability: Telo.Callable
        schema: { type: object, properties: { does: {} } }
        params: []
        returns: { schema: { type: integer } }
        controllers: [probe:Function]
        ---
        { kind: Self.Counter, metadata: { name: tick }, does: count }
      telo.yaml: |
        { kind: Signs.Sign, metadata: { name: twin } }
        ---
        { kind: Boards.Sign, metadata: { name: other } }
    edit: { lib.yaml: { "Self.who()": "Self.tick()" }, telo.yaml: { "imports: {": "imports: { Boards: ./lib.yaml," } }
    steps:
      - start: telo.yaml
      - { invoke: caller, returns: { by: 1 } }
      - { invoke: twin, returns: { by: 2 } }
      - { invoke: other, returns: { by: !either [1, 3] } }

  - id: binds-in-its-own-import
    title: A template binds in the import that its kind was reached through
    clauses: [functions.resolve.template-scope, functions.resolve.per-scope, contract.base.import-scope]
    from: two-imports-of-the-template
    steps:
      - start: telo.yaml
      - { invoke: caller, returns: { by: 1 } }
      - { invoke: other, returns: { by: 1 } }

  - id: inherited-template
    title: A template keeps its defining module's names under a child that the consumer declares
    clauses: [functions.resolve.template-scope, contract.functions.bind.writing-module]
    append:
      telo.yaml: |
        { kind: Telo.Definition, metadata: { name: Plaque }, extends: Signs.Sign, schema: { type: object } }
    edit: { telo.yaml: { "kind: Signs.Sign": "kind: Self.Plaque" } }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: caller, returns: { by: lib } }

  - id: wrong-count-in-an-entry
    title: A call in an entry is typed against the defining module's function
    clauses: [functions.call.arity, functions.resolve.template-scope]
    control: entry-evaluated-per-call
    edit: { lib.yaml: { "Self.who()": "Self.who(1)" } }
    steps:
      - { check: lib.yaml, reports: [FUNCTION_ARITY_MISMATCH] }

  - id: result-passed-on-in-an-entry
    title: An entry passes one function's result to another, within cel.bind and a condition
    clauses: [functions.call.result-typed, functions.resolve.template-scope]
    append:
      lib.yaml: |
        { kind: Telo.Function, metadata: { name: mark }, params: [{ name: word, schema: { type: string } }], returns: { schema: { type: string } }, body: !cel "'!'" }
    edit: { lib.yaml: { "Self.who()": "cel.bind(held, 'none', true ? held : Self.mark(Self.who()))" } }
    steps:
      - check: lib.yaml

  - id: wrong-type-in-an-entry
    title: The result is typed there, and so is the argument, in the branch that is not taken too
    clauses: [functions.call.result-typed, functions.call.argument-type]
    control: result-passed-on-in-an-entry
    edit: { lib.yaml: { "word, schema: { type: string }": "word, schema: { type: boolean }" } }
    steps:
      - { check: lib.yaml, reports: [FUNCTION_ARGUMENT_MISMATCH] }

  - id: private-in-an-entry
    title: An entry cannot call what an import of the defining module keeps private
    clauses: [functions.call.not-exported, contract.functions.bind.not-exported]
    control: defining-modules-alias
    edit: { inner.yaml: { "[who]": "[]" } }
    steps:
      - { check: lib.yaml, reports: [FUNCTION_NOT_EXPORTED] }
      - { start: telo.yaml, orStatic: FUNCTION_NOT_EXPORTED, fails: ERR_FUNCTION_NOT_EXPORTED }

  - id: function-as-an-entry
    title: The body of a function that is an entry binds in the defining module
    clauses: [functions.resolve.template-scope, contract.functions.bind.writing-module]
    append:
      lib.yaml: |
        { kind: Telo.Abstract, metadata: { name: Maker }, capability: Telo.Callable, params: [], returns: { schema: { type: object } } }
        ---
        kind: Telo.Definition
        metadata: { name: Asker }
        capability: Telo.Invocable
        schema: { type: object, properties: { verb: {}, target: { x-telo-ref: { kind: Self.Maker, use: dependency } } } }
        controllers: [probe:Hold]
    edit:
      lib.yaml:
        '{ kind: Basic.Evaluate, metadata: { name: entry }, value: { by: !cel "Self.who()" } }': |-
          { kind: Self.Asker, metadata: { name: entry }, verb: call, target: !ref make }
            - { kind: Telo.Function, metadata: { name: make }, params: [], returns: { schema: { type: object } }, body: !cel "{'by': Self.who()}" }
    steps:
      - check: lib.yaml
      - start: telo.yaml
      - { invoke: caller, returns: { by: lib } }

  - id: reserved-in-an-entry
    title: The defining module's names are reserved in an entry
    clauses: [functions.resolve.reserved, functions.resolve.template-scope]
    control: entry-evaluated-per-call
    edit: { lib.yaml: { "Self.who()": "[1].map(Lib, Self.who())" } }
    steps:
      - { check: lib.yaml, reports: [BINDING_NAME_RESERVED] }

  - id: base-mapping
    title: A base mapping binds in the module that declares the child kind
    clauses: [contract.functions.bind.writing-module]
    files:
      lib.yaml: |
        kind: Telo.Library
        metadata: { name: Lib }
        imports: { Basic: ./kit/basic.yaml }
        exports: { kinds: [Stamp] }
        ---
        { kind: Telo.Function, metadata: { name: who }, params: [], returns: { schema: { type: string } }, body: !cel "'lib'" }
        ---
        kind: Telo.Definition
        metadata: { name: Stamp }
        extends: Basic.Constant
        schema: { type: object }
        base: { value: { by: !cel "Self.who()" } }
    edit: { telo.yaml: { Signs.Sign: Signs.Stamp } }
    steps:
      - check: lib.yaml
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: caller, returns: { by: lib } }

  - id: consumers-function-in-a-base-mapping
    title: A base mapping cannot call a function that only the consumer has
    clauses: [functions.call.unresolved, contract.functions.bind.unresolved, contract.functions.bind.writing-module]
    control: base-mapping
    edit: { lib.yaml: { "name: who": "name: other" } }
    steps:
      - { check: lib.yaml, reports: [FUNCTION_UNRESOLVED] }
      - { start: telo.yaml, orStatic: FUNCTION_UNRESOLVED, fails: ERR_FUNCTION_UNRESOLVED }

  - id: wrong-count-in-a-base-mapping
    title: A call there is typed like any other
    clauses: [functions.call.arity]
    control: base-mapping
    edit: { lib.yaml: { "Self.who()": "Self.who(1)" } }
    steps:
      - { check: lib.yaml, reports: [FUNCTION_ARITY_MISMATCH] }

  - id: childs-mappings
    title: The inputs and result maps of a child bind in the module that declares it
    clauses: [contract.functions.bind.writing-module]
    from: base-mapping
    edit:
      lib.yaml:
        Basic.Constant: Basic.Echo
        'base: { value: { by: !cel "Self.who()" } }': |-
          inputType: { type: object }
          outputType: { type: object, additionalProperties: true }
          inputs: { sent: !cel "Self.who()" }
          result: { both: !cel "[dyn(result.sent), dyn(Lib.who())]" }
    steps:
      - check: lib.yaml
      - start: telo.yaml
      - { invoke: caller, returns: { both: [lib, lib] } }

  - id: unknown-in-a-childs-mapping
    title: A call there is bound at creation, before any dispatch
    clauses: [functions.call.unresolved, contract.functions.bind.at-creation, contract.functions.bind.unresolved]
    control: childs-mappings
    edit: { lib.yaml: { Lib.who: Lib.gone } }
    steps:
      - { check: lib.yaml, reports: [FUNCTION_UNRESOLVED] }
      - { start: telo.yaml, orStatic: FUNCTION_UNRESOLVED, fails: ERR_FUNCTION_UNRESOLVED }

  - id: failure-in-a-childs-mapping
    title: A failure there keeps its code and its data
    clauses: [contract.functions.error.code-survives]
    control: childs-mappings
    edit: { lib.yaml: { "'lib'": "string(1 / size(''))" } }
    steps:
      - start: telo.yaml
      - { invoke: caller, fails: { code: ERR_FUNCTION_FAILED, data: !some { function: Self.who } } }

  - id: nested-in-an-entry
    title: A resource that an entry holds inline, or in a scope, binds in the defining module
    clauses: [functions.resolve.template-scope, contract.functions.bind.writing-module]
    edit:
      lib.yaml:
        "imports: {": "imports: { Flow: ./kit/steps.yaml,"
        '{ kind: Basic.Evaluate, metadata: { name: entry }, value: { by: !cel "Self.who()" } }': |-
          kind: Flow.Steps
              metadata: { name: entry }
              with: [{ kind: Basic.Constant, metadata: { name: local }, value: { by: !cel "Self.who()" } }]
              steps:
                - { name: scoped, invoke: !ref local }
                - { name: inline, invoke: { kind: Basic.Evaluate, value: { by: !cel "Lib.who()" } } }
              outputs: !cel "[steps.scoped.result, steps.inline.result]"
    steps:
      - start: telo.yaml
      - { invoke: caller, returns: [{ by: lib }, { by: lib }] }

  - id: forwarded-twice
    title: The consumer's expression keeps the consumer's names through the templates of two libraries
    clauses: [contract.functions.bind.writing-module]
    from: forwarded-expression
    files:
      front.yaml: |
        kind: Telo.Library
        metadata: { name: Front }
        imports: { Back: ./lib.yaml }
        exports: { kinds: [Sign] }
        ---
        { kind: Telo.Function, metadata: { name: who }, params: [], returns: { schema: { type: string } }, body: !cel "'front'" }
        ---
        kind: Telo.Definition
        metadata: { name: Sign }
        capability: Telo.Invocable
        schema: { type: object, properties: { note: { x-telo-context: { type: object, properties: { inputs: { type: object } } } } } }
        resources: [{ kind: Back.Sign, metadata: { name: nested }, note: !cel "self.note" }]
        invoke: !ref nested
        result: { both: !cel "[result.by, Self.who()]" }
    edit: { telo.yaml: { ./lib.yaml: ./front.yaml } }
    steps:
      - start: telo.yaml
      - { invoke: caller, returns: { both: [app, front] } }

  - id: base-upon-base
    title: Each of two base mappings in a chain binds in its own module
    clauses: [contract.functions.bind.writing-module]
    from: base-mapping
    append:
      telo.yaml: |
        { kind: Telo.Definition, metadata: { name: Seal }, extends: Signs.Stamp, schema: { type: object }, base: { note: !cel "Self.who()" } }
    edit:
      lib.yaml: { "schema: { type: object }": "schema: { type: object, properties: { note: { type: string, x-telo-eval: compile } } }", "Self.who()": "self.note + '/' + Self.who()" }
      telo.yaml: { "kind: Signs.Stamp": "kind: Self.Seal" }
    steps:
      - start: telo.yaml
      - { invoke: caller, returns: { by: app/lib } }

  - id: two-imports-of-other-bodies
    title: A result map, a child's mapping, an inherited template and what an entry holds inline each bind in their own import
    clauses: [functions.resolve.template-scope, functions.resolve.per-scope, contract.functions.bind.once-per-scope, contract.base.import-scope]
    append:
      lib.yaml: |
        kind: Telo.Definition
        metadata: { name: Native }
        capability: Telo.Callable
        deterministic: true
        schema: { type: object, properties: { does: {}, value: { x-telo-eval: compile } } }
        params: []
        returns: { schema: { type: string } }
        controllers: [probe:Function]
        ---
        { kind: Self.Native, metadata: { name: side }, does: constant, value: !cel "variables.side" }
        ---
        { kind: Telo.Definition, metadata: { name: Stamp }, extends: Basic.Constant, schema: { type: object }, base: { value: !cel "Self.side()" } }
        ---
        { kind: Telo.Definition, metadata: { name: Mapped }, extends: Basic.Echo, schema: { type: object }, inputType: { type: object }, inputs: { by: !cel "Lib.side()" } }
      telo.yaml: |
        { kind: Telo.Definition, metadata: { name: LeftSign }, extends: Signs.Sign, schema: { type: object } }
        ---
        { kind: Telo.Definition, metadata: { name: RightSign }, extends: Boards.Sign, schema: { type: object } }
        ---
        { kind: Self.LeftSign, metadata: { name: leftSign } }
        ---
        { kind: Self.RightSign, metadata: { name: rightSign } }
        ---
        { kind: Signs.Stamp, metadata: { name: leftStamp } }
        ---
        { kind: Boards.Stamp, metadata: { name: rightStamp } }
        ---
        { kind: Signs.Mapped, metadata: { name: leftMapped } }
        ---
        { kind: Boards.Mapped, metadata: { name: rightMapped } }
    edit:
      lib.yaml:
        "imports: {": "variables: { side: { type: string } }\nimports: { Holding: ./kit/hold.yaml,"
        "[Sign]": "[Sign, Stamp, Mapped]"
        'Basic.Evaluate, metadata: { name: entry }, value: { by: !cel "Self.who()" }': 'Holding.Hold, metadata: { name: entry }, target: { kind: Basic.Evaluate, value: { by: !cel "Self.side()" } }'
        "invoke: !ref entry": "invoke: !ref entry\nresult: { by: !cel \"result.by\", back: !cel \"Self.side()\" }"
      telo.yaml: { "Signs: ./lib.yaml": "Signs: { source: ./lib.yaml, variables: { side: left } }, Boards: { source: ./lib.yaml, variables: { side: right } }" }
    steps:
      - start: telo.yaml
      - { invoke: leftSign, returns: { by: left, back: left } }
      - { invoke: rightSign, returns: { by: right, back: right } }
      - { invoke: leftStamp, returns: left }
      - { invoke: rightStamp, returns: right }
      - { invoke: leftMapped, returns: { by: left } }
      - { invoke: rightMapped, returns: { by: right } }

  - id: forwarded-through-a-base
    title: The consumer's names go with a per-call expression that a base forwards, and with a resource that it writes in a template's slot
    clauses: [contract.functions.bind.writing-module]
    append:
      lib.yaml: |
        kind: Telo.Definition
        metadata: { name: Quote }
        extends: Basic.Evaluate
        schema: { type: object, properties: { note: { x-telo-eval: runtime, x-telo-context: { type: object, properties: { inputs: { type: object } } } } } }
        base: { value: !cel "self.note" }
        ---
        kind: Telo.Definition
        metadata: { name: Frame }
        capability: Telo.Invocable
        schema: { type: object, properties: { inside: { x-telo-ref: { kind: Telo.Invocable, use: call } } } }
        resources: [{ kind: Holding.Hold, metadata: { name: relay }, target: !cel "self.inside" }]
        invoke: !ref relay
      telo.yaml: |
        { kind: Signs.Quote, metadata: { name: quote }, note: !cel "Self.who()" }
        ---
        { kind: Signs.Frame, metadata: { name: frame }, inside: { kind: Basic.Evaluate, value: !cel "Self.who()" } }
    edit:
      lib.yaml: { "imports: {": "imports: { Holding: ./kit/hold.yaml,", "[Sign]": "[Sign, Quote, Frame]" }
      telo.yaml: { "imports: {": "imports: { Basic: ./kit/basic.yaml," }
    steps:
      - start: telo.yaml
      - { invoke: quote, returns: app }
      - { invoke: frame, returns: app }

  - id: private-to-the-consumer
    title: An instance of a library's template gets no access to the private function that the template calls
    clauses: [functions.call.not-exported, contract.functions.bind.not-exported, functions.resolve.no-back-door]
    control: consumers-field
    edit: { telo.yaml: { Self.who: Signs.who } }
    steps:
      - { check: telo.yaml, reports: [FUNCTION_NOT_EXPORTED] }
      - { start: telo.yaml, orStatic: FUNCTION_NOT_EXPORTED, fails: ERR_FUNCTION_NOT_EXPORTED }

  - id: templates-function-in-a-forwarded-field
    title: Self in the consumer's field does not fall back to the module of the template that it is forwarded into
    clauses: [functions.call.unresolved, contract.functions.bind.unresolved, contract.functions.bind.writing-module]
    control: forwarded-expression
    edit: { telo.yaml: { "name: who": "name: other" } }
    steps:
      - { check: telo.yaml, reports: [FUNCTION_UNRESOLVED] }
      - { start: telo.yaml, orStatic: FUNCTION_UNRESOLVED, fails: ERR_FUNCTION_UNRESOLVED }

  - id: other-sides-names-are-free
    title: A variable may take a kind's name, in a template the consumer's names, and in the consumer's field the template's
    clauses: [functions.resolve.name-set, functions.resolve.reserved, functions.resolve.template-scope]
    edit:
      lib.yaml:
        Basic.Evaluate: Basic.Constant
        '{ by: !cel "Self.who()" }': '{ note: !cel "self.note", own: !cel "cel.bind(App, ''a'', cel.bind(Signs, ''bc'', cel.bind(Sign, ''def'', App.size() + Signs.size() + Sign.size())))" }'
      telo.yaml: { "{ name: caller }": '{ name: caller }, note: !cel "cel.bind(Lib, ''a'', cel.bind(Basic, ''bc'', string(Lib.size() + Basic.size())))"' }
    steps:
      - check: lib.yaml
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: caller, returns: { note: "3", own: 6 } }
