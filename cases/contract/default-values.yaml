# Defaults of any value under any name, and the places where a `default` is no property's.
format: 1
files:
  telo.yaml: |
    kind: Telo.Application
    metadata: { name: App }
    imports: { Basic: ./kit/basic.yaml }
cases:
  - id: any-name-any-value
    title: A default is filled as written under any name and beside any keyword, with an int next to it, in a list's item as at the root
    clauses: [contract.defaults.own-schema, contract.defaults.every-level, contract.numbers.carry-back, contract.numbers.carry-back-arrays]
    append:
      telo.yaml: |
        kind: Basic.Echo
        metadata: { name: echo }
        inputType:
          kind: Telo.JsonSchema
          schema:
            type: object
            properties:
              rows: { type: array, items: { $ref: "#" } }
              flag: { type: boolean, default: false }
              text: { type: string, default: "" }
              none: { type: "null", default: null }
              digits: { type: string, default: "007" }
              negated: { not: { const: a }, default: b }
              armed: { if: { type: string }, then: { minLength: 1 }, default: c }
              day: { type: string, format: date, default: "2030-01-01" }
              whole: { default: { gap: null, title: a, description: b, x-note: c, list: [null, [], {}] } }
              kind: { default: d }
              metadata: { default: e }
              $top: { default: f }
              x-trace: { default: g }
              "": { default: h }
    steps:
      - start: telo.yaml
      - invoke: echo
        inputs: { length: 0, rows: [{ length: 0 }] }
        returns:
          <<: &filled
            length: !int 0
            flag: false
            text: ""
            none: null
            digits: "007"
            negated: b
            armed: c
            day: "2030-01-01"
            whole: { gap: null, title: a, description: b, x-note: c, list: [null, [], {}] }
            kind: d
            metadata: e
            $top: f
            x-trace: g
            "": h
          rows: [*filled]

  - id: beside-a-value-type
    title: A default is filled at a port, and at a host path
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
              port: { type: integer, x-telo-type: Telo.TcpPort, default: 8080 }
              home: { type: string, x-telo-type: Telo.HostPath, default: /srv/data }
    steps:
      - start: telo.yaml
      - { invoke: echo, returns: { port: 8080, home: /srv/data } }
      - { invoke: echo, inputs: { port: 81 }, returns: { port: !int 81, home: /srv/data } }

  - id: empty-instances-survive
    title: Empty bytes, a zero duration, the epoch, a zero of any representation and a NaN are values, and are not replaced
    clauses: [contract.defaults.only-when-absent, contract.numbers.carry-back]
    append:
      telo.yaml: |
        kind: Basic.Echo
        metadata: { name: echo }
        inputType:
          kind: Telo.JsonSchema
          schema: { type: object, properties: { rows: { type: array, items: { type: object, properties: { size: { default: 5 } } } } } }
    steps:
      - start: telo.yaml
      - invoke: echo
        inputs: &empty
          rows: [{ size: !bytes "" }, { size: !duration 0s }, { size: !timestamp 1970-01-01T00:00:00Z }, { size: !uint 0 }, { size: !double 0 }, { size: !double NaN }]
        returns: *empty

  - id: no-property-s-own
    title: A default at the root, on items, on a map's values, on another property or at a shape's root replaces and adds nothing
    clauses: [contract.defaults.own-schema, contract.defaults.only-when-absent]
    append:
      telo.yaml: |
        { kind: Telo.JsonSchema, metadata: { name: Size }, schema: { type: integer, default: 7 } }
        ---
        kind: Basic.Echo
        metadata: { name: echo }
        inputType:
          kind: Telo.JsonSchema
          schema:
            type: object
            default: { whole: 1 }
            definitions: { Old: { default: 2 }, Unused: { properties: { spare: { default: 3 } } } }
            properties:
              rows: { type: array, items: { default: 4 } }
              byName: { type: object, patternProperties: { "^x": { default: 5 } }, additionalProperties: { default: 6 } }
              page: { type: object, properties: { size: { default: 8 }, twin: { $ref: "#/properties/page/properties/size" } } }
              old: { $ref: "#/definitions/Old" }
              self: { $ref: "#" }
              named: { $ref: "telo://Self/Size" }
    steps:
      - start: telo.yaml
      - { invoke: echo, returns: {} }
      - invoke: echo
        inputs: { rows: [null], byName: { xa: null, b: null }, page: {}, self: {} }
        returns: { rows: [null], byName: { xa: null, b: null }, page: { size: 8 }, self: {} }

  - id: any-root
    title: Defaults are filled, over a copy, in a contract that is one $ref, one allOf or a named type
    clauses: [contract.defaults.every-level, contract.defaults.caller-untouched, contract.defaults.all-of]
    append:
      telo.yaml: |
        kind: Basic.Echo
        metadata: { name: linked }
        inputType:
          kind: Telo.JsonSchema
          schema: { $ref: "#/$defs/Args", $defs: { Args: { type: object, properties: { page: { type: object, properties: { a: { default: 1 } } } } } } }
        ---
        kind: Basic.Echo
        metadata: { name: joined }
        inputType: { kind: Telo.JsonSchema, schema: { allOf: [{ type: object, properties: { page: { type: object, properties: { b: { default: 2 } } } } }] } }
        ---
        { kind: Telo.JsonSchema, metadata: { name: Args }, schema: { type: object, properties: { page: { type: object, properties: { c: { default: 3 } } } } } }
        ---
        { kind: Basic.Echo, metadata: { name: named }, inputType: !ref Args }
        ---
        { kind: Holding.Hold, metadata: { name: first }, target: !ref linked }
        ---
        { kind: Holding.Hold, metadata: { name: second }, target: !ref joined }
        ---
        { kind: Holding.Hold, metadata: { name: third }, target: !ref named }
    edit: &holding { telo.yaml: { "imports: {": "imports: { Holding: ./kit/hold.yaml," } }
    steps:
      - start: telo.yaml
      - { invoke: first, inputs: &page { page: {} }, returns: { page: { a: 1 } }, recorded: { first.sent: [*page] } }
      - { invoke: second, inputs: *page, returns: { page: { b: 2 } }, recorded: { second.sent: [*page] } }
      - { invoke: third, inputs: *page, returns: { page: { c: 3 } }, recorded: { third.sent: [*page] } }

  - id: filled-or-not
    title: The caller's value is unchanged by whatever is filled in a shape, a shape's parent, an else or a map with integer keys
    clauses: [contract.defaults.caller-untouched]
    append:
      telo.yaml: |
        { kind: Telo.JsonSchema, metadata: { name: Page }, schema: { type: object, properties: { size: { default: 5 } } } }
        ---
        { kind: Telo.JsonSchema, metadata: { name: Common }, schema: { type: object, properties: { sort: { type: object, properties: { by: { default: id } } } } } }
        ---
        kind: Telo.JsonSchema
        metadata: { name: Args }
        extends: Common
        schema:
          type: object
          properties:
            page: { $ref: "telo://Self/Page" }
            pages: { type: array, items: { $ref: "telo://Self/Page" } }
            mode: { if: { required: [id] }, else: { properties: { inner: { properties: { tone: { default: warm } } } } } }
            rows: { items: { anyOf: [{ type: "null" }, { properties: { inner: { properties: { tone: { default: warm } } } } }] } }
            some: { contains: { properties: { tone: { default: warm } } } }
            byRank: { additionalProperties: { properties: { tone: { default: warm } } } }
        ---
        { kind: Basic.Echo, metadata: { name: echo }, inputType: !ref Args }
        ---
        { kind: Holding.Hold, metadata: { name: holder }, target: !ref echo }
    edit: *holding
    steps:
      - start: telo.yaml
      - invoke: holder
        inputs: &sent { sort: {}, page: {}, pages: [{}], mode: { inner: {} }, rows: [{ inner: {} }], some: [{}], byRank: !map [[1, {}]] }
        recorded: { holder.sent: [*sent] }

  - id: fresh-at-any-depth
    title: An empty default, a list of lists and a default in a list's item are as written after a controller changed them, for another resource too
    clauses: [contract.defaults.deterministic]
    append:
      telo.yaml: |
        kind: Telo.JsonSchema
        metadata: { name: Args }
        schema:
          type: object
          $defs: { Any: { type: object } }
          properties:
            empty: { default: {} }
            grid: { default: [[{}]] }
            beside: { $ref: "#/$defs/Any", default: { a: { b: { c: {} } } } }
            rows: { type: array, items: { type: object, properties: { tags: { default: {} } } } }
        ---
        { kind: Basic.Echo, metadata: { name: echo }, inputType: !ref Args, mutate: true }
        ---
        { kind: Basic.Echo, metadata: { name: other }, inputType: !ref Args }
    steps:
      - start: telo.yaml
      - { invoke: echo, inputs: { rows: [{}] } }
      - invoke: echo
        inputs: { rows: [{}] }
        recorded: { echo.invoke: [&fresh { empty: {}, grid: [[{}]], beside: { a: { b: { c: {} } } }, rows: [{ tags: {} }] }] }
      - { invoke: other, inputs: { rows: [{}] }, returns: *fresh }

  - id: sound-defaults
    title: A default that is an object, stands beside a $ref or lies in a list's item passes when it fits
    clauses: [contract.defaults.before-validation]
    append:
      telo.yaml: |
        kind: Basic.Echo
        metadata: { name: echo }
        inputType:
          kind: Telo.JsonSchema
          schema:
            type: object
            $defs: { Size: { type: integer, minimum: 1 } }
            properties:
              page: { type: object, required: [size], default: { size: 1 } }
              rows: { type: array, items: { type: object, properties: { size: { $ref: "#/$defs/Size", default: 2 } } } }
    steps:
      - start: telo.yaml
      - { invoke: echo, inputs: { rows: [{}] }, returns: { page: { size: 1 }, rows: [{ size: 2 }] } }

  - id: object-default-is-validated
    title: A default that is an object is judged within, once it is filled
    clauses: [contract.defaults.before-validation]
    control: sound-defaults
    edit: { telo.yaml: { "default: { size: 1 }": "default: {}" } }
    steps:
      - start: telo.yaml
      - { invoke: echo, fails: { code: ERR_INPUT_INVALID, orAtStart: any } }

  - id: default-beside-ref-is-validated
    title: A default in a list's item is judged by the node that the $ref beside it names
    clauses: [contract.defaults.before-validation]
    control: sound-defaults
    edit: { telo.yaml: { "default: 2": "default: 0" } }
    steps:
      - start: telo.yaml
      - { invoke: echo, inputs: { rows: [{}] }, fails: { code: ERR_INPUT_INVALID, orAtStart: any } }

  - id: null-from-any-caller
    title: A null is kept whether a boot target, a step, a slot's map or a template writes it or computes it
    clauses: [contract.defaults.only-when-absent]
    files:
      telo.yaml: |
        kind: Telo.Application
        metadata: { name: App }
        imports: { Flow: ./kit/steps.yaml, Holding: ./kit/hold.yaml }
        targets: [{ invoke: !ref pager, inputs: { a: null, b: !cel "null", page: { c: null } } }]
        ---
        kind: Telo.Definition
        metadata: { name: Pager }
        capability: Telo.Invocable
        schema: { type: object }
        inputType:
          type: object
          properties: { a: { default: 1 }, b: { default: 2 }, page: { type: object, properties: { c: { default: 3 }, d: { default: 4 } } } }
        controllers: [probe:Echo]
        ---
        kind: Telo.Definition
        metadata: { name: Wrapper }
        capability: Telo.Invocable
        schema: { type: object }
        resources: [{ kind: Self.Pager, metadata: { name: inner } }]
        invoke: !ref inner
        inputs: { a: null, b: !cel "null", page: { c: null } }
        ---
        { kind: Self.Pager, metadata: { name: pager } }
        ---
        { kind: Self.Wrapper, metadata: { name: wrapper } }
        ---
        { kind: Holding.Hold, metadata: { name: holder }, target: !ref pager, inputs: { a: null, b: !cel "null", page: { c: null } } }
        ---
        { kind: Flow.Steps, metadata: { name: flow }, steps: [{ name: call, invoke: !ref pager, inputs: { a: null, b: !cel "null", page: { c: null } } }] }
    steps:
      - start: telo.yaml
      - { run: targets, recorded: &once { pager.invoke: [&nulls { a: null, b: null, page: { c: null, d: 4 } }] } }
      - { invoke: flow, recorded: *once }
      - { invoke: holder, returns: *nulls, recorded: { holder.sent: [{ a: null, b: null, page: { c: null } }] } }
      - { invoke: wrapper, returns: *nulls }

  - id: null-through-a-mapping
    title: A null is kept at a child's default, and at its parent's when the mapping writes it or hands it on
    clauses: [contract.defaults.only-when-absent, contract.composition.inputs]
    from: null-from-any-caller
    append:
      telo.yaml: |
        kind: Telo.Definition
        metadata: { name: Child }
        extends: Self.Pager
        schema: { type: object }
        inputType: { type: object, properties: { given: { default: 9 } } }
        inputs: { a: null, b: !cel "inputs.given", page: { c: !cel "inputs.given" } }
        ---
        { kind: Self.Child, metadata: { name: child } }
    steps:
      - start: telo.yaml
      - { invoke: child, inputs: { given: null }, returns: *nulls }

  - id: namesakes
    title: Kinds and resources of one name in two libraries each get their own defaults, over a copy
    clauses: [contract.defaults.own-schema, contract.defaults.caller-untouched]
    files:
      east.yaml: &pager |
        kind: Telo.Library
        metadata: { name: East }
        exports: { resources: [pager] }
        ---
        kind: Telo.Definition
        metadata: { name: Pager }
        capability: Telo.Invocable
        schema: { type: object }
        inputType:
          type: object
          $defs: { Part: { type: object, properties: { size: { default: 5 } } } }
          properties: { page: { $ref: "#/$defs/Part" } }
        controllers: [probe:Echo]
        ---
        { kind: Self.Pager, metadata: { name: pager } }
      west.yaml: *pager
      telo.yaml: |
        kind: Telo.Application
        metadata: { name: App }
        imports: { East: ./east.yaml, West: ./west.yaml, Holding: ./kit/hold.yaml }
        ---
        { kind: Holding.Hold, metadata: { name: first }, target: !ref East.pager }
        ---
        { kind: Holding.Hold, metadata: { name: second }, target: !ref West.pager }
    edit: { west.yaml: { East: West, "default: 5": "default: 6", "page: {": "sort: {" } }
    steps:
      - start: telo.yaml
      - { invoke: first, inputs: &both { page: {}, sort: {} }, returns: { page: { size: 5 }, sort: {} }, recorded: { first.sent: [*both] } }
      - { invoke: second, inputs: *both, returns: { page: {}, sort: { size: 6 } }, recorded: { second.sent: [*both] } }
