# A function's failure and its binding's refusals keep their code and data on each way out.
# `ink` throws for 0, returns too much for 1, refuses 10, and gives 4 for 3.
format: 1
files:
  lib.yaml: |
    kind: Telo.Library
    metadata: { name: Lib }
    imports: { Basic: ./kit/basic.yaml }
    exports: { kinds: [Desk, Mapped], resources: [ink, site] }
    ---
    kind: Telo.Function
    metadata: { name: ink }
    params: [{ name: parts, schema: { type: integer, maximum: 9 } }]
    returns: { schema: { type: integer, maximum: 6 } }
    body: !cel "12 / parts"
    ---
    { kind: Basic.Evaluate, metadata: { name: site }, value: !interpolate "left: ${{ Self.ink(inputs.parts) }}" }
    ---
    kind: Telo.Definition
    metadata: { name: Desk }
    capability: Telo.Invocable
    schema: { type: object }
    resources: [{ kind: Basic.Evaluate, metadata: { name: entry }, value: !cel "Self.ink(inputs.parts)" }]
    invoke: !ref entry
    ---
    kind: Telo.Definition
    metadata: { name: Mapped }
    extends: Basic.Echo
    schema: { type: object }
    inputType: { type: object, additionalProperties: true }
    outputType: { type: object, additionalProperties: true }
    inputs: { early: !cel "Self.ink(inputs.early)", late: !cel "inputs.late" }
    result: { left: !cel "Self.ink(result.late)" }
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Basic: ./kit/basic.yaml, Flow: ./kit/steps.yaml, Holding: ./kit/hold.yaml, Lib: ./lib.yaml }
    ---
    { kind: Lib.Desk, metadata: { name: desk } }
    ---
    { kind: Lib.Mapped, metadata: { name: mapped } }
    ---
    { kind: Flow.Steps, metadata: { name: outer }, steps: [{ name: pass, invoke: !ref Lib.site, inputs: { parts: !cel "inputs.parts" } }], outputs: !cel "steps.pass.result" }
    ---
    kind: Flow.Steps
    metadata: { name: scoped }
    with: [{ kind: Basic.Evaluate, metadata: { name: local }, value: !cel "Lib.ink(inputs.parts)" }]
    steps: [{ name: pass, invoke: !ref local, inputs: { parts: !cel "inputs.parts" } }]
    outputs: !cel "steps.pass.result"
    ---
    { kind: Holding.Hold, metadata: { name: relay }, target: !ref Lib.site }
    ---
    { kind: Holding.HoldScoped, metadata: { name: host }, with: [{ kind: Basic.Evaluate, metadata: { name: guest }, value: !cel "Lib.ink(inputs.parts)" }], target: guest }
