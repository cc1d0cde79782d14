# A file that a tag names is looked for at load, in every module that a path imports.
format: 1
files:
  lib.yaml: |
    kind: Telo.Library
    metadata: { name: Lib }
    imports: { Basic: ./kit/basic.yaml }
    ---
    { kind: Basic.Constant, metadata: { name: note }, value: !include-text note.txt }
  note.txt: |
    Hello
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Basic: ./kit/basic.yaml, Lib: ./lib.yaml }
    ---
    { kind: Basic.Echo, metadata: { name: echo } }
cases:
  - id: embed
    title: An embedded file that is there draws no remark
    clauses: [contract.base.named-files]
    steps:
      - check: lib.yaml
      - check: telo.yaml
      - start: telo.yaml

  - id: embed-missing
    title: A missing one is reported, to an importer too, and nothing is created
    clauses: [contract.base.named-files]
    control: embed
    edit: { lib.yaml: { note.txt: gone.txt } }
    steps:
      - { check: lib.yaml, reports: [INCLUDE_FILE_NOT_FOUND] }
      - { check: telo.yaml, reports: [INCLUDE_FILE_NOT_FOUND] }
      - { start: telo.yaml, fails: INCLUDE_FILE_NOT_FOUND, recorded: { echo.create: [] } }

  - id: module-path
    title: A module path that is there draws no remark
    clauses: [contract.base.named-files]
    edit: { lib.yaml: { "!include-text": "!module-path" } }
    steps:
      - check: lib.yaml
      - check: telo.yaml
      - start: telo.yaml

  - id: module-path-missing
    title: A missing one is reported, to an importer too, and nothing is created
    clauses: [contract.base.named-files]
    control: module-path
    edit: { lib.yaml: { note.txt: gone.txt } }
    steps:
      - { check: lib.yaml, reports: [MODULE_PATH_NOT_FOUND] }
      - { check: telo.yaml, reports: [MODULE_PATH_NOT_FOUND] }
      - { start: telo.yaml, fails: MODULE_PATH_NOT_FOUND, recorded: { echo.create: [] } }

  - id: module-path-outside
    title: A module path stays inside its module
    clauses: [contract.base.named-files]
    control: module-path
    edit: { lib.yaml: { note.txt: "../note.txt" } }
    steps:
      - { check: lib.yaml, reports: [MODULE_PATH_ESCAPES_MODULE] }
