# A library tests two optional needs in each place that holds an expression. Only `met` has a value.
# The application has a value for a need of its own that is named like the absent one.
format: 1
env: { TELO_NEED_JOBS__MET__HOST: q.test, TELO_NEED_UNMET__HOST: root.test }
files:
  jobs.yaml: |
    kind: Telo.Library
    metadata: { name: JobRunner }
    imports: { Basic: ./kit/basic.yaml }
    needs: { unmet: { kind: Self.Queue, optional: true }, met: { kind: Self.Queue, optional: true } }
    exports: { kinds: [Queue], resources: [reader] }
    ---
    { kind: Telo.NeedType, metadata: { name: Queue }, fields: { host: { type: string } }, required: [host] }
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Holding: ./kit/hold.yaml, Jobs: ./jobs.yaml }
    needs: { unmet: { kind: Jobs.Queue } }
    ---
    { kind: Holding.Hold, metadata: { name: caller }, target: !ref Jobs.reader }
cases:
  - id: in-a-template
    title: An absent need is null in a template's entries and mappings, whichever module declares the instance
    clauses: [needs.bubble.optional-null, needs.read.fields-in-cel]
    append:
      jobs.yaml: |
        kind: Telo.Definition
        metadata: { name: Worker }
        capability: Telo.Invocable
        schema: { type: object }
        resources:
          - { kind: Basic.Constant, metadata: { name: early }, value: !cel "resources.unmet == null ? 'none' : resources.unmet.host" }
          - kind: Basic.Evaluate
            metadata: { name: inner }
            value: { seen: [!cel "inputs.absent", !cel "resources.unmet == null", !cel "resources.met == null ? 'none' : resources.met.host"] }
        invoke: !ref inner
        inputs: { absent: !cel "resources.unmet == null" }
        result: { seen: !cel "result.seen", absent: !cel "resources.unmet == null" }
        ---
        { kind: Self.Worker, metadata: { name: reader } }
      telo.yaml: '{ kind: Jobs.Worker, metadata: { name: own } }'
    edit: { jobs.yaml: { '[Queue]': '[Queue, Worker]' } }
    steps:
      - check: jobs.yaml
      - start: telo.yaml
      - { invoke: caller, returns: &mapped { seen: [true, true, q.test], absent: true } }
      - { invoke: own, returns: *mapped }

  - id: in-a-scope
    title: It is null for a scope's resources and for their holder, each time that the scope is entered
    clauses: [needs.bubble.optional-null, needs.read.fields-in-cel]
    append:
      jobs.yaml: |
        kind: Holding.HoldScoped
        metadata: { name: reader }
        with:
          - { kind: Basic.Constant, metadata: { name: early }, value: !cel "resources.unmet == null ? 'none' : resources.unmet.host" }
          - kind: Basic.Evaluate
            metadata: { name: inner }
            value: [!cel "inputs.absent", !cel "resources.unmet == null", !cel "resources.met == null ? 'none' : resources.met.host"]
        target: inner
        inputs: { absent: !cel "resources.unmet == null" }
    edit: { jobs.yaml: { 'basic.yaml }': 'basic.yaml, Holding: ./kit/hold.yaml }' } }
    steps:
      - check: jobs.yaml
      - start: telo.yaml
      - { invoke: caller, returns: &seen [true, true, q.test] }
      - { invoke: caller, returns: *seen }

  - id: in-steps
    title: It is null in a step's condition and arguments, in an inline declaration, and in the outputs
    clauses: [needs.bubble.optional-null, needs.read.fields-in-cel]
    append:
      jobs.yaml: |
        kind: Flow.Steps
        metadata: { name: reader }
        steps:
          - name: first
            when: !cel "resources.unmet == null"
            invoke: { kind: Basic.Evaluate, value: [!cel "inputs.absent", !cel "resources.unmet == null"] }
            inputs: { absent: !cel "resources.unmet == null" }
        outputs: [!cel "steps.first.result", !cel "resources.unmet == null", !cel "resources.met == null ? 'none' : resources.met.host"]
    edit: { jobs.yaml: { 'basic.yaml }': 'basic.yaml, Flow: ./kit/steps.yaml }' } }
    steps:
      - check: jobs.yaml
      - start: telo.yaml
      - { invoke: caller, returns: [[true, true], true, q.test] }

  - id: at-creation
    title: It is null in a fulfilment, in what an import is given, and in a target
    clauses: [needs.bubble.optional-null, needs.read.fields-in-cel, needs.fulfilment.written, needs.supply.field-by-field]
    files:
      mail.yaml: |
        kind: Telo.Library
        metadata: { name: Mail }
        imports: { Basic: ./kit/basic.yaml }
        variables: { host: { type: string } }
        needs: { relay: { kind: Self.Relay } }
        ---
        { kind: Telo.NeedType, metadata: { name: Relay }, fields: { host: { type: string } }, required: [host] }
        ---
        { kind: Basic.Constant, metadata: { name: shown }, value: [!cel "variables.host", !cel "resources.relay.host"] }
    append:
      jobs.yaml: |
        { kind: Self.Queue, metadata: { name: local }, fields: { host: !cel "resources.unmet == null ? 'local.test' : resources.unmet.host" } }
        ---
        { kind: Basic.Evaluate, metadata: { name: reader }, value: !cel "resources.local.host" }
    edit:
      jobs.yaml:
        'imports: { Basic: ./kit/basic.yaml }': |-
          imports:
            Basic: ./kit/basic.yaml
            Mail:
              source: ./mail.yaml
              variables: { host: !cel "resources.unmet == null ? 'none' : resources.unmet.host" }
              needs: { relay: { host: !cel "resources.unmet == null ? 'relay.test' : resources.unmet.host" } }
      telo.yaml:
        'needs: {': "targets: [{ invoke: !ref caller, inputs: { absent: !cel \"resources.spare == null\" } }]\nneeds: { spare: { kind: Jobs.Queue, optional: true },"
    steps:
      - check: jobs.yaml
      - { start: telo.yaml, recorded: { shown.create: !has [!some { value: [none, relay.test] }] } }
      - { run: targets, recorded: { caller.invoke: [{ absent: true }] } }
      - { invoke: caller, returns: local.test }
