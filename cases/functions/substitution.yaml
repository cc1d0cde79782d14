# Which functions fit a slot that a callable abstract constrains. The guide does not say who refuses a misfit, so a start
# must, by its analysis or by its kernel.
format: 1
files:
  lib.yaml: |
    kind: Telo.Library
    metadata: { name: Lib }
    exports: { kinds: [Scorer, Judge] }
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
    requires: [check]
    steps:
      - { start: telo.yaml, fails: any }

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
    requires: [check]
    steps:
      - { start: telo.yaml, fails: any }

  - id: nullable-result
    title: A result that may be null cannot be read as one that may not
    clauses: [functions.slot.result-covariant, functions.cel.nullable-result]
    control: same-signature
    edit: { telo.yaml: { "returns: {": "returns: { nullable: true," } }
    steps:
      - { check: telo.yaml, reports: any, also: [REFERENCE_KIND_MISMATCH] }

  # A runtime that does not know `nullable` on a result refuses the key, or goes by the schema.
  - id: result-that-admits-null
    title: A result that admits null in every way cannot be read as a number
    clauses: [functions.slot.result-covariant]
    control: same-signature
    edit: { telo.yaml: { "returns: { schema: { type: number } }": 'returns: { nullable: true, schema: { type: [number, "null"] } }' } }
    requires: [check]
    steps:
      - { start: telo.yaml, fails: any }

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
    requires: [check]
    steps:
      - { start: telo.yaml, fails: any }

  - id: result-lacks-a-member
    title: So does the lack of a member that the abstract's record requires
    clauses: [functions.slot.result-covariant]
    control: result-with-more-members
    edit: { telo.yaml: { "required: [sum, why], properties: { sum: { type: integer },": "additionalProperties: false, required: [why], properties: {", "'sum': 6, ": "" } }
    requires: [check]
    steps:
      - { start: telo.yaml, fails: any }

  - id: list-of-narrower-items
    title: A list of integers can be read as the abstract's list of numbers
    clauses: [functions.slot.result-covariant]
    edit:
      lib.yaml: { "type: number": "type: array, items: { type: number }" }
      telo.yaml: { "type: number": "type: array, items: { type: integer }", "dyn(6)": "dyn([])" }
    steps:
      - check: telo.yaml
      - start: telo.yaml

  - id: list-of-other-items
    title: A list of booleans cannot
    clauses: [functions.slot.result-covariant]
    control: list-of-narrower-items
    edit: { telo.yaml: { "items: { type: integer }": "items: { type: boolean }" } }
    requires: [check]
    steps:
      - { start: telo.yaml, fails: any }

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
    requires: [check]
    steps:
      - { start: telo.yaml, fails: any }

  - id: first-parameter-conflicts
    title: The first parameter is judged like the last
    clauses: [functions.slot.arguments-contravariant]
    control: same-signature
    edit: { telo.yaml: { "type: string": "type: boolean" } }
    requires: [check]
    steps:
      - { start: telo.yaml, fails: any }

  - id: record-parameter
    title: A parameter may ask less of a record than the abstract sends, which each names as a shape
    clauses: [functions.slot.arguments-contravariant, functions.design.structural-shapes]
    append:
      lib.yaml: |
        { kind: Telo.JsonSchema, metadata: { name: Entry }, schema: { type: object, required: [text, rank], properties: { text: {}, rank: { type: integer } } } }
      telo.yaml: |
        { kind: Telo.JsonSchema, metadata: { name: Entry }, schema: { type: object, required: [rank], properties: { rank: { type: number } } } }
    edit:
      lib.yaml: { "word, schema: { type: string }": "word, schema: !ref Entry", "exports: {": "exports: { resources: [Entry]," }
      telo.yaml: { "word, schema: { type: string }": "word, schema: !ref Entry" }
    steps:
      - check: telo.yaml
      - start: telo.yaml

  - id: record-parameter-conflicts
    title: Two shapes of one name do not fit when a member of each has another type
    clauses: [functions.slot.arguments-contravariant, functions.design.structural-shapes]
    control: record-parameter
    edit: { telo.yaml: { "rank: { type: number }": "rank: { type: string }" } }
    requires: [check]
    steps:
      - { start: telo.yaml, fails: any }

  - id: record-parameter-asks-for-more
    title: A parameter cannot require a member that the abstract's record never has
    clauses: [functions.slot.arguments-contravariant]
    control: record-parameter
    edit:
      lib.yaml: { "required: [text, rank]": "additionalProperties: false, required: [text, rank]" }
      telo.yaml: { "required: [rank], properties: {": "required: [rank, note], properties: { note: { type: string }," }
    requires: [check]
    steps:
      - { start: telo.yaml, fails: any }

  - id: same-value-type
    title: A timestamp parameter accepts the abstract's timestamp
    clauses: [functions.slot.arguments-contravariant]
    edit:
      lib.yaml: { "word, schema: { type: string }": "word, schema: { x-telo-type: Telo.Timestamp }" }
      telo.yaml: { "type: string": "x-telo-type: Telo.Timestamp" }
    steps:
      - check: telo.yaml
      - start: telo.yaml

  - id: other-value-type
    title: A duration parameter does not
    clauses: [functions.slot.arguments-contravariant]
    control: same-value-type
    edit: { telo.yaml: { Telo.Timestamp: Telo.Duration } }
    requires: [check]
    steps:
      - { start: telo.yaml, fails: any }

  - id: nullable-parameter
    title: A function may admit a null that the abstract never sends
    clauses: [functions.slot.arguments-contravariant]
    edit: { telo.yaml: { "name: weight,": "name: weight, nullable: true," } }
    steps:
      - check: telo.yaml
      - start: telo.yaml

  - id: null-not-accepted
    title: A function must admit a null that the abstract may send
    clauses: [functions.slot.arguments-contravariant]
    control: same-signature
    edit: { lib.yaml: { "name: weight,": "name: weight, nullable: true," } }
    requires: [check]
    steps:
      - { start: telo.yaml, fails: any }

  - id: optional-parameter
    title: A function may treat as optional what the abstract always sends
    clauses: [functions.slot.arguments-contravariant]
    edit: { telo.yaml: { "name: weight,": "name: weight, optional: true," } }
    steps:
      - check: telo.yaml
      - start: telo.yaml

  - id: omission-not-accepted
    title: A function cannot require what the abstract may omit
    clauses: [functions.slot.arguments-contravariant]
    control: same-signature
    edit: { lib.yaml: { "name: weight,": "name: weight, optional: true," } }
    requires: [check]
    steps:
      - { start: telo.yaml, fails: any }

  - id: optional-on-both-sides
    title: A parameter may be optional for both
    clauses: [functions.slot.arguments-contravariant]
    from: optional-parameter
    edit: { lib.yaml: { "name: weight,": "name: weight, optional: true," } }
    steps:
      - check: telo.yaml
      - start: telo.yaml

  - id: optional-parameter-conflicts
    title: It is judged like a required one
    clauses: [functions.slot.arguments-contravariant]
    control: optional-on-both-sides
    edit: { telo.yaml: { "type: integer": "type: boolean" } }
    requires: [check]
    steps:
      - { start: telo.yaml, fails: any }

  - id: optional-parameter-renamed
    title: It must have the abstract's name too
    clauses: [functions.slot.structural]
    control: optional-on-both-sides
    edit: { telo.yaml: { "name: weight": "name: factor" } }
    requires: [check]
    steps:
      - { start: telo.yaml, fails: any }

  - id: abstract-of-no-parameters
    title: An abstract of no parameters takes a function whose parameters are all optional
    clauses: [functions.slot.arguments-contravariant]
    edit:
      lib.yaml: { "[{ name: word, schema: { type: string } }, { name: weight, schema: { type: integer } }]": "[]" }
      telo.yaml: { "name: word,": "name: word, optional: true,", "name: weight,": "name: weight, optional: true," }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: caller, returns: 6 }

  - id: argument-that-is-never-sent
    title: It takes none that requires one
    clauses: [functions.slot.arguments-contravariant]
    control: abstract-of-no-parameters
    edit: { telo.yaml: { "word, optional: true,": "word," } }
    requires: [check]
    steps:
      - { start: telo.yaml, fails: any }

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
    requires: [check]
    steps:
      - { start: telo.yaml, fails: any }

  - id: missing-parameter
    title: A function cannot lack a parameter that the abstract requires
    clauses: [functions.slot.arguments-contravariant]
    control: same-signature
    edit: { telo.yaml: { "  - { name: weight, schema: { type: integer } }\n": "" } }
    requires: [check]
    steps:
      - { start: telo.yaml, fails: any }

  - id: renamed-parameter
    title: A parameter of the right type and place does not fit under another name
    clauses: [functions.slot.structural]
    control: same-signature
    edit: { telo.yaml: { "name: weight": "name: factor" } }
    requires: [check]
    steps:
      - { start: telo.yaml, fails: any }

  - id: reordered-parameters
    title: Parameters of the right names and types do not fit in another order
    clauses: [functions.slot.structural]
    control: same-signature
    edit:
      telo.yaml:
        "  - { name: word, schema: { type: string } }\n": ""
        "returns:": "  - { name: word, schema: { type: string } }\nreturns:"
    requires: [check]
    steps:
      - { start: telo.yaml, fails: any }

  - id: not-a-function
    title: A resource that is not callable does not fit
    clauses: [functions.slot.structural]
    control: same-signature
    append:
      telo.yaml: |
        { kind: Lib.Judge, metadata: { name: second }, target: !ref score }
    edit: { telo.yaml: { "call, target: !ref score": "call, target: !ref second" } }
    requires: [check]
    steps:
      - { start: telo.yaml, fails: any }

  - id: clock-is-allowed
    title: An abstract that does not demand determinism takes a function that reads the clock
    clauses: [functions.slot.deterministic]
    edit: { telo.yaml: { "dyn(6)": "dyn(int(now()))" } }
    steps:
      - check: telo.yaml
      - start: telo.yaml

  - id: demand-of-false
    title: So does one that writes false
    clauses: [functions.slot.deterministic]
    from: clock-is-allowed
    edit: { lib.yaml: { "capability: Telo.Callable": "capability: Telo.Callable\ndeterministic: false" } }
    steps:
      - check: telo.yaml
      - start: telo.yaml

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
    edit: { telo.yaml: { "2 * 3": "int(now())" } }
    requires: [check]
    steps:
      - { start: telo.yaml, fails: any }

  - id: chain-at-a-slot
    title: The refusal at a slot names the chain to the clock
    clauses: [functions.determinism.chain, functions.slot.deterministic]
    control: deterministic-abstract
    from: clock-behind-a-helper
    steps:
      - { start: telo.yaml, fails: { code: any, mentions: [elapsed, now()] } }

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
      - start: telo.yaml

  - id: native-without-the-claim
    title: A deterministic abstract refuses a native function that makes no claim
    clauses: [functions.slot.deterministic, functions.native.determinism-claimed]
    control: native-by-structure
    edit: { telo.yaml: { "deterministic: true\n": "" } }
    requires: [check]
    steps:
      - { start: telo.yaml, fails: any }

  - id: native-misfits
    title: A native function that does not extend the abstract is judged by its kind's signature
    clauses: [functions.slot.structural]
    control: native-by-structure
    edit: { telo.yaml: { "[{ name: word,": "[{ name: text," } }
    requires: [check]
    steps:
      - { start: telo.yaml, fails: any }

  - id: body-calls-a-native
    title: A body that calls a native function with the claim is deterministic, though not host-free
    clauses: [functions.slot.deterministic, functions.determinism.derived]
    from: native-by-structure
    edit: { telo.yaml: { "!ref coded": "!ref score", "2 * 3": "Self.coded('a', 1)" } }
    steps:
      - check: telo.yaml
      - start: telo.yaml

  - id: body-calls-an-unclaimed-native
    title: It does not fit once that function makes no claim
    clauses: [functions.slot.deterministic, functions.determinism.derived, functions.determinism.chain]
    control: body-calls-a-native
    edit: { telo.yaml: { "deterministic: true\n": "" } }
    requires: [check]
    steps:
      - { start: telo.yaml, fails: { code: any, mentions: [elapsed, coded] } }

  - id: several-slots
    title: Functions declared here, written in place and imported each fit the slot of a deterministic abstract
    clauses: [functions.slot.structural]
    append:
      lib.yaml: |
        kind: Telo.Function
        metadata: { name: stock }
        params: [{ name: word, schema: {} }, { name: weight, schema: { type: number } }]
        returns: { schema: { type: integer } }
        body: !cel "dyn(1)"
    edit:
      lib.yaml:
        "exports: {": "exports: { resources: [stock],"
        "capability: Telo.Callable": "capability: Telo.Callable\ndeterministic: true"
        "verb: {": "panel: { type: array, items: { x-telo-ref: { kind: Self.Scorer, use: dependency } } }\n    verb: {"
      telo.yaml:
        "{ kind: Lib.Judge, metadata: { name: caller }, verb: call, target: !ref score }": |-
          kind: Lib.Judge
          metadata: { name: caller }
          target: !ref score
          panel:
            - !ref score
            - { kind: Telo.Function, params: [{ name: word, schema: {} }, { name: weight, schema: {} }], returns: { schema: { type: integer } }, body: !cel "dyn(2)" }
            - !ref Lib.stock
    steps:
      - check: telo.yaml
      - start: telo.yaml

  - id: inline-item-misfits
    title: Each item of a list of slots is judged, one written in place too
    clauses: [functions.slot.structural, functions.slot.result-covariant]
    control: several-slots
    edit: { telo.yaml: { "{ type: integer } }, body": "{ type: string } }, body" } }
    requires: [check]
    steps:
      - { start: telo.yaml, fails: any }

  - id: imported-item-misfits
    title: So is an imported function, in the last item
    clauses: [functions.slot.structural, functions.slot.arguments-contravariant]
    control: several-slots
    edit: { lib.yaml: { "weight, schema: { type: number }": "weight, schema: { type: string }" } }
    requires: [check]
    steps:
      - { start: telo.yaml, fails: any }

  - id: inline-item-reads-the-clock
    title: Determinism is asked of a function written in place
    clauses: [functions.slot.deterministic, functions.determinism.chain]
    control: several-slots
    edit: { telo.yaml: { "dyn(2)": "int(now())" } }
    requires: [check]
    steps:
      - { start: telo.yaml, fails: { code: any, mentions: [now()] } }

  - id: imported-item-reads-the-clock
    title: It is asked of an imported function
    clauses: [functions.slot.deterministic, functions.determinism.chain]
    control: several-slots
    edit: { lib.yaml: { "dyn(1)": "int(now())" } }
    requires: [check]
    steps:
      - { start: telo.yaml, fails: { code: any, mentions: [stock, now()] } }

  - id: children
    title: A function that inherits its controller fits an inherited slot of a holder written in place, though it extends another abstract
    clauses: [functions.slot.structural]
    append:
      telo.yaml: |
        kind: Telo.Abstract
        metadata: { name: Rater }
        capability: Telo.Callable
        params: [{ name: word, schema: { type: string } }, { name: weight, schema: { type: integer } }]
        returns: { schema: { type: number } }
        ---
        kind: Telo.Definition
        metadata: { name: Native }
        extends: Self.Rater
        schema: { type: object }
        params: [{ name: word, schema: { type: string } }, { name: weight, schema: { type: integer } }]
        returns: { schema: { type: number } }
        controllers: [probe:Function]
        ---
        { kind: Telo.Definition, metadata: { name: Heir }, extends: Self.Native, schema: { type: object } }
        ---
        { kind: Telo.Definition, metadata: { name: Deputy }, extends: Lib.Judge, schema: { type: object } }
        ---
        { kind: Holding.Hold, metadata: { name: court }, target: { kind: Self.Deputy, target: { kind: Self.Heir } } }
    edit: { telo.yaml: { "imports: {": "imports: { Holding: ./kit/hold.yaml," } }
    steps:
      - check: telo.yaml
      - start: telo.yaml

  - id: child-misfits
    title: It is judged there by the signature that it inherits
    clauses: [functions.slot.structural, functions.slot.result-covariant]
    control: children
    edit:
      lib.yaml: { "type: number": "type: string" }
      telo.yaml: { "{ type: number } }\nbody": "{ type: string } }\nbody" }
    requires: [check]
    steps:
      - { start: telo.yaml, fails: any }

  - id: other-abstracts-function-misfits
    title: Extending another abstract admits no function to the slot
    clauses: [functions.slot.by-extends, functions.slot.result-covariant]
    control: children
    from: child-misfits
    edit: { telo.yaml: { "{ kind: Self.Heir }": "{ kind: Self.Native }" } }
    requires: [check]
    steps:
      - { start: telo.yaml, fails: any }

  - id: two-abstracts
    title: One function fits the slots of two abstracts
    clauses: [functions.slot.structural]
    append:
      lib.yaml: |
        kind: Telo.Abstract
        metadata: { name: Rater }
        capability: Telo.Callable
        params: [{ name: word, schema: { type: string } }, { name: weight, schema: { type: integer } }]
        returns: { schema: { description: A rating, type: number } }
    edit:
      lib.yaml:
        "Judge]": "Judge, Rater]"
        "verb: {": "rater: { x-telo-ref: { kind: Self.Rater, use: dependency } }\n    last: { x-telo-ref: { kind: Self.Scorer, use: dependency } }\n    verb: {"
      telo.yaml: { "!ref score": "!ref score, rater: !ref score, last: !ref score" }
    steps:
      - check: telo.yaml
      - start: telo.yaml

  - id: fits-only-one-abstract
    title: Fitting the slots before and after does not admit it to another abstract's
    clauses: [functions.slot.structural, functions.slot.result-covariant]
    control: two-abstracts
    edit: { lib.yaml: { "A rating, type: number": "A rating, type: string" } }
    requires: [check]
    steps:
      - { start: telo.yaml, fails: any }

  - id: fits-the-second-listed-abstract
    title: A slot that lists two abstracts takes a function that fits either
    clauses: [functions.slot.structural]
    from: fits-only-one-abstract
    edit: { lib.yaml: { "kind: Self.Rater": "kind: [Self.Rater, Self.Scorer]" } }
    steps:
      - check: telo.yaml
      - start: telo.yaml

  - id: held-by-a-native-function
    title: A function fits the slot that a native function calls
    clauses: [functions.slot.structural, functions.data.slot-uses]
    edit:
      lib.yaml:
        Telo.Invocable: "Telo.Callable\nparams: []\nreturns: { schema: { type: object } }"
        "use: dependency": "use: call"
        "probe:Hold": "probe:Function"
    steps:
      - check: telo.yaml
      - start: telo.yaml

  - id: misfit-at-a-native-holder
    title: A misfit is refused at that slot too
    clauses: [functions.slot.result-covariant]
    control: held-by-a-native-function
    edit: { telo.yaml: { "type: number": "type: string" } }
    requires: [check]
    steps:
      - { start: telo.yaml, fails: any }

  - id: held-in-a-template
    title: A function fits the slot of a sibling entry
    clauses: [functions.slot.structural]
    append:
      telo.yaml: |
        kind: Telo.Definition
        metadata: { name: Court }
        capability: Telo.Invocable
        schema: { type: object }
        resources:
          - { kind: Lib.Judge, metadata: { name: judge }, verb: call, target: !ref tally }
          - kind: Telo.Function
            metadata: { name: tally }
            params: [{ name: word, schema: {} }, { name: weight, schema: {} }]
            returns: { schema: { type: integer } }
            body: !cel "dyn(weight)"
        invoke: !ref judge
        result: { tally: !cel "result" }
        ---
        { kind: Self.Court, metadata: { name: court } }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: court, inputs: { word: a, weight: 2.0 }, returns: { tally: !int 2 } }

  - id: misfit-in-a-template
    title: A misfit is refused there too
    clauses: [functions.slot.result-covariant]
    control: held-in-a-template
    edit: { telo.yaml: { "returns: { schema: { type: integer": "returns: { schema: { type: string" } }
    requires: [check]
    steps:
      - { start: telo.yaml, fails: any }

  - id: result-without-parameters
    title: A result is compared though the abstract has no parameters
    clauses: [functions.slot.result-covariant]
    control: abstract-of-no-parameters
    edit: { telo.yaml: { "type: number": "type: string" } }
    requires: [check]
    steps:
      - { start: telo.yaml, fails: any }
