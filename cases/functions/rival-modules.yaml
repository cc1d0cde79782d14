# Two modules spell an alias, a kind or a function alike and mean different things, or spell one function differently.
format: 1
files:
  telo.yaml: "{ kind: Telo.Application, metadata: { name: App }, imports: { Lib: ./lib.yaml } }"
cases:
  - id: many-spellings
    title: A shared library's function is called through three aliases and through Self
    clauses: [contract.functions.bind.names]
    files:
      maths.yaml: |
        { kind: Telo.Library, metadata: { name: Maths }, lifecycle: shared, exports: { resources: [share, relay] } }
        ---
        { kind: Telo.Function, metadata: { name: share }, params: [{ name: n, schema: { type: integer } }], returns: { schema: { type: integer } }, body: !cel "12 / n" }
        ---
        { kind: Telo.Function, metadata: { name: relay }, params: [{ name: n, schema: { type: integer } }], returns: { schema: { type: integer } }, body: !cel "Self.share(n)" }
      lib.yaml: |
        { kind: Telo.Library, metadata: { name: Lib }, imports: { Sums: ./maths.yaml }, exports: { resources: [share] } }
        ---
        { kind: Telo.Function, metadata: { name: share }, params: [{ name: n, schema: { type: integer } }], returns: { schema: { type: integer } }, body: !cel "Sums.share(n)" }
      telo.yaml: |
        { kind: Telo.Application, metadata: { name: App }, imports: { Basic: ./kit/basic.yaml, Lib: ./lib.yaml, One: ./maths.yaml, Two: ./maths.yaml } }
        ---
        { kind: Basic.Evaluate, metadata: { name: sum }, value: !cel "One.share(inputs.a) + Two.share(inputs.b) + Lib.share(inputs.c) + Two.relay(inputs.d)" }
    steps:
      - start: telo.yaml
      - { invoke: sum, inputs: { a: 1, b: 2, c: 3, d: 4 }, returns: 25 }

  - id: failure-has-its-spelling
    title: It fails under the name that each call wrote, whichever name reached it first
    clauses: [contract.functions.error.wrapped, contract.functions.error.innermost]
    control: many-spellings
    steps:
      - start: telo.yaml
      - { invoke: sum, inputs: { a: 0, b: 1, c: 1, d: 1 }, fails: { code: ERR_FUNCTION_FAILED, data: !some { function: One.share } } }
      - { invoke: sum, inputs: { a: 1, b: 0, c: 1, d: 1 }, fails: { code: ERR_FUNCTION_FAILED, data: !some { function: Two.share } } }
      - { invoke: sum, inputs: { a: 1, b: 1, c: 0, d: 1 }, fails: { code: ERR_FUNCTION_FAILED, data: !some { function: Sums.share } } }
      - { invoke: sum, inputs: { a: 1, b: 1, c: 1, d: 0 }, fails: { code: ERR_FUNCTION_FAILED, data: !some { function: Self.share } } }

  - id: parents-behind-an-alias
    title: A kind has the capability and the signature of the parent behind its own module's alias, though each kind of the chain has one name
    clauses: [functions.resource.callable-by-capability, contract.functions.args.by-name, contract.extends.lexical]
    files:
      callable.yaml: |
        { kind: Telo.Library, metadata: { name: Callables }, exports: { kinds: [Tool] } }
        ---
        kind: Telo.Definition
        metadata: { name: Tool }
        capability: Telo.Callable
        deterministic: true
        schema: { type: object, properties: { pick: { type: string } } }
        params: [{ name: size, schema: { type: integer, default: 4 }, optional: true }]
        returns: { schema: { type: integer } }
        controllers: [probe:Function]
      invocable.yaml: |
        { kind: Telo.Library, metadata: { name: Invocables }, exports: { kinds: [Tool] } }
        ---
        { kind: Telo.Definition, metadata: { name: Tool }, capability: Telo.Invocable, schema: { type: object }, controllers: [probe:Echo] }
      left.yaml: |
        { kind: Telo.Library, metadata: { name: Left }, imports: { Base: ./callable.yaml }, exports: { resources: [tool] } }
        ---
        { kind: Telo.Definition, metadata: { name: Tool }, extends: Base.Tool, schema: { type: object } }
        ---
        { kind: Self.Tool, metadata: { name: tool }, pick: size }
      right.yaml: |
        { kind: Telo.Library, metadata: { name: Right }, imports: { Base: ./invocable.yaml }, exports: { resources: [tool] } }
        ---
        { kind: Telo.Definition, metadata: { name: Tool }, extends: Base.Tool, schema: { type: object } }
        ---
        { kind: Self.Tool, metadata: { name: tool } }
      lib.yaml: |
        { kind: Telo.Library, metadata: { name: Lib }, imports: { Basic: ./kit/basic.yaml, Base: ./invocable.yaml, Left: ./left.yaml, Right: ./right.yaml } }
        ---
        { kind: Basic.Constant, metadata: { name: made }, value: !cel "Left.tool() + (true ? 1 : Left.tool(2))" }
    steps:
      - { start: telo.yaml, recorded: { made.create: !has [!some { value: 5 }] } }

  - id: invocable-behind-an-alias
    title: The other chain is not callable, though the caller's alias of that name leads to a callable kind
    clauses: [contract.functions.bind.not-callable, functions.call.not-callable]
    control: parents-behind-an-alias
    edit: { lib.yaml: { "Left.tool(2)": "Right.tool(2)", ./invocable.yaml: ./callable.yaml } }
    steps:
      - { check: lib.yaml, reports: [FUNCTION_NOT_CALLABLE] }
      - { start: telo.yaml, orStatic: FUNCTION_NOT_CALLABLE, fails: ERR_FUNCTION_NOT_CALLABLE }

  - id: abstracts-of-one-name
    title: A function that extends a namesake of the slot's abstract fits by its signature
    clauses: [functions.slot.structural]
    files:
      counts.yaml: |
        { kind: Telo.Library, metadata: { name: Counts }, exports: { resources: [Unit] } }
        ---
        { kind: Telo.JsonSchema, metadata: { name: Unit }, schema: { type: integer } }
      units.yaml: |
        { kind: Telo.Library, metadata: { name: Units }, exports: { resources: [Unit] } }
        ---
        { kind: Telo.JsonSchema, metadata: { name: Unit }, schema: { type: integer } }
      lib.yaml: |
        { kind: Telo.Library, metadata: { name: Lib }, imports: { Types: ./counts.yaml }, exports: { kinds: [Meter, Holder] } }
        ---
        { kind: Telo.Abstract, metadata: { name: Meter }, capability: Telo.Callable, params: [{ name: size, schema: !ref Types.Unit }], returns: { schema: !ref Types.Unit } }
        ---
        kind: Telo.Definition
        metadata: { name: Holder }
        capability: Telo.Invocable
        schema: { type: object, properties: { verb: {}, target: { x-telo-ref: { kind: Self.Meter, use: dependency } } } }
        controllers: [probe:Hold]
      telo.yaml: |
        { kind: Telo.Application, metadata: { name: App }, imports: { Types: ./units.yaml, Lib: ./lib.yaml } }
        ---
        { kind: Telo.Abstract, metadata: { name: Meter }, capability: Telo.Callable, params: [{ name: size, schema: !ref Types.Unit }], returns: { schema: !ref Types.Unit } }
        ---
        { kind: Telo.Definition, metadata: { name: Gauge }, extends: Self.Meter, schema: { type: object, properties: { pick: {} } }, controllers: [probe:Function], params: [{ name: size, schema: !ref Types.Unit }], returns: { schema: !ref Types.Unit } }
        ---
        { kind: Self.Gauge, metadata: { name: gauge }, pick: size }
        ---
        { kind: Lib.Holder, metadata: { name: holder }, verb: call, target: !ref gauge }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: holder, inputs: { size: 3 }, returns: 3 }

  - id: signatures-spelt-alike
    title: It does not fit when its alias leads to another shape, though both signatures and both abstracts are spelt alike
    clauses: [functions.slot.by-extends, functions.slot.result-covariant, functions.slot.arguments-contravariant]
    control: abstracts-of-one-name
    edit: { units.yaml: { "type: integer": "type: string" } }
    requires: [check]
    steps:
      - { start: telo.yaml, fails: any }

  - id: namesake-demands-nothing
    title: Nor does it fit when only the slot's abstract demands determinism
    clauses: [functions.slot.deterministic]
    control: abstracts-of-one-name
    edit: { lib.yaml: { "Telo.Callable,": "Telo.Callable, deterministic: true," } }
    requires: [check]
    steps:
      - { start: telo.yaml, fails: any }

  - id: rules-behind-an-alias
    title: A resource rule and a referrer rule call through their own module's alias, and the referrer is of that module's kind
    clauses: [functions.determinism.rule-follows-body, functions.determinism.rule-condition, functions.resolve.name-set]
    files:
      strict.yaml: |
        { kind: Telo.Library, metadata: { name: Strict }, exports: { resources: [fits] } }
        ---
        { kind: Telo.Function, metadata: { name: fits }, params: [{ name: n, schema: { type: integer } }], returns: { schema: { type: boolean } }, body: !cel "n < 10" }
      rival.yaml: |
        { kind: Telo.Library, metadata: { name: Rival }, exports: { resources: [fits] } }
        ---
        { kind: Telo.Function, metadata: { name: fits }, params: [{ name: n, schema: { type: integer } }], returns: { schema: { type: boolean } }, body: !cel "n >= 10 && string(now()) != ''" }
      lib.yaml: |
        { kind: Telo.Library, metadata: { name: Lib }, imports: { Limits: ./strict.yaml }, exports: { kinds: [Crate, Crane] } }
        ---
        kind: Telo.Definition
        metadata: { name: Crate }
        capability: Telo.Invocable
        schema:
          type: object
          properties: { size: { type: integer } }
          x-telo-resource-rules: [{ condition: !cel "Limits.fits(int(self.size))", code: TOO_BIG, message: It is too big }]
          x-telo-referrer-rules: [{ referrer: Self.Crane, condition: !cel "Limits.fits(int(referrer.reach))", code: TOO_FAR, message: It is too far }]
        controllers: [probe:Echo]
        ---
        kind: Telo.Definition
        metadata: { name: Crane }
        capability: Telo.Invocable
        schema: { type: object, properties: { reach: { type: integer }, load: { x-telo-ref: { kind: Telo.Invocable, use: dependency } } } }
        controllers: [probe:Echo]
      telo.yaml: |
        { kind: Telo.Application, metadata: { name: App }, imports: { Limits: ./rival.yaml, Lib: ./lib.yaml } }
        ---
        kind: Telo.Definition
        metadata: { name: Crane }
        capability: Telo.Invocable
        schema: { type: object, properties: { reach: { type: integer }, load: { x-telo-ref: { kind: Telo.Invocable, use: dependency } } } }
        controllers: [probe:Echo]
        ---
        { kind: Lib.Crate, metadata: { name: crate }, size: 8 }
        ---
        { kind: Self.Crane, metadata: { name: tall }, reach: 50, load: !ref crate }
        ---
        { kind: Lib.Crane, metadata: { name: short }, reach: 7, load: !ref crate }
    steps:
      - { check: telo.yaml, omits: [RESOURCE_RULE_INVALID] }

  - id: referrer-fits-only-the-rival
    title: A referrer is reported that only the function behind its own module's alias would pass
    clauses: [functions.determinism.rule-follows-body]
    control: rules-behind-an-alias
    edit: { telo.yaml: { "reach: 7": "reach: 12" } }
    steps:
      - { check: telo.yaml, reports: any, also: [REFERRER_RULE_VIOLATED] }

  - id: tables-of-one-name
    title: An imported referent is data by its own kind, though the holder's module has a kind of that name that evaluates per call
    clauses: [functions.data.as-received, functions.data.not-data]
    files:
      tables.yaml: |
        { kind: Telo.Library, metadata: { name: Tables }, exports: { resources: [rates] } }
        ---
        { kind: Telo.Definition, metadata: { name: Table }, capability: Telo.Invocable, schema: { type: object, properties: { value: { x-telo-eval: compile } } }, controllers: [probe:Evaluate] }
        ---
        { kind: Self.Table, metadata: { name: rates }, value: !cel "1 + 2" }
      lib.yaml: |
        { kind: Telo.Library, metadata: { name: Lib }, imports: { Tables: ./tables.yaml } }
        ---
        { kind: Telo.Definition, metadata: { name: Table }, capability: Telo.Invocable, schema: { type: object, properties: { value: { x-telo-eval: runtime } } }, controllers: [probe:Evaluate] }
        ---
        { kind: Self.Table, metadata: { name: rates }, value: !cel "1 + 2" }
        ---
        kind: Telo.Definition
        metadata: { name: Lookup }
        capability: Telo.Callable
        schema: { type: object, properties: { source: { x-telo-ref: { kind: Telo.Invocable, use: dependency } } } }
        params: []
        returns: { schema: { type: object } }
        controllers: [probe:Function]
        ---
        { kind: Self.Lookup, metadata: { name: first }, source: !ref Tables.rates }
    steps:
      - { start: telo.yaml, recorded: { first.create: !has [!some { source: { value: 3 } }] } }

  - id: namesake-table-not-data
    title: The verdict on that referent does not pass to one that is written alike
    clauses: [functions.data.not-data]
    control: tables-of-one-name
    append: { lib.yaml: "{ kind: Self.Lookup, metadata: { name: second }, source: !ref rates }" }
    steps:
      - { check: lib.yaml, reports: [CALLABLE_REFERENCE_NOT_DATA] }
      - { start: telo.yaml, orStatic: CALLABLE_REFERENCE_NOT_DATA, fails: ERR_CALLABLE_REFERENCE_NOT_DATA }
