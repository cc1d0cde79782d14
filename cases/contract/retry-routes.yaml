# A retry policy meets an ambient code wherever its step stands, whatever it calls and whatever raised the code.
format: 1
files:
  lib.yaml: |
    kind: Telo.Library
    metadata: { name: Lib }
    imports: { Flow: ./kit/steps.yaml }
    exports: { kinds: [Gauge, Gate, Flaky], resources: [far, distant] }
    ---
    kind: Telo.Definition
    metadata: { name: Gauge }
    capability: Telo.Invocable
    schema: { type: object }
    outputType: { type: object, required: [n], properties: { n: { maximum: 9 } } }
    controllers: [probe:Echo]
    ---
    { kind: Telo.Definition, metadata: { name: Gate }, extends: Self.Gauge, schema: { type: object }, throws: { passthrough: true }, controllers: [probe:Echo] }
    ---
    kind: Telo.Definition
    metadata: { name: Flaky }
    capability: Telo.Invocable
    schema: { type: object, properties: { code: { type: string }, message: { type: string }, data: { type: object }, times: { type: integer } } }
    inputType: { type: object, properties: { n: { minimum: 0 } } }
    outputType: { type: object, properties: { n: { maximum: 9 } } }
    throws: { codes: { ERR_INPUT_INVALID_DAY: { description: Not yet. }, ERR_FUNCTION_BUSY: { description: Later., data: { type: object } } } }
    controllers: [probe:Throw]
    ---
    { kind: Self.Gauge, metadata: { name: far } }
    ---
    { kind: Flow.Steps, metadata: { name: distant }, steps: [{ name: call, invoke: !ref far, inputs: { n: !cel inputs.n }, retry: { attempts: 2, initialDelay: 1 } }] }
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Lib: ./lib.yaml, Flow: ./kit/steps.yaml }
    ---
    { kind: Lib.Gauge, metadata: { name: gauge } }
