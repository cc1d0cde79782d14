format: 1
env: { TELO_NEED_RUNNER__QUEUE__HOST: env.test }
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
  jobs.yaml: |
    kind: Telo.Library
    metadata: { name: Runner }
    lifecycle: shared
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
      Queues: ./queues.yaml
      Holding: ./kit/hold.yaml
      Early: { source: ./jobs.yaml }
      Late: { source: ./jobs.yaml }
    variables: { one: { type: string, env: ONE, default: q.test }, two: { type: string, env: TWO, default: q.test } }
    ---
    { kind: Holding.Hold, metadata: { name: early }, target: !ref Early.reader }
    ---
    { kind: Holding.Hold, metadata: { name: late }, target: !ref Late.reader }
cases:
  - id: under-its-own-name
    title: Both imports of a shared library read the variable named after the module
    clauses: [needs.instance.shared-path, needs.instance.shared-agree]
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: early, returns: env.test }
      - { invoke: late, returns: env.test }

  - id: alias-variables-unread
    title: Variables named after the aliases do not fulfil it, and the refusal gives the one path
    clauses: [needs.instance.shared-path, needs.bubble.unmet]
    control: under-its-own-name
    env:
      TELO_NEED_RUNNER__QUEUE__HOST: null
      TELO_NEED_EARLY__QUEUE__HOST: a.test
      TELO_NEED_LATE__QUEUE__HOST: b.test
    steps:
      - start: telo.yaml
        fails: { code: ERR_NEED_UNMET, mentions: [Runner.queue, QueueAccess, TELO_NEED_RUNNER__QUEUE__HOST] }

  - id: reached-through-a-library
    title: The path stays directly under the root when a library imports it
    clauses: [needs.instance.shared-path]
    files:
      works.yaml: |
        kind: Telo.Library
        metadata: { name: Works }
        imports:
          Holding: ./kit/hold.yaml
          Inner: { source: ./jobs.yaml }
        exports: { resources: [relay] }
        ---
        { kind: Holding.Hold, metadata: { name: relay }, target: !ref Inner.reader }
    edit: { telo.yaml: { 'Late: { source: ./jobs.yaml }': 'Late: ./works.yaml', Late.reader: Late.relay } }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: early, returns: env.test }
      - { invoke: late, returns: env.test }

  - id: isolated-beneath-shared
    title: An isolated import of a shared library has one path, under the shared name
    clauses: [needs.instance.shared-path]
    files:
      works.yaml: |
        kind: Telo.Library
        metadata: { name: Works }
        lifecycle: shared
        imports:
          Holding: ./kit/hold.yaml
          Inner: { source: ./jobs.yaml }
        exports: { resources: [relay] }
        ---
        { kind: Holding.Hold, metadata: { name: relay }, target: !ref Inner.reader }
    edit:
      jobs.yaml: { "lifecycle: shared\n": '' }
      telo.yaml:
        'Early: { source: ./jobs.yaml }': 'Early: ./works.yaml'
        'Late: { source: ./jobs.yaml }': 'Late: ./works.yaml'
        Early.reader: Early.relay
        Late.reader: Late.relay
    env: { TELO_NEED_WORKS__INNER__QUEUE__HOST: inner.test }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: early, returns: inner.test }
      - { invoke: late, returns: inner.test }

  - id: beneath-a-supplied-shared-library
    title: That need rises although the shared library's own is supplied
    clauses: [needs.instance.shared-path, needs.bubble.path]
    from: isolated-beneath-shared
    edit:
      works.yaml: { 'imports:': "needs: { backlog: { kind: Queues.QueueAccess } }\nimports:\n  Queues: ./queues.yaml" }
      telo.yaml:
        'Early: ./works.yaml': 'Early: { source: ./works.yaml, needs: { backlog: { host: q.test } } }'
        'Late: ./works.yaml': 'Late: { source: ./works.yaml, needs: { backlog: { host: q.test } } }'
    steps:
      - start: telo.yaml
      - { invoke: late, returns: inner.test }

  - id: reached-through-libraries-alone
    title: The path is the same when the application itself does not import it
    clauses: [needs.instance.shared-path]
    from: reached-through-a-library
    edit: { telo.yaml: { 'Early: { source: ./jobs.yaml }': 'Early: ./works.yaml', Early.reader: Early.relay } }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: early, returns: env.test }
      - { invoke: late, returns: env.test }

  - id: supplied-by-two-libraries
    title: Two libraries supply it alike, and the application does not import it
    clauses: [needs.instance.shared-agree]
    files:
      works.yaml: |
        kind: Telo.Library
        metadata: { name: Works }
        imports: { Inner: { source: ./jobs.yaml, needs: { queue: { host: q.test } } } }
      plant.yaml: |
        kind: Telo.Library
        metadata: { name: Plant }
        imports: { Inner: { source: ./jobs.yaml, needs: { queue: { host: q.test } } } }
      telo.yaml: '{ kind: Telo.Application, metadata: { name: App }, imports: { Works: ./works.yaml, Plant: ./plant.yaml } }'
    steps:
      - check: telo.yaml
      - start: telo.yaml

  - id: two-libraries-differ
    title: They conflict when their literals differ
    clauses: [needs.instance.shared-agree]
    control: supplied-by-two-libraries
    edit: { plant.yaml: { q.test: other.test } }
    steps:
      - { check: telo.yaml, reports: [SHARED_LIBRARY_CONFLICT] }
      - { start: telo.yaml, orStatic: SHARED_LIBRARY_CONFLICT, fails: ERR_SHARED_LIBRARY_CONFLICT }

  - id: namesakes-forwarded
    title: They conflict when each forwards its own need, of one name and another value
    clauses: [needs.instance.shared-agree]
    control: supplied-by-two-libraries
    edit:
      works.yaml: &forwards
        'imports: {': "needs: { main: { kind: Queues.QueueAccess } }\nimports: { Queues: ./queues.yaml,"
        '{ host: q.test }': '!ref main'
      plant.yaml: *forwards
    env: { TELO_NEED_WORKS__MAIN__HOST: works.test, TELO_NEED_PLANT__MAIN__HOST: plant.test }
    steps:
      - { start: telo.yaml, orStatic: SHARED_LIBRARY_CONFLICT, fails: ERR_SHARED_LIBRARY_CONFLICT }

  - id: two-shared-libraries
    title: Two shared libraries with a need of one name do not meet
    clauses: [needs.instance.shared-path, needs.instance.shared-agree]
    files:
      mail.yaml: |
        kind: Telo.Library
        metadata: { name: Mailer }
        lifecycle: shared
        imports: { Queues: ./queues.yaml, Basic: ./kit/basic.yaml }
        needs: { queue: { kind: Queues.QueueAccess } }
        exports: { resources: [reader] }
        ---
        { kind: Basic.Evaluate, metadata: { name: reader }, value: !cel "resources.queue.host" }
    edit: { telo.yaml: { 'Late: { source: ./jobs.yaml }': 'Late: { source: ./mail.yaml }' } }
    env: { TELO_NEED_MAILER__QUEUE__HOST: mail.test }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: early, returns: env.test }
      - { invoke: late, returns: mail.test }

  - id: two-shared-libraries-supplied
    title: Nor do their supplies
    clauses: [needs.instance.shared-agree]
    from: two-shared-libraries
    edit:
      telo.yaml:
        'jobs.yaml }': 'jobs.yaml, needs: { queue: { host: a.test } } }'
        'mail.yaml }': 'mail.yaml, needs: { queue: { host: b.test } } }'
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: early, returns: a.test }
      - { invoke: late, returns: b.test }

  - id: second-library-from-another-folder
    title: The imports of the second conflict, although they have one alias and spell its source differently
    clauses: [needs.instance.shared-agree]
    control: two-shared-libraries-supplied
    files:
      vendor/works.yaml: |
        kind: Telo.Library
        metadata: { name: Works }
        imports: { Late: { source: ../mail.yaml, needs: { queue: { host: a.test } } } }
    edit: { telo.yaml: { 'variables:': "  Works: ./vendor/works.yaml\nvariables:" } }
    steps:
      - { check: telo.yaml, reports: [SHARED_LIBRARY_CONFLICT] }
      - { start: telo.yaml, orStatic: SHARED_LIBRARY_CONFLICT, fails: ERR_SHARED_LIBRARY_CONFLICT }

  - id: same-literals
    title: Both imports give the same fields, in another order
    clauses: [needs.instance.shared-agree]
    edit:
      queues.yaml: { 'string } }': 'string }, shard: { type: integer } }' }
      telo.yaml:
        'Early: { source: ./jobs.yaml }': 'Early: { source: ./jobs.yaml, needs: { queue: { host: q.test, shard: 1 } } }'
        'Late: { source: ./jobs.yaml }': 'Late: { source: ./jobs.yaml, needs: { queue: { shard: 1, host: q.test } } }'
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: early, returns: q.test }
      - { invoke: late, returns: q.test }

  - id: different-literals
    title: Imports that give different literals conflict
    clauses: [needs.instance.shared-agree]
    control: same-literals
    edit: { telo.yaml: { 'shard: 1, host: q.test': 'shard: 1, host: other.test' } }
    steps:
      - { check: telo.yaml, reports: [SHARED_LIBRARY_CONFLICT] }
      - { start: telo.yaml, orStatic: SHARED_LIBRARY_CONFLICT, fails: ERR_SHARED_LIBRARY_CONFLICT }

  - id: one-field-more
    title: Imports conflict over a field that is not required
    clauses: [needs.instance.shared-agree]
    control: same-literals
    edit: { telo.yaml: { 'shard: 1, host': host } }
    steps:
      - { check: telo.yaml, reports: [SHARED_LIBRARY_CONFLICT] }
      - { start: telo.yaml, orStatic: SHARED_LIBRARY_CONFLICT, fails: ERR_SHARED_LIBRARY_CONFLICT }

  - id: second-field-differs
    title: Imports conflict over any one field
    clauses: [needs.instance.shared-agree]
    control: same-literals
    edit: { telo.yaml: { 'shard: 1, host': 'shard: 2, host' } }
    steps:
      - { check: telo.yaml, reports: [SHARED_LIBRARY_CONFLICT] }
      - { start: telo.yaml, orStatic: SHARED_LIBRARY_CONFLICT, fails: ERR_SHARED_LIBRARY_CONFLICT }

  - id: one-field-fewer
    title: They conflict when it is the first import that leaves a field out
    clauses: [needs.instance.shared-agree]
    control: same-literals
    edit: { telo.yaml: { 'q.test, shard: 1': q.test } }
    steps:
      - { check: telo.yaml, reports: [SHARED_LIBRARY_CONFLICT] }
      - { start: telo.yaml, orStatic: SHARED_LIBRARY_CONFLICT, fails: ERR_SHARED_LIBRARY_CONFLICT }

  - id: reported-at-both
    title: Differing literals are reported at both imports, without their values
    clauses: [needs.instance.shared-details]
    control: same-literals
    edit: { telo.yaml: { 'shard: 1, host: q.test': 'shard: 1, host: other.test' } }
    steps:
      - { check: telo.yaml, reports: [{ code: SHARED_LIBRARY_CONFLICT, count: 2 }], conceals: [other.test] }

  - id: only-first-supplies
    title: A supply at the first import alone conflicts
    clauses: [needs.instance.shared-all-or-none]
    control: under-its-own-name
    edit:
      telo.yaml:
        'Early: { source: ./jobs.yaml }': 'Early: { source: ./jobs.yaml, needs: { queue: { host: env.test } } }'
    steps:
      - { start: telo.yaml, fails: [SHARED_LIBRARY_CONFLICT, ERR_SHARED_LIBRARY_CONFLICT] }

  - id: only-second-supplies
    title: A supply at the second import alone conflicts
    clauses: [needs.instance.shared-all-or-none]
    control: under-its-own-name
    edit:
      telo.yaml:
        'Late: { source: ./jobs.yaml }': 'Late: { source: ./jobs.yaml, needs: { queue: { host: env.test } } }'
    steps:
      - { start: telo.yaml, fails: [SHARED_LIBRARY_CONFLICT, ERR_SHARED_LIBRARY_CONFLICT] }

  - id: library-supplies-alone
    title: A supply inside a library conflicts with the root's import that has none
    clauses: [needs.instance.shared-all-or-none]
    control: reached-through-a-library
    edit:
      works.yaml:
        'Inner: { source: ./jobs.yaml }': 'Inner: { source: ./jobs.yaml, needs: { queue: { host: mid.test } } }'
    steps:
      - { start: telo.yaml, fails: [SHARED_LIBRARY_CONFLICT, ERR_SHARED_LIBRARY_CONFLICT] }

  - id: expressions-agree
    title: Different expressions with one value agree
    clauses: [needs.instance.shared-details]
    edit:
      telo.yaml:
        'Early: { source: ./jobs.yaml }': 'Early: { source: ./jobs.yaml, needs: { queue: { host: !cel "variables.one" } } }'
        'Late: { source: ./jobs.yaml }': 'Late: { source: ./jobs.yaml, needs: { queue: { host: !cel "variables.two" } } }'
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: early, returns: q.test }
      - { invoke: late, returns: q.test }

  - id: same-expression
    title: Both imports write one expression
    clauses: [needs.instance.shared-agree]
    from: expressions-agree
    edit: { telo.yaml: { variables.two: variables.one } }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: early, returns: q.test }
      - { invoke: late, returns: q.test }

  - id: expressions-differ
    title: Expressions with different values are refused at start
    clauses: [needs.instance.shared-agree]
    control: same-expression
    edit: { telo.yaml: { "one\" } } }\nvariables": "two\" } } }\nvariables" } }
    env: { TWO: other.test }
    steps:
      - { start: telo.yaml, orStatic: SHARED_LIBRARY_CONFLICT, fails: ERR_SHARED_LIBRARY_CONFLICT }

  - id: conflict-names-the-key
    title: The refusal names the need and neither value
    clauses: [needs.instance.shared-details]
    control: expressions-agree
    env: { TWO: other.test }
    steps:
      - check: telo.yaml
      - start: telo.yaml
        fails: { code: ERR_SHARED_LIBRARY_CONFLICT, mentions: [needs.queue] }
        conceals: [other.test, q.test]

  - id: same-need-forwarded
    title: Both imports forward one need
    clauses: [needs.instance.shared-agree]
    edit:
      telo.yaml:
        'Early: { source: ./jobs.yaml }': 'Early: { source: ./jobs.yaml, needs: { queue: !ref main } }'
        'Late: { source: ./jobs.yaml }': 'Late: { source: ./jobs.yaml, needs: { queue: !ref main } }'
        'variables:': "needs: { main: { kind: Queues.QueueAccess }, spare: { kind: Queues.QueueAccess } }\nvariables:"
    env: { TELO_NEED_MAIN__HOST: main.test, TELO_NEED_SPARE__HOST: spare.test }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: early, returns: main.test }
      - { invoke: late, returns: main.test }

  - id: different-needs-forwarded
    title: Imports that forward needs with different values conflict
    clauses: [needs.instance.shared-agree]
    control: same-need-forwarded
    edit: { telo.yaml: { "!ref main } }\nneeds": "!ref spare } }\nneeds" } }
    steps:
      - { start: telo.yaml, orStatic: SHARED_LIBRARY_CONFLICT, fails: ERR_SHARED_LIBRARY_CONFLICT }

  - id: optional-need-forwarded
    title: Both imports forward one optional need, which is absent
    clauses: [needs.instance.shared-agree, needs.bubble.optional-null]
    from: same-need-forwarded
    edit:
      jobs.yaml:
        'QueueAccess }': 'QueueAccess, optional: true }'
        resources.queue.host: "resources.queue == null ? 'none' : resources.queue.host"
      telo.yaml: { 'QueueAccess }, spare': 'QueueAccess, optional: true }, spare' }
    env: { TELO_NEED_MAIN__HOST: null }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: late, returns: none }

  - id: absent-against-a-value
    title: An absent need conflicts with one that has a value
    clauses: [needs.instance.shared-agree]
    control: optional-need-forwarded
    edit: { telo.yaml: { "!ref main } }\nneeds": "!ref spare } }\nneeds" } }
    steps:
      - { start: telo.yaml, orStatic: SHARED_LIBRARY_CONFLICT, fails: ERR_SHARED_LIBRARY_CONFLICT }

  - id: value-against-an-absent-need
    title: They conflict when it is the second import's need that is absent
    clauses: [needs.instance.shared-agree]
    control: optional-need-forwarded
    edit: { telo.yaml: { "!ref main } }\n  Late": "!ref spare } }\n  Late" } }
    steps:
      - { start: telo.yaml, orStatic: SHARED_LIBRARY_CONFLICT, fails: ERR_SHARED_LIBRARY_CONFLICT }

  - id: three-imports
    title: Three imports, one inside a library, give two needs alike
    clauses: [needs.instance.shared-agree]
    from: reached-through-a-library
    edit:
      jobs.yaml: { 'QueueAccess } }': 'QueueAccess }, spare: { kind: Queues.QueueAccess } }' }
      works.yaml: { 'jobs.yaml }': 'jobs.yaml, needs: { spare: { host: s.test }, queue: { host: q.test } } }' }
      telo.yaml:
        'Early: { source: ./jobs.yaml }': |-
          Early: { source: ./jobs.yaml, needs: { queue: { host: q.test }, spare: { host: s.test } } }
            Again: { source: ./jobs.yaml, needs: { queue: { host: q.test }, spare: { host: s.test } } }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: early, returns: q.test }
      - { invoke: late, returns: q.test }

  - id: third-import-differs
    title: The library's import differs in the second need
    clauses: [needs.instance.shared-agree]
    control: three-imports
    edit: { works.yaml: { s.test: other.test } }
    steps:
      - { check: telo.yaml, reports: [SHARED_LIBRARY_CONFLICT] }
      - { start: telo.yaml, orStatic: SHARED_LIBRARY_CONFLICT, fails: ERR_SHARED_LIBRARY_CONFLICT }

  - id: second-import-differs
    title: The import in the middle differs in the first need
    clauses: [needs.instance.shared-agree]
    control: three-imports
    edit:
      telo.yaml: { 'Again: { source: ./jobs.yaml, needs: { queue: { host: q': 'Again: { source: ./jobs.yaml, needs: { queue: { host: other' }
    steps:
      - { check: telo.yaml, reports: [SHARED_LIBRARY_CONFLICT] }
      - { start: telo.yaml, orStatic: SHARED_LIBRARY_CONFLICT, fails: ERR_SHARED_LIBRARY_CONFLICT }


  - id: one-expression-in-two-instances
    title: Two imports of one library each supply it from a variable, which they are given alike
    clauses: [needs.instance.shared-agree]
    from: reached-through-libraries-alone
    edit:
      works.yaml:
        'jobs.yaml }': 'jobs.yaml, needs: { queue: { host: !cel "variables.host" } } }'
        'exports:': "variables: { host: { type: string, default: q.test } }\nexports:"
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: late, returns: q.test }

  - id: one-expression-with-two-values
    title: They conflict when the variable differs
    clauses: [needs.instance.shared-agree]
    control: one-expression-in-two-instances
    edit: { telo.yaml: { 'Late: ./works.yaml': 'Late: { source: ./works.yaml, variables: { host: other.test } }' } }
    steps:
      - { start: telo.yaml, orStatic: SHARED_LIBRARY_CONFLICT, fails: ERR_SHARED_LIBRARY_CONFLICT }

  - id: two-needs-computed
    title: Both imports give a second need, which is optional, a computed sensitive field
    clauses: [needs.instance.shared-agree]
    from: reached-through-libraries-alone
    edit:
      queues.yaml: { 'string } }': 'string }, token: { type: string, x-telo-sensitive: true } }' }
      jobs.yaml: { 'QueueAccess } }': 'QueueAccess }, spare: { kind: Queues.QueueAccess, optional: true } }' }
      works.yaml:
        'jobs.yaml }': 'jobs.yaml, needs: { queue: { host: q.test }, spare: { host: s.test, token: !cel "variables.token" } } }'
        'exports:': "variables: { token: { type: string, default: one } }\nexports:"
    steps:
      - check: telo.yaml
      - start: telo.yaml

  - id: sensitive-fields-differ
    title: They conflict over that field, although both values would be logged alike
    clauses: [needs.instance.shared-agree]
    control: two-needs-computed
    edit: { telo.yaml: { 'Late: ./works.yaml': 'Late: { source: ./works.yaml, variables: { token: two } }' } }
    steps:
      - { start: telo.yaml, orStatic: SHARED_LIBRARY_CONFLICT, fails: ERR_SHARED_LIBRARY_CONFLICT }

  - id: later-need-differs
    title: The check finds literals that differ in that field
    clauses: [needs.instance.shared-agree]
    control: two-needs-computed
    from: under-its-own-name
    edit:
      queues.yaml: { 'string } }': 'string }, token: { type: string, x-telo-sensitive: true } }' }
      jobs.yaml: { 'QueueAccess } }': 'QueueAccess }, spare: { kind: Queues.QueueAccess, optional: true } }' }
      telo.yaml:
        'Early: { source: ./jobs.yaml }': 'Early: { source: ./jobs.yaml, needs: { spare: { host: s.test, token: one } } }'
        'Late: { source: ./jobs.yaml }': 'Late: { source: ./jobs.yaml, needs: { spare: { host: s.test, token: two } } }'
    steps:
      - { check: telo.yaml, reports: [SHARED_LIBRARY_CONFLICT] }
      - { start: telo.yaml, orStatic: SHARED_LIBRARY_CONFLICT, fails: ERR_SHARED_LIBRARY_CONFLICT }

  - id: fields-against-a-need
    title: A map of fields conflicts with a forwarded need of another value
    clauses: [needs.instance.shared-agree]
    control: same-need-forwarded
    edit: { telo.yaml: { "!ref main } }\nneeds": "{ host: other.test } } }\nneeds" } }
    steps:
      - { start: telo.yaml, orStatic: SHARED_LIBRARY_CONFLICT, fails: ERR_SHARED_LIBRARY_CONFLICT }

  - id: same-fulfilment
    title: Both imports give one fulfilment
    clauses: [needs.instance.shared-agree, needs.fulfilment.supplies-whole]
    from: same-need-forwarded
    append:
      telo.yaml: |
        { kind: Queues.QueueAccess, metadata: { name: main }, fields: { host: main.test } }
        ---
        { kind: Queues.QueueAccess, metadata: { name: other }, fields: { host: other.test } }
    edit: { telo.yaml: { 'main: { kind: Queues.QueueAccess }, ': '' } }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: late, returns: main.test }

  - id: different-fulfilments
    title: Imports that give fulfilments with different fields conflict
    clauses: [needs.instance.shared-agree]
    control: same-fulfilment
    edit: { telo.yaml: { "!ref main } }\nneeds": "!ref other } }\nneeds" } }
    steps:
      - { start: telo.yaml, orStatic: SHARED_LIBRARY_CONFLICT, fails: ERR_SHARED_LIBRARY_CONFLICT }

  - id: same-lists-and-urls
    title: Lists and URLs that are written alike agree
    clauses: [needs.instance.shared-agree]
    from: same-literals
    edit:
      queues.yaml: { 'shard: { type: integer }': 'peers: { type: array }, url: { x-telo-type: Telo.Url }' }
      telo.yaml:
        'q.test, shard: 1': 'q.test, peers: [a, b, c], url: "amqp://ann:one@q.test/jobs"'
        'shard: 1, host': 'url: "amqp://ann:one@q.test/jobs", peers: [a, b, c], host'
    steps:
      - check: telo.yaml
      - start: telo.yaml

  - id: lists-differ
    title: Imports conflict over the order of a list's later items
    clauses: [needs.instance.shared-agree]
    control: same-lists-and-urls
    edit: { telo.yaml: { 'b, c], host': 'c, b], host' } }
    steps:
      - { start: telo.yaml, orStatic: SHARED_LIBRARY_CONFLICT, fails: ERR_SHARED_LIBRARY_CONFLICT }

  - id: passwords-differ
    title: Imports conflict over a URL's password, although both would be logged alike
    clauses: [needs.instance.shared-agree]
    control: same-lists-and-urls
    edit: { telo.yaml: { 'one@q.test/jobs", peers': 'two@q.test/jobs", peers' } }
    steps:
      - { start: telo.yaml, orStatic: SHARED_LIBRARY_CONFLICT, fails: ERR_SHARED_LIBRARY_CONFLICT }

  - id: paths-differ
    title: Imports conflict over a URL's path
    clauses: [needs.instance.shared-agree]
    control: same-lists-and-urls
    edit: { telo.yaml: { '/jobs", peers': '/mail", peers' } }
    steps:
      - { start: telo.yaml, orStatic: SHARED_LIBRARY_CONFLICT, fails: ERR_SHARED_LIBRARY_CONFLICT }

  - id: two-spellings-of-a-url
    title: Two spellings of one URL agree
    clauses: [needs.instance.shared-details]
    edit:
      queues.yaml: { 'host: { type: string }': 'host: { x-telo-type: Telo.Url }' }
      telo.yaml:
        'Early: { source: ./jobs.yaml }': 'Early: { source: ./jobs.yaml, needs: { queue: { host: "amqp://q.test?a=1&b=2" } } }'
        'Late: { source: ./jobs.yaml }': 'Late: { source: ./jobs.yaml, needs: { queue: { host: "AMQP://q.test?b=2&a=1" } } }'
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: early, returns: !url "amqp://q.test?a=1&b=2" }
      - { invoke: late, returns: !url "amqp://q.test?a=1&b=2" }
