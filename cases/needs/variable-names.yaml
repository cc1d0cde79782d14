format: 1
env: { TELO_NEED_QUEUE__HOST: q.test, TELO_NEED_QUEUE__REALM: main }
files:
  queues.yaml: |
    kind: Telo.Library
    metadata: { name: Queues }
    exports: { kinds: [QueueAccess] }
    ---
    kind: Telo.NeedType
    metadata: { name: QueueAccess }
    fields: { host: { type: string }, realm: { type: string } }
    required: [host]
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Queues: ./queues.yaml, Basic: ./kit/basic.yaml }
    needs:
      queue: { kind: Queues.QueueAccess }
    ---
    kind: Basic.Evaluate
    metadata: { name: reader }
    value: !cel "resources.queue.host"
cases:
  - id: derived
    title: An application's need has no alias in its variable's name
    clauses: [needs.application.own-needs]
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: reader, returns: q.test }

  - id: own-need-unmet
    title: An application's own need is refused when nothing is set
    clauses: [needs.application.own-needs, needs.bubble.unmet]
    control: derived
    env: { TELO_NEED_QUEUE__HOST: null, TELO_NEED_QUEUE__REALM: null }
    steps:
      - { start: telo.yaml, fails: { code: ERR_NEED_UNMET, mentions: [QueueAccess, TELO_NEED_QUEUE__HOST] } }

  - id: trailing-acronym
    title: A run of capitals stays one word
    clauses: [needs.environment.name-rule]
    edit: { telo.yaml: { '  queue:': '  mainMQ:', resources.queue: resources.mainMQ } }
    env: { TELO_NEED_MAIN_MQ__HOST: named.test }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: reader, returns: named.test }

  - id: acronym-then-word
    title: The last capital of a run starts the next word
    clauses: [needs.environment.name-rule]
    edit: { telo.yaml: { '  queue:': '  myAMQPLink:', resources.queue: resources.myAMQPLink } }
    env: { TELO_NEED_MY_AMQP_LINK__HOST: named.test }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: reader, returns: named.test }

  - id: digit-then-capital
    title: A word starts after a digit, and never at one
    clauses: [needs.environment.name-rule]
    edit: { telo.yaml: { '  queue:': '  k8sQ2Main:', resources.queue: resources.k8sQ2Main } }
    env: { TELO_NEED_K8S_Q2_MAIN__HOST: named.test }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: reader, returns: named.test }

  - id: plural-acronym
    title: The rule knows no plural acronyms
    clauses: [needs.environment.name-rule]
    edit: { telo.yaml: { '  queue:': '  jobIDs:', resources.queue: resources.jobIDs } }
    env: { TELO_NEED_JOB_I_DS__HOST: named.test }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: reader, returns: named.test }

  - id: underscore
    title: An underscore is kept
    clauses: [needs.environment.name-rule]
    edit: { telo.yaml: { '  queue:': '  main_queue:', resources.queue: resources.main_queue } }
    env: { TELO_NEED_MAIN_QUEUE__HOST: named.test }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: reader, returns: named.test }

  - id: bound
    title: A bound variable is read, and the derived one is not
    clauses: [needs.application.env-binding]
    edit: { telo.yaml: { 'Queues.QueueAccess }': 'Queues.QueueAccess, env: { host: QUEUE_HOST } }' } }
    env: { QUEUE_HOST: bound.test }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: reader, returns: bound.test }

  - id: derived-name-no-fallback
    title: With the bound variable unset, the refusal names it
    clauses: [needs.application.env-binding, needs.bubble.unmet]
    control: bound
    env: { QUEUE_HOST: null, TELO_NEED_QUEUE__REALM: null }
    steps:
      - { start: telo.yaml, fails: { code: ERR_NEED_UNMET, mentions: [QUEUE_HOST] } }

  - id: unbound-field-keeps-its-name
    title: A field that env leaves out is read from its derived name
    clauses: [needs.application.env-binds-required]
    from: bound
    edit: { telo.yaml: { queue.host: queue.realm } }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: reader, returns: main }

  - id: unbound-field-of-a-camel-case-need
    title: That name parts the words of the need's name, as it does without env
    clauses: [needs.application.env-binds-required, needs.bubble.environment]
    edit:
      telo.yaml:
        'queue: { kind: Queues.QueueAccess }': 'mailQueue: { kind: Queues.QueueAccess, env: { host: MAIL_HOST } }'
        queue.host: mailQueue.realm
    env: { MAIL_HOST: mail.test, TELO_NEED_MAIL_QUEUE__REALM: south }
    steps:
      - start: telo.yaml
      - { invoke: reader, returns: south }

  - id: spare-field-bound
    title: A field that is not required may be bound, and so may an optional need
    clauses: [needs.application.env-binding]
    from: bound
    edit:
      telo.yaml:
        'QUEUE_HOST }': 'QUEUE_HOST, realm: QUEUE_REALM }, optional: true'
        resources.queue.host: "resources.queue == null ? [] : [resources.queue.host, resources.queue.realm]"
    env: { QUEUE_REALM: chosen }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: reader, returns: [bound.test, chosen] }

  - id: bound-optional-unset
    title: A bound optional need is null although its derived variables are set
    clauses: [needs.application.env-binding, needs.bubble.optional-null]
    from: spare-field-bound
    env: { QUEUE_HOST: null, QUEUE_REALM: null }
    steps:
      - start: telo.yaml
      - { invoke: reader, returns: [] }

  - id: binds-undeclared-field
    title: A key of env that is no field is refused
    clauses: [needs.application.env-fields-declared]
    control: bound
    edit: { telo.yaml: { 'QUEUE_HOST }': 'QUEUE_HOST, zone: ZONE }' } }
    steps:
      - { check: telo.yaml, reports: [NEED_FIELD_UNDECLARED] }
      - { start: telo.yaml, fails: any }

  - id: leaves-required-field-unbound
    title: An env that omits a required field is refused, although the derived variable is set
    clauses: [needs.application.env-binds-required]
    control: bound
    edit: { telo.yaml: { 'host: QUEUE_HOST': 'realm: QUEUE_REALM' } }
    env: { QUEUE_REALM: bound }
    steps:
      - { check: telo.yaml, reports: [NEED_SLOT_MISMATCH] }
      - { start: telo.yaml, fails: any }

  - id: bound-and-forwarded
    title: An application names a library's variable by forwarding a bound need
    clauses: [needs.application.env-binding, needs.application.forward-replaces-name]
    from: bound
    files:
      jobs.yaml: |
        kind: Telo.Library
        metadata: { name: JobRunner }
        imports: { Queues: ./queues.yaml, Basic: ./kit/basic.yaml }
        needs: { queue: { kind: Queues.QueueAccess } }
        exports: { resources: [reader] }
        ---
        kind: Basic.Evaluate
        metadata: { name: reader }
        value: !cel "resources.queue.host"
    append:
      telo.yaml: '{ kind: Holding.Hold, metadata: { name: caller }, target: !ref Jobs.reader }'
    edit:
      telo.yaml:
        'basic.yaml }': "basic.yaml, Holding: ./kit/hold.yaml,\n  Jobs: { source: ./jobs.yaml, needs: { queue: !ref queue } } }"
    env: { TELO_NEED_JOBS__QUEUE__HOST: library.test }
    steps:
      - check: jobs.yaml
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: caller, returns: bound.test }

  - id: bound-and-not-forwarded
    title: A binding does not reach a library's need of the same name
    clauses: [needs.application.env-binding, needs.bubble.path]
    from: bound-and-forwarded
    edit: { telo.yaml: { ', needs: { queue: !ref queue }': '' } }
    env: { TELO_NEED_JOBS__QUEUE__REALM: jobs }
    steps:
      - start: telo.yaml
      - { invoke: reader, returns: bound.test }
      - { invoke: caller, returns: library.test }

  - id: library-binds-a-name
    title: A library's need takes no env
    clauses: [needs.application.library-env-rejected, needs.defect.refused-at-load]
    control: bound-and-forwarded
    edit: { jobs.yaml: { 'QueueAccess }': 'QueueAccess, env: { host: JOBS_HOST } }' } }
    steps:
      - { check: jobs.yaml, reports: [LIBRARY_ENV_KEY_REJECTED] }
      - { check: telo.yaml, reports: [LIBRARY_ENV_KEY_REJECTED] }
      - { start: telo.yaml, orStatic: any, fails: any }

  - id: library-binds-a-name-twin
    title: The kernel refuses a library's env under the twin code
    clauses: [needs.defect.twin-codes]
    control: bound-and-forwarded
    edit: { jobs.yaml: { 'QueueAccess }': 'QueueAccess, env: { host: JOBS_HOST } }' } }
    steps:
      - { start: telo.yaml, fails: ERR_LIBRARY_ENV_KEY_REJECTED }

  - id: two-needs
    title: Two needs with different derived names are both read
    clauses: [needs.environment.collision]
    edit:
      telo.yaml:
        'needs:': "needs:\n  mainQueue: { kind: Queues.QueueAccess }"
        resources.queue.host: "resources.queue.host + ' ' + resources.mainQueue.host"
    env: { TELO_NEED_MAIN_QUEUE__HOST: b.test }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: reader, returns: q.test b.test }

  - id: derived-names-collide
    title: Two spellings that derive one name collide
    clauses: [needs.environment.collision]
    control: two-needs
    edit: { telo.yaml: { '  queue:': '  main_queue:', resources.queue: resources.main_queue } }
    steps:
      - { check: telo.yaml, reports: [NEED_ENV_NAME_COLLISION] }
      - { start: telo.yaml, fails: ERR_NEED_ENV_NAME_COLLISION }

  - id: bound-name-collides-with-derived
    title: A bound name collides with another need's derived one
    clauses: [needs.environment.collision]
    control: two-needs
    edit:
      telo.yaml:
        '  queue: { kind: Queues.QueueAccess': '  queue: { env: { host: TELO_NEED_MAIN_QUEUE__HOST }, kind: Queues.QueueAccess'
    steps:
      - { check: telo.yaml, reports: [NEED_ENV_NAME_COLLISION] }
      - { start: telo.yaml, fails: ERR_NEED_ENV_NAME_COLLISION }

  - id: two-fields-bound-alike
    title: Two fields of one need cannot share a variable
    clauses: [needs.environment.collision]
    control: bound
    edit: { telo.yaml: { 'QUEUE_HOST }': 'QUEUE_HOST, realm: QUEUE_HOST }' } }
    steps:
      - { check: telo.yaml, reports: [NEED_ENV_NAME_COLLISION] }
      - { start: telo.yaml, fails: ERR_NEED_ENV_NAME_COLLISION }

  - id: collides-with-a-variable
    title: A need's variable cannot also be a root variable's
    clauses: [needs.environment.collision]
    control: bound
    edit: { telo.yaml: { 'needs:': "variables: { zone: { type: string, env: QUEUE_HOST } }\nneeds:" } }
    steps:
      - { check: telo.yaml, reports: [NEED_ENV_NAME_COLLISION] }
      - { start: telo.yaml, fails: ERR_NEED_ENV_NAME_COLLISION }

  - id: supplied-need-claims-no-name
    title: The derived name of a supplied need is free for another use
    clauses: [needs.environment.collision]
    from: bound-and-forwarded
    edit: { telo.yaml: { 'host: QUEUE_HOST': 'host: TELO_NEED_JOBS__QUEUE__HOST' } }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: reader, returns: library.test }

  - id: collides-with-a-library
    title: A root need collides with a library's unsupplied one
    clauses: [needs.environment.collision]
    control: supplied-need-claims-no-name
    edit: { telo.yaml: { ', needs: { queue: !ref queue }': '' } }
    steps:
      - { check: telo.yaml, reports: [NEED_ENV_NAME_COLLISION] }
      - { start: telo.yaml, fails: ERR_NEED_ENV_NAME_COLLISION }
