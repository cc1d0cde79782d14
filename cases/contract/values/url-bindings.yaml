format: 1
files:
  lib.yaml: |
    kind: Telo.Library
    metadata: { name: Lib }
    exports: { kinds: [Dialler] }
    ---
    kind: Telo.Definition
    metadata: { name: Dialler }
    capability: Telo.Invocable
    controllers: [probe:Echo]
    schema: { type: object }
    inputType: { type: object, properties: { url: { x-telo-type: Telo.Url } } }
    outputType: { type: object, properties: { back: { x-telo-type: Telo.Url } } }
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Lib: ./lib.yaml, Holding: ./kit/hold.yaml }
    ---
    { kind: Lib.Dialler, metadata: { name: dialler } }
cases:
  - id: held-instance
    title: A holder that calls the instance directly gets both directions of its kind's contract built
    clauses: [contract.values.build.both-directions]
    append:
      telo.yaml: |
        { kind: Holding.Hold, metadata: { name: caller }, target: !ref dialler }
    steps:
      - start: telo.yaml
      - invoke: caller
        inputs: { url: "a://x/1", back: "a://x/2" }
        recorded: { dialler.invoke: [{ url: !url "a://x/1", back: "a://x/2" }] }
        returns: { url: !url "a://x/1", back: !url "a://x/2" }

  - id: held-instance-unbuildable
    title: Such a holder gets the direction's code
    clauses: [contract.values.refusal.direction-code]
    control: held-instance
    steps:
      - start: telo.yaml
      - { invoke: caller, inputs: { url: nowhere }, fails: ERR_INPUT_INVALID }
      - { invoke: caller, inputs: { back: nowhere }, fails: ERR_OUTPUT_INVALID }

  - id: mapped
    title: What a child's mappings compute is built by the parent's inputs and by the child's result
    clauses: [contract.values.build.both-directions]
    append:
      lib.yaml: |
        kind: Telo.Definition
        metadata: { name: ByHost }
        extends: Self.Dialler
        schema: { type: object }
        inputType: { type: object, properties: { to: { type: string }, from: { type: string } } }
        outputType: { type: object, properties: { reply: { x-telo-type: Telo.Url } } }
        inputs: { url: !cel "'a://' + inputs.to + '/1'", from: !cel "inputs.from" }
        result: { reply: !cel "'a://' + result.from + '/2'" }
    edit:
      lib.yaml: { '[Dialler]': '[ByHost]', 'back: { x-telo-type: Telo.Url }': 'from: { type: string }' }
      telo.yaml: { Lib.Dialler: Lib.ByHost }
    steps:
      - start: telo.yaml
      - invoke: dialler
        inputs: { to: x, from: "y" }
        recorded: { dialler.invoke: [{ url: !url "a://x/1", from: "y" }] }
        returns: { reply: !url "a://y/2" }

  - id: mapped-unbuildable
    title: Mapped text that does not build has the code of the side that was mapped
    clauses: [contract.values.refusal.direction-code]
    control: mapped
    steps:
      - start: telo.yaml
      - { invoke: dialler, inputs: { to: "x:none", from: "y" }, fails: ERR_INPUT_INVALID }
      - { invoke: dialler, inputs: { to: x, from: "y:none" }, fails: ERR_OUTPUT_INVALID }

  - id: template
    title: A templated kind's own contract builds both directions
    clauses: [contract.values.build.both-directions]
    append:
      lib.yaml: |
        kind: Telo.Definition
        metadata: { name: Wrapper }
        capability: Telo.Invocable
        schema: { type: object }
        inputType: { type: object, properties: { first: { x-telo-type: Telo.Url }, second: { type: string } } }
        outputType: { type: object, properties: { second: { x-telo-type: Telo.Url } } }
        resources: [{ kind: Self.Dialler, metadata: { name: inner } }]
        invoke: !ref inner
        inputs: { first: !cel "inputs.first", second: !cel "inputs.second" }
    edit: { lib.yaml: { '[Dialler]': '[Wrapper]' }, telo.yaml: { Lib.Dialler: Lib.Wrapper } }
    steps:
      - start: telo.yaml
      - { invoke: dialler, inputs: { first: "a://x/1", second: "a://x/2" }, returns: { first: !url "a://x/1", second: !url "a://x/2" } }

  - id: unbuildable-at-an-entry
    title: An entry's refusal passes through its template with its issues
    clauses: [contract.values.refusal.direction-code, contract.values.refusal.issues]
    control: template
    edit: { lib.yaml: { 'second: !cel "inputs.second"': 'second: !cel "inputs.second", url: !cel "inputs.second"' } }
    steps:
      - start: telo.yaml
      - invoke: dialler
        inputs: { first: "a://x/1", second: nowhere }
        fails: { code: ERR_INPUT_INVALID, data: !some { issues: [!some { pointer: /url, code: ERR_URL_INVALID }] } }

  - id: computed-members
    title: An object of members that holds an expression is built at each call
    clauses: [contract.values.build.both-directions, contract.values.build.text-or-members]
    from: held-instance
    edit: { telo.yaml: { '!ref dialler': '!ref dialler, inputs: { url: { scheme: a, host: !cel "inputs.host", path: /1 } }' } }
    steps:
      - start: telo.yaml
      - { invoke: caller, inputs: { host: x }, returns: { url: !url "a://x/1" } }
      - { invoke: caller, inputs: { host: z }, returns: { url: !url "a://z/1" } }

  - id: arguments-of-each-slot
    title: Two slots that get one text each hold it to their own type arguments
    clauses: [contract.values.build.type-arguments]
    edit:
      lib.yaml:
        'url: { x-telo-type: Telo.Url }': >-
          queues: { type: array, items: { x-telo-type: { name: Telo.Url, scheme: { enum: [amqp, amqps] } } } },
          site: { x-telo-type: { name: Telo.Url, scheme: { enum: [https] } } }
    steps:
      - start: telo.yaml
      - invoke: dialler
        inputs: { queues: ["amqp://x/1", "amqps://x/1"], site: "https://x/1" }
        returns: { queues: [!url "amqp://x/1", !url "amqps://x/1"], site: !url "https://x/1" }

  - id: text-that-built-elsewhere
    title: Text that built at one slot is still refused by the type arguments of another
    clauses: [contract.values.build.type-arguments, contract.values.refusal.issues, contract.values.refusal.never-quotes]
    control: arguments-of-each-slot
    steps:
      - start: telo.yaml
      - { invoke: dialler, inputs: { site: "https://x/1" } }
      - invoke: dialler
        inputs: { queues: ["amqp://x/1", "https://x/1"], site: "https://x/1" }
        fails: { code: ERR_INPUT_INVALID, data: !some { issues: [!some { code: ERR_URL_INVALID }] } }
      - { invoke: dialler, inputs: { site: "amqp://ann:hunter2@x/1" }, fails: ERR_INPUT_INVALID, conceals: [hunter2] }

  - id: several-arguments
    title: A Url that meets every type argument of a slot is built, wherever the slot declares them
    clauses: [contract.values.build.type-arguments]
    edit:
      lib.yaml:
        'inputType: { type: object, properties: { url: { x-telo-type: Telo.Url } } }': |-
          inputType:
            type: object
            $defs: { Queue: { x-telo-type: { name: Telo.Url, scheme: { enum: [amqp] }, path: { pattern: ^/jobs } } } }
            properties: { url: { $ref: "#/$defs/Queue" } }
    steps:
      - start: telo.yaml
      - { invoke: dialler, inputs: { url: "amqp://x/jobs" }, returns: { url: !url "amqp://x/jobs" } }

  - id: one-argument-missed
    title: A Url that misses either of them is refused
    clauses: [contract.values.build.type-arguments]
    control: several-arguments
    steps:
      - start: telo.yaml
      - { invoke: dialler, inputs: { url: "https://x/jobs" }, fails: ERR_INPUT_INVALID }
      - { invoke: dialler, inputs: { url: "amqp://x/mail" }, fails: ERR_INPUT_INVALID }

  - id: two-declarations
    title: A Url that two conjuncts declare is built when it meets the type arguments of both
    clauses: [contract.values.build.type-arguments]
    edit:
      lib.yaml:
        'url: { x-telo-type: Telo.Url }': >-
          url: { allOf: [{ x-telo-type: { name: Telo.Url, scheme: { enum: [a, b] } } },
          { x-telo-type: { name: Telo.Url, scheme: { enum: [b, c] } } }] }
    steps:
      - start: telo.yaml
      - { invoke: dialler, inputs: { url: "b://x/1" }, returns: { url: !url "b://x/1" } }

  - id: two-declarations-missed
    title: It is held to each of them, and has one entry when it does not build
    clauses: [contract.values.build.type-arguments, contract.values.refusal.issues]
    control: two-declarations
    steps:
      - start: telo.yaml
      - { invoke: dialler, inputs: { url: "a://x/1" }, fails: ERR_INPUT_INVALID }
      - { invoke: dialler, inputs: { url: "c://x/1" }, fails: ERR_INPUT_INVALID }
      - { invoke: dialler, inputs: { url: nowhere }, fails: { code: ERR_INPUT_INVALID, data: !some { issues: [!some { pointer: /url }] } } }

  - id: every-member
    title: A Url keeps its user, password and port, from text and from an object, and meets the type arguments of the first two
    clauses: [contract.values.build.text-or-members, contract.values.build.type-arguments]
    edit:
      lib.yaml:
        'url: { x-telo-type: Telo.Url }': >-
          url: { x-telo-type: { name: Telo.Url, user: { enum: [ann] }, password: { minLength: 2 } } }
    steps:
      - start: telo.yaml
      - { invoke: dialler, inputs: { url: "a://ann:pw@x:81/1" }, returns: &whole { url: !url "a://ann:pw@x:81/1" } }
      - invoke: dialler
        inputs: { url: { scheme: a, user: ann, password: pw, host: x, port: 81, path: /1 } }
        returns: *whole

  - id: every-member-missed
    title: A Url whose user or password misses its type argument is refused
    clauses: [contract.values.build.type-arguments]
    control: every-member
    steps:
      - start: telo.yaml
      - { invoke: dialler, inputs: { url: "a://bob:pw@x:81/1" }, fails: ERR_INPUT_INVALID }
      - { invoke: dialler, inputs: { url: "a://ann:p@x:81/1" }, fails: ERR_INPUT_INVALID }

  # The argument means the same whether a runtime holds a query as a map, as a list or as text.
  - id: short-query
    title: A Url whose path and query meet their type arguments is built, in both directions
    clauses: [contract.values.build.type-arguments]
    edit:
      lib.yaml:
        'url: { x-telo-type: Telo.Url }': 'url: { x-telo-type: &short { name: Telo.Url, path: { maxLength: 3 }, query: { maxProperties: 2, maxItems: 2, maxLength: 8 } } }'
        'back: { x-telo-type: Telo.Url }': 'back: { x-telo-type: *short }'
    steps:
      - start: telo.yaml
      - { invoke: dialler, inputs: { url: "a://x/1?k=v", back: "a://x/2?k=v" }, returns: { url: !url "a://x/1?k=v", back: !url "a://x/2?k=v" } }

  - id: long-query
    title: The arguments for the query and the path each hold, for text and for a Url, in both directions
    clauses: [contract.values.build.type-arguments]
    control: short-query
    steps:
      - start: telo.yaml
      - { invoke: dialler, inputs: { url: "a://x/1?k=v&l=w&m=x" }, fails: ERR_INPUT_INVALID }
      - { invoke: dialler, inputs: { url: "a://x/1?k=v&l=w&token=hunter2" }, fails: ERR_INPUT_INVALID, conceals: [hunter2] }
      - { invoke: dialler, inputs: { url: !url "a://x/1?k=v&l=w&m=x" }, fails: ERR_INPUT_INVALID }
      - { invoke: dialler, inputs: { back: "a://x/1?k=v&l=w&m=x" }, fails: ERR_OUTPUT_INVALID }
      - { invoke: dialler, inputs: { back: "a://x/12345?k=v" }, fails: ERR_OUTPUT_INVALID }

  - id: query
    title: A Url keeps its query, from text and from a map, and meets the type argument for that map
    clauses: [contract.values.build.type-arguments, contract.values.build.url-grammar]
    edit: { lib.yaml: { 'url: { x-telo-type: Telo.Url }': 'url: { x-telo-type: { name: Telo.Url, query: { type: object, required: [tls] } } }' } }
    steps:
      - start: telo.yaml
      - { invoke: dialler, inputs: { url: "a://x/1?tls=on" }, returns: &queried { url: !url "a://x/1?tls=on" } }
      - { invoke: dialler, inputs: { url: { scheme: a, host: x, path: /1, query: { tls: "on" } } }, returns: *queried }

  - id: query-missed
    title: A Url whose query misses its type argument is refused
    clauses: [contract.values.build.type-arguments, contract.values.build.url-grammar]
    control: query
    steps:
      - start: telo.yaml
      - { invoke: dialler, inputs: { url: "a://x/1?ssl=on" }, fails: ERR_INPUT_INVALID }

  - id: caught-in-a-step
    title: A step's catch sees the direction's code and the entries, in either direction
    clauses: [contract.values.refusal.direction-code, contract.values.refusal.issues]
    append:
      telo.yaml: |
        kind: Flow.Steps
        metadata: { name: flow }
        steps:
          - name: guarded
            try: [{ name: call, invoke: !ref dialler, inputs: { url: !cel "inputs.url", back: !cel "inputs.back" } }]
            catch: [{ name: seen, invoke: !ref echo, inputs: { code: !cel "error.code", issues: !cel "dyn(error.data).issues" } }]
        ---
        { kind: Basic.Echo, metadata: { name: echo } }
    edit: { telo.yaml: { "Holding: ./kit/hold.yaml": "Flow: ./kit/steps.yaml, Basic: ./kit/basic.yaml" } }
    steps:
      - start: telo.yaml
      - invoke: flow
        inputs: { url: nowhere, back: "a://x/1" }
        recorded: { echo.invoke: [{ code: ERR_INPUT_INVALID, issues: [!some { pointer: /url, code: ERR_URL_INVALID }] }] }
      - invoke: flow
        inputs: { url: "a://x/1", back: nowhere }
        recorded: { echo.invoke: [{ code: ERR_OUTPUT_INVALID, issues: [!some { pointer: /back, code: ERR_URL_INVALID }] }] }

  - id: read-by-a-mapping
    title: Both maps of a child read Urls that are already built, and may yield a whole object of members
    clauses: [contract.values.build.both-directions, contract.values.build.text-or-members]
    append:
      lib.yaml: |
        kind: Telo.Definition
        metadata: { name: Rerouter }
        extends: Self.Dialler
        schema: { type: object }
        inputType: { type: object, properties: { to: { x-telo-type: Telo.Url }, from: { type: string } } }
        outputType: { type: object, properties: { reply: { x-telo-type: Telo.Url } } }
        inputs: { url: !cel "dyn({'scheme': 'b', 'host': inputs.to.host, 'port': 81, 'path': '/1'})", back: !cel "dyn(inputs.from)" }
        result: { reply: !cel "dyn({'scheme': 'c', 'host': result.back.host, 'port': 82, 'path': '/2'})" }
    edit: { lib.yaml: { '[Dialler]': '[Rerouter]' }, telo.yaml: { Lib.Dialler: Lib.Rerouter } }
    steps:
      - start: telo.yaml
      - invoke: dialler
        inputs: { to: "a://x/1", from: "a://z/1" }
        recorded: { dialler.invoke: [{ url: !url "b://x:81/1", back: "a://z/1" }] }
        returns: { reply: !url "c://z:82/2" }

  - id: unbuildable-before-a-mapping
    title: What does not build on its way to either map is refused under that direction's code, with its entry
    clauses: [contract.values.refusal.direction-code, contract.values.refusal.issues]
    control: read-by-a-mapping
    steps:
      - start: telo.yaml
      - invoke: dialler
        inputs: { to: nowhere, from: "a://z/1" }
        fails: { code: ERR_INPUT_INVALID, data: !some { issues: [!some { pointer: /to, code: ERR_URL_INVALID }] } }
      - invoke: dialler
        inputs: { to: "a://x/1", from: nowhere }
        fails: { code: ERR_OUTPUT_INVALID, data: !some { issues: [!some { pointer: /back, code: ERR_URL_INVALID }] } }

  - id: arguments-both-ways
    title: A Url that meets its type arguments passes in a result as it does in a call
    clauses: [contract.values.build.type-arguments]
    edit:
      lib.yaml:
        'url: { x-telo-type: Telo.Url }': 'url: { x-telo-type: { name: Telo.Url, password: { maxLength: 2 } } }'
        'back: { x-telo-type: Telo.Url }': 'back: { x-telo-type: { name: Telo.Url, password: { maxLength: 2 } } }'
    steps:
      - start: telo.yaml
      - invoke: dialler
        inputs: { url: "a://ann:pw@x/1", back: "a://ann:pw@x/2" }
        returns: { url: !url "a://ann:pw@x/1", back: !url "a://ann:pw@x/2" }

  - id: argument-missed-in-each-form
    title: Text and members that miss a type argument each get an entry, an instance is refused too, and no error quotes the password
    clauses: [contract.values.build.type-arguments, contract.values.refusal.issues, contract.values.refusal.never-quotes]
    control: arguments-both-ways
    steps:
      - start: telo.yaml
      - invoke: dialler
        inputs: { url: &text "a://ann:hunter2@x/1" }
        fails: &inward { code: ERR_INPUT_INVALID, data: !some { issues: [!some { pointer: /url, code: ERR_URL_INVALID, reason: !contains "" }] } }
        conceals: [hunter2]
      - { invoke: dialler, inputs: { url: &members { scheme: a, user: ann, password: hunter2, host: x, path: /1 } }, fails: *inward }
      - { invoke: dialler, inputs: { url: !url "a://ann:hunter2@x/1" }, fails: ERR_INPUT_INVALID }
      - invoke: dialler
        inputs: { back: *text }
        fails: &outward { code: ERR_OUTPUT_INVALID, data: !some { issues: [!some { pointer: /back, code: ERR_URL_INVALID, reason: !contains "" }] } }
      - { invoke: dialler, inputs: { back: *members }, fails: *outward }
      - { invoke: dialler, inputs: { back: !url "a://ann:hunter2@x/1" }, fails: ERR_OUTPUT_INVALID }

  - id: inherited-or-replaced
    title: A contract that is inherited through two kinds builds its Urls, and an instance's own contract decides alone
    clauses: [contract.values.build.both-directions]
    append:
      telo.yaml: |
        { kind: Telo.Definition, metadata: { name: Child }, extends: Lib.Dialler, schema: { type: object } }
        ---
        { kind: Telo.Definition, metadata: { name: Heir }, extends: Self.Child, capability: Telo.Invocable, schema: { type: object }, controllers: [probe:Echo] }
        ---
        { kind: Self.Heir, metadata: { name: heir } }
        ---
        kind: Lib.Dialler
        metadata: { name: own }
        inputType: { kind: Telo.JsonSchema, schema: { type: object, properties: { url: { type: string }, to: { x-telo-type: Telo.Url } } } }
    edit:
      lib.yaml: { "schema: { type: object }": "schema: { type: object, properties: { inputType: { x-telo-ref: { kind: Telo.Type, use: schema } } } }" }
    steps:
      - start: telo.yaml
      - { invoke: heir, inputs: &texts { url: "a://x/1", back: "a://x/2", to: "a://x/3" }, returns: &kinds { url: !url "a://x/1", back: !url "a://x/2", to: "a://x/3" } }
      - { invoke: own, inputs: *texts, returns: { url: "a://x/1", back: !url "a://x/2", to: !url "a://x/3" } }
      - { invoke: dialler, inputs: *texts, returns: *kinds }
