format: 1
files:
  lib.yaml: |
    kind: Telo.Library
    metadata: { name: Lib }
    exports: { kinds: [Gate] }
    ---
    kind: Telo.Definition
    metadata: { name: Gate }
    capability: Telo.Invocable
    controllers: [probe:Echo]
    schema: { type: object, properties: { models: { type: array, items: { x-telo-ref: { kind: Telo.Type, use: schema } } } } }
    inputType:
      type: object
      properties:
        size: { x-telo-value-schema-from: { from: /models/*, member: "0#" } }
        patch: { type: object, additionalProperties: { x-telo-value-schema-from: { from: /models/*, member: "0#" } } }
        rule:
          type: object
          properties:
            field: { type: string }
            value: { x-telo-value-schema-from: { from: /models/*, member: 1/field } }
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Lib: ./lib.yaml }
    ---
    kind: Telo.JsonSchema
    metadata: { name: Item }
    schema:
      type: object
      required: [size, label]
      additionalProperties: false
      properties:
        size: { type: integer }
        label: { type: string }
        box: { type: object, properties: { depth: { type: integer } } }
    ---
    kind: Telo.JsonSchema
    metadata: { name: Limits }
    schema: { type: object, properties: { size: { maximum: 9 } } }
    ---
    kind: Lib.Gate
    metadata: { name: gate }
    models: [!ref Item]
cases:
  - id: own-key-fits
    title: A property is held to the type's property of its name, not to the whole type
    clauses: [contract.typed.member.one-property]
    steps:
      - start: telo.yaml
      - { invoke: gate, inputs: { size: 3 }, returns: { size: 3 } }

  - id: own-key-misfits
    title: A value that the same-named property refuses is refused
    clauses: [contract.typed.member.one-property]
    control: own-key-fits
    steps:
      - start: telo.yaml
      - { invoke: gate, inputs: { size: big }, fails: ERR_INPUT_INVALID }

  - id: whole-type-misfits
    title: A value of the whole type does not fit one member of it
    clauses: [contract.typed.member.one-property]
    control: own-key-fits
    steps:
      - start: telo.yaml
      - { invoke: gate, inputs: { size: { size: 3, label: a } }, fails: ERR_INPUT_INVALID }

  - id: every-type-fits
    title: The member is taken from each type that is reached
    clauses: [contract.typed.member.one-property, contract.typed.yield.conjunction]
    edit: { telo.yaml: { '[!ref Item]': '[!ref Item, !ref Limits]' } }
    steps:
      - start: telo.yaml
      - { invoke: gate, inputs: { size: 9, patch: { label: a } }, returns: { size: 9, patch: { label: a } } }

  - id: second-type-misfits
    title: The second type's property is enforced too
    clauses: [contract.typed.member.one-property, contract.typed.yield.conjunction]
    control: every-type-fits
    steps:
      - start: telo.yaml
      - { invoke: gate, inputs: { size: 10 }, fails: ERR_INPUT_INVALID }

  - id: second-type-misfits-in-map
    title: A map entry is held to its property in each type
    clauses: [contract.typed.member.map-values, contract.typed.yield.conjunction]
    control: every-type-fits
    steps:
      - start: telo.yaml
      - { invoke: gate, inputs: { patch: { size: 10 } }, fails: ERR_INPUT_INVALID }

  - id: first-type-misfits
    title: The second type's property does not replace the first one's
    clauses: [contract.typed.member.one-property, contract.typed.member.map-values, contract.typed.yield.conjunction]
    control: every-type-fits
    steps:
      - start: telo.yaml
      - { invoke: gate, inputs: { size: 1.5 }, fails: ERR_INPUT_INVALID }
      - { invoke: gate, inputs: { patch: { size: 1.5 } }, fails: ERR_INPUT_INVALID }

  - id: later-type-alone-fits
    title: A type that lacks the name leaves the member to the types that declare it
    clauses: [contract.typed.member.undeclared-name, contract.typed.member.map-values]
    edit: { lib.yaml: { 'size: { x-telo': 'label: { minLength: 2, x-telo' }, telo.yaml: { '[!ref Item]': '[!ref Limits, !ref Item]' } }
    steps:
      - start: telo.yaml
      - { invoke: gate, inputs: &later { label: ab, patch: { label: a } }, returns: *later }

  - id: later-type-alone-misfits
    title: A name that only the second type declares is enforced, beside the property's own keywords
    clauses: [contract.typed.member.one-property, contract.typed.member.map-values]
    control: later-type-alone-fits
    steps:
      - start: telo.yaml
      - { invoke: gate, inputs: { label: 1 }, fails: ERR_INPUT_INVALID }
      - { invoke: gate, inputs: { patch: { label: 1 } }, fails: ERR_INPUT_INVALID }
      - { invoke: gate, inputs: { label: a }, fails: ERR_INPUT_INVALID }

  - id: nested-key-fits
    title: A nested node's key is its own name, not its path or the name above it
    clauses: [contract.typed.member.one-property]
    edit:
      lib.yaml:
        'size: { x-telo-value-schema-from: { from: /models/*, member: "0#" } }': |-
          box:
                type: array
                items:
                  type: object
                  properties: { size: { x-telo-value-schema-from: { from: /models/*, member: "0#" } } }
                  additionalProperties: { type: object, additionalProperties: { x-telo-value-schema-from: { from: /models/*, member: "0#" } } }
    steps:
      - start: telo.yaml
      - { invoke: gate, inputs: &nested { box: [{ size: 1, patch: { label: a } }] }, returns: *nested }

  - id: nested-key-misfits
    title: A member is enforced in a list's objects and in a map of maps
    clauses: [contract.typed.member.one-property, contract.typed.member.map-values]
    control: nested-key-fits
    steps:
      - start: telo.yaml
      - { invoke: gate, inputs: { box: [{ size: 1 }, { size: big }] }, fails: ERR_INPUT_INVALID }
      - { invoke: gate, inputs: { box: [{ patch: { label: 1 } }] }, fails: ERR_INPUT_INVALID }

  - id: map-fits
    title: Each entry of a map is held to the property of its key
    clauses: [contract.typed.member.map-values]
    steps:
      - start: telo.yaml
      - { invoke: gate, inputs: { patch: { size: 3, label: a } }, returns: { patch: { size: 3, label: a } } }

  - id: map-entry-misfits
    title: An entry that would fit another property is refused under its own key
    clauses: [contract.typed.member.map-values]
    control: map-fits
    steps:
      - start: telo.yaml
      - { invoke: gate, inputs: { patch: { size: 3, label: 3 } }, fails: ERR_INPUT_INVALID }

  - id: root-map-fits
    title: The inputs themselves may be a map held key by key, whatever the keys are called
    clauses: [contract.typed.member.map-values, contract.typed.member.undeclared-name]
    edit:
      lib.yaml: { "inputType:\n": "inputType:\n  additionalProperties: { x-telo-value-schema-from: { from: /models/*, member: \"0#\" } }\n" }
      telo.yaml: { 'label: { type: string }': "label: { enum: [s, m] }\n    a/b~0: { type: object, required: [c] }" }
    steps:
      - start: telo.yaml
      - { invoke: gate, inputs: &keyed { label: s, a/b~0: { c: 1 }, constructor: 1 }, returns: *keyed }

  - id: root-map-misfits
    title: An entry of that map is held to all that its property asserts
    clauses: [contract.typed.member.map-values]
    control: root-map-fits
    steps:
      - start: telo.yaml
      - { invoke: gate, inputs: { label: xl }, fails: ERR_INPUT_INVALID }
      - { invoke: gate, inputs: { a/b~0: {} }, fails: ERR_INPUT_INVALID }

  - id: map-ignores-required
    title: A map typed key by key need not hold what the type requires
    clauses: [contract.typed.member.map-values]
    steps:
      - start: telo.yaml
      - { invoke: gate, inputs: { patch: {} }, returns: { patch: {} } }

  - id: map-beside-property-fits
    title: A property that the map declares itself is none of its values, so the type's namesake does not hold it
    clauses: [contract.typed.member.map-values]
    edit: { lib.yaml: { 'patch: { type: object,': 'patch: { type: object, properties: { size: { type: string } },' } }
    steps:
      - start: telo.yaml
      - { invoke: gate, inputs: { patch: { size: big, label: a } }, returns: { patch: { size: big, label: a } } }

  - id: map-beside-property-misfits
    title: The map's own property keeps its schema, and the other keys are still typed
    clauses: [contract.typed.member.map-values]
    control: map-beside-property-fits
    steps:
      - start: telo.yaml
      - { invoke: gate, inputs: { patch: { size: 1 } }, fails: ERR_INPUT_INVALID }
      - { invoke: gate, inputs: { patch: { label: 1 } }, fails: ERR_INPUT_INVALID }

  - id: whole-and-keyed-fit
    title: A map may be held to a whole type and key by key at once
    clauses: [contract.typed.member.map-values, contract.typed.yield.conjunction]
    edit:
      lib.yaml:
        'patch: { type: object,': 'patch: { type: object, x-telo-value-schema-from: limits,'
        'properties: { models:': 'properties: { limits: { x-telo-ref: { kind: Telo.Type, use: schema } }, models:'
      telo.yaml: { '[!ref Item]': "[!ref Item]\nlimits: !ref Limits" }
    steps:
      - start: telo.yaml
      - { invoke: gate, inputs: { patch: { size: 9, label: a } }, returns: { patch: { size: 9, label: a } } }

  - id: whole-and-keyed-misfit
    title: Neither the map's type nor its members displace the other
    clauses: [contract.typed.member.map-values, contract.typed.yield.conjunction]
    control: whole-and-keyed-fit
    steps:
      - start: telo.yaml
      - { invoke: gate, inputs: { patch: { size: 10 } }, fails: ERR_INPUT_INVALID }
      - { invoke: gate, inputs: { patch: { label: 1 } }, fails: ERR_INPUT_INVALID }

  - id: map-own-keywords-fit
    title: The value schema's own keywords apply beside the member
    clauses: [contract.typed.member.map-values, contract.typed.satisfies-reached-type]
    edit: { lib.yaml: { 'additionalProperties: { ': 'additionalProperties: { minimum: 1, ' } }
    steps:
      - start: telo.yaml
      - { invoke: gate, inputs: { patch: { size: 1, extra: 1 } }, returns: { patch: { size: 1, extra: 1 } } }

  - id: map-own-keywords-on-declared-key
    title: A key that the type declares is still held to the value schema's keywords
    clauses: [contract.typed.member.map-values, contract.typed.satisfies-reached-type]
    control: map-own-keywords-fit
    steps:
      - start: telo.yaml
      - { invoke: gate, inputs: { patch: { size: 0, extra: 1 } }, fails: ERR_INPUT_INVALID }

  - id: map-own-keywords-on-other-key
    title: A key that the type lacks is still held to the value schema's keywords
    clauses: [contract.typed.member.undeclared-name]
    control: map-own-keywords-fit
    steps:
      - start: telo.yaml
      - { invoke: gate, inputs: { patch: { size: 1, extra: 0 } }, fails: ERR_INPUT_INVALID }

  - id: undeclared-key-free
    title: A key that a closed type lacks is not refused
    clauses: [contract.typed.member.undeclared-name]
    steps:
      - start: telo.yaml
      - { invoke: gate, inputs: { patch: { extra: [1] } }, returns: { patch: { extra: [1] } } }

  - id: nested-name-free
    title: A name that the type declares only further down contributes nothing
    clauses: [contract.typed.member.undeclared-name]
    steps:
      - start: telo.yaml
      - { invoke: gate, inputs: { patch: { depth: deep } }, returns: { patch: { depth: deep } } }

  - id: undeclared-property-free
    title: A property whose name the type lacks takes any value
    clauses: [contract.typed.member.undeclared-name]
    edit: { lib.yaml: { 'size: { x-telo': 'weight: { x-telo' } }
    steps:
      - start: telo.yaml
      - { invoke: gate, inputs: { weight: heavy }, returns: { weight: heavy } }

  - id: other-keys-of-the-type-free
    title: What a type says of the keys that it does not name is no member of it
    clauses: [contract.typed.member.undeclared-name]
    from: undeclared-property-free
    edit: { telo.yaml: { 'additionalProperties: false': 'additionalProperties: { type: integer }' } }
    steps:
      - start: telo.yaml
      - { invoke: gate, inputs: &free { weight: heavy, patch: { extra: text } }, returns: *free }

  - id: sibling-member-is-data
    title: A member named by the caller's data types nothing in a contract
    clauses: [contract.typed.member.data-in-contract]
    steps:
      - start: telo.yaml
      - { invoke: gate, inputs: { rule: { field: size, value: big } }, returns: { rule: { field: size, value: big } } }

  - id: parent-key-is-not-own
    title: The key of the enclosing object types nothing in a contract
    clauses: [contract.typed.member.data-in-contract]
    edit: { lib.yaml: { 'member: 1/field': 'member: "1#"' }, telo.yaml: { 'label: { type: string }': "rule: { type: integer }\n    value: { type: integer }" } }
    steps:
      - start: telo.yaml
      - { invoke: gate, inputs: { rule: { value: big } }, returns: { rule: { value: big } } }

  - id: data-member-is-not-own-key
    title: A node whose member is data is not held to the property of its own name instead
    clauses: [contract.typed.member.data-in-contract]
    edit: { telo.yaml: { 'label: { type: string }': 'value: { type: integer }' } }
    steps:
      - start: telo.yaml
      - { invoke: gate, inputs: &sibling { rule: { field: value, value: big } }, returns: *sibling }

  - id: member-definition-fits
    title: A member's local reference resolves in the type that it was taken from
    clauses: [contract.typed.member.one-property, contract.typed.document.local-references]
    edit:
      telo.yaml:
        'size: { type: integer }': 'size: { $ref: "#/$defs/Size" }'
        'required: [size, label]': '$defs: { Size: { enum: [s, m] } }'
    steps:
      - start: telo.yaml
      - { invoke: gate, inputs: { size: m, patch: { size: s } }, returns: { size: m, patch: { size: s } } }

  - id: member-definition-misfits
    title: The definition behind a member is enforced
    clauses: [contract.typed.member.one-property, contract.typed.document.local-references]
    control: member-definition-fits
    steps:
      - start: telo.yaml
      - { invoke: gate, inputs: { size: xl }, fails: ERR_INPUT_INVALID }

  - id: map-definition-misfits
    title: The definition behind a map entry's member is enforced
    clauses: [contract.typed.member.map-values, contract.typed.document.local-references]
    control: member-definition-fits
    steps:
      - start: telo.yaml
      - { invoke: gate, inputs: { patch: { size: xl } }, fails: ERR_INPUT_INVALID }
