# What is judged is the object as its defaults leave it, and a default is told from a null and from a referenced one.
format: 1
files:
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Basic: ./kit/basic.yaml }
    ---
    kind: Basic.Echo
    metadata: { name: echo }
    inputType:
      kind: Telo.JsonSchema
      schema:
        type: object
        $defs:
          Any: { default: far }
          Page: { type: object, properties: { size: { default: 5 } } }
        properties:
          some: { type: object, minProperties: 1, properties: { size: { default: 5 } } }
          few: { type: object, maxProperties: 1, properties: { size: { default: 5 } } }
          distinct: { type: array, uniqueItems: true, items: { $ref: "#/$defs/Page" } }
          terse: { type: object, propertyNames: { maxLength: 3 }, properties: { size: { default: 5 } } }
          joined: { allOf: [{ type: object, required: [size], properties: { size: { default: 5 } } }] }
          linked:
            type: object
            properties:
              zero: { $ref: "#/$defs/Any", default: 0 }
              nothing: { $ref: "#/$defs/Any", default: null }
              page: { type: [object, "null"], default: { size: 1 } }
              shown: { readOnly: true, default: 2 }
              described: { $ref: "#/$defs/Any", description: It has no default of its own. }
    ---
    kind: Basic.Echo
    metadata: { name: parcel }
    inputType:
      kind: Telo.JsonSchema
      schema:
        type: object
        minProperties: 2
        maxProperties: 3
        properties: { unit: { default: kg } }
cases:
  - id: filled-fits
    title: A default counts towards an object's size and a branch's requirement, and a falsy one wins over the referenced node's
    clauses: [contract.defaults.before-validation, contract.defaults.own-schema, contract.defaults.all-of]
    steps:
      - start: telo.yaml
      - invoke: echo
        inputs: { some: {}, few: {}, distinct: [{}, { size: 6 }], joined: {}, linked: {} }
        returns:
          some: { size: 5 }
          few: { size: 5 }
          distinct: [{ size: 5 }, { size: 6 }]
          joined: { size: 5 }
          linked: { zero: 0, nothing: null, page: { size: 1 }, shown: 2 }
      - invoke: echo
        inputs: &nulls { joined: { size: null }, distinct: [{ size: null }], linked: { zero: null, nothing: 1, page: null, shown: null } }
        returns: *nulls
      - { invoke: echo, inputs: { some: { kind: book, name: a } }, returns: { some: { kind: book, name: a, size: 5 } } }
      - { invoke: parcel, inputs: { weight: 2 }, returns: { weight: 2, unit: kg } }

  - id: filled-misfits
    title: Inputs that fit as they were sent are refused where a default makes two items equal, an object too large or a name too long
    clauses: [contract.defaults.before-validation]
    control: filled-fits
    steps:
      - start: telo.yaml
      - { invoke: echo, inputs: { distinct: [{}, { size: 5 }] }, fails: ERR_INPUT_INVALID }
      - { invoke: echo, inputs: { few: { other: 1 } }, fails: ERR_INPUT_INVALID }
      - { invoke: echo, inputs: { terse: { id: 1 } }, fails: ERR_INPUT_INVALID }
      - { invoke: parcel, inputs: { weight: 2, from: a, to: b }, fails: ERR_INPUT_INVALID }

  - id: no-object-to-fill
    title: A zero, a false, an empty text or an empty list is not taken for a call with no arguments
    clauses: [contract.dispatch.order, contract.verbs.invoke]
    control: filled-fits
    steps:
      - start: telo.yaml
      - { invoke: echo, returns: {} }
      - { invoke: echo, inputs: 0, fails: any, recorded: { echo.invoke: [] } }
      - { invoke: echo, inputs: false, fails: any, recorded: { echo.invoke: [] } }
      - { invoke: echo, inputs: "", fails: any, recorded: { echo.invoke: [] } }
      - { invoke: echo, inputs: [], fails: any, recorded: { echo.invoke: [] } }

  - id: lifted-default-chooses
    title: A default that is lifted out of a union or a condition is filled, and then takes its branch
    clauses: [contract.defaults.before-validation, contract.dispatch.order]
    append:
      telo.yaml: |
        kind: Basic.Echo
        metadata: { name: post }
        inputType:
          kind: Telo.JsonSchema
          schema:
            type: object
            anyOf: [{ required: [to] }, { required: [box] }]
            properties:
              by: { default: road, oneOf: [{ const: road }, { const: rail }] }
              box:
                type: object
                properties: { size: { default: { unit: kg, weight: 1 }, if: { required: [unit] }, then: { required: [weight] } } }
    steps:
      - start: telo.yaml
      - { invoke: post, inputs: { to: a }, returns: { to: a, by: road } }
      - { invoke: post, inputs: { by: rail, box: {} }, returns: { by: rail, box: { size: { unit: kg, weight: 1 } } } }

  - id: lifted-default-demands
    title: Such a default is refused where it fits no branch, or misses what its branch demands
    clauses: [contract.defaults.before-validation, contract.dispatch.order]
    control: lifted-default-chooses
    edit: { telo.yaml: { "default: road": "default: sea", ", weight: 1": "" } }
    steps:
      - { start: telo.yaml, orStatic: any }
      - { invoke: post, inputs: { to: a }, fails: { code: ERR_INPUT_INVALID, orAtStart: any } }
      - { invoke: post, inputs: { by: rail, box: {} }, fails: ERR_INPUT_INVALID }

  # A validator that fills as it goes may judge these keywords before the defaults beside them.
  - id: filled-before-a-branch
    title: A union, a condition, const or contains is judged with the default that is declared beside it already filled
    clauses: [contract.defaults.before-validation, contract.dispatch.order, contract.defaults.before-sibling-keywords]
    append:
      telo.yaml: |
        kind: Basic.Echo
        metadata: { name: post }
        inputType:
          kind: Telo.JsonSchema
          schema:
            type: object
            oneOf: [{ required: [by], properties: { by: { const: road } } }, { required: [by], properties: { by: { const: rail } } }]
            properties:
              by: { default: road }
              box: { type: object, properties: { unit: { default: kg } }, if: { required: [unit] }, then: { required: [weight] } }
              fixed: { type: object, properties: { unit: { default: kg } }, const: { unit: kg } }
              some: { type: array, items: { properties: { unit: { default: kg } } }, contains: { required: [unit] } }
              never: { type: object, properties: { unit: { default: kg } }, not: { required: [unit] } }
    steps:
      - start: telo.yaml
      - { invoke: post, inputs: { box: { weight: 2 } }, returns: { by: road, box: { weight: 2, unit: kg } } }
      - { invoke: post, inputs: { fixed: {}, some: [{}] }, returns: { by: road, fixed: { unit: kg }, some: [{ unit: kg }] } }

  - id: filled-before-a-demand
    title: An object is refused where its default brings on a demand that it misses, or a member that it may not have
    clauses: [contract.defaults.before-validation, contract.dispatch.order, contract.defaults.before-sibling-keywords]
    control: filled-before-a-branch
    steps:
      - start: telo.yaml
      - { invoke: post, inputs: { by: rail, box: {} }, fails: ERR_INPUT_INVALID }
      - { invoke: post, inputs: { by: rail, never: {} }, fails: ERR_INPUT_INVALID }
