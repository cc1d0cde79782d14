# `Money` is an integer in Cents, a string in Shop and a boolean in the application. Each call succeeds under one of them only.
format: 1
files:
  cents.yaml: |
    kind: Telo.Library
    metadata: { name: Cents }
    imports: { Basic: ./kit/basic.yaml, Holding: ./kit/hold.yaml, Flow: ./kit/steps.yaml }
    exports: { kinds: [], resources: [Money] }
    ---
    { kind: Telo.JsonSchema, metadata: { name: Money }, schema: { type: object, properties: { amount: { type: integer } } } }
  shop.yaml: |
    kind: Telo.Library
    metadata: { name: Shop }
    imports: { Cents: ./cents.yaml, Basic: ./kit/basic.yaml, Holding: ./kit/hold.yaml }
    exports: { kinds: [], resources: [Money] }
    ---
    { kind: Telo.JsonSchema, metadata: { name: Money }, schema: { type: object, properties: { amount: { type: string } } } }
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Shop: ./shop.yaml, Cents: ./cents.yaml, Basic: ./kit/basic.yaml, Holding: ./kit/hold.yaml }
    ---
    { kind: Telo.JsonSchema, metadata: { name: Money }, schema: { type: object, properties: { amount: { type: boolean } } } }
cases:
  - id: nested
    title: A !ref is its writer's in an inherited or nested template, within an entry, and in what a consumer hands in
    clauses: [contract.forms.writer-scope, contract.forms.import-alias]
    append:
      cents.yaml: |
        kind: Telo.Definition
        metadata: { name: Till }
        capability: Telo.Invocable
        schema: { type: object }
        resources:
          - { kind: Holding.Hold, metadata: { name: inner }, target: { kind: Basic.Echo, inputType: !ref Money, outputType: !ref Money } }
        invoke: !ref inner
        ---
        kind: Telo.Definition
        metadata: { name: Booth }
        capability: Telo.Invocable
        schema: { type: object }
        resources:
          - { kind: Holding.HoldScoped, metadata: { name: inner }, target: local, with: [{ kind: Basic.Echo, metadata: { name: local }, outputType: !ref Money }] }
        invoke: !ref inner
        ---
        kind: Telo.Definition
        metadata: { name: Relay }
        capability: Telo.Invocable
        schema: { type: object, properties: { to: { x-telo-ref: { kind: Telo.Invocable, use: call } } } }
        resources: [{ kind: Holding.Hold, metadata: { name: inner }, target: !cel "self.to" }]
        invoke: !ref inner
      shop.yaml: |
        { kind: Telo.Definition, metadata: { name: Heir }, extends: Cents.Till, schema: { type: object } }
        ---
        { kind: Telo.Definition, metadata: { name: Outer }, capability: Telo.Invocable, schema: { type: object }, resources: [{ kind: Cents.Booth, metadata: { name: inner } }], invoke: !ref inner }
      telo.yaml: |
        { kind: Shop.Heir, metadata: { name: heir } }
        ---
        { kind: Shop.Outer, metadata: { name: outer } }
        ---
        { kind: Cents.Relay, metadata: { name: relay }, to: { kind: Basic.Echo, inputType: !ref Money } }
        ---
        { kind: Cents.Relay, metadata: { name: aliased }, to: { kind: Basic.Echo, outputType: !ref Shop.Money } }
    edit: { cents.yaml: { "kinds: []": "kinds: [Till, Booth, Relay]" }, shop.yaml: { "kinds: []": "kinds: [Heir, Outer]" } }
    steps:
      - start: telo.yaml
      - { invoke: heir, inputs: { amount: 1 }, returns: { amount: 1 } }
      - { invoke: outer, inputs: { amount: 1 }, returns: { amount: 1 } }
      - { invoke: relay, inputs: { amount: true }, returns: { amount: true } }
      - { invoke: aliased, inputs: { amount: one }, returns: { amount: one } }

  - id: nested-violations
    title: Each of those refuses a namesake's value
    clauses: [contract.forms.writer-scope, contract.forms.import-alias]
    control: nested
    steps:
      - start: telo.yaml
      - { invoke: heir, inputs: { amount: one }, fails: ERR_INPUT_INVALID }
      - { invoke: outer, inputs: { amount: true }, fails: ERR_OUTPUT_INVALID }
      - { invoke: relay, inputs: { amount: 1 }, fails: ERR_INPUT_INVALID }
      - { invoke: aliased, inputs: { amount: 1 }, fails: ERR_OUTPUT_INVALID }

  - id: distant
    title: A !ref is its writer's in a shared library's step and partial file, two imports away, and on an instance that a library borrows
    clauses: [contract.forms.writer-scope, contract.forms.import-alias]
    files:
      part.yaml: "{ kind: Basic.Echo, metadata: { name: till }, inputType: !ref Money }"
      aisle.yaml: "{ kind: Basic.Echo, metadata: { name: aliased }, inputType: !ref Deep.Money }"
    append:
      cents.yaml: |
        kind: Flow.Steps
        metadata: { name: flow }
        steps:
          - { name: first, invoke: { kind: Basic.Echo, inputType: !ref Money }, inputs: { amount: 1 } }
          - { name: second, invoke: { kind: Basic.Echo, outputType: !ref Money }, inputs: { amount: !cel "inputs.amount" } }
        outputs: !cel "steps.second.result"
      shop.yaml: |
        { kind: Holding.Hold, metadata: { name: included }, target: !ref Deep.till }
        ---
        { kind: Holding.Hold, metadata: { name: stepped }, target: !ref Deep.flow }
        ---
        { kind: Holding.Hold, metadata: { name: borrowing }, target: !ref sink }
        ---
        { kind: Holding.Hold, metadata: { name: written }, target: !ref Deep.till, inputs: { amount: 1 } }
      telo.yaml: |
        { kind: Basic.Echo, metadata: { name: lent }, inputType: !ref Money }
        ---
        { kind: Holding.Hold, metadata: { name: toIncluded }, target: !ref Shop.included }
        ---
        { kind: Holding.Hold, metadata: { name: toStepped }, target: !ref Shop.stepped }
        ---
        { kind: Holding.Hold, metadata: { name: toAliased }, target: !ref Shop.aliased }
        ---
        { kind: Holding.Hold, metadata: { name: toWritten }, target: !ref Shop.written }
        ---
        { kind: Holding.Hold, metadata: { name: toBorrowing }, target: !ref Shop.borrowing }
    edit:
      cents.yaml: { "imports:": "lifecycle: shared\ninclude: [./part.yaml]\nimports:", "[Money]": "[Money, till, flow]" }
      shop.yaml:
        "imports: { Cents:": "include: [./aisle.yaml]\nresources: { sink: { kind: Basic.Echo, description: Takes amounts. } }\nimports: { Deep:"
        "[Money]": "[included, stepped, borrowing, written, aliased]"
      telo.yaml: { "./shop.yaml, Cents: ./cents.yaml": "{ source: ./shop.yaml, resources: { sink: !ref lent } }" }
    steps:
      - start: telo.yaml
      - { invoke: toIncluded, inputs: { amount: 1 }, returns: { amount: 1 } }
      - { invoke: toStepped, inputs: { amount: 1 }, returns: { amount: 1 } }
      - { invoke: toAliased, inputs: { amount: 1 }, returns: { amount: 1 } }
      - { invoke: toWritten, returns: { amount: 1 } }
      - { invoke: toBorrowing, inputs: { amount: true }, returns: { amount: true } }

  - id: distant-violations
    title: Each of those refuses a namesake's value too
    clauses: [contract.forms.writer-scope, contract.forms.import-alias]
    control: distant
    steps:
      - start: telo.yaml
      - { invoke: toIncluded, inputs: { amount: one }, fails: ERR_INPUT_INVALID }
      - { invoke: toStepped, inputs: { amount: true }, fails: ERR_OUTPUT_INVALID }
      - { invoke: toAliased, inputs: { amount: one }, fails: ERR_INPUT_INVALID }
      - { invoke: toBorrowing, inputs: { amount: one }, fails: ERR_INPUT_INVALID }

  - id: names
    title: A type may be named like a built-in, a fragment or an imported kind, and an application's kinds and written calls use aliases too
    clauses: [contract.forms.writer-scope, contract.forms.import-alias, contract.forms.bare-name, contract.declared.on-kind]
    append:
      telo.yaml: |
        { kind: Telo.JsonSchema, metadata: { name: Duration }, schema: { type: object, required: [a] } }
        ---
        { kind: Telo.JsonSchema, metadata: { name: Text }, schema: { type: object, required: [b] } }
        ---
        { kind: Telo.JsonSchema, metadata: { name: TEXT }, schema: { type: object, required: [c] } }
        ---
        { kind: Telo.JsonSchema, metadata: { name: Echo }, schema: { type: object, required: [d] } }
        ---
        { kind: Basic.Echo, metadata: { name: bare }, inputType: Duration, outputType: Text }
        ---
        { kind: Basic.Echo, metadata: { name: tagged }, inputType: !ref TEXT, outputType: !ref Echo }
        ---
        { kind: Telo.JsonSchema, metadata: { name: Object }, schema: { type: object, required: [e], properties: { tone: { default: warm } } } }
        ---
        { kind: Telo.JsonSchema, metadata: { name: Money2 }, schema: { type: object, required: [f] } }
        ---
        { kind: Basic.Echo, metadata: { name: spelt }, inputType: Object, outputType: Money2 }
        ---
        { kind: Telo.Abstract, metadata: { name: Duty }, capability: Telo.Invocable, schema: { type: object }, inputType: !ref Shop.Money, outputType: !ref Duration }
        ---
        { kind: Telo.Definition, metadata: { name: Clerk }, extends: Self.Duty, schema: { type: object }, controllers: [probe:Echo] }
        ---
        { kind: Self.Clerk, metadata: { name: clerk } }
        ---
        { kind: Holding.Hold, metadata: { name: written }, target: !ref clerk, inputs: { amount: one, a: 1 } }
    steps:
      - start: telo.yaml
      - { invoke: bare, inputs: { a: 1, b: 1 }, returns: { a: 1, b: 1 } }
      - { invoke: tagged, inputs: { c: 1, d: 1 }, returns: { c: 1, d: 1 } }
      - { invoke: written, returns: { amount: one, a: 1 } }
      - { invoke: spelt, inputs: { e: 1, f: 1 }, returns: { e: 1, f: 1, tone: warm } }

  - id: names-violations
    title: Each of those names is enforced as the type that the module means by it
    clauses: [contract.forms.writer-scope, contract.forms.import-alias, contract.forms.bare-name, contract.declared.on-kind]
    control: names
    steps:
      - start: telo.yaml
      - { invoke: bare, inputs: { b: 1 }, fails: ERR_INPUT_INVALID }
      - { invoke: bare, inputs: { a: 1, c: 1 }, fails: ERR_OUTPUT_INVALID }
      - { invoke: tagged, inputs: { b: 1, d: 1 }, fails: ERR_INPUT_INVALID }
      - { invoke: tagged, inputs: { c: 1 }, fails: ERR_OUTPUT_INVALID }
      - { invoke: clerk, inputs: { amount: true, a: 1 }, fails: ERR_INPUT_INVALID }
      - { invoke: clerk, inputs: { amount: one }, fails: ERR_OUTPUT_INVALID }
      - { invoke: spelt, inputs: { f: 1 }, fails: ERR_INPUT_INVALID }
      - { invoke: spelt, inputs: { e: 1 }, fails: ERR_OUTPUT_INVALID }

  # A runtime may look for types among a module's own documents alone, and then fails the start or the call.
  - id: sibling-types
    title: An entry or a scoped resource that names a type declared beside it is neither unjudged nor judged by another module's namesake
    clauses: [contract.forms.ref, contract.forms.writer-scope]
    control: names
    append:
      shop.yaml: "{ kind: Telo.JsonSchema, metadata: { name: Price }, schema: { type: object, required: [other] } }"
      cents.yaml: |
        kind: Telo.Definition
        metadata: { name: Till }
        capability: Telo.Invocable
        schema: { type: object }
        resources:
          - { kind: Basic.Echo, metadata: { name: inner }, inputType: !ref Price }
          - { kind: Telo.JsonSchema, metadata: { name: Price }, schema: { type: object, required: [net] } }
        invoke: !ref inner
      telo.yaml: |
        { kind: Cents.Till, metadata: { name: till } }
        ---
        kind: Holding.HoldScoped
        metadata: { name: scoped }
        target: local
        with:
          - { kind: Telo.JsonSchema, metadata: { name: Price }, schema: { type: object, required: [gross] } }
          - { kind: Basic.Echo, metadata: { name: local }, outputType: !ref Price }
    edit: { cents.yaml: { "kinds: []": "kinds: [Till]" } }
    steps:
      - { start: telo.yaml, mayRefuse: true }
      - { invoke: scoped, inputs: { net: 1, other: 1 }, fails: any }
      - { invoke: till, inputs: { gross: 1, other: 1 }, fails: any, recorded: { inner.invoke: [] } }

  - id: sibling-types-resolve
    title: Each of them has the type that is declared beside it
    clauses: [contract.forms.ref, contract.base.templates]
    control: names
    from: sibling-types
    steps:
      - { start: telo.yaml, mayRefuse: true }
      - { invoke: scoped, inputs: { gross: 1 }, returns: { gross: 1 } }
      - { invoke: till, inputs: { net: 1 }, returns: { net: 1 } }
      - { invoke: scoped, inputs: { net: 1, other: 1 }, fails: ERR_OUTPUT_INVALID }
      - { invoke: till, inputs: { gross: 1, other: 1 }, fails: ERR_INPUT_INVALID }

  - id: side-by-side
    title: One module's kinds name its own Money and those of two imports, and a type refers on in the module that declares it
    clauses: [contract.forms.writer-scope, contract.forms.import-alias, contract.declared.on-kind]
    files:
      bank.yaml: |
        kind: Telo.Library
        metadata: { name: Bank }
        imports: { Shop: ./shop.yaml, Cents: ./cents.yaml, Again: ./cents.yaml }
        exports: { kinds: [First, Second, Own, Swap, Ledger], resources: [Money] }
        ---
        { kind: Telo.Definition, metadata: { name: First }, capability: Telo.Invocable, schema: { type: object }, inputType: !ref Cents.Money, outputType: !ref Cents.PocketMoney, controllers: [probe:Echo] }
        ---
        { kind: Telo.Definition, metadata: { name: Second }, capability: Telo.Invocable, schema: { type: object }, inputType: !ref Shop.Money, controllers: [probe:Echo] }
        ---
        { kind: Telo.Definition, metadata: { name: Own }, capability: Telo.Invocable, schema: { type: object }, inputType: !ref Money, outputType: !ref Again.PocketMoney, controllers: [probe:Echo] }
        ---
        { kind: Telo.Definition, metadata: { name: Swap }, capability: Telo.Invocable, schema: { type: object, properties: { value: {} } }, inputType: !ref Shop.Money, outputType: !ref Cents.Money, controllers: [probe:Constant] }
        ---
        kind: Telo.Definition
        metadata: { name: Ledger }
        capability: Telo.Invocable
        schema: { type: object }
        inputType:
          kind: Telo.JsonSchema
          schema: { type: object, properties: { a: { $ref: "telo://Cents/Money" }, b: { $ref: "telo://Shop/Money" }, c: { $ref: "telo://Self/Money" } } }
        controllers: [probe:Echo]
        ---
        { kind: Telo.JsonSchema, metadata: { name: Money }, schema: { type: object, properties: { amount: { type: array } } } }
      telo.yaml: |
        kind: Telo.Application
        metadata: { name: App }
        imports: { Bank: ./bank.yaml, Shop: ./shop.yaml, Cents: ./cents.yaml }
        ---
        { kind: Telo.JsonSchema, metadata: { name: Money }, schema: { type: object, properties: { amount: { type: boolean } } } }
        ---
        { kind: Bank.First, metadata: { name: first } }
        ---
        { kind: Bank.Second, metadata: { name: second } }
        ---
        { kind: Bank.Own, metadata: { name: own } }
        ---
        { kind: Bank.Swap, metadata: { name: swap }, value: { amount: 1 } }
        ---
        { kind: Bank.Ledger, metadata: { name: ledger } }
        ---
        { kind: Cents.Plain, metadata: { name: plain }, inputType: !ref Money, outputType: !ref Cents.PocketMoney }
        ---
        { kind: Cents.Plain, metadata: { name: crossed }, inputType: !ref Shop.Money }
        ---
        { kind: Cents.Plain, metadata: { name: crossedBack }, outputType: !ref Cents.Money }
        ---
        kind: Cents.Plain
        metadata: { name: pointing }
        inputType: { type: object, properties: { a: { $ref: "telo://Self/Money" } } }
        outputType: { kind: Telo.JsonSchema, schema: { type: object, properties: { b: { $ref: "telo://Self/Money" }, c: { $ref: "telo://Shop/Money" } } } }
    append:
      cents.yaml: |
        { kind: Telo.JsonSchema, metadata: { name: PocketMoney }, schema: { type: object, properties: { spare: { $ref: "telo://Self/Money" } } } }
        ---
        { kind: Telo.Definition, metadata: { name: Plain }, capability: Telo.Invocable, schema: { type: object, properties: { inputType: {}, outputType: {} } }, controllers: [probe:Echo] }
    edit:
      cents.yaml:
        "imports: { Basic: ./kit/basic.yaml, Holding: ./kit/hold.yaml, Flow: ./kit/steps.yaml }\n": ""
        "kinds: [], resources: [": "kinds: [Plain], resources: [PocketMoney, "
      shop.yaml: { ", Basic: ./kit/basic.yaml, Holding: ./kit/hold.yaml": "" }
    steps:
      - start: telo.yaml
      - { invoke: first, inputs: { amount: 1, spare: { amount: 1 } } }
      - { invoke: second, inputs: { amount: one } }
      - { invoke: own, inputs: { amount: [], spare: { amount: 1 } } }
      - { invoke: swap, inputs: { amount: one }, returns: { amount: 1 } }
      - { invoke: ledger, inputs: { a: { amount: 1 }, b: { amount: one }, c: { amount: [] } } }
      - { invoke: plain, inputs: { amount: true, spare: { amount: 1 } } }
      - { invoke: crossed, inputs: { amount: one } }
      - { invoke: crossedBack, inputs: { amount: 1 } }
      - { invoke: pointing, inputs: { a: { amount: true }, b: { amount: true }, c: { amount: one } } }

  - id: side-by-side-violations
    title: Each of those kinds and instances refuses a namesake's value
    clauses: [contract.forms.writer-scope, contract.forms.import-alias, contract.declared.on-kind]
    control: side-by-side
    steps:
      - start: telo.yaml
      - { invoke: second, inputs: { amount: 1 }, fails: ERR_INPUT_INVALID }
      - { invoke: first, inputs: { amount: one }, fails: ERR_INPUT_INVALID }
      - { invoke: first, inputs: { spare: { amount: true } }, fails: ERR_OUTPUT_INVALID }
      - { invoke: own, inputs: { amount: 1 }, fails: ERR_INPUT_INVALID }
      - { invoke: own, inputs: { spare: { amount: true } }, fails: ERR_OUTPUT_INVALID }
      - { invoke: ledger, inputs: { b: { amount: 1 } }, fails: ERR_INPUT_INVALID }
      - { invoke: plain, inputs: { amount: 1 }, fails: ERR_INPUT_INVALID }
      - { invoke: plain, inputs: { spare: { amount: true } }, fails: ERR_OUTPUT_INVALID }
      - { invoke: crossed, inputs: { amount: 1 }, fails: ERR_INPUT_INVALID }
      - { invoke: crossedBack, inputs: { amount: true }, fails: ERR_OUTPUT_INVALID }
      - { invoke: pointing, inputs: { a: { amount: 1 } }, fails: ERR_INPUT_INVALID }
      - { invoke: pointing, inputs: { b: { amount: 1 } }, fails: ERR_OUTPUT_INVALID }

  - id: kinds-by-alias-alone
    title: A kind's alias means its own import, though another import's module has that name
    clauses: [contract.forms.import-alias]
    from: side-by-side
    edit: { cents.yaml: { "name: Cents": "name: Shop" }, shop.yaml: { "name: Shop": "name: Cents", "imports: { Cents: ./cents.yaml }\n": "" } }
    steps:
      - start: telo.yaml
      - { invoke: first, inputs: { amount: 1 } }
      - { invoke: second, inputs: { amount: one } }
      - { invoke: swap, inputs: { amount: one }, returns: { amount: 1 } }

  - id: derived-kinds
    title: A template, its entries, a mapped child and a provider name namesakes through aliases, whatever their parent's module declares
    clauses: [contract.forms.writer-scope, contract.forms.import-alias]
    append:
      cents.yaml: |
        { kind: Telo.Definition, metadata: { name: Till }, capability: Telo.Invocable, schema: { type: object }, inputType: !ref Money, outputType: !ref Money, controllers: [probe:Echo] }
      shop.yaml: |
        { kind: Telo.Definition, metadata: { name: Mapped }, extends: Cents.Till, schema: { type: object }, inputType: !ref Money, outputType: !ref Money, inputs: { amount: 1 }, result: { amount: one } }
        ---
        kind: Telo.Definition
        metadata: { name: Front }
        capability: Telo.Invocable
        schema: { type: object }
        inputType: !ref Money
        outputType: !ref Cents.Money
        resources: [{ kind: Basic.Constant, metadata: { name: inner }, inputType: !ref Cents.Money, outputType: !ref Money, value: { amount: one } }]
        invoke: !ref inner
        inputs: { amount: 1 }
        result: { amount: 2 }
      telo.yaml: |
        { kind: Telo.Definition, metadata: { name: Price }, capability: Telo.Provider, schema: { type: object, properties: { value: {} } }, outputType: !ref Cents.Money, controllers: [probe:Constant] }
        ---
        { kind: Self.Price, metadata: { name: price }, value: { amount: 1 } }
        ---
        { kind: Basic.Provider, metadata: { name: label }, outputType: !ref Shop.Money, value: { amount: one } }
        ---
        { kind: Shop.Mapped, metadata: { name: mapped } }
        ---
        { kind: Shop.Front, metadata: { name: front } }
    edit: { cents.yaml: { "kinds: []": "kinds: [Till]" }, shop.yaml: { "kinds: []": "kinds: [Mapped, Front]" } }
    steps:
      - start: telo.yaml
      - { invoke: mapped, inputs: { amount: one }, returns: { amount: one } }
      - { invoke: front, inputs: { amount: one }, returns: { amount: 2 } }
      - { provide: price, returns: { amount: 1 } }
      - { provide: label, returns: { amount: one } }

  - id: reloaded
    title: After a reload an instance has the type that it now names
    clauses: [contract.forms.ref, contract.forms.writer-scope, contract.binding.at-creation]
    files:
      telo.yaml: |
        kind: Telo.Application
        metadata: { name: App }
        imports: { Basic: ./kit/basic.yaml }
        ---
        { kind: Telo.JsonSchema, metadata: { name: Money }, schema: { type: object, properties: { amount: { type: boolean } } } }
        ---
        { kind: Telo.JsonSchema, metadata: { name: Words }, schema: { type: object, properties: { amount: { type: string } } } }
        ---
        { kind: Basic.Echo, metadata: { name: till }, inputType: !ref Money, outputType: !ref Money }
      cents.yaml: &unused "{ kind: Telo.Library, metadata: { name: Unused } }"
      shop.yaml: *unused
    steps:
      - start: telo.yaml
      - { invoke: till, inputs: { amount: true } }
      - reload: { edit: { telo.yaml: { "!ref Money, outputType: !ref Money": "!ref Words, outputType: !ref Words" } } }
      - { invoke: till, inputs: { amount: one } }

  # Naming a type need not make an instance depend on it.
  - id: type-rewritten
    title: After a reload an instance has its named type as it is now written
    clauses: [contract.forms.ref, contract.base.reload]
    from: reloaded
    steps:
      - start: telo.yaml
      - { invoke: till, inputs: { amount: true } }
      - reload: { edit: { telo.yaml: { "type: boolean": "type: integer" } } }
      - { invoke: till, inputs: { amount: 1 } }
