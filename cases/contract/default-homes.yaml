# Defaults whatever property they stand on, and wherever the contract or the call is declared.
format: 1
files:
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Basic: ./kit/basic.yaml }
cases:
  - id: beside-any-keyword
    title: A default is filled beside a union, an allOf, a list of values or a mark, under any name, and from no link of a chain of references
    clauses: [contract.defaults.own-schema, contract.defaults.before-validation]
    append:
      telo.yaml: |
        kind: Basic.Echo
        metadata: { name: echo }
        inputType:
          kind: Telo.JsonSchema
          schema:
            type: object
            additionalProperties: false
            $defs: { Near: { $ref: "#/$defs/Far", default: 3 }, Far: { type: integer, default: 4 } }
            properties:
              chained: { $ref: "#/$defs/Near" }
              any: { anyOf: [{ type: string }, { type: integer }], default: 1 }
              one: { oneOf: [{ type: string }, { type: integer }], default: a }
              all: { allOf: [{ type: integer }], default: 2 }
              listed: { enum: [a, b], default: b }
              fixed: { const: c, default: c }
              unfilled: { const: c }
              token: { type: string, x-telo-sensitive: true, default: none }
              rows: { type: array, default: [] }
              page: { type: object, default: {} }
              a.b/c: { default: 0.5 }
              "0": { default: -1 }
              type: { default: d }
              properties: { type: object, properties: { items: { default: e } } }
    steps:
      - start: telo.yaml
      - invoke: echo
        inputs: { properties: {} }
        returns: { any: 1, one: a, all: 2, listed: b, fixed: c, token: none, rows: [], page: {}, a.b/c: 0.5, "0": -1, type: d, properties: { items: e } }

  - id: beneath-any-keyword
    title: Defaults are filled, over a copy, in an object that has no type, a union beside it, or lies deep in mixed containers
    clauses: [contract.defaults.every-level, contract.defaults.caller-untouched]
    append:
      telo.yaml: |
        { kind: Holding.Hold, metadata: { name: holder }, target: !ref echo }
        ---
        kind: Basic.Echo
        metadata: { name: echo }
        inputType:
          kind: Telo.JsonSchema
          schema:
            type: object
            $defs: { Page: { properties: { size: { default: 5 } } } }
            properties:
              joined: { allOf: [{ properties: { size: { default: 5 } } }] }
              loose: { items: { $ref: "#/$defs/Page" } }
              nullable: { type: [object, "null"], properties: { size: { default: 5 } } }
              united: { anyOf: [{ required: [id] }, { required: [page] }], properties: { page: { $ref: "#/$defs/Page" } } }
              deep: { additionalProperties: { items: { additionalProperties: { items: { properties: { page: { $ref: "#/$defs/Page" } } } } } } }
    edit: { telo.yaml: { "imports: {": "imports: { Holding: ./kit/hold.yaml," } }
    steps:
      - start: telo.yaml
      - invoke: holder
        inputs: &sent { joined: {}, loose: [text, [], 1, {}], nullable: {}, united: { page: {} }, deep: { a: [{ b: [{ page: {} }] }] } }
        returns:
          joined: { size: 5 }
          loose: [text, [], 1, { size: 5 }]
          nullable: { size: 5 }
          united: { page: { size: 5 } }
          deep: { a: [{ b: [{ page: { size: 5 } }] }] }
        recorded: { holder.sent: [*sent] }

  - id: shapes
    title: A shape's properties bring their defaults, its parent's too, over a copy, and the default at its root fills nothing
    clauses: [contract.defaults.every-level, contract.defaults.own-schema, contract.defaults.caller-untouched, contract.forms.named-shapes]
    append:
      telo.yaml: |
        { kind: Telo.JsonSchema, metadata: { name: Page }, schema: { type: object, default: {}, properties: { size: { default: 5 } } } }
        ---
        { kind: Telo.JsonSchema, metadata: { name: Common }, schema: { type: object, properties: { tone: { default: warm } } } }
        ---
        kind: Telo.JsonSchema
        metadata: { name: Args }
        extends: Common
        schema:
          type: object
          properties:
            given: { $ref: "telo://Self/Page" }
            omitted: { $ref: "telo://Self/Page" }
            beside: { $ref: "telo://Self/Page", default: { size: 1 } }
        ---
        { kind: Basic.Echo, metadata: { name: echo }, inputType: !ref Args }
        ---
        { kind: Holding.Hold, metadata: { name: holder }, target: !ref echo }
    edit: { telo.yaml: { "imports: {": "imports: { Holding: ./kit/hold.yaml," } }
    steps:
      - start: telo.yaml
      - invoke: holder
        inputs: { given: {} }
        returns: { tone: warm, given: { size: 5 }, beside: { size: 1 } }
        recorded: { holder.sent: [{ given: {} }] }

  - id: layers
    title: Each contract on a call's way fills a copy of its own, in a child's mapping as in a template
    clauses: [contract.defaults.caller-untouched, contract.defaults.every-level]
    files:
      lib.yaml: |
        kind: Telo.Library
        metadata: { name: Lib }
        exports: { kinds: [Wrapper] }
        ---
        kind: Telo.Definition
        metadata: { name: Parent }
        capability: Telo.Invocable
        controllers: [probe:Echo]
        schema: { type: object }
        inputType: { type: object, properties: { rows: { type: array, items: { type: object, properties: { parent: { default: 1 } } } } } }
        ---
        kind: Telo.Definition
        metadata: { name: Child }
        extends: Self.Parent
        schema: { type: object }
        inputType: { type: object, properties: { page: { type: object, properties: { child: { default: 2 } } }, more: {} } }
        inputs: { rows: [!cel "dyn(inputs.page)", !cel "inputs.more"] }
        ---
        kind: Telo.Definition
        metadata: { name: Wrapper }
        capability: Telo.Invocable
        schema: { type: object }
        inputType: { type: object, properties: { page: { type: object, properties: { wrapper: { default: 3 } } }, more: {} } }
        resources: [{ kind: Self.Child, metadata: { name: inner } }]
        invoke: !ref inner
        inputs: { page: !cel "dyn(inputs.page)", more: !cel "inputs.more" }
      telo.yaml: |
        kind: Telo.Application
        metadata: { name: App }
        imports: { Lib: ./lib.yaml, Holding: ./kit/hold.yaml }
        ---
        { kind: Holding.Hold, metadata: { name: holder }, target: { kind: Lib.Wrapper } }
    steps:
      - start: telo.yaml
      - invoke: holder
        inputs: &layered { page: { id: 9007199254740993 }, more: {} }
        returns: { rows: [{ id: !int 9007199254740993, wrapper: 3, child: 2, parent: 1 }, { parent: 1 }] }
        recorded: { holder.sent: [*layered] }

  - id: replaced-contract
    title: A property of the instance's contract takes no default from its namesake in the kind's
    clauses: [contract.defaults.own-schema, contract.layering.instance-first]
    files:
      lib.yaml: |
        kind: Telo.Library
        metadata: { name: Lib }
        exports: { kinds: [Pager] }
        ---
        kind: Telo.Definition
        metadata: { name: Pager }
        capability: Telo.Invocable
        controllers: [probe:Echo]
        schema: { type: object, properties: { inputType: { x-telo-ref: { kind: Telo.Type, use: schema } } } }
        inputType: { type: object, properties: { size: { default: 5 }, tone: { default: warm } } }
      telo.yaml: |
        kind: Telo.Application
        metadata: { name: App }
        imports: { Lib: ./lib.yaml }
        ---
        { kind: Lib.Pager, metadata: { name: plain } }
        ---
        kind: Lib.Pager
        metadata: { name: own }
        inputType: { kind: Telo.JsonSchema, schema: { type: object, properties: { size: { type: integer }, tone: { default: calm } } } }
    steps:
      - start: telo.yaml
      - { invoke: plain, returns: { size: 5, tone: warm } }
      - { invoke: own, returns: { tone: calm } }

  - id: no-arguments
    title: A boot target and a step that write no arguments get the defaults, and one callee's do not reach the next
    clauses: [contract.defaults.before-validation, contract.defaults.caller-untouched]
    files:
      telo.yaml: |
        kind: Telo.Application
        metadata: { name: App }
        imports: { Basic: ./kit/basic.yaml, Flow: ./kit/steps.yaml }
        targets: [{ invoke: !ref sized }, { invoke: !ref toned }]
        ---
        { kind: Basic.Echo, metadata: { name: sized }, inputType: { kind: Telo.JsonSchema, schema: { type: object, properties: { size: { default: 5 } } } } }
        ---
        { kind: Basic.Echo, metadata: { name: toned }, inputType: { kind: Telo.JsonSchema, schema: { type: object, properties: { tone: { default: warm } } } } }
        ---
        { kind: Flow.Steps, metadata: { name: flow }, steps: [{ name: first, invoke: !ref toned }, { name: second, invoke: !ref sized }] }
    steps:
      - start: telo.yaml
      - { run: targets, recorded: &both { sized.invoke: [{ size: 5 }], toned.invoke: [{ tone: warm }] } }
      - { invoke: flow, recorded: *both }

  - id: unions-alike
    title: Two resources with one schema fill one input alike inside nested unions, whatever each was sent before
    clauses: [contract.defaults.deterministic]
    append:
      telo.yaml: |
        kind: Telo.JsonSchema
        metadata: { name: Args }
        schema:
          type: object
          properties:
            one: { oneOf: [{ required: [id], properties: { a: { default: 1 } } }, { required: [email], properties: { b: { default: 2 } } }] }
            rows: { items: { anyOf: [{ required: [id], properties: { a: { default: 1 } } }, { properties: { b: { default: 2 } } }] } }
        ---
        { kind: Basic.Echo, metadata: { name: left }, inputType: !ref Args }
        ---
        { kind: Basic.Echo, metadata: { name: right }, inputType: !ref Args }
        ---
        kind: Flow.Steps
        metadata: { name: flow }
        steps:
          - { name: first, invoke: !ref left, inputs: { one: { id: a }, rows: [{ id: a }] } }
          - { name: other, invoke: !ref right, inputs: { one: { email: a }, rows: [{ email: a }] } }
          - { name: again, invoke: !ref right, inputs: { one: { id: a }, rows: [{ id: a }] } }
          - { name: last, invoke: !ref right, inputs: { one: { id: a }, rows: [{ id: a }] } }
        outputs: { alike: !cel "steps.first.result == steps.again.result && steps.first.result == steps.last.result" }
    edit: { telo.yaml: { "imports: {": "imports: { Flow: ./kit/steps.yaml," } }
    steps:
      - start: telo.yaml
      - { invoke: flow, returns: { alike: true } }

  - id: several-branches-fit
    title: An input that fits several branches is filled alike after a call that only one of them fits, and after a refusal
    clauses: [contract.defaults.deterministic]
    append:
      telo.yaml: |
        kind: Basic.Echo
        metadata: { name: post }
        inputType:
          kind: Telo.JsonSchema
          schema:
            type: object
            $defs:
              Route:
                anyOf:
                  - { required: [road], properties: { fee: { default: 1 } } }
                  - { required: [rail], properties: { fee: { default: 2 } } }
            allOf: [{ $ref: "#/$defs/Route" }]
            properties: { legs: { type: array, items: { $ref: "#/$defs/Route" } } }
        ---
        kind: Flow.Steps
        metadata: { name: flow }
        steps:
          - { name: fresh, invoke: !ref post, inputs: { road: a, rail: b, legs: [{ road: a, rail: b }] } }
          - { name: rail, invoke: !ref post, inputs: { rail: b, legs: [{ rail: b }] } }
          - { name: afterRail, invoke: !ref post, inputs: { road: a, rail: b, legs: [{ road: a, rail: b }] } }
          - { name: road, invoke: !ref post, inputs: { road: a, legs: [{ road: a }] } }
          - { name: afterRoad, invoke: !ref post, inputs: { road: a, rail: b, legs: [{ road: a, rail: b }] } }
          - name: guarded
            try: [{ name: refused, invoke: !ref post, inputs: { rail: b, legs: !cel "dyn([{'rail': 'b'}, {'air': 'c'}])" } }]
            catch: [{ name: afterRefusal, invoke: !ref post, inputs: { road: a, rail: b, legs: [{ road: a, rail: b }] } }]
        outputs:
          - !cel "steps.afterRail.result == steps.fresh.result"
          - !cel "steps.afterRoad.result == steps.fresh.result"
          - !cel "steps.afterRefusal.result == steps.fresh.result"
    edit: { telo.yaml: { "imports: {": "imports: { Flow: ./kit/steps.yaml," } }
    steps:
      - start: telo.yaml
      - { invoke: flow, returns: [true, true, true] }

  - id: unlike-histories
    title: One input is filled alike by two equal contracts, of which one first and mostly saw one branch and one the other
    clauses: [contract.defaults.deterministic]
    append:
      telo.yaml: |
        kind: Basic.Echo
        metadata: { name: left }
        inputType:
          kind: Telo.JsonSchema
          schema:
            type: object
            properties:
              by: { anyOf: [{ properties: { km: { maximum: 5 }, fee: { default: 1 } } }, { properties: { km: { minimum: 5 }, fee: { default: 2 } } }] }
              bulk: { items: { items: { items: { items: { type: integer } } } } }
        ---
        kind: Basic.Echo
        metadata: { name: right }
        inputType:
          kind: Telo.JsonSchema
          schema:
            type: object
            properties:
              by: { anyOf: [{ properties: { km: { maximum: 5 }, fee: { default: 1 } } }, { properties: { km: { minimum: 5 }, fee: { default: 2 } } }] }
              bulk: { items: { items: { items: { items: { type: integer } } } } }
        ---
        kind: Flow.Steps
        metadata: { name: flow }
        steps:
          - { name: near, invoke: !ref left, inputs: { by: { km: 1 } } }
          - { name: far, invoke: !ref right, inputs: { by: { km: 9 } } }
          - { name: farAgain, invoke: !ref right, inputs: { by: { km: 9 } } }
          - { name: afterFar, invoke: !ref right, inputs: { by: { km: 5 } } }
          - { name: nearAgain, invoke: !ref left, inputs: { by: { km: 1 } } }
          - { name: afterNear, invoke: !ref left, inputs: { by: { km: 5 } } }
        outputs: { alike: !cel "steps.afterFar.result == steps.afterNear.result" }
    edit: { telo.yaml: { "imports: {": "imports: { Flow: ./kit/steps.yaml," } }
    steps:
      - start: telo.yaml
      - { invoke: flow, returns: { alike: true } }
      - { invoke: left, inputs: { bulk: [&c [&b [&a [1, 1, 1, 1, 1, 1, 1], *a, *a, *a, *a, *a, *a], *b, *b, *b, *b, *b, *b], *c, *c, *c, *c, *c, *c] } }
      - { invoke: flow, returns: { alike: true } }

  - id: no-other-schema
    title: An input takes no default from the kind's configuration schema, the resource's fields or the output contract
    clauses: [contract.defaults.own-schema]
    files:
      kinds.yaml: |
        { kind: Telo.Library, metadata: { name: Kinds }, exports: { kinds: [Typed, Open] } }
        ---
        kind: Telo.Definition
        metadata: { name: Typed }
        capability: Telo.Invocable
        controllers: [probe:Echo]
        schema: { type: object, properties: { size: { default: 5 }, tone: { type: string } } }
        inputType: { type: object, properties: { size: { type: integer }, tone: { default: warm }, sort: { type: string } } }
        outputType: { type: object, properties: { sort: { default: id } } }
        ---
        kind: Telo.Definition
        metadata: { name: Open }
        capability: Telo.Invocable
        controllers: [probe:Echo]
        schema: { type: object, properties: { size: { default: 5 } } }
        outputType: { type: object, properties: { sort: { default: id } } }
      telo.yaml: |
        { kind: Telo.Application, metadata: { name: App }, imports: { Kinds: ./kinds.yaml } }
        ---
        { kind: Kinds.Typed, metadata: { name: typed }, tone: calm }
        ---
        { kind: Kinds.Open, metadata: { name: open } }
    steps:
      - start: telo.yaml
      - { invoke: typed, recorded: { typed.invoke: [{ tone: warm }] } }
      - { invoke: open, recorded: { open.invoke: [{}] } }

  - id: under-a-rule
    title: A named type's rule does not refuse what a default supplies, and changes nothing that is dispatched
    clauses: [contract.defaults.before-validation, contract.numbers.original-dispatched, contract.numbers.carry-back]
    append:
      telo.yaml: |
        kind: Telo.JsonSchema
        metadata: { name: Args }
        schema: { type: object, properties: { tone: { type: string, default: warm }, ratio: { type: number }, count: { type: integer } } }
        rules: [{ condition: "this.tone == 'warm'", code: TOO_COLD, message: It is too cold }]
        ---
        { kind: Basic.Echo, metadata: { name: echo }, inputType: !ref Args }
    steps:
      - start: telo.yaml
      - { invoke: echo, inputs: { ratio: 2, count: 3.0 }, returns: { tone: warm, ratio: !int 2, count: !double 3 } }
