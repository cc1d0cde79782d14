# A qualified name is matched whole, and against the module's own declarations alone. The call is in a library, so that
# starting its importer shows the kernel's refusal.
format: 1
files:
  inner.yaml: |
    kind: Telo.Library
    metadata: { name: Inner }
    exports: { resources: [feeTotal] }
    ---
    { kind: Telo.Function, metadata: { name: feeTotal }, params: [], returns: { schema: { type: integer } }, body: !cel "1" }
    ---
    { kind: Telo.Function, metadata: { name: fee }, params: [], returns: { schema: { type: integer } }, body: !cel "2" }
  lib.yaml: |
    kind: Telo.Library
    metadata: { name: Lib }
    imports: { Basic: ./kit/basic.yaml, Inner: ./inner.yaml }
    exports: { resources: [site] }
    ---
    { kind: Telo.Function, metadata: { name: netRate }, params: [], returns: { schema: { type: integer } }, body: !cel "10" }
    ---
    { kind: Basic.Evaluate, metadata: { name: site }, value: !cel "Lib.netRate() + Inner.feeTotal()" }
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Holding: ./kit/hold.yaml, Lib: ./lib.yaml }
    ---
    { kind: Holding.Hold, metadata: { name: caller }, target: !ref Lib.site }
cases:
  - id: exact
    title: A library calls its own private function by its name, and an exported one by an alias
    clauses: [contract.functions.bind.names, functions.call.own-module]
    steps:
      - check: lib.yaml
      - start: telo.yaml
      - { invoke: caller, returns: 11 }

  - id: other-letter-case
    title: A name in other letter case is unknown
    clauses: [functions.call.unresolved, contract.functions.bind.unresolved]
    control: exact
    edit: { lib.yaml: { Lib.netRate: Lib.netrate } }
    steps: &unresolved
      - { check: lib.yaml, reports: [FUNCTION_UNRESOLVED] }
      - { start: telo.yaml, orStatic: FUNCTION_UNRESOLVED, fails: ERR_FUNCTION_UNRESOLVED }

  - id: alias-of-a-library-of-kinds
    title: An alias is a module name though its library exports kinds alone
    clauses: [functions.resolve.name-set, functions.call.unresolved, contract.functions.bind.unresolved]
    control: exact
    edit: { lib.yaml: { Lib.netRate: Basic.netRate } }
    steps: *unresolved

  - id: through-telo
    title: Neither side finds a module's function under Telo
    clauses: [functions.resolve.name-set, contract.functions.bind.unresolved]
    control: exact
    edit: { lib.yaml: { Lib.netRate: Telo.netRate } }
    steps: *unresolved

  - id: part-of-an-exported-name
    title: A private function stays private though an exported name begins with its own
    clauses: [functions.call.not-exported, contract.functions.bind.not-exported]
    control: exact
    edit: { lib.yaml: { Inner.feeTotal: Inner.fee } }
    steps: &private
      - { check: lib.yaml, reports: [FUNCTION_NOT_EXPORTED] }
      - { start: telo.yaml, orStatic: FUNCTION_NOT_EXPORTED, fails: ERR_FUNCTION_NOT_EXPORTED }

  - id: exported-from-a-partial
    title: A library exports a function that an included file declares
    clauses: [functions.resolve.partial, functions.call.imported]
    files:
      part.yaml: |
        { kind: Telo.Function, metadata: { name: toll }, params: [], returns: { schema: { type: integer } }, body: !cel "3" }
    append:
      lib.yaml: |
        { kind: Telo.Function, metadata: { name: toll }, params: [], returns: { schema: { type: integer } }, body: !cel "4" }
    edit: { inner.yaml: { "exports: { resources: [": "include: [./part.yaml]\nexports: { resources: [toll, " }, lib.yaml: { Inner.feeTotal: Inner.toll } }
    steps:
      - check: lib.yaml
      - start: telo.yaml
      - { invoke: caller, returns: 13 }

  - id: private-in-a-partial
    title: Left off the list, that function is private and not unknown, though the caller has one of its name
    clauses: [functions.call.not-exported, contract.functions.bind.not-exported]
    control: exported-from-a-partial
    edit: { inner.yaml: { "toll, ": "" } }
    steps: *private

  - id: private-and-no-function
    title: A private resource that is no function is refused as one or the other, and not as unknown
    clauses: [contract.functions.bind.not-exported, contract.functions.bind.not-callable]
    control: exact
    append:
      inner.yaml: |
        { kind: Telo.JsonSchema, metadata: { name: Point }, schema: { type: object } }
    edit: { lib.yaml: { Inner.feeTotal: Inner.Point } }
    steps:
      - start: telo.yaml
        orStatic: [FUNCTION_NOT_EXPORTED, FUNCTION_NOT_CALLABLE]
        fails: [ERR_FUNCTION_NOT_EXPORTED, ERR_FUNCTION_NOT_CALLABLE]

  - id: runnable
    title: A runnable is not callable, by the module's name either
    clauses: [functions.call.not-callable, contract.functions.bind.not-callable]
    control: exact
    append:
      lib.yaml: |
        { kind: Basic.Job, metadata: { name: job } }
    edit: { lib.yaml: { Lib.netRate: Lib.job } }
    steps:
      - { check: lib.yaml, reports: [FUNCTION_NOT_CALLABLE] }
      - { start: telo.yaml, orStatic: FUNCTION_NOT_CALLABLE, fails: ERR_FUNCTION_NOT_CALLABLE }

  - id: entry-of-the-same-name
    title: In a template, Self names the module's function and not an entry of that name
    clauses: [functions.resolve.template-scope, contract.functions.bind.writing-module, contract.base.templates]
    append:
      lib.yaml: |
        kind: Telo.Definition
        metadata: { name: Wrap }
        capability: Telo.Invocable
        schema: { type: object }
        resources:
          - { kind: Basic.Echo, metadata: { name: netRate } }
          - { kind: Basic.Evaluate, metadata: { name: entry }, value: { rate: !cel "Self.netRate()" } }
        invoke: !ref entry
      telo.yaml: |
        { kind: Lib.Wrap, metadata: { name: wrap } }
    edit: { lib.yaml: { "exports: {": "exports: { kinds: [Wrap]," } }
    steps:
      - check: lib.yaml
      - start: telo.yaml
      - { invoke: wrap, returns: { rate: 10 } }

  - id: names-near-the-set
    title: A variable may take a function's name, or one that only resembles a module's
    clauses: [functions.resolve.reserved, functions.resolve.plain-receiver]
    edit:
      lib.yaml:
        "Lib.netRate() + Inner.feeTotal()": "['ab'].map(telo, ['c'].map(Libs, cel.bind(netRate, 100, telo.size() + Libs.size() + netRate + Lib.netRate())))"
    steps:
      - check: lib.yaml
      - start: telo.yaml
      - { invoke: caller, returns: [[113]] }

  - id: named-like-methods
    title: A function may be named like any method or macro
    clauses: [functions.resolve.plain-receiver]
    append:
      lib.yaml: |
        { kind: Telo.Function, metadata: { name: contains }, params: [{ name: part, schema: {} }], returns: { schema: { type: integer } }, body: !cel "1" }
        ---
        { kind: Telo.Function, metadata: { name: has }, params: [{ name: part, schema: {} }], returns: { schema: { type: integer } }, body: !cel "2" }
        ---
        { kind: Telo.Function, metadata: { name: filter }, params: [{ name: part, schema: {} }], returns: { schema: { type: integer } }, body: !cel "3" }
        ---
        { kind: Telo.Function, metadata: { name: all }, params: [], returns: { schema: { type: integer } }, body: !cel "4" }
    edit: { lib.yaml: { "Lib.netRate() + Inner.feeTotal()": "[Self.contains('a'), Self.has('a'), Self.filter('a'), Self.all()]" } }
    steps:
      - check: lib.yaml
      - start: telo.yaml
      - { invoke: caller, returns: [1, 2, 3, 4] }

  - id: rule-in-a-partial
    title: A shape in an included file has a rule that branches
    clauses: [functions.call.unbound]
    files:
      part.yaml: |
        kind: Telo.JsonSchema
        metadata: { name: Rates }
        schema: { type: array }
        rules: [{ condition: "true ? true : this.all(rate, rate < 9)", code: TOO_HIGH, message: A rate is too high }]
    edit: { lib.yaml: { "exports:": "include: [./part.yaml]\nexports:" } }
    steps:
      - check: lib.yaml

  - id: call-in-a-rule-in-a-partial
    title: A call there is reported, by the module's name and in a branch that never runs
    clauses: [functions.call.unbound, functions.resolve.partial]
    control: rule-in-a-partial
    edit: { part.yaml: { "< 9": "< Lib.netRate()" } }
    steps:
      - { check: lib.yaml, reports: [FUNCTION_CALL_UNBOUND] }

  - id: argument-of-a-method
    title: A call stands in the argument of a method, and in the last argument of another call
    clauses: [contract.functions.bind.at-creation, functions.resolve.on-the-tree]
    append:
      lib.yaml: |
        { kind: Telo.Function, metadata: { name: last }, params: [{ name: head, schema: {} }, { name: tail, schema: {} }], returns: { schema: { anyOf: [{}] } }, body: !cel "tail" }
    edit: { lib.yaml: { "Lib.netRate() + Inner.feeTotal()": "['10%'.startsWith(string(Lib.netRate())), Self.last(0, Inner.feeTotal())]" } }
    steps:
      - start: telo.yaml
      - { invoke: caller, returns: [true, 1] }

  - id: digits-in-names
    title: An alias and a function may have digits in their names, and begin with the name of another
    clauses: [functions.resolve.name-set, functions.resolve.plain-receiver]
    append:
      lib.yaml: |
        { kind: Telo.Function, metadata: { name: netRate2 }, params: [{ name: base1, schema: { type: integer } }], returns: { schema: { type: integer } }, body: !cel "base1 * 100" }
    edit:
      lib.yaml:
        "imports: {": "imports: { Inner2: ./inner.yaml,"
        "Lib.netRate() +": "Lib.netRate() + Self.netRate2(cel.bind(held, 1, held + Inner2.feeTotal())) +"
    steps:
      - check: lib.yaml
      - start: telo.yaml
      - { invoke: caller, returns: 211 }

  - id: reserved-in-an-argument
    title: Self is reserved as a cel.bind name, within the argument of a call too
    clauses: [functions.resolve.reserved]
    control: digits-in-names
    edit: { lib.yaml: { "bind(held, 1, held +": "bind(Self, 1, 1 +" } }
    steps:
      - { check: lib.yaml, reports: [BINDING_NAME_RESERVED] }

  - id: beside-a-resource-input
    title: A library that takes a resource input binds its own function in a branch that never runs
    clauses: [contract.functions.bind.at-creation]
    append:
      telo.yaml: |
        { kind: Basic.Echo, metadata: { name: echo } }
    edit:
      lib.yaml: { "exports:": "resources: { outlet: { kind: Basic.Echo } }\nexports:", "Lib.netRate() +": "true ? 1 : Self.netRate() +" }
      telo.yaml: { "Lib: ./lib.yaml": "Basic: ./kit/basic.yaml, Lib: { source: ./lib.yaml, resources: { outlet: !ref echo } }" }
    steps:
      - check: lib.yaml
      - start: telo.yaml

  - id: input-is-no-function
    title: A call to an invocable input is refused, as no function or as nothing that the library declares
    clauses: [functions.call.not-callable, contract.functions.bind.not-callable]
    control: beside-a-resource-input
    edit: { lib.yaml: { Self.netRate: Self.outlet } }
    steps:
      - { check: lib.yaml, reports: any, also: [FUNCTION_NOT_CALLABLE, FUNCTION_UNRESOLVED] }
      - start: telo.yaml
        orStatic: [FUNCTION_NOT_CALLABLE, FUNCTION_UNRESOLVED]
        fails: [ERR_FUNCTION_NOT_CALLABLE, ERR_FUNCTION_UNRESOLVED]

  - id: filtering-map
    title: Calls stand in the predicate and in the transform of a map with three arguments
    clauses: [functions.resolve.on-the-tree, contract.functions.bind.at-creation]
    edit: { lib.yaml: { "Lib.netRate() + Inner.feeTotal()": "[5, 20].map(each, 9 < Lib.netRate(), 1 + Inner.feeTotal())" } }
    steps:
      - check: lib.yaml
      - start: telo.yaml
      - { invoke: caller, returns: [2, 2] }

  - id: reserved-in-a-filtering-map
    title: Its variable cannot be a module name
    clauses: [functions.resolve.reserved]
    control: filtering-map
    edit: { lib.yaml: { "map(each": "map(Basic" } }
    steps:
      - { check: lib.yaml, reports: [BINDING_NAME_RESERVED] }

  - id: unknown-in-a-filtering-map
    title: The call in its predicate is bound at creation
    clauses: [functions.call.unresolved, contract.functions.bind.unresolved]
    control: filtering-map
    edit: { lib.yaml: { Lib.netRate: Lib.grossRate } }
    steps: *unresolved

  - id: private-in-a-filtering-map
    title: So is the call in its transform
    clauses: [functions.call.not-exported, contract.functions.bind.not-exported]
    control: filtering-map
    edit: { lib.yaml: { Inner.feeTotal: Inner.fee } }
    steps: *private

  - id: variable-does-not-hide-a-module
    title: A runtime that lets a variable take an alias still does not make it the receiver
    clauses: [functions.resolve.not-a-root, functions.resolve.plain-receiver]
    control: exact
    append:
      inner.yaml: |
        { kind: Telo.Function, metadata: { name: size }, params: [], returns: { schema: { type: integer } }, body: !cel "40" }
      lib.yaml: |
        { kind: Telo.Function, metadata: { name: length }, params: [{ name: Inner, schema: { type: string } }], returns: { schema: { type: integer } }, body: !cel "Inner.size()" }
    edit:
      inner.yaml: { "[feeTotal]": "[feeTotal, size]" }
      lib.yaml: { '!cel "Lib.netRate() + Inner.feeTotal()"': '!cel "[[''ab''].map(Inner, Inner.size())[0], cel.bind(Inner, ''ab'', Inner.size()), Self.length(''ab'')]", catch: true' }
    steps:
      - { start: telo.yaml, mayRefuse: true }
      - { invoke: caller, returns: !either [[40, 40, 40], { caught: !any "" }] }

  # A runtime may refuse each of the next four export lists for itself. None may let the call through.
  - id: passed-on-is-not-own
    title: A name that a library only lists from its import is not under Self
    clauses: [functions.call.own-module, contract.functions.bind.names]
    control: exact
    edit: { lib.yaml: { "[site]": "[site, Inner.feeTotal]", Lib.netRate: Self.feeTotal } }
    steps: &refused
      - { check: lib.yaml, reports: any, also: [FUNCTION_UNRESOLVED, FUNCTION_NOT_EXPORTED] }
      - { start: telo.yaml, orStatic: any, fails: any }

  - id: private-passed-on
    title: A library cannot open a private function of its import by listing it, nor its own of that name
    clauses: [functions.call.not-exported, contract.functions.bind.names, functions.resolve.no-back-door]
    control: exact
    files:
      front.yaml: |
        { kind: Telo.Library, metadata: { name: Front }, imports: { Back: ./inner.yaml }, exports: { resources: [Back.fee] } }
        ---
        { kind: Telo.Function, metadata: { name: fee }, params: [], returns: { schema: { type: integer } }, body: !cel "3" }
    edit: { lib.yaml: { ./inner.yaml: ./front.yaml, Inner.feeTotal: Inner.fee } }
    steps: *refused

  - id: listed-as-a-kind
    title: Only the list of resources exports a function
    clauses: [functions.call.imported, contract.functions.bind.names]
    control: exact
    edit: { inner.yaml: { "resources: [feeTotal]": "kinds: [feeTotal]" } }
    steps: *refused

  - id: listed-and-not-declared
    title: A name on the list that no resource has is refused, in a branch that never runs too
    clauses: [functions.call.unresolved, contract.functions.bind.unresolved]
    control: exact
    edit: { inner.yaml: { "[feeTotal]": "[feeTotal, gone]" }, lib.yaml: { "Inner.feeTotal()": "(true ? 1 : Inner.gone())" } }
    steps: *refused

  - id: import-is-no-function
    title: An alias cannot be called as a member of the module, in a branch that never runs either
    clauses: [functions.call.own-module, contract.functions.bind.names]
    control: exact
    edit: { lib.yaml: { "Inner.feeTotal()": "(true ? 1 : Self.Inner())" } }
    steps: *refused

  - id: only-named-like-a-function
    title: A mount is not callable, though its kind is named Function and it has a body
    clauses: [functions.call.not-callable, contract.functions.bind.not-callable]
    control: exact
    append:
      lib.yaml: |
        { kind: Telo.Definition, metadata: { name: Function }, capability: Telo.Mount, schema: { type: object, properties: { body: { type: string } } }, controllers: [probe:Echo] }
        ---
        { kind: Self.Function, metadata: { name: page }, body: text }
    edit: { lib.yaml: { "Inner.feeTotal()": "(true ? 1 : Self.page())" } }
    steps:
      - { check: lib.yaml, reports: [FUNCTION_NOT_CALLABLE] }
      - { start: telo.yaml, orStatic: FUNCTION_NOT_CALLABLE, fails: ERR_FUNCTION_NOT_CALLABLE }

  - id: no-capability
    title: Nor is a resource whose kind has no capability, where such a kind is accepted
    clauses: [functions.call.not-callable, contract.functions.bind.not-callable]
    control: exact
    append:
      lib.yaml: |
        { kind: Telo.Definition, metadata: { name: Plain }, schema: { type: object }, controllers: [probe:Echo] }
        ---
        { kind: Self.Plain, metadata: { name: plain } }
    edit: { lib.yaml: { "Inner.feeTotal()": "(true ? 1 : Self.plain())" } }
    steps:
      - { check: lib.yaml, reports: any, also: [FUNCTION_NOT_CALLABLE] }
      - { start: telo.yaml, orStatic: any, fails: any }

  - id: cut-short
    title: A runnable's field has a call that each logical operator cuts short, and a comprehension ranges over an input
    clauses: [contract.functions.bind.at-creation]
    append:
      lib.yaml: |
        kind: Telo.Definition
        metadata: { name: Task }
        capability: Telo.Runnable
        schema: { type: object, properties: { flags: { type: array, items: { x-telo-eval: compile } } } }
        controllers: [probe:Echo]
        ---
        { kind: Self.Task, metadata: { name: task }, flags: [true, !cel "false ? (true || (false && !(Inner.feeTotal() == 1))) : true"] }
        ---
        { kind: Basic.Evaluate, metadata: { name: summary }, value: !cel "inputs.rows.all(row, true)" }
    steps:
      - check: lib.yaml
      - { start: telo.yaml, recorded: { task.create: [{ flags: [true, true] }] } }

  - id: private-cut-short
    title: That call is bound all the same
    clauses: [contract.functions.bind.at-creation, functions.call.not-exported, contract.functions.bind.not-exported]
    control: cut-short
    edit: { lib.yaml: { "Inner.feeTotal() == 1": "Inner.fee() == 1" } }
    steps: *private

  - id: reserved-over-an-input
    title: The names are reserved where the type of the range is not known
    clauses: [functions.resolve.reserved]
    control: cut-short
    edit: { lib.yaml: { "all(row": "all(Inner" } }
    steps:
      - { check: lib.yaml, reports: [BINDING_NAME_RESERVED] }

  - id: underscores-and-capitals
    title: Where a name may have an underscore, a single letter or a capital, it is called like any other
    clauses: [functions.resolve.name-set, functions.resolve.plain-receiver]
    control: exact
    append:
      lib.yaml: |
        { kind: Telo.Function, metadata: { name: net_rate }, params: [], returns: { schema: { type: integer } }, body: !cel "20" }
        ---
        { kind: Telo.Function, metadata: { name: NetRate }, params: [], returns: { schema: { type: integer } }, body: !cel "30" }
    edit:
      lib.yaml:
        "imports: {": "imports: { In_2: ./inner.yaml, I: ./inner.yaml,"
        "Lib.netRate() + Inner.feeTotal()": "[Lib.netRate(), Lib.net_rate(), Lib.NetRate(), In_2.feeTotal(), I.feeTotal()]"
    steps:
      - { start: telo.yaml, mayRefuse: true }
      - { invoke: caller, returns: [10, 20, 30, 1, 1] }
