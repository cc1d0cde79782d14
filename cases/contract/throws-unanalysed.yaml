format: 1
# The kernel's own refusals of a `throws:` block, which a start that analyses first would hide.
files:
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Lib: ./lib.yaml }
    ---
    kind: Lib.Till
    metadata: { name: till }
  lib.yaml: |
    kind: Telo.Library
    metadata: { name: Lib }
    exports: { kinds: [Till] }
    ---
    kind: Telo.Definition
    metadata: { name: Till }
    capability: Telo.Invocable
    schema: { type: object }
    throws: { codes: { DRAWER_STUCK: { description: The drawer does not open. } } }
    controllers: [probe:Echo]
cases:
  - id: declared
    title: An invocable kind that lists its own code starts without analysis
    clauses: [contract.throws.capability, contract.ambient.not-declarable]
    steps:
      - { start: telo.yaml, analyse: false }

  - id: on-a-provider
    title: A runtime refuses a list on a provider by itself
    clauses: [contract.throws.capability]
    control: declared
    edit: { lib.yaml: { Telo.Invocable: Telo.Provider } }
    steps:
      - { start: telo.yaml, analyse: false, fails: any }

  - id: ambient-code
    title: A runtime refuses a list that holds an ambient code by itself
    clauses: [contract.ambient.not-declarable, contract.ambient.declared-static]
    control: declared
    edit: { lib.yaml: { DRAWER_STUCK: ERR_INPUT_INVALID } }
    steps:
      - { start: telo.yaml, analyse: false, fails: any }
