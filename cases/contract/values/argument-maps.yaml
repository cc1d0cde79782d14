format: 1
requires: [plain-encoding]
files:
  lib.yaml: |
    kind: Telo.Library
    metadata: { name: Lib }
    exports: { resources: [caller] }
    ---
    kind: Telo.Definition
    metadata: { name: Sink }
    capability: Telo.Invocable
    controllers: [probe:Echo]
    schema: { type: object }
    inputType: { type: object, properties: { wait: { x-telo-type: Telo.Duration } } }
    ---
    kind: Self.Sink
    metadata: { name: sink }
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Lib: ./lib.yaml, Holding: ./kit/hold.yaml }
    ---
    kind: Holding.Hold
    metadata: { name: entry }
    target: !ref Lib.caller
cases:
  - id: step
    title: Text in a step's arguments is decoded
    clauses: [contract.values.decode.argument-map]
    append:
      lib.yaml: |
        kind: Flow.Steps
        metadata: { name: caller }
        steps: [{ name: call, invoke: !ref sink, inputs: { wait: 90s } }]
    edit:
      lib.yaml:
        'exports:': "imports: { Flow: ./kit/steps.yaml }\nexports:"
    steps:
      - start: telo.yaml
      - { invoke: entry, recorded: { sink.invoke: [{ wait: !duration 90s }] } }

  - id: step-unreadable
    title: Unreadable text in a step's arguments is refused at the call, not at the start
    clauses: [contract.values.decode.argument-map, contract.values.decode.unread-left-as-written]
    control: step
    edit: { lib.yaml: { 'wait: 90s': 'wait: soon' } }
    steps:
      - { start: telo.yaml, orStatic: any }
      - { invoke: entry, fails: ERR_INPUT_INVALID }

  - id: step-computed
    title: A string computed in a step's arguments is not decoded
    clauses: [contract.values.decode.never-computed, contract.values.decode.at-creation]
    control: step
    edit: { lib.yaml: { 'wait: 90s': 'wait: !cel "inputs.wait"' } }
    steps:
      - start: telo.yaml
      - { invoke: entry, inputs: { wait: 90s }, fails: ERR_INPUT_INVALID }

  - id: step-checks-clean
    title: A checker accepts readable text in a step's arguments
    clauses: [contract.values.decode.unread-left-as-written]
    from: step
    steps:
      - check: lib.yaml

  - id: step-checked
    title: A checker refuses unreadable text in a step's arguments
    clauses: [contract.values.decode.arguments-checked]
    control: step-checks-clean
    edit: { lib.yaml: { 'wait: 90s': 'wait: soon' } }
    steps:
      - { check: lib.yaml, reports: any }

  - id: step-checked-code
    title: Unreadable text in a step is an argument mismatch
    clauses: [contract.values.decode.codes]
    control: step-checks-clean
    edit: { lib.yaml: { 'wait: 90s': 'wait: soon' } }
    steps:
      - { check: lib.yaml, reports: [CONTRACT_INPUTS_MISMATCH] }

  - id: step-embedded
    title: An included file's text in a step's arguments is not decoded
    clauses: [contract.values.decode.never-embedded]
    control: step
    files: { wait.txt: 90s }
    edit: { lib.yaml: { 'wait: 90s': 'wait: !include-text wait.txt' } }
    steps:
      - { start: telo.yaml, orStatic: any }
      - { invoke: entry, fails: ERR_INPUT_INVALID }

  - id: nested-step
    title: Text in the arguments of a step inside a branch is decoded
    clauses: [contract.values.decode.argument-map]
    from: step
    edit: { lib.yaml: { '[{ name: call,': '[{ name: branch, if: !cel "true", then: [{ name: call,', '90s } }]': '90s } }] }]' } }
    steps:
      - start: telo.yaml
      - { invoke: entry, recorded: { sink.invoke: [{ wait: !duration 90s }] } }

  - id: every-branch
    title: Text is decoded in the steps of every kind of branch, at any depth
    clauses: [contract.values.decode.argument-map]
    from: step
    edit:
      lib.yaml:
        ' [{ name: call, invoke: !ref sink, inputs: { wait: 90s } }]': |-

          - name: choice
            if: !cel "has(inputs.never)"
            then: [{ name: unused, invoke: !ref sink, inputs: { wait: 9s } }]
            else: [{ name: otherwise, invoke: !ref sink, inputs: { wait: 1s } }]
          - name: guarded
            try:
              - name: table
                switch: !cel "inputs.pick"
                cases: { a: [{ name: listed, invoke: !ref sink, inputs: { wait: 2s } }] }
                default: [{ name: unlisted, invoke: !ref sink, inputs: { wait: 3s } }]
              - { name: failing, invoke: !ref sink, inputs: { wait: !cel "inputs.pick" } }
            catch: [{ name: caught, invoke: !ref sink, inputs: { wait: 4s } }]
            finally: [{ name: last, invoke: !ref sink, inputs: { wait: 5s } }]
    steps:
      - start: telo.yaml
      - invoke: entry
        inputs: { pick: a }
        recorded: { sink.invoke: [{ wait: !duration 1s }, { wait: !duration 2s }, { wait: !duration 4s }, { wait: !duration 5s }] }
      - invoke: entry
        inputs: { pick: b }
        recorded: { sink.invoke: [{ wait: !duration 1s }, { wait: !duration 3s }, { wait: !duration 4s }, { wait: !duration 5s }] }

  - id: other-step-forms
    title: Text is decoded in a guarded step, an elseif and a loop
    clauses: [contract.values.decode.argument-map]
    from: step
    edit:
      lib.yaml:
        ' [{ name: call, invoke: !ref sink, inputs: { wait: 90s } }]': |-

          - { name: guarded, when: !cel "true", invoke: !ref sink, inputs: { wait: 1s } }
          - name: choice
            if: !cel "has(inputs.never)"
            then: [{ name: unused, invoke: !ref sink, inputs: { wait: 9s } }]
            elseif: [{ if: !cel "true", then: [{ name: chosen, invoke: !ref sink, inputs: { wait: 2s } }] }]
          - name: repeat
            while: !cel "!has(dyn(steps).looped)"
            do: [{ name: looped, invoke: !ref sink, inputs: { wait: 3s } }]
    steps:
      - start: telo.yaml
      - { invoke: entry, recorded: { sink.invoke: [{ wait: !duration 1s }, { wait: !duration 2s }, { wait: !duration 3s }] } }

  - id: inline-callee
    title: Text is decoded by the contract of a callee declared in the step
    clauses: [contract.values.decode.argument-map]
    from: step
    edit: { lib.yaml: { '!ref sink': '{ kind: Self.Sink }' } }
    steps:
      - start: telo.yaml
      - { invoke: entry, returns: !some { call: !some { result: { wait: !duration 90s } } } }

  - id: slot
    title: Text in a reference slot's argument map is decoded
    clauses: [contract.values.decode.argument-map]
    append:
      lib.yaml: |
        kind: Holding.Hold
        metadata: { name: caller }
        target: !ref sink
        inputs: { wait: 90s }
    edit:
      lib.yaml:
        'exports:': "imports: { Holding: ./kit/hold.yaml }\nexports:"
    steps:
      - start: telo.yaml
      - { invoke: entry, recorded: { sink.invoke: [{ wait: !duration 90s }] } }

  - id: slot-unreadable
    title: Unreadable text in a reference slot's argument map is refused at the call, not at the start
    clauses: [contract.values.decode.argument-map, contract.values.decode.unread-left-as-written]
    control: slot
    edit: { lib.yaml: { 'wait: 90s': 'wait: soon' } }
    steps:
      - { start: telo.yaml, orStatic: any }
      - { invoke: entry, fails: ERR_INPUT_INVALID }

  - id: slot-computed
    title: A string computed in a reference slot's argument map is not decoded
    clauses: [contract.values.decode.never-computed, contract.values.decode.at-creation]
    control: slot
    edit: { lib.yaml: { 'wait: 90s': 'wait: !cel "inputs.wait"' } }
    steps:
      - start: telo.yaml
      - { invoke: entry, inputs: { wait: 90s }, fails: ERR_INPUT_INVALID }

  - id: slot-computed-whole
    title: An argument map that one expression yields is not decoded
    clauses: [contract.values.decode.never-computed]
    control: slot
    edit: { lib.yaml: { '{ wait: 90s }': '!cel "dyn({''wait'': inputs.wait})"' } }
    steps:
      - { start: telo.yaml, orStatic: any }
      - { invoke: entry, inputs: { wait: 90s }, fails: { code: ERR_INPUT_INVALID, orAtStart: any } }

  - id: slot-embedded
    title: An included file's text in a reference slot's argument map is not decoded
    clauses: [contract.values.decode.never-embedded]
    control: slot
    files: { wait.txt: 90s }
    edit: { lib.yaml: { 'wait: 90s': 'wait: !include-text wait.txt' } }
    steps:
      - { start: telo.yaml, orStatic: any }
      - { invoke: entry, fails: ERR_INPUT_INVALID }

  - id: slot-checks-clean
    title: A checker accepts readable text in a reference slot's argument map
    clauses: [contract.values.decode.unread-left-as-written]
    from: slot
    steps:
      - check: lib.yaml

  - id: slot-checked
    title: A checker refuses unreadable text in a reference slot's argument map
    clauses: [contract.values.decode.arguments-checked]
    control: slot-checks-clean
    edit: { lib.yaml: { 'wait: 90s': 'wait: soon' } }
    steps:
      - { check: lib.yaml, reports: any }

  - id: decoded-at-creation
    title: The holder's controller has its argument map decoded before any call is made with it
    clauses: [contract.values.decode.at-creation]
    append:
      lib.yaml: |
        kind: Telo.Definition
        metadata: { name: Keeper }
        capability: Telo.Invocable
        controllers: [probe:Constant]
        schema:
          type: object
          properties:
            target: { x-telo-ref: { kind: Telo.Invocable, use: call, inputs: /value } }
            value: { type: object }
        ---
        { kind: Self.Keeper, metadata: { name: caller }, target: !ref sink, value: { wait: 90s } }
    steps:
      - start: telo.yaml
      - { invoke: entry, returns: { wait: !duration 90s }, recorded: { sink.invoke: [] } }

  - id: two-slots
    title: Each of two slots has the map that its pointer names decoded by its own target
    clauses: [contract.values.decode.argument-map, contract.values.decode.only-listed-sites]
    from: decoded-at-creation
    append:
      lib.yaml: |
        kind: Telo.Definition
        metadata: { name: Safe }
        capability: Telo.Invocable
        controllers: [probe:Echo]
        schema: { type: object }
        inputType: { type: object, properties: { key: { x-telo-type: Telo.Bytes } } }
        ---
        { kind: Self.Safe, metadata: { name: safe } }
    edit:
      lib.yaml:
        'inputs: /value } }': "inputs: /value/a } }\n    other: { x-telo-ref: { kind: Telo.Invocable, use: call, inputs: /value/b } }"
        'value: { type: object }': 'value: { type: object, properties: { a: { type: object }, b: { type: object } } }'
        'value: { wait: 90s }': 'other: !ref safe, value: { a: { wait: 1s, key: AAEC }, b: { wait: 1s, key: AAEC } }'
    steps:
      - start: telo.yaml
      - { invoke: entry, returns: { a: { wait: !duration 1s, key: AAEC }, b: { wait: 1s, key: !bytes AAEC } } }

  - id: slots-in-a-list
    title: A slot in each item of a list has that item's map decoded, whether or not its holder waits for the call
    clauses: [contract.values.decode.argument-map]
    append:
      lib.yaml: |
        kind: Telo.Definition
        metadata: { name: Router }
        capability: Telo.Invocable
        controllers: [probe:Constant]
        schema:
          type: object
          properties:
            value:
              type: array
              items:
                type: object
                properties:
                  handler: { x-telo-ref: { kind: Telo.Invocable, use: call, inputs: /with } }
                  listener: { x-telo-ref: { kind: Telo.Invocable, use: detached, inputs: /event } }
                  with: { type: object }
                  event: { type: object }
        ---
        kind: Self.Router
        metadata: { name: caller }
        value:
          - { handler: !ref sink, with: { wait: 1s } }
          - { handler: !ref sink, with: { wait: 2s }, listener: !ref sink, event: { wait: 3s } }
    steps:
      - start: telo.yaml
      - invoke: entry
        returns: [!some { with: { wait: !duration 1s } }, !some { with: { wait: !duration 2s }, event: { wait: !duration 3s } }]

  - id: literal-beside-computed
    title: A literal is decoded while the expression beside it waits for the call
    clauses: [contract.values.decode.argument-map, contract.values.decode.at-creation]
    from: slot
    edit: { lib.yaml: { 'wait: 90s': 'wait: 90s, note: !cel "inputs.note"' } }
    steps:
      - start: telo.yaml
      - { invoke: entry, inputs: { note: 1s }, returns: { wait: !duration 90s, note: 1s } }
      - { invoke: entry, inputs: { note: 2s }, returns: { wait: !duration 90s, note: 2s } }

  - id: pointer-names-the-map
    title: A map is decoded because the slot's pointer names it
    clauses: [contract.values.decode.argument-map]
    append:
      lib.yaml: |
        kind: Telo.Definition
        metadata: { name: Caller }
        capability: Telo.Invocable
        controllers: [probe:Hold]
        schema:
          type: object
          properties:
            target: { x-telo-ref: { kind: Telo.Invocable, use: call, inputs: /inputs } }
            inputs: { type: object }
        ---
        kind: Self.Caller
        metadata: { name: caller }
        target: !ref sink
        inputs: { wait: 90s }
    steps:
      - start: telo.yaml
      - { invoke: entry, returns: { wait: !duration 90s } }

  - id: no-pointer
    title: A map that no slot names is not decoded, though it is called inputs
    clauses: [contract.values.decode.only-listed-sites]
    control: pointer-names-the-map
    edit: { lib.yaml: { ', inputs: /inputs': '' } }
    steps:
      - start: telo.yaml
      - { invoke: entry, fails: ERR_INPUT_INVALID }

  - id: held-as-written
    title: The holder has unreadable text as it was written, beside the text that was read
    clauses: [contract.values.decode.at-creation, contract.values.decode.unread-left-as-written]
    from: decoded-at-creation
    edit:
      lib.yaml:
        'properties: { wait: { x-telo-type: Telo.Duration } }': 'additionalProperties: { x-telo-type: Telo.Duration }'
        '{ wait: 90s }': '{ a: " Soon ", b: 1s, c: "", d: 5, e: 2s }'
    steps:
      - { start: telo.yaml, orStatic: any }
      - { invoke: entry, returns: { a: " Soon ", b: !duration 1s, c: "", d: 5, e: !duration 2s } }

  - id: list-of-slots
    title: A list of slots has the map beside it decoded, within data that has a member called kind too
    clauses: [contract.values.decode.argument-map, contract.values.decode.configuration]
    from: pointer-names-the-map
    edit:
      lib.yaml:
        'target: { x-telo-ref: { kind: Telo.Invocable, use: call, inputs: /inputs } }': |-
          target: { type: array, items: { x-telo-ref: { kind: Telo.Invocable, use: call, inputs: /inputs } } }
              plan: { type: object, properties: { kind: { type: string }, wait: { x-telo-type: Telo.Duration } } }
        'properties: { wait: { x-telo-type: Telo.Duration } }': >-
          properties: { wait: { x-telo-type: Telo.Duration },
          job: { type: object, properties: { kind: { type: string }, wait: { x-telo-type: Telo.Duration } } } }
        'target: !ref sink': "target: [!ref sink]\nplan: { kind: daily, wait: 1s }"
        '{ wait: 90s }': '{ wait: 90s, job: { kind: daily, wait: 2s } }'
    steps:
      - { start: telo.yaml, recorded: { caller.create: !has [!some { plan: { kind: daily, wait: !duration 1s } }] } }
      - { invoke: entry, returns: { wait: !duration 90s, job: { kind: daily, wait: !duration 2s } } }
