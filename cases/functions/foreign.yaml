# A function written in another language than the runtime's.
format: 1
files:
  lib.yaml: |
    kind: Telo.Library
    metadata: { name: Lib }
    exports: { kinds: [Abroad] }
    ---
    kind: Telo.Definition
    metadata: { name: Abroad }
    capability: Telo.Callable
    schema: { type: object, properties: { does: {}, pick: {}, value: { x-telo-eval: compile }, code: {}, message: {} } }
    params:
      - { name: given, schema: {} }
      - { name: count, schema: { type: integer, default: 5 }, optional: true }
    returns: { schema: { anyOf: [{}] } }
    controllers: [probe:Foreign]
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Basic: ./kit/basic.yaml, Lib: ./lib.yaml }
    ---
    { kind: Lib.Abroad, metadata: { name: fn }, does: echo, pick: given }
    ---
    { kind: Basic.Evaluate, metadata: { name: caller }, value: !cel "Self.fn(inputs.given)" }
cases:
  - id: numbers
    title: An int, a uint and a double of one value stay three types, there and back
    clauses: [functions.foreign.typed-frames, contract.functions.foreign.boundary]
    steps:
      - start: telo.yaml
      - invoke: caller
        inputs: { given: [1, !uint 1, 1.0] }
        returns: [!int 1, !uint 1, !double 1]
        recorded: { fn.call: [{ given: [!int 1, !uint 1, !double 1], count: !int 5 }] }

  - id: extremes
    title: The widest integers and the doubles that JSON lacks cross unchanged
    clauses: [functions.foreign.typed-frames, contract.functions.foreign.boundary]
    steps:
      - start: telo.yaml
      - invoke: caller
        inputs: { given: [-9223372036854775808, !uint 18446744073709551615] }
        returns: [!int -9223372036854775808, !uint 18446744073709551615]
      - { invoke: caller, inputs: { given: [!double Infinity, !double -0] }, returns: [!double Infinity, !double -0] }

  - id: time-and-bytes
    title: A timestamp, a duration and bytes cross as themselves, and their texts as text
    clauses: [functions.foreign.typed-frames, contract.functions.foreign.boundary]
    steps:
      - start: telo.yaml
      - invoke: caller
        inputs: { given: [!timestamp 2031-05-06T07:08:09Z, !duration 1.5s, !bytes AP8, 1.5s] }
        returns: [!timestamp 2031-05-06T07:08:09Z, !duration 1.5s, !bytes AP8, 1.5s]

  - id: map-keys
    title: A map keeps keys that are not strings
    clauses: [contract.functions.foreign.boundary]
    steps:
      - start: telo.yaml
      - { invoke: caller, inputs: { given: !map [[1, one], [true, two]] }, returns: !map [[1, one], [true, two]] }

  - id: map-that-looks-tagged
    title: A map that looks like a frame's tag stays a map
    clauses: [contract.functions.foreign.boundary]
    edit: { telo.yaml: { "Self.fn(inputs.given)": "Self.fn({'$telo': 'int', 'value': '1'})['value']" } }
    steps:
      - start: telo.yaml
      - { invoke: caller, returns: "1" }

  - id: configuration-is-plain
    title: The configuration arrives as plain JSON, so a duration is its text
    clauses: [contract.functions.foreign.boundary]
    edit: { telo.yaml: { "does: echo, pick: given": 'does: constant, value: !cel "duration(''90s'')"' } }
    steps:
      - start: telo.yaml
      - { invoke: caller, inputs: { given: 1 }, returns: 90s }

  - id: arguments-are-validated
    title: Arguments are refused before they cross
    clauses: [contract.functions.call.input-invalid, contract.functions.foreign.boundary]
    control: numbers
    edit: { lib.yaml: { "given, schema: {}": "given, schema: { type: array }" } }
    steps:
      - start: telo.yaml
      - { invoke: caller, inputs: { given: 1 }, fails: ERR_INPUT_INVALID, recorded: { fn.call: [] } }

  - id: result-is-validated
    title: A result is held to returns after it has crossed
    clauses: [contract.functions.call.output-invalid, contract.functions.foreign.boundary]
    control: numbers
    edit: { lib.yaml: { "returns: { schema: { anyOf: [{}] } }": "returns: { schema: { type: array } }" } }
    steps:
      - start: telo.yaml
      - { invoke: caller, inputs: { given: 1 }, fails: ERR_OUTPUT_INVALID }

  - id: error
    title: An error from the other side keeps its code and message
    clauses: [contract.functions.error.wrapped, contract.functions.foreign.boundary]
    control: numbers
    edit: { telo.yaml: { "does: echo": "does: throw, code: NO_ROUTE, message: road closed" } }
    steps:
      - start: telo.yaml
      - invoke: caller
        inputs: { given: 1 }
        fails: { code: ERR_FUNCTION_FAILED, data: !some { function: Self.fn, code: NO_ROUTE, message: road closed } }

  - id: panic
    title: A panic fails the expression and leaves the runtime running, and the instance is still destroyed
    clauses: [functions.foreign.panic, contract.functions.foreign.panic, contract.functions.foreign.destroyed]
    control: numbers
    edit: { telo.yaml: { "does: echo": "does: panic" } }
    steps:
      - start: telo.yaml
      - invoke: caller
        inputs: { given: 1 }
        fails: { code: ERR_FUNCTION_FAILED, data: !some { function: Self.fn, code: ERR_CONTROLLER_PANIC } }
      - { stop: true, recorded: { fn.teardown: [null] } }

  - id: destroyed-at-teardown
    title: The instance is destroyed once, at teardown
    clauses: [functions.foreign.released, contract.functions.foreign.destroyed]
    steps:
      - start: telo.yaml
      - { stop: true, recorded: { fn.teardown: [null] } }

  - id: destroyed-on-reload
    title: A reload destroys the old instance, and teardown only the new one
    clauses: [functions.foreign.released, contract.functions.foreign.destroyed]
    steps:
      - start: telo.yaml
      - { reload: { edit: { telo.yaml: { "pick: given": "pick: count" } } }, recorded: { fn.teardown: [null] } }
      - { invoke: caller, inputs: { given: 1 }, returns: 5 }
      - { stop: true, recorded: { fn.teardown: [null] } }
