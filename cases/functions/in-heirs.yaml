# Signatures on a child and on an abstract, and marks on a field that a child declares again.
format: 1
files:
  top.yaml: |
    { kind: Telo.Library, metadata: { name: Top }, exports: { kinds: [Scale] } }
    ---
    kind: Telo.Definition
    metadata: { name: Scale }
    capability: Telo.Callable
    schema: { type: object }
    params:
      - { name: amount, schema: { type: integer } }
      - { name: step, schema: { type: number, default: 1 }, optional: true }
      - { name: note, schema: { type: string }, optional: true, nullable: true }
    returns: { schema: { type: object } }
    controllers: [probe:Function]
  lib.yaml: |
    { kind: Telo.Library, metadata: { name: Lib }, imports: { Up: ./top.yaml }, exports: { resources: [heir, own] } }
    ---
    { kind: Telo.Definition, metadata: { name: Heir }, extends: Up.Scale, schema: { type: object } }
    ---
    kind: Telo.Definition
    metadata: { name: Own }
    extends: Up.Scale
    schema: { type: object }
    params:
      - { name: amount, schema: { type: number } }
      - { name: step, schema: { type: number, default: 2 }, optional: true }
      - { name: note, schema: { type: string }, optional: true, nullable: true }
      - { name: unit, schema: { type: string, default: kg }, optional: true }
    returns: { schema: { type: object, properties: { amount: { type: number, maximum: 9 } }, additionalProperties: true } }
    controllers: [probe:Function]
    ---
    { kind: Telo.Abstract, metadata: { name: Pair }, capability: Telo.Callable, params: [{ name: head, schema: { type: string } }, { name: tail, schema: { type: string } }], returns: { schema: { type: string } } }
    ---
    { kind: Self.Heir, metadata: { name: heir } }
    ---
    { kind: Self.Own, metadata: { name: own } }
  telo.yaml: |
    { kind: Telo.Application, metadata: { name: App }, imports: { Lib: ./lib.yaml, Basic: ./kit/basic.yaml } }
    ---
    { kind: Basic.Evaluate, metadata: { name: viaHeir }, catch: true, value: !cel "[Lib.heir(inputs.n), Lib.heir(1, inputs.step, null)]" }
    ---
    { kind: Basic.Evaluate, metadata: { name: viaOwn }, catch: true, value: !cel "[Lib.own(inputs.n), Lib.own(1.5, 3.0, null, 'g')]" }
