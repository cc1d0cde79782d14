# Resources that are written inside a step body, and the scopes that they are created in.
format: 1
files:
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Basic: ./kit/basic.yaml, Holding: ./kit/hold.yaml, Flow: ./kit/steps.yaml }
    ---
    kind: Flow.Steps
    metadata: { name: flow }
    steps:
      - { name: call, invoke: { kind: Holding.Hold, target: { kind: Basic.Constant, value: deep } } }
    outputs: !cel steps.call.result
cases:
  - id: inline-in-an-inline
    title: A step's inline target may hold an inline resource
    clauses: [contract.base.inline-in-steps]
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: flow, returns: deep }

  - id: in-every-branch
    title: So may the target of a step at any depth
    clauses: [contract.base.inline-in-steps]
    files:
      telo.yaml: |
        kind: Telo.Application
        metadata: { name: App }
        imports: { Basic: ./kit/basic.yaml, Holding: ./kit/hold.yaml, Flow: ./kit/steps.yaml }
        ---
        kind: Flow.Steps
        metadata: { name: flow }
        steps:
          - name: branch
            if: !cel "1 > 2"
            then: []
            else:
              - name: guarded
                try: [{ name: a, invoke: { kind: Holding.Hold, target: { kind: Basic.Constant, value: 1 } } }]
                finally: [{ name: b, invoke: { kind: Holding.Hold, target: { kind: Basic.Constant, value: 2 } } }]
          - name: pick
            switch: !cel "'x'"
            cases: { x: [{ name: c, invoke: { kind: Holding.Hold, target: { kind: Basic.Constant, value: 3 } } }] }
        outputs: !cel "[steps.a.result, steps.b.result, steps.c.result]"
    steps:
      - start: telo.yaml
      - { invoke: flow, returns: [1, 2, 3] }

  - id: expression-is-checked
    title: An expression inside an inline target is checked
    clauses: [contract.base.inline-in-steps]
    control: inline-in-an-inline
    edit: { telo.yaml: { "value: deep": "value: !cel nobody" } }
    steps:
      - { check: telo.yaml, reports: [CEL_UNKNOWN_IDENTIFIER] }

  - id: inline-in-a-scope
    title: What a scope's resource holds inline is created in the scope, and reaches its names
    clauses: [contract.base.inline-in-steps]
    files:
      telo.yaml: |
        kind: Telo.Application
        metadata: { name: App }
        imports: { Basic: ./kit/basic.yaml, Holding: ./kit/hold.yaml, Flow: ./kit/steps.yaml }
        ---
        kind: Flow.Steps
        metadata: { name: flow }
        with:
          - { kind: Basic.Constant, metadata: { name: local }, value: scoped }
          - { kind: Holding.Hold, metadata: { name: outer }, target: { kind: Holding.Hold, target: !ref local } }
        steps: [{ name: call, invoke: !ref outer }]
        outputs: !cel steps.call.result
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: flow, returns: scoped }

  - id: scoped-name-out-of-reach
    title: A step's inline target is created outside the scope, and cannot name what is in it
    clauses: [contract.base.inline-in-steps]
    control: inline-in-a-scope
    edit: { telo.yaml: { "invoke: !ref outer": "invoke: { kind: Holding.Hold, target: !ref local }" } }
    steps:
      - { check: telo.yaml, reports: [SCOPED_NAME_OUT_OF_REACH] }

  - id: reloaded
    title: A reload rebuilds an inline target that changed, and the body that calls it
    clauses: [contract.base.inline-in-steps, contract.base.reload]
    steps:
      - start: telo.yaml
      - { reload: { edit: { telo.yaml: { deep: deeper } } } }
      - { invoke: flow, returns: deeper }

  - id: only-control-steps
    title: A body with no step that gives a result still reads its inputs
    clauses: [contract.base.steps]
    files:
      telo.yaml: |
        kind: Telo.Application
        metadata: { name: App }
        imports: { Lib: ./lib.yaml }
        ---
        kind: Lib.Body
        metadata: { name: flow }
        steps: [{ name: guard, if: !cel "inputs.n > 1", then: [{ name: stop, throw: { code: TOO_MANY } }] }]
      lib.yaml: |
        kind: Telo.Library
        metadata: { name: Lib }
        exports: { kinds: [Body] }
        ---
        kind: Telo.Definition
        metadata: { name: Body }
        capability: Telo.Invocable
        schema: { type: object, properties: { steps: { type: array, items: { $ref: "telo://manifest#/$defs/Step" } } } }
        controllers: [probe:Steps]
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: flow, inputs: { n: 1 }, returns: {} }

  - id: scope-behind-a-ref
    title: A scope may be marked behind a local $ref
    clauses: [contract.base.scope-place]
    files:
      lib.yaml: |
        kind: Telo.Library
        metadata: { name: Lib }
        exports: { kinds: [Room] }
        ---
        kind: Telo.Definition
        metadata: { name: Room }
        capability: Telo.Invocable
        schema:
          type: object
          properties: { target: { type: string }, with: { $ref: "#/$defs/Scope" } }
          $defs: { Scope: { type: array, x-telo-scope: /target } }
        controllers: [probe:Hold]
      telo.yaml: |
        kind: Telo.Application
        metadata: { name: App }
        imports: { Basic: ./kit/basic.yaml, Lib: ./lib.yaml }
        ---
        { kind: Lib.Room, metadata: { name: room }, target: local, with: [{ kind: Basic.Constant, metadata: { name: local }, value: inside }] }
    steps:
      - check: lib.yaml
      - start: telo.yaml
      - { invoke: room, returns: inside }

  - id: scope-beneath-a-property
    title: A scope is marked only on a property of the schema's root
    clauses: [contract.base.scope-place]
    control: scope-behind-a-ref
    edit:
      lib.yaml:
        "target: { type: string },": 'target: { type: string }, wing: { type: object, properties: { with: { $ref: "#/$defs/Scope" } } },'
    steps:
      - { check: lib.yaml, reports: [SCOPE_SLOT_MISPLACED] }
      - { start: telo.yaml, orStatic: SCOPE_SLOT_MISPLACED, fails: ERR_SCOPE_SLOT_MISPLACED }
