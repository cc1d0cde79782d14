# What a checker makes of a call whose arguments are written out.
format: 1
files:
  lib.yaml: |
    kind: Telo.Library
    metadata: { name: Lib }
    exports: { kinds: [Pager] }
    ---
    kind: Telo.Definition
    metadata: { name: Pager }
    capability: Telo.Invocable
    schema: { type: object }
    inputType:
      type: object
      required: [size]
      $defs: { Size: { type: integer } }
      properties: { size: { $ref: "#/$defs/Size", default: 5 }, sort: { type: string } }
    outputType:
      type: object
      additionalProperties: false
      properties: { size: { type: integer }, sort: { type: string } }
    controllers: [probe:Echo]
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Lib: ./lib.yaml, Basic: ./kit/basic.yaml }
    targets:
      - { invoke: !ref pager, inputs: { size: 2, sort: id } }
      - { invoke: !ref sink, inputs: { seen: 1 } }
    ---
    kind: Lib.Pager
    metadata: { name: pager }
    ---
    kind: Basic.Echo
    metadata: { name: sink }
cases:
  - id: arguments-fit
    title: A checker accepts a call that writes every required input
    clauses: [contract.errors.arguments-static]
    edit: { telo.yaml: { "invoke: !ref pager": "name: page, invoke: !ref pager", "seen: 1": 'seen: !cel "steps.page.result.size"' } }
    steps:
      - check: telo.yaml

  - id: referenced-default-not-filled
    title: A checker does not spoil a call with the default on a referenced node
    clauses: [contract.defaults.checker-agrees]
    edit:
      lib.yaml:
        "required: [size]": "maxProperties: 1"
        ", default: 5": ""
        "Size: { type: integer": "Size: { default: 5, type: integer"
      telo.yaml: { "size: 2, ": "" }
    steps:
      - check: telo.yaml

  - id: referenced-default-under-all-of
    title: Nor does it when the reference stands under allOf
    clauses: [contract.defaults.checker-agrees]
    from: referenced-default-not-filled
    edit: { lib.yaml: { '{ $ref: "#/$defs/Size" }': '{ allOf: [{ $ref: "#/$defs/Size" }] }' } }
    steps:
      - check: telo.yaml

  - id: referenced-default-does-not-win
    title: A checker does not spoil a call by preferring the referenced node's default to the one beside the $ref
    clauses: [contract.defaults.checker-agrees]
    edit:
      lib.yaml:
        "required: [size]": "not: { required: [size], properties: { size: { const: 7 } } }"
        "Size: { type: integer": "Size: { default: 7, type: integer"
      telo.yaml: { "size: 2, ": "" }
    steps:
      - check: telo.yaml

  - id: null-not-replaced
    title: A checker does not spoil a call by putting the default in place of a null
    clauses: [contract.defaults.checker-agrees]
    edit:
      lib.yaml:
        "Size: { type: integer }": 'Size: { type: [integer, "null"] }'
        "required: [size]": "not: { required: [size, sort], properties: { size: { const: 5 } } }"
      telo.yaml: { "size: 2": "size: null" }
    steps:
      - check: telo.yaml

  - id: falsy-value-not-replaced
    title: A checker does not spoil a call by putting the default in place of a zero
    clauses: [contract.defaults.checker-agrees]
    from: null-not-replaced
    edit: { telo.yaml: { "size: null": "size: 0" } }
    steps:
      - check: telo.yaml

  - id: only-own-defaults-anywhere
    title: A checker takes no default from a named shape's root, makes no parent for one and replaces no empty value, at any depth
    clauses: [contract.defaults.checker-agrees]
    append:
      lib.yaml: |
        { kind: Telo.JsonSchema, metadata: { name: Size }, schema: { type: integer, default: 7 } }
      telo.yaml: |
        { kind: Telo.JsonSchema, metadata: { name: Tone }, schema: { type: string, default: warm } }
    edit:
      lib.yaml:
        "kinds: [Pager]": "kinds: [Pager], resources: [Size]"
        "required: [size]": "maxProperties: 1"
        '"#/$defs/Size", default: 5': '"telo://Self/Size"'
      telo.yaml:
        "size: 2, ": ""
        "seen: 1": 'inner: {}, rows: [{}], kept: { flag: false, text: "", list: [], gap: null }, paired: {}'
        "name: sink }": |-
          name: sink }
          inputType:
            kind: Telo.JsonSchema
            schema:
              type: object
              maxProperties: 4
              $defs: { Tone: { type: string, default: warm }, Alias: { $ref: "#/$defs/Tone" } }
              properties:
                own: { $ref: "telo://Self/Tone" }
                imported: { $ref: "telo://Lib/Size" }
                chained: { $ref: "#/$defs/Alias" }
                parent: { type: object, properties: { tone: { default: warm } } }
                inner: { type: object, maxProperties: 0, properties: { a: { $ref: "telo://Self/Tone" }, b: { $ref: "#/$defs/Tone" } } }
                rows: { type: array, items: { type: object, maxProperties: 0, properties: { a: { $ref: "telo://Self/Tone" }, b: { $ref: "#/$defs/Tone" } } } }
                kept:
                  type: object
                  properties: { flag: { default: true }, text: { default: a }, list: { default: [a] }, gap: { default: 1 } }
                  enum: [{ flag: false, text: "", list: [], gap: null }]
                paired:
                  type: object
                  properties: { plain: { default: 1 }, own: { $ref: "telo://Self/Tone", default: calm }, imported: { $ref: "telo://Lib/Size", default: 2 } }
                  if: { required: [plain] }
                  then: { required: [own, imported] }
    steps:
      - check: telo.yaml

  - id: default-beside-ref
    title: A checker accepts a call that omits a required input with a default beside its $ref
    clauses: [contract.defaults.checker-agrees, contract.defaults.checker-fills]
    edit: { telo.yaml: { "size: 2, ": "" } }
    steps:
      - check: telo.yaml

  - id: default-on-referenced-node
    title: A checker does not count a default on the referenced node
    clauses: [contract.defaults.checker-agrees, contract.errors.arguments-static]
    control: default-beside-ref
    edit: { lib.yaml: { ", default: 5": "", "Size: { type: integer": "Size: { default: 5, type: integer" } }
    steps:
      - { check: telo.yaml, reports: [CONTRACT_INPUTS_MISMATCH] }

  - id: null-is-not-absence
    title: A checker does not put the default in place of a null
    clauses: [contract.defaults.checker-agrees, contract.errors.arguments-static]
    control: arguments-fit
    edit: { telo.yaml: { "size: 2": "size: null" } }
    steps:
      - { check: telo.yaml, reports: [CONTRACT_INPUTS_MISMATCH] }

  - id: literal-of-wrong-type
    title: A literal argument of the wrong type is reported
    clauses: [contract.errors.arguments-static]
    control: arguments-fit
    edit: { telo.yaml: { "sort: id": "sort: 1" } }
    steps:
      - { check: telo.yaml, reports: [CONTRACT_INPUTS_MISMATCH] }

  - id: undeclared-result-member
    title: Reading a member that a closed outputType lacks is reported
    clauses: [contract.errors.arguments-static]
    control: arguments-fit
    edit: { telo.yaml: { result.size: result.total } }
    steps:
      - { check: telo.yaml, reports: [CEL_UNKNOWN_FIELD] }

  - id: default-in-list-items
    title: A checker fills a default inside the items of a written list
    clauses: [contract.defaults.checker-agrees, contract.defaults.checker-fills]
    edit:
      telo.yaml:
        "seen:": "rows: [{}], seen:"
        "name: sink }": |-
          name: sink }
          inputType:
            kind: Telo.JsonSchema
            schema:
              type: object
              properties:
                rows: { type: array, items: { type: object, required: [size], properties: { size: { default: 5 } } } }
    steps:
      - check: telo.yaml

  - id: template-arguments
    title: A checker accepts a template whose arguments fit its target
    clauses: [contract.errors.arguments-static]
    append:
      lib.yaml: |
        kind: Telo.Definition
        metadata: { name: First }
        capability: Telo.Invocable
        schema: { type: object }
        resources: [{ kind: Self.Pager, metadata: { name: inner } }]
        invoke: !ref inner
        inputs: { size: 1 }
    steps:
      - check: lib.yaml

  - id: template-arguments-mismatch
    title: A template's literal argument of the wrong type is reported
    clauses: [contract.errors.arguments-static]
    control: template-arguments
    edit: { lib.yaml: { "size: 1": "size: one" } }
    steps:
      - { check: lib.yaml, reports: [TEMPLATE_TARGET_MISMATCH] }

  - id: call-in-a-dependency
    title: A dependency's written call runs
    clauses: [contract.errors.input-code]
    files:
      telo.yaml: |
        kind: Telo.Application
        metadata: { name: App }
        imports: { Lib: ./lib.yaml, Holding: ./kit/hold.yaml }
        ---
        kind: Holding.Hold
        metadata: { name: caller }
        target: !ref Lib.flow
    append:
      lib.yaml: |
        kind: Self.Pager
        metadata: { name: pager }
        ---
        kind: Flow.Steps
        metadata: { name: flow }
        steps: [{ name: page, invoke: !ref pager, inputs: { size: 2, sort: id } }]
    edit: { lib.yaml: { "kinds: [Pager] }": "resources: [flow] }\nimports: { Flow: ./kit/steps.yaml }" } }
    steps:
      - start: telo.yaml
      - { invoke: caller, recorded: { pager.invoke: [{ size: 2, sort: id }] } }

  - id: literal-in-a-dependency
    title: A dependency's literal of the wrong type is refused when it is dispatched
    clauses: [contract.errors.input-code]
    control: call-in-a-dependency
    edit: { lib.yaml: { "sort: id": "sort: 1" } }
    steps:
      - { start: telo.yaml, orStatic: any }
      - { invoke: caller, fails: { code: ERR_INPUT_INVALID, orAtStart: any } }

  - id: own-defaults-at-every-call
    title: In a step, a slot's map and a template too, a checker takes only a property's own default, falsy or not, and merges none
    clauses: [contract.defaults.checker-agrees]
    files:
      telo.yaml: |
        kind: Telo.Application
        metadata: { name: App }
        imports: { Flow: ./kit/steps.yaml, Holding: ./kit/hold.yaml }
        targets: [{ invoke: !ref pager, inputs: { page: { from: 1 }, rows: [null] } }]
        ---
        kind: Telo.Definition
        metadata: { name: Pager }
        capability: Telo.Invocable
        schema: { type: object }
        inputType:
          type: object
          definitions: { Size: { type: [integer, "null"], default: 7 } }
          properties:
            size: { $ref: "#/definitions/Size" }
            zero: { $ref: "#/definitions/Size", default: 0 }
            none: { $ref: "#/definitions/Size", default: null }
            page: { type: object, maxProperties: 1, default: { size: 5 } }
            rows: { type: array, items: { default: 1 }, contains: { type: "null" } }
          propertyNames: { not: { const: size } }
          allOf: [{ properties: { zero: { const: 0 }, none: { type: "null" } } }]
        controllers: [probe:Echo]
        ---
        { kind: Self.Pager, metadata: { name: pager } }
        ---
        { kind: Holding.Hold, metadata: { name: holder }, target: !ref pager, inputs: { page: { from: 1 }, rows: [null] } }
        ---
        kind: Flow.Steps
        metadata: { name: flow }
        steps: [{ name: bare, invoke: !ref pager }, { name: full, invoke: !ref pager, inputs: { page: { from: 1 }, rows: [null] } }]
        ---
        kind: Telo.Definition
        metadata: { name: First }
        capability: Telo.Invocable
        schema: { type: object }
        resources: [{ kind: Self.Pager, metadata: { name: inner } }]
        invoke: !ref inner
        inputs: { page: { from: 1 }, rows: [null] }
    steps:
      - check: telo.yaml

  # Each call fits with no default filled and with all of them, but not with only some.
  - id: all-defaults-or-none
    title: A checker that fills a plain default also fills one that is falsy or stands beside a $ref or a union, and leaves none for the next call
    clauses: [contract.defaults.checker-agrees]
    from: own-defaults-at-every-call
    append:
      telo.yaml: |
        kind: Telo.Definition
        metadata: { name: Strict }
        capability: Telo.Invocable
        schema: { type: object }
        inputType: { type: object, additionalProperties: false, properties: { page: { type: object }, rows: { type: array } } }
        controllers: [probe:Echo]
        ---
        { kind: Self.Strict, metadata: { name: strict } }
        ---
        kind: Flow.Steps
        metadata: { name: shared }
        steps:
          - { name: bare, invoke: !ref pager }
          - { name: bareAgain, invoke: !ref strict }
          - { name: full, invoke: !ref pager, inputs: &args { page: { from: 1 }, rows: [null] } }
          - { name: fullAgain, invoke: !ref strict, inputs: *args }
    edit:
      telo.yaml:
        "  propertyNames:": |2-
              plain: { default: 1 }
              linked: { $ref: "#/definitions/Size", default: 2 }
              flag: { default: false }
              text: { default: "" }
              united: { anyOf: [{ type: string }, { type: integer }], default: 3 }
            if: { required: [plain] }
            then: { required: [linked, zero, none, flag, text, united, page] }
            propertyNames:
    steps:
      - check: telo.yaml
