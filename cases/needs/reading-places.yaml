# A library reads its need in each place that holds an expression. The application has a need of the same name.
format: 1
env: { TELO_NEED_JOBS__QUEUE__HOST: q.test, TELO_NEED_QUEUE__HOST: root.test }
files:
  jobs.yaml: |
    kind: Telo.Library
    metadata: { name: JobRunner }
    imports: { Basic: ./kit/basic.yaml, Holding: ./kit/hold.yaml }
    needs: { queue: { kind: Self.Queue } }
    exports: { kinds: [Queue], resources: [reader] }
    ---
    { kind: Telo.NeedType, metadata: { name: Queue }, fields: { host: { type: string } }, required: [host] }
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Holding: ./kit/hold.yaml, Jobs: ./jobs.yaml }
    needs: { queue: { kind: Jobs.Queue } }
    ---
    { kind: Holding.Hold, metadata: { name: caller }, target: !ref Jobs.reader }
cases:
  - id: inline
    title: An inline declaration reads a need
    clauses: [needs.read.fields-in-cel]
    append:
      jobs.yaml: |
        kind: Holding.Hold
        metadata: { name: reader }
        target: { kind: Basic.Evaluate, value: !cel "resources.queue.host" }
    steps:
      - check: jobs.yaml
      - start: telo.yaml
      - { invoke: caller, returns: q.test }

  - id: inline-unknown-field
    title: The need is closed there
    clauses: [needs.read.closed]
    control: inline
    edit: { jobs.yaml: { queue.host: queue.zone } }
    steps:
      - { check: jobs.yaml, reports: [CEL_UNKNOWN_FIELD] }

  - id: inline-unguarded
    title: It guards its read of an optional need
    clauses: [needs.read.optional-guarded]
    control: inline
    edit: { jobs.yaml: { Self.Queue: 'Self.Queue, optional: true' } }
    steps:
      - { check: jobs.yaml, reports: [CEL_NULLABLE_ACCESS] }

  - id: forwarded
    title: The library's need, typed through Self, takes the application's whole
    clauses: [needs.supply.same-type, needs.declare.kind-names-need-type]
    from: inline
    edit: { telo.yaml: { './jobs.yaml': '{ source: ./jobs.yaml, needs: { queue: !ref queue } }' } }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: caller, returns: root.test }

  - id: in-an-import
    title: A library reads its need to give its own import a variable
    clauses: [needs.read.fields-in-cel]
    files:
      mail.yaml: |
        kind: Telo.Library
        metadata: { name: Mail }
        imports: { Basic: ./kit/basic.yaml }
        variables: { host: { type: string } }
        exports: { resources: [shown] }
        ---
        { kind: Basic.Evaluate, metadata: { name: shown }, value: !cel "variables.host" }
    append:
      jobs.yaml: '{ kind: Holding.Hold, metadata: { name: reader }, target: !ref Mail.shown }'
    edit:
      jobs.yaml: { 'Basic: ./kit/basic.yaml': 'Mail: { source: ./mail.yaml, variables: { host: !cel "resources.queue.host" } }' }
    steps:
      - check: jobs.yaml
      - start: telo.yaml
      - { invoke: caller, returns: q.test }

  - id: in-a-target
    title: An application's target reads a need
    clauses: [needs.read.fields-in-cel]
    from: inline
    edit:
      telo.yaml: { 'needs:': "targets: [{ invoke: !ref caller, inputs: { host: !cel resources.queue.host } }]\nneeds:" }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { run: targets, recorded: { caller.invoke: [{ host: root.test }] } }

  - id: target-unknown-field
    title: The need is closed in a target
    clauses: [needs.read.closed]
    control: in-a-target
    edit: { telo.yaml: { queue.host: queue.zone } }
    steps:
      - { check: telo.yaml, reports: [CEL_UNKNOWN_FIELD] }

  - id: in-a-scope
    title: A resource of a scope reads a need, and so does the scope's holder
    clauses: [needs.read.fields-in-cel]
    append:
      jobs.yaml: |
        kind: Holding.HoldScoped
        metadata: { name: reader }
        with: [{ kind: Basic.Evaluate, metadata: { name: inner }, value: [!cel "resources.queue.host", !cel "inputs.host"] }]
        target: inner
        inputs: { host: !cel "'to ' + resources.queue.host" }
    steps:
      - check: jobs.yaml
      - start: telo.yaml
      - { invoke: caller, returns: [q.test, to q.test] }

  - id: scope-unknown-field
    title: The need is closed in a scope
    clauses: [needs.read.closed]
    control: in-a-scope
    edit: { jobs.yaml: { '"resources.queue.host': '"resources.queue.zone' } }
    steps:
      - { check: jobs.yaml, reports: [CEL_UNKNOWN_FIELD] }

  - id: scope-unguarded
    title: A resource of a scope guards its read of an optional need
    clauses: [needs.read.optional-guarded]
    control: in-a-scope
    edit: { jobs.yaml: { Self.Queue: 'Self.Queue, optional: true', " + resources.queue.host": '' } }
    steps:
      - { check: jobs.yaml, reports: [CEL_NULLABLE_ACCESS] }

  - id: in-a-template
    title: An entry of a template reads a need
    clauses: [needs.read.fields-in-cel]
    append:
      jobs.yaml: |
        kind: Telo.Definition
        metadata: { name: Worker }
        capability: Telo.Invocable
        schema: { type: object }
        resources: [{ kind: Basic.Evaluate, metadata: { name: inner }, value: !cel "resources.queue.host" }]
        invoke: !ref inner
        ---
        { kind: Self.Worker, metadata: { name: reader } }
    steps:
      - check: jobs.yaml
      - start: telo.yaml
      - { invoke: caller, returns: q.test }

  - id: template-of-an-importer
    title: It reads a forwarded need when the importer declares the instance
    clauses: [needs.read.fields-in-cel]
    from: template-beside-a-namesake
    edit: { telo.yaml: { './jobs.yaml': '{ source: ./jobs.yaml, needs: { queue: !ref queue } }' } }
    steps:
      - start: telo.yaml
      - { invoke: caller, returns: root.test }

  - id: template-beside-a-namesake
    title: It reads its own module's need, wherever the instance is declared
    clauses: [needs.read.fields-in-cel, contract.base.import-scope]
    from: in-a-template
    edit:
      jobs.yaml: { '[Queue]': '[Queue, Worker]' }
      telo.yaml: { '!ref Jobs.reader': '{ kind: Jobs.Worker }' }
    steps:
      - start: telo.yaml
      - { invoke: caller, returns: q.test }

  - id: template-unknown-field
    title: The need is closed in an entry
    clauses: [needs.read.closed]
    control: in-a-template
    edit: { jobs.yaml: { queue.host: queue.zone } }
    steps:
      - { check: jobs.yaml, reports: [CEL_UNKNOWN_FIELD] }

  - id: template-unguarded
    title: An entry guards its read of an optional need
    clauses: [needs.read.optional-guarded]
    control: in-a-template
    edit: { jobs.yaml: { Self.Queue: 'Self.Queue, optional: true' } }
    steps:
      - { check: jobs.yaml, reports: [CEL_NULLABLE_ACCESS] }

  - id: in-the-mappings
    title: A template's inputs and result read a need
    clauses: [needs.read.fields-in-cel]
    from: in-a-template
    edit:
      jobs.yaml:
        Basic.Evaluate: Basic.Echo
        ', value: !cel "resources.queue.host"': ''
        'invoke: !ref inner': |-
          invoke: !ref inner
          inputs: { host: !cel "resources.queue.host" }
          result: { sent: !cel "result.host", own: !cel "resources.queue.host" }
    steps:
      - check: jobs.yaml
      - start: telo.yaml
      - { invoke: caller, returns: { sent: q.test, own: q.test } }

  - id: mapping-unknown-field
    title: The need is closed in a mapping
    clauses: [needs.read.closed]
    control: in-the-mappings
    edit: { jobs.yaml: { 'own: !cel "resources.queue.host': 'own: !cel "resources.queue.zone' } }
    steps:
      - { check: jobs.yaml, reports: [CEL_UNKNOWN_FIELD] }

  - id: in-a-step
    title: A step reads a need
    clauses: [needs.read.fields-in-cel]
    append:
      jobs.yaml: |
        kind: Flow.Steps
        metadata: { name: reader }
        steps: [{ name: first, invoke: { kind: Basic.Echo }, inputs: { host: !cel "resources.queue.host" } }]
        outputs: !cel "steps.first.result.host"
    edit: { jobs.yaml: { 'Holding: ./kit/hold.yaml': 'Flow: ./kit/steps.yaml' } }
    steps:
      - check: jobs.yaml
      - start: telo.yaml
      - { invoke: caller, returns: q.test }

  - id: step-unknown-field
    title: The need is closed in a step
    clauses: [needs.read.closed]
    control: in-a-step
    edit: { jobs.yaml: { queue.host: queue.zone } }
    steps:
      - { check: jobs.yaml, reports: [CEL_UNKNOWN_FIELD] }

  - id: step-unguarded
    title: A step guards its read of an optional need
    clauses: [needs.read.optional-guarded]
    control: in-a-step
    edit: { jobs.yaml: { Self.Queue: 'Self.Queue, optional: true' } }
    steps:
      - { check: jobs.yaml, reports: [CEL_NULLABLE_ACCESS] }

  - id: in-a-partial-file
    title: An included file's resource reads a need
    clauses: [needs.read.fields-in-cel]
    files:
      part.yaml: '{ kind: Basic.Evaluate, metadata: { name: reader }, value: !cel "resources.queue.host" }'
    edit: { jobs.yaml: { ', Holding: ./kit/hold.yaml }': " }\ninclude: [./part.yaml]" } }
    steps:
      - check: jobs.yaml
      - start: telo.yaml
      - { invoke: caller, returns: q.test }

  - id: partial-file-unguarded
    title: It guards its read of an optional need
    clauses: [needs.read.optional-guarded]
    control: in-a-partial-file
    edit: { jobs.yaml: { Self.Queue: 'Self.Queue, optional: true' } }
    steps:
      - { check: jobs.yaml, reports: [CEL_NULLABLE_ACCESS] }
