# What a violation says, and whose span it fails, wherever the resource that refuses stands.
format: 1
files:
  lib.yaml: |
    kind: Telo.Library
    metadata: { name: Lib }
    imports: { Basic: ./kit/basic.yaml }
    exports: { kinds: [Book, Front], resources: [wages] }
    ---
    kind: Telo.JsonSchema
    metadata: { name: Args }
    schema: { type: object, properties: { currency: { enum: [eur, usd] }, rates: { additionalProperties: { type: number } }, party: { required: [surname] }, total: {}, lines: {} } }
    ---
    kind: Telo.JsonSchema
    metadata: { name: Result }
    schema: { type: object, required: [total], additionalProperties: false, properties: { total: {}, lines: { items: { properties: { weight: { minimum: 0 } } } } } }
    ---
    { kind: Telo.Definition, metadata: { name: Book }, capability: Telo.Invocable, schema: { type: object }, inputType: !ref Args, outputType: !ref Result, controllers: [probe:Echo] }
    ---
    kind: Telo.Definition
    metadata: { name: Front }
    capability: Telo.Invocable
    schema: { type: object }
    inputType: !ref Args
    outputType: !ref Result
    resources: [{ kind: Basic.Echo, metadata: { name: inner } }]
    invoke: !ref inner
    ---
    { kind: Self.Book, metadata: { name: wages } }
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Lib: ./lib.yaml, Holding: ./kit/hold.yaml }
    ---
    { kind: Lib.Book, metadata: { name: sales } }
    ---
    { kind: Lib.Front, metadata: { name: rents } }
    ---
    { kind: Holding.Hold, metadata: { name: imported }, target: !ref Lib.wages, via: dispatch }
    ---
    { kind: Holding.HoldScoped, metadata: { name: scoped }, with: [{ kind: Lib.Book, metadata: { name: taxes } }], target: taxes }
