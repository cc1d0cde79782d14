# What fits a slot when the two signatures are spelled alike and mean different things, and when the holder or the function
# is far from the abstract. A start must refuse each misfit, by its analysis or by its kernel.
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
    deterministic: true
    params: [{ name: word, schema: { type: string } }]
    returns: { schema: { type: number } }
    ---
    kind: Telo.Definition
    metadata: { name: Judge }
    capability: Telo.Invocable
    schema: { type: object, properties: { target: { x-telo-ref: { kind: Self.Scorer, use: dependency } } } }
    controllers: [probe:Echo]
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Lib: ./lib.yaml }
    ---
    kind: Telo.Function
    metadata: { name: score }
    params: [{ name: word, schema: { type: string } }]
    returns: { schema: { type: number } }
    body: !cel "dyn(6)"
    ---
    { kind: Lib.Judge, metadata: { name: judge }, target: !ref score }
cases:
  - id: pointers-and-shapes
    title: Two signatures fit by what their pointers and shapes lead to, whatever their descriptions, defaults and looser bounds
    clauses: [functions.slot.result-covariant, functions.slot.arguments-contravariant, functions.design.structural-shapes]
    append:
      lib.yaml: |
        { kind: Telo.JsonSchema, metadata: { name: Mark }, schema: { type: object, required: [kept, sum], properties: { kept: { type: boolean }, sum: { type: number } } } }
      telo.yaml: |
        { kind: Telo.JsonSchema, metadata: { name: Mark }, schema: { type: object, additionalProperties: false, required: [sum, kept], properties: { kept: { type: boolean }, sum: { type: integer } } } }
    edit:
      lib.yaml:
        "exports: {": "exports: { resources: [Mark],"
        "params: [{ name: word, schema: { type: string } }]": |-
          params:
            - { name: rows, schema: { type: array, items: { $ref: "#/$defs/Row" }, $defs: { Row: { type: integer, minimum: 1 } } } }
            - { name: seal, schema: { x-telo-type: Telo.Bytes } }
            - { name: mode, schema: { type: string, enum: [fast], description: How to score, default: fast }, optional: true, nullable: true }
        "{ schema: { type: number } }": '{ schema: { type: array, items: { $ref: "telo://Self/Mark" } } }'
      telo.yaml:
        "params: [{ name: word, schema: { type: string } }]": |-
          params:
            - { name: rows, schema: { type: array, items: { $ref: "#/$defs/Row" }, $defs: { Row: { type: number, minimum: 0 } } } }
            - { name: seal, schema: { x-telo-type: Telo.Bytes } }
            - { name: mode, schema: { type: string, description: Any mode, default: slow }, optional: true, nullable: true }
        "{ schema: { type: number } }": '{ schema: { type: array, items: { $ref: "telo://Self/Mark" } } }'
        "dyn(6)": "dyn([])"
    steps: &accepted
      - check: telo.yaml
      - start: telo.yaml

  - id: one-pointer-two-types
    title: A pointer that both parameters spell alike is followed in each
    clauses: [functions.slot.arguments-contravariant]
    control: pointers-and-shapes
    edit: { telo.yaml: { "type: number, minimum: 0": "type: string" } }
    requires: [check]
    steps: &refused
      - { start: telo.yaml, fails: any }

  - id: wider-member-of-a-result
    title: A result's last member may not be wider than the abstract's, behind a shape's name that both spell alike
    clauses: [functions.slot.result-covariant, functions.design.structural-shapes]
    control: pointers-and-shapes
    edit: { lib.yaml: { "sum: { type: number }": "sum: { type: integer }" }, telo.yaml: { "sum: { type: integer }": "sum: { type: number }" } }
    requires: [check]
    steps: *refused

  - id: text-for-bytes
    title: A string parameter does not accept the abstract's bytes, in the middle of three
    clauses: [functions.slot.arguments-contravariant]
    control: pointers-and-shapes
    edit: { telo.yaml: { "x-telo-type: Telo.Bytes": "type: string" } }
    requires: [check]
    steps: *refused

  - id: default-is-not-nullable
    title: A default does not make a parameter accept the null of one that is optional too
    clauses: [functions.slot.arguments-contravariant, functions.cel.nullable]
    control: pointers-and-shapes
    edit: { telo.yaml: { ", nullable: true": "" } }
    requires: [check]
    steps: *refused

  - id: far-holders
    title: A pure function fits a provider's nested slot from an abstract two kinds up, and the slots of a step's and an entry's holder
    clauses: [functions.slot.structural, functions.slot.deterministic]
    append:
      telo.yaml: |
        kind: Telo.Abstract
        metadata: { name: Bench }
        capability: Telo.Provider
        schema: { type: object, properties: { seat: { type: object, properties: { by: { x-telo-ref: { kind: [Lib.Scorer], use: [dependency] } } } } } }
        ---
        { kind: Telo.Abstract, metadata: { name: Panel }, extends: Self.Bench }
        ---
        { kind: Telo.Definition, metadata: { name: Jury }, extends: Self.Panel, schema: { type: object }, controllers: [probe:Constant] }
        ---
        { kind: Self.Jury, metadata: { name: jury }, seat: { by: !ref score } }
        ---
        { kind: Flow.Steps, metadata: { name: flow }, steps: [{ name: ask, invoke: { kind: Lib.Judge, target: !ref score } }] }
        ---
        kind: Telo.Definition
        metadata: { name: Court }
        capability: Telo.Invocable
        schema: { type: object }
        resources: [{ kind: Lib.Judge, metadata: { name: entry }, target: !ref score }]
        invoke: !ref entry
        ---
        { kind: Self.Court, metadata: { name: court } }
        ---
        { kind: Telo.Function, metadata: { name: late }, params: [{ name: word, schema: {} }], returns: { schema: { type: integer } }, body: !cel "int(now())" }
    edit: { telo.yaml: { "imports: {": "imports: { Flow: ./kit/steps.yaml," } }
    steps: *accepted

  - id: clock-at-a-provider
    title: A clock is refused at the provider's slot
    clauses: [functions.slot.deterministic]
    control: far-holders
    edit: { telo.yaml: { "by: !ref score": "by: !ref late" } }
    requires: [check]
    steps: *refused

  - id: clock-at-a-steps-holder
    title: It is refused at the slot of the holder in the step
    clauses: [functions.slot.deterministic]
    control: far-holders
    edit: { telo.yaml: { "Judge, target: !ref score": "Judge, target: !ref late" } }
    requires: [check]
    steps:
      - start: telo.yaml
      - { invoke: flow, fails: { code: any, orAtStart: any } }

  - id: clock-from-an-entrys-module
    title: It is refused where an entry names a function of its module
    clauses: [functions.slot.deterministic]
    control: far-holders
    edit: { telo.yaml: { "entry }, target: !ref score": "entry }, target: !ref late" } }
    requires: [check]
    steps: *refused

  - id: heirs-of-the-abstract
    title: A function fits a deterministic slot through a second abstract and an inherited controller, and the slot of a third by structure
    clauses: [functions.slot.by-extends, functions.slot.deterministic]
    append:
      telo.yaml: |
        { kind: Telo.Abstract, metadata: { name: Marker }, extends: Lib.Scorer, params: [{ name: word, schema: { type: string } }], returns: { schema: { type: number } }, deterministic: true }
        ---
        { kind: Telo.Definition, metadata: { name: Native }, extends: Self.Marker, deterministic: true, schema: { type: object }, params: [{ name: word, schema: { type: string } }], returns: { schema: { type: number } }, controllers: [probe:Function] }
        ---
        { kind: Telo.Definition, metadata: { name: Heir }, extends: Self.Native, schema: { type: object } }
        ---
        { kind: Lib.Judge, metadata: { name: second }, target: { kind: Self.Heir } }
        ---
        { kind: Telo.Abstract, metadata: { name: Counter }, extends: Self.Marker, deterministic: true, params: [{ name: word, schema: { type: string } }], returns: { schema: { description: A count, type: number } } }
        ---
        { kind: Telo.Definition, metadata: { name: Teller }, capability: Telo.Invocable, schema: { type: object, properties: { by: { x-telo-ref: { kind: Self.Counter, use: dependency } } } }, controllers: [probe:Echo] }
        ---
        { kind: Self.Teller, metadata: { name: teller }, by: { kind: Self.Native } }
    steps: *accepted

  - id: heir-that-claims-nothing
    title: Extending is not enough when the controller's kind, in the holder's own module, makes no claim
    clauses: [functions.slot.deterministic, functions.native.determinism-claimed]
    control: heirs-of-the-abstract
    edit: { telo.yaml: { "Native }, extends: Self.Marker, deterministic: true": "Native }, extends: Self.Marker", ", by: { kind: Self.Native }": "" } }
    requires: [check]
    steps: *refused

  - id: extends-only-the-parent
    title: Extending an abstract admits no function to the slot of that abstract's child
    clauses: [functions.slot.by-extends, functions.slot.result-covariant]
    control: heirs-of-the-abstract
    edit: { telo.yaml: { "A count, type: number": "A count, type: integer" } }
    requires: [check]
    steps: *refused

  - id: parameters-of-a-parent
    title: An abstract that leaves its parameters to its parent takes no function that requires another argument
    clauses: [functions.slot.arguments-contravariant, functions.native.abstract-signature]
    control: far-holders
    append:
      lib.yaml: |
        { kind: Telo.Abstract, metadata: { name: Marker }, extends: Self.Scorer, returns: { schema: { type: number } } }
    edit:
      lib.yaml: { "kind: Self.Scorer": "kind: Self.Marker", "Judge]": "Judge, Marker]" }
      telo.yaml:
        "judge }, target: !ref score": 'judge }, target: { kind: Telo.Function, params: [{ name: word, schema: { type: boolean } }], returns: { schema: { type: number } }, body: !cel "1.0" }'
    requires: [check]
    steps: *refused

  - id: composed-signatures
    title: Two signatures fit through a recursion, a conjunction, a choice, a constant and a shape's parent
    clauses: [functions.slot.result-covariant, functions.slot.arguments-contravariant, functions.design.structural-shapes]
    append:
      telo.yaml: |
        { kind: Telo.JsonSchema, metadata: { name: Total }, schema: { type: object, required: [sum], properties: { sum: { type: integer } } } }
        ---
        { kind: Telo.JsonSchema, metadata: { name: Grade }, extends: Total, schema: { type: object, properties: { at: { x-telo-type: Telo.Timestamp } } } }
    edit:
      lib.yaml:
        "params: [{ name: word, schema: { type: string } }]": |-
          params:
            - { name: tree, schema: { type: array, items: { $ref: "#/$defs/Node" }, $defs: { Node: { type: object, properties: { kids: { type: array, items: { $ref: "#/$defs/Node" } }, depth: { type: integer } } } } } }
            - { name: entry, schema: { type: object, required: [rank], properties: { rank: { type: integer } } } }
            - { name: word, schema: { type: string } }
            - { name: mode, schema: { type: string, const: fast } }
        "{ schema: { type: number } }": "{ schema: { type: object, properties: { sum: { type: number }, at: { x-telo-type: Telo.Timestamp } } } }"
      telo.yaml:
        "params: [{ name: word, schema: { type: string } }]": |-
          params:
            - { name: tree, schema: { type: array, items: { $ref: "#/$defs/Node" }, $defs: { Node: { type: object, properties: { kids: { type: array, items: { $ref: "#/$defs/Node" } }, depth: { type: number } } } } } }
            - { name: entry, schema: { allOf: [{ type: object }, { type: object, properties: { rank: { type: number } } }] } }
            - { name: word, schema: { oneOf: [{ type: integer }, { type: string }] } }
            - { name: mode, schema: { type: string, const: fast } }
        "{ schema: { type: number } }": "{ schema: !ref Grade }"
        "dyn(6)": "dyn({'sum': 6})"
    steps: *accepted

  - id: conflict-past-a-recursion
    title: A member that follows the recursion is compared, though neither side requires it
    clauses: [functions.slot.arguments-contravariant]
    control: composed-signatures
    edit: { telo.yaml: { "depth: { type: number }": "depth: { type: string }" } }
    requires: [check]
    steps: *refused

  - id: conflict-in-a-conjunction
    title: So is one in the last part of a conjunction
    clauses: [functions.slot.arguments-contravariant]
    control: composed-signatures
    edit: { telo.yaml: { "rank: { type: number }": "rank: { type: string }" } }
    requires: [check]
    steps: *refused

  - id: no-choice-takes-the-argument
    title: A choice with no branch for the argument does not fit
    clauses: [functions.slot.arguments-contravariant]
    control: composed-signatures
    edit: { telo.yaml: { "{ type: string }]": "{ type: boolean }]" } }
    requires: [check]
    steps: *refused

  - id: another-constant
    title: Nor does another constant, in the fourth parameter
    clauses: [functions.slot.arguments-contravariant]
    control: composed-signatures
    edit: { telo.yaml: { "const: fast": "const: slow" } }
    requires: [check]
    steps: *refused

  - id: conflict-in-a-shapes-parent
    title: Nor a result whose shape inherits a member of another type
    clauses: [functions.slot.result-covariant, functions.design.structural-shapes]
    control: composed-signatures
    edit: { telo.yaml: { "sum: { type: integer }": "sum: { type: boolean }" } }
    requires: [check]
    steps: *refused

  - id: text-for-a-timestamp
    title: Nor one that gives a string where the abstract's optional member is a timestamp
    clauses: [functions.slot.result-covariant]
    control: composed-signatures
    edit: { telo.yaml: { "x-telo-type: Telo.Timestamp": "type: string" } }
    requires: [check]
    steps: *refused

  - id: plain-fit
    title: A pure function of the abstract's signature fits, beside one that reads the clock and that nothing holds
    clauses: [functions.slot.structural, functions.slot.deterministic]
    append:
      telo.yaml: |
        { kind: Telo.Function, metadata: { name: late }, params: [{ name: word, schema: {} }], returns: { schema: { type: integer } }, body: !cel "int(now())" }
    edit:
      lib.yaml: { "probe:Echo": "probe:Hold", "properties: {": "properties: { verb: {}," }
      telo.yaml: { "judge },": "judge }, verb: call," }
    steps: *accepted

  - id: function-of-no-parameters
    title: A function of no parameters does not accept the argument
    clauses: [functions.slot.arguments-contravariant]
    control: plain-fit
    edit: { telo.yaml: { "params: [{ name: word, schema: { type: string } }]": "params: []" } }
    requires: [check]
    steps: *refused

  # Each case below has a form that a runtime need not accept. It fails either for the form or for the misfit.
  - id: clock-in-a-structured-body
    title: A clock counts in a hole, deep in a body that is a map
    clauses: [functions.slot.deterministic, functions.determinism.derived]
    control: far-holders
    append:
      telo.yaml: |
        { kind: Telo.Function, metadata: { name: report }, params: [], returns: { schema: { type: object } }, body: { sum: !cel "1 + 1", lines: [!interpolate "${{ 1 }}${{ Self.late('a') }}"] } }
    edit:
      lib.yaml: { "probe:Echo": "probe:Hold", "properties: {": "properties: { verb: {}," }
      telo.yaml: { "dyn(6)": "int(dyn(Self.report()).lines[0])", "judge },": "judge }, verb: call," }
    requires: [check]
    steps:
      - start: telo.yaml
      - { invoke: judge, inputs: { word: a }, fails: { code: any, orAtStart: any } }

  - id: clock-in-a-base-mapping
    title: A base mapping is no way round the slot that it fills
    clauses: [functions.slot.deterministic]
    control: far-holders
    append:
      telo.yaml: |
        { kind: Telo.Definition, metadata: { name: Deputy }, extends: Lib.Judge, schema: { type: object }, base: { verb: call, target: !ref late } }
        ---
        { kind: Self.Deputy, metadata: { name: deputy } }
    edit: { lib.yaml: { "probe:Echo": "probe:Hold", "properties: {": "properties: { verb: {}," } }
    requires: [check]
    steps:
      - start: telo.yaml
      - { invoke: deputy, inputs: { word: a }, fails: { code: any, orAtStart: any } }

  - id: clock-with-no-result-stated
    title: A function that states no result is still asked for determinism
    clauses: [functions.slot.deterministic]
    control: plain-fit
    edit: { telo.yaml: { " returns: { schema: { type: integer } },": "", "!ref score": "!ref late" } }
    requires: [check]
    steps: *refused

  - id: conflict-with-no-result-stated
    title: Parameters are compared though neither side states a result
    clauses: [functions.slot.arguments-contravariant]
    control: plain-fit
    edit:
      lib.yaml: { "returns: { schema: { type: number } }\n": "" }
      telo.yaml: { "returns: { schema: { type: number } }\n": "", "type: string": "type: boolean" }
    requires: [check]
    steps: *refused

  - id: demand-with-no-signature
    title: An abstract that states nothing but its demand refuses a clock
    clauses: [functions.slot.deterministic]
    control: plain-fit
    edit:
      lib.yaml: { "params: [{ name: word, schema: { type: string } }]\nreturns: { schema: { type: number } }\n": "" }
      telo.yaml: { "params: [{ name: word, schema: {} }]": "params: []", "!ref score": "!ref late" }
    requires: [check]
    steps: *refused

  - id: clock-in-the-body-of-an-heir
    title: A kind with a body field gains no determinism by extending the abstract
    clauses: [functions.slot.deterministic, functions.slot.by-extends]
    control: plain-fit
    append:
      telo.yaml: |
        kind: Telo.Definition
        metadata: { name: Formula }
        extends: Lib.Scorer
        schema: { type: object, properties: { returns: { type: object }, body: { x-telo-returns-from: returns } } }
        params: [{ name: word, schema: { type: string } }]
        returns: { schema: { type: number } }
        controllers: [probe:Function]
        ---
        { kind: Self.Formula, metadata: { name: formula }, returns: { schema: { type: number } }, body: !cel "double(Self.late('a'))" }
    edit: { telo.yaml: { "!ref score": "!ref formula" } }
    requires: [check]
    steps: *refused

  - id: clock-through-a-resource-input
    title: A library's resource input is no way round the slot that holds it
    clauses: [functions.slot.deterministic, functions.call.supplied]
    control: plain-fit
    append:
      lib.yaml: |
        { kind: Self.Judge, metadata: { name: bench }, verb: call, target: !ref by }
      telo.yaml: |
        { kind: Holding.Hold, metadata: { name: usher }, target: !ref Lib.bench }
    edit:
      lib.yaml: { "exports: {": "resources: { by: { kind: Self.Scorer, description: What scores a word. } }\nexports: { resources: [bench]," }
      telo.yaml: { "Lib: ./lib.yaml": "Holding: ./kit/hold.yaml, Lib: { source: ./lib.yaml, resources: { by: !ref late } }" }
    requires: [check]
    steps:
      - start: telo.yaml
      - { invoke: usher, inputs: { word: a }, fails: { code: any, orAtStart: any } }
