# Each fault is shown to a checker in the library itself, and to a runtime through an importer.
format: 1
files:
  lib.yaml: |
    kind: Telo.Library
    metadata: { name: Lib }
    ---
    kind: Telo.Definition
    metadata: { name: Store }
    capability: Telo.Invocable
    schema: { type: object }
    throws: { codes: { BUSY: { description: Later. } } }
    controllers: [probe:Echo]
    ---
    { kind: Self.Store, metadata: { name: store } }
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Lib: ./lib.yaml }
cases:
  - id: checked
    title: A checker accepts a list of codes on an invocable
    clauses: [contract.throws.shape, contract.throws.capability]
    steps:
      - check: lib.yaml

  - id: registered
    title: A runtime accepts a list of codes on an invocable
    clauses: [contract.throws.shape, contract.throws.capability]
    steps:
      - start: telo.yaml

  - id: on-runnable
    title: Both accept a list of codes on a runnable
    clauses: [contract.throws.capability]
    edit: { lib.yaml: { Telo.Invocable: Telo.Runnable } }
    steps:
      - check: lib.yaml
      - start: telo.yaml

  - id: on-provider
    title: A checker rejects throws on a provider
    clauses: [contract.throws.capability]
    control: checked
    edit: { lib.yaml: { Telo.Invocable: Telo.Provider } }
    steps:
      - { check: lib.yaml, reports: any, also: [THROWS_ON_NON_DISPATCH_CAPABILITY, SCHEMA_VIOLATION] }

  - id: on-provider-at-runtime
    title: A runtime refuses throws on a provider
    clauses: [contract.throws.capability]
    control: registered
    from: on-provider
    steps:
      - { start: telo.yaml, orStatic: any, fails: any }

  - id: on-service
    title: A checker rejects throws on a service
    clauses: [contract.throws.capability]
    control: checked
    edit: { lib.yaml: { Telo.Invocable: Telo.Service } }
    steps:
      - { check: lib.yaml, reports: any, also: [THROWS_ON_NON_DISPATCH_CAPABILITY, SCHEMA_VIOLATION] }

  - id: on-service-at-runtime
    title: A runtime refuses throws on a service
    clauses: [contract.throws.capability]
    control: registered
    from: on-service
    steps:
      - { start: telo.yaml, orStatic: any, fails: any }

  - id: on-mount
    title: A checker rejects throws on a mount
    clauses: [contract.throws.capability]
    control: checked
    edit: { lib.yaml: { Telo.Invocable: Telo.Mount } }
    steps:
      - { check: lib.yaml, reports: any, also: [THROWS_ON_NON_DISPATCH_CAPABILITY, SCHEMA_VIOLATION] }

  - id: on-mount-at-runtime
    title: A runtime refuses throws on a mount
    clauses: [contract.throws.capability]
    control: registered
    from: on-mount
    steps:
      - { start: telo.yaml, orStatic: any, fails: any }

  - id: on-sink
    title: Both refuse throws on a sink
    clauses: [contract.throws.capability]
    control: on-runnable
    edit: { lib.yaml: { Telo.Runnable: Telo.Sink } }
    steps:
      - { check: lib.yaml, reports: any, also: [THROWS_ON_NON_DISPATCH_CAPABILITY] }
      - { start: telo.yaml, orStatic: any, fails: any }

  - id: callable
    title: Both accept a callable kind with no throws
    clauses: [contract.throws.capability]
    edit:
      lib.yaml:
        Telo.Invocable: Telo.Callable
        "throws: { codes: { BUSY: { description: Later. } } }": "params: []\nreturns: { schema: { type: string } }"
        probe:Echo: probe:Function
    steps:
      - check: lib.yaml
      - start: telo.yaml

  - id: on-callable
    title: Both refuse throws on a callable kind
    clauses: [contract.throws.capability]
    control: callable
    edit: { lib.yaml: { "params:": "throws: { codes: { BUSY: { description: Later. } } }\nparams:" } }
    steps:
      - { check: lib.yaml, reports: any, also: [THROWS_ON_NON_DISPATCH_CAPABILITY] }
      - { start: telo.yaml, orStatic: any, fails: any }

  - id: passthrough-on-provider
    title: Both refuse a block with no codes on a provider
    clauses: [contract.throws.capability]
    control: on-runnable
    from: on-provider
    edit: { lib.yaml: { "codes: { BUSY: { description: Later. } }": "passthrough: true" } }
    steps:
      - { check: lib.yaml, reports: any, also: [THROWS_ON_NON_DISPATCH_CAPABILITY] }
      - { start: telo.yaml, orStatic: any, fails: any }

  - id: providing-template
    title: Both accept a template that provides and has no throws
    clauses: [contract.throws.capability]
    append:
      lib.yaml: |
        kind: Telo.Definition
        metadata: { name: Front }
        capability: Telo.Provider
        schema: { type: object }
        resources: [{ kind: Self.Store, metadata: { name: inner } }]
        provide: !ref inner
        ---
        { kind: Self.Front, metadata: { name: front } }
    steps:
      - check: lib.yaml
      - start: telo.yaml

  - id: on-providing-template
    title: Both refuse throws on it, though what it calls may throw
    clauses: [contract.throws.capability]
    control: providing-template
    edit: { lib.yaml: { "provide:": "throws: { codes: { BUSY: { description: Later. } } }\nprovide:" } }
    steps:
      - { check: lib.yaml, reports: any, also: [THROWS_ON_NON_DISPATCH_CAPABILITY] }
      - { start: telo.yaml, orStatic: any, fails: any }

  - id: on-provider-code
    title: Throws on a provider has its own diagnostic
    clauses: [contract.throws.static-codes]
    control: checked
    from: on-provider
    steps:
      - { check: lib.yaml, reports: [THROWS_ON_NON_DISPATCH_CAPABILITY], also: [SCHEMA_VIOLATION] }

  - id: on-third-party-capability
    title: A checker rejects throws on a third party's capability
    clauses: [contract.throws.capability]
    control: checked
    append:
      lib.yaml: |
        kind: Telo.Abstract
        metadata: { name: Keeping }
    edit: { lib.yaml: { Telo.Invocable: Self.Keeping } }
    steps:
      - { check: lib.yaml, reports: any, also: [THROWS_ON_NON_DISPATCH_CAPABILITY, CAPABILITY_UNKNOWN, SCHEMA_VIOLATION] }

  - id: on-third-party-capability-at-runtime
    title: A runtime refuses throws on a third party's capability
    clauses: [contract.throws.capability]
    control: registered
    from: on-third-party-capability
    steps:
      - { start: telo.yaml, orStatic: any, fails: any }

  - id: codes-not-a-collection
    title: A checker rejects codes that are a number
    clauses: [contract.throws.shape]
    control: checked
    edit: { lib.yaml: { "{ BUSY: { description: Later. } }": "5" } }
    steps:
      - { check: lib.yaml, reports: any, also: [SCHEMA_VIOLATION] }

  - id: codes-not-a-collection-at-runtime
    title: A runtime refuses codes that are a number
    clauses: [contract.throws.shape]
    control: registered
    from: codes-not-a-collection
    steps:
      - { start: telo.yaml, orStatic: any, fails: any }

  - id: block-not-a-collection
    title: Both refuse a block that is a number
    clauses: [contract.throws.shape]
    control: on-runnable
    edit: { lib.yaml: { "{ codes: { BUSY: { description: Later. } } }": "5" } }
    steps:
      - { check: lib.yaml, reports: any, also: [SCHEMA_VIOLATION] }
      - { start: telo.yaml, orStatic: any, fails: any }

  - id: unknown-key
    title: A checker rejects an unknown key in the block
    clauses: [contract.throws.shape, contract.throws.static-codes]
    control: checked
    edit: { lib.yaml: { "{ codes:": "{ always: true, codes:" } }
    steps:
      - { check: lib.yaml, reports: [SCHEMA_VIOLATION] }

  - id: unknown-key-at-runtime
    title: A runtime refuses an unknown key in the block
    clauses: [contract.throws.shape, contract.throws.static-codes]
    control: registered
    from: unknown-key
    steps:
      - { start: telo.yaml, orStatic: any, fails: any }

  - id: lower-case-code
    title: A checker rejects a code in lower case
    clauses: [contract.throws.shape, contract.throws.static-codes]
    control: checked
    edit: { lib.yaml: { BUSY: busy } }
    steps:
      - { check: lib.yaml, reports: [SCHEMA_VIOLATION] }

  - id: lower-case-code-at-runtime
    title: A runtime refuses a code in lower case
    clauses: [contract.throws.shape, contract.throws.static-codes]
    control: registered
    from: lower-case-code
    steps:
      - { start: telo.yaml, orStatic: any, fails: any }

  - id: no-description
    title: A checker rejects a code with no description
    clauses: [contract.throws.shape, contract.throws.static-codes]
    control: checked
    edit: { lib.yaml: { "{ description: Later. }": "{}" } }
    steps:
      - { check: lib.yaml, reports: [SCHEMA_VIOLATION] }

  - id: no-description-at-runtime
    title: A runtime refuses a code with no description
    clauses: [contract.throws.shape, contract.throws.static-codes]
    control: registered
    from: no-description
    steps:
      - { start: telo.yaml, orStatic: any, fails: any }

  - id: abstract-checked
    title: A checker accepts a list of codes on an invocable abstract
    clauses: [contract.throws.abstract-literal]
    requires: [throws-ceiling]
    files:
      lib.yaml: |
        kind: Telo.Library
        metadata: { name: Lib }
        ---
        kind: Telo.Abstract
        metadata: { name: Store }
        capability: Telo.Invocable
        schema: { type: object }
        throws: { codes: { BUSY: { description: Later. } } }
    steps:
      - check: lib.yaml

  - id: abstract-registered
    title: A runtime accepts a list of codes on an invocable abstract
    clauses: [contract.throws.abstract-literal]
    from: abstract-checked
    steps:
      - start: telo.yaml

  - id: abstract-inherit
    title: A checker rejects inherit on an abstract, even set to false
    clauses: [contract.throws.abstract-literal]
    control: abstract-checked
    edit: { lib.yaml: { "{ codes:": "{ inherit: false, codes:" } }
    steps:
      - { check: lib.yaml, reports: any, also: [SCHEMA_VIOLATION] }

  - id: abstract-inherit-at-runtime
    title: A runtime refuses inherit on an abstract, even set to false
    clauses: [contract.throws.abstract-literal]
    control: abstract-registered
    from: abstract-inherit
    steps:
      - { start: telo.yaml, orStatic: any, fails: any }

  - id: abstract-passthrough
    title: A checker rejects passthrough on an abstract, even set to false
    clauses: [contract.throws.abstract-literal]
    control: abstract-checked
    edit: { lib.yaml: { "{ codes:": "{ passthrough: false, codes:" } }
    steps:
      - { check: lib.yaml, reports: any, also: [SCHEMA_VIOLATION] }

  - id: abstract-passthrough-at-runtime
    title: A runtime refuses passthrough on an abstract, even set to false
    clauses: [contract.throws.abstract-literal]
    control: abstract-registered
    from: abstract-passthrough
    steps:
      - { start: telo.yaml, orStatic: any, fails: any }

  - id: abstract-runnable
    title: Both accept a list of codes on a runnable abstract
    clauses: [contract.throws.abstract-literal, contract.throws.capability]
    from: abstract-checked
    edit: { lib.yaml: { Telo.Invocable: Telo.Runnable } }
    steps:
      - check: lib.yaml
      - start: telo.yaml

  - id: abstract-only-passthrough
    title: Both refuse an abstract's block that is passthrough alone
    clauses: [contract.throws.abstract-literal]
    control: abstract-runnable
    edit: { lib.yaml: { "codes: { BUSY: { description: Later. } }": "passthrough: true" } }
    steps:
      - { check: lib.yaml, reports: any, also: [SCHEMA_VIOLATION] }
      - { start: telo.yaml, orStatic: any, fails: any }

  - id: abstract-only-inherit
    title: Both refuse one that is inherit alone
    clauses: [contract.throws.abstract-literal]
    control: abstract-runnable
    edit: { lib.yaml: { "codes: { BUSY: { description: Later. } }": "inherit: true" } }
    steps:
      - { check: lib.yaml, reports: any, also: [SCHEMA_VIOLATION] }
      - { start: telo.yaml, orStatic: any, fails: any }

  - id: abstract-codes-not-a-collection
    title: Both refuse an abstract's codes that are a number
    clauses: [contract.throws.abstract-literal, contract.throws.shape]
    control: abstract-runnable
    edit: { lib.yaml: { "{ BUSY: { description: Later. } }": "5" } }
    steps:
      - { check: lib.yaml, reports: any, also: [SCHEMA_VIOLATION] }
      - { start: telo.yaml, orStatic: any, fails: any }

  - id: abstract-provider
    title: A checker rejects throws on a provider abstract
    clauses: [contract.throws.capability]
    control: abstract-checked
    edit: { lib.yaml: { Telo.Invocable: Telo.Provider } }
    steps:
      - { check: lib.yaml, reports: any, also: [THROWS_ON_NON_DISPATCH_CAPABILITY, SCHEMA_VIOLATION] }

  - id: abstract-provider-at-runtime
    title: A runtime refuses throws on a provider abstract
    clauses: [contract.throws.capability]
    control: abstract-registered
    from: abstract-provider
    steps:
      - { start: telo.yaml, orStatic: any, fails: any }

  - id: dynamic-on-runnable
    title: Both accept inherit and passthrough on a runnable, and an empty list
    clauses: [contract.throws.capability, contract.throws.shape]
    from: on-runnable
    append:
      lib.yaml: |
        { kind: Telo.Definition, metadata: { name: Gate }, capability: Telo.Runnable, schema: { type: object }, throws: { passthrough: true }, controllers: [probe:Echo] }
        ---
        kind: Telo.Definition
        metadata: { name: Routine }
        capability: Telo.Runnable # with steps
        schema: { type: object, properties: { steps: { type: array, items: { $ref: "telo://manifest#/$defs/Step" } } } }
        throws: { inherit: true }
        controllers: [probe:Steps]
    edit: { lib.yaml: { "{ BUSY: { description: Later. } }": "{}" } }
    steps:
      - check: lib.yaml
      - start: telo.yaml

  - id: inherit-on-service
    title: Both refuse inherit on a service
    clauses: [contract.throws.capability]
    control: dynamic-on-runnable
    append: { lib.yaml: "{ kind: Self.Routine, metadata: { name: routine }, steps: [{ name: call, invoke: { kind: Basic.Echo } }] }" }
    edit: { lib.yaml: { "Telo.Runnable # with steps": Telo.Service, "name: Lib }": "name: Lib }\nimports: { Basic: ./kit/basic.yaml }" } }
    steps:
      - { check: lib.yaml, reports: any, also: [THROWS_ON_NON_DISPATCH_CAPABILITY] }
      - { start: telo.yaml, orStatic: any, fails: any }

  - id: empty-list-on-provider
    title: Both refuse an empty list on a provider
    clauses: [contract.throws.capability]
    control: on-runnable
    from: on-provider
    edit: { lib.yaml: { "{ BUSY: { description: Later. } }": "{}" } }
    steps:
      - { check: lib.yaml, reports: any, also: [THROWS_ON_NON_DISPATCH_CAPABILITY] }
      - { start: telo.yaml, orStatic: any, fails: any }

  - id: abstract-service
    title: Both refuse throws on a service abstract
    clauses: [contract.throws.capability]
    control: abstract-runnable
    edit: { lib.yaml: { Telo.Runnable: Telo.Service } }
    steps:
      - { check: lib.yaml, reports: any, also: [THROWS_ON_NON_DISPATCH_CAPABILITY] }
      - { start: telo.yaml, orStatic: any, fails: any }

  - id: child-of-a-provider
    title: Both accept a child that declares its parent's capability and has no throws
    clauses: [contract.throws.capability]
    append: { lib.yaml: "{ kind: Telo.Abstract, metadata: { name: Source }, capability: Telo.Provider, schema: { type: object } }" }
    edit: { lib.yaml: { Telo.Invocable: "Telo.Provider\nextends: Self.Source", "throws: { codes: { BUSY: { description: Later. } } }\n": "" } }
    steps:
      - check: lib.yaml
      - start: telo.yaml

  - id: on-child-of-a-provider
    title: Both refuse throws on it
    clauses: [contract.throws.capability]
    control: child-of-a-provider
    edit: { lib.yaml: { "controllers:": "throws: { codes: { BUSY: { description: Later. } } }\ncontrollers:" } }
    steps:
      - { check: lib.yaml, reports: any, also: [THROWS_ON_NON_DISPATCH_CAPABILITY] }
      - { start: telo.yaml, orStatic: any, fails: any }

  - id: abstract-child-inherit
    title: Both refuse inherit on an abstract that has a parent to inherit from
    clauses: [contract.throws.abstract-literal]
    control: abstract-runnable
    append: { lib.yaml: "{ kind: Telo.Abstract, metadata: { name: Cache }, capability: Telo.Runnable, extends: Self.Store, schema: { type: object }, throws: { inherit: true } }" }
    steps:
      - { check: lib.yaml, reports: any, also: [SCHEMA_VIOLATION] }
      - { start: telo.yaml, orStatic: any, fails: any }

  - id: template-block-not-a-collection
    title: Both refuse a template's block that is a number
    clauses: [contract.throws.shape]
    control: providing-template
    edit: { lib.yaml: { Telo.Provider: Telo.Invocable, "provide:": "throws: 0\ninvoke:" } }
    steps:
      - { check: lib.yaml, reports: any, also: [SCHEMA_VIOLATION] }
      - { start: telo.yaml, orStatic: any, fails: any }

  - id: abstract-mount
    title: Both refuse throws on a mount abstract
    clauses: [contract.throws.capability]
    control: abstract-runnable
    edit: { lib.yaml: { Telo.Runnable: Telo.Mount } }
    steps:
      - { check: lib.yaml, reports: any, also: [THROWS_ON_NON_DISPATCH_CAPABILITY] }
      - { start: telo.yaml, orStatic: any, fails: any }

  - id: abstract-third-party-capability
    title: Both refuse throws on an abstract whose capability is a third party's
    clauses: [contract.throws.capability]
    control: abstract-runnable
    append: { lib.yaml: "{ kind: Telo.Abstract, metadata: { name: Keeping } }" }
    edit: { lib.yaml: { Telo.Runnable: Self.Keeping } }
    steps:
      - { check: lib.yaml, reports: any, also: [THROWS_ON_NON_DISPATCH_CAPABILITY, CAPABILITY_UNKNOWN, SCHEMA_VIOLATION] }
      - { start: telo.yaml, orStatic: any, fails: any }

  - id: application-provider
    title: Both accept an application's own provider that inherits its controller and has no throws
    clauses: [contract.throws.capability]
    append:
      telo.yaml: "{ kind: Telo.Definition, metadata: { name: Source }, capability: Telo.Provider, extends: Basic.Provider, schema: { type: object } }"
    edit: { telo.yaml: { "Lib: ./lib.yaml": "Basic: ./kit/basic.yaml" } }
    steps:
      - check: telo.yaml
      - start: telo.yaml

  - id: on-application-provider
    title: Both refuse throws on it
    clauses: [contract.throws.capability]
    control: application-provider
    edit: { telo.yaml: { "schema:": "throws: { codes: { BUSY: { description: Later. } } }, schema:" } }
    steps:
      - { check: telo.yaml, reports: any, also: [THROWS_ON_NON_DISPATCH_CAPABILITY] }
      - { start: telo.yaml, fails: any }

  - id: on-imported-capability
    title: Both refuse throws on a capability that another library declares
    clauses: [contract.throws.capability]
    control: on-runnable
    files:
      vendor.yaml: |
        kind: Telo.Library
        metadata: { name: Vendor }
        exports: { kinds: [Keeping] }
        ---
        { kind: Telo.Abstract, metadata: { name: Keeping } }
    edit: { lib.yaml: { Telo.Runnable: Vendor.Keeping, "name: Lib }": "name: Lib }\nimports: { Vendor: ./vendor.yaml }" } }
    steps:
      - { check: lib.yaml, reports: any, also: [THROWS_ON_NON_DISPATCH_CAPABILITY, CAPABILITY_UNKNOWN, SCHEMA_VIOLATION] }
      - { start: telo.yaml, orStatic: any, fails: any }

  - id: application-block-not-a-collection
    title: Both refuse a block that is a number on an application's own kind
    clauses: [contract.throws.shape]
    control: application-provider
    edit: { telo.yaml: { Telo.Provider: Telo.Invocable, Basic.Provider: Basic.Echo, "schema:": "throws: 5, schema:" } }
    steps:
      - { check: telo.yaml, reports: any, also: [SCHEMA_VIOLATION] }
      - { start: telo.yaml, fails: any }
