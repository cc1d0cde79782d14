# The fault is in a library, which the application's own analysis need not cover.
format: 1
files:
  lib.yaml: |
    kind: Telo.Library
    metadata: { name: Lib }
    exports: { kinds: [Worker], resources: [own] }
    ---
    kind: Telo.JsonSchema
    metadata: { name: Args }
    schema: { type: object }
    ---
    kind: Telo.JsonSchema
    metadata: { name: Result }
    schema: { type: object }
    ---
    kind: Telo.JsonSchema
    metadata: { name: Local }
    schema: { type: object }
    ---
    kind: Telo.Definition
    metadata: { name: Worker }
    capability: Telo.Invocable
    schema: { type: object }
    inputType: Args
    outputType: Result
    controllers: [probe:Echo]
    ---
    kind: Telo.Definition
    metadata: { name: Open }
    capability: Telo.Invocable
    schema: { type: object, properties: { inputType: {} } }
    controllers: [probe:Echo]
    ---
    kind: Self.Open
    metadata: { name: own }
    inputType: Local
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Lib: ./lib.yaml, Holding: ./kit/hold.yaml }
    ---
    kind: Lib.Worker
    metadata: { name: worker }
cases:
  - id: resolves
    title: Contracts that name declared types are usable
    clauses: [contract.errors.unresolvable]
    append:
      lib.yaml: |
        kind: Telo.Definition
        metadata: { name: Heir }
        extends: Self.Worker
        schema: { type: object }
        controllers: [probe:Echo]
      telo.yaml: |
        kind: Lib.Heir
        metadata: { name: heir }
        ---
        kind: Holding.Hold
        metadata: { name: holder }
        target: !ref Lib.own
    edit: { lib.yaml: { "[Worker]": "[Worker, Heir]" } }
    steps:
      - start: telo.yaml
      - { invoke: worker, inputs: { id: 1 }, returns: { id: 1 } }
      - { invoke: heir, inputs: { id: 1 }, returns: { id: 1 } }
      - { invoke: holder, inputs: { id: 1 }, returns: { id: 1 } }

  - id: input-type-missing
    title: A kind's inputType that names no type is raised, and the controller never runs
    clauses: [contract.errors.unresolvable]
    control: resolves
    edit: { lib.yaml: { "inputType: Args": "inputType: Missing" } }
    steps:
      - { start: telo.yaml, orStatic: any }
      - invoke: worker
        fails: { code: ERR_CONTRACT_UNRESOLVABLE, orAtStart: ERR_CONTRACT_UNRESOLVABLE }
        recorded: { worker.invoke: [] }
      - { invoke: worker, fails: ERR_CONTRACT_UNRESOLVABLE, recorded: { worker.invoke: [] } }

  - id: output-type-missing
    title: A kind's outputType that names no type is raised
    clauses: [contract.errors.unresolvable]
    control: resolves
    edit: { lib.yaml: { "outputType: Result": "outputType: Missing" } }
    steps:
      - { start: telo.yaml, orStatic: any }
      - { invoke: worker, fails: { code: ERR_CONTRACT_UNRESOLVABLE, orAtStart: ERR_CONTRACT_UNRESOLVABLE } }

  - id: inherited-type-missing
    title: An inherited contract that names no type is raised
    clauses: [contract.errors.unresolvable, contract.extends.inherited]
    control: resolves
    from: input-type-missing
    steps:
      - { start: telo.yaml, orStatic: any }
      - { invoke: heir, fails: { code: ERR_CONTRACT_UNRESOLVABLE, orAtStart: ERR_CONTRACT_UNRESOLVABLE } }

  - id: instance-type-missing
    title: An instance's contract that names no type is raised to a direct caller
    clauses: [contract.errors.unresolvable, contract.binding.every-handoff]
    control: resolves
    edit: { lib.yaml: { "inputType: Local": "inputType: Missing" } }
    steps:
      - { start: telo.yaml, orStatic: any }
      - invoke: holder
        fails: { code: ERR_CONTRACT_UNRESOLVABLE, orAtStart: ERR_CONTRACT_UNRESOLVABLE }
        recorded: { own.invoke: [] }

  - id: instance-output-type-missing
    title: So is an instance's outputType that names no type
    clauses: [contract.errors.unresolvable]
    control: resolves
    edit: { lib.yaml: { "inputType: {}": "outputType: {}", "inputType: Local": "outputType: Missing" } }
    steps:
      - { start: telo.yaml, orStatic: any }
      - { invoke: holder, fails: { code: ERR_CONTRACT_UNRESOLVABLE, orAtStart: ERR_CONTRACT_UNRESOLVABLE } }

  - id: mapped-child-resolves
    title: A mapped child's contract that names a declared type is usable
    clauses: [contract.errors.unresolvable]
    append:
      lib.yaml: |
        kind: Telo.Definition
        metadata: { name: Front }
        extends: Self.Worker
        schema: { type: object }
        inputType: Local # its own
        inputs: { id: 1 }
    edit: { lib.yaml: { "[Worker]": "[Front]" }, telo.yaml: { Lib.Worker: Lib.Front } }
    steps:
      - start: telo.yaml
      - { invoke: worker, returns: { id: 1 } }

  - id: mapped-child-type-missing
    title: A mapped child's contract that names no type is raised
    clauses: [contract.errors.unresolvable]
    control: mapped-child-resolves
    edit: { lib.yaml: { "Local # its own": Missing } }
    steps:
      - { start: telo.yaml, orStatic: any }
      - { invoke: worker, fails: { code: ERR_CONTRACT_UNRESOLVABLE, orAtStart: ERR_CONTRACT_UNRESOLVABLE } }

  - id: template-resolves
    title: A template's contract that names a declared type is usable
    clauses: [contract.errors.unresolvable]
    from: mapped-child-resolves
    edit:
      lib.yaml:
        "extends: Self.Worker": "capability: Telo.Invocable\nresources: [{ kind: Self.Worker, metadata: { name: inner } }]\ninvoke: !ref inner"
    steps:
      - start: telo.yaml
      - { invoke: worker, returns: { id: 1 } }

  - id: template-type-missing
    title: A template's contract that names no type is raised
    clauses: [contract.errors.unresolvable]
    control: template-resolves
    edit: { lib.yaml: { "Local # its own": Missing } }
    steps:
      - { start: telo.yaml, orStatic: any }
      - { invoke: worker, fails: { code: ERR_CONTRACT_UNRESOLVABLE, orAtStart: ERR_CONTRACT_UNRESOLVABLE } }

  - id: member-resolves
    title: A contract whose member names a declared type is usable
    clauses: [contract.errors.unresolvable]
    edit:
      lib.yaml:
        "[own]": "[own, Args]"
        "inputType: Args": 'inputType: { type: object, properties: { args: { $ref: "telo://Self/Args" } } }'
    steps:
      - start: telo.yaml
      - { invoke: worker, inputs: { args: {} }, returns: { args: {} } }

  - id: member-type-missing
    title: A member that names no type is never left unvalidated
    clauses: [contract.errors.unresolvable]
    control: member-resolves
    edit: { lib.yaml: { Self/Args: Self/Missing } }
    steps:
      - { start: telo.yaml, orStatic: any }
      - { invoke: worker, inputs: { args: {} }, fails: { code: any, orAtStart: any }, recorded: { worker.invoke: [] } }

  - id: member-of-a-shape-resolves
    title: A contract that reaches a declared type through a shape is usable
    clauses: [contract.errors.unresolvable]
    from: member-resolves
    append:
      lib.yaml: |
        { kind: Telo.JsonSchema, metadata: { name: Box }, schema: { type: object, properties: { item: { $ref: "telo://Self/Local" } } } }
    edit: { lib.yaml: { "[own, Args]": "[own, Box, Local]", Self/Args: Self/Box } }
    steps:
      - start: telo.yaml
      - { invoke: worker, inputs: { args: { item: {} } }, returns: { args: { item: {} } } }

  - id: member-of-a-shape-type-missing
    title: A shape's member that names no type is never left unvalidated
    clauses: [contract.errors.unresolvable]
    control: member-of-a-shape-resolves
    edit: { lib.yaml: { Self/Local: Self/Missing } }
    steps:
      - { start: telo.yaml, orStatic: any }
      - { invoke: worker, inputs: { args: { item: {} } }, fails: { code: any, orAtStart: any }, recorded: { worker.invoke: [] } }

  - id: distant-member-resolves
    title: Contracts whose types refer to or extend a shape with such a member are usable
    clauses: [contract.errors.unresolvable, contract.forms.named-shapes]
    append:
      lib.yaml: |
        { kind: Telo.JsonSchema, metadata: { name: Box }, schema: { type: object, properties: { item: { $ref: "telo://Self/Local" } } } }
        ---
        { kind: Telo.JsonSchema, metadata: { name: Crate }, extends: Box, schema: { type: object } }
        ---
        { kind: Self.Open, metadata: { name: heir }, inputType: Crate }
      telo.yaml: "{ kind: Holding.Hold, metadata: { name: relay }, target: !ref Lib.heir }"
    edit:
      lib.yaml:
        "[own]": "[own, heir, Box, Local]"
        "inputType: Args": 'inputType: { type: object, properties: { box: { $ref: "telo://Self/Box" } } }'
    steps:
      - start: telo.yaml
      - { invoke: worker, inputs: { box: { item: {} } }, returns: { box: { item: {} } } }
      - { invoke: relay, inputs: { item: {} }, returns: { item: {} } }

  - id: distant-member-type-missing
    title: Neither is left unvalidated when that member names no type
    clauses: [contract.errors.unresolvable, contract.forms.named-shapes]
    control: distant-member-resolves
    edit: { lib.yaml: { Self/Local: Self/Missing } }
    steps:
      - { start: telo.yaml, orStatic: any }
      - { invoke: worker, inputs: { box: { item: 1 } }, fails: { code: ERR_CONTRACT_UNRESOLVABLE, orAtStart: any } }
      - { invoke: relay, inputs: { item: 1 }, fails: { code: ERR_CONTRACT_UNRESOLVABLE, orAtStart: any } }

  - id: no-fall-back-to-ancestor
    title: A child's contract that names no type does not give way to its parent's
    clauses: [contract.errors.unresolvable]
    control: resolves
    edit: { lib.yaml: { "extends: Self.Worker": "extends: Self.Worker\ninputType: Missing" } }
    steps:
      - { start: telo.yaml, orStatic: any }
      - { invoke: heir, fails: { code: ERR_CONTRACT_UNRESOLVABLE, orAtStart: ERR_CONTRACT_UNRESOLVABLE } }

  - id: no-fall-back-to-kind
    title: An instance's contract that names no type does not give way to its kind's
    clauses: [contract.errors.unresolvable]
    control: resolves
    from: instance-type-missing
    edit: { lib.yaml: { "name: Open }": "name: Open }\ninputType: { type: object }" } }
    steps:
      - { start: telo.yaml, orStatic: any }
      - { invoke: holder, fails: { code: ERR_CONTRACT_UNRESOLVABLE, orAtStart: ERR_CONTRACT_UNRESOLVABLE } }

  - id: provider-resolves
    title: A provider's contract that names a declared type is usable
    clauses: [contract.errors.unresolvable, contract.verbs.provide]
    append:
      lib.yaml: |
        kind: Telo.Definition
        metadata: { name: Source }
        capability: Telo.Provider
        schema: { type: object }
        outputType: Local
        controllers: [probe:Echo]
      telo.yaml: |
        kind: Lib.Source
        metadata: { name: source }
    edit: { lib.yaml: { "kinds: [": "kinds: [Source, " } }
    steps:
      - start: telo.yaml
      - { provide: source, returns: {} }

  - id: provider-type-missing
    title: A provider's outputType that names no type is raised
    clauses: [contract.errors.unresolvable, contract.verbs.provide]
    control: provider-resolves
    edit: { lib.yaml: { "outputType: Local": "outputType: Missing" } }
    steps:
      - { start: telo.yaml, orStatic: any }
      - { provide: source, fails: { code: ERR_CONTRACT_UNRESOLVABLE, orAtStart: ERR_CONTRACT_UNRESOLVABLE } }

  - id: resolves-by-ref
    title: A contract that refers to a declared type is usable
    clauses: [contract.errors.unresolvable]
    edit: { lib.yaml: { "inputType: Args": "inputType: !ref Args" } }
    steps:
      - start: telo.yaml
      - { invoke: worker, inputs: { id: 1 }, returns: { id: 1 } }

  - id: dangling-ref
    title: A !ref to no declaration is never taken as no contract
    clauses: [contract.errors.unresolvable]
    control: resolves-by-ref
    edit: { lib.yaml: { "!ref Args": "!ref Missing" } }
    steps:
      - { start: telo.yaml, orStatic: any }
      - { invoke: worker, fails: { code: ERR_CONTRACT_UNRESOLVABLE, orAtStart: any } }

  - id: ref-to-importers-type
    title: A !ref does not find a type that only the importer declares
    clauses: [contract.errors.unresolvable, contract.forms.writer-scope]
    control: resolves-by-ref
    from: dangling-ref
    append:
      telo.yaml: |
        kind: Telo.JsonSchema
        metadata: { name: Missing }
        schema: { type: object }
    steps:
      - { start: telo.yaml, orStatic: any }
      - { invoke: worker, fails: { code: ERR_CONTRACT_UNRESOLVABLE, orAtStart: any } }

  - id: ref-to-no-type
    title: A !ref to a resource that is no type is never taken as no contract
    clauses: [contract.errors.unresolvable]
    control: resolves-by-ref
    edit: { lib.yaml: { "!ref Args": "!ref own" } }
    steps:
      - { start: telo.yaml, orStatic: any }
      - { invoke: worker, fails: { code: ERR_CONTRACT_UNRESOLVABLE, orAtStart: any } }

  - id: resolves-by-alias
    title: A contract that refers to an exported type is usable
    clauses: [contract.errors.unresolvable, contract.forms.import-alias]
    files:
      types.yaml: |
        kind: Telo.Library
        metadata: { name: Types }
        exports: { resources: [Args] }
        ---
        kind: Telo.JsonSchema
        metadata: { name: Args }
        schema: { type: object }
    edit: { lib.yaml: { "exports:": "imports: { Types: ./types.yaml }\nexports:", "inputType: Args": "inputType: !ref Types.Args" } }
    steps:
      - start: telo.yaml
      - { invoke: worker, inputs: { id: 1 }, returns: { id: 1 } }

  - id: type-not-in-the-import
    title: A name that the imported library does not declare is no contract either
    clauses: [contract.errors.unresolvable, contract.forms.import-alias]
    control: resolves-by-alias
    edit: { lib.yaml: { Types.Args: Types.Missing } }
    steps:
      - { start: telo.yaml, orStatic: any }
      - { invoke: worker, fails: { code: ERR_CONTRACT_UNRESOLVABLE, orAtStart: any } }

  - id: type-not-exported
    title: An alias finds neither a type that its library does not export nor the writer's namesake
    clauses: [contract.errors.unresolvable, contract.forms.import-alias]
    control: resolves-by-alias
    edit: { types.yaml: { "[Args]": "[]" } }
    steps:
      - { start: telo.yaml, orStatic: any }
      - { invoke: worker, fails: { code: ERR_CONTRACT_UNRESOLVABLE, orAtStart: any } }

  - id: instance-resolves-by-ref
    title: An instance's contract that refers to a declared type is usable
    clauses: [contract.errors.unresolvable]
    append:
      telo.yaml: |
        kind: Holding.Hold
        metadata: { name: holder }
        target: !ref Lib.own
    edit: { lib.yaml: { "inputType: Local": "inputType: !ref Local" } }
    steps:
      - start: telo.yaml
      - { invoke: holder, inputs: { id: 1 }, returns: { id: 1 } }

  - id: instance-dangling-ref
    title: An instance's !ref to no declaration is never taken as no contract
    clauses: [contract.errors.unresolvable]
    control: instance-resolves-by-ref
    edit: { lib.yaml: { "!ref Local": "!ref Missing" } }
    steps:
      - { start: telo.yaml, orStatic: any }
      - { invoke: holder, fails: { code: ERR_CONTRACT_UNRESOLVABLE, orAtStart: any }, recorded: { own.invoke: [] } }

  - id: name-of-importers-type
    title: A bare name does not find a type that only the importer declares
    clauses: [contract.errors.unresolvable, contract.forms.bare-name-scope]
    control: resolves
    from: input-type-missing
    append:
      telo.yaml: |
        kind: Telo.JsonSchema
        metadata: { name: Missing }
        schema: { type: object }
    steps:
      - { start: telo.yaml, orStatic: any }
      - { invoke: worker, fails: { code: ERR_CONTRACT_UNRESOLVABLE, orAtStart: any } }

  - id: raised-at-each-call
    title: The application starts, and every call to the resource fails
    clauses: [contract.errors.unresolvable-timing]
    control: resolves
    from: input-type-missing
    steps:
      - { start: telo.yaml, orStatic: any }
      - { invoke: worker, fails: ERR_CONTRACT_UNRESOLVABLE }
      - { invoke: worker, fails: ERR_CONTRACT_UNRESOLVABLE }
      - { invoke: holder, inputs: { id: 1 }, returns: { id: 1 } }

  - id: checks-clean
    title: A checker accepts contracts that name declared types
    clauses: [contract.errors.unresolvable-static]
    from: resolves
    steps:
      - check: lib.yaml

  - id: input-type-not-found
    title: A checker reports a kind's inputType that names no type
    clauses: [contract.errors.unresolvable-static]
    control: checks-clean
    from: input-type-missing
    steps:
      - { check: lib.yaml, reports: [{ code: CONTRACT_TYPE_NOT_FOUND, path: inputType }] }

  - id: output-type-not-found
    title: A checker reports a kind's outputType that names no type
    clauses: [contract.errors.unresolvable-static]
    control: checks-clean
    from: output-type-missing
    steps:
      - { check: lib.yaml, reports: [{ code: CONTRACT_TYPE_NOT_FOUND, path: outputType }] }

  - id: instance-type-not-found
    title: A checker reports an instance's contract that names no type
    clauses: [contract.errors.unresolvable-static]
    control: checks-clean
    from: instance-type-missing
    steps:
      - { check: lib.yaml, reports: [{ code: CONTRACT_TYPE_NOT_FOUND, path: inputType }] }

  - id: parent-type-missing
    title: The contract beneath a mapping is raised when it names no type
    clauses: [contract.errors.unresolvable, contract.composition.inputs]
    control: mapped-child-resolves
    edit: { lib.yaml: { "inputType: Args": "inputType: Missing" } }
    steps:
      - { start: telo.yaml, orStatic: any }
      - { invoke: worker, fails: { code: ERR_CONTRACT_UNRESOLVABLE, orAtStart: ERR_CONTRACT_UNRESOLVABLE }, recorded: { worker.invoke: [] } }

  - id: result-no-fall-back-to-kind
    title: An instance's outputType that names no type does not give way to its kind's, even for a null result or a second call
    clauses: [contract.errors.unresolvable]
    control: resolves
    edit: { lib.yaml: { "inputType: {} } }\ncontrollers: [probe:Echo]": "outputType: {}, value: {} } }\noutputType: { type: [object, \"null\"] }\ncontrollers: [probe:Constant]", "inputType: Local": "outputType: Missing\nvalue: null" } }
    steps:
      - { start: telo.yaml, orStatic: any }
      - { invoke: holder, fails: { code: ERR_CONTRACT_UNRESOLVABLE, orAtStart: ERR_CONTRACT_UNRESOLVABLE } }
      - { invoke: holder, fails: ERR_CONTRACT_UNRESOLVABLE }

  - id: result-no-fall-back-to-ancestor
    title: A child's outputType that names a resource which is no type does not give way to its parent's
    clauses: [contract.errors.unresolvable]
    control: resolves
    edit: { lib.yaml: { "extends: Self.Worker": "extends: Self.Worker\noutputType: own" } }
    steps:
      - { start: telo.yaml, orStatic: any }
      - { invoke: heir, fails: { code: ERR_CONTRACT_UNRESOLVABLE, orAtStart: any } }

  - id: held-resolve
    title: Scoped and inline resources and a template's entry may take their contract from an abstract
    clauses: [contract.errors.unresolvable]
    append:
      lib.yaml: |
        { kind: Telo.Abstract, metadata: { name: Duty }, capability: Telo.Invocable, schema: { type: object }, inputType: Local }
        ---
        { kind: Telo.Definition, metadata: { name: Clerk }, extends: Self.Duty, schema: { type: object }, controllers: [probe:Echo] }
        ---
        { kind: Telo.Definition, metadata: { name: Front }, capability: Telo.Invocable, schema: { type: object }, resources: [{ kind: Self.Clerk, metadata: { name: inner } }], invoke: !ref inner }
      telo.yaml: |
        { kind: Lib.Front, metadata: { name: front } }
        ---
        { kind: Holding.Hold, metadata: { name: inline }, target: { kind: Lib.Clerk } }
        ---
        { kind: Holding.HoldScoped, metadata: { name: scoped }, with: [{ kind: Lib.Clerk, metadata: { name: local } }], target: local }
    edit: { lib.yaml: { "[Worker]": "[Worker, Clerk, Front]" } }
    steps:
      - start: telo.yaml
      - { invoke: front, returns: {} }
      - { invoke: inline, returns: {} }
      - { invoke: scoped, returns: {} }

  # A scope's resource is created within the call, so its refusal may come as a failed creation.
  - id: held-type-missing
    title: None of them runs when that contract names no type
    clauses: [contract.errors.unresolvable, contract.extends.inherited]
    control: held-resolve
    edit: { lib.yaml: { "inputType: Local }": "inputType: Missing }" } }
    steps:
      - { start: telo.yaml, orStatic: any }
      - { invoke: front, fails: { code: ERR_CONTRACT_UNRESOLVABLE, orAtStart: ERR_CONTRACT_UNRESOLVABLE } }
      - { invoke: inline, fails: ERR_CONTRACT_UNRESOLVABLE }
      - { invoke: scoped, fails: any, recorded: { local.invoke: [] } }

  - id: guarded
    title: A call that fits does not enter the catch around it
    clauses: [contract.errors.unresolvable]
    append:
      telo.yaml: |
        kind: Flow.Steps
        metadata: { name: flow }
        steps:
          - name: guard
            try: [{ name: call, invoke: !ref worker }]
            catch: [{ name: refuse, throw: { code: GAVE_UP, message: !cel "error.code" } }]
    edit: { telo.yaml: { ./lib.yaml: "./lib.yaml, Flow: ./kit/steps.yaml" } }
    steps:
      - start: telo.yaml
      - invoke: flow

  - id: caught
    title: A catch sees the code of a contract that names no type
    clauses: [contract.errors.unresolvable, contract.errors.structured]
    control: guarded
    edit: { lib.yaml: { "outputType: Result": "outputType: Missing" } }
    steps:
      - { start: telo.yaml, orStatic: any }
      - { invoke: flow, fails: { code: GAVE_UP, mentions: [ERR_CONTRACT_UNRESOLVABLE], orAtStart: ERR_CONTRACT_UNRESOLVABLE } }

  - id: parent-result-type-missing
    title: The outputType beneath a result mapping is raised when it names no type
    clauses: [contract.errors.unresolvable, contract.composition.result]
    control: mapped-child-resolves
    edit: { lib.yaml: { "outputType: Result": "outputType: Missing", "inputs: { id: 1 }": "inputs: { id: 1 }\noutputType: Local\nresult: { id: 1 }" } }
    steps:
      - { start: telo.yaml, orStatic: any }
      - { invoke: worker, fails: { code: ERR_CONTRACT_UNRESOLVABLE, orAtStart: ERR_CONTRACT_UNRESOLVABLE } }

  - id: provider-instance-type-missing
    title: A provider's own outputType that names no type is raised
    clauses: [contract.errors.unresolvable, contract.verbs.provide]
    control: provider-resolves
    edit:
      lib.yaml: { "schema: { type: object }\noutputType: Local": "schema: { type: object, properties: { outputType: {} } }" }
      telo.yaml: { "name: source }": "name: source }\noutputType: Missing" }
    steps:
      - { start: telo.yaml, orStatic: any }
      - { provide: source, fails: { code: ERR_CONTRACT_UNRESOLVABLE, orAtStart: ERR_CONTRACT_UNRESOLVABLE } }
