# Three modules each declare a type `Money`: an integer in Cents, a string in Words and a boolean in the application.
format: 1
files:
  cents.yaml: |
    kind: Telo.Library
    metadata: { name: Cents }
    imports: { Basic: ./kit/basic.yaml }
    exports: { resources: [Money] }
    ---
    kind: Telo.JsonSchema
    metadata: { name: Money }
    schema: { type: object, properties: { amount: { type: integer } } }
  words.yaml: |
    kind: Telo.Library
    metadata: { name: Words }
    exports: { resources: [Money] }
    ---
    kind: Telo.JsonSchema
    metadata: { name: Money }
    schema: { type: object, properties: { amount: { type: string } } }
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Cents: ./cents.yaml, Words: ./words.yaml, Basic: ./kit/basic.yaml, Holding: ./kit/hold.yaml }
    ---
    kind: Telo.JsonSchema
    metadata: { name: Money }
    schema: { type: object, properties: { amount: { type: boolean } } }
cases:
  - id: kinds
    title: Two libraries' kinds each use their own library's type
    clauses: [contract.forms.writer-scope]
    append:
      cents.yaml: |
        kind: Telo.Definition
        metadata: { name: Till }
        capability: Telo.Invocable
        schema: { type: object }
        inputType: !ref Money
        controllers: [probe:Echo]
      words.yaml: |
        kind: Telo.Definition
        metadata: { name: Till }
        capability: Telo.Invocable
        schema: { type: object }
        inputType: !ref Money
        controllers: [probe:Echo]
      telo.yaml: |
        kind: Cents.Till
        metadata: { name: cents }
        ---
        kind: Words.Till
        metadata: { name: words }
    edit: { cents.yaml: { "exports: { ": "exports: { kinds: [Till], " }, words.yaml: { "exports: { ": "exports: { kinds: [Till], " } }
    steps:
      - start: telo.yaml
      - { invoke: cents, inputs: { amount: 1 }, returns: { amount: 1 } }
      - { invoke: words, inputs: { amount: one }, returns: { amount: one } }

  - id: kinds-refuse-namesakes
    title: Neither kind accepts a value of another module's type
    clauses: [contract.forms.writer-scope]
    control: kinds
    steps:
      - start: telo.yaml
      - { invoke: cents, inputs: { amount: one }, fails: ERR_INPUT_INVALID }
      - { invoke: words, inputs: { amount: 1 }, fails: ERR_INPUT_INVALID }
      - { invoke: cents, inputs: { amount: true }, fails: ERR_INPUT_INVALID }

  - id: kinds-with-bare-names
    title: Two libraries' kinds each mean their own type by a bare name
    clauses: [contract.forms.bare-name-scope]
    from: kinds
    edit: { cents.yaml: { "!ref Money": Money }, words.yaml: { "!ref Money": Money } }
    steps:
      - start: telo.yaml
      - { invoke: cents, inputs: { amount: 1 }, returns: { amount: 1 } }
      - { invoke: words, inputs: { amount: one }, returns: { amount: one } }

  - id: bare-names-refuse-namesakes
    title: A bare name does not reach another module's type
    clauses: [contract.forms.bare-name-scope]
    control: kinds-with-bare-names
    steps:
      - start: telo.yaml
      - { invoke: cents, inputs: { amount: one }, fails: ERR_INPUT_INVALID }
      - { invoke: words, inputs: { amount: 1 }, fails: ERR_INPUT_INVALID }

  - id: application-instance
    title: An instance of a library's kind uses the type of the application that wrote it
    clauses: [contract.forms.writer-scope]
    append:
      telo.yaml: |
        kind: Basic.Echo
        metadata: { name: echo }
        inputType: !ref Money
    steps:
      - start: telo.yaml
      - { invoke: echo, inputs: { amount: true }, returns: { amount: true } }

  - id: application-instance-refuses-namesakes
    title: That instance accepts neither library's type
    clauses: [contract.forms.writer-scope]
    control: application-instance
    steps:
      - start: telo.yaml
      - { invoke: echo, inputs: { amount: 1 }, fails: ERR_INPUT_INVALID }
      - { invoke: echo, inputs: { amount: one }, fails: ERR_INPUT_INVALID }

  - id: instance-of-a-namesakes-kind
    title: An instance's !ref is its writer's type though its kind's module has one of that name, in a scope and inline too
    clauses: [contract.forms.writer-scope]
    append:
      cents.yaml: |
        kind: Telo.Definition
        metadata: { name: Till }
        capability: Telo.Invocable
        schema:
          type: object
          properties:
            inputType: { x-telo-ref: { kind: Telo.Type, use: schema } }
            outputType: { x-telo-ref: { kind: Telo.Type, use: schema } }
        inputType: !ref Money
        controllers: [probe:Echo]
      telo.yaml: |
        { kind: Cents.Till, metadata: { name: plain } }
        ---
        { kind: Cents.Till, metadata: { name: own }, inputType: !ref Money, outputType: !ref Money }
        ---
        { kind: Holding.Hold, metadata: { name: inline }, target: { kind: Cents.Till, inputType: !ref Money } }
        ---
        kind: Holding.HoldScoped
        metadata: { name: scoped }
        with: [{ kind: Cents.Till, metadata: { name: local }, inputType: !ref Money }]
        target: local
    edit: { cents.yaml: { "exports: { ": "exports: { kinds: [Till], " } }
    steps:
      - start: telo.yaml
      - { invoke: plain, inputs: { amount: 1 } }
      - { invoke: own, inputs: { amount: true } }
      - { invoke: inline, inputs: { amount: true } }
      - { invoke: scoped, inputs: { amount: true } }

  - id: instance-refuses-its-kinds-type
    title: Those instances refuse the type of their kind's module
    clauses: [contract.forms.writer-scope]
    control: instance-of-a-namesakes-kind
    steps:
      - start: telo.yaml
      - { invoke: own, inputs: { amount: 1 }, fails: ERR_INPUT_INVALID }
      - { invoke: inline, inputs: { amount: 1 }, fails: ERR_INPUT_INVALID }
      - { invoke: scoped, inputs: { amount: 1 }, fails: ERR_INPUT_INVALID }

  - id: library-instance
    title: A library's instance uses the library's type when the application calls it
    clauses: [contract.forms.writer-scope]
    append:
      cents.yaml: |
        kind: Basic.Echo
        metadata: { name: till }
        outputType: !ref Money
      telo.yaml: |
        kind: Holding.Hold
        metadata: { name: caller }
        target: !ref Cents.till
    edit: { cents.yaml: { "[Money]": "[till]" } }
    steps:
      - start: telo.yaml
      - { invoke: caller, inputs: { amount: 1 }, returns: { amount: 1 } }

  - id: library-instance-refuses-namesakes
    title: That instance's result is held to neither of the other types
    clauses: [contract.forms.writer-scope]
    control: library-instance
    steps:
      - start: telo.yaml
      - { invoke: caller, inputs: { amount: true }, fails: ERR_OUTPUT_INVALID }
      - { invoke: caller, inputs: { amount: one }, fails: ERR_OUTPUT_INVALID }

  - id: library-inputs
    title: A library's type judges the inputs of its resources, named, inline or scoped, and not the application's namesake
    clauses: [contract.forms.writer-scope]
    append:
      cents.yaml: |
        { kind: Basic.Echo, metadata: { name: till }, inputType: !ref Money }
        ---
        { kind: Holding.Hold, metadata: { name: inline }, target: { kind: Basic.Echo, inputType: !ref Money } }
        ---
        { kind: Holding.HoldScoped, metadata: { name: scoped }, target: local, with: [{ kind: Basic.Echo, metadata: { name: local }, inputType: !ref Money }] }
      telo.yaml: |
        { kind: Holding.Hold, metadata: { name: first }, target: !ref Cents.till }
        ---
        { kind: Holding.Hold, metadata: { name: second }, target: !ref Cents.inline }
        ---
        { kind: Holding.Hold, metadata: { name: third }, target: !ref Cents.scoped }
    edit: { cents.yaml: { "[Money]": "[till, inline, scoped]", "imports: {": "imports: { Holding: ./kit/hold.yaml," } }
    steps:
      - start: telo.yaml
      - { invoke: first, inputs: { amount: 1 }, returns: { amount: 1 } }
      - { invoke: second, inputs: { amount: 1 }, returns: { amount: 1 } }
      - { invoke: third, inputs: { amount: 1 }, returns: { amount: 1 } }

  - id: provider-kind
    title: A provider's kind means its own library's type, not that of the module which makes the instance
    clauses: [contract.forms.writer-scope, contract.verbs.provide]
    append:
      cents.yaml: |
        kind: Telo.Definition
        metadata: { name: Price }
        capability: Telo.Provider
        schema: { type: object, properties: { value: {} } }
        outputType: !ref Money
        controllers: [probe:Constant]
      telo.yaml: "{ kind: Cents.Price, metadata: { name: price }, value: { amount: 1 } }"
    edit: { cents.yaml: { "exports: { ": "exports: { kinds: [Price], " } }
    steps:
      - start: telo.yaml
      - { provide: price, returns: { amount: 1 } }

  - id: namesake-instances
    title: Instances of one name and kind in three modules each have the type that their own module's text names
    clauses: [contract.forms.writer-scope, contract.forms.import-alias]
    from: library-instance
    files:
      shop.yaml: |
        kind: Telo.Library
        metadata: { name: Shop }
        imports: { Cents: ./words.yaml, Basic: ./kit/basic.yaml }
        exports: { resources: [till] }
        ---
        { kind: Basic.Echo, metadata: { name: till }, outputType: !ref Cents.Money }
    append:
      telo.yaml: |
        { kind: Holding.Hold, metadata: { name: shopper }, target: !ref Shop.till }
        ---
        { kind: Basic.Echo, metadata: { name: till }, outputType: !ref Money }
    edit: { cents.yaml: { "[till]": "[till, Money]" }, telo.yaml: { "./words.yaml": "./words.yaml, Shop: ./shop.yaml" } }
    steps:
      - start: telo.yaml
      - { invoke: caller, inputs: { amount: 1 }, returns: { amount: 1 } }
      - { invoke: shopper, inputs: { amount: one }, returns: { amount: one } }
      - { invoke: till, inputs: { amount: true }, returns: { amount: true } }

  - id: namesake-instances-violations
    title: None of those instances has another's type
    clauses: [contract.forms.writer-scope, contract.forms.import-alias]
    control: namesake-instances
    steps:
      - start: telo.yaml
      - { invoke: shopper, inputs: { amount: 1 }, fails: ERR_OUTPUT_INVALID }
      - { invoke: till, inputs: { amount: one }, fails: ERR_OUTPUT_INVALID }

  - id: alias-on-instance
    title: Instances name each library's type through its alias
    clauses: [contract.forms.import-alias]
    append:
      telo.yaml: |
        kind: Basic.Echo
        metadata: { name: cents }
        inputType: !ref Cents.Money
        ---
        kind: Basic.Echo
        metadata: { name: words }
        outputType: !ref Words.Money
    steps:
      - start: telo.yaml
      - { invoke: cents, inputs: { amount: 1 }, returns: { amount: 1 } }
      - { invoke: words, inputs: { amount: one }, returns: { amount: one } }

  - id: alias-on-instance-refuses-namesakes
    title: An aliased type is neither the local one nor the other library's
    clauses: [contract.forms.import-alias]
    control: alias-on-instance
    steps:
      - start: telo.yaml
      - { invoke: cents, inputs: { amount: true }, fails: ERR_INPUT_INVALID }
      - { invoke: cents, inputs: { amount: one }, fails: ERR_INPUT_INVALID }
      - { invoke: words, inputs: { amount: 1 }, fails: ERR_OUTPUT_INVALID }

  - id: alias-is-no-module-name
    title: An alias means its own import, though another import's module has that name
    clauses: [contract.forms.import-alias]
    from: alias-on-instance
    edit: { cents.yaml: { "name: Cents": "name: Words" }, words.yaml: { "name: Words": "name: Cents" } }
    steps:
      - start: telo.yaml
      - { invoke: cents, inputs: { amount: 1 }, returns: { amount: 1 } }
      - { invoke: words, inputs: { amount: one }, returns: { amount: one } }

  - id: modules-share-a-name
    title: Two libraries with one module name keep their types apart
    clauses: [contract.forms.import-alias, contract.base.module-names]
    from: alias-on-instance
    edit: { words.yaml: { "name: Words": "name: Cents" } }
    steps:
      - start: telo.yaml
      - { invoke: cents, inputs: { amount: 1 }, returns: { amount: 1 } }
      - { invoke: words, inputs: { amount: one }, returns: { amount: one } }

  - id: modules-share-a-name-violations
    title: Neither of two libraries with one module name lends its type to the other
    clauses: [contract.forms.import-alias]
    control: alias-on-instance
    from: modules-share-a-name
    steps:
      - start: telo.yaml
      - { invoke: cents, inputs: { amount: one }, fails: { code: ERR_INPUT_INVALID, orAtStart: any } }
      - { invoke: words, inputs: { amount: 1 }, fails: ERR_OUTPUT_INVALID }

  - id: alias-on-kind
    title: A kind reads an alias through its own module's imports, not the application's
    clauses: [contract.forms.import-alias]
    files:
      shop.yaml: |
        kind: Telo.Library
        metadata: { name: Shop }
        imports: { Words: ./cents.yaml }
        exports: { kinds: [Till] }
        ---
        kind: Telo.Definition
        metadata: { name: Till }
        capability: Telo.Invocable
        schema: { type: object }
        inputType: !ref Words.Money
        controllers: [probe:Echo]
    append:
      telo.yaml: |
        kind: Shop.Till
        metadata: { name: till }
    edit: { telo.yaml: { "./words.yaml": "./words.yaml, Shop: ./shop.yaml" } }
    steps:
      - start: telo.yaml
      - { invoke: till, inputs: { amount: 1 }, returns: { amount: 1 } }

  - id: alias-on-kind-refuses-namesake
    title: The type behind the application's alias of that name is refused
    clauses: [contract.forms.import-alias]
    control: alias-on-kind
    steps:
      - start: telo.yaml
      - { invoke: till, inputs: { amount: one }, fails: ERR_INPUT_INVALID }

  - id: re-exported-type
    title: An alias reaches a type that its library re-exports
    clauses: [contract.forms.import-alias, contract.base.exports]
    files:
      front.yaml: |
        kind: Telo.Library
        metadata: { name: Front }
        imports: { Inner: ./cents.yaml }
        exports: { resources: [Inner.Price] }
    append:
      cents.yaml: |
        kind: Telo.JsonSchema
        metadata: { name: Price }
        schema: { type: object, properties: { amount: { type: integer } } }
      telo.yaml: |
        kind: Basic.Echo
        metadata: { name: echo }
        inputType: !ref Front.Price
    edit: { cents.yaml: { "[Money]": "[Price]" }, telo.yaml: { "Cents: ./cents.yaml": "Front: ./front.yaml" } }
    steps:
      - start: telo.yaml
      - { invoke: echo, inputs: { amount: 1 }, returns: { amount: 1 } }

  - id: re-exported-type-violation
    title: A re-exported type is enforced
    clauses: [contract.forms.import-alias, contract.base.exports]
    control: re-exported-type
    steps:
      - start: telo.yaml
      - { invoke: echo, inputs: { amount: true }, fails: ERR_INPUT_INVALID }

  - id: template-entry
    title: A template's inner resource uses the type of the module that defined the template
    clauses: [contract.forms.writer-scope]
    append:
      cents.yaml: |
        kind: Telo.Definition
        metadata: { name: Till }
        capability: Telo.Invocable
        schema: { type: object }
        resources: [{ kind: Basic.Echo, metadata: { name: inner }, inputType: !ref Money }]
        invoke: !ref inner
        inputs: { amount: !cel "inputs.amount" }
      telo.yaml: |
        kind: Cents.Till
        metadata: { name: till }
    edit: { cents.yaml: { "exports: { ": "exports: { kinds: [Till], " } }
    steps:
      - start: telo.yaml
      - { invoke: till, inputs: { amount: 1 }, returns: { amount: 1 } }

  - id: template-entry-refuses-namesake
    title: That inner resource refuses the type of the module that made the instance
    clauses: [contract.forms.writer-scope]
    control: template-entry
    steps:
      - start: telo.yaml
      - { invoke: till, inputs: { amount: true }, fails: ERR_INPUT_INVALID }

  - id: forwarded-to-an-entry
    title: A type that a template forwards as an entry's contract is that of the module which wrote the !ref
    clauses: [contract.forms.writer-scope]
    from: template-entry
    edit:
      cents.yaml:
        "schema: { type: object }": "schema: { type: object, properties: { shape: { x-telo-ref: { kind: Telo.Type, use: schema } } } }"
        "inputType: !ref Money": 'inputType: !cel "self.shape"'
      telo.yaml: { "name: till }": "name: till }\nshape: !ref Money" }
    steps:
      - start: telo.yaml
      - { invoke: till, inputs: { amount: true }, returns: { amount: true } }

  - id: one-spelling
    title: Kinds, template entries and nested references that two libraries spell alike each follow their own library's alias
    clauses: [contract.forms.import-alias]
    files:
      shop.yaml: &seller |
        kind: Telo.Library
        metadata: { name: Shop }
        imports: { Types: ./cents.yaml, Basic: ./kit/basic.yaml }
        exports: { kinds: [Till, Ledger, Front] }
        ---
        kind: Telo.Definition
        metadata: { name: Till }
        capability: Telo.Invocable
        schema: { type: object }
        inputType: !ref Types.Money
        outputType: !ref Types.Money
        controllers: [probe:Echo]
        ---
        kind: Telo.Definition
        metadata: { name: Ledger }
        capability: Telo.Invocable
        schema: { type: object }
        inputType: { type: object, properties: { paid: { $ref: "telo://Types/Money" } } }
        controllers: [probe:Echo]
        ---
        kind: Telo.Definition
        metadata: { name: Front }
        capability: Telo.Invocable
        schema: { type: object }
        resources: [{ kind: Basic.Echo, metadata: { name: inner }, inputType: !ref Types.Money, outputType: !ref Types.Money }]
        invoke: !ref inner
      stall.yaml: *seller
    append:
      telo.yaml: |
        { kind: Shop.Till, metadata: { name: shopTill } }
        ---
        { kind: Stall.Till, metadata: { name: stallTill } }
        ---
        { kind: Shop.Ledger, metadata: { name: shopLedger } }
        ---
        { kind: Stall.Ledger, metadata: { name: stallLedger } }
        ---
        { kind: Shop.Front, metadata: { name: shopFront } }
        ---
        { kind: Stall.Front, metadata: { name: stallFront } }
    edit:
      stall.yaml: { "name: Shop": "name: Stall", ./cents.yaml: ./words.yaml }
      telo.yaml: { "Cents: ./cents.yaml, Words: ./words.yaml": "Shop: ./shop.yaml, Stall: ./stall.yaml" }
    steps:
      - start: telo.yaml
      - { invoke: shopTill, inputs: { amount: 1 }, returns: { amount: 1 } }
      - { invoke: stallTill, inputs: { amount: one }, returns: { amount: one } }
      - { invoke: shopLedger, inputs: { paid: { amount: 1 } } }
      - { invoke: stallLedger, inputs: { paid: { amount: one } } }
      - { invoke: shopFront, inputs: { amount: 1 }, returns: { amount: 1 } }
      - { invoke: stallFront, inputs: { amount: one }, returns: { amount: one } }

  - id: forwarded-by-a-base
    title: A type that a base forwards is not taken for the namesake in the kind's module
    clauses: [contract.forms.writer-scope]
    append:
      cents.yaml: |
        kind: Telo.Definition
        metadata: { name: Till }
        extends: Basic.Echo
        schema: { type: object, properties: { shape: { x-telo-ref: { kind: Telo.Type, use: schema } } } }
        base: { inputType: !cel "self.shape", outputType: !cel "self.shape" }
      telo.yaml: "{ kind: Cents.Till, metadata: { name: till }, shape: !ref Money }"
    edit: { cents.yaml: { "exports: { ": "exports: { kinds: [Till], " } }
    steps:
      - start: telo.yaml
      - { invoke: till, inputs: { amount: true }, returns: { amount: true } }

  # A runtime may refuse a !ref in a base, or make no contract of it. The body reaches its last step only if no call is refused.
  - id: written-by-a-base
    title: A type that a base names, alone or through an alias, is not taken for the namesake of a module that uses or extends the kind
    clauses: [contract.forms.writer-scope, contract.forms.import-alias]
    control: forwarded-by-a-base
    append:
      cents.yaml: |
        { kind: Telo.Definition, metadata: { name: Own }, extends: Basic.Echo, schema: { type: object }, base: { inputType: !ref Money, outputType: !ref Money } }
        ---
        { kind: Telo.Definition, metadata: { name: Aliased }, extends: Basic.Echo, schema: { type: object }, base: { inputType: !ref Cents.Money } }
      telo.yaml: |
        { kind: Telo.Definition, metadata: { name: Heir }, extends: Cents.Own, schema: { type: object } }
        ---
        { kind: Cents.Own, metadata: { name: own } }
        ---
        { kind: Cents.Aliased, metadata: { name: aliased } }
        ---
        { kind: Self.Heir, metadata: { name: heir } }
        ---
        kind: Flow.Steps
        metadata: { name: flow }
        steps:
          - { name: first, invoke: !ref own, inputs: { amount: !cel "inputs.count" } }
          - { name: second, invoke: !ref aliased, inputs: { amount: !cel "inputs.word" } }
          - { name: third, invoke: !ref heir, inputs: { amount: !cel "inputs.count" } }
          - { name: last, throw: { code: ALL_DONE, message: The body ended. } }
    edit:
      cents.yaml: { "name: Cents": "name: Coins", "[Till]": "[Till, Own, Aliased]", "imports: {": "imports: { Cents: ./words.yaml," }
      telo.yaml: { "imports: {": "imports: { Flow: ./kit/steps.yaml," }
    steps:
      - start: telo.yaml
      - { invoke: flow, inputs: { count: 1, word: one }, fails: { code: ALL_DONE, orAtStart: any } }
