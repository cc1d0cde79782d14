# Each part of a need table, written in a form that it does not take.
format: 1
files:
  lib.yaml: |
    kind: Telo.Library
    metadata: { name: Lib }
    exports: { kinds: [Queue, Mail] }
    needs:
      queue: { kind: Self.Queue, version: ">=2.0.0", features: [fifo] }
    ---
    kind: Telo.NeedType
    metadata: { name: Queue }
    fields:
      host: { type: string }
      token: { type: [string, "null"], x-telo-sensitive: true }
      limits: { type: object, properties: { burst: { type: string } } }
    required: [host]
    version: semver
    features: [fifo, delay]
    parameters: { type: object }
    ---
    { kind: Telo.NeedType, metadata: { name: Mail }, fields: {} }
    ---
    kind: Telo.Definition
    metadata: { name: Worker }
    capability: Telo.Invocable
    schema:
      type: object
      properties:
        need: { x-telo-ref: { kind: Self.Queue, use: dependency, observes: [version, features] } }
        either: { x-telo-ref: { kind: [Self.Queue, Self.Mail], use: dependency } }
        env: {}
    controllers: [probe:Need]
    ---
    { kind: Self.Worker, metadata: { name: worker }, need: !ref queue, either: !ref queue, env: 1 }
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports:
      Lib: { source: ./lib.yaml, needs: { queue: !ref queue } }
    needs:
      queue: { kind: Lib.Queue, version: ">=3.0.0", features: [fifo, delay], env: { host: HOST } }
    ---
    { kind: Lib.Queue, metadata: { name: spare }, fields: { host: q.test } }
