format: 1
env: { TELO_NEED_SPOOL__FOLDER: outgoing }
files:
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Basic: ./kit/basic.yaml }
    needs: { spool: { kind: Self.Spool } }
    ---
    { kind: Telo.NeedType, metadata: { name: Spool }, fields: { folder: { type: string, x-telo-type: Telo.HostPath } }, required: [folder] }
    ---
    { kind: Basic.Evaluate, metadata: { name: reader }, value: !cel resources.spool.folder }
cases:
  - id: relative
    title: A relative host path from a need's variable is made absolute
    clauses: [needs.environment.host-path]
    steps:
      - start: telo.yaml
      - { invoke: reader, returns: !path outgoing }
