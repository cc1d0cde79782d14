# Depot is a shared library that only another library imports. Its kinds are judged, exported or not.
format: 1
files:
  depot.yaml: |
    kind: Telo.Library
    metadata: { name: Depot }
    lifecycle: shared
    imports: { Basic: ./kit/basic.yaml }
    exports: { kinds: [Plain] }
    ---
    { kind: Telo.Definition, metadata: { name: Plain }, capability: Telo.Invocable, schema: { type: object }, controllers: [probe:Echo] }
  site.yaml: |
    kind: Telo.Library
    metadata: { name: Site }
    imports: { Basic: ./kit/basic.yaml, Depot: ./depot.yaml }
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Basic: ./kit/basic.yaml, Site: ./site.yaml }
cases:
  - id: throws
    title: An abstract and an heir that nothing uses list their codes
    clauses: [contract.throws.shape, contract.throws.abstract-literal]
    append:
      depot.yaml: |
        kind: Telo.Abstract
        metadata: { name: Store }
        schema: { type: object }
        capability: Telo.Invocable
        throws: { codes: { BUSY: { description: Later. }, FULL: { description: No room. } } }
        ---
        kind: Telo.Definition
        metadata: { name: Shelf }
        extends: Self.Store
        schema: { type: object }
        throws: { codes: { FULL: { description: Packed. } } }
        controllers: [probe:Echo]
    steps:
      - check: depot.yaml
      - start: telo.yaml

  - id: above-the-ceiling
    title: The heir is held to the ceiling
    clauses: [contract.throws.ceiling]
    control: throws
    edit: { depot.yaml: { 'Packed. }': 'Packed. }, LOST: { description: Gone. }' } }
    steps:
      - { check: depot.yaml, reports: [THROWS_NOT_SUBSTITUTABLE] }
      - { start: telo.yaml, orStatic: THROWS_NOT_SUBSTITUTABLE, fails: ERR_THROWS_NOT_SUBSTITUTABLE }

  - id: abstract-inherits
    title: The abstract may not inherit its codes
    clauses: [contract.throws.abstract-literal, contract.throws.shape]
    control: throws
    append: { depot.yaml: "{ kind: Self.Shelf, metadata: { name: shelf } }" }
    edit: { depot.yaml: { '{ codes: { BUSY: { description: Later. }, FULL: { description: No room. } } }': '{ inherit: true }' } }
    steps:
      - { check: depot.yaml, reports: any, also: [SCHEMA_VIOLATION] }
      - { start: telo.yaml, orStatic: any, fails: any }

  - id: throws-on-a-provider
    title: A provider may list no codes
    clauses: [contract.throws.capability]
    control: throws
    append: { depot.yaml: "{ kind: Self.Shelf, metadata: { name: shelf } }" }
    edit: { depot.yaml: { "Telo.Invocable\nthrows": "Telo.Provider\nthrows" } }
    steps:
      - { check: depot.yaml, reports: any, also: [THROWS_ON_NON_DISPATCH_CAPABILITY, SCHEMA_VIOLATION] }
      - { start: telo.yaml, orStatic: any, fails: any }

  - id: location
    title: A kind that nothing uses types its result by a field
    clauses: [contract.typed.invalid.undeclared]
    append:
      depot.yaml: |
        kind: Telo.Definition
        metadata: { name: Shelf }
        capability: Telo.Invocable
        schema: { type: object, properties: { itemType: { type: object } } }
        outputType: { type: object, properties: { item: { x-telo-value-schema-from: itemType } } }
        controllers: [probe:Echo]
    steps:
      - check: depot.yaml
      - start: telo.yaml

  - id: unwritable-location
    title: That field must be declared
    clauses: [contract.typed.invalid.undeclared, contract.typed.invalid.dependency]
    control: location
    edit: { depot.yaml: { 'from: itemType': 'from: rowType' } }
    steps:
      - { start: telo.yaml, orStatic: VALUE_SCHEMA_FROM_INVALID, fails: ERR_VALUE_SCHEMA_FROM_INVALID }

  - id: mapped
    title: An heir maps both directions of the contract that it replaces
    clauses: [contract.mapping.never-silent]
    append:
      depot.yaml: |
        kind: Telo.Definition
        metadata: { name: Speaker }
        extends: Basic.Echo
        schema: { type: object }
        inputType: { type: object, properties: { word: { type: string, default: hi } } }
        outputType: { type: object, properties: { said: { type: string } } }
        inputs: { text: !cel "inputs.word" }
        result: { said: !cel "result.text" }
        ---
        { kind: Self.Speaker, metadata: { name: holder } }
      site.yaml: |
        { kind: Holding.Hold, metadata: { name: relay }, target: !ref Depot.holder }
      telo.yaml: |
        { kind: Holding.Hold, metadata: { name: caller }, target: !ref Site.relay }
    edit:
      depot.yaml: { 'imports: {': "imports: { Holding: ./kit/hold.yaml,", '[Plain]': '[Plain], resources: [holder]' }
      site.yaml: { 'imports: {': "exports: { resources: [relay] }\nimports: { Holding: ./kit/hold.yaml," }
      telo.yaml: { 'imports: {': 'imports: { Holding: ./kit/hold.yaml,' }
    steps:
      - check: depot.yaml
      - start: telo.yaml
      - { invoke: caller, returns: { said: hi } }

  - id: inputs-unmapped
    title: Its unmapped inputs never reach the inherited controller
    clauses: [contract.mapping.never-silent]
    control: mapped
    edit: { depot.yaml: { "inputs: { text: !cel \"inputs.word\" }\n": '' } }
    steps:
      - { start: telo.yaml, orStatic: any }
      - { invoke: caller, fails: { code: any, orAtStart: any }, recorded: { holder.invoke: [] } }

  - id: result-unmapped
    title: Its unmapped result never reaches the caller
    clauses: [contract.mapping.never-silent]
    control: mapped
    edit: { depot.yaml: { "result: { said: !cel \"result.text\" }\n": '' } }
    steps:
      - { start: telo.yaml, orStatic: any }
      - { invoke: caller, fails: { code: any, orAtStart: any } }