cases:
  - id: sound
    title: A need type, its needs and a fulfilment in every optional form are accepted
    clauses: [needs.type.document, needs.declare.entry-closed]
    steps:
      - check: lib.yaml
      - { check: telo.yaml, omits: [DEPRECATED_KIND] }

  - id: no-fields
    title: A need type has fields
    clauses: [needs.type.document]
    control: sound
    edit: { lib.yaml: { ", fields: {} }": " }" } }
    steps:
      - { check: lib.yaml, reports: [{ code: SCHEMA_VIOLATION, count: 1 }] }

  - id: fields-as-a-list
    title: Its fields are a map
    clauses: [needs.type.document]
    control: sound
    edit: { lib.yaml: { "fields: {}": "fields: [host]" } }
    steps:
      - { check: lib.yaml, reports: [{ code: SCHEMA_VIOLATION, count: 1 }] }

  - id: required-twice
    title: It requires a field once
    clauses: [needs.type.document]
    control: sound
    edit: { lib.yaml: { "[host]": "[host, host]" } }
    steps:
      - { check: lib.yaml, reports: [{ code: SCHEMA_VIOLATION, count: 1 }] }

  - id: required-empty-name
    title: It requires fields by name
    clauses: [needs.type.document]
    control: sound
    edit: { lib.yaml: { "[host]": '[host, ""]' } }
    steps:
      - { check: lib.yaml, reports: [{ code: SCHEMA_VIOLATION, count: 1 }] }

  - id: other-version-scheme
    title: Its only version scheme is semver
    clauses: [needs.type.document]
    control: sound
    edit: { lib.yaml: { "version: semver": "version: calendar" } }
    steps:
      - { check: lib.yaml, reports: [{ code: SCHEMA_VIOLATION, count: 1 }] }

  - id: other-supply
    title: The only supply that it may ask for is root
    clauses: [needs.type.document]
    control: sound
    edit: { lib.yaml: { "fields: {}": "fields: {}, supply: any" } }
    steps:
      - { check: lib.yaml, reports: [{ code: SCHEMA_VIOLATION, count: 1 }] }

  - id: field-is-no-schema
    title: Each field is a schema
    clauses: [needs.type.document]
    control: sound
    edit: { lib.yaml: { "host: { type: string }": "host: { minLength: few }" } }
    steps:
      - { check: lib.yaml, reports: [{ code: SCHEMA_VIOLATION, count: 1, path: fields.host.minLength }] }

  - id: parameters-name-no-shape
    title: Its parameters name only shapes that exist
    clauses: [needs.type.document]
    control: sound
    edit: { lib.yaml: { "parameters: { type: object }": 'parameters: { $ref: "telo://Self/Size" }' } }
    steps:
      - { check: lib.yaml, reports: [UNRESOLVED_REFERENCE] }

  - id: signature
    title: It has no signature
    clauses: [needs.type.document]
    control: sound
    edit: { lib.yaml: { "fields: {}": "fields: {}, params: []" } }
    steps:
      - { check: lib.yaml, reports: [{ code: SCHEMA_VIOLATION, count: 1 }] }

  - id: mark-beneath-a-field
    title: A sensitive mark stands on a whole field
    clauses: [needs.type.sensitive-mark]
    control: sound
    edit: { lib.yaml: { "burst: { type: string }": "burst: { type: string, x-telo-sensitive: true }" } }
    steps:
      - { check: lib.yaml, reports: [SENSITIVE_ANNOTATION_INVALID] }

  - id: mark-on-a-union
    title: A sensitive field is never anything but text
    clauses: [needs.type.sensitive-mark]
    control: sound
    edit: { lib.yaml: { '[string, "null"]': "[string, integer]" } }
    steps:
      - { check: lib.yaml, reports: [SENSITIVE_ANNOTATION_INVALID] }

  - id: mark-on-an-untyped-field
    title: A sensitive field says that it is text
    clauses: [needs.type.sensitive-mark]
    control: sound
    edit: { lib.yaml: { 'type: [string, "null"], ': "" } }
    steps:
      - { check: lib.yaml, reports: [SENSITIVE_ANNOTATION_INVALID] }

  - id: optional-as-text
    title: An entry's `optional` is true or false
    clauses: [needs.declare.entry-closed]
    control: sound
    edit: { lib.yaml: { "[fifo] }": '[fifo], optional: "yes" }' } }
    steps:
      - { check: lib.yaml, reports: [{ code: SCHEMA_VIOLATION, count: 1 }] }

  - id: description-as-a-list
    title: An entry's description is text
    clauses: [needs.declare.entry-closed]
    control: sound
    edit: { lib.yaml: { "[fifo] }": "[fifo], description: [jobs] }" } }
    steps:
      - { check: lib.yaml, reports: [{ code: SCHEMA_VIOLATION, count: 1 }] }

  - id: empty-kind
    title: An entry's kind is not empty
    clauses: [needs.declare.entry-closed]
    control: sound
    edit: { lib.yaml: { "kind: Self.Queue, version": 'kind: "", version' } }
    steps:
      - { check: lib.yaml, reports: [{ code: SCHEMA_VIOLATION, count: 1 }] }

  - id: features-as-text
    title: Features are a list
    clauses: [needs.declare.features-listed, needs.type.document]
    control: sound
    edit: { telo.yaml: { "[fifo, delay]": fifo } }
    steps:
      - { check: telo.yaml, reports: [{ code: NEED_PARAMETERS_INVALID, count: 1 }] }

  - id: feature-as-a-number
    title: Each feature is a name
    clauses: [needs.declare.features-listed, needs.type.document]
    control: sound
    edit: { telo.yaml: { "[fifo, delay]": "[delay, 7]" } }
    steps:
      - { check: telo.yaml, reports: [{ code: NEED_PARAMETERS_INVALID, count: 1 }] }

  - id: bad-range-forwarded
    title: A range that does not parse is reported as that alone, though it is forwarded
    clauses: [needs.declare.version-grammar, needs.type.document]
    control: sound
    edit: { telo.yaml: { '">=3.0.0"': '"^3.0.0"' } }
    steps:
      - { check: telo.yaml, reports: [{ code: NEED_PARAMETERS_INVALID, count: 1 }] }

  - id: bad-range-unobserved
    title: So is one that nothing observes
    clauses: [needs.declare.version-grammar, needs.type.document]
    control: sound
    edit: { lib.yaml: { '">=2.0.0"': '"^2.0.0"', "[version, features]": "[features]" } }
    steps:
      - { check: lib.yaml, reports: [{ code: NEED_PARAMETERS_INVALID, count: 1 }] }

  - id: variable-as-a-number
    title: A field is bound to a variable by its name
    clauses: [needs.application.env-binding, needs.declare.entry-closed]
    control: sound
    edit: { telo.yaml: { "host: HOST": "host: 7" } }
    steps:
      - { check: telo.yaml, reports: [{ code: SCHEMA_VIOLATION, count: 1 }] }

  - id: variables-as-a-list
    title: The bindings are a map
    clauses: [needs.application.env-binding, needs.declare.entry-closed]
    control: sound
    edit: { telo.yaml: { "{ host: HOST }": "[HOST]" } }
    steps:
      - { check: telo.yaml, reports: [{ code: SCHEMA_VIOLATION, count: 1 }] }

  - id: key-beside-the-fields
    title: A fulfilment writes nothing beside its fields
    clauses: [needs.fulfilment.fields-checked]
    control: sound
    edit: { telo.yaml: { "fields: { host: q.test }": "host: q.test" } }
    steps:
      - { check: telo.yaml, reports: [{ code: SCHEMA_VIOLATION, count: 1 }] }

  - id: fields-as-text
    title: A fulfilment's fields are a map
    clauses: [needs.fulfilment.fields-checked]
    control: sound
    edit: { telo.yaml: { "fields: { host: q.test }": "fields: q.test" } }
    steps:
      - { check: telo.yaml, reports: [{ code: SCHEMA_VIOLATION, count: 1 }] }

  - id: reference-for-a-field
    title: A field takes no reference
    clauses: [needs.fulfilment.fields-checked]
    control: sound
    edit: { telo.yaml: { "host: q.test": "host: !ref queue" } }
    steps:
      - { check: telo.yaml, reports: [{ code: SCHEMA_VIOLATION, count: 1 }] }

  - id: fields-computed-whole
    title: One expression may give all of a fulfilment's fields
    clauses: [needs.fulfilment.fields-checked]
    edit: { telo.yaml: { "{ host: q.test }": "!cel \"{'host': 'q.test'}\"" } }
    steps:
      - check: telo.yaml

  - id: supplies-computed-whole
    title: An import's `needs` cannot be one expression
    clauses: [needs.supply.two-forms, needs.type.document]
    control: sound
    edit: { telo.yaml: { "{ queue: !ref queue }": '!cel "{}"', ', version: ">=3.0.0", features: [fifo, delay]': "" } }
    steps:
      - { check: telo.yaml, reports: [any] }

  - id: forward-of-unknown-type
    title: A need of no known type is reported as that alone, though it is forwarded
    clauses: [contract.base.one-mistake]
    control: sound
    edit: { telo.yaml: { "kind: Lib.Queue, version": "kind: Lib.Stack, version" } }
    steps:
      - { check: telo.yaml, reports: [{ code: NEED_TYPE_UNRESOLVED, count: 1 }] }

  - id: forward-to-unknown-type
    title: So is a library's, though it is supplied
    clauses: [contract.base.one-mistake]
    control: sound
    edit: { lib.yaml: { "kind: Self.Queue, version": "kind: Self.Stack, version" } }
    steps:
      - { check: telo.yaml, reports: [{ code: NEED_TYPE_UNRESOLVED, count: 1 }] }

  - id: forward-to-no-need
    title: A forward to a need that the library lacks is reported as that alone
    clauses: [needs.supply.key-declared, needs.type.document]
    control: sound
    edit: { telo.yaml: { "{ queue: !ref queue }": "{ stack: !ref queue }" } }
    steps:
      - { check: telo.yaml, reports: [NEED_UNDECLARED] }

  - id: forward-to-no-library
    title: So is a forward to a library that is not there
    clauses: [contract.base.one-mistake]
    control: sound
    edit:
      telo.yaml:
        "./lib.yaml, needs: { queue: !ref queue } }": |-
          ./lib.yaml }
            Gone: { source: ./gone.yaml, needs: { queue: !ref queue } }
    steps:
      - { check: telo.yaml, reports: [IMPORT_UNRESOLVED] }

  - id: forward-of-another-type
    title: A forward of another type is reported as that alone, whatever its constraints
    clauses: [needs.supply.same-type, needs.type.document]
    control: sound
    edit: { telo.yaml: { 'Lib.Queue, version: ">=3.0.0", features: [fifo, delay], env: { host: HOST }': Lib.Mail } }
    steps:
      - { check: telo.yaml, reports: [REFERENCE_KIND_MISMATCH] }

  - id: observer-of-unknown-kind
    title: A consumer of no known kind is reported as that alone
    clauses: [contract.base.one-mistake]
    control: sound
    edit: { lib.yaml: { "kind: Self.Worker": "kind: Self.Clerk" } }
    steps:
      - { check: lib.yaml, reports: [UNDEFINED_KIND] }

  - id: slot-for-other-types
    title: A slot takes only the need types that it names
    clauses: [needs.read.opened-at-slot, needs.type.identity]
    control: sound
    edit: { lib.yaml: { "[Self.Queue, Self.Mail]": Self.Mail } }
    steps:
      - { check: lib.yaml, reports: [REFERENCE_KIND_MISMATCH] }

  - id: observes-a-number
    title: A slot observes constraints by name
    clauses: [needs.verify.observes-annotation]
    control: sound
    edit: { lib.yaml: { "[version, features]": "[version, features, 7]" } }
    steps:
      - { check: lib.yaml, reports: [X_TELO_REF_INVALID_OBSERVES] }

  - id: need-as-a-resource-input
    title: A need is no instance for a resource input
    clauses: [needs.input.not-a-need-type, needs.type.identity]
    control: sound
    edit:
      lib.yaml: { "needs:": "resources: { helper: { kind: Self.Worker } }\nneeds:" }
      telo.yaml: { "./lib.yaml,": "./lib.yaml, resources: { helper: !ref queue }," }
    steps:
      - { check: telo.yaml, reports: [RESOURCE_INPUT_KIND_MISMATCH] }

  - id: computed-supply
    title: A supply that is one expression is of neither form, whatever its type
    clauses: [needs.supply.refusal-codes]
    control: sound
    edit:
      telo.yaml:
        "{ queue: !ref queue }": '{ queue: !cel "1" }'
        ', version: ">=3.0.0", features: [fifo, delay]': ""
    steps:
      - { check: telo.yaml, reports: [NEED_SLOT_MISMATCH] }

  - id: fields-for-no-need
    title: Fields for a need that the library lacks are reported as that alone
    clauses: [needs.supply.key-declared, contract.base.one-mistake]
    control: sound
    edit: { telo.yaml: { "{ queue: !ref queue }": '{ queue: !ref queue, stack: { host: !cel "1" } }' } }
    steps:
      - { check: telo.yaml, reports: [NEED_UNDECLARED] }

  - id: fields-for-unknown-type
    title: So are fields for a need of no known type
    clauses: [contract.base.one-mistake]
    control: sound
    edit:
      lib.yaml: { "needs:": "needs:\n  stack: { kind: Self.Stack }" }
      telo.yaml: { "{ queue: !ref queue }": '{ queue: !ref queue, stack: { host: !cel "1" } }' }
    steps:
      - { check: telo.yaml, reports: [NEED_TYPE_UNRESOLVED] }

  - id: slot-of-unknown-type
    title: So is a slot that names no known type
    clauses: [contract.base.one-mistake]
    control: sound
    edit: { lib.yaml: { "[Self.Queue, Self.Mail]": "[Self.Stack, Self.Mail]" } }
    steps:
      - { check: lib.yaml, reports: any, omits: [REFERENCE_KIND_MISMATCH] }

  - id: reference-for-a-supplied-field
    title: Nor does a field that an import supplies take a reference
    clauses: [needs.supply.refusal-codes]
    control: sound
    edit:
      telo.yaml:
        "{ queue: !ref queue }": "{ queue: { host: !ref spare } }"
        ', version: ">=3.0.0", features: [fifo, delay]': ""
    steps:
      - { check: telo.yaml, reports: [{ code: SCHEMA_VIOLATION, count: 1 }] }
