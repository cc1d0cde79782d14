# Each fault reads a field that the type lacks, and an optional need without a guard, in one form of expression.
format: 1
env: { TELO_NEED_QUEUE__HOST: q.test, TELO_NEED_SPARE_TOO__HOST: too.test }
files:
  queues.yaml: |
    kind: Telo.Library
    metadata: { name: Queues }
    variables: { label: { type: string, default: none } }
    exports: { kinds: [Queue], resources: [local] }
    ---
    { kind: Telo.NeedType, metadata: { name: Queue }, fields: { host: { type: string } }, required: [host] }
    ---
    { kind: Self.Queue, metadata: { name: local }, fields: { host: local.test } }
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Queues: ./queues.yaml, Basic: ./kit/basic.yaml }
    needs: { queue: { kind: Queues.Queue }, spare: { kind: Queues.Queue, optional: true }, spareToo: { kind: Queues.Queue, optional: true } }
    ---
    kind: Basic.Evaluate
    metadata: { name: reader }
    value:
      macro: !cel "['a'].map(x, x + resources.queue.host)"
      holes: !interpolate "${{ resources.queue.host }} or ${{ resources.spare == null ? 'none' : resources.spare.host }}"
      nested: !cel "resources.spare == null ? ['none'] : ['a'].map(x, x + resources.spare.host)"
      twice: !cel "resources.spareToo == null ? '' : (resources.spare == null ? resources.spareToo.host : resources.spare.host) + '/' + resources.spareToo.host"
      exported: !cel "resources.Queues.local.host"