cases:
  - id: sites
    title: Steps of every form call each sort of target once while its result fits, and try a declared code again however it resembles an ambient one
    clauses: [contract.ambient.not-retried]
    append:
      telo.yaml: |
        { kind: Lib.Gate, metadata: { name: gate } }
        ---
        { kind: Lib.Flaky, metadata: { name: strict }, times: 0 }
        ---
        kind: Flow.Steps
        metadata: { name: recasting }
        steps:
          - name: guard
            try: [{ name: call, invoke: !ref gauge, inputs: { n: !cel inputs.n } }]
            catch: [{ name: refuse, throw: { code: SHUT_DOWN, message: !cel error.message } }]
        ---
        kind: Flow.Steps
        metadata: { name: closing }
        steps:
          - name: guard
            try: [{ name: refuse, throw: { code: SHUT_DOWN, message: It is shut. } }]
            catch: [{ name: call, invoke: !ref gauge, inputs: { n: !cel inputs.n } }]
            finally: [{ name: close, invoke: !ref strict }]
        ---
        { kind: Lib.Flaky, metadata: { name: early }, code: ERR_INPUT_INVALID_DAY, times: 1 }
        ---
        { kind: Lib.Flaky, metadata: { name: slow }, code: ERR_FUNCTION_BUSY, message: "ERR_OUTPUT_INVALID: said the peer", data: { code: ERR_OUTPUT_INVALID }, times: 2 }
        ---
        kind: Flow.Steps
        metadata: { name: flow }
        steps:
          - { name: o, while: !cel "inputs.site == 'looped'", do: [{ name: p, invoke: !ref gauge, inputs: { n: !cel inputs.n }, retry: { attempts: 2, initialDelay: 1 } }] }
          - name: pick
            switch: !cel inputs.site
            cases:
              guarded: [{ name: a, invoke: !ref gauge, when: !cel "inputs.n > 0", inputs: { n: !cel inputs.n }, retry: { attempts: 2, initialDelay: 1 } }]
              bare: [{ name: b, invoke: !ref gauge, retry: { attempts: 2, initialDelay: 1 } }]
              imported: [{ name: c, invoke: !ref Lib.far, inputs: { n: !cel inputs.n }, retry: { attempts: 2, initialDelay: 1 } }]
              library: [{ name: d, invoke: !ref Lib.distant, inputs: { n: !cel inputs.n }, retry: { attempts: 2, initialDelay: 1 } }]
              passing: [{ name: e, invoke: !ref gate, inputs: { n: !cel inputs.n, code: SHUT_DOWN }, retry: { attempts: 2, initialDelay: 1 } }]
              early: [{ name: f, invoke: !ref early, inputs: { n: !cel inputs.n }, retry: { attempts: 2, initialDelay: 1 } }]
              slow: [{ name: g, invoke: !ref slow, inputs: { n: !cel inputs.n }, retry: { attempts: 5, initialDelay: 1 } }]
              # No controller sees an attempt that is refused on its way in, so this policy is one that no run could wait out.
              patient: [{ name: k, invoke: !ref strict, inputs: { n: !cel inputs.n }, retry: { attempts: 100, initialDelay: 1000 } }]
              recast: [{ name: l, invoke: !ref recasting, inputs: { n: !cel inputs.n }, retry: { attempts: 1, initialDelay: 1 } }]
              closed: [{ name: m, invoke: !ref closing, inputs: { n: !cel inputs.n }, retry: { attempts: 1, initialDelay: 1 } }]
              caught:
                - name: h
                  try: [{ name: i, throw: { code: SHUT_DOWN, message: It is shut. } }]
                  catch: [{ name: j, invoke: !ref gauge, inputs: { n: !cel inputs.n }, retry: { attempts: 2, initialDelay: 1 } }]
        ---
        { kind: Flow.Steps, metadata: { name: inline }, steps: [{ name: call, invoke: { kind: Lib.Gauge }, inputs: { n: !cel inputs.n }, retry: { attempts: 2, initialDelay: 1 } }] }
    steps:
      - start: telo.yaml
      - { invoke: flow, inputs: { site: guarded, n: 1 }, recorded: { gauge.invoke: [{ n: 1 }] } }
      - { invoke: flow, inputs: { site: imported, n: 1 }, recorded: { far.invoke: [{ n: 1 }] } }
      - { invoke: flow, inputs: { site: library, n: 1 }, recorded: { far.invoke: [{ n: 1 }] } }
      - { invoke: flow, inputs: { site: passing, n: 1 }, recorded: { gate.invoke: [!some { n: 1 }] } }
      - { invoke: flow, inputs: { site: caught, n: 1 }, recorded: { gauge.invoke: [{ n: 1 }] } }
      - { invoke: flow, inputs: { site: patient, n: 1 }, recorded: { strict.invoke: [{ n: 1 }] } }
      - { invoke: flow, inputs: { site: closed, n: 1 }, recorded: { closing.invoke: [{ n: 1 }] } }
      - { invoke: inline, inputs: { n: 1 }, recorded: { "*.invoke": [{ n: 1 }, { n: 1 }] } }
      - { invoke: flow, inputs: { site: early, n: 1 }, recorded: { early.invoke: [{ n: 1 }, { n: 1 }] } }
      - { invoke: flow, inputs: { site: slow, n: 1 }, recorded: { slow.invoke: [{ n: 1 }, { n: 1 }, { n: 1 }] } }

  - id: violations-at-each-site
    title: None of those steps calls again after a result that breaks the contract, even on a third attempt, and a violation leaves the next call its retries
    clauses: [contract.ambient.not-retried]
    control: sites
    steps:
      - start: telo.yaml
      - { invoke: flow, inputs: { site: guarded, n: 10 }, fails: ERR_OUTPUT_INVALID, recorded: { gauge.invoke: [{ n: 10 }] } }
      - { invoke: flow, inputs: { site: bare }, fails: ERR_OUTPUT_INVALID, recorded: { gauge.invoke: [{}] } }
      - { invoke: flow, inputs: { site: imported, n: 10 }, fails: ERR_OUTPUT_INVALID, recorded: { far.invoke: [{ n: 10 }] } }
      - { invoke: flow, inputs: { site: library, n: 10 }, fails: ERR_OUTPUT_INVALID, recorded: { far.invoke: [{ n: 10 }] } }
      - { invoke: flow, inputs: { site: passing, n: 10 }, fails: ERR_OUTPUT_INVALID, recorded: { gate.invoke: [!some { n: 10 }] } }
      - { invoke: flow, inputs: { site: caught, n: 10 }, fails: ERR_OUTPUT_INVALID, recorded: { gauge.invoke: [{ n: 10 }] } }
      - { invoke: flow, inputs: { site: looped, n: 10 }, fails: ERR_OUTPUT_INVALID, recorded: { gauge.invoke: [{ n: 10 }] } }
      - { invoke: flow, inputs: { site: closed, n: 10 }, fails: ERR_OUTPUT_INVALID, recorded: { closing.invoke: [{ n: 10 }] } }
      - { invoke: flow, inputs: { site: patient, n: -1 }, fails: ERR_INPUT_INVALID, recorded: { strict.invoke: [] } }
      # A catch that throws a code of its own has ended the violation.
      - { invoke: flow, inputs: { site: recast, n: 10 }, fails: SHUT_DOWN, recorded: { recasting.invoke: [{ n: 10 }, { n: 10 }] } }
      # One record is the body's own, and the other its target's.
      - { invoke: inline, inputs: { n: 10 }, fails: ERR_OUTPUT_INVALID, recorded: { "*.invoke": [{ n: 10 }, { n: 10 }] } }
      - { invoke: flow, inputs: { site: slow, n: 10 }, fails: ERR_OUTPUT_INVALID, recorded: { slow.invoke: [{ n: 10 }, { n: 10 }, { n: 10 }] } }
      - { invoke: flow, inputs: { site: early, n: -1 }, fails: ERR_INPUT_INVALID }
      - { invoke: flow, inputs: { site: early, n: 1 }, recorded: { early.invoke: [{ n: 1 }, { n: 1 }] } }

  - id: boot-target
    title: A boot target calls its resource once
    clauses: [contract.ambient.not-retried]
    edit: { telo.yaml: { "name: App }": "name: App }\ntargets: [{ name: call, invoke: !ref gauge, inputs: { n: 1 } }]" } }
    steps:
      - start: telo.yaml
      - { run: targets, recorded: { gauge.invoke: [{ n: 1 }] } }

  - id: boot-target-violation
    title: A boot target's policy, where one may be written, does not repeat a violation
    clauses: [contract.ambient.not-retried]
    control: boot-target
    edit: { telo.yaml: { "{ n: 1 }": "{ n: 10 }, retry: { attempts: 2, initialDelay: 1 }" } }
    steps:
      - { start: telo.yaml, mayRefuse: true }
      - { run: targets, fails: any, recorded: { gauge.invoke: [{ n: 10 }] } }

  - id: origins
    title: A target that calls a function or a provider, in an expression, through a slot or in a mapping, is called once
    clauses: [contract.ambient.not-retried]
    append:
      telo.yaml: |
        { kind: Telo.Function, metadata: { name: share }, params: [{ name: n, schema: { type: integer } }], returns: { schema: { type: integer, maximum: 9 } }, body: !cel "12 / n" }
        ---
        { kind: Telo.Abstract, metadata: { name: Divider }, capability: Telo.Callable, params: [{ name: n, schema: { type: integer } }], returns: { schema: { type: integer } } }
        ---
        kind: Telo.Definition
        metadata: { name: Holder }
        capability: Telo.Invocable
        schema: { type: object, properties: { verb: { type: string }, target: { x-telo-ref: { kind: Self.Divider, use: dependency } } } }
        controllers: [probe:Hold]
        ---
        { kind: Telo.Definition, metadata: { name: Mapped }, extends: Lib.Gauge, schema: { type: object }, outputType: { type: object }, result: { each: !cel "Self.share(int(result.n))" } }
        ---
        { kind: Basic.Evaluate, metadata: { name: sum }, value: { each: !cel "Self.share(inputs.n)" } }
        ---
        { kind: Self.Holder, metadata: { name: holder }, verb: call, target: !ref share }
        ---
        { kind: Self.Mapped, metadata: { name: mapped } }
        ---
        { kind: Basic.Provider, metadata: { name: source }, value: {}, outputType: { kind: Telo.JsonSchema, schema: { type: object } } }
        ---
        { kind: Holding.HoldProvider, metadata: { name: reader }, target: !ref source }
        ---
        kind: Flow.Steps
        metadata: { name: flow }
        steps:
          - name: pick
            switch: !cel inputs.site
            cases:
              sum: [{ name: a, invoke: !ref sum, inputs: { n: !cel inputs.n }, retry: { attempts: 2, initialDelay: 1 } }]
              holder: [{ name: b, invoke: !ref holder, inputs: { n: !cel inputs.n }, retry: { attempts: 2, initialDelay: 1 } }]
              mapped: [{ name: c, invoke: !ref mapped, inputs: { n: !cel inputs.n }, retry: { attempts: 2, initialDelay: 1 } }]
              reader: [{ name: d, invoke: !ref reader, retry: { attempts: 2, initialDelay: 1 } }]
    edit: { telo.yaml: { "./lib.yaml": "./lib.yaml, Basic: ./kit/basic.yaml, Holding: ./kit/hold.yaml" } }
    steps:
      - start: telo.yaml
      - { invoke: flow, inputs: { site: sum, n: 2 }, recorded: { sum.invoke: [{ n: 2 }] } }
      - { invoke: flow, inputs: { site: holder, n: 2 }, recorded: { holder.invoke: [{ n: 2 }] } }
      - { invoke: flow, inputs: { site: mapped, n: 2 }, recorded: { mapped.invoke: [{ n: 2 }] } }
      - { invoke: flow, inputs: { site: reader }, recorded: { reader.invoke: [{}] } }

  - id: failures-of-each-origin
    title: It is not called again when the function fails or refuses, or when the provider breaks its contract
    clauses: [contract.ambient.not-retried]
    control: origins
    edit: { telo.yaml: { "schema: { type: object } } }": "schema: { type: object, required: [n] } } }" } }
    steps:
      - start: telo.yaml
      - { invoke: flow, inputs: { site: sum, n: 1 }, fails: ERR_OUTPUT_INVALID, recorded: { sum.invoke: [{ n: 1 }] } }
      - { invoke: flow, inputs: { site: holder, n: 0 }, fails: ERR_FUNCTION_FAILED, recorded: { holder.invoke: [{ n: 0 }] } }
      - { invoke: flow, inputs: { site: holder, n: 1 }, fails: ERR_OUTPUT_INVALID, recorded: { holder.invoke: [{ n: 1 }] } }
      - { invoke: flow, inputs: { site: holder, n: one }, fails: ERR_INPUT_INVALID, recorded: { holder.invoke: [{ n: one }] } }
      - { invoke: flow, inputs: { site: mapped, n: 0 }, fails: ERR_FUNCTION_FAILED, recorded: { mapped.invoke: [{ n: 0 }] } }
      - { invoke: flow, inputs: { site: reader }, fails: ERR_OUTPUT_INVALID, recorded: { reader.invoke: [{}] } }

  - id: value-step
    title: Nor is a body whose value step meets the function's failure
    clauses: [contract.ambient.not-retried]
    control: origins
    edit:
      telo.yaml:
        'Basic.Evaluate, metadata: { name: sum }, value: { each: !cel "Self.share(inputs.n)" }': 'Flow.Steps, metadata: { name: sum }, steps: [{ name: each, value: !cel "Self.share(inputs.n)" }]'
    steps:
      - start: telo.yaml
      - { invoke: flow, inputs: { site: sum, n: 0 }, fails: ERR_FUNCTION_FAILED, recorded: { sum.invoke: [{ n: 0 }] } }

  - id: own-arguments
    title: A native function that fails in the arguments of the step itself, or in its target's mapping, is called once
    clauses: [contract.ambient.not-retried]
    control: origins
    append:
      telo.yaml: |
        kind: Telo.Definition
        metadata: { name: Native }
        capability: Telo.Callable
        schema: { type: object, properties: { does: {}, message: {} } }
        params: [{ name: n, schema: { type: integer } }]
        returns: { schema: { type: integer } }
        controllers: [probe:Function]
        ---
        { kind: Self.Native, metadata: { name: refuse }, does: throw, message: Never. }
    edit:
      telo.yaml:
        "sum, inputs: { n: !cel inputs.n }": 'sum, inputs: { n: !cel "Self.refuse(inputs.n)" }'
        "outputType: { type: object }, result: { each: !cel \"Self.share(int(result.n))\" }": 'inputType: { type: object, additionalProperties: true }, inputs: { n: !cel "Self.refuse(inputs.n)" }'
    steps:
      - start: telo.yaml
      - { invoke: flow, inputs: { site: sum, n: 2 }, fails: ERR_FUNCTION_FAILED, recorded: { refuse.call: [{ n: 2 }] } }
      - { invoke: flow, inputs: { site: mapped, n: 2 }, fails: ERR_FUNCTION_FAILED, recorded: { refuse.call: [{ n: 2 }] } }

  - id: runnable
    title: A step that runs its target, where a step may, does not run it again after a function's failure
    clauses: [contract.ambient.not-retried]
    control: origins
    append:
      telo.yaml: |
        { kind: Telo.Definition, metadata: { name: Task }, capability: Telo.Runnable, schema: { type: object, properties: { value: { x-telo-eval: runtime } } }, controllers: [probe:Evaluate] }
        ---
        kind: Telo.Definition
        metadata: { name: Job }
        capability: Telo.Runnable
        schema: { type: object }
        resources: [{ kind: Self.Task, metadata: { name: task }, value: !cel "Self.share(0)" }]
        run: !ref task
        ---
        { kind: Self.Job, metadata: { name: job } }
    edit: { telo.yaml: { "invoke: !ref reader": "invoke: !ref job" } }
    steps:
      - { start: telo.yaml, mayRefuse: true }
      - { invoke: flow, inputs: { site: reader }, fails: any, recorded: { "*.run": !either [[], [!any ""]] } }

  - id: panic
    title: A target is not called again when a function in another language panics
    clauses: [contract.ambient.not-retried]
    control: origins
    append:
      telo.yaml: |
        kind: Telo.Definition
        metadata: { name: Alien }
        capability: Telo.Callable
        schema: { type: object, properties: { does: {}, message: {} } }
        params: [{ name: n, schema: { type: integer } }]
        returns: { schema: { type: integer } }
        controllers: [probe:Foreign]
        ---
        { kind: Self.Alien, metadata: { name: crash }, does: panic, message: It gave way. }
    edit: { telo.yaml: { '"Self.share(inputs.n)"': '"Self.crash(inputs.n)"' } }
    steps:
      - start: telo.yaml
      - { invoke: flow, inputs: { site: sum, n: 2 }, fails: ERR_FUNCTION_FAILED, recorded: { sum.invoke: [{ n: 2 }] } }

  - id: interpolated
    title: Nor when the function fails in a hole of a text
    clauses: [contract.ambient.not-retried]
    control: origins
    edit: { telo.yaml: { '!cel "Self.share(inputs.n)"': '!interpolate "${{ Self.share(inputs.n) }} each"' } }
    steps:
      - start: telo.yaml
      - { invoke: flow, inputs: { site: sum, n: 0 }, fails: ERR_FUNCTION_FAILED, recorded: { sum.invoke: [{ n: 0 }] } }
