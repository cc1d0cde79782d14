# The port that an address names.
format: 1
files:
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    ports: { web: { env: PORT, default: 8080 } }
    needs: { site: { kind: Telo.PublicUrl, parameters: { port: web } } }
cases:
  - id: counts-as-read
    title: A port that only an address names is in use
    clauses: [contract.base.unread-input]
    steps:
      - { check: telo.yaml, omits: [UNUSED_DECLARATION] }
