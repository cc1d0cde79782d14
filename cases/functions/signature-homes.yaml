# The rules of a signature hold wherever it is written: on a kind, and on a function inside another resource.
format: 1
files:
  parts.yaml: |
    kind: Telo.Library
    metadata: { name: Parts }
    exports: { kinds: [Sizer, Holder] }
    ---
    { kind: Telo.Abstract, metadata: { name: Sizer }, capability: Telo.Callable, params: [{ name: width, schema: { type: integer } }], returns: { schema: { type: object } } }
    ---
    kind: Telo.Definition
    metadata: { name: Holder }
    capability: Telo.Invocable
    schema: { type: object, properties: { target: { x-telo-ref: { kind: Self.Sizer, use: dependency } }, verb: {} } }
    controllers: [probe:Hold]
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Basic: ./kit/basic.yaml }
cases:
  - id: on-a-kind
    title: A native kind names a shape, and has a nullable parameter
    clauses: [functions.cel.schema-names-shape, functions.cel.optional-last]
    append:
      telo.yaml: |
        { kind: Telo.JsonSchema, metadata: { name: Word }, schema: { type: string } }
        ---
        kind: Telo.Definition
        metadata: { name: Native }
        capability: Telo.Callable
        schema: { type: object }
        params: [{ name: head, schema: !ref Word }, { name: tail, schema: { type: string }, nullable: true }]
        returns: { schema: { type: object } }
        controllers: [probe:Function]
        ---
        { kind: Self.Native, metadata: { name: pair } }
        ---
        { kind: Basic.Evaluate, metadata: { name: caller }, value: !cel "Self.pair('a', null)" }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: caller, returns: { head: a, tail: null } }

  - id: optional-first-on-a-kind
    title: A kind's optional parameter is refused before a required one, though that is nullable
    clauses: [functions.cel.optional-last]
    control: on-a-kind
    edit: { telo.yaml: { "name: head,": "name: head, optional: true," } }
    steps: &refused
      - start: telo.yaml
      - { invoke: caller, fails: { code: any, orAtStart: any } }

  - id: string-on-a-kind
    title: A kind cannot name the shape by a bare string
    clauses: [functions.cel.schema-not-string]
    control: on-a-kind
    edit: { telo.yaml: { "!ref Word": Word } }
    steps: *refused

  - id: inner-functions
    title: A function in a template's body or in a scope gets its defaults and its scalars, and calls its module's functions
    clauses: [contract.functions.call.bound-at-creation, contract.functions.bind.writing-module]
    append:
      telo.yaml: |
        { kind: Telo.Function, metadata: { name: half }, params: [{ name: whole, schema: {} }], returns: { schema: { anyOf: [{}] } }, body: !cel "whole / 2" }
        ---
        kind: Telo.Definition
        metadata: { name: Wrap }
        capability: Telo.Invocable
        schema: { type: object }
        resources:
          - { kind: Parts.Holder, metadata: { name: entry }, verb: call, target: !ref area }
          - kind: Telo.Function
            metadata: { name: area }
            params: [{ name: width, schema: { type: integer } }, { name: depth, schema: { type: integer, default: 3 }, optional: true }]
            returns: { schema: { type: object, properties: { area: { type: number, maximum: 9 } } } }
            body: !cel "{'area': Self.half(width * depth)}"
          - kind: Telo.Function
            metadata: { name: spare }
            params: [{ name: head, schema: { type: string } }, { name: tail, schema: { type: string } }]
            returns: { schema: { type: string } }
            body: !cel "tail"
        invoke: !ref entry
        ---
        { kind: Self.Wrap, metadata: { name: wrap } }
        ---
        kind: Holding.HoldScoped
        metadata: { name: scoped }
        with:
          - kind: Parts.Holder
            metadata: { name: local }
            verb: call
            target:
              kind: Telo.Function
              params: [{ name: width, schema: { type: integer } }, { name: rim, schema: { type: integer, default: 1 }, optional: true }]
              returns: { schema: { type: object, properties: { side: { type: number, maximum: 9 } } } }
              body: !cel "{'side': Self.half(width + rim)}"
        target: local
    edit: { telo.yaml: { "imports: {": "imports: { Parts: ./parts.yaml, Holding: ./kit/hold.yaml," } }
    steps:
      - start: telo.yaml
      - { invoke: wrap, inputs: { width: 3.0 }, returns: { area: !double 4 } }
      - { invoke: scoped, inputs: { width: 4.0 }, returns: { side: !double 2 } }

  - id: inner-functions-refuse
    title: Each refuses an argument and a result that its signature does not admit
    clauses: [contract.functions.call.bound-at-creation, contract.functions.call.input-invalid, contract.functions.call.output-invalid]
    control: inner-functions
    steps:
      - start: telo.yaml
      - { invoke: wrap, inputs: { width: wide }, fails: ERR_INPUT_INVALID }
      - { invoke: wrap, inputs: { width: 40 }, fails: ERR_OUTPUT_INVALID }
      - { invoke: scoped, inputs: { width: wide }, fails: ERR_INPUT_INVALID }
      - { invoke: scoped, inputs: { width: 40 }, fails: ERR_OUTPUT_INVALID }

  - id: native-in-a-slot
    title: A native function may be written in the slot that holds it
    clauses: [contract.functions.call.bound-at-creation]
    append:
      telo.yaml: |
        kind: Telo.Definition
        metadata: { name: Native }
        capability: Telo.Callable
        schema: { type: object, properties: { does: { type: string } } }
        params: [{ name: width, schema: { type: integer } }]
        returns: { schema: { type: object } }
        controllers: [probe:Function]
        ---
        { kind: Parts.Holder, metadata: { name: caller }, verb: call, target: { kind: Self.Native, does: echo } }
    edit: { telo.yaml: { "Basic: ./kit/basic.yaml": "Parts: ./parts.yaml" } }
    steps:
      - start: telo.yaml
      - { invoke: caller, inputs: { width: 3.0 }, returns: { width: !int 3 } }

  - id: async-in-a-slot
    title: It is refused at creation there too when its call is async
    clauses: [contract.functions.call.synchronous]
    control: native-in-a-slot
    edit: { telo.yaml: { "does: echo": "does: async" } }
    steps:
      - { start: telo.yaml, fails: ERR_CONTROLLER_INVALID }

  - id: string-for-an-optional-parameter
    title: A kind's later, optional parameter cannot name its shape by a bare string
    clauses: [functions.cel.schema-not-string]
    control: on-a-kind
    edit: { telo.yaml: { "{ type: string }, nullable: true": "Word, nullable: true, optional: true" } }
    steps: *refused

  - id: entry-reads-self
    title: A body that is an entry of a template cannot read the instance's fields
    clauses: [functions.cel.body-scope, contract.functions.args.body-scope]
    control: inner-functions
    edit:
      telo.yaml:
        "schema: { type: object }\nresources:": "schema: { type: object, properties: { rim: { type: string } } }\nresources:"
        "{ name: wrap }": "{ name: wrap }, rim: ab"
        "width * depth": "width * size(self.rim)"
    steps:
      - { start: telo.yaml, orStatic: any }
      - { invoke: wrap, inputs: { width: 4 }, fails: { code: any, orAtStart: any } }

  - id: inner-body-reads-variables
    title: A body that is written in a slot, within a scope, cannot read the module's variables
    clauses: [functions.cel.body-scope, contract.functions.args.body-scope]
    control: inner-functions
    edit: { telo.yaml: { "imports:": "variables: { rim: { type: integer, env: RIM, default: 1 } }\nimports:", "width + rim": "width + variables.rim" } }
    steps:
      - { start: telo.yaml, orStatic: any }
      - { invoke: scoped, inputs: { width: 4 }, fails: { code: any, orAtStart: any } }

  - id: string-for-a-kinds-result
    title: A kind cannot name its result's shape by a bare string
    clauses: [functions.cel.schema-not-string]
    control: on-a-kind
    append:
      telo.yaml: |
        { kind: Telo.JsonSchema, metadata: { name: Pair }, schema: { type: object } }
    edit: { telo.yaml: { "returns: { schema: { type: object } }": "returns: { schema: Pair }" } }
    steps: *refused

  - id: claim-in-a-slot
    title: A function that is written in a slot, within a scope, may not claim determinism either
    clauses: [functions.cel.no-deterministic-key]
    control: inner-functions
    edit: { telo.yaml: { "      kind: Telo.Function\n": "      kind: Telo.Function\n      deterministic: true\n" } }
    steps:
      - start: telo.yaml
      - { invoke: scoped, inputs: { width: 4 }, fails: { code: any, orAtStart: any } }

  - id: optional-first-in-an-entry
    title: A template's entry may not put an optional parameter before a required one
    clauses: [functions.cel.optional-last]
    control: inner-functions
    edit: { telo.yaml: { "name: head,": "name: head, optional: true," } }
    steps:
      - start: telo.yaml
      - { invoke: wrap, inputs: { width: 3 }, fails: { code: any, orAtStart: any } }

  - id: string-in-a-slot
    title: A function that is written in a slot, within a scope, cannot name a shape by a bare string
    clauses: [functions.cel.schema-not-string]
    control: inner-functions
    append:
      telo.yaml: |
        { kind: Telo.JsonSchema, metadata: { name: Rim }, schema: { type: integer } }
    edit: { telo.yaml: { "{ type: integer, default: 1 }": Rim, "width + rim": width } }
    steps:
      - start: telo.yaml
      - { invoke: scoped, inputs: { width: 4 }, fails: { code: any, orAtStart: any } }
