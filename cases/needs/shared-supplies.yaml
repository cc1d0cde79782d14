# Works imports a shared library twice, and the application only imports Works.
format: 1
env: { TELO_NEED_WORKS__MAIN__HOST: main.test }
files:
  jobs.yaml: |
    kind: Telo.Library
    metadata: { name: Runner }
    lifecycle: shared
    needs: { queue: { kind: Self.Queue } }
    exports: { kinds: [Queue] }
    ---
    kind: Telo.NeedType
    metadata: { name: Queue }
    fields: { host: { type: string }, shard: { type: integer }, limits: { type: object }, label: { type: string } }
    required: [host]
    version: semver
    ---
    kind: Telo.Definition
    metadata: { name: Client }
    capability: Telo.Provider
    schema: { type: object, properties: { need: { x-telo-ref: { kind: Self.Queue, use: dependency } } } }
    controllers: [probe:Need]
    ---
    { kind: Self.Client, metadata: { name: client }, need: !ref queue }
  works.yaml: |
    kind: Telo.Library
    metadata: { name: Works }
    imports:
      Early: { source: ./jobs.yaml, needs: { queue: { host: q.test, shard: 0, limits: { soft: { low: 1, high: [2, 3] } } } } }
      Late: { source: ./jobs.yaml, needs: { queue: { limits: { soft: { high: [2, 3], low: 1 } }, shard: 0, host: q.test } } }
    needs: { main: { kind: Early.Queue } }
  telo.yaml: '{ kind: Telo.Application, metadata: { name: App }, imports: { Works: ./works.yaml } }'
