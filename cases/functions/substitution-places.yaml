# A function is held to a slot's abstract at any depth of the two signatures, and wherever the slot stands.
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
  - id: deep-signatures
    title: Deep in three parameters a function may admit more than the abstract sends, and deep in its result promise more
    clauses: [functions.slot.result-covariant, functions.slot.arguments-contravariant]
    edit:
      lib.yaml:
        "params: [{ name: word, schema: { type: string } }]": |-
          params:
            - { name: rows, schema: { type: array, items: { type: object, required: [rank], properties: { rank: { type: integer } } } } }
            - { name: mode, schema: { type: string, enum: [fast, slow] }, nullable: true }
            - { name: tally, schema: { type: object, additionalProperties: { type: integer } } }
        "{ schema: { type: number } }": "{ schema: { type: object, required: [sums], properties: { sums: { type: array, items: { type: array, items: { type: number } } } } } }"
      telo.yaml:
        "params: [{ name: word, schema: { type: string } }]": |-
          params:
            - { name: rows, schema: { type: array, items: { type: object, properties: { rank: { type: number } } } } }
            - { name: mode, schema: { type: string, enum: [fast, slow, idle] }, nullable: true }
            - { name: tally, schema: { type: object, additionalProperties: { type: number } } }
        "{ schema: { type: number } }": "{ schema: { type: object, required: [sums], properties: { sums: { type: array, items: { type: array, items: { type: integer } } } } } }"
        "dyn(6)": "dyn({'sums': []})"
    steps:
      - check: telo.yaml
      - start: telo.yaml

  - id: member-of-an-item
    title: A parameter does not fit when a member of its items has another type
    clauses: [functions.slot.arguments-contravariant]
    control: deep-signatures
    edit: { telo.yaml: { "rank: { type: number }": "rank: { type: string }" } }
    requires: [check]
    steps:
      - { start: telo.yaml, fails: any }

  - id: narrower-member-of-an-item
    title: Nor when that member is narrower than the abstract's
    clauses: [functions.slot.arguments-contravariant]
    control: deep-signatures
    edit: { telo.yaml: { "rank: { type: number }": "rank: { type: integer }" }, lib.yaml: { "rank: { type: integer }": "rank: { type: number }" } }
    requires: [check]
    steps:
      - { start: telo.yaml, fails: any }

  - id: other-listed-values
    title: Nor when it lists none of the values that the abstract does
    clauses: [functions.slot.arguments-contravariant]
    control: deep-signatures
    edit: { telo.yaml: { "[fast, slow, idle]": "[idle]" } }
    requires: [check]
    steps:
      - { start: telo.yaml, fails: any }

  - id: values-of-a-map
    title: Nor when the values of a map, in the third parameter, have another type
    clauses: [functions.slot.arguments-contravariant]
    control: deep-signatures
    edit: { telo.yaml: { "additionalProperties: { type: number }": "additionalProperties: { type: string }" } }
    requires: [check]
    steps:
      - { start: telo.yaml, fails: any }

  - id: items-of-items
    title: A result does not fit when the items of a member's items have another type
    clauses: [functions.slot.result-covariant]
    control: deep-signatures
    edit: { telo.yaml: { "items: { type: integer }": "items: { type: string }" } }
    requires: [check]
    steps:
      - { start: telo.yaml, fails: any }

  - id: unions
    title: A parameter may be a union that has the abstract's type, and a result one branch of the abstract's union
    clauses: [functions.slot.result-covariant, functions.slot.arguments-contravariant]
    edit:
      lib.yaml: { "{ schema: { type: number } }": "{ schema: { anyOf: [{ type: string }, { type: number }] } }" }
      telo.yaml: { "{ type: string }": "{ anyOf: [{ type: integer }, { type: string }] }" }
    steps:
      - check: telo.yaml
      - start: telo.yaml

  - id: no-branch-takes-the-argument
    title: A union with no branch for the argument does not fit
    clauses: [functions.slot.arguments-contravariant]
    control: unions
    edit: { telo.yaml: { "{ type: string }": "{ type: boolean }" } }
    requires: [check]
    steps:
      - { start: telo.yaml, fails: any }

  - id: no-branch-reads-the-result
    title: Nor does a result that no branch reads
    clauses: [functions.slot.result-covariant]
    control: unions
    edit: { telo.yaml: { "{ type: number }": "{ type: boolean }" } }
    requires: [check]
    steps:
      - { start: telo.yaml, fails: any }

  - id: named-results
    title: A result that names a shape fits the abstract's by structure
    clauses: [functions.slot.result-covariant, functions.design.structural-shapes]
    append:
      lib.yaml: |
        { kind: Telo.JsonSchema, metadata: { name: Mark }, schema: { type: object, required: [at], properties: { at: { x-telo-type: Telo.Timestamp } } } }
      telo.yaml: |
        { kind: Telo.JsonSchema, metadata: { name: Grade }, schema: { type: object, required: [at], properties: { at: { x-telo-type: Telo.Timestamp } } } }
    edit:
      lib.yaml: { "{ type: number }": "!ref Mark", "exports: {": "exports: { resources: [Mark]," }
      telo.yaml: { "{ type: number }": "!ref Grade" }
    steps:
      - check: telo.yaml
      - start: telo.yaml

  - id: named-result-conflicts
    title: It does not once a member is a boolean in place of a timestamp
    clauses: [functions.slot.result-covariant, functions.design.structural-shapes]
    control: named-results
    edit: { telo.yaml: { "x-telo-type: Telo.Timestamp": "type: boolean" } }
    requires: [check]
    steps:
      - { start: telo.yaml, fails: any }

  - id: later-holders
    title: Holders in a scope and in an included file take an imported namesake, in a map of slots behind a pointer
    clauses: [functions.slot.structural, functions.slot.deterministic]
    files:
      inner.yaml: |
        { kind: Telo.Library, metadata: { name: Inner }, exports: { resources: [score] } }
        ---
        { kind: Telo.Function, metadata: { name: score }, params: [{ name: word, schema: {} }], returns: { schema: { type: integer } }, body: !cel "dyn(1)" }
      part.yaml: |
        { kind: Lib.Judge, metadata: { name: bench }, panel: { first: !ref score, second: !ref Inner.score } }
    append:
      telo.yaml: |
        kind: Holding.HoldScoped
        metadata: { name: host }
        with:
          - { kind: Lib.Judge, metadata: { name: local }, target: !ref tally }
          - { kind: Telo.Function, metadata: { name: tally }, params: [{ name: word, schema: {} }], returns: { schema: { type: integer } }, body: !cel "dyn(2)" }
    edit:
      lib.yaml:
        "properties: {": "$defs: { Seat: { x-telo-ref: { kind: Self.Scorer, use: dependency } } }, properties: { panel: { type: object, additionalProperties: { $ref: \"#/$defs/Seat\" } },"
      telo.yaml: { "imports: {": "include: [./part.yaml]\nimports: { Holding: ./kit/hold.yaml, Inner: ./inner.yaml," }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - invoke: host

  - id: namesake-misfits
    title: That namesake is judged for itself, in a later holder of the kind
    clauses: [functions.slot.result-covariant]
    control: later-holders
    edit: { inner.yaml: { "type: integer": "type: string" } }
    requires: [check]
    steps:
      - { start: telo.yaml, fails: any }

  - id: namesake-reads-the-clock
    title: So is its determinism
    clauses: [functions.slot.deterministic]
    control: later-holders
    edit: { inner.yaml: { "dyn(1)": "int(now())" } }
    requires: [check]
    steps:
      - { start: telo.yaml, fails: any }

  - id: scoped-function-misfits
    title: A misfit is refused in a scope
    clauses: [functions.slot.result-covariant]
    control: later-holders
    edit: { telo.yaml: { "type: integer": "type: string" } }
    requires: [check]
    steps:
      - start: telo.yaml
      - { invoke: host, fails: { code: any, orAtStart: any } }

  - id: namesake-abstracts
    title: A function fits the slots of two abstracts that share a name
    clauses: [functions.slot.structural]
    append:
      telo.yaml: |
        { kind: Telo.Abstract, metadata: { name: Scorer }, capability: Telo.Callable, params: [{ name: word, schema: { type: string } }], returns: { schema: { description: A score, type: number } } }
        ---
        kind: Telo.Definition
        metadata: { name: Court }
        capability: Telo.Invocable
        schema: { type: object, properties: { target: { x-telo-ref: { kind: Self.Scorer, use: dependency } } } }
        controllers: [probe:Echo]
        ---
        { kind: Self.Court, metadata: { name: court }, target: !ref score }
        ---
        kind: Telo.Definition
        metadata: { name: Native }
        extends: Self.Scorer
        deterministic: true
        schema: { type: object }
        params: [{ name: word, schema: { type: string } }]
        returns: { schema: { description: Its own, type: number } }
        controllers: [probe:Function]
        ---
        { kind: Telo.Definition, metadata: { name: Heir }, extends: Self.Native, schema: { type: object } }
        ---
        { kind: Lib.Judge, metadata: { name: second }, target: { kind: Self.Heir } }
    steps:
      - check: telo.yaml
      - start: telo.yaml

  - id: fits-only-one-namesake
    title: Fitting one does not admit it to the slot of the other
    clauses: [functions.slot.result-covariant]
    control: namesake-abstracts
    edit: { telo.yaml: { "A score, type: number": "A score, type: string", "Its own, type: number": "Its own, type: string", "{ kind: Self.Heir }": "!ref score" } }
    requires: [check]
    steps:
      - { start: telo.yaml, fails: any }

  - id: extends-only-the-namesake
    title: Nor does extending one
    clauses: [functions.slot.by-extends, functions.slot.result-covariant]
    control: namesake-abstracts
    edit: { telo.yaml: { "A score, type: number": "A score, type: string", "Its own, type: number": "Its own, type: string", "court }, target: !ref score": "court }" } }
    requires: [check]
    steps:
      - { start: telo.yaml, fails: any }

  - id: heir-without-a-claim
    title: A function that inherits a controller with no claim does not fit the deterministic one
    clauses: [functions.slot.deterministic, functions.native.determinism-claimed]
    control: namesake-abstracts
    edit: { telo.yaml: { "deterministic: true\n": "" } }
    requires: [check]
    steps:
      - { start: telo.yaml, fails: any }

  - id: nulls-and-further-parameters
    title: A function may admit the abstract's null, and have several further optional parameters
    clauses: [functions.slot.arguments-contravariant]
    edit:
      lib.yaml: { "name: word,": "name: word, nullable: true," }
      telo.yaml:
        "{ type: string } }]": '{ type: string }, nullable: true }, { name: bonus, schema: { default: 1 }, optional: true }, { name: cap, schema: {}, optional: true }]'
    steps:
      - check: telo.yaml
      - start: telo.yaml

  - id: optional-is-not-nullable
    title: An optional parameter does not admit that null
    clauses: [functions.slot.arguments-contravariant, functions.cel.nullable]
    control: nulls-and-further-parameters
    edit: { telo.yaml: { "nullable: true": "optional: true" } }
    requires: [check]
    steps:
      - { start: telo.yaml, fails: any }

  - id: default-is-not-optional
    title: A further parameter with a default is still required unless it is optional
    clauses: [functions.slot.arguments-contravariant]
    control: nulls-and-further-parameters
    edit: { telo.yaml: { "{ default: 1 }, optional: true": "{ default: 1 }" } }
    requires: [check]
    steps:
      - { start: telo.yaml, fails: any }

  - id: name-in-another-case
    title: A name that differs in a letter's case is another name
    clauses: [functions.slot.structural]
    control: nulls-and-further-parameters
    edit: { telo.yaml: { "name: word": "name: worD" } }
    requires: [check]
    steps:
      - { start: telo.yaml, fails: any }

  - id: slots-that-forward
    title: A function fits the slot of a template, and that of a child with a base
    clauses: [functions.slot.structural]
    append:
      lib.yaml: |
        kind: Telo.Definition
        metadata: { name: Court }
        capability: Telo.Invocable
        schema: { type: object, properties: { by: { x-telo-ref: { kind: Self.Scorer, use: dependency } } } }
        resources: [{ kind: Self.Judge, metadata: { name: entry }, target: !cel "self.by" }]
        invoke: !ref entry
        ---
        kind: Telo.Definition
        metadata: { name: Deputy }
        extends: Self.Judge
        schema: { type: object, properties: { by: { x-telo-ref: { kind: Self.Scorer, use: dependency } } } }
        base: { target: !cel "self.by" }
      telo.yaml: |
        { kind: Lib.Court, metadata: { name: court }, by: !ref score }
        ---
        { kind: Lib.Deputy, metadata: { name: deputy }, by: !ref score }
        ---
        { kind: Telo.Function, metadata: { name: spell }, params: [{ name: word, schema: {} }], returns: { schema: { type: string } }, body: !cel "'six'" }
    edit: { lib.yaml: { "Judge]": "Judge, Court, Deputy]" } }
    steps:
      - check: telo.yaml
      - start: telo.yaml

  - id: misfit-handed-to-a-template
    title: A misfit is refused at the template's slot
    clauses: [functions.slot.result-covariant]
    control: slots-that-forward
    edit: { telo.yaml: { "court }, by: !ref score": "court }, by: !ref spell" } }
    requires: [check]
    steps:
      - { start: telo.yaml, fails: any }

  - id: misfit-handed-to-a-base
    title: So it is at the child's
    clauses: [functions.slot.result-covariant]
    control: slots-that-forward
    edit: { telo.yaml: { "deputy }, by: !ref score": "deputy }, by: !ref spell" } }
    requires: [check]
    steps:
      - { start: telo.yaml, fails: any }

  - id: bare-callable-in-a-template
    title: A template's slot must state a signature too
    clauses: [functions.slot.untyped]
    control: slots-that-forward
    edit: { lib.yaml: { "Self.Scorer, use: dependency } } } }\nresources:": "Telo.Callable, use: dependency } } } }\nresources:" } }
    steps:
      - { check: lib.yaml, reports: [X_TELO_REF_CALLABLE_UNTYPED] }

  - id: written-in-place
    title: A function written in a slot may have an optional parameter whose default spells the sensitive mark
    clauses: [functions.design.not-sensitive]
    edit:
      telo.yaml:
        "target: !ref score": >-
          target: { kind: Telo.Function, returns: { schema: { type: number } }, body: !cel "1.0",
          params: [{ name: word, schema: {} }, { name: note, optional: true, schema: { type: string, default: x-telo-sensitive } }] }
    steps:
      - { check: telo.yaml, omits: [SENSITIVE_ANNOTATION_MISPLACED] }

  - id: sensitive-in-place
    title: The mark itself is refused there
    clauses: [functions.design.not-sensitive]
    control: written-in-place
    edit: { telo.yaml: { "default: x-telo-sensitive": "x-telo-sensitive: true" } }
    steps:
      - { check: telo.yaml, reports: [{ code: SENSITIVE_ANNOTATION_MISPLACED, severity: any }] }

  - id: parameters-of-one-type
    title: A function with a further optional parameter fits an abstract of two strings, whose result may be null
    clauses: [functions.slot.structural, functions.slot.result-covariant]
    edit:
      lib.yaml: { "{ type: string } }]": "{ type: string } }, { name: hint, schema: { type: string } }]", "type: number": 'type: [number, "null"]' }
      telo.yaml:
        "{ type: string } }]": "{ type: string } }, { name: hint, schema: { type: string } }, { name: cap, schema: {}, optional: true }]"
        "type: number": 'type: [number, "null"]'
    steps:
      - check: telo.yaml
      - start: telo.yaml

  - id: names-change-places
    title: It does not fit with the two names exchanged, though every type agrees
    clauses: [functions.slot.structural]
    control: parameters-of-one-type
    edit: { telo.yaml: { "[{ name: word": "[{ name: hint", ", { name: hint": ", { name: word" } }
    requires: [check]
    steps:
      - { start: telo.yaml, fails: any }

  - id: nullable-results-conflict
    title: Two results that may both be null are still compared
    clauses: [functions.slot.result-covariant]
    control: parameters-of-one-type
    edit: { telo.yaml: { "[number,": "[string," } }
    requires: [check]
    steps:
      - { start: telo.yaml, fails: any }

  - id: closed-record-and-listed-result
    title: A closed record may list all that the abstract sends, and a result some of the abstract's values
    clauses: [functions.slot.arguments-contravariant, functions.slot.result-covariant]
    edit:
      lib.yaml:
        "{ type: string }": "{ type: object, additionalProperties: false, required: [text, rank], properties: { text: {}, rank: {} } }"
        "{ type: number }": "{ type: string, enum: [pass, fail] }"
      telo.yaml:
        "{ type: string }": "{ type: object, additionalProperties: false, properties: { text: {}, rank: {} } }"
        "{ type: number }": "{ type: string, enum: [pass] }"
        "dyn(6)": "dyn('pass')"
    steps:
      - check: telo.yaml
      - start: telo.yaml

  - id: closed-to-a-member
    title: A record that is closed to a member which the abstract always sends does not fit
    clauses: [functions.slot.arguments-contravariant]
    control: closed-record-and-listed-result
    edit: { telo.yaml: { ", rank: {}": "" } }
    requires: [check]
    steps:
      - { start: telo.yaml, fails: any }

  - id: result-lists-other-values
    title: Nor does a result that lists none of the abstract's values
    clauses: [functions.slot.result-covariant]
    control: closed-record-and-listed-result
    edit: { telo.yaml: { "[pass]": "[skip]", "'pass'": "'skip'" } }
    requires: [check]
    steps:
      - { start: telo.yaml, fails: any }

  - id: slot-of-several-kinds
    title: A slot that lists a capability and two abstracts takes a pure function that fits the last
    clauses: [functions.slot.structural, functions.slot.deterministic]
    append:
      lib.yaml: |
        { kind: Telo.Abstract, metadata: { name: Speller }, capability: Telo.Callable, params: [{ name: word, schema: { type: string } }], returns: { schema: { type: string } } }
    edit: { lib.yaml: { "Judge]": "Judge, Speller]", "kind: Self.Scorer": "kind: [Telo.Provider, Self.Speller, Self.Scorer]" } }
    steps:
      - check: telo.yaml
      - start: telo.yaml

  - id: fits-no-listed-kind-whole
    title: It takes none that has the signature of one abstract and the clock that only the other allows
    clauses: [functions.slot.structural, functions.slot.deterministic]
    control: slot-of-several-kinds
    edit: { telo.yaml: { "dyn(6)": "dyn(int(now()))" } }
    requires: [check]
    steps:
      - { start: telo.yaml, fails: any }

  - id: pure-at-other-holders
    title: A pure function fits the deterministic slot that a native function calls, and that of a template's entry
    clauses: [functions.slot.deterministic]
    append:
      telo.yaml: |
        kind: Telo.Definition
        metadata: { name: Relay }
        capability: Telo.Callable
        schema: { type: object, properties: { target: { x-telo-ref: { kind: Lib.Scorer, use: call } } } }
        params: []
        returns: { schema: { type: object } }
        controllers: [probe:Function]
        ---
        { kind: Self.Relay, metadata: { name: relay }, target: !ref called }
        ---
        { kind: Telo.Function, metadata: { name: called }, params: [{ name: word, schema: {} }], returns: { schema: { type: integer } }, body: !cel "dyn(1)" }
        ---
        kind: Telo.Definition
        metadata: { name: Court }
        capability: Telo.Invocable
        schema: { type: object }
        resources:
          - { kind: Lib.Judge, metadata: { name: entry }, target: !ref tally }
          - { kind: Telo.Function, metadata: { name: tally }, params: [{ name: word, schema: {} }], returns: { schema: { type: integer } }, body: !cel "dyn(2)" }
        invoke: !ref entry
        ---
        { kind: Self.Court, metadata: { name: court } }
    steps:
      - check: telo.yaml
      - start: telo.yaml

  - id: clock-at-a-native-holder
    title: A clock is refused at the native function's slot, though that function claims nothing
    clauses: [functions.slot.deterministic]
    control: pure-at-other-holders
    edit: { telo.yaml: { "dyn(1)": "int(now())" } }
    requires: [check]
    steps:
      - { start: telo.yaml, fails: any }

  - id: clock-in-a-sibling
    title: It is refused at the entry's slot
    clauses: [functions.slot.deterministic]
    control: pure-at-other-holders
    edit: { telo.yaml: { "dyn(2)": "int(now())" } }
    requires: [check]
    steps:
      - { start: telo.yaml, fails: any }

  # Whether or not a runtime lets a library pass a function on, each of these two is refused.
  - id: clock-that-is-passed-on
    title: A clock is not hidden by a library that exports another's function
    clauses: [functions.slot.deterministic, functions.determinism.derived]
    control: later-holders
    files: &front
      front.yaml: |
        { kind: Telo.Library, metadata: { name: Front }, imports: { Back: ./back.yaml }, exports: { resources: [Back.late] } }
      back.yaml: |
        { kind: Telo.Library, metadata: { name: Back }, exports: { resources: [late] } }
        ---
        { kind: Telo.Function, metadata: { name: late }, params: [{ name: word, schema: {} }], returns: { schema: { type: integer } }, body: !cel "int(now())" }
    edit: { telo.yaml: { "imports: {": "imports: { Front: ./front.yaml,", "dyn(6)": "dyn(Front.late(word))" } }
    requires: [check]
    steps:
      - { start: telo.yaml, fails: any }

  - id: function-that-is-passed-on
    title: Nor is it when the slot names that function itself
    clauses: [functions.slot.deterministic]
    control: later-holders
    files: *front
    edit: { telo.yaml: { "imports: {": "imports: { Front: ./front.yaml,", "target: !ref score": "target: !ref Front.late" } }
    requires: [check]
    steps:
      - { start: telo.yaml, fails: any }

  - id: conflict-before-a-further-parameter
    title: A further optional parameter excuses no conflict in those before it
    clauses: [functions.slot.arguments-contravariant]
    control: parameters-of-one-type
    edit: { telo.yaml: { "hint, schema: { type: string }": "hint, schema: { type: boolean }, optional: true" } }
    requires: [check]
    steps:
      - { start: telo.yaml, fails: any }

  - id: abstract-beneath-an-abstract
    title: A function fits by structure where the slot's abstract states a narrower result than its parent
    clauses: [functions.slot.structural, functions.slot.result-covariant]
    append:
      lib.yaml: |
        kind: Telo.Abstract
        metadata: { name: Marker }
        capability: Telo.Callable
        params: [{ name: word, schema: { type: string } }]
        returns: { schema: { anyOf: [{ type: string }, { type: number }] } }
    edit: { lib.yaml: { "Judge]": "Judge, Marker]", "{ name: Scorer }": "{ name: Scorer }\nextends: Self.Marker" } }
    steps:
      - check: telo.yaml
      - start: telo.yaml

  - id: fits-only-the-parent
    title: Fitting the parent alone is not enough
    clauses: [functions.slot.result-covariant]
    control: abstract-beneath-an-abstract
    edit: { telo.yaml: { "type: number": "type: string" } }
    requires: [check]
    steps:
      - { start: telo.yaml, fails: any }
