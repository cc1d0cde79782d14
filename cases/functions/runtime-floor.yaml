# The requires block of a module that declares functions.
format: 1
files:
  lib.yaml: |
    kind: Telo.Library
    metadata: { name: Lib }
    requires: { telo: ">=0.1.0" }
    exports: { resources: [one] }
    ---
    { kind: Telo.Function, metadata: { name: one }, params: [], returns: { schema: { anyOf: [{}] } }, body: !cel "1" }
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Basic: ./kit/basic.yaml, Lib: ./lib.yaml }
    ---
    { kind: Basic.Evaluate, metadata: { name: caller }, value: !cel "Lib.one()" }
cases:
  - id: met
    title: A library whose floor the runtime meets loads
    clauses: [functions.floor.declared]
    steps:
      - check: lib.yaml
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: caller, returns: 1 }

  - id: met-by-an-application
    title: An application may state a floor too
    clauses: [functions.floor.declared]
    edit: { telo.yaml: { "imports:": "requires: { telo: \">=0.1.0\" }\nimports:" } }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: caller, returns: 1 }

  - id: release-of-these-documents
    title: The release that these documents describe meets a floor of itself
    clauses: [functions.floor.declared, functions.floor.grammar]
    edit: { lib.yaml: { ">=0.1.0": ">=0.121.0" } }
    steps:
      - check: lib.yaml
      - start: telo.yaml

  - id: compared-as-numbers
    title: Versions compare by number, so 0.99 is older than 0.121
    clauses: [functions.floor.declared, functions.floor.grammar]
    edit: { lib.yaml: { ">=0.1.0": ">0.99.0" } }
    steps:
      - check: lib.yaml
      - start: telo.yaml

  - id: two-bounds
    title: Bounds may be joined by a space
    clauses: [functions.floor.grammar]
    edit: { lib.yaml: { ">=0.1.0": ">=0.1.0 <999.0.0" } }
    steps:
      - check: lib.yaml
      - start: telo.yaml

  - id: two-bounds-with-a-comma
    title: Bounds may be joined by a comma
    clauses: [functions.floor.grammar]
    edit: { lib.yaml: { ">=0.1.0": ">=0.1.0, <=999.0.0" } }
    steps:
      - check: lib.yaml
      - start: telo.yaml

  - id: unmet
    title: A floor above the runtime is refused
    clauses: [functions.floor.unmet]
    control: met
    edit: { lib.yaml: { ">=0.1.0": ">=999.0.0" } }
    steps:
      - { check: lib.yaml, reports: [MODULE_REQUIRES_NEWER_RUNTIME] }

  - id: unmet-in-a-dependency
    title: An import's unmet floor is reported to its importer, and stops the start
    clauses: [functions.floor.unmet]
    control: met
    from: unmet
    steps:
      - { check: telo.yaml, reports: [MODULE_REQUIRES_NEWER_RUNTIME] }
      - { start: telo.yaml, fails: MODULE_REQUIRES_NEWER_RUNTIME }

  - id: every-bound-counts
    title: A range is unmet when any of its bounds is
    clauses: [functions.floor.unmet, functions.floor.grammar]
    control: two-bounds
    edit: { lib.yaml: { "<999.0.0": "<0.2.0" } }
    steps:
      - { check: lib.yaml, reports: any, also: [MODULE_REQUIRES_NEWER_RUNTIME] }

  - id: unmet-explains-the-rest
    title: A module written for a newer runtime is not also blamed for syntax that this one lacks
    clauses: [functions.floor.unmet]
    control: met
    from: unmet
    edit: { lib.yaml: { "params: []": "params: [], memoize: true" } }
    steps:
      - { check: lib.yaml, reports: [MODULE_REQUIRES_NEWER_RUNTIME], omits: [SCHEMA_VIOLATION] }

  - id: caret
    title: A caret range is refused
    clauses: [functions.floor.grammar]
    control: met
    edit: { lib.yaml: { ">=0.1.0": "^0.121.0" } }
    steps:
      - { check: lib.yaml, reports: [REQUIRES_INVALID] }

  - id: tilde
    title: A tilde range is refused
    clauses: [functions.floor.grammar]
    control: met
    edit: { lib.yaml: { ">=0.1.0": "~0.121.0" } }
    steps:
      - { check: lib.yaml, reports: [REQUIRES_INVALID] }

  - id: bare-version
    title: A version with no comparison is refused
    clauses: [functions.floor.grammar]
    control: met
    edit: { lib.yaml: { ">=0.1.0": "0.121.0" } }
    steps:
      - { check: lib.yaml, reports: [REQUIRES_INVALID] }

  - id: alternatives
    title: Alternatives are refused
    clauses: [functions.floor.grammar]
    control: met
    edit: { lib.yaml: { ">=0.1.0": ">=0.1.0 || >=1.0.0" } }
    steps:
      - { check: lib.yaml, reports: [REQUIRES_INVALID] }

  - id: hyphen-range
    title: A hyphen range is refused
    clauses: [functions.floor.grammar]
    control: met
    edit: { lib.yaml: { ">=0.1.0": "0.1.0 - 999.0.0" } }
    steps:
      - { check: lib.yaml, reports: [REQUIRES_INVALID] }

  - id: wildcard
    title: A wildcard is refused
    clauses: [functions.floor.grammar]
    control: met
    edit: { lib.yaml: { ">=0.1.0": ">=0.x" } }
    steps:
      - { check: lib.yaml, reports: [REQUIRES_INVALID] }

  - id: host-range
    title: A range may be stated for the host too
    clauses: [functions.floor.grammar]
    edit: { lib.yaml: { 'telo: ">=0.1.0"': 'host: { node: ">=1.0.0" }' } }
    steps:
      - check: lib.yaml

  - id: host-without-axes
    title: The ranges of the host are a mapping
    clauses: [functions.floor.grammar]
    control: met
    edit: { lib.yaml: { 'telo: ">=0.1.0"': 'host: ">=1.0.0"' } }
    steps:
      - { check: lib.yaml, reports: [REQUIRES_INVALID] }

  - id: unknown-axis
    title: A range is for Telo or for the host
    clauses: [functions.floor.grammar]
    control: met
    edit: { lib.yaml: { 'telo: ">=0.1.0"': 'tello: ">=0.1.0"' } }
    steps:
      - { check: lib.yaml, reports: [REQUIRES_INVALID] }
