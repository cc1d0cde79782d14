# Every resource here declares a default, and none may be handed it by `run`. A runtime may still pass its context.
# `Task` also requires a result, which `run` never returns and is not held to.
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
    schema: { type: object, properties: { code: { type: string } } }
    inputType: { type: object, properties: { tone: { type: string, default: warm } } }
    outputType: { type: object, required: [done] }
    controllers: [probe:Echo]
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Lib: ./lib.yaml }
    targets: []
cases:
  - id: in-a-scope
    title: A scope runs a resource with none of the defaults of its kind or of its own, at every entry
    clauses: [contract.verbs.run-no-inputs]
    append:
      telo.yaml: |
        kind: Holding.HoldScoped
        metadata: { name: holder }
        with:
          - { kind: Lib.Task, metadata: { name: task } }
          - kind: Basic.Job
            metadata: { name: job }
            inputType: { kind: Telo.JsonSchema, schema: { type: object, properties: { tone: { default: calm } } } }
        targets: [task, job]
    edit: { telo.yaml: { "imports: {": "imports: { Basic: ./kit/basic.yaml, Holding: ./kit/hold.yaml," } }
    steps:
      - start: telo.yaml
      - invoke: holder
        recorded: { task.run: &bare [!either [[], [null], ["(opaque)"], [!some { tone: !absent "", inputs: !absent "", defaults: !absent "" }]]], job.run: *bare }
      - { invoke: holder, inputs: { tone: loud }, recorded: { task.run: *bare, job.run: *bare } }

  - id: mapped-child
    title: A child's inputs mapping gives run nothing, and nor does a target that has a condition
    clauses: [contract.verbs.run-no-inputs, contract.verbs.run-unbound]
    append:
      lib.yaml: |
        kind: Telo.Definition
        metadata: { name: Chore }
        extends: Self.Task
        schema: { type: object }
        inputType: { type: object, properties: { tone: { type: string, default: calm } } }
        inputs: { tone: loud }
      telo.yaml: |
        { kind: Lib.Chore, metadata: { name: chore } }
        ---
        { kind: Lib.Task, metadata: { name: task } }
    edit:
      lib.yaml: { "[Task]": "[Task, Chore]" }
      telo.yaml: { "targets: []": 'targets: [!ref chore, { ref: !ref task, when: !cel "true" }]' }
    steps:
      - start: telo.yaml
      - { run: targets, recorded: { chore.run: *bare, task.run: *bare } }

  - id: template
    title: A template runs its entry with the defaults of neither
    clauses: [contract.verbs.run-no-inputs]
    append:
      lib.yaml: |
        kind: Telo.Definition
        metadata: { name: Routine }
        capability: Telo.Runnable
        schema: { type: object }
        inputType: { type: object, properties: { tone: { type: string, default: calm } } }
        resources: [{ kind: Self.Task, metadata: { name: inner } }]
        run: !ref inner
      telo.yaml: |
        { kind: Lib.Routine, metadata: { name: routine } }
    edit: { lib.yaml: { "[Task]": "[Routine]" }, telo.yaml: { "targets: []": "targets: [!ref routine]" } }
    steps:
      - start: telo.yaml
      - { run: targets, recorded: { inner.run: *bare } }

  # A runtime may refuse an argument map that has no call to go to.
  - id: template-with-arguments
    title: An entry that fails when it is run was not handed its template's inputs map
    clauses: [contract.verbs.run-no-inputs]
    control: template
    edit:
      lib.yaml:
        "probe:Echo": "probe:Throw"
        "{ name: inner }": "{ name: inner }, code: BUSY"
        "run: !ref inner": "run: !ref inner\ninputs: { tone: loud }"
    steps:
      - start: telo.yaml
      - { run: targets, fails: { code: any, orAtStart: any }, recorded: { inner.run: *bare } }

  # A runtime may refuse to call what can only be run, or may invoke it. The entry fails either way, and may never be run.
  - id: step-with-arguments
    title: A step's inputs never reach run, at a runnable or behind a template
    clauses: [contract.verbs.run-no-inputs]
    control: template
    append:
      telo.yaml: |
        { kind: Lib.Task, metadata: { name: task }, code: BUSY }
        ---
        kind: Flow.Steps
        metadata: { name: flow }
        steps:
          - name: both
            try: [{ name: first, invoke: !ref task, inputs: { tone: loud } }]
            finally: [{ name: second, invoke: !ref routine, inputs: { tone: loud } }]
    edit:
      lib.yaml: &failing { "probe:Echo": "probe:Throw", "{ name: inner }": "{ name: inner }, code: BUSY", "[Routine]": "[Routine, Task]" }
      telo.yaml: { "imports: {": "imports: { Flow: ./kit/steps.yaml," }
    steps:
      - start: telo.yaml
      - invoke: flow
        fails: { code: any, orAtStart: any }
        recorded: { task.run: &never-or-bare !either [[], *bare], inner.run: *never-or-bare }

  - id: target-with-arguments
    title: Nor do those of a boot target's step
    clauses: [contract.verbs.run-no-inputs]
    control: template
    edit:
      lib.yaml: *failing
      telo.yaml: { "[!ref routine]": "[{ invoke: !ref routine, inputs: { tone: loud } }]" }
    steps:
      - start: telo.yaml
      - { run: targets, fails: { code: any, orAtStart: any }, recorded: { inner.run: *never-or-bare } }

  # A runtime may refuse a step whose target can only be run. The body ends in a failure either way.
  - id: step-result-unchecked
    title: A step that runs its target does not hold the lack of a result to the target's outputType
    clauses: [contract.verbs.run-unbound]
    control: template
    append:
      telo.yaml: |
        { kind: Basic.Echo, metadata: { name: judged } }
        ---
        kind: Flow.Steps
        metadata: { name: flow }
        steps:
          - name: guarded
            try: [{ name: first, invoke: !ref routine }]
            catch: [{ name: report, when: !cel "error.code == 'ERR_OUTPUT_INVALID'", invoke: !ref judged }]
          - { name: last, throw: { code: DONE, message: The body ended. } }
    edit:
      lib.yaml: { "run: !ref inner": "run: !ref inner\noutputType: { type: object, required: [done] }" }
      telo.yaml: { "imports: {": "imports: { Basic: ./kit/basic.yaml, Flow: ./kit/steps.yaml," }
    steps:
      - start: telo.yaml
      - { invoke: flow, fails: { code: any, orAtStart: any }, recorded: { judged.invoke: [] } }

  - id: expressions-see-no-defaults
    title: The expressions of a resource that is run read none of its defaults under inputs
    clauses: [contract.verbs.run-no-inputs]
    append: { telo.yaml: '{ kind: Lib.Task, metadata: { name: task }, steps: [{ name: note, invoke: { kind: Basic.Echo } }], outputs: !cel "has(inputs.tone)" }' }
    edit:
      lib.yaml:
        probe:Echo: probe:Steps
        "code: { type: string }": >-
          steps: { type: array, items: { $ref: "telo://manifest#/$defs/Step" } },
          outputs: { x-telo-context: { type: object, properties: { inputs: { type: object, additionalProperties: true } } } }
        "outputType: { type: object, required: [done] }\n": ""
      telo.yaml: { "imports: {": "imports: { Basic: ./kit/basic.yaml,", "targets: []": "targets: [!ref task]" }
    steps:
      - start: telo.yaml
      - { run: targets, recorded: { task.result: [false] } }

  - id: heirs-and-imports
    title: Nothing reaches the run of an heir, a child with a base or a library's resource, though a call came just before
    clauses: [contract.verbs.run-no-inputs, contract.verbs.run-unbound]
    append:
      lib.yaml: |
        { kind: Telo.Definition, metadata: { name: Heir }, extends: Self.Task, schema: { type: object } }
        ---
        { kind: Telo.Definition, metadata: { name: Fixed }, extends: Self.Task, schema: { type: object }, base: { code: none } }
        ---
        { kind: Self.Task, metadata: { name: own } }
      telo.yaml: |
        { kind: Basic.Echo, metadata: { name: echo } }
        ---
        { kind: Lib.Heir, metadata: { name: heir } }
        ---
        { kind: Lib.Fixed, metadata: { name: fixed } }
    edit:
      lib.yaml: { "[Task]": "[Heir, Fixed], resources: [own]" }
      telo.yaml:
        "imports: {": "imports: { Basic: ./kit/basic.yaml,"
        "targets: []": "targets: [{ name: first, invoke: !ref echo, inputs: { tone: loud } }, !ref heir, !ref fixed, !ref Lib.own]"
    steps:
      - start: telo.yaml
      - { run: targets, recorded: { heir.run: *bare, fixed.run: *bare, own.run: *bare } }

  # A start may refuse each of the next two for its wiring. One that does not has no input side to judge.
  - id: required-in-a-scope
    title: A scope's run does not validate what the contract requires
    clauses: [contract.verbs.run-unbound]
    control: in-a-scope
    edit:
      lib.yaml: { "inputType: { type: object,": "inputType: { type: object, required: [id]," }
      telo.yaml: { "schema: { type: object,": "schema: { type: object, minProperties: 2," }
    steps:
      - { start: telo.yaml, mayRefuse: true }
      - { invoke: holder, recorded: { task.run: *bare, job.run: *bare } }

  - id: unmet-at-a-target
    title: Nor does a boot target's run, or a template's, validate the inputs that it does not have
    clauses: [contract.verbs.run-unbound]
    control: template
    edit:
      lib.yaml:
        "default: warm } }": "default: warm } }, minProperties: 2"
        "default: calm } }": "default: calm } }, minProperties: 2"
    steps:
      - { start: telo.yaml, mayRefuse: true }
      - { run: targets, recorded: { inner.run: *bare } }
