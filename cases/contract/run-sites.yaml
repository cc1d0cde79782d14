# `run` takes no inputs, so nothing may be run that requires one.
format: 1
files:
  lib.yaml: |
    kind: Telo.Library
    metadata: { name: Lib }
    exports: { kinds: [Task] }
    ---
    kind: Telo.Definition
    metadata: { name: Task }
    capability: Telo.Runnable
    schema: { type: object, properties: { inputType: { x-telo-ref: { kind: Telo.Type, use: schema } } } }
    inputType: { type: object, required: [], properties: { id: { type: string } } }
    controllers: [probe:Echo]
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Lib: ./lib.yaml }
    targets: [!ref task]
    ---
    kind: Lib.Task
    metadata: { name: task }
cases:
  - id: optional-inputs
    title: A target whose inputs are all optional may be run
    clauses: [contract.verbs.run-site]
    steps:
      - check: telo.yaml

  - id: required-by-kind
    title: A target whose kind requires an input is rejected
    clauses: [contract.verbs.run-site]
    control: optional-inputs
    edit: { lib.yaml: { "required: []": "required: [id]" } }
    steps:
      - { check: telo.yaml, reports: any, also: [CONTRACT_INPUTS_AT_RUN_SITE] }

  - id: required-by-kind-code
    title: The rejection has its own code, at the target
    clauses: [contract.verbs.run-site-code]
    control: optional-inputs
    from: required-by-kind
    steps:
      - { check: telo.yaml, reports: [{ code: CONTRACT_INPUTS_AT_RUN_SITE, path: "targets[0]" }] }

  - id: required-by-instance
    title: A target whose own contract requires an input is rejected
    clauses: [contract.verbs.run-site]
    control: optional-inputs
    edit:
      telo.yaml:
        "name: task }": "name: task }\ninputType: { kind: Telo.JsonSchema, schema: { type: object, required: [id] } }"
    steps:
      - { check: telo.yaml, reports: any, also: [CONTRACT_INPUTS_AT_RUN_SITE] }

  - id: required-under-all-of
    title: A requirement written under allOf is a requirement too
    clauses: [contract.verbs.run-site]
    control: optional-inputs
    edit: { lib.yaml: { "required: []": "allOf: [{ required: [id] }]" } }
    steps:
      - { check: telo.yaml, reports: any, also: [CONTRACT_INPUTS_AT_RUN_SITE] }

  - id: required-beside-a-default
    title: A default for one required input does not excuse the next
    clauses: [contract.verbs.run-site]
    control: optional-inputs
    edit: { lib.yaml: { "required: [], properties: {": "required: [page, id], properties: { page: { default: 1 }," } }
    steps:
      - { check: telo.yaml, reports: any, also: [CONTRACT_INPUTS_AT_RUN_SITE] }

  - id: required-behind-a-ref
    title: A requirement behind a $ref in a later allOf branch is a requirement too
    clauses: [contract.verbs.run-site]
    control: optional-inputs
    edit: { lib.yaml: { "required: []": '$defs: { Keyed: { required: [id] } }, allOf: [{ type: object }, { $ref: "#/$defs/Keyed" }]' } }
    steps:
      - { check: telo.yaml, reports: any, also: [CONTRACT_INPUTS_AT_RUN_SITE] }

  - id: required-by-one-branch
    title: A target may be run if one branch of its union requires nothing
    clauses: [contract.verbs.run-site]
    edit: { lib.yaml: { "required: []": "anyOf: [{ required: [id] }, { maxProperties: 0 }]" } }
    steps:
      - check: telo.yaml

  - id: required-by-every-branch
    title: An input that every branch of a union requires is required
    clauses: [contract.verbs.run-site]
    control: required-by-one-branch
    edit: { lib.yaml: { "maxProperties: 0": "required: [page, id]" } }
    steps:
      - { check: telo.yaml, reports: any, also: [CONTRACT_INPUTS_AT_RUN_SITE] }

  - id: required-only-inside
    title: What an optional input or the result requires does not keep a target from being run
    clauses: [contract.verbs.run-site]
    edit: { lib.yaml: { "id: { type: string } } }": "page: { type: object, required: [id] } } }\noutputType: { type: object, required: [id] }" } }
    steps:
      - check: telo.yaml

  - id: typed-by-the-declaration
    title: A target may be run whose inputs its declaration types with no requirement
    clauses: [contract.verbs.run-site, contract.typed.satisfies-reached-type]
    edit:
      lib.yaml: { "properties: { inputType:": "properties: { model:", "required: []": "x-telo-value-schema-from: model" }
      telo.yaml: { "name: task }": "name: task }\nmodel: { kind: Telo.JsonSchema, schema: { type: object, required: [] } }" }
    steps:
      - check: telo.yaml

  - id: required-by-a-reached-type
    title: A requirement of the reached type is seen at the run site
    clauses: [contract.verbs.run-site, contract.typed.satisfies-reached-type]
    control: typed-by-the-declaration
    edit: { telo.yaml: { "required: []": "required: [id]" } }
    steps:
      - { check: telo.yaml, reports: any, also: [CONTRACT_INPUTS_AT_RUN_SITE] }

  - id: three-targets
    title: Targets of one kind may be run, one of them a library's
    clauses: [contract.verbs.run-site]
    append:
      lib.yaml: |
        kind: Telo.JsonSchema
        metadata: { name: Args }
        schema: { type: object, required: [] }
        ---
        kind: Self.Task
        metadata: { name: sweep }
        inputType: !ref Args
      telo.yaml: |
        kind: Telo.JsonSchema
        metadata: { name: Args }
        schema: { type: object }
        ---
        kind: Lib.Task
        metadata: { name: last }
    edit: { lib.yaml: { "[Task]": "[Task], resources: [sweep]" }, telo.yaml: { "[!ref task]": "[!ref task, !ref Lib.sweep, !ref last]" } }
    steps:
      - check: telo.yaml

  - id: required-by-middle-target
    title: A library's target is rejected between two others, by its own module's type
    clauses: [contract.verbs.run-site, contract.forms.writer-scope]
    control: three-targets
    edit: { lib.yaml: { "required: [] }": "required: [id] }" } }
    steps:
      - { check: telo.yaml, reports: any, also: [CONTRACT_INPUTS_AT_RUN_SITE] }

  - id: lifted-by-instance
    title: An instance that replaces its kind's requirement may be run
    clauses: [contract.verbs.run-site, contract.layering.instance-first]
    from: required-by-kind
    edit: { telo.yaml: { "name: task }": "name: task }\ninputType: { kind: Telo.JsonSchema, schema: { type: object } }" } }
    steps:
      - check: telo.yaml

  - id: not-run
    title: A runnable that requires an input is accepted while nothing runs it
    clauses: [contract.verbs.run-site]
    from: required-by-kind
    edit: { telo.yaml: { "targets: [!ref task]\n": "" } }
    steps:
      - check: telo.yaml

  - id: named-type
    title: A target with a named type of optional inputs may be run, though its kind's module has a stricter one of that name
    clauses: [contract.verbs.run-site]
    append:
      lib.yaml: "{ kind: Telo.JsonSchema, metadata: { name: Args }, schema: { type: object, required: [day] } }"
      telo.yaml: |
        kind: Telo.JsonSchema
        metadata: { name: Args }
        schema: { type: object, required: [] }
    edit: { lib.yaml: { "[Task]": "[Task], resources: [Args]" }, telo.yaml: { "name: task }": "name: task }\ninputType: !ref Args" } }
    steps:
      - check: telo.yaml

  - id: required-by-named-type
    title: A requirement in a named type is seen at the run site
    clauses: [contract.verbs.run-site]
    control: named-type
    edit: { telo.yaml: { "required: []": "required: [id]" } }
    steps:
      - { check: telo.yaml, reports: any, also: [CONTRACT_INPUTS_AT_RUN_SITE] }

  - id: required-by-aliased-type
    title: A requirement in a type that an import exports is seen at the run site
    clauses: [contract.verbs.run-site, contract.forms.import-alias]
    control: named-type
    edit: { telo.yaml: { "!ref Args": "!ref Lib.Args" } }
    steps:
      - { check: telo.yaml, reports: any, also: [CONTRACT_INPUTS_AT_RUN_SITE] }

  - id: inherited
    title: A child of a kind with optional inputs may be run
    clauses: [contract.verbs.run-site]
    append:
      lib.yaml: |
        kind: Telo.Definition
        metadata: { name: Chore }
        extends: Self.Task
        schema: { type: object }
    edit: { lib.yaml: { "kinds: [": "kinds: [Chore, " }, telo.yaml: { Lib.Task: Lib.Chore } }
    steps:
      - check: telo.yaml

  - id: required-by-ancestor
    title: An inherited requirement is seen at the run site
    clauses: [contract.verbs.run-site, contract.extends.inherited]
    control: inherited
    edit: { lib.yaml: { "required: []": "required: [id]" } }
    steps:
      - { check: telo.yaml, reports: any, also: [CONTRACT_INPUTS_AT_RUN_SITE] }

  - id: distant-type
    title: A target may be run whose contract is a !ref two hops up, though the modules below have a stricter type of that name
    clauses: [contract.verbs.run-site, contract.extends.lexical]
    files:
      chores.yaml: |
        kind: Telo.Library
        metadata: { name: Chores }
        imports: { Lib: ./lib.yaml }
        exports: { kinds: [Task] }
        ---
        { kind: Telo.JsonSchema, metadata: { name: Args }, schema: { type: object, required: [room] } }
        ---
        { kind: Telo.Definition, metadata: { name: Chore }, extends: Lib.Task, schema: { type: object } }
        ---
        { kind: Telo.Definition, metadata: { name: Task }, extends: Self.Chore, schema: { type: object } }
    append:
      lib.yaml: "{ kind: Telo.JsonSchema, metadata: { name: Args }, schema: { type: object, properties: { id: {} } } }"
      telo.yaml: "{ kind: Telo.JsonSchema, metadata: { name: Args }, schema: { type: object, required: [day] } }"
    edit:
      lib.yaml: { "{ type: object, required: [], properties: { id: { type: string } } }": "!ref Args" }
      telo.yaml: { ./lib.yaml: ./chores.yaml }
    steps:
      - check: telo.yaml

  - id: required-by-distant-type
    title: A requirement in that type is seen at the run site
    clauses: [contract.verbs.run-site, contract.extends.lexical]
    control: distant-type
    edit: { lib.yaml: { "properties: { id: {} }": "required: [id]" } }
    steps:
      - { check: telo.yaml, reports: any, also: [CONTRACT_INPUTS_AT_RUN_SITE] }

  - id: other-forms-on-kinds
    title: Targets may be run whose kinds give optional inputs as an inline type and by a bare name
    clauses: [contract.verbs.run-site, contract.forms.inline, contract.forms.bare-name]
    append:
      lib.yaml: |
        { kind: Telo.JsonSchema, metadata: { name: Args }, schema: { type: object, properties: { id: {} } } }
        ---
        { kind: Telo.Abstract, metadata: { name: Duty }, capability: Telo.Runnable, schema: { type: object }, inputType: Args }
        ---
        { kind: Telo.Definition, metadata: { name: Chore }, extends: Self.Duty, schema: { type: object }, controllers: [probe:Echo] }
      telo.yaml: "{ kind: Lib.Chore, metadata: { name: chore } }"
    edit:
      lib.yaml:
        "kinds: [": "kinds: [Chore, "
        "{ type: object, required: [], properties: { id: { type: string } } }": "{ kind: Telo.JsonSchema, schema: { type: object, required: [] } }"
      telo.yaml: { "[!ref task]": "[!ref task, !ref chore]" }
    steps:
      - check: telo.yaml

  - id: required-by-inline-type-of-kind
    title: A requirement in a kind's inline type is seen at the run site
    clauses: [contract.verbs.run-site, contract.forms.inline]
    control: other-forms-on-kinds
    edit: { lib.yaml: { "required: []": "required: [id]" } }
    steps:
      - { check: telo.yaml, reports: any, also: [CONTRACT_INPUTS_AT_RUN_SITE] }

  - id: required-by-bare-name-of-kind
    title: A requirement in a type that an abstract gives by bare name is seen at the run site
    clauses: [contract.verbs.run-site, contract.forms.bare-name]
    control: other-forms-on-kinds
    edit: { lib.yaml: { "properties: { id: {} }": "required: [id]" } }
    steps:
      - { check: telo.yaml, reports: any, also: [CONTRACT_INPUTS_AT_RUN_SITE] }

  - id: other-forms-on-instances
    title: Targets may be run that give their own optional inputs as a raw schema and by a bare name
    clauses: [contract.verbs.run-site, contract.forms.raw, contract.forms.bare-name]
    append:
      telo.yaml: |
        { kind: Telo.JsonSchema, metadata: { name: Args }, schema: { type: object, properties: { id: {} } } }
        ---
        { kind: Lib.Task, metadata: { name: raw }, inputType: { type: object, required: [] } }
        ---
        { kind: Lib.Task, metadata: { name: bare }, inputType: Args }
    edit:
      lib.yaml: { "{ x-telo-ref: { kind: Telo.Type, use: schema } }": "{}" }
      telo.yaml: { "[!ref task]": "[!ref raw, !ref bare]" }
    steps:
      - check: telo.yaml

  - id: required-by-raw-schema-of-instance
    title: A requirement in an instance's raw schema is seen at the run site
    clauses: [contract.verbs.run-site, contract.forms.raw]
    control: other-forms-on-instances
    edit: { telo.yaml: { "required: []": "required: [id]" } }
    steps:
      - { check: telo.yaml, reports: any, also: [CONTRACT_INPUTS_AT_RUN_SITE] }

  - id: required-by-bare-name-of-instance
    title: A requirement in a type that an instance gives by bare name is seen at the run site
    clauses: [contract.verbs.run-site, contract.forms.bare-name]
    control: other-forms-on-instances
    edit: { telo.yaml: { "properties: { id: {} }": "required: [id]" } }
    steps:
      - { check: telo.yaml, reports: any, also: [CONTRACT_INPUTS_AT_RUN_SITE] }

  - id: gated-target
    title: A gated target with optional inputs may be run
    clauses: [contract.verbs.run-site]
    edit: { telo.yaml: { "[!ref task]": '[{ ref: !ref task, when: !cel "true" }]' } }
    steps:
      - check: telo.yaml

  - id: required-at-gated-target
    title: A gated target is a run site too
    clauses: [contract.verbs.run-site]
    control: gated-target
    edit: { lib.yaml: { "required: []": "required: [id]" } }
    steps:
      - { check: telo.yaml, reports: any, also: [CONTRACT_INPUTS_AT_RUN_SITE] }

  - id: runnable-slot
    title: A slot that runs its target holds one with optional inputs
    clauses: [contract.verbs.run-site]
    append:
      lib.yaml: |
        kind: Telo.Definition
        metadata: { name: Runner }
        capability: Telo.Invocable
        schema: { type: object, properties: { target: { x-telo-ref: { kind: Telo.Runnable, use: call } } } }
        controllers: [probe:Hold]
      telo.yaml: |
        kind: Lib.Runner
        metadata: { name: runner }
        target: !ref task
    edit: { lib.yaml: { "kinds: [": "kinds: [Runner, " }, telo.yaml: { "targets: [!ref task]\n": "" } }
    steps:
      - check: telo.yaml

  - id: required-at-runnable-slot
    title: A slot that can only run its target is a run site too
    clauses: [contract.verbs.run-site]
    control: runnable-slot
    edit: { lib.yaml: { "required: []": "required: [id]" } }
    steps:
      - { check: telo.yaml, reports: any, also: [CONTRACT_INPUTS_AT_RUN_SITE] }

  - id: three-slots
    title: One resource may hold a target with optional inputs, have it in a slot that takes arguments and run it
    clauses: [contract.verbs.run-site]
    from: runnable-slot
    edit:
      lib.yaml:
        "properties: { target:": |-
          properties: {
            held: { x-telo-ref: { kind: Telo.Runnable, use: dependency } },
            given: { x-telo-ref: { kind: Telo.Executable, use: call, inputs: /inputs } },
            inputs: { type: object },
            target:
      telo.yaml: { "target: !ref task": "held: !ref task\ngiven: !ref task\ntarget: !ref task" }
    steps:
      - check: telo.yaml

  - id: required-at-one-of-three-slots
    title: Each slot is judged by itself, so arguments at one do not excuse running the target at another
    clauses: [contract.verbs.run-site]
    control: three-slots
    edit: { lib.yaml: { "required: []": "required: [id]" }, telo.yaml: { "given:": "inputs: { id: a }\ngiven:" } }
    steps:
      - { check: telo.yaml, reports: any, also: [CONTRACT_INPUTS_AT_RUN_SITE] }

  - id: listed-slots
    title: A list of slots that run their targets holds ones with optional inputs
    clauses: [contract.verbs.run-site]
    from: runnable-slot
    append: { telo.yaml: "{ kind: Lib.Task, metadata: { name: last } }" }
    edit:
      lib.yaml: { "{ x-telo-ref: { kind: Telo.Runnable, use: call } }": "{ type: array, items: { x-telo-ref: { kind: Telo.Runnable, use: call } } }" }
      telo.yaml: { "!ref task": "[!ref task, !ref last]" }
    steps:
      - check: telo.yaml

  - id: required-at-listed-slot
    title: A later slot of that list is a run site too
    clauses: [contract.verbs.run-site]
    control: listed-slots
    edit: { telo.yaml: { "name: last }": "name: last }, inputType: { kind: Telo.JsonSchema, schema: { type: object, required: [id] } }" } }
    steps:
      - { check: telo.yaml, reports: any, also: [CONTRACT_INPUTS_AT_RUN_SITE] }

  - id: inline-target
    title: That slot holds an inline resource with optional inputs
    clauses: [contract.verbs.run-site]
    from: runnable-slot
    edit: { telo.yaml: { "!ref task": "{ kind: Lib.Task }" } }
    steps:
      - check: telo.yaml

  - id: required-by-inline-target
    title: An inline resource that requires an input is rejected where it is run
    clauses: [contract.verbs.run-site]
    control: inline-target
    edit: { lib.yaml: { "required: []": "required: [id]" } }
    steps:
      - { check: telo.yaml, reports: any, also: [CONTRACT_INPUTS_AT_RUN_SITE] }

  - id: nested-runners
    title: A resource that runs a target with optional inputs may stand inline, in a scope or in a template
    clauses: [contract.verbs.run-site]
    from: runnable-slot
    append:
      telo.yaml: |
        { kind: Lib.Task, metadata: { name: first } }
        ---
        { kind: Holding.Hold, metadata: { name: inline }, target: { kind: Lib.Runner, target: !ref first } }
        ---
        kind: Holding.HoldScoped
        metadata: { name: scoped }
        with: [{ kind: Lib.Task, metadata: { name: second } }, { kind: Lib.Runner, metadata: { name: local }, target: !ref second }]
        target: local
      lib.yaml: |
        kind: Telo.Definition
        metadata: { name: Routine }
        capability: Telo.Invocable
        schema: { type: object }
        resources: [{ kind: Self.Task, metadata: { name: third } }, { kind: Self.Runner, metadata: { name: inner }, target: !ref third }]
        invoke: !ref inner
        ---
        { kind: Self.Routine, metadata: { name: routine } }
    edit: { telo.yaml: { ./lib.yaml: "./lib.yaml, Holding: ./kit/hold.yaml" } }
    steps:
      - check: telo.yaml
      - check: lib.yaml

  - id: required-at-inline-runner
    title: The slot of an inline resource is a run site too
    clauses: [contract.verbs.run-site]
    control: nested-runners
    edit: { telo.yaml: { "name: first }": "name: first }, inputType: { kind: Telo.JsonSchema, schema: { type: object, required: [id] } }" } }
    steps:
      - { check: telo.yaml, reports: any, also: [CONTRACT_INPUTS_AT_RUN_SITE] }

  - id: required-at-scoped-runner
    title: A scope's resource that requires an input is rejected where a sibling runs it
    clauses: [contract.verbs.run-site]
    control: nested-runners
    edit: { telo.yaml: { "name: second }": "name: second }, inputType: { kind: Telo.JsonSchema, schema: { type: object, required: [id] } }" } }
    steps:
      - { check: telo.yaml, reports: any, also: [CONTRACT_INPUTS_AT_RUN_SITE] }

  - id: required-at-runner-in-template
    title: The slot of a template's entry is a run site too
    clauses: [contract.verbs.run-site]
    control: nested-runners
    edit: { lib.yaml: { "name: third }": "name: third }, inputType: { kind: Telo.JsonSchema, schema: { type: object, required: [id] } }" } }
    steps:
      - { check: lib.yaml, reports: any, also: [CONTRACT_INPUTS_AT_RUN_SITE] }

  - id: service
    title: A service whose inputs are all optional may be a target
    clauses: [contract.verbs.run-site]
    edit: { lib.yaml: { Telo.Runnable: Telo.Service } }
    steps:
      - check: telo.yaml

  - id: required-by-service
    title: A service is run too, so one that requires an input is rejected
    clauses: [contract.verbs.run-site]
    control: service
    edit: { lib.yaml: { "required: []": "required: [id]" } }
    steps:
      - { check: telo.yaml, reports: any, also: [CONTRACT_INPUTS_AT_RUN_SITE] }

  - id: template-runs
    title: A template may run an entry with optional inputs, and be run itself
    clauses: [contract.verbs.run-site]
    append:
      lib.yaml: |
        kind: Telo.Definition
        metadata: { name: Routine }
        capability: Telo.Runnable
        schema: { type: object }
        resources: [{ kind: Self.Task, metadata: { name: inner } }]
        run: !ref inner
        ---
        { kind: Self.Routine, metadata: { name: routine } }
    edit: { lib.yaml: { "kinds: [": "kinds: [Routine, " }, telo.yaml: { Lib.Task: Lib.Routine } }
    steps:
      - check: lib.yaml
      - check: telo.yaml

  - id: required-at-template-run
    title: A template's run is a run site too
    clauses: [contract.verbs.run-site]
    control: template-runs
    edit: { lib.yaml: { "required: []": "required: [id]" } }
    steps:
      - { check: lib.yaml, reports: any, also: [CONTRACT_INPUTS_AT_RUN_SITE] }

  - id: required-by-template
    title: A template that requires an input is rejected where it is run
    clauses: [contract.verbs.run-site]
    control: template-runs
    edit: { lib.yaml: { "run: !ref inner": "inputType: { type: object, required: [id] }\nrun: !ref inner" } }
    steps:
      - { check: telo.yaml, reports: any, also: [CONTRACT_INPUTS_AT_RUN_SITE] }

  - id: other-slots
    title: Slots of every shape and calling use hold a target with optional inputs
    clauses: [contract.verbs.run-site]
    append:
      lib.yaml: |
        kind: Telo.Abstract
        metadata: { name: Launcher }
        capability: Telo.Invocable
        schema: { type: object, properties: { later: { x-telo-ref: { kind: Telo.Runnable, use: detached } } } }
        ---
        kind: Telo.Definition
        metadata: { name: Runner }
        extends: Self.Launcher
        schema:
          type: object
          $defs: { Job: { x-telo-ref: { kind: Telo.Runnable, use: [detached, call] } } }
          properties:
            stages: { type: array, items: { type: object, properties: { jobs: { type: object, additionalProperties: { $ref: "#/$defs/Job" } } } } }
        controllers: [probe:Echo]
      telo.yaml: |
        { kind: Lib.Task, metadata: { name: keyed }, inputType: { kind: Telo.JsonSchema, schema: { type: object, required: [id] } } }
        ---
        kind: Lib.Runner
        metadata: { name: runner }
        later: !ref task
        stages: [{ jobs: { build: !ref task, ship: !ref task } }]
    edit: { lib.yaml: { "kinds: [": "kinds: [Runner, " } }
    steps:
      - check: telo.yaml

  - id: required-at-detached-slot
    title: An inherited slot that runs its target without waiting is a run site too
    clauses: [contract.verbs.run-site]
    control: other-slots
    edit: { telo.yaml: { "later: !ref task": "later: !ref keyed" } }
    steps:
      - { check: telo.yaml, reports: any, also: [CONTRACT_INPUTS_AT_RUN_SITE] }

  - id: required-at-deep-slot
    title: So is a map's value, deep in a list and behind a $ref, whose every use is a call
    clauses: [contract.verbs.run-site]
    control: other-slots
    edit: { telo.yaml: { "ship: !ref task": "ship: !ref keyed" } }
    steps:
      - { check: telo.yaml, reports: any, also: [CONTRACT_INPUTS_AT_RUN_SITE] }

  - id: lifted-by-a-child
    title: A child that replaces its parent's requirement may be run, and what requires an input may be a target that is sent it
    clauses: [contract.verbs.run-site, contract.extends.never-merged]
    from: required-by-ancestor
    append:
      lib.yaml: |
        { kind: Telo.Definition, metadata: { name: Store }, capability: Telo.Invocable, schema: { type: object }, inputType: { type: object, required: [id] }, controllers: [probe:Echo] }
      telo.yaml: "{ kind: Lib.Store, metadata: { name: store } }"
    edit:
      lib.yaml: { "kinds: [": "kinds: [Store, ", "extends: Self.Task": "extends: Self.Task\ninputType: { type: object }\ncontrollers: [probe:Echo]" }
      telo.yaml: { "[!ref task]": "[{ invoke: !ref store, inputs: { id: a } }, !ref task]" }
    steps:
      - check: telo.yaml

  - id: required-by-a-mapped-child
    title: A mapped child that requires an input is rejected, though its parent requires none
    clauses: [contract.verbs.run-site, contract.extends.nearest]
    control: inherited
    edit: { lib.yaml: { "extends: Self.Task": "extends: Self.Task\ninputType: { type: object, required: [key] }\ninputs: { id: fixed }" } }
    steps:
      - { check: telo.yaml, reports: any, also: [CONTRACT_INPUTS_AT_RUN_SITE] }

  - id: required-by-every-one-of
    title: An input that every branch of a oneOf requires is required
    clauses: [contract.verbs.run-site]
    control: required-by-one-branch
    edit: { lib.yaml: { anyOf: oneOf, "maxProperties: 0": "required: [page, id]" } }
    steps:
      - { check: telo.yaml, reports: any, also: [CONTRACT_INPUTS_AT_RUN_SITE] }

  - id: required-at-slot-that-also-holds
    title: A slot that may run its target is a run site, though it may also only hold it
    clauses: [contract.verbs.run-site, contract.mapping.slot-wiring]
    control: other-slots
    edit: { lib.yaml: { "[detached, call]": "[dependency, call]" }, telo.yaml: { "ship: !ref task": "ship: !ref keyed" } }
    steps:
      - { check: telo.yaml, reports: any, also: [CONTRACT_INPUTS_AT_RUN_SITE] }
