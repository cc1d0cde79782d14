# How a rule is written, and what it judges.
format: 1
files:
  lib.yaml: |
    kind: Telo.Library
    metadata: { name: Lib }
    exports: { kinds: [Shelf, Crane] }
    ---
    kind: Telo.Definition
    metadata: { name: Shelf }
    capability: Telo.Invocable
    schema:
      type: object
      properties:
        size: { type: integer, x-telo-eval: compile }
        rows: { type: array }
        box: { type: object, properties: { labels: { type: object }, loose: {} } }
        next: { x-telo-ref: { kind: Self.Shelf, use: dependency } }
      x-telo-resource-rules:
        - { code: TOO_WIDE, message: Ten at most., severity: error, condition: !cel "int(self.size) % 10 == int(self.size)" }
        - { code: EMPTY_ROW, message: No empty row., in: /rows, condition: !cel "this > 0 && key == null" }
        - { code: MISLABELLED, message: A label repeats its key., in: /box/labels, condition: !cel "this == upper(key)" }
        - { code: LOOSE, message: Nothing is loose., in: /box/loose, severity: warning, condition: !cel "false" }
      x-telo-referrer-rules:
        - { code: TOO_HEAVY, message: No larger on top., referrer: Self.Shelf, condition: !cel "referrer.size <= self.size" }
        - { code: NAMELESS, message: Name what you hold., condition: !cel "referrer.next.name == self.metadata.name" }
    controllers: [probe:Echo]
    ---
    kind: Telo.Definition
    metadata: { name: Crane }
    capability: Telo.Invocable
    schema: { type: object, properties: { size: {}, next: { x-telo-ref: { kind: Self.Shelf, use: dependency } } } }
    controllers: [probe:Echo]
    ---
    { kind: Self.Shelf, metadata: { name: spare }, size: 1 }
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Lib: ./lib.yaml }
    ---
    { kind: Lib.Shelf, metadata: { name: low }, size: 5.0, rows: [1, 2], box: { labels: { oak: OAK } } }
    ---
    { kind: Lib.Shelf, metadata: { name: high }, size: 3, next: !ref low }
    ---
    { kind: Lib.Crane, metadata: { name: crane }, size: 9, next: !ref low }
