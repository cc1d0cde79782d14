# `holder` calls `echo` directly, then records the object that it still holds. Each case declares `echo`.
format: 1
files:
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Basic: ./kit/basic.yaml, Holding: ./kit/hold.yaml }
    ---
    kind: Holding.Hold
    metadata: { name: holder }
    target: !ref echo
cases:
  - id: top-level
    title: The caller's value is unchanged by a default at the top level
    clauses: [contract.defaults.caller-untouched]
    append:
      telo.yaml: |
        kind: Basic.Echo
        metadata: { name: echo }
        inputType: { kind: Telo.JsonSchema, schema: { type: object, properties: { size: { default: 5 } } } }
    steps:
      - start: telo.yaml
      - { invoke: holder, inputs: { other: 1 }, returns: { other: 1, size: 5 }, recorded: { holder.sent: [{ other: 1 }] } }

  - id: nested
    title: The caller's value is unchanged by a default three objects deep
    clauses: [contract.defaults.caller-untouched]
    append:
      telo.yaml: |
        kind: Basic.Echo
        metadata: { name: echo }
        inputType:
          kind: Telo.JsonSchema
          schema:
            type: object
            properties:
              outer: { type: object, properties: { inner: { type: object, properties: { size: { default: 5 } } } } }
    steps:
      - start: telo.yaml
      - invoke: holder
        inputs: { outer: { inner: {} } }
        returns: { outer: { inner: { size: 5 } } }
        recorded: { holder.sent: [{ outer: { inner: {} } }] }

  - id: list-items
    title: The caller's value is unchanged by a default in list items
    clauses: [contract.defaults.caller-untouched]
    append:
      telo.yaml: |
        kind: Basic.Echo
        metadata: { name: echo }
        inputType:
          kind: Telo.JsonSchema
          schema:
            type: object
            properties: { rows: { type: array, items: { type: object, properties: { size: { default: 5 } } } } }
    steps:
      - start: telo.yaml
      - invoke: holder
        inputs: { rows: [{}, { size: 1 }, {}] }
        returns: { rows: [{ size: 5 }, { size: 1 }, { size: 5 }] }
        recorded: { holder.sent: [{ rows: [{}, { size: 1 }, {}] }] }
      - invoke: holder
        inputs: &late { rows: [{ size: 1 }, { size: 2 }, {}] }
        returns: { rows: [{ size: 1 }, { size: 2 }, { size: 5 }] }
        recorded: { holder.sent: [*late] }

  - id: list-of-lists
    title: The caller's value is unchanged by a default in a list of lists
    clauses: [contract.defaults.caller-untouched]
    append:
      telo.yaml: |
        kind: Basic.Echo
        metadata: { name: echo }
        inputType:
          kind: Telo.JsonSchema
          schema:
            type: object
            properties:
              grid: { type: array, items: { type: array, items: { type: object, properties: { size: { default: 5 } } } } }
    steps:
      - start: telo.yaml
      - invoke: holder
        inputs: { grid: [[{}], []] }
        returns: { grid: [[{ size: 5 }], []] }
        recorded: { holder.sent: [{ grid: [[{}], []] }] }

  - id: tuple
    title: The caller's value is unchanged by a default in one position of a tuple
    clauses: [contract.defaults.caller-untouched, contract.forms.dialect]
    append:
      telo.yaml: |
        kind: Basic.Echo
        metadata: { name: echo }
        inputType:
          kind: Telo.JsonSchema
          schema:
            type: object
            properties:
              pair: { type: array, items: [{ type: object }, { type: object, properties: { size: { default: 5 } } }] }
    steps:
      - start: telo.yaml
      - invoke: holder
        inputs: { pair: [{}, {}] }
        returns: { pair: [{}, { size: 5 }] }
        recorded: { holder.sent: [{ pair: [{}, {}] }] }

  - id: map-values
    title: The caller's value is unchanged by a default in the values of a map
    clauses: [contract.defaults.caller-untouched]
    append:
      telo.yaml: |
        kind: Basic.Echo
        metadata: { name: echo }
        inputType:
          kind: Telo.JsonSchema
          schema:
            type: object
            properties:
              byName: { type: object, additionalProperties: { type: object, properties: { size: { default: 5 } } } }
    steps:
      - start: telo.yaml
      - invoke: holder
        inputs: { byName: { a: {}, b: { size: 1 }, c: {} } }
        returns: { byName: { a: { size: 5 }, b: { size: 1 }, c: { size: 5 } } }
        recorded: { holder.sent: [{ byName: { a: {}, b: { size: 1 }, c: {} } }] }
      - invoke: holder
        inputs: &odd { byName: { a: { size: 1 }, constructor: {}, "": {}, "0": {}, length: {} } }
        returns: { byName: { a: { size: 1 }, constructor: { size: 5 }, "": { size: 5 }, "0": { size: 5 }, length: { size: 5 } } }
        recorded: { holder.sent: [*odd] }

  - id: pattern-values
    title: The caller's value is unchanged by a default under patternProperties
    clauses: [contract.defaults.caller-untouched]
    append:
      telo.yaml: |
        kind: Basic.Echo
        metadata: { name: echo }
        inputType:
          kind: Telo.JsonSchema
          schema: { type: object, patternProperties: { "^x": { type: object, properties: { size: { default: 5 } } } } }
    steps:
      - start: telo.yaml
      - invoke: holder
        inputs: { xa: {}, other: {} }
        returns: { xa: { size: 5 }, other: {} }
        recorded: { holder.sent: [{ xa: {}, other: {} }] }

  - id: behind-ref
    title: The caller's value is unchanged by a default inside a referenced object
    clauses: [contract.defaults.caller-untouched]
    append:
      telo.yaml: |
        kind: Basic.Echo
        metadata: { name: echo }
        inputType:
          kind: Telo.JsonSchema
          schema:
            type: object
            $defs: { Page: { type: object, properties: { size: { default: 5 } } } }
            properties: { page: { $ref: "#/$defs/Page" } }
    steps:
      - start: telo.yaml
      - { invoke: holder, inputs: { page: {} }, returns: { page: { size: 5 } }, recorded: { holder.sent: [{ page: {} }] } }

  - id: one-ref-twice
    title: The caller's value is unchanged by a default in a definition that two properties share
    clauses: [contract.defaults.caller-untouched]
    append:
      telo.yaml: |
        kind: Basic.Echo
        metadata: { name: echo }
        inputType:
          kind: Telo.JsonSchema
          schema:
            type: object
            $defs: { Page: { type: object, properties: { size: { default: 5 } } } }
            properties: { a: { $ref: "#/$defs/Page" }, b: { $ref: "#/$defs/Page" } }
    steps:
      - start: telo.yaml
      - invoke: holder
        inputs: { a: {}, b: {} }
        returns: { a: { size: 5 }, b: { size: 5 } }
        recorded: { holder.sent: [{ a: {}, b: {} }] }

  - id: recursive
    title: The caller's value is unchanged by a default at each depth of a recursive schema
    clauses: [contract.defaults.caller-untouched]
    append:
      telo.yaml: |
        kind: Basic.Echo
        metadata: { name: echo }
        inputType:
          kind: Telo.JsonSchema
          schema:
            type: object
            $defs: { Node: { type: object, properties: { size: { default: 5 }, next: { $ref: "#/$defs/Node" } } } }
            properties: { head: { $ref: "#/$defs/Node" } }
    steps:
      - start: telo.yaml
      - invoke: holder
        inputs: { head: { next: { next: {} } } }
        returns: { head: { size: 5, next: { size: 5, next: { size: 5 } } } }
        recorded: { holder.sent: [{ head: { next: { next: {} } } }] }
      - invoke: holder
        inputs: &last { head: { size: 1, next: { size: 2, next: { size: 3, next: { size: 4, next: { size: 6, next: { size: 7, next: { size: 8, next: { size: 9, next: {} } } } } } } } } }
        returns: { head: { size: 1, next: { size: 2, next: { size: 3, next: { size: 4, next: { size: 6, next: { size: 7, next: { size: 8, next: { size: 9, next: { size: 5 } } } } } } } } } }
        recorded: { holder.sent: [*last] }

  - id: named-shape
    title: The caller's value is unchanged by a default inside another named type
    clauses: [contract.defaults.caller-untouched, contract.forms.named-shapes]
    append:
      telo.yaml: |
        kind: Basic.Echo
        metadata: { name: echo }
        inputType:
          kind: Telo.JsonSchema
          schema: { type: object, properties: { page: { $ref: "telo://Self/Page" } } }
        ---
        kind: Telo.JsonSchema
        metadata: { name: Page }
        schema: { type: object, properties: { size: { default: 5 } } }
    steps:
      - start: telo.yaml
      - { invoke: holder, inputs: { page: {} }, returns: { page: { size: 5 } }, recorded: { holder.sent: [{ page: {} }] } }

  - id: odd-keys
    title: The caller's value is unchanged by a default under keys that hold a dot, a slash or a star
    clauses: [contract.defaults.caller-untouched]
    append:
      telo.yaml: |
        kind: Basic.Echo
        metadata: { name: echo }
        inputType:
          kind: Telo.JsonSchema
          schema:
            type: object
            properties:
              "a.b": { type: object, properties: { size: { default: 5 } } }
              "c/d": { type: object, properties: { size: { default: 5 } } }
              "*": { type: object, properties: { size: { default: 5 } } }
    steps:
      - start: telo.yaml
      - invoke: holder
        inputs: { a.b: {}, c/d: {}, "*": {}, e: {} }
        returns: { a.b: { size: 5 }, c/d: { size: 5 }, "*": { size: 5 }, e: {} }
        recorded: { holder.sent: [{ a.b: {}, c/d: {}, "*": {}, e: {} }] }

  - id: all-of
    title: The caller's value is unchanged by a default under allOf
    clauses: [contract.defaults.caller-untouched, contract.defaults.all-of]
    append:
      telo.yaml: |
        kind: Basic.Echo
        metadata: { name: echo }
        inputType:
          kind: Telo.JsonSchema
          schema:
            type: object
            allOf: [{ type: object, properties: { page: { type: object, properties: { size: { default: 5 } } } } }]
    steps:
      - start: telo.yaml
      - { invoke: holder, inputs: { page: {} }, returns: { page: { size: 5 } }, recorded: { holder.sent: [{ page: {} }] } }

  - id: any-of
    title: The caller's value is unchanged by whichever default of a union or a condition is filled
    clauses: [contract.defaults.caller-untouched]
    append:
      telo.yaml: |
        kind: Basic.Echo
        metadata: { name: echo }
        inputType:
          kind: Telo.JsonSchema
          schema:
            type: object
            properties:
              page: { anyOf: [{ type: string }, { type: object, properties: { size: { default: 5 } } }] }
              sort: { oneOf: [{ type: object, properties: { by: { default: id } } }, { type: string }] }
              mode: { if: { type: object }, then: { properties: { tone: { default: warm } } } }
    steps:
      - start: telo.yaml
      - { invoke: holder, inputs: { page: {}, sort: {}, mode: {} }, recorded: { holder.sent: [{ page: {}, sort: {}, mode: {} }] } }

  - id: one-object-twice
    title: An object that the caller sends at three places gets at each only the defaults of that place
    clauses: [contract.defaults.caller-untouched, contract.defaults.own-schema]
    append:
      telo.yaml: |
        kind: Basic.Echo
        metadata: { name: echo }
        inputType:
          kind: Telo.JsonSchema
          schema:
            type: object
            properties:
              a: { type: object, properties: { size: { default: 5 } } }
              b: { type: object, properties: { size: { default: 6 }, tone: { default: warm } } }
    edit:
      telo.yaml:
        "!ref echo": |-
          !ref echo
          inputs: { a: !cel "inputs.page", b: !cel "inputs.page", c: !cel "inputs.page" }
    steps:
      - start: telo.yaml
      - invoke: holder
        inputs: { page: {} }
        returns: { a: { size: 5 }, b: { size: 6, tone: warm }, c: {} }
        recorded: { holder.sent: [{ a: {}, b: {}, c: {} }] }

  - id: dispatched
    title: The caller's value is unchanged when the runtime dispatches it, on a later call as on the first
    clauses: [contract.defaults.caller-untouched, contract.binding.every-handoff]
    from: one-ref-twice
    edit: { telo.yaml: { "!ref echo": "!ref echo\nvia: dispatch" } }
    steps:
      - start: telo.yaml
      - { invoke: holder, inputs: { a: {} }, returns: { a: { size: 5 } }, recorded: { holder.sent: [{ a: {} }] } }
      - { invoke: holder, inputs: { b: {} }, returns: { b: { size: 5 } }, recorded: { holder.sent: [{ b: {} }] } }

  - id: sent-by-a-step
    title: What a step sends from its body's inputs and from an earlier result is unchanged for later expressions
    clauses: [contract.defaults.caller-untouched, contract.binding.every-handoff]
    from: one-ref-twice
    append:
      telo.yaml: |
        { kind: Basic.Echo, metadata: { name: plain } }
        ---
        kind: Flow.Steps
        metadata: { name: flow }
        steps:
          - { name: first, invoke: !ref plain, inputs: { page: {} } }
          - { name: second, invoke: !ref echo, inputs: { a: !cel "steps.first.result.page", b: !cel "inputs.page" } }
        outputs: { earlier: !cel "steps.first.result.page", given: !cel "inputs.page" }
    edit: { telo.yaml: { "imports: {": "imports: { Flow: ./kit/steps.yaml," } }
    steps:
      - start: telo.yaml
      - invoke: flow
        inputs: { page: {} }
        returns: { earlier: {}, given: {} }
        recorded: { echo.invoke: [{ a: { size: 5 }, b: { size: 5 } }] }

  - id: accepted-call
    title: A call that passes a constraint beside the default leaves the caller's value alone
    clauses: [contract.defaults.caller-untouched]
    append:
      telo.yaml: |
        kind: Basic.Echo
        metadata: { name: echo }
        inputType:
          kind: Telo.JsonSchema
          schema:
            type: object
            properties: { page: { type: object, properties: { size: { default: 5 } } }, count: { type: integer } }
    steps:
      - start: telo.yaml
      - { invoke: holder, inputs: { page: {}, count: 1 }, recorded: { holder.sent: [{ page: {}, count: 1 }] } }

  - id: refused-call
    title: A refused call leaves no default behind in the caller's value
    clauses: [contract.defaults.caller-untouched]
    control: accepted-call
    steps:
      - start: telo.yaml
      - invoke: holder
        inputs: { page: {}, count: one }
        fails: ERR_INPUT_INVALID
        recorded: { holder.sent: [{ page: {}, count: one }] }

  - id: tangled-paths
    title: Defaults are filled over a copy through definitions that refer to each other, where two parts describe one property, and far down
    clauses: [contract.defaults.caller-untouched, contract.defaults.every-level, contract.defaults.all-of]
    append:
      telo.yaml: |
        kind: Basic.Echo
        metadata: { name: echo }
        inputType:
          kind: Telo.JsonSchema
          schema:
            type: object
            $defs:
              Team: { type: object, properties: { lead: { $ref: "#/$defs/Person" }, page: { type: object, properties: { size: { default: 5 } } } } }
              Person: { type: object, properties: { team: { $ref: "#/$defs/Team" } } }
              Nest: { items: { $ref: "#/$defs/Nest" }, properties: { size: { default: 6 } } }
            properties:
              team: { $ref: "#/$defs/Team" }
              person: { $ref: "#/$defs/Person" }
              nest: { $ref: "#/$defs/Nest" }
              both: { properties: { a: { properties: { size: { default: 1 } } } } }
            allOf:
              - { properties: { both: { properties: { b: { properties: { size: { default: 2 } } } } } } }
              - { properties: { both: { additionalProperties: { items: { properties: { size: { default: 3 } } } } } } }
    steps:
      - start: telo.yaml
      - invoke: holder
        inputs: &tangled
          team: { lead: { team: { page: {} } } }
          person: { team: { page: {} } }
          nest: [[[[[[[[[[[[[[[[[[[[{ id: 9007199254740993 }]]]]]]]]]]]]]]]]]]]]
          both: { a: {}, b: {}, c: [{}] }
        returns:
          team: { lead: { team: { page: { size: 5 } } } }
          person: { team: { page: { size: 5 } } }
          nest: [[[[[[[[[[[[[[[[[[[[{ id: !int 9007199254740993, size: 6 }]]]]]]]]]]]]]]]]]]]]
          both: { a: { size: 1 }, b: { size: 2 }, c: [{ size: 3 }] }
        recorded: { holder.sent: [*tangled] }

  - id: beneath-a-default
    title: A supplied value is copied under a property that has a default of its own, and where its parent is filled too
    clauses: [contract.defaults.caller-untouched, contract.defaults.every-level, contract.numbers.carry-back-arrays]
    append:
      telo.yaml: |
        kind: Basic.Echo
        metadata: { name: echo }
        inputType:
          kind: Telo.JsonSchema
          schema:
            type: object
            $defs: { Page: { type: object, properties: { size: { default: 5 } } } }
            properties:
              tone: { default: warm }
              page: { type: object, default: {}, properties: { size: { default: 5 } } }
              linked: { $ref: "#/$defs/Page", default: {} }
              rows: { type: [array, "null"], default: null, items: { $ref: "#/$defs/Page" } }
              default: { type: object, properties: { enum: { $ref: "#/$defs/Page" }, const: { $ref: "#/$defs/Page" }, examples: { $ref: "#/$defs/Page" } } }
              definitions: { type: object, properties: { not: { $ref: "#/$defs/Page" }, if: { $ref: "#/$defs/Page" } } }
    steps:
      - start: telo.yaml
      - invoke: holder
        inputs: &supplied
          page: {}
          linked: {}
          rows: [{ id: 9007199254740993 }]
          default: { enum: {}, const: {}, examples: {} }
          definitions: { not: {}, if: {} }
        returns:
          tone: warm
          page: &five { size: 5 }
          linked: *five
          rows: [{ id: !int 9007199254740993, size: 5 }]
          default: { enum: *five, const: *five, examples: *five }
          definitions: { not: *five, if: *five }
        recorded: { holder.sent: [*supplied] }
