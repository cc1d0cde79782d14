# One schema with a host path at every kind of position. Each case's `edit` puts it in place of PROPERTIES and DEFS.
format: 1
files:
  work/empty.txt: ""
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Basic: ./kit/basic.yaml }
    ---
    { kind: Telo.JsonSchema, metadata: { name: Places }, schema: { type: object, $defs: DEFS, properties: PROPERTIES } }
    ---
    { kind: Basic.Echo, metadata: { name: takes }, inputType: !ref Places }
    ---
    { kind: Basic.Echo, metadata: { name: gives }, outputType: !ref Places }
cases:
  - id: contract
    title: Absolute paths of any host cross a contract at every position, unchanged
    clauses: [contract.values.host-path.absolute, contract.values.host-path.host-neutral]
    edit:
      telo.yaml:
        PROPERTIES: &properties >-
          { grid: { type: array, items: { type: array, items: { $ref: "#/$defs/Dir" } } },
          byName: { type: object, properties: { note: { type: string } }, additionalProperties: { $ref: "#/$defs/Dir" } },
          byPattern: { type: object, patternProperties: { "^d": { type: string, x-telo-type: { name: Telo.HostPath } } } },
          both: { allOf: [{ type: string }, { $ref: "#/$defs/Dir" }] },
          tree: { $ref: "#/$defs/Tree" },
          orWord: { type: array, items: { anyOf: [{ const: memory }, { $ref: "#/$defs/Dir" }] } },
          tagged: { type: array, items: { oneOf: [
          { type: object, required: [as], properties: { as: { const: key }, it: { type: string } } },
          { type: object, required: [as], properties: { as: { const: file }, it: { $ref: "#/$defs/Dir" } } }] } } }
        DEFS: &defs >-
          { Dir: { type: string, x-telo-type: Telo.HostPath },
          Tree: { type: object, properties: { dir: { $ref: "#/$defs/Dir" }, next: { $ref: "#/$defs/Tree" } } } }
    steps:
      - start: telo.yaml
      - invoke: takes
        inputs: &absolute
          grid: [[/], ['C:\', "z:/data", '\\server\share']]
          byName: { note: a, b: "/my files/", c: 'd:\data' }
          byPattern: { dir: /srv/../data, other: b }
          both: /srv
          tree: { next: { next: { dir: //server/share } } }
          orWord: [memory, /srv]
          tagged: [{ as: key, it: c }, { as: file, it: /srv }]
        returns: *absolute
      - { invoke: gives, inputs: *absolute, returns: *absolute }

  - id: contract-relative
    title: A relative path is refused at each of them, in both directions
    clauses: [contract.values.host-path.absolute]
    control: contract
    steps:
      - start: telo.yaml
      - { invoke: takes, inputs: &grid { grid: [[/srv], [/srv, .]] }, fails: ERR_INPUT_INVALID }
      - { invoke: takes, inputs: &map { byName: { a: /srv, b: 'my\data' } }, fails: ERR_INPUT_INVALID }
      - { invoke: takes, inputs: &pattern { byPattern: { dir: "cache:/data" } }, fails: ERR_INPUT_INVALID }
      - { invoke: takes, inputs: &both { both: " /srv" }, fails: ERR_INPUT_INVALID }
      - { invoke: takes, inputs: &union { orWord: [memory, disk] }, fails: ERR_INPUT_INVALID }
      - { invoke: takes, inputs: &tagged { tagged: [{ as: file, it: "1:/data" }] }, fails: ERR_INPUT_INVALID }
      - { invoke: takes, inputs: &lines { both: "data\n/srv" }, fails: ERR_INPUT_INVALID }
      - { invoke: takes, inputs: &home { both: $HOME/data }, fails: ERR_INPUT_INVALID }
      - { invoke: takes, inputs: &tree { tree: { next: { next: { dir: 'my\\server\share' } } } }, fails: ERR_INPUT_INVALID }
      - { invoke: gives, inputs: *lines, fails: ERR_OUTPUT_INVALID }
      - { invoke: gives, inputs: *home, fails: ERR_OUTPUT_INVALID }
      - { invoke: gives, inputs: *tree, fails: ERR_OUTPUT_INVALID }
      - { invoke: gives, inputs: *grid, fails: ERR_OUTPUT_INVALID }
      - { invoke: gives, inputs: *map, fails: ERR_OUTPUT_INVALID }
      - { invoke: gives, inputs: *pattern, fails: ERR_OUTPUT_INVALID }
      - { invoke: gives, inputs: *both, fails: ERR_OUTPUT_INVALID }
      - { invoke: gives, inputs: *union, fails: ERR_OUTPUT_INVALID }
      - { invoke: gives, inputs: *tagged, fails: ERR_OUTPUT_INVALID }
      # The last of some thousands of paths is held to the type like the first, and so is the next call's.
      - invoke: takes
        inputs: &long
          grid: [&row [/, /, /, /, /, /, /, /, /, /, /, /, /, /, /, /, /, /, /, /, /, /, /, /, /, /, /, /, /, /, /, /, /, /, /, /, /, /, /, /, /, /, /, /, /, /, /, /, /, /],
            *row, *row, *row, *row, *row, *row, *row, *row, *row, *row, *row, *row, *row, *row, *row, *row, *row, *row, *row, *row, *row,
            *row, *row, *row, *row, *row, *row, *row, *row, *row, *row, *row, *row, *row, *row, *row, *row, *row, *row, *row, *row, *row, [/, a]]
        fails: ERR_INPUT_INVALID
      - { invoke: takes, inputs: *union, fails: ERR_INPUT_INVALID }
      - { invoke: gives, inputs: *long, fails: ERR_OUTPUT_INVALID }
      - { invoke: gives, inputs: *map, fails: ERR_OUTPUT_INVALID }

  - id: anchored
    title: A variable's relative paths are resolved at each of them, and its other texts and absolute paths are kept
    clauses: [contract.values.host-path.anchored, contract.values.host-path.host-neutral]
    cwd: work
    env:
      PLACES: >-
        { "grid": [["a"], ["Z:\\data", "\\\\server\\share\\data", "b"]], "byName": { "note": "c", "d": "d", "k": "k%20#l", "m": "$HOME" },
        "byPattern": { "dir": "e", "other": "f" }, "both": "my 100% g",
        "tree": { "dir": "c:/data", "next": { "next": { "dir": "o" } } },
        "tagged": [{ "as": "key", "it": "h" }, { "as": "file", "it": "i" }] }
    files:
      telo.yaml: |
        kind: Telo.Application
        metadata: { name: App }
        imports: { Basic: ./kit/basic.yaml }
        variables: { places: { type: object, env: PLACES, $defs: DEFS, properties: PROPERTIES } }
        secrets: { store: { type: string, x-telo-type: Telo.HostPath, env: STORE, default: j } }
        ---
        { kind: Basic.Constant, metadata: { name: shown }, value: [!cel "variables.places", !cel "secrets.store"] }
    edit: { telo.yaml: { PROPERTIES: *properties, DEFS: *defs } }
    steps:
      - start: telo.yaml
      - invoke: shown
        returns:
          - grid: [[!path work/a], ['Z:\data', '\\server\share\data', !path work/b]]
            byName: { note: c, d: !path work/d, k: !path "work/k%20#l", m: !path work/$HOME }
            byPattern: { dir: !path work/e, other: f }
            both: !path work/my 100% g
            tree: { dir: "c:/data", next: { next: { dir: !path work/o } } }
            tagged: [{ as: key, it: h }, { as: file, it: !path work/i }]
          - !path work/j

  - id: only-path
    title: An entry's only host path is resolved, be it in a branch, a conjunct, a definition or a map, or named like a keyword
    clauses: [contract.values.host-path.anchored]
    cwd: work
    env: { ONE: '{"dir":"a"}', LIST: '["a"]', TEXT: a, NAMED: '{"default":{"enum":{"env":"a"}}}' }
    files:
      telo.yaml: |
        kind: Telo.Application
        metadata: { name: App }
        imports: { Basic: ./kit/basic.yaml }
        variables:
          some: { type: object, env: ONE, properties: { dir: { anyOf: [{ type: string, x-telo-type: Telo.HostPath }, { type: boolean }] } } }
          one: { type: object, env: ONE, properties: { dir: { oneOf: [{ const: memory }, { type: string, x-telo-type: Telo.HostPath }] } } }
          forked: { type: object, env: ONE, anyOf: [{ required: [key] }, { properties: { dir: { type: string, x-telo-type: Telo.HostPath } } }] }
          joined: { type: object, env: ONE, allOf: [{ required: [dir] }, { properties: { dir: { type: string, x-telo-type: Telo.HostPath } } }] }
          defined: { type: object, env: ONE, $defs: { Dir: { type: string, x-telo-type: Telo.HostPath } }, properties: { dir: { $ref: "#/$defs/Dir" } } }
          mapped: { type: object, env: ONE, additionalProperties: { type: string, x-telo-type: Telo.HostPath } }
          patterned: { type: object, env: ONE, patternProperties: { "^d": { type: string, x-telo-type: Telo.HostPath } } }
          listed: { type: array, env: LIST, items: { anyOf: [{ type: "null" }, { type: string, x-telo-type: Telo.HostPath }] } }
          word: { type: string, env: TEXT, anyOf: [{ const: memory }, { type: string, x-telo-type: Telo.HostPath }] }
          both: { type: string, env: TEXT, allOf: [{ minLength: 2 }, { type: string, x-telo-type: Telo.HostPath }] }
          named:
            type: object
            env: NAMED
            properties:
              default: { type: object, properties: { enum: { type: object, properties: { env: { type: string, x-telo-type: Telo.HostPath } } } } }
        secrets:
          spare: { type: object, env: UNSET, default: { dir: a }, additionalProperties: { oneOf: [{ type: integer }, { type: string, x-telo-type: Telo.HostPath }] } }
        ---
        kind: Basic.Constant
        metadata: { name: shown }
        value:
          branches: [!cel variables.some, !cel variables.one, !cel variables.forked, !cel secrets.spare]
          members: [!cel variables.joined, !cel variables.defined, !cel variables.mapped, !cel variables.patterned]
          rest: [!cel variables.listed, !cel variables.word, !cel variables.both, !cel variables.named]
    steps:
      - start: telo.yaml
      - invoke: shown
        returns:
          branches: [&dir { dir: !path work/a }, *dir, *dir, *dir]
          members: [*dir, *dir, *dir, *dir]
          rest: [[!path work/a], !path work/a, !path work/a, { default: { enum: { env: !path work/a } } }]

  - id: conditional
    title: In the arm of a condition that the value takes, a variable's relative path is resolved and a contract's is refused
    clauses: [contract.values.host-path.anchored, contract.values.host-path.absolute, contract.values.conditional]
    control: contract
    cwd: work
    env: { ONE: '{"dir":"a"}' }
    files:
      telo.yaml: |
        kind: Telo.Application
        metadata: { name: App }
        imports: { Basic: ./kit/basic.yaml }
        variables:
          armed: { type: object, env: ONE, if: { required: [dir] }, then: { properties: { dir: { type: string, x-telo-type: Telo.HostPath } } } }
          other: { type: object, env: ONE, if: { required: [key] }, else: { properties: { dir: { type: string, x-telo-type: Telo.HostPath } } } }
        ---
        { kind: Basic.Constant, metadata: { name: shown }, value: [!cel variables.armed, !cel variables.other] }
        ---
        kind: Telo.JsonSchema
        metadata: { name: Places }
        schema:
          type: object
          if: { required: [near] }
          then: { properties: { a: { type: string, x-telo-type: Telo.HostPath } } }
          else: { properties: { b: { type: string, x-telo-type: Telo.HostPath } } }
        ---
        { kind: Basic.Echo, metadata: { name: takes }, inputType: !ref Places }
        ---
        { kind: Basic.Echo, metadata: { name: gives }, outputType: !ref Places }
    steps:
      - start: telo.yaml
      - { invoke: shown, returns: [*dir, *dir] }
      - { invoke: takes, inputs: &near { near: true, a: /srv, b: b }, returns: *near }
      - { invoke: gives, inputs: &far { a: a, b: /srv }, returns: *far }
      - { invoke: takes, inputs: &then { near: true, a: data }, fails: ERR_INPUT_INVALID }
      - { invoke: takes, inputs: &else { b: data }, fails: ERR_INPUT_INVALID }
      - { invoke: gives, inputs: *then, fails: ERR_OUTPUT_INVALID }
      - { invoke: gives, inputs: *else, fails: ERR_OUTPUT_INVALID }
