# A call in any part of a step body is checked, and is bound when the body's resource is created. Each call's argument
# names its place. The body is in a library, so that starting its importer shows the kernel's refusal.
format: 1
files:
  lib.yaml: |
    kind: Telo.Library
    metadata: { name: Lib }
    imports: { Basic: ./kit/basic.yaml, Flow: ./kit/steps.yaml }
    exports: { resources: [flow] }
    ---
    { kind: Telo.Function, metadata: { name: marked }, params: [{ name: place, schema: { type: string } }], returns: { schema: { type: boolean } }, body: !cel "place == 'deep'" }
    ---
    { kind: Basic.Echo, metadata: { name: echo } }
    ---
    kind: Flow.Steps
    metadata: { name: flow }
    steps:
      - { name: skipped, when: !cel "Self.marked('when')", invoke: !ref echo }
      - name: choice
        if: !cel "Self.marked('if')"
        then: [{ name: refuse, throw: { code: BUSY, message: !cel "string(Self.marked('throw'))" } }]
        elseif: [{ if: !cel "Self.marked('elseif')", then: [{ name: other, invoke: !ref echo }] }]
      - { name: repeat, while: !cel "Self.marked('while')", do: [{ name: again, invoke: !ref echo }] }
      - { name: table, switch: !cel "Self.marked('switch') ? 'a' : 'b'", cases: { b: [{ name: listed, invoke: !ref echo }] } }
    outputs: { sure: !cel "Self.marked('outputs')" }
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Holding: ./kit/hold.yaml, Lib: ./lib.yaml }
    ---
    { kind: Holding.Hold, metadata: { name: caller }, target: !ref Lib.flow }