cases:
  - id: sound
    title: Rules on a resource, its elements and its referrers all hold
    clauses: [functions.determinism.rule-form, functions.determinism.rule-subjects]
    steps:
      - check: lib.yaml
      - { check: telo.yaml, omits: [RESOURCE_RULE_VIOLATED, RESOURCE_RULE_INVALID, REFERRER_RULE_INVALID] }

  - id: item
    title: A rule with `in` judges each item of a list
    clauses: [functions.determinism.rule-subjects]
    control: sound
    edit: { telo.yaml: { "[1, 2]": "[1, 0]" } }
    steps:
      - { check: telo.yaml, reports: [{ code: RESOURCE_RULE_VIOLATED, count: 1, path: "rows[1]" }] }

  - id: warning
    title: A rule that only warns judges each entry of a map
    clauses: [functions.determinism.rule-subjects]
    edit: { telo.yaml: { "labels:": "loose: { nail: 1 }, labels:" } }
    steps:
      - { check: telo.yaml, reports: [{ code: RESOURCE_RULE_VIOLATED, severity: warning }] }

  - id: referrer-of-the-named-kind
    title: A referrer rule judges a referrer of the kind that it names
    clauses: [functions.determinism.rule-subjects]
    control: sound
    edit: { telo.yaml: { "size: 3": "size: 6" } }
    steps:
      - { check: telo.yaml, reports: [{ code: REFERRER_RULE_VIOLATED, count: 1 }] }

  - id: any-referrer
    title: A referrer rule that names no kind judges every referrer
    clauses: [functions.determinism.rule-subjects]
    control: sound
    edit: { lib.yaml: { "name == self": "name != self" } }
    steps:
      - { check: telo.yaml, reports: [{ code: REFERRER_RULE_VIOLATED, count: 2 }] }

  - id: computed-value
    title: A rule that reads a value still to be computed does not judge it
    clauses: [functions.determinism.rule-subjects]
    edit:
      telo.yaml: { "size: 3": 'size: !cel "70"', OAK: "!cel \"'ash'\"" }
      lib.yaml: { "{ labels: { type: object }": "{ labels: { type: object, x-telo-eval: compile }" }
    steps:
      - { check: telo.yaml, omits: [RESOURCE_RULE_INVALID, REFERRER_RULE_INVALID] }

  - id: computed-value-elsewhere
    title: A computed value does not excuse a rule that does not read it
    clauses: [functions.determinism.rule-subjects]
    control: computed-value
    edit: { telo.yaml: { "size: 5.0": "size: 15" } }
    steps:
      - { check: telo.yaml, reports: [{ code: RESOURCE_RULE_VIOLATED, count: 1 }] }

  - id: no-condition
    title: A rule needs a condition
    clauses: [functions.determinism.rule-form]
    control: sound
    edit: { lib.yaml: { ', condition: !cel "int(self.size) % 10 == int(self.size)"': "" } }
    steps:
      - { check: lib.yaml, reports: [{ code: RESOURCE_RULE_INVALID, count: 1 }] }

  - id: no-code
    title: A rule needs a code
    clauses: [functions.determinism.rule-form]
    control: sound
    edit: { lib.yaml: { "code: TOO_WIDE, ": "" } }
    steps:
      - { check: lib.yaml, reports: [{ code: RESOURCE_RULE_INVALID, count: 1 }] }

  - id: no-message
    title: A rule needs a message
    clauses: [functions.determinism.rule-form]
    control: sound
    edit: { lib.yaml: { "message: Ten at most., ": "" } }
    steps:
      - { check: lib.yaml, reports: [{ code: RESOURCE_RULE_INVALID, count: 1 }] }

  - id: unknown-severity
    title: A severity is error or warning
    clauses: [functions.determinism.rule-form]
    control: sound
    edit: { lib.yaml: { "severity: error": "severity: fatal" } }
    steps:
      - { check: lib.yaml, reports: [{ code: RESOURCE_RULE_INVALID, count: 1 }] }

  - id: in-a-scalar
    title: A rule cannot range over a number
    clauses: [functions.determinism.rule-form]
    control: sound
    edit: { lib.yaml: { "in: /rows": "in: /size" } }
    steps:
      - { check: lib.yaml, reports: [{ code: RESOURCE_RULE_INVALID, count: 1 }] }

  - id: in-an-undeclared-field
    title: A rule cannot range over a field that the kind lacks
    clauses: [functions.determinism.rule-form]
    control: sound
    edit: { lib.yaml: { "in: /rows": "in: /columns" } }
    steps:
      - { check: lib.yaml, reports: [{ code: RESOURCE_RULE_INVALID, count: 1 }] }

  - id: in-no-pointer
    title: A rule names its collection by a pointer
    clauses: [functions.determinism.rule-form]
    control: sound
    edit: { lib.yaml: { "in: /rows": "in: [rows]" } }
    steps:
      - { check: lib.yaml, reports: [{ code: RESOURCE_RULE_INVALID, count: 1 }] }

  - id: referrer-in-a-resource-rule
    title: A resource rule sees no referrer
    clauses: [functions.determinism.rule-form]
    control: sound
    edit: { lib.yaml: { '!cel "false"': '!cel "referrer.size > 0"' } }
    steps:
      - { check: lib.yaml, reports: [{ code: RESOURCE_RULE_INVALID, count: 1 }] }

  - id: element-in-a-referrer-rule
    title: A referrer rule sees no element
    clauses: [functions.determinism.rule-form]
    control: sound
    edit: { lib.yaml: { "referrer.size <=": "this <=" } }
    steps:
      - { check: lib.yaml, reports: [{ code: REFERRER_RULE_INVALID, count: 1 }] }

  - id: unknown-referrer
    title: A referrer rule names a kind that its module can see
    clauses: [functions.determinism.rule-form]
    control: sound
    edit: { lib.yaml: { "referrer: Self.Shelf": "referrer: Self.Rack" } }
    steps:
      - { check: lib.yaml, reports: [{ code: REFERRER_RULE_INVALID, count: 1 }] }

  - id: not-a-bool
    title: A condition that gives no bool is an error for its author, and one warning for an importer
    clauses: [functions.determinism.rule-form]
    control: sound
    edit: { lib.yaml: { "int(self.size) % 10 == int(self.size)": self.size } }
    steps:
      - { check: lib.yaml, reports: [{ code: RESOURCE_RULE_INVALID, count: 1 }] }
      - { check: telo.yaml, reports: [{ code: RESOURCE_RULE_INVALID, severity: warning, count: 1 }] }

  - id: defect-in-a-dependency
    title: An importer is warned that a library's faulty rule judges nothing
    clauses: [functions.determinism.rule-form]
    from: no-code
    steps:
      - { check: telo.yaml, reports: [{ code: RESOURCE_RULE_INVALID, severity: warning }] }

  - id: referrer-of-unknown-kind
    title: A referrer of no known kind is reported as that alone
    clauses: [contract.base.one-mistake]
    control: sound
    edit: { telo.yaml: { Lib.Crane: Lib.Hoist } }
    steps:
      - { check: telo.yaml, reports: [UNDEFINED_KIND] }
