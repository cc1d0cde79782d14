# When a default applies. Each case declares `echo`.
format: 1
files:
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Basic: ./kit/basic.yaml }
cases:
  - id: every-kind-of-value
    title: A default may be any JSON value, the falsy ones included
    clauses: [contract.defaults.before-validation]
    append:
      telo.yaml: |
        kind: Basic.Echo
        metadata: { name: echo }
        inputType:
          kind: Telo.JsonSchema
          schema:
            type: object
            required: [a, b, c, d]
            properties:
              a: { default: 0 }
              b: { default: false }
              c: { default: "" }
              d: { default: null }
              e: { default: [x] }
    steps:
      - start: telo.yaml
      - { invoke: echo, returns: { a: 0, b: false, c: "", d: null, e: [x] } }
      - { invoke: echo, inputs: { a: 1, e: [] }, returns: { a: 1, b: false, c: "", d: null, e: [] } }

  - id: falsy-values-survive
    title: A supplied zero, false or empty value is not replaced
    clauses: [contract.defaults.only-when-absent]
    append:
      telo.yaml: |
        kind: Basic.Echo
        metadata: { name: echo }
        inputType:
          kind: Telo.JsonSchema
          schema:
            type: object
            properties:
              a: { default: 5 }
              b: { default: true }
              c: { default: text }
              d: { default: [x] }
              e: { default: { size: 5 } }
    steps:
      - start: telo.yaml
      - { invoke: echo, inputs: { a: 0, b: false, c: "", d: [], e: {} }, returns: { a: 0, b: false, c: "", d: [], e: {} } }

  - id: explicit-null-survives
    title: A caller's null is kept where the property has a default
    clauses: [contract.defaults.only-when-absent]
    append:
      telo.yaml: |
        kind: Basic.Echo
        metadata: { name: echo }
        inputType:
          kind: Telo.JsonSchema
          schema: { type: object, properties: { tone: { type: [string, "null"], default: warm } } }
    steps:
      - start: telo.yaml
      - { invoke: echo, inputs: { tone: null }, returns: { tone: null } }

  - id: null-where-not-admitted
    title: A null or another value that the property does not admit is refused, not replaced
    clauses: [contract.defaults.only-when-absent]
    control: explicit-null-survives
    edit: { telo.yaml: { '[string, "null"]': string } }
    steps:
      - start: telo.yaml
      - { invoke: echo, inputs: { tone: null }, fails: ERR_INPUT_INVALID }
      - { invoke: echo, inputs: { tone: false }, fails: ERR_INPUT_INVALID }
      - { invoke: echo, inputs: { tone: {} }, fails: ERR_INPUT_INVALID }

  - id: nested-null-survives
    title: A null is kept inside an object or a list item, and in place of an object that has defaults
    clauses: [contract.defaults.only-when-absent]
    append:
      telo.yaml: |
        kind: Basic.Echo
        metadata: { name: echo }
        inputType:
          kind: Telo.JsonSchema
          schema:
            type: object
            properties:
              page: { type: object, properties: { size: { default: 5 } } }
              maybe: { type: [object, "null"], properties: { size: { default: 5 } } }
              list: { type: [array, "null"], default: [], items: { type: object, properties: { size: { default: 5 } } } }
              byName: { type: object, additionalProperties: { type: [object, "null"], properties: { size: { default: 5 } } } }
              count: { type: object, required: [size], properties: { size: { type: integer, minimum: 1, default: 5 } } }
              rows: { type: array, items: { type: [object, "null"], properties: { size: { default: 5 } } } }
    steps:
      - start: telo.yaml
      - invoke: echo
        inputs: { list: [], page: { size: null }, rows: [null, { size: null }, null, {}] }
        returns: { list: [], page: { size: null }, rows: [null, { size: null }, null, { size: 5 }] }
      - { invoke: echo, inputs: &nulls { maybe: null, list: null, byName: { a: null, b: { size: null } } }, returns: *nulls }
      - { invoke: echo, inputs: { list: [], count: { Size: 1, "size ": 2 } }, returns: { list: [], count: { Size: 1, "size ": 2, size: 5 } } }

  - id: misfit-is-not-repaired
    title: A misfit is refused, and neither replaced by a nested default nor made into an object that takes one
    clauses: [contract.defaults.only-when-absent]
    control: nested-null-survives
    steps:
      - start: telo.yaml
      - { invoke: echo, inputs: { count: { size: null } }, fails: ERR_INPUT_INVALID }
      - { invoke: echo, inputs: { count: { size: "" } }, fails: ERR_INPUT_INVALID }
      - { invoke: echo, inputs: { count: { size: 0 } }, fails: ERR_INPUT_INVALID }
      - { invoke: echo, inputs: { count: { size: "5" } }, fails: ERR_INPUT_INVALID }
      - { invoke: echo, inputs: { page: null }, fails: ERR_INPUT_INVALID }
      - { invoke: echo, inputs: { page: [] }, fails: ERR_INPUT_INVALID }
      - { invoke: echo, inputs: { page: "" }, fails: ERR_INPUT_INVALID }
      - { invoke: echo, inputs: { list: [{}, null] }, fails: ERR_INPUT_INVALID }
      - { invoke: echo, inputs: { list: {} }, fails: ERR_INPUT_INVALID }
      - { invoke: echo, inputs: { rows: null }, fails: ERR_INPUT_INVALID }

  - id: absent-parent-stays-absent
    title: A nested default does not create the object that would hold it
    clauses: [contract.defaults.own-schema]
    append:
      telo.yaml: |
        kind: Basic.Echo
        metadata: { name: echo }
        inputType:
          kind: Telo.JsonSchema
          schema:
            type: object
            properties:
              page: { type: object, properties: { size: { default: 5 } } }
              sort: { type: object, required: [by], properties: { by: { default: id } } }
              form: { type: object, required: [inner], properties: { inner: { type: object, properties: { size: { default: 5 } } } } }
              only: { enum: [a] }
              shown: { type: string, examples: [a] }
    steps:
      - start: telo.yaml
      - { invoke: echo, returns: {} }

  - id: required-parent-is-not-made
    title: Nor does it create one that is required
    clauses: [contract.defaults.own-schema]
    control: absent-parent-stays-absent
    steps:
      - start: telo.yaml
      - { invoke: echo, inputs: { form: { inner: {} } }, returns: { form: { inner: { size: 5 } } } }
      - { invoke: echo, inputs: { form: {} }, fails: ERR_INPUT_INVALID }

  - id: supplied-object-not-merged
    title: A supplied object takes no member from its property's default
    clauses: [contract.defaults.only-when-absent]
    append:
      telo.yaml: |
        kind: Basic.Echo
        metadata: { name: echo }
        inputType:
          kind: Telo.JsonSchema
          schema: { type: object, properties: { page: { type: object, default: { size: 5, from: 0 } } } }
    steps:
      - start: telo.yaml
      - { invoke: echo, inputs: { page: { size: 1 } }, returns: { page: { size: 1 } } }

  - id: default-meets-required
    title: A required property with a default may be left out
    clauses: [contract.defaults.before-validation, contract.dispatch.order]
    append:
      telo.yaml: |
        kind: Basic.Echo
        metadata: { name: echo }
        inputType:
          kind: Telo.JsonSchema
          schema: { type: object, required: [size], properties: { size: { type: integer, minimum: 1, default: 5 } } }
    steps:
      - start: telo.yaml
      - { invoke: echo, returns: { size: 5 }, recorded: { echo.invoke: [{ size: 5 }] } }

  - id: default-is-validated
    title: A default that breaks its own schema is refused once it is filled
    clauses: [contract.defaults.before-validation]
    control: default-meets-required
    edit: { telo.yaml: { "default: 5": "default: 0" } }
    steps:
      - start: telo.yaml
      - { invoke: echo, fails: { code: ERR_INPUT_INVALID, orAtStart: any } }
      - { invoke: echo, inputs: { size: 1 }, returns: { size: 1 } }
      - { invoke: echo, fails: ERR_INPUT_INVALID }

  - id: defaults-in-items-meet-required
    title: A default meets the requirement of a list's item, and counts toward that item's size
    clauses: [contract.defaults.before-validation]
    append:
      telo.yaml: |
        kind: Basic.Echo
        metadata: { name: echo }
        inputType:
          kind: Telo.JsonSchema
          schema:
            type: object
            properties:
              rows: { type: array, items: { type: object, required: [size], maxProperties: 1, properties: { size: { default: 5 } } } }
    steps:
      - start: telo.yaml
      - { invoke: echo, inputs: { rows: [{ size: 1 }, {}] }, returns: { rows: [{ size: 1 }, { size: 5 }] } }

  - id: filled-value-is-judged
    title: An item that its default makes too large is refused
    clauses: [contract.defaults.before-validation]
    control: defaults-in-items-meet-required
    steps:
      - start: telo.yaml
      - { invoke: echo, inputs: { rows: [{ size: 1 }, { other: 1 }] }, fails: ERR_INPUT_INVALID }

  - id: beside-ref
    title: A default written beside a $ref is filled
    clauses: [contract.defaults.own-schema]
    append:
      telo.yaml: |
        kind: Basic.Echo
        metadata: { name: echo }
        inputType:
          kind: Telo.JsonSchema
          schema:
            type: object
            $defs: { Size: { type: integer } }
            properties: { size: { $ref: "#/$defs/Size", default: 5 } }
    steps:
      - start: telo.yaml
      - { invoke: echo, returns: { size: 5 } }

  - id: on-referenced-node
    title: A default on the node that a $ref names is not filled
    clauses: [contract.defaults.own-schema]
    append:
      telo.yaml: |
        kind: Basic.Echo
        metadata: { name: echo }
        inputType:
          kind: Telo.JsonSchema
          schema:
            type: object
            $defs: { Size: { type: integer, default: 7 } }
            properties: { size: { $ref: "#/$defs/Size" }, width: { allOf: [{ $ref: "#/$defs/Size" }] } }
    steps:
      - start: telo.yaml
      - { invoke: echo, returns: {} }

  - id: beside-and-on-referenced-node
    title: Of two defaults, the one beside the $ref is filled
    clauses: [contract.defaults.own-schema]
    append:
      telo.yaml: |
        kind: Basic.Echo
        metadata: { name: echo }
        inputType:
          kind: Telo.JsonSchema
          schema:
            type: object
            required: [size]
            $defs: { Size: { type: integer, default: 7 } }
            properties: { size: { $ref: "#/$defs/Size", default: 5 } }
    steps:
      - start: telo.yaml
      - { invoke: echo, returns: { size: 5 } }

  - id: references-below-the-root
    title: The same rule holds in a list's items, and a null or a zero beside a $ref is a default
    clauses: [contract.defaults.own-schema]
    append:
      telo.yaml: |
        kind: Basic.Echo
        metadata: { name: echo }
        inputType:
          kind: Telo.JsonSchema
          schema:
            type: object
            $defs: { Size: { type: [integer, "null"], default: 7 } }
            properties:
              rows:
                type: array
                items:
                  type: object
                  properties:
                    a: { $ref: "#/$defs/Size" }
                    b: { $ref: "#/$defs/Size", default: 0 }
                    c: { $ref: "#/$defs/Size", default: null }
    steps:
      - start: telo.yaml
      - { invoke: echo, inputs: { rows: [{}] }, returns: { rows: [{ b: 0, c: null }] } }

  - id: referenced-default-meets-nothing
    title: A default on the referenced node does not satisfy required
    clauses: [contract.defaults.own-schema]
    control: beside-and-on-referenced-node
    edit: { telo.yaml: { ", default: 5": "" } }
    steps:
      - start: telo.yaml
      - { invoke: echo, fails: ERR_INPUT_INVALID }

  - id: on-named-type
    title: A default at the root of a named type is not filled at a property of that type, and one beside the $ref is
    clauses: [contract.defaults.own-schema]
    append:
      telo.yaml: |
        kind: Telo.JsonSchema
        metadata: { name: Size }
        schema: { type: integer, default: 7 }
        ---
        kind: Basic.Echo
        metadata: { name: echo }
        inputType:
          kind: Telo.JsonSchema
          schema:
            type: object
            properties:
              size: { $ref: "telo://Self/Size" }
              page:
                type: object
                properties:
                  a: { $ref: "telo://Self/Size", default: 5 }
                  b: { $ref: "telo://Self/Size" }
                  c: { $ref: "telo://Self/Size", default: 0 }
    steps:
      - start: telo.yaml
      - { invoke: echo, returns: {} }
      - { invoke: echo, inputs: { page: {} }, returns: { page: { a: 5, c: 0 } } }

  - id: on-imported-type
    title: The same holds of a type that an import exports
    clauses: [contract.defaults.own-schema]
    files:
      types.yaml: |
        { kind: Telo.Library, metadata: { name: Types }, exports: { resources: [Size] } }
        ---
        { kind: Telo.JsonSchema, metadata: { name: Size }, schema: { type: integer, default: 7 } }
    append:
      telo.yaml: |
        kind: Basic.Echo
        metadata: { name: echo }
        inputType:
          kind: Telo.JsonSchema
          schema: { type: object, properties: { a: { $ref: "telo://Types/Size", default: 5 }, b: { $ref: "telo://Types/Size" } } }
    edit: { telo.yaml: { "imports: {": "imports: { Types: ./types.yaml," } }
    steps:
      - start: telo.yaml
      - { invoke: echo, returns: { a: 5 } }

  - id: not-on-a-property
    title: A default on a list's items or a map's values adds no item or entry
    clauses: [contract.defaults.own-schema]
    append:
      telo.yaml: |
        kind: Basic.Echo
        metadata: { name: echo }
        inputType:
          kind: Telo.JsonSchema
          schema:
            type: object
            properties:
              rows: { type: array, items: { default: 5 } }
              byName: { type: object, additionalProperties: { default: 5 } }
    steps:
      - start: telo.yaml
      - { invoke: echo, inputs: { rows: [], byName: {} }, returns: { rows: [], byName: {} } }

  - id: property-named-default
    title: A property named default is a schema, and not its parent's default
    clauses: [contract.defaults.own-schema]
    append:
      telo.yaml: |
        kind: Basic.Echo
        metadata: { name: echo }
        inputType:
          kind: Telo.JsonSchema
          schema:
            type: object
            properties: { page: { type: object, properties: { default: { type: string, default: first } } } }
    steps:
      - start: telo.yaml
      - { invoke: echo, returns: {} }
      - { invoke: echo, inputs: { page: {} }, returns: { page: { default: first } } }

  - id: default-is-data
    title: A default that looks like a schema is filled as written, and a listed value declares none
    clauses: [contract.defaults.own-schema]
    append:
      telo.yaml: |
        kind: Basic.Echo
        metadata: { name: echo }
        inputType:
          kind: Telo.JsonSchema
          schema:
            type: object
            properties:
              form: { default: { type: object, properties: { size: { default: 5 } } } }
              sample: { type: object, examples: [{ properties: { size: { default: 5 } } }] }
    steps:
      - start: telo.yaml
      - invoke: echo
        inputs: { sample: {} }
        returns: { sample: {}, form: { type: object, properties: { size: { default: 5 } } } }

  - id: property-named-constructor
    title: A property named like a member of the host's objects is absent, and gets its default
    clauses: [contract.defaults.only-when-absent]
    append:
      telo.yaml: |
        kind: Basic.Echo
        metadata: { name: echo }
        inputType:
          kind: Telo.JsonSchema
          schema: { type: object, properties: { constructor: { default: acme }, toString: { default: text } } }
    steps:
      - start: telo.yaml
      - { invoke: echo, returns: { constructor: acme, toString: text } }
      - { invoke: echo, inputs: { id: 1 }, returns: { id: 1, constructor: acme, toString: text } }

  - id: key-named-proto
    title: A key named __proto__ is copied as data, and hides no absence
    clauses: [contract.defaults.only-when-absent]
    append:
      telo.yaml: |
        kind: Basic.Echo
        metadata: { name: echo }
        inputType: { kind: Telo.JsonSchema, schema: { type: object, properties: { size: { default: 5 } } } }
    steps:
      - start: telo.yaml
      - { invoke: echo, inputs: { __proto__: { size: 1 } }, returns: { __proto__: { size: 1 }, size: 5 } }

  - id: fresh-each-call
    title: A controller that changes a filled default does not change the next call's
    clauses: [contract.defaults.deterministic]
    append:
      telo.yaml: |
        kind: Basic.Echo
        metadata: { name: echo }
        inputType:
          kind: Telo.JsonSchema
          schema: { type: object, properties: { page: { default: { sort: [{ by: id }] } }, rows: { default: [{}] } } }
        mutate: true
    steps:
      - start: telo.yaml
      - invoke: echo
      - { invoke: echo, recorded: { echo.invoke: [{ page: { sort: [{ by: id }] }, rows: [{}] }] } }

  - id: lifted-above-a-union
    title: A default beside a union is filled whichever branch matches, on every call
    clauses: [contract.defaults.deterministic]
    append:
      telo.yaml: |
        kind: Basic.Echo
        metadata: { name: echo }
        inputType:
          kind: Telo.JsonSchema
          schema:
            type: object
            oneOf: [{ required: [id] }, { required: [email] }]
            properties: { tone: { default: warm } }
    steps:
      - start: telo.yaml
      - { invoke: echo, inputs: { id: 1 }, returns: { id: 1, tone: warm } }
      - { invoke: echo, inputs: { email: a }, returns: { email: a, tone: warm } }
      - { invoke: echo, inputs: { id: 1 }, returns: { id: 1, tone: warm } }

  - id: inside-a-union
    title: Defaults inside a union are filled alike for one input, whatever was called in between
    clauses: [contract.defaults.deterministic]
    append:
      telo.yaml: |
        kind: Basic.Echo
        metadata: { name: echo }
        inputType:
          kind: Telo.JsonSchema
          schema:
            type: object
            anyOf:
              - { required: [id], properties: { tone: { default: warm } } }
              - { properties: { tone: { default: calm } } }
        ---
        kind: Flow.Steps
        metadata: { name: flow }
        steps:
          - { name: first, invoke: !ref echo, inputs: { id: a } }
          - { name: other, invoke: !ref echo, inputs: { email: a } }
          - { name: again, invoke: !ref echo, inputs: { id: a } }
        outputs: { alike: !cel "steps.first.result == steps.again.result" }
    edit: { telo.yaml: { "imports: {": "imports: { Flow: ./kit/steps.yaml," } }
    steps:
      - start: telo.yaml
      - { invoke: flow, returns: { alike: true } }

  - id: not-in-results
    title: A default in an outputType is not written into the result
    clauses: [contract.defaults.inputs-only]
    append:
      telo.yaml: |
        kind: Basic.Echo
        metadata: { name: echo }
        inputType: { kind: Telo.JsonSchema, schema: { type: object, properties: { tone: { default: warm } } } }
    edit: { telo.yaml: { inputType: outputType } }
    steps:
      - start: telo.yaml
      - { invoke: echo, returns: {} }
