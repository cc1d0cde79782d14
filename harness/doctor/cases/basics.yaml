# The way to a first resource. Every other check rests on these.
- topic: Modules
  layer: language
  checks:
    - id: empty
      title: An empty application is accepted
      or: [adapter]
      files:
        telo.yaml: |
          kind: Telo.Application
          metadata:
            name: App
      steps: [{ check: telo.yaml }, { start: telo.yaml }, { stop: true }]

    - id: flow
      title: A manifest may use YAML's flow style, and comments
      after: [empty]
      files:
        telo.yaml: |
          # A comment.
          { kind: Telo.Application, metadata: { name: App } }
      steps: [{ check: telo.yaml }, { start: telo.yaml }]

    - id: documents
      title: A file's later documents are read, so an unknown kind in one is reported
      after: [flow]
      or: [adapter]
      resources: { stray: { kind: Absent.Kind } }
      steps: [{ check: telo.yaml, reports: any }, { start: telo.yaml, fails: any }]

    - id: imports
      title: An application imports a library by a relative path
      after: [flow]
      or: [adapter]
      application: { imports: { Lib: ./lib.yaml } }
      files: { lib.yaml: "kind: Telo.Library\nmetadata: { name: Lib }\n" }
      steps: [{ check: telo.yaml }, { start: telo.yaml }]

- topic: Controllers
  layer: adapter
  checks:
    # Within the library, so that no rule on exports can decide it.
    - id: probe-url
      title: A library's `Self` kind, whose controller is a probeUrl, has an instance
      after: [imports]
      or: [kernel, Constant, Echo]
      exported: { inner: { kind: Self.Witness, value: {} } }
      steps: [{ start: telo.yaml }]

- topic: Kinds
  layer: language
  checks:
    - id: kinds
      title: A kind in a library's `exports.kinds` is named through the import's alias
      after: [probe-url]
      resources: { witness: {} }
      steps: [{ check: telo.yaml }, { start: telo.yaml }]