cases:
  - id: each-form
    title: A need is read in a macro's body and in each hole, and a guard reaches into a macro and past another guard
    clauses: [needs.read.fields-in-cel, needs.read.optional-guarded, needs.fulfilment.written]
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: reader, returns: { macro: [aq.test], holes: q.test or none, nested: [none], twice: too.test/too.test, exported: local.test } }

  - id: in-a-macro
    title: Both rules hold in a macro's body
    clauses: &both [needs.read.closed, needs.read.optional-guarded]
    control: each-form
    edit: { telo.yaml: { x + resources.queue.host): "x + resources.queue.zone)\"\n  other: !cel \"['a'].exists(x, x == resources.spare.host)" } }
    steps: &reported
      - { check: telo.yaml, reports: [CEL_UNKNOWN_FIELD, CEL_NULLABLE_ACCESS] }

  - id: in-an-argument
    title: They hold in the argument and the receiver of a call, within a list and a map
    clauses: *both
    control: each-form
    edit: { telo.yaml: { '  exported:': "  one: !cel \"[size(resources.queue.zone)]\"\n  two: !cel \"{'a': resources.spare.host.startsWith('q')}\"\n  exported:" } }
    steps: *reported

  - id: in-a-later-hole
    title: A guard in one hole does not cover the next
    clauses: [needs.read.optional-guarded]
    control: each-form
    edit: { telo.yaml: { 'spare.host }}': 'spare.host }} at ${{ resources.spare.host }}' } }
    steps: &unguarded
      - { check: telo.yaml, reports: [CEL_NULLABLE_ACCESS] }

  - id: after-the-conditional
    title: Nor does it cover what follows its conditional
    clauses: [needs.read.optional-guarded]
    control: each-form
    edit: { telo.yaml: { 'nested: !cel "': 'nested: !cel "(', 'spare.host)"': 'spare.host)) + [resources.spare.host]"' } }
    steps: *unguarded

  - id: in-the-condition
    title: A read is no guard of itself
    clauses: [needs.read.optional-guarded]
    control: each-form
    edit: { telo.yaml: { "spare == null ? ['none'] : ['a'].map(x, x + resources.spare.host)": "spare.host == '' ? ['none'] : ['a']" } }
    steps: *unguarded

  - id: negated-test
    title: A negated test leaves the need null in its other branch
    clauses: [needs.read.optional-guarded]
    control: each-form
    edit: { telo.yaml: { "resources.spare == null ? [": "!(resources.spare == null) ? [" } }
    steps: *unguarded

  - id: test-among-alternatives
    title: A test that something else can satisfy guards nothing
    clauses: [needs.read.optional-guarded]
    control: each-form
    edit: { telo.yaml: { '  exported:': "  either: !cel \"resources.spare != null || resources.queue.host == '' ? resources.spare.host : ''\"\n  exported:" } }
    steps: *unguarded

  - id: in-a-fulfilment
    title: Both rules hold in the fields of a fulfilment
    clauses: *both
    control: each-form
    append:
      telo.yaml: |
        { kind: Queues.Queue, metadata: { name: one }, fields: { host: !cel "resources.queue.zone" } }
        ---
        { kind: Queues.Queue, metadata: { name: two }, fields: { host: !cel "resources.spare.host" } }
    steps: *reported

  - id: in-the-variables-of-an-import
    title: They hold where an import is given its variables
    clauses: *both
    control: each-form
    edit:
      telo.yaml:
        'Queues: ./queues.yaml': |-
          Queues: ./queues.yaml,
            Other: { source: ./queues.yaml, variables: { label: !cel "resources.queue.zone" } },
            Again: { source: ./queues.yaml, variables: { label: !cel "resources.spare.host" } }
    steps: *reported

  - id: name-of-a-built-in-member
    title: A need has no field for being a map in some host language
    clauses: [needs.read.closed]
    control: each-form
    edit: { telo.yaml: { x + resources.queue.host: resources.queue.constructor } }
    steps: &unknown
      - { check: telo.yaml, reports: [CEL_UNKNOWN_FIELD] }

  - id: typed-behind-a-guard
    title: An optional need's field keeps its type behind the guard, so a text is no argument for an integer
    clauses: [needs.read.fields-in-cel, functions.call.argument-type]
    control: each-form
    append:
      telo.yaml: |
        kind: Telo.Function
        metadata: { name: same }
        params: [{ name: n, schema: { type: integer } }]
        returns: { schema: { type: integer } }
        body: !cel "n"
    edit: { telo.yaml: { '  exported:': "  passed: !cel \"resources.spare == null ? 0 : Self.same(resources.spare.host)\"\n  exported:" } }
    steps:
      - { check: telo.yaml, reports: [FUNCTION_ARGUMENT_MISMATCH] }

  - id: nested-steps
    title: A need is read in a condition, a catch and a finally
    clauses: [needs.read.fields-in-cel]
    append:
      telo.yaml: |
        kind: Flow.Steps
        metadata: { name: flow }
        steps:
          - name: guarded
            try: [{ name: branch, if: !cel "resources.queue.host != ''", then: [{ name: refuse, throw: { code: BUSY, message: busy } }] }]
            catch: [{ name: caught, invoke: { kind: Basic.Echo }, inputs: { host: !cel "resources.queue.host" } }]
            finally: [{ name: last, invoke: { kind: Basic.Echo }, inputs: { at: !cel "resources.queue.host" } }]
        outputs: [!cel "steps.caught.result.host", !cel "steps.last.result.at"]
    edit: { telo.yaml: { 'basic.yaml }': 'basic.yaml, Flow: ./kit/steps.yaml }' } }
    steps:
      - start: telo.yaml
      - { invoke: flow, returns: [q.test, q.test] }

  - id: in-nested-steps
    title: Both rules hold there
    clauses: *both
    control: nested-steps
    edit: { telo.yaml: { 'queue.host != ': 'spare.host != ', 'at: !cel "resources.queue.host': 'at: !cel "resources.queue.zone' } }
    steps: *reported

  - id: unguarded-in-a-target
    title: A target guards its read
    clauses: [needs.read.optional-guarded]
    control: each-form
    edit: { telo.yaml: { 'needs:': "targets: [{ invoke: !ref reader, inputs: { host: !cel resources.spare.host } }]\nneeds:" } }
    steps: *unguarded

  - id: test-among-conditions
    title: A conjunction that fails may have found the need null, and a type's keys are no fields
    clauses: *both
    control: each-form
    edit:
      queues.yaml: { 'required: [host]': 'required: [host], version: semver' }
      telo.yaml:
        '  exported:': |2-
            one: !cel "resources.spare == null && resources.queue.host == '' ? '' : resources.spare.host"
            two: !cel "resources.queue.version"
            exported:
    steps: *reported

  - id: after-the-wrong-test
    title: A test that the need is null guards nothing after &&, and a need is not wrapped in `fields`
    clauses: *both
    control: each-form
    edit:
      telo.yaml:
        '  exported:': |2-
            one: !cel "resources.spare == null && resources.spare.host == ''"
            two: !cel "resources.queue.fields.host"
            exported:
    steps: *reported

  - id: on-the-way-to-a-member
    title: Both rules hold where the read goes on to a member of the field
    clauses: *both
    control: each-form
    edit:
      queues.yaml: { '{ type: string } }': '{ type: string }, limits: { type: object, additionalProperties: true } }' }
      telo.yaml: { '  exported:': "  one: !cel resources.spare.limits.depth\n  two: !cel resources.queue.quota.depth\n  exported:" }
    steps: *reported

  - id: by-index
    title: They hold where a field is named in brackets
    clauses: [needs.read.closed, needs.read.optional-guarded, needs.read.absent-field]
    control: each-form
    edit: { telo.yaml: { '  exported:': "  one: !cel \"resources.spare['host']\"\n  two: !cel \"resources.queue['zone']\"\n  exported:" } }
    steps: *reported

  - id: type-requires-nothing
    title: They hold for a type that requires no field
    clauses: *both
    control: each-form
    edit:
      queues.yaml: { ', required: [host]': '' }
      telo.yaml: { '  exported:': "  one: !cel resources.spare.host\n  two: !cel resources.queue.zone\n  exported:" }
    steps: *reported

  - id: mappings-of-a-child
    title: The mappings of a kind that inherits its controller read a need
    clauses: [needs.read.fields-in-cel]
    append:
      telo.yaml: |
        kind: Telo.Definition
        metadata: { name: Relay }
        extends: Basic.Echo
        schema: { type: object }
        inputType: { type: object }
        outputType: { type: object }
        inputs: { sent: !cel "resources.queue.host" }
        result: { sent: !cel "result.sent", own: !cel "resources.spare == null ? resources.queue.host : ''" }
        ---
        { kind: Self.Relay, metadata: { name: relay } }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: relay, returns: { sent: q.test, own: q.test } }

  - id: in-those-mappings
    title: Both rules hold there
    clauses: *both
    control: mappings-of-a-child
    edit: { telo.yaml: { 'sent: !cel "resources.queue': 'sent: !cel "resources.spare', "queue.host : ''": "queue.zone : ''" } }
    steps: *reported

  - id: guard-of-a-shorter-name
    title: A guard does not cover a need whose name begins alike, and a field's name keeps its letter case
    clauses: *both
    control: each-form
    edit: { telo.yaml: { '  exported:': "  one: !cel \"resources.spare == null ? '' : resources.spareToo.host\"\n  two: !cel resources.queue.Host\n  exported:" } }
    steps: *reported

  - id: null-test-of-the-field
    title: A null test of the field is itself an unguarded read, and a branch that never runs is closed too
    clauses: *both
    control: each-form
    edit:
      telo.yaml:
        '  exported:': |2-
            one: !cel "resources.spare.host == null ? '' : resources.spare.host"
            two: !cel "true ? '' : resources.queue.zone"
            exported:
    steps: *reported

  - id: in-the-supply-of-a-need
    title: Both rules hold in the fields that an import supplies
    clauses: *both
    control: each-form
    files:
      jobs.yaml: |
        kind: Telo.Library
        metadata: { name: JobRunner }
        imports: { Queues: ./queues.yaml }
        needs: { one: { kind: Queues.Queue }, two: { kind: Queues.Queue } }
    edit:
      telo.yaml:
        'Queues: ./queues.yaml': |-
          Queues: ./queues.yaml,
            Jobs: { source: ./jobs.yaml, needs: { one: { host: !cel "resources.queue.zone" }, two: { host: !cel "resources.spare.host" } } }
    steps: *reported
