format: 1
env: { DIR: data/files }
files:
  work/empty.txt: ""
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Basic: ./kit/basic.yaml }
    variables:
      dir: { type: string, x-telo-type: Telo.HostPath, env: DIR }
    ---
    kind: Basic.Constant
    metadata: { name: shown }
    value: { dir: !cel "variables.dir" }
cases:
  - id: environment
    title: A relative environment value is resolved from the working directory, not the manifest's
    clauses: [contract.values.host-path.anchored]
    cwd: work
    steps:
      - start: telo.yaml
      - { invoke: shown, returns: { dir: !path work/data/files } }

  - id: default
    title: A relative default is resolved from the working directory
    clauses: [contract.values.host-path.anchored]
    from: environment
    env: { DIR: null }
    edit: { telo.yaml: { 'env: DIR': 'env: DIR, default: cache' } }
    steps:
      - start: telo.yaml
      - { invoke: shown, returns: { dir: !path work/cache } }

  - id: secret
    title: A secret's relative path is resolved too
    clauses: [contract.values.host-path.anchored]
    from: environment
    edit: { telo.yaml: { 'variables:': 'secrets:', 'variables.dir': 'secrets.dir' } }
    steps:
      - start: telo.yaml
      - { invoke: shown, returns: { dir: !path work/data/files } }

  - id: dot-segments
    title: A path that climbs out of the working directory is resolved from there all the same
    clauses: [contract.values.host-path.anchored]
    from: environment
    env: { DIR: ../data/./files }
    steps:
      - start: telo.yaml
      - { invoke: shown, returns: { dir: !either [!path data/files, !contains work/../data, !contains 'work\..'] } }

  - id: inside-structure
    title: Every host path inside a structured value is resolved, and no other string
    clauses: [contract.values.host-path.anchored]
    from: environment
    env: { DIR: null }
    edit:
      telo.yaml:
        'type: string, x-telo-type: Telo.HostPath': 'type: object, properties: { roots: { type: array, items: { type: string, x-telo-type: Telo.HostPath } } }'
        'env: DIR': 'env: DIR, default: { roots: [a, b], label: c }'
    steps:
      - start: telo.yaml
      - { invoke: shown, returns: { dir: { roots: [!path work/a, !path work/b], label: c } } }

  - id: inside-json
    title: So is every one inside an environment value that is read as JSON, however its type is spelt
    clauses: [contract.values.host-path.anchored]
    from: inside-structure
    env: { DIR: '{"roots":["d",".e","./f"]}' }
    edit: { telo.yaml: { 'x-telo-type: Telo.HostPath': 'x-telo-type: { name: Telo.HostPath }' } }
    steps:
      - start: telo.yaml
      - { invoke: shown, returns: { dir: { roots: [!path work/d, !path work/.e, !either [!path work/f, !contains work/./f, !contains 'work\.']] } } }

  - id: every-position
    title: Host paths are resolved in maps, unions and nested objects of a secret, and absolute ones are kept
    clauses: [contract.values.host-path.anchored]
    from: secret
    env: { DIR: null }
    edit:
      telo.yaml:
        'type: string, x-telo-type: Telo.HostPath': >-
          type: object, properties: {
          byName: { type: object, additionalProperties: { type: string, x-telo-type: Telo.HostPath } },
          orNull: { anyOf: [{ type: "null" }, { type: string, x-telo-type: Telo.HostPath }] },
          mounts: { type: array, items: { type: object, properties: { from: { type: string, x-telo-type: Telo.HostPath } } } } },
          default: { byName: { a: /srv, b: b }, orNull: c, mounts: [{ from: d }, { from: e, to: f }] }
    steps:
      - start: telo.yaml
      - invoke: shown
        returns:
          dir: { byName: { a: /srv, b: !path work/b }, orNull: !path work/c, mounts: [{ from: !path work/d }, { from: !path work/e, to: f }] }

  - id: resolved-then-validated
    title: The entry's keywords see the resolved path
    clauses: [contract.values.host-path.anchored]
    from: environment
    edit: { telo.yaml: { 'env: DIR': 'env: DIR, pattern: work.data.files$' } }
    steps:
      - start: telo.yaml
      - { invoke: shown, returns: { dir: !path work/data/files } }

  - id: pattern-of-relative-text
    title: A pattern that only the relative text meets refuses the value
    clauses: [contract.values.host-path.anchored]
    control: resolved-then-validated
    edit: { telo.yaml: { 'work.data.files$': '^data.files$' } }
    steps:
      - { start: telo.yaml, fails: any }

  - id: drive-letter-kept
    title: A drive-letter path is absolute on every host, so it is not anchored
    clauses: [contract.values.host-path.anchored, contract.values.host-path.host-neutral]
    env: { DIR: 'C:\data' }
    steps:
      - start: telo.yaml
      - { invoke: shown, returns: { dir: 'C:\data' } }

  - id: unc-kept
    title: A UNC path is absolute on every host, so it is not anchored
    clauses: [contract.values.host-path.anchored, contract.values.host-path.host-neutral]
    env: { DIR: '\\server\share\data' }
    steps:
      - start: telo.yaml
      - { invoke: shown, returns: { dir: '\\server\share\data' } }

  - id: plain-string-kept
    title: A variable that is no host path is not anchored
    clauses: [contract.values.host-path.anchored]
    edit: { telo.yaml: { 'x-telo-type: Telo.HostPath, ': '' } }
    steps:
      - start: telo.yaml
      - { invoke: shown, returns: { dir: data/files } }

  - id: forwarded-to-library
    title: A path anchored by the Application is absolute when an import receives it
    clauses: [contract.values.host-path.anchored, contract.values.host-path.absolute]
    from: environment
    files:
      lib.yaml: |
        kind: Telo.Library
        metadata: { name: Lib }
        imports: { Basic: ./kit/basic.yaml }
        variables: { root: { type: string, x-telo-type: Telo.HostPath } }
        exports: { resources: [inner] }
        ---
        kind: Basic.Constant
        metadata: { name: inner }
        value: !cel "variables.root"
    append:
      telo.yaml: |
        { kind: Holding.Hold, metadata: { name: entry }, target: !ref Lib.inner }
    edit:
      telo.yaml:
        './kit/basic.yaml': './kit/basic.yaml, Holding: ./kit/hold.yaml, Lib: { source: ./lib.yaml, variables: { root: !cel "variables.dir" } }'
    steps:
      - start: telo.yaml
      - { invoke: entry, returns: !path work/data/files }

  - id: default-resolved-then-validated
    title: The entry's keywords see a default resolved too, and a secret's value
    clauses: [contract.values.host-path.anchored]
    from: environment
    edit:
      telo.yaml:
        'env: DIR }': |-
          env: UNSET, pattern: work.cache$, default: cache }
          secrets:
            keys: { type: string, x-telo-type: Telo.HostPath, env: DIR, pattern: work.data.files$ }
        '{ dir: !cel "variables.dir" }': '[!cel "variables.dir", !cel "secrets.keys"]'
    steps:
      - { start: telo.yaml, orStatic: any }
      - { invoke: shown, returns: [!path work/cache, !path work/data/files] }

  - id: default-pattern-checks-clean
    title: A checker, which cannot know the working directory, does not hold a relative default to the entry's pattern
    clauses: [contract.values.host-path.anchored, contract.values.host-path.static-codes]
    from: default-resolved-then-validated
    steps:
      - check: telo.yaml

  - id: whole-list
    title: A variable that is a list has each item resolved, be it a lone dot or a name that only looks like a drive or a home
    clauses: [contract.values.host-path.anchored]
    from: environment
    env: { DIR: '[".","c/d","~e","ab:/f","C"]' }
    edit: { telo.yaml: { 'type: string, x-telo-type: Telo.HostPath': 'type: array, items: { type: string, x-telo-type: Telo.HostPath }' } }
    steps:
      - start: telo.yaml
      - { invoke: shown, returns: { dir: [!contains work, !path work/c/d, !path work/~e, !contains work, !path work/C] } }

  - id: each-entry
    title: Each entry is anchored by its own schema, beside other value types, and no environment variable moves the anchor
    clauses: [contract.values.host-path.anchored]
    from: environment
    env: { PWD: /elsewhere, INIT_CWD: /elsewhere, YEAR: "2030", MIXED: '{"url":"a://x/1","dir":"a","path":"b","none":null}' }
    edit:
      telo.yaml:
        'env: DIR }': |-
          env: DIR }
            plain: { type: string, env: DIR }
            year: { type: string, x-telo-type: Telo.HostPath, env: YEAR, default: /srv }
          secrets:
            dir: { type: string, env: DIR }
            mixed:
              type: object
              env: MIXED
              properties:
                url: { x-telo-type: Telo.Url }
                dir: { type: string, x-telo-type: Telo.HostPath }
                path: { type: string }
                none: { anyOf: [{ type: string, x-telo-type: Telo.HostPath }, { type: "null" }] }
                absent: { type: string, x-telo-type: Telo.HostPath }
        '{ dir: !cel "variables.dir" }': '[!cel variables.dir, !cel variables.plain, !cel variables.year, !cel secrets.dir, !cel secrets.mixed]'
    steps:
      - start: telo.yaml
      - invoke: shown
        returns: [!path work/data/files, data/files, !path work/2030, data/files, { url: !url "a://x/1", dir: !path work/a, path: b, none: null }]

  - id: after-a-reload
    title: A resource that a reload rebuilds reads the same anchored path
    clauses: [contract.values.host-path.anchored]
    from: environment
    steps:
      - start: telo.yaml
      - reload: { edit: { telo.yaml: { "value: { dir:": "value: { again:" } } }
      - { invoke: shown, returns: { again: !path work/data/files } }