cases:
  - id: homes
    title: Calls work in a library's hole, in a template's entry, in a child's mappings and in a scope
    clauses: [contract.functions.error.code-survives]
    steps:
      - start: telo.yaml
      - { invoke: outer, inputs: { parts: 3 }, returns: "left: 4" }
      - { invoke: desk, inputs: { parts: 3 }, returns: 4 }
      - { invoke: mapped, inputs: { early: 3, late: 3 }, returns: { left: 4 } }
      - { invoke: scoped, inputs: { parts: 3 }, returns: 4 }
      - { invoke: relay, inputs: { parts: 3 }, returns: "left: 4" }
      - { invoke: host, inputs: { parts: 3 }, returns: 4 }

  - id: fails-in-homes
    title: A failure and each refusal leave them with their code and data, and a step that invokes them keeps the code
    clauses: [contract.functions.error.code-survives, contract.functions.call.refusal-data]
    control: homes
    steps:
      - start: telo.yaml
      - { invoke: relay, inputs: { parts: 0 }, fails: &thrown { code: ERR_FUNCTION_FAILED, data: !some { function: Self.ink } } }
      - { invoke: relay, inputs: { parts: 1 }, fails: &result { code: ERR_OUTPUT_INVALID, data: !some { function: !contains ink } } }
      - { invoke: relay, inputs: { parts: 10 }, fails: &argument { code: ERR_INPUT_INVALID, data: !some { function: !contains ink } } }
      - { invoke: desk, inputs: { parts: 0 }, fails: *thrown }
      - { invoke: desk, inputs: { parts: 1 }, fails: *result }
      - { invoke: desk, inputs: { parts: 10 }, fails: *argument }
      - { invoke: mapped, inputs: { early: 0, late: 3 }, fails: *thrown }
      - { invoke: mapped, inputs: { early: 1, late: 3 }, fails: *result }
      - { invoke: mapped, inputs: { early: 3, late: 0 }, fails: *thrown }
      - { invoke: mapped, inputs: { early: 3, late: 10 }, fails: *argument }
      - { invoke: host, inputs: { parts: 0 }, fails: &imported { code: ERR_FUNCTION_FAILED, data: !some { function: Lib.ink } } }
      - { invoke: host, inputs: { parts: 10 }, fails: *argument }
      - { invoke: outer, inputs: { parts: 0 }, fails: ERR_FUNCTION_FAILED }
      - { invoke: outer, inputs: { parts: 1 }, fails: ERR_OUTPUT_INVALID }
      - { invoke: outer, inputs: { parts: 10 }, fails: ERR_INPUT_INVALID }
      - { invoke: scoped, inputs: { parts: 0 }, fails: ERR_FUNCTION_FAILED }
      - { invoke: scoped, inputs: { parts: 10 }, fails: ERR_INPUT_INVALID }

  - id: in-a-value-step
    title: Each refusal leaves a value step with its code
    clauses: [contract.functions.error.code-survives, contract.functions.error.passes-unchanged]
    control: homes
    append:
      telo.yaml: |
        { kind: Flow.Steps, metadata: { name: direct }, steps: [{ name: left, value: !cel "Lib.ink(inputs.parts)" }] }
    steps:
      - start: telo.yaml
      - { invoke: direct, inputs: { parts: 1 }, fails: ERR_OUTPUT_INVALID }
      - { invoke: direct, inputs: { parts: 10 }, fails: ERR_INPUT_INVALID }

  - id: in-a-text
    title: A failure leaves a field that computes a text with its code and data
    clauses: [contract.functions.error.code-survives]
    control: homes
    append:
      telo.yaml: |
        kind: Telo.Definition
        metadata: { name: Label }
        capability: Telo.Invocable
        schema:
          type: object
          properties:
            value: { $ref: "telo://manifest#/$defs/Text", x-telo-context: { type: object, properties: { inputs: { type: object, additionalProperties: true } } } }
        controllers: [probe:Evaluate]
        ---
        { kind: Self.Label, metadata: { name: label }, value: !cel "string(Lib.ink(inputs.parts))" }
    steps:
      - start: telo.yaml
      - { invoke: label, inputs: { parts: 3 }, returns: !some { text: "4" } }
      - { invoke: label, inputs: { parts: 0 }, fails: *imported }

  - id: verbs
    title: Calls work in a provider's region, in a body that is run and in a boot target's condition
    clauses: [contract.functions.error.code-survives]
    files:
      telo.yaml: |
        kind: Telo.Application
        metadata: { name: App }
        imports: { Lib: ./lib.yaml }
        targets: [{ ref: !ref job, when: !cel "Lib.ink(6) > 0" }]
        ---
        kind: Telo.Definition
        metadata: { name: Source }
        capability: Telo.Provider
        schema: { type: object, properties: { value: { x-telo-eval: runtime } } }
        controllers: [probe:Evaluate]
        ---
        kind: Telo.Definition
        metadata: { name: Job }
        capability: Telo.Runnable
        schema: { type: object, properties: { value: { x-telo-context: { type: object } } } }
        controllers: [probe:Evaluate]
        ---
        { kind: Self.Source, metadata: { name: source }, value: !cel "Lib.ink(3)" }
        ---
        { kind: Self.Job, metadata: { name: job }, value: !cel "Lib.ink(4)" }
    steps:
      - start: telo.yaml
      - { provide: source, returns: 4 }
      - { run: targets, recorded: { job.result: [3] } }

  - id: fails-in-verbs
    title: A failure leaves provide and run with its code
    clauses: [contract.functions.error.code-survives]
    control: verbs
    edit: { telo.yaml: { "ink(3)": "ink(0)", "ink(4)": "ink(0)" } }
    steps:
      - start: telo.yaml
      - { provide: source, fails: *imported }
      - { run: targets, fails: ERR_FUNCTION_FAILED }

  - id: fails-in-a-targets-condition
    title: So it does a boot target's condition
    clauses: [contract.functions.error.code-survives]
    control: verbs
    edit: { telo.yaml: { "ink(6)": "ink(0)" } }
    steps:
      - start: telo.yaml
      - { run: targets, fails: { code: ERR_FUNCTION_FAILED, orAtStart: [ERR_FUNCTION_FAILED] }, recorded: { job.run: [] } }

  - id: relayed
    title: An expression reaches native code through a native function that holds it, and that is held in turn
    clauses: [functions.slot.call-bound]
    files:
      telo.yaml: |
        kind: Telo.Application
        metadata: { name: App }
        imports: { Basic: ./kit/basic.yaml, Flow: ./kit/steps.yaml }
        ---
        kind: Telo.Definition
        metadata: { name: Pen }
        capability: Telo.Callable
        schema: { type: object, properties: { does: {}, value: {}, code: {}, message: {} } }
        params: [{ name: size, schema: { type: integer, maximum: 9 } }]
        returns: { schema: { type: object } }
        controllers: [probe:Function]
        ---
        kind: Telo.Definition
        metadata: { name: Relay }
        capability: Telo.Callable
        schema: { type: object, properties: { does: {}, target: { x-telo-ref: { kind: Self.Pen, use: call } } } }
        params: [{ name: size, schema: { type: number } }]
        returns: { schema: { type: object } }
        controllers: [probe:Function]
        ---
        kind: Telo.Definition
        metadata: { name: Holder }
        capability: Telo.Invocable
        throws: { codes: { ERR_FUNCTION_ASYNC: { description: A function returned a promise. } } }
        schema: { type: object, properties: { verb: {}, target: { x-telo-ref: { kind: Self.Relay, use: dependency } } } }
        controllers: [probe:Hold]
        ---
        { kind: Self.Pen, metadata: { name: nib }, does: echo }
        ---
        { kind: Self.Relay, metadata: { name: front }, does: call, target: !ref nib }
        ---
        { kind: Self.Holder, metadata: { name: holder }, verb: call, target: !ref front }
        ---
        { kind: Basic.Echo, metadata: { name: note } }
        ---
        kind: Flow.Steps
        metadata: { name: caller }
        steps:
          - name: guard
            try: [{ name: attempt, invoke: !ref note, inputs: { got: !cel "Self.front(inputs.size)" } }]
            catch: [{ name: caught, invoke: !ref note, inputs: { code: !cel "error.code", data: !cel "error.data" } }]
    steps:
      - start: telo.yaml
      - { invoke: holder, inputs: { size: 2.0 }, returns: { size: !int 2 } }
      - { invoke: caller, inputs: { size: 2.0 }, recorded: { note.invoke: [{ got: { size: !int 2 } }] } }

  - id: relayed-failure
    title: The held function judges what the other has admitted, and its failure has its own name, code and whole message
    clauses: [contract.functions.error.held, contract.functions.error.innermost, contract.functions.error.wrapped, contract.functions.call.input-invalid]
    control: relayed
    edit:
      telo.yaml:
        "does: echo": >-
          does: throw, code: ORDER_CANCELLED_OR_SUSPENDED, message: " The order for this pen was cancelled, or else suspended,
          some time before its nib was cut; nobody has said why, and nobody at the works expects that anybody ever will. Ask again
          next week, or choose another pen from the same drawer, where several of much the same size are waiting. "
    steps:
      - start: telo.yaml
      - { invoke: holder, inputs: { size: 10 }, fails: { code: ERR_INPUT_INVALID, data: !some { function: !contains nib } }, recorded: { nib.call: [] } }
      - invoke: caller
        inputs: { size: 2 }
        recorded:
          note.invoke:
            - code: ERR_FUNCTION_FAILED
              data: !some
                function: !contains Pen/nib
                code: ORDER_CANCELLED_OR_SUSPENDED
                message: " The order for this pen was cancelled, or else suspended,
                  some time before its nib was cut; nobody has said why, and nobody at the works expects that anybody ever will. Ask again
                  next week, or choose another pen from the same drawer, where several of much the same size are waiting. "

  - id: relayed-promise
    title: The refusal of its promise reaches a holder and a catch unwrapped, and names it
    clauses: [contract.functions.error.passes-unchanged, contract.functions.call.async-result, contract.functions.call.refusal-data]
    control: relayed
    edit: { telo.yaml: { "does: echo": "does: promise, value: {}" } }
    steps:
      - start: telo.yaml
      - { invoke: holder, inputs: { size: 2 }, fails: &promise { code: ERR_FUNCTION_ASYNC, data: !some { function: !contains nib } } }
      - { invoke: caller, inputs: { size: 3 }, recorded: { nib.call: [{ size: 3 }], note.invoke: [*promise] } }

  - id: thrown-code-of-a-deferral
    title: A code that elsewhere defers a creation is wrapped like any other
    clauses: [contract.functions.error.wrapped]
    control: relayed
    edit: { telo.yaml: { "does: echo": "does: throw, code: ERR_LOCAL_REF_PENDING, message: not yet" } }
    steps:
      - start: telo.yaml
      - { invoke: holder, inputs: { size: 2 }, fails: { code: ERR_FUNCTION_FAILED, data: !some { code: ERR_LOCAL_REF_PENDING } } }

  - id: in-a-handler
    title: A failure in a handler's condition or value keeps its code and data
    clauses: [contract.functions.error.code-survives]
    control: homes
    files:
      telo.yaml: |
        { kind: Telo.Application, metadata: { name: App }, imports: { Basic: ./kit/basic.yaml, Catching: ./kit/catch.yaml, Lib: ./lib.yaml } }
        ---
        { kind: Basic.Evaluate, metadata: { name: inner }, value: !cel "Lib.ink(inputs.parts)" }
        ---
        kind: Catching.Catch
        metadata: { name: front }
        target: !ref inner
        catches:
          - { when: !cel "error.code == 'ERR_INPUT_INVALID'", value: !cel "Lib.ink(0)" }
          - { when: !cel "error.code == 'ERR_OUTPUT_INVALID' && Lib.ink(0) > 0", value: never }
          - { value: other }
    steps:
      - start: telo.yaml
      - { invoke: front, inputs: { parts: 3 }, returns: 4 }
      - { invoke: front, inputs: { parts: 10 }, fails: *imported }
      - { invoke: front, inputs: { parts: 1 }, fails: *imported }

  - id: in-needs
    title: Calls work in a supplied field and in a fulfilment
    clauses: [contract.functions.error.code-survives]
    files:
      queue.yaml: |
        { kind: Telo.Library, metadata: { name: Queue }, exports: { kinds: [Access] }, needs: { access: { kind: Self.Access } } }
        ---
        { kind: Telo.NeedType, metadata: { name: Access }, fields: { host: { type: string } }, required: [host] }
      telo.yaml: |
        kind: Telo.Application
        metadata: { name: App }
        imports: { Queue: { source: ./queue.yaml, needs: { access: { host: !cel "Self.host(3)" } } } }
        ---
        { kind: Telo.Function, metadata: { name: host }, params: [{ name: parts, schema: { type: integer } }], returns: { schema: { type: string } }, body: !cel "string(12 / parts)" }
        ---
        { kind: Queue.Access, metadata: { name: spare }, fields: { host: !cel "Self.host(4)" } }
    steps:
      - start: telo.yaml

  - id: fails-in-a-supply
    title: A failure in the supplied field fails the start under its code
    clauses: [contract.functions.error.code-survives]
    control: in-needs
    edit: { telo.yaml: { "host(3)": "host(0)" } }
    steps: &unstarted
      - { start: telo.yaml, orStatic: any, fails: ERR_FUNCTION_FAILED }

  - id: fails-in-a-fulfilment
    title: So does one in the fulfilment
    clauses: [contract.functions.error.code-survives]
    control: in-needs
    edit: { telo.yaml: { "host(4)": "host(0)" } }
    steps: *unstarted