cases:
  - id: alike-at-every-depth
    title: Nested maps agree in any order of their keys, and the library initializes once
    clauses: [needs.instance.shared-agree]
    steps:
      - check: works.yaml
      - check: telo.yaml
      - { start: telo.yaml, recorded: { client.init: [null] } }

  - id: deep-member-differs
    title: The imports conflict over a member deep in a field, in the library's own check too
    clauses: [needs.instance.shared-agree]
    control: alike-at-every-depth
    edit: { works.yaml: { '[2, 3], low': '[2, 3, 4], low' } }
    steps: &conflict
      - { check: works.yaml, reports: [SHARED_LIBRARY_CONFLICT] }
      - &refused { start: telo.yaml, orStatic: SHARED_LIBRARY_CONFLICT, fails: ERR_SHARED_LIBRARY_CONFLICT }

  - id: zero-against-nothing
    title: Zero conflicts with a field that is left out
    clauses: [needs.instance.shared-agree]
    control: alike-at-every-depth
    edit: { works.yaml: { 'shard: 0, host': host } }
    steps: *conflict

  - id: digits-against-a-number
    title: A number conflicts with its digits as text
    clauses: [needs.instance.shared-agree]
    control: alike-at-every-depth
    edit: { works.yaml: { '3], low: 1': '3], low: "1"' } }
    steps: *conflict

  - id: letter-case-differs
    title: Texts conflict over their letter case
    clauses: [needs.instance.shared-agree]
    control: alike-at-every-depth
    edit: { works.yaml: { '0, host: q.test': '0, host: Q.test' } }
    steps: *conflict

  - id: literal-against-an-expression
    title: A literal conflicts with an expression of another value
    clauses: [needs.instance.shared-agree]
    control: alike-at-every-depth
    edit: { works.yaml: { '0, host: q.test': '0, host: !cel "resources.main.host"' } }
    steps: [*refused]

  - id: computed-field-more
    title: An empty text that only the second import computes is a conflict
    clauses: [needs.instance.shared-agree]
    control: alike-at-every-depth
    edit: { works.yaml: { '0, host: q.test': '0, host: q.test, label: !cel "''''"' } }
    steps: [*refused]

  - id: second-import-names-no-need
    title: The second import's keys are checked, although the instance exists by then
    clauses: [needs.supply.key-declared]
    control: alike-at-every-depth
    edit: { works.yaml: { '{ queue: { limits': '{ spare: { host: q.test }, queue: { limits' } }
    steps:
      - { check: works.yaml, reports: [NEED_UNDECLARED] }
      - { start: telo.yaml, orStatic: any, fails: any }

  - id: optional-at-a-slot
    title: A shared library's slot takes no optional need, although every import supplies it
    clauses: [needs.read.optional-not-referenced]
    control: alike-at-every-depth
    edit: { jobs.yaml: { 'queue: { kind': 'queue: { optional: true, kind' } }
    steps:
      - { check: jobs.yaml, reports: [NEED_OPTIONAL_REFERENCED] }

  - id: forwarded-in-vain
    title: A forward to a shared library that observes nothing verifies nothing
    clauses: [needs.verify.through-forwards]
    control: alike-at-every-depth
    edit:
      works.yaml:
        '{ host: q.test, shard: 0, limits: { soft: { low: 1, high: [2, 3] } } }': '!ref main'
        '{ limits: { soft: { high: [2, 3], low: 1 } }, shard: 0, host: q.test }': '!ref main'
        'Early.Queue': 'Early.Queue, version: ">=3.0.0"'
    steps:
      - { check: works.yaml, reports: [{ code: NEED_CONSTRAINT_UNVERIFIED, file: works.yaml, path: needs.main.version }] }
      - { start: telo.yaml, orStatic: any, fails: any }

  - id: expression-of-wrong-type
    title: An expression has its field's type, although both imports write it alike
    clauses: [needs.supply.expression-type]
    control: alike-at-every-depth
    edit: { works.yaml: { 'shard: 0, limits': 'shard: !cel "resources.main.host", limits', 'shard: 0, host': 'shard: !cel "resources.main.host", host' } }
    steps:
      - { check: works.yaml, reports: [CEL_TYPE_ERROR] }
      - { start: telo.yaml, orStatic: any, fails: any }

  - id: computed-passwords-differ
    title: Two URLs that are computed conflict over their passwords
    clauses: [needs.instance.shared-agree]
    control: alike-at-every-depth
    edit:
      jobs.yaml: { 'label: { type: string }': 'url: { x-telo-type: Telo.Url }' }
      works.yaml:
        'imports:': |-
          variables:
            one: { x-telo-type: Telo.Url, default: "amqp://ann:one@q.test" }
            two: { x-telo-type: Telo.Url, default: "amqp://ann:two@q.test" }
          imports:
        'shard: 0, limits': 'url: !cel "variables.one", limits'
        'shard: 0, host': 'url: !cel "variables.two", host'
    steps: [*refused]

  - id: neither-supplies
    title: Where neither import supplies a need, the library converts the digits of its variable
    clauses: [needs.instance.shared-path]
    files:
      jobs.yaml: |
        kind: Telo.Library
        metadata: { name: Runner }
        lifecycle: shared
        imports: { Basic: ./kit/basic.yaml }
        needs: { queue: { kind: Self.Queue } }
        exports: { resources: [reader] }
        ---
        { kind: Telo.NeedType, metadata: { name: Queue }, fields: { host: { type: string } }, required: [host] }
        ---
        { kind: Basic.Evaluate, metadata: { name: reader }, value: !cel "int(resources.queue.host)" }
      telo.yaml: |
        kind: Telo.Application
        metadata: { name: App }
        imports: { Holding: ./kit/hold.yaml, Early: ./jobs.yaml, Late: { source: ./jobs.yaml } }
        ---
        { kind: Holding.Hold, metadata: { name: caller }, target: !ref Late.reader }
    env: { TELO_NEED_RUNNER__QUEUE__HOST: '7' }
    steps:
      - start: telo.yaml
      - { invoke: caller, returns: 7 }

  - id: later-supply-is-not-dropped
    title: Where only the second import supplies it, the start is refused or the library gets that supply
    clauses: [needs.instance.shared-agree, needs.bubble.path]
    control: neither-supplies
    # The call fails only if the library gets the word.
    edit: { telo.yaml: { './jobs.yaml }': './jobs.yaml, needs: { queue: { host: word } } }' } }
    steps: &supplied
      - start: telo.yaml
      - { invoke: caller, fails: { orAtStart: [SHARED_LIBRARY_CONFLICT, ERR_SHARED_LIBRARY_CONFLICT] } }

  - id: later-optional-supply-is-not-dropped
    title: Nor is an optional need left null then
    clauses: [needs.instance.shared-agree, needs.bubble.path]
    control: neither-supplies
    from: later-supply-is-not-dropped
    edit: { jobs.yaml: { 'Self.Queue': 'Self.Queue, optional: true', '"int(': '"resources.queue == null ? 0 : int(' } }
    env: { TELO_NEED_RUNNER__QUEUE__HOST: null }
    steps: *supplied
