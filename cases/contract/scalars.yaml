# `echo` returns what it is sent, under a contract with one property for each representation.
format: 1
files:
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Basic: ./kit/basic.yaml }
    ---
    kind: Basic.Echo
    metadata: { name: echo }
    outputType:
      kind: Telo.JsonSchema
      schema: { type: object, properties: { whole: { type: integer }, real: { type: number } } }
cases:
  - id: integer
    title: An int at an integer output stays an int
    clauses: [contract.scalars.output-integer]
    steps:
      - start: telo.yaml
      - { invoke: echo, inputs: { whole: 3 }, returns: { whole: !int 3 } }

  - id: fraction-at-integer
    title: A fraction at an integer output is refused, not rounded
    clauses: [contract.scalars.exact-only]
    control: integer
    steps:
      - start: telo.yaml
      - { invoke: echo, inputs: { whole: 3.5 }, fails: ERR_OUTPUT_INVALID }
      - { invoke: echo, inputs: { whole: 7.000000000000001 }, fails: ERR_OUTPUT_INVALID }
      - { invoke: echo, inputs: { whole: 1.0e-20 }, fails: ERR_OUTPUT_INVALID }
      - { invoke: echo, inputs: { whole: -3.5 }, fails: ERR_OUTPUT_INVALID }
      - { invoke: echo, inputs: { whole: 4503599627370495.5 }, fails: ERR_OUTPUT_INVALID }

  - id: text-at-integer
    title: Digits in a string at an integer output are refused, not parsed
    clauses: [contract.scalars.exact-only]
    control: integer
    steps:
      - start: telo.yaml
      - { invoke: echo, inputs: { whole: "3" }, fails: ERR_OUTPUT_INVALID }

  - id: other-values-at-integer
    title: A boolean or a null at an integer output is refused, not counted as 1 or 0
    clauses: [contract.scalars.exact-only]
    control: integer
    steps:
      - start: telo.yaml
      - { invoke: echo, inputs: { whole: true }, fails: ERR_OUTPUT_INVALID }
      - { invoke: echo, inputs: { whole: null }, fails: ERR_OUTPUT_INVALID }

  - id: not-finite-at-integer
    title: NaN and infinity at an integer output are refused
    clauses: [contract.scalars.exact-only]
    control: integer
    steps:
      - start: telo.yaml
      - { invoke: echo, inputs: { whole: !double NaN }, fails: ERR_OUTPUT_INVALID }
      - { invoke: echo, inputs: { whole: !double Infinity }, fails: ERR_OUTPUT_INVALID }

  - id: zero-and-negative
    title: Zero and a negative double become ints
    clauses: [contract.scalars.output-integer]
    steps:
      - start: telo.yaml
      - { invoke: echo, inputs: { whole: 0.0 }, returns: { whole: !int 0 } }
      - { invoke: echo, inputs: { whole: -3.0 }, returns: { whole: !int -3 } }

  - id: absent-stays-absent
    title: A declared scalar that the result leaves out is not added
    clauses: [contract.scalars.declared-paths]
    steps:
      - start: telo.yaml
      - { invoke: echo, returns: {} }

  - id: wide-int-kept
    title: An int beyond 2^53 keeps its digits at an integer output
    clauses: [contract.scalars.output-integer, contract.numbers.wide-validates]
    steps:
      - start: telo.yaml
      - { invoke: echo, inputs: { whole: 9007199254740993 }, returns: { whole: !int 9007199254740993 } }
      - { invoke: echo, inputs: { whole: 9223372036854775807 }, returns: { whole: !int 9223372036854775807 } }

  - id: large-double
    title: A whole double from 2^53 up converts exactly
    clauses: [contract.scalars.output-integer]
    steps:
      - start: telo.yaml
      - { invoke: echo, inputs: { whole: !double 9007199254740992 }, returns: { whole: !int 9007199254740992 } }
      - { invoke: echo, inputs: { whole: !double 4611686018427387904 }, returns: { whole: !int 4611686018427387904 } }

  - id: smallest-int64
    title: The double -2^63 is the smallest that converts
    clauses: [contract.scalars.output-integer]
    steps:
      - start: telo.yaml
      - { invoke: echo, inputs: { whole: !double -9223372036854775808 }, returns: { whole: !int -9223372036854775808 } }

  - id: too-large-for-an-int
    title: A whole double outside int64 is refused or kept, never wrapped or clamped
    clauses: [contract.scalars.exact-only]
    append:
      telo.yaml: |
        kind: Catching.Catch
        metadata: { name: guard }
        target: !ref echo
        catches: [{ when: !cel "error.code == 'ERR_OUTPUT_INVALID'", value: refused }, { value: crashed }]
    edit: { telo.yaml: { "imports: {": "imports: { Catching: ./kit/catch.yaml," } }
    # A wide integer of any size holds it exactly, and has no frame.
    steps:
      - start: telo.yaml
      - invoke: guard
        inputs: { whole: !double 9223372036854775808 }
        returns: !either [refused, { whole: !double 9223372036854775808 }, { whole: (opaque) }]
      - invoke: guard
        inputs: { whole: !double -1e30 }
        returns: !either [refused, { whole: !double -1e30 }, { whole: (opaque) }]

  - id: past-int64
    title: The double 2^63 is refused, not wrapped or clamped
    clauses: [contract.scalars.beyond-int64]
    control: smallest-int64
    steps:
      - start: telo.yaml
      - { invoke: echo, inputs: { whole: !double 9223372036854775808 }, fails: ERR_OUTPUT_INVALID }

  - id: far-past-int64
    title: A whole double far outside int64 is refused
    clauses: [contract.scalars.beyond-int64]
    control: smallest-int64
    steps:
      - start: telo.yaml
      - { invoke: echo, inputs: { whole: !double -1e30 }, fails: ERR_OUTPUT_INVALID }

  - id: number
    title: An int at a number output becomes a double, and a fraction is kept
    clauses: [contract.scalars.output-number]
    steps:
      - start: telo.yaml
      - { invoke: echo, inputs: { real: 3 }, returns: { real: !double 3 } }
      - { invoke: echo, inputs: { real: 3.5 }, returns: { real: !double 3.5 } }

  - id: text-at-number
    title: Digits in a string at a number output are refused
    clauses: [contract.scalars.exact-only]
    control: number
    steps:
      - start: telo.yaml
      - { invoke: echo, inputs: { real: "3" }, fails: ERR_OUTPUT_INVALID }
      - { invoke: echo, inputs: { real: true }, fails: ERR_OUTPUT_INVALID }
      - { invoke: echo, inputs: { real: null }, fails: ERR_OUTPUT_INVALID }

  - id: large-int-at-number
    title: A large int that a double holds exactly becomes that double
    clauses: [contract.scalars.output-number]
    steps:
      - start: telo.yaml
      - { invoke: echo, inputs: { real: 9007199254740992 }, returns: { real: !double 9007199254740992 } }
      - { invoke: echo, inputs: { real: 4611686018427387904 }, returns: { real: !double 4611686018427387904 } }

  - id: too-precise-for-a-double
    title: An int that no double holds is refused or kept at a number output, never rounded
    clauses: [contract.scalars.exact-only]
    from: too-large-for-an-int
    steps:
      - start: telo.yaml
      - { invoke: guard, inputs: { real: 9007199254740993 }, returns: !either [refused, { real: !int 9007199254740993 }] }
      - { invoke: guard, inputs: { real: -9007199254740993 }, returns: !either [refused, { real: !int -9007199254740993 }] }
      - { invoke: guard, inputs: { real: 9223372036854775807 }, returns: !either [refused, { real: !int 9223372036854775807 }] }

  - id: inexact-int-at-number
    title: An int that no double holds passes a number output as it is
    clauses: [contract.scalars.wide-at-number]
    steps:
      - start: telo.yaml
      - { invoke: echo, inputs: { real: 9007199254740993 }, returns: { real: !int 9007199254740993 } }
      - { invoke: echo, inputs: { real: 9223372036854775807 }, returns: { real: !int 9223372036854775807 } }

  - id: numbers-in-containers
    title: Ints become doubles in list items and map values declared number
    clauses: [contract.scalars.output-number, contract.scalars.declared-paths]
    append:
      telo.yaml: |
        kind: Basic.Echo
        metadata: { name: series }
        outputType:
          kind: Telo.JsonSchema
          schema: { type: object, additionalProperties: { type: array, items: { type: number } } }
    steps:
      - start: telo.yaml
      - { invoke: series, inputs: { a: [1, 2.5] }, returns: { a: [!double 1, !double 2.5] } }

  - id: undeclared-untouched
    title: Numbers at undeclared paths keep their representation
    clauses: [contract.scalars.declared-paths]
    steps:
      - start: telo.yaml
      - invoke: echo
        inputs: { a: 3, b: 3.0, c: { whole: 3.0, real: 3 } }
        returns: { a: !int 3, b: !double 3, c: { whole: !double 3, real: !int 3 } }

  - id: input-type-does-not-normalize
    title: An inputType does not normalize the result
    clauses: [contract.scalars.declared-paths, contract.signature.independent]
    edit: { telo.yaml: { outputType: inputType } }
    steps:
      - start: telo.yaml
      - { invoke: echo, inputs: { whole: 3.0, real: 3 }, returns: { whole: !double 3, real: !int 3 } }

  - id: ports
    title: A value type that carries int is normalized to an int
    clauses: [contract.scalars.output-integer]
    append:
      telo.yaml: |
        kind: Basic.Echo
        metadata: { name: listener }
        outputType:
          kind: Telo.JsonSchema
          schema:
            type: object
            properties: { tcp: { type: integer, x-telo-type: Telo.TcpPort }, udp: { type: integer, x-telo-type: Telo.UdpPort } }
    steps:
      - start: telo.yaml
      - { invoke: listener, inputs: { tcp: 80.0, udp: 53.0 }, returns: { tcp: !int 80, udp: !int 53 } }

  - id: fraction-at-port
    title: A fraction or digits in a string at such a type are refused, not repaired
    clauses: [contract.scalars.exact-only]
    control: ports
    steps:
      - start: telo.yaml
      - { invoke: listener, inputs: { udp: 53.5 }, fails: ERR_OUTPUT_INVALID }
      - { invoke: listener, inputs: { tcp: "80" }, fails: ERR_OUTPUT_INVALID }

  - id: integers-with-other-keywords
    title: An integer is normalized where it has listed values and in containers, and a fraction is kept where a number may stand too
    clauses: [contract.scalars.output-integer, contract.scalars.exact-only]
    edit:
      telo.yaml:
        "whole: { type: integer }": >-
          level: { type: integer, enum: [1, 2] }, one: { type: integer, const: 1 }, either: { type: [integer, number] },
          list: { type: array, items: { type: integer } }, byName: { type: object, additionalProperties: { type: integer } }
    steps:
      - start: telo.yaml
      - invoke: echo
        inputs: { level: 2.0, one: 1.0, either: 2.5, list: [1.0], byName: { a: 1.0 } }
        returns: { level: !int 2, one: !int 1, either: !double 2.5, list: [!int 1], byName: { a: !int 1 } }

  - id: fraction-in-a-container
    title: A fraction among a list's or a map's integers is refused, not rounded, and neither container is made into the other
    clauses: [contract.scalars.exact-only]
    control: integers-with-other-keywords
    steps:
      - start: telo.yaml
      - { invoke: echo, inputs: { list: [1.0, 2.5] }, fails: ERR_OUTPUT_INVALID }
      - { invoke: echo, inputs: { list: [1.0, null] }, fails: ERR_OUTPUT_INVALID }
      - { invoke: echo, inputs: { list: { "0": 1.0 } }, fails: ERR_OUTPUT_INVALID }
      - { invoke: echo, inputs: { byName: [1.0] }, fails: ERR_OUTPUT_INVALID }
      - { invoke: echo, inputs: { byName: { a: 1.0, b: 2.5 } }, fails: ERR_OUTPUT_INVALID }

  - id: uint
    title: A double, an int and a uint all become a uint at a Telo.Uint64 output
    clauses: [contract.scalars.output-uint]
    append:
      telo.yaml: |
        kind: Basic.Echo
        metadata: { name: counter }
        outputType:
          kind: Telo.JsonSchema
          schema: { type: object, properties: { sizes: { type: array, items: { type: integer, x-telo-type: Telo.Uint64 } } } }
    steps:
      - start: telo.yaml
      - { invoke: counter, inputs: { sizes: [3.0, 0, !uint 5] }, returns: { sizes: [!uint 3, !uint 0, !uint 5] } }

  - id: negative-at-uint
    title: A negative int at a Telo.Uint64 output is refused, not wrapped
    clauses: [contract.scalars.exact-only]
    control: uint
    steps:
      - start: telo.yaml
      - { invoke: counter, inputs: { sizes: [-1] }, fails: ERR_OUTPUT_INVALID }
      - { invoke: counter, inputs: { sizes: [-9223372036854775808] }, fails: ERR_OUTPUT_INVALID }

  - id: fraction-at-uint
    title: A fraction, digits in a string or a boolean at a Telo.Uint64 output is refused
    clauses: [contract.scalars.exact-only]
    control: uint
    steps:
      - start: telo.yaml
      - { invoke: counter, inputs: { sizes: [3.5] }, fails: ERR_OUTPUT_INVALID }
      - { invoke: counter, inputs: { sizes: ["3"] }, fails: ERR_OUTPUT_INVALID }
      - { invoke: counter, inputs: { sizes: [true] }, fails: ERR_OUTPUT_INVALID }

  - id: past-uint64
    title: A double that is negative, or from 2^63 up, at a Telo.Uint64 output is refused or keeps its value
    clauses: [contract.scalars.exact-only]
    from: too-large-for-an-int
    edit: { telo.yaml: { "type: integer": "type: integer, x-telo-type: Telo.Uint64" } }
    steps:
      - start: telo.yaml
      - { invoke: guard, inputs: { whole: !double 9223372036854775808 }, returns: !either [refused, { whole: 9223372036854775808 }] }
      - invoke: guard
        inputs: { whole: !double 18446744073709551616 }
        returns: !either [refused, { whole: !double 18446744073709551616 }]
      - { invoke: guard, inputs: { whole: -1.0 }, returns: !either [refused, { whole: !double -1 }] }

  - id: past-uint64-refused
    title: The doubles 2^64 and -1 at a Telo.Uint64 output are refused
    clauses: [contract.scalars.beyond-int64]
    control: uint
    steps:
      - start: telo.yaml
      - { invoke: counter, inputs: { sizes: [!double 18446744073709551616] }, fails: ERR_OUTPUT_INVALID }
      - { invoke: counter, inputs: { sizes: [-1.0] }, fails: ERR_OUTPUT_INVALID }

  - id: uint-too-large
    title: A uint that an int or a double cannot hold is refused or kept, never wrapped or rounded
    clauses: [contract.scalars.exact-only]
    from: too-large-for-an-int
    steps:
      - start: telo.yaml
      - { invoke: guard, inputs: { whole: !uint 9223372036854775808 }, returns: !either [refused, { whole: !uint 9223372036854775808 }, { whole: (opaque) }] }
      - { invoke: guard, inputs: { whole: !uint 18446744073709551615 }, returns: !either [refused, { whole: !uint 18446744073709551615 }, { whole: (opaque) }] }
      - { invoke: guard, inputs: { real: !uint 9007199254740993 }, returns: !either [refused, { real: !uint 9007199254740993 }] }
      - { invoke: guard, inputs: { real: !uint 18446744073709551615 }, returns: !either [refused, { real: !uint 18446744073709551615 }] }

  - id: uint-edges
    title: A Telo.Uint64 output holds values above the largest int64
    clauses: [contract.scalars.output-uint]
    from: uint
    steps:
      - start: telo.yaml
      - invoke: counter
        inputs: { sizes: [!uint 18446744073709551615, !uint 9223372036854775808] }
        returns: { sizes: [!uint 18446744073709551615, !uint 9223372036854775808] }

  - id: large-double-at-uint
    title: The double 2^63 becomes a uint at a Telo.Uint64 output
    clauses: [contract.scalars.large-double-at-uint]
    from: uint
    steps:
      - start: telo.yaml
      - { invoke: counter, inputs: { sizes: [!double 9223372036854775808] }, returns: { sizes: [!uint 9223372036854775808] } }

  - id: uint-at-other-outputs
    title: A uint becomes an int at integer and a double at number
    clauses: [contract.scalars.output-integer, contract.scalars.output-number]
    requires: [types.uint64]
    steps:
      - start: telo.yaml
      - { invoke: echo, inputs: { whole: !uint 3, real: !uint 3 }, returns: { whole: !int 3, real: !double 3 } }

  - id: next-expression
    title: The next expression does integer and double arithmetic on the result as declared
    clauses: [contract.scalars.output-integer, contract.scalars.output-number]
    append:
      telo.yaml: |
        kind: Flow.Steps
        metadata: { name: flow }
        steps: [{ name: call, invoke: !ref echo, inputs: { whole: 7.0, real: !cel "7" } }]
        outputs: { whole: !cel "steps.call.result.whole / 2", real: !cel "steps.call.result.real / 2.0" }
    edit: { telo.yaml: { "Basic: ./kit/basic.yaml": "Basic: ./kit/basic.yaml, Flow: ./kit/steps.yaml" } }
    steps:
      - start: telo.yaml
      - { invoke: flow, returns: { whole: !int 3, real: !double 3.5 } }

  - id: direct-call
    title: A holder that calls the instance directly gets the result normalized, and its arguments reach it unchanged
    clauses: [contract.scalars.declared-paths, contract.binding.every-handoff]
    append:
      telo.yaml: |
        kind: Holding.Hold
        metadata: { name: holder }
        target: !ref echo
    edit: { telo.yaml: { "imports: {": "imports: { Holding: ./kit/hold.yaml," } }
    steps:
      - start: telo.yaml
      - invoke: holder
        inputs: { whole: 3.0, real: 3 }
        returns: { whole: !int 3, real: !double 3 }
        recorded: { echo.invoke: [{ whole: !double 3, real: !int 3 }] }

  - id: inherited-contract
    title: An inherited outputType normalizes the result
    clauses: [contract.scalars.declared-paths, contract.extends.inherited]
    files:
      lib.yaml: |
        kind: Telo.Library
        metadata: { name: Lib }
        exports: { kinds: [Counter] }
        ---
        kind: Telo.Abstract
        metadata: { name: Counting }
        capability: Telo.Invocable
        schema: { type: object }
        outputType: { type: object, properties: { whole: { type: integer } } }
        ---
        kind: Telo.Definition
        metadata: { name: Counter }
        extends: Self.Counting
        schema: { type: object }
        controllers: [probe:Echo]
      telo.yaml: |
        kind: Telo.Application
        metadata: { name: App }
        imports: { Lib: ./lib.yaml }
        ---
        kind: Lib.Counter
        metadata: { name: counter }
    steps:
      - start: telo.yaml
      - { invoke: counter, inputs: { whole: 3.0 }, returns: { whole: !int 3 } }

  - id: template-result
    title: A template's own outputType normalizes what its entry returns, and its inputType leaves the entry's arguments alone
    clauses: [contract.scalars.declared-paths, contract.scalars.controller-inputs]
    from: inherited-contract
    append:
      lib.yaml: |
        kind: Telo.Definition
        metadata: { name: Wrapper }
        capability: Telo.Invocable
        schema: { type: object }
        inputType: { type: object, properties: { sent: { type: integer } } }
        outputType: { type: object, properties: { real: { type: number } } }
        resources: [{ kind: Self.Counter, metadata: { name: inner } }]
        invoke: !ref inner
    edit: { lib.yaml: { "[Counter]": "[Wrapper]" }, telo.yaml: { Lib.Counter: Lib.Wrapper } }
    steps:
      - start: telo.yaml
      - { invoke: counter, inputs: { sent: 3.0, real: 3 }, returns: { sent: !double 3, real: !double 3 } }

  - id: replaced-contract
    title: Only the outputType that resolves normalizes, and not the ones that it replaces
    clauses: [contract.scalars.declared-paths, contract.layering.instance-first, contract.extends.never-merged]
    from: inherited-contract
    append:
      lib.yaml: |
        kind: Telo.Definition
        metadata: { name: Meter }
        extends: Self.Counter
        schema: { type: object, properties: { outputType: { x-telo-ref: { kind: Telo.Type, use: schema } } } }
        outputType: { type: object, properties: { whole: { type: integer }, real: { type: number } } }
        controllers: [probe:Echo]
      telo.yaml: |
        kind: Lib.Meter
        metadata: { name: meter }
        ---
        kind: Lib.Meter
        metadata: { name: own }
        outputType: { kind: Telo.JsonSchema, schema: { type: object, properties: { real: { type: integer } } } }
    edit: { lib.yaml: { "kinds: [": "kinds: [Meter, " } }
    steps:
      - start: telo.yaml
      - { invoke: meter, inputs: { whole: 3.0, real: 3 }, returns: { whole: !int 3, real: !double 3 } }
      - { invoke: own, inputs: { whole: 3.0, real: 3.0 }, returns: { whole: !double 3, real: !int 3 } }
      - { invoke: counter, inputs: { whole: 3.0, real: 3 }, returns: { whole: !int 3, real: !int 3 } }
