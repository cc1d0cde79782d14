# Functions that a library takes as resource inputs.
format: 1
files:
  lib.yaml: |
    kind: Telo.Library
    metadata: { name: Lib }
    resources:
      scale: { kind: Self.Scale }
      count: { kind: Self.Count }
      any: { kind: Telo.Callable }
    ---
    { kind: Telo.Abstract, metadata: { name: Scale }, capability: Telo.Callable, params: [{ name: by, schema: { type: integer } }] }
    ---
    { kind: Telo.Abstract, metadata: { name: Count }, capability: Telo.Callable, returns: { schema: { type: integer } } }
    ---
    { kind: Telo.Function, metadata: { name: all }, body: !cel "[Self.scale(2), Self.count(), Self.any(1, 2)]" }
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Lib: { source: ./lib.yaml, resources: { scale: !ref twice, count: !ref one, any: !ref twice } } }
    ---
    { kind: Telo.Function, metadata: { name: twice }, params: [{ name: by, schema: {} }], returns: { schema: { anyOf: [{}] } }, body: !cel "by" }
    ---
    { kind: Telo.Function, metadata: { name: one }, body: !cel "1" }
cases:
  - id: fitting
    title: Each input is called as its kind says, and is supplied with a function that fits by structure
    clauses: [functions.call.supplied]
    steps:
      - check: lib.yaml
      - check: telo.yaml

  - id: too-few
    title: A call is counted against the parameters of the input's kind
    clauses: [functions.call.supplied]
    control: fitting
    edit: { lib.yaml: { "scale(2)": "scale()" } }
    steps:
      - { check: lib.yaml, reports: [FUNCTION_ARITY_MISMATCH] }

  - id: too-many
    title: A kind that states only a result takes no argument
    clauses: [functions.call.supplied]
    control: fitting
    edit: { lib.yaml: { "count()": "count(1)" } }
    steps:
      - { check: lib.yaml, reports: [FUNCTION_ARITY_MISMATCH] }

  - id: misfit
    title: A function that cannot stand in for the input's kind is refused at the import
    clauses: [functions.call.supplied]
    control: fitting
    edit: { telo.yaml: { "scale: !ref twice": "scale: !ref one" } }
    steps:
      - { check: telo.yaml, reports: [RESOURCE_INPUT_KIND_MISMATCH] }
