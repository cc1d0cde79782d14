# What a body can read. The function is in a library, so that the kernel's own scope shows.
format: 1
files:
  lib.yaml: |
    kind: Telo.Library
    metadata: { name: Lib, version: 1.0.0 }
    imports: { Basic: ./kit/basic.yaml }
    variables: { unit: { type: string, default: kg } }
    secrets: { pin: { type: string, default: "0000" } }
    exports: { resources: [show] }
    ---
    { kind: Basic.Provider, metadata: { name: scale }, state: { unit: kg } }
    ---
    kind: Telo.Function
    metadata: { name: show }
    params: [{ name: word, schema: { type: string } }]
    returns: { schema: { anyOf: [{}] } }
    body: !cel "upper(word)"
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
    title: A body reads its parameters and calls the catalog
    clauses: [functions.cel.body-scope, contract.functions.args.body-scope]
    steps:
      - check: lib.yaml
      - start: telo.yaml
      - { invoke: caller, returns: [A] }

  - id: private-helper
    title: An exported body calls a function that its library keeps private
    clauses: [functions.cel.body-scope, contract.functions.bind.writing-module]
    append:
      lib.yaml: |
        { kind: Telo.Function, metadata: { name: mark }, params: [], returns: { schema: { type: string } }, body: !cel "'!'" }
    edit: { lib.yaml: { "upper(word)": "word + Self.mark()" } }
    steps:
      - check: lib.yaml
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: caller, returns: [a!] }

  - id: parameter-named-like-a-root
    title: A parameter may take the name of a root that a body does not have
    clauses: [functions.cel.body-scope]
    edit: { lib.yaml: { "name: word": "name: request", "upper(word)": "upper(request)" } }
    steps:
      - check: lib.yaml
      - start: telo.yaml
      - { invoke: caller, returns: [A] }

  - id: own-variables-stay-inside
    title: A body's comprehension variable does not overwrite the caller's of the same name
    clauses: [contract.functions.args.body-scope]
    edit:
      lib.yaml: { "upper(word)": "['z'].map(item, item + word)[0]" }
      telo.yaml: { "Lib.show(item)": "[Lib.show(item), item]" }
    steps:
      - start: telo.yaml
      - { invoke: caller, returns: [[za, a]] }

  - id: variables
    title: The checker refuses a body that reads variables
    clauses: [functions.cel.body-scope]
    control: parameters-and-catalog
    edit: { lib.yaml: { "upper(word)": variables.unit } }
    steps:
      - { check: lib.yaml, reports: any, also: [CEL_UNKNOWN_IDENTIFIER] }

  - id: variables-at-call
    title: The module's variables are not there when the body runs
    clauses: [contract.functions.args.body-scope]
    control: parameters-and-catalog
    from: variables
    steps:
      - { start: telo.yaml, orStatic: any }
      - { invoke: caller, fails: { code: ERR_FUNCTION_FAILED, orAtStart: any } }

  - id: secrets
    title: A body cannot read secrets
    clauses: [functions.cel.body-scope, contract.functions.args.body-scope]
    control: parameters-and-catalog
    edit: { lib.yaml: { "upper(word)": secrets.pin } }
    steps:
      - { check: lib.yaml, reports: any, also: [CEL_UNKNOWN_IDENTIFIER] }
      - { start: telo.yaml, orStatic: any }
      - { invoke: caller, fails: { code: ERR_FUNCTION_FAILED, orAtStart: any } }

  - id: resources
    title: The checker refuses a body that reads resources
    clauses: [functions.cel.body-scope]
    control: parameters-and-catalog
    edit: { lib.yaml: { "upper(word)": resources.scale.unit } }
    steps:
      - { check: lib.yaml, reports: any, also: [CEL_UNKNOWN_IDENTIFIER] }

  - id: resources-at-call
    title: The module's resources are not there when the body runs
    clauses: [contract.functions.args.body-scope]
    control: parameters-and-catalog
    from: resources
    steps:
      - { start: telo.yaml, orStatic: any }
      - { invoke: caller, fails: { code: ERR_FUNCTION_FAILED, orAtStart: any } }

  - id: module-metadata
    title: A body cannot read the module's metadata
    clauses: [functions.cel.body-scope, contract.functions.args.body-scope]
    control: parameters-and-catalog
    edit: { lib.yaml: { "upper(word)": module.version } }
    steps:
      - { check: lib.yaml, reports: any, also: [CEL_UNKNOWN_IDENTIFIER] }
      - { start: telo.yaml, orStatic: any }
      - { invoke: caller, fails: { code: ERR_FUNCTION_FAILED, orAtStart: any } }

  - id: ports
    title: A body cannot read ports
    clauses: [functions.cel.body-scope, contract.functions.args.body-scope]
    control: parameters-and-catalog
    edit: { lib.yaml: { "upper(word)": "size(ports)" } }
    steps:
      - { check: lib.yaml, reports: any, also: [CEL_UNKNOWN_IDENTIFIER] }
      - { start: telo.yaml, orStatic: any }
      - { invoke: caller, fails: { code: ERR_FUNCTION_FAILED, orAtStart: any } }

  - id: steps
    title: A body cannot read steps
    clauses: [functions.cel.body-scope]
    control: parameters-and-catalog
    edit: { lib.yaml: { "upper(word)": steps.first.result } }
    steps:
      - { check: lib.yaml, reports: any, also: [CEL_UNKNOWN_IDENTIFIER] }

  - id: request
    title: A body cannot read request
    clauses: [functions.cel.body-scope]
    control: parameters-and-catalog
    edit: { lib.yaml: { "upper(word)": request.path } }
    steps:
      - { check: lib.yaml, reports: any, also: [CEL_UNKNOWN_IDENTIFIER] }

  - id: callers-inputs
    title: The caller's inputs do not leak into the body
    clauses: [contract.functions.args.body-scope]
    control: parameters-and-catalog
    edit: { lib.yaml: { "upper(word)": inputs.hint } }
    steps:
      - { start: telo.yaml, orStatic: any }
      - { invoke: caller, inputs: { hint: leaked }, fails: { code: ERR_FUNCTION_FAILED, orAtStart: any } }

  - id: callers-comprehension-variable
    title: The caller's comprehension variable does not leak into the body
    clauses: [contract.functions.args.body-scope]
    control: parameters-and-catalog
    edit: { lib.yaml: { "upper(word)": item } }
    steps:
      - { start: telo.yaml, orStatic: any }
      - { invoke: caller, fails: { code: ERR_FUNCTION_FAILED, orAtStart: any } }

  - id: calling-bodys-parameter
    title: The parameters of one body do not leak into a body that it calls
    clauses: [contract.functions.args.body-scope]
    control: private-helper
    edit: { lib.yaml: { '"''!''"': '"word"' } }
    steps:
      - { check: lib.yaml, reports: any, also: [CEL_UNKNOWN_IDENTIFIER] }
      - { start: telo.yaml, orStatic: any }
      - { invoke: caller, fails: { code: ERR_FUNCTION_FAILED, orAtStart: any } }

  - id: guarded-optional
    title: A body reads a member of an optional parameter behind a guard
    clauses: [functions.cel.optional-null]
    edit:
      lib.yaml:
        "{ type: string } }]": "{ type: string } }, { name: style, optional: true, schema: { type: object, properties: { end: { type: string } } } }]"
        "upper(word)": "style == null ? word : style.end"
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
    edit: { lib.yaml: { "type: object,": "type: object, default: { end: fin }," } }
    steps:
      - check: lib.yaml
      - start: telo.yaml
      - { invoke: caller, returns: [fin] }
