# Which functions fit a slot that a callable abstract constrains.
format: 1
files:
  lib.yaml: |
    kind: Telo.Library
    metadata: { name: Lib }
    exports: { kinds: [Judge] }
    ---
    kind: Telo.Abstract
    metadata: { name: Scorer }
    capability: Telo.Callable
    params: [{ name: word, schema: { type: string } }, { name: weight, schema: { type: integer } }]
    returns: { schema: { type: number } }
    ---
    kind: Telo.Definition
    metadata: { name: Judge }
    capability: Telo.Invocable
    schema:
      type: object
      properties:
        target: { x-telo-ref: { kind: Self.Scorer, use: dependency } }
        verb: { type: string }
    controllers: [probe:Hold]
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Lib: ./lib.yaml }
    ---
    kind: Telo.Function
    metadata: { name: score }
    params:
      - { name: word, schema: { type: string } }
      - { name: weight, schema: { type: integer } }
    returns: { schema: { type: number } }
    body: !cel "dyn(6)"
    ---
    { kind: Lib.Judge, metadata: { name: caller }, verb: call, target: !ref score }
cases:
  - id: same-signature
    title: A CEL function with the abstract's signature fits
    clauses: [functions.slot.structural]
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: caller, inputs: { word: a, weight: 2 }, returns: 6 }

  - id: narrower-result
    title: An integer result can be read as the abstract's number
    clauses: [functions.slot.result-covariant]
    edit: { telo.yaml: { "type: number": "type: integer" } }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: caller, inputs: { word: a, weight: 2 }, returns: 6 }

  - id: unrelated-result
    title: A string result cannot be read as a number
    clauses: [functions.slot.result-covariant]
    control: same-signature
    edit: { telo.yaml: { "type: number": "type: string" } }
    steps:
      - { check: telo.yaml, reports: any, also: [REFERENCE_KIND_MISMATCH] }

  - id: misfit-code
    title: A function that does not fit is a kind mismatch at the slot
    clauses: [functions.slot.misfit-codes]
    control: same-signature
    from: unrelated-result
    steps:
      - { check: telo.yaml, reports: [REFERENCE_KIND_MISMATCH] }

  - id: wider-result
    title: A number result cannot be read as the abstract's integer
    clauses: [functions.slot.result-covariant]
    control: same-signature
    edit: { lib.yaml: { "type: number": "type: integer" } }
    steps:
      - { check: telo.yaml, reports: any, also: [REFERENCE_KIND_MISMATCH] }

  - id: nullable-result
    title: A result that may be null cannot be read as one that may not
    clauses: [functions.slot.result-covariant, functions.cel.nullable-result]
    control: same-signature
    edit: { telo.yaml: { "returns: {": "returns: { nullable: true," } }
    steps:
      - { check: telo.yaml, reports: any, also: [REFERENCE_KIND_MISMATCH] }

  - id: result-with-more-members
    title: A record with more members can be read as the abstract's
    clauses: [functions.slot.result-covariant]
    edit:
      lib.yaml: { "type: number": "type: object, required: [sum], properties: { sum: { type: number } }" }
      telo.yaml:
        "type: number": "type: object, required: [sum, why], properties: { sum: { type: integer }, why: { type: string } }"
        "dyn(6)": "dyn({'sum': 6, 'why': word})"
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: caller, inputs: { word: a, weight: 2 }, returns: { sum: 6, why: a } }

  - id: result-member-conflicts
    title: A member of another type makes the record unreadable
    clauses: [functions.slot.result-covariant]
    control: result-with-more-members
    edit: { telo.yaml: { "sum: { type: integer }": "sum: { type: boolean }" } }
    steps:
      - { check: telo.yaml, reports: any, also: [REFERENCE_KIND_MISMATCH] }

  - id: wider-parameter
    title: A number parameter accepts the abstract's integer
    clauses: [functions.slot.arguments-contravariant]
    edit: { telo.yaml: { "type: integer": "type: number" } }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: caller, inputs: { word: a, weight: 2 }, returns: 6 }

  - id: narrower-parameter
    title: An integer parameter does not accept the abstract's number
    clauses: [functions.slot.arguments-contravariant]
    control: same-signature
    edit: { lib.yaml: { "type: integer": "type: number" } }
    steps:
      - { check: telo.yaml, reports: any, also: [REFERENCE_KIND_MISMATCH] }

  - id: nullable-parameter
    title: A function may admit a null that the abstract never sends
    clauses: [functions.slot.arguments-contravariant]
    edit: { telo.yaml: { "name: weight,": "name: weight, nullable: true," } }
    steps:
      - check: telo.yaml

  - id: null-not-accepted
    title: A function must admit a null that the abstract may send
    clauses: [functions.slot.arguments-contravariant]
    control: same-signature
    edit: { lib.yaml: { "name: weight,": "name: weight, nullable: true," } }
    steps:
      - { check: telo.yaml, reports: any, also: [REFERENCE_KIND_MISMATCH] }

  - id: optional-parameter
    title: A function may treat as optional what the abstract always sends
    clauses: [functions.slot.arguments-contravariant]
    edit: { telo.yaml: { "name: weight,": "name: weight, optional: true," } }
    steps:
      - check: telo.yaml

  - id: omission-not-accepted
    title: A function cannot require what the abstract may omit
    clauses: [functions.slot.arguments-contravariant]
    control: same-signature
    edit: { lib.yaml: { "name: weight,": "name: weight, optional: true," } }
    steps:
      - { check: telo.yaml, reports: any, also: [REFERENCE_KIND_MISMATCH] }

  - id: extra-optional-parameter
    title: A function may have a further optional parameter
    clauses: [functions.slot.arguments-contravariant, functions.slot.call-bound]
    edit:
      telo.yaml:
        "returns:": "  - { name: bonus, schema: { type: integer, default: 9 }, optional: true }\nreturns:"
        "dyn(6)": "dyn(bonus)"
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: caller, inputs: { word: a, weight: 2 }, returns: 9 }

  - id: extra-required-parameter
    title: A function cannot require a further argument
    clauses: [functions.slot.arguments-contravariant]
    control: extra-optional-parameter
    edit: { telo.yaml: { ", optional: true": "" } }
    steps:
      - { check: telo.yaml, reports: any, also: [REFERENCE_KIND_MISMATCH] }

  - id: missing-parameter
    title: A function cannot lack a parameter that the abstract requires
    clauses: [functions.slot.arguments-contravariant]
    control: same-signature
    edit: { telo.yaml: { "  - { name: weight, schema: { type: integer } }\n": "" } }
    steps:
      - { check: telo.yaml, reports: any, also: [REFERENCE_KIND_MISMATCH] }

  - id: renamed-parameter
    title: A parameter of the right type and place does not fit under another name
    clauses: [functions.slot.structural]
    control: same-signature
    edit: { telo.yaml: { "name: weight": "name: factor" } }
    steps:
      - { check: telo.yaml, reports: any, also: [REFERENCE_KIND_MISMATCH] }

  - id: reordered-parameters
    title: Parameters of the right names and types do not fit in another order
    clauses: [functions.slot.structural]
    control: same-signature
    edit:
      telo.yaml:
        "  - { name: word, schema: { type: string } }\n": ""
        "returns:": "  - { name: word, schema: { type: string } }\nreturns:"
    steps:
      - { check: telo.yaml, reports: any, also: [REFERENCE_KIND_MISMATCH] }

  - id: not-a-function
    title: A resource that is not callable does not fit
    clauses: [functions.slot.structural]
    control: same-signature
    append:
      telo.yaml: |
        { kind: Lib.Judge, metadata: { name: second }, target: !ref score }
    edit: { telo.yaml: { "call, target: !ref score": "call, target: !ref second" } }
    steps:
      - { check: telo.yaml, reports: any, also: [REFERENCE_KIND_MISMATCH] }

  - id: clock-is-allowed
    title: An abstract that does not demand determinism takes a function that reads the clock
    clauses: [functions.slot.deterministic]
    edit: { telo.yaml: { "dyn(6)": "dyn(nowMillis())" } }
    steps:
      - check: telo.yaml

  - id: deterministic-abstract
    title: A deterministic abstract takes a pure CEL function, with no claim written
    clauses: [functions.slot.deterministic, functions.determinism.derived]
    append:
      telo.yaml: |
        { kind: Telo.Function, metadata: { name: elapsed }, params: [], returns: { schema: { anyOf: [{}] } }, body: !cel "2 * 3" }
    edit:
      lib.yaml: { "capability: Telo.Callable": "capability: Telo.Callable\ndeterministic: true" }
      telo.yaml: { "dyn(6)": "Self.elapsed()" }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: caller, inputs: { word: a, weight: 2 }, returns: 6 }

  - id: clock-behind-a-helper
    title: A deterministic abstract refuses a function that reaches the clock
    clauses: [functions.slot.deterministic, functions.determinism.derived]
    control: deterministic-abstract
    edit: { telo.yaml: { "2 * 3": "nowMillis()" } }
    steps:
      - { check: telo.yaml, reports: any, also: [REFERENCE_KIND_MISMATCH] }

  - id: chain-at-a-slot
    title: The finding at a slot names the chain to the clock
    clauses: [functions.determinism.chain, functions.slot.misfit-codes]
    control: deterministic-abstract
    from: clock-behind-a-helper
    steps:
      - { check: telo.yaml, reports: [{ code: REFERENCE_KIND_MISMATCH, mentions: [elapsed, nowMillis] }] }

  - id: native-by-structure
    title: A native function fits by structure and by its claim, without extending the abstract
    clauses: [functions.slot.structural, functions.slot.deterministic]
    from: deterministic-abstract
    append:
      telo.yaml: |
        kind: Telo.Definition
        metadata: { name: Native }
        capability: Telo.Callable
        deterministic: true
        schema: { type: object }
        params: [{ name: word, schema: { type: string } }, { name: weight, schema: { type: integer } }]
        returns: { schema: { type: number } }
        controllers: [probe:Function]
        ---
        { kind: Self.Native, metadata: { name: coded } }
    edit: { telo.yaml: { "!ref score": "!ref coded" } }
    steps:
      - check: telo.yaml

  - id: native-without-the-claim
    title: A deterministic abstract refuses a native function that makes no claim
    clauses: [functions.slot.deterministic, functions.native.determinism-claimed]
    control: native-by-structure
    edit: { telo.yaml: { "deterministic: true\n": "" } }
    steps:
      - { check: telo.yaml, reports: any, also: [REFERENCE_KIND_MISMATCH] }
