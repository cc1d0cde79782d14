# A condition is a boolean, and nothing else is read as one.
format: 1
files:
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Basic: ./kit/basic.yaml, Flow: ./kit/steps.yaml }
    ---
    { kind: Basic.Echo, metadata: { name: echo } }
    ---
    kind: Flow.Steps
    metadata: { name: flow }
    steps:
      - { name: only, invoke: !ref echo, when: !cel inputs.go }
cases:
  - id: when
    title: A call's when that is false runs nothing
    clauses: [contract.base.predicates]
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: flow, inputs: { go: false }, recorded: { echo.invoke: [] } }

  - id: when-given-text
    title: A call's when refuses a text
    clauses: [contract.base.predicates]
    control: when
    steps:
      - start: telo.yaml
      - { invoke: flow, inputs: { go: "false" }, fails: ERR_PREDICATE_NOT_BOOLEAN, recorded: { echo.invoke: [] } }

  - id: if
    title: An if that is false runs nothing
    clauses: [contract.base.predicates]
    edit:
      telo.yaml:
        "{ name: only, invoke: !ref echo, when: !cel inputs.go }": "{ name: only, if: !cel inputs.go, then: [{ name: call, invoke: !ref echo }] }"
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: flow, inputs: { go: false }, recorded: { echo.invoke: [] } }

  - id: if-given-text
    title: An if refuses a text
    clauses: [contract.base.predicates]
    control: if
    steps:
      - start: telo.yaml
      - { invoke: flow, inputs: { go: "false" }, fails: ERR_PREDICATE_NOT_BOOLEAN, recorded: { echo.invoke: [] } }

  - id: elseif
    title: An elseif that is false runs nothing
    clauses: [contract.base.predicates]
    edit:
      telo.yaml:
        "{ name: only, invoke: !ref echo, when: !cel inputs.go }": '{ name: only, if: !cel "1 > 2", then: [], elseif: [{ if: !cel inputs.go, then: [{ name: call, invoke: !ref echo }] }] }'
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: flow, inputs: { go: false }, recorded: { echo.invoke: [] } }

  - id: elseif-given-text
    title: An elseif refuses a text
    clauses: [contract.base.predicates]
    control: elseif
    steps:
      - start: telo.yaml
      - { invoke: flow, inputs: { go: "false" }, fails: ERR_PREDICATE_NOT_BOOLEAN, recorded: { echo.invoke: [] } }

  - id: while
    title: A while that is false runs nothing
    clauses: [contract.base.predicates]
    edit:
      telo.yaml:
        "{ name: only, invoke: !ref echo, when: !cel inputs.go }": "{ name: only, while: !cel inputs.go, do: [{ name: out, throw: { code: ENTERED } }] }"
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: flow, inputs: { go: false }, recorded: { echo.invoke: [] } }

  - id: while-given-text
    title: A while refuses a text
    clauses: [contract.base.predicates]
    control: while
    steps:
      - start: telo.yaml
      - { invoke: flow, inputs: { go: "false" }, fails: ERR_PREDICATE_NOT_BOOLEAN, recorded: { echo.invoke: [] } }

  - id: try
    title: A try's when that is false runs nothing
    clauses: [contract.base.predicates]
    edit:
      telo.yaml:
        "{ name: only, invoke: !ref echo, when: !cel inputs.go }": "{ name: only, when: !cel inputs.go, try: [{ name: call, invoke: !ref echo }] }"
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: flow, inputs: { go: false }, recorded: { echo.invoke: [] } }

  - id: try-given-text
    title: A try's when refuses a text
    clauses: [contract.base.predicates]
    control: try
    steps:
      - start: telo.yaml
      - { invoke: flow, inputs: { go: "false" }, fails: ERR_PREDICATE_NOT_BOOLEAN, recorded: { echo.invoke: [] } }

  - id: falsy-values
    title: Zero, null and an empty text are not false
    clauses: [contract.base.predicates]
    control: when
    steps:
      - start: telo.yaml
      - { invoke: flow, inputs: { go: 0 }, fails: ERR_PREDICATE_NOT_BOOLEAN }
      - { invoke: flow, inputs: { go: null }, fails: ERR_PREDICATE_NOT_BOOLEAN }
      - { invoke: flow, inputs: { go: "" }, fails: ERR_PREDICATE_NOT_BOOLEAN }

  - id: typed-as-text
    title: A checker reports a condition whose type is text
    clauses: [contract.base.predicates]
    control: if
    edit: { telo.yaml: { "!cel inputs.go": "!cel \"'yes'\"" } }
    steps:
      - { check: telo.yaml, reports: [CEL_TYPE_ERROR] }

  - id: caught-and-not-retried
    title: The refusal is not tried again, and a catch sees its code
    clauses: [contract.base.predicates]
    append:
      telo.yaml: |
        kind: Flow.Steps
        metadata: { name: outer }
        steps:
          - name: guarded
            try: [{ name: first, invoke: !ref flow, inputs: { go: 1 }, retry: { attempts: 2, initialDelay: 1 } }]
            catch: [{ name: seen, invoke: !ref echo, inputs: { code: !cel error.code } }]
    steps:
      - start: telo.yaml
      - { invoke: outer, recorded: { flow.invoke: [{ go: 1 }], echo.invoke: [{ code: ERR_PREDICATE_NOT_BOOLEAN }] } }

  - id: target
    title: A target whose when is false is skipped
    clauses: [contract.base.predicates]
    files:
      telo.yaml: |
        kind: Telo.Application
        metadata: { name: App }
        imports: { Basic: ./kit/basic.yaml }
        targets: [{ ref: !ref job, when: !cel "dyn(false)" }]
        ---
        { kind: Basic.Job, metadata: { name: job } }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { run: targets, recorded: { job.run: [] } }

  - id: target-given-text
    title: A target's when refuses a text
    clauses: [contract.base.predicates]
    control: target
    edit: { telo.yaml: { "dyn(false)": "dyn('false')" } }
    steps:
      - start: telo.yaml
      - { run: targets, fails: ERR_PREDICATE_NOT_BOOLEAN, recorded: { job.run: [] } }

  - id: target-typed-as-text
    title: A checker reports a target's when whose type is text
    clauses: [contract.base.predicates]
    control: target
    edit: { telo.yaml: { "dyn(false)": "'false'" } }
    steps:
      - { check: telo.yaml, reports: [CEL_TYPE_ERROR] }

  - id: target-reads-inputs
    title: A target has no inputs to read, even after a named one
    clauses: [contract.base.expressions]
    control: target
    append:
      telo.yaml: |
        { kind: Basic.Echo, metadata: { name: echo } }
    edit: { telo.yaml: { "targets: [": "targets: [{ name: first, invoke: !ref echo }, ", "dyn(false)": inputs.go } }
    steps:
      - { check: telo.yaml, reports: [CEL_UNKNOWN_IDENTIFIER] }
