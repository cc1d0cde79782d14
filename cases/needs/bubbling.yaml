format: 1
env: { TELO_NEED_JOBS__QUEUE__HOST: q.test }
files:
  queues.yaml: |
    kind: Telo.Library
    metadata: { name: Queues }
    exports: { kinds: [QueueAccess] }
    ---
    kind: Telo.NeedType
    metadata: { name: QueueAccess }
    fields: { host: { type: string } }
    required: [host]
  JobRunner.yaml: |
    kind: Telo.Library
    metadata: { name: JobRunner }
    imports: { Queues: ./queues.yaml, Basic: ./kit/basic.yaml }
    needs: { queue: { kind: Queues.QueueAccess } }
    exports: { resources: [reader] }
    ---
    kind: Basic.Evaluate
    metadata: { name: reader }
    value: !cel "resources.queue.host"
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports:
      Holding: ./kit/hold.yaml
      Jobs: ./JobRunner.yaml
    ---
    kind: Holding.Hold
    metadata: { name: caller }
    target: !ref Jobs.reader
cases:
  - id: under-the-alias
    title: An unsupplied need is read from the variable named after its alias, name and field
    clauses: [needs.bubble.environment, needs.bubble.path]
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: caller, returns: q.test }

  - id: object-form-without-needs
    title: An import in object form that supplies nothing leaves the need to the environment
    clauses: [needs.bubble.environment]
    edit: { telo.yaml: { './JobRunner.yaml': '{ source: ./JobRunner.yaml }' } }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: caller, returns: q.test }

  - id: module-name-is-not-the-path
    title: A variable named after the module, or after the need alone, is not read
    clauses: [needs.bubble.path]
    control: under-the-alias
    env:
      TELO_NEED_JOBS__QUEUE__HOST: null
      TELO_NEED_JOB_RUNNER__QUEUE__HOST: q.test
      TELO_NEED_QUEUE__HOST: q.test
    steps:
      - { start: telo.yaml, fails: ERR_NEED_UNMET }

  - id: unmet
    title: The refusal names the path, the type, the module and the variable, and the check does not mind
    clauses: [needs.bubble.unmet]
    control: under-the-alias
    env: { TELO_NEED_JOBS__QUEUE__HOST: null }
    steps:
      - check: telo.yaml
      - start: telo.yaml
        fails: { code: ERR_NEED_UNMET, mentions: [Jobs.queue, QueueAccess, JobRunner, TELO_NEED_JOBS__QUEUE__HOST] }

  - id: unmet-before-any-init
    title: No resource initializes when a need is unmet
    clauses: [needs.bubble.before-init]
    control: under-the-alias
    append:
      telo.yaml: '{ kind: Basic.Echo, metadata: { name: bystander } }'
    edit: { telo.yaml: { '  Holding:': "  Basic: ./kit/basic.yaml\n  Holding:" } }
    env: { TELO_NEED_JOBS__QUEUE__HOST: null }
    steps:
      - { start: telo.yaml, fails: ERR_NEED_UNMET, recorded: { bystander.init: [], reader.init: [], caller.init: [] } }

  - id: two-required-fields
    title: Each field has a variable of its own
    clauses: [needs.bubble.environment]
    edit:
      queues.yaml: { 'string } }': 'string }, realm: { type: string } }', '[host]': '[host, realm]' }
      JobRunner.yaml: { resources.queue.host: "resources.queue.host + '/' + resources.queue.realm" }
    env: { TELO_NEED_JOBS__QUEUE__REALM: main }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: caller, returns: q.test/main }

  - id: unmet-names-every-variable
    title: The refusal names the variable of each required field
    clauses: [needs.bubble.unmet]
    control: two-required-fields
    env: { TELO_NEED_JOBS__QUEUE__HOST: null, TELO_NEED_JOBS__QUEUE__REALM: null }
    steps:
      - start: telo.yaml
        fails: { code: ERR_NEED_UNMET, mentions: [TELO_NEED_JOBS__QUEUE__HOST, TELO_NEED_JOBS__QUEUE__REALM] }

  - id: under-two-aliases
    title: A need of a library's library has both aliases in its path
    clauses: [needs.bubble.path]
    files:
      works.yaml: |
        kind: Telo.Library
        metadata: { name: Works }
        imports: { Holding: ./kit/hold.yaml, Inner: ./JobRunner.yaml }
        exports: { resources: [relay] }
        ---
        { kind: Holding.Hold, metadata: { name: relay }, target: !ref Inner.reader }
    edit: { telo.yaml: { './JobRunner.yaml': './works.yaml', Jobs.reader: Jobs.relay } }
    env: { TELO_NEED_JOBS__INNER__QUEUE__HOST: deep.test }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: caller, returns: deep.test }

  - id: unmet-under-two-aliases
    title: No shorter name stands in, and the refusal gives the whole path, and the module that declares the need
    clauses: [needs.bubble.unmet, needs.bubble.path]
    control: under-two-aliases
    env: { TELO_NEED_JOBS__INNER__QUEUE__HOST: null, TELO_NEED_INNER__QUEUE__HOST: short.test }
    steps:
      - start: telo.yaml
        fails: { code: ERR_NEED_UNMET, mentions: [Jobs.Inner.queue, QueueAccess, JobRunner, TELO_NEED_JOBS__INNER__QUEUE__HOST] }

  - id: under-three-aliases
    title: Needs rise from every level, each under its own path
    clauses: [needs.bubble.path]
    from: under-two-aliases
    files:
      plant.yaml: |
        kind: Telo.Library
        metadata: { name: Plant }
        imports: { Queues: ./queues.yaml, Holding: ./kit/hold.yaml, Basic: ./kit/basic.yaml, Mid: ./works.yaml }
        needs: { queue: { kind: Queues.QueueAccess } }
        exports: { resources: [deep, own] }
        ---
        { kind: Holding.Hold, metadata: { name: deep }, target: !ref Mid.relay }
        ---
        { kind: Basic.Evaluate, metadata: { name: own }, value: !cel "resources.queue.host" }
    append:
      telo.yaml: '{ kind: Holding.Hold, metadata: { name: second }, target: !ref Jobs.own }'
    edit: { telo.yaml: { './works.yaml': './plant.yaml', Jobs.relay: Jobs.deep } }
    env: { TELO_NEED_JOBS__MID__INNER__QUEUE__HOST: deepest.test }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: caller, returns: deepest.test }
      - { invoke: second, returns: q.test }

  - id: beneath-a-supplied-library
    title: A need rises, from each of two depths, through a library whose own need of that name is supplied
    clauses: [needs.bubble.path]
    from: under-three-aliases
    append:
      plant.yaml: '{ kind: Holding.Hold, metadata: { name: near }, target: !ref Near.reader }'
      telo.yaml: '{ kind: Holding.Hold, metadata: { name: third }, target: !ref Jobs.near }'
    edit:
      telo.yaml: { './plant.yaml': '{ source: ./plant.yaml, needs: { queue: { host: given.test } } }' }
      plant.yaml: { './works.yaml': './works.yaml, Near: ./JobRunner.yaml', '[deep, own]': '[deep, own, near]' }
    env: { TELO_NEED_JOBS__NEAR__QUEUE__HOST: near.test }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: caller, returns: deepest.test }
      - { invoke: second, returns: given.test }
      - { invoke: third, returns: near.test }

  - id: two-imports-of-the-outer-library
    title: A library's library has a need beneath each import of the outer one
    clauses: [needs.bubble.path, needs.instance.isolated]
    from: under-two-aliases
    append:
      telo.yaml: '{ kind: Holding.Hold, metadata: { name: second }, target: !ref Late.relay }'
    edit: { telo.yaml: { './works.yaml': "./works.yaml\n  Late: ./works.yaml" } }
    env: { TELO_NEED_LATE__INNER__QUEUE__HOST: late.test }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: caller, returns: deep.test }
      - { invoke: second, returns: late.test }

  - id: supplied-half-way
    title: A need that a library supplies rises no further
    clauses: [needs.bubble.path, needs.supply.field-by-field]
    from: under-two-aliases
    edit: { works.yaml: { './JobRunner.yaml': '{ source: ./JobRunner.yaml, needs: { queue: { host: mid.test } } }' } }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: caller, returns: mid.test }

  - id: same-name-is-no-supply
    title: An importer's need of the same name does not supply the library's
    clauses: [needs.bubble.path]
    edit:
      telo.yaml: { 'imports:': "needs: { queue: { kind: Queues.QueueAccess } }\nimports:\n  Queues: ./queues.yaml" }
    env: { TELO_NEED_QUEUE__HOST: root.test }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: caller, returns: q.test }

  - id: same-name-is-no-fallback
    title: Nor does it stand in when the library's variable is unset
    clauses: [needs.bubble.path, needs.bubble.unmet]
    control: same-name-is-no-supply
    env: { TELO_NEED_JOBS__QUEUE__HOST: null }
    steps: &unmet
      - { start: telo.yaml, fails: { code: ERR_NEED_UNMET, mentions: [Jobs.queue, JobRunner, TELO_NEED_JOBS__QUEUE__HOST] } }

  - id: fulfilment-is-no-fallback
    title: Nor does an importer's fulfilment of that name and type
    clauses: [needs.bubble.path, needs.bubble.unmet]
    control: under-the-alias
    append:
      telo.yaml: '{ kind: Queues.QueueAccess, metadata: { name: queue }, fields: { host: root.test } }'
    edit: { telo.yaml: { 'imports:': "imports:\n  Queues: ./queues.yaml" } }
    env: { TELO_NEED_JOBS__QUEUE__HOST: null }
    steps: *unmet

  - id: camel-case
    title: Each word of a camel-case need name is set apart
    clauses: [needs.bubble.environment]
    edit:
      JobRunner.yaml: { '{ queue:': '{ mainWorkQueue:', resources.queue: resources.mainWorkQueue }
    env: { TELO_NEED_JOBS__MAIN_WORK_QUEUE__HOST: camel.test }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: caller, returns: camel.test }

  - id: camel-case-alias-and-field
    title: An alias and a field are split into words in the same way
    clauses: [needs.environment.name-rule]
    edit:
      telo.yaml: { '  Jobs:': '  NightJobs:', Jobs.reader: NightJobs.reader }
      queues.yaml: { '{ host:': '{ virtualHost:', '[host]': '[virtualHost]' }
      JobRunner.yaml: { queue.host: queue.virtualHost }
    env: { TELO_NEED_NIGHT_JOBS__QUEUE__VIRTUAL_HOST: camel.test }
    steps:
      - start: telo.yaml
      - { invoke: caller, returns: camel.test }

  - id: optional-in-library
    title: A library's optional need with nothing set is null
    clauses: [needs.bubble.optional-null]
    edit:
      JobRunner.yaml:
        'QueueAccess }': 'QueueAccess, optional: true }'
        resources.queue.host: "resources.queue == null ? 'none' : resources.queue.host"
    env: { TELO_NEED_JOBS__QUEUE__HOST: null }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: caller, returns: none }

  - id: optional-in-library-set
    title: A library's optional need rises too, and has its value when the variable is set
    clauses: [needs.bubble.environment, needs.declare.optional]
    from: optional-in-library
    env: { TELO_NEED_JOBS__QUEUE__HOST: q.test }
    steps:
      - start: telo.yaml
      - { invoke: caller, returns: q.test }

  - id: two-imports
    title: Two imports of one library read their own variables
    clauses: [needs.instance.isolated]
    append:
      telo.yaml: '{ kind: Holding.Hold, metadata: { name: second }, target: !ref Late.reader }'
    edit: { telo.yaml: { '  Jobs:': "  Late: ./JobRunner.yaml\n  Jobs:" } }
    env: { TELO_NEED_LATE__QUEUE__HOST: late.test }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: caller, returns: q.test }
      - { invoke: second, returns: late.test }

  - id: second-import-unmet
    title: One import's variable does not serve the other
    clauses: [needs.instance.isolated, needs.bubble.unmet]
    control: two-imports
    env: { TELO_NEED_LATE__QUEUE__HOST: null }
    steps:
      - { start: telo.yaml, fails: { code: ERR_NEED_UNMET, mentions: [Late.queue] } }

  - id: later-import-unmet
    title: Nor does that of the import which is written first, and the refusal gives the later one's path
    clauses: [needs.instance.isolated, needs.bubble.unmet]
    control: two-imports
    env: { TELO_NEED_JOBS__QUEUE__HOST: null }
    steps: *unmet

  - id: several-unmet-before-any-init
    title: Several unmet needs are refused under the same code as one, and as early
    clauses: [needs.bubble.unmet, needs.bubble.before-init]
    control: two-imports
    env: { TELO_NEED_JOBS__QUEUE__HOST: null, TELO_NEED_LATE__QUEUE__HOST: null }
    steps:
      - start: telo.yaml
        fails: { code: ERR_NEED_UNMET, mentions: [QueueAccess, JobRunner, __QUEUE__HOST] }
        recorded: { reader.init: [], caller.init: [], second.init: [] }

  - id: both-imports-unmet
    title: One refusal names the variables of all unmet needs
    clauses: [needs.bubble.unmet-together]
    control: two-imports
    env: { TELO_NEED_JOBS__QUEUE__HOST: null, TELO_NEED_LATE__QUEUE__HOST: null }
    steps:
      - start: telo.yaml
        fails: { code: ERR_NEED_UNMET, mentions: [TELO_NEED_JOBS__QUEUE__HOST, TELO_NEED_LATE__QUEUE__HOST] }

  - id: one-import-supplied
    title: One import is supplied while the other reads the environment
    clauses: [needs.instance.isolated]
    from: two-imports
    edit:
      telo.yaml: { 'Late: ./JobRunner.yaml': 'Late: { source: ./JobRunner.yaml, needs: { queue: { host: given.test } } }' }
    env: { TELO_NEED_LATE__QUEUE__HOST: null }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: caller, returns: q.test }
      - { invoke: second, returns: given.test }

  - id: supply-is-no-fallback
    title: What one import is supplied does not meet the other's need
    clauses: [needs.instance.isolated, needs.bubble.unmet]
    control: one-import-supplied
    env: { TELO_NEED_JOBS__QUEUE__HOST: null }
    steps: *unmet

  - id: both-imports-supplied
    title: Two imports of an isolated library may be supplied differently
    clauses: [needs.instance.isolated]
    from: one-import-supplied
    edit:
      telo.yaml: { 'Jobs: ./JobRunner.yaml': 'Jobs: { source: ./JobRunner.yaml, needs: { queue: { host: first.test } } }' }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: caller, returns: first.test }
      - { invoke: second, returns: given.test }