cases:
  - id: sound
    title: Each condition, a thrown error's message and the outputs call a function
    clauses: [contract.functions.bind.at-creation]
    steps:
      - check: lib.yaml
      - start: telo.yaml
      - { invoke: caller, returns: { sure: false } }

  - id: unknown-in-when
    title: An unknown name in a step's when fails the creation
    clauses: [functions.call.unresolved, contract.functions.bind.at-creation]
    control: sound
    edit: { lib.yaml: { "marked('when')": "gone('when')" } }
    steps: &unresolved
      - { check: lib.yaml, reports: [FUNCTION_UNRESOLVED] }
      - { start: telo.yaml, orStatic: FUNCTION_UNRESOLVED, fails: ERR_FUNCTION_UNRESOLVED }

  - id: unknown-in-if
    title: An unknown name in a branch's condition fails the creation
    clauses: [functions.call.unresolved, contract.functions.bind.at-creation]
    control: sound
    edit: { lib.yaml: { "marked('if')": "gone('if')" } }
    steps: *unresolved

  - id: unknown-in-elseif
    title: An unknown name in a later condition fails the creation
    clauses: [functions.call.unresolved, contract.functions.bind.at-creation]
    control: sound
    edit: { lib.yaml: { "marked('elseif')": "gone('elseif')" } }
    steps: *unresolved

  - id: unknown-in-while
    title: An unknown name in a loop's condition fails the creation
    clauses: [functions.call.unresolved, contract.functions.bind.at-creation]
    control: sound
    edit: { lib.yaml: { "marked('while')": "gone('while')" } }
    steps: *unresolved

  - id: unknown-in-switch
    title: An unknown name in the value that a switch reads fails the creation
    clauses: [functions.call.unresolved, contract.functions.bind.at-creation]
    control: sound
    edit: { lib.yaml: { "marked('switch')": "gone('switch')" } }
    steps: *unresolved

  - id: unknown-in-throw
    title: An unknown name in the message of a throw fails the creation
    clauses: [functions.call.unresolved, contract.functions.bind.at-creation]
    control: sound
    edit: { lib.yaml: { "marked('throw')": "gone('throw')" } }
    steps: *unresolved

  - id: unknown-in-outputs
    title: An unknown name in the outputs fails the creation
    clauses: [functions.call.unresolved, contract.functions.bind.at-creation]
    control: sound
    edit: { lib.yaml: { "marked('outputs')": "gone('outputs')" } }
    steps: *unresolved

  - id: nested-in-every-list
    title: A call stands beneath each list of steps that a step can hold
    clauses: [contract.functions.bind.at-creation]
    edit:
      lib.yaml:
        "outputs:": |2-
            - name: guard
              try: [{ name: fine, invoke: !ref echo }]
              finally:
                - name: byCase
                  switch: !cel "'b'"
                  cases:
                    a: [{ name: first, invoke: !ref echo }]
                    b:
                      - name: byDefault
                        switch: !cel "'b'"
                        cases: { a: [{ name: second, invoke: !ref echo }] }
                        default:
                          - name: byElse
                            if: !cel "false"
                            then: [{ name: third, invoke: !ref echo }]
                            else:
                              - name: byElseif
                                if: !cel "false"
                                then: [{ name: fourth, invoke: !ref echo }]
                                elseif:
                                  - if: !cel "true"
                                    then:
                                      - name: byLoop
                                        while: !cel "false"
                                        do:
                                          - name: byThen
                                            if: !cel "true"
                                            then: [{ name: byTry, try: [{ name: last, invoke: !ref echo, inputs: { sure: !cel "Self.marked('deep')" } }], finally: [{ name: fifth, invoke: !ref echo }] }]
          outputs:
    steps:
      - check: lib.yaml
      - start: telo.yaml

  - id: unknown-beneath-every-list
    title: An unknown name there fails the creation, though its loop never turns
    clauses: [functions.call.unresolved, contract.functions.bind.at-creation]
    control: nested-in-every-list
    edit: { lib.yaml: { "Self.marked('deep')": "Self.gone('deep')" } }
    steps: *unresolved

  - id: wrong-type-beneath-every-list
    title: An argument is typed there
    clauses: [functions.call.argument-type]
    control: nested-in-every-list
    edit: { lib.yaml: { "Self.marked('deep')": "Self.marked(1)" } }
    steps:
      - { check: lib.yaml, reports: [FUNCTION_ARGUMENT_MISMATCH] }

  - id: wrong-count-in-a-condition
    title: A call in a condition is counted
    clauses: [functions.call.arity]
    control: sound
    edit: { lib.yaml: { "marked('elseif')": "marked()" } }
    steps:
      - { check: lib.yaml, reports: [FUNCTION_ARITY_MISMATCH] }

  - id: wrong-type-in-the-outputs
    title: An argument is typed in the outputs
    clauses: [functions.call.argument-type]
    control: sound
    edit: { lib.yaml: { "marked('outputs')": "marked(1)" } }
    steps:
      - { check: lib.yaml, reports: [FUNCTION_ARGUMENT_MISMATCH] }

  - id: reserved-in-a-condition
    title: The module's names are reserved in a step
    clauses: [functions.resolve.reserved]
    control: sound
    edit: { lib.yaml: { "Self.marked('when')": "[1].exists(Flow, false)" } }
    steps:
      - { check: lib.yaml, reports: [BINDING_NAME_RESERVED] }

  - id: value-step
    title: A value step calls a function
    clauses: [contract.functions.bind.at-creation]
    edit:
      lib.yaml:
        "outputs: { sure: !cel \"Self.marked('outputs')\" }": |2-
            - { name: kept, value: !cel "Self.marked('value')" }
          outputs: !cel "steps.kept.result"
    steps:
      - check: lib.yaml
      - start: telo.yaml
      - { invoke: caller, returns: false }

  - id: unknown-in-a-value-step
    title: An unknown name there fails the creation
    clauses: [functions.call.unresolved, contract.functions.bind.at-creation]
    control: value-step
    edit: { lib.yaml: { "marked('value')": "gone('value')" } }
    steps: *unresolved
