# Functions in the conditions of resource and referrer rules.
format: 1
files:
  lib.yaml: |
    kind: Telo.Library
    metadata: { name: Lib }
    exports: { kinds: [Crate] }
    ---
    kind: Telo.Function
    metadata: { name: fits }
    params: [{ name: size, schema: { type: integer } }]
    returns: { schema: { type: boolean } }
    body: !cel "size <= Self.ceiling()"
    ---
    { kind: Telo.Function, metadata: { name: ceiling }, params: [], returns: { schema: { type: integer } }, body: !cel "10" }
    ---
    kind: Telo.Definition
    metadata: { name: Crate }
    capability: Telo.Invocable
    schema:
      type: object
      properties: { size: { type: integer } }
      x-telo-resource-rules: [{ condition: !cel "Self.fits(self.size)", code: TOO_BIG, message: The crate is too big }]
    controllers: [probe:Echo]
    ---
    { kind: Self.Crate, metadata: { name: sample }, size: 1 }
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Holding: ./kit/hold.yaml, Lib: ./lib.yaml }
    ---
    { kind: Lib.Crate, metadata: { name: crate }, size: 8 }
    ---
    { kind: Holding.Hold, metadata: { name: porter }, target: !ref crate }
cases:
  - id: holds
    title: A rule calls pure functions that its module keeps private
    clauses: [functions.determinism.rule-condition, functions.determinism.rule-follows-body, functions.determinism.host-derived]
    steps:
      - { check: lib.yaml, omits: [RESOURCE_RULE_INVALID] }
      - check: telo.yaml
      - start: telo.yaml

  - id: broken-by-the-value
    title: The checker evaluates the function against the resource
    clauses: [functions.determinism.rule-follows-body]
    control: holds
    edit: { telo.yaml: { "size: 8": "size: 11" } }
    steps:
      - { check: telo.yaml, reports: any, also: [RESOURCE_RULE_VIOLATED] }

  - id: broken-by-a-later-resource
    title: It evaluates the function anew for each resource
    clauses: [functions.determinism.rule-follows-body]
    control: holds
    append:
      telo.yaml: |
        { kind: Lib.Crate, metadata: { name: chest }, size: 11 }
    steps:
      - { check: telo.yaml, reports: any, also: [RESOURCE_RULE_VIOLATED] }

  - id: broken-by-a-body
    title: An edit to a body two calls away changes the verdict
    clauses: [functions.determinism.rule-follows-body]
    control: holds
    edit: { lib.yaml: { '"10"': '"7"' } }
    steps:
      - { check: telo.yaml, reports: any, also: [RESOURCE_RULE_VIOLATED] }

  - id: broken-rule-code
    title: A rule that a function fails is violated, not invalid
    clauses: [functions.determinism.diagnostic-forms]
    control: holds
    from: broken-by-a-body
    steps:
      - { check: telo.yaml, reports: [RESOURCE_RULE_VIOLATED], omits: [RESOURCE_RULE_INVALID] }

  - id: consumers-namesake
    title: A rule does not call the consumer's function of the same name, even for the consumer's child or beside its rule of the same text
    clauses: [functions.determinism.rule-follows-body, functions.resolve.name-set]
    append:
      telo.yaml: |
        { kind: Telo.Function, metadata: { name: fits }, params: [{ name: size, schema: {} }], returns: { schema: { anyOf: [{}] } }, body: !cel "int(size) == 20" }
        ---
        kind: Telo.Definition
        metadata: { name: Tank }
        capability: Telo.Invocable
        schema:
          type: object
          properties: { size: { type: integer } }
          x-telo-resource-rules: [{ condition: !cel "Self.fits(self.size)", code: ODD, message: It has an odd size }]
        controllers: [probe:Echo]
        ---
        { kind: Self.Tank, metadata: { name: tank }, size: 20 }
        ---
        { kind: Telo.Definition, metadata: { name: Box }, extends: Lib.Crate, schema: { type: object } }
        ---
        { kind: Self.Box, metadata: { name: box }, size: 8 }
    steps:
      - check: telo.yaml

  - id: default-in-a-rule
    title: The checker fills and normalizes a default as the kernel would
    clauses: [functions.determinism.rule-follows-body, functions.cel.optional-default]
    edit:
      lib.yaml:
        "params: []": "params: [{ name: span, schema: { type: integer, default: 16 }, optional: true }]"
        '"10"': '"span / 2"'
    steps:
      - check: lib.yaml
      - check: telo.yaml

  - id: broken-by-a-default
    title: An edit to that default changes the verdict
    clauses: [functions.determinism.rule-follows-body]
    control: default-in-a-rule
    edit: { lib.yaml: { "default: 16": "default: 15" } }
    steps:
      - { check: telo.yaml, reports: any, also: [RESOURCE_RULE_VIOLATED] }

  - id: clock
    title: A rule may not reach the clock, and the message has the chain
    clauses: [functions.determinism.rule-condition, functions.determinism.chain]
    control: holds
    edit: { lib.yaml: { '"10"': '"int(now())"' } }
    steps:
      - { check: lib.yaml, reports: [{ code: RESOURCE_RULE_INVALID, severity: any, mentions: [fits, ceiling, now()] }] }

  - id: host-backed
    title: A rule may not reach a host-backed catalog function through a body
    clauses: [functions.determinism.host-derived, functions.determinism.chain, functions.determinism.catalog]
    control: holds
    edit: { lib.yaml: { '"10"': '"size(sha256(''a''))"' } }
    steps:
      - { check: lib.yaml, reports: [{ code: RESOURCE_RULE_INVALID, mentions: [fits, ceiling, sha256] }] }

  - id: native-beside-the-rule
    title: A native function in the module does no harm to a rule that does not reach it
    clauses: [functions.native.host-backed]
    append:
      lib.yaml: |
        kind: Telo.Definition
        metadata: { name: Native }
        capability: Telo.Callable
        deterministic: true
        schema: { type: object }
        params: []
        returns: { schema: { anyOf: [{}] } }
        controllers: [probe:Function]
        ---
        { kind: Self.Native, metadata: { name: gauge } }
    steps:
      - check: lib.yaml

  - id: native
    title: A rule may not call a native function, even a deterministic one in a branch that never runs
    clauses: [functions.native.host-backed]
    control: native-beside-the-rule
    edit: { lib.yaml: { "Self.fits(self.size)": "true || Self.gauge() != null || Self.fits(self.size)" } }
    steps:
      - { check: lib.yaml, reports: [{ code: any, severity: any }], also: [RESOURCE_RULE_INVALID] }

  - id: native-behind-a-body
    title: A body that calls a native function is host-backed too
    clauses: [functions.native.host-backed, functions.determinism.host-derived, functions.determinism.chain]
    control: native-beside-the-rule
    edit: { lib.yaml: { '"10"': '"true ? 10 : Self.gauge()"' } }
    steps:
      - { check: lib.yaml, reports: [{ code: any, severity: any, mentions: [fits, ceiling, gauge] }], also: [RESOURCE_RULE_INVALID] }

  - id: unknown-function
    title: A rule that calls no function is refused
    clauses: [functions.call.unresolved]
    control: holds
    edit: { lib.yaml: { "Self.fits(": "Self.fit(" } }
    steps:
      - { check: lib.yaml, reports: any, also: [FUNCTION_UNRESOLVED, RESOURCE_RULE_INVALID] }

  - id: two-rules
    title: A kind's second rule calls a function that its module imports
    clauses: [functions.determinism.rule-condition, functions.determinism.rule-follows-body]
    files:
      inner.yaml: |
        kind: Telo.Library
        metadata: { name: Inner }
        exports: { resources: [least] }
        ---
        { kind: Telo.Function, metadata: { name: least }, params: [], returns: { schema: { type: integer } }, body: !cel "Self.ceiling()" }
        ---
        { kind: Telo.Function, metadata: { name: ceiling }, params: [], returns: { schema: { type: integer } }, body: !cel "1" }
    edit:
      lib.yaml:
        "exports:": "imports: { Inner: ./inner.yaml }\nexports:"
        "too big }]": 'too big }, { condition: !cel "Self.fits(1) && int(self.size) >= Inner.least()", code: TOO_SMALL, message: It is too small }]'
    steps:
      - { check: lib.yaml, omits: [RESOURCE_RULE_INVALID] }
      - check: telo.yaml

  - id: broken-by-an-imported-body
    title: An edit to a private body of that import changes the verdict, though the rule's module has its namesake
    clauses: [functions.determinism.rule-follows-body]
    control: two-rules
    edit: { inner.yaml: { '"1"': '"9"' } }
    steps:
      - { check: telo.yaml, reports: any, also: [RESOURCE_RULE_VIOLATED] }

  - id: clock-behind-the-second-rule
    title: Each call of each rule is followed, into an import too
    clauses: [functions.determinism.rule-condition, functions.determinism.chain]
    control: two-rules
    edit: { inner.yaml: { '"1"': '"int(now()) * 0"' } }
    steps:
      - { check: lib.yaml, reports: [{ code: RESOURCE_RULE_INVALID, severity: any, mentions: [Inner.least, ceiling, now()] }] }

  - id: wrong-count-in-a-rule
    title: A call in a rule is counted like any other
    clauses: [functions.call.arity]
    control: holds
    edit: { lib.yaml: { "Self.fits(self.size)": "true || Self.fits(self.size, 1)" } }
    steps:
      - { check: lib.yaml, reports: any, also: [FUNCTION_ARITY_MISMATCH, RESOURCE_RULE_INVALID] }

  - id: wrong-type-in-a-rule
    title: Its arguments are typed like any other's
    clauses: [functions.call.argument-type]
    control: holds
    edit: { lib.yaml: { "Self.fits(self.size)": "true || Self.fits('large')" } }
    steps:
      - { check: lib.yaml, reports: any, also: [FUNCTION_ARGUMENT_MISMATCH, RESOURCE_RULE_INVALID] }

  - id: private-in-a-rule
    title: A rule cannot call what an import keeps private
    clauses: [functions.call.not-exported]
    control: two-rules
    edit: { lib.yaml: { Inner.least: Inner.ceiling } }
    steps:
      - { check: lib.yaml, reports: any, also: [FUNCTION_NOT_EXPORTED, RESOURCE_RULE_INVALID] }

  - id: rule-over-items
    title: A rule over a list's items calls a function, whose argument the checker normalizes as the kernel would
    clauses: [functions.determinism.rule-follows-body, functions.resolve.evaluation]
    edit:
      lib.yaml:
        "size, schema: { type: integer }": "size, schema: { type: number }"
        "size <= Self.ceiling()": "size / 2.0 == 1.5 && Self.ceiling() > 0"
        "properties: {": "properties: { rows: { type: array },"
        'condition: !cel "Self.fits(self.size)"': 'in: /rows, condition: !cel "Self.fits(int(this))"'
        "size: 1 }": "rows: [3] }"
    steps:
      - { check: lib.yaml, omits: [RESOURCE_RULE_INVALID] }

  - id: broken-by-a-later-item
    title: The checker evaluates the function anew for each item
    clauses: [functions.determinism.rule-follows-body]
    control: rule-over-items
    edit: { lib.yaml: { "rows: [3]": "rows: [3, 4]" } }
    steps:
      - { check: lib.yaml, reports: any, also: [RESOURCE_RULE_VIOLATED] }

  - id: clock-in-a-rule-over-items
    title: Such a rule may not reach the clock either
    clauses: [functions.determinism.rule-condition, functions.determinism.chain]
    control: rule-over-items
    edit: { lib.yaml: { '"10"': '"int(now())"' } }
    steps:
      - { check: lib.yaml, reports: [{ code: RESOURCE_RULE_INVALID, severity: any, mentions: [fits, ceiling, now()] }] }

  - id: referrer-rule-holds
    title: A referrer rule calls pure functions
    clauses: [functions.determinism.rule-condition]
    append:
      lib.yaml: |
        { kind: Holding.Hold, metadata: { name: lifter }, target: !ref sample }
    edit:
      lib.yaml:
        "x-telo-resource-rules: [{": "x-telo-referrer-rules: [{ referrer: Holding.Hold,"
        "metadata: { name: Lib }": "metadata: { name: Lib }\nimports: { Holding: ./kit/hold.yaml }"
    steps:
      - check: lib.yaml
      - check: telo.yaml

  - id: referrer-rule-broken
    title: An edit to a body changes a referrer rule's verdict
    clauses: [functions.determinism.rule-follows-body]
    control: referrer-rule-holds
    edit: { lib.yaml: { '"10"': '"7"' } }
    steps:
      - { check: telo.yaml, reports: any, also: [REFERRER_RULE_VIOLATED] }

  - id: referrer-rule-reads-the-clock
    title: A referrer rule may not reach the clock
    clauses: [functions.determinism.rule-condition, functions.determinism.chain]
    control: referrer-rule-holds
    edit: { lib.yaml: { '"10"': '"int(now())"' } }
    steps:
      - { check: lib.yaml, reports: [{ code: any, severity: any, mentions: [fits, ceiling, now()] }], also: [REFERRER_RULE_INVALID, RESOURCE_RULE_INVALID] }

  - id: referrer-rule-code
    title: A referrer rule's defect has its own code, and the chain
    clauses: [functions.determinism.diagnostic-forms, functions.determinism.chain]
    control: referrer-rule-holds
    from: referrer-rule-reads-the-clock
    steps:
      - { check: lib.yaml, reports: [{ code: REFERRER_RULE_INVALID, mentions: [fits, ceiling, now()] }] }

  - id: native-in-a-referrer-rule
    title: A referrer rule may not reach a native function either
    clauses: [functions.native.host-backed]
    control: native-beside-the-rule
    from: native-behind-a-body
    append:
      lib.yaml: |
        { kind: Holding.Hold, metadata: { name: lifter }, target: !ref sample }
    edit:
      lib.yaml:
        "x-telo-resource-rules: [{": "x-telo-referrer-rules: [{ referrer: Holding.Hold,"
        "metadata: { name: Lib }": "metadata: { name: Lib }\nimports: { Holding: ./kit/hold.yaml }"
    steps:
      - { check: lib.yaml, reports: [{ code: any, severity: any, mentions: [gauge] }], also: [REFERRER_RULE_INVALID] }

  - id: native-that-inherits
    title: A rule may not reach a native function that inherits its controller, between pure calls
    clauses: [functions.native.host-backed, functions.determinism.host-derived, functions.determinism.chain]
    control: native-beside-the-rule
    append:
      lib.yaml: |
        { kind: Telo.Definition, metadata: { name: Heir }, extends: Self.Native, schema: { type: object } }
        ---
        { kind: Self.Heir, metadata: { name: scale } }
    edit: { lib.yaml: { "size <= Self.ceiling()": "size <= Self.ceiling() || Self.scale() == null || Self.ceiling() == 0" } }
    steps:
      - { check: lib.yaml, reports: [{ code: any, severity: any, mentions: [fits, scale] }], also: [RESOURCE_RULE_INVALID] }

  - id: native-of-an-import
    title: Nor one that an import keeps private, behind a body that it exports
    clauses: [functions.native.host-backed, functions.determinism.host-derived, functions.determinism.chain]
    control: two-rules
    append:
      inner.yaml: |
        kind: Telo.Definition
        metadata: { name: Native }
        capability: Telo.Callable
        deterministic: true
        schema: { type: object }
        params: []
        returns: { schema: { type: integer } }
        controllers: [probe:Function]
        ---
        { kind: Self.Native, metadata: { name: gauge } }
    edit: { inner.yaml: { '"1"': '"true ? 1 : Self.gauge()"' } }
    steps:
      - { check: lib.yaml, reports: [{ code: any, severity: any, mentions: [least, ceiling, gauge] }], also: [RESOURCE_RULE_INVALID] }

  - id: rules-of-other-homes
    title: An abstract's rule, a warning and a child's rule call pure functions, in an application
    clauses: [functions.determinism.rule-condition]
    append:
      telo.yaml: |
        kind: Telo.Abstract
        metadata: { name: Parcel }
        capability: Telo.Invocable
        schema: { type: object, x-telo-resource-rules: [{ condition: !cel "App.forAbstract()", code: LATE, message: It is late }] }
        ---
        { kind: Telo.Definition, metadata: { name: Letter }, extends: Self.Parcel, schema: { type: object }, controllers: [probe:Echo] }
        ---
        kind: Telo.Definition
        metadata: { name: Box }
        extends: Lib.Crate
        schema:
          type: object
          x-telo-resource-rules:
            - { condition: !cel "[1].all(each, Self.forWarning())", severity: warning, code: WORN, message: It is worn }
            - { condition: !cel "true || Self.forChild()", code: SHUT, message: It is shut }
        ---
        { kind: Self.Letter, metadata: { name: letter } }
        ---
        { kind: Self.Box, metadata: { name: box }, size: 1 }
        ---
        { kind: Telo.Function, metadata: { name: forAbstract }, params: [], returns: { schema: { type: boolean } }, body: !cel "Self.stamp() != ''" }
        ---
        { kind: Telo.Function, metadata: { name: forWarning }, params: [], returns: { schema: { type: boolean } }, body: !cel "Self.stamp() != ''" }
        ---
        { kind: Telo.Function, metadata: { name: forChild }, params: [], returns: { schema: { type: boolean } }, body: !cel "Self.stamp() != ''" }
        ---
        { kind: Telo.Function, metadata: { name: stamp }, params: [], returns: { schema: { type: string } }, body: !cel "'noon'" }
    steps:
      - { check: telo.yaml, omits: [RESOURCE_RULE_INVALID] }

  - id: clock-in-rules-of-other-homes
    title: A clock is reported in each
    clauses: [functions.determinism.rule-condition, functions.determinism.chain]
    control: rules-of-other-homes
    edit: { telo.yaml: { "'noon'": "string(now())" } }
    steps:
      - check: telo.yaml
        reports:
          - { code: RESOURCE_RULE_INVALID, severity: any, mentions: [forAbstract, stamp, now()] }
          - { code: RESOURCE_RULE_INVALID, severity: any, mentions: [forWarning, stamp, now()] }
          - { code: RESOURCE_RULE_INVALID, severity: any, mentions: [forChild, stamp, now()] }

  - id: clock-in-a-later-referrer-rule
    title: Each referrer rule of a kind is judged
    clauses: [functions.determinism.rule-condition]
    control: referrer-rule-holds
    append:
      lib.yaml: |
        { kind: Telo.Function, metadata: { name: stamp }, params: [], returns: { schema: { type: integer } }, body: !cel "int(now())" }
    edit: { lib.yaml: { "too big }]": 'too big }, { referrer: Holding.Hold, condition: !cel "true || Self.fits(Self.stamp())", code: LATE, message: It is late }]' } }
    steps:
      - { check: lib.yaml, reports: [{ code: any, severity: any, mentions: [stamp, now()] }], also: [REFERRER_RULE_INVALID, RESOURCE_RULE_INVALID] }

  - id: clock-in-the-condition
    title: A condition may not read the clock itself, in the argument of a pure function
    clauses: [functions.determinism.rule-condition]
    control: holds
    edit: { lib.yaml: { "Self.fits(self.size)": "Self.fits(int(now()) * 0)" } }
    steps:
      - { check: lib.yaml, reports: [{ code: RESOURCE_RULE_INVALID, severity: any }] }

  - id: calls-as-at-run-time
    title: The checker gives each call of a rule its own arguments, nulls for those left out, and a normalized result
    clauses: [functions.determinism.rule-follows-body, functions.resolve.evaluation]
    append:
      lib.yaml: |
        kind: Telo.Function
        metadata: { name: half }
        params: [{ name: whole, schema: { type: integer } }, { name: extra, schema: {}, optional: true }]
        returns: { schema: { type: number } }
        body: !cel "dyn(extra == null ? whole / 2 : whole)"
        ---
        kind: Telo.Function
        metadata: { name: faults }
        params: [{ name: crates, schema: { type: array } }]
        returns: { schema: { type: object, required: [found], properties: { found: { type: array } } } }
        body: !cel "{'found': crates.filter(each, int(each.size) == 9)}"
    edit:
      lib.yaml:
        "Self.fits(self.size)": "[Self.half(6) / 2.0, Lib.half(8), Self.half(8, false)] == [1.5, 4.0, 8.0] && !Self.fits(11) && Self.fits(self.size)"
        "too big }]": >-
          too big }, { condition: !cel "size(Self.faults([{'size': self.size}]).found) == 0", code: NINE, message: It is a nine },
          { condition: !cel "Self.half(int(self.size)) != 3.0", severity: warning, code: SMALL, message: It is small }]
    steps:
      - { check: lib.yaml, omits: [RESOURCE_RULE_INVALID] }
      - check: telo.yaml

  - id: broken-through-a-record
    title: A function that takes a list and gives a record decides a verdict
    clauses: [functions.determinism.rule-follows-body]
    control: calls-as-at-run-time
    edit: { lib.yaml: { "size) == 9": "size) == 8" } }
    steps:
      - { check: telo.yaml, reports: any, also: [RESOURCE_RULE_VIOLATED] }

  - id: warning-follows-a-body
    title: So does the function of a rule that only warns
    clauses: [functions.determinism.rule-follows-body]
    control: calls-as-at-run-time
    edit: { telo.yaml: { "size: 8": "size: 7" } }
    steps:
      - { check: telo.yaml, reports: [{ code: any, severity: any }] }

  - id: broken-in-place
    title: The function is evaluated for a resource that is written in a slot
    clauses: [functions.determinism.rule-follows-body]
    control: holds
    edit: { telo.yaml: { "!ref crate": "{ kind: Lib.Crate, size: 11 }" } }
    steps:
      - { check: telo.yaml, reports: any, also: [RESOURCE_RULE_VIOLATED] }
