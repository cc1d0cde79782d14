# Which edits rebuild a function written in CEL, and which do not.
format: 1
files:
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    ---
    { kind: Telo.Function, metadata: { name: fee }, params: [], returns: { schema: { type: integer } }, body: !cel "10" }
    ---
    kind: Telo.Function
    metadata: { name: total }
    params: [{ name: fee, schema: { type: integer } }]
    returns: { schema: { type: integer } }
    body: !cel "fee * 2 + size('Self.fee()')"
cases:
  - id: only-what-it-calls
    title: A function is not rebuilt for a parameter's namesake, a text that spells a call, or a new neighbour
    clauses: [functions.design.reload-exact]
    steps:
      - start: telo.yaml
      - { reload: { edit: { telo.yaml: { '"10"': '"20"' } } }, returns: !some { reinitialized: [fee] } }
      - { reload: { edit: { telo.yaml: { 'body: !cel "20"': "\n  body: !cel \"200\"" } } }, returns: !some { reinitialized: [fee] } }
      - reload:
          append:
            telo.yaml: |
              { kind: Telo.Function, metadata: { name: tip }, params: [], returns: { schema: { type: integer } }, body: !cel "Self.total(1)" }
        returns: !some { reinitialized: !either [[tip], []] }

  - id: not-for-another-resource
    title: Nor is it rebuilt when a resource that calls it changes
    clauses: [functions.design.reload-exact]
    append:
      telo.yaml: |
        kind: Telo.Definition
        metadata: { name: Fixed }
        capability: Telo.Invocable
        schema: { type: object, properties: { value: { x-telo-eval: compile } } }
        controllers: [probe:Constant]
        ---
        { kind: Self.Fixed, metadata: { name: caller }, value: !cel "Self.total(1)" }
    steps:
      - start: telo.yaml
      - { reload: { edit: { telo.yaml: { "total(1)": "total(2)" } } }, returns: !some { reinitialized: !either [[caller], [Fixed, caller], [caller, Fixed]] } }
      - { invoke: caller, returns: 14 }

  - id: edit-in-a-shared-library
    title: An edit to a shared library's function asks for a restart, like any library's
    clauses: [functions.design.reload-library]
    files:
      lib.yaml: |
        { kind: Telo.Library, metadata: { name: Lib }, lifecycle: shared, exports: { resources: [rate] } }
        ---
        { kind: Telo.Function, metadata: { name: rate }, params: [], returns: { schema: { type: integer } }, body: !cel "2" }
    edit: { telo.yaml: { "{ name: App }": "{ name: App }\nimports: { Lib: ./lib.yaml }", "fee * 2": "fee * Lib.rate()" } }
    steps:
      - start: telo.yaml
      - { reload: { edit: { lib.yaml: { '"2"': '"3"' } } }, returns: !some { restartRequired: true } }

  - id: any-edit-in-a-library
    title: So does an edit to a file that a later import includes, to a function that it keeps private and nothing calls
    clauses: [functions.design.reload-library]
    from: edit-in-a-shared-library
    files:
      other.yaml: |
        { kind: Telo.Library, metadata: { name: Other }, include: [./part.yaml] }
      part.yaml: |
        { kind: Telo.Function, metadata: { name: idle }, params: [], returns: { schema: { type: integer } }, body: !cel "4" }
    edit: { telo.yaml: { "./lib.yaml": "./lib.yaml, Other: ./other.yaml" } }
    steps:
      - start: telo.yaml
      - { reload: { edit: { part.yaml: { '"4"': '"5"' } } }, returns: !some { restartRequired: true } }

  - id: not-for-calling-an-import
    title: A function that calls into an unchanged library is not rebuilt with its neighbour
    clauses: [functions.design.reload-exact]
    from: edit-in-a-shared-library
    edit: { lib.yaml: { "lifecycle: shared, ": "" } }
    steps:
      - start: telo.yaml
      - { reload: { edit: { telo.yaml: { '"10"': '"20"' } } }, returns: !some { reinitialized: [fee] } }

  - id: edits-on-both-sides
    title: An edit to a library's exports asks for a restart, though the application's own function changes with it
    clauses: [functions.design.reload-library]
    from: not-for-calling-an-import
    append:
      lib.yaml: |
        { kind: Telo.Function, metadata: { name: toll }, params: [], returns: { schema: { type: integer } }, body: !cel "3" }
    steps:
      - start: telo.yaml
      - { reload: { edit: { lib.yaml: { "[rate]": "[rate, toll]" }, telo.yaml: { '"10"': '"20"' } } }, returns: !some { restartRequired: true } }