cases:
  - id: accepted
    title: A call that fits passes a resource, a template, a library's resource and a scope's
    clauses: [contract.errors.message]
    steps:
      - start: telo.yaml
      - { invoke: sales, inputs: { total: 1 }, returns: { total: 1 } }
      - { invoke: rents, inputs: { total: 1 }, returns: { total: 1 } }
      - { invoke: imported, inputs: { total: 1 }, returns: { total: 1 } }
      - { invoke: scoped, inputs: { total: 1 }, returns: { total: 1 } }

  - id: details
    title: Each message names the member or the value that this call got wrong, in a named type and at any depth
    clauses: [contract.errors.message]
    control: accepted
    steps:
      - start: telo.yaml
      - { invoke: sales, inputs: { currency: currency }, fails: { code: ERR_INPUT_INVALID, mentions: [sales, currency] } }
      - { invoke: sales, inputs: { currency: currency, party: {} }, fails: { code: ERR_INPUT_INVALID, mentions: [sales] } }
      - { invoke: sales, inputs: { rates: { yen: yen } }, fails: { code: ERR_INPUT_INVALID, mentions: [sales, yen] } }
      - { invoke: sales, inputs: { party: {} }, fails: { code: ERR_INPUT_INVALID, mentions: [sales, surname] } }
      - { invoke: sales, fails: { code: ERR_OUTPUT_INVALID, mentions: [sales, total] } }
      - { invoke: sales, inputs: { total: 1, colour: red }, fails: { code: ERR_OUTPUT_INVALID, mentions: [sales, colour] } }
      - { invoke: sales, inputs: { total: 1, lines: [{}, { weight: -1 }] }, fails: { code: ERR_OUTPUT_INVALID, mentions: [sales] } }

  - id: targets
    title: The message names the template, the library's resource or the scope's that refused
    clauses: [contract.errors.message, contract.errors.structured]
    control: accepted
    steps:
      - start: telo.yaml
      - { invoke: rents, inputs: { currency: currency }, fails: { code: ERR_INPUT_INVALID, mentions: [rents, currency] }, recorded: { "*.invoke": [] } }
      - { invoke: rents, fails: { code: ERR_OUTPUT_INVALID, mentions: [rents, total] } }
      - { invoke: imported, inputs: { currency: currency }, fails: { code: ERR_INPUT_INVALID, mentions: [wages, currency] }, recorded: { wages.invoke: [] } }
      - { invoke: imported, fails: { code: ERR_OUTPUT_INVALID, mentions: [wages, total] }, recorded: { wages.invoke: [{}] } }
      - { invoke: scoped, inputs: { currency: currency }, fails: { code: ERR_INPUT_INVALID, mentions: [taxes, currency] }, recorded: { taxes.invoke: [] } }
      - { invoke: scoped, fails: { code: ERR_OUTPUT_INVALID, mentions: [taxes, total] } }

  - id: stepped
    title: A violation that a catch absorbs is still on the span of the call that was refused
    clauses: [contract.dispatch.inside-span]
    append:
      telo.yaml: |
        kind: Flow.Steps
        metadata: { name: flow }
        with: [{ kind: Lib.Book, metadata: { name: loans } }]
        steps:
          - { name: first, invoke: !ref loans, inputs: { total: 1, lines: !cel "inputs.lines" } }
          - name: guard
            try: [{ name: second, invoke: !ref sales, inputs: { total: 1, lines: !cel "inputs.later" } }]
            catch: [{ name: third, invoke: !ref Lib.wages, inputs: { total: 1 } }]
    edit: { telo.yaml: { ./lib.yaml: "./lib.yaml, Flow: ./kit/steps.yaml" } }
    steps:
      - start: telo.yaml
      - { invoke: flow, inputs: { lines: [], later: [{ weight: -1 }] }, spans: [{ resource: loans }, { resource: sales, code: ERR_OUTPUT_INVALID }] }

  - id: spans
    title: A violation is on the span of the scope's resource or the library's that refused
    clauses: [contract.dispatch.inside-span]
    control: stepped
    steps:
      - start: telo.yaml
      - { invoke: flow, inputs: { lines: [{ weight: -1 }], later: [] }, fails: ERR_OUTPUT_INVALID, spans: [{ resource: loans, code: ERR_OUTPUT_INVALID }] }
      - { invoke: imported, inputs: { currency: gbp }, fails: ERR_INPUT_INVALID, spans: [{ resource: wages, code: ERR_INPUT_INVALID }] }
      - { invoke: imported, fails: ERR_OUTPUT_INVALID, spans: [{ resource: wages, code: ERR_OUTPUT_INVALID }] }
      - { invoke: imported, inputs: { party: {} }, fails: ERR_INPUT_INVALID, spans: [{ resource: wages, code: ERR_INPUT_INVALID }] }

  - id: catches
    title: A catches list matches a violation from a template, a library or a scope, by its code
    clauses: [contract.errors.structured, contract.ambient.catchable]
    append:
      telo.yaml: |
        { kind: Catching.Catch, metadata: { name: first }, target: !ref rents, catches: [{ when: !cel "error.code == 'ERR_OUTPUT_INVALID'", value: result }, { value: other }] }
        ---
        { kind: Catching.Catch, metadata: { name: fourth }, target: !ref rents, catches: [{ value: !cel "error.code" }] }
        ---
        { kind: Catching.Catch, metadata: { name: fifth }, target: !ref scoped, catches: [{ value: !cel "error.code" }] }
        ---
        { kind: Catching.Catch, metadata: { name: sixth }, target: !ref imported, catches: [{ value: !cel "error.code" }] }
        ---
        { kind: Catching.Catch, metadata: { name: second }, target: !ref Lib.wages, catches: [{ when: !cel "error.code == 'ERR_INPUT_INVALID'", value: call }, { value: other }] }
        ---
        { kind: Catching.Catch, metadata: { name: third }, target: !ref scoped, catches: [{ when: !cel "error.code == 'ERR_OUTPUT_INVALID'", value: result }, { value: other }] }
    edit: { telo.yaml: { ./lib.yaml: "./lib.yaml, Catching: ./kit/catch.yaml" } }
    steps:
      - start: telo.yaml
      - { invoke: first, returns: result }
      - { invoke: first, inputs: { currency: gbp }, returns: other }
      - { invoke: second, inputs: { currency: gbp }, returns: call }
      - { invoke: third, returns: result }
      - { invoke: fourth, inputs: { currency: gbp }, returns: ERR_INPUT_INVALID }
      - { invoke: fifth, inputs: { party: {} }, returns: ERR_INPUT_INVALID }
      - { invoke: sixth, inputs: { total: 1, colour: red }, returns: ERR_OUTPUT_INVALID }

  - id: with-urls
    title: A result whose Url builds is returned
    clauses: [contract.errors.message, contract.values.build.both-directions]
    edit:
      lib.yaml:
        "total: {}, lines: {}": "total: {}, lines: {}, bank: { x-telo-type: Telo.Url }"
        "total: {}, lines: { items": "total: {}, receipt: { x-telo-type: Telo.Url }, lines: { items"
    append:
      telo.yaml: |
        { kind: Lib.Book, metadata: { name: fees } }
    steps:
      - start: telo.yaml
      - { invoke: sales, inputs: { total: 1, receipt: "a://x/1" }, returns: { total: 1, receipt: !url "a://x/1" } }

  - id: url-targets
    title: A Url that does not build is refused in the name of the resource that was called, alone or beside another fault
    clauses: [contract.errors.message, contract.values.refusal.direction-code]
    control: with-urls
    steps:
      - start: telo.yaml
      - { invoke: sales, inputs: { bank: nowhere }, fails: { code: ERR_INPUT_INVALID, mentions: [sales, bank] } }
      - { invoke: fees, inputs: { bank: nowhere }, fails: { code: ERR_INPUT_INVALID, mentions: [fees, bank] }, recorded: { fees.invoke: [] } }
      - { invoke: sales, inputs: { total: 1, receipt: nowhere }, fails: { code: ERR_OUTPUT_INVALID, mentions: [sales, receipt] }, recorded: { sales.invoke: [!any ""] } }
      - { invoke: sales, inputs: { bank: "a://x/1", currency: currency }, fails: { code: ERR_INPUT_INVALID, mentions: [sales, currency] }, recorded: { sales.invoke: [] } }
      - { invoke: sales, inputs: { receipt: "a://x/1" }, fails: { code: ERR_OUTPUT_INVALID, mentions: [sales, total] } }
      - { invoke: sales, inputs: { bank: nowhere, currency: gbp }, fails: { code: ERR_INPUT_INVALID, mentions: [sales] } }
      - { invoke: rents, inputs: { bank: { host: x } }, fails: { code: ERR_INPUT_INVALID, mentions: [rents, bank] } }
      - { invoke: imported, inputs: { total: 1, receipt: nowhere }, fails: { code: ERR_OUTPUT_INVALID, mentions: [wages, receipt] } }
      - { invoke: scoped, inputs: { bank: nowhere }, fails: { code: ERR_INPUT_INVALID, mentions: [taxes, bank] } }

  - id: heirs
    title: A violation at an heir, a child with a base or a template's heir is caught by its code, and says who, which side and what
    clauses: [contract.errors.message, contract.errors.structured, contract.extends.inherited]
    append:
      lib.yaml: |
        { kind: Telo.JsonSchema, metadata: { name: Entry }, schema: { type: object, additionalProperties: false, properties: { price: { required: [amount] } } } }
        ---
        { kind: Telo.Definition, metadata: { name: Both }, capability: Telo.Invocable, schema: { type: object, properties: { value: {} } }, inputType: !ref Entry, outputType: !ref Entry, controllers: [probe:Constant] }
        ---
        { kind: Telo.Definition, metadata: { name: Shell }, extends: Self.Both, schema: { type: object }, resources: [{ kind: Basic.Constant, metadata: { name: inner }, value: { price: {} } }], invoke: !ref inner }
        ---
        { kind: Telo.Definition, metadata: { name: Heir }, extends: Self.Both, schema: { type: object } }
        ---
        { kind: Telo.Definition, metadata: { name: Fixed }, extends: Self.Heir, schema: { type: object }, base: { value: { price: {} } } }
        ---
        { kind: Telo.Definition, metadata: { name: Later }, extends: Self.Shell, schema: { type: object } }
      telo.yaml: |
        { kind: Lib.Heir, metadata: { name: tolls }, value: { colour: red } }
        ---
        { kind: Lib.Fixed, metadata: { name: fines } }
        ---
        { kind: Lib.Later, metadata: { name: gifts } }
        ---
        { kind: Catching.Catch, metadata: { name: first }, target: !ref tolls, catches: [{ value: { code: !cel "error.code", text: !cel "error.message" } }] }
        ---
        { kind: Catching.Catch, metadata: { name: second }, target: !ref fines, catches: [{ value: { code: !cel "error.code", text: !cel "error.message" } }] }
        ---
        { kind: Catching.Catch, metadata: { name: third }, target: !ref gifts, catches: [{ value: { code: !cel "error.code", text: !cel "error.message" } }] }
        ---
        kind: Flow.Steps
        metadata: { name: flow }
        steps:
          - { name: a, invoke: !ref first, inputs: { colour: red } }
          - { name: b, invoke: !ref first }
          - { name: c, invoke: !ref second, inputs: { price: {} } }
          - { name: d, invoke: !ref second }
          - { name: e, invoke: !ref third, inputs: { price: {} } }
          - { name: f, invoke: !ref third }
        outputs: !cel "[steps.a.result.text == steps.b.result.text, steps.c.result.text == steps.d.result.text, steps.e.result.text == steps.f.result.text]"
    edit:
      lib.yaml: { "kinds: [": "kinds: [Heir, Fixed, Later, " }
      telo.yaml: { ./lib.yaml: "./lib.yaml, Catching: ./kit/catch.yaml, Flow: ./kit/steps.yaml" }
    steps:
      - start: telo.yaml
      - { invoke: first, inputs: { price: {} }, returns: { code: ERR_INPUT_INVALID, text: !contains tolls } }
      - { invoke: first, returns: { code: ERR_OUTPUT_INVALID, text: !contains tolls } }
      - { invoke: second, inputs: { price: {} }, returns: { code: ERR_INPUT_INVALID, text: !contains fines } }
      - { invoke: second, inputs: { price: {} }, returns: { code: ERR_INPUT_INVALID, text: !contains amount } }
      - { invoke: second, returns: { code: ERR_OUTPUT_INVALID, text: !contains fines } }
      - { invoke: third, inputs: { price: {} }, returns: { code: ERR_INPUT_INVALID, text: !contains gifts } }
      - { invoke: third, returns: { code: ERR_OUTPUT_INVALID, text: !contains amount } }
      - { invoke: flow, returns: [false, false, false] }

  - id: heirs-spans
    title: Each of those violations is on the span of the resource that was called
    clauses: [contract.dispatch.inside-span]
    from: heirs
    steps:
      - start: telo.yaml
      - { invoke: first, inputs: { price: {} }, spans: [{ resource: tolls, code: ERR_INPUT_INVALID }] }
      - { invoke: first, spans: [{ resource: tolls, code: ERR_OUTPUT_INVALID }] }
      - { invoke: second, inputs: { price: {} }, spans: [{ resource: fines, code: ERR_INPUT_INVALID }] }
      - { invoke: second, spans: [{ resource: fines, code: ERR_OUTPUT_INVALID }] }
      - { invoke: third, inputs: { price: {} }, spans: [{ resource: gifts, code: ERR_INPUT_INVALID }] }
      - { invoke: third, spans: [{ resource: gifts, code: ERR_OUTPUT_INVALID }] }