cases:
  - id: signature-in-force
    title: A child with a controller is bound to its own signature alone, and one without to its parent's
    clauses: [contract.functions.call.inherited-once, contract.functions.call.normalized, contract.functions.args.default, contract.functions.call.input-invalid, contract.functions.call.output-invalid, functions.cel.nullable, functions.cel.optional-null]
    steps:
      - start: telo.yaml
      - { invoke: viaHeir, inputs: { n: 4.0, step: 5 }, returns: [{ amount: !int 4, step: !double 1, note: null }, { amount: !int 1, step: !double 5, note: null }] }
      - { invoke: viaHeir, inputs: { n: 4.5, step: 5 }, returns: { caught: ERR_INPUT_INVALID } }
      - { invoke: viaHeir, inputs: { n: null, step: 5 }, returns: { caught: ERR_INPUT_INVALID } }
      - { invoke: viaOwn, inputs: { n: 4 }, returns: [{ amount: !double 4, step: !double 2, note: null, unit: kg }, { amount: 1.5, step: 3, note: null, unit: g }] }
      - { invoke: viaOwn, inputs: { n: 10 }, returns: { caught: ERR_OUTPUT_INVALID } }
      - { invoke: viaOwn, inputs: { n: four }, returns: { caught: ERR_INPUT_INVALID } }

  - id: signatures-checked
    title: The checker types a call by that signature, and accepts those of the child and of an abstract
    clauses: [functions.call.arity, functions.call.argument-type, functions.cel.optional-last]
    steps:
      - check: lib.yaml
      - check: telo.yaml

  - id: sensitive-on-a-child
    title: The sensitive mark is refused in the parameters of a child
    clauses: [functions.design.not-sensitive]
    control: signatures-checked
    edit: { lib.yaml: { "default: kg": "default: kg, x-telo-sensitive: true" } }
    steps: &sensitive
      - { check: lib.yaml, reports: [{ code: SENSITIVE_ANNOTATION_MISPLACED, severity: any }] }

  - id: sensitive-on-an-abstract
    title: So it is in those of an abstract
    clauses: [functions.design.not-sensitive]
    control: signatures-checked
    edit: { lib.yaml: { "head, schema: { type: string": "head, schema: { type: string, x-telo-sensitive: true" } }
    steps: *sensitive

  - id: optional-first-on-a-child
    title: A child may not put an optional parameter before a required one
    clauses: [functions.cel.optional-last, functions.cel.both-sides]
    control: signature-in-force
    edit: { lib.yaml: { "amount, schema: { type: number }": "amount, optional: true, schema: { type: number }", "default: 2 }, optional: true": "default: 2 }" }, telo.yaml: { "own(inputs.n)": "own(1.0, 2.0)", "viaOwn }, catch: true,": "viaOwn }," } }
    steps:
      - start: telo.yaml
      - { invoke: viaOwn, inputs: { n: 4 }, fails: { code: any, orAtStart: any } }

  - id: marks-declared-again
    title: A field that a child declares again is evaluated at startup, or is an idempotent region, by the child's marks alone
    clauses: [functions.determinism.compile-field, functions.determinism.idempotent-region, contract.extends.config-merges]
    files:
      top.yaml: |
        { kind: Telo.Library, metadata: { name: Top }, exports: { kinds: [Task] } }
        ---
        kind: Telo.Definition
        metadata: { name: Task }
        capability: Telo.Invocable
        schema:
          type: object
          properties:
            later: { x-telo-eval: compile }
            sooner: { x-telo-eval: runtime }
            steps: { type: array, items: { $ref: "telo://manifest#/$defs/Step" }, x-telo-provides-zone: { idempotent: It may run twice. } }
            replay: { type: array, items: { $ref: "telo://manifest#/$defs/Step" } }
        controllers: [probe:Steps]
      telo.yaml: |
        { kind: Telo.Application, metadata: { name: App }, imports: { Up: ./top.yaml, Basic: ./kit/basic.yaml } }
        ---
        kind: Telo.Definition
        metadata: { name: Turned }
        extends: Up.Task
        schema:
          type: object
          properties:
            later: { x-telo-eval: runtime }
            sooner: { x-telo-eval: compile }
            steps: { type: array, items: { $ref: "telo://manifest#/$defs/Step" } }
            replay: { type: array, items: { $ref: "telo://manifest#/$defs/Step" }, x-telo-provides-zone: { idempotent: It may run twice. } }
        ---
        { kind: Telo.Function, metadata: { name: clock }, params: [], returns: { schema: { type: integer } }, body: !cel "now() > timestamp('2030-01-01T00:00:00Z') ? 2 : 0" }
        ---
        { kind: Telo.Function, metadata: { name: fixed }, params: [], returns: { schema: { type: integer } }, body: !cel "1" }
        ---
        { kind: Basic.Echo, metadata: { name: echo } }
        ---
        kind: Self.Turned
        metadata: { name: task }
        later: !cel "Self.clock()"
        sooner: !cel "Self.fixed()"
        steps: [{ name: first, invoke: !ref echo, inputs: { at: !cel "Self.clock()" } }]
        replay: [{ name: second, invoke: !ref echo, inputs: { at: !cel "Self.fixed()" } }]
      lib.yaml: "{ kind: Telo.Library, metadata: { name: Lib } }"
    steps:
      - { check: telo.yaml, omits: [CEL_NONDETERMINISTIC_IN_COMPILE_FIELD, DURABLE_NONDETERMINISM] }

  - id: clock-under-the-childs-marks
    title: A clock is reported under each mark that only the child writes
    clauses: [functions.determinism.compile-field, functions.determinism.idempotent-region]
    control: marks-declared-again
    edit: { telo.yaml: { '!cel "1"': '!cel "Self.clock()"' } }
    steps:
      - { check: telo.yaml, reports: [{ code: CEL_NONDETERMINISTIC_IN_COMPILE_FIELD, severity: any }, { code: DURABLE_NONDETERMINISM, severity: any }] }

  - id: referent-declared-again
    title: A referent is data where its kind makes a startup field of one that its parent evaluates per call
    clauses: [functions.data.as-received, functions.data.not-data]
    files:
      top.yaml: |
        { kind: Telo.Library, metadata: { name: Top }, exports: { kinds: [Table, Reader] } }
        ---
        { kind: Telo.Definition, metadata: { name: Table }, capability: Telo.Invocable, schema: { type: object, properties: { later: { x-telo-eval: compile }, sooner: { x-telo-eval: runtime } } }, controllers: [probe:Echo] }
        ---
        { kind: Telo.Definition, metadata: { name: Reader }, capability: Telo.Callable, schema: { type: object, properties: { source: { x-telo-ref: { kind: Self.Table, use: dependency } } } }, params: [], returns: { schema: { type: object } }, controllers: [probe:Function] }
      lib.yaml: |
        { kind: Telo.Library, metadata: { name: Lib }, imports: { Up: ./top.yaml }, exports: { resources: [read] } }
        ---
        { kind: Telo.Definition, metadata: { name: Turned }, extends: Up.Table, controllers: [probe:Echo], schema: { type: object, properties: { later: { x-telo-eval: runtime }, sooner: { x-telo-eval: compile } } } }
        ---
        { kind: Self.Turned, metadata: { name: table }, sooner: !cel "1 + 1" }
        ---
        { kind: Up.Reader, metadata: { name: read }, does: data, source: !ref table }
      telo.yaml: |
        { kind: Telo.Application, metadata: { name: App }, imports: { Lib: ./lib.yaml, Basic: ./kit/basic.yaml } }
        ---
        { kind: Basic.Evaluate, metadata: { name: caller }, value: !cel "Lib.read()" }
    steps:
      - check: lib.yaml
      - start: telo.yaml
      - { invoke: caller, returns: !some { value: { sooner: 2 } } }

  - id: referent-made-late
    title: It is not data with an expression in the field that only its own kind evaluates per call
    clauses: [functions.data.not-data]
    control: referent-declared-again
    edit: { lib.yaml: { "sooner: !cel": "later: !cel" } }
    steps:
      - { check: lib.yaml, reports: [CALLABLE_REFERENCE_NOT_DATA] }
      - { start: telo.yaml, orStatic: CALLABLE_REFERENCE_NOT_DATA, fails: ERR_CALLABLE_REFERENCE_NOT_DATA }
