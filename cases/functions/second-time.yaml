# A second instance, a second call and a reload are each judged and served for themselves.
format: 1
files:
  telo.yaml: |
    { kind: Telo.Application, metadata: { name: App }, imports: { Basic: ./kit/basic.yaml } }
cases:
  - id: data-of-each-instance
    title: Each instance of a template, and each import of a library, delivers its own referents at every depth, named or written in place
    clauses: [functions.data.template-sibling, functions.data.recursive, functions.data.frozen-copy]
    files:
      parts.yaml: |
        { kind: Telo.Library, metadata: { name: Parts }, exports: { kinds: [Table, Reader, Asker, Desk] } }
        ---
        kind: Telo.Definition
        metadata: { name: Table }
        capability: Telo.Invocable
        schema: { type: object, properties: { rows: { x-telo-eval: compile }, next: { x-telo-ref: { kind: Self.Table, use: dependency } } } }
        controllers: [probe:Echo]
        ---
        { kind: Telo.Abstract, metadata: { name: Reading }, capability: Telo.Callable, params: [], returns: { schema: { type: object } } }
        ---
        kind: Telo.Definition
        metadata: { name: Reader }
        capability: Telo.Callable
        schema: { type: object, properties: { does: {}, source: { x-telo-ref: { kind: Self.Table, use: dependency } } } }
        params: []
        returns: { schema: { type: object } }
        controllers: [probe:Function]
        ---
        kind: Telo.Definition
        metadata: { name: Asker }
        capability: Telo.Invocable
        schema: { type: object, properties: { verb: {}, target: { x-telo-ref: { kind: Self.Reading, use: dependency } } } }
        controllers: [probe:Hold]
        ---
        kind: Telo.Definition
        metadata: { name: Desk }
        capability: Telo.Invocable
        schema: { type: object, properties: { wood: { type: string } } }
        resources:
          - { kind: Self.Table, metadata: { name: low }, rows: !cel "self.wood + '2'", next: { kind: Self.Table, rows: !cel "self.wood + '3'" } }
          - { kind: Self.Table, metadata: { name: middle }, rows: !cel self.wood, next: !ref low }
          - { kind: Self.Table, metadata: { name: top }, next: !ref middle }
          - { kind: Self.Reader, metadata: { name: read }, does: data, source: !ref top }
          - { kind: Self.Asker, metadata: { name: ask }, verb: call, target: !ref read }
        invoke: !ref ask
      shop.yaml: |
        kind: Telo.Library
        metadata: { name: Shop }
        imports: { Parts: ./parts.yaml }
        variables: { wood: { type: string } }
        exports: { resources: [read] }
        ---
        { kind: Parts.Table, metadata: { name: low }, rows: !cel "variables.wood + '2'", next: { kind: Parts.Table, rows: !cel "variables.wood + '3'" } }
        ---
        { kind: Parts.Table, metadata: { name: middle }, rows: !cel variables.wood, next: !ref low }
        ---
        { kind: Parts.Reader, metadata: { name: read }, does: data, source: { kind: Parts.Table, next: !ref middle } }
      telo.yaml: |
        kind: Telo.Application
        metadata: { name: App }
        imports:
          Parts: ./parts.yaml
          North: { source: ./shop.yaml, variables: { wood: oak } }
          South: { source: ./shop.yaml, variables: { wood: ash } }
        ---
        { kind: Parts.Desk, metadata: { name: desk }, wood: oak }
        ---
        { kind: Parts.Desk, metadata: { name: bench }, wood: ash }
        ---
        { kind: Parts.Asker, metadata: { name: upper }, verb: call, target: !ref North.read }
        ---
        { kind: Parts.Asker, metadata: { name: lower }, verb: call, target: !ref South.read }
    steps:
      - start: telo.yaml
      - { invoke: desk, returns: &oak !some { value: { next: { rows: oak, next: { rows: oak2, next: { rows: oak3 } } } }, frozen: true } }
      - { invoke: bench, returns: &ash !some { value: { next: { rows: ash, next: { rows: ash2, next: { rows: ash3 } } } }, frozen: true } }
      - { invoke: upper, returns: *oak }
      - { invoke: lower, returns: *ash }

  - id: data-after-a-reload
    title: An instance of the template that a reload changes delivers its new siblings at every depth, and the other its own
    clauses: [functions.data.template-sibling, functions.data.recursive, functions.data.still-a-dependency]
    from: data-of-each-instance
    steps:
      - start: telo.yaml
      - { invoke: desk, returns: *oak }
      - reload: { edit: { telo.yaml: { "desk }, wood: oak": "desk }, wood: elm" } } }
      - { invoke: desk, returns: !some { value: { next: { rows: elm, next: { rows: elm2, next: { rows: elm3 } } } }, frozen: true } }
      - { invoke: bench, returns: *ash }

  - id: natives
    title: Sound native functions of one kind answer expressions and a holder in turn
    clauses: [functions.native.kind-and-instances]
    append:
      telo.yaml: |
        kind: Telo.Abstract
        metadata: { name: Counting }
        capability: Telo.Callable
        params: [{ name: n, schema: { type: integer, minimum: 0 } }]
        returns: { schema: { type: integer, maximum: 9 } }
        ---
        kind: Telo.Definition
        metadata: { name: Native }
        capability: Telo.Callable
        schema: { type: object }
        params: [{ name: n, schema: { type: integer, minimum: 0 } }]
        returns: { schema: { type: integer, maximum: 9 } }
        controllers: [probe:Function]
        ---
        { kind: Self.Native, metadata: { name: same }, pick: n }
        ---
        { kind: Self.Native, metadata: { name: left }, does: constant, value: 1, code: LEFT, message: to port }
        ---
        { kind: Self.Native, metadata: { name: right }, does: constant, value: 2, message: to starboard }
        ---
        { kind: Self.Native, metadata: { name: late }, does: constant, value: 3 }
        ---
        kind: Telo.Function
        metadata: { name: steer }
        params: [{ name: n, schema: { type: integer } }]
        returns: { schema: { type: integer } }
        body: !cel "n == 1 ? Self.left(n) : n == 2 ? Self.right(n) : n == 3 ? Self.late(n) : Self.same(36 / n)"
        ---
        { kind: Basic.Evaluate, metadata: { name: caller }, value: !cel "Self.steer(inputs.n)" }
        ---
        kind: Telo.Definition
        metadata: { name: Holder }
        capability: Telo.Invocable
        schema: { type: object, properties: { verb: {}, target: { x-telo-ref: { kind: Self.Counting, use: dependency } } } }
        controllers: [probe:Hold]
        ---
        { kind: Self.Holder, metadata: { name: holder }, verb: call, target: !ref left }
    steps:
      - start: telo.yaml
      - { invoke: caller, inputs: { n: 1 }, returns: 1 }
      - { invoke: holder, inputs: { n: 1 }, returns: 1 }
      - { invoke: caller, inputs: { n: 3 }, returns: 3 }
      - &sound { invoke: caller, inputs: { n: 4 }, returns: !int 9 }

  - id: failures-in-turn
    title: Each failure has its own code, function and message, whichever came before it, and each promise is refused
    clauses: [contract.functions.error.wrapped, contract.functions.error.innermost, contract.functions.error.held, contract.functions.call.async-result, contract.functions.call.input-invalid]
    control: natives
    edit: { telo.yaml: { "constant, value: 1": throw, "constant, value: 2": throw, "constant, value: 3": "promise, value: 3" } }
    steps:
      - start: telo.yaml
      - *sound
      - &held { invoke: holder, inputs: { n: 1 }, fails: { code: ERR_FUNCTION_FAILED, data: !some { function: !contains Native/left, code: LEFT } } }
      - &left { invoke: caller, inputs: { n: 1 }, fails: { code: ERR_FUNCTION_FAILED, data: !some { function: Self.left, code: LEFT, message: to port } } }
      - *held
      - invoke: caller
        inputs: { n: 2 }
        fails: { code: ERR_FUNCTION_FAILED, data: !some { function: Self.right, code: !either [!absent "", null], message: to starboard } }
      - &own { invoke: caller, inputs: { n: 0 }, fails: { code: ERR_FUNCTION_FAILED, data: !some { function: Self.steer } } }
      - &promised { invoke: caller, inputs: { n: 3 }, fails: { code: ERR_FUNCTION_ASYNC, data: !some { function: !contains late } } }
      - *promised
      - *own
      - &refused { invoke: caller, inputs: { n: -4 }, fails: { code: ERR_INPUT_INVALID, data: !some { function: !contains same } }, recorded: { same.call: [] } }
      - *refused
      - *own
      - *left
      - *sound

  - id: bound-again
    title: Functions that a reload rebuilds have their arguments, results and failures treated as before, for a holder too
    clauses: [contract.functions.call.bound-at-creation, contract.functions.call.output-invalid, contract.functions.call.async-result, contract.functions.error.held]
    control: natives
    steps:
      - start: telo.yaml
      - *sound
      - { invoke: holder, inputs: { n: 1 }, returns: 1 }
      - reload: { edit: { telo.yaml: { "constant, value: 1": throw, "constant, value: 2": "constant, value: 10", "constant, value: 3": "promise, value: 3" } } }
      - { invoke: holder, inputs: { n: -1 }, fails: ERR_INPUT_INVALID, recorded: { left.call: [] } }
      - *held
      - *left
      - { invoke: caller, inputs: { n: 2 }, fails: ERR_OUTPUT_INVALID }
      - *promised
      - *sound

  - id: two-imports
    title: A library's native function is configured by each import
    clauses: [functions.resolve.per-scope]
    files:
      lib.yaml: |
        { kind: Telo.Library, metadata: { name: Lib }, variables: { mode: { type: string } }, exports: { resources: [fn] } }
        ---
        kind: Telo.Definition
        metadata: { name: Native }
        capability: Telo.Callable
        schema: { type: object, properties: { does: { type: string, x-telo-eval: compile }, value: {} } }
        params: []
        returns: { schema: { type: integer } }
        controllers: [probe:Function]
        ---
        { kind: Self.Native, metadata: { name: fn }, does: !cel variables.mode, value: 7 }
      telo.yaml: |
        kind: Telo.Application
        metadata: { name: App }
        imports:
          Basic: ./kit/basic.yaml
          One: { source: ./lib.yaml, variables: { mode: constant } }
          Two: { source: ./lib.yaml, variables: { mode: count } }
        ---
        { kind: Basic.Evaluate, metadata: { name: caller }, value: !cel "[One.fn(), Two.fn(), One.fn(), Two.fn()]" }
    steps:
      - start: telo.yaml
      - { invoke: caller, returns: [7, !either [1, 2], 7, !either [1, 2]] }

  - id: second-import-is-async
    title: The second import's instance is refused for its own call, although the first one's is synchronous
    clauses: [contract.functions.call.synchronous]
    control: two-imports
    edit: { telo.yaml: { "mode: count": "mode: async" } }
    steps:
      - { start: telo.yaml, fails: ERR_CONTROLLER_INVALID }

  - id: edited
    title: A reload may replace a callee that only a branch which never runs calls
    clauses: [contract.functions.bind.at-creation, functions.design.reload-callers]
    append:
      telo.yaml: |
        { kind: Telo.Function, metadata: { name: spare }, params: [], returns: { schema: { type: integer } }, body: !cel "1" }
        ---
        { kind: Telo.Function, metadata: { name: main }, params: [], returns: { schema: { type: integer } }, body: !cel "true ? 5 : Self.spare()" }
        ---
        { kind: Basic.Evaluate, metadata: { name: caller }, value: !cel "Self.main()" }
    steps:
      - start: telo.yaml
      - reload: { edit: { telo.yaml: { '"1"': '"2"' } } }
      - { invoke: caller, returns: 5 }

  - id: callee-removed
    title: A reload that takes that callee away is refused, although its caller is unchanged
    clauses: [contract.functions.bind.unresolved, contract.functions.bind.withdrawn]
    control: edited
    steps:
      - start: telo.yaml
      - { reload: { edit: { telo.yaml: { "name: spare": "name: other" } } }, fails: [FUNCTION_UNRESOLVED, ERR_FUNCTION_UNRESOLVED] }

  - id: loop-closed
    title: So is one that closes a loop through a function that was running
    clauses: [contract.functions.bind.cycle]
    control: edited
    steps:
      - start: telo.yaml
      - { reload: { edit: { telo.yaml: { '"1"': '"Self.main()"' } } }, fails: any }
