# What a kind with `inherit` may throw, through its slots and its library's own resources.
format: 1
files:
  lib.yaml: |
    kind: Telo.Library
    metadata: { name: Lib }
    exports: { kinds: [Risky] }
    ---
    kind: Telo.Definition
    metadata: { name: Risky }
    capability: Telo.Invocable
    schema: { type: object }
    throws: { codes: { BUSY: { description: Try later. } } }
    controllers: [probe:Throw]
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Catching: ./kit/catch.yaml, Lib: ./lib.yaml }
    ---
    { kind: Lib.Risky, metadata: { name: risky } }
    ---
    { kind: Lib.Relay, metadata: { name: relay }, target: !ref risky }
    ---
    kind: Catching.Catch
    metadata: { name: guard }
    target: !ref relay
    catches: [{ when: !cel "error.code == 'BUSY'" }]
cases:
  - id: calling-slot
    title: A list may name the code of what its target calls through a slot
    clauses: [contract.throws.dynamic-union]
    append:
      lib.yaml: |
        kind: Telo.Definition
        metadata: { name: Relay }
        capability: Telo.Invocable
        throws: { inherit: true }
        schema:
          type: object
          properties: { target: { x-telo-ref: { kind: Telo.Invocable, use: call } } }
        controllers: [probe:Hold]
    edit: { lib.yaml: { "[Risky]": "[Risky, Relay]" } }
    steps:
      - check: lib.yaml
      - check: telo.yaml

  - id: calling-slot-uncovered
    title: It must name it
    clauses: [contract.throws.dynamic-union]
    control: calling-slot
    edit: { telo.yaml: { "[{ when: !cel \"error.code == 'BUSY'\" }]": "[]" } }
    steps:
      - { check: telo.yaml, reports: [UNCOVERED_THROW_CODE] }

  - id: slot-behind-a-ref
    title: A slot behind a pointer counts
    clauses: [contract.throws.dynamic-union]
    from: calling-slot
    edit:
      lib.yaml:
        "target: { x-telo-ref: { kind: Telo.Invocable, use: call } } }": "target: { $ref: \"#/$defs/Next\" } }\n  $defs: { Next: { x-telo-ref: { kind: Telo.Invocable, use: call } } }"
    steps:
      - check: lib.yaml
      - check: telo.yaml

  - id: chosen-use
    title: A slot whose use is chosen by a default counts when that use is a call
    clauses: [contract.throws.dynamic-union]
    from: calling-slot
    edit:
      lib.yaml:
        "{ target: { x-telo-ref: { kind: Telo.Invocable, use: call } } }": "\n    mode: { type: string, default: wait }\n    target: { x-telo-ref: { kind: Telo.Invocable, use: { by: /mode, cases: { wait: call, leave: detached } } } }"
    steps:
      - check: lib.yaml
      - check: telo.yaml

  - id: chosen-use-is-detached
    title: It adds nothing where the resource chooses not to wait
    clauses: [contract.throws.dynamic-union]
    control: chosen-use
    edit: { telo.yaml: { "!ref risky": "!ref risky, mode: leave" } }
    steps:
      - { check: telo.yaml, reports: [UNDECLARED_THROW_CODE] }

  - id: inside-a-library
    title: An export throws what its library's private resource does, and not what the importer's namesake does
    clauses: [contract.throws.dynamic-union]
    files:
      telo.yaml: |
        kind: Telo.Application
        metadata: { name: App }
        imports: { Basic: ./kit/basic.yaml, Catching: ./kit/catch.yaml, Lib: ./lib.yaml }
        ---
        { kind: Basic.Echo, metadata: { name: risky } }
        ---
        kind: Catching.Catch
        metadata: { name: guard }
        target: !ref Lib.front
        catches: [{ when: !cel "error.code == 'BUSY'" }]
    append:
      lib.yaml: |
        { kind: Self.Risky, metadata: { name: risky } }
        ---
        { kind: Flow.Steps, metadata: { name: front }, steps: [{ name: call, invoke: !ref risky }] }
    edit:
      lib.yaml:
        "exports: { kinds: [Risky] }": "imports: { Flow: ./kit/steps.yaml }\nexports: { resources: [front] }"
    steps:
      - check: telo.yaml

  - id: inline-in-a-step
    title: A relay that is written inline in a step throws what it calls
    clauses: [contract.throws.dynamic-union]
    from: calling-slot
    edit:
      telo.yaml:
        "{ kind: Lib.Relay, metadata: { name: relay }, target: !ref risky }": "kind: Flow.Steps\nmetadata: { name: relay }\nsteps: [{ name: call, invoke: { kind: Lib.Relay, target: !ref risky } }]"
        "lib.yaml }": "lib.yaml, Flow: ./kit/steps.yaml }"
    steps:
      - check: telo.yaml

  - id: list-in-a-scope
    title: A list in a scope may name its target's code
    clauses: [contract.throws.dynamic-union]
    files:
      telo.yaml: |
        kind: Telo.Application
        metadata: { name: App }
        imports: { Catching: ./kit/catch.yaml, Flow: ./kit/steps.yaml, Lib: ./lib.yaml }
        ---
        { kind: Lib.Risky, metadata: { name: risky } }
        ---
        kind: Flow.Steps
        metadata: { name: flow }
        with: [{ kind: Catching.Catch, metadata: { name: guard }, target: !ref risky, catches: [{ when: !cel "error.code == 'BUSY'" }] }]
        steps: [{ name: call, invoke: !ref guard }]
    steps:
      - check: telo.yaml

  - id: list-in-a-scope-is-judged
    title: A list in a scope is judged like any other
    clauses: [contract.throws.dynamic-union]
    control: list-in-a-scope
    edit: { telo.yaml: { "== 'BUSY'": "in ['BUSY', 'BUZY']" } }
    steps:
      - { check: telo.yaml, reports: [UNDECLARED_THROW_CODE] }

  - id: data-of-a-code
    title: A handler reads a listed member of its code's data
    clauses: [contract.base.listed-members]
    edit:
      lib.yaml:
        "description: Try later.": "description: Try later., data: { type: object, properties: { wait: { type: integer } } }"
      telo.yaml:
        "{ kind: Lib.Relay, metadata: { name: relay }, target: !ref risky }\n---\n": ""
        "!ref relay": "!ref risky"
        "'BUSY'\" }": "'BUSY'\", body: !cel error.data.wait }"
    steps:
      - check: telo.yaml

  - id: data-unlisted
    title: A member that the code's data does not list is reported
    clauses: [contract.base.listed-members]
    control: data-of-a-code
    edit: { telo.yaml: { data.wait: data.wiat } }
    steps:
      - { check: telo.yaml, reports: [CEL_UNKNOWN_FIELD] }
