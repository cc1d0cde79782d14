# A function's failure keeps its code and its data in each place that evaluates. `ink` fails when it is given true.
format: 1
files:
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Basic: ./kit/basic.yaml }
    ---
    { kind: Telo.Function, metadata: { name: ink }, params: [{ name: dry, schema: { type: boolean } }], returns: { schema: { type: integer } }, body: !cel "1 / (dry ? 0 : 1)" }
cases:
  - id: around-a-try
    title: Calls work in a catch, in a finally, in a later condition and in the outputs
    clauses: [contract.functions.error.code-survives]
    append:
      telo.yaml: |
        { kind: Basic.Echo, metadata: { name: echo } }
        ---
        kind: Flow.Steps
        metadata: { name: caller }
        steps:
          - name: guard
            try: [{ name: refuse, throw: { code: BUSY, message: busy } }]
            catch: [{ name: caught, invoke: !ref echo, inputs: { level: !cel "Self.ink(inputs.at == 'catch')" } }]
            finally: [{ name: last, invoke: !ref echo, inputs: { level: !cel "Self.ink(inputs.at == 'finally')" } }]
          - name: choice
            if: !cel "false"
            then: [{ name: first, invoke: !ref echo }]
            elseif: [{ if: !cel "Self.ink(inputs.at == 'elseif') == 0", then: [{ name: second, invoke: !ref echo }] }]
          - { name: maybe, when: !cel "Self.ink(inputs.at == 'when') == 0", invoke: !ref echo }
        outputs: { level: !cel "Self.ink(inputs.at == 'outputs')" }
    edit: { telo.yaml: { "imports: {": "imports: { Flow: ./kit/steps.yaml," } }
    steps:
      - start: telo.yaml
      - { invoke: caller, inputs: { at: none }, returns: { level: 1 } }

  - id: fails-around-a-try
    title: A failure in each keeps its code and its data
    clauses: [contract.functions.error.code-survives]
    control: around-a-try
    steps:
      - start: telo.yaml
      - { invoke: caller, inputs: { at: catch }, fails: &failed { code: ERR_FUNCTION_FAILED, data: !some { function: Self.ink } } }
      - { invoke: caller, inputs: { at: finally }, fails: *failed }
      - { invoke: caller, inputs: { at: elseif }, fails: *failed }
      - { invoke: caller, inputs: { at: when }, fails: *failed }
      - { invoke: caller, inputs: { at: outputs }, fails: *failed }

  - id: in-operands
    title: Calls work as operands, as indexes, in macros and in a catalog function's arguments
    clauses: [contract.functions.error.code-survives]
    append:
      telo.yaml: |
        kind: Basic.Evaluate
        metadata: { name: caller }
        value:
          - !cel "1 + -Self.ink(inputs.at == 'operand')"
          - !cel "[0, 1][Self.ink(inputs.at == 'index')]"
          - !cel "has({'n': Self.ink(inputs.at == 'has')}.n)"
          - !cel "upper(string(Self.ink(inputs.at == 'catalog')))"
          - !cel "[Self.ink(inputs.at == 'range')].exists(each, each == Self.ink(inputs.at == 'exists'))"
          - !cel "Self.ink(inputs.at == 'in') in [1]"
          - !cel "cel.bind(held, 1, held + Self.ink(inputs.at == 'bind'))"
          - !cel "Self.ink(inputs.at == 'or') == 0 || Self.ink(inputs.at == 'or') == 1"
          - !cel "Self.ink(inputs.at == 'and') == 1 && Self.ink(inputs.at == 'and') == 1"
          - !cel "[1, 2, 3].all(each, Self.ink(inputs.at == 'all' && each > 1) == 1)"
          - !cel "[1, 2].map(each, Self.ink(inputs.at == 'test' && each == 2) == 1, [each].map(inner, Self.ink(inputs.at == 'inner')))"
          - !cel "{string(Self.ink(inputs.at == 'key')): 2}"
          - !cel "string(Self.ink(inputs.at == 'receiver')).startsWith(string(Self.ink(inputs.at == 'method')))"
          - !cel "Self.ink(false) + App.ink(inputs.at == 'spelling')"
    steps:
      - start: telo.yaml
      - { invoke: caller, inputs: { at: none }, returns: [0, 1, true, "1", true, true, 2, true, true, true, [[1], [1]], { "1": 2 }, true, 2] }

  - id: fails-in-operands
    title: A failure in each keeps its code and its data, and the function works afterwards
    clauses: [contract.functions.error.code-survives]
    control: in-operands
    steps:
      - start: telo.yaml
      - { invoke: caller, inputs: { at: operand }, fails: *failed }
      - { invoke: caller, inputs: { at: index }, fails: *failed }
      - { invoke: caller, inputs: { at: has }, fails: *failed }
      - { invoke: caller, inputs: { at: catalog }, fails: *failed }
      - { invoke: caller, inputs: { at: range }, fails: *failed }
      - { invoke: caller, inputs: { at: exists }, fails: *failed }
      - { invoke: caller, inputs: { at: in }, fails: *failed }
      - { invoke: caller, inputs: { at: bind }, fails: *failed }
      - { invoke: caller, inputs: { at: or }, fails: *failed }
      - { invoke: caller, inputs: { at: and }, fails: *failed }
      - { invoke: caller, inputs: { at: all }, fails: *failed }
      - { invoke: caller, inputs: { at: test }, fails: *failed }
      - { invoke: caller, inputs: { at: inner }, fails: *failed }
      - { invoke: caller, inputs: { at: key }, fails: *failed }
      - { invoke: caller, inputs: { at: receiver }, fails: *failed }
      - { invoke: caller, inputs: { at: method }, fails: *failed }
      - { invoke: caller, inputs: { at: spelling }, fails: { code: ERR_FUNCTION_FAILED, data: !some { function: App.ink } } }
      - { invoke: caller, inputs: { at: none }, returns: [0, 1, true, "1", true, true, 2, true, true, true, [[1], [1]], { "1": 2 }, true, 2] }

  - id: in-definitions
    title: Calls work in a base mapping and in the startup field of an entry
    clauses: [contract.functions.error.code-survives]
    append:
      telo.yaml: |
        { kind: Telo.Definition, metadata: { name: Stamp }, extends: Basic.Constant, schema: { type: object }, base: { value: !cel "Self.ink(1 > 2)" } }
        ---
        { kind: Self.Stamp, metadata: { name: stamp } }
        ---
        kind: Telo.Definition
        metadata: { name: Wrap }
        capability: Telo.Invocable
        schema: { type: object }
        resources: [{ kind: Basic.Constant, metadata: { name: entry }, value: !cel "Self.ink(3 > 4)" }]
        invoke: !ref entry
        ---
        { kind: Self.Wrap, metadata: { name: wrap } }
    steps:
      - start: telo.yaml

  - id: fails-in-a-base
    title: A failure in the base mapping fails the start under its code
    clauses: [contract.functions.error.code-survives]
    control: in-definitions
    edit: { telo.yaml: { "1 > 2": "1 < 2" } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: ERR_FUNCTION_FAILED }

  - id: fails-in-an-entry
    title: So does one in the entry
    clauses: [contract.functions.error.code-survives]
    control: in-definitions
    edit: { telo.yaml: { "3 > 4": "3 < 4" } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: ERR_FUNCTION_FAILED }

  - id: behind-a-holder
    title: A failure two calls away is not retried, and its data has the whole message and a code in any letter case
    clauses: [functions.resolve.failure-not-retried, contract.functions.error.wrapped]
    append:
      telo.yaml: |
        kind: Telo.Definition
        metadata: { name: Native }
        capability: Telo.Callable
        schema: { type: object, properties: { does: {}, code: {}, message: {} } }
        params: []
        returns: { schema: { type: string } }
        controllers: [probe:Function]
        ---
        { kind: Self.Native, metadata: { name: bad }, does: throw, code: pen.dry, message: "Pen: no ink\nrefill it" }
        ---
        { kind: Basic.Echo, metadata: { name: note } }
        ---
        { kind: Holding.Hold, metadata: { name: site }, target: !ref note, inputs: { word: !cel "Self.bad()" } }
        ---
        { kind: Flow.Steps, metadata: { name: middle }, steps: [{ name: pass, invoke: !ref site }] }
        ---
        kind: Flow.Steps
        metadata: { name: caller }
        steps:
          - name: guard
            try: [{ name: attempt, invoke: !ref middle, retry: { attempts: 2, initialDelay: 1 } }]
            catch: [{ name: caught, invoke: !ref note, inputs: { code: !cel "error.code", data: !cel "error.data" } }]
    edit: { telo.yaml: { "imports: {": "imports: { Flow: ./kit/steps.yaml, Holding: ./kit/hold.yaml," } }
    steps:
      - start: telo.yaml
      - invoke: caller
        recorded:
          bad.call: [{}]
          note.invoke: [{ code: ERR_FUNCTION_FAILED, data: !some { function: Self.bad, code: pen.dry, message: "Pen: no ink\nrefill it" } }]

  - id: at-the-edges
    title: Calls work in an import's variable, in a boot target's arguments and in the startup field of a scope
    clauses: [contract.functions.error.code-survives]
    files:
      lib.yaml: |
        { kind: Telo.Library, metadata: { name: Lib }, variables: { level: { type: integer } } }
    append:
      telo.yaml: |
        { kind: Basic.Echo, metadata: { name: echo } }
        ---
        { kind: Holding.HoldScoped, metadata: { name: host }, with: [{ kind: Basic.Constant, metadata: { name: local }, value: !cel "Self.ink(5 > 6)" }], target: local }
    edit:
      telo.yaml:
        "imports: {": |-
          targets: [{ invoke: !ref echo, inputs: { level: !cel "Self.ink(3 > 4)" } }]
          imports: { Holding: ./kit/hold.yaml, Lib: { source: ./lib.yaml, variables: { level: !cel "Self.ink(1 > 2)" } },
    steps:
      - start: telo.yaml
      - { run: targets, recorded: { echo.invoke: [{ level: 1 }] } }
      - { invoke: host, returns: 1 }

  - id: fails-in-an-imports-variable
    title: A failure in the variable fails the start under its code
    clauses: [contract.functions.error.code-survives]
    control: at-the-edges
    edit: { telo.yaml: { "1 > 2": "1 < 2" } }
    steps:
      - { start: telo.yaml, orStatic: any, fails: ERR_FUNCTION_FAILED }

  - id: fails-in-a-targets-arguments
    title: One in the target's arguments keeps its code, and the target is not called
    clauses: [contract.functions.error.code-survives]
    control: at-the-edges
    edit: { telo.yaml: { "3 > 4": "3 < 4" } }
    steps:
      - { start: telo.yaml, orStatic: any }
      - { run: targets, fails: { code: ERR_FUNCTION_FAILED, orAtStart: [ERR_FUNCTION_FAILED] }, recorded: { echo.invoke: [] } }

  - id: fails-on-entering-a-scope
    title: One in the scope's startup field fails the entry, with its code in the error
    clauses: [contract.functions.error.code-survives]
    control: at-the-edges
    edit: { telo.yaml: { "5 > 6": "5 < 6" } }
    steps:
      - { start: telo.yaml, orStatic: any }
      - { invoke: host, fails: { code: any, cause: ERR_FUNCTION_FAILED, orAtStart: [ERR_FUNCTION_FAILED] } }
