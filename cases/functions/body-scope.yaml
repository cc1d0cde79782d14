# What a body can read. The function is in a library, so that the kernel's own scope shows.
format: 1
files:
  lib.yaml: |
    kind: Telo.Library
    metadata: { name: Lib }
    variables: { unit: { type: string, default: kg } }
    secrets: { pin: { type: string, default: "0000" } }
    exports: { resources: [show] }
    ---
    kind: Telo.Definition
    metadata: { name: Scale }
    capability: Telo.Invocable
    schema: { type: object, properties: { state: { type: object } } }
    controllers: [probe:Echo]
    ---
    { kind: Self.Scale, metadata: { name: scale }, state: { unit: kg } }
    ---
    kind: Telo.Function
    metadata: { name: show }
    params: [{ name: word, schema: { type: string } }]
    returns: { schema: { anyOf: [{}] } }
    body: !cel "word + word"
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Basic: ./kit/basic.yaml, Lib: ./lib.yaml }
    ---
    kind: Basic.Evaluate
    metadata: { name: caller }
    value: !cel "['a'].map(item, Lib.show(item))"
cases:
  - id: parameters-and-catalog
    title: A body reads its parameters
    clauses: [functions.cel.body-scope, contract.functions.args.body-scope]
    steps:
      - check: lib.yaml
      - start: telo.yaml
      - { invoke: caller, returns: [aa] }

  - id: catalog
    title: A body calls the catalog
    clauses: [functions.cel.body-scope]
    edit: { lib.yaml: { "word + word": "now() > timestamp('2001-01-01T00:00:00Z')" } }
    steps:
      - check: lib.yaml
      - start: telo.yaml
      - { invoke: caller, returns: [true] }

  - id: private-helper
    title: An exported body calls a function that its library keeps private
    clauses: [functions.cel.body-scope, contract.functions.bind.writing-module]
    append:
      lib.yaml: |
        { kind: Telo.Function, metadata: { name: mark }, params: [], returns: { schema: { type: string } }, body: !cel "'!'" }
    edit: { lib.yaml: { "word + word": "word + Self.mark()" } }
    steps:
      - check: lib.yaml
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: caller, returns: [a!] }

  - id: parameter-named-like-a-root
    title: A parameter may take the name of a root that a body does not have
    clauses: [functions.cel.body-scope]
    edit: { lib.yaml: { "name: word": "name: request", "word + word": "request + request" } }
    steps:
      - check: lib.yaml
      - start: telo.yaml
      - { invoke: caller, returns: [aa] }

  - id: own-variables-stay-inside
    title: A body's comprehension variable does not overwrite the caller's of the same name
    clauses: [contract.functions.args.body-scope]
    edit:
      lib.yaml: { "word + word": "['z'].map(item, item + word)[0]" }
      telo.yaml: { "Lib.show(item)": "[Lib.show(item), item]" }
    steps:
      - start: telo.yaml
      - { invoke: caller, returns: [[za, a]] }

  - id: own-parameter-after-a-call
    title: A body still has its own parameter after calling a function with one of that name
    clauses: [contract.functions.args.body-scope]
    append:
      lib.yaml: |
        { kind: Telo.Function, metadata: { name: mark }, params: [{ name: word, schema: { type: string } }], returns: { schema: { type: string } }, body: !cel "word" }
    edit: { lib.yaml: { "word + word": "word + Self.mark('-') + word" } }
    steps:
      - start: telo.yaml
      - { invoke: caller, returns: [a-a] }

  - id: variables
    title: The checker refuses a body that reads variables
    clauses: [functions.cel.body-scope, functions.call.found-early]
    control: parameters-and-catalog
    edit: { lib.yaml: { "word + word": variables.unit } }
    steps:
      - { check: lib.yaml, reports: any, also: [CEL_UNKNOWN_IDENTIFIER] }

  - id: variables-at-call
    title: The module's variables are not there when the body runs
    clauses: [functions.cel.body-scope, contract.functions.args.body-scope]
    control: parameters-and-catalog
    from: variables
    steps:
      - { start: telo.yaml, orStatic: any }
      - { invoke: caller, fails: { code: ERR_FUNCTION_FAILED, orAtStart: any } }

  - id: secrets
    title: A body cannot read secrets
    clauses: [functions.cel.body-scope, contract.functions.args.body-scope]
    control: parameters-and-catalog
    edit: { lib.yaml: { "word + word": secrets.pin } }
    steps:
      - { start: telo.yaml, orStatic: any }
      - { invoke: caller, fails: { code: ERR_FUNCTION_FAILED, orAtStart: any } }

  - id: secrets-at-check
    title: The checker refuses a body that reads secrets
    clauses: [functions.cel.body-scope, functions.call.found-early]
    control: parameters-and-catalog
    from: secrets
    steps:
      - { check: lib.yaml, reports: any, also: [CEL_UNKNOWN_IDENTIFIER] }

  - id: resources
    title: The checker refuses a body that reads resources
    clauses: [functions.cel.body-scope, functions.call.found-early]
    control: parameters-and-catalog
    edit: { lib.yaml: { "word + word": resources.scale.unit } }
    steps:
      - { check: lib.yaml, reports: any, also: [CEL_UNKNOWN_IDENTIFIER] }

  - id: resources-at-call
    title: The module's resources are not there when the body runs
    clauses: [functions.cel.body-scope, contract.functions.args.body-scope]
    control: parameters-and-catalog
    from: resources
    steps:
      - { start: telo.yaml, orStatic: any }
      - { invoke: caller, fails: { code: ERR_FUNCTION_FAILED, orAtStart: any } }

  - id: module-metadata
    title: A body cannot read the module's metadata
    clauses: [functions.cel.body-scope, contract.functions.args.body-scope]
    control: parameters-and-catalog
    edit: { lib.yaml: { "name: Lib }": "name: Lib, version: 1.0.0 }", "word + word": module.version } }
    steps:
      - { start: telo.yaml, orStatic: any }
      - { invoke: caller, fails: { code: ERR_FUNCTION_FAILED, orAtStart: any } }

  - id: module-metadata-at-check
    title: The checker refuses a body that reads the module's metadata
    clauses: [functions.cel.body-scope, functions.call.found-early]
    control: parameters-and-catalog
    from: module-metadata
    steps:
      - { check: lib.yaml, reports: any, also: [CEL_UNKNOWN_IDENTIFIER] }

  - id: beside-the-applications-roots
    title: A function of the application is called from a step, where ports and earlier steps can be read
    clauses: [functions.cel.body-scope, contract.functions.args.body-scope]
    env: { WEB_PORT: "8080" }
    files:
      telo.yaml: |
        kind: Telo.Application
        metadata: { name: App }
        imports: { Basic: ./kit/basic.yaml, Flow: ./kit/steps.yaml }
        ports: { web: { env: WEB_PORT } }
        ---
        { kind: Telo.Function, metadata: { name: show }, params: [], returns: { schema: { anyOf: [{}] } }, body: !cel "'own'" }
        ---
        { kind: Basic.Echo, metadata: { name: echo } }
        ---
        kind: Flow.Steps
        metadata: { name: caller }
        steps:
          - { name: first, invoke: !ref echo, inputs: { port: !cel "ports.web" } }
          - { name: second, invoke: !ref echo, inputs: { seen: !cel "[steps.first.result.port, Self.show()]" } }
        outputs: !cel "steps.second.result.seen"
    steps:
      - start: telo.yaml
      - { invoke: caller, returns: [8080, own] }

  - id: ports
    title: A body cannot read ports
    clauses: [functions.cel.body-scope, contract.functions.args.body-scope]
    control: beside-the-applications-roots
    edit: { telo.yaml: { "'own'": ports.web } }
    steps:
      - { start: telo.yaml, orStatic: any }
      - { invoke: caller, fails: { code: ERR_FUNCTION_FAILED, orAtStart: any } }

  - id: ports-at-check
    title: The checker refuses a body that reads ports, though it has no parameters
    clauses: [functions.cel.body-scope, functions.call.found-early]
    control: beside-the-applications-roots
    from: ports
    steps:
      - { check: telo.yaml, reports: any, also: [CEL_UNKNOWN_IDENTIFIER] }

  - id: steps
    title: A body cannot read the steps of its caller
    clauses: [functions.cel.body-scope, contract.functions.args.body-scope]
    control: beside-the-applications-roots
    edit: { telo.yaml: { "'own'": steps.first.result } }
    steps:
      - { start: telo.yaml, orStatic: any }
      - { invoke: caller, fails: { code: ERR_FUNCTION_FAILED, orAtStart: any } }

  - id: beside-a-request
    title: A function is called from an expression that reads a request
    clauses: [functions.cel.body-scope, contract.functions.args.body-scope]
    append:
      lib.yaml: |
        kind: Telo.Definition
        metadata: { name: Route }
        capability: Telo.Invocable
        schema:
          type: object
          properties:
            accepts: { type: object }
            value: { x-telo-context: { type: object, properties: { request: { type: object, additionalProperties: true } } } }
        controllers: [probe:Transport]
    edit:
      lib.yaml: { "exports: {": "exports: { kinds: [Route]," }
      telo.yaml: { Basic.Evaluate: "Lib.Route\naccepts: { type: object }", "['a']": "[request.path]" }
    steps:
      - start: telo.yaml
      - { invoke: caller, inputs: { path: a }, returns: [aa] }

  - id: request
    title: A body cannot read the request of its caller
    clauses: [functions.cel.body-scope, contract.functions.args.body-scope]
    control: beside-a-request
    edit: { lib.yaml: { "word + word": request.path } }
    steps:
      - { start: telo.yaml, orStatic: any }
      - { invoke: caller, inputs: { path: a }, fails: { code: ERR_FUNCTION_FAILED, orAtStart: any } }

  - id: callers-inputs
    title: The caller's inputs do not leak into the body
    clauses: [contract.functions.args.body-scope]
    control: parameters-and-catalog
    edit: { lib.yaml: { "word + word": inputs.hint } }
    steps:
      - { start: telo.yaml, orStatic: any }
      - { invoke: caller, inputs: { hint: leaked }, fails: { code: ERR_FUNCTION_FAILED, orAtStart: any } }

  - id: callers-comprehension-variable
    title: The caller's comprehension variable does not leak into the body
    clauses: [contract.functions.args.body-scope]
    control: parameters-and-catalog
    edit: { lib.yaml: { "word + word": item } }
    steps:
      - { start: telo.yaml, orStatic: any }
      - { invoke: caller, fails: { code: ERR_FUNCTION_FAILED, orAtStart: any } }

  - id: calling-bodys-parameter
    title: The parameters of one body do not leak into a body that it calls
    clauses: [contract.functions.args.body-scope]
    control: private-helper
    edit: { lib.yaml: { '"''!''"': '"word"' } }
    steps:
      - { start: telo.yaml, orStatic: any }
      - { invoke: caller, fails: { code: ERR_FUNCTION_FAILED, orAtStart: any } }

  - id: guarded-optional
    title: A body reads a member of an optional parameter behind a guard
    clauses: [functions.cel.optional-null]
    edit:
      lib.yaml:
        "{ type: string } }]": "{ type: string } }, { name: style, optional: true, schema: { type: object, properties: { end: { type: string } } } }]"
        "word + word": "style == null ? word : style.end"
    steps:
      - check: lib.yaml
      - start: telo.yaml
      - { invoke: caller, returns: [a] }

  - id: unguarded-optional
    title: An optional parameter with no default is nullable inside the body
    clauses: [functions.cel.nullable-access]
    control: guarded-optional
    edit: { lib.yaml: { "style == null ? word : style.end": style.end } }
    steps:
      - { check: lib.yaml, reports: [CEL_NULLABLE_ACCESS] }

  - id: unguarded-nullable
    title: A nullable parameter needs a guard too
    clauses: [functions.cel.nullable-access]
    control: guarded-optional
    from: unguarded-optional
    edit: { lib.yaml: { "optional: true": "nullable: true" } }
    steps:
      - { check: lib.yaml, reports: [CEL_NULLABLE_ACCESS] }

  - id: default-needs-no-guard
    title: An optional parameter with a default is never null, and needs no guard
    clauses: [functions.cel.optional-default]
    from: unguarded-optional
    edit: { lib.yaml: { "properties: { end": "default: { end: fin }, properties: { end" } }
    steps:
      - check: lib.yaml
      - start: telo.yaml
      - { invoke: caller, returns: [fin] }

  - id: names-within-a-body
    title: A body binds names of its own over a parameter's, and calls Telo's own functions
    clauses: [functions.cel.body-scope, contract.functions.args.body-scope]
    edit: { lib.yaml: { "word + word": "['z'].map(word, upper(word))[0] + cel.bind(word, json(1), word) + word + string(size(sha256(word))) + parseJson(json(word))" } }
    steps:
      - check: lib.yaml
      - start: telo.yaml
      - { invoke: caller, returns: [Z1a64a] }

  # The guide shows only a body that is one `!cel`. Whatever a runtime makes of another, it has no more in scope.
  - id: variables-in-other-bodies
    title: Where a body may be an interpolated string or a list, it cannot read variables either
    clauses: [functions.cel.body-scope, contract.functions.args.body-scope]
    control: parameters-and-catalog
    append:
      lib.yaml: |
        { kind: Telo.Function, metadata: { name: list }, params: [], returns: { schema: { anyOf: [{}] } }, body: [!cel "variables.unit"] }
      telo.yaml: |
        { kind: Basic.Evaluate, metadata: { name: lister }, catch: true, value: !cel "Lib.list() == ['kg']" }
    edit:
      lib.yaml: { '!cel "word + word"': '!interpolate "${{ variables.unit }}"', "[show]": "[show, list]" }
      telo.yaml: { "value: !cel \"['a'].map(item, Lib.show(item))": "catch: true\nvalue: !cel \"Lib.show('a') == 'kg'" }
    steps:
      - { start: telo.yaml, mayRefuse: true }
      - { invoke: caller, returns: &blind !either [false, { caught: !any "" }] }
      - { invoke: lister, returns: *blind }
