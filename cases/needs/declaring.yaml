format: 1
env: { TELO_NEED_QUEUE__HOST: q.test }
files:
  queues.yaml: |
    kind: Telo.Library
    metadata: { name: Queues }
    exports: { kinds: [QueueAccess] }
    ---
    kind: Telo.NeedType
    metadata: { name: QueueAccess }
    fields: { host: { type: string } }
    required: [host]
    parameters: { type: object, additionalProperties: false, properties: { size: { type: integer, minimum: 1 } } }
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Queues: ./queues.yaml, Basic: ./kit/basic.yaml }
    needs:
      queue: { kind: Queues.QueueAccess }
    ---
    kind: Basic.Evaluate
    metadata: { name: reader }
    value: !cel "resources.queue.host"
cases:
  - id: through-an-alias
    title: A need names its type through an import alias
    clauses: [needs.declare.kind-names-need-type, needs.application.own-needs]
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: reader, returns: q.test }

  - id: alias-unlike-module-name
    title: The alias qualifies the type, not the module's name
    clauses: [needs.declare.kind-names-need-type]
    edit: { telo.yaml: { '{ Queues: .': '{ Mq: .', Queues.QueueAccess: Mq.QueueAccess } }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: reader, returns: q.test }

  - id: through-self
    title: A library types a need by a need type of its own
    clauses: [needs.declare.kind-names-need-type]
    append:
      queues.yaml: '{ kind: Basic.Evaluate, metadata: { name: own }, value: !cel "resources.local.host" }'
      telo.yaml: '{ kind: Holding.Hold, metadata: { name: caller }, target: !ref Queues.own }'
    edit:
      queues.yaml:
        'exports: {': "imports: { Basic: ./kit/basic.yaml }\nneeds: { local: { kind: Self.QueueAccess } }\nexports: { resources: [own],"
      telo.yaml: { 'basic.yaml }': 'basic.yaml, Holding: ./kit/hold.yaml }' }
    env: { TELO_NEED_QUEUES__LOCAL__HOST: local.test }
    steps:
      - check: queues.yaml
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: caller, returns: local.test }

  - id: unknown-type
    title: A kind that names nothing is refused
    clauses: [needs.declare.kind-names-need-type]
    control: through-an-alias
    edit: { telo.yaml: { Queues.QueueAccess: Queues.Missing, resources.queue.host: '1' } }
    steps:
      - { check: telo.yaml, reports: any }
      - { start: telo.yaml, fails: any }

  - id: unqualified-type
    title: A type's name without an alias is refused
    clauses: [needs.declare.kind-names-need-type]
    control: through-an-alias
    edit: { telo.yaml: { Queues.QueueAccess: QueueAccess, resources.queue.host: '1' } }
    steps:
      - { check: telo.yaml, reports: any }
      - { start: telo.yaml, fails: any }

  - id: own-types
    title: An application and its library each name a type of their own through Self
    clauses: [needs.declare.kind-names-need-type]
    append:
      telo.yaml: '{ kind: Telo.NeedType, metadata: { name: Mail }, fields: { host: { type: string } } }'
    edit:
      queues.yaml: { 'exports:': "needs: { local: { kind: Self.QueueAccess } }\nexports:" }
      telo.yaml: { 'needs:': "needs:\n  mail: { kind: Self.Mail, optional: true }" }
    env: { TELO_NEED_QUEUES__LOCAL__HOST: local.test }
    steps:
      - check: queues.yaml
      - check: telo.yaml
      - start: telo.yaml

  - id: own-type-unqualified
    title: The application's own type is not named without Self
    clauses: [needs.declare.kind-names-need-type]
    control: own-types
    edit: { telo.yaml: { Self.Mail: Mail } }
    steps:
      - { check: telo.yaml, reports: any }
      - { start: telo.yaml, fails: any }

  - id: library-type-unqualified
    title: Nor is the library's
    clauses: [needs.declare.kind-names-need-type, needs.defect.refused-at-load]
    control: own-types
    edit: { queues.yaml: { Self.QueueAccess: QueueAccess } }
    steps: &library-refused
      - { check: queues.yaml, reports: any }
      - { check: telo.yaml, reports: any }
      - { start: telo.yaml, orStatic: any, fails: any }

  - id: importer-type-as-own
    title: In a library, Self does not name a type of its importer
    clauses: [needs.declare.kind-names-need-type, needs.defect.refused-at-load]
    control: own-types
    edit: { queues.yaml: { Self.QueueAccess: Self.Mail } }
    steps: *library-refused

  - id: own-type-through-an-alias
    title: An alias does not name a type of the module that imports under it
    clauses: [needs.declare.kind-names-need-type]
    control: own-types
    edit: { telo.yaml: { Self.Mail: Queues.Mail } }
    steps:
      - { check: telo.yaml, reports: any }
      - { start: telo.yaml, fails: any }

  - id: module-name-for-the-alias
    title: So is one that the module's name qualifies in place of the alias
    clauses: [needs.declare.kind-names-need-type]
    control: alias-unlike-module-name
    edit: { telo.yaml: { Mq.QueueAccess: Queues.QueueAccess, resources.queue.host: '1' } }
    steps:
      - { check: telo.yaml, reports: [any] }
      - { start: telo.yaml, fails: any }

  - id: provider-as-type
    title: A provider kind is not a need type
    clauses: [needs.declare.kind-names-need-type]
    control: through-an-alias
    edit: { telo.yaml: { Queues.QueueAccess: Basic.Provider, resources.queue.host: '1' } }
    steps:
      - { check: telo.yaml, reports: any }
      - { start: telo.yaml, fails: any }

  - id: abstract-as-type
    title: Nor is an abstract
    clauses: [needs.declare.kind-names-need-type]
    control: through-an-alias
    append:
      queues.yaml: '{ kind: Telo.Abstract, metadata: { name: Broker }, capability: Telo.Provider, schema: { type: object } }'
    edit:
      queues.yaml: { '[QueueAccess]': '[QueueAccess, Broker]' }
      telo.yaml: { Queues.QueueAccess: Queues.Broker, resources.queue.host: '1' }
    steps:
      - { check: telo.yaml, reports: any }
      - { start: telo.yaml, fails: any }

  - id: built-in-as-type
    title: Nor is each built-in kind
    clauses: [needs.declare.kind-names-need-type]
    control: through-an-alias
    edit: { telo.yaml: { Queues.QueueAccess: Telo.JsonSchema, resources.queue.host: '1' } }
    steps:
      - { check: telo.yaml, reports: any }
      - { start: telo.yaml, fails: any }

  - id: imported-type-as-own
    title: Self does not name the type of an import
    clauses: [needs.declare.kind-names-need-type]
    control: through-an-alias
    edit: { telo.yaml: { Queues.QueueAccess: Self.QueueAccess, resources.queue.host: '1' } }
    steps:
      - { check: telo.yaml, reports: any }
      - { start: telo.yaml, fails: any }

  - id: unknown-type-code
    title: A kind that names nothing is an unresolved need type
    clauses: [needs.declare.type-unresolved-code]
    control: through-an-alias
    edit: { telo.yaml: { Queues.QueueAccess: Queues.Missing } }
    steps:
      - { check: telo.yaml, reports: [NEED_TYPE_UNRESOLVED] }
      - { start: telo.yaml, fails: ERR_NEED_TYPE_UNRESOLVED }

  - id: provider-as-type-code
    title: A kind of another sort is an unresolved need type too
    clauses: [needs.declare.type-unresolved-code]
    control: through-an-alias
    edit: { telo.yaml: { Queues.QueueAccess: Basic.Provider } }
    steps:
      - { check: telo.yaml, reports: [NEED_TYPE_UNRESOLVED] }
      - { start: telo.yaml, fails: ERR_NEED_TYPE_UNRESOLVED }

  - id: type-not-exported
    title: A need type is behind the export gate like any kind
    clauses: [needs.type.document]
    control: through-an-alias
    edit: { queues.yaml: { '[QueueAccess]': '[]' } }
    steps:
      - { check: telo.yaml, reports: any }
      - { start: telo.yaml, fails: any }

  - id: version-on-unversioned-type
    title: A type with no versions admits no range, although it has features and its neighbour has versions
    clauses: [needs.declare.version-needs-versioned-type]
    control: through-an-alias
    append:
      queues.yaml: '{ kind: Telo.NeedType, metadata: { name: Topic }, fields: { host: { type: string } }, version: semver }'
    edit:
      queues.yaml: { 'required: [host]': "required: [host]\nfeatures: [fifo]" }
      telo.yaml: { 'Queues.QueueAccess }': 'Queues.QueueAccess, version: ">=1.0.0" }' }
    steps:
      - { check: telo.yaml, reports: [NEED_PARAMETERS_INVALID], also: [NEED_CONSTRAINT_UNVERIFIED] }
      - { start: telo.yaml, fails: any }

  - id: features-on-featureless-type
    title: A type that lists no features admits none, although its neighbour lists one
    clauses: [needs.declare.features-listed]
    control: through-an-alias
    append:
      queues.yaml: '{ kind: Telo.NeedType, metadata: { name: Topic }, fields: { host: { type: string } }, features: [fifo] }'
    edit: { telo.yaml: { 'Queues.QueueAccess }': 'Queues.QueueAccess, features: [fifo] }' } }
    steps:
      - { check: telo.yaml, reports: [NEED_PARAMETERS_INVALID], also: [NEED_CONSTRAINT_UNVERIFIED] }
      - { start: telo.yaml, fails: any }

  - id: parameters-admitted
    title: Parameters that fit the schema are accepted with nothing observing them
    clauses: [needs.declare.parameters-checked, needs.verify.parameters-exempt]
    edit: { telo.yaml: { 'Queues.QueueAccess }': 'Queues.QueueAccess, parameters: { size: 4 } }' } }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: reader, returns: q.test }

  - id: parameter-of-wrong-type
    title: A parameter of the wrong type is refused
    clauses: [needs.declare.parameters-checked]
    control: parameters-admitted
    edit: { telo.yaml: { 'size: 4': 'size: large' } }
    steps:
      - { check: telo.yaml, reports: [NEED_PARAMETERS_INVALID] }
      - { start: telo.yaml, fails: any }

  - id: parameter-below-minimum
    title: Every keyword of the parameters schema applies
    clauses: [needs.declare.parameters-checked]
    control: parameters-admitted
    edit: { telo.yaml: { 'size: 4': 'size: 0' } }
    steps:
      - { check: telo.yaml, reports: [NEED_PARAMETERS_INVALID] }
      - { start: telo.yaml, fails: any }

  - id: parameter-unknown
    title: A parameter that a closed schema lacks is refused
    clauses: [needs.declare.parameters-checked]
    control: parameters-admitted
    edit: { telo.yaml: { 'size: 4': 'zone: north' } }
    steps:
      - { check: telo.yaml, reports: [NEED_PARAMETERS_INVALID] }
      - { start: telo.yaml, fails: any }

  - id: parameter-computed
    title: A parameter is a literal, not an expression
    clauses: [needs.declare.parameters-checked]
    control: parameters-admitted
    edit: { telo.yaml: { 'size: 4': 'size: !cel "2 + 2"' } }
    steps:
      - { start: telo.yaml, fails: any }

  - id: parameter-interpolated
    title: Nor is it an interpolation, even where the schema takes anything
    clauses: [needs.declare.parameters-checked]
    control: nested-parameters
    edit: { telo.yaml: { south: '!interpolate "zone-${{ 2 }}"' } }
    steps:
      - { start: telo.yaml, fails: any }

  - id: parameter-referenced
    title: Nor is it a reference
    clauses: [needs.declare.parameters-checked]
    control: nested-parameters
    edit: { telo.yaml: { south: '!ref reader' } }
    steps:
      - { start: telo.yaml, fails: any }

  - id: parameter-computed-code
    title: A computed parameter is an invalid one to the checker
    clauses: [needs.declare.parameters-details]
    control: parameters-admitted
    edit: { telo.yaml: { 'size: 4': 'size: !cel "2 + 2"' } }
    steps:
      - { check: telo.yaml, reports: [NEED_PARAMETERS_INVALID] }

  - id: nested-parameters
    title: Parameters may nest
    clauses: [needs.declare.parameters-checked]
    from: parameters-admitted
    edit:
      queues.yaml:
        'properties: {': '$defs: { Zone: { type: object } }, required: [size], properties: { zones: { type: array, items: { $ref: "#/$defs/Zone" } },'
      telo.yaml: { 'size: 4': 'size: 4, zones: [{ name: north }, { name: south }]' }
    steps:
      - check: telo.yaml
      - start: telo.yaml

  - id: nested-parameter-of-wrong-type
    title: A parameter is checked at any depth
    clauses: [needs.declare.parameters-checked]
    control: nested-parameters
    edit: { telo.yaml: { '{ name: south }': south } }
    steps:
      - { check: telo.yaml, reports: [NEED_PARAMETERS_INVALID] }
      - { start: telo.yaml, fails: any }

  - id: nested-parameter-computed
    title: A parameter is a literal at any depth, even where the schema takes anything
    clauses: [needs.declare.parameters-checked]
    control: nested-parameters
    edit: { telo.yaml: { south: '!cel "1"' } }
    steps:
      - { start: telo.yaml, fails: any }

  - id: required-parameter-missing
    title: Written parameters, even an empty map, hold those that the schema requires
    clauses: [needs.declare.parameters-checked]
    control: nested-parameters
    edit: { telo.yaml: { 'size: 4, zones: [{ name: north }, { name: south }]': '' } }
    steps:
      - { check: telo.yaml, reports: [NEED_PARAMETERS_INVALID] }
      - { start: telo.yaml, fails: any }

  - id: parameters-on-type-without-any
    title: A type with no schema for parameters admits none
    clauses: [needs.declare.parameters-details]
    control: parameters-admitted
    edit:
      queues.yaml:
        'parameters: { type: object, additionalProperties: false, properties: { size: { type: integer, minimum: 1 } } }': ''
    steps:
      - { check: telo.yaml, reports: [NEED_PARAMETERS_INVALID] }
      - { start: telo.yaml, fails: [NEED_PARAMETERS_INVALID, ERR_NEED_PARAMETERS_INVALID] }

  - id: required-parameter-omitted
    title: Omitted parameters are judged as an empty map
    clauses: [needs.declare.parameters-details]
    control: through-an-alias
    edit: { queues.yaml: { 'additionalProperties: false': 'required: [size]' } }
    steps:
      - { check: telo.yaml, reports: [NEED_PARAMETERS_INVALID] }
      - { start: telo.yaml, fails: [NEED_PARAMETERS_INVALID, ERR_NEED_PARAMETERS_INVALID] }

  - id: description
    title: An entry may describe itself
    clauses: [needs.declare.entry-closed]
    edit: { telo.yaml: { 'Queues.QueueAccess }': 'Queues.QueueAccess, description: Where jobs wait }' } }
    steps:
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: reader, returns: q.test }

  - id: unknown-entry-key
    title: A misspelt key of an entry is refused
    clauses: [needs.declare.entry-closed]
    control: through-an-alias
    edit: { telo.yaml: { 'Queues.QueueAccess }': 'Queues.QueueAccess, optinal: true }' } }
    steps:
      - { check: telo.yaml, reports: any }

  - id: entry-without-kind
    title: An entry must name its type
    clauses: [needs.declare.entry-closed]
    control: description
    edit: { telo.yaml: { 'kind: Queues.QueueAccess, ': '' } }
    steps:
      - { check: telo.yaml, reports: any }

  - id: type-as-declared
    title: A library that declares a need type checks clean
    clauses: [needs.type.document]
    steps:
      - check: queues.yaml
      - check: telo.yaml
      - start: telo.yaml
      - { invoke: reader, returns: q.test }

  - id: type-requires-unknown-field
    title: A type may require only its own fields
    clauses: [needs.type.document]
    control: type-as-declared
    edit: { queues.yaml: { 'required: [host]': 'required: [host, zone]' } }
    steps:
      - { check: queues.yaml, reports: [NEED_FIELD_UNDECLARED] }
      - { start: telo.yaml, fails: any }

  - id: type-with-controllers
    title: A need type has no controllers
    clauses: [needs.type.document]
    control: type-as-declared
    edit: { queues.yaml: { 'required: [host]': 'controllers: [probe:Echo]' } }
    steps:
      - { check: queues.yaml, reports: any }

  - id: child-of-a-need-type
    title: A definition is no need type for extending one
    clauses: [needs.declare.kind-names-need-type]
    control: through-an-alias
    append:
      telo.yaml: '{ kind: Telo.Definition, metadata: { name: Lane }, extends: Queues.QueueAccess, schema: { type: object } }'
    edit: { telo.yaml: { 'kind: Queues.QueueAccess': 'kind: Self.Lane', resources.queue.host: '1' } }
    steps:
      - { check: telo.yaml, reports: any }
      - { start: telo.yaml, fails: any }
